import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { SingleBar } from "cli-progress";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { Option } from "commander";
import type { LabWork } from "../../lab/work.ts";
import { wholeNumber } from "../arguments.ts";

/** Below this, starting a worker takes longer than the battles that it would play. */
const BATTLES_PER_WORKER = 500;

export function workersOption(): Option {
  return new Option("--workers <n>", "threads to play on")
    .argParser(wholeNumber({ min: 1, max: 64 }))
    .default(Math.min(8, availableParallelism()));
}

/** In a checkout the worker is TypeScript, and a new thread must be taught to read that. */
function startWorker(): Worker {
  if (!import.meta.url.endsWith(".ts")) return new Worker(new URL("playtest-worker.js", import.meta.url));
  const [tsx, script] = [import.meta.resolve("tsx/esm/api"), import.meta.resolve("./worker.ts")];
  const start = `import(${JSON.stringify(tsx)}).then((tsx) => (tsx.register(), import(${JSON.stringify(script)})))`;
  return new Worker(start, { eval: true });
}

/** Lends `play` some workers that do one job, and shows how far it is through `total` battles if a person is watching. */
export async function withWorkers<Job extends keyof LabWork, T>(
  job: Job,
  wanted: number,
  total: number,
  play: (run: { lanes?: Remote<LabWork>[Job][]; onProgress: (played: number) => void }) => Promise<T>,
): Promise<T> {
  const count = Math.min(wanted, Math.ceil(total / BATTLES_PER_WORKER));
  const workers = count > 1 ? Array.from({ length: count }, startWorker) : [];
  const crashed = new Promise<never>((_, reject) => workers.forEach((worker) => worker.once("error", reject)));
  const lanes = workers.map((worker) => wrap<LabWork>(nodeEndpoint(worker))[job]);
  const format = "{bar} {value} of {total} battles, {eta_formatted} left";
  const bar = new SingleBar({
    format,
    linewrap: true,
    clearOnComplete: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
  });
  bar.start(total, 0);
  try {
    return await Promise.race([
      crashed,
      play({ onProgress: (played) => bar.update(played), ...(count > 1 && { lanes }) }),
    ]);
  } finally {
    bar.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
