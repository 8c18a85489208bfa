import type { GameId } from "../../../content/games.ts";
import type { AnyPower, Secrecy } from "../../../rules/black-white/character.ts";
import { keepsBalance } from "../../../rules/black-white/origami.ts";
import { type ChallengeOutcome, voidOutcome } from "../../../rules/black-white/outcome.ts";
import { partsOf } from "../../../rules/black-white/powers.ts";
import { attackOf } from "../../../rules/black-white/state.ts";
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

  /** The faces of a Risk imbalance that was rolled with it, as its second Roll. */
  get risked(): number[] | null {
    const [, risk] = this.parent.rolls.filter((roll) => roll instanceof ChallengeRoll);
    return risk?.faces.map(({ face }) => face) ?? null;
  }

  get outcome(): ChallengeOutcome {
    const { roll, risked } = this;
    const outcome = roll?.outcome ?? voidOutcome(this.voidSuccess);
    return risked ? { ...outcome, imbalanced: !keepsBalance(risked) } : outcome;
  }

  get postedAttacks(): PostedAttack[] {
    const { id, intent, actor, talons, mayKill, kill, time, outcome } = this;
    if (intent !== "attack" || this.isUndone) return [];
    const aimed = { targets: this.targets.map(({ uuid }) => uuid), resolved: appliedTo(this) };
    const levels = this.ownPower?.levels ?? 0;
    const attack = { ...attackOf(outcome), ...aimed, id, who: actor.uuid, talons, levels, mayKill, time };
    return [{ attack, attacker: actor, isReadable: this.parent.isContentVisible, kill, card: this }];
  }

  /** The opposed Power that it is a roll of, if it is one. */
  get opposedPower(): AnyPower | null {
    const power = this.ownPower ?? this.power;
    return power && partsOf(power).opposedBy.length > 0 ? power : null;
  }
}

export const DESCRIPTOR_LENGTH = 80;

export function descriptorsOf({ outcome, descriptors }: ChallengeCard): string[] {
  return Array.from({ length: outcome.descriptors }, (_, index) => descriptors[index] ?? "");
}

/** Whether it was rolled blind, and its dice do something to the roller. */
export function waitsForGm({ deferred, outcome }: ChallengeCard): boolean {
  return deferred && (outcome.paperLost || outcome.ultimate === "fortress" || outcome.imbalanced === true);
}
