// The map, drawn in plain elements. Lengths in its styles are counted in spaces.
import { followPointer } from "../applications/frame.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { createSerialQueue, trackWork } from "../core/activity.ts";
import { canvas } from "../core/canvas.ts";
import { Hooks } from "../core/hooks.ts";
import { requireElement } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { pageOptions } from "../core/page-options.ts";
import { currentUser } from "../core/users.ts";
import { asData, asText } from "../data/plain.ts";
import { getProperty } from "../data/utils.ts";
import { Actor } from "../documents/actor.ts";
import type { Point, Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { actors, fromUuid } from "../documents/world.ts";
import { setHTMLIfChanged } from "./panel.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const tokenElements = new Map<TokenDocument, HTMLElement>();
const enqueueMove = createSerialQueue();

/** How many pixels of the screen one space takes. */
function pixelsPerSpace({ grid, width }: Scene): number {
  return (requireElement("#grid").clientWidth * grid.size) / width;
}

/** Moves a point by a number of columns and rows, and clamps it to the map. */
function offsetWithinScene({ grid: { size }, dimensions }: Scene, from: Point, columns: number, rows: number): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return {
    x: Math.max(sceneX, Math.min(from.x + columns * size, sceneX + sceneWidth - size)),
    y: Math.max(sceneY, Math.min(from.y + rows * size, sceneY + sceneHeight - size)),
  };
}

function move(scene: Scene, token: TokenDocument, columns: number, rows: number): void {
  // A token faces south at 0 degrees, and turns to face where it moves.
  const rotation = ((Math.atan2(-columns, rows) * 180) / Math.PI + 360) % 360;
  const facing = token.lockRotation ? {} : { rotation };
  if (token.isOwner)
    void trackWork(
      enqueueMove(() => token.update({ ...offsetWithinScene(scene, token._position, columns, rows), ...facing })),
    );
}

function drag(scene: Scene, token: TokenDocument, element: HTMLElement, event: PointerEvent): void {
  if (event.button !== 0 || !token.object?.control({ releaseOthers: !event.shiftKey })) return;
  let [columns, rows] = [0, 0];
  const follow = (dx: number, dy: number): void => {
    [columns, rows] = [Math.round(dx / pixelsPerSpace(scene)), Math.round(dy / pixelsPerSpace(scene))];
    element.style.translate = `${dx}px ${dy}px`;
  };
  followPointer(event, follow, () => {
    element.style.translate = "";
    if (columns !== 0 || rows !== 0) move(scene, token, columns, rows);
  });
}

function target({ object }: TokenDocument, event: MouseEvent | KeyboardEvent): void {
  event.preventDefault();
  object?.setTarget(!object.isTargeted, { releaseOthers: !event.shiftKey });
}

function createTokenElement(scene: Scene, token: TokenDocument): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "token", tabIndex: 0, role: "button" });
  const openSheet = (): void => void token.actor?.sheet?.render({ force: true });
  element.dataset.tokenId = asText(token.id);
  element.addEventListener("pointerdown", (event) => drag(scene, token, element, event));
  element.addEventListener("contextmenu", (event) => target(token, event));
  element.addEventListener("dblclick", openSheet);
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (step) move(scene, token, ...step);
    else if (event.code === "KeyT") target(token, event);
    else if (event.key === "Enter") openSheet();
    else if (event.code === "KeyH" && currentUser().isGM) void token.update({ hidden: !token.hidden });
    else if (event.key === "Delete" && currentUser().isGM) void token.delete();
  });
  tokenElements.set(token, requireElement("#grid").appendChild(element));
  return element;
}

async function drop(scene: Scene, event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = await fromUuid(asText(TextEditor.getDragEventData(event).uuid));
  if (!(dropped instanceof Actor)) return;
  if (!currentUser().can("TOKEN_CREATE")) return notifications.warn("Only a GM may place a token.");
  const actor = dropped.pack ? await Actor.create(actors.fromCompendium(dropped), { fromCompendium: true }) : dropped;
  if (!(actor instanceof Actor)) return;
  const { left, top } = requireElement("#grid").getBoundingClientRect();
  const spaces = (pixels: number): number => Math.floor(pixels / pixelsPerSpace(scene));
  const corner = { x: scene.dimensions.sceneX, y: scene.dimensions.sceneY };
  const token = await actor.getTokenDocument({
    ...offsetWithinScene(scene, corner, spaces(event.x - left), spaces(event.y - top)),
  });
  await scene.createEmbeddedDocuments("Token", [token]);
}

export function drawGrid(): void {
  const { scene } = canvas;
  const shown = scene?.tokens.filter(({ hidden }) => !hidden || currentUser().isGM) ?? [];
  for (const [token, element] of tokenElements)
    if (!shown.includes(token) && tokenElements.delete(token)) element.remove();
  if (!scene) return;
  const { grid, dimensions } = scene;
  const picture = asText(asData(scene._source.background).src);
  requireElement("#grid").style.cssText = `--columns: ${scene.width / grid.size}; --rows: ${scene.height / grid.size}`;
  if (picture) requireElement("#grid").style.setProperty("--picture", `url(${JSON.stringify(picture)})`);
  const sees = !scene.tokenVision || currentUser().isGM || shown.some(({ isOwner, sight }) => isOwner && sight.enabled);
  requireElement("#grid").classList.toggle("unseen", !sees);
  for (const token of shown) {
    const element = tokenElements.get(token) ?? createTokenElement(scene, token);
    const { width, height, hidden, disposition, object } = token;
    const { x, y } = token._position;
    const place = { x: (x - dimensions.sceneX) / grid.size, y: (y - dimensions.sceneY) / grid.size, width, height };
    for (const [name, value] of Object.entries(place)) element.style.setProperty(`--${name}`, String(value));
    element.style.setProperty("--rotation", `${token.rotation}deg`);
    const dead = token.actor?.statuses.has("dead");
    const states = {
      hidden,
      dead,
      friendly: disposition > 0,
      controlled: object?.controlled,
      targeted: object?.isTargeted,
    };
    for (const [name, on] of Object.entries(states)) element.classList.toggle(name, on === true);
    const bar = asData(getProperty(token, `actor.system.${token.bar1.attribute}`));
    setHTMLIfChanged(element, renderSandboxTemplate("token", { token, bar: "max" in bar && bar }));
  }
}

export function startGrid(): void {
  const grid = requireElement("#grid");
  if (!pageOptions.canvas) {
    grid.remove();
    requireElement("#grid-help").textContent = "The canvas is switched off.";
    return;
  }
  grid.addEventListener("dragover", (event) => event.preventDefault());
  grid.addEventListener("drop", (event) => void (canvas.scene && trackWork(drop(canvas.scene, event))));
  grid.addEventListener("pointerdown", (event) => {
    if (event.target === grid) for (const token of canvas.tokens?.controlled ?? []) token.release();
  });
  for (const hook of ["canvasReady", "controlToken", "targetToken"]) Hooks.on(hook, drawGrid);
}
