// Black/White's part of the Lab: the players' characters against an opposition, and Make it fair.
import { DIFFICULTIES, type Fairness, makeFair } from "../../../lab/black-white/fairness.ts";
import {
  combatantsOf,
  COPIES,
  type Matchup,
  PLAYER_NAMES,
  type Side,
  turnOrder,
} from "../../../lab/black-white/matchup.ts";
import { assertPlayable } from "../../../lab/black-white/playable.ts";
import { matchupReport, sideName } from "../../../lab/black-white/report.ts";
import { playMatchup } from "../../../lab/black-white/results.ts";
import { assertRunnable } from "../../../lab/black-white/run.ts";
import { SEED } from "../../../lab/run.ts";
import { same } from "../../../rules/changes.ts";
import { clamp, keysOf, whole } from "../../../rules/numbers.ts";
import { type Reason, Refusal } from "../../../rules/refusal.ts";
import { currentScene } from "../../core/documents/lookup.ts";
import { warnIfCorrected } from "../../core/input/corrections.ts";
import { t } from "../../core/text/translate.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import type { Bench, BenchView, FinishedRun, LabTools } from "../../shared/lab/bench.ts";
import { assertRoomForFight, setUpFight } from "../../shared/lab/set-up.ts";
import { labWords } from "../../shared/lab/words.ts";
import { usualLevel } from "../../shared/program/settings.ts";
import { rulesInForce } from "../encounter/table.ts";
import { openMaker } from "../maker/open.ts";
import { applyProposal, inWorld } from "./apply.ts";
import { type Group, groupsOf, type Lineup, partyLineup, resized, sidesAmong } from "./lineup.ts";
import { adviceOf, type Fields, setupView } from "./view.ts";

/** How many workers Make it fair may use. */
const WORKERS = { min: 1, max: 4 };

/** The sides as they are now, and the match-up that they come to. */
interface Reading {
  readonly groups: readonly [Group[], Group[]];
  readonly matchup: Matchup;
}

export class BlackWhiteBench implements Bench {
  readonly game = "black-white";
  readonly template = "black-white/lab-setup";
  readonly fields: Fields = {
    battles: "2000",
    seed: "1",
    player0: "normal",
    player1: usualLevel(),
    difficulty: "moderate",
  };
  finished: FinishedRun | null = null;
  /** Null until the GM changes it, and the players' characters until then. */
  #players: Lineup | null = null;
  #opposition: Lineup = [];
  #found: { readonly matchup: Matchup; readonly fairness: Fairness } | null = null;

  readonly actions: Bench["actions"] = {
    takeCombat: () => this.#take(game.combat?.turns ?? [], "noCharactersInCombat"),
    takeScene: () => this.#take(currentScene()?.tokens.contents ?? [], "noCharactersOnScene"),
    remove: ({ side, uuid }) => this.#resize(side, uuid, 0),
    makeOpponents: async () => (await openMaker()).forEach((actor) => this.add("1", actor)),
    makeFair: (_data, tools) => this.#makeFair(tools),
    setUp: (_data, tools) => this.#setUp(tools),
    applyAdvice: ({ index }, tools) => this.#apply(Number(index), tools),
  };

  async chosenName(): Promise<string | null> {
    return (await actorsAt([...(this.#players ?? []), ...this.#opposition]))[0]?.name ?? null;
  }

  setField(name: string, value: string): void {
    if (name in this.fields) Object.assign(this.fields, { [name]: value });
  }

  async editRow(input: HTMLInputElement): Promise<void> {
    const copies = whole(input.value, COPIES, 1);
    warnIfCorrected(input, input.value, copies);
    input.value = String(copies);
    await this.#resize(input.dataset.side, input.dataset.uuid, copies);
  }

  add(side: string, { uuid }: Actor.Implementation): void {
    this.#setLineup(side, [...this.#lineupOf(side), uuid]);
  }

  async view(): Promise<BenchView> {
    const { groups, matchup } = await this.#read();
    const advice = this.#found && adviceOf(this.#found.fairness, !same(this.#found.matchup, matchup));
    return { setup: setupView(groups, this.fields), matchup, advice };
  }

  async run(tools: LabTools): Promise<void> {
    const { matchup } = await this.#read();
    const [battles, seed] = [Number(this.fields.battles), tools.readNumber("seed", SEED)];
    assertRunnable(matchup, battles);
    const onProgress = (played: number): void => tools.showProgress(played / battles);
    const results = await tools.work(({ playFights }) =>
      playMatchup(matchup, { battles, seed, onProgress, lanes: [playFights] }),
    );
    if (!results) return;
    this.finished = { matchup, battles, report: matchupReport(results, labWords()), canReplay: false };
    this.#found = null;
  }

  #lineupOf(side: string | undefined): Lineup {
    return side === "1" ? this.#opposition : (this.#players ?? partyLineup());
  }

  #setLineup(side: string | undefined, lineup: Lineup): void {
    if (side === "1") this.#opposition = lineup;
    else this.#players = lineup;
  }

  async #resize(side: string | undefined, uuid: string | undefined, copies: number): Promise<void> {
    const groups = await groupsOf(this.#lineupOf(side));
    this.#setLineup(
      side,
      groups.flatMap((group) => (group.uuids[0] === uuid ? resized(group, copies) : group.uuids)),
    );
  }

  /** A side that has nobody there stays as it is, so foes can be taken from a scene that the players have yet to enter. */
  #take(holders: readonly { readonly actor: Actor.Implementation | null }[], ifNone: Reason): void {
    const [friendly, rest] = sidesAmong(
      holders.map(({ actor }) => actor),
      ifNone,
    );
    if (friendly.length > 0) this.#players = friendly;
    if (rest.length > 0) this.#opposition = rest;
  }

  async #read(): Promise<Reading> {
    const groups = [await groupsOf(this.#lineupOf("0")), await groupsOf(this.#opposition)] as const;
    const sideOf = (side: 0 | 1): Side => {
      const members = groups[side].map(({ member }) => member);
      const player = PLAYER_NAMES.find((name) => name === this.fields[`player${side}`]) ?? "normal";
      return { name: sideName(members, labWords()), player, members };
    };
    return { groups, matchup: { game: this.game, rules: rulesInForce(), sides: [sideOf(0), sideOf(1)] } };
  }

  async #makeFair(tools: LabTools): Promise<void> {
    const { matchup } = await this.#read();
    assertPlayable(matchup);
    const seed = tools.readNumber("seed", SEED);
    const difficulty = keysOf(DIFFICULTIES).find((name) => name === this.fields.difficulty) ?? "even";
    const onProgress = (share: number): void => tools.showProgress(share);
    const fairness = await tools.work(
      (...workers) =>
        makeFair(matchup, { difficulty, seed, onProgress, lanes: workers.map(({ playFights }) => playFights) }),
      clamp(navigator.hardwareConcurrency, WORKERS),
    );
    if (fairness) this.#found = { matchup, fairness };
  }

  /** The turns are in the order that the Lab plays them in, with the players first. */
  async #setUp(tools: LabTools): Promise<void> {
    assertPlayable((await this.#read()).matchup);
    assertRoomForFight();
    if (this.#players) this.#players = await inWorld(this.#players);
    this.#opposition = await inWorld(this.#opposition);
    const { groups, matchup } = await this.#read();
    const actors = await actorsAt(groups.flat().flatMap(({ uuids }) => uuids));
    const combatants = combatantsOf(matchup);
    const { player } = matchup.sides[1];
    const entrants = turnOrder(combatants, 0).flatMap((id) => {
      const place = combatants.findIndex(({ start }) => start.id === id);
      const [actor, isFriendly] = [actors[place], combatants[place]?.side === 0];
      return actor ? [{ actor, isFriendly, program: isFriendly || player === "random" ? null : player }] : [];
    });
    await setUpFight(entrants);
    ui.notifications?.info(t("Lab.isSetUp"));
    await tools.close();
  }

  /** The new fight is run at once, so that the report is never of the old one. */
  async #apply(index: number, tools: LabTools): Promise<void> {
    const { groups, matchup } = await this.#read();
    const found = this.#found;
    const proposal = found?.fairness.proposals[index];
    if (!proposal || !same(found.matchup, matchup)) throw new Refusal("proposalStale");
    this.#found = null;
    this.#opposition = await applyProposal(groups[1], proposal);
    await this.run(tools);
  }
}
