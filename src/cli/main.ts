import { Command } from "commander";
import { version } from "../../package.json";
import { ContentError } from "../content/faults.ts";
import { balanceCommand } from "./balance.ts";
import { initCommand } from "./init.ts";
import { installCommand } from "./install.ts";
import { oddsCommand } from "./odds.ts";
import { errorMessage } from "./output.ts";
import { packCommand } from "./pack.ts";
import { playtestCommand } from "./playtest/command.ts";
import { unpackCommand } from "./unpack.ts";

const program = new Command("triptych")
  .description("Tools for the Triptych game system for Foundry VTT")
  .version(version)
  .addCommand(installCommand())
  .addCommand(oddsCommand())
  .addCommand(initCommand())
  .addCommand(packCommand())
  .addCommand(unpackCommand())
  .addCommand(playtestCommand())
  .addCommand(balanceCommand());

try {
  await program.parseAsync();
} catch (error) {
  const wouldHaveWritten = error instanceof ContentError && program.args[0] !== "playtest";
  console.error(error instanceof ContentError ? error.message : `error: ${errorMessage(error)}`);
  if (wouldHaveWritten) console.error("Nothing was written.");
  process.exitCode = 1;
}
