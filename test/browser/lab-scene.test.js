import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";
import { castOnly, stage } from "./manifest-cast.js";
import { GRIDS, newScene, standOn, wallBetween } from "./maps.js";

async function labOnScene(gm) {
  await gm.run(() => game.triptych.lab());
  const lab = gm.page.locator("#triptych-lab");
  await gm.press(lab, "Play the current scene");
  await gm.type(lab.getByLabel("Battles"), "10");
  return lab;
}

const everything = (gm) => gm.run(() => [...game.actors, ...game.scenes, ...game.combats].map((one) => one.toObject()));

onBoth("the Lab plays a fight on hexes from where it stands, and replays it on a map", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await castOnly(gm);
  await newScene(gm, GRIDS.oddColumns);
  await standOn(gm, "Rage", [7, 8]);
  await standOn(gm, "Joy", [7, 10]);
  await standOn(gm, "Dread", [14, 8], { width: 2, height: 2 });
  await wallBetween(gm, [10, 8], [11, 8]);
  await gm.fight("Ada", "Bex");
  await gm.tracker("nextTurn");
  await gm.edit("Joy", { lp: { value: 3 }, conditions: { frozen: 2 } });
  const before = await everything(gm);

  const lab = await labOnScene(gm);
  expect(await text(lab.locator(".t-pair"))).toMatch(/Ada Rage 9\/9 and Joy 3\/9 .* Bex Dread 9\/9/);
  await gm.type(lab.getByLabel("Round limit"), "2");
  await lab.getByLabel("At the limit").selectOption("Side 2 wins");
  await lab.getByLabel("Ends at the fall of").selectOption("Joy");
  await lab.getByLabel("Side 1 plays").selectOption("Random");
  await gm.press(lab, "Run");
  expect(await text(lab.locator(".t-report-head"))).toMatch(
    /Scene: Map From round 1 .* Bex wins as soon as Joy falls\. Bex wins by holding out to the end of round 2\./,
  );
  expect(await text(lab.locator(".t-report"))).toContain("Ada, played at random");

  await gm.press(lab, "Replay");
  const replay = gm.page.locator("#triptych-replay");
  const shown = () => text(replay.locator(".t-replay-step"));
  const key = async (name) => {
    await gm.page.keyboard.press(name);
    await gm.world.settled();
  };
  expect(await text(replay.locator(".t-replay-roster"))).toContain("Joy 3/9 · Frozen 2");
  const drawn = await replay.locator(".t-board").evaluate((board) => {
    const [rage, joy, dread] = [...board.querySelectorAll(".t-placed > *")].map((one) => one.getBoundingClientRect());
    return {
      sameColumn: rage.x === joy.x && rage.y < joy.y,
      larger: dread.width > rage.width,
      walls: board.querySelector(".t-walls").getAttribute("d").split("M").length - 1,
      marks: [...board.querySelectorAll(".t-placed")].map(({ textContent }) => textContent.trim()),
    };
  });
  expect(drawn).toEqual({ sameColumn: true, larger: true, walls: 1, marks: ["Ra9", "Jo3", "Dr9"] });
  await key("ArrowRight");
  expect(await shown()).toBe(`Round 1: Bex ${await text(replay.locator("[aria-current=step]"))}`);
  await key("End");
  expect(await shown()).toContain("The battle goes to");
  await gm.press(replay, "Previous");
  expect(await shown()).toMatch(/^Round/);
  await replay.getByRole("slider").fill("0");
  await gm.press(replay, "Play");
  await replay.getByText(/^Step 2 of/).waitFor();
  await gm.press(replay, "Pause");
  expect(await everything(gm)).toEqual(before);

  await standOn(gm, "Rage", [8, 8]);
  expect(await text(lab.locator(".t-warning"))).toContain("have changed since this report");
});

test("the Lab names what is wrong with a scene or an ending, and follows the scene as it is put right", async ({
  open,
}) => {
  const { gm, tokens } = await stage(open);
  const lab = await labOnScene(gm);
  const refusal = async () => {
    await gm.press(lab, "Run");
    return (await gm.notices()).join();
  };
  const setToken = (id, data) =>
    gm.run(async ([own, given]) => Boolean(await game.scenes.active.tokens.get(own).update(given)), [id, data]);
  await gm.type(lab.getByLabel("Round limit"), "0");
  expect(await refusal()).toBe("The round limit is a whole number from 1 to 100, not 0.");
  await gm.type(lab.getByLabel("Round limit"), "");

  await lab.getByLabel("Ends at the fall of").selectOption("Joy");
  await gm.run(async (id) => {
    await game.scenes.active.deleteEmbeddedDocuments("Token", [id]);
    await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Crate" }]);
  }, tokens.Joy);
  expect(await lab.locator(".t-warning").allInnerTexts()).toEqual([
    "These tokens have no actor, so they are only obstacles: Crate.",
    "Left out, for not standing on this map: Joy.",
  ]);
  expect(await refusal()).toBe("Joy is not in this fight, so its fall cannot end it.");

  await gm.create({ name: "Stray", type: "manifestation", prototypeToken: { disposition: 0 } });
  const stray = await gm.place("Stray", 8, 8);
  expect(await refusal()).toContain("The Lab plays two sides, and there are 3: Ada; The wild ones; Bex.");
  for (const id of [stray, tokens.Bex]) await setToken(id, { disposition: 1 });
  expect(await refusal()).toContain("Everyone is on one side");
  await gm.run(async () => Boolean(await game.scenes.active.delete()));
  expect(await text(lab.locator(".t-warning"))).toContain("There is no scene to play.");
});
