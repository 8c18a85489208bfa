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
import { BY_RULE, mayWrite, writeWithoutCard } from "../../core/documents/writer.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { PUBLIC } from "../turns/cards.ts";
import { placeOf } from "./board.ts";
import { linesOf } from "./events.ts";
import { SceneGrid } from "./scene-grid.ts";
import { Table } from "./table.ts";
import { idOf, Teams } from "./teams.ts";

type Waypoint = Point & { readonly action: string };
type Movement = Readonly<{ method: string; origin: Point; passed: { readonly waypoints: readonly Waypoint[] } }>;

/** A walk that Foundry is making or has made, with the battle as it was when the walk began. */
interface Walk {
  readonly table: Table;
  readonly before: Battle;
  readonly command: Command<"walk">;
}

/** Taking a move back, pasting a token or typing its position is not walking. */
const WALKING = ["dragging", "keyboard", "api"];

/** Nor is a displacement, whether by a push, a region that teleports or a module. */
function isWalk({ method, passed }: Movement, operation: object): boolean {
  const isDisplaced = BY_RULE in operation || passed.waypoints.some(({ action }) => action === "displace");
  return WALKING.includes(method) && !isDisplaced;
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

/** Counts a token's moves against its team's turn. */
export class TriptychToken extends TokenDocument {
  /** Whether a walk is being checked, or asked about. */
  #isDeciding = false;
  /** Settles once the last walk's Moves are stored. */
  #paid: Promise<unknown> = Promise.resolve();
  #lastMovement: { readonly origin: Point; readonly destination: Point } | null = null;

  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    if (!isWalk(movement, operation)) return;
    // A held arrow key sends step after step. Each waits for the last to be paid for, and the rest are dropped.
    if (this.#isDeciding) return false;
    this.#isDeciding = true;
    try {
      await this.#paid;
      const walk = walkOf(this, movement);
      if (walk && !(await overrule(walk.table.objections(walk.command, walk.before), { dialog: true }))) return false;
    } finally {
      this.#isDeciding = false;
    }
  }

  protected override _onUpdateMovement(
    movement: TokenDocument.MovementOperation,
    operation: TokenDocument.Database.UpdateOperation,
    user: User.Implementation,
  ): void {
    super._onUpdateMovement(movement, operation, user);
    // A step that was sent before the last had landed has the same origin, though the token has left it.
    const last = this.#lastMovement;
    const origin =
      last?.origin.x === movement.origin.x && last.origin.y === movement.origin.y ? last.destination : movement.origin;
    this.#lastMovement = movement;
    const { actor } = this;
    if (!actor || !user.isSelf || !isWalk(movement, operation)) return;
    const cost = (): Cost => costOf(walkOf(this, { ...movement, origin }));
    const { changes, headline } = cost();
    if (changes.length > 0 && mayWrite(game.user, changes)) this.#paid = runOrWarn(() => pay(actor, headline, cost));
  }
}
