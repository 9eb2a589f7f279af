## www/src/engine/api/en.ftl

# 4743
text-wanted =
    { $what ->
       *[board] 棋盘必须以文本形式给出。
        [link] 链接必须以文本形式给出。
        [cycles] 轮换必须以文本形式给出。
        [assignment] 作业的链接必须以文本形式给出。
        [name] 姓名必须以文本形式给出。
        [moves] 走法必须以文本形式给出，如 R2ULD。
        [printable] 只有文本才能转换为可打印的形式。
    }
# c7f4
bytes-wanted = 字节必须以 Uint8Array 给出。
# e26b
options-not-an-object = 选项必须以对象给出，如 { "{" } goal: "snail" { "}" }。
# 9bec
answers-not-a-list = 答案必须是列表，如 [{ "{" } given: "yes" { "}" }]。
# c821
record-wanted = 需要一个对象，含有字段 { SERIES($fields) }。
# 9d86
field-missing = 缺少字段 `{ $name }`。
# 9e30
name-unknown =
    { $what ->
       *[option] 没有选项 `{ $name }`。
        [field] 没有字段 `{ $name }`。
    }
# 39e3
name-mistyped =
    { $what ->
       *[option] 没有选项 `{ $name }`。你指的是 `{ $meant }` 吗？
        [field] 没有字段 `{ $name }`。你指的是 `{ $meant }` 吗？
    }
# 86b4
value-refused =
    { $what ->
       *[option] 选项 `{ $name }` 必须是{ $wanted }，实际却是：{ $given }。
        [field] 字段 `{ $name }` 必须是{ $wanted }，实际却是：{ $given }。
    }
# d92f
value-wanted =
    { $type ->
       *[string] 字符串
        [flag] 布尔值 true 或 false
        [whole] 不小于 0 的整数
        [seed] 绝对值小于 2⁵³ 的整数
        [mebibytes] 不小于 0 的 MiB 数
        [milliseconds] 不小于 0 的毫秒数
        [list] 列表
        [object] 对象
        [function] 函数
        [moves] 字符串或格子编号的列表
        [deal] 字符串 "mixed" 或形如 { "{" } deep: 12 { "}" } 的对象
        [points] 值为整数的对象
        [names] 值为姓名的对象
        [keys] 键的列表
        [texts] 文本的列表
        [choice] 下列之一：{ SERIES($choices) }
    }
# 95f4
value-type =
    { $type ->
        [list] 列表
       *[object] 对象
        [function] 函数
        [bigint] bigint 值
        [symbol] symbol 值
    }
# 4ee1
moves-not-in-pairs = `moves` 必须是成对的格子编号：出发格、到达格、出发格、到达格……
# e35a
moves-faulty = 这些走法走不通。{ $fault }
# 7b1b
cycles-need-first = 这些轮换含有同一个滑块，所以先后顺序有影响。请把 `first` 设为 "left" 或 "right"。
# 69a0
task-refused = 第 { $number } 题：{ $cause }
# 3b2d
answer-refused = 第 { $number } 个答案：{ $cause }
# 0125
too-few-reachable = 能到达的局面太少：只有 { $found } 个，而需要 { $wanted } 个不同的局面。
# d9ad
too-few-at-distance = 距离为 { $distance } 的局面太少：只有 { $found } 个，而需要 { $wanted } 个不同的局面。
# cf99
one-solution-wanted = 这段文本有 { $count } 个解法或棋盘，而这里只需要一个。
# 2eef
hand-ins-unnamed = 文本
# f5b1
wasm-not-loaded = slidelab 无法启动（{ $detail }）。打包使用时，请把 slidelab/slidelab.wasm 的地址或字节传给 `init({ "{" } wasm { "}" })`。
# be61
language-unknown = 没有语言“{ $language }”的译文。可用的语言有：{ SERIES($known) }。

## cli/en.ftl

# eb30
command-help =
    用法
      slidelab                    在本机提供网页
      slidelab analyze [FILE...]  棋盘能否到达目标？为什么？
      slidelab solve [FILE...]    到达目标的走法
      slidelab check [FILE...]    每个棋盘下面的解法是否符合规则？有多好？
                                  解法可以是走法、各个局面或表格的一列
      slidelab search [FILE...]   教科书式搜索及其各项计数
      slidelab hardest [FILE...]  离目标最远的一个局面
      slidelab harder [FILE...]   用十秒找一个更难的积木谜题
      slidelab coach [FILE...]    人能照着做的分步解法
      slidelab cycles [FILE...]   把局面写成轮换，并给出滑动构成的群
      slidelab scramble [FILE...] 棋盘的若干个不同的随机局面
      slidelab count [FILE...]    数能到达的局面、全面测试和骨牌铺法
      slidelab figure [FILE]      把棋盘画成 SVG，slidelab 也能读取它
      slidelab judge [FILE...]    对竞赛题的原始输入给出答案
      slidelab mark ASSIGNMENT [FILE...]
                                  根据作业的链接和答卷，给出全班成绩
    
      文件夹代表其中的所有文件。不给 FILE 或给 - 时，读取标准输入。
      一个文件可以包含多个棋盘。有问题的会报告出来，其余的继续处理。
    
    读取
      --board TEXT          直接给出棋盘，代替文件："1 2 3/4 5 6/8 7 ."
      --goal GOAL           rows（默认）、blank-first、snail 或一个棋盘
      --format FORMAT       board、loose、dominoes、blocks、cars、graph、link、
                            thorough-testing、xenia 或 glued-grid
      --rows N, --cols N    把一串格子排成什么形状
      --empty MARK          表示空格的记号
      --gap N               较短的一行丢失的空格在第几列
      --pick N              只取文本中的这一个棋盘
      --fill rows|columns   一串格子填入棋盘的顺序
      --second start|goal   两个棋盘中的第二个是什么
      --car NAME            堵车谜题中要开出去的汽车
      --ignore-rest         只取棋盘和走法，不管文本的其他内容
    
    回答
      --json                每个棋盘输出一行 JSON
      --csv                 每个棋盘输出表格的一行
      --shortest            solve：一直搜索到证明解法最短为止
      --metric METRIC       怎样算一步：steps、lines 或 pieces
      --letters tile|empty  U、D、L、R（上、下、左、右）表示谁的方向（tile）
      --no-repeats          solve、search：写成 ULL，而不是 UL2
      --algorithm NAME      search：bfs、dfs、greedy、astar（默认）或 idastar
      --heuristic NAME      search：none、misplaced、manhattan 或 conflicts
      --among reachable|all hardest：在哪些摆法中寻找（reachable）
      --distance N          scramble：离目标恰好这么多步
      --count N             scramble：生成多少个（1）
      --seed N              scramble、harder：种子相同，随机结果就相同
      --exact               count：给出每一位数字，不对 1,000,000,007 取模
      --class FILE          mark：班级名单，可以是姓名或导出的表格
      --rulings FILE        mark：老师的打分和裁定，JSON 格式
      --excel               mark：把表格存成任何区域设置下的 Excel 都能打开的文件
      --time-limit SECONDS  每次搜索或计数的秒数：solve、search、scramble 和 count
                            为 60，check 为 20，harder 为 10，其余为 600
      --memory MIB          每次搜索或计数可用的内存（256）
      --require-solvable    analyze、solve：有棋盘无解时以 1 退出，
                            并拒绝没有目标的棋盘
    
    插图
      --show OVERLAY        rooms、inversions、cycles、checkerboard、reach、
                            directions 或 none
      --of board|goal       画两者中的哪一个（board）
      --monochrome          黑白，适合打印
      --picture NAME        balloon、cat、rocket 或 none
      --numbers             在图片上显示标号
    
    其他
      --port N              提供网页的端口；0 表示任一空闲端口
      --language TAG        消息的语言（en）
      -h, --help            显示本说明
      -v, --version         显示版本
    
    退出码
      0  全部已回答                 3  输入有误
      1  见 --require-solvable      4  超过上限
      2  命令行有误                 5  文件或端口无法使用
                                   70  slidelab 自身的故障
# d356
command-see-help = 请参阅 slidelab --help。
# 02a0
command-serving =
    slidelab 的地址是 { $address }
    按 Ctrl-C 停止。
# 38bb
command-progress = { $stage }… { $percent }%
# b25e
type-a-board = 输入棋盘，然后按 Ctrl-{ $key }。
# 7a33
serve-not-found = 未找到
# 447f
command-unknown = 命令必须是 { SERIES($choices) } 之一，不能是“{ $given }”。
# 24f0
flag-unknown = 没有选项 { $flag }。
# b1b2
flag-given-value = { $flag } 不带值。
# 2e73
flag-needs-value = { $flag } 需要一个值。以短横线开头的值请写成 { $flag }=VALUE。
# 6151
flag-not-a-choice = { $flag } 必须是 { SERIES($choices) } 之一，不能是“{ $given }”。
# 0614
flag-not-whole = { $flag } 必须是 { $least } 到 { $most } 的整数，不能是“{ $given }”。
# 54ab
flag-not-seconds = --time-limit 必须是秒数，不能是“{ $given }”。
# 7faa
flag-stray =
    { $command ->
        [serve] { $flag } 不适用于提供网页。
       *[other] { $flag } 不适用于 { $command }。
    }
# fd38
flags-json-and-csv = --json 和 --csv 只能选一个。
# 0b3b
serve-given-files = serve 不接受文件。
# 0954
command-takes-one = { $command } 只接受一个棋盘，却收到了 { $count } 份文件或文本。
# 4f4e
mark-rulings-not-json = 这不是 JSON：{ $detail }
# 83c7
mark-needs-assignment = mark 需要作业：它的链接，或者含有链接的文件。
# db12
standard-input = 标准输入
# ba69
folder-empty = 这个文件夹里没有文件。
# 2061
file-missing =
    { $board ->
        [true] 没有这个文件或文件夹。要直接给出棋盘，请用 --board。
       *[false] 没有这个文件或文件夹。
    }
# 8dab
file-forbidden = 你没有读取它的权限。
# 66fc
stream-too-long = 这段文本超过了 { $limit } MiB 的上限。
# 140f
answers-not-written = 无法写出答案。{ $detail }
# 9174
port-refused = 端口 { $port } 已被占用或不允许使用。请用 --port 另选一个。
# 1ace
command-out-of-memory = 命令运行时内存不足。
# 6f5a
board-label =
    { $named ->
        [true] 棋盘 { $number }（{ $name }）
       *[false] 棋盘 { $number }
    }
# 3af3
tally =
    { $files ->
        [true] { $count } 个文件：{ SERIES($totals) }。
       *[false] { $count } 个棋盘：{ SERIES($totals) }。
    }
# 8c3f
tally-item =
    { $outcome ->
        [solvable] { $count } 个有解
        [impossible] { $count } 个无解
        [goalless] { $count } 个没有目标
        [solved] { $count } 个已解开
        [unsolved] { $count } 个未解开
        [illegal] { $count } 个不合规则
        [refused] { $count } 个被拒绝
       *[answered] { $count } 个已回答
    }
# 048f
choice-line = { $label }：{ $flags }
# e785
choice-without = （不加 { $flags }）

## cli/tasks/en.ftl

# 7566
line-note = 注：{ $text }
# e496
line-warning = 警告：{ $text }
# 781b
line-board = 棋盘：{ $board }
# f097
line-goal = 目标：{ $goal }
# 697b
line-at-goal = 0 步：棋盘已经到达目标。
# 409d
line-shortest = { $count } 步，是最短的。
# 45b0
line-bounded = { $count } 步。最短的至少有 { $bound } 步。
# f992
check-illegal = 不合规则。{ $fault }
# 82e3
check-solved = 用 { $count } 步解开。
# 0457
check-legal = { $count } 步，都符合规则。
# df5d
check-unsolved = 未解开。{ $count } 步，都符合规则，但最后没有停在目标。
# 68db
check-no-moves = 没有找到走法。请写在棋盘下面，以“Moves:”开头。
# f228
check-impossible = 这个棋盘无解。
# 9368
check-measure =
    { $known ->
        [exact] { $metric }：{ $length } 步；最短的有 { $best } 步
        [bound] { $metric }：{ $length } 步；最短的至少有 { $best } 步
       *[none] { $metric }：{ $length } 步
    }
# 124a
check-lost =
    { $every ->
       *[true] 浪费：{ SERIES($stretches) }
        [false] 仅兜圈子的浪费：{ SERIES($stretches) }
    }
# b2b1
check-stretches = { SERIES($stretches) }
# 8cf8
check-more-stretches = 另有 { $count } 处
# 9404
check-stretch =
    { $single ->
        [true] 第 { $first } 步浪费 { $lost } 步
       *[false] 第 { $first } 到 { $last } 步浪费 { $lost } 步
    }
# c1b5
line-length = { $count } 步。
# 8e57
line-ending =
    { $ending ->
        [exhausted] 无解：能到达的局面都已扩展。
       *[paused] 找到目标之前已暂停。
        [time] 找到目标之前已达到时间上限。
        [memory] 找到目标之前已达到内存上限。
    }
# 2f1e
line-estimate = 估价：{ $estimate }
# 8cb9
line-expanded = 已扩展：{ $count } 个
# 0a68
line-expanded-beside = 已扩展：{ $count } 个；任何正确的 A* 都会扩展 { $least } 到 { $most } 个
# d8b1
line-generated = 已生成：{ $count } 个
# a311
line-branching = 有效分支因子：{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# 52a7
line-from-goal = 离目标 { $count } 步。
# 3340
line-no-hardest = 没有局面能到达目标。
# 0173
line-no-harder = 试过的棋盘都无解。
# bc79
line-removable = 拿走后步数不会减少：{ SERIES($pieces) }
# 6ff9
cycles-line-order =
    { $even ->
       *[true] 偶置换，阶为 { $order }
        [false] 奇置换，阶为 { $order }
    }
# 76f3
cycles-line-group =
    { $trivial ->
        [true] 滑动构成的群：平凡群
       *[false] 滑动构成的群：{ $group }
    }
# 2097
count-line =
    { $name ->
        [tilings] 铺法数：{ $value }
        [movable] 可动铺法数：{ $value }
        [frozen] 锁死铺法数：{ $value }
       *[reachable] 能到达的局面数：{ $value }
        [testLength] 最短全面测试的步数：{ $value }
        [tests] 最短全面测试的种数：{ $value }
    }
# 5c4c
count-whole = { $count }
# 881c
count-refused = 未计数。{ $cause }
# 9d2d
count-magnitude = 约 { NUMBER($mantissa, minimumFractionDigits: 2) } × 10^{ $exponent }（用 --exact 可得到每一位数字）
# 2af6
count-residue = { $count }（对 { $modulus } 取模）
# 3db8
count-sized-residue = { $count }（对 { $modulus } 取模，原数有 { $digits } 位）
# 2c29
marks-line-name = 姓名
# 00da
marks-line-right = 得分
# 2816
marks-line-score = { $right }/{ $outOf }
# 82ba
marks-line-written = （文字）
# 7bb2
marks-line-points = { $points }/{ $worth }
# a4ca
marks-line-overruled = { $mark }（已改判）
# 4185
marks-line-not-counted = { $right }/{ $outOf }（不计分）
# cdb4
marks-line-passed-over = 班级名单中已跳过：{ SERIES($lines) }
# cce5
marks-line-missing = 未交：{ NAMES($names) }
# 2083
marks-line-mistake = 第 { $task } 题：{ $mistake }（{ NAMES($names) }）
# 584d
marks-line-words = 第 { $task } 题，{ $name }：{ $words }
# 528d
coach-line-head =
    { $solved ->
        [true] 已按步骤解开，共 { $length } 步。
       *[false] 无解：做完这些步骤，恰好剩下两个滑块互换了位置。
    }
# f778
coach-line-slides = 依次滑动 { $moves }。
