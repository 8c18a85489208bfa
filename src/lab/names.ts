/** Hands out names that differ, by numbering each namesake after the first: "Imp", "Imp (2)". */
export class UniqueNames {
  readonly #taken = new Set<string>();

  claim(wanted: string): string {
    const base = wanted || "?";
    let name = base;
    for (let number = 2; this.#taken.has(name); number++) name = `${base} (${number})`;
    this.#taken.add(name);
    return name;
  }
}
