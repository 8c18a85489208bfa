import type { DataModel } from "../data/data-model.ts";
import { allFields } from "../data/inspect.ts";
import { asData, asText, type Data } from "../data/plain.ts";
import { expandObject, getProperty, mergeObject } from "../data/utils.ts";
import { pageOptions } from "./page-options.ts";
import { manifest, systemPath } from "./release.ts";
import { reportFault } from "./strict.ts";

const translations: Data = {};

/** Matches text that looks like a translation key. Foundry also localises plain titles, which are not faults. */
const KEY_PATTERN = /^[A-Z]{3,}[A-Z\d_]*(\.[\w-]*)+$/;

export const i18n = {
  lang: pageOptions.lang,

  has(key: string): boolean {
    return typeof getProperty(translations, key) === "string";
  },

  localize(key: string): string {
    if (i18n.has(key)) return asText(getProperty(translations, key));
    if (KEY_PATTERN.test(key)) reportFault(`Missing translation: ${key}`);
    return key;
  },

  /** Localises `key` and fills in its `{name}` placeholders. The values are not HTML-escaped. */
  format(key: string, data: Data = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) reportFault(`${key} was given no value for {${name}}.`);
      return String(data[name]);
    });
  },
};

export async function loadTranslations(): Promise<void> {
  for (const { path } of (manifest.languages ?? []).filter(({ lang }) => lang === i18n.lang)) {
    const response = await fetch(systemPath(path));
    mergeObject(translations, expandObject(asData(await response.json())));
  }
}

/** Labels a model's fields from `<prefix>.FIELDS`. A later prefix wins. */
export function localizeFields(model: typeof DataModel): void {
  for (const field of allFields(model.schema)) {
    for (const prefix of model.LOCALIZATION_PREFIXES) {
      const key = field.fieldPath.replace(/^system/, `${prefix}.FIELDS`);
      if (i18n.has(`${key}.label`)) field.label = i18n.localize(`${key}.label`);
      if (i18n.has(`${key}.hint`)) field.hint = i18n.localize(`${key}.hint`);
    }
  }
}
