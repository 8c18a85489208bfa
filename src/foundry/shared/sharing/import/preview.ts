// Words what an import would do, field by field.
import { type Fields, isFields } from "../../../../content/fields.ts";
import { idIn, isUuid } from "../../../../content/links.ts";
import { MEDIA_PATH } from "../../../../content/paths.ts";
import type { EmbeddedList } from "../../../../content/records/embedded.ts";
import type { Difference } from "../../../../content/update.ts";
import { fieldLabel, t } from "../../../core/text/translate.ts";
import { kindName, type ShortList, shortened } from "../lists.ts";
import { chosenDifferences, type EntryPlan, isEdited, type Settings } from "./plan.ts";

const LONGEST_VALUE = 60;
/** How much of a long text is shown before the place where it differs. */
const LEAD = 20;
const LABELLED = [
  "name",
  "img",
  "folder",
  "description",
  "text",
  "src",
  "background",
  "prototypeToken",
  "hidden",
] as const;
const PLACED = ["walls", "tiles", "lights", "notes", "drawings"] as const;

interface Line {
  readonly label: string;
  readonly text: string;
  /** Says that the GM has edited it, and whether that will be kept. */
  readonly tag: string | null;
}

interface PlanRow {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly lines?: ShortList<Line>;
  /** The box with which the GM keeps their own. */
  readonly keep?: { readonly label: string; readonly checked: boolean };
}

export interface PlanGroup extends ShortList<PlanRow> {
  readonly title: string;
}

/** The text of some HTML, with each link as its label. A document from DOMParser loads and runs nothing. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll("><", "> <"), "text/html");
  return (body.textContent ?? "")
    .replaceAll(/@UUID\[[^\]]*]\{([^}]*)}/g, "$1")
    .replaceAll(/\s+/g, " ")
    .trim();
}

/** The label of a field under `system`, after that of its group if the group has one. */
function systemLabel(steps: readonly string[]): string {
  const [group = ""] = steps;
  if (group === "team" || group === "counters") return fieldLabel(group);
  const above = fieldLabel(group) === group ? [] : [fieldLabel(group)];
  return [...new Set([...above, fieldLabel(steps.join("."))])].join(" · ");
}

class Preview {
  readonly #names: ReadonlyMap<string, string>;

  constructor(
    plans: readonly EntryPlan[],
    private readonly settings: Settings,
  ) {
    this.#names = new Map(plans.map(({ entry }) => [entry.id, entry.name]));
  }

  #text(value: unknown): string {
    if (typeof value === "boolean") return t(value ? "Share.yes" : "Share.no");
    if (typeof value === "number") return String(value);
    if (Array.isArray(value)) return value.map((one) => this.#text(one)).join(" / ");
    if (isFields(value)) return this.#summary(value);
    if (typeof value !== "string") return "";
    if (isUuid(value)) return this.#names.get(idIn(value)) ?? game.actors.get(idIn(value))?.name ?? value;
    return value.startsWith("<") ? plainText(value) : MEDIA_PATH.test(value) ? value.replace(/.*\//, "") : value;
  }

  /** A counter or a condition. */
  #summary({ id: _id, name, ...rest }: Fields): string {
    const parts = Object.entries(rest).filter(([, value]) => value && this.#text(value));
    const details = parts.map(([key, value]) => `${key} ${this.#text(value)}`).join(", ");
    return name === undefined ? details : `${this.#text(name)} (${details})`;
  }

  #change({ before, after }: Difference, nothing: string): string {
    const [old, next] = [this.#text(before), this.#text(after)];
    if (old === next) return t("Share.Line.altered");
    const differsAt = Array.from({ length: old.length + 1 }).findIndex((_, place) => old[place] !== next[place]);
    const start = Math.max(old.length, next.length) > LONGEST_VALUE ? Math.max(0, differsAt - LEAD) : 0;
    const [from = "", to = ""] = [old, next].map((text) => {
      const rest = `${start > 0 ? "…" : ""}${text.slice(start)}`;
      return rest.length > LONGEST_VALUE ? `${rest.slice(0, LONGEST_VALUE)}…` : rest || nothing;
    });
    return t("Share.Line.change", { from, to });
  }

  #fieldName(type: string, path: string): string {
    const [first = "", ...rest] = path.split("/");
    const setting = this.settings.get(type);
    if (setting) return setting.labelOf(first);
    if (type === "counter" && (first === "value" || first === "max")) return t(`Counter.${first}`);
    if (first === "x" || first === "y") return t("Share.Field.place", { axis: first });
    if (first === "system") return systemLabel(rest);
    const known = LABELLED.find((key) => key === first);
    if (!known) return path.replaceAll("/", ".");
    const hasDetail = first === "prototypeToken" || (first === "background" && rest[0] !== "src");
    const detail = hasDetail && this.#fieldName("", rest.join("/").replace("texture/src", "img"));
    return [t(`Share.Field.${known}`), detail].filter(Boolean).join(" · ");
  }

  #line({ entry }: EntryPlan, difference: Difference): Omit<Line, "tag"> {
    const { kind, child, path, before, after } = difference;
    if (kind === "order") return { label: t("Share.List.pages"), text: t("Share.Line.order") };
    const childName = child && (this.#text(child.document.name) || this.#text(child.document.description));
    if (child && !path)
      return { label: t(`Share.List.${child.list}`), text: t(`Share.Line.${kind}`, { name: childName ?? "" }) };
    const label = [childName, this.#fieldName(entry.type, path)].filter(Boolean).join(" · ");
    const isElement = /^(system\/)?(team|counters|conditions)\//.test(path) && typeof (after ?? before) !== "number";
    const nothing = t(this.settings.has(entry.type) ? "Share.Line.usual" : "Share.Line.nothing");
    if (kind === "change" || !isElement) return { label, text: this.#change(difference, nothing) };
    const element = after ?? before;
    return { label, text: t(`Share.Line.${kind}`, { name: this.#text(isFields(element) ? element.name : element) }) };
  }

  /** Walls and their like have no names, so they are counted. */
  lines(plan: EntryPlan, keepsOwn: boolean): Line[] {
    const chosen = new Set(chosenDifferences(plan, keepsOwn));
    const tagOf = (one: Difference): string | null =>
      chosen.has(one) ? (one.isEdited ? t("Share.Tag.replaced") : null) : t("Share.Tag.kept");
    const isPlaced = (list?: EmbeddedList): boolean => PLACED.some((one) => one === list);
    const counted = new Map<
      string,
      { list: EmbeddedList; kind: Difference["kind"]; tag: string | null; ids: Set<unknown> }
    >();
    const lines = plan.differences.flatMap((one) => {
      const { child, path } = one;
      if (!child || !isPlaced(child.list)) return [{ ...this.#line(plan, one), tag: tagOf(one) }];
      const group = { list: child.list, kind: path ? "change" : one.kind, tag: tagOf(one) };
      const known = counted.get(JSON.stringify(group)) ?? { ...group, ids: new Set() };
      counted.set(JSON.stringify(group), { ...known, ids: known.ids.add(child.document._id) });
      return [];
    });
    const totals = [...counted.values()].map(({ list, kind, tag, ids }) => ({
      label: t(`Share.List.${list}`),
      text: t(`Share.Count.${kind === "add" || kind === "remove" ? kind : "change"}`, { count: ids.size }),
      tag,
    }));
    return [...lines, ...totals];
  }
}

function groupOf(plan: EntryPlan): "add" | "update" | "edited" | "keep" {
  if (!plan.stored) return "add";
  return isEdited(plan) ? "edited" : plan.differences.length > 0 ? "update" : "keep";
}

/** `kept` has the ids of the entries in which the GM keeps their own. */
export function planGroups(plans: readonly EntryPlan[], kept: ReadonlySet<string>, settings: Settings): PlanGroup[] {
  const preview = new Preview(plans, settings);
  const rowOf = (plan: EntryPlan): PlanRow => {
    const { id, name, type } = plan.entry;
    // The GM knows it by the name that it has in the world.
    const known = plan.stored?.source.name;
    const row = {
      id,
      name: settings.get(type)?.label ?? (typeof known === "string" ? known : name),
      type: kindName(type),
    };
    if (plan.differences.length === 0) return row;
    const lines = shortened(preview.lines(plan, kept.has(id)), (line) => line);
    if (!isEdited(plan) && plan.stored?.baseline) return { ...row, lines };
    return {
      ...row,
      lines,
      keep: { label: t(isEdited(plan) ? "Share.keepMine" : "Share.leaveAlone"), checked: kept.has(id) },
    };
  };
  return (["edited", "update", "add", "keep"] as const).flatMap((group) => {
    const own = plans.filter((plan) => groupOf(plan) === group);
    return own.length > 0 ? [{ title: t(`Share.Plan.${group}`, { count: own.length }), ...shortened(own, rowOf) }] : [];
  });
}
