// The Foundry CLI ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    /** May change the document, or return false to skip it. */
    transformEntry(document: Record<string, unknown>): false | void;
  }
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(source: string, destination: string, options: Options): Promise<void>;
}
