import { isFields } from "../../../content/fields.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { RawChoices } from "../../core/choices.ts";
import { documentAt } from "../../core/documents/lookup.ts";
import { ActorModel, type RollOptions } from "../../core/models/actor-model.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { wantsDialog } from "../../core/settings.ts";
import { runOrWarn } from "../../core/text/notices.ts";

/** The `type` in the drag data of a sheet's roll button. */
export const ROLL_DRAG = "triptych.roll";

function rollerAt(uuid: unknown): Actor.Implementation | Item.Implementation | null {
  const found = documentAt(String(uuid));
  return found instanceof Actor || (found instanceof Item && found.actor) ? found : null;
}

/** A macro is not handed the click that ran it. */
function isShiftDown(): boolean {
  return ["ShiftLeft", "ShiftRight"].some((key) => game.keyboard?.downKeys.has(key));
}

/** Rolls the actor or item with this uuid, so that a macro outlives a rename and says when its item is gone. */
export function rollByUuid(uuid: string, choices?: RawChoices, options?: RollOptions): RollResult {
  return runOrWarn(() => {
    const system: unknown = rollerAt(uuid)?.system;
    if (!(system instanceof ActorModel || system instanceof ItemModel)) throw new Refusal("rollerGone");
    return system.roll(choices, options ?? { dialog: wantsDialog({ shiftKey: isShiftDown() }) });
  });
}

async function assignMacro(
  roller: Actor.Implementation | Item.Implementation,
  { choices = {}, label }: RawChoices,
  slot: number,
): Promise<void> {
  const command = `await game.triptych.roll(${JSON.stringify(roller.uuid)}, ${JSON.stringify(choices)});`;
  const name = typeof label === "string" ? `${roller.name}: ${label}` : roller.name;
  const macro =
    game.macros.find((one) => one.command === command && one.isOwner) ??
    (await Macro.implementation.create({ name, type: "script", img: roller.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function watchHotbar(): void {
  Hooks.on("hotbarDrop", (hotbar, dropped, slot) => {
    const data: unknown = dropped;
    const roller = isFields(data) && (data.type === "Item" || data.type === ROLL_DRAG) && rollerAt(data.uuid);
    if (!roller || hotbar.locked) return true;
    void assignMacro(roller, data, Number(slot));
    return false;
  });
}
