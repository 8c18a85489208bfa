// Positions, drags and resizes windows. A window is kept on screen, and off the chat log.
import { closestToTarget, requireElement } from "../core/html.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

const CASCADE_OFFSET = 24;
let topZIndex = 100;

export function raiseWindow(frame: HTMLElement): void {
  frame.style.zIndex = String(++topZIndex);
}

/** Sets a window's size and position. One with no position is centred on the grid, offset from the previous window. */
export function applyPosition(frame: HTMLElement, position: Position): void {
  const bounds = requireElement("#windows").getBoundingClientRect();
  const length = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const limits = { maxWidth: length(bounds.width), maxHeight: length(bounds.height) };
  Object.assign(frame.style, { width: length(position.width), height: length(position.height), ...limits });
  const { offsetWidth: width, offsetHeight: height } = frame;
  const stage = requireElement("#stage").getBoundingClientRect();
  const offset = ((requireElement("#windows").childElementCount - 1) % 5) * CASCADE_OFFSET;
  position.left ??= stage.left + (stage.width - width) / 2 + offset;
  position.top ??= bounds.top + (bounds.height - height) / 3 + offset;
  frame.style.left = length(Math.round(Math.max(bounds.left, Math.min(position.left, bounds.right - width))));
  frame.style.top = length(Math.round(Math.max(bounds.top, Math.min(position.top, bounds.bottom - height))));
}

/** Calls `moved` with the pointer's offset from `start` on each move, and `done` on release. */
export function followPointer(start: PointerEvent, moved: (dx: number, dy: number) => void, done?: () => void): void {
  const drag = new AbortController();
  const { signal } = drag;
  addEventListener("pointermove", ({ x, y }) => moved(x - start.x, y - start.y), { signal });
  addEventListener(
    "pointerup",
    () => {
      drag.abort();
      done?.();
    },
    { signal },
  );
}

/** Lets the user drag and resize a window, and keeps it in view as it or the page changes size. */
export function enableDragAndResize(frame: HTMLElement, position: Position, closed: AbortSignal): void {
  const move = (change: Position = {}): void => applyPosition(frame, Object.assign(position, change));
  frame.addEventListener("pointerdown", (event) => {
    raiseWindow(frame);
    const { left, top, width, height } = frame.getBoundingClientRect();
    // As in Foundry, a window that was given no height in pixels resizes only sideways.
    const heightAfter = (dy: number): number | "auto" => (typeof position.height === "number" ? height + dy : "auto");
    if (closestToTarget(event, ".window-resize-handle"))
      followPointer(event, (dx, dy) => move({ left, top, width: width + dx, height: heightAfter(dy) }));
    else if (closestToTarget(event, ".window-header"))
      followPointer(event, (dx, dy) => move({ left: left + dx, top: top + dy }));
  });
  const observer = new ResizeObserver(() => requestAnimationFrame(() => move()));
  for (const watched of [frame, requireElement("#windows")]) observer.observe(watched);
  closed.addEventListener("abort", () => observer.disconnect());
}
