import { wording } from "../../../core/messages/message.ts";
import type { BuiltInDeck } from "./deck.ts";

export const investigator = wording<BuiltInDeck>({
en: {
names: {"background": ["investigator", "background"]}, description: "A background for an investigator, to use as it is or to start from.", groups: {
background: ["Age: [3d10+17]\nWork: {work}\nLooks: {looks}\nBelieves: {belief}\nCares for: {person}\nReturns to: {place}\nKeeps: {keepsake}\nHabit: {habit}\nHides: {secret}"],
work: ["night-desk reporter", "insurance assessor", "ward nurse", "dealer in old maps", "telegraph operator", "county surveyor", "stage conjuror", "court interpreter", "ship’s engineer", "museum cataloguer", "piano tuner", "retired constable"],
looks: ["ink on both cuffs", "a good coat, ten years out of fashion", "one white streak of hair", "spectacles mended with thread", "sunburnt in every season", "tall, and stoops at every door", "a boxer’s nose and a soft voice", "always dressed for rain", "a burn across one palm", "looks as if just woken"],
belief: ["whatever can be measured can be understood", "a debt outlives the debtor", "the dead should be left in peace", "luck is a thing that runs out", "nobody is beyond help", "officials lie by habit", "dreams are letters, badly addressed", "manners matter most when afraid", "the truth is worth any price", "family comes before the law"],
person: ["a sister who stopped writing last spring", "the teacher who paid their fees", "a rival whose good opinion they crave", "a landlady who asks no questions", "the child of a friend who died", "a father who forgets their name", "a pen friend they have never met", "the stranger who pulled them from a river", "a former partner, soon out of prison", "a spouse who thinks the job is clerical"],
place: ["the last table in a station café", "an orchard that the family had to sell", "a library’s unheated map room", "the harbour wall at low tide", "a grave with the wrong date on it", "the roof of their first lodgings", "a cinema’s back row", "a shuttered school", "the night ferry", "an aunt’s kitchen"],
keepsake: ["a watch that loses seven minutes a day", "a key to a demolished house", "half of a photograph", "an unopened telegram", "a dog’s brass name tag", "a recipe book with notes in three hands", "a return ticket, never used", "a dented flask", "a child’s drawing of a door", "a chess piece carved from bone"],
habit: ["counts the stairs", "sits facing the door", "hums when lying", "writes everything down", "feeds every stray", "cannot leave a clock unwound", "apologises to furniture", "reads the last page first", "bets on trifles", "arrives an hour early"],
secret: ["their diploma is forged", "they cannot account for one whole winter", "they saw the accident, and said nothing", "they owe money to patient people", "they sleepwalk, always northwards", "their name was someone else’s first", "they burned a relative’s last manuscript", "they are paid to report on a friend", "they have heard the same tune since childhood", "they were meant to be aboard that ship"],
}},
"zh-CN": {
names: {"background": ["调查员", "调查员背景"]}, description: "一份调查员背景，可以直接用，也可以当作灵感。", groups: {
background: ["年龄：[3d10+17]\n职业：{work}\n外貌：{looks}\n信念：{belief}\n重要之人：{person}\n常去之地：{place}\n珍藏之物：{keepsake}\n习惯：{habit}\n秘密：{secret}"],
work: ["夜班记者", "保险理赔员", "病房护士", "旧地图商", "电报员", "土地测量员", "舞台魔术师", "法庭翻译", "轮机员", "博物馆编目员", "钢琴调音师", "退休巡警"],
looks: ["两只袖口都沾着墨水", "大衣料子很好，款式却旧了十年", "有一绺白发", "眼镜腿用线缠着", "一年四季晒得黝黑", "个子很高，进门总要低头", "鼻梁断过，说话却很轻", "总穿得像要下雨", "掌心横着一道烫伤", "永远像刚睡醒"],
belief: ["凡能测量的，就能弄懂", "人死了，债还在", "不该打扰死者", "运气是会用完的", "没有救不了的人", "官方的话不能信", "梦是寄错了地址的信", "越害怕，越要讲礼数", "真相值得任何代价", "家人比法律要紧"],
person: ["去年春天起就没再来信的姐姐", "替自己垫过学费的老师", "一心想得到其认可的对手", "从不多问的房东太太", "亡友留下的孩子", "已经叫不出自己名字的父亲", "从未见面的笔友", "把自己从河里捞起来的陌生人", "快要出狱的老搭档", "以为自己只是个文员的爱人"],
place: ["车站咖啡馆最靠里的座位", "家里不得不卖掉的果园", "图书馆没有暖气的地图室", "退潮时的防波堤", "一座刻错了日期的墓", "第一间出租屋的屋顶", "电影院的最后一排", "一所停办的学校", "夜班渡轮", "姑妈家的厨房"],
keepsake: ["每天慢七分钟的怀表", "一把钥匙，房子早已拆了", "半张照片", "一封没拆的电报", "爱犬的铜名牌", "有三种笔迹的菜谱", "一张没用上的返程票", "磕瘪的酒壶", "孩子画的一扇门", "一枚骨雕棋子"],
habit: ["上楼时数台阶", "一定要面朝门坐", "撒谎时会哼歌", "什么都要记下来", "见到流浪猫狗就喂", "看到停了的钟就去上弦", "撞到家具也会道歉", "看书先翻最后一页", "爱拿小事打赌", "总是早到一小时"],
secret: ["文凭是伪造的", "有整整一个冬天想不起来", "目睹了那场事故，却没有作证", "欠着一群很有耐心的人的钱", "会梦游，而且总是往北走", "现在的名字原本属于别人", "烧掉了亲人的遗稿", "收钱监视一位朋友", "从小就一直听见同一段旋律", "本该在那艘船上"],
}} });
