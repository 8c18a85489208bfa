/**
 * The same text, as the one copy that V8 keeps of a property's name. Two such strings are compared by address,
 * and a battle compares its ids thousands of times.
 */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}

/** Hands out names that differ, by numbering each namesake after the first: "Imp", "Imp (2)". */
export class UniqueNames {
  readonly #taken = new Set<string>();

  claim(wanted: string): string {
    const base = wanted || "?";
    let name = base;
    for (let number = 2; this.#taken.has(name); number++) name = `${base} (${number})`;
    this.#taken.add(name);
    return interned(name);
  }
}
