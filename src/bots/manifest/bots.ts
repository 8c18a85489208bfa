// The bots that play Manifest, by the names that a match-up gives them.
import type { Command } from "../../rules/manifest/commands.ts";
import type { Battle } from "../../rules/manifest/state.ts";
import type { BotMaker } from "../bot.ts";
import { RandomBot } from "./random.ts";
import { BattleView } from "./sensible/battle-view.ts";
import { SensibleBot } from "./sensible/bot.ts";
import { TacticalBot } from "./tactical/bot.ts";
import { Knowledge } from "./tactical/knowledge.ts";

export const BOT_NAMES = ["sensible", "random", "tactical"] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** A maker for each bot. Keep them for all the battles of a match-up, as they hold the odds worked out so far. */
export function botMakers(): Record<BotName, BotMaker<Battle, Command>> {
  const view = new BattleView();
  const knowledge = new Knowledge();
  return {
    sensible: () => new SensibleBot(view),
    random: (rng) => new RandomBot(rng),
    tactical: () => new TacticalBot(knowledge),
  };
}
