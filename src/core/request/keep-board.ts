import { ON_BOARD, postedBoards } from "../board.ts";
import type { Change } from "../records/record.ts";
import type { Reply } from "../reply.ts";
import { type Snapshot, snapshotOf } from "../store/snapshot.ts";
import { Attempts } from "./attempts.ts";
import { finish } from "./finish.ts";
import { handle } from "./handle.ts";
import { type Message, originOf, type Route } from "./message.ts";
import type { Services } from "./services.ts";
import { isShunned } from "./standing.ts";

/** A board as it now is, and the way to the message that shows it. */
export interface Redrawn {
  readonly reply: Reply;
  readonly route: Route;
}

/** Undefined if the bot would not speak to the sender here, or cannot know what the board holds. */
async function drawBoard(message: Message, services: Services): Promise<Reply | undefined> {
  const { board } = services.catalogue;
  if (board === undefined) return undefined;
  const attempts = new Attempts(message, [board.reads(originOf(message))], services);
  const { value } = await attempts.next(({ context }) =>
    context.offline || isShunned(context) || !context.settings.botOn
      ? undefined
      : finish([{ ...board.draw(context), replaces: true }], context, message)[0],
  );
  return value;
}

async function handlePress(message: Message, services: Services): Promise<readonly Reply[]> {
  const replies = await handle({ ...message, stamp: message.stamp?.slice(ON_BOARD.length) || undefined }, services);
  // What the command saved must be told even if the board cannot be drawn.
  const board = await drawBoard(message, services).catch(
    (error: unknown) => void services.report("board_failed", error),
  );
  return board === undefined ? replies : [board, ...replies];
}

/** Handles a message as `handle` does. After a press on a board, the first reply is that board as the command left it. */
export function handleWithBoard(message: Message, services: Services): Promise<readonly Reply[]> {
  return message.stamp?.startsWith(ON_BOARD) ? handlePress(message, services) : handle(message, services);
}

async function loadPosted(channel: string, { store }: Services): Promise<Snapshot> {
  const { key } = postedBoards.at(channel);
  return snapshotOf((await store.load({ keys: [], lone: key })).rows, { keys: [key] });
}

/** A conflict is left alone, since it means that a later board has taken this one's place. */
async function save(snapshot: Snapshot, change: Change, { store, now }: Services): Promise<void> {
  await store.commit(snapshot.writesFor([change], now()));
}

export async function boardPosted(route: Route, message: Message, services: Services): Promise<void> {
  const { channel } = originOf(message);
  await save(
    await loadPosted(channel, services),
    postedBoards.at(channel).put({ route, at: services.now() }),
    services,
  );
}

/** Undefined if the channel has no board, which takes one row to learn. */
export async function redrawBoard(message: Message, services: Services): Promise<Redrawn | undefined> {
  const { channel } = originOf(message);
  const snapshot = await loadPosted(channel, services);
  const route = snapshot.get(postedBoards.at(channel))?.route;
  const reply = route && (await drawBoard(message, services));
  if (route === undefined || reply === undefined) return undefined;
  if (reply.board !== "is") await save(snapshot, postedBoards.at(channel).remove(), services);
  return { reply, route };
}
