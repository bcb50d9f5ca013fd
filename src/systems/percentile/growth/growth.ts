import type { Card } from "../../../cards/card.ts";
import { lookUp } from "../../../cards/values.ts";
import type { Input, Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import type { Label } from "../../../core/messages/label.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import { definePartyCommand } from "../../../core/party/index.ts";
import { byline, type Player, playerOf, requireMayChange, subjectOf, takeMention } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import { saveCard } from "../../../core/save-card.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { findSubcommand } from "../../../core/subcommand.ts";
import { Cursor } from "../check/cursor.ts";
import { knownNameEnd } from "../check/read-name.ts";
import { findSkill, skillLabel } from "../check/skills.ts";
import { skillSuggestions } from "../check/slash.ts";
import { CTHULHU } from "../messages.ts";
import { percentileCard, requireCard } from "../percentile-card.ts";
import { developSkills } from "./develop.ts";
import { except, isMarkable, withoutMarks } from "./marks.ts";
import { growthHelp, growthLabels, growthText } from "./messages.ts";
import { distinct, readSkills } from "./read.ts";

const ACTIONS = { show: ["show", "list"], clr: ["clr", "clear"], add: ["add"], del: ["del", "rm"] } as const;

type Action = keyof typeof ACTIONS;

interface GrowthArgs {
  /** With no action, skills are developed. */
  readonly action: Action | undefined;
  readonly text: string;
  readonly tentative: boolean;
  readonly person: Person | undefined;
}

function parseGrowth(input: Input): GrowthArgs {
  const { text, person } = takeMention(input);
  const found = findSubcommand(spaced(input.word.slice("en".length), text), ACTIONS);
  const action = found?.name;
  const rest = found?.rest ?? text;
  if ((action === "show" || action === "clr") && rest !== "") throw refusal(growthText.takesNoSkills, { action });
  if ((action === "add" || action === "del") && rest === "") throw refusal(growthText.needsSkills, { action });
  return { action, text: rest, tentative: input.tentative && rest === text, person };
}

function showMarks({ voice }: Context, subject: Player, card: Card): string {
  const marks = card.marks.map((mark) => spaced(skillLabel(card, mark, voice), lookUp(card, mark)?.value));
  return marks.length === 0
    ? voice.say(growthText.noMarks, { who: subject.name })
    : voice.say(growthText.marks, { who: subject.name, skills: marks });
}

function namesIn(text: string, card: Card): string[] {
  const skills = readSkills(text, card);
  if (skills.some(({ number, gains }) => (number ?? gains) !== undefined)) throw refusal(growthText.takesNoNumbers);
  return skills.map(({ name }) => name);
}

function withMarks(context: Context, card: Card, names: readonly string[]): Card {
  const added = names.map((typed) => {
    const { name } = findSkill(context, card, typed);
    if (isMarkable(card, name)) return name;
    throw refusal(growthText.neverMarked, { name: skillLabel(card, name, context.voice) });
  });
  const marks = distinct(
    card,
    [...card.marks, ...added].map((name) => ({ name })),
  );
  return { ...card, marks: marks.map(({ name }) => name) };
}

function unmarked(context: Context, card: Card, names: readonly string[]): Card {
  const missing = except(card, names, card.marks);
  if (missing.length === 0) return withoutMarks(card, names);
  throw refusal(growthText.notMarked, { skills: missing.map((name) => skillLabel(card, name, context.voice)) });
}

function editMarks(context: Context, subject: Player, action: Exclude<Action, "show">, text: string): Outcome {
  requireMayChange(context, subject);
  const card = requireCard(context, subject);
  const edit = action === "add" ? withMarks : unmarked;
  const edited = action === "clr" ? { ...card, marks: [] } : edit(context, card, namesIn(text, card));
  if (edited.marks.length === card.marks.length) return { reply: showMarks(context, subject, card) };
  const done = context.voice.say(growthText.edited[action], {
    count: Math.abs(edited.marks.length - card.marks.length),
  });
  return {
    reply: `${labelled(context.voice, byline(context, subject), done)}\n${showMarks(context, subject, edited)}`,
    changes: saveCard(context, subject, edited),
  };
}

const markSuggestions: Suggestions = {
  list(context: Context): string[] {
    const card = percentileCard(context, playerOf(context));
    return card.marks.map((mark) => skillLabel(card, mark, context.voice));
  },
};

function growthForm(name: string, label: Label, word: string, suggest?: Suggestions): SlashForm {
  const shared = { name: "en", label: growthLabels.command, sub: { name, label } };
  if (suggest === undefined) {
    return slashForm({
      ...shared,
      options: { player: playerOption },
      toText: ({ player }): string => spaced(word, player),
    });
  }
  return slashForm({
    ...shared,
    options: {
      skills: { type: "text", label: growthLabels.skills, suggest, required: word !== ".en" },
      player: playerOption,
    },
    toText: ({ skills, player }): string => spaced(word, player, skills),
  });
}

export const growth = definePartyCommand<GrowthArgs>({
  words: ["en", "enshow", "enclr", "enadd", "endel"],
  family: "en",
  section: CTHULHU,
  help: growthHelp.en,
  joins: true,
  takesMentions: true,
  usesCard: true,
  slash: [
    growthForm("develop", growthLabels.develop, ".en", skillSuggestions),
    growthForm("show", growthLabels.show, ".enshow"),
    growthForm("add", growthLabels.add, ".enadd", skillSuggestions),
    growthForm("remove", growthLabels.del, ".endel", markSuggestions),
    growthForm("clear", growthLabels.clr, ".enclr"),
  ],
  parse: parseGrowth,
  suitsParty: ({ action }: GrowthArgs): boolean => action === undefined || action === "show",
  run({ action, text, tentative, person }: GrowthArgs, context: Context): Outcome | undefined {
    const card = percentileCard(context, playerOf(context, person));
    if (tentative && knownNameEnd(new Cursor(text.slice(0, 100)), card) === undefined) return undefined;
    const subject = subjectOf(context, person);
    // One player with nothing to develop must not stop the rest of the table.
    const isIdle = context.inParty && action === undefined && text === "" && card.marks.length === 0;
    if (isIdle) return { reply: showMarks(context, subject, card) };
    if (action === undefined) return developSkills(context, subject, readSkills(text, card));
    if (action === "show") return { reply: showMarks(context, subject, requireCard(context, subject)) };
    return editMarks(context, subject, action, text);
  },
});
