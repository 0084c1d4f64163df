/** The site's settings, which the build writes into every script. See gen/assets.go. */
declare const SITE: {
  /** The path of the home page, with a slash at both ends. */
  base: string;
  title: string;
  /** The date of puzzle #1. */
  first: string;
  seed: string;
  /** The names of the pages that the owner left out. */
  hidden: string[];
  /** The address of the worker that searches. */
  worker: string;
  /** The address of pages/later.js. */
  later: string;
  /** The address of css/summary.css. */
  summaryStyles: string;
};
