import { iconPath } from "../../../content/appearance.ts";
import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { valueAt } from "../../../rules/changes.ts";
import { CONDITION_LEVEL, CONDITIONS } from "../../../rules/manifest/ability.ts";
import { hasFallen, isOnField, maxLp } from "../../../rules/manifest/battle.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { clamp, whole } from "../../../rules/numbers.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { ActorModel, type EffectRange, type StatusMarker } from "../../core/models/actor-model.ts";
import { capValue } from "../../core/models/gauge.ts";
import { latest } from "../../core/models/latest.ts";
import { t } from "../../core/text/translate.ts";
import { AbilityModel } from "../ability/model.ts";
import { BOOKKEEPING, manifestationSchema } from "../schemas.ts";

export class ManifestationModel extends ActorModel<ReturnType<typeof manifestationSchema>> {
  static override readonly TYPE = "manifestation";

  static override defineSchema(): ReturnType<typeof manifestationSchema> {
    return manifestationSchema();
  }

  get game(): GameId {
    return "manifest";
  }

  get abilities(): AbilityModel[] {
    return itemsOf(this.parent, AbilityModel);
  }

  /** As a team of its own and off the map. A battle gives it its real team and space. */
  get state(): Manifestation {
    const { emotion, tier, bond, lp, conditions, benched, reacted } = latest(this);
    const abilities = this.abilities.map(({ state }) => state);
    const own = { emotion, tier, bond, lp: { value: lp.value }, conditions, benched, reacted, abilities };
    return { id: this.parent.uuid, team: this.parent.uuid, space: null, extraSpaces: [], ...own };
  }

  override get isInPlay(): boolean {
    return isOnField(this);
  }

  get effectRanges(): Record<string, EffectRange> {
    const range = { ...CONDITION_LEVEL, only: "raise" } as const;
    const conditions = CONDITIONS.map((condition) => [`conditions.${condition}`, range] as const);
    return { tier: LEVEL, bond: LEVEL, ...Object.fromEntries(conditions) };
  }

  override get bookkeeping(): readonly string[] {
    return BOOKKEEPING;
  }

  /** A Manifestation stores a turn only for all the wild ones of its side. */
  override get turnName(): string {
    return t("Manifestation.wildOnes");
  }

  override get markers(): StatusMarker[] {
    const fallen = hasFallen(this);
    const conditions = CONDITIONS.map((status) => {
      const level = this.conditions[status];
      const appearance = {
        name: `${t(`Condition.${status}`)} ${level}`,
        img: iconPath(`condition/${status}-${level}`),
      };
      return { status, active: level > 0, toggled: { conditions: { [status]: level > 0 ? 0 : 1 } }, appearance };
    });
    const toggled = fallen
      ? { lp: { value: this.fight.lpSetAside || 1 } }
      : { lp: { value: 0 }, fight: { lpSetAside: this.lp.value } };
    return [{ status: "dead", active: fallen, toggled }, ...conditions];
  }

  override prepareDerivedData(): void {
    const max = maxLp(this);
    Object.assign(this.lp, { max, value: Math.min(this.lp.value, max) });
  }

  protected override async _preCreate(): Promise<boolean | void> {
    const system: Fields = { lp: { value: Math.min(this.lp.value, maxLp(this)) } };
    this.parent.updateSource({ system });
  }

  /** However it gets up again, the LP that was set aside is forgotten. */
  protected override async _preUpdate(changes: object, options: object): Promise<boolean | void> {
    await super._preUpdate(changes, options);
    if (this.fight.lpSetAside > 0 && Number(valueAt(changes, "system.lp.value")) > 0)
      foundry.utils.setProperty(changes, "system.fight.lpSetAside", 0);
  }

  /** Levelling up gives the new LP too, but does not revive the fallen. */
  override correctUpdate(changes: object): void {
    const level = (key: "tier" | "bond"): number =>
      clamp(whole(valueAt(changes, `system.${key}`), LEVEL, this._source[key]) + this.bonusTo(key), LEVEL);
    const max = maxLp({ tier: level("tier"), bond: level("bond") });
    capValue(changes, "lp", { value: this._source.lp.value, max: hasFallen(this) ? max : maxLp(this) }, max);
  }
}
