import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Label } from "../../core/messages/label.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { type SlashForm, slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { WHOLE_BOT } from "../decks/index.ts";
import { requireEditor } from "./edit.ts";
import { personaLabels as labels, personaHelp } from "./help.ts";
import { listSentences, overview } from "./list.ts";
import { exportTexts, importTexts, rename, reset, setText } from "./manage.ts";
import { personaText } from "./messages.ts";
import { NO_PERSONA, personaSlots } from "./records.ts";
import { OPEN_IDS } from "./sentences.ts";
import { layered } from "./speaker.ts";

const ACTIONS = {
  name: ["name", "名字", "改名"],
  list: ["list", "ls", "show", "列表", "查看"],
  set: ["set", "设置"],
  add: ["add", "添加"],
  reset: ["reset", "重置"],
  export: ["export", "导出"],
  import: ["import", "导入"],
};

interface PersonaRequest {
  readonly action: keyof typeof ACTIONS | "overview";
  readonly text: string;
  readonly everywhere: boolean;
}

function parse(input: Input): PersonaRequest {
  const scope = findSubcommand(input.text, { everywhere: ["global", "全局"] });
  const everywhere = scope !== undefined;
  const text = scope?.rest ?? input.text;
  const sub = findSubcommand(text, ACTIONS);
  if (sub === undefined && text !== "") throw refusal(personaText.usage);
  const isBare = sub === undefined || (sub.name === "name" && sub.rest === "");
  return isBare ? { action: "overview", text: "", everywhere } : { action: sub.name, text: sub.rest, everywhere };
}

/** An id ends at a space, an equals sign or a colon, or where Chinese runs on from it. */
function idAndText(typed: string): [id: string, text: string] {
  const id = /^(?:[a-z.]+(?=\p{sc=Han})|[^\s=＝:：]*)/iu.exec(typed)?.[0] ?? "";
  return [
    id,
    typed
      .slice(id.length)
      .replace(/^[=＝:：]/, "")
      .trim(),
  ];
}

function run({ action, text, everywhere }: PersonaRequest, context: Context): Outcome | Promise<Outcome> {
  const [own, operators] = personaSlots(context.place).map((slot) => context.records.get(slot));
  const command = everywhere ? ".persona global" : ".persona";
  const heard = layered(everywhere ? undefined : own, operators);
  if (action === "overview") return { reply: overview(context, heard) };
  if (action === "list") return { reply: listSentences(context, text, heard, `${command} list`) };
  if (!everywhere) requireEditor(context);
  else if (!context.superusers.has(context.from.id)) throw refusal(personaText.operatorOnly);
  const editing = {
    place: everywhere ? WHOLE_BOT : context.place,
    persona: (everywhere ? operators : own) ?? NO_PERSONA,
    command,
  };
  switch (action) {
    case "name":
      return rename(context, editing, text);
    case "reset":
      return reset(context, editing, text);
    case "export":
      context.unread.ignore(text);
      return exportTexts(context, editing);
    case "import":
      return importTexts(context, editing, text);
    default:
      return setText(context, editing, ...idAndText(text), action === "add");
  }
}

const global = { type: "flag", label: labels.global } as const;
const id = { type: "text", label: labels.id, suggest: { list: (): readonly string[] => OPEN_IDS } } as const;

function under(name: string, label: Label): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "persona", label: labels.command, sub: { name, label } };
}

function typed(values: { readonly global?: boolean }, ...parts: readonly (string | number | undefined)[]): string {
  return spaced(".persona", values.global && "global", ...parts);
}

const forms = [
  slashForm({
    ...under("name", labels.name),
    options: { name: { type: "text", label: labels.newName, required: true }, global },
    toText: (values): string => typed(values, "name", values.name),
  }),
  slashForm({
    ...under("list", labels.list),
    options: {
      word: { type: "text", label: labels.word },
      page: { type: "integer", label: labels.page, min: 1 },
      global,
    },
    toText: (values): string => typed(values, "list", values.word, values.page),
  }),
  ...(["set", "add"] as const).map((action) =>
    slashForm({
      ...under(action, labels[action]),
      options: { id: { ...id, required: true }, text: { type: "text", label: labels.text, required: true }, global },
      toText: (values): string => typed(values, action, values.id, values.text),
    }),
  ),
  slashForm({
    ...under("reset", labels.reset),
    options: { id, global },
    toText: (values): string => typed(values, "reset", values.id),
  }),
  slashForm({
    ...under("export", labels.export),
    options: { global },
    toText: (values): string => typed(values, "export"),
  }),
  slashForm({
    ...under("import", labels.import),
    options: { file: { type: "file", label: labels.file, required: true }, global },
    toText: (values): string => typed(values, "import"),
  }),
];

export const personaCommand = defineCommand<PersonaRequest>({
  words: ["persona", "文案"],
  family: "persona",
  section: TABLE,
  help: personaHelp.persona,
  slash: forms,
  parse,
  heavy: (): boolean => true,
  vital: ({ action }: PersonaRequest): boolean => action === "reset",
  reads: (_request: PersonaRequest, { channel }: Origin): Reads => ({ slots: [keepers.at(channel)] }),
  run,
});
