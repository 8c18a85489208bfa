import { DialogV2 } from "../applications/dialog.ts";
import { trackWork } from "../core/activity.ts";
import type { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";
import { reportFault } from "../core/strict.ts";
import { type User, users } from "../core/users.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import type { Data } from "../data/plain.ts";
import type { WriteAction } from "../database/log.ts";
import { turnOrder } from "../database/turn-order.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { baseFields, numberField, ReferenceField, type Schema, typeFields } from "./fields.ts";
import type { Scene } from "./scene.ts";
import { combats, scenes } from "./world.ts";

interface TurnPosition {
  round: number;
  turn: number | null;
}

interface TurnState extends TurnPosition {
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends ClientDocument {
  static override documentName = "Combat";

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare scene: Scene | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typeFields("Combat", { base: true }),
      active: new BooleanField(),
      scene: new ReferenceField(scenes),
      round: numberField(0),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  get settings(): { skipDefeated: boolean } {
    return { skipDefeated: false };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.turns = turnOrder(this._source).flatMap((id) => this.combatants.get(id) ?? []);
    this.current ??= this._turnState();
  }

  /** The actor's combatants. For a world actor, these include the combatants of its unlinked tokens. */
  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.combatants.filter(({ token }) => token === actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  /** Makes this the only active combat of the scene in view, or of no scene. */
  async activate(): Promise<void> {
    const others = combats.filter((one) => one !== this && one.active && (!one.scene || one.scene === scenes.viewed));
    for (const other of others) await other.update({ active: false });
    await this.update({ active: true });
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this._moveTo(
      this.started && turn < this.turns.length ? { round: this.round, turn } : { round: this.round + 1, turn: 0 },
      1,
    );
  }

  async previousTurn(): Promise<this> {
    if (!this.started) return this;
    if (this.turn) return this._moveTo({ round: this.round, turn: this.turn - 1 }, -1);
    return this._moveTo(
      { round: this.round - 1, turn: this.round > 1 ? Math.max(0, this.turns.length - 1) : null },
      -1,
    );
  }

  async endCombat(): Promise<this> {
    const yes = { callback: () => this.delete() };
    await DialogV2.confirm({ window: { title: "End combat" }, content: "End this combat and empty the tracker?", yes });
    return this;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._handleTurnChange(options.turnEvents !== false);
  }

  /** Updates the current turn after the combatants change. No turn events run, even if the acting one was removed. */
  override _onChildrenChanged(): void {
    this._handleTurnChange(false);
  }

  protected async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  protected async _onEndRound(_context: Data): Promise<void> {}

  protected async _onStartRound(_context: Data): Promise<void> {}

  protected async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  protected override _canPlayerModify(user: User, action: WriteAction, keys: string[]): boolean {
    const theirTurn = this.combatant?.testUserPermission(user, "OWNER") ?? false;
    return action === "update" && theirTurn && keys.every((key) => key === "round" || key === "turn");
  }

  private _turnState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  private async _moveTo(changes: TurnPosition, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(changes.round === this.round ? "combatTurn" : "combatRound", this, changes, options);
    await this.update({ ...changes }, options);
    return this;
  }

  private _handleTurnChange(withEvents: boolean): void {
    const [previous, current] = [this.current, this._turnState()];
    Object.assign(this, { previous, current });
    if (!this.started || JSON.stringify(previous) === JSON.stringify(current)) return;
    const events = withEvents && users.activeGM?.isSelf ? this._runTurnEvents(previous, current) : Promise.resolve();
    void trackWork(events.catch(reportFault).then(() => Hooks.callAll("combatTurnChange", this, previous, current)));
  }

  /** Calls the start and end methods of every turn and round between two positions. Going backwards calls none. */
  private async _runTurnEvents(from: TurnPosition, to: TurnPosition): Promise<void> {
    const { turns } = this;
    let [round, turn] = [from.round, from.turn ?? -1];
    let skipped = false;
    const isBeforeDestination = (): boolean => round < to.round || (round === to.round && turn < (to.turn ?? -1));
    while (isBeforeDestination()) {
      const ending = turns[turn];
      if (ending && round > 0) await this._onEndTurn(ending, { round, turn, skipped });
      turn++;
      if (round === 0 || turn >= turns.length) {
        if (round > 0) await this._onEndRound({ round, skipped });
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round < to.round });
      }
      skipped = isBeforeDestination();
      const starting = turns[turn];
      if (starting) await this._onStartTurn(starting, { round, turn, skipped });
    }
  }
}
