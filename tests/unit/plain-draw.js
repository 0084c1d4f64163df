// docs/draw.md, read word for word and with no thought for speed. It shares no code with either draw.

const WORD = 2n ** 32n;

export function plainGenerator(state) {
  let [a, b, c, counter] = state.map(BigInt);
  function next() {
    const out = (a + b + counter) % WORD;
    a = b ^ (b >> 9n);
    b = (c + (c << 3n)) % WORD;
    c = (((c << 21n) | (c >> 11n)) + out) % WORD;
    counter = (counter + 1n) % WORD;
    return out;
  }
  function below(bound) {
    const n = BigInt(bound);
    for (;;) {
      const [x, range] = n > WORD ? [next() * WORD + next(), WORD * WORD] : [next(), WORD];
      if (x >= range % n) return Number(x % n);
    }
  }
  function seed(message) {
    for (const byte of Buffer.from(message)) {
      c ^= BigInt(byte);
      next();
    }
    for (let i = 0; i < 16; i++) next();
  }
  return { below, seed };
}

function dealRack(rules, below) {
  const take = (pile) => pile.splice(below(pile.length), 1)[0];
  const [large, small] = [[...rules.large], [...rules.small]];
  const [least, most] = rules.large_count;
  const rack = rules.table ? [rules.table] : [];
  if (small.includes(rules.table)) small.splice(small.indexOf(rules.table), 1);
  for (let count = least + below(most - least + 1); count > 0 && rack.length < rules.tiles; count--)
    rack.push(take(large));
  while (rack.length < rules.tiles) rack.push(take(small));
  return rack.sort((a, b) => b - a);
}

const RESULT = {
  "+": (high, low) => high + low,
  "-": (high, low) => high - low,
  "*": (high, low) => high * low,
  "/": (high, low) => (high % low ? 0 : high / low),
};

/** Plays every way. Bit k of `any[v]` is set if one of k steps ends in v, and of `fair[v]` if it keeps to the ceiling and the table. */
function playEveryWay(rack, { ops, ceiling, table, steps: wanted, target_range: [, highest] }) {
  const [any, fair] = [new Uint8Array(highest + 1), new Uint8Array(highest + 1)];
  const longest = Math.max(...wanted);
  // The tiles that are left come before the results.
  function play(numbers, tilesLeft, steps, withinCeiling, hasMultiplied) {
    const isTable = (k) => k < tilesLeft && numbers[k] === table;
    for (let i = 0; i < numbers.length; i++) {
      for (let j = 0; j < i; j++) {
        const rest = numbers.filter((_, k) => k !== i && k !== j);
        for (const op of ops) {
          const result = RESULT[op](Math.max(numbers[i], numbers[j]), Math.min(numbers[i], numbers[j]));
          if (!result) continue;
          const isFair = withinCeiling && result <= ceiling;
          const multiplies = hasMultiplied || (op === "*" && (isTable(i) || isTable(j)));
          if (result <= highest) any[result] |= 1 << steps;
          if (result <= highest && isFair && multiplies) fair[result] |= 1 << steps;
          if (steps < longest)
            play([...rest, result], tilesLeft - (i < tilesLeft) - (j < tilesLeft), steps + 1, isFair, multiplies);
        }
      }
    }
  }
  play(rack, rack.length, 1, true, !table);
  return { any, fair };
}

function candidatesOf(rack, rules) {
  const { any, fair } = playEveryWay(rack, rules);
  const [least, most] = rules.target_range;
  const range = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  return rules.steps.map((k) =>
    range.filter(
      (v) => rack.every((tile) => Math.abs(v - tile) > rules.near[1]) && fair[v] & (1 << k) && any[v] % (1 << k) === 0,
    ),
  );
}

/** Lists every set, in order. */
function* listSets([values, ...later], gap, above = 0) {
  if (!values) return yield [];
  for (const value of values.filter((v) => v > above)) {
    for (const rest of listSets(later, gap, value + gap)) yield [value, ...rest];
  }
}

/** Where there are too many sets to list, counts their completions. */
function countSets(candidates, gap) {
  const completions = candidates.map(() => new Map());
  const after = (i, value) => candidates[i + 1].filter((next) => next > value + gap);
  const sum = (i, values) => values.reduce((total, value) => total + completions[i].get(value), 0);
  const last = candidates.length - 1;
  for (let i = last; i >= 0; i--) {
    for (const value of candidates[i]) completions[i].set(value, i === last ? 1 : sum(i + 1, after(i, value)));
  }
  function at(position) {
    const set = [];
    for (let i = 0; i <= last; i++) {
      const values = i ? after(i - 1, set[i - 1]) : [...candidates[0]];
      while (position >= completions[i].get(values[0])) position -= completions[i].get(values.shift());
      set.push(values[0]);
    }
    return set;
  }
  return { length: sum(0, candidates[0]), at };
}

const MOST_LISTED = 100_000;

/** Gives a puzzle as tests/cases/levels.json has it. */
export function plainDraw(seed, date, rules) {
  const random = plainGenerator([0x243f6a88, 0x85a308d3, 0x13198a2e, 1]);
  random.seed(seed + date);
  const gap = 2 * rules.near[1];
  for (let racks = 1; ; racks++) {
    const rack = dealRack(rules, random.below);
    const candidates = candidatesOf(rack, rules);
    const mostSets = candidates.reduce((product, values) => product * values.length, 1);
    const sets = mostSets <= MOST_LISTED ? [...listSets(candidates, gap)] : countSets(candidates, gap);
    if (sets.length) return { seed, date, rack, targets: sets.at(random.below(sets.length)), racks, sets: sets.length };
  }
}
