import { manifestationIn } from "../../rules/manifest/battle.ts";
import { distance } from "../../rules/manifest/grid.ts";
import { markDice, scoreDice } from "../../rules/manifest/power-roll.ts";
import { effectsOf, inRange, isHealing, payloadOf, rangeOf, scoreOf, tally } from "../../rules/manifest/use.ts";
import { isKnown, lastTicked, targetPicker } from "../cards/targets.ts";
import { choice } from "../dialogs/controls.ts";
import type { Preview, Prompt } from "../dialogs/prompt.ts";
import { tokensInSight } from "../documents/lookup.ts";
import { describeEffect, listEffects } from "../items/effect-text.ts";
import { explain } from "../text/notices.ts";
import { list, t } from "../text/translate.ts";
import { type Aim, aim } from "./aim.ts";
import type { ManifestationModel } from "./manifestation.ts";
import { squareOf } from "./table.ts";
import { INVESTED, readUseChoices, TARGET_TYPES, type UseChoices } from "./use-choices.ts";
import { oddsOfUse } from "./use-odds.ts";

/** The most squares that the burst's map shows on each side of its user. */
const MAP_REACH = 8;

/** A small map around the user, on which a click moves the burst. */
function burstMap({ user, centre }: Aim, { ability }: UseChoices): object | null {
  const { square: origin } = user;
  if (!origin || !ability || ability.burst === 0) return null;
  const reach = Math.min(MAP_REACH, rangeOf(user, ability.state) + ability.burst);
  const side = 2 * reach + 1;
  const standing = new Map(tokensInSight().map((token) => [Object.values(squareOf(token) ?? {}).join(), token]));
  const cells = Array.from({ length: side * side }, (_, index) => {
    const [across, down] = [(index % side) - reach, Math.floor(index / side) - reach];
    const square = { x: origin.x + across, y: origin.y + down };
    const value = `${square.x},${square.y}`;
    const token = standing.get(value);
    return {
      value,
      img: token?.texture.src,
      label: token?.name ?? t("Use.square", { across, down }),
      inRange: inRange(user, rangeOf(user, ability.state), square),
      caught: centre !== null && distance(centre, square) <= ability.burst,
      checked: centre !== null && distance(centre, square) === 0,
    };
  });
  return { side, cells };
}

function form(manifestation: ManifestationModel, choices: UseChoices): object {
  const aimed = aim(manifestation, choices);
  const options = manifestation.abilities
    .filter(({ isRolled }) => isRolled)
    .map(({ parent }) => ({ value: parent.id ?? "", label: parent.name }));
  const { ability } = choices;
  return {
    ability: options.length > 1 && choice("ability", t("Use.ability"), options, ability?.parent.id ?? ""),
    about: ability ? ability.describe() : t("Use.noAbility"),
    picker:
      ability &&
      targetPicker(TARGET_TYPES, choices.targets, {
        roller: aimed.user.id,
        except: ability.kind === "attack" && ability.burst === 0 ? aimed.user.id : "",
        helps: isHealing(payloadOf(ability.state, aimed.table.battle.rules.ruleset)),
      }),
    map: burstMap(aimed, choices),
    dice: aimed.table.battle.rules.scoring === "singleNumber" &&
      !aimed.invested && { ...INVESTED, value: choices.dice },
  };
}

function preview(aimed: Aim, { ability }: UseChoices): Preview {
  const { table, user, reading, dice, invested, objections } = aimed;
  const targets = aimed.targets.filter(isKnown);
  const faces = invested?.map(({ face }) => face) ?? [];
  const marks = markDice(reading, faces);
  const allies = targets.filter(({ uuid }) => manifestationIn(table.battle, uuid).agent === user.agent);
  const names = (caught: typeof targets): { names: string } => ({ names: list(caught.map(({ name }) => name)) });
  const score = invested && scoreOf(tally(user, scoreDice(reading, faces)));
  const effects = score && ability ? effectsOf(payloadOf(ability.state, table.battle.rules.ruleset), score) : null;
  return {
    summary: score ? t("Score.both", { ...score }) : `${dice.number}d${dice.sides}`,
    dice:
      invested?.map((die, index) => ({ ...die, ...marks[index] })) ?? Array.from({ length: dice.number }, () => dice),
    lines: [
      ...(effects ? [t("Use.comesTo", { effects: listEffects(effects.map(describeEffect)) })] : []),
      t(`Scoring.${table.battle.rules.scoring}`),
      ...(aimed.centre && targets.length > 0 ? [t("Use.catches", names(targets))] : []),
    ],
    warnings: [
      ...(ability?.kind === "attack" && allies.length > 0 ? [t("Use.friendlyFire", names(allies))] : []),
      ...(ability?.burst === 0 && targets.length > 1 ? [t("Targets.onlyOne")] : []),
      ...objections.map((reason) => t("Use.anyway", { objection: explain({ reason, values: {} }) })),
    ],
  };
}

export function usePrompt(manifestation: ManifestationModel, initial: UseChoices): Prompt<UseChoices> {
  return {
    game: "manifest",
    title: t("Use.title", { name: manifestation.parent.name }),
    template: "manifest/use-dialog",
    initial,
    read: (raw, changed) => {
      // Picking a target brings the burst back to it.
      const centre = changed.startsWith("targets") ? null : raw.centre;
      const choices = readUseChoices(manifestation, {
        ability: initial.ability?.parent.id,
        targets: [],
        ...raw,
        centre,
      });
      return choices.ability?.burst ? choices : { ...choices, targets: lastTicked(choices.targets, raw, changed) };
    },
    form: (choices) => form(manifestation, choices),
    preview: (choices) => preview(aim(manifestation, choices), choices),
    odds: (choices) => oddsOfUse(aim(manifestation, choices), choices),
  };
}
