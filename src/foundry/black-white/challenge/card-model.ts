import type { GameId } from "../../../content/games.ts";
import type { Secrecy } from "../../../rules/black-white/character.ts";
import { type ChallengeOutcome, voidOutcome } from "../../../rules/black-white/outcome.ts";
import { isOpposed, type OpposedPower } from "../../../rules/black-white/powers.ts";
import { attackOf } from "../../../rules/black-white/roll.ts";
import type { Audience } from "../../core/cards/audience.ts";
import { Card } from "../../core/cards/card.ts";
import { appliedTo } from "../../core/cards/follow-ups.ts";
import { challengeSchema } from "../schemas.ts";
import type { HoldsAttacks, PostedAttack } from "./attack.ts";
import { ChallengeRoll } from "./challenge-roll.ts";

/** Who was shown a roll with this audience. */
export function secrecyOf({ whisper, blind }: Audience): Secrecy {
  if (blind) return "blind";
  return whisper.length > 0 ? "private" : "public";
}

export class ChallengeCard extends Card<ReturnType<typeof challengeSchema>> implements HoldsAttacks {
  static override readonly TYPE = "challenge";

  static override defineSchema(): ReturnType<typeof challengeSchema> {
    return challengeSchema();
  }

  get gameId(): GameId {
    return "black-white";
  }

  override get targetLimit(): number {
    return this.intent === "attack" ? attackOf(this.outcome).limit : Infinity;
  }

  /** Null for a Void Skill. */
  get roll(): ChallengeRoll | null {
    return this.parent.rolls.find((roll) => roll instanceof ChallengeRoll) ?? null;
  }

  get outcome(): ChallengeOutcome {
    return this.roll?.outcome ?? voidOutcome(this.voidSuccess);
  }

  get postedAttacks(): PostedAttack[] {
    const { id, intent, actor, talons, mayKill, kill, time, outcome } = this;
    if (intent !== "attack" || this.isUndone) return [];
    const aimed = { targets: this.targets.map(({ uuid }) => uuid), resolved: appliedTo(this) };
    const attack = { ...attackOf(outcome), ...aimed, id, who: actor.uuid, talons, mayKill, time };
    return [{ attack, attacker: actor, isReadable: this.parent.isContentVisible, kill, card: this }];
  }

  /** The opposed Power that it is a roll of, if it is one. */
  get opposedPower(): OpposedPower | null {
    return isOpposed(this.power) ? this.power : null;
  }
}
