import { isFields } from "../../../content/fields.ts";
import { gameDeclaring, type GameId } from "../../../content/games.ts";
import { same } from "../../../rules/changes.ts";
import { type Range, whole } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { elementOf, inputOf } from "../../core/elements.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { warnIfCorrected } from "../../core/input/corrections.ts";
import { type RenderOptions, type TemplateParts, WindowMixin } from "../../core/input/window-mixin.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey, t } from "../../core/text/translate.ts";
import { action, type ClickAction } from "../../core/window-actions.ts";
import { actorsAt } from "./actors.ts";
import type { Bench, BenchView, FinishedRun, LabLoader, LabTools } from "./bench.ts";
import { saveAsJournal } from "./journal.ts";
import { watchMatchupSources } from "./watch.ts";
import { type Job, WorkerJobs } from "./worker-run.ts";

const { ApplicationV2 } = foundry.applications.api;

/** What the world and the GM's choices can change in the window. */
interface LabView extends Omit<BenchView, "matchup"> {
  /** Whether a run would now play another match-up than the report's. */
  readonly stale: boolean;
  /** The games to choose between, if there are several. */
  readonly games: readonly { readonly id: GameId; readonly name: string; readonly chosen: boolean }[];
}

/** The context of each bench's template, and of those in `lab`. */
interface LabContext extends LabView {
  readonly rootId: string;
  readonly fields: Bench["fields"];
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
  if (event.key !== "Enter" || event.repeat || !input) return;
  event.preventDefault();
  if (input.dataset.enter) input.form?.querySelector<HTMLElement>(`[data-action=${input.dataset.enter}]`)?.click();
  else input.blur();
}

/** The window in which a GM simulates a fight many times, to see whether it is fair. Each game has a bench in it. */
class Lab extends WindowMixin(ApplicationV2)<object> implements LabTools {
  static override DEFAULT_OPTIONS = {
    id: "triptych-lab",
    // Outside a form, Foundry would take Tab and Space for its own keybindings.
    tag: "form",
    classes: ["triptych", "triptych-sheet"],
    window: { title: fullKey("Lab.title"), resizable: true },
    position: { width: 720, height: 780 },
    actions: {
      chooseGame: labAction((lab, { id }) => lab.turnTo(id)),
      run: labAction((lab) => lab.#bench.run(lab)),
      cancel: labAction((lab) => lab.#jobs.cancel()),
      save: labAction((lab) => lab.#bench.finished && saveAsJournal(lab.#bench.finished.report, lab.#bench.game)),
    },
  };

  readonly #benches: readonly Bench[];
  #bench: Bench;
  readonly #jobs = new WorkerJobs();
  #drawn: LabView | null = null;

  constructor(benches: readonly Bench[], first: Bench) {
    const own = (name: string): ClickAction<Lab> => labAction((lab, data) => lab.#bench.actions[name]?.(data, lab));
    const names = benches.flatMap(({ actions }) => Object.keys(actions));
    super({ actions: Object.fromEntries(names.map((name) => [name, own(name)])) });
    this.#benches = benches;
    this.#bench = first;
  }

  /** Shows a game's bench. With none named, it only leaves one whose game is no longer in play. */
  turnTo(id: unknown): void {
    const inPlay = [this.#bench, ...this.#benches].find(({ game }) => isGameInPlay(game));
    const bench = this.#benches.find(({ game }) => game === id) ?? inPlay ?? this.#bench;
    if (bench !== this.#bench) this.#jobs.cancel();
    this.#bench = bench;
  }

  async runAndRender(work: () => unknown): Promise<void> {
    await runOrWarn(work).finally(() => this.render());
  }

  /** Redraws the window if what it shows has changed. */
  async refresh(): Promise<void> {
    if (this.rendered && !same(await this.#view(), this.#drawn)) await this.render();
  }

  work<Result>(job: Job<Result>, workers?: number): Promise<Result | null> {
    const result = this.#jobs.run(job, workers);
    void this.render();
    return result;
  }

  showProgress(share: number): void {
    this.#jobs.showProgress(share, this);
  }

  readNumber(name: string, range: Range): number {
    const { fields } = this.#bench;
    const number = whole(fields[name], range, 1);
    const input = inputOf(this.form?.elements.namedItem(name));
    if (input) warnIfCorrected(input, fields[name] ?? "", number);
    fields[name] = String(number);
    return number;
  }

  protected override _configureRenderParts(): TemplateParts {
    return {
      setup: { template: templatePath(this.#bench.template) },
      results: { template: templatePath("lab/results"), scrollable: [""] },
    };
  }

  protected override async _prepareContext(): Promise<LabContext> {
    await componentsLoaded();
    const { fields, finished } = this.#bench;
    this.#drawn = await this.#view();
    const { isBusy: running, progress } = this.#jobs;
    return { ...this.#drawn, rootId: this.id, fields, running, progress, finished };
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.game = this.#bench.game;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      const field = elementOf(target, "[name]");
      if (field) this.#bench.setField(field.getAttribute("name") ?? "", String(Reflect.get(field, "value")));
    });
    element.addEventListener("change", ({ target }) => {
      const input = inputOf(elementOf(target, ".t-side input"));
      if (elementOf(target, ".t-side select")) this.#add(target, Reflect.get(target ?? {}, "value"));
      else if (input) void this.runAndRender(() => this.#bench.editRow?.(input));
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
    const bench = this.#bench;
    const { matchup, ...view } = await bench.view();
    const games = this.#benches
      .filter((one) => one === bench || isGameInPlay(one.game))
      .map(({ game: id }) => ({ id, name: t(`Game.${id}`), chosen: id === bench.game }));
    const stale = bench.finished !== null && !same(bench.finished.matchup, matchup);
    return { ...view, stale, games: games.length > 1 ? games : [] };
  }

  #add(target: unknown, uuid: unknown): void {
    const side = elementOf(target, "*")?.closest<HTMLElement>("[data-side]")?.dataset.side;
    if (side) void this.runAndRender(() => this.#putOn(side, uuid));
  }

  /** Someone of another game turns the Lab to that game, unless the GM has begun to fill these sides. */
  async #putOn(side: string, uuid: unknown): Promise<void> {
    const [actor] = typeof uuid === "string" ? await actorsAt([uuid]) : [];
    const bench = this.#benches.find(({ game }) => actor && game === gameDeclaring(actor.type)?.id);
    if (!actor || !bench) throw new Refusal("notAFighter");
    const other = bench === this.#bench ? null : await this.#bench.chosenName();
    if (other !== null) {
      const [game, otherGame] = [t(`Game.${bench.game}`), t(`Game.${this.#bench.game}`)];
      throw new Refusal("twoGames", { one: actor.name, game, other, otherGame });
    }
    this.turnTo(bench.game);
    bench.add(side, actor);
  }
}

/** The Lab first opens at the game in play of which the world has most actors. */
function likeliest(benches: readonly Bench[]): Bench | undefined {
  const weight = ({ game: id }: Bench): number =>
    isGameInPlay(id) ? game.actors.filter(({ type }) => gameDeclaring(type)?.id === id).length : -1;
  return benches.toSorted((one, other) => weight(other) - weight(one))[0];
}

let lab: Lab | null = null;

/** The Lab keeps its sides and its reports while it is closed. */
export async function showLab(loaders: readonly LabLoader[], wanted: unknown): Promise<void> {
  const benches = lab ? [] : await Promise.all(loaders.map((load) => load()));
  const first = likeliest(benches);
  if (!lab && first) {
    lab = new Lab(benches, first);
    watchMatchupSources(() => void lab?.refresh());
  }
  lab?.turnTo(wanted);
  await lab?.render({ force: true });
}
