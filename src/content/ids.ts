import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** A Foundry id that depends on nothing but these words, so that every build gives the same links. */
export function stableId(...words: readonly string[]): string {
  const digest = sha256(utf8ToBytes(JSON.stringify(words))).slice(0, ID_LENGTH);
  return Array.from(digest, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

export function isId(text: string): boolean {
  return /^[A-Za-z0-9]{16}$/.test(text);
}
