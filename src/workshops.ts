import type { Env } from "./env.ts";

/**
 * One of the Durable Objects that do heavy work and keep the Worker's own notes, typed by what the caller asks of it.
 * Undefined under a wrangler.toml that has no such binding.
 */
export function workshopNamed<Offers>({ WORKSHOPS }: Env, name: string): Offers | undefined {
  return WORKSHOPS?.getByName(name) as Offers | undefined;
}

/** An object runs one thing at a time, so people are spread over `count` of them, each always going to the same one. */
export function workshopNumber(person: string, count: number): number {
  return [...person].reduce((sum, character) => sum + character.charCodeAt(0), 0) % count;
}
