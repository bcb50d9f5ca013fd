import { Hono } from "hono/tiny";
import * as v from "valibot";
import { phrase } from "../../core/messages/voice.ts";
import {
  answerTo,
  DEFAULT_POLICIES,
  decision,
  type Inbox,
  inboxText,
  LONGEST_LETTER,
  letters,
  PoliciesSchema,
  policies,
  requests,
  sendText,
} from "../../features/groups/index.ts";
import { perform } from "../../platforms/index.ts";
import { jsonBody, Problem } from "../problem.ts";
import { read, revise } from "../records.ts";
import type { Api } from "../sign-in.ts";

const DecisionSchema = v.object({ channel: v.string(), accept: v.boolean() });
const AnswerSchema = v.object({ answer: v.pipe(v.string(), v.trim(), v.nonEmpty()) });

export const inboxRoutes: Hono<Api> = new Hono<Api>()
  .get("/", async (context) => {
    const prefixes = [requests.under().prefix, letters.under().prefix];
    const records = await read(context.env, { keys: [policies.key], prefixes });
    return context.json({
      requests: records
        .list(requests.under())
        .flatMap(({ value: { ticket, ...shown } }) => (shown.answered ? [] : [shown])),
      letters: records
        .list(letters.under())
        .map(({ value }) => value)
        .sort((a, b) => b.number - a.number),
      policies: records.get(policies) ?? DEFAULT_POLICIES,
    } satisfies Inbox);
  })
  .put("/policies", jsonBody(PoliciesSchema), async (context) => {
    await revise(context.env, { keys: [policies.key] }, () => [policies.put(context.req.valid("json"))]);
    return context.json({});
  })
  .post("/requests", jsonBody(DecisionSchema), async (context) => {
    const { channel, accept } = context.req.valid("json");
    const slot = requests.at(channel);
    const query = { keys: [slot.key] };
    const waiting = (await read(context.env, query)).get(slot);
    if (waiting === undefined) throw new Problem(404, "noRequest", phrase(inboxText.noRequest));
    // A request that has lapsed in QQ cannot be declined there, and must still be able to leave the list.
    if (!(await perform(context.env, decision(waiting, accept))) && accept)
      throw new Problem(502, "notDone", phrase(inboxText.decisionFailed));
    await revise(context.env, query, () => [slot.remove()]);
    return context.json({});
  })
  .post("/letters/:number", jsonBody(AnswerSchema), async (context) => {
    const [number, { answer }] = [context.req.param("number"), context.req.valid("json")];
    if (answer.length > LONGEST_LETTER)
      throw new Problem(400, "tooLong", phrase(sendText.tooLong, { most: LONGEST_LETTER }));
    const slot = letters.at(number);
    const query = { keys: [slot.key] };
    const letter = (await read(context.env, query)).get(slot);
    if (letter === undefined) throw new Problem(404, "noLetter", phrase(inboxText.noLetter, { number }));
    if (!(await perform(context.env, answerTo(letter, answer))))
      throw new Problem(502, "notDone", phrase(inboxText.replyFailed));
    await revise(context.env, query, () => [slot.update((held) => held && { ...held, answer })]);
    return context.json({});
  })
  .delete("/letters/:number", async (context) => {
    const slot = letters.at(context.req.param("number"));
    await revise(context.env, { keys: [slot.key] }, () => [slot.remove()]);
    return context.json({});
  });
