import { wrap } from "comlink";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { type MatchupResults, playMatchup } from "../../../lab/manifest/results.ts";
import type { ManifestRun, playBatch } from "../../../lab/manifest/run.ts";
import { Refusal } from "../../../rules/refusal.ts";
// oxlint-disable-next-line import/default -- the build makes this export.
import LabWorker from "./worker.ts?worker&inline";

/** One run of a match-up in a Web Worker, so that Foundry stays responsive. */
export class WorkerRun {
  /** Resolves to null if the run is cancelled. */
  readonly results: Promise<MatchupResults | null>;
  readonly #cancelled = new AbortController();

  constructor(matchup: Matchup, run: Omit<ManifestRun, "lanes">) {
    const worker = new LabWorker();
    const stopped = new Promise<null>((resolve, reject) => {
      this.#cancelled.signal.addEventListener("abort", () => resolve(null));
      worker.addEventListener("error", () => reject(new Refusal("noWorker")));
    });
    const played = playMatchup(matchup, { ...run, lanes: [wrap<typeof playBatch>(worker)] });
    this.results = Promise.race([stopped, played]).finally(() => worker.terminate());
  }

  cancel(): void {
    this.#cancelled.abort();
  }
}
