import { percent } from "./percent.ts";

export interface Bar {
  readonly label: string | number;
  readonly chance: number;
  /** Whether the roller wants this outcome. */
  readonly good: boolean;
}

/** The context of the one chart template, which dialogs and the lab's reports share. */
export interface Chart {
  readonly axis: string;
  /** Whether each bar has its `shown` written over it. */
  readonly showsValues?: boolean;
  readonly bars: readonly (Bar & { readonly shown: string; readonly height: number })[];
}

export function chartOf(bars: readonly Bar[], axis: string, locale: string): Chart {
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return {
    axis,
    bars: bars.map((bar) => ({ ...bar, shown: percent(bar.chance, locale), height: bar.chance / tallest })),
  };
}
