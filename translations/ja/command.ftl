## www/src/engine/api/en.ftl

# 4743
text-wanted =
    { $what ->
       *[board] 盤面はテキストで指定してください。
        [link] リンクはテキストで指定してください。
        [cycles] 巡回置換はテキストで指定してください。
        [assignment] 課題のリンクはテキストで指定してください。
        [name] 名前はテキストで指定してください。
        [moves] 手順は、R2ULDのようなテキストで指定してください。
        [printable] 表示できる形に変換できるのは、テキストだけです。
    }
# c7f4
bytes-wanted = バイト列はUint8Arrayで指定してください。
# e26b
options-not-an-object = オプションは、{ "{" } goal: "snail" { "}" }のようなオブジェクトで指定してください。
# 9bec
answers-not-a-list = 答えは、[{ "{" } given: "yes" { "}" }]のようなリストで指定してください。
# c821
record-wanted = フィールド{ SERIES($fields) }を持つオブジェクトが必要です。
# 9d86
field-missing = フィールド`{ $name }`がありません。
# 9e30
name-unknown =
    `{ $name }`という{ $what ->
       *[option] オプション
        [field] フィールド
    }はありません。
# 39e3
name-mistyped =
    { $what ->
       *[option] `{ $name }`というオプションはありません。`{ $meant }`のまちがいではありませんか？
        [field] `{ $name }`というフィールドはありません。`{ $meant }`のまちがいではありませんか？
    }
# 86b4
value-refused =
    { $what ->
       *[option] オプション
        [field] フィールド
    }`{ $name }`は{ $wanted }でなければなりませんが、{ $given }になっています。
# d92f
value-wanted =
    { $type ->
       *[string] 文字列
        [flag] trueかfalse
        [whole] 0以上の整数
        [seed] 絶対値が2⁵³未満の整数
        [mebibytes] 0以上の数（MiB単位）
        [milliseconds] 0以上の数（ミリ秒単位）
        [list] リスト
        [object] オブジェクト
        [function] 関数
        [moves] 文字列か、マスの番号のリスト
        [deal] "mixed"か、{ "{" } deep: 12 { "}" }のような値
        [points] 整数を値とするオブジェクト
        [names] 名前を値とするオブジェクト
        [keys] キーのリスト
        [texts] テキストのリスト
        [choice] { SERIES($choices) }のどれか
    }
# 95f4
value-type =
    { $type ->
        [list] リスト
       *[object] オブジェクト
        [function] 関数
        [bigint] bigint
        [symbol] シンボル
    }
# 4ee1
moves-not-in-pairs = `moves`には、移動元、移動先、移動元、移動先…のように、マスの番号を2つずつ組にして並べてください。
# e35a
moves-faulty = この手順は実行できません。{ $fault }
# 7b1b
cycles-need-first = これらの巡回置換には共通のタイルがあるので、順番で結果が変わります。`first`を"left"か"right"にしてください。
# 69a0
task-refused = 問{ $number }：{ $cause }
# 3b2d
answer-refused = 答え{ $number }：{ $cause }
# 0125
too-few-reachable = 行ける局面が足りません。異なる局面が{ $wanted }通り必要ですが、{ $found }通りしかありません。
# d9ad
too-few-at-distance = 距離{ $distance }の局面が足りません。異なる局面が{ $wanted }通り必要ですが、{ $found }通りしかありません。
# cf99
one-solution-wanted = このテキストには解答や盤面が{ $count }個ありますが、ここで使えるのは1個だけです。
# 2eef
hand-ins-unnamed = テキスト
# f5b1
wasm-not-loaded = slidelabを起動できませんでした（{ $detail }）。バンドルで使うときは、`init({ "{" } wasm { "}" })`にslidelab/slidelab.wasmのアドレスかバイト列を渡してください。
# be61
language-unknown = 言語「{ $language }」の翻訳はありません。使える言語：{ SERIES($known) }。

## cli/en.ftl

# eb30
command-help =
    使い方
      slidelab                    このコンピューターにページを配信する
      slidelab analyze [FILE...]  盤面からゴールへ行けるかと、その理由
      slidelab solve [FILE...]    ゴールまでの手順
      slidelab check [FILE...]    各盤面の下の解答がルールどおりかと、そのよさ
                                  解答は、手順、局面の並び、表の列のどれでも可
      slidelab search [FILE...]   教科書どおりの探索と、調べた局面の数
      slidelab hardest [FILE...]  ゴールから最も遠い局面
      slidelab harder [FILE...]   10秒間で探した、もっと難しいブロックのパズル
      slidelab coach [FILE...]    人がたどれるステップに分けた解答
      slidelab cycles [FILE...]   巡回置換で表した局面と、スライドがつくる群
      slidelab scramble [FILE...] 盤面の、たがいに異なるランダムな局面
      slidelab count [FILE...]    行ける局面、完全テスト、ドミノの敷き詰め方の数
      slidelab figure [FILE]      盤面のSVG（slidelabで読み込むことも可）
      slidelab judge [FILE...]    コンテストの入力に対する答え
      slidelab mark ASSIGNMENT [FILE...]
                                  課題のリンクと提出物から作る、クラスの採点結果
    
      フォルダーは、その中の全ファイルを表します。FILEがないか「-」なら、標準入力を読みます。
      1つのファイルに複数の盤面を書けます。正しくない盤面は報告し、残りの処理を続けます。
    
    読み取り
      --board TEXT          ファイルのかわりに盤面を指定："1 2 3/4 5 6/8 7 ."
      --goal GOAL           rows（既定）、blank-first、snail、または盤面
      --format FORMAT       board、loose、dominoes、blocks、cars、graph、link、
                            thorough-testing、xenia、glued-gridのどれか
      --rows N, --cols N    マスを続けて並べたリストの、行数と列数
      --empty MARK          空きマスを表す記号
      --gap N               短い行で、空きマスがぬけ落ちた列
      --pick N              テキストの中の、その番号の盤面だけを読む
      --fill rows|columns   リストで盤面をうめる順番
      --second start|goal   2個の盤面のうち、2個目が何か
      --car NAME            渋滞から出す車
      --ignore-rest         ほかに何が書いてあっても、盤面と手順を読む
    
    答え方
      --json                盤面ごとに1行のJSON
      --csv                 盤面ごとに表の1行
      --shortest            solve：最短だと証明できるまで探索する
      --metric METRIC       1手の数え方：steps、lines、piecesのどれか
      --letters tile|empty  U、D、L、R（上、下、左、右）がどちらの向きを表すか（tile）
      --no-repeats          solve、search：UL2ではなくULLと書く
      --algorithm NAME      search：bfs、dfs、greedy、astar（既定）、idastarのどれか
      --heuristic NAME      search：none、misplaced、manhattan、conflictsのどれか
      --among reachable|all hardest：調べる配置の範囲（reachable）
      --distance N          scramble：ゴールまでちょうどこの手数にする
      --count N             scramble：個数（1）
      --seed N              scramble、harder：同じシードなら同じものが選ばれる
      --exact               count：1,000,000,007でわった余りではなく、すべてのけた
      --class FILE          mark：名簿（名前の一覧か、書き出した表）
      --rulings FILE        mark：先生がつけた点と判断（JSON）
      --excel               mark：どの地域設定のExcelでも開ける表のファイル
      --time-limit SECONDS  探索や計算1回の秒数：solve、search、scramble、countは60、
                            checkは20、harderは10、そのほかは600
      --memory MIB          探索や計算1回のメモリー（256）
      --require-solvable    analyze、solve：解けない盤面があれば終了コードを1にし、
                            ゴールのない盤面は受けつけない
    
    図
      --show OVERLAY        rooms、inversions、cycles、checkerboard、reach、
                            directions、noneのどれか
      --of board|goal       盤面とゴールのどちらをかくか（board）
      --monochrome          印刷用の白黒
      --picture NAME        balloon、cat、rocket、noneのどれか
      --numbers             絵の上にラベルを重ねる
    
    その他
      --port N              配信するポート（0なら空いているポート）
      --language TAG        メッセージの言語（en）
      -h, --help            この説明
      -v, --version         バージョン
    
    終了コード
      0  すべてに答えた             3  入力の誤り
      1  --require-solvableを参照   4  上限をこえた
      2  コマンドラインの誤り       5  ファイルかポートを使えなかった
                                   70  slidelab自体の不具合
# d356
command-see-help = slidelab --helpを見てください。
# 02a0
command-serving =
    slidelabのアドレス：{ $address }
    止めるには、Ctrl-Cを押してください。
# 38bb
command-progress = { $stage }…{ $percent }%
# b25e
type-a-board = 盤面を入力してから、Ctrl-{ $key }を押してください。
# 7a33
serve-not-found = 見つかりません
# 447f
command-unknown = コマンドは{ SERIES($choices) }のどれかです。「{ $given }」は使えません。
# 24f0
flag-unknown = { $flag }というオプションはありません。
# b1b2
flag-given-value = { $flag }に値は指定できません。
# 2e73
flag-needs-value = { $flag }には値が必要です。ハイフンで始まる値は、{ $flag }=VALUEの形で書いてください。
# 6151
flag-not-a-choice = { $flag }の値は{ SERIES($choices) }のどれかです。「{ $given }」は使えません。
# 0614
flag-not-whole = { $flag }の値は、{ $least }から{ $most }までの整数です。「{ $given }」は使えません。
# 54ab
flag-not-seconds = --time-limitの値は秒数です。「{ $given }」は使えません。
# 7faa
flag-stray =
    { $command ->
        [serve] { $flag }は、ページの配信には使えません。
       *[other] { $flag }は、{ $command }には使えません。
    }
# fd38
flags-json-and-csv = --jsonと--csvは、どちらか一方を選んでください。
# 0b3b
serve-given-files = serveにファイルは指定できません。
# 0954
command-takes-one = { $command }に指定できる盤面は1個ですが、ファイルやテキストが{ $count }個指定されています。
# 4f4e
mark-rulings-not-json = これはJSONではありません：{ $detail }
# 83c7
mark-needs-assignment = markには課題が必要です。そのリンクか、リンクの入ったファイルを指定してください。
# db12
standard-input = 標準入力
# ba69
folder-empty = このフォルダーには、ファイルがありません。
# 2061
file-missing =
    { $board ->
        [true] そのファイルやフォルダーはありません。盤面を直接指定するには、--boardを使ってください。
       *[false] そのファイルやフォルダーはありません。
    }
# 8dab
file-forbidden = これを読む権限がありません。
# 66fc
stream-too-long = このテキストは、上限の{ $limit }MiBをこえています。
# 140f
answers-not-written = 答えを書き出せませんでした。{ $detail }
# 9174
port-refused = ポート{ $port }は、使用中か、使用が許可されていません。--portで別のポートを選んでください。
# 1ace
command-out-of-memory = コマンドの実行中に、メモリーが足りなくなりました。
# 6f5a
board-label =
    { $named ->
        [true] 盤面{ $number }（{ $name }）
       *[false] 盤面{ $number }
    }
# 3af3
tally =
    { $files ->
        [true] ファイル
       *[false] 盤面
    }{ $count }個：{ SERIES($totals) }。
# 8c3f
tally-item =
    { $outcome ->
        [solvable] 解けるもの
        [impossible] 解けないもの
        [goalless] ゴールなし
        [solved] 完成
        [unsolved] 未完成
        [illegal] ルール違反
        [refused] エラー
       *[answered] 回答ずみ
    }{ $count }個
# 048f
choice-line = { $label }：{ $flags }
# e785
choice-without = （{ $flags }なし）

## cli/tasks/en.ftl

# 7566
line-note = メモ：{ $text }
# e496
line-warning = 警告：{ $text }
# 781b
line-board = 盤面　：{ $board }
# f097
line-goal = ゴール：{ $goal }
# 697b
line-at-goal = 0手：盤面はすでにゴールの形です。
# 409d
line-shortest = { $count }手で、最短です。
# 45b0
line-bounded = { $count }手です。最短でも{ $bound }手以上かかります。
# f992
check-illegal = ルール違反です。{ $fault }
# 82e3
check-solved = { $count }手で解けています。
# 0457
check-legal = { $count }手すべてがルールどおりです。
# df5d
check-unsolved = 解けていません。{ $count }手すべてがルールどおりですが、ゴールで終わっていません。
# 68db
check-no-moves = 手順が見つかりません。盤面の下に、「Moves:」に続けて書いてください。
# f228
check-impossible = この盤面は解けません。
# 9368
check-measure =
    { $known ->
        [exact] { $metric }：{ $length }手（最短は{ $best }手）
        [bound] { $metric }：{ $length }手（最短は{ $best }手以上）
       *[none] { $metric }：{ $length }手
    }
# 124a
check-lost =
    { $every ->
       *[true] むだ：{ SERIES($stretches) }
        [false] むだ（同じ局面に戻る所のみ）：{ SERIES($stretches) }
    }
# b2b1
check-stretches = { SERIES($stretches) }
# 8cf8
check-more-stretches = ほか{ $count }か所
# 9404
check-stretch =
    { $single ->
        [true] { $first }手目で{ $lost }手
       *[false] { $first }〜{ $last }手目で{ $lost }手
    }
# c1b5
line-length = { $count }手です。
# 8e57
line-ending =
    { $ending ->
        [exhausted] 解けません。行ける局面をすべて展開しました。
       *[paused] ゴールが見つかる前に、一時停止しました。
        [time] ゴールが見つかる前に、時間の上限で止まりました。
        [memory] ゴールが見つかる前に、メモリーの上限で止まりました。
    }
# 2f1e
line-estimate = 推定値：{ $estimate }
# 8cb9
line-expanded = 展開：{ $count }個
# 0a68
line-expanded-beside = 展開：{ $count }個（正しいA*なら{ $least }〜{ $most }個）
# d8b1
line-generated = 生成：{ $count }個
# a311
line-branching = 有効分岐数：{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# 52a7
line-from-goal = ゴールまで{ $count }手です。
# 3340
line-no-hardest = ゴールへ行ける局面はありません。
# 0173
line-no-harder = 試した盤面の中に、解けるものはありませんでした。
# bc79
line-removable = 除いても短くならないコマ：{ SERIES($pieces) }
# 6ff9
cycles-line-order =
    { $even ->
       *[true] 偶置換
        [false] 奇置換
    }、位数{ $order }
# 76f3
cycles-line-group =
    スライドがつくる群：{ $trivial ->
        [true] 自明な群
       *[false] { $group }
    }
# 2097
count-line =
    { $name ->
        [tilings] 敷き詰め方の数
        [movable] 動かせる敷き詰め方の数
        [frozen] 動かせない敷き詰め方の数
       *[reachable] 行ける局面の数
        [testLength] 最短の完全テストの手数
        [tests] 最短の完全テストの数
    }：{ $value }
# 5c4c
count-whole = { $count }
# 881c
count-refused = 未計算。{ $cause }
# 9d2d
count-magnitude = 約{ NUMBER($mantissa, minimumFractionDigits: 2) }×10^{ $exponent }（--exactですべてのけたを表示）
# 2af6
count-residue = { $count }（{ $modulus }でわった余り）
# 3db8
count-sized-residue = { $count }（{ $digits }けたの数を{ $modulus }でわった余り）
# 2c29
marks-line-name = 名前
# 00da
marks-line-right = 得点
# 2816
marks-line-score = { $right }／{ $outOf }点
# 82ba
marks-line-written = （記述）
# 7bb2
marks-line-points = { $points }／{ $worth }点
# a4ca
marks-line-overruled = { $mark }（採点を変更）
# 4185
marks-line-not-counted = { $right }／{ $outOf }点（集計外）
# cdb4
marks-line-passed-over = 名簿で読みとばした行：{ SERIES($lines) }
# cce5
marks-line-missing = 未提出：{ NAMES($names) }
# 2083
marks-line-mistake = 問{ $task }：{ $mistake }（{ NAMES($names) }）
# 584d
marks-line-words = 問{ $task }、{ $name }：{ $words }
# 528d
coach-line-head =
    { $solved ->
        [true] ステップを追って、{ $length }手で解けました。
       *[false] 解けません。このステップでは、最後に2枚だけが入れ替わって残ります。
    }
# f778
coach-line-slides = { $moves }の順にスライドします。
