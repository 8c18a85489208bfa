// Pairs each Manifestation of a battle with its profile and its status.
import type { Battle, Manifestation, Team } from "../../../rules/manifest/state.ts";
import type { Profile } from "./profiles.ts";
import type { Status } from "./status.ts";

/** A Manifestation in one state of the battle, with what the bot knows of it. */
export interface Fighter {
  readonly unit: Manifestation;
  readonly team: Team;
  readonly profile: Profile;
  readonly status: Status;
  /** Its status as a forecast of the coming turns leaves it. */
  expected: Status;
}

export function fightersIn({ teams, manifestations }: Battle, profiles: readonly Profile[]): Fighter[] {
  const fighters: Fighter[] = [];
  manifestations.forEach((unit, index) => {
    const profile = profiles[index];
    const team = profile && teams[profile.teamIndex];
    if (!profile || !team) return;
    const status = profile.statusOf(unit);
    fighters.push({ unit, team, profile, status, expected: status });
  });
  return fighters;
}
