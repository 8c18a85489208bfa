// A roll goes by its card's id. On a card that holds several, each has a number too.

/** It has no dot, since a defence's id is part of the path that it is stored under. */
export function rollId(card: string, place: number): string {
  return `${card}-${place}`;
}

export function cardIdOf(roll: string): string {
  return roll.replace(/-\d+$/, "");
}
