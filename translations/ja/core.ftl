## crate/core/src/explore/en.ftl

# b650
task-map = 地図の作成（{ $size }）
# bbeb
task-thorough-test = 完全テスト（{ $size }）
# e390
task-checking-walk = 道すじの確認（{ $size }）
# 97e0
task-counting-tests = テストの数の計算（{ $size }）
# a944
task-counting-tests-exactly = テストの数の正確な計算（{ $size }）
# 59f5
explore-far-over-limits = { $task }は、時間とメモリーの上限を大きくこえています。
# fffe
explore-over-positions = { $task }は、上限の{ $limit }局面をこえています。
# 0c0b
explore-over-moves = { $task }は、上限の{ $limit }手をこえています。
# 466d
explore-out-of-reach = { $task }は、上限の{ $time }と{ $memory }MiBの範囲ではできません。
# 0cfb
depth-too-far = { $moves }手先は、上限の{ $limit }手をこえています。
# 9fa0
test-count-too-long = この数は{ $digits }けた以上あり、上限の{ $limit }けたをこえています。
# 8a59
test-walk-illegal-move = { $number }手目は、この盤面ではルールに合いません。
# 534b
counting-spanning-trees = 全域木の数を計算中
# ae4c
counting-digits = けた数を計算中
# 2cb9
task-dealing = 盤面{ $count }個の作成
# f82e
depth-too-many-boards = 盤面{ $count }個は、一度に配れる上限の{ $limit }個をこえています。
# 760c
depth-unproven = ゴールまで{ $distance }手だと証明できた局面はありません。{ $cause }
# ffd4
depth-board-too-large = 盤面が大きすぎて、解答が最短であることを証明できません。
# 344d
depth-beyond-farthest = ゴールまで{ $distance }手の局面はありません。最も遠い局面でも{ $farthest }手です。
# 7e69
depth-no-reachable-goal = この盤面には、行けるゴールがありません。

## crate/core/src/fact/en.ftl

# 38ef
two-sentences = { $first }{ $second }
# 2ae2
verbatim = { $text }
# 38f2
internal-fault = これはslidelab自体の不具合です：{ $detail }。報告をお願いします。
# 436d
bad-argument = 引数が正しくありません：{ $detail }。
# d4b8
verdict =
    { $solvable ->
        [true] 解けます。{ $reason }
       *[false] 解けません。{ $reason }
    }

## crate/core/src/formats/en.ftl

# fdf8
two-choices = { $first }：{ $second }
# 9548
options-not-for-format = オプションrows、cols、empty、gap、fillが使えるのは、形式がloose、blocks、carsのときだけです。
# cbd2
several-boards = このテキストには盤面が{ $count }個あります（2個目は{ $line }行目から）。ここで使えるのは1個だけです。
# d402
pick-one-board = 1個を選ぶか、ゴールの前に「Goal:」と書いてください。
# d16f
no-such-board = 盤面{ $pick }はありません。テキストにある盤面は{ $count }個です。
# a2ad
second-may-be-goal = このテキストには盤面が2個あり、2個目は1個目のゴールかもしれません。
# eede
choice-board-number = 盤面{ $number }
# cb28
choice-two-boards = 2個の盤面
# 8c15
choice-start-and-goal = スタートとゴール
# d698
goal-not-understood = テキストではゴールが{ $words }となっていますが、読み取れません。
# 4949
comment-against-verdict = { $line }行目に{ $text }とありますが、ゴールが「行の順」なら、そうはなりません。
# ab74
first-may-be-goal = { $line }行目の盤面は{ $goal }の順に並んでいて、ほかの盤面のゴールかもしれません。
# 52a1
choice-named-goal = ゴール：{ $goal }
# cfef
choice-usual-goal = ふつうのゴールで
# ce99
assumed-goal-of-two =
    { $is_first ->
        [true] 1個目
       *[false] 2個目
    }の盤面をゴールとして読みました
# cdaf
assumed-goal-at-line = { $line }行目の盤面をゴールとして読みました
# 1636
cells-not-numbered = { $line }行目のマスは、盤面ではないかもしれません。1、2、3…と空きマス1つの形になっていません。
# cedb
cells-numbered-by-chance = { $line }行目のマスは、盤面ではないかもしれません。似た行のほとんどが盤面ではないからです。
# f212
cells-beside-other-text = { $line }行目のマスは盤面かもしれませんが、そばにある{ $other }行目の{ $text }が読み取れません。
# ea91
line-may-be-part = { $other }行目の{ $text }は、{ $line }行目の盤面の一部かもしれません。
# f69b
code-may-change-board = { $code }は{ $line }行目の盤面を変えるかもしれませんが、読み取れません。
# f48c
choice-as-board = 盤面として読む
# 83d7
choice-without-line = その行を除いて
# 2c12
choice-as-written = 書かれたとおりに
# 18c5
choice-by-columns = 1列ずつ
# 2b95
assumed-lines-passed-over =
    { $more ->
        [0] { $line }行目を読みとばしました
       *[other] { $line }行目と、ほか{ $more }行を読みとばしました
    }
# 1547
row-without-board = { $line }行目には、盤面がありません。
# 0ebf
row-several-boards = { $line }行目には、盤面が2個以上あります。
# 3dea
row-is-no-board = { $line }行目の{ $field }は、盤面ではありません。盤面の例：1 2 3/4 5 6/7 8 .
# 3606
row-rounded = { $line }行目が{ $field }になっています。表計算ソフトが、盤面を数とみなして丸めたようです。
# 3eec
row-other-size = { $line }行目の盤面は{ $own }ですが、ほかの盤面は{ $usual }です。
# 2839
row-refused-earlier = これは、表を作ったときにエラーになったものです。{ $cause }
# d30b
table-missing-fields = { $line }行目の項目は{ $fields }個ですが、ほかの行は{ $width }個です。
# 2a82
table-second-may-be-goal = この表は各行に盤面が2個あり、2個目は1個目のゴールかもしれません。
# 530e
headings-differ = 1つの盤面に、橋、仕切り、線の指定が2通りあります。スタートとゴールでは、同じものを使います。
# 8465
heading-without-board = { $line }行目の橋、仕切り、線には、対応する盤面がありません。すぐあとに盤面を書いてください。例：bridges 1-5: 1 2 3/4 5 6/8 7 .
# 97bc
edges-need-tiles =
    { $kind ->
        [dominoes] ドミノは、橋、仕切り、グラフの線をまたいで置くことも、スライドすることもできません。
       *[blocks] ブロックは、橋、仕切り、グラフの線をこえてスライドできません。
    }これらはタイル用です。
# b36f
bridge-at-wall = { $pair }は、はしが壁なので、タイルは渡れません。マスの番号は、壁もふくめて左上から1行ずつ数えます。
# 6043
edge-list-unsaid = これは、タイルのないグラフの、線のリストのようです。
# 06f0
choice-graph = 番号のタイルを置いたグラフ
# 7551
edge-list-line = { $line }行目の{ $text }は、組のリストではありません。グラフの線は、1-2のように両はしの点で書いてください。
# afe7
edge-list-empty = グラフの線がありません。1-2 2-3 3-1のように、それぞれの線を両はしの点で書いてください。
# 1910
assumed-numbered-tiles = グラフに番号のタイルを置き、最後の点を空きにしました
# a1e6
assumed-place-numbers = 点に1から番号をつけました：{ $labels }

## crate/core/src/formats/notation/en.ftl

# 1b72
move-unreadable = { $number }手目の{ $written }は読み取れません。手はR2ULD、マスは(2,3)のように書きます。
# 479f
move-outside-board = { $number }手目の{ $written }は、この{ $size }の盤面の外のマスを指しています。行と列は1から数えます。
# 2087
move-cell-not-empty = { $number }手目の{ $written }はルールに合いません。その時点で、{ $place }は空いていません。
# c208
move-without-empty-cell = { $number }手目の{ $written }はルールに合いません。この盤面には、空きマスがありません。
# b505
move-nothing-slides =
    { $number }手目の{ $written }はルールに合いません。{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }へスライドして{ $place }に入れる{ $kind ->
        [dominoes] ドミノ
       *[tiles] タイル
    }はありません。
# bdca
move-label-cannot-slide =
    { $number }手目の{ $written }はルールに合いません。そのラベルの{ $kind ->
        [dominoes] ドミノ
       *[tiles] タイル
    }で、{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }へスライドできるものはありません。
# cff6
move-label-not-beside =
    { $number }手目の{ $written }はルールに合いません。そのラベルの{ $kind ->
        [dominoes] ドミノ
       *[tiles] タイル
    }は、空きマスのとなりにありません。
# c0c9
move-cannot-hop = { $number }手目の{ $written }はルールに合いません。その時点で、マス{ $from }からマス{ $to }へスライドできるコマはありません。
# ed4d
move-needs-cell = { $number }手目の{ $written }には、どの空きマスをうめるかの指定が必要です。その行と列を先に書いてください：{ $example }。
# 4526
move-needs-directions = { $number }手目の{ $written }は、この盤面ではラベルから読み取れません。(2,3)Rのように、向きで書いてください。
# 5fc3
move-ambiguous = { $number }手目の{ $written }には、あてはまる手が複数あります。(2,3)Rのように、向きで書いてください。
# 029e
move-is-jump = { $number }手目の{ $written }へは、その前の局面から1手では行けません。
# c2dc
moves-before-reach-goal = その前までの手順で、ゴールしています。
# e2a3
other-letters-hint =
    文字を{ $whose ->
        [empty] 空きマス
        [dominoes] ドミノ
       *[tiles] タイル
    }の動く向きとして読むと、{ $is_solved ->
        [true] この手順でゴールします。
       *[false] すべての手がルールどおりになります。
    }
# 3135
moves-pass-goal = { $step }歩目でゴールしていますが、そのあとも続いています。
# 85ee
moves-end-at-other-goal = この手順は、ゴール{ $goal }で終わっています。
# 4fb9
move-list-too-long = { $moves }手の手順は、上限の{ $limit }手をこえています。

## crate/core/src/grid/en.ftl

# fb2f
size = { $rows }×{ $columns }
# f072
place = { $row }行{ $column }列
# fe9b
no-cells = 盤面には、行と列がそれぞれ1つ以上必要です。
# cd1b
too-many-cells = { $rows }×{ $columns }の盤面は、上限の{ $limit }マスをこえています。
# 825a
graph-place = 点{ $number }
# c4d5
edge-off-board =
    { $kind ->
        [line] 線{ $pair }は、存在しない点を指しています。点の番号は、1から{ $cells }までです。
        [fence] 仕切り{ $pair }は、存在しないマスを指しています。マスの番号は、壁もふくめて1から{ $cells }までです。
       *[bridge] 橋{ $pair }は、存在しないマスを指しています。マスの番号は、壁もふくめて1から{ $cells }までです。
    }
# 23cd
edge-is-loop =
    { $kind ->
        [line] 線{ $pair }は、両はしが同じです。異なる2点が必要です。
        [fence] 仕切り{ $pair }は、両側が同じです。異なる2マスが必要です。
       *[bridge] 橋{ $pair }は、両はしが同じです。異なる2マスが必要です。
    }
# e3a3
edge-doubled =
    { $kind ->
        [line] 線
        [fence] 仕切り
       *[bridge] 橋
    }{ $pair }が、2回指定されています。
# 3540
bridge-between-neighbours = 橋{ $pair }の2マスはすでに辺で接しているので、二重につなぐことになります。
# dea1
fence-needs-neighbours = 仕切り{ $pair }はとなりどうしのマスの間に立てる必要がありますが、{ $size }の盤面では、この2マスはとなりあいません。
# 8194
fence-on-graph = グラフに仕切りはありません。かわりに、線{ $pair }を除いてください。
# accc
spots-miscounted = 「at」のあとには、グラフの点ごとに位置が1つ必要です。点は{ $places }個ですが、位置は{ $spots }個あります。
# e43a
graph-too-large = 点{ $places }個、線{ $lines }本のグラフは、上限（点{ $most_places }個、線{ $most_lines }本）をこえています。
# ee50
too-many-edges = 橋と仕切りが{ $count }個あり、上限の{ $limit }個をこえています。

## crate/core/src/kinds/blocks/en.ftl

# a8a7
blocks-bad-name = 「{ $name }」は、コマの名前に使えません。1〜{ $most }文字の英字か数字にしてください。
# 9930
blocks-too-large = { $rows }×{ $columns }のブロックの盤面は、上限の{ $limit }マスをこえています。
# 3fc6
blocks-free-cell-on-board = 盤面の{ $place }に?がありますが、?を使えるのはゴールだけです。
# fa82
blocks-piece-in-parts = コマ{ $name }が、{ $place }と{ $elsewhere }に分かれています。コマごとに別の名前をつけてください。
# 67a9
blocks-wall-only-on-board = 盤面には{ $place }に壁がありますが、ゴールにはありません。
# 23f9
blocks-wall-only-in-goal = ゴールには{ $place }に壁がありますが、盤面にはありません。
# 0967
blocks-unknown-piece = ゴールにはコマ{ $name }がありますが、盤面にはありません。
# 11eb
blocks-other-shape = コマ{ $name }の形が、ゴールと盤面でちがいます。コマは回転も変形もしません。
# 191f
blocks-need-goal = この盤面には、まだゴールがありません。コマのゴールを決めてください。
# 0a93
blocks-unknown-rules = ルールは`blocks`か`cars`でなければなりません。
# f5e3
blocks-name-taken = { $name }という名前のコマは、すでにあります。
# 6acd
blocks-no-fit = コマ{ $name }は、そこには入りません。
# b4fc
blocks-in-the-way = コマ{ $name }がじゃまになっています。
# 8277
blocks-home-taken = ゴールでは、そこにすでにコマ{ $name }があります。
# e403
blocks-without-goal = ゴールがありません。コマのゴールを決めてください。
# d520
blocks-at-goal = コマは、すでにゴールの場所にあります。
# 395c
blocks-way-found = 探索で、ゴールまでの手順が見つかりました。
# e6cb
blocks-none-can-move = どのコマも動かせず、この局面はゴールではありません。
# aa16
blocks-all-tried = { $count }通りの局面をすべて調べましたが、どれもゴールではありません。
# 2ebf
blocks-too-few-empty = ゴールには空きマスが{ $wanted }個必要ですが、盤面には{ $empty }個しかありません。
# e9c6
blocks-other-lane = コマ{ $name }は長い辺の向きにしかスライドできませんが、ゴールでの場所は別の車線にあります。
# 065f
blocks-walled-off = ほかのコマをすべて取り除いても、壁があるため、コマ{ $name }は目的の場所へ行けません。
# 41e3
blocks-lane-order = 同じ車線の車はすれちがえないので、{ $other }がいつまでも{ $name }のじゃまになります。
# e917
blocks-frozen-on-empty = コマ{ $name }は決して動けませんが、ゴールではそのマスが空きでなければなりません。
# fecd
blocks-frozen-astray = コマ{ $name }は決して動けず、目的の場所にもありません。
# ba26
blocks-frozen-out = 決して動けないコマがあるため、コマ{ $name }は目的の場所へ行けません。
# d3a6
blocks-search-from-arrangements = { $count }通りをこえる配置からの探索

## crate/core/src/kinds/blocks/text/en.ftl

# 3dbb
blocks-only-as-text = ブロックの盤面は、テキストでしか書き出せません。
# 8c8a
blocks-without-cells =
    { $is_goal ->
        [true] ゴール
       *[false] 盤面
    }にマスがありません。
# 5b46
blocks-ragged-row =
    { $is_goal ->
        [true] ゴール
       *[false] 盤面
    }の{ $row }行目は{ $cells }マスですが、1行目は{ $wanted }マスです。
# aeee
assumed-blocks-empty-mark = { $mark }を空きマスとして読みました
# 3415
tile-goal-for-blocks = それはタイル用のゴールです。ブロックのゴールはマス目で書き、何でもよいマスは?にします。
# 9ce1
jam-without-red-car = この渋滞パズルには、どの車を出すかの指定がありません。
# a6b2
no-such-car = 車{ $name }はありません。
# 2cf5
piece-has-no-exit = コマ{ $name }はまっすぐな車ではないので、出口がありません。
# 3a30
wall-at-exit =
    車{ $name }が最後に来る{ $edge ->
        [bottom] 下
       *[right] 右
    }のはしに、壁があります。
# c446
klotski-goal-blocked = コマ{ $name }は、下の中央に入りません。ゴールを指定してください。
# cb63
choice-car-gets-out = 車{ $name }を出す
# 25b3
assumed-partial-goal = ゴールには一部のコマしかないので、ほかのマスは何でもよいとしました
# c0e1
assumed-exit =
    ゴール：{ $name }を{ $edge ->
        [bottom] 下
       *[right] 右
    }のはしへ
# f732
assumed-klotski-goal =
    { $is_centred ->
        [true] ゴール：{ $name }を下の中央へ
       *[false] ゴール：{ $name }を下の中央のすぐ左へ
    }
# b38d
assumed-no-goal = ゴール：なし（最大のコマが1つに決まらないため）
# cf57
jam-string-length = { $line }行目の渋滞パズルは{ $length }文字です。A〜Z、o、xからなる36文字が必要です。
# 303b
jam-string-bent-car = { $line }行目の車{ $name }は、2マス以上のまっすぐな形になっていません。
# f796
jam-line-is-no-car = { $line }行目は車ではありません。列、行、hかv、長さが必要です。
# fff7
table-row-is-no-car = { $line }行目は車ではありません。名前、HかV、列、行、長さが必要です。
# 0a69
table-without-cars = この表には、車がありません。
# 3b7c
car-outside-board = { $line }行目の車{ $name }は、{ $size }の盤面からはみ出します。
# 5668
car-on-car = テキストの{ $line }行目の車{ $name }は、{ $place }で車{ $other }と重なります。
# 472c
car-twice = { $line }行目に、2台目の車{ $name }があります。
# b49c
car-at-zero = テキストの{ $line }行目で、行か列が0になっています。行と列は1から数えます。
# 54ee
cars-fit-exchanged = これらの車には{ $large }の盤面が必要ですが、行と列を入れ替えると{ $small }に収まります。
# 8a2c
choice-exchanged = 入れ替える
# 38cd
choice-as-headed = 見出しのとおり
# 6bb6
assumed-cars-exchanged = そのままでは収まらないので、車の行と列を入れ替えました
# 6bc6
assumed-jam-size = 盤面を{ $size }としました
# b489
block-move-unreadable = { $number }手目の{ $written }は読み取れません。AR2やA+2のように、コマの名前と向きを書いてください。
# ae93
block-move-needs-letter = { $number }手目の{ $written }は、向きがわかりません。{ $name }は車ではないので、U、R、D、Lのどれかが必要です。
# f8cc
block-move-past-limit = { $number }手目の{ $written }は、手数の上限をこえています。
# 1fe0
block-move-across-lane =
    { $number }手目の{ $written }はルールに合いません。{ $name }は長い辺の向きにしか動かないので、{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }へスライドできません。
# 99f4
block-move-into-piece =
    { $number }手目の{ $written }はルールに合いません。{ $other }がじゃまで、{ $name }は{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }へスライドできません。
# 9b2a
block-move-into-wall =
    { $number }手目の{ $written }はルールに合いません。壁か盤面のふちがじゃまで、{ $name }は{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }へスライドできません。
# 21b7
block-move-past-exit =
    { $number }手目の{ $written }はルールに合いません。{ $name }は盤面のはしでゴールして止まるので、{ $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }へスライドできません。

## crate/core/src/kinds/dominoes/en.ftl

# 8420
dominoes-lone-half = { $place }のドミノは、半分しかありません。
# d161
dominoes-not-laid = 先にドミノをすべて置いてください。{ $place }のマスが、おおわれていません。
# 5262
dominoes-have-no-goal = ドミノの盤面に、ゴールはありません。
# e373
dominoes-can-cover = 未使用のマスすべてに、ドミノを敷き詰められます。

## crate/core/src/kinds/dominoes/text/en.ftl

# ee91
unknown-domino-mark = { $place }の{ $mark }は、ドミノの盤面には使えません。未使用のマスは「.」、壁は「X」、穴は「O」、ドミノは「<>」か、縦に並べた「^」と「v」で書きます。
# d686
dominoes-not-as-table = ドミノの盤面は、テキストかPythonでは書き出せますが、表にはできません。
# 2656
dominoes-read-back-as-tiles = この盤面をテキストにすると、タイルの盤面として読まれてしまいます。リンクで共有してください。
# 23b8
xenia-second-hole = { $place }に、2つ目のOがあります。
# bf91
xenia-without-hole = 1マスは穴（O）でなければなりませんが、穴がありません。

## crate/core/src/kinds/dominoes/tilings/en.ftl

# abbd
tilings-imbalance = 市松模様の上では、どのドミノも黒1マスと白1マスをおおいます。しかし、この盤面でおおうのは、黒が{ $dark }マス、白が{ $light }マスです。
# 4a0d
tilings-stranded = { $place }のマスには、組んでドミノを置ける未使用のマスがとなりにありません。
# d92a
tilings-crowded = { $place }をふくむ{ $cells }マスのとなりには、未使用のマスが合わせて{ $neighbours }個しかありません。ドミノを置くには、それぞれに別の相手が必要です（ホールの定理）。
# b908
tilings-exist = 敷き詰め方はあります。
# ecc9
tilings-too-many-rows = 1列ずつの計算を表示できるのは{ $most }行までですが、この盤面は{ $rows }行です。
# 2160
tilings-draw-imprecise = この形（{ $cells }マス）の敷き詰め方をかたよりなく選ぶには、上限の32けたをこえる精度が必要です。
# 57fb
tilings-estimate-imprecise = この形（{ $cells }マス）の敷き詰め方の数を見積もるには、上限の32けたをこえる精度が必要です。
# d5c9
counting-tilings = 敷き詰め方の数を計算中
# c395
counting-tilings-exactly = 敷き詰め方の数を正確に計算中
# e313
estimating-tilings = 敷き詰め方の数を見積もり中
# 7644
tilings-work-count = この盤面の敷き詰め方の数の計算
# 8c18
tilings-work-exact-count = この盤面の敷き詰め方の数の正確な計算
# ed3e
tilings-work-estimate = この盤面の敷き詰め方の数の見積もり
# ad76
tilings-work-draw = この盤面の敷き詰め方の抽選
# 6449
tilings-work-draw-cells = { $cells }マスの敷き詰め方の抽選
# 7895
tilings-work-pair = { $cells }マスの敷き詰め
# a552
tilings-work-page = { $cells }マスの敷き詰め方を順に表示する処理

## crate/core/src/kinds/en.ftl

# 7b5b
cell-off-board = そのマスは、この{ $size }の盤面にありません。
# fc31
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            ドミノの盤面が必要ですが、これは{ $found ->
                [blocks] ブロック
               *[tiles] タイル
            }の盤面です。
        [blocks]
            ブロックの盤面が必要ですが、これは{ $found ->
                [dominoes] ドミノ
               *[tiles] タイル
            }の盤面です。
       *[tiles]
            タイルの盤面が必要ですが、これは{ $found ->
                [blocks] ブロック
               *[dominoes] ドミノ
            }の盤面です。
    }
# 4ef1
cells-make-no-board = これらのマスでは、{ $size }の盤面になりません。

## crate/core/src/kinds/tiles/algebra/en.ftl

# b75c
mark-outside-cycle = 「{ $mark }」が巡回置換の外にあります。巡回置換は、(1 2)(3 4)のように丸かっこの中に書いてください。
# e347
cycle-not-closed = { $number }個目の巡回置換に、閉じかっこがありません。
# 9a0a
no-cycles = 巡回置換がありません。(1 2)(3 4)のように、丸かっこの中に書いてください。
# 97c8
cycle-ambiguous = ({ $tile })は、タイル{ $tile }だけとも、({ $spaced })とも読めます。省くか、スペースを入れてください。
# b6cf
cycle-repeats-tile = 1つの巡回置換の中に、「{ $tile }」が2回出てきます。
# 2d2f
cycle-names-unknown-tile = 盤面に、タイル「{ $tile }」はありません。
# a904
cycle-names-twins = 「{ $tile }」にあてはまるマスが{ $count }個あるので、巡回置換ではどれのことか決められません。
# bcdc
cycle-moves-glued-tile = タイル{ $tile }は固定されています。先に固定を外してください。
# ff3b
no-cycles-for-free-goal = ゴールに自由マスがあると、定位置のないタイルができるので、巡回置換は書けません。
# 9300
permutation-move-illegal = { $number }手目はルールに合いません。

## crate/core/src/kinds/tiles/coach/en.ftl

# 3d3c
coaching = ステップを計算中
# 411f
coach-too-large = コーチが使えるのは{ $most }マスまでの盤面ですが、この盤面は{ $cells }マスです。
# 55d6
coach-unsuited =
    { $cause ->
       *[floor] コーチを使うには、壁、固定タイル、橋、仕切りのない長方形の盤面が必要です。
        [goal] コーチを使うには、すべてのタイルの定位置が決まっているゴールが必要です。
        [empty] コーチを使うには、タイルと、ちょうど1つの空きマスが必要です。
        [twins] コーチを使うには、タイルがすべてちがっている必要があります。
        [line] 一直線の盤面ではタイルがすれちがえませんが、このタイルは順がちがっています。
    }
# 849f
coach-stage =
    { $line ->
       *[row] { $number }行目
        [column] { $number }列目
        [square] 最後の正方形
    }：タイル{ AND($tiles) }
# f39c
coach-bring =
    { $tile }を定位置の{ $place }へ運びます。{ $first ->
        [true] { $tile }を進めたい側へ空きマスを回し、そこへ{ $tile }をスライドします。これをくり返します。
       *[false] 毎回、{ $tile }を進めたい側へ空きマスを回します。そろえたタイルの所は通らず、よけて回りましょう。
    }
# 5dc0
coach-park = { $first }と{ $second }はいっしょに入れます。片方だけ入れると、もう片方が入れなくなるからです。まず{ $first }を角、つまり{ $second }の定位置（{ $place }）に仮置きし、{ $second }は十分に離しておきます。
# ec70
coach-free = { $first }を仮置きしたままでは、{ $second }がその横から出られません。{ $first }が角からはなれてもよいので、{ $second }を{ $place }へよけます。
# b87b
coach-join =
    { $first }は仮置きしたまま、{ $second }をそのすぐ{ $side ->
       *[down] 下
        [up] 上
        [right] 右
        [left] 左
    }の{ $place }へ運びます。
# d43c
coach-turn = では、2枚を回し入れます。{ $first }と{ $second }を動かさずに、空きマスを{ $place }へ運びます。そこへ{ $first }をスライドし、続けて{ $second }を角へスライドします。
# 16a9
coach-slide-home = { $tile }を定位置へスライドします。
# e85a
coach-circle = 残りの3枚は、回ることしかできません。{ $tile }が定位置の{ $place }に、空きマスが{ $empty }に来るまで、正方形の中で回し続けます。
# 6f8a
hint-home =
    { $stays ->
        [true] これで{ $tile }は定位置に入り、もう動きません。
       *[false] これで{ $tile }は、いったん定位置に入ります。
    }
# 27e0
hint-nearer = これで{ $tile }が定位置に近づきます。
# 2584
hint-gives-way = { $tile }は定位置から遠ざかりますが、{ $other }の通り道が空きます。

## crate/core/src/kinds/tiles/en.ftl

# 0d3a
goal-other-size = 盤面は{ $start }ですが、ゴールは{ $goal }です。
# 4753
goal-other-wall =
    { $on_start ->
       *[true] 盤面には{ $place }に壁がありますが、ゴールにはありません。
        [false] ゴールには{ $place }に壁がありますが、盤面にはありません。
    }
# 7dca
goal-other-tiles =
    盤面とゴールには同じタイルが必要ですが、{ $sides ->
        [start] 盤面に{ AND($start) }が余分にあります。
        [goal] ゴールに{ AND($goal) }が余分にあります。
       *[both] 盤面には{ AND($start) }が、ゴールには{ AND($goal) }が余分にあります。
    }
# 9d6f
goal-too-many-empty = ゴールには空きマスが{ $wants }個必要ですが、盤面には{ $has }個です。
# b478
goal-too-many-tiles =
    ゴールには{ $label }のタイルが{ $wants }枚必要ですが、盤面には{ $has ->
        [0] 1枚もありません
       *[other] { $has }枚しかありません
    }。
# 39cc
free-mark-taken = ゴールでは自由マスを?で表すので、先に?のタイルのラベルを変えてください。
# 9fdf
label-needed = { $place }のタイルには、ラベルが必要です。
# 0fda
glued-cell-empty = 固定したマスは、空きにできません。先に固定を外してください。
# 43e2
glue-needs-start-tile = 固定はスタートとゴールの両方にかかりますが、スタートの{ $place }にはタイルがありません。
# 4097
floor-shared =
    壁、固定、大きさは共通なので、{ $on_goal ->
       *[false] ゴール
        [true] スタート
    }も変わりました。
# 233f
goal-other-edges = ゴールの橋、仕切り、線が、盤面とちがいます。盤面と共通なので、ゴールには書かないでください。

## crate/core/src/kinds/tiles/reach/en.ftl

# 0026
worksheet-over-limit = { $size }の盤面が{ $count }個のプリントは、上限（{ $cells }マスの盤面が{ $most }個）をこえています。
# ce83
too-many-twin-matchings = このゴールに出てくる双子は、マスへの割り当て方が多すぎて調べきれません。別々のラベルをつけるか、自由マスを減らしてください。
# 786e
quoted-goal-name =
    「{ $name ->
       *[rows] 行の順
        [blank-first] 空きが先頭
        [snail] うずまき
    }」
# a93b
goal-described =
    ゴールは{ $goal }です。{ $name ->
       *[rows] 順番に並べ、空きマスを最後にします。
        [blank-first] 空きマスを先頭にして、順番に並べます。
        [snail] 左上から、うずをまくように並べます。
    }
# c569
goal-described-on-graph =
    ゴールでは、タイルが順番に並び、{ $first ->
        [true] 最初
       *[false] 最後
    }の点が空きになります。
# 5235
goals-within-reach = ゴールが{ OR($goals) }なら、この盤面は解けます。
# 637f
reaches-another-goal = 別のゴール{ $goal }なら解けます。

## crate/core/src/kinds/tiles/reach/explain/en.ftl

# c5aa
tile-glued-wrongly =
    タイル「{ $tile }」は{ $place }に固定されていますが、ゴールではそこが{ $empty ->
        [true] 空きマス
       *[false] タイル「{ $wanted }」
    }です。
# 7558
empty-cells-cut-off = 盤面の切りはなされた部分の間は、何も行き来できません。{ $place }から始まる部分には空きマスが{ $count }個ありますが、ゴールでは{ $needed }個です。
# 430b
tile-never-moves = タイル「{ $tile }」は、空きマスが届かないので決して動けません。しかし、ゴールではそこがタイル「{ $wanted }」です。
# 2ed8
tile-trapped = タイル「{ $tile }」は通路に閉じこめられていて、ほかのタイルとすれちがえません。しかし、ゴールではその場所がタイル「{ $wanted }」です。
# bb0f
too-many-twins-in-room = タイルは別の部屋へ移れません。そして部屋{ $room }には、タイル「{ $tile }」がゴールより多くあります。
# 8d5c
tile-in-wrong-room = タイル「{ $tile }」はずっと部屋{ $room }のタイルですが、ゴールでは別の所にあります。
# 4931
ring-out-of-order =
    { $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }は輪なので、タイルは回れても追いこせません。しかし、ゴールでは並び順がちがいます。
# c202
tricky-out-of-order =
    { $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }はトリッキー・シックスです。スライドで作れる並び順は全体の6分の1だけで、ゴールの並び順はその中にありません。
# 7fa7
odd-board = この盤面をそろえる交換は{ $swaps }回で、奇数です。しかし、スライドで空きマスが定位置に戻るまでの交換は、必ず偶数回です。
# c11c
odd-board-once-home = 空きマスを定位置に戻すと、この盤面はゴールまで奇数回の交換が必要です。しかし、スライドで空きマスが定位置を出て戻るまでの交換は、必ず偶数回です。
# 7e95
odd-rooms =
    タイルは別の部屋へ移れず、スライドしても部屋の偶奇は変わりません。そして{ $count ->
        [1] 部屋{ AND($rooms) }は
       *[other] 部屋{ AND($rooms) }はどれも
    }、ゴールまで奇数回の交換が必要です。
# 1acb
many-odd-rooms = タイルは別の部屋へ移れず、スライドしても部屋の偶奇は変わりません。そして{ $count }部屋が、それぞれゴールまで奇数回の交換を必要とします。
# eb25
tiles-at-goal = 盤面はすでにゴールの形です。
# 90db
trapped-in-order = どのタイルもすれちがえませんが、すでにゴールの順に並んでいます。
# de61
every-room-sortable = どのタイルもゴールの場所へ行ける所にあり、どの部屋もスライドでゴールの並び順にできます。
# 2883
ring-in-order = タイルは輪にそってゴールの順に並んでいるので、回すだけでそろいます。
# c8eb
tricky-in-order = この盤面はトリッキー・シックスです。スライドで作れる並び順は全体の6分の1だけですが、ゴールの並び順はその中にあります。
# af8d
any-order-by-odd-cycle = 長さが奇数の閉路（1周する道）を空きマスが回ると偶奇が切りかわるので、タイルはスライドでどんな並び順にもできます。
# 150f
even-board = 空きマスを定位置に戻しておけば、この盤面は偶数回の交換でそろいます。そのような配置は、どれもスライドで解けます。
# 3ae6
any-order-by-empty-cells = 空きマスが2つ以上あるので、タイルはスライドでどんな並び順にもできます。
# 4e7f
any-order-by-twins = 双子を交換しても見た目は変わらないので、タイルはスライドでどんな並び順にもできます。
# 1d8f
free-goal-odd-board = 自由マスが少なすぎます。どううめても、空きマスを正しい場所に置くとゴールまで奇数回の交換が必要ですが、スライドでできるのは偶数回の交換だけです。
# 47ad
free-goal-odd-room = 自由マスが少なすぎます。どううめても、タイルがちがう部屋か、ゴールまで奇数回の交換が必要な部屋ができます。それはスライドでは変えられません。
# 0fa8
free-goal-ring-out-of-order = 輪の中のタイルは回れても追いこせません。そして、自由マスをどううめても、いまの並び順のままにはなりません。
# 1886
free-goal-tricky-out-of-order = トリッキー・シックスでは、スライドで作れる並び順は全体の6分の1だけです。自由マスをどううめても、そのどれにもなりません。
# d4d0
free-goal-tiles-confined = 壁や固定タイルのせいで、すれちがえないタイルがあります。そのため、自由マスをどううめても、ほかのマスを同時にすべて正しくすることはできません。
# 0cdc
free-goal-single-line = 一直線の盤面では、タイルはすれちがえません。そのため、自由マスをどううめても、ほかのマスを同時にすべて正しくすることはできません。
# 61ad
free-goal-too-few-empty-cells = 盤面の切りはなされた部分の間は、何も行き来できません。{ $place }から始まる部分には空きマスが{ $count }個ありますが、ゴールでは{ $least }個必要です。
# 7468
free-goal-too-many-empty-cells = 盤面の切りはなされた部分の間は、何も行き来できません。{ $place }から始まる部分には空きマスが{ $count }個ありますが、ゴールでは{ $most }個までしか入りません。
# 060f
free-goal-cell-out-of-reach =
    { $twins ->
        [true] ゴールでは{ $place }に{ $tile }のタイルが必要ですが、どの{ $tile }も決してそこへ行けません。
       *[false] ゴールではタイル「{ $tile }」が{ $place }にありますが、決してそこへは行けません。
    }
# 0bdb
free-goal-met = 盤面はすでにゴールの条件を満たしています。
# 3ea1
free-goal-any-parity = このゴールでは、少なくとも2枚のタイルはどこにあってもかまいません。その2枚を交換すれば偶奇が切りかわるので、偶奇はじゃまになりません。
# 1e5e
free-goal-within-reach = 自由マスをうまくうめれば、どのタイルも自分の場所へ行けて、並び順もスライドで作れるものになります。
# 8376
solvable-by-twins =
    解けるのは双子のおかげです。{ $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }はゴールまで奇数回の交換ですが、{ $tile }のタイル2枚も交換すれば偶数回になり、見た目は変わりません。
# 031b
solvable-by-extra-empty-cells =
    解けるのは、余分な空きマスのおかげです。{ $count ->
        [1] { $place }にもう1枚タイルがあったら、解けません。
       *[other] そのうち{ $count }マスにタイルがあったら、解けません。
    }
# ab39
room-empty-cells-differ = 空きマスがちがう
# 6c71
room-has-strays = よその部屋のタイル{ $count }枚
# 40a4
room-in-wrong-order = 順がちがう
# 757f
room-in-order = 正しい順
# 77b1
room-is-odd = 奇
# 65c5
room-is-even = 偶
# 723f
room-takes-any-order = すべての並び順
# 1d11
room-takes-even-orders = 偶の並び順
# 9b8b
room-takes-some-orders = 並び順の6分の1
# 5f2c
room-only-turns = 回るだけ
# d0b3
label-series =
    { $cut ->
        [true] { SERIES($labels) }、…
       *[false] { SERIES($labels) }
    }
# 1c92
repair-not-needed = この盤面は、このままで解けます。
# e655
repair-one-swap =
    タイル「{ $tile1 }」と{ $empty1 ->
        [true] 空きマス
       *[false] タイル「{ $other1 }」
    }を交換すると、解ける盤面になります。
# 84f1
repair-two-swaps =
    タイル「{ $tile1 }」と{ $empty1 ->
        [true] 空きマス
       *[false] タイル「{ $other1 }」
    }、次にタイル「{ $tile2 }」と{ $empty2 ->
        [true] 空きマス
       *[false] タイル「{ $other2 }」
    }を交換すると、解ける盤面になります。
# 0664
repair-three-swaps =
    タイル「{ $tile1 }」と{ $empty1 ->
        [true] 空きマス
       *[false] タイル「{ $other1 }」
    }、次にタイル「{ $tile2 }」と{ $empty2 ->
        [true] 空きマス
       *[false] タイル「{ $other2 }」
    }、さらにタイル「{ $tile3 }」と{ $empty3 ->
        [true] 空きマス
       *[false] タイル「{ $other3 }」
    }を交換すると、解ける盤面になります。
# 33f3
repair-many-swaps = タイルを外して{ $count }回交換すると、解ける盤面になります。
# 0025
why-glued = タイル「{ $tile }」は固定されているので、決して動きません。
# 283f
why-glued-goal =
    ゴールでは、このマスは{ $empty ->
        [true] 空きマス
       *[false] タイル「{ $wanted }」
    }です。
# c0c3
why-part-cut-off = 盤面のこの部分は切りはなされていて、何も出入りできません。
# 1906
why-part-has = ここには空きマスが{ $count }個あり、スライドしてもその数は変わりません。
# 08dd
why-part-goal = ゴールでは、ここの空きマスは{ $count }個です。
# 35b3
why-stray-still = タイル「{ $tile }」には空きマスが届かないので、決して動きません。
# ea53
why-stray-trapped = タイル「{ $tile }」は、すれちがう場所のない通路にあるので、これらのマスを行き来することしかできません。
# fb99
why-stray-room = タイル「{ $tile }」は部屋{ $room }のタイルです。どうスライドしても、これらのマスにしか来られません。その先へ進む余地がないからです。
# f164
why-stray-twin = ゴールでは、このタイルが行ける範囲に{ $tile }の場所が足りず、かわりにここに1枚必要です。
# 7591
why-stray-only-visits = ゴールでは、このタイルはここにあります。このマスに来ることはできますが、ゴールの空きマスが空いている状態では来られません。
# 2ccd
why-stray-out-of-reach = ゴールでは、このタイルはここにあります。しかし、ここへは来られません。
# e7e6
why-ring =
    { $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }は輪です。タイルは何周でも回れますが、ほかのタイルを追いこすことは決してできません。
# d94d
why-ring-reads = 輪にそって読むと、{ $labels }です。
# c467
why-ring-goal-reads =
    ゴールを同じ向きに読むと、{ $labels }です。{ $wrong ->
        [true] 輪をどう回しても、こうはなりません
       *[false] 輪を回せば、こうなります
    }。
# dac7
why-ring-turns = つまり、スライドで作れるのは輪を回した並び順だけで、ほかは作れません。
# 4568
why-room = これらのタイルが部屋{ $room }をつくっています。どれも、外のタイルと入れ替わることは決してできません。
# c20d
why-checkerboard = ここでは1回スライドするたびに、空きマスがタイルと交換され、市松模様のもう一方の色に移ります。だから、空きマスが同じマスに戻るまでの交換は、必ず偶数回です。
# 301d
why-bring-home =
    まず矢印のとおりに、空きマスを{ $whole ->
        [true] ゴールでの場所
       *[false] 定位置へ向かう途中にある部屋の出入り口
    }まで動かします。ほかの道でもかまいません。回り道をしても、交換が偶数回増えるだけだからです。
# 674d
why-sorting =
    { $after ->
        [true] そのあと、タイルを
       *[false] タイルを
    }外してそろえるには、交換が{ $swaps }回必要です。{ $odd ->
        [true] これは奇数です。ほかのどんなそろえ方でも、やはり奇数回になります。
       *[false] これは偶数です。タイルを3枚ずつ回せば、どんな2回の交換もスライドで実現できます。
    }
# d8f8
why-even-orders = だから、2色にぬれるときは、奇の並び順は作れません。タイルを3枚ずつ回せば、どんな2回の交換もスライドで実現できるので、作れるのはちょうど偶の並び順、つまり全体の半分です。
# 94f7
why-odd-lap = 空きマスにこの閉路を1周させます。{ $length }回のスライド、つまり奇数回の交換で戻ってきます。市松模様の上では決して起こらないことです。
# 8663
why-odd-cycle-frees =
    だから、1周すると偶奇が切りかわります。タイルを3枚ずつ回せば、どんな2回の交換もスライドで実現できるので、この1周と合わせると、{ $whole ->
        [true] タイル
       *[false] 部屋{ $room }
    }のすべての並び順が作れます。
# 3709
why-tricky =
    { $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }はトリッキー・シックスです。6マスの輪の向かい合う2マスを、7つ目のマスでつないだ形です。長さが奇数の閉路があるので、偶奇にはしばられません。
# 6133
why-tricky-orders = それでも、せますぎるのです。3枚のタイルをどこへ動かしても、残り3枚の並び方は1通りに決まります。だから、720通りの並び順のうち、作れるのは6×5×4 = 120通りです。
# 38cf
why-tricky-goal =
    { $swaps ->
        [0] ゴールの並び順は、そのうちの1つです。
       *[other] ゴールの並び順は、そのどれでもありません。いちばん近いものからでも、交換が{ $swaps }回必要です。
    }
# 0a95
why-solved = どのタイルも、すでにゴールと同じ場所にあります。
# b37b
why-trapped-in-order = これらのタイルは通路に閉じこめられていて、すれちがえません。しかし、すでにゴールの順に並んでいます。
# 5c0f
why-twins =
    { $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }にはゴールと同じタイルがあり、その中に双子がいます。双子を交換すると、見た目はそのままで偶奇が切りかわるので、どんな並び順も作れます。
# fc62
why-empty-cells =
    { $whole ->
        [true] この盤面
       *[false] 部屋{ $room }
    }にはゴールと同じタイルがあります。空きマスが2つ以上あれば、タイルがわきによけて別のタイルを通せるので、どんな並び順も作れます。
# 3e41
why-other-rooms = ほかの部屋も、同じようにそれぞれの条件を満たしています。
# 1b64
why-all-free = ゴールはすべて自由マスなので、どんな局面でもかまいません。
# ee7b
why-some-free = ゴールで決まっているのは、これらのマスだけです。ほかは自由マスで、最後に何があってもかまいません。
# 483b
why-so-solvable = したがって、この盤面はスライドでゴールできます。
# 41bd
why-so-impossible = したがって、どうスライドしてもゴールできません。
# 13a3
why-first-swaps = 矢印は、はじめの{ $shown }回の交換だけを示しています。
# 7a20
why-some-arrows = { $count }本の矢印のうち、{ $shown }本だけをかいています。
# e358
two-colours =
    { $graph ->
        [true] どの線も白と黒をつなぐように、点を2色にぬり分けられます。
       *[false] どのスライドでも色が変わるように、マスを2色にぬり分けられます。
    }
# 0790
odd-cycle-unpainted =
    { $graph ->
        [true] この閉路の点は{ $length }個で奇数なので、2色にはぬり分けられません。「=」の印の線が、同じ色の2点をつないでいます。
       *[false] この閉路は{ $length }マスで奇数なので、市松模様にはぬれません。「=」の印の橋が、同じ色の2マスをつないでいます。
    }
# 7318
meter-reading =
    タイルはゴールまで交換{ $swaps }回（{ $odd_swaps ->
        [true] 奇数
       *[false] 偶数
    }）、{ $inside ->
        [true] 空きマス
       *[false] 空きマスが部屋を出たときのマス
    }は{ $home ->
        [true] 定位置
       *[false] 部屋の出入り口
    }から{ $steps }歩（{ $odd_steps ->
        [true] 奇数
       *[false] 偶数
    }）なので、偶奇は{ $agree ->
        [true] 一致します
       *[false] 一致しません
    }。
# 29cb
meter-free-goal = 自由マスのあるゴールには多くの局面があてはまるので、交換の回数は1つに決まりません。
# 5306
meter-other-tiles = 偶奇は関係ありません。この部屋のタイルは、ゴールでこの部屋にあるタイルとちがうからです。
# b338
meter-ring = ここでは偶奇だけでは決まりません。輪の中ではタイルが追いこせないので、輪にそった並び順だけが問題です。
# fff3
meter-odd-cycle = 偶奇のきまりは使えません。長さが奇数の閉路を空きマスが回れば、奇数回の交換で定位置に戻れるからです。
# 8e5f
meter-second-empty-cell = 偶奇のきまりは使えません。2つ目の空きマスがあると、2枚のタイルが入れ替われるからです。
# 29a0
meter-twins = 偶奇のきまりは使えません。{ $tile }のタイル2枚を交換すると、見た目はそのままで偶奇が変わるからです。
# c1c5
shortcut-reading =
    この範囲はゴールまで交換{ $swaps }回（{ $odd_swaps ->
        [true] 奇数
       *[false] 偶数
    }）、空きマスは定位置から{ $steps }歩（{ $odd_steps ->
        [true] 奇数
       *[false] 偶数
    }）です。
# c936
shortcut-differs-outside = この範囲の外では、{ $count }マスがゴールとちがいます。
# 0b45
inversion-rule-even-width = 幅が{ $width }で偶数なので、転倒数と、空きマスから定位置までの行数の和が、偶数でなければなりません。
# 8d46
inversion-rule-odd-width = 幅が{ $width }で奇数なので、空きマスがどこにあっても、転倒数が偶数でなければなりません。
# 97cb
inversion-rule-unfit = このきまりは、空きマスがちょうど1つの盤面のためのものです。
# 3edb
inversions-plus-rows =
    空きマスは{ $row }行目、定位置は{ $home }行目で、{ $rows }行はなれています。{ $sum } + { $rows } = { $total }で、{ $odd ->
        [true] 奇数
       *[false] 偶数
    }です。
# 7993
inversions-add-up =
    転倒数は{ $sum }で、{ $odd ->
        [true] 奇数
       *[false] 偶数
    }です。
# e7bd
inversion-caveat-free-goal = ゴールに自由マスがあります。この数はうめ方の1つについてのものなので、これでは決まりません。
# 15c1
inversion-caveat-no-empty-cell = 空きマスがないと何も動かせないので、この数では決まりません。
# 499e
inversion-caveat-empty-cells = 空きマスが2つ以上あると、スライドで奇を偶に変えられるので、この数では決まりません。
# 90b7
inversion-caveat-twins = 双子をゴールのマスに割り当てる方法は複数あり、奇にも偶にもなるので、この数では決まりません。
# bffb
inversion-caveat-edges = このきまりはふつうのマス目のためのものなので、橋、仕切り、線があると、この数では決まりません。
# 22bc
inversion-caveat-walls = 壁があると、スライドでとびこすタイルの枚数が変わり、タイルが閉じこめられることもあるので、この数では決まりません。
# b375
inversion-caveat-glue = 固定タイルは、ほかのタイルを閉じこめることがあります。奇数ならやはり解けませんが、偶数でも解けるとは限りません。
# d4c2
inversion-caveat-single-line = 一直線の盤面ではタイルがすれちがえないので、偶数というだけでは足りません。転倒が1組もないことが必要です。
# 49ce
factor-empty-cell = 空きマスの場所
# 423d
factor-empty-cells = 空きマスの場所の選び方
# 777f
factor-turns = 輪の回し方
# f8bc
factor-even-orders = 混ざり合えるタイルの偶の並び順
# 01b1
factor-tricky-orders = トリッキー・シックスの並び順
# e7c4
factor-orders = 混ざり合えるタイルの並び順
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
task-solving = { $cells }マスの盤面を解く処理
# 8425
solution-found-too-long =
    この盤面は解けますが、見つかった解答は、{ $by_memory ->
        [true] メモリーの上限の{ $memory }MiB（{ $limit }手分）
       *[false] 上限の{ $limit }手
    }をこえています。
# 846c
solution-proven-too-long =
    この盤面は解けますが、少なくとも{ $need }手かかり、{ $by_memory ->
        [true] メモリーの上限の{ $memory }MiB（{ $limit }手分）
       *[false] 上限の{ $limit }手
    }をこえます。
# 748c
solution-estimated-too-long =
    この盤面は解けますが、ここで作る解答は推定で{ $need }手以上になり、{ $by_memory ->
        [true] メモリーの上限の{ $memory }MiB（{ $limit }手分）
       *[false] 上限の{ $limit }手
    }をこえます。
# 276c
solution-would-be-too-long = この盤面の解答は、上限の{ $limit }手をこえてしまいます。
# d9c7
arrangements-need-whole-goal = タイルのすべての配置から探すには、自由マスのないゴールが必要です。
# 33fd
plain-goal-name-unknown = そのような名前のゴールはありません。

## crate/core/src/kinds/tiles/text/en.ftl

# f041
bad-quoted-label = { $line }行目、{ $cell }マス目の引用符つきラベル{ $label }は、JSONの規則に従い、引用符とスペースで終わる必要があります。
# 1e6e
digits-not-tiles = { $line }行目の数字は、タイル1、2、3…になっていません。
# 76a3
numbers-may-be-block-types = { $line }行目の数は、ブロックの種類かもしれません。ブロックなら、1つずつ別の名前をつけてください。
# a02e
formula-failed = { $line }行目に、表計算ソフトの数式のエラー{ $value }があります。そのセルを直してください。
# 746c
style-reads-back-wrongly = この形式では、別の盤面として読まれてしまいます。テキストかリンクにしてください。
# 47dd
assumed-list-number = リストの前の数を読みとばしました
# d424
assumed-headings = 見出しを読みとばしました
# 9176
assumed-letters-as-numbers = A、B、C…を10、11、12…として読みました
# 93c9
arrow-too-many = 「->」が1つ多すぎます。ラベルとして使うには、二重引用符で囲んでください。
# 22c1
arrow-without-goal = 矢印のあとに、ゴールがありません。
# 2c0f
no-such-goal = { $name }というゴールはありません。{ OR($names) }を使うか、ゴールを盤面として書いてください。
# ca34
goal-unreadable = ゴールを読み取れません。{ $cause }
# e70a
goal-several-boards = 盤面が2個以上入っています。
# 779a
assumed-goal-rows = ゴール：行の順
# 4bdd
list-has-two-shapes = { $line }行目のリストは、{ $first }とも{ $second }とも読めます。
# 341b
list-is-no-square = { $line }行目のリストは{ $cells }マスで、正方形になりません。{ $small }×{ $small }なら{ $fewer }マス、{ $large }×{ $large }なら{ $more }マスです。
# 2c20
cells-misfit-rows = テキストには{ $cells }マスあり、{ $rows }行には並べられません。
# 7dfd
cells-misfit-columns = テキストには{ $cells }マスあり、{ $columns }列には並べられません。
# d576
cells-misfit-shape = テキストには{ $cells }マスあり、{ $rows }行{ $columns }列には並べられません。
# 9882
assumed-shape = { $cells }マスを{ $rows }×{ $columns }に並べました
# 2ee5
assumed-size-line = { $line }行目を大きさとして読みました
# 9b31
assumed-by-columns = 盤面を1列ずつうめました
# c82f
no-such-empty-mark = { $mark }のマスはないので、それを空きマスにはできません。
# 8c66
zero-or-gap = 0と空欄のどちらも、空きマスと読めます。
# 7707
leading-zero-lost = 「{ $digits }」は8けたで、0がありません。表計算ソフトは、先頭の0を消してしまいます。
# bf2b
choice-empty-mark = { $mark }が空き
# 3857
choice-zero-is-tile = 0はタイル
# 9fda
choice-zero-is-empty-too = 0も空き
# 4c9f
choice-zero-in-front = 先頭に0をつける
# 5c7f
choice-gap-column = { $column }列目が空欄
# b560
assumed-empty-mark = { $mark }を空きマスとして読みました
# 6104
assumed-gap-empty = 空欄を空きマスとして読みました
# c57c
slip-missing = { AND($missing) }がぬけています。書きまちがいではありませんか？
# 120e
slip-one-repeated =
    { $number }が{ $times ->
        [2] 2回
       *[other] { $times }回
    }出てきて、{ AND($missing) }がぬけています。書きまちがいではありませんか？
# 8174
slip-several-repeated = { AND($repeated) }がそれぞれ2回以上出てきて、{ AND($missing) }がぬけています。書きまちがいではありませんか？
# f56f
slip-not-numbered = タイルの番号が、1、2、3…になっていません。この盤面でよいか確かめてください。
# 02c9
slip-no-empty-cell = 盤面に空きマスがないので、何も動かせません。
# e26e
slip-one-row = 1行の盤面として読みました。{ $side }×{ $side }にするには、行の間に/を入れてください。
# 8a2f
slip-zero-as-tile =
    0と{ $is_gap ->
        [true] 空欄
       *[false] { $mark }
    }のどちらも、空きマスと読めます。0はタイルとして読みました。
# e39c
cycles-without-size = これは巡回置換のようですが、それだけでは盤面の大きさがわかりません。
# 83bb
cycles-share-tile = これらの巡回置換には共通のタイルがあり、どちらを先に行うかは本によってちがいます。積を計算して、各タイルが1回だけ出てくる形にしてください。
# 55b8
choice-cycles = { $side }×{ $side }の巡回置換
# d1fe
choice-rows-of-board = 盤面の行
# 6071
assumed-cycles = 各タイルが次のタイルの定位置へ行く巡回置換として読みました
# 1031
glued-grid-first-line = 1行目には、hとwだけを書きます。
# 1a40
glued-grid-glued-zero = { $line }行目、{ $cell }マス目の0は空きマスなので、固定できません。
# 9f7f
glued-grid-twice = { $line }行目、{ $cell }マス目の{ $tile }は、2回出てきます。
# 6e5d
glued-grid-bad-number = { $line }行目、{ $cell }マス目が{ $word }で、0から{ $largest }までの数ではありません。
# fdd7
glued-grid-row-length = { $line }行目の数は{ $count }個ですが、{ $wanted }個必要です。
# afcc
thorough-bad-count = Nは、0から10までの整数でなければなりません。
# 46a8
thorough-row-count = Rは{ $wanted }ですが、リストは{ $rows }行です。
# 9413
thorough-tile-too-high = { $place }のタイル{ $tile }は、N（{ $tiles }）より小さくなければなりません。
# 7297
thorough-tile-twice = { $place }のタイル{ $tile }は、2回出てきます。
# b3d5
thorough-tile-missing = Nは{ $tiles }ですが、タイル{ $tile }がありません。
# 4304
edge-unreadable = { $word }は、マスの組ではありません。橋、仕切り、線は1-5のように2つの数で書き、最後にコロン（:）をつけてください。
# 3b25
edge-from-zero = { $pair }は、存在しないマス0を指しています。マスの番号は1から始まります。
# 1f3b
style-without-edges = 橋、仕切り、グラフを書けるのは、標準のテキストだけです。

## crate/core/src/kinds/tiles/textbook/en.ftl

# df26
textbook-board-too-large = { $size }の盤面は、教科書どおりの探索の上限である{ $limit }マスをこえています。
# fc69
textbook-overestimates =
    橋や線を通ると行と列で数えるより近いことがあるので、ここでは{ $conflicts ->
        [true] 直線上の衝突を加えたマンハッタン距離
       *[false] マンハッタン距離
    }は大きすぎる推定値になります。「ずれたタイルの枚数」を使うか、推定値を「なし」にしてください。

## crate/core/src/math/en.ftl

# 7623
task-determinant = { $rows }次の行列式の計算
# b2c1
number-too-long = この数は{ $digits }けたあり、上限の{ $limit }けたをこえています。

## crate/core/src/review/en.ftl

# 0cda
review-without-goal = ゴールがありません。
# 18ed
line-may-hold-moves = { $line }行目の{ $text }は手順かもしれませんが、読み取れません。
# 39f0
moves-against-positions = { $line }行目の下に書かれた手順は、局面の並びと合いません。
# 2f90
choice-by-positions = 局面に合わせる
# ad06
numbered-solution = 解答{ $number }
# cbe6
named-solution = { $name }の解答{ $number }

## crate/core/src/search/en.ftl

# 2d4f
census-positions =
    { $is_all ->
        [false] { $count }局面以上
       *[true] { $count }局面
    }
# 2663
census-moves =
    { $is_all ->
        [false] { $count }手以上
       *[true] { $count }手
    }
# bb2b
census-power-of-ten = 約10^{ $exponent }局面
# 7991
task-search = 探索（{ $size }）
# deda
task-graph = グラフの作成（{ $size }）
# 6e47
task-listing-goals = 完成した局面の列挙
# 488e
search-too-many-positions = { $count }通りをこえる局面を覚えておく探索には、上限の{ $limit }MiBより多くのメモリーが必要です。
# cb54
search-too-many-moves = この盤面は手が多すぎて、探索には上限の{ $limit }MiBより多くのメモリーが必要です。
# 17e3
search-no-memory-to-spare = この端末では、探索に使うメモリーを確保できませんでした。
# 297b
search-try-smaller = もっと小さい盤面か、コマの種類が少ない盤面で試してください。

## crate/core/src/text/en.ftl

# 79de
quoted-excerpt =
    { $is_cut ->
        [true] 「{ $text }…」
       *[false] 「{ $text }」
    }
# 5e04
no-board = このテキストには、盤面が見つかりませんでした。盤面の例：1 2 3/4 5 6/7 8 .
# a3df
ragged-row =
    { $line ->
        [1] 盤面の{ $row }行目
       *[other] 盤面の{ $row }行目（テキストの{ $line }行目）
    }は{ $cells }マスですが、それより上の行は{ $wanted }マスです。
# cd6c
size-line-disagrees = { $line }行目では大きさが{ $stated }となっていますが、その下の盤面は{ $size }です。
# 7294
bracket-unclosed = { $line }行目のかっこが閉じていません。テキストが途中で切れていませんか？
# 7f72
brackets-too-deep = { $line }行目は、かっこの重なりが{ $limit }重をこえています。
# ddd5
table-extra-fields =
    { $line }行目は、{ $is_headed ->
        [true] 見出し
       *[false] ほかの行
    }より項目が多くなっています。区切り文字をふくむ項目は、引用符で囲んでください。
# b153
file-not-text =
    このファイルはふつうのテキストではなく、{ $kind ->
        [zip] ZIPファイル、表計算ファイル、文書ファイルのどれか
        [office] 表計算ファイルか文書ファイル
        [rtf] リッチテキストの文書
        [pdf] PDF
        [picture] 画像
        [gzip] gzipの圧縮ファイル
        [damaged] バイナリデータか、こわれたり途中で切れたりしたテキスト
       *[binary] バイナリデータか、BOMのないUTF-16
    }です。盤面をUTF-8のテキストかCSVで保存するか、マスの内容をコピーしてください。
# 0d81
text-too-long = { $bytes }バイトのテキストは、上限の{ $limit }MiBをこえています。
# d00d
too-many-cells-in-text = { $cells }マスの盤面は、上限の{ $limit }マスをこえています。
# 1f31
too-many-block-boards = このテキストは、ブロックの盤面の上限である{ $limit }個をこえています。
# 8288
too-much-punctuation = このテキストは、盤面にしては、かっこと区切り文字が多すぎます。
# 6be5
kind-unsaid = このテキストからは、パズルの種類がわかりません。
# 589e
two-readings = このテキストには読み方が2通りあり、それぞれ別の盤面になります。
# e4a8
choice-exact = 書かれたとおりに
# fa8f
choice-tiles = 1マスのタイルとして
# b693
choice-cars = 車として
# 4421
choice-dominoes = ドミノとして
# f89d
choice-blocks = ブロックとして
# 53f7
link-damaged = このリンクは、こわれているか、途中で切れています。リンク全体をもう一度送ってもらってください。
# b801
link-broken-code = このリンクは、{ $text }の中の%コードがこわれています。途中で切れているかもしれません。
# 098c
link-from-later-version = このリンクはバージョン{ $version }で、新しい版のslidelabで作られています。このslidelabが読めるのはバージョン{ $known }です。ページを再読み込みするか、slidelabを更新してください。
# 4c76
link-without-board = このリンクには、盤面が入っていません。
# a7a7
link-several-boards = このリンクには、盤面が2個以上入っています。
# 4212
link-goal-alone = このリンクには、ゴール（g=）はありますが、盤面（b=）がありません。
# a1e9
link-goal-unwanted = このリンクにはゴール（g=）がありますが、この盤面にゴールは指定できません。
# 1b46
link-key-taken = キー{ $key }は、リンク自体が使います。
# 5caa
link-too-many-parts = リンクの要素が{ $count }個あり、上限の{ $limit }個をこえています。
# 8d99
link-unpacks-too-large = このリンクは、解凍すると上限の{ $limit }MiBをこえます。
# 5065
no-contest-input = これはコンテストの入力ではありません。ThoroughTestingはR、C、Nと行のリストで、Xenia and Dominoesはnを書いた行で、Glued Gridはhとwを書いた行で始まります。
# 2e59
fits-no-contest = この盤面は、どのコンテストにも合いません。Glued Gridの条件は、タイルが1、2、3…、空きマスが1つ、壁なし、ゴールがrowsです。ThoroughTestingの条件は、タイルが0、1、2…で10枚まで、固定なし、ゴールがrowsです。Xenia and Dominoesの条件は、3行、穴が1つ、置いたドミノなしです。
# 4500
invalid-contest-input = これは、{ $contest }の正しい入力ではありません。{ $cause }
# 20c4
contest-side-missing = 数{ $name }がありません。
# 9033
contest-side-invalid = 数{ $name }は1以上の整数でなければなりませんが、{ $word }になっています。
# 7fdc
contest-side-too-long = 1辺{ $side }マスは、上限の{ $limit }マスをこえています。
# f86c
contest-wrong-mark =
    { $unit ->
        [row] 盤面
       *[line] テキスト
    }の{ $number }行目、{ $cell }マス目が{ $mark }で、「{ $allowed }」のどれでもありません。
# b7f5
contest-row-length =
    { $unit ->
        [row] 盤面
       *[line] テキスト
    }の{ $number }行目は{ $cells }マスですが、{ $wanted }マス必要です。
# 67b7
contest-ends-early =
    { $content ->
        [glue] 「.」と「#」
        [numbers] 数
       *[cells] マス
    }の行は{ $rows }行必要ですが、{ $done }行で終わっています。
# f9ce
contest-extra-line = { $line }行目の{ $text }は、盤面の最後の行よりあとにあります。
# e15a
hand-ins-as-boards = これは盤面ではなく、生徒の提出物です。「採点」のページか、`slidelab mark`に渡してください。

## crate/core/src/work/en.ftl

# f06a
over-memory = { $task }には約{ $need }MiBのメモリーが必要で、上限の{ $limit }MiBをこえます。
# 4901
far-over-memory = { $task }には、上限の{ $limit }MiBを大きくこえるメモリーが必要です。
# 7740
over-time = { $task }には{ $need }かかり、制限時間の{ $limit }をこえます。
# 1840
out-of-time = 制限時間の{ $limit }以内に終わりませんでした。
# b767
no-memory-to-spare = この端末では、{ $need }MiBのメモリーを確保できませんでした。
# fb9d
seconds = { $count }秒
# e51c
rough-time =
    { $unit ->
        [years] 約{ $count }年
        [days] 約{ $count }日
        [hours] 約{ $count }時間
        [minutes] 約{ $count }分
        [seconds] 約{ $count }秒
       *[milliseconds] 約{ $count }ミリ秒
    }
# d34e
endless-time = 100万年より長く
# 81d5
building-pattern-tables = パターン表を作成中
# c81a
building-solution = 解答を作成中
# 5eea
dealing = 配布中
# 76fa
dealing-boards = 盤面を配布中
# c115
drawing-map = 地図を作成中
# 7b94
drawing-random-tiling = 敷き詰め方を抽選中
# 65a5
drawing-spanning-tree = 全域木を抽選中
# d028
finding-every-digit = すべてのけたを計算中
# c55e
finding-tiling = 敷き詰め方を探索中
# 88b6
listing-arrangements = 配置を列挙中
# ecd8
looking-lost-moves = むだな手を探索中
# 2db0
looking-position = 局面を探索中
# 16f0
looking-shorter-way = もっと短い手順を探索中
# a27c
marking = 採点中
# 9305
putting-ring-order = 輪を整列中
# 42ad
searching = 探索中
# 0c16
sizing-determinant = 行列式の大きさを見積もり中
# f1aa
spreading-map = 地図を整列中
# 452f
sweeping-columns = 1列ずつ計算中
# aaa5
taking-determinant = 行列式を計算中
# 9177
trying-other-boards = ほかの盤面を試行中
# e702
walking-test = テストを実行中
