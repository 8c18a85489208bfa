import { spawnSync } from "node:child_process";

/** The tests keep every core busy, so V8's work on other threads costs more than it saves. */
export const THRIFTY = [
  "--max-inlined-bytecode-size-cumulative=200",
  "--single-threaded-gc",
  "--min-semi-space-size=16",
];

export function triptych(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...THRIFTY, "lib/triptych.js", ...words], {
    encoding: "utf8",
  });
  return { status, out: stdout, error: stderr };
}
