// Tests the system inside the Foundry that it runs in. The report is in English, as it is meant for a bug report.
import systemJson from "../../../../system.json";
import { SYSTEM } from "../../../content/paths.ts";
import { same } from "../../../rules/changes.ts";
import { selectedAudience, withPrivateMessages } from "../../core/cards/audience.ts";
import { audienceOfRollMode } from "../../core/compat.ts";
import type { GameDeclaration } from "../declaration.ts";
import { deprecationsDuring } from "./deprecations.ts";
import { checkEffect } from "./effects.ts";
import { checkPacks } from "./packs.ts";
import { type ActorOrItem, assert, cleanUp, SelfCheckRun } from "./run.ts";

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

function checkRecipients(mode: "gm" | "blind"): void {
  const { whisper, blind } = audienceOfRollMode(mode);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  assert(
    same(whisper.toSorted(), gms.toSorted()),
    `it goes to ${whisper.length} users, and there are ${gms.length} GMs`,
  );
  assert(blind === (mode === "blind"), blind ? "it is blind" : "it is not blind");
}

async function checkEverything(run: SelfCheckRun, games: readonly GameDeclaration[]): Promise<void> {
  await run.check("remove what an earlier run left", cleanUp);
  await run.check("read the roll mode", selectedAudience);
  await run.check("address a private roll to the GMs", () => checkRecipients("gm"));
  await run.check("address a blind roll to the GMs", () => checkRecipients("blind"));
  for (const documentName of ["Actor", "Item"] as const) {
    for (const type of Object.keys(systemJson.documentTypes[documentName])) {
      await run.check(`make one ${type} and open its sheet`, async () =>
        checkSheet(await run.make(documentName, type)),
      );
    }
  }
  for (const type of Object.keys(systemJson.documentTypes.Actor))
    await run.check(`apply an Active Effect to the ${type}`, () => checkEffect(run.actor(type)));
  for (const { selfChecks } of games) if (selfChecks) await withPrivateMessages(() => selfChecks(run));
  await checkPacks(run);
  await run.check("list the tours", () =>
    assert(
      games.every(({ content, tour }) => !tour || game.tours.has(`${SYSTEM}.${content.id}`)),
      "one is missing",
    ),
  );
  await run.check("remove what was made", cleanUp);
}

/** What whoever reads a bug report asks first. */
function describeInstallation(): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Triptych ${game.system.version} on Foundry ${game.version}`,
    `language: ${game.i18n.lang}`,
    `modules: ${modules.join(", ") || "none"}`,
    `browser: ${navigator.userAgent}`,
  ].join("; ");
}

export async function runChecks(games: readonly GameDeclaration[]): Promise<SelfCheckReport> {
  if (!game.user.isGM) throw new Error("Only a GM can run the self-check.");
  const run = new SelfCheckRun();
  const warnings = await deprecationsDuring(() => checkEverything(run, games));
  await run.check("cause no deprecation warning", () => assert(warnings.length === 0, warnings.join(" | ")));

  const count = (mark: string): number => run.lines.filter((line) => line.startsWith(mark)).length;
  const [passed, failed] = [count("ok"), count("FAIL")];
  return {
    passed,
    failed,
    text: [describeInstallation(), ...run.lines, `${passed} passed, ${failed} failed`].join("\n"),
  };
}
