import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { same, valueAt } from "../../../rules/changes.ts";
import { isOutOfFight } from "../../../rules/manifest/battle.ts";
import { EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { STAT } from "../../../rules/manifest/house-rules.ts";
import { rulesFor } from "../../../rules/manifest/rulesets.ts";
import { clamp } from "../../../rules/numbers.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { BY_RULE } from "../../core/documents/writer.ts";
import { ActorModel, type EffectRange } from "../../core/models/actor-model.ts";
import { latest } from "../../core/models/latest.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { agentSchema, BOOKKEEPING } from "../schemas.ts";
import { isInPack, ownCopies, ownershipOf } from "./members.ts";

export class AgentModel extends ActorModel<ReturnType<typeof agentSchema>> {
  static override readonly TYPE = "agent";

  static override defineSchema(): ReturnType<typeof agentSchema> {
    return agentSchema();
  }

  get game(): GameId {
    return "manifest";
  }

  /** Its team and its storage. One that was deleted is passed over. */
  get manifestations(): ManifestationModel[] {
    return [...new Set(latest(this).team)].flatMap((uuid) => modelAt(uuid, ManifestationModel) ?? []);
  }

  get members(): ManifestationModel[] {
    return this.manifestations.filter(({ stored }) => !stored);
  }

  override get followers(): readonly Actor.Implementation[] {
    return this.members.map(({ parent }) => parent);
  }

  /** One that has no team is a bystander, and is not beaten. */
  override get isBeaten(): boolean {
    const { members, stats } = this;
    return members.length > 0 && members.every((one) => isOutOfFight(currentRules(), { wild: false, stats }, one));
  }

  get isInFight(): boolean {
    return latest(this).fight.key !== null;
  }

  override get bookkeeping(): readonly string[] {
    return BOOKKEEPING;
  }

  get effectRanges(): Record<string, EffectRange> {
    // A stat stops at 0 only once all its effects are summed, so that a penalty is known in full.
    const range = { min: -STAT.max, max: STAT.max, only: "add" } as const;
    return Object.fromEntries(EMOTIONS.map((emotion) => [`stats.${emotion}`, range]));
  }

  /** What the fight has spent of the effects' points comes off those, and never off the Agent's own. */
  override prepareDerivedData(): void {
    for (const emotion of EMOTIONS) {
      const lent = Math.max(0, this.stats[emotion] - this._source.stats[emotion]);
      this.stats[emotion] = clamp(this.stats[emotion] - Math.min(lent, this.fight.borrowed[emotion]), STAT);
    }
  }

  protected override async _preCreate(data: object, options: object): Promise<boolean | void> {
    const { hasProperty } = foundry.utils;
    const { parent: actor } = this;
    if (actor.pack) return;
    // A pack cannot know the world's ruleset, so stats that it left at their defaults become that ruleset's.
    const untouched = Boolean(actor._stats.compendiumSource) && same(this._source.stats, rulesFor(1).startingStats);
    const stats = untouched || !hasProperty(data, "system.stats") ? currentRules().startingStats : this._source.stats;
    const system: Fields = {
      stats,
      team: await ownCopies(actor, this.team, valueAt(options, "keepId") ? actor.id : null),
    };
    actor.updateSource({ system });
  }

  /** A stat that is typed in before the Agent's fight has begun is the one that the fight returns to. */
  protected override async _preUpdate(changes: object, options: object): Promise<boolean | void> {
    await super._preUpdate(changes, options);
    const { key, round, stats: noted } = this.fight;
    if (BY_RULE in options || round > 0 || game.combats.get(key ?? "")?.started) return;
    for (const emotion of EMOTIONS) {
      const typed = valueAt(changes, `system.stats.${emotion}`);
      if (noted[emotion] !== null && typed !== undefined && typed !== this._source.stats[emotion]) {
        foundry.utils.setProperty(changes, `system.fight.stats.${emotion}`, null);
        foundry.utils.setProperty(changes, `system.fight.borrowed.${emotion}`, 0);
      }
    }
  }

  override afterImport(): Promise<void> {
    return withWriteLock(async () => {
      const { parent: actor, team } = latest(this);
      const system: Fields = { team: actor.pack ? team : await ownCopies(actor, team, actor.id) };
      await actor.update({ system });
    });
  }

  protected override _onUpdate(changed: object, _options: object, userId: string): void {
    // On v14 a second import from a pack replaces the first, and it is not known whether by creating or by updating.
    const team = valueAt(changed, "system.team");
    if (userId === game.user.id && Array.isArray(team) && team.map(String).some(isInPack)) void this.afterImport();
    // Whoever plays an Agent plays its team.
    const touched = Object.keys(changed).some((key) => key.endsWith("ownership"));
    if (touched && userId === game.user.id && game.user.isGM) void this.#shareOwnership();
  }

  async #shareOwnership(): Promise<void> {
    const ownership = ownershipOf(this.parent);
    for (const member of this.manifestations) await member.parent.update({ ownership });
  }
}
