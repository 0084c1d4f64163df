/** @import { LongTasks } from "./worker.js" */

/** A worker for searches that report as they go. A search never yields, so to stop it is to end the worker. */
export function startLongSearch() {
  /** @type {Worker | undefined} */
  let worker;
  let settle = () => {};

  const search = {
    isStopped: false,

    /**
     * @template {keyof LongTasks} Name
     * @param {Name} name
     * @param {Parameters<ReturnType<LongTasks[Name]>>} input
     * @param {(soFar: ReturnType<ReturnType<LongTasks[Name]>>) => void} onProgress
     * @returns {Promise<ReturnType<ReturnType<LongTasks[Name]>> | undefined>} the result, or if stopped the best so far
     */
    run: (name, input, onProgress) =>
      new Promise((resolve, reject) => {
        settle = () => resolve(undefined);
        if (search.isStopped) return settle();
        const [result, progress] = [new MessageChannel(), new MessageChannel()];
        result.port1.onmessage = ({ data }) => {
          progress.port1.close();
          resolve(data);
        };
        progress.port1.onmessage = ({ data }) => {
          if (search.isStopped) return;
          settle = () => resolve(data);
          onProgress(data);
        };
        worker ??= new Worker(SITE.worker);
        worker.onerror = reject;
        worker.postMessage([name, ...input], [result.port2, progress.port2]);
      }),

    stop() {
      search.isStopped = true;
      worker?.terminate();
      settle();
    },
  };
  return search;
}
