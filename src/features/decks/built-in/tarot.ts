import { wording } from "../../../core/messages/message.ts";
import type { BuiltInDeck } from "./deck.ts";

export const tarot = wording<BuiltInDeck>({
en: {
names: {"tarot": ["tarot"], "major": ["major arcana"], "spread": ["tarot spread"]}, description: "The 78 cards of the tarot, each upright or reversed.", groups: {
trumps: ["The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon", "The Sun", "Judgement", "The World"],
suits: ["Wands", "Cups", "Swords", "Pentacles"],
ranks: ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Page", "Knight", "Queen", "King"],
minor: ["RANK of SUIT"],
way: [", upright", ", reversed"],
spread: ["Past: {tarot}\nPresent: {tarot}\nFuture: {tarot}"],
}},
"zh-CN": {
names: {"tarot": ["塔罗牌", "塔罗", "单张塔罗牌"], "major": ["大阿卡纳"], "spread": ["塔罗牌阵"]}, description: "78 张塔罗牌，分正位和逆位。", groups: {
trumps: ["愚者", "魔术师", "女祭司", "皇后", "皇帝", "教皇", "恋人", "战车", "力量", "隐士", "命运之轮", "正义", "倒吊人", "死神", "节制", "恶魔", "高塔", "星星", "月亮", "太阳", "审判", "世界"],
suits: ["权杖", "圣杯", "宝剑", "星币"],
ranks: ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "侍从", "骑士", "王后", "国王"],
minor: ["SUITRANK"],
way: ["（正位）", "（逆位）"],
spread: ["过去：{tarot}\n现在：{tarot}\n未来：{tarot}"],
}} });
