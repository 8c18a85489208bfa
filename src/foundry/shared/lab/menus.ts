/** A drop-down list, for the `lab-menu` component. */
export interface Menu {
  readonly name: string;
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string; readonly selected: boolean }[];
}

/** `options` are pairs of a value and its label. */
export function menuOf<Name extends string>(
  fields: Readonly<Record<Name, string>>,
  name: Name,
  label: string,
  options: readonly (readonly [string, string])[],
): Menu {
  return {
    name,
    label,
    options: options.map(([value, text]) => ({ value, label: text, selected: value === fields[name] })),
  };
}
