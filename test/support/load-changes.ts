/** The load run's changes that can be traced into D1. Each is written as a mark, such as `count 100004`. */
export const OGRE_HP = 9000;

/** What each traced message says, and the mark that it must leave exactly once. */
export const TRACED = {
  count: ({ user }) => [".st tally+1", `count ${user}`],
  note: ({ index }) => [`.log note note-${index}`, `note-${index}`],
  blow: ({ group }) => [".hp ogre -1", `blow ${group}`],
  // No other command of the run rolls a d97.
  roll: ({ group, isFair }) => [".r d97", isFair ? `roll ${group}` : undefined],
  chat: ({ index, hearsChat }) => [`chat-${index}`, hearsChat ? `chat-${index}` : undefined],
};

/** The marks of the changes that D1 holds, and how many verifiable rounds have a gap or a repeat in their numbers. */
export async function storedChanges(worker) {
  const database = await worker.database();
  const rows = async (query) => (await database.prepare(query).all()).results;
  const records = async (kind) =>
    (await rows(`select channel, body from records where key like '${kind}/%'`)).map(({ channel, body }) => ({
      group: channel?.split(":").at(-1),
      ...JSON.parse(body),
    }));
  const times = (count, mark) => Array(count).fill(mark);
  const rounds = await records("fair");
  const marks = [
    ...(await records("card")).flatMap(({ owner, card }) => {
      const values = new Map(card.values);
      const user = owner.split(":")[1];
      return [...times(values.get("tally"), `count ${user}`), ...times(values.get("魔法值"), `magic ${user}`)];
    }),
    ...(await rows("select text from log_events where kind in ('note', 'chat')")).map(({ text }) => text),
    ...(await records("tracker")).flatMap(({ group, entries }) =>
      times(
        OGRE_HP - (new Map(entries.find(({ npc }) => npc).npc.wounds.values).get("生命值") ?? OGRE_HP),
        `blow ${group}`,
      ),
    ),
    ...rounds.flatMap(({ group, rolls }) => times(rolls.split("d97:").length - 1, `roll ${group}`)),
  ];
  const isInOrder = ({ rolls, count }) =>
    [...rolls.matchAll(/#(\d+)/g)].map(([, number]) => number).join() ===
    Array.from({ length: count }, (_, at) => at + 1).join();
  return { marks, brokenRounds: rounds.filter((round) => !isInOrder(round)).length };
}

export function difference(wanted, found) {
  const balance = new Map();
  for (const change of wanted) balance.set(change, (balance.get(change) ?? 0) + 1);
  for (const change of found) balance.set(change, (balance.get(change) ?? 0) - 1);
  const where = (sign) => [...balance].flatMap(([mark, left]) => Array(Math.max(0, sign * left)).fill(mark));
  return { lost: where(1), doubled: where(-1) };
}
