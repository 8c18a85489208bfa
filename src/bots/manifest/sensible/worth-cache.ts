/** The worths that have been worked out on one target in one state, by ability and then by forecast. */
export class WorthCache {
  // Gaps are filled with NaN, since an array with holes in it is several times as slow to read.
  readonly #rows: number[][] = [[NaN]];

  /** NaN if it is not yet known. */
  get(ability: number, forecast: number): number {
    return this.#rows[ability]?.[forecast] ?? NaN;
  }

  set(ability: number, forecast: number, worth: number): number {
    while (this.#rows.length <= ability) this.#rows.push([NaN]);
    const row = this.#rows[ability] ?? [];
    while (row.length <= forecast) row.push(NaN);
    return (row[forecast] = worth);
  }
}
