/** Healing keeps pace with damage, so few battles would end if the bot healed each Manifestation more often. */
const HEALS_EACH = 2;

/** The healing that has been done in one fight. */
export class HealCount {
  readonly #byManifestation = new Map<string, number>();
  /** How often each side's Agents have healed by Bond. */
  readonly #agentHeals = new Map<string, number>();

  /** Notes that the bot has chosen to heal a Manifestation, by any means but an item. */
  noteHealed(id: string): void {
    this.#byManifestation.set(id, (this.#byManifestation.get(id) ?? 0) + 1);
  }

  /** Notes that an Agent has healed by Bond, whoever plays it. */
  noteAgentHeal(side: string): void {
    this.#agentHeals.set(side, (this.#agentHeals.get(side) ?? 0) + 1);
  }

  mayHeal(id: string): boolean {
    return (this.#byManifestation.get(id) ?? 0) < HEALS_EACH;
  }

  /** Whether the foes' Agents have healed so much more often that a team of this size should ignore its limit. */
  isOuthealed(side: string, teamSize: number): boolean {
    let lead = 0;
    for (const [healer, count] of this.#agentHeals) lead += healer === side ? -count : count;
    return lead > HEALS_EACH * teamSize;
  }
}
