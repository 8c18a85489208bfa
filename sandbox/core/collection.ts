/** Foundry's Collection: keyed like a Map, but it iterates over its values. */
export class Collection<Value> {
  readonly #entries = new Map<string, Value>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): Value[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): Iterator<Value> {
    return this.#entries.values();
  }

  get(id: string): Value | undefined {
    return this.#entries.get(id);
  }

  getName(name: string): Value | undefined {
    return this.find((value) => value instanceof Object && "name" in value && value.name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: Value): void {
    this.#entries.set(id, value);
  }

  delete(id: string): void {
    this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: Value) => unknown): Value | undefined {
    for (const value of this) if (test(value)) return value;
    return undefined;
  }

  filter(test: (value: Value) => unknown): Value[] {
    return this.contents.filter(test);
  }

  some(test: (value: Value) => unknown): boolean {
    return this.find(test) !== undefined;
  }

  forEach(visit: (value: Value) => void): void {
    for (const value of this) visit(value);
  }

  map<Result>(transform: (value: Value) => Result): Result[] {
    return this.contents.map(transform);
  }
}

export class DocumentCollection<Member> extends Collection<Member> {
  /** The stored documents that were left out, since they failed validation. */
  readonly invalidDocumentIds = new Set<string>();
}
