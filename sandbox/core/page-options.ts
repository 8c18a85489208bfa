// The options in this tab's query string, such as `user` and `generation`.
const query = new URLSearchParams(location.search);

/** The demo's cast, with a map on which two teams stand ready. */
export const OPENING_WORLD = "opening-fight";

// The world goes into the address, so that the switches keep it when they name a user.
if (!query.has("user") && !query.has("world")) {
  query.set("world", OPENING_WORLD);
  history.replaceState(null, "", `?${query}`);
}

function oneOf<Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Choice {
  const given = query.get(name) ?? choices[0];
  const choice = choices.find((candidate) => candidate === given);
  if (choice) return choice;
  throw new Error(`"${name}" must be one of: ${choices.join(", ")}.`);
}

export const pageOptions = {
  user: oneOf("user", ["gm", "assistant", "player", "player2"]),
  generation: Number(oneOf("generation", ["14", "13"])),
  theme: oneOf("theme", ["dark", "light"]),
  lang: query.get("lang") ?? "en",
  world: query.get("world") ?? "demo",
  /** How many milliseconds a message takes to reach the server, or to come from it. */
  delay: Number(query.get("delay") ?? 8),
  /** How many of the newest messages the chat log keeps drawn. */
  chatLength: Number(query.get("chat") ?? Infinity),
  canvas: query.get("canvas") !== "0",
  dice3d: query.get("dice3d") === "1",
};

/** The Foundry build that the sandbox imitates for this generation. */
export const CORE_BUILD = pageOptions.generation < 14 ? 351 : 367;
export const CORE_VERSION = `${pageOptions.generation}.${CORE_BUILD}`;

/** A user's id is their key in the address, padded with zeroes. */
export function userId(key: string): string {
  return key.padEnd(16, "0");
}
