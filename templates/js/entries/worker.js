import { runTask } from "./worker-tasks.js";

addEventListener("message", (message) => runTask(SERIES, message));
