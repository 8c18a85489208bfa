/** Cached, because a format is slow to construct and a table may hold thousands of chances. */
const formats = new Map<string, Intl.NumberFormat>();

function percentFormat(
  locale: string | undefined,
  minimumFractionDigits: number,
  maximumFractionDigits: number,
): Intl.NumberFormat {
  const key = `${locale} ${minimumFractionDigits} ${maximumFractionDigits}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits, maximumFractionDigits });
  formats.set(key, format);
  return format;
}

/** Formats a chance. Only the impossible reads 0%, and only the certain 100%. `digits` fixes the number of decimals. */
export function percent(chance: number, locale?: string, digits?: number): string {
  const format = (shown: number, usualDigits: number): string =>
    percentFormat(locale, digits ?? 0, digits ?? usualDigits).format(shown);
  if (chance > 0 && chance < 0.001) return `<${format(0.001, 1)}`;
  if (chance < 1 && chance > 0.999) return `>${format(0.999, 1)}`;
  return format(chance, chance < 0.1 || chance > 0.9 ? 1 : 0);
}
