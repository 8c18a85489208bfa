import { isAntagonist } from "../../../content/appearance.ts";
import type { GameId } from "../../../content/games.ts";
import { SYSTEM } from "../../../content/paths.ts";
import type { GroupsUnder } from "../../../rules/text-key.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { t } from "../../core/text/translate.ts";

type AnySheet = foundry.applications.api.ApplicationV2.Any;

/** One step of a tour. `text` names a `title` and a `text` under `Tour` in `lang`. */
interface TourStep {
  readonly text: GroupsUnder<"Tour", "text">;
  readonly selector: string;
}

const EDIT_STEP: TourStep = { text: "edit", selector: ".t-mode" };

/** A game's tour: the type of actor whose sheet it shows, and for each step the part of the sheet that it points at. */
export interface TourConfig {
  readonly game: GameId;
  readonly type: string;
  readonly stops: readonly TourStep[];
}

class SheetTour extends foundry.nue.Tour {
  /** The actor whose sheet it was started from. From Foundry's own list of tours, any that the user owns will do. */
  actor: Actor.Implementation | null = null;

  constructor(readonly tourConfig: TourConfig) {
    const { game: id, stops } = tourConfig;
    const steps = [...stops, EDIT_STEP].map(({ text, selector }) => ({
      id: text.split(".").at(-1) ?? text,
      selector,
      title: t(`Tour.${text}.title`),
      content: t(`Tour.${text}.text`),
    }));
    super({ namespace: SYSTEM, id, title: t(`Game.${id}`), description: t("Tour.about"), display: true, steps });
  }

  get #sheet(): AnySheet | null {
    const fits = (actor: Actor.Implementation): boolean =>
      actor.type === this.tourConfig.type && actor.isOwner && !isAntagonist(actor.system);
    const sheet = (this.actor?.isOwner && this.actor.sheet?.rendered ? this.actor : game.actors.find(fits))?.sheet;
    return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : null;
  }

  override get canStart(): boolean {
    return isGameInPlay(this.tourConfig.game) && this.#sheet !== null;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const sheet = this.#sheet;
    if (!sheet?.rendered) await sheet?.render({ force: true });
    sheet?.changeTab("play", "primary");
    this._getTargetElement(this.currentStep?.selector ?? "*")?.scrollIntoView({ block: "nearest" });
  }

  /** Searches only the toured sheet, since another open sheet may match the same selector. */
  protected override _getTargetElement(selector: string): Element | null {
    const sheet = this.#sheet;
    return sheet?.rendered ? sheet.element.querySelector(selector) : null;
  }
}

const tours = new Map<string, SheetTour>();

export function registerTour(tourConfig: TourConfig): void {
  // A tour's words are fixed when it is made, and there are no translations before `setup`.
  Hooks.once("setup", () => {
    const tour = new SheetTour(tourConfig);
    tours.set(tourConfig.type, tour);
    game.tours.register(SYSTEM, tourConfig.game, tour);
  });
}

export function hasTour({ type }: Actor.Implementation): boolean {
  return tours.has(type);
}

export async function startTour(actor: Actor.Implementation): Promise<void> {
  const tour = tours.get(actor.type);
  if (!tour) return;
  tour.actor = actor;
  await tour.start();
}
