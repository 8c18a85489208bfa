// Every command that a character might give. `legalCommands` keeps those that the rules accept.
import { type Declaration, serves } from "./challenge.ts";
import { ACTIONS, type Character, isGone, QUALITIES } from "./character.ts";
import type { Command } from "./commands.ts";
import type { Points } from "./energy.ts";
import { type Intent, INTENTS } from "./intent.ts";
import { unfurledQualities } from "./origami.ts";
import { ultimateOf } from "./outcome.ts";
import { ENERGY_LIMIT } from "./pool.ts";
import { isRolled, partsOf } from "./powers.ts";
import { characterIn, type Encounter, pendingTargets } from "./state.ts";
import { nextTurn } from "./victory.ts";

type Technique = Pick<Declaration, "qualities" | "origami" | "power">;

function upTo(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, number) => number);
}

/** Each Quality by itself and with the unfurled Origami, and each Power that is rolled. One with no Qualities joins any of those. */
function techniquesOf(character: Character): Technique[] {
  const origami = unfurledQualities(character);
  const plain = QUALITIES.map((quality) => ({ qualities: [quality], origami: [], power: null }));
  const folded = QUALITIES.filter((quality) => serves(origami, quality)).map((quality) => ({
    qualities: [quality],
    origami,
    power: null,
  }));
  const powers = [...new Set(character.kit.powers)].filter(isRolled).flatMap((power): Technique[] => {
    const qualities = partsOf(power).qualities.slice(0, 1);
    return qualities.length > 0
      ? [{ qualities, origami: [], power }]
      : [...plain, ...folded].map((one) => ({ ...one, power }));
  });
  return [...plain, ...folded, ...powers];
}

function spendingsOf({ energy }: Character): Points[] {
  return upTo(Math.min(energy.white, ENERGY_LIMIT)).flatMap((white) =>
    upTo(Math.min(energy.black, ENERGY_LIMIT - white)).map((black) => ({ white, black })),
  );
}

function stylesOf({ kit }: Character, intent: Intent): Pick<Declaration, "intent" | "full" | "talons">[] {
  const talons = intent === "attack" && kit.powers.includes("talons") ? [false, true] : [false];
  return (intent === "other" ? [false] : [false, true]).flatMap((full) =>
    talons.map((withTalons) => ({ intent, full, talons: withTalons })),
  );
}

function declarationsOf(character: Character): Declaration[] {
  const { skills, adders } = character.kit;
  const extras = [...new Set(["none" as const, ...skills])].flatMap((skill) =>
    [...new Set([0, ...adders])].map((adder) => ({ skill, adders: adder > 0 ? [adder] : [] })),
  );
  const styles = INTENTS.flatMap((intent) => stylesOf(character, intent));
  const spendings = spendingsOf(character);
  return techniquesOf(character).flatMap((technique) =>
    extras.flatMap((extra) =>
      styles.flatMap((style) => spendings.map((points) => ({ ...technique, ...extra, ...style, ...points }))),
    ),
  );
}

function challengesOf({ characters, attacks }: Encounter, character: Character): Command[] {
  const who = character.id;
  const others = characters.filter((other) => other.id !== who && !isGone(other)).map(({ id }) => id);
  const threats = attacks.flatMap((attack) =>
    pendingTargets(attack).map((target) => ({ answers: attack.id, ...(target !== who && { protects: target }) })),
  );
  return declarationsOf(character).flatMap((declaration) => {
    const roll = (targets: readonly string[], threat = {}): Command => ({
      kind: "challenge",
      who,
      id: null,
      declaration,
      targets,
      answers: null,
      ...threat,
      secrecy: "public",
      faces: [],
    });
    if (declaration.intent === "defence") return [{}, ...threats].map((threat) => roll([], threat));
    if (declaration.intent === "other") return [roll([])];
    const feast = ultimateOf(declaration.origami) === "feast" && others.length > 1 ? [roll(others)] : [];
    return [...others.map((target) => roll([target])), ...feast];
  });
}

export function candidateCommands(encounter: Encounter, who: string): Command[] {
  const character = characterIn(encounter, who);
  const resolves = encounter.attacks.flatMap((attack) =>
    pendingTargets(attack).flatMap((target) =>
      [false, true].map((kill): Command => ({ kind: "resolve", who, attack: attack.id, target, kill })),
    ),
  );
  const unfurls = character.kit.origami.flatMap(({ id: origami }) =>
    ACTIONS.map((action): Command => ({ kind: "unfurl", who, origami, action, blind: false, faces: [] })),
  );
  return [
    { kind: "startTurn", who, round: nextTurn(encounter)?.round ?? 0 },
    ...resolves,
    ...challengesOf(encounter, character),
    ...unfurls,
    ...encounter.characters.map(({ id: target }): Command => ({ kind: "exorcise", who, target })),
    ...upTo(character.energy.slots).map((points): Command => ({ kind: "travel", who, points })),
    { kind: "meditate", who },
    { kind: "regain", who },
    { kind: "endTurn", who },
  ];
}
