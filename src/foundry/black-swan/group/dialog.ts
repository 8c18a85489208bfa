// The GM picks a difficulty by each Hero's chance against it, and calls for the roll on one card.
import { iconPath } from "../../../content/appearance.ts";
import { groupsIn } from "../../../content/fields.ts";
import { BLACK_SWAN } from "../../../content/games/black-swan.ts";
import { groupChance } from "../../../odds/black-swan/group.ts";
import { atLeast } from "../../../odds/black-swan/roll.ts";
import { PRESETS, TARGET } from "../../../rules/black-swan/success.ts";
import { whole } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { post } from "../../core/cards/post.ts";
import { readFlag, readList, readText } from "../../core/choices.ts";
import { formatChance } from "../../core/dialogs/odds.ts";
import { ask, type Preview } from "../../core/dialogs/prompt.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import { rankKey, SkillModel } from "../../shared/items/models.ts";
import { partyOfHeroes } from "../hero/heroes.ts";
import type { HeroModel } from "../hero/model.ts";
import { modifierOf, readSwanChoices, rerollValueOf } from "../roll/choices.ts";
import { presets } from "../roll/presets.ts";

interface Member {
  readonly hero: HeroModel;
  readonly rolls: boolean;
  /** The id of the Skill that the odds are for. The player starts with it, and may pick another. */
  readonly skill: string;
}

export interface Call {
  readonly target: number;
  readonly label: string;
  readonly together: boolean;
  readonly hidden: boolean;
}

interface CallChoices extends Call {
  readonly members: readonly Member[];
}

/** With no luck, and with all that the Hero holds. */
function chancesOf({ hero, skill }: Member, target: number): [bare: number, lucky: number] {
  const chance = (luck: number): number => {
    const choices = readSwanChoices(hero, { skill, luck });
    return atLeast(rerollValueOf(hero, choices).value, target, modifierOf(hero, choices));
  };
  return [chance(0), chance(hero.state.luck.value)];
}

/** The context of `black-swan/call`: a column for each difficulty, and one more for a number of the GM's own. */
function formOf(choices: CallChoices): object {
  const { target, members } = choices;
  const own = presets().some((preset) => preset.target === target) ? [] : [{ name: "", target }];
  const columns = [...presets(), ...own]
    .toSorted((one, other) => one.target - other.target)
    .map((one) => ({ ...one, checked: one.target === target }));
  const rows = members.map((member) => ({
    name: member.hero.parent.name,
    rolls: member.rolls,
    held: member.hero.state.luck.value,
    skills: [
      { id: "", label: t(rankKey(0)) },
      ...itemsOf(member.hero.parent, SkillModel).map(({ parent, rank }) => ({
        id: parent.id,
        label: `${parent.name} ${rank}`,
      })),
    ].map((skill) => ({ ...skill, selected: skill.id === member.skill })),
    cells: columns.map((column) => {
      const [bare, lucky] = chancesOf(member, column.target).map(formatChance);
      return { bare, lucky, checked: column.checked };
    }),
  }));
  return { ...choices, columns, rows, range: TARGET };
}

function previewOf({ members, target, together }: CallChoices): Preview {
  const chances = members.filter(({ rolls }) => rolls).map((member) => chancesOf(member, target));
  if (chances.length === 0) throw new Refusal("nobodyRolls");
  const ofAll = (own: number[]): number =>
    together ? groupChance(own) : 1 - own.reduce((none, chance) => none * (1 - chance), 1);
  const [bare = "", lucky = ""] = [chances.map(([one]) => one), chances.map(([, one]) => one)].map((own) =>
    formatChance(ofAll(own)),
  );
  return { lines: [t(together ? "Swan.Group.chance" : "Swan.Group.anyChance", { bare, lucky })] };
}

/** Each Hero starts with their best Skill. */
function memberOf(hero: HeroModel): Member {
  const [best] = itemsOf(hero.parent, SkillModel).toSorted((one, other) => other.rank - one.rank);
  return { hero, rolls: true, skill: best?.parent.id ?? "" };
}

export async function callForRoll(given: Partial<Call> = {}): Promise<void> {
  if (!game.user.isGM) throw new Refusal("gmCalls");
  const members = partyOfHeroes().map(memberOf);
  if (members.length === 0) throw new Refusal("noHeroes");
  const choices = await ask<CallChoices, object>({
    game: "black-swan",
    title: t("Swan.Group.call"),
    template: "black-swan/call",
    button: t("Swan.Group.ask"),
    width: 740,
    initial: { target: PRESETS.challenging, label: "", together: false, hidden: false, ...given, members },
    read(raw, changed) {
      const rows = groupsIn(readList(raw.members));
      return {
        target: whole(changed === "preset" ? raw.preset : raw.target, TARGET, PRESETS.challenging),
        label: readText(raw.label),
        together: readFlag(raw.together),
        hidden: readFlag(raw.hidden),
        members: members.map(({ hero }, place) => ({
          hero,
          rolls: readFlag(rows[place]?.rolls),
          skill: readText(rows[place]?.skill),
        })),
      };
    },
    form: formOf,
    preview: previewOf,
  });
  if (!choices) return;
  const { members: chosen, ...call } = choices;
  const called = chosen.filter(({ rolls }) => rolls);
  const targets = called.map(({ hero }) => refOf(hero.parent));
  const preset = presets().find(({ target }) => target === call.target)?.name ?? "";
  await post(() => ({
    type: "groupRoll",
    actor: null,
    ref: { uuid: "", name: game.user.name, img: iconPath(BLACK_SWAN.pictures[0]), hidden: false },
    changes: [],
    system: { ...call, preset, targets, skills: called.map(({ skill }) => skill) },
    // The players must see it, whatever the GM's roll mode.
    audience: { whisper: [], blind: false },
  }));
}
