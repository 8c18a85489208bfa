import { reversed, same } from "../../../rules/changes.ts";
import { readSource } from "../documents/source.ts";
import { hasLanded, mayWrite, writePlan } from "../documents/writer.ts";
import { cardOf } from "./card.ts";
import { stampOf } from "./receipts.ts";

/** Format 1 had no stamps. A document counts as written if it holds every value that an interrupted step gave it. */
export async function stampInterruptedCards(): Promise<void> {
  for (const card of game.messages.contents.flatMap((message) => cardOf(message) ?? [])) {
    const { changes, written, undo } = card.common.receipt;
    if (!card.isUnfinished || !mayWrite(card.parent.author, changes)) continue;
    const passes = [
      { stamp: stampOf(card, written), planned: changes.slice(written) },
      { stamp: stampOf(card, "undo"), planned: undo === "begun" ? reversed(changes) : [] },
    ];
    for (const { stamp, planned } of passes) {
      const landed = [...new Set(planned.map(({ who }) => who))].filter((who) => {
        const own = planned.filter((change) => change.who === who);
        const values = new Map(own.map(({ field, after }) => [field, after]));
        return (
          !own.every((change) => hasLanded(change, stamp)) &&
          [...values].every(([field, after]) => same(readSource(who, field), after))
        );
      });
      await writePlan({ writes: new Map(landed.map((who) => [who, new Map()])) }, stamp);
    }
  }
}
