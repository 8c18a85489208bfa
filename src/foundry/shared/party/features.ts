// What a game adds to the party view.
import type { GameId } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import type { GroupsUnder } from "../../../rules/text-key.ts";

/** A labelled bar, of which `share` (0 to 1) is full. */
export interface PartyBar {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly share: number;
}

/** One character's row in `party/party-view`. A game may extend it with the context of a component of its own. */
export interface PartyRow {
  readonly actor: Actor.Implementation;
  readonly tags: readonly string[];
  readonly bars: readonly PartyBar[];
  /** Those who have no row of their own, such as its team. Their counters are shown with its own. */
  readonly members?: readonly Actor.Implementation[];
}

/** A button that restores the whole party. `name` is the group of its texts under `Party` in `lang`. */
export interface Remedy {
  readonly name: GroupsUnder<"Party", "done">;
  changes(party: readonly Actor.Implementation[]): Change[];
}

/** What one game shows of the party, and what it can restore for all of it. */
export interface PartyFeatures {
  rows(party: readonly Actor.Implementation[]): PartyRow[];
  readonly remedies: readonly Remedy[];
}

export type PartySection = PartyFeatures & { readonly game: GameId };
