// The walks that take one attacker, from one space, round the walls to where a target is within its reach.
import { distanceBetween, distanceFrom, type Placed, type Space } from "../../../rules/manifest/board.ts";
import { Flood, pathTo, type Stop } from "./flood.ts";
import { keyOfPlace, type Terrain } from "./terrain.ts";

export class Strikes {
  readonly #unguarded: Flood;
  readonly #ways = new Map<number | string, readonly Space[] | null>();
  /** The search round the guards that were last asked about. */
  #detours: { readonly guards: readonly Placed[]; readonly flood: Flood } | null = null;

  constructor(
    private readonly terrain: Terrain,
    private readonly attacker: Placed,
    private readonly reach: number,
    private readonly moves: number,
  ) {
    this.#unguarded = this.#flood([]);
  }

  /** A shortest walk, if nobody stands in the way. Null if the Moves are too few. */
  wayTo(target: Placed): readonly Space[] | null {
    const key = keyOfPlace(target);
    let way = this.#ways.get(key);
    if (way !== undefined) return way;
    const stop = this.#inReach(this.#unguarded, target);
    this.#ways.set(key, (way = stop ? pathTo(stop) : null));
    return way;
  }

  /** The length of a shortest walk that goes round the `guards`. Infinite if the Moves are too few. */
  stepsPast(guards: readonly Placed[], target: Placed): number {
    const way = this.wayTo(target);
    if (!way?.some((space) => this.#isGuarded(guards, space))) return way?.length ?? Infinity;
    if (this.#detours?.guards !== guards) this.#detours = { guards, flood: this.#flood(guards) };
    return this.#inReach(this.#detours.flood, target)?.steps ?? Infinity;
  }

  #flood(guards: readonly Placed[]): Flood {
    const { space } = this.attacker;
    return new Flood(this.terrain, space ? [space] : [], this.moves, (next) => this.#isGuarded(guards, next));
  }

  #isGuarded(guards: readonly Placed[], space: Space): boolean {
    return guards.some((guard) => this.#gap(space, guard) === 0);
  }

  #inReach(flood: Flood, target: Placed): Stop | null {
    return flood.find((space) => this.#gap(space, target) <= this.reach);
  }

  /** How far the attacker would be from someone, if it stood on a space. */
  #gap(space: Space, other: Placed): number {
    const { grid } = this.terrain.board;
    const { extraSpaces } = this.attacker;
    return extraSpaces.length === 0
      ? distanceFrom(grid, other, space)
      : distanceBetween(grid, { space, extraSpaces }, other);
  }
}
