import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { closestToTarget } from "../core/html.ts";
import { asText, type Data } from "../data/plain.ts";
import { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { Item } from "../documents/item.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/world.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

/** The base class of item sheets. Has no drop handling, because v13's has none. */
export class ItemSheetV2 extends DocumentSheetV2 {
  declare readonly options: DocumentSheetV2["options"] & { document: Item };

  get item(): Item {
    return this.options.document;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  declare readonly options: DocumentSheetV2["options"] & { document: Actor };

  get actor(): Actor {
    return this.options.document;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    const frame = this.element;
    if (!frame || !this.isEditable) return;
    for (const row of frame.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = true;
      row.ondragstart = (event) => void this._onDragStart(event);
    }
    frame.ondragover = (event) => event.preventDefault();
    frame.ondrop = (event) => {
      event.preventDefault();
      void this._onDrop(event);
    };
  }

  protected async _onDragStart({ currentTarget: row, dataTransfer }: DragEvent): Promise<void> {
    const item = row instanceof HTMLElement ? this.actor.items.get(row.dataset.itemId ?? "") : undefined;
    if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(asText(data.uuid));
    if (dropped instanceof Item) await this._onDropItem(event, dropped);
    else if (dropped instanceof Actor) await this._onDropActor(event, dropped);
  }

  protected async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return null;
  }

  protected async _onDropItem(event: DragEvent, item: Item): Promise<ClientDocument | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)).length > 0 ? item : null;
    const keepId = !this.actor.items.has(asText(item.id));
    return (await Item.create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  /** Moves an item to the place of the row that it was dropped on, among that row's siblings. */
  protected async _onSortItem(event: DragEvent, item: Item): Promise<ClientDocument[]> {
    const target = closestToTarget(event, "[data-item-id]");
    const rows = target?.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-item-id]") ?? [];
    const ids = [...rows].map(({ dataset }) => dataset.itemId);
    const place = ids.indexOf(target?.dataset.itemId);
    if (place === -1 || ids[place] === item.id) return [];
    const order = ids.filter((id) => id !== item.id).toSpliced(place, 0, asText(item.id));
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
