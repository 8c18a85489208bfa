// A source links to another entry as @[Name]. Once read, every link is Foundry's own, as a world would have it.
import { escapeHtml } from "./rich-text.ts";

/** No part reads on past the start of another link, so that many unclosed ones take no longer than one. */
const NAME_LINK = /@\[((?:(?!@\[)[^\]\n])+?)](?:\{((?:(?!@\[)[^\n])*?)})?/g;
/** The uuid of a document in a world or a pack. That of something inside it goes on from there. */
const UUID = String.raw`(?:Compendium\.[\w-]+\.[\w-]+\.)?[A-Z][A-Za-z]+\.[A-Za-z0-9]{16}\b`;
const UUID_IN_TEXT = new RegExp(String.raw`(?<=@UUID\[|@Embed\[(?:uuid=)?|data-uuid=")${UUID}`, "g");
const WHOLE_LINK = new RegExp(String.raw`@UUID\[(${UUID})](?=\{)`, "g");
const UUID_START = new RegExp(`^${UUID}`);

/** Turns each `@[Name]` into a link to what `find` gives for it. */
export function resolveNames(text: string, find: (name: string) => { uuid: string; name: string } | undefined): string {
  return text.replaceAll(NAME_LINK, (link, name: string, label?: string) => {
    const target = find(name.trim());
    return target ? `@UUID[${target.uuid}]{${label ?? escapeHtml(target.name).replaceAll("}", ")")}}` : link;
  });
}

/** The reverse, for the labelled links that `nameOf` knows. Any `@[` that the text had stays text. */
export function withNameLinks(html: string, nameOf: (uuid: string) => string | undefined): string {
  return html.replaceAll("@[", "@&#91;").replaceAll(WHOLE_LINK, (link, uuid: string) => {
    const name = nameOf(uuid);
    return name ? `@[${name}]` : link;
  });
}

/** Replaces each link to an entry with its label. */
export function withoutLinks(html: string): string {
  return html.replaceAll(/@UUID\[(?!Compendium\.)[^[\]]*]\{([^{}]*)}/g, "$1");
}

/** Replaces the document that each link in a text leads to, or into. */
export function mapLinks(html: string, replace: (uuid: string) => string): string {
  return /@|data-uuid/.test(html) ? html.replaceAll(UUID_IN_TEXT, (uuid) => replace(uuid)) : html;
}

/** The same for one uuid by itself. */
export function mapUuid(uuid: string, replace: (uuid: string) => string): string {
  return uuid.replace(UUID_START, (start) => replace(start));
}

export function isUuid(text: string): boolean {
  return UUID_START.test(text);
}

export function idIn(uuid: string): string {
  return uuid.slice(uuid.lastIndexOf(".") + 1);
}

/** The uuid that a pack's document would have in a world. */
export function inWorld(uuid: string): string {
  return uuid.split(".").slice(-2).join(".");
}
