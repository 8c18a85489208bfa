import type { KeyUnder, TextKey, TextValues } from "../../../rules/text-key.ts";
import type { ActorRef } from "../documents/lookup.ts";

/** A sentence kept as data, so that each reader gets it in their own language. */
export interface StoredText {
  readonly key: TextKey;
  readonly values?: TextValues;
  /** Placeholders that are themselves translated. */
  readonly terms?: Readonly<Record<string, TextKey>>;
  /** Placeholders for actors, whose names not every reader may know. */
  readonly actors?: Readonly<Record<string, ActorRef>>;
}

// Cached, because `PluralRules` is slow to construct. A change of language reloads the page.
let plurals: Intl.PluralRules | undefined;

const PREFIX = "TRIPTYCH.";

/** The names that a GM has given to things, by the keys of the texts that they replace. A blank one replaces nothing. */
export const ownTexts = new Map<string, string>();

/** Placeholders that any sentence may have, such as a GM's own word for luck. */
export const sharedValues: Record<string, string> = {};

/** A key as Foundry knows it, for text that Foundry translates itself. */
export function fullKey(key: TextKey): string {
  return PREFIX + key;
}

/** The key of one of the sentences in a group. */
export function keyUnder<Group extends string>(group: Group, name: KeyUnder<Group> & string): TextKey {
  // `KeyUnder` has checked that the two make a key, which the types cannot see through the generic.
  return `${group}.${name}` as TextKey;
}

/** Translates to plain text. With a `count`, a key that has plural forms takes the one that fits, or "zero" for 0. */
export function t(key: TextKey, values: TextValues = {}): string {
  const own = ownTexts.get(key);
  if (own) return own;
  const { count } = values;
  const forms =
    typeof count === "number"
      ? [...(count === 0 ? ["zero"] : []), (plurals ??= new Intl.PluralRules(game.i18n.lang)).select(count), "other"]
      : [];
  const found = forms.map((form) => `${fullKey(key)}.${form}`).find((plural) => game.i18n.has(plural));
  const strings = Object.entries(values).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(found ?? fullKey(key), { ...sharedValues, ...Object.fromEntries(strings) });
}

export function translateStored(
  { key, values = {}, terms = {}, actors = {} }: StoredText,
  reader: { nameOf(actor: ActorRef): string },
): string {
  const names = Object.entries(actors).map(([name, actor]) => [name, reader.nameOf(actor)] as const);
  const translated = Object.entries(terms).map(([name, term]) => [name, t(term)] as const);
  return t(key, { ...values, ...Object.fromEntries([...names, ...translated]) });
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}

/** Looks under `FIELDS` for the whole path, then its last name (which recurring fields share), then its first. */
function fieldText(path: string, part: "label" | "hint" | "on" | "off"): string | null {
  const keys = [path, path.split(".").at(-1), path.split(".")[0]].map((name) => `${PREFIX}FIELDS.${name}`);
  const key = `${keys.find((candidate) => game.i18n.has(`${candidate}.label`))}.${part}`;
  return ownTexts.get(key.slice(PREFIX.length)) || (game.i18n.has(key) ? game.i18n.localize(key) : null);
}

/** For a group of fields whose keys a GM makes up, by the group's name: what gives each key its label. */
export const keyLabels = new Map<string, (key: string) => string>();

export function fieldLabel(path: string): string {
  const [group = "", key] = path.split(".");
  return (key && keyLabels.get(group)?.(key)) ?? fieldText(path, "label") ?? path;
}

export function fieldHint(path: string): string | null {
  return fieldText(path, "hint");
}

/** What a card says of a flag that has been set or cleared. */
export function flagText(path: string, on: boolean): string | null {
  return fieldText(path, on ? "on" : "off");
}

export function formatList(words: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(words);
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
