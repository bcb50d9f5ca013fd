import { message, messages, wording } from "../../../core/messages/message.ts";

/** The d100 tables behind a bout of madness. Each is one string, ten entries to a row, cut at `|` only when it is rolled. */
export const fixationText = messages("coc.fixation", {
  phobia: {
    line: message<{ roll: number; entry: string }>({
      en: "1D100={roll} Phobia: {entry}",
      "zh-CN": "1D100={roll} 恐惧症：害怕{entry}",
    }),
    entries: wording<string>({
      en: `darkness|heights|deep water|tight spaces|open ground|crowds|being alone|cellars|attics|staircases|
        bridges|tunnels|wells|caves|forests|marshes|the sea|graveyards|hospitals|temples|
        fire|smoke|fog|rain|thunder|wind|snow|the moon|the stars|sunlight|
        spiders|snakes|rats|dogs|cats|birds|fish|frogs|worms|moths|
        bats|horses|goats|bees|tentacles|fungus|tree roots|feathers|eggs|slime|
        blood|corpses|bones|teeth|loose hair|eyes|wounds|needles|blades|infection|
        mirrors|dolls|masks|statues|portraits|cameras|clocks|old books|keys|ropes|
        bells|flutes|whispers|silence|laughter|knocking|dripping|echoes|telephones|singing|
        strangers|children|the very old|doctors|uniforms|twins|being touched|being watched|being followed|your own name|
        sleep|shadows|closed doors|open windows|corners|spirals|clusters of holes|the colour yellow|trains|boats`,
      "zh-CN": `黑暗|高处|深水|狭小的空间|空旷的地方|人群|独处|地窖|阁楼|楼梯|
        桥|隧道|井|洞穴|森林|沼泽|大海|墓地|医院|庙宇|
        火|烟|雾|雨|雷声|风|雪|月亮|星空|阳光|
        蜘蛛|蛇|老鼠|狗|猫|鸟|鱼|青蛙|蠕虫|飞蛾|
        蝙蝠|马|山羊|蜜蜂|触手|菌类|树根|羽毛|蛋|黏液|
        血|尸体|骨头|牙齿|散落的头发|眼睛|伤口|针|刀刃|传染病|
        镜子|人偶|面具|雕像|肖像画|照相机|钟表|旧书|钥匙|绳子|
        钟声|笛声|低语|寂静|笑声|敲门声|滴水声|回声|电话|歌声|
        陌生人|小孩|老人|医生|穿制服的人|双胞胎|被触碰|被注视|被跟踪|听到自己的名字|
        入睡|影子|关着的门|开着的窗|墙角|螺旋|密集的孔洞|黄色|火车|船`,
    }),
  },
  mania: {
    line: message<{ roll: number; entry: string }>({
      en: "1D100={roll} Mania: {entry}",
      "zh-CN": "1D100={roll} 躁狂症：忍不住{entry}",
    }),
    entries: wording<string>({
      en: `washing your hands|counting steps|checking locks|lining things up|sweeping floors|changing clothes|combing your hair|taking your pulse|winding clocks|polishing metal|
        hoarding food|collecting keys|keeping bones|saving newspapers|pocketing trifles|gathering stones|pinning insects|buying books|keeping locks of hair|hiding money|
        lighting fires|digging holes|breaking glass|tearing paper|tying knots|sharpening blades|taking machines apart|carving marks|opening every door|blocking every gap|
        telling lies|confessing|boasting|apologising|arguing|asking why|repeating others' words|talking to yourself|speaking in rhyme|whispering|
        writing everything down|drawing one symbol|making maps|sending letters|taking photographs|making lists|hunting for ciphers|reading backwards|measuring rooms|naming objects|
        praying|reading omens|casting lots|wearing charms|scattering salt|fasting|preaching|making offerings|attending funerals|calling to the dead|
        gambling|drinking|feasting|spending|giving things away|taking dares|picking fights|taking remedies|chewing ice|staying awake|
        watching the stars|staring into water|gazing in mirrors|listening at walls|following strangers|peering through keyholes|sniffing everything|watching flames|tracking the tides|searching under beds|
        humming one tune|dancing|whistling|drumming your fingers|laughing|pacing in circles|climbing high|going underground|soaking in water|wandering at night|
        wearing disguises|mimicking a companion|giving orders|seeking praise|guarding one person|taking in strays|tracing your ancestry|diagnosing others|rewriting your will|preparing for the end`,
      "zh-CN": `洗手|数步子|检查门锁|把东西摆齐|扫地|换衣服|梳头|给自己把脉|给钟表上弦|擦亮金属|
        囤积食物|收集钥匙|收藏骨头|攒报纸|顺走小东西|捡石头|做昆虫标本|买书|收藏头发|藏钱|
        点火|挖洞|砸玻璃|撕纸|打绳结|磨刀|拆机器|刻记号|打开每一扇门|堵住每一道缝|
        撒谎|忏悔|吹牛|道歉|抬杠|追问为什么|重复别人的话|自言自语|押着韵说话|压低嗓音|
        记下每件事|画同一个符号|画地图|寄信|拍照|列清单|寻找暗号|倒着读字|丈量房间|给物件起名|
        祈祷|解读征兆|抽签|佩戴护身符|撒盐|禁食|布道|上供|参加葬礼|呼唤死者|
        赌博|喝酒|暴食|花钱|把东西送人|逞能冒险|挑衅|吃药|嚼冰块|熬着不睡|
        观星|盯着水面|照镜子|贴墙偷听|尾随陌生人|窥视锁孔|闻每样东西|盯着火苗|记录潮汐|查看床底|
        哼同一支曲子|跳舞|吹口哨|敲手指|大笑|绕圈踱步|往高处爬|往地下钻|泡在水里|夜里游荡|
        乔装打扮|模仿同伴|发号施令|讨人夸奖|守着某个人|收留流浪动物|追查家谱|给别人诊病|重写遗嘱|为末日做准备`,
    }),
  },
});
