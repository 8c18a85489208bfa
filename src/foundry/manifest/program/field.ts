// The battle that a bot is shown at the table: who is in it, on which map, and what its side cannot see.
import { teamIn, unitIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle, Manifestation, Use } from "../../../rules/manifest/state.ts";
import { actorAt, currentScene, tokenOf } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import type { Route } from "../../shared/program/game-program.ts";
import { Table } from "../battle/table.ts";
import { actorsInFights, actorsOf, Teams } from "../battle/teams.ts";

/** A fight's map is the one that its tracker's tokens are on, whichever scene the user is looking at. */
export function sceneOf(combat: Combat.Implementation | null): Scene.Implementation | null {
  const token = combat?.combatant?.token ?? combat?.combatants.find(({ token: own }) => own !== null)?.token;
  return token?.parent ?? combat?.scene ?? currentScene();
}

/** The whole fight that an actor's team is in. With no tracker to say who is in it, everyone on the map is. */
export function tableOfFight(
  actor: Actor.Implementation,
  combat: Combat.Implementation | null,
  scene: Scene.Implementation | null,
  use: Use | null = null,
): Table {
  const teams = new Teams(combat);
  const team = teams.of(actor);
  const drawnIn = actorsInFights().filter(({ fight }) => fight === team?.holder.fight.key);
  const onMap = combat ? [] : (scene?.tokens.map((token) => token.actor) ?? []);
  const levelOf = (team && scene && actorsOf(team).findLast((one) => tokenOf(one, scene))) ?? null;
  return new Table([actor, ...drawnIn.map((one) => one.actor), ...onMap], { scene, levelOf, combat, use }, teams);
}

export function routeOf({ battle, grid, scene }: Table, { who, path }: Command<"walk">): Route | null {
  const [actor, { space }] = [actorAt(who), unitIn(battle, who)];
  const token = actor && tokenOf(actor, scene);
  return token && grid && space && { token, waypoints: path.map((to) => grid.shift(token._source, space, to)) };
}

/** The battle without these Manifestations, as if they had never been in it. */
export function without(battle: Battle, isLeftOut: (one: Manifestation) => boolean): Battle {
  const gone = new Set(battle.manifestations.filter(isLeftOut).map(({ id }) => id));
  const { use } = battle;
  return {
    ...battle,
    manifestations: battle.manifestations.filter(({ id }) => !gone.has(id)),
    use: use && { ...use, targets: use.targets.filter((id) => !gone.has(id)) },
  };
}

/** Leaves out hidden foes, and whoever is on another level of the scene, whom the rules would take to be in range. */
export function asSeenBy(team: string, { scene }: Table, battle: Battle): Battle {
  const { side } = teamIn(battle, team);
  const isHiddenFoe = (id: string, its: string): boolean => teamIn(battle, its).side !== side && refAt(id).hidden;
  const seen = without(battle, ({ id, team: its, space }) => {
    const actor = actorAt(id);
    return isHiddenFoe(id, its) || Boolean(!space && actor && scene && tokenOf(actor, scene));
  });
  return { ...seen, teams: seen.teams.map((one) => (isHiddenFoe(one.id, one.id) ? { ...one, space: null } : one)) };
}
