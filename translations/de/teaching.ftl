## crate/core/src/assignment/en.ftl

# 3a5c
question-label-possible = Ist es möglich?
# f5d2
question-label-movable = Ist es beweglich?
# b917
question-label-inversions = Fehlstände zählen
# 4681
question-label-positions = Stellungen zählen
# 5d50
question-label-tilings = Überdeckungen zählen
# 926c
question-label-solve = Lösen
# f8e6
question-label-swap = Mit einem Tausch reparieren
# a881
question-label-explain = In Worten erklären
# 3990
question-label-of-lesson =
    { $question ->
        [number] Zahl finden
        [choose] Auswählen
        [prove] Beweis bauen
        [sort] Durch Tauschen ordnen
        [sortByNeighbours] Nachbarn tauschen
        [roundTrip] Rundreise machen
        [match] Hinkommen
        [visit] Alles besuchen
        [tour] Test durchlaufen
        [mend] Reparieren
        [cover] Überdecken
        [coverMovably] Beweglich überdecken
        [bridge] Befreien
        [bridgeInVain] Unlösbar lassen
       *[play] Ausprobieren
    }
# 2a91
question-reach-goal = Kann dieses Brett sein Ziel erreichen?
# 2083
question-cover = Können Dominos jedes freie Feld überdecken?
# ee58
question-movable = Lässt sich irgendein Domino schieben?
# b7c8
question-inversions = Wie viele Fehlstände gibt es? Lies Reihe für Reihe und zähle die Paare von Steinen, die im Ziel andersherum liegen.
# 9e4d
question-positions = Wie viele Stellungen sind durch Schieben erreichbar, diese mitgezählt?
# 8d6c
question-tilings = Auf wie viele Arten können Dominos die freien Felder überdecken?
# 2d37
question-solve = Erreiche das Ziel durch Schieben.
# 4908
question-solve-within =
    { $most ->
        [one] Erreiche das Ziel in höchstens { $most } Zug.
       *[other] Erreiche das Ziel in höchstens { $most } Zügen.
    }
# 314c
question-swap = Tausche zwei Steine so, dass das Ziel erreichbar wird.
# c23f
question-explain = Antworte in deinen eigenen Worten.
# 8a32
question-of-lesson = Tu, was die Lektion verlangt.
# 6603
question-choice =
    { $choice ->
        [solvable] Lösbar
        [unsolvable] Unlösbar
        [possible] Möglich
        [movable] Beweglich
        [frozen] Starr
       *[impossible] Unmöglich
    }
# 9965
question-unsuited = Diese Frage passt nicht zu diesem Brett. Wählen Sie eine andere.
# a29a
question-needs-right = Diese Frage braucht ihre Antwort, als `right`.
# 045f
question-at-goal = Dieses Brett ist schon im Ziel. Nehmen Sie es heraus oder fragen Sie etwas anderes.
# d5b1
question-unsolvable = Dieses Brett ist unlösbar, niemand kann es schaffen. Nehmen Sie es heraus oder fragen Sie etwas anderes.
# 783e
question-needs-no-swap = Dieses Brett ist ohne Vertauschung lösbar. Wählen Sie eine andere Frage.
# 12ef
question-no-swap-mends = Keine einzelne Vertauschung macht dieses Brett lösbar. Wählen Sie eine andere Frage.
# d6cf
question-answer-too-long = Die Antwort hat { $digits } Ziffern und überschreitet die Grenze von { $most }.
# 87d0
question-too-few-moves =
    { $shortest ->
        [true]
            { $count ->
                [one] Dieses Brett braucht mindestens { $count } Zug. Erlauben Sie mehr Züge.
               *[other] Dieses Brett braucht mindestens { $count } Züge. Erlauben Sie mehr Züge.
            }
       *[false]
            { $count ->
                [one] Dieses Brett braucht { $count } Zug, vielleicht weniger. Erlauben Sie mehr Züge.
               *[other] Dieses Brett braucht { $count } Züge, vielleicht weniger. Erlauben Sie mehr Züge.
            }
    }
# 4bb6
answered-choice =
    { $choice ->
        [solvable] lösbar
        [unsolvable] unlösbar
        [possible] möglich
        [movable] beweglich
        [frozen] starr
       *[impossible] unmöglich
    }
# ed82
answered-number = { $number }
# 04d7
answered-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
# d15f
answered-swap = { $first } und { $second } tauschen
# ef62
answered-swaps =
    { $count ->
        [one] { $count } Vertauschung
       *[other] { $count } Vertauschungen
    }
# b70a
answered-picks =
    { $done ->
        [true]
            { $wrong ->
                [0] geschafft
                [1] richtig im zweiten Versuch
               *[other] richtig nach { $wrong } falschen Antworten
            }
       *[false]
            { $wrong ->
                [0] nicht geschafft
                [one] nicht geschafft, { $wrong } falsche Antwort
               *[other] nicht geschafft, { $wrong } falsche Antworten
            }
    }
# 82fd
answered-missed = erster Versuch falsch, entfernt
# 5c6f
answered-other-swap = eine andere Vertauschung
# 5104
key-swap = zum Beispiel { $first } und { $second } tauschen
# f3be
key-length =
    { $shortest ->
        [true]
            { $count ->
                [one] { $count } Zug auf dem kürzesten Weg
               *[other] { $count } Züge auf dem kürzesten Weg
            }
       *[false]
            { $count ->
                [one] { $count } Zug, vielleicht weniger
               *[other] { $count } Züge, vielleicht weniger
            }
    }
# 8102
attempt-moves-so-far =
    { $count ->
        [one] Bisher { $count } Zug.
       *[other] Bisher { $count } Züge.
    }
# e275
attempt-at-goal =
    { $count ->
        [one] Im Ziel nach { $count } Zug.
       *[other] Im Ziel nach { $count } Zügen.
    }
# 37de
attempt-too-many-moves = { $count } Züge: mehr als { $within }.
# fc6f
attempt-your-swap = Du hast { $first } und { $second } getauscht.
# bad3
attempt-one-swap-only = Tausche nur einmal, und zwar zwei Steine.
# 7e2a
attempt-other-floor = Lass die Mauern und Löcher, wo sie waren.
# 98ff
attempt-swapped-empty = Tausche zwei Steine: Das Leerfeld ist keiner.
# b7cf
attempt-not-neighbours = Diese zwei waren keine Nachbarn.
# 2903
attempt-swaps-of =
    { $wanted ->
        [one] { $made } von { $wanted } Vertauschung
       *[other] { $made } von { $wanted } Vertauschungen
    }
# d98a
attempt-too-many-swaps = Das sind { $made } Vertauschungen, und du darfst nur { $wanted } machen.
# 402d
attempt-too-few-swaps =
    Geordnet nach { $made ->
        [one] { $made } Vertauschung
       *[other] { $made } Vertauschungen
    }, aber es müssen { $wanted } sein.
# 2c36
attempt-slides-of = { $made } von { $wanted } Zügen
# 4a1b
attempt-home = Zu Hause nach { $made } Zügen.
# 941b
attempt-not-home = { $made } Züge. Bring das Leerfeld jetzt nach Hause.
# 86ca
attempt-positions-seen =
    { $count ->
        [one] { $count } Stellung gesehen
       *[other] { $count } Stellungen gesehen
    }
# de71
attempt-other-tiles = Lass dieselben Steine auf dem Brett.
# ef18
attempt-too-many-cells = Das sind { $changed } geänderte Felder, und du darfst nur { $wanted } ändern.
# 13f0
attempt-no-help = Das hilft nicht.
# 71a4
attempt-freed = Damit wird es lösbar.
# 7647
attempt-other-edges = Lass dieselben Felder verbunden.
# c06e
attempt-only-bridges =
    { $graph ->
        [true] Füge Kanten hinzu und lass den Rest, wie er war.
       *[false] Füge Brücken hinzu und lass den Rest, wie er war.
    }
# ad00
attempt-too-many-bridges =
    { $graph ->
        [true] Das sind { $made } neue Kanten, und du darfst nur { $wanted } zeichnen.
       *[false] Das sind { $made } Brücken, und du darfst nur { $wanted } bauen.
    }
# 1d09
attempt-bridges-of =
    { $graph ->
        [true] Kanten: { $made } von { $wanted }
       *[false] Brücken: { $made } von { $wanted }
    }
# c32d
attempt-cells-free =
    { $count ->
        [one] { $count } Feld frei
       *[other] { $count } Felder frei
    }
# 0bde
attempt-frozen = Überdeckt, aber starr: Kein Domino zeigt auf das Loch.
# 5d98
attempt-repeated = Zug { $number } hattest du in dieser Stellung schon gemacht.
# 408c
attempt-wrong-turn = Kehre nach genau { $count } Zügen zum ersten Mal um.
# 63bb
attempt-stuck = Festgefahren nach Zug { $used }: Jeder Zug von hier aus ist verbraucht.
# 38b9
attempt-moves-tried = { $used } von { $total } Zügen probiert
# 8577
key-moves = Schiebe { $moves }.
# 6666
key-swap-step = Tausche { $first } und { $second }.
# 3601
key-inversions = Fehlstände, Stein für Stein: { $terms } = { $sum }.
# 89be
mistake-empty-as-zero =
    { $reader ->
        [student] Vielleicht hast du das Leerfeld als 0 gezählt.
       *[teacher] Leerfeld als 0 gezählt.
    }
# 3fb7
mistake-empty-as-last =
    { $reader ->
        [student] Vielleicht hast du das Leerfeld als letzten Stein gezählt.
       *[teacher] Leerfeld als letzten Stein gezählt.
    }
# d8d1
mistake-by-numbers =
    { $reader ->
        [student] Vielleicht bist du nach den Zahlen gegangen statt nach diesem Ziel.
       *[teacher] Nach den Zahlen gegangen statt nach diesem Ziel.
    }
# 2594
mistake-pairs-twice =
    { $reader ->
        [student] Vielleicht hast du jedes Paar doppelt gezählt.
       *[teacher] Jedes Paar doppelt gezählt.
    }
# 1daa
mistake-only-neighbours =
    { $reader ->
        [student] Vielleicht hast du nur Nachbarn gezählt.
       *[teacher] Nur Nachbarn gezählt.
    }
# 5e24
mistake-out-of-place =
    { $reader ->
        [student] Vielleicht hast du die Steine gezählt, die nicht an ihrem Platz liegen.
       *[teacher] Die Steine gezählt, die nicht an ihrem Platz liegen.
    }
# 8b3b
mistake-usual-goal =
    { $reader ->
        [student] Vielleicht bist du vom üblichen Ziel ausgegangen.
       *[teacher] Vom üblichen Ziel ausgegangen.
    }
# a52e
mistake-trusted-inversions =
    { $reader ->
        [student] Vielleicht hast du den Fehlständen vertraut, die hier nicht entscheiden.
       *[teacher] Den Fehlständen vertraut, die hier nicht entscheiden.
    }
# 8351
mistake-no-row =
    { $reader ->
        [student] Vielleicht hast du die Reihe des Leerfelds vergessen.
       *[teacher] Reihe des Leerfelds vergessen.
    }
# 8716
mistake-every-arrangement =
    { $reader ->
        [student] Vielleicht hast du jede Anordnung gezählt, ob erreichbar oder nicht.
       *[teacher] Jede Anordnung gezählt, ob erreichbar oder nicht.
    }
# bd8b
mistake-half-of-all =
    { $reader ->
        [student] Vielleicht hast du die Hälfte aller Anordnungen genommen, was hier nicht gilt.
       *[teacher] Die Hälfte aller Anordnungen genommen, was hier nicht gilt.
    }
# 4aee
mistake-empty-fixed =
    { $reader ->
        [student] Vielleicht hast du das Leerfeld an einer Stelle festgehalten.
       *[teacher] Leerfeld an einer Stelle festgehalten.
    }
# 9c9a
mistake-no-start =
    { $reader ->
        [student] Vielleicht hast du die Stellung am Start nicht mitgezählt.
       *[teacher] Stellung am Start nicht mitgezählt.
    }
# 6f54
mistake-trusted-colours =
    { $reader ->
        [student] Vielleicht hast du den Farben vertraut, die ausgeglichen sind.
       *[teacher] Den Farben vertraut, die ausgeglichen sind.
    }
# 69ef
mistake-only-even-cells =
    { $reader ->
        [student] Vielleicht hast du nur geprüft, ob die Anzahl der Felder gerade ist.
       *[teacher] Nur geprüft, ob die Anzahl der Felder gerade ist.
    }
# e961
mistake-not-two-tiles =
    { $reader ->
        [student] Du hast nicht zwei lose Steine getauscht.
       *[teacher] Nicht zwei lose Steine getauscht.
    }
# f3a4
mistake-illegal-move =
    { $reader ->
        [student] Du hast einen unerlaubten Zug gemacht.
       *[teacher] Unerlaubten Zug gemacht.
    }
# 828d
mistake-past-goal =
    { $reader ->
        [student] Du hast nach dem Ziel noch weitergeschoben.
       *[teacher] Nach dem Ziel noch weitergeschoben.
    }
# bebd
mistake-stopped-short =
    { $reader ->
        [student] Du hast vor dem Ziel aufgehört.
       *[teacher] Vor dem Ziel aufgehört.
    }
# 7c17
mistake-too-many-moves =
    { $reader ->
        [student]
            { $most ->
                [one] Du hast es mit mehr als { $most } Zug gelöst.
               *[other] Du hast es mit mehr als { $most } Zügen gelöst.
            }
       *[teacher]
            { $most ->
                [one] Mit mehr als { $most } Zug gelöst.
               *[other] Mit mehr als { $most } Zügen gelöst.
            }
    }
# ed8b
assignment-not-a-link = Das ist nicht der Link eines Auftrags, denn der enthält „set=“.
# a6ab
assignment-damaged = Dieser Auftrag ist abgeschnitten oder beschädigt. Bitte den ganzen Link noch einmal anfordern.
# 46b1
assignment-from-later-version = Dieser Auftrag stammt aus einem neueren slidelab. Bitte die Seite neu laden oder slidelab aktualisieren.
# 767b
assignment-without-tasks = Dieser Auftrag hat keine Aufgaben.
# 78b7
assignment-too-many-tasks = Ein Auftrag mit { $count } Aufgaben überschreitet die Grenze von { $most }.
# 5fab
assignment-link-too-large = Diese Bretter und Texte überschreiten die Grenze von 1 MiB für einen Link.
# 03a4
assignment-task-refused = Aufgabe { $number }: { $cause }
# 575f
deal-mixed-needs-tiles = Nur mit Steinen lassen sich Bretter so auslosen, dass die Hälfte lösbar ist. Bitte ein anderes Brett wählen.
# c5b0
deal-mixed-needs-whole-goal = Für ein Ziel mit freien Feldern lassen sich Bretter nicht so auslosen, dass die Hälfte lösbar ist. Bitte ein anderes Brett wählen.
# 1907
deal-too-deep = Für jede Person lässt sich ein Brett mit höchstens { $most } Zügen auslosen.
# 2475
deal-depth-for-each =
    { $moves ->
        [one] Für jede Person wird ein Brett ausgelost, das { $moves } Zug vom Ziel entfernt ist.
       *[other] Für jede Person wird ein Brett ausgelost, das { $moves } Züge vom Ziel entfernt ist.
    }
# a000
hand-in-bad-name = Eine Abgabe braucht einen Namen mit 1 bis { $most } Zeichen.
# 1877
hand-in-too-many-answers =
    { $answers ->
        [one] Es gibt { $answers } Antwort
       *[other] Es gibt { $answers } Antworten
    } für { $tasks ->
        [one] { $tasks } Aufgabe
       *[other] { $tasks } Aufgaben
    }.
# 8132
hand-in-answer-refused = Antwort { $number }: { $cause }
# dafc
hand-in-not-a-choice = `given` muss yes oder no sein, ist aber { $given }.
# dee2
hand-in-misplaced-words = Eine Erklärung gehört in `words`, nicht in `given`.

## crate/core/src/assignment/marking/en.ftl

# 00cb
marking-too-many = Auf einmal werden höchstens { $most } Abgaben bewertet.
# 3144
marking-none-in-source = { $source } enthält keine Abgabe.
# b476
marking-other-boards = { $name } hat andere Bretter bearbeitet, als für diesen Namen ausgelost werden.
# c41e
marking-damaged =
    { $named ->
        [true] { $source }, Zeile { $line }: Die Abgabe von { $name } ist abgeschnitten oder beschädigt. Fordern Sie den ganzen Link noch einmal an.
       *[false] { $source }, Zeile { $line }: Eine Abgabe ist abgeschnitten oder beschädigt. Fordern Sie den ganzen Link noch einmal an.
    }
# e8a0
marking-from-later-version = { $source }, Zeile { $line }: Eine Abgabe stammt aus einem neueren slidelab. Laden Sie die Seite neu oder aktualisieren Sie slidelab.
# 3c94
marking-other-assignment = { $source }, Zeile { $line }: Die Abgabe von { $name } gehört zu einem anderen Auftrag oder zu einer früheren Fassung von diesem.
# 665a
marking-twice = { $source }, Zeile { $line }: Die Abgabe von { $name } kommt zweimal vor und wird einmal bewertet.
# 27bb
marking-differs = { $source }, Zeile { $line }: Die Abgabe von { $name } weicht von einer früheren ab und wird als „{ $renamed }“ bewertet.
# d2ff
marking-empty-row = { $source }, Zeile { $line }: Die Zeile enthält keine Abgabe.
# 03e6
marking-empty-row-of = { $source }, Zeile { $line }: Die Zeile von { $name } enthält keine Abgabe.
# 4369
marking-not-listed = „{ $name }“ steht nicht auf der Klassenliste.
# c0c9
marking-doubtful = „{ $name }“ könnte { OR($pupils) } sein. Geben Sie an, von wem die Abgabe ist.
# 8bd3
class-too-large = Eine Klassenliste hat höchstens { $most } Zeilen.
# 5db9
class-without-names = Die Klassenliste enthält keine Namen. Schreiben Sie einen in jede Zeile oder geben Sie ihrer Spalte die Überschrift „Name“.
# 291d
ruling-no-such-task = Für Aufgabe „{ $task }“ ist eine Punktzahl angegeben, aber die Aufgaben sind von 1 bis { $count } nummeriert.
# 5577
ruling-too-many-points = Eine Aufgabe ist höchstens { $most } Punkte wert.
# c0b9
ruling-over-worth = Für { $name } sind bei Aufgabe { $task } { $points } Punkte eingetragen. Gewertet wird die volle Punktzahl { $worth }.
# 9f0c
marks-picked = Erste falsche Antwort: „{ $choice }“
# 5e02
marks-gave-up = aufgegeben
# 03bf
marks-unscored =
    { $count ->
        [one] { $count } Antwort in Worten hat noch keine Punktzahl.
       *[other] { $count } Antworten in Worten haben noch keine Punktzahl.
    }
# 0a2a
marks-csv-name = Name
# 1183
marks-csv-column = Spalte { $number }
# 89b7
marks-csv-right = Punkte
# bb77
marks-csv-out-of = Maximal
# b466
marks-csv-question = { $number }. { $question }
# d537
marks-csv-answer = { $number }. Antwort
# d277
marks-csv-mistake = { $number }. Möglicher Fehler
# f9c3
marks-csv-words = { $number }. Text
# f05c
marks-csv-note = Bemerkung
# 87dc
marks-csv-missing = Nicht abgegeben.
# 2c8c
marks-csv-not-listed = Nicht der Klassenliste zugeordnet.
# d269
marks-csv-not-counted = Eine andere Abgabe zählt.
# b2ec
marks-csv-on-paper = Auf Papier.
# 8426
marks-csv-several =
    { $count ->
        [2] Zweimal abgegeben.
       *[other] { $count }-mal abgegeben.
    }
# 3994
marks-csv-overruled = Bewertung geändert bei Aufgabe { SERIES($tasks) }.

## www/src/teaching/assignment/en.ftl

# 4d23
assignment-task = Aufgabe { $number }
# af11
assignment-task-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
# 80ef
set-lead = Fügen Sie Bretter mit je einer Frage oder eine ganze Lektion hinzu und schicken Sie Ihrer Klasse einen einzigen Link.
# 01b1
set-title-example = Schiebepuzzles, Woche 1
# 1421
set-not-stored = Dieser Browser speichert Ihre Aufträge nicht. Sichern Sie zu jedem den Link, bevor Sie die Seite neu laden oder schließen.
# 6738
set-added =
    { $count ->
        [one] { $count } Aufgabe hinzugefügt.
       *[other] { $count } Aufgaben hinzugefügt.
    }
# e284
set-added-already = Diese Lektion ist schon dabei.
# dea5
set-shows-answers = Jeder Person die richtige Antwort zeigen, sobald ihre eigene feststeht
# 143d
set-personal = Für jede Person anhand des Namens andere Bretter auslosen (von Ihnen gewählte bleiben)
# d4ec
set-bring-back = Aufgabe { $number } zurückholen
# 9d6a
set-question = Frage
# e571
set-most-moves = Erlaubte Züge
# cd49
set-any-moves = egal
# 18fd
set-words = Ihr Text
# 7820
set-words-explain = Was soll erklärt werden?
# c8d9
set-words-optional = Optional
# a0df
set-no-answer = Diese Antworten lesen Sie selbst.
# 6de8
set-answer-pending = Antwort wird berechnet…
# 0c22
set-redealt = Jede Person bekommt ein anderes Brett.
# c31b
set-move-up = Nach oben
# d3d9
set-remove = Entfernen
# 141c
set-send = Senden…
# f087
set-keep-link = Der Auftrag bleibt unter „Aufgaben stellen“ gespeichert. Abgaben gehören zu diesem Link, und jede Änderung erzeugt einen neuen.
# 975b
set-earlier = Ihre Aufträge
# 4007
set-earlier-unsaved = Ihre Aufträge, bis Sie die Seite schließen oder neu laden
# d049
set-keep-and-start = Diesen behalten und neuen beginnen
# e1d1
set-start-another = Neuen beginnen
# ac15
set-forget-confirm = „{ $title }“ löschen? Der Link funktioniert weiterhin.
# 7161
set-edit = Bearbeiten
# 953e
set-older =
    { $count ->
        [one] { $count } älterer mit diesem Titel
       *[other] { $count } ältere mit diesem Titel
    }

## www/src/teaching/contests/en.ftl

# 926f
working-title = { $contest }, Schritt für Schritt
# ed46
working-try = Probiere:
# 86e5
working-needs-kind =
    { $kind ->
       *[tiles] Diese Methode braucht ein Brett mit Steinen.
        [dominoes] Diese Methode braucht ein Brett mit Dominos.
    }
# 3c54
working-before-slides = Der Rechenweg gilt für das Brett, wie es vor deinen Zügen war.
# 6393
working-close = Rechenweg schließen
# 6791
shortcut-right = Hier stimmt das zufällig.
# 447e
shortcut-wrong = Hier ist das falsch.
# 2e18
contest-glued-question = Manche Steine sind an ihrem Platz festgeklebt. Lassen sich die anderen trotzdem ordnen?
# d450
contest-glued-one-room = Ein Raum
# add9
contest-glued-shut-in = Eingesperrt
# a9bf
contest-glued-rooms =
    Behandle festgeklebte Steine wie Mauern und zerschneide das Brett überall, wo ein Feld der einzige Durchgang ist. Das ergibt <b>{ $count ->
        [one] { $count } Raum
       *[other] { $count } Räume
    }</b>, und kein Stein wechselt je den Raum.
# 7180
contest-glued-parities = Führe das Leerfeld in Gedanken nach Hause. Dann muss jeder Raum seine eigenen Steine enthalten: eine gerade Anzahl von Vertauschungen vom Ziel entfernt oder, in einem Ring, in der Reihenfolge des Ziels. Jeder andere Stein muss zu Hause sein.
# 187b
contest-glued-answer =
    { $solvable ->
        [true] Die Antwort ist also <b>possible</b> (möglich).
       *[false] Die Antwort ist also <b>impossible</b> (unmöglich).
    }
# 7c57
shortcut-one-parity = Abkürzung: eine Parität für alles, wohin das Leerfeld kommt.
# 213d
shortcut-one-parity-says =
    { $solvable ->
        [true] Sie sagt also „possible“ (möglich).
       *[false] Sie sagt also „impossible“ (unmöglich).
    }
# 9df2
contest-tests-question = Wie viele kürzeste Wege gibt es, in jeder Stellung jeden Zug zu probieren?
# d069
contest-tests-one-tile = Ein Stein
# c160
contest-tests-example-2 = Beispiel 2
# af7e
contest-tests-example-3 = Beispiel 3
# 457d
contest-tests-example-6 = Beispiel 6
# 660b
contest-tests-stuck = Nichts kann sich bewegen. Der einzige Test besteht also darin, nichts zu tun, und die Antwort ist 1.
# 0b7b
contest-tests-graph = Schieben erreicht { $positions } Stellungen, von denen insgesamt { $moves } Züge ausgehen. Ein kürzester Test macht jeden Zug genau einmal.
# 656a
contest-tests-trees = Wähle den letzten Ausgang jeder Stellung so, dass alle zum Start zurückführen. Das ist ein Spannbaum, und davon gibt es <b>{ $trees }</b>: die Determinante der Laplace-Matrix ohne Zeile und Spalte des Starts.
# 5886
contest-tests-show-laplacian = Laplace-Matrix zeigen
# ac40
contest-tests-laplacian = Die Laplace-Matrix
# bb99
contest-tests-laplacian-rows = Eine Zeile je Stellung, der Start zuerst: die Anzahl ihrer Züge und −1 für jeden Nachbarn.
# cf01
contest-tests-orders = Bring die übrigen Ausgänge jeder Stellung in eine Reihenfolge. { SERIES($groups) }: { $product } ergibt <b>{ $orders }</b>.
# c12b
contest-tests-degree =
    { $count ->
        [one] { $count } Stellung hat
       *[other] { $count } Stellungen haben
    } { $degree ->
        [one] { $degree } Zug
       *[other] { $degree } Züge
    }
# 14cd
contest-tests-first-move =
    Wähle den ersten Zug: <b>{ $count ->
        [one] { $count } Möglichkeit
       *[other] { $count } Möglichkeiten
    }</b>.
# ef54
contest-tests-multiply = Multipliziere: { $trees } · { $orders } · { $first } ergibt <b>{ $tests }</b>.
# 2ed4
contest-tests-modulus = Wie im Wettbewerb sind die Produkte Reste beim Teilen durch { $modulus }.
# 73ef
shortcut-circuits = Abkürzung: Eulerkreise zählen.
# ab4b
shortcut-circuits-gives = Der BEST-Satz in seiner üblichen Form kennt keinen ersten Zug und ergibt { $count }.
# f3ae
contest-xenia-question = Auf wie viele Arten können Dominos das Brett so überdecken, dass sich eins ins Loch schieben lässt?
# 80af
contest-xenia-seven-columns = Sieben Spalten
# ddc8
contest-xenia-sample-1 = Beispiel 1
# 3acf
contest-xenia-sample-2 = Beispiel 2
# 6be9
contest-xenia-sample-3 = Beispiel 3
# 1df2
contest-xenia-two-ways = Zwei Wege zugleich
# 4033
contest-xenia-sweep =
    Überdecke das Brett Spalte für Spalte. Zähle nach jeder die Möglichkeiten, getrennt danach, welche Reihen in die nächste ragen (■), die obere Reihe zuerst. Am Ende darf keine herausragen: Das ergibt <b>{ $count ->
        [one] { $count } Überdeckung
       *[other] { $count } Überdeckungen
    }</b>.
# b1ef
contest-xenia-sweep-again =
    Ein Domino ließe sich von { $places ->
        [one] { $places } Stelle
       *[other] { $places } Stellen
    } aus schieben, auf dem Brett umrandet. Geh die Spalten noch einmal durch, ohne dass dort ein Domino liegt: <b>{ $count ->
        [one] { $count } Überdeckung ist starr
       *[other] { $count } Überdeckungen sind starr
    }</b>.
# 9208
contest-xenia-none-frozen = Ein schon gelegtes Domino lässt sich schieben, also ist keine Überdeckung starr.
# 9732
contest-xenia-subtract = Ziehe diese ab: { $all } − { $frozen } ergibt <b>{ $movable }</b>.
# ca52
contest-xenia-all = Alle Überdeckungen
# bad1
contest-xenia-frozen = Starre Überdeckungen
# bcc8
contest-xenia-column = Spalte
# 2ff3
contest-xenia-first-columns = Gezeigt sind die ersten { $count } Spalten.
# db4c
contest-xenia-modulus = Wie im Wettbewerb sind die Anzahlen Reste beim Teilen durch { $modulus }.
# dfe8
shortcut-every-tiling = Abkürzung: alle Überdeckungen zählen.
# 1dc6
shortcut-every-tiling-gives = Das behält die starren und ergibt { $count }.
# 113a
shortcut-add-places = Abkürzung: über die Stellen addieren.
# 850f
shortcut-add-places-gives = Eine Überdeckung, in der sich zwei Dominos schieben lassen, zählt dann doppelt. Das ergibt { $count }.

## www/src/teaching/en.ftl

# e404
teach-tabs = Lernen und unterrichten
# cd2c
teach-tab-mark = Bewerten
# 057e
teach-heading = Lehren
# 2834
plan-all-solvable = Jedes hier ausgeloste Brett wird lösbar sein. Dieses Puzzle liefert kein unlösbares, wie es bei einem ungeraden Kreis, Zwillingen oder einem zweiten Leerfeld vorkommt.
# 2b37
plan-own = Das Brett im Labor
# 882e
plan-count = Anzahl

## www/src/teaching/gallery/en.ftl

# 639e
gallery-lead = Jedes Brett zeigt eine Idee. Orange Steine liegen nicht an ihrem Platz.
# f3c5
gallery-play = Gegen Par spielen
# 8ce4
gallery-play-named = Gegen Par spielen: { $title }
# 9d59
gallery-quiz = Als Quiz stellen
# a7c1
gallery-quiz-named = Als Quiz stellen: { $title }
# b189
gallery-contests = Drei Aufgaben aus Wettbewerben
# 4812
gallery-contest-host = { $host }, Schritt für Schritt gelöst.
# 491e
gallery-caption = Aus der Galerie: { $title }
# 69dc
gallery-take-lesson = Zur Lektion
# 0de4
exhibit-14-15-title = Das 14-15-Puzzle
# 5fcd
exhibit-14-15-point = Eine Vertauschung vom Ziel entfernt, und noch so viele Züge führen nicht hin.
# 9fa7
exhibit-two-swaps-title = Zweimal falsch ist richtig
# 9820
exhibit-two-swaps-point = Tausche irgendwo ein zweites Paar, und es ist lösbar.
# c815
exhibit-two-rings-title = Das kleinste Puzzle
# 701a
exhibit-two-rings-point = Seine 24 Anordnungen zerfallen in zwei Ringe zu je 12. Das Ziel liegt auf dem anderen.
# 9f27
exhibit-odd-inversions-title = Ungerade und doch lösbar
# 086a
exhibit-odd-inversions-point = 3 Fehlstände, aber nur ein Zug bis zum Ziel. Bei gerader Breite zählt auch die Reihe des Leerfelds.
# e799
exhibit-no-inversions-title = Geordnet und doch unlösbar
# 8c7a
exhibit-no-inversions-point = Gar keine Fehlstände, aber das Leerfeld ist eine ungerade Anzahl von Reihen von zu Hause entfernt.
# 6361
exhibit-snail-title = Auf das Ziel kommt es an
# 2821
exhibit-snail-point = Ein gelöstes 8-Puzzle lässt sich nie zur Schnecke aufwickeln.
# d4e8
exhibit-hardest-title = Schwerer geht es nicht
# 9ffe
exhibit-hardest-point = Es braucht 31 Züge, und kein lösbares 8-Puzzle braucht mehr.
# cf17
exhibit-twins-title = RATE YOUR MIND PAL
# 0123
exhibit-twins-point = Es sieht aus wie 14-15, aber Zwillinge können unbemerkt die Plätze wechseln, also ist es lösbar.
# 4451
gallery-shelf-walls = Mauern, Kleber und Leerfelder
# c3e4
exhibit-two-empty-title = Ein zweites Leerfeld
# 0fb3
exhibit-two-empty-point = Die Parität fällt weg: Jede Anordnung ist erreichbar.
# 71eb
exhibit-ring-title = Ein Ring
# 22c8
exhibit-ring-point = Gerade und doch unlösbar. In einem Ring kann kein Stein einen anderen überholen.
# 7ac7
exhibit-ring-twins-title = Zwillinge im Ring
# 398f
exhibit-ring-twins-point = Zwillinge brechen die Parität, aber nicht die Reihenfolge im Ring. Mit einem Stein dazwischen treffen sie sich nie.
# d497
exhibit-islands-title = Getrennte Bereiche
# 3f6b
exhibit-islands-point = Jede Seite hat ihr eigenes Leerfeld, also gilt die Parität auf beiden weiter.
# 53dd
exhibit-two-rooms-title = Zwei ungerade Räume
# 92d3
exhibit-two-rooms-point = Insgesamt gerade und doch unlösbar. Jeder Raum hat seine eigene Parität.
# 92df
exhibit-glued-title = Eingeklebt
# bcfe
exhibit-glued-point = Zwei festgeklebte Steine bilden eine Sackgasse, und der Stein in ihrer Ecke kommt nie heraus.
# 73f1
exhibit-siding-title = Ein Ausweichgleis
# 087b
exhibit-siding-point = Ein Feld zum Warten genügt, um die Reihenfolge aller Wagen umzukehren.
# 4f3c
exhibit-lone-tile-title = Ein Stein, viele Tests
# 9b0e
exhibit-lone-tile-point = Nur 14 Züge sind zu probieren, und es gibt 120 Arten, jeden genau einmal zu machen.
# e16e
gallery-shelf-graphs = Brücken und Graphen
# d605
exhibit-odd-bridge-title = Eine Brücke, die befreit
# fd89
exhibit-odd-bridge-point = Sie verbindet zwei Felder gleicher Farbe, weit weg von 14 und 15. Jetzt ist jede Anordnung erreichbar.
# f2a1
exhibit-even-bridge-title = Eine nutzlose Brücke
# 687b
exhibit-even-bridge-point = Sie führt direkt zu Stein 15, verbindet aber Hell mit Dunkel. Das Schachbrettmuster passt noch.
# e4ef
exhibit-odd-torus-title = Ein ungerader Torus
# 0fcf
exhibit-odd-torus-point = Jeder Rand führt zum gegenüberliegenden. Eine Runde durch eine Reihe hat 3 Züge, also fällt die Parität weg.
# d085
exhibit-by-wilsons-theorem = Ein Fall des Satzes von Wilson (1974).
# 851e
exhibit-even-torus-title = Ein gerader Torus
# a19c
exhibit-even-torus-point = Eine Runde durch eine Reihe hat 4 Züge, also gilt die Parität, und 14 und 15 bleiben vertauscht.
# 1072
exhibit-pentagon-title = Ein ungerader Ring
# ff5e
exhibit-pentagon-point = Ein ungerader Kreis reicht nicht, wenn er der einzige Rundweg ist: 4 der 24 Reihenfolgen.
# 582c
exhibit-cube-title = Der Würfel
# 9253
exhibit-cube-point = Für seine Ecken genügen zwei Farben, also erreicht Schieben genau die geraden Reihenfolgen.
# 610d
exhibit-petersen-title = Der Petersen-Graph
# 2a16
exhibit-petersen-point = Seine Fünferkreise sind ungerade, also erreicht Schieben alle 362.880 Reihenfolgen der neun Steine.
# c057
exhibit-petersen-credit = Gezeichnet von Kempe (1886) und Petersen (1898).
# 3011
exhibit-tricky-six-title = Die knifflige Sechs
# ce37
exhibit-tricky-six-point = Sie hat ungerade Kreise und erreicht doch nur 120 ihrer 720 Reihenfolgen. Abgesehen von Ringen ist sie die einzige Ausnahme im Satz von Wilson.
# 3ffd
exhibit-tricky-six-credit = Wilson (1974); Fink und Guy (2009).
# 612f
exhibit-chessboard-title = Das Schachbrett
# e681
exhibit-chessboard-point = Dominos können es auf 12.988.816 Arten überdecken.
# 79d0
exhibit-mutilated-title = Das verstümmelte Schachbrett
# ddf0
exhibit-mutilated-point = Schneide zwei Ecken gleicher Farbe ab, und keine einzige dieser Arten bleibt übrig.
# 7380
exhibit-crowded-title = Zu wenige Partner
# 6074
exhibit-crowded-point = Die Farben sind ausgeglichen, aber drei Felder brauchen alle denselben Nachbarn.
# 0ec7
exhibit-fibonacci-title = Ein Streifen
# 375b
exhibit-fibonacci-point = Streifen der Länge 1, 2, 3, 4 … haben 1, 2, 3, 5 … Überdeckungen: die Fibonacci-Zahlen. Dieser hat 34.
# d3aa
exhibit-one-way-title = Eine Treppe
# 7b6c
exhibit-one-way-point = Das oberste Feld hat nur einen Partner, und das erzwingt jedes weitere Domino: nur eine Überdeckung.
# 6cbb
exhibit-pinwheel-title = Ein starres Windrad
# 7139
exhibit-pinwheel-point = Es gibt ein Loch, aber kein Domino zeigt darauf. Nichts kann sich bewegen.
# 9cc7
exhibit-tree-title = Der Baum des Lochs
# 0703
exhibit-tree-point = Das Loch springt immer zwei Felder weit. Es erreicht 9 Felder, jedes auf nur einem Weg.
# e237
exhibit-aztec-title = Ein Aztekendiamant
# b93a
exhibit-aztec-point = Lose eine Überdeckung aus: Die vier Ecken ordnen sich wie Ziegel, und nur ein Kreis in der Mitte ist gemischt.
# ea2b
exhibit-huarong-dao-title = Huarong Dao
# adb5
exhibit-huarong-dao-point = Bring das große Quadrat in 81 Zügen nach unten. Die Karte zeigt alle 25.955 Stellungen.
# 720c
exhibit-huarong-dao-credit = Überliefert. Heißt auch L’Âne Rouge oder Klotski.
# 2cfe
exhibit-dads-puzzler-title = Dad’s Puzzler
# 4740
exhibit-dads-puzzler-point = Das große Quadrat muss nur senkrecht nach unten, und das braucht 59 Züge.
# 5506
exhibit-dads-puzzler-credit = Von Hardy.
# 6f3d
exhibit-century-title = Century
# 3f5b
exhibit-century-point = Derselbe Rahmen und dasselbe Ziel wie bei Huarong Dao, aber es braucht 99 Züge.
# b7ce
exhibit-century-credit = Von Conway.
# 3875
exhibit-quzzle-title = Quzzle
# cb28
exhibit-quzzle-point = Es gibt nur 888 Stellungen, und doch ist die nächste Ecke 84 Züge entfernt.
# 7206
exhibit-quzzle-credit = Von Lewis.
# 96ae
exhibit-mas-puzzle-title = Ma’s Puzzle
# e74e
exhibit-mas-puzzle-point = Füge die zwei Winkel in der Ecke zusammen. Das braucht 23 Züge.
# ce29
exhibit-mas-puzzle-credit = Von Diamond.
# fb35
exhibit-simplicity-title = Simplicity
# d0b1
exhibit-simplicity-point = Nur vier Teile, und trotzdem braucht es 18 Züge.
# eb03
exhibit-simplicity-credit = Von Stephens.
# a675
gallery-shelf-jams = Staus
# a000
exhibit-jam-93-title = Die längste Fahrt
# b726
exhibit-jam-93-point = Feld für Feld gezählt braucht es 93 Schritte, bis Auto A am rechten Rand ist.
# 4d85
exhibit-jam-93-credit = Gefunden von Collette, Raskin und Servais.
# 7a20
exhibit-jam-51-title = Stillstand
# 8d66
exhibit-jam-51-point = Auto A ist ein Feld vom Rand entfernt, und 51 Züge.
# 6ae0
exhibit-by-fogleman = Gefunden von Fogleman.
# 6bb6
exhibit-jam-60-title = Ein Stau mit Mauer
# c2ef
exhibit-jam-60-point = Ist ein Feld zugemauert, kann ein Stau 60 Züge brauchen.
# cac2
exhibit-largest-jam-title = Der größte Stau
# 7737
exhibit-largest-jam-point = Diese Autos erreichen 541.934 Stellungen, aber der Weg hinaus hat nur 15 Züge.

## www/src/teaching/marking/en.ftl

# 6870
marks-title = „{ $title }“ bewerten
# e823
marks-lead = Hier sammeln sich die Abgaben, egal wie sie ankommen. Sie bleiben in diesem Browser.
# 5565
marks-field = Abgaben
# c114
marks-field-example = Links, einen Chat oder eine Spalte einfügen
# 7d1d
marks-pasted = Eingefügter Text
# e779
marks-opened-link = Geöffneter Link
# 5ab6
marks-add-files = Dateien hinzufügen…
# 11b0
marks-added =
    { $count ->
        [one] { $count } Abgabe hinzugefügt.
       *[other] { $count } Abgaben hinzugefügt.
    }
# dcd6
marks-doubled = Schon vorhanden und nur einmal bewertet: { NAMES($names) }.
# f915
marks-unsaved = Dieser Browser speichert die Bewertung nicht. Beim Neuladen gingen Ihre letzten Änderungen verloren. Speichern Sie die Bewertung als Datei, bevor Sie die Seite verlassen.
# 98a0
marks-problems = Probleme
# 03ca
marks-dismiss = Ausblenden
# 5bf6
marks-link-title = Eine Abgabe von { $name }
# 68c8
marks-link-lead = Bewertung und Lösungen sind für die Lehrkraft.
# 6f9d
marks-link-for-student = Wenn das deine Arbeit ist, schicke diesen Link deiner Lehrkraft. Durch das Öffnen ist sie noch nicht abgegeben.
# e002
marks-link-cut =
    { $named ->
        [true] Die Abgabe von { $name } ist abgeschnitten, beschädigt oder stammt aus einem neueren slidelab. Der ganze Link wird gebraucht.
       *[false] Diese Abgabe ist abgeschnitten, beschädigt oder stammt aus einem neueren slidelab. Der ganze Link wird gebraucht.
    }
# b2c7
marks-link-add = Ich bin die Lehrkraft: zur Bewertung hinzufügen
# 7ab4
marks-link-teacher = Ich bin die Lehrkraft: Bewertung zeigen
# d3e3
marks-assignment = Auftrag
# a80d
marks-pile =
    { $count ->
        [one] { $title } ({ $count } Abgabe)
       *[other] { $title } ({ $count } Abgaben)
    }
# 1cca
marks-unknown-assignment = Unbekannter Auftrag
# dd6b
marks-needs-link =
    { $count ->
        [one] { $count } Abgabe wartet. Fügen Sie hier auch den Link des Auftrags ein: den, den die Klasse bekommen hat.
       *[other] { $count } Abgaben warten. Fügen Sie hier auch den Link des Auftrags ein: den, den die Klasse bekommen hat.
    }
# 68da
marks-about-assignment = Dieser Auftrag
# 831e
marks-open-assignment = Auftrag öffnen
# 73dd
marks-forget = Abgaben und Bewertung löschen
# aac2
marks-forgotten = „{ $name }“ wurde aus der Bewertung entfernt.
# 7e97
marks-undo = Rückgängig
# f872
class-title = Klassenliste
# 2bdf
class-count =
    { $count ->
        [0] Sehen, wer nicht abgegeben hat
        [one] { $count } Person
       *[other] { $count } Personen
    }
# 4006
class-unread = Nicht lesbar
# 93bf
class-field = Namen, einer je Zeile, oder die Tabelle Ihrer Notenliste
# db8b
class-choose-file = Datei wählen…
# 8945
class-remembered = Die Liste gilt auch für Ihren nächsten Auftrag.
# 6c7e
class-passed-over = Nicht als Namen übernommen: { SERIES($lines) }
# 0297
marks-hand-in-count =
    { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    }
# 3cdb
marks-handed-in = { $count } von { $pupils } abgegeben
# 0dee
marks-missing = <b>Nicht abgegeben:</b> { NAMES($names) }
# ea39
marks-add-paper = Arbeit auf Papier bewerten…
# f306
marks-on-paper = auf Papier
# 3f68
marks-save-excel = Für Excel speichern
# c63f
marks-file-name = { $title } Bewertung
# d327
marks-excel-name = { $title } Bewertung für Excel
# bd45
marks-table = Bewertung
# 380c
marks-total = Summe
# bb68
marks-score = { $right } von { $count }
# 8b69
marks-so-far = bisher
# d336
marks-see-below = siehe unten
# 3c19
marks-blank = keine Antwort
# e1f5
marks-overruled = geändert
# 9c49
marks-overrule =
    { $isRuled ->
        [true] { $name }, Aufgabe { $number }: geändert. Bewertung zurücksetzen
       *[false]
            { $isRight ->
                [true] { $name }, Aufgabe { $number }: richtig. Als falsch werten
               *[false] { $name }, Aufgabe { $number }: nicht richtig. Als richtig werten
            }
    }
# fa36
marks-table-note = Drücken Sie auf ✓, ✕ oder –, um die Bewertung zu ändern. Drücken Sie auf eine Antwort, öffnet sich ihr Brett, mit Aufzeichnung, wenn in der Aufgabe nur zu schieben war.
# f362
marks-left-out =
    { $count ->
        [one] Aufgabe { AND($tasks) } verlangt einen Text. Sie zählt zur Summe, sobald Sie für eine Antwort Punkte vergeben haben.
       *[other] Die Aufgaben { AND($tasks) } verlangen einen Text. Jede zählt zur Summe, sobald Sie für eine Antwort Punkte vergeben haben.
    }
# 10ab
marks-replay = { $name }, Aufgabe { $number }: { $question }
# e4c8
marks-again = <b>{ $name }</b> hat erneut abgegeben. Es zählt weiter die frühere Arbeit, die Sie bewertet haben.
# 06d1
marks-count-new = Die neue werten
# a420
marks-keep-earlier = Die frühere behalten
# 877d
marks-not-counted = nicht gewertet
# a571
marks-not-matched = nicht zugeordnet
# f4b6
marks-count-this = Diese Abgabe werten
# f3e7
marks-remove = Diese Abgabe entfernen
# 8e72
marks-whose = Wer ist „{ $name }“?
# 0eb1
marks-choose = Wählen…
# f667
marks-is-it = Ist mit „{ $name }“ <b>{ $pupil }</b> gemeint?
# 257e
marks-yes = Ja
# c718
marks-somebody-else = Jemand anderes…
# dd8e
marks-nobody = Niemand auf der Liste
# e1dc
marks-mistakes = Mögliche Fehler
# cb88
marks-mistake = <b>Aufgabe { $task }: { $mistake }</b> { NAMES($names) }
# 0c55
marks-written-for = Texte zu Aufgabe { $number }
# 7676
marks-written = <b>{ $name }:</b> { $words }
# 513c
marks-written-on-paper = <b>{ $name }</b> (auf Papier)
# 0df2
marks-worth = Maximal
# 4d30
marks-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
# 0772
marks-points-for = Punkte für { $name }, Aufgabe { $number }

## www/src/teaching/picture/en.ftl

# bcca
picture-title = Bild
# 6044
picture-needs-tiles = Ein Bild braucht ein Brett mit Steinen und höchstens { $most } Feldern.
# 24b0
picture-name =
    { $name ->
        [balloon] Ein Ballon
        [cat] Eine Katze
        [rocket] Eine Rakete
       *[own] Dein Foto
    }
# f3d8
picture-use-photo = Foto verwenden…
# 6a54
picture-numbers = Zahlen darüber zeigen
# d865
picture-trick = Der älteste Trick: Tausche unter „Bauen“ zwei Teile eines lösbaren Bretts. Verschicke es dann als Herausforderung.
# 3de2
picture-none = Kein Bild
# eea9
picture-link-unreadable = Das Bild in diesem Link lässt sich nicht zeigen.
# e27e
picture-file-unreadable = Dieses Bild ist nicht lesbar. Versuche es mit JPEG oder PNG.
# 91ee
picture-zoom = Zoom
# 7ee0
picture-across = Waagerecht
# c7a6
picture-down = Senkrecht
# e4c2
picture-crop = Ausschnitt verwenden

## www/src/teaching/player/en.ftl

# 68ab
lessons-lead = Kurze Schritte an einem Brett zum Mitmachen. Nach den ersten vier Lektionen kannst du beweisen, dass ein Puzzle unlösbar ist.
# 9df2
lessons-entry = { $number }. { $title }
# 63e6
lessons-minutes = Etwa { $minutes } Minuten
# 9f1a
lessons-set-teaser = Bretter mit Fragen oder eine ganze Lektion, in einem Link.
# cb70
lessons-mark-teaser = Abgaben und Klassenliste einfügen und die Punkte in die Notenliste übernehmen.
# ab07
lessons-worksheet-teaser = Ein Auftrag oder neue Bretter auf Papier, mit begründeten Lösungen.
# ee44
lessons-present-title = Präsentation
# 0bf7
lessons-present-teaser = Große Schrift, für die letzte Reihe.
# e079
progress-steps = { $done } von { $total } Schritten geschafft
# 2a00
progress-finished = Geschafft
# 7c31
progress-kept = Der Fortschritt wird nur in diesem Browser gespeichert.
# 6cd8
progress-kept-for-a-week = Der Fortschritt wird nur in diesem Browser gespeichert, der ihn nach einer Woche ohne Besuch löschen kann.
# 224f
progress-not-kept = Dieser Browser speichert deinen Fortschritt nicht. Er bleibt, bis du die Seite schließt oder neu lädst.
# a5c3
progress-forget = Meinen Fortschritt löschen
# 4ad6
progress-forgotten = Dein Fortschritt, dein Name und deine Texte sind gelöscht.
# 101b
lesson-region = Lektion
# 30cd
lesson-heading = Lektion { $number }: { $title }
# afa2
lesson-step-link = Schritt { $number }: { $title }
# 4bf4
lesson-unknown-title = Lektion nicht gefunden
# 0eb5
lesson-unknown = Es gibt keine Lektion namens „{ $name }“.
# 4608
lesson-see-all = Alle { $count } Lektionen ansehen
# e058
step-your-proof = Dein Beweis
# d4d7
step-wrong-number = { $answer } stimmt nicht. Versuche es noch einmal.
# 2873
step-line-too-soon = Diese Zeile gehört in den Beweis, aber noch nicht jetzt. Worauf baut sie auf?
# ef35
step-right = Richtig.
# f0dd
step-done = Geschafft.
# 5e4a
step-another-hint = Noch ein Tipp
# 286a
step-hint-number = Tipp { $number }.
# b23e
step-show-me = Vormachen
# 1eee
step-skip = Überspringen
# 8134
route-next =
    <b>Folge dem Pfeil.</b> { $labelled ->
        [true] Schiebe { $tile } nach { $place } ({ $number } von { $total }).
       *[false] Schiebe das Domino nach { $place } ({ $number } von { $total }).
    }
# f53a
route-left = Du hast den Weg verlassen. Mit „Rückgängig“ oder „Neu beginnen“ kommt der Pfeil zurück.
# 1f77
gauge-slides = Züge bisher
# a456
gauge-empty-row = Reihen vom Leerfeld bis nach Hause
# 4c6a
gauge-swaps = Vertauschungen bis zum Ziel
# 0a66
gauge-steps = Schritte des Leerfelds nach Hause
# 0e98
gauge-reading =
    { $odd ->
        [true] { $count } · ungerade
       *[false] { $count } · gerade
    }
# 1e8d
summary-title = Das hast du herausgefunden
# a481
summary-for-teacher = Für deine Lehrkraft
# 3293
summary-own-words = In deinen eigenen Worten: { $question }
# edc9
summary-explore = Dieses Brett erkunden
# 231b
summary-next-lesson = Nächste Lektion
# 9afa
summary-all-lessons = Alle Lektionen
# 1011
summary-heading = slidelab, Lektion { $number }: { $title }
# 51fe
summary-steps = { $done } von { $total } Schritten geschafft.
# 6a28
summary-step = { $number }. { $title } ({ SERIES($notes) })
# bd2b
summary-done = geschafft
# f413
summary-not-done = nicht geschafft
# 4be9
summary-wrong-answers =
    { $count ->
        [one] { $count } falsche Antwort
       *[other] { $count } falsche Antworten
    }
# a547
summary-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
# 0da5
report-name = Dein Name
# 23d1
report-name-line = Name: { $name }
# 0c84
report-summary = Übersicht
# d0ea
report-copied = Übersicht kopiert.
# 09f7
report-copy = Übersicht kopieren

## www/src/teaching/room/en.ftl

# dad0
room-region = Aufgaben
# 4d26
room-untitled =
    { $purpose ->
        [explore] Bretter zum Erkunden
        [guess] Quiz
        [solve]
            { $count ->
                [1] Kannst du es lösen?
               *[other] Kannst du alle lösen?
            }
       *[handIn] Auftrag
    }
# e200
room-task =
    { $purpose ->
        [solve] Level { $number }
        [handIn] Aufgabe { $number }
       *[other] Brett { $number }
    }
# c3f1
room-summary = Übersicht
# 74cc
room-way-out = Labor in neuem Tab öffnen
# 47b7
room-open-board = Dieses Brett im Labor öffnen
# 2d83
quiz-another = Noch ein Brett
# 7dfb
seat-was-it-you = Daran hat hier schon jemand gearbeitet. Warst du das?
# 2341
seat-go-on = Ja, weitermachen
# 5520
seat-start-afresh = Nein, neu anfangen
# 8b2a
seat-afresh-erases = Wer neu anfängt, löscht die frühere Arbeit.
# cd1f
challenge-par = Par
# 1369
challenge-moves = Züge
# 695e
challenge-time = Zeit
# c5e0
challenge-reach-goal = Erreiche das Ziel mit möglichst wenigen Zügen.
# 3de2
challenge-par-later = Das Par, also die Zugzahl zum Vergleich, erfährst du am Ende.
# 0a98
challenge-solved =
    { $count ->
        [one] Gelöst in { $count } Zug, Zeit: { $time }.
       *[other] Gelöst in { $count } Zügen, Zeit: { $time }.
    }
# 1266
challenge-replay =
    { $count ->
        [one] Gelöst in { $count } Zug (Zeit: { $time }): { $link }
       *[other] Gelöst in { $count } Zügen (Zeit: { $time }): { $link }
    }
# 2742
challenge-against-par =
    { $side ->
        [0] Das ist genau Par!
        [1] Das ist { $count } über Par.
       *[other] Das ist { $count } unter Par.
    }
# 8a3d
challenge-impossible = Dieses kann niemand lösen.
# 2e5d
challenge-copy-replay = Aufzeichnung kopieren
# 8ad3
challenge-replay-copied = Deine Aufzeichnung wurde kopiert.
# 952f
challenge-play-again = Noch einmal spielen
# 0a8a
report-score =
    { $purpose ->
        [solve] { $right } von { $count } gelöst
       *[other] { $right } von { $count } richtig
    }
# 8980
report-guess =
    { $outcome ->
        [right] { $number }. { $board }: Antwort „{ $answer }“ (richtig).
        [wrong] { $number }. { $board }: Antwort „{ $answer }“ (falsch).
        [gaveUp] { $number }. { $board }: aufgegeben.
       *[none] { $number }. { $board }: keine Antwort.
    }
# 2459
report-reason = Begründung: { $words }
# 4e32
report-level =
    { $outcome ->
        [solved]
            { $count ->
                [one] { $number }. Gelöst in { $count } Zug, Zeit: { $time }.
               *[other] { $number }. Gelöst in { $count } Zügen, Zeit: { $time }.
            }
        [gaveUp] { $number }. Aufgegeben.
        [impossible] { $number }. Aufgegeben, und zu Recht: Es ist unlösbar.
       *[none] { $number }. Noch nicht gelöst.
    }
# bef5
report-replay = Aufzeichnung: { $link }
# a03c
report-par = Par ist { $par }.
# bc59
doing-none = Kein Auftrag
# f382
doing-name = Dein Vor- und Nachname
# afa1
doing-start = Beginnen
# 68a3
doing-start-in-tab = In neuem Tab beginnen
# 7eb7
doing-task-count =
    { $count ->
        [one] { $count } Aufgabe.
       *[other] { $count } Aufgaben.
    }
# a9d7
doing-kept = Deine Antworten bleiben in diesem Browser, bis du sie abgibst. Um später weiterzumachen, gib denselben Namen ein.
# b417
doing-personal = Deine Bretter werden anhand deines Namens ausgelost.
# f597
doing-not-stored = Dieser Browser speichert deine Antworten nicht. Lade die Seite nicht neu, bevor du abgibst.
# c218
doing-sign-out = Abmelden
# e9e7
doing-sign-out-choice = Wer an diesem Computer deinen Namen eingibt, kann deine Antworten lesen. Entferne sie, wenn deine Lehrkraft sie hat.
# 1658
doing-keep = Antworten behalten
# a4dc
doing-first-try = Nur dein erster Versuch zählt.
# 7057
doing-missed = Dein erster Versuch war falsch. Er wurde entfernt, zählt aber trotzdem.
# f6f7
doing-in-order = Die Schritte einer Lektion öffnen sich der Reihe nach. Beantworte zuerst Aufgabe { $number } oder gib dort auf.
# 4a8c
doing-go-to = Zu Aufgabe { $number }
# 166c
doing-finish = Abschließen
# 74f7
doing-hand-in = Abgeben
# f99b
doing-unanswered =
    { $count ->
        [one] Noch keine Antwort zu Aufgabe { AND($tasks) }.
       *[other] Noch keine Antwort zu den Aufgaben { AND($tasks) }.
    }
# 731b
doing-unfinished =
    { $count ->
        [one] Aufgabe { AND($tasks) } ist nicht fertig. Deine Lehrkraft sieht, was du versucht hast.
       *[other] Die Aufgaben { AND($tasks) } sind nicht fertig. Deine Lehrkraft sieht, was du versucht hast.
    }
# ff5b
doing-given-up =
    { $count ->
        [one] Deine Lehrkraft sieht, dass du bei Aufgabe { AND($tasks) } aufgegeben hast.
       *[other] Deine Lehrkraft sieht, dass du bei den Aufgaben { AND($tasks) } aufgegeben hast.
    }
# c477
doing-send = Schicke deiner Lehrkraft den Link oder die Datei. Darin stehen dein Name und deine Antworten. Von selbst wird nichts verschickt.
# f0d8
doing-copy-link = Meinen Link kopieren
# 9e5a
doing-link-copied = Deine Abgabe wurde kopiert.
# 4646
doing-shared-computer = Nutzen auch andere diesen Computer?
# 170e
doing-wipe = Antworten entfernen
# 43a5
doing-wipe-confirm = Deine Antworten von diesem Computer entfernen? Vergewissere dich, dass deine Lehrkraft sie hat.

## www/src/teaching/send/en.ftl

# 760c
send-purpose = Was sollen die anderen tun?
# e908
send-purpose-name =
    { $purpose ->
       *[explore] Erkunden
        [guess] Raten
        [solve] Lösen
        [handIn] Abgeben
    }
# 3e65
send-purpose-note =
    { $purpose ->
       *[explore] Die anderen bekommen das Brett mit seinen Antworten und können schieben und fragen.
        [guess] Ein Quiz: Die Antworten bleiben verborgen, bis geraten wurde.
        [solve] Eine Herausforderung, mit Par und Uhr. Ob sie unlösbar ist, wird nicht verraten.
        [handIn] Hausaufgabe: Alle geben ihren Namen an und schicken ihre Antworten zum Bewerten zurück.
    }
# 0eb0
send-subject = Welches Brett
# 0378
send-subject-name =
    { $subject ->
        [replay] Das Puzzle mit den Zügen der Wiedergabe
       *[puzzle] Das Puzzle wie gestellt
        [position] Die angezeigte Stellung
    }
# f91a
send-par-later = später
# 1769
send-photo = Eine kleine Kopie des Fotos mitsenden, ohne Ort, Zeit und Kamera
# 4b23
send-is-solvable = Ist die Herausforderung fair?
# 1398
send-look-first = Vor dem Senden nachsehen
# 516f
send-bring-back =
    { $count ->
        [one] Das letzte Brett zurückholen
       *[other] Die letzten { $count } Bretter zurückholen
    }
# 8bdb
send-add-boards = Bretter hinzufügen…
# a158
send-add-levels = Level hinzufügen…
# f083
send-remove = Brett { $number } herausnehmen
# 1f78
send-way = Auf welchem Weg?
# 60ee
send-way-name =
    { $way ->
       *[link] Link
        [frame] Einbetten
        [paper] Papier
        [figure] Grafik
        [text] Text
        [shelf] Regal
    }
# c414
send-with-verdict = Urteil
# ff12
send-with-meter = Anzeige der Parität, mit „Tauschen“
# c542
send-open-sheet = Blatt und Lösungen zum Drucken öffnen
# 17b5
send-edit-questions = Fragen bearbeiten
# e393
adding-title = Bretter hinzufügen
# e6cd
adding-from = Quelle
# 6450
adding-mixed = Ausgelost, die Hälfte lösbar
# afea
adding-deep = Ausgelost, zum Lösen
# b919
adding-mine = Meine Bretter
# a2d0
adding-paste = Eine eingefügte Liste
# ff0d
adding-first-depth = Züge (min.)
# 03a5
adding-last-depth = Züge (max.)
# 59e2
adding-deal-now = Auslosen und hinzufügen
# 4e96
adding-named = { $name } hinzufügen
# ebf8
adding-laboratory = Das Brett im Labor
# ac0c
adding-mine-note = Auch die Bretter aus dem Regal stehen hier.
# 46e1
adding-paste-field = Bretter oder ihre Links
# a7f6
adding-line-left-out = Zeile { $line } wird ausgelassen. { $reason }
# 4b6e
adding-task-link = Das ist der Link zu einer Aufgabe, deren Antwort verborgen bleibt.
# f029
adding-pasted =
    { $count ->
        [one] { $count } Brett hinzufügen
       *[other] { $count } Bretter hinzufügen
    }

## www/src/teaching/task/en.ftl

# 915f
task-region = Du bist dran
# dfbe
task-goal-picture = Ziel: { $goal }
# 4a2f
task-steps = Schritte
# 581a
task-step-done = { $name }, erledigt
# 80c9
task-your-answer = Deine Antwort
# 08c6
task-your-reason = Deine Begründung (freiwillig)
# b2bf
task-check = Prüfen
# 5346
task-whole-number = Gib eine ganze Zahl in Ziffern ein.
# f7ec
task-take-back = Mach das rückgängig oder beginne neu.
# 116a
task-about-given-board = Die Frage gilt für das Brett, wie es vorgegeben war.
# 1491
aid-out-of-place = nicht am Platz
# 3f67
aloud-start = Vorlesen
# a603
aloud-stop = Vorlesen beenden
# 95db
aloud-failed = Die Stimme dieses Geräts konnte die Lektion nicht vorlesen.
# 9ddd
task-give-up = Aufgeben
# abfd
task-give-up-warning = Du siehst dann die Antwort, und in der Übersicht steht, dass du aufgegeben hast.
# 5375
task-give-up-step = Du bekommst die Tipps und kannst den Schritt noch beenden. Deine Lehrkraft sieht, dass du hier aufgegeben hast.
# c839
task-gave-up = Hier hast du aufgegeben.
# f0da
task-you-said =
    { $right ->
        [true] <lead>Richtig:</lead> Deine Antwort war „{ $answer }“.
       *[false] <lead>Diesmal nicht:</lead> Deine Antwort war „{ $answer }“.
    }
# d9f1
task-you-made =
    { $right ->
        [true] <lead>Richtig:</lead> Dein Ergebnis war „{ $answer }“.
       *[false] <lead>Diesmal nicht:</lead> Dein Ergebnis war „{ $answer }“.
    }

## www/src/teaching/worksheet/en.ftl

# 49d0
sheet-lead = Aufgaben auf Papier, mit den Lösungen auf einer eigenen Seite.
# 66b2
sheet-source = Was gedruckt wird
# 87a9
sheet-dealt = Neue Bretter (ca. 50 % lösbar)
# c916
sheet-qr-code = Mit QR-Code zum Öffnen
# 5045
sheet-too-large = Dieses Brett ({ $size }) ist zu groß für Papier: Die Grenze ist { $most } × { $most }. Wählen Sie ein anderes.
# 6811
sheet-needs-screen =
    { $count ->
        [one] Aufgabe { AND($numbers) } braucht einen Bildschirm. Auf dem Blatt stehen Link und QR-Code.
       *[other] Die Aufgaben { AND($numbers) } brauchen einen Bildschirm. Auf dem Blatt stehen für jede Link und QR-Code.
    }
# dda8
sheet-version =
    { $newest ->
        [true] neueste Fassung
       *[false] Fassung { $version }
    }
# a5c4
sheet-draft = in Bearbeitung
# acb1
sheet-set-number = Serie Nr.
# 8370
sheet-print = Drucken
# 87c2
sheet-names = Namen, einer je Zeile: Jede Person bekommt ihr eigenes Blatt
# 7c22
sheet-choice = Blatt
# 80b4
sheet-tasks = Arbeitsblatt
# c7c1
sheet-key = Lösungen
# a2a0
sheet-both = Beides
# da0e
sheet-title = Schiebepuzzles, Serie { $seed }
# 93e5
sheet-board-too-large = Dieses Brett ist zu groß für Papier.
# 57c2
sheet-board-named = { $name }: { $board }
# 30fd
sheet-rule-empty = Ein Teil darf in ein Leerfeld geschoben werden. Leerfelder sind mit einem kleinen Kreis markiert.
# 637e
sheet-rule-graph = Ein Stein darf über eine Kante auf einen leeren Knoten geschoben werden.
# 336a
sheet-rule-bridges = Ein Stein darf auch über eine Brücke in ein Leerfeld an ihrem anderen Ende.
# 2793
sheet-rule-wraps = Marken am Rand sind Brücken zwischen den beiden Enden einer Reihe oder Spalte.
# 3889
sheet-rule-fences = Über einen Zaun, als dicke Linie gezeichnet, kommt nichts.
# 7ff5
sheet-rule-wall = Schraffierte Felder sind Mauern.
# ccbf
sheet-rule-glued = Steine mit Stiften in den Ecken sind festgeklebt.
# d13a
sheet-rule-free = Auf einem Feld, das im Ziel ein ? trägt, darf Beliebiges liegen.
# c120
sheet-rule-some-pieces = Nur die Teile, die das Ziel zeigt, müssen dorthin. Die anderen dürfen irgendwo landen.
# 269f
sheet-rule-moves = Ein Zug wird als Richtung des Teils geschrieben: U, D, L oder R für oben (up), unten (down), links oder rechts. Eine Zahl wiederholt ihn: UL2 heißt oben, links, links.
# f1f0
sheet-rule-several-empty = Sind mehrere Felder leer, kommen zuerst Reihe und Spalte des Felds, das gefüllt wird: (2,3)R.
# 1bbe
sheet-rule-tile-moves = Schreibe bei Brücken oder Kanten der Reihe nach die Steine auf, die geschoben werden.
# 564e
sheet-rule-hops = Ein Zug über eine Brücke nennt seine Felder, in Leserichtung gezählt: 5>1 geht von Feld 5 zu Feld 1.
# 0a08
sheet-rule-places = Stehen kleine Zahlen neben den Knoten, schreibt man einen Zug als 5>1: von Knoten 5 zu Knoten 1.
# 10ff
sheet-rule-named-moves = Ein Zug wird als Teil und Weg geschrieben, mit U (oben), D (unten), L (links) und R (rechts): AR2D bringt A zwei Felder nach rechts und eins nach unten.
# b38f
sheet-for-each = Für jedes Brett: { $prompt }
# 32fd
sheet-on-screen = Bearbeite diese Aufgabe am Bildschirm:
# b729
sheet-why = Warum?
# 8a49
sheet-answer = Antwort
# def9
sheet-key-title = Lösungen: { $title }
# 4a69
sheet-key-title-for = Lösungen: { $title }, für { $name }
# e2c7
sheet-key-rule = Ein Fehlstand ist ein Paar von Steinen, das im Ziel andersherum liegt, Reihe für Reihe gelesen. { $rule }
# 85e3
sheet-key-answer = Antwort: { $answer }.
# bf7b
sheet-key-tick = „{ $choice }“ ankreuzen.
# 73f0
sheet-key-example = Eine Möglichkeit: { $steps }
# 6640
sheet-key-drawn = Eine Möglichkeit ist hier gezeichnet.
# b640
sheet-key-any-moves = Die Züge sind beliebig. Auffallen sollte dies:
# 176b
sheet-key-own-words = In eigenen Worten.
# d86d
sheet-key-look-for = In eigenen Worten. Achten Sie auf diese Gedanken:
# ef55
sheet-key-on-screen = Wird am Bildschirm bearbeitet.
