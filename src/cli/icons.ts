import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Handlebars from "handlebars";
import type { Frame } from "../content/appearance.ts";
import type { Fields } from "../content/fields.ts";
import { quote } from "../content/names.ts";
import { readPackageFile } from "./files.ts";
import { suggest } from "./words.ts";

const PALETTES: Record<string, { ground: string; edge: string; ink: string }> = {
  paper: { ground: "#faf7f0", edge: "#d6d0c2", ink: "#1b1a18" },
  ink: { ground: "#34343a", edge: "#0d0d10", ink: "#f3f0e8" },
  blood: { ground: "#5a1512", edge: "#1c0606", ink: "#f3e4dc" },
  slate: { ground: "#5b6068", edge: "#2c3036", ink: "#f3f0e8" },
  jade: { ground: "#17705a", edge: "#072a22", ink: "#f2cf74" },
  obsidian: { ground: "#2b3033", edge: "#08090a", ink: "#f2cf74" },
  dossier: { ground: "#ecdcb4", edge: "#c2a971", ink: "#2a2418" },
  anger: { ground: "#c2402c", edge: "#6b170e", ink: "#fff1e6" },
  fear: { ground: "#7b52b8", edge: "#33195c", ink: "#f5edff" },
  delight: { ground: "#f5c842", edge: "#cf8a12", ink: "#3a2600" },
  grief: { ground: "#3577b5", edge: "#14345a", ink: "#e9f4ff" },
};

/** The SVG markup of each icon of game-icons.net, by name. */
type Shapes = Map<string, { body: string }>;
let cachedShapes: Shapes | undefined;

function shapes(): Shapes {
  if (cachedShapes) return cachedShapes;
  // Read as text, in Iconify's format: importing six megabytes of JSON would slow the type checker for nothing.
  const json = readFileSync(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8");
  return (cachedShapes = new Map(
    Object.entries((JSON.parse(json) as { icons: Record<string, { body: string }> }).icons),
  ));
}

/** What is wrong with a picture's name, or null if it can be drawn. */
export function iconFault(name: string): string | null {
  const [palette = "", icon = "", extra] = name.split("/");
  if (extra !== undefined || !Object.hasOwn(PALETTES, palette))
    return `${quote(name)} should be palette/icon, with one of the palettes ${Object.keys(PALETTES).join(", ")}.`;
  return shapes().has(icon)
    ? null
    : `game-icons.net has no icon named ${quote(icon)}.${suggest(icon, [...shapes().keys()])}`;
}

function shape(name: string): string {
  const found = shapes().get(name);
  if (!found) throw new Error(`game-icons.net has no icon named ${quote(name)}.`);
  return found.body;
}

const templates: Record<string, (context: Fields) => string> = {};

function renderSvg(name: string, context: Fields): string {
  return (templates[name] ??= Handlebars.compile(readPackageFile("assets", `${name}.svg.hbs`)))(context);
}

function partsOf(name: string): Fields {
  const [palette = "", icon = ""] = name.split("/");
  const fault = iconFault(name);
  if (fault) throw new Error(fault);
  return { ...PALETTES[palette], shape: shape(icon) };
}

/** The SVG of a picture named `palette/icon`. `level` adds a condition's level as a number. */
export function drawPicture(name: string, level?: number): string {
  return renderSvg("picture", { ...partsOf(name), level });
}

/** The same picture as a round token. */
export function drawToken(name: string, frame: Frame): string {
  return renderSvg("token", { ...partsOf(name), [frame]: true });
}

/** Fills in each `url("glyph:name")` of a style sheet. Inline, since a mask may not come from another origin. */
export function inlineGlyphs(css: string): string {
  return css.replaceAll(/glyph:([\w-]+)/g, (_, name: string) => {
    const svg = renderSvg("glyph", { shape: shape(name) }).trim();
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
}
