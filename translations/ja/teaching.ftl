## crate/core/src/assignment/en.ftl

# 3a5c
question-label-possible = 可能か
# f5d2
question-label-movable = 動かせるか
# b917
question-label-inversions = 転倒を数える
# 4681
question-label-positions = 局面を数える
# 5d50
question-label-tilings = 敷き詰め方を数える
# 926c
question-label-solve = 解く
# f8e6
question-label-swap = 交換1回で直す
# a881
question-label-explain = 言葉で説明する
# 3990
question-label-of-lesson =
    { $question ->
        [number] 数を求める
        [choose] 選ぶ
        [prove] 証明を組み立てる
        [sort] 交換でそろえる
        [sortByNeighbours] となりとの交換でそろえる
        [roundTrip] ひと回りする
        [match] たどり着く
        [visit] すべて回る
        [tour] テストをたどる
        [mend] 直す
        [cover] 敷き詰める
        [coverMovably] 動かせるように敷き詰める
        [bridge] 解けるようにする
        [bridgeInVain] 解けないままにする
       *[play] 試す
    }
# 2a91
question-reach-goal = この盤面からゴールへ行けますか？
# 2083
question-cover = 未使用のマスすべてに、ドミノを敷き詰められますか？
# ee58
question-movable = スライドできるドミノはありますか？
# b7c8
question-inversions = 転倒は何組ありますか？1行ずつ読んで、ゴールと順が逆になっているタイルの組を数えましょう。
# 9e4d
question-positions = スライドで行ける局面は、いまのものをふくめて何通りですか？
# 8d6c
question-tilings = 未使用のマスへのドミノの敷き詰め方は、何通りありますか？
# 2d37
question-solve = スライドしてゴールしましょう。
# 4908
question-solve-within = { $most }手以内でゴールしましょう。
# 314c
question-swap = タイルを2枚交換して、ゴールへ行けるようにしましょう。
# c23f
question-explain = 自分の言葉で答えましょう。
# 8a32
question-of-lesson = レッスンの指示に従いましょう。
# 6603
question-choice =
    { $choice ->
        [solvable] 解ける
        [unsolvable] 解けない
        [possible] 可能
        [movable] 動かせる
        [frozen] 動かせない
       *[impossible] 不可能
    }
# 9965
question-unsuited = この盤面には、この質問は使えません。別の質問を選んでください。
# a29a
question-needs-right = この質問には、`right`で正解を指定する必要があります。
# 045f
question-at-goal = この盤面は、すでにゴールの形です。外すか、別の質問にしてください。
# d5b1
question-unsolvable = この盤面は、だれにも解けません。外すか、別の質問にしてください。
# 783e
question-needs-no-swap = この盤面は、交換しなくても解けます。別の質問を選んでください。
# 12ef
question-no-swap-mends = この盤面は、1回の交換では解けるようになりません。別の質問を選んでください。
# d6cf
question-answer-too-long = 答えが{ $digits }けたあり、上限の{ $most }けたをこえています。
# 87d0
question-too-few-moves =
    { $shortest ->
        [true] この盤面は、最短でも{ $count }手かかります。
       *[false] この盤面は{ $count }手で解けます（もっと短い可能性もあります）。
    }手数の上限を増やしてください。
# 4bb6
answered-choice =
    { $choice ->
        [solvable] 解ける
        [unsolvable] 解けない
        [possible] 可能
        [movable] 動かせる
        [frozen] 動かせない
       *[impossible] 不可能
    }
# ed82
answered-number = { $number }
# 04d7
answered-moves = { $count }手
# d15f
answered-swap = { $first }と{ $second }を交換
# ef62
answered-swaps = 交換{ $count }回
# b70a
answered-picks =
    { $done ->
        [true]
            { $wrong ->
                [0] 完了
                [1] 2回目で正解
               *[other] { $wrong }回まちがえて正解
            }
       *[false]
            { $wrong ->
                [0] 未完了
               *[other] 未完了、まちがい{ $wrong }回
            }
    }
# 82fd
answered-missed = 1回目は不正解（削除ずみ）
# 5c6f
answered-other-swap = 別の交換
# 5104
key-swap = たとえば{ $first }と{ $second }を交換
# f3be
key-length =
    { $shortest ->
        [true] 最短で{ $count }手
       *[false] { $count }手（もっと短い可能性あり）
    }
# 8102
attempt-moves-so-far = ここまで{ $count }手です。
# e275
attempt-at-goal = { $count }手でゴールしました。
# 37de
attempt-too-many-moves = { $count }手で、{ $within }手をこえています。
# fc6f
attempt-your-swap = 交換したタイル：{ $first }と{ $second }。
# bad3
attempt-one-swap-only = タイル2枚の交換を、1回だけ行いましょう。
# 7e2a
attempt-other-floor = 壁と穴の場所は変えないでください。
# 98ff
attempt-swapped-empty = タイルを2枚交換しましょう。空きマスはタイルではありません。
# b7cf
attempt-not-neighbours = その2枚は、となりどうしではありません。
# 2903
attempt-swaps-of = 交換{ $made }／{ $wanted }回
# d98a
attempt-too-many-swaps = 交換が{ $made }回になりました。使えるのは{ $wanted }回だけです。
# 402d
attempt-too-few-swaps = { $made }回の交換でそろいましたが、ちょうど{ $wanted }回にしてください。
# 2c36
attempt-slides-of = スライド{ $made }／{ $wanted }回
# 4a1b
attempt-home = { $made }回のスライドで定位置に戻りました。
# 941b
attempt-not-home = スライドは{ $made }回です。空きマスを定位置に戻しましょう。
# 86ca
attempt-positions-seen = 見た局面は{ $count }通り
# de71
attempt-other-tiles = 盤面のタイルは、同じものを使ってください。
# ef18
attempt-too-many-cells = { $changed }マスを変えています。変えられるのは{ $wanted }マスだけです。
# 13f0
attempt-no-help = それでは、うまくいきません。
# 71a4
attempt-freed = それだと、解けるようになります。
# 7647
attempt-other-edges = マスのつながり方は変えないでください。
# c06e
attempt-only-bridges =
    { $graph ->
        [true] 線
       *[false] 橋
    }を足すだけにして、ほかは変えないでください。
# ad00
attempt-too-many-bridges =
    { $graph ->
        [true] 新しい線が{ $made }本あります。ひけるのは{ $wanted }本だけです。
       *[false] 橋が{ $made }本あります。かけられるのは{ $wanted }本だけです。
    }
# 1d09
attempt-bridges-of =
    { $graph ->
        [true] 線
       *[false] 橋
    }{ $made }／{ $wanted }本
# c32d
attempt-cells-free = 残り{ $count }マス
# 0bde
attempt-frozen = 敷き詰められましたが、動かせません。穴のほうを向いたドミノがありません。
# 5d98
attempt-repeated = { $number }手目は、その局面からすでに試した手です。
# 408c
attempt-wrong-turn = ちょうど{ $count }回スライドしたところで、最初の折り返しをしましょう。
# 63bb
attempt-stuck = { $used }手で行きづまりました。ここからの手は、すべて試しずみです。
# 38b9
attempt-moves-tried = { $total }手のうち{ $used }手を試しました
# 8577
key-moves = { $moves }の順にスライドします。
# 6666
key-swap-step = { $first }と{ $second }を交換します。
# 3601
key-inversions = タイルごとの転倒の数：{ $terms } = { $sum }。
# 89be
mistake-empty-as-zero =
    空きマスを0として{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# 3fb7
mistake-empty-as-last =
    空きマスを最後のタイルとして{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# d8d1
mistake-by-numbers =
    このゴールではなく、数の大小で{ $reader ->
        [student] 考えたのかもしれません。
       *[teacher] 考えています。
    }
# 2594
mistake-pairs-twice =
    どの組も2回ずつ{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# 1daa
mistake-only-neighbours =
    となりどうしの組だけを{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# 5e24
mistake-out-of-place =
    場所がちがうタイルの枚数を{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# 8b3b
mistake-usual-goal =
    ふつうのゴールで{ $reader ->
        [student] 考えたのかもしれません。
       *[teacher] 考えています。
    }
# a52e
mistake-trusted-inversions =
    ここでは決め手にならない転倒数で{ $reader ->
        [student] 判断したのかもしれません。
       *[teacher] 判断しています。
    }
# 8351
mistake-no-row =
    空きマスの行を{ $reader ->
        [student] 見落としたのかもしれません。
       *[teacher] 見落としています。
    }
# 8716
mistake-every-arrangement =
    行けないものもふくめて、すべての配置を{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# bd8b
mistake-half-of-all =
    ここでは成り立たないのに、全配置の半分と{ $reader ->
        [student] 考えたのかもしれません。
       *[teacher] 考えています。
    }
# 4aee
mistake-empty-fixed =
    空きマスを1か所に決めて{ $reader ->
        [student] 数えたのかもしれません。
       *[teacher] 数えています。
    }
# 9c9a
mistake-no-start =
    はじめの局面を{ $reader ->
        [student] 数え忘れたのかもしれません。
       *[teacher] 数え忘れています。
    }
# 6f54
mistake-trusted-colours =
    白と黒が同じ数であることだけで{ $reader ->
        [student] 判断したのかもしれません。
       *[teacher] 判断しています。
    }
# 69ef
mistake-only-even-cells =
    マスの数が偶数であることだけで{ $reader ->
        [student] 判断したのかもしれません。
       *[teacher] 判断しています。
    }
# e961
mistake-not-two-tiles =
    { $reader ->
        [student] 固定されていないタイル2枚の交換になっていません。
       *[teacher] 固定されていないタイル2枚を交換していません。
    }
# f3a4
mistake-illegal-move =
    { $reader ->
        [student] ルールに合わない手がありました。
       *[teacher] ルールに合わない手があります。
    }
# 828d
mistake-past-goal =
    ゴールを{ $reader ->
        [student] 通り過ぎてしまいました。
       *[teacher] 通り過ぎています。
    }
# bebd
mistake-stopped-short =
    ゴールの手前で{ $reader ->
        [student] 止まってしまいました。
       *[teacher] 止まっています。
    }
# 7c17
mistake-too-many-moves =
    { $reader ->
        [student] 解けましたが、{ $most }手をこえました。
       *[teacher] 解けていますが、{ $most }手をこえています。
    }
# ed8b
assignment-not-a-link = これは課題のリンクではありません。課題のリンクには「set=」が入っています。
# a6ab
assignment-damaged = この課題は、途中で切れているか、こわれています。リンク全体をもう一度送ってもらってください。
# 46b1
assignment-from-later-version = この課題は、新しい版のslidelabで作られています。ページを再読み込みするか、slidelabを更新してください。
# 767b
assignment-without-tasks = この課題には、問題がありません。
# 78b7
assignment-too-many-tasks = 課題が{ $count }問あり、上限の{ $most }問をこえています。
# 5fab
assignment-link-too-large = 盤面と文章が、リンク1つの上限の1MiBをこえています。
# 03a4
assignment-task-refused = 問{ $number }：{ $cause }
# 575f
deal-mixed-needs-tiles = 半分が解けるように配れるのは、タイルの盤面だけです。別の盤面を選んでください。
# c5b0
deal-mixed-needs-whole-goal = ゴールに自由マスがあると、半分が解けるようには配れません。別の盤面を選んでください。
# 1907
deal-too-deep = 生徒ごとに配れるのは、{ $most }手までの盤面です。
# 2475
deal-depth-for-each = 各生徒に、ゴールまで{ $moves }手の盤面が配られます。
# a000
hand-in-bad-name = 提出物には、1〜{ $most }文字の名前が必要です。
# 1877
hand-in-too-many-answers = 問題は{ $tasks }問ですが、答えが{ $answers }個あります。
# 8132
hand-in-answer-refused = 答え{ $number }：{ $cause }
# dafc
hand-in-not-a-choice = `given`はyesかnoでなければなりませんが、{ $given }になっています。
# dee2
hand-in-misplaced-words = 説明は、`given`ではなく`words`に入れてください。

## crate/core/src/assignment/marking/en.ftl

# 00cb
marking-too-many = 一度に採点できる提出物は、{ $most }件までです。
# 3144
marking-none-in-source = { $source }には、提出物がありません。
# b476
marking-other-boards = { $name }さんは、この名前に配られるものとは別の盤面に答えています。
# c41e
marking-damaged =
    { $source }の{ $line }行目：{ $named ->
        [true] { $name }さんの提出物
       *[false] 提出物
    }が、途中で切れているか、こわれています。リンク全体をもう一度送ってもらってください。
# e8a0
marking-from-later-version = { $source }の{ $line }行目：提出物が、新しい版のslidelabで作られています。ページを再読み込みするか、slidelabを更新してください。
# 3c94
marking-other-assignment = { $source }の{ $line }行目：{ $name }さんの提出物は、別の課題か、編集前のこの課題のものです。
# 665a
marking-twice = { $source }の{ $line }行目：{ $name }さんの提出物が重複しているので、1回だけ採点します。
# 27bb
marking-differs = { $source }の{ $line }行目：{ $name }さんの提出物は前のものとちがうので、「{ $renamed }」として採点します。
# d2ff
marking-empty-row = { $source }の{ $line }行目：この行には、提出物がありません。
# 03e6
marking-empty-row-of = { $source }の{ $line }行目：{ $name }さんの行には、提出物がありません。
# 4369
marking-not-listed = 「{ $name }」は名簿にありません。
# c0c9
marking-doubtful = 「{ $name }」は、{ OR($pupils) }かもしれません。だれの提出物か指定してください。
# 8bd3
class-too-large = 名簿は{ $most }行までです。
# 5db9
class-without-names = 名簿に名前がありません。1行に1人ずつ書くか、名前の列の見出しを「名前」にしてください。
# 291d
ruling-no-such-task = 問「{ $task }」の配点が指定されていますが、問題の番号は1から{ $count }までです。
# 5577
ruling-too-many-points = 1問の配点は{ $most }点までです。
# c0b9
ruling-over-worth = { $name }さんの問{ $task }に{ $points }点がつけられていますが、配点どおりの{ $worth }点にします。
# 9f0c
marks-picked = 最初の誤答：「{ $choice }」
# 5e02
marks-gave-up = あきらめた
# 03bf
marks-unscored = 記述式の答え{ $count }件に、まだ点がついていません。
# 0a2a
marks-csv-name = 名前
# 1183
marks-csv-column = 列{ $number }
# 89b7
marks-csv-right = 得点
# bb77
marks-csv-out-of = 満点
# b466
marks-csv-question = 問{ $number }：{ $question }
# d537
marks-csv-answer = 問{ $number }の答え
# d277
marks-csv-mistake = 問{ $number }のまちがい
# f9c3
marks-csv-words = 問{ $number }の記述
# f05c
marks-csv-note = 備考
# 87dc
marks-csv-missing = 未提出。
# 2c8c
marks-csv-not-listed = 名簿と不一致。
# d269
marks-csv-not-counted = 別の提出物が有効。
# b2ec
marks-csv-on-paper = 紙で提出。
# 8426
marks-csv-several =
    { $count ->
        [2] 2回提出。
       *[other] { $count }回提出。
    }
# 3994
marks-csv-overruled = 採点を変更した問題：{ SERIES($tasks) }。

## www/src/teaching/assignment/en.ftl

# 4d23
assignment-task = 問{ $number }
# af11
assignment-task-count = { $count }問
# 80ef
set-lead = 盤面とその質問、またはレッスン全体を追加して、リンク1つでクラスに送れます。
# 01b1
set-title-example = スライドパズル（第1週）
# 1421
set-not-stored = このブラウザーには課題を保存できません。ページを再読み込みしたり閉じたりする前に、各課題のリンクをひかえてください。
# 6738
set-added = { $count }問を追加しました。
# e284
set-added-already = そのレッスンは追加ずみです。
# dea5
set-shows-answers = 生徒が答えを確定したら、正解を見せる
# 143d
set-personal = 名前をもとに、生徒ごとにちがう盤面を配る（先生が選んだ盤面はそのまま）
# d4ec
set-bring-back = 問{ $number }を復元
# 9d6a
set-question = 質問
# e571
set-most-moves = 手数の上限
# cd49
set-any-moves = なし
# 18fd
set-words = 先生からの言葉
# 7820
set-words-explain = 何を説明させますか？
# c8d9
set-words-optional = 省略可
# a0df
set-no-answer = この答えは、先生が読んで採点します。
# 6de8
set-answer-pending = 答えを計算中…
# 0c22
set-redealt = 生徒ごとに別の盤面になります。
# c31b
set-move-up = 上へ
# d3d9
set-remove = 削除
# 141c
set-send = 送る…
# f087
set-keep-link = 課題は「出題」に保存されています。提出物はこのリンクに結びつき、編集すると別のリンクになります。
# 975b
set-earlier = 作成した課題
# 4007
set-earlier-unsaved = 作成した課題（ページを閉じるか再読み込みするまで）
# d049
set-keep-and-start = これを残して、別の課題を作る
# e1d1
set-start-another = 別の課題を作る
# ac15
set-forget-confirm = 「{ $title }」を削除しますか？リンクは引き続き使えます。
# 7161
set-edit = 編集
# 953e
set-older = 同じタイトルの古い課題が{ $count }件

## www/src/teaching/contests/en.ftl

# 926f
working-title = { $contest }を順に解く
# ed46
working-try = 例：
# 86e5
working-needs-kind =
    この方法には、{ $kind ->
       *[tiles] タイル
        [dominoes] ドミノ
    }の盤面が必要です。
# 3c54
working-before-slides = この解説は、スライドする前の盤面についてのものです。
# 6393
working-close = 解説を閉じる
# 6791
shortcut-right = ここでは、たまたま正解になります。
# 447e
shortcut-wrong = ここでは、まちがいになります。
# 2e18
contest-glued-question = いくつかのタイルが、正しい場所に固定されています。それでも、ほかのタイルを順番に並べられるでしょうか？
# d450
contest-glued-one-room = 1つの部屋
# add9
contest-glued-shut-in = 閉じこめ
# a9bf
contest-glued-rooms = 固定タイルを壁と考え、1マスだけが通り道になっている所で盤面を切ります。すると<b>{ $count }部屋</b>になり、タイルは決して別の部屋へ移れません。
# 7180
contest-glued-parities = 頭の中で、空きマスを定位置まで動かします。このとき、各部屋にはその部屋のタイルがそろっていて、ゴールまで偶数回の交換（輪ならゴールと同じ並び順）でなければなりません。ほかのタイルは、すべて定位置にある必要があります。
# 187b
contest-glued-answer =
    { $solvable ->
        [true] したがって、答えは<b>可能</b>です。
       *[false] したがって、答えは<b>不可能</b>です。
    }
# 7c57
shortcut-one-parity = 手ぬきの方法：空きマスが行ける範囲全体で、偶奇を1つだけ調べます。
# 213d
shortcut-one-parity-says =
    { $solvable ->
        [true] この方法の答えは「可能」です。
       *[false] この方法の答えは「不可能」です。
    }
# 9df2
contest-tests-question = すべての局面からすべての手を試す最短の手順は、何通りあるでしょうか？
# d069
contest-tests-one-tile = タイル1枚
# c160
contest-tests-example-2 = 例2
# af7e
contest-tests-example-3 = 例3
# 457d
contest-tests-example-6 = 例6
# 660b
contest-tests-stuck = 何も動かせないので、テストは「何もしない」だけで、答えは1です。
# 0b7b
contest-tests-graph = スライドで行ける局面は{ $positions }通りで、そこからの手は全部で{ $moves }手です。最短のテストでは、どの手もちょうど1回ずつ試します。
# 656a
contest-tests-trees = どこからたどってもスタートに戻るように、各局面の最後の出口を選びます。これは全域木で、<b>{ $trees }</b>通りあります。この数は、ラプラシアン行列からスタートの行と列を除いたものの行列式です。
# 5886
contest-tests-show-laplacian = ラプラシアン行列を表示
# ac40
contest-tests-laplacian = ラプラシアン行列
# bb99
contest-tests-laplacian-rows = 局面ごとに1行で、先頭がスタートです。その局面からの手の数と、となりの局面ごとに−1が並びます。
# cf01
contest-tests-orders = 各局面で、ほかの出口の順番を決めます。{ SERIES($groups) }なので、{ $product }より<b>{ $orders }</b>通りです。
# c12b
contest-tests-degree = { $degree }手ある局面が{ $count }個
# 14cd
contest-tests-first-move = 最初の手を選びます。<b>{ $count }通り</b>です。
# ef54
contest-tests-multiply = かけ合わせると、{ $trees } × { $orders } × { $first }より<b>{ $tests }</b>通りです。
# 2ed4
contest-tests-modulus = コンテストと同じく、積は{ $modulus }でわった余りです。
# 73ef
shortcut-circuits = 手ぬきの方法：オイラー閉路を数えます。
# ab4b
shortcut-circuits-gives = ふつうの形のBEST定理は最初の手を区別しないので、{ $count }通りになります。
# f3ae
contest-xenia-question = どれか1枚が穴へスライドできるようなドミノの敷き詰め方は、何通りあるでしょうか？
# 80af
contest-xenia-seven-columns = 7列
# ddc8
contest-xenia-sample-1 = 入力例1
# 3acf
contest-xenia-sample-2 = 入力例2
# 6be9
contest-xenia-sample-3 = 入力例3
# 1df2
contest-xenia-two-ways = 同時に2方向
# 4033
contest-xenia-sweep = 1列ずつ敷いていきます。1列ごとに、どの行が次の列へはみ出すか（■、上の行から順）で分けて、敷き方を数えます。最後は、はみ出してはいけません。敷き詰め方は<b>{ $count }通り</b>です。
# b1ef
contest-xenia-sweep-again = ドミノがスライドできる位置は、盤面で枠のついた{ $places }か所です。そこにドミノを置かないようにして数え直すと、<b>動かせない敷き詰め方は{ $count }通り</b>です。
# 9208
contest-xenia-none-frozen = すでに置いてあるドミノがスライドできるので、動かせない敷き詰め方はありません。
# 9732
contest-xenia-subtract = これをひくと、{ $all } − { $frozen }より<b>{ $movable }</b>通りです。
# ca52
contest-xenia-all = すべての敷き詰め方
# bad1
contest-xenia-frozen = 動かせない敷き詰め方
# bcc8
contest-xenia-column = 列
# 2ff3
contest-xenia-first-columns = はじめの{ $count }列を表示しています。
# db4c
contest-xenia-modulus = コンテストと同じく、数は{ $modulus }でわった余りです。
# dfe8
shortcut-every-tiling = 手ぬきの方法：すべての敷き詰め方を数えます。
# 1dc6
shortcut-every-tiling-gives = 動かせないものも入るので、{ $count }通りになります。
# 113a
shortcut-add-places = 手ぬきの方法：位置ごとの数を足します。
# 850f
shortcut-add-places-gives = スライドできるドミノが2枚ある敷き詰め方を2回数えるので、{ $count }通りになります。

## www/src/teaching/en.ftl

# e404
teach-tabs = 学ぶ・教える
# cd2c
teach-tab-mark = 採点
# 057e
teach-heading = 教える
# 2834
plan-all-solvable = 配られる盤面は、すべて解けるものになります。長さが奇数の閉路、双子、2つ目の空きマスがある場合のように、このパズルには解けない盤面がありません。
# 2b37
plan-own = 実験室の盤面
# 882e
plan-count = 個数

## www/src/teaching/gallery/en.ftl

# 639e
gallery-lead = どの盤面にも、見どころが1つあります。オレンジ色のタイルは、正しい場所にありません。
# f3c5
gallery-play = 目標手数に挑戦
# 8ce4
gallery-play-named = 目標手数に挑戦：{ $title }
# 9d59
gallery-quiz = クイズにする
# a7c1
gallery-quiz-named = クイズにする：{ $title }
# b189
gallery-contests = コンテストの問題3題
# 4812
gallery-contest-host = { $host }の問題を、順を追って解きます。
# 491e
gallery-caption = ギャラリーより：{ $title }
# 69dc
gallery-take-lesson = レッスンへ
# 0de4
exhibit-14-15-title = 14-15パズル
# 5fcd
exhibit-14-15-point = ゴールまで交換1回なのに、何回スライドしてもたどり着けません。
# 9fa7
exhibit-two-swaps-title = まちがい2つで正解に
# 9820
exhibit-two-swaps-point = どこでもよいのでもう1組を交換すると、解けるようになります。
# c815
exhibit-two-rings-title = いちばん小さいパズル
# 701a
exhibit-two-rings-point = 24通りの配置が、12通りずつの2つの輪に分かれます。ゴールは、もう一方の輪にあります。
# 9f27
exhibit-odd-inversions-title = 奇数なのに解ける
# 086a
exhibit-odd-inversions-point = 転倒数は3ですが、あと1回のスライドでゴールです。幅が偶数のときは、空きマスの行も関係します。
# e799
exhibit-no-inversions-title = 順番どおりなのに解けない
# 8c7a
exhibit-no-inversions-point = 転倒は1組もありませんが、空きマスが定位置から奇数行はなれています。
# 6361
exhibit-snail-title = ゴールしだい
# 2821
exhibit-snail-point = 完成した8パズルを、うずまきに並べかえることは決してできません。
# d4e8
exhibit-hardest-title = 最高の難問
# 9ffe
exhibit-hardest-point = 31手かかります。解ける8パズルで、これより多くかかるものはありません。
# cf17
exhibit-twins-title = RATE YOUR MIND PAL（頭を試せ）
# 0123
exhibit-twins-point = 14-15パズルに似ていますが、双子が気づかれずに入れ替われるので、解けます。
# 4451
gallery-shelf-walls = 壁、固定タイル、空きマス
# c3e4
exhibit-two-empty-title = 2つ目の空きマス
# 0fb3
exhibit-two-empty-point = 偶奇のきまりがなくなり、すべての配置に行けます。
# 71eb
exhibit-ring-title = 輪
# 22c8
exhibit-ring-point = 偶なのに解けません。輪では、タイルはほかのタイルを追いこせません。
# 7ac7
exhibit-ring-twins-title = 輪の中の双子
# 398f
exhibit-ring-twins-point = 双子は偶奇のきまりを破りますが、輪の並び順は変えられません。間にタイルがあると、2枚は決して出会えません。
# d497
exhibit-islands-title = 切りはなされた盤面
# 3f6b
exhibit-islands-point = 両側に空きマスが1つずつなので、どちらでも偶奇のきまりが成り立ちます。
# 53dd
exhibit-two-rooms-title = 奇の部屋が2つ
# 92d3
exhibit-two-rooms-point = 全体では偶なのに解けません。偶奇は部屋ごとに決まります。
# 92df
exhibit-glued-title = 固定タイルに囲まれて
# bcfe
exhibit-glued-point = 2枚の固定タイルが行き止まりをつくり、角のタイルは決して出られません。
# 73f1
exhibit-siding-title = 待避線
# 087b
exhibit-siding-point = 待つ場所が1マスあれば、列車全体の順を逆にできます。
# 4f3c
exhibit-lone-tile-title = タイルは1枚、テストはたくさん
# 9b0e
exhibit-lone-tile-point = 試す手は14手だけですが、1回ずつ試す方法は120通りあります。
# e16e
gallery-shelf-graphs = 橋とグラフ
# d605
exhibit-odd-bridge-title = 役に立つ橋
# fd89
exhibit-odd-bridge-point = 14と15から遠い所で、同じ色の2マスをつないでいます。これで、すべての配置に行けます。
# f2a1
exhibit-even-bridge-title = 役に立たない橋
# 687b
exhibit-even-bridge-point = タイル15に直接つながっていますが、白と黒をつなぐ橋です。市松模様はくずれません。
# e4ef
exhibit-odd-torus-title = 奇数のトーラス
# 0fcf
exhibit-odd-torus-point = どのはしも、反対のはしにつながっています。行の1周はスライド3回なので、偶奇のきまりはなくなります。
# d085
exhibit-by-wilsons-theorem = ウィルソンの定理（1974年）の一例です。
# 851e
exhibit-even-torus-title = 偶数のトーラス
# a19c
exhibit-even-torus-point = 行の1周はスライド4回なので、偶奇のきまりが成り立ち、14と15は入れ替わったままです。
# 1072
exhibit-pentagon-title = 奇数の輪
# ff5e
exhibit-pentagon-point = 長さが奇数の閉路があっても、回る道がそれだけでは足りません。作れる並び順は、24通りのうち4通りです。
# 582c
exhibit-cube-title = 立方体
# 9253
exhibit-cube-point = 頂点を2色にぬり分けられるので、スライドで作れるのはちょうど偶の並び順です。
# 610d
exhibit-petersen-title = ピーターセングラフ
# 2a16
exhibit-petersen-point = 5点の閉路は奇数なので、9枚のタイルの362,880通りの並び順が、すべてスライドで作れます。
# c057
exhibit-petersen-credit = Kempe（1886年）とPetersen（1898年）がかいた図です。
# 3011
exhibit-tricky-six-title = トリッキー・シックス
# ce37
exhibit-tricky-six-point = 長さが奇数の閉路があるのに、720通りの並び順のうち120通りしか作れません。輪を除けば、ウィルソンの定理のただ1つの例外です。
# 3ffd
exhibit-tricky-six-credit = Wilson（1974年）、FinkとGuy（2009年）。
# 612f
exhibit-chessboard-title = チェス盤
# e681
exhibit-chessboard-point = ドミノの敷き詰め方は、12,988,816通りあります。
# 79d0
exhibit-mutilated-title = 欠けたチェス盤
# ddf0
exhibit-mutilated-point = 同じ色の角を2つ切り取ると、敷き詰め方は1通りも残りません。
# 7380
exhibit-crowded-title = 相手が足りない
# 6074
exhibit-crowded-point = 白と黒は同じ数ですが、3つのマスが同じとなりのマスを取り合います。
# 0ec7
exhibit-fibonacci-title = 帯
# 375b
exhibit-fibonacci-point = 長さ1、2、3、4…の帯の敷き詰め方は1、2、3、5…通りで、フィボナッチ数になります。この帯は34通りです。
# d3aa
exhibit-one-way-title = 階段
# 7b6c
exhibit-one-way-point = いちばん上のマスの相手は1つだけで、そこからほかのドミノもすべて決まります。敷き詰め方は1通りだけです。
# 6cbb
exhibit-pinwheel-title = 動かせない風車
# 7139
exhibit-pinwheel-point = 穴はありますが、穴のほうを向いたドミノがありません。何も動かせません。
# 9cc7
exhibit-tree-title = 穴がえがく木
# 0703
exhibit-tree-point = 穴は2マスずつとびます。行けるのは9マスで、どのマスへの道も1通りだけです。
# e237
exhibit-aztec-title = アステカダイヤモンド
# b93a
exhibit-aztec-point = ランダムに敷き詰めてみましょう。四すみはれんが積みのようにそろい、入り混じるのは真ん中の円の中だけです。
# ea2b
exhibit-huarong-dao-title = 箱入り娘（華容道）
# adb5
exhibit-huarong-dao-point = 大きな正方形を、81手で下まで運びましょう。地図では、25,955通りの局面がすべて見られます。
# 720c
exhibit-huarong-dao-credit = 伝統的なパズルです。華容道は中国での名前で、L’Âne Rouge、Klotskiとも呼ばれます。
# 2cfe
exhibit-dads-puzzler-title = Dad’s Puzzler
# 4740
exhibit-dads-puzzler-point = 大きな正方形を真下へ動かすだけですが、59手かかります。
# 5506
exhibit-dads-puzzler-credit = Hardy作。
# 6f3d
exhibit-century-title = Century
# 3f5b
exhibit-century-point = 箱もゴールも箱入り娘と同じですが、99手かかります。
# b7ce
exhibit-century-credit = Conway作。
# 3875
exhibit-quzzle-title = Quzzle
# cb28
exhibit-quzzle-point = 局面は888通りしかないのに、となりの角まで84手かかります。
# 7206
exhibit-quzzle-credit = Lewis作。
# 96ae
exhibit-mas-puzzle-title = Ma’s Puzzle
# e74e
exhibit-mas-puzzle-point = 曲がった2つのコマを、角で組み合わせましょう。23手かかります。
# ce29
exhibit-mas-puzzle-credit = Diamond作。
# fb35
exhibit-simplicity-title = Simplicity
# d0b1
exhibit-simplicity-point = コマはたった4個ですが、18手かかります。
# eb03
exhibit-simplicity-credit = Stephens作。
# a675
gallery-shelf-jams = 渋滞パズル
# a000
exhibit-jam-93-title = いちばん長いドライブ
# b726
exhibit-jam-93-point = 1マスずつ数えると、車Aを右はしまで動かすのに93歩かかります。
# 4d85
exhibit-jam-93-credit = Collette、Raskin、Servaisが発見。
# 7a20
exhibit-jam-51-title = 大渋滞
# 8d66
exhibit-jam-51-point = 車Aは、はしまであと1マス。でも、51手かかります。
# 6ae0
exhibit-by-fogleman = Foglemanが発見。
# 6bb6
exhibit-jam-60-title = 壁のある渋滞
# c2ef
exhibit-jam-60-point = 1マスを壁にすると、60手かかる渋滞も作れます。
# cac2
exhibit-largest-jam-title = 最大の渋滞
# 7737
exhibit-largest-jam-point = 行ける局面は541,934通りもありますが、ぬけ出すのはたった15手です。

## www/src/teaching/marking/en.ftl

# 6870
marks-title = 「{ $title }」の採点
# e823
marks-lead = どの方法で届いた提出物も、ここに集まります。データはこのブラウザーの中だけに残ります。
# 5565
marks-field = 提出物
# c114
marks-field-example = リンク、チャット、表の列を貼り付け
# 7d1d
marks-pasted = 貼り付けたテキスト
# e779
marks-opened-link = 開いたリンク
# 5ab6
marks-add-files = ファイルを追加…
# 11b0
marks-added = 提出物を{ $count }件追加しました。
# dcd6
marks-doubled = 追加ずみのため、1回だけ採点します：{ NAMES($names) }。
# f915
marks-unsaved = このブラウザーは採点を保存していないため、再読み込みすると最新の変更が失われます。ページをはなれる前に、採点結果をファイルに保存してください。
# 98a0
marks-problems = 確認が必要な点
# 03ca
marks-dismiss = 閉じる
# 5bf6
marks-link-title = { $name }さんの提出物
# 68c8
marks-link-lead = 採点結果と答えは、先生用です。
# 6f9d
marks-link-for-student = あなたの提出物なら、このリンクを先生に送ってください。開いただけでは、提出したことになりません。
# e002
marks-link-cut =
    { $named ->
        [true] { $name }さんの
       *[false] この
    }提出物は、途中で切れているか、こわれているか、新しい版のslidelabで作られています。リンク全体が必要です。
# b2c7
marks-link-add = 私は先生です：採点に追加する
# 7ab4
marks-link-teacher = 私は先生です：採点結果を見る
# d3e3
marks-assignment = 課題
# a80d
marks-pile = { $title }（提出物{ $count }件）
# 1cca
marks-unknown-assignment = 不明な課題
# dd6b
marks-needs-link = 提出物{ $count }件が採点待ちです。生徒に送った課題のリンクも、ここに貼り付けてください。
# 68da
marks-about-assignment = この課題
# 831e
marks-open-assignment = 課題を開く
# 73dd
marks-forget = 提出物と採点結果を削除
# aac2
marks-forgotten = 「{ $name }」を採点から削除しました。
# 7e97
marks-undo = 元に戻す
# f872
class-title = 名簿
# 2bdf
class-count =
    { $count ->
        [0] 未提出の生徒を調べる
       *[other] 生徒{ $count }人
    }
# 4006
class-unread = 読み取れません
# 93bf
class-field = 名前（1行に1人）、または成績表
# db8b
class-choose-file = ファイルを選ぶ…
# 8945
class-remembered = 次の課題でも使われます。
# 6c7e
class-passed-over = 生徒として読み取らなかった行：{ SERIES($lines) }
# 0297
marks-hand-in-count = 提出物{ $count }件
# 3cdb
marks-handed-in = { $pupils }人中{ $count }人が提出
# 0dee
marks-missing = <b>未提出：</b>{ NAMES($names) }
# ea39
marks-add-paper = 紙の答案を採点…
# f306
marks-on-paper = 紙で提出
# 3f68
marks-save-excel = Excel用に保存
# c63f
marks-file-name = { $title }の採点結果
# d327
marks-excel-name = { $title }の採点結果（Excel用）
# bd45
marks-table = 採点結果
# 380c
marks-total = 合計
# bb68
marks-score = { $right }／{ $count }点
# 8b69
marks-so-far = 現時点
# d336
marks-see-below = 下を参照
# 3c19
marks-blank = 無解答
# e1f5
marks-overruled = 採点を変更
# 9c49
marks-overrule =
    { $name }さん、問{ $number }：{ $isRuled ->
        [true] 変更ずみ。元の採点に戻す
       *[false]
            { $isRight ->
                [true] 正解。不正解にする
               *[false] 不正解。正解にする
            }
    }
# fa36
marks-table-note = ✓（正解）、✕、–を押すと、その採点を変更できます。答えを押すと盤面が開き、スライドだけの問題なら手順も再生できます。
# f362
marks-left-out = 問{ AND($tasks) }は記述式です。だれかの答えに点をつけると、その問題が合計に入ります。
# 10ab
marks-replay = { $name }さん、問{ $number }：{ $question }
# e4c8
marks-again = <b>{ $name }</b>さんが再提出しました。いまは、採点ずみの前の提出物が有効です。
# 06d1
marks-count-new = 新しいほうを使う
# a420
marks-keep-earlier = 前のものを使う
# 877d
marks-not-counted = 集計外
# a571
marks-not-matched = 名簿と不一致
# f4b6
marks-count-this = この提出物を使う
# f3e7
marks-remove = この提出物を削除
# 8e72
marks-whose = 「{ $name }」はだれですか？
# 0eb1
marks-choose = 選ぶ…
# f667
marks-is-it = 「{ $name }」は<b>{ $pupil }</b>さんですか？
# 257e
marks-yes = はい
# c718
marks-somebody-else = 別の生徒…
# dd8e
marks-nobody = 名簿にいない
# e1dc
marks-mistakes = 考えられるまちがい
# cb88
marks-mistake = <b>問{ $task }：{ $mistake }</b>{ NAMES($names) }
# 0c55
marks-written-for = 問{ $number }の記述
# 7676
marks-written = <b>{ $name }：</b>{ $words }
# 513c
marks-written-on-paper = <b>{ $name }</b>（紙で提出）
# 0df2
marks-worth = 配点
# 4d30
marks-points = { $count }点
# 0772
marks-points-for = { $name }さんの問{ $number }の得点

## www/src/teaching/picture/en.ftl

# bcca
picture-title = 絵
# 6044
picture-needs-tiles = 絵を使えるのは、{ $most }マス以下のタイルの盤面です。
# 24b0
picture-name =
    { $name ->
        [balloon] 気球
        [cat] ネコ
        [rocket] ロケット
       *[own] 自分の写真
    }
# f3d8
picture-use-photo = 写真を使う…
# 6a54
picture-numbers = 番号を重ねて表示
# d865
picture-trick = 昔ながらのいたずら：「作る」で、解ける盤面のタイルを2枚交換し、チャレンジとして送ってみましょう。
# 3de2
picture-none = 絵なし
# eea9
picture-link-unreadable = このリンクの絵は表示できません。
# e27e
picture-file-unreadable = この画像は読み取れません。JPEGかPNGを試してください。
# 91ee
picture-zoom = 拡大
# 7ee0
picture-across = 左右
# c7a6
picture-down = 上下
# e4c2
picture-crop = この部分を使う

## www/src/teaching/player/en.ftl

# 68ab
lessons-lead = 盤面を動かしながら、短いステップで学びます。はじめの4つのレッスンで、パズルが解けないことを証明できるようになります。
# 9df2
lessons-entry = { $number }．{ $title }
# 63e6
lessons-minutes = 約{ $minutes }分
# 9f1a
lessons-set-teaser = 盤面と質問、またはレッスン全体を、リンク1つで送れます。
# cb70
lessons-mark-teaser = 提出物と名簿を貼り付けると、採点結果を成績表に移せます。
# ab07
lessons-worksheet-teaser = 課題や新しい盤面を、理由つきの解答といっしょに印刷できます。
# ee44
lessons-present-title = 大きく映す表示
# 0bf7
lessons-present-teaser = 教室の後ろからも見える、大きな文字です。
# e079
progress-steps = { $total }ステップ中{ $done }ステップ完了
# 2a00
progress-finished = 完了
# 7c31
progress-kept = 学習記録は、このブラウザーだけに保存されます。
# 6cd8
progress-kept-for-a-week = 学習記録は、このブラウザーだけに保存されます。1週間開かないと、消えることがあります。
# 224f
progress-not-kept = このブラウザーには学習記録を保存できません。ページを閉じるか再読み込みすると消えます。
# a5c3
progress-forget = 学習記録を消す
# 4ad6
progress-forgotten = 学習記録、名前、書いた文章を消しました。
# 101b
lesson-region = レッスン
# 30cd
lesson-heading = レッスン{ $number }：{ $title }
# afa2
lesson-step-link = ステップ{ $number }：{ $title }
# 4bf4
lesson-unknown-title = レッスンが見つかりません
# 0eb5
lesson-unknown = 「{ $name }」というレッスンはありません。
# 4608
lesson-see-all = 全{ $count }レッスンを見る
# e058
step-your-proof = あなたの証明
# d4d7
step-wrong-number = { $answer }ではありません。もう一度考えましょう。
# 2873
step-line-too-soon = その文は証明に使いますが、まだ早いです。その根拠になる文はどれですか？
# ef35
step-right = 正解です。
# f0dd
step-done = できました。
# 5e4a
step-another-hint = 次のヒント
# 286a
step-hint-number = ヒント{ $number }：
# b23e
step-show-me = お手本
# 1eee
step-skip = とばす
# 8134
route-next =
    <b>矢印のとおりに動かしましょう。</b>{ $labelled ->
        [true] { $tile }
       *[false] ドミノ
    }を{ $place }へスライドします（{ $total }手中{ $number }手目）。
# f53a
route-left = 道すじから外れました。「元に戻す」か「最初から」で、矢印がまた出ます。
# 1f77
gauge-slides = スライドの回数
# a456
gauge-empty-row = 空きマスから定位置までの行数
# 4c6a
gauge-swaps = ゴールまでの交換の回数
# 0a66
gauge-steps = 定位置からの歩数
# 0e98
gauge-reading =
    { $odd ->
        [true] { $count }・奇数
       *[false] { $count }・偶数
    }
# 1e8d
summary-title = わかったこと
# a481
summary-for-teacher = 先生へ
# 3293
summary-own-words = 自分の言葉で：{ $question }
# edc9
summary-explore = この盤面を調べる
# 231b
summary-next-lesson = 次のレッスン
# 9afa
summary-all-lessons = レッスン一覧
# 1011
summary-heading = slidelabレッスン{ $number }：{ $title }
# 51fe
summary-steps = { $total }ステップ中{ $done }ステップ完了。
# 6a28
summary-step = { $number }．{ $title }（{ SERIES($notes) }）
# bd2b
summary-done = 完了
# f413
summary-not-done = 未完了
# 4be9
summary-wrong-answers = まちがい{ $count }回
# a547
summary-hints = ヒント{ $count }回
# 0da5
report-name = あなたの名前
# 23d1
report-name-line = 名前：{ $name }
# 0c84
report-summary = まとめ
# d0ea
report-copied = まとめをコピーしました。
# 09f7
report-copy = まとめをコピー

## www/src/teaching/room/en.ftl

# dad0
room-region = 問題
# 4d26
room-untitled =
    { $purpose ->
        [explore] 盤面を調べよう
        [guess] クイズ
        [solve]
            { $count ->
                [1] 解けますか？
               *[other] 全部解けますか？
            }
       *[handIn] 課題
    }
# e200
room-task =
    { $purpose ->
        [solve] レベル{ $number }
        [handIn] 問{ $number }
       *[other] 盤面{ $number }
    }
# c3f1
room-summary = まとめ
# 74cc
room-way-out = 実験室を新しいタブで開く
# 47b7
room-open-board = この盤面を実験室で開く
# 2d83
quiz-another = 別の盤面
# 7dfb
seat-was-it-you = この端末で、前にだれかがこれに取り組んでいます。あなたですか？
# 2341
seat-go-on = はい、続ける
# 5520
seat-start-afresh = いいえ、新しく始める
# 8b2a
seat-afresh-erases = 新しく始めると、前の記録は消えます。
# cd1f
challenge-par = 目標手数
# 1369
challenge-moves = 手数
# 695e
challenge-time = 時間
# c5e0
challenge-reach-goal = できるだけ少ない手数でゴールしましょう。
# 3de2
challenge-par-later = 目標手数は、終わったときにわかります。
# 0a98
challenge-solved = { $count }手、タイム{ $time }で解けました。
# 1266
challenge-replay = { $count }手、タイム{ $time }で解けました：{ $link }
# 2742
challenge-against-par =
    { $side ->
        [0] 目標手数ぴったりです！
        [1] 目標より{ $count }手多い手数です。
       *[other] 目標より{ $count }手少ない手数です。
    }
# 8a3d
challenge-impossible = これは、だれにも解けません。
# 2e5d
challenge-copy-replay = リプレイをコピー
# 8ad3
challenge-replay-copied = リプレイをコピーしました。
# 952f
challenge-play-again = もう一度遊ぶ
# 0a8a
report-score =
    { $count }問中{ $right }問{ $purpose ->
        [solve] クリア
       *[other] 正解
    }
# 8980
report-guess =
    { $number }．{ $board }：{ $outcome ->
        [right] 答えは「{ $answer }」（正解）。
        [wrong] 答えは「{ $answer }」（不正解）。
        [gaveUp] あきらめました。
       *[none] 無解答。
    }
# 2459
report-reason = 理由：{ $words }
# 4e32
report-level =
    { $number }．{ $outcome ->
        [solved] { $count }手、タイム{ $time }で解けました。
        [gaveUp] あきらめました。
        [impossible] あきらめて正解でした。これは解けません。
       *[none] まだ解けていません。
    }
# bef5
report-replay = リプレイ：{ $link }
# a03c
report-par = 目標手数は{ $par }手です。
# bc59
doing-none = 課題がありません
# f382
doing-name = 名前（フルネーム）
# afa1
doing-start = 始める
# 68a3
doing-start-in-tab = 新しいタブで始める
# 7eb7
doing-task-count = 全{ $count }問です。
# a9d7
doing-kept = 答えは、提出するまでこのブラウザーに残ります。あとで続けるときは、同じ名前を入力してください。
# b417
doing-personal = 盤面は、あなたの名前をもとに配られます。
# f597
doing-not-stored = このブラウザーには答えを保存できません。提出するまで、再読み込みしないでください。
# c218
doing-sign-out = 退出
# e9e7
doing-sign-out-choice = このコンピューターであなたの名前を入力すると、だれでもあなたの答えを読めます。先生に届いているなら、削除しましょう。
# 1658
doing-keep = 答えを残す
# a4dc
doing-first-try = 採点されるのは、1回目の答えだけです。
# 7057
doing-missed = 1回目の答えは不正解でした。答えは削除されましたが、採点には使われます。
# f6f7
doing-in-order = レッスンのステップは順番に開きます。先に問{ $number }に答えるか、あきらめてください。
# 4a8c
doing-go-to = 問{ $number }へ
# 166c
doing-finish = 終える
# 74f7
doing-hand-in = 提出
# f99b
doing-unanswered = 問{ AND($tasks) }に、まだ答えていません。
# 731b
doing-unfinished = 問{ AND($tasks) }が終わっていません。途中まで試した内容は、先生に伝わります。
# ff5b
doing-given-up = 問{ AND($tasks) }をあきらめたことは、先生に伝わります。
# c477
doing-send = リンクかファイルを先生に送ってください。あなたの名前と答えが入っています。自動では送られません。
# f0d8
doing-copy-link = 提出用リンクをコピー
# 9e5a
doing-link-copied = 提出物をコピーしました。
# 4646
doing-shared-computer = 共用のコンピューターですか？
# 170e
doing-wipe = 答えを削除
# 43a5
doing-wipe-confirm = このコンピューターから答えを削除しますか？先生に届いていることを確かめてください。

## www/src/teaching/send/en.ftl

# 760c
send-purpose = 相手に何をしてもらいますか？
# e908
send-purpose-name =
    { $purpose ->
       *[explore] 調べる
        [guess] 予想する
        [solve] 解く
        [handIn] 提出する
    }
# 3e65
send-purpose-note =
    { $purpose ->
       *[explore] 相手には答えつきの盤面が届き、スライドしたり調べたりできます。
        [guess] クイズです。予想するまで、答えは表示されません。
        [solve] 目標手数と時計のあるチャレンジです。解けない盤面でも、相手には知らされません。
        [handIn] 宿題です。相手は名前を入力し、採点用に答えを送ってきます。
    }
# 0eb0
send-subject = 送る盤面
# 0378
send-subject-name =
    { $subject ->
        [replay] パズルと、プレーヤーの手順
       *[puzzle] はじめの状態のパズル
        [position] 画面の局面
    }
# f91a
send-par-later = あとで
# 1769
send-photo = 写真の縮小コピーを送る（撮影場所、日時、カメラの情報は除く）
# 4b23
send-is-solvable = ちゃんと解けるチャレンジ？
# 1398
send-look-first = 送る前に確認
# 516f
send-bring-back =
    { $count ->
        [1] 直前の盤面を復元
       *[other] 直前の盤面{ $count }個を復元
    }
# 8bdb
send-add-boards = 盤面を追加…
# a158
send-add-levels = レベルを追加…
# f083
send-remove = 盤面{ $number }を外す
# 1f78
send-way = どの方法で送りますか？
# 60ee
send-way-name =
    { $way ->
       *[link] リンク
        [frame] 埋め込み
        [paper] 紙
        [figure] 図
        [text] テキスト
        [shelf] 保存棚
    }
# c414
send-with-verdict = 判定
# ff12
send-with-meter = 偶奇メーターと「交換」
# c542
send-open-sheet = 印刷用のプリントと解答を開く
# 17b5
send-edit-questions = 質問を編集
# e393
adding-title = 盤面を追加
# e6cd
adding-from = 追加元
# 6450
adding-mixed = ランダム（半分が解ける）
# afea
adding-deep = ランダム（解く問題）
# b919
adding-mine = 自分の盤面
# a2d0
adding-paste = リストを貼り付け
# ff0d
adding-first-depth = 最少の手数
# 03a5
adding-last-depth = 最多の手数
# 59e2
adding-deal-now = 配って追加
# 4e96
adding-named = { $name }を追加
# ebf8
adding-laboratory = 実験室の盤面
# ac0c
adding-mine-note = 保存棚の盤面も、ここに表示されます。
# 46e1
adding-paste-field = 盤面、またはそのリンク
# a7f6
adding-line-left-out = { $line }行目は除きました。{ $reason }
# 4b6e
adding-task-link = 答えをかくしてある問題へのリンクです。
# f029
adding-pasted = 盤面を{ $count }個追加

## www/src/teaching/task/en.ftl

# 915f
task-region = やってみよう
# dfbe
task-goal-picture = ゴール：{ $goal }
# 4a2f
task-steps = ステップ
# 581a
task-step-done = { $name }、完了
# 80c9
task-your-answer = あなたの答え
# 08c6
task-your-reason = 理由（省略可）
# b2bf
task-check = 答え合わせ
# 5346
task-whole-number = 整数を1つ、数字で入力してください。
# f7ec
task-take-back = 元に戻すか、最初からやり直しましょう。
# 116a
task-about-given-board = この質問は、はじめの状態の盤面についてのものです。
# 1491
aid-out-of-place = 場所がちがう
# 3f67
aloud-start = 読み上げ
# a603
aloud-stop = 読み上げを止める
# 95db
aloud-failed = この端末の音声では、レッスンを読み上げられませんでした。
# 9ddd
task-give-up = あきらめる
# abfd
task-give-up-warning = 答えが表示され、あきらめたことがまとめに残ります。
# 5375
task-give-up-step = ヒントが表示され、そのままステップを終えることもできます。あきらめたことは、先生に伝わります。
# c839
task-gave-up = この問題はあきらめました。
# f0da
task-you-said =
    { $right ->
        [true] <lead>正解！</lead>
       *[false] <lead>残念！</lead>
    }あなたの答えは「{ $answer }」でした。
# d9f1
task-you-made =
    { $right ->
        [true] <lead>正解！</lead>
       *[false] <lead>残念！</lead>
    }あなたの記録は「{ $answer }」でした。

## www/src/teaching/worksheet/en.ftl

# 49d0
sheet-lead = 問題を紙に印刷します。解答は別のページになります。
# 66b2
sheet-source = 印刷するもの
# 87a9
sheet-dealt = 新しい盤面（約半分が解ける）
# c916
sheet-qr-code = 画面で開くためのQRコードをつける
# 5045
sheet-too-large = { $size }の盤面は大きすぎて印刷できません。上限は{ $most }×{ $most }です。別の盤面を選んでください。
# 6811
sheet-needs-screen = 問{ AND($numbers) }には画面が必要です。プリントには、問題ごとのリンクとQRコードがのります。
# dda8
sheet-version =
    { $newest ->
        [true] 最新
       *[false] 第{ $version }版
    }
# a5c4
sheet-draft = 編集中
# acb1
sheet-set-number = セット番号
# 8370
sheet-print = 印刷
# 87c2
sheet-names = 名前（1行に1人）：1人ずつ専用のプリントを作ります
# 7c22
sheet-choice = 用紙
# 80b4
sheet-tasks = プリント
# c7c1
sheet-key = 解答
# a2a0
sheet-both = 両方
# da0e
sheet-title = スライドパズル（セット{ $seed }）
# 93e5
sheet-board-too-large = この盤面は大きすぎて印刷できません。
# 57c2
sheet-board-named = { $name }：{ $board }
# 30fd
sheet-rule-empty = コマは、丸印のついた空きマスへスライドできます。
# 637e
sheet-rule-graph = タイルは、線にそって空きの点へスライドできます。
# 336a
sheet-rule-bridges = タイルは、橋を渡って向こう側の空きマスへ動くこともできます。
# 2793
sheet-rule-wraps = ふちの印は、行や列の両はしをつなぐ橋です。
# 3889
sheet-rule-fences = 太い線は仕切りで、何も通れません。
# 7ff5
sheet-rule-wall = しま模様のマスは壁です。
# ccbf
sheet-rule-glued = すみにピンのあるタイルは、固定されています。
# d13a
sheet-rule-free = ゴールで?の印があるマスには、何があってもかまいません。
# c120
sheet-rule-some-pieces = ゴールにかかれているコマだけを、その場所へ動かします。ほかのコマは、どこにあってもかまいません。
# 269f
sheet-rule-moves = 手は、コマの動く向きで書きます。U、D、L、Rは上、下、左、右です。数字はくり返しを表し、UL2は上、左、左です。
# f1f0
sheet-rule-several-empty = 空きマスが複数あるときは、うめる空きマスの行と列を先に書きます：(2,3)R。
# 1bbe
sheet-rule-tile-moves = 橋や線があるときは、スライドするタイルを順に書きます。
# 564e
sheet-rule-hops = 橋を渡る手は、左上から1行ずつ数えたマスの番号で書きます。5>1は、マス5からマス1へ動かす手です。
# 0a08
sheet-rule-places = 点の横に小さな番号があるときは、手を5>1のように書きます。点5から点1へという意味です。
# 10ff
sheet-rule-named-moves = 手は、コマの名前と向き（U、D、L、Rは上、下、左、右）で書きます。AR2Dは、Aを右へ2マス、下へ1マス動かします。
# b38f
sheet-for-each = 各盤面について：{ $prompt }
# 32fd
sheet-on-screen = この問題は画面で解きましょう：
# b729
sheet-why = 理由
# 8a49
sheet-answer = 答え
# def9
sheet-key-title = 解答：{ $title }
# 4a69
sheet-key-title-for = 解答：{ $title }（{ $name }さん用）
# e2c7
sheet-key-rule = 転倒とは、1行ずつ読んだとき、ゴールと順が逆になっている2枚のタイルの組です。{ $rule }
# 85e3
sheet-key-answer = 答え：{ $answer }。
# bf7b
sheet-key-tick = 「{ $choice }」に印をつけます。
# 73f0
sheet-key-example = 解答例：{ $steps }
# 6640
sheet-key-drawn = 図は解答の一例です。
# b640
sheet-key-any-moves = どんな手順でもかまいません。気づかせたいこと：
# 176b
sheet-key-own-words = 生徒が自分の言葉で答えます。
# d86d
sheet-key-look-for = 生徒が自分の言葉で答えます。採点のポイント：
# ef55
sheet-key-on-screen = 画面で解く問題です。
