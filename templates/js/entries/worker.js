import { runTask } from "../page/worker-tasks.js";

addEventListener("message", (message) => runTask(SERIES, message));
