// What a game declares. `installGame` hands each part to Foundry, or to the shared feature that uses it.
import type { Fields } from "../../content/fields.ts";
import type { GameContent } from "../../content/game-content.ts";
import type { GameId } from "../../content/games.ts";
import type { CardType } from "../core/cards/card-type.ts";
import type { DiceColour } from "../core/cards/dice-so-nice.ts";
import type { ModelClass } from "../core/documents/lookup.ts";
import type { GmRequest } from "../core/documents/relay.ts";
import type { WorldUpgrade } from "../core/migration.ts";
import type { DeclaredRolls } from "../core/models/actor-rolls.ts";
import type { GameCounter } from "./counters/store.ts";
import type { SharedItemTexts } from "./items/models.ts";
import type { LabLoader } from "./lab/bench.ts";
import type { TourConfig } from "./onboarding/tour.ts";
import type { PartyFeatures } from "./party/features.ts";
import type { GameProgram } from "./program/game-program.ts";
import type { SelfCheckRun } from "./self-check/run.ts";
import type { SharedSettingLoader } from "./sharing/shared-settings.ts";
import type { ItemAction } from "./sheets/item-sheet.ts";
import type { RollLink } from "./shortcuts/roll-links.ts";

type TypedModel<Model> = ModelClass<Model> & { readonly TYPE: string };

export interface ActorDeclaration<Model = unknown> {
  readonly model: TypedModel<Model>;
  readonly sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor;
  readonly rolls: DeclaredRolls<Model>;
  /** The paths under `system` that a token may show, as a bar and as a number. */
  readonly trackable: { readonly bar: readonly string[]; readonly value: readonly string[] };
  /** Names the pool of `faces` that a new actor draws from now. Without it, the first is used. */
  readonly facePool?: () => string;
}

export interface GameDeclaration {
  /** The part that needs no Foundry: its types, what each may hold, and their icons. */
  readonly content: GameContent & { readonly id: GameId };
  readonly actors: readonly ActorDeclaration[];
  readonly items: readonly TypedModel<unknown>[];
  /** What the items that games share do in this one. */
  readonly sharedItems?: SharedItemTexts;
  /** What its own buttons on an item's sheet do, by their `data-name`. */
  readonly itemActions?: Readonly<Record<string, ItemAction>>;
  readonly cards: readonly CardType[];
  /** Its Roll classes, by their names in `game.triptych`. */
  readonly rollClasses: Readonly<Record<string, Roll.Internal.AnyConstructor>>;
  /** By the flavor of a dice term. */
  readonly diceColours?: Readonly<Record<string, DiceColour>>;
  /** Registers its settings, and returns the keys of those that are hidden while the game is not in play. */
  readonly settings?: () => readonly string[];
  readonly link?: RollLink;
  /** How the program plays its turns. */
  readonly program?: GameProgram;
  /** The counters that its rules keep on actors. */
  readonly counters?: readonly GameCounter[];
  /** By their types of entry, the settings that travel in an Adventure. */
  readonly sharedSettings?: Readonly<Record<string, SharedSettingLoader>>;
  /** Its part of the Lab. */
  readonly lab?: LabLoader;
  /** Loads its part of the party view. */
  readonly party?: () => Promise<PartyFeatures>;
  readonly tour?: Omit<TourConfig, "game">;
  /** What its players may ask of the GM's client, by the query's name. */
  readonly requests?: Readonly<Record<string, (request: GmRequest) => Promise<unknown>>>;
  /** More for `game.triptych`. */
  readonly api?: Fields;
  readonly upgrades?: readonly WorldUpgrade[];
  /** Loads its part of the self-check, and runs it. */
  readonly selfChecks?: (run: SelfCheckRun) => Promise<void>;
  /** Anything else that it does at Foundry's `init`, such as listening to hooks. */
  readonly init?: () => void;
}

/** Checks that its rolls are for its model, which the list in a declaration cannot. */
export function declareActor<Model>(actor: ActorDeclaration<Model>): ActorDeclaration {
  return actor;
}
