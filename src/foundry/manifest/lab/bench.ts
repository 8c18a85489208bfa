// Manifest's part of the Lab. Actors are only read.
import { tellBattle } from "../../../lab/manifest/log.ts";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { assertRunnable } from "../../../lab/manifest/run.ts";
import { BATTLES, SEED } from "../../../lab/run.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import type { Bench, BenchView, FinishedRun, LabTools } from "../../shared/lab/bench.ts";
import { labWords } from "../../shared/lab/words.ts";
import { WORKERS } from "../../shared/lab/worker-run.ts";
import { rulesPrompt } from "../rules/dialog.ts";
import { choiceOf } from "../rules/draft.ts";
import { combatLineup } from "./lineup.ts";
import { askedBy, inquiryOf } from "./questions.ts";
import { Replay } from "./replay-view.ts";
import { showReplay } from "./replay-window.ts";
import { setupView } from "./setup-view.ts";
import { LabSetup } from "./setup.ts";

export class ManifestBench implements Bench {
  readonly game = "manifest";
  readonly template = "manifest/lab-setup";
  readonly #setup = new LabSetup();
  readonly fields = this.#setup.fields;
  finished: (FinishedRun & { readonly replayed: Matchup | null; readonly seed: number }) | null = null;

  readonly actions: Bench["actions"] = {
    takeCombat: () => (this.#setup.lineup = combatLineup()),
    toggleScene: () => (this.#setup.onScene = !this.#setup.onScene),
    remove: ({ side, uuid = "" }) => this.#setup.remove(side, uuid),
    chooseRules: () => this.#chooseRules("ownRules"),
    chooseOtherRules: () => this.#chooseRules("otherRules"),
    replay: (_data, tools) => this.#replay(tools),
  };

  async chosenName(): Promise<string | null> {
    return (await actorsAt(this.#setup.lineup.flat()))[0]?.name ?? null;
  }

  setField(name: string, value: string): void {
    this.#setup.setField(name, value);
  }

  add(side: string, { uuid }: Actor.Implementation): void {
    this.#setup.add(side, uuid);
  }

  async view(): Promise<BenchView> {
    const matchup = await this.#setup.matchup();
    return { setup: await setupView(this.#setup, matchup), matchup: askedBy(this.#setup, matchup) };
  }

  async run(tools: LabTools): Promise<void> {
    const setup = this.#setup;
    const matchup = await setup.matchup();
    const [inquiry, asked] = [await inquiryOf(setup, matchup), askedBy(setup, matchup)];
    const replayed = setup.question === "matchup" && !(matchup instanceof Refusal) ? matchup : null;
    const [battles, seed] = [Number(this.fields.battles), tools.readNumber("seed", SEED)];
    assertRunnable(inquiry.groups, battles);
    const onProgress = (played: number): void => tools.showProgress(played / (battles * inquiry.groups.length));
    const report = await tools.work(
      (...workers) => inquiry.answer({ battles, seed, onProgress, lanes: workers.map(({ playBatch }) => playBatch) }),
      WORKERS,
    );
    if (report) this.finished = { matchup: asked, replayed, seed, battles, report, canReplay: replayed !== null };
  }

  async #chooseRules(which: "ownRules" | "otherRules"): Promise<void> {
    const setup = this.#setup;
    const draft = await ask(rulesPrompt(setup[which] ?? setup.rules));
    if (draft) setup[which] = choiceOf(draft);
  }

  async #replay(tools: LabTools): Promise<void> {
    if (!this.finished?.replayed) return;
    const { replayed: matchup, seed, battles } = this.finished;
    const battle = { matchup, seed, number: tools.readNumber("replay", { min: BATTLES.min, max: battles }) };
    const recording = await tools.work(({ recordBattle }) => recordBattle(battle));
    if (recording) await showReplay(new Replay(matchup, recording, tellBattle(battle, recording, labWords())));
  }
}
