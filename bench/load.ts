import { loadRun } from "../test/support/load-run.ts";
import { printTable } from "./measure.ts";

const SIZE = { channels: 200, commands: 20_000 };

const start = performance.now();
const { redelivered, cutOff, changes, badStatuses, faults, lost, doubled } = await loadRun(SIZE);
console.log(`${SIZE.commands} mixed commands in ${SIZE.channels} channels, with one kill and restart`);
printTable(
  [
    ["seconds", Math.round((performance.now() - start) / 1000)],
    ["QQ events delivered twice", redelivered],
    ["requests cut off by the kill, and sent again", cutOff],
    ["changes traced", changes],
    ["changes lost", lost],
    ["changes applied twice", doubled],
    ["answers with an error status", badStatuses],
    ["apologies", faults],
  ].map((row) => row.map(String)),
);
if (lost + doubled + badStatuses + faults > 0) process.exitCode = 1;
