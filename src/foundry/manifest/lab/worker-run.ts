import { type Remote, wrap } from "comlink";
import { Refusal } from "../../../rules/refusal.ts";
import type { LabWork } from "./worker.ts";
// oxlint-disable-next-line import/default -- the build makes this export.
import LabWorker from "./worker.ts?worker&inline";

export type Job<Result> = (worker: Remote<LabWork>) => Promise<Result>;

/** Does one job at a time, each with a Web Worker of its own, so that Foundry stays responsive. */
export class WorkerJobs {
  #cancel: (() => void) | null = null;

  get isBusy(): boolean {
    return this.#cancel !== null;
  }

  /** Null if the job is cancelled, or another is under way. */
  async run<Result>(job: Job<Result>): Promise<Result | null> {
    if (this.isBusy) return null;
    const worker = new LabWorker();
    const stopped = new Promise<null>((resolve, reject) => {
      this.#cancel = () => resolve(null);
      worker.addEventListener("error", () => reject(new Refusal("noWorker")));
    });
    try {
      return await Promise.race([stopped, job(wrap<LabWork>(worker))]);
    } finally {
      worker.terminate();
      this.#cancel = null;
    }
  }

  cancel(): void {
    this.#cancel?.();
  }
}
