// Turns a battle as it stands at a table into a match-up, in which everyone goes by name.
import { membersOf } from "../../rules/manifest/battle.ts";
import { type Board, isOnMap, spacesOf } from "../../rules/manifest/board.ts";
import type { Battle, Manifestation, Team, Turn } from "../../rules/manifest/state.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Fight } from "../../rules/turn-order.ts";
import { UniqueNames } from "../names.ts";
import { joinNames, makeSide, type Matchup, type MemberSetup, type TeamSetup } from "./matchup.ts";

/** A battle on a map, with the names that its state leaves out. */
export interface NamedBattle {
  readonly name: string;
  readonly battle: Battle & { readonly board: Board };
  readonly hasColumns: boolean;
  /** For a Manifestation or a team. */
  readonly nameOf: (unit: Team | Manifestation) => string;
  readonly abilityNamesOf: (one: Manifestation) => readonly string[];
}

/** The Manifestations that take no part. One that is off the map would be in everyone's range. */
export function offTheMap({ board, manifestations }: NamedBattle["battle"]): Manifestation[] {
  return manifestations.filter(({ space }) => !space || !isOnMap(board, space));
}

/** Leaves out those off the map, and the teams that then have nobody. Their Agents stay as obstacles. */
function onMapOnly(battle: NamedBattle["battle"]): NamedBattle["battle"] {
  const absent = offTheMap(battle);
  const manifestations = battle.manifestations.filter((one) => !absent.includes(one));
  const teams = battle.teams.filter(({ id }) => manifestations.some(({ team }) => team === id));
  const bystanders = battle.teams.filter((team) => !teams.includes(team)).flatMap(spacesOf);
  const board = { ...battle.board, obstacles: [...battle.board.obstacles, ...bystanders] };
  return { ...battle, board, teams, manifestations };
}

/** A side's wild Manifestations share a turn. A combat has seen to that, and a scene without one has not. */
function withWildOnesJoined(battle: NamedBattle["battle"]): NamedBattle["battle"] {
  const leaderOf = (team: Team): Team =>
    (team.wild && battle.teams.find(({ wild, side }) => wild && side === team.side)) || team;
  return {
    ...battle,
    teams: battle.teams.filter((team) => leaderOf(team) === team),
    manifestations: battle.teams.flatMap((team) =>
      membersOf(battle, team.id).map((one) => ({ ...one, team: leaderOf(team).id })),
    ),
  };
}

class SceneReader {
  readonly #battle: NamedBattle["battle"];
  /** By id. No two are alike, so they serve as the ids in the lab. */
  readonly #names = new Map<string, string>();
  /** Apart from those, since a wild team has the id of one of its members. */
  readonly #teamNames = new Map<string, string>();

  constructor(private readonly scene: NamedBattle) {
    this.#battle = withWildOnesJoined(onMapOnly(scene.battle));
    const names = new UniqueNames();
    for (const team of this.#battle.teams) this.#teamNames.set(team.id, names.claim(scene.nameOf(team)));
    for (const one of this.#battle.manifestations) this.#names.set(one.id, names.claim(scene.nameOf(one)));
  }

  read(): Pick<Matchup, "sides" | "scene"> {
    const { board, teams } = this.#battle;
    const sides = [...new Set(teams.map(({ side }) => side))].map((side) =>
      makeSide(teams.filter((team) => team.side === side).map((team) => this.#team(team))),
    );
    const [one, other] = sides;
    const { name, hasColumns } = this.scene;
    if (!one) throw new Refusal("emptyScene", { name });
    if (!other) throw new Refusal("oneSideOnly", { names: joinNames(one.teams) });
    if (sides.length > 2)
      throw new Refusal("tooManySides", { sides: sides.length, names: sides.map((side) => side.name).join("; ") });
    return { sides: [one, other], scene: { name, board, hasColumns, fight: this.#fight() } };
  }

  #fight(): Fight | null {
    const { fight } = this.#battle;
    if (!fight || fight.round === 0) return null;
    const order = fight.order.flatMap((id) => this.#teamNames.get(id) ?? []);
    return { ...fight, order, current: this.#teamNames.get(fight.current ?? "") ?? null };
  }

  #team(team: Team): TeamSetup {
    const { id, wild, stats, fight, items, space, extraSpaces } = team;
    return {
      name: this.#teamNames.get(id) ?? id,
      wild,
      stats,
      members: membersOf(this.#battle, id).map((one) => this.#member(one)),
      items: items.map(({ name, effect, uses }) => ({ name, effect, uses })),
      standing: { stats, turn: this.#turn(team.turn), fight, space, extraSpaces },
    };
  }

  #turn(turn: Turn): Turn {
    // The dice of one who has acted stay spent, even if it is left out.
    const renamed = (id: string): string => this.#names.get(id) ?? id;
    return {
      ...turn,
      pool: turn.pool.map((die) => ({ ...die, holder: die.holder && renamed(die.holder) })),
      acted: turn.acted.map(renamed),
    };
  }

  #member(one: Manifestation): MemberSetup {
    const { id, emotion, tier, bond, weight, lp, shield, conditions, benched, captured, reacted, space, extraSpaces } =
      one;
    const names = this.scene.abilityNamesOf(one);
    return {
      name: this.#names.get(id) ?? id,
      emotion,
      tier,
      bond,
      weight,
      abilities: one.abilities.map((ability, place) => ({ ...ability, name: names[place] ?? "" })),
      standing: { lp, shield, conditions, benched, captured, reacted, space, extraSpaces },
    };
  }
}

/** The sides come in the order of their first teams. */
export function sidesOnScene(scene: NamedBattle): Pick<Matchup, "sides" | "scene"> {
  return new SceneReader(scene).read();
}
