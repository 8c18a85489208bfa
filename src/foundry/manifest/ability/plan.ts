import type { Dice } from "../../../rules/dice.ts";
import { isArea } from "../../../rules/manifest/ability.ts";
import { aimOf, aimsAtUser } from "../../../rules/manifest/aim.ts";
import { manifestationIn, rollerOf } from "../../../rules/manifest/battle.ts";
import type { Space } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play, preview } from "../../../rules/manifest/engine.ts";
import { diceFor, type Reading, readingFor } from "../../../rules/manifest/power-roll.ts";
import { heldDice } from "../../../rules/manifest/roll.ts";
import type { Manifestation, PoolDie } from "../../../rules/manifest/state.ts";
import { actorAt, type ActorRef, currentScene } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import type { RollPlan } from "../../core/run-roll.ts";
import { Table } from "../battle/table.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import type { UseChoices } from "./choices.ts";
import { investmentsOf } from "./spare-dice.ts";

/** What the choices for a Power Roll come to, before any die is thrown. */
export interface UsePlan extends RollPlan {
  readonly choices: UseChoices;
  readonly table: Table;
  readonly investments: readonly Command<"invest">[];
  readonly command: Command<"roll">;
  readonly user: Manifestation;
  readonly reading: Reading;
  /** The dice that it would throw. */
  readonly dice: Dice;
  /** The dice that it holds from the turn's pool, if it acts with those instead. */
  readonly held: readonly PoolDie[] | null;
  /** Those named, or those whom a burst or a line catches on the map. */
  readonly targets: readonly ActorRef[];
  readonly centre: Space | null;
}

export function refsAt(uuids: readonly string[]): ActorRef[] {
  return uuids.flatMap((uuid) => actorAt(uuid) ?? []).map(refOf);
}

/** The battle of a user and its targets, on the first target's level. A burst or a line may catch anyone there. */
export function tableForAim(user: Actor.Implementation, targets: readonly ActorRef[], isWide: boolean): Table {
  const scene = currentScene();
  const named = targets.map(({ uuid }) => actorAt(uuid));
  const onMap = isWide ? (scene?.tokens.map(({ actor }) => actor) ?? []) : [];
  return new Table([user, ...named, ...onMap], { scene, levelOf: named[0] ?? null });
}

export function planUse({ parent: actor, abilities }: ManifestationModel, choices: UseChoices): UsePlan {
  const { ability } = choices;
  const table = tableForAim(actor, choices.targets, ability !== null && isArea(ability));
  const named = ability && aimsAtUser(table.battle.rules, ability.state) ? [] : choices.targets;
  const investments = investmentsOf(table.battle, manifestationIn(table.battle, actor.uuid), choices.invest);
  const battle = investments.reduce((before, invest) => play(before, invest).state, table.battle);
  const command: Command<"roll"> = {
    kind: "roll",
    who: actor.uuid,
    ability: ability && abilities.findIndex(({ parent }) => parent.id === ability.parent.id),
    targets: named.map(({ uuid }) => uuid),
    centre: choices.centre && (table.grid?.spaceOfCell(choices.centre) ?? null),
    dice: choices.dice,
    faces: [],
  };
  const targets = refsAt(preview(battle, command).state.use?.targets ?? []);
  const user = manifestationIn(battle, actor.uuid);
  const roller = rollerOf(battle, user);
  return {
    choices,
    table,
    investments,
    command,
    user,
    reading: readingFor(battle.rules.scoring, roller),
    dice: diceFor(battle.rules.scoring, roller, choices.dice),
    held: heldDice(battle, user),
    targets,
    centre: ability && aimOf(battle, user, ability.state, command).centre,
    objections: table.objections(command, battle),
  };
}
