// Says what a suggested step is, and why. It goes by the battle as the user may know it.
import { afterModifiers, expectedDamage, landingOdds } from "../../../odds/manifest/ability.ts";
import { chanceThat, powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import { type FlatEffect, payloadOf } from "../../../rules/manifest/ability.ts";
import { aimOf } from "../../../rules/manifest/aim.ts";
import { reachableTargets } from "../../../rules/manifest/allowance.ts";
import {
  hasFallen,
  isOnField,
  manifestationIn,
  maxLp,
  rollerOf,
  teamOf,
  unitIn,
} from "../../../rules/manifest/battle.ts";
import { gapBetween } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { effectsOf } from "../../../rules/manifest/effects.ts";
import { isCaustic, NEXT_HIGHER } from "../../../rules/manifest/emotions.ts";
import { play } from "../../../rules/manifest/engine.ts";
import { bonusOf, focusOf } from "../../../rules/manifest/modifiers.ts";
import { diceFor, readingFor, type Score, scoreDice, scoreOf } from "../../../rules/manifest/power-roll.ts";
import { heldDice } from "../../../rules/manifest/roll.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";
import { formatChance, formatMean } from "../../core/dialogs/odds.ts";
import { refAt } from "../../core/documents/names.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { describeEffect, listEffects } from "../ability/effect-text.ts";
import { nameOfCondition } from "../rules/conditions.ts";
import { mayObserve } from "./guess.ts";
import { abilityOf, itemNameOf } from "./steps.ts";

const HEADINGS = ["right", "downRight", "down", "downLeft", "left", "upLeft", "up", "upRight"] as const;

function nameOf(id: string): string {
  return refAt(id).name;
}

/** The chances of a roll, or the one score that its invested dice come to. */
function outcomesOf(battle: Battle, user: Manifestation, { dice }: Command<"roll">): ScoreChance[] {
  const roller = rollerOf(battle, user);
  const reading = readingFor(battle.rules.scoring, roller);
  const faces = heldDice(battle, user)?.map(({ face }) => face);
  const rolled = faces
    ? [{ ...scoreDice(reading, faces), chance: 1 }]
    : powerOdds(diceFor(battle.rules.scoring, roller, dice), reading);
  return afterModifiers(rolled, bonusOf(battle.rules, user, focusOf(battle, user)));
}

/** Healing counts only as far as there is LP to restore. */
function likelyEffects(battle: Battle, effects: readonly FlatEffect[], targets: readonly string[]): string[] {
  const missing = Math.max(
    0,
    ...targets.map((id) => manifestationIn(battle, id)).map((one) => maxLp(battle.rules, one) - one.lp.value),
  );
  return effects.map((one) =>
    describeEffect(one.kind === "heal" ? { ...one, amount: Math.min(missing, one.amount) } : one),
  );
}

function whyBoost({ use }: Battle, points: Score): string {
  const scores = (["power", "sync"] as const).filter((key) => points[key] > 0).map((key) => t(`Score.${key}`));
  const boost = use?.kind === "ability" && {
    power: use.boost.power + points.power,
    sync: use.boost.sync + points.sync,
  };
  const effects = boost && use.payload ? effectsOf(use.payload, scoreOf(use.parts, boost)) : [];
  const values = { count: points.power + points.sync, score: formatList(scores) };
  return t("Suggest.boost", { ...values, effects: listEffects(effects.map(describeEffect)) });
}

/** Which way a walk leads, as one of eight points of the compass. On hexes the rules' axes are not the map's. */
function headingOf(battle: Battle, { who, path }: Command<"walk">): string | null {
  const [from, to] = [unitIn(battle, who).space, path.at(-1)];
  if (!from || !to || battle.board?.grid !== "square") return null;
  const eighth = Math.round((4 * Math.atan2(to.y - from.y, to.x - from.x)) / Math.PI);
  return t(`Suggest.Heading.${HEADINGS.at(eighth) ?? "right"}`);
}

function whyRoll(battle: Battle, command: Command<"roll">): string {
  const user = manifestationIn(battle, command.who);
  const ability = user.abilities[command.ability ?? -1];
  if (!ability) return "";
  const payload = payloadOf(ability, battle.rules.ruleset);
  const outcomes = outcomesOf(battle, user, command);
  const { targets } = aimOf(battle, user, ability, command);
  const foes = targets
    .map((id) => manifestationIn(battle, id))
    .filter((one) => payload.attack && mayObserve(one.id) && teamOf(battle, one).side !== teamOf(battle, user).side);
  const fells = (foe: Manifestation, score: ScoreChance): boolean =>
    landingOdds(battle, user, foe, payload, [score], targets).some(({ state }) =>
      hasFallen(manifestationIn(state, foe.id)),
    );
  const toFell = chanceThat(outcomes, (score) => foes.some((foe) => fells(foe, { ...score, chance: 1 })));
  const damage = expectedDamage(outcomes, payload);
  const likeliest = outcomes.reduce((best, one) => (one.chance > best.chance ? one : best));
  const showsOdds = game.settings.get("triptych", "odds") || outcomes.length === 1;
  const reasons = foes.some(({ emotion }) => isCaustic(battle.rules, user.emotion, emotion))
    ? [t("Suggest.caustic")]
    : [];
  const atRisk = foes.filter((foe) => outcomes.some((score) => fells(foe, score))).map(({ id }) => nameOf(id));
  const felling = { chance: formatChance(toFell), names: formatList(atRisk, "disjunction") };
  if (showsOdds && toFell > 0) reasons.push(t(targets.length > 1 ? "Suggest.toFellOne" : "Suggest.toFell", felling));
  else if (showsOdds && damage > 0) reasons.push(t("Suggest.damage", { damage: formatMean(damage) }));
  else if (showsOdds) reasons.push(...likelyEffects(battle, effectsOf(payload, likeliest), targets));
  return t("Suggest.roll", {
    name: nameOf(user.id),
    ability: abilityOf(command)?.name ?? "",
    targets: formatList(targets.map(nameOf)),
    reasons: reasons.join(", ") || t("Suggest.best"),
  });
}

function nearestFoe(battle: Battle, id: string): { id: string; gap: number } | undefined {
  const unit = unitIn(battle, id);
  return battle.manifestations
    .filter((one) => isOnField(one) && teamOf(battle, one).side !== teamOf(battle, unit).side)
    .map((foe) => ({ id: foe.id, gap: gapBetween(battle, unit, foe) }))
    .toSorted((one, other) => one.gap - other.gap)[0];
}

/** A walk is explained by the ability that follows it, or else by what it does to the distance. */
function whyWalk(battle: Battle, command: Command<"walk">, then: Command | null): string {
  const spaces = t("Suggest.spaces", { count: command.path.length });
  const values = { name: nameOf(command.who), way: [spaces, headingOf(battle, command)].filter(Boolean).join(" ") };
  if (then?.kind === "roll" && then.who === command.who)
    return t("Suggest.walkToUse", { ...values, ability: abilityOf(then)?.name ?? "" });
  const [before, after] = [battle, play(battle, command).state].map((state) => nearestFoe(state, command.who));
  if (!before || !after || after.gap === before.gap) return t("Suggest.walkAside", values);
  return after.gap < before.gap
    ? t("Suggest.walkCloser", { ...values, foe: nameOf(after.id) })
    : t("Suggest.walkAway", { ...values, foe: nameOf(before.id) });
}

function whyAgentActs(battle: Battle, command: Command): string | null {
  if (command.kind === "shift")
    return t("Suggest.shift", { from: t(`Emotion.${command.from}`), to: t(`Emotion.${NEXT_HIGHER[command.from]}`) });
  if (command.kind === "heal")
    return t("Suggest.heal", { name: nameOf(command.who), lp: manifestationIn(battle, command.who).lp.value });
  if (command.kind === "ease")
    return t("Suggest.ease", { name: nameOf(command.who), condition: nameOfCondition(command.condition) });
  if (command.kind === "useItem")
    return t("Suggest.item", { item: itemNameOf(battle, command), name: nameOf(command.target) });
  return command.kind === "bringOn" ? t("Suggest.bringOn", { name: nameOf(command.who) }) : null;
}

/** `command` is null for ending the turn. `then` is what the bot would do after a walk. */
export function explain(battle: Battle, command: Command | null, then: Command | null): string {
  if (command?.kind === "roll") return whyRoll(battle, command);
  if (command?.kind === "walk") return whyWalk(battle, command, then);
  if (command?.kind === "boost") return whyBoost(battle, command);
  if (command?.kind === "resolve")
    return t("Suggest.apply", { name: formatList(reachableTargets(battle).map(nameOf)) });
  return (command && whyAgentActs(battle, command)) ?? t("Suggest.end");
}
