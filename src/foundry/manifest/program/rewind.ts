// Takes back the turns that began after a played turn, for its Undo.
import type { Fields } from "../../../content/fields.ts";
import type { Change } from "../../../rules/changes.ts";
import type { Battle, Team, Turn } from "../../../rules/manifest/state.ts";
import { Table } from "../battle/table.ts";

/** All that starting or ending a turn may change, but conditions, which a card records. */
interface Turns {
  readonly teams: readonly { readonly id: string; readonly turn: Turn; readonly round: number }[];
  readonly reacted: readonly string[];
}

export function noteTurns({ teams, manifestations }: Battle): Fields {
  const turns: Turns = {
    teams: teams.map(({ id, turn, fight: { round } }) => ({ id, turn, round })),
    reacted: manifestations.filter(({ reacted }) => reacted).map(({ id }) => id),
  };
  return { ...turns };
}

function isUnspent({ rules }: Battle, { moves, actions, acted }: Turn): boolean {
  return moves >= rules.moves && actions >= rules.actions && acted.length === 0;
}

export function rewindTurns(
  start: Fields,
  actor: Actor.Implementation,
  combat: Combat.Implementation,
): Change[] | null {
  // Only `noteTurns` writes it.
  const noted = start as unknown as Turns;
  const table = new Table([actor], { combat });
  const { battle } = table;
  const notedOf = (id: string): Turns["teams"][number] | undefined => noted.teams.find((one) => one.id === id);
  const hasBegunSince = ({ id, fight }: Team): boolean => fight.round > (notedOf(id)?.round ?? 0);
  if (battle.teams.some((team) => hasBegunSince(team) && !isUnspent(battle, team.turn))) return null;
  return table.changesTo({
    ...battle,
    teams: battle.teams.map((team) => {
      const { turn = team.turn, round = team.fight.round } = notedOf(team.id) ?? {};
      return { ...team, turn, fight: { ...team.fight, round } };
    }),
    manifestations: battle.manifestations.map((one) => ({ ...one, reacted: noted.reacted.includes(one.id) })),
  });
}
