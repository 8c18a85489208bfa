import { SensibleBot } from "../sensible/bot.ts";

/** So far it plays as the sensible bot does. */
export class TacticalBot extends SensibleBot {}
