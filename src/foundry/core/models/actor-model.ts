import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { type Range, sum } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { RawChoices } from "../choices.ts";
import { runOrWarn } from "../text/notices.ts";
import { type ActorRolls, actorRolls, checkChoiceNames, type RollResult } from "./actor-rolls.ts";
import { latest } from "./latest.ts";
import { SystemModel } from "./system-model.ts";

export interface RollOptions {
  /** Whether to ask before rolling. */
  readonly dialog?: boolean;
}

/** A status icon that mirrors a field. The rules read only the field. */
export interface StatusMarker {
  readonly status: string;
  readonly active: boolean;
  /** The change to `system` that switches it from the token's menu. */
  readonly toggled: Fields;
  /** The status effect's name and picture, where they vary. */
  readonly appearance?: { readonly name: string; readonly img: string };
  /** Whether a GM chose its name, which is then the same in every language. */
  readonly hasOwnName?: boolean;
}

/** How far Active Effects may take a number. */
export interface EffectRange extends Range {
  /** A number that play counts up and down may only be added to, or only raised, since an override would hide each step. */
  readonly only?: "add" | "raise";
}

/** What one change of an Active Effect came to. */
export interface AppliedChange {
  readonly effect: ActiveEffect.Implementation;
  /** Its path under `system`, or its whole key if it is for something else, such as a module's flag. */
  readonly path: string;
  /** What it added to a number. Null if it is not to one of ours. */
  readonly amount: number | null;
  /** Why it was passed over. */
  readonly fault: "path" | "value" | "add" | "raise" | null;
}

export abstract class ActorModel<Schema extends foundry.data.fields.DataSchema> extends SystemModel<
  Schema,
  Actor.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["TRIPTYCH"];

  #applied: AppliedChange[] = [];

  abstract get game(): GameId;

  /** The numbers that an Active Effect may change, by path, and how far. Those that play uses up are left out. */
  abstract get effectRanges(): Readonly<Record<string, EffectRange>>;

  /** What Active Effects did to it as it was prepared, in order. */
  get appliedChanges(): AppliedChange[] {
    return this.#applied;
  }

  /** Whether it is there to be targeted. */
  get isInPlay(): boolean {
    return true;
  }

  /** Whether it can fight no more. One that is beaten may still be in play, to be exorcised. */
  get isBeaten(): boolean {
    return false;
  }

  /** Those who go into a fight with it, and act in its turn. */
  get followers(): readonly Actor.Implementation[] {
    return [];
  }

  /** The name under which a card lists changes to the turn that this actor stores, if that is not its own. */
  get turnName(): string | null {
    return null;
  }

  /** The fields and groups of fields whose changes a card does not list. */
  get bookkeeping(): readonly string[] {
    return [];
  }

  /** What a player's formulas read in place of the fields that are kept to the GM. */
  get withoutSecrets(): Fields {
    const counters: unknown = Reflect.get(this, "counters");
    return Array.isArray(counters) ? { counters: counters.filter(({ secret }: Fields) => !secret) } : {};
  }

  get markers(): StatusMarker[] {
    return [];
  }

  override prepareBaseData(): void {
    this.#applied = [];
  }

  /** Puts right what Import Data has copied from another actor as it was. */
  async afterImport(): Promise<void> {}

  /** What Active Effects add to the number at this path. */
  bonusTo(path: string): number {
    return sum(this.#applied.map((change) => (change.path === path ? (change.amount ?? 0) : 0)));
  }

  /** Resolves to the chat message, or to null if the roll is cancelled or refused. */
  roll(choices?: RawChoices | null, { dialog = true }: RollOptions = {}): RollResult {
    return this.#rollWithHooks(this.parent, { ...choices }, (rolls, final) => rolls.roll(latest(this), final, dialog));
  }

  /** Rolls or uses one of its items. Macros call `item.system.roll`, which comes here. */
  rollItem(item: Item.Implementation, choices: RawChoices, dialog: boolean): RollResult {
    return this.#rollWithHooks(item, { ...choices }, (rolls, final) =>
      rolls.rollItem(latest(this), item, final, dialog),
    );
  }

  /** Does something in this actor's name, if the user owns it. A refusal becomes a notice, and the result is null. */
  act<T>(action: () => Promise<T>): Promise<T | null> {
    return runOrWarn(() => {
      if (this.parent.pack) throw new Refusal("importFirst");
      if (!this.parent.isOwner) throw new Refusal("notYours", { name: this.parent.name });
      return action();
    });
  }

  /** A module may change the choices, or cancel. */
  #rollWithHooks(
    rolled: Actor.Implementation | Item.Implementation,
    choices: Record<string, unknown>,
    roll: (rolls: ActorRolls<unknown>, choices: RawChoices) => RollResult,
  ): RollResult {
    return this.act(async () => {
      const rolls = actorRolls.get(this.parent.type);
      if (!rolls) throw new Refusal("notRolled");
      checkChoiceNames(choices, rolls.choices);
      const message = Hooks.call("triptych.preRoll", rolled, choices) ? await roll(await rolls.load(), choices) : null;
      if (message) Hooks.callAll("triptych.roll", rolled, message);
      return message;
    });
  }
}

export function isTargetable(actor: Actor.Implementation | null): boolean {
  return actor?.system instanceof ActorModel && actor.system.isInPlay;
}

export function isBeatenActor(actor: Actor.Implementation | null): boolean {
  return actor?.system instanceof ActorModel && actor.system.isBeaten;
}
