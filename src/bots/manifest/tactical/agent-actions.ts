// The tactical bot's ideas for an action of the Agent's own.
import { isUsedUp } from "../../../rules/gear.ts";
import { canBeHit } from "../../../rules/manifest/aim.ts";
import { manifestationIn, teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { meantFor } from "../../../rules/manifest/effects.ts";
import { objections, play } from "../../../rules/manifest/engine.ts";
import { careFor } from "../../../rules/manifest/legal-commands.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { type Idea, playAll, resolveAll } from "./action.ts";
import { dieForAgent } from "./dice.ts";
import type { Fighter } from "./fighter.ts";
import type { Outlook } from "./outlook.ts";
import { PRICE } from "./weights.ts";

export function agentIdeas(outlook: Outlook, start: Battle, fighters: readonly Fighter[]): Idea[] {
  const team = teamIn(start, outlook.teamId);
  if (team.wild) return [];
  const takingBack = dieForAgent(team);
  const battle = playAll(start, takingBack);
  const ideaOf = (command: Command, family: unknown, worth: number, price: number): Idea => ({
    promise: worth - price - (battle.rules.pool ? PRICE.die : 0),
    family,
    playOut: () => {
      if (objections(battle, command).length > 0) return null;
      const outcomes = [{ chance: 1, battle: resolveAll(play(battle, command).state) }];
      return { commands: [...takingBack, command], outcomes, adjustment: -price };
    },
  });

  const ideas: Idea[] = [];
  for (const member of fighters.filter((one) => one.team.id === team.id)) {
    for (const command of careFor(battle, member.unit)) {
      const after = member.profile.statusOf(manifestationIn(play(battle, command).state, member.unit.id));
      ideas.push(ideaOf(command, command.kind, outlook.gainPerHarm(member) * (member.status.worth - after.worth), 0));
    }
  }
  for (const item of team.items.filter((one) => !isUsedUp(one))) {
    const purpose = meantFor(battle.rules, item.effect);
    const price = item.uses.max > 0 ? PRICE.item * item.effect.amount : 0;
    const useOn = (target: string, worth: number): void =>
      void ideas.push(ideaOf({ kind: "useItem", team: team.id, item: item.id, target }, item.id, worth, price));
    if (purpose === "user") useOn(team.id, PRICE.move * item.effect.amount);
    if (purpose !== "ally" && purpose !== "foe") continue;
    const effects = outlook.lists.shared([item.effect]);
    for (const target of fighters) {
      if (outlook.isOurs(target) !== (purpose === "ally") || !canBeHit(battle, target.unit)) continue;
      useOn(target.unit.id, outlook.gainPerHarm(target) * (target.status.worth - target.status.after(effects).worth));
    }
  }
  return ideas;
}
