// The context of `manifest/lab-setup`.
import { BOT_NAMES } from "../../../bots/manifest/bots.ts";
import type { Matchup, TeamSetup } from "../../../lab/manifest/matchup.ts";
import { PreparedMatchup } from "../../../lab/manifest/prepared-matchup.ts";
import { rulesTags } from "../../../lab/manifest/rules-text.ts";
import { STUDY_NAMES } from "../../../lab/manifest/studies.ts";
import { valueAt } from "../../../rules/changes.ts";
import { hasFallen, maxLp } from "../../../rules/manifest/battle.ts";
import { HOUSE_NUMBERS } from "../../../rules/manifest/house-rules.ts";
import { counts, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { refOf } from "../../core/documents/names.ts";
import { explainRefusal } from "../../core/text/notices.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import { type Menu, menuOf } from "../../shared/lab/menus.ts";
import { labWords } from "../../shared/lab/words.ts";
import { agentsByMember } from "../agent/members.ts";
import { AgentModel } from "../agent/model.ts";
import { currentRules } from "../rules/setting.ts";
import { readScene } from "./scene.ts";
import { type LabSetup, QUESTIONS } from "./setup.ts";

/** Those of a scene have no picture or uuid, and cannot be taken off their side. */
interface FighterRow {
  readonly name: string;
  readonly note: string;
  readonly uuid?: string;
  readonly img?: string;
}

interface SetupView {
  readonly onScene: boolean;
  readonly sides: readonly { readonly side: number; readonly title: string; readonly rows: readonly FighterRow[] }[];
  /** The actors that can be added to a side. */
  readonly fighters: readonly { readonly uuid: string; readonly name: string }[];
  readonly tags: readonly string[];
  readonly warnings: readonly string[];
  /** Null on a scene. */
  readonly questions: Menu | null;
  /** The name of the question, for the fields that only it has. */
  readonly asks: LabSetup["question"];
  readonly details: readonly Menu[];
  /** The second rules of a comparison. */
  readonly otherTags: readonly string[];
  readonly players: readonly Menu[];
  readonly endings: readonly Menu[];
}

async function rowOfActor(actor: Actor.Implementation): Promise<FighterRow> {
  const system: unknown = actor.system;
  const members =
    system instanceof AgentModel &&
    (await actorsAt(system.team)).flatMap(({ name, system: own }) => (valueAt(own, "stored") ? [] : name));
  return { ...refOf(actor), note: members ? formatList(members) : t("Lab.fightsWild") };
}

function rowOfTeam({ name, members }: TeamSetup): FighterRow {
  const notes = members.map((one) =>
    t("Lab.memberLp", { name: one.name, lp: one.standing?.lp.value ?? 0, most: maxLp(currentRules(), one) }),
  );
  return { name, note: formatList(notes) };
}

function worldFighters(): SetupView["fighters"] {
  const agents = agentsByMember();
  return game.actors
    .filter(({ type, uuid }) => type === "agent" || (type === "manifestation" && !agents.has(uuid)))
    .toSorted((one, other) => one.type.localeCompare(other.type) || one.name.localeCompare(other.name))
    .map(({ uuid, name }) => ({ uuid, name }));
}

function menusOf({ fields }: LabSetup, matchup: Matchup | null): Pick<SetupView, "players" | "endings"> {
  const bots = BOT_NAMES.map((bot) => [bot, t(`Lab.Player.${bot}`)] as const);
  const standing = matchup ? new PreparedMatchup(matchup).members.filter(({ start }) => !hasFallen(start)) : [];
  // One that has left the fight stays chosen, so that Run can say what is wrong.
  const creatures = [...new Set([...standing.map(({ start }) => start.id), fields.fall])].filter(Boolean);
  return {
    players: (["player0", "player1"] as const).map((name, side) =>
      menuOf(fields, name, t("Lab.playerOf", { number: side + 1 }), bots),
    ),
    endings: [
      menuOf(fields, "defender", t("Lab.defender"), [
        ["", t("Lab.isDraw")],
        ...[0, 1].map((side) => [String(side), t("Lab.sideWins", { number: side + 1 })] as const),
      ]),
      menuOf(fields, "fall", t("Lab.fall"), [["", t("Lab.nobody")], ...creatures.map((name) => [name, name] as const)]),
    ],
  };
}

function questionOf(setup: LabSetup): Pick<SetupView, "questions" | "asks" | "details" | "otherTags"> {
  const { fields, question, onScene, rules, otherRules } = setup;
  const played = rulesFor(rules.ruleset, rules.houseRules);
  const numbers = keysOf(HOUSE_NUMBERS).filter((key) => counts(played, key) || key === fields.swept);
  const details = {
    matchup: [],
    compare: [],
    sweep: [
      menuOf(
        fields,
        "swept",
        t("Lab.Sweep.number"),
        numbers.map((key) => [key, t(`Rule.Number.${key}`)]),
      ),
    ],
    study: [
      menuOf(
        fields,
        "study",
        t("Lab.study"),
        STUDY_NAMES.map((name) => [name, t(`Lab.Study.${name}.name`)]),
      ),
      menuOf(fields, "rulesets", t("Variant.ruleset"), [
        ["all", t("Lab.allRulesets")],
        ["one", t(`Ruleset.${rules.ruleset}.name`)],
      ]),
    ],
  };
  const questions = menuOf(
    fields,
    "question",
    t("Lab.question"),
    QUESTIONS.map((one) => [one, t(`Lab.Question.${one}`)]),
  );
  return {
    questions: onScene ? null : questions,
    asks: question,
    details: details[question],
    otherTags: otherRules ? rulesTags(otherRules, labWords()) : [t("Refusal.nothingToCompare")],
  };
}

function sceneTags({ scene }: Matchup): string[] {
  if (!scene) return [];
  const { name, fight } = scene;
  const turn = fight?.current ? [t("Lab.Log.turn", { round: fight.round, name: fight.current })] : [];
  return [t("Lab.sceneIs", { name }), ...turn];
}

export async function setupView(setup: LabSetup, read: Matchup | Refusal): Promise<SetupView> {
  const { onScene, lineup, rules } = setup;
  const matchup = read instanceof Refusal ? null : read;
  const sides = lineup.map(async (uuids, side) => ({
    side,
    title: t("Lab.side", { number: side + 1 }),
    rows: onScene
      ? (matchup?.sides[side]?.teams.map(rowOfTeam) ?? [])
      : await Promise.all((await actorsAt(uuids)).map(rowOfActor)),
  }));
  return {
    onScene,
    sides: await Promise.all(sides),
    fighters: onScene ? [] : worldFighters(),
    tags: [...rulesTags(rules, labWords()), ...(matchup ? sceneTags(matchup) : [])],
    warnings: [...(read instanceof Refusal ? [explainRefusal(read)] : []), ...(onScene ? readScene().warnings : [])],
    ...questionOf(setup),
    ...menusOf(setup, matchup),
  };
}
