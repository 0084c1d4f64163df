// What the build writes into each script. Only the entry points may read these: the rest is handed them.

declare const SITE: import("../page/page.js").SiteSettings;

/** The messages that this script uses, and no others. */
declare const MESSAGES: Record<string, import("../text/messages.js").Message>;

/** Each game's seed, rules and own puzzles, by name. A script that reads this imports it, from a file of its own. */
declare const SERIES: Record<string, import("../core/series.js").Series>;

/** The address of that file, for the worker, which needs it only to draw a day. */
declare const PUZZLES_ADDRESS: string;

// The worker's tasks come from every folder, so page/ knows them only by these types.
type WorkerTasks = import("./worker-tasks.js").Tasks;
type LongWorkerTasks = import("./worker-tasks.js").LongTasks;
