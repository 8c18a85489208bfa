import { FACTIONS, type Faction, legalEnergy, startingEnergy } from "../../rules/black-white/energy.ts";
import { type Fields, isFields } from "../fields.ts";
import type { GameContent } from "../game-content.ts";

function factionOf(system: Fields): Faction | undefined {
  return FACTIONS.find((faction) => faction === system.faction);
}

export const BLACK_WHITE = {
  id: "black-white",
  emblem: "paper/paper-crane",
  actors: {
    soulAgent: {
      icon: "paper/hooded-figure",
      holds: ["skill", "origami", "power", "gear"],
      linked: true,
      friendly: true,
      bar: "health",
    },
    spirit: {
      icon: "ink/floating-ghost",
      holds: ["skill", "power", "gear"],
      linked: false,
      friendly: false,
      bar: "corporeality",
    },
  },
  items: { origami: { icon: "paper/paper-crane" }, power: { icon: "ink/vortex" } },

  startingValues(_type: string, system: Fields): Fields {
    const faction = factionOf(system);
    return faction ? { energy: { ...startingEnergy(faction) } } : {};
  },

  /** Fits the Energy into its slots. If the source gave only Black, White gives way; otherwise Black does. */
  reconcile(_type: string, system: Fields, { energy }: Fields): Fields {
    if (!isFields(energy)) return {};
    const faction = factionOf(system) ?? "society";
    const keep = "black" in energy && !("white" in energy) ? "black" : "white";
    return { energy: legalEnergy({ ...startingEnergy(faction), ...energy }, faction, keep) };
  },
  indivisibleGroups: ["energy"],

  choiceLabels: ["Power.Name", "SpiritKind"],
} as const satisfies GameContent;
