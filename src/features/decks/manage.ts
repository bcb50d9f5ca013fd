import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { botText } from "../../core/messages/bot.ts";
import { runsTheGame } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { byteLength } from "../../text/bytes.ts";
import { nameKey } from "../../text/fold.ts";
import { unfenced } from "../../text/unfenced.ts";
import { type CompiledDeck, compile, compileFile, decodeFile } from "./file/compile.ts";
import { filesIn } from "./library.ts";
import { LARGEST_DECK, LONGEST_NAME, MOST_PRIVATE_BYTES } from "./limits.ts";
import { manageText } from "./messages/manage.ts";
import { WHOLE_BOT } from "./records.ts";
import { addDeck, filesOn, removeDeck, type Shelf, type Shelving } from "./shelve.ts";

export interface ManageRequest {
  readonly action: "add" | "new" | "del";
  readonly text: string;
  /** The deck's name where a slash command gave it apart. `text` is then its entries. */
  readonly name?: string;
  readonly everywhere: boolean;
}

/** A name, an equals sign, and no sign of a file's syntax before it. */
const NAME_AND_ENTRIES = /^([^=＝\n{["#]{1,200})[=＝]/;

function shelfFor(context: Context, everywhere: boolean): Shelf {
  const { records, voice } = context;
  if (everywhere) {
    if (!context.superusers.has(context.from.id)) throw refusal(manageText.operatorOnly);
    return { id: WHOLE_BOT, records, voice };
  }
  if (!runsTheGame(context)) throw refusal(manageText.keeperOnly);
  return { id: context.place, records, voice, mostBytes: context.isPrivate ? MOST_PRIVATE_BYTES : undefined };
}

function checkedName(name: string): string {
  if (name.length > LONGEST_NAME) throw refusal(manageText.nameTooLong, { most: LONGEST_NAME });
  return name;
}

function typedDeck(context: Context, shelf: Shelf, { name: given, text }: ManageRequest): CompiledDeck {
  const head = given === undefined ? NAME_AND_ENTRIES.exec(text) : null;
  const name = checkedName(given === undefined ? context.unread.name(head?.[1] ?? "") : oneLine(given));
  const list = text.slice(head?.[0].length);
  const hasBars = /[|｜丨]/.test(list);
  const entries = list.split(hasBars ? /[|｜丨]/ : "\n").flatMap((entry) => entry.trim() || []);
  if (name === "" || entries.length === 0) throw refusal(manageText.newUsage);
  if (!hasBars && entries.length === 1 && /[,，、;；/]/.test(list) && !/[{[]/.test(list))
    throw refusal(manageText.useBars);
  const old = filesOn(shelf).find((file) => nameKey(file.name) === nameKey(name));
  if (old && old.keys !== `\n${nameKey(name)}\n`) throw refusal(manageText.isAFile, { name: old.name });
  const source = { groups: new Map([[name, entries]]), offers: [{ name, group: name, listed: true }] };
  return compile(source, name, byteLength(list));
}

async function deckFrom(context: Context, shelf: Shelf, request: ManageRequest): Promise<CompiledDeck> {
  const { action, text } = request;
  const [file, ...more] = context.files;
  if (action === "new") return typedDeck(context, shelf, request);
  if (more.length > 0) throw refusal(manageText.oneFile);
  if (file) {
    const name = checkedName(context.unread.name(text));
    return compileFile(file.name, decodeFile(await file.read(LARGEST_DECK)), name);
  }
  if (NAME_AND_ENTRIES.test(text)) return typedDeck(context, shelf, request);
  if (/[{｛[:]/.test(text)) return compileFile("", unfenced(text));
  if (context.can.attachments === false) throw refusal(botText.noAttachments, { part: "table" });
  throw refusal(manageText.addUsage);
}

function outcomeOf({ text, warnings, changes }: Shelving): Outcome {
  return { reply: withWarnings({ text }, ...warnings), changes };
}

export async function manage(context: Context, request: ManageRequest): Promise<Outcome> {
  const shelf = shelfFor(context, request.everywhere);
  if (request.action === "del") {
    if (request.text === "") throw refusal(manageText.delUsage);
    return outcomeOf(removeDeck(shelf, request.text));
  }
  const deck = await deckFrom(context, shelf, request);
  const others = filesIn(context).filter((file) => file.shelf !== shelf.id);
  return outcomeOf(addDeck(shelf, deck, others));
}
