// Node and the browser both have TextDecoder, though the language's own types do not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** What Windows-1252 puts at 0x80 to 0x9F. Some versions of Node decode it as Latin-1, which has control codes there. */
const WINDOWS_1252_HIGH = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes);
    return text.replaceAll(/[\u0080-\u009F]/g, (code) => WINDOWS_1252_HIGH.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** Decodes UTF-8, UTF-16 or Windows-1252, and normalises line ends and accents. */
export function decode(bytes: Uint8Array): string {
  return decodeBytes(bytes).replaceAll(/\r\n?/g, "\n").normalize("NFC");
}
