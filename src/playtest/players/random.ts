import { CONDITIONS } from "../../rules/manifest/ability.ts";
import { canBringOn } from "../../rules/manifest/agent-actions.ts";
import { isBlocked, isOnField, maxLp } from "../../rules/manifest/battle.ts";
import { canShift, EMOTIONS } from "../../rules/manifest/emotions.ts";
import type { Score } from "../../rules/manifest/power-roll.ts";
import { whyNoMove, whyNoShift } from "../../rules/manifest/turn.ts";
import { inRange, usualCentre, whyNoAction } from "../../rules/manifest/use.ts";
import type { Piece } from "../cast.ts";
import { STEPS } from "../field.ts";
import { type Aim, NO_BOOST, type Player, squareOf, type Turn } from "../turn.ts";

type Choice = () => void;

const onField = (pieces: readonly Piece[]): Piece[] => pieces.filter(({ now }) => isOnField(now));

function steps(turn: Turn): Choice[] {
  const { battle, agent, company } = turn;
  return onField(company.pieces)
    .filter(({ now }) => !whyNoMove(battle, agent.id, 1, now))
    .flatMap((piece) => {
      const from = squareOf(piece);
      return STEPS.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }))
        .filter((to) => !isBlocked(battle, from, to))
        .map((to) => () => turn.walk(piece, [to]));
    });
}

function shifts(turn: Turn): Choice[] {
  const { battle, agent } = turn;
  if (agent.wild || whyNoShift(battle, agent.id)) return [];
  return EMOTIONS.filter((from) => canShift(agent.stats, from, battle.rules)).map((from) => () => turn.shift(from));
}

function investments(turn: Turn): Choice[] {
  const { pool, acted } = turn.agent.turn;
  const takers = onField(turn.company.pieces).filter(({ name }) => !acted.includes(name));
  return pool.flatMap(({ holder }, die) => (holder ? [] : takers.map((piece) => () => turn.invest(die, piece))));
}

function uses(turn: Turn): Choice[] {
  const targets = onField(turn.bout.cast.pieces);
  return onField(turn.company.pieces)
    .filter(({ now }) => !whyNoAction(turn.battle, now))
    .flatMap((user) =>
      user.actions.flatMap((action) =>
        targets
          .filter((target) => target !== user && inRange(user.now, action.reach, target.now.square))
          .map(
            (target) => () =>
              turn.use({ user, action, target, square: squareOf(usualCentre(action.range, user, target)) }),
          ),
      ),
    );
}

function errands(turn: Turn): Choice[] {
  if (!turn.mayTend) return [];
  const { pieces } = turn.company;
  return [
    ...pieces.filter(({ now }) => canBringOn(turn.battle, now)).map((piece) => () => turn.bringOn(piece)),
    ...onField(pieces).flatMap((piece) => [
      ...(piece.now.lp.value < maxLp(piece.now) ? [() => turn.heal(piece)] : []),
      ...CONDITIONS.filter((one) => piece.now.conditions[one] > 0).map((one) => () => turn.ease(piece, one)),
    ]),
    ...turn.items.flatMap((item) => onField(turn.bout.cast.pieces).map((piece) => () => turn.useItem(item, piece))),
  ];
}

const KINDS = [steps, shifts, investments, uses, errands];

/** Draws each choice by lot from all that the rules allow, until they allow no more. */
export class RandomPlayer implements Player {
  choose(turn: Turn): boolean {
    const choice = turn.bout.luck.pick(KINDS.flatMap((kind) => kind(turn)));
    choice?.();
    return choice !== undefined;
  }

  boost({ bout: { luck } }: Turn, _aim: Aim, _score: Score, points: number): Score {
    const spent = luck.below(points + 1);
    const power = luck.below(spent + 1);
    return spent > 0 ? { power, sync: spent - power } : NO_BOOST;
  }
}
