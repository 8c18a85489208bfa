import type { GameId } from "../../content/games.ts";
import { dicelessAudience } from "../cards/audience.ts";
import { speakerFor } from "../cards/post.ts";
import { renderTemplate } from "../text/templates.ts";
import { typeName } from "../text/translate.ts";

/** Posts what an item is and does, without using it. It is a plain message, as there is nothing to apply or undo. */
export async function showInChat(
  item: Item.Implementation,
  palette: GameId | undefined,
  sentences: readonly string[],
): Promise<void> {
  const written = String(foundry.utils.getProperty(item, "system.description"));
  const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(written, {
    secrets: false,
    relativeTo: item,
  });
  const content = await renderTemplate("cards/item", {
    card: { game: palette, actor: item },
    title: item.name,
    tags: [typeName("Item", item.type)],
    sentences,
    description,
  });
  const whisper = [...dicelessAudience().whisper];
  await ChatMessage.implementation.create({
    content,
    whisper,
    ...(item.actor && !item.pack ? { speaker: speakerFor(item.actor) } : {}),
  });
}
