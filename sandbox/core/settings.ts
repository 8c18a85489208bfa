import { DataField } from "../data/data-field.ts";
import { jsonClone } from "../data/plain.ts";
import { submitWrite } from "../database/server.ts";
import { stored } from "../database/store.ts";
import { pageOptions } from "./page-options.ts";
import { runOrReportFault, throwFault } from "./strict.ts";
import { currentUser } from "./users.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

interface MenuConfig {
  label: string;
  restricted?: boolean;
  type: new () => { render(options: { force: boolean }): Promise<unknown> };
}

export const registeredSettings = new Map<string, SettingConfig>();
export const registeredMenus = new Map<string, MenuConfig>();

function settingConfig(id: string): SettingConfig {
  return registeredSettings.get(id) ?? throwFault(`"${id}" is not a registered setting on v${pageOptions.generation}.`);
}

/** The key that a setting is stored under. Client settings are keyed by user, as tabs stand for separate browsers. */
function storageKey(id: string): string {
  return settingConfig(id).scope === "world" ? id : `${id}@${currentUser().id}`;
}

function isLocal(id: string): boolean {
  return (settingConfig(id).scope ?? "client") === "client";
}

export function readSetting(id: string): unknown {
  const { type, default: initial } = settingConfig(id);
  const key = storageKey(id);
  const json = isLocal(id) ? localStorage.getItem(key) : stored.settings.get(key);
  const value: unknown = json ? JSON.parse(json) : initial;
  if (type instanceof DataField) return type.clean(value);
  const primitive = [String, Number, Boolean].find((cast) => cast === type);
  return primitive && value !== undefined && value !== null ? primitive(value) : value;
}

export async function writeSetting(id: string, given: unknown): Promise<unknown> {
  const { type, scope } = settingConfig(id);
  const value = type instanceof DataField ? type.clean(given) : jsonClone(given);
  const failure = type instanceof DataField ? type.validate(value) : undefined;
  if (failure) throw failure;
  const key = storageKey(id);
  if (isLocal(id)) {
    localStorage.setItem(key, JSON.stringify(value));
    notifySettingChanged(key);
  } else {
    const data = [{ key, value: JSON.stringify(value) }];
    await submitWrite({ documentName: "Setting", action: "update", parent: null, data, options: {} }, () => {
      if (scope === "world" && !currentUser().isGM)
        throw new Error(`User ${currentUser().name} lacks permission to update Setting ${id}.`);
    });
  }
  return readSetting(id);
}

/** Calls `onChange`, if the value stored under this key is one that this user reads. */
export function notifySettingChanged(key: string): void {
  for (const [id, { onChange }] of registeredSettings) {
    if (storageKey(id) === key) runOrReportFault(() => onChange?.(readSetting(id)));
  }
}

export const settings = {
  settings: registeredSettings,
  menus: registeredMenus,

  register(namespace: string, key: string, config: SettingConfig): void {
    registeredSettings.set(`${namespace}.${key}`, config);
  },

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    registeredMenus.set(`${namespace}.${key}`, config);
  },

  get(namespace: string, key: string): unknown {
    return readSetting(`${namespace}.${key}`);
  },

  set(namespace: string, key: string, value: unknown): Promise<unknown> {
    return writeSetting(`${namespace}.${key}`, value);
  },
};
