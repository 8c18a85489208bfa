import { cpSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { GAMES } from "../content/games.ts";
import { newFolder, ROOT } from "./files.ts";

const STARTER = join(ROOT, "assets/starter");

function init(folder: string, { game }: { game: string }): void {
  const target = newFolder(folder);
  cpSync(join(STARTER, "adventure"), target, { recursive: true });
  cpSync(join(STARTER, `sheets/${game}.csv`), join(target, "cast.csv"));
  console.log(
    `Wrote a small adventure to ${target}\nMake it yours, and then run: triptych pack ${JSON.stringify(folder)} --id my-adventure --title "My Adventure"`,
  );
}

export function initCommand(): Command {
  return new Command("init")
    .description("write a small adventure's sources, to make your own from")
    .argument("[folder]", "a new or empty folder", "my-adventure")
    .addOption(new Option("--game <game>", "the game that its characters are for").choices(GAMES).default("manifest"))
    .action(init);
}
