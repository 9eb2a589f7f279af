## www/src/teaching/lessons/en.ftl

# b711
lesson-course-parity = Warum manche Puzzles unlösbar sind
# 5570
lesson-challenge-title = Das 14-15-Problem
# f031
lesson-challenge-teaser = Zwei Steine sind vertauscht. Wie schwer kann das schon sein?
# 54a3
lesson-challenge-warm-up-title = Zum Aufwärmen
# 7d6a
lesson-challenge-warm-up-text = Ein Stein neben dem <b>Leerfeld</b> lässt sich hineinschieben. Andere Züge gibt es nicht. <screen>Steine sind orange, bis sie an ihrem Platz sind.</screen>
# d17c
lesson-challenge-warm-up-prompt = Schiebe die Steine in die richtige Reihenfolge.
# f47d
lesson-challenge-warm-up-hint-1 =
    { POINTER() ->
        [touch] Tippe auf einen Stein neben dem Leerfeld.
       *[mouse] Klicke auf einen Stein neben dem Leerfeld oder nimm die Pfeiltasten.
    }
# 37d0
lesson-challenge-warm-up-hint-2 = Schiebe 6, dann 7, dann 11, dann 12.
# c4e3
lesson-challenge-warm-up-moral = Vier Steine lagen falsch, und das war leicht. Auf dem nächsten Brett sind es nur zwei.
# 4efa
lesson-challenge-prize-title = Ein Preis, den niemand gewann
# b729
lesson-challenge-prize-text = 1880 waren alle verrückt nach diesem Puzzle. Geldpreise winkten für die Lösung dieses Bretts, auf dem nur <b>14 und 15</b> die Plätze gewechselt haben.
# 09c3
lesson-challenge-prize-prompt = Versuche es ernsthaft: mindestens 20 Züge.
# d772
lesson-challenge-prize-hint-1 = Jeder beliebige Zug wird mitgezählt. Versuche, die 14 an der 15 vorbeizubringen.
# 5e13
lesson-challenge-prize-moral = Kein Glück? Das hatte 1880 auch niemand. Sehen wir uns an, was schiefgeht.
# 8872
lesson-challenge-trouble-title = Der Fehler wandert
# 68bb
lesson-challenge-trouble-text = Kommen 14 und 15 vielleicht einfach nicht aneinander vorbei? Doch, wenn die anderen Steine irgendwo landen dürfen.
# 91a3
lesson-challenge-trouble-prompt = Bring die unterste Reihe in die Reihenfolge 13, 14, 15, Leerfeld. Der Rest ist egal.
# b966
lesson-challenge-trouble-hint-1 = Du brauchst nur die beiden unteren Reihen. Lass die 13, wo sie ist.
# c93e
lesson-challenge-trouble-hint-2 = Schiebe die 14 in die Reihe darüber und räume ihr die 15 aus dem Weg.
# 4637
lesson-challenge-trouble-moral = 14 und 15 stimmen, aber sieh weiter oben nach: Jetzt liegen andere Steine falsch. Du kannst den Fehler herumschieben, doch er scheint nie zu verschwinden.
# 161a
lesson-challenge-longer-title = Hilft längeres Probieren?
# 23b6
lesson-challenge-longer-text = Angenommen, ein Computer probiert eine Million Wege, jeder eine Million Züge lang, und keiner klappt.
# 8532
lesson-challenge-longer-prompt = Was hat er damit gezeigt?
# e996
lesson-challenge-longer-right = Nur, dass diese Wege scheitern
# c5fd
lesson-challenge-longer-wrong-1 = Das Puzzle ist unlösbar
# 05cb
lesson-challenge-longer-reply-1 = Das ist damit noch nicht gezeigt. Es gibt 20.922.789.888.000 Anordnungen, und er hat nur einen kleinen Teil davon gesehen.
# 7f11
lesson-challenge-longer-wrong-2 = Die Lösung muss noch länger sein
# bb10
lesson-challenge-longer-reply-2 = Das setzt voraus, dass es eine gibt. 1880 hofften alle, ein längerer Umweg würde helfen.
# 961b
lesson-challenge-longer-hint-1 = Könnte es einen Weg geben, den er nicht probiert hat?
# 7998
lesson-challenge-longer-moral = Probieren kann zeigen, dass etwas möglich ist. Um zu zeigen, dass es <b>unmöglich</b> ist, brauchen wir einen Grund.
# 4149
lesson-challenge-cheat-title = Schummeln und zusehen
# 1551
lesson-challenge-cheat-text = Bei einer <b>Vertauschung</b> schummelst du: Du nimmst zwei Steine heraus und setzt jeden an den Platz des anderen. Das Labor erkennt sofort, ob ein Brett lösbar ist. Bald kannst du das auch.
# 4b8b
lesson-challenge-cheat-prompt = Tausche 4-mal zwei beliebige Steine. Achte jedes Mal auf das Urteil: lösbar oder nicht?
# 6d5a
lesson-challenge-cheat-hint-1 =
    { POINTER() ->
        [touch] Tippe auf einen Stein, dann auf einen anderen.
       *[mouse] Klicke auf einen Stein, dann auf einen anderen. Oder geh mit den Pfeiltasten zu jedem und drücke die Eingabetaste.
    }
# 2e18
lesson-challenge-cheat-hint-2 = Nimm zwei weit entfernte Steine, dann zwei Nachbarn. Macht das einen Unterschied?
# c08a
lesson-challenge-cheat-moral = Jede Vertauschung zweier Steine kippt das Urteil: Aus lösbar wird unlösbar und umgekehrt, egal welche zwei du wählst.
# e1e3
lesson-challenge-guess-title = Stell eine Vermutung auf
# 7d25
lesson-challenge-guess-text = Dieses Brett ist aus dem Ziel entstanden, indem drei Paare getauscht wurden: 1 mit 2, 7 mit 8 und 14 mit 15.
# da9c
lesson-challenge-guess-prompt = Lässt es sich durch Schieben lösen?
# a698
lesson-challenge-guess-right = Nein
# 7a45
lesson-challenge-guess-wrong-1 = Ja
# 5551
lesson-challenge-guess-reply-1 = Das Ziel selbst ist lösbar. Kippe dieses Urteil für jede Vertauschung einmal.
# 29a3
lesson-challenge-guess-hint-1 = Eine Vertauschung: unlösbar. Zwei: lösbar. Und drei?
# c94b
lesson-challenge-guess-moral = Es scheint genau dann nicht zu gehen, wenn die Anzahl der Vertauschungen ungerade ist. Noch ist das eine Vermutung. Die nächsten Lektionen beweisen sie.
# cb73
lesson-challenge-learned-1 = Auch viele gescheiterte Versuche beweisen nicht, dass ein Puzzle unlösbar ist.
# 28bf
lesson-challenge-learned-2 = Eine Vermutung, noch zu beweisen: Macht man vom Ziel aus eine ungerade Anzahl von Vertauschungen, lässt sich das nicht durch Schieben rückgängig machen.
# 733b
lesson-challenge-exit-question = Warum ist es kein Beweis, eine Million Mal zu scheitern?
# c7f9
lesson-2x2-title = Das ganze 2×2-Puzzle
# 55eb
lesson-2x2-teaser = Ein Puzzle, so klein, dass du alle Stellungen auf einmal siehst.
# d220
lesson-2x2-small-title = Klein anfangen
# 0cc2
lesson-2x2-small-text = Ist ein Problem zu groß, mach es kleiner. Schütte diese drei Steine aus und lege sie beliebig zurück: Jede Möglichkeit ist eine <b>Anordnung</b>.
# 7f0b
lesson-2x2-small-prompt = Wie viele Anordnungen gibt es?
# bc62
lesson-2x2-small-reply-6 = So viele sind es mit dem Leerfeld in einer bestimmten Ecke. Es kann in jeder der vier liegen.
# d694
lesson-2x2-small-reply-12 = Zähle alle Möglichkeiten, die Steine von Hand einzulegen, nicht nur die, die du durch Schieben erreichst.
# 2793
lesson-2x2-small-reply-64 = Zwei Steine passen nicht auf ein Feld. Wenn Stein 1 liegt, wie viele Felder bleiben für Stein 2?
# 82a9
lesson-2x2-small-hint-1 = Stein 1 hat vier Felder zur Auswahl. Wie viele bleiben für Stein 2?
# ff11
lesson-2x2-small-hint-2 = Rechne 4 · 3 · 2.
# d2ec
lesson-2x2-small-moral = 4 · 3 · 2 = 24. Wie viele davon erreichst du durch Schieben?
# 7357
lesson-everywhere-title = Einmal überallhin
# 0dff
lesson-2x2-everywhere-text = Eine Anordnung, die du durch Schieben erreichst, ist eine <b>Stellung</b> des Puzzles.
# 335b
lesson-2x2-everywhere-prompt = Schiebe, bis du jede Stellung gesehen hast.
# 6a53
lesson-2x2-everywhere-hint-1 = Es gibt immer zwei Züge, und einer davon nimmt deinen letzten zurück.
# 95d0
lesson-2x2-everywhere-hint-2 = Schicke das Leerfeld immer in derselben Richtung herum.
# 8bf0
lesson-2x2-everywhere-moral = Noch ein Zug, und es ginge von vorn los. Du hast 12 der 24 gesehen. Wo sind die anderen?
# 69e8
lesson-2x2-rings-title = Zwei Ringe
# 6685
lesson-2x2-rings-text = Auf der Karte ist jede Anordnung ein Punkt und jeder Zug eine Linie. Verbundene Punkte bilden eine Insel, hier in Form eines Rings. Auf diesem Brett sind 1 und 2 vertauscht, wie vorhin 14 und 15.
# 2b2e
lesson-2x2-rings-prompt = Mach 6 Züge und verfolge deinen Weg auf der Karte. Wo ist das Ziel?
# 9263
lesson-2x2-rings-hint-1 = Mit jedem Zug wandert dein Punkt eine Linie entlang.
# 9b67
lesson-2x2-rings-moral = Die 24 Anordnungen bilden zwei Ringe zu je 12, und das Ziel liegt auf dem anderen Ring. Keine Linie verbindet sie, also hilft kein Umweg. Das ist ein Beweis!
# cdce
lesson-2x2-invariant-title = Was ändert sich nie?
# 6473
lesson-2x2-invariant-text = Die Karte des 15-Puzzles ist viel zu groß zum Zeichnen. Wir müssen die beiden Ringe auch ohne Karte unterscheiden können.
# da87
lesson-2x2-invariant-prompt = Schiebe und prüfe jede Idee. Welche bleibt wahr?
# f7ee
lesson-2x2-invariant-right = Ab Stein 1 liest man im Uhrzeigersinn 1, 2, 3
# 3ee0
lesson-2x2-invariant-wrong-1 = Reihe für Reihe liest man 1, 2, 3
# bef0
lesson-2x2-invariant-reply-1 = Schiebe vom Start aus die 2 nach unten. Jetzt liest man Reihe für Reihe 1, 3, 2.
# 250c
lesson-2x2-invariant-wrong-2 = Stein 1 liegt immer neben Stein 2
# 8d0e
lesson-2x2-invariant-reply-2 = Schiebe vom Start aus die 2 nach unten. Jetzt liegen 1 und 2 in gegenüberliegenden Ecken.
# ce9e
lesson-2x2-invariant-hint-1 = Eine einzige Stellung, in der eine Idee nicht stimmt, widerlegt sie.
# 07cb
lesson-2x2-invariant-hint-2 = Kann ein Stein jemals einen anderen überholen?
# fd70
lesson-2x2-invariant-moral = Kein Stein kann einen anderen überholen. Was sich bei keinem Zug ändert, heißt <b>Invariante</b>. Unterscheiden sich Brett und Ziel in einer Invariante, ist das Puzzle unlösbar.
# 9140
lesson-2x2-jump-title = Hinüberspringen
# a014
lesson-2x2-jump-text = Im Uhrzeigersinn liest man hier 1, 3, 2. Das Brett liegt also auf dem falschen Ring, und nur Schummeln hilft.
# 9356
lesson-2x2-jump-prompt = Erreiche das Ziel mit genau einer Vertauschung. Schieben darfst du, so oft du willst.
# b351
lesson-2x2-jump-hint-1 = Tausche zwei beliebige Steine und lies dann noch einmal im Uhrzeigersinn.
# d70f
lesson-2x2-jump-hint-2 = Wähle nach dem Tausch „Schieben“ und geh den Ring entlang.
# e3e1
lesson-2x2-jump-moral = Beim Schieben bleibst du auf deinem Ring. Eine Vertauschung zweier Steine bringt dich auf den anderen.
# b0d7
lesson-2x2-learned-1 = Das 2×2-Puzzle hat 24 Anordnungen, in zwei Ringen zu je 12, die kein Zug verbindet.
# 8219
lesson-2x2-learned-2 = Eine Invariante ist etwas, das sich bei keinem Zug ändert. Unterscheiden sich Brett und Ziel darin, ist das Puzzle unlösbar.
# 5455
lesson-2x2-exit-question = Wie erkennst du, ohne zu schieben, ob ein 2×2-Puzzle lösbar ist?
# c90f
lesson-swaps-title = Tauschen: gerade oder ungerade
# 8be4
lesson-swaps-teaser = Eine Reihe kannst du auf viele Arten ordnen, aber eines ist dabei immer gleich.
# 4003
lesson-swaps-sort-title = Ordnen durch Tauschen
# 3628
lesson-swaps-sort-text = Vergiss das Schieben für eine Weile. Hier darfst du zwei beliebige Steine herausnehmen und tauschen.
# a7cd
lesson-swaps-sort-prompt = Ordne die Reihe mit genau 3 Vertauschungen.
# bcaf
lesson-swaps-sort-hint-1 = Bring mit jeder Vertauschung einen Stein an seinen Platz.
# 50e6
lesson-swaps-sort-hint-2 = Tausche 4 mit 1, dann 5 mit 2, dann 5 mit 3.
# b003
lesson-swaps-sort-moral = Mit weniger als drei geht es nicht. Jetzt verschwenden wir ein paar.
# 12a4
lesson-swaps-long-way-title = Mit Umweg
# 161c
lesson-swaps-long-way-text = Hier ist dieselbe Reihe. Versuche zuerst, sie mit genau 4 Vertauschungen zu ordnen. Wenn das nicht aufgeht, gönn dir eine mehr.
# aa16
lesson-swaps-long-way-prompt = Ordne die Reihe mit genau 5 Vertauschungen.
# d97c
lesson-swaps-long-way-hint-1 = Was passiert, wenn du dieselben Steine zweimal tauschst?
# 28b9
lesson-swaps-long-way-hint-2 = Ordne sie mit 3 Vertauschungen, tausche dann 1 mit 2 und wieder zurück.
# 16a6
lesson-swaps-long-way-moral = Mit 3 geht es, mit 5 auch, und mit 7 ginge es ebenso. Aber mit 4 scheint es nie zu klappen. Um den Grund zu sehen, brauchen wir etwas zum Zählen.
# 61c9
lesson-swaps-count-title = Die Unordnung zählen
# 8b2c
lesson-swaps-count-text = Ein <b>Fehlstand</b> ist ein Paar von Steinen in falscher Reihenfolge: Der größere kommt zuerst. Sie müssen keine Nachbarn sein. Hier sind 4 und 1 so ein Paar.
# b8b4
lesson-swaps-count-prompt = Wie viele Fehlstände hat diese Reihe?
# 909c
lesson-swaps-count-reply-2 = Das sind nur die Nachbarn. Paare, die weiter auseinanderliegen, zählen auch.
# 9f44
lesson-swaps-count-reply-14 = Du hast jedes Paar doppelt gezählt. Schau von jedem Stein aus nur nach rechts.
# 91a6
lesson-swaps-count-hint-1 = Zähle für jeden Stein die kleineren Steine rechts von ihm.
# ba00
lesson-swaps-count-hint-2 = Bei Stein 4 sind es drei: 2, 1 und 3. Mach mit Stein 5 weiter.
# 9290
lesson-swaps-count-moral = 3 + 3 + 1 + 0 + 0 = 7. Die Summanden stehen jetzt in den Ecken der Steine. Eine geordnete Reihe hat keinen Fehlstand.
# 85da
lesson-swaps-neighbours-title = Zwei Nachbarn tauschen
# 53cf
lesson-swaps-neighbours-text = Tausche ein paarmal Steine, die <b>nebeneinander</b> liegen, und beobachte die Anzahl der Fehlstände.
# ca88
lesson-swaps-neighbours-prompt = Was geschieht mit den Fehlständen, wenn du Nachbarn tauschst?
# 3339
lesson-swaps-neighbours-right = Einer kommt dazu oder einer fällt weg
# 28c9
lesson-swaps-neighbours-wrong-1 = Es fällt immer einer weg
# ef7f
lesson-swaps-neighbours-reply-1 = Probiere 4 und 5, die am Anfang in der richtigen Reihenfolge liegen.
# 1ad8
lesson-swaps-neighbours-wrong-2 = Das hängt von den anderen Steinen ab
# aa12
lesson-swaps-neighbours-reply-2 = Jeder andere Stein bleibt auf derselben Seite der beiden. Welche Paare ändern sich?
# 4bb1
lesson-swaps-neighbours-hint-1 = Welche Paare von Steinen liegen nach dem Tausch andersherum?
# 6785
lesson-swaps-neighbours-moral = Nur dieses eine Paar ändert seine Reihenfolge. Die Anzahl kippt also von ungerade zu gerade oder von gerade zu ungerade.
# bf72
lesson-swaps-afar-title = Tauschen mit Abstand
# eed2
lesson-swaps-afar-text = Hier müssen 5 und 2 getauscht werden, aber zwei Steine liegen dazwischen.
# 5374
lesson-swaps-afar-prompt = Ordne die Reihe, indem du nur Nachbarn tauschst.
# 7ecf
lesson-swaps-afar-hint-1 = Lass die 5 nach rechts wandern, Tausch für Tausch.
# 9476
lesson-swaps-afar-hint-2 = Die 5 geht an 3, 4 und 2 vorbei. Dann wandert die 2 an 4 und 3 vorbei zurück.
# 9b67
lesson-swaps-afar-moral = Auf dem schnellsten Weg wird jeder Stein dazwischen zweimal getauscht, und 5 und 2 werden einmal miteinander getauscht. Das sind 2 · 2 + 1 = 5 Vertauschungen von Nachbarn, und jede kippt die Anzahl. Auch bei jedem anderen Abstand kippt sie ungerade oft. Also <b>kippt jede Vertauschung die Anzahl der Fehlstände</b> zwischen gerade und ungerade.
# 9bd5
lesson-swaps-for-good-title = Gerade oder ungerade, für immer
# 5783
lesson-swaps-for-good-text = Die Reihe hat am Anfang 7 Fehlstände, die geordnete Reihe hat 0, und jede Vertauschung kippt diese Anzahl zwischen gerade und ungerade.
# 0d4b
lesson-swaps-for-good-prompt = Könnte ein schlauer Kopf die Reihe 4 5 2 1 3 mit genau 100 Vertauschungen ordnen?
# a7e4
lesson-swaps-for-good-right = Nein: Danach ist die Anzahl der Fehlstände wieder ungerade
# 34d5
lesson-swaps-for-good-wrong-1 = Ja: Bei 100 bleibt reichlich Spielraum
# 4218
lesson-swaps-for-good-reply-1 = Auch ein Umweg entkommt der Regel nicht. Jede zusätzliche Vertauschung kippt die Anzahl ebenfalls.
# 7ef5
lesson-swaps-for-good-wrong-2 = Ohne Probieren kann das niemand wissen
# 9a73
lesson-swaps-for-good-reply-2 = Doch, du kannst es wissen. Ungerade, gerade, ungerade, gerade … und nach 100 Vertauschungen?
# b685
lesson-swaps-for-good-hint-1 = Nach 2 Vertauschungen ist die Anzahl der Fehlstände wieder ungerade. Und nach 4?
# 47d8
lesson-swaps-for-good-moral = Wie man diese Reihe auch ordnet, die Anzahl der Vertauschungen ist ungerade. In diesem Sinn ist jede Anordnung entweder <b>ungerade</b> oder <b>gerade</b>. Das nennt man ihre <b>Parität</b>.
# d239
lesson-swaps-board-title = Auf einem echten Brett
# d00e
lesson-swaps-board-text = Um die Fehlstände eines Bretts zu zählen, lies es wie ein Buch, Reihe für Reihe, als eine lange Zeile.
# f014
lesson-swaps-board-prompt = Wie viele Fehlstände hat dieses Brett?
# d838
lesson-swaps-board-reply-1 = Ja, die 8 kommt vor der 6. Gilt das noch für einen anderen Stein?
# a598
lesson-swaps-board-reply-5 = Du hast das Leerfeld als Stein 9 gezählt. Fehlstände sind Paare von Steinen, also überspringe es.
# 68f7
lesson-swaps-board-reply-7 = Du hast das Leerfeld als Stein 0 gezählt. Es ist kein Stein: Überspringe es. Mit einer 0 hätte sogar das Ziel 8 Fehlstände.
# f441
lesson-swaps-board-hint-1 = Was machst du mit dem Leerfeld?
# 3d09
lesson-swaps-board-hint-2 = Die Zeile lautet 1 2 3 4 5 7 8 6.
# 0f27
lesson-swaps-board-moral = 7 und 8 kommen beide vor der 6. Programme speichern das Leerfeld oft als 0 und zählen es aus Versehen mit. Dann kommen sie hier auf 7 und erklären ein Brett für unlösbar, das nur einen Zug vom Ziel entfernt ist.
# f3b5
lesson-swaps-learned-1 = Jede Vertauschung kippt die Anzahl der Fehlstände zwischen gerade und ungerade.
# 40b8
lesson-swaps-learned-2 = Um eine Anordnung durch Tauschen zu ordnen, braucht man also immer eine gerade oder immer eine ungerade Anzahl von Vertauschungen: Das ist ihre Parität.
# 2872
lesson-swaps-learned-3 = Überspringe beim Zählen der Fehlstände das Leerfeld. Es ist nicht Stein 0.
# fdfb
lesson-swaps-exit-question = Warum lässt sich keine Reihe sowohl mit 3 als auch mit 4 Vertauschungen ordnen?
# 2478
lesson-checkerboard-title = Das Schachbrettmuster und der Beweis
# f985
lesson-checkerboard-teaser = Folge dem Leerfeld und beweise, dass das Preisgeld nie in Gefahr war.
# 661a
lesson-checkerboard-trip-title = Eine Rundreise
# 34af
lesson-checkerboard-trip-text = Die Felder sind jetzt wie ein Schachbrett gefärbt. Achte auf das Leerfeld statt auf die Steine. Es ist dort <b>zu Hause</b>, wo es im Ziel liegt: Sein Heimatfeld ist unten rechts.
# 85e0
lesson-checkerboard-trip-prompt = Schicke das Leerfeld auf eine Reise von mindestens 7 Zügen und bring es wieder nach Hause.
# 1f22
lesson-checkerboard-trip-hint-1 = Die Steine dürfen irgendwo landen.
# be84
lesson-checkerboard-trip-hint-2 = Sag nach jedem Zug laut die Farbe des Leerfelds.
# 99d9
lesson-checkerboard-trip-moral = Sieh dir die Anzahl deiner Züge an. Es waren nicht 7 und auch nicht 9.
# 54dc
lesson-checkerboard-detour-title = Jeder Umweg ist erlaubt
# b37c
lesson-checkerboard-detour-text = Du darfst über das ganze Brett wandern und deinen Weg kreuzen, so oft du willst.
# 87b9
lesson-checkerboard-detour-prompt = Kann eine Rundreise genau 99 Züge haben?
# 7f54
lesson-checkerboard-detour-right = Nein: Nach 99 Zügen liegt das Leerfeld auf der anderen Farbe
# 213f
lesson-checkerboard-detour-wrong-1 = Ja, wenn der Umweg schlau genug ist
# 904e
lesson-checkerboard-detour-reply-1 = Auch jeder Zug des Umwegs wechselt die Farbe. Hell, dunkel, hell …
# f25d
lesson-checkerboard-detour-wrong-2 = Nein: Das Brett ist zu klein
# a300
lesson-checkerboard-detour-reply-2 = Die Länge ist nicht begrenzt. Mit Hin und Her kämst du auf 100.
# 5e0b
lesson-checkerboard-detour-hint-1 = Das Heimatfeld ist hell. Auf welcher Farbe liegt das Leerfeld nach 1, 2, 3 Zügen?
# 8df8
lesson-checkerboard-detour-moral = Jeder Zug wechselt die Farbe des Leerfelds. Also <b>hat jede Rundreise eine gerade Anzahl von Zügen</b>.
# f6fb
lesson-checkerboard-swap-title = Schieben ist Tauschen
# 5aec
lesson-checkerboard-swap-text = Bei den Fehlständen haben wir das Leerfeld übersprungen. Zählst du Vertauschungen, stell es dir als unsichtbares Teil vor, das auf sein Heimatfeld gehört. Ein Schiebezug <b>tauscht</b> es mit einem Stein und bewegt es zugleich um einen <b>Schritt</b>.
# 9098
lesson-checkerboard-swap-prompt = Schiebe und beobachte beide Zahlen. Probiere dann „Tauschen“ mit zwei Steinen. Was fällt dir auf?
# 9a21
lesson-checkerboard-swap-right = Schieben kippt beide Zahlen, das Tauschen zweier Steine nur eine
# 8575
lesson-checkerboard-swap-wrong-1 = Schieben und Tauschen kippen jeweils beide Zahlen
# c984
lesson-checkerboard-swap-reply-1 = Tausche noch einmal zwei Steine. Hat sich das Leerfeld bewegt?
# 691a
lesson-checkerboard-swap-wrong-2 = Schieben kippt nur eine Zahl, das Tauschen zweier Steine beide
# f6b8
lesson-checkerboard-swap-reply-2 = Schiebe noch einmal und achte auf „ungerade“ und „gerade“.
# 0753
lesson-checkerboard-swap-hint-1 = Wie groß die Zahlen sind, ist egal. Achte bei jeder nur darauf, ob sie gerade oder ungerade ist.
# 6492
lesson-checkerboard-swap-moral = Im Ziel sind beide 0, und Schieben kippt sie gemeinsam. Auf jedem lösbaren Brett <b>passen sie also zusammen</b>: beide gerade oder beide ungerade. Das ist unsere Invariante.
# a379
lesson-proof-title = Der Beweis
# 7eeb
lesson-checkerboard-proof-text = Jetzt hast du alles, um zu zeigen, dass niemand den Preis je hätte gewinnen können.
# c02d
lesson-build-proof = Baue den Beweis. Wähle seine Zeilen der Reihe nach und lass die falschen weg.
# 6ccb
lesson-checkerboard-proof-line-1 = Angenommen, eine Folge von Zügen löst das Brett. Sie führt das Leerfeld von zu Hause wieder nach Hause.
# 107e
lesson-checkerboard-proof-line-2 = Bei jedem Schritt dieser Reise wechselt das Leerfeld die Farbe, also ist die Anzahl der Züge gerade.
# 98a8
lesson-checkerboard-proof-line-3 = Jeder dieser Züge ist eine Vertauschung, also wird das Brett mit einer geraden Anzahl von Vertauschungen geordnet.
# 86bb
lesson-checkerboard-proof-line-4 = Doch eine einzige Vertauschung ordnet es. Nach Lektion 3 braucht man also immer eine ungerade Anzahl. So eine Folge von Zügen gibt es nicht.
# 7708
lesson-checkerboard-proof-picture-1 = Die Pfeile zeigen so eine Reise: hoch, hoch, links, runter, runter, rechts, und wieder zu Hause.
# 8629
lesson-checkerboard-proof-picture-2 = Vom hellen Heimatfeld aus geht es dunkel, hell, dunkel, hell, dunkel, hell: 6 Züge. Die dunklen Felder der Reise sind umrandet.
# 6b6d
lesson-checkerboard-proof-picture-3 = Jeder der 6 Schritte der Reise tauscht das Leerfeld mit einem Stein: 6 Vertauschungen.
# 5d9c
lesson-checkerboard-proof-picture-4 = Der Pfeil zeigt die eine Vertauschung: 15 mit 14, in der unteren Reihe.
# 8392
lesson-checkerboard-proof-wrong-1 = Die Steine 14 und 15 kommen nie aneinander vorbei.
# 96fb
lesson-checkerboard-proof-reply-1 = Doch: In Lektion 1 hast du es selbst geschafft.
# a4ce
lesson-checkerboard-proof-wrong-2 = Ein Zug ändert nie die Anzahl der Fehlstände.
# a5a8
lesson-checkerboard-proof-reply-2 = Ein Zug nach oben oder unten schon: Der Stein überspringt andere.
# 0885
lesson-begin-by-supposing = Nimm zuerst an, dass es geht, und ende mit etwas, das nicht stimmen kann.
# fbdf
lesson-checkerboard-proof-hint-2 = Die Reihenfolge: eine Rundreise, also eine gerade Anzahl von Zügen, also eine gerade Anzahl von Vertauschungen, aber das Brett ist ungerade.
# b7e9
lesson-checkerboard-proof-moral = Das gilt für jeden Weg jeder Länge. Schau jetzt weg und sag es in deinen eigenen Worten.
# 7c69
lesson-checkerboard-home-title = Falle: Wo ist das Leerfeld?
# 8fc4
lesson-checkerboard-home-text = Jemand sagt: „Dieses Brett ist 3 Vertauschungen vom Ziel entfernt. Das ist ungerade, also ist es unlösbar.“
# 7b1e
lesson-checkerboard-home-prompt = Beweise das Gegenteil: Löse es.
# f250
lesson-checkerboard-home-hint-1 = Schiebe 2, dann 3, dann 6.
# ed63
lesson-checkerboard-home-moral = Da wurde das Leerfeld vergessen. Es war 3 Schritte von zu Hause entfernt, und ungerade passt zu ungerade. Auf „Ungerade ist unlösbar“ ist nur Verlass, wenn das Leerfeld zu Hause ist.
# 13e8
lesson-checkerboard-width-title = Falle: nur die Fehlstände zählen
# 7c15
lesson-checkerboard-width-text = In vielen Büchern steht: „Lösbar heißt: Die Anzahl der Fehlstände ist gerade.“ Doch dieses Brett hat 3 und ist nur einen Zug vom Ziel entfernt.
# f6ca
lesson-checkerboard-width-prompt = Schiebe zur Seite, nach oben und nach unten. Was bleibt auf diesem Brett gerade?
# 63eb
lesson-checkerboard-width-right = Fehlstände plus Reihen vom Leerfeld bis nach Hause
# 9e8a
lesson-checkerboard-width-wrong-1 = Die Anzahl der Fehlstände
# 1a28
lesson-checkerboard-width-reply-1 = Nur bei ungerader Breite. Hier überspringt ein Stein, der nach oben oder unten geht, drei andere.
# dcca
lesson-checkerboard-width-wrong-2 = Fehlstände plus Spalten vom Leerfeld bis nach Hause
# 9133
lesson-checkerboard-width-reply-2 = Schiebe zur Seite: Der Abstand in Spalten ändert sich, die Anzahl der Fehlstände nicht.
# 2f01
lesson-checkerboard-width-hint-1 = Bei einem Zug zur Seite bleibt die lange Zeile der Steine gleich. Wie viele Steine überspringt ein Zug nach oben oder unten?
# 8c6f
lesson-checkerboard-width-moral = Bei einem Zug nach oben oder unten gilt: übersprungene Steine = Breite − 1. Bei <b>ungerader Breite</b> ist diese Zahl gerade, also entscheiden die Fehlstände allein. Bei <b>gerader Breite</b> addierst du, wie viele Reihen das Leerfeld von zu Hause entfernt ist.
# ee0d
lesson-checkerboard-snail-title = Falle: ein anderes Ziel
# ff70
lesson-checkerboard-snail-text = Die Breite ist ungerade, und es gibt gar keine Fehlstände. Aber diesmal ist das Ziel eine Schnecke.
# acce
lesson-checkerboard-snail-prompt = Kann das Brett dieses Ziel erreichen?
# 62b5
lesson-checkerboard-snail-right = Nein: Das Ziel selbst hat eine ungerade Anzahl von Fehlständen
# de8c
lesson-checkerboard-snail-wrong-1 = Ja: 0 ist gerade
# 34dd
lesson-checkerboard-snail-reply-1 = Gerade ist nur gut, wenn auch das Ziel gerade ist. Zähle die Fehlstände des Ziels.
# a8cb
lesson-checkerboard-snail-wrong-2 = Nein: Das Leerfeld ist nicht zu Hause
# 8d61
lesson-checkerboard-snail-reply-2 = Es kommt in zwei Zügen dorthin. Das allein verhindert nichts.
# 5260
lesson-checkerboard-snail-hint-1 = Reihe für Reihe liest man im Ziel 1 2 3 8 4 7 6 5.
# 9ee6
lesson-checkerboard-snail-moral = Die Schnecke hat 7 Fehlstände. Die Regel hieß nie „gerade sein“. Sie heißt „<b>dieselbe Parität wie das Ziel</b> haben“.
# d076
lesson-checkerboard-learned-1 = Das 14-15-Puzzle ist unlösbar: Eine Rundreise des Leerfelds hat eine gerade Anzahl von Zügen, jeder Zug ist eine Vertauschung, und das Brett ist ungerade.
# 1c35
lesson-checkerboard-learned-2 = Auf einem lösbaren Brett sind die Anzahl der Vertauschungen bis zum Ziel und die Anzahl der Schritte des Leerfelds bis nach Hause beide gerade oder beide ungerade.
# 8e58
lesson-checkerboard-learned-3 = Die Regel „Die Anzahl der Fehlstände muss gerade sein“ setzt eine ungerade Breite und ein gerades Ziel voraus.
# dbbe
lesson-checkerboard-exit-question = Warum ist das 14-15-Puzzle unlösbar?
# d325
lesson-cycles-title = Jede gerade Stellung ist erreichbar
# 3185
lesson-cycles-teaser = Ungerade ist unlösbar. Ein kleiner Trick zeigt, dass alles andere geht.
# 3ed8
lesson-cycles-turn-title = Drei Steine drehen
# 8bd1
lesson-cycles-turn-text = Ist das Leerfeld zu Hause, sind ungerade Bretter unlösbar. Das heißt noch nicht, dass die geraden lösbar sind! Dafür brauchen wir eine Methode.
# 6d82
lesson-cycles-turn-prompt = Löse dieses Brett nur mit den vier Feldern rechts.
# 964e
lesson-cycles-turn-hint-1 = Schicke das Leerfeld einmal durch dieses Quadrat herum.
# 92e6
lesson-cycles-turn-hint-2 = Schiebe 3, 5, 2, 3.
# 06a9
lesson-cycles-turn-moral = Drei Steine sind je auf den Platz des nächsten gerückt, und sonst hat sich nichts geändert. Das ist ein <b>Dreierzyklus</b>.
# b5c1
lesson-cycles-even-title = Ist er gerade?
# b50e
lesson-cycles-even-text = Hier ist dasselbe Brett. Diesmal darfst du schummeln.
# 01e0
lesson-cycles-even-prompt = Löse es mit genau 2 Vertauschungen.
# 51cb
lesson-cycles-even-hint-1 = Tausche 5 mit 2, dann 5 mit 3.
# 979d
lesson-cycles-even-moral = Ein Dreierzyklus besteht aus zwei Vertauschungen. Ein gerades Brett bleibt also gerade, wie es sein muss.
# 7348
lesson-cycles-setup-title = Vorbereiten, drehen, zurücknehmen
# 5407
lesson-cycles-setup-text = Jetzt müssen 1, 2 und 4 gedreht werden, und das Leerfeld liegt nicht in ihrem Quadrat. <screen>Du kannst Züge aufnehmen und dann noch einmal oder rückwärts abspielen.</screen>
# 4fc1
lesson-cycles-setup-prompt = Löse es: Mach einen Zug zur Vorbereitung, drehe die drei und nimm dann die Vorbereitung zurück.
# d4cf
lesson-cycles-setup-hint-1 = Schiebe die 5 beiseite, um das Leerfeld hereinzulassen.
# c3ba
lesson-cycles-setup-hint-2 = Schiebe 5. Drehe mit 2, 4, 1, 2. Schiebe dann 5 zurück.
# a29e
lesson-cycles-setup-moral = Das Zurücknehmen hat aufgeräumt, was die Vorbereitung durcheinandergebracht hatte. Nur die drei gedrehten Steine bleiben verändert.
# f34c
lesson-cycles-any-three-title = Drei ganz beliebige
# c1d1
lesson-cycles-any-three-text = Diesmal sind es 1, 3 und 4, die in keinem gemeinsamen Quadrat liegen. Aber die Vorbereitung darf beliebig lang und wild sein, denn sie wird ja zurückgenommen.
# 054b
lesson-cycles-any-three-prompt = Sammle 1, 3 und 4 in einem Quadrat, drehe sie und nimm die Vorbereitung zurück.
# 0d72
lesson-cycles-any-three-hint-1 = Nimm deine Vorbereitung als Folge A auf. Nach dem Drehen nimmt „A rückwärts“ sie zurück.
# 5e6a
lesson-cycles-any-three-hint-2 = Bereite mit 4, 2, 5, 4, 2, 5 vor: Das bringt die 4 und das Leerfeld ins linke Quadrat.
# 6898
lesson-cycles-any-three-hint-3 = Drehe dann mit 3, 1, 4, 3. Zurück geht es mit 5, 2, 3, 5, 2, 3.
# 30e2
lesson-cycles-any-three-moral = Auf einem Brett ab 2×3 ist immer Platz, drei Steine so zu sammeln. Durch Schieben kann man also <b>drei beliebige Steine</b> drehen und den Rest lassen, wie er ist.
# 68b1
lesson-cycles-last-two-title = Die letzten zwei
# 693c
lesson-cycles-last-two-text = Nimm irgendein gerades Brett. Ein Dreierzyklus bringt Stein 1 an seinen Platz, mithilfe zweier späterer Felder. Der nächste erledigt Stein 2 und so weiter, bis nur zwei Steine übrig sind.
# 146a
lesson-cycles-last-two-prompt = Zwei Steine sind zu wenig für einen Dreierzyklus. Was nun?
# f387
lesson-cycles-last-two-right = Sie müssen schon richtig liegen
# 87e4
lesson-cycles-last-two-wrong-1 = In der Hälfte der Fälle stecken wir fest
# 1512
lesson-cycles-last-two-reply-1 = Feststecken hieße: eine Vertauschung vom Ziel entfernt. Kann das aus einem geraden Brett werden?
# 1909
lesson-cycles-last-two-wrong-2 = Wir brauchen einen Trick, der zwei Steine tauscht
# 6658
lesson-cycles-last-two-reply-2 = Den gibt es nicht, das hat Lektion 4 bewiesen. Zum Glück brauchen wir keinen.
# 5f1d
lesson-cycles-last-two-hint-1 = Das Brett war am Anfang gerade, und mit Dreierzyklen bleibt es gerade. Ist eine einzelne Vertauschung gerade?
# 3fe3
lesson-cycles-last-two-moral = Wären sie vertauscht, wäre das Brett ungerade. Es ist aber gerade. Also <b>ist jedes gerade Brett lösbar</b>.
# f21f
lesson-cycles-half-title = Genau die Hälfte
# ef8f
lesson-cycles-half-text = Dieses Brett hat 720 Anordnungen. Tauscht man die Steine 1 und 2, wird aus jeder lösbaren eine unlösbare und umgekehrt.
# 1405
lesson-cycles-half-prompt = Wie viele der 720 sind lösbar?
# 0890
lesson-cycles-half-reply-60 = Das sind die mit dem Leerfeld zu Hause. Es kann auf jedem der sechs Felder liegen.
# 4aed
lesson-cycles-half-reply-720 = Die ungeraden nicht.
# b6da
lesson-cycles-half-hint-1 = Die Vertauschung bildet Paare, und in jedem Paar ist eine Anordnung lösbar.
# 4882
lesson-cycles-half-moral = Die Hälfte, auf jedem offenen Brett ab 2×2. Beim 15-Puzzle sind das 10.461.394.944.000 Stellungen.
# 72da
lesson-cycles-learned-1 = Vorbereiten, drehen, zurücknehmen: Durch Schieben kann man drei beliebige Steine drehen und den Rest lassen, wie er ist.
# ba59
lesson-cycles-learned-2 = Dreierzyklen ordnen jedes gerade Brett, also ist genau die Hälfte aller Anordnungen lösbar.
# 255c
lesson-cycles-exit-question = Warum ist jedes gerade Brett lösbar?
# 8669
lesson-breaking-title = Die Regel brechen
# 13cc
lesson-breaking-teaser = Zwillinge oder ein zweites Leerfeld, und das Unmögliche wird möglich.
# 333e
lesson-breaking-pal-title = RATE YOUR MIND PAL
# 2948
lesson-breaking-pal-text = Im Ziel steht RATE YOUR MIND PAL, englisch für „Teste deinen Verstand, Kumpel“. Dieses alte Puzzle sieht aus wie 14-15: Die letzten zwei Steine sind vertauscht (PLA statt PAL), und das Leerfeld ist zu Hause. Trotzdem lässt es sich durch Schieben lösen.
# 5ecc
lesson-breaking-pal-prompt = Finde heraus, wie. Erreiche das Ziel mit genau 2 Vertauschungen.
# a282
lesson-breaking-pal-hint-1 = Gibt es eine Vertauschung, die niemand bemerken würde?
# 08b9
lesson-breaking-pal-hint-2 = Tausche das L mit dem A daneben. Tausche dann die beiden R.
# 0d14
lesson-breaking-pal-moral = Steine mit derselben Aufschrift sind <b>Zwillinge</b>. Dank ihnen ist dieses Brett eine Vertauschung vom Ziel entfernt und zugleich zwei.
# 1a8b
lesson-breaking-proof-title = Wo scheitert der Beweis?
# 109a
lesson-breaking-proof-text = Ein Beweis kann sich nicht irren bei einem Puzzle, für das er gilt. Eine seiner Zeilen muss also voraussetzen, dass alle Steine verschieden sind.
# dfd7
lesson-breaking-proof-prompt = Welche Zeile stimmt mit Zwillingen nicht mehr?
# cf7b
lesson-breaking-proof-right = Eine Vertauschung ordnet es, also braucht man immer eine ungerade Anzahl
# 8242
lesson-breaking-proof-wrong-1 = Eine Rundreise hat eine gerade Anzahl von Zügen
# 6ebe
lesson-breaking-proof-reply-1 = Da geht es um den Boden. Die Aufschriften spielen keine Rolle.
# 4056
lesson-breaking-proof-wrong-2 = Jeder Zug ist eine Vertauschung
# ab18
lesson-breaking-proof-reply-2 = Das bleibt so: Das Leerfeld und ein Stein wechseln die Plätze.
# 4152
lesson-breaking-proof-hint-1 = Denk daran, was du eben mit zwei Vertauschungen geschafft hast.
# 9594
lesson-breaking-proof-moral = Zwillinge zu tauschen kippt die Parität unbemerkt. Mit einem Paar Zwillinge erreicht ein offenes Brett ab 2×3 jede Anordnung.
# 6440
lesson-breaking-pools-title = Aus POOLS wird LOOPS
# 1e60
lesson-breaking-pools-text = Damit aus dem englischen POOLS („Becken“) LOOPS („Schleifen“) wird, müssen P und L die Plätze wechseln. Das ist ungerade, also muss noch etwas die Plätze wechseln.
# d45c
lesson-breaking-pools-prompt = Löse es durch Schieben. Das ist schwer: Du brauchst mindestens 20 Züge.
# bd67
lesson-breaking-pools-hint-1 = Wenn jedes O auf sein eigenes Feld zurückkehrt, kannst du nicht gewinnen.
# 8efe
lesson-breaking-pools-hint-2 = Kreise in den kleinen Quadraten, um die Reihenfolge zu ändern, und um das ganze Brett, um Steine zu befördern.
# 7b7f
lesson-breaking-pools-moral = Die beiden O haben unterwegs die Plätze gewechselt. Das macht zwei Vertauschungen, und gerade Bretter sind lösbar.
# 2919
lesson-breaking-second-text = Jetzt ohne Zwillinge, und 2 und 3 sind vertauscht. Aber es gibt zwei Leerfelder. <screen>Kann ein Stein in zwei Richtungen, ziehe ihn oder nimm die Pfeiltasten.</screen>
# e193
lesson-breaking-second-prompt = Löse es durch Schieben.
# bfc9
lesson-breaking-second-hint-1 = Im rechten Quadrat liegen nur zwei Steine. Können sie umeinander herumgehen?
# 9862
lesson-breaking-second-hint-2 = Schiebe 3 nach unten, 2 nach links, 3 nach rechts, 3 nach oben.
# 67ed
lesson-breaking-second-moral = Eine Vertauschung, allein durch Schieben. Mit nur einem Leerfeld ginge das nie.
# 97b0
lesson-breaking-twice-title = Zweimal derselbe Trick
# 13c3
lesson-breaking-twice-text = Hier ist das 14-15-Puzzle ohne Stein 13. Es ist lösbar.
# 2174
lesson-breaking-twice-prompt = Warum scheitert der Beweis diesmal?
# ccb3
lesson-breaking-twice-right = Die zwei Leerfelder sind Zwillinge
# 862e
lesson-breaking-twice-wrong-1 = Mit weniger Steinen ist mehr Platz
# b4b1
lesson-breaking-twice-reply-1 = Platz allein hilft nicht: Auch ein 100×100-Brett mit einem Leerfeld folgt der Regel.
# 38db
lesson-breaking-twice-wrong-2 = Ein Leerfeld kann jetzt auf seiner Farbe bleiben
# 6829
lesson-breaking-twice-reply-2 = Jeder Zug bringt weiterhin ein Leerfeld auf die andere Farbe.
# 9d21
lesson-breaking-twice-hint-1 = Kannst du auf dem gelösten Brett erkennen, welches Leerfeld welches ist?
# deee
lesson-breaking-twice-moral = Sie können unbemerkt die Plätze wechseln, und dann hat keines eine Rundreise gemacht. Prüfe immer, was ein Beweis voraussetzt.
# 18f2
lesson-breaking-learned-1 = Die Paritätsregel braucht lauter verschiedene Steine und genau ein Leerfeld.
# f7c8
lesson-breaking-learned-2 = Zwillinge zu tauschen kippt die Parität unbemerkt, und auch zwei Leerfelder sind Zwillinge.
# fffc
lesson-breaking-exit-question = Warum brechen Zwillinge die Paritätsregel?
# 6ec9
lesson-walls-title = Mauern: Ringe, Räume und Gänge
# 72fc
lesson-walls-teaser = Eine einzige Mauer, und „gerade“ reicht nicht mehr.
# 1b96
lesson-walls-ring-text = In eine <b>Mauer</b> lässt sich nichts schieben. Eine Mauer in der Mitte macht aus diesem Brett einen <b>Ring</b>.
# 1a3e
lesson-walls-ring-prompt = Löse es.
# 025c
lesson-walls-ring-hint-1 = Es gibt nur zwei Richtungen.
# 8ae1
lesson-walls-ring-hint-2 = Schiebe die 5 nach rechts und mach immer weiter rundherum.
# 723a
lesson-walls-ring-moral = Einen Ring kannst du nur drehen, wie Perlen auf einer Kette.
# 7e41
lesson-walls-parity-title = Falle: der Parität vertrauen
# 940a
lesson-walls-parity-text = Dieser Ring ist zwei Vertauschungen vom Ziel entfernt, und das Leerfeld ist zu Hause. Er ist also gerade.
# d818
lesson-walls-solvable-prompt = Ist dieses Brett lösbar?
# e1aa
lesson-walls-parity-right = Nein: Stein 1 müsste überholen
# 00eb
lesson-walls-parity-wrong-1 = Ja, wie jedes gerade Brett
# 0a38
lesson-walls-parity-reply-1 = In dem Beweis wurden drei Steine in einem 2×2-Quadrat gedreht. Findest du hier so ein Quadrat?
# fb60
lesson-walls-parity-wrong-2 = Ja, nach genügend Runden
# 1cab
lesson-walls-parity-reply-2 = Probiere ein paar. Ändert sich je die Reihenfolge im Ring?
# 400e
lesson-walls-parity-hint-1 = Lies die Steine im Uhrzeigersinn, hier und im Ziel.
# 99d7
lesson-walls-parity-moral = Ungerade bleibt unlösbar, aber „gerade“ reicht nicht mehr. Ein Ring behält seine ganze Reihenfolge: Er erreicht nur 56 seiner 40.320 Anordnungen.
# ecac
lesson-walls-rooms-title = Zwei Räume
# 35f8
lesson-walls-rooms-text = Diese Mauern lassen zwei <b>Räume</b> übrig, mit einem <b>Gang</b> dazwischen.
# a90e
lesson-walls-rooms-prompt = Bring das Leerfeld in die Ecke oben links. Was passiert unterwegs mit den Steinen 9 und 10?
# ac68
lesson-walls-rooms-hint-1 = Bring es in die mittlere Reihe und geh dann nach links.
# 945a
lesson-walls-rooms-moral = 9 und 10 sind je ein Feld weitergerückt, und das Leerfeld kommt nur zurück, indem es sie zurückschiebt. Sie sind <b>gefangen</b> und verstopfen den Gang: Kein Stein wechselt je den Raum.
# ac08
lesson-walls-adding-title = Falle: Räume zusammenzählen
# d075
lesson-walls-adding-text = Eine Vertauschung links und eine rechts. Das macht zwei, und das ist gerade.
# 679e
lesson-walls-adding-right = Nein: Jeder Raum ist für sich ungerade
# 0ca2
lesson-walls-adding-wrong-1 = Ja: Das ganze Brett ist gerade
# ea4f
lesson-walls-adding-reply-1 = Damit sich die zwei Vertauschungen aufheben, bräuchte es einen Dreierzyklus mit Steinen aus beiden Räumen.
# 898f
lesson-walls-adding-wrong-2 = Ja: Man trägt eine Vertauschung durch den Gang
# 4f11
lesson-walls-adding-reply-2 = Kein Stein kommt durch den Gang. 9 und 10 verstopfen ihn.
# 1db2
lesson-walls-adding-hint-1 = Das Leerfeld verlässt einen Raum dort, wo es hereinkam. Jeder Besuch ist also eine Rundreise.
# af41
lesson-walls-adding-moral = Jeder Raum ist ein eigenes Puzzle mit eigener Parität. Jeder einzelne muss gerade sein.
# 1adc
lesson-walls-mend-title = Reparieren
# f498
lesson-walls-mend-text = Jeder Raum muss aufgehen. <screen>Das Labor prüft die Räume nach jeder deiner Vertauschungen.</screen>
# cecb
lesson-walls-mend-prompt = Mach das Brett lösbar. Schaffst du das, ohne 1, 2, 4 oder 5 anzufassen?
# 835d
lesson-walls-mend-hint-1 = Jede Vertauschung in einem Raum kippt diesen Raum.
# c759
lesson-walls-mend-hint-2 = Tausche 7 mit 8 und 12 mit 13.
# 64e9
lesson-walls-mend-moral = Eine Vertauschung in jedem Raum. Nur jede vierte Art, diese zwei Räume zu mischen, ist lösbar.
# d7ae
lesson-walls-corridor-title = Ein Gang
# 7681
lesson-walls-corridor-text = Hier gibt es zwei Leerfelder, die Parität fällt also weg. Trotzdem kommen 1 und 2 nicht aneinander vorbei: Die ganze untere Reihe ist Mauer.
# d96a
lesson-walls-corridor-prompt = Leere nur ein Feld der Mauer, sodass das Brett lösbar wird.
# 7409
lesson-walls-corridor-hint-1 = Wie kommen zwei Bahnen auf einer eingleisigen Strecke aneinander vorbei?
# c3a4
lesson-walls-corridor-hint-2 = Ein Mauerfeld an einem der Enden macht die Strecke nur länger.
# c9f7
lesson-walls-corridor-moral = Auf einem Ausweichgleis kann ein Stein warten, während der andere vorbeifährt. Wähle „Schieben“ und probiere es aus.
# 0823
lesson-walls-learned-1 = Ein Ring behält seine ganze Reihenfolge, also reicht „gerade“ nicht.
# 56aa
lesson-walls-learned-2 = Mit einem Leerfeld wechselt kein Stein den Raum, und jeder Raum hat seine eigene Parität.
# 4898
lesson-walls-learned-3 = In einem Gang kommen Steine nicht aneinander vorbei.
# b60a
lesson-walls-exit-question = Wie kann ein Brett gerade und trotzdem unlösbar sein?
# da02
lesson-course-dominoes = Dominos und Zählen
# e496
lesson-chessboard-teaser = Schneide zwei Ecken ab, und die Dominos passen nicht mehr. Warum?
# 965b
lesson-chessboard-cover-title = Das Brett überdecken
# 7d7b
lesson-chessboard-cover-text = Ein Domino überdeckt zwei benachbarte Felder. Diesem Brett fehlen die beiden oberen Ecken.
# da23
lesson-chessboard-cover-prompt = Überdecke alle 14 Felder.
# 3d18
lesson-chessboard-cover-hint-1 =
    { POINTER() ->
        [touch] Ziehe von einem freien Feld zum nächsten. Tippe auf ein Domino, um es wegzunehmen.
       *[mouse] Ziehe von einem freien Feld zum nächsten. Klicke auf ein Domino, um es wegzunehmen. Mit den Pfeiltasten: Drücke auf beiden Feldern die Eingabetaste.
    }
# 27d7
lesson-chessboard-cover-hint-2 = Lege alle waagerecht.
# 9954
lesson-chessboard-cover-moral = Sieben Dominos, ganz ohne Mühe. Jetzt schneiden wir zwei andere Ecken ab.
# e0d5
lesson-chessboard-corners-title = Gegenüberliegende Ecken
# c6aa
lesson-chessboard-corners-text = Es sind wieder 14 Felder, also sollte es mit sieben Dominos gehen.
# 7c76
lesson-chessboard-corners-prompt = Komm so weit, wie du kannst: Lege mindestens 6.
# 43fb
lesson-chessboard-corners-hint-1 = Beginne am Rand und lass so lange wie möglich kein Feld einzeln übrig.
# 35d7
lesson-chessboard-corners-moral = Zwei Felder bleiben übrig, und sie sind nicht benachbart. Sieh dir ihre Farben an.
# 013a
lesson-chessboard-count-title = Die Farben zählen
# b761
lesson-chessboard-count-text = Wohin du ein Domino auch legst, es überdeckt ein dunkles und ein helles Feld. Dieses Brett hat 8 dunkle Felder.
# 5225
lesson-chessboard-count-prompt = Wie viele helle Felder hat es?
# 2d26
lesson-chessboard-count-reply-7 = Es hat nicht von jeder Farbe eins verloren. Welche Farbe hatten die zwei Ecken?
# 12ee
lesson-chessboard-count-reply-8 = So viele waren es, bevor die Ecken abgeschnitten wurden.
# 9280
lesson-chessboard-count-hint-1 = Gegenüberliegende Ecken haben dieselbe Farbe.
# e34e
lesson-chessboard-count-moral = Sechs Dominos brauchen alle hellen Felder auf. Die zwei übrigen sind immer dunkel, und dunkle Felder sind nie Nachbarn.
# 56ab
lesson-chessboard-proof-text = Ein ganzes Schachbrett hat 12.988.816 Überdeckungen. Ohne zwei gegenüberliegende Ecken hat es keine, und du musst keine einzige ausprobieren.
# 382c
lesson-chessboard-proof-line-1 = Angenommen, Dominos überdecken es. Jedes überdeckt ein dunkles und ein helles Feld.
# 92c9
lesson-chessboard-proof-line-2 = Zusammen überdecken sie also gleich viele dunkle und helle Felder.
# 395d
lesson-chessboard-proof-line-3 = Das Brett hat aber 32 dunkle und 30 helle Felder. So eine Überdeckung gibt es nicht.
# ecec
lesson-chessboard-proof-picture-1 = Ein Domino ist umrandet, in Reihe 4. Es liegt auf einem dunklen und einem hellen Feld.
# 6b5e
lesson-chessboard-proof-picture-2 = Die 30 umrandeten Dominos liegen auf 30 dunklen und 30 hellen Feldern.
# 920e
lesson-chessboard-proof-picture-3 = Zwei Felder bleiben übrig, oben rechts und unten links. Beide sind dunkel.
# ba9b
lesson-chessboard-proof-wrong-1 = Das Brett hat eine ungerade Anzahl von Feldern.
# 8688
lesson-chessboard-proof-reply-1 = Es hat 62, und das ist gerade. Felder zu zählen reicht nicht.
# e112
lesson-chessboard-proof-wrong-2 = Neben eine abgeschnittene Ecke passt kein Domino.
# 7d33
lesson-chessboard-proof-reply-2 = Doch, so einige. Lege eins hin und sieh selbst.
# ff84
lesson-chessboard-proof-moral = Dunkel minus hell ist eine <b>Invariante</b>: Ein Domino zu legen ändert sie nie, und am Ende müsste sie 0 sein.
# 6e9c
lesson-chessboard-better-title = Ein besseres Feld abschneiden
# 3c69
lesson-chessboard-better-text = Diesem Brett fehlt eine helle Ecke.
# 1b05
lesson-chessboard-better-prompt = Mauere genau ein weiteres Feld zu, sodass sich der Rest überdecken lässt.
# 6b7f
lesson-chessboard-better-hint-1 = Von welcher Farbe gibt es zu viel?
# 69ec
lesson-chessboard-better-moral = Jedes dunkle Feld geht. Ein Schachbrett, dem von jeder Farbe ein Feld fehlt, lässt sich immer überdecken: Das ist der Satz von Gomory.
# 1df9
lesson-colour-trap-title = Falle: den Farben vertrauen
# 4f4d
lesson-chessboard-colours-text = Dieses Brett hat 5 dunkle und 5 helle Felder.
# de45
lesson-chessboard-colours-prompt = Lässt es sich überdecken?
# 8e45
lesson-chessboard-colours-right = Nein: Manche Felder brauchen denselben Partner
# abb6
lesson-chessboard-colours-wrong-1 = Ja: Die Farben sind ausgeglichen
# e66b
lesson-chessboard-colours-reply-1 = Das müssen sie sein, aber reicht das? Versuche, das linke Ende zu überdecken.
# 27b6
lesson-chessboard-colours-wrong-2 = Nein: Es hat eine ungerade Anzahl von Feldern
# 9fcf
lesson-chessboard-colours-reply-2 = Es hat 10.
# 9078
lesson-chessboard-colours-hint-1 = Mit welchem Feld kann sich das Feld oben links ein Domino teilen? Und das darunter?
# 9b52
lesson-chessboard-colours-moral = Ungleich viele Felder je Farbe beweisen „unmöglich“. Gleich viele beweisen nichts. Entscheidend ist, dass jede Menge dunkler Felder genug helle Nachbarn hat: Das ist der Heiratssatz von Hall.
# 4211
lesson-chessboard-learned-1 = Ein Domino überdeckt ein Feld jeder Farbe. Sind die Farben nicht ausgeglichen, lässt sich das Brett also nicht überdecken.
# 1bef
lesson-chessboard-learned-2 = Ausgeglichene Farben reichen nicht: Felder können auch zusammen zu wenige Nachbarn haben.
# 0d28
lesson-chessboard-exit-question = Warum können Dominos das verstümmelte Schachbrett nicht überdecken?
# 6504
lesson-hole-title = Wohin das Loch kommt
# 78c9
lesson-hole-teaser = Auch Dominos lassen sich schieben, und ihr Loch wandert auf überraschende Weise.
# e843
lesson-hole-slide-title = Ein Domino schieben
# 1c13
lesson-hole-slide-text = Ein Feld bleibt offen: das <b>Loch</b>. Ein Domino lässt sich hineinschieben, aber nur der Länge nach.
# 30b0
lesson-hole-slide-prompt = Bring das Loch in die Ecke unten rechts.
# a0f3
lesson-hole-slide-hint-1 =
    { POINTER() ->
        [touch] Tippe auf ein Domino, das auf das Loch zeigt.
       *[mouse] Klicke auf ein Domino, das auf das Loch zeigt, oder nimm die Pfeiltasten.
    }
# f23b
lesson-hole-slide-hint-2 = Das Loch geht nach rechts, unten, unten, rechts.
# 2a19
lesson-hole-slide-moral = Das Loch hat in 4 Zügen das ganze Brett überquert. Jedes Mal ist es <b>zwei Felder</b> weit gesprungen, ans andere Ende des Dominos.
# 4ea3
lesson-hole-everywhere-text = Jedes Feld, auf dem das Loch war, bekommt einen Punkt.
# bff7
lesson-hole-everywhere-prompt = Bring das Loch auf jedes Feld, das es erreichen kann.
# 322c
lesson-hole-everywhere-hint-1 = Geh in einer Sackgasse denselben Weg zurück.
# a00b
lesson-hole-everywhere-hint-2 = Suche Dominos, die auf ein Feld mit Punkt zeigen.
# 895a
lesson-hole-everywhere-moral = Nur 9 der 25 Felder, und sie bilden ein Muster.
# 990b
lesson-hole-colours-text = Das Loch bleibt auf hellen Feldern. Das umrandete Feld in Reihe 2 und Spalte 2 ist auch hell.
# 7d11
lesson-hole-colours-prompt = Wenn die Dominos anders lägen, käme das Loch dann durch Schieben aus seiner Ecke auf dieses Feld?
# c876
lesson-hole-colours-right = Nein: Es bleibt in den Reihen 1, 3 und 5
# c73b
lesson-hole-colours-wrong-1 = Ja: Das Feld hat die richtige Farbe
# 06f5
lesson-hole-colours-reply-1 = Die Farbe ist eine Invariante, aber es gibt eine stärkere. Achte auf die Reihe des Lochs.
# 5967
lesson-hole-colours-wrong-2 = Ja, wenn der Umweg lang genug ist
# 4b27
lesson-hole-colours-reply-2 = Jeder Sprung des Umwegs ändert die Reihe um 2 oder gar nicht.
# 25ff
lesson-hole-colours-hint-1 = Es beginnt in Reihe 1 und springt immer zwei Felder weit.
# c1c8
lesson-hole-colours-moral = Eine ungerade Reihe bleibt ungerade, eine ungerade Spalte ebenso. Von einem großen Brett bleibt so etwa ein Viertel.
# 7df7
lesson-hole-loops-title = Keine Rundreisen
# f8dd
lesson-hole-loops-text = Die Pfeile zeigen alle Sprünge. Könnten sie je eine Schleife bilden? Eine Schleife aus Sprüngen würde eine Fläche von 1×1, 1×3 oder 3×3 umschließen, oder eine geknickte: immer eine <b>ungerade</b> Anzahl von Feldern.
# fa8a
lesson-hole-loops-prompt = Warum ist eine Schleife damit ausgeschlossen?
# dd7c
lesson-hole-loops-right = Dominos können keine ungerade Anzahl von Feldern überdecken
# 15e0
lesson-hole-loops-wrong-1 = Das Loch käme auf der falschen Farbe an
# e5fa
lesson-hole-loops-reply-1 = Es wechselt nie die Farbe. Denk an die Felder im Inneren der Schleife.
# 52e8
lesson-hole-loops-wrong-2 = Das Brett ist zu klein für eine Schleife
# 272f
lesson-hole-loops-reply-2 = Eine Schleife braucht nur 3×3 Felder. Was würde das mittlere überdecken?
# 2807
lesson-hole-loops-hint-1 = Die Schleife besteht aus ganzen Dominos, also liegt kein Domino quer darüber.
# 4125
lesson-hole-loops-moral = Auf einem offenen Brett bilden die Wege des Lochs also einen <b>Baum</b>. Zu jedem Feld gibt es nur einen Weg und nur eine Stellung, in der das Loch dort liegt.
# 6065
lesson-hole-frozen-title = Starr oder beweglich
# 7198
lesson-hole-frozen-text = Eine Überdeckung ist <b>starr</b>, wenn kein Domino auf das Loch zeigt. Sonst ist sie <b>beweglich</b>.
# b239
lesson-hole-frozen-prompt = Überdecke dieses Brett so, dass sich ein Domino schieben lässt.
# c3d9
lesson-hole-frozen-hint-1 = Auf welcher Seite des Lochs ist Platz für ein Domino, das darauf zeigt?
# ecce
lesson-hole-frozen-hint-2 = Lege eins waagerecht direkt rechts neben das Loch. Geh dann am Rand entlang.
# 1915
lesson-hole-frozen-moral = Dieses Brett hat 8 Überdeckungen, und nur 2 davon sind beweglich. Um die beweglichen zu zählen, zählst du alle und ziehst die starren ab.
# b9cf
lesson-hole-learned-1 = Das Loch springt zwei Felder weit, also behalten seine Reihe und seine Spalte jeweils ihre Parität.
# a0b8
lesson-hole-learned-2 = Eine Schleife würde eine ungerade Anzahl von Feldern umschließen. Auf einem offenen Brett bilden die Wege des Lochs also einen Baum.
# c249
lesson-hole-exit-question = Warum kann das Loch nie eine Schleife durchlaufen?
# a1b5
lesson-tests-title = Vollständige Tests
# c653
lesson-tests-teaser = Probiere in jeder Stellung jeden Zug, und keinen zweimal.
# 7fdb
lesson-tests-every-title = Jeden Zug testen
# ff36
lesson-tests-every-text = Du testest Puzzles in einer Fabrik. Ein <b>vollständiger Test</b> macht in jeder Stellung jeden möglichen Zug. Das 2×2-Puzzle hat 12 Stellungen, die einen Ring bilden.
# 7ecb
lesson-tests-every-prompt = Wie viele Züge muss ein vollständiger Test mindestens machen?
# de11
lesson-tests-every-reply-12 = Damit besuchst du jede Stellung, probierst aber nur einen ihrer Züge. Zurückschieben ist auch ein Zug.
# 51e6
lesson-tests-every-reply-48 = Nur die 12 Stellungen, die du erreichen kannst, zählen.
# 023d
lesson-tests-every-hint-1 = Wie viele Steine lassen sich in jeder Stellung schieben?
# 5a1a
lesson-tests-every-moral = 12 Stellungen mit je 2 Zügen: jede Linie der Karte, einmal in jeder Richtung.
# 563c
lesson-tests-walk-title = Einen durchlaufen
# 1c6d
lesson-tests-walk-text = Ein <b>kürzester</b> Test wiederholt keinen Zug. Einen Stein zurückzuschieben ist ein anderer Zug, also erlaubt.
# f59b
lesson-tests-walk-prompt = Mach alle 24 Züge, jeden nur einmal.
# d409
lesson-tests-walk-hint-1 = Geh in derselben Richtung weiter, bis du wieder am Start bist.
# f767
lesson-tests-walk-hint-2 = 12 Züge in die eine Richtung, dann 12 in die andere.
# 3ba6
lesson-tests-walk-moral = Du endest, wo du angefangen hast. Das ist bei einem kürzesten Test immer so, denn jede Stellung hat gleich viele Eingänge wie Ausgänge.
# 240b
lesson-tests-turn-title = Früher umkehren
# e70f
lesson-tests-turn-text = Es gibt noch andere kürzeste Tests. Du musst keine Runde beenden, bevor du umkehrst.
# 8eb1
lesson-tests-turn-prompt = Mach 3 Züge in eine Richtung, kehre um und schaffe es trotzdem in 24.
# b970
lesson-tests-turn-hint-1 = Kehrst du danach zu früh wieder um, bleibt eine Lücke, zu der du nicht mehr kommst.
# 47da
lesson-tests-turn-hint-2 = 3 hin, 12 zurück, dann 9 in die erste Richtung.
# df0f
lesson-tests-turn-moral = Nach dem ersten Umkehren hattest du keine echte Wahl mehr: eine ganze Runde zurück und dann der Rest.
# 016f
lesson-tests-count-title = Die Tests zählen
# b217
lesson-tests-count-text = Zwei Entscheidungen legen einen kürzesten Test also fest: in welche Richtung du losgehst und nach wie vielen Zügen du zum ersten Mal umkehrst.
# 42e1
lesson-tests-count-prompt = Wie viele kürzeste Tests hat das 2×2-Puzzle?
# 5076
lesson-tests-count-reply-12 = Das gilt für eine Richtung. Du könntest auch andersherum losgehen.
# 36ca
lesson-tests-count-reply-22 = Du kannst auch nach einer ganzen Runde umkehren.
# 055e
lesson-tests-count-hint-1 = Du kannst nach 1, 2, … oder 12 Zügen umkehren.
# fc26
lesson-tests-count-moral = 2 Richtungen · 12 Stellen zum Umkehren = 24 Tests. Auf einem Ring ist das zugleich ihre Länge, sonst aber selten.
# 626f
lesson-tests-stuck-title = Nicht stecken bleiben
# 6996
lesson-tests-stuck-text = Bei nur einem Stein ist eine Stellung einfach sein Feld. 14 Züge sind zu probieren, und man bleibt leicht stecken. Pfeile zeigen die Züge, die von hier aus noch übrig sind.
# 0f21
lesson-tests-stuck-prompt = Mach mit dem Stein alle 14 Züge, jeden nur einmal.
# dec8
lesson-tests-stuck-hint-1 = Merke dir den Rückweg, wenn du ein Feld zum ersten Mal betrittst. Nimm diesen Ausgang zuletzt.
# 975d
lesson-tests-stuck-hint-2 = Rechts, rechts, runter, links, links, hoch. Runter, rechts, hoch, runter, rechts, hoch, links, links.
# 534e
lesson-tests-stuck-moral = Die Pfeile zeigen jetzt deinen <b>letzten Ausgang</b> aus jedem Feld. In jedem kürzesten Test bilden sie einen Baum, der zum Start zurückführt. Und wer sich irgendeinen solchen Baum bis zuletzt aufhebt, bleibt nicht stecken.
# b903
lesson-tests-formula-title = Zählen, ohne zu laufen
# 48d4
lesson-tests-formula-text = Wähle also einen Baum der letzten Ausgänge: Dieses Brett hat 15. Wähle dann eine Reihenfolge für die übrigen Ausgänge: 2 Möglichkeiten am Start, je 2 auf den beiden mittleren Feldern und sonst 1.
# 2f69
lesson-tests-formula-prompt = Wie viele kürzeste Tests hat dieses Brett?
# bfd0
lesson-tests-formula-reply-21 = Jede Wahl lässt sich mit jeder anderen kombinieren, also multipliziere.
# 6449
lesson-tests-formula-reply-60 = Es gibt zwei mittlere Felder, und am Start hast du noch eine eigene Wahl.
# 1a7d
lesson-tests-formula-hint-1 = Rechne 15 · 2 · 2 · 2.
# c91d
lesson-tests-formula-moral = Das ist der BEST-Satz, und so zählt auch das Labor. Ein Test des 8-Puzzles ist 483.840 Züge lang, und die Anzahl dieser Tests hat 90.281 Ziffern.
# 0dd2
lesson-tests-learned-1 = Ein kürzester vollständiger Test benutzt jede Linie der Karte einmal in jeder Richtung. Das 2×2-Puzzle hat 24 solche Tests.
# 92d1
lesson-tests-learned-2 = Ihre Anzahl ist: Bäume der letzten Ausgänge mal Reihenfolgen aller übrigen Ausgänge.
# 44ae
lesson-tests-exit-question = Warum hat das 2×2-Puzzle 24 kürzeste Tests?
# 3eec
lesson-course-searching = Suchen
# b04d
lesson-search-title = Wie ein Computer sucht
# 6fb9
lesson-search-teaser = Sieh einen Suchbaum wachsen, gib ihm eine Richtung und erlebe, wie ihm die Stellungen ausgehen.
# 6b3f
lesson-search-blind-title = Alles probieren
# 85d9
lesson-search-blind-text = Eine Stellung <b>expandieren</b> heißt, von ihr aus jeden Zug zu machen. Die neuen Stellungen kommen auf die <b>Warteliste</b>. Die <b>Breitensuche</b> expandiert immer die mit den wenigsten bisherigen Zügen. Diese Anzahl heißt <b>g</b>.
# 15d8
lesson-search-blind-prompt = Drücke ein paarmal „Schritt“, dann „Starten“. Wie viele Stellungen expandiert die Suche?
# 32ad
lesson-search-blind-reply-8 = Das ist die Länge der Lösung. Achte auf das Wort „expandiert“.
# 7da8
lesson-search-blind-hint-1 = Drücke „Starten“ und warte, bis das Ziel gefunden ist.
# 2305
lesson-search-blind-moral = Sie hat zuerst jeden kürzeren Weg probiert, also geht es nicht mit weniger als ihren 8 Zügen. Aber sie hatte keine Ahnung, wohin sie läuft.
# 4648
lesson-search-guess-title = Den Rest schätzen
# 3e5d
lesson-search-guess-text = Zähle für jeden Stein die Reihen und Spalten bis zu seinem Heimatfeld und addiere alles. Das ist der <b>Manhattan-Abstand</b>, eine Schätzung namens <b>h</b>. Das Leerfeld zählt nicht mit.
# 971f
lesson-search-guess-prompt = Wie groß ist h für dieses Brett?
# 0074
lesson-search-guess-reply-5 = Fünf Steine sind nicht zu Hause, aber einer davon ist mehr als ein Feld entfernt.
# 753d
lesson-search-guess-hint-1 = Die Steine 3, 6 und 8 sind zu Hause.
# fdd1
lesson-search-guess-hint-2 = Stein 5 muss eine Reihe nach oben und eine Spalte zur Seite.
# c492
lesson-search-guess-moral = Ein Zug bewegt einen Stein um ein Feld, also fehlen noch mindestens 6 Züge. Diese Schätzung ist nie zu hoch.
# 3a0b
lesson-search-astar-title = Sinn für die Richtung
# 9aa1
lesson-search-astar-text = Die Suche namens A* expandiert die Stellung mit dem kleinsten <b>f = g + h</b>: die bisherigen Züge plus die Schätzung für den Rest.
# 9d17
lesson-search-astar-prompt = Geh Schritt für Schritt bis zum Ziel. Wie viele Stellungen expandiert A*?
# e243
lesson-search-astar-reply-251 = Das war die Breitensuche. Geh diese hier Schritt für Schritt durch.
# 3cf3
lesson-search-astar-hint-1 = Unter jeder Stellung steht g + h = f. Das kleinste f auf der Warteliste kommt als Nächstes dran.
# ab58
lesson-search-astar-moral = Dieselben 8 Züge, mit viel weniger Arbeit. Weil h nie zu hoch ist, kann A* keinen kürzeren Weg übersehen.
# d7ca
lesson-search-greedy-title = Zu gierig
# fb21
lesson-search-greedy-text = Die <b>gierige Suche</b> vergisst g und nimmt, was am nächsten aussieht. Dieses Brett ist in 10 Zügen lösbar.
# a62e
lesson-search-greedy-prompt = Starte sie. Wie viele Züge hat ihre Lösung?
# 202e
lesson-search-greedy-reply-10 = Das ist die kürzeste. Sieh nach, was die gierige Suche findet.
# 17d8
lesson-search-greedy-hint-1 = Drücke „Starten“ und lies die Zeile mit dem Haken.
# f31b
lesson-search-greedy-moral = Was am nächsten aussieht, kann ein langer Umweg sein. A* fällt nicht darauf herein, weil es die bisherigen Züge mitzählt.
# 0a9f
lesson-search-half-title = Nichts mehr übrig
# 9826
lesson-search-half-text = Fünf Steine und ein Leerfeld lassen sich auf 720 Arten anordnen. Hier haben 4 und 5 die Plätze gewechselt.
# 513d
lesson-search-half-prompt = Lass A* laufen, bis es anhält. Wie viele Stellungen hat es expandiert?
# c221
lesson-search-half-reply-720 = Das sind alle Anordnungen. Hat es wirklich alle getroffen?
# b2ef
lesson-search-half-hint-1 = Sieh zu, wie die Warteliste wächst und dann schrumpft, bis sie leer ist.
# 18a0
lesson-search-half-moral = Genau die Hälfte. Das Ziel liegt in der anderen Hälfte, und dorthin führt keine Schätzung.
# e046
lesson-search-think-title = Erst denken
# 9be9
lesson-search-think-text = Die Hälfte der Anordnungen des 15-Puzzles sind 10.461.394.944.000 Stellungen: viel mehr, als in einen Computer passen.
# 8327
lesson-search-think-prompt = Dein Programm wird bei diesem Brett nie fertig. Was sollte es tun?
# 7627
lesson-search-think-right = Vor der Suche die Parität prüfen
# 8aea
lesson-search-think-wrong-1 = Eine bessere Schätzung verwenden
# 6f51
lesson-search-think-reply-1 = Eine Schätzung ändert nur die Reihenfolge. Ist kein Ziel zu finden, muss alles expandiert werden.
# ec0d
lesson-search-think-wrong-2 = Nach einer Minute aufgeben und „unlösbar“ sagen
# 7382
lesson-search-think-reply-2 = Diese Antwort bekäme auch ein schweres Brett, das lösbar ist.
# 8d90
lesson-search-think-hint-1 = Woran ließen sich in den Lektionen über das Tauschen die beiden Hälften unterscheiden?
# 1a38
lesson-search-think-moral = Vertauschungen sind im Nu gezählt und verraten, in welcher Hälfte ein Brett liegt. Suche nur, wenn die Antwort Ja ist.
# 90ad
lesson-search-learned-1 = Die Breitensuche findet die wenigsten Züge, weil sie zuerst jeden kürzeren Weg probiert.
# b9f3
lesson-search-learned-2 = A* schafft das mit weniger Arbeit, wenn seine Schätzung nie zu hoch ist. Die gierige Suche macht vielleicht Umwege.
# fc38
lesson-search-learned-3 = Bei einem unlösbaren Brett muss eine Suche die Hälfte aller Anordnungen ansehen. Die Parität verrät es sofort.
# 15f6
lesson-search-exit-question = Warum hilft bei einem unlösbaren Brett keine bessere Schätzung?
# ad92
lesson-course-solving = Von Hand lösen
# 4f87
lesson-method-title = Lösen wie ein Mensch
# ff51
lesson-method-teaser = Reihe für Reihe, und jeweils die letzten zwei Steine zusammen.
# d082
lesson-method-walk-title = Einen Stein führen
# 8d4a
lesson-method-walk-text = Vergiss alle Steine bis auf einen. Er kann nur ins Leerfeld rücken. Also <b>führe das Leerfeld dorthin, wo er als Nächstes hinsoll</b>, schiebe ihn und wiederhole das.
# 7f68
lesson-method-walk-prompt = Bring die 1 in die Ecke oben links.
# 7492
lesson-method-walk-hint-1 = Nach jedem Schritt liegt das Leerfeld hinter der 1. Führe es seitlich herum, ohne die 1 zu bewegen.
# f002
lesson-method-walk-hint-2 = Schiebe die 1 nach oben. Schiebe dann 7, 5 und 1 und geh noch einmal herum.
# 6af2
lesson-method-walk-moral = So kommen alle Steine einer Reihe nach Hause, bis auf die letzten zwei. Ist ein Stein zu Hause, geh um ihn herum.
# 1f92
lesson-method-corner-title = Der letzte Stein einer Reihe
# 8d8c
lesson-method-corner-text = 1 und 2 sind zu Hause, und die 3 liegt direkt unter ihrer Ecke. Probiere es aus.
# 9508
lesson-method-corner-prompt = Kommt die 3 nach Hause, wenn 1 und 2 liegen bleiben?
# 5bcc
lesson-method-corner-right = Nein: Die Ecke ist eine Sackgasse
# 5ea1
lesson-method-corner-wrong-1 = Ja: Man holt zuerst die 6 heraus
# 8949
lesson-method-corner-reply-1 = Die 6 geht über das Feld unter der Ecke hinaus und steht dann der 3 im Weg. Probiere es aus.
# 64d8
lesson-method-corner-wrong-2 = Nein: Dieses Brett ist unlösbar
# 2799
lesson-method-corner-reply-2 = Es ist lösbar, aber die 2 muss für eine Weile weg.
# d99f
lesson-method-corner-hint-1 = Wie viele Wege führen in die Ecke, solange die 2 liegen bleibt?
# 4e62
lesson-method-corner-moral = In eine Sackgasse kann nur der Stein zurück, der sie verlassen hat. Deshalb kommen die letzten zwei Steine einer Reihe <b>zusammen</b> hinein.
# 64af
lesson-method-pair-title = Parken, ankoppeln, drehen
# ba9a
lesson-method-pair-text = Die 2 ist in der Ecke <b>geparkt</b>, auf dem Heimatfeld der 3. <b>Kopple</b> die 3 von unten an und <b>drehe</b> dann beide hinein.
# e142
lesson-method-pair-prompt = Mach die obere Reihe fertig.
# 7390
lesson-method-pair-hint-1 = Lass 1 und 2 liegen und bring die 3 direkt unter die 2.
# 454a
lesson-method-pair-hint-2 = Führe jetzt das Leerfeld zwischen 1 und 2, ohne die 3 zu bewegen. Schiebe 2 und dann 3.
# ade6
lesson-method-pair-moral = Ist der zweite Stein einmal neben dem geparkten eingesperrt, bring ihn zwei Reihen nach unten und parke neu.
# 0691
lesson-method-column-title = Die letzten zwei Reihen
# bff1
lesson-method-column-text = Ein Paar braucht Platz unter sich, deshalb löst du die letzten zwei Reihen <b>Spalte für Spalte</b>. Es ist derselbe Trick, nur auf die Seite gelegt.
# 9f1e
lesson-method-column-prompt = Bring 4 und 7 nach Hause, ohne die obere Reihe zu zerstören.
# 3fb7
lesson-method-column-hint-1 = Parke die 4 in der Ecke, auf dem Heimatfeld der 7. Bring dann die 7 direkt rechts daneben.
# 55e7
lesson-method-column-hint-2 = Führe das Leerfeld über die 4. Schiebe 4 und dann 7.
# 3f13
lesson-method-column-moral = Auf einem breiteren Brett machst du das für jede Spalte, bis ein Quadrat aus vier Feldern übrig ist.
# 9c18
lesson-method-square-title = Das letzte Quadrat
# b760
lesson-method-square-text = Drei Steine sind übrig. In ihrem Quadrat können sie nur rundherum.
# bc7c
lesson-method-square-prompt = Löse das Brett zu Ende.
# be6f
lesson-method-square-hint-1 = Schiebe 6, 8, 5, 6.
# 5205
lesson-method-square-moral = Beide Richtungen gehen. Eine dauert nur länger.
# 96a1
lesson-method-whole-title = Ein ganzes Puzzle
# 4a6d
lesson-method-whole-text = Zwei Reihen, zwei Spalten und das letzte Quadrat. Lass dir Zeit.
# c419
lesson-method-whole-prompt = Bring jeden Stein nach Hause.
# cf6e
lesson-method-whole-hint-1 = Bring 1 und dann 2 nach Hause. Parke die 3 in der Ecke oben rechts, bring die 4 darunter und drehe.
# 7aea
lesson-method-whole-hint-2 = Die zweite Reihe geht genauso: erst 5 und 6, dann 7 und 8 zusammen.
# 5e49
lesson-method-whole-hint-3 = Parke die 9 in der Ecke unten links, bring die 13 rechts daneben und drehe. Mach dasselbe mit 10 und 14.
# 9601
lesson-method-whole-moral = Jetzt kannst du Bretter jeder Größe lösen, wenn sie überhaupt lösbar sind.
# 6bae
lesson-method-stuck-title = Wenn das Quadrat nicht aufgeht
# 8102
lesson-method-stuck-text = Jemand ist der Methode gefolgt, und am Ende liegen 5 und 6 jeweils auf dem Heimatfeld des anderen Steins.
# 5414
lesson-method-stuck-prompt = Würde ein neuer Versuch das Brett lösen?
# 3a6b
lesson-method-stuck-right = Nein: Das Brett war von Anfang an unlösbar
# 669b
lesson-method-stuck-wrong-1 = Ja: andersherum durch das Quadrat gehen
# 8b9f
lesson-method-stuck-reply-1 = Beim Herumgehen ändert sich nie, welcher Stein auf welchen folgt. Probiere es aus.
# 30c8
lesson-method-stuck-wrong-2 = Ja: mischen und von vorn beginnen
# 1cdc
lesson-method-stuck-reply-2 = Jeder Versuch endet wie dieser. Die Lektionen 1 bis 4 zeigen, warum.
# 05ca
lesson-method-stuck-hint-1 = Eine Vertauschung würde genügen. Kann Schieben jemals genau eine Vertauschung bewirken?
# a823
lesson-method-stuck-moral = Die Methode ist auch ein Test. Sie endet im Ziel oder mit zwei vertauschten Steinen, und das lässt sich durch Schieben nicht beheben.
# 4c97
lesson-method-learned-1 = Geh Reihe für Reihe vor, in den letzten zwei Reihen dann Spalte für Spalte.
# 9bf5
lesson-method-learned-2 = Die letzten zwei Steine einer Reihe oder Spalte kommen zusammen hinein: parken, ankoppeln, drehen.
# 2c11
lesson-method-learned-3 = Bleiben zwei Steine vertauscht, ist das Brett unlösbar.
# ebf4
lesson-method-exit-question = Warum kommen die letzten zwei Steine einer Reihe zusammen hinein?
# 541c
lesson-course-graphs = Jenseits des Gitters
# af18
lesson-bridges-title = Das Schachbrettmuster brechen
# 4da4
lesson-bridges-teaser = Eine einzige Brücke kann den Preis gewinnen. Finde heraus, welche.
# 140b
lesson-bridges-free-title = Eine Brücke bauen
# ca49
lesson-bridges-free-text = Eine <b>Brücke</b> verbindet zwei Felder, die keine Nachbarn sind, und Steine lassen sich darüber schieben. <screen>Ziehe von einem Feld zu einem anderen, um eine zu bauen.</screen>
# 45ee
lesson-bridges-free-prompt = Finde eine Brücke, die das 14-15-Puzzle lösbar macht.
# 3503
lesson-bridges-free-hint-1 = Nicht jede Brücke schafft das. Probiere eine kurze.
# 647b
lesson-bridges-free-hint-2 = Verbinde die Felder der Steine 1 und 6.
# 980c
lesson-bridges-free-moral = Eine Brücke, und das unlösbare Puzzle ist lösbar. Wäre das mit jeder Brücke gegangen?
# 8e42
lesson-bridges-vain-title = Brücken ins Nichts
# 68f3
lesson-bridges-vain-text = Jede Brücke gibt den Steinen einen neuen Weg. Trotzdem ändern manche nichts.
# 553c
lesson-bridges-vain-prompt = Baue 3 Brücken so, dass das Puzzle unlösbar bleibt.
# de3a
lesson-bridges-vain-hint-1 = Verbinde einmal die beiden Enden einer Reihe.
# 4064
lesson-bridges-vain-hint-2 = Verbinde die Felder der Steine 1 und 4, 5 und 8 sowie 9 und 12.
# 2d53
lesson-bridges-vain-moral = Drei Abkürzungen, und keine hilft. Sieh dir an, wo jede auf dem Schachbrettmuster endet.
# 4913
lesson-bridges-rule-title = Die Regel finden
# 6d3e
lesson-bridges-rule-text = Hier ist das Schachbrettmuster aus Lektion 4. <screen>Prüfe deine Idee immer mit nur einer Brücke: „Rückgängig“ nimmt sie wieder weg.</screen>
# b0d9
lesson-bridges-rule-prompt = Welche Brücken befreien das Puzzle?
# 7575
lesson-bridges-rule-right = Die zwischen zwei Feldern gleicher Farbe
# 10cb
lesson-bridges-rule-wrong-1 = Die zwischen einem hellen und einem dunklen Feld
# 78ff
lesson-bridges-rule-reply-1 = Das macht schon jeder gewöhnliche Zug. Probiere die Felder von 1 und 4.
# 9437
lesson-bridges-rule-wrong-2 = Nur die, die bei 14 oder 15 enden
# 65e3
lesson-bridges-rule-reply-2 = Probiere die Felder von 1 und 6, weit weg von beiden.
# a5e2
lesson-bridges-rule-wrong-3 = Nur die schrägen
# 7ee1
lesson-bridges-rule-reply-3 = Probiere die Felder von 1 und 3 und dann die von 1 und 7.
# 9dfe
lesson-bridges-rule-hint-1 = Im Beweis musste jeder Zug die Farbe des Leerfelds wechseln. Welche Brücken machen das kaputt?
# d0ba
lesson-bridges-rule-moral = Auch über eine Brücke von Hell nach Dunkel wechselt ein Zug die Farbe des Leerfelds, und der Beweis hält. <b>Nur eine Brücke innerhalb einer Farbe bricht ihn.</b>
# f5cd
lesson-bridges-lap-title = Eine ungerade Rundreise
# 0495
lesson-bridges-lap-text = Diese Brücke verbindet zwei helle Felder. Das Brett ist 3 Vertauschungen vom Ziel entfernt, und das Leerfeld ist zu Hause. Ohne die Brücke wäre es also unlösbar.
# ea60
lesson-bridges-lap-prompt = Löse es mit einer Rundreise des Leerfelds. Du brauchst 5 Züge.
# 6b11
lesson-bridges-lap-hint-1 = Geh über das Brett los, an den falsch liegenden Steinen entlang, und komm über die Brücke nach Hause.
# a125
lesson-bridges-lap-hint-2 = Schiebe 6, 12, 11, 7, dann 6.
# a7b2
lesson-bridges-lap-moral = Fünf Züge sind fünf Vertauschungen: eine ungerade Anzahl, und doch ist das Leerfeld zu Hause. So ein Rundweg heißt <b>ungerader Kreis</b>. Auf ihn passt kein Schachbrettmuster, und jede Runde macht aus ungerade gerade.
# 2f88
lesson-bridges-prize-title = Den Preis gewinnen
# 42db
lesson-bridges-prize-text = Eine Runde auf irgendeinem ungeraden Kreis macht das 14-15-Puzzle gerade, und nach Lektion 5 ist jedes gerade Brett lösbar. Mit dieser Brücke genügt die Runde allein.
# 9c53
lesson-bridges-prize-prompt = Löse es. Du brauchst 3 Züge.
# 91bb
lesson-bridges-prize-hint-1 = Durch die Brücke entsteht in der unteren Reihe ein Kreis aus drei Feldern.
# b60f
lesson-bridges-prize-hint-2 = Schiebe 14, 15, dann 14.
# c3fb
lesson-bridges-prize-moral = Stein 14 ist um die 15 herumgegangen. Mit einem ungeraden Kreis erreicht Schieben <b>jede Anordnung</b>, nicht nur die Hälfte.
# de54
lesson-bridges-count-title = Die Brücken zählen
# c5fd
lesson-bridges-count-text = Es gibt 120 Paare von Feldern. Davon sind 24 Nachbarn, also bleiben 96 Möglichkeiten für eine Brücke.
# 8a34
lesson-bridges-count-prompt = Wie viele dieser Brücken befreien das Puzzle?
# e569
lesson-bridges-count-reply-28 = Das sind die Brücken der einen Farbe. Die andere hat genauso viele.
# e872
lesson-bridges-count-reply-40 = Die verbinden Hell mit Dunkel, und genau die helfen nicht.
# 2e38
lesson-bridges-count-reply-48 = Nicht einfach die Hälfte: Die weggelassenen Nachbarn verbinden alle Hell mit Dunkel.
# 2aff
lesson-bridges-count-reply-112 = Du hast jede Brücke von beiden Enden aus gezählt.
# af3d
lesson-bridges-count-hint-1 = Es gibt 8 helle Felder. Wie viele Paare bilden sie?
# 81c5
lesson-bridges-count-hint-2 = 8 · 7 : 2 Paare sind hell, und genauso viele sind dunkel.
# 4063
lesson-bridges-count-moral = 28 helle und 28 dunkle Brücken. Du könntest die anderen 40 alle zugleich bauen, und das Puzzle bliebe unlösbar.
# 893c
lesson-bridges-torus-title = Falle: überall Brücken
# 39e6
lesson-bridges-torus-text = Brücken verbinden die beiden Enden jeder Reihe und jeder Spalte: Ein Stein, der an einem Rand hinausgeht, kommt am anderen wieder herein. So ein Brett ist ein <b>Torus</b>.
# 0176
lesson-bridges-torus-right = Nein: Jede Brücke verbindet Hell mit Dunkel
# 7426
lesson-bridges-torus-wrong-1 = Ja: Die 14 kann hintenherum an der 15 vorbei
# a269
lesson-bridges-torus-reply-1 = Eine Reihe ist jetzt ein Ring aus vier Feldern. Kann in einem Ring ein Stein einen anderen überholen?
# badd
lesson-bridges-torus-wrong-2 = Ja: Eine von acht Brücken hilft bestimmt
# c317
lesson-bridges-torus-reply-2 = Auf die Anzahl kommt es nicht an. Welche Farben haben die beiden Enden einer Reihe?
# df99
lesson-bridges-torus-hint-1 = Wie viele Züge braucht das Leerfeld für eine Runde durch eine Reihe? Ist das ungerade?
# 15b7
lesson-bridges-torus-moral = Eine Runde durch eine Reihe hat 4 Züge, also passt das Schachbrettmuster noch. Auf einem 3×3-Torus hat sie 3, und jede Anordnung ist erreichbar.
# 8d3a
lesson-bridges-learned-1 = Eine Brücke von Hell nach Dunkel lässt die Parität, wie sie war.
# dd04
lesson-bridges-learned-2 = Eine Brücke innerhalb einer Farbe erzeugt einen ungeraden Kreis, und eine Runde darauf macht aus ungerade gerade.
# 4962
lesson-bridges-learned-3 = Ein Torus behält seine Parität nur, wenn beide Seitenlängen gerade sind.
# 48af
lesson-bridges-exit-question = Warum befreit die eine Brücke das 14-15-Puzzle und die andere nicht?
# 4ae3
lesson-wilson-title = Beliebige Graphen: der Satz von Wilson
# 352e
lesson-wilson-teaser = Drei Regeln für Puzzles jeder Form, und nur eine Ausnahme.
# c280
lesson-wilson-ring-text = Verlassen wir das Gitter. Ein <b>Graph</b> besteht aus Knoten, die durch Kanten verbunden sind, und ein Stein wird über eine Kante auf den leeren Knoten geschoben. Ist derselbe Knoten leer wie jetzt, haben fünf Steine 120 <b>Reihenfolgen</b>.
# cb68
lesson-wilson-ring-prompt = Wie viele dieser Reihenfolgen sind durch Schieben erreichbar, diese mitgezählt?
# 5c67
lesson-wilson-reply-anywhere = Dabei darf der leere Knoten überall sein. Zähle nur, wenn er wieder zu Hause ist.
# 171c
lesson-wilson-ring-reply-60 = Das wären alle geraden Reihenfolgen. Kommt hier ein Stein an einem anderen vorbei?
# e0fa
lesson-wilson-ring-reply-120 = Versuche, 1 und 2 die Plätze wechseln zu lassen. Kommt hier ein Stein an einem anderen vorbei?
# 8c64
lesson-wilson-ring-hint-1 = Lass den leeren Knoten einmal herumwandern. Was ist mit den Steinen passiert?
# a389
lesson-wilson-ring-hint-2 = Jede Runde rückt jeden Stein um eins weiter. Nach wie vielen Runden ist die 1 zu Hause?
# 4c98
lesson-wilson-ring-moral = Die erste Regel: <b>Ein Ring dreht sich nur</b>. Er erreicht so viele Reihenfolgen, wie er Steine hat.
# 4563
lesson-wilson-halves-title = Zwei Farben
# e04b
lesson-wilson-halves-text = Eine Kante mehr, und es ist kein Ring mehr. Die Knoten sind so gefärbt, dass jede Kante Hell mit Dunkel verbindet.
# b898
lesson-wilson-halves-prompt = Wie viele der 120 Reihenfolgen sind jetzt durch Schieben erreichbar?
# 9098
lesson-wilson-halves-reply-5 = Geh nur durch die obere Hälfte herum. Das dreht drei Steine, was im Ring nicht ging.
# a636
lesson-wilson-halves-reply-120 = Jeder Zug wechselt die Farbe des leeren Knotens. Kann eine Rundreise ungerade sein?
# bfbd
lesson-wilson-halves-hint-1 = Zwei Quadrate mit einer gemeinsamen Seite: Dieses Puzzle kennst du schon.
# 7d1b
lesson-wilson-halves-hint-2 = Es ist das 2×3-Brett, das seine geraden Reihenfolgen erreicht und keine anderen.
# 7294
lesson-wilson-halves-moral = Es ist das 2×3-Brett, nur verbogen. Die zweite Regel: <b>Mit zwei Farben erreicht Schieben die geraden Reihenfolgen</b>, also die Hälfte von allen.
# d943
lesson-wilson-odd-title = Ein ungerader Kreis
# f728
lesson-wilson-odd-text = Hier ist wieder der Ring, eine Vertauschung vom Ziel entfernt. <screen>Ziehe von einem Knoten zu einem anderen, um eine Kante zu zeichnen.</screen>
# 6174
lesson-wilson-line-prompt = Zeichne eine Kante, die das Puzzle lösbar macht.
# 6867
lesson-wilson-odd-hint-1 = Eine Kante quer durch die Mitte ergibt zwei Kreise aus vier Knoten, und beide sind gerade.
# 37c8
lesson-wilson-odd-hint-2 = Schneide eine Ecke ab: Verbinde die Knoten der Steine 2 und 3.
# 29aa
lesson-wilson-odd-moral = Ein Dreieck lässt sich nicht mit zwei Farben färben. Die dritte Regel: <b>Mit einem ungeraden Kreis erreicht Schieben jede Reihenfolge</b>.
# a300
lesson-wilson-cube-title = Die Regeln anwenden
# 0bca
lesson-wilson-cube-text = Das sind die Ecken und Kanten eines Würfels, von vorn gesehen. Er ist eine Vertauschung vom Ziel entfernt: 1 und 2 haben die Plätze gewechselt.
# ee72
lesson-wilson-cube-right = Nein: Es lässt sich mit zwei Farben färben
# 88f3
lesson-wilson-cube-wrong-1 = Ja: An jedem Knoten treffen sich drei Kanten, und drei ist ungerade
# 9adc
lesson-wilson-cube-reply-1 = Es kommt auf die Länge eines Rundwegs an. Findest du einen ungeraden?
# 5b4d
lesson-wilson-cube-wrong-2 = Nein: Es ist ein Ring
# ba28
lesson-wilson-cube-reply-2 = Ein Ring hat an jedem Knoten nur zwei Kanten. Hier kommen Steine aneinander vorbei.
# fed3
lesson-wilson-cube-hint-1 = Nenne einen Knoten hell, seine Nachbarn dunkel und so weiter. Bleibst du irgendwo stecken?
# 2f82
lesson-wilson-cube-moral = Jeder Graph hat entweder zwei Farben oder einen ungeraden Kreis, nie beides. Fang an zu färben, dann weißt du, was gilt.
# fd80
lesson-wilson-lap-title = Ein Knoten in der Mitte
# d44c
lesson-wilson-lap-text = Setze einen siebten Knoten auf die Kante quer durch den Ring. Das ändert die Länge beider Hälften.
# 2d4f
lesson-wilson-lap-prompt = Löse es mit einer Rundreise.
# 2ffc
lesson-wilson-lap-hint-1 = Nur die obere Hälfte ist durcheinander.
# 246d
lesson-wilson-lap-hint-2 = Schiebe 6, 3, 2, 1, dann 6.
# c557
lesson-wilson-lap-moral = Jede Hälfte ist ein Kreis aus fünf Knoten, also ungerade. Nach der dritten Regel müsste Schieben alle 720 Reihenfolgen der sechs Steine erreichen.
# 4ac2
lesson-wilson-tricky-text = Hier versagt die dritte Regel. <screen>Tausche zwei Steine und sieh selbst.</screen> Drei beliebige Steine lassen sich auf drei beliebige Knoten schieben, aber die anderen drei haben dann keine Wahl.
# cbad
lesson-wilson-tricky-prompt = Wie viele der 720 Reihenfolgen sind durch Schieben erreichbar?
# cc2a
lesson-wilson-tricky-reply-20 = Damit wählst du drei Steine aus. Es kommt aber auch darauf an, welcher wo steht.
# 0b17
lesson-wilson-tricky-reply-216 = Ein Stein kann nicht auf zwei Knoten zugleich stehen.
# b1f3
lesson-wilson-tricky-reply-360 = Die Hälfte würde die Parität erlauben, aber an ihr liegt es hier nicht: Deine Runde war ungerade.
# 9ec6
lesson-wilson-tricky-reply-720 = Dann könnten die letzten drei Steine in jeder Reihenfolge stehen.
# 3268
lesson-wilson-tricky-hint-1 = Besetze drei Knoten. Wie viele Steine können auf den ersten? Wie viele bleiben für den zweiten?
# f6d1
lesson-wilson-tricky-hint-2 = Multipliziere 6, 5 und 4.
# 0d90
lesson-wilson-tricky-moral = 6 · 5 · 4 = 120, also jede sechste Reihenfolge. Eine Suche durch alle Stellungen bestätigt das. Dieser Graph heißt die <b>knifflige Sechs</b>.
# 5453
lesson-wilson-theorem-title = Die einzige Ausnahme
# aa2f
lesson-wilson-theorem-text = Eine Vertauschung macht die knifflige Sechs unlösbar. Ist sie mit einer Kante mehr noch so knifflig?
# 45e2
lesson-wilson-theorem-hint-1 = Jede neue Kante geht.
# bf2f
lesson-wilson-theorem-moral = Jede Kante befreit sie. 1974 bewies Richard Wilson: <b>Die knifflige Sechs ist die einzige Ausnahme</b>. Die drei Regeln gelten für jeden anderen Graphen, der zusammenhängend bleibt, egal welchen Knoten man wegnimmt. Die übrigen haben Räume oder Gänge, wie in Lektion 7.
# f57a
lesson-wilson-learned-1 = Ein Ring dreht sich nur.
# 17de
lesson-wilson-learned-2 = Sonst erreicht Schieben mit zwei Farben genau die geraden Reihenfolgen.
# 4c65
lesson-wilson-learned-3 = Mit einem ungeraden Kreis erreicht es dagegen jede Reihenfolge.
# 5cad
lesson-wilson-learned-4 = Die einzige Ausnahme ist die knifflige Sechs, mit 120 ihrer 720 Reihenfolgen.
# 4bb0
lesson-wilson-exit-question = Jemand zeichnet dir ein Puzzle auf einem Graphen. Wie findest du heraus, welche Reihenfolgen durch Schieben erreichbar sind?
