// Links such as [[/challenge perceptive]], by which a GM asks for a roll from a journal or the chat.
import type { GameId } from "../../content/games.ts";
import { Refusal } from "../../rules/refusal.ts";
import { pickOne } from "../dialogs/pick.ts";
import { ActorModel, type RawChoices } from "../models/actor-model.ts";
import { wantsDialog } from "../settings.ts";
import { attempt, explain, foresee } from "../text/notices.ts";
import { renderTemplate } from "../text/templates.ts";
import { list, t, typeName } from "../text/translate.ts";

export interface RollLink {
  readonly command: string;
  readonly game: GameId;
  readonly types: readonly string[];
  /** Reads the words after the command. It refuses any that it does not know. */
  read(words: readonly string[]): { choices: RawChoices; label: string };
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}

/** The selected token, or else the user's own character, or else whichever of theirs they pick. */
async function rollerFor({ game: palette, types }: RollLink): Promise<Actor.Implementation | null | undefined> {
  const fits = (actor?: Actor.Implementation | null): boolean => Boolean(actor?.isOwner && types.includes(actor.type));
  const selected = canvas.ready ? (canvas.tokens?.controlled.map(({ actor }) => actor) ?? []) : [];
  const obvious = [...selected, game.user.character].find(fits);
  const owned = obvious ? [obvious] : game.actors.filter(fits);
  if (owned.length === 0)
    throw new Refusal("noRoller", {
      types: list(
        types.map((type) => typeName("Actor", type)),
        "disjunction",
      ),
    });
  const options = owned.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const picked = await pickOne(
    { game: palette, title: t("Link.who"), legend: t("Link.who"), button: t("Targets.confirm") },
    options,
  );
  return owned.find(({ uuid }) => uuid === picked);
}

async function rollFrom(link: RollLink, { words = "", label }: DOMStringMap, event: MouseEvent): Promise<void> {
  const { choices } = link.read(wordsOf(words));
  const system: unknown = (await rollerFor(link))?.system;
  if (system instanceof ActorModel) await system.roll({ ...choices, label }, { dialog: wantsDialog(event) });
}

/** Players cannot read the GM's journal, so the GM passes a link on to them. */
async function askInChat(source: string): Promise<void> {
  await ChatMessage.implementation.create({ content: foundry.utils.escapeHTML(source) });
}

export function registerRollLink(link: RollLink): void {
  // The types lack `id` and `onRender`, which dnd5e uses on both versions.
  const config: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string; onRender(element: HTMLElement): void } = {
    id: `triptych-${link.command}`,
    pattern: new RegExp(String.raw`\[\[/${link.command}(?=[\s\]])([^\]]*)]](?:\{([^}]+)})?`, "gi"),
    enricher: async ([source, words = "", label]) => {
      const read = foresee(() => link.read(wordsOf(words)));
      const context =
        read instanceof Refusal
          ? { fault: explain(read) }
          : { words, label, about: read.label, source: game.user.isGM && source };
      const holder = document.createElement("span");
      holder.innerHTML = (await renderTemplate("shortcuts/roll-link", { ...context, game: link.game })).trim();
      return holder;
    },
    onRender: (element: HTMLElement) => {
      // A link and not a button, since Foundry disables the buttons of a journal that the reader cannot edit.
      for (const anchor of element.querySelectorAll("a")) {
        const { dataset } = anchor;
        // Assigned and not added, since this runs again whenever the element moves.
        anchor.onclick = (event) =>
          void attempt(() => (dataset.source ? askInChat(dataset.source) : rollFrom(link, dataset, event)));
        anchor.onkeydown = ({ key }) => {
          if (key === "Enter") anchor.click();
        };
      }
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
