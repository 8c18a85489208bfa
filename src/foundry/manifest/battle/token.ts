import type { Change } from "../../../rules/changes.ts";
import { withManifestation, withTeam } from "../../../rules/manifest/battle.ts";
import { distance, offset, type Point, straightLine } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { overrule } from "../../core/dialogs/overrule.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { BY_RULE, mayWrite, writeWithoutCard } from "../../core/documents/writer.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { spaceOf } from "./board.ts";
import { Table } from "./table.ts";
import { idOf, Teams } from "./teams.ts";

type Movement = Readonly<{ method: string; origin: Point; passed: { readonly waypoints: readonly Point[] } }>;

/** A walk that Foundry is making or has made, with the battle as it was when the walk began. */
interface Walk {
  readonly table: Table;
  readonly before: Battle;
  readonly command: Command<"walk">;
}

/** Taking a move back, pasting a token or typing its position is not walking. */
const WALKING = ["dragging", "keyboard", "api"];

function walkOf(
  token: TokenDocument.Implementation,
  { method, origin, passed }: Movement,
  operation: object,
): Walk | null {
  const start = spaceOf(token, origin);
  const { actor } = token;
  if (!start || !actor || !WALKING.includes(method) || BY_RULE in operation) return null;
  const teams = new Teams();
  const team = teams.of(actor);
  const stops = passed.waypoints.flatMap((point) => spaceOf(token, point) ?? []);
  const path = stops.flatMap((to, index) => {
    const from = stops[index - 1] ?? start;
    return straightLine("square", from, to, distance("square", from, to)).map((step) => offset(from, step));
  });
  if (!team || path.length === 0) return null;
  const table = new Table([actor], { scene: token.parent }, teams);
  const isAgent = actor.type === "agent";
  const who = isAgent ? idOf(team) : actor.uuid;
  const before = (isAgent ? withTeam : withManifestation)(table.battle, who, { space: start });
  return { table, before, command: { kind: "walk", who, path } };
}

/** Foundry moves the token itself, so only the Moves are left to store. */
function costOf(walk: Walk | null): Change[] {
  const changes = walk?.table.changesTo(play(walk.before, walk.command).state) ?? [];
  return changes.filter(({ field }) => field.startsWith("turn."));
}

/** Counts a token's moves against its team's turn. */
export class TriptychToken extends TokenDocument {
  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const walk = walkOf(this, movement, operation);
    if (walk && !(await overrule(walk.table.objections(walk.command, walk.before), { dialog: true }))) return false;
  }

  protected override _onUpdateMovement(
    movement: TokenDocument.MovementOperation,
    operation: TokenDocument.Database.UpdateOperation,
    user: User.Implementation,
  ): void {
    super._onUpdateMovement(movement, operation, user);
    const cost = (): Change[] => costOf(walkOf(this, movement, operation));
    const owed = user.isSelf ? cost() : [];
    if (owed.length > 0 && mayWrite(game.user, owed))
      void runOrWarn(() => withWriteLock(() => writeWithoutCard(cost())));
  }
}
