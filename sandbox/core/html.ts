import DOMPurify from "dompurify";

/** Sanitises HTML. Keeps `data-` attributes, and removes scripts, handlers, styles, SVG and custom elements. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    ADD_TAGS: ["enriched-content"],
    ADD_ATTR: ["enricher"],
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style"],
    SANITIZE_DOM: false,
  });
}

/** Parses markup without loading its pictures, under a holder that is not part of the page. */
export function parseHTML(html: string): HTMLElement {
  const holder = document.implementation.createHTMLDocument().createElement("div");
  holder.innerHTML = html;
  return holder;
}

/** Parses markup that has exactly one root element. The element belongs to this page, so custom elements work. */
export function toElement(html: string, what = "The markup"): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const [root, ...others] = holder.children;
  if (root instanceof HTMLElement && others.length === 0) return root;
  throw new Error(`${what} must render a single HTML element.`);
}

/** Finds an element of the sandbox's own markup, and throws if it is missing. */
export function requireElement(selector: string, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function closestToTarget(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Foundry documents this for text only. */
export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
