import { onebotClient } from "./onebot.ts";
import { callApi } from "./operator.ts";

/**
 * Sends `.web` in private, and gives the address at which a browser is signed in and shown a part.
 * The Worker needs ONEBOT_SETTINGS. `who` is `{ user, name }`, as for `onebotEvent`.
 */
export async function playerLink(worker, who = {}, part = "cards") {
  const reply = await onebotClient(worker).say(".web", { ...who, group: null });
  const link = reply.split("\n").find((line) => line.startsWith("http"));
  if (link === undefined) throw new Error(`.web gave no link: ${reply}`);
  return link.replace("#cards", `#${part}`);
}

/** Spends a secret on a session, and gives `call(method, path, body, headers)` for the paths under `/api/desk`. */
export async function redeem(worker, secret) {
  const { status, headers } = await callApi(worker, "POST", "/desk/session", { secret });
  if (status !== 200) throw new Error(`Signing in got ${status}`);
  const [cookie] = headers.get("set-cookie").split(";");
  const call = (method, path, body, more) => callApi(worker, method, `/desk${path}`, body, { cookie, ...more });
  return Object.assign(call, { cookie });
}

/** Signs a person in from chat: `const ann = await signInPlayer(worker, { user: 1 }); await ann("GET", "/places")`. */
export async function signInPlayer(worker, who = {}) {
  return redeem(worker, (await playerLink(worker, who)).split("pass=")[1]);
}
