// Turns bytes into a fragment that cannot be read by eye and shows any damage. It keeps no secret from a programmer.

import { randomFor } from "../../../solver/random.js";
import { checked } from "../../../store/checks.js";

const CHECK_BYTES = 4;

/** Letters and digits alone, since chat apps take "_" for italics and drop a last "-". */
const RADIX = 36;

/** Far more than fifteen rounds need. It bounds the work that a stranger's link can cause. */
const LONGEST = 4000;

/**
 * The draw's generator serves here too, since it can never change.
 * @param {number[]} seed
 * @param {number} count
 */
function bytesFrom(seed, count) {
  const { below } = randomFor(seed.join(), "");
  return Array.from({ length: count }, () => below(256));
}

/**
 * Masking twice gives the bytes back.
 * @param {number[]} bytes
 * @param {number[]} check
 */
const masked = (bytes, check) => bytesFrom(check, bytes.length).map((mask, i) => mask ^ bytes[i]);

/** @param {number[]} bytes */
export function seal(bytes) {
  const check = bytesFrom(bytes, CHECK_BYTES);
  // Starting from 1 keeps any leading zeros.
  return [...check, ...masked(bytes, check)].reduce((sum, byte) => sum * 256n + BigInt(byte), 1n).toString(RADIX);
}

/**
 * @param {string} sealed
 * @throws if it is cut or damaged
 */
export function unseal(sealed) {
  const digits = [...checked(sealed, sealed.length <= LONGEST)];
  let sum = digits.reduce((before, digit) => before * BigInt(RADIX) + BigInt(Number.parseInt(digit, RADIX)), 0n);
  const all = [];
  for (; sum > 255n; sum /= 256n) all.unshift(Number(sum % 256n));
  const bytes = masked(all.slice(CHECK_BYTES), all.slice(0, CHECK_BYTES));
  return checked(bytes, seal(bytes) === sealed);
}
