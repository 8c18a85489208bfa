import { Refusal } from "../../../rules/refusal.ts";
import { runOrWarn } from "../../core/text/notices.ts";

/** Loads and opens the maker of antagonists. Once it is closed, resolves to the actors that were made in it. */
export async function openMaker(): Promise<Actor.Implementation[]> {
  const made = await runOrWarn(async () => {
    if (!game.user.isGM) throw new Refusal("gmMakes");
    return (await import("./window.ts")).showMaker();
  });
  return made ?? [];
}
