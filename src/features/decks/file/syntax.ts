import { sumBy } from "es-toolkit/math";
import type { Message } from "../../../core/messages/message.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { type Refusal, refusal } from "../../../core/refusal.ts";
import { oneLine } from "../../../core/unread/unread.ts";
import { clip } from "../../../text/clip.ts";
import { causeText, fileText } from "../messages/file.ts";

export type Format = "JSON" | "YAML" | "TOML";

/** A file's top level. It is a Map so that no name in a file can mean anything to JavaScript. */
export type Fields = ReadonlyMap<string, unknown>;

const QUOTED = 30;

const JSON_CAUSES: Readonly<Record<string, Message>> = {
  CommaExpected: causeText.comma,
  ColonExpected: causeText.colon,
  CloseBraceExpected: causeText.bracket,
  CloseBracketExpected: causeText.bracket,
  UnexpectedEndOfString: causeText.quote,
  UnexpectedEndOfComment: causeText.comment,
  InvalidEscapeCharacter: causeText.escape,
  InvalidUnicode: causeText.escape,
  ValueExpected: causeText.value,
  EndOfFileExpected: causeText.trailing,
};

const YAML_CAUSES: Readonly<Record<string, Message>> = {
  BAD_INDENT: causeText.indent,
  BLOCK_AS_IMPLICIT_KEY: causeText.indent,
  MULTILINE_IMPLICIT_KEY: causeText.indent,
  TAB_AS_INDENT: causeText.tab,
  BAD_DQ_ESCAPE: causeText.escape,
  MISSING_CHAR: causeText.unfinished,
  MULTIPLE_DOCS: causeText.trailing,
};

const TOML_CAUSES: readonly (readonly [RegExp, Message])[] = [
  [/redefine/, causeText.repeated],
  [/escape/, causeText.escape],
  [/string/, causeText.quote],
  [/comma/, causeText.comma],
  [/unfinished/, causeText.bracket],
  [/value/, causeText.value],
];

function broken(format: Format, text: string, offset: number, cause: Message | undefined): Refusal {
  const lines = text.slice(0, offset).split("\n");
  const [after = ""] = text.slice(offset, offset + QUOTED).split("\n");
  const near = oneLine(`${lines.at(-1)?.slice(-QUOTED / 2)}${after}`);
  const isFullWidth = /^[“”，：【】｛｝［］]/.test(after);
  return refusal(fileText.broken, {
    format,
    line: lines.length,
    cause: phrase(isFullWidth ? causeText.fullWidth : (cause ?? causeText.unexpected)),
    near: clip(near, QUOTED),
    quoted: near !== "",
  });
}

export function fieldsOf(value: unknown): Fields | undefined {
  if (value instanceof Map) return value;
  const isTable = typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
  return isTable ? new Map(Object.entries(value)) : undefined;
}

async function readJson(text: string): Promise<Fields | undefined> {
  const { getNodeValue, parseTree, printParseErrorCode } = await import("jsonc-parser");
  const errors: NonNullable<Parameters<typeof parseTree>[1]> = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  // Shared decks hold raw tabs in their strings, which can mean nothing else.
  const error = errors.find((each) => printParseErrorCode(each.error) !== "InvalidCharacter");
  if (error) throw broken("JSON", text, error.offset, JSON_CAUSES[printParseErrorCode(error.error)]);
  if (root?.type !== "object") return undefined;
  return new Map(root.children?.map(({ children: [key, value] = [] }) => [key?.value, value && getNodeValue(value)]));
}

async function readYaml(text: string): Promise<Fields | undefined> {
  const { parseDocument } = await import("yaml");
  // The failsafe schema keeps 007 and no as they are written. The check for repeated keys takes quadratic time.
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  const [error] = document.errors;
  if (error) throw broken("YAML", text, error.pos[0], YAML_CAUSES[error.code]);
  try {
    return fieldsOf(document.toJS({ mapAsMap: true }));
  } catch (cause) {
    if (!(cause instanceof ReferenceError)) throw cause;
    throw broken("YAML", text, text.search(/(?<=[-:,[] ?)\*/) + 1, causeText.alias);
  }
}

async function readToml(text: string): Promise<Fields | undefined> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return fieldsOf(parse(text));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const lineStart = sumBy(text.split("\n", error.line - 1), (line) => line.length + 1);
    const [reason = ""] = error.message.split("\n");
    throw broken("TOML", text, lineStart + error.column - 1, TOML_CAUSES.find(([words]) => words.test(reason))?.[1]);
  }
}

/** The parsers load on first use, since most requests and most visits to the page need none. */
export async function readFields(
  format: Format,
  text: string,
  notATable: Message = fileText.noGroups,
): Promise<Fields> {
  const read = { JSON: readJson, YAML: readYaml, TOML: readToml }[format];
  const fields = await read(text).catch((error: unknown) => {
    throw error instanceof RangeError ? refusal(fileText.tooIntricate) : error;
  });
  if (fields === undefined) throw refusal(notATable);
  return fields;
}
