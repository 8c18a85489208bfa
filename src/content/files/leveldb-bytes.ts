// The numbers and checksums that LevelDB's files are made of.
import crc32c from "crc-32/crc32c.js";

/** One write to a database. The latest for each key counts, and a null value deletes the key. */
export interface Write {
  readonly sequence: number;
  readonly key: Uint8Array;
  readonly value: Uint8Array | null;
}

/** What LevelDB adds to a rotated checksum, so that data which holds checksums still gets a good one. */
const MASK = 0xa282ead8;

export function checksum(...parts: readonly Uint8Array[]): number {
  const sum = parts.reduce((seed, part) => crc32c.buf(part, seed), 0);
  return (((sum >>> 15) | (sum << 17)) + MASK) >>> 0;
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let end = 0;
  for (const part of parts) {
    joined.set(part, end);
    end += part.length;
  }
  return joined;
}

export function littleEndian(number: number, size: number): Uint8Array {
  return Uint8Array.from({ length: size }, (_, place) => Math.floor(number / 256 ** place) % 256);
}

/** Seven bits to a byte, lowest first. The top bit says that another follows. */
export function varint(number: number): Uint8Array {
  const bytes: number[] = [];
  let rest = number;
  for (; rest >= 128; rest >>>= 7) bytes.push((rest % 128) + 128);
  return Uint8Array.of(...bytes, rest);
}

/** Each method throws a RangeError if the bytes run out. */
export class ByteReader {
  constructor(
    private readonly bytes: Uint8Array,
    public position = 0,
  ) {}

  get isDone(): boolean {
    return this.position >= this.bytes.length;
  }

  take(length: number): Uint8Array {
    const end = this.position + length;
    if (!(this.position >= 0 && end <= this.bytes.length)) throw new RangeError("The data is cut short.");
    return this.bytes.subarray(this.position, (this.position = end));
  }

  fixed(size: number): number {
    return this.take(size).reduceRight((number, byte) => number * 256 + byte, 0);
  }

  varint(): number {
    for (let number = 0, scale = 1; ; scale *= 128) {
      const byte = this.fixed(1);
      number += (byte % 128) * scale;
      if (byte < 128) return number;
    }
  }
}
