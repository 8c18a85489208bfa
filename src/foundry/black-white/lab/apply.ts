// Carries out one of Make it fair's proposals.
import type { Adjustment, Proposal } from "../../../lab/black-white/fairness.ts";
import { proposalLines } from "../../../lab/black-white/report.ts";
import type { Change } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { audienceOfGms } from "../../core/cards/audience.ts";
import { post, resultDraft } from "../../core/cards/post.ts";
import { onSource } from "../../core/documents/source.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import { labWords } from "../../shared/lab/words.ts";
import { characterAt } from "../encounter/table.ts";
import { type Group, type Lineup, resized } from "./lineup.ts";

/** A compendium's actor cannot be changed, so a copy in the world takes its place. */
export async function inWorld(uuids: Lineup): Promise<Lineup> {
  const imported = new Map<string, string>();
  for (const actor of await actorsAt([...new Set(uuids)])) {
    if (!actor.pack) continue;
    const copy = await Actor.implementation.create(game.actors.fromCompendium(actor, { clearFolder: true }));
    if (!copy) throw new Refusal("notCreated", { name: actor.name });
    imported.set(actor.uuid, copy.uuid);
  }
  return uuids.map((uuid) => imported.get(uuid) ?? uuid);
}

function changeOf(who: string, { field, from, to }: Adjustment): Change {
  const group = field === "white" || field === "black" || field === "slots" ? "energy" : "qualities";
  return { who, field: `${group}.${field}`, before: from, after: to };
}

/** Changes the actors, on a card for the GMs that has Undo, and returns the opposition's new line-up. */
export async function applyProposal(groups: readonly Group[], proposal: Proposal): Promise<Lineup> {
  const stats = proposal.changes.filter(({ field }) => field !== "copies");
  const [lineup, changes]: [string[], Change[]] = [[], []];
  for (const [place, group] of groups.entries()) {
    const own = stats.filter(({ member }) => member === place);
    const copies = proposal.changes.find(({ member, field }) => member === place && field === "copies")?.to;
    const kept = resized(group, copies ?? group.uuids.length);
    const uuids = own.length > 0 ? await inWorld(kept) : kept;
    lineup.push(...uuids);
    for (const who of new Set(uuids)) changes.push(...own.map((adjustment) => changeOf(who, adjustment)));
  }
  const [first] = changes;
  if (!first) return lineup;
  const lines = proposalLines({ ...proposal, changes: stats }, labWords());
  await post(() => ({
    ...resultDraft(characterAt(first.who), {
      changes: onSource(changes),
      headline: { key: "Lab.Fair.applied" },
      lines: lines.map((text) => ({ key: "Lab.Fair.line", values: { text } })),
    }),
    audience: audienceOfGms(),
  }));
  return lineup;
}
