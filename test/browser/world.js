import { chromium } from "playwright-core";
import { PATIENCE, Tab } from "./tab.js";

export const GENERATIONS = [13, 14];
export const VIEWPORT = { width: 1500, height: 950 };

export function launch(executablePath, ...flags) {
  // Chrome would otherwise start processes and frames that no test uses, for each tab and each page.
  const unused =
    "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,Translate,PaintHolding,BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance";
  // After a key, Chrome holds timers until the next frame. With no frames, no write would land while a test types.
  const features = `${unused},DeferRendererTasksAfterInput`;
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--process-per-site", `--disable-features=${features}`, ...flags],
  });
}

export async function newContext(browser, options = {}) {
  const context = await browser.newContext({ viewport: VIEWPORT, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE);
  return context;
}

/** One sandbox world, and the tabs that are open on it. */
export class World {
  tabs = [];
  earlierFaults = [];
  /** Functions that run in each new tab, before its own scripts. */
  initScripts = [];

  /** `profile` is whatever opens its tabs: a Profile, or a context of Playwright's. */
  constructor(profile, url, query) {
    Object.assign(this, { profile, url, query });
  }

  static async open(browser, url, query = {}, options = {}) {
    return new World(await newContext(browser, options), url, query);
  }

  join(user, query = {}) {
    return this.visit(`${this.url}/?${new URLSearchParams({ user, ...this.query, ...query })}`);
  }

  async visit(address) {
    const tab = new Tab(await this.profile.newPage(), this);
    for (const script of this.initScripts) await tab.page.addInitScript(script);
    await tab.page.goto(address);
    await tab.ready();
    this.tabs.push(tab);
    return tab;
  }

  async leave(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.earlierFaults.push(...(await tab.page.evaluate(() => sandbox.faults)));
    await tab.page.close();
    await this.settled();
  }

  /** One tab's write may set off another's, so it goes round, from the tab that acted, until all know of the same writes. */
  async settled(acted) {
    let [place, agreed, writes] = [Math.max(0, this.tabs.indexOf(acted)), 0, null];
    while (agreed < this.tabs.length) {
      const known = await this.tabs[place++ % this.tabs.length].page.evaluate(() => sandbox.settled());
      agreed = known === writes ? agreed + 1 : 1;
      writes = known;
    }
  }

  /** Opens a tab for each user, one after another. */
  async seat(...users) {
    const tabs = [];
    for (const user of users) tabs.push(await this.join(user));
    return tabs;
  }

  async faults() {
    return (await Promise.all(this.tabs.map(({ page }) => page.evaluate(() => sandbox.faults))))
      .flat()
      .concat(this.earlierFaults);
  }
}
