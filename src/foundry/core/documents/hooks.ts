// The hooks that modules may rely on. One whose name starts with "pre" cancels by returning false.
import type { Change } from "../../../rules/changes.ts";

type Message = ChatMessage.Implementation;
type Roller = Actor.Implementation | Item.Implementation;

export interface TriptychHooks {
  "triptych.preRoll": (roller: Roller, choices: Record<string, unknown>) => boolean | void;
  "triptych.roll": (roller: Roller, message: Message) => void;
  "triptych.preApply": (card: Message, target: Actor.Implementation, changes: readonly Change[]) => boolean | void;
  "triptych.apply": (card: Message, target: Actor.Implementation, result: Message) => void;
}
