// The buttons and Apply of a card that holds several attacks.
import { characterIn } from "../../../rules/black-white/state.ts";
import { landTogether } from "../../../rules/black-white/volley.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Result } from "../../core/cards/card-type.ts";
import type { Card } from "../../core/cards/card.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import { attacksAgainst } from "../challenge/attack.ts";
import { defenderActions, settledTargets } from "../challenge/defender-actions.ts";
import { encounterOfAll, guardsOf } from "../challenge/guards.ts";
import { headlineOf, linesOfHit } from "../challenge/hit.ts";
import { cardIdOf } from "../challenge/roll-ids.ts";
import { changesOf } from "../encounter/play.ts";

/** Lands each attack on one target in turn. That of an attacker whose token has been deleted is dropped. */
function resultOnTarget(card: Card, target: string): Result {
  const pending = attacksAgainst(card, target);
  if (pending.length === 0) throw new Refusal("nothingToApply");
  const [first, ...rest] = pending.filter(({ attack }) => actorAt(attack.who));
  if (!first) return { changes: [], headline: { key: "Result.unharmed", actors: { name: refAt(target) } } };
  const before = encounterOfAll([first, ...rest], target);
  const killing = pending.filter(({ kill }) => kill).map(({ attack }) => attack.id);
  const { state: after, hits } = landTogether(before, target, killing);
  const command = { kind: "resolve", who: first.attack.who, attack: first.attack.id, target, kill: false } as const;
  const weighed = [first, ...rest].flatMap((posted) => guardsOf(before, posted, target).map(({ defence }) => defence));
  const guards = hits.flatMap(({ defence, fortress }) => [defence, fortress]).filter((guard) => guard !== null);
  return {
    changes: changesOf(command, before, after),
    headline: headlineOf(characterIn(before, target), characterIn(after, target)),
    lines: hits.flatMap(linesOfHit),
    restsOn: [...new Set(guards.map(({ id }) => cardIdOf(id)))],
    secret: [...weighed, ...guards].some(({ secrecy }) => secrecy === "blind"),
  };
}

export const VOLLEY_CONTROLS = {
  actions: defenderActions,
  resultOnTarget,
  settledTargets: (card: Card): string[] =>
    card.common.targets
      .map(({ uuid }) => uuid)
      .filter((uuid) => attacksAgainst(card, uuid).every((posted) => settledTargets(posted).includes(uuid))),
};
