// Words a list of steps for one reader, who is told nothing of those who are hidden.
import { same } from "../../../rules/changes.ts";
import type { Reader } from "../../core/cards/reader.ts";
import { type StoredText, t, translateStored } from "../../core/text/translate.ts";
import type { Step } from "./schemas.ts";

/** One entry of `components/steps`. */
export interface StepView {
  readonly headline: string;
  readonly dice: Step["dice"];
  readonly score: string | null;
  readonly lines: readonly string[];
}

function isTold({ actors = {} }: StoredText, reader: Reader): boolean {
  return Object.values(actors).every((actor) => reader.knows(actor));
}

export function told(lines: readonly StoredText[], reader: Reader): string[] {
  return lines.filter((line) => isTold(line, reader)).map((line) => translateStored(line, reader));
}

/** A step by someone hidden is shown only if it touched someone who is not. One that is repeated is told once. */
export function stepsFor(steps: readonly Step[], reader: Reader): StepView[] {
  const shown = steps.filter(({ headline, lines }) => [headline, ...lines].some((line) => isTold(line, reader)));
  return shown.flatMap((step, index) => {
    if (same(step, shown[index - 1])) return [];
    const count = [...shown.slice(index), null].findIndex((later) => !same(later, step));
    return {
      headline: t("Program.repeated", { step: translateStored(step.headline, reader), count }),
      dice: step.dice,
      score: step.score && translateStored(step.score, reader),
      lines: told(step.lines, reader),
    };
  });
}

export function stepsAsText(steps: readonly Step[], reader: Reader): string[] {
  return stepsFor(steps, reader).flatMap(({ headline, score, lines }) => [headline, score ?? "", ...lines]);
}
