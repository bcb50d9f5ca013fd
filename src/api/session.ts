import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";

/** One kind of visitor's cookie. It is signed and holds its own expiry, so a session costs no storage. */
export interface SessionKind {
  readonly cookie: string;
  readonly lifeSeconds: number;
}

const PATH = "/api";

/** Hono signs the value alone, so without the name one kind's cookie would pass for another's. */
function signingKey({ cookie }: SessionKind, secret: string): string {
  return `${cookie}\n${secret}`;
}

export function cookieOptions(context: Context, lifeSeconds: number): CookieOptions {
  // Behind a tunnel the Worker sees plain HTTP, and only the page's origin tells that the browser does not.
  const secure = (context.req.header("origin") ?? context.req.url).startsWith("https:");
  return { path: PATH, httpOnly: true, sameSite: "Strict", secure, maxAge: lifeSeconds };
}

/** Whoever holds a cookie can test guesses at `secret` against it, so only the operator's is signed with their key. */
export function startSession(context: Context, kind: SessionKind, secret: string, subject: string): Promise<void> {
  const value = `${Date.now() + kind.lifeSeconds * 1000}:${subject}`;
  return setSignedCookie(
    context,
    kind.cookie,
    value,
    signingKey(kind, secret),
    cookieOptions(context, kind.lifeSeconds),
  );
}

/** Who is signed in. Undefined if the cookie is absent, forged, expired, or signed with an earlier secret. */
export async function subjectOf(context: Context, kind: SessionKind, secret: string): Promise<string | undefined> {
  const value = await getSignedCookie(context, signingKey(kind, secret), kind.cookie);
  const [expiresAt, ...subject] = (value || "").split(":");
  return Number(expiresAt) > Date.now() ? subject.join(":") : undefined;
}

export function endSession(context: Context, kind: SessionKind): void {
  deleteCookie(context, kind.cookie, { path: PATH });
}
