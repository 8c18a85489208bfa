// The window that says how strong an ability is, and offers the nearest fair version.
import type { Fields } from "../../../content/fields.ts";
import { underRuleset } from "../../../content/manifest/house-rules.ts";
import { balanceReport } from "../../../lab/manifest/balance/report.ts";
import { type Balance, balanceAbility } from "../../../lab/manifest/balance/search.ts";
import { abilityFrom } from "../../../lab/manifest/roster.ts";
import { assertRunnable } from "../../../lab/manifest/run.ts";
import { abilityTrial } from "../../../lab/manifest/team-recipes.ts";
import type { Report } from "../../../lab/report.ts";
import { same } from "../../../rules/changes.ts";
import { type Ability, plainAbility } from "../../../rules/manifest/ability.ts";
import { RULESETS } from "../../../rules/manifest/rulesets.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type RenderOptions, WindowMixin } from "../../core/input/window-mixin.ts";
import { explainRefusal } from "../../core/text/notices.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { t } from "../../core/text/translate.ts";
import { action } from "../../core/window-actions.ts";
import { labWords } from "../../shared/lab/words.ts";
import { WorkerJobs, WORKERS } from "../../shared/lab/worker-run.ts";
import { shippedRoster } from "../lab/roster.ts";
import { chosenRules } from "../rules/setting.ts";

const { ApplicationV2 } = foundry.applications.api;

const SEED = 1;

/** The context of `manifest/balance`. */
interface BalanceContext {
  readonly rootId: string;
  readonly running: boolean;
  readonly progress: number;
  readonly report: Report | null;
  readonly warning: string | null;
  /** Whether the ability has the numbers from before or from after, where those differ and it can be edited. */
  readonly holds: "before" | "after" | null;
}

class BalanceWindow extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    // Outside a form, Foundry would take Tab and Space for its own keybindings.
    tag: "form",
    classes: ["triptych", "triptych-sheet"],
    window: { resizable: true },
    position: { width: 680, height: 620 },
    actions: {
      search: action((window: BalanceWindow) => void window.search()),
      cancel: action((window: BalanceWindow) => window.#jobs.cancel()),
      write: action((window: BalanceWindow, { version }) => window.#write(version === "after" ? "after" : "before")),
    },
  };

  static override PARTS = { balance: { template: templatePath("manifest/balance"), scrollable: [".t-body"] } };

  readonly #jobs = new WorkerJobs();
  #found: { readonly balance: Balance; readonly report: Report } | Refusal | null = null;
  /** A compendium may have made a new instance of it since. */
  readonly #followItem = (item: Item.Implementation): void => {
    if (item.uuid !== this.item.uuid) return;
    this.item = item;
    void this.render();
  };
  readonly #closeWithItem = ({ uuid }: Item.Implementation): void => void (uuid === this.item.uuid && this.close());

  constructor(
    id: string,
    private item: Item.Implementation,
  ) {
    super({ id, window: { title: t("Balance.title", { name: item.name }) } });
  }

  async search(): Promise<void> {
    if (this.#jobs.isBusy) return;
    const ability = abilityFrom(this.item.toObject());
    const choices = RULESETS.map((ruleset) => underRuleset(chosenRules(), ruleset));
    this.#found = null;
    try {
      const searching = this.#jobs.run(async (...workers) => {
        const [roster, lanes] = [await shippedRoster(), workers.map(({ playBatch }) => playBatch)];
        assertRunnable(
          choices.map((choice) => abilityTrial(choice, roster, ability).slice(0, 1)),
          1,
        );
        return balanceAbility(ability, {
          choices,
          roster,
          seed: SEED,
          lanes,
          onProgress: (share) => this.#jobs.showProgress(share, this),
        });
      }, WORKERS);
      const [balance] = await Promise.all([searching, this.render({ force: true })]);
      this.#found = balance && { balance, report: balanceReport(balance, choices, SEED, labWords()) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#found = error;
    }
    await this.render();
  }

  protected override async _prepareContext(): Promise<BalanceContext> {
    await componentsLoaded();
    const found = this.#found;
    const common = { rootId: this.id, running: this.#jobs.isBusy, progress: this.#jobs.progress };
    if (!found || found instanceof Refusal)
      return { ...common, report: null, warning: found && explainRefusal(found), holds: null };
    const { balance, report } = found;
    const holds = (["before", "after"] as const).find((version) => this.#holds(balance[version]));
    const isLocked = balance.changed && Boolean(this.item.pack && game.packs.get(this.item.pack)?.locked);
    const warning = holds ? isLocked && t("Balance.locked") : t("Balance.stale");
    return { ...common, report, warning: warning || null, holds: holds && balance.changed && !isLocked ? holds : null };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = "manifest";
    Hooks.on("updateItem", this.#followItem);
    Hooks.on("deleteItem", this.#closeWithItem);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("updateItem", this.#followItem);
    Hooks.off("deleteItem", this.#closeWithItem);
    this.#jobs.cancel();
  }

  #holds(version: Ability): boolean {
    return same(plainAbility(abilityFrom(this.item.toObject())), plainAbility(version));
  }

  async #write(version: "before" | "after"): Promise<void> {
    if (!this.#found || this.#found instanceof Refusal) return;
    const system: Fields = { ...plainAbility(this.#found.balance[version]) };
    await this.item.update({ system });
  }
}

export async function showBalance(item: Item.Implementation): Promise<void> {
  const id = `triptych-balance-${item.uuid.replaceAll(".", "-")}`;
  const open = foundry.applications.instances.get(id);
  if (open) await open.render({ force: true });
  // The search outlasts the click, so that the sheet's button is free again.
  if (game.user.isGM) void (open instanceof BalanceWindow ? open : new BalanceWindow(id, item)).search();
}
