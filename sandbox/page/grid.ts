// The map, drawn in plain elements. Lengths in its styles are counted in spaces.
import { followPointer } from "../applications/frame.ts";
import { markup } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { oneAtATime, track } from "../core/activity.ts";
import { canvas } from "../core/canvas.ts";
import { Hooks } from "../core/hooks.ts";
import { select } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { session } from "../core/session.ts";
import { me } from "../core/users.ts";
import { asData, asText } from "../data/plain.ts";
import { getProperty } from "../data/utils.ts";
import { Actor } from "../documents/actor.ts";
import type { Point, Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { actors, fromUuid } from "../documents/world.ts";
import { redraw } from "./panel.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const pieces = new Map<TokenDocument, HTMLElement>();
const inOrder = oneAtATime();

/** How many pixels of the screen one space takes. */
function scale({ grid, width }: Scene): number {
  return (select("#grid").clientWidth * grid.size) / width;
}

/** The corner of the space that lies so many spaces from a point, if need be at the edge of the map. */
function shifted({ grid: { size }, dimensions }: Scene, from: Point, columns: number, rows: number): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return {
    x: Math.max(sceneX, Math.min(from.x + columns * size, sceneX + sceneWidth - size)),
    y: Math.max(sceneY, Math.min(from.y + rows * size, sceneY + sceneHeight - size)),
  };
}

function move(scene: Scene, token: TokenDocument, columns: number, rows: number): void {
  if (token.isOwner) void track(inOrder(() => token.update({ ...shifted(scene, token._position, columns, rows) })));
}

function drag(scene: Scene, token: TokenDocument, piece: HTMLElement, event: PointerEvent): void {
  if (event.button !== 0 || !token.object?.control({ releaseOthers: !event.shiftKey })) return;
  let [columns, rows] = [0, 0];
  const follow = (dx: number, dy: number): void => {
    [columns, rows] = [Math.round(dx / scale(scene)), Math.round(dy / scale(scene))];
    piece.style.translate = `${dx}px ${dy}px`;
  };
  followPointer(event, follow, () => {
    piece.style.translate = "";
    if (columns !== 0 || rows !== 0) move(scene, token, columns, rows);
  });
}

function target({ object }: TokenDocument, event: MouseEvent | KeyboardEvent): void {
  event.preventDefault();
  object?.setTarget(!object.isTargeted, { releaseOthers: !event.shiftKey });
}

function makePiece(scene: Scene, token: TokenDocument): HTMLElement {
  const piece = Object.assign(document.createElement("div"), { className: "token", tabIndex: 0, role: "button" });
  const openSheet = (): void => void token.actor?.sheet?.render({ force: true });
  piece.dataset.tokenId = asText(token.id);
  piece.addEventListener("pointerdown", (event) => drag(scene, token, piece, event));
  piece.addEventListener("contextmenu", (event) => target(token, event));
  piece.addEventListener("dblclick", openSheet);
  piece.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (step) move(scene, token, ...step);
    else if (event.code === "KeyT") target(token, event);
    else if (event.key === "Enter") openSheet();
    else if (event.code === "KeyH" && me().isGM) void token.update({ hidden: !token.hidden });
    else if (event.key === "Delete" && me().isGM) void token.delete();
  });
  pieces.set(token, select("#grid").appendChild(piece));
  return piece;
}

async function drop(scene: Scene, event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = await fromUuid(asText(TextEditor.getDragEventData(event).uuid));
  if (!(dropped instanceof Actor)) return;
  if (!me().can("TOKEN_CREATE")) return notifications.warn("Only a GM may place a token.");
  const actor = dropped.pack ? await Actor.create(actors.fromCompendium(dropped), { fromCompendium: true }) : dropped;
  if (!(actor instanceof Actor)) return;
  const { left, top } = select("#grid").getBoundingClientRect();
  const spaces = (pixels: number): number => Math.floor(pixels / scale(scene));
  const corner = { x: scene.dimensions.sceneX, y: scene.dimensions.sceneY };
  const token = await actor.getTokenDocument({
    ...shifted(scene, corner, spaces(event.x - left), spaces(event.y - top)),
  });
  await scene.createEmbeddedDocuments("Token", [token]);
}

export function drawGrid(): void {
  const { scene } = canvas;
  const shown = scene?.tokens.filter(({ hidden }) => !hidden || me().isGM) ?? [];
  for (const [token, piece] of pieces) if (!shown.includes(token) && pieces.delete(token)) piece.remove();
  if (!scene) return;
  const { grid, dimensions } = scene;
  const picture = asText(asData(scene._source.background).src);
  select("#grid").style.cssText = `--columns: ${scene.width / grid.size}; --rows: ${scene.height / grid.size}`;
  if (picture) select("#grid").style.setProperty("--picture", `url(${JSON.stringify(picture)})`);
  for (const token of shown) {
    const piece = pieces.get(token) ?? makePiece(scene, token);
    const { width, height, hidden, disposition, object } = token;
    const { x, y } = token._position;
    const place = { x: (x - dimensions.sceneX) / grid.size, y: (y - dimensions.sceneY) / grid.size, width, height };
    for (const [name, value] of Object.entries(place)) piece.style.setProperty(`--${name}`, String(value));
    const dead = token.actor?.statuses.has("dead");
    const states = {
      hidden,
      dead,
      friendly: disposition > 0,
      controlled: object?.controlled,
      targeted: object?.isTargeted,
    };
    for (const [name, on] of Object.entries(states)) piece.classList.toggle(name, on === true);
    const bar = asData(getProperty(token, `actor.system.${token.bar1.attribute}`));
    redraw(piece, markup("token", { token, bar: "max" in bar && bar }));
  }
}

export function startGrid(): void {
  const grid = select("#grid");
  if (!session.canvas) {
    grid.remove();
    select("#grid-help").textContent = "The canvas is switched off.";
    return;
  }
  grid.addEventListener("dragover", (event) => event.preventDefault());
  grid.addEventListener("drop", (event) => void (canvas.scene && track(drop(canvas.scene, event))));
  grid.addEventListener("pointerdown", (event) => {
    if (event.target === grid) for (const token of canvas.tokens?.controlled ?? []) token.release();
  });
  for (const hook of ["canvasReady", "controlToken", "targetToken"]) Hooks.on(hook, drawGrid);
}
