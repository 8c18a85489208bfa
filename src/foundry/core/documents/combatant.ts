// The tracker strikes through whoever is beaten. Some of those are not dead, and so have no status to say it.
import { isBeatenActor } from "../models/actor-model.ts";

class TriptychCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override get isDefeated(): boolean {
    return super.isDefeated || isBeatenActor(this.actor);
  }
}

function struckRows(): string {
  return String(game.combat?.turns.map(({ isDefeated }) => isDefeated));
}

export function registerCombatants(): void {
  CONFIG.Combatant.documentClass = TriptychCombatant;
  let drawn = "";
  Hooks.on("renderCombatTracker", () => void (drawn = struckRows()));
  // Foundry does not know that an Agent's row depends on its team.
  Hooks.on("updateActor", () => {
    if (game.combat && struckRows() !== drawn) void ui.combat?.render();
  });
}
