import type { GameContent } from "../game-content.ts";

export const BLACK_SWAN = {
  id: "black-swan",
  emblem: "jade/aztec-calendar-sun",
  actors: {
    hero: { icon: "jade/aztec-calendar-sun", holds: ["skill", "gear"], linked: true, friendly: true, bar: "luck" },
  },
  items: {},
} as const satisfies GameContent;
