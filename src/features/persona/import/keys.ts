// Which of our sentences each key of another bot stands for, and which of our placeholders each of its variables.

/** Our placeholders for a variable, likeliest first. The first that the sentence offers is used. */
export const VARIABLES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "who name player": "$t玩家 $t玩家_RAW tName",
    "caller who player": "$tQQ昵称 tUserName",
    bot: "核心:骰子名字 $t骰子昵称 tBotName",
    skill: "$t属性表达式文本 $t技能 tSkillName",
    reason: "$t原因 tRollReason",
    count: "$t有效数量",
    entries: "$t当前记录条数",
    name: "$t记录名称 $t角色名",
    names: "$t随机名字文本",
    luck: "$t人品 tJrrpResult",
  }).flatMap(([ours, theirs]) => theirs.split(" ").map((name): [string, string[]] => [name, ours.split(" ")])),
);

/** The bot adds the result after a heading in its own way, so a text is used only as far as one of these. */
export const RESULTS: ReadonlySet<string> = new Set([
  "$t结果文本",
  "$t制卡结果文本",
  "$t表达式文本",
  "$tD100",
  "$t骰子出目",
  "tRollResult",
  "tDrawDeckResult",
  "tPcInitResult",
]);

/** What the bot says for itself, or what means nothing here. It is left out, and the rest of the text is used. */
export const DROPPED: ReadonlySet<string> = new Set([
  "COC:属性设置_保存提醒",
  "$t规则模板",
  "常量:VERSION",
  "tSkillValue",
]);

export const NAME_KEYS: ReadonlySet<string> = new Set(["核心:骰子名字", "strBotName"]);

const CHECKS = "coc.check.heading coc.check.plainHeading";

const SEALDICE: Readonly<Record<string, string>> = {
  "COC:判定_大成功": "level.critical",
  "COC:判定_成功_极难": "level.extreme",
  "COC:判定_成功_困难": "level.hard",
  "COC:判定_成功_普通": "level.success",
  "COC:判定_失败": "level.failure",
  "COC:判定_大失败": "level.fumble",
  "COC:检定": CHECKS,
  "COC:理智检定": "coc.sanity.heading",
  "COC:提示_永久疯狂": "coc.sanity.permanent",
  "COC:属性设置": "sheet.st.stored sheet.st.storedMany",
  "COC:技能成长": "coc.growth.heading",
  "COC:技能成长_结果_失败": "coc.growth.noGain",
  "COC:制卡": "coc.investigator.heading",
  "COC:疯狂发作_即时症状": "coc.madness.realTime.heading",
  "COC:疯狂发作_总结症状": "coc.madness.summary.heading",
  "DND:先攻_查看_前缀": "tracker.heading",
  "DND:先攻_清除列表": "tracker.cleared",
  "DND:死亡豁免_D20_附加语": "dnd.health.revived",
  "核心:骰点": "roll.heading roll.headingWithReason",
  "核心:暗骰_群内": "hidden.sealed",
  "核心:骰子进群": "group.greeting",
  "核心:骰子开启": "settings.botOn",
  "核心:骰子关闭": "settings.botOff",
  "核心:骰子退群预告": "group.goodbye",
  "核心:角色管理_新建": "sheet.pc.created",
  "核心:角色管理_绑定_成功": "sheet.pc.tagged",
  "核心:提示_无权限": "bot.adminOnly",
  "娱乐:今日人品": "chance.luck",
  "其它:随机名字": "chance.names",
  "其它:抽牌_结果前缀": "deck.draw.heading",
  "日志:记录_新建": "log.started",
  "日志:记录_开启_成功": "log.resumed",
  "日志:记录_关闭_成功": "log.paused",
  "日志:记录_结束": "log.ended log.endedWithFile",
  "日志:OB_关闭": "ob.left",
};

const OLIVADICE: Readonly<Record<string, string>> = {
  strPcSkillCheckGreatSucceed: "level.critical",
  strPcSkillCheckExtremeHardSucceed: "level.extreme",
  strPcSkillCheckHardSucceed: "level.hard",
  strPcSkillCheckSucceed: "level.success",
  strPcSkillCheckFailed: "level.failure",
  strPcSkillCheckGreatFailed: "level.fumble",
  strPcSkillCheck: "coc.check.plainHeading",
  strPcSkillCheckWithSkillName: "coc.check.heading",
  strSanCheck: "coc.sanity.heading",
  strRoll: "roll.heading",
  strRollWithReason: "roll.headingWithReason",
  strDrawDeck: "deck.draw.heading",
  strJoyJrrp: "chance.luck",
  strHello: "group.greeting",
  strBotOn: "settings.botOn",
  strBotOff: "settings.botOff",
  strBotExit: "group.goodbye",
};

export const KEYS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({ ...SEALDICE, ...OLIVADICE }).map(([key, ids]) => [key, ids.split(" ")]),
);
