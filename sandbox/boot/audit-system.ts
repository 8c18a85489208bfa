// Checks the manifest, models and packs at start for mistakes that Foundry would show late, or only to some users.
import { documentConfigs } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import type { Package } from "../core/package-types.ts";
import { pageOptions } from "../core/page-options.ts";
import { declaredTypes, manifest, modules, system } from "../core/release.ts";
import { reportFault } from "../core/strict.ts";
import { HTMLField } from "../data/fields.ts";
import { allFields } from "../data/inspect.ts";
import { asData, asDataList, asText, type Data } from "../data/plain.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { embeddedListsIn } from "../database/layout.ts";

/** The keys under which a document, including an Adventure, holds other documents. */
const INNER_LISTS = [
  ...embeddedListsIn("actors"),
  ...embeddedListsIn("scenes"),
  "tables",
  "actors",
  "folders",
  "journal",
  "macros",
  "scenes",
];

function auditModel(documentName: string, type: string, model: typeof TypeDataModel): void {
  const declared = manifest.documentTypes?.[documentName]?.[type];
  if (!declared && type !== "base")
    reportFault(`The ${documentName} type "${type}" is not in the manifest's documentTypes.`);
  if (documentName === "ChatMessage" && "renderHTML" in model.prototype) {
    reportFault(`${model.name} has a renderHTML method, so Foundry would hand it the whole message, privacy and all.`);
  }
  for (const { fieldPath } of allFields(model.schema).filter((field) => field instanceof HTMLField)) {
    const path = fieldPath.replace("system.", "").replaceAll(".element", ".*");
    if (!declared?.htmlFields?.includes(path))
      reportFault(`${type}.${path} is not in htmlFields, so no server would sanitise it.`);
  }
}

function auditPackEntry(pack: string, entry: Data): void {
  const where = `"${asText(entry.name)}" in the pack ${pack}`;
  if (!/^[a-zA-Z0-9]{16}$/.test(asText(entry._id))) reportFault(`${where} has a bad id.`);
  if (parseInt(asText(asData(entry._stats).coreVersion)) > pageOptions.generation)
    reportFault(`${where} is too new to migrate.`);
  for (const inner of INNER_LISTS.flatMap((list) => asDataList(entry[list]))) auditPackEntry(pack, inner);
}

function auditPackage({ manifest: { id, compatibility, packs: listed = [] }, packs }: Package): void {
  const { minimum = "0", maximum = "999" } = compatibility ?? {};
  if (pageOptions.generation < parseInt(minimum) || pageOptions.generation > parseInt(maximum)) {
    reportFault(`The manifest of ${id} does not allow v${pageOptions.generation}.`);
  }
  for (const { name, type, system: named } of listed) {
    const { documents = [], folders = [] } = packs[name] ?? {};
    if (documents.length === 0) reportFault(`The pack ${name} is empty. Its sources may lack a _key.`);
    if (["Actor", "Adventure", "Item"].includes(type) && named !== manifest.id)
      reportFault(`The pack ${name} must name its system.`);
    for (const entry of [...documents, ...folders]) auditPackEntry(name, entry);
  }
}

export function auditSystem(): void {
  [system, ...modules].forEach(auditPackage);
  for (const [documentName, { dataModels }] of documentConfigs) {
    for (const [type, model] of Object.entries(dataModels)) auditModel(documentName, type, model);
  }
  for (const name of ["Actor", "Item"]) for (const type of declaredTypes(name)) i18n.localize(`TYPES.${name}.${type}`);
}
