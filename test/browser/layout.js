/** Runs in the page. What is wrong with how a window or a card is laid out, in words. */
export function layoutFaults(view) {
  const SLACK = 2;
  const box = (element) => element.getBoundingClientRect();
  const nameOf = (element) => `${element.localName}.${element.classList[1] ?? element.classList[0] ?? ""}`;
  const isInside = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <=
    SLACK;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  const root = view.querySelector(".window-content") ?? view;
  const elements = [root, ...root.querySelectorAll("*")].filter((one) => one.checkVisibility());
  const clips = new Set(elements.filter((one) => getComputedStyle(one).overflowY !== "visible"));
  const clipperOf = (element) => (!element || clips.has(element) ? element : clipperOf(element.parentElement));
  const faults = [];

  if (root !== view && !isInside(box(view), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push("is off screen");
  for (const button of root.querySelectorAll("[type=submit], .t-lab-run .t-primary"))
    if (!isInside(box(button), box(root))) faults.push("hides its main button");

  for (const element of clips) {
    const { overflowY, textOverflow, webkitLineClamp, backgroundAttachment } = getComputedStyle(element);
    if (element.matches("input, select, img") || textOverflow === "ellipsis" || webkitLineClamp !== "none") continue;
    if (element.scrollWidth > element.clientWidth + SLACK) faults.push(`${nameOf(element)} is too narrow`);
    if (element.scrollHeight <= element.clientHeight + SLACK) continue;
    if (overflowY !== "auto") faults.push(`${nameOf(element)} is cut off`);
    else if (!backgroundAttachment.includes("local")) faults.push(`${nameOf(element)} scrolls with no shadow`);
    else if (element.clientHeight < 100) faults.push(`${nameOf(element)} scrolls in a slit`);
  }

  // A line's box is taller than its letters, so only its middle half counts.
  const lines = elements.flatMap((element) =>
    [...element.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        // An ellipsis ends a line at the edge of its element.
        const end = getComputedStyle(element).textOverflow === "ellipsis" ? box(element).right : Infinity;
        return [...range.getClientRects()]
          .filter(({ width }) => width > 0)
          .map(({ x, y, width, height }) => ({
            element,
            words: `“${node.data.trim().slice(0, 20)}”`,
            rect: new DOMRect(x, y + height / 4, Math.min(width, end - x), height / 2),
          }));
      }),
  );
  const controls = elements
    .filter((element) => element.matches("button, select, [type=text], [type=number], .t-chip, .t-emotion, .t-game"))
    .map((element) => ({ element, words: nameOf(element), rect: box(element) }));
  const things = [...lines, ...controls].map((thing) => ({ ...thing, layer: clipperOf(thing.element.parentElement) }));
  for (const [place, one] of things.entries()) {
    for (const other of things.slice(place + 1)) {
      const holds = other.element.contains(one.element);
      if (one.layer !== other.layer || (!holds && one.element.contains(other.element))) continue;
      if (!holds && overlap(one.rect, other.rect)) faults.push(`${one.words} overlaps ${other.words}`);
      if (holds && controls.some(({ rect }) => rect === other.rect) && !isInside(one.rect, other.rect))
        faults.push(`${one.words} spills out of ${other.words}`);
    }
  }
  return [...new Set(faults)];
}

/** Runs in the page. The size of each element that has words of its own. */
export function textSizes(view) {
  const hasWords = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [view, ...view.querySelectorAll("*")]
    .filter((element) => element.matches(".t-part *:not(prose-mirror > button)") && hasWords(element))
    .map((element) => ({
      name: element.className || element.localName,
      size: parseFloat(getComputedStyle(element).fontSize),
    }));
}
