/** Tests run the release zip and the built command, as a GM would install them. */
export default async function setup() {
  // With the browser's tests this runs twice, and builds once.
  await (globalThis.testedBuild ??= import("../scripts/package.ts"));
}
