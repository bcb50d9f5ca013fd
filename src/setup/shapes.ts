// What the Worker and the page both know of set-up. It imports nothing, so that either may import it.

export const PLATFORMS = ["discord", "qq", "onebot"] as const;

export type Platform = (typeof PLATFORMS)[number];

/** The settings that the page can give each platform. */
export const SECRET_NAMES = {
  discord: ["DISCORD_BOT_TOKEN", "DISCORD_APPLICATION_ID", "DISCORD_PUBLIC_KEY"],
  qq: ["QQ_APP_ID", "QQ_APP_SECRET"],
  onebot: ["ONEBOT_TOKEN"],
} as const;

export type Secrets = Partial<Record<(typeof SECRET_NAMES)[Platform][number], string>>;

export interface PlatformStatus {
  readonly ready: boolean;
  readonly missing: readonly string[];
  readonly malformed?: readonly string[];
  readonly invite?: string;
  readonly install?: string;
  /** The names of its settings that the environment gives, which the page cannot change. */
  readonly inEnvironment: readonly string[];
  /** `locked` secrets were stored under another OPERATOR_KEY. */
  readonly stored: "none" | "open" | "locked";
  /** Its API is on this machine, as a test's is, so it can call a loopback address. */
  readonly isLocal: boolean;
  readonly lastEvent?: number;
  readonly lastFailure?: { readonly at: number; readonly text: string };
}

export interface Choices {
  /** The first is the default. */
  readonly games: readonly string[];
  readonly lang?: string;
}

export interface SetupStatus {
  readonly platforms: Readonly<Record<Platform, PlatformStatus>>;
  readonly connectedAccount?: string;
  readonly games: readonly { readonly id: string; readonly title: string }[];
  readonly choices?: Choices;
  /** Those of `game` and `lang` that DEFAULTS sets, with their values. */
  readonly fixedDefaults: readonly string[];
  readonly superusers: readonly { readonly id: string; readonly name: string }[];
}

export interface Step {
  readonly ok: boolean;
  readonly text: string;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1\]|localhost)$/.test(hostname) || hostname.endsWith(".localhost");
}

/** Whether Discord or QQ could call this address. */
export function isPublic(url: URL): boolean {
  const isPrivate = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/.test(url.hostname);
  return url.protocol === "https:" && !isLoopback(url) && !isPrivate;
}

/** Whether something in front of the Worker turned a request away. The Worker itself refuses an unsigned one with 401. */
export function isBlocked({ status, headers }: Response): boolean {
  return status === 403 || status === 429 || (status >= 300 && status < 400) || headers.has("cf-mitigated");
}
