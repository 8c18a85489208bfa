import { apply } from "../core/cards/apply.ts";
import { resultsOf } from "../core/cards/follow-ups.ts";
import { checkUndo, rollAndCheck, SelfCheckRun } from "../shared/self-check/run.ts";

export async function checkBlackWhite(run: SelfCheckRun): Promise<void> {
  await run.check("roll a Challenge, spend Energy and undo", () =>
    checkUndo(run.actor("soulAgent"), () => rollAndCheck(run.actor("soulAgent"), { white: 1 }, "ChallengeRoll")),
  );
  await run.check("apply a hit and undo", () =>
    checkUndo(run.actor("spirit"), async () => {
      const { uuid } = run.actor("spirit");
      const attack = await rollAndCheck(run.actor("soulAgent"), { adder: 20, targets: [uuid] }, "ChallengeRoll");
      await apply(attack, [uuid]);
      return resultsOf(attack)[0];
    }),
  );
}
