import { localized } from "../../core/messages/locale.ts";

export const commandsPageText = localized(
  {
    search: "Search, such as ra or sanity",
    all: "All",
    count: (count: number): string =>
      count === 0 ? "No command matches." : `${count} ${count === 1 ? "command" : "commands"}`,
    slash: (names: string): string => `On Discord: ${names}`,
  },
  {
    search: "搜索，如 ra 或 理智",
    all: "全部",
    count: (count: number): string => (count === 0 ? "没有找到相关指令。" : `共 ${count} 条指令`),
    slash: (names: string): string => `Discord：${names}`,
  },
);
