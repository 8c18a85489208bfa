import { assert, checkUndo, rollAndCheck, SelfCheckRun } from "../shared/self-check/run.ts";

export async function checkBlackSwan(run: SelfCheckRun): Promise<void> {
  await run.check("roll for a Hero, spend luck and undo", () =>
    checkUndo(run.actor("hero"), () => rollAndCheck(run.actor("hero"), { luck: 1 }, "SwanRoll")),
  );
  await run.check("link a player character's token", () =>
    assert(run.actor("hero").prototypeToken.actorLink, "it is not linked"),
  );
}
