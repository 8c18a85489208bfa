import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isFields } from "../../../content/fields.ts";
import { logOf, type Passage } from "../../../playtest/log.ts";
import { BATTLES, type Matchup, SEED } from "../../../playtest/matchup.ts";
import { type Report, Reporter, rulesTags } from "../../../playtest/report.ts";
import { assertRunnable } from "../../../playtest/run.ts";
import type { Words } from "../../../playtest/words.ts";
import { whole } from "../../../rules/numbers.ts";
import { ask } from "../../dialogs/prompt.ts";
import { portraitOf } from "../../documents/lookup.ts";
import { elementOf, inputOf } from "../../sheets/elements.ts";
import { attempt } from "../../text/notices.ts";
import { componentsLoaded, template } from "../../text/templates.ts";
import { fullKey, list, t } from "../../text/translate.ts";
import { AgentModel } from "../agent.ts";
import { rulesPrompt, selection, type Selection } from "../rules-setting.ts";
import { agentOf } from "../team.ts";
import { Experiment } from "./experiment.ts";
import { saveAsJournal } from "./journal.ts";
import { actorsAt, combatLineup, fighterAt, type Lineup, sideAt } from "./lineup.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.ApplicationV2RenderOptions>;

/** The last finished run. */
interface Finding {
  readonly matchup: Matchup;
  readonly seed: number;
  readonly battles: number;
  readonly report: Report;
  /** The sides and rules as they were asked for. */
  readonly question: string;
  replay?: { readonly number: number; readonly passages: readonly Passage[] };
}

const words = (): Words => ({ t, locale: game.i18n.lang });

/** The GM's answer to "is this fight fair?". It changes no actor. */
class Lab extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-lab",
    // Outside a form, Foundry would take Tab and Space for its own keybindings.
    tag: "form",
    classes: ["triptych", "triptych-sheet"],
    window: { title: fullKey("Lab.title"), resizable: true },
    position: { width: 720, height: 780 },
  };

  static override PARTS = {
    setup: { template: template("manifest/lab-setup") },
    results: { template: template("manifest/lab-results"), scrollable: [""] },
  };

  #lineup: Lineup = [[], []];
  /** Null while it follows the world's. */
  #ownRules: Selection | null = null;
  readonly #typed = { battles: "10000", seed: "1", replay: "1" };
  #experiment: Experiment | null = null;
  #finding: Finding | null = null;

  readonly #commands: Record<string, (data: DOMStringMap) => unknown> = {
    takeCombat: () => (this.#lineup = combatLineup()),
    remove: ({ side, uuid = "" }) => {
      const uuids = this.#sideOf(side);
      if (uuids.includes(uuid)) uuids.splice(uuids.indexOf(uuid), 1);
    },
    chooseRules: async () =>
      (this.#ownRules = (await ask(rulesPrompt(this.#rules, t("Lab.useRules")))) ?? this.#ownRules),
    run: () => this.#run(),
    cancel: () => this.#experiment?.cancel(),
    save: () => this.#finding && saveAsJournal(this.#finding.report),
    replay: () => this.#replay(),
    showReport: () => delete this.#finding?.replay,
  };

  protected override async _prepareContext(): Promise<object> {
    await componentsLoaded();
    const sides = this.#lineup.map(async (uuids, side) => ({
      side,
      title: t("Lab.side", { number: side + 1 }),
      rows: await Promise.all((await actorsAt(uuids)).map(rowOf)),
    }));
    const fighters = game.actors.filter(
      (actor) => actor.type === "agent" || (actor.type === "manifestation" && !agentOf(actor)),
    );
    return {
      rootId: this.id,
      sides: await Promise.all(sides),
      fighters: fighters.toSorted(
        (one, other) => one.type.localeCompare(other.type) || one.name.localeCompare(other.name),
      ),
      rules: rulesTags(this.#rules, words()),
      typed: this.#typed,
      running: this.#experiment !== null,
      finding: this.#finding,
      stale: this.#finding?.question !== this.#question,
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
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      this.#add(event.target, isFields(data) && data.uuid);
    });
  }

  protected override _onClickAction({ button }: PointerEvent, { dataset }: HTMLElement): void {
    if (button === 0) this.#do(() => this.#commands[dataset.action ?? ""]?.(dataset));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (!this.#experiment) return;
    this.#experiment.cancel();
    ui.notifications.info(t("Lab.closedMidRun"));
  }

  get #rules(): Selection {
    return this.#ownRules ?? selection();
  }

  get #question(): string {
    return JSON.stringify([this.#lineup, this.#rules]);
  }

  #do(command: () => unknown): void {
    void attempt(command).finally(() => this.render());
  }

  #sideOf(side: string | undefined): string[] {
    return this.#lineup[side === "1" ? 1 : 0];
  }

  #add(target: unknown, uuid: unknown): void {
    const side = elementOf(target, "*")?.closest<HTMLElement>("[data-side]")?.dataset.side;
    if (side) this.#do(async () => this.#sideOf(side).push(await fighterAt(uuid)));
  }

  async #run(): Promise<void> {
    const { ruleset, variants } = this.#rules;
    const question = this.#question;
    const sides = [await sideAt(this.#lineup[0], ruleset), await sideAt(this.#lineup[1], ruleset)] as const;
    if (this.#experiment) return;
    const matchup = { ruleset, variants, sides };
    const [battles, seed] = [Number(this.#typed.battles), whole(this.#typed.seed, SEED, 1)];
    this.#typed.seed = String(seed);
    assertRunnable([[matchup]], battles);
    const onProgress = (played: number): void => this.#showProgress(played / battles);
    this.#experiment = new Experiment(matchup, { battles, seed, onProgress });
    void this.render();
    const results = await this.#experiment.results.finally(() => (this.#experiment = null));
    if (results) this.#finding = { matchup, seed, battles, question, report: new Reporter(words()).matchup(results) };
  }

  /** A redraw would swap the Cancel button from under a click, so only the bar is touched. */
  #showProgress(share: number): void {
    if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(share));
  }

  #replay(): void {
    const finding = this.#finding;
    if (!finding) return;
    const number = whole(this.#typed.replay, { min: BATTLES.min, max: finding.battles }, 1);
    this.#typed.replay = String(number);
    finding.replay = { number, passages: logOf(finding.matchup, finding.seed, number, words()) };
  }
}

async function rowOf(actor: Actor.Implementation): Promise<object> {
  const system: unknown = actor.system;
  const members = system instanceof AgentModel && (await actorsAt(system.team)).map(({ name }) => name);
  return { ...portraitOf(actor), note: members ? list(members) : t("Lab.fightsWild") };
}

let lab: Lab | undefined;

/** It keeps its sides and its report while it is closed. */
export async function showLab(): Promise<void> {
  await (lab ??= new Lab()).render({ force: true });
}
