// How a condition's name becomes the id that abilities and Manifestations store.
import { distance } from "fastest-levenshtein";
import { CONDITIONS } from "../../rules/manifest/conditions.ts";
import { sortedLetters } from "../names.ts";

/** Its letters and digits, in lower case. Empty for a name that does not start with a letter. */
export function conditionId(name: string): string {
  const id = name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, "");
  // An id is a key of a plain object, which inherits one named "constructor".
  return /^\p{L}/u.test(id) ? `${id}${id in {} ? 1 : ""}` : "";
}

/** The shipped condition that an id is one slip away from. A file's reader takes such an id for a misspelling. */
export function shippedNear(id: string): string | undefined {
  return CONDITIONS.find((one) => one !== id && (distance(one, id) === 1 || sortedLetters(one) === sortedLetters(id)));
}
