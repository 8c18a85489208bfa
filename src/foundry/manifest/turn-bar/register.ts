// Opens, redraws and closes the turn bar as turns come and go.
import { valueAt } from "../../../rules/changes.ts";
import { makeQueue } from "../../core/documents/queue.ts";
import { watchDocuments } from "../../core/documents/watch.ts";
import { isGameInPlay, onGamesChanged } from "../../core/games-in-play.ts";
import { redrawWithSheets } from "../../core/redraw-sheets.ts";
import { worldSetting } from "../../core/settings.ts";
import { fullKey } from "../../core/text/translate.ts";
import { type OwnTurn, ownTurn } from "./acting.ts";
import { keepClearOfChat, watchChatColumn } from "./clearance.ts";
import type { TurnBar } from "./window.ts";

/** A change to any of these may change whose turn it is, who owns it, or what the bar shows of it. */
const WATCHED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"] as const;

const inOrder = makeQueue();
let isQueued = false;
/** Each turn has a bar of its own, so that no die stays picked into the next. */
let shown: { readonly key: string; readonly bar: TurnBar } | null = null;
/** The key of the turn in which the user closed the bar. */
let dismissed: string | null = null;
/** The uuid of the actor whose stored turn last started. */
let latest = "";

function turnToShow(): OwnTurn | null {
  return game.ready && isGameInPlay("manifest") && game.settings.get("triptych", "turnBar") ? ownTurn(latest) : null;
}

function dismiss(key: string | null): void {
  dismissed = key;
  refreshTurnBar();
}

async function newBar({ team, key }: OwnTurn): Promise<TurnBar> {
  return new (await import("./window.ts")).TurnBar(team, () => dismiss(key));
}

async function update(): Promise<void> {
  isQueued = false;
  const turn = turnToShow();
  const isWanted = turn && turn.key !== dismissed;
  const hadFocus = shown?.bar.rendered && shown.bar.element.querySelector(":focus-visible");
  if (shown && (!isWanted || shown.key !== turn.key)) {
    await shown.bar.close({ animate: false });
    shown = null;
  }
  if (!isWanted) return;
  const { bar } = (shown ??= { key: turn.key, bar: await newBar(turn) });
  const isNew = !bar.rendered;
  bar.team = turn.team;
  await bar.render({ force: isNew });
  if (isNew && hadFocus) bar.takeFocus();
}

/** However many changes come at once, the bar is drawn once more. */
export function refreshTurnBar(): void {
  if (!isQueued) void inOrder(update);
  isQueued = true;
}

/** Opens a bar that was closed, too. With no turn to play, the key is left to others. */
function focusBar(): boolean {
  if (!turnToShow()) return false;
  dismiss(null);
  void inOrder(async () => shown?.bar.takeFocus());
  return true;
}

/** Returns the key of its setting. */
export function registerTurnBar(): string {
  game.settings.register("triptych", "turnBar", {
    ...worldSetting("turnBar"),
    scope: "client",
    type: Boolean,
    default: true,
    onChange: refreshTurnBar,
  });
  game.keybindings.register("triptych", "turnBar", {
    name: fullKey("TurnBar.key"),
    editable: [{ key: "KeyB" }],
    onDown: focusBar,
  });
  Hooks.on("updateActor", ({ uuid }, changes) => {
    if (["turn.key", "fight.round"].some((field) => valueAt(changes, `system.${field}`))) latest = uuid;
  });
  watchDocuments(WATCHED, refreshTurnBar);
  Hooks.once("ready", refreshTurnBar);
  watchChatColumn(() => shown?.bar.rendered && keepClearOfChat(shown.bar.element));
  onGamesChanged(refreshTurnBar);
  redrawWithSheets(refreshTurnBar);
  return "turnBar";
}
