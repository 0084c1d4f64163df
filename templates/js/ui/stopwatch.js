const TICK = 200;

/**
 * Reports the milliseconds that pass while it runs, a few times a second.
 * @param {(milliseconds: number) => void} onTime
 */
export function createStopwatch(onTime) {
  let interval = 0;
  let last = 0;

  function report() {
    const passed = Math.round(performance.now()) - last;
    last += passed;
    onTime(passed);
  }

  return {
    /**
     * Starts or stops afresh.
     * @param {boolean} shouldRun
     */
    reset(shouldRun) {
      clearInterval(interval);
      last = Math.round(performance.now());
      interval = shouldRun ? setInterval(report, TICK) : 0;
    },

    /** Reports what has passed since the last tick, so that no pause gives any time back. */
    flush: () => interval && report(),
  };
}
