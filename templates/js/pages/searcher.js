/** @import { Tasks } from "./worker.js" */

/** @type {Worker | undefined} */
let worker;

/**
 * Runs a task in the worker, which is fetched when it is first needed.
 * @template {keyof Tasks} Name
 * @param {Name} name @param {Parameters<Tasks[Name]>} input
 * @returns {Promise<ReturnType<Tasks[Name]>>}
 */
export const search = (name, ...input) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    worker ??= new Worker(SITE.worker);
    const fail = () => {
      worker?.terminate();
      worker = undefined;
      reject(new Error("the worker failed"));
    };
    worker.addEventListener("error", fail);
    port1.onmessage = (event) => {
      worker?.removeEventListener("error", fail);
      resolve(event.data);
    };
    worker.postMessage([name, ...input], [port2]);
  });
