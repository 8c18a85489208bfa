// Plain windows in place of Foundry's journal sheet, table sheet, effect sheet and Adventure importer.
import { cleanHTML } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { currentUser } from "../core/users.ts";
import type { Data } from "../data/plain.ts";
import type { Adventure } from "../documents/adventure.ts";
import type { JournalEntry } from "../documents/journal.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { renderSandboxTemplate } from "./templates.ts";
import { TextEditor } from "./text-editor.ts";

class Viewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 640 }, window: { contentClasses: ["viewer"] } };

  override get title(): string {
    return this.document.name ?? "";
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }
}

/**
 * Shows a journal entry. As on any sheet, buttons in the text are disabled for users who cannot edit; links are not.
 */
export class JournalViewer extends Viewer {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet", "journal-entry"] };

  declare readonly options: DocumentSheetV2["options"] & { document: JournalEntry };

  protected override async _renderHTML(): Promise<string> {
    const readable = this.options.document.pages.filter((page) => page.testUserPermission(currentUser(), "OBSERVER"));
    const pages = readable
      .sort((a, b) => a.sort - b.sort)
      .map(async (page) => ({
        page,
        content: await TextEditor.enrichHTML(page.text.content ?? "", { secrets: page.isOwner, relativeTo: page }),
      }));
    return renderSandboxTemplate("journal", { pages: await Promise.all(pages) });
  }
}

/** Lists a table's results. Whoever may see it may roll on it. */
export class TableViewer extends Viewer {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    actions: {
      async drawResult(this: TableViewer): Promise<void> {
        await this.options.document.draw();
      },
    },
  };

  declare readonly options: DocumentSheetV2["options"] & { document: RollTable };

  override get isEditable(): boolean {
    return true;
  }

  protected override async _renderHTML(): Promise<string> {
    const table = this.options.document;
    const enrich = (html: string): Promise<string> =>
      TextEditor.enrichHTML(cleanHTML(html), { secrets: table.isOwner, relativeTo: table });
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    return renderSandboxTemplate("table", {
      description: await enrich(table.description),
      results: await enrich(renderSandboxTemplate("table-results", { results })),
    });
  }
}

/** Says where Foundry's own form for an Active Effect would be. */
export class EffectViewer extends Viewer {
  static override DEFAULT_OPTIONS: Data = { classes: ["active-effect-config"], position: { width: 400 } };

  protected override async _renderHTML(): Promise<string> {
    return "<p>Foundry's own form would edit this effect's name, changes and duration.</p>";
  }
}

export class AdventureViewer extends Viewer {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    form: {
      closeOnSubmit: true,
      async handler(this: AdventureViewer): Promise<void> {
        const { created, updated } = await this.options.document.import();
        const count = [created, updated].flatMap((result) => Object.values(result).flat()).length;
        if (count > 0) notifications.info(`Imported ${count} documents.`);
      },
    },
  };

  declare readonly options: DocumentSheetV2["options"] & { document: Adventure };

  /** True for any GM, even in a locked pack, since importing changes only the world. */
  override get isEditable(): boolean {
    return currentUser().isGM;
  }

  protected override async _renderHTML(): Promise<string> {
    return renderSandboxTemplate("adventure", {
      description: await TextEditor.enrichHTML(cleanHTML(this.options.document.description)),
    });
  }
}
