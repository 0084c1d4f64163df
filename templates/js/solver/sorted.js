/**
 * The position of the first value that is not below `low`.
 * @param {ArrayLike<{valueOf(): number}>} rising numbers, or fractions that stand for them
 * @param {number} low
 */
export function lowerBound(rising, low) {
  let from = 0;
  let to = rising.length;
  while (from < to) {
    const middle = (from + to) >> 1;
    if (+rising[middle] < low) from = middle + 1;
    else to = middle;
  }
  return from;
}
