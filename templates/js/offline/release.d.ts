/** What the build writes into the service worker. See gen/internal/offline. */
declare const RELEASE: {
  /** Changes whenever a kept file does. */
  id: string;
  /** The path of the home page, with a slash at both ends. */
  base: string;
  /** The pages and other unhashed files to keep. */
  pages: string[];
  /** The hashed files to keep. */
  assets: string[];
};
