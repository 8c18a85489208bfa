import { ABILITY_KINDS, ONE_FOR_EVERY } from "../../rules/manifest/ability.ts";
import { maxLp } from "../../rules/manifest/battle.ts";
import { CONDITION_LEVEL } from "../../rules/manifest/conditions.ts";
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { dieSize, LEVEL } from "../../rules/manifest/power-roll.ts";
import { COMMON_NUMBERS } from "../../rules/manifest/rulesets.ts";
import { type Fields, isFields } from "../fields.ts";
import type { GameContent, LevelledIcon, ValueResult } from "../game-content.ts";
import { conditionId, shippedNear } from "../manifest/condition-ids.ts";
import { HOUSE_RULES_ENTRY } from "../manifest/rules-entry.ts";
import { message } from "../message.ts";
import { quote } from "../names.ts";

const TIERS = Array.from({ length: LEVEL.max }, (_, index) => index + 1);

/** By the usual formula. A world with another fills the LP of those who arrive with this many. */
function fullLp({ tier, bond }: Fields): number {
  return maxLp(COMMON_NUMBERS, { tier: Number(tier), bond: Number(bond) });
}

/** Any name may be that of a world's own condition, so only a slip in a shipped one is a fault. */
function readConditionName(text: string): ValueResult {
  const id = conditionId(text);
  const meant = shippedNear(id);
  if (id && !meant) return { value: id };
  return { fault: message("notACondition", { given: quote(text) }, meant) };
}

const levelled = (icon: string): LevelledIcon => ({ icon, levels: CONDITION_LEVEL.max });

export const MANIFEST = {
  id: "manifest",
  emblem: "dossier/spy",
  actors: {
    agent: {
      icon: "dossier/spy",
      faces: {
        any: [
          "dossier/spy",
          "dossier/suspicious",
          "dossier/sunglasses",
          "dossier/sherlock-holmes",
          "dossier/fedora",
          "dossier/tie",
        ],
      },
      holds: ["gear"],
      linked: true,
      friendly: false,
      bar: null,
      teamOf: "manifestation",
    },
    manifestation: {
      icon: "dossier/spark-spirit",
      faces: {
        any: [
          "dossier/spark-spirit",
          "dossier/slime",
          "dossier/imp",
          "dossier/jellyfish",
          "dossier/gecko",
          "dossier/owl",
        ],
        // The guide picks from these.
        anger: ["anger/salamander", "anger/boar-tusks", "anger/tiger-head", "anger/ifrit"],
        fear: ["fear/spider-face", "fear/evil-bat", "fear/eyestalk", "fear/gooey-daemon"],
        delight: ["delight/axolotl", "delight/fairy", "delight/hummingbird", "delight/parrot-head"],
        grief: ["grief/tear-tracks", "grief/sad-crab", "grief/jellyfish", "grief/squid"],
      },
      holds: ["ability"],
      linked: false,
      friendly: false,
      bar: "lp",
    },
  },
  items: { ability: { icon: "dossier/circle-sparks" } },
  settings: { rules: HOUSE_RULES_ENTRY },
  conditionIcons: {
    seething: levelled("anger/flame"),
    frozen: levelled("fear/snowflake-2"),
    giddy: levelled("delight/star-swirl"),
    hollow: levelled("grief/broken-heart"),
    blood: levelled("blood/drop"),
    venom: levelled("jade/poison-bottle"),
    chain: levelled("slate/crossed-chains"),
    sleep: levelled("fear/night-sleep"),
    blind: levelled("ink/sight-disabled"),
    spark: levelled("delight/power-lightning"),
    ward: levelled("grief/magic-shield"),
    wind: levelled("paper/whirlwind"),
  },

  startingValues(type: string, system: Fields): Fields {
    return type === "manifestation" ? { lp: { value: fullLp(system) } } : {};
  },

  /** Caps LP at what the Bond and Tier allow. */
  reconcile(_type: string, system: Fields): Fields {
    return isFields(system.lp) ? { lp: { value: Math.min(Number(system.lp.value), fullLp(system)) } } : {};
  },

  atRest(type: string, system: Fields): Fields {
    const { fight, stats, conditions } = system;
    if (!isFields(fight)) return {};
    if (isFields(stats) && isFields(fight.stats))
      return {
        stats: { ...stats, ...Object.fromEntries(Object.entries(fight.stats).filter(([, noted]) => noted !== null)) },
      };
    if (type !== "manifestation" || !fight.key || !isFields(conditions)) return {};
    const cleared = Object.fromEntries(Object.keys(conditions).map((id) => [id, 0]));
    return { lp: { value: fullLp(system) }, conditions: cleared, benched: false, reacted: false };
  },

  typeHints: {
    manifestation: ["tier", "bond", "emotion"],
    ability: ["range", "burst", "powerkind"],
    rules: ["rules", "ruleset"],
  },
  // The game's own text calls an emotion a Type, and people write "attack" as the type of an ability.
  typeAliases: [
    { words: EMOTIONS, type: "manifestation", field: "emotion" },
    { words: ABILITY_KINDS, type: "ability", field: "kind" },
  ],
  choiceLabels: ["Effect.Kind", "Ability.Passive", "Ability.Trigger"],
  textReaders: { condition: readConditionName, "conditions key": readConditionName },
  numberNames: {
    tier: Object.fromEntries(TIERS.map((tier) => [`d${dieSize(tier)}`, tier])),
    perPoint: { "1/2": ONE_FOR_EVERY[2], "½": ONE_FOR_EVERY[2], "1/3": ONE_FOR_EVERY[3], "⅓": ONE_FOR_EVERY[3] },
  },
} as const satisfies GameContent;
