import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isFields } from "../../../content/fields.ts";
import { tellBattle } from "../../../lab/manifest/log.ts";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { matchupReport } from "../../../lab/manifest/report.ts";
import { playMatchup } from "../../../lab/manifest/results.ts";
import { assertRunnable } from "../../../lab/manifest/run.ts";
import type { Report } from "../../../lab/report.ts";
import { BATTLES, SEED } from "../../../lab/run.ts";
import { same } from "../../../rules/changes.ts";
import { type Range, whole } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { elementOf, inputOf } from "../../core/elements.ts";
import { warnIfCorrected } from "../../core/input/corrections.ts";
import { WindowMixin } from "../../core/input/window-mixin.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey, t } from "../../core/text/translate.ts";
import { action, type ClickAction } from "../../core/window-actions.ts";
import { rulesPrompt } from "../rules/dialog.ts";
import { saveAsJournal } from "./journal.ts";
import { combatLineup, fighterAt } from "./lineup.ts";
import { Replay } from "./replay-view.ts";
import { showReplay } from "./replay-window.ts";
import { type SetupView, setupView } from "./setup-view.ts";
import { LabSetup } from "./setup.ts";
import { watchWorld } from "./watch.ts";
import { labWords } from "./words.ts";
import { type Job, WorkerJobs } from "./worker-run.ts";

const { ApplicationV2 } = foundry.applications.api;

type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.ApplicationV2RenderOptions>;

/** The last run that finished. */
interface FinishedRun {
  readonly matchup: Matchup;
  readonly seed: number;
  readonly battles: number;
  readonly report: Report;
}

/** What the world and the GM's choices can change in the window. */
interface LabView {
  readonly setup: SetupView;
  /** Whether a run would now play another match-up than the report's. */
  readonly stale: boolean;
}

/** The context of `manifest/lab-setup` and `manifest/lab-results`. */
interface LabContext extends LabView {
  readonly rootId: string;
  readonly fields: LabSetup["fields"];
  readonly running: boolean;
  readonly progress: number;
  readonly finished: FinishedRun | null;
}

/** An action that redraws the Lab when it is done. */
function labAction(run: (lab: Lab, data: DOMStringMap) => unknown): ClickAction<Lab> {
  return action((lab: Lab, data) => lab.runAndRender(() => run(lab, data)));
}

/** Enter in a field presses the button that the field names in `data-enter`, if that is shown. */
function pressOnEnter(event: KeyboardEvent): void {
  const input = inputOf(event.target);
  if (event.key !== "Enter" || event.repeat || !input?.dataset.enter) return;
  event.preventDefault();
  input.form?.querySelector<HTMLElement>(`[data-action=${input.dataset.enter}]`)?.click();
}

/** The window in which a GM simulates a fight many times, to see whether it is fair. Actors are only read. */
class Lab extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-lab",
    // Outside a form, Foundry would take Tab and Space for its own keybindings.
    tag: "form",
    classes: ["triptych", "triptych-sheet"],
    window: { title: fullKey("Lab.title"), resizable: true },
    position: { width: 720, height: 780 },
    actions: {
      takeCombat: labAction((lab) => (lab.#setup.lineup = combatLineup())),
      toggleScene: labAction((lab) => (lab.#setup.onScene = !lab.#setup.onScene)),
      remove: labAction((lab, { side, uuid = "" }) => lab.#setup.remove(side, uuid)),
      chooseRules: labAction((lab) => lab.#chooseRules()),
      run: labAction((lab) => lab.#run()),
      cancel: labAction((lab) => lab.#jobs.cancel()),
      save: labAction((lab) => lab.#finished && saveAsJournal(lab.#finished.report)),
      replay: labAction((lab) => lab.#finished && lab.#replay(lab.#finished)),
    },
  };

  static override PARTS = {
    setup: { template: templatePath("manifest/lab-setup") },
    results: { template: templatePath("manifest/lab-results"), scrollable: [""] },
  };

  readonly #setup = new LabSetup();
  readonly #jobs = new WorkerJobs();
  /** The share of the run's battles that have been played. */
  #progress = 0;
  #finished: FinishedRun | null = null;
  #drawn: LabView | null = null;

  async runAndRender(work: () => unknown): Promise<void> {
    await runOrWarn(work).finally(() => this.render());
  }

  /** Redraws the window if what it shows has changed. */
  async refresh(): Promise<void> {
    if (this.rendered && !same(await this.#view(), this.#drawn)) await this.render();
  }

  protected override async _prepareContext(): Promise<LabContext> {
    await componentsLoaded();
    this.#drawn = await this.#view();
    return {
      ...this.#drawn,
      rootId: this.id,
      fields: this.#setup.fields,
      running: this.#jobs.isBusy,
      progress: this.#progress,
      finished: this.#finished,
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.dataset.game = "manifest";
    element.addEventListener("input", ({ target }) => {
      const field = elementOf(target, "[name]");
      if (field) this.#setup.setField(field.getAttribute("name") ?? "", String(Reflect.get(field, "value")));
    });
    element.addEventListener("change", ({ target }) => {
      if (elementOf(target, ".t-side select")) this.#add(target, Reflect.get(target ?? {}, "value"));
      else void this.refresh();
    });
    element.addEventListener("keydown", pressOnEnter);
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      this.#add(event.target, isFields(data) && data.uuid);
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (this.#jobs.isBusy) ui.notifications.info(t("Lab.closedMidRun"));
    this.#jobs.cancel();
  }

  async #view(): Promise<LabView> {
    const matchup = await this.#setup.matchup();
    const stale = this.#finished !== null && !same(this.#finished.matchup, matchup);
    return { setup: await setupView(this.#setup, matchup), stale };
  }

  #add(target: unknown, uuid: unknown): void {
    const side = elementOf(target, "*")?.closest<HTMLElement>("[data-side]")?.dataset.side;
    if (side) void this.runAndRender(async () => this.#setup.add(side, await fighterAt(uuid)));
  }

  async #chooseRules(): Promise<void> {
    const setup = this.#setup;
    setup.ownRules = (await ask(rulesPrompt(setup.rules, t("Lab.useRules")))) ?? setup.ownRules;
  }

  /** The nearest legal number to what was typed, which then takes its place. */
  #readNumber(name: "seed" | "replay", range: Range): number {
    const { fields } = this.#setup;
    const number = whole(fields[name], range, 1);
    const input = inputOf(this.form?.elements.namedItem(name));
    if (input) warnIfCorrected(input, fields[name], number);
    fields[name] = String(number);
    return number;
  }

  async #run(): Promise<void> {
    const matchup = await this.#setup.matchup();
    if (matchup instanceof Refusal) throw matchup;
    const [battles, seed] = [Number(this.#setup.fields.battles), this.#readNumber("seed", SEED)];
    assertRunnable([[matchup]], battles);
    const onProgress = (played: number): void => this.#showProgress(played / battles);
    const results = await this.#whileBusy(({ playBatch }) =>
      playMatchup(matchup, { battles, seed, onProgress, lanes: [playBatch] }),
    );
    if (results) this.#finished = { matchup, seed, battles, report: matchupReport(results, labWords()) };
  }

  async #replay({ matchup, seed, battles }: FinishedRun): Promise<void> {
    const battle = { matchup, seed, number: this.#readNumber("replay", { min: BATTLES.min, max: battles }) };
    const recording = await this.#whileBusy(({ recordBattle }) => recordBattle(battle));
    if (recording) await showReplay(new Replay(matchup, recording, tellBattle(battle, recording, labWords())));
  }

  /** Shows the bar and Cancel for as long as a job takes. Null if it is cancelled, or another is under way. */
  #whileBusy<Result>(job: Job<Result>): Promise<Result | null> {
    if (!this.#jobs.isBusy) this.#progress = 0;
    const result = this.#jobs.run(job);
    void this.render();
    return result;
  }

  /** A redraw would swap the Cancel button from under a click, so only the bar is touched. */
  #showProgress(share: number): void {
    this.#progress = share;
    if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(share));
  }
}

let lab: Lab | null = null;

/** The Lab keeps its sides and its report while it is closed. */
export async function showLab(): Promise<void> {
  if (!lab) watchWorld(() => void lab?.refresh());
  await (lab ??= new Lab()).render({ force: true });
}
