// Applying an attack's card to a target, and putting what happened into words.
import { type Character, extraLevels, isGone } from "../../../rules/black-white/character.ts";
import { resolveHit } from "../../../rules/black-white/hit.ts";
import { characterIn, type HitEvent } from "../../../rules/black-white/state.ts";
import { sumParts } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { refAt } from "../../core/documents/names.ts";
import { type StoredText, t } from "../../core/text/translate.ts";
import { healthKey } from "../character/model.ts";
import { playAtTable } from "../encounter/play.ts";
import type { PostedAttack } from "./attack.ts";
import { asUnhurt, encounterAround, guardsOf, knowsHealthOf } from "./guards.ts";
import { cardIdOf } from "./roll-ids.ts";

/** What an attack would do with no defence, since that decides how much a defence is worth spending on. */
export function stakesOf({ attack, attacker, isReadable }: PostedAttack, target: Character): string[] {
  if (!isReadable) return [];
  const name = THIS_USER.nameOf(attacker);
  if (attack.strike) return [t("Challenge.strikeAtStake", { name })];
  const known = knowsHealthOf(target.id) ? target : asUnhurt(target);
  const { parts } = resolveHit(known, { ...attack, kill: false }, null, game.settings.get("triptych", "wounds"));
  return [t("Challenge.atStake", { name, count: sumParts(parts) })];
}

export function headlineOf(before: Character, after: Character): StoredText {
  const actors = { name: refAt(after.id) };
  if (isGone(after) && !isGone(before)) return { key: "Result.dies", actors };
  if (before.type === "spirit" && after.type === "spirit" && after.corporeality.value < before.corporeality.value) {
    const amount = before.corporeality.value - after.corporeality.value;
    return {
      key: after.corporeality.value > 0 ? "Result.losesCorporeality" : "Result.incorporeal",
      actors,
      values: { amount },
    };
  }
  if (after.wounds !== before.wounds) return { key: "Result.wounded", actors, terms: { health: healthKey(after) } };
  return { key: extraLevels(after) < extraLevels(before) ? "Result.absorbs" : "Result.unharmed", actors };
}

export function linesOfHit({ protector, struck, killed, fortress }: HitEvent): StoredText[] {
  const lines: StoredText[] = [];
  if (protector) lines.push({ key: "Result.protected", actors: { name: refAt(protector) } });
  if (struck) lines.push({ key: killed ? "Result.killed" : "Result.struck" });
  if (fortress) lines.push({ key: "Result.fortressHolds" });
  return lines;
}

export function hitResult(posted: PostedAttack | null, target: string): Result {
  if (!posted) throw new Refusal("nothingToApply");
  const { id, who, strike, mayKill } = posted.attack;
  const encounter = encounterAround(posted, target);
  const kill = posted.kill && strike && mayKill;
  const { changes, state, events } = playAtTable({ kind: "resolve", who, attack: id, target, kill }, encounter);
  const hit = events.find((event) => event.kind === "hit");
  if (!hit) throw new Refusal("nothingToApply");
  const { defence, fortress } = hit;
  const weighed = guardsOf(encounter, posted, target).map((guard) => guard.defence);
  // How much a Geistesser absorbs tells its Black.
  const parts = hit.parts.map((part) => (part.source === "absorbed" ? { ...part, secret: true } : part));
  return {
    changes,
    headline: headlineOf(characterIn(encounter, target), characterIn(state, target)),
    lines: linesOfHit(hit),
    // The arithmetic would give away a defence that was rolled in secret, or how it compares with another.
    parts: weighed.some(({ secrecy }) => secrecy !== "public") ? [] : parts,
    restsOn: [defence, fortress].flatMap((guard) => (guard ? cardIdOf(guard.id) : [])),
    secret: [...weighed, fortress].some((guard) => guard?.secrecy === "blind"),
  };
}
