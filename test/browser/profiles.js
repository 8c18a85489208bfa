import { newContext } from "./world.js";

/**
 * Lends browser profiles, each with empty storage and no tab but a blank one.
 * That tab keeps the site's process alive, with its fonts and compiled scripts, which halves the cost of a first load.
 */
export class Profiles {
  #idle = [];

  constructor(browser, url) {
    Object.assign(this, { browser, url });
  }

  async lend() {
    if (this.#idle.length > 0) return this.#idle.pop();
    const context = await newContext(this.browser);
    await (await context.newPage()).goto(`${this.url}/vtt/icons/svg/aura.svg`);
    return context;
  }

  /** `origin` is where the borrower stored its world. */
  async takeBack(context, origin) {
    const [kept, ...used] = context.pages();
    await Promise.all(used.map((page) => page.close()));
    const devtools = await context.newCDPSession(kept);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
    await devtools.detach();
    this.#idle.push(context);
  }
}
