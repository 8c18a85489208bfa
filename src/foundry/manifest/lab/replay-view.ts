// A told battle as steps, each with its line of the log, its map and everyone's LP.
import { layoutOf, type LogLine, type Passage } from "../../../lab/manifest/log.ts";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { conditionName } from "../../../lab/manifest/rules-text.ts";
import type { Recording } from "../../../lab/manifest/simulator.ts";
import { SIDE_IDS } from "../../../lab/totals.ts";
import { lineThrough, reachOf } from "../../../rules/manifest/aim.ts";
import { hasFallen, isOnField, manifestationIn, maxLp, teamIn, unitIn } from "../../../rules/manifest/battle.ts";
import { sameSpace, type Space, spacesOf, spacesWithin } from "../../../rules/manifest/board.ts";
import { levelOf } from "../../../rules/manifest/conditions.ts";
import type { Battle, Manifestation, Team } from "../../../rules/manifest/state.ts";
import { t } from "../../core/text/translate.ts";
import { labWords } from "../../shared/lab/words.ts";
import { type MapContents, MapDrawing, type MapView, type TokenLook } from "../battle/map-drawing.ts";

/** The start, the end, or one line of a turn. */
interface Step extends LogLine {
  readonly title: string;
}

interface RosterRow {
  readonly token: TokenLook;
  readonly isOut: boolean;
  readonly note: string;
}

export interface StepView {
  readonly title: string;
  readonly text: string;
  readonly results: readonly string[];
  readonly map: MapView;
  readonly roster: readonly (readonly RosterRow[])[];
}

/** The initials of the last two words, or else the first two letters. A namesake's number counts as a word. */
function markOf(name: string): string {
  const words = (name.match(/[\p{L}\p{N}]+/gu) ?? ["?"]).map((word) => Array.from(word));
  const letters = words.length > 1 ? words.slice(-2).map(([first]) => first) : words.flat().slice(0, 2);
  return letters.join("");
}

function actorOf({ command }: LogLine): string | null {
  if (!command) return null;
  if (command.kind === "walk" || command.kind === "roll") return command.who;
  return "team" in command ? command.team : null;
}

function lookOf(battle: Battle, unit: Team | Manifestation): TokenLook {
  const { side } = "team" in unit ? teamIn(battle, unit.team) : unit;
  return {
    name: unit.id,
    mark: markOf(unit.id),
    side: side === SIDE_IDS[0] ? 0 : 1,
    lp: "lp" in unit ? unit.lp.value : null,
  };
}

/** A walk's path, or the way that each Manifestation was pushed. */
function trailsOf({ command, before, after }: LogLine): Space[][] {
  if (command?.kind === "walk") return [[...spacesOf(unitIn(before, command.who)).slice(0, 1), ...command.path]];
  return after.manifestations.flatMap(({ id, space }) => {
    const { space: from } = manifestationIn(before, id);
    return from && space && !sameSpace(from, space) ? [[from, space]] : [];
  });
}

function aimOf({ command, before }: LogLine): Pick<MapContents, "aims" | "burst"> {
  if (command?.kind !== "roll" || !before.board) return { aims: [], burst: [] };
  const [user, { grid }, { centre }] = [manifestationIn(before, command.who), before.board, command];
  const { space: from, abilities } = user;
  const ends = command.centre ? [command.centre] : command.targets.flatMap((id) => unitIn(before, id).space ?? []);
  const ability = abilities[command.ability ?? -1];
  const reach = ability && reachOf(before.rules, user, ability);
  return {
    aims: from ? ends.map((end) => [from, end]) : [],
    burst:
      centre && reach?.line
        ? lineThrough(grid, user, centre, reach.range)
        : spacesWithin(grid, { space: centre, extraSpaces: [] }, reach?.burst ?? 0),
  };
}

function noteOn({ rules }: Battle, one: Manifestation): string {
  if (!isOnField(one)) return t(hasFallen(one) ? "Lab.Replay.fallen" : "Lab.Replay.benched");
  const conditions = rules.conditions.filter(({ id }) => levelOf(one.conditions, id) > 0);
  const levels = conditions.map(({ id }) => `${conditionName(rules, id, labWords())} ${levelOf(one.conditions, id)}`);
  const shield = one.shield > 0 ? [t("Manifestation.shield", { amount: one.shield })] : [];
  return [`${one.lp.value}/${maxLp(rules, one)}`, ...shield, ...levels].join(" · ");
}

export class Replay {
  /** The whole log, in which each line knows its step. */
  readonly passages: readonly { title: string; lines: readonly (LogLine & { step: number })[] }[];
  readonly #steps: Step[] = [];
  readonly #drawing: MapDrawing;

  constructor(matchup: Matchup, { start, end }: Recording, passages: readonly Passage[]) {
    this.passages = passages.map(({ title, lines }, place) => {
      const still = place === 0 ? start : place === passages.length - 1 ? end : null;
      if (still) this.#steps.push({ title, text: "", results: [], command: null, before: still, after: still });
      const stepOf = (line: LogLine): number => (still ? this.#steps.length : this.#steps.push({ ...line, title })) - 1;
      return { title, lines: lines.map((line) => ({ ...line, step: stepOf(line) })) };
    });
    const visited = this.#steps.flatMap((step) => [
      ...[...step.after.teams, ...step.after.manifestations].flatMap(spacesOf),
      ...trailsOf(step).flat(),
    ]);
    this.#drawing = new MapDrawing(layoutOf(matchup, start), visited);
  }

  get length(): number {
    return this.#steps.length;
  }

  viewOf(index: number): StepView {
    const step = this.#steps[index];
    if (!step) throw new RangeError(`The replay has no step ${index}.`);
    const { title, text, results, after: battle } = step;
    const tokens = [...battle.teams, ...battle.manifestations.filter(isOnField)].map((unit) => ({
      ...lookOf(battle, unit),
      space: unit.space,
      extraSpaces: unit.extraSpaces,
      isActing: unit.id === actorOf(step),
    }));
    const rows = battle.manifestations.map((one) => ({
      token: { ...lookOf(battle, one), lp: 0 },
      isOut: !isOnField(one),
      note: noteOn(battle, one),
    }));
    return {
      title,
      text,
      results,
      map: this.#drawing.draw({ label: t("Lab.Replay.map"), tokens, trails: trailsOf(step), ...aimOf(step) }),
      roster: [0, 1].map((side) => rows.filter(({ token }) => token.side === side)),
    };
  }
}
