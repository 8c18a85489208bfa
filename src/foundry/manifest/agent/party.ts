import { maxLp } from "../../../rules/manifest/battle.ts";
import { type Emotion, EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import type { PartyBar, PartyFeatures } from "../../shared/party/party-view.ts";
import { Table } from "../battle/table.ts";
import { AgentModel } from "./model.ts";

/** A member's Life Points, in the colour of its emotion. */
interface MemberBar extends PartyBar {
  readonly emotion: Emotion;
}

export const PARTY: PartyFeatures = {
  rows: (party) =>
    modelsOf(party, AgentModel).map(({ parent: actor, stats, members }) => ({
      actor,
      tags: EMOTIONS.map((emotion) => `${t(`Emotion.${emotion}`)} ${stats[emotion]}`),
      bars: members.map(({ parent, state }): MemberBar => {
        const [value, max] = [state.lp.value, maxLp(state)];
        return { label: parent.name, emotion: state.emotion, value, max, share: value / max };
      }),
    })),
  remedies: [
    {
      name: "teams",
      changes: (party) => new Table(modelsOf(party, AgentModel).map(({ parent }) => parent)).playForEach("restoreTeam"),
    },
  ],
};
