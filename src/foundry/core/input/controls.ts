// Recognises a control after a redraw, when another element stands for it.

export const CONTROLS = "a[href], button, input, select, textarea, summary, prose-mirror, [tabindex], [data-action]";

/** What a control is for. One with an id may change its other data, as a pip does the value that it sets. */
export function keyOf(control: HTMLElement): string {
  const { tagName, id, dataset } = control;
  const name = control.closest("[name]")?.getAttribute("name");
  const data = Object.entries(dataset).filter(([key]) => (id ? key === "action" : key !== "tooltipText"));
  return JSON.stringify([tagName, id, name, data]);
}

/** The controls under an element by their keys, in the page's order. Those that are alike are numbered. */
export function controlsIn(root: Element): Map<string, HTMLElement> {
  const counts = new Map<string, number>();
  const entries = [...root.querySelectorAll<HTMLElement>(CONTROLS)].map((control) => {
    const key = keyOf(control);
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return [key + count, control] as const;
  });
  return new Map(entries);
}
