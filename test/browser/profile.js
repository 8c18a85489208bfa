import { newContext } from "./world.js";

/** A browser profile that one test after another plays in, since a new process or tab costs as much as the page in it. */
export class Profile {
  #spare = [];

  constructor(context, devtools) {
    Object.assign(this, { context, devtools });
  }

  static async open(browser, url, initScripts) {
    const context = await newContext(browser);
    for (const script of initScripts) await context.addInitScript(script);
    // This tab stays, and keeps the site's process alive, with its fonts and scripts.
    const anchor = await context.newPage();
    await anchor.goto(`${url}/vtt/icons/svg/aura.svg`);
    return new Profile(context, await context.newCDPSession(anchor));
  }

  async newPage() {
    return this.#spare.pop() ?? this.context.newPage();
  }

  /** Leaves nothing of a world. Tabs that it gave scripts of its own are not used again. */
  async wipe({ url, initScripts }) {
    const used = this.context.pages().filter((page, place) => place > 0 && !this.#spare.includes(page));
    const clear = async (page) => {
      if (initScripts.length > 0) return page.close();
      await page.unrouteAll();
      await page.goto("about:blank");
      this.#spare.push(page);
    };
    await Promise.all(used.map(clear));
    await this.devtools.send("Storage.clearDataForOrigin", { origin: url, storageTypes: "indexeddb,local_storage" });
  }
}
