// Reads a LevelDB database from memory, for the browser, where no LevelDB library runs.
// The format of a table is in doc/table_format.md of google/leveldb.
import { utf8toString } from "@exodus/bytes/utf8.js";
import { uncompress } from "snappyjs";
import { LIMITS } from "../faults.ts";
import { ByteReader, checksum, concat, type Write } from "./leveldb-bytes.ts";
import { writesInLog } from "./leveldb-log.ts";

const FOOTER = 48;
const SNAPPY = 1;
/** A key in a table ends in one byte that is 0 for a deletion, and seven of its sequence number. */
const KEY_TRAILER = 8;

/** The block whose offset and size come next in `handle`. */
function blockAt(table: Uint8Array, handle: ByteReader): Uint8Array {
  const reader = new ByteReader(table, handle.varint());
  const [data, compression] = [reader.take(handle.varint()), reader.take(1)];
  if (reader.fixed(4) !== checksum(data, compression)) throw new RangeError("A block's checksum is wrong.");
  return compression[0] === SNAPPY ? uncompress(data, LIMITS.bytes) : data;
}

/** Each key is stored as what it adds to a start that it shares with the one before. */
function* pairsIn(block: Uint8Array): Generator<[key: Uint8Array, value: Uint8Array], void> {
  const restarts = new ByteReader(block, block.length - 4).fixed(4);
  const reader = new ByteReader(new ByteReader(block).take(Math.max(0, block.length - 4 * (restarts + 1))));
  let key: Uint8Array = new Uint8Array();
  while (!reader.isDone) {
    const [shared, added, size] = [reader.varint(), reader.varint(), reader.varint()];
    key = concat([key.subarray(0, shared), reader.take(added)]);
    yield [key, reader.take(size)];
  }
}

function* writesInTable(table: Uint8Array): Generator<Write, void> {
  const footer = new ByteReader(table, table.length - FOOTER);
  // The first block that the footer names has only filters.
  blockAt(table, footer);
  let end = 0;
  for (const [, handle] of pairsIn(blockAt(table, footer))) {
    // Otherwise a small table could have one block inflated without end.
    const place = new ByteReader(handle);
    const start = place.varint();
    if (start < end) throw new RangeError("Two blocks overlap.");
    end = start + place.varint();
    for (const [key, value] of pairsIn(blockAt(table, new ByteReader(handle)))) {
      const trailer = new ByteReader(key, key.length - KEY_TRAILER);
      const isPut = trailer.fixed(1) !== 0;
      yield { key: key.subarray(0, -KEY_TRAILER), sequence: trailer.fixed(7), value: isPut ? value : null };
    }
  }
}

/**
 * The keys and values in a database's files, which are given by their names. Throws if any is damaged.
 * `onRead` is told the size of each write, and may throw to stop.
 */
export function readDatabase(
  files: ReadonlyMap<string, Uint8Array>,
  onRead: (bytes: number) => void,
): Map<string, string> {
  const latest = new Map<string, Write>();
  for (const [name, bytes] of files) {
    const writes = name.endsWith(".log") ? writesInLog(bytes) : /\.(ldb|sst)$/.test(name) ? writesInTable(bytes) : [];
    for (const write of writes) {
      onRead(write.key.length + (write.value?.length ?? 0));
      const key = utf8toString(write.key);
      if (write.sequence >= (latest.get(key)?.sequence ?? 0)) latest.set(key, write);
    }
  }
  return new Map([...latest].flatMap(([key, { value }]) => (value ? [[key, utf8toString(value)] as const] : [])));
}
