/** Loads the Lab and opens it. Only a GM may, since it shows the numbers of both sides. */
export async function openLab(): Promise<void> {
  if (game.user.isGM) await (await import("./window.ts")).showLab();
}
