import { message, messages } from "../core/messages/message.ts";

export const apiText = messages("api", {
  closed: message<{ shortest: number }>({
    en: "Signing in is closed until OPERATOR_KEY is set to {shortest} characters or more.",
    "zh-CN": "还不能登录：请先把 OPERATOR_KEY 设为至少 {shortest} 个字符。",
  }),
  signedOut: message({ en: "Sign in first.", "zh-CN": "请先登录。" }),
  wrongKey: message({ en: "That is not this bot's OPERATOR_KEY.", "zh-CN": "这不是本骰子的 OPERATOR_KEY。" }),
  tooManyTries: message({
    en: "Too many wrong keys have come from your address. Wait a few seconds, then try again.",
    "zh-CN": "来自你这个地址的错误密钥太多了，请等几秒再试。",
  }),
  foreignOrigin: message({
    en: "The request did not come from this bot's own page.",
    "zh-CN": "这个请求不是从本骰子的网页发出的。",
  }),
  unreadable: message({ en: "The request could not be read.", "zh-CN": "无法读取这个请求。" }),
  badField: message<{ field: string }>({
    en: "The request's {field} is missing or not valid.",
    "zh-CN": "请求中的 {field} 缺失或无效。",
  }),
  unknownRoute: message({ en: "There is nothing at this address.", "zh-CN": "这个地址不存在。" }),
  failed: message<{ reference: string }>({
    en: "Something went wrong on the server. Its log has the details under {reference}.",
    "zh-CN": "服务器出错了，详情见日志中的 {reference}。",
  }),
});
