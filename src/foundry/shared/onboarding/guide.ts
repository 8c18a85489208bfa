// What guided creation does alike in every game. Each game's own guide is loaded when it is asked for.
import type { Fields } from "../../../content/fields.ts";
import { type RawChoices, readText } from "../../core/choices.ts";
import { ask, type Prompt } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import type { ItemData } from "./pack-items.ts";

/** The context of `components/item-select`: a drop-down list of items from a pack. */
export interface ItemSelect {
  readonly name: string;
  readonly label: string;
  /** Whether "None" is offered. */
  readonly optional: boolean;
  readonly options: readonly Item.Implementation[];
  /** The id of the selected item. */
  readonly picked: string | null;
}

/** The context of `components/skill-fields`: a text input for each starting skill. */
export interface SkillFields {
  readonly skills: readonly { readonly label: string; readonly hint: string; readonly value: string }[];
  /** The skills whose names are suggested. */
  readonly known: readonly Item.Implementation[];
}

/** The context of `components/guide-header`. */
interface GuideHeader {
  readonly name: string;
  readonly img: string | null;
}

/** What a guide writes to the actor. */
interface ActorDraft {
  readonly system: Fields;
  readonly items: readonly ItemData[];
}

/** The dialog that builds one type of actor, and how its choices become that actor's data. */
export interface Guide<Choices, Form> extends Pick<
  Prompt<Choices, Form>,
  "game" | "template" | "read" | "form" | "preview" | "check"
> {
  /** The choices that the dialog opens with, where they differ from the defaults of `read`. */
  readonly start?: RawChoices;
  build(choices: Choices): ActorDraft;
  /** What is left to do once the actor is saved. */
  finish?(choices: Choices): Promise<unknown>;
}

export async function runGuide<Choices, Form>(actor: Actor.Implementation, guide: Guide<Choices, Form>): Promise<void> {
  let { name } = actor;
  const choices = await ask({
    ...guide,
    title: t("Guide.title", { name }),
    button: t("Guide.done"),
    width: 560,
    initial: guide.read(guide.start ?? {}, null),
    read: (raw, changed) => {
      name = readText(raw.name) || actor.name;
      return guide.read(raw, changed);
    },
    form: (given): Form & GuideHeader => ({ ...guide.form(given), name, img: actor.img ?? null }),
  });
  if (!choices) return;
  const { system, items } = guide.build(choices);
  await actor.update({ name, system, prototypeToken: { name } });
  const sorted = items.map((item, place) => ({ ...item, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY }));
  // The drafts come from packs or from our own guides, and Foundry checks them again.
  await actor.createEmbeddedDocuments("Item", sorted as Item.CreateData[]);
  await guide.finish?.(choices);
}
