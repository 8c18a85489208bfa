// The dialog in which a GM adds or edits a counter.
import { type Fields, groupsIn } from "../../../content/fields.ts";
import { type Counter, COUNTER_MAX } from "../../../rules/counters.ts";
import type { Range } from "../../../rules/numbers.ts";
import { readFlag, readList } from "../../core/choices.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import { gameOf } from "./card.ts";
import { addCounter, changeCounter, checkCounterOn, counterToManage } from "./manage.ts";
import type { Holder } from "./store.ts";

const STARTING_MAX = 6;
const BLANK_STEP = { at: "", label: "" };

/** A counter as it is typed. Nothing is corrected or sorted under the GM's hands: the dialog says what is wrong. */
type Typed = Record<"name" | "value" | "max", unknown> & { readonly secret: boolean; readonly steps: Fields[] };

/** The context of `counters/dialog`. */
type CounterForm = Typed & { readonly range: Range };

function isFilled({ at, label }: Fields): boolean {
  return at !== "" || String(label).trim() !== "";
}

function withoutBlankSteps(typed: Typed): Fields {
  return { ...typed, steps: typed.steps.filter(isFilled) };
}

async function askCounter(holder: Holder, title: string, counter: Counter, id?: string): Promise<Fields | null> {
  const { name, value, max, secret, steps } = counter;
  const typed = await ask<Typed, CounterForm>({
    game: gameOf(holder),
    title,
    template: "counters/dialog",
    button: t("Counter.save"),
    initial: { name, value, max, secret, steps: groupsIn(steps) },
    read: (raw) => ({
      name: raw.name,
      value: raw.value || 0,
      max: raw.max,
      secret: readFlag(raw.secret),
      steps: groupsIn(readList(raw.steps)),
    }),
    form: ({ steps: rows, ...rest }) => ({
      ...rest,
      steps: [...rows.slice(0, rows.findLastIndex(isFilled) + 1), BLANK_STEP],
      range: COUNTER_MAX,
    }),
    check: (choices) => void checkCounterOn(holder, withoutBlankSteps(choices), id),
  });
  return typed && withoutBlankSteps(typed);
}

export async function askNewCounter(holder: Holder): Promise<void> {
  const secret = !(holder instanceof Actor && holder.hasPlayerOwner);
  const blank = { name: "", value: 0, max: STARTING_MAX, secret, steps: [] };
  const given = await askCounter(holder, t("Counter.addTo", { name: holder.name }), blank);
  if (given) await addCounter(holder, given);
}

export async function askToEditCounter(holder: Holder, id: string | undefined): Promise<void> {
  const counter = counterToManage(holder, id);
  const given = await askCounter(holder, t("Counter.edit", { name: counter.name }), counter, id);
  if (!given) return;
  // A value that was left alone must not take back a move that someone has made meanwhile.
  const { value, ...rest } = given;
  await changeCounter(holder, counter.id, Number(value) === counter.value ? rest : given);
}
