// Moving Manifestations between an Agent's team and its storage.
import { hasRoomFor, objectionsToSwap } from "../../../rules/manifest/campaign.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { runAction } from "../../core/run-roll.ts";
import { type StoredText, t } from "../../core/text/translate.ts";
import { currentRules } from "../rules/setting.ts";
import type { AgentModel } from "./model.ts";

/** The uuids of the one who goes into storage and of the one who comes out. Either may be left out. */
interface Swap {
  readonly leaving?: string;
  readonly joining?: string;
}

function resultOf(agent: AgentModel, { leaving, joining }: Swap): Result {
  const all = agent.manifestations;
  const moving = all.filter(({ parent: { uuid }, stored }) => uuid === (stored ? joining : leaving));
  const [headline, ...lines] = moving
    .toSorted((one, other) => Number(other.stored) - Number(one.stored))
    .map(({ parent, stored }): StoredText => ({
      key: stored ? "Result.leavesStorage" : "Result.stored",
      actors: { name: refOf(parent) },
    }));
  if (!headline) throw new Refusal("targetGone");
  const before = moving.map(({ parent, stored }) => ({ id: parent.uuid, stored }));
  const after = before.map(({ id, stored }) => ({ id, stored: !stored }));
  const staying = all.filter((one) => !one.stored && !moving.includes(one));
  const newcomer = moving.find(({ stored }) => stored) ?? null;
  const objections = objectionsToSwap(currentRules(), agent.isInFight, staying, newcomer);
  return { changes: sourceChanges(before, after), objections, headline, lines };
}

export function putInStorage(agent: AgentModel, leaving: string): Promise<unknown> {
  return runAction(agent, () => resultOf(agent, { leaving }));
}

/** If the team has no room, it asks whose place to take. */
export async function takeFromStorage(agent: AgentModel, joining: string): Promise<unknown> {
  const { members } = agent;
  const newcomer = agent.manifestations.find(({ parent }) => parent.uuid === joining);
  if (!newcomer || members.length === 0 || hasRoomFor(currentRules(), members, newcomer))
    return runAction(agent, () => resultOf(agent, { joining }));
  const question = { game: "manifest", title: t("Storage.take", { name: newcomer.parent.name }) } as const;
  const leaving = await pickOne(
    { ...question, legend: t("Storage.swapWith"), button: t("Storage.swap") },
    members.map(({ parent }) => ({ value: parent.uuid, label: parent.name })),
  );
  return leaving && runAction(agent, () => resultOf(agent, { joining, leaving: String(leaving) }));
}
