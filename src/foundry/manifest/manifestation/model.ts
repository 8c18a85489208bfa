import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { valueAt } from "../../../rules/changes.ts";
import { hasFallen, isOnField, maxLp } from "../../../rules/manifest/battle.ts";
import { CONDITION_LEVEL, levelOf } from "../../../rules/manifest/conditions.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import { COMMON_NUMBERS } from "../../../rules/manifest/rulesets.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { clamp, whole } from "../../../rules/numbers.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { ActorModel, type EffectRange, type StatusMarker } from "../../core/models/actor-model.ts";
import { capValue } from "../../core/models/gauge.ts";
import { latest } from "../../core/models/latest.ts";
import { t } from "../../core/text/translate.ts";
import { AbilityModel } from "../ability/model.ts";
import { agentOf } from "../agent/members.ts";
import { nameOfCondition, pictureOf, statusOf } from "../rules/conditions.ts";
import { currentRules } from "../rules/setting.ts";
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
    const { emotion, tier, bond, weight, lp, shield, conditions, benched, captured, reacted } = latest(this);
    const abilities = this.abilities.map(({ state }) => state);
    const own = { emotion, tier, bond, weight, abilities };
    const inFight = { lp: { value: lp.value }, shield, conditions, benched, captured, reacted };
    return { id: this.parent.uuid, team: this.parent.uuid, space: null, extraSpaces: [], ...own, ...inFight };
  }

  get maxLp(): number {
    return maxLp(currentRules(), this);
  }

  /** One that has lost its Agent is in no storage. */
  get isStored(): boolean {
    return this.stored && agentOf(this.parent) !== null;
  }

  override get isInPlay(): boolean {
    return isOnField(this) && !this.isStored;
  }

  override get isBeaten(): boolean {
    return hasFallen(this);
  }

  get effectRanges(): Record<string, EffectRange> {
    const range = { ...CONDITION_LEVEL, only: "raise" } as const;
    const conditions = currentRules().conditions.map(({ id }) => [`conditions.${id}`, range] as const);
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
    const conditions = currentRules().conditions.map((condition) => {
      const { id } = condition;
      const level = levelOf(this.conditions, id);
      return {
        status: statusOf(condition),
        hasOwnName: condition.name !== null,
        active: level > 0,
        toggled: { conditions: { [id]: level > 0 ? 0 : 1 } },
        appearance: { name: `${nameOfCondition(id)} ${level}`, img: pictureOf(condition, level) },
      };
    });
    const toggled = fallen
      ? { lp: { value: this.fight.lpSetAside || 1 } }
      : { lp: { value: 0 }, fight: { lpSetAside: this.lp.value } };
    return [{ status: "dead", active: fallen, toggled }, ...conditions];
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const { id } of currentRules().conditions) this.conditions[id] ??= 0;
  }

  override prepareDerivedData(): void {
    const max = this.maxLp;
    Object.assign(this.lp, { max, value: Math.min(this.lp.value, max) });
  }

  /** A pack cannot know the world's formula, so one that is full by the usual formula arrives full. */
  protected override async _preCreate(data: object): Promise<boolean | void> {
    const [{ value }, usual] = [this._source.lp, maxLp(COMMON_NUMBERS, this)];
    const most = this.parent.pack ? usual : this.maxLp;
    const isFull = value === usual && !valueAt(data, "_stats.duplicateSource");
    const system: Fields = { lp: { value: isFull ? most : Math.min(value, most) } };
    this.parent.updateSource({ system });
  }

  /** However it gets up again, the LP that was set aside is forgotten, and so is its capture. */
  protected override async _preUpdate(changes: object, options: object): Promise<boolean | void> {
    await super._preUpdate(changes, options);
    if (!(Number(valueAt(changes, "system.lp.value")) > 0)) return;
    if (this.fight.lpSetAside > 0) foundry.utils.setProperty(changes, "system.fight.lpSetAside", 0);
    if (this.captured) foundry.utils.setProperty(changes, "system.captured", false);
  }

  /** Levelling up gives the new LP too, but does not revive the fallen. */
  override correctUpdate(changes: object): void {
    const level = (key: "tier" | "bond"): number =>
      clamp(whole(valueAt(changes, `system.${key}`), LEVEL, this._source[key]) + this.bonusTo(key), LEVEL);
    const max = maxLp(currentRules(), { tier: level("tier"), bond: level("bond") });
    capValue(changes, "lp", { value: this._source.lp.value, max: hasFallen(this) ? max : this.maxLp }, max);
  }
}
