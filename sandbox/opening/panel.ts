// The panel under the opening map, which starts the fight, says how to play it, and offers another.
import { renderSandboxTemplate } from "../applications/templates.ts";
import { Hooks } from "../core/hooks.ts";
import { requireElement } from "../core/html.ts";
import { currentUser } from "../core/users.ts";
import { scenes } from "../documents/world.ts";
import { onCommand, setHTMLIfChanged } from "../page/panel.ts";
import { beatenSide, missingCast, openingCombat, openingScene, startFight } from "./fight.ts";

const LEVELS = { easy: "Easy", normal: "Normal", hard: "Hard" };

let level = "normal";
let isStarting = false;

export function drawOpening(): void {
  const scene = openingScene();
  const panel = requireElement("#opening");
  panel.hidden = !scene || scene !== (scenes.viewed ?? scenes.active);
  document.body.toggleAttribute("data-opening", !panel.hidden);
  if (panel.hidden || isStarting) return;
  const hasBegun = openingCombat()?.started ?? false;
  const beaten = hasBegun ? beatenSide() : undefined;
  const context = {
    fighting: hasBegun && !beaten,
    outcome: beaten && (beaten === "program" ? "You have won" : "The program has won"),
    missing: missingCast().join(", "),
    isGM: currentUser().isGM,
    levels: LEVELS,
    level,
  };
  setHTMLIfChanged(panel, renderSandboxTemplate("opening", context));
}

async function start(): Promise<void> {
  const scene = openingScene();
  if (!scene || isStarting) return;
  isStarting = true;
  try {
    await startFight(scene, level);
  } finally {
    isStarting = false;
    drawOpening();
  }
}

export function startOpening(): void {
  const panel = requireElement("#opening");
  onCommand(panel, { start });
  panel.addEventListener("change", ({ target: menu }) => {
    if (menu instanceof HTMLSelectElement) level = menu.value;
  });
  Hooks.on("canvasReady", drawOpening);
}
