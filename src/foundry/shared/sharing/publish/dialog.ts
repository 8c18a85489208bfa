// Asks what to publish, shows what the module will hold, and downloads it.
import { ContentError, type Problem } from "../../../../content/faults.ts";
import { groupsIn } from "../../../../content/fields.ts";
import { documentNameOf } from "../../../../content/models.ts";
import { idFromTitle, type ModuleDetails } from "../../../../content/module/details.ts";
import { tabulate } from "../../../../rules/numbers.ts";
import { Refusal } from "../../../../rules/refusal.ts";
import { choiceControl } from "../../../core/dialogs/controls.ts";
import { ask } from "../../../core/dialogs/prompt.ts";
import { formatList, t } from "../../../core/text/translate.ts";
import { problemLines, shortened } from "../lists.ts";
import { loadSharedSettings, type SharedSetting } from "../shared-settings.ts";
import { isSharedKind } from "../world-document.ts";
import { buildPublication, type Publication } from "./build.ts";
import { AS_ADVENTURE, DETAIL_KEYS, detailsOf, type Draft, draftFor, publishedModules, remember } from "./draft.ts";
import { countIn, pickerRows, withoutPick, worldTree } from "./picker.ts";

const PICK = "pick:";
/** A browser that is slow to start a download still needs the file's address. */
const DOWNLOAD_GRACE_MS = 60_000;

/** What was in the window when it was closed, so that opening it again loses nothing. */
let unfinished: Draft | null = null;
let isOpen = false;

function askDraft(
  initial: Draft,
  faults: readonly Problem[],
  settings: ReadonlyMap<string, SharedSetting>,
): Promise<Draft | null> {
  const tree = worldTree(settings);
  const published = publishedModules();
  const modules = [
    ...published.map(({ id, title }) => ({ value: String(id), label: t("Publish.nextOf", { title: String(title) }) })),
    { value: "", label: t("Publish.newModule") },
  ];
  // A closed folder's rows are not in the form, so the picks are kept here.
  let draft = initial;
  const open = new Set<string>();
  return ask<Draft, object>({
    game: null,
    title: t("Publish.title"),
    template: "sharing/publish",
    button: t("Publish.review"),
    width: 520,
    initial,
    read(raw, changed) {
      if (changed === "follows") return (unfinished = draft = draftFor(raw.follows));
      const [typed = {}] = groupsIn(raw.details);
      const details = tabulate(DETAIL_KEYS, (key) =>
        typeof typed[key] === "string" ? typed[key] : draft.details[key],
      );
      const key = changed?.startsWith(PICK) ? changed.slice(PICK.length) : null;
      const picks =
        key === null
          ? draft.picks
          : PICK + key in raw
            ? new Set([...draft.picks, key])
            : withoutPick(tree, draft.picks, key);
      return (unfinished = draft = { ...draft, details, picks });
    },
    form: ({ follows, details, picks }) => ({
      ...details,
      follows,
      usualId: details.title ? idFromTitle(details.title) : "",
      modules: published.length > 0 && choiceControl("follows", t("Publish.module"), modules, follows ?? ""),
      rows: pickerRows(tree, picks, open),
      asAdventure: picks.has(AS_ADVENTURE),
      faults: problemLines(faults),
    }),
    check(current) {
      if (tree.every((branch) => countIn(branch, current.picks)[0] === 0)) throw new Refusal("publish.nothing");
      detailsOf(current);
    },
    preview({ follows, details }) {
      const { title = details.title } = published.find(({ id }) => id === follows) ?? {};
      return {
        warnings: title === details.title.trim() || !follows ? [] : [t("Publish.replaces", { title: String(title) })],
      };
    },
    actions: {
      fold(current, { key = "" }) {
        if (!open.delete(key)) open.add(key);
        return current;
      },
    },
  });
}

function askToDownload(
  { module, zip, broughtAlong, warnings, otherModules }: Publication,
  details: ModuleDetails,
): Promise<boolean | null> {
  const counts = new Map<string, number>();
  for (const { type } of module.entries) {
    const kind = documentNameOf(type);
    const label =
      isSharedKind(kind) || kind === "Adventure"
        ? t(`Share.Kinds.${kind}`)
        : t(type === "counter" ? "Share.Kinds.counter" : "Share.Kinds.Setting");
    if (kind !== "Folder") counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  if (module.pictures.size > 0) counts.set(t("Publish.pictures"), module.pictures.size);
  const size = new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 1 }).format(
    Math.max(0.1, zip.length / 1e6),
  );
  const form = {
    ...details,
    contents: [...counts].map(([label, count]) => ({ label, count })),
    along: shortened(broughtAlong, ({ name, neededBy }) => ({
      name,
      why: neededBy === null ? t("Publish.partNeeded") : t("Publish.neededBy", { name: neededBy }),
    })),
    warnings: problemLines(warnings),
    otherModules: formatList(otherModules),
  };
  return ask({
    game: null,
    title: t("Publish.title"),
    template: "sharing/publish-review",
    button: t("Publish.download", { file: `${details.id}.zip`, size }),
    width: 520,
    initial: true,
    read: () => true,
    form: () => form,
  });
}

/** Foundry's `saveDataToFile` is only known to take text. */
function download(content: Uint8Array | string, type: string, name: string): void {
  // The bytes are never in shared memory, which is all that a Blob refuses.
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

async function publish(initial: Draft, faults: readonly Problem[] = []): Promise<void> {
  const settings = await loadSharedSettings();
  const draft = await askDraft(initial, faults, settings);
  if (!draft) return;
  const details = detailsOf(draft);
  let publication: Publication;
  try {
    publication = await buildPublication(draft.picks, details, settings);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return publish(draft, error.problems);
  }
  // Closing the review goes back a step, so that nothing that was picked or typed is lost.
  if (!(await askToDownload(publication, details))) return publish(draft);
  download(publication.zip, "application/zip", `${details.id}.zip`);
  if (details.manifest) download(publication.module.manifest, "application/json", "module.json");
  await remember(details, draft);
  unfinished = null;
}

export async function askPublish(): Promise<void> {
  if (isOpen) return;
  isOpen = true;
  await publish(unfinished ?? draftFor(publishedModules()[0]?.id)).finally(() => (isOpen = false));
}
