import { blankCard } from "../../../src/cards/card.ts";
import { readString } from "../../../src/cards/string/read.ts";
import { Source } from "../../../src/cards/string/source.ts";
import { readHeading } from "../../../src/cards/string/title.ts";
import { characterCard } from "../../../src/systems/dnd5e/card/rules.ts";
import { agentCard } from "../../../src/systems/percentile/card/agent.ts";
import { investigatorCard } from "../../../src/systems/percentile/card/investigator.ts";

/** The games whose strings are read with an eye on each other. */
export const RULES = { coc: investigatorCard, dg: agentCard, dnd: characterCard };
export const GAMES = Object.keys(RULES);

/** What a string says to an empty card: its title, plain values, other entries in short, and unread parts. */
export function read(text, game = "coc") {
  const source = new Source(text);
  const { title, end } = readHeading(source, Object.values(RULES));
  const { entries, unread } = readString(source, blankCard("", RULES[game]), end, Object.values(RULES));
  const brief = ({ kind, name, sign, notation, share, ability }) =>
    ({
      change: `${name?.name} ${sign > 0 ? "+" : "-"} ${notation}`,
      roll: `${name?.name} = ${notation}`,
      save: `&${name} = ${notation}`,
      train: `${name} × ${share}`,
      casting: `casting ${ability}`,
    })[kind] ?? kind;
  return {
    title,
    values: Object.fromEntries(
      entries.filter(({ kind }) => kind === "set").map(({ name, value }) => [name.name, value]),
    ),
    others: entries.filter(({ kind }) => kind !== "set").map(brief),
    unread: unread.map(({ text: part, cause }) =>
      cause.kind === "unreadable" ? part : `${cause.why?.id.split(".").at(-1) ?? cause.kind}: ${part}`,
    ),
  };
}
