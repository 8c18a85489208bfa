import axe from "axe-core";
import { expect } from "vitest";
import { visitEveryView } from "./every-view.js";
import { paintedTest as test, text } from "./fixture.js";

// The chat log is always light, so the dark run is the mixed one. A missing translation is a fault of the sandbox's.
test.for([
  ["light", 13, {}],
  // Colour is all that a theme changes.
  ["dark", 14, { runOnly: ["color-contrast", "link-in-text-block"] }],
])(
  "in the %s theme on v%d, axe finds nothing and no raw key shows",
  { timeout: 300_000 },
  async ([theme, generation, rules], { open }) => {
    const gm = await (await open({ theme, generation })).join("gm");
    await gm.page.evaluate(axe.source);
    const findings = [];
    await visitEveryView(gm, async (name, locator) => {
      await gm.page.mouse.move(0, 0);
      const found = await locator.evaluateAll(async (elements, options) => {
        const parts = elements.flatMap((element) =>
          element.matches(".t-part") ? [element] : [...element.querySelectorAll(".t-part")],
        );
        // Axe would measure each of the sandbox's own rows and squares, for every view.
        const bench = document.querySelectorAll("#bar, #sidebar, #stage");
        for (const { style } of bench) style.visibility = "hidden";
        // Axe passes over text on a gradient, and whatever scrolls has one for its shadows.
        for (const scroller of elements.flatMap((element) => [element, ...element.querySelectorAll("*")]))
          if (getComputedStyle(scroller).backgroundAttachment.includes("local"))
            scroller.style.backgroundImage = "none";
        const { violations } = await globalThis.axe.run(
          { include: parts, exclude: ["prose-mirror"] },
          { resultTypes: ["violations"], ...options },
        );
        for (const { style } of bench) style.visibility = "";
        const keys = parts.flatMap(({ outerHTML }) => outerHTML.match(/TRIPTYCH\.[\w.]+|NaN|undefined/g) ?? []);
        return [
          ...keys,
          ...violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, any }) => `${id}: ${html.slice(0, 90)} ${any[0]?.message ?? ""}`),
          ),
        ];
      }, rules);
      findings.push(...found.map((finding) => `${name}: ${finding}`));
    });
    expect(findings).toEqual([]);
  },
);

test("an attack is rolled and applied by keyboard alone", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const key = async (name) => {
    await gm.page.keyboard.press(name);
    await gm.world.settled();
  };
  const tabTo = async (label, direction = "Tab") => {
    const focused = () =>
      gm.page.evaluate(() => (document.activeElement.closest("label") ?? document.activeElement).textContent.trim());
    for (let presses = 0; presses < 80 && !label.test(await focused()); presses++)
      await gm.page.keyboard.press(direction);
  };
  await (await gm.sheet("Kuro")).getByRole("button", { name: "Edit", exact: true }).focus();
  await tabTo(/^Offensive/);
  await key("Enter");
  await tabTo(/^Ishi/, "Shift+Tab");
  await key("Space");
  await gm.dice(4, 4, 4);
  await tabTo(/^Roll$/);
  await key("Enter");
  await gm.page.locator("#chat-log").focus();
  await tabTo(/^Apply$/);
  await key("Enter");
  expect(await text(gm.card())).toContain("Ishi is Hurting");
});
