// Finds the scene, the players and the foes that a journal's fight names, and sets it up.
import { ACTOR_TYPES, type GameId, gameOfActor } from "../../../content/games.ts";
import { castFor, PLAYERS, readStagedFight, type StagedFight } from "../../../lab/staged-fight.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { currentScene } from "../../core/documents/lookup.ts";
import { ActorModel, isBeatenActor } from "../../core/models/actor-model.ts";
import { warn } from "../../core/text/notices.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { usualLevel } from "../program/settings.ts";
import { assertRoomForFight, type Entrant, setUpFight } from "./set-up.ts";

type Character = Actor.Implementation;

/** The types that are on teams. A player owns those too, and they are not counted as players. */
const MEMBER_TYPES = new Set(Object.values(ACTOR_TYPES).map(({ teamOf }) => teamOf));

function isNamed({ name }: { readonly name: string }, wanted: string): boolean {
  return name.toLowerCase() === wanted.toLowerCase();
}

function isFriendly({ disposition }: { readonly disposition: number | null }): boolean {
  return disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

function followersOf(actor: Character): readonly Character[] {
  const system: unknown = actor.system;
  return system instanceof ActorModel ? system.followers : [];
}

function sceneOf({ scene: name }: StagedFight): Scene.Implementation {
  const scene = name === null ? currentScene() : game.scenes.find((one) => isNamed(one, name));
  if (!scene) throw name === null ? new Refusal("noSceneToPlay") : new Refusal("fight.noScene", { name });
  return scene;
}

/** The actors of the scene's tokens of that name, or else the world's actor. */
function actorsNamed(name: string, scene: Scene.Implementation): Character[] {
  const placed = scene.tokens.filter((token) => isNamed(token, name)).flatMap(({ actor }) => actor ?? []);
  return placed.length > 0 ? placed : game.actors.filter((actor) => isNamed(actor, name)).slice(0, 1);
}

/** The characters that players own. In a world with none, the friendly ones who can be seen on the scene. */
function partyOf(gameId: GameId | null, scene: Scene.Implementation, named: readonly Character[]): Character[] {
  const fits = (actor: Character): boolean => gameOfActor(actor.type) === gameId && !MEMBER_TYPES.has(actor.type);
  const owned = game.actors.filter((actor) => actor.hasPlayerOwner && fits(actor));
  const seen = scene.tokens.filter((token) => isFriendly(token) && !token.hidden).flatMap(({ actor }) => actor ?? []);
  const party = owned.length > 0 ? owned : seen.filter((actor) => fits(actor) && !named.includes(actor));
  if (party.length === 0) throw new Refusal("fight.noPlayers");
  return [...new Set(party)].toSorted((one, other) => one.name.localeCompare(other.name));
}

function namesOf(actors: readonly Character[]): { names: string; count: number } {
  const names = [...new Set(actors.map(({ name }) => name))];
  return { names: formatList(names), count: names.length };
}

interface Lineup {
  readonly entrants: readonly Entrant[];
  readonly players: number;
  /** The players' characters who are beaten already. They take no part, and are not counted. */
  readonly leftOut: readonly Character[];
}

function lineupOf(fight: StagedFight, scene: Scene.Implementation): Lineup {
  const names = new Set(fight.roles.map(({ name }) => name).filter((name) => name !== PLAYERS));
  const found = new Map([...names].map((name) => [name, actorsNamed(name, scene)]));
  const named = [...found.values()].flat();
  const assertFound = (wanted: Iterable<string>): void => {
    const missing = [...new Set(wanted)].filter((name) => found.get(name)?.length === 0);
    if (missing.length > 0) throw new Refusal("fight.noActor", { names: formatList(missing) });
  };
  if (named.length === 0) assertFound(names);
  const party = partyOf(gameOfActor(named[0]?.type ?? ""), scene, named);
  const leftOut = party.filter(isBeatenActor);
  const able = party.filter((actor) => !leftOut.includes(actor));
  if (able.length === 0) throw new Refusal("fight.allBeaten", namesOf(leftOut));
  const cast = castFor(fight, able.length);
  assertFound(cast);
  const program = fight.level === "none" ? null : (fight.level ?? usualLevel());
  const entrants = cast.flatMap((name, place): Entrant[] => {
    if (name === PLAYERS)
      return able.map((actor) => ({ actor, isFriendly: true, program: null, followers: followersOf(actor) }));
    const actors = found.get(name) ?? [];
    // With too few tokens, the first is listed again, and so is copied.
    const actor = actors[cast.slice(0, place).filter((one) => one === name).length] ?? actors[0];
    if (!actor || party.includes(actor)) return [];
    return [
      { actor, isFriendly: isFriendly(actor.token ?? actor.prototypeToken), program, followers: followersOf(actor) },
    ];
  });
  return { entrants, players: able.length, leftOut };
}

/** Foundry declines to change scene while it is loading one. The GM would then be left with another scene's tracker. */
async function bringIntoView(scene: Scene.Implementation): Promise<void> {
  if (scene !== currentScene()) await scene.view();
  if (scene !== currentScene() && !game.settings.get("core", "noCanvas"))
    throw new Refusal("fight.notInView", { name: scene.name });
}

/** `words` is the text of a `[[/fight]]` link. Nothing is changed if it is refused. */
export async function stageFight(words: string): Promise<void> {
  if (!game.user.isGM) return;
  const fight = readStagedFight(words);
  const scene = assertRoomForFight(sceneOf(fight));
  const { entrants, players, leftOut } = lineupOf(fight, scene);
  await bringIntoView(scene);
  await setUpFight(entrants, scene);
  if (!scene.active) await scene.activate();
  ui.notifications?.info(t("Fight.isSetUp", { count: players }));
  if (leftOut.length > 0) warn(t("Fight.leftOut", namesOf(leftOut)));
  const beaten = entrants.map(({ actor }) => actor).filter(isBeatenActor);
  if (beaten.length > 0) warn(t("Fight.beaten", namesOf(beaten)));
}
