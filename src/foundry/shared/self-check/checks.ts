// Tests the system inside the Foundry that it runs in. The report is in English, as it is meant for a bug report.
import systemJson from "../../../../system.json";
import { SYSTEM } from "../../../content/paths.ts";
import { selectedAudience, withPrivateMessages } from "../../core/cards/audience.ts";
import type { GameDeclaration } from "../declaration.ts";
import { type ActorOrItem, assert, SelfCheckRun } from "./run.ts";

export interface SelfCheckReport {
  readonly passed: number;
  readonly failed: number;
  readonly text: string;
}

async function checkSheet({ sheet }: ActorOrItem): Promise<void> {
  assert(sheet instanceof foundry.applications.api.ApplicationV2, "it has no sheet");
  try {
    await sheet.render({ force: true });
    const header = sheet.element.querySelector(".t-header");
    assert(header, "another sheet than Triptych's was drawn");
    assert(getComputedStyle(header).display === "flex", "the styles are not loaded");
    assert(!sheet.element.textContent.includes("TRIPTYCH."), "a translation is missing");
  } finally {
    await sheet.close({ animate: false });
  }
}

async function checkPack(name: string): Promise<void> {
  const pack = game.packs.get(`${SYSTEM}.${name}`);
  assert(pack, "it is missing");
  const { length } = await pack.getDocuments();
  assert(length > 0 && length === pack.index.size, `${length} of its ${pack.index.size} entries could be read`);
}

export async function runChecks(games: readonly GameDeclaration[]): Promise<SelfCheckReport> {
  if (!game.user.isGM) throw new Error("Only a GM can run the self-check.");
  const run = new SelfCheckRun();
  await run.check("read the roll mode", selectedAudience);
  for (const documentName of ["Actor", "Item"] as const) {
    for (const type of Object.keys(systemJson.documentTypes[documentName])) {
      await run.check(`make a ${type} and open its sheet`, async () => checkSheet(await run.make(documentName, type)));
    }
  }
  for (const { selfChecks } of games) if (selfChecks) await withPrivateMessages(() => selfChecks(run));
  for (const { name } of systemJson.packs) await run.check(`read the pack ${name}`, () => checkPack(name));
  await run.check("list the tours", () =>
    assert(
      games.every(({ content, tour }) => !tour || game.tours.has(`${SYSTEM}.${content.id}`)),
      "one is missing",
    ),
  );
  await run.check("remove what was made", () => run.cleanUp());

  const failed = run.lines.filter((line) => line.startsWith("FAIL")).length;
  const passed = run.lines.length - failed;
  const heading = `Triptych ${game.system.version} on ${game.version}, ${navigator.userAgent}`;
  return { passed, failed, text: [heading, ...run.lines, `${passed} passed, ${failed} failed`].join("\n") };
}
