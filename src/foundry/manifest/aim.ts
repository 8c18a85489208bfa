import { agentIn, type Manifestation, manifestationIn, type PoolDie, rollerOf } from "../../rules/manifest/battle.ts";
import { type Dice, diceFor, type Reading, readingFor } from "../../rules/manifest/power-roll.ts";
import { assertCanUse, caughtInBurst, inRange, rangeOf, usualCentre, whyNoAction } from "../../rules/manifest/use.ts";
import { actorAt, currentScene, portraitOf } from "../documents/lookup.ts";
import type { ManifestationModel } from "./manifestation.ts";
import { Table } from "./table.ts";
import type { UseChoices } from "./use-choices.ts";

/** What a use comes to, before any die is thrown. */
export interface Aim extends Reach {
  readonly user: Manifestation;
  readonly reading: Reading;
  readonly dice: Dice;
  /** The dice that it holds from the turn's pool, if it acts with those. */
  readonly invested: readonly PoolDie[] | null;
  /** Refusals that a table may overrule. */
  readonly objections: readonly string[];
}

interface Reach extends Pick<UseChoices, "targets" | "centre"> {
  readonly table: Table;
  readonly inRange: boolean;
}

/** Whom an ability reaches from where its user stands: those named, or those whom its burst catches on the map. */
export function reach(
  actor: Actor.Implementation,
  { range, burst }: { range: number; burst: number },
  aimed: Pick<UseChoices, "targets" | "centre">,
): Reach {
  const onMap = burst > 0 ? (currentScene()?.tokens.map((token) => token.actor) ?? []) : [];
  const table = new Table([actor, ...aimed.targets.map(({ uuid }) => actorAt(uuid)), ...onMap]);
  const user = manifestationIn(table.battle, actor.uuid);
  const squares = aimed.targets.map(({ uuid }) => manifestationIn(table.battle, uuid).square);
  const centre =
    burst > 0 && user.square ? (aimed.centre ?? usualCentre(range, user.square, squares[0] ?? null)) : null;
  const caught = centre && caughtInBurst(table.battle, user.id, centre, burst).flatMap(({ id }) => actorAt(id) ?? []);
  return {
    table,
    centre,
    targets: caught?.map(portraitOf) ?? aimed.targets.filter(({ uuid }) => burst === 0 || uuid !== user.id),
    inRange: (centre ? [centre] : squares).every((square) => inRange(user, range, square)),
  };
}

export function aim({ parent: actor, state }: ManifestationModel, choices: UseChoices): Aim {
  const ability = choices.ability?.state ?? null;
  assertCanUse(state, ability);
  const reached = reach(actor, { range: ability ? rangeOf(state, ability) : 0, burst: ability?.burst ?? 0 }, choices);
  const { battle } = reached.table;
  const user = manifestationIn(battle, actor.uuid);
  const noAction = whyNoAction(battle, user);
  const { turn } = agentIn(battle, user.agent);
  const roller = rollerOf(battle, user);
  return {
    ...reached,
    user,
    reading: readingFor(battle.rules.scoring, roller),
    dice: diceFor(battle.rules.scoring, roller, choices.dice),
    invested: battle.rules.pool && turn.key && !noAction ? turn.pool.filter(({ holder }) => holder === user.id) : null,
    objections: [...(noAction ? [noAction] : []), ...(reached.inRange ? [] : ["outOfRange"])],
  };
}
