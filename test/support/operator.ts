export const OPERATOR_KEY = "operator-test-key-0123456789";

/** The `settings` that open a Worker's operator routes. */
export const OPERATOR_SETTINGS = { OPERATOR_KEY };

/** Calls `/api` + `path` as the page does, and gives `{ status, headers, body }`. `headers` are laid over the usual ones. */
export async function callApi(worker, method, path, body = undefined, headers = {}) {
  const response = await fetch(`${worker.url}/api${path}`, {
    method,
    headers: { origin: worker.url, "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** Signs in, and gives `call(method, path, body, headers)`, with the session's header in `call.cookie`. It outlives a restart. */
export async function signIn(worker, key = OPERATOR_KEY) {
  const { status, headers } = await callApi(worker, "POST", "/session", { key });
  if (status !== 200) throw new Error(`Signing in got ${status}`);
  const [cookie] = headers.get("set-cookie").split(";");
  const call = (method, path, body, more) => callApi(worker, method, path, body, { cookie, ...more });
  return Object.assign(call, { cookie });
}

/** The address at which a browser is signed in and shown a tab. */
export function signInLink(worker, tab = "platforms") {
  return `${worker.url}/#setup?tab=${tab}&key=${OPERATOR_KEY}`;
}
