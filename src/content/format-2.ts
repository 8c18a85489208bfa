// From format 1 to 2. Nothing is stored as "" to mean none, and an Agent notes only the stats that play has touched.
import { type Fields, groupsIn, isFields } from "./fields.ts";

const ACTORS = ["soulAgent", "spirit", "agent", "manifestation"];
/** The fields of an actor that held "" for none. */
const ACTOR_KEYS = ["turn.key", "fight.key", "origami.unfurled"];
const CARD_KEYS = ["follows", "step", "target", "scene", "ability"];
const CARDS = ["result", "challenge", "imbalance", "exorcism", "devour", "swan", "powerRoll", "itemUse"];

function blankToNull(holder: unknown, key: string): void {
  if (isFields(holder) && holder[key] === "") holder[key] = null;
}

function migratePool(pool: unknown): void {
  for (const die of groupsIn(pool)) blankToNull(die, "holder");
}

function migrateActor(system: Fields): void {
  const { turn, fight } = system;
  // Between fights, format 1 kept stats there that meant nothing.
  if (isFields(fight) && fight.key === "" && isFields(fight.stats))
    fight.stats = Object.fromEntries(Object.keys(fight.stats).map((emotion) => [emotion, null]));
  for (const [group = "", key = ""] of ACTOR_KEYS.map((path) => path.split("."))) blankToNull(system[group], key);
  if (isFields(turn)) migratePool(turn.pool);
}

/** Undoing the start of a fight must leave no stats noted, and undoing its end must note again those that it reset. */
function migrateNotedStats(receipt: Fields, changes: Fields[]): void {
  const crossing = (side: "before" | "after"): unknown[] =>
    changes.filter((change) => change.field === "fight.key" && change[side] === "").map(({ who }) => who);
  const under = (group: string, subjects: unknown[]): Fields[] =>
    changes.filter(({ who, field }) => subjects.includes(who) && String(field).startsWith(group));
  for (const change of under("fight.stats.", crossing("before"))) change.before = null;
  const noted = under("stats.", crossing("after")).map(({ who, field, after }) => ({
    who,
    field: `fight.${String(field)}`,
    before: after,
    after: null,
  }));
  if (noted.length > 0 && receipt.written === changes.length)
    Object.assign(receipt, { changes: [...changes, ...noted], written: changes.length + noted.length });
}

function migrateReceipt(system: Fields, type: string): void {
  const { receipt } = system;
  if (!isFields(receipt)) return;
  const changes = groupsIn(receipt.changes);
  migrateNotedStats(receipt, changes);
  for (const change of changes) {
    const { field, turn } = change;
    for (const side of ["before", "after"]) {
      if (ACTOR_KEYS.includes(String(field))) blankToNull(change, side);
      if (field === "turn.pool") migratePool(change[side]);
    }
    if (typeof turn !== "string") continue;
    change.onlyWhile = { field: "turn.key", value: turn || null };
    delete change.turn;
    // A turn's key starts with its fight's.
    if (turn && (type === "powerRoll" || type === "itemUse")) system.fight ??= turn.split(".")[0];
  }
}

/** A Challenge's `moment` named the tracker's place. The world's upgrade reads it, to find the defences that stood. */
function migrateChallenge(system: Fields): void {
  const { turn, moment, actor, power } = system;
  if (power === "none") system.power = null;
  if (typeof turn === "string" && turn && isFields(actor)) {
    const [fight, round] = turn.split(".");
    system.time ??= { fight, turns: [{ who: actor.uuid, round: Number(round) }], format1Moment: moment };
  }
  delete system.turn;
  delete system.moment;
}

export function toFormat2(system: Fields, type: string): void {
  if (ACTORS.includes(type)) migrateActor(system);
  if (!CARDS.includes(type)) return;
  for (const key of CARD_KEYS) blankToNull(system, key);
  migrateReceipt(system, type);
  if (type === "challenge") migrateChallenge(system);
}
