/** @typedef {import("./groups.js").Group} Group */

// With more than four tiles, sorting a group's values to drop the repeats costs more than it saves.
const MAX_STEPS_SORTED = 3;

const SLOTS_PER_VALUE = 16;

/**
 * Every value that a group makes with all of its tiles: rising and distinct in a small group, as found in a large one.
 * @param {Group} group
 * @returns {Float64Array}
 */
export function valuesOf(group) {
  if (!group.values) {
    const values = valuesBetween(group, 1, group.ceiling);
    group.values = group.steps > MAX_STEPS_SORTED ? values : withoutRepeats(values.sort());
  }
  return group.values;
}

/**
 * The values from low to high that a group makes with all of its tiles, in no order and with repeats.
 * @param {Group} group
 * @param {number} low at least 1
 * @param {number} high at most the group's ceiling
 */
export function valuesBetween(group, low, high) {
  if (!group.steps) return new Float64Array(group.tiles.filter((tile) => tile >= low && tile <= high));
  let pairs = 0;
  for (const { minor, major } of group.splits) pairs += valuesOf(minor).length * valuesOf(major).length;
  const found = new Float64Array(4 * pairs);
  let count = 0;
  for (const { minor, major, ops = group.ops } of group.splits) {
    count = join(valuesOf(minor), valuesOf(major), ops, low, high, found, count);
  }
  return found.subarray(0, count);
}

/**
 * Whether a group might make a value. False is certain, and true is nearly always right.
 * @param {Group} group
 * @param {number} value
 */
export function mayMake(group, value) {
  if (value < 1 || value > group.ceiling || !Number.isInteger(value)) return false;
  // Listing the values of so many tiles would take longer than a search for one.
  if (!group.values && group.steps > MAX_STEPS_SORTED) return true;
  group.filter ??= filterOf(valuesOf(group));
  return group.filter[value & (group.filter.length - 1)] === 1;
}

/**
 * A hash table that says only whether a slot is taken. Its length is a power of two, and most slots are empty.
 * @param {Float64Array} values
 */
function filterOf(values) {
  const filter = new Uint8Array(SLOTS_PER_VALUE << (32 - Math.clz32(values.length)));
  for (let i = 0; i < values.length; i++) filter[values[i] & (filter.length - 1)] = 1;
  return filter;
}

/**
 * Appends each result from low to high of a step that takes a value from either list.
 *
 * Nearly all of a search is spent here. It is one small loop with the signs written out, so that the engine compiles
 * it early in the first search.
 *
 * A result too large to be exact rounds to 2^53 or more, which is above any `high`, and
 * below 2^53 a quotient never rounds to a whole number.
 * @param {Float64Array} minors
 * @param {Float64Array} majors
 * @param {string} ops
 * @param {number} low
 * @param {number} high
 * @param {Float64Array} found
 * @param {number} count how much of `found` is filled
 * @returns {number} the new count
 */
function join(minors, majors, ops, low, high, found, count) {
  const plus = ops.includes("+");
  const minus = ops.includes("-");
  const times = ops.includes("*");
  const divide = ops.includes("/");
  for (let i = 0; i < minors.length; i++) {
    const a = minors[i];
    for (let j = 0; j < majors.length; j++) {
      const b = majors[j];
      const difference = a > b ? a - b : b - a;
      const quotient = a > b ? a / b : b / a;
      if (plus && a + b <= high && a + b >= low) found[count++] = a + b;
      if (times && a * b <= high && a * b >= low) found[count++] = a * b;
      if (minus && difference <= high && difference >= low) found[count++] = difference;
      if (divide && quotient === Math.floor(quotient) && quotient <= high && quotient >= low) found[count++] = quotient;
    }
  }
  return count;
}

/** @param {Float64Array} rising is overwritten */
function withoutRepeats(rising) {
  let count = 0;
  for (let i = 0; i < rising.length; i++) {
    if (!count || rising[i] !== rising[count - 1]) rising[count++] = rising[i];
  }
  return rising.subarray(0, count);
}
