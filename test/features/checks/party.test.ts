import { expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { skillCheck } from "../../../src/systems/percentile/check/commands.ts";
import { openTable } from "../../support/table.ts";

const KEEPER = { user: "kim", admin: true };
const d100 = (faces, others = {}) => ({ ...KEEPER, dice: { d100: faces, ...others } });

async function party(options) {
  const table = openTable(options);
  await table.say(".st 侦查70 san60 hp10", { user: "bob" });
  await table.say(".st 侦查30 san20 hp12 力量50", { user: "cat" });
  return table;
}

test.each(["侦查 @cat @bob", "@cat、@bob 侦查", "侦查@cat，@bob @cat"])(
  ".ra %s rolls in the order named",
  async (text) => {
    const table = await party();
    const [reply, more] = await table.replies(`.ra ${text} 门后`, d100([51, 50]));
    expect(more).toBeUndefined();
    expect(reply.text).toBe(
      "kim 代 2 位玩家：侦查检定（门后）\ncat：D100=51/30 失败\nbob：D100=50/70 成功（成长标记）",
    );
    expect(reply.result).toEqual({ totals: [51, 50] });
    expect(await table.say(".enshow @bob")).toContain("侦查");
  },
);

test("a Sanity check costs each their own loss", async () => {
  const table = await party({ locale: "en" });
  expect(await table.say(".sc 1/1d6 @bob @cat", d100([40, 40], { d6: [5] }))).toBe(
    [
      "kim, for 2 players: Sanity check",
      "bob: D100=40/60 Success",
      "· Loss: 1, SAN: 60 → 59",
      "cat: D100=40/20 Failure",
      "· Loss: 1d6 = 5, SAN: 20 → 15",
      "· .ra INT: passing means temporary insanity",
      "· 5 of 20 lost today: indefinite insanity",
    ].join("\n"),
  );
  expect(await table.say(".sc newday @bob @cat", KEEPER)).toMatch(/bob: SAN 59.*11\ncat: SAN 15.*3$/);
});

test.each([
  [".ra 力量 @cat @bob", KEEPER, "卡在 bob"],
  [".sc 1/1 @bob @dan", KEEPER, "卡在 dan"],
  [".sc 1/1 @bob @cat", { user: "bob" }, "只有守秘人"],
  [`.ra 50 ${Array.from({ length: 13 }, (_, index) => `@p${index}`).join(" ")}`, KEEPER, "最多 @ 12"],
])("%s rolls and changes nothing for anyone", async (text, from, cause) => {
  const table = await party();
  expect(await table.say(text, from)).toContain(cause);
  expect(await table.say(".st show san", { user: "bob" })).toContain("60");
});

test("a warning is given once", async () => {
  const reply = await (await party()).say(".ra 侦查 302 @bob @cat", d100([50, 51]));
  expect(reply.match(/当成了目标值/g)).toHaveLength(1);
});

test("another bot's command still gets silence", async () => {
  expect(await (await party()).say(".raid @bob @cat")).toBe("");
});

test("a hidden party check has one seal", async () => {
  const table = await party();
  const [secret, seal, more] = await table.replies(".rah 侦查 @bob @cat", d100([50, 20]));
  expect(secret).toMatchObject({ to: "kim", text: expect.stringMatching(/50\/70.*20\/30/s) });
  expect(seal.text).not.toMatch(/D100|侦查/);
  expect(more).toBeUndefined();
  expect(await table.say(".reveal", KEEPER)).toMatch(/50\/70.*20\/30/s);
  for (const user of ["bob", "cat"]) expect(await table.say(".enshow", { user })).toContain("侦查");
});

test.each([".save dex dc12", ".check dex dc12"])("%s works for a D&D party", async (text) => {
  const table = openTable({ locale: "en" });
  await table.say(".set dnd", KEEPER);
  await table.say(".st dex18", { user: "bob" });
  await table.say(".st dex8", { user: "cat" });
  const [reply] = await table.replies(`${text} @bob @cat`, { ...KEEPER, dice: { d20: [10, 11] } });
  expect(reply.text).toMatch(/bob.*= 14.*cat.*= 10/s);
});

test("a slash form names more players in one option", async () => {
  const bot = createMemoryBot({ random: () => 40, locale: "en" });
  const channel = "table";
  await bot.say(".st listen70", { user: "bob", channel });
  await bot.say(".st listen30", { user: "cat", channel });
  const slash = async (values) =>
    (await bot.invoke(skillCheck.slash[0], { skill: "listen", ...values }, { user: "kim", channel }))[0].text;
  expect(await slash({ player: "@bob", others: "@cat", modifier: 5 })).toMatch(/bob.*40\/75.*cat.*40\/35/s);
  expect(await slash({ others: "@cat" })).toContain("40/30");
  expect(await slash({ player: "@bob", others: "cat" })).toContain("did not arrive as a mention");
});

const NAMING_OTHERS = CATALOGUE.commands
  .flatMap(({ slash }) => slash)
  .filter(({ options }) => options?.others?.type === "text");

test.each(NAMING_OTHERS.map((form) => [`${form.name} ${form.sub?.name ?? ""}`, form]))(
  "/%s refuses a name in `others` that is no mention",
  async (_path, form) => {
    const bot = createMemoryBot({ locale: "en" });
    const required = Object.entries(form.options).filter(([, option]) => option.required);
    const values = Object.fromEntries(required.map(([name, { type }]) => [name, type === "integer" ? 1 : "hp-3"]));
    const [reply] = await bot.invoke(form, { ...values, others: "Bob" }, { user: "ann", channel: "table" });
    expect(reply.text).toContain("did not arrive as a mention");
  },
);

test("hit points change for all or for none", async () => {
  const table = await party();
  expect(await table.say(".st hp-1 @bob @dan", KEEPER)).toContain("卡在 dan");
  expect(await table.say(".st clr @bob @cat", KEEPER)).toContain("一次只能");
  expect(await table.say(".st hp-1d4 @bob @cat", { ...KEEPER, dice: { d4: [1, 3] } })).toMatch(
    /bob.*10 → 9.*cat.*12 → 9/s,
  );
  expect(await table.say(".st show hp @bob @cat")).toMatch(/bob：生命值 9.*cat：生命值 9/s);
});

test("a party takes a long rest", async () => {
  const table = openTable();
  await table.say(".set dnd", KEEPER);
  await table.say(".st hp3 hpmax20", { user: "bob" });
  await table.say(".st hp5 hpmax30", { user: "cat" });
  expect(await table.say(".longrest @bob @cat", KEEPER)).toMatch(/bob.*3 → 20.*cat.*5 → 30/s);
});
