// Foundry fires `renderChatMessageHTML` before `renderHTML` returns, and modules expect to find the card there. So the
// card is rendered beforehand, and put in by the hook's first listener.
import type { Fields } from "../../../content/fields.ts";
import { cardOf } from "./card.ts";
import { renderCard, showCard } from "./draw.ts";
import { contentOf, linesOf } from "./text.ts";

const renderedCards = new WeakMap<object, string>();

/** The `content` of a card's message, as it will be after these changes. A card with corrupt data keeps what it has. */
async function storedText(message: ChatMessage.Implementation, changes?: object): Promise<Fields> {
  try {
    const card = cardOf(changes ? message.clone(changes, { keepId: true }) : message);
    return card ? { content: await contentOf(card) } : {};
  } catch (error) {
    console.warn(error);
    return {};
  }
}

export class TriptychMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** A roll that this user may not read keeps its placeholder. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const card = this.isContentVisible ? cardOf(this) : null;
    // A card with corrupt data must not stop the rest of the chat log from rendering.
    const html = await (card && renderCard(card).catch(console.warn));
    if (html) renderedCards.set(this, html);
    else renderedCards.delete(this);
    return super.renderHTML(options);
  }

  /** Foundry's heading, with the time and the speaker, and then what the card says to this user. */
  override export(): string {
    const card = this.isContentVisible ? cardOf(this) : null;
    const exported = super.export();
    try {
      return card ? [exported.split("\n")[0], ...linesOf(card)].join("\n") : exported;
    } catch (error) {
      console.warn(error);
      return exported;
    }
  }

  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (cardOf(this)) this.updateSource(await storedText(this));
  }

  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (cardOf(this) && ("system" in changed || "whisper" in changed))
      Object.assign(changed, await storedText(this, changed));
  }
}

/** Call this as the script loads, so that it comes before any module's listener. */
export function showCardsInMessages(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const [card, html] = [cardOf(message), renderedCards.get(message)];
    const content = element.querySelector(".message-content");
    if (card && html && content) showCard(card, html, content);
  });
}
