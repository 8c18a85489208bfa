// A team's turn and the investing of its pool, as the sheets and the turn bar show and play them.
import { isFields } from "../../../content/fields.ts";
import { pendingTargets } from "../../../rules/manifest/allowance.ts";
import { rollerOf, teamIn } from "../../../rules/manifest/battle.ts";
import { modifiedScore } from "../../../rules/manifest/modifiers.ts";
import { markDice, readingFor, scoreDice } from "../../../rules/manifest/power-roll.ts";
import type { Battle, Manifestation, PoolDie, Turn } from "../../../rules/manifest/state.ts";
import { confirm } from "../../core/dialogs/confirm.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { elementOf } from "../../core/elements.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { ownerAction } from "../../core/window-actions.ts";
import type { DragData } from "../../shared/sheets/drag.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import { Table } from "../battle/table.ts";
import { idOf, Teams } from "../battle/teams.ts";
import { PROGRAM_ACTIONS, type ProgramContext, programContext } from "../program/controls.ts";
import { rollsOfTurn } from "./open-rolls.ts";
import { endUntrackedFight, newTurn } from "./untracked.ts";

const DIE_DRAG = "triptych.die";
/** Free Moves can lengthen a track past what its row holds. The number beside it stays true. */
const MOST_PIPS = 18;

interface PoolDieView extends PoolDie {
  /** Its place in the pool. */
  readonly index: number;
  readonly picked: boolean;
}

/** The context of `components/turn`. */
export interface TurnContext {
  readonly running: boolean;
  /** Whether a combat tracker runs this team's turns. */
  readonly tracked: boolean;
  readonly current: boolean;
  readonly program: ProgramContext;
  readonly tracks: readonly (PipsControl & { readonly who: string; readonly value: number })[];
  readonly pool: {
    readonly hint: string | null;
    /** What stands in place of the dice when there are none. */
    readonly empty: string;
    readonly dice: readonly PoolDieView[];
    readonly picking: boolean;
  } | null;
}

/** The dice that a Manifestation holds, and the POWER and SYNC that they come to. */
export interface InvestmentContext {
  readonly holder: string;
  readonly acted: boolean;
  /** Whether a picked die could be given to it. */
  readonly picking: boolean;
  readonly dice: readonly (PoolDieView & { readonly locked: boolean })[];
  readonly score: string | null;
}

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

/** The next side would play on as if a hit that is still on its card had never been rolled. */
async function endTurn(actor: Actor.Implementation): Promise<void> {
  const teams = new Teams();
  const team = teams.of(actor);
  const combat = team && teams.trackerOf(team);
  if (!combat) return;
  const { round, turn } = combat;
  const isOpen = rollsOfTurn(team, teams).some(({ use }) => pendingTargets(use).length > 0);
  if (isOpen && !(await confirm(t("Turn.end"), t("Turn.unapplied")))) return;
  if (combat.round === round && combat.turn === turn) await combat.nextTurn();
}

/** What the buttons of `components/turn`, `investment` and `pool-die` do. */
export const TURN_ACTIONS = {
  ...PROGRAM_ACTIONS,
  newTurn: ownerAction(({ actor }: TurnWindow) => newTurn(actor)),
  endFight: ownerAction(({ actor }: TurnWindow) => endUntrackedFight(actor)),
  endTurn: ownerAction(({ actor }: TurnWindow) => endTurn(actor)),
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

  context(table: Table): TurnContext | null {
    const { battle, teams } = table;
    const team = teams.of(this.window.actor);
    if (!team) return null;
    const who = idOf(team);
    const { turn, wild } = teamIn(battle, who);
    const track = (field: "moves" | "actions"): TurnContext["tracks"][number] => ({
      ...pips(
        `turn.${field}`,
        t(`FIELDS.turn.${field}.label`),
        turn[field],
        Math.min(MOST_PIPS, Math.max(battle.rules[field], turn[field])),
      ),
      who,
      value: turn[field],
    });
    const tracked = teams.trackerOf(team) !== null;
    return {
      running: turn.key !== null,
      tracked,
      current: tracked && battle.fight?.current === who,
      program: programContext(table, team),
      tracks: [track("moves"), ...(battle.rules.pool ? [] : [track("actions")])],
      pool: battle.rules.pool && {
        hint: turn.pool.length > 0 ? t(wild ? "Turn.poolHintWild" : "Turn.poolHint") : null,
        empty: t(turn.resumed ? "Turn.poolDiscarded" : "Turn.poolEmpty"),
        dice: this.#diceHeldBy(turn, null),
        picking: Boolean(turn.pool[this.#picked ?? -1]?.holder),
      },
    };
  }

  investment(battle: Battle, member: Manifestation): InvestmentContext | null {
    const { turn } = teamIn(battle, member.team);
    if (!battle.rules.pool || turn.key === null) return null;
    const dice = this.#diceHeldBy(turn, member.id);
    const faces = dice.map(({ face }) => face);
    const reading = readingFor(battle.rules.scoring, rollerOf(battle, member));
    const marks = markDice(reading, faces);
    const acted = turn.acted.includes(member.id);
    return {
      acted,
      holder: member.id,
      picking: this.#picked !== null && !acted && turn.pool[this.#picked]?.holder !== member.id,
      dice: dice.map((die, index) => ({ ...die, ...marks[index], locked: acted })),
      score: faces.length > 0 ? t("Score.both", { ...modifiedScore(battle, member, scoreDice(reading, faces)) }) : null,
    };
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

  #diceHeldBy({ pool }: Turn, holder: string | null): PoolDieView[] {
    return pool
      .map((die, index) => ({ ...die, index, picked: index === this.#picked }))
      .filter((die) => die.holder === holder);
  }

  /** Moving a die costs nothing and is its own undo, so nobody is asked whose turn it is. */
  async #invest(die: number, holder: string | null): Promise<void> {
    this.#picked = null;
    await withWriteLock(async () => {
      const table = new Table([this.window.actor, actorAt(holder ?? "")]);
      const team = table.teams.of(this.window.actor);
      if (team) await writeWithoutCard(table.play({ kind: "invest", team: idOf(team), die, holder }).changes);
    });
    await this.window.render();
  }
}
