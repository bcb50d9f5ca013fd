import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, requireBuiltPage, visit } from "./browser.ts";

export const NO_BROWSER = findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1";
export const PHONE = { viewport: { width: 390, height: 667 }, hasTouch: true };

/** One Worker and one browser for a `describe`, and a fresh visitor for each test. */
export function usePage(settings = {}) {
  let worker;
  let browser;
  let visitor;
  beforeAll(async () => {
    requireBuiltPage();
    [worker, browser] = await Promise.all([startWorker({ settings }), launch()]);
  });
  afterAll(() => Promise.all([browser?.close(), worker?.stop()]));
  afterEach(async () => {
    await visitor.page.context().close();
    // Set-up posts unsigned requests to the Worker, to see that they are refused.
    expect(visitor.problems.filter((problem) => !problem.includes("401"))).toEqual([]);
  });
  const shown = (selector) => visitor.page.locator(`.part:not([hidden]) ${selector}`);
  return {
    /** `address` is a hash, or makes a whole link from the Worker. */
    async open(address, options) {
      visitor = await visit(
        browser,
        typeof address === "string" ? `${worker.url}/${address}` : address(worker),
        options,
      );
      return visitor.page;
    },
    shown,
    button: (name) => visitor.page.getByRole("button", { name, exact: true }),
    box: (name) => visitor.page.getByRole("textbox", { name }),
    textOf: (selector) =>
      expect.poll(async () => (await shown(selector).allInnerTexts()).join("\n"), { timeout: 60_000 }),
    isOnScreen: (locator) =>
      locator.evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= -1 && bottom <= innerHeight + 1;
      }),
  };
}
