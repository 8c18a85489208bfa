import type { KeyUnder, TextValues } from "./text-key.ts";

/** Why something is refused or objected to. Each reason has a sentence under `Refusal` in `lang`. */
export type Reason = KeyUnder<"Refusal">;

/** Thrown for something that is not allowed. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly reason: Reason,
    readonly values: TextValues = {},
  ) {
    super(reason);
  }
}

/** Runs a rule, and returns its Refusal in place of throwing it. */
export function tryRule<Result>(rule: () => Result): Result | Refusal {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Refuses a choice that is not in the list, and names both. */
export function assertOneOf(values: readonly string[], given: string): void {
  if (!values.includes(given)) throw new Refusal("unknownChoice", { given, values: values.join(", ") });
}
