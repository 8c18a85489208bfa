import type { GameId } from "../../content/games.ts";
import {
  type Character,
  flowOf,
  isGone,
  type SoulAgent,
  type Spirit,
  VULNERABLE,
} from "../../rules/black-white/character.ts";
import { type Energy, FACTIONS, SLOTS, settle, startingEnergy } from "../../rules/black-white/energy.ts";
import { same } from "../../rules/changes.ts";
import { tabulate, whole } from "../../rules/numbers.ts";
import { ActorModel, type Marker, type RawChoices, type Rolled } from "../models/actor-model.ts";
import { capValue } from "../models/gauge.ts";
import { latest } from "../models/latest.ts";
import { rollChallenge } from "./challenge.ts";
import { soulAgentSchema, spiritSchema } from "./schemas.ts";
import { useItem } from "./use-item.ts";

type SoulAgentSchema = ReturnType<typeof soulAgentSchema>;
type SpiritSchema = ReturnType<typeof spiritSchema>;

/** Foundry cleans an update's numbers only after the model has seen it. */
function wholeEnergy(typed: Energy): Energy {
  const points = tabulate(["white", "black", "scratched"], (key) => whole(typed[key], { ...SLOTS, min: 0 }));
  return { ...typed, ...points, slots: whole(typed.slots, SLOTS) };
}

export abstract class CharacterModel<
  Schema extends foundry.data.fields.DataSchema = foundry.data.fields.DataSchema,
> extends ActorModel<Schema> {
  abstract get state(): Character;

  get game(): GameId {
    return "black-white";
  }

  override get isInPlay(): boolean {
    return !isGone(this.state);
  }

  /** For the token's bar: the levels left before Vulnerable. */
  get health(): { value: number; max: number } {
    return { value: VULNERABLE - this.state.wounds, max: VULNERABLE };
  }

  protected makeRoll(choices: RawChoices, dialog: boolean): Rolled {
    return rollChallenge(this, choices, dialog);
  }

  protected makeItemRoll(item: Item.Implementation, choices: RawChoices, dialog: boolean): Rolled {
    return useItem(this, item, choices, dialog);
  }

  protected override async _preCreate(data: object): Promise<boolean | void> {
    const { energy } = this.state;
    const faction = flowOf(this.state);
    const supplied = foundry.utils.hasProperty(data, "system.energy");
    const system: object = { energy: supplied ? settle(energy, faction) : startingEnergy(faction) };
    this.parent.updateSource({ system });
  }

  /** An edit may not leave an impossible meter, and an untouched one follows a change of faction. */
  protected override async _preUpdate(changes: object): Promise<boolean | void> {
    const { getProperty, setProperty } = foundry.utils;
    const { energy } = this.state;
    const faction = FACTIONS.find((one) => one === getProperty(changes, "system.faction")) ?? flowOf(this.state);
    const edited = getProperty(changes, "system.energy");
    if (typeof edited === "object" && edited !== null) {
      const keep = "black" in edited === "white" in edited ? undefined : "black" in edited ? "black" : "white";
      setProperty(changes, "system.energy", settle(wholeEnergy({ ...energy, ...edited }), faction, keep));
    } else if (faction !== flowOf(this.state)) {
      const untouched = same(energy, startingEnergy(flowOf(this.state)));
      setProperty(changes, "system.energy", untouched ? startingEnergy(faction) : settle(energy, faction));
    }
  }
}

export class SoulAgentModel extends CharacterModel<SoulAgentSchema> {
  static override defineSchema(): SoulAgentSchema {
    return soulAgentSchema();
  }

  get state(): SoulAgent {
    const { qualities, energy, wounds, whispering, turn, faction, absorbed, dead, paper, origami } = latest(this);
    const being = { id: this.parent.uuid, qualities, energy, wounds, whispering, turn };
    return { ...being, type: "soulAgent", faction, absorbed, dead, paper, origami };
  }

  override get markers(): Marker[] {
    return [{ status: "dead", active: this.dead, toggled: { dead: !this.dead } }];
  }
}

export class SpiritModel extends CharacterModel<SpiritSchema> {
  static override defineSchema(): SpiritSchema {
    return spiritSchema();
  }

  get state(): Spirit {
    const { qualities, energy, wounds, whispering, turn, kind, corporeality, exorcised } = latest(this);
    const being = { id: this.parent.uuid, qualities, energy, wounds, whispering, turn };
    return { ...being, type: "spirit", kind, corporeality, exorcised };
  }

  override get markers(): Marker[] {
    return [{ status: "dead", active: this.exorcised, toggled: { exorcised: !this.exorcised } }];
  }

  protected override async _preUpdate(changes: object): Promise<boolean | void> {
    capValue(changes, "corporeality", this.corporeality);
    return super._preUpdate(changes);
  }
}
