export const ROLL_KINDS = ["open", "number", "opposed"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const TARGET = { min: 1, max: 10_000 };
export const PRESETS = { easy: 10, challenging: 14, demanding: 18, hard: 24, epic: 32, legendary: 40 };

export function reaches(total: number, target: number): boolean {
  return total >= target;
}

export function contest(total: number, other: number): { result: "win" | "tie" | "loss"; margin: number } {
  const margin = Math.abs(total - other);
  return { margin, result: margin === 0 ? "tie" : total > other ? "win" : "loss" };
}
