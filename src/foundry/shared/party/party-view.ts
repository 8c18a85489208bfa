import type { GameId } from "../../../content/games.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { dicelessAudience } from "../../core/cards/audience.ts";
import { post, resultContent } from "../../core/cards/post.ts";
import { actorAt, copiesOnMap } from "../../core/documents/lookup.ts";
import { refOfWorld } from "../../core/documents/names.ts";
import { WORLD } from "../../core/documents/world.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { type RenderOptions, WindowMixin } from "../../core/input/window-mixin.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey, t } from "../../core/text/translate.ts";
import { action } from "../../core/window-actions.ts";
import { counterActions } from "../counters/actions.ts";
import { type CounterList, counterList, type CounterRow } from "../counters/list.ts";
import { openSheet } from "../sheets/open.ts";
import type { PartyRow, PartySection, Remedy } from "./features.ts";

const { ApplicationV2 } = foundry.applications.api;

/** The context of `party/party-view`. */
interface PartyContext {
  readonly sections: readonly {
    readonly game: GameId;
    readonly rows: readonly (PartyRow & { readonly counters: readonly CounterRow[] })[];
    readonly remedies: readonly Remedy["name"][];
  }[];
  /** The world's. */
  readonly counters: CounterList;
}

/** An actor whose tokens are not linked is in play as those tokens. */
function asPlayed(actor: Actor.Implementation): Actor.Implementation[] {
  const copies = copiesOnMap(actor).flatMap((token) => token.actor ?? []);
  return copies.length > 0 ? copies : [actor];
}

function party(): Actor.Implementation[] {
  return game.actors
    .filter(({ hasPlayerOwner }) => hasPlayerOwner)
    .flatMap(asPlayed)
    .toSorted((one, other) => one.name.localeCompare(other.name));
}

function countersIn({ actor, members = [] }: PartyRow): CounterRow[] {
  const ofMembers = members.flatMap((one) => counterList(one, false).rows.map((row) => ({ ...row, whose: one.name })));
  return [...counterList(actor, false).rows, ...ofMembers];
}

/** Restores the whole party on one card, so that one Undo takes it back. */
async function applyRemedy(
  sections: readonly PartySection[],
  { game: gameId, remedy: name }: DOMStringMap,
): Promise<void> {
  const section = sections.find((one) => one.game === gameId);
  const remedy = section?.remedies.find((one) => one.name === name);
  if (!section || !remedy) return;
  await post(() => {
    const changes = remedy.changes(party());
    if (changes.length === 0) throw new Refusal("nothingTo.restore");
    return {
      ...resultContent(section.game, { changes, headline: { key: `Party.${remedy.name}.done` } }),
      actor: null,
      ref: refOfWorld(t("Party.title")),
      audience: dicelessAudience(),
    };
  });
}

/** The GM's live view of every character that a player owns, and of the world's counters. */
export class PartyView extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-party",
    classes: ["triptych"],
    window: { title: fullKey("Party.title"), resizable: true },
    position: { width: 600, height: 560 },
    actions: {
      ...counterActions(),
      remedy: action(({ sections }: PartyView, data) => applyRemedy(sections, data)),
      openActor: action((_view, { uuid = "" }) => openSheet(actorAt(uuid))),
    },
  };

  static override PARTS = { party: { template: templatePath("party/party-view"), scrollable: [""] } };

  constructor(readonly sections: readonly PartySection[]) {
    super();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = "none";
  }

  protected override async _prepareContext(): Promise<PartyContext> {
    await componentsLoaded();
    const sections = this.sections
      .filter((section) => isGameInPlay(section.game))
      .map((section) => ({
        game: section.game,
        rows: section.rows(party()).map((row) => ({ ...row, counters: countersIn(row) })),
        remedies: section.remedies.map(({ name }) => name),
      }));
    return { sections: sections.filter(({ rows }) => rows.length > 0), counters: counterList(WORLD, true) };
  }
}
