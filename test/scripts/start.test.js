import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";

function start(env, ...options) {
  const command = [...options, "scripts/launch.js", "scripts/start.ts"];
  const { status, stderr } = spawnSync(process.execPath, command, {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  return [status, stderr.trim()];
}

test("npm start refuses a port in use, and says what to do", async () => {
  const other = createServer();
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void other.close());
  const { port } = other.address();
  expect(start({ PORT: port })).toEqual([1, `Port ${port} is in use: pick another, as in PORT=30101 npm start.`]);
});

test("npm start refuses a PORT that is no number", () => {
  expect(start({ PORT: "web" })).toEqual([1, 'PORT is "web": set it to a whole number up to 65535.']);
});

test("npm start refuses a Node that is too old, and says which it needs", () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.0"})';
  expect(start({}, "--import", pretend)).toEqual([
    1,
    "Triptych needs Node 20.19 or newer, and this is 18.20.0: install it from nodejs.org.",
  ]);
});
