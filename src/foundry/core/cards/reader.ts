// Whom a card is worded for. Each client draws it for its own user, while the text that is stored is for anyone.
import { actorAt, type ActorRef } from "../documents/lookup.ts";
import { isKnown } from "../documents/names.ts";
import { t } from "../text/translate.ts";

/** Foundry's picture for someone unknown. */
const NO_FACE = "icons/svg/mystery-man.svg";

export interface Reader {
  readonly isGM: boolean;
  knows(actor: ActorRef): boolean;
  nameOf(actor: ActorRef): string;
  mayRead(message: ChatMessage.Implementation): boolean;
}

export const THIS_USER: Reader = {
  get isGM() {
    return game.user.isGM;
  },
  knows: isKnown,
  nameOf: (actor) => (isKnown(actor) ? actor.name : t("Card.unseen")),
  mayRead: (message) => message.isContentVisible,
};

export const ANYONE: Reader = {
  isGM: false,
  knows: ({ hidden }) => !hidden,
  nameOf: ({ name, hidden }) => (hidden ? t("Card.unseen") : name),
  mayRead: ({ whisper }) => whisper.length === 0,
};

/** An actor's name and picture, as this user may know them. */
export function faceOf(actor: ActorRef): Pick<ActorRef, "name" | "img"> {
  return { name: THIS_USER.nameOf(actor), img: isKnown(actor) ? actor.img : NO_FACE };
}

/** Whether this user may see what an actor's rolls and results were made of, which tells an enemy's ratings. */
export function maySeeNumbersOf({ uuid }: ActorRef): boolean {
  const actor = actorAt(uuid);
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}
