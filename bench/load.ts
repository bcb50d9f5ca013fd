import { loadRun } from "../test/support/load-run.ts";
import { printTable } from "./measure.ts";

const SIZE = { channels: 200, commands: 20_000 };

const start = performance.now();
const { redelivered, cutOff, traced, brokenRounds, badStatuses, faults, lost, doubled } = await loadRun(SIZE);
console.log(`${SIZE.commands} mixed commands in ${SIZE.channels} channels, with one kill and restart`);
printTable(
  [
    ["seconds", Math.round((performance.now() - start) / 1000)],
    ["events and edits delivered twice", redelivered],
    ["requests cut off by the kill, and sent again", cutOff],
    ["changes to cards from chat", traced.count],
    ["changes to cards from the page", traced.magic],
    ["lines of chat and notes in logs", traced.chat + traced.note],
    ["blows in fights", traced.blow],
    ["verifiable rolls", traced.roll],
    ["changes lost", lost.length],
    ["changes applied twice", doubled.length],
    ["rounds with a gap or a repeat", brokenRounds],
    ["answers with an error status", badStatuses],
    ["apologies", faults],
  ].map((row) => row.map(String)),
);
if (lost.length + doubled.length + brokenRounds + badStatuses + faults > 0) process.exitCode = 1;
