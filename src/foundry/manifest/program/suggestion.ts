// The next step that the bot would take, and doing it through the same controls as a person would. Loaded when first asked for.
import { botAt } from "../../../bots/manifest/levels.ts";
import { reachableTargets } from "../../../rules/manifest/allowance.ts";
import { teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play } from "../../../rules/manifest/engine.ts";
import type { Score } from "../../../rules/manifest/power-roll.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { apply } from "../../core/cards/apply.ts";
import { documentAt, modelAt, modelsOf } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { t } from "../../core/text/translate.ts";
import { GearModel } from "../../shared/items/models.ts";
import { moveAlong } from "../../shared/program/walk.ts";
import type { PowerRollCard } from "../ability/card-model.ts";
import { boost } from "../ability/controls.ts";
import { playForAgent } from "../agent/play.ts";
import { shiftText } from "../battle/events.ts";
import { Table } from "../battle/table.ts";
import { Teams } from "../battle/teams.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { rollsOfTurn } from "../turns/open-rolls.ts";
import { type Action, chooseAction } from "./action.ts";
import { asSeenBy, routeOf, sceneOf, tableOfFight } from "./field.ts";
import { asKnownToUser } from "./guess.ts";
import { explain } from "./reasons.ts";
import { abilityOf } from "./steps.ts";

export interface Suggestion {
  readonly text: string;
  /** Null where there is nothing to click, as at the end of a turn with no tracker. */
  readonly act: (() => Promise<unknown>) | null;
}

class Advice {
  readonly combat: Combat.Implementation | null;
  readonly card: PowerRollCard | null;
  readonly table: Table;
  readonly battle: Battle;
  readonly action: Action | null;

  constructor(readonly holder: Actor.Implementation) {
    const teams = new Teams();
    const team = teams.of(holder);
    this.combat = team && teams.trackerOf(team);
    this.card = (team && rollsOfTurn(team, teams).at(-1)) ?? null;
    this.table = tableOfFight(holder, this.combat, sceneOf(this.combat), this.card?.use);
    this.battle = asKnownToUser(asSeenBy(holder.uuid, this.table, this.table.battle), holder.uuid);
    const isRunning = teamIn(this.battle, holder.uuid).turn.key !== null;
    this.action = isRunning ? chooseAction(botAt("hard"), this.battle, holder.uuid) : null;
  }
}

function invest(holder: Actor.Implementation, investments: Action["investments"]): Promise<void> {
  return withWriteLock(() => {
    const table = new Table([holder]);
    const invested = investments.reduce((battle, command) => play(battle, command).state, table.battle);
    return writeWithoutCard(table.changesTo(invested));
  });
}

/** A roll is applied at once, unless the bot would Boost it first. */
async function roll({ holder, table }: Advice, command: Command<"roll">): Promise<void> {
  const centre = command.centre && table.grid?.cellOf(command.centre);
  const choices = { ability: abilityOf(command)?.id, targets: command.targets, ...(centre && { centre }) };
  if (!(await modelAt(command.who, ManifestationModel)?.roll(choices, { dialog: false }))) return;
  const next = new Advice(holder);
  if (next.action?.command.kind === "resolve") await perform(next, next.action);
}

/** The token counts its own Moves, as it does when it is dragged. Foundry checks the pause and the lock only for a drag. */
async function walk(table: Table, command: Command<"walk">): Promise<void> {
  const route = routeOf(table, command);
  if (route && !game.user.isGM && (game.paused || route.token.locked)) throw new Refusal("cannotMoveNow");
  if (route) await moveAlong(route);
}

async function useItem({ item: uuid, target }: Command<"useItem">): Promise<void> {
  const item = documentAt(uuid);
  const [gear] = item instanceof Item ? modelsOf([item], GearModel) : [];
  await gear?.roll({ targets: [target] }, { dialog: false });
}

async function boostBy(card: PowerRollCard, points: Score): Promise<void> {
  for (const score of ["power", "sync"] as const)
    for (let point = 0; point < points[score]; point++) await boost(card, score);
}

async function perform(advice: Advice, { investments, command }: Action): Promise<unknown> {
  const { holder, table, card } = advice;
  if (investments.length > 0) await invest(holder, investments);
  if (command.kind === "walk") return walk(table, command);
  if (command.kind === "roll") return roll(advice, command);
  if (command.kind === "boost") return card && boostBy(card, command);
  if (command.kind === "resolve") return card && apply(card, reachableTargets(table.battle));
  if (command.kind === "useItem") return useItem(command);
  return playForAgent(holder, command, command.kind === "shift" ? shiftText(command) : undefined);
}

export function suggestionFor(holder: Actor.Implementation): Suggestion {
  const advice = new Advice(holder);
  const { action, battle, combat } = advice;
  if (!action) return { text: explain(battle, null, null), act: combat && (() => combat.nextTurn()) };
  const { before, command } = action;
  const then = command.kind === "walk" ? chooseAction(botAt("hard"), play(before, command).state, holder.uuid) : null;
  const text = explain(before, command, then?.command ?? null);
  return {
    text: t("Suggest.investing", { text, count: action.investments.length }),
    act: () => perform(advice, action),
  };
}
