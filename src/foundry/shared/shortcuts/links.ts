// Turns [[/command words]]{label}, in any text that Foundry enriches, into controls of ours.
import type { Fields } from "../../../content/fields.ts";
import { renderTemplate } from "../../core/text/templates.ts";

interface LinkKind {
  readonly template: string;
  /** Null for a link that this user is not shown. */
  context(source: string, words: string, label: string | null): Promise<Fields | null> | Fields;
  click(anchor: HTMLAnchorElement, event: MouseEvent): Promise<unknown>;
}

export function registerLink(command: string, kind: LinkKind): void {
  // The types lack `id` and `onRender`, which dnd5e uses on both versions.
  const config: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string; onRender(element: HTMLElement): void } = {
    id: `triptych-${command}`,
    pattern: new RegExp(String.raw`\[\[/${command}(?=[\s\]])([^\]]*)]](?:\{([^}]+)})?`, "gi"),
    enricher: async ([source, words = "", label]) => {
      const context = await kind.context(source, words, label ?? null);
      const holder = document.createElement("span");
      if (context) holder.innerHTML = (await renderTemplate(kind.template, context)).trim();
      return holder;
    },
    onRender: (element: HTMLElement) => {
      // A link and not a button, since Foundry disables the buttons of a journal that the reader cannot edit.
      for (const anchor of element.querySelectorAll("a")) {
        // Assigned and not added, since this runs again whenever the element moves.
        anchor.onclick = (event) => void kind.click(anchor, event);
        anchor.onkeydown = ({ key }) => {
          if (key === "Enter") anchor.click();
        };
      }
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
