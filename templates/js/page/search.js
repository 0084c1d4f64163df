import { loadWithTimeout } from "./loading.js";

/** @typedef {<Name extends keyof WorkerTasks>(name: Name, ...input: Parameters<WorkerTasks[Name]>) => Promise<Awaited<ReturnType<WorkerTasks[Name]>>>} Search */

/**
 * Runs tasks in a worker, which is fetched when it is first needed.
 * @param {string} workerAddress
 * @returns {Search}
 */
export function createSearch(workerAddress) {
  /** @type {Worker | undefined} */
  let worker;

  return (name, ...input) => {
    /** @type {Worker | undefined} */
    let used;
    /** @param {string} address */
    const run = (address) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        used = worker ??= new Worker(address);
        used.addEventListener("error", reject);
        port1.onmessage = (event) => {
          used?.removeEventListener("error", reject);
          resolve(event.data);
        };
        used.postMessage([name, ...input], [port2]);
      });
    return loadWithTimeout(workerAddress, run).catch((error) => {
      // The next search starts a new worker, which asks for its file again.
      used?.terminate();
      if (worker === used) worker = undefined;
      throw error;
    });
  };
}
