import type { Point } from "../../../rules/manifest/board.ts";
import { FramedToken } from "../../core/documents/token.ts";
import { BY_RULE } from "../../core/documents/writer.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { isTeamActor } from "./teams.ts";
import type { Movement } from "./walk.ts";

/** Taking a move back, pasting a token or typing its position is not walking. */
const WALKING = ["dragging", "keyboard", "api"];

/** Nor is a displacement, whether by a push, a region that teleports or a module. */
function isWalk({ method, passed }: Movement, operation: object): boolean {
  const isDisplaced = BY_RULE in operation || passed.waypoints.some(({ action }) => action === "displace");
  return WALKING.includes(method) && !isDisplaced;
}

/** Counts a token's moves against its team's turn. */
export class TriptychToken extends FramedToken {
  /** Kept from the check, so that a walk is in the write lock's queue before its mover can do anything else. */
  #walks: typeof import("./walk.ts") | null = null;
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
    if (!isWalk(movement, operation) || !isTeamActor(this.actor)) return;
    // A held arrow key sends step after step. Each waits for the last to be paid for, and the rest are dropped.
    if (this.#isDeciding) return false;
    this.#isDeciding = true;
    try {
      await this.#paid;
      this.#walks ??= await import("./walk.ts");
      if (!(await this.#walks.mayWalk(this, movement))) return false;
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
    if (!isTeamActor(this.actor) || !user.isSelf || !isWalk(movement, operation)) return;
    // Another tab of this user may have made the check.
    const paid = runOrWarn(async () =>
      (this.#walks ?? (await import("./walk.ts"))).payForWalk(this, { ...movement, origin }),
    );
    this.#paid = Promise.all([this.#paid, paid]);
  }
}
