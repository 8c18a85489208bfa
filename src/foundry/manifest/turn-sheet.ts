import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isFields } from "../../content/fields.ts";
import { agentIn, type Battle, type Manifestation, rollerOf, type Turn } from "../../rules/manifest/battle.ts";
import { invest, investedIn } from "../../rules/manifest/pool.ts";
import { markDice, readingFor, scoreDice } from "../../rules/manifest/power-roll.ts";
import { ACTIONS, MOVES } from "../../rules/manifest/turn.ts";
import { scoreOf, tally } from "../../rules/manifest/use.ts";
import { writeChanges } from "../cards/writer.ts";
import { actorAt } from "../documents/lookup.ts";
import { oneAtATime } from "../documents/queue.ts";
import { type Command, TriptychActorSheet } from "../sheets/actor-sheet.ts";
import { elementOf } from "../sheets/elements.ts";
import { pips } from "../sheets/pips.ts";
import { attempt } from "../text/notices.ts";
import { t } from "../text/translate.ts";
import { companyOf } from "./sides.ts";
import { Table } from "./table.ts";
import { endUntrackedFight, newTurn } from "./turns.ts";

const DIE = "triptych.die";
/** Free Moves can lengthen a track past what its row holds. The number beside it stays true. */
const MOST_PIPS = 18;

/** What the sheets of an Agent and of a wild Manifestation share: the turn, and investing its pool. */
export abstract class TurnSheet extends TriptychActorSheet {
  /** The die that was clicked, and waits for a Manifestation to be clicked. */
  #picked: number | null = null;

  /** The actor on which this one's turn is stored. */
  protected get holder(): Actor.Implementation {
    return companyOf(this.actor)?.holder.parent ?? this.actor;
  }

  protected override get commands(): Record<string, Command> {
    return {
      ...super.commands,
      newTurn: () => newTurn({ parent: this.actor }),
      endFight: () => endUntrackedFight(this.actor),
      endTurn: async () => this.#combat?.nextTurn(),
      pickDie: ({ index }) => {
        this.#picked = this.#picked === Number(index) ? null : Number(index);
        return this.render();
      },
      invest: ({ holder = "" }) => this.#invest(this.#picked ?? -1, holder),
    };
  }

  protected turnContext(battle: Battle): object {
    const { turn } = agentIn(battle, this.holder.uuid);
    const track = (field: "moves" | "actions", usual: number): object => ({
      ...pips(
        `turn.${field}`,
        t(`FIELDS.turn.${field}.label`),
        turn[field],
        Math.min(MOST_PIPS, Math.max(usual, turn[field])),
      ),
      who: this.holder.uuid,
      value: turn[field],
    });
    const combat = this.#combat;
    return {
      running: turn.key !== "",
      tracked: Boolean(combat),
      current: combat && companyOf(combat.combatant?.actor)?.holder.parent === this.holder,
      tracks: [track("moves", MOVES), ...(battle.rules.pool ? [] : [track("actions", ACTIONS)])],
      pool: battle.rules.pool && {
        hint: t(this.actor.type === "agent" ? "Turn.poolHint" : "Turn.poolHintWild"),
        dice: this.#dice(turn, ""),
        picking: Boolean(turn.pool[this.#picked ?? -1]?.holder),
      },
    };
  }

  /** The dice that a Manifestation holds, and the POWER and SYNC that they come to. */
  protected investment(battle: Battle, member: Manifestation): object | null {
    const { turn } = agentIn(battle, member.agent);
    if (!battle.rules.pool || !turn.key) return null;
    const faces = investedIn(turn, member.id);
    const reading = readingFor(battle.rules.scoring, rollerOf(battle, member));
    const marks = markDice(reading, faces);
    const acted = turn.acted.includes(member.id);
    return {
      acted,
      holder: member.id,
      picking: this.#picked !== null && !acted && turn.pool[this.#picked]?.holder !== member.id,
      dice: this.#dice(turn, member.id).map((die, index) => ({ ...die, ...marks[index], locked: acted })),
      score: faces.length > 0 && t("Score.both", { ...scoreOf(tally(member, scoreDice(reading, faces))) }),
    };
  }

  protected override async _onFirstRender(
    ...render: [DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderContext>, object]
  ): Promise<void> {
    await super._onFirstRender(...render);
    // A digit sends the focused die to that slot of the team, and 0 sends it back. A wild one's sheet has one slot.
    this.element.addEventListener("keydown", (event) => {
      const index = elementOf(event.target, ".t-pool-die")?.dataset.index;
      const slots =
        this.actor.type === "agent" ? companyOf(this.actor)?.members.map(({ parent }) => parent) : [this.actor];
      const holder = event.key === "0" ? "" : slots?.[Number(event.key) - 1]?.uuid;
      if (index === undefined || holder === undefined) return;
      event.stopPropagation();
      void attempt(() => this.#invest(Number(index), holder));
    });
  }

  protected override dragData(data: DOMStringMap): object | null {
    return data.action === "pickDie" ? { type: DIE, index: data.index } : super.dragData(data);
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (!isFields(data) || data.type !== DIE) return super._onDrop(event);
    if (this.isEditable) await attempt(() => this.#invest(Number(data.index), this.holderUnder(event)));
  }

  protected holderUnder({ target }: Event): string {
    return elementOf(target, "*")?.closest<HTMLElement>("[data-holder]")?.dataset.holder ?? "";
  }

  get #combat(): Combat.Implementation | undefined {
    return game.combats.get(companyOf(this.actor)?.holder.fight.key ?? "");
  }

  #dice({ pool }: Turn, holder: string): object[] {
    return pool
      .map((die, index) => ({ ...die, index, picked: index === this.#picked }))
      .filter((die) => die.holder === holder);
  }

  async #invest(index: number, member: string): Promise<void> {
    this.#picked = null;
    await oneAtATime(() => {
      const table = new Table([this.holder, actorAt(member)]);
      return writeChanges(table.changesTo(invest(table.battle, this.holder.uuid, index, member)));
    });
    await this.render();
  }
}
