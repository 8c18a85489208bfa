// The table's adapter: plays a command on a reading of the documents, and turns the next state into changes.
import { type Change, changesBetween, same, type Subject } from "../../../rules/changes.ts";
import { teamIn, unitIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { objections, play } from "../../../rules/manifest/engine.ts";
import type { Battle, BattlePlayed } from "../../../rules/manifest/state.ts";
import type { Reason } from "../../../rules/refusal.ts";
import { onSource } from "../../core/documents/source.ts";
import { battleFor } from "./own-numbers.ts";
import { TableReading } from "./reading.ts";
import { statChanges } from "./stat-bonuses.ts";
import { idOf } from "./teams.ts";

/** The objections that are a table's everyday freedom, such as naming targets later. The user is asked about the rest. */
const NOT_ASKED_ABOUT: readonly Reason[] = [
  "gmDecides",
  "noTarget",
  "oneTargetOnly",
  "fewerTargets",
  "selfTarget",
  "targetOffTheField",
  "blocked",
];

/** A command as it would go at the table: what is to be stored, and what happened. */
export interface TablePlay extends BattlePlayed {
  readonly changes: Change[];
  readonly objections: Reason[];
}

/** An item is a document of its own, and not a field of its Agent. Stats are left to `statChanges`. */
function subjectsOf({ teams, manifestations }: Battle): Subject[] {
  return [
    ...teams.map((team) => ({ ...team, items: null, stats: null, fight: { ...team.fight, stats: null } })),
    ...teams.flatMap(({ items }) => items),
    ...manifestations,
  ];
}

export class Table extends TableReading {
  objections(command: Command, battle = this.battle): Reason[] {
    return objections(battle, command).filter((reason) => !NOT_ASKED_ABOUT.includes(reason));
  }

  /** `first` are played before it, and only their changes are kept. */
  play(command: Command, first: readonly Command[] = []): TablePlay {
    const battle = battleFor(this.battle, command);
    const prepared = first.reduce((before, one) => play(before, one).state, battle);
    const played = play(prepared, command);
    const changes = this.changesTo(played.state, battle, command.kind === "resetStats" ? [command.team] : []);
    return { ...played, changes, objections: this.objections(command) };
  }

  /** The changes of giving the same command to the team of each actor that the table was made for. */
  playForEach(kind: "leaveFight" | "restoreTeam" | "resetStats"): Change[] {
    const ids = this.named.map(idOf);
    const next = ids.reduce((battle, team) => play(battle, { kind, team }).state, this.battle);
    return this.changesTo(next, this.battle, kind === "resetStats" ? ids : []);
  }

  /** `reset` lists the teams whose stats were set outright. */
  changesTo(next: Battle, from = this.battle, reset: readonly string[] = []): Change[] {
    // Undoing the hit that drew a team into a fight takes it out again only until its first turn.
    const drawnIn = next.teams.filter(
      ({ id, fight }) => fight.key !== null && fight.round === 0 && teamIn(from, id).fight.key === null,
    );
    const changes = [
      ...next.teams.flatMap((team) => statChanges(teamIn(from, team.id), team, reset.includes(team.id))),
      ...changesBetween(subjectsOf(from), subjectsOf(next)),
    ].map((change) =>
      change.field.startsWith("fight.") && drawnIn.some(({ id }) => id === change.who)
        ? { ...change, onlyWhile: { field: "fight.round", value: 0 } }
        : change,
    );
    return [...onSource(changes.filter(({ field }) => !field.startsWith("space."))), ...this.#tokenMoves(next)];
  }

  /** A unit's space is stored on its token, in pixels. Both axes are listed, so that Undo notices a move along either. */
  #tokenMoves(next: Battle): Change[] {
    return [...this.tokens].flatMap(([id, { uuid: who, _source: at }]) => {
      const [from, to] = [this.battle, next].map((battle) => unitIn(battle, id).space);
      if (!this.grid || !from || !to || same(from, to)) return [];
      const moved = this.grid.shift(at, from, to);
      return (["x", "y"] as const).map((field) => ({ who, field, before: at[field], after: moved[field] }));
    });
  }
}
