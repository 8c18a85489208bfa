// Describing, answering and applying the card of a Challenge.
import { Refusal } from "../../../rules/refusal.ts";
import type { CardControls } from "../../core/cards/card-type.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { inputOf } from "../../core/elements.ts";
import { latest } from "../../core/models/latest.ts";
import { playAtTable } from "../encounter/play.ts";
import { CHARACTER_TYPES } from "../encounter/table.ts";
import { attackAgainst, attacksOn } from "./attack.ts";
import { type ChallengeCard, DESCRIPTOR_LENGTH, descriptorsOf, waitsForGm } from "./card-model.ts";
import { defenderActions, settledTargets } from "./defender-actions.ts";
import { hitResult } from "./hit.ts";

export const CHALLENGE_CONTROLS: CardControls<ChallengeCard> = {
  targeting: ({ actor }) => ({ types: CHARACTER_TYPES, roller: actor.uuid, except: actor.uuid }),
  actions: (card) => ({
    ...defenderActions(card),
    kill: (_, box) => withWriteLock(() => card.save({ kill: Boolean(inputOf(box)?.checked) })),
    describe: ({ index }, input) => {
      const typed = inputOf(input)?.value.slice(0, DESCRIPTOR_LENGTH) ?? "";
      return withWriteLock(() => card.save({ descriptors: descriptorsOf(latest(card)).with(Number(index), typed) }));
    },
  }),
  resultOnTarget: (card, target) => hitResult(attackAgainst(card, target), target),
  settledTargets: (card) => attacksOn(card).flatMap(settledTargets),
  resultOnSelf: (card) => {
    const { actor, outcome } = card;
    const happened = [
      ...(outcome.paperLost ? (["paperLost"] as const) : []),
      ...(outcome.ultimate === "fortress" ? (["fortress"] as const) : []),
      ...(outcome.imbalanced ? (["imbalanced"] as const) : []),
    ];
    const [headline, ...lines] = happened.map((what) => ({
      key: `Result.${what}` as const,
      actors: { name: actor },
    }));
    if (!headline || !waitsForGm(card)) throw new Refusal("nothingToApply");
    return { changes: playAtTable({ kind: "revealChallenge", who: actor.uuid, outcome }).changes, headline, lines };
  },
};
