// The computer against a player who keeps every scoring die and banks at 300. Each goes first in half of the games.
import { Dice } from "../src/dice/dice.ts";
import { playComputer } from "../src/features/kcd/rules/computer.ts";
import { COMPUTER, freshTurn, type StartedMatch } from "../src/features/kcd/rules/match.ts";
import { choicesOf } from "../src/features/kcd/rules/scoring.ts";
import { bank, keep, rollHand } from "../src/features/kcd/rules/turn.ts";
import { seededDice } from "../test/support/dice.ts";

const GAMES = 5000;
const BANK_AT = 300;
const RULES = { target: 4000, players: 2, timeout: 60, hints: false };
const random = seededDice(1);

/** The match after the player's turn, or undefined if they won. */
function plainTurn(before: StartedMatch): StartedMatch | undefined {
  const after = (transition): StartedMatch => transition.match;
  for (let match = before; ; ) {
    match = after(rollHand(match, new Dice(random), 0));
    if (match.turn.roll === undefined) return match;
    const [everything] = choicesOf(match.turn.roll).sort((a, b) => b.positions.length - a.positions.length);
    match = after(keep(match, everything.positions, 0));
    const wins = match.players[0].score + match.turn.points >= RULES.target;
    if (wins || match.turn.points >= BANK_AT) return after(bank(match, 0));
  }
}

function computerWins(firstSeat: number): boolean {
  const players = ["player", COMPUTER].map((id) => ({ id, name: id, score: 0, bestTurn: 0 }));
  let match = {
    phase: "playing",
    id: "",
    revision: 0,
    rules: RULES,
    players,
    deadline: 0,
    timeouts: 0,
    turn: freshTurn(firstSeat),
  } as StartedMatch;
  for (;;) {
    const turn = playComputer(match, new Dice(random), 0);
    const next = turn === undefined ? plainTurn(match) : turn.match;
    if (next === undefined) return turn !== undefined;
    match = next as StartedMatch;
  }
}

const rate = Array.from({ length: GAMES }, (_unused, game) => computerWins(game % 2)).filter(Boolean).length / GAMES;
const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
console.log(
  `The computer won ${(rate * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)} of ${GAMES} games (target: over half)`,
);
if (rate - margin <= 0.5) process.exitCode = 1;
