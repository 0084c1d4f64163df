import { calculate } from "../../templates/js/solver/check-exact.js";
import { OPS, SIGNS } from "../../templates/js/solver/signs.js";

const SLIPS = [
  ..."()[]{}=,;\n\t .0179+-−x/:^😀\u00a0\u0085\u2028\ufeff",
  "",
  "",
  "= 4",
  "/0",
  "(2)",
  ",000",
  ".5",
  ".3…",
  "->",
  "\n+",
];

/** Working as a careless person might write it: random steps, some in brackets and some on lines, with a few slips. */
export function randomWorking(below, tiles) {
  const pick = (choices) => choices[below(choices.length)];
  const numbers = tiles.map((tile) => ({ text: `${tile}`, value: `${tile}` }));
  const take = () => numbers.splice(below(numbers.length), 1)[0];
  const lines = [];
  while (numbers.length > 1 && below(8)) {
    const [left, right, op, space] = [take(), take(), pick(OPS), pick(["", " "])];
    const sum = [left.text, pick([...SIGNS[op].written]), right.text].join(space);
    const value = calculate(left.value, op, right.value);
    const isLine = below(2);
    if (isLine) lines.push(pick([sum, `${sum} = ${value}`, `${value}=${sum}`]));
    numbers.push({ value, text: isLine ? value : pick([`(${sum})`, `[${sum}]`, sum]) });
  }
  const characters = [...[...lines, numbers.at(-1).text].join(pick([", ", ";", "\n", "\n", " = "]))];
  while (!below(3)) characters.splice(below(characters.length + 1), below(2), pick(SLIPS));
  return characters.join("");
}
