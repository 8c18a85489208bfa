import { BLACK_SWAN_GAME } from "./black-swan/game.ts";
import { BLACK_WHITE_GAME } from "./black-white/game.ts";
import { MANIFEST_GAME } from "./manifest/game.ts";
import type { GameDeclaration } from "./shared/declaration.ts";

/** Every game's declaration. Nothing else outside a game's own folder imports from it. */
export const GAME_DECLARATIONS: readonly GameDeclaration[] = [BLACK_WHITE_GAME, BLACK_SWAN_GAME, MANIFEST_GAME];
