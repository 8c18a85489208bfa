// The steps of a roll, for every game: read the choices, ask, plan, throw, plan again with fresh data, and post.
import type { Reason } from "../../rules/refusal.ts";
import { applyAtOnce } from "./cards/apply-at-once.ts";
import { type Audience, dicelessAudience, selectedAudience } from "./cards/audience.ts";
import type { Result } from "./cards/card-type.ts";
import { type CardDraft, post, resultDraft, type ResultOwner, throwDice } from "./cards/post.ts";
import { type RawChoices, readFlag, readText } from "./choices.ts";
import { assertOverruled, overrule } from "./dialogs/overrule.ts";
import { ask, type Prompt } from "./dialogs/prompt.ts";
import type { RollResult } from "./models/actor-rolls.ts";

/** What a game's choices come to before any die is thrown. */
export interface RollPlan {
  /** What the user must overrule for the roll to go on. */
  readonly objections: readonly Reason[];
}

/** What a card is made from, besides its plan. */
export interface Thrown<Dice extends Roll> {
  /** The id that the card will have. */
  readonly id: string;
  readonly rolls: readonly Dice[];
  readonly audience: Audience;
}

/** A game's part in each step. */
export interface RollProcedure<Choices, Plan extends RollPlan, Dice extends Roll> {
  /** Refuses whatever no dialog could mend. */
  read(raw: RawChoices): Choices;
  /** The dialog, which shows the objections as warnings. Null if there is nothing to choose. */
  prompt(initial: Choices): Prompt<Choices, unknown> | null;
  /** Reads the documents as they are now. Throws a Refusal for a roll that cannot be made. */
  plan(choices: Choices): Plan;
  /** The Roll or the Rolls to throw, or null if there is none. */
  dice(plan: Plan): Dice | Dice[] | null;
  draft(plan: Plan, thrown: Thrown<Dice>): CardDraft;
}

export async function runRoll<Choices, Plan extends RollPlan, Dice extends Roll>(
  procedure: RollProcedure<Choices, Plan, Dice>,
  raw: RawChoices,
  dialog: boolean,
): RollResult {
  const initial = procedure.read(raw);
  const prompt = dialog ? procedure.prompt(initial) : null;
  const choices = prompt ? await ask(prompt) : initial;
  if (choices === null) return null;

  const plan = procedure.plan(choices);
  if (!(await overrule(plan.objections, { dialog, override: prompt !== null || readFlag(raw.override) }))) return null;

  const dice = procedure.dice(plan) ?? [];
  const rolls = Array.isArray(dice) ? dice : [dice];
  const audience = rolls.length > 0 ? selectedAudience() : dicelessAudience();
  for (const one of rolls) await throwDice(one, audience);

  // Others may have acted while the dice rolled.
  const message = await post(() => {
    const fresh = procedure.plan(choices);
    assertOverruled(fresh.objections, plan.objections);
    const id = foundry.utils.randomID();
    const draft = procedure.draft(fresh, { id, rolls, audience });
    return { ...draft, id, rolls, audience, system: { label: readText(raw.label), ...draft.system } };
  });
  // A roll that was made against an objection waits, so that the table can look at it first.
  if (plan.objections.length === 0) await applyAtOnce(message);
  return message;
}

/** The same steps for an action with no choices and no dice, such as meditating. The user is asked about any objection. */
export function runAction(owner: ResultOwner, work: () => Result): RollResult {
  const procedure: RollProcedure<true, Result & RollPlan, Roll> = {
    read: () => true,
    prompt: () => null,
    plan: () => ({ objections: [], ...work() }),
    dice: () => null,
    draft: (result) => resultDraft(owner, result),
  };
  return runRoll(procedure, {}, true);
}
