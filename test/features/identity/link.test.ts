import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const HOME = { user: "ann", channel: null };
const AWAY = { user: "ann2", channel: "away" };

async function askForCode(table) {
  return /\.link ([\dA-F-]{19})/.exec(await table.say(".link", HOME))[1];
}

async function link(table) {
  await table.say(`.link ${await askForCode(table)}`, AWAY);
  await table.say(".link confirm", AWAY);
  await table.say(".link confirm", HOME);
  expect(await table.say(".link confirm", HOME)).toMatch(/^Linked with ann2/);
}

test("each side is warned by name before its confirmation counts", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st Gil-str61", HOME);
  const code = await askForCode(table);
  expect(await table.say(`.link ${code.toLowerCase().replaceAll("-", " ")}`, AWAY)).toMatch(/links you with ann /);
  expect(await table.say(".link confirm", AWAY)).toMatch(/^Confirmed here/);
  expect(await table.say(".link confirm", HOME)).toMatch(/links you with ann2 /);
  expect(await table.say(".pc list", AWAY)).not.toContain("Gil");
  expect(await table.say(".link confirm", HOME)).toMatch(/^Linked/);
  expect(await table.say(".pc list", AWAY)).toContain("Gil");
});

test("linked identities share cards and hidden rolls, but not rights", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st Gil-str61", HOME);
  await table.say(".kp", { user: "ann", channel: "away" });
  await link(table);
  await table.say(".st str+1", AWAY);
  expect(await table.say(".st show str", HOME)).toContain("62");
  const [whisper] = await table.replies(".rh d10000", { ...AWAY, dice: { d10000: [7351] } });
  expect(whisper).toMatchObject({ to: "ann2", inbox: "ann" });
  expect(await table.say(".peek", HOME)).toContain("7351");
  await table.say(".st str50", { user: "bob", channel: "away" });
  expect((await table.replies(".st str+1 @bob", AWAY))[0].refusal).toBe(true);
});

test("after .link off, each card is with the identity that made it", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st Gil-str61", HOME);
  await link(table);
  await table.say(".st str+1", AWAY);
  await table.say(".pc new Hal", { ...AWAY, channel: "third" });
  await table.say(".link off", AWAY);
  expect(await table.say(".pc list", HOME)).toMatch(/^(?!.*Hal).*Gil/s);
  expect(await table.say(".pc list", AWAY)).toMatch(/^(?!.*Gil).*Hal/s);
  expect(await table.say(".st show str", AWAY)).not.toContain("62");
  const [whisper] = await table.replies(".rh d6", { ...AWAY, dice: { d6: [1] } });
  expect(whisper.inbox).toBeUndefined();
});

test("a code is given only in private, is good once, and lasts ten minutes", async () => {
  const table = openTable({ locale: "en" });
  expect(await table.say(".link")).toMatch(/private chat/);
  const late = await askForCode(table);
  table.wait(600);
  expect(await table.say(`.link ${late}`, AWAY)).toMatch(/wrong, used, or over/);
  const replaced = await askForCode(table);
  const code = await askForCode(table);
  expect(await table.say(`.link ${replaced}`, AWAY)).toMatch(/wrong, used, or over/);
  expect(await table.say(`.link ${code}`, HOME)).toMatch(/your own/);
  await table.say(`.link ${code}`, AWAY);
  expect(await table.say(`.link ${code}`, { user: "eve" })).toMatch(/wrong, used, or over/);
});

test("either side can call it off", async () => {
  const table = openTable({ locale: "en" });
  await table.say(`.link ${await askForCode(table)}`, AWAY);
  await table.say(".link cancel", HOME);
  expect(await table.say(".link confirm", AWAY)).toMatch(/No link is waiting/);
});

test("five wrong codes stop even the right one, and no attempt is logged", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new night", AWAY);
  for (let attempt = 0; attempt < 5; attempt++) await table.say(`.link 0000-0000-0000-000${attempt}`, AWAY);
  expect(await table.say(`.link ${await askForCode(table)}`, AWAY)).toMatch(/Too many/);
  expect(await table.say(".log get", AWAY)).toMatch(/no entries/);
  table.wait(3600);
  await link(table);
});

test(".forget me deletes only when confirmed in time, and leaves a linked identity what is theirs", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st Gil-str61", HOME);
  await table.say(".st Hal-str40", AWAY);
  await link(table);
  expect(await table.say(".forget me confirm", HOME)).toMatch(/^⚠/);
  table.wait(301);
  expect(await table.say(".forget me confirm", HOME)).toMatch(/^⚠/);
  expect(await table.say(".pc list", HOME)).toContain("Gil");
  expect(await table.say(".forget me confirm", HOME)).toMatch(/has been deleted/);
  expect(await table.say(".pc list", HOME)).not.toMatch(/Gil|Hal/);
  expect(await table.say(".pc list", AWAY)).toMatch(/^(?!.*Gil).*Hal/s);
});
