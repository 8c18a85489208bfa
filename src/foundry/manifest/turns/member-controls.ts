import type { Command } from "../../../rules/manifest/commands.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { wantsDialog } from "../../core/settings.ts";
import { ownerAction } from "../../core/window-actions.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import type { TurnWindow } from "./turn-controls.ts";

async function play({ actor }: TurnWindow, command: Command): Promise<unknown> {
  return (await import("../agent/play.ts")).playForAgent(actor, command);
}

/** What the buttons of `components/member` do. */
export const MEMBER_ACTIONS = {
  heal: ownerAction((window: TurnWindow, { member: who = "" }) => play(window, { kind: "heal", who })),
  ease: ownerAction((window: TurnWindow, { member: who = "", condition = "" }) =>
    play(window, { kind: "ease", who, condition }),
  ),
  bringOn: ownerAction((window: TurnWindow, { member: who = "" }) => play(window, { kind: "bringOn", who })),
  useAbility: ownerAction((_window: TurnWindow, { member = "", ability }, event) =>
    modelAt(member, ManifestationModel)?.roll({ ability }, { dialog: wantsDialog(event) }),
  ),
};
