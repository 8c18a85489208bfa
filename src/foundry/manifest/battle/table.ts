// The table's adapter: reads documents into the battle that the rules play on, and turns their next state into changes.
import { type Change, changesBetween, same, type Subject } from "../../../rules/changes.ts";
import { teamIn, unitIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { objections, play } from "../../../rules/manifest/engine.ts";
import { type Rules, wildStats } from "../../../rules/manifest/rulesets.ts";
import {
  type Battle,
  type BattlePlayed,
  type Item as AgentItem,
  NO_FIGHT,
  type Team,
  type Use,
} from "../../../rules/manifest/state.ts";
import type { Reason } from "../../../rules/refusal.ts";
import { isOnLevelOf } from "../../core/compat.ts";
import { itemsOf, tokenOf } from "../../core/documents/lookup.ts";
import { onSource } from "../../core/documents/source.ts";
import { fightOf, sideOf } from "../../core/documents/tracker.ts";
import { GearModel } from "../../shared/items/models.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { boardOf, placeOf } from "./board.ts";
import { battleFor } from "./own-numbers.ts";
import { SceneGrid } from "./scene-grid.ts";
import { statChanges } from "./stat-bonuses.ts";
import { actorsOf, idOf, type TeamDocuments, Teams } from "./teams.ts";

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

interface TableOptions {
  /** The scene that is the board. With none, the battle has no map. */
  readonly scene?: Scene.Implementation | null;
  /** Whose level of the scene the board is, if not the first actor's. Of those on other levels, only the first is on it. */
  readonly levelOf?: Actor.Implementation | null;
  /** The combat to go by, in place of the one that the first actor is in. */
  readonly combat?: Combat.Implementation | null;
  /** The key of a fight with no tracker, in place of either. */
  readonly untracked?: string | null;
  /** An open use is stored on its card, so the caller brings it. */
  readonly use?: Use | null;
}

/** A command as it would go at the table: what is to be stored, and what happened. */
export interface TablePlay extends BattlePlayed {
  readonly changes: Change[];
  readonly objections: Reason[];
}

function itemsOfAgent(agent: Actor.Implementation): AgentItem[] {
  return itemsOf(agent, GearModel).map(({ parent, uses, effect }) => ({
    id: parent.uuid,
    name: parent.name,
    uses,
    effect,
  }));
}

/** An item is a document of its own, and not a field of its Agent. Stats are left to `statChanges`. */
function subjectsOf({ teams, manifestations }: Battle): Subject[] {
  return [
    ...teams.map((team) => ({ ...team, items: null, stats: null, fight: { ...team.fight, stats: null } })),
    ...teams.flatMap(({ items }) => items),
    ...manifestations,
  ];
}

export class Table {
  readonly battle: Battle;
  readonly scene: Scene.Implementation | null;
  readonly grid: SceneGrid | null;
  readonly #named: readonly TeamDocuments[];
  /** The token whose level is the board. */
  readonly #viewer: TokenDocument.Implementation | null;
  readonly #tokens = new Map<string, TokenDocument.Implementation>();

  /** The battle of these actors' teams, and of all in the combat that the first of them is in. */
  constructor(
    actors: readonly (Actor.Implementation | null)[],
    { scene = null, levelOf = null, combat: preferred = null, untracked = null, use = null }: TableOptions = {},
    readonly teams = new Teams(preferred),
  ) {
    const named = teams.all(actors);
    const fighter = named.find((team) => team.holder.fight.key !== null || teams.combatOf(team));
    const combat = untracked === null && fighter ? teams.combatOf(fighter) : null;
    const order = combat ? [...teams.placesIn(combat).keys()] : [];
    const current = teams.of(combat?.combatant?.actor);
    const key = untracked ?? fighter?.holder.fight.key ?? null;
    const all = [...new Set([...named, ...order])];

    this.#named = named;
    this.scene = scene;
    this.grid = scene && new SceneGrid(scene);
    const [own, other] = [actors[0], levelOf].map((actor) => actor && scene && tokenOf(actor, scene));
    this.#viewer = other ?? own ?? null;
    for (const actor of scene ? all.flatMap(actorsOf) : []) {
      const token = tokenOf(actor, scene);
      if (token && (token === own || isOnLevelOf(this.#viewer, token))) this.#tokens.set(actor.uuid, token);
    }
    const rules = currentRules();
    const withoutTracker = key === null ? null : { key, round: 0, order: [], current: null, lowestHealth: null };
    this.battle = {
      rules,
      board: scene && boardOf(scene, this.#viewer, new Set(this.#tokens.values())),
      fight: combat ? fightOf(combat, order.map(idOf), current && idOf(current)) : withoutTracker,
      teams: all.map((team) => this.#teamState(team, rules)),
      manifestations: all.flatMap((team) =>
        team.members.map(({ state }) => ({ ...state, team: idOf(team), ...placeOf(this.#tokens.get(state.id)) })),
      ),
      use,
    };
  }

  isOnBoard(token: TokenDocument.Implementation): boolean {
    return this.#tokens.get(token.actor?.uuid ?? "") === token || isOnLevelOf(this.#viewer, token);
  }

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
    const ids = this.#named.map(idOf);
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

  #teamState({ holder }: TeamDocuments, rules: Rules): Team {
    const { parent: actor, turn } = holder;
    const common = { id: actor.uuid, side: sideOf(actor), turn };
    if (holder instanceof ManifestationModel)
      return {
        ...common,
        wild: true,
        stats: wildStats(rules),
        fight: { ...NO_FIGHT, key: holder.fight.key, round: holder.fight.round },
        items: [],
        ...placeOf(null),
      };
    return {
      ...common,
      wild: false,
      stats: holder.stats,
      fight: { key: holder.fight.key, round: holder.fight.round, stats: holder.fight.stats },
      items: itemsOfAgent(actor),
      ...placeOf(this.#tokens.get(actor.uuid)),
    };
  }

  /** A unit's space is stored on its token, in pixels. Both axes are listed, so that Undo notices a move along either. */
  #tokenMoves(next: Battle): Change[] {
    return [...this.#tokens].flatMap(([id, { uuid: who, _source: at }]) => {
      const [from, to] = [this.battle, next].map((battle) => unitIn(battle, id).space);
      if (!this.grid || !from || !to || same(from, to)) return [];
      const moved = this.grid.shift(at, from, to);
      return (["x", "y"] as const).map((field) => ({ who, field, before: at[field], after: moved[field] }));
    });
  }
}
