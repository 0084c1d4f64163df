// Encodes bytes for a link. They are masked, so that nobody sees an answer by accident, and have a checksum.
// This is not encryption.

import { randomFor } from "../../../solver/random.js";
import { checked } from "../../../store/checks.js";

const CHECKSUM_BYTES = 4;

/** Letters and digits alone, since chat apps take "_" for italics and drop a last "-". */
const RADIX = 36;

/** Far more than fifteen rounds need. It bounds the work that a stranger's link can cause. */
const MAX_LENGTH = 4000;

/**
 * Uses the draw's random generator, since that can never change.
 * @param {number[]} seed
 * @param {number} count
 */
function randomBytes(seed, count) {
  const { below } = randomFor(seed.join(), "");
  return Array.from({ length: count }, () => below(256));
}

/**
 * Masking twice gives the bytes back.
 * @param {number[]} bytes
 * @param {number[]} checksum
 */
const masked = (bytes, checksum) => randomBytes(checksum, bytes.length).map((mask, i) => mask ^ bytes[i]);

/** @param {number[]} bytes */
export function encode(bytes) {
  const checksum = randomBytes(bytes, CHECKSUM_BYTES);
  // Starting from 1 keeps any leading zeros.
  return [...checksum, ...masked(bytes, checksum)]
    .reduce((number, byte) => number * 256n + BigInt(byte), 1n)
    .toString(RADIX);
}

/**
 * @param {string} encoded
 * @throws if it is cut or damaged
 */
export function decode(encoded) {
  const digits = [...checked(encoded, encoded.length <= MAX_LENGTH)];
  let number = digits.reduce((before, digit) => before * BigInt(RADIX) + BigInt(Number.parseInt(digit, RADIX)), 0n);
  const all = [];
  for (; number > 255n; number /= 256n) all.unshift(Number(number % 256n));
  const bytes = masked(all.slice(CHECKSUM_BYTES), all.slice(0, CHECKSUM_BYTES));
  return checked(bytes, encode(bytes) === encoded);
}
