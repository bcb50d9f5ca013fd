import * as v from "valibot";
import type { CheckLevel } from "../../core/command.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { lenient } from "../../core/shape.ts";
import type { Share } from "../../features/log/results.ts";
import { storyText } from "../../features/log/story-messages.ts";
import { clip } from "../../text/clip.ts";
import type { MovedEvent } from "../shapes.ts";
import { nameOf, personOf } from "./ids.ts";
import { jsonOf, type Row, textOf, timeOf } from "./tables.ts";

/** Well above what QQ lets a message hold. */
const LONGEST_TEXT = 20_000;
const LONGEST_SPEAKER = 100;

const { media } = storyText;
const MEDIA = new Map(
  Object.entries({
    image: media.picture,
    face: media.emoji,
    record: media.voice,
    video: media.video,
    file: media.file,
  }),
);
const ENTITIES = new Map(Object.entries({ "&#91;": "[", "&#93;": "]", "&#44;": ",", "&amp;": "&" }));

const LEVELS = new Map<number, CheckLevel>([
  [-2, "fumble"],
  [-1, "failure"],
  [1, "success"],
  [2, "hard"],
  [3, "extreme"],
  [4, "critical"],
]);

const Figure = lenient(v.number());
const InfoSchema = v.object({
  cmd: v.string(),
  pcName: v.optional(v.string()),
  hide: v.optional(v.boolean()),
  items: v.array(
    v.object({ expr2: v.optional(v.string()), outcome: Figure, rank: Figure, sanOld: Figure, sanNew: Figure }),
  ),
});

type Info = v.InferOutput<typeof InfoSchema>;

const COMMAND = /^(?:@\d+ *)?[.。/!！] ?[a-z]/i;
const HIDDEN_COMMAND = /^(?:@\d+ *)?[.。/!！] ?(?:r[acdx]?h|rh[acdx]|[cd]r[ac]h|drawh)/i;

/** A picture's code holds its address, which lapses, so it is named as this bot's own logs name it. */
function plainText(message: string): string {
  const text = message.replace(/\[CQ:([^[\]]*)\]/g, (_code, body: string) => {
    const [type = "", ...fields] = body.split(",");
    const medium = MEDIA.get(type);
    if (medium !== undefined) return voiceOf("zh-CN").say(medium);
    if (type === "at") return `@${fields.find((field) => field.startsWith("qq="))?.slice(3) ?? ""}`;
    return type === "reply" ? "" : `[${type}]`;
  });
  return text.replace(/&(?:#9[13]|#44|amp);/g, (entity) => ENTITIES.get(entity) ?? entity).trim();
}

/** The results that `.stat` and a recap count. A roll for another player names no account, so it counts for nobody. */
function dataOf(info: Info | undefined, speaker: string): string {
  if (info === undefined || !["ra", "sc"].includes(info.cmd) || nameOf(info.pcName ?? "", LONGEST_SPEAKER) !== speaker)
    return "";
  const checks = info.items.flatMap(({ rank = 0, expr2, outcome }) => {
    const level = LEVELS.get(rank);
    return level === undefined ? [] : { level, skill: info.cmd === "sc" ? "理智" : expr2, roll: outcome };
  });
  const changes = info.items.flatMap(({ sanOld: from, sanNew: to }) =>
    from === undefined || to === undefined || from === to ? [] : { kind: "SAN" as const, from, to },
  );
  return JSON.stringify({ checks, changes: changes.length > 0 ? changes : undefined } satisfies Share);
}

function eventOf(row: Row): MovedEvent {
  return {
    source: Number(row.id),
    at: timeOf(row.time),
    owner: personOf(textOf(row.user_uniform_id) || `QQ:${textOf(row.im_userid)}`) ?? "",
    kind: "chat",
    name: nameOf(textOf(row.nickname), LONGEST_SPEAKER),
    text: clip(plainText(textOf(row.message)), LONGEST_TEXT),
    reply: "",
    data: "",
  };
}

/**
 * A log's rows as events, in which a command and its replies are one. SealDice logs a hidden roll's notice and then its
 * private result, which `onHidden` is told of and which is left out, since anyone in a group can read its logs.
 */
export function eventsOf(rows: Iterable<Row>, onHidden: () => void): MovedEvent[] {
  const events: MovedEvent[] = [];
  // Commands are numbered afresh when SealDice restarts, so a number stands for the latest that had it.
  const commands = new Map<number, MovedEvent>();
  const announced = new Set<number>();
  for (const row of rows) {
    const event = eventOf(row);
    const number = Number(row.command_id) || 0;
    if (Number(row.removed) > 0 || event.text === "") continue;
    if (!Number(row.is_dice)) {
      if (number > 0) commands.set(number, event);
      announced.delete(number);
      events.push(event);
      continue;
    }
    const last = events.at(-1);
    if (number > 0 && !commands.has(number) && last?.kind === "chat" && COMMAND.test(last.text))
      commands.set(number, last);
    const command = commands.get(number);
    const info = jsonOf(InfoSchema, row.command_info);
    const isHidden = info?.hide === true || HIDDEN_COMMAND.test(command?.text ?? "");
    if (isHidden && announced.has(number)) onHidden();
    else if (command === undefined || command.reply.length > LONGEST_TEXT) events.push(event);
    else {
      command.kind = "command";
      command.reply = command.reply === "" ? event.text : `${command.reply}\n${event.text}`;
      command.data ||= isHidden ? "" : dataOf(info, command.name);
    }
    announced.add(number);
  }
  return events;
}
