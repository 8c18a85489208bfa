// Roll modes, which decide who sees a message. v13 and v14 name the setting, the option and each mode differently.
import { asList, asText, type Data } from "../data/plain.ts";
import { pageOptions } from "./page-options.ts";
import { settings } from "./settings.ts";
import { throwFault } from "./strict.ts";
import { currentUser, users } from "./users.ts";

type Audience = "Public" | "Private to GMs" | "Blind" | "Self" | "In character";

const V13: Record<string, Audience> = {
  publicroll: "Public",
  gmroll: "Private to GMs",
  blindroll: "Blind",
  selfroll: "Self",
};
const V14: Record<string, Audience> = {
  public: "Public",
  gm: "Private to GMs",
  blind: "Blind",
  self: "Self",
  ic: "In character",
};

export const MODES = pageOptions.generation < 14 ? V13 : V14;
export const MODE_KEY = pageOptions.generation < 14 ? "rollMode" : "messageMode";

/** Those of Foundry's own settings that a system or a test reads. */
export function registerCoreSettings(): void {
  settings.register("core", "noCanvas", { scope: "client", type: Boolean, default: !pageOptions.canvas });
  for (const key of ["adventureImports", "permissions"])
    settings.register("core", key, { scope: "world", type: Object, default: {} });
  settings.register("core", MODE_KEY, { scope: "client", type: String, default: Object.keys(MODES)[0] });
}

export function currentMode(): string {
  return asText(settings.get("core", MODE_KEY));
}

/** Reads the roll mode from a call's options. Throws if they use the other generation's name for it. */
export function modeOption(options: Data): unknown {
  const other = pageOptions.generation < 14 ? "messageMode" : "rollMode";
  return other in options ? throwFault(`v${pageOptions.generation} has no ${other} option.`) : options[MODE_KEY];
}

export function withMode(data: Data, mode: string): Data {
  const audience = MODES[mode] ?? throwFault(`v${pageOptions.generation} has no mode "${mode}".`);
  const gms = users.filter(({ isGM }) => isGM).map(({ id }) => id);
  if (audience === "Self") data.whisper = [currentUser().id];
  else if (audience === "Public" || audience === "In character") data.whisper = [];
  else if (asList(data.whisper).length === 0) data.whisper = gms;
  return Object.assign(data, { blind: audience === "Blind" });
}
