import type { AnyPower, PowerParts, Quality } from "../../../rules/black-white/character.ts";
import { origamiQualities, powerFrom } from "../../../rules/black-white/kit.ts";
import { ultimateOf } from "../../../rules/black-white/outcome.ts";
import { isRolled } from "../../../rules/black-white/powers.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { t } from "../../core/text/translate.ts";
import { origamiSchema, powerSchema } from "../schemas.ts";

/** "Offensive × 2", or "Offensive + Consuming". */
export function qualitiesText([first, second]: readonly Quality[]): string {
  const name = first ? t(`Quality.${first}`) : "";
  if (!second) return name;
  return second === first ? `${name} × 2` : `${name} + ${t(`Quality.${second}`)}`;
}

type OrigamiQualities = readonly [Quality] | readonly [Quality, Quality];

function formulaOf([first, second = first]: OrigamiQualities): string {
  return qualitiesText([first, second]);
}

export function describeOrigami(qualities: OrigamiQualities): string {
  const [formula, ultimate] = [formulaOf(qualities), ultimateOf(qualities)];
  if (!ultimate) return t("Origami.pair", { formula });
  return t("Origami.single", {
    formula,
    ultimate: t(`Ultimate.${ultimate}.name`),
    effect: t(`Ultimate.${ultimate}.effect`),
  });
}

export function suggestOrigami(keyword: string): string {
  return t(keyword ? "Origami.suggested" : "Origami.unnamed", { keyword });
}

export class OrigamiModel extends ItemModel<ReturnType<typeof origamiSchema>> {
  static override readonly TYPE = "origami";

  static override defineSchema(): ReturnType<typeof origamiSchema> {
    return origamiSchema();
  }

  get qualities(): [Quality] | [Quality, Quality] {
    return origamiQualities(this);
  }

  get formula(): string {
    return formulaOf(this.qualities);
  }

  describe(): string {
    return describeOrigami(this.qualities);
  }
}

function describeParts(parts: PowerParts): string {
  const { qualities, levels, opposedBy, cost } = parts;
  return [
    isRolled(parts) ? "" : t("Power.Own.text"),
    qualities.length > 0 ? t("Power.Own.rolls", { formula: qualitiesText(qualities) }) : "",
    opposedBy.length > 0 ? t("Power.Own.opposed", { formula: qualitiesText(opposedBy) }) : "",
    levels > 0 ? t("Power.Own.levels", { count: levels }) : "",
    t("Power.Own.cost", { count: cost }),
  ]
    .filter(Boolean)
    .join(" ");
}

export class PowerModel extends ItemModel<ReturnType<typeof powerSchema>> {
  static override readonly TYPE = "power";

  static override defineSchema(): ReturnType<typeof powerSchema> {
    return powerSchema();
  }

  get state(): AnyPower {
    return powerFrom(this);
  }

  describe(): string {
    const { state } = this;
    return typeof state === "string" ? t(`Power.Effect.${state}`) : describeParts(state);
  }
}
