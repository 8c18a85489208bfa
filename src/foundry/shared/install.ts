import { SYSTEM } from "../../content/paths.ts";
import { type CardType, cardTypes } from "../core/cards/card-type.ts";
import { diceColours } from "../core/cards/dice-so-nice.ts";
import { RESULT_CARD } from "../core/cards/result-card.ts";
import { answerRequests } from "../core/documents/relay.ts";
import { showOnlyWithGames } from "../core/games-in-play.ts";
import { actorRolls } from "../core/models/actor-rolls.ts";
import { facePools } from "../core/pictures/faces.ts";
import { fullKey } from "../core/text/translate.ts";
import { COUNTER_CARD } from "./counters/card.ts";
import { gameCounters } from "./counters/store.ts";
import type { GameDeclaration } from "./declaration.ts";
import { GearModel, sharedItemTexts, SkillModel } from "./items/models.ts";
import { registerTour } from "./onboarding/tour.ts";
import { PLAYED_TURN_CARD } from "./program/card.ts";
import { gamePrograms } from "./program/game-program.ts";
import { sharedSettingLoaders } from "./sharing/shared-settings.ts";
import { itemActions, TriptychItemSheet } from "./sheets/item-sheet.ts";
import { registerRollLink } from "./shortcuts/roll-links.ts";

const SHEET_OPTIONS = { makeDefault: true, label: fullKey("Sheet.label") };

function installModel(documentName: "Actor" | "Item" | "ChatMessage", model: { readonly TYPE: string }): void {
  Object.assign(CONFIG[documentName].dataModels, { [model.TYPE]: model });
}

function installCard(card: CardType): void {
  installModel("ChatMessage", card.model);
  cardTypes.set(card.model.TYPE, card);
}

/** The items, the cards and the sheet that belong to no one game. */
export function installSharedTypes(): void {
  for (const model of [SkillModel, GearModel]) installModel("Item", model);
  for (const card of [RESULT_CARD, PLAYED_TURN_CARD, COUNTER_CARD]) installCard(card);
  foundry.documents.collections.Items.registerSheet(SYSTEM, TriptychItemSheet, SHEET_OPTIONS);
}

export function installGame(declaration: GameDeclaration): void {
  const { id } = declaration.content;
  for (const { model, sheet, rolls, trackable, facePool } of declaration.actors) {
    installModel("Actor", model);
    actorRolls.set(model.TYPE, rolls);
    if (facePool) facePools.set(model.TYPE, facePool);
    Object.assign(CONFIG.Actor.trackableAttributes, { [model.TYPE]: trackable });
    foundry.documents.collections.Actors.registerSheet(SYSTEM, sheet, { ...SHEET_OPTIONS, types: [model.TYPE] });
  }
  for (const model of declaration.items) installModel("Item", model);
  declaration.cards.forEach(installCard);
  CONFIG.Dice.rolls.push(...Object.values(declaration.rollClasses));
  for (const [flavor, colour] of Object.entries(declaration.diceColours ?? {})) diceColours.set(flavor, colour);
  for (const key of declaration.settings?.() ?? []) showOnlyWithGames([id], key);
  for (const [name, handle] of Object.entries(declaration.requests ?? {})) answerRequests(name, handle);
  for (const counter of declaration.counters ?? []) gameCounters.set(counter.field, counter);
  for (const [name, run] of Object.entries(declaration.itemActions ?? {})) itemActions.set(name, run);
  for (const [type, load] of Object.entries(declaration.sharedSettings ?? {})) sharedSettingLoaders.set(type, load);
  if (declaration.sharedItems) sharedItemTexts.set(id, declaration.sharedItems);
  if (declaration.program) gamePrograms.set(id, declaration.program);
  if (declaration.link) registerRollLink({ ...declaration.link, game: id });
  if (declaration.tour) registerTour({ ...declaration.tour, game: id });
  declaration.init?.();
}
