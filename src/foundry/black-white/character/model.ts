import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { CAP, type Limits, limitsOf, RATING, ratingRange } from "../../../rules/black-white/advancement.ts";
import {
  type Character,
  flowOf,
  HEALTH,
  isStanding,
  QUALITIES,
  type SoulAgent,
  type Spirit,
  VULNERABLE,
} from "../../../rules/black-white/character.ts";
import {
  COLOURS,
  type Energy,
  FACTIONS,
  legalEnergy,
  SLOTS,
  startingEnergy,
} from "../../../rules/black-white/energy.ts";
import { kitFrom } from "../../../rules/black-white/kit.ts";
import { same } from "../../../rules/changes.ts";
import { type Range, tabulate, whole } from "../../../rules/numbers.ts";
import type { TextKey } from "../../../rules/text-key.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { ActorModel, type StatusMarker } from "../../core/models/actor-model.ts";
import { capValueWithBonus } from "../../core/models/gauge.ts";
import { latest } from "../../core/models/latest.ts";
import { GearModel, SkillModel } from "../../shared/items/models.ts";
import { MOST_CORPOREALITY, soulAgentSchema, spiritSchema } from "../schemas.ts";
import { OrigamiModel, PowerModel } from "./items.ts";

type SoulAgentSchema = ReturnType<typeof soulAgentSchema>;
type SpiritSchema = ReturnType<typeof spiritSchema>;

/** Foundry cleans an update's numbers only after the model has seen it. */
function wholeEnergy(typed: Energy): Energy {
  const points = tabulate(["white", "black", "scratched"], (key) => whole(typed[key], { ...SLOTS, min: 0 }));
  return { ...typed, ...points, slots: whole(typed.slots, SLOTS) };
}

type SharedFields = Omit<SoulAgent | Spirit, "type" | "id" | "side" | "kit"> &
  Limits & { readonly antagonist: boolean };

/** The key of the name of a character's step on the health track. */
export function healthKey({ wounds }: Character): TextKey {
  return `Health.${HEALTH[wounds] ?? "vulnerable"}`;
}

export abstract class CharacterModel<
  Schema extends foundry.data.fields.DataSchema = foundry.data.fields.DataSchema,
> extends ActorModel<Schema> {
  abstract get state(): Character;

  /** The fields that both types have, as they are now. */
  private get sharedFields(): SharedFields & { readonly _source: SharedFields } {
    // The types cannot see them through the generic.
    return latest(this) as unknown as CharacterModel["sharedFields"];
  }

  get game(): GameId {
    return "black-white";
  }

  override get isBeaten(): boolean {
    return !isStanding(this.state);
  }

  /** For the token's bar: the levels left before Vulnerable. */
  get health(): { value: number; max: number } {
    return { value: VULNERABLE - this.sharedFields._source.wounds, max: VULNERABLE };
  }

  get effectRanges(): Record<string, Range> {
    const qualities = QUALITIES.map((quality) => [`qualities.${quality}`, RATING] as const);
    return { ...Object.fromEntries(qualities), wounds: { min: 0, max: VULNERABLE } };
  }

  override get bookkeeping(): readonly string[] {
    return ["turn", "fight"];
  }

  /** What the rules read of any character. */
  protected get baseState(): Omit<SoulAgent | Spirit, "type"> {
    const { parent: actor } = this;
    const { qualities, energy, wounds, whispering, turn, fight, defences, fortress, _source } = this.sharedFields;
    const kit = {
      ...kitFrom(itemsOf(actor, SkillModel), itemsOf(actor, GearModel)),
      origami: itemsOf(actor, OrigamiModel).map((one) => ({ id: one.parent.id ?? "", qualities: one.qualities })),
      powers: itemsOf(actor, PowerModel).map(({ state }) => state),
    };
    return {
      id: actor.uuid,
      side: sideOf(actor),
      kit,
      qualities,
      energy,
      // An Active Effect on wounds changes the dice that they take. Hits and healing go by the character's own.
      wounds: _source.wounds,
      ...(wounds !== _source.wounds && { woundDice: wounds }),
      whispering,
      turn,
      fight,
      defences,
      fortress,
    };
  }

  protected override async _preCreate(data: object): Promise<boolean | void> {
    const { energy } = this.sharedFields._source;
    const faction = flowOf(this.state);
    const supplied = foundry.utils.hasProperty(data, "system.energy");
    const system: object = { energy: supplied ? legalEnergy(energy, faction) : startingEnergy(faction) };
    this.parent.updateSource({ system });
  }

  override correctUpdate(changes: object): void {
    this.correctQualities(changes);
    this.correctEnergy(changes);
  }

  /** An edit may not raise a Quality past the cap, which the same edit may raise or lift. */
  private correctQualities(changes: object): void {
    const { getProperty, setProperty } = foundry.utils;
    const { qualities, antagonist, budget, cap } = this.sharedFields._source;
    const limits = limitsOf({
      antagonist: Boolean(getProperty(changes, "system.antagonist") ?? antagonist),
      budget,
      cap: whole(getProperty(changes, "system.cap"), CAP, cap),
    });
    for (const quality of QUALITIES) {
      const path = `system.qualities.${quality}`;
      const { max } = ratingRange(limits, qualities[quality]);
      if (Number(getProperty(changes, path)) > max) setProperty(changes, path, max);
    }
  }

  /** An edit may not leave an impossible meter, and an untouched one follows a change of faction. */
  private correctEnergy(changes: object): void {
    const { getProperty, setProperty } = foundry.utils;
    const { energy } = this.sharedFields._source;
    const faction = FACTIONS.find((one) => one === getProperty(changes, "system.faction")) ?? flowOf(this.state);
    const edited = getProperty(changes, "system.energy");
    if (typeof edited === "object" && edited !== null) {
      // A colour that was edited by itself gives way last.
      const [colour, another] = COLOURS.filter((one) => one in edited);
      const keep = another ? undefined : colour;
      setProperty(changes, "system.energy", legalEnergy(wholeEnergy({ ...energy, ...edited }), faction, keep));
    } else if (faction !== flowOf(this.state)) {
      const untouched = same(energy, startingEnergy(flowOf(this.state)));
      setProperty(changes, "system.energy", untouched ? startingEnergy(faction) : legalEnergy(energy, faction));
    }
  }
}

export class SoulAgentModel extends CharacterModel<SoulAgentSchema> {
  static override readonly TYPE = "soulAgent";

  static override defineSchema(): SoulAgentSchema {
    return soulAgentSchema();
  }

  get state(): SoulAgent {
    const { faction, absorbed, dead, paper, origami } = latest(this);
    return { ...this.baseState, type: "soulAgent", faction, absorbed, dead, paper, origami };
  }

  override get isInPlay(): boolean {
    return !this.dead;
  }

  override get withoutSecrets(): Fields {
    return { ...super.withoutSecrets, attention: 0 };
  }

  override get markers(): StatusMarker[] {
    return [{ status: "dead", active: this.dead, toggled: { dead: !this.dead } }];
  }
}

export class SpiritModel extends CharacterModel<SpiritSchema> {
  static override readonly TYPE = "spirit";

  static override defineSchema(): SpiritSchema {
    return spiritSchema();
  }

  get state(): Spirit {
    const { kind, corporeality, exorcised } = latest(this);
    return { ...this.baseState, type: "spirit", kind, corporeality, exorcised };
  }

  override get effectRanges(): Record<string, Range> {
    return { ...super.effectRanges, "corporeality.max": MOST_CORPOREALITY };
  }

  override get isInPlay(): boolean {
    return !this.exorcised;
  }

  override get markers(): StatusMarker[] {
    return [{ status: "dead", active: this.exorcised, toggled: { exorcised: !this.exorcised } }];
  }

  override correctUpdate(changes: object): void {
    capValueWithBonus(changes, "corporeality", this._source.corporeality, this.bonusTo("corporeality.max"));
    super.correctUpdate(changes);
  }
}
