// What a game declares about its documents, for the code that runs without Foundry.
import type { Fields } from "./fields.ts";
import type { Message, Path } from "./message.ts";

export interface ItemContent {
  /** The default picture, named `palette/icon`. */
  readonly icon: string;
}

export interface ActorContent {
  /** The default picture, named `palette/icon`. */
  readonly icon: string;
  /** Pools of pictures, by name. A new actor that is given none draws from the first, unless its game picks another. */
  readonly faces: Readonly<Record<string, readonly string[]>>;
  /** The types of item that the actor may hold. */
  readonly holds: readonly string[];
  /** Whether its tokens share the actor's data. Otherwise each token is a creature of its own. */
  readonly linked: boolean;
  /** Whether its tokens start friendly. Otherwise they start hostile. */
  readonly friendly: boolean;
  /** The path under `system` that a token's bar shows. */
  readonly bar: string | null;
  /** The type of the actors that its `team` field lists, if it has one. */
  readonly teamOf?: string;
}

/** Words that a source may give as its `type`, though they are really the value of one field of one type. */
export interface TypeAlias {
  readonly words: readonly string[];
  readonly type: string;
  readonly field: string;
}

/** A status that a token shows at several levels, with a numbered picture for each. */
export interface LevelledIcon {
  readonly icon: string;
  readonly levels: number;
}

/** The value that was read, or what is wrong with it. */
export type ValueResult = { readonly value: unknown } | { readonly fault: Message };

/** A type of entry that a world keeps in its settings, such as a game's house rules. */
export interface SettingContent {
  /** The name of an entry that gives none. */
  readonly name: string;
  /** What a world has until a GM changes it. */
  readonly defaults: Fields;
  /** Describes its keys for editors, as JSON Schema. */
  schema(): Fields;
  /** Checks the keys of an entry, and gives them back as an export would write them. */
  read(given: Fields, fault: (path: Path, said: Message) => void): Fields;
}

export interface GameContent {
  /** Also the name of the game's folders, and the start of its packs' names. */
  readonly id: string;
  /** The picture that stands for the game in the welcome, named `palette/icon`. */
  readonly emblem: string;
  readonly actors: Readonly<Record<string, ActorContent>>;
  /** The game's own types of item. Those that games share are in `SHARED_ITEMS`. */
  readonly items: Readonly<Record<string, ItemContent>>;
  readonly settings?: Readonly<Record<string, SettingContent>>;
  /** More pictures for the build to draw, which the game's code hands out. */
  readonly pictures?: readonly string[];
  /** The build draws `icons/condition/<name>-<level>.svg` for each. */
  readonly conditionIcons?: Readonly<Record<string, LevelledIcon>>;

  /** The starting values that depend on other fields. `system` holds the given fields over the type's defaults. */
  startingValues?(type: string, system: Fields): Fields;
  /**
   * Corrects values that are each in range but do not go together, and returns the fields to replace.
   * `system` is the whole of the data, and `given` is the part that the source spelt out.
   */
  reconcile?(type: string, system: Fields, given: Fields): Fields;
  /** For stored data, the fields that the end of a fight in progress would put back. */
  atRest?(type: string, system: Fields): Fields;
  /** Groups that `reconcile` reads as a whole, so that a tidy export writes all their parts or none. */
  readonly indivisibleGroups?: readonly string[];

  /** By type, the columns that only it has. They tell the type of a row that names none. */
  readonly typeHints?: Readonly<Record<string, readonly string[]>>;
  readonly typeAliases?: readonly TypeAlias[];
  /** Keys under `TRIPTYCH` in `lang/en.json` whose labels a source may write in place of a choice. */
  readonly choiceLabels?: readonly string[];
  /** By a text field's last name, what reads it. The keys of a group whose keys are free go by "<group> key". */
  readonly textReaders?: Readonly<Record<string, (text: string) => ValueResult>>;
  /** By a field's last name, the words that a source may write in place of a number. */
  readonly numberNames?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}
