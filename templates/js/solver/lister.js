import { denominatorOf, numeratorOf, same } from "./arithmetic.js";
import { BackwardSearch } from "./backward-search.js";
import { limitMayHide } from "./bounds.js";
import { mayWrite, tilesIn } from "./expression.js";
import { compareForms, isIdle, joinForms, nameOf, tileForm } from "./form.js";
import { isAmong } from "./group-values.js";
import { keyOf, lastSteps } from "./reconstruct.js";
import { SIGNS } from "./signs.js";
import { GROUP_BYTES } from "./tables.js";
import { NOTHING } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Cause } from "./budget.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Form } from "./form.js" */
/** @import { SignSet } from "./required.js" */
/** @import { Group, Tables } from "./tables.js" */

const MAX_SOLUTIONS = 10_000;
const FORM_BYTES = 500;

/**
 * Keeps the best way to write each form.
 * @param {Map<string, Form>} forms
 * @param {string} key
 * @param {Form} form
 */
function keepBest(forms, key, form) {
  const rival = forms.get(key);
  if (!rival || compareForms(form, rival) < 0) forms.set(key, form);
}

/** Finds every distinct expression for a value. */
export class Lister {
  /**
   * By `keyOf`.
   * @type {Map<string, Form[]>}
   */
  known = new Map();
  dropsIdle = false;
  /** Whether a list grew too long to finish. */
  isTooLong = false;
  /**
   * The solutions of the sizes that are finished, in order.
   * @type {Form[]}
   */
  listed = [];
  /**
   * The size being listed: its solutions from the groups that are finished, and from the one being gathered.
   * @type {{size: number, found: Map<string, Form>, gathering: Map<string, Form>} | undefined}
   */
  inProgress;

  /** @param {Tables} tables */
  constructor(tables) {
    this.tables = tables;
  }

  /**
   * Lists the solutions, for `listedSoFar` to give.
   * @param {Value} value
   * @returns {Cause | undefined} why some may be missing
   */
  listAll(value) {
    const { tables } = this;
    const { problem } = tables;
    for (let size = problem.fewest; size <= problem.most; size++) {
      // Idle steps are kept only in the shortest solutions, where the rules must need them.
      if (this.listed.length && !this.dropsIdle) {
        this.dropsIdle = true;
        this.known.clear();
      }
      this.listed = this.listed.concat(this.listSize(value, size, MAX_SOLUTIONS - this.listed.length));
      if (this.listed.length > MAX_SOLUTIONS) return "long-list";
      if (tables.stopped) return tables.stoppedBy;
    }
    if (this.isTooLong) return "long-list";
    return limitMayHide(problem, problem.most, numeratorOf(value) + denominatorOf(value)) ? "large-numbers" : undefined;
  }

  /** The solutions in order. It may be asked in the middle of a search, so that stopping one loses nothing. */
  listedSoFar() {
    const { found = [], gathering = new Map() } = this.inProgress ?? {};
    const latest = new Map(found);
    for (const form of this.withoutIdle(gathering)) keepBest(latest, nameOf(form), form);
    return this.listed.concat([...latest.values()].sort(compareForms)).slice(0, MAX_SOLUTIONS);
  }

  /**
   * The solutions of one size, in order. It gives up once there are more than enough.
   * @param {Value} value
   * @param {number} size
   * @param {number} enough
   */
  listSize(value, size, enough) {
    /** @type {Map<string, Form>} */
    const found = new Map();
    this.inProgress = { size, found, gathering: new Map() };
    for (const choice of this.tables.choices(size)) {
      if (found.size > enough) break;
      for (const form of this.formsOf(choice, value, this.tables.mustSigns)) keepBest(found, nameOf(form), form);
    }
    this.inProgress = undefined;
    return [...found.values()].sort(compareForms);
  }

  /**
   * Leaves out the forms with an idle part, if those are being dropped.
   * @param {Map<string, Form>} forms
   */
  withoutIdle(forms) {
    return [...forms.values()].filter((form) => !this.dropsIdle || !isIdle(form, this.tables.problem.fractions));
  }

  /**
   * Each form in which a group makes a value, and shows just some of the required signs.
   * @param {Group} group
   * @param {Value} value
   * @param {SignSet} signs
   * @returns {Form[]}
   */
  formsOf(group, value, signs) {
    if (!this.makes(group, value, signs)) return [];
    const key = keyOf(group, value, signs);
    let forms = this.known.get(key);
    if (forms) return forms;
    forms = group.size === 1 ? [tileForm(value)] : this.withoutIdle(this.collectForms(group, value, signs));
    this.known.set(key, forms);
    this.tables.countBytes(GROUP_BYTES + forms.length * (FORM_BYTES + 16 * group.size));
    return forms;
  }

  /**
   * @param {Group} group
   * @param {Value} value
   * @param {SignSet} signs
   */
  collectForms(group, value, signs) {
    /** @type {Map<string, Form>} */
    const found = new Map();
    if (group.size === this.inProgress?.size) this.inProgress.gathering = found;
    for (const { move, part, known, knownSigns, rest, other, otherSigns } of lastSteps(
      this.tables,
      group,
      value,
      signs,
    )) {
      if (!this.tables.tick()) break;
      for (const made of this.formsOf(rest, other, otherSigns)) {
        for (const given of this.formsOf(part, known, knownSigns)) {
          this.isTooLong ||= found.size > MAX_SOLUTIONS;
          if (found.size > MAX_SOLUTIONS || !this.tables.tick()) return found;
          const written = move.knownFirst ? [given, made] : [made, given];
          const orders = SIGNS[move.op].commutes
            ? [written, written.toReversed()].filter(([a, b]) => mayWrite(a, move.op, b))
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

  /**
   * Whether a group makes a value, by any signs.
   * @param {Group} group
   * @param {Value} value
   * @param {SignSet} signs those wanted
   */
  makes(group, value, signs) {
    if (group.values) return isAmong(group.values, value);
    if (this.known.has(keyOf(group, value, signs))) return true;
    let isSeen = false;
    const existsGoal = {
      wanted: () => (isSeen ? NOTHING : { low: +value, high: +value }),
      offer(/** @type {Value} */ offered) {
        isSeen ||= same(offered, value);
      },
    };
    new BackwardSearch(this.tables, existsGoal, group.size).seek(group, group.size);
    return isSeen;
  }

  /**
   * The best way with the same value and size as an expression. To stay quick, it returns a long way as it is, and
   * keeps to the same tiles if the rack has very many groups of that size.
   * @param {Expression} expression
   */
  bestOfSameSize(expression) {
    const [maxTiles, maxGroups] = [6, 100];
    const { value, size } = expression;
    if (size > maxTiles) return expression;
    const forms =
      this.tables.countChoices(size) > maxGroups
        ? this.formsOf(this.tables.groupOf(tilesIn(expression)), value, this.tables.mustSigns)
        : this.listSize(value, size, MAX_SOLUTIONS);
    return forms.toSorted(compareForms)[0] ?? expression;
  }
}
