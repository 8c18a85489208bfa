// Reads a match-up file, whose teams come from the same sources that `triptych pack` reads.
import { dirname, isAbsolute, join } from "node:path";
import { BOT_NAMES } from "../../bots/manifest/bots.ts";
import type { Catalogue } from "../../content/catalogue.ts";
import type { Entry } from "../../content/entry.ts";
import { ContentError, Faults, type Path, normalizeName, quote, type Row, suggest } from "../../content/faults.ts";
import { type Fields, isFields } from "../../content/fields.ts";
import { catalogueOf, parseFiles } from "../../content/read.ts";
import { isScalar, readChoice } from "../../content/values.ts";
import { type Matchup, type Side, makeSide, wildTeams } from "../../lab/manifest/matchup.ts";
import { PreparedMatchup } from "../../lab/manifest/prepared-matchup.ts";
import { memberFrom, type Roster, rosterOf, teamOfEntry } from "../../lab/manifest/roster.ts";
import { UniqueNames } from "../../lab/names.ts";
import { storedFormOf } from "../../lab/stored.ts";
import type { SideIndex } from "../../lab/totals.ts";
import { same } from "../../rules/changes.ts";
import { LAST_ROUND, type Objective } from "../../rules/manifest/objective.ts";
import { RULESETS } from "../../rules/manifest/rulesets.ts";
import { within } from "../../rules/numbers.ts";
import { readSources, systemLibrary } from "../sources.ts";
import { t } from "../words.ts";
import { VARIANT_NAMES, type VariantName } from "./variants.ts";

const KEYS = ["sides", "sources", "ruleset", "variants", "rounds", "defender", "fall"];
const SIDE_KEYS = ["agents", "name", "player"];

/** What a file gives the command: two sides, a roster for studies, and the rules if it names any. */
export interface Setup {
  readonly sides: Matchup["sides"];
  readonly roster: Roster;
  readonly ruleset?: Matchup["ruleset"];
  readonly variants?: readonly VariantName[];
  readonly objective?: Objective<SideIndex>;
}

const asList = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());
const isFighter = ({ type }: Entry): boolean => type === "agent" || type === "manifestation";

function withoutRepeats<T>(list: readonly T[]): T[] {
  return list.filter((one, index) => list.findIndex((other) => same(one, other)) === index);
}

class MatchupReader {
  readonly #fields: Fields;

  constructor(
    private readonly row: Row,
    private readonly faults: Faults,
  ) {
    this.#fields = this.#group(row.data, KEYS, []);
  }

  read(): Setup {
    const { sources, sides, ruleset, variants } = this.#fields;
    const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(this.row.file), path));
    const rows = parseFiles(readSources(asList(sources).map((path) => beside(String(path)))), this.faults);
    const catalogue = catalogueOf(rows, this.faults, systemLibrary);
    const given: unknown[] = Array.isArray(sides) ? sides : isFields(sides) ? Object.values(sides) : [];
    if (given.length !== 2) this.faults.at(this.row, ["sides"], "It should be a list of two sides.");
    const [one, other] = [this.#side(given[0], 0, catalogue), this.#side(given[1], 1, catalogue)];
    const [chosen] = asList(ruleset).flatMap((value) => this.#choice(value, RULESETS, ["ruleset"]));
    const objective = this.#objective([one, other]);
    return {
      sides: [one, other],
      roster: rosterWith({ ...rosterOf(catalogue.entries), teams: withoutRepeats([...one.teams, ...other.teams]) }),
      variants: asList(variants).flatMap((value) => this.#choice(value, VARIANT_NAMES, ["variants"])),
      ...(chosen && { ruleset: chosen }),
      ...(objective && { objective }),
    };
  }

  #objective(sides: Matchup["sides"]): Objective<SideIndex> | null {
    const { rounds = null, defender = null, fall = null } = this.#fields;
    if (rounds === null && defender !== null)
      this.faults.at(this.row, ["defender"], 'It needs "rounds", to say how long the side must hold out.');
    if (rounds === null && fall === null) return null;
    // Namesakes go by the numbered names that the report gives them.
    const prepared = new PreparedMatchup({ ruleset: 1, variants: {}, sides });
    const sideNames = ["1", "2", ...prepared.sides.map(({ name }) => name)];
    const [side] = defender === null ? [] : this.#choice(defender, sideNames, ["defender"]);
    const [creature = null] = fall === null ? [] : this.#choice(fall, [...prepared.memberById.keys()], ["fall"]);
    return {
      lastRound: rounds === null ? null : this.#lastRound(rounds),
      defender: side === undefined ? null : sideNames.indexOf(side) % 2 === 0 ? 0 : 1,
      fall: creature,
    };
  }

  #lastRound(given: unknown): number {
    const number = typeof given === "number" || typeof given === "string" ? Number(given) : NaN;
    const { min, max } = LAST_ROUND;
    if (!Number.isInteger(number) || !within(number, LAST_ROUND))
      this.faults.at(this.row, ["rounds"], `${quote(given)} is not a whole number from ${min} to ${max}.`);
    return number;
  }

  /** A list of names, or a group that has one under `agents`. A Manifestation that is named by itself is wild. */
  #side(given: unknown, index: number, catalogue: Catalogue): Side {
    const path = ["sides", index];
    const {
      agents,
      name,
      player = "sensible",
    } = isFields(given) ? this.#group(given, SIDE_KEYS, path) : { agents: given };
    const entries = asList(agents).flatMap((one) => this.#named(String(one).trim(), path, catalogue));
    const wild = entries.filter(({ type }) => type !== "agent").map((entry) => memberFrom(storedFormOf(entry)));
    const teams = entries.filter(({ type }) => type === "agent").map((agent) => teamOfEntry(agent, catalogue.entries));
    const side = makeSide(
      [...teams, ...wildTeams(t("Manifestation.wildOnes"), wild)],
      ...this.#choice(player, BOT_NAMES, [...path, "player"]),
    );
    return typeof name === "string" ? { ...side, name } : side;
  }

  /** Names may be written with commas and no brackets, and an Agent's without its title. */
  #named(text: string, path: Path, catalogue: Catalogue): Entry[] {
    const known = (name: string): boolean =>
      [catalogue, systemLibrary()].some((one) => one.named(name, isFighter).length > 0);
    const names = known(text) ? [text] : text.split(",").map((name) => name.trim());
    const from = { row: { ...this.row, lineOf: () => this.row.lineOf(path) }, path: [] };
    return names.flatMap(
      (name) => catalogue.find([name, `Agent ${name}`].find(known) ?? name, from, "sides", isFighter) ?? [],
    );
  }

  #group(data: unknown, keys: readonly string[], path: Path): Fields {
    const entries = Object.entries(isFields(data) ? data : {});
    for (const [key] of entries.filter(([one]) => !keys.includes(normalizeName(one))))
      this.faults.at(this.row, [...path, key], `It is not one of ${keys.join(", ")}.${suggest(key, keys)}`);
    return Object.fromEntries(entries.map(([key, value]) => [normalizeName(key), value]));
  }

  #choice<T extends string | number>(value: unknown, choices: readonly T[], path: Path): T[] {
    const read = readChoice(isScalar(value) ? String(value) : quote(value), choices.map(String));
    if ("fault" in read) this.faults.at(this.row, path, read.fault);
    return choices.filter((choice) => "value" in read && String(choice) === read.value);
  }
}

/** A designer's teams and abilities, and then those of the system's own that have other names. */
function rosterWith(own: Roster): Roster {
  const shipped = rosterOf(systemLibrary().entries);
  const merged = <T extends { name: string }>(first: readonly T[], rest: readonly T[]): T[] =>
    [...first, ...rest].filter((one, place, all) => all.findIndex(({ name }) => name === one.name) === place);
  const names = new UniqueNames();
  const teams = own.teams.map((team) => ({ ...team, name: names.claim(team.name) }));
  return { teams: merged(teams, shipped.teams), abilities: merged(own.abilities, shipped.abilities) };
}

/** With no match-up to say otherwise, the first two teams meet. */
function firstTwo(own: Roster): Setup {
  const roster = rosterWith(own);
  return { roster, sides: [makeSide(roster.teams.slice(0, 1)), makeSide(roster.teams.slice(1, 2))] };
}

/** A near miss counts, so that a misspelt match-up is not read as a pack source. */
const isMatchupKey = (key: string): boolean =>
  KEYS.includes(normalizeName(key)) || ["side", "source", "variant"].includes(normalizeName(key));

/** The file may be a match-up, or a pack source by itself. */
export function readSetup(path: string | undefined, needsTeams: boolean): Setup {
  if (path === undefined) return firstTwo({ teams: [], abilities: [] });
  const faults = new Faults();
  const rows = parseFiles(readSources([path]), faults);
  faults.throwIfAny();
  const matchup = rows.find(({ data }) => isFields(data) && Object.keys(data).some((key) => isMatchupKey(key)));
  if (matchup) {
    const setup = new MatchupReader(matchup, faults).read();
    faults.throwIfAny();
    return setup;
  }
  const own = rosterOf(catalogueOf(rows, faults, systemLibrary).entries);
  faults.throwIfAny();
  if (rows.length === 0 || (needsTeams && own.teams.length === 0))
    throw new ContentError([`${path}: It has no "sides", and no Agent to play.`]);
  return firstTwo(own);
}
