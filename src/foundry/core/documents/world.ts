// What is stored on the world itself. It is kept in a setting, in the shape of a document, so that receipts can change it.
import { type Fields, merge } from "../../../content/fields.ts";
import { t } from "../text/translate.ts";

const watchers: (() => void)[] = [];

export const WORLD = {
  uuid: "World",
  /** It has no data model. */
  system: null,

  get name(): string {
    return t("Card.world");
  },

  get _source(): Fields {
    return game.settings.get("triptych", "world");
  },

  /** Anyone can read a world's settings, and only a GM can change them. */
  testUserPermission(user: User.Implementation, level: "OBSERVER" | "OWNER"): boolean {
    return user.isGM || level === "OBSERVER";
  },

  update(changes: Fields): Promise<unknown> {
    return game.settings.set("triptych", "world", merge(WORLD._source, changes));
  },
};

export type World = typeof WORLD;

/** Calls `changed`, on every client, after the world's data has changed. */
export function watchWorld(changed: () => void): void {
  watchers.push(changed);
}

export function registerWorld(): void {
  game.settings.register("triptych", "world", {
    scope: "world",
    config: false,
    type: Object,
    default: { system: {} },
    onChange: () => watchers.forEach((changed) => changed()),
  });
}
