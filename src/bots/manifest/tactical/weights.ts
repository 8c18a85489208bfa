// The tactical bot's opinions. `npm run bench -- bots` shows what a change to one does to its results.
// A weight is in LP of an average fighter, unless it is said to be a share or a count.
// One with a `pool` value differs under rules with a pool of dice, where each fighter acts only once in a turn.

/** How a build's might is made up. Might multiplies the worth of its LP, and the average fighter has 1. */
export const MIGHT = {
  /** The share that comes from just being there. The rest is its damage against the average. */
  floor: { usual: 0.25, pool: 0.4 },
  /** The share that each space of range adds to an attack's damage. */
  perRange: 0.06,
  /** The count of spaces beyond which range adds no more. */
  longestRange: 10,
  /** The share that each space of a burst's radius adds, and a line, and each further target. */
  perBurst: 0.15,
  /** The share that is added for being able to help allies. */
  forSupport: 0.1,
  /** The count of a pool's dice that a build is judged with. */
  poolDice: 2,
  /** The count of points that it is taken to get from Shifting. */
  shifts: 1,
};

/** What fighters and endings are worth. */
export const WORTH = {
  /** Being on its feet, as a count of average hits. This makes the bot finish off a foe, and shield a weak friend. */
  standing: { usual: 2, pool: 2.2 },
  /** Armour makes each LP count for more, up to so many times. */
  mostToughness: 2,
  /** The share of an LP that a point of shield is worth. It may never be needed. */
  shield: 0.7,
  /** The share of its worth that a fighter keeps on the bench, so that bringing it on is a gain. */
  benched: 0.75,
  /** The share of `standing` that a fallen one keeps where it can be re-manifested. */
  revivable: 0.4,
  /** Added for winning, so that the bot ends a fight when it can. */
  victory: 10,
  /** Taken off for ending a turn with nobody on the field, which would otherwise look safe. */
  emptyField: 20,
};

/** What a point of an Agent's stat is worth. */
export const POINT = {
  /** Where it can be spent on a Boost. So a Boost must buy more than this. */
  boost: 0.3,
  /** Where it changes the dice of its Type. */
  dice: 0.25,
  /** The share of those two that it keeps when nobody of its Type is standing, as it can still be Shifted. */
  idle: 0.4,
  /** Where it is a die of the pool in every turn: a share of the worth that is still at stake. */
  pool: 0.12,
  /** The share of that which it keeps while a foe could take it with a caustic hit. */
  atRisk: 0.8,
};

/** The harm of one level of a condition, for each point of its parts. The forecasts add what it does to the next turn. */
export const PART_COST = {
  lpAtTurnEnd: 0.75,
  lpPerSpace: 0.5,
  lpOnDamage: 0.6,
  noMoving: 0.2,
  power: -0.25,
  sync: -0.1,
  range: -0.05,
  damageTaken: 0.4,
};

/** How the places where everyone stands are judged, as the turn ends. */
export const POSITION = {
  /** The share of the foes' forecast attacks that counts as suffered. This keeps the bot out of reach. */
  danger: 0.7,
  /** The share of its own next attacks that counts as made. It is less, since the foes move first. */
  opportunity: 0.3,
  /** For each step that a fighter is from the fight. This draws the bot in. */
  approach: 0.06,
  /** The share of a turn's Moves by which a patient bot may hang back at no cost. */
  slack: 0.7,
  /** For a guard that stands beside its ward. */
  guarding: 1,
};

/** How a team's next turn is forecast. */
export const THREAT = {
  /** The share that counts of every attack that it could make, so that it pays to shut one of two that are as good. */
  exposure: 0.05,
  /** The share of the harm to a target's neighbours that a burst is taken to do. */
  splash: 0.7,
  /** The count of points that each spare Move is taken to Shift into the attacker's stat. */
  shiftYield: 0.6,
  /** The share that counts of an attack by one who is forecast to fall first. */
  fallenAct: 0.5,
};

/** A rough measure of a space's danger, which picks the few walks that are then judged in full. Its unit is might. */
export const RISK = {
  /** The count of spaces at which a foe's nearness matters half as much as at none. */
  halvingDistance: 2,
  /** For each friend that one burst could catch too. */
  huddle: 0.5,
  /** The count of steps that a unit of risk is worth to an advance. It is small, so it only breaks ties. */
  tieBreak: 0.01,
};

/** What is given up by spending something. Most of these only rank ideas, before the best are played out. */
export const PRICE = {
  /** A Move that goes on a walk or a Shift before a roll, or that an item gives. */
  move: 0.25,
  /** A Move that is left when the actions are done, until the search has worked out how to use it. */
  moveLeft: 0.2,
  /** A die of the pool, which a teammate could have had. */
  die: 1.2,
  /** The share of the prices of Shifts and dice that an all-out roll pays. One is tried beside each thrifty roll. */
  allOut: 0.1,
  /** Each point of an item's effect, if its uses can run out. */
  item: 0.2,
  /** Any action or step, so that the bot does nothing that gains nothing. */
  effort: 0.02,
  /** Taken off an idea for each better one of its family. */
  repeat: 0.6,
};

/** How soon the bot tires of a fight that goes nowhere. All but the last are counts of rounds. */
export const PATIENCE = {
  /** It waits so long with no new low in the LP before anything changes. */
  grace: 1,
  /** Then it loses its fear of the foes' next turn over so many. */
  caution: 3,
  /** And its care for its own LP over so many. With `grace`, this must stay well under the 12 rounds of a draw. */
  selfCare: 8,
  /** The share of that care which it never loses, so that it does not burst its own side for nothing. */
  leastSelfCare: 0.1,
};

/** When the bot heals, in counts of rounds. */
export const HEALING = {
  /** Whenever it likes, for so long at the start of a fight. */
  freely: 6,
  /** Then only while the LP on the field has reached a new low within so many. */
  idleRounds: 4,
  /** And never after this one. */
  lastRound: 20,
};
