import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { GameId } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { GroupsUnder } from "../../../rules/text-key.ts";
import { actorAt, copiesOnMap } from "../../core/documents/lookup.ts";
import { watchWorld, WORLD } from "../../core/documents/world.ts";
import { isGameInPlay, onGamesChanged } from "../../core/games-in-play.ts";
import { WindowMixin } from "../../core/input/window-mixin.ts";
import { redrawWithSheets } from "../../core/redraw-sheets.ts";
import { runAction } from "../../core/run-roll.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey } from "../../core/text/translate.ts";
import { action } from "../../core/window-actions.ts";
import { counterActions, type CounterList, counterList, type CounterRow } from "../counters/list.ts";
import { openSheet } from "../sheets/open.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";

const { ApplicationV2 } = foundry.applications.api;
type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.ApplicationV2RenderOptions>;

/** A labelled bar, of which `share` (0 to 1) is full. */
export interface PartyBar {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly share: number;
}

/** One character's row in `party/party-view`. A game may extend it with the context of a component of its own. */
export interface PartyRow {
  readonly actor: Actor.Implementation;
  readonly tags: readonly string[];
  readonly bars: readonly PartyBar[];
  /** Those who have no row of their own, such as its team. Their counters are shown with its own. */
  readonly members?: readonly Actor.Implementation[];
}

/** A button that restores the whole party. `name` is the group of its texts under `Party` in `lang`. */
interface Remedy {
  readonly name: GroupsUnder<"Party", "done">;
  changes(party: readonly Actor.Implementation[]): Change[];
}

/** What one game shows of the party, and what it can restore for all of it. */
export interface PartyFeatures {
  rows(party: readonly Actor.Implementation[]): PartyRow[];
  readonly remedies: readonly Remedy[];
}

type PartySection = PartyFeatures & { readonly game: GameId };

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

let partySections: readonly PartySection[] = [];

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
async function applyRemedy({ game: gameId, remedy: name }: DOMStringMap): Promise<void> {
  const section = partySections.find((one) => one.game === gameId);
  const remedy = section?.remedies.find((one) => one.name === name);
  const first = section?.rows(party())[0];
  if (!section || !remedy || !first) return;
  await runAction({ game: section.game, parent: first.actor }, () => {
    const changes = remedy.changes(party());
    if (changes.length === 0) throw new Refusal("nothingTo.restore");
    return { changes, headline: { key: `Party.${remedy.name}.done` } };
  });
}

/** The GM's live view of every character that a player owns, and of the world's counters. */
class PartyView extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-party",
    classes: ["triptych"],
    window: { title: fullKey("Party.title"), resizable: true },
    position: { width: 600, height: 560 },
    actions: {
      ...counterActions(),
      remedy: action((_view, data) => applyRemedy(data)),
      openActor: action((_view, { uuid = "" }) => openSheet(actorAt(uuid))),
    },
  };

  static override PARTS = { party: { template: templatePath("party/party-view"), scrollable: [""] } };

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = "none";
  }

  protected override async _prepareContext(): Promise<PartyContext> {
    await componentsLoaded();
    const sections = partySections
      .filter((section) => isGameInPlay(section.game))
      .map((section) => ({
        game: section.game,
        rows: section.rows(party()).map((row) => ({ ...row, counters: countersIn(row) })),
        remedies: section.remedies.map(({ name }) => name),
      }));
    return { sections: sections.filter(({ rows }) => rows.length > 0), counters: counterList(WORLD, true) };
  }
}

function openView(): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(PartyView.DEFAULT_OPTIONS.id);
}

export async function openParty(): Promise<void> {
  if (game.user.isGM) await (openView() ?? new PartyView()).render({ force: true });
}

export function registerParty(sections: readonly PartySection[]): void {
  partySections = sections;
  addDirectoryButton("renderActorDirectory", "Party.title", openParty);
  const redraw = (): void => void openView()?.render();
  onGamesChanged(redraw);
  watchWorld(redraw);
  redrawWithSheets(redraw);
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, redraw);
}
