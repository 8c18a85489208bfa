// Both bots use the effects and conditions that a designer can make, and do not merely allow them.
import { describe, expect, test } from "vitest";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { matchup, member, team } from "../lab/matchups.js";
import { condition, effect, reaction } from "../rules/manifest/battles.js";

const BATTLES = { sensible: 8, tactical: 2 };
const houseRules = {
  conditions: [condition("bleeding", { lpAtTurnEnd: 2, lpPerSpace: 1 }), condition("inspired", { power: 3 })],
};
/** So weak that a bot that understands its other ability prefers that. */
const POKE = { power: effect("damage", { base: 1, perPoint: 0 }) };
const poking = (sync, fields) => ({ ...POKE, sync, ...fields });
const JAB = { range: 3, power: effect("damage", { base: 3, perPoint: 0 }) };
const JABBERS = team("Them", member("Foe 1", {}, JAB), member("Foe 2", {}, JAB));

describe.for(["sensible", "tactical"].flatMap((bot) => RULESETS.map((ruleset) => [bot, ruleset])))(
  "the %s bot in Ruleset %d",
  ([bot, ruleset]) => {
    /** What happens in a few battles of these members against two plain attackers. */
    function eventsWith(...members) {
      const simulator = new Simulator(
        matchup(ruleset, team("Us", ...members), JABBERS, { houseRules, players: [bot] }),
      );
      const steps = Array.from({ length: BATTLES[bot] }, (_, number) => simulator.record(1, number).steps).flat();
      return steps.flatMap(({ command, events }) => events.map((event) => ({ ...event, command: command.kind })));
    }
    const receivers = (events, wanted) =>
      new Set(events.filter((event) => event.amount !== 0 && wanted(event)).map(({ who }) => who.split(" ")[0]));

    test("drains life", () => {
      const events = eventsWith(member("Leech", {}, POKE, { power: effect("drain", { base: 2, perPoint: 0 }) }));
      expect(receivers(events, ({ kind, command }) => kind === "heal" && command === "resolve")).toEqual(
        new Set(["Leech"]),
      );
    });

    test("pulls a foe", () => {
      const events = eventsWith(member("Angler", {}, POKE, poking(effect("pull", { base: 2 }), { range: 8 })));
      expect(receivers(events, ({ kind }) => kind === "pull")).toEqual(new Set(["Foe"]));
    });

    test("has a bodyguard step in", () => {
      const guard = member("Guard", { tier: 5 }, POKE, reaction("swap", 1, { trigger: "allyHit", to: "ally" }));
      expect(receivers(eventsWith(guard, member("Ward", {}, POKE)), ({ kind }) => kind === "swap")).toEqual(
        new Set(["Guard"]),
      );
    });

    test("inflicts a designer's condition on a foe", () => {
      const events = eventsWith(
        member("Thorn", {}, POKE, poking(effect("condition", { condition: "bleeding", base: 1 }))),
      );
      expect(receivers(events, ({ kind, condition: id }) => kind === "condition" && id === "bleeding")).toEqual(
        new Set(["Foe"]),
      );
    });

    test("gives a designer's boon to its own side", () => {
      const inspire = { kind: "support", range: 8, power: effect("condition", { condition: "inspired", base: 2 }) };
      const events = eventsWith(member("Ours 1", {}, POKE, inspire), member("Ours 2"));
      expect(receivers(events, ({ kind }) => kind === "condition")).toEqual(new Set(["Ours"]));
    });

    test("drains a foe's stat", () => {
      const events = eventsWith(member("Sapper", {}, POKE, poking(effect("lower", { base: 1, perPoint: 0 }))));
      expect(receivers(events, ({ kind }) => kind === "lower")).toEqual(new Set(["Foe"]));
    });
  },
);
