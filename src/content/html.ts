// Cleans shared HTML. Foundry cleans what is saved in a world, but not what is in a compiled pack.
import type { Element, Nodes } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { defaultSchema, sanitize, type Schema } from "hast-util-sanitize";
import { toParse5 } from "hast-util-to-parse5";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, html, parseFragment, serialize } from "parse5";

const words = (text: string): string[] => text.split(" ");

/** GitHub's list, with what Foundry's editor writes. */
const ALLOWED: Schema = {
  tagNames: [
    ...(defaultSchema.tagNames ?? []),
    ...words("abbr address article aside audio bdi bdo big caption center cite col colgroup dfn figcaption figure"),
    ...words("font footer header label main mark meter nav progress small time track u video wbr"),
  ],
  attributes: {
    "*": [
      ...words("abbr align alt ariaHidden ariaLabel bgColor border cellPadding cellSpacing cite className color"),
      ...words(
        "colSpan controls data* dateTime dir draggable face headers height href id kind label lang loading loop",
      ),
      ...words("max min muted open poster rel reversed role rowSpan scope size span src start style target title"),
      ...words("type vAlign value width"),
    ],
    input: ["checked", ["disabled", true], ["type", "checkbox"]],
  },
  required: defaultSchema.required,
  protocols: {
    cite: ["http", "https"],
    href: ["http", "https", "mailto"],
    poster: ["http", "https"],
    src: ["http", "https", "data"],
  },
  ancestors: {},
  clobber: [],
  strip: words("script style svg math iframe object template title"),
};

/** Those of the things that cleaning removes which could run or load code. The rest are only clutter. */
const ACTIVE =
  /^(<(script|iframe|object|embed|base|form|style|svg|math)>|on.*|srcdoc|\w+=(javascript|vbscript|data):)$/;
const ADDRESSES = Object.keys(ALLOWED.protocols ?? {});
/** Markup that parsing and cleaning would leave as it is, which most descriptions are. */
const PLAIN = /^(<p>[^<>&\r\0]*<\/p>)?$/;

const MAX_DEPTH = 300;

/** Throws a RangeError for markup that nests too deeply, or whose unclosed tags the parser would copy without end. */
function parse(text: string): Nodes {
  let [depth, elementsLeft] = [0, text.length + 10];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: () => {
      if (++depth > MAX_DEPTH || --elementsLeft < 0) throw new RangeError("The markup is nested too deeply.");
    },
    onItemPop: () => depth--,
  };
  // Foundry puts a text into a `<div>`, and a parser reads some tags differently elsewhere.
  return fromParse5(parseFragment(defaultTreeAdapter.createElement("div", html.NS.HTML, []), text, { treeAdapter }));
}

function stringify(tree: Nodes): string {
  // A root becomes a document, which the types take for any node.
  return serialize(toParse5(tree) as DefaultTreeAdapterTypes.ParentNode).replaceAll("&nbsp;", "\u00A0");
}

function* elementsIn(node: Nodes): Generator<Element, void> {
  if (node.type === "element") yield node;
  if ("children" in node) for (const child of node.children) yield* elementsIn(child);
}

/** The tags, the attributes and the schemes of addresses that a tree has. */
function markupIn(tree: Nodes): Set<string> {
  const found = new Set<string>();
  for (const { tagName, properties } of elementsIn(tree)) {
    found.add(`<${tagName}>`);
    for (const [name, value] of Object.entries(properties)) {
      const scheme = ADDRESSES.includes(name) && /^[^/?#:]*:/.exec(String(value).replaceAll(/[\s\p{Cc}]/gu, ""));
      found.add((scheme ? `${name}=${scheme[0]}` : name).toLowerCase());
    }
  }
  return found;
}

export interface CleanHtml {
  /** Written as a browser would write it, so that two spellings of one text compare equal. */
  readonly html: string;
  readonly removed: readonly string[];
  readonly hadScript: boolean;
}

/** Null for markup that is nested too deeply to be checked. */
export function cleanHtml(text: string): CleanHtml | null {
  if (PLAIN.test(text)) return { html: text, removed: [], hadScript: false };
  try {
    const tree = parse(text);
    const clean = sanitize(tree, ALLOWED);
    const kept = markupIn(clean);
    const removed = [...markupIn(tree)].filter((markup) => !kept.has(markup));
    return { html: stringify(clean), removed, hadScript: removed.some((markup) => ACTIVE.test(markup)) };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Replaces the address of each picture, film and sound in clean HTML. */
export function mapSources(text: string, replace: (address: string) => string | null): string {
  if (!/ (src|poster)="/.test(text)) return text;
  const tree = parse(text);
  for (const { properties } of elementsIn(tree))
    for (const name of ["src", "poster"]) {
      const address = properties[name];
      if (typeof address === "string") properties[name] = replace(address);
    }
  return stringify(tree);
}
