// What a token's walk costs, and what the rules have against it.
import { withManifestation, withTeam } from "../../../rules/manifest/battle.ts";
import { distance, offset, type Point, straightLine } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { audienceOfHidden } from "../../core/cards/audience.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { post, resultDraft } from "../../core/cards/post.ts";
import { overrule } from "../../core/dialogs/overrule.ts";
import { refOf } from "../../core/documents/names.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { mayWrite, writeWithoutCard } from "../../core/documents/writer.ts";
import { PUBLIC } from "../turns/cards.ts";
import { placeOf } from "./board.ts";
import { linesOf } from "./events.ts";
import { SceneGrid } from "./scene-grid.ts";
import { Table } from "./table.ts";
import { idOf, Teams } from "./teams.ts";

type Waypoint = Point & { readonly action: string };

export type Movement = Readonly<{ method: string; origin: Point; passed: { readonly waypoints: readonly Waypoint[] } }>;

/** A walk that Foundry is making or has made, with the battle as it was when the walk began. */
interface Walk {
  readonly table: Table;
  readonly before: Battle;
  readonly command: Command<"walk">;
}

function walkOf(token: TokenDocument.Implementation, { origin, passed }: Movement): Walk | null {
  const start = placeOf(token, origin).space;
  const { actor, parent: scene } = token;
  if (!start || !actor || !scene) return null;
  const teams = new Teams();
  const team = teams.of(actor);
  const { kind: grid } = new SceneGrid(scene);
  const stops = passed.waypoints.flatMap((point) => placeOf(token, point).space ?? []);
  const path = stops.flatMap((to, index) => {
    const from = stops[index - 1] ?? start;
    return straightLine(grid, from, to, distance(grid, from, to)).map((step) => offset(from, step));
  });
  if (!team || path.length === 0) return null;
  const table = new Table([actor], { scene }, teams);
  const isAgent = actor.type === "agent";
  const who = isAgent ? idOf(team) : actor.uuid;
  // One that is in storage is in no battle.
  if (!isAgent && !table.battle.manifestations.some(({ id }) => id === who)) return null;
  const before = (isAgent ? withTeam : withManifestation)(table.battle, who, { space: start });
  return { table, before, command: { kind: "walk", who, path } };
}

type Cost = Pick<Result, "changes"> & Partial<Result>;

/** Foundry moves the token itself, so only the cost is left to store. It has a headline if a condition took LP. */
function costOf(walk: Walk | null): Cost {
  if (!walk) return { changes: [] };
  const played = play(walk.before, walk.command);
  const [changes, [headline, ...lines]] = [walk.table.changesTo(played.state), linesOf(played)];
  if (!headline) return { changes: changes.filter(({ field }) => field.startsWith("turn.")) };
  return { changes: changes.filter(({ field }) => field !== "x" && field !== "y"), headline, lines };
}

/** Moves alone have no headline, and need no card. `cost` is worked out again under the write lock. */
function pay(
  walker: Actor.Implementation,
  headline: Result["headline"] | undefined,
  cost: () => Cost,
): Promise<unknown> {
  if (!headline) return withWriteLock(() => writeWithoutCard(cost().changes));
  const isSecret = refOf(walker).hidden && !walker.hasPlayerOwner;
  return post(() => ({
    ...resultDraft({ game: "manifest", parent: walker }, { headline, ...cost() }),
    audience: isSecret ? audienceOfHidden(walker) : PUBLIC,
  }));
}

/** Asks the user, if the rules object. */
export async function mayWalk(token: TokenDocument.Implementation, movement: Movement): Promise<boolean> {
  const walk = walkOf(token, movement);
  return !walk || overrule(walk.table.objections(walk.command, walk.before), { dialog: true });
}

export async function payForWalk(token: TokenDocument.Implementation, movement: Movement): Promise<void> {
  const cost = (): Cost => costOf(walkOf(token, movement));
  const { changes, headline } = cost();
  if (token.actor && changes.length > 0 && mayWrite(game.user, changes)) await pay(token.actor, headline, cost);
}
