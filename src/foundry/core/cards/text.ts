// A card as plain text: what is stored in its message's `content`, and what Export Chat Log writes.
import { renderTemplate } from "../text/templates.ts";
import { t } from "../text/translate.ts";
import { unenriched } from "../text/unenriched.ts";
import { typeOfCard } from "./card-type.ts";
import type { Card } from "./card.ts";
import { ANYONE, type Reader, THIS_USER } from "./reader.ts";
import { viewOf } from "./view.ts";

function summaryOf(card: Card, reader: Reader): string[] {
  return [...typeOfCard(card).summary(card, reader), card.common.label].filter(Boolean);
}

/** Every client gets `content`, and modules pass it on. So it names nobody who is hidden, and a private card has none. */
export function contentOf(card: Card): Promise<string> | string {
  if (!ANYONE.mayRead(card.parent)) return "";
  const lines = [...summaryOf(card, ANYONE), ...(card.isUndone ? [t("Card.Undo.done")] : [])];
  return renderTemplate("cards/text", { lines: lines.map(unenriched) });
}

/** All that this user is shown of a card. */
export function linesOf(card: Card): string[] {
  const { card: frame, targets } = viewOf(card);
  const named = (name: string | null, text: string): string => (name ? t("Card.line", { name, text }) : text);
  return [
    ...summaryOf(card, THIS_USER),
    ...card.parent.rolls.map(({ formula, dice }) =>
      named(formula, dice.flatMap(({ results }) => results.map(({ result }) => result)).join(" ")),
    ),
    ...frame.effects,
    ...(targets?.rows ?? []).map(({ name, result, note }) => named(name, result ?? note ?? t("Card.targeted"))),
    ...frame.changes.map(({ name, label, flag, before, after }) =>
      named(name, flag ?? `${label} ${before} → ${after}`),
    ),
    ...(frame.undone ? [t("Card.Undo.done")] : []),
  ];
}
