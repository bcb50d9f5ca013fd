import type { Voice } from "../../core/messages/voice.ts";
import { clockTime, zoneName } from "./entry-forms.ts";
import { logText } from "./messages.ts";
import type { LogHeading } from "./records.ts";
import type { StoryEntry } from "./story.ts";

/** Steps of the golden angle keep each new hue far from those before it. */
const HUE_STEP = 137.5;
const FIRST_HUE = 255;

const STYLE = `
:root{color-scheme:light dark;--l:.46;--ink:#222;--paper:#fffdf9;--faint:#6a6a6a;--box:#f1eee7}
@media screen and (prefers-color-scheme:dark){:root{--l:.8;--ink:#e6e6e6;--paper:#18181a;--faint:#9c9c9c;--box:#26262a}}
body{max-width:44rem;margin:0 auto;padding:1rem;font:1rem/1.6 system-ui,sans-serif;color:var(--ink);background:var(--paper);overflow-wrap:anywhere}
h1{font-size:1.4rem;margin:0}
h2{font-size:.85rem;font-weight:400;color:var(--faint);border-bottom:1px solid;margin:1.2rem 0 .6rem}
p{margin:.7rem 0;padding-left:.7rem;border-left:3px solid;white-space:pre-wrap;overflow:hidden}
time{font-size:.75rem;color:var(--faint);margin-left:.5em}
samp{display:block;margin-top:.2rem;padding:.3rem .6rem;border-radius:.4rem;font:inherit;font-size:.92rem;color:var(--ink);background:var(--box)}
.command{font-size:.9rem}.note{font-style:italic}.aside{opacity:.75;border-left-style:dotted}
.notice{border:0;padding:0;text-align:center;font-size:.85rem;color:var(--faint)}
@media print{body{max-width:none;padding:0;font-size:10.5pt;background:none}p{break-inside:avoid}}`;

/** Each speaker's hue, in the order in which they first spoke. */
export function huesOf(events: readonly { readonly owner: string }[]): Map<string, number> {
  const owners = new Set(events.map(({ owner }) => owner));
  return new Map([...owners].map((owner, at) => [owner, Math.round(FIRST_HUE + at * HUE_STEP) % 360]));
}

/** Players put what they say out of character in brackets. */
export function isOutOfCharacter(text: string): boolean {
  return /^[(（]/.test(text);
}

/** Users' text only ever stands between tags, never in an attribute. Hono's escaper would also swell every quote. */
function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function head({ name }: LogHeading, voice: Voice): string {
  return `<!doctype html>
<html lang="${voice.locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(name)}</title><style>${STYLE}\n`;
}

function paragraph({ kind, label, text, reply, spectator }: StoryEntry, colour: number, time: string): string {
  if (kind === "notice") return `<p class="notice">${escaped(text)}<time>${time}</time></p>\n`;
  const isAside = spectator || isOutOfCharacter(text);
  const classes = `s${colour}${kind === "chat" ? "" : ` ${kind}`}${isAside ? " aside" : ""}`;
  const answer = reply === "" ? "" : `<samp>${escaped(reply)}</samp>`;
  return `<p class="${classes}"><b><bdi>${escaped(label)}</bdi></b><time>${time}</time>\n${escaped(text)}${answer}</p>\n`;
}

/** One page with no script, which loads nothing. */
export function* colouredPage(
  story: Iterable<StoryEntry>,
  hues: ReadonlyMap<string, number>,
  log: LogHeading,
  voice: Voice,
): Generator<string> {
  const colours = new Map([...hues.keys()].map((owner, at) => [owner, at]));
  yield head(log, voice);
  for (const [at, hue] of [...hues.values()].entries()) {
    // The first colour is for the older web views of phones, which lack oklch.
    yield `.s${at}{color:hsl(${hue - 30},60%,42%)}@supports(color:oklch(0 0 0)){.s${at}{color:oklch(var(--l) .13 ${hue})}}\n`;
  }
  yield `</style></head><body><h1>${escaped(log.name)}</h1>\n`;
  let day = "";
  for (const entry of story) {
    const [date = "", time = ""] = clockTime(entry.at, log.clockOffset).split(" ");
    if (date !== day) yield `<h2>${escaped(voice.say(logText.day, { date, zone: zoneName(log.clockOffset) }))}</h2>\n`;
    day = date;
    yield paragraph(entry, colours.get(entry.owner) ?? 0, time.slice(0, 5));
  }
  yield "</body></html>\n";
}
