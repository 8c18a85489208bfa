import { expect } from "vitest";
import { paintedTest as test } from "./fixture.js";

/** Chooses Print in the header of an actor's sheet, and gives the page as it was when the browser was asked to print. */
async function print(tab, uuid) {
  await tab.closeWindows();
  await tab.run(async (actor) => {
    // The frame's `load` is heard here before the system hears it.
    window.printed = new Promise((resolve) => {
      const listen = ({ target }) => {
        if (target.id === "triptych-print")
          target.contentWindow.print = () =>
            resolve(`<!doctype html>${target.contentDocument.documentElement.outerHTML}`);
      };
      document.addEventListener("load", listen, { capture: true });
    });
    await (await fromUuid(actor)).sheet.render({ force: true });
  }, uuid);
  await tab.click(tab.page.locator(".triptych-sheet [data-action=toggleControls]"));
  await tab.click(tab.page.getByRole("button", { name: "Print", exact: true }));
  return tab.page.evaluate(() => window.printed);
}

/** Runs in the page. The uuid of the shipped character of each type that has the most text. */
async function fullestOfEachType() {
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const sizeOf = (actor) =>
    JSON.stringify(actor.toObject()).length +
    (actor.system.team ?? []).reduce((size, member) => size + sizeOf(actors.find(({ uuid }) => uuid === member)), 0);
  actors.sort((one, other) => sizeOf(one) - sizeOf(other));
  return Object.values(Object.fromEntries(actors.map(({ type, uuid }) => [type, uuid])));
}

test("a character prints on one page, with only what the user may see", async ({ open }) => {
  const world = await open({ world: "empty" });
  const [gm, player] = await world.seat("gm", "player");
  const paper = await gm.page.context().newPage();
  // Fonts load only for a page of the same origin.
  await paper.route("**/paper", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await paper.goto(new URL("paper", gm.page.url()).href);
  const pagesOf = async (html) => {
    await paper.setContent(html);
    const count = async (format) => (await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
    return [await count("A4"), await count("Letter")];
  };
  const pages = [];
  for (const uuid of await gm.run(fullestOfEachType)) pages.push(await pagesOf(await print(gm, uuid)));
  expect(pages).toEqual(Array(5).fill([1, 1]));
  expect(await gm.notices()).toEqual([]);

  const counters = [
    { id: "a", name: "Fatigue", max: 4 },
    { id: "b", name: "Doom", max: 4, secret: true },
  ];
  const description = '<p>Tall</p><section class="secret"><p>Traitor</p></section>';
  const uuid = await gm.create({ name: "Ada", type: "hero", system: { counters, description, notes: "<p>Debts</p>" } });
  const wordsAt = async (level) => {
    await gm.run(async (own) => Boolean(await named("Ada").update({ ownership: { default: own } })), level);
    await world.settled();
    return (await print(player, uuid)).match(/Fatigue|Doom|Tall|Traitor|Debts|Luck/g);
  };
  expect(await wordsAt(1)).toEqual(["Tall"]);
  expect(await wordsAt(2)).toEqual(["Luck", "Fatigue", "Tall", "Debts"]);
  expect(await wordsAt(3)).toEqual(["Luck", "Fatigue", "Tall", "Traitor", "Debts"]);

  const typeface = async () => {
    await paper.setContent(await print(gm, uuid));
    return paper.locator("h1").evaluate((title) => getComputedStyle(title).fontFamily);
  };
  expect(await typeface()).toContain("Triptych Stone");
  await gm.setting("swanSetting", { look: "plain" });
  expect(await typeface()).not.toContain("Triptych Stone");

  await gm.edit("Ada", { notes: "<p>A line</p>".repeat(100) });
  expect(Math.min(...(await pagesOf(await print(gm, uuid))))).toBeGreaterThan(1);
  expect(await gm.notices()).toEqual([expect.stringContaining("too much text")]);
  await paper.close();
});
