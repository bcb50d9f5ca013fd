import { chunk } from "es-toolkit/array";
import type { Button, Menu, Reply } from "../../core/reply.ts";
import { split } from "../fit.ts";

const MOST_ROWS = 5;
const MOST_IN_A_ROW = 5;
const LONGEST_LABEL = 10;

const STYLES = { plain: 0, success: 1, danger: 3, primary: 4 } as const;
/** A callback must be acknowledged faster than a cold Worker can, and names nobody. This kind needs neither. */
const FILLS_INPUT_BOX = 2;
const EVERYONE = 2;

type Key = Pick<Button, "label" | "command" | "style">;

/** QQ has no menus. The player finishes a command that asks a question by typing, so its first word is enough. */
function keysOf({ choices, asks, placeholder }: Menu): Key[][] {
  const [first] = choices;
  if (first === undefined) return [];
  if (asks !== undefined) return [[{ label: placeholder, command: `${first.command.split(" ")[0]} ` }]];
  const width = Math.max(2, Math.ceil(choices.length / MOST_ROWS));
  return chunk(choices, width);
}

function buttonOf({ label, command, style }: Key, id: string): object {
  const [shown] = split(label, { limit: LONGEST_LABEL, messages: 1, size: (text) => text.length, cut: "…" });
  return {
    id,
    render_data: { label: shown, visited_label: shown, style: STYLES[style ?? "plain"] },
    action: { type: FILLS_INPUT_BOX, data: command, permission: { type: EVERYONE }, unsupport_tips: command },
  };
}

/** Buttons that put their commands in the input box. Undefined if there are none. */
export function keyboardOf(controls: Reply["controls"] = []): object | undefined {
  const rows = controls
    .flatMap((row): (readonly Key[])[] => ("choices" in row ? keysOf(row) : [row]))
    .filter(({ length }) => length > 0)
    .slice(0, MOST_ROWS)
    .map((keys, row) => ({ buttons: keys.slice(0, MOST_IN_A_ROW).map((key, at) => buttonOf(key, `${row}-${at}`)) }));
  return rows.length === 0 ? undefined : { content: { rows } };
}
