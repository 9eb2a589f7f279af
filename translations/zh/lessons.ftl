## www/src/teaching/lessons/en.ftl

# b711
lesson-course-parity = 为什么有些谜题无解
# 5570
lesson-challenge-title = 14–15 挑战
# f031
lesson-challenge-teaser = 只有两个滑块放反了，能有多难？
# 54a3
lesson-challenge-warm-up-title = 热身
# 7d6a
lesson-challenge-warm-up-text = 紧挨着<b>空格</b>的滑块可以滑进空格。走法只有这一种。<screen>还没就位的滑块是橙色的。</screen>
# d17c
lesson-challenge-warm-up-prompt = 滑动滑块，把它们按顺序排好。
# f47d
lesson-challenge-warm-up-hint-1 =
    { POINTER() ->
        [touch] 点击空格旁边的滑块。
       *[mouse] 点击空格旁边的滑块，也可以用方向键。
    }
# 37d0
lesson-challenge-warm-up-hint-2 = 依次滑动 6、7、11、12。
# c4e3
lesson-challenge-warm-up-moral = 四个滑块放错了位置，解起来却很容易。下一个棋盘只错了两个。
# 4efa
lesson-challenge-prize-title = 没人领走的奖金
# b729
lesson-challenge-prize-text = 1880 年，这个谜题风靡一时。这个棋盘只有 <b>14 和 15</b> 换了位置，当时有人悬赏征求它的解法。
# 09c3
lesson-challenge-prize-prompt = 认真试一试：至少滑动 20 次。
# d772
lesson-challenge-prize-hint-1 = 怎么滑都算数。试着让 14 越过 15。
# 5e13
lesson-challenge-prize-moral = 没成功？1880 年也没有人成功。我们来看看问题出在哪里。
# 8872
lesson-challenge-trouble-title = 麻烦会搬家
# 68bb
lesson-challenge-trouble-text = 是不是 14 和 15 根本不能互相越过？其实能，只要不管其他滑块最后在哪里。
# 91a3
lesson-challenge-trouble-prompt = 把最下面一行排成 13、14、15、空格。其余的不用管。
# b966
lesson-challenge-trouble-hint-1 = 只用下面两行就够了。13 不要动。
# c93e
lesson-challenge-trouble-hint-2 = 把 14 滑到上一行，再把 15 挪开，给它让路。
# 4637
lesson-challenge-trouble-moral = 14 和 15 对了，可是往上看：别的滑块又错了。麻烦可以搬来搬去，却好像总也赶不走。
# 161a
lesson-challenge-longer-title = 多试一会儿有用吗？
# 23b6
lesson-challenge-longer-text = 假设计算机试了一百万条路线，每条都滑动一百万次，结果全都不行。
# 8532
lesson-challenge-longer-prompt = 这说明了什么？
# e996
lesson-challenge-longer-right = 只说明这些路线不行
# c5fd
lesson-challenge-longer-wrong-1 = 这个谜题无解
# 05cb
lesson-challenge-longer-reply-1 = 还不能这么说。摆法共有 20,922,789,888,000 种，它只见过一小部分。
# 7f11
lesson-challenge-longer-wrong-2 = 解法一定更长
# bb10
lesson-challenge-longer-reply-2 = 这是先假定了有解。1880 年，人人都指望绕得更远就能成功。
# 961b
lesson-challenge-longer-hint-1 = 会不会还有它没试过的路线？
# 7998
lesson-challenge-longer-moral = 试成一次，就能证明一件事办得到。要证明它<b>不可能</b>，就得靠推理。
# 4149
lesson-challenge-cheat-title = 作个弊，看一看
# 1551
lesson-challenge-cheat-text = <b>交换</b>是作弊：把两个滑块取出来，互换位置再放回去。实验室能立刻判定一个棋盘有没有解。很快你也能做到。
# 4b8b
lesson-challenge-cheat-prompt = 随便选滑块，交换 4 次。每次交换后都看看是有解还是无解。
# 6d5a
lesson-challenge-cheat-hint-1 =
    { POINTER() ->
        [touch] 先点击一个滑块，再点击另一个。
       *[mouse] 先点击一个滑块，再点击另一个。也可以用方向键分别移到它们上面，按 Enter。
    }
# 2e18
lesson-challenge-cheat-hint-2 = 先试两个离得远的，再试两个相邻的。有区别吗？
# c08a
lesson-challenge-cheat-moral = 不论选哪两个滑块，每交换一次，有解和无解就颠倒一次。
# e1e3
lesson-challenge-guess-title = 猜一猜
# 7d25
lesson-challenge-guess-text = 这个棋盘是从目标出发，交换三对滑块得到的：1 和 2，7 和 8，14 和 15。
# da9c
lesson-challenge-guess-prompt = 只靠滑动能解开它吗？
# a698
lesson-challenge-guess-right = 不能
# 7a45
lesson-challenge-guess-wrong-1 = 能
# 5551
lesson-challenge-guess-reply-1 = 目标本身是有解的。每交换一次，有解和无解就颠倒一次。
# 29a3
lesson-challenge-guess-hint-1 = 交换一次：无解。交换两次：有解。三次呢？
# c94b
lesson-challenge-guess-moral = 看来交换奇数次就不行。目前这还只是猜想，后面几课会证明它。
# cb73
lesson-challenge-learned-1 = 失败很多次，并不能证明谜题无解。
# 28bf
lesson-challenge-learned-2 = 有待证明的猜想：从目标出发交换奇数次，靠滑动就回不去了。
# 733b
lesson-challenge-exit-question = 为什么失败一百万次也不算证明？
# c7f9
lesson-2x2-title = 看遍 2×2
# 55eb
lesson-2x2-teaser = 这个谜题很小，所有局面一眼就能看全。
# d220
lesson-2x2-small-title = 从小的开始
# 0cc2
lesson-2x2-small-text = 问题太大，就把它缩小。把这三个滑块倒出来，再随便放回去：每一种放的方式叫作一种<b>摆法</b>。
# 7f0b
lesson-2x2-small-prompt = 一共有多少种摆法？
# bc62
lesson-2x2-small-reply-6 = 这只算了空格在某一个角的情况。空格可以在四个角中的任何一个。
# d694
lesson-2x2-small-reply-12 = 用手放进去的每一种都要算，不只是能滑出来的那些。
# 2793
lesson-2x2-small-reply-64 = 两个滑块不能挤在同一格。放好滑块 1 后，还剩几格给滑块 2？
# 82a9
lesson-2x2-small-hint-1 = 滑块 1 有四个格子可选。还剩几个给滑块 2？
# ff11
lesson-2x2-small-hint-2 = 算一算 4 × 3 × 2。
# d2ec
lesson-2x2-small-moral = 4 × 3 × 2 = 24。其中有多少种能靠滑动得到？
# 7357
lesson-everywhere-title = 走个遍
# 0dff
lesson-2x2-everywhere-text = 能靠滑动得到的摆法，叫作这个谜题的一个<b>局面</b>。
# 335b
lesson-2x2-everywhere-prompt = 不停地滑，直到见过每一个局面。
# 6a53
lesson-2x2-everywhere-hint-1 = 每次都有两种走法，其中一种是退回上一步。
# 95d0
lesson-2x2-everywhere-hint-2 = 让空格朝一个方向一圈圈地转。
# 8bf0
lesson-2x2-everywhere-moral = 再滑一次，就又从头转起了。24 种里你见到了 12 种。其余的在哪里？
# 69e8
lesson-2x2-rings-title = 两个环
# 6685
lesson-2x2-rings-text = 在地图上，每种摆法是一个圆点，每次滑动是一条线。连在一起的一片叫作一座“岛”，这里的岛都是环形的。这个棋盘交换了 1 和 2，就像前面的 14 和 15。
# 2b2e
lesson-2x2-rings-prompt = 滑动 6 次，在地图上看看自己走到了哪里。目标在哪里？
# 9263
lesson-2x2-rings-hint-1 = 每滑动一次，你的圆点就沿一条线移动。
# 9b67
lesson-2x2-rings-moral = 24 种摆法组成两个环，每个环 12 种，目标在另一个环上。两个环之间没有线相连，所以怎么绕路都没用。这就是证明！
# cdce
lesson-2x2-invariant-title = 什么始终不变？
# 6473
lesson-2x2-invariant-text = 4×4 数字华容道的地图太大，根本画不出来。我们需要一个办法，不看地图也能分清这两个环。
# da87
lesson-2x2-invariant-prompt = 滑一滑，检验每种说法。哪一种始终成立？
# f7ee
lesson-2x2-invariant-right = 从滑块 1 起顺时针读，是 1、2、3
# 3ee0
lesson-2x2-invariant-wrong-1 = 一行一行地读，是 1、2、3
# bef0
lesson-2x2-invariant-reply-1 = 从起点把 2 向下滑。现在按行读是 1、3、2。
# 250c
lesson-2x2-invariant-wrong-2 = 滑块 1 总是和滑块 2 相邻
# 8d0e
lesson-2x2-invariant-reply-2 = 从起点把 2 向下滑。现在它们在对角上了。
# ce9e
lesson-2x2-invariant-hint-1 = 只要有一个局面不符合，就能排除这种说法。
# 07cb
lesson-2x2-invariant-hint-2 = 一个滑块能超过另一个吗？
# fd70
lesson-2x2-invariant-moral = 滑块谁也超不过谁。不论怎么走都不改变的东西，叫作<b>不变量</b>。只要棋盘和目标有一个不变量不同，谜题就无解。
# 9140
lesson-2x2-jump-title = 跳到另一个环
# a014
lesson-2x2-jump-text = 顺时针读，这个棋盘是 1、3、2。所以它不在目标所在的环上，只有作弊才行。
# 9356
lesson-2x2-jump-prompt = 恰好交换一次，到达目标。滑动次数不限。
# b351
lesson-2x2-jump-hint-1 = 任意交换两个滑块，再顺时针读一遍。
# d70f
lesson-2x2-jump-hint-2 = 交换之后，选“滑动”，沿着环走。
# e3e1
lesson-2x2-jump-moral = 只靠滑动，你总留在自己的环上。把两个滑块交换一次，你就到了另一个环上。
# b0d7
lesson-2x2-learned-1 = 2×2 有 24 种摆法，分成两个环，每个环 12 种，靠滑动不能互通。
# 8219
lesson-2x2-learned-2 = 不变量是不论怎么走都不改变的东西。只要棋盘和目标有一个不变量不同，谜题就无解。
# 5455
lesson-2x2-exit-question = 不滑动，怎样判断一个 2×2 有没有解？
# c90f
lesson-swaps-title = 交换次数的奇与偶
# 8be4
lesson-swaps-teaser = 把一行排好的方法有很多，但有一点总是相同的。
# 4003
lesson-swaps-sort-title = 用交换来排序
# 3628
lesson-swaps-sort-text = 先把滑动放一放。在这里，你可以取出任意两个滑块来交换。
# a7cd
lesson-swaps-sort-prompt = 恰好交换 3 次，把这一行排好。
# bcaf
lesson-swaps-sort-hint-1 = 让每次交换都把一个滑块放到正确的位置。
# 50e6
lesson-swaps-sort-hint-2 = 先交换 4 和 1，再交换 5 和 2，最后交换 5 和 3。
# b003
lesson-swaps-sort-moral = 最少就是三次。下面我们故意浪费几次。
# 12a4
lesson-swaps-long-way-title = 绕个远路
# 161c
lesson-swaps-long-way-text = 还是这一行。先试试恰好交换 4 次把它排好。要是办不到，就多用一次。
# aa16
lesson-swaps-long-way-prompt = 恰好交换 5 次，把这一行排好。
# d97c
lesson-swaps-long-way-hint-1 = 同样的交换做两次，会怎样？
# 28b9
lesson-swaps-long-way-hint-2 = 先用 3 次排好，再交换 1 和 2，然后换回来。
# 16a6
lesson-swaps-long-way-moral = 3 次行，5 次行，7 次也行。可 4 次好像总也不行。要弄清原因，得找个东西来数一数。
# 61c9
lesson-swaps-count-title = 数数有多乱
# 8b2c
lesson-swaps-count-text = 一对滑块顺序反了，也就是大的排在前面，就叫作一个<b>逆序</b>。它们不一定相邻。这里的 4 和 1 就是这样一对。逆序的个数叫作逆序数。
# b8b4
lesson-swaps-count-prompt = 这一行有多少个逆序？
# 909c
lesson-swaps-count-reply-2 = 你只数了相邻的。隔得远的也要算。
# 9f44
lesson-swaps-count-reply-14 = 每一对你都数了两遍。从每个滑块出发，只往右看。
# 91a6
lesson-swaps-count-hint-1 = 对每个滑块，数数它右边有几个比它小的。
# ba00
lesson-swaps-count-hint-2 = 滑块 4 右边有三个比它小：2、1 和 3。接着数滑块 5。
# 9290
lesson-swaps-count-moral = 3 + 3 + 1 + 0 + 0 = 7，这些数已经标在滑块的角上。排好的一行没有逆序。
# 85da
lesson-swaps-neighbours-title = 交换相邻的两个
# 53cf
lesson-swaps-neighbours-text = 交换几次<b>相邻</b>的滑块，看看逆序数怎样变。
# ca88
lesson-swaps-neighbours-prompt = 交换相邻的两个滑块，逆序的个数会怎样变？
# 3339
lesson-swaps-neighbours-right = 多一个或少一个
# 28c9
lesson-swaps-neighbours-wrong-1 = 总是少一个
# ef7f
lesson-swaps-neighbours-reply-1 = 试试 4 和 5，它们起初顺序是对的。
# 1ad8
lesson-swaps-neighbours-wrong-2 = 要看其他滑块
# aa12
lesson-swaps-neighbours-reply-2 = 其他每个滑块原来在这两个的哪一边，现在还在哪一边。哪几对变了？
# 4bb1
lesson-swaps-neighbours-hint-1 = 交换之后，哪几对滑块的先后反过来了？
# 6785
lesson-swaps-neighbours-moral = 只有这一对的先后变了。所以逆序数由奇变偶，或者由偶变奇。
# bf72
lesson-swaps-afar-title = 隔着交换
# eed2
lesson-swaps-afar-text = 这里需要交换 5 和 2，但它们中间隔着两个滑块。
# 5374
lesson-swaps-afar-prompt = 只交换相邻的滑块，把这一行排好。
# 7ecf
lesson-swaps-afar-hint-1 = 一次一次地交换，让 5 往右走。
# 9476
lesson-swaps-afar-hint-2 = 5 越过 3、4 和 2。然后 2 往回走，越过 4 和 3。
# 9b67
lesson-swaps-afar-moral = 按最快的做法，中间的每个滑块被越过两次，这两个滑块又互相越过一次：奇偶共变了 2 × 2 + 1 = 5 次。不论隔多远，这都是奇数。所以<b>每次交换都使逆序数由奇变偶，或由偶变奇</b>。
# 9bd5
lesson-swaps-for-good-title = 是奇是偶，早已注定
# 5783
lesson-swaps-for-good-text = 这一行起初有 7 个逆序，排好后是 0 个，而每交换一次，奇偶就变一次。
# 0d4b
lesson-swaps-for-good-prompt = 会不会有聪明人恰好交换 100 次，就把 4 5 2 1 3 排好？
# a7e4
lesson-swaps-for-good-right = 不会：变了 100 次，逆序数又是奇数
# 34d5
lesson-swaps-for-good-wrong-1 = 会：100 次绰绰有余
# 4218
lesson-swaps-for-good-reply-1 = 绕路也逃不出这条规律。多余的交换，每一次同样会改变逆序数的奇偶。
# 7ef5
lesson-swaps-for-good-wrong-2 = 不试一试，谁也不知道
# 9a73
lesson-swaps-for-good-reply-2 = 不试也能知道。奇、偶、奇、偶……变了 100 次之后是什么？
# b685
lesson-swaps-for-good-hint-1 = 交换 2 次后，逆序数又是奇数。4 次后呢？
# 47d8
lesson-swaps-for-good-moral = 不论怎样排好这一行，都要交换奇数次。照这样，每种摆法不是<b>奇</b>的就是<b>偶</b>的，这叫作它的<b>奇偶性</b>。
# d239
lesson-swaps-board-title = 回到真正的棋盘
# d00e
lesson-swaps-board-text = 要数棋盘的逆序，就像读书那样一行一行地读，连成一长串。
# f014
lesson-swaps-board-prompt = 这个棋盘有多少个逆序？
# d838
lesson-swaps-board-reply-1 = 对，8 在 6 前面。还有这样的滑块吗？
# a598
lesson-swaps-board-reply-5 = 你把空格当成滑块 9 了。逆序是一对滑块，所以要跳过空格。
# 68f7
lesson-swaps-board-reply-7 = 你把空格当成滑块 0 了。它不是滑块，要跳过。要是把它当成 0，连目标都有 8 个逆序了。
# f441
lesson-swaps-board-hint-1 = 空格该怎么办？
# 3d09
lesson-swaps-board-hint-2 = 这一串是 1 2 3 4 5 7 8 6。
# 0f27
lesson-swaps-board-moral = 7 和 8 都在 6 前面。程序常把空格存成 0，又误把它也数进去。那样这里会数出 7 个，把只差一次滑动的棋盘说成无解。
# f3b5
lesson-swaps-learned-1 = 每次交换都使逆序数由奇变偶，或由偶变奇。
# 40b8
lesson-swaps-learned-2 = 所以用交换排好一种摆法，次数要么总是偶数，要么总是奇数：这就是它的奇偶性。
# 2872
lesson-swaps-learned-3 = 数逆序时要跳过空格。它不是滑块 0。
# fdfb
lesson-swaps-exit-question = 为什么同一行不可能既用 3 次交换排好，又用 4 次交换排好？
# 2478
lesson-checkerboard-title = 相间染色与证明
# f985
lesson-checkerboard-teaser = 盯住空格，证明那笔奖金谁也拿不走。
# 661a
lesson-checkerboard-trip-title = 一次环游
# 34af
lesson-checkerboard-trip-text = 把格子染成深浅相间的两种颜色。这回不看滑块，盯住空格。它的<b>家</b>就是它在目标中的位置：右下角。
# 85e0
lesson-checkerboard-trip-prompt = 带空格环游一次：至少滑动 7 次，最后回到家。
# 1f22
lesson-checkerboard-trip-hint-1 = 滑块最后在哪里都行。
# be84
lesson-checkerboard-trip-hint-2 = 每滑动一次，就说出空格所在的颜色。
# 99d9
lesson-checkerboard-trip-moral = 看看你滑动了几次。不会是 7 次，也不会是 9 次。
# 54dc
lesson-checkerboard-detour-title = 随你怎么绕
# b37c
lesson-checkerboard-detour-text = 你可以在整个棋盘上到处走，走过的地方想再走几次都行。
# 87b9
lesson-checkerboard-detour-prompt = 一次环游能恰好滑动 99 次吗？
# 7f54
lesson-checkerboard-detour-right = 不能：滑动 99 次后，空格在另一种颜色上
# 213f
lesson-checkerboard-detour-wrong-1 = 能，只要绕得够巧
# 904e
lesson-checkerboard-detour-reply-1 = 绕路时，每次滑动同样会换颜色。浅、深、浅……
# f25d
lesson-checkerboard-detour-wrong-2 = 不能：棋盘太小
# a300
lesson-checkerboard-detour-reply-2 = 路程长短没有限制。来回走，滑 100 次也可以。
# 5e0b
lesson-checkerboard-detour-hint-1 = 家是浅色的。滑动 1 次、2 次、3 次后，空格各在什么颜色上？
# 8df8
lesson-checkerboard-detour-moral = 每滑动一次，空格就换一种颜色。所以<b>每次环游都要滑动偶数次</b>。
# f6fb
lesson-checkerboard-swap-title = 滑动也是交换
# 5aec
lesson-checkerboard-swap-text = 数逆序时，我们跳过了空格。数交换时，要把它看成一个隐形的棋子，它也该待在家里。一次滑动让它与一个滑块<b>交换</b>，同时让它走了<b>一格</b>。
# 9098
lesson-checkerboard-swap-prompt = 滑一滑，观察这两个数。再用“交换”换两个滑块。你发现了什么？
# 9a21
lesson-checkerboard-swap-right = 滑动改变两个数的奇偶；交换滑块只改变一个数的奇偶
# 8575
lesson-checkerboard-swap-wrong-1 = 两种操作都改变两个数的奇偶
# c984
lesson-checkerboard-swap-reply-1 = 再交换两个滑块看看。空格动了吗？
# 691a
lesson-checkerboard-swap-wrong-2 = 滑动只改变一个数的奇偶；交换滑块改变两个数的奇偶
# f6b8
lesson-checkerboard-swap-reply-2 = 再滑一次，注意看“奇”和“偶”。
# 0753
lesson-checkerboard-swap-hint-1 = 别管数的大小，只看它们是奇还是偶。
# 6492
lesson-checkerboard-swap-moral = 在目标处，两个数都是 0，而滑动让它们的奇偶一起变。所以在任何有解的棋盘上，它们都<b>一致</b>：同为偶数，或同为奇数。这就是我们要找的不变量。
# a379
lesson-proof-title = 证明
# 7eeb
lesson-checkerboard-proof-text = 现在万事俱备，你可以证明：那笔奖金谁也拿不到。
# c02d
lesson-build-proof = 拼出证明。按顺序选出各句，不要选错误的句子。
# 6ccb
lesson-checkerboard-proof-line-1 = 假设靠滑动能解开它。那么空格从家出发，最后又回到家。
# 107e
lesson-checkerboard-proof-line-2 = 空格每走一格就换一种颜色，所以滑动了偶数次。
# 98a8
lesson-checkerboard-proof-line-3 = 每次滑动都是一次交换，所以棋盘经过偶数次交换就排好了。
# 86bb
lesson-checkerboard-proof-line-4 = 可是交换一次就能排好它，由第 3 课可知，不论怎样排都要交换奇数次。矛盾！所以这样的滑法不存在。
# 7708
lesson-checkerboard-proof-picture-1 = 箭头画出了这样一次环游：上、上、左、下、下、右，又回到家。
# 8629
lesson-checkerboard-proof-picture-2 = 从浅色的家出发，依次经过深、浅、深、浅、深、浅：滑动 6 次。途中的深色格已框出。
# 6b6d
lesson-checkerboard-proof-picture-3 = 这次环游走了 6 格，每走一格，空格都与一个滑块交换：共 6 次交换。
# 5d9c
lesson-checkerboard-proof-picture-4 = 箭头标出了那一次交换：最下面一行的 15 和 14。
# 8392
lesson-checkerboard-proof-wrong-1 = 滑块 14 和 15 永远不能互相越过。
# 96fb
lesson-checkerboard-proof-reply-1 = 它们能：你在第 1 课就做到了。
# a4ce
lesson-checkerboard-proof-wrong-2 = 滑动从不改变逆序数。
# a5a8
lesson-checkerboard-proof-reply-2 = 上下滑动就会改变：那个滑块跳过了别的滑块。
# 0885
lesson-begin-by-supposing = 先假设办得到，最后推出一个不可能成立的结论。
# fbdf
lesson-checkerboard-proof-hint-2 = 顺序是：一次环游，所以滑动偶数次，所以交换偶数次，但棋盘是奇的。
# b7e9
lesson-checkerboard-proof-moral = 不论什么路线，不论多长，都包括在内了。现在别看上面，用自己的话说一遍。
# 7c69
lesson-checkerboard-home-title = 陷阱：空格在哪里？
# 8fc4
lesson-checkerboard-home-text = 有人说：“这个棋盘与目标相差 3 次交换，是奇数，所以无解。”
# 7b1e
lesson-checkerboard-home-prompt = 证明他错了：把它解开。
# f250
lesson-checkerboard-home-hint-1 = 依次滑动 2、3、6。
# ed63
lesson-checkerboard-home-moral = 他忘了空格。空格离家 3 格，奇与奇正好一致。“奇就无解”只在空格在家时才成立。
# 13e8
lesson-checkerboard-width-title = 陷阱：“逆序数为偶数”
# 7c15
lesson-checkerboard-width-text = 很多书上说：“有解等价于逆序数为偶数。”可这个棋盘有 3 个逆序，离目标却只差一次滑动。
# f6ca
lesson-checkerboard-width-prompt = 左右滑一滑，再上下滑一滑。在这个棋盘上，什么始终是偶数？
# 63eb
lesson-checkerboard-width-right = 逆序数加上空格离家的行数
# 9e8a
lesson-checkerboard-width-wrong-1 = 逆序数
# 1a28
lesson-checkerboard-width-reply-1 = 宽度是奇数时才对。在这里，上下滑动的滑块会跳过三个滑块。
# dcca
lesson-checkerboard-width-wrong-2 = 逆序数加上空格离家的列数
# 9133
lesson-checkerboard-width-reply-2 = 左右滑一下：逆序数并没有变。
# 2f01
lesson-checkerboard-width-hint-1 = 左右滑动时，滑块连成的那一串不变。上下滑动一次，会跳过几个滑块？
# 8c6f
lesson-checkerboard-width-moral = 上下滑动时，跳过的滑块数比宽度少一。<b>宽度为奇数</b>时，跳过偶数个，只看逆序数就能判定。<b>宽度为偶数</b>时，还要加上行数。
# ee0d
lesson-checkerboard-snail-title = 陷阱：换了目标
# ff70
lesson-checkerboard-snail-text = 宽度是奇数，而且一个逆序也没有。但这一次，目标是螺旋形。
# acce
lesson-checkerboard-snail-prompt = 棋盘能到达这个目标吗？
# 62b5
lesson-checkerboard-snail-right = 不能：目标自己的逆序数是奇数
# de8c
lesson-checkerboard-snail-wrong-1 = 能：0 是偶数
# 34dd
lesson-checkerboard-snail-reply-1 = 只有目标的逆序数也是偶数时，“偶数就有解”才成立。数数目标的逆序。
# a8cb
lesson-checkerboard-snail-wrong-2 = 不能：空格不在家
# 8d61
lesson-checkerboard-snail-reply-2 = 空格走两步就能到家。光是这一点并不碍事。
# 5260
lesson-checkerboard-snail-hint-1 = 一行一行地读，目标是 1 2 3 8 4 7 6 5。
# 9ee6
lesson-checkerboard-snail-moral = 螺旋有 7 个逆序。规则从来就不是“必须是偶的”，而是“<b>奇偶性必须与目标相同</b>”。
# d076
lesson-checkerboard-learned-1 = 14–15 谜题无解：空格环游一次要滑动偶数次，每次滑动都是一次交换，而棋盘是奇的。
# 1c35
lesson-checkerboard-learned-2 = 在有解的棋盘上，与目标相差的交换次数和空格离家的格数同为偶数，或同为奇数。
# 8e58
lesson-checkerboard-learned-3 = “逆序数为偶数”这条规则，要求宽度是奇数，而且目标的逆序数是偶数。
# dbbe
lesson-checkerboard-exit-question = 为什么 14–15 谜题无解？
# d325
lesson-cycles-title = 偶的摆法都能到达
# 3185
lesson-cycles-teaser = 奇的无解。一个小技巧就能说明，其余的都有解。
# 3ed8
lesson-cycles-turn-title = 转动三个滑块
# 8bd1
lesson-cycles-turn-text = 空格在家时，奇的棋盘无解。但这还不能说明偶的就有解！为此，我们需要一种方法。
# 6d82
lesson-cycles-turn-prompt = 只用右边的四个格子，解开这个棋盘。
# 964e
lesson-cycles-turn-hint-1 = 让空格绕那个田字格转一圈。
# 92e6
lesson-cycles-turn-hint-2 = 依次滑动 3、5、2、3。
# 06a9
lesson-cycles-turn-moral = 三个滑块各自占了下一个的位置，别的都没变。这叫作<b>三轮换</b>。
# b5c1
lesson-cycles-even-title = 它是偶的吗？
# b50e
lesson-cycles-even-text = 还是这个棋盘。这一次，作个弊。
# 01e0
lesson-cycles-even-prompt = 恰好交换 2 次，把它解开。
# 51cb
lesson-cycles-even-hint-1 = 先交换 5 和 2，再交换 5 和 3。
# 979d
lesson-cycles-even-moral = 一个三轮换就是两次交换。所以偶的棋盘经过它仍是偶的，也理应如此。
# 7348
lesson-cycles-setup-title = 准备、转动、退回
# 5407
lesson-cycles-setup-text = 现在要转动 1、2 和 4，可空格不在它们的田字格里。<screen>你可以录制走法，然后重新播放或倒放。</screen>
# 4fc1
lesson-cycles-setup-prompt = 解开它：先走一步做准备，再转动这三个滑块，最后把准备动作退回去。
# d4cf
lesson-cycles-setup-hint-1 = 把 5 滑开，让空格进来。
# c3ba
lesson-cycles-setup-hint-2 = 滑动 5。再滑 2、4、1、2 来转动。最后把 5 滑回去。
# a29e
lesson-cycles-setup-moral = 退回准备动作，它弄乱的地方就复原了。只有转动的那三个滑块变了。
# f34c
lesson-cycles-any-three-title = 任意三个都行
# c1d1
lesson-cycles-any-three-text = 这次是 1、3 和 4，它们不在同一个田字格里。不过准备动作再长再乱也没关系，反正要退回去。
# 054b
lesson-cycles-any-three-prompt = 把 1、3 和 4 聚到一个田字格里，转动它们，再退回准备动作。
# 0d72
lesson-cycles-any-three-hint-1 = 把准备动作录制成序列 A。转动之后，用“倒放 A”退回。
# 5e6a
lesson-cycles-any-three-hint-2 = 滑 4、2、5、4、2、5 做准备：这样 4 和空格就进了左边的田字格。
# 6898
lesson-cycles-any-three-hint-3 = 再滑 3、1、4、3 来转动。滑 5、2、3、5、2、3 来退回。
# 30e2
lesson-cycles-any-three-moral = 在 2×3 或更大的棋盘上，总有余地这样把三个滑块聚到一起。所以滑动能转动<b>任意三个滑块</b>，而不改变其余的。
# 68b1
lesson-cycles-last-two-title = 最后两个
# 693c
lesson-cycles-last-two-text = 任取一个偶的棋盘。借助后面的两个格子，用一个三轮换把滑块 1 放好。再用一个放好滑块 2，依此类推，直到只剩两个滑块。
# 146a
lesson-cycles-last-two-prompt = 两个滑块不够做三轮换。那怎么办？
# f387
lesson-cycles-last-two-right = 它们一定已经对了
# 87e4
lesson-cycles-last-two-wrong-1 = 有一半的时候会卡住
# 1512
lesson-cycles-last-two-reply-1 = 卡住就是说与目标相差一次交换。偶的棋盘会变成那样吗？
# 1909
lesson-cycles-last-two-wrong-2 = 需要一个能交换两个滑块的技巧
# 6658
lesson-cycles-last-two-reply-2 = 没有这样的技巧，第 4 课证明过了。好在我们也用不着。
# 5f1d
lesson-cycles-last-two-hint-1 = 棋盘起初是偶的，经过三轮换仍是偶的。一次交换是偶的吗？
# 3fe3
lesson-cycles-last-two-moral = 要是它们反了，棋盘就是奇的，可它是偶的。所以<b>每个偶的棋盘都有解</b>。
# f21f
lesson-cycles-half-title = 恰好一半
# ef8f
lesson-cycles-half-text = 这个棋盘有 720 种摆法。交换滑块 1 和 2，有解的都变成无解，无解的都变成有解。
# 1405
lesson-cycles-half-prompt = 这 720 种里，有多少种有解？
# 0890
lesson-cycles-half-reply-60 = 这些是空格在家的。空格可以在六格中的任何一格。
# 4aed
lesson-cycles-half-reply-720 = 奇的那些可不行。
# b6da
lesson-cycles-half-hint-1 = 这次交换把它们两两配对，每对里恰有一种摆法有解。
# 4882
lesson-cycles-half-moral = 一半。从 2×2 起，每个没有障碍的棋盘都是这样。4×4 数字华容道就有 10,461,394,944,000 个局面。
# 72da
lesson-cycles-learned-1 = 准备、转动、退回：滑动能转动任意三个滑块，而不改变其余的。
# ba59
lesson-cycles-learned-2 = 三轮换能排好每个偶的棋盘，所以全部摆法中恰好一半有解。
# 255c
lesson-cycles-exit-question = 为什么每个偶的棋盘都有解？
# 8669
lesson-breaking-title = 打破规则
# 13cc
lesson-breaking-teaser = 有了双胞胎或第二个空格，不可能就成了可能。
# 333e
lesson-breaking-pal-title = RATE YOUR MIND PAL
# 2948
lesson-breaking-pal-text = 这个老谜题要拼出 RATE YOUR MIND PAL（英语，意思是“朋友，测测你的脑力”）。它看上去和 14–15 一样：最后两个滑块交换了，空格在家。可它靠滑动就能解开。
# 5ecc
lesson-breaking-pal-prompt = 找找其中的奥妙。恰好交换 2 次，到达目标。
# a282
lesson-breaking-pal-hint-1 = 有没有一种交换，谁也看不出来？
# 08b9
lesson-breaking-pal-hint-2 = 把 L 和它旁边的 A 交换，再交换两个 R。
# 0d14
lesson-breaking-pal-moral = 标号相同的滑块叫作<b>双胞胎</b>。有了它们，这个棋盘与目标既相差一次交换，又相差两次。
# 1a8b
lesson-breaking-proof-title = 证明在哪里失效了？
# 109a
lesson-breaking-proof-text = 对于它适用的谜题，证明是不会错的。所以其中一定有一句，要求滑块各不相同。
# dfd7
lesson-breaking-proof-prompt = 有双胞胎时，哪一句不成立？
# cf7b
lesson-breaking-proof-right = 交换一次就能排好，所以不论怎样排都要交换奇数次
# 8242
lesson-breaking-proof-wrong-1 = 环游一次要滑动偶数次
# 6ebe
lesson-breaking-proof-reply-1 = 这句说的是格子，与标号无关。
# 4056
lesson-breaking-proof-wrong-2 = 每次滑动都是一次交换
# ab18
lesson-breaking-proof-reply-2 = 仍然是的：空格和一个滑块互换了位置。
# 4152
lesson-breaking-proof-hint-1 = 想想你刚才用两次交换做到了什么。
# 9594
lesson-breaking-proof-moral = 交换双胞胎，奇偶性就悄悄地变了。只要有一对双胞胎，2×3 或更大的、没有障碍的棋盘就能到达每一种摆法。
# 6440
lesson-breaking-pools-title = 把 POOLS 变成 LOOPS
# 1e60
lesson-breaking-pools-text = 要把英文单词 POOLS（水池）变成 LOOPS（圆圈），P 和 L 必须互换位置。这是奇数次交换，所以还得有别的也互换位置。
# d45c
lesson-breaking-pools-prompt = 靠滑动解开它。这题很难：至少要滑动 20 次。
# bd67
lesson-breaking-pools-hint-1 = 如果两个 O 都回到自己原来的格子，你就赢不了。
# 8efe
lesson-breaking-pools-hint-2 = 绕小田字格转，可以改变顺序；绕整个棋盘转，可以搬运滑块。
# 7b7f
lesson-breaking-pools-moral = 两个 O 在途中互换了位置。这样就是两次交换，而偶的棋盘有解。
# 2919
lesson-breaking-second-text = 这次没有双胞胎，2 和 3 交换了。不过空格有两个。<screen>滑块有两个方向可走时，请拖动它或用方向键。</screen>
# e193
lesson-breaking-second-prompt = 靠滑动解开它。
# bfc9
lesson-breaking-second-hint-1 = 右边的田字格里只有两个滑块。它们能互相绕过去吗？
# 9862
lesson-breaking-second-hint-2 = 3 向下滑，2 向左滑，3 向右滑，3 向上滑。
# 67ed
lesson-breaking-second-moral = 只靠滑动就完成了一次交换。只有一个空格时，这是不可能的。
# 97b0
lesson-breaking-twice-title = 还是那一招
# 13c3
lesson-breaking-twice-text = 这是拿掉了滑块 13 的 14–15 谜题。它有解。
# 2174
lesson-breaking-twice-prompt = 这一次，证明为什么失效了？
# ccb3
lesson-breaking-twice-right = 两个空格是双胞胎
# 862e
lesson-breaking-twice-wrong-1 = 滑块少了，地方就大了
# b4b1
lesson-breaking-twice-reply-1 = 光是地方大没有用：只有一个空格的 100×100 照样遵守规则。
# 38db
lesson-breaking-twice-wrong-2 = 现在空格可以不换颜色了
# 6829
lesson-breaking-twice-reply-2 = 每滑动一次，仍然有一个空格换到另一种颜色上。
# 9d21
lesson-breaking-twice-hint-1 = 棋盘解开后，你分得清哪个空格是哪个吗？
# deee
lesson-breaking-twice-moral = 它们可以悄悄地互换位置，那样哪一个都没有完成环游。一定要检查证明用到了哪些前提。
# 18f2
lesson-breaking-learned-1 = 奇偶性规则要求滑块各不相同，而且恰好有一个空格。
# f7c8
lesson-breaking-learned-2 = 交换双胞胎会悄悄地改变奇偶性，而两个空格也是双胞胎。
# fffc
lesson-breaking-exit-question = 为什么双胞胎会打破奇偶性规则？
# 6ec9
lesson-walls-title = 墙：环、房间和走廊
# 72fc
lesson-walls-teaser = 只要砌一堵墙，光是偶的就不够了。
# 1b96
lesson-walls-ring-text = 什么都不能滑进<b>墙</b>里。中间的一堵墙把这个棋盘变成了一个<b>环</b>。
# 1a3e
lesson-walls-ring-prompt = 解开它。
# 025c
lesson-walls-ring-hint-1 = 只有两个方向可走。
# 8ae1
lesson-walls-ring-hint-2 = 把 5 向右滑，然后一直转下去。
# 723a
lesson-walls-ring-moral = 在环上，你只能转动它，就像转动项链上的珠子。
# 7e41
lesson-walls-parity-title = 陷阱：轻信奇偶性
# 940a
lesson-walls-parity-text = 这个环与目标相差两次交换，空格在家。所以它是偶的。
# d818
lesson-walls-solvable-prompt = 它能解开吗？
# e1aa
lesson-walls-parity-right = 不能：滑块 1 得超过别的滑块才行
# 00eb
lesson-walls-parity-wrong-1 = 能：每个偶的棋盘都能
# 0a38
lesson-walls-parity-reply-1 = 那个证明是在 2×2 的田字格里转动三个滑块。这里找得到田字格吗？
# fb60
lesson-walls-parity-wrong-2 = 能，多转几圈就行
# 1cab
lesson-walls-parity-reply-2 = 转几圈试试。绕环的顺序变过吗？
# 400e
lesson-walls-parity-hint-1 = 顺时针读一读这里的滑块，再读一读目标的。
# 99d7
lesson-walls-parity-moral = 奇的仍然无解，但光是偶的已经不够了。环的整个顺序都保持不变：40,320 种摆法中，它只能到达 56 种。
# ecac
lesson-walls-rooms-title = 两个房间
# 35f8
lesson-walls-rooms-text = 这些墙隔出了两个<b>房间</b>，中间有一条<b>走廊</b>。
# a90e
lesson-walls-rooms-prompt = 把空格移到左上角。它经过时，滑块 9 和 10 怎么样了？
# ac68
lesson-walls-rooms-hint-1 = 先让它进入中间一行，再向左走。
# 945a
lesson-walls-rooms-moral = 9 和 10 各移动了一格，空格要回去，就只能把它们推回去。它们被<b>困住</b>了，也堵住了走廊：任何滑块都换不了房间。
# ac08
lesson-walls-adding-title = 陷阱：把房间加起来
# d075
lesson-walls-adding-text = 左边交换一次，右边交换一次。一共两次，是偶数。
# 679e
lesson-walls-adding-right = 不能：每个房间单独看都是奇的
# 0ca2
lesson-walls-adding-wrong-1 = 能：整个棋盘是偶的
# ea4f
lesson-walls-adding-reply-1 = 这两次交换要抵消，需要一个同时用到两个房间滑块的三轮换。
# 898f
lesson-walls-adding-wrong-2 = 能：把一次交换从走廊搬过去
# 4f11
lesson-walls-adding-reply-2 = 没有滑块能穿过走廊。9 和 10 把它堵住了。
# 1db2
lesson-walls-adding-hint-1 = 空格从哪一格进房间，就从哪一格出去。所以每进一次，都是一次环游。
# af41
lesson-walls-adding-moral = 每个房间都是一个单独的谜题，有自己的奇偶性。每一个都必须是偶的。
# 1adc
lesson-walls-mend-title = 修好它
# f498
lesson-walls-mend-text = 每个房间都得对。<screen>你每交换一次，实验室就检查一遍。</screen>
# cecb
lesson-walls-mend-prompt = 让棋盘变得有解。不碰 1、2、4、5，你能做到吗？
# 835d
lesson-walls-mend-hint-1 = 在房间里任意交换一次，这个房间的奇偶性就变了。
# c759
lesson-walls-mend-hint-2 = 交换 7 和 8，再交换 12 和 13。
# 64e9
lesson-walls-mend-moral = 每个房间交换一次。把这两个房间分别打乱的所有方式中，只有四分之一有解。
# d7ae
lesson-walls-corridor-title = 一条走廊
# 7681
lesson-walls-corridor-text = 这里有两个空格，奇偶性不起作用了。即使这样，1 和 2 也不能互相越过：最下面一整行都是墙。
# d96a
lesson-walls-corridor-prompt = 只把一格墙变成空格，使棋盘有解。
# 7409
lesson-walls-corridor-hint-1 = 单线铁路上，两列火车怎样错车？
# c3a4
lesson-walls-corridor-hint-2 = 拆掉任何一头的墙，只会让铁路变长。
# c9f7
lesson-walls-corridor-moral = 有了岔道，一个滑块就能等在一旁，让另一个过去。选“滑动”，试一试。
# 0823
lesson-walls-learned-1 = 环的整个顺序都保持不变，所以光是偶的还不够。
# 56aa
lesson-walls-learned-2 = 只有一个空格时，滑块换不了房间，每个房间有自己的奇偶性。
# 4898
lesson-walls-learned-3 = 在走廊里，滑块不能互相越过。
# b60a
lesson-walls-exit-question = 一个棋盘是偶的，怎么还会无解？
# da02
lesson-course-dominoes = 多米诺骨牌与计数
# e496
lesson-chessboard-teaser = 剪掉两个角，骨牌就铺不满了。为什么？
# 965b
lesson-chessboard-cover-title = 铺满棋盘
# 7d7b
lesson-chessboard-cover-text = 一张多米诺骨牌盖住相邻的两个格子。这个棋盘少了上面的两个角。
# da23
lesson-chessboard-cover-prompt = 把 14 个格子全部铺满。
# 3d18
lesson-chessboard-cover-hint-1 =
    { POINTER() ->
        [touch] 从一个待铺的格子拖到相邻的一格。点击骨牌可以拿走它。
       *[mouse] 从一个待铺的格子拖到相邻的一格。点击骨牌可以拿走它。用方向键时，在两个格子上各按一次 Enter。
    }
# 27d7
lesson-chessboard-cover-hint-2 = 全都横着放。
# 9954
lesson-chessboard-cover-moral = 七张骨牌，毫不费力。下面换两个角来剪。
# e0d5
lesson-chessboard-corners-title = 相对的两个角
# c6aa
lesson-chessboard-corners-text = 还是 14 个格子，七张骨牌应该正好。
# 7c76
lesson-chessboard-corners-prompt = 能铺多少就铺多少：至少铺 6 张。
# 43fb
lesson-chessboard-corners-hint-1 = 从边上铺起，尽量不让哪一格落单。
# 35d7
lesson-chessboard-corners-moral = 剩下两个格子，而且不相邻。看看它们的颜色。
# 013a
lesson-chessboard-count-title = 数数颜色
# b761
lesson-chessboard-count-text = 一张骨牌不论放在哪里，都盖住一个深色格和一个浅色格。这个棋盘有 8 个深色格。
# 5225
lesson-chessboard-count-prompt = 它有多少个浅色格？
# 2d26
lesson-chessboard-count-reply-7 = 并不是每种颜色各少一格。那两个角是什么颜色？
# 12ee
lesson-chessboard-count-reply-8 = 那是剪掉两个角之前的数。
# 9280
lesson-chessboard-count-hint-1 = 相对的两个角颜色相同。
# e34e
lesson-chessboard-count-moral = 六张骨牌就用完了浅色格。剩下的两格总是深色的，而深色格从不相邻。
# 56ab
lesson-chessboard-proof-text = 完整的国际象棋棋盘有 12,988,816 种铺法。去掉相对的两个角，就一种也没有了，而且你连试都不用试。
# 382c
lesson-chessboard-proof-line-1 = 假设骨牌能铺满它。每张骨牌盖住一个深色格和一个浅色格。
# 92c9
lesson-chessboard-proof-line-2 = 所以它们盖住的深色格和浅色格一样多。
# 395d
lesson-chessboard-proof-line-3 = 但棋盘有 32 个深色格，30 个浅色格。所以这样的铺法不存在。
# ecec
lesson-chessboard-proof-picture-1 = 第 4 行框出了一张骨牌。它盖着一个深色格和一个浅色格。
# 6b5e
lesson-chessboard-proof-picture-2 = 框出的 30 张骨牌盖着 30 个深色格和 30 个浅色格。
# 920e
lesson-chessboard-proof-picture-3 = 剩下右上和左下两个格子，都是深色的。
# ba9b
lesson-chessboard-proof-wrong-1 = 棋盘的格子数是奇数。
# 8688
lesson-chessboard-proof-reply-1 = 它有 62 格，是偶数。光数格子还不够。
# e112
lesson-chessboard-proof-wrong-2 = 剪掉的角旁边放不下骨牌。
# 7d33
lesson-chessboard-proof-reply-2 = 放法多着呢。放一张看看。
# ff84
lesson-chessboard-proof-moral = 深色格数减浅色格数是一个<b>不变量</b>：铺一张骨牌从不改变它，而铺满时它必须是 0。
# 6e9c
lesson-chessboard-better-title = 换一格来剪
# 3c69
lesson-chessboard-better-text = 这个棋盘少了一个浅色的角。
# 1b05
lesson-chessboard-better-prompt = 再把恰好一个格子砌成墙，使其余的能铺满。
# 6b7f
lesson-chessboard-better-hint-1 = 哪种颜色多了？
# 69ec
lesson-chessboard-better-moral = 任何一个深色格都行。国际象棋棋盘每种颜色各去掉一格，总能铺满：这就是戈莫里定理。
# 1df9
lesson-colour-trap-title = 陷阱：轻信颜色
# 4f4d
lesson-chessboard-colours-text = 这个棋盘有 5 个深色格和 5 个浅色格。
# de45
lesson-chessboard-colours-prompt = 它能铺满吗？
# 8e45
lesson-chessboard-colours-right = 不能：有几个格子需要同一个搭档
# abb6
lesson-chessboard-colours-wrong-1 = 能：两种颜色一样多
# e66b
lesson-chessboard-colours-reply-1 = 一样多是必须的，但这就够了吗？试着铺一铺左端。
# 27b6
lesson-chessboard-colours-wrong-2 = 不能：格子数是奇数
# 9fcf
lesson-chessboard-colours-reply-2 = 它有 10 格。
# 9078
lesson-chessboard-colours-hint-1 = 左上方那一格能和哪一格合铺一张骨牌？再下面的那一格呢？
# 9b52
lesson-chessboard-colours-moral = 两色不一样多，就证明了“无解”。一样多，却什么也证明不了。关键是任意一组深色格都要有足够多的浅色邻格：这就是霍尔定理。
# 4211
lesson-chessboard-learned-1 = 一张骨牌盖住每种颜色各一格，所以两色不一样多的棋盘铺不满。
# 1bef
lesson-chessboard-learned-2 = 两色一样多还不够：几个格子的邻格合起来也可能太少。
# 0d28
lesson-chessboard-exit-question = 为什么骨牌铺不满残缺棋盘？
# 6504
lesson-hole-title = 空洞能去哪里
# 78c9
lesson-hole-teaser = 骨牌也能滑动，而空洞的走法出人意料。
# e843
lesson-hole-slide-title = 滑动骨牌
# 1c13
lesson-hole-slide-text = 留下一格不铺，这就是<b>空洞</b>。骨牌可以滑进空洞，但只能顺着自己的长边滑。
# 30b0
lesson-hole-slide-prompt = 把空洞移到右下角。
# a0f3
lesson-hole-slide-hint-1 =
    { POINTER() ->
        [touch] 点击一张正对着空洞的骨牌。
       *[mouse] 点击一张正对着空洞的骨牌，也可以用方向键。
    }
# f23b
lesson-hole-slide-hint-2 = 空洞依次向右、下、下、右走。
# 2a19
lesson-hole-slide-moral = 只滑动 4 次，空洞就穿过了整个棋盘。它每次跳<b>两格</b>，跳到骨牌的另一头。
# 4ea3
lesson-hole-everywhere-text = 空洞到过的每一格，都会标上一个圆点。
# bff7
lesson-hole-everywhere-prompt = 让空洞走遍它能到的每一格。
# 322c
lesson-hole-everywhere-hint-1 = 走进死胡同，就原路返回。
# a00b
lesson-hole-everywhere-hint-2 = 找找哪些骨牌正对着有圆点的格子。
# 895a
lesson-hole-everywhere-moral = 25 格中只有 9 格，而且它们排得很有规律。
# 990b
lesson-hole-colours-text = 空洞总在浅色格上。框出的那一格在第 2 行第 2 列，也是浅色的。
# 7d11
lesson-hole-colours-prompt = 换一种铺法，空洞能从它所在的角滑到那一格吗？
# c876
lesson-hole-colours-right = 不能：它只在第 1、3、5 行
# c73b
lesson-hole-colours-wrong-1 = 能：颜色是对的
# 06f5
lesson-hole-colours-reply-1 = 颜色是一个不变量，但还有更强的。注意空洞在第几行。
# 5967
lesson-hole-colours-wrong-2 = 能，只要绕得够远
# 4b27
lesson-hole-colours-reply-2 = 绕路时每跳一次，行号要么改变 2，要么不变。
# 25ff
lesson-hole-colours-hint-1 = 它从第 1 行出发，每次跳两格。
# c1c8
lesson-hole-colours-moral = 行号是奇数，就永远是奇数，列号也一样。在大棋盘上，这就只剩下大约四分之一的格子。
# 7df7
lesson-hole-loops-title = 绕不成圈
# f8dd
lesson-hole-loops-text = 箭头画出了每一跳。它们会不会连成回路？这样的回路围住的区域是 1×1、1×3、3×3，或者是拐弯的形状：格子数总是<b>奇数</b>。
# fa8a
lesson-hole-loops-prompt = 为什么这就说明不会有回路？
# dd7c
lesson-hole-loops-right = 骨牌铺不满奇数个格子
# 15e0
lesson-hole-loops-wrong-1 = 空洞最后会停在不对的颜色上
# e5fa
lesson-hole-loops-reply-1 = 它从不换颜色。想想被围住的那些格子。
# 52e8
lesson-hole-loops-wrong-2 = 棋盘太小，容不下回路
# 272f
lesson-hole-loops-reply-2 = 一条回路只需要 3×3 个格子。中间那一格用什么来盖？
# 2807
lesson-hole-loops-hint-1 = 这一圈是由整张的骨牌围成的，所以不会有骨牌跨在上面。
# 4125
lesson-hole-loops-moral = 所以在没有障碍的棋盘上，空洞的路线构成一棵<b>树</b>。到每一格只有一条路，空洞在那一格的局面也只有一个。
# 6065
lesson-hole-frozen-title = 锁死还是可动
# 7198
lesson-hole-frozen-text = 如果没有骨牌正对着空洞，这种铺法就是<b>锁死</b>的，否则就是<b>可动</b>的。
# b239
lesson-hole-frozen-prompt = 铺满这个棋盘，并且要有骨牌能滑动。
# c3d9
lesson-hole-frozen-hint-1 = 空洞的哪一侧放得下一张正对着它的骨牌？
# ecce
lesson-hole-frozen-hint-2 = 紧挨着空洞的右边横放一张，再沿着边铺一圈。
# 1915
lesson-hole-frozen-moral = 这个棋盘有 8 种铺法，只有 2 种是可动的。要数可动的，就先数全部，再减去锁死的。
# b9cf
lesson-hole-learned-1 = 空洞每次跳两格，所以它的行号和列号的奇偶性都不变。
# a0b8
lesson-hole-learned-2 = 回路会围住奇数个格子，所以在没有障碍的棋盘上，空洞的路线构成一棵树。
# c249
lesson-hole-exit-question = 为什么空洞永远走不出一条回路？
# a1b5
lesson-tests-title = 全面测试
# c653
lesson-tests-teaser = 把每个局面的每一步都试一遍，而且不重复。
# 7fdb
lesson-tests-every-title = 每一步都要测
# ff36
lesson-tests-every-text = 你在工厂里检验谜题。<b>全面测试</b>要把每个局面下能走的每一步都走到。2×2 有 12 个局面，连成一个环。
# 7ecb
lesson-tests-every-prompt = 一次全面测试至少要走多少步？
# de11
lesson-tests-every-reply-12 = 这样每个局面都到过了，但各只试了一种走法。往回滑也是一步。
# 51e6
lesson-tests-every-reply-48 = 只算能到达的那 12 个局面。
# 023d
lesson-tests-every-hint-1 = 每个局面下有几个滑块能滑动？
# 5a1a
lesson-tests-every-moral = 12 个局面，每个 2 步：地图上的每条线，两个方向各走一次。
# 563c
lesson-tests-walk-title = 走一遍
# 1c6d
lesson-tests-walk-text = <b>最短</b>的测试从不重复任何一步。把滑块滑回去是另一步，所以是允许的。
# f59b
lesson-tests-walk-prompt = 走完全部 24 步，每步只走一次。
# d409
lesson-tests-walk-hint-1 = 一直朝同一个方向走，直到回到起点。
# f767
lesson-tests-walk-hint-2 = 朝一个方向滑 12 次，再反方向滑 12 次。
# 3ba6
lesson-tests-walk-moral = 你回到了出发的地方。最短测试总是这样，因为每个局面的入口和出口一样多。
# 240b
lesson-tests-turn-title = 提前掉头
# e70f
lesson-tests-turn-text = 还有别的最短测试。不必走完一圈再掉头。
# 8eb1
lesson-tests-turn-prompt = 朝一个方向滑 3 次就掉头，仍然用 24 步走完。
# b970
lesson-tests-turn-hint-1 = 掉头之后，如果太早再次掉头，就会留下一段走不到的缺口。
# 47da
lesson-tests-turn-hint-2 = 朝一个方向走 3 步，往回走 12 步，再朝原方向走 9 步。
# df0f
lesson-tests-turn-moral = 第一次掉头之后，你其实就没得选了：往回走一整圈，再走完剩下的。
# 016f
lesson-tests-count-title = 数一数
# b217
lesson-tests-count-text = 所以一种最短测试由两个选择决定：朝哪个方向出发，滑动几次后第一次掉头。
# 42e1
lesson-tests-count-prompt = 2×2 有多少种最短测试？
# 5076
lesson-tests-count-reply-12 = 这只是一个方向的。也可以朝另一个方向出发。
# 36ca
lesson-tests-count-reply-22 = 也可以走完一整圈再掉头。
# 055e
lesson-tests-count-hint-1 = 可以在滑动 1 次、2 次……或 12 次后掉头。
# fc26
lesson-tests-count-moral = 2 个方向 × 12 个掉头的地方 = 24 种测试。在环上，种数正好等于测试的长度，别处则很少这样。
# 626f
lesson-tests-stuck-title = 别卡住
# 6996
lesson-tests-stuck-text = 只有一个滑块时，它在哪一格，就是哪个局面。要试的有 14 步，一不小心就会卡住。箭头表示从这里还没走过的步。
# 0f21
lesson-tests-stuck-prompt = 让滑块走完全部 14 步，每步只走一次。
# dec8
lesson-tests-stuck-hint-1 = 第一次进入一格时，记住回去的路。最后才从那条路离开。
# 975d
lesson-tests-stuck-hint-2 = 右、右、下、左、左、上。下、右、上、下、右、上、左、左。
# 534e
lesson-tests-stuck-moral = 现在箭头标出了你离开每一格的<b>最后出口</b>。在每种最短测试中，它们都构成一棵通回起点的树。反过来，把任何一棵这样的树留到最后走，你就不会卡住。
# b903
lesson-tests-formula-title = 不走也能数
# 48d4
lesson-tests-formula-text = 所以，先选一棵由最后出口构成的树：这个棋盘有 15 棵。再给其他出口排顺序：起点有 2 种，中间两格各有 2 种，其余各有 1 种。
# 2f69
lesson-tests-formula-prompt = 这个棋盘有多少种最短测试？
# bfd0
lesson-tests-formula-reply-21 = 各项选择可以任意搭配，所以要相乘。
# 6449
lesson-tests-formula-reply-60 = 中间有两格，起点也有自己的选择。
# 1a7d
lesson-tests-formula-hint-1 = 算一算 15 × 2 × 2 × 2。
# c91d
lesson-tests-formula-moral = 这就是 BEST 定理，实验室正是这样数的。3×3 数字华容道，一次测试有 483,840 步，测试的种数是一个 90,281 位数。
# 0dd2
lesson-tests-learned-1 = 最短全面测试把地图上的每条线在两个方向上各走一次。2×2 有 24 种这样的测试。
# 92d1
lesson-tests-learned-2 = 测试的种数，等于最后出口构成的树的棵数，乘其他所有出口的排法数。
# 44ae
lesson-tests-exit-question = 为什么 2×2 有 24 种最短测试？
# 3eec
lesson-course-searching = 搜索
# b04d
lesson-search-title = 计算机怎样搜索
# 6fb9
lesson-search-teaser = 看搜索树长大，给它方向感，再看它无路可走。
# 6b3f
lesson-search-blind-title = 全都试一遍
# 85d9
lesson-search-blind-text = <b>扩展</b>一个局面，就是把从它出发的每一步都走一下。新的局面在<b>待扩展表</b>里等候。<b>广度优先搜索</b>总是扩展已走步数最少的那个，这个步数记作 <b>g</b>。
# 15d8
lesson-search-blind-prompt = 先按几次“单步”，再按“运行”。它扩展了多少个局面？
# 32ad
lesson-search-blind-reply-8 = 这是解法的长度。找找“已扩展”这几个字。
# 7da8
lesson-search-blind-hint-1 = 按“运行”，等它找到目标。
# 2305
lesson-search-blind-moral = 更短的走法它都先试过了，所以它的 8 步是最少的。但它根本不知道该往哪里走。
# 4648
lesson-search-guess-title = 估计还剩多少
# 3e5d
lesson-search-guess-text = 数出每个滑块离家几行几列，全部加起来。这就是<b>曼哈顿距离</b>，它是一种估价，记作 <b>h</b>。空格不算。
# 971f
lesson-search-guess-prompt = 这个棋盘的 h 是多少？
# 0074
lesson-search-guess-reply-5 = 有五个滑块不在家，但其中一个离家不止一格。
# 753d
lesson-search-guess-hint-1 = 滑块 3、6 和 8 在家。
# fdd1
lesson-search-guess-hint-2 = 滑块 5 要向上走一行，再横着走一列。
# c492
lesson-search-guess-moral = 一步只能让一个滑块走一格，所以至少还要 6 步。这种估价从不偏高。
# 3a0b
lesson-search-astar-title = 方向感
# 9aa1
lesson-search-astar-text = A* 搜索总是扩展 <b>f = g + h</b> 最小的局面：已走的步数，加上对剩余步数的估价。
# 9d17
lesson-search-astar-prompt = 用“单步”走到目标。A* 扩展了多少个局面？
# e243
lesson-search-astar-reply-251 = 那是广度优先搜索的结果。用“单步”试试这一种。
# 3cf3
lesson-search-astar-hint-1 = 每个局面下面写着 g + h = f。待扩展表里 f 最小的，就是下一个。
# ab58
lesson-search-astar-moral = 同样是 8 步，却省力得多。因为 h 从不偏高，A* 不会漏掉更短的走法。
# d7ca
lesson-search-greedy-title = 太贪心
# fb21
lesson-search-greedy-text = <b>贪心搜索</b>不管 g，哪个看起来最近就取哪个。这个棋盘 10 步就能解开。
# a62e
lesson-search-greedy-prompt = 运行一下。它的解法有多少步？
# 202e
lesson-search-greedy-reply-10 = 这是最短的。看看贪心搜索找到的是多少步。
# 17d8
lesson-search-greedy-hint-1 = 按“运行”，再读带对勾的那一行。
# f31b
lesson-search-greedy-moral = 看起来最近的，也许是远路。A* 把已走的步数也算上，才不会上当。
# 0a9f
lesson-search-half-title = 无路可走
# 9826
lesson-search-half-text = 五个滑块和一个空格共有 720 种摆法。这里 4 和 5 换了位置。
# 513d
lesson-search-half-prompt = 运行 A*，直到它停下。它扩展了多少个局面？
# c221
lesson-search-half-reply-720 = 这是全部的摆法。它都遇到了吗？
# b2ef
lesson-search-half-hint-1 = 看着待扩展表先变长，再缩短到空。
# 18a0
lesson-search-half-moral = 恰好一半。目标在另一半里，什么估价都不能把它带到那里。
# e046
lesson-search-think-title = 先想一想
# 9be9
lesson-search-think-text = 4×4 数字华容道全部摆法的一半是 10,461,394,944,000 个局面，计算机远远装不下。
# 8327
lesson-search-think-prompt = 你的程序在这个棋盘上总也算不完。它该怎么办？
# 7627
lesson-search-think-right = 搜索之前先检查奇偶性
# 8aea
lesson-search-think-wrong-1 = 用更好的估价
# 6f51
lesson-search-think-reply-1 = 估价只改变先后顺序。找不到目标，就得把所有局面都扩展一遍。
# ec0d
lesson-search-think-wrong-2 = 一分钟后放弃，回答“无解”
# 7382
lesson-search-think-reply-2 = 有解但很难的棋盘，也会得到这个回答。
# 8d90
lesson-search-think-hint-1 = 在讲交换的那几课里，是什么把这两半区分开的？
# 1a38
lesson-search-think-moral = 数交换次数只要一瞬间，就能知道棋盘在哪一半。确定有解，再去搜索。
# 90ad
lesson-search-learned-1 = 广度优先搜索先试遍更短的走法，所以找到的步数最少。
# b9f3
lesson-search-learned-2 = 只要估价从不偏高，A* 也能做到，而且更省力。贪心搜索则可能绕远路。
# fc38
lesson-search-learned-3 = 遇到无解的棋盘，搜索得看遍全部摆法的一半。用奇偶性却立刻就知道。
# 15f6
lesson-search-exit-question = 为什么遇到无解的棋盘，更好的估价也没有用？
# ad92
lesson-course-solving = 动手解谜
# 4f87
lesson-method-title = 用人的办法来解
# ff51
lesson-method-teaser = 一行一行来，每行的最后两个滑块一起进。
# d082
lesson-method-walk-title = 带一个滑块走
# 8d4a
lesson-method-walk-text = 只看一个滑块，别的都不管。它只能走进空格，所以<b>把空格引到它下一步要去的地方</b>，滑动它，再这样重复。
# 7f68
lesson-method-walk-prompt = 把 1 移到左上角。
# 7492
lesson-method-walk-hint-1 = 每走一格，空格就落在 1 的后面。让空格从旁边绕过去，不要动 1。
# f002
lesson-method-walk-hint-2 = 把 1 向上滑。再滑 7、5 和 1，然后再绕一次。
# 6af2
lesson-method-walk-moral = 这样，一行里除了最后两个，其他滑块都能回家。滑块到家后，就要绕开它。
# 1f92
lesson-method-corner-title = 一行的最后一个滑块
# 8d8c
lesson-method-corner-text = 1 和 2 已经到家，3 就在它要去的那个角的正下方。试一试。
# 9508
lesson-method-corner-prompt = 1 和 2 不动，3 能回家吗？
# 5bcc
lesson-method-corner-right = 不能：那个角是死胡同
# 5ea1
lesson-method-corner-wrong-1 = 能：先把 6 移出来
# 8949
lesson-method-corner-reply-1 = 6 只能从角下面那一格出来，接着就挡住了 3。试一试。
# 64d8
lesson-method-corner-wrong-2 = 不能：这个棋盘无解
# 2799
lesson-method-corner-reply-2 = 它有解，只是 2 得暂时挪开。
# d99f
lesson-method-corner-hint-1 = 2 不动时，进那个角有几条路？
# 4e62
lesson-method-corner-moral = 哪个滑块从死胡同出来，就只有哪个能再进去。所以一行的最后两个滑块要<b>一起</b>进。
# 64af
lesson-method-pair-title = 停靠、接上、转入
# ba9a
lesson-method-pair-text = 2 <b>停靠</b>在角上，也就是 3 的家。让 3 从下面<b>接上</b>它，再把两个一起<b>转入</b>。
# e142
lesson-method-pair-prompt = 排好最上面一行。
# 7390
lesson-method-pair-hint-1 = 不要动 1 和 2，把 3 移到 2 的正下方。
# 454a
lesson-method-pair-hint-2 = 现在不要动 3，把空格引到 1 和 2 之间。先滑 2，再滑 3。
# ade6
lesson-method-pair-moral = 万一第二个滑块被堵在停靠的滑块旁边，就把它往下移两行，再重新停靠。
# 0691
lesson-method-column-title = 最后两行
# bff1
lesson-method-column-text = 一对滑块的下方需要留有余地，所以最后两行要<b>一列一列</b>地排。还是那一招，只是横了过来。
# 9f1e
lesson-method-column-prompt = 把 4 和 7 送回家，最上面一行保持不变。
# 3fb7
lesson-method-column-hint-1 = 把 4 停靠在角上，也就是 7 的家。再把 7 移到 4 右边的邻格。
# 55e7
lesson-method-column-hint-2 = 把空格引到 4 的上方。先滑 4，再滑 7。
# 3f13
lesson-method-column-moral = 棋盘更宽时，每一列都这样做，直到剩下一个四格的田字格。
# 9c18
lesson-method-square-title = 最后的田字格
# b760
lesson-method-square-text = 还剩三个滑块。在田字格里，它们只能绕着转。
# bc7c
lesson-method-square-prompt = 把棋盘排完。
# be6f
lesson-method-square-hint-1 = 依次滑动 6、8、5、6。
# 5205
lesson-method-square-moral = 朝哪个方向转都行，只是有一个方向远一些。
# 96a1
lesson-method-whole-title = 完整的谜题
# 4a6d
lesson-method-whole-text = 两行，两列，再加最后的田字格。慢慢来。
# c419
lesson-method-whole-prompt = 把每个滑块都送回家。
# cf6e
lesson-method-whole-hint-1 = 先送 1 回家，再送 2。把 3 停靠在右上角，把 4 移到它下面，然后转入。
# 7aea
lesson-method-whole-hint-2 = 第二行也一样：先排 5 和 6，再让 7 和 8 一起进。
# 5e49
lesson-method-whole-hint-3 = 把 9 停靠在左下角，把 13 移到它右边，然后转入。10 和 14 也这样做。
# 9601
lesson-method-whole-moral = 现在，不论多大的棋盘，只要有解，你都能解开了。
# 6bae
lesson-method-stuck-title = 田字格排不好的时候
# 8102
lesson-method-stuck-text = 有人照这个方法做了，最后剩下 5 和 6 互相占着对方的家。
# 5414
lesson-method-stuck-prompt = 再试一次能解开吗？
# 3a6b
lesson-method-stuck-right = 不能：棋盘从一开始就无解
# 669b
lesson-method-stuck-wrong-1 = 能：在田字格里反方向转
# 8b9f
lesson-method-stuck-reply-1 = 不论怎么转，谁跟在谁后面都不会变。试一试。
# 30c8
lesson-method-stuck-wrong-2 = 能：打乱了从头再来
# 1cdc
lesson-method-stuck-reply-2 = 每次的结果都会是这样。第 1 课到第 4 课讲了原因。
# 05ca
lesson-method-stuck-hint-1 = 交换一次就完成了。滑动能只做一次交换吗？
# a823
lesson-method-stuck-moral = 这个方法也是一种检验。最后要么到达目标，要么剩下两个滑块互换了位置，怎么滑都无法补救。
# 4c97
lesson-method-learned-1 = 一行一行地排，到最后两行再一列一列地排。
# 9bf5
lesson-method-learned-2 = 一行或一列的最后两个滑块要一起进：停靠、接上、转入。
# 2c11
lesson-method-learned-3 = 如果最后剩下两个滑块互换了位置，棋盘就无解。
# ebf4
lesson-method-exit-question = 为什么一行的最后两个滑块要一起进？
# 541c
lesson-course-graphs = 走出网格
# af18
lesson-bridges-title = 打破相间染色
# 4da4
lesson-bridges-teaser = 一座桥就能赢得奖金。找找是哪一座。
# 140b
lesson-bridges-free-title = 架一座桥
# ca49
lesson-bridges-free-text = <b>桥</b>连接两个不相邻的格子，滑块可以从桥上滑过去。<screen>从一格拖到另一格，就能架桥。</screen>
# 45ee
lesson-bridges-free-prompt = 找一座桥，使 14–15 谜题有解。
# 3503
lesson-bridges-free-hint-1 = 不是每座桥都行。试一座短的。
# 647b
lesson-bridges-free-hint-2 = 连接滑块 1 和 6 所在的格子。
# 980c
lesson-bridges-free-moral = 一座桥，就让无解的谜题有了解。是不是随便哪座桥都行？
# 8e42
lesson-bridges-vain-title = 白架的桥
# 68f3
lesson-bridges-vain-text = 每座桥都给滑块添了一条新路。可有些桥什么也改变不了。
# 553c
lesson-bridges-vain-prompt = 架 3 座桥，让谜题仍然无解。
# de3a
lesson-bridges-vain-hint-1 = 试试连接一行的两端。
# 4064
lesson-bridges-vain-hint-2 = 分别连接滑块 1 和 4、5 和 8、9 和 12 所在的格子。
# 2d53
lesson-bridges-vain-moral = 三条近路，一点用也没有。看看每座桥的两端各是什么颜色。
# 4913
lesson-bridges-rule-title = 找规律
# 6d3e
lesson-bridges-rule-text = 这是第 4 课的相间染色。<screen>每次用一座桥检验你的想法，按“撤销”就能拆掉它。</screen>
# b0d9
lesson-bridges-rule-prompt = 哪些桥能让谜题有解？
# 7575
lesson-bridges-rule-right = 连接两个同色格的桥
# 10cb
lesson-bridges-rule-wrong-1 = 连接浅色格和深色格的桥
# 78ff
lesson-bridges-rule-reply-1 = 普通的滑动本来就是这样的。试试 1 和 4 所在的格子。
# 9437
lesson-bridges-rule-wrong-2 = 只有通到 14 或 15 的桥
# 65e3
lesson-bridges-rule-reply-2 = 试试 1 和 6 所在的格子，离这两个都很远。
# a5e2
lesson-bridges-rule-wrong-3 = 只有斜着的桥
# 7ee1
lesson-bridges-rule-reply-3 = 试试 1 和 3 所在的格子，再试试 1 和 7 的。
# 9dfe
lesson-bridges-rule-hint-1 = 证明要求每次滑动都让空格换颜色。哪些桥破坏了这一点？
# d0ba
lesson-bridges-rule-moral = 滑过连接一浅一深的桥，空格仍然换颜色，证明依然成立。<b>只有连接同色格的桥才能打破它。</b>
# f5cd
lesson-bridges-lap-title = 奇数次滑动的环游
# 0495
lesson-bridges-lap-text = 这座桥连接两个浅色格。棋盘与目标相差 3 次交换，空格在家，所以没有这座桥就无解。
# ea60
lesson-bridges-lap-prompt = 让空格环游一次，解开它。需要滑动 5 次。
# 6b11
lesson-bridges-lap-hint-1 = 从棋盘上出发，经过那些没就位的滑块，再过桥回家。
# a125
lesson-bridges-lap-hint-2 = 依次滑动 6、12、11、7，再滑 6。
# a7b2
lesson-bridges-lap-moral = 五次滑动就是五次交换：是奇数，空格却回到了家。这样的一圈叫作<b>奇圈</b>。它不能相间染色，每绕一圈，就把奇变成偶。
# 2f88
lesson-bridges-prize-title = 赢得奖金
# 42db
lesson-bridges-prize-text = 沿任何奇圈绕一圈，14–15 谜题就变成偶的，而由第 5 课可知，每个偶的棋盘都有解。有了这座桥，绕一圈就够了。
# 9c53
lesson-bridges-prize-prompt = 解开它。需要滑动 3 次。
# 91bb
lesson-bridges-prize-hint-1 = 这座桥在最下面一行连出了一个三格的圈。
# b60f
lesson-bridges-prize-hint-2 = 依次滑动 14、15，再滑 14。
# c3fb
lesson-bridges-prize-moral = 滑块 14 绕过了 15。只要有一个奇圈，滑动就能到达<b>每一种摆法</b>，而不只是一半。
# de54
lesson-bridges-count-title = 数一数
# c5fd
lesson-bridges-count-text = 格子两两配对，共有 120 对。其中 24 对是相邻的，还剩 96 处可以架桥。
# 8a34
lesson-bridges-count-prompt = 这些桥中，有多少座能让谜题有解？
# e569
lesson-bridges-count-reply-28 = 这只是一种颜色的桥。另一种颜色的也有这么多。
# e872
lesson-bridges-count-reply-40 = 这些连接的是一浅一深，正是没有用的那些。
# 2e38
lesson-bridges-count-reply-48 = 不止一半：去掉的那些相邻格，全都是一浅一深。
# 2aff
lesson-bridges-count-reply-112 = 每座桥你都从两端各数了一遍。
# af3d
lesson-bridges-count-hint-1 = 浅色格有 8 个。它们能配成多少对？
# 81c5
lesson-bridges-count-hint-2 = 浅色的有 8 × 7 ÷ 2 对，深色的也一样多。
# 4063
lesson-bridges-count-moral = 浅色桥 28 座，深色桥 28 座。其余 40 座就算全架上，谜题也仍然无解。
# 893c
lesson-bridges-torus-title = 陷阱：到处都是桥
# 39e6
lesson-bridges-torus-text = 每一行、每一列的两端都有桥相连：滑块从一边出去，就从对边回来。这样的棋盘叫作<b>环面</b>。
# 0176
lesson-bridges-torus-right = 不能：每座桥都连接一浅一深
# 7426
lesson-bridges-torus-wrong-1 = 能：14 可以从背后绕过 15
# a269
lesson-bridges-torus-reply-1 = 现在一行就是一个四格的环。在环上，一个滑块能越过另一个吗？
# badd
lesson-bridges-torus-wrong-2 = 能：八座桥里总有一座管用
# c317
lesson-bridges-torus-reply-2 = 桥的多少无关紧要。一行的两端各是什么颜色？
# df99
lesson-bridges-torus-hint-1 = 空格沿一行绕一圈，要滑动几次？是奇数吗？
# 15b7
lesson-bridges-torus-moral = 沿一行绕一圈要滑动 4 次，所以仍然能相间染色。在 3×3 的环面上只要 3 次，每种摆法就都能到达了。
# 8d3a
lesson-bridges-learned-1 = 连接一浅一深的桥不影响奇偶性。
# dd04
lesson-bridges-learned-2 = 连接同色格的桥造出一个奇圈，绕它一圈就把奇变成偶。
# 4962
lesson-bridges-learned-3 = 只有两条边长都是偶数时，环面才保持奇偶性。
# 48af
lesson-bridges-exit-question = 为什么有的桥能让 14–15 谜题有解，有的却不能？
# 4ae3
lesson-wilson-title = 任意的图：威尔逊定理
# 352e
lesson-wilson-teaser = 三条规则管住各种形状的谜题，例外只有一个。
# c280
lesson-wilson-ring-text = 离开网格吧。<b>图</b>由顶点和它们之间的连线组成，滑块沿连线滑进空顶点。空顶点保持在现在的位置时，五个滑块有 120 种<b>排列</b>。
# cb68
lesson-wilson-ring-prompt = 算上现在这一种，滑动能得到其中多少种排列？
# 5c67
lesson-wilson-reply-anywhere = 你把空顶点在别处的情况也算上了。只数它回到家的时候。
# 171c
lesson-wilson-ring-reply-60 = 那就是全部偶排列了。这里有滑块能越过别的滑块吗？
# e0fa
lesson-wilson-ring-reply-120 = 试着让 1 和 2 互换位置。这里有滑块能越过别的滑块吗？
# 8c64
lesson-wilson-ring-hint-1 = 让空顶点绕一圈。滑块有什么变化？
# a389
lesson-wilson-ring-hint-2 = 每绕一圈，每个滑块都前进一位。绕几圈，1 才回到家？
# 4c98
lesson-wilson-ring-moral = 第一条规则：<b>环只能转动</b>。有几个滑块，就能得到几种排列。
# 4563
lesson-wilson-halves-title = 两种颜色
# e04b
lesson-wilson-halves-text = 多了一条连线，它就不是环了。顶点已经染了色，每条连线都连着一浅一深。
# b898
lesson-wilson-halves-prompt = 现在，滑动能得到 120 种排列中的多少种？
# 9098
lesson-wilson-halves-reply-5 = 只绕上半部分走一圈。这会转动三个滑块，在环上是做不到的。
# a636
lesson-wilson-halves-reply-120 = 每滑动一次，空顶点就换一种颜色。环游一次，能滑动奇数次吗？
# bfbd
lesson-wilson-halves-hint-1 = 有一条公共边的两个正方形：这个谜题你见过。
# 7d1b
lesson-wilson-halves-hint-2 = 它就是 2×3 棋盘，能得到全部偶排列，别的都得不到。
# 7294
lesson-wilson-halves-moral = 它就是变了形的 2×3 棋盘。第二条规则：<b>能染成两色时，滑动能得到偶排列</b>，占全部的一半。
# d943
lesson-wilson-odd-title = 奇圈
# f728
lesson-wilson-odd-text = 又是那个环，它与目标相差一次交换。<screen>从一个顶点拖到另一个，就能画连线。</screen>
# 6174
lesson-wilson-line-prompt = 画一条连线，使它有解。
# 6867
lesson-wilson-odd-hint-1 = 从正中间连过去，得到两个各有四个顶点的圈，都是偶圈。
# 37c8
lesson-wilson-odd-hint-2 = 切下一个角：连接滑块 2 和 3 所在的顶点。
# 29aa
lesson-wilson-odd-moral = 三角形不能染成两色。第三条规则：<b>有奇圈时，滑动能得到每一种排列</b>。
# a300
lesson-wilson-cube-title = 用一用规则
# 0bca
lesson-wilson-cube-text = 这是从正面看到的正方体的顶点和棱。它与目标相差一次交换：1 和 2 换了位置。
# ee72
lesson-wilson-cube-right = 不能：它能染成两色
# 88f3
lesson-wilson-cube-wrong-1 = 能：每个顶点有三条连线，三是奇数
# 9adc
lesson-wilson-cube-reply-1 = 要看的是圈的长度。你找得到奇圈吗？
# 5b4d
lesson-wilson-cube-wrong-2 = 不能：它是一个环
# ba28
lesson-wilson-cube-reply-2 = 环的每个顶点只有两条连线。这里的滑块可以互相越过。
# fed3
lesson-wilson-cube-hint-1 = 把一个顶点染成浅色，与它相邻的染成深色，依此类推。会有染不下去的时候吗？
# 2f82
lesson-wilson-cube-moral = 每个图要么能染成两色，要么有奇圈，两者不会同时成立。想知道是哪一种，动手染一染就行。
# fd80
lesson-wilson-lap-title = 中间加一个顶点
# d44c
lesson-wilson-lap-text = 在横穿环的那条连线上加第七个顶点。这样，两半的长度都变了。
# 2d4f
lesson-wilson-lap-prompt = 环游一次，解开它。
# 2ffc
lesson-wilson-lap-hint-1 = 只有上半部分顺序不对。
# 246d
lesson-wilson-lap-hint-2 = 依次滑动 6、3、2、1，再滑 6。
# c557
lesson-wilson-lap-moral = 每一半都是有五个顶点的圈，是奇圈。按第三条规则，滑动应该能得到六个滑块的全部 720 种排列。
# 4ac2
lesson-wilson-tricky-text = 第三条规则在这里失灵了。<screen>交换两个滑块看看。</screen>滑动能把任意三个滑块送到任意三个顶点，但这时另外三个就没得选了。
# cbad
lesson-wilson-tricky-prompt = 滑动能得到 720 种排列中的多少种？
# cc2a
lesson-wilson-tricky-reply-20 = 这只是选出三个滑块。哪个在哪里也有关系。
# 0b17
lesson-wilson-tricky-reply-216 = 一个滑块不能同时在两个顶点上。
# b1f3
lesson-wilson-tricky-reply-360 = 按奇偶性才是一半，但这里不是奇偶性的问题：你刚才绕的是奇圈。
# 9ec6
lesson-wilson-tricky-reply-720 = 那样的话，最后三个滑块就能随便排了。
# 3268
lesson-wilson-tricky-hint-1 = 填三个顶点。第一个有几个滑块可选？第二个还剩几个？
# f6d1
lesson-wilson-tricky-hint-2 = 把 6、5、4 乘起来。
# 0d90
lesson-wilson-tricky-moral = 6 × 5 × 4 = 120，是全部排列的六分之一。搜索所有局面，结果也是这样。这个图叫作<b>六块怪图</b>。
# 5453
lesson-wilson-theorem-title = 唯一的例外
# aa2f
lesson-wilson-theorem-text = 交换一次，六块怪图就无解了。再添一条连线，它还会这么怪吗？
# 45e2
lesson-wilson-theorem-hint-1 = 随便添哪条连线都行。
# bf2f
lesson-wilson-theorem-moral = 哪条连线都能让它有解。1974 年，理查德·威尔逊证明了<b>六块怪图是唯一的例外</b>。其他的图，只要去掉任何一个顶点后仍连成一片，三条规则就都成立。剩下的图则有房间或走廊，就像第 7 课那样。
# f57a
lesson-wilson-learned-1 = 环只能转动。
# 17de
lesson-wilson-learned-2 = 不是环而能染成两色时，滑动能得到的恰好是偶排列。
# 4c65
lesson-wilson-learned-3 = 不是环而有奇圈时，滑动能得到每一种排列。
# 5cad
lesson-wilson-learned-4 = 唯一的例外是六块怪图，720 种排列中只能得到 120 种。
# 4bb0
lesson-wilson-exit-question = 有人给你画了一个图上的谜题。你怎样知道滑动能得到哪些排列？
