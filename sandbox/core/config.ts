import type { Data } from "../data/plain.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { rollClasses } from "../dice/base-roll.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { canvasTextStyle } from "./canvas-text.ts";
import { pageOptions } from "./page-options.ts";
import { strictNamespace, throwFault } from "./strict.ts";

interface DocumentConfig {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel>;
}

interface Status extends Data {
  id: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<Node | null> | Node | null;
  onRender?: (element: HTMLElement) => unknown;
}

export const documentConfigs = new Map<string, DocumentConfig>();

export function configFor(documentName: string): DocumentConfig {
  return documentConfigs.get(documentName) ?? throwFault(`The sandbox does not offer ${documentName} documents.`);
}

/** Builds `CONFIG.statusEffects`. On v14 it is also indexed by id, and `splice` or a duplicate id is a fault. */
function createStatusList(statuses: Status[]): Status[] {
  if (pageOptions.generation < 14) return statuses;
  return new Proxy([...statuses], {
    get(list, key): unknown {
      if (key === "splice") throwFault("splice corrupts CONFIG.statusEffects on v14.");
      return Reflect.get(list, key) ?? list.find(({ id }) => id === key);
    },
    set(list, key, status: Status) {
      if (key !== "length" && list.some(({ id }) => id === status.id))
        throwFault(`Two statuses have the id ${status.id}.`);
      return Reflect.set(list, key, status);
    },
  });
}

const CORE_STATUSES =
  `dead unconscious sleep stun prone restrain paralysis fly blind deaf silence fear burning frozen shock corrode bleeding
  disease poison curse regen degen hover burrow upgrade downgrade invisible target eye bless fireShield coldShield
  magicShield holyShield`.split(/\s+/);

let statuses = createStatusList(CORE_STATUSES.map((id) => ({ id, name: id, img: "icons/svg/skull.svg" })));
const enrichers: Enricher[] = [];
const queries: Record<string, (data: unknown, options: Data) => unknown> = {};

export const CONFIG = {
  Dice: strictNamespace("CONFIG.Dice", { rolls: rollClasses }),
  sounds: strictNamespace("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  TextEditor: strictNamespace("CONFIG.TextEditor", { enrichers }),
  canvasTextStyle,
  queries,

  get statusEffects(): Status[] {
    return statuses;
  },

  set statusEffects(list: Status[]) {
    statuses = createStatusList(list);
  },
};

/** Adds the class's entry to `CONFIG`, such as `CONFIG.Actor`. */
export function registerDocumentClass(documentClass: typeof ClientDocument, extras: Data = {}): void {
  const name = documentClass.documentName;
  const config = strictNamespace(`CONFIG.${name}`, { documentClass, dataModels: {}, ...extras });
  documentConfigs.set(name, config);
  Object.assign(CONFIG, { [name]: config });
}
