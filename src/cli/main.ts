import { once } from "node:events";
import { version } from "../../package.json";
import { explainDiceError } from "../core/messages/dice.ts";
import { voiceOf } from "../core/messages/voice.ts";
import { oddsJson, oddsText } from "../features/odds/terminal.ts";
import { DiceError, roll } from "../library.ts";
import { type Arguments, type OptionName, readArguments, systemLocale } from "./arguments.ts";
import { backup } from "./backup.ts";
import { chat } from "./chat.ts";
import { Failure, failure } from "./failure.ts";
import { cliText } from "./messages.ts";
import { register } from "./register.ts";
import { restore } from "./restore.ts";
import { serve } from "./serve.ts";
import { verify } from "./verify.ts";

interface Program {
  readonly options: readonly OptionName[];
  /** What follows its name. Notation must be given, and `words` need not be. Both are joined with spaces. */
  readonly operand?: "notation" | "words" | "oneWord";
  run(args: Arguments, operand: string): void | Promise<void>;
}

function printRoll({ given, locale }: Arguments, notation: string): void {
  const rolled = roll(notation, { locale });
  console.log(given.includes("json") ? JSON.stringify(rolled) : rolled.text);
}

async function printOdds({ given, locale }: Arguments, notation: string): Promise<void> {
  if (!given.includes("json")) return console.log(oddsText(notation, voiceOf(locale)));
  for (const piece of oddsJson(notation)) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

const PROGRAMS = new Map<string, Program>([
  ["serve", { options: ["port", "host", "data"], run: serve }],
  ["chat", { options: ["port", "host", "data", "url"], run: chat }],
  ["roll", { options: ["json"], operand: "notation", run: printRoll }],
  ["odds", { options: ["json"], operand: "notation", run: printOdds }],
  ["verify", { options: [], operand: "words", run: verify }],
  ["backup", { options: ["data", "url", "replace"], operand: "oneWord", run: backup }],
  ["restore", { options: ["data", "url", "replace", "yes"], operand: "oneWord", run: restore }],
  ["register", { options: ["data", "url"], run: register }],
]);

function run(args: Arguments): void | Promise<void> {
  const [name = "help", ...rest] = args.words;
  if (args.given.includes("version")) return console.log(version);
  if (name === "help" || args.given.includes("help")) return console.log(voiceOf(args.locale).say(cliText.usage));
  const program = PROGRAMS.get(name);
  if (program === undefined)
    throw new Failure((voice) => `${voice.say(cliText.unknownCommand, { name })}\n\n${voice.say(cliText.usage)}`);
  const stray = args.given.find((option) => option !== "lang" && !program.options.includes(option));
  if (stray !== undefined) throw failure(cliText.notItsArgument, { name, typed: `--${stray}` });
  const typed = rest.join(" ");
  if (program.operand === "notation" && typed === "") throw failure(cliText.needsNotation, { name });
  const isExtra = program.operand === undefined || (program.operand === "oneWord" && rest.length > 1);
  if (isExtra && typed !== "") throw failure(cliText.notItsArgument, { name, typed });
  return program.run(args, typed);
}

// `edgedice odds 100d6 | head` closes the pipe early, which is no fault.
process.stdout.on("error", () => process.exit());

let locale = systemLocale();
try {
  const args = readArguments(process.argv.slice(2));
  locale = args.locale;
  await run(args);
} catch (error) {
  if (!(error instanceof Failure || error instanceof DiceError)) throw error;
  console.error(error instanceof Failure ? error.explain(voiceOf(locale)) : explainDiceError(error, voiceOf(locale)));
  process.exitCode = 1;
}
