import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { OPERATOR_SETTINGS, signInLink } from "../support/operator.ts";
import { NO_BROWSER, PHONE, usePage } from "./page-fixture.ts";

const LEAST_TARGET = 44;

/** Whatever is pressed and is too small for a finger. A link within a sentence is excused, as WCAG excuses it. */
function smallTargets(least) {
  const pressed = document.querySelectorAll("a[href], button, input, select, textarea, summary");
  return [...pressed].flatMap((element) => {
    const target = element.matches("[type=checkbox], [type=radio]") ? (element.closest("label") ?? element) : element;
    const { width, height } = target.getBoundingClientRect();
    const inSentence =
      getComputedStyle(element).display === "inline" && element.parentElement.textContent !== element.textContent;
    const small = Math.round(Math.min(width, height)) < least;
    return element.checkVisibility() && small && !inSentence
      ? [`${width}×${height} ${target.outerHTML.slice(0, 90)}`]
      : [];
  });
}

async function faultsOf(page) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return [
    ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 90)}`)),
    ...(await page.evaluate(smallTargets, LEAST_TARGET)),
  ];
}

describe.skipIf(NO_BROWSER)("on a phone, axe finds no serious fault and nothing is too small to press", () => {
  const { open, shown, button } = usePage(OPERATOR_SETTINGS);

  const PARTS = [
    ["#roll?e=4d6kh3%201d8", ["Roll", "Clear", "Roll"], ".history li"],
    ["#odds?e=10d6&e=2d6%2B&e=ra%2070&target=30", [], ".results:not([aria-busy=true]) table"],
    ["#experiment?lesson=fallacy&watch=off", ["Run"], ".counts"],
    ["#bot?say=.rh&example=dice.rh.0", ["Send", ".kcd new"], ".reply .primary"],
    ["#seal", [], "textarea"],
    ["#commands?in=cards", [], "article"],
    ["#setup", [], "input"],
  ];

  describe.each(["light", "dark"])("in the %s theme", (colorScheme) => {
    test.each(PARTS)("%s", async (address, presses, ready) => {
      const page = await open(address, { ...PHONE, colorScheme });
      for (const name of presses) await button(name).click();
      await shown(ready).first().waitFor();
      expect(await faultsOf(page)).toEqual([]);
    });
  });

  test("each of the operator's tabs", async () => {
    const page = await open((worker) => signInLink(worker, "platforms"), PHONE);
    await button("Sign out").waitFor();
    const tabs = await shown(".tabs a").all();
    expect(tabs.length).toBeGreaterThan(4);
    for (const tab of tabs) {
      await tab.click();
      await page.waitForLoadState("networkidle");
      await expect.poll(() => shown(".card").count()).toBeGreaterThan(0);
      expect.soft(await faultsOf(page), await tab.innerText()).toEqual([]);
    }
  });
});
