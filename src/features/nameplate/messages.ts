import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const nameplateMessages = messages("nameplate", {
  on: message<{ nickname: string }>({
    en: "Your nickname here now follows your card: {nickname}",
    "zh-CN": "群名片将随角色卡自动更新：{nickname}",
  }),
  off: message<{ name: string }>({
    en: "Your nickname no longer follows your card, {name}.",
    "zh-CN": "已停止更新 {name} 的群名片。",
  }),
  status: message<{ template: string }>({
    en: "Your nickname follows {template}\nTo stop: .sn off",
    "zh-CN": "群名片模板：{template}\n停止：.sn off",
  }),
  notOn: message({ en: "Your nickname does not follow your card.", "zh-CN": "你没有开启自动群名片。" }),
  byHand: message<{ nickname: string }>({
    en: "The bot cannot change nicknames on this platform. To set yours by hand: {nickname}",
    "zh-CN": "骰子在这个平台上改不了群名片，可以手动改成：{nickname}",
  }),
  lacking: message<{ names: readonly string[] }>({
    en: "Left out until your card has them: {names}",
    "zh-CN": "角色卡上还没有这些属性，暂不显示：{names}",
  }),
  noRight: message({
    en: "The bot could not change a nickname. On QQ it must be a group admin. On Discord it needs Manage Nicknames and a role above the player's, and can never rename the server's owner.",
    "zh-CN": "群名片没能修改。QQ 上需要把骰子设为管理员；Discord 上需要“管理昵称”权限和更高的身份组。",
  }),
  usage: message({
    en: "Write .sn coc, .sn dnd, .sn none, .sn off, or .sn expr and a template.",
    "zh-CN": "请写 .sn coc、.sn cocL、.sn dnd、.sn none、.sn off 或 .sn expr 模板。",
  }),
  badTemplate: message<{ most: number }>({
    en: "A template has up to {most} characters, and each pair of braces holds name or a value of the card, with no sums or scripts: .sn expr '{name}' HP'{hp}'",
    "zh-CN":
      "模板最多 {most} 字，每对花括号里只能写“名字”或一个属性名，不能写算式或脚本，如 .sn expr '{名字}' HP'{生命值}'",
  }),
  groupsOnly: message({ en: "Send this in the group whose nickname you mean.", "zh-CN": "请在要改名片的群里发送。" }),
});

export const nameplateLabels = messages("nameplate.slash", {
  command: label({ en: "Show your character's figures in your nickname", "zh-CN": ["名片", "在昵称里显示角色状态"] }),
  off: label({ en: "Get your own nickname back", "zh-CN": ["关闭", "恢复原来的昵称"] }),
  template: label({ en: "Such as {name} HP{hp}", "zh-CN": ["模板", "如 {名字} HP{生命值}"] }),
});

export const nameplateHelp = messages("nameplate.help", {
  sn: help({
    en: {
      summary: "Keep your nickname showing your character's figures",
      examples: [
        [".sn on", "the usual figures of the game played here"],
        [".sn expr {name} HP{hp}/{hpmax}", "a template of your own"],
        [".sn off", "your own name again"],
      ],
      notes:
        ".sn coc and .sn dnd name the game, .sn cocL is in lower case, and .sn none shows the name alone. The bot needs the right to change nicknames.",
    },
    "zh-CN": {
      summary: "自动群名片：显示角色名和当前状态",
      examples: [
        [".sn coc", "名字、SAN、HP 和 DEX"],
        [".sn dnd", "名字、HP、AC、法术 DC 和被动察觉"],
        [".sn expr {名字} 幸运{幸运}", "自定义模板"],
        [".sn off", "停止并恢复原名"],
      ],
      notes: ".sn cocL 用小写，.sn none 只显示名字。骰子需要是群管理员。",
    },
  }),
});
