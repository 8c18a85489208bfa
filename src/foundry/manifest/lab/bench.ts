// Manifest's part of the Lab. Actors are only read.
import { tellBattle } from "../../../lab/manifest/log.ts";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { matchupReport } from "../../../lab/manifest/report.ts";
import { playMatchup } from "../../../lab/manifest/results.ts";
import { assertRunnable } from "../../../lab/manifest/run.ts";
import { BATTLES, SEED } from "../../../lab/run.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import type { Bench, BenchView, FinishedRun, LabTools } from "../../shared/lab/bench.ts";
import { labWords } from "../../shared/lab/words.ts";
import { rulesPrompt } from "../rules/dialog.ts";
import { combatLineup } from "./lineup.ts";
import { Replay } from "./replay-view.ts";
import { showReplay } from "./replay-window.ts";
import { setupView } from "./setup-view.ts";
import { LabSetup } from "./setup.ts";

export class ManifestBench implements Bench {
  readonly game = "manifest";
  readonly template = "manifest/lab-setup";
  readonly #setup = new LabSetup();
  readonly fields = this.#setup.fields;
  finished: (FinishedRun & { readonly matchup: Matchup; readonly seed: number }) | null = null;

  readonly actions: Bench["actions"] = {
    takeCombat: () => (this.#setup.lineup = combatLineup()),
    toggleScene: () => (this.#setup.onScene = !this.#setup.onScene),
    remove: ({ side, uuid = "" }) => this.#setup.remove(side, uuid),
    chooseRules: () => this.#chooseRules(),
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
    return { setup: await setupView(this.#setup, matchup), matchup };
  }

  async run(tools: LabTools): Promise<void> {
    const matchup = await this.#setup.matchup();
    if (matchup instanceof Refusal) throw matchup;
    const [battles, seed] = [Number(this.fields.battles), tools.readNumber("seed", SEED)];
    assertRunnable([[matchup]], battles);
    const onProgress = (played: number): void => tools.showProgress(played / battles);
    const results = await tools.work(({ playBatch }) =>
      playMatchup(matchup, { battles, seed, onProgress, lanes: [playBatch] }),
    );
    if (results)
      this.finished = { matchup, seed, battles, report: matchupReport(results, labWords()), canReplay: true };
  }

  async #chooseRules(): Promise<void> {
    const setup = this.#setup;
    setup.ownRules = (await ask(rulesPrompt(setup.rules, t("Lab.useRules")))) ?? setup.ownRules;
  }

  async #replay(tools: LabTools): Promise<void> {
    if (!this.finished) return;
    const { matchup, seed, battles } = this.finished;
    const battle = { matchup, seed, number: tools.readNumber("replay", { min: BATTLES.min, max: battles }) };
    const recording = await tools.work(({ recordBattle }) => recordBattle(battle));
    if (recording) await showReplay(new Replay(matchup, recording, tellBattle(battle, recording, labWords())));
  }
}
