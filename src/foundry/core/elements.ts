/** An event's target, if it is an element that matches. `instanceof` would fail in one of v14's detached windows. */
export function elementOf(target: unknown, selector: string): HTMLElement | null {
  // Only elements have `matches`, and ours are all HTML.
  const element = target as Partial<HTMLElement> | null;
  return element?.matches?.(selector) ? (element as HTMLElement) : null;
}

export function inputOf(target: unknown): HTMLInputElement | null {
  // The selector says which kind of element it is.
  return elementOf(target, "input") as HTMLInputElement | null;
}
