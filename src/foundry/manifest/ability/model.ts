import { type Ability, isRolled, payloadOf, type ScaledEffect } from "../../../rules/manifest/ability.ts";
import { reachOf } from "../../../rules/manifest/aim.ts";
import { effectReads } from "../../../rules/manifest/effects.ts";
import { type Ruleset, RULESETS } from "../../../rules/manifest/rulesets.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { t } from "../../core/text/translate.ts";
import { currentRules } from "../rules/setting.ts";
import { abilitySchema } from "../schemas.ts";
import { describeEffect, listEffects } from "./effect-text.ts";

/** Fraction signs by their value in hundredths. Thirds are stored rounded up, so that three of them make a whole. */
const FRACTIONS: Record<number, string> = { 25: "¼", 34: "⅓", 50: "½", 67: "⅔", 75: "¾" };

function describeFactor(factor: number): string {
  const fraction = FRACTIONS[Math.round(100 * factor) % 100];
  return fraction ? `${Math.floor(factor) || ""}${fraction}` : `${factor.toLocaleString(game.i18n.lang)} ×`;
}

function describeScaled(effect: ScaledEffect, score: string): string[] {
  const { kind, base, perPoint } = effect;
  if (kind === "none") return [];
  const scaled = perPoint === 1 ? score : `${describeFactor(perPoint)} ${score}`;
  if (!effectReads(kind, "amount") || perPoint === 0)
    return [t("Ability.onAny", { effect: describeEffect({ ...effect, amount: base }), score })];
  const amount = base === 0 ? scaled : `${scaled} ${base < 0 ? "−" : "+"} ${Math.abs(base)}`;
  return [describeEffect({ ...effect, amount })];
}

/** Whether the effect's formula wrongly suggests that a score of 0 still gives the base amount. */
function needsZeroNote({ kind, base, perPoint }: ScaledEffect): boolean {
  return effectReads(kind, "amount") && base > 0 && perPoint > 0;
}

/** What `items/ability` reads. A ruleset's `field` holds the numbers that an effect has in that ruleset alone. */
type AbilityForm = {
  readonly scores: readonly ["power", "sync"];
  readonly rulesets: readonly { readonly number: Ruleset; readonly field: string }[];
};

export class AbilityModel extends ItemModel<ReturnType<typeof abilitySchema>> {
  static override readonly TYPE = "ability";

  static override defineSchema(): ReturnType<typeof abilitySchema> {
    return abilitySchema();
  }

  get state(): Ability {
    const { kind, range, burst, power, sync, passive, reaction } = this;
    return { kind, range, burst, power, sync, passive, reaction };
  }

  override get isRolled(): boolean {
    return isRolled(this.state);
  }

  override get formContext(): AbilityForm {
    return { scores: ["power", "sync"], rulesets: RULESETS.map((number) => ({ number, field: `ruleset${number}` })) };
  }

  /** Its range is given with its owner's passives. */
  describe(): string {
    const { kind, passive, reaction } = this;
    if (kind === "passive") return t(`Ability.Sentence.${passive.kind}`, { amount: passive.amount });
    if (kind === "reaction") return t("Ability.Sentence.reaction", { effect: describeEffect(reaction) });
    const { power, sync } = payloadOf(this.state, currentRules().ruleset);
    const effects = [...describeScaled(power, t("Score.power")), ...describeScaled(sync, t("Score.sync"))];
    const { actor } = this.parent;
    const abilities = actor ? itemsOf(actor, AbilityModel).map(({ state }) => state) : [];
    const { range, burst } = reachOf({ abilities }, this.state);
    const values = { count: range, burst, effects: listEffects(effects) };
    const sentence = t(burst > 0 ? "Ability.Sentence.burst" : "Ability.Sentence.single", values);
    return [power, sync].some(needsZeroNote) ? `${sentence} ${t("Ability.nothingOnZero")}` : sentence;
  }
}
