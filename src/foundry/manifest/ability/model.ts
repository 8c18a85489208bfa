import { isFields } from "../../../content/fields.ts";
import type { AmountTable } from "../../../lab/manifest/ability-text.ts";
import { valueAt } from "../../../rules/changes.ts";
import {
  type Ability,
  ABILITY_KINDS,
  EFFECT_KINDS,
  type EffectBase,
  type EffectKind,
  effectsIn,
  isRolled,
  plainAbility,
  type Trigger,
  TRIGGERS,
} from "../../../rules/manifest/ability.ts";
import { rangeOf } from "../../../rules/manifest/battle.ts";
import type { ConditionLevels } from "../../../rules/manifest/conditions.ts";
import { EFFECTS } from "../../../rules/manifest/effects.ts";
import { conditionIn, type Ruleset, RULESETS } from "../../../rules/manifest/rulesets.ts";
import { count } from "../../../rules/numbers.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { t } from "../../core/text/translate.ts";
import { currentRules } from "../rules/setting.ts";
import { abilitySchema } from "../schemas.ts";
import { abilityText } from "./effect-text.ts";

/** What `items/ability` reads. A ruleset's `field` holds the numbers that an effect has in that ruleset alone. */
type AbilityForm = {
  readonly scores: readonly ["power", "sync"];
  readonly rulesets: readonly { readonly number: Ruleset; readonly field: string }[];
  readonly tables: readonly AmountTable[];
  readonly warnings: readonly string[];
  readonly mayBalance: boolean;
};

/** What helps goes to the user's own side, unless it is a support's, whose target is an ally. */
function likeliestReceiver(ability: Ability["kind"], trigger: Trigger, effect: EffectKind): EffectBase["to"] {
  const { meantFor, guards } = EFFECTS[effect];
  if (ability === "reaction" && trigger === "allyHit" && guards) return "ally";
  if (meantFor !== "ally" || ability === "support") return "target";
  return ability === "reaction" && trigger !== "hit" ? "ally" : "user";
}

function levelsOf(owner: Actor.Implementation | null): ConditionLevels {
  const levels = valueAt(owner?.system, "conditions");
  return isFields(levels) ? Object.fromEntries(Object.entries(levels).map(([id, level]) => [id, Number(level)])) : {};
}

export class AbilityModel extends ItemModel<ReturnType<typeof abilitySchema>> {
  static override readonly TYPE = "ability";

  static override defineSchema(): ReturnType<typeof abilitySchema> {
    return abilitySchema();
  }

  get state(): Ability {
    return plainAbility(this);
  }

  override get isRolled(): boolean {
    return isRolled(this.state);
  }

  get tables(): AmountTable[] {
    return this.isRolled ? abilityText().tables(this.state) : [];
  }

  /** Names each condition that it gives and that the world's rules do not have, and each field that does nothing. */
  get warnings(): string[] {
    const { state, isRolled: hasShape, burst, line, targets } = this;
    const effects = effectsIn(state);
    const unknown = effects
      .filter(({ kind, condition }) => kind === "condition" && !conditionIn(currentRules(), condition))
      .map(({ condition }) => t("Refusal.unknownCondition", { name: this.parent.name, condition }));
    const movesItself = effects.some(({ kind, to }) => to === "user" && ["push", "pull", "swap"].includes(kind));
    const hasTwoShapes = hasShape && count([burst > 0, line, targets > 1], Boolean) > 1;
    return [
      ...unknown,
      ...(movesItself ? [t("Ability.movesItself")] : []),
      ...(hasTwoShapes ? [t("Ability.twoShapes")] : []),
    ];
  }

  override get formContext(): AbilityForm {
    const { tables, warnings } = this;
    const rulesets = RULESETS.map((number) => ({ number, field: `ruleset${number}` }));
    return { scores: ["power", "sync"], rulesets, tables, warnings, mayBalance: game.user.isGM };
  }

  /** As a kind or a trigger is picked, each effect goes to whom it is most likely meant for. */
  override completeEdit(changes: object): void {
    const edited = (path: string): unknown => valueAt(changes, `system.${path}`);
    const trigger = TRIGGERS.find((one) => one === edited("trigger")) ?? this.trigger;
    const ability = ABILITY_KINDS.find((one) => one === edited("kind")) ?? this.kind;
    const slots = ability === "reaction" ? (["reaction"] as const) : (["power", "sync"] as const);
    for (const slot of ability === "passive" ? [] : slots) {
      const kind = EFFECT_KINDS.find((one) => one === edited(`${slot}.kind`)) ?? this[slot].kind;
      const [was, to] = [
        likeliestReceiver(this.kind, this.trigger, this[slot].kind),
        likeliestReceiver(ability, trigger, kind),
      ];
      if (kind !== this[slot].kind || to !== was) foundry.utils.setProperty(changes, `system.${slot}.to`, to);
    }
  }

  /** Its range is given with its owner's passives and conditions. */
  describe(): string {
    const { actor } = this.parent;
    const abilities = actor ? itemsOf(actor, AbilityModel).map(({ state }) => state) : [];
    const conditions = levelsOf(actor);
    return abilityText().sentence(this.state, rangeOf(currentRules(), { abilities, conditions }, this.state));
  }
}
