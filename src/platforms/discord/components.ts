import type {
  APIActionRowComponent,
  APIButtonComponent,
  APIButtonComponentWithCustomId,
  APIComponentInMessageActionRow,
  APIStringSelectComponent,
} from "discord-api-types/v10";
import type { Button, Menu, Reply } from "../../core/reply.ts";
import { clip } from "../../text/clip.ts";

/** Changed whenever an id comes to be read another way, which makes the controls already posted out of date. */
const FORMAT = "1";

const LONGEST_ID = 100;
const MOST_ROWS = 5;
const MOST_IN_A_ROW = 5;
const MOST_CHOICES = 25;

const ACTION_ROW = 1;
const BUTTON = 2;
const STRING_SELECT = 3;
const STYLES = { primary: 1, plain: 2, success: 3, danger: 4 } as const;

const CUSTOM_ID = new RegExp(`^${FORMAT}\\|\\d+\\|([^|]*)\\|(.*)$`, "s");

/** Opens the id of a menu that asks a question. The question stands where a button's command would. */
const ASKING = "?";
const LONGEST_QUESTION = 45;

/** The place keeps ids unique within a message, as Discord demands. */
export function customId(place: number, stamp: string | undefined, command: string): string {
  return `${FORMAT}|${place}|${stamp?.replace(/[%|]/g, encodeURIComponent) ?? ""}|${command}`;
}

export interface Press {
  readonly command: string;
  readonly stamp: string | undefined;
}

/** What a control stands for. A menu's command is the chosen value. Undefined for an id of another format. */
export function readPress(id: string, chosen: string | undefined): Press | undefined {
  const [, stamp, command] = CUSTOM_ID.exec(id) ?? [];
  const text = command || chosen;
  if (stamp === undefined || !text) return undefined;
  return { command: text, stamp: stamp.replace(/%25|%7C/g, decodeURIComponent) || undefined };
}

/** The question that a menu puts before its choice is sent, if it has one. */
export function readQuestion(
  id: string,
  chosen: string | undefined,
): (Press & { readonly question: string }) | undefined {
  const asked = id.startsWith(ASKING) ? readPress(id.slice(ASKING.length), undefined) : undefined;
  return asked && chosen ? { question: asked.command, stamp: asked.stamp, command: chosen } : undefined;
}

// A control whose command does not fit is left out: cut short, it would be another command.
function buttonsOf(buttons: readonly Button[], row: number): APIButtonComponent[] {
  return buttons
    .slice(0, MOST_IN_A_ROW)
    .map(({ label, command, stamp, style }, at): APIButtonComponentWithCustomId => {
      const id = customId(row * MOST_IN_A_ROW + at, stamp, command);
      return { type: BUTTON, style: STYLES[style ?? "plain"], label: clip(label, 80), custom_id: id };
    })
    .filter(({ custom_id }) => custom_id.length <= LONGEST_ID);
}

function menuOf({ placeholder, choices, stamp, asks }: Menu, row: number): APIStringSelectComponent[] {
  const place = row * MOST_IN_A_ROW;
  const id =
    asks === undefined ? customId(place, stamp, "") : ASKING + customId(place, stamp, clip(asks, LONGEST_QUESTION));
  // The box that asks carries the command in its own id.
  const longest = LONGEST_ID - (asks === undefined ? 0 : customId(0, stamp, "").length);
  const options = choices
    .filter(({ command }, at) => command.length <= longest && choices.findIndex((c) => c.command === command) === at)
    .slice(0, MOST_CHOICES)
    .map(({ label, description, command }) => ({
      label: clip(label, 100),
      description: description ? clip(description, 100) : undefined,
      value: command,
    }));
  if (options.length === 0 || id.length > LONGEST_ID) return [];
  return [{ type: STRING_SELECT, custom_id: id, placeholder: clip(placeholder, 150), options }];
}

export function componentsOf(
  controls: Reply["controls"] = [],
): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  return controls
    .slice(0, MOST_ROWS)
    .map((control, row) => ("kind" in control ? menuOf(control, row) : buttonsOf(control, row)))
    .filter(({ length }) => length > 0)
    .map((components) => ({ type: ACTION_ROW, components }));
}
