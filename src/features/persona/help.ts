import { help, label } from "../../core/messages/label.ts";
import { messages } from "../../core/messages/message.ts";

export const personaHelp = messages("persona.help", {
  persona: help({
    en: {
      summary: "Names the bot and rewords its sentences. For admins and the keeper.",
      examples: [
        [".persona name Vesper", "its name"],
        [".persona list verdicts", "sentences, with their ids"],
        [".persona set level.critical The stars are right!", "rewords one"],
        [".persona add level.critical {bot} applauds.", "another variant, picked at random"],
        [".persona export", "all of it, as a file"],
        [".persona reset level.critical", "the bot's own words again"],
      ],
      notes:
        ".persona import takes that file, or SealDice's or OlivaDice's texts. Numbers are always shown. The operator's .persona global … serves every group.",
    },
    "zh-CN": {
      summary: "给骰子起名、改文案，限管理员和守秘人。",
      examples: [
        [".persona name 小夜", "起名"],
        [".persona list 判定", "查看文案和 ID"],
        [".persona set 大成功 星辰归位！", "改一条，写 ID 或原文都行"],
        [".persona add 大成功 {bot}为你鼓掌。", "再加一种说法，随机选用"],
        [".persona export", "导出为文件"],
        [".persona reset 大成功", "恢复原文"],
      ],
      notes:
        ".persona import 可导入导出的文件，或海豹、青果的文案。数字总会照常显示。骰主用 .persona global … 设置所有群的文案。",
    },
  }),
});

export const personaLabels = messages("persona.label", {
  command: label({ en: "Name the bot and reword its sentences", "zh-CN": ["文案", "给骰子起名、改文案"] }),
  name: label({ en: "Give the bot a name", "zh-CN": ["名字", "给骰子起名"] }),
  list: label({ en: "List the sentences that can be reworded", "zh-CN": ["列表", "查看可以改的文案"] }),
  set: label({ en: "Reword a sentence", "zh-CN": ["设置", "改一条文案"] }),
  add: label({ en: "Add a variant, picked at random", "zh-CN": ["添加", "再加一种说法，随机选用"] }),
  reset: label({ en: "Restore one sentence, or all of them", "zh-CN": ["重置", "恢复一条或全部文案"] }),
  export: label({ en: "Get the persona as a file", "zh-CN": ["导出", "把文案导出为文件"] }),
  import: label({
    en: "Load an export, or SealDice's or OlivaDice's texts",
    "zh-CN": ["导入", "导入本骰、海豹或青果的文案"],
  }),
  newName: label({ en: "The name", "zh-CN": ["名字", "骰子的名字"] }),
  word: label({ en: "A topic, an id or a word to look for", "zh-CN": ["关键词", "类别、ID 或要找的词"] }),
  page: label({ en: "The page", "zh-CN": ["页码", "第几页"] }),
  id: label({ en: "The sentence's id", "zh-CN": ["id", "文案的 ID"] }),
  text: label({ en: "The new words", "zh-CN": ["文字", "新的文案"] }),
  file: label({ en: "A JSON or YAML file", "zh-CN": ["文件", "JSON 或 YAML 文件"] }),
  global: label({ en: "For every group (the operator only)", "zh-CN": ["全局", "对所有群生效（限骰主）"] }),
});
