/** `game.keyboard`, which knows the codes of the keys that are held down. */
export const keyboard = { downKeys: new Set<string>() };

addEventListener("keydown", ({ code }) => keyboard.downKeys.add(code));
addEventListener("keyup", ({ code }) => keyboard.downKeys.delete(code));
