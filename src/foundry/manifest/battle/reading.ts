// Reads documents into the battle that the rules play on. It needs no engine, so cards can be drawn without one.
import { type Rules, wildStats } from "../../../rules/manifest/rulesets.ts";
import { type Battle, type Item as AgentItem, NO_FIGHT, type Team, type Use } from "../../../rules/manifest/state.ts";
import { isOnLevelOf } from "../../core/compat.ts";
import { itemsOf, tokenOf } from "../../core/documents/lookup.ts";
import { fightOf, sideOf } from "../../core/documents/tracker.ts";
import { GearModel } from "../../shared/items/models.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { boardOf, placeOf } from "./board.ts";
import { SceneGrid } from "./scene-grid.ts";
import { actorsOf, idOf, type TeamDocuments, Teams } from "./teams.ts";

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

function itemsOfAgent(agent: Actor.Implementation): AgentItem[] {
  return itemsOf(agent, GearModel).map(({ parent, uses, effect }) => ({
    id: parent.uuid,
    name: parent.name,
    uses,
    effect,
  }));
}

export class TableReading {
  readonly battle: Battle;
  readonly scene: Scene.Implementation | null;
  readonly grid: SceneGrid | null;
  protected readonly named: readonly TeamDocuments[];
  /** The token whose level is the board. */
  readonly #viewer: TokenDocument.Implementation | null;
  protected readonly tokens = new Map<string, TokenDocument.Implementation>();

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

    this.named = named;
    this.scene = scene;
    this.grid = scene && new SceneGrid(scene);
    const [own, other] = [actors[0], levelOf].map((actor) => actor && scene && tokenOf(actor, scene));
    this.#viewer = other ?? own ?? null;
    for (const actor of scene ? all.flatMap(actorsOf) : []) {
      const token = tokenOf(actor, scene);
      if (token && (token === own || isOnLevelOf(this.#viewer, token))) this.tokens.set(actor.uuid, token);
    }
    const rules = currentRules();
    const withoutTracker = key === null ? null : { key, round: 0, order: [], current: null, lowestHealth: null };
    this.battle = {
      rules,
      board: scene && boardOf(scene, this.#viewer, new Set(this.tokens.values())),
      fight: combat ? fightOf(combat, order.map(idOf), current && idOf(current)) : withoutTracker,
      teams: all.map((team) => this.#teamState(team, rules)),
      manifestations: all.flatMap((team) =>
        team.members.map(({ state }) => ({ ...state, team: idOf(team), ...placeOf(this.tokens.get(state.id)) })),
      ),
      use,
    };
  }

  isOnBoard(token: TokenDocument.Implementation): boolean {
    return this.tokens.get(token.actor?.uuid ?? "") === token || isOnLevelOf(this.#viewer, token);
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
      ...placeOf(this.tokens.get(actor.uuid)),
    };
  }
}
