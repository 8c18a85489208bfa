import { newContext, VIEWPORT } from "./world.js";

/** Runs in the page. Adds entries to the demo world's log of writes, and resolves to the whole log. */
async function demoLog(entries) {
  const outcome = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const opening = indexedDB.open("sandbox:demo");
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("log", { autoIncrement: true }));
  const database = await outcome(opening);
  const log = database.transaction("log", "readwrite").objectStore("log");
  for (const entry of entries) log.add(entry);
  const all = await outcome(log.getAll());
  database.close();
  return all;
}

/** A browser profile that one test after another plays in, since a new process or tab costs as much as the page in it. */
export class Profile {
  #idlePages = [];
  /** The writes that import the demo's cast, by generation. */
  #casts = new Map();

  constructor(context, anchor, devtools) {
    Object.assign(this, { context, anchor, devtools });
  }

  static async open(browser, url, initScripts) {
    const context = await newContext(browser);
    for (const script of initScripts) await context.addInitScript(script);
    // This tab stays, and keeps the site's process alive, with its fonts and scripts.
    const anchor = await context.newPage();
    await anchor.goto(`${url}/vtt/icons/svg/aura.svg`);
    return new Profile(context, anchor, await context.newCDPSession(anchor));
  }

  async newPage() {
    return this.#idlePages.pop() ?? this.context.newPage();
  }

  /** Importing the cast doubles the cost of a world's first tab, so it is done once and then played back. */
  async fillDemo(world) {
    const { generation = 14 } = world.query;
    const known = this.#casts.get(generation);
    // A player's arrival writes nothing else, so the GM still finds a world that was never opened.
    if (!known) await world.leave(await world.join("player"));
    this.#casts.set(generation, await this.anchor.evaluate(demoLog, known ?? []));
  }

  /** Leaves nothing of a world. Tabs that it gave scripts of its own are not used again. */
  async wipe({ url, initScripts }) {
    const used = this.context.pages().filter((page, place) => place > 0 && !this.#idlePages.includes(page));
    const clear = async (page) => {
      if (initScripts.length > 0) return page.close();
      await page.unrouteAll();
      await page.goto("about:blank");
      if (page.viewportSize().width !== VIEWPORT.width) await page.setViewportSize(VIEWPORT);
      this.#idlePages.push(page);
    };
    await Promise.all(used.map(clear));
    await this.devtools.send("Storage.clearDataForOrigin", { origin: url, storageTypes: "indexeddb,local_storage" });
  }
}
