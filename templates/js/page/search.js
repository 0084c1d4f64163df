import { loadWithTimeout } from "./loading.js";

/** @typedef {<Name extends keyof WorkerTasks>(name: Name, ...input: Parameters<WorkerTasks[Name]>) => Promise<ReturnType<WorkerTasks[Name]>>} Search */

/**
 * Runs tasks in a worker, which is fetched when it is first needed.
 * @param {string} workerAddress
 * @returns {Search}
 */
export function createSearch(workerAddress) {
  /** @type {Worker | undefined} */
  let worker;

  /**
   * @param {string} address
   * @param {unknown[]} task
   */
  const run = (address, task) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      worker ??= new Worker(address);
      worker.addEventListener("error", reject);
      port1.onmessage = (event) => {
        worker?.removeEventListener("error", reject);
        resolve(event.data);
      };
      worker.postMessage(task, [port2]);
    });

  return (name, ...input) =>
    loadWithTimeout(workerAddress, (address) => run(address, [name, ...input])).catch((error) => {
      // The next search starts a new worker, which asks for its file again.
      worker?.terminate();
      worker = undefined;
      throw error;
    });
}
