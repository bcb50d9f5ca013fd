import { allowanceOf, DEFAULT_SHARES, RESOURCES } from "../src/features/usage/plan.ts";
import { keepersEvening, startCounted } from "../test/features/usage/spending.ts";
import { printTable } from "./measure.ts";

const KEEPER = 600;

const bot = await startCounted();
let replies: string[] = [];
const { rowsWritten } = await bot.worker.cost(async () => {
  replies = await keepersEvening(bot.as, KEEPER);
});
const used = await bot.usedBy(KEEPER);
const { people } = (await bot.usage()).today;
await bot.worker.stop();

const charged = people.reduce((sum: number, { written }: { written: number }) => sum + written, 0);
console.log(`A keeper's evening of ${replies.length} messages, with a log`);
printTable([
  ["", "Used", "Allowance"],
  ...RESOURCES.map((resource) => [
    resource,
    String(used[resource]),
    String(allowanceOf(DEFAULT_SHARES[resource], resource)),
  ]),
]);
console.log(`D1 wrote ${rowsWritten} rows, of which the commands wrote ${charged}`);
if (used.refused + used.unlogged > 0 || rowsWritten > charged * 1.02) process.exitCode = 1;
