import { ownerAction } from "../../core/window-actions.ts";

interface TeamWindow {
  readonly actor: Actor.Implementation;
  readonly isEditable: boolean;
}

/** What the program's buttons in `components/turn` do. */
export const PROGRAM_ACTIONS = {
  playTurn: ownerAction(async ({ actor }: TeamWindow) => (await import("./controls.ts")).playTurnOf(actor)),
  stopTurn: ownerAction(async ({ actor }: TeamWindow) => (await import("./controls.ts")).stopTurnOf(actor)),
  resumeProgram: ownerAction(async ({ actor }: TeamWindow) => (await import("./controls.ts")).resumeFor(actor)),
  suggest: ownerAction(async ({ actor }: TeamWindow) => (await import("./controls.ts")).toggleSuggestions(actor)),
  followSuggestion: ownerAction(async () => (await import("./controls.ts")).followSuggestion()),
};
