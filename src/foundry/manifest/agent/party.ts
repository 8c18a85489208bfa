import type { Change } from "../../../rules/changes.ts";
import { type Emotion, EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import type { PartyBar, PartyFeatures } from "../../shared/party/features.ts";
import { Table } from "../battle/table.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { awardedLevels } from "./levels.ts";
import { AgentModel } from "./model.ts";

/** A member's Life Points, in the colour of its emotion. */
interface MemberBar extends PartyBar {
  readonly emotion: Emotion;
}

function barOf({ state, maxLp: max }: ManifestationModel, label: string): MemberBar {
  const { value } = state.lp;
  return { label, emotion: state.emotion, value, max, share: value / max };
}

/** The party's Manifestations that are not on the team of one of its Agents. */
function loners(party: readonly Actor.Implementation[]): ManifestationModel[] {
  const members = new Set(modelsOf(party, AgentModel).flatMap(({ team }) => team));
  return modelsOf(party, ManifestationModel).filter(({ parent }) => !members.has(parent.uuid));
}

/** A loner may share its team with the GM's creatures, which are left as they are. */
function restoreTeams(party: readonly Actor.Implementation[]): Change[] {
  const agents = modelsOf(party, AgentModel);
  const alone = loners(party).map(({ parent }) => parent);
  const shown = new Set([...agents.flatMap(({ team }) => team), ...alone.map(({ uuid }) => uuid)]);
  const table = new Table([...agents.map(({ parent }) => parent), ...alone]);
  return table.playForEach("restoreTeam").filter(({ who }) => shown.has(who));
}

export const PARTY: PartyFeatures = {
  rows: (party) => [
    ...modelsOf(party, AgentModel).map(({ parent: actor, stats, members }) => ({
      actor,
      tags: EMOTIONS.map((emotion) => `${t(`Emotion.${emotion}`)} ${stats[emotion]}`),
      bars: members.map((member) => barOf(member, member.parent.name)),
      members: members.map(({ parent }) => parent),
    })),
    ...loners(party).map((loner) => ({
      actor: loner.parent,
      tags: [t(`Emotion.${loner.emotion}`)],
      bars: [barOf(loner, t("FIELDS.lp.value.label"))],
    })),
  ],
  remedies: [
    { name: "teams", changes: restoreTeams },
    { name: "levels", changes: (party) => awardedLevels(modelsOf(party, AgentModel)) },
  ],
};
