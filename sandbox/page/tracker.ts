import { renderSandboxTemplate } from "../applications/templates.ts";
import { Hooks } from "../core/hooks.ts";
import { requireElement } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { currentUser } from "../core/users.ts";
import type { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { Combat } from "../documents/combat.ts";
import { scenes, viewedCombat } from "../documents/world.ts";
import { documentAt, onCommand, setHTMLIfChanged } from "./panel.ts";

/** Creates a combat that is linked to no scene, which Foundry allows and a system must handle. */
function createCombat(): Promise<ClientDocument | undefined> {
  return Combat.create({ active: true });
}

/** Adds each of an actor's tokens that is not yet fighting or, if it has none, the actor alone. */
export async function addToCombat(actor: Actor): Promise<void> {
  if (!viewedCombat() && currentUser().isGM) await createCombat();
  const combat = viewedCombat();
  if (!combat) return notifications.warn("A GM must create a combat first.");
  const tokens = actor
    .getDependentTokens()
    .filter(({ parent }) => parent === (scenes.viewed ?? scenes.active))
    .map(({ id, parent }) => ({ tokenId: id, sceneId: parent?.id }));
  const places = tokens.length > 0 ? tokens : [{ tokenId: null }];
  const presentTokenIds = combat.getCombatantsByActor(actor).map(({ tokenId }) => tokenId);
  const missing = places.filter(({ tokenId }) => !presentTokenIds.includes(tokenId));
  await combat.createEmbeddedDocuments(
    "Combatant",
    missing.map((place) => ({ ...place, actorId: actor.id })),
  );
}

async function setInitiative({ target: input }: Event): Promise<void> {
  if (input instanceof HTMLInputElement) await (await documentAt(input))?.update({ initiative: input.value });
}

export function drawTracker(): void {
  const combat = viewedCombat();
  const { isGM } = currentUser();
  const html = renderSandboxTemplate("tracker", { combat, isGM, hasTurn: isGM || combat?.combatant?.isOwner });
  // Foundry draws the tracker afresh after any change to its combat, even one that shows nowhere on it.
  if (
    setHTMLIfChanged(requireElement("#combat"), `${html}<!--${encodeURIComponent(JSON.stringify(combat?._source))}-->`)
  )
    callRenderHook();
}

function callRenderHook(): void {
  Hooks.callAll("renderCombatTracker", combatTracker, requireElement("#combat"), {}, {});
}

/** Stands for `ui.combat`. `render` only calls the hook, as the rows are already current. */
export const combatTracker = {
  get element(): HTMLElement {
    return requireElement("#combat");
  },
  get viewed(): Combat | null {
    return viewedCombat() ?? null;
  },
  async render(): Promise<void> {
    callRenderHook();
  },
};

export function startTracker(): void {
  requireElement("#combat").addEventListener("change", (event) => void setInitiative(event));
  onCommand(requireElement("#combat"), {
    createCombat,
    startCombat: () => viewedCombat()?.startCombat(),
    nextTurn: () => viewedCombat()?.nextTurn(),
    previousTurn: () => viewedCombat()?.previousTurn(),
    endCombat: () => viewedCombat()?.endCombat(),
    remove: async (button) => (await documentAt(button))?.delete(),
  });
}
