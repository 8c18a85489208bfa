import type { KeyUnder } from "../../../rules/text-key.ts";
import { keyUnder, t } from "../text/translate.ts";

/** One radio button of a choice. */
export interface ChoiceOption {
  readonly value: string | number;
  readonly label: string;
  /** Small print after the label. */
  readonly note?: string | number;
  readonly disabled?: boolean;
}

/** The context of `components/choice`: a row of radio buttons. */
export interface ChoiceControl {
  readonly name: string;
  readonly legend: string;
  readonly options: readonly (ChoiceOption & { readonly checked: boolean })[];
}

export function choiceControl(
  name: string,
  legend: string,
  options: readonly ChoiceOption[],
  picked: ChoiceOption["value"],
): ChoiceControl {
  return { name, legend, options: options.map((option) => ({ ...option, checked: option.value === picked })) };
}

/** Options from 0 to `most`, of which those above `affordable` cannot be picked. */
export function numberOptions(most: number, affordable = most): ChoiceOption[] {
  return Array.from({ length: most + 1 }, (_, value) => ({
    value,
    label: String(value),
    disabled: value > affordable,
  }));
}

/** Options that are each labelled by `<labels>.<value>` in the translations. */
export function translatedOptions<Labels extends string, Value extends KeyUnder<Labels> & string>(
  values: readonly Value[],
  labels: Labels,
): ChoiceOption[] {
  return values.map((value) => ({ value, label: t(keyUnder(labels, value)) }));
}
