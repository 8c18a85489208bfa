import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { isFields } from "../content/fields.ts";
import { resolveUserPath } from "./files.ts";

function usualPlaces(): string[] {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const home = homedir();
  if (process.platform === "win32") return [LOCALAPPDATA ?? join(home, "AppData/Local")];
  if (process.platform === "darwin") return [join(home, "Library/Application Support")];
  return [XDG_DATA_HOME ?? join(home, ".local/share"), home, "/local"];
}

/** The `dataPath` in Foundry's options, which stay in the usual folder even when the data has moved. */
function configuredDataPath(folder: string): string[] {
  try {
    const options: unknown = JSON.parse(readFileSync(join(folder, "Config/options.json"), "utf8"));
    return isFields(options) && typeof options.dataPath === "string" ? [options.dataPath] : [];
  } catch {
    return [];
  }
}

/** Foundry's `Data` folder. `given` may be that folder or its parent. Without it, the usual places are searched. */
export function dataFolder(given?: string): string {
  if (given !== undefined) {
    const folder = resolveUserPath(given);
    if (!existsSync(folder))
      throw new Error(`${given}: There is no such folder. Foundry's Configuration shows its User Data Path.`);
    const isData =
      !existsSync(join(folder, "Data")) && (basename(folder) === "Data" || existsSync(join(folder, "worlds")));
    return isData ? folder : join(folder, "Data");
  }
  const usual = usualPlaces().map((place) => join(place, "FoundryVTT"));
  const candidates = [
    process.env.FOUNDRY_VTT_DATA_PATH || [],
    ...usual.flatMap((folder) => [...configuredDataPath(folder), folder]),
  ].flat();
  const found = candidates.map((folder) => join(folder, "Data")).find((folder) => existsSync(folder));
  if (!found)
    throw new Error(`Foundry's data folder is not in ${usual.join(" or ")}. Give its User Data Path with --data.`);
  return found;
}
