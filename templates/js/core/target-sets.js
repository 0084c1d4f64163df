/**
 * Numbers the sets of targets that qualify, so that one can be drawn evenly without listing the millions there are.
 * The sets are in order of their first target, then their second, and so on.
 * @param {number[][]} candidates for each target, the values that qualify on their own, rising
 * @param {number} gap a target is more than this above the one before
 */
export function targetSets(candidates, gap) {
  const end = Math.max(...candidates.map((values) => values.at(-1) ?? 0)) + gap + 1;

  // Element [i][v] counts the ways to choose target i and those after it, with target i at v or above.
  // There are fewer than 10,000⁴ ÷ 24, so every count is exact.
  // After the last target there is one way, which is to stop.
  const counts = [new Float64Array(end + 1).fill(1)];
  for (const values of [...candidates].reverse()) {
    const atOrAbove = new Float64Array(end + 1);
    for (const value of values) atOrAbove[value] = counts[0][value + gap + 1];
    for (let value = end; value > 0; value--) atOrAbove[value - 1] += atOrAbove[value];
    counts.unshift(atOrAbove);
  }

  /** @param {number} position below the total */
  function at(position) {
    let lowest = 0;
    return candidates.map((_, i) => {
      /**
       * The sets whose target i is below a value.
       * @param {number} value
       */
      const passed = (value) => counts[i][lowest] - counts[i][value];
      let target = lowest;
      while (passed(target + 1) <= position) target++;
      position -= passed(target);
      lowest = target + gap + 1;
      return target;
    });
  }

  return { total: counts[0][0], at };
}
