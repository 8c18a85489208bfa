import { maxLp, TEAM_SIZE } from "../../rules/manifest/battle.ts";
import { EMOTIONS, type Stats } from "../../rules/manifest/emotions.ts";
import { sum, tabulate, whole } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { amounts, choice } from "../dialogs/controls.ts";
import { modelsOf } from "../documents/lookup.ts";
import { listOf } from "../models/choices.ts";
import { copyOf, follow, shelf } from "../onboarding/guide.ts";
import { list, t } from "../text/translate.ts";
import type { AgentModel } from "./agent.ts";
import { ManifestationModel } from "./manifestation.ts";
import { currentRules } from "./rules-setting.ts";
import { joinTeam } from "./team.ts";

interface Choices {
  readonly stats: Stats;
  readonly team: readonly ManifestationModel[];
  readonly gear: Item.Implementation | undefined;
}

export async function guideAgent(agent: AgentModel): Promise<void> {
  const { points, range, startingStats } = currentRules();
  const [actors, items] = await Promise.all([
    shelf("manifest-manifestations", Actor, "manifestation"),
    shelf("manifest-items", Item, "gear"),
  ]);
  const offered = modelsOf(actors, ManifestationModel);
  await follow<Choices>(agent.parent, {
    game: "manifest",
    template: "manifest/agent-guide",
    read: (raw) => ({
      stats: tabulate(EMOTIONS, (key) => whole(raw[key], range, startingStats[key])),
      team: offered.filter(({ parent }) => listOf(raw.team).includes(parent.id)),
      gear: items.find(({ id }) => id === raw.gear),
    }),
    form: ({ stats, team, gear }) => ({
      stats:
        points &&
        EMOTIONS.map((key) => choice(key, t(`Emotion.${key}`), amounts(range.max).slice(range.min), stats[key])),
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
      gear: { name: "gear", label: t("Guide.item"), optional: true, options: items, picked: gear?.id },
    }),
    preview: ({ stats, team }) => {
      const spent = sum(Object.values(stats));
      if (points && spent !== points) throw new Refusal("pointsOff", { spent, budget: points });
      if (team.length === 0 || team.length > TEAM_SIZE) throw new Refusal("teamSize", { most: TEAM_SIZE });
      // A player's copies are made by a GM's client.
      if (!game.user.can("ACTOR_CREATE") && !game.users.activeGM) throw new Refusal("noGM");
      return {
        summary: t("Guide.lp", { lp: sum(team.map(maxLp)) }),
        lines: [list(team.map(({ parent }) => parent.name))],
      };
    },
    build: ({ stats, gear }) => ({ system: { stats }, items: copyOf(gear) }),
    finish: async ({ team }) => {
      for (const { parent } of team) await joinTeam(agent, parent);
    },
  });
}
