import { renderSandboxTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { canvas, Token } from "../core/canvas.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { parseHTML, toElement } from "../core/html.ts";
import { currentMode, modeOption, withMode } from "../core/modes.ts";
import { pageOptions } from "../core/page-options.ts";
import { runOrReportFault, throwFault } from "../core/strict.ts";
import { currentUser, type User, users } from "../core/users.ts";
import { DataField } from "../data/data-field.ts";
import { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import { asData, asText, type Data } from "../data/plain.ts";
import type { WriteAction } from "../database/log.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, IdField, numberField, ReferenceField, type Schema, typeFields } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import { actors, scenes } from "./world.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

/** Stores a Roll as JSON. Every client, the author's included, gets a Roll rebuilt from that JSON. */
class RollField extends DataField {
  override initialize(json: unknown): unknown {
    return runOrReportFault(() => Roll.fromData(asData(JSON.parse(asText(json)))));
  }

  protected override _cleanType(roll: unknown): string {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }

  protected override _validateType(json: unknown): Error | undefined {
    return asData(JSON.parse(asText(json))).evaluated
      ? undefined
      : this._failure("a message's rolls must be evaluated");
  }
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare timestamp: number;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;
  /** Whether the message is drawn in this tab's chat log. */
  logged = false;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typeFields("ChatMessage", { base: true }),
      author: Object.assign(new ReferenceField(users), { initial: () => currentUser().id }),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      speaker: new SchemaField({
        scene: new IdField(),
        actor: new IdField(),
        token: new IdField(),
        alias: new StringField(),
      }),
      content: new HTMLField(),
      flavor: new HTMLField(),
      style: numberField(0),
      sound: new StringField({ required: true, nullable: true, initial: null }),
      rolls: new ArrayField(new RollField()),
      whisper: new ArrayField(new IdField()),
      blind: new BooleanField(),
    };
  }

  /** Builds a message's `speaker`. With no actor or token given, uses the selected token. */
  static getSpeaker(
    given: { actor?: Actor | null; token?: TokenDocument | Token | null; alias?: string } = {},
  ): Speaker {
    const drawn = given.actor ? (given.actor.token ?? given.actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0];
    const either = given.token ?? drawn;
    const token = either instanceof Token ? either.document : either;
    const actor = token?.actor ?? given.actor;
    const alias = given.alias ?? token?.name ?? actor?.name ?? currentUser().name;
    return {
      scene: (token?.parent ?? canvas.scene)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias,
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    if (pageOptions.generation >= 14) throwFault("ChatMessage.applyRollMode is deprecated on v14.");
    return withMode(data, mode === "roll" ? currentMode() : mode);
  }

  static applyMode(data: Data, mode: string = currentMode()): Data {
    if (pageOptions.generation < 14) throwFault("v13 has no ChatMessage.applyMode.");
    return withMode(data, mode);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    const { scene, token, actor } = this.speaker;
    return scenes.get(scene ?? "")?.tokens.get(token ?? "")?.actor ?? actors.get(actor ?? "") ?? null;
  }

  get isAuthor(): boolean {
    return this.author === currentUser();
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Whether the message is in this user's log. A private roll is, for everyone, as a placeholder. */
  override get visible(): boolean {
    return this.isRoll || this.isContentVisible;
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(currentUser().id)) return true;
    return this.isAuthor && !(this.isRoll && this.blind);
  }

  override getUserLevel(user: User): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    // A roll that could not be rebuilt is dropped.
    this.rolls = this.rolls.filter(Boolean);
  }

  async renderHTML(): Promise<HTMLElement> {
    const isPrivate = !this.isContentVisible;
    const drawsRolls = this.isRoll && (isPrivate || parseHTML(this.content).childElementCount === 0);
    const rolls = drawsRolls ? await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate }))) : [];
    const secrets = this.speakerActor?.isOwner ?? currentUser().isGM;
    const context = {
      message: this.toObject(),
      alias: isPrivate ? this.author?.name : this.alias,
      flavor: isPrivate ? `${this.author?.name} privately rolled some dice` : this.flavor,
      content: drawsRolls ? rolls.join("") : await TextEditor.enrichHTML(this.content, { secrets }),
      whisperTo: isPrivate ? "" : this.whisper.map((id) => users.get(id)?.name).join(", "),
      canDelete: currentUser().isGM,
    };
    const html = toElement(renderSandboxTemplate("message", context));
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  /** What Export Chat Log writes: the time and speaker, the text of `content`, and each roll's formula and total. */
  export(): string {
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [heading, parseHTML(this.content).textContent.trim(), ...rolls].filter(Boolean).join("\n");
  }

  /** Applies the roll mode given in the options, if any. On v13 it applies only to a message with rolls. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = asText(modeOption(options));
    if (mode && (this.isRoll || pageOptions.generation >= 14))
      this.updateSource(withMode({ whisper: this.whisper }, mode));
  }

  protected override _canPlayerModify(user: User, action: WriteAction, keys: string[]): boolean {
    return user === this.author && !(action === "update" && keys.includes("author"));
  }
}
