import { renderSandboxTemplate } from "../applications/templates.ts";
import type { Collection } from "../core/collection.ts";
import { notifications } from "../core/notifications.ts";
import { ArrayField, BooleanField, DocumentUUIDField, HTMLField, NumberField, StringField } from "../data/fields.ts";
import { asList } from "../data/plain.ts";
import { escapeHTML } from "../data/utils.ts";
import { Roll } from "../dice/roll.ts";
import { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { baseFields, type Schema, sidebarDocumentFields, textField } from "./fields.ts";
import { pathField } from "./value-fields.ts";

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends ClientDocument {
  static override documentName = "RollTable";

  declare name: string;
  declare description: string;
  declare formula: string | undefined;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...sidebarDocumentFields(),
      img: pathField(undefined, "icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: new StringField(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= total && total <= high);
  }

  /** Rolls once. Foundry would roll again until it met a result, and would go on to a table that the result names. */
  async roll(): Promise<Draw> {
    const highest = Math.max(1, ...this.results.map(({ range }) => range[1]));
    const roll = await new Roll(this.formula || `1d${highest}`).evaluate();
    return { roll, results: this.getResultsForRoll(roll.total) };
  }

  async draw({ displayChat = true } = {}): Promise<Draw> {
    const { roll, results } = await this.roll();
    if (results.length === 0) notifications.warn(`${escapeHTML(this.name)} has no result for ${roll.total}.`);
    if (!this.replacement && !this.pack)
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    if (displayChat && results.length > 0) {
      const content = renderSandboxTemplate("table-results", { results });
      await roll.toMessage({ flavor: `Draws from the ${escapeHTML(this.name)} table.`, content });
    }
    return { roll, results };
  }
}

function isAscending(range: unknown): boolean {
  const [low, high] = asList(range);
  return Number(low) <= Number(high);
}

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";

  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: textField(),
      img: pathField(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField({ required: false, initial: undefined }),
      weight: new NumberField({ required: true, nullable: false, integer: true, positive: true, initial: 1 }),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2, validate: isAscending }),
      drawn: new BooleanField(),
    };
  }

  override async _onClickDocumentLink(): Promise<unknown> {
    return this.parent?._onClickDocumentLink();
  }
}
