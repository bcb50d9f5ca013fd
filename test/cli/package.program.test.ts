import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../src/cli/project.ts";
import { run, scratchFolder, serve } from "../support/program.ts";

const CONSUMER = `import { createBot, DiceError, odds, roll } from "edgedice";
const total: number = roll("2d6+1", { random: (sides) => sides }).total;
const replies: { text: string; to?: string }[] = await createBot().say(".r 3d1", { user: "ann" });
// @ts-expect-error A total is a number, so the types are not \`any\`.
const wrong: string = odds("2d6").mean;
// The readers of these formats are bundled, and must not need Node's require.
const bot = createBot();
for (const [name, text] of [["a.yaml", "name: a\\ncommand: a\\ndefault:\\n  - x"], ["b.json", '{"b":["x"]}']]) {
  const files = [{ name, content: Uint8Array.from(text, (letter) => letter.charCodeAt(0)) }];
  const [added] = await bot.say(".deck add", { user: "ann", files });
  if (added.refusal) console.log(added.text);
}
console.log(total, odds("d4").chanceOf(2), replies.length, DiceError.name);
`;

/** The packed files, beside only the packages that they declare. Nothing is fetched. */
async function install(cwd) {
  const packed = await run("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd], { cwd: ROOT });
  const home = join(cwd, "node_modules", "edgedice");
  mkdirSync(home, { recursive: true });
  await run("tar", ["-xzf", packed.stdout.trim().split("\n").at(-1), "-C", home, "--strip-components=1"], { cwd });
  const { dependencies, bin } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(join(ROOT, "node_modules", name), join(cwd, "node_modules", name));
  }
  return join(home, bin.edgedice);
}

test("the packed package gives a typed library and the whole bot, outside the checkout", async () => {
  const cwd = scratchFolder();
  const program = await install(cwd);

  writeFileSync(join(cwd, "use.mts"), CONSUMER);
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "use.mts"];
  expect(await run(process.execPath, tsc, { cwd })).toMatchObject({ status: 0, stdout: "" });
  expect((await run(process.execPath, ["use.mjs"], { cwd, env: { FORCE_COLOR: "0" } })).stdout).toBe(
    "13 0.25 1 DiceError\n",
  );

  // The library is one file, which works when it is copied away from everything else.
  const alone = scratchFolder();
  copyFileSync(join(cwd, "node_modules/edgedice/dist/library.js"), join(alone, "library.mjs"));
  writeFileSync(
    join(alone, "use.mjs"),
    readFileSync(join(cwd, "use.mjs"), "utf8").replace("edgedice", "./library.mjs"),
  );
  expect((await run(process.execPath, ["use.mjs"], { cwd: alone, env: { FORCE_COLOR: "0" } })).stdout).toBe(
    "13 0.25 1 DiceError\n",
  );

  const { url } = await serve({ cwd }, [], program);
  expect(await (await fetch(url)).text()).toMatch(/<script/);
  const { stdout } = await run(process.execPath, [program, "chat"], { cwd, input: ".st 力量61\n.r 力量+1d1" });
  expect(stdout).toMatch(/62\n$/);
});
