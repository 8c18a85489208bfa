// A compile-time check that every public name in the sandbox is also in the community's Foundry types, so that a system
// cannot depend on something that only the sandbox provides. Nothing here runs.
import type { ApplicationV2 } from "./applications/application.ts";
import type * as offered from "./boot/globals.ts";
import type { canvas as ourCanvas, Token } from "./core/canvas.ts";
import type { CONFIG as OUR_CONFIG } from "./core/config.ts";
import type { CONST as OUR_CONST } from "./core/constants.ts";
import type { User as OurUser, Users } from "./core/users.ts";
import type { CompendiumCollection } from "./documents/packs.ts";
import type { Scenes, WorldCollection } from "./documents/world.ts";
import type { HexagonalGrid, SquareGrid } from "./map/grids.ts";

/** Names that v14 added, and one that Dice So Nice adds. The types describe v13 alone. */
type NewerThanTypes = "applyMode" | "level" | "levels" | "initialLevel" | "applyChange" | "applyChangeField" | "dice3d";

/** Names that v13 has and the types leave out: options of fields, a method of the chat log, and one audio format. */
type Untyped = "choices" | "min" | "max" | "updateMessage" | "ogg";

/** The keys of `T` that are not optional. A base class declares as optional what only some subclasses have. */
type RequiredKeys<T> = { [Key in keyof T]-?: object extends Pick<T, Key> ? never : Key }[keyof T];

/** The keys to check. Names with a leading underscore are protected in the types, where `keyof` cannot see them. */
type Public<T> = Exclude<
  Extract<RequiredKeys<T>, string>,
  `_${string}` | "constructor" | "prototype" | NewerThanTypes | Untyped
>;

type Invented<Ours, Theirs> = Exclude<Public<Ours>, keyof Theirs>;

/** Follows namespaces down to their classes, and checks both the statics and the instances of those. */
type InventedWithin<Ours, Theirs> = Ours extends { prototype: infer Instance extends object }
  ? Invented<Ours, Theirs> | (Theirs extends { prototype: infer Real } ? Invented<Instance, Real> : never)
  : Ours extends CallableFunction | Map<string, ApplicationV2> | number | string
    ? never
    : | Invented<Ours, Theirs>
      | { [Key in Public<Ours> & keyof Theirs]: InventedWithin<Ours[Key], Theirs[Key]> }[Public<Ours> & keyof Theirs];

type AssertNone<Names extends never> = Names;

type Game = typeof offered.game;
type Collections = typeof foundry.documents.collections;

export type Checks = [
  AssertNone<InventedWithin<typeof offered.foundry, typeof foundry>>,
  AssertNone<InventedWithin<typeof OUR_CONST, typeof CONST>>,
  AssertNone<Invented<typeof offered.globals, typeof globalThis & { Hooks: typeof Hooks }>>,
  AssertNone<Invented<typeof offered.globals.Hooks, typeof Hooks>>,
  AssertNone<Invented<Game & typeof offered.gameWorld, foundry.Game>>,
  AssertNone<Invented<Game["settings"], foundry.helpers.ClientSettings>>,
  AssertNone<Invented<Game["i18n"], foundry.helpers.Localization>>,
  AssertNone<Invented<Game["keybindings"], foundry.helpers.interaction.ClientKeybindings>>,
  AssertNone<Invented<Game["tooltip"], foundry.helpers.interaction.TooltipManager>>,
  AssertNone<Invented<Game["tours"], foundry.nue.ToursCollection>>,
  AssertNone<Invented<Game["system"], foundry.packages.System>>,
  AssertNone<Invented<Game["world"], foundry.packages.World>>,
  AssertNone<Invented<typeof OUR_CONFIG, CONFIG>>,
  AssertNone<Invented<typeof offered.ui.chat, foundry.applications.sidebar.tabs.ChatLog>>,
  AssertNone<Invented<typeof offered.ui.notifications, foundry.applications.ui.Notifications>>,
  AssertNone<Invented<typeof ourCanvas, foundry.canvas.Canvas>>,
  AssertNone<Invented<Token, foundry.canvas.placeables.Token>>,
  AssertNone<Invented<SquareGrid, foundry.grid.SquareGrid>>,
  AssertNone<Invented<HexagonalGrid, foundry.grid.HexagonalGrid>>,
  AssertNone<Invented<OurUser, User>>,
  AssertNone<Invented<Users, Collections["Users"]["prototype"]>>,
  AssertNone<Invented<Scenes, Collections["Scenes"]["prototype"]>>,
  AssertNone<Invented<WorldCollection<never>, Collections["Actors"]["prototype"]>>,
  AssertNone<Invented<CompendiumCollection, foundry.documents.collections.CompendiumCollection<"Actor">>>,
];
