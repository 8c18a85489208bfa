// Descriptions are Markdown or HTML. A link to another entry is written @[Name], and becomes a uuid only at the end.
import { Marked } from "marked";

const LINK = /@\[([^\]\n]+)](?:\{([^}\n]*)})?/g;
const UUID_LINK = /@UUID\[([^\]]+)](\{[^}]*})?/g;
/** A sentence that Markdown would leave as it is, which most are. */
const PLAIN_SENTENCE = /^\p{L}(?:[\p{L}\p{N} ,;!?()'’-]|[.:](?= |$))*$/u;
/** Markup that can run or load code. Foundry cleans HTML that is saved in a world, but not that of a compiled pack. */
const ACTIVE_CONTENT =
  /<\s*(script|iframe|object|embed|base|meta|link|form|style|svg|math)\b|<[^>]*[\s/"']on\w+\s*=|=\s*["']?\s*(javascript|vbscript|data:text)|(href|src)\s*=\s*["']?[^"'>:/]*(&(?!amp;)|[\t\n])|\bsrcdoc\b/i;

/** Text that starts with a block tag is read as HTML, and any other as Markdown. */
const BLOCK_TAG = /^<(p|h\d|hr|div|section|aside|pre|ul|ol|dl|table|blockquote|figure|img|video|audio|details)\b/i;

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

// HTML tags inside Markdown are escaped, and so shown as text.
const markdown = new Marked({ renderer: { html: ({ text }) => escapeHtml(text) } });

export function toHtml(text: string): string {
  if (text === "" || BLOCK_TAG.test(text)) return text;
  return PLAIN_SENTENCE.test(text) ? `<p>${text}</p>` : markdown.parse(text, { async: false }).trim();
}

/** Wraps stored HTML in a block tag if it lacks one, so that it is not read back as Markdown. */
export function asHtml(stored: string): string {
  const html = stored.trim();
  return html === "" || BLOCK_TAG.test(html) ? html : `<div>${html}</div>`;
}

/** Strips the `<p>` from a single plain sentence, which `toHtml` will put back. */
export function tidyHtml(html: string): string {
  const sentence = html.slice("<p>".length, -"</p>".length);
  return PLAIN_SENTENCE.test(sentence) && toHtml(sentence) === html ? sentence : html;
}

export function hasActiveContent(html: string): boolean {
  return ACTIVE_CONTENT.test(html);
}

/** Rewrites each link to the id and name that `find` gives for it. */
export function resolveLinks(text: string, find: (name: string) => { id: string; name: string } | undefined): string {
  return text.replaceAll(LINK, (link, name: string, label?: string) => {
    const target = find(name.trim());
    return target ? `@[${target.id}]{${label ?? escapeHtml(target.name).replaceAll("}", ")")}}` : link;
  });
}

/** Turns each resolved link into Foundry's `@UUID[…]`. */
export function toUuidLinks(html: string, uuidOf: (id: string) => string | undefined): string {
  return html.replaceAll(LINK, (link, id: string, label = "") => {
    const uuid = uuidOf(id);
    return uuid ? `@UUID[${uuid}]{${label}}` : link;
  });
}

/** Turns each `@UUID[…]` that `idOf` knows into a portable link, and leaves the others. */
export function fromUuidLinks(html: string, idOf: (uuid: string) => string | undefined): string {
  return html.replaceAll(UUID_LINK, (link, uuid: string, label = "") => {
    const id = idOf(uuid);
    return id ? `@[${id}]${label}` : link;
  });
}

/** Replaces each resolved link with its label. */
export function withoutLinks(html: string): string {
  return html.replaceAll(LINK, (_link, _id, label = "") => String(label));
}
