/** What the build writes into the service worker. See gen/internal/offline. */
declare const RELEASE: {
  /** Changes whenever a cached file does. */
  id: string;
  /** The paths of the whole site, and of the home page in this language, with a slash at both ends. */
  root: string;
  base: string;
  /** The pages and other unhashed files to cache. */
  pages: string[];
  /** The hashed files to cache. */
  assets: string[];
};
