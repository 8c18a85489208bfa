import { asData, asList, type Data } from "../data/plain.ts";
import { isConnected, presence } from "../database/presence.ts";
import { sendQuery } from "../database/queries.ts";
import { submitWrite } from "../database/server.ts";
import { stored } from "../database/store.ts";
import type { Macro } from "../documents/macro.ts";
import type { Token } from "./canvas.ts";
import { Collection } from "./collection.ts";
import { ROLES } from "./constants.ts";
import { Hooks } from "./hooks.ts";
import { pageOptions, userId } from "./page-options.ts";
import { throwFault } from "./strict.ts";

const HOTBAR_SLOTS = 50;

/** The lowest role that has each permission, unless the setting `core.permissions` lists the roles that do. */
const DEFAULT_ROLES: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

export class User {
  readonly targets = new Set<Token>();
  readonly character = null;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly role: number,
  ) {}

  /** Whether the user is a Gamemaster or an Assistant. */
  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this === currentUser();
  }

  get active(): boolean {
    return this.isSelf || isConnected(this.id);
  }

  /** The ids of macros, by slot. */
  get hotbar(): Data {
    return asData(JSON.parse(stored.settings.get(`hotbar@${this.id}`) ?? "{}"));
  }

  /** Puts a macro in a hotbar slot, by default the first free one. A null macro clears the slot. */
  async assignHotbarMacro(macro: Macro | null, slot?: number | string): Promise<this> {
    const { hotbar } = this;
    const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
    const chosen = slots.find((each) => (slot === undefined ? !hotbar[each] : each === Number(slot)));
    if (!chosen) throw new Error("Invalid hotbar slot requested.");
    const data = [{ key: `hotbar@${this.id}`, value: JSON.stringify({ ...hotbar, [chosen]: macro?.id }) }];
    await submitWrite({ documentName: "Setting", action: "update", parent: null, data, options: {} }, () => {
      if (!this.isSelf && !currentUser().isGM)
        throw new Error(`User ${currentUser().name} lacks permission to update User [${this.id}].`);
    });
    return this;
  }

  can(permission: string): boolean {
    const lowest = DEFAULT_ROLES[permission] ?? throwFault(`The sandbox does not know the permission ${permission}.`);
    const roles = asData(JSON.parse(stored.settings.get("core.permissions") ?? "{}"))[permission];
    return this.role === ROLES.GAMEMASTER || (roles ? asList(roles).includes(this.role) : this.role >= lowest);
  }

  query(name: string, data: unknown, options: { timeout?: number } = {}): Promise<unknown> {
    return sendQuery(this.id, name, data, options);
  }

  toJSON(): object {
    return { _id: this.id, name: this.name, role: this.role };
  }
}

export class Users extends Collection<User> {
  get activeGM(): User | null {
    return this.find(({ isGM, active }) => isGM && active) ?? null;
  }
}

export const users = new Users();

for (const user of [
  new User(userId("gm"), "Gamemaster", ROLES.GAMEMASTER),
  new User(userId("assistant"), "Assistant", ROLES.ASSISTANT),
  new User(userId("player"), "Player", ROLES.PLAYER),
  new User(userId("player2"), "Player 2", ROLES.PLAYER),
]) {
  users.set(user.id, user);
}

/** From now on, calls the `userConnected` hook when another user comes or goes. */
export function watchConnections(): void {
  const known = new Map(users.map((user) => [user, user.active]));
  presence.addEventListener("change", () => {
    for (const user of users.filter((each) => known.get(each) !== each.active)) {
      known.set(user, user.active);
      Hooks.callAll("userConnected", user, user.active);
    }
  });
}

export function currentUser(): User {
  return users.get(userId(pageOptions.user)) ?? throwFault(`There is no user ${pageOptions.user}.`);
}
