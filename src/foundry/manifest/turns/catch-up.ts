// Keeps each team's stored turn in step with the tracker. It compares the two and does what is missing, so it is safe
// to run at any time, on every client, and after stepping back.
import { same } from "../../../rules/changes.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { commandToCatchUp } from "../../../rules/manifest/turn.ts";
import { createCard, post, resultDraft } from "../../core/cards/post.ts";
import { commitReceipt } from "../../core/cards/receipts.ts";
import { keepsTurnOf } from "../../core/documents/tracker.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import type { PowerRoll } from "../ability/power-roll.ts";
import { Table, type TablePlay } from "../battle/table.ts";
import { actorsInFights, actorsOf, idOf, type TeamDocuments, Teams } from "../battle/teams.ts";
import { fightOverResult, PUBLIC, throwPool, turnCard, withFaces } from "./cards.ts";
import { turnsInOrder } from "./queue.ts";

/** A team can be this many commands behind: joining, ending a turn, starting the next, and its pool. */
const MOST_COMMANDS = 4;

/** A pool gets a card, and so does a turn's end that changes more than the turn. */
async function store(
  holder: Actor.Implementation,
  played: TablePlay,
  command: Command,
  roll: PowerRoll | null,
): Promise<void> {
  const isEventful = command.kind === "endTurn" && played.changes.some(({ field }) => !field.startsWith("turn."));
  if (!roll && !isEventful) return writeWithoutCard(played.changes);
  const card = turnCard(holder, played, roll ? "pool" : "turnEnds");
  await commitReceipt(
    await createCard({ ...card, rolls: roll ? [roll] : [], system: { ...card.system, final: roll !== null } }),
  );
}

async function catchUp(holder: Actor.Implementation, combat: Combat.Implementation | null): Promise<void> {
  const read = (): { table: Table; command: Command | null } => {
    const table = new Table([holder], { combat });
    const isCurrent =
      table.battle.teams.some(({ id }) => id === holder.uuid) && (!combat || game.combats.has(combat.id ?? ""));
    return { table, command: isCurrent ? commandToCatchUp(table.battle, holder.uuid) : null };
  };
  for (let count = 0; count < MOST_COMMANDS; count++) {
    const { table, command } = read();
    if (!command) return;
    const roll = await throwPool(table, command);
    await withWriteLock(async () => {
      const fresh = read();
      if (same(fresh.command, command)) await store(holder, fresh.table.play(withFaces(command, roll)), command, roll);
    });
  }
}

/** A team that is in two combats follows the one that was last stepped on. */
export async function followTracker(combat: Combat.Implementation, stepped: boolean): Promise<void> {
  const teams = new Teams(combat);
  const own = [...teams.placesIn(combat).keys()].filter((team) => {
    const { key } = team.holder.fight;
    return (stepped || key === combat.id || !game.combats.get(key ?? "")?.started) && keepsTurnOf(actorsOf(team));
  });
  const { battle } = new Table(
    own.map(({ holder }) => holder.parent),
    { combat },
    teams,
  );
  for (const team of own)
    if (commandToCatchUp(battle, idOf(team))) await runOrWarn(() => catchUp(team.holder.parent, combat));
}

/** Starts the turn that a tracker has just come to, without waiting for whoever keeps it. One that has ended stays so. */
export function startDueTurn(holder: Actor.Implementation, combat: Combat.Implementation): Promise<void> {
  return turnsInOrder(async () => {
    const due = commandToCatchUp(new Table([holder], { combat }).battle, holder.uuid);
    if (due && due.kind !== "resumeTurn") await catchUp(holder, combat);
  });
}

/** After a change of rules, a turn that is under way gets the pool that it would have had. */
export function rollMissingPools(): Promise<void> {
  return turnsInOrder(async () => {
    const teams = new Teams();
    const running = teams
      .all(actorsInFights().map(({ actor }) => actor))
      .filter(({ holder }) => holder.turn.key !== null);
    for (const team of running)
      if (keepsTurnOf(actorsOf(team))) await runOrWarn(() => catchUp(team.holder.parent, null));
  });
}

/** Restores those who were in a deleted combat, on its tracker or not, unless they have gone on to another fight. */
export async function restoreAfter(combat: Combat.Implementation): Promise<void> {
  const fought = (teams: Teams): TeamDocuments[] => {
    const drawnIn = actorsInFights()
      .filter(({ fight }) => fight === combat.id)
      .map(({ actor }) => actor);
    return teams.all([...combat.combatants.map(({ actor }) => actor), ...drawnIn]).filter((team) => {
      const { key } = team.holder.fight;
      return key === combat.id || (key === null && combat.round > 0);
    });
  };
  const [first] = fought(new Teams(combat));
  if (!first) return;
  await post(() => {
    const teams = new Teams(combat);
    const result = fightOverResult(fought(teams), teams, combat);
    return { ...resultDraft(first.holder, result), audience: PUBLIC };
  });
}

/** A team that is taken off the tracker in its own turn ends that turn. It stays in the fight, to be restored with the rest. */
export function endTurnOfRemoved({ actor, parent: combat }: Combatant.Implementation): Promise<void> {
  return withWriteLock(async () => {
    const teams = new Teams(combat);
    const team = teams.of(actor);
    if (!combat || !team || teams.placesIn(combat).has(team)) return;
    const { parent: holder, fight, turn } = team.holder;
    if (holder.type !== "agent" || fight.key !== combat.id || turn.key === null) return;
    const command: Command = { kind: "endTurn", team: holder.uuid };
    await store(holder, new Table([holder], { combat }, teams).play(command), command, null);
  });
}
