import { landHit } from "../../rules/black-white/challenge.ts";
import { type Character, extraLevels, HEALTH, isGone } from "../../rules/black-white/character.ts";
import { type Hit, resolveHit } from "../../rules/black-white/hit.ts";
import { changesBetween } from "../../rules/changes.ts";
import { sumParts } from "../../rules/numbers.ts";
import type { Settlement } from "../cards/card.ts";
import { assertTargeted } from "../cards/targets.ts";
import { actorAt, modelsOf, portraitOf } from "../documents/lookup.ts";
import { type Line, t } from "../text/translate.ts";
import { ChallengeCard } from "./challenge-card.ts";
import { characterAt, clockOf } from "./lookup.ts";

/** The latest roll that a character made in the combat under way, of those that pass a test. */
function latestInCombat(
  target: string,
  test: (card: ChallengeCard, now: ReturnType<typeof clockOf>) => boolean,
): ChallengeCard | undefined {
  const actor = actorAt(target);
  const now = actor && clockOf(actor);
  if (!now?.turn) return undefined;
  return modelsOf(game.messages.contents, ChallengeCard).findLast(
    (card) => card.actor.uuid === target && !card.isUndone && test(card, now) && card.isGenuine,
  );
}

/** One defence roll stands against every attack until the defender's next turn. */
export function defenceAgainst(attack: ChallengeCard, target: string): ChallengeCard | undefined {
  return (
    attack.answerBy(target) ??
    latestInCombat(target, (card, now) => card.intent === "defence" && card.turn === now.turn)
  );
}

/** What an attack would do with no defence, since that decides how much a defence is worth spending on. */
export function stakesOf({ outcome, talons, actor, parent }: ChallengeCard, defender: Character): string[] {
  if (!parent.isContentVisible) return [];
  if (outcome.ultimate === "strike") return [t("Challenge.strikeAtStake", { name: actor.name })];
  const attack = { total: outcome.total, talons, strike: false, kill: false };
  const { steps } = resolveHit(defender, attack, null, game.settings.get("triptych", "wounds"));
  return [t("Challenge.atStake", { name: actor.name, count: sumParts(steps) })];
}

function headline(name: string, before: Character, { target: after }: Hit): Line {
  const values = { name };
  if (isGone(after) && !isGone(before)) return { key: "Result.dies", values };
  if (before.type === "spirit" && after.type === "spirit" && after.corporeality.value < before.corporeality.value) {
    const amount = before.corporeality.value - after.corporeality.value;
    return {
      key: after.corporeality.value > 0 ? "Result.losesCorporeality" : "Result.incorporeal",
      values: { name, amount },
    };
  }
  if (after.wounds === before.wounds && extraLevels(after) < extraLevels(before))
    return { key: "Result.absorbs", values };
  if (after.wounds === before.wounds) return { key: "Result.unharmed", values };
  return { key: "Result.wounded", values, terms: { health: `Health.${HEALTH[after.wounds]}` } };
}

export function settleHit(card: ChallengeCard, uuid: string): Settlement {
  assertTargeted(card, uuid);
  const { outcome, talons } = card;
  const kill = card.kill && card.mayKill;

  const attacker = characterAt(card.actor.uuid).state;
  const { state: target, parent } = characterAt(uuid);
  const defence = defenceAgainst(card, uuid);
  const isFortress = (roll?: ChallengeCard): boolean => roll?.outcome.ultimate === "fortress";
  const fortress =
    isFortress(defence) && defence?.follows === card.id
      ? defence
      : latestInCombat(uuid, (roll, now) => isFortress(roll) && roll.moment === now.moment);
  const exchange = {
    attack: { total: outcome.total, talons, kill, strike: outcome.ultimate === "strike" },
    defence: defence ? { total: defence.outcome.total, block: defence.outcome.ultimate === "block" } : null,
    fortress: Boolean(fortress),
  };
  const hit = landHit(attacker, target, exchange, game.settings.get("triptych", "wounds"));
  const notes = [hit.killed ? "Result.killed" : hit.struck && "Result.struck", fortress && "Result.fortressHolds"];
  return {
    changes: changesBetween([attacker, target], [hit.attacker, hit.target]),
    headline: headline(portraitOf(parent).name, target, hit),
    lines: notes.flatMap((key) => (key ? [{ key }] : [])),
    // The steps would give away a defence that was rolled in secret.
    parts: defence?.parent.whisper.length ? [] : hit.steps,
    restsOn: [defence, fortress].flatMap((other) => other?.id ?? []),
    secret: Boolean(defence?.parent.blind || fortress?.parent.blind),
  };
}
