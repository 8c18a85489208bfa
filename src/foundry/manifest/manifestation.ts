import { iconPath } from "../../content/appearance.ts";
import type { GameId } from "../../content/games.ts";
import { CONDITIONS } from "../../rules/manifest/ability.ts";
import { hasFallen, isOnField, type Manifestation, maxLp } from "../../rules/manifest/battle.ts";
import { LEVEL } from "../../rules/manifest/power-roll.ts";
import { whole } from "../../rules/numbers.ts";
import { itemsOf } from "../documents/lookup.ts";
import { ActorModel, type Marker, type RawChoices, type Rolled } from "../models/actor-model.ts";
import { capValue } from "../models/gauge.ts";
import { latest } from "../models/latest.ts";
import { t } from "../text/translate.ts";
import { AbilityModel } from "./ability.ts";
import { manifestationSchema } from "./schemas.ts";
import { agentOf } from "./team.ts";
import { useAbility } from "./use.ts";

export class ManifestationModel extends ActorModel<ReturnType<typeof manifestationSchema>> {
  static override defineSchema(): ReturnType<typeof manifestationSchema> {
    return manifestationSchema();
  }

  get game(): GameId {
    return "manifest";
  }

  get abilities(): AbilityModel[] {
    return itemsOf(this.parent, AbilityModel);
  }

  /** By itself: a battle adds its Agent and its square. */
  get state(): Manifestation {
    const { emotion, tier, bond, lp, conditions, benched, reacted } = latest(this);
    const abilities = this.abilities.map(({ state }) => state);
    const own = { emotion, tier, bond, lp: { value: lp.value }, conditions, benched, reacted, abilities };
    return { id: this.parent.uuid, agent: "", square: null, ...own };
  }

  override get isInPlay(): boolean {
    return isOnField(this.state);
  }

  override get group(): Actor.Implementation | null {
    return agentOf(this.parent)?.parent ?? null;
  }

  /** It stores a turn only for all the wild ones of its side. */
  override get turnName(): string {
    return t("Manifestation.wildOnes");
  }

  override get markers(): Marker[] {
    const fallen = hasFallen(this.state);
    const conditions = CONDITIONS.map((status) => {
      const level = this.conditions[status];
      const look = { name: `${t(`Condition.${status}`)} ${level}`, img: iconPath(`condition/${status}-${level}`) };
      return { status, active: level > 0, toggled: { conditions: { [status]: level > 0 ? 0 : 1 } }, look };
    });
    return [{ status: "dead", active: fallen, toggled: { lp: { value: fallen ? 1 : 0 } } }, ...conditions];
  }

  override prepareBaseData(): void {
    const max = maxLp(this);
    Object.assign(this.lp, { max, value: Math.min(this.lp.value, max) });
  }

  protected makeRoll(choices: RawChoices, dialog: boolean): Rolled {
    return useAbility(this, choices, dialog);
  }

  protected makeItemRoll({ id }: Item.Implementation, choices: RawChoices, dialog: boolean): Rolled {
    return useAbility(this, { ...choices, ability: id }, dialog);
  }

  protected override async _preCreate(): Promise<boolean | void> {
    const system: object = { lp: { value: Math.min(this.lp.value, maxLp(this)) } };
    this.parent.updateSource({ system });
  }

  protected override async _preUpdate(changes: object): Promise<boolean | void> {
    const level = (key: "tier" | "bond"): number =>
      whole(foundry.utils.getProperty(changes, `system.${key}`), LEVEL, this[key]);
    capValue(
      changes,
      "lp",
      { value: this.lp.value, max: maxLp(this) },
      maxLp({ tier: level("tier"), bond: level("bond") }),
    );
  }
}
