## crate/core/src/explore/en.ftl

# b650
task-map = 绘制地图（{ $size }）
# bbeb
task-thorough-test = 全面测试（{ $size }）
# e390
task-checking-walk = 检查路线（{ $size }）
# 97e0
task-counting-tests = 计算测试的种数（{ $size }）
# a944
task-counting-tests-exactly = 精确计算测试的种数（{ $size }）
# 59f5
explore-far-over-limits = { $task }远远超过了时间和内存的上限。
# fffe
explore-over-positions = { $task }超过了 { $limit } 个局面的上限。
# 0c0b
explore-over-moves = { $task }超过了 { $limit } 步的上限。
# 466d
explore-out-of-reach = { $task }无法在 { $time }和 { $memory } MiB 的上限内完成。
# 0cfb
depth-too-far = 走出 { $moves } 步，超过了 { $limit } 步的上限。
# 9fa0
test-count-too-long = 这个数至少有 { $digits } 位，超过了 { $limit } 位的上限。
# 8a59
test-walk-illegal-move = 第 { $number } 步在这个棋盘上不合规则。
# 534b
counting-spanning-trees = 正在数生成树
# ae4c
counting-digits = 正在计算位数
# 2cb9
task-dealing = 生成 { $count } 个棋盘
# f82e
depth-too-many-boards = { $count } 个棋盘超过了一次生成 { $limit } 个的上限。
# 760c
depth-unproven = 未能证明有哪个局面离目标 { $distance } 步。{ $cause }
# ffd4
depth-board-too-large = 棋盘太大，无法证明解法是最短的。
# 344d
depth-beyond-farthest = 没有离目标 { $distance } 步的局面：最远的是 { $farthest } 步。
# 7e69
depth-no-reachable-goal = 这个棋盘没有能到达的目标。

## crate/core/src/fact/en.ftl

# 38ef
two-sentences = { $first }{ $second }
# 2ae2
verbatim = { $text }
# 38f2
internal-fault = 这是 slidelab 自身的故障：{ $detail }。请向我们报告。
# 436d
bad-argument = 有一个参数无效：{ $detail }。
# d4b8
verdict =
    { $solvable ->
        [true] 有解。{ $reason }
       *[false] 无解。{ $reason }
    }

## crate/core/src/formats/en.ftl

# fdf8
two-choices = { $first }：{ $second }
# 9548
options-not-for-format = 选项 rows、cols、empty、gap 和 fill 只适用于 loose、blocks 和 cars 格式。
# cbd2
several-boards = 这段文本有 { $count } 个棋盘，第二个从第 { $line } 行开始，而这里只需要一个。
# d402
pick-one-board = 请选一个，或者在目标前面写上“Goal:”。
# d16f
no-such-board = 没有第 { $pick } 个棋盘：文本里只有 { $count } 个。
# a2ad
second-may-be-goal = 这段文本有两个棋盘，第二个可能是第一个的目标。
# eede
choice-board-number = 棋盘 { $number }
# cb28
choice-two-boards = 两个棋盘
# 8c15
choice-start-and-goal = 起点和目标
# d698
goal-not-understood = 文本给出的目标是{ $words }，无法理解。
# 4949
comment-against-verdict = 第 { $line } 行写着{ $text }，但对于目标“按行”并非如此。
# ab74
first-may-be-goal = 第 { $line } 行的棋盘是按{ $goal }排列的，可能是其他棋盘的目标。
# 52a1
choice-named-goal = 目标：{ $goal }
# cfef
choice-usual-goal = 用通常的目标
# ce99
assumed-goal-of-two =
    { $is_first ->
        [true] 把第一个棋盘读作目标
       *[false] 把第二个棋盘读作目标
    }
# cdaf
assumed-goal-at-line = 把第 { $line } 行的棋盘读作目标
# 1636
cells-not-numbered = 第 { $line } 行的格子也许不是棋盘：它们不是 1、2、3……再加一个空格。
# cedb
cells-numbered-by-chance = 第 { $line } 行的格子也许不是棋盘：与它类似的行大多不是。
# f212
cells-beside-other-text = 第 { $line } 行的格子也许是棋盘，但旁边第 { $other } 行的{ $text }无法理解。
# ea91
line-may-be-part = 第 { $other } 行的{ $text }也许是第 { $line } 行那个棋盘的一部分。
# f69b
code-may-change-board = { $code }也许会改变第 { $line } 行的棋盘，但无法理解。
# f48c
choice-as-board = 当作棋盘
# 83d7
choice-without-line = 不要那一行
# 2c12
choice-as-written = 照原样
# 18c5
choice-by-columns = 按列读
# 2b95
assumed-lines-passed-over =
    { $more ->
        [0] 跳过了第 { $line } 行
       *[other] 跳过了第 { $line } 行和另外 { $more } 行
    }
# 1547
row-without-board = 第 { $line } 行没有棋盘。
# 0ebf
row-several-boards = 第 { $line } 行有不止一个棋盘。
# 3dea
row-is-no-board = 第 { $line } 行的{ $field }不是棋盘。棋盘应该像这样：1 2 3/4 5 6/7 8 .
# 3606
row-rounded = 第 { $line } 行是{ $field }：电子表格把棋盘当成一个数，四舍五入了。
# 3eec
row-other-size = 第 { $line } 行的棋盘是 { $own }，而其他的是 { $usual }。
# 2839
row-refused-earlier = 生成表格时，这一项就被拒绝了。{ $cause }
# d30b
table-missing-fields = 第 { $line } 行有 { $fields } 个字段，而其他行有 { $width } 个。
# 2a82
table-second-may-be-goal = 这个表格每行有两个棋盘，第二个可能是第一个的目标。
# 530e
headings-differ = 同一个棋盘给出了两组不同的桥、栅栏或连线。起点和目标要共用一组。
# 8465
heading-without-board = 第 { $line } 行的桥、栅栏或连线不属于任何棋盘。请把棋盘紧接着写在后面：bridges 1-5: 1 2 3/4 5 6/8 7 .
# 97bc
edges-need-tiles =
    { $kind ->
        [dominoes] 骨牌不能跨放或滑过桥、栅栏或图的连线。那些只用于滑块。
       *[blocks] 积木不能滑过桥、栅栏或图的连线。那些只用于滑块。
    }
# b36f
bridge-at-wall = { $pair } 的一端是墙，所以滑块过不去。格子按阅读顺序编号，墙也算在内。
# 6043
edge-list-unsaid = 这看起来是图的连线列表，上面没有滑块。
# 06f0
choice-graph = 带编号滑块的图
# 7551
edge-list-line = 第 { $line } 行的{ $text }不是数对的列表。图的每条连线要写成它的两个顶点，如 1-2。
# afe7
edge-list-empty = 这里没有图的连线。每条连线要写成它的两个顶点，如 1-2 2-3 3-1。
# 1910
assumed-numbered-tiles = 在图上放了带编号的滑块，最后一个顶点空着
# a1e6
assumed-place-numbers = 从 1 起给顶点编了号：{ $labels }

## crate/core/src/formats/notation/en.ftl

# 1b72
move-unreadable = 第 { $number } 步{ $written }无法读取。走法应写成 R2ULD 这样，格子应写成 (2,3) 这样。
# 479f
move-outside-board = 第 { $number } 步{ $written }指定的格子在棋盘（{ $size }）之外。行和列都从 1 数起。
# 2087
move-cell-not-empty = 第 { $number } 步{ $written }不合规则：那时{ $place }不是空的。
# c208
move-without-empty-cell = 第 { $number } 步{ $written }不合规则：这个棋盘没有空格。
# b505
move-nothing-slides =
    第 { $number } 步{ $written }不合规则：没有{ $kind ->
        [dominoes] 骨牌
       *[tiles] 滑块
    }能向{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }滑进{ $place }。
# bdca
move-label-cannot-slide =
    第 { $number } 步{ $written }不合规则：没有这个标号的{ $kind ->
        [dominoes] 骨牌
       *[tiles] 滑块
    }能向{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }滑。
# cff6
move-label-not-beside =
    第 { $number } 步{ $written }不合规则：空格旁边没有这个标号的{ $kind ->
        [dominoes] 骨牌
       *[tiles] 滑块
    }。
# c0c9
move-cannot-hop = 第 { $number } 步{ $written }不合规则：那时没有棋子能从第 { $from } 格滑到第 { $to } 格。
# ed4d
move-needs-cell = 第 { $number } 步{ $written }必须说明填入哪个空格。请先写它的行和列：{ $example }。
# 4526
move-needs-directions = 第 { $number } 步{ $written }在这个棋盘上无法凭标号确定。请写方向，如 (2,3)R。
# 5fc3
move-ambiguous = 第 { $number } 步{ $written }可能指不止一种走法。请写方向，如 (2,3)R。
# 029e
move-is-jump = 第 { $number } 步{ $written }不能由前一个局面走一步得到。
# c2dc
moves-before-reach-goal = 在它之前的走法已经到达目标。
# e2a3
other-letters-hint =
    如果字母表示{ $whose ->
        [empty] 空格
        [dominoes] 骨牌
       *[tiles] 滑块
    }的方向，{ $is_solved ->
        [true] 这些走法就能到达目标。
       *[false] 每一步就都符合规则。
    }
# 3135
moves-pass-goal = 走到第 { $step } 小步时到达了目标，后来又继续走了。
# 85ee
moves-end-at-other-goal = 最后停在了目标{ $goal }。
# 4fb9
move-list-too-long = 走法有 { $moves } 步，超过了 { $limit } 步的上限。

## crate/core/src/grid/en.ftl

# fb2f
size = { $rows } × { $columns }
# f072
place = 第 { $row } 行第 { $column } 列
# fe9b
no-cells = 棋盘至少要有一行一列。
# cd1b
too-many-cells = { $rows } × { $columns } 的棋盘超过了 { $limit } 格的上限。
# 825a
graph-place = 第 { $number } 号顶点
# c4d5
edge-off-board =
    { $kind ->
        [line] 连线 { $pair } 用到了不存在的顶点：顶点的编号是 1 到 { $cells }。
        [fence] 栅栏 { $pair } 用到了不存在的格子：格子的编号是 1 到 { $cells }，墙也算在内。
       *[bridge] 桥 { $pair } 用到了不存在的格子：格子的编号是 1 到 { $cells }，墙也算在内。
    }
# 23cd
edge-is-loop =
    { $kind ->
        [line] 连线 { $pair } 的两端相同：需要两个不同的顶点。
        [fence] 栅栏 { $pair } 的两侧相同：需要两个不同的格子。
       *[bridge] 桥 { $pair } 的两端相同：需要两个不同的格子。
    }
# e3a3
edge-doubled =
    { $kind ->
        [line] 连线 { $pair } 给出了两次。
        [fence] 栅栏 { $pair } 给出了两次。
       *[bridge] 桥 { $pair } 给出了两次。
    }
# 3540
bridge-between-neighbours = 桥 { $pair } 会重复连接两个相邻的格子，它们已经有公共边了。
# dea1
fence-needs-neighbours = 栅栏 { $pair } 必须立在相邻的两格之间，而在 { $size } 的棋盘上，这两格不相邻。
# 8194
fence-on-graph = 图没有栅栏。请改为去掉连线 { $pair }。
# accc
spots-miscounted = “at”后面要为图的每个顶点给出一个坐标。顶点有 { $places } 个，坐标却有 { $spots } 个。
# e43a
graph-too-large = 图有 { $places } 个顶点、{ $lines } 条连线，超过了 { $most_places } 个顶点、{ $most_lines } 条连线的上限。
# ee50
too-many-edges = 桥和栅栏共 { $count } 处，超过了 { $limit } 处的上限。

## crate/core/src/kinds/blocks/en.ftl

# a8a7
blocks-bad-name = “{ $name }”不能用作棋子的名称。请用 1 到 { $most } 个字母或数字。
# 9930
blocks-too-large = { $rows } × { $columns } 的积木棋盘超过了 { $limit } 格的上限。
# 3fc6
blocks-free-cell-on-board = 棋盘的{ $place }是 ?，但只有目标里才能有它。
# fa82
blocks-piece-in-parts = 棋子 { $name } 分成了不相连的几部分，分别在{ $place }和{ $elsewhere }。请给每个棋子单独命名。
# 67a9
blocks-wall-only-on-board = 棋盘的{ $place }有墙，目标却没有。
# 23f9
blocks-wall-only-in-goal = 目标的{ $place }有墙，棋盘却没有。
# 0967
blocks-unknown-piece = 目标里有棋子 { $name }，棋盘上却没有。
# 11eb
blocks-other-shape = 棋子 { $name } 在目标里和在棋盘上的形状不同。棋子不会旋转，也不会弯折。
# 191f
blocks-need-goal = 这个棋盘还没有目标。请指定一个棋子最后要到哪里。
# 0a93
blocks-unknown-rules = 规则必须是 `blocks` 或 `cars`。
# f5e3
blocks-name-taken = 已经有另一个棋子叫 { $name } 了。
# 6acd
blocks-no-fit = 那里放不下棋子 { $name }。
# b4fc
blocks-in-the-way = 棋子 { $name } 挡住了路。
# 8277
blocks-home-taken = 目标里，那个位置已经有棋子 { $name } 了。
# e403
blocks-without-goal = 没有目标。请指定一个棋子最后要到哪里。
# d520
blocks-at-goal = 棋子已经到达目标了。
# 395c
blocks-way-found = 搜索找到了到达目标的走法。
# e6cb
blocks-none-can-move = 没有棋子能动，而当前局面不是目标。
# aa16
blocks-all-tried = { $count } 个局面全都试过了，没有一个是目标。
# 2ebf
blocks-too-few-empty = 目标需要 { $wanted } 个空格，而棋盘有 { $empty } 个。
# e9c6
blocks-other-lane = 棋子 { $name } 只能顺着长边滑动，而它的目标位置在另一条车道上。
# 065f
blocks-walled-off = 就算拿走其他所有棋子，墙也会挡住棋子 { $name }，使它到不了位。
# 41e3
blocks-lane-order = 同一车道上的汽车不能互相越过，所以 { $other } 总会挡住 { $name }。
# e917
blocks-frozen-on-empty = 棋子 { $name } 永远动不了，而目标要求它所在的格子空着。
# fecd
blocks-frozen-astray = 棋子 { $name } 永远动不了，而它不在自己的位置上。
# ba26
blocks-frozen-out = 一些永远动不了的棋子挡住了棋子 { $name }，使它到不了位。
# d3a6
blocks-search-from-arrangements = 从超过 { $count } 种摆法出发的搜索

## crate/core/src/kinds/blocks/text/en.ftl

# 3dbb
blocks-only-as-text = 积木棋盘只能写成文本。
# 8c8a
blocks-without-cells =
    { $is_goal ->
        [true] 目标没有格子。
       *[false] 棋盘没有格子。
    }
# 5b46
blocks-ragged-row =
    { $is_goal ->
        [true] 目标
       *[false] 棋盘
    }的第 { $row } 行有 { $cells } 格，而第 1 行有 { $wanted } 格。
# aeee
assumed-blocks-empty-mark = 把 { $mark } 读作空格
# 3415
tile-goal-for-blocks = 那个目标是给滑块用的。积木的目标是一个网格，用 ? 表示任意格。
# 9ce1
jam-without-red-car = 这个堵车谜题没有说明哪辆车要开出去。
# a6b2
no-such-car = 没有汽车 { $name }。
# 2cf5
piece-has-no-exit = 棋子 { $name } 不是直条形的汽车，所以没有出口。
# 3a30
wall-at-exit =
    汽车 { $name } 最后要停在{ $edge ->
        [bottom] 下
       *[right] 右
    }边缘，可那里有墙。
# c446
klotski-goal-blocked = 底部正中放不下棋子 { $name }。请给出目标。
# cb63
choice-car-gets-out = 汽车 { $name } 开出去
# 25b3
assumed-partial-goal = 目标只画出了部分棋子，所以其他格子放什么都行
# c0e1
assumed-exit =
    目标：{ $name } 到{ $edge ->
        [bottom] 下
       *[right] 右
    }边缘
# f732
assumed-klotski-goal =
    { $is_centred ->
        [true] 目标：{ $name } 到底部正中
       *[false] 目标：{ $name } 到底部正中稍偏左
    }
# b38d
assumed-no-goal = 目标：无，因为没有唯一最大的棋子
# cf57
jam-string-length = 第 { $line } 行的堵车谜题有 { $length } 个字符。需要 36 个，且只能用 A 到 Z、o 和 x。
# 303b
jam-string-bent-car = 第 { $line } 行的汽车 { $name } 不是连成一条直线的两格或更多格。
# f796
jam-line-is-no-car = 第 { $line } 行不是汽车。需要写出列、行、h 或 v，以及长度。
# fff7
table-row-is-no-car = 第 { $line } 行不是汽车。需要写出名称、H 或 V、列、行和长度。
# 0a69
table-without-cars = 这个表格里没有汽车。
# 3b7c
car-outside-board = 第 { $line } 行把汽车 { $name } 放到了 { $size } 的棋盘之外。
# 5668
car-on-car = 第 { $line } 行把汽车 { $name } 叠到了汽车 { $other } 上，位置是{ $place }。
# 472c
car-twice = 第 { $line } 行又出现了一辆汽车 { $name }。
# b49c
car-at-zero = 第 { $line } 行的行号或列号是 0，但它们应从 1 数起。
# 54ee
cars-fit-exchanged = 这些汽车需要 { $large } 的棋盘，但行列互换后，{ $small } 就放得下。
# 8a2c
choice-exchanged = 行列互换
# 38cd
choice-as-headed = 按表头
# 6bb6
assumed-cars-exchanged = 互换了汽车的行和列，只有这样才放得下
# 6bc6
assumed-jam-size = 把棋盘当作 { $size }
# b489
block-move-unreadable = 第 { $number } 步{ $written }无法读取。请写出棋子和方向，如 AR2 或 A+2。
# ae93
block-move-needs-letter = 第 { $number } 步{ $written }不明确：{ $name } 不是汽车，所以要用 U、R、D 或 L。
# f8cc
block-move-past-limit = 第 { $number } 步{ $written }超过了步数上限。
# 1fe0
block-move-across-lane =
    第 { $number } 步{ $written }不合规则：{ $name } 不能向{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }滑，它只能顺着长边滑动。
# 99f4
block-move-into-piece =
    第 { $number } 步{ $written }不合规则：{ $name } 不能向{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }滑，{ $other } 挡住了路。
# 9b2a
block-move-into-wall =
    第 { $number } 步{ $written }不合规则：{ $name } 不能向{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }滑，墙或边缘挡住了路。
# 21b7
block-move-past-exit =
    第 { $number } 步{ $written }不合规则：{ $name } 不能向{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }滑，它到边缘就停下，那里就是目标。

## crate/core/src/kinds/dominoes/en.ftl

# 8420
dominoes-lone-half = { $place }的骨牌只有半张。
# d161
dominoes-not-laid = 请先铺好所有骨牌：{ $place }还没有盖住。
# 5262
dominoes-have-no-goal = 骨牌棋盘没有目标。
# e373
dominoes-can-cover = 骨牌能铺满所有待铺格。

## crate/core/src/kinds/dominoes/text/en.ftl

# ee91
unknown-domino-mark = { $place }的{ $mark }不是骨牌棋盘的记号。请用 . 表示待铺格，X 表示墙，O 表示空洞，<> 或上 ^ 下 v 表示骨牌。
# d686
dominoes-not-as-table = 骨牌棋盘可以写成文本或 Python，但不能写成表格。
# 2656
dominoes-read-back-as-tiles = 写成文本后，这个棋盘会被读成滑块棋盘。请用链接分享。
# 23b8
xenia-second-hole = { $place }出现了第二个 O。
# bf91
xenia-without-hole = 必须有一格是空洞 O，但一个也没有。

## crate/core/src/kinds/dominoes/tilings/en.ftl

# abbd
tilings-imbalance = 相间染色后，每张骨牌盖住一个深色格和一个浅色格，而这个棋盘要铺的有 { $dark } 个深色格、{ $light } 个浅色格。
# 4a0d
tilings-stranded = { $place }没有待铺的邻格可以与它合铺一张骨牌。
# d92a
tilings-crowded = 有 { $cells } 个格子（其中一个在{ $place }）总共只有 { $neighbours } 个待铺的邻格，而每格都需要各自的邻格来合铺一张骨牌（霍尔定理）。
# b908
tilings-exist = 铺法是存在的。
# ecc9
tilings-too-many-rows = 扫描过程最多显示 { $most } 行，而这个棋盘有 { $rows } 行。
# 2160
tilings-draw-imprecise = 为这个 { $cells } 格的形状等可能地抽取铺法，所需精度超过了 32 位数字的上限。
# 57fb
tilings-estimate-imprecise = 估计这个 { $cells } 格的形状的铺法数，所需精度超过了 32 位数字的上限。
# d5c9
counting-tilings = 正在数铺法
# c395
counting-tilings-exactly = 正在精确计算铺法数
# e313
estimating-tilings = 正在估计铺法数
# 7644
tilings-work-count = 计算这个棋盘的铺法数
# 8c18
tilings-work-exact-count = 精确计算这个棋盘的铺法数
# ed3e
tilings-work-estimate = 估计这个棋盘的铺法数
# ad76
tilings-work-draw = 为这个棋盘随机抽取铺法
# 6449
tilings-work-draw-cells = 为 { $cells } 个格子随机抽取铺法
# 7895
tilings-work-pair = 铺满 { $cells } 个格子
# a552
tilings-work-page = 逐一查看 { $cells } 个格子的铺法

## crate/core/src/kinds/en.ftl

# 7b5b
cell-off-board = 那一格不在这个棋盘（{ $size }）上。
# fc31
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            { $found ->
                [blocks] 这里需要骨牌棋盘，而它是积木棋盘。
               *[tiles] 这里需要骨牌棋盘，而它是滑块棋盘。
            }
        [blocks]
            { $found ->
                [dominoes] 这里需要积木棋盘，而它是骨牌棋盘。
               *[tiles] 这里需要积木棋盘，而它是滑块棋盘。
            }
       *[tiles]
            { $found ->
                [blocks] 这里需要滑块棋盘，而它是积木棋盘。
               *[dominoes] 这里需要滑块棋盘，而它是骨牌棋盘。
            }
    }
# 4ef1
cells-make-no-board = 这些格子组不成 { $size } 的棋盘。

## crate/core/src/kinds/tiles/algebra/en.ftl

# b75c
mark-outside-cycle = “{ $mark }”在轮换之外。请把轮换写在半角圆括号里，如 (1 2)(3 4)。
# e347
cycle-not-closed = 第 { $number } 个轮换缺少右括号。
# 9a0a
no-cycles = 没有轮换。请把轮换写在半角圆括号里，如 (1 2)(3 4)。
# 97c8
cycle-ambiguous = ({ $tile }) 可能是单独的滑块 { $tile }，也可能是 ({ $spaced })。请去掉它，或者用空格隔开。
# b6cf
cycle-repeats-tile = “{ $tile }”在一个轮换里出现了两次。
# 2d2f
cycle-names-unknown-tile = 棋盘上没有滑块“{ $tile }”。
# a904
cycle-names-twins = “{ $tile }”可能是 { $count } 个格子中的任何一个，轮换无法说明指的是哪个。
# bcdc
cycle-moves-glued-tile = 滑块 { $tile } 被粘住了。请先去掉胶水。
# ff3b
no-cycles-for-free-goal = 目标带任意格时，有些滑块没有家，所以写不出轮换。
# 9300
permutation-move-illegal = 第 { $number } 步不合规则。

## crate/core/src/kinds/tiles/coach/en.ftl

# 3d3c
coaching = 正在安排步骤
# 411f
coach-too-large = 教练最多能教 { $most } 格的棋盘，而这个有 { $cells } 格。
# 55d6
coach-unsuited =
    { $cause ->
       *[floor] 教练需要畅通的长方形棋盘，不能有墙、胶水、桥或栅栏。
        [goal] 教练要求目标给每个滑块都安排一个家。
        [empty] 教练要求有滑块，而且恰好有一个空格。
        [twins] 教练要求滑块各不相同。
        [line] 只有一排时，滑块谁也不能越过谁，而这些滑块的顺序不对。
    }
# 849f
coach-stage =
    { $line ->
       *[row] 第 { $number } 行
        [column] 第 { $number } 列
        [square] 最后的田字格
    }：滑块 { AND($tiles) }
# f39c
coach-bring =
    { $first ->
        [true] 把 { $tile } 送回家，也就是{ $place }。让空格绕到 { $tile } 要去的那一侧，把 { $tile } 滑进去，再这样重复。
       *[false] 把 { $tile } 送回家，也就是{ $place }。每次都把空格引到 { $tile } 要去的那一侧。要绕开已排好的滑块，不要从中穿过。
    }
# 5dc0
coach-park = { $first } 和 { $second } 要一起进去，因为单独进一个会挡住另一个。所以先把 { $first } 停在角上，也就是 { $second } 的家（{ $place }），并让 { $second } 离远一些。
# ec70
coach-free = { $first } 停好后，旁边的 { $second } 就出不来了。把 { $second } 移到{ $place }，哪怕 { $first } 得离开角落。
# b87b
coach-join =
    { $side ->
       *[down] 让 { $first } 停着不动，把 { $second } 移到 { $first } 下方的邻格，也就是{ $place }。
        [up] 让 { $first } 停着不动，把 { $second } 移到 { $first } 上方的邻格，也就是{ $place }。
        [right] 让 { $first } 停着不动，把 { $second } 移到 { $first } 右边的邻格，也就是{ $place }。
        [left] 让 { $first } 停着不动，把 { $second } 移到 { $first } 左边的邻格，也就是{ $place }。
    }
# d43c
coach-turn = 现在把它们转进去。不要动 { $first } 和 { $second }，把空格引到{ $place }。把 { $first } 滑进空格，再把 { $second } 滑进角落。
# 16a9
coach-slide-home = 把 { $tile } 滑回家。
# e85a
coach-circle = 还剩三个滑块，它们只能绕着转。让它们在田字格里一直转，直到 { $tile } 回到家（{ $place }），而空格在{ $empty }。
# 6f8a
hint-home =
    { $stays ->
        [true] 这样 { $tile } 就到家了，以后不用再动。
       *[false] 这样 { $tile } 就暂时到家了。
    }
# 27e0
hint-nearer = 这样 { $tile } 就离家更近了。
# 2584
hint-gives-way = 这样 { $tile } 离家远了，但给 { $other } 让出了路。

## crate/core/src/kinds/tiles/en.ftl

# 0d3a
goal-other-size = 棋盘是 { $start }，目标却是 { $goal }。
# 4753
goal-other-wall =
    { $on_start ->
       *[true] 棋盘的{ $place }有墙，目标却没有。
        [false] 目标的{ $place }有墙，棋盘却没有。
    }
# 7dca
goal-other-tiles =
    { $sides ->
        [start] 棋盘和目标的滑块必须相同，但棋盘多了 { AND($start) }。
        [goal] 棋盘和目标的滑块必须相同，但目标多了 { AND($goal) }。
       *[both] 棋盘和目标的滑块必须相同，但棋盘多了 { AND($start) }，目标多了 { AND($goal) }。
    }
# 9d6f
goal-too-many-empty = 目标要求 { $wants } 个空格，而棋盘有 { $has } 个。
# b478
goal-too-many-tiles =
    目标要求 { $wants } 个标有 { $label } 的滑块，而棋盘上{ $has ->
        [0] 一个也没有
       *[other] 只有 { $has } 个
    }。
# 39cc
free-mark-taken = 目标用 ? 表示任意格，所以请先给标有 ? 的滑块换一个标号。
# 9fdf
label-needed = { $place }的滑块需要一个标号。
# 0fda
glued-cell-empty = 粘住的格子不能是空格。请先去掉胶水。
# 43e2
glue-needs-start-tile = 胶水会在起点和目标里同时粘住一格，而起点的{ $place }没有滑块。
# 4097
floor-shared =
    { $on_goal ->
       *[false] 目标的墙、胶水和大小与这里相同，所以也跟着变了。
        [true] 起点的墙、胶水和大小与这里相同，所以也跟着变了。
    }
# 233f
goal-other-edges = 目标的桥、栅栏或连线与棋盘的不同。目标共用棋盘的那一组，所以请不要另写。

## crate/core/src/kinds/tiles/reach/en.ftl

# 0026
worksheet-over-limit = 练习纸有 { $count } 个 { $size } 的棋盘，超过了上限：最多 { $most } 个棋盘，每个 { $cells } 格。
# ce83
too-many-twin-matchings = 这个目标指定的双胞胎与格子的对应方式太多，试不过来。请给它们不同的标号，或者少留一些任意格。
# 786e
quoted-goal-name =
    { $name ->
       *[rows] “按行”
        [blank-first] “空格在前”
        [snail] “螺旋”
    }
# a93b
goal-described =
    { $name ->
       *[rows] 目标是{ $goal }：按顺序排，空格在最后。
        [blank-first] 目标是{ $goal }：按顺序排，空格在最前。
        [snail] 目标是{ $goal }：从左上角起排成螺旋形。
    }
# c569
goal-described-on-graph =
    目标是把滑块按顺序排好，{ $first ->
        [true] 第一个
       *[false] 最后一个
    }顶点空着。
# 5235
goals-within-reach = 这个棋盘倒是能到达{ OR($goals) }。
# 637f
reaches-another-goal = 换一个目标就有解：{ $goal }。

## crate/core/src/kinds/tiles/reach/explain/en.ftl

# c5aa
tile-glued-wrongly =
    滑块 { $tile } 粘在{ $place }，而目标要求那里是{ $empty ->
        [true] 空格
       *[false] 滑块 { $wanted }
    }。
# 7558
empty-cells-cut-off = 棋盘上分开的各部分互不相通。从{ $place }开始的那部分有 { $count } 个空格，而目标在那里有 { $needed } 个。
# 430b
tile-never-moves = 空格到不了滑块 { $tile } 那里，所以它永远动不了，而目标要求那里是滑块 { $wanted }。
# 2ed8
tile-trapped = 滑块 { $tile } 困在走廊里，不能越过任何滑块，而目标要求它的位置上是滑块 { $wanted }。
# bb0f
too-many-twins-in-room = 滑块不能换房间，而房间 { $room } 里标有 { $tile } 的滑块比目标要求的多。
# 8d5c
tile-in-wrong-room = 滑块 { $tile } 永远属于房间 { $room }，而目标要它去别处。
# 4931
ring-out-of-order =
    { $whole ->
        [true] 棋盘是
       *[false] 房间 { $room } 是
    }一个环，滑块只能绕着转，不能互相越过，而目标里它们的顺序不同。
# c202
tricky-out-of-order =
    { $whole ->
        [true] 棋盘是
       *[false] 房间 { $room } 是
    }六块怪图，滑动只能得到全部排列的六分之一，而目标的排列不在其中。
# 7fa7
odd-board = 这个棋盘与目标相差 { $swaps } 次交换，可是空格从家出发再回到家，不论怎么滑，都相当于偶数次交换。
# c11c
odd-board-once-home = 空格回家后，这个棋盘与目标相差奇数次交换，可是空格从家出发再回到家，不论怎么滑，都相当于偶数次交换。
# 7e95
odd-rooms =
    滑块不能换房间，滑动也不会改变房间的奇偶性，而{ $count ->
        [1] 房间 { AND($rooms) } 与目标
       *[other] 房间 { AND($rooms) } 都与目标
    }相差奇数次交换。
# 1acb
many-odd-rooms = 滑块不能换房间，滑动也不会改变房间的奇偶性，而有 { $count } 个房间都与目标相差奇数次交换。
# eb25
tiles-at-goal = 棋盘已经到达目标了。
# 90db
trapped-in-order = 滑块谁也不能越过谁，而它们的顺序已经和目标一样。
# de61
every-room-sortable = 每个滑块都能从所在的地方到达目标位置，而且滑动能把每个房间排成目标的顺序。
# 2883
ring-in-order = 滑块在环上的顺序和目标一样，只要转一转就行。
# c8eb
tricky-in-order = 棋盘是六块怪图，滑动只能得到全部排列的六分之一，而目标的排列正在其中。
# af8d
any-order-by-odd-cycle = 空格可以绕一个长度为奇数的圈走，把奇变成偶，所以这些滑块能滑成任何排列。
# 150f
even-board = 让空格回家后，棋盘与目标相差偶数次交换，而这样的摆法都能靠滑动到达。
# 3ae6
any-order-by-empty-cells = 空格不止一个，这些滑块能滑成任何排列。
# 4e7f
any-order-by-twins = 交换一对双胞胎，看不出任何变化，所以这些滑块能滑成任何排列。
# 1d8f
free-goal-odd-board = 任意格太少：不论怎样填，空格就位后，棋盘都与目标相差奇数次交换，而滑动只能做出偶数次。
# 47ad
free-goal-odd-room = 任意格太少：不论怎样填，总有某个房间里的滑块不对，或者与目标相差奇数次交换，而滑动改变不了这一点。
# 0fa8
free-goal-ring-out-of-order = 环上的滑块只能绕着转，不能互相越过，而任意格不论怎样填，都不能保持它们的顺序。
# 1886
free-goal-tricky-out-of-order = 六块怪图靠滑动只能得到全部排列的六分之一，而任意格不论怎样填，都得不到其中的一种。
# d4d0
free-goal-tiles-confined = 墙或胶水使一些滑块不能互相越过，所以任意格不论怎样填，其他格子都不可能同时正确。
# 0cdc
free-goal-single-line = 只有一排时，滑块谁也不能越过谁，所以任意格不论怎样填，其他格子都不可能同时正确。
# 61ad
free-goal-too-few-empty-cells = 棋盘上分开的各部分互不相通。从{ $place }开始的那部分有 { $count } 个空格，而目标要求有 { $least } 个。
# 7468
free-goal-too-many-empty-cells = 棋盘上分开的各部分互不相通。从{ $place }开始的那部分有 { $count } 个空格，而目标只容得下 { $most } 个。
# 060f
free-goal-cell-out-of-reach =
    { $twins ->
        [true] 标有 { $tile } 的滑块都到不了{ $place }，而目标要求那里有一个。
       *[false] 滑块 { $tile } 永远到不了{ $place }，而目标要它在那里。
    }
# 0bdb
free-goal-met = 棋盘已经满足目标了。
# 3ea1
free-goal-any-parity = 至少有两个滑块最后在哪里，目标并不在乎。交换这两个就能把奇变成偶，所以奇偶性不成障碍。
# 1e5e
free-goal-within-reach = 适当地填好任意格，就能使每个滑块都到得了自己的位置，而且这种排列是滑动能得到的。
# 8376
solvable-by-twins =
    多亏有双胞胎才有解。{ $whole ->
        [true] 棋盘与
       *[false] 房间 { $room } 与
    }目标相差奇数次交换，但再交换两个标有 { $tile } 的滑块，就成了偶数次，而且谁也看不出来。
# 031b
solvable-by-extra-empty-cells =
    { $count ->
        [1] 多亏多出一个空格才有解：要是在{ $place }再放一个滑块，就无解了。
       *[other] 多亏多出几个空格才有解：要是在其中 { $count } 个放上滑块，就无解了。
    }
# ab39
room-empty-cells-differ = 空格数不同
# 6c71
room-has-strays = { $count } 个滑块进错房间
# 40a4
room-in-wrong-order = 顺序不对
# 757f
room-in-order = 顺序正确
# 77b1
room-is-odd = 奇
# 65c5
room-is-even = 偶
# 723f
room-takes-any-order = 任何排列
# 1d11
room-takes-even-orders = 偶排列
# 9b8b
room-takes-some-orders = 六分之一的排列
# 5f2c
room-only-turns = 只能转动
# d0b3
label-series =
    { $cut ->
        [true] { SERIES($labels) }……
       *[false] { SERIES($labels) }
    }
# 1c92
repair-not-needed = 棋盘现在就有解。
# e655
repair-one-swap =
    交换滑块 { $tile1 } 和{ $empty1 ->
        [true] 一个空格
       *[false] 滑块 { $other1 }
    }，棋盘就有解了。
# 84f1
repair-two-swaps =
    先交换滑块 { $tile1 } 和{ $empty1 ->
        [true] 一个空格
       *[false] 滑块 { $other1 }
    }，再交换滑块 { $tile2 } 和{ $empty2 ->
        [true] 一个空格
       *[false] 滑块 { $other2 }
    }，棋盘就有解了。
# 0664
repair-three-swaps =
    先交换滑块 { $tile1 } 和{ $empty1 ->
        [true] 一个空格
       *[false] 滑块 { $other1 }
    }，再交换滑块 { $tile2 } 和{ $empty2 ->
        [true] 一个空格
       *[false] 滑块 { $other2 }
    }，最后交换滑块 { $tile3 } 和{ $empty3 ->
        [true] 一个空格
       *[false] 滑块 { $other3 }
    }，棋盘就有解了。
# 33f3
repair-many-swaps = 动手交换 { $count } 次，棋盘就有解了。
# 0025
why-glued = 滑块 { $tile } 被粘住了，永远不会动。
# 283f
why-glued-goal =
    目标要求这一格是{ $empty ->
        [true] 空格
       *[false] 滑块 { $wanted }
    }。
# c0c3
why-part-cut-off = 棋盘的这一部分被隔开了：滑不进来，也滑不出去。
# 1906
why-part-has = 它有 { $count } 个空格，怎样滑动都不会变。
# 08dd
why-part-goal = 目标在这里有 { $count } 个空格。
# 35b3
why-stray-still = 空格到不了滑块 { $tile } 那里，所以它永远不会动。
# ea53
why-stray-trapped = 滑块 { $tile } 在走廊里，没有错身的余地，只能在这几格上来回移动。
# fb99
why-stray-room = 滑块 { $tile } 属于房间 { $room }。不论怎样滑，它都只会在这几格上：没有余地让它走得更远。
# f164
why-stray-twin = 在它能到的范围内，目标留给标有 { $tile } 的滑块的位置不够，却要求这里有一个。
# 7591
why-stray-only-visits = 目标要它在这里。它能来到这一格，但那时目标里的空格不可能都空着。
# 2ccd
why-stray-out-of-reach = 目标要它在这里，可它到不了。
# e7e6
why-ring =
    { $whole ->
        [true] 棋盘是
       *[false] 房间 { $room } 是
    }一个环。滑块可以一圈圈地转，但谁也不能越过谁。
# d94d
why-ring-reads = 绕着环读，依次是 { $labels }。
# c467
why-ring-goal-reads =
    按同一方向读，目标是 { $labels }：{ $wrong ->
        [true] 环怎么转都得不到
       *[false] 把环转一转就能得到
    }。
# dac7
why-ring-turns = 所以滑动只能让环转动，得不到其他排列。
# 4568
why-room = 这些滑块组成房间 { $room }。它们都不可能和外面的滑块互换位置。
# c20d
why-checkerboard = 在这里，每次滑动都是空格与一个滑块交换，并使空格走到相间染色的另一种颜色上。所以空格回到同一格，总要经过偶数次交换。
# 301d
why-bring-home =
    先照箭头把空格移到{ $whole ->
        [true] 它在目标中的位置
       *[false] 它回家路上的房间门口
    }。走别的路也行，因为绕路只会多出偶数次交换。
# 674d
why-sorting =
    { $after ->
        [true] 然后把
       *[false] 把
    }滑块取出来排好，需要 { $swaps } 次交换。{ $odd ->
        [true] 这是奇数，换任何一种排法，也都是奇数次。
       *[false] 这是偶数，而任意两次交换的效果，都能靠滑动做到：办法是每次转动三个滑块。
    }
# d8f8
why-even-orders = 所以能染成两色时，得不到任何奇排列。任意两次交换的效果都能靠滑动做到（每次转动三个滑块），所以能得到的恰好是偶排列：占全部的一半。
# 94f7
why-odd-lap = 让空格绕它走一圈。滑动 { $length } 次后空格回到原处，也就是经过了奇数次交换。能相间染色时，这是不可能的。
# 8663
why-odd-cycle-frees =
    所以绕一圈就把奇变成了偶。任意两次交换的效果都能靠滑动做到（每次转动三个滑块）；再加上绕圈，就能得到{ $whole ->
        [true] 滑块的
       *[false] 房间 { $room } 的
    }所有排列。
# 3709
why-tricky =
    { $whole ->
        [true] 棋盘是
       *[false] 房间 { $room } 是
    }六块怪图：六个格子围成环，其中相对的两格通过第七格相连。它有奇圈，所以不受奇偶性限制。
# 6133
why-tricky-orders = 可是余地太小。不论把三个滑块移到哪里，另外三个都只有一种放法。所以 720 种排列只剩下 6 × 5 × 4 = 120 种。
# 38cf
why-tricky-goal =
    { $swaps ->
        [0] 目标的排列是其中之一。
       *[other] 目标的排列不在其中：它与最接近的一种相差 { $swaps } 次交换。
    }
# 0a95
why-solved = 每个滑块都已经在目标要求的位置上了。
# b37b
why-trapped-in-order = 这些滑块困在走廊里，不能越过别的滑块，但它们的顺序已经和目标一样。
# 5c0f
why-twins =
    { $whole ->
        [true] 棋盘上
       *[false] 房间 { $room } 里
    }正是目标要求的那些滑块，其中有双胞胎。交换一对双胞胎，就悄悄地把奇变成了偶，所以每种排列都能得到。
# fc62
why-empty-cells =
    { $whole ->
        [true] 棋盘上
       *[false] 房间 { $room } 里
    }正是目标要求的那些滑块。空格不止一个时，一个滑块可以闪到一旁，让另一个过去，所以每种排列都能得到。
# 3e41
why-other-rooms = 其他各个房间也同样通过了各自的检验。
# 1b64
why-all-free = 目标的每一格都是任意格，所以什么局面都行。
# ee7b
why-some-free = 目标只对这些格子有要求。其余是任意格，最后放什么都行。
# 483b
why-so-solvable = 没有任何障碍，所以能到达目标。
# 41bd
why-so-impossible = 所以怎样滑动都到不了目标。
# 13a3
why-first-swaps = 箭头只标出了前 { $shown } 次交换。
# 7a20
why-some-arrows = { $count } 个箭头只画出了 { $shown } 个。
# e358
two-colours =
    { $graph ->
        [true] 可以把顶点染成两种颜色，使每条连线都连着一浅一深。
       *[false] 可以把格子染成两种颜色，使每次滑动都从一种颜色到另一种。
    }
# 0790
odd-cycle-unpainted =
    { $graph ->
        [true] 这个圈有 { $length } 个顶点，是奇数，所以不能染成两色：标有 = 的连线连着两个同色的顶点。
       *[false] 这个圈有 { $length } 个格子，是奇数，所以不能相间染色：标有 = 的桥连着两个同色的格子。
    }
# 7318
meter-reading =
    滑块与目标相差 { $swaps } 次交换（{ $odd_swaps ->
        [true] 奇
       *[false] 偶
    }），{ $inside ->
        [true] 空格
       *[false] 空格离开时经过的那一格
    }离{ $home ->
        [true] 家
       *[false] 房间门口
    } { $steps } 格（{ $odd_steps ->
        [true] 奇
       *[false] 偶
    }），所以两者{ $agree ->
        [true] 一致
       *[false] 不一致
    }。
# 29cb
meter-free-goal = 带任意格的目标包含许多局面，所以没有一个确定的交换次数可数。
# 5306
meter-other-tiles = 这与奇偶性无关：目标要求这个房间里放的，不是它现有的那些滑块。
# b338
meter-ring = 这里光看奇偶性不够：环上的滑块谁也不能越过谁，所以只看它们绕环的顺序。
# fff3
meter-odd-cycle = 奇偶性不适用：空格可以绕奇圈回家，经过奇数次交换。
# 8e5f
meter-second-empty-cell = 奇偶性不适用：有了第二个空格，两个滑块就能互换位置。
# 29a0
meter-twins = 奇偶性不适用：交换两个标有 { $tile } 的滑块，奇偶性变了，看上去却一样。
# c1c5
shortcut-reading =
    这个区域与目标相差 { $swaps } 次交换（{ $odd_swaps ->
        [true] 奇
       *[false] 偶
    }），空格离家 { $steps } 格（{ $odd_steps ->
        [true] 奇
       *[false] 偶
    }）。
# c936
shortcut-differs-outside = 在这个区域之外，有 { $count } 格与目标不同。
# 0b45
inversion-rule-even-width = 宽度 { $width } 是偶数，所以逆序数加上空格离家的行数必须是偶数。
# 8d46
inversion-rule-odd-width = 宽度 { $width } 是奇数，所以不论空格在哪里，逆序数都必须是偶数。
# 97cb
inversion-rule-unfit = 这条规则只适用于恰好有一个空格的棋盘。
# 3edb
inversions-plus-rows =
    空格在第 { $row } 行，它的家在第 { $home } 行，相差 { $rows } 行：{ $sum } + { $rows } = { $total }，是{ $odd ->
        [true] 奇数
       *[false] 偶数
    }。
# 7993
inversions-add-up =
    逆序数是 { $sum }，是{ $odd ->
        [true] 奇数
       *[false] 偶数
    }。
# e7bd
inversion-caveat-free-goal = 目标有任意格。这个数只是按其中一种填法算的，所以不能据此判定。
# 15c1
inversion-caveat-no-empty-cell = 没有空格，什么都动不了，所以不能用这个数判定。
# 499e
inversion-caveat-empty-cells = 空格不止一个时，滑动能把奇变成偶，所以不能用这个数判定。
# 90b7
inversion-caveat-twins = 双胞胎与目标格子的对应方式不止一种，有奇有偶，所以不能用这个数判定。
# bffb
inversion-caveat-edges = 这条规则是针对普通网格的，有桥、栅栏或连线时，不能用这个数判定。
# 22bc
inversion-caveat-walls = 墙会改变一次滑动跳过的滑块数，还可能把滑块困住，所以不能用这个数判定。
# b375
inversion-caveat-glue = 粘住的滑块可能困住别的滑块，所以奇数仍然表示无解，偶数却不一定有解。
# d4c2
inversion-caveat-single-line = 只有一排时，滑块谁也不能越过谁，所以偶数还不够：必须一个逆序也没有。
# 49ce
factor-empty-cell = 个位置可以放空格
# 423d
factor-empty-cells = 种放各个空格的方法
# 777f
factor-turns = 种环的转动
# f8bc
factor-even-orders = 种偶排列，用来排能互换位置的滑块
# 01b1
factor-tricky-orders = 种六块怪图的排列
# e7c4
factor-orders = 种排列，用来排能互换位置的滑块
# 0285
formula-number = { $number }
# a115
formula-factorial = { $number }!
# 1000
formula-binomial = C({ $cells }, { $chosen })
# c9f8
formula-power = { $base }{ $exponent }
# f9d6
formula-product = { $left } × { $right }
# a767
formula-unfinished-product = { $left } × …
# c995
formula-quotient = { $above }/{ $below }
# 0ab6
formula-brackets = ({ $inner })

## crate/core/src/kinds/tiles/solve/en.ftl

# 00e5
task-solving = 求解 { $cells } 格的棋盘
# 8425
solution-found-too-long =
    { $by_memory ->
        [true] 这个棋盘有解，但找到的解法超过了 { $memory } MiB 的内存上限（可容纳 { $limit } 步）。
       *[false] 这个棋盘有解，但找到的解法超过了 { $limit } 步的上限。
    }
# 846c
solution-proven-too-long =
    { $by_memory ->
        [true] 这个棋盘有解，但至少需要 { $need } 步，超过了 { $memory } MiB 的内存上限（可容纳 { $limit } 步）。
       *[false] 这个棋盘有解，但至少需要 { $need } 步，超过了 { $limit } 步的上限。
    }
# 748c
solution-estimated-too-long =
    { $by_memory ->
        [true] 这个棋盘有解，但这里构造的解法估计至少有 { $need } 步，超过了 { $memory } MiB 的内存上限（可容纳 { $limit } 步）。
       *[false] 这个棋盘有解，但这里构造的解法估计至少有 { $need } 步，超过了 { $limit } 步的上限。
    }
# 276c
solution-would-be-too-long = 这个棋盘的解法会超过 { $limit } 步的上限。
# d9c7
arrangements-need-whole-goal = 要在滑块的所有摆法中寻找，目标就不能带任意格。
# 33fd
plain-goal-name-unknown = 无法识别目标的名称。

## crate/core/src/kinds/tiles/text/en.ftl

# f041
bad-quoted-label = 第 { $line } 行第 { $cell } 格带引号的标号{ $label }必须符合 JSON 的规则，并以引号加空格结尾。
# 1e6e
digits-not-tiles = 第 { $line } 行的数字不是滑块 1、2、3……
# 76a3
numbers-may-be-block-types = 第 { $line } 行的数也许表示积木的类型。如果是积木，请给每一块单独命名。
# a02e
formula-failed = 第 { $line } 行有 { $value }，电子表格的公式在那里出错了。请修正那个单元格。
# 746c
style-reads-back-wrongly = 用这种样式，棋盘会被读成另一个。请写成文本或链接。
# 47dd
assumed-list-number = 跳过了列表前面的数
# d424
assumed-headings = 跳过了表头
# 9176
assumed-letters-as-numbers = 把 A、B、C……读作 10、11、12……
# 93c9
arrow-too-many = 多了一个“->”。如果它是标号，需要加半角双引号。
# 22c1
arrow-without-goal = 箭头后面没有目标。
# 2c0f
no-such-goal = 没有名为{ $name }的目标。请用 { OR($names) }，或者把目标写成棋盘。
# ca34
goal-unreadable = 目标无法读取。{ $cause }
# e70a
goal-several-boards = 里面有不止一个棋盘。
# 779a
assumed-goal-rows = 目标：按行
# 4bdd
list-has-two-shapes = 第 { $line } 行的列表可能是 { $first }，也可能是 { $second }。
# 341b
list-is-no-square = 第 { $line } 行的列表有 { $cells } 格，排不成正方形：{ $small } × { $small } 需要 { $fewer } 格，{ $large } × { $large } 需要 { $more } 格。
# 2c20
cells-misfit-rows = 文本有 { $cells } 格，排不成 { $rows } 行。
# 7dfd
cells-misfit-columns = 文本有 { $cells } 格，排不成 { $columns } 列。
# d576
cells-misfit-shape = 文本有 { $cells } 格，排不成 { $rows } 行 { $columns } 列。
# 9882
assumed-shape = 把 { $cells } 格排成了 { $rows } × { $columns }
# 2ee5
assumed-size-line = 把第 { $line } 行读作大小
# 9b31
assumed-by-columns = 按列填入了棋盘
# c82f
no-such-empty-mark = 没有哪一格是{ $mark }，所以它不可能表示空格。
# 8c66
zero-or-gap = 0 和留白处都可能是空格。
# 7707
leading-zero-lost = “{ $digits }”有 8 位数字，却没有 0。电子表格会丢掉开头的 0。
# bf2b
choice-empty-mark = { $mark } 是空格
# 3857
choice-zero-is-tile = 0 是滑块
# 9fda
choice-zero-is-empty-too = 0 也是空格
# 4c9f
choice-zero-in-front = 开头补 0
# 5c7f
choice-gap-column = 留白在第 { $column } 列
# b560
assumed-empty-mark = 把 { $mark } 读作空格
# 6104
assumed-gap-empty = 把留白处读作空格
# c57c
slip-missing = 缺少 { AND($missing) }。是不是写错了？
# 120e
slip-one-repeated =
    { $number } 出现了{ $times ->
        [2] 两次
       *[other] { " " }{ $times } 次
    }，却缺少 { AND($missing) }。是不是写错了？
# 8174
slip-several-repeated = { AND($repeated) } 都出现了不止一次，却缺少 { AND($missing) }。是不是写错了？
# f56f
slip-not-numbered = 滑块不是按 1、2、3……编号的。请确认这就是你要的棋盘。
# 02c9
slip-no-empty-cell = 棋盘没有空格，所以什么都动不了。
# e26e
slip-one-row = 这被读成了一行。如果是 { $side } × { $side }，请在各行之间加 /。
# 8a2f
slip-zero-as-tile =
    { $is_gap ->
        [true] 0 和留白处都可能是空格。
       *[false] 0 和 { $mark } 都可能是空格。
    }已把 0 读作滑块。
# e39c
cycles-without-size = 这看起来是轮换，但轮换没有说明棋盘有多大。
# 83bb
cycles-share-tile = 这些轮换含有同一个滑块，而先做哪一个，各书的规定不同。请先把它们乘出来，使每个滑块只出现一次。
# 55b8
choice-cycles = { $side } × { $side } 上的轮换
# d1fe
choice-rows-of-board = 棋盘的各行
# 6071
assumed-cycles = 按轮换读取，每个滑块去下一个滑块的家
# 1031
glued-grid-first-line = 第一行只能有 h 和 w。
# 1a40
glued-grid-glued-zero = 第 { $line } 行第 { $cell } 格的 0 是空格，不能粘住。
# 9f7f
glued-grid-twice = 第 { $line } 行第 { $cell } 格的 { $tile } 出现了两次。
# 6e5d
glued-grid-bad-number = 第 { $line } 行第 { $cell } 格是{ $word }，不是 0 到 { $largest } 的数。
# fdd7
glued-grid-row-length = 第 { $line } 行有 { $count } 个数，而不是 { $wanted } 个。
# afcc
thorough-bad-count = N 必须是 0 到 10 的整数。
# 46a8
thorough-row-count = R 是 { $wanted }，列表却有 { $rows } 行。
# 9413
thorough-tile-too-high = { $place }的滑块 { $tile } 必须小于 N，而 N 是 { $tiles }。
# 7297
thorough-tile-twice = { $place }的滑块 { $tile } 出现了两次。
# b3d5
thorough-tile-missing = N 是 { $tiles }，却缺少滑块 { $tile }。
# 4304
edge-unreadable = { $word }不是一对格子。每处桥、栅栏或连线要写成两个数，如 1-5，最后加半角冒号。
# 3b25
edge-from-zero = { $pair } 用到了不存在的第 0 格：格子从 1 开始编号。
# 1f3b
style-without-edges = 只有纯文本才能表示桥、栅栏或图。

## crate/core/src/kinds/tiles/textbook/en.ftl

# df26
textbook-board-too-large = 棋盘（{ $size }）超过了教科书式搜索 { $limit } 格的上限。
# fc69
textbook-overestimates =
    { $conflicts ->
        [true] 带线性冲突的曼哈顿距离
       *[false] 曼哈顿距离
    }在这里会估得偏高，因为走桥或连线可能比按行列走更近。请用错位滑块数，或者不用估价。

## crate/core/src/math/en.ftl

# 7623
task-determinant = 计算 { $rows } 阶行列式
# b2c1
number-too-long = 这个数有 { $digits } 位，超过了 { $limit } 位的上限。

## crate/core/src/review/en.ftl

# 0cda
review-without-goal = 没有目标。
# 18ed
line-may-hold-moves = 第 { $line } 行的{ $text }也许是走法，但无法理解。
# 39f0
moves-against-positions = 写在第 { $line } 行下面的走法与各个局面对不上。
# 2f90
choice-by-positions = 以局面为准
# ad06
numbered-solution = 解法 { $number }
# cbe6
named-solution = { $name }，解法 { $number }

## crate/core/src/search/en.ftl

# 2d4f
census-positions =
    { $is_all ->
        [false] 至少 { $count } 个局面
       *[true] { $count } 个局面
    }
# 2663
census-moves =
    { $is_all ->
        [false] 至少 { $count } 步
       *[true] { $count } 步
    }
# bb2b
census-power-of-ten = 约 10^{ $exponent } 个局面
# 7991
task-search = 搜索（{ $size }）
# deda
task-graph = 建立局面的图（{ $size }）
# 6e47
task-listing-goals = 列出已解开的局面
# 488e
search-too-many-positions = 搜索要存放的局面多于 { $count } 个，所需内存超过了 { $limit } MiB 的上限。
# cb54
search-too-many-moves = 这个棋盘的走法太多，搜索所需的内存超过了 { $limit } MiB 的上限。
# 17e3
search-no-memory-to-spare = 这台设备腾不出搜索所需的内存。
# 297b
search-try-smaller = 请试试小一些的棋盘，或者棋子种类少一些的。

## crate/core/src/text/en.ftl

# 79de
quoted-excerpt =
    { $is_cut ->
        [true] “{ $text }…”
       *[false] “{ $text }”
    }
# 5e04
no-board = 这段文本里没有找到棋盘。棋盘应该像这样：1 2 3/4 5 6/7 8 .
# a3df
ragged-row =
    { $line ->
        [1] 第 { $row } 行
       *[other] 第 { $row } 行（文本第 { $line } 行）
    }有 { $cells } 格，而上面各行有 { $wanted } 格。
# cd6c
size-line-disagrees = 第 { $line } 行给出的大小是 { $stated }，下面的棋盘却是 { $size }。
# 7294
bracket-unclosed = 第 { $line } 行有一个括号没有闭合。文本是不是不完整？
# 7f72
brackets-too-deep = 第 { $line } 行外面套的括号超过了 { $limit } 层。
# ddd5
table-extra-fields =
    { $is_headed ->
        [true] 第 { $line } 行的字段比表头多。
       *[false] 第 { $line } 行的字段比其他行多。
    }含有分隔符的字段要加半角引号。
# b153
file-not-text =
    这个文件是{ $kind ->
        [zip] { " " }zip 压缩包、电子表格或文档
        [office] 电子表格或文档
        [rtf] 富文本文档
        [pdf] { " " }PDF
        [picture] 图片
        [gzip] { " " }gzip 压缩包
        [damaged] 二进制数据，或者损坏、不完整的文本
       *[binary] 二进制数据，或者不带字节顺序标记的 UTF-16
    }，不是纯文本。请把棋盘保存为 UTF-8 文本或 CSV，或者复制它的格子。
# 0d81
text-too-long = 文本有 { $bytes } 字节，超过了 { $limit } MiB 的上限。
# d00d
too-many-cells-in-text = 棋盘有 { $cells } 格，超过了 { $limit } 格的上限。
# 1f31
too-many-block-boards = 这段文本超过了 { $limit } 个积木棋盘的上限。
# 8288
too-much-punctuation = 这段文本里的括号和分隔符太多，任何棋盘都用不了这么多。
# 6be5
kind-unsaid = 这段文本没有说明是哪类谜题。
# 589e
two-readings = 这段文本有两种读法，得到的棋盘不同。
# e4a8
choice-exact = 完全照原样
# fa8f
choice-tiles = 当作单个滑块
# b693
choice-cars = 当作汽车
# 4421
choice-dominoes = 当作骨牌
# f89d
choice-blocks = 当作积木
# 53f7
link-damaged = 这个链接已损坏或不完整。请重新索取完整的链接。
# b801
link-broken-code = 这个链接的{ $text }里有损坏的 % 编码。链接可能不完整。
# 098c
link-from-later-version = 这个链接是第 { $version } 版，来自更新版本的 slidelab。当前版本只能读取第 { $known } 版：请刷新页面或升级。
# 4c76
link-without-board = 这个链接里没有棋盘。
# a7a7
link-several-boards = 这个链接里有不止一个棋盘。
# 4212
link-goal-alone = 这个链接有目标 g=，却没有棋盘 b=。
# a1e9
link-goal-unwanted = 这个链接有目标 g=，但它的棋盘不需要目标。
# 1b46
link-key-taken = 链接自己要用键 { $key }。
# 5caa
link-too-many-parts = 链接有 { $count } 个部分，超过了 { $limit } 个的上限。
# 8d99
link-unpacks-too-large = 这个链接解压后超过了 { $limit } MiB 的上限。
# 5065
no-contest-input = 这不是竞赛题的输入。ThoroughTesting 以 R、C、N 和各行的列表开头，Xenia and Dominoes 的第一行是 n，Glued Grid 的第一行是 h 和 w。
# 2e59
fits-no-contest = 这个棋盘不符合任何一道竞赛题。Glued Grid 要求滑块是 1、2、3……，有一个空格，没有墙，目标是“按行”；ThoroughTesting 要求至多十个滑块 0、1、2……，没有胶水，目标是“按行”；Xenia and Dominoes 要求有三行、一个空洞，没有已铺的骨牌。
# 4500
invalid-contest-input = 这不是 { $contest } 的有效输入。{ $cause }
# 20c4
contest-side-missing = 缺少数 { $name }。
# 9033
contest-side-invalid = 数 { $name } 必须是不小于 1 的整数，不能是{ $word }。
# 7fdc
contest-side-too-long = 边长 { $side } 格，超过了 { $limit } 格的上限。
# f86c
contest-wrong-mark =
    { $unit ->
        [row] 棋盘
       *[line] 文本
    }第 { $number } 行第 { $cell } 格是{ $mark }，不是“{ $allowed }”中的一个。
# b7f5
contest-row-length =
    { $unit ->
        [row] 棋盘
       *[line] 文本
    }第 { $number } 行有 { $cells } 格，而不是 { $wanted } 格。
# 67b7
contest-ends-early =
    { $content ->
        [glue] 应有 { $rows } 行 . 和 #，却只有 { $done } 行。
        [numbers] 应有 { $rows } 行数，却只有 { $done } 行。
       *[cells] 应有 { $rows } 行格子，却只有 { $done } 行。
    }
# f9ce
contest-extra-line = 第 { $line } 行的{ $text }出现在棋盘的最后一行之后。
# e15a
hand-ins-as-boards = 这里面是学生的答卷，不是棋盘。请把它交给“批改”页面或 `slidelab mark`。

## crate/core/src/work/en.ftl

# f06a
over-memory = { $task }需要约 { $need } MiB 内存，超过了 { $limit } MiB 的上限。
# 4901
far-over-memory = { $task }所需的内存远远超过了 { $limit } MiB 的上限。
# 7740
over-time = { $task }需要{ $need }，超过了 { $limit }的时间上限。
# 1840
out-of-time = 未能在 { $limit }的时间上限内完成。
# b767
no-memory-to-spare = 这台设备腾不出 { $need } MiB 内存。
# fb9d
seconds = { $count } 秒
# e51c
rough-time =
    { $unit ->
        [years] 约 { $count } 年
        [days] 约 { $count } 天
        [hours] 约 { $count } 小时
        [minutes] 约 { $count } 分钟
        [seconds] 约 { $count } 秒
       *[milliseconds] 约 { $count } 毫秒
    }
# d34e
endless-time = 一百万年以上
# 81d5
building-pattern-tables = 正在建立模式表
# c81a
building-solution = 正在构造解法
# 5eea
dealing = 正在生成
# 76fa
dealing-boards = 正在生成棋盘
# c115
drawing-map = 正在绘制地图
# 7b94
drawing-random-tiling = 正在随机抽取铺法
# 65a5
drawing-spanning-tree = 正在抽取生成树
# d028
finding-every-digit = 正在求每一位数字
# c55e
finding-tiling = 正在寻找铺法
# 88b6
listing-arrangements = 正在列出摆法
# ecd8
looking-lost-moves = 正在查找浪费的步
# 2db0
looking-position = 正在寻找局面
# 16f0
looking-shorter-way = 正在寻找更短的走法
# a27c
marking = 正在批改
# 9305
putting-ring-order = 正在把环排好
# 42ad
searching = 正在搜索
# 0c16
sizing-determinant = 正在估计行列式的大小
# f1aa
spreading-map = 正在展开地图
# 452f
sweeping-columns = 正在逐列扫描
# aaa5
taking-determinant = 正在计算行列式
# 9177
trying-other-boards = 正在尝试其他棋盘
# e702
walking-test = 正在走测试路线
