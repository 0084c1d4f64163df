/**
 * Why a search may have missed something. A report of the best so far says "unfinished".
 * @typedef {"unfinished" | "time" | "memory" | "large-numbers" | "long-list"} Cause
 */

/** A phone gives a page far less than the command line's 1 GiB. */
export const MAX_BYTES = 256 * 2 ** 20;

/** Stops a search when its time or its memory runs out. */
export class Budget {
  /** In ticks, where a tick is one step or one look-up. */
  work = 0;
  bytes = 0;
  stopped = false;

  /** @param {() => boolean} isLate */
  constructor(isLate) {
    this.isLate = isLate;
  }

  /** @returns {Cause | undefined} what ran out, if anything did */
  get stoppedBy() {
    if (!this.stopped) return undefined;
    return this.bytes > MAX_BYTES ? "memory" : "time";
  }

  /** Counts a unit of work, and says whether the search may go on. */
  tick() {
    if (++this.work % 1024 === 0 && this.isLate()) this.stopped = true;
    return !this.stopped;
  }

  /**
   * Counts memory that the search holds on to.
   * @param {number} bytes
   */
  countBytes(bytes) {
    this.bytes += bytes;
    if (this.bytes > MAX_BYTES) this.stopped = true;
  }
}
