import type { GameId } from "../../content/games.ts";
import { SYSTEM } from "../../content/paths.ts";
import { t } from "../text/translate.ts";
import { isInPlay } from "./games.ts";

type Sheet = foundry.applications.api.ApplicationV2.Any;

/** A game's tour: the type of actor whose sheet it shows, and for each step the part of the sheet that it points at. */
export interface Itinerary {
  readonly game: GameId;
  readonly type: string;
  readonly stops: Readonly<Record<string, string>>;
}

class SheetTour extends foundry.nue.Tour {
  /** The actor whose sheet it was started from. From Foundry's own list of tours, any that the user owns will do. */
  subject: Actor.Implementation | undefined;

  constructor(readonly itinerary: Itinerary) {
    const { game: id, stops } = itinerary;
    const steps = Object.entries({ ...stops, edit: ".t-mode" }).map(([stop, selector]) => {
      const key = stop === "edit" ? "Tour.edit" : `Tour.${id}.${stop}`;
      return { id: stop, selector, title: t(`${key}.title`), content: t(`${key}.text`) };
    });
    super({ namespace: SYSTEM, id, title: t(`Game.${id}`), description: t("Tour.about"), display: true, steps });
  }

  get #sheet(): Sheet | null {
    const fits = (actor: Actor.Implementation): boolean => actor.type === this.itinerary.type && actor.isOwner;
    const sheet = (this.subject?.isOwner && this.subject.sheet?.rendered ? this.subject : game.actors.find(fits))
      ?.sheet;
    return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : null;
  }

  override get canStart(): boolean {
    return isInPlay(this.itinerary.game) && this.#sheet !== null;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const sheet = this.#sheet;
    if (!sheet?.rendered) await sheet?.render({ force: true });
    sheet?.changeTab("play", "primary");
    this._getTargetElement(this.currentStep?.selector ?? "*")?.scrollIntoView({ block: "nearest" });
  }

  /** Another sheet may be open beside it, with the same parts. */
  protected override _getTargetElement(selector: string): Element | null {
    const sheet = this.#sheet;
    return sheet?.rendered ? sheet.element.querySelector(selector) : null;
  }
}

const tours = new Map<string, SheetTour>();

export function registerTour(itinerary: Itinerary): void {
  // A tour's words are fixed when it is made, and there are no translations before `setup`.
  Hooks.once("setup", () => {
    const tour = new SheetTour(itinerary);
    tours.set(itinerary.type, tour);
    game.tours.register(SYSTEM, itinerary.game, tour);
  });
}

export function hasTour({ type }: Actor.Implementation): boolean {
  return tours.has(type);
}

export async function startTour(actor: Actor.Implementation): Promise<void> {
  const tour = tours.get(actor.type);
  if (!tour) return;
  tour.subject = actor;
  await tour.start();
}
