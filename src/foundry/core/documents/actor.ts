import { defaultImage, tokenDefaults } from "../../../content/appearance.ts";
import { followStatuses, markersOf, syncMarkers } from "../effects/statuses.ts";
import { ActorModel } from "../models/actor-model.ts";
import { followPortrait, withPortraits } from "../pictures/faces.ts";
import { unframeAt } from "../pictures/frames.ts";
import { followAntagonistFlag, tellOfPlacedTokens } from "./antagonists.ts";
import { withItemsItMayHold } from "./holding.ts";
import { isHostile, joinPlayersSide, playersToken } from "./sides.ts";
import { withTypesInPlay } from "./types-in-play.ts";

export class TriptychActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(...given: Parameters<typeof Actor.createDialog>): ReturnType<typeof Actor.createDialog> {
    given[2] = withTypesInPlay("Actor", this.TYPES, given[2]);
    return super.createDialog(...given);
  }

  /** Items that come with their actor skip their own `_preCreate`. Only here is it plain which actors were given no picture. */
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    data: Array<Actor.Implementation | Actor.CreateData> | undefined,
    operation?: foundry.abstract.Document.Database.CreateOperation<Actor.Database.Create<Temporary>>,
  ): Promise<Array<Actor.TemporaryIf<Temporary>>> {
    return super.createDocuments(data && withPortraits(data.map(withItemsItMayHold)), operation);
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = defaultImage(data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // What a duplicate or an import supplied wins over the defaults.
    const supplied = data.prototypeToken ?? {};
    const defaults = Object.entries(tokenDefaults(this.type, this.system)).filter(([key]) => !(key in supplied));
    this.updateSource({ prototypeToken: Object.fromEntries(defaults) });
    // A player who makes an actor will own it.
    if ((this.hasPlayerOwner || !user.isGM) && !this.pack && isHostile(this.prototypeToken))
      this.updateSource({ prototypeToken: playersToken() });
  }

  /** A token that had the actor's name goes on having it. One with an alias keeps that. */
  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    followAntagonistFlag(this, changed);
    followPortrait(this, changed);
    unframeAt(changed, "prototypeToken.texture.src");
    const isNamesake = !this.isToken && this.prototypeToken.name === this.name;
    if (changed.name && isNamesake && !foundry.utils.hasProperty(changed, "prototypeToken.name"))
      foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
  }

  protected override _onCreate(
    data: Actor.CreateData,
    options: Actor.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    if (userId === game.user.id) void followStatuses(this, this.statuses);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (userId !== game.user.id) return;
    // Foundry's ownership dialog may send the key with an operator before it.
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) void joinPlayersSide(this);
    tellOfPlacedTokens(this, changed);
    void syncMarkers(this);
  }

  /** A player could otherwise read a GM's counter with a formula in the chat. */
  override getRollData(): ReturnType<Actor["getRollData"]> {
    const [data, system]: [ReturnType<Actor["getRollData"]>, unknown] = [super.getRollData(), this.system];
    if (game.user.isGM || !(system instanceof ActorModel)) return data;
    const shown = system.withoutSecrets;
    return new Proxy(data, { get: (all, key): unknown => Reflect.get(Object.hasOwn(shown, key) ? shown : all, key) });
  }

  /** Import Data replaces the actor by an update, so none of the steps of creating one run. */
  override async importFromJSON(json: string): Promise<this> {
    const data: unknown = JSON.parse(json);
    const imported = await super.importFromJSON(JSON.stringify(withItemsItMayHold(data)));
    const system: unknown = this.system;
    if (system instanceof ActorModel) await system.afterImport();
    await joinPlayersSide(this);
    return imported;
  }

  /** A status that mirrors a field is switched by changing that field. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const marker = markersOf(this).find(({ status }) => status === statusId);
    if (!marker) return super.toggleStatusEffect(statusId, options);
    const active = options.active ?? !marker.active;
    if (active !== marker.active) await this.update({ system: marker.toggled });
    await syncMarkers(this);
    return active;
  }
}
