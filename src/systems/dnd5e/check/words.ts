// Patterns over folded text. A Latin word must end where the word ends: `dis` is not the start of `disguise`.
const END = "(?![a-z])";
/** `vs` gives a number to beat, but not in `vs 3 goblins`. */
const VERSUS = String.raw`(?:vs\.?|对抗)(?= *\d+(?: *$| +(?:\d*d\d|[-+]|(?:adv|dis)\b|[优劣]势)))`;
const AGAINST = String.raw`(?:(?:vs\.?|against) *|对抗? *)?`;

const FLAGS = {
  unproficient: `(?:unproficient|unprof|noprof)${END}|[非不无未]熟练(?!护甲)`,
  target: `${AGAINST}(?:-?[da]c${END}|(?:难度|护甲)(?:等级)?(?=(?: *[:=])? *\\d))|${VERSUS}|>=|≥`,
} as const;

type Flag = keyof typeof FLAGS;

const sticky = (pattern: string): RegExp => new RegExp(pattern, "y");

export const FLAG_WORDS: readonly (readonly [Flag, RegExp])[] = (Object.keys(FLAGS) as Flag[]).map((flag) => [
  flag,
  sticky(FLAGS[flag]),
]);

/** A flag that runs on from dice, as in `+1d4优势` and `+5dc15`. A comparator may belong to the dice. */
export const TOUCHING_FLAG =
  /(?<![a-z])(?:(?:adv|dis)(?![a-z])|[da]c\d)|[优劣]势|[非不无未]熟练|难度|(?<![!ro])(?:>=|≥)/;

export const TARGET_NUMBER = /(?: *[:=])? *(\d+)(?![\d.]*\.\d|\d*d[\d%]|\d*[-+*/]\d+(?![\dd]))/y;
export const OPENING_BRACKET = /[([] */y;
/** What a bracket may hold, other than flags, and still be neither a reason nor dice. */
export const BRACKETED_PART = /(?:豁免|save|[-+]\d+(?:d\d+)?)[)\]]/y;
export const AFTER_FLAG = /[)\],!]*/y;
export const CRITICAL = sticky(`-?crit(?:ical)?${END}|重击|暴击`);
export const BONUS_OPTION = /-b +/y;
export const DAMAGE_OPTION = /-d +|(?:damage|dmg|伤害)(?: *[:=])? *(?=[\d(]|d\d)/y;
/** Avrae's options for text, which is a reason here. */
export const TEXT_OPTION = /-(?:t|phrase|title) +/y;

export const SAVE = sticky(`(?:saving +throw|save)${END}|豁免`);
/** Not in `check the door` or ` 攻击地精`, where the word opens a reason. */
const standing = (latin: string, chinese: string): string =>
  String.raw`(?:${latin})(?! *(?!adv|dis|[da]c|d\d|vs|with)[a-z])|(?<! )(?:${chinese})|(?:${chinese})(?![\u3400-\u9fff])`;
export const FILLER = sticky(standing("check|attack|roll", "检定|鉴定|判定|攻击"));
export const ATTACK = sticky(`spell +attack${END}|法术攻击|${standing("attack", "攻击")}`);
export const CONCENTRATION = sticky(`conc(?:entration)?${END}|(?:维持)?专注`);
export const DEATH = sticky(`death${END}|死亡|濒死`);
export const SPELL = sticky(`spell(?: +attack)?${END}|法术|施法`);
export const FINESSE = sticky(`finesse${END}|灵巧`);

export const SEPARATORS = /(?:[\s,":)\]]|\.(?!\d)|-+(?= +(?!d\d)\p{L}| *$))+/uy;
export const OPTION = /(?<=^| )-([a-z]{2,}|[a-ce-z])(?= |$)/y;
export const ELVEN_ACCURACY = /ea(?:dv)?(?= |$)/y;
/** The Latin words that a mistyped name may span. */
export const PHRASE = /[a-z']+(?: (?!(?:adv|dis|with|vs|check)\b|[da]c(?![a-z]))[a-z']+){1,2}(?![a-z\d])/y;
export const SIGNED = /[-+]/y;
/** Captures whether two dice keep the higher or the lower. */
export const OWN_DIE = /(?:1?d20|2d20k([hl])1?)(?=$|[-+\s,]|adv|dis|[da]c\d|>=|\P{ASCII})/uy;
export const DICE = /[(\s]*(?:\d*d[\d%]|\d+d(?![a-z])|(?:min|max)\()/y;
/** A number must not be the start of a word such as `3号门` or `2nd`. */
export const NUMBER = /\d+(?=$|[\s,]|[-+*/.<>=]|点?伤害|点|[优劣]势|adv|dis|[da]c\d)/y;
/** The damage that a save is made against: `damage 28`, `28点伤害`. */
export const DAMAGE_FACED =
  /(?:-d +|(?:damage|dmg|伤害)(?: *[:=])? *)(\d+)(?=$|[ ,])|(\d+) ?(?:点?伤害|damage|dmg)(?=$|[ ,])/y;
export const DAMAGE_UNIT = sticky(` *(?:点?伤害|点|(?:damage|dmg)${END})`);
/** One word of a reason. It ends before a bonus or a DC that touches it, but not inside a note: `翻墙（下雨-10）`. */
export const REASON_WORD =
  /\S(?:\([^\s\d()+-]{1,30}[-+]\d{1,3}\)|(?!\+ *(?:\d|d\d)|(?<![a-z\d])-(?:\d|d\d)|(?<![a-z])[da]c\d)\S)*/y;
export const REASON_SEPARATORS = /\s+(?:-+(?= +(?!d\d)\p{L}| *$) *)?/uy;

/** Whole words of a reason that read like a rule, and so like a part of the total. */
export const PROFICIENCY_WORD = /(?<!\S)(?:prof(?:icien(?:t|cy))?|expertise|半?熟练|专精)(?!\S)/;
export const BONUS_WORD = /(?<!\S)(?:guidance|bless|bane|神导术?|祝福术?|灾祸术?|[加减] ?\d\w*|(?:mc|ro) \d+)(?!\S)/;

export const BONUS_DICE = /^[bp]\d*(?![a-z])/;
/** What people try as a skill, by the advice that it gets. */
export const NOT_SKILLS = [
  ["initiative", /^(?:init(?:iative)?|先攻)$/],
  ["passive", /^(?:passive|被动)/],
  ["bonusDice", BONUS_DICE],
] as const;
