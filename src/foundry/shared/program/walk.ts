// Walks a token along its route, where the writer would only put it down at the end.
import type { Fields } from "../../../content/fields.ts";
import type { Card } from "../../core/cards/card.ts";
import { readSource, subjectAt } from "../../core/documents/source.ts";
import { BY_RULE } from "../../core/documents/writer.ts";
import { sleep } from "../../core/sleep.ts";
import type { Route } from "./game-program.ts";

/** A region can hold a walk up for as long as it likes, and the write lock cannot wait. */
const LONGEST_WALK_MS = 5000;
const LOOK_EVERY_MS = 5;

/** Resolves once the token has arrived, or has been stopped. On v13 `move` itself waits only for the first checkpoint. */
export async function moveAlong({ token, waypoints }: Route, options: Fields = {}): Promise<void> {
  const deadline = Date.now() + LONGEST_WALK_MS;
  const isUnderWay = (): boolean => ["pending", "paused"].includes(token.movement.state);
  await Promise.race([token.move([...waypoints], options).catch(console.warn), sleep(LONGEST_WALK_MS)]);
  while (isUnderWay() && Date.now() < deadline) await sleep(LOOK_EVERY_MS);
  if (isUnderWay()) token.stopMovement();
}

/** The rules have found the way round the walls, and count the cost. */
export function followRoute(route: Route): Promise<void> {
  return moveAlong(route, { [BY_RULE]: true, constrainOptions: { ignoreWalls: true, ignoreCost: true } });
}

/** The card's receipt already has the move, and is corrected if a region or a module makes it end elsewhere. */
export async function walk(card: Card, route: Route): Promise<void> {
  await followRoute(route);
  const { changes, written } = card.common.receipt;
  const walked = changes.flatMap((change, index) => {
    if (index < written || change.who !== route.token.uuid) return [change];
    return subjectAt(change.who) ? [{ ...change, after: readSource(change.who, change.field) }] : [];
  });
  await card.save({ receipt: { changes: walked } });
}
