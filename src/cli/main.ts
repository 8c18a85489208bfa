import { Command } from "commander";
import { version } from "../../package.json";
import { ContentError } from "../content/faults.ts";
import { errorMessage } from "./output.ts";

/** Only the one that is asked for is loaded, since the readers of sources take longer to load than most answers do. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  install: async () => (await import("./install.ts")).installCommand(),
  odds: async () => (await import("./odds.ts")).oddsCommand(),
  init: async () => (await import("./init.ts")).initCommand(),
  pack: async () => (await import("./pack.ts")).packCommand(),
  unpack: async () => (await import("./unpack.ts")).unpackCommand(),
  playtest: async () => (await import("./playtest/command.ts")).playtestCommand(),
  balance: async () => (await import("./balance.ts")).balanceCommand(),
};

const program = new Command("triptych")
  .description("Tools for the Triptych game system for Foundry VTT")
  .version(version);
const asked = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
for (const load of asked ? [asked[1]] : Object.values(COMMANDS)) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  const wouldHaveWritten = error instanceof ContentError && program.args[0] !== "playtest";
  console.error(error instanceof ContentError ? error.message : `error: ${errorMessage(error)}`);
  if (wouldHaveWritten) console.error("Nothing was written.");
  process.exitCode = 1;
}
