## www/src/teaching/lessons/en.ftl

# b711
lesson-course-parity = 解けないパズルがあるのはなぜか
# 5570
lesson-challenge-title = 14-15パズルに挑戦
# f031
lesson-challenge-teaser = タイルが2枚、逆になっているだけ。簡単そうに見えますが…。
# 54a3
lesson-challenge-warm-up-title = 準備運動
# 7d6a
lesson-challenge-warm-up-text = <b>空きマス</b>のとなりのタイルは、そこへスライドできます。動かし方はこれだけです。<screen>正しい場所にないタイルはオレンジ色です。</screen>
# d17c
lesson-challenge-warm-up-prompt = タイルをスライドして、順番に並べましょう。
# f47d
lesson-challenge-warm-up-hint-1 =
    { POINTER() ->
        [touch] 空きマスのとなりのタイルをタップします。
       *[mouse] 空きマスのとなりのタイルをクリックするか、矢印キーを使います。
    }
# 37d0
lesson-challenge-warm-up-hint-2 = 6、7、11、12の順にスライドします。
# c4e3
lesson-challenge-warm-up-moral = 4枚がずれていましたが、簡単でしたね。次の盤面でずれているのは、たった2枚です。
# 4efa
lesson-challenge-prize-title = だれも取れなかった賞金
# b729
lesson-challenge-prize-text = 1880年、このパズルは大流行しました。<b>14と15</b>だけが入れ替わったこの盤面には、賞金までかけられました。
# 09c3
lesson-challenge-prize-prompt = 本気で挑戦してみましょう。20回以上スライドしてください。
# d772
lesson-challenge-prize-hint-1 = どんなスライドも回数に入ります。14が15を追いこせるか、試してみましょう。
# 5e13
lesson-challenge-prize-moral = だめでしたか？1880年にも、だれもできませんでした。どこでうまくいかないのか、見てみましょう。
# 8872
lesson-challenge-trouble-title = ずれは移るだけ
# 68bb
lesson-challenge-trouble-text = 14と15は、決してすれちがえないのでしょうか？実は、ほかのタイルがずれてもよければ、すれちがうことができます。
# 91a3
lesson-challenge-trouble-prompt = いちばん下の行（横の並び）を、13、14、15、空きの順にしましょう。ほかは気にしなくてかまいません。
# b966
lesson-challenge-trouble-hint-1 = 使うのは下の2行だけです。13は動かさないでおきます。
# c93e
lesson-challenge-trouble-hint-2 = 14を1つ上の行へスライドし、15をどかして道を空けます。
# 4637
lesson-challenge-trouble-moral = 14と15はそろいました。でも上を見ると、今度はほかのタイルがずれています。ずれをよそへ移すことはできても、なくすことはできないようです。
# 161a
lesson-challenge-longer-title = もっと試せばわかる？
# 23b6
lesson-challenge-longer-text = コンピューターが、スライド100万回の手順を100万通り試して、どれも失敗したとします。
# 8532
lesson-challenge-longer-prompt = このことから何がいえますか？
# e996
lesson-challenge-longer-right = 試した手順では解けない、ということだけ
# c5fd
lesson-challenge-longer-wrong-1 = このパズルは解けない
# 05cb
lesson-challenge-longer-reply-1 = まだいえません。配置は20,922,789,888,000通りあり、調べたのはそのごく一部です。
# 7f11
lesson-challenge-longer-wrong-2 = 正解の手順はもっと長いはずだ
# bb10
lesson-challenge-longer-reply-2 = それは、正解があると決めつけています。1880年の人たちもみな、もっと回り道をすれば解けると期待していました。
# 961b
lesson-challenge-longer-hint-1 = まだ試していない手順が、残っていないでしょうか？
# 7998
lesson-challenge-longer-moral = 「できる」ことは、やってみせれば示せます。でも、<b>不可能</b>だと示すには、理由が必要です。
# 4149
lesson-challenge-cheat-title = ずるをして観察しよう
# 1551
lesson-challenge-cheat-text = タイルを2枚外して、たがいの場所に入れることを<b>交換</b>といいます。これは反則です。この実験室は、盤面が「解ける」か「解けない」かをすぐに判定できます。あなたも、もうすぐできるようになります。
# 4b8b
lesson-challenge-cheat-prompt = 好きなタイルで4回交換しましょう。1回ごとに判定を見てください。
# 6d5a
lesson-challenge-cheat-hint-1 =
    { POINTER() ->
        [touch] タイルを1枚タップし、続けて別の1枚をタップします。
       *[mouse] タイルを1枚クリックし、続けて別の1枚をクリックします。矢印キーで選んでEnterを押してもかまいません。
    }
# 2e18
lesson-challenge-cheat-hint-2 = 遠くはなれた2枚と、となりどうしの2枚で試しましょう。ちがいはありますか？
# c08a
lesson-challenge-cheat-moral = どの2枚を選んでも、交換するたびに判定が逆になります。
# e1e3
lesson-challenge-guess-title = 予想しよう
# 7d25
lesson-challenge-guess-text = この盤面は、ゴールから、1と2、7と8、14と15の3組を交換して作りました。
# da9c
lesson-challenge-guess-prompt = スライドで解けるでしょうか？
# a698
lesson-challenge-guess-right = 解けない
# 7a45
lesson-challenge-guess-wrong-1 = 解ける
# 5551
lesson-challenge-guess-reply-1 = ゴールそのものは「解ける」です。交換1回ごとに、この判定を逆にしてみましょう。
# 29a3
lesson-challenge-guess-hint-1 = 交換1回なら解けません。2回なら解けます。では、3回なら？
# c94b
lesson-challenge-guess-moral = 交換が奇数回だと、解けないようです。でも、これはまだ予想です。この先のレッスンで証明します。
# cb73
lesson-challenge-learned-1 = 何度失敗しても、パズルが解けないことの証明にはなりません。
# 28bf
lesson-challenge-learned-2 = これから証明する予想：ゴールから奇数回交換した盤面は、スライドでは元に戻せません。
# 733b
lesson-challenge-exit-question = 100万回失敗しても証明にならないのは、なぜですか？
# c7f9
lesson-2x2-title = 2×2を調べつくす
# 55eb
lesson-2x2-teaser = すべての局面をひと目で見わたせる、小さなパズルです。
# d220
lesson-2x2-small-title = 小さく始めよう
# 0cc2
lesson-2x2-small-text = 問題が大きすぎるときは、小さくしてみましょう。この3枚のタイルを取り出して、好きなように入れ直します。その入れ方の1つ1つを<b>配置</b>といいます。
# 7f0b
lesson-2x2-small-prompt = 配置は何通りありますか？
# bc62
lesson-2x2-small-reply-6 = それは、空きマスを1つの角に決めた場合の数です。空きマスは4つの角のどこでもかまいません。
# d694
lesson-2x2-small-reply-12 = スライドで作れるものだけでなく、手で入れ直してできるものをすべて数えましょう。
# 2793
lesson-2x2-small-reply-64 = 1つのマスに2枚は入りません。タイル1を入れたあと、タイル2に残っているのは何マスですか？
# 82a9
lesson-2x2-small-hint-1 = タイル1は4マスから選べます。タイル2に残っているのは何マスですか？
# ff11
lesson-2x2-small-hint-2 = 4×3×2を計算しましょう。
# d2ec
lesson-2x2-small-moral = 4×3×2 = 24通りです。このうち、スライドで行けるのは何通りでしょうか？
# 7357
lesson-everywhere-title = すべて回ろう
# 0dff
lesson-2x2-everywhere-text = スライドで行ける配置を、そのパズルの<b>局面</b>といいます。
# 335b
lesson-2x2-everywhere-prompt = すべての局面を見るまで、スライドを続けましょう。
# 6a53
lesson-2x2-everywhere-hint-1 = できる手はいつも2通りで、その片方は直前の手を戻す手です。
# 95d0
lesson-2x2-everywhere-hint-2 = 空きマスを、同じ向きにぐるぐる回しましょう。
# 8bf0
lesson-2x2-everywhere-moral = あと1回スライドすると、はじめに戻ってしまいます。見たのは24通りのうち12通りでした。残りはどこにあるのでしょう？
# 69e8
lesson-2x2-rings-title = 2つの輪
# 6685
lesson-2x2-rings-text = 地図では、配置を点で、スライドを線で表します。線でつながったひとまとまりが「島」で、ここでは輪の形です。この盤面は、さきほどの14と15のように、1と2を交換してあります。
# 2b2e
lesson-2x2-rings-prompt = 6回スライドして、自分の位置を地図で追いましょう。ゴールはどこにありますか？
# 9263
lesson-2x2-rings-hint-1 = スライドするたびに、あなたの点が線にそって動きます。
# 9b67
lesson-2x2-rings-moral = 24通りの配置は12通りずつの2つの輪になり、ゴールはもう一方の輪にあります。輪をつなぐ線はないので、どんな回り道をしてもむだです。これで証明できました！
# cdce
lesson-2x2-invariant-title = 変わらないものは？
# 6473
lesson-2x2-invariant-text = 15パズルの地図は、大きすぎてとてもかけません。地図なしで2つの輪を見分ける方法が必要です。
# da87
lesson-2x2-invariant-prompt = スライドして、それぞれの考えを確かめましょう。いつも成り立つのはどれですか？
# f7ee
lesson-2x2-invariant-right = タイル1から時計回りに読むと1、2、3
# 3ee0
lesson-2x2-invariant-wrong-1 = 上から1行ずつ読むと1、2、3
# bef0
lesson-2x2-invariant-reply-1 = スタートから2を下へスライドしてみましょう。1行ずつ読むと1、3、2になります。
# 250c
lesson-2x2-invariant-wrong-2 = タイル1はいつもタイル2のとなり
# 8d0e
lesson-2x2-invariant-reply-2 = スタートから2を下へスライドしてみましょう。2枚はななめ向かいの角になります。
# ce9e
lesson-2x2-invariant-hint-1 = 成り立たない局面（反例）が1つでもあれば、その考えは正しくありません。
# 07cb
lesson-2x2-invariant-hint-2 = タイルがほかのタイルを追いこすことはありますか？
# fd70
lesson-2x2-invariant-moral = どのタイルも、ほかのタイルを追いこせません。どう動かしても変わらないものを<b>不変量</b>といいます。盤面とゴールで不変量がちがえば、そのパズルは解けません。
# 9140
lesson-2x2-jump-title = 向こうの輪へ
# a014
lesson-2x2-jump-text = この盤面は、時計回りに読むと1、3、2です。ゴールとちがう輪にいるので、ずるをするしかありません。
# 9356
lesson-2x2-jump-prompt = 交換をちょうど1回使って、ゴールしましょう。スライドは何回でもかまいません。
# b351
lesson-2x2-jump-hint-1 = 好きな2枚を交換して、もう一度時計回りに読んでみましょう。
# d70f
lesson-2x2-jump-hint-2 = 交換したら、「スライド」を選んで輪を回りましょう。
# e3e1
lesson-2x2-jump-moral = スライドでは、同じ輪から出られません。タイル2枚を1回交換すると、もう一方の輪に移ります。
# b0d7
lesson-2x2-learned-1 = 2×2の配置は24通りで、12通りずつの2つの輪に分かれます。輪の間はスライドでは行き来できません。
# 8219
lesson-2x2-learned-2 = 不変量とは、どう動かしても変わらないものです。盤面とゴールで不変量がちがえば、そのパズルは解けません。
# 5455
lesson-2x2-exit-question = 2×2が解けるかどうかを、スライドせずに見分けるには、どうすればよいですか？
# c90f
lesson-swaps-title = 交換の回数は偶数か奇数か
# 8be4
lesson-swaps-teaser = タイルのそろえ方はいろいろありますが、どれにも共通することが1つあります。
# 4003
lesson-swaps-sort-title = 交換でそろえよう
# 3628
lesson-swaps-sort-text = スライドのことは、しばらく忘れましょう。ここでは、どの2枚でも外して交換できます。
# a7cd
lesson-swaps-sort-prompt = ちょうど3回の交換で、順番に並べましょう。
# bcaf
lesson-swaps-sort-hint-1 = 交換するたびに、1枚が正しい場所に入るようにします。
# 50e6
lesson-swaps-sort-hint-2 = 4と1、5と2、5と3の順に交換します。
# b003
lesson-swaps-sort-moral = 3回が最少です。今度は、わざとむだな交換をしてみましょう。
# 12a4
lesson-swaps-long-way-title = 遠回りしよう
# 161c
lesson-swaps-long-way-text = さきほどと同じ並びです。まず、ちょうど4回の交換でそろうか試しましょう。できなければ、もう1回増やします。
# aa16
lesson-swaps-long-way-prompt = ちょうど5回の交換で、順番に並べましょう。
# d97c
lesson-swaps-long-way-hint-1 = 同じ交換を2回続けると、どうなりますか？
# 28b9
lesson-swaps-long-way-hint-2 = 3回でそろえてから、1と2を交換し、もう一度交換して戻します。
# 16a6
lesson-swaps-long-way-moral = 3回でも5回でもできました。7回でもできます。でも、4回ではどうしてもできないようです。理由を知るために、あるものを数えてみましょう。
# 61c9
lesson-swaps-count-title = 乱れを数えよう
# 8b2c
lesson-swaps-count-text = 大きい数が小さい数より前にある2枚の組を<b>転倒</b>といいます。転倒が何組あるかを表す数が、転倒数です。2枚はとなりどうしでなくてもかまいません。たとえば、ここでは4と1が転倒です。
# b8b4
lesson-swaps-count-prompt = この並びに、転倒は何組ありますか？
# 909c
lesson-swaps-count-reply-2 = それは、となりどうしの組だけです。はなれた組も数えます。
# 9f44
lesson-swaps-count-reply-14 = どの組も2回ずつ数えています。各タイルから、右側だけを見ましょう。
# 91a6
lesson-swaps-count-hint-1 = タイルごとに、その右側にある、数がより小さいタイルを数えます。
# ba00
lesson-swaps-count-hint-2 = タイル4の右にあって4より小さいのは、2、1、3の3枚です。次はタイル5で数えましょう。
# 9290
lesson-swaps-count-moral = タイルのすみの数字のとおり、転倒数は3 + 3 + 1 + 0 + 0 = 7です。そろった並びには、転倒はありません。
# 85da
lesson-swaps-neighbours-title = となりどうしの交換
# 53cf
lesson-swaps-neighbours-text = <b>となりどうし</b>のタイルを何度か交換して、転倒数がどうなるか見てみましょう。
# ca88
lesson-swaps-neighbours-prompt = となりどうしを交換すると、転倒数はどうなりますか？
# 3339
lesson-swaps-neighbours-right = 1増えるか、1減る
# 28c9
lesson-swaps-neighbours-wrong-1 = 必ず1減る
# ef7f
lesson-swaps-neighbours-reply-1 = はじめから正しい順になっている、4と5で試しましょう。
# 1ad8
lesson-swaps-neighbours-wrong-2 = ほかのタイルによって変わる
# aa12
lesson-swaps-neighbours-reply-2 = ほかのタイルがこの2枚の左にあるか右にあるかは、変わりません。変わるのはどの組ですか？
# 4bb1
lesson-swaps-neighbours-hint-1 = 交換のあとで順が逆になるのは、どのタイルの組ですか？
# 6785
lesson-swaps-neighbours-moral = 順が変わるのは、その1組だけです。だから転倒数は、奇数から偶数へ、または偶数から奇数へと切りかわります。
# bf72
lesson-swaps-afar-title = はなれた2枚の交換
# eed2
lesson-swaps-afar-text = 5と2を交換したいのですが、間にタイルが2枚あります。
# 5374
lesson-swaps-afar-prompt = となりどうしの交換だけで、そろえましょう。
# 7ecf
lesson-swaps-afar-hint-1 = 1回ずつ交換して、5を右へ進めます。
# 9476
lesson-swaps-afar-hint-2 = 5が3、4、2をこえます。次に、2が4、3をこえて左へ戻ります。
# 9b67
lesson-swaps-afar-moral = 最短では、間の2枚を5と2がそれぞれこえ、5と2も1回すれちがうので、偶数と奇数が2×2 + 1 = 5回切りかわります。どれだけはなれていても、この回数は奇数です。だから、<b>どんな交換でも、転倒数の偶数と奇数は切りかわります</b>。
# 9bd5
lesson-swaps-for-good-title = 偶数か奇数かは決まっている
# 5783
lesson-swaps-for-good-text = はじめの転倒数は7、そろった並びでは0です。そして、交換のたびに偶数と奇数が切りかわります。
# 0d4b
lesson-swaps-for-good-prompt = うまくやれば、4 5 2 1 3をちょうど100回の交換でそろえられるでしょうか？
# a7e4
lesson-swaps-for-good-right = いいえ。100回切りかわると、転倒数はまた奇数になる
# 34d5
lesson-swaps-for-good-wrong-1 = はい。100回もあれば十分
# 4218
lesson-swaps-for-good-reply-1 = 回り道をしても、このきまりからはにげられません。余分な交換でも、偶数と奇数は切りかわります。
# 7ef5
lesson-swaps-for-good-wrong-2 = やってみないとわからない
# 9a73
lesson-swaps-for-good-reply-2 = わかりますよ。奇数、偶数、奇数、偶数…。100回切りかわったあとは、どちらですか？
# b685
lesson-swaps-for-good-hint-1 = 2回交換すると、転倒数はまた奇数です。では、4回なら？
# 47d8
lesson-swaps-for-good-moral = この並びは、どうそろえても交換が奇数回になります。このように、どの配置も、奇数回でそろう<b>奇</b>の配置か、偶数回でそろう<b>偶</b>の配置のどちらかです。これを、その配置の<b>偶奇</b>（ぐうき）といいます。
# d239
lesson-swaps-board-title = 本物の盤面で
# d00e
lesson-swaps-board-text = 盤面の転倒数を数えるには、横書きの文章のように1行ずつ読んで、1本の長い並びにします。
# f014
lesson-swaps-board-prompt = この盤面に、転倒は何組ありますか？
# d838
lesson-swaps-board-reply-1 = たしかに8は6より前にあります。ほかにも、そういうタイルはありませんか？
# a598
lesson-swaps-board-reply-5 = 空きマスをタイル9として数えています。転倒はタイルの組なので、空きマスはとばします。
# 68f7
lesson-swaps-board-reply-7 = 空きマスをタイル0として数えています。タイルではないので、とばしましょう。0として数えると、ゴールでさえ転倒数が8になってしまいます。
# f441
lesson-swaps-board-hint-1 = 空きマスは、どうあつかえばよいでしょう？
# 3d09
lesson-swaps-board-hint-2 = 並びは1 2 3 4 5 7 8 6です。
# 0f27
lesson-swaps-board-moral = 7と8が、どちらも6より前にあります。プログラムでは空きマスを0で表すことが多く、うっかりそれも数えてしまいがちです。するとここでは転倒数が7になり、あと1回のスライドで完成する盤面を「解けない」と判定してしまいます。
# f3b5
lesson-swaps-learned-1 = 交換するたびに、転倒数の偶数と奇数が切りかわります。
# 40b8
lesson-swaps-learned-2 = だから、ある配置をそろえる交換の回数は、「いつも偶数」か「いつも奇数」のどちらかです。これが配置の偶奇です。
# 2872
lesson-swaps-learned-3 = 転倒を数えるとき、空きマスはとばします。タイル0ではありません。
# fdfb
lesson-swaps-exit-question = ちょうど3回の交換でそろう並びが、ちょうど4回では決してそろわないのは、なぜですか？
# 2478
lesson-checkerboard-title = 市松模様と証明
# f985
lesson-checkerboard-teaser = 空きマスを追いかけて、だれも賞金を取れないことを証明します。
# 661a
lesson-checkerboard-trip-title = ひと回りして戻る
# 34af
lesson-checkerboard-trip-text = 盤の底を市松模様にぬり、明るい色を白、暗い色を黒と呼びます。今度はタイルではなく、空きマスに注目しましょう。空きマスの<b>定位置</b>は、ゴールでの場所、つまり右下です。
# 85e0
lesson-checkerboard-trip-prompt = 7回以上のスライドで空きマスをひと回りさせて、定位置に戻しましょう。
# 1f22
lesson-checkerboard-trip-hint-1 = タイルはどこへ行ってもかまいません。
# be84
lesson-checkerboard-trip-hint-2 = スライドするたびに、空きマスがいる場所の色を声に出してみましょう。
# 99d9
lesson-checkerboard-trip-moral = スライドの回数を見てください。7回でも、9回でもありませんね。
# 54dc
lesson-checkerboard-detour-title = どんな回り道でも
# b37c
lesson-checkerboard-detour-text = 盤面のどこを通っても、同じ所を何度通ってもかまいません。
# 87b9
lesson-checkerboard-detour-prompt = ちょうど99回のスライドで、ひと回りして戻れるでしょうか？
# 7f54
lesson-checkerboard-detour-right = いいえ。99回のあと、空きマスはもう一方の色の上にある
# 213f
lesson-checkerboard-detour-wrong-1 = はい。うまく回り道をすればできる
# 904e
lesson-checkerboard-detour-reply-1 = 回り道でも、スライドのたびに色は変わります。白、黒、白…。
# f25d
lesson-checkerboard-detour-wrong-2 = いいえ。盤面が小さすぎる
# a300
lesson-checkerboard-detour-reply-2 = 長さに限りはありません。行ったり来たりすれば、100回にもできます。
# 5e0b
lesson-checkerboard-detour-hint-1 = 定位置は白です。1回、2回、3回スライドしたあと、空きマスは何色の上にありますか？
# 8df8
lesson-checkerboard-detour-moral = スライドのたびに、空きマスの色が変わります。だから、<b>ひと回りして戻るまでのスライドは、必ず偶数回です</b>。
# f6fb
lesson-checkerboard-swap-title = スライドも交換
# 5aec
lesson-checkerboard-swap-text = 転倒を数えるときは、空きマスをとばしました。交換を数えるときは、空きマスを、定位置のある透明なコマと考えます。スライドは、このコマをタイルと<b>交換</b>し、同時に1<b>歩</b>動かすことです。
# 9098
lesson-checkerboard-swap-prompt = スライドして、2つの数を見ましょう。次に、「交換」でタイルを2枚入れ替えましょう。偶奇はどうなりますか？
# 9a21
lesson-checkerboard-swap-right = スライドでは両方、2枚の交換では片方が変わる
# 8575
lesson-checkerboard-swap-wrong-1 = どちらの動かし方でも、両方が変わる
# c984
lesson-checkerboard-swap-reply-1 = もう一度、タイルを2枚交換してみましょう。空きマスは動きましたか？
# 691a
lesson-checkerboard-swap-wrong-2 = スライドでは片方、2枚の交換では両方が変わる
# f6b8
lesson-checkerboard-swap-reply-2 = もう1回スライドして、「奇数」「偶数」の表示を見ましょう。
# 0753
lesson-checkerboard-swap-hint-1 = 数の大きさは気にしません。それぞれが奇数か偶数かだけを見ましょう。
# 6492
lesson-checkerboard-swap-moral = ゴールではどちらも0で、スライドすると偶奇がいっしょに変わります。だから、解ける盤面では必ず2つの偶奇が<b>一致</b>して、両方とも偶数か、両方とも奇数です。これが、探していた不変量です。
# a379
lesson-proof-title = 証明
# 7eeb
lesson-checkerboard-proof-text = だれにも賞金は取れなかったと示すための材料が、これで全部そろいました。
# c02d
lesson-build-proof = 証明を組み立てましょう。文を順に選んでください。まちがった文は使いません。
# 6ccb
lesson-checkerboard-proof-line-1 = スライドで解けたと仮定します。このとき、空きマスは定位置を出て定位置に戻ります。
# 107e
lesson-checkerboard-proof-line-2 = その間、1歩ごとに空きマスの色が変わるので、スライドは偶数回です。
# 98a8
lesson-checkerboard-proof-line-3 = そのスライドはどれも交換なので、この盤面は偶数回の交換でそろうことになります。
# 86bb
lesson-checkerboard-proof-line-4 = ところが、この盤面は1回の交換でそろうので、レッスン3より、どうそろえても奇数回です。これは矛盾なので、スライドでは解けません。
# 7708
lesson-checkerboard-proof-picture-1 = 矢印は、ひと回りの一例です。上、上、左、下、下、右と進んで、定位置に戻ります。
# 8629
lesson-checkerboard-proof-picture-2 = 白の定位置から、黒、白、黒、白、黒、白と進み、スライドは6回です。通る黒のマスに枠がついています。
# 6b6d
lesson-checkerboard-proof-picture-3 = 6歩のそれぞれで、空きマスとタイルが交換されます。交換は6回です。
# 5d9c
lesson-checkerboard-proof-picture-4 = 矢印は、いちばん下の行の15と14の、1回の交換を示しています。
# 8392
lesson-checkerboard-proof-wrong-1 = タイル14と15は、決してすれちがえません。
# 96fb
lesson-checkerboard-proof-reply-1 = すれちがえます。レッスン1で実際にやりましたね。
# a4ce
lesson-checkerboard-proof-wrong-2 = スライドしても、転倒数は決して変わりません。
# a5a8
lesson-checkerboard-proof-reply-2 = 上下のスライドでは変わります。タイルがほかのタイルをとびこすからです。
# 0885
lesson-begin-by-supposing = 「できる」と仮定することから始めて、最後に、ありえないことを導きます。
# fbdf
lesson-checkerboard-proof-hint-2 = 順番はこうです。ひと回りする、だからスライドは偶数回、だから交換も偶数回、ところが、この盤面には奇数回の交換が必要。
# b7e9
lesson-checkerboard-proof-moral = これで、どんな長さのどんな手順でも解けないとわかりました。今度は画面を見ずに、自分の言葉で説明してみましょう。
# 7c69
lesson-checkerboard-home-title = 落とし穴：空きマスはどこ？
# 8fc4
lesson-checkerboard-home-text = ある人が言いました。「この盤面はゴールまで交換3回だ。奇数だから解けない。」
# 7b1e
lesson-checkerboard-home-prompt = 実際に解いて、まちがいだと示しましょう。
# f250
lesson-checkerboard-home-hint-1 = 2、3、6の順にスライドします。
# ed63
lesson-checkerboard-home-moral = この人は空きマスを忘れていました。空きマスは定位置から3歩なので、奇数どうしで一致します。「奇なら解けない」といえるのは、空きマスが定位置にあるときだけです。
# 13e8
lesson-checkerboard-width-title = 落とし穴：「転倒数が偶数」
# 7c15
lesson-checkerboard-width-text = 多くの本に「解けるのは転倒数が偶数のとき」と書いてあります。ところが、この盤面は転倒数が3なのに、あと1回のスライドでゴールです。
# f6ca
lesson-checkerboard-width-prompt = 左右や上下にスライドしてみましょう。この盤面で、いつも偶数なのはどれですか？
# 63eb
lesson-checkerboard-width-right = 転倒数と、空きマスから定位置までの行数（上下の差）の和
# 9e8a
lesson-checkerboard-width-wrong-1 = 転倒数
# 1a28
lesson-checkerboard-width-reply-1 = それは幅が奇数のときだけです。ここでは、上下にスライドするタイルは、ほかの3枚をとびこします。
# dcca
lesson-checkerboard-width-wrong-2 = 転倒数と、空きマスから定位置までの列数（左右の差）の和
# 9133
lesson-checkerboard-width-reply-2 = 左右にスライドしてみましょう。転倒数は変わりません。
# 2f01
lesson-checkerboard-width-hint-1 = 左右のスライドでは、タイルの並びは変わりません。上下のスライドでは、何枚をとびこしますか？
# 8c6f
lesson-checkerboard-width-moral = 上下のスライドでとびこす枚数は、幅より1少ない数です。<b>幅が奇数</b>ならこれは偶数なので、転倒数だけで決まります。<b>幅が偶数</b>なら、行数を足します。
# ee0d
lesson-checkerboard-snail-title = 落とし穴：ちがうゴール
# ff70
lesson-checkerboard-snail-text = 幅は奇数で、転倒は1組もありません。ただし、今度のゴールはうずまきです。
# acce
lesson-checkerboard-snail-prompt = この盤面から、このゴールへ行けるでしょうか？
# 62b5
lesson-checkerboard-snail-right = いいえ。ゴールのほうの転倒数が奇数だから
# de8c
lesson-checkerboard-snail-wrong-1 = はい。0は偶数だから
# 34dd
lesson-checkerboard-snail-reply-1 = 転倒数が偶数なら解けるのは、ゴールの転倒数も偶数のときだけです。ゴールの転倒数を数えましょう。
# a8cb
lesson-checkerboard-snail-wrong-2 = いいえ。空きマスが定位置にないから
# 8d61
lesson-checkerboard-snail-reply-2 = 空きマスは2手でそこへ行けます。それだけでは、解けない理由になりません。
# 5260
lesson-checkerboard-snail-hint-1 = ゴールを1行ずつ読むと、1 2 3 8 4 7 6 5です。
# 9ee6
lesson-checkerboard-snail-moral = うずまきの転倒数は7です。本当のきまりは「偶数であること」ではなく、「<b>ゴールと偶奇が同じ</b>であること」なのです。
# d076
lesson-checkerboard-learned-1 = 14-15パズルは解けません。空きマスが定位置に戻るまでのスライド、つまり交換は必ず偶数回なのに、この盤面をそろえるには奇数回の交換が必要だからです。
# 1c35
lesson-checkerboard-learned-2 = 解ける盤面では、ゴールまでの交換の回数と、空きマスの定位置からの歩数が、両方とも偶数か、両方とも奇数です。
# 8e58
lesson-checkerboard-learned-3 = 「転倒数が偶数なら解ける」が使えるのは、幅が奇数で、ゴールの転倒数も偶数のときです。
# dbbe
lesson-checkerboard-exit-question = 14-15パズルが解けないのは、なぜですか？
# d325
lesson-cycles-title = 偶の局面にはすべて行ける
# 3185
lesson-cycles-teaser = 奇なら解けません。それ以外はすべて解けることが、ちょっとした工夫でわかります。
# 3ed8
lesson-cycles-turn-title = 3枚を回そう
# 8bd1
lesson-cycles-turn-text = 空きマスが定位置にあるとき、奇の盤面は解けません。でも、偶の盤面なら解けるとは、まだいえません！それを示すには、解き方が必要です。
# 6d82
lesson-cycles-turn-prompt = 右側の4マスだけを使って、この盤面を解きましょう。
# 964e
lesson-cycles-turn-hint-1 = その正方形の中で、空きマスを1周させます。
# 92e6
lesson-cycles-turn-hint-2 = 3、5、2、3の順にスライドします。
# 06a9
lesson-cycles-turn-moral = 3枚がそれぞれ次のタイルの場所へ移り、ほかは何も変わりませんでした。これを<b>3枚の巡回置換</b>（じゅんかいちかん）といいます。
# b5c1
lesson-cycles-even-title = これは偶？
# b50e
lesson-cycles-even-text = さきほどと同じ盤面です。今度は、ずるをしましょう。
# 01e0
lesson-cycles-even-prompt = ちょうど2回の交換で解きましょう。
# 51cb
lesson-cycles-even-hint-1 = 5と2、次に5と3を交換します。
# 979d
lesson-cycles-even-moral = 3枚の巡回置換は、交換2回分です。だから当然、偶の盤面は偶のままです。
# 7348
lesson-cycles-setup-title = 準備して、回して、戻す
# 5407
lesson-cycles-setup-text = 今度は1、2、4を回したいのですが、その正方形の中に空きマスがありません。<screen>手順を記録しておくと、再生や逆再生ができます。</screen>
# 4fc1
lesson-cycles-setup-prompt = 準備の手を動かし、3枚を回してから、準備の手を戻して解きましょう。
# d4cf
lesson-cycles-setup-hint-1 = 5をよけて、空きマスを中に入れます。
# c3ba
lesson-cycles-setup-hint-2 = 5をスライドします。2、4、1、2の順で回します。最後に5を戻します。
# a29e
lesson-cycles-setup-moral = 準備の手を戻すと、準備でくずれた所も元どおりになりました。変わったのは、回した3枚だけです。
# f34c
lesson-cycles-any-three-title = どの3枚でも
# c1d1
lesson-cycles-any-three-text = 今度は1、3、4で、同じ正方形の中にありません。でも、準備はあとで戻すので、どんなに長くても、どんなにくずしてもかまいません。
# 054b
lesson-cycles-any-three-prompt = 1、3、4を1つの正方形に集めて回し、準備の手を戻しましょう。
# 0d72
lesson-cycles-any-three-hint-1 = 準備を手順Aとして記録しましょう。回したあと、「Aを逆再生」で戻せます。
# 5e6a
lesson-cycles-any-three-hint-2 = 準備は4、2、5、4、2、5です。これで、4と空きマスが左の正方形に入ります。
# 6898
lesson-cycles-any-three-hint-3 = 次に3、1、4、3で回し、5、2、3、5、2、3で戻します。
# 30e2
lesson-cycles-any-three-moral = 2×3以上の盤面なら、いつでもこのように3枚を集める余地があります。だからスライドで、ほかを変えずに<b>どの3枚でも</b>回せます。
# 68b1
lesson-cycles-last-two-title = 最後の2枚
# 693c
lesson-cycles-last-two-text = 偶の盤面を1つ考えます。後ろの2マスを借りて3枚の巡回置換を1回行えば、タイル1が正しい場所に入ります。もう1回でタイル2が入ります。これを、残りが2枚になるまで続けます。
# 146a
lesson-cycles-last-two-prompt = 2枚では、3枚の巡回置換はできません。どうなるでしょうか？
# f387
lesson-cycles-last-two-right = 2枚は、すでに正しい場所にあるはず
# 87e4
lesson-cycles-last-two-wrong-1 = 半分の場合は行きづまる
# 1512
lesson-cycles-last-two-reply-1 = 行きづまるのは、ゴールまで交換1回のときです。偶の盤面がそうなることはありますか？
# 1909
lesson-cycles-last-two-wrong-2 = 2枚を交換する技が必要
# 6658
lesson-cycles-last-two-reply-2 = そんな技はないと、レッスン4で証明しました。さいわい、その必要もありません。
# 5f1d
lesson-cycles-last-two-hint-1 = 盤面ははじめ偶で、3枚の巡回置換をしても偶のままです。交換1回は偶ですか？
# 3fe3
lesson-cycles-last-two-moral = 2枚が入れ替わっていたら盤面は奇ですが、実際は偶です。だから、<b>偶の盤面はすべて解けます</b>。
# f21f
lesson-cycles-half-title = ちょうど半分
# ef8f
lesson-cycles-half-text = この盤面の配置は720通りです。タイル1と2を交換すると、解ける配置は解けない配置に、解けない配置は解ける配置になります。
# 1405
lesson-cycles-half-prompt = 720通りのうち、解けるのは何通りですか？
# 0890
lesson-cycles-half-reply-60 = それは、空きマスが定位置にある場合の数です。空きマスは6マスのどこにあってもかまいません。
# 4aed
lesson-cycles-half-reply-720 = 奇の配置は解けません。
# b6da
lesson-cycles-half-hint-1 = この交換で配置は2つずつ組になり、どの組にも解ける配置が1つあります。
# 4882
lesson-cycles-half-moral = 2×2以上の、壁などのない盤面なら、いつも半分です。15パズルでは、局面は10,461,394,944,000通りになります。
# 72da
lesson-cycles-learned-1 = 準備して、回して、戻す。これでスライドは、ほかを変えずにどの3枚でも回せます。
# ba59
lesson-cycles-learned-2 = 3枚の巡回置換で偶の盤面はすべてそろうので、全配置のちょうど半分が解けます。
# 255c
lesson-cycles-exit-question = 偶の盤面がすべて解けるのは、なぜですか？
# 8669
lesson-breaking-title = きまりを破る
# 13cc
lesson-breaking-teaser = 双子や2つ目の空きマスがあると、不可能が可能になります。
# 333e
lesson-breaking-pal-title = RATE YOUR MIND PAL
# 2948
lesson-breaking-pal-text = RATE YOUR MIND PAL（英語で「きみの頭を試してごらん」）と並べる、昔のパズルです。14-15パズルとそっくりで、最後の2枚が入れ替わってPALがPLAになり、空きマスは定位置にあります。それなのに、スライドで解けます。
# 5ecc
lesson-breaking-pal-prompt = そのしかけを見つけましょう。ちょうど2回の交換でゴールしてください。
# a282
lesson-breaking-pal-hint-1 = だれにも気づかれない交換はありませんか？
# 08b9
lesson-breaking-pal-hint-2 = Lと、そのとなりのAを交換します。次に、2枚のRを交換します。
# 0d14
lesson-breaking-pal-moral = ラベル（書かれた文字や数）が同じタイルを<b>双子</b>といいます。双子のおかげで、この盤面は交換1回でも2回でもゴールになります。
# 1a8b
lesson-breaking-proof-title = 証明はどこでくずれる？
# 109a
lesson-breaking-proof-text = 証明の前提に合うパズルなら、結論がまちがうことはありません。ということは、どれかの文が「タイルはすべてちがう」ことを使っているはずです。
# dfd7
lesson-breaking-proof-prompt = 双子があると成り立たないのは、どの文ですか？
# cf7b
lesson-breaking-proof-right = 1回の交換でそろうので、どうそろえても奇数回
# 8242
lesson-breaking-proof-wrong-1 = ひと回りして戻るスライドは偶数回
# 6ebe
lesson-breaking-proof-reply-1 = それは盤の底の色の話です。ラベルは関係ありません。
# 4056
lesson-breaking-proof-wrong-2 = スライドはどれも交換
# ab18
lesson-breaking-proof-reply-2 = それは変わりません。空きマスとタイルが入れ替わります。
# 4152
lesson-breaking-proof-hint-1 = たったいま、2回の交換でしたことを思い出しましょう。
# 9594
lesson-breaking-proof-moral = 双子を交換すると、見た目はそのままで偶奇が変わります。双子が1組あれば、2×3以上の壁などのない盤面では、すべての配置に行けます。
# 6440
lesson-breaking-pools-title = POOLSをLOOPSに
# 1e60
lesson-breaking-pools-text = POOLS（プール）をLOOPS（ループ）にするには、PとLを入れ替えなければなりません。それだけでは奇なので、ほかにも何かを入れ替える必要があります。
# d45c
lesson-breaking-pools-prompt = スライドで解きましょう。難問です。少なくとも20回はかかります。
# bd67
lesson-breaking-pools-hint-1 = 2枚のOがそれぞれ元のマスに戻るようでは、解けません。
# 8efe
lesson-breaking-pools-hint-2 = 順番を変えるには小さな正方形を回り、タイルを運ぶには盤面全体を回ります。
# 7b7f
lesson-breaking-pools-moral = 途中で、2枚のOが入れ替わりました。これで交換は2回になります。偶の盤面なら解けるのでしたね。
# 2919
lesson-breaking-second-text = 今度は双子がなく、2と3が入れ替わっています。ただし、空きマスが2つあります。<screen>タイルが2つの向きに動けるときは、ドラッグするか矢印キーを使います。</screen>
# e193
lesson-breaking-second-prompt = スライドで解きましょう。
# bfc9
lesson-breaking-second-hint-1 = 右の正方形には、タイルが2枚しかありません。たがいをよけて回れるでしょうか？
# 9862
lesson-breaking-second-hint-2 = 3を下、2を左、3を右、3を上へスライドします。
# 67ed
lesson-breaking-second-moral = スライドだけで、1回の交換ができました。空きマスが1つなら、決してできないことです。
# 97b0
lesson-breaking-twice-title = 実は同じしかけ
# 13c3
lesson-breaking-twice-text = これは、14-15パズルからタイル13を取り除いたものです。この盤面は解けます。
# 2174
lesson-breaking-twice-prompt = 今度は、なぜ証明が成り立たないのでしょうか？
# ccb3
lesson-breaking-twice-right = 2つの空きマスが双子だから
# 862e
lesson-breaking-twice-wrong-1 = タイルが減って、広くなったから
# b4b1
lesson-breaking-twice-reply-1 = 広いだけではだめです。100×100でも、空きマスが1つなら、きまりどおりです。
# 38db
lesson-breaking-twice-wrong-2 = 空きマスが同じ色のまま動けるから
# 6829
lesson-breaking-twice-reply-2 = スライドのたびに、1つの空きマスがもう一方の色に移るのは同じです。
# 9d21
lesson-breaking-twice-hint-1 = 解けたとき、どちらがどちらの空きマスか、見分けられますか？
# deee
lesson-breaking-twice-moral = 2つの空きマスは気づかれずに入れ替われます。そのときは、どちらもひと回りして戻ってはいません。証明が何を仮定しているか、いつも確かめましょう。
# 18f2
lesson-breaking-learned-1 = 偶奇のきまりには、タイルがすべてちがい、空きマスがちょうど1つであることが必要です。
# f7c8
lesson-breaking-learned-2 = 双子を交換すると、見た目はそのままで偶奇が変わります。2つの空きマスも双子です。
# fffc
lesson-breaking-exit-question = 双子があると偶奇のきまりが破れるのは、なぜですか？
# 6ec9
lesson-walls-title = 壁：輪、部屋、通路
# 72fc
lesson-walls-teaser = 壁を1つ置くだけで、偶でも解けるとは限らなくなります。
# 1b96
lesson-walls-ring-text = <b>壁</b>のマスには、何もスライドできません。真ん中に壁を1つ置くと、この盤面は<b>輪</b>になります。
# 1a3e
lesson-walls-ring-prompt = 解いてみましょう。
# 025c
lesson-walls-ring-hint-1 = 進む向きは2通りしかありません。
# 8ae1
lesson-walls-ring-hint-2 = 5を右へスライドし、そのまま回り続けます。
# 723a
lesson-walls-ring-moral = 輪でできるのは、ネックレスのビーズのように回すことだけです。
# 7e41
lesson-walls-parity-title = 落とし穴：偶奇を信じすぎる
# 940a
lesson-walls-parity-text = この輪はゴールまで交換2回で、空きマスは定位置にあります。つまり偶です。
# d818
lesson-walls-solvable-prompt = 解けるでしょうか？
# e1aa
lesson-walls-parity-right = いいえ。タイル1が追いこさなければならない
# 00eb
lesson-walls-parity-wrong-1 = はい。偶の盤面はすべて解ける
# 0a38
lesson-walls-parity-reply-1 = あの証明では、2×2の正方形の中で3枚を回しました。ここに、そんな正方形はありますか？
# fb60
lesson-walls-parity-wrong-2 = はい。何周もすれば解ける
# 1cab
lesson-walls-parity-reply-2 = 何周かしてみましょう。輪にそった並び順は変わりますか？
# 400e
lesson-walls-parity-hint-1 = この盤面とゴールで、タイルを時計回りに読んでみましょう。
# 99d7
lesson-walls-parity-moral = 奇なら解けないのは同じですが、偶というだけでは足りなくなりました。輪では並び順がそっくり保たれるので、40,320通りの配置のうち、56通りにしか行けません。
# ecac
lesson-walls-rooms-title = 2つの部屋
# 35f8
lesson-walls-rooms-text = 壁によって、2つの<b>部屋</b>と、その間の<b>通路</b>ができています。
# a90e
lesson-walls-rooms-prompt = 空きマスを左上の角まで動かしましょう。空きマスが通るとき、タイル9と10はどうなりますか？
# ac68
lesson-walls-rooms-hint-1 = 空きマスを真ん中の行に入れてから、左へ進めます。
# 945a
lesson-walls-rooms-moral = 9と10は1マスずつ動きました。空きマスが帰るには、この2枚を押し戻すしかありません。2枚は<b>閉じこめられて</b>いて、通路をふさいでいます。だから、どのタイルも別の部屋へは移れません。
# ac08
lesson-walls-adding-title = 落とし穴：部屋を合計する
# d075
lesson-walls-adding-text = 左で交換が1回、右でも1回。合わせて2回なので、偶数です。
# 679e
lesson-walls-adding-right = いいえ。部屋ごとに見ると、どちらも奇
# 0ca2
lesson-walls-adding-wrong-1 = はい。盤面全体では偶
# ea4f
lesson-walls-adding-reply-1 = 2回の交換を打ち消すには、両方の部屋のタイルを使った3枚の巡回置換が必要です。
# 898f
lesson-walls-adding-wrong-2 = はい。片方の交換を、通路を通して運べばよい
# 4f11
lesson-walls-adding-reply-2 = 通路を通りぬけられるタイルはありません。9と10がふさいでいます。
# 1db2
lesson-walls-adding-hint-1 = 空きマスは、入ってきたマスから部屋を出ます。つまり、部屋に入るたびに、ひと回りして戻ることになります。
# af41
lesson-walls-adding-moral = 部屋はそれぞれが別のパズルで、偶奇も別々です。すべての部屋が偶でなければなりません。
# 1adc
lesson-walls-mend-title = 直してみよう
# f498
lesson-walls-mend-text = すべての部屋がそろうようにしなければなりません。<screen>交換するたびに、実験室が各部屋を判定します。</screen>
# cecb
lesson-walls-mend-prompt = 解ける盤面にしましょう。1、2、4、5にさわらずにできますか？
# 835d
lesson-walls-mend-hint-1 = 部屋の中でどの2枚を交換しても、その部屋の偶奇が変わります。
# c759
lesson-walls-mend-hint-2 = 7と8、12と13を交換します。
# 64e9
lesson-walls-mend-moral = 各部屋で1回ずつの交換です。この2つの部屋の混ぜ方のうち、解けるのは4分の1だけです。
# d7ae
lesson-walls-corridor-title = 通路
# 7681
lesson-walls-corridor-text = 空きマスが2つあるので、偶奇のきまりはなくなります。それでも、1と2はすれちがえません。下の行がすべて壁だからです。
# d96a
lesson-walls-corridor-prompt = 壁を1マスだけ空きマスにして、解ける盤面にしましょう。
# 7409
lesson-walls-corridor-hint-1 = 単線の鉄道では、2本の列車はどうやってすれちがいますか？
# c3a4
lesson-walls-corridor-hint-2 = はしの壁を空けても、線路が長くなるだけです。
# c9f7
lesson-walls-corridor-moral = 待避線があれば、片方のタイルが待っている間に、もう片方が通れます。「スライド」を選んで試してみましょう。
# 0823
lesson-walls-learned-1 = 輪では並び順がそっくり保たれるので、偶というだけでは足りません。
# 56aa
lesson-walls-learned-2 = 空きマスが1つなら、タイルは別の部屋へ移れず、偶奇は部屋ごとに決まります。
# 4898
lesson-walls-learned-3 = 通路では、タイルはすれちがえません。
# b60a
lesson-walls-exit-question = 偶の盤面なのに解けないのは、どんなときですか？
# da02
lesson-course-dominoes = ドミノと数え上げ
# e496
lesson-chessboard-teaser = 角を2つ切り取ると、ドミノを敷き詰められなくなります。なぜでしょう？
# 965b
lesson-chessboard-cover-title = 敷き詰めよう
# 7d7b
lesson-chessboard-cover-text = ドミノは1枚で、となりあう2マスをおおいます。この盤面は、上の2つの角が欠けています。
# da23
lesson-chessboard-cover-prompt = 14マスすべてに敷き詰めましょう。
# 3d18
lesson-chessboard-cover-hint-1 =
    { POINTER() ->
        [touch] 未使用のマスから、となりのマスへドラッグします。ドミノをタップすると取り除けます。
       *[mouse] 未使用のマスから、となりのマスへドラッグします。ドミノをクリックすると取り除けます。矢印キーを使うときは、2つのマスでそれぞれEnterを押します。
    }
# 27d7
lesson-chessboard-cover-hint-2 = すべて横向きに置きます。
# 9954
lesson-chessboard-cover-moral = ドミノ7枚で、楽にできました。今度は、別の2つの角を切り取ります。
# e0d5
lesson-chessboard-corners-title = 対角の角
# c6aa
lesson-chessboard-corners-text = 今度も14マスなので、ドミノ7枚でできそうです。
# 7c76
lesson-chessboard-corners-prompt = できるところまで、少なくとも6枚置きましょう。
# 43fb
lesson-chessboard-corners-hint-1 = はしから始めて、1マスだけ取り残される所をなるべく作らないようにします。
# 35d7
lesson-chessboard-corners-moral = 2マス残りましたが、となりどうしではありません。その色を見てください。
# 013a
lesson-chessboard-count-title = 色を数えよう
# b761
lesson-chessboard-count-text = ドミノはどこに置いても、黒（暗い色）1マスと白（明るい色）1マスをおおいます。この盤面には、黒が8マスあります。
# 5225
lesson-chessboard-count-prompt = 白は何マスありますか？
# 2d26
lesson-chessboard-count-reply-7 = 白と黒が1マスずつ欠けたのではありません。2つの角は何色でしたか？
# 12ee
lesson-chessboard-count-reply-8 = それは、角を切り取る前の数です。
# 9280
lesson-chessboard-count-hint-1 = 対角の角どうしは、同じ色です。
# e34e
lesson-chessboard-count-moral = ドミノ6枚で、白のマスを使いきります。残る2マスはいつも黒で、黒どうしは決してとなりあいません。
# 56ab
lesson-chessboard-proof-text = 欠けていないチェス盤の敷き詰め方は、12,988,816通りあります。対角の2つの角が欠けると1通りもなく、それは試さなくてもわかります。
# 382c
lesson-chessboard-proof-line-1 = ドミノで敷き詰められたと仮定します。どのドミノも、黒1マスと白1マスをおおいます。
# 92c9
lesson-chessboard-proof-line-2 = したがって、全体でおおう黒のマスと白のマスは同じ数です。
# 395d
lesson-chessboard-proof-line-3 = ところが、この盤面は黒が32マス、白が30マスです。よって、そのような敷き詰め方はありません。
# ecec
lesson-chessboard-proof-picture-1 = 4行目のドミノ1枚に枠がついています。黒1マスと白1マスの上にあります。
# 6b5e
lesson-chessboard-proof-picture-2 = 枠のついた30枚のドミノは、黒30マスと白30マスの上にあります。
# 920e
lesson-chessboard-proof-picture-3 = 右上と左下の2マスが残ります。どちらも黒です。
# ba9b
lesson-chessboard-proof-wrong-1 = この盤面のマスの数は奇数です。
# 8688
lesson-chessboard-proof-reply-1 = 62マスなので偶数です。マスを数えるだけでは足りません。
# e112
lesson-chessboard-proof-wrong-2 = 切り取った角のとなりには、ドミノを置けません。
# 7d33
lesson-chessboard-proof-reply-2 = 何通りも置けます。1枚置いてみましょう。
# ff84
lesson-chessboard-proof-moral = 黒の数から白の数をひいた差は<b>不変量</b>です。ドミノを置いても決して変わらないのに、敷き詰めるには最後に0にならなければなりません。
# 6e9c
lesson-chessboard-better-title = 切り取るマスを選ぼう
# 3c69
lesson-chessboard-better-text = この盤面は、白の角が1つ欠けています。
# 1b05
lesson-chessboard-better-prompt = あと1マスだけ壁にして、残りを敷き詰められるようにしましょう。
# 6b7f
lesson-chessboard-better-hint-1 = 多すぎるのは、どちらの色ですか？
# 69ec
lesson-chessboard-better-moral = 黒のマスなら、どれでもかまいません。チェス盤から白と黒を1マスずつ除くと、残りは必ず敷き詰められます。これをゴモリーの定理といいます。
# 1df9
lesson-colour-trap-title = 落とし穴：色を信じすぎる
# 4f4d
lesson-chessboard-colours-text = この盤面は、黒が5マス、白が5マスです。
# de45
lesson-chessboard-colours-prompt = 敷き詰められるでしょうか？
# 8e45
lesson-chessboard-colours-right = いいえ。同じ相手を取り合うマスがある
# abb6
lesson-chessboard-colours-wrong-1 = はい。白と黒が同じ数だから
# e66b
lesson-chessboard-colours-reply-1 = 同じ数であることは必要ですが、それで十分でしょうか？左はしに敷いてみましょう。
# 27b6
lesson-chessboard-colours-wrong-2 = いいえ。マスの数が奇数だから
# 9fcf
lesson-chessboard-colours-reply-2 = マスは10個です。
# 9078
lesson-chessboard-colours-hint-1 = 左上のマスは、どのマスと組んでドミノを置けますか？その下のマスはどうですか？
# 9b52
lesson-chessboard-colours-moral = 白と黒の数がちがえば「不可能」と証明できますが、同じでも何も証明できません。大事なのは、黒のマスをどう選んでも、そのとなりに白のマスが十分あることです。これをホールの定理といいます。
# 4211
lesson-chessboard-learned-1 = ドミノは白と黒を1マスずつおおうので、白と黒の数がちがう盤面には敷き詰められません。
# 1bef
lesson-chessboard-learned-2 = 白と黒が同じ数でも十分ではありません。いくつかのマスに対して、となりのマスが足りないこともあります。
# 0d28
lesson-chessboard-exit-question = 欠けたチェス盤にドミノを敷き詰められないのは、なぜですか？
# 6504
lesson-hole-title = 穴はどこへ行けるか
# 78c9
lesson-hole-teaser = ドミノもスライドします。そのとき、穴は意外な動き方をします。
# e843
lesson-hole-slide-title = ドミノをスライド
# 1c13
lesson-hole-slide-text = 1マスだけ空けてあります。これが<b>穴</b>です。ドミノは穴へスライドできますが、動けるのは長い辺の向きだけです。
# 30b0
lesson-hole-slide-prompt = 穴を右下の角まで動かしましょう。
# a0f3
lesson-hole-slide-hint-1 =
    { POINTER() ->
        [touch] 穴のほうを向いているドミノをタップします。
       *[mouse] 穴のほうを向いているドミノをクリックするか、矢印キーを使います。
    }
# f23b
lesson-hole-slide-hint-2 = 穴を右、下、下、右と動かします。
# 2a19
lesson-hole-slide-moral = 穴は4回のスライドで、盤面のはしからはしまで動きました。毎回、ドミノの向こうのはしまで<b>2マス</b>とんでいます。
# 4ea3
lesson-hole-everywhere-text = 穴が来たことのあるマスには、丸印がつきます。
# bff7
lesson-hole-everywhere-prompt = 行けるマスすべてに、穴を動かしましょう。
# 322c
lesson-hole-everywhere-hint-1 = 行き止まりでは、来た道を戻ります。
# a00b
lesson-hole-everywhere-hint-2 = 丸印のマスのほうを向いているドミノを探しましょう。
# 895a
lesson-hole-everywhere-moral = 25マスのうち9マスだけで、しかも規則正しく並んでいます。
# 990b
lesson-hole-colours-text = 穴はいつも白のマスにあります。枠のついた2行2列のマスも白です。
# 7d11
lesson-hole-colours-prompt = ドミノの敷き方を変えれば、穴は角からそのマスへ行けるでしょうか？
# c876
lesson-hole-colours-right = いいえ。1、3、5行目にしか行けない
# c73b
lesson-hole-colours-wrong-1 = はい。色が合っている
# 06f5
lesson-hole-colours-reply-1 = 色も不変量ですが、もっと強力な不変量があります。穴が何行目にあるかを追いましょう。
# 5967
lesson-hole-colours-wrong-2 = はい。十分に回り道をすれば行ける
# 4b27
lesson-hole-colours-reply-2 = 回り道でも、1回とぶごとに、行は2変わるか、まったく変わらないかです。
# 25ff
lesson-hole-colours-hint-1 = 穴は1行目から出発して、2マスずつとびます。
# c1c8
lesson-hole-colours-moral = 奇数行目ならずっと奇数行目で、列も同じです。大きな盤面では、残るのは全体の約4分の1です。
# 7df7
lesson-hole-loops-title = ひと回りはできない
# f8dd
lesson-hole-loops-text = 矢印は、穴のとび方をすべて示しています。これがループになることはあるでしょうか？ループができたとすると、その内側は1×1、1×3、3×3や曲がった形になり、マスの数は必ず<b>奇数</b>です。
# fa8a
lesson-hole-loops-prompt = このことから、ループがないといえるのはなぜですか？
# dd7c
lesson-hole-loops-right = 奇数個のマスには、ドミノを敷き詰められないから
# 15e0
lesson-hole-loops-wrong-1 = 穴がちがう色のマスに着いてしまうから
# e5fa
lesson-hole-loops-reply-1 = 穴の色は決して変わりません。囲まれた内側のマスについて考えましょう。
# 52e8
lesson-hole-loops-wrong-2 = ループを作るには盤面が小さすぎるから
# 272f
lesson-hole-loops-reply-2 = ループは3×3マスあれば作れます。その真ん中のマスは、何でおおいますか？
# 2807
lesson-hole-loops-hint-1 = 囲いは丸ごとのドミノでできているので、囲いをまたぐドミノはありません。
# 4125
lesson-hole-loops-moral = だから、壁などのない盤面では、穴の道すじは<b>木</b>（ループのない枝分かれ）になります。各マスへの道は1通りだけで、そこに穴がある局面も1通りだけです。
# 6065
lesson-hole-frozen-title = 動かせる？動かせない？
# 7198
lesson-hole-frozen-text = 穴のほうを向いたドミノが1枚もないものを<b>動かせない</b>敷き詰め方、そうでないものを<b>動かせる</b>敷き詰め方と呼びます。
# b239
lesson-hole-frozen-prompt = どれかのドミノがスライドできるように、敷き詰めましょう。
# c3d9
lesson-hole-frozen-hint-1 = 穴のほうを向くドミノを置けるのは、穴のどちら側ですか？
# ecce
lesson-hole-frozen-hint-2 = 穴のすぐ右に、横向きに1枚置きます。あとは、ふちにそって置いていきます。
# 1915
lesson-hole-frozen-moral = この盤面の敷き詰め方は8通りで、動かせるのは2通りだけです。動かせるものを数えるには、全体の数から、動かせないものの数をひきます。
# b9cf
lesson-hole-learned-1 = 穴は2マスずつとぶので、行の偶奇も列の偶奇も変わりません。
# a0b8
lesson-hole-learned-2 = ループがあると奇数個のマスを囲むことになるので、壁などのない盤面では、穴の道すじは木になります。
# c249
lesson-hole-exit-question = 穴がループをえがいて回ることがないのは、なぜですか？
# a1b5
lesson-tests-title = 完全テスト
# c653
lesson-tests-teaser = すべての局面のすべての手を、同じ手をくり返さずに試します。
# 7fdb
lesson-tests-every-title = すべての手をテスト
# ff36
lesson-tests-every-text = あなたは工場でパズルを検査しています。<b>完全テスト</b>では、すべての局面から、動かせるすべての手を試します。2×2の局面は12通りで、輪になっています。
# 7ecb
lesson-tests-every-prompt = 完全テストには、少なくとも何手必要ですか？
# de11
lesson-tests-every-reply-12 = それでは、すべての局面を通っても、各局面で1手しか試していません。戻るスライドも1つの手です。
# 51e6
lesson-tests-every-reply-48 = 数えるのは、行ける12通りの局面だけです。
# 023d
lesson-tests-every-hint-1 = それぞれの局面で、スライドできるタイルは何枚ですか？
# 5a1a
lesson-tests-every-moral = 12通りの局面に2手ずつです。地図のすべての線を、両方の向きに1回ずつ通ります。
# 563c
lesson-tests-walk-title = たどってみよう
# 1c6d
lesson-tests-walk-text = <b>最短</b>のテストでは、同じ手をくり返しません。タイルを戻すのは別の手なので、使ってかまいません。
# f59b
lesson-tests-walk-prompt = 24手すべてを、1回ずつ試しましょう。
# d409
lesson-tests-walk-hint-1 = スタートに戻るまで、同じ向きに進みます。
# f767
lesson-tests-walk-hint-2 = 一方の向きに12回、次に逆の向きに12回スライドします。
# 3ba6
lesson-tests-walk-moral = はじめの局面で終わりました。どの局面でも入る道と出る道の数が同じなので、最短のテストは必ずそうなります。
# 240b
lesson-tests-turn-title = 早めに折り返す
# e70f
lesson-tests-turn-text = 最短のテストは、ほかにもあります。1周し終わる前に折り返してもよいのです。
# 8eb1
lesson-tests-turn-prompt = 一方の向きに3回スライドしてから折り返し、それでも24手で終わらせましょう。
# b970
lesson-tests-turn-hint-1 = 折り返したあと、早く折り返しすぎると、もう行けない所が残ってしまいます。
# 47da
lesson-tests-turn-hint-2 = 一方の向きに3回、逆に12回、はじめの向きに9回です。
# df0f
lesson-tests-turn-moral = 最初に折り返したあとは、選ぶ余地がありませんでした。逆向きに1周して、残りを進むだけです。
# 016f
lesson-tests-count-title = 数えよう
# b217
lesson-tests-count-text = つまり最短のテストは、どちら向きに出発するかと、何回スライドしてから最初に折り返すかの2つで決まります。
# 42e1
lesson-tests-count-prompt = 2×2の最短のテストは、何通りありますか？
# 5076
lesson-tests-count-reply-12 = それは一方の向きの分です。逆の向きに出発することもできます。
# 36ca
lesson-tests-count-reply-22 = ちょうど1周してから折り返すこともできます。
# 055e
lesson-tests-count-hint-1 = 折り返せるのは、1回、2回、…、12回スライドしたあとです。
# fc26
lesson-tests-count-moral = 向き2通り×折り返す場所12通り = 24通りです。輪では、この数がテストの長さと等しくなります。ほかではめったにないことです。
# 626f
lesson-tests-stuck-title = 行きづまらないように
# 6996
lesson-tests-stuck-text = タイルが1枚なら、局面はそのタイルのいるマスだけで決まります。試す手は14手ですが、すぐに行きづまります。矢印は、ここからまだ試していない手です。
# 0f21
lesson-tests-stuck-prompt = タイルをスライドして、14手すべてを1回ずつ試しましょう。
# dec8
lesson-tests-stuck-hint-1 = マスに初めて入ったら、戻る道を覚えておきます。その道から出るのは最後にします。
# 975d
lesson-tests-stuck-hint-2 = 右、右、下、左、左、上。下、右、上、下、右、上、左、左。
# 534e
lesson-tests-stuck-moral = いまの矢印は、各マスの<b>最後の出口</b>です。どの最短のテストでも、これらはスタートへ戻る木になります。逆に、そのような木をどれか決めて最後まで残しておけば、行きづまりません。
# b903
lesson-tests-formula-title = たどらずに数える
# 48d4
lesson-tests-formula-text = そこで、まず最後の出口の木を選びます。この盤面では15通りです。次に、ほかの出口の順番を選びます。スタートで2通り、真ん中の2マスでそれぞれ2通り、ほかは1通りです。
# 2f69
lesson-tests-formula-prompt = この盤面の最短のテストは、何通りありますか？
# bfd0
lesson-tests-formula-reply-21 = どの選び方も、ほかのどの選び方とも組み合わせられるので、かけ算です。
# 6449
lesson-tests-formula-reply-60 = 真ん中のマスは2つあり、スタートにも選び方があります。
# 1a7d
lesson-tests-formula-hint-1 = 15×2×2×2を計算しましょう。
# c91d
lesson-tests-formula-moral = これをBEST定理といい、実験室もこの方法で数えています。8パズルのテストは483,840手で、それが何通りあるかは90,281けたの数になります。
# 0dd2
lesson-tests-learned-1 = 最短の完全テストは、地図のどの線も両方の向きに1回ずつ通ります。2×2には、そのようなテストが24通りあります。
# 92d1
lesson-tests-learned-2 = その数は、最後の出口の木の数に、ほかのすべての出口の順番の数をかけたものです。
# 44ae
lesson-tests-exit-question = 2×2の最短のテストが24通りなのは、なぜですか？
# 3eec
lesson-course-searching = 探索
# b04d
lesson-search-title = コンピューターの探し方
# 6fb9
lesson-search-teaser = 探索木が育つようすを見て、方向感覚をあたえ、探しつくすところまで見とどけます。
# 6b3f
lesson-search-blind-title = すべて試す
# 85d9
lesson-search-blind-text = ある局面からすべての手を試すことを<b>展開</b>といいます。新しい局面は<b>フロンティア</b>で順番を待ちます。<b>幅優先探索</b>では、ここまでの手数<b>g</b>が最も少ない局面から展開します。
# 15d8
lesson-search-blind-prompt = 「進む」を何回か押してから、「実行」を押しましょう。展開する局面は何個ですか？
# 32ad
lesson-search-blind-reply-8 = それは解答の手数です。「展開」という言葉を探しましょう。
# 7da8
lesson-search-blind-hint-1 = 「実行」を押して、ゴールが見つかるまで待ちます。
# 2305
lesson-search-blind-moral = もっと短い手順を先にすべて試したので、この8手が最少です。ただし、どちらへ進めばよいかは、まったくわかっていませんでした。
# 4648
lesson-search-guess-title = 残りを見積もる
# 3e5d
lesson-search-guess-text = 各タイルが定位置から何行と何列はなれているかを数えて、すべて足します。これが<b>マンハッタン距離</b>で、この推定値を<b>h</b>と書きます。空きマスは数えません。
# 971f
lesson-search-guess-prompt = この盤面のhはいくつですか？
# 0074
lesson-search-guess-reply-5 = 定位置にないタイルは5枚ですが、そのうち1枚は2マス以上はなれています。
# 753d
lesson-search-guess-hint-1 = タイル3、6、8は定位置にあります。
# fdd1
lesson-search-guess-hint-2 = タイル5は、上へ1行、横へ1列動く必要があります。
# c492
lesson-search-guess-moral = 1手で動くのは1枚が1マスなので、少なくともあと6手かかります。この推定値が、本当の手数より大きくなることはありません。
# 3a0b
lesson-search-astar-title = 方向感覚
# 9aa1
lesson-search-astar-text = A*（エースター）という探索では、<b>f = g + h</b>が最小の局面を展開します。ここまでの手数と、残りの推定値の和です。
# 9d17
lesson-search-astar-prompt = 「進む」でゴールまで進めましょう。A*が展開する局面は何個ですか？
# e243
lesson-search-astar-reply-251 = それは幅優先探索の数です。今度の探索を進めてみましょう。
# 3cf3
lesson-search-astar-hint-1 = 各局面の下に、g + h = fが書いてあります。フロンティアでfが最小のものが次の番です。
# ab58
lesson-search-astar-moral = 同じ8手が、ずっと少ない手間で見つかりました。hが大きすぎることはないので、A*はもっと短い手順を見落としません。
# d7ca
lesson-search-greedy-title = 欲張りすぎ
# fb21
lesson-search-greedy-text = <b>欲張り探索</b>はgを考えず、ゴールにいちばん近く見える局面を選びます。この盤面は10手で解けます。
# a62e
lesson-search-greedy-prompt = 実行しましょう。見つかる解答は何手ですか？
# 202e
lesson-search-greedy-reply-10 = それは最短の手数です。欲張り探索が見つける解答を見ましょう。
# 17d8
lesson-search-greedy-hint-1 = 「実行」を押して、✓のついた文を読みます。
# f31b
lesson-search-greedy-moral = いちばん近く見える道が、遠回りのこともあります。A*は、ここまでの手数も数えるので、だまされません。
# 0a9f
lesson-search-half-title = 探しつくす
# 9826
lesson-search-half-text = タイル5枚と空きマス1つの配置は720通りです。ここでは、4と5が入れ替わっています。
# 513d
lesson-search-half-prompt = 止まるまでA*を実行しましょう。展開した局面は何個ですか？
# c221
lesson-search-half-reply-720 = それは、すべての配置の数です。本当に全部出てきましたか？
# b2ef
lesson-search-half-hint-1 = フロンティアが増え、やがて減ってなくなるのを見ましょう。
# 18a0
lesson-search-half-moral = ちょうど半分です。ゴールは残りの半分の中にあり、どんな推定値を使ってもそこへは行けません。
# e046
lesson-search-think-title = まず考える
# 9be9
lesson-search-think-text = 15パズルでは、配置の半分でも10,461,394,944,000通りの局面があり、コンピューターにはとても入りきりません。
# 8327
lesson-search-think-prompt = この盤面では、あなたのプログラムがいつまでも終わりません。どうすればよいでしょうか？
# 7627
lesson-search-think-right = 探索の前に偶奇を調べる
# 8aea
lesson-search-think-wrong-1 = もっとよい推定値を使う
# 6f51
lesson-search-think-reply-1 = 推定値で変わるのは、調べる順番だけです。ゴールが見つからなければ、結局すべて展開することになります。
# ec0d
lesson-search-think-wrong-2 = 1分たったらあきらめて、「解けない」と答える
# 7382
lesson-search-think-reply-2 = それでは、難しいけれど解ける盤面にも、同じ答えを出してしまいます。
# 8d90
lesson-search-think-hint-1 = 交換のレッスンでは、どちらの半分なのかを何で見分けましたか？
# 1a38
lesson-search-think-moral = 交換の回数はすぐに数えられて、盤面がどちらの半分にあるかがわかります。探索するのは、解けるとわかったときだけにしましょう。
# 90ad
lesson-search-learned-1 = 幅優先探索は、もっと短い手順を先にすべて試すことで、最少の手数を見つけます。
# b9f3
lesson-search-learned-2 = 推定値が決して大きすぎなければ、A*は同じことを少ない手間で行います。欲張り探索は、遠回りをすることがあります。
# fc38
lesson-search-learned-3 = 解けない盤面では、探索は全配置の半分を調べることになります。偶奇ならすぐにわかります。
# 15f6
lesson-search-exit-question = 解けない盤面では、推定値をよくしても役に立たないのはなぜですか？
# ad92
lesson-course-solving = 自分の手で解く
# 4f87
lesson-method-title = 人間の解き方
# ff51
lesson-method-teaser = 1行ずつそろえ、各行の最後の2枚はいっしょに入れます。
# d082
lesson-method-walk-title = 1枚を運ぶ
# 8d4a
lesson-method-walk-text = 1枚のタイルだけに注目しましょう。タイルは空きマスにしか進めないので、<b>次に進めたい所へ空きマスを回して</b>からスライドします。これをくり返します。
# 7f68
lesson-method-walk-prompt = 1を左上の角まで運びましょう。
# 7492
lesson-method-walk-hint-1 = 1歩進むたびに、空きマスは1の後ろに来ます。1を動かさずに、横から回りこませます。
# f002
lesson-method-walk-hint-2 = 1を上へスライドします。次に7、5、1をスライドし、もう一度回りこみます。
# 6af2
lesson-method-walk-moral = この方法で、1行のうち最後の2枚以外は定位置に運べます。定位置に入ったタイルは、よけて回りましょう。
# 1f92
lesson-method-corner-title = 行の最後の1枚
# 8d8c
lesson-method-corner-text = 1と2は定位置にあり、3は入るべき角のすぐ下にあります。試してみましょう。
# 9508
lesson-method-corner-prompt = 1と2を動かさずに、3を定位置に入れられるでしょうか？
# 5bcc
lesson-method-corner-right = いいえ。角が行き止まりだから
# 5ea1
lesson-method-corner-wrong-1 = はい。先に6を出せばよい
# 8949
lesson-method-corner-reply-1 = 6は角の下のマスを通って出るので、今度は3のじゃまになります。試してみましょう。
# 64d8
lesson-method-corner-wrong-2 = いいえ。この盤面は解けないから
# 2799
lesson-method-corner-reply-2 = 解けます。ただし、2をいったん動かす必要があります。
# d99f
lesson-method-corner-hint-1 = 2が動かないとき、角に入る道はいくつありますか？
# 4e62
lesson-method-corner-moral = 行き止まりに入れるのは、そこから出てきたタイルだけです。だから、行の最後の2枚は<b>いっしょに</b>入れます。
# 64af
lesson-method-pair-title = 仮置き、つなぐ、回す
# ba9a
lesson-method-pair-text = 2は、3の定位置である角に<b>仮置き</b>してあります。その下に3を<b>つないで</b>から、2枚を<b>回して</b>入れます。
# e142
lesson-method-pair-prompt = いちばん上の行を完成させましょう。
# 7390
lesson-method-pair-hint-1 = 1と2は動かさずに、3を2のすぐ下へ運びます。
# 454a
lesson-method-pair-hint-2 = 次に、3を動かさずに、空きマスを1と2の間へ運びます。2、3の順にスライドします。
# ade6
lesson-method-pair-moral = 2枚目が仮置きしたタイルの横に閉じこめられたときは、それを2行下へよけてから、仮置きをやり直します。
# 0691
lesson-method-column-title = 最後の2行
# bff1
lesson-method-column-text = 2枚をいっしょに入れるには下に余地が必要なので、最後の2行は<b>1列ずつ</b>そろえます。同じ技を、横向きに使うだけです。
# 9f1e
lesson-method-column-prompt = いちばん上の行をくずさずに、4と7を定位置に入れましょう。
# 3fb7
lesson-method-column-hint-1 = 4を、7の定位置である角に仮置きします。次に、7をそのすぐ右へ運びます。
# 55e7
lesson-method-column-hint-2 = 空きマスを4の上へ運びます。4、7の順にスライドします。
# 3f13
lesson-method-column-moral = もっと幅の広い盤面では、4マスの正方形が残るまで、これを1列ずつくり返します。
# 9c18
lesson-method-square-title = 最後の正方形
# b760
lesson-method-square-text = 残りは3枚です。正方形の中では、回ることしかできません。
# bc7c
lesson-method-square-prompt = 盤面を完成させましょう。
# be6f
lesson-method-square-hint-1 = 6、8、5、6の順にスライドします。
# 5205
lesson-method-square-moral = どちら向きに回してもそろいます。片方は手数が多くなるだけです。
# 96a1
lesson-method-whole-title = 通して解こう
# 4a6d
lesson-method-whole-text = 2行、2列、最後の正方形の順です。あせらずに進めましょう。
# c419
lesson-method-whole-prompt = すべてのタイルを定位置に入れましょう。
# cf6e
lesson-method-whole-hint-1 = 1、2の順に定位置へ運びます。3を右上の角に仮置きし、その下に4を運んで、回します。
# 7aea
lesson-method-whole-hint-2 = 2行目も同じです。まず5と6、次に7と8をいっしょに入れます。
# 5e49
lesson-method-whole-hint-3 = 9を左下の角に仮置きし、その右に13を運んで、回します。10と14も同じようにします。
# 9601
lesson-method-whole-moral = これで、解ける盤面なら、どんな大きさでも解けます。
# 6bae
lesson-method-stuck-title = 最後の正方形がそろわないとき
# 8102
lesson-method-stuck-text = ある人がこの方法どおりに進めたところ、5と6が、たがいに相手の定位置に残りました。
# 5414
lesson-method-stuck-prompt = やり直せば解けるでしょうか？
# 3a6b
lesson-method-stuck-right = いいえ。はじめから解けない盤面だった
# 669b
lesson-method-stuck-wrong-1 = はい。正方形を逆向きに回せばよい
# 8b9f
lesson-method-stuck-reply-1 = 回しても、どのタイルの次にどのタイルが来るかは変わりません。試してみましょう。
# 30c8
lesson-method-stuck-wrong-2 = はい。混ぜて最初からやり直せばよい
# 1cdc
lesson-method-stuck-reply-2 = 何度やっても、最後はこうなります。理由はレッスン1〜4でわかります。
# 05ca
lesson-method-stuck-hint-1 = あと1回の交換で完成です。スライドで、1回だけの交換はできますか？
# a823
lesson-method-stuck-moral = この方法は、判定にも使えます。最後はゴールになるか、2枚が入れ替わったまま残るかのどちらかです。残った2枚は、どうスライドしても直せません。
# 4c97
lesson-method-learned-1 = 1行ずつそろえ、最後の2行は1列ずつそろえます。
# 9bf5
lesson-method-learned-2 = 行や列の最後の2枚は、「仮置き、つなぐ、回す」でいっしょに入れます。
# 2c11
lesson-method-learned-3 = 2枚が入れ替わったまま残ったら、その盤面は解けません。
# ebf4
lesson-method-exit-question = 行の最後の2枚をいっしょに入れるのは、なぜですか？
# 541c
lesson-course-graphs = マス目の外へ
# af18
lesson-bridges-title = 市松模様をこわす
# 4da4
lesson-bridges-teaser = 橋が1本あれば、賞金が取れます。どんな橋でしょう？
# 140b
lesson-bridges-free-title = 橋をかけよう
# ca49
lesson-bridges-free-text = <b>橋</b>は、となりどうしでない2マスをつなぎます。タイルは橋を渡ってスライドできます。<screen>マスからマスへドラッグすると、橋がかかります。</screen>
# 45ee
lesson-bridges-free-prompt = 14-15パズルが解けるようになる橋を、1本見つけましょう。
# 3503
lesson-bridges-free-hint-1 = どんな橋でもよいわけではありません。短い橋を試しましょう。
# 647b
lesson-bridges-free-hint-2 = タイル1と6のマスをつなぎます。
# 980c
lesson-bridges-free-moral = たった1本の橋で、解けないパズルが解けるようになりました。どんな橋でもよかったのでしょうか？
# 8e42
lesson-bridges-vain-title = 役に立たない橋
# 68f3
lesson-bridges-vain-text = どんな橋でも、タイルの通り道は増えます。それなのに、何も変えない橋もあります。
# 553c
lesson-bridges-vain-prompt = パズルが解けないままになるように、橋を3本かけましょう。
# de3a
lesson-bridges-vain-hint-1 = 行の両はしをつないでみましょう。
# 4064
lesson-bridges-vain-hint-2 = タイル1と4、5と8、9と12のマスをつなぎます。
# 2d53
lesson-bridges-vain-moral = 近道が3本あっても、まったく役に立ちません。それぞれの橋の両はしが、市松模様のどこにあるか見てみましょう。
# 4913
lesson-bridges-rule-title = きまりを見つけよう
# 6d3e
lesson-bridges-rule-text = これはレッスン4の市松模様です。<screen>橋を1本ずつかけて、考えを確かめましょう。橋は「元に戻す」で消せます。</screen>
# b0d9
lesson-bridges-rule-prompt = パズルが解けるようになるのは、どんな橋ですか？
# 7575
lesson-bridges-rule-right = 同じ色の2マスをつなぐ橋
# 10cb
lesson-bridges-rule-wrong-1 = 白と黒のマスをつなぐ橋
# 78ff
lesson-bridges-rule-reply-1 = それなら、ふつうのスライドと同じです。1と4のマスで試しましょう。
# 9437
lesson-bridges-rule-wrong-2 = 14か15につながる橋だけ
# 65e3
lesson-bridges-rule-reply-2 = どちらからも遠い、1と6のマスで試しましょう。
# a5e2
lesson-bridges-rule-wrong-3 = ななめの橋だけ
# 7ee1
lesson-bridges-rule-reply-3 = 1と3のマス、次に1と7のマスで試しましょう。
# 9dfe
lesson-bridges-rule-hint-1 = 証明では、スライドのたびに空きマスの色が変わることを使いました。それをくずすのは、どんな橋ですか？
# d0ba
lesson-bridges-rule-moral = 白と黒をつなぐ橋では、スライドで空きマスの色がやはり変わるので、証明はそのまま成り立ちます。<b>証明をくずすのは、同じ色をつなぐ橋だけです。</b>
# f5cd
lesson-bridges-lap-title = 奇数回でひと回り
# 0495
lesson-bridges-lap-text = この橋は、白の2マスをつないでいます。盤面はゴールまで交換3回で、空きマスは定位置にあるので、橋がなければ解けません。
# ea60
lesson-bridges-lap-prompt = 空きマスをひと回りさせて解きましょう。スライドは5回です。
# 6b11
lesson-bridges-lap-hint-1 = 行きは盤面の上で、ずれているタイルの所を通り、帰りは橋を渡ります。
# a125
lesson-bridges-lap-hint-2 = 6、12、11、7、6の順にスライドします。
# a7b2
lesson-bridges-lap-moral = 5回のスライドは5回の交換です。奇数回なのに、空きマスは定位置に戻りました。このような1周する道を、<b>長さが奇数の閉路</b>（へいろ）といいます。市松模様にはぬれず、1周するたびに奇と偶が切りかわります。
# 2f88
lesson-bridges-prize-title = 賞金を取ろう
# 42db
lesson-bridges-prize-text = 長さが奇数の閉路ならどれでも、1周すれば14-15パズルは偶になり、レッスン5より、偶の盤面はすべて解けます。この橋なら、1周するだけで完成です。
# 9c53
lesson-bridges-prize-prompt = 解きましょう。スライドは3回です。
# 91bb
lesson-bridges-prize-hint-1 = この橋で、いちばん下の行に3マスの閉路ができています。
# b60f
lesson-bridges-prize-hint-2 = 14、15、14の順にスライドします。
# c3fb
lesson-bridges-prize-moral = タイル14が、15をよけて回りこみました。長さが奇数の閉路が1つあれば、スライドで、半分だけでなく<b>すべての配置</b>に行けます。
# de54
lesson-bridges-count-title = 数えよう
# c5fd
lesson-bridges-count-text = 2マスの組は120通りあります。そのうち24通りはとなりどうしなので、橋のかけ方は96通りです。
# 8a34
lesson-bridges-count-prompt = そのうち、パズルが解けるようになる橋は何通りですか？
# e569
lesson-bridges-count-reply-28 = それは片方の色の橋の数です。もう一方の色にも、同じだけあります。
# e872
lesson-bridges-count-reply-40 = それは白と黒をつなぐ橋、つまり役に立たないほうの数です。
# 2e38
lesson-bridges-count-reply-48 = ちょうど半分ではありません。除いたとなりどうしの組は、すべて白と黒の組だからです。
# 2aff
lesson-bridges-count-reply-112 = どの橋も、両はしから2回数えています。
# af3d
lesson-bridges-count-hint-1 = 白は8マスあります。そこから2マスの組は何通りできますか？
# 81c5
lesson-bridges-count-hint-2 = 白の組は8×7÷2通りで、黒の組も同じだけあります。
# 4063
lesson-bridges-count-moral = 白の橋が28通り、黒の橋が28通りです。残りの40本を全部いっぺんにかけても、パズルは解けないままです。
# 893c
lesson-bridges-torus-title = 落とし穴：橋だらけ
# 39e6
lesson-bridges-torus-text = すべての行と列の両はしが、橋でつながっています。一方のはしから出たタイルは、反対のはしから戻ってきます。このような盤面を<b>トーラス</b>といいます。
# 0176
lesson-bridges-torus-right = いいえ。どの橋も白と黒をつないでいる
# 7426
lesson-bridges-torus-wrong-1 = はい。14が15の裏側を回れる
# a269
lesson-bridges-torus-reply-1 = 1つの行は、4マスの輪になっています。輪で、タイルはほかのタイルを追いこせますか？
# badd
lesson-bridges-torus-wrong-2 = はい。橋が8本もあれば、どれかは役に立つ
# c317
lesson-bridges-torus-reply-2 = 本数は関係ありません。行の両はしは、それぞれ何色ですか？
# df99
lesson-bridges-torus-hint-1 = 空きマスが行を1周するには、何回スライドしますか？それは奇数ですか？
# 15b7
lesson-bridges-torus-moral = 行の1周はスライド4回なので、市松模様はくずれません。3×3のトーラスなら3回なので、すべての配置に行けます。
# 8d3a
lesson-bridges-learned-1 = 白と黒をつなぐ橋では、偶奇のきまりは変わりません。
# dd04
lesson-bridges-learned-2 = 同じ色をつなぐ橋は長さが奇数の閉路をつくり、それを1周すると偶奇が切りかわります。
# 4962
lesson-bridges-learned-3 = トーラスで偶奇のきまりが残るのは、縦も横も偶数のときだけです。
# 48af
lesson-bridges-exit-question = 14-15パズルが解けるようになる橋と、ならない橋があるのは、なぜですか？
# 4ae3
lesson-wilson-title = どんなグラフでも：ウィルソンの定理
# 352e
lesson-wilson-teaser = どんな形のパズルにも使える3つのきまりと、たった1つの例外です。
# c280
lesson-wilson-ring-text = マス目からはなれましょう。点を線でつないだものを<b>グラフ</b>といいます。タイルは線にそって、空きの点へスライドします。空きの点をいまの場所に決めると、5枚のタイルの<b>並び順</b>は120通りです。
# cb68
lesson-wilson-ring-prompt = そのうち、スライドで作れる並び順は、いまのものをふくめて何通りですか？
# 5c67
lesson-wilson-reply-anywhere = それは、空きの点がどこにあってもよい場合の数です。定位置に戻ったときだけを数えましょう。
# 171c
lesson-wilson-ring-reply-60 = それは、偶の並び順すべての数です。ここで、タイルはほかのタイルを追いこせますか？
# e0fa
lesson-wilson-ring-reply-120 = 1と2を入れ替えてみましょう。ここで、タイルはほかのタイルを追いこせますか？
# 8c64
lesson-wilson-ring-hint-1 = 空きの点を1周させましょう。タイルはどうなりましたか？
# a389
lesson-wilson-ring-hint-2 = 1周ごとに、どのタイルも1つずつ進みます。何周すると、1が定位置に戻りますか？
# 4c98
lesson-wilson-ring-moral = 第1のきまり：<b>輪は回るだけ</b>です。作れる並び順の数は、タイルの枚数と同じです。
# 4563
lesson-wilson-halves-title = 2つの色
# e04b
lesson-wilson-halves-text = 線を1本足すと、もう輪ではありません。どの線も白と黒をつなぐように、点をぬり分けてあります。
# b898
lesson-wilson-halves-prompt = 今度は、120通りの並び順のうち、何通りがスライドで作れますか？
# 9098
lesson-wilson-halves-reply-5 = 上半分だけを回ってみましょう。3枚だけが回ります。輪ではできなかったことです。
# a636
lesson-wilson-halves-reply-120 = スライドのたびに、空きの点の色が変わります。奇数回でひと回りできますか？
# bfbd
lesson-wilson-halves-hint-1 = 1辺を共有する2つの四角形です。このパズルは、前にも出てきました。
# 7d1b
lesson-wilson-halves-hint-2 = これは2×3の盤面です。作れるのは偶の並び順すべてで、ほかは作れません。
# 7294
lesson-wilson-halves-moral = これは、2×3の盤面を曲げたものです。第2のきまり：<b>2色にぬり分けられるなら、作れるのは偶の並び順</b>で、全体の半分です。
# d943
lesson-wilson-odd-title = 長さが奇数の閉路
# f728
lesson-wilson-odd-text = もう一度、輪です。ゴールまで交換1回です。<screen>点から点へドラッグすると、線がひけます。</screen>
# 6174
lesson-wilson-line-prompt = 線を1本ひいて、解けるようにしましょう。
# 6867
lesson-wilson-odd-hint-1 = 真向かいへ線をひくと、4点の閉路が2つでき、どちらも偶数です。
# 37c8
lesson-wilson-odd-hint-2 = 角を切り取るように、タイル2と3の点をつなぎます。
# 29aa
lesson-wilson-odd-moral = 三角形は、2色にぬり分けられません。第3のきまり：<b>長さが奇数の閉路があれば、すべての並び順が作れます</b>。
# a300
lesson-wilson-cube-title = きまりを使おう
# 0bca
lesson-wilson-cube-text = これは、立方体の頂点と辺を正面から見たものです。1と2が入れ替わっていて、ゴールまで交換1回です。
# ee72
lesson-wilson-cube-right = いいえ。2色にぬり分けられる
# 88f3
lesson-wilson-cube-wrong-1 = はい。どの点にも線が3本集まり、3は奇数
# 9adc
lesson-wilson-cube-reply-1 = 大事なのは、1周する道の長さです。長さが奇数のものは見つかりますか？
# 5b4d
lesson-wilson-cube-wrong-2 = いいえ。輪になっている
# ba28
lesson-wilson-cube-reply-2 = 輪では、どの点にも線は2本だけです。ここでは、タイルはすれちがえます。
# fed3
lesson-wilson-cube-hint-1 = 1つの点を白、そのとなりを黒、と順にぬっていきます。どこかで行きづまりますか？
# 2f82
lesson-wilson-cube-moral = どんなグラフも、2色にぬり分けられるか、長さが奇数の閉路があるかのどちらかで、両方ということはありません。どちらなのかは、ぬってみればわかります。
# fd80
lesson-wilson-lap-title = 真ん中の点
# d44c
lesson-wilson-lap-text = 輪を横切る線の上に、7つ目の点を置きます。すると、上半分も下半分も、1周の長さが変わります。
# 2d4f
lesson-wilson-lap-prompt = ひと回りで解きましょう。
# 2ffc
lesson-wilson-lap-hint-1 = 順がちがうのは、上半分だけです。
# 246d
lesson-wilson-lap-hint-2 = 6、3、2、1、6の順にスライドします。
# c557
lesson-wilson-lap-moral = どちらの半分も5点の閉路で、奇数です。第3のきまりによれば、6枚のタイルの720通りの並び順が、すべて作れるはずです。
# 4ac2
lesson-wilson-tricky-text = ここでは、第3のきまりが成り立ちません。<screen>2枚を交換して、確かめましょう。</screen>スライドで、どの3枚もどの3点へでも運べますが、そのとき残り3枚の場所は1通りに決まってしまいます。
# cbad
lesson-wilson-tricky-prompt = 720通りの並び順のうち、何通りがスライドで作れますか？
# cc2a
lesson-wilson-tricky-reply-20 = それは、3枚の選び方の数です。どのタイルがどこに来るかも区別します。
# 0b17
lesson-wilson-tricky-reply-216 = 1枚のタイルを、同時に2つの点には置けません。
# b1f3
lesson-wilson-tricky-reply-360 = 偶奇で決まるなら半分ですが、これは偶奇の問題ではありません。さきほどの1周は奇数回でした。
# 9ec6
lesson-wilson-tricky-reply-720 = それでは、残りの3枚がどんな順にも並べることになります。
# 3268
lesson-wilson-tricky-hint-1 = 3つの点をうめていきます。1つ目に置けるタイルは何枚ですか？2つ目には何枚残っていますか？
# f6d1
lesson-wilson-tricky-hint-2 = 6と5と4をかけます。
# 0d90
lesson-wilson-tricky-moral = 6×5×4 = 120通りで、全体の6分の1です。すべての局面を探索しても、そのとおりになります。このグラフは<b>トリッキー・シックス</b>（くせものの6枚）と呼ばれています。
# 5453
lesson-wilson-theorem-title = たった1つの例外
# aa2f
lesson-wilson-theorem-text = トリッキー・シックスは、1回交換すると解けなくなります。線を1本足しても、まだくせものでしょうか？
# 45e2
lesson-wilson-theorem-hint-1 = 新しい線なら、どれでもかまいません。
# bf2f
lesson-wilson-theorem-moral = どの線を足しても解けるようになります。1974年、リチャード・ウィルソンは、<b>例外はトリッキー・シックスだけ</b>だと証明しました。どの1点を取り除いてもばらばらにならないグラフなら、ほかはすべて3つのきまりに従います。そうでないグラフには、レッスン7のような部屋や通路があります。
# f57a
lesson-wilson-learned-1 = 輪は回るだけです。
# 17de
lesson-wilson-learned-2 = 輪でなく、2色にぬり分けられるなら、作れるのはちょうど偶の並び順です。
# 4c65
lesson-wilson-learned-3 = 輪でなく、長さが奇数の閉路があるなら、すべての並び順が作れます。
# 5cad
lesson-wilson-learned-4 = ただ1つの例外はトリッキー・シックスで、720通りの並び順のうち120通りが作れます。
# 4bb0
lesson-wilson-exit-question = だれかがグラフのパズルをかきました。スライドでどの並び順が作れるかは、どうやって調べますか？
