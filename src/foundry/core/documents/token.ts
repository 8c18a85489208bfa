import { framed, pictureAt, unframeAt, unframed } from "../pictures/frames.ts";

/** Shows one of our pictures in the frame of its side. Only the prepared data has the frame. */
export class FramedToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.frame();
  }

  /** A dynamic ring is a frame already. */
  frame(): void {
    const { texture, ring, disposition } = this;
    const name = pictureAt(texture.src);
    if (name && texture.src) texture.src = ring.enabled ? unframed(texture.src) : framed(name, disposition);
  }

  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { src } = this._source.texture;
    if (src && src !== unframed(src)) this.updateSource({ texture: { src: unframed(src) } });
  }

  protected override async _preUpdate(
    changed: TokenDocument.UpdateData,
    options: TokenDocument.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    unframeAt(changed, "texture.src");
    const src = changed.texture?.src;
    // Foundry's fade from one picture to the next could end on the square one.
    if (pictureAt(src) && src !== this._source.texture.src) options.animate = false;
    return super._preUpdate(changed, options, user);
  }

  /** Foundry does not know that the picture depends on these. */
  protected override _onUpdate(
    changed: TokenDocument.UpdateData,
    options: TokenDocument.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const mayDiffer = [changed.disposition, changed.ring?.enabled, changed.texture?.src].some(
      (value) => value !== undefined,
    );
    if (mayDiffer && pictureAt(this.texture.src)) this.object?.renderFlags.set({ redraw: true });
  }
}

export function registerTokens(): void {
  CONFIG.Token.documentClass = FramedToken;
  // An animation writes into the prepared data, and may put back the picture that it remembers.
  Hooks.on("refreshToken", ({ document }) => {
    if (document instanceof FramedToken) document.frame();
  });
}
