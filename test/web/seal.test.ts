import { describe, expect, test } from "vitest";
import { sealOf } from "../../src/dice/seal.ts";
import { createBot } from "../../src/memory-bot.ts";
import { escapeMarkdown } from "../../src/platforms/discord/markdown.ts";
import { checkSeal } from "../../src/web/seal/check-seal.ts";

async function hiddenRoll(locale, command = ".rh 2#d1*7*6 see a.example.com") {
  const bot = createBot({ locale });
  const from = { user: "kp_1", channel: "table" };
  const posted = (await bot.say(command, from)).at(-1).text;
  return { posted, revealed: (await bot.say(".reveal", from))[0].text };
}

describe.each(["en", "zh-CN"])("in %s", (locale) => {
  test.each([
    ["as it was sent", (text) => text],
    ["with the chat app's own lines", (text) => `edgedice APP 20:15\r\n${text.replaceAll("\n", " \r\n")}\r\nok!`],
    ["on one line", (text) => text.replaceAll("\n", " ")],
    ["without its heading", (text) => text.slice(text.indexOf("\n"))],
    ["with Discord's backslashes", escapeMarkdown],
    ["with QQ's wide dots", (text) => text.replace("a.example.com", "a．example．com")],
  ])("a reveal copied %s is proven", async (_how, copy) => {
    const { posted, revealed } = await hiddenRoll(locale);
    expect(await checkSeal(copy(revealed), posted)).toMatchObject({ kind: "proven", result: revealed.split("\n")[1] });
  });

  test("a changed result, an added line and another roll's seal are all caught", async () => {
    const { posted, revealed } = await hiddenRoll(locale);
    const other = await hiddenRoll(locale, ".rh d1");
    expect((await checkSeal(revealed.replace("= 42", "= 43"), posted)).kind).toBe("broken");
    expect((await checkSeal(revealed.replace("\n", "\nd100 = 1\n"), posted)).kind).toBe("broken");
    expect((await checkSeal(other.revealed, posted)).kind).toBe("broken");
  });

  test("a reveal's own seal proves nothing", async () => {
    expect((await checkSeal((await hiddenRoll(locale)).revealed, " ")).kind).toBe("consistent");
  });

  test("a reveal in both boxes is refused, and so are two seals", async () => {
    const { posted, revealed } = await hiddenRoll(locale);
    expect((await checkSeal(revealed, revealed)).kind).toBe("revealTwice");
    expect((await checkSeal(revealed, `${posted} ${(await hiddenRoll(locale)).posted}`)).kind).toBe("severalSeals");
  });

  test("seals or numbers that differ are named", async () => {
    const { posted, revealed } = await hiddenRoll(locale);
    const other = await hiddenRoll(locale);
    const [seal, otherSeal] = [posted, other.posted].map((text) => text.slice(-32));
    expect(await checkSeal(revealed, posted)).toMatchObject({ seals: undefined, numbers: undefined });
    expect((await checkSeal(revealed, other.posted)).seals).toEqual({ revealed: seal, posted: otherSeal });
    expect(await checkSeal(revealed.replace(seal, otherSeal).replace("#1", "#4"), posted)).toMatchObject({
      kind: "proven",
      seals: { revealed: otherSeal, posted: seal },
      numbers: { revealed: "#4", posted: "#1" },
    });
  });

  test("a slip in pasting is named, and accuses nobody", async () => {
    const { posted, revealed } = await hiddenRoll(locale);
    expect((await checkSeal(posted, "")).kind).toBe("noReveal");
    expect((await checkSeal(revealed, posted.slice(0, -1))).kind).toBe("badSeal");
    expect((await checkSeal(revealed.slice(0, -5), "")).kind).toBe("noSeal");
    expect((await checkSeal(`${revealed}\n${revealed}`, posted)).kind).toBe("several");
  });
});

describe("in a group's own words", () => {
  const salt = "0123456789abcdef0123456789abcdef";
  const result = "Ada rolls Spot Hidden: D100=42/60 success";

  test.each([
    [
      "with a flourish",
      (seal) => `Secret #7, laid bare\nThe stars have spoken.\n${result}\nPinch ${salt}\nWax ${seal}`,
    ],
    ["with no heading", (seal) => `edgedice APP 20:15\n${result}\n${salt}\n${seal}`],
    ["within a sentence", (seal) => `第 #7 个秘密是「${result}」，鹽${salt}，封${seal}`],
    ["with the seal first and the result last", (seal) => `#7\nWax ${seal}\nPinch ${salt}\n${result}`],
  ])("a reveal %s is proven, and a change to it is caught", async (_how, reveal) => {
    const seal = await sealOf(salt, result);
    expect(await checkSeal(reveal(seal), seal)).toEqual({ kind: "proven", result, seal });
    expect((await checkSeal(reveal(seal), "")).kind).toBe("consistent");
    expect((await checkSeal(reveal(seal).replace("success", "failure"), seal)).kind).toBe("broken");
    expect((await checkSeal(reveal(seal).replace("success", "success + 5"), seal)).kind).toBe("broken");
  });
});
