import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Flags that cut V8's work on other threads, which costs more than it saves while the tests keep every core busy. */
export const V8_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=200",
  "--single-threaded-gc",
  "--min-semi-space-size=16",
];

export function triptychIn(cwd, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...V8_FLAGS, resolve("lib/triptych.js"), ...words], {
    cwd,
    encoding: "utf8",
  });
  return { status, out: stdout, error: stderr };
}

export function triptych(...words) {
  return triptychIn(".", ...words);
}
