import { groupResult, successesNeeded } from "../../../rules/black-swan/group.ts";
import { reaches } from "../../../rules/black-swan/success.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { targetText } from "../roll/card.ts";
import { GroupCard } from "./card-model.ts";

interface MemberRow {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  /** Null until the Hero has rolled where this reader can see it. */
  readonly good: boolean | null;
  readonly text: string;
  readonly mayRoll: boolean;
}

interface GroupContext extends CardContext {
  readonly rows: readonly MemberRow[];
  readonly verdict: { readonly good: boolean | null; readonly text: string } | null;
}

function rowsOf(card: GroupCard, reader: Reader): MemberRow[] {
  return card.targets.map((member) => {
    const { uuid, img } = member;
    const own = card.rollOf(uuid);
    const total = own && reader.mayRead(own.parent) ? own.roll?.total : undefined;
    const good = total === undefined ? null : reaches(total, card.target);
    const waiting = t(own ? "Swan.Group.secret" : "Swan.Group.waiting");
    const text = good === null ? waiting : `${total} · ${t(good ? "Challenge.success" : "Challenge.failure")}`;
    return { uuid, img, name: reader.nameOf(member), good, text, mayRoll: !own && Boolean(actorAt(uuid)?.isOwner) };
  });
}

function verdictOf({ together }: GroupCard, rows: readonly MemberRow[]): GroupContext["verdict"] {
  if (!together) return null;
  const good = groupResult(rows.map((row) => row.good));
  const needed = t("Swan.Group.needs", { count: successesNeeded(rows.length), size: rows.length });
  return { good, text: good === null ? needed : t(good ? "Swan.Group.success" : "Swan.Group.failure") };
}

const titleOf = ({ together }: GroupCard): string => t(together ? "Swan.Group.together" : "Swan.Group.each");

export const GROUP_CARD: CardType<GroupCard> = {
  model: GroupCard,
  template: "black-swan/group-card",
  context(card): GroupContext {
    const rows = rowsOf(card, THIS_USER);
    return { title: titleOf(card), tags: [targetText(card, THIS_USER)], rows, verdict: verdictOf(card, rows) };
  },
  summary(card, reader) {
    const rows = rowsOf(card, reader);
    const lines = rows.map(({ name, text }) => t("Card.line", { name, text }));
    return [titleOf(card), targetText(card, reader), ...lines, verdictOf(card, rows)?.text ?? ""];
  },
  controls: async () => (await import("./controls.ts")).GROUP_CONTROLS,
};
