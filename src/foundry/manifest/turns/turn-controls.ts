// A team's turn and the investing of its pool, as the sheets and the turn bar play them.
import { isFields } from "../../../content/fields.ts";
import { elementOf } from "../../core/elements.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { ownerAction } from "../../core/window-actions.ts";
import type { DragData } from "../../shared/sheets/drag.ts";
import { PROGRAM_ACTIONS } from "../program/actions.ts";

const DIE_DRAG = "triptych.die";

interface DieDrag extends DragData {
  readonly index: string | undefined;
}

/** A window from which a turn is played. */
export interface TurnWindow {
  /** One of the team. */
  readonly actor: Actor.Implementation;
  /** The uuids of those to whom the number keys give dice, by the numbers that the window shows. */
  readonly slots: readonly string[];
  readonly turn: TurnControls;
  readonly isEditable: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

/** What the buttons of `components/turn`, `investment` and `pool-die` do. */
export const TURN_ACTIONS = {
  ...PROGRAM_ACTIONS,
  newTurn: ownerAction(async ({ actor }: TurnWindow) => (await import("./untracked.ts")).newTurn(actor)),
  endFight: ownerAction(async ({ actor }: TurnWindow) => (await import("./untracked.ts")).endUntrackedFight(actor)),
  endTurn: ownerAction(async ({ actor }: TurnWindow) => (await import("./turn-steps.ts")).endTurn(actor)),
  pickDie: ownerAction(({ turn }: TurnWindow, { index }) => turn.pick(Number(index))),
  invest: ownerAction(({ turn }: TurnWindow, { holder }) => turn.investPicked(holder || null)),
};

/** The uuid of the member on whose part of a window an event happened. */
export function memberUnder({ target }: Event): string | null {
  return elementOf(target, "*")?.closest<HTMLElement>("[data-holder]")?.dataset.holder || null;
}

export function dieDrag({ action, index }: DOMStringMap): DieDrag | null {
  return action === "pickDie" ? { type: DIE_DRAG, index } : null;
}

export class TurnControls {
  /** The die that was clicked, and waits for a Manifestation to be clicked. */
  #picked: number | null = null;

  constructor(private readonly window: TurnWindow) {}

  get picked(): number | null {
    return this.#picked;
  }

  /** Picking the same die again puts it down. */
  pick(die: number): Promise<unknown> {
    this.#picked = this.#picked === die ? null : die;
    return this.window.render();
  }

  investPicked(holder: string | null): Promise<void> {
    return this.#invest(this.#picked ?? -1, holder);
  }

  /** A digit sends the focused die to that slot of the team, and 0 sends it back. */
  listen(): void {
    this.window.element.addEventListener("keydown", (event) => {
      const index = elementOf(event.target, ".t-pool-die")?.dataset.index;
      const holder = event.key === "0" ? null : this.window.slots[Number(event.key) - 1];
      if (index === undefined || holder === undefined) return;
      event.stopPropagation();
      void runOrWarn(() => this.#invest(Number(index), holder));
    });
  }

  /** Invests a die that was dropped. Resolves to false if what was dropped is no die. */
  async drop(event: DragEvent): Promise<boolean> {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (!isFields(data) || data.type !== DIE_DRAG) return false;
    if (this.window.isEditable) await runOrWarn(() => this.#invest(Number(data.index), memberUnder(event)));
    return true;
  }

  async #invest(die: number, holder: string | null): Promise<void> {
    this.#picked = null;
    await (await import("./turn-steps.ts")).invest(this.window.actor, die, holder);
    await this.window.render();
  }
}
