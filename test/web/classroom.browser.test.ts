import { describe, expect, test } from "vitest";
import { LESSON_NAMES } from "../../src/web/experiment/lessons.ts";
import { downloadFrom } from "./browser.ts";
import { NO_BROWSER, usePage } from "./page-fixture.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

describe.skipIf(NO_BROWSER)("in a classroom", () => {
  const { open, shown, button, box, textOf, isOnScreen } = usePage();
  const exportButton = () => button("Export the rolls as CSV");

  test("Stop keeps what was rolled, however early and however often it is pressed", async () => {
    const page = await open("#experiment?e=3d6&n=1000000");
    await button("Run").click();
    await button("Stop").dblclick();
    const heading = await page.getByRole("heading", { name: /^Stopped after [1-9]/ }).innerText();
    const rows = (await downloadFrom(exportButton())).trimEnd().split("\r\n");
    expect(rows).toHaveLength(1 + Number(heading.replace(/\D/g, "")));
  });

  test("a double click runs once, and the run builds up", async () => {
    await open("#experiment?e=3d6&n=1000");
    await button("Run").dblclick();
    await textOf(".course").toMatch(/Rolling: [1-9]\d* of 1,000/);
    await textOf(".course").toBe("1,000 rolls");
  });

  test("a result is never shown or exported beside other expressions", async () => {
    const page = await open("#experiment?e=3d6&n=100&watch=off");
    await button("Run").click();
    await exportButton().waitFor();
    await box("Expression 1").fill("4d6");
    await textOf(".results").toBe("Make a guess, then press Run.");
    await box("Expression 1").fill("3d6");
    await exportButton().waitFor();
    await page.evaluate(`location.hash = "#odds?e=d20"`);
    await page.getByRole("link", { name: "Run as an experiment" }).click();
    await textOf(".results").toBe("Make a guess, then press Run.");
  });

  test.each(LESSON_NAMES)(
    "the answer to %s is the largest figure, on the first screen with its picture",
    async (lesson) => {
      const page = await open(`#experiment?lesson=${lesson}&watch=off`, PROJECTOR);
      await button("Run").click();
      await exportButton().waitFor();
      for (const selector of [".lesson > p", ".answers", ".run :is(.chart, table)"])
        expect(await isOnScreen(shown(selector).first()), selector).toBe(true);
      expect(await page.evaluate("scrollY")).toBe(0);
      const largest = await shown("*").evaluateAll((all) => {
        const size = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
        return all.toSorted((a, b) => size(b) - size(a))[0].matches(".answers dd");
      });
      expect(largest).toBe(true);
    },
  );

  test("a comparison shows success and failure, and nothing else", async () => {
    const page = await open("#odds?e=1d20+5>=15&show=atLeast&target=15");
    await textOf("tbody tr").toBe("Success\t55%\nFailure\t45%");
    await textOf(".results").not.toContain("At least");
    expect(await page.getByRole("radio").count()).toBe(0);
  });

  test("an export outlives a change of view", async () => {
    const page = await open("#odds?e=100d1000");
    await button("Export CSV").click();
    const saved = page.waitForEvent("download");
    await page.getByRole("radio", { name: "At least" }).check();
    expect((await saved).suggestedFilename()).toBe("edgedice-odds.csv");
    await textOf("tbody th").toContain("≥50,");
  });

  test("what was typed comes back after any number of examples", async () => {
    await open("#odds?e=7d8");
    for (const name of ["Advantage", "A dice pool", "Back to what I typed"]) await button(name).click();
    expect(await box("Expression 1").inputValue()).toBe("7d8");
  });

  test("a chart's text grows with the window", async () => {
    const page = await open("#odds?e=2d6", PROJECTOR);
    const fontSize = () =>
      shown("canvas").evaluate((canvas) => {
        const context = canvas.getContext("2d");
        const write = CanvasRenderingContext2D.prototype.fillText;
        context.fillText = (...text) => {
          canvas.dataset.font = context.font;
          write.apply(context, text);
        };
        return Number.parseFloat(canvas.dataset.font);
      });
    await fontSize();
    await page.setViewportSize({ width: 2560, height: 1440 });
    await expect.poll(fontSize, { timeout: 30_000 }).toBeGreaterThan(22);
  });

  test("two million results are exact", async () => {
    await open("#odds?e=200d10000");
    await textOf(".figures").toMatch(/Mean\s+1,000,100\s.*\s40,824.83\s+Range\s+200–2,000,000$/s);
  });
});
