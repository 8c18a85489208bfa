/** How well the program plays at a table. Each game says which bot plays each level. */
export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];
