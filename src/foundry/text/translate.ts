export type Values = Readonly<Record<string, string | number>>;

/** A sentence kept as data, so that each reader gets it in their own language. */
export interface Line {
  readonly key: string;
  readonly values?: Values;
  /** Placeholders that are themselves translated. */
  readonly terms?: Readonly<Record<string, string>>;
}

// Dear to make, and a change of language reloads the page.
let plurals: Intl.PluralRules | undefined;

export function fullKey(key: string): string {
  return `TRIPTYCH.${key}`;
}

/** Plain text, never HTML. With a `count`, a key that has plural forms takes the one that fits, or "zero" for 0. */
export function t(key: string, values: Values = {}): string {
  const { count } = values;
  const forms =
    typeof count === "number"
      ? [...(count === 0 ? ["zero"] : []), (plurals ??= new Intl.PluralRules(game.i18n.lang)).select(count), "other"]
      : [];
  const found = forms.map((form) => fullKey(`${key}.${form}`)).find((plural) => game.i18n.has(plural));
  const strings = Object.entries(values).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(found ?? fullKey(key), Object.fromEntries(strings));
}

export function say({ key, values = {}, terms = {} }: Line): string {
  const translated = Object.entries(terms).map(([name, term]) => [name, t(term)] as const);
  return t(key, { ...values, ...Object.fromEntries(translated) });
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}

/** Fields that recur, such as an effect's `amount`, share the label of their last name. */
export function fieldText(path: string, part: "label" | "hint"): string {
  const keys = [path, path.split(".").at(-1)].map((name) => `FIELDS.${name}`);
  const key = keys.find((candidate) => game.i18n.has(fullKey(`${candidate}.label`)));
  if (!key) return part === "label" ? path : "";
  return game.i18n.has(fullKey(`${key}.${part}`)) ? t(`${key}.${part}`) : "";
}

export function list(words: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(words);
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
