import { message, messages } from "../../core/messages/message.ts";

export const groupsApiText = messages("api.groups", {
  stillThere: message({
    en: "The group is banned, but the bot could not leave it. If it is still a member, it says nothing there.",
    "zh-CN": "已拉黑该群，但骰子没能退群。如果它还在群里，也不会再说话。",
  }),
  notLeft: message({
    en: "The bot could not leave. It may be offline, or not in that group.",
    "zh-CN": "骰子没能退群：可能已掉线，或本来就不在该群。",
  }),
  partlyErased: message({
    en: "Discord did not list this server's channels, so only what the whole server shared was deleted. The bot must be in the server to find them.",
    "zh-CN":
      "Discord 没有给出这个服务器的频道列表，所以只删除了整个服务器共用的数据。骰子须在服务器里才能找到各个频道。",
  }),
});
