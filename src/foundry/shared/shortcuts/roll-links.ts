// Links such as [[/command words]]{label}, by which a GM asks for a roll from a journal or the chat.
import type { GameId } from "../../../content/games.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import type { RawChoices } from "../../core/choices.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { wantsDialog } from "../../core/settings.ts";
import { explainRefusal, runOrWarn } from "../../core/text/notices.ts";
import { registerLink } from "./links.ts";

interface LinkedRoll {
  readonly choices: RawChoices;
}

/** What a link does in place of one character's roll. It is given the author's own label. */
interface LinkedAction {
  run(label?: string): Promise<void>;
}

export interface RollLink {
  readonly command: string;
  readonly types: readonly string[];
  /** Reads the words after the command. Refuses any that it does not know. */
  read(words: readonly string[]): { label: string } & (LinkedRoll | LinkedAction);
}

type GameLink = RollLink & { readonly game: GameId };

/** The context of `shortcuts/roll-link`: a link that works, or why it does not. */
type RollLinkContext =
  | { readonly fault: string }
  | {
      readonly words: string;
      /** The author's own label. */
      readonly label: string | null;
      /** What the link rolls. */
      readonly about: string;
      /** The link as it was typed, for a GM to pass on in the chat. */
      readonly source: string | null;
    };

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}

async function rollFrom(link: GameLink, { words = "", label }: DOMStringMap, event: MouseEvent): Promise<void> {
  const read = link.read(wordsOf(words));
  if ("run" in read) return read.run(label);
  const { rollerFor } = await import("./roller.ts");
  const system: unknown = (await rollerFor(link.game, link.types))?.system;
  if (system instanceof ActorModel) await system.roll({ ...read.choices, label }, { dialog: wantsDialog(event) });
}

/** Players cannot read the GM's journal, so the GM passes a link on to them. */
async function askInChat(source: string): Promise<void> {
  await ChatMessage.implementation.create({ content: foundry.utils.escapeHTML(source) });
}

export function registerRollLink(link: GameLink): void {
  registerLink(link.command, {
    template: "shortcuts/roll-link",
    context: (source, words, label) => {
      const read = tryRule(() => link.read(wordsOf(words)));
      const context: RollLinkContext =
        read instanceof Refusal
          ? { fault: explainRefusal(read) }
          : { words, label, about: read.label, source: game.user.isGM && "choices" in read ? source : null };
      return { ...context, game: link.game };
    },
    click: ({ dataset }, event) =>
      runOrWarn(() => (dataset.source ? askInChat(dataset.source) : rollFrom(link, dataset, event))),
  });
}
