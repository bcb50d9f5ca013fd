import type { Message } from "../../core/messages/message.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { playerOption } from "../../core/slash-options.ts";
import { actionNames, groupLabels as labels } from "./messages/slash.ts";

const GROUP = { name: "group", label: labels.group };
const OPERATOR = { name: "operator", label: labels.operator };

function actionOption(...actions: (keyof typeof actionNames)[]): {
  type: "choice";
  label: typeof labels.action;
  choices: Record<string, Message>;
} {
  const choices = Object.fromEntries(actions.map((action) => [action, actionNames[action]]));
  return { type: "choice", label: labels.action, choices };
}

export const pingForm = slashForm({
  ...GROUP,
  sub: { name: "ping", label: labels.ping },
  toText: (): string => ".ping",
});

export const userIdForm = slashForm({
  ...GROUP,
  sub: { name: "userid", label: labels.userId },
  options: { player: playerOption },
  toText: ({ player }): string => spaced(".userid", player),
});

export const sendForm = slashForm({
  ...GROUP,
  sub: { name: "send", label: labels.send },
  options: { text: { type: "text", label: labels.text, required: true } },
  toText: ({ text }): string => spaced(".send", text),
});

export const dismissForm = slashForm({
  ...GROUP,
  sub: { name: "dismiss", label: labels.dismiss },
  toText: (): string => ".dismiss",
});

export const botListForm = slashForm({
  ...GROUP,
  sub: { name: "botlist", label: labels.botList },
  options: { action: actionOption("list", "add", "del"), player: playerOption },
  toText: ({ action, player }): string => spaced(".botlist", action, player),
});

export const welcomeForm = slashForm({
  ...GROUP,
  sub: { name: "welcome", label: labels.welcome },
  options: { action: actionOption("show", "on", "off", "set", "reset"), text: { type: "text", label: labels.text } },
  toText: ({ action, text }): string => spaced(".welcome", action ?? (text && "set"), text),
});

export const banForm = slashForm({
  ...OPERATOR,
  sub: { name: "ban", label: labels.ban },
  options: {
    action: actionOption("list", "add", "rm", "trust", "silence", "query"),
    player: playerOption,
    id: { type: "text", label: labels.id },
    reason: { type: "text", label: labels.reason },
  },
  toText: ({ action, player, id, reason }): string => spaced(".ban", action, player, id, reason && `: ${reason}`),
});

export const inboxForm = slashForm({
  ...OPERATOR,
  sub: { name: "inbox", label: labels.inbox },
  options: {
    action: actionOption("list", "reply", "accept", "decline", "friends", "invitations"),
    id: { type: "text", label: labels.item },
    text: { type: "text", label: labels.text },
  },
  toText: ({ action, id, text }): string => spaced(".inbox", action, id, text),
});
