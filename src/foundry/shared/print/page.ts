// Gathers a character's page from what its sheet shows this user.
import { gameOfActor } from "../../../content/games.ts";
import { systemPath } from "../../../content/paths.ts";
import { renderTemplate } from "../../core/text/templates.ts";
import { t } from "../../core/text/translate.ts";
import { countersOnSheet } from "../counters/list.ts";
import type { HeaderContext } from "../sheets/actor-sheet.ts";
import { effectList } from "../sheets/effects.ts";
import type { SheetFrame } from "../sheets/frame.ts";
import { printPage } from "./printer.ts";
import { boxesOf, type PrintedList, type Printout } from "./printout.ts";

function sharedLists(actor: Actor.Implementation): PrintedList[] {
  const counters = (countersOnSheet(actor, false)?.rows ?? []).map(({ name, value, max, secret, hint }) => ({
    name,
    tag: [t("Counter.count", { value, max }), ...(secret ? [t("Counter.secret")] : [])].join(" · "),
    boxes: boxesOf(value, max),
    text: hint,
  }));
  const effects = (effectList(actor, false)?.rows ?? []).map(({ effect, note }) => ({ name: effect.name, text: note }));
  return [
    { title: t("Counter.title"), rows: counters },
    { title: t("ActiveEffect.title"), rows: effects },
  ];
}

/** `own` is null for a Limited user, who gets the name, the picture and the description. */
export async function printCharacter(
  { actor, element }: { readonly actor: Actor.Implementation; readonly element: HTMLElement },
  frame: SheetFrame,
  own: readonly [HeaderContext, Printout] | null,
): Promise<void> {
  const { typeName, texts } = await frame.context();
  const [header, printout] = own ?? [];
  const lists = printout ? [...printout.lists, ...sharedLists(actor)] : [];
  const html = await renderTemplate("print/character", {
    base: document.baseURI,
    styles: systemPath("triptych.css"),
    lang: game.i18n.lang,
    // A game's look, such as Black Swan's plain one, is a class of the page's body.
    looks: [...document.body.classList].filter((name) => name.startsWith("t-")).join(" "),
    game: gameOfActor(actor.type),
    name: actor.name,
    img: actor.img,
    tags: [typeName, ...(header?.tags ?? []), ...(header?.badge ? [header.badge] : [])],
    numbers: printout?.numbers,
    lists: lists.filter(({ rows, boxes }) => rows.length > 0 || boxes),
    texts: texts.filter((text) => text.html),
  });
  await printPage(html, element.ownerDocument);
}
