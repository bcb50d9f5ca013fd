/**
 * Where Taiwan has a word of its own, and not only other characters. A word that is typed in a command belongs here
 * only if the command takes both spellings, since help's examples are converted too.
 */
// biome-ignore format: a table reads best in rows
export const TAIWAN_TERMS: Readonly<Record<string, string>> = {
  守秘人: "守密人", 概率: "機率", 计算机使用: "電腦使用", 正态分布: "常態分布", 方差: "變異數", 置信区间: "信賴區間",
  默认骰: "預設骰", 默认值: "預設值", 默认设置: "預設設定", 默认为: "預設為", 表达式: "運算式", 运算符: "運算子",
  服务器: "伺服器", 消息: "訊息", 信息: "資訊", 文件夹: "資料夾", 文件: "檔案", 存储: "儲存", 网络: "網路", 用户: "使用者",
  数据库: "資料庫", 数据: "資料", 链接: "連結", 登录: "登入", 程序: "程式", 字符: "字元", 支持: "支援", 粘贴: "貼上",
  令牌: "權杖", 密钥: "金鑰", 菜单: "選單", 端口: "連接埠", 域名: "網域", 客户端: "用戶端", 剪贴板: "剪貼簿", 全屏: "全螢幕",
  刷新: "重新整理", 账号: "帳號", 账户: "帳戶", 哈希: "雜湊", 模板: "範本", 变量: "變數", 字节: "位元組",
  // OpenCC chooses the wrong character for these in some of our sentences.
  游戏: "遊戲", 日志: "日誌", 回复: "回覆", 复活: "復活", 须为: "須為", 里加: "裡加",
};
