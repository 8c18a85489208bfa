// Has the program defend against an attack that a person has rolled. Loaded, with the bot, when first needed.
import { botAt } from "../../../bots/black-white/levels.ts";
import type { Level } from "../../../bots/levels.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { attackNamed, type PostedAttack } from "../challenge/attack.ts";
import { encounterAround } from "../challenge/guards.ts";
import { characterAt } from "../encounter/table.ts";
import { choicesFor } from "./choices.ts";
import { defendersAgainst } from "./field.ts";

/** Rolls a defence for a target, or has an ally protect it, as a person would. `levelOf` is null for those whom people play. */
export async function defendTarget(
  { attack: { id } }: PostedAttack,
  target: string,
  levelOf: (who: string) => Level | null,
): Promise<boolean> {
  // Each roll changes what the next is up against, and the hit may be applied or undone meanwhile.
  const read = (): { posted: PostedAttack; attack: PostedAttack["attack"] } => {
    const posted = attackNamed(id, target);
    if (!posted || posted.attack.resolved.includes(target)) throw new Refusal("tooLateToDefend");
    return { posted, attack: { ...posted.attack, targets: [target], resolved: [] } };
  };
  let hasRolled = false;
  for (const who of defendersAgainst(encounterAround(read().posted, target), read().attack)) {
    const level = levelOf(who);
    const { posted, attack } = read();
    const command = level && botAt(level).answer(encounterAround(posted, target), who, attack);
    if (command && (await characterAt(who).roll(choicesFor(command), { dialog: false }))) hasRolled = true;
  }
  return hasRolled;
}
