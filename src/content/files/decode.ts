import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** Without "ascii", the library weighs every plain file against its models of the other encodings. */
const ENCODINGS = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252"];

/** Decodes UTF-8, UTF-16 or Windows-1252, and normalises line ends and accents. */
export function decode(bytes: Uint8Array): string {
  // All of the file is looked at, since its only accent may be in its last line.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const text = legacyHookDecode(bytes, encoding?.toLowerCase().replace("-16-", "-16"));
  return text.replaceAll(/\r\n?/g, "\n").normalize("NFC");
}
