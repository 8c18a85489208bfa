import { cardOf } from "./card.ts";
import { drawCard } from "./draw.ts";

export class TriptychMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Draws a card inside Foundry's message frame. A roll that this user may not read keeps its placeholder. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const card = cardOf(this);
    const content = html.querySelector(".message-content");
    if (card && content && this.isContentVisible) {
      // A card with corrupt data must not stop the rest of the chat log from rendering.
      await drawCard(card, content).catch(console.warn);
    }
    return html;
  }
}
