const ability = (name, system) => ({ name, type: "ability", system });
const flat = (kind, base, rest) => ({ kind, base, perPoint: 0, ...rest });

// Flat amounts, so that one script gives the same numbers in each ruleset.
const BLAST = ability("Blast", {
  range: 4,
  burst: 1,
  power: flat("damage", 2),
  sync: flat("condition", 2, { condition: "seething" }),
});
const JAB = ability("Jab", { range: 4, power: flat("damage", 4) });
const SHOVE = ability("Shove", { range: 4, power: flat("push", 2), sync: flat("moves", 3) });
const THORNS = ability("Thorns", { kind: "reaction", reaction: { kind: "damage", amount: 1 } });

/** Two Agents: the player's Ada with Rage and Joy, and the GM's Bex with Dread. Each has 9 LP. */
export async function castOnly(gm) {
  const member = (name, emotion, items, owner) =>
    gm.create({
      name,
      type: "manifestation",
      owner,
      items,
      prototypeToken: { actorLink: true },
      system: { emotion, tier: 3, bond: 3 },
    });
  const ours = [
    await member("Rage", "anger", [BLAST, JAB], "player"),
    await member("Joy", "delight", [SHOVE, JAB], "player"),
  ];
  const theirs = [await member("Dread", "fear", [JAB, THORNS])];
  await gm.create({ name: "Ada", type: "agent", owner: "player", items: ["Field Dressing"], system: { team: ours } });
  await gm.create({ name: "Bex", type: "agent", system: { team: theirs } });
}

/** Puts that cast on the map, and resolves to its tokens' ids by name. */
export async function setStage(gm) {
  await castOnly(gm);
  const squares = { Ada: [0, 0], Rage: [2, 3], Joy: [4, 4], Dread: [5, 3], Bex: [12, 0] };
  const tokens = {};
  for (const [name, [x, y]] of Object.entries(squares)) tokens[name] = await gm.place(name, x, y);
  return tokens;
}

export function lpOf(tab, ...names) {
  return tab.run((all) => all.map((name) => named(name).system.lp.value), names);
}

/** Opens an empty world with these settings, and sets the stage in it. */
export async function stage(open, settings = {}) {
  const world = await open({ world: "empty" });
  const gm = await world.join("gm");
  for (const [key, value] of Object.entries(settings)) await gm.setting(key, value);
  return { world, gm, tokens: await setStage(gm) };
}
