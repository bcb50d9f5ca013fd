import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";

/** The operator's cookie is signed and holds its own expiry, so their session costs no storage. */
const COOKIE = "edgedice-operator";
const LIFE_SECONDS = 7 * 24 * 60 * 60;
const PATH = "/api";

/** Hono signs the value alone, so the cookie's name goes into the key. */
function signingKey(operatorKey: string): string {
  return `${COOKIE}\n${operatorKey}`;
}

export function cookieOptions(context: Context, lifeSeconds: number): CookieOptions {
  // Behind a tunnel the Worker sees plain HTTP, and only the page's origin tells that the browser does not.
  const secure = (context.req.header("origin") ?? context.req.url).startsWith("https:");
  return { path: PATH, httpOnly: true, sameSite: "Strict", secure, maxAge: lifeSeconds };
}

export function startSession(context: Context, operatorKey: string): Promise<void> {
  const value = `${Date.now() + LIFE_SECONDS * 1000}:operator`;
  return setSignedCookie(context, COOKIE, value, signingKey(operatorKey), cookieOptions(context, LIFE_SECONDS));
}

/** False if the cookie is absent, forged, expired, or signed with an earlier key. */
export async function hasSession(context: Context, operatorKey: string): Promise<boolean> {
  const value = await getSignedCookie(context, signingKey(operatorKey), COOKIE);
  const [expiresAt] = (value || "").split(":");
  return Number(expiresAt) > Date.now();
}

export function endSession(context: Context): void {
  deleteCookie(context, COOKIE, { path: PATH });
}
