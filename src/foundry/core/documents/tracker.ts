// Reads Foundry's combat tracker for the games that take turns.
import type { Fight } from "../../../rules/turn-order.ts";
import { tokenInPlay } from "./names.ts";

/** A combat as the rules see it. `order` lists those of one game who take turns in it. */
export function fightOf(combat: Combat.Implementation, order: readonly string[], current: string | null): Fight {
  return { key: combat.id ?? "", round: combat.round, order, current, lowestHealth: null };
}

/** The likeliest first, for someone who is in several: one that has begun, then the active one, then the latest. */
export function combatsByPriority(): Combat.Implementation[] {
  const priority = ({ started, active }: Combat.Implementation): number => (started ? 2 : 0) + (active ? 1 : 0);
  return game.combats.contents.toReversed().toSorted((one, other) => priority(other) - priority(one));
}

/** Whether this client keeps these actors' turn: that of a connected player who owns them all, or else the active GM's. */
export function keepsTurnOf(actors: readonly Actor.Implementation[]): boolean {
  const owners = game.users.filter(
    (user) => user.active && !user.isGM && actors.every((actor) => actor.testUserPermission(user, "OWNER")),
  );
  return (owners.toSorted((one, other) => (one.id < other.id ? -1 : 1))[0] ?? game.users.activeGM)?.isSelf ?? false;
}

/** A player's characters are on the friendly side, and anyone else on that of its token's disposition. */
export function sideOf(actor: Actor.Implementation): string {
  if (actor.hasPlayerOwner) return String(CONST.TOKEN_DISPOSITIONS.FRIENDLY);
  return String((tokenInPlay(actor) ?? actor.prototypeToken).disposition);
}

/**
 * Calls `follow`, on every client, whenever the turns of a combat that has begun may be out of step with the tracker.
 * `stepped` says that someone has just moved that tracker on or back.
 */
export function watchTrackers(follow: (combat: Combat.Implementation, stepped: boolean) => void): void {
  const notify = (combat: Combat.Implementation | null, stepped = false): void => {
    if (combat?.started) follow(combat, stepped);
  };
  const notifyAll = (): void => game.combats.forEach((combat) => notify(combat));
  Hooks.on("updateCombat", (combat, changed) => notify(combat, "round" in changed || "turn" in changed));
  // Foundry puts the tracker in order again only after these hooks, and no `updateCombat` follows.
  for (const hook of ["createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ parent }: Combatant.Implementation) => queueMicrotask(() => notify(parent)));
  // Whoever was to keep a turn may have left, or been away when it came.
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) notifyAll();
  });
  Hooks.once("ready", notifyAll);
}
