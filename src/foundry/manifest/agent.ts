import type { GameId } from "../../content/games.ts";
import { same } from "../../rules/changes.ts";
import { rulesFor } from "../../rules/manifest/rulesets.ts";
import { Refusal } from "../../rules/refusal.ts";
import { modelAt } from "../documents/lookup.ts";
import { GearModel } from "../items/gear.ts";
import { ActorModel, type RawChoices, type Rolled } from "../models/actor-model.ts";
import { latest } from "../models/latest.ts";
import { useItem } from "./item-use-card.ts";
import { ManifestationModel } from "./manifestation.ts";
import { currentRules } from "./rules-setting.ts";
import { agentSchema } from "./schemas.ts";
import { ownCopies, shareOwnership } from "./team.ts";
import { newTurn } from "./turns.ts";

export class AgentModel extends ActorModel<ReturnType<typeof agentSchema>> {
  static override defineSchema(): ReturnType<typeof agentSchema> {
    return agentSchema();
  }

  get game(): GameId {
    return "manifest";
  }

  /** A member that was deleted is passed over. */
  get members(): ManifestationModel[] {
    return [...new Set(latest(this).team)].flatMap((uuid) => modelAt(uuid, ManifestationModel) ?? []);
  }

  /** An Agent rolls nothing of its own but its pool, so this starts its turn. */
  protected makeRoll(): Rolled {
    return newTurn(this);
  }

  protected makeItemRoll(item: Item.Implementation, choices: RawChoices, dialog: boolean): Rolled {
    const gear: unknown = item.system;
    if (!(gear instanceof GearModel)) throw new Refusal("notRolled");
    return useItem(this, gear, choices, dialog);
  }

  protected override async _preCreate(data: object): Promise<boolean | void> {
    const { hasProperty } = foundry.utils;
    const { parent: actor } = this;
    if (actor.pack) return;
    // A pack cannot know the world's ruleset, so stats that it left at their defaults become that ruleset's.
    const untouched = Boolean(actor._stats.compendiumSource) && same(this.stats, rulesFor(1).startingStats);
    const stats = untouched || !hasProperty(data, "system.stats") ? currentRules().startingStats : this.stats;
    const system: object = { stats, team: await ownCopies(this) };
    actor.updateSource({ system });
  }

  protected override _onUpdate(changed: object, _options: object, userId: string): void {
    const touched = Object.keys(changed).some((key) => key.endsWith("ownership"));
    if (touched && userId === game.user.id && game.user.isGM) void shareOwnership(this);
  }
}
