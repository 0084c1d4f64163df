import { runTask } from "./worker-tasks.js";

// A rejected promise would not reach the page as an error does.
addEventListener("message", (message) => runTask(message).catch(reportError));
