// The list of counters that sheets and windows draw.
import { stepReached } from "../../../rules/counters.ts";
import { t } from "../../core/text/translate.ts";
import { gameCounters, type Holder, isInPack, listedCounters, type StoredCounter, visibleCounters } from "./store.ts";

/** The context of `components/counter`. */
export interface CounterRow extends StoredCounter {
  /** The uuid of its holder. */
  readonly who: string;
  /** Its holder's name, in a list that mixes holders. */
  readonly whose?: string;
  readonly step: string | null;
  /** All its steps, in words. */
  readonly hint: string;
  /** One for each point, from 1 to the maximum. */
  readonly cells: readonly { readonly full: boolean; readonly step: boolean }[];
  readonly movable: boolean;
  readonly managed: boolean;
  readonly first: boolean;
}

/** The context of `components/counter-list`. */
export interface CounterList {
  readonly who: string;
  readonly managed: boolean;
  readonly rows: readonly CounterRow[];
}

/** With `editing`, a GM gets the buttons that manage them. */
export function counterList(holder: Holder, editing: boolean): CounterList {
  const who = holder.uuid;
  const managed = editing && game.user.isGM;
  const rows = visibleCounters(holder).map((counter) => ({
    ...counter,
    who,
    step: stepReached(counter)?.label ?? null,
    hint: counter.steps.map(({ at, label }) => t("Card.line", { name: at, text: label })).join(" · "),
    cells: Array.from({ length: counter.max }, (_, index) => ({
      full: index < counter.value,
      step: counter.steps.some(({ at }) => at === index + 1),
    })),
    movable: !isInPack(holder) && holder.testUserPermission(game.user, "OWNER"),
    managed: managed && !gameCounters.has(counter.id),
    first: listedCounters(holder)[0]?.id === counter.id,
  }));
  return { who, managed, rows };
}

/** Null where there is nothing to show. In play mode, a game's own counter is left out while it is at 0. */
export function countersOnSheet(actor: Actor.Implementation, editing: boolean): CounterList | null {
  const list = counterList(actor, editing);
  const rows = list.rows.filter(({ id, value }) => editing || value > 0 || !gameCounters.has(id));
  return list.managed || rows.length > 0 ? { ...list, rows } : null;
}
