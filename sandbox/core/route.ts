/** A path from the host's root, with the prefix that the page is served under. */
export function getRoute(path: string): string {
  return location.pathname.replace(/[^/]*$/, "") + path.replaceAll(/^\/+|\/+$/g, "");
}
