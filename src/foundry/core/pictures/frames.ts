// The round, framed forms of the system's pictures, which tokens show and nothing stores.
import { FRIENDLY, HOSTILE, iconPath, tokenPath } from "../../../content/appearance.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { valueAt } from "../../../rules/changes.ts";

const PICTURE = new RegExp(String.raw`^/?systems/${SYSTEM}/(?:icons|tokens/\w+)/(.+)\.svg$`);

let drawn: ReadonlySet<unknown> | undefined;

/** The name of one of our characters' pictures, framed or not. The build lists those that it framed in the manifest. */
export function pictureAt(src: unknown): string | null {
  const name = typeof src === "string" && PICTURE.exec(src)?.[1];
  drawn ??= new Set([valueAt(game.system.flags, `${SYSTEM}.tokens`)].flat());
  return name && drawn.has(name) ? name : null;
}

/** A secret token looks neutral to everyone, so that its frame does not even tell that there is a secret. */
export function framed(name: string, disposition: number | null): string {
  return tokenPath(name, disposition === FRIENDLY ? "friendly" : disposition === HOSTILE ? "hostile" : "neutral");
}

/** The square picture that a framed one was made from. Any other address is left as it is. */
export function unframed(src: string): string {
  const name = src.includes("/tokens/") && pictureAt(src);
  return name ? iconPath(name) : src;
}

/** Takes the frame off a picture that is about to be saved at this path. */
export function unframeAt(data: object, path: string): void {
  const src = foundry.utils.getProperty(data, path);
  if (typeof src === "string") foundry.utils.setProperty(data, path, unframed(src));
}
