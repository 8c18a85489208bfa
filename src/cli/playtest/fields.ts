// What the match-up files of both games have in common: groups of keys, choices, and characters that are named.
import { dirname, isAbsolute, join } from "node:path";
import type { Catalogue } from "../../content/catalogue.ts";
import type { Entry } from "../../content/entry.ts";
import type { Faults, Problem, Row } from "../../content/faults.ts";
import { type Fields, isFields } from "../../content/fields.ts";
import { parseFiles } from "../../content/files/parse.ts";
import type { Path } from "../../content/message.ts";
import { normalizeName, quote } from "../../content/names.ts";
import { catalogueOf } from "../../content/read.ts";
import { isScalar } from "../../content/scalars.ts";
import { readChoice } from "../../content/values.ts";
import { type Range, within } from "../../rules/numbers.ts";
import { readSources, systemLibrary } from "../sources.ts";
import { suggest, t } from "../words.ts";

const SHARED_KEYS = ["sides", "sources", "rules"];
export const KEYS = {
  manifest: [...SHARED_KEYS, "ruleset", "variants", "compare", "rounds", "defender", "fall"],
  "black-white": SHARED_KEYS,
};
type PlayedGame = keyof typeof KEYS;

const GAME_OF: Readonly<Record<string, PlayedGame>> = {
  agent: "manifest",
  manifestation: "manifest",
  soulAgent: "black-white",
  spirit: "black-white",
};
const COPIES = { min: 1, max: 99 };
/** "3 x Lancer", "3 Lancer" or "Lancer x3". */
const WITH_COPIES = [/^(?<copies>\d+)(?:\s*[x×*])?\s+(?<name>.+)$/i, /^(?<name>.+?)\s+[x×*]\s*(?<copies>\d+)$/i];

export const asList = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());
const gameOf = ({ type }: Entry): PlayedGame | undefined => GAME_OF[type];
const isFighter = (entry: Entry): boolean => gameOf(entry) !== undefined;

interface Named {
  readonly entry: Entry;
  readonly copies: number;
}

/** A side as its file gives it. */
export interface GivenSide {
  readonly path: Path;
  readonly named: readonly Named[];
  readonly name: string | undefined;
  readonly player: unknown;
}

/** Reads the values of one match-up, and reports each fault with its line. */
export class MatchupFields {
  readonly sides: readonly [GivenSide, GivenSide];

  /** Reads the match-up's `sources` first. */
  static async read(row: Row, faults: Faults): Promise<MatchupFields> {
    const files = await readSources(asList(valueOf(row, "sources")).map((path) => beside(row, String(path))));
    return new MatchupFields(row, faults, catalogueOf(parseFiles(files, faults), faults, systemLibrary));
  }

  private constructor(
    readonly row: Row,
    readonly faults: Faults,
    readonly catalogue: Catalogue,
  ) {
    const sides = valueOf(row, "sides");
    const given: unknown[] = Array.isArray(sides) ? sides : isFields(sides) ? Object.values(sides) : [];
    if (given.length !== 2) this.fault(["sides"], "It should be a list of two sides.");
    this.sides = [this.#side(given[0], 0), this.#side(given[1], 1)];
  }

  /** The game of those who are named. Characters of two games end the reading. */
  game(): PlayedGame | undefined {
    const [first, ...rest] = this.sides.flatMap(({ named, path }) => named.map(({ entry }) => ({ entry, path })));
    const game = first && gameOf(first.entry);
    const stranger = rest.find(({ entry }) => gameOf(entry) !== game);
    const strange = stranger && gameOf(stranger.entry);
    if (!game || !strange) return game;
    const [one, other] = [stranger.entry.name, first.entry.name];
    this.fault(
      stranger.path,
      t("Refusal.twoGames", { one, game: t(`Game.${strange}`), other, otherGame: t(`Game.${game}`) }),
    );
    this.faults.throwIfAny();
    return game;
  }

  fault(path: Path, text: Problem["message"]): void {
    this.faults.at(this.row, path, text);
  }

  /** The values by their keys, which are given in lower case. */
  group(data: unknown, keys: readonly string[], path: Path): Fields {
    const known = keys.map(normalizeName);
    for (const [key] of entriesOf(data).filter(([one]) => !known.includes(normalizeName(one))))
      this.fault([...path, key], `It is not one of ${keys.join(", ")}.${suggest(key, keys)}`);
    return Object.fromEntries(entriesOf(data).map(([key, value]) => [normalizeName(key), value]));
  }

  choice<T extends string | number>(value: unknown, choices: readonly T[], path: Path): T[] {
    const read = readChoice(isScalar(value) ? String(value) : quote(value), choices.map(String));
    if ("fault" in read) this.fault(path, read.fault);
    return choices.filter((choice) => "value" in read && String(choice) === read.value);
  }

  whole(given: unknown, range: Range, path: Path): number {
    const number = typeof given === "number" || typeof given === "string" ? Number(given) : NaN;
    if (!Number.isInteger(number) || !within(number, range))
      this.fault(path, `${quote(given)} is not a whole number from ${range.min} to ${range.max}.`);
    return number;
  }

  /** A list of names, or a group that has one under `agents` or `characters`. */
  #side(given: unknown, index: number): GivenSide {
    const path = ["sides", index];
    const keys = ["agents", "characters", "name", "player"];
    const { agents, characters, name, player } = isFields(given) ? this.group(given, keys, path) : { agents: given };
    const named = [...asList(agents), ...asList(characters)].flatMap((one) => this.#named(one, path));
    return { path, named, name: typeof name === "string" ? name : undefined, player };
  }

  /** Names may be written with commas and no brackets, an Agent's without its title, and any with a number of copies. */
  #named(given: unknown, path: Path): Named[] {
    const known = (name: string): boolean =>
      [this.catalogue, systemLibrary()].some((one) => one.named(name, isFighter).length > 0);
    const find = (name: string, count: unknown = 1): Named[] => {
      const found = this.catalogue.find([name, `Agent ${name}`].find(known) ?? name, this.row, path, isFighter);
      const entry = found && this.catalogue.borrow(found);
      const copies = this.whole(count, COPIES, path);
      return entry && within(copies, COPIES) ? [{ entry, copies }] : [];
    };
    if (isFields(given)) {
      const { name, copies } = this.group(given, ["name", "copies"], path);
      if (!isScalar(name)) this.fault(path, 'Each character needs a "name".');
      return isScalar(name) ? find(String(name).trim(), copies) : [];
    }
    const text = String(given).trim();
    return (known(text) ? [text] : text.split(",").map((name) => name.trim())).flatMap((written) => {
      const parts = known(written) ? undefined : WITH_COPIES.map((form) => form.exec(written)?.groups).find(Boolean);
      return find(parts?.name ?? written, parts?.copies);
    });
  }
}

/** A path as the match-up's own folder would have it. */
export function beside({ file }: Row, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path);
}

function valueOf({ data }: Row, key: string): unknown {
  return entriesOf(data).findLast(([one]) => normalizeName(one) === key)?.[1];
}

function entriesOf(data: unknown): [string, unknown][] {
  return Object.entries(isFields(data) ? data : {});
}
