// What guided creation does alike in every game. Each game's own guide is loaded when it is asked for.
import type { Fields } from "../../../content/fields.ts";
import { valueAt } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type RawChoices, readText } from "../../core/choices.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { fittingFace } from "../../core/pictures/faces.ts";
import { t } from "../../core/text/translate.ts";
import { askInGuide } from "./guide-dialog.ts";
import { GUIDE_RECORD, guideRecord, unfinishedAnswers } from "./guide-record.ts";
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
  /** The pool of faces that fits the answers. */
  readonly facePool?: string;
}

/** The dialog that builds one type of actor, and how its choices become that actor's data. */
export interface Guide<Choices, Form> extends Pick<
  Prompt<Choices, Form>,
  "game" | "template" | "read" | "form" | "preview"
> {
  /** The choices that the dialog opens with, where they differ from the defaults of `read`. */
  readonly start?: RawChoices;
  build(choices: Choices): ActorDraft;
  /** What is left to do once the actor is saved. It must be safe to repeat. */
  finish?(choices: Choices): Promise<unknown>;
}

/** Saves values by their paths. */
function saveFields(actor: Actor.Implementation, values: Fields): Promise<unknown> {
  const changes: Fields = { ...foundry.utils.expandObject(values) };
  return actor.update(changes);
}

/** Adds those items that the actor lacks, since an interrupted guide may have added some. */
function addItems(actor: Actor.Implementation, items: readonly ItemData[]): Promise<unknown> {
  const sorted = items
    .filter(({ name, type }) => !actor.items.some((held) => held.name === name && held.type === type))
    .map((item, place) => ({ ...item, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY }));
  // The drafts come from packs or from our own guides, and Foundry checks them again.
  return actor.createEmbeddedDocuments("Item", sorted as Item.CreateData[]);
}

/** Asks a guide's questions and saves the answers. One that was interrupted opens with the answers that it had. */
export async function runGuide<Choices, Form>(actor: Actor.Implementation, guide: Guide<Choices, Form>): Promise<void> {
  const [opening, record] = [actor.toObject(), guideRecord(actor)];
  let answers = unfinishedAnswers(actor) ?? guide.start ?? {};
  const name = (): string => readText(answers.name) || opening.name;
  const assertNotOvertaken = (): void => {
    if (guideRecord(actor) !== record) throw new Refusal("alreadyBuilt", { name: actor.name });
  };
  const choices = await askInGuide({
    ...guide,
    title: t("Guide.title", { name: name() }),
    button: t("Guide.done"),
    width: 560,
    initial: guide.read(answers, null),
    read: (raw, changed) => guide.read((answers = raw), changed),
    form: (given): Form & GuideHeader => ({ ...guide.form(given), name: name(), img: actor.img ?? null }),
    check: assertNotOvertaken,
  });
  if (!choices) return;
  const { system, items, facePool } = guide.build(choices);
  // What the answers leave alone is not saved, since the GM may have set it while the guide was open.
  const changed = Object.entries(foundry.utils.flattenObject({ name: name(), system })).filter(
    ([path, value]) => value !== valueAt(opening, path),
  );
  await withWriteLock(() => {
    assertNotOvertaken();
    const img = facePool && fittingFace(actor, facePool);
    return saveFields(actor, {
      ...Object.fromEntries(changed),
      ...(img && { img }),
      [GUIDE_RECORD]: JSON.stringify(answers),
    });
  });
  await addItems(actor, items);
  await guide.finish?.(choices);
  await saveFields(actor, { [GUIDE_RECORD]: Date.now() });
}
