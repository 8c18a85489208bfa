// The map, drawn in plain elements. Lengths in its styles are counted in spaces.
import { followPointer } from "../applications/frame.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { trackWork } from "../core/activity.ts";
import { canvas, canvasEvents } from "../core/canvas.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { requireElement } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { pageOptions } from "../core/page-options.ts";
import { currentUser } from "../core/users.ts";
import { asData, asText } from "../data/plain.ts";
import { getProperty } from "../data/utils.ts";
import { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { TokenDocument } from "../documents/token.ts";
import { actors, fromUuid } from "../documents/world.ts";
import type { Point } from "../map/grids.ts";
import { setHTMLIfChanged } from "./panel.ts";
import { drawScenery } from "./scenery.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const tokenElements = new Map<TokenDocument, HTMLElement>();

/** How many of the scene's pixels one pixel of the screen is. */
function scaleOf({ width }: Scene): number {
  return width / requireElement("#grid").clientWidth;
}

/** The snapped position nearest to `at`, with the token kept on the map. */
function snapWithin({ dimensions }: Scene, token: TokenDocument, at: Point): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const { width, height } = token.getSize();
  return token.getSnappedPosition({
    x: Math.max(sceneX, Math.min(at.x, sceneX + sceneWidth - width)),
    y: Math.max(sceneY, Math.min(at.y, sceneY + sceneHeight - height)),
  });
}

/** Moves a token by so many of the scene's pixels. It does not wait for an earlier move, so a held key sends many. */
function move(scene: Scene, token: TokenDocument, by: Point, method: string): void {
  const from = token._position;
  const to = snapWithin(scene, token, { x: from.x + by.x, y: from.y + by.y });
  if (!token.isOwner || (to.x === from.x && to.y === from.y)) return;
  // A token faces south at 0 degrees, and turns to face where it moves.
  const rotation = ((Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI + 360) % 360;
  void trackWork(token.update({ ...to, ...(!token.lockRotation && { rotation }) }, { method }));
}

function drag(scene: Scene, token: TokenDocument, element: HTMLElement, event: PointerEvent): void {
  if (event.button !== 0 || !token.object?.control({ releaseOthers: !event.shiftKey })) return;
  let by = { x: 0, y: 0 };
  const follow = (dx: number, dy: number): void => {
    by = { x: dx * scaleOf(scene), y: dy * scaleOf(scene) };
    element.style.translate = `${dx}px ${dy}px`;
  };
  followPointer(event, follow, () => {
    element.style.translate = "";
    if (Math.max(Math.abs(by.x), Math.abs(by.y)) >= scene.grid.size / 2) move(scene, token, by, "dragging");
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
    if (step) move(scene, token, { x: step[0] * scene.grid.size, y: step[1] * scene.grid.size }, "keyboard");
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
  const { sceneX, sceneY } = scene.dimensions;
  const level = pageOptions.generation < 14 ? null : canvas.level;
  const footing = level ? { level: level.id, elevation: level.elevation.base } : {};
  const token = await actor.getTokenDocument(footing, { parent: scene });
  if (!(token instanceof TokenDocument)) return;
  const { width, height } = token.getSize();
  const x = sceneX + (event.x - left) * scaleOf(scene) - width / 2;
  const y = sceneY + (event.y - top) * scaleOf(scene) - height / 2;
  token.updateSource({ ...snapWithin(scene, token, { x, y }) });
  await scene.createEmbeddedDocuments("Token", [token]);
}

/** There is no hovering, so a bar that would show on hover always does. */
function showsBars({ _source: { displayBars }, isOwner }: TokenDocument): boolean {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return displayBars === HOVER || displayBars === ALWAYS || (isOwner && displayBars !== NONE);
}

export function drawGrid(): void {
  const { scene } = canvas;
  const shown = scene?.tokens.filter(({ hidden, object }) => object !== null && (!hidden || currentUser().isGM)) ?? [];
  for (const [token, element] of tokenElements)
    if (!shown.includes(token) && tokenElements.delete(token)) element.remove();
  if (!scene) return;
  const { grid, dimensions } = scene;
  drawScenery(scene);
  const sees = !scene.tokenVision || currentUser().isGM || shown.some(({ isOwner, sight }) => isOwner && sight.enabled);
  requireElement("#grid").classList.toggle("unseen", !sees);
  for (const token of shown) {
    const element = tokenElements.get(token) ?? createTokenElement(scene, token);
    const { hidden, disposition, object } = token;
    const { x, y } = token._position;
    const place = { x: x - dimensions.sceneX, y: y - dimensions.sceneY, ...token.getSize() };
    for (const [name, pixels] of Object.entries(place))
      element.style.setProperty(`--${name}`, String(pixels / grid.size));
    element.style.setProperty("--rotation", `${token.rotation}deg`);
    const dead = token.actor?.statuses.has("dead");
    const states = {
      hidden,
      dead,
      round: grid.isHexagonal,
      friendly: disposition > 0,
      controlled: object?.controlled,
      targeted: object?.isTargeted,
    };
    for (const [name, on] of Object.entries(states)) element.classList.toggle(name, on === true);
    const bar = asData(getProperty(token, `actor.system.${token.bar1.attribute}`));
    const picture = object && (object._picture ??= token.texture.src);
    Hooks.callAll("refreshToken", object, {});
    const texts = object?.children.filter(({ visible }) => visible);
    setHTMLIfChanged(
      element,
      renderSandboxTemplate("token", {
        token,
        picture,
        texts,
        size: grid.size,
        bar: showsBars(token) && "max" in bar && bar,
      }),
    );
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
  requireElement("#levels").addEventListener("change", ({ target: menu }) => {
    if (menu instanceof HTMLSelectElement) void canvas.scene?.view({ level: menu.value });
  });
  Hooks.on("canvasReady", () => canvas.scene?.tokens.forEach(({ object }) => object?._clear()));
  for (const hook of ["canvasReady", "controlToken", "targetToken"]) Hooks.on(hook, drawGrid);
  canvasEvents.addEventListener("refresh", () => queueMicrotask(drawGrid));
  if (canvas.ready) Hooks.callAll("canvasReady", canvas);
}
