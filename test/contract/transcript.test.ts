import { describe, expect, test } from "vitest";
import { COMMANDS, gameOf, helpOf, LOCALES, nameOf } from "../support/registry.ts";
import { prepareTable } from "./prepared-table.ts";
import { expectRecorded, leftOver } from "./snapshots.ts";

const NAMES = COMMANDS.map(nameOf);
/** Any other game is recorded only for its own commands, so that adding one does not rewrite every transcript. */
const GAMES = ["coc", "dg", "dnd"];
const ALSO_IN_PRIVATE = ["peek", "link"];

/** Salts, seals and link codes do not come from the dice, so only their shape is kept. */
function masked(text) {
  return text.replace(/\b(?:[0-9a-f]{12,64}|[0-9A-F]{4}(?:-[0-9A-F]{4}){3})\b/g, (code) => code.replace(/\w/g, "x"));
}

function controlLines(row) {
  const [kind, choices] = Array.isArray(row) ? ["buttons", row] : [`menu ${row.placeholder}`, row.choices];
  return [`[${kind}]`, ...choices.map(({ label, command }) => `  ${label} => ${command}`)];
}

function replyLines({ text, briefer = [], to, refusal, controls = [], file }) {
  return [
    ...(to === undefined ? [] : [`[to ${to}]`]),
    ...(refusal ? ["[refusal]"] : []),
    text,
    ...briefer.map((shorter) => `[briefer]\n${shorter}`),
    ...controls.flatMap(controlLines),
    ...(file === undefined ? [] : [`[file ${file.name}, ${file.mediaType}]`, file.content.replaceAll("\r", "␍")]),
  ];
}

function shown(replies) {
  return masked(replies.map((reply) => replyLines(reply).join("\n")).join("\n[next reply]\n")) || "[silence]";
}

/** In each game: the help for each of the command's words, then its examples in their order, at one table. */
async function transcriptOf(command, locale) {
  const parts = [];
  const firstAsked = new Map();
  for (const game of new Set([...GAMES, gameOf(command)])) {
    parts.push(`======== ${game} ========`);
    const say = await prepareTable(nameOf(command), game, locale);
    for (const word of command.words) {
      const help = shown(await say(`.help ${word}`));
      parts.push(`>>> .help ${word}\n${firstAsked.get(help) ?? help}`);
      if (!firstAsked.has(help)) firstAsked.set(help, `[as .help ${word} in ${game}]`);
    }
    for (const typed of helpOf(command, locale).examples) {
      parts.push(`>>> ${typed}\n${shown(await say(typed))}`);
      if (!ALSO_IN_PRIVATE.includes(nameOf(command))) continue;
      parts.push(`>>> ${typed} [in private]\n${shown(await say(typed, { inPrivate: true }))}`);
    }
  }
  return parts.join("\n\n");
}

test("each command has a name of its own", () => {
  expect(NAMES.filter((name, place) => name === undefined || NAMES.indexOf(name) !== place)).toEqual([]);
});

describe.each(LOCALES)("%s", (locale) => {
  test.each(COMMANDS.map((command) => [nameOf(command), command]))(".%s answers as recorded", async (name, command) => {
    await expectRecorded(await transcriptOf(command, locale), `transcripts/${locale}`, name);
  });

  test("each transcript belongs to a command", () => {
    expect(leftOver(`transcripts/${locale}`, NAMES)).toEqual([]);
  });
});
