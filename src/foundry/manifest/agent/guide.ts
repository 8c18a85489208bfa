import { same } from "../../../rules/changes.ts";
import { placesTaken } from "../../../rules/manifest/campaign.ts";
import { type Emotion, EMOTIONS, type Stats } from "../../../rules/manifest/emotions.ts";
import { RULESETS, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { sum, tabulate, whole } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readList } from "../../core/choices.ts";
import { type ChoiceControl, choiceControl, numberOptions } from "../../core/dialogs/controls.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { latest } from "../../core/models/latest.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { type ItemSelect, runGuide } from "../../shared/onboarding/guide.ts";
import { copyFromPack, loadPack } from "../../shared/onboarding/pack-items.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import type { AgentModel } from "./model.ts";
import { joinTeam } from "./team.ts";

interface AgentGuideChoices {
  readonly stats: Stats;
  readonly team: readonly ManifestationModel[];
  readonly gear: Item.Implementation | null;
}

interface MemberCheckbox {
  readonly model: ManifestationModel;
  readonly checked: boolean;
  /** What its abilities do. */
  readonly about: string;
}

/** The context of `manifest/agent-guide`. */
interface AgentGuideForm {
  /** Null in a ruleset with no points to spend. */
  readonly stats: readonly ChoiceControl[] | null;
  readonly emotions: readonly { readonly key: Emotion; readonly members: readonly MemberCheckbox[] }[];
  readonly gear: ItemSelect;
}

export async function guideAgent(agent: AgentModel): Promise<void> {
  const rules = currentRules();
  const { points, range, startingStats, teamSize } = rules;
  const { stats: stored } = agent.toObject();
  // Stats that were set before the guide stand, whatever they come to. Another ruleset's defaults do not.
  const opening = RULESETS.some((ruleset) => same(stored, rulesFor(ruleset).startingStats)) ? startingStats : stored;
  const [actors, items] = await Promise.all([
    loadPack("manifest-bestiary", Actor, "manifestation"),
    loadPack("manifest-items", Item, "gear"),
  ]);
  const offered = modelsOf(actors, ManifestationModel);
  await runGuide<AgentGuideChoices, AgentGuideForm>(agent.parent, {
    game: "manifest",
    template: "manifest/agent-guide",
    read: (raw) => ({
      stats: tabulate(EMOTIONS, (key) => (key in raw ? whole(raw[key], range) : opening[key])),
      team: offered.filter(({ parent }) => readList(raw.team).includes(parent.id)),
      gear: items.find(({ id }) => id === raw.gear) ?? null,
    }),
    form: ({ stats, team, gear }) => ({
      stats: points
        ? EMOTIONS.map((key) =>
            choiceControl(key, t(`Emotion.${key}`), numberOptions(range.max).slice(range.min), stats[key]),
          )
        : null,
      emotions: EMOTIONS.map((key) => ({
        key,
        members: offered
          .filter(({ emotion }) => emotion === key)
          .map((model) => ({
            model,
            checked: team.includes(model),
            about: model.abilities.map((ability) => `${ability.parent.name}: ${ability.describe()}`).join(" "),
          })),
      })),
      gear: { name: "gear", label: t("Guide.item"), optional: true, options: items, picked: gear?.id ?? null },
    }),
    preview: ({ stats, team }) => {
      const spent = sum(Object.values(stats));
      if (points && spent !== points && !same(stats, opening))
        throw new Refusal("pointsOff", { spent, budget: points });
      if (team.length === 0 || placesTaken(rules, team) > teamSize) throw new Refusal("teamSize", { most: teamSize });
      // A player's copies are made by a GM's client.
      if (!game.user.can("ACTOR_CREATE") && !game.users.activeGM) throw new Refusal("noGM");
      return {
        summary: t("Guide.lp", { lp: sum(team.map(({ maxLp }) => maxLp)) }),
        lines: [formatList(team.map(({ parent }) => parent.name))],
      };
    },
    build: ({ stats, gear }) => ({ system: { stats }, items: copyFromPack(gear) }),
    finish: async ({ team }) => {
      for (const { parent } of team) {
        const hasJoined = latest(agent).members.some((member) => member.parent.name === parent.name);
        if (!hasJoined) await joinTeam(agent, parent);
      }
    },
  });
}
