// What a Challenge is rolled for.
import type { Quality } from "./character.ts";

export const INTENTS = ["attack", "defence", "other"] as const;

export type Intent = (typeof INTENTS)[number];

export function usualIntent(quality: Quality): Intent {
  if (quality === "offensive" || quality === "consuming") return "attack";
  return quality === "defensive" ? "defence" : "other";
}
