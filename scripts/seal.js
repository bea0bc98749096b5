// Trunk's post-build hook: gives the built page its content security policy, and writes the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const SERVICE_WORKER = "service_worker.js";

/** @param {string | Buffer} content */
const hash = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Allows the page's own files and its inline scripts and styles, and nothing else. @param {string} html */
function policy(html) {
  /** @param {string} tag */
  const inline = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))]
      .filter(([, content]) => content)
      // Browsers hash the text as parsed, which has no carriage returns.
      .map(([, content]) => ` '${hash(content.replace(/\r\n?/g, "\n"))}'`)
      .join("");
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval'${inline("script")}`,
    `style-src 'self'${inline("style")}`,
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {string} html */
function withPolicy(html) {
  const charset = html.match(/<meta charset[^>]*>/)?.[0];
  if (!charset) throw new Error("index.html needs a <meta charset>, which the policy follows");
  const added = [
    `<meta http-equiv="Content-Security-Policy" content="${policy(html)}">`,
    `<meta name="service-worker" content="${SERVICE_WORKER}">`,
  ];
  return html.replace(charset, [charset, ...added].join("\n"));
}

/** The service worker for the files in `folder`. @param {string} folder */
function serviceWorker(folder) {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile() && file !== SERVICE_WORKER)
    .sort()
    .map((file) => [file === "index.html" ? "./" : file.replaceAll(sep, "/"), hash(readFileSync(join(folder, file)))]);
  const files = JSON.stringify(Object.fromEntries(entries), null, 2);
  return readFileSync(new URL(SERVICE_WORKER, import.meta.url), "utf8")
    .replace('RELEASE = ""', `RELEASE = "${hash(files)}"`)
    .replace("FILES = {}", `FILES = ${files}`);
}

const folder = process.env.TRUNK_STAGING_DIR ?? "dist";
const page = join(folder, "index.html");
const html = readFileSync(page, "utf8");

// `trunk serve` rewrites its live-reload script as it serves it, so no hash would fit; nor is a cache wanted there.
if (!html.includes("__TRUNK_ADDRESS__")) {
  if (!html.includes(SERVICE_WORKER)) writeFileSync(page, withPolicy(html));
  writeFileSync(join(folder, SERVICE_WORKER), serviceWorker(folder));
}
