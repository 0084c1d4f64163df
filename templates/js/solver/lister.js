import { bottomOf, same, topOf } from "./arithmetic.js";
import { limitMayHide } from "./bounds.js";
import { commutes, mayLead, tilesIn } from "./expression.js";
import { compareForms, isIdle, joinForms, nameOf, tileForm } from "./form.js";
import { endings, isAmong } from "./lists.js";
import { Seeker } from "./seeker.js";
import { GROUP_BYTES } from "./tables.js";
import { NOTHING } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Form } from "./form.js" */
/** @import { Group, Tables } from "./tables.js" */

const MOST_SOLUTIONS = 10_000;
const FORM_BYTES = 500;

/** Keeps the best way to write each form. @param {Map<string, Form>} forms @param {string} key @param {Form} form */
function keepBest(forms, key, form) {
  const rival = forms.get(key);
  if (!rival || compareForms(form, rival) < 0) forms.set(key, form);
}

/** Finds every distinct expression for a value. */
export class Lister {
  /** By bag and value. @type {Map<string, Form[]>} */
  known = new Map();
  dropsIdle = false;
  /** Whether a list grew too long to finish. */
  isCut = false;

  /** @param {Tables} tables */
  constructor(tables) {
    this.tables = tables;
  }

  /** @param {Value} value */
  listAll(value) {
    const { tables } = this;
    const { problem } = tables;
    /** @type {Form[]} */
    let forms = [];
    for (let size = problem.fewest; size <= problem.most && forms.length <= MOST_SOLUTIONS && !tables.stopped; size++) {
      // An idle part in a shortest solution is there because the rules need it.
      if (forms.length && !this.dropsIdle) {
        this.dropsIdle = true;
        this.known.clear();
      }
      forms = forms.concat(this.listSize(value, size, MOST_SOLUTIONS - forms.length));
    }
    const isWhole = forms.length <= MOST_SOLUTIONS && !this.isCut && !tables.stopped;
    const complete = isWhole && !limitMayHide(problem, problem.most, topOf(value) + bottomOf(value));
    return { forms: forms.slice(0, MOST_SOLUTIONS), complete };
  }

  /** The solutions of one size, in order. It gives up once there are more than enough. @param {Value} value @param {number} size @param {number} enough */
  listSize(value, size, enough) {
    /** @type {Map<string, Form>} */
    const found = new Map();
    for (const { part } of this.tables.splitsOf(this.tables.rack, size)) {
      if (found.size > enough) break;
      for (const form of this.formsOf(part, value)) keepBest(found, nameOf(form), form);
    }
    return [...found.values()].sort(compareForms);
  }

  /** Each form in which a group makes a value. @param {Group} group @param {Value} value @returns {Form[]} */
  formsOf(group, value) {
    if (!this.makes(group, value)) return [];
    const key = `${value}:${group.bag}`;
    let forms = this.known.get(key);
    if (forms) return forms;
    forms = group.size === 1 ? [tileForm(value)] : [...this.gather(group, value).values()];
    if (this.dropsIdle) forms = forms.filter((form) => !isIdle(form, this.tables.problem.fractions));
    this.known.set(key, forms);
    this.tables.keep(GROUP_BYTES + forms.length * (FORM_BYTES + 16 * group.size));
    return forms;
  }

  /** @param {Group} group @param {Value} value */
  gather(group, value) {
    /** @type {Map<string, Form>} */
    const found = new Map();
    for (const { move, rest, other, group: part, known } of endings(this.tables, group, value)) {
      if (!this.tables.tick()) break;
      for (const made of this.formsOf(rest, other)) {
        for (const given of this.formsOf(part, known)) {
          this.isCut ||= found.size > MOST_SOLUTIONS;
          if (found.size > MOST_SOLUTIONS || !this.tables.tick()) return found;
          const written = move.knownFirst ? [given, made] : [made, given];
          const orders = commutes(move.op)
            ? [written, written.toReversed()].filter(([a, b]) => mayLead(a, b))
            : [written];
          for (const [left, right] of orders) {
            const form = joinForms(left, move.op, right, value);
            keepBest(found, form.key, form);
          }
        }
      }
    }
    return found;
  }

  /** @param {Group} group @param {Value} value */
  makes(group, value) {
    if (group.values) return isAmong(group.values, value);
    if (this.known.has(`${value}:${group.bag}`)) return true;
    let isSeen = false;
    const sighting = {
      wanted: () => (isSeen ? NOTHING : { low: +value, high: +value }),
      offer(/** @type {Value} */ offered) {
        isSeen ||= same(offered, value);
      },
    };
    new Seeker(this.tables, sighting, group.size).seek(group, group.size);
    return isSeen;
  }

  /** The way that a person is most likely to find, of the same value and size. It looks only as far as is cheap. @param {Expression} expression */
  polish(expression) {
    const [mostTiles, mostGroups] = [6, 100];
    const { value, size } = expression;
    if (size > mostTiles) return expression;
    const forms =
      this.tables.counts[size] > mostGroups
        ? this.formsOf(this.tables.groupOf(tilesIn(expression)), value)
        : this.listSize(value, size, MOST_SOLUTIONS);
    return forms.toSorted(compareForms)[0] ?? expression;
  }
}
