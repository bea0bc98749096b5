// The system's own browsers: Playwright's downloads are never needed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment variable `setting`, or else the first of `names` on PATH. */
function findProgram(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] ?? candidates.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH: run \`make test-tools\`, or set ${setting}`);
  return path;
}

export const chromiumOptions = () => ({
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-gpu", "--disable-quic"],
});

export const firefoxOptions = () => ({
  executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]),
  // Firefox has no clipboard permission to grant.
  firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
});
