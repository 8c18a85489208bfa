// Reads a zip that anyone may have made.
import { assertCount, assertSize, ContentError, LIMITS } from "../faults.ts";
import { type Message, message } from "../message.ts";

export interface ZipRules {
  /** What to say of bytes that are no zip. */
  readonly damaged: Message;
  /** Whether a file counts only towards a module's limit, and not towards the lower one for text. */
  isBulky?(name: string): boolean;
}

/** Whether one name is that of a file and of a folder, which no disk could hold. */
function hasFileAsFolder(names: readonly string[]): boolean {
  const sorted = [...new Set(names)].map((name) => `${name}/`).toSorted();
  return sorted.some((name, index) => sorted[index + 1]?.startsWith(name));
}

/** The files by their paths. Nothing is inflated until the list of them is known to be safe. */
export async function unzip(label: string, bytes: Uint8Array, rules: ZipRules): Promise<Map<string, Uint8Array>> {
  // Loaded on demand, since most of what the command does needs no zip.
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await import("@zip.js/zip.js");
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  try {
    const listed = [];
    let [all, text] = [0, 0];
    // The names are checked here, so that the fault can say which is wrong.
    for await (const entry of reader.getEntriesGenerator({ filenameValidation: "tolerant" })) {
      const name = entry.filename.replaceAll("\\", "/").normalize("NFC");
      if (/^\/|:|(^|\/)\.\.(\/|$)/.test(name)) throw ContentError.of(label, message("leavesFolder", { name }));
      assertSize(label, (text += rules.isBulky?.(name) ? 0 : entry.uncompressedSize));
      assertSize(label, (all += entry.uncompressedSize), LIMITS.moduleBytes);
      if (!entry.directory) assertCount(label, listed.push({ name, entry }));
    }
    if (hasFileAsFolder(listed.map(({ name }) => name))) throw ContentError.of(label, rules.damaged);
    const files = new Map<string, Uint8Array>();
    for (const { name, entry } of listed) files.set(name, await entry.getData(new Uint8ArrayWriter()));
    return files;
  } catch (error) {
    throw error instanceof ContentError ? error : ContentError.of(label, rules.damaged);
  }
}
