## crate/core/src/assignment/en.ftl

# 3a5c
question-label-possible = 有解吗？
# f5d2
question-label-movable = 能动吗？
# b917
question-label-inversions = 数逆序
# 4681
question-label-positions = 数局面
# 5d50
question-label-tilings = 数铺法
# 926c
question-label-solve = 解开它
# f8e6
question-label-swap = 交换一次修好
# a881
question-label-explain = 用文字解释
# 3990
question-label-of-lesson =
    { $question ->
        [number] 求数
        [choose] 选择
        [prove] 拼出证明
        [sort] 交换排序
        [sortByNeighbours] 相邻交换排序
        [roundTrip] 环游一次
        [match] 走到位
        [visit] 走个遍
        [tour] 走一遍测试
        [mend] 修好它
        [cover] 铺满它
        [coverMovably] 铺成可动的
        [bridge] 让它有解
        [bridgeInVain] 保持无解
       *[play] 试一试
    }
# 2a91
question-reach-goal = 这个棋盘能到达目标吗？
# 2083
question-cover = 用骨牌铺满所有待铺格，这个问题有解吗？
# ee58
question-movable = 有骨牌能滑动吗？
# b7c8
question-inversions = 有多少个逆序？一行一行地读，数出先后顺序与目标相反的滑块有几对。
# 9e4d
question-positions = 算上现在这一个，滑动能到达多少个局面？
# 8d6c
question-tilings = 用骨牌铺满待铺格，有多少种铺法？
# 2d37
question-solve = 靠滑动到达目标。
# 4908
question-solve-within = 至多用 { $most } 步到达目标。
# 314c
question-swap = 交换两个滑块，使棋盘能到达目标。
# c23f
question-explain = 用自己的话回答。
# 8a32
question-of-lesson = 按这一课的要求做。
# 6603
question-choice =
    { $choice ->
        [solvable] 有解
        [unsolvable] 无解
        [possible] 能铺满
        [movable] 可动
        [frozen] 锁死
       *[impossible] 铺不满
    }
# 9965
question-unsuited = 这个问题不适用于这个棋盘。请另选一个问题。
# a29a
question-needs-right = 这个问题需要用 `right` 给出答案。
# 045f
question-at-goal = 这个棋盘已经到达目标了。请移除它，或者换个问题。
# d5b1
question-unsolvable = 这个棋盘无解，谁也解不开。请移除它，或者换个问题。
# 783e
question-needs-no-swap = 这个棋盘不用交换就有解。请另选一个问题。
# 12ef
question-no-swap-mends = 只交换一次，不能使这个棋盘有解。请另选一个问题。
# d6cf
question-answer-too-long = 答案有 { $digits } 位数字，超过了 { $most } 位的上限。
# 87d0
question-too-few-moves =
    { $shortest ->
        [true] 这个棋盘最少需要 { $count } 步。请放宽步数。
       *[false] 这个棋盘需要 { $count } 步，也许更少。请放宽步数。
    }
# 4bb6
answered-choice =
    { $choice ->
        [solvable] 有解
        [unsolvable] 无解
        [possible] 能铺满
        [movable] 可动
        [frozen] 锁死
       *[impossible] 铺不满
    }
# ed82
answered-number = { $number }
# 04d7
answered-moves = { $count } 步
# d15f
answered-swap = 交换 { $first } 和 { $second }
# ef62
answered-swaps = { $count } 次交换
# b70a
answered-picks =
    { $done ->
        [true]
            { $wrong ->
                [0] 已完成
                [1] 第二次答对
               *[other] 答错 { $wrong } 次后答对
            }
       *[false]
            { $wrong ->
                [0] 未完成
               *[other] 未完成，答错 { $wrong } 次
            }
    }
# 82fd
answered-missed = 第一次答错，已删除
# 5c6f
answered-other-swap = 另一种交换
# 5104
key-swap = 例如交换 { $first } 和 { $second }
# f3be
key-length =
    { $shortest ->
        [true] 最少 { $count } 步
       *[false] { $count } 步，也许更少
    }
# 8102
attempt-moves-so-far = 已走 { $count } 步。
# e275
attempt-at-goal = 用 { $count } 步到达目标。
# 37de
attempt-too-many-moves = 走了 { $count } 步，超过了 { $within } 步。
# fc6f
attempt-your-swap = 你交换的是 { $first } 和 { $second }。
# bad3
attempt-one-swap-only = 只能把两个滑块交换一次。
# 7e2a
attempt-other-floor = 墙和空洞要保持在原处。
# 98ff
attempt-swapped-empty = 要交换两个滑块，空格不是滑块。
# b7cf
attempt-not-neighbours = 那两个不相邻。
# 2903
attempt-swaps-of = 已交换 { $made }/{ $wanted } 次
# d98a
attempt-too-many-swaps = 已经交换了 { $made } 次，而你只能用 { $wanted } 次。
# 402d
attempt-too-few-swaps = 交换 { $made } 次就排好了，但要求是 { $wanted } 次。
# 2c36
attempt-slides-of = 已滑动 { $made }/{ $wanted } 次
# 4a1b
attempt-home = 滑动 { $made } 次后回到了家。
# 941b
attempt-not-home = 已滑动 { $made } 次。现在带空格回家。
# 86ca
attempt-positions-seen = 已见过 { $count } 个局面
# de71
attempt-other-tiles = 棋盘上的滑块不能增减或更换。
# ef18
attempt-too-many-cells = 已经改了 { $changed } 格，而你只能改 { $wanted } 格。
# 13f0
attempt-no-help = 这样没有用。
# 71a4
attempt-freed = 这样它就有解了。
# 7647
attempt-other-edges = 格子之间的连接要保持不变。
# c06e
attempt-only-bridges =
    { $graph ->
        [true] 只添加连线，其余保持原样。
       *[false] 只架桥，其余保持原样。
    }
# ad00
attempt-too-many-bridges =
    { $graph ->
        [true] 已经添了 { $made } 条连线，而你只能画 { $wanted } 条。
       *[false] 已经架了 { $made } 座桥，而你只能架 { $wanted } 座。
    }
# 1d09
attempt-bridges-of =
    { $graph ->
        [true] 已画 { $made }/{ $wanted } 条连线
       *[false] 已架 { $made }/{ $wanted } 座桥
    }
# c32d
attempt-cells-free = 还有 { $count } 格待铺
# 0bde
attempt-frozen = 铺满了，但是锁死的：没有骨牌正对着空洞。
# 5d98
attempt-repeated = 第 { $number } 步，你以前从那个局面走过了。
# 408c
attempt-wrong-turn = 要恰好在滑动 { $count } 次后第一次掉头。
# 63bb
attempt-stuck = 走了 { $used } 步后卡住了：从这里出发的每一步都走过了。
# 38b9
attempt-moves-tried = 已试 { $used }/{ $total } 步
# 8577
key-moves = 依次滑动 { $moves }。
# 6666
key-swap-step = 交换 { $first } 和 { $second }。
# 3601
key-inversions = 逐个滑块数逆序：{ $terms } = { $sum }。
# 89be
mistake-empty-as-zero =
    { $reader ->
        [student] 你也许把空格当成了 0。
       *[teacher] 把空格当成了 0。
    }
# 3fb7
mistake-empty-as-last =
    { $reader ->
        [student] 你也许把空格当成了最后一个滑块。
       *[teacher] 把空格当成了最后一个滑块。
    }
# d8d1
mistake-by-numbers =
    { $reader ->
        [student] 你也许是按数的大小算的，没有按这个目标。
       *[teacher] 按数的大小算，没有按这个目标。
    }
# 2594
mistake-pairs-twice =
    { $reader ->
        [student] 你也许把每一对都数了两遍。
       *[teacher] 把每一对都数了两遍。
    }
# 1daa
mistake-only-neighbours =
    { $reader ->
        [student] 你也许只数了相邻的。
       *[teacher] 只数了相邻的。
    }
# 5e24
mistake-out-of-place =
    { $reader ->
        [student] 你数的也许是没就位的滑块。
       *[teacher] 数成了没就位的滑块。
    }
# 8b3b
mistake-usual-goal =
    { $reader ->
        [student] 你也许是按通常的目标算的。
       *[teacher] 按通常的目标算了。
    }
# a52e
mistake-trusted-inversions =
    { $reader ->
        [student] 你也许轻信了逆序数，这里不能用它判定。
       *[teacher] 轻信了逆序数，这里不能用它判定。
    }
# 8351
mistake-no-row =
    { $reader ->
        [student] 你也许漏掉了空格所在的行。
       *[teacher] 漏掉了空格所在的行。
    }
# 8716
mistake-every-arrangement =
    { $reader ->
        [student] 你也许数了全部摆法，没管能不能到达。
       *[teacher] 数了全部摆法，没管能不能到达。
    }
# bd8b
mistake-half-of-all =
    { $reader ->
        [student] 你也许取了全部摆法的一半，这在这里不成立。
       *[teacher] 取了全部摆法的一半，这在这里不成立。
    }
# 4aee
mistake-empty-fixed =
    { $reader ->
        [student] 你也许把空格固定在一处了。
       *[teacher] 把空格固定在一处了。
    }
# 9c9a
mistake-no-start =
    { $reader ->
        [student] 你也许漏掉了起点的局面。
       *[teacher] 漏掉了起点的局面。
    }
# 6f54
mistake-trusted-colours =
    { $reader ->
        [student] 你也许见两种颜色一样多就下了结论。
       *[teacher] 见两种颜色一样多就下了结论。
    }
# 69ef
mistake-only-even-cells =
    { $reader ->
        [student] 你也许只检查了格子数是不是偶数。
       *[teacher] 只检查了格子数是不是偶数。
    }
# e961
mistake-not-two-tiles =
    { $reader ->
        [student] 你交换的不是两个没粘住的滑块。
       *[teacher] 交换的不是两个没粘住的滑块。
    }
# f3a4
mistake-illegal-move =
    { $reader ->
        [student] 你有一步不合规则。
       *[teacher] 有一步不合规则。
    }
# 828d
mistake-past-goal =
    { $reader ->
        [student] 你到达目标后又走过头了。
       *[teacher] 到达目标后又走过头了。
    }
# bebd
mistake-stopped-short =
    { $reader ->
        [student] 你没到目标就停下了。
       *[teacher] 没到目标就停下了。
    }
# 7c17
mistake-too-many-moves =
    { $reader ->
        [student] 你解开了，但超过了 { $most } 步。
       *[teacher] 解开了，但超过了 { $most } 步。
    }
# ed8b
assignment-not-a-link = 这不是作业的链接。作业的链接里有“set=”。
# a6ab
assignment-damaged = 这份作业不完整或已损坏。请重新索取完整的链接。
# 46b1
assignment-from-later-version = 这份作业来自更新版本的 slidelab。请刷新页面或升级。
# 767b
assignment-without-tasks = 这份作业没有题目。
# 78b7
assignment-too-many-tasks = 作业有 { $count } 道题，超过了 { $most } 道的上限。
# 5fab
assignment-link-too-large = 这些棋盘和文字超过了一个链接 1 MiB 的上限。
# 03a4
assignment-task-refused = 第 { $number } 题：{ $cause }
# 575f
deal-mixed-needs-tiles = 只有滑块棋盘才能生成得一半有解。请另选一个棋盘。
# c5b0
deal-mixed-needs-whole-goal = 目标带任意格时，不能生成得一半有解。请另选一个棋盘。
# 1907
deal-too-deep = 给每名学生生成的棋盘最多只能是 { $most } 步的。
# 2475
deal-depth-for-each = 每名学生会得到一个离目标 { $moves } 步的棋盘。
# a000
hand-in-bad-name = 答卷需要姓名，长度为 1 到 { $most } 个字符。
# 1877
hand-in-too-many-answers = 只有 { $tasks } 道题，却有 { $answers } 个答案。
# 8132
hand-in-answer-refused = 第 { $number } 个答案：{ $cause }
# dafc
hand-in-not-a-choice = `given` 必须是 yes 或 no，实际却是 { $given }。
# dee2
hand-in-misplaced-words = 解释要写在 `words` 里，而不是 `given` 里。

## crate/core/src/assignment/marking/en.ftl

# 00cb
marking-too-many = 一次最多批改 { $most } 份答卷。
# 3144
marking-none-in-source = { $source }：里面没有答卷。
# b476
marking-other-boards = { $name }作答的棋盘，不是根据这个姓名生成的那些。
# c41e
marking-damaged =
    { $named ->
        [true] { $source }，第 { $line } 行：{ $name }的答卷不完整或已损坏。请重新索取完整的链接。
       *[false] { $source }，第 { $line } 行：有一份答卷不完整或已损坏。请重新索取完整的链接。
    }
# e8a0
marking-from-later-version = { $source }，第 { $line } 行：有一份答卷来自更新版本的 slidelab。请刷新页面或升级。
# 3c94
marking-other-assignment = { $source }，第 { $line } 行：{ $name }的答卷属于另一份作业，或者属于这份作业修改前的版本。
# 665a
marking-twice = { $source }，第 { $line } 行：{ $name }的答卷出现了两次，只批改一次。
# 27bb
marking-differs = { $source }，第 { $line } 行：{ $name }的答卷与之前的一份不同，记在“{ $renamed }”名下批改。
# d2ff
marking-empty-row = { $source }，第 { $line } 行：这一行没有答卷。
# 03e6
marking-empty-row-of = { $source }，第 { $line } 行：{ $name }这一行没有答卷。
# 4369
marking-not-listed = “{ $name }”不在班级名单上。
# c0c9
marking-doubtful = “{ $name }”可能是{ OR($pupils) }。请指明这是谁的答卷。
# 8bd3
class-too-large = 班级名单最多 { $most } 行。
# 5db9
class-without-names = 班级名单里没有姓名。请每行写一个，或者把那一列的表头写成“姓名”。
# 291d
ruling-no-such-task = 给题目“{ $task }”设了分值，但题号只有 1 到 { $count }。
# 5577
ruling-too-many-points = 一道题最多 { $most } 分。
# c0b9
ruling-over-worth = { $name }的第 { $task } 题被打了 { $points } 分，现按该题满分 { $worth } 分计。
# 9f0c
marks-picked = 第一次答错时选的是：“{ $choice }”
# 5e02
marks-gave-up = 已放弃
# 03bf
marks-unscored = 还有 { $count } 个文字回答没有打分。
# 0a2a
marks-csv-name = 姓名
# 1183
marks-csv-column = 第 { $number } 列
# 89b7
marks-csv-right = 得分
# bb77
marks-csv-out-of = 满分
# b466
marks-csv-question = { $number }. { $question }
# d537
marks-csv-answer = { $number }. 答案
# d277
marks-csv-mistake = { $number }. 错误
# f9c3
marks-csv-words = { $number }. 文字
# f05c
marks-csv-note = 备注
# 87dc
marks-csv-missing = 未交。
# 2c8c
marks-csv-not-listed = 与班级名单不匹配。
# d269
marks-csv-not-counted = 以另一份答卷为准。
# b2ec
marks-csv-on-paper = 纸质作业。
# 8426
marks-csv-several =
    { $count ->
        [2] 交了两次。
       *[other] 交了 { $count } 次。
    }
# 3994
marks-csv-overruled = 已改判：第 { SERIES($tasks) } 题。

## www/src/teaching/assignment/en.ftl

# 4d23
assignment-task = 第 { $number } 题
# af11
assignment-task-count = { $count } 道题
# 80ef
set-lead = 添加棋盘并各配一个问题，或者添加一整课，再把一个链接发给全班。
# 01b1
set-title-example = 滑块谜题，第 1 周
# 1421
set-not-stored = 这个浏览器不会保存你的作业。刷新或关闭页面之前，请先取得每份作业的链接。
# 6738
set-added = 已添加 { $count } 道题。
# e284
set-added-already = 这一课已经添加过了。
# dea5
set-shows-answers = 学生确定自己的答案后，向他们显示正确答案
# 143d
set-personal = 根据姓名给每名学生生成不同的棋盘（你亲自选的棋盘不变）
# d4ec
set-bring-back = 恢复第 { $number } 题
# 9d6a
set-question = 问题
# e571
set-most-moves = 步数上限
# cd49
set-any-moves = 不限
# 18fd
set-words = 你的说明
# 7820
set-words-explain = 要学生解释什么？
# c8d9
set-words-optional = 选填
# a0df
set-no-answer = 这些回答由你亲自批阅。
# 6de8
set-answer-pending = 正在计算答案…
# 0c22
set-redealt = 每名学生的棋盘各不相同。
# c31b
set-move-up = 上移
# d3d9
set-remove = 移除
# 141c
set-send = 发送…
# f087
set-keep-link = 它保存在“布置作业”里。答卷与这个链接对应，修改后会生成新链接。
# 975b
set-earlier = 你布置的作业
# 4007
set-earlier-unsaved = 你布置的作业（关闭或刷新页面后消失）
# d049
set-keep-and-start = 保留这份，另建一份
# e1d1
set-start-another = 另建一份
# ac15
set-forget-confirm = 删除“{ $title }”吗？它的链接仍然可用。
# 7161
set-edit = 编辑
# 953e
set-older = { $count } 份同名的旧作业

## www/src/teaching/contests/en.ftl

# 926f
working-title = { $contest } 分步讲解
# ed46
working-try = 试试：
# 86e5
working-needs-kind =
    { $kind ->
       *[tiles] 这个方法需要滑块棋盘。
        [dominoes] 这个方法需要骨牌棋盘。
    }
# 3c54
working-before-slides = 解题过程针对的是你滑动之前的棋盘。
# 6393
working-close = 关闭解题过程
# 6791
shortcut-right = 在这里碰巧是对的。
# 447e
shortcut-wrong = 在这里是错的。
# 2e18
contest-glued-question = 有些滑块粘在了自己的位置上。其余的还能排好吗？
# d450
contest-glued-one-room = 一个房间
# add9
contest-glued-shut-in = 被困住
# a9bf
contest-glued-rooms = 把粘住的滑块看作墙，凡是只靠一格才能通过的地方，就把棋盘切开。这样得到 <b>{ $count } 个房间</b>，任何滑块都换不了房间。
# 7180
contest-glued-parities = 设想让空格走回家。这时每个房间里都必须是它自己的滑块，并且与目标相差偶数次交换；如果是环，则顺序要与目标相同。其他滑块都必须在家。
# 187b
contest-glued-answer =
    { $solvable ->
        [true] 所以答案是 <b>possible</b>（有解）。
       *[false] 所以答案是 <b>impossible</b>（无解）。
    }
# 7c57
shortcut-one-parity = 捷径：对空格能到的整个区域只算一个奇偶性。
# 213d
shortcut-one-parity-says =
    { $solvable ->
        [true] 这样得出“possible”（有解）。
       *[false] 这样得出“impossible”（无解）。
    }
# 9df2
contest-tests-question = 把每个局面的每一步都试一遍，最短的走法有多少种？
# d069
contest-tests-one-tile = 一个滑块
# c160
contest-tests-example-2 = 例 2
# af7e
contest-tests-example-3 = 例 3
# 457d
contest-tests-example-6 = 例 6
# 660b
contest-tests-stuck = 什么都动不了，所以唯一的测试就是什么都不做，答案是 1。
# 0b7b
contest-tests-graph = 滑动能到达 { $positions } 个局面，从它们出发共有 { $moves } 步可走。最短测试把每一步恰好走一次。
# 656a
contest-tests-trees = 给每个局面选一个最后出口，使它们都通回起点。这就是一棵生成树，共有 <b>{ $trees }</b> 棵：等于拉普拉斯矩阵去掉起点所在的行和列后的行列式。
# 5886
contest-tests-show-laplacian = 显示拉普拉斯矩阵
# ac40
contest-tests-laplacian = 拉普拉斯矩阵
# bb99
contest-tests-laplacian-rows = 每个局面占一行，起点在最前：写上它的走法数，每个相邻局面处写 −1。
# cf01
contest-tests-orders = 给每个局面的其他出口排顺序。{ SERIES($groups) }：由 { $product } 得 <b>{ $orders }</b>。
# c12b
contest-tests-degree = { $count } 个局面有 { $degree } 种走法
# 14cd
contest-tests-first-move = 选第一步：<b>{ $count } 种选法</b>。
# ef54
contest-tests-multiply = 相乘：由 { $trees } × { $orders } × { $first } 得 <b>{ $tests }</b>。
# 2ed4
contest-tests-modulus = 与竞赛一样，乘积都取除以 { $modulus } 的余数。
# 73ef
shortcut-circuits = 捷径：数欧拉回路。
# ab4b
shortcut-circuits-gives = 通常表述的 BEST 定理不区分第一步，得出 { $count }。
# f3ae
contest-xenia-question = 用骨牌铺满棋盘，并且有骨牌能滑进空洞，有多少种铺法？
# 80af
contest-xenia-seven-columns = 七列
# ddc8
contest-xenia-sample-1 = 样例 1
# 3acf
contest-xenia-sample-2 = 样例 2
# 6be9
contest-xenia-sample-3 = 样例 3
# 1df2
contest-xenia-two-ways = 两边都能滑
# 4033
contest-xenia-sweep = 一列一列地铺。每铺完一列，就按哪几行伸进下一列（■，从最上面一行写起）分类计数。最后哪一行都不能伸出去：共有 <b>{ $count } 种铺法</b>。
# b1ef
contest-xenia-sweep-again = 骨牌可能从 { $places } 处滑进空洞，棋盘上已框出。不许骨牌放在那里，再扫一遍：<b>有 { $count } 种铺法是锁死的</b>。
# 9208
contest-xenia-none-frozen = 已经铺好的骨牌中有一张能滑动，所以没有锁死的铺法。
# 9732
contest-xenia-subtract = 减去这些：由 { $all } − { $frozen } 得 <b>{ $movable }</b>。
# ca52
contest-xenia-all = 全部铺法
# bad1
contest-xenia-frozen = 锁死的铺法
# bcc8
contest-xenia-column = 列
# 2ff3
contest-xenia-first-columns = 只显示前 { $count } 列。
# db4c
contest-xenia-modulus = 与竞赛一样，计数都取除以 { $modulus } 的余数。
# dfe8
shortcut-every-tiling = 捷径：数全部铺法。
# 1dc6
shortcut-every-tiling-gives = 这样把锁死的也算上了，得出 { $count }。
# 113a
shortcut-add-places = 捷径：把各处的铺法数相加。
# 850f
shortcut-add-places-gives = 这样，有两张骨牌能滑动的铺法就算了两次。得出 { $count }。

## www/src/teaching/en.ftl

# e404
teach-tabs = 学习与教学
# cd2c
teach-tab-mark = 批改
# 057e
teach-heading = 教学
# 2834
plan-all-solvable = 这一批棋盘都会有解。这个谜题生成不出无解的棋盘，有奇圈、双胞胎或第二个空格时就会这样。
# 2b37
plan-own = 实验室里的棋盘
# 882e
plan-count = 数量

## www/src/teaching/gallery/en.ftl

# 639e
gallery-lead = 每个棋盘说明一个道理。橙色的滑块还没就位。
# f3c5
gallery-play = 挑战标准步数
# 8ce4
gallery-play-named = 挑战标准步数：{ $title }
# 9d59
gallery-quiz = 出成小测验
# a7c1
gallery-quiz-named = 出成小测验：{ $title }
# b189
gallery-contests = 三道竞赛题
# 4812
gallery-contest-host = { $host }，分步讲解。
# 491e
gallery-caption = 来自展厅：{ $title }
# 69dc
gallery-take-lesson = 去上这一课
# 0de4
exhibit-14-15-title = 14–15 谜题
# 5fcd
exhibit-14-15-point = 与目标只差一次交换，可滑动多少次都到不了。
# 9fa7
exhibit-two-swaps-title = 负负得正
# 9820
exhibit-two-swaps-point = 随便再交换一对，它就有解了。
# c815
exhibit-two-rings-title = 最小的谜题
# 701a
exhibit-two-rings-point = 它的 24 种摆法分成两个环，每个环 12 种。目标在另一个环上。
# 9f27
exhibit-odd-inversions-title = 是奇数，却有解
# 086a
exhibit-odd-inversions-point = 有 3 个逆序，离目标却只差一次滑动。宽度为偶数时，空格在哪一行也要算。
# e799
exhibit-no-inversions-title = 顺序对，却无解
# 8c7a
exhibit-no-inversions-point = 一个逆序也没有，但空格离家的行数是奇数。
# 6361
exhibit-snail-title = 目标也很重要
# 2821
exhibit-snail-point = 排好了的 3×3 数字华容道，永远滑不成螺旋形。
# d4e8
exhibit-hardest-title = 难到极点
# 9ffe
exhibit-hardest-point = 它需要 31 步。有解的 3×3 数字华容道，没有哪个需要更多步。
# cf17
exhibit-twins-title = 朋友，测测你的脑力
# 0123
exhibit-twins-point = 看上去像 14–15，但双胞胎能悄悄互换位置，所以有解。
# 4451
gallery-shelf-walls = 墙、胶水和空格
# c3e4
exhibit-two-empty-title = 第二个空格
# 0fb3
exhibit-two-empty-point = 奇偶性不起作用了：每种摆法都能到达。
# 71eb
exhibit-ring-title = 一个环
# 22c8
exhibit-ring-point = 是偶的，却无解。在环上，滑块谁也超不过谁。
# 7ac7
exhibit-ring-twins-title = 环上的双胞胎
# 398f
exhibit-ring-twins-point = 双胞胎能打破奇偶性，却打不破环的顺序。中间隔着一个滑块，它们就永远碰不到一起。
# d497
exhibit-islands-title = 分开的两部分
# 3f6b
exhibit-islands-point = 两边各有自己的空格，所以奇偶性在两边都仍然起作用。
# 53dd
exhibit-two-rooms-title = 两个奇的房间
# 92d3
exhibit-two-rooms-point = 整体是偶的，却无解。每个房间有自己的奇偶性。
# 92df
exhibit-glued-title = 被胶水困住
# bcfe
exhibit-glued-point = 两个粘住的滑块造出一条死胡同，角上的滑块永远出不来。
# 73f1
exhibit-siding-title = 岔道
# 087b
exhibit-siding-point = 只要有一格可以避让，整列火车就能前后颠倒。
# 4f3c
exhibit-lone-tile-title = 一个滑块，许多测试
# 9b0e
exhibit-lone-tile-point = 要试的只有 14 步，每步恰好试一次的走法却有 120 种。
# e16e
gallery-shelf-graphs = 桥和图
# d605
exhibit-odd-bridge-title = 解围的桥
# fd89
exhibit-odd-bridge-point = 它连接两个同色格，离 14 和 15 很远。现在每种摆法都能到达了。
# f2a1
exhibit-even-bridge-title = 白架的桥
# 687b
exhibit-even-bridge-point = 它直通滑块 15，但连接的是一浅一深，仍然能相间染色。
# e4ef
exhibit-odd-torus-title = 奇环面
# 0fcf
exhibit-odd-torus-point = 每条边都通向对边。沿一行绕一圈要滑动 3 次，所以奇偶性不起作用了。
# d085
exhibit-by-wilsons-theorem = 威尔逊定理（1974）的一个特例。
# 851e
exhibit-even-torus-title = 偶环面
# a19c
exhibit-even-torus-point = 沿一行绕一圈要滑动 4 次，所以奇偶性仍起作用，14 和 15 还是换不回来。
# 1072
exhibit-pentagon-title = 奇数个顶点的环
# ff5e
exhibit-pentagon-point = 如果只有这一个圈可绕，光有奇圈还不够：24 种排列只能得到 4 种。
# 582c
exhibit-cube-title = 正方体
# 9253
exhibit-cube-point = 它的顶点能染成两色，所以滑动能得到的恰好是偶排列。
# 610d
exhibit-petersen-title = 彼得森图
# 2a16
exhibit-petersen-point = 它那些五个顶点的圈是奇圈，所以滑动能得到九个滑块的全部 362,880 种排列。
# c057
exhibit-petersen-credit = 由 Kempe（1886）和 Petersen（1898）画出。
# 3011
exhibit-tricky-six-title = 六块怪图
# ce37
exhibit-tricky-six-point = 它有奇圈，720 种排列却只能得到 120 种。除了环，它是威尔逊定理唯一的例外。
# 3ffd
exhibit-tricky-six-credit = Wilson（1974）；Fink 和 Guy（2009）。
# 612f
exhibit-chessboard-title = 国际象棋棋盘
# e681
exhibit-chessboard-point = 用骨牌铺满它，有 12,988,816 种铺法。
# 79d0
exhibit-mutilated-title = 残缺棋盘
# ddf0
exhibit-mutilated-point = 剪掉两个同色的角，那些铺法就一种也不剩了。
# 7380
exhibit-crowded-title = 搭档不够
# 6074
exhibit-crowded-point = 两种颜色一样多，但有三个格子都需要同一个邻格。
# 0ec7
exhibit-fibonacci-title = 长条
# 375b
exhibit-fibonacci-point = 长度为 1、2、3、4……的长条，分别有 1、2、3、5……种铺法：这是斐波那契数。这一条有 34 种。
# d3aa
exhibit-one-way-title = 楼梯
# 7b6c
exhibit-one-way-point = 最上面一格只有一个搭档，其他骨牌也就全都定了：只有一种铺法。
# 6cbb
exhibit-pinwheel-title = 锁死的风车
# 7139
exhibit-pinwheel-point = 有空洞，却没有骨牌正对着它。什么都动不了。
# 9cc7
exhibit-tree-title = 空洞的树
# 0703
exhibit-tree-point = 空洞每次跳两格。它能到 9 个格子，到每一格都只有一条路线。
# e237
exhibit-aztec-title = 阿兹特克钻石
# b93a
exhibit-aztec-point = 随机抽一种铺法：四个角像砖墙一样整齐，只有中间的一个圆是杂乱的。
# ea2b
exhibit-huarong-dao-title = 华容道
# adb5
exhibit-huarong-dao-point = 用 81 步把大方块（曹操）移到底部。它的地图画出了全部 25,955 个局面。
# 720c
exhibit-huarong-dao-credit = 传统谜题。在国外又叫 L'Âne Rouge 或 Klotski。
# 2cfe
exhibit-dads-puzzler-title = Dad's Puzzler
# 4740
exhibit-dads-puzzler-point = 大方块只需移到正下方，却要走 59 步。
# 5506
exhibit-dads-puzzler-credit = 作者：Hardy。
# 6f3d
exhibit-century-title = Century
# 3f5b
exhibit-century-point = 棋盘大小和目标都与华容道相同，却要走 99 步。
# b7ce
exhibit-century-credit = 作者：Conway。
# 3875
exhibit-quzzle-title = Quzzle
# cb28
exhibit-quzzle-point = 只有 888 个局面，到旁边的角却要走 84 步。
# 7206
exhibit-quzzle-credit = 作者：Lewis。
# 96ae
exhibit-mas-puzzle-title = Ma's Puzzle
# e74e
exhibit-mas-puzzle-point = 把两个拐角形的棋子在角上拼到一起。需要 23 步。
# ce29
exhibit-mas-puzzle-credit = 作者：Diamond。
# fb35
exhibit-simplicity-title = Simplicity
# d0b1
exhibit-simplicity-point = 只有四个棋子，却还要走 18 步。
# eb03
exhibit-simplicity-credit = 作者：Stephens。
# a675
gallery-shelf-jams = 堵车谜题
# a000
exhibit-jam-93-title = 最长的车程
# b726
exhibit-jam-93-point = 一格一格地数，把汽车 A 开到右边缘要 93 小步。
# 4d85
exhibit-jam-93-credit = 由 Collette、Raskin 和 Servais 发现。
# 7a20
exhibit-jam-51-title = 水泄不通
# 8d66
exhibit-jam-51-point = 汽车 A 离边缘只有一格，却要走 51 步。
# 6ae0
exhibit-by-fogleman = 由 Fogleman 发现。
# 6bb6
exhibit-jam-60-title = 有墙的堵车
# c2ef
exhibit-jam-60-point = 把一格砌成墙，堵车谜题可以难到 60 步。
# cac2
exhibit-largest-jam-title = 最大的堵车
# 7737
exhibit-largest-jam-point = 这些汽车能到达 541,934 个局面，开出去却只要 15 步。

## www/src/teaching/marking/en.ftl

# 6870
marks-title = 批改“{ $title }”
# e823
marks-lead = 答卷不论怎样交来，都汇总在这里。它们只留在这个浏览器里。
# 5565
marks-field = 答卷
# c114
marks-field-example = 粘贴链接、聊天记录或表格的一列
# 7d1d
marks-pasted = 粘贴的文本
# e779
marks-opened-link = 打开的链接
# 5ab6
marks-add-files = 添加文件…
# 11b0
marks-added = 已添加 { $count } 份答卷。
# dcd6
marks-doubled = 已经有了，只批改一次：{ NAMES($names) }。
# f915
marks-unsaved = 这个浏览器没有保存批改记录，刷新后最近的修改会丢失。离开之前，请把成绩保存为文件。
# 98a0
marks-problems = 出现的问题
# 03ca
marks-dismiss = 知道了
# 5bf6
marks-link-title = { $name }的答卷
# 68c8
marks-link-lead = 成绩和答案是给老师看的。
# 6f9d
marks-link-for-student = 如果这是你的答卷，请把这个链接发给老师。打开它并不等于交了作业。
# e002
marks-link-cut =
    { $named ->
        [true] { $name }的答卷不完整或已损坏，也可能来自更新版本的 slidelab。需要完整的链接。
       *[false] 这份答卷不完整或已损坏，也可能来自更新版本的 slidelab。需要完整的链接。
    }
# b2c7
marks-link-add = 我是老师：加入我的批改
# 7ab4
marks-link-teacher = 我是老师：显示成绩
# d3e3
marks-assignment = 作业
# a80d
marks-pile = { $title }（{ $count } 份答卷）
# 1cca
marks-unknown-assignment = 未知的作业
# dd6b
marks-needs-link = 有 { $count } 份答卷等待批改。请把作业本身的链接也粘贴到这里，就是发给学生的那个。
# 68da
marks-about-assignment = 这份作业
# 831e
marks-open-assignment = 打开作业
# 73dd
marks-forget = 删除它的答卷和成绩
# aac2
marks-forgotten = 已从批改中移除“{ $name }”。
# 7e97
marks-undo = 撤销
# f872
class-title = 班级名单
# 2bdf
class-count =
    { $count ->
        [0] 看看谁还没交
       *[other] { $count } 名学生
    }
# 4006
class-unread = 无法读取
# 93bf
class-field = 姓名（每行一个），或者成绩册里的表格
# db8b
class-choose-file = 选择文件…
# 8945
class-remembered = 下一份作业也会用这份名单。
# 6c7e
class-passed-over = 未当作学生：{ SERIES($lines) }
# 0297
marks-hand-in-count = { $count } 份答卷
# 3cdb
marks-handed-in = { $pupils } 人中已交 { $count } 人
# 0dee
marks-missing = <b>未交：</b>{ NAMES($names) }
# ea39
marks-add-paper = 批改纸质作业…
# f306
marks-on-paper = 纸质
# 3f68
marks-save-excel = 保存为 Excel 可用的文件
# c63f
marks-file-name = { $title }成绩
# d327
marks-excel-name = { $title }成绩（Excel）
# bd45
marks-table = 成绩
# 380c
marks-total = 总分
# bb68
marks-score = { $right }/{ $count }
# 8b69
marks-so-far = 暂计
# d336
marks-see-below = 见下方
# 3c19
marks-blank = 未作答
# e1f5
marks-overruled = 已改判
# 9c49
marks-overrule =
    { $isRuled ->
        [true] { $name }，第 { $number } 题：已改判。恢复原判
       *[false]
            { $isRight ->
                [true] { $name }，第 { $number } 题：正确。改判为错误
               *[false] { $name }，第 { $number } 题：不正确。改判为正确
            }
    }
# fa36
marks-table-note = 点击 ✓、✕ 或 – 可以改判。点击答案会打开它的棋盘；如果那道题只要求滑动，还带有回放。
# f362
marks-left-out = 第 { AND($tasks) } 题是文字题。一道文字题，只要你给某个人的回答打了分，就会计入总分。
# 10ab
marks-replay = { $name }，第 { $number } 题：{ $question }
# e4c8
marks-again = <b>{ $name }</b>又交了一次。目前仍以你批改过的前一份为准。
# 06d1
marks-count-new = 以新的为准
# a420
marks-keep-earlier = 保留前一份
# 877d
marks-not-counted = 不计分
# a571
marks-not-matched = 未匹配
# f4b6
marks-count-this = 以这份答卷为准
# f3e7
marks-remove = 移除这份答卷
# 8e72
marks-whose = “{ $name }”是谁？
# 0eb1
marks-choose = 请选择…
# f667
marks-is-it = “{ $name }”是<b>{ $pupil }</b>吗？
# 257e
marks-yes = 是
# c718
marks-somebody-else = 是别人…
# dd8e
marks-nobody = 不在名单上
# e1dc
marks-mistakes = 可能的错误
# cb88
marks-mistake = <b>第 { $task } 题：{ $mistake }</b>{ NAMES($names) }
# 0c55
marks-written-for = 第 { $number } 题的文字回答
# 7676
marks-written = <b>{ $name }：</b>{ $words }
# 513c
marks-written-on-paper = <b>{ $name }</b>（纸质）
# 0df2
marks-worth = 分值
# 4d30
marks-points = { $count } 分
# 0772
marks-points-for = { $name }第 { $number } 题的得分

## www/src/teaching/picture/en.ftl

# bcca
picture-title = 图片
# 6044
picture-needs-tiles = 图片只能用于滑块棋盘，最多 { $most } 格。
# 24b0
picture-name =
    { $name ->
        [balloon] 气球
        [cat] 小猫
        [rocket] 火箭
       *[own] 你的照片
    }
# f3d8
picture-use-photo = 使用照片…
# 6a54
picture-numbers = 在图片上显示数字
# d865
picture-trick = 最老的把戏：在“搭建”里把有解棋盘上的两块交换一下，再作为挑战发出去。
# 3de2
picture-none = 不用图片
# eea9
picture-link-unreadable = 这个链接里的图片无法显示。
# e27e
picture-file-unreadable = 这张图片无法读取。请试试 JPEG 或 PNG。
# 91ee
picture-zoom = 缩放
# 7ee0
picture-across = 左右
# c7a6
picture-down = 上下
# e4c2
picture-crop = 使用这部分

## www/src/teaching/player/en.ftl

# 68ab
lessons-lead = 一个个小环节，边动手边学。学完前四课，你就能证明一个谜题无解。
# 9df2
lessons-entry = { $number }. { $title }
# 63e6
lessons-minutes = 约 { $minutes } 分钟
# 9f1a
lessons-set-teaser = 带问题的棋盘，或者一整课，都装在一个链接里。
# cb70
lessons-mark-teaser = 粘贴答卷和班级名单，再把成绩转入你的成绩册。
# ab07
lessons-worksheet-teaser = 把作业或一组新棋盘印在纸上，附带讲明理由的参考答案。
# ee44
lessons-present-title = 演示模式
# 0bf7
lessons-present-teaser = 大号字，后排也看得清。
# e079
progress-steps = 已完成 { $done }/{ $total } 个环节
# 2a00
progress-finished = 已完成
# 7c31
progress-kept = 进度只保存在这个浏览器里。
# 6cd8
progress-kept-for-a-week = 进度只保存在这个浏览器里，一周不访问就可能被清除。
# 224f
progress-not-kept = 这个浏览器不会保存你的进度。关闭或刷新页面后，进度就没有了。
# a5c3
progress-forget = 删除我的进度
# 4ad6
progress-forgotten = 你的进度、姓名和所写的文字都已删除。
# 101b
lesson-region = 课程
# 30cd
lesson-heading = 第 { $number } 课：{ $title }
# afa2
lesson-step-link = 环节 { $number }：{ $title }
# 4bf4
lesson-unknown-title = 没有这一课
# 0eb5
lesson-unknown = 没有名为“{ $name }”的课。
# 4608
lesson-see-all = 查看全部 { $count } 课
# e058
step-your-proof = 你的证明
# d4d7
step-wrong-number = 不是 { $answer }。再试一次。
# 2873
step-line-too-soon = 证明里有这一句，但还没轮到它。它的依据是什么？
# ef35
step-right = 对了。
# f0dd
step-done = 完成了。
# 5e4a
step-another-hint = 再给个提示
# 286a
step-hint-number = 提示 { $number }：
# b23e
step-show-me = 做给我看
# 1eee
step-skip = 跳过
# 8134
route-next =
    <b>跟着箭头走。</b>{ $labelled ->
        [true] 把 { $tile } 滑到{ $place }（{ $number }/{ $total }）。
       *[false] 把骨牌滑到{ $place }（{ $number }/{ $total }）。
    }
# f53a
route-left = 你偏离了路线。撤销或重新开始，箭头就会再出现。
# 1f77
gauge-slides = 已滑动次数
# a456
gauge-empty-row = 空格离家的行数
# 4c6a
gauge-swaps = 与目标差几次交换
# 0a66
gauge-steps = 空格离家的格数
# 0e98
gauge-reading =
    { $odd ->
        [true] { $count } · 奇
       *[false] { $count } · 偶
    }
# 1e8d
summary-title = 你的发现
# a481
summary-for-teacher = 给老师看
# 3293
summary-own-words = 用自己的话说说：{ $question }
# edc9
summary-explore = 探索这个棋盘
# 231b
summary-next-lesson = 下一课
# 9afa
summary-all-lessons = 全部课程
# 1011
summary-heading = slidelab 第 { $number } 课：{ $title }
# 51fe
summary-steps = 共 { $total } 个环节，已完成 { $done } 个。
# 6a28
summary-step = { $number }. { $title }（{ SERIES($notes) }）
# bd2b
summary-done = 已完成
# f413
summary-not-done = 未完成
# 4be9
summary-wrong-answers = 答错 { $count } 次
# a547
summary-hints = 用了 { $count } 条提示
# 0da5
report-name = 你的姓名
# 23d1
report-name-line = 姓名：{ $name }
# 0c84
report-summary = 小结
# d0ea
report-copied = 小结已复制。
# 09f7
report-copy = 复制小结

## www/src/teaching/room/en.ftl

# dad0
room-region = 题目
# 4d26
room-untitled =
    { $purpose ->
        [explore] 供探索的棋盘
        [guess] 小测验
        [solve]
            { $count ->
                [1] 你能解开吗？
               *[other] 你能全部解开吗？
            }
       *[handIn] 作业
    }
# e200
room-task =
    { $purpose ->
        [solve] 第 { $number } 关
        [handIn] 第 { $number } 题
       *[other] 棋盘 { $number }
    }
# c3f1
room-summary = 小结
# 74cc
room-way-out = 在新标签页中打开实验室
# 47b7
room-open-board = 在实验室中打开这个棋盘
# 2d83
quiz-another = 换一个棋盘
# 7dfb
seat-was-it-you = 之前有人在这里做过这些题。是你吗？
# 2341
seat-go-on = 是，继续做
# 5520
seat-start-afresh = 不是，从头做
# 8b2a
seat-afresh-erases = 从头做会清除之前的作答。
# cd1f
challenge-par = 标准步数
# 1369
challenge-moves = 步数
# 695e
challenge-time = 用时
# c5e0
challenge-reach-goal = 用尽量少的步数到达目标。
# 3de2
challenge-par-later = 完成后会告诉你标准步数。
# 0a98
challenge-solved = 解开了：走了 { $count } 步，用时 { $time }。
# 1266
challenge-replay = 解开了，走了 { $count } 步，用时 { $time }：{ $link }
# 2742
challenge-against-par =
    { $side ->
        [0] 正好是标准步数！
        [1] 比标准步数多 { $count } 步。
       *[other] 比标准步数少 { $count } 步。
    }
# 8a3d
challenge-impossible = 这一个谁也解不开。
# 2e5d
challenge-copy-replay = 复制我的回放
# 8ad3
challenge-replay-copied = 你的回放已复制。
# 952f
challenge-play-again = 再玩一次
# 0a8a
report-score =
    { $purpose ->
        [solve] 共 { $count } 关，解开 { $right } 关
       *[other] 共 { $count } 题，答对 { $right } 题
    }
# 8980
report-guess =
    { $outcome ->
        [right] { $number }. { $board }：回答“{ $answer }”（正确）。
        [wrong] { $number }. { $board }：回答“{ $answer }”（错误）。
        [gaveUp] { $number }. { $board }：已放弃。
       *[none] { $number }. { $board }：未作答。
    }
# 2459
report-reason = 理由：{ $words }
# 4e32
report-level =
    { $outcome ->
        [solved] { $number }. 解开了：走了 { $count } 步，用时 { $time }。
        [gaveUp] { $number }. 已放弃。
        [impossible] { $number }. 已放弃，而且放弃得对：它无解。
       *[none] { $number }. 还没解开。
    }
# bef5
report-replay = 回放：{ $link }
# a03c
report-par = 标准步数是 { $par } 步。
# bc59
doing-none = 没有作业
# f382
doing-name = 你的姓名
# afa1
doing-start = 开始
# 68a3
doing-start-in-tab = 在新标签页中开始
# 7eb7
doing-task-count = 共 { $count } 道题。
# a9d7
doing-kept = 交作业之前，你的答案只留在这个浏览器里。以后想接着做，输入同样的姓名就行。
# b417
doing-personal = 你的棋盘是根据你的姓名生成的。
# f597
doing-not-stored = 这个浏览器不会保存你的答案。交作业之前不要刷新。
# c218
doing-sign-out = 退出
# e9e7
doing-sign-out-choice = 任何人在这台计算机上输入你的姓名，都能看到你的答案。如果老师已经收到，就请删除它们。
# 1658
doing-keep = 保留我的答案
# a4dc
doing-first-try = 只有第一次作答算数。
# 7057
doing-missed = 你第一次答错了。那次作答已被删除，但仍然算数。
# f6f7
doing-in-order = 一课的各个环节按顺序开放。请先做第 { $number } 题，或者放弃它。
# 4a8c
doing-go-to = 去做第 { $number } 题
# 166c
doing-finish = 完成
# 74f7
doing-hand-in = 交作业
# f99b
doing-unanswered = 第 { AND($tasks) } 题还没有作答。
# 731b
doing-unfinished = 第 { AND($tasks) } 题还没有做完。老师会看到你的尝试。
# ff5b
doing-given-up = 老师会看到你放弃了第 { AND($tasks) } 题。
# c477
doing-send = 请把链接或文件发给老师。里面有你的姓名和答案，网页不会替你发送。
# f0d8
doing-copy-link = 复制我的链接
# 9e5a
doing-link-copied = 你的答卷已复制。
# 4646
doing-shared-computer = 用的是公用计算机？
# 170e
doing-wipe = 删除我的答案
# 43a5
doing-wipe-confirm = 从这台计算机上删除你的答案吗？请确认老师已经收到。

## www/src/teaching/send/en.ftl

# 760c
send-purpose = 要对方做什么？
# e908
send-purpose-name =
    { $purpose ->
       *[explore] 探索
        [guess] 猜一猜
        [solve] 解开
        [handIn] 交作业
    }
# 3e65
send-purpose-note =
    { $purpose ->
       *[explore] 对方会收到棋盘和答案，可以滑动，也可以提问。
        [guess] 小测验：对方猜过之后才显示答案。
        [solve] 挑战：有标准步数，还会计时。即使无解，也不会告诉对方。
        [handIn] 作业：对方填写姓名，再把答案发给你批改。
    }
# 0eb0
send-subject = 哪个棋盘
# 0378
send-subject-name =
    { $subject ->
        [replay] 谜题和播放器里的走法
       *[puzzle] 最初的谜题
        [position] 屏幕上的局面
    }
# f91a
send-par-later = 稍后
# 1769
send-photo = 发送照片的缩小版，不含拍摄地点、时间和相机信息
# 4b23
send-is-solvable = 这个挑战公平吗？
# 1398
send-look-first = 发送前先看看
# 516f
send-bring-back =
    { $count ->
        [1] 恢复上一个棋盘
       *[other] 恢复最近的 { $count } 个棋盘
    }
# 8bdb
send-add-boards = 添加棋盘…
# a158
send-add-levels = 添加关卡…
# f083
send-remove = 移除棋盘 { $number }
# 1f78
send-way = 用什么方式发送？
# 60ee
send-way-name =
    { $way ->
       *[link] 链接
        [frame] 嵌入
        [paper] 纸质
        [figure] 插图
        [text] 文本
        [shelf] 收藏夹
    }
# c414
send-with-verdict = 判定
# ff12
send-with-meter = 奇偶表和“交换”
# c542
send-open-sheet = 打开练习纸和参考答案，以便打印
# 17b5
send-edit-questions = 编辑问题
# e393
adding-title = 添加棋盘
# e6cd
adding-from = 来源
# 6450
adding-mixed = 随机生成，一半有解
# afea
adding-deep = 随机生成，用来求解
# b919
adding-mine = 我的棋盘
# a2d0
adding-paste = 粘贴的列表
# ff0d
adding-first-depth = 起始步数
# 03a5
adding-last-depth = 终止步数
# 59e2
adding-deal-now = 生成并添加
# 4e96
adding-named = 添加“{ $name }”
# ebf8
adding-laboratory = 实验室里的棋盘
# ac0c
adding-mine-note = 你收藏夹里的棋盘也在这里。
# 46e1
adding-paste-field = 棋盘或它们的链接
# a7f6
adding-line-left-out = 已略去第 { $line } 行。{ $reason }
# 4b6e
adding-task-link = 这是题目的链接，它的答案不公开。
# f029
adding-pasted = 添加 { $count } 个棋盘

## www/src/teaching/task/en.ftl

# 915f
task-region = 轮到你了
# dfbe
task-goal-picture = 目标：{ $goal }
# 4a2f
task-steps = 环节
# 581a
task-step-done = { $name }，已完成
# 80c9
task-your-answer = 你的答案
# 08c6
task-your-reason = 你的理由（选填）
# b2bf
task-check = 检查
# 5346
task-whole-number = 请用阿拉伯数字输入一个整数。
# f7ec
task-take-back = 请撤销，或者重新开始。
# 116a
task-about-given-board = 问题问的是最初给出的棋盘。
# 1491
aid-out-of-place = 没就位
# 3f67
aloud-start = 朗读
# a603
aloud-stop = 停止朗读
# 95db
aloud-failed = 这台设备的语音无法朗读这一课。
# 9ddd
task-give-up = 放弃
# abfd
task-give-up-warning = 你会看到答案，小结里会写明你放弃了。
# 5375
task-give-up-step = 你会得到提示，仍然可以完成这个环节。老师会看到你放弃过。
# c839
task-gave-up = 你放弃了这道题。
# f0da
task-you-said =
    { $right ->
        [true] <lead>对了：</lead>你的回答是“{ $answer }”。
       *[false] <lead>这次不对：</lead>你的回答是“{ $answer }”。
    }
# d9f1
task-you-made =
    { $right ->
        [true] <lead>对了：</lead>你用了 { $answer }。
       *[false] <lead>这次不对：</lead>你用了 { $answer }。
    }

## www/src/teaching/worksheet/en.ftl

# 49d0
sheet-lead = 把题目印在纸上，参考答案单独一页。
# 66b2
sheet-source = 打印什么
# 87a9
sheet-dealt = 新棋盘，约一半有解
# c916
sheet-qr-code = 附上能打开它的二维码
# 5045
sheet-too-large = 棋盘（{ $size }）太大，纸上印不下：上限是 { $most } × { $most }。请另选一个棋盘。
# 6811
sheet-needs-screen = 第 { AND($numbers) } 题需要在屏幕上做。练习纸上会给出相应的链接和二维码。
# dda8
sheet-version =
    { $newest ->
        [true] 最新
       *[false] 第 { $version } 版
    }
# a5c4
sheet-draft = 编辑中
# acb1
sheet-set-number = 题组编号
# 8370
sheet-print = 打印
# 87c2
sheet-names = 姓名（每行一个）：每人一份自己的练习纸
# 7c22
sheet-choice = 内容
# 80b4
sheet-tasks = 练习纸
# c7c1
sheet-key = 参考答案
# a2a0
sheet-both = 都要
# da0e
sheet-title = 滑块谜题，第 { $seed } 组
# 93e5
sheet-board-too-large = 这个棋盘太大，纸上印不下。
# 57c2
sheet-board-named = { $name }：{ $board }
# 30fd
sheet-rule-empty = 棋子可以滑进空格，空格用圆圈标出。
# 637e
sheet-rule-graph = 滑块可以沿连线滑进空顶点。
# 336a
sheet-rule-bridges = 滑块也可以过桥，滑进桥另一端的空格。
# 2793
sheet-rule-wraps = 边缘上的记号表示连接一行或一列两端的桥。
# 3889
sheet-rule-fences = 粗线是栅栏，什么都不能穿过。
# 7ff5
sheet-rule-wall = 画条纹的格子是墙。
# ccbf
sheet-rule-glued = 角上画着钉子的滑块是粘住的。
# d13a
sheet-rule-free = 目标中标有 ? 的格子，放什么都行。
# c120
sheet-rule-some-pieces = 只有目标中画出的棋子必须到位，其余的在哪里都行。
# 269f
sheet-rule-moves = 每一步写成棋子走的方向：U、D、L、R 分别表示上、下、左、右。数字表示重复：UL2 就是上、左、左。
# f1f0
sheet-rule-several-empty = 有多个空格时，先写要填入的那个空格的行和列：(2,3)R。
# 1bbe
sheet-rule-tile-moves = 有桥或连线时，按顺序写出滑动的滑块。
# 564e
sheet-rule-hops = 过桥的一步用格子表示，格子按阅读顺序编号：5>1 就是从第 5 格到第 1 格。
# 0a08
sheet-rule-places = 顶点旁有小数字时，一步写成 5>1 这样：从第 5 号顶点到第 1 号顶点。
# 10ff
sheet-rule-named-moves = 每一步写出棋子和它的方向，U、D、L、R 分别表示上、下、左、右：AR2D 就是 A 向右两格，再向下一格。
# b38f
sheet-for-each = 对每个棋盘：{ $prompt }
# 32fd
sheet-on-screen = 这道题请在屏幕上做：
# b729
sheet-why = 为什么？
# 8a49
sheet-answer = 答案
# def9
sheet-key-title = 参考答案：{ $title }
# 4a69
sheet-key-title-for = 参考答案：{ $title }（{ $name }）
# e2c7
sheet-key-rule = 一行一行地读，先后顺序与目标相反的一对滑块，就是一个逆序。{ $rule }
# 85e3
sheet-key-answer = 答案：{ $answer }。
# bf7b
sheet-key-tick = 勾选“{ $choice }”。
# 73f0
sheet-key-example = 一种做法：{ $steps }
# 6640
sheet-key-drawn = 这里画出了一种做法。
# b640
sheet-key-any-moves = 怎么走都行。学生应当注意到：
# 176b
sheet-key-own-words = 学生用自己的话作答。
# d86d
sheet-key-look-for = 学生用自己的话作答。要点如下：
# ef55
sheet-key-on-screen = 在屏幕上完成。
