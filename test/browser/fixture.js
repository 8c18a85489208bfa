import { test as base, inject } from "vitest";
import { Profile } from "./profile.js";
import { GENERATIONS, launch, World } from "./world.js";

export { GENERATIONS };

/** A name with each character that HTML, a script or a pattern would misread. */
export const AWKWARD_NAME = `Ruk's "Wall" <b>[v1.2]</b> & co`;

// A test's page lives for seconds, so collecting its garbage often, and on other cores, costs more than it saves.
const RARE_COLLECTION = "--min-semi-space-size=32 --single-threaded-gc";

/** Only a frame would show the rows that wait to be scrolled into view. */
function showEveryRow() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { content-visibility: visible !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Gives a test `open(query)`, which makes a fresh world. Any fault that the sandbox notes fails the test. */
function testWith({ flags, initScripts, scope }) {
  return base.extend({
    shared: [
      // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern.
      async ({}, use) => {
        const browser = await launch(inject("browser"), ...flags);
        await use({ browser, idleProfiles: [] });
        await browser.close();
      },
      { scope },
    ],

    open: async ({ shared: { browser, idleProfiles } }, use) => {
      const worlds = [];
      await use(async ({ url = inject("url"), ...query } = {}) => {
        const profile = idleProfiles.pop() ?? (await Profile.open(browser, inject("url"), initScripts));
        const world = new World(profile, url, query);
        worlds.push(world);
        if (!query.world) await profile.fillDemo(world);
        return world;
      });
      const faults = (await Promise.all(worlds.map((world) => world.faults()))).flat();
      for (const world of worlds) {
        await world.profile.wipe(world);
        idleProfiles.push(world.profile);
      }
      if (faults.length > 0) throw new Error(`The sandbox noted faults:\n${faults.join("\n")}`);
    },
  });
}

/** Its pages are laid out and can be clicked. To save time they load no picture, draw no frame and are not optimised. */
export const test = testWith({
  flags: [
    "--disable-threaded-compositing",
    "--blink-settings=imagesEnabled=false",
    `--js-flags=--no-maglev --invocation-count-for-turbofan=30000 --invocation-count-for-osr=5000 ${RARE_COLLECTION}`,
  ],
  initScripts: [showEveryRow],
  scope: "worker",
});
/** For tests of how things look. A picture that is missing fails these. */
export const paintedTest = testWith({ flags: [`--js-flags=${RARE_COLLECTION}`], initScripts: [], scope: "file" });

/** What a locator shows, with its white space folded. */
export async function text(locator) {
  return (await locator.innerText()).replaceAll(/\s+/g, " ").trim();
}

/** A test that runs on each generation. */
export function onBoth(name, body) {
  for (const generation of GENERATIONS) {
    // oxlint-disable-next-line vitest/expect-expect -- the assertions are in the caller's body.
    test(`${name} (v${generation})`, ({ open }) => body({ open: (query) => open({ generation, ...query }) }));
  }
}
