/** The oldest browsers that the page is built for. Vite's default starts at Safari 16.4, and emits syntax that needs it. */
export const OLDEST_BROWSERS = ["safari16", "ios16", "chrome110", "edge110", "firefox121"];
