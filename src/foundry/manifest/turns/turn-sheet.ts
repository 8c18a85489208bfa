import { valueAt } from "../../../rules/changes.ts";
import { openSheets } from "../../core/redraw-sheets.ts";
import { type RenderArguments, TriptychActorSheet } from "../../shared/sheets/actor-sheet.ts";
import type { DragData } from "../../shared/sheets/drag.ts";
import { Teams } from "../battle/teams.ts";
import { dieDrag, TURN_ACTIONS, TurnControls, type TurnWindow } from "./turn-controls.ts";

/** What the sheets of an Agent and of a wild Manifestation share: the turn, and investing its pool. */
export abstract class TurnSheet extends TriptychActorSheet implements TurnWindow {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = { actions: TURN_ACTIONS };

  readonly turn: TurnControls = new TurnControls(this);

  abstract get slots(): readonly string[];

  protected override async _onFirstRender(...render: RenderArguments): Promise<void> {
    await super._onFirstRender(...render);
    this.turn.listen();
  }

  protected override dragData(data: DOMStringMap): DragData | null {
    return dieDrag(data) ?? super.dragData(data);
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    if (!(await this.turn.drop(event))) await super._onDrop(event);
  }
}

/** An Agent's sheet shows its team, and a member's shows its Agent, or the turn that another wild one holds. */
export function watchTeamSheets(): void {
  const redraw = (changed: Actor.Implementation | null, teamsChanged = false): void => {
    const sheets = openSheets()
      .filter((sheet) => sheet instanceof TurnSheet)
      .filter(({ actor }) => actor !== changed);
    const teams = sheets.length > 0 && new Teams();
    for (const sheet of sheets)
      if (teamsChanged || (teams && teams.of(sheet.actor) === teams.of(changed))) void sheet.render();
  };
  Hooks.on("updateActor", (actor, changes) =>
    redraw(
      actor,
      ["system.team", "system.stored"].some((path) => valueAt(changes, path) !== undefined),
    ),
  );
  for (const hook of ["createActor", "deleteActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation) => redraw(actor, true));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ actor }: Item.Implementation) => redraw(actor));
}
