/** What the build writes into the service worker. See gen/internal/offline. */
declare const RELEASE: {
  /** Changes whenever a cached file does. */
  id: string;
  /** The path of the home page, with a slash at both ends. */
  base: string;
  /** The pages and other unhashed files to cache. */
  pages: string[];
  /** The hashed files to cache. */
  assets: string[];
};
