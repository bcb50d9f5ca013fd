import type { Voice } from "../core/messages/voice.ts";
import { nameKey } from "../text/fold.ts";
import type { Card } from "./card.ts";
import type { CardRules } from "./card-rules.ts";
import { type Glossary, type Term, terms } from "./term.ts";

export const LONGEST_NOTE = 200;

// biome-ignore format: a table reads best in rows
const COMMON = terms("other", undefined,
  ["职业", "Occupation", "profession class job"], ["时代", "Era", "年代"], ["性别", "Gender", "sex"], ["玩家", "Player"],
  ["住地", "Residence", "住址 居住地"], ["出身", "Birthplace", "故乡 出生地"], ["国籍", "Nationality"],
  ["种族", "Race", "species"], ["阵营", "Alignment"], ["背景", "Background"], ["备注", "Notes", "note"],
  ["装备", "Gear", "equipment"]);

const LABELS = new WeakMap<Glossary, ReadonlyMap<string, Term>>();

/** The note that a game knows by this folded name, which has no spaces. */
export function noteByKey({ glossary }: CardRules, key: string): Term | undefined {
  const labels =
    LABELS.get(glossary) ??
    new Map(
      [...COMMON, ...(glossary.notes ?? [])].flatMap((note) =>
        [note.name, note.english, ...note.aliases].map((name) => [nameKey(name), note] as const),
      ),
    );
  LABELS.set(glossary, labels);
  return labels.get(key);
}

/** The name under which the card keeps a note, or would: the game's own, or the spelling that was first stored. */
export function noteName({ rules, notes }: Card, typed: string): string {
  const key = nameKey(typed);
  return noteByKey(rules, key)?.name ?? [...(notes?.keys() ?? [])].find((name) => nameKey(name) === key) ?? typed;
}

export function noteLabel(rules: CardRules, name: string, voice: Voice): string {
  const note = noteByKey(rules, name);
  if (note === undefined) return name;
  return voice.source === "en" ? note.english : voice.term(note.name);
}
