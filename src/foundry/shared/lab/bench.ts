// What a game gives the Lab's window. The window runs the jobs and shows the report, and the game's bench is the rest.
import type { GameId } from "../../../content/games.ts";
import type { Report } from "../../../lab/report.ts";
import type { Range } from "../../../rules/numbers.ts";
import type { Job } from "./worker-run.ts";

/** What the window lends a bench. */
export interface LabTools {
  /** Shows the bar and Cancel for as long as a job takes. Null if it is cancelled, or another is under way. */
  work<Result>(job: Job<Result>, workers?: number): Promise<Result | null>;
  close(): Promise<unknown>;
  /** From 0 to 1. */
  showProgress(share: number): void;
  /** The nearest legal number to what was typed in a field, which then takes its place. */
  readNumber(name: string, range: Range): number;
}

/** The last run that finished. */
export interface FinishedRun {
  readonly matchup: unknown;
  readonly battles: number;
  readonly report: Report;
  readonly canReplay: boolean;
}

/** Changes that the GM may choose among, each with an Apply. */
export interface Advice {
  readonly title: string;
  readonly lead: string;
  readonly options: readonly { readonly lines: readonly string[]; readonly figures: readonly string[] }[];
  /** Whether the fight has changed since they were found. */
  readonly stale: boolean;
}

export interface BenchView {
  /** The context of the bench's template. */
  readonly setup: object;
  /** What a run would play now. */
  readonly matchup: unknown;
  readonly advice?: Advice | null;
}

export interface Bench {
  readonly game: GameId;
  /** Under `templates`. It draws the set-up, and ends with the `lab-run` component. */
  readonly template: string;
  /** The text of its fields, by their names. */
  readonly fields: Record<string, string>;
  readonly finished: FinishedRun | null;
  /** What its own buttons do, by their `data-action`. The window is drawn again after each. */
  readonly actions: Readonly<Record<string, (data: DOMStringMap, tools: LabTools) => unknown>>;
  /** The name of someone whom the GM has put on a side, if there is anyone. */
  chosenName(): Promise<string | null>;
  setField(name: string, value: string): void;
  /** A field that belongs to a row, and has no name, has been changed. */
  editRow?(input: HTMLInputElement): Promise<void>;
  add(side: string, actor: Actor.Implementation): void;
  view(): Promise<BenchView>;
  run(tools: LabTools): Promise<void>;
}

/** Loads a game's code for the Lab, and makes its bench. */
export type LabLoader = () => Promise<Bench>;
