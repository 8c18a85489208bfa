import { expect } from "vitest";
import { visitEveryView } from "./every-view.js";
import { test } from "./fixture.js";
import { layoutFaults, textSizes } from "./layout.js";

/** What a browser leaves of a laptop's 1366x768. */
const LAPTOP = { width: 1366, height: 657 };

async function onLaptop(open) {
  const gm = await (await open()).join("gm");
  await gm.page.setViewportSize(LAPTOP);
  return gm;
}

/** Foundry's font size setting sets the size of the page's root. The default is 16. */
const setFontSize = (gm, size) =>
  gm.page.evaluate((own) => (document.documentElement.style.fontSize = `${own}px`), size);

test(
  "on a laptop every view fits, shows that it scrolls, and follows Foundry's font size",
  { timeout: 300_000 },
  async ({ open }) => {
    const gm = await onLaptop(open);
    const findings = [];
    await visitEveryView(gm, async (name, locator) => {
      for (const view of await locator.all()) {
        const faults = await view.evaluate(layoutFaults);
        const usual = await view.evaluate(textSizes);
        await setFontSize(gm, 20);
        await gm.page.evaluate(() => foundry.applications.instances.forEach((app) => app.setPosition()));
        const large = await view.evaluate(textSizes);
        const fixed = usual.filter(({ size }, place) => size > 0 && large[place].size === size);
        faults.push(
          ...(await view.evaluate(layoutFaults)).map((fault) => `in large type, ${fault}`),
          ...new Set(fixed.map((text) => `${text.name} ignores the font size`)),
        );
        await setFontSize(gm, 16);
        findings.push(...faults.map((fault) => `${name}: ${fault}`));
      }
    });
    expect(findings).toEqual([]);
  },
);

test("an attack's targets are in sight on a laptop, and an open editor has room under its toolbar", async ({
  open,
}) => {
  const gm = await onLaptop(open);
  const sheet = await gm.sheet("Ishi");
  await gm.click(sheet.locator(".t-tabs [data-tab=texts]"));
  await gm.press(sheet.locator("prose-mirror").first(), "Edit");
  expect((await sheet.locator("prose-mirror.active .editor-content").boundingBox()).height).toBeGreaterThan(200);

  await gm.press(await gm.sheet("Kuro"), /^Offensive/);
  const hidden = await gm.dialog.locator(".t-choices").evaluate((part) => part.scrollHeight - part.clientHeight);
  expect([hidden, await gm.dialog.locator("[data-choice=targets] label").count()]).toEqual([0, 2]);
});

test("an item's sheet and the party view resize both ways", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const growth = async (window) => {
    const { x, y, width, height } = await window.boundingBox();
    await gm.drag(window.locator(".window-resize-handle"), [x + width + 50, y + height + 50]);
    const grown = await window.boundingBox();
    return [grown.width > width, grown.height > height];
  };
  await gm.createByHand("Item", "skill");
  expect(await growth(gm.page.locator(".triptych-item"))).toEqual([true, true]);
  await gm.closeWindows();
  await gm.press(gm.page.locator("#actors"), "Party");
  expect(await growth(gm.page.locator("#triptych-party"))).toEqual([true, true]);
});
