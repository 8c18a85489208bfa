import { ABILITY_KINDS, CONDITION_LEVEL } from "../../rules/manifest/ability.ts";
import { maxLp } from "../../rules/manifest/battle.ts";
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { dieSize, LEVEL } from "../../rules/manifest/power-roll.ts";
import { type Fields, isFields } from "../fields.ts";
import type { GameContent } from "../game-content.ts";

const TIERS = Array.from({ length: LEVEL.max }, (_, index) => index + 1);

function fullLp({ tier, bond }: Fields): number {
  return maxLp({ tier: Number(tier), bond: Number(bond) });
}

export const MANIFEST = {
  id: "manifest",
  emblem: "dossier/spy",
  actors: {
    agent: { icon: "dossier/spy", holds: ["gear"], linked: true, friendly: false, bar: null, teamOf: "manifestation" },
    manifestation: { icon: "dossier/spark-spirit", holds: ["ability"], linked: false, friendly: false, bar: "lp" },
  },
  items: { ability: { icon: "dossier/circle-sparks" } },
  conditionIcons: {
    seething: { icon: "anger/flame", levels: CONDITION_LEVEL.max },
    frozen: { icon: "fear/snowflake-2", levels: CONDITION_LEVEL.max },
    giddy: { icon: "delight/star-swirl", levels: CONDITION_LEVEL.max },
    hollow: { icon: "grief/broken-heart", levels: CONDITION_LEVEL.max },
  },

  startingValues(type: string, system: Fields): Fields {
    return type === "manifestation" ? { lp: { value: fullLp(system) } } : {};
  },

  /** Caps LP at what the Bond and Tier allow. */
  reconcile(_type: string, system: Fields): Fields {
    return isFields(system.lp) ? { lp: { value: Math.min(Number(system.lp.value), fullLp(system)) } } : {};
  },

  typeHints: { manifestation: ["tier", "bond", "emotion"], ability: ["range", "burst", "powerkind"] },
  // The game's own text calls an emotion a Type, and people write "attack" as the type of an ability.
  typeAliases: [
    { words: EMOTIONS, type: "manifestation", field: "emotion" },
    { words: ABILITY_KINDS, type: "ability", field: "kind" },
  ],
  choiceLabels: ["Effect.Kind", "Ability.Passive"],
  numberNames: { tier: Object.fromEntries(TIERS.map((tier) => [`d${dieSize(tier)}`, tier])) },
} as const satisfies GameContent;
