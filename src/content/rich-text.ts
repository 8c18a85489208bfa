// Descriptions are Markdown or HTML.
import { Marked } from "marked";

/** A sentence that Markdown would leave as it is, which most are. */
const PLAIN_SENTENCE = /^\p{L}(?:[\p{L}\p{N} ,;!?()'’-]|[.:](?= |$))*$/u;

/** Text that starts with a block tag is read as HTML, and any other as Markdown. */
const BLOCK_TAG = /^<(p|h\d|hr|div|section|aside|pre|ul|ol|dl|table|blockquote|figure|img|video|audio|details)\b/i;

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Every row is filled out to a table's width, so a line with more bars than this is not taken for its header. */
const TOO_WIDE = /^(?:[^|\n]*\|){100}/;

const markdown = new Marked({
  // HTML tags inside Markdown are escaped, and so shown as text.
  renderer: { html: ({ text }) => escapeHtml(text) },
  // False leaves it to the usual tokenizer.
  tokenizer: { table: (source) => (TOO_WIDE.test(source) ? undefined : false) },
});

/** Null for Markdown that is nested too deeply to be read. */
export function toHtml(text: string): string | null {
  if (text === "" || BLOCK_TAG.test(text)) return text;
  try {
    return PLAIN_SENTENCE.test(text) ? `<p>${text}</p>` : markdown.parse(text, { async: false }).trim();
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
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
