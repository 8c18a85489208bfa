import { FACTIONS, type Faction, legalEnergy, startingEnergy } from "../../rules/black-white/energy.ts";
import { type Fields, isFields } from "../fields.ts";
import type { GameContent } from "../game-content.ts";

function factionOf(system: Fields): Faction | undefined {
  return FACTIONS.find((faction) => faction === system.faction);
}

/** Whether a Power has been given any part, which only a GM's own has. */
function hasParts({ quality, second, against, againstSecond, levels, cost }: Fields): boolean {
  return [quality, second, against, againstSecond].some((part) => part !== "none") || levels !== 0 || cost !== 1;
}

/** What the maker of antagonists chooses from. */
export const MAKER_PICTURES = {
  portraits: {
    society: ["ink/cowled", "ink/spy", "ink/ninja-head", "ink/samurai-helmet", "ink/kimono"],
    reconquista: ["blood/pikeman", "blood/cavalry", "blood/swordman", "blood/swordwoman", "blood/visored-helm"],
    geistesser: [
      "blood/hood",
      "blood/gluttonous-smile",
      "blood/vampire-dracula",
      "blood/hooded-assassin",
      "blood/gluttony",
    ],
    psychopomp: ["ink/grim-reaper", "ink/spectre", "ink/oni", "ink/wrapped-heart", "ink/haunting"],
    ordinary: ["slate/ghost", "slate/floating-ghost", "slate/candle-light", "slate/rocking-chair", "slate/top-hat"],
  },
  skills: { attack: "paper/katana", defence: "paper/brick-wall", guile: "paper/talk", flaw: "paper/broken-heart" },
};

export const BLACK_WHITE = {
  id: "black-white",
  emblem: "paper/paper-crane",
  actors: {
    soulAgent: {
      icon: "paper/hooded-figure",
      faces: {
        any: [
          "paper/hooded-figure",
          "paper/cowled",
          "paper/kimono",
          "paper/fox-head",
          "paper/suspicious",
          "paper/lotus",
        ],
      },
      holds: ["skill", "origami", "power", "gear"],
      linked: true,
      friendly: true,
      bar: "health",
    },
    spirit: {
      icon: "ink/floating-ghost",
      faces: {
        any: ["ink/floating-ghost", "ink/spectre", "ink/haunting", "ink/ghost", "ink/tear-tracks", "ink/curly-mask"],
      },
      holds: ["skill", "power", "gear"],
      linked: false,
      friendly: false,
      bar: "corporeality",
    },
  },
  items: { origami: { icon: "paper/paper-crane" }, power: { icon: "ink/vortex" } },
  pictures: [...Object.values(MAKER_PICTURES.portraits).flat(), ...Object.values(MAKER_PICTURES.skills)],

  startingValues(type: string, system: Fields): Fields {
    if (type === "power") return hasParts(system) ? { kind: "own" } : {};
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
