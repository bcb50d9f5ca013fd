import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { Dice } from "../../../src/dice/dice.ts";
import { act } from "../../../src/features/kcd/rules/act.ts";
import { expire } from "../../../src/features/kcd/rules/clock.ts";
import { currentPlayer, type Match, MatchSchema } from "../../../src/features/kcd/rules/match.ts";
import { choicesOf } from "../../../src/features/kcd/rules/scoring.ts";
import { announcement, step } from "../../../src/features/kcd/step.ts";
import { scriptedDice, seededDice } from "../../support/dice.ts";

const DAY = 86_400_000;
const RULES = { target: 1000, players: 4, timeout: 60, hints: true };
const NAMES = ["ann", "bob", "cy", "di", "ed"];

const person = (name) => ({ id: name, name });

function matchOf(count, turn = {}, rest = {}) {
  const players = NAMES.slice(0, count).map((name) => ({ ...person(name), score: 0, bestTurn: 0 }));
  const shared = { id: "g", revision: 5, rules: RULES, players, deadline: 60_000, timeouts: 0 };
  return { ...shared, phase: "playing", turn: { seat: 0, points: 0, hand: 6, ...turn }, ...rest };
}

function attempt(match, action, d6 = []) {
  const dice = scriptedDice({ d6 });
  const outcome = act(match, { action, player: person("ann"), admin: false }, new Dice(dice.random), 1000);
  expect(dice.unused()).toEqual([]);
  return outcome;
}

describe("a turn", () => {
  test("rolls only the dice in hand, and restarts the clock", () => {
    const { match } = attempt(matchOf(2, { points: 300, hand: 2 }), { type: "roll" }, [4, 5]);
    expect(match).toMatchObject({ turn: { seat: 0, points: 300, roll: [4, 5] }, deadline: 61_000, revision: 6 });
  });

  test("never combines dice from different rolls", () => {
    const { match } = attempt(matchOf(2, { roll: [2, 2, 2, 3, 4, 6] }), { type: "keep", positions: [1, 2, 3] });
    expect(attempt(match, { type: "roll" }, [2, 3, 4]).happening).toEqual({
      type: "busted",
      roll: [2, 3, 4],
      lost: 200,
    });
  });

  test("has hot dice when the last die is kept", () => {
    const { match } = attempt(matchOf(2, { points: 500, hand: 1, roll: [5] }), { type: "keep", positions: [1] });
    expect(match.turn).toEqual({ seat: 0, points: 550, hand: 6 });
  });

  test.each([
    [950, "banked"],
    [1000, "won"],
  ])("that banks %i of 1000 has %s", (points, type) => {
    expect(attempt(matchOf(2, { points }), { type: "bank" }).happening.type).toBe(type);
  });
});

describe("the clock", () => {
  test("runs out at the deadline and not before", () => {
    const match = matchOf(2, { points: 350, hand: 2 });
    expect(expire(match, 59_999)).toEqual({ match });
    expect(expire(match, 60_000)).toMatchObject({
      timeout: { name: "ann", lost: 350 },
      match: { turn: { seat: 1, points: 0, hand: 6 }, deadline: 120_000 },
    });
  });

  test("costs one turn however long an outage was, unless it was a day", () => {
    expect(expire(matchOf(2), 3_600_000).match).toMatchObject({ timeouts: 1, deadline: 3_660_000 });
    expect(expire(matchOf(2), 60_000 + DAY)).toEqual({ match: undefined });
  });

  test.each([
    [2, 3],
    [3, 3],
    [4, 4],
  ])("pauses %i players after %i timeouts, for a day", (count, timeouts) => {
    let match = matchOf(count);
    for (let done = 0; done < timeouts; done++) {
      expect(match.phase).toBe("playing");
      match = expire(match, match.deadline).match;
    }
    expect(match).toMatchObject({ phase: "paused", deadline: timeouts * 60_000 + DAY });
    expect(expire(match, match.deadline)).toEqual({ match: undefined });
  });

  test("counts afresh after a turn that ended in play", () => {
    expect(attempt(matchOf(2, { points: 50 }, { timeouts: 2 }), { type: "bank" }).match.timeouts).toBe(0);
    expect(attempt(matchOf(2, { hand: 1 }, { timeouts: 2 }), { type: "roll" }, [2]).match.timeouts).toBe(0);
  });
});

test.each(["en", "zh-CN"])("twelve timeouts of twelve long names fit one Discord message in %s", (locale) => {
  const name = "n".repeat(32);
  const players = Array.from({ length: 12 }, (_, id) => ({ id: `${id}`, name, score: 99_950, bestTurn: 0 }));
  const match = matchOf(2, {}, { players, phase: "paused", rules: { ...RULES, target: 100_000 } });
  const untold = players.map(() => ({ name, lost: 99_950 }));
  const { text } = announcement({ match, untold }, voiceOf(locale));
  expect(text.split("\n")).toHaveLength(14);
  expect(text.length).toBeLessThan(2000);
});

describe("any run of requests", () => {
  const TYPES = ["new", "join", "join", "leave", "start", "roll", "keep", "bank", "status"];
  const arbitraryMove = fc.record({
    // Most moves are the sensible next one, or few runs would get past the lobby.
    sensible: fc.integer({ min: 0, max: 2 }).map(Boolean),
    type: fc.constantFrom(...TYPES),
    name: fc.constantFrom(...NAMES),
    positions: fc.array(fc.integer({ min: 0, max: 7 }), { maxLength: 4 }),
    pause: fc.constantFrom(0, 1, 1, 1, 5, 5, 30, 61),
    locale: fc.constantFrom("en", "zh-CN"),
  });

  function sensibleMove(match, { name, positions }) {
    if (match === undefined) return { type: "new", name };
    if (match.phase === "lobby") return match.players.length < 2 ? { type: "join", name } : { type: "start", name };
    const { roll, points } = match.turn;
    const mover = currentPlayer(match).name;
    if (roll === undefined) return { type: points > 0 && positions.length > 1 ? "bank" : "roll", name: mover };
    const choices = choicesOf(roll);
    return { type: "keep", name: mover, positions: choices[positions.length % choices.length].positions };
  }

  function expectSound(before, { match, reply, result }, action, drawn) {
    const { text, refusal, ping } = reply;
    expect(text).not.toMatch(/undefined|NaN|秒|second|minute|赌|wager|stake/);
    if (ping !== undefined) expect(text).toContain(`@${ping.name}`);
    if (refusal) expect([match, drawn]).toEqual([before, 0]);
    if (result !== undefined) {
      expect(result.players.filter(({ score }) => score >= RULES.target).map(({ id }) => id)).toEqual([result.winner]);
    }
    if (match === undefined) return;
    expect(v.parse(MatchSchema, JSON.parse(JSON.stringify(match)))).toEqual(match);
    expect(new Set(match.players.map(({ id }) => id)).size).toBe(match.players.length);
    expect(match.players.length).toBeLessThanOrEqual(RULES.players);
    if (before === undefined || before.phase === "lobby") return;
    const gain = match.players.reduce((sum, { score }, seat) => sum + score - before.players[seat].score, 0);
    expect(action.type === "bank" ? [0, before.turn.points] : [0]).toContain(gain);
    if (JSON.stringify(match) !== JSON.stringify(before)) expect(match.revision).toBeGreaterThan(before.revision);
  }

  test("keeps the match sound, and changes nothing with a refusal", () => {
    let wins = 0;
    const property = fc.property(
      fc.integer(),
      fc.array(arbitraryMove, { minLength: 80, maxLength: 80 }),
      (seed, moves) => {
        const random = seededDice(seed);
        let match: Match | undefined;
        let now = 0;
        for (const move of moves) {
          const { type, name, positions } = move.sensible ? sensibleMove(match, move) : move;
          const action = { type, positions, id: "g", rules: RULES };
          const before = structuredClone(match);
          let drawn = 0;
          const dice = new Dice((sides) => ++drawn && random(sides));
          now += move.pause * 1000;
          const next = step({ match, untold: [] }, { action, player: person(name), locale: move.locale }, dice, now);
          expect(match).toEqual(before);
          expectSound(before, next, action, drawn);
          if (next.result !== undefined) wins++;
          match = next.match;
        }
      },
    );
    fc.assert(property, { seed: 1403, numRuns: 30 });
    expect(wins).toBeGreaterThan(5);
  });
});
