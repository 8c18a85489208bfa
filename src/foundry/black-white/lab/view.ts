// The context of `black-white/lab-setup`, and Make it fair's findings as the Lab shows them.
import { SYSTEM } from "../../../content/paths.ts";
import { DIFFICULTIES, type Fairness } from "../../../lab/black-white/fairness.ts";
import { COPIES, type Member, PLAYER_NAMES } from "../../../lab/black-white/matchup.ts";
import { fairnessLead, proposalLines, rulesTags } from "../../../lab/black-white/report.ts";
import { formatNumber } from "../../../lab/report.ts";
import { percent } from "../../../odds/percent.ts";
import { keysOf, type Range } from "../../../rules/numbers.ts";
import { t } from "../../core/text/translate.ts";
import type { Advice } from "../../shared/lab/bench.ts";
import { type Menu, menuOf } from "../../shared/lab/menus.ts";
import { labWords } from "../../shared/lab/words.ts";
import { healthKey } from "../character/model.ts";
import { rulesInForce } from "../encounter/table.ts";
import { type Group, worldCharacters } from "./lineup.ts";

export type Fields = Record<"battles" | "seed" | "player0" | "player1" | "difficulty", string>;

interface Listed {
  readonly uuid: string;
  readonly name: string;
}

interface SetupView {
  readonly sides: readonly {
    readonly side: number;
    readonly title: string;
    readonly rows: readonly (Listed & { readonly img: string; readonly note: string; readonly copies: number })[];
  }[];
  /** Those who can be added to a side, by where they come from. */
  readonly lists: readonly { readonly label: string; readonly actors: readonly Listed[] }[];
  readonly copies: Range;
  readonly tags: readonly string[];
  readonly menus: readonly Menu[];
}

/** Its wounds, if any, and the Skills that are counted. */
function noteOn({ character, skills: { attack, defence } }: Member): string {
  const uses =
    attack === defence
      ? [attack]
      : [attack && t("Lab.toAttack", { name: attack }), defence && t("Lab.toDefend", { name: defence })];
  const counted = uses.filter(Boolean).join(" · ") || t("Lab.noFightingSkill");
  return character.wounds > 0 ? `${t(healthKey(character))} · ${counted}` : counted;
}

function listsToAddFrom(): SetupView["lists"] {
  const sorted = (actors: readonly { uuid: string; name?: string | undefined }[]): Listed[] =>
    actors.map(({ uuid, name = "" }) => ({ uuid, name })).toSorted((one, other) => one.name.localeCompare(other.name));
  const shipped = game.packs.get(`${SYSTEM}.black-white-characters`)?.index.contents ?? [];
  return [
    { label: t("Lab.thisWorld"), actors: sorted(worldCharacters().map(({ parent }) => parent)) },
    { label: t("Lab.compendium"), actors: sorted(shipped) },
  ].filter(({ actors }) => actors.length > 0);
}

export function setupView(sides: readonly (readonly Group[])[], fields: Fields): SetupView {
  const words = labWords();
  const players = PLAYER_NAMES.map(
    (name) => [name, t(name === "random" ? "Lab.Player.random" : `Program.Level.${name}`)] as const,
  );
  const difficulties = keysOf(DIFFICULTIES).map((name) => {
    const { min, max } = DIFFICULTIES[name];
    return [
      name,
      t(`Lab.Difficulty.${name}`, { min: percent(min, words.locale), max: percent(max, words.locale) }),
    ] as const;
  });
  return {
    sides: sides.map((groups, side) => ({
      side,
      title: t(side === 0 ? "Lab.players" : "Lab.opposition"),
      rows: groups.map(({ member, img }) => ({
        uuid: member.character.id,
        name: member.name,
        img,
        note: noteOn(member),
        copies: member.copies,
      })),
    })),
    lists: listsToAddFrom(),
    copies: COPIES,
    tags: rulesTags(rulesInForce(), words),
    menus: [
      menuOf(fields, "player0", t("Lab.playersPlay"), players),
      menuOf(fields, "player1", t("Lab.oppositionPlays"), players),
      menuOf(fields, "difficulty", t("Lab.difficulty"), difficulties),
    ],
  };
}

export function adviceOf(fairness: Fairness, stale: boolean): Advice {
  const words = labWords();
  const options = fairness.proposals.map((proposal) => ({
    lines: proposalLines(proposal, words),
    figures: [
      t("Lab.Fair.wins", { rate: percent(proposal.winRate.rate, words.locale) }),
      t("Lab.Fair.risk", {
        rate: percent(proposal.anyDies, words.locale),
        rounds: formatNumber(proposal.meanRounds, words),
      }),
    ],
  }));
  return { title: t("Lab.Fair.title"), lead: fairnessLead(fairness, words), options, stale };
}
