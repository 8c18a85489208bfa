import type { GameId } from "../../content/games.ts";
import { type Ability, isRolled, type ScaledEffect } from "../../rules/manifest/ability.ts";
import { RULESETS } from "../../rules/manifest/rulesets.ts";
import { payloadOf } from "../../rules/manifest/use.ts";
import { describeEffect, listEffects } from "../items/effect-text.ts";
import { ItemModel } from "../models/item-model.ts";
import { t } from "../text/translate.ts";
import { currentRules } from "./rules-setting.ts";
import { abilitySchema } from "./schemas.ts";

/** By hundredths. Thirds are stored rounded up, so that three of them make a whole. */
const FRACTIONS: Record<number, string> = { 25: "¼", 34: "⅓", 50: "½", 67: "⅔", 75: "¾" };

function describeFactor(factor: number): string {
  const fraction = FRACTIONS[Math.round(100 * factor) % 100];
  return fraction ? `${Math.floor(factor) || ""}${fraction}` : `${factor.toLocaleString(game.i18n.lang)} ×`;
}

function describeScaled(effect: ScaledEffect, score: string): string[] {
  const { kind, base, perPoint } = effect;
  if (kind === "none") return [];
  const scaled = perPoint === 1 ? score : `${describeFactor(perPoint)} ${score}`;
  if (kind === "text" || perPoint === 0)
    return [t("Ability.onAny", { effect: describeEffect({ ...effect, amount: base }), score })];
  const amount = base === 0 ? scaled : `${scaled} ${base < 0 ? "−" : "+"} ${Math.abs(base)}`;
  return [describeEffect({ ...effect, amount })];
}

/** Its formula reads as if the base were given on a score of 0. */
function promisesBase({ kind, base, perPoint }: ScaledEffect): boolean {
  return kind !== "none" && kind !== "text" && base > 0 && perPoint > 0;
}

export class AbilityModel extends ItemModel<ReturnType<typeof abilitySchema>> {
  static override defineSchema(): ReturnType<typeof abilitySchema> {
    return abilitySchema();
  }

  get games(): readonly GameId[] {
    return ["manifest"];
  }

  get state(): Ability {
    const { kind, range, burst, power, sync, passive, reaction } = this;
    return { kind, range, burst, power, sync, passive, reaction };
  }

  override get isRolled(): boolean {
    return isRolled(this.state);
  }

  override get formContext(): object {
    return { scores: ["power", "sync"], rulesets: RULESETS.map((number) => ({ number, field: `ruleset${number}` })) };
  }

  describe(): string {
    const { kind, range, burst, passive, reaction } = this;
    if (kind === "passive") return t(`Ability.Sentence.${passive.kind}`, { amount: passive.amount });
    if (kind === "reaction") return t("Ability.Sentence.reaction", { effect: describeEffect(reaction) });
    const { power, sync } = payloadOf(this.state, currentRules().ruleset);
    const effects = [...describeScaled(power, t("Score.power")), ...describeScaled(sync, t("Score.sync"))];
    const values = { count: range, burst, effects: listEffects(effects) };
    const sentence = t(burst > 0 ? "Ability.Sentence.burst" : "Ability.Sentence.single", values);
    return [power, sync].some(promisesBase) ? `${sentence} ${t("Ability.nothingOnZero")}` : sentence;
  }
}
