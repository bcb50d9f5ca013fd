import { describe, expect, test } from "vitest";
import { OPERATOR_SETTINGS, signInLink } from "../support/operator.ts";
import { faultsOf } from "./faults.ts";
import { NO_BROWSER, PHONE, usePage } from "./page-fixture.ts";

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
