import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "../../src/cli/project.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The CHROMIUM setting, or else the first on PATH. Undefined if there is none. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(isProgram);
}

export function requireBuiltPage() {
  if (existsSync(join(ROOT, "dist/web/index.html"))) return;
  throw new Error("The page is not built. Run: npx vite build --config src/web/vite.config.ts");
}

export function launch() {
  const executablePath = findChromium();
  if (executablePath === undefined) throw new Error("No Chromium was found on PATH or in the CHROMIUM setting.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/**
 * A fresh visitor at `url`. `problems` gathers what must never happen: an uncaught error, a breach of the
 * Content-Security-Policy, or a request to another site.
 */
export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const problems = [];
  const { origin } = new URL(url);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !/\/healthz$|\/api\//.test(message.location().url)) problems.push(message.text());
  });
  context.on("request", (request) => new URL(request.url()).origin === origin || problems.push(request.url()));
  await context.exposeFunction("reportViolation", (directive) => problems.push(`violated ${directive}`));
  await context.addInitScript(
    `addEventListener("securitypolicyviolation", (event) => reportViolation(event.violatedDirective))`,
  );
  await page.goto(url);
  return { page, problems };
}

/** The text of the file that pressing this button saves. */
export async function downloadFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}
