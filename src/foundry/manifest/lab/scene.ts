// Reads the current scene into the Lab's two sides, as it stands.
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { type NamedBattle, offTheMap, sidesOnScene } from "../../../lab/manifest/scene.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { currentScene, modelAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { Table } from "../battle/table.ts";
import { Teams } from "../battle/teams.ts";
import { ManifestationModel } from "../manifestation/model.ts";

interface SceneReading {
  /** The scene and its two sides, or why it cannot be played. */
  readonly field: Pick<Matchup, "sides" | "scene"> | Refusal;
  /** What the GM may expect to fight, and does not. */
  readonly warnings: readonly string[];
}

/** Those in the current combat, if it has begun and is fought here. Otherwise everyone who has a token. */
function tableOn(scene: Scene.Implementation): Table {
  const combat = game.combat?.started ? game.combat : null;
  const teams = new Teams(combat);
  const present = scene.tokens.contents.map(({ actor }) => actor).filter((actor) => teams.of(actor));
  const inCombat = teams.all(combat?.turns.map(({ actor }) => actor) ?? []);
  const fighting = present.filter((actor) => inCombat.some((team) => team === teams.of(actor)));
  if (fighting.length > 0) return new Table(fighting, { scene, combat }, teams);
  return new Table(present, { scene, untracked: "lab" }, teams);
}

function namedBattle(scene: Scene.Implementation): NamedBattle {
  const { battle, grid } = tableOn(scene);
  if (!battle.board || !grid) throw new Refusal("noSceneToPlay");
  // A side is a disposition, and the friendly have the highest.
  const teams = battle.teams.toSorted((one, other) => Number(other.side) - Number(one.side));
  return {
    name: scene.name,
    battle: { ...battle, teams, board: battle.board },
    hasColumns: grid.hasColumns,
    nameOf: (unit) => ("wild" in unit && unit.wild ? t("Manifestation.wildOnes") : refAt(unit.id).name),
    abilityNamesOf: ({ id }) => modelAt(id, ManifestationModel)?.abilities.map(({ parent }) => parent.name) ?? [],
  };
}

export function readScene(): SceneReading {
  const scene = currentScene();
  if (!scene) return { field: new Refusal("noSceneToPlay"), warnings: [] };
  const named = namedBattle(scene);
  const names = {
    "Lab.noActor": scene.tokens.filter(({ actor }) => !actor).map(({ name }) => name),
    "Lab.leftOut": offTheMap(named.battle).map(named.nameOf),
  };
  const warnings = keysOf(names).flatMap((key) =>
    names[key].length > 0 ? t(key, { names: formatList(names[key]) }) : [],
  );
  return { field: tryRule(() => sidesOnScene(named)), warnings };
}
