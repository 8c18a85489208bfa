import { agentIn, type Battle } from "../../rules/manifest/battle.ts";
import type { Step } from "../../rules/manifest/effects.ts";
import { joinFight, leaveFight } from "../../rules/manifest/fight.ts";
import { poolDice } from "../../rules/manifest/pool.ts";
import { endTurn, startTurn } from "../../rules/manifest/turn.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Draft, post, postResult, resultDraft, throwDice } from "../cards/post.ts";
import type { Rolled } from "../models/actor-model.ts";
import { t } from "../text/translate.ts";
import { linesOf, nameAt } from "./events.ts";
import { PowerRoll } from "./power-roll.ts";
import { companyOf } from "./sides.ts";
import { Table } from "./table.ts";

/** The name of a fight that is played without the combat tracker. */
const UNTRACKED = "untracked";
/** Turns are the whole table's business, and a pool is never blind. */
export const PUBLIC = { whisper: [], blind: false };

export function turnDraft(actor: Actor.Implementation, table: Table, step: Step, key: string): Draft {
  const wild = actor.type === "manifestation";
  const headline = { key: `Result.${key}${wild ? "Wild" : ""}`, values: { name: nameAt(actor.uuid) } };
  const settlement = { changes: table.changesTo(step.battle), headline, lines: linesOf(step) };
  return { ...resultDraft("manifest", actor, settlement, PUBLIC), ...(wild && { alias: t("Manifestation.wildOnes") }) };
}

export async function throwPool(battle: Battle, agent: string): Promise<PowerRoll | null> {
  const dice = poolDice(battle, agent);
  return dice.length > 0 ? throwDice(PowerRoll.pool(dice), PUBLIC) : null;
}

function holderOf(actor: Actor.Implementation): Actor.Implementation {
  const holder = companyOf(actor)?.holder;
  if (holder && game.combats.get(holder.fight.key)) throw new Refusal("trackerRunsTurns");
  return holder?.parent ?? actor;
}

/** Ends the turn under way and starts the next, for play without the combat tracker. */
export async function newTurn({ parent }: { parent: Actor.Implementation }): Rolled {
  const actor = holderOf(parent);
  const { uuid } = actor;
  const ready = ({ battle }: Table): Step => {
    if (agentIn(battle, uuid).fight.key === UNTRACKED) return endTurn(battle, uuid);
    return { battle: joinFight(battle, uuid, UNTRACKED), events: [] };
  };
  const roll = await throwPool(ready(new Table([actor])).battle, uuid);
  return post(() => {
    const table = new Table([actor]);
    const { battle, events } = ready(table);
    const started = startTurn(battle, uuid, agentIn(battle, uuid).fight.round + 1, roll?.faces ?? []);
    return { ...turnDraft(actor, table, { battle: started, events }, "newTurn"), roll };
  });
}

export function endUntrackedFight(member: Actor.Implementation): Rolled {
  const actor = holderOf(member);
  return postResult({ game: "manifest", parent: actor }, () => {
    const table = new Table([actor]);
    return { changes: table.changesTo(leaveFight(table.battle, actor.uuid)), headline: { key: "Result.fightOver" } };
  });
}
