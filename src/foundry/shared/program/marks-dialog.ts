import { type Level, LEVELS } from "../../../bots/levels.ts";
import { choiceControl, type ChoiceControl, translatedOptions } from "../../core/dialogs/controls.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { t } from "../../core/text/translate.ts";
import { groupsIn, type TurnGroup } from "./game-program.ts";
import { markOf, setMarks } from "./marks.ts";

const PERSON = "person";

type Marks = readonly (Level | null)[];

/** The context of `program/marks-dialog`. */
interface MarksForm {
  /** Sets everyone whom no player owns at once, where there are several. */
  readonly all: ChoiceControl | null;
  readonly groups: readonly ChoiceControl[];
}

function readLevel(raw: unknown): Level | null {
  return LEVELS.find((level) => level === raw) ?? null;
}

/** The side says whom the program will attack. */
function labelOf({ name, actor }: TurnGroup): string {
  const { FRIENDLY, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const sides: Record<string, "friendly" | "hostile" | "secret"> = {
    [FRIENDLY]: "friendly",
    [HOSTILE]: "hostile",
    [SECRET]: "secret",
  };
  return t(`Program.Side.${sides[sideOf(actor)] ?? "neutral"}`, { name });
}

/** Asks the GM who plays each turn of a combat. */
export async function askWhoPlays(combat: Combat.Implementation): Promise<void> {
  const groups = groupsIn(combat);
  const isOpposition = (place: number): boolean => !groups[place]?.actor.hasPlayerOwner;
  const options = [{ value: PERSON, label: t("Program.person") }, ...translatedOptions(LEVELS, "Program.Level")];
  const marks = await ask<Marks, MarksForm>({
    game: groups[0]?.program.game ?? null,
    title: t("Program.whoPlays"),
    template: "program/marks-dialog",
    button: t("Program.save"),
    initial: groups.map(markOf),
    read: (raw, changed) =>
      groups.map((_, place) => readLevel(changed === "all" && isOpposition(place) ? raw.all : raw[`group${place}`])),
    form: (chosen) => {
      const opposed = chosen.filter((_, place) => isOpposition(place)).map((level) => level ?? PERSON);
      const shared = new Set(opposed).size === 1 ? String(opposed[0]) : "";
      return {
        all: opposed.length > 1 ? choiceControl("all", t("Program.opposition"), options, shared) : null,
        groups: groups.map((group, place) =>
          choiceControl(`group${place}`, labelOf(group), options, chosen[place] ?? PERSON),
        ),
      };
    },
  });
  if (marks)
    await setMarks(
      combat,
      groups.map((group, place) => [group, marks[place] ?? null]),
    );
}
