// The version of stored data and of exported files, and the migrations from older versions.
import type { Fields } from "./fields.ts";
import { toFormat2 } from "./format-2.ts";

export interface Migration {
  /** The format that this migration produces. */
  readonly format: number;
  /**
   * Rewrites one document's `system` data in place. `type` is the document's sub-type, such as "hero". The data may be
   * whole or partial, and old or already new, so a migration must act only on what the old format alone could hold.
   */
  migrate(system: Fields, type: string): void;
}

const FIRST_FORMAT = 1;

/** Oldest first. */
export const migrations: Migration[] = [{ format: 2, migrate: toFormat2 }];

export function currentFormat(): number {
  return Math.max(FIRST_FORMAT, ...migrations.map(({ format }) => format));
}

/** Runs every migration on `source`, in place. The data models and the reader call this on all that they load. */
export function migrateSystem<Source extends Fields>(source: Source, type: string): Source {
  for (const migration of migrations) migration.migrate(source, type);
  return source;
}
