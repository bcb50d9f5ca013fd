// The Durable Objects get the environment from the runtime, so each lays the page's settings under it as it is called.
import { backupSteps } from "../api/backup/steps.ts";
import { deckSteps } from "../api/decks.ts";
import { serveDesk } from "../api/desk/index.ts";
import { moveInSteps } from "../api/move-in.ts";
import type { Locale } from "../core/messages/locale.ts";
import type { Bot } from "../core/request/bot.ts";
import { report } from "../core/request/report.ts";
import type { Visitor } from "../features/desk/index.ts";
import { type Balances, Ledger, type Overview, type Report, type Shares } from "../features/usage/index.ts";
import { countingRows } from "../metering.ts";
import { type Application, registrarOn } from "../platforms/discord/registrar.ts";
import { OneBotSocketObject } from "../platforms/onebot/socket-object.ts";
import { addressOf, linkingToPage } from "../platforms/page-address.ts";
import { WorkshopObject } from "../platforms/workshop-object.ts";
import { d1Store } from "../store/d1-store.ts";
import { sha256Hex } from "../text/hex.ts";
import { type Activity, noteEvent } from "./activity.ts";
import { configured, RECENT_MS } from "./configured.ts";
import type { Platform } from "./shapes.ts";

const ADDRESS_KEY = "address";

export abstract class ConfiguredSocket extends OneBotSocketObject {
  /** Frames wait in line for the settings, so that they keep their order. */
  #line: Promise<unknown> = Promise.resolve();

  /** Each socket is marked with the token that admitted it, so that a new token ends the old one's connections. */
  override async fetch(request: Request): Promise<Response> {
    const mark = await this.#configure(0);
    this.ctx.storage.kv.put(ADDRESS_KEY, addressOf(request));
    const response = await super.fetch(request);
    for (const socket of this.ctx.getWebSockets()) socket.serializeAttachment(socket.deserializeAttachment() ?? mark);
    return response;
  }

  override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    const taken = this.#line.then(async () => {
      const mark = await this.#configure();
      // With no token in force the database may only be down, which is no reason to hang up.
      if (this.env.ONEBOT_TOKEN && (socket.deserializeAttachment() ?? mark) !== mark)
        return socket.close(1008, "The token has changed");
      noteEvent("onebot");
      return super.webSocketMessage(socket, frame);
    });
    const settled = taken.catch((error: unknown) => void report("onebot_event_failed", error));
    this.#line = settled;
    return settled;
  }

  async isConnected(): Promise<boolean> {
    const mark = await this.#configure(0);
    const open = this.ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
    return open.some((socket) => socket.deserializeAttachment() === mark);
  }

  /** The bot, linking to the page at the address that the client dialled. */
  protected linked(bot: Bot): Bot {
    return linkingToPage(bot, this.env, this.ctx.storage.kv.get<string>(ADDRESS_KEY));
  }

  async #configure(oldestMs?: number): Promise<string> {
    this.env = await configured(this.env, oldestMs);
    return sha256Hex(this.env.ONEBOT_TOKEN ?? "");
  }
}

export abstract class ConfiguredWorkshop extends WorkshopObject {
  readonly #environment = this.env;
  readonly #ledger = new Ledger(this.ctx.storage.kv, () => Date.now());
  readonly #registrar = registrarOn(d1Store(countingRows(this.#environment).DB));

  override async answer(...args: Parameters<WorkshopObject["answer"]>): Promise<Response> {
    this.env = await configured(this.env, RECENT_MS);
    return super.answer(...args);
  }

  addUsage(counted: Report): Balances {
    return this.#ledger.add(counted);
  }

  usageOverview(): Overview {
    return this.#ledger.overview();
  }

  chooseShares(shares: Partial<Shares>): void {
    this.#ledger.choose(shares);
  }

  tidyUsage(): void {
    this.#ledger.tidy();
  }

  async backup(request: Request): Promise<Response> {
    return backupSteps.fetch(request, countingRows(this.env));
  }

  async moveIn(request: Request): Promise<Response> {
    return moveInSteps.fetch(request, await configured(countingRows(this.#environment), RECENT_MS));
  }

  async decks(request: Request): Promise<Response> {
    return deckSteps.fetch(request, this.env);
  }

  async desk(request: Request, visitor: Visitor): Promise<Response> {
    return serveDesk(request, visitor, await configured(countingRows(this.#environment), RECENT_MS));
  }

  checkCommands(application: Application, longestWaitMs: number): Promise<number> {
    return this.#registrar.checkCommands(application, longestWaitMs);
  }

  registerCommands(application: Application, locale: Locale): Promise<number> {
    return this.#registrar.registerCommands(application, locale);
  }

  activityOf(platform: Platform): Activity {
    return this.ctx.storage.kv.get<Activity>(`activity/${platform}`) ?? {};
  }

  noteActivity(platform: Platform, activity: Activity): void {
    this.ctx.storage.kv.put(`activity/${platform}`, { ...this.activityOf(platform), ...activity });
  }
}
