// Redraws an element around some of its controls, which never leave the page. Taking one out would close a rich-text
// editor or an open menu, and break an accent that is half typed.

/** Each new element, with the old one that stays in its place. */
type Twins = Map<Node, Element>;

/** The elements from `control` up to `root`, without `root`. */
function ancestry(control: Element, root: Element): Element[] {
  return control === root || !control.parentElement ? [] : [control, ...ancestry(control.parentElement, root)];
}

/** Pairs the ancestors of each kept control with those of its successor, unless the markup around it has changed shape. */
function pairAncestors(prior: Element, next: Element, kept: ReadonlyMap<Element, Element>): Twins {
  const twins: Twins = new Map();
  for (const [control, successor] of kept) {
    const [old, fresh] = [ancestry(control, prior), ancestry(successor, next)];
    const taken = new Set(twins.values());
    const pairs = fresh.flatMap((element, depth) => {
      const twin = old[depth];
      const isFree = twin && (twins.has(element) ? twins.get(element) === twin : !taken.has(twin));
      return isFree && twin.tagName === element.tagName ? [[element, twin] as const] : [];
    });
    if (pairs.length === Math.max(old.length, fresh.length)) for (const pair of pairs) twins.set(...pair);
  }
  return twins;
}

function copyAttributes(from: Element, to: Element): void {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) to.setAttribute(name, value);
}

/** Gives `prior` the attributes and contents of `next`. `kept` maps each control that stays to its successor in `next`. */
export function graft(prior: Element, next: Element, kept: ReadonlyMap<Element, Element>): void {
  const twins = pairAncestors(prior, next, kept);
  const refill = (old: Element, fresh: Element): void => {
    copyAttributes(fresh, old);
    const children = [...fresh.childNodes].map((child) => twins.get(child) ?? child);
    for (const child of fresh.children) {
      const twin = twins.get(child);
      if (twin && !kept.has(twin)) refill(twin, child);
    }
    for (const child of Array.from(old.childNodes)) if (!children.includes(child)) child.remove();
    for (const [place, child] of children.entries()) {
      if (old.childNodes[place] !== child) old.insertBefore(child, old.childNodes[place] ?? null);
    }
  };
  refill(prior, next);
}
