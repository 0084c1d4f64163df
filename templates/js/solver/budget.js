/** A phone gives a page far less than the command line's 1 GiB. */
export const MOST_BYTES = 256 * 2 ** 20;

/** Stops a search when its time or its memory runs out. */
export class Budget {
  /** In ticks: a step or a look-up each. */
  work = 0;
  bytes = 0;
  stopped = false;

  /** @param {() => boolean} isLate */
  constructor(isLate) {
    this.isLate = isLate;
  }

  /** Counts a unit of work, and says whether the search may go on. */
  tick() {
    if (++this.work % 1024 === 0 && this.isLate()) this.stopped = true;
    return !this.stopped;
  }

  /** Counts memory that the search holds on to. @param {number} bytes */
  keep(bytes) {
    this.bytes += bytes;
    if (this.bytes > MOST_BYTES) this.stopped = true;
  }
}
