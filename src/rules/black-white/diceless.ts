// The commands that need no dice and take no action.
import { same } from "../changes.ts";
import { gmDecides, type Handler, listObjections, withoutEvents } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { type Character, heal, isGone } from "./character.ts";
import type { CommandHandler } from "./commands.ts";
import { losePaper } from "./origami.ts";
import { assertCanDevour, devour, payForPower } from "./powers.ts";
import { cleanse, endScene, helpSpiritOn, meditate, restWithParty } from "./rest.ts";
import { exorcise, regainCorporeality } from "./spirits.ts";
import { characterIn, type Encounter, type EncounterEvent, whyNotAct, withCharacters } from "./state.ts";
import { turnRound } from "./turn.ts";

type OwnHandler = Handler<Encounter, { readonly who: string }, EncounterEvent>;

const whyNotOwnAct: OwnHandler["objections"] = (encounter, { who }) => whyNotAct(encounter, who);
const whyNotGrantedAct: OwnHandler["objections"] = (encounter, { who }) => [...whyNotAct(encounter, who), "gmDecides"];

/** A command that changes only its own character. With `ifUnchanged`, one that would change nothing is refused. */
function onSelf(
  objections: OwnHandler["objections"],
  rule: (character: Character) => Character,
  ifUnchanged?: Reason,
): OwnHandler {
  return {
    objections,
    play: (encounter, { who }) => {
      const before = characterIn(encounter, who);
      const after = rule(before);
      if (ifUnchanged && same(before, after)) throw new Refusal(ifUnchanged);
      return withoutEvents(withCharacters(encounter, after));
    },
  };
}

function assertPoints(points: number): void {
  if (!Number.isInteger(points) || points < 1) throw new Refusal("badDeclaration");
}

const whyNotMeditate: OwnHandler["objections"] = (encounter, { who }) => {
  const isFighting = turnRound(encounter.fight, characterIn(encounter, who)) !== null;
  return [...whyNotAct(encounter, who), ...listObjections(isFighting ? "needsQuiet" : null)];
};

export const MEDITATE = onSelf(whyNotMeditate, meditate, "nothingTo.meditate");
export const CLEANSE = onSelf(gmDecides, cleanse, "nothingTo.cleanse");
export const HELP_SPIRIT = onSelf(whyNotGrantedAct, helpSpiritOn, "nothingTo.helpSpirit");
export const END_SCENE = onSelf(gmDecides, endScene, "nothingTo.endScene");
export const HEAL = onSelf(gmDecides, heal);
export const REST_WITH_PARTY = onSelf(gmDecides, (one) => (isGone(one) ? one : restWithParty(one)));
export const REGAIN = onSelf(
  whyNotOwnAct,
  (one) => (one.type === "spirit" ? regainCorporeality(one) : one),
  "fullCorporeality",
);
export const TAKE_PAPER = onSelf(
  gmDecides,
  (one) => (one.type === "soulAgent" ? losePaper(one) : one),
  "nothingTo.takePaper",
);
export const RETURN_PAPER = onSelf(
  gmDecides,
  (one) => (one.type === "soulAgent" ? { ...one, paper: true } : one),
  "nothingTo.returnPaper",
);

export const EXORCISE: CommandHandler<"exorcise"> = {
  objections: whyNotOwnAct,
  play: (encounter, { who, target }) =>
    withoutEvents(withCharacters(encounter, ...exorcise(characterIn(encounter, who), characterIn(encounter, target)))),
};

/** Ghostly Mobility. */
export const TRAVEL: CommandHandler<"travel"> = {
  objections: (encounter, command) =>
    (characterIn(encounter, command.who).kit.powers.includes("ghostlyMobility") ? whyNotOwnAct : whyNotGrantedAct)(
      encounter,
      command,
    ),
  play: (encounter, { who, points }) => {
    assertPoints(points);
    return withoutEvents(withCharacters(encounter, payForPower(characterIn(encounter, who), points)));
  },
};

/** A GM's own Power that is only a cost and some text. What it does is for the GM to say. */
export const USE_POWER: CommandHandler<"usePower"> = {
  objections: whyNotGrantedAct,
  play: (encounter, { who, cost }) => {
    if (cost !== 0) assertPoints(cost);
    return withoutEvents(withCharacters(encounter, payForPower(characterIn(encounter, who), cost)));
  },
};

/** Devour White Energy. It is always the GM's call, since the rules cannot tell whether the victim allows it. */
export const DEVOUR: CommandHandler<"devour"> = {
  objections: whyNotGrantedAct,
  play: (encounter, { who, victim, amount }) => {
    const eater = characterIn(encounter, who);
    assertCanDevour(eater, turnRound(encounter.fight, eater) !== null);
    assertPoints(amount);
    return withoutEvents(withCharacters(encounter, ...devour(eater, characterIn(encounter, victim), amount)));
  },
};
