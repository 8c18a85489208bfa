import { t } from "../../core/text/translate.ts";

interface Pip {
  readonly id: string;
  readonly full: boolean;
  /** The value that a click sets. */
  readonly sets: number;
  readonly label: string;
}

/** The context of `components/pips`: a row of buttons that set a number. */
export interface PipsControl {
  /** The number's path under `system`. */
  readonly field: string;
  readonly label: string;
  readonly pips: readonly Pip[];
}

/** Clicking a pip fills the row up to it, and clicking the last full one empties that one. */
export function pips(field: string, label: string, value: number, max: number): PipsControl {
  return {
    field,
    label,
    pips: Array.from({ length: max }, (_, index) => {
      const sets = index + 1 === value ? index : index + 1;
      return {
        id: `${field.replaceAll(".", "-")}-${index}`,
        full: index < value,
        sets,
        label: t("Sheet.setTo", { label, value: sets }),
      };
    }),
  };
}
