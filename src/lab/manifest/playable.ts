// Refuses a match-up that could not be played, or whose result would mean nothing.
import { effectsIn } from "../../rules/manifest/ability.ts";
import { hasFallen } from "../../rules/manifest/battle.ts";
import { LAST_ROUND, NO_OBJECTIVE } from "../../rules/manifest/objective.ts";
import { conditionIn, rulesFor } from "../../rules/manifest/rulesets.ts";
import { isBeaten } from "../../rules/manifest/victory.ts";
import { within } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { SIDE_IDS } from "../totals.ts";
import type { Matchup, SceneSetup, Side } from "./matchup.ts";
import { PreparedMatchup } from "./prepared-matchup.ts";
import { SceneStart } from "./scene-start.ts";

const SIDE_LIMIT = 60;

function assertSide({ teams }: Side, index: number, { scene, objective }: Matchup): void {
  const side = index + 1;
  if (teams.length === 0) throw new Refusal("emptySide", { side });
  const all = teams.flatMap(({ members }) => members);
  if (all.length > SIDE_LIMIT) throw new Refusal("sideTooLarge", { side, limit: SIDE_LIMIT });
  // A scene is played as it stands, and a defender can win without a blow.
  const needsAttack = !scene && objective?.defender !== index;
  for (const { name, members } of teams) {
    if (members.length === 0) throw new Refusal("emptyTeam", { name });
    if (needsAttack && !members.some(({ abilities }) => abilities.some(({ kind }) => kind === "attack")))
      throw new Refusal("noAttack", { name });
  }
}

function assertConditionsKnown({ ruleset, houseRules, sides }: Matchup): void {
  const rules = rulesFor(ruleset, houseRules);
  for (const { members, items } of sides.flatMap(({ teams }) => teams)) {
    const abilities = members
      .flatMap((one) => one.abilities)
      .flatMap((one) => effectsIn(one).map((effect) => ({ name: one.name, effect })));
    for (const { name, effect } of [...abilities, ...items])
      if (effect.kind === "condition" && !conditionIn(rules, effect.condition))
        throw new Refusal("unknownCondition", { name, condition: effect.condition });
  }
}

function assertNotDecided(prepared: PreparedMatchup, scene: SceneSetup): void {
  const { battle } = new SceneStart(prepared, scene).open(0);
  for (const [index, { name }] of prepared.sides.entries())
    if (battle.teams.every((team) => team.side !== SIDE_IDS[index] || isBeaten(battle, team)))
      throw new Refusal("sideBeaten", { name });
}

function assertLastRound(lastRound: number, { scene }: Matchup): void {
  if (!Number.isInteger(lastRound) || !within(lastRound, LAST_ROUND))
    throw new Refusal("badRoundLimit", { given: lastRound, ...LAST_ROUND });
  const round = scene?.fight?.round ?? 1;
  if (lastRound < round) throw new Refusal("roundLimitPassed", { lastRound, round });
}

function assertCanFall(name: string, { memberById }: PreparedMatchup): void {
  const creature = memberById.get(name);
  if (!creature) throw new Refusal("notInFight", { name });
  if (hasFallen(creature.start)) throw new Refusal("alreadyFallen", { name });
}

export function assertPlayable(matchup: Matchup): void {
  const { sides, scene, objective: { lastRound, fall } = NO_OBJECTIVE } = matchup;
  for (const [index, side] of sides.entries()) assertSide(side, index, matchup);
  assertConditionsKnown(matchup);
  const emptied =
    matchup.houseRules.weight && new PreparedMatchup(matchup).teams.find(({ members }) => members.length === 0);
  if (emptied) throw new Refusal("tooHeavy", { name: emptied.start.id });
  if (scene) assertNotDecided(new PreparedMatchup(matchup), scene);
  if (lastRound !== null) assertLastRound(lastRound, matchup);
  if (fall !== null) assertCanFall(fall, new PreparedMatchup(matchup));
}
