// Foundry fires `renderChatMessageHTML` before `renderHTML` returns, and modules expect to find the card there. So the
// card is rendered beforehand, and put in by the hook's first listener.
import { cardOf } from "./card.ts";
import { renderCard, showCard } from "./draw.ts";

const renderedCards = new WeakMap<object, string>();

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
}

/** Call this as the script loads, so that it comes before any module's listener. */
export function showCardsInMessages(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const [card, html] = [cardOf(message), renderedCards.get(message)];
    const content = element.querySelector(".message-content");
    if (card && html && content) showCard(card, html, content);
  });
}
