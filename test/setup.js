/** Tests run the release zip and the built command, as a GM would install them. */
export default async function setup() {
  await import("../scripts/package.ts");
}
