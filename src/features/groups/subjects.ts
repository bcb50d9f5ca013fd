import type { Origin } from "../../core/context.ts";
import { privateChannel } from "../../core/context.ts";
import { mentionOf } from "../../core/mention.ts";
import { TARGET } from "../../core/phrases/targets.ts";
import type { SubjectKind } from "../../core/records/standing.ts";
import type { Person } from "../../core/reply.ts";
import { fold } from "../../text/fold.ts";

/** A person or a group. */
export interface Subject extends Person {
  readonly kind: SubjectKind;
}

/** `here` is the place that the command is typed in. */
export type Named = Subject | "here";

const PLATFORM = "(qq|onebot|discord)";
const GROUP = "(group|server|群|服务器)";
const OPEN_ID = String.raw`(?=[a-z]*\d)[a-z\d]{16,64}`;
const ENDS = String.raw`(?![a-z\d])`;

/** With no label, fewer digits than any account has are more likely the start of a reason. */
const BARE = new RegExp(String.raw`^(\d{5,20}|[a-f\d]{32})${ENDS}`);
const LABELLED = new RegExp(String.raw`^${PLATFORM}?(?:[-_: ]?${GROUP})?号? ?(?:: ?)?(\d{1,20}|${OPEN_ID})${ENDS}`);
const EXACT = new RegExp(String.raw`^${PLATFORM}(?:[-_:]${GROUP})?:([\w-]{1,128})`);
const HERE = /^(?:here(?![a-z])|本群)/;
const SEPARATORS = /^[\s,、;]+/;
const MARK = new RegExp(`^${TARGET}`);

/** A QQ number has 12 digits at most. Longer ones are Discord's, or a QQ guild's. */
const QQ_NUMBER = /^\d{1,12}$/;

function subjectOf(label: string | undefined, isGroup: boolean, typed: string): Subject {
  const guessed = label ?? (/^\d{13,}$/.test(typed) ? "discord" : "qq");
  const platform = guessed === "qq" && QQ_NUMBER.test(typed) ? "onebot" : guessed;
  const id = platform === "qq" && /^[a-f\d]{32}$/i.test(typed) ? typed.toUpperCase() : typed;
  const prefix = isGroup && platform === "discord" ? "discord:server" : platform;
  return { kind: isGroup ? "group" : "person", id: `${prefix}:${id}`, name: "" };
}

function readOne(text: string, folded: string, mentions: readonly Person[]): [Named, length: number] | undefined {
  const person = MARK.test(text) ? mentionOf(text.charAt(0), mentions) : undefined;
  if (person !== undefined) return [{ kind: "person", ...person }, 1];
  const here = HERE.exec(folded);
  if (here !== null) return ["here", here[0].length];
  const labelled = LABELLED.exec(folded) ?? EXACT.exec(folded);
  const hasLabel = labelled?.[1] !== undefined || labelled?.[2] !== undefined;
  const found = hasLabel ? labelled : BARE.exec(folded);
  if (!found) return undefined;
  const { length } = found[0];
  // Folding loses the case, which counts in an id.
  const typed = text.slice(length - (found.at(-1) ?? "").length, length).normalize("NFKC");
  return [hasLabel ? subjectOf(found[1], found[2] !== undefined, typed) : subjectOf(undefined, false, typed), length];
}

/** The mentions and ids (`QQ:123`, `QQ-Group:456`, `群456`, `Discord:789`) that the text starts with, and what follows them. */
export function takeSubjects(text: string, mentions: readonly Person[] = []): { named: Named[]; rest: string } {
  const folded = fold(text);
  const named: Named[] = [];
  for (let at = 0; ; ) {
    at += SEPARATORS.exec(folded.slice(at))?.[0].length ?? 0;
    const found = readOne(text.slice(at), folded.slice(at), mentions);
    if (found === undefined) return { named, rest: text.slice(at).trim() };
    named.push(found[0]);
    at += found[1];
  }
}

/** Each one once. In a private chat, `here` is the sender. */
export function resolve(named: readonly Named[], { place, isPrivate, from }: Origin): Subject[] {
  const here: Subject = isPrivate ? { kind: "person", ...from } : { kind: "group", id: place, name: "" };
  const subjects = named.map((each) => (each === "here" ? here : each));
  return [...new Map(subjects.map((each) => [`${each.kind} ${each.id}`, each])).values()];
}

/** The group that a channel is, or the person whose private chat it is. */
export function subjectOfChannel(channel: string): Subject {
  const prefix = privateChannel("");
  return channel.startsWith(prefix)
    ? { kind: "person", id: channel.slice(prefix.length), name: "" }
    : { kind: "group", id: channel, name: "" };
}

/** The id as other QQ bots write it, which `takeSubjects` reads back. */
export function spellId({ kind, id }: Pick<Subject, "kind" | "id">): string {
  const [, platform, server, own = ""] = /^(onebot|qq|discord):(server:)?(.*)$/s.exec(id) ?? [];
  const isGroup = kind === "group";
  if (platform === "discord") return `Discord${server ? "-Server" : isGroup ? "-Channel" : ""}:${own}`;
  if (platform === undefined || (platform === "onebot") !== QQ_NUMBER.test(own)) return id;
  return `QQ${isGroup ? "-Group" : ""}:${own}`;
}

export function spellSubject(subject: Subject): string {
  const id = spellId(subject);
  return subject.name === "" || subject.name === id ? id : `${subject.name} (${id})`;
}

export function spellPerson(person: Person): string {
  return spellSubject({ ...person, kind: "person" });
}
