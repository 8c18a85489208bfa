import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** The tests keep every core busy, so V8's work on other threads costs more than it saves. */
const THRIFTY = ["--max-inlined-bytecode-size-cumulative=200", "--single-threaded-gc", "--min-semi-space-size=16"];

export function triptychIn(cwd, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...THRIFTY, resolve("lib/triptych.js"), ...words], {
    cwd,
    encoding: "utf8",
  });
  return { status, out: stdout, error: stderr };
}

export function triptych(...words) {
  return triptychIn(".", ...words);
}
