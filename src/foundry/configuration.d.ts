// Tells the community's types which classes, sub-types, settings and queries this system has.
import type manifest from "../../system.json";
import type { Level } from "../bots/levels.ts";
import type { Fields } from "../content/fields.ts";
import type { GameId } from "../content/games.ts";
import type { WoundRule } from "../rules/black-white/hit.ts";
import type { OrigamiUses } from "../rules/black-white/origami.ts";
import type { Bonuses } from "../rules/black-white/pool.ts";
import type { Preset } from "./black-swan/roll/presets.ts";
import type { DiceSoNiceHooks } from "./core/cards/dice-so-nice.ts";
import type { TriptychHooks } from "./core/documents/hooks.ts";
import type { Ticket } from "./core/documents/lock-keeper.ts";
import type { GmReply, GmRequest } from "./core/documents/relay.ts";
import type { SharingHooks } from "./shared/sharing/register.ts";

/**
 * The sub-types that the manifest declares. Naming each one's model here would make the models' types circular, so code
 * reaches a model by `instanceof`, which also holds for a sub-type that a module has added.
 */
type Declared<Name extends keyof typeof manifest.documentTypes> = Record<
  keyof (typeof manifest.documentTypes)[Name],
  typeof AnyModel
>;
declare class AnyModel extends foundry.abstract.TypeDataModel<{}, foundry.abstract.Document.Any> {}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface DataModelConfig {
    Actor: Declared<"Actor">;
    Item: Declared<"Item">;
    ChatMessage: Declared<"ChatMessage">;
  }

  namespace Hooks {
    interface HookConfig extends TriptychHooks, DiceSoNiceHooks, SharingHooks {}
  }

  interface SettingConfig {
    "triptych.games": GameId[];
    "triptych.odds": boolean;
    "triptych.gmApplies": boolean;
    "triptych.applyAtOnce": boolean;
    "triptych.quickRolls": boolean;
    "triptych.programLevel": Level;
    "triptych.programPace": number;
    "triptych.suggestions": boolean;
    "triptych.format": number;
    "triptych.origamiUses": OrigamiUses;
    "triptych.world": Fields;
    "triptych.published": Fields;
    "triptych.baselines": Fields;
    "triptych.attention": boolean;
    "triptych.wounds": WoundRule;
    "triptych.bonuses": Bonuses;
    "triptych.swanSetting": Fields;
    "triptych.presets": Preset[];
    "triptych.ruleset": number;
    "triptych.teamMarks": boolean;
    "triptych.turnBar": boolean;
    "triptych.variants": Fields;
    "triptych.houseRules": Fields;
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "triptych.apply": (request: GmRequest | null) => Promise<GmReply>;
      "triptych.lock": (ticket: Ticket) => Promise<boolean>;
      "triptych.unlock": (ticket: Ticket) => Promise<void>;
      "triptych.idle": (nothing: Record<string, never>) => Promise<void>;
    }
  }
}
