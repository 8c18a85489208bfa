// Each op renames and reshapes on the way to the real functions, and holds no rule.

import * as odds from "../../src/odds/index.ts";
import { raiseRerollValue } from "../../src/rules/black-swan/luck.ts";
import { readRoll } from "../../src/rules/black-swan/roll.ts";
import { recover, spend } from "../../src/rules/black-white/energy.ts";
import { resolveHit } from "../../src/rules/black-white/hit.ts";
import { imbalanceDice, unfurl } from "../../src/rules/black-white/origami.ts";
import { readChallenge } from "../../src/rules/black-white/outcome.ts";
import { gatherPool } from "../../src/rules/black-white/pool.ts";
import { teamIn } from "../../src/rules/manifest/battle.ts";
import { play } from "../../src/rules/manifest/engine.ts";
import { readingFor, scoreDice } from "../../src/rules/manifest/power-roll.ts";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { sum, sumParts } from "../../src/rules/numbers.ts";
import { soulAgent, spirit } from "../rules/black-white/characters.js";
import { abilityUse, battle, effect, manifestation, team } from "../rules/manifest/battles.js";

const TARGETS = {
  living: ({ wounds }) => soulAgent({ wounds }),
  geistesser: ({ wounds, black = 0, absorbed = 0 }) =>
    soulAgent({ faction: "geistesser", wounds, absorbed, energy: { black } }),
  spirit: ({ corporeality }) => spirit({ corporeality }),
  psychopomp: ({ wounds, corporeality }) => spirit({ kind: "psychopomp", wounds, corporeality }),
};

export const OPS = {
  "blackWhite.pool": ({ qualities, ...given }) => {
    const defaults = { faction: "society", skill: "none", wounds: 0, white: 0, black: 0, adders: [], full: false };
    const { dice, bonus } = gatherPool({ ...defaults, bonuses: "total", ...given, ratings: qualities });
    return { dice: sumParts(dice), bonus: sumParts(bonus) };
  },

  "blackWhite.challenge": ({ faces, bonus = 0, origami = [] }) => readChallenge(faces, bonus, origami),

  "blackWhite.spend": ({ energy, faction = "society", white = 0, black = 0 }) => ({
    energy: spend(energy, faction, { white, black }),
  }),

  "blackWhite.recover": ({ energy, faction = "society", points }) => ({ energy: recover(energy, faction, points) }),

  "blackWhite.unfurl": ({ energy, faction, uses, faces = [] }) => {
    const agent = soulAgent({ energy, faction, origami: { unfurled: null, uses } });
    const unfurled = unfurl(agent, "origami", faces);
    return unfurled ? { risked: imbalanceDice(agent) !== null, energy: unfurled.energy } : { refused: true };
  },

  "blackWhite.hit": ({ target, attack, defence, wounds = "asWritten" }) => {
    const { target: after } = resolveHit(
      TARGETS[target.kind]({ wounds: 0, ...target }),
      {
        total: attack.total,
        talons: attack.talons ?? false,
        strike: attack.ultimate ?? false,
        kill: attack.kill ?? false,
      },
      defence ? { total: defence.total, block: defence.ultimate ?? false } : null,
      wounds,
    );
    return { ...after, corporeality: after.corporeality?.value };
  },

  "blackSwan.roll": ({ rank, luck = 0, faces }) => {
    const hero = { id: "hero", luck: { value: luck, max: luck } };
    const { value, luckSpent } = raiseRerollValue(hero, { rank, luck, favour: 0, boons: [] });
    const { total, waves, luckWorth } = readRoll(faces, rank, value);
    return { total, waves: waves.map((wave) => wave.map((die) => die.face)), luckSpent, luckWorth };
  },

  "manifest.power": ({ ruleset, faces, ...roller }) => scoreDice(readingFor(rulesFor(ruleset).scoring, roller), faces),

  "manifest.caustic": ({ ruleset, linked, power = 1, attacker, target }) => {
    const other = target.stats ? "theirs" : "ours";
    const payload = { attack: true, power: effect(), sync: effect() };
    const before = battle(
      rulesFor(ruleset, { linked }),
      [team("ours", attacker.stats), team("theirs", target.stats)],
      [
        manifestation("user", "ours", { emotion: attacker.type }),
        manifestation("target", other, { emotion: target.type }),
      ],
      { use: abilityUse("user", ["target"], payload, { power, sync: 0 }) },
    );
    const { state, events } = play(before, { kind: "resolve", target: "target" });
    return {
      caustic: events.some(({ kind }) => kind === "caustic"),
      attacker: teamIn(state, "ours").stats,
      target: teamIn(state, other).stats,
    };
  },

  "manifest.shift": ({ ruleset, stats, emotion }) => {
    const before = battle(rulesFor(ruleset), [team("ours", stats)], []);
    return { stats: teamIn(play(before, { kind: "shift", team: "ours", from: emotion }).state, "ours").stats };
  },

  "odds.challenge": (given) => {
    const { descriptors, ...chances } = odds.challenge(given);
    return { ...chances, twoDescriptors: sum(descriptors.slice(2)) };
  },

  "odds.blackSwan": ({ value, target }) => odds.blackSwan(value, target),

  "odds.opposed": ({ value, against }) => odds.opposed(value, against),

  "odds.power": (given) => ({
    table: Object.fromEntries(odds.power(given).map(({ power, sync, chance }) => [`${power},${sync}`, chance])),
  }),
};
