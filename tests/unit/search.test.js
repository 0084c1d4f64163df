import assert from "node:assert/strict";
import { test } from "node:test";
import { stepFrom, whyIllegal } from "../../templates/js/core/working.js";
import { groupsOf } from "../../templates/js/solver/rack/groups.js";
import { fewestSteps, shortestWay, UNREACHABLE } from "../../templates/js/solver/rack/search.js";
import { stepText } from "../../templates/js/text/steps.js";
import { recurse } from "../bench/search.js";
import { seeded, t } from "./support.js";

const MAX = Number.MAX_SAFE_INTEGER;

function plainFewest(tiles, ceiling) {
  const fewest = new Map(tiles.map((tile) => [tile, 0]));
  const note = (value, steps) => fewest.get(value) <= steps || fewest.set(value, steps);
  recurse(tiles, note, ceiling);
  return fewest;
}

function plainClosest(fewest, target) {
  let best = { value: Infinity, steps: 0 };
  fewest.forEach((steps, value) => {
    const order = Math.abs(value - target) - Math.abs(best.value - target) || steps - best.steps || value - best.value;
    if (order < 0) best = { value, steps };
  });
  return best;
}

function assertPlayable(tiles, { value, way }) {
  const numbers = [...tiles];
  for (const step of way) {
    assert.deepEqual([stepFrom(step.left, step.op, step.right), whyIllegal(step)], [step, undefined]);
    for (const operand of [step.left, step.right]) {
      assert.ok(numbers.includes(operand), `${operand} is not left of ${tiles}`);
      numbers.splice(numbers.indexOf(operand), 1);
    }
    numbers.push(step.result);
  }
  assert.ok(numbers.includes(value));
}

const EXAMPLES = [
  ["a tile takes no steps", [7, 3], 7, 7, ""],
  ["a lone tile is the closest", [7], 100, 7, ""],
  ["tiles may be left over", [75, 8, 7, 4, 3, 2], 307, 307, "75 × 4 = 300, 300 + 7 = 307"],
  ["a chain reads on from its result", [50, 6, 1], 350, 350, "6 + 1 = 7, 7 × 50 = 350"],
  ["a tie goes to fewer steps", [10, 4], 8, 10, ""],
  ["then to the lower value", [10, 4], 27, 14, "10 + 4 = 14"],
  ["a sum is shown before an equal product", [2, 2], 4, 4, "2 + 2 = 4"],
  ["zero is not a result", [5, 5], 0, 1, "5 ÷ 5 = 1"],
  ["a result may reach 2^53 − 1", [MAX - 2, 2], MAX, MAX, `${MAX - 2} + 2 = ${MAX}`],
  ["but not 2^53", [2 ** 52, 2], MAX, 2 ** 52 + 2, `${2 ** 52} + 2 = ${2 ** 52 + 2}`],
  ["a quotient is never rounded", [MAX, 2], 2 ** 52, MAX - 2, `${MAX} − 2 = ${MAX - 2}`],
];

for (const [name, tiles, target, value, way] of EXAMPLES) {
  test(name, () => {
    const found = shortestWay(tiles, target);
    assert.deepEqual(
      [
        found.value,
        found.way
          .map((step) => stepText(t, step))
          .join(", ")
          .replaceAll("\u00a0", " "),
      ],
      [value, way],
    );
  });
}

test("a way may pass through large numbers, but only if it must", () => {
  const { value, way } = shortestWay([25, 50, 75, 100, 3, 6], 133);
  assert.equal(value, 133);
  assert.ok(way.some(({ result }) => result > 1000));
  assert.ok(shortestWay([25, 50, 75, 100, 3, 6], 952).way.every(({ result }) => result <= 1000));
});

test("a way keeps to the signs allowed", () => {
  assert.equal(shortestWay([12, 4], 3).value, 3);
  assert.deepEqual(shortestWay([12, 4], 3, "+-*"), { value: 4, way: [] });
  assert.deepEqual(shortestWay([2, 2], 4, "*/").way, [{ left: 2, op: "*", right: 2, result: 4 }]);
});

test("equal tiles make no group or split twice", () => {
  const groups = groupsOf([2, 1, 2, 2]);
  assert.deepEqual(groups.map(({ tiles }) => tiles.join("")).sort(), ["1", "12", "122", "1222", "2", "22", "222"]);
  const splits = groups.at(-1).splits.map(({ minor, major }) => `${minor.tiles.join("")} ${major.tiles.join("")}`);
  assert.deepEqual(splits.sort(), ["1 222", "12 22", "2 122"]);
});

const TILE_KINDS = {
  repeated: (below) => 1 + below(3),
  standard: (below) => (below(3) ? 1 + below(10) : 25 * (1 + below(4))),
  large: (below) => 1 + below(10 ** (1 + below(6))),
  huge: (below) => [1 + below(9), 1 + below(2 ** 30) * below(2 ** 23), MAX - below(9)][below(3)],
};

for (const [kind, drawTile] of Object.entries(TILE_KINDS)) {
  test(`the closest value and its steps match plain recursion, with ${kind} tiles`, () => {
    const below = seeded(2026);
    for (let round = 0; round < 30; round++) {
      const tiles = Array.from({ length: 1 + (round % 6) }, () => drawTile(below));
      const fewest = plainFewest(tiles);
      const values = [...fewest.keys()];
      const made = Array.from({ length: 4 }, () => values[below(values.length)]);
      for (const target of [1, 1 + below(999), 1 + below(1e9), MAX, ...made, ...made.map((value) => value - 1)]) {
        const found = shortestWay(tiles, target);
        const answer = { value: found.value, steps: found.way.length };
        assert.deepEqual(answer, plainClosest(fewest, target), `${target} from ${tiles}`);
        assertPlayable(tiles, found);
        assert.deepEqual(shortestWay(tiles.toReversed(), target), found);
      }
    }
  });
}

test("the fewest steps for every target match plain recursion, with a ceiling or without", () => {
  const below = seeded(1225);
  for (const ceiling of [1000, MAX, 1000, MAX, 1000, MAX]) {
    const tiles = Array.from({ length: 6 }, () => TILE_KINDS.standard(below));
    const plain = plainFewest(tiles, ceiling);
    const expected = Uint8Array.from({ length: 1000 }, (_, v) =>
      v >= 100 && plain.has(v) ? plain.get(v) : UNREACHABLE,
    );
    assert.deepEqual(fewestSteps(groupsOf(tiles, ceiling), 100, 999), expected, `${tiles}`);
  }
});
