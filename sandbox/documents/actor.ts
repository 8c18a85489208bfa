import { canvas, type Token } from "../core/canvas.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, configFor } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { pageOptions } from "../core/page-options.ts";
import { declaredTypes } from "../core/release.ts";
import type { User } from "../core/users.ts";
import { asData, asList, asText, type Data } from "../data/plain.ts";
import { deepClone, getProperty, mergeObject } from "../data/utils.ts";
import { requestFiles } from "../database/files.ts";
import { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import { priorityOf } from "./effect-changes.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { actorOrItemFields, type Schema } from "./fields.ts";
import type { Item } from "./item.ts";
import { DEFAULT_PORTRAIT, prototypeTokenField } from "./token-fields.ts";
import type { TokenDocument } from "./token.ts";
import { scenes } from "./world.ts";

/** The actors whose preparation has reached `Actor#prepareBaseData`. */
const baseDataPrepared = new WeakSet<Actor>();

export class Actor extends ClientDocument {
  static override documentName = "Actor";

  declare ["constructor"]: typeof Actor;
  declare readonly parent: TokenDocument | null;
  declare name: string;
  declare img: string;
  declare type: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data;

  static override defineSchema(): Schema {
    return {
      ...actorOrItemFields("Actor", (source) => this.getDefaultArtwork(source).img),
      items: new EmbeddedField("Item"),
      prototypeToken: prototypeTokenField(),
    };
  }

  static getDefaultArtwork(_data?: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_PORTRAIT, texture: { src: DEFAULT_PORTRAIT } };
  }

  getRollData(): unknown {
    return this.system;
  }

  /** Whether this is an unlinked token's own actor, which has the id of the world's. */
  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      declaredTypes("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  override getUserLevel(user: User): number {
    return this.token?.baseActor?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  override prepareData(): void {
    baseDataPrepared.delete(this);
    this.statuses = new Set();
    super.prepareData();
    if (pageOptions.generation >= 14 && !baseDataPrepared.has(this))
      throw new Error("On v14 an Actor must call super.prepareBaseData().");
    if (pageOptions.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    baseDataPrepared.add(this);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  /** Only v14 has a "final" phase, which follows the derived data. */
  applyActiveEffects(phase: string): void {
    const effects = [...this.allApplicableEffects()].filter(({ active }) => active);
    this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    const changes = effects
      .flatMap((effect) => effect._changes.map((change) => ({ ...change, effect })))
      .filter((change) => change.key && (change.phase ?? "initial") === phase)
      .sort((one, other) => priorityOf(one) - priorityOf(other));
    for (const change of changes) {
      if (pageOptions.generation < 14) change.effect.apply(this, change);
      else change.effect.constructor.applyChange(this, change);
    }
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked));
  }

  /** The actor's tokens in the viewed scene. Empty while the canvas is off. */
  getActiveTokens(linked = false, document = false): (TokenDocument | Token | null)[] {
    const tokens = this.getDependentTokens({ linked }).filter(({ parent }) => parent === canvas.scene);
    return tokens.map((token) => (document ? token : token.object));
  }

  /** The token's picture or, with `randomImg`, every file that its wildcard matches. */
  async getTokenImages(): Promise<string[]> {
    const target = asText(getProperty(this.prototypeToken, "texture.src"));
    if (!this.prototypeToken.randomImg) return [target];
    const { files } = await requestFiles("browse", { target, wildcard: "true" });
    return asList(files).map(asText);
  }

  async getTokenDocument(
    data: Data = {},
    { parent = null }: { parent?: ClientDocument | null } = {},
  ): Promise<ClientDocument> {
    const prototype = deepClone(asData(this._source.prototypeToken));
    if (prototype.randomImg) asData(prototype.texture).src = (await this.getTokenImages())[0];
    return new (configFor("Token").documentClass)(mergeObject({ ...prototype, actorId: this.id }, data), { parent });
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect.`);
    const shown = this.effects.filter(({ _id, statuses }) =>
      status._id ? _id === status._id : statuses.size === 1 && statuses.has(id),
    );
    if (shown.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          shown.map((effect) => asText(effect.id)),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const effect = await ActiveEffect.fromStatusEffect(id);
    if (overlay) effect.updateSource({ flags: { core: { overlay } } });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const changes = { [path]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this)
      ? this.update(changes)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const artwork = this.constructor.getDefaultArtwork(this.toObject());
    const supplied = getProperty(data, "prototypeToken.texture.src");
    const src = supplied ?? (this.img === artwork.img ? artwork.texture.src : this.img);
    this.updateSource({ prototypeToken: { name: this.prototypeToken.name || this.name, texture: { src } } });
  }
}
