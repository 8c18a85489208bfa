import { renderSandboxTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { trackWork } from "../core/activity.ts";
import { Hooks } from "../core/hooks.ts";
import { closestToTarget, requireElement } from "../core/html.ts";
import { strictNamespace } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { asText } from "../data/plain.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid, macros } from "../documents/world.ts";
import { onCommand, setHTMLIfChanged } from "./panel.ts";

const SLOTS_SHOWN = 10;

function macroIn(slot: number | string): Macro | undefined {
  return macros.get(asText(currentUser().hotbar[slot]));
}

/** Handles a drop on the hotbar. The `hotbarDrop` hook gets the slot as a string, as in Foundry. */
async function drop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const slot = closestToTarget(event, "[data-slot]")?.dataset.slot;
  const data = TextEditor.getDragEventData(event);
  if (!slot || !Hooks.call("hotbarDrop", strictNamespace("hotbar", { locked: false }), data, slot)) return;
  const dropped = await fromUuid(asText(data.uuid));
  if (!dropped) return;
  const command = `await (await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
  const macro = await Macro.create({ name: `Display ${dropped.name}`, type: "script", command });
  if (macro instanceof Macro) await currentUser().assignHotbarMacro(macro, slot);
}

export function drawHotbar(): void {
  const slots = Array.from({ length: SLOTS_SHOWN }, (_, index) => ({ slot: index + 1, macro: macroIn(index + 1) }));
  setHTMLIfChanged(requireElement("#hotbar"), renderSandboxTemplate("hotbar", { slots }));
}

export function startHotbar(): void {
  const hotbar = requireElement("#hotbar");
  hotbar.addEventListener("dragover", (event) => event.preventDefault());
  hotbar.addEventListener("drop", (event) => void trackWork(drop(event)));
  onCommand(hotbar, { execute: ({ dataset }) => macroIn(dataset.slot ?? "")?.execute() });
}
