import { trackWork } from "../core/activity.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { parseHTML } from "../core/html.ts";
import { reportFault, runOrReportFault, throwFault } from "../core/strict.ts";
import { DataModel } from "../data/data-model.ts";
import { asData, asText, type Data } from "../data/plain.ts";
import { BaseRoll } from "../dice/base-roll.ts";
import { fromUuid, fromUuidSync } from "../documents/world.ts";
import { renderSandboxTemplate } from "./templates.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)[^\]]*\](?:{([^}]+)})?/g,
  async enricher([, written = "", label], { relativeTo }) {
    // A dot and an id name a sibling, such as another page of the same entry.
    const isSibling = /^\.\w+$/.test(written) && relativeTo instanceof DataModel && "uuid" in relativeTo;
    const uuid = isSibling ? asText(relativeTo.uuid).replace(/\.\w+$/, written) : written;
    const target = fromUuidSync(uuid, { strict: false }) ?? (await fromUuid(uuid));
    if (!target && uuid.startsWith("Compendium.")) reportFault(`A text links to ${uuid}, which no pack holds.`);
    return parseHTML(renderSandboxTemplate("link", { uuid, label: label ?? target?.name ?? uuid, target }))
      .firstElementChild;
  },
};

/** Only the kind that is rolled at once, such as `[[1d6 + @luck.value]]`. What is no formula stays text. */
const inlineRolls: Enricher = {
  pattern: /\[\[((?:\d*d\d+|\d+|@[\w.]+|[ +-])+)]]/g,
  async enricher([, formula = ""], { rollData = {} }) {
    const roll = await new BaseRoll(formula, { ...Object(rollData) }).evaluate({ allowInteractive: false });
    return Object.assign(document.createElement("a"), {
      className: "inline-roll inline-result",
      textContent: roll.total,
    });
  },
};

/**
 * Calls an enricher's `onRender` once its element is in the page. Enriched text is a string, which keeps no listeners.
 */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const config = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
    runOrReportFault(() => config?.onRender?.(this));
  }
}

customElements.define("enriched-content", EnrichedContent);

function wrapForOnRender(node: Node, { id, onRender }: Enricher): Node {
  if (!id || !onRender) return node;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(node);
  return wrapper;
}

async function enrich(holder: HTMLElement, config: Enricher, options: Data): Promise<void> {
  if (!config.pattern.global) throwFault(`The enricher's pattern ${String(config.pattern)} must be global.`);
  const nodes = [holder, ...holder.querySelectorAll("*")].flatMap((element) => [...element.childNodes]);
  for (const text of nodes.filter((node) => node instanceof Text)) {
    // Last first, so that a replacement moves none of the matches still to come.
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const replacement = await trackWork(
        Promise.resolve(runOrReportFault(() => config.enricher(match, options))),
      ).catch(reportFault);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrapForOnRender(replacement, config));
    }
  }
}

export const TextEditor = {
  async enrichHTML(html: string, options: Data = {}): Promise<string> {
    const holder = parseHTML(html);
    if (!options.secrets)
      for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const config of [contentLinks, inlineRolls, ...CONFIG.TextEditor.enrichers])
      await enrich(holder, config, options);
    return holder.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};
