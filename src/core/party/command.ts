import { Dice } from "../../dice/dice.ts";
import {
  type Call,
  type Command,
  type Declaration,
  defineCommand,
  type Input,
  type Outcome,
  type Result,
} from "../command.ts";
import type { Context, Origin, Reads } from "../context.ts";
import { slotsOf } from "../context.ts";
import { playerText } from "../messages/player.ts";
import { onlyTargets } from "../phrases/targets.ts";
import { playerOf } from "../player.ts";
import { Refusal, refusal } from "../refusal.ts";
import type { Person } from "../reply.ts";
import { type FilledForm, mapText } from "../slash.ts";
import { gather, type Part } from "./gather.ts";
import { inputFor, membersOf, textFor } from "./members.ts";
import { withOthers } from "./slash.ts";

interface PartyDeclaration<Args, Share extends Outcome> extends Omit<Declaration<Args>, "run"> {
  /** What it does for one player. */
  run(args: Args, context: Context): Share | undefined;
  /** Whether these arguments make sense for several players. Without it, all do. */
  suitsParty?(args: Args): boolean;
  /** A last step, taken once for one player or for all. `shares` are what `run` gave for each. */
  finish?(whole: Outcome, shares: readonly Share[], context: Context): Result | Promise<Result>;
}

interface Member<Args> {
  readonly person: Person;
  readonly args: Args;
}

type Run<Args, Share extends Outcome> = PartyDeclaration<Args, Share>["run"];

class FirstDie extends Error {}

function stopAtFirstDie(): never {
  throw new FirstDie();
}

function runFor<Args, Share extends Outcome>(
  run: Run<Args, Share>,
  { person, args }: Member<Args>,
  context: Context,
): Share | undefined {
  try {
    return run(args, { ...context, inParty: true });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== undefined) throw error;
    const { name } = playerOf(context, person);
    throw new Refusal((voice) => `${error.explain(voice)}\n${voice.say(playerText.partyStopped, { name })}`);
  }
}

/**
 * Runs the command for each member as far as its first die, so that a refusal for the last of them comes before
 * anything is rolled for the first. False if the text is not meant for the command.
 */
function rehearse<Args>(run: Run<Args, Outcome>, members: readonly Member<Args>[], context: Context): boolean {
  const cardIds = members.flatMap(({ person }) => playerOf(context, person).record?.id ?? []);
  // Two changes to one card would each start from what was read, and the second would wipe out the first.
  if (new Set(cardIds).size < cardIds.length) throw refusal(playerText.partySharesCard);
  return members.every((member) => {
    try {
      return runFor(run, member, { ...context, dice: new Dice(stopAtFirstDie), random: stopAtFirstDie }) !== undefined;
    } catch (error) {
      if (error instanceof FirstDie) return true;
      throw error;
    }
  });
}

function partyCall<Args, Share extends Outcome>(
  declaration: PartyDeclaration<Args, Share>,
  members: readonly Member<Args>[],
): Call {
  const { run, reads, finish, adminOnly, heavy } = declaration;
  return {
    adminOnly: members.some(({ args }) => adminOnly?.(args)),
    keeperMay: false,
    worksOffline: false,
    wakes: false,
    heavy: members.some(({ args }) => heavy?.(args)),
    reads(origin: Origin): Reads {
      const all = members.map(({ args }) => reads?.(args, origin) ?? {});
      return {
        ...all[0],
        slots: slotsOf(...all),
        ranges: all.flatMap(({ ranges = [] }) => ranges),
      };
    },
    run(context: Context): Result | Promise<Result> {
      if (!rehearse(run, members, context)) return undefined;
      const parts = members.flatMap((member): Part<Share>[] => {
        const drawn = context.faces.length;
        const outcome = runFor(run, member, context);
        return outcome
          ? [{ player: playerOf(context, member.person), outcome, faces: context.faces.slice(drawn) }]
          : [];
      });
      const whole = gather(context, parts);
      return finish
        ? finish(
            whole,
            parts.map(({ outcome }) => outcome),
            context,
          )
        : whole;
    },
  };
}

/**
 * A command for one player that may also name several. It is then parsed and run for each as if they alone were
 * mentioned, and gives one reply and one set of changes.
 */
export function definePartyCommand<Args, Share extends Outcome = Outcome>(
  declaration: PartyDeclaration<Args, Share>,
): Command {
  const { suitsParty, finish, ...single } = declaration;
  const command = defineCommand<Args>({
    ...single,
    takesParty: true,
    run(args: Args, context: Context): Result | Promise<Result> {
      const share = single.run(args, context);
      return share && finish ? finish(share, [share], context) : share;
    },
  });
  function prepare(input: Input, given?: FilledForm): Call | undefined {
    if (!onlyTargets(`${given?.values.others ?? ""}`.replace(/[,，、]/g, ""))) throw refusal(playerText.notAMention);
    const filled = given && { ...given, values: withOthers(given.values) };
    const people = membersOf(input);
    if (people.length < 2) return command.prepare(input, filled);
    const toArgs = single.slash.find((form) => form === filled?.form)?.toArgs;
    const members = people.flatMap((person): Member<Args>[] => {
      const values = filled && mapText(filled.values, (text) => textFor(person, people, text, input.mentions));
      const args = values && toArgs ? toArgs(values, [person]) : single.parse(inputFor(person, people, input));
      if (args !== undefined && suitsParty?.(args) === false) throw refusal(playerText.oneAtATime);
      return args === undefined ? [] : [{ person, args }];
    });
    return members.length < people.length ? undefined : partyCall(declaration, members);
  }
  return { ...command, prepare };
}
