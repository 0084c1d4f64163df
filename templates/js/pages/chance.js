/** @type {import("../rules/stacks.js").Below} */
export const below = (bound) => Math.floor(Math.random() * bound);
