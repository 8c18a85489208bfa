// What the GM has chosen in the Lab, and the match-up that it comes to.
import { BOT_NAMES } from "../../../bots/manifest/bots.ts";
import { readHouseRules, writeHouseRules } from "../../../content/manifest/house-rules.ts";
import type { Matchup, Side } from "../../../lab/manifest/matchup.ts";
import { looksAhead } from "../../../lab/manifest/run.ts";
import { HOUSE_NUMBERS } from "../../../rules/manifest/house-rules.ts";
import { type RulesChoice, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { chosenRules } from "../rules/setting.ts";
import { type Lineup, sideAt } from "./lineup.ts";
import { readScene } from "./scene.ts";

/** How many battles are offered, since a bot that looks ahead takes far longer over each. */
const USUAL_BATTLES = { quick: "10000", eachOfMany: "1000", lookingAhead: "200" };

export const QUESTIONS = ["matchup", "compare", "sweep", "study"] as const;

const FIELDS = {
  question: "matchup",
  battles: USUAL_BATTLES.quick,
  seed: "1",
  replay: "1",
  player0: "sensible",
  player1: "sensible",
  lastRound: "",
  defender: "",
  fall: "",
  swept: "moves",
  from: "2",
  to: "8",
  study: "rulesets",
  rulesets: "all",
};

export class LabSetup {
  /** The sides for a battle on open ground. */
  lineup: Lineup = [[], []];
  /** Whether the current scene is played in their place. */
  onScene = false;
  /** The rules chosen in the Lab, or null to use the world's. */
  ownRules: RulesChoice | null = null;
  /** Those that a comparison sets beside them, or null until they are chosen. */
  otherRules: RulesChoice | null = null;
  /** The text of the window's fields, by their names. */
  readonly fields = { ...FIELDS };

  /** A scene is only played as it stands. */
  get question(): (typeof QUESTIONS)[number] {
    return QUESTIONS.find((one) => one === this.fields.question && !this.onScene) ?? "matchup";
  }

  /** A scene's stats and turns belong to the world's rules. */
  get rules(): RulesChoice {
    return (!this.onScene && this.ownRules) || chosenRules();
  }

  /** A number of battles that the GM has not changed follows the question and the choice of players. */
  setField(name: string, value: string): void {
    const offered = this.#usualBattles();
    const wasOffered = name !== "battles" && this.fields.battles === offered;
    if (name === "swept" && value !== this.fields.swept) Object.assign(this.fields, this.#usualSweep(value));
    if (name in this.fields) Object.assign(this.fields, { [name]: value });
    if (wasOffered) this.fields.battles = this.#usualBattles();
  }

  add(side: string, uuid: string): void {
    if (this.onScene) throw new Refusal("sidesFromScene");
    this.#uuidsOn(side).push(uuid);
  }

  remove(side: string | undefined, uuid: string): void {
    const uuids = this.#uuidsOn(side);
    if (uuids.includes(uuid)) uuids.splice(uuids.indexOf(uuid), 1);
  }

  /** What a run would play if it were started now, or why the scene cannot be played. */
  async matchup(rules = this.rules): Promise<Matchup | Refusal> {
    const field = this.onScene ? readScene().field : await this.#openGround(rules);
    if (field instanceof Refusal) return field;
    const [one, other] = field.sides;
    const objective = this.#objective();
    const sides = [this.#played(one, "player0"), this.#played(other, "player1")] as const;
    return { ...rules, ...field, sides, ...(objective && { objective }) };
  }

  #uuidsOn(side: string | undefined): string[] {
    return this.lineup[side === "1" ? 1 : 0];
  }

  async #openGround(rules: RulesChoice): Promise<Pick<Matchup, "sides">> {
    return { sides: [await sideAt(this.lineup[0], rules), await sideAt(this.lineup[1], rules)] };
  }

  #played(side: Side, field: "player0" | "player1"): Side {
    return { ...side, player: BOT_NAMES.find((name) => name === this.fields[field]) ?? side.player };
  }

  #objective(): Matchup["objective"] {
    const { lastRound, defender, fall } = this.fields;
    if (!lastRound) return fall ? { lastRound: null, defender: null, fall } : undefined;
    return { lastRound: Number(lastRound), defender: defender ? (defender === "0" ? 0 : 1) : null, fall: fall || null };
  }

  /** Some values on each side of the one that the rules have, as far as the other rules allow. */
  #usualSweep(name: string): { from: string; to: string } {
    const { rules } = this;
    const key = keysOf(HOUSE_NUMBERS).find((one) => one === name) ?? "moves";
    const { [key]: value } = rulesFor(rules.ruleset, rules.houseRules);
    // A ceiling that no stat reaches would make no difference.
    const own = key === "statMax" ? Math.min(value, 6) : value;
    const reach = Math.max(3, Math.round(own / 2));
    const values = Array.from({ length: 2 * reach + 1 }, (_, step) => own - reach + step).filter(
      (one) => readHouseRules({ ...writeHouseRules(rules), [key]: one }).faults.length === 0,
    );
    return { from: String(values[0] ?? own), to: String(values.at(-1) ?? own) };
  }

  #usualBattles(): string {
    if (this.question === "study") return USUAL_BATTLES.eachOfMany;
    const isSlow = [this.fields.player0, this.fields.player1].some((player) => looksAhead({ player }));
    if (isSlow) return USUAL_BATTLES.lookingAhead;
    return this.question === "sweep" ? USUAL_BATTLES.eachOfMany : USUAL_BATTLES.quick;
  }
}
