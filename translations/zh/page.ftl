## www/src/app/en.ftl

# 230b
page-title = slidelab：滑块谜题实验室
# 7170
page-description = 随手画一个滑块谜题，马上就知道它有没有解，以及为什么。
# dcd4
page-preview = 最后两个滑块交换了的数字华容道
# 2183
page-needs-script = 需要 JavaScript 和 WebAssembly。
# 4265
page-not-started = slidelab 无法启动。请使用 2024 年或更新的浏览器。
# c055
sections = 栏目
# db70
section-play = 试玩
# 7e55
section-play-title = 边玩边问
# e2b5
section-build = 搭建
# ae98
section-build-title = 搭建棋盘
# edc0
section-learn = 学习
# e415
section-learn-title = 学习或教学
# 3c64
section-manual = 手册（英文）
# a5ce
language-menu = 语言与帮助
# 62d7
language-machine = 译文由机器翻译。如何纠错，请看手册。
# c209
language-offline = 无法获取这种语言。第一次使用时需要联网。
# c31e
presenting-start = 演示
# 201a
presenting-stop = 停止演示
# 4aba
status-goal = 目标
# 7563
status-made =
    { $unit ->
       *[moves] { $count } 步
        [steps] { $count } 小步
    }{ $hand ->
       *[all] { "" }
        [some] ，部分由电脑代走
        [none] ，全由电脑代走
    }
# c93e
status-reached =
    ✓ 到达目标，用了 { $unit ->
       *[moves] { $count } 步
        [steps] { $count } 小步
    }{ $hand ->
       *[all] { "" }
        [some] ，部分由电脑代走
        [none] ，全由电脑代走
    }
# 8c00
status-restart = 回到起点
# c0d0
status-redo = 重做
# 44b4
controls = 操作
# c716
tool-choice = 工具
# 2a79
more-button = 更多…
# 5d1b
more-label = 更多
# 71e5
more-check-moves = 检查或复制走法
# 0614
more-make-start = 把当前局面设为起点
# 4af1
more-use-picture = 使用图片
# 3f83
more-saved-boards = 你保存的棋盘
# f926
metric-dialog-title = 步数怎样算
# 9b1d
metric-choice = <b>{ $name }。</b>{ $rule }
# 9284
metric-steps-example = 向右两格，再向下一格：3 步。
# 5232
metric-lines-example = 同样的路线：2 步。只有一个空格时，一次推动一排滑块算 1 步。
# cd6c
metric-pieces-example = 同样的路线：1 步。
# 59c4
metric-scope = 计数、提示、解法和距离都这样算。
# 8460
build-pieces = 棋子
# dfa2
build-side = 画在
# 6e9f
build-side-start = 起点
# e934
build-after-moves = 你已经走过几步了。如果现在动手画，当前局面就成为起点。
# 4fe5
build-match-goal = 让目标使用起点的滑块
# a7b5
build-size = 大小
# a49c
build-rows = 行数
# 8c64
build-columns = 列数
# b41e
build-resize = 改大小
# 73e1
build-resize-title = 保留已画的内容
# f3d5
build-new = 新建
# 2a2c
build-new-label = 新建棋盘
# b538
build-new-title = 这个大小的普通棋盘
# 47e6
embedded-heading = 滑块谜题
# 5a92
embedded-about = 关于棋盘
# 0adb
embedded-open = 在 slidelab 中打开

## www/src/board/en.ftl

# 05d3
board-pan-advice =
    { POINTER() ->
        [touch] 用两根手指移动棋盘。
       *[mouse] 按住右键拖动，可以移动棋盘。
    }
# dc59
board-zoom-in = 放大
# b15f
board-zoom-out = 缩小
# bbb5
board-fit = 全貌
# 0a32
board-keys-help = 按方向键，棋子就朝那个方向滑动；使用其他工具时，方向键移动光标。Shift 加方向键总是移动光标。按 Enter 使用工具，按 F2 输入标号。
# 8f26
board-keys-edges =
    { $graph ->
        [true] 方向键按画面上的方向走。Page Down 和 Page Up 让光标依次经过各个顶点。
       *[false] 按 B 让滑块过桥。
    }
# f67f
board-cell-bridge = 有桥通往{ $place }
# ab53
board-cell-fence = 与{ $place }之间有栅栏
# 2d6f
board-place-lines =
    { $count ->
        [0] 第 { $number } 号顶点，没有连线
       *[other] 第 { $number } 号顶点，与 { AND($places) } 号顶点有连线
    }
# 2ac9
board-cell-on-cycle = 在高亮的圈上
# 6bba
board-cell-wall = 墙
# 328b
board-cell-held = { $content }，已拿起
# f1b1
board-cell-marked = { $content }：{ SERIES($marks) }
# 516d
board-cell-colour =
    { $dark ->
        [true] 在深色格上
       *[false] 在浅色格上
    }
# eb9d
board-cell-badge = 标有 { $badge }
# deec
board-cell-outlined =
    { $tone ->
        [bad] 有红框
        [good] 有绿框
       *[info] 有框
    }
# 040f
board-cell-dotted =
    { $tone ->
        [bad] 红点
        [good] 绿点
       *[info] 圆点
    }
# a75e
board-cell-arrow =
    { $swap ->
        [true] 与{ $place }交换
       *[false] 箭头指向{ $place }
    }
# d0a0
board-empty-on =
    { $kind ->
        [dominoes]
            { $dark ->
                [true] 空洞在深色格上。
               *[false] 空洞在浅色格上。
            }
       *[tiles]
            { $dark ->
                [true] 空格在深色格上。
               *[false] 空格在浅色格上。
            }
    }
# e59a
board-label-at = { $place }的标号
# 1e41
board-piece-moved = { $piece }，已移到{ $place }。
# b38c
board-nothing-slides =
    { $direction ->
        [up] 没有棋子能向上滑。
        [down] 没有棋子能向下滑。
        [left] 没有棋子能向左滑。
       *[right] 没有棋子能向右滑。
    }
# 9a9b
board-nothing-crosses = 现在没有滑块能过桥。

## www/src/engine/en.ftl

# 725c
engine-out-of-memory = 引擎内存不足，已重新启动。
# 4776
engine-crashed = 这是 slidelab 自身的故障：{ $detail }。引擎已重新启动。请向我们报告。
# 81b3
engine-stopped = 引擎意外停止，已重新启动。
# 4603
engine-not-fetched = 无法从 { $address } 加载引擎（状态码 { $status }）。
# 7f67
engine-not-started = 请先调用 `await init()`。
# 93f1
language-name = 简体中文
# 8d65
series-comma = 、

## www/src/exchange/en.ftl

# 4711
share-button = 分享
# c989
share-button-tip = 复制这个谜题的链接
# 7d5c
send-button = 发送或保存
# 7c2b
share-with-moves = 链接会显示播放器里的走法。只想发送谜题，就先关闭播放器。
# 2b42
share-with-photo = 链接里有你的照片的缩小版。
# adbb
share-without-answers = 链接里没有你的答案。
# 1388
share-opens-as-set = 链接打开的是最初的谜题。
# 217b
share-chat-may-cut = 链接有 { $count } 个字符，聊天软件可能会截断它。发文件更稳妥。
# 65be
graph-size = { $places } 个顶点

## www/src/exchange/in/en.ftl

# d614
opening-button = 粘贴或打开…
# 992b
opening-title = 粘贴或打开棋盘
# 0ba4
opening-anywhere = 也可以在页面的任何地方粘贴文本或拖入文件。
# 4b9e
opening-last-text = 恢复上次的文本
# 2518
opening-busy = 正在读取
# e0da
opening-leaves-task = 打开棋盘会离开当前的课程或题目。按浏览器的“后退”可以回来。
# aa61
opening-back-to-files = 返回文件列表
# 2d1c
opening-choose-file = 选择文件…
# 9136
opening-from-shelf = 从收藏夹选…
# 4ec1
opening-open = 打开
# e368
opening-board-picture = 读到的棋盘，{ $size }
# a053
opening-board = 棋盘（{ $size }）
# 5615
opening-board-and-goal = 棋盘（{ $size }）和它的目标
# 0a7f
opening-contest = 已按 { $contest } 的输入读取。
# 6884
opening-which = 你指的是哪一个？
# f6db
opening-this = 你指的是这个吗？
# ba30
opening-hand-ins = 这些是学生的答卷。按“打开”会把它们加入批改。
# 8650
opening-task-link = 按“打开”就开始做，和打开它的链接一样。
# ed9a
opening-page-link = 这是 slidelab 某个页面的链接。
# 8615
opening-list-has-moves = 这些棋盘带有走法，或者连起来是一个解法。
# 5350
opening-review-list = 复盘
# 8f58
opening-text-has-moves = 这段文本里还有走法。
# 913b
opening-review-moves = 复盘这些走法
# 0124
opening-empty-text = 文本是空的。
# 58a9
opening-empty-file = { $file } 是空的。
# 0306
opening-empty-shelf = 这是导出的收藏夹，但里面没有棋盘。
# 1260
opening-damaged-entry = 这一项已损坏。
# 2b06
opening-file-refused = { $file }：{ $reason }
# 06b9
opening-done = 已打开棋盘（{ $size }）。按“撤销”可以恢复上一个。
# 9b79
opening-done-in-task = 已打开棋盘（{ $size }）。按“后退”可以回到刚才的地方。
# b019
opening-text-field = 一个或多个棋盘：可以来自作业、程序、电子表格、链接或竞赛题的输入
# 441f
opening-text-too-long = { $count } 个字符，太多了，无法显示
# 1656
opening-role-cell = 格子
# 35a0
opening-role-size = 大小
# c17f
opening-role-caption = 标题
# e509
opening-role-numbering = 编号
# 4b95
opening-role-moves = 走法
# dda5
opening-role-passed-over = 已跳过
# 5a3d
opening-role-unclear = 不明确
# 753c
reading-card-file = { $file } 是怎样读取的
# c53e
reading-card-text = 你的文本是怎样读取的
# 5bfe
reading-card-has-moves = 这个棋盘带有走法。
# ce00
reading-card-to-list = 返回列表
# 0643
reading-card-to-text = 查看文本
# ad1c
reading-card-accept = 没错
# 60c4
remark-quote = “{ $text }”
# ee84
remark-quote-start = “{ $text }…”
# d349
remark-passed-over =
    { $more ->
        [0] 已跳过：{ SERIES($quotes) }。
       *[other] 已跳过：{ SERIES($quotes) }，以及另外 { $more } 处。
    }
# f972
remark-first-reading = 第一种读法
# eb1a
remark-or-read-as = 或者读作
# 62f1
remark-read-as = 读作
# ff59
remark-goal = 目标：{ $goal }。
# caa3
remark-goal-and-others = 目标：{ $goal }。它倒是能到达{ OR($others) }。
# bd5f
remark-goal-name =
    { $goal ->
       *[rows] “按行”
        [in-order] “按顺序”
        [blank-first] “空格在前”
        [snail] “螺旋”
    }
# 2f5c
remark-own-goal = 它有自己的目标。
# bc2d
remark-no-goal = 它没有目标。
# fe5e
remark-goal-choice = 打开时使用的目标
# 0547
remark-goal-from-text = 文本中的
# 787c
list-board = 棋盘 { $number }
# 5300
list-board-in-file = { $file }，棋盘 { $number }
# 369d
list-name-in-file = { $file }，{ $name }
# 63fe
list-place = 第 { $number } 个棋盘，共 { $count } 个
# 90d7
list-place-named = { $name }（{ $number }/{ $count }）
# cd90
list-line = 第 { $line } 行
# 93ba
list-see-named = 查看“{ $name }”
# 525e
list-solvable = ✓ 有解
# 25da
list-impossible = ✕ 无解
# 7a7e
list-undecided = 未判定
# 2b54
list-task = 判定已隐藏
# 5248
list-unread = ! 未能读取
# 8b2e
list-heading-number = 序号
# ebab
list-heading-verdict = 判定
# b2e7
list-heading-action = 操作
# aa4c
list-filter =
    { $filter ->
        [solvable] { $count } 个有解
        [impossible] { $count } 个无解
        [undecided] { $count } 个未判定
        [task] { $count } 个已隐藏
        [unread] { $count } 个未能读取
       *[all] { $count } 个棋盘
    }
# 7442
list-see = 查看
# 0736
list-shelve = 全部加入收藏夹
# 1192
list-filters = 要显示的棋盘
# f1ca
list-table = 棋盘及其判定
# e1d4
list-previous-page = 上一页
# 853c
list-next-page = 下一页
# 1a79
list-page = 页码
# cf79
list-page-count = / 共 { $count } 页
# 9cf3
input-tests-title = ThoroughTesting
# b592
input-tests-host = TopCoder
# 904b
input-tests-meaning = 最短全面测试的种数，对 1,000,000,007 取模。
# d089
input-xenia-title = Xenia and Dominoes
# 488d
input-xenia-host = Codeforces 342D
# 7978
input-xenia-meaning = 有骨牌能移动的铺法数，对 1,000,000,007 取模。
# b935
input-glued-title = Glued Grid
# 5a66
input-glued-host = NWERC 2024 G
# 7c01
input-glued-meaning = 能否靠滑动把滑块按顺序排好，并让空格在最后。
# 3526
input-contest-answer = 竞赛题的答案
# 3ef6
input-contest-copy = 复制答案
# 0284
input-contest-copied = 答案已复制。
# 45e5
input-contest-working = 显示解题过程

## www/src/exchange/out/en.ftl

# 3e5e
export-link = 链接
# ea52
export-text = 文本
# bbbe
export-text-copied = 文本已复制。
# ccc9
export-only-start = 这只是开头部分。用按钮可以得到全部 { $count } 个字符。
# 20ab
export-board-too-large = 这个棋盘太大，链接装不下，请用文件发送。文件可以用“粘贴或打开…”打开。
# 869b
export-replay-too-large = 加上回放，这个棋盘太大，链接装不下。可以在“哪个棋盘”里去掉走法，或者用文件发送。文件可以用“粘贴或打开…”打开。
# 41e4
export-file-use = 请对方访问 { $site }，把文件拖到页面上，或者在“粘贴或打开…”里选择它。
# 9966
export-link-long = 这个链接很长。
# 0b9d
export-local-only = slidelab 目前只在这台计算机上运行。要在其他设备上用，请先把它放到网站上。
# 03ef
qr-too-long = 链接太长，二维码最多只能容纳 { $most } 个字符。
# 85fd
qr-picture = 链接的二维码
# 2b1f
qr-use = 用手机相机扫这个码，就能打开链接。
# 8c1e
qr-fine = 链接越长，二维码越密，手机要靠近一些。
# 22a7
qr-enlarge = 放大显示
# 3458
qr-large-title = 扫码打开棋盘
# 4ffe
export-write-as = 写成
# b55d
export-text-leaves-out = 文本只包含棋盘和目标。要带上标题、图片、走法或计步方式，请发送链接。
# ffd0
export-style-plain = 纯文本
# 0c4e
export-style-python = Python
# 7bd5
export-style-latex = LaTeX
# 310c
export-style-csv = CSV
# 8445
export-style-contest = 竞赛
# 913d
figure-preview = 插图预览
# 41cc
figure-subject = 插图的内容
# 3c9b
figure-with-overlay = 带标注
# 23da
figure-plain = 不带标注
# 2158
figure-from-afar = 超过 { $most } 格的棋盘只画远景，不带标号。
# 942a
figure-drawing = 正在绘制插图
# 63e7
figure-save-png = 保存 PNG
# 27ea
figure-save-svg = 保存 SVG
# 7f49
figure-monochrome = 黑白
# 94d4
embed-frame-title = 滑块谜题
# 1bc0
embed-use = 把这段代码粘贴到网页里，读者就能直接在那里滑动棋盘。
# 7f1b
embed-too-large = 这个棋盘太大，链接装不下，所以无法嵌入。请改为保存插图。
# 74cc
embed-html = HTML
# 55eb
embed-copied = HTML 已复制。
# a2c6
preview-title = 对方会看到什么
# 90f8
preview-try = 试一试

## www/src/exchange/shelf/en.ftl

# 9a1f
shelf-name-field = 这个棋盘的名称
# b8c5
shelf-suggested-name =
    { $graph ->
        [true] { $size }的图
       *[false] { $size } 棋盘
    }
# 4267
link-kind =
    { $purpose ->
        [explore] 供探索的棋盘
        [guess]
            { $count ->
                [1] 小测验
               *[other] { $count } 个棋盘的小测验
            }
        [solve]
            { $count ->
                [1] 挑战
               *[other] { $count } 关的关卡包
            }
       *[handIn] 作业
    }
# fb20
shelf-saved = 已保存“{ $name }”。
# bf86
shelf-has-already = “{ $name }”已经在收藏夹里了。
# fa51
shelf-full = 收藏夹满了：最多能放 { $most } 个棋盘。请先删除一些。
# 2e5b
shelf-kept-here = 收藏夹只保存在这个浏览器里。
# 8a47
shelf-may-be-cleared = 浏览器可能会清空收藏夹，例如 Safari 在一周不访问后就会这样。请导出一份留作备份。
# 2d95
shelf-storage-forbidden = 这个浏览器不允许 slidelab 保存任何内容。
# f28e
shelf-storage-full = 浏览器的存储空间满了。
# c462
shelf-export-to-keep = 标有“未保存”的棋盘，离开页面后就没有了。要保留它们，请导出收藏夹。
# bbf5
shelf-list = 已保存的棋盘
# 7953
shelf-empty = 收藏夹是空的。你保存的棋盘会出现在这里。
# 8738
shelf-show-more = 显示更多
# a9d9
shelf-import = 导入…
# 6849
shelf-export = 导出
# ef7c
shelf-purpose =
    { $purpose ->
        [guess] 猜一猜
        [solve] 解一解
       *[handIn] 作业
    }
# cdc6
shelf-board-count = { $count } 个棋盘
# f2a9
shelf-not-stored = 未保存
# 797d
shelf-send-named = 发送“{ $name }”
# c043
shelf-rename-named = 重命名“{ $name }”
# 44af
shelf-delete-named = 删除“{ $name }”
# 43e5
shelf-bring-back-named = 恢复“{ $name }”
# ec47
shelf-deleted = 已删除“{ $name }”。
# 8403
shelf-board-damaged = 已损坏，无法打开
# 6140
shelf-board-later = 需要更新版本的 slidelab，无法打开
# 9089
shelf-unnamed = 未命名的棋盘
# 9b9a
shelf-rename = 重命名
# 5a06
shelf-delete = 删除
# 36a8
shelf-new-name = 新名称
# 59f3
shelf-bring-back = 恢复
# 6bdd
shelf-not-deleted = 浏览器不允许删除这个棋盘。
# 7354
shelf-file-too-large = 收藏夹文件最大为 { $most } MiB。
# a326
shelf-file-later = 这个收藏夹来自更新版本的 slidelab。请刷新页面或升级。
# 8922
shelf-file-unknown = 这个文件不是导出的收藏夹，或者不完整。其他文件请用“粘贴或打开…”打开。
# 5643
shelf-file-too-many = 这个文件有 { $count } 个棋盘，而一次最多只能导入 { $most } 个。
# d5b1
shelf-added = 已添加 { $count } 个棋盘。
# 31d1
shelf-added-known = 有 { $count } 个已经在收藏夹里了。
# 2560
shelf-added-unread = 略去了 { $count } 个无法读取的棋盘。
# bb20
shelf-added-no-room = 略去了最后 { $count } 个，因为收藏夹最多能放 { $most } 个。
# 90a1
shelf-added-unstored = 浏览器不肯保存它们，请在离开前导出收藏夹。

## www/src/figure/en.ftl

# 0e68
figure-shows =
    { $goal ->
        [true] 一个 { $size } 滑块谜题的目标。
       *[false]
            { $kind ->
                [dominoes] 一个 { $size } 的骨牌棋盘。
                [blocks] 一个 { $size } 的滑动积木谜题。
               *[tiles] 一个 { $size } 的滑块谜题。
            }
    }
# 67b1
figure-shows-graph =
    { $goal ->
        [true] 图上的滑块谜题的目标。
       *[false] 一个滑块谜题，在有 { $places } 个顶点的图上。
    }
# 3044
figure-overlay =
    { $overlay ->
        [rooms] 已标出它的房间。
        [inversions] 每个滑块上标有它的逆序个数。
        [cycles] 已标出它的轮换。
        [reach] 圆点标出了空洞能到的格子。
        [directions] 每张骨牌都按方向作了标记。
       *[checkerboard] 格子已相间染色。
    }
# 20da
figure-titled = { $title }：{ $figure }
# db1d
figure-too-large = 插图最多显示 { $most } 格，而这个棋盘有 { $cells } 格。
# 0126
figure-without-goal = 这个棋盘没有目标可画。
# f596
figure-overlay-unsuited = 标注“{ $overlay }”不适用于这类谜题，它可以用 { OR($choices) }。

## www/src/kinds/blocks/en.ftl

# d3b8
blocks-cell-piece =
    { $aim ->
        [piece] 棋子 { $piece }，是 { $wanted } 的目标
        [empty] 棋子 { $piece }，这里最后必须空着
       *[none] 棋子 { $piece }
    }
# 207a
blocks-cell-empty =
    { $aim ->
        [piece] 空格，是 { $wanted } 的目标
        [empty] 空格，这里最后必须空着
       *[none] 空格
    }
# 3007
blocks-piece = 棋子 { $piece }
# 18d9
blocks-goal-badge = 目标 { $piece }
# cd9e
blocks-notation = 先写棋子，再写方向（U 上、D 下、L 左、R 右）：AR2D 表示 A 向右两格，再向下一格。对于汽车，A+2 表示向右或向下两格，A-2 表示向左或向上。
# c9c6
blocks-held-to-move = 已拿起棋子 { $piece }。请选择它的这一部分要去哪里。
# e3bd
blocks-held-for-goal = 已拿起棋子 { $piece }。请选择它的这一部分最后必须在哪里。
# b5ee
blocks-kept-empty = 现在这一格最后必须空着。再选一次可以取消。
# d347
blocks-rules = 规则
# d24f
blocks-rules-free = 自由积木
# c98b
blocks-rules-cars = 汽车
# a6c9
blocks-cars-rule = 直条形的棋子是汽车：只能顺着车身滑动。
# 32a0
blocks-clear = 拿走所有棋子
# e5c1
blocks-tool-move = 移动
# 34fd
blocks-tool-move-advice =
    { POINTER() ->
        [touch] 拖动棋子。
       *[mouse] 拖动棋子，也可以用方向键。
    }
# cd4b
blocks-tool-lift-advice = 拖动棋子，把它拿到别处。
# 475c
blocks-tool-draw = 绘制
# e4b9
blocks-tool-draw-advice = 拖过格子，画出任意形状的棋子。
# 172e
blocks-tool-join = 合并
# ba41
blocks-tool-join-advice = 从一个棋子拖到相邻的棋子，把它们合并。
# 1741
blocks-tool-split = 拆分
# 0c78
blocks-tool-split-advice = 点击或拖过棋子上要切下的部分。
# a933
blocks-tool-erase-advice = 点击或拖动，去掉棋子和墙。
# 973f
blocks-tool-goal-advice = 把棋子拖到它的目标位置。点击目标可以去掉它。
# 7416
blocks-mix = 打乱棋子
# 7065
blocks-solvable = 有解
# 9e9c
blocks-solved = 已解开
# 968d
blocks-impossible = 无解
# fb87
blocks-unknown = 未知
# c7aa
blocks-unknown-reason = 搜索还没得出答案就停止了，所以仍可能有解。
# 22ec
blocks-no-goal-brief = 还没有目标
# 4fed
blocks-no-goal = 还没有目标。
# e913
blocks-set-goal = 指定一个棋子最后要到哪里
# 6687
blocks-starts-at-goal = 这个谜题的起点就是目标。
# d38c
blocks-from-start = 这是从起点算起的。
# adf1
blocks-change-metric-title = 更改计步方式
# 9da5
blocks-change-metric = 更改
# 3c17
blocks-positions = 局面数：{ $total }。
# f44f
blocks-alike = 形状相同的棋子不加区分，除非目标指定了它们。
# ee50
design-title = 给谜题设计者
# f07f
design-brief = 让它更难
# 3f47
design-no-goal = 请先设定目标。
# b20b
design-all-move = 找到的最短走法移动了每一个棋子。
# cc6b
design-idle-needed =
    有一种最短走法从不移动 { OR($unmoved) }。{ $count ->
        [1] 即使这样，少了它，谜题也会改变。
       *[other] 即使这样，少了其中任何一个，谜题也会改变。
    }
# 4c8f
design-idle-spare = 有一种最短走法从不移动 { OR($unmoved) }。拿走 { OR($removable) }，谜题所需的步数不变。
# dd1a
design-hardest = 寻找最难的起点
# b7ec
design-hardest-reachable = 靠滑动
# 0cb6
design-hardest-all = 在所有摆法中
# a246
design-hardest-found =
    { $among ->
        [all] 任何摆法需要的步数都不超过 { $count } 步。
       *[reachable] 任何能到达的局面需要的步数都不超过 { $count } 步。
    }选中棋盘就能使用。
# 17ed
design-hardest-none =
    { $among ->
        [all] 这些棋子的任何摆法都到不了目标。
       *[reachable] 任何能到达的局面都到不了目标。
    }
# d498
design-change = 改动棋子
# 98b5
design-change-note = 用 { $seconds } 秒尝试添加、移动和拿走棋子。目标不变。
# 84b6
design-harder = 让它更难
# c64e
design-harder-found = 找到的最难的需要 { $count } 步。选一个棋盘就能使用。
# 9890
design-harder-none = { $seconds } 秒内没有找到更难的谜题。再试一次也许能找到。
# 85b9
design-find = 需要 { $count } 步的棋盘
# 09bc
design-share = 让别人试试
# ce18
design-share-note = 对方会得到谜题和标准步数，但没有答案。
# a75b
design-share-copy = 复制仅供游玩的链接
# 21c9
design-share-copied = 仅供游玩的链接已复制。

## www/src/kinds/dominoes/en.ftl

# 3f49
dominoes-cell-half =
    { $end ->
        [right] 骨牌的右半
        [down] 骨牌的下半
        [left] 骨牌的左半
       *[up] 骨牌的上半
    }
# d58d
dominoes-cell-free = 待铺格
# c4f2
dominoes-cell-hole = 空洞
# cdf8
dominoes-cell-in-reach = 空洞能到这里
# 4532
dominoes-cell-direction =
    { $direction ->
       *[0] 横放，从浅色格起（蓝色）
        [1] 横放，从深色格起（黄色）
        [2] 竖放，从浅色格起（绿色）
        [3] 竖放，从深色格起（红色）
    }
# 06f6
dominoes-piece = 骨牌
# f303
dominoes-no-room = 一张骨牌需要两个相邻的待铺格。
# 2798
dominoes-cannot-slide = 骨牌只能顺着长边滑进空洞。要拿走它，请用“铺牌”。
# 19ec
dominoes-tool-slide-advice = 拖过两个待铺格，就铺上一张骨牌。点击骨牌可以滑动它。
# d553
dominoes-tool-lay = 铺牌
# ffa4
dominoes-tool-lay-advice = 拖过两个待铺格，就铺上一张骨牌。点击骨牌可以拿走它。
# 730e
dominoes-tool-hole = 空洞
# 391c
dominoes-tool-hole-advice = 点击格子，把它变成不铺骨牌的空洞。
# b1ef
dominoes-tool-erase-advice = 点击或拖动，把格子恢复为待铺格。
# 8ea0
dominoes-shapes = 形状…
# 15b7
dominoes-shapes-title = 形状
# 0b85
dominoes-shape-chessboard = 国际象棋棋盘
# b6ee
dominoes-shape-mutilated = 缺两个角的国际象棋棋盘
# 28e4
dominoes-shape-strip = 带空洞的长条
# 0fa7
dominoes-shape-square = 带空洞的正方形
# 1890
dominoes-shape-aztec = 4 阶阿兹特克钻石
# 7a67
dominoes-shape-arctic = 北极圈：40 阶阿兹特克钻石
# 9cb9
dominoes-choose = 选择铺法
# 46a0
dominoes-finish = 随机铺完
# 7c35
dominoes-random =
    { $kind ->
        [movable] 随机的可动铺法
        [frozen] 随机的锁死铺法
       *[any] 随机铺法
    }
# 04e6
dominoes-kind = 铺法的种类
# bcb1
dominoes-any = 不限
# c3b6
dominoes-movable = 可动
# 03c2
dominoes-frozen = 锁死
# b812
dominoes-draw = 抽取
# 5799
dominoes-fair =
    { $kind ->
        [movable] 每种可动铺法被抽到的可能性相同。
        [frozen] 每种锁死铺法被抽到的可能性相同。
       *[any] 每种铺法被抽到的可能性相同。
    }种子相同，抽到的也相同。
# b569
dominoes-none-with-these =
    { $kind ->
        [movable] 没有哪种可动铺法包含这些骨牌。
        [frozen] 没有哪种锁死铺法包含这些骨牌。
       *[any] 没有哪种铺法包含这些骨牌。
    }
# f5da
dominoes-none-of-kind =
    { $kind ->
        [movable] 这个棋盘没有可动铺法。
        [frozen] 这个棋盘没有锁死铺法。
       *[any] 这个棋盘没有铺法。
    }
# a53e
dominoes-laid =
    { $kind ->
        [movable] 已随机铺好一种可动铺法。
        [frozen] 已随机铺好一种锁死铺法。
       *[any] 已随机铺好一种铺法。
    }
# c457
dominoes-no-such-tiling = 没有这样的铺法。
# 4960
dominoes-see-each =
    { $kind ->
        [movable] 逐一查看可动铺法
        [frozen] 逐一查看锁死铺法
       *[any] 逐一查看铺法
    }
# 6dbb
dominoes-showing =
    { $kind ->
        [movable] 第 { $number } 种可动铺法，共 { $total } 种
        [frozen] 第 { $number } 种锁死铺法，共 { $total } 种
       *[any] 第 { $number } 种铺法，共 { $total } 种
    }
# 7a45
dominoes-previous = 上一种铺法
# 3ec6
dominoes-next = 下一种铺法
# d630
tilings-cover =
    <lead>用骨牌铺满这个棋盘，有</lead> <count>{ $size ->
        [exact] { $count } 种铺法
        [rough] 约 { $magnitude } 种铺法
       *[vast] 极多种铺法
    }</count>
# 2c2c
tilings-finish =
    <lead>接着铺完，还有</lead> <count>{ $size ->
        [exact] { $count } 种铺法
        [rough] 约 { $magnitude } 种铺法
       *[vast] 极多种铺法
    }</count>
# 8942
tilings-cover-brief =
    <b>{ $size ->
        [exact] { $count } 种方法
        [rough] 约 { $magnitude } 种方法
       *[vast] 极多种方法
    }</b><note>可以铺满</note>
# b7ff
tilings-finish-brief =
    <b>{ $size ->
        [exact] { $count } 种方法
        [rough] 约 { $magnitude } 种方法
       *[vast] 极多种方法
    }</b><note>可以铺完</note>
# 77e8
tilings-all = 全部
# 5b12
tilings-by-matching = 每张骨牌都只有一种放法。
# 2424
tilings-by-sweep = 沿棋盘逐格扫描数出。
# 4a21
tilings-by-determinant = 用 Kasteleyn 行列式数出。
# dffa
tilings-no-hole = 没有空洞，哪种铺法里都没有骨牌能滑动。
# 0eba
tilings-movable-note = 有骨牌能滑动
# 66dc
tilings-frozen-note = 都不能滑动
# ee94
tilings-remainder = 除以 { $prime } 的余数
# eafa
tilings-work-out = 算出每一位数字（{ $wait }）
# 0b0d
tilings-digits = 每一位数字
# b349
tilings-digits-choice = 写出哪类铺法的种数
# 4088
tilings-digits-name =
    { $sort ->
        [movable] 可动铺法
        [frozen] 锁死铺法
       *[tilings] 全部铺法
    }
# 9b22
tilings-yours = 你的骨牌
# a5f0
tilings-title = 骨牌铺法
# 4be0
tilings-counting = 正在数铺法…
# c364
tilings-not-counted = 铺法未计数
# 3aa3
tilings-covered = 已铺满
# 1941
tilings-cannot-finish = 铺不完了
# 029e
tilings-none = 没有铺法
# 6f10
tilings-covered-no-hole = 没有空洞，什么都不能滑动。
# 1341
tilings-covered-movable = 可动：有骨牌能滑动。
# 26aa
tilings-covered-frozen = 锁死：没有骨牌能滑动。
# 5b6c
tilings-before-slides = 这是按你滑动之前各个空洞的位置算的。
# 18b6
tilings-none-at-all = 不论骨牌怎么放，这个棋盘都铺不满。
# 4c10
tilings-legend-imbalance = 棋盘上已显示颜色。
# 995a
tilings-legend-stranded = 棋盘上已框出这一格。
# 2868
tilings-legend-crowded = 棋盘上已框出这些格子，它们的每个邻格都标有红点。
# f413
tilings-reveal = 带我去看
# 2a91
dominoes-smaller = 4 × 5 棋盘
# 077b
dominoes-show-title = 在棋盘上显示
# 08dc
dominoes-show-reach = 空洞的范围
# 34a9
dominoes-show-directions = 方向
# 3759
dominoes-legend-directions = 按起始格在相间染色中的颜色，横放的骨牌是蓝色或黄色，竖放的是绿色或红色。
# a1ee
dominoes-legend-checkerboard = 每张骨牌都盖住一个浅色格和一个深色格。
# e9cc
dominoes-legend-reach = 绿点标出了空洞能到的 { $count } 个格子。
# ab07
dominoes-legend-some-reach = 绿点标出了空洞能到的 { $count } 个格子。也许还有更多：局面太多，试不完。

## www/src/kinds/tiles/algebra/en.ftl

# ea1b
algebra-position = 当前局面
# b129
algebra-position-key = 每个滑块占着谁的家，后面就写谁，圆点表示空格。阶表示同样的变化做几次，一切就回到原样。
# f656
algebra-cycles-copied = 轮换已复制。
# 9332
algebra-set-up = 照此摆棋盘
# 389c
algebra-is-set-up = 棋盘已摆好。
# 6b0a
algebra-which-first = 这些轮换含有同一个滑块，而先做哪一个，各书的规定不同。
# a3ff
algebra-left-first = 从左到右
# ed62
algebra-right-first = 从右到左
# 8ab0
permutation-identity = 什么都不变。
# 7aba
permutation-swap = 一次交换。
# c35b
permutation-three-cycle = 一个三轮换。
# 8d4f
permutation-even = 偶置换（{ $swaps } 次交换），所以符号是 +1。
# b42f
permutation-odd = 奇置换（{ $swaps } 次交换），所以符号是 −1。
# eab4
permutation-order = 它的阶是 { $order }。
# 238f
permutation-twins = 双胞胎和各个空格都当作互不相同来算。
# 7a07
stretch-of-player = 播放器里的走法
# 611a
stretch-of-own = 你的走法
# f0d8
stretch-range = 第 { $first } 步到第 { $last } 步
# 2189
stretch-first = 从第几步
# a229
stretch-last = 到第几步
# 45fd
stretch-outside = 请在第 1 步到第 { $count } 步之间选择，较早的一步写在前面。
# 930a
stretch-key = 对于走法，每个滑块占了谁的位置，后面就写谁。
# e6ec
sequences-title = 序列
# 913b
sequence-record = 录制序列 { $name }
# 48a8
sequence-then-slide = 然后滑动几个滑块。
# 0cf2
sequence-now-slide = 现在滑动几个滑块。
# 8b94
sequence-recorded = 已录制 { $count } 步。
# 900c
sequence-stop = 停止录制
# 5cdf
sequence-keep = 存为 { $name }
# c7aa
sequence-forget-label = 删除 { $name }
# 8496
sequence-play = 播放 { $name }
# a500
sequence-play-backwards = 倒放 { $name }
# 2f93
sequence-conjugate = 用 { $other } 为 { $name } 做准备
# 6fb6
sequence-conjugate-title = 先播放 { $other }，再播放 { $name }，最后倒放 { $other }：这是 { $name } 的一个共轭
# e234
sequence-does-not-fit = { $sequence } 在这里走不通。{ $reason }
# 6065
sequence-outcome =
    { $primed ->
        [true] <b>{ $sequence }</b> 的效果（′ 表示倒放）：
       *[false] <b>{ $sequence }</b> 的效果：
    }
# 80b1
sequence-afresh = 从头再来
# b965
sequence-empty-moved = 空格没有回到出发的地方。

## www/src/kinds/tiles/check/en.ftl

# f4b2
check-title = 检查我的谜题
# b42e
check-size = 大小
# 5cc9
check-size-other = 其他
# ef7b
check-rows = 行数
# e761
check-columns = 列数
# c109
check-clear = 清除
# 9d5d
check-grid = 你的谜题
# 4718
check-typing = 每输入一个数就按一下空格键，空格用 0 表示。用方向键选格子，用退格键撤销。
# 0be1
check-cell = 第 { $row } 行第 { $column } 列：{ $tile }
# 84f5
check-cell-empty = 第 { $row } 行第 { $column } 列：空格
# 0c90
check-cell-unfilled = 第 { $row } 行第 { $column } 列：未填
# 00dc
check-ask =
    { POINTER() ->
        [touch] 照着实物，一行一行地点击数字。
       *[mouse] 照着实物，一行一行地点击或输入数字。空格是 0。
    }
# a76e
check-mend = 这一格里是什么？
# 592b
check-skipped = 我在这里漏了一个
# 44fc
check-compare = 和你的完全一样吗？空格也一样吗？点击格子可以修改。
# 9dd1
check-keypad = 数字
# a5b2
check-key-used = { $tile }，已用
# a7b0
check-key-empty = 空格
# 1c1d
check-key-empty-used = 空格，已用
# b93c
check-undo = 撤销
# 3e9b
check-goal = 解开后，空格在
# 88c7
check-goal-last = 最后
# 1dc3
check-goal-first = 最前
# 83c6
check-it = 检查
# 84b8
check-photo-add = 照片
# 413d
check-photo-advice = 显示一张照片，方便照着填。照片只留在这台设备上。
# d6f8
check-photo = 你拍的谜题照片
# 3b89
check-photo-remove = 移除照片
# 3486
check-photo-refused = 这个浏览器无法把“{ $file }”显示为图片。请试试 JPEG、PNG 或截图。

## www/src/kinds/tiles/coach/en.ftl

# 65f5
coaching-title = 教练
# 1f1b
coaching-leave = 关闭教练
# f0fc
coaching-progress = 目前已完成
# 4545
coaching-slipped = 一个已排好的滑块被移动了。
# 12cd
coaching-show = 做给我看
# 02aa
coaching-stop = 停止
# d462
coaching-real = 实物谜题
# 60e2
coaching-slides =
    { $count ->
        [1] 把这个滑块滑入空格：
       *[other] 依次把这些滑块滑入空格：
    }
# b1bc
coaching-next = 好了，继续
# 771f
coaching-solved =
    { $real ->
        [true] 解开了！你的谜题现在应该是这个样子。
       *[false] 解开了！同样的步骤适用于任何大小的棋盘。
    }
# cbc1
coaching-again = 再来一个
# 3d86
coaching-lesson = 去上这一课
# 01cb
coaching-stuck = 只剩下 { $first } 和 { $second }，它们互相占着对方的家。你没有做错：无论怎样滑动，都不能只交换两个滑块。
# 72ba
coaching-stuck-lift = 取出来交换
# f8c1
coaching-impossible = 这个棋盘无解。看看这个方法会卡在哪里。
# f4ad
coaching-use-classic = 使用 4 × 4 棋盘
# c494
coaching-can-be-solved = 你的谜题有解。
# 21d2
coaching-mend-title = ✕ 你的谜题无解
# 8796
coaching-mend-compare = 先把这个棋盘和你的谜题核对一下。只要抄错一处，就可能变成无解。
# 6baf
coaching-mend = 如果完全一样，那就是装错了。把 { $first } 和 { $second } 取出来（必要时用硬币撬），互换位置再装回去。
# e086
coaching-mend-done = 我换好了
# e22f
coaching-mend-copy = 我的不一样
# cf6e
coaching-mended = { $first } 和 { $second } 已交换。
# ba53
coaching-cell-finished = 已排好
# 58b0
coaching-cell-in-hand = 本步骤要处理
# 6671
coaching-cell-target = { $tile } 要去的地方

## www/src/kinds/tiles/en.ftl

# 24b0
tiles-name = 滑块
# 012a
tiles-mixing = 更多打乱方式
# 8713
tiles-watch-search = 观看搜索
# 60d8
tiles-parity-topics =
    { $graph ->
        [true] 交换、轮换、染色
       *[false] 交换、逆序、轮换
    }
# c2b5
tiles-smaller-for-map = 2 × 3 棋盘
# 1537
tiles-smaller-for-distances = 3 × 3 棋盘
# 6d7e
tiles-room-name = 房间 { $room }
# 952a
tiles-own-goal = 自定义
# fc14
tiles-first-row-only = 只要求第一行
# baba
tiles-renumber = 把滑块重新编号为 1、2、3…
# e57f
tiles-shape = 形状
# b2e7
tiles-shape-flat = 平面
# 6dca
tiles-shape-cylinder = 圆柱面
# 356c
tiles-shape-torus = 环面
# 6b5c
tiles-shape-graph = 图
# b7ce
tiles-graph-new = 新建
# a0d5
tiles-graph-new-title = 从一个顶点开始
# 5ac0
tiles-graph-tidy = 整理
# 1c06
tiles-graph-tidy-title = 重新排布顶点
# 6374
tiles-graph-add = 添加顶点
# 51b4
tiles-graph-paste = 粘贴连线列表
# 62c2
tiles-graph-leave = 新建网格
# a56f
tiles-bridge-neighbours = 这两个格子本来就相邻。桥连接的是没有公共边的格子。
# c5f3
tiles-fence-far = 栅栏只能立在相邻的格子之间，而这两个格子没有公共边。
# 0a5e
tiles-place-crowded = 离别的顶点太近，放不下。
# aafe
tiles-last-place = 图至少要有一个顶点。
# 1640
tiles-joined =
    { $joined ->
        [true] 已连接。
       *[false] 已断开。
    }
# f15f
tiles-slide = 滑动
# a92e
tiles-slide-advice =
    { POINTER() ->
        [touch] 点击或拖动滑块。
       *[mouse] 点击或拖动滑块，也可以用方向键。
    }
# 6c2e
tiles-swap = 交换
# 873d
tiles-swap-advice = 选两个滑块，把它们取出来交换。
# 3342
tiles-wall = 墙
# 944a
tiles-wall-advice = 点击或拖动来砌墙。从墙上开始则是拆墙。
# d4ce
tiles-fill = 滑块
# 9d03
tiles-fill-advice = 点击或拖动来添加滑块。点击滑块可以输入标号。
# fe1a
tiles-empty = 空格
# b1c2
tiles-empty-advice = 点击或拖动，把格子变成空格。
# 4a56
tiles-glue = 胶水
# 2db2
tiles-glue-advice = 点击或拖动，把滑块粘住或重新松开。
# 2b11
tiles-bridge = 桥
# 1391
tiles-bridge-advice = 从一格拖到另一格，或者选两个格子，就能架桥。再做一次则是拆桥。
# 0834
tiles-fence = 栅栏
# 90fa
tiles-fence-advice = 在两个格子的交界处点击或拖动。从栅栏上开始则是拆栅栏。
# 9d95
tiles-line = 连线
# 2c46
tiles-line-advice = 从一个顶点拖到另一个，或者选两个顶点，就能连线。再做一次则是去掉连线。
# 21a7
tiles-place = 顶点
# 910c
tiles-place-advice = 点击空白处添加顶点。拖动顶点可以移动它，点击两次则是去掉它。
# 91a6
tiles-free = 任意
# af65
tiles-free-advice = 点击或拖过那些最后放什么都行的格子。从任意格上开始，则重新指定滑块。
# e94b
tiles-cell-tile = 滑块 { $label }
# 4c65
tiles-cell-glued = 粘住的滑块 { $label }
# 22d8
tiles-cell-empty = 空格
# bda4
tiles-cell-free = 任意格
# 8b6a
tiles-piece = 滑块 { $label }
# 9691
dare-what =
    { POINTER() ->
        [touch] slidelab，滑块谜题实验室。点一个滑块吧！
       *[mouse] slidelab，滑块谜题实验室
    }
# 2db7
dare-question = 你能把 14 和 15 换回来吗？
# f05a
dare-lift = 取出两块
# 3cf5
door-check = 检查我的谜题
# 5081
door-teach = 教我怎么解

## www/src/kinds/tiles/search/en.ftl

# ceed
watch-method = 方法
# fdc0
watch-bfs = 广度优先
# 6db2
watch-bfs-rule = 先取 g 最小的局面。
# 8d2a
watch-dfs = 深度优先
# 7c7f
watch-dfs-rule = 先取 g 最大的局面。
# 8d90
watch-greedy = 贪心
# fc04
watch-greedy-rule = 先取 h 最小的局面。
# 4d10
watch-astar = A*
# 6166
watch-astar-rule = 先取 f = g + h 最小的局面，其中又先取 h 最小的。
# ddf7
watch-idastar = IDA*
# d4f9
watch-idastar-rule = 在 f = g + h 不超过上界的范围内做深度优先搜索，然后提高上界，从头再来。
# 1c86
watch-method-name =
    { $heuristic ->
       *[none] { $algorithm }
        [misplaced] { $algorithm }，错位数
        [manhattan] { $algorithm }，曼哈顿
        [conflicts] { $algorithm }，线性冲突
    }
# d209
watch-g = g 是已经走的步数。
# 728b
watch-g-and-h = g 是已经走的步数，h 是对剩余步数的估价。
# af07
watch-estimate = 估价
# 15f6
watch-no-estimate = 无
# 4990
watch-no-estimate-rule = 不用估价时，h 总是 0。
# 280f
watch-misplaced = 错位滑块数
# d623
watch-misplaced-rule = 每个不在家的滑块记 1。
# de75
watch-manhattan = 曼哈顿距离
# 452f
watch-manhattan-rule = 每个滑块离家几行几列，就加上几。
# d910
watch-conflicts = 线性冲突
# fe45
watch-conflicts-rule = 先算曼哈顿距离；框出的滑块必须离开所在的行或列给别的滑块让路，每次再加 2。
# dc8d
watch-estimate-total = 在棋盘上，h = <b>{ $total }</b>。
# 6efc
watch-estimate-sum = 在棋盘上，h = { $terms } = <b>{ $total }</b>。
# b9a5
watch-close = 关闭搜索
# a249
watch-step = 单步
# a8e3
watch-run = 运行
# 8aee
watch-back = 后退
# c2bc
watch-reset = 重置
# 8e7f
watch-expanded = 已扩展 <b>{ $count }</b> 个
# 887e
watch-generated = 已生成 <b>{ $count }</b> 个
# fa21
watch-frontier = 待扩展 <b>{ $count }</b> 个
# a6ec
watch-bound = 上界 <b>{ $bound }</b>
# a135
watch-first-of-frontier = 待扩展表的最前面
# 3dea
watch-solved = ✓ 找到了一个 { $count } 步的解法。
# 15ec
watch-exhausted = ✕ 待扩展表空了，始终没有遇到目标。
# 2419
watch-stopped =
    { $limit ->
       *[time] 达到时间上限，已停止。到目前为止：
        [memory] 达到内存上限，已停止。到目前为止：
    }
# 754c
watch-branching = 有效分支因子是 <b>{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }</b>。
# e8f0
watch-range = 不论并列时怎样取舍，带已扩展表的正确的 A* 在这里都会扩展 <b>{ $fewest }</b> 到 <b>{ $most }</b> 个局面。
# 68d8
watch-play = 播放解法
# 0f82
watch-caption = { $method }：{ $count } 步。
# 9189
watch-saw-all = 滑动能到达的局面，它都看过了。
# 14a4
watch-saw-half = 滑动能到达的局面，它都看过了：恰好是 { $all } 种摆法的一半。目标在另一半里。
# 8843
watch-verdict-knew = 不用搜索，判定早就知道了。
# 0fb6
watch-see-lesson = 到课程里看看为什么
# 973f
watch-rules = 怎样计数，并列时怎样取舍
# 5ecf
watch-rule-children =
    { $floor ->
       *[grid] 扩展一个局面，就是生成它的子局面：空格依次向上、下、左、右走。
        [bridges] 扩展一个局面，就是生成它的子局面：空格依次向上、下、左、右走，然后过桥，先去编号最小的格子。
        [graph] 扩展一个局面，就是生成它的子局面：空顶点沿它的每条连线走，先去编号最小的顶点。
    }
# 24f4
watch-rule-ties = 这个方法分不出先后的局面，先生成的先取。
# 5037
watch-rule-goal = 目标从待扩展表中取出时才算找到，它不计入已扩展。
# ed8c
watch-rule-generated = 每个子局面都计入已生成。以前见过的会被舍弃，除非 A* 找到了通往它的更短路线。
# 5620
watch-rule-idastar = IDA* 什么都不记，也从不退回刚走的一步。它的计数是各轮的总和。
# f8c8
watch-rule-empty = 空格从不计入 h。
# 3fea
tree-name = 搜索树
# 6c62
tree-size = 一棵有 { $count } 个局面的树
# dd3d
tree-gap = 空
# a30f
tree-expanded = 已扩展
# 82d9
tree-frontier = 待扩展
# 630d
tree-next = 下一个
# fb89
tree-dropped = 已舍弃
# 3311
tree-too-large = 太大了，画不成树。
# 3a6a
tree-depths = 各深度的局面数，最多 { $most } 个
# 2acc
tree-depth = g = { $depth }：已扩展 { $expanded } 个，待扩展 { $waiting } 个
# 3d73
tree-axis = 从起点走的步数 g
# 2a34
comparison-title = 比较各种方法
# 2200
comparison-boards = 棋盘
# 13fd
comparison-this-board = 这个棋盘
# e0dc
comparison-by-depth = 按深度求平均
# fcfa
comparison-count = 每个深度的棋盘数
# fb2e
comparison-deepest = 最大深度
# 64f0
comparison-figure = 指标
# ce9a
comparison-expanded = 已扩展
# eb4d
comparison-generated = 已生成
# 2017
comparison-branching = 分支
# 24d2
comparison-length = 长度
# 73ce
comparison-depth = 深度
# 082e
comparison-results = 结果
# 56d5
comparison-factor = { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# aa69
comparison-ending =
    { $ending ->
       *[solved] 已解开
        [exhausted] 无解
        [paused] 已停止
        [time] 超时
        [memory] 内存不足
        [unsearched] 尚未搜索
    }
# 8ec8
comparison-key = “分支”指有效分支因子：解法有 d 步时，使 b + b² + … + bᵈ 等于已生成局面数的那个 b。搜索扩展 { $most } 个局面后就停止，≥ 表示这是到那时为止的计数。
# 444d
comparison-csv-depth = 深度
# 3d6a
comparison-csv-method = 方法
# 0203
comparison-csv-boards = 棋盘数
# ed5c
comparison-csv-ending = 结果
# 09f2
comparison-csv-length = 长度
# 2e7a
comparison-csv-expanded = 已扩展
# 1acf
comparison-csv-generated = 已生成
# 0f99
comparison-csv-branching = 有效分支因子

## www/src/kinds/tiles/total/en.ftl

# 32b5
total-title = 能到达的局面
# 1b38
total-exactly = 恰好 { $count } 个
# 395b
total-digits = 这是一个 { $count } 位数。
# dfb1
total-only-position = 什么都动不了，所以只有这一个局面。
# 6d1c
total-share-all = 滑动能到达每一种摆法。
# e04e
total-share-half = 滑动能到达的摆法恰好占一半。
# 096f
total-share-exact = 每 { $count } 种摆法中，滑动能到达一种。
# 6a4b
total-share-rough = 大约每 { NUMBER($count, maximumSignificantDigits: 3) } 种摆法中，滑动能到达一种。
# 18b4
total-share-tiny = 大约每 { $magnitude } 种摆法中，滑动能到达一种。
# 8e92
total-explain = 解释
# f4f6
total-factor = { $term } { $meaning }
# 6756
total-factor-of-room = { $term } { $meaning }（房间 { $room }）
# 6e22
total-more-factors = 还有 { $count } 个因数
# 5dcd
total-factors-multiply = 各项选择互不影响，所以相乘。
# f8a4
total-factorial = n! 是 1 × 2 × … × n 的简写。
# a0a6
total-binomial = C(n, k) 是从 n 个格子中选出 k 个的方法数。
# db01
total-group-line = 这个谜题的群是 { $group }。
# f7a2
total-groups = 让空格回到原处的那些滑动，构成一个置换群：
# 2be5
total-group =
    { $family ->
        [A] { $group }，即 { $size } 种偶排列
       *[S] { $group }，即 { $size } 种排列
        [C] { $group }，即环的 { $size } 种转动
        [PGL] { $group }，即六块怪图的 { $size } 种排列
    }
# 9f28
total-group-of-room =
    { $family ->
        [A] 房间 { $room } 里是 { $group }，即 { $size } 种偶排列
       *[S] 房间 { $room } 里是 { $group }，即 { $size } 种排列
        [C] 房间 { $room } 里是 { $group }，即环的 { $size } 种转动
        [PGL] 房间 { $room } 里是 { $group }，即六块怪图的 { $size } 种排列
    }
# 2d99
total-group-of-several = 几个房间里各是 { $group }，共 { $size } 种

## www/src/kinds/tiles/verdict/en.ftl

# d44b
tiles-verdict =
    { $outcome ->
        [solved] ✓ 已解开
       *[solvable] ✓ 有解
        [impossible] ✕ 无解
    }
# 5313
tiles-verdict-spoken =
    { $outcome ->
        [solved] 已解开。{ $reason }
       *[solvable] 有解。{ $reason }
        [impossible] 无解。{ $reason }
    }
# e95a
tiles-won = ★ 你解开了！
# 1349
tiles-won-how =
    { $own ->
        [true] 到达目标了，每一步都是你自己滑的。
       *[false] 到达目标了。
    }
# 5969
tiles-show-why = 告诉我为什么
# 780a
tiles-repair = 让它有解
# b42f
tiles-repaired = { $repair }按“撤销”可以恢复。
# 105c
tiles-use-goal =
    { $goal ->
       *[rows] 改用“按行”
        [blank-first] 改用“空格在前”
        [snail] 改用“螺旋”
    }
# 1ff9
rooms-arrow-swapped = 交换了
# 30de
rooms-key-red-subject = 红色标出的就是上面这句话所说的地方。
# e0b8
rooms-key-red-stuck = 标红的滑块回不了家。
# 8def
rooms-key-mixing = 滑块只能换到同一房间里其他滑块的位置上。
# d7bd
rooms-key-uncoloured = 没有颜色的滑块不能越过任何滑块。
# a926
room-table-tiles = { $count } 个滑块
# 7cb4
room-table-ring = 环上的 { $count } 个滑块
# e46f
room-table-tricky = 六块怪图
# 8bd3
room-table-more = 还有 { $count } 个房间
# 24e6
room-table-corridor = 走廊：{ $labels }
# 5242
room-table-still = 永远不动：{ $labels }
# 2c76
room-table-in-all = （共 { $count } 个滑块）
# 3117
room-table-order =
    { $fine ->
        [true] 顺序正确
       *[false] 顺序不对
    }
# 4f52
room-table-place =
    { $fine ->
        [true] 位置正确
       *[false] 位置不对
    }

## www/src/kinds/tiles/why/en.ftl

# 65b0
why-panel = 为什么
# f2df
why-progress = 步骤 { $step }/{ $count }
# 8a4c
why-previous = 返回上一条
# 5d19
why-next = 继续
# 87f6
why-close = 关闭讲解
# ad2c
why-cell-shaded = 有阴影
# d665
why-meter = 棋盘下方的奇偶表同时数两样：与目标差几次交换（空格也算一个棋子），空格离家有几格。只有两者奇偶性相同的棋盘才可能有解。
# b583
why-lesson = 到课程里学一学
# 8949
why-arrow-swap = 交换
# 0c54
meter-order =
    { $parity ->
       *[even] 排列 <pill>偶</pill>
        [odd] 排列 <pill>奇</pill>
    }
# 57c5
meter-swaps = 现在差 { $count } 次交换
# f881
meter-empty-cell =
    { $parity ->
       *[even] 空格 <pill>偶</pill>
        [odd] 空格 <pill>奇</pill>
    }
# 8c8f
meter-steps = 离家 { $count } 格
# a5bc
meter-spoken =
    排列为{ $order ->
       *[even] 偶
        [odd] 奇
    }，空格为{ $empty ->
       *[even] 偶
        [odd] 奇
    }：{ $agree ->
        [true] 两者一致。
       *[false] 两者不一致。
    }
# eb36
meter-at-home =
    { $even ->
        [true] 每走一格，排列的奇偶性就变一次，所以空格到家时是偶排列。
       *[false] 每走一格，排列的奇偶性就变一次，所以空格到家时是奇排列。
    }
# 336a
meter-key = 滑动就是滑块与空格交换，所以两边的奇偶性都变。交换两个滑块，只有一边变。在目标处，两边一致。
# 41d7
meter-key-rooms = 每个房间只数空格在这个房间里走的格数。
# 8577
meter-no-rooms = 这与奇偶性无关：这里的滑块谁也不能越过谁。
# 25ea
meter-more-rooms = 还有 { $count } 个房间未显示。
# 2116
meter-of-room = 房间 { $room }。{ $reading }
# 077c
meter-permutations = 置换
# da5f
meter-permutations-topics = 轮换记法、序列
# 8621
overlay-choice = 显示
# 464b
overlay-checkerboard = 染色
# c215
overlay-two-colours = 染色
# 52b1
overlay-inversions-sum = 共有 { $count } 个逆序。小数字表示有几个滑块排在它后面，却本该在它前面。
# 2bf2
overlay-inversions-advice =
    { POINTER() ->
        [touch] 点击滑块，看它和谁构成逆序。
       *[mouse] 指向滑块，看它和谁构成逆序。
    }
# 2154
overlay-inversions-of-tile =
    { $count ->
        [0] 滑块 { $tile } 记 0 个逆序。
       *[other] 滑块 { $tile } 记 { $count } 个逆序，是与 { SERIES($others) } 构成的。
    }
# b4c1
overlay-inversions-counted-by = { SERIES($others) } 在数逆序时数到了它。
# 75d5
overlay-no-cycles = 一切都已就位，所以没有轮换。
# e839
overlay-cycle = 长度为 { $length } 的轮换需要 { $swaps } 次交换：{ $tiles }。
# 78a4
overlay-cycles-advice =
    { POINTER() ->
        [touch] 点击滑块，看它所在的轮换。
       *[mouse] 指向滑块，看它所在的轮换。
    }
# d229
overlay-cycles-arrows = 箭头指向每个滑块的家。
# 06cc
overlay-cycles-sum = { $cells } 个格子分成 { $cycles } 个轮换，排好需要 { $cells } − { $cycles } = { $swaps } 次交换。
# 8bfe
overlay-colour-changes = 每滑动一次，都有一个空格换到另一种颜色上。
# a434
overlay-colours =
    { $colours ->
       *[dark-dark] 空格在深色格上，框出的家也是深色，所以不论怎样回家，都要滑动偶数次。
        [dark-light] 空格在深色格上，框出的家是浅色，所以不论怎样回家，都要滑动奇数次。
        [light-dark] 空格在浅色格上，框出的家是深色，所以不论怎样回家，都要滑动奇数次。
        [light-light] 空格在浅色格上，框出的家也是浅色，所以不论怎样回家，都要滑动偶数次。
    }
# b17b
overlay-cell-inversions = { $count } 个逆序
# c599
overlay-cell-inverted-with = { $count } 个逆序，与 { AND($others) } 构成
# 570e
overlay-cell-at-home = 在家
# c1dd
overlay-cell-cycle = 在长度为 { $length } 的轮换中，经过 { AND($tiles) }
# b451
overlay-cell-home = 空格的家
# 45b7
inversions-method = 一行一行地读滑块，跳过空格。在每个滑块下面记下：它后面有几个滑块在目标里排在它前面。
# 7bff
inversions-sum = 共有 <b>{ $count } 个逆序</b>。
# 59b8
inversions-sum-beyond = 算上前 { $shown } 个之后的滑块，共有 <b>{ $count } 个逆序</b>。
# dd04
inversions-copy = 复制计数
# a440
inversions-copied = 计数已复制。
# 8bc5
inversions-so-solvable = 所以有解。
# f56c
inversions-so-impossible = 所以无解。
# 3298
colours-walk = 绕它走一圈
# 29a5
colours-walk-caption = 这次环游滑动 { $count } 次，是奇数。

## www/src/manual/en.ftl

# d8f5
manual-title = 手册
# 2582
manual-back = 返回实验室

## www/src/panels/en.ftl

# 47c6
goal-card-title = 能到达目标吗？
# 4976
goal-card-spoken = { $verdict }。{ $reason }
# b159
panel-about = 约 { $magnitude }
# 9962
panel-hide-digits = 隐藏各位数字
# f0bc
panel-tool-erase = 擦除

## www/src/panels/explore/en.ftl

# 0eb8
scramble-button = 打乱
# 907e
scramble-title = 打乱棋盘，并保证有解
# 7a22
scramble-done = 已打乱。
# 9a72
scramble-exactly = 棋盘离目标恰好 { $count } 步。
# 30c5
scramble-at-most = 棋盘离目标至多 { $count } 步，也许还有更短的走法。
# ba28
scramble-lifted = 滑块已全部取出，再随意放回。
# 1393
scramble-seed-used = 种子：{ $seed }。
# 2290
scramble-away = 离目标 { $box } 步
# 8f5a
scramble-go = 开始
# 5ffa
scramble-reachable = 任意能到达的局面
# 88f6
scramble-any = 任意摆法
# beee
scramble-difference = 能到达的局面，是从这里出发靠滑动就能得到的。任意摆法要把滑块取出来重摆，所以可能无解。
# 8eb3
scramble-seed = 种子，用来再次得到同一个棋盘
# 7bee
scramble-seed-random = 随机
# 3d5c
explore-all-digits = 显示每一位数字
# 5f6d
explore-map = 全部局面和走法的地图
# 2f9b
explore-too-many-distances = 局面太多，无法求出每一个的距离。
# dd9c
explore-too-many = 数量太多，画不成地图。
# d83c
explore-try = 试试 { $board }
# 5e3f
explore-distances = 距离和最难的局面
# a1e9
map-title = 全部局面的地图
# eb45
map-keys = 地图。用方向键选择局面，按 Enter 前往。
# e214
map-zoom-in = 放大地图
# 6fec
map-zoom-out = 缩小地图
# 3ae4
map-drag = 拖动可以移动。
# d062
map-save-monochrome = 保存为黑白图
# 7769
map-save = 保存为 SVG
# 8e4c
map-figure-title = 局面的地图。{ $positions }
# a150
map-larger = 看大图
# b821
map-chosen = 选中的局面
# 8422
map-out-of-reach = 到不了
# 9a5a
map-here = 你在这里
# 16fe
map-away =
    相距 { $unit ->
        [step] { $count } 小步
       *[move] { $count } 步
    }
# fcf7
map-spoken = { $distance }。{ SERIES($cells) }
# 0e4d
map-way =
    { $unit ->
        [step] 小步最少
       *[move] 步数最少
    }
# d1a3
map-lit = 已从这个圆点走过的一步
# 2e95
map-scale =
    离目标 0 { $ramp } { $unit ->
        [step] { $count } 小步
       *[move] { $count } 步
    }
# 4d95
map-scale-to = 到
# ee2b
map-positions =
    { $count } 个局面。{ $unit ->
        [step] 每条线是一小步。
       *[move] 每条线是一步。
    }
# c591
map-islands = { $count } 种摆法分成 { $islands } 座岛。怎样滑动都离不开所在的岛。
# d526
map-equal-islands = { $count } 种摆法分成 { $islands } 座岛，每座 { $size } 种。怎样滑动都离不开所在的岛。
# 8d39
map-goal-island =
    { $same ->
        [true] 你和目标在同一座岛上。
       *[false] 目标在另一座岛上。
    }
# 5d23
map-pick = 选一个圆点就能去那里。
# ee39
map-show-all = 显示全部 { $count } 种摆法
# b0e0
distances-farthest =
    任何局面离{ $source ->
        [start] 起点
        [here] 这里
       *[goal] 目标
    }都不超过 <b>{ $count } 步</b>。
# 4e24
distances-hardest =
    { $count ->
        [1] 最难的局面。选中它就能玩。
       *[other] 最难的 { $count } 个局面。选一个就能玩。
    }
# d3d9
distances-some-hardest = 最难的 { $count } 个局面中的 { $shown } 个。选一个就能玩。
# ab41
distances-hardest-picture = 第 { $number } 个最难的局面
# e48e
distances-from-here = 从这里量起
# 20c4
distances-not-from-here = 不再从这里量起
# b195
distances-save = 保存数据
# a5c3
distances-histogram = 各距离上的局面数
# 7dac
distances-bar = { $moves } 步：{ $total } 个局面
# 81b9
distances-wide-bar = { $first } 到 { $last } 步：{ $total } 个局面

## www/src/panels/player/en.ftl

# 884d
player-resumed = 接着刚才的看。
# abba
player-title = 走法播放器
# 4b79
player-place = { $done }/{ $total }
# 197c
player-better = 看更好的走法：{ $count } 步
# cb77
player-copy = 复制…
# 3a51
player-copy-title = 复制或保存走法
# 4e43
player-close = 关闭播放器
# a42e
player-first = 到开头
# 2606
player-previous = 后退一步
# af19
player-play = 播放
# 9954
player-next = 前进一步
# a91e
player-last = 到结尾
# 0264
player-speed = 速度
# a49a
player-rate = { $rate } 格/秒
# eac8
player-slider = 播放进度
# b652
player-astray = 你偏离了这套走法。返回
# 88de
player-ahead = 接下来 <code>{ $moves }</code>
# e1bc
player-key =
    { $letters ->
        [empty] 空格的方向：<code>{ $key }</code>
       *[tile] 棋子的方向：<code>{ $key }</code>
    }
# cc6f
moves-letters = 字母表示谁的方向
# 0b79
moves-letters-piece = 棋子
# c141
moves-letters-empty = 空格
# b17c
moves-reach-goal = 用 { $count } 步到达目标。
# a6b9
moves-legal = { $count } 步，都符合规则。
# 52e3
moves-miss-goal = { $count } 步，都符合规则。棋盘最后没有停在目标。
# f7d8
moves-copy = 复制走法
# 61c8
moves-copy-link = 复制回放链接
# d1ed
moves-too-many-for-link = 步数太多，链接装不下。请改为保存成文件。
# 940b
moves-copied = 走法已复制。
# 89c4
moves-prompt = 粘贴或输入走法（可以单独写，也可以写在棋盘下面），或者解法中的各个局面
# e4ed
moves-notation = U、D、L、R 分别表示上、下、左、右，R2 表示 R 走两次。也可以用英文单词、箭头或滑块的标号。有多个空格时，先写要填入的那个空格的行和列：(2,3)R。
# b7dd
moves-notation-bridges = U、D、L、R 分别表示上、下、左、右，R2 表示 R 走两次。5>1 表示从第 5 格过桥到第 1 格，格子按阅读顺序编号。也可以用滑块的标号。有多个空格时，先写要填入的那个空格的行和列：(2,3)R。
# b141
moves-notation-graph = 依次列出滑动的滑块，或者用顶点写出每一步：5>1 表示从第 5 号顶点到第 1 号顶点。
# 2aad
moves-long-paste = 已粘贴 { $count } 个字符
# 4f12
moves-start = 开始于
# 5bc3
moves-start-here = 当前局面
# 1092
moves-start-origin = 起点
# e0a1
moves-back-to-review = 返回复盘
# ec97
moves-other-letters = 就那样读
# da05
moves-play-legal = 播放到那里
# 35f0
moves-play = 播放
# 84ea
moves-made = 已走的 { $count } 步
# 0191
pasted-tally = 到达目标：{ $total } 个中有 { $solved } 个。
# c5a4
pasted-whose = 谁的走法
# f9d3
pasted-board = 粘贴的棋盘
# 6cd3
pasted-start = 走法从这个粘贴的棋盘开始。
# 290b
review-metric = 计步方式
# 4eda
review-these = 这套走法
# cd90
review-shortest = 最短
# 0044
review-unknown = 未知
# c185
review-at-least = 至少 { $count } 步
# 5a74
review-none-lost = 一步也没有浪费。
# f20c
review-lost = 浪费了 { $count } 步，因为下面几处没有走得离目标更近：
# beb1
review-loops = 来不及找出所有浪费的步。下面几处是在兜圈子：
# 2292
review-no-loops = 来不及找出所有浪费的步。没有发现兜圈子。
# 0eb2
review-move = 第 { $move } 步
# 1119
review-moves = 第 { $first }–{ $last } 步
# f3fd
review-more = 还有 { $count } 处
# df5a
review-lost-at-move = 第 { $move } 步浪费了 { $lost } 步
# 9ab7
review-lost-at-moves = 第 { $first }–{ $last } 步浪费了 { $lost } 步

## www/src/panels/solve/en.ftl

# f328
solve-at-goal = 棋盘已经到达目标了。
# ad2a
solve-hint-title = 显示下一步
# 54c5
solve-solve = 求解
# 8c5a
solve-solve-title = 找出到达目标的最短走法
# 4d12
solve-compare = 比较
# 72c6
solve-compare-title = 把你的走法与最短走法比一比
# 153f
solve-no-way = 这个棋盘怎么走都到不了目标。
# 4e68
solve-longer = 最多搜索十分钟
# 6e7e
solve-shortest = 最短走法有 { $count } 步。
# 86b3
solve-shortest-between = 最短走法在 { $least } 步到 { $most } 步之间。
# 1e55
compare-shortest = 你用了 { $own } 步。没有更短的走法了！
# a422
compare-longer = 你用了 { $own } 步。最短走法有 { $shortest } 步，比你少 { $fewer } 步。
# 7e62
compare-unbeaten = 你用了 { $own } 步，还没有找到更短的走法。
# 5fbc
compare-took = 你用了 { $own } 步。
# b24d
hint-push =
    { $way ->
        [left] 把 { $piece } 向左推。
        [right] 把 { $piece } 向右推。
        [down] 把 { $piece } 向下推。
       *[up] 把 { $piece } 向上推。
    }
# ac7e
hint-slide = 把 { $piece } { $route }。
# 84be
hint-slide-to = 把 { $piece } 滑到{ $place }。
# 8ba8
hint-leg =
    { $cells ->
        [1]
            { $way ->
                [left] 向左滑
                [right] 向右滑
                [down] 向下滑
               *[up] 向上滑
            }
       *[other]
            { $way ->
                [left] 向左滑 { $cells } 格
                [right] 向右滑 { $cells } 格
                [down] 向下滑 { $cells } 格
               *[up] 向上滑 { $cells } 格
            }
    }
# 225c
hint-route = { $before }，再{ $next }
# 51ab
hint-distance =
    { $exact ->
        [true] 离目标还有 { $count } 步。
       *[false] 离目标至多还有 { $count } 步。
    }

## www/src/panels/tests/en.ftl

# 3f4a
tests-meaning =
    { $unit ->
        [step] 把每个局面的每一小步都试一遍的最短走法。
       *[move] 把每个局面的每一步都试一遍的最短走法。
    }
# 56df
tests-length =
    { $unit ->
        [step] 每种都有 <b>{ $count }</b> 小步。
       *[move] 每种都有 <b>{ $count }</b> 步。
    }
# 138e
tests-length-rough =
    { $unit ->
        [step] 每种都有<b>约 { $magnitude }</b> 小步。
       *[move] 每种都有<b>约 { $magnitude }</b> 步。
    }
# 4213
tests-no-moves = 什么都动不了，所以唯一的测试就是什么都不做。
# 3b90
tests-length-name = 测试长度
# fd04
tests-too-many = 它们太多了，数不过来。
# dada
tests-count-wait = 数出来需要{ $wait }。
# 5136
tests-count = 数一数
# cc61
tests-total = { $count } 种测试
# 0054
tests-total-rough = 约 { $magnitude } 种测试
# a1c6
tests-remainder-brief = { $remainder }（余数）
# 3430
tests-remainder-only = 这是测试的种数除以 { $prime } 所得的余数。
# 4c0d
tests-digits-and-remainder = 这是一个 { $digits } 位数，除以 { $prime } 余 { $remainder }。
# d8bd
tests-factor-trees = 给每个局面选最后出口，使它们都通回起点的方法数：也就是生成树的棵数。
# 3d89
tests-factor-first = 从这里选第一步的方法数。
# 335c
tests-factor-orders = 给每个局面的其他出口排顺序的方法数。
# d407
tests-find-digits = 求出每一位数字
# c2a1
tests-find-digits-wait = 求出每一位数字（{ $wait }）
# 7fc3
tests-random =
    随机的一种最短全面测试：{ $unit ->
        [step] { $count } 小步
       *[move] { $count } 步
    }，没有重复。
# 9a1d
tests-play = 播放一种
# b5a6
tests-walk = 自己走一种
# be40
walk-title = 你的路线
# cf68
walk-stop = 不走了
# 6863
walk-progress = 共 { $total } 步，已走 { $used } 步。箭头表示从这里还没走过的步。
# 96e3
walk-repeat = 第 { $move } 步以前从同一个局面走过了。请撤销。
# a264
walk-stuck = 卡住了：这里没有新的一步可走，别处却还剩 { $left } 步。
# e2c8
walk-complete = 全部 { $total } 步，每步恰好一次。这就是一种最短全面测试。

## www/src/state/en.ftl

# 56a1
address-held-no-board = 那个棋盘太大，链接装不下。请让对方改发文件。
# 936b
metric-steps-name = 按小步
# afce
metric-steps-rule = 一个棋子走一格，算一步。
# 3d1b
metric-lines-name = 按直线
# d98f
metric-lines-rule = 沿直线推一次，不论多远，算一步。
# b30f
metric-pieces-name = 按棋子
# 514c
metric-pieces-rule = 一个棋子走到它能到的任何地方，算一步。

## www/src/ui/en.ftl

# 8fcb
are-you-sure = 确定吗？
# 5eb4
cancel = 取消
# a30f
close = 关闭
# f18c
copy = 复制
# 3215
undo = 撤销
# 6978
try-again = 再试一次
# fdac
next = 继续
# e9d1
done = 完成
# 9b14
pause = 暂停
# e757
start-again = 重新开始
# 97f8
hint = 提示
# 5c97
clear = 清除
# 7074
forget = 删除
# 1d8b
save = 保存
# 750b
save-as-csv = 保存为 CSV
# 8a66
open-named = 打开“{ $name }”
# 8342
label-board = 棋盘
# cbde
label-goal = 目标
# 31c6
label-moves = 走法
# 167d
label-title = 标题
# 1dd7
label-name = 姓名
# 9d53
label-seed = 种子
# b601
its-board = 它的棋盘
# 43cc
its-goal = 它的目标
# 4692
legend-goal = 目标
# ed5f
answer-is = 答案：{ $answer }。
# 98bd
answer-searching = 正在搜索…
# 08a6
swap-count = { $count } 次交换
# 3e62
move-count = { $count } 步
# e4db
goal-name-rows = 按行
# 8c6d
goal-name-in-order = 按顺序
# 0b0b
goal-name-blank-first = 空格在前
# ad45
goal-name-snail = 螺旋
# a111
topic-blocks = 积木
# f6f2
topic-dominoes = 骨牌
# 4299
topic-parity = 奇偶性
# 1c65
topic-cycles = 轮换
# 37b7
topic-rooms = 房间
# 846d
topic-inversions = 逆序数
# 0122
page-lessons = 课程
# 2750
page-gallery = 展厅
# a842
page-set-work = 布置作业
# 1f6f
magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) } × 10{ $exponent }
# cfe6
rough-wait =
    { $unit ->
        [moment] 约一秒
        [seconds] 约 { $count } 秒
       *[minutes] 约 { $count } 分钟
        [hours] 约 { $count } 小时
        [days] 约 { $count } 天
        [years] 约 { $count } 年
    }
# f809
answer-working = 正在计算
# ff3c
answer-stage = { $stage }…
# ae73
answer-cancelled = 已取消。
# a8dd
answer-not-counted = 未计数
# 382b
answer-allow-memory = 允许使用 { $gibibytes } GiB 内存
# cebc
part-not-loaded = 这部分无法加载。请刷新页面再试。
# 920a
link-copied = 链接已复制。
# cd0f
uncopied-text = 要复制的文本
# 77df
uncopied-title = 请手动复制
# 4f51
uncopied-advice = 浏览器不允许复制。请手动复制，或者保存下来。
# 2578
uncopied-too-long = 浏览器不允许复制。请改为保存成文件。
# dba4
uncopied-save = 保存为文件
# e8db
digits-copied = 数已复制。
# 4e1d
digits-copy = 复制 { $count } 位数字
