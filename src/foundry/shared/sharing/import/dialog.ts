// Asks for a file, shows what importing it would do, and writes only after a yes.
import { isSetting } from "../../../../content/adventure.ts";
import { type Entry, withItems } from "../../../../content/entry.ts";
import { ContentError, Faults, type Problem } from "../../../../content/faults.ts";
import { groupsIn } from "../../../../content/fields.ts";
import { GAMES } from "../../../../content/games.ts";
import { warnOfMisfits } from "../../../../content/misfits.ts";
import { documentNameOf, isDocument } from "../../../../content/models.ts";
import { systemPath } from "../../../../content/paths.ts";
import { replacePictures } from "../../../../content/texts.ts";
import { Refusal } from "../../../../rules/refusal.ts";
import { ask } from "../../../core/dialogs/prompt.ts";
import { isGameInPlay } from "../../../core/games-in-play.ts";
import { formatList, t } from "../../../core/text/translate.ts";
import { problemLines } from "../lists.ts";
import { loadSharedSettings } from "../shared-settings.ts";
import { applyImport } from "./apply.ts";
import { withIdsOfModule } from "./namesakes.ts";
import { chosenDifferences, type EntryPlan, isEdited, planImport, type Settings } from "./plan.ts";
import { planGroups } from "./preview.ts";
import { type Offer, readAdventure, readImportFile } from "./read-file.ts";
import { picturesToUpload, upload } from "./upload.ts";

const MOST_NAMED = 10;
const KEEP = "keep-";

/** By an entry's id, whether the GM keeps their own in it. One that they have not ticked is kept if they edited it. */
type Ticks = ReadonlyMap<string, boolean>;

const keepsOwn = (plan: EntryPlan, ticks: Ticks): boolean => ticks.get(plan.entry.id) ?? isEdited(plan);

async function saveStarter(game: string): Promise<null> {
  const response = await fetch(foundry.utils.getRoute(systemPath(`starters/${game}.csv`)));
  // The byte-order mark is how Excel knows that a file is UTF-8.
  foundry.utils.saveDataToFile(`\uFEFF${await response.text()}`, "text/csv", `${game}-starter.csv`);
  return null;
}

async function askFile(faults: readonly Problem[]): Promise<File | null> {
  const starters = GAMES.filter(isGameInPlay).map((id) => ({ id, name: t(`Game.${id}`) }));
  const picked = await ask<{ file?: unknown }, object>({
    game: null,
    title: t("Share.importTitle"),
    template: "sharing/import-file",
    button: t("Share.read"),
    initial: {},
    read: (raw) => raw,
    form: () => ({ faults: problemLines(faults), starters }),
    check({ file }) {
      if (!(file instanceof File) || !file.name) throw new Refusal("noFile");
    },
    actions: { starter: (_choices, { id = "" }) => saveStarter(id) },
  });
  return picked?.file instanceof File ? picked.file : null;
}

function askToConfirm(offer: Offer, uploads: number, settings: Settings): Promise<Ticks | null> {
  const plans = planImport(offer.entries, settings);
  const misfits = new Faults();
  for (const { entry, stored } of plans) warnOfMisfits(entry, misfits, groupsIn(stored?.source.system)[0]);
  const warnings = problemLines([...offer.warnings, ...misfits.warnings]);
  const ticks = new Map<string, boolean>();
  return ask<Ticks, object>({
    game: null,
    title: t("Share.importTitle"),
    template: "sharing/import-preview",
    button: t(
      plans.some(({ stored, differences }) => !stored || differences.length > 0) || uploads > 0
        ? "Share.confirm"
        : "Share.close",
    ),
    width: 560,
    initial: ticks,
    read: (raw, changed) => (changed?.startsWith(KEEP) ? ticks.set(changed.slice(KEEP.length), changed in raw) : ticks),
    form: () => {
      const kept = new Set(plans.filter((plan) => keepsOwn(plan, ticks)).map(({ entry }) => entry.id));
      return { title: offer.title, groups: planGroups(plans, kept, settings), uploads, warnings };
    },
  });
}

async function write(offer: Offer, ticks: Ticks, settings: Settings): Promise<void> {
  const { entries } = offer;
  // Planned again, since the world may have changed while the dialog was open.
  const plans = planImport(entries, settings).map((plan) => ({
    ...plan,
    chosen: chosenDifferences(plan, keepsOwn(plan, ticks)),
  }));
  await applyImport(plans, offer, settings);

  // Foundry may refuse a value without an error, so what was wanted is compared with what is now there.
  const keyOf = ({ child, path }: EntryPlan["differences"][number]): string => `${String(child?.document._id)} ${path}`;
  const wanted = new Map(plans.map(({ entry, chosen }) => [entry.id, new Set(chosen.map(keyOf))]));
  const refused = planImport(entries, settings).flatMap(({ entry, stored, differences }) => {
    const left = differences.filter((one) => wanted.get(entry.id)?.has(keyOf(one)));
    const fields = left.map(({ path, child }) => path.replaceAll("/", ".") || String(child?.document.name));
    return !stored ? [entry.name] : left.length > 0 ? [`${entry.name} (${fields.join(", ")})`] : [];
  });
  if (refused.length > 0) throw new Refusal("notStored", { names: formatList(refused.slice(0, MOST_NAMED)) });
  const [added, updated] = [plans.filter(({ stored }) => !stored), plans.filter(({ chosen }) => chosen.length > 0)];
  if (added.length + updated.length === 0) ui.notifications.info(t("Share.unchanged"));
  else ui.notifications.info(t("Share.done", { added: added.length, updated: updated.length }));
}

/** Throws a ContentError before anything is written to the world. */
async function importOffer(given: Offer): Promise<void> {
  const offer = given.moduleId ? { ...given, entries: withIdsOfModule(given.entries, given.moduleId) } : given;
  const [settings, pictures] = [await loadSharedSettings(), await picturesToUpload(offer.pictures)];
  const ticks = await askToConfirm(offer, pictures.size, settings);
  if (!ticks) return;
  if (pictures.size > 0) ui.notifications.info(t("Share.uploading", { count: pictures.size }));
  const stored = await upload(pictures);
  for (const entry of withItems(stored.size > 0 ? offer.entries : []))
    replacePictures(entry, (address) => stored.get(address) ?? address);
  await write(offer, ticks, settings);
}

/** Runs an import, and if it has faults shows them above the choice of a file. */
async function showingFaults(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    await askImport(error.problems);
  }
}

export async function askImport(faults: readonly Problem[] = []): Promise<void> {
  const file = await askFile(faults);
  if (file) await showingFaults(async () => importOffer(await readImportFile(file)));
}

/**
 * Takes the place of Foundry's second import of an Adventure, which would overwrite whatever the GM has changed.
 * `kinds` are those of the documents that the GM has asked for.
 */
export function updateAdventure(adventure: Adventure.Implementation, kinds: readonly string[]): Promise<void> {
  return showingFaults(() => {
    const offer = readAdventure(adventure);
    const isWanted = ({ type }: Entry): boolean => !isDocument(type) || kinds.includes(documentNameOf(type));
    return importOffer({ ...offer, entries: offer.entries.filter(isWanted) });
  });
}

/** Follows Foundry's first import of an Adventure. New counters are added at once, and any other change is asked about. */
export function importSettingsOf(adventure: Adventure.Implementation): Promise<void> {
  return showingFaults(async () => {
    const [all, settings] = [readAdventure(adventure), await loadSharedSettings()];
    const offer = { ...all, entries: all.entries.filter(isSetting), warnings: [] };
    const plans = planImport(offer.entries, settings).map((plan) => ({ ...plan, chosen: [] }));
    if (plans.some(({ differences }) => differences.length > 0)) await importOffer(offer);
    else await applyImport(plans, offer, settings);
  });
}
