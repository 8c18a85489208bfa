import { SETTING_ENTRY } from "../black-swan/setting.ts";
import type { GameContent } from "../game-content.ts";

export const BLACK_SWAN = {
  id: "black-swan",
  emblem: "jade/aztec-calendar-sun",
  actors: {
    hero: {
      icon: "jade/aztec-calendar-sun",
      faces: {
        itza: [
          "jade/aztec-calendar-sun",
          "jade/eagle-head",
          "jade/ceremonial-mask",
          "jade/hummingbird",
          "jade/snake-totem",
          "jade/parrot-head",
        ],
        plain: [
          "slate/character",
          "slate/polar-star",
          "slate/compass",
          "slate/suspicious",
          "slate/sunglasses",
          "slate/fox-head",
        ],
      },
      holds: ["skill", "gear"],
      linked: true,
      friendly: true,
      bar: "luck",
    },
  },
  items: {},
  settings: { setting: SETTING_ENTRY },
  // It stands for the GM on a call for a roll, in any setting.
  pictures: ["slate/rolling-dices"],
} as const satisfies GameContent;
