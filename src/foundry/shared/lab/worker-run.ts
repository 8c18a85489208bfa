import { type Remote, wrap } from "comlink";
import type { LabWork } from "../../../lab/work.ts";
import { Refusal } from "../../../rules/refusal.ts";
// oxlint-disable-next-line import/default -- the build makes this export.
import LabWorker from "./worker.ts?worker&inline";

/** How many workers share a long job. More would starve the canvas on a small laptop. */
export const WORKERS = 2;

export type Job<Result> = (worker: Remote<LabWork>, ...more: Remote<LabWork>[]) => Promise<Result>;

/** Does one job at a time, each with Web Workers of its own, so that Foundry stays responsive. */
export class WorkerJobs {
  #cancel: (() => void) | null = null;
  #progress = 0;

  get isBusy(): boolean {
    return this.#cancel !== null;
  }

  /** The share of the latest job that is done, from 0 to 1. */
  get progress(): number {
    return this.#progress;
  }

  /** A redraw would swap the Cancel button from under a click, so only the window's bar is touched. */
  showProgress(share: number, window: { readonly rendered: boolean; readonly element: HTMLElement }): void {
    this.#progress = share;
    if (window.rendered) window.element.querySelector("progress")?.setAttribute("value", String(share));
  }

  /** Null if the job is cancelled, or another is under way. */
  async run<Result>(job: Job<Result>, count = 1): Promise<Result | null> {
    if (this.isBusy) return null;
    this.#progress = 0;
    const [first, more] = [new LabWorker(), Array.from({ length: count - 1 }, () => new LabWorker())];
    const workers = [first, ...more];
    const stopped = new Promise<null>((resolve, reject) => {
      this.#cancel = () => resolve(null);
      for (const worker of workers) worker.addEventListener("error", () => reject(new Refusal("noWorker")));
    });
    try {
      return await Promise.race([stopped, job(wrap<LabWork>(first), ...more.map((worker) => wrap<LabWork>(worker)))]);
    } finally {
      for (const worker of workers) worker.terminate();
      this.#cancel = null;
    }
  }

  cancel(): void {
    this.#cancel?.();
  }
}
