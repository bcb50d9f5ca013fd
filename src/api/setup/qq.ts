import { type Phrase, phrase, type Voice } from "../../core/messages/voice.ts";
import type { Env } from "../../env.ts";
import type { Answer } from "../../platforms/outbound.ts";
import { QQ_API } from "../../platforms/qq/api.ts";
import { codesOf, requestToken } from "../../platforms/qq/token.ts";
import type { Step } from "../../setup/shapes.ts";
import { clip } from "../../text/clip.ts";
import { Problem } from "../problem.ts";
import { keepSecrets, pasted } from "./keep.ts";
import { setupText } from "./messages.ts";

const TOO_OFTEN = 100001;
const WRONG_CREDENTIALS = [100007, 100016, 10004];

function causeOf(answer: Answer, secret: string): Phrase {
  const platform = "QQ";
  const [code = answer.status] = codesOf(answer);
  if (code === 0) return phrase(setupText.unanswered, { platform });
  if (code === TOO_OFTEN || code === 429) return phrase(setupText.limited, { platform });
  if (WRONG_CREDENTIALS.includes(code)) return phrase(setupText.qqRefused, { code: String(code) });
  const reason = clip(String(answer.body.message ?? "").replaceAll(secret, "…"), 200);
  return phrase(setupText.answered, { platform, code: String(code), reason });
}

/** Stores the AppID and AppSecret if QQ gives an access token for them. */
export async function setUpQq(env: Env, typed: { appId: string; secret: string }, voice: Voice): Promise<Step[]> {
  const [appId, clientSecret] = [pasted(typed.appId), pasted(typed.secret)];
  if (!/^\d+$/.test(appId)) throw new Problem(400, "malformed", phrase(setupText.badAppId));
  if (!/^[!-~]+$/.test(clientSecret)) throw new Problem(400, "malformed", phrase(setupText.badAppSecret));
  const answer = await requestToken({ base: env.QQ_API_BASE || QQ_API, appId, clientSecret });
  if (!answer.body.access_token) throw new Problem(400, "refused", causeOf(answer, clientSecret));
  await keepSecrets(env, "qq", { QQ_APP_ID: appId, QQ_APP_SECRET: clientSecret });
  return [{ ok: true, text: voice.say(setupText.qqAccepted) }];
}
