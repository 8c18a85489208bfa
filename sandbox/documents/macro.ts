import { canvas } from "../core/canvas.ts";
import { notifications } from "../core/notifications.ts";
import { currentUser, type User, users } from "../core/users.ts";
import { StringField } from "../data/fields.ts";
import type { Data } from "../data/plain.ts";
import type { WriteAction } from "../database/log.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import { ReferenceField, type Schema, sidebarDocumentFields, textField } from "./fields.ts";

// The types do not say that a function's constructor makes a function from source text.
const AsyncFunction = (async () => {}).constructor as (...source: string[]) => (...values: unknown[]) => unknown;

export class Macro extends ClientDocument {
  static override documentName = "Macro";

  declare name: string;
  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...sidebarDocumentFields(),
      // Foundry's default is a chat macro, which the sandbox does not offer.
      type: new StringField({ required: true, choices: ["script"], initial: "chat" }),
      author: Object.assign(new ReferenceField(users), { initial: () => currentUser().id }),
      img: textField("icons/svg/dice-target.svg"),
      command: textField(),
    };
  }

  get isAuthor(): boolean {
    return this.author === currentUser();
  }

  /** The script sees the selected token and its actor, and each key of `scope`, as variables. */
  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) return notifications.warn("You do not have permission to execute this macro.");
    const token = canvas.tokens?.controlled[0] ?? null;
    const { character } = currentUser();
    const variables = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
      ...scope,
    };
    const script = AsyncFunction(...Object.keys(variables), `{${this.command}\n}`);
    return script.apply(this, Object.values(variables));
  }

  override _onClickDocumentLink(): Promise<unknown> {
    return this.execute();
  }

  protected override _canPlayerModify(user: User, action: WriteAction): boolean {
    return action === "create" ? user === this.author : this.testUserPermission(user, "OWNER");
  }
}
