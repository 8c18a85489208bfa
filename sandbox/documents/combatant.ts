import { OWNERSHIP } from "../core/constants.ts";
import type { User } from "../core/users.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import type { WriteAction } from "../database/log.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import { baseFields, IdField, type Schema, textField, typeFields } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import { actors, scenes } from "./world.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";

  declare readonly parent: Combat | null;
  declare name: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typeFields("Combatant", { base: true }),
      name: textField(),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      initiative: new NumberField({ required: true }),
      defeated: new BooleanField(),
      hidden: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return scenes.get(this.sceneId ?? "")?.tokens.get(this.tokenId ?? "") ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (actors.get(this.actorId ?? "") ?? null);
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has("dead") ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown combatant";
  }

  /**
   * An owner may create a combatant and set its initiative. Whether Foundry allows more is unknown, so this does not.
   */
  protected override _canPlayerModify(user: User, action: WriteAction, keys: string[]): boolean {
    const allowed = action === "create" || (action === "update" && keys.every((key) => key === "initiative"));
    return allowed && this.testUserPermission(user, "OWNER");
  }
}
