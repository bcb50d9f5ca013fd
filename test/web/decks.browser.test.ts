import { strToU8, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { DISCORD_PUBLIC_KEY, discordClient } from "../support/discord.ts";
import { OPERATOR_SETTINGS, signInLink } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, visit } from "./browser.ts";

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("decks in Chromium", () => {
  test("the operator adds an archive beside a broken file, and deletes it", async () => {
    const [browser, worker] = await Promise.all([
      launch(),
      startWorker({ settings: { ...OPERATOR_SETTINGS, DISCORD_PUBLIC_KEY } }),
    ]);
    onTestFinished(() => Promise.all([browser.close(), worker.stop()]));
    const { page } = await visit(browser, signInLink(worker, "decks"));
    const sees = (text) => page.getByText(text).first().waitFor();
    await sees("No decks have been added");
    const archive = zipSync({ "deck.yaml": strToU8("<b>omen</b>: [a crow]"), "images/crow.png": strToU8("x") });
    await page.getByLabel("Add JSON").setInputFiles([
      { name: "bad.json", mimeType: "application/json", buffer: Buffer.from('{\n"a" ["x"]}') },
      { name: "omens.deck", mimeType: "application/zip", buffer: Buffer.from(archive) },
    ]);
    await sees("line 2: a colon is missing");
    await page.getByRole("region", { name: "omens" }).getByText("<b>omen</b>").waitFor();
    expect((await discordClient(worker).slash("draw", { deck: "<b>omen</b>" })).text).toMatch(/a crow$/);
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Delete" }).click();
    await sees("No decks have been added");
  });
});
