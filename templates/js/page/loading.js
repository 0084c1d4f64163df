// A connection can hang without ever failing, so every file that a page waits for has a time limit.

/** In milliseconds. */
const TIMEOUT = 8000;

/**
 * How often each file has failed to load.
 * @type {Map<string, number>}
 */
const failures = new Map();

/**
 * Loads a file, and fails if that takes too long. After a failure the address gets a query,
 * since browsers remember a failed import, and queue a request behind an equal one that is hanging.
 * @template T
 * @param {string} address
 * @param {(address: string) => Promise<T>} load
 * @returns {Promise<T>}
 */
export function loadWithTimeout(address, load) {
  const count = failures.get(address) ?? 0;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TIMEOUT, new Error("no answer in time"));
    load(count ? `${address}?retry=${count}` : address)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  }).catch((error) => {
    failures.set(address, count + 1);
    throw error;
  });
}

/**
 * Makes all callers share one load. After a failure, the next tries again.
 * @template T
 * @param {() => Promise<T>} load
 */
export function loadOnce(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}
