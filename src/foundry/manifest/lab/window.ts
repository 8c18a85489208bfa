import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isFields } from "../../../content/fields.ts";
import { logOf, type Passage } from "../../../lab/manifest/log.ts";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { matchupReport, rulesTags } from "../../../lab/manifest/report.ts";
import { assertRunnable } from "../../../lab/manifest/run.ts";
import type { Report } from "../../../lab/report.ts";
import { BATTLES, SEED } from "../../../lab/run.ts";
import type { Words } from "../../../lab/words.ts";
import { same } from "../../../rules/changes.ts";
import { type Range, whole } from "../../../rules/numbers.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import type { ActorRef } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { elementOf, inputOf } from "../../core/elements.ts";
import { warnIfCorrected } from "../../core/input/corrections.ts";
import { WindowMixin } from "../../core/input/window-mixin.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { formatList, fullKey, t } from "../../core/text/translate.ts";
import { action, type ClickAction } from "../../core/window-actions.ts";
import { agentsByMember } from "../agent/members.ts";
import { AgentModel } from "../agent/model.ts";
import { rulesPrompt } from "../rules/dialog.ts";
import { chosenRules, type RulesChoice } from "../rules/setting.ts";
import { saveAsJournal } from "./journal.ts";
import { actorsAt, combatLineup, fighterAt, type Lineup, sideAt } from "./lineup.ts";
import { WorkerRun } from "./worker-run.ts";

const { ApplicationV2 } = foundry.applications.api;

type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.ApplicationV2RenderOptions>;

/** The last run that finished. */
interface FinishedRun {
  readonly matchup: Matchup;
  readonly seed: number;
  readonly battles: number;
  readonly report: Report;
  replay: { readonly number: number; readonly passages: readonly Passage[] } | null;
}

interface FighterRow extends ActorRef {
  readonly note: string;
}

/** The context of `manifest/lab-setup` and `manifest/lab-results`. */
interface LabContext {
  readonly rootId: string;
  readonly sides: readonly { readonly side: number; readonly title: string; readonly rows: readonly FighterRow[] }[];
  /** The actors in the drop-down list of each side. */
  readonly fighters: readonly Actor.Implementation[];
  readonly rules: readonly string[];
  /** The text of the number inputs. */
  readonly typed: Readonly<Record<"battles" | "seed" | "replay", string>>;
  readonly running: boolean;
  readonly finished: FinishedRun | null;
  /** Whether the sides, their actors or the rules have changed since the report. */
  readonly stale: boolean;
}

const words = (): Words => ({ t, locale: game.i18n.lang });

async function rowOf(actor: Actor.Implementation): Promise<FighterRow> {
  const system: unknown = actor.system;
  const members = system instanceof AgentModel && (await actorsAt(system.team)).map(({ name }) => name);
  return { ...refOf(actor), note: members ? formatList(members) : t("Lab.fightsWild") };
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
      takeCombat: labAction((lab) => (lab.#lineup = combatLineup())),
      remove: labAction((lab, { side, uuid = "" }) => lab.#remove(side, uuid)),
      chooseRules: labAction((lab) => lab.#chooseRules()),
      run: labAction((lab) => lab.#run()),
      cancel: labAction((lab) => lab.#running?.cancel()),
      save: labAction((lab) => lab.#finished && saveAsJournal(lab.#finished.report)),
      replay: labAction((lab) => lab.#replay()),
      showReport: labAction((lab) => lab.#finished && (lab.#finished.replay = null)),
    },
  };

  static override PARTS = {
    setup: { template: templatePath("manifest/lab-setup") },
    results: { template: templatePath("manifest/lab-results"), scrollable: [""] },
  };

  #lineup: Lineup = [[], []];
  /** The rules chosen in the Lab, or null to use the world's. */
  #ownRules: RulesChoice | null = null;
  readonly #typed = { battles: "10000", seed: "1", replay: "1" };
  #running: WorkerRun | null = null;
  #finished: FinishedRun | null = null;
  #drawnStale = false;

  async runAndRender(work: () => unknown): Promise<void> {
    await runOrWarn(work).finally(() => this.render());
  }

  /** Redraws the report if a change in the world has made it stale, or current again. */
  async updateStaleWarning(): Promise<void> {
    if (this.rendered && (await this.#isStale()) !== this.#drawnStale) await this.render({ parts: ["results"] });
  }

  protected override async _prepareContext(): Promise<LabContext> {
    await componentsLoaded();
    const sides = this.#lineup.map(async (uuids, side) => ({
      side,
      title: t("Lab.side", { number: side + 1 }),
      rows: await Promise.all((await actorsAt(uuids)).map(rowOf)),
    }));
    const agents = agentsByMember();
    const fighters = game.actors.filter(
      ({ type, uuid }) => type === "agent" || (type === "manifestation" && !agents.has(uuid)),
    );
    this.#drawnStale = await this.#isStale();
    return {
      rootId: this.id,
      sides: await Promise.all(sides),
      fighters: fighters.toSorted(
        (one, other) => one.type.localeCompare(other.type) || one.name.localeCompare(other.name),
      ),
      rules: rulesTags(this.#rules, words()),
      typed: this.#typed,
      running: this.#running !== null,
      finished: this.#finished,
      stale: this.#drawnStale,
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.dataset.game = "manifest";
    element.addEventListener("input", ({ target }) => {
      const input = inputOf(target);
      if (input) Object.assign(this.#typed, { [input.name]: input.value });
    });
    element.addEventListener("change", ({ target }) => {
      if (elementOf(target, "select")) this.#add(target, Reflect.get(target ?? {}, "value"));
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
    if (!this.#running) return;
    this.#running.cancel();
    ui.notifications.info(t("Lab.closedMidRun"));
  }

  get #rules(): RulesChoice {
    return this.#ownRules ?? chosenRules();
  }

  /** What a run would play if it were started now. */
  async #matchup(): Promise<Matchup> {
    const { ruleset, variants } = this.#rules;
    return {
      ruleset,
      variants,
      sides: [await sideAt(this.#lineup[0], ruleset), await sideAt(this.#lineup[1], ruleset)],
    };
  }

  async #isStale(): Promise<boolean> {
    return this.#finished !== null && !same(this.#finished.matchup, await this.#matchup());
  }

  #uuidsOn(side: string | undefined): string[] {
    return this.#lineup[side === "1" ? 1 : 0];
  }

  #add(target: unknown, uuid: unknown): void {
    const side = elementOf(target, "*")?.closest<HTMLElement>("[data-side]")?.dataset.side;
    if (side) void this.runAndRender(async () => this.#uuidsOn(side).push(await fighterAt(uuid)));
  }

  #remove(side: string | undefined, uuid: string): void {
    const uuids = this.#uuidsOn(side);
    if (uuids.includes(uuid)) uuids.splice(uuids.indexOf(uuid), 1);
  }

  async #chooseRules(): Promise<void> {
    this.#ownRules = (await ask(rulesPrompt(this.#rules, t("Lab.useRules")))) ?? this.#ownRules;
  }

  /** The nearest legal number to what was typed, which then takes its place. */
  #readNumber(name: "seed" | "replay", range: Range): number {
    const number = whole(this.#typed[name], range, 1);
    const input = inputOf(this.form?.elements.namedItem(name));
    if (input) warnIfCorrected(input, this.#typed[name], number);
    this.#typed[name] = String(number);
    return number;
  }

  async #run(): Promise<void> {
    const matchup = await this.#matchup();
    if (this.#running) return;
    const [battles, seed] = [Number(this.#typed.battles), this.#readNumber("seed", SEED)];
    assertRunnable([[matchup]], battles);
    const onProgress = (played: number): void => this.#showProgress(played / battles);
    this.#running = new WorkerRun(matchup, { battles, seed, onProgress });
    void this.render();
    const results = await this.#running.results.finally(() => (this.#running = null));
    if (results) this.#finished = { matchup, seed, battles, report: matchupReport(results, words()), replay: null };
  }

  /** A redraw would swap the Cancel button from under a click, so only the bar is touched. */
  #showProgress(share: number): void {
    if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(share));
  }

  #replay(): void {
    const finished = this.#finished;
    if (!finished) return;
    const number = this.#readNumber("replay", { min: BATTLES.min, max: finished.battles });
    finished.replay = { number, passages: logOf(finished.matchup, finished.seed, number, words()) };
  }
}

let lab: Lab | null = null;

function makeLab(): Lab {
  const made = new Lab();
  const hooks = ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;
  const effectHooks = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;
  for (const hook of [...hooks, ...effectHooks]) Hooks.on(hook, () => void made.updateStaleWarning());
  return made;
}

/** The Lab keeps its sides and its report while it is closed. */
export async function showLab(): Promise<void> {
  await (lab ??= makeLab()).render({ force: true });
}
