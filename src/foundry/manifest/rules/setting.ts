// The world's rules. Three settings hold them: `ruleset`, `variants`, and `houseRules` for all the other keys.
import type { Fields } from "../../../content/fields.ts";
import { type ReadRules, readHouseRules, writeHouseRules } from "../../../content/manifest/house-rules.ts";
import { isVariant, onlyKeys, SWITCHES } from "../../../rules/manifest/house-rules.ts";
import { type Rules, type Ruleset, RULESETS, type RulesChoice, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { tabulate } from "../../../rules/numbers.ts";
import { explainRefusal, warn } from "../../core/text/notices.ts";

/** Kept until a setting changes, since every Manifestation reads the rules each time that it is prepared. */
let cached: (ReadRules & { readonly rules: Rules }) | null = null;

/** While the three settings are being written they may not fit together, so nothing acts on them. */
let isSaving = false;
let announce: (before: Rules | null) => void = () => {};

export function readRuleset(raw: unknown): Ruleset {
  return RULESETS.find((ruleset) => ruleset === Number(raw)) ?? 1;
}

function worldRules(): NonNullable<typeof cached> {
  if (cached) return cached;
  const read = readHouseRules({
    ...game.settings.get("triptych", "variants"),
    ...game.settings.get("triptych", "houseRules"),
    ruleset: readRuleset(game.settings.get("triptych", "ruleset")),
  });
  return (cached = { ...read, rules: rulesFor(read.choice.ruleset, read.choice.houseRules) });
}

/** The ruleset and house rules in the world's settings, without any that cannot be played. */
export function chosenRules(): RulesChoice {
  return worldRules().choice;
}

/** The rules that those settings come to. */
export function currentRules(): Rules {
  return worldRules().rules;
}

export async function saveRules({ ruleset, houseRules }: RulesChoice): Promise<void> {
  const { dice = null, linked = null } = houseRules;
  const variants = { dice, linked, ...tabulate(SWITCHES, (key) => houseRules[key] ?? false) };
  const { ruleset: _own, ...others }: Fields = writeHouseRules({
    ruleset,
    houseRules: onlyKeys(houseRules, (key) => !isVariant(key)),
  });
  const before = currentRules();
  isSaving = true;
  try {
    await game.settings.set("triptych", "variants", variants);
    await game.settings.set("triptych", "ruleset", ruleset);
    await game.settings.set("triptych", "houseRules", others);
  } finally {
    isSaving = false;
    announce(before);
  }
}

/** Tells a GM of the house rules that a macro has stored and that cannot be played. */
export function warnOfFaults(): void {
  const faults = game.user.isGM ? worldRules().faults : [];
  for (const { path, refusal } of faults) if (path[0] !== "dice") warn(explainRefusal(refusal));
}

/** `afterChange` is given the rules as they were. */
export function registerRules(afterChange: (before: Rules | null) => void): void {
  announce = afterChange;
  const onChange = (): void => {
    const before = cached?.rules ?? null;
    cached = null;
    if (!isSaving) afterChange(before);
  };
  const common = { scope: "world", config: false, onChange } as const;
  game.settings.register("triptych", "ruleset", { ...common, type: Number, default: 1 });
  game.settings.register("triptych", "variants", { ...common, type: Object, default: {} });
  game.settings.register("triptych", "houseRules", {
    ...common,
    type: Object,
    default: {},
    onChange: () => {
      onChange();
      warnOfFaults();
    },
  });
}
