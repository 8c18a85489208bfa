/** Tests run the release zip and the built command, as a GM would install them. */
export default async function setup() {
  // Both of vitest's projects run this, and one build serves them.
  await (globalThis.testedBuild ??= import("../scripts/package.ts"));
}
