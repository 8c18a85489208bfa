import { describe, expect, test } from "vitest";
import { botAt } from "../../src/bots/black-white/levels.ts";
import { LEVELS } from "../../src/bots/levels.ts";
import { Rng } from "../../src/bots/rng.ts";
import { referee } from "../../src/lab/referee.ts";
import * as engine from "../../src/rules/black-white/engine.ts";
import { psychopomp, soulAgent, spirit, wielding } from "../rules/black-white/characters.js";
import { attack, defend, diceCount, encounter, inFight, playLegal } from "../rules/black-white/encounters.js";

const bot = botAt("normal");
const foe = (fields) => soulAgent({ id: "foe", side: "them", ...fields });
const friend = (id, fields) => soulAgent({ id, side: "us", ...fields });
const spent = ({ declaration: { white, black } }) => ({ white, black });

/** The state once `who` has attacked with every die showing `face`. */
function attacked(state, who, targets, face, declaration = {}) {
  const faces = Array(diceCount(state, attack(who, targets, [], declaration))).fill(face);
  return playLegal(state, attack(who, targets, faces, declaration));
}

describe("in its own turn", () => {
  test("it finishes off the Vulnerable, with its best Skill and Adder", () => {
    const kit = { skills: ["primary"], adders: [2], attack: { skill: "primary", adder: 2 } };
    const state = inFight(friend("me", { kit }), foe(), foe({ id: "weak", wounds: 4 }));
    expect(bot.choose(state, "me")).toMatchObject({
      targets: ["weak"],
      declaration: { skill: "primary", adders: [2] },
    });
    expect(bot.choose(state, "foe")).toBeNull();
  });

  test("it unfurls, attacks with the Origami, and is done while the attack is open", () => {
    const kit = { origami: [{ id: "blade", qualities: ["offensive"] }] };
    const helpless = foe({ qualities: { offensive: 0 }, energy: { white: 0 } });
    let state = inFight(friend("me", { kit, qualities: { offensive: 3 } }), helpless);
    const played = [];
    for (let command; (command = bot.choose(state, "me")); played.push(command))
      ({ state } = referee(engine, state, command, new Rng(1, 0)));
    expect(played).toMatchObject([
      { kind: "unfurl", action: "defensive" },
      { declaration: { origami: ["offensive"] } },
    ]);
    expect(state.attacks).toHaveLength(1);
  });

  test("it goes Full Offensive only when it can spare its defence", () => {
    const against = (fields) => bot.choose(inFight(friend("me"), foe(fields), foe({ ...fields, id: "b" })), "me");
    expect(against({ qualities: { offensive: 0 }, energy: { white: 0 } }).declaration.full).toBe(true);
    expect(against({ qualities: { offensive: 3 } }).declaration.full).toBe(false);
  });

  test("a Society agent is slower to fill triangles than one with nothing to lose", () => {
    const black = (fields) =>
      spent(bot.choose(inFight(friend("me", { energy: { white: 0, black: 4 }, ...fields }), foe()), "me")).black;
    expect(black({ energy: { white: 0, black: 4, triangles: 4 } })).toBe(0);
    expect(black({ faction: "geistesser", absorbed: 4 })).toBeGreaterThan(0);
  });

  test("a Geistesser keeps the Black that is still a level of health", () => {
    const black = (absorbed) =>
      spent(bot.choose(inFight(friend("me", { faction: "geistesser", absorbed }), foe()), "me")).black;
    expect(black(0)).toBeLessThan(black(4));
  });

  test("it uses a GM's own Power, unless it has no right to Powers", () => {
    const power = { qualities: [], levels: 3, opposedBy: [], cost: 1 };
    const powerOf = (me) => bot.choose(inFight(me, foe()), me.id).declaration.power;
    expect(powerOf(psychopomp({ kit: { powers: [power] }, qualities: { offensive: 6 } }))).toEqual(power);
    expect(powerOf(soulAgent({ kit: { powers: [power] } }))).toBeNull();
  });

  test("it exorcises a Spirit that lies open, and as a Spirit regains", () => {
    const open = spirit({ energy: { white: 1, black: 3 } });
    expect(bot.choose(inFight(friend("me"), open), "me")).toEqual({ kind: "exorcise", who: "me", target: "spirit" });
    expect(bot.choose(inFight(spirit({ corporeality: 3 }), foe()), "spirit").kind).toBe("regain");
    const wary = spirit({ corporeality: 3, energy: { white: 2, black: 2 } });
    expect(bot.choose(inFight(wary, foe()), "spirit").kind).toBe("challenge");
  });
});

describe("against an attack", () => {
  const ruk = friend("ruk", { qualities: { defensive: 3 }, ...wielding("defensive") });

  test("it defends once, and spends more against a harder blow", () => {
    const answer = (face) => {
      const state = attacked(inFight(foe({ qualities: { offensive: 3 } }), ruk), "foe", ["ruk"], face, { white: 2 });
      return bot.answer(state, "ruk", state.attacks[0]);
    };
    expect(spent(answer(6)).white).toBeGreaterThan(spent(answer(2)).white);
    const state = playLegal(attacked(encounter(foe(), ruk), "foe", ["ruk"], 6), defend("ruk", "hit", [1, 1, 1, 1]));
    expect(bot.answer(state, "ruk", state.attacks[0])).toBeNull();
  });

  test("it protects an ally who would die, and never a foe", () => {
    const start = inFight(foe(), ruk, friend("ally", { wounds: 4 }), foe({ id: "other" }));
    const state = attacked(start, "foe", ["ally"], 6);
    expect(bot.answer(state, "ruk", state.attacks[0])).toMatchObject({ answers: "hit", protects: "ally" });
    expect(bot.answer(state, "other", state.attacks[0])).toBeNull();
  });
});

describe("as an attack lands", () => {
  test("a Strike kills, except at the easy level", () => {
    const me = friend("me", { ...wielding("offensive"), energy: { white: 2, black: 2 } });
    const state = attacked(inFight(me, foe()), "me", ["foe"], 4, { origami: ["offensive"] });
    const kills = LEVELS.map((level) => botAt(level).landings(state, state.attacks[0])[0].kill);
    expect(kills).toEqual([false, true, true]);
  });

  test("a Feast lands on as many as it may, and a plain roll on the one whom it harms most", () => {
    const start = inFight(friend("me", wielding("consuming")), foe(), foe({ id: "weak", wounds: 4 }));
    const landed = (face) => {
      const state = attacked(start, "me", ["foe", "weak"], face, { qualities: ["consuming"], origami: ["consuming"] });
      return bot.landings(state, state.attacks[0]).map(({ target }) => target);
    };
    expect([landed(4), landed(3)]).toEqual([["foe", "weak"], ["weak"]]);
  });
});
