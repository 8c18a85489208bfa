// LevelDB's log, which is all that a database needs. The format is in doc/log_format.md of google/leveldb.
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { ByteReader, checksum, concat, type Write, littleEndian, varint } from "./leveldb-bytes.ts";

const BLOCK = 32_768;
const HEADER = 7;
/** A record that does not fit its block is split into a first part, any middle ones, and a last. */
const PART = { whole: 1, first: 2, middle: 3, last: 4 };
const PUT = 1;
/** The tags of a manifest's fields. */
const TAG = { comparator: 1, logNumber: 2, nextFileNumber: 3, lastSequence: 4 };
const LOG_NUMBER = 3;

const withLength = (bytes: Uint8Array): Uint8Array[] => [varint(bytes.length), bytes];

/** A log that holds one record. */
function logOf(record: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const room = BLOCK - HEADER;
  for (let start = 0; start < record.length; start += room) {
    const [isFirst, isLast] = [start === 0, start + room >= record.length];
    const type = Uint8Array.of(isFirst ? (isLast ? PART.whole : PART.first) : isLast ? PART.last : PART.middle);
    const data = record.subarray(start, start + room);
    parts.push(littleEndian(checksum(type, data), 4), littleEndian(data.length, 2), type, data);
  }
  return concat(parts);
}

/** The files of a database with these keys and values. LevelDB turns the log into tables when it first opens it. */
export function writeDatabase(records: readonly (readonly [key: string, value: string])[]): Map<string, Uint8Array> {
  const puts = records.flatMap((pair) => [
    Uint8Array.of(PUT),
    ...pair.flatMap((text) => withLength(utf8fromString(text))),
  ]);
  const firstSequence = littleEndian(1, 8);
  const manifest = concat([
    Uint8Array.of(TAG.comparator),
    ...withLength(utf8fromString("leveldb.BytewiseComparator")),
    Uint8Array.of(TAG.logNumber, LOG_NUMBER, TAG.nextFileNumber, LOG_NUMBER + 1, TAG.lastSequence, 0),
  ]);
  return new Map([
    ["CURRENT", utf8fromString("MANIFEST-000002\n")],
    ["MANIFEST-000002", logOf(manifest)],
    [`00000${LOG_NUMBER}.log`, logOf(concat([firstSequence, littleEndian(records.length, 4), ...puts]))],
  ]);
}

/** Throws if the log is damaged or cut short. */
function* recordsIn(log: Uint8Array): Generator<Uint8Array, void> {
  const reader = new ByteReader(log);
  let parts: Uint8Array[] = [];
  while (!reader.isDone) {
    const room = BLOCK - (reader.position % BLOCK);
    if (room < HEADER) {
      reader.take(room);
      continue;
    }
    const [sum, length, type] = [reader.fixed(4), reader.fixed(2), reader.fixed(1)];
    const data = reader.take(length);
    if (sum !== checksum(Uint8Array.of(type), data)) throw new RangeError("A record's checksum is wrong.");
    parts.push(data);
    if (type !== PART.whole && type !== PART.last) continue;
    yield concat(parts);
    parts = [];
  }
  if (parts.length > 0) throw new RangeError("The log ends inside a record.");
}

export function* writesInLog(log: Uint8Array): Generator<Write, void> {
  for (const batch of recordsIn(log)) {
    const reader = new ByteReader(batch);
    const [first, count] = [reader.fixed(8), reader.fixed(4)];
    for (let index = 0; index < count; index++) {
      const isPut = reader.fixed(1) === PUT;
      const key = reader.take(reader.varint());
      yield { sequence: first + index, key, value: isPut ? reader.take(reader.varint()) : null };
    }
  }
}
