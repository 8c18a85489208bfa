// Builds an antagonist from a recipe and a seed. It is pure: its words come from the function that it is given.
import { Rng } from "../../../bots/rng.ts";
import { MAKER_PICTURES } from "../../../content/games/black-white.ts";
import { type Area, type Power, QUALITIES, type Quality } from "../../../rules/black-white/character.ts";
import { type Energy, FACTIONS, startingEnergy } from "../../../rules/black-white/energy.ts";
import type { SkillUse } from "../../../rules/black-white/kit.ts";
import { isPowered } from "../../../rules/black-white/powers.ts";
import { tabulate } from "../../../rules/numbers.ts";
import type { TextKey, TextValues } from "../../../rules/text-key.ts";
import {
  BOSS_ORIGAMI,
  bossDefensive,
  GEISTESSER_BOSS_SLOTS,
  type Recipe,
  ROLE_PLANS,
  type SkillTheme,
  THREAT_PLANS,
} from "./recipes.ts";

type Translate = (key: TextKey, values?: TextValues) => string;

export interface Antagonist extends Recipe {
  readonly name: string;
  /** Named `palette/icon`, as is a Skill's. */
  readonly icon: string;
  /** Blank for a Spirit. */
  readonly keyword: string;
  readonly qualities: Readonly<Record<Quality, number>>;
  readonly energy: Energy;
  /** Null for a Soul Agent. */
  readonly corporeality: number | null;
  readonly skills: readonly { name: string; icon: string; area: Area; helps: SkillUse }[];
  readonly origami: readonly { name: string; qualities: readonly Quality[]; unfurled: boolean }[];
  readonly powers: readonly Power[];
  readonly tactics: string;
}

const HELPS: Readonly<Record<SkillTheme, SkillUse>> = {
  attack: "attack",
  defence: "defence",
  guile: "none",
  flaw: "none",
};

function shuffled<T>(rng: Rng, list: readonly T[]): T[] {
  const left = [...list];
  return list.flatMap(() => left.splice(rng.below(left.length), 1));
}

/** One seed ranks the Qualities alike at every threat, so a greater threat is never lower in any. */
function dealQualities(recipe: Recipe, rng: Rng): Record<Quality, number> {
  const leading = ROLE_PLANS[recipe.role].qualities;
  const rest = QUALITIES.filter((quality) => !leading.includes(quality));
  const ranked = [...leading, ...shuffled(rng, rest)];
  const raised = rng.pick(QUALITIES);
  const { ratings } = THREAT_PLANS[recipe.threat];
  const dealt = tabulate(QUALITIES, (quality) => (ratings[ranked.indexOf(quality)] ?? 0) + Number(quality === raised));
  return recipe.threat === "boss" ? { ...dealt, defensive: bossDefensive(recipe) } : dealt;
}

export function generateAntagonist(recipe: Recipe, seed: number, t: Translate): Antagonist {
  const { origin, role, threat } = recipe;
  const [ofRole, ofThreat] = [ROLE_PLANS[role], THREAT_PLANS[threat]];
  const faction = FACTIONS.find((one) => one === origin);
  const isBoss = threat === "boss";
  const rng = new Rng(seed, 0);
  const qualities = dealQualities(recipe, rng);
  /** A list in `lang` is one text, with commas between its entries. */
  const oneOf = (list: TextKey): string => rng.pick(t(list).split(","))?.trim() ?? "";

  const icon = rng.pick(MAKER_PICTURES.portraits[origin]) ?? "";
  const person = oneOf(`Maker.${threat === "minion" ? "Minions" : "Names"}.${origin}`);
  const name = isBoss ? t("Maker.bossName", { name: person, epithet: oneOf("Maker.epithets") }) : person;
  const keyword = faction ? oneOf("Maker.keywords") : "";

  const skill = (theme: SkillTheme, area: Area): Antagonist["skills"][number] => ({
    name: oneOf(`Maker.${faction ? "Skills" : "SpiritSkills"}.${theme}`),
    icon: MAKER_PICTURES.skills[theme],
    area,
    helps: HELPS[theme],
  });
  const skills = [
    ...ofRole.skills.flatMap((theme, place) => {
      const area = ofThreat.skills[place];
      return area ? [skill(theme, area)] : [];
    }),
    ...(ofThreat.flawed ? [skill("flaw", "void")] : []),
  ];
  const origami = (faction ? [isBoss ? BOSS_ORIGAMI : ofRole.origami] : []).map((folded) => {
    const shape = folded.includes("offensive") ? "weapon" : "shield";
    const called = t("Maker.origamiName", { keyword, form: oneOf(`Maker.Forms.${shape}`) });
    return { name: called, qualities: folded, unfurled: isBoss };
  });
  const powers = ofRole.powers.slice(0, isPowered(origin) ? ofThreat.powers : 0);

  const [technique] = [...origami.map((one) => one.name), ...powers.map((power) => t(`Power.Name.${power}`))];
  const tactics = [
    t(`Maker.Tactics.${role}`),
    technique
      ? t(`Maker.Tactics.${origami[0]?.unfurled ? "ward" : "technique"}`, { technique })
      : t("Maker.Tactics.noTechnique"),
    t(`Maker.Tactics.${threat}`),
  ].join(" ");
  const slots = isBoss && faction === "geistesser" ? GEISTESSER_BOSS_SLOTS : ofThreat.slots;
  const energy = startingEnergy(faction ?? "society", slots);
  const corporeality = faction ? null : ofThreat.corporeality;
  return { ...recipe, name, icon, keyword, qualities, energy, corporeality, skills, origami, powers, tactics };
}
