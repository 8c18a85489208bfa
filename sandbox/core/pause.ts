// Foundry's pause. It is kept in a setting of the sandbox's own, so that every tab hears of it.
import { Hooks } from "./hooks.ts";
import { readSetting, settings, writeSetting } from "./settings.ts";

export function registerPause(): void {
  const onChange = (paused: unknown): unknown => Hooks.callAll("pauseGame", paused, {});
  settings.register("sandbox", "paused", { scope: "world", type: Boolean, default: false, onChange });
}

export function isGamePaused(): boolean {
  return readSetting("sandbox.paused") === true;
}

export function togglePause(paused: boolean): void {
  void writeSetting("sandbox.paused", paused);
}
