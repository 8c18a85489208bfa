// A team's turn and its pool, as the sheets and the turn bar show them.
import { rollerOf, teamIn } from "../../../rules/manifest/battle.ts";
import { modifiedScore } from "../../../rules/manifest/modifiers.ts";
import { markDice, readingFor, scoreDice } from "../../../rules/manifest/power-roll.ts";
import type { Battle, Manifestation, PoolDie, Turn } from "../../../rules/manifest/state.ts";
import { t } from "../../core/text/translate.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import type { Table } from "../battle/table.ts";
import { idOf } from "../battle/teams.ts";
import { type ProgramContext, programContext } from "../program/controls.ts";
import type { TurnWindow } from "./turn-controls.ts";

/** Free Moves can lengthen a track past what its row holds. The number beside it stays true. */
const MOST_PIPS = 18;

interface PoolDieView extends PoolDie {
  /** Its place in the pool. */
  readonly index: number;
  readonly picked: boolean;
}

/** The context of `components/turn`. */
export interface TurnContext {
  readonly running: boolean;
  /** Whether a combat tracker runs this team's turns. */
  readonly tracked: boolean;
  readonly current: boolean;
  readonly program: ProgramContext;
  readonly tracks: readonly (PipsControl & { readonly who: string; readonly value: number })[];
  readonly pool: {
    readonly hint: string | null;
    /** What stands in place of the dice when there are none. */
    readonly empty: string;
    readonly dice: readonly PoolDieView[];
    readonly picking: boolean;
  } | null;
}

/** The dice that a Manifestation holds, and the POWER and SYNC that they come to. */
export interface InvestmentContext {
  readonly holder: string;
  readonly acted: boolean;
  /** Whether a picked die could be given to it. */
  readonly picking: boolean;
  readonly dice: readonly (PoolDieView & { readonly locked: boolean })[];
  readonly score: string | null;
}

function diceHeldBy({ pool }: Turn, picked: number | null, holder: string | null): PoolDieView[] {
  return pool.map((die, index) => ({ ...die, index, picked: index === picked })).filter((die) => die.holder === holder);
}

export function turnContext({ actor, turn: { picked } }: TurnWindow, table: Table): TurnContext | null {
  const { battle, teams } = table;
  const team = teams.of(actor);
  if (!team) return null;
  const who = idOf(team);
  const { turn, wild } = teamIn(battle, who);
  const track = (field: "moves" | "actions"): TurnContext["tracks"][number] => ({
    ...pips(
      `turn.${field}`,
      t(`FIELDS.turn.${field}.label`),
      turn[field],
      Math.min(MOST_PIPS, Math.max(battle.rules[field], turn[field])),
    ),
    who,
    value: turn[field],
  });
  const tracked = teams.trackerOf(team) !== null;
  return {
    running: turn.key !== null,
    tracked,
    current: tracked && battle.fight?.current === who,
    program: programContext(table, team),
    tracks: [track("moves"), ...(battle.rules.pool ? [] : [track("actions")])],
    pool: battle.rules.pool && {
      hint: turn.pool.length > 0 ? t(wild ? "Turn.poolHintWild" : "Turn.poolHint") : null,
      empty: t(turn.resumed ? "Turn.poolDiscarded" : "Turn.poolEmpty"),
      dice: diceHeldBy(turn, picked, null),
      picking: Boolean(turn.pool[picked ?? -1]?.holder),
    },
  };
}

export function investmentContext(
  { turn: { picked } }: TurnWindow,
  battle: Battle,
  member: Manifestation,
): InvestmentContext | null {
  const { turn } = teamIn(battle, member.team);
  if (!battle.rules.pool || turn.key === null) return null;
  const dice = diceHeldBy(turn, picked, member.id);
  const faces = dice.map(({ face }) => face);
  const reading = readingFor(battle.rules.scoring, rollerOf(battle, member));
  const marks = markDice(reading, faces);
  const acted = turn.acted.includes(member.id);
  return {
    acted,
    holder: member.id,
    picking: picked !== null && !acted && turn.pool[picked]?.holder !== member.id,
    dice: dice.map((die, index) => ({ ...die, ...marks[index], locked: acted })),
    score: faces.length > 0 ? t("Score.both", { ...modifiedScore(battle, member, scoreDice(reading, faces)) }) : null,
  };
}
