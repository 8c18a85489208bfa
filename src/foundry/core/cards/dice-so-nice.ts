// Dice So Nice throws the dice of each new message by itself. The module is optional, and the types do not cover it.
import type { TextKey } from "../../../rules/text-key.ts";
import { sleep } from "../sleep.ts";
import { t } from "../text/translate.ts";

interface Colorset {
  readonly name: string;
  readonly description: string;
  readonly category: string;
  readonly background: string;
  readonly foreground: string;
  readonly edge: string;
  readonly outline: string;
}

interface Dice3D {
  addColorset(colorset: Colorset): unknown;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

export interface DiceSoNiceHooks {
  diceSoNiceReady: (dice3d: Dice3D) => void;
}

const LONGEST_THROW_MS = 5000;

/** The colours of the 3D dice for one flavor of dice term, such as the "red" of `2d6[red]`. */
export interface DiceColour {
  readonly label: TextKey;
  readonly face: string;
  readonly numeral: string;
}

/** By flavor. Each game's declaration fills it. */
export const diceColours = new Map<string, DiceColour>();

export function colourDice(roll: Roll): void {
  for (const { options } of roll.dice) {
    const { flavor } = options;
    // Only `colorset` outranks a flavor that names one of the module's own sets, as "white" and "black" do.
    if (flavor && diceColours.has(flavor)) Object.assign(options, { colorset: `triptych-${flavor}` });
  }
}

/** Resolves once a message's dice have stopped rolling, so that nothing else gives them away. */
export async function diceLanded({ id, rolls }: ChatMessage.Implementation): Promise<void> {
  const { dice3d }: { ready: boolean; dice3d?: Dice3D } = game;
  if (!id || !dice3d || rolls.length === 0) return;
  // Some versions never answer if nothing was animated.
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(id), sleep(LONGEST_THROW_MS)]);
}

export function registerDiceColours(): void {
  Hooks.once("diceSoNiceReady", (dice3d) => {
    for (const [name, { label, face: background, numeral: foreground }] of diceColours) {
      dice3d.addColorset({
        name: `triptych-${name}`,
        description: t(label),
        category: "Triptych",
        background,
        foreground,
        edge: background,
        outline: "none",
      });
    }
  });
}
