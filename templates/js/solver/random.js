/** @typedef {ReturnType<typeof sfc32>} Random */
/** @typedef {(bound: number) => number} Below gives a whole number from 0 to below the bound, at random */

// The first 96 bits of the fraction of π, and the counter.
const UNSEEDED = [0x243f6a88, 0x85a308d3, 0x13198a2e, 1];

// These spread the last byte of a message over the whole state.
const MIXING_ROUNDS = 16;

/**
 * Chris Doty-Humphrey's Small Fast Counting generator, as docs/draw.md states it.
 * @param {number[]} state four 32-bit words
 */
export function sfc32([a, b, c, counter]) {
  function next() {
    const out = (a + b + counter++) >>> 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + out) | 0;
    return out;
  }

  /**
   * One of 0 to n − 1, each equally likely.
   * @param {number} n
   */
  function below(n) {
    if (n > 2 ** 32) return Number(wideBelow(BigInt(n)));
    for (;;) {
      const x = next();
      // Without its first 2³² mod n numbers, the range is a multiple of n.
      if (x >= 2 ** 32 % n) return x % n;
    }
  }

  /**
   * The same with two outputs joined into 64 bits, high first.
   * @param {bigint} n
   */
  function wideBelow(n) {
    for (;;) {
      const x = (BigInt(next()) << 32n) | BigInt(next());
      if (x >= (1n << 64n) % n) return x % n;
    }
  }

  /** @param {number} byte */
  function absorb(byte) {
    c ^= byte;
    next();
  }

  return { next, below, absorb };
}

/**
 * An unseeded random number, for what nobody needs to repeat, such as a match's letters.
 * @type {Below}
 */
export const randomBelow = (bound) => Math.floor(Math.random() * bound);

/**
 * The generator for one day of one site.
 * @param {string} seed
 * @param {string} date
 */
export function randomFor(seed, date) {
  const random = sfc32(UNSEEDED);
  for (const byte of new TextEncoder().encode(seed + date)) random.absorb(byte);
  for (let round = 0; round < MIXING_ROUNDS; round++) random.next();
  return random;
}

/**
 * Takes items at random out of a pile.
 * @template T
 * @param {number} count
 * @param {T[]} items
 * @param {Below} below
 */
export function deal(count, items, below) {
  const pile = [...items];
  return Array.from({ length: count }, () => pile.splice(below(pile.length), 1)[0]);
}
