// An SVG that is opened by itself is a page on Foundry's own address, so a script in it would run as the user.
import { SaxesParser } from "saxes";
import { decode } from "./decode.ts";

const SVG = "http://www.w3.org/2000/svg";
/** A browser runs only elements of these namespaces. Those of any other, such as an editor's own, are inert. */
const HTML_NAMESPACES = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"];
/** The HTML that diagram editors use for a label. */
const LABEL_ELEMENTS = new Set(["div", "span", "p", "br", "b", "i", "u", "font"]);
const SCRIPT_ELEMENTS = new Set(["script", "handler", "listener", "iframe", "embed", "object"]);
/** Illustrator names its namespaces in entities. Any other declaration could hide markup, or add an attribute. */
const ADDRESS_ENTITY = /<!ENTITY\s+(\w+)\s+"(https?:\/\/[\w./-]*)"\s*>/g;
/** A browser would read another encoding differently from this check. */
const SAFE_ENCODING = /^(utf-?(8|16)|iso-8859-1|windows-1252|(us-)?ascii)$/i;
/** The parser looks for a namespace in every element above, so a deeper one would take too long. */
const MAX_DEPTH = 500;

function isSafeAddress(address: string): boolean {
  const scheme = /^([a-z][\w+.-]*):/i.exec(address.replaceAll(/[\s\p{Cc}]/gu, ""))?.[1];
  return !scheme || /^https?$/i.test(scheme) || /^\s*data:image\/(png|jpe?g|gif|webp|avif)[;,]/i.test(address);
}

/** Whether an SVG can run no script. One that is not well-formed XML is not, and no browser would draw it either. */
export function isSafeSvg(bytes: Uint8Array): boolean {
  const parser = new SaxesParser({ xmlns: true });
  const demand = (isSafe: boolean): unknown => isSafe || parser.fail("It can run a script.");
  parser.on("xmldecl", ({ encoding = "utf-8" }) => demand(SAFE_ENCODING.test(encoding)));
  parser.on("processinginstruction", ({ target }) => demand(target !== "xml-stylesheet"));
  parser.on("doctype", (doctype) => {
    for (const [, name = "", address = ""] of doctype.matchAll(ADDRESS_ENTITY)) parser.ENTITIES[name] ??= address;
    demand(!/[<%]/.test(doctype.replaceAll(ADDRESS_ENTITY, "")));
  });
  let depth = 0;
  parser.on("closetag", () => depth--);
  parser.on("opentag", ({ uri, local: element, attributes }) => {
    demand(++depth <= MAX_DEPTH);
    demand(HTML_NAMESPACES.includes(uri) ? LABEL_ELEMENTS.has(element) : !SCRIPT_ELEMENTS.has(element.toLowerCase()));
    for (const { local: name, value } of Object.values(attributes)) {
      demand(!/^on/i.test(name) || !(uri === SVG || HTML_NAMESPACES.includes(uri)));
      demand(!/^(href|src|base)$/.test(name) || isSafeAddress(value));
      // An animation can set any attribute.
      demand(name !== "attributeName" || !/(^|:)\s*(on|href)/i.test(value));
    }
  });
  try {
    parser.write(decode(bytes)).close();
    return true;
  } catch {
    return false;
  }
}
