import { beforeAll, describe, expect, test } from "vitest";
import { flowOf, isGone, VULNERABLE } from "../../../src/rules/black-white/character.ts";
import { defenceAgainst, fortressAgainst } from "../../../src/rules/black-white/defences.ts";
import { legalCommands } from "../../../src/rules/black-white/engine.ts";
import { partsOf } from "../../../src/rules/black-white/powers.ts";
import { pendingTargets } from "../../../src/rules/black-white/state.ts";
import { actionsLeft, currentTurn } from "../../../src/rules/black-white/turn.ts";
import { same } from "../../../src/rules/changes.ts";
import { expectReversible } from "../properties.js";
import {
  everyNth,
  expectSameThroughJson,
  failedChecks,
  isAccepted,
  isWhole,
  playRandomGame,
  seededRng,
} from "../random-play.js";
import { isPossibleEnergy } from "./characters.js";
import { BLACK_WHITE, madeUpCommand, randomEncounter } from "./random-encounters.js";

const GAMES = 2;
const STEPS_IN_A_GAME = 30;
const SETUPS = [
  { types: ["society", "psychopomp", "reconquista"], wounds: "asWritten", bonuses: "total", tracker: true },
  {
    types: ["society", "geistesser", "ordinary"],
    wounds: "asWritten",
    bonuses: "dice",
    tracker: true,
    origamiUses: "roll",
  },
  { types: ["reconquista", "ordinary", "geistesser"], wounds: "cumulative", bonuses: "dice", tracker: true },
  { types: ["geistesser", "society", "psychopomp"], wounds: "cumulative", bonuses: "total", tracker: false },
];

function faultsOfCharacter(now, before) {
  const isSpirit = now.type === "spirit";
  return failedChecks({
    energy: isPossibleEnergy(now.energy, flowOf(now)),
    scratchesStay: now.energy.scratched >= before.energy.scratched,
    wounds: isWhole(now.wounds, 0, VULNERABLE),
    goneForGood: isGone(now) || !isGone(before),
    corporeality: !isSpirit || isWhole(now.corporeality.value, 0, now.corporeality.max),
    absorbed: isSpirit || isWhole(now.absorbed, 0),
    noOrigamiWithoutPaper: isSpirit || now.paper || now.origami.unfurled === null,
    defences: now.defences.every(({ total }) => isWhole(total, 0)),
  });
}

function faultsOfAttack(attack) {
  return failedChecks({
    succeeded: isWhole(attack.total, 11),
    stillOpen: pendingTargets(attack).length > 0,
    landedOnTargets: attack.resolved.every((id) => attack.targets.includes(id)),
  });
}

/** Whether legalCommands has a command, or what stands for it according to that function's comment. */
function isListed(command, legal) {
  const has = (wanted) => legal.some((one) => same(one, wanted));
  if (command.kind !== "challenge") return has(command.kind === "unfurl" ? { ...command, blind: false } : command);
  const { adders, power, qualities, intent } = command.declaration;
  const highest = Math.max(0, ...adders);
  const declaration = {
    ...command.declaration,
    adders: highest > 0 ? [highest] : [],
    qualities: [(power && partsOf(power).qualities[0]) || qualities[0]],
  };
  const protects = command.protects === command.who ? undefined : command.protects;
  const aims = intent === "attack" ? command.targets.map((target) => [target]) : [[]];
  return (
    aims.length > 0 &&
    aims.every((targets) => has({ ...command, id: null, secrecy: "public", declaration, targets, protects }))
  );
}

describe.for(SETUPS)("random encounters of $types, with wounds $wounds and bonuses as $bonuses", (setup) => {
  const rng = seededRng(SETUPS.indexOf(setup));
  let steps, samples;

  beforeAll(() => {
    steps = Array.from({ length: GAMES }).flatMap((_, index) =>
      playRandomGame(BLACK_WHITE, rng, randomEncounter(rng, setup), {
        length: STEPS_IN_A_GAME,
        overruling: index % 2 === 1,
      }),
    );
    samples = everyNth(steps, 20).map(({ after: state }) => {
      const character = rng.pick(state.characters);
      return { state, character, legal: legalCommands(state, character.id) };
    });
  });

  test("keep Energy within its slots, and every other number in its range", () => {
    const faults = steps.flatMap(({ before, after }) => [
      ...after.characters.flatMap((character, index) => faultsOfCharacter(character, before.characters[index])),
      ...after.attacks.flatMap(faultsOfAttack),
    ]);
    expect(faults).toEqual([]);
  });

  test("survive JSON, and play on from the parsed copy in the same way", () => {
    expect(() => expectSameThroughJson(BLACK_WHITE, steps)).not.toThrow();
  });

  test("can be stored and undone a step at a time", () => {
    expect(() =>
      steps.forEach(({ before, after }) => expectReversible(before.characters, after.characters)),
    ).not.toThrow();
  });

  test("accept every command that legalCommands lists, whatever its dice show", () => {
    expect(
      samples.flatMap(({ state, legal }) => legal.filter((command) => !isAccepted(BLACK_WHITE, rng, state, command))),
    ).toEqual([]);
  });

  test("object to, or refuse, every command that it does not list", () => {
    const unlisted = samples.flatMap(({ state, character, legal }) =>
      rng
        .list(100, 100, () => madeUpCommand(rng, state, character, legal))
        .filter((command) => isAccepted(BLACK_WHITE, rng, state, command) && !isListed(command, legal)),
    );
    expect(unlisted).toEqual([]);
  });

  test("carry no used action, defence or Fortress out of the fight, or into the next", () => {
    const carried = steps.flatMap(({ after }) =>
      [null, after.fight && { ...after.fight, key: "next" }].flatMap((fight) =>
        after.characters.filter(
          (character) =>
            actionsLeft(character.turn, currentTurn(fight, character)).length < 2 ||
            defenceAgainst(fight, { id: "new", time: null }, character) ||
            fortressAgainst(fight, "new", character, null),
        ),
      ),
    );
    expect(carried).toEqual([]);
  });
});
