import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { addNonPlayer } from "./add.ts";
import { deleteSaved, listSaved, showSaved } from "./browse.ts";
import { importNonPlayers } from "./import.ts";
import { bestiaryReads, savedReads } from "./keeping.ts";
import { npcLabels, npcText } from "./messages.ts";
import { LONGEST_NPC_NAME, listNonPlayers } from "./store.ts";

const SUBCOMMANDS = {
  add: ["add", "new", "set", "添加", "新建", "录入"],
  import: ["import", "导入"],
  list: ["list", "ls", "列表"],
  show: ["show", "查看"],
  del: ["del", "delete", "rm", "remove", "删除", "移除"],
};

interface Args {
  readonly action: keyof typeof SUBCOMMANDS;
  readonly text: string;
  /** From a slash command, where it has an option of its own. */
  readonly name?: string | undefined;
}

function parse({ text }: Input): Args {
  const found = findSubcommand(text || "list", SUBCOMMANDS);
  if (found === undefined || (found.rest === "" && found.name !== "list" && found.name !== "import"))
    throw refusal(npcText.usage);
  return { action: found.name, text: found.rest };
}

function reads({ action, text }: Args, origin: Origin): Reads {
  const named = (action === "show" || action === "del") && text.length <= LONGEST_NPC_NAME ? [text] : [];
  return { slots: slotsOf(bestiaryReads(origin), savedReads(origin, named)) };
}

function run({ action, text, name }: Args, context: Context): Outcome | Promise<Outcome> {
  if (action === "import") return importNonPlayers(context, text);
  if (action === "add") return addNonPlayer(context, text, name);
  if (action === "list") return listSaved(context, text);
  return action === "show" ? showSaved(context, text) : deleteSaved(context, text);
}

export const savedNames: Suggestions = {
  reads: bestiaryReads,
  list: ({ records, place }: Context): string[] => listNonPlayers(records, place).map(({ name }) => name),
};

const COMMAND = { name: "npc", label: npcLabels.command };

function namedForm(action: "show" | "del"): SlashForm<Args> {
  return slashForm({
    ...COMMAND,
    sub: { name: action, label: npcLabels[action] },
    options: { name: { type: "text", label: npcLabels.name, required: true, suggest: savedNames } },
    toText: ({ name }): string => `.npc ${action} ${name}`,
  });
}

export const npc = defineCommand<Args>({
  words: ["npc"],
  family: "init",
  section: COMBAT,
  help: npcText.help,
  slash: [
    slashForm({
      ...COMMAND,
      sub: { name: "add", label: npcLabels.add },
      options: {
        name: { type: "text", label: npcLabels.name, required: true },
        values: { type: "text", label: npcLabels.values, required: true },
      },
      toText: ({ name, values }): string => `.npc add ${name} ${values}`,
      toArgs: ({ name, values }): Args => ({ action: "add", text: values, name }),
    }),
    slashForm({
      ...COMMAND,
      sub: { name: "paste", label: npcLabels.paste },
      modal: true,
      options: { block: { type: "text", label: npcLabels.block, required: true } },
      toText: ({ block }): string => `.npc add ${block}`,
    }),
    slashForm({
      ...COMMAND,
      sub: { name: "import", label: npcLabels.import },
      options: {
        file: { type: "file", label: npcLabels.file, required: true },
        actions: { type: "file", label: npcLabels.actions },
        only: { type: "text", label: npcLabels.only },
        replace: { type: "flag", label: npcLabels.replace },
      },
      toText: ({ only, replace }): string => spaced(".npc import", replace && "replace", only),
    }),
    slashForm({
      ...COMMAND,
      sub: { name: "list", label: npcLabels.list },
      options: { word: { type: "text", label: npcLabels.word } },
      toText: ({ word }): string => spaced(".npc list", word),
    }),
    namedForm("show"),
    namedForm("del"),
  ],
  joins: true,
  // What is typed holds the numbers that players must not see, so no log may keep it.
  secret: true,
  heavy: ({ action }: Args): boolean => action === "import",
  parse,
  reads,
  run,
});
