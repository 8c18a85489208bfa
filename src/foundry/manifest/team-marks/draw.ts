// Draws the marks on the canvas. It adds one text to a token from a hook, and stores nothing.
import { same } from "../../../rules/changes.ts";
import { watchDocuments } from "../../core/documents/watch.ts";
import { isGameInPlay, onGamesChanged } from "../../core/games-in-play.ts";
import { pictureAt } from "../../core/pictures/frames.ts";
import { worldSetting } from "../../core/settings.ts";
import { type TeamMark, teamMarks } from "./marks.ts";

type CanvasToken = foundry.canvas.placeables.Token.Implementation;

/** The letters' height, as a share of a space. */
const SIZE = 0.27;
/** How far in from a square's corner its circle passes, as a share of its side. */
const RIM = (1 - Math.SQRT1_2) / 2;
/** A change to any of these may change a team, or what this user knows of its Agent. */
const WATCHED = ["Actor", "Token", "Combatant"] as const;

/** Kept, since a moving token is refreshed in every frame. */
let marks = new Map<string, TeamMark>();
const texts = new WeakMap<CanvasToken, foundry.canvas.containers.PreciseText>();

/** The text on a token, unless Foundry has drawn the token afresh since. */
export function markOn(token: CanvasToken): foundry.canvas.containers.PreciseText | null {
  const text = texts.get(token);
  return text?.parent === token ? text : null;
}

function addText(token: CanvasToken): foundry.canvas.containers.PreciseText {
  const fontSize = SIZE * (token.document.parent?.grid.size ?? token.w);
  const style = CONFIG.canvasTextStyle.clone();
  // A thick outline makes the badge behind the letters.
  Object.assign(style, { fontSize, fontWeight: "bold", fill: "#ffffff", dropShadow: false });
  Object.assign(style, { strokeThickness: fontSize / 2, lineJoin: "round" });
  const text = token.addChild(new foundry.canvas.containers.PreciseText("", style));
  text.anchor.set(1, 0);
  texts.set(token, text);
  return text;
}

function drawMark(token: CanvasToken): void {
  const mark = marks.get(token.document.uuid);
  const text = markOn(token) ?? (mark && addText(token));
  if (!text) return;
  text.visible = mark !== undefined;
  if (!mark) return;
  text.text = mark.letters;
  text.style.stroke = mark.colour;
  // The corner of a large round token is empty, so there the mark moves in to the frame.
  const { texture, parent } = token.document;
  const inset = pictureAt(texture.src) ? RIM * Math.max(0, token.w - (parent?.grid.size ?? token.w)) : 0;
  text.position.set(token.w - inset, inset);
}

function updateMarks(): void {
  const before = marks;
  const scene = canvas?.ready && isGameInPlay("manifest") && game.settings.get("triptych", "teamMarks") && canvas.scene;
  marks = scene ? teamMarks(scene) : new Map<string, TeamMark>();
  for (const { uuid, object } of canvas?.scene?.tokens ?? [])
    if (!same(before.get(uuid), marks.get(uuid))) object?.renderFlags.set({ refreshState: true });
}

/** Returns the key of its setting. */
export function registerTeamMarks(): string {
  game.settings.register("triptych", "teamMarks", {
    ...worldSetting("teamMarks"),
    scope: "client",
    type: Boolean,
    default: true,
    onChange: updateMarks,
  });
  Hooks.on("refreshToken", drawMark);
  Hooks.on("canvasReady", updateMarks);
  watchDocuments(WATCHED, updateMarks);
  onGamesChanged(updateMarks);
  return "teamMarks";
}
