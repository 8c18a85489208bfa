import { expect } from "vitest";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { MARLOWE, matchup, OKORO, QUILL, ROSTER, VESPER } from "../lab/matchups.js";
import { test } from "./fixture.js";

/** Runs in the page: sets the field, and gives each command through the sheets, the cards and the tracker. */
async function replay({ played, recording: { start, steps } }) {
  const size = 100;
  const press = async (root, selector) => {
    root.querySelector(selector).click();
    await sandbox.settled();
  };
  await game.settings.set("triptych", "ruleset", played.ruleset);
  await game.settings.set("triptych", "houseRules", played.houseRules);
  const scene = await Scene.implementation.create({
    name: "Field",
    width: start.board.bounds.right * size,
    height: start.board.bounds.bottom * size,
    padding: 0,
  });
  await scene.activate();
  for (const { name, members, items } of played.sides.flatMap(({ teams }) => teams)) {
    const team = [];
    for (const { name: own, abilities, ...system } of members) {
      const held = abilities.map((ability) => ({ name: ability.name, type: "ability", system: ability }));
      const data = { name: own, type: "manifestation", system, items: held, prototypeToken: { actorLink: true } };
      team.push((await Actor.implementation.create(data)).uuid);
    }
    const gear = items.map((item) => ({ name: item.name, type: "gear", system: item }));
    await Actor.implementation.create({ name, type: "agent", system: { team }, items: gear });
  }
  const at = ({ x, y }) => ({ x: x * size, y: y * size });
  const tokens = [...start.teams, ...start.manifestations].map(async ({ id, space }) =>
    (await named(id).getTokenDocument(at(space))).toObject(),
  );
  await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
  const combat = await Combat.implementation.create({ active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    start.fight.order.map((name, place) => ({ actorId: named(name).id, initiative: -place })),
  );

  let agent;
  // An open sheet is redrawn at every write, so it is shut between its uses.
  const onSheet = async (...selectors) => {
    const sheet = await named(agent).sheet.render({ force: true });
    for (const selector of selectors) await press(sheet.element, selector);
    await sheet.close();
  };
  const cardOf = ({ id }) => document.querySelector(`#chat-log [data-message-id="${id}"]`);
  const slot = (name) => `[data-member="${named(name).uuid}"]`;
  const nameOfItem = (team, id) => start.teams.find((one) => one.id === team).items.find((item) => item.id === id).name;
  let card;
  const atTable = {
    async startTurn({ team, faces }) {
      sandbox.forceDice(faces);
      agent = team;
      await (combat.started ? combat.nextTurn() : combat.startCombat());
    },
    async walk({ who, path }) {
      for (const space of path) await scene.tokens.getName(who).update(at(space));
    },
    shift: ({ from }) => onSheet(`[data-action=shift][data-emotion=${from}]`),
    invest: ({ holder, die }) =>
      onSheet(
        `[data-action=pickDie][data-index="${die}"]`,
        `[data-action=invest][data-holder="${named(holder).uuid}"]`,
      ),
    async roll({ who, ability, faces, centre, targets }) {
      sandbox.forceDice(faces);
      card = await named(who).items.contents[ability].system.roll({ targets, centre }, { dialog: false });
    },
    async boost(points) {
      for (const score of ["power", "sync"])
        for (let point = 0; point < points[score]; point++)
          await press(cardOf(card), `[data-card-action=boost][data-score=${score}]`);
    },
    // An item is applied as it is used.
    resolve: ({ target }) =>
      card.type === "itemUse" || press(cardOf(card), `[data-card-action=apply][data-target="${named(target).uuid}"]`),
    async useItem({ team, item, target }) {
      card = await named(team)
        .items.getName(nameOfItem(team, item))
        .system.roll({ targets: [target] }, { dialog: false });
    },
    heal: ({ who }) => onSheet(`[data-action=heal]${slot(who)}`),
    ease: ({ who, condition }) => onSheet(`[data-action=ease][data-condition=${condition}]${slot(who)}`),
    bringOn: ({ who }) => onSheet(`[data-action=bringOn]${slot(who)}`),
    // The next turn's start ends this one.
    endTurn: (command) => command === steps.at(-1).command && combat.nextTurn(),
  };
  for (const { command } of steps) {
    await atTable[command.kind](command);
    await sandbox.settled();
  }
  return {
    agents: start.teams.map(({ id }) => named(id).toObject().system),
    manifestations: start.manifestations.map(({ id }) => {
      const { x, y } = scene.tokens.getName(id)._source;
      return { ...named(id).toObject().system, space: { x: x / size, y: y / size } };
    }),
  };
}

/** The shortest battle in which all of these happen, so that the replay has something to prove. */
function eventful(played, wanted) {
  const simulator = new Simulator(played);
  const kindsIn = ({ steps }) =>
    steps.flatMap(({ command: { kind }, events }, index) => [
      kind,
      ...events.map((event) => event.kind),
      kind === "resolve" && steps[index - 1].command.kind === "resolve" && "burst",
    ]);
  return Array.from({ length: 300 }, (_, number) => simulator.record(1, number))
    .filter((recording) => wanted.every((kind) => kindsIn(recording).includes(kind)))
    .toSorted((one, other) => one.steps.length - other.steps.length)[0];
}

const [THORNE, LULL, GALA] = ROSTER.teams.slice(4);

test.for([
  [1, 13, matchup(1, MARLOWE, VESPER), ["burst", "caustic", "reaction", "push", "shift"]],
  [
    2,
    14,
    matchup(2, OKORO, QUILL, { houseRules: { manifesting: true, fallCosts: true } }),
    ["bringOn", "useItem", "caustic"],
  ],
  [3, 14, matchup(3, MARLOWE, OKORO), ["burst", "heal", "condition", "push"]],
  [1, 14, matchup(1, THORNE, LULL), ["pull", "swap", "heal", "reaction"]],
  [3, 13, matchup(3, GALA, THORNE), ["shield", "absorb", "burst"]],
])(
  "a lab battle in Ruleset %d, played again at the table on v%d, ends in the same state",
  async ([, generation, played, wanted], { open }) => {
    const recording = eventful(played, wanted);
    const gm = await (await open({ generation, world: "empty", delay: 0 })).join("gm");
    const table = await gm.run(replay, JSON.parse(JSON.stringify({ played, recording })));
    const { teams: agents, manifestations } = recording.end;
    expect(await gm.notices()).toEqual([]);
    expect(table).toMatchObject({
      agents: agents.map(({ stats, turn: { moves, actions } }) => ({ stats, turn: { moves, actions } })),
      manifestations: manifestations.map(({ lp, shield, conditions, benched, reacted, space }) => ({
        lp,
        shield,
        conditions,
        benched,
        reacted,
        space,
      })),
    });
  },
);
