// What makes Black Swan fit another setting. One reader serves the dialog, the world's stored value and a pack's entry.
import { RANKS } from "../../rules/black-swan/roll.ts";
import { TARGET } from "../../rules/black-swan/success.ts";
import { COUNTER_MAX } from "../../rules/counters.ts";
import { type Range, within } from "../../rules/numbers.ts";
import { type Fields, isFields } from "../fields.ts";
import type { SettingContent } from "../game-content.ts";
import { type Message, message, type Path } from "../message.ts";
import { nearMiss, normalizeName, quote } from "../names.ts";
import { isScalar, splitList } from "../scalars.ts";

export const LOOKS = ["itza", "plain"] as const;
/** Whose Skills and gear guided creation offers. */
export const OFFERS = ["itza", "world"] as const;
export const LONGEST_NAME = 30;
const KEYS = ["look", "offers", "luck", "favour", "ranks", "counters", "difficulties"];

/** A blank name stands for the usual one, in each user's own language. */
export interface SwanSetting {
  readonly look: (typeof LOOKS)[number];
  readonly offers: (typeof OFFERS)[number];
  readonly luck: string;
  readonly favour: string;
  readonly ranks: readonly string[];
  /** Every Hero has these, such as Harm. */
  readonly counters: readonly { readonly name: string; readonly max: number }[];
  /** Empty for the usual ones. */
  readonly difficulties: readonly { readonly name: string; readonly target: number }[];
}

type Report = (path: Path, said: Message) => void;

function readName(given: unknown, path: Path, fault: Report): string {
  const name = isScalar(given) ? String(given).trim() : "";
  // Foundry shows some texts as HTML, and fills in whatever stands in braces.
  if (name.length <= LONGEST_NAME && !/[<>{}]/.test(name) && (isScalar(given) || !given)) return name;
  fault(path, message("settingName", { given: quote(given), most: LONGEST_NAME }));
  return "";
}

function readOneOf<Choice extends string>(
  given: unknown,
  choices: readonly Choice[],
  path: Path,
  fault: Report,
): Choice | undefined {
  const word = isScalar(given) ? String(given) : "";
  const found = choices.find((choice) => choice === normalizeName(word));
  if (!found && given)
    fault(path, message("notOneOf", { given: quote(given), choices: choices.join(", ") }, nearMiss(word, choices)));
  return found;
}

/** A list of names, each with a number under `key`. A row with no name is passed over. */
function readNumbered(given: unknown, list: string, key: string, range: Range, fault: Report): [string, number][] {
  return splitList(given ?? []).flatMap((row, index): [string, number][] => {
    const { name: typed, [key]: raw } = isFields(row) ? row : { name: row };
    const [name, number] = [readName(typed, [list, index, "name"], fault), isScalar(raw) ? Number(raw) : NaN];
    if (Number.isInteger(number) && within(number, range)) return name ? [[name, number]] : [];
    const values = { given: quote(raw), minimum: range.min, maximum: range.max };
    if (name) fault([list, index, key], message("wholeRange", values));
    return [];
  });
}

/** Whatever is at fault is reported, and takes its default. */
export function readSetting(data: Fields, fault: Report = () => {}): SwanSetting {
  const given = Object.fromEntries(Object.entries(data).map(([key, value]) => [normalizeName(key), value]));
  for (const key of Object.keys(data).filter((one) => !KEYS.includes(normalizeName(one))))
    fault([key], message("noField", { type: "setting" }, nearMiss(key, KEYS)));
  const ranks = splitList(given.ranks ?? []);
  if (ranks.length > RANKS.length) fault(["ranks"], message("rankCount", { count: RANKS.length }));
  const look = readOneOf(given.look, LOOKS, ["look"], fault) ?? "itza";
  return {
    look,
    offers: readOneOf(given.offers, OFFERS, ["offers"], fault) ?? (look === "plain" ? "world" : "itza"),
    luck: readName(given.luck, ["luck"], fault),
    favour: readName(given.favour, ["favour"], fault),
    ranks: RANKS.map((_, rank) => readName(ranks[rank], ["ranks", rank], fault)),
    counters: readNumbered(given.counters, "counters", "max", COUNTER_MAX, fault).map(([name, max]) => ({ name, max })),
    difficulties: readNumbered(given.difficulties, "difficulties", "target", TARGET, fault).map(([name, target]) => ({
      name,
      target,
    })),
  };
}

/** Only what differs from Itza. */
export function writeSetting({ look, offers, ...names }: SwanSetting): Fields {
  const own = Object.entries(names).filter(([, value]) => [value].flat().some(Boolean));
  return { ...((look !== "itza" || offers !== "itza") && { look, offers }), ...Object.fromEntries(own) };
}

export const SETTING_ENTRY: SettingContent = {
  name: "Black Swan setting",
  defaults: {},
  read: (given, fault) => writeSetting(readSetting(given, fault)),

  schema() {
    const name = { type: "string", maxLength: LONGEST_NAME };
    const numbered = (key: string, { min, max }: Range): Fields => ({
      type: "array",
      items: {
        type: "object",
        required: ["name", key],
        properties: { name, [key]: { type: "integer", minimum: min, maximum: max } },
      },
    });
    const properties = {
      look: { enum: LOOKS },
      offers: { enum: OFFERS },
      luck: name,
      favour: name,
      ranks: { type: "array", items: name, maxItems: RANKS.length },
      counters: numbered("max", COUNTER_MAX),
      difficulties: numbered("target", TARGET),
    };
    return { type: "object", properties };
  },
};
