// Reads a match-up file, whose teams come from the same sources that `triptych pack` reads.
import { BOT_NAMES } from "../../bots/manifest/bots.ts";
import { ContentError, Faults, type Row } from "../../content/faults.ts";
import { type Fields, isFields } from "../../content/fields.ts";
import { parseFiles, SOURCE_EXTENSION } from "../../content/files/parse.ts";
import { RULE_KEYS } from "../../content/manifest/house-rules.ts";
import type { GivenRules } from "../../content/manifest/rules-file.ts";
import { normalizeName, quote } from "../../content/names.ts";
import { catalogueOf } from "../../content/read.ts";
import type { Matchup as FightMatchup } from "../../lab/black-white/matchup.ts";
import { type Matchup, type Side, makeSide, wildTeams } from "../../lab/manifest/matchup.ts";
import { PreparedMatchup } from "../../lab/manifest/prepared-matchup.ts";
import { memberFrom, type Roster, rosterOf, teamOfEntry, withShipped } from "../../lab/manifest/roster.ts";
import { storedFormOf } from "../../lab/stored.ts";
import type { SideIndex } from "../../lab/totals.ts";
import { same } from "../../rules/changes.ts";
import { LAST_ROUND, type Objective } from "../../rules/manifest/objective.ts";
import { RULESETS } from "../../rules/manifest/rulesets.ts";
import { readSources, systemLibrary } from "../sources.ts";
import { t } from "../words.ts";
import { readFight } from "./black-white.ts";
import { asList, beside, type GivenSide, KEYS, MatchupFields } from "./fields.ts";
import { rulesAt, VARIANT_NAMES, type VariantName } from "./rules.ts";

/** What a Manifest file gives the command: two sides, a roster for studies, and the rules if it names any. */
export interface Setup {
  readonly sides: Matchup["sides"];
  readonly roster: Roster;
  readonly ruleset?: Matchup["ruleset"];
  readonly variants?: readonly VariantName[];
  readonly rules?: GivenRules;
  /** A second set of rules, to compare with the first. */
  readonly compare?: GivenRules;
  readonly objective?: Objective<SideIndex>;
}

function withoutRepeats<T>(list: readonly T[]): T[] {
  return list.filter((one, index) => list.findIndex((other) => same(one, other)) === index);
}

class ManifestReader {
  readonly #fields: Fields;

  constructor(private readonly file: MatchupFields) {
    this.#fields = file.group(file.row.data, KEYS.manifest, []);
  }

  read(): Setup {
    const { file } = this;
    const { ruleset, variants } = this.#fields;
    const [one, other] = [this.#side(file.sides[0]), this.#side(file.sides[1])];
    const [chosen] = asList(ruleset).flatMap((value) => file.choice(value, RULESETS, ["ruleset"]));
    const objective = this.#objective([one, other]);
    const [rules, compare] = [this.#rules("rules"), this.#rules("compare")];
    const inner = isFields(rules?.data) ? rules.data.ruleset : undefined;
    if (chosen && inner !== undefined && Number(inner) !== chosen)
      file.fault(["ruleset"], `It is ${chosen}, and the ruleset under "rules" is ${quote(inner)}. Give it once.`);
    return {
      sides: [one, other],
      roster: rosterWith({
        ...rosterOf(file.catalogue.entries),
        teams: withoutRepeats([...one.teams, ...other.teams]),
      }),
      variants: asList(variants).flatMap((value) => file.choice(value, VARIANT_NAMES, ["variants"])),
      ...(chosen && { ruleset: chosen }),
      ...(rules && { rules }),
      ...(compare && { compare }),
      ...(objective && { objective }),
    };
  }

  /** A group of house rules, or the path of a file of them. */
  #rules(key: "rules" | "compare"): GivenRules | null {
    const data = this.#fields[key] ?? null;
    if (typeof data === "string" && SOURCE_EXTENSION.test(data)) return rulesAt(beside(this.file.row, data));
    return data === null ? null : { data, row: this.file.row, path: [key] };
  }

  #objective(sides: Matchup["sides"]): Objective<SideIndex> | null {
    const { file } = this;
    const { rounds = null, defender = null, fall = null } = this.#fields;
    if (rounds === null && defender !== null)
      file.fault(["defender"], 'It needs "rounds", to say how long the side must hold out.');
    if (rounds === null && fall === null) return null;
    // Namesakes go by the numbered names that the report gives them.
    const prepared = new PreparedMatchup({ ruleset: 1, houseRules: {}, sides });
    const sideNames = ["1", "2", ...prepared.sides.map(({ name }) => name)];
    const [side] = defender === null ? [] : file.choice(defender, sideNames, ["defender"]);
    const [creature = null] = fall === null ? [] : file.choice(fall, [...prepared.memberById.keys()], ["fall"]);
    return {
      lastRound: rounds === null ? null : file.whole(rounds, LAST_ROUND, ["rounds"]),
      defender: side === undefined ? null : sideNames.indexOf(side) % 2 === 0 ? 0 : 1,
      fall: creature,
    };
  }

  /** A Manifestation that is named by itself is wild. */
  #side({ named, name, player = "sensible", path }: GivenSide): Side {
    const { file } = this;
    const entries = named.flatMap(({ entry, copies }) => Array.from({ length: copies }, () => entry));
    const wild = entries.filter(({ type }) => type !== "agent").map((entry) => memberFrom(storedFormOf(entry)));
    const agents = entries.filter(({ type }) => type === "agent");
    const teams = agents.map((agent) => teamOfEntry(agent, file.catalogue.entries));
    const side = makeSide(
      [...teams, ...wildTeams(t("Manifestation.wildOnes"), wild)],
      ...file.choice(player, BOT_NAMES, [...path, "player"]),
    );
    return name === undefined ? side : { ...side, name };
  }
}

function rosterWith(own: Roster): Roster {
  return withShipped(own, rosterOf(systemLibrary().entries));
}

/** With no match-up to say otherwise, the first two teams meet. */
function firstTwo(own: Roster): Setup {
  const roster = rosterWith(own);
  return { roster, sides: [makeSide(roster.teams.slice(0, 1)), makeSide(roster.teams.slice(1, 2))] };
}

const keysIn = ({ data }: Row): string[] => (isFields(data) ? Object.keys(data) : []);

/** A near miss counts, so that a misspelt match-up is not read as a pack source. */
const isMatchupKey = (key: string): boolean =>
  [...KEYS.manifest, "side", "source", "variant"].includes(normalizeName(key));

const isHouseRule = (key: string): boolean => key === "rules" || (RULE_KEYS.includes(key) && key !== "ruleset");

/** The file may be a match-up, or a pack source by itself. */
export async function readSetup(path: string | undefined, needsTeams: boolean): Promise<Setup | FightMatchup> {
  if (path === undefined) return firstTwo({ teams: [], abilities: [] });
  const faults = new Faults();
  const rows = parseFiles(await readSources([path]), faults);
  faults.throwIfAny();
  const matchup = rows.find((row) => keysIn(row).some(isMatchupKey));
  if (matchup) {
    const keys = keysIn(matchup);
    if (keys.some(isHouseRule) && !keys.some((key) => /^sides?$/.test(normalizeName(key))))
      throw ContentError.of(path, `It has rules and no "sides". To play under them, give it as --rules ${path}.`);
    const file = await MatchupFields.read(matchup, faults);
    const setup = file.game() === "black-white" ? readFight(file) : new ManifestReader(file).read();
    faults.throwIfAny();
    return setup;
  }
  const own = rosterOf(catalogueOf(rows, faults, systemLibrary).entries);
  faults.throwIfAny();
  if (rows.length === 0 || (needsTeams && own.teams.length === 0))
    throw ContentError.of(path, 'It has no "sides", and no Agent to play.');
  return firstTwo(own);
}
