// Tours are not drawn. Starting one checks that each step's element is visible, and lists the steps in a dialog.
import { DialogV2 } from "../applications/dialog.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { trackWork } from "./activity.ts";
import { Collection } from "./collection.ts";
import { recordWidgetCall } from "./recorders.ts";
import { reportFault, throwFault } from "./strict.ts";

interface TourStep {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

export class Tour {
  static readonly tourInProgress = false;

  #step: TourStep | null = null;

  constructor(readonly config: { title: string; steps: TourStep[] }) {}

  get canStart(): boolean {
    return true;
  }

  get currentStep(): TourStep | null {
    return this.#step;
  }

  async start(): Promise<void> {
    await trackWork(this.#checkSteps());
    const { title, steps } = this.config;
    void DialogV2.prompt({
      window: { title },
      content: renderSandboxTemplate("tour", { steps }),
      ok: { label: "Close" },
    });
  }

  protected async _preStep(): Promise<void> {}

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async #checkSteps(): Promise<void> {
    for (const step of this.config.steps) {
      this.#step = step;
      await this._preStep();
      if (step.selector && !this._getTargetElement(step.selector)?.checkVisibility())
        reportFault(`The step "${step.id}" of the tour "${this.config.title}" has nothing to point at.`);
      recordWidgetCall("tour", "step", { tour: this.config.title, id: step.id });
    }
    this.#step = null;
  }
}

class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (this.has(`${namespace}.${id}`)) throwFault(`The tour ${namespace}.${id} is already registered.`);
    this.set(`${namespace}.${id}`, tour);
  }
}

export const tours = new Tours();
