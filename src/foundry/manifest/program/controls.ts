// Play this turn and Suggest, as the sheets and the turn bar show them.
import { actorAt } from "../../core/documents/lookup.ts";
import { makeQueue } from "../../core/documents/queue.ts";
import { watchDocuments } from "../../core/documents/watch.ts";
import { redrawSheets } from "../../core/redraw-sheets.ts";
import { playingCardIn } from "../../shared/program/card-model.ts";
import { currentGroup } from "../../shared/program/game-program.ts";
import { isPaused, markOf, resume } from "../../shared/program/marks.ts";
import { playCurrentTurn, playTurn } from "../../shared/program/play-turn.ts";
import { maySeeSuggestions, usualLevel } from "../../shared/program/settings.ts";
import { stopTurn } from "../../shared/program/stop.ts";
import type { Table } from "../battle/table.ts";
import { actorsOf, idOf, type TeamDocuments, Teams } from "../battle/teams.ts";
import { MANIFEST_PROGRAM } from "./program.ts";
import type { Suggestion } from "./suggestion.ts";

/** The context of the program's part of `components/turn`. */
export interface ProgramContext {
  readonly mayPlay: boolean;
  readonly mayStop: boolean;
  readonly maySuggest: boolean;
  /** Whether a player is to be told that the program is playing their team. */
  readonly playing: boolean;
  /** Whether a GM is to be told that this turn would be the program's, but for its pause. */
  readonly paused: boolean;
  readonly suggestion: { readonly text: string; readonly mayAct: boolean } | null;
}

const inOrder = makeQueue();
/** The team for which this user has switched Suggest on, and the latest suggestion for it. */
let advised: { readonly team: string; suggestion: Suggestion | null } | null = null;
let isQueued = false;
/** While a suggestion is being carried out, its half-made changes are not worth another. */
let isActing = false;
let isWatching = false;

function isUnderWay(team: TeamDocuments, teams: Teams): boolean {
  const combat = teams.trackerOf(team);
  return team.holder.turn.key !== null && (!combat || teams.of(combat.combatant?.actor) === team);
}

/** A player may share a turn with the GM's creatures, which are not the player's to be advised on. */
function maySuggest(team: TeamDocuments, teams: Teams): boolean {
  const isOwn = actorsOf(team).every(({ isOwner }) => isOwner);
  return maySeeSuggestions() && isOwn && isUnderWay(team, teams) && !playingCardIn(teams.trackerOf(team));
}

async function currentSuggestion(): Promise<Suggestion | null> {
  const { suggestionFor } = await import("./suggestion.ts");
  const teams = new Teams();
  const team = teams.of(actorAt(advised?.team ?? ""));
  return team && maySuggest(team, teams) ? suggestionFor(team.holder.parent) : null;
}

/** However many changes come at once, the bot is asked once more. */
function refreshSuggestion(): void {
  if (!advised || isQueued || isActing) return;
  isQueued = true;
  void inOrder(async () => {
    isQueued = false;
    const suggestion = await currentSuggestion();
    const hasChanged = suggestion?.text !== advised?.suggestion?.text;
    if (advised) advised.suggestion = suggestion;
    if (hasChanged) redrawSheets();
  });
}

/** Only the step that the user was shown is taken. */
export async function followSuggestion(): Promise<void> {
  const shown = advised?.suggestion?.text;
  isActing = true;
  try {
    const fresh = await currentSuggestion();
    if (fresh?.text === shown) await fresh?.act?.();
  } finally {
    isActing = false;
    refreshSuggestion();
  }
}

export function programContext({ teams }: Table, team: TeamDocuments): ProgramContext {
  const combat = teams.trackerOf(team);
  const isPlaying = playingCardIn(combat)?.actor.uuid === idOf(team);
  const isAdvised = maySuggest(team, teams);
  const group = combat && isUnderWay(team, teams) && isPaused(combat) ? currentGroup(combat) : null;
  const suggestion = isAdvised && advised?.team === idOf(team) ? advised.suggestion : null;
  return {
    mayPlay: game.user.isGM && !isPlaying && isUnderWay(team, teams),
    mayStop: game.user.isGM && isPlaying,
    maySuggest: isAdvised,
    playing: isPlaying && !game.user.isGM,
    paused: game.user.isGM && !isPlaying && Boolean(group && markOf(group)),
    suggestion: suggestion && { text: suggestion.text, mayAct: suggestion.act !== null },
  };
}

function watchSuggestions(): void {
  if (isWatching) return;
  isWatching = true;
  watchDocuments(["Actor", "Token", "Combat", "ChatMessage", "ActiveEffect", "Wall"], refreshSuggestion);
}

function turnOf(actor: Actor.Implementation): { team: TeamDocuments | null; combat: Combat.Implementation | null } {
  const teams = new Teams();
  const team = teams.of(actor);
  return { team, combat: team && teams.trackerOf(team) };
}

export async function playTurnOf(actor: Actor.Implementation): Promise<void> {
  const { team, combat } = turnOf(actor);
  if (combat) await playCurrentTurn(combat, true);
  else if (team)
    await playTurn({
      program: MANIFEST_PROGRAM,
      actor: team.holder.parent,
      combat,
      level: usualLevel(),
      passes: false,
    });
}

export async function stopTurnOf(actor: Actor.Implementation): Promise<void> {
  const card = playingCardIn(turnOf(actor).combat);
  if (card) await stopTurn(card);
}

export async function resumeFor(actor: Actor.Implementation): Promise<void> {
  const { combat } = turnOf(actor);
  if (combat) await resume(combat);
}

export function toggleSuggestions(actor: Actor.Implementation): void {
  const { team } = turnOf(actor);
  advised = !team || advised?.team === idOf(team) ? null : { team: idOf(team), suggestion: null };
  watchSuggestions();
  if (advised) refreshSuggestion();
  else redrawSheets();
}
