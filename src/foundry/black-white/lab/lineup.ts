// Who stands on the Lab's two sides, and how they are read from the world as they are now.
import { betweenFights, type Member, SIDE_LIMIT } from "../../../lab/black-white/matchup.ts";
import { capOf, countedSkills } from "../../../lab/black-white/roster.ts";
import { same } from "../../../rules/changes.ts";
import { type Reason, Refusal } from "../../../rules/refusal.ts";
import { itemsOf, modelsOf } from "../../core/documents/lookup.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { SkillModel } from "../../shared/items/models.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import { CharacterModel } from "../character/model.ts";
import { charactersAmong } from "../encounter/table.ts";

/** With no players yet, the friendly Soul Agents stand in for them, unless there are more than this. */
const LARGEST_PARTY = 6;

/** Actors' uuids. One that fights in several copies is listed once for each. */
export type Lineup = readonly string[];

/** Those who are alike in name and state, such as the tokens of one antagonist. They are one member with several copies. */
export interface Group {
  readonly member: Member;
  readonly img: string;
  /** One for each copy. */
  readonly uuids: Lineup;
}

const isFriendly = ({ parent }: CharacterModel): boolean =>
  sideOf(parent) === String(CONST.TOKEN_DISPOSITIONS.FRIENDLY);
const uuidsOf = (characters: readonly CharacterModel[]): string[] => characters.map(({ parent }) => parent.uuid);

export function worldCharacters(): CharacterModel[] {
  return charactersAmong(game.actors.contents).filter(({ isInPlay }) => isInPlay);
}

export function partyLineup(): Lineup {
  const friendly = worldCharacters().filter(isFriendly);
  const owned = friendly.filter(({ parent }) => parent.hasPlayerOwner);
  return uuidsOf(owned.length > 0 || friendly.length > LARGEST_PARTY ? owned : friendly).slice(0, SIDE_LIMIT);
}

/** The friendly and the rest. `ifNone` is the refusal for a place with no characters in it. */
export function sidesAmong(actors: readonly (Actor.Implementation | null)[], ifNone: Reason): [Lineup, Lineup] {
  const characters = charactersAmong(actors).filter(({ isInPlay }) => isInPlay);
  if (characters.length === 0) throw new Refusal(ifNone);
  return [uuidsOf(characters.filter(isFriendly)), uuidsOf(characters.filter((one) => !isFriendly(one)))];
}

/** A character as the lab plays it. Its id in a fight is its actor's uuid. */
function memberOf(model: CharacterModel): Member {
  const { parent: actor, state } = model;
  const skills = itemsOf(actor, SkillModel).map(({ parent, area, helps }) => ({ name: parent.name, area, helps }));
  const character = betweenFights(state, state.id, "");
  return { name: actor.name, character, copies: 1, cap: capOf(actor.system), skills: countedSkills(skills) };
}

export async function groupsOf(lineup: Lineup): Promise<Group[]> {
  const groups: Group[] = [];
  const likeness = (member: Member): object => ({ ...member, copies: 0, character: { ...member.character, id: "" } });
  for (const model of modelsOf<CharacterModel>(await actorsAt(lineup), CharacterModel)) {
    const [member, { uuid, img }] = [memberOf(model), model.parent];
    const alike = groups.find((group) => same(likeness(group.member), likeness(member)));
    if (!alike) groups.push({ member, img: img ?? "", uuids: [uuid] });
    else {
      const uuids = [...alike.uuids, uuid];
      groups[groups.indexOf(alike)] = { ...alike, member: { ...alike.member, copies: uuids.length }, uuids };
    }
  }
  return groups;
}

/** A group's uuids for another number of copies. The new ones are copies of its first. */
export function resized({ uuids }: Pick<Group, "uuids">, copies: number): Lineup {
  return Array.from({ length: copies }, (_, place) => uuids[place] ?? uuids[0] ?? "");
}
