import { loadWithTimeout } from "./loading.js";

/**
 * A worker for searches that report as they go. A search never yields, so to stop it is to end the worker.
 * @param {string} workerAddress
 */
export function startLongSearch(workerAddress) {
  /** @type {Worker | undefined} */
  let worker;
  let settle = () => {};
  /** Ends the wait for the worker's file. */
  let endWait = () => {};

  const search = {
    isStopped: false,

    /**
     * Fails if the worker breaks, or does not start.
     * @template {keyof LongWorkerTasks} Name
     * @param {Name} name
     * @param {Parameters<ReturnType<LongWorkerTasks[Name]>>} input
     * @param {(soFar: ReturnType<ReturnType<LongWorkerTasks[Name]>>) => void} onProgress
     * @returns {Promise<ReturnType<ReturnType<LongWorkerTasks[Name]>> | undefined>} the result, or if stopped the best so far
     */
    run: (name, input, onProgress) =>
      new Promise((resolve, reject) => {
        settle = () => resolve(undefined);
        if (search.isStopped) return settle();
        const [result, progress] = [new MessageChannel(), new MessageChannel()];
        result.port1.onmessage = ({ data }) => {
          endWait();
          progress.port1.close();
          resolve(data);
        };
        progress.port1.onmessage = ({ data }) => {
          endWait();
          // The first report is empty, and says only that the search has begun.
          if (!data || search.isStopped) return;
          settle = () => resolve(data);
          onProgress(data);
        };
        loadWithTimeout(workerAddress, (address) => {
          worker ??= new Worker(address);
          worker.onerror = reject;
          worker.postMessage([name, ...input], [result.port2, progress.port2]);
          return new Promise((begun) => {
            endWait = () => begun(undefined);
          });
        }).catch(reject);
      }),

    stop() {
      search.isStopped = true;
      endWait();
      worker?.terminate();
      settle();
    },
  };
  return search;
}
