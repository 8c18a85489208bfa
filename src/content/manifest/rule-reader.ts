// Reads the values of house rules as people type them, and collects what is wrong with each.
import { type Range, within } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { KeyUnder, TextValues } from "../../rules/text-key.ts";
import { type Fields, isFields } from "../fields.ts";
import type { Path } from "../message.ts";
import { nearMiss, normalizeName, quote } from "../names.ts";
import { isScalar, readYesOrNo } from "../scalars.ts";

/** Its sentence names the rule, so that it can be shown by itself. */
export interface RuleFault {
  readonly path: Path;
  readonly refusal: Refusal;
}

/** Each method gives undefined for a value that is left out or is at fault. */
export class RuleReader {
  readonly faults: RuleFault[] = [];

  fault(path: Path, reason: KeyUnder<"Refusal.rule">, values: TextValues = {}): undefined {
    const key = String(path.findLast((step) => typeof step === "string") ?? "");
    this.faults.push({ path, refusal: new Refusal(`rule.${reason}`, { key, ...values }) });
    return undefined;
  }

  /** A group's values by their proper keys. What is blank is left out. */
  group(data: unknown, keys: readonly string[], path: Path): Fields {
    if (!isFields(data)) return this.fault(path, "notAGroup", { given: quote(data) }) ?? {};
    const group: Fields = {};
    for (const [given, value] of Object.entries(data)) {
      const key = keys.find((one) => normalizeName(one) === normalizeName(given));
      const meant = key ?? nearMiss(given, keys);
      if (!key)
        this.fault([...path, given], meant ? "misspelt" : "unknown", { meant: meant ?? "", keys: keys.join(", ") });
      else if (key in group) this.fault([...path, given], "twice");
      else if (value !== null && value !== undefined && value !== "") group[key] = value;
    }
    return group;
  }

  whole(value: unknown, { min, max }: Range, path: Path): number | undefined {
    if (value === undefined) return undefined;
    const number = typeof value === "string" ? Number(value.trim().replace("−", "-") || NaN) : value;
    // Adding 0 turns -0 into 0.
    if (typeof number === "number" && Number.isInteger(number) && within(number, { min, max })) return number + 0;
    return this.fault(path, "outOfRange", { given: quote(value), min, max });
  }

  flag(value: unknown, path: Path): boolean | undefined {
    if (value === undefined) return undefined;
    return (
      (isScalar(value) ? readYesOrNo(String(value)) : null) ?? this.fault(path, "notAFlag", { given: quote(value) })
    );
  }

  choice<T extends string | number>(value: unknown, choices: readonly T[], path: Path): T | undefined {
    if (value === undefined) return undefined;
    const text = isScalar(value) ? String(value) : "";
    const found = choices.find((one) => normalizeName(String(one)) === normalizeName(text));
    if (found !== undefined) return found;
    const meant = /\p{L}/u.test(text) ? nearMiss(text, choices.map(String)) : null;
    const values = { given: quote(value), meant: meant ?? "", values: choices.join(", ") };
    return this.fault(path, meant ? "misspeltValue" : "unknownValue", values);
  }
}
