// The static methods of Foundry's FilePicker. Its window is not imitated.
import { notifications } from "../core/notifications.ts";
import { throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { asList, asText, type Data } from "../data/plain.ts";
import { escapeHTML } from "../data/utils.ts";
import { requestFiles } from "../database/files.ts";

function checkSource(source: string): void {
  if (source !== "data") throwFault(`The sandbox offers only the "data" source of files, and not "${source}".`);
}

export const FilePicker = {
  /** Never rejects: a refusal is shown, whatever `notify` says, and resolves to false. */
  async upload(
    source: string,
    target: string,
    file: File,
    _body?: Data,
    { notify = true } = {},
  ): Promise<Data | false> {
    checkSource(source);
    if (!(file instanceof File)) throwFault("FilePicker.upload takes a File.");
    const { error, path } = currentUser().can("FILES_UPLOAD")
      ? await requestFiles("upload", { target, name: file.name }, file)
      : { error: "You do not have permission to upload files.", path: null };
    if (error) {
      notifications.error(escapeHTML(error));
      return false;
    }
    const message = `${file.name} saved to ${asText(path)}`;
    if (notify) notifications.info(escapeHTML(message));
    return { status: "success", path, message };
  },

  /** Makes one directory, in a parent that exists. Foundry's builds differ in the result, so there is none. */
  async createDirectory(source: string, target: string): Promise<void> {
    checkSource(source);
    if (!currentUser().can("FILES_UPLOAD")) throw new Error("You may not create directories in this location.");
    const { error } = await requestFiles("createDirectory", { target });
    if (error) throw new Error(asText(error));
  },

  /** Each of `extensions` starts with its dot. */
  async browse(
    source: string,
    target: string,
    { extensions = [], wildcard = false }: { extensions?: string[]; wildcard?: boolean } = {},
  ): Promise<Data> {
    checkSource(source);
    if (!currentUser().can("FILES_BROWSE")) throw new Error("You do not have permission to browse files.");
    const { error, ...found } = await requestFiles("browse", { target, wildcard: String(wildcard) });
    if (error) throw new Error(asText(error));
    const files = asList(found.files).filter(
      (path) => extensions.length === 0 || extensions.includes(asText(path).replace(/.*\./, ".").toLowerCase()),
    );
    return { ...found, files, extensions, private: false, privateDirs: [], gridSize: null };
  },
};
