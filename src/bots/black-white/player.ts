import type { Command } from "../../rules/black-white/commands.ts";
import type { Encounter, OpenAttack } from "../../rules/black-white/state.ts";

/** A program that plays Black/White. Its commands have no faces yet, and draw no objection. It remembers nothing. */
export interface Player {
  /** The next command of `who`'s own turn, which is never a `resolve`. Null when it is done, or the turn is another's. */
  choose(encounter: Encounter, who: string): Command | null;
  /** A defence against an open attack, or a protection of an ally. Ask the targets first, and then their allies. */
  answer(encounter: Encounter, who: string, attack: OpenAttack): Command<"challenge"> | null;
  /** Where an open attack lands, and whether a Strike kills. They can be played one after another. */
  landings(encounter: Encounter, attack: OpenAttack): Command<"resolve">[];
}
