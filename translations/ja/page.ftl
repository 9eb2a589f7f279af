## www/src/app/en.ftl

# 230b
page-title = slidelab：スライドパズルの実験室
# 7170
page-description = 好きなスライドパズルをかくと、解けるかどうかと、その理由がすぐにわかります。
# dcd4
page-preview = 最後の2枚を交換した15パズル
# 2183
page-needs-script = JavaScriptとWebAssemblyが必要です。
# 4265
page-not-started = slidelabを起動できませんでした。2024年以降のブラウザーが必要です。
# c055
sections = メニュー
# db70
section-play = 遊ぶ
# 7e55
section-play-title = 遊んで調べる
# e2b5
section-build = 作る
# ae98
section-build-title = 盤面を作る
# edc0
section-learn = 学ぶ
# e415
section-learn-title = 学ぶ・教える
# 3c64
section-manual = 説明書（英語）
# a5ce
language-menu = 言語とヘルプ
# 62d7
language-machine = この訳は機械翻訳です。直し方は説明書にあります。
# c209
language-offline = その言語を読み込めませんでした。初回はネットワークへの接続が必要です。
# c31e
presenting-start = 大きく映す
# 201a
presenting-stop = 通常表示に戻す
# 4aba
status-goal = ゴール
# 7563
status-made =
    { $unit ->
       *[moves] { $count }手
        [steps] { $count }歩
    }{ $hand ->
       *[all] { "" }
        [some] （一部は自動）
        [none] （すべて自動）
    }
# c93e
status-reached =
    ✓ { $unit ->
       *[moves] { $count }手
        [steps] { $count }歩
    }でゴール{ $hand ->
       *[all] { "" }
        [some] （一部は自動）
        [none] （すべて自動）
    }
# 8c00
status-restart = スタートに戻る
# c0d0
status-redo = やり直す
# 44b4
controls = 操作
# c716
tool-choice = 道具
# 2a79
more-button = その他…
# 5d1b
more-label = その他
# 71e5
more-check-moves = 手順の確認・コピー
# 0614
more-make-start = この局面をスタートにする
# 4af1
more-use-picture = 絵を使う
# 3f83
more-saved-boards = 保存した盤面
# f926
metric-dialog-title = 手数の数え方
# 9b1d
metric-choice = <b>{ $name }：</b>{ $rule }
# 9284
metric-steps-example = 右へ2マス、下へ1マスなら3手です。
# 5232
metric-lines-example = 同じ動きが2手です。空きマスが1つのとき、並んだタイルをまとめて押すと1手です。
# cd6c
metric-pieces-example = 同じ動きが1手です。
# 59c4
metric-scope = 手数の表示、ヒント、解答、距離のすべてに使われます。
# 8460
build-pieces = コマ
# dfa2
build-side = 編集する盤面
# 6e9f
build-side-start = スタート
# e934
build-after-moves = すでにコマを動かしています。いま編集すると、この局面がスタートになります。
# 4fe5
build-match-goal = ゴールのタイルをスタートに合わせる
# a7b5
build-size = 大きさ
# a49c
build-rows = 行
# 8c64
build-columns = 列
# b41e
build-resize = 変更
# 73e1
build-resize-title = かいたものは残ります
# f3d5
build-new = 新規
# 2a2c
build-new-label = 新しい盤面
# b538
build-new-title = この大きさのふつうの盤面
# 47e6
embedded-heading = スライドパズル
# 5a92
embedded-about = この盤面について
# 0adb
embedded-open = slidelabで開く

## www/src/board/en.ftl

# 05d3
board-pan-advice =
    { POINTER() ->
        [touch] 2本の指で盤面を動かせます。
       *[mouse] 右ボタンでドラッグすると盤面を動かせます。
    }
# dc59
board-zoom-in = 拡大
# b15f
board-zoom-out = 縮小
# bbb5
board-fit = 全体
# 0a32
board-keys-help = 矢印キーで、コマがその向きにスライドします。ほかの道具のときはカーソルが動きます。Shiftと矢印キーでは、いつでもカーソルが動きます。Enterで道具を使い、F2でラベルを入力します。
# 8f26
board-keys-edges =
    { $graph ->
        [true] 矢印キーは図の向きどおりに動きます。Page DownとPage Upで、カーソルが点を順に移動します。
       *[false] Bキーで、タイルが橋を渡ります。
    }
# f67f
board-cell-bridge = { $place }への橋
# ab53
board-cell-fence = { $place }との間に仕切り
# 2d6f
board-place-lines =
    { $count ->
        [0] 点{ $number }、線なし
       *[other] 点{ $number }、点{ AND($places) }への線あり
    }
# 2ac9
board-cell-on-cycle = 強調された閉路の上
# 6bba
board-cell-wall = 壁
# 328b
board-cell-held = { $content }、持ち上げ中
# f1b1
board-cell-marked = { $content }：{ SERIES($marks) }
# 516d
board-cell-colour =
    { $dark ->
        [true] 黒の上
       *[false] 白の上
    }
# eb9d
board-cell-badge = { $badge }の印
# deec
board-cell-outlined =
    { $tone ->
        [bad] 赤い枠つき
        [good] 緑の枠つき
       *[info] 枠つき
    }
# 040f
board-cell-dotted =
    { $tone ->
        [bad] 赤い丸印
        [good] 緑の丸印
       *[info] 丸印
    }
# a75e
board-cell-arrow =
    { $swap ->
        [true] { $place }と交換
       *[false] { $place }への矢印
    }
# d0a0
board-empty-on =
    { $kind ->
        [dominoes] 穴
       *[tiles] 空きマス
    }は{ $dark ->
        [true] 黒
       *[false] 白
    }の上にあります。
# e59a
board-label-at = { $place }のラベル
# 1e41
board-piece-moved = { $piece }が{ $place }へ動きました。
# b38c
board-nothing-slides =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }へスライドできるものはありません。
# 9a9b
board-nothing-crosses = いま橋を渡れるタイルはありません。

## www/src/engine/en.ftl

# 725c
engine-out-of-memory = メモリーが足りなくなったため、エンジンを再起動しました。
# 4776
engine-crashed = これはslidelab自体の不具合です：{ $detail }。エンジンを再起動しました。報告をお願いします。
# 81b3
engine-stopped = エンジンが予期せず停止したため、再起動しました。
# 4603
engine-not-fetched = { $address } からエンジンを読み込めませんでした（ステータス{ $status }）。
# 7f67
engine-not-started = 先に`await init()`を呼び出してください。
# 93f1
language-name = 日本語
# 8d65
series-comma = 、

## www/src/exchange/en.ftl

# 4711
share-button = 共有
# c989
share-button-tip = このパズルのリンクをコピーします
# 7d5c
send-button = 送る・保存
# 7c2b
share-with-moves = プレーヤーの手順も入っています。パズルだけを送るには、プレーヤーを閉じてください。
# 2b42
share-with-photo = 写真の縮小コピーが入っています。
# adbb
share-without-answers = あなたの答えは入っていません。
# 1388
share-opens-as-set = パズルは、はじめの状態で開きます。
# 217b
share-chat-may-cut = { $count }文字あるので、チャットアプリでは途中で切れることがあります。ファイルのほうが確実です。
# 65be
graph-size = { $places }点

## www/src/exchange/in/en.ftl

# d614
opening-button = 貼り付け・開く…
# 992b
opening-title = 盤面を貼り付ける・開く
# 0ba4
opening-anywhere = ページのどこにでも、テキストを貼り付けたり、ファイルをドロップしたりできます。
# 4b9e
opening-last-text = 前のテキストを復元
# 2518
opening-busy = 読み取り中
# e0da
opening-leaves-task = 盤面を開くと、いまのレッスンや問題からはなれます。ブラウザーの「戻る」で戻れます。
# aa61
opening-back-to-files = ファイル一覧に戻る
# 2d1c
opening-choose-file = ファイルを選ぶ…
# 9136
opening-from-shelf = 保存棚から…
# 4ec1
opening-open = 開く
# e368
opening-board-picture = 読み取った盤面（{ $size }）
# a053
opening-board = { $size }の盤面
# 5615
opening-board-and-goal = { $size }の盤面とゴール
# 0a7f
opening-contest = { $contest }の入力として読み取りました。
# 6884
opening-which = どれのことですか？
# f6db
opening-this = これのことですか？
# ba30
opening-hand-ins = これは生徒の提出物です。「開く」を押すと、採点に追加されます。
# 8650
opening-task-link = 「開く」を押すと、リンクを開いたときと同じように始まります。
# ed9a
opening-page-link = slidelabのページへのリンクです。
# 8615
opening-list-has-moves = これらの盤面には手順がついているか、全体で1つの解答になっています。
# 5350
opening-review-list = ふり返る
# 8f58
opening-text-has-moves = このテキストには、手順も入っています。
# 913b
opening-review-moves = 手順をふり返る
# 0124
opening-empty-text = テキストが空です。
# 58a9
opening-empty-file = { $file }は空です。
# 0306
opening-empty-shelf = 書き出された保存棚ですが、盤面が入っていません。
# 1260
opening-damaged-entry = この項目はこわれています。
# 2b06
opening-file-refused = { $file }：{ $reason }
# 06b9
opening-done = { $size }の盤面を開きました。「元に戻す」で前の盤面に戻れます。
# 9b79
opening-done-in-task = { $size }の盤面を開きました。ブラウザーの「戻る」で、元の場所に戻れます。
# b019
opening-text-field = 盤面（複数でも可）：宿題、プログラム、表計算ソフト、リンク、コンテストの入力などから
# 441f
opening-text-too-long = { $count }文字あり、多すぎて表示できません
# 1656
opening-role-cell = マス
# 35a0
opening-role-size = 大きさ
# c17f
opening-role-caption = 見出し
# e509
opening-role-numbering = 通し番号
# 4b95
opening-role-moves = 手順
# dda5
opening-role-passed-over = 読みとばし
# 5a3d
opening-role-unclear = 不明
# 753c
reading-card-file = { $file }の読み取り結果
# c53e
reading-card-text = テキストの読み取り結果
# 5bfe
reading-card-has-moves = この盤面には、手順がついています。
# ce00
reading-card-to-list = 一覧に戻る
# 0643
reading-card-to-text = テキストを見る
# ad1c
reading-card-accept = これでよい
# 60c4
remark-quote = 「{ $text }」
# ee84
remark-quote-start = 「{ $text }…」
# d349
remark-passed-over =
    読みとばした部分：{ $more ->
        [0] { SERIES($quotes) }。
       *[other] { SERIES($quotes) }、ほか{ $more }か所。
    }
# f972
remark-first-reading = 最初の読み方
# eb1a
remark-or-read-as = ほかの読み方
# 62f1
remark-read-as = 読み方
# ff59
remark-goal = ゴール：{ $goal }。
# caa3
remark-goal-and-others = ゴール：{ $goal }。ゴールが{ OR($others) }なら解けます。
# bd5f
remark-goal-name =
    「{ $goal ->
       *[rows] 行の順
        [in-order] 番号順
        [blank-first] 空きが先頭
        [snail] うずまき
    }」
# 2f5c
remark-own-goal = 独自のゴールがあります。
# bc2d
remark-no-goal = ゴールはありません。
# fe5e
remark-goal-choice = 開くときのゴール
# 0547
remark-goal-from-text = テキストのとおり
# 787c
list-board = 盤面{ $number }
# 5300
list-board-in-file = { $file }の盤面{ $number }
# 369d
list-name-in-file = { $file }の{ $name }
# 63fe
list-place = 盤面{ $number }／{ $count }
# 90d7
list-place-named = { $name }（{ $number }／{ $count }）
# cd90
list-line = { $line }行目
# 93ba
list-see-named = { $name }を見る
# 525e
list-solvable = ✓ 解ける
# 25da
list-impossible = ✕ 解けない
# 7a7e
list-undecided = 判定なし
# 2b54
list-task = 判定は非表示
# 5248
list-unread = ! 読み取り不可
# 8b2e
list-heading-number = 番号
# ebab
list-heading-verdict = 判定
# b2e7
list-heading-action = 操作
# aa4c
list-filter =
    { $filter ->
        [solvable] 解ける：{ $count }個
        [impossible] 解けない：{ $count }個
        [undecided] 判定なし：{ $count }個
        [task] 非表示：{ $count }個
        [unread] 読み取り不可：{ $count }個
       *[all] 盤面{ $count }個
    }
# 7442
list-see = 見る
# 0736
list-shelve = すべて保存棚に追加
# 1192
list-filters = 表示する盤面
# f1ca
list-table = 盤面と判定
# e1d4
list-previous-page = 前のページ
# 853c
list-next-page = 次のページ
# 1a79
list-page = ページ
# cf79
list-page-count = ／{ $count }
# 9cf3
input-tests-title = ThoroughTesting
# b592
input-tests-host = TopCoder
# 904b
input-tests-meaning = 最短の完全テストの数を、1,000,000,007でわった余りです。
# d089
input-xenia-title = Xenia and Dominoes
# 488d
input-xenia-host = Codeforces 342D
# 7978
input-xenia-meaning = ドミノを動かせる敷き詰め方の数を、1,000,000,007でわった余りです。
# b935
input-glued-title = Glued Grid
# 5a66
input-glued-host = NWERC 2024 G
# 7c01
input-glued-meaning = スライドで、空きマスを最後にしてタイルを順番に並べられるかどうかです。
# 3526
input-contest-answer = コンテストの答え
# 3ef6
input-contest-copy = 答えをコピー
# 0284
input-contest-copied = 答えをコピーしました。
# 45e5
input-contest-working = 解説を見る

## www/src/exchange/out/en.ftl

# 3e5e
export-link = リンク
# ea52
export-text = テキスト
# bbbe
export-text-copied = テキストをコピーしました。
# ccc9
export-only-start = これは先頭の部分だけです。ボタンを使うと、{ $count }文字すべてを取り出せます。
# 20ab
export-board-too-large = この盤面は大きすぎてリンクに入らないので、ファイルで送ってください。ファイルは「貼り付け・開く…」で開けます。
# 869b
export-replay-too-large = この盤面は、リプレイをふくめると大きすぎてリンクに入りません。「送る盤面」で手順を外すか、ファイルで送ってください。ファイルは「貼り付け・開く…」で開けます。
# 41e4
export-file-use = 相手には、{ $site } を開いてファイルをページにドロップするか、「貼り付け・開く…」で選ぶように伝えてください。
# 9966
export-link-long = このリンクは長めです。
# 0b9d
export-local-only = slidelabは、このコンピューターだけで動いています。ほかの端末で使うには、先にウェブサイトに置いてください。
# 03ef
qr-too-long = リンクが長すぎます。QRコードに入るのは{ $most }文字までです。
# 85fd
qr-picture = リンクのQRコード
# 2b1f
qr-use = スマートフォンのカメラでこのコードを読むと、リンクが開きます。
# 8c1e
qr-fine = リンクが長いとコードが細かくなるので、スマートフォンを近づけてください。
# 22a7
qr-enlarge = 大きく表示
# 3458
qr-large-title = 読み取って盤面を開く
# 4ffe
export-write-as = 形式
# b55d
export-text-leaves-out = テキストに入るのは、盤面とゴールだけです。タイトル、絵、手順、手数の数え方も送るには、リンクを使ってください。
# ffd0
export-style-plain = 標準
# 0c4e
export-style-python = Python
# 7bd5
export-style-latex = LaTeX
# 310c
export-style-csv = CSV
# 8445
export-style-contest = コンテスト
# 913d
figure-preview = 図のプレビュー
# 41cc
figure-subject = 図にするもの
# 3c9b
figure-with-overlay = 色や印もふくめる
# 23da
figure-plain = 盤面のみ
# 2158
figure-from-afar = { $most }マスをこえる盤面は、縮小してラベルなしでかきます。
# 942a
figure-drawing = 図を作成中
# 63e7
figure-save-png = PNGで保存
# 27ea
figure-save-svg = SVGで保存
# 7f49
figure-monochrome = 白黒
# 94d4
embed-frame-title = スライドパズル
# 1bc0
embed-use = これをウェブページに貼り付けると、読む人がその場で盤面を動かせます。
# 7f1b
embed-too-large = この盤面は大きすぎてリンクに入らないので、埋め込めません。かわりに図を保存してください。
# 74cc
embed-html = HTML
# 55eb
embed-copied = HTMLをコピーしました。
# a2c6
preview-title = 相手に見える画面
# 90f8
preview-try = 試す

## www/src/exchange/shelf/en.ftl

# 9a1f
shelf-name-field = この盤面の名前
# b8c5
shelf-suggested-name =
    { $graph ->
        [true] { $size }のグラフ
       *[false] { $size }の盤面
    }
# 4267
link-kind =
    { $purpose ->
        [explore] 調べる盤面
        [guess]
            { $count ->
                [1] クイズ
               *[other] { $count }問のクイズ
            }
        [solve]
            { $count ->
                [1] チャレンジ
               *[other] { $count }レベルのセット
            }
       *[handIn] 宿題
    }
# fb20
shelf-saved = 「{ $name }」を保存しました。
# bf86
shelf-has-already = 「{ $name }」は、すでに保存棚にあります。
# fa51
shelf-full = 保存棚がいっぱいです。入る盤面は{ $most }個までです。先にいくつか削除してください。
# 2e5b
shelf-kept-here = 保存棚は、このブラウザーだけに保存されます。
# 8a47
shelf-may-be-cleared = このブラウザーは、保存棚を消すことがあります（Safariでは1週間開かなかったとき）。書き出して、コピーを残しておきましょう。
# 2d95
shelf-storage-forbidden = このブラウザーでは、slidelabは何も保存できません。
# f28e
shelf-storage-full = ブラウザーの保存領域がいっぱいです。
# c462
shelf-export-to-keep = 「未保存」の盤面は、このページをはなれると消えます。残すには、保存棚を書き出してください。
# bbf5
shelf-list = 保存した盤面
# 7953
shelf-empty = 保存棚は空です。保存した盤面が、ここに並びます。
# 8738
shelf-show-more = もっと見る
# a9d9
shelf-import = 読み込む…
# 6849
shelf-export = 書き出す
# ef7c
shelf-purpose =
    { $purpose ->
        [guess] 予想用
        [solve] 挑戦用
       *[handIn] 宿題
    }
# cdc6
shelf-board-count = 盤面{ $count }個
# f2a9
shelf-not-stored = 未保存
# 797d
shelf-send-named = { $name }を送る
# c043
shelf-rename-named = { $name }の名前を変更
# 44af
shelf-delete-named = { $name }を削除
# 43e5
shelf-bring-back-named = { $name }を復元
# ec47
shelf-deleted = 「{ $name }」を削除しました。
# 8403
shelf-board-damaged = こわれているため、開けません
# 6140
shelf-board-later = 新しい版のslidelabが必要なため、開けません
# 9089
shelf-unnamed = 名前のない盤面
# 9b9a
shelf-rename = 名前を変更
# 5a06
shelf-delete = 削除
# 36a8
shelf-new-name = 新しい名前
# 59f3
shelf-bring-back = 復元
# 6bdd
shelf-not-deleted = ブラウザーが、この盤面の削除を許可しませんでした。
# 7354
shelf-file-too-large = 保存棚のファイルは、{ $most }MiBまでです。
# a326
shelf-file-later = この保存棚は、新しい版のslidelabで作られています。ページを再読み込みするか、slidelabを更新してください。
# 8922
shelf-file-unknown = このファイルは、書き出された保存棚ではないか、途中で切れています。ほかのファイルは「貼り付け・開く…」で開けます。
# 5643
shelf-file-too-many = このファイルには盤面が{ $count }個ありますが、一度に読み込めるのは{ $most }個までです。
# d5b1
shelf-added = 盤面を{ $count }個追加しました。
# 31d1
shelf-added-known = { $count }個は、すでに保存棚にありました。
# 2560
shelf-added-unread = 読み取れなかった盤面{ $count }個は除きました。
# bb20
shelf-added-no-room = 保存棚には{ $most }個までしか入らないため、最後の{ $count }個は除きました。
# 90a1
shelf-added-unstored = ブラウザーに保存できなかったので、ページをはなれる前に保存棚を書き出してください。

## www/src/figure/en.ftl

# 0e68
figure-shows =
    { $goal ->
        [true] { $size }のスライドパズルのゴールです。
       *[false]
            { $kind ->
                [dominoes] { $size }のドミノの盤面です。
                [blocks] { $size }のブロックのスライドパズルです。
               *[tiles] { $size }のスライドパズルです。
            }
    }
# 67b1
figure-shows-graph =
    { $goal ->
        [true] グラフ上のスライドパズルのゴールです。
       *[false] { $places }点のグラフ上のスライドパズルです。
    }
# 3044
figure-overlay =
    { $overlay ->
        [rooms] 部屋を示しています。
        [inversions] 各タイルに転倒の数を示しています。
        [cycles] 巡回置換を示しています。
        [reach] 穴が行けるマスに丸印があります。
        [directions] 各ドミノの向きを示しています。
       *[checkerboard] 市松模様の上にあります。
    }
# 20da
figure-titled = { $title }：{ $figure }
# db1d
figure-too-large = 図にできるのは{ $most }マスまでですが、この盤面は{ $cells }マスです。
# 0126
figure-without-goal = この盤面には、図にするゴールがありません。
# f596
figure-overlay-unsuited = 重ね表示「{ $overlay }」は、この種類のパズルには使えません。使えるのは{ OR($choices) }です。

## www/src/kinds/blocks/en.ftl

# d3b8
blocks-cell-piece =
    { $aim ->
        [piece] コマ{ $piece }、{ $wanted }のゴール
        [empty] コマ{ $piece }、最後は空きにするマス
       *[none] コマ{ $piece }
    }
# 207a
blocks-cell-empty =
    { $aim ->
        [piece] 空き、{ $wanted }のゴール
        [empty] 空き、最後は空きにするマス
       *[none] 空き
    }
# 3007
blocks-piece = コマ{ $piece }
# 18d9
blocks-goal-badge = ゴール{ $piece }
# cd9e
blocks-notation = コマの名前、向き（U、D、L、Rは上、下、左、右）の順に書きます。AR2Dは、Aを右へ2マス、下へ1マス動かします。車の場合、A+2は右か下へ2マス、A-2は左か上へ2マスです。
# c9c6
blocks-held-to-move = コマ{ $piece }を持っています。この部分をどこへ動かすか選んでください。
# e3bd
blocks-held-for-goal = コマ{ $piece }を持っています。この部分が最後に来る場所を選んでください。
# b5ee
blocks-kept-empty = このマスは、最後に空きでなければなりません。もう一度選ぶと取り消せます。
# d347
blocks-rules = ルール
# d24f
blocks-rules-free = 自由なブロック
# c98b
blocks-rules-cars = 車
# a6c9
blocks-cars-rule = まっすぐなコマは車で、長い辺の向きにだけスライドします。
# 32a0
blocks-clear = コマをすべて取り除く
# e5c1
blocks-tool-move = 動かす
# 34fd
blocks-tool-move-advice =
    { POINTER() ->
        [touch] コマをドラッグします。
       *[mouse] コマをドラッグするか、矢印キーを使います。
    }
# cd4b
blocks-tool-lift-advice = コマをドラッグすると、持ち上げて別の場所に置けます。
# 475c
blocks-tool-draw = かく
# e4b9
blocks-tool-draw-advice = マスをなぞるようにドラッグして、好きな形のコマをかきます。
# 172e
blocks-tool-join = つなぐ
# ba41
blocks-tool-join-advice = コマからとなりのコマへドラッグすると、つながります。
# 1741
blocks-tool-split = 分ける
# 0c78
blocks-tool-split-advice =
    コマの切りはなしたい部分を{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }するかドラッグします。
# a933
blocks-tool-erase-advice =
    { POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }かドラッグで、コマや壁を消します。
# 973f
blocks-tool-goal-advice =
    コマをゴールの場所へドラッグします。ゴールを{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }すると消せます。
# 7416
blocks-mix = コマを混ぜる
# 7065
blocks-solvable = 解ける
# 9e9c
blocks-solved = 完成
# 968d
blocks-impossible = 解けない
# fb87
blocks-unknown = 不明
# c7aa
blocks-unknown-reason = 答えが出る前に探索が止まりました。解く方法があるかもしれません。
# 22ec
blocks-no-goal-brief = ゴール未設定
# 4fed
blocks-no-goal = ゴールがまだありません。
# e913
blocks-set-goal = コマのゴールを決める
# 6687
blocks-starts-at-goal = このパズルは、はじめからゴールの形です。
# d38c
blocks-from-start = これはスタートからの手数です。
# adf1
blocks-change-metric-title = 手数の数え方を変えます
# 9da5
blocks-change-metric = 変更
# 3c17
blocks-positions = 局面の数：{ $total }。
# f44f
blocks-alike = 同じ形のコマは、ゴールで指定されていなければ区別しません。
# ee50
design-title = パズルを作る人へ
# f07f
design-brief = もっと難しく
# 3f47
design-no-goal = 先にゴールを決めてください。
# b20b
design-all-move = 見つかった最短手順では、すべてのコマが動きます。
# cc6b
design-idle-needed =
    { OR($unmoved) }を一度も動かさない最短手順があります。それでも、{ $count ->
        [1] そのコマ
       *[other] どれか1つ
    }を取り除くと、パズルが変わります。
# 4c8f
design-idle-spare = { OR($unmoved) }を一度も動かさない最短手順があります。{ OR($removable) }を取り除いても、手数は変わりません。
# dd1a
design-hardest = 最も難しいスタートを探す
# b7ec
design-hardest-reachable = 行ける局面から
# 0cb6
design-hardest-all = すべての配置から
# a246
design-hardest-found =
    { $among ->
        [all] どの配置でも
       *[reachable] 行けるどの局面でも
    }、{ $count }手より多くかかることはありません。盤面を選ぶと使えます。
# 17ed
design-hardest-none =
    { $among ->
        [all] これらのコマをどう配置しても、ゴールできません。
       *[reachable] 行けるどの局面からも、ゴールできません。
    }
# d498
design-change = コマを変える
# 98b5
design-change-note = { $seconds }秒間、コマを足したり、動かしたり、取り除いたりします。ゴールは変えません。
# 84b6
design-harder = もっと難しくする
# c64e
design-harder-found = 見つかった中で最も難しいものは、{ $count }手かかります。盤面を選ぶと使えます。
# 9890
design-harder-none = { $seconds }秒間では、もっと難しいパズルは見つかりませんでした。もう一度試すと、見つかるかもしれません。
# 85b9
design-find = { $count }手かかる盤面
# 09bc
design-share = ほかの人に解いてもらう
# ce18
design-share-note = 相手にはパズルと目標手数だけが届き、答えは届きません。
# a75b
design-share-copy = 遊ぶ専用のリンクをコピー
# 21c9
design-share-copied = 遊ぶ専用のリンクをコピーしました。

## www/src/kinds/dominoes/en.ftl

# 3f49
dominoes-cell-half =
    ドミノの{ $end ->
        [right] 右
        [down] 下
        [left] 左
       *[up] 上
    }半分
# d58d
dominoes-cell-free = 未使用
# c4f2
dominoes-cell-hole = 穴
# cdf8
dominoes-cell-in-reach = 穴が来られるマス
# 4532
dominoes-cell-direction =
    { $direction ->
       *[0] 横向きで白から始まる（青）
        [1] 横向きで黒から始まる（黄）
        [2] 縦向きで白から始まる（緑）
        [3] 縦向きで黒から始まる（赤）
    }
# 06f6
dominoes-piece = ドミノ
# f303
dominoes-no-room = ドミノを置くには、となりあう未使用のマスが2つ必要です。
# 2798
dominoes-cannot-slide = ドミノは、長い辺の向きに、穴へだけスライドできます。取り除くには「置く」を使います。
# 19ec
dominoes-tool-slide-advice =
    となり合う未使用の2マスをなぞると、ドミノを置けます。ドミノを{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }するとスライドします。
# d553
dominoes-tool-lay = 置く
# ffa4
dominoes-tool-lay-advice =
    となり合う未使用の2マスをなぞると、ドミノを置けます。ドミノを{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }すると取り除けます。
# 730e
dominoes-tool-hole = 穴
# 391c
dominoes-tool-hole-advice =
    マスを{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }すると、ドミノを置かない穴になります。
# b1ef
dominoes-tool-erase-advice =
    { POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }かドラッグで、未使用のマスに戻します。
# 8ea0
dominoes-shapes = 形…
# 15b7
dominoes-shapes-title = 形
# 0b85
dominoes-shape-chessboard = チェス盤
# b6ee
dominoes-shape-mutilated = 角が2つ欠けたチェス盤
# 28e4
dominoes-shape-strip = 穴のある帯
# 0fa7
dominoes-shape-square = 穴のある正方形
# 1890
dominoes-shape-aztec = 4次のアステカダイヤモンド
# 7a67
dominoes-shape-arctic = 北極圏：40次のアステカダイヤモンド
# 9cb9
dominoes-choose = 敷き詰め方を選ぶ
# 46a0
dominoes-finish = 残りをランダムに敷く
# 7c35
dominoes-random =
    { $kind ->
        [movable] 動かせる形でランダムに敷く
        [frozen] 動かせない形でランダムに敷く
       *[any] ランダムに敷く
    }
# 04e6
dominoes-kind = 敷き詰め方の種類
# bcb1
dominoes-any = すべて
# c3b6
dominoes-movable = 動かせる
# 03c2
dominoes-frozen = 動かせない
# b812
dominoes-draw = 抽選
# 5799
dominoes-fair =
    { $kind ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[any] 敷き詰め方
    }は、どれも同じ確率で選ばれます。シードが同じなら、同じものが選ばれます。
# b569
dominoes-none-with-these =
    これらのドミノをふくむ{ $kind ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[any] 敷き詰め方
    }はありません。
# f5da
dominoes-none-of-kind =
    この盤面には、{ $kind ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[any] 敷き詰め方
    }がありません。
# a53e
dominoes-laid =
    { $kind ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[any] 敷き詰め方
    }を、ランダムに1つ選んで敷きました。
# c457
dominoes-no-such-tiling = そのような敷き詰め方はありません。
# 4960
dominoes-see-each =
    { $kind ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[any] 敷き詰め方
    }を順に見る
# 6dbb
dominoes-showing =
    { $kind ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[any] 敷き詰め方
    }{ $total }通りのうち{ $number }番目
# 7a45
dominoes-previous = 前の敷き詰め方
# 3ec6
dominoes-next = 次の敷き詰め方
# d630
tilings-cover =
    <lead>この盤面のドミノの敷き詰め方は</lead><count>{ $size ->
        [exact] { $count }通り
        [rough] 約{ $magnitude }通り
       *[vast] 非常に多数
    }</count>
# 2c2c
tilings-finish =
    <lead>残りの敷き詰め方は</lead><count>{ $size ->
        [exact] { $count }通り
        [rough] 約{ $magnitude }通り
       *[vast] 非常に多数
    }</count>
# 8942
tilings-cover-brief =
    <note>敷き詰め方</note> <b>{ $size ->
        [exact] { $count }通り
        [rough] 約{ $magnitude }通り
       *[vast] 非常に多数
    }</b>
# b7ff
tilings-finish-brief =
    <note>残りの敷き詰め方</note> <b>{ $size ->
        [exact] { $count }通り
        [rough] 約{ $magnitude }通り
       *[vast] 非常に多数
    }</b>
# 77e8
tilings-all = すべて
# 5b12
tilings-by-matching = どのドミノも、置き方が1通りに決まります。
# 2424
tilings-by-sweep = 盤面をはしから1マスずつたどって数えました。
# 4a21
tilings-by-determinant = カステレインの行列式で数えました。
# dffa
tilings-no-hole = 穴がないので、どの敷き詰め方でもスライドできません。
# 0eba
tilings-movable-note = スライドできるドミノがある
# 66dc
tilings-frozen-note = 1枚もスライドできない
# ee94
tilings-remainder = { $prime }でわった余り
# eafa
tilings-work-out = すべてのけたを求める（{ $wait }）
# 0b0d
tilings-digits = すべてのけた
# b349
tilings-digits-choice = 数を書き出す敷き詰め方
# 4088
tilings-digits-name =
    { $sort ->
        [movable] 動かせる敷き詰め方
        [frozen] 動かせない敷き詰め方
       *[tilings] すべての敷き詰め方
    }
# 9b22
tilings-yours = 置いたドミノ
# a5f0
tilings-title = ドミノの敷き詰め
# 4be0
tilings-counting = 敷き詰め方を計算中…
# c364
tilings-not-counted = 敷き詰め方は未計算
# 3aa3
tilings-covered = 敷き詰め完了
# 1941
tilings-cannot-finish = 残りを敷き詰められない
# 029e
tilings-none = 敷き詰められない
# 6f10
tilings-covered-no-hole = 穴がないので、何もスライドできません。
# 1341
tilings-covered-movable = 動かせます。スライドできるドミノがあります。
# 26aa
tilings-covered-frozen = 動かせません。スライドできるドミノがありません。
# 5b6c
tilings-before-slides = これは、穴がスライドする前の場所にある場合です。
# 18b6
tilings-none-at-all = この盤面は、ドミノをどう置いても敷き詰められません。
# 4c10
tilings-legend-imbalance = 盤面に色を表示しています。
# 995a
tilings-legend-stranded = 盤面では、そのマスに枠がついています。
# 2868
tilings-legend-crowded = 盤面では、それらのマスに枠が、となりのマスに赤い丸印がついています。
# f413
tilings-reveal = その場所を見る
# 2a91
dominoes-smaller = 4×5の盤面
# 077b
dominoes-show-title = 盤面に表示
# 08dc
dominoes-show-reach = 穴の行き先
# 34a9
dominoes-show-directions = 向き
# 3759
dominoes-legend-directions = 市松模様のどちらの色から始まるかで、横向きのドミノは青か黄、縦向きのドミノは緑か赤になります。
# a1ee
dominoes-legend-checkerboard = どのドミノも、白1マスと黒1マスをおおいます。
# e9cc
dominoes-legend-reach = 緑の丸印は、穴が来られる{ $count }マスです。
# ab07
dominoes-legend-some-reach = 緑の丸印の{ $count }マスには、穴が来られます。局面が多すぎて調べきれないため、ほかにもあるかもしれません。

## www/src/kinds/tiles/algebra/en.ftl

# ea1b
algebra-position = この局面
# b129
algebra-position-key = 各タイルの次に書かれているのは、そのタイルがいる場所を定位置とするタイルです。点は空きマスを表します。位数は、同じ変化を何回くり返すとすべて元に戻るかを表します。
# f656
algebra-cycles-copied = 巡回置換をコピーしました。
# 9332
algebra-set-up = 盤面に並べる
# 389c
algebra-is-set-up = 盤面に並べました。
# 6b0a
algebra-which-first = これらの巡回置換には共通のタイルがあります。どちらを先に行うかは、本によってちがいます。
# a3ff
algebra-left-first = 左から右へ
# ed62
algebra-right-first = 右から左へ
# 8ab0
permutation-identity = 何も変わりません。
# 7aba
permutation-swap = 1回の交換です。
# c35b
permutation-three-cycle = 3枚の巡回置換です。
# 8d4f
permutation-even = 偶置換（交換{ $swaps }回）なので、符号は+1です。
# b42f
permutation-odd = 奇置換（交換{ $swaps }回）なので、符号は−1です。
# eab4
permutation-order = 位数は{ $order }です。
# 238f
permutation-twins = 双子や空きマスも、すべて別のものとして数えています。
# 7a07
stretch-of-player = プレーヤーの手順
# 611a
stretch-of-own = あなたの手順
# f0d8
stretch-range = { $first }手目から{ $last }手目まで
# 2189
stretch-first = 最初の手
# a229
stretch-last = 最後の手
# 45fd
stretch-outside = 1手目から{ $count }手目までの中で、早いほうから順に選んでください。
# 930a
stretch-key = 手順の場合、各タイルの次に書かれているのは、その行き先にもといたタイルです。
# e6ec
sequences-title = 記録した手順
# 913b
sequence-record = 手順{ $name }を記録
# 48a8
sequence-then-slide = そのあと、タイルをスライドします。
# 0cf2
sequence-now-slide = タイルをスライドしてください。
# 8b94
sequence-recorded = { $count }手を記録しました。
# 900c
sequence-stop = 記録をやめる
# 5cdf
sequence-keep = { $name }として残す
# c7aa
sequence-forget-label = { $name }を削除
# 8496
sequence-play = { $name }を再生
# a500
sequence-play-backwards = { $name }を逆再生
# 2f93
sequence-conjugate = { $other }で準備して{ $name }
# 6fb6
sequence-conjugate-title = { $other }、{ $name }、{ $other }の逆の順に再生します（{ $name }の共役）
# e234
sequence-does-not-fit = { $sequence }はここでは使えません。{ $reason }
# 6065
sequence-outcome =
    { $primed ->
        [true] <b>{ $sequence }</b>の結果（′は逆再生）：
       *[false] <b>{ $sequence }</b>の結果：
    }
# 80b1
sequence-afresh = 新しく始める
# b965
sequence-empty-moved = 空きマスが、はじめの場所に戻っていません。

## www/src/kinds/tiles/check/en.ftl

# f4b2
check-title = 実物のパズルを判定
# b42e
check-size = 大きさ
# 5cc9
check-size-other = その他
# ef7b
check-rows = 行
# e761
check-columns = 列
# c109
check-clear = 消去
# 9d5d
check-grid = あなたのパズル
# 4718
check-typing = 数を1つ入力するごとにスペースを押します。空きマスは0です。矢印キーでマスを選び、Backspaceで元に戻します。
# 0be1
check-cell = { $row }行{ $column }列：{ $tile }
# 84f5
check-cell-empty = { $row }行{ $column }列：空きマス
# 0c90
check-cell-unfilled = { $row }行{ $column }列：未入力
# 00dc
check-ask =
    { POINTER() ->
        [touch] 並んでいるとおりに、上の行から数をタップしてください。
       *[mouse] 並んでいるとおりに、上の行から数をクリックするか入力してください。空きマスは0です。
    }
# a76e
check-mend = このマスには何がありますか？
# 592b
check-skipped = ここで1つとばした
# 44fc
check-compare =
    空きマスもふくめて、手元のパズルと同じですか？マスを{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }すると直せます。
# 9dd1
check-keypad = 数
# a5b2
check-key-used = { $tile }、入力ずみ
# a7b0
check-key-empty = 空きマス
# 1c1d
check-key-empty-used = 空きマス、入力ずみ
# b93c
check-undo = 元に戻す
# 3e9b
check-goal = 完成したときの空きマス
# 88c7
check-goal-last = 最後
# 1dc3
check-goal-first = 先頭
# 83c6
check-it = 判定する
# 84b8
check-photo-add = 写真
# 413d
check-photo-advice = 写真を見ながら入力できます。写真はこの端末の外には送られません。
# d6f8
check-photo = パズルの写真
# 3b89
check-photo-remove = 写真を外す
# 3486
check-photo-refused = このブラウザーでは「{ $file }」を画像として表示できません。JPEG、PNG、スクリーンショットのどれかを試してください。

## www/src/kinds/tiles/coach/en.ftl

# 65f5
coaching-title = コーチ
# 1f1b
coaching-leave = コーチを閉じる
# f0fc
coaching-progress = そろった部分
# 4545
coaching-slipped = そろえたタイルが動きました。
# 12cd
coaching-show = お手本
# 02aa
coaching-stop = 止める
# d462
coaching-real = 実物のパズル
# 60e2
coaching-slides =
    { $count ->
        [1] このタイルを空きマスへスライドします：
       *[other] 次のタイルを順に空きマスへスライドします：
    }
# b1bc
coaching-next = できた、次へ
# 771f
coaching-solved =
    { $real ->
        [true] 解けました！手元のパズルもこうなっているはずです。
       *[false] 解けました！どんな大きさの盤面でも、同じやり方が使えます。
    }
# cbc1
coaching-again = 別の盤面で試す
# 3d86
coaching-lesson = レッスンへ
# 01cb
coaching-stuck = 残りは{ $first }と{ $second }だけで、たがいに相手の定位置にあります。あなたのまちがいではありません。どうスライドしても、2枚だけを入れ替えることはできないのです。
# 72ba
coaching-stuck-lift = 外して交換する
# f8c1
coaching-impossible = この盤面は解けません。どこで行きづまるか見てみましょう。
# f4ad
coaching-use-classic = 4×4の盤面を使う
# c494
coaching-can-be-solved = あなたのパズルは解けます。
# 21d2
coaching-mend-title = ✕ あなたのパズルは解けません
# 8796
coaching-mend-compare = まず、この盤面と手元のパズルを見比べてください。写しまちがいが1つあるだけで、解けなくなることがあります。
# 6baf
coaching-mend = 同じなら、パズルの組み立て方がまちがっています。{ $first }と{ $second }を外して（必要ならコインを使って）、たがいの場所に入れてください。
# e086
coaching-mend-done = 交換した
# e22f
coaching-mend-copy = 手元のものとちがう
# cf6e
coaching-mended = { $first }と{ $second }を交換しました。
# ba53
coaching-cell-finished = 完成
# 58b0
coaching-cell-in-hand = このステップで動かす
# 6671
coaching-cell-target = { $tile }の行き先

## www/src/kinds/tiles/en.ftl

# 24b0
tiles-name = タイル
# 012a
tiles-mixing = ほかの混ぜ方
# 8713
tiles-watch-search = 探索を見る
# 60d8
tiles-parity-topics =
    { $graph ->
        [true] 交換、巡回置換、色分け
       *[false] 交換、転倒数、巡回置換
    }
# c2b5
tiles-smaller-for-map = 2×3の盤面
# 1537
tiles-smaller-for-distances = 3×3の盤面
# 6d7e
tiles-room-name = 部屋{ $room }
# 952a
tiles-own-goal = 自作
# fc14
tiles-first-row-only = 1行目だけをゴールにする
# baba
tiles-renumber = 番号を1、2、3…とつけ直す
# e57f
tiles-shape = 形
# b2e7
tiles-shape-flat = 平面
# 6dca
tiles-shape-cylinder = 円筒
# 356c
tiles-shape-torus = トーラス
# 6b5c
tiles-shape-graph = グラフ
# b7ce
tiles-graph-new = 新規
# a0d5
tiles-graph-new-title = 点1つから始めます
# 5ac0
tiles-graph-tidy = 整える
# 1c06
tiles-graph-tidy-title = 点を並べ直します
# 6374
tiles-graph-add = 点を追加
# 51b4
tiles-graph-paste = 線のリストを貼り付け
# 62c2
tiles-graph-leave = 新しいマス目で始める
# a56f
tiles-bridge-neighbours = この2マスは、もともととなりどうしです。橋は、辺で接していないマスをつなぎます。
# c5f3
tiles-fence-far = 仕切りはとなりどうしのマスの間に立てます。この2マスは辺で接していません。
# 0a5e
tiles-place-crowded = ほかの点に近すぎて、点を置けません。
# aafe
tiles-last-place = グラフには点が1つ以上必要です。
# 1640
tiles-joined =
    { $joined ->
        [true] つなぎました。
       *[false] 切りはなしました。
    }
# f15f
tiles-slide = スライド
# a92e
tiles-slide-advice =
    { POINTER() ->
        [touch] タイルをタップするかドラッグします。
       *[mouse] タイルをクリックするかドラッグします。矢印キーも使えます。
    }
# 6c2e
tiles-swap = 交換
# 873d
tiles-swap-advice = タイルを2枚選ぶと、外して交換します。
# 3342
tiles-wall = 壁
# 944a
tiles-wall-advice =
    { POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }かドラッグで壁を作ります。壁の上から始めると、壁を消します。
# d4ce
tiles-fill = タイル
# 9d03
tiles-fill-advice =
    { POINTER() ->
        [touch] タップかドラッグでタイルを置きます。タイルをタップすると、ラベルを入力できます。
       *[mouse] クリックかドラッグでタイルを置きます。タイルをクリックすると、ラベルを入力できます。
    }
# fe1a
tiles-empty = 空き
# b1c2
tiles-empty-advice =
    { POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }かドラッグで空きマスにします。
# 4a56
tiles-glue = 固定
# 2db2
tiles-glue-advice =
    { POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }かドラッグで、タイルを固定したり、固定を外したりします。
# 2b11
tiles-bridge = 橋
# 1391
tiles-bridge-advice = マスからマスへドラッグするか、2マスを選ぶと、橋がかかります。同じ操作をもう一度すると橋が消えます。
# 0834
tiles-fence = 仕切り
# 90fa
tiles-fence-advice =
    マスとマスの境目を{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }するかドラッグします。仕切りの上から始めると、仕切りを消します。
# 9d95
tiles-line = 線
# 2c46
tiles-line-advice = 点から点へドラッグするか、2点を選ぶと、線でつながります。同じ操作をもう一度すると線が消えます。
# 21a7
tiles-place = 点
# 910c
tiles-place-advice =
    { POINTER() ->
        [touch] 何もない所をタップして点を置きます。点はドラッグで動かし、2回タップで消します。
       *[mouse] 何もない所をクリックして点を置きます。点はドラッグで動かし、2回クリックで消します。
    }
# 91a6
tiles-free = 自由
# af65
tiles-free-advice =
    最後に何があってもよいマスを{ POINTER() ->
        [touch] タップ
       *[mouse] クリック
    }するかドラッグします。自由マスから始めると、タイルの指定に戻ります。
# e94b
tiles-cell-tile = タイル{ $label }
# 4c65
tiles-cell-glued = 固定タイル{ $label }
# 22d8
tiles-cell-empty = 空き
# bda4
tiles-cell-free = 自由
# 8b6a
tiles-piece = タイル{ $label }
# 9691
dare-what =
    { POINTER() ->
        [touch] パズルの実験室slidelab。タイルをタップ！
       *[mouse] スライドパズルの実験室slidelab
    }
# 2db7
dare-question = 14と15を元に戻せますか？
# f05a
dare-lift = 2枚を交換
# 3cf5
door-check = 実物を判定
# 5081
door-teach = 解き方を習う

## www/src/kinds/tiles/search/en.ftl

# ceed
watch-method = 方法
# fdc0
watch-bfs = 幅優先
# 6db2
watch-bfs-rule = gが最小の局面から調べます。
# 8d2a
watch-dfs = 深さ優先
# 7c7f
watch-dfs-rule = gが最大の局面から調べます。
# 8d90
watch-greedy = 欲張り
# fc04
watch-greedy-rule = hが最小の局面から調べます。
# 4d10
watch-astar = A*
# 6166
watch-astar-rule = f = g + hが最小の局面から調べます。同じなら、hが最小のものが先です。
# ddf7
watch-idastar = IDA*
# d4f9
watch-idastar-rule = f = g + hが上限以内の間は深さ優先で進み、そのあと上限を上げて最初からやり直します。
# 1c86
watch-method-name =
    { $heuristic ->
       *[none] { $algorithm }
        [misplaced] { $algorithm }（ずれた枚数）
        [manhattan] { $algorithm }（マンハッタン）
        [conflicts] { $algorithm }（衝突）
    }
# d209
watch-g = gはここまでの手数です。
# 728b
watch-g-and-h = gはここまでの手数、hは残りの手数の推定値です。
# af07
watch-estimate = 推定値
# 15f6
watch-no-estimate = なし
# 4990
watch-no-estimate-rule = 推定値を使わないとき、hはいつも0です。
# 280f
watch-misplaced = ずれたタイルの枚数
# d623
watch-misplaced-rule = 定位置にないタイル1枚につき1と数えます。
# de75
watch-manhattan = マンハッタン距離
# 452f
watch-manhattan-rule = タイルごとに、定位置までの行数と列数を数えます。
# d910
watch-conflicts = 直線上の衝突
# fe45
watch-conflicts-rule = 枠つきのタイルが、ほかのタイルを通すために行や列から出なければならないとき、マンハッタン距離に2を足します。
# dc8d
watch-estimate-total = この盤面では、h = <b>{ $total }</b>です。
# 6efc
watch-estimate-sum = この盤面では、h = { $terms } = <b>{ $total }</b>です。
# b9a5
watch-close = 探索を閉じる
# a249
watch-step = 進む
# a8e3
watch-run = 実行
# 8aee
watch-back = 戻る
# c2bc
watch-reset = リセット
# 8e7f
watch-expanded = 展開<b>{ $count }</b>個
# 887e
watch-generated = 生成<b>{ $count }</b>個
# fa21
watch-frontier = フロンティア<b>{ $count }</b>個
# a6ec
watch-bound = 上限<b>{ $bound }</b>
# a135
watch-first-of-frontier = フロンティアの先頭
# 3dea
watch-solved = ✓ { $count }手の解答が見つかりました。
# 15ec
watch-exhausted = ✕ フロンティアが空になりました。ゴールは見つかりませんでした。
# 2419
watch-stopped =
    { $limit ->
       *[time] 時間
        [memory] メモリー
    }の上限で止まりました。ここまでの結果：
# 754c
watch-branching = 有効分岐数は<b>{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }</b>です。
# e8f0
watch-range = 同じ値の局面をどの順に選んでも、展開ずみの局面を覚えておく正しいA*なら、ここでは<b>{ $fewest }</b>〜<b>{ $most }</b>個の局面を展開します。
# 68d8
watch-play = 解答を再生
# 0f82
watch-caption = { $method }：{ $count }手。
# 9189
watch-saw-all = スライドで行ける局面をすべて調べました。
# 14a4
watch-saw-half = スライドで行ける局面をすべて調べました。{ $all }通りの配置のちょうど半分です。ゴールは残りの半分の中にあります。
# 8843
watch-verdict-knew = 判定では、探索しなくてもそれがわかっていました。
# 0fb6
watch-see-lesson = 理由をレッスンで見る
# 973f
watch-rules = 数え方と、同じ値のときの順番
# 5ecf
watch-rule-children =
    局面を展開すると、子の局面ができます。{ $floor ->
       *[grid] 空きマスを上、下、左、右の順に動かします。
        [bridges] 空きマスを上、下、左、右の順に動かし、次に、番号の小さいマスへの橋から順に渡らせます。
        [graph] 空きの点を、それぞれの線にそって、番号の小さい点から順に動かします。
    }
# 24f4
watch-rule-ties = その方法で順番が決まらないときは、先にできた局面から調べます。
# 5037
watch-rule-goal = ゴールは、フロンティアから取り出したときに見つかったことになり、展開の数には入れません。
# ed8c
watch-rule-generated = 子の局面は、すべて生成の数に入れます。前に出てきた局面は除きますが、A*でより短い道が見つかったときは残します。
# 5620
watch-rule-idastar = IDA*は何も覚えておかず、直前の手を戻すこともしません。個数は、すべての回の合計です。
# f8c8
watch-rule-empty = 空きマスはhに入れません。
# 3fea
tree-name = 探索木
# 6c62
tree-size = { $count }個の局面からなる木
# dd3d
tree-gap = 空き
# a30f
tree-expanded = 展開ずみ
# 82d9
tree-frontier = フロンティア
# 630d
tree-next = 次
# fb89
tree-dropped = 除外
# 3311
tree-too-large = 大きすぎて、木の形にはかけません。
# 3a6a
tree-depths = 深さごとの局面の数（最大{ $most }個）
# 2acc
tree-depth = g = { $depth }：展開{ $expanded }個、フロンティア{ $waiting }個
# 3d73
tree-axis = スタートからの手数g
# 2a34
comparison-title = 方法を比べる
# 2200
comparison-boards = 盤面
# 13fd
comparison-this-board = この盤面
# e0dc
comparison-by-depth = 深さごとの平均
# fcfa
comparison-count = 深さごとの盤面の数
# fb2e
comparison-deepest = 最大の深さ
# 64f0
comparison-figure = 表示する値
# ce9a
comparison-expanded = 展開数
# eb4d
comparison-generated = 生成数
# 2017
comparison-branching = 分岐数
# 24d2
comparison-length = 手数
# 73ce
comparison-depth = 深さ
# 082e
comparison-results = 結果
# 56d5
comparison-factor = { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# aa69
comparison-ending =
    { $ending ->
       *[solved] 解けた
        [exhausted] 解けない
        [paused] 停止
        [time] 時間切れ
        [memory] メモリー不足
        [unsearched] 未探索
    }
# 8ec8
comparison-key = 分岐数は有効分岐数のことで、解答がd手のとき、生成した局面の数がb + b² + … + bᵈとなるようなbです。探索は{ $most }個を展開すると止まり、そこまでの個数に≥がつきます。
# 444d
comparison-csv-depth = 深さ
# 3d6a
comparison-csv-method = 方法
# 0203
comparison-csv-boards = 盤面の数
# ed5c
comparison-csv-ending = 結果
# 09f2
comparison-csv-length = 手数
# 2e7a
comparison-csv-expanded = 展開数
# 1acf
comparison-csv-generated = 生成数
# 0f99
comparison-csv-branching = 有効分岐数

## www/src/kinds/tiles/total/en.ftl

# 32b5
total-title = 行ける局面
# 1b38
total-exactly = ちょうど{ $count }通り
# 395b
total-digits = { $count }けたの数です。
# dfb1
total-only-position = 何も動かせないので、局面はこれだけです。
# 6d1c
total-share-all = スライドで、すべての配置に行けます。
# e04e
total-share-half = スライドで行けるのは、全配置のちょうど半分です。
# 096f
total-share-exact = スライドで行けるのは、全配置の{ $count }分の1です。
# 6a4b
total-share-rough = スライドで行けるのは、全配置の約{ NUMBER($count, maximumSignificantDigits: 3) }分の1です。
# 18b4
total-share-tiny = スライドで行けるのは、全配置の約{ $magnitude }分の1です。
# 8e92
total-explain = 説明
# f4f6
total-factor = { $term }通り：{ $meaning }
# 6756
total-factor-of-room = { $term }通り：{ $meaning }（部屋{ $room }）
# 6e22
total-more-factors = ほかに因数が{ $count }個
# 5dcd
total-factors-multiply = それぞれをほかと関係なく選べるので、かけ算になります。
# f8a4
total-factorial = n!は1×2×…×nのことです。
# a0a6
total-binomial = C(n, k)は、nマスからkマスを選ぶ方法の数です。
# db01
total-group-line = このパズルの群は{ $group }です。
# f7a2
total-groups = 空きマスを元の場所に戻すスライドは、次の置換群をつくります。
# 2be5
total-group =
    { $group }：{ $family ->
        [A] 偶の並び順
       *[S] 並び順
        [C] 輪の回し方
        [PGL] トリッキー・シックスの並び順
    }{ $size }通り
# 9f28
total-group-of-room =
    部屋{ $room }は{ $group }：{ $family ->
        [A] 偶の並び順
       *[S] 並び順
        [C] 輪の回し方
        [PGL] トリッキー・シックスの並び順
    }{ $size }通り
# 2d99
total-group-of-several = いくつかの部屋がそれぞれ{ $group }：合わせて{ $size }通り

## www/src/kinds/tiles/verdict/en.ftl

# d44b
tiles-verdict =
    { $outcome ->
        [solved] ✓ 完成
       *[solvable] ✓ 解ける
        [impossible] ✕ 解けない
    }
# 5313
tiles-verdict-spoken =
    { $outcome ->
        [solved] 完成です。
       *[solvable] 解けます。
        [impossible] 解けません。
    }{ $reason }
# e95a
tiles-won = ★ 解けました！
# 1349
tiles-won-how =
    { $own ->
        [true] すべて自分でスライドして、ゴールしました。
       *[false] ゴールしました。
    }
# 5969
tiles-show-why = 理由を見る
# 780a
tiles-repair = 解けるように直す
# b42f
tiles-repaired = { $repair }「元に戻す」で取り消せます。
# 105c
tiles-use-goal =
    「{ $goal ->
       *[rows] 行の順
        [blank-first] 空きが先頭
        [snail] うずまき
    }」にする
# 1ff9
rooms-arrow-swapped = 入れ替わり
# 30de
rooms-key-red-subject = 赤は、上の文で説明している所です。
# e0b8
rooms-key-red-stuck = 赤い印のタイルは、定位置に行けません。
# 8def
rooms-key-mixing = タイルは、同じ部屋のタイルとしか入れ替われません。
# d7bd
rooms-key-uncoloured = 色のないタイルは、どのタイルともすれちがえません。
# a926
room-table-tiles = タイル{ $count }枚
# 7cb4
room-table-ring = タイル{ $count }枚の輪
# e46f
room-table-tricky = トリッキー・シックス
# 8bd3
room-table-more = ほか{ $count }部屋
# 24e6
room-table-corridor = 通路：{ $labels }
# 5242
room-table-still = 動かないタイル：{ $labels }
# 2c76
room-table-in-all = （全{ $count }枚）
# 3117
room-table-order =
    { $fine ->
        [true] 正しい順
       *[false] 順がちがう
    }
# 4f52
room-table-place =
    { $fine ->
        [true] 正しい場所
       *[false] 場所がちがう
    }

## www/src/kinds/tiles/why/en.ftl

# 65b0
why-panel = 理由
# f2df
why-progress = ステップ{ $step }／{ $count }
# 8a4c
why-previous = 前のステップ
# 5d19
why-next = 次のステップ
# 87f6
why-close = 説明を閉じる
# ad2c
why-cell-shaded = 色つき
# d665
why-meter = 盤面の下のメーターは、ゴールまでの交換の回数（空きマスもコマとみなします）と、空きマスの定位置からの歩数を数えています。解けるのは、この2つの偶奇が一致する盤面だけです。
# b583
why-lesson = レッスンで学ぶ
# 8949
why-arrow-swap = 交換
# 0c54
meter-order =
    並び順 <pill>{ $parity ->
       *[even] 偶
        [odd] 奇
    }</pill>
# 57c5
meter-swaps = ゴールまで交換{ $count }回
# f881
meter-empty-cell =
    空きマス <pill>{ $parity ->
       *[even] 偶
        [odd] 奇
    }</pill>
# 8c8f
meter-steps = 定位置から{ $count }歩
# a5bc
meter-spoken =
    並び順は{ $order ->
       *[even] 偶数
        [odd] 奇数
    }、空きマスは{ $empty ->
       *[even] 偶数
        [odd] 奇数
    }で、{ $agree ->
        [true] 一致します。
       *[false] 一致しません。
    }
# eb36
meter-at-home =
    1歩ごとに並び順の偶奇が変わるので、空きマスが定位置に戻ると{ $even ->
        [true] 偶
       *[false] 奇
    }になります。
# 336a
meter-key = スライドはタイルと空きマスの交換なので、両方の偶奇が変わります。タイル2枚の交換では、片方だけが変わります。ゴールでは両方が一致します。
# 41d7
meter-key-rooms = 空きマスの歩数は、部屋ごとに、その中の分だけを数えます。
# 8577
meter-no-rooms = 偶奇は関係ありません。ここでは、どのタイルもすれちがえないからです。
# 25ea
meter-more-rooms = ほかの{ $count }部屋は表示していません。
# 2116
meter-of-room = 部屋{ $room }。{ $reading }
# 077c
meter-permutations = 置換
# da5f
meter-permutations-topics = 巡回置換の記法、手順の記録
# 8621
overlay-choice = 表示
# 464b
overlay-checkerboard = 市松模様
# c215
overlay-two-colours = 色分け
# 52b1
overlay-inversions-sum = 転倒は全部で{ $count }組です。小さな数字は、そのタイルより前に来るべきなのに後ろにあるタイルの枚数です。
# 2bf2
overlay-inversions-advice =
    { POINTER() ->
        [touch] タイルをタップすると、その組がわかります。
       *[mouse] タイルにポインターを合わせると、その組がわかります。
    }
# 2154
overlay-inversions-of-tile =
    { $count ->
        [0] タイル{ $tile }で数える転倒は0組です。
       *[other] タイル{ $tile }で数える転倒は{ $count }組で、相手は{ SERIES($others) }です。
    }
# b4c1
overlay-inversions-counted-by = このタイルは、{ SERIES($others) }のほうで数えられています。
# 75d5
overlay-no-cycles = すべて正しい場所にあるので、巡回置換はありません。
# e839
overlay-cycle = 長さ{ $length }の巡回置換には、交換が{ $swaps }回必要です：{ $tiles }。
# 78a4
overlay-cycles-advice =
    { POINTER() ->
        [touch] タイルをタップすると、その巡回置換をたどれます。
       *[mouse] タイルにポインターを合わせると、その巡回置換をたどれます。
    }
# d229
overlay-cycles-arrows = 矢印は、各タイルの定位置を指しています。
# 06cc
overlay-cycles-sum = { $cells }マスが{ $cycles }個の巡回置換に分かれるので、{ $cells } − { $cycles } = { $swaps }回の交換でそろいます。
# 8bfe
overlay-colour-changes = スライドのたびに、空きマスはもう一方の色に移ります。
# a434
overlay-colours =
    { $colours ->
       *[dark-dark] 空きマスは黒、枠つきの定位置も黒なので、どの道で戻ってもスライドは偶数回です。
        [dark-light] 空きマスは黒、枠つきの定位置は白なので、どの道で戻ってもスライドは奇数回です。
        [light-dark] 空きマスは白、枠つきの定位置は黒なので、どの道で戻ってもスライドは奇数回です。
        [light-light] 空きマスは白、枠つきの定位置も白なので、どの道で戻ってもスライドは偶数回です。
    }
# b17b
overlay-cell-inversions = 転倒{ $count }組
# c599
overlay-cell-inverted-with = 転倒{ $count }組、相手は{ AND($others) }
# 570e
overlay-cell-at-home = 定位置にある
# c1dd
overlay-cell-cycle = { AND($tiles) }を通る長さ{ $length }の巡回置換の中
# b451
overlay-cell-home = 空きマスの定位置
# 45b7
inversions-method = 空きマスをとばして、タイルを1行ずつ読みます。各タイルの下に、それより後ろにあるのにゴールでは前に来るタイルの枚数を書きます。
# 7bff
inversions-sum = 合計で、<b>転倒数は{ $count }</b>です。
# 59b8
inversions-sum-beyond = はじめの{ $shown }枚より後のタイルも合わせると、<b>転倒数は{ $count }</b>です。
# dd04
inversions-copy = 数えた結果をコピー
# a440
inversions-copied = 数えた結果をコピーしました。
# 8bc5
inversions-so-solvable = したがって、解けます。
# f56c
inversions-so-impossible = したがって、解けません。
# 3298
colours-walk = 1周してみる
# 29a5
colours-walk-caption = ひと回りのスライドは{ $count }回で、奇数です。

## www/src/manual/en.ftl

# d8f5
manual-title = 説明書
# 2582
manual-back = 実験室に戻る

## www/src/panels/en.ftl

# 47c6
goal-card-title = ゴールできる？
# 4976
goal-card-spoken = { $verdict }。{ $reason }
# b159
panel-about = 約{ $magnitude }
# 9962
panel-hide-digits = 数字をかくす
# f0bc
panel-tool-erase = 消す

## www/src/panels/explore/en.ftl

# 0eb8
scramble-button = 混ぜる
# 907e
scramble-title = 解ける盤面になるように混ぜます
# 7a22
scramble-done = 混ぜました。
# 9a72
scramble-exactly = ゴールまでちょうど{ $count }手の盤面です。
# 30c5
scramble-at-most = ゴールまで{ $count }手以内の盤面です。もっと短い手順があるかもしれません。
# ba28
scramble-lifted = タイルを外して、でたらめに入れ直しました。
# 1393
scramble-seed-used = シード：{ $seed }。
# 2290
scramble-away = ゴールまで{ $box }手
# 8f5a
scramble-go = 実行
# 5ffa
scramble-reachable = 行ける局面のどれか
# 88f6
scramble-any = すべての配置のどれか
# beee
scramble-difference = 「行ける局面」とは、ここからスライドで作れる局面です。「すべての配置」ではタイルを外して入れ直すので、解けないこともあります。
# 8eb3
scramble-seed = シード（同じ盤面をもう一度作るための数）
# 7bee
scramble-seed-random = ランダム
# 3d5c
explore-all-digits = すべてのけたを表示
# 5f6d
explore-map = すべての局面と手の地図
# 2f9b
explore-too-many-distances = 局面が多すぎて、それぞれの距離を求められません。
# dd9c
explore-too-many = 多すぎて、地図にはかけません。
# d83c
explore-try = { $board }で試す
# 5e3f
explore-distances = 距離と最も難しい局面
# a1e9
map-title = すべての局面の地図
# eb45
map-keys = 地図。矢印キーで局面を選び、Enterでそこへ移動します。
# e214
map-zoom-in = 地図を拡大
# 6fec
map-zoom-out = 地図を縮小
# 3ae4
map-drag = ドラッグで動かせます。
# d062
map-save-monochrome = 白黒で保存
# 7769
map-save = SVGで保存
# 8e4c
map-figure-title = 局面の地図。{ $positions }
# a150
map-larger = 大きく表示
# b821
map-chosen = 選んだ局面
# 8422
map-out-of-reach = 行けない
# 9a5a
map-here = 現在地
# 16fe
map-away =
    { $count }{ $unit ->
        [step] 歩
       *[move] 手
    }先
# fcf7
map-spoken = { $distance }。{ SERIES($cells) }
# 0e4d
map-way =
    { $unit ->
        [step] 歩数が最少の道
       *[move] 手数が最少の道
    }
# d1a3
map-lit = この点から動かした手
# 2e95
map-scale =
    ゴールまで0{ $ramp }{ $count }{ $unit ->
        [step] 歩
       *[move] 手
    }
# 4d95
map-scale-to = から
# ee2b
map-positions =
    局面は{ $count }通りです。線1本が{ $unit ->
        [step] 1歩
       *[move] 1手
    }です。
# c591
map-islands = { $count }通りの配置は、{ $islands }個の島に分かれます。スライドでは島の外に出られません。
# d526
map-equal-islands = { $count }通りの配置は、{ $size }通りずつ、{ $islands }個の島に分かれます。スライドでは島の外に出られません。
# 8d39
map-goal-island =
    { $same ->
        [true] いま、ゴールと同じ島にいます。
       *[false] ゴールは別の島にあります。
    }
# 5d23
map-pick = 点を選ぶと、そこへ移動します。
# ee39
map-show-all = { $count }通りの配置をすべて表示
# b0e0
distances-farthest =
    どの局面も、{ $source ->
        [start] スタート
        [here] ここ
       *[goal] ゴール
    }から<b>{ $count }手</b>以内にあります。
# 4e24
distances-hardest =
    { $count ->
        [1] 最も難しい局面です。選ぶと遊べます。
       *[other] 最も難しい{ $count }通りの局面です。1つ選ぶと遊べます。
    }
# d3d9
distances-some-hardest = 最も難しい{ $count }通りの局面のうち、{ $shown }通りです。1つ選ぶと遊べます。
# ab41
distances-hardest-picture = 最も難しい局面{ $number }
# e48e
distances-from-here = ここから測る
# 20c4
distances-not-from-here = ここから測るのをやめる
# b195
distances-save = 数値を保存
# a5c3
distances-histogram = 距離ごとの局面の数
# 7dac
distances-bar = { $moves }手：{ $total }通り
# 81b9
distances-wide-bar = { $first }〜{ $last }手：{ $total }通り

## www/src/panels/player/en.ftl

# 884d
player-resumed = さきほど見ていた手順です。
# abba
player-title = 手順プレーヤー
# 4b79
player-place = { $done }／{ $total }手
# 197c
player-better = もっと短い手順を見る：{ $count }手
# cb77
player-copy = コピー…
# 3a51
player-copy-title = 手順をコピーまたは保存
# 4e43
player-close = プレーヤーを閉じる
# a42e
player-first = 最初へ
# 2606
player-previous = 1手戻る
# af19
player-play = 再生
# 9954
player-next = 1手進む
# a91e
player-last = 最後へ
# 0264
player-speed = 速さ
# a49a
player-rate = { $rate }歩／秒
# eac8
player-slider = 進んだ手数
# b652
player-astray = 手順から外れました。手順に戻る
# 88de
player-ahead = 次の手：<code>{ $moves }</code>
# e1bc
player-key =
    { $letters ->
        [empty] 空きマスの向き：<code>{ $key }</code>
       *[tile] コマの向き：<code>{ $key }</code>
    }
# cc6f
moves-letters = 文字が表す向き
# 0b79
moves-letters-piece = コマ
# c141
moves-letters-empty = 空きマス
# b17c
moves-reach-goal = { $count }手でゴールします。
# a6b9
moves-legal = { $count }手すべてがルールどおりです。
# 52e3
moves-miss-goal = { $count }手すべてがルールどおりですが、最後の盤面はゴールではありません。
# f7d8
moves-copy = 手順をコピー
# 61c8
moves-copy-link = 再生用のリンクをコピー
# d1ed
moves-too-many-for-link = 手数が多すぎて、リンクに入りません。ファイルに保存してください。
# 940b
moves-copied = 手順をコピーしました。
# 89c4
moves-prompt = 手順（盤面の下に書いてもかまいません）か、解答の局面を、貼り付けるか入力してください
# e4ed
moves-notation = U、D、L、Rは上、下、左、右で、R2はRを2回という意味です。英単語、矢印、タイルのラベルも使えます。空きマスが複数あるときは、うめる空きマスの行と列を先に書きます：(2,3)R。
# b7dd
moves-notation-bridges = U、D、L、Rは上、下、左、右で、R2はRを2回という意味です。5>1は、マス5からマス1へ橋を渡る手です（マスは左上から1行ずつ数えます）。タイルのラベルも使えます。空きマスが複数あるときは、うめる空きマスの行と列を先に書きます：(2,3)R。
# b141
moves-notation-graph = スライドするタイルを順に書くか、1手ずつ点の番号で書きます。5>1は、点5から点1へ動かす手です。
# 2aad
moves-long-paste = { $count }文字を貼り付けました
# 4f12
moves-start = 始める場所
# 5bc3
moves-start-here = この局面
# 1092
moves-start-origin = スタート
# e0a1
moves-back-to-review = ふり返りに戻る
# ec97
moves-other-letters = その向きで読む
# da05
moves-play-legal = そこまで再生
# 35f0
moves-play = 再生
# 84ea
moves-made = ここまでの{ $count }手
# 0191
pasted-tally = ゴールしたもの：{ $total }件中{ $solved }件。
# c5a4
pasted-whose = だれの手順か
# f9d3
pasted-board = 貼り付けた盤面
# 6cd3
pasted-start = 手順は、貼り付けたこの盤面から始まります。
# 290b
review-metric = 数え方
# 4eda
review-these = この手順
# cd90
review-shortest = 最短
# 0044
review-unknown = 不明
# c185
review-at-least = { $count }手以上
# 5a74
review-none-lost = むだな手はありませんでした。
# f20c
review-lost = ゴールに近づかない手のために、{ $count }手むだになりました：
# beb1
review-loops = むだな手をすべて探す時間はありませんでした。次の手は、回って同じ局面に戻っています：
# 2292
review-no-loops = むだな手をすべて探す時間はありませんでした。同じ局面に戻る所は見つかりませんでした。
# 0eb2
review-move = { $move }手目
# 1119
review-moves = { $first }〜{ $last }手目
# f3fd
review-more = ほか{ $count }か所
# df5a
review-lost-at-move = { $move }手目で{ $lost }手のむだ
# 9ab7
review-lost-at-moves = { $first }〜{ $last }手目で{ $lost }手のむだ

## www/src/panels/solve/en.ftl

# f328
solve-at-goal = 盤面はすでにゴールの形です。
# ad2a
solve-hint-title = 次の手を表示します
# 54c5
solve-solve = 解く
# 8c5a
solve-solve-title = ゴールまでの最短手順を探します
# 4d12
solve-compare = 比べる
# 72c6
solve-compare-title = 自分の手順を最短手順と比べます
# 153f
solve-no-way = この盤面からゴールへ行く手順はありません。
# 4e68
solve-longer = 最長10分間探索する
# 6e7e
solve-shortest = 最短手順は{ $count }手です。
# 86b3
solve-shortest-between = 最短手順は{ $least }手以上{ $most }手以下です。
# 1e55
compare-shortest = あなたの手順は{ $own }手でした。これより短い手順はありません！
# a422
compare-longer = あなたの手順は{ $own }手でした。最短は{ $shortest }手で、それより{ $fewer }手少なくなります。
# 7e62
compare-unbeaten = あなたの手順は{ $own }手でした。これより短い手順は見つかっていません。
# 5fbc
compare-took = あなたの手順は{ $own }手でした。
# b24d
hint-push =
    { $piece }を{ $way ->
        [left] 左
        [right] 右
        [down] 下
       *[up] 上
    }へ押します。
# ac7e
hint-slide = { $piece }を{ $route }スライドします。
# 84be
hint-slide-to = { $piece }を{ $place }へスライドします。
# 8ba8
hint-leg =
    { $way ->
        [left] 左
        [right] 右
        [down] 下
       *[up] 上
    }へ{ $cells ->
        [1] 1マス
       *[other] { $cells }マス
    }
# 225c
hint-route = { $before }、次に{ $next }
# 51ab
hint-distance =
    { $exact ->
        [true] ゴールまであと{ $count }手です。
       *[false] ゴールまであと{ $count }手以内です。
    }

## www/src/panels/tests/en.ftl

# 3f4a
tests-meaning =
    すべての局面から、{ $unit ->
        [step] すべての1歩の動き
       *[move] すべての手
    }を試す最短の手順です。
# 56df
tests-length =
    長さはどれも<b>{ $count }</b>{ $unit ->
        [step] 歩
       *[move] 手
    }です。
# 138e
tests-length-rough =
    長さはどれも<b>約{ $magnitude }</b>{ $unit ->
        [step] 歩
       *[move] 手
    }です。
# 4213
tests-no-moves = 何も動かせないので、テストは「何もしない」の1通りだけです。
# 3b90
tests-length-name = テストの長さ
# fd04
tests-too-many = 多すぎて数えられません。
# dada
tests-count-wait = 数えるには{ $wait }かかります。
# 5136
tests-count = 数える
# cc61
tests-total = テストは{ $count }通り
# 0054
tests-total-rough = テストは約{ $magnitude }通り
# a1c6
tests-remainder-brief = { $remainder }（余り）
# 3430
tests-remainder-only = これは、テストの数を{ $prime }でわった余りです。
# 4c0d
tests-digits-and-remainder = { $digits }けたの数です。{ $prime }でわると{ $remainder }余ります。
# d8bd
tests-factor-trees = どこからたどってもスタートに戻るように、各局面の最後の出口を選ぶ方法の数（全域木の数）です。
# 3d89
tests-factor-first = ここからの最初の手を選ぶ方法の数です。
# 335c
tests-factor-orders = 各局面で、ほかの出口の順番を決める方法の数です。
# d407
tests-find-digits = すべてのけたを求める
# c2a1
tests-find-digits-wait = すべてのけたを求める（{ $wait }）
# 7fc3
tests-random =
    ランダムに選んだ最短の完全テストです。{ $count }{ $unit ->
        [step] 歩
       *[move] 手
    }で、同じ動きは2度出てきません。
# 9a1d
tests-play = 1つ再生する
# b5a6
tests-walk = 自分でたどる
# be40
walk-title = あなたの道すじ
# cf68
walk-stop = たどるのをやめる
# 6863
walk-progress = { $total }手のうち{ $used }手を試しました。矢印は、ここからまだ試していない手です。
# 96e3
walk-repeat = { $move }手目は、同じ局面から前にも試した手です。元に戻してください。
# a264
walk-stuck = 行きづまりました。ここにはもう新しい手がありませんが、ほかの局面に{ $left }手残っています。
# e2c8
walk-complete = { $total }手すべてを1回ずつ試しました。これが最短の完全テストです。

## www/src/state/en.ftl

# 56a1
address-held-no-board = その盤面は大きすぎて、リンクに入りませんでした。ファイルで送ってもらってください。
# 936b
metric-steps-name = マスごと
# afce
metric-steps-rule = 1つのコマを1マス動かすと1手です。
# 3d1b
metric-lines-name = 直線ごと
# d98f
metric-lines-rule = まっすぐ1回押すと、何マス動いても1手です。
# b30f
metric-pieces-name = コマごと
# 514c
metric-pieces-rule = 1つのコマを動かすと、どこまで動いても1手です。

## www/src/ui/en.ftl

# 8fcb
are-you-sure = よろしいですか？
# 5eb4
cancel = キャンセル
# a30f
close = 閉じる
# f18c
copy = コピー
# 3215
undo = 元に戻す
# 6978
try-again = もう一度
# fdac
next = 次へ
# e9d1
done = 完了
# 9b14
pause = 一時停止
# e757
start-again = 最初から
# 97f8
hint = ヒント
# 5c97
clear = 消去
# 7074
forget = 削除
# 1d8b
save = 保存
# 750b
save-as-csv = CSVで保存
# 8a66
open-named = { $name }を開く
# 8342
label-board = 盤面
# cbde
label-goal = ゴール
# 31c6
label-moves = 手順
# 167d
label-title = タイトル
# 1dd7
label-name = 名前
# 9d53
label-seed = シード
# b601
its-board = 盤面
# 43cc
its-goal = ゴール
# 4692
legend-goal = ゴール
# ed5f
answer-is = 答え：{ $answer }。
# 98bd
answer-searching = 探索中…
# 08a6
swap-count = 交換{ $count }回
# 3e62
move-count = { $count }手
# e4db
goal-name-rows = 行の順
# 8c6d
goal-name-in-order = 番号順
# 0b0b
goal-name-blank-first = 空きが先頭
# ad45
goal-name-snail = うずまき
# a111
topic-blocks = ブロック
# f6f2
topic-dominoes = ドミノ
# 4299
topic-parity = 偶奇
# 1c65
topic-cycles = 巡回置換
# 37b7
topic-rooms = 部屋
# 846d
topic-inversions = 転倒数
# 0122
page-lessons = レッスン
# 2750
page-gallery = ギャラリー
# a842
page-set-work = 出題
# 1f6f
magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) }×10{ $exponent }
# cfe6
rough-wait =
    { $unit ->
        [moment] 約1秒
        [seconds] 約{ $count }秒
       *[minutes] 約{ $count }分
        [hours] 約{ $count }時間
        [days] 約{ $count }日
        [years] 約{ $count }年
    }
# f809
answer-working = 計算中
# ff3c
answer-stage = { $stage }…
# ae73
answer-cancelled = キャンセルしました。
# a8dd
answer-not-counted = 未計算
# 382b
answer-allow-memory = メモリーを{ $gibibytes }GiBまで使う
# cebc
part-not-loaded = この部分を読み込めませんでした。ページを再読み込みしてください。
# 920a
link-copied = リンクをコピーしました。
# cd0f
uncopied-text = コピーするテキスト
# 77df
uncopied-title = 手動でコピー
# 4f51
uncopied-advice = ブラウザーがコピーを許可しませんでした。手動でコピーするか、保存してください。
# 2578
uncopied-too-long = ブラウザーがコピーを許可しませんでした。ファイルに保存してください。
# dba4
uncopied-save = ファイルに保存
# e8db
digits-copied = 数をコピーしました。
# 4e1d
digits-copy = { $count }けたをコピー
