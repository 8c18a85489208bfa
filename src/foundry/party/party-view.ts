import type { GameId } from "../../content/games.ts";
import type { Change } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { postResult } from "../cards/post.ts";
import { openSheet } from "../sheets/open.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";
import { attempt } from "../text/notices.ts";
import { componentsLoaded, template } from "../text/templates.ts";
import { fullKey } from "../text/translate.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What one game shows of the party, and what it can restore for all of it. */
export interface PartySection {
  readonly game: GameId;
  rows(party: readonly Actor.Implementation[]): { actor: Actor.Implementation }[];
  readonly remedies: Readonly<Record<string, (party: readonly Actor.Implementation[]) => Change[]>>;
}

export const partySections: PartySection[] = [];

function party(): Actor.Implementation[] {
  return game.actors
    .filter(({ hasPlayerOwner }) => hasPlayerOwner)
    .toSorted((one, other) => one.name.localeCompare(other.name));
}

/** One card for the whole party, so that one Undo takes it back. */
async function remedy(section: PartySection, key: string): Promise<void> {
  const [first] = section.rows(party());
  if (!first) return;
  await postResult({ game: section.game, parent: first.actor }, () => {
    const changes = section.remedies[key]?.(party()) ?? [];
    if (changes.length === 0) throw new Refusal("nothingTo.restore");
    return { changes, headline: { key: `Party.${key}.done` } };
  });
}

/** The GM's live view of every character that a player owns. */
class PartyView extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-party",
    classes: ["triptych"],
    window: { title: fullKey("Party.title"), resizable: true },
    position: { width: 560 },
  };

  static override PARTS = { party: { template: template("party/party-view"), scrollable: [""] } };

  protected override async _prepareContext(): Promise<object> {
    await componentsLoaded();
    const sections = partySections.map((section) => ({
      game: section.game,
      rows: section.rows(party()),
      remedies: Object.keys(section.remedies),
    }));
    return { sections: sections.filter(({ rows }) => rows.length > 0) };
  }

  protected override _onClickAction({ button }: PointerEvent, { dataset }: HTMLElement): void {
    const section = partySections.find(({ game: id }) => id === dataset.game);
    if (button !== 0) return;
    if (section) void attempt(() => remedy(section, dataset.remedy ?? ""));
    else openSheet(game.actors.get(dataset.actor ?? ""));
  }
}

function shown(): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(PartyView.DEFAULT_OPTIONS.id);
}

export async function openParty(): Promise<void> {
  if (game.user.isGM) await (shown() ?? new PartyView()).render({ force: true });
}

export function registerParty(): void {
  addDirectoryButton("renderActorDirectory", "Party.title", openParty);
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const)
    Hooks.on(hook, () => void shown()?.render());
}
