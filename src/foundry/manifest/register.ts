import { iconPath } from "../../content/appearance.ts";
import { CONDITIONS } from "../../rules/manifest/ability.ts";
import { answerRequests } from "../documents/relay.ts";
import { registerTour } from "../onboarding/tour.ts";
import { partySections } from "../party/party-view.ts";
import { registerActorSheet } from "../sheets/register.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";
import { fullKey } from "../text/translate.ts";
import { AbilityModel } from "./ability.ts";
import { AgentSheet } from "./agent-sheet.ts";
import { AgentModel } from "./agent.ts";
import { watchCombats } from "./combat.ts";
import { ItemUseCard } from "./item-use-card.ts";
import { openLab } from "./lab/open.ts";
import { ManifestationSheet } from "./manifestation-sheet.ts";
import { ManifestationModel } from "./manifestation.ts";
import { PARTY } from "./party.ts";
import { placeOnRequest } from "./placement.ts";
import { PowerRollCard } from "./power-roll-card.ts";
import { PowerRoll } from "./power-roll.ts";
import { registerRules } from "./rules-setting.ts";
import { registerRulesWindow } from "./rules-window.ts";
import { companyOf } from "./sides.ts";
import { agentOf, bringOnRequest } from "./team.ts";
import { TriptychToken } from "./token.ts";

/** An Agent's sheet shows its team, and a wild Manifestation's shows the turn that another may hold. */
function redrawCompany(actor: Actor.Implementation | null): void {
  const company = actor?.pack ? null : companyOf(actor);
  for (const { parent } of company ? [company.holder, ...company.members] : []) if (parent !== actor) parent.render();
}

export function registerManifest(): void {
  Object.assign(CONFIG.Actor.dataModels, { agent: AgentModel, manifestation: ManifestationModel });
  Object.assign(CONFIG.Item.dataModels, { ability: AbilityModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { powerRoll: PowerRollCard, itemUse: ItemUseCard });
  Object.assign(CONFIG.Actor.trackableAttributes, {
    agent: { bar: [], value: ["turn.moves", "turn.actions"] },
    manifestation: { bar: ["lp"], value: [] },
  });
  CONFIG.Dice.rolls.push(PowerRoll);
  partySections.push(PARTY);
  addDirectoryButton("renderActorDirectory", "Lab.title", openLab, "manifest");
  registerTour({
    game: "manifest",
    type: "agent",
    stops: { team: ".t-team", turn: ".t-turn", emotions: ".t-wheel", items: "[data-list=gear]" },
  });
  // Core has a "frozen" of its own, and on v14 two statuses with one id stop scenes from loading.
  CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => !CONDITIONS.some((ours) => ours === id));
  for (const id of CONDITIONS) {
    CONFIG.statusEffects.push({ id, name: fullKey(`Condition.${id}`), img: iconPath(`condition/${id}-1`) });
  }
  registerActorSheet(AgentSheet, ["agent"]);
  registerActorSheet(ManifestationSheet, ["manifestation"]);
  registerRules();
  registerRulesWindow();
  answerRequests("bring", bringOnRequest);
  answerRequests("place", placeOnRequest);
  watchCombats();
  CONFIG.Token.documentClass = TriptychToken;

  Hooks.on("updateActor", redrawCompany);
  Hooks.on("deleteActor", (actor) => agentOf(actor)?.parent.render());
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ actor }: Item.Implementation) => redrawCompany(actor));
  }
  // A copy of an Agent would share the original's team, and its turn.
  Hooks.on("preCreateToken", (token) => {
    if (token.actor?.type === "agent") token.updateSource({ actorLink: true });
  });
}
