## www/src/app/en.ftl

# 230b
page-title = slidelab: das Labor für Schiebepuzzles
# 7170
page-description = Zeichne ein beliebiges Schiebepuzzle und sieh sofort, ob es lösbar ist und warum.
# dcd4
page-preview = Das 15-Puzzle, bei dem die letzten zwei Steine vertauscht sind
# 2183
page-needs-script = Es braucht JavaScript und WebAssembly.
# 4265
page-not-started = slidelab konnte nicht starten. Es braucht einen Browser von 2024 oder später.
# c055
sections = Bereiche
# db70
section-play = Spielen
# 7e55
section-play-title = Spielen und fragen
# e2b5
section-build = Bauen
# ae98
section-build-title = Ein Brett bauen
# edc0
section-learn = Lernen
# e415
section-learn-title = Lernen oder unterrichten
# 3c64
section-manual = Handbuch (englisch)
# a5ce
language-menu = Sprache und Hilfe
# 62d7
language-machine = Die Übersetzungen sind maschinell erstellt. Im Handbuch steht, wie man sie verbessert.
# c209
language-offline = Diese Sprache konnte nicht geladen werden. Beim ersten Mal ist eine Internetverbindung nötig.
# c31e
presenting-start = Präsentieren
# 201a
presenting-stop = Präsentation beenden
# 4aba
status-goal = Das Ziel
# 7563
status-made =
    { $unit ->
       *[moves]
            { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }
        [steps] { $count } Schritte
    }{ $hand ->
       *[all] { "" }
        [some] , nicht alle von Hand
        [none] , keiner von Hand
    }
# c93e
status-reached =
    ✓ Ziel erreicht in { $unit ->
       *[moves]
            { $count ->
                [one] { $count } Zug
               *[other] { $count } Zügen
            }
        [steps] { $count } Schritten
    }{ $hand ->
       *[all] { "" }
        [some] , nicht alle von Hand
        [none] , keiner von Hand
    }
# 8c00
status-restart = Zurück zum Start
# c0d0
status-redo = Wiederholen
# 44b4
controls = Bedienung
# c716
tool-choice = Werkzeug
# 2a79
more-button = Mehr…
# 5d1b
more-label = Mehr
# 71e5
more-check-moves = Züge prüfen oder kopieren
# 0614
more-make-start = Diese Stellung zum Start machen
# 4af1
more-use-picture = Ein Bild verwenden
# 3f83
more-saved-boards = Deine gespeicherten Bretter
# f926
metric-dialog-title = Wie Züge gezählt werden
# 9b1d
metric-choice = <b>{ $name }.</b> { $rule }
# 9284
metric-steps-example = Zwei Felder nach rechts und eins nach unten: 3 Züge.
# 5232
metric-lines-example = Derselbe Weg: 2 Züge. Bei einem Leerfeld zählt eine Reihe von Steinen, auf einmal geschoben, als 1.
# cd6c
metric-pieces-example = Derselbe Weg: 1 Zug.
# 59c4
metric-scope = Das gilt für Zähler, Tipps, Lösungen und Abstände.
# 8460
build-pieces = Teile
# dfa2
build-side = Zeichnen am
# 6e9f
build-side-start = Start
# e934
build-after-moves = Du hast schon gezogen. Wenn du jetzt zeichnest, wird diese Stellung zum Start.
# 4fe5
build-match-goal = Steine vom Start ins Ziel übernehmen
# a7b5
build-size = Größe
# a49c
build-rows = Reihen
# 8c64
build-columns = Spalten
# b41e
build-resize = Anpassen
# 73e1
build-resize-title = Behält, was du gezeichnet hast
# f3d5
build-new = Neu
# 2a2c
build-new-label = Neues Brett
# b538
build-new-title = Ein einfaches Brett dieser Größe
# 47e6
embedded-heading = Ein Schiebepuzzle
# 5a92
embedded-about = Über das Brett
# 0adb
embedded-open = In slidelab öffnen

## www/src/board/en.ftl

# 05d3
board-pan-advice =
    { POINTER() ->
        [touch] Mit zwei Fingern bewegst du das Brett.
       *[mouse] Ziehe mit der rechten Maustaste, um das Brett zu bewegen.
    }
# dc59
board-zoom-in = Vergrößern
# b15f
board-zoom-out = Verkleinern
# bbb5
board-fit = Einpassen
# 0a32
board-keys-help = Eine Pfeiltaste schiebt ein Teil in ihre Richtung oder bewegt, bei jedem anderen Werkzeug, den Cursor. Umschalt und Pfeil bewegt immer den Cursor. Die Eingabetaste wendet das Werkzeug an, mit F2 gibst du eine Aufschrift ein.
# 8f26
board-keys-edges =
    { $graph ->
        [true] Die Pfeile richten sich nach der Zeichnung. Bild ab und Bild auf führen den Cursor der Reihe nach durch die Knoten.
       *[false] B schiebt einen Stein über eine Brücke.
    }
# f67f
board-cell-bridge = Brücke nach { $place }
# ab53
board-cell-fence = durch einen Zaun getrennt von { $place }
# 2d6f
board-place-lines =
    { $count ->
        [0] Knoten { $number }, ohne Kanten
        [one] Knoten { $number }, mit einer Kante zu { AND($places) }
       *[other] Knoten { $number }, mit Kanten zu { AND($places) }
    }
# 2ac9
board-cell-on-cycle = auf dem markierten Kreis
# 6bba
board-cell-wall = Mauer
# 328b
board-cell-held = { $content }, aufgenommen
# f1b1
board-cell-marked = { $content }: { SERIES($marks) }
# 516d
board-cell-colour =
    { $dark ->
        [true] auf Dunkel
       *[false] auf Hell
    }
# eb9d
board-cell-badge = markiert mit { $badge }
# deec
board-cell-outlined =
    { $tone ->
        [bad] rot umrandet
        [good] grün umrandet
       *[info] umrandet
    }
# 040f
board-cell-dotted =
    { $tone ->
        [bad] roter Punkt
        [good] grüner Punkt
       *[info] Punkt
    }
# a75e
board-cell-arrow =
    { $swap ->
        [true] tauscht mit { $place }
       *[false] Pfeil nach { $place }
    }
# d0a0
board-empty-on =
    { $kind ->
        [dominoes]
            { $dark ->
                [true] Das Loch liegt auf Dunkel.
               *[false] Das Loch liegt auf Hell.
            }
       *[tiles]
            { $dark ->
                [true] Das Leerfeld liegt auf Dunkel.
               *[false] Das Leerfeld liegt auf Hell.
            }
    }
# e59a
board-label-at = Aufschrift auf { $place }
# 1e41
board-piece-moved = { $piece } steht jetzt auf { $place }.
# b38c
board-nothing-slides =
    { $direction ->
        [up] Nichts lässt sich nach oben schieben.
        [down] Nichts lässt sich nach unten schieben.
        [left] Nichts lässt sich nach links schieben.
       *[right] Nichts lässt sich nach rechts schieben.
    }
# 9a9b
board-nothing-crosses = Im Moment kann kein Stein über eine Brücke.

## www/src/engine/en.ftl

# 725c
engine-out-of-memory = Dem Rechenkern ist der Speicher ausgegangen, und er wurde neu gestartet.
# 4776
engine-crashed = Das ist ein Fehler in slidelab selbst: { $detail }. Der Rechenkern wurde neu gestartet. Bitte den Fehler melden.
# 81b3
engine-stopped = Der Rechenkern hat unerwartet angehalten und wurde neu gestartet.
# 4603
engine-not-fetched = Der Rechenkern konnte nicht von { $address } geladen werden (Status { $status }).
# 7f67
engine-not-started = Rufen Sie zuerst `await init()` auf.
# 93f1
language-name = Deutsch
# 8d65
series-comma = { ", " }

## www/src/exchange/en.ftl

# 4711
share-button = Teilen
# c989
share-button-tip = Link zu diesem Puzzle kopieren
# 7d5c
send-button = Senden oder speichern
# 7c2b
share-with-moves = Er zeigt die Züge aus der Wiedergabe. Schließe sie, um nur das Puzzle zu senden.
# 2b42
share-with-photo = Er enthält eine kleine Kopie deines Fotos.
# adbb
share-without-answers = Er enthält keine deiner Antworten.
# 1388
share-opens-as-set = Er öffnet das Puzzle so, wie es gestellt wurde.
# 217b
share-chat-may-cut = Er hat { $count } Zeichen, ein Chat könnte ihn also abschneiden. Dort ist eine Datei sicherer.
# 65be
graph-size = { $places } Knoten

## www/src/exchange/in/en.ftl

# d614
opening-button = Einfügen oder öffnen…
# 992b
opening-title = Ein Brett einfügen oder öffnen
# 0ba4
opening-anywhere = Du kannst auch überall auf der Seite Text einfügen oder Dateien ablegen.
# 4b9e
opening-last-text = Letzten Text zurückholen
# 2518
opening-busy = Wird gelesen
# e0da
opening-leaves-task = Wenn du ein Brett öffnest, verlässt du die laufende Lektion oder Aufgabe. Mit „Zurück“ im Browser kommst du wieder hin.
# aa61
opening-back-to-files = Zurück zu den Dateien
# 2d1c
opening-choose-file = Datei wählen…
# 9136
opening-from-shelf = Aus dem Regal…
# 4ec1
opening-open = Öffnen
# e368
opening-board-picture = Das gelesene Brett, { $size }
# a053
opening-board = Ein Brett ({ $size })
# 5615
opening-board-and-goal = Ein Brett ({ $size }) und sein Ziel
# 0a7f
opening-contest = Als Eingabe für { $contest } gelesen.
# 6884
opening-which = Was war gemeint?
# f6db
opening-this = War das gemeint?
# ba30
opening-hand-ins = Das sind Abgaben aus einer Klasse. „Öffnen“ fügt sie zur Bewertung hinzu.
# 8650
opening-task-link = „Öffnen“ startet das, genau wie der Link.
# ed9a
opening-page-link = Ein Link zu einer Seite von slidelab.
# 8615
opening-list-has-moves = Zu diesen Brettern gehören Züge, oder sie bilden eine Lösung.
# 5350
opening-review-list = Auswerten
# 8f58
opening-text-has-moves = Dieser Text enthält auch Züge.
# 913b
opening-review-moves = Züge auswerten
# 0124
opening-empty-text = Der Text ist leer.
# 58a9
opening-empty-file = { $file } ist leer.
# 0306
opening-empty-shelf = Das ist ein exportiertes Regal ohne Bretter.
# 1260
opening-damaged-entry = Dieser Eintrag ist beschädigt.
# 2b06
opening-file-refused = { $file }: { $reason }
# 06b9
opening-done = Brett geöffnet ({ $size }). „Rückgängig“ holt das vorige zurück.
# 9b79
opening-done-in-task = Brett geöffnet ({ $size }). „Zurück“ im Browser führt dorthin, wo du warst.
# b019
opening-text-field = Ein Brett oder viele: aus einer Hausaufgabe, einem Programm oder einer Tabelle, ein Link oder die Eingabe eines Wettbewerbs
# 441f
opening-text-too-long = { $count } Zeichen, zu viele zum Anzeigen
# 1656
opening-role-cell = Feld
# 35a0
opening-role-size = Größe
# c17f
opening-role-caption = Überschrift
# e509
opening-role-numbering = Nummerierung
# 4b95
opening-role-moves = Züge
# dda5
opening-role-passed-over = übergangen
# 5a3d
opening-role-unclear = unklar
# 753c
reading-card-file = So wurde { $file } gelesen
# c53e
reading-card-text = So wurde dein Text gelesen
# 5bfe
reading-card-has-moves = Zu diesem Brett gehörten Züge.
# ce00
reading-card-to-list = Zurück zur Liste
# 0643
reading-card-to-text = Text ansehen
# ad1c
reading-card-accept = Stimmt
# 60c4
remark-quote = „{ $text }“
# ee84
remark-quote-start = „{ $text }…“
# d349
remark-passed-over =
    { $more ->
        [0] Übergangen: { SERIES($quotes) }.
       *[other] Übergangen: { SERIES($quotes) } und { $more } mehr.
    }
# f972
remark-first-reading = Erste Lesart
# eb1a
remark-or-read-as = Oder so lesen
# 62f1
remark-read-as = So lesen
# ff59
remark-goal = Ziel: { $goal }.
# caa3
remark-goal-and-others = Ziel: { $goal }. Erreichbar ist stattdessen { OR($others) }.
# bd5f
remark-goal-name =
    { $goal ->
       *[rows] „Reihen“
        [in-order] „Geordnet“
        [blank-first] „Leerfeld vorn“
        [snail] „Schnecke“
    }
# 2f5c
remark-own-goal = Es hat ein eigenes Ziel.
# bc2d
remark-no-goal = Es hat kein Ziel.
# fe5e
remark-goal-choice = Mit diesem Ziel öffnen
# 0547
remark-goal-from-text = Aus dem Text
# 787c
list-board = Brett { $number }
# 5300
list-board-in-file = { $file }, Brett { $number }
# 369d
list-name-in-file = { $file }, { $name }
# 63fe
list-place = Brett { $number } von { $count }
# 90d7
list-place-named = { $name } ({ $number } von { $count })
# cd90
list-line = Zeile { $line }
# 93ba
list-see-named = { $name } ansehen
# 525e
list-solvable = ✓ Lösbar
# 25da
list-impossible = ✕ Unlösbar
# 7a7e
list-undecided = Kein Urteil
# 2b54
list-task = Urteil verborgen
# 5248
list-unread = ! Nicht gelesen
# 8b2e
list-heading-number = Nummer
# ebab
list-heading-verdict = Urteil
# b2e7
list-heading-action = Aktion
# aa4c
list-filter =
    { $filter ->
        [solvable] { $count } lösbar
        [impossible] { $count } unlösbar
        [undecided] { $count } ohne Urteil
        [task] { $count } verborgen
        [unread] { $count } nicht gelesen
       *[all]
            { $count ->
                [one] { $count } Brett
               *[other] { $count } Bretter
            }
    }
# 7442
list-see = Ansehen
# 0736
list-shelve = Alle ins Regal legen
# 1192
list-filters = Gezeigte Bretter
# f1ca
list-table = Bretter und ihre Urteile
# e1d4
list-previous-page = Vorige Seite
# 853c
list-next-page = Nächste Seite
# 1a79
list-page = Seite
# cf79
list-page-count = von { $count }
# 9cf3
input-tests-title = ThoroughTesting
# b592
input-tests-host = TopCoder
# 904b
input-tests-meaning = Die Anzahl der kürzesten vollständigen Tests, modulo 1.000.000.007.
# d089
input-xenia-title = Xenia and Dominoes
# 488d
input-xenia-host = Codeforces 342D
# 7978
input-xenia-meaning = Die Anzahl der Überdeckungen, in denen sich ein Domino bewegen kann, modulo 1.000.000.007.
# b935
input-glued-title = Glued Grid
# 5a66
input-glued-host = NWERC 2024 G
# 7c01
input-glued-meaning = Ob sich die Steine durch Schieben ordnen lassen, mit dem Leerfeld am Ende.
# 3526
input-contest-answer = Die Antwort im Wettbewerb
# 3ef6
input-contest-copy = Antwort kopieren
# 0284
input-contest-copied = Antwort kopiert.
# 45e5
input-contest-working = Rechenweg zeigen

## www/src/exchange/out/en.ftl

# 3e5e
export-link = Link
# ea52
export-text = Text
# bbbe
export-text-copied = Text kopiert.
# ccc9
export-only-start = Das ist nur der Anfang. Die Schaltflächen liefern alle { $count } Zeichen.
# 20ab
export-board-too-large = Dieses Brett ist zu groß für einen Link. Bitte als Datei senden. Sie lässt sich mit „Einfügen oder öffnen…“ laden.
# 869b
export-replay-too-large = Mit seiner Aufzeichnung ist dieses Brett zu groß für einen Link. Unter „Welches Brett“ lassen sich die Züge weglassen. Sonst bitte als Datei senden: Sie lässt sich mit „Einfügen oder öffnen…“ laden.
# 41e4
export-file-use = Wer die Datei bekommt, geht auf { $site } und legt sie auf der Seite ab oder wählt sie unter „Einfügen oder öffnen…“.
# 9966
export-link-long = Dieser Link ist lang.
# 0b9d
export-local-only = slidelab läuft nur auf diesem Computer. Für andere Geräte muss es erst auf eine Website.
# 03ef
qr-too-long = Der Link ist zu lang für einen QR-Code, der { $most } Zeichen fasst.
# 85fd
qr-picture = QR-Code des Links
# 2b1f
qr-use = Die Kamera eines Handys öffnet den Link aus diesem Code.
# 8c1e
qr-fine = Ein langer Link ergibt einen feinen Code, Handys müssen also nah heran.
# 22a7
qr-enlarge = Groß zeigen
# 3458
qr-large-title = Scannen, um das Brett zu öffnen
# 4ffe
export-write-as = Schreiben als
# b55d
export-text-leaves-out = Ein Text enthält nur das Brett und sein Ziel. Titel, Bild, Züge und ihre Zählweise überträgt der Link.
# ffd0
export-style-plain = Text
# 0c4e
export-style-python = Python
# 7bd5
export-style-latex = LaTeX
# 310c
export-style-csv = CSV
# 8445
export-style-contest = Wettbewerb
# 913d
figure-preview = Vorschau der Grafik
# 41cc
figure-subject = Was die Grafik zeigt
# 3c9b
figure-with-overlay = Mit Markierung
# 23da
figure-plain = Schlicht
# 2158
figure-from-afar = Ein Brett mit mehr als { $most } Feldern wird aus der Ferne gezeichnet, ohne Aufschriften.
# 942a
figure-drawing = Grafik wird gezeichnet
# 63e7
figure-save-png = PNG speichern
# 27ea
figure-save-svg = SVG speichern
# 7f49
figure-monochrome = Schwarz-weiß
# 94d4
embed-frame-title = Schiebepuzzle
# 1bc0
embed-use = Fügt man das in eine Webseite ein, lässt sich direkt dort auf dem Brett schieben.
# 7f1b
embed-too-large = Dieses Brett ist zu groß für einen Link und lässt sich daher nicht einbetten. Bitte stattdessen eine Grafik speichern.
# 74cc
embed-html = HTML
# 55eb
embed-copied = HTML kopiert.
# a2c6
preview-title = Das sehen die anderen
# 90f8
preview-try = Ausprobieren

## www/src/exchange/shelf/en.ftl

# 9a1f
shelf-name-field = Name für dieses Brett
# b8c5
shelf-suggested-name =
    { $graph ->
        [true] Graph mit { $size }
       *[false] Brett { $size }
    }
# 4267
link-kind =
    { $purpose ->
        [explore] Bretter zum Erkunden
        [guess]
            { $count ->
                [1] Quiz
               *[other] Quiz mit { $count } Brettern
            }
        [solve]
            { $count ->
                [1] Herausforderung
               *[other] Paket mit { $count } Leveln
            }
       *[handIn] Hausaufgabe
    }
# fb20
shelf-saved = „{ $name }“ gespeichert.
# bf86
shelf-has-already = „{ $name }“ liegt schon im Regal.
# fa51
shelf-full = Das Regal ist voll: Es fasst { $most } Bretter. Lösche zuerst einige.
# 2e5b
shelf-kept-here = Das Regal wird nur in diesem Browser gespeichert.
# 8a47
shelf-may-be-cleared = Dieser Browser kann das Regal leeren, Safari etwa nach einer Woche ohne Besuch. Exportiere es, um eine Kopie zu behalten.
# 2d95
shelf-storage-forbidden = Dieser Browser lässt slidelab nichts speichern.
# f28e
shelf-storage-full = Der Speicher des Browsers ist voll.
# c462
shelf-export-to-keep = Bretter mit dem Vermerk „nicht gespeichert“ bleiben nur, bis du die Seite verlässt. Exportiere das Regal, um sie zu behalten.
# bbf5
shelf-list = Gespeicherte Bretter
# 7953
shelf-empty = Das Regal ist leer. Bretter, die du speicherst, erscheinen hier.
# 8738
shelf-show-more = Mehr zeigen
# a9d9
shelf-import = Importieren…
# 6849
shelf-export = Exportieren
# ef7c
shelf-purpose =
    { $purpose ->
        [guess] zum Raten
        [solve] zum Lösen
       *[handIn] Hausaufgabe
    }
# cdc6
shelf-board-count =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
# f2a9
shelf-not-stored = nicht gespeichert
# 797d
shelf-send-named = { $name } senden
# c043
shelf-rename-named = { $name } umbenennen
# 44af
shelf-delete-named = { $name } löschen
# 43e5
shelf-bring-back-named = { $name } zurückholen
# ec47
shelf-deleted = „{ $name }“ gelöscht.
# 8403
shelf-board-damaged = Beschädigt, lässt sich nicht öffnen
# 6140
shelf-board-later = Braucht ein neueres slidelab, lässt sich nicht öffnen
# 9089
shelf-unnamed = Brett ohne Namen
# 9b9a
shelf-rename = Umbenennen
# 5a06
shelf-delete = Löschen
# 36a8
shelf-new-name = Neuer Name
# 59f3
shelf-bring-back = Zurückholen
# 6bdd
shelf-not-deleted = Der Browser hat nicht erlaubt, dieses Brett zu löschen.
# 7354
shelf-file-too-large = Die Datei eines Regals darf höchstens { $most } MiB groß sein.
# a326
shelf-file-later = Dieses Regal stammt aus einem neueren slidelab. Lade die Seite neu oder aktualisiere slidelab.
# 8922
shelf-file-unknown = Diese Datei ist kein exportiertes Regal, oder sie ist abgeschnitten. Andere Dateien lädst du mit „Einfügen oder öffnen…“.
# 5643
shelf-file-too-many = Diese Datei hat { $count } Bretter, und auf einmal lassen sich höchstens { $most } importieren.
# d5b1
shelf-added =
    { $count ->
        [one] { $count } Brett hinzugefügt.
       *[other] { $count } Bretter hinzugefügt.
    }
# 31d1
shelf-added-known =
    { $count ->
        [one] { $count } lag schon im Regal.
       *[other] { $count } lagen schon im Regal.
    }
# 2560
shelf-added-unread =
    { $count ->
        [one] { $count } nicht lesbares Brett ausgelassen.
       *[other] { $count } nicht lesbare Bretter ausgelassen.
    }
# bb20
shelf-added-no-room = Am Ende { $count } ausgelassen, weil das Regal nur { $most } fasst.
# 90a1
shelf-added-unstored = Der Browser hat sie nicht gespeichert. Exportiere das Regal, bevor du die Seite verlässt.

## www/src/figure/en.ftl

# 0e68
figure-shows =
    { $goal ->
        [true] Das Ziel eines Schiebepuzzles der Größe { $size }.
       *[false]
            { $kind ->
                [dominoes] Ein Brett der Größe { $size } für Dominos.
                [blocks] Ein Schiebepuzzle der Größe { $size } mit Blöcken.
               *[tiles] Ein Schiebepuzzle der Größe { $size }.
            }
    }
# 67b1
figure-shows-graph =
    { $goal ->
        [true] Das Ziel eines Schiebepuzzles auf einem Graphen.
       *[false] Ein Schiebepuzzle auf einem Graphen mit { $places } Knoten.
    }
# 3044
figure-overlay =
    { $overlay ->
        [rooms] Die Räume sind markiert.
        [inversions] Jeder Stein trägt die Anzahl seiner Fehlstände.
        [cycles] Die Zyklen sind markiert.
        [reach] Punkte markieren die Felder, die ein Loch erreichen kann.
        [directions] Jedes Domino ist nach seiner Richtung markiert.
       *[checkerboard] Es liegt auf einem Schachbrettmuster.
    }
# 20da
figure-titled = { $title }: { $figure }
# db1d
figure-too-large = Eine Grafik zeigt höchstens { $most } Felder, aber dieses Brett hat { $cells }.
# 0126
figure-without-goal = Dieses Brett hat kein Ziel, das sich zeichnen ließe.
# f596
figure-overlay-unsuited = Die Markierung „{ $overlay }“ passt nicht zu dieser Art von Puzzle. Möglich ist { OR($choices) }.

## www/src/kinds/blocks/en.ftl

# d3b8
blocks-cell-piece =
    { $aim ->
        [piece] Teil { $piece }, Ziel von { $wanted }
        [empty] Teil { $piece }, muss am Ende leer sein
       *[none] Teil { $piece }
    }
# 207a
blocks-cell-empty =
    { $aim ->
        [piece] leer, Ziel von { $wanted }
        [empty] leer, muss am Ende leer sein
       *[none] leer
    }
# 3007
blocks-piece = Teil { $piece }
# 18d9
blocks-goal-badge = Ziel { $piece }
# cd9e
blocks-notation = Nenne ein Teil und dann seinen Weg, mit U (oben), D (unten), L (links) und R (rechts): AR2D bringt A zwei Felder nach rechts und eins nach unten. Bei einem Auto heißt A+2 zwei Felder nach rechts oder unten und A-2 nach links oder oben.
# c9c6
blocks-held-to-move = Teil { $piece } ist aufgenommen. Wähle, wohin dieses Stück davon kommt.
# e3bd
blocks-held-for-goal = Teil { $piece } ist aufgenommen. Wähle, wo dieses Stück davon am Ende liegen muss.
# b5ee
blocks-kept-empty = Dieses Feld muss jetzt am Ende leer sein. Wähle es noch einmal, um das zurückzunehmen.
# d347
blocks-rules = Regeln
# d24f
blocks-rules-free = Freie Blöcke
# c98b
blocks-rules-cars = Autos
# a6c9
blocks-cars-rule = Ein gerades Teil ist ein Auto: Es lässt sich nur der Länge nach schieben.
# 32a0
blocks-clear = Alle Teile wegnehmen
# e5c1
blocks-tool-move = Bewegen
# 34fd
blocks-tool-move-advice =
    { POINTER() ->
        [touch] Ziehe ein Teil.
       *[mouse] Ziehe ein Teil oder nimm die Pfeiltasten.
    }
# cd4b
blocks-tool-lift-advice = Ziehe ein Teil, um es an eine andere Stelle zu heben.
# 475c
blocks-tool-draw = Zeichnen
# e4b9
blocks-tool-draw-advice = Ziehe über Felder, um ein Teil beliebiger Form zu zeichnen.
# 172e
blocks-tool-join = Vereinen
# ba41
blocks-tool-join-advice = Ziehe von einem Teil zum nächsten, um sie zu vereinen.
# 1741
blocks-tool-split = Trennen
# 0c78
blocks-tool-split-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe über das Stück eines Teils, das du abtrennen willst.
       *[mouse] Klicke oder ziehe über das Stück eines Teils, das du abtrennen willst.
    }
# a933
blocks-tool-erase-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe, um Teile und Mauern zu entfernen.
       *[mouse] Klicke oder ziehe, um Teile und Mauern zu entfernen.
    }
# 973f
blocks-tool-goal-advice =
    { POINTER() ->
        [touch] Ziehe ein Teil an sein Ziel. Tippe auf ein Ziel, um es zu entfernen.
       *[mouse] Ziehe ein Teil an sein Ziel. Klicke auf ein Ziel, um es zu entfernen.
    }
# 7416
blocks-mix = Teile mischen
# 7065
blocks-solvable = Lösbar
# 9e9c
blocks-solved = Gelöst
# 968d
blocks-impossible = Unlösbar
# fb87
blocks-unknown = Unbekannt
# c7aa
blocks-unknown-reason = Die Suche hat ohne Antwort angehalten. Es kann also trotzdem einen Weg geben.
# 22ec
blocks-no-goal-brief = Noch kein Ziel
# 4fed
blocks-no-goal = Es gibt noch kein Ziel.
# e913
blocks-set-goal = Festlegen, wohin ein Teil muss
# 6687
blocks-starts-at-goal = Das Puzzle beginnt im Ziel.
# d38c
blocks-from-start = Das gilt vom Start aus.
# adf1
blocks-change-metric-title = Ändern, wie Züge gezählt werden
# 9da5
blocks-change-metric = Ändern
# 3c17
blocks-positions = Stellungen: { $total }.
# f44f
blocks-alike = Teile gleicher Form gelten als gleich, außer das Ziel nennt sie.
# ee50
design-title = Puzzles erfinden
# f07f
design-brief = schwerer machen
# 3f47
design-no-goal = Lege zuerst ein Ziel fest.
# b20b
design-all-move = Der kürzeste gefundene Weg bewegt jedes Teil.
# cc6b
design-idle-needed =
    Es gibt einen kürzesten Weg ohne einen Zug mit { OR($unmoved) }. { $count ->
        [one] Trotzdem wäre das Puzzle ohne dieses Teil ein anderes.
       *[other] Trotzdem wäre das Puzzle ein anderes, wenn auch nur eins davon fehlte.
    }
# 4c8f
design-idle-spare = Es gibt einen kürzesten Weg ohne einen Zug mit { OR($unmoved) }. Nimm { OR($removable) } weg, und das Puzzle ist genauso lang.
# dd1a
design-hardest = Den schwersten Start finden
# b7ec
design-hardest-reachable = Durch Schieben
# 0cb6
design-hardest-all = In jeder Anordnung
# a246
design-hardest-found =
    { $among ->
        [all]
            Keine Anordnung braucht mehr als { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }.
       *[reachable]
            Keine erreichbare Stellung braucht mehr als { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }.
    } Wähle das Brett, um es zu verwenden.
# 17ed
design-hardest-none =
    { $among ->
        [all] Keine Anordnung dieser Teile führt zum Ziel.
       *[reachable] Keine erreichbare Stellung führt zum Ziel.
    }
# d498
design-change = Teile ändern
# 98b5
design-change-note = { $seconds } Sekunden lang werden Teile hinzugefügt, versetzt und weggenommen. Das Ziel bleibt.
# 84b6
design-harder = Schwerer machen
# c64e
design-harder-found =
    Das schwerste gefundene braucht { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }. Wähle ein Brett, um es zu verwenden.
# 9890
design-harder-none = In { $seconds } Sekunden wurde kein schwereres Puzzle gefunden. Ein neuer Versuch findet vielleicht eins.
# 85b9
design-find =
    Ein Brett, das { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } braucht
# 09bc
design-share = Andere knobeln lassen
# ce18
design-share-note = Sie bekommen das Puzzle und sein Par, aber keine Antworten.
# a75b
design-share-copy = Link nur zum Spielen kopieren
# 21c9
design-share-copied = Link nur zum Spielen kopiert.

## www/src/kinds/dominoes/en.ftl

# 3f49
dominoes-cell-half =
    { $end ->
        [right] rechte Hälfte eines Dominos
        [down] untere Hälfte eines Dominos
        [left] linke Hälfte eines Dominos
       *[up] obere Hälfte eines Dominos
    }
# d58d
dominoes-cell-free = frei
# c4f2
dominoes-cell-hole = Loch
# cdf8
dominoes-cell-in-reach = hier kann ein Loch sein
# 4532
dominoes-cell-direction =
    { $direction ->
       *[0] waagerecht, beginnt auf Hell (blau)
        [1] waagerecht, beginnt auf Dunkel (gelb)
        [2] senkrecht, beginnt auf Hell (grün)
        [3] senkrecht, beginnt auf Dunkel (rot)
    }
# 06f6
dominoes-piece = Domino
# f303
dominoes-no-room = Ein Domino braucht zwei benachbarte freie Felder.
# 2798
dominoes-cannot-slide = Ein Domino lässt sich nur der Länge nach in ein Loch schieben. Zum Wegnehmen wähle „Legen“.
# 19ec
dominoes-tool-slide-advice =
    { POINTER() ->
        [touch] Ziehe über zwei freie Felder, um ein Domino zu legen. Tippe auf eins, um es zu schieben.
       *[mouse] Ziehe über zwei freie Felder, um ein Domino zu legen. Klicke auf eins, um es zu schieben.
    }
# d553
dominoes-tool-lay = Legen
# ffa4
dominoes-tool-lay-advice =
    { POINTER() ->
        [touch] Ziehe über zwei freie Felder, um ein Domino zu legen. Tippe auf eins, um es zu entfernen.
       *[mouse] Ziehe über zwei freie Felder, um ein Domino zu legen. Klicke auf eins, um es zu entfernen.
    }
# 730e
dominoes-tool-hole = Loch
# 391c
dominoes-tool-hole-advice =
    { POINTER() ->
        [touch] Tippe auf ein Feld, um es zum Loch zu machen, das kein Domino überdeckt.
       *[mouse] Klicke auf ein Feld, um es zum Loch zu machen, das kein Domino überdeckt.
    }
# b1ef
dominoes-tool-erase-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe, um Felder frei zu machen.
       *[mouse] Klicke oder ziehe, um Felder frei zu machen.
    }
# 8ea0
dominoes-shapes = Formen…
# 15b7
dominoes-shapes-title = Formen
# 0b85
dominoes-shape-chessboard = Schachbrett
# b6ee
dominoes-shape-mutilated = Schachbrett ohne zwei Ecken
# 28e4
dominoes-shape-strip = Streifen mit Loch
# 0fa7
dominoes-shape-square = Quadrat mit Loch
# 1890
dominoes-shape-aztec = Aztekendiamant, Ordnung 4
# 7a67
dominoes-shape-arctic = Polarkreis: Aztekendiamant, Ordnung 40
# 9cb9
dominoes-choose = Überdeckung wählen
# 46a0
dominoes-finish = Zufällig ergänzen
# 7c35
dominoes-random =
    { $kind ->
        [movable] Zufällig überdecken, beweglich
        [frozen] Zufällig überdecken, starr
       *[any] Zufällig überdecken
    }
# 04e6
dominoes-kind = Art der Überdeckung
# bcb1
dominoes-any = Beliebig
# c3b6
dominoes-movable = Beweglich
# 03c2
dominoes-frozen = Starr
# b812
dominoes-draw = Auslosen
# 5799
dominoes-fair =
    { $kind ->
        [movable] Jede bewegliche Überdeckung ist gleich wahrscheinlich.
        [frozen] Jede starre Überdeckung ist gleich wahrscheinlich.
       *[any] Jede Überdeckung ist gleich wahrscheinlich.
    } Derselbe Startwert liefert dieselbe.
# b569
dominoes-none-with-these =
    { $kind ->
        [movable] Keine bewegliche Überdeckung enthält diese Dominos.
        [frozen] Keine starre Überdeckung enthält diese Dominos.
       *[any] Keine Überdeckung enthält diese Dominos.
    }
# f5da
dominoes-none-of-kind =
    { $kind ->
        [movable] Dieses Brett hat keine bewegliche Überdeckung.
        [frozen] Dieses Brett hat keine starre Überdeckung.
       *[any] Dieses Brett hat keine Überdeckung.
    }
# a53e
dominoes-laid =
    { $kind ->
        [movable] Eine zufällige bewegliche Überdeckung ist gelegt.
        [frozen] Eine zufällige starre Überdeckung ist gelegt.
       *[any] Eine zufällige Überdeckung ist gelegt.
    }
# c457
dominoes-no-such-tiling = So eine Überdeckung gibt es nicht.
# 4960
dominoes-see-each =
    { $kind ->
        [movable] Jede bewegliche Überdeckung ansehen
        [frozen] Jede starre Überdeckung ansehen
       *[any] Jede Überdeckung ansehen
    }
# 6dbb
dominoes-showing =
    { $kind ->
        [movable] Bewegliche Überdeckung { $number } von { $total }
        [frozen] Starre Überdeckung { $number } von { $total }
       *[any] Überdeckung { $number } von { $total }
    }
# 7a45
dominoes-previous = Vorige Überdeckung
# 3ec6
dominoes-next = Nächste Überdeckung
# d630
tilings-cover =
    <lead>Dominos überdecken dieses Brett auf</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } Art
               *[other] { $count } Arten
            }
        [rough] etwa { $magnitude } Arten
       *[vast] sehr viele Arten
    }</count>
# 2c2c
tilings-finish =
    <lead>Ergänzen kannst du noch auf</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } Art
               *[other] { $count } Arten
            }
        [rough] etwa { $magnitude } Arten
       *[vast] sehr viele Arten
    }</count>
# 8942
tilings-cover-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } Art
               *[other] { $count } Arten
            }
        [rough] etwa { $magnitude } Arten
       *[vast] sehr viele Arten
    }</b> <note>zu überdecken</note>
# b7ff
tilings-finish-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } Art
               *[other] { $count } Arten
            }
        [rough] etwa { $magnitude } Arten
       *[vast] sehr viele Arten
    }</b> <note>zu ergänzen</note>
# 77e8
tilings-all = Alle
# 5b12
tilings-by-matching = Jedes Domino ist erzwungen.
# 2424
tilings-by-sweep = Gezählt in einem Durchgang über das Brett, Feld für Feld.
# 4a21
tilings-by-determinant = Gezählt mit der Determinante von Kasteleyn.
# dffa
tilings-no-hole = Ohne Loch lässt sich in keiner davon etwas schieben.
# 0eba
tilings-movable-note = ein Domino lässt sich schieben
# 66dc
tilings-frozen-note = keines lässt sich schieben
# ee94
tilings-remainder = Rest beim Teilen durch { $prime }
# eafa
tilings-work-out = Alle Ziffern berechnen ({ $wait })
# 0b0d
tilings-digits = Alle Ziffern
# b349
tilings-digits-choice = Welche Anzahl ausschreiben
# 4088
tilings-digits-name =
    { $sort ->
        [movable] Bewegliche Überdeckungen
        [frozen] Starre Überdeckungen
       *[tilings] Alle Überdeckungen
    }
# 9b22
tilings-yours = Deine Dominos
# a5f0
tilings-title = Überdeckungen mit Dominos
# 4be0
tilings-counting = Überdeckungen werden gezählt…
# c364
tilings-not-counted = Überdeckungen nicht gezählt
# 3aa3
tilings-covered = Überdeckt
# 1941
tilings-cannot-finish = Nicht zu ergänzen
# 029e
tilings-none = Keine Überdeckung
# 6f10
tilings-covered-no-hole = Ohne Loch lässt sich nichts schieben.
# 1341
tilings-covered-movable = Beweglich: Ein Domino lässt sich schieben.
# 26aa
tilings-covered-frozen = Starr: Kein Domino lässt sich schieben.
# 5b6c
tilings-before-slides = Dabei liegt jedes Loch dort, wo es vor deinen Zügen war.
# 18b6
tilings-none-at-all = Dieses Brett hat keine Überdeckung, wie die Dominos auch liegen.
# 4c10
tilings-legend-imbalance = Die Farben sind auf dem Brett zu sehen.
# 995a
tilings-legend-stranded = Es ist auf dem Brett umrandet.
# 2868
tilings-legend-crowded = Auf dem Brett sind diese Felder umrandet, und jeder ihrer Nachbarn hat einen roten Punkt.
# f413
tilings-reveal = Stelle zeigen
# 2a91
dominoes-smaller = einem 4×5-Brett
# 077b
dominoes-show-title = Auf dem Brett zeigen
# 08dc
dominoes-show-reach = Reichweite
# 34a9
dominoes-show-directions = Richtungen
# 3759
dominoes-legend-directions = Waagerechte Dominos sind blau oder gelb, senkrechte grün oder rot, je nachdem, auf welcher Farbe des Schachbrettmusters sie beginnen.
# a1ee
dominoes-legend-checkerboard = Jedes Domino überdeckt ein helles und ein dunkles Feld.
# e9cc
dominoes-legend-reach =
    { $count ->
        [one] Ein grüner Punkt markiert das { $count } Feld, auf dem
       *[other] Grüne Punkte markieren die { $count } Felder, auf denen
    } ein Loch sein kann.
# ab07
dominoes-legend-some-reach =
    { $count ->
        [one] Ein grüner Punkt markiert { $count } Feld, auf dem
       *[other] Grüne Punkte markieren { $count } Felder, auf denen
    } ein Loch sein kann. Vielleicht gibt es mehr: Es sind zu viele Stellungen, um alle zu probieren.

## www/src/kinds/tiles/algebra/en.ftl

# ea1b
algebra-position = Diese Stellung
# b129
algebra-position-key = Auf jeden Stein folgt der, auf dessen Heimatfeld er steht. Der Punkt ist das Leerfeld. Die Ordnung sagt, wie oft man dieselbe Änderung ausführen muss, bis alles zurück ist.
# f656
algebra-cycles-copied = Zyklen kopiert.
# 9332
algebra-set-up = Brett so aufbauen
# 389c
algebra-is-set-up = Das Brett ist aufgebaut.
# 6b0a
algebra-which-first = Diese Zyklen haben einen Stein gemeinsam, und die Bücher sind sich nicht einig, welcher zuerst ausgeführt wird.
# a3ff
algebra-left-first = Von links nach rechts
# ed62
algebra-right-first = Von rechts nach links
# 8ab0
permutation-identity = Nichts ändert sich.
# 7aba
permutation-swap = Eine Vertauschung.
# c35b
permutation-three-cycle = Ein Dreierzyklus.
# 8d4f
permutation-even =
    Gerade ({ $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    }), das Vorzeichen ist also +1.
# b42f
permutation-odd =
    Ungerade ({ $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    }), das Vorzeichen ist also −1.
# eab4
permutation-order = Die Ordnung ist { $order }.
# 238f
permutation-twins = Zwillinge und Leerfelder werden gezählt, als wären sie alle verschieden.
# 7a07
stretch-of-player = Die Züge in der Wiedergabe
# 611a
stretch-of-own = Deine Züge
# f0d8
stretch-range = Züge { $first } bis { $last }
# 2189
stretch-first = Erster Zug
# a229
stretch-last = Letzter Zug
# 45fd
stretch-outside = Wähle Züge von 1 bis { $count }, den früheren zuerst.
# 930a
stretch-key = Bei Zügen folgt auf jeden Stein der, dessen Platz er eingenommen hat.
# e6ec
sequences-title = Zugfolgen
# 913b
sequence-record = Folge { $name } aufnehmen
# 48a8
sequence-then-slide = Schiebe dann ein paar Steine.
# 0cf2
sequence-now-slide = Schiebe jetzt ein paar Steine.
# 8b94
sequence-recorded =
    { $count ->
        [one] { $count } Zug aufgenommen.
       *[other] { $count } Züge aufgenommen.
    }
# 900c
sequence-stop = Aufnahme beenden
# 5cdf
sequence-keep = Als { $name } merken
# c7aa
sequence-forget-label = { $name } löschen
# 8496
sequence-play = { $name } abspielen
# a500
sequence-play-backwards = { $name } rückwärts
# 2f93
sequence-conjugate = { $name } mit { $other } vorbereiten
# 6fb6
sequence-conjugate-title = Spielt { $other }, dann { $name }, dann { $other } rückwärts: eine Konjugierte von { $name }
# e234
sequence-does-not-fit = { $sequence } passt hier nicht. { $reason }
# 6065
sequence-outcome =
    { $primed ->
        [true] Das hat <b>{ $sequence }</b> bewirkt (′ heißt rückwärts):
       *[false] Das hat <b>{ $sequence }</b> bewirkt:
    }
# 80b1
sequence-afresh = Neu anfangen
# b965
sequence-empty-moved = Das Leerfeld ist nicht wieder dort, wo es am Anfang war.

## www/src/kinds/tiles/check/en.ftl

# f4b2
check-title = Mein Puzzle prüfen
# b42e
check-size = Größe
# 5cc9
check-size-other = Andere
# ef7b
check-rows = Reihen
# e761
check-columns = Spalten
# c109
check-clear = Leeren
# 9d5d
check-grid = Dein Puzzle
# 4718
check-typing = Gib jede Zahl und ein Leerzeichen ein, für das Leerfeld 0. Die Pfeiltasten wählen ein Feld, die Rücktaste nimmt zurück.
# 0be1
check-cell = Reihe { $row }, Spalte { $column }: { $tile }
# 84f5
check-cell-empty = Reihe { $row }, Spalte { $column }: das Leerfeld
# 0c90
check-cell-unfilled = Reihe { $row }, Spalte { $column }: nicht ausgefüllt
# 00dc
check-ask =
    { POINTER() ->
        [touch] Tippe die Zahlen so an, wie sie liegen, Reihe für Reihe.
       *[mouse] Klicke oder tippe die Zahlen so, wie sie liegen, Reihe für Reihe. Das Leerfeld ist 0.
    }
# a76e
check-mend = Was liegt auf diesem Feld?
# 592b
check-skipped = Hier habe ich eins ausgelassen
# 44fc
check-compare =
    { POINTER() ->
        [touch] Sieht es genau aus wie deins, auch das Leerfeld? Tippe auf ein Feld, um es zu ändern.
       *[mouse] Sieht es genau aus wie deins, auch das Leerfeld? Klicke auf ein Feld, um es zu ändern.
    }
# 9dd1
check-keypad = Zahlen
# a5b2
check-key-used = { $tile }, vergeben
# a7b0
check-key-empty = Leerfeld
# 1c1d
check-key-empty-used = Leerfeld, vergeben
# b93c
check-undo = Rückgängig
# 3e9b
check-goal = Im Ziel liegt das Leerfeld
# 88c7
check-goal-last = hinten
# 1dc3
check-goal-first = vorn
# 83c6
check-it = Prüfen
# 84b8
check-photo-add = Foto
# 413d
check-photo-advice = Zeigt ein Foto als Vorlage. Es bleibt auf diesem Gerät.
# d6f8
check-photo = Dein Foto vom Puzzle
# 3b89
check-photo-remove = Foto entfernen
# 3486
check-photo-refused = Dieser Browser kann „{ $file }“ nicht als Bild zeigen. Versuche es mit JPEG, PNG oder einem Bildschirmfoto.

## www/src/kinds/tiles/coach/en.ftl

# 65f5
coaching-title = Trainer
# 1f1b
coaching-leave = Trainer schließen
# f0fc
coaching-progress = Bisher fertig
# 4545
coaching-slipped = Ein fertiger Stein hat sich bewegt.
# 12cd
coaching-show = Vormachen
# 02aa
coaching-stop = Anhalten
# d462
coaching-real = Echtes Puzzle
# 60e2
coaching-slides =
    { $count ->
        [one] Schiebe diesen Stein ins Leerfeld:
       *[other] Schiebe diese Steine nacheinander ins Leerfeld:
    }
# b1bc
coaching-next = Fertig, nächster Schritt
# 771f
coaching-solved =
    { $real ->
        [true] Gelöst! So sollte dein Puzzle jetzt aussehen.
       *[false] Gelöst! Dieselben Schritte klappen auf Brettern jeder Größe.
    }
# cbc1
coaching-again = Noch eins
# 3d86
coaching-lesson = Zur Lektion
# 01cb
coaching-stuck = Übrig sind nur { $first } und { $second }, jeder Stein auf dem Heimatfeld des anderen. Du hast nichts falsch gemacht: Durch Schieben lassen sich nie genau zwei Steine vertauschen.
# 72ba
coaching-stuck-lift = Herausnehmen und tauschen
# f8c1
coaching-impossible = Dieses Brett ist unlösbar. Sieh dir an, wo die Methode stecken bleibt.
# f4ad
coaching-use-classic = Ein Brett mit 4 × 4 nehmen
# c494
coaching-can-be-solved = Dein Puzzle ist lösbar.
# 21d2
coaching-mend-title = ✕ Dein Puzzle ist nicht lösbar
# 8796
coaching-mend-compare = Vergleiche zuerst dieses Brett mit deinem Puzzle. Schon ein Fehler beim Übertragen kann es unlösbar machen.
# 6baf
coaching-mend = Stimmen beide überein, wurde es falsch zusammengesetzt. Nimm { $first } und { $second } heraus, notfalls mit einer Münze, und setze jeden Stein an den Platz des anderen.
# e086
coaching-mend-done = Ich habe sie getauscht
# e22f
coaching-mend-copy = Meins sieht anders aus
# cf6e
coaching-mended = { $first } und { $second } sind getauscht.
# ba53
coaching-cell-finished = fertig
# 58b0
coaching-cell-in-hand = in diesem Schritt
# 6671
coaching-cell-target = hierhin soll { $tile }

## www/src/kinds/tiles/en.ftl

# 24b0
tiles-name = Steine
# 012a
tiles-mixing = Anders mischen
# 8713
tiles-watch-search = Einer Suche zusehen
# 60d8
tiles-parity-topics =
    { $graph ->
        [true] Tausch, Zyklen, Farben
       *[false] Tausch, Fehlstände, Zyklen
    }
# c2b5
tiles-smaller-for-map = dem 2×3-Brett
# 1537
tiles-smaller-for-distances = dem 3×3-Brett
# 6d7e
tiles-room-name = Raum { $room }
# 952a
tiles-own-goal = Eigenes
# fc14
tiles-first-row-only = Nur die erste Reihe verlangen
# baba
tiles-renumber = Steine neu nummerieren: 1, 2, 3…
# e57f
tiles-shape = Form
# b2e7
tiles-shape-flat = Flach
# 6dca
tiles-shape-cylinder = Zylinder
# 356c
tiles-shape-torus = Torus
# 6b5c
tiles-shape-graph = Graph
# b7ce
tiles-graph-new = Neu
# a0d5
tiles-graph-new-title = Mit einem einzigen Knoten beginnen
# 5ac0
tiles-graph-tidy = Ordnen
# 1c06
tiles-graph-tidy-title = Die Knoten neu verteilen
# 6374
tiles-graph-add = Knoten hinzufügen
# 51b4
tiles-graph-paste = Liste von Kanten einfügen
# 62c2
tiles-graph-leave = Neues Gitter beginnen
# a56f
tiles-bridge-neighbours = Diese zwei Felder sind schon Nachbarn. Eine Brücke verbindet Felder ohne gemeinsame Seite.
# c5f3
tiles-fence-far = Ein Zaun steht zwischen Nachbarn, und diese zwei Felder haben keine gemeinsame Seite.
# 0a5e
tiles-place-crowded = So nah an einem anderen ist kein Platz für einen Knoten.
# aafe
tiles-last-place = Ein Graph braucht mindestens einen Knoten.
# 1640
tiles-joined =
    { $joined ->
        [true] Verbunden.
       *[false] Getrennt.
    }
# f15f
tiles-slide = Schieben
# a92e
tiles-slide-advice =
    { POINTER() ->
        [touch] Tippe auf einen Stein oder ziehe ihn.
       *[mouse] Klicke oder ziehe einen Stein, oder nimm die Pfeiltasten.
    }
# 6c2e
tiles-swap = Tauschen
# 873d
tiles-swap-advice = Wähle zwei Steine, um sie herauszunehmen und zu tauschen.
# 3342
tiles-wall = Mauer
# 944a
tiles-wall-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe, um Mauern zu bauen. Beginne auf einer Mauer, um Mauern zu entfernen.
       *[mouse] Klicke oder ziehe, um Mauern zu bauen. Beginne auf einer Mauer, um Mauern zu entfernen.
    }
# d4ce
tiles-fill = Stein
# 9d03
tiles-fill-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe, um Steine zu setzen. Tippe auf einen Stein, um ihn zu beschriften.
       *[mouse] Klicke oder ziehe, um Steine zu setzen. Klicke auf einen Stein, um ihn zu beschriften.
    }
# fe1a
tiles-empty = Leeren
# b1c2
tiles-empty-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe, um Felder zu leeren.
       *[mouse] Klicke oder ziehe, um Felder zu leeren.
    }
# 4a56
tiles-glue = Kleben
# 2db2
tiles-glue-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe, um Steine festzukleben oder wieder abzulösen.
       *[mouse] Klicke oder ziehe, um Steine festzukleben oder wieder abzulösen.
    }
# 2b11
tiles-bridge = Brücke
# 1391
tiles-bridge-advice = Ziehe von einem Feld zu einem anderen oder wähle zwei, um eine Brücke zu bauen. Noch einmal, und sie ist wieder weg.
# 0834
tiles-fence = Zaun
# 90fa
tiles-fence-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe auf der Grenze zwischen zwei Feldern. Beginne auf einem Zaun, um Zäune zu entfernen.
       *[mouse] Klicke oder ziehe auf der Grenze zwischen zwei Feldern. Beginne auf einem Zaun, um Zäune zu entfernen.
    }
# 9d95
tiles-line = Kante
# 2c46
tiles-line-advice = Ziehe von einem Knoten zu einem anderen oder wähle zwei, um sie zu verbinden. Noch einmal, und die Kante ist wieder weg.
# 21a7
tiles-place = Knoten
# 910c
tiles-place-advice =
    { POINTER() ->
        [touch] Tippe auf eine freie Stelle für einen neuen Knoten. Ziehe einen Knoten, um ihn zu versetzen, oder tippe ihn zweimal an, um ihn zu entfernen.
       *[mouse] Klicke auf eine freie Stelle für einen neuen Knoten. Ziehe einen Knoten, um ihn zu versetzen, oder klicke ihn zweimal an, um ihn zu entfernen.
    }
# 91a6
tiles-free = Frei
# af65
tiles-free-advice =
    { POINTER() ->
        [touch] Tippe oder ziehe über Felder, auf denen am Ende Beliebiges liegen darf. Beginne auf einem freien Feld, um wieder einen Stein zu verlangen.
       *[mouse] Klicke oder ziehe über Felder, auf denen am Ende Beliebiges liegen darf. Beginne auf einem freien Feld, um wieder einen Stein zu verlangen.
    }
# e94b
tiles-cell-tile = Stein { $label }
# 4c65
tiles-cell-glued = festgeklebter Stein { $label }
# 22d8
tiles-cell-empty = leer
# bda4
tiles-cell-free = frei
# 8b6a
tiles-piece = Stein { $label }
# 9691
dare-what =
    { POINTER() ->
        [touch] slidelab, das Schiebepuzzle-Labor. Tippe los!
       *[mouse] slidelab, ein Labor für Schiebepuzzles
    }
# 2db7
dare-question = Kannst du 14 und 15 ordnen?
# f05a
dare-lift = Steine tauschen
# 3cf5
door-check = Mein Puzzle prüfen
# 5081
door-teach = Lösen lernen

## www/src/kinds/tiles/search/en.ftl

# ceed
watch-method = Verfahren
# fdc0
watch-bfs = Breitensuche
# 6db2
watch-bfs-rule = Sie nimmt zuerst die Stellung mit dem kleinsten g.
# 8d2a
watch-dfs = Tiefensuche
# 7c7f
watch-dfs-rule = Sie nimmt zuerst die Stellung mit dem größten g.
# 8d90
watch-greedy = Gierige Suche
# fc04
watch-greedy-rule = Sie nimmt zuerst die Stellung mit dem kleinsten h.
# 4d10
watch-astar = A*
# 6166
watch-astar-rule = A* nimmt zuerst die Stellung mit dem kleinsten f = g + h, bei Gleichstand die mit dem kleinsten h.
# ddf7
watch-idastar = IDA*
# d4f9
watch-idastar-rule = IDA* geht in die Tiefe, solange f = g + h eine Schranke einhält, erhöht sie dann und beginnt von vorn.
# 1c86
watch-method-name =
    { $heuristic ->
       *[none] { $algorithm }
        [misplaced] { $algorithm }, falsche Steine
        [manhattan] { $algorithm }, Manhattan
        [conflicts] { $algorithm }, Konflikte
    }
# d209
watch-g = g zählt die bisherigen Züge.
# 728b
watch-g-and-h = g zählt die bisherigen Züge, und h schätzt die restlichen.
# af07
watch-estimate = Schätzung
# 15f6
watch-no-estimate = Keine
# 4990
watch-no-estimate-rule = Ohne Schätzung ist h immer 0.
# 280f
watch-misplaced = Falsche Steine
# d623
watch-misplaced-rule = Jeder Stein, der nicht zu Hause ist, zählt 1.
# de75
watch-manhattan = Manhattan-Abstand
# 452f
watch-manhattan-rule = Jeder Stein zählt die Reihen und Spalten bis zu seinem Heimatfeld.
# d910
watch-conflicts = Lineare Konflikte
# fe45
watch-conflicts-rule = Manhattan-Abstand, und 2 mehr, wenn ein umrandeter Stein seine Reihe oder Spalte verlassen muss, um andere vorbeizulassen.
# dc8d
watch-estimate-total = Auf dem Brett ist h = <b>{ $total }</b>.
# 6efc
watch-estimate-sum = Auf dem Brett ist h = { $terms } = <b>{ $total }</b>.
# b9a5
watch-close = Suche schließen
# a249
watch-step = Schritt
# a8e3
watch-run = Starten
# 8aee
watch-back = Zurück
# c2bc
watch-reset = Von vorn
# 8e7f
watch-expanded = <b>{ $count }</b> expandiert
# 887e
watch-generated = <b>{ $count }</b> erzeugt
# fa21
watch-frontier = <b>{ $count }</b> auf der Warteliste
# a6ec
watch-bound = Schranke <b>{ $bound }</b>
# a135
watch-first-of-frontier = Die ersten auf der Warteliste
# 3dea
watch-solved =
    ✓ Lösung mit { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } gefunden.
# 15ec
watch-exhausted = ✕ Die Warteliste ist leer, und das Ziel kam nie vor.
# 2419
watch-stopped =
    { $limit ->
       *[time] An der Zeitgrenze angehalten. Bisher:
        [memory] An der Speichergrenze angehalten. Bisher:
    }
# 754c
watch-branching = Der effektive Verzweigungsfaktor ist <b>{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }</b>.
# e8f0
watch-range = Ein korrektes A*, das sich expandierte Stellungen merkt, expandiert hier <b>{ $fewest }</b> bis <b>{ $most }</b> Stellungen, egal wie es bei Gleichstand wählt.
# 68d8
watch-play = Lösung abspielen
# 0f82
watch-caption =
    { $method }: { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }.
# 9189
watch-saw-all = Die Suche hat alles gesehen, was durch Schieben erreichbar ist.
# 14a4
watch-saw-half = Die Suche hat alles gesehen, was durch Schieben erreichbar ist: genau die Hälfte der { $all } Anordnungen. Das Ziel liegt in der anderen Hälfte.
# 8843
watch-verdict-knew = Das Urteil stand schon ohne Suche fest.
# 0fb6
watch-see-lesson = Die Lektion zeigt, warum
# 973f
watch-rules = Zählweise und Gleichstand
# 5ecf
watch-rule-children =
    { $floor ->
       *[grid] Beim Expandieren einer Stellung entstehen ihre Nachfolger: Das Leerfeld geht nach oben, unten, links, rechts, in dieser Reihenfolge.
        [bridges] Beim Expandieren einer Stellung entstehen ihre Nachfolger: Das Leerfeld geht nach oben, unten, links, rechts und dann über seine Brücken, zuerst zum Feld mit der kleinsten Nummer.
        [graph] Beim Expandieren einer Stellung entstehen ihre Nachfolger: Der leere Knoten wandert über jede seiner Kanten, zuerst zum Knoten mit der kleinsten Nummer.
    }
# 24f4
watch-rule-ties = Kann das Verfahren zwischen Stellungen nicht entscheiden, kommt die älteste zuerst.
# 5037
watch-rule-goal = Das Ziel wird erkannt, wenn es die Warteliste verlässt, und zählt nicht als expandiert.
# ed8c
watch-rule-generated = Jeder Nachfolger zählt als erzeugt. Kam er schon einmal vor, wird er verworfen, außer A* hat einen kürzeren Weg zu ihm.
# 5620
watch-rule-idastar = IDA* merkt sich nichts und macht nie den Gegenzug zu seinem letzten Zug. Gezählt wird über alle Durchgänge.
# f8c8
watch-rule-empty = Das Leerfeld zählt bei h nie mit.
# 3fea
tree-name = Suchbaum
# 6c62
tree-size =
    Ein Baum mit { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    }
# dd3d
tree-gap = leer
# a30f
tree-expanded = expandiert
# 82d9
tree-frontier = Warteliste
# 630d
tree-next = als Nächstes
# fb89
tree-dropped = verworfen
# 3311
tree-too-large = Zu groß, um als Baum gezeichnet zu werden.
# 3a6a
tree-depths = Stellungen je Tiefe, höchstens { $most }
# 2acc
tree-depth = g = { $depth }: { $expanded } expandiert, { $waiting } auf der Warteliste
# 3d73
tree-axis = Züge ab Start, g
# 2a34
comparison-title = Verfahren vergleichen
# 2200
comparison-boards = Bretter
# 13fd
comparison-this-board = Dieses Brett
# e0dc
comparison-by-depth = Mittel je Tiefe
# fcfa
comparison-count = Bretter je Tiefe
# fb2e
comparison-deepest = Bis zur Tiefe
# 64f0
comparison-figure = Kennzahl
# ce9a
comparison-expanded = Expandiert
# eb4d
comparison-generated = Erzeugt
# 2017
comparison-branching = Verzweigung
# 24d2
comparison-length = Länge
# 73ce
comparison-depth = Tiefe
# 082e
comparison-results = Ergebnisse
# 56d5
comparison-factor = { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# aa69
comparison-ending =
    { $ending ->
       *[solved] gelöst
        [exhausted] unlösbar
        [paused] angehalten
        [time] Zeit abgelaufen
        [memory] Speicher voll
        [unsearched] noch nicht gesucht
    }
# 8ec8
comparison-key = Verzweigung meint den effektiven Verzweigungsfaktor: das b, für das b + b² + … + bᵈ Stellungen erzeugt wurden, bei einer Lösung mit d Zügen. Eine Suche hält nach { $most } expandierten Stellungen an, und ≥ markiert ihren Stand bis dahin.
# 444d
comparison-csv-depth = Tiefe
# 3d6a
comparison-csv-method = Verfahren
# 0203
comparison-csv-boards = Bretter
# ed5c
comparison-csv-ending = Ausgang
# 09f2
comparison-csv-length = Länge
# 2e7a
comparison-csv-expanded = expandiert
# 1acf
comparison-csv-generated = erzeugt
# 0f99
comparison-csv-branching = effektiver Verzweigungsfaktor

## www/src/kinds/tiles/total/en.ftl

# 32b5
total-title = Erreichbare Stellungen
# 1b38
total-exactly = Genau { $count }
# 395b
total-digits =
    Eine Zahl mit { $count ->
        [one] { $count } Ziffer
       *[other] { $count } Ziffern
    }.
# dfb1
total-only-position = Nichts kann sich bewegen, also ist dies die einzige Stellung.
# 6d1c
total-share-all = Durch Schieben ist jede Anordnung erreichbar.
# e04e
total-share-half = Durch Schieben ist genau die Hälfte aller Anordnungen erreichbar.
# 096f
total-share-exact = Durch Schieben ist eine von je { $count } Anordnungen erreichbar.
# 6a4b
total-share-rough = Durch Schieben ist etwa eine von je { NUMBER($count, maximumSignificantDigits: 3) } Anordnungen erreichbar.
# 18b4
total-share-tiny = Durch Schieben ist etwa eine von je { $magnitude } Anordnungen erreichbar.
# 8e92
total-explain = Erklären
# f4f6
total-factor = { $term } { $meaning }
# 6756
total-factor-of-room = { $term } { $meaning } (Raum { $room })
# 6e22
total-more-factors =
    und { $count ->
        [one] { $count } weiterer Faktor
       *[other] { $count } weitere Faktoren
    }
# 5dcd
total-factors-multiply = Jede Wahl ist unabhängig von den anderen, also wird multipliziert.
# f8a4
total-factorial = n! steht für 1 · 2 · … · n.
# a0a6
total-binomial = C(n, k), also „n über k“, zählt die Möglichkeiten, k von n Feldern auszuwählen.
# db01
total-group-line = Die Gruppe des Puzzles ist { $group }.
# f7a2
total-groups = Sind die Leerfelder wieder an ihrem Platz, ergibt das Schieben eine Gruppe von Permutationen:
# 2be5
total-group =
    { $family ->
        [A] { $group }, die { $size } geraden Reihenfolgen
       *[S] { $group }, die { $size } Reihenfolgen
        [C] { $group }, die { $size } Drehungen eines Rings
        [PGL] { $group }, die { $size } Reihenfolgen der kniffligen Sechs
    }
# 9f28
total-group-of-room =
    { $family ->
        [A] { $group } in Raum { $room }, die { $size } geraden Reihenfolgen
       *[S] { $group } in Raum { $room }, die { $size } Reihenfolgen
        [C] { $group } in Raum { $room }, die { $size } Drehungen eines Rings
        [PGL] { $group } in Raum { $room }, die { $size } Reihenfolgen der kniffligen Sechs
    }
# 2d99
total-group-of-several = { $group } in jedem von mehreren Räumen, das ergibt { $size }

## www/src/kinds/tiles/verdict/en.ftl

# d44b
tiles-verdict =
    { $outcome ->
        [solved] ✓ Gelöst
       *[solvable] ✓ Lösbar
        [impossible] ✕ Unlösbar
    }
# 5313
tiles-verdict-spoken =
    { $outcome ->
        [solved] Gelöst. { $reason }
       *[solvable] Lösbar. { $reason }
        [impossible] Unlösbar. { $reason }
    }
# e95a
tiles-won = ★ Du hast es gelöst!
# 1349
tiles-won-how =
    { $own ->
        [true] Das Ziel ist erreicht, und jeder Zug war von dir.
       *[false] Das Ziel ist erreicht.
    }
# 5969
tiles-show-why = Grund zeigen
# 780a
tiles-repair = Lösbar machen
# b42f
tiles-repaired = { $repair } „Rückgängig“ nimmt das zurück.
# 105c
tiles-use-goal =
    { $goal ->
       *[rows] „Reihen“ nehmen
        [blank-first] „Leerfeld vorn“ nehmen
        [snail] „Schnecke“ nehmen
    }
# 1ff9
rooms-arrow-swapped = vertauscht
# 30de
rooms-key-red-subject = Rot markiert, wovon der Satz oben spricht.
# e0b8
rooms-key-red-stuck = Rot markierte Steine kommen nicht nach Hause.
# 8def
rooms-key-mixing = Ein Stein kann nur den Platz eines anderen aus seinem eigenen Raum einnehmen.
# d7bd
rooms-key-uncoloured = Steine ohne Farbe kommen an keinem Stein vorbei.
# a926
room-table-tiles =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
# 7cb4
room-table-ring =
    { $count ->
        [one] { $count } Stein im Ring
       *[other] { $count } Steine im Ring
    }
# e46f
room-table-tricky = die knifflige Sechs
# 8bd3
room-table-more =
    und { $count ->
        [one] { $count } weiterer Raum
       *[other] { $count } weitere Räume
    }
# 24e6
room-table-corridor = Gang: { $labels }
# 5242
room-table-still = Nie bewegt: { $labels }
# 2c76
room-table-in-all =
    ({ $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    })
# 3117
room-table-order =
    { $fine ->
        [true] geordnet
       *[false] nicht geordnet
    }
# 4f52
room-table-place =
    { $fine ->
        [true] am Platz
       *[false] nicht am Platz
    }

## www/src/kinds/tiles/why/en.ftl

# 65b0
why-panel = Warum
# f2df
why-progress = Schritt { $step } von { $count }
# 8a4c
why-previous = Voriger Schritt
# 5d19
why-next = Nächster Schritt
# 87f6
why-close = Schritte schließen
# ad2c
why-cell-shaded = schattiert
# d665
why-meter = Die Anzeige unter dem Brett zählt beides: die Vertauschungen, die die Steine ordnen würden, und die Schritte des Leerfelds bis nach Hause. Nur ein Brett, bei dem sie zusammenpassen, ist lösbar.
# b583
why-lesson = In einer Lektion lernen
# 8949
why-arrow-swap = Tausch
# 0c54
meter-order =
    { $parity ->
       *[even] Steine <pill>gerade</pill>
        [odd] Steine <pill>ungerade</pill>
    }
# 57c5
meter-swaps =
    { $count ->
        [one] jetzt { $count } Vertauschung
       *[other] jetzt { $count } Vertauschungen
    }
# f881
meter-empty-cell =
    { $parity ->
       *[even] Leerfeld <pill>gerade</pill>
        [odd] Leerfeld <pill>ungerade</pill>
    }
# 8c8f
meter-steps =
    { $count ->
        [one] { $count } Schritt nach Hause
       *[other] { $count } Schritte nach Hause
    }
# a5bc
meter-spoken =
    Steine { $order ->
       *[even] gerade
        [odd] ungerade
    }, Leerfeld { $empty ->
       *[even] gerade
        [odd] ungerade
    }: { $agree ->
        [true] Das passt zusammen.
       *[false] Das passt nicht zusammen.
    }
# eb36
meter-at-home =
    { $even ->
        [true] Jeder Schritt kippt die Parität der Steine: Ist das Leerfeld zu Hause, wird sie also gerade sein.
       *[false] Jeder Schritt kippt die Parität der Steine: Ist das Leerfeld zu Hause, wird sie also ungerade sein.
    }
# 336a
meter-key = Schieben tauscht einen Stein mit dem Leerfeld und kippt so beide Seiten. Zwei Steine zu tauschen kippt nur eine. Im Ziel passen sie zusammen.
# 41d7
meter-key-rooms = Jeder Raum zählt nur die Schritte des Leerfelds in seinem Inneren.
# 8577
meter-no-rooms = Die Parität spielt keine Rolle: Hier kommt kein Stein an einem anderen vorbei.
# 25ea
meter-more-rooms =
    Nicht gezeigt: { $count ->
        [one] { $count } weiterer Raum
       *[other] { $count } weitere Räume
    }.
# 2116
meter-of-room = Raum { $room }. { $reading }
# 077c
meter-permutations = Permutationen
# da5f
meter-permutations-topics = Zyklen, Zugfolgen
# 8621
overlay-choice = Zeigen
# 464b
overlay-checkerboard = Schachbrett
# c215
overlay-two-colours = Farben
# 52b1
overlay-inversions-sum =
    Insgesamt { $count ->
        [one] { $count } Fehlstand
       *[other] { $count } Fehlstände
    }. Die kleine Zahl zählt die späteren Steine, die davor gehören.
# 2bf2
overlay-inversions-advice =
    { POINTER() ->
        [touch] Tippe auf einen Stein, um seine Paare zu sehen.
       *[mouse] Zeige auf einen Stein, um seine Paare zu sehen.
    }
# 2154
overlay-inversions-of-tile =
    { $count ->
        [0] Stein { $tile } zählt 0 Fehlstände.
        [one] Stein { $tile } zählt { $count } Fehlstand, mit { SERIES($others) }.
       *[other] Stein { $tile } zählt { $count } Fehlstände, mit { SERIES($others) }.
    }
# b4c1
overlay-inversions-counted-by = Er wird mitgezählt bei { SERIES($others) }.
# 75d5
overlay-no-cycles = Alles ist an seinem Platz, also gibt es keine Zyklen.
# e839
overlay-cycle =
    Ein Zyklus der Länge { $length } braucht { $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    }: { $tiles }.
# 78a4
overlay-cycles-advice =
    { POINTER() ->
        [touch] Tippe auf einen Stein, um seinem Zyklus zu folgen.
       *[mouse] Zeige auf einen Stein, um seinem Zyklus zu folgen.
    }
# d229
overlay-cycles-arrows = Pfeile führen jeden Stein nach Hause.
# 06cc
overlay-cycles-sum =
    { $cells } Felder in { $cycles ->
        [one] { $cycles } Zyklus
       *[other] { $cycles } Zyklen
    } brauchen zum Ordnen { $cells } − { $cycles } = { $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    }.
# 8bfe
overlay-colour-changes = Jeder Zug bringt ein Leerfeld auf die andere Farbe.
# a434
overlay-colours =
    { $colours ->
       *[dark-dark] Das Leerfeld liegt auf Dunkel und sein umrandetes Heimatfeld auf Dunkel. Jeder Weg nach Hause hat also eine gerade Anzahl von Zügen.
        [dark-light] Das Leerfeld liegt auf Dunkel und sein umrandetes Heimatfeld auf Hell. Jeder Weg nach Hause hat also eine ungerade Anzahl von Zügen.
        [light-dark] Das Leerfeld liegt auf Hell und sein umrandetes Heimatfeld auf Dunkel. Jeder Weg nach Hause hat also eine ungerade Anzahl von Zügen.
        [light-light] Das Leerfeld liegt auf Hell und sein umrandetes Heimatfeld auf Hell. Jeder Weg nach Hause hat also eine gerade Anzahl von Zügen.
    }
# b17b
overlay-cell-inversions =
    { $count ->
        [one] { $count } Fehlstand
       *[other] { $count } Fehlstände
    }
# c599
overlay-cell-inverted-with =
    { $count ->
        [one] { $count } Fehlstand
       *[other] { $count } Fehlstände
    }, mit { AND($others) }
# 570e
overlay-cell-at-home = zu Hause
# c1dd
overlay-cell-cycle = in einem Zyklus der Länge { $length }, über { AND($tiles) }
# b451
overlay-cell-home = Heimatfeld des Leerfelds
# 45b7
inversions-method = Lies die Steine Reihe für Reihe und überspringe das Leerfeld. Zähle unter jedem die späteren Steine, die im Ziel vor ihm stehen.
# 7bff
inversions-sum =
    { $count ->
        [one] Insgesamt <b>{ $count } Fehlstand</b>.
       *[other] Insgesamt <b>{ $count } Fehlstände</b>.
    }
# 59b8
inversions-sum-beyond =
    Mit den Steinen nach den ersten { $shown }: insgesamt { $count ->
        [one] <b>{ $count } Fehlstand</b>
       *[other] <b>{ $count } Fehlstände</b>
    }.
# dd04
inversions-copy = Anzahlen kopieren
# a440
inversions-copied = Anzahlen kopiert.
# 8bc5
inversions-so-solvable = Also ist es lösbar.
# f56c
inversions-so-impossible = Also ist es unlösbar.
# 3298
colours-walk = Einmal herumgehen
# 29a5
colours-walk-caption = Eine Rundreise mit { $count } Zügen, und das ist ungerade.

## www/src/manual/en.ftl

# d8f5
manual-title = Handbuch
# 2582
manual-back = Zurück zum Labor

## www/src/panels/en.ftl

# 47c6
goal-card-title = Ist das Ziel erreichbar?
# 4976
goal-card-spoken = { $verdict }. { $reason }
# b159
panel-about = etwa { $magnitude }
# 9962
panel-hide-digits = Ziffern ausblenden
# f0bc
panel-tool-erase = Radieren

## www/src/panels/explore/en.ftl

# 0eb8
scramble-button = Mischen
# 907e
scramble-title = Das Brett so mischen, dass es lösbar ist
# 7a22
scramble-done = Gemischt.
# 9a72
scramble-exactly =
    { $count ->
        [one] Das Brett ist genau { $count } Zug vom Ziel entfernt.
       *[other] Das Brett ist genau { $count } Züge vom Ziel entfernt.
    }
# 30c5
scramble-at-most =
    { $count ->
        [one] Das Brett ist höchstens { $count } Zug vom Ziel entfernt; vielleicht geht es kürzer.
       *[other] Das Brett ist höchstens { $count } Züge vom Ziel entfernt; vielleicht geht es kürzer.
    }
# ba28
scramble-lifted = Die Steine wurden herausgenommen und irgendwo wieder eingesetzt.
# 1393
scramble-seed-used = Startwert: { $seed }.
# 2290
scramble-away = { $box } Züge bis zum Ziel
# 8f5a
scramble-go = Los
# 5ffa
scramble-reachable = Beliebige erreichbare Stellung
# 88f6
scramble-any = Beliebige Anordnung
# beee
scramble-difference = Eine erreichbare Stellung könnte von hier aus durch Schieben entstehen. Für eine beliebige Anordnung werden die Steine herausgenommen, sie kann also unlösbar sein.
# 8eb3
scramble-seed = Startwert, um dasselbe Brett wieder zu bekommen
# 7bee
scramble-seed-random = Zufällig
# 3d5c
explore-all-digits = Alle Ziffern zeigen
# 5f6d
explore-map = Karte aller Stellungen und Züge
# 2f9b
explore-too-many-distances = Es sind zu viele Stellungen, um für jede den Abstand zu finden.
# dd9c
explore-too-many = Es sind zu viele für eine Karte.
# d83c
explore-try = Mit { $board } versuchen
# 5e3f
explore-distances = Abstände und die schwersten Stellungen
# a1e9
map-title = Karte aller Stellungen
# eb45
map-keys = Karte. Die Pfeiltasten wählen eine Stellung, die Eingabetaste springt dorthin.
# e214
map-zoom-in = Karte vergrößern
# 6fec
map-zoom-out = Karte verkleinern
# 3ae4
map-drag = Zum Bewegen ziehen.
# d062
map-save-monochrome = Schwarz-weiß speichern
# 7769
map-save = Als SVG speichern
# 8e4c
map-figure-title = Eine Karte der Stellungen. { $positions }
# a150
map-larger = Größer
# b821
map-chosen = Die gewählte Stellung
# 8422
map-out-of-reach = Nicht erreichbar
# 9a5a
map-here = Du bist hier
# 16fe
map-away =
    { $unit ->
        [step]
            { $count ->
                [one] { $count } Schritt
               *[other] { $count } Schritte
            }
       *[move]
            { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }
    } entfernt
# fcf7
map-spoken = { $distance }. { SERIES($cells) }
# 0e4d
map-way =
    { $unit ->
        [step] Wenigste Schritte
       *[move] Wenigste Züge
    }
# d1a3
map-lit = Von diesem Punkt aus gezogen
# 2e95
map-scale =
    0 { $ramp } { $unit ->
        [step]
            { $count ->
                [one] { $count } Schritt
               *[other] { $count } Schritte
            }
       *[move]
            { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }
    } bis zum Ziel
# 4d95
map-scale-to = bis
# ee2b
map-positions =
    { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    }. { $unit ->
        [step] Jede Linie ist ein Schritt.
       *[move] Jede Linie ist ein Zug.
    }
# c591
map-islands = Die { $count } Anordnungen zerfallen in { $islands } Inseln. Kein Zug verlässt eine Insel.
# d526
map-equal-islands = Die { $count } Anordnungen zerfallen in { $islands } Inseln zu je { $size }. Kein Zug verlässt eine Insel.
# 8d39
map-goal-island =
    { $same ->
        [true] Du bist auf der Insel des Ziels.
       *[false] Das Ziel liegt auf einer anderen Insel als deiner.
    }
# 5d23
map-pick = Wähle einen Punkt, um dorthin zu gehen.
# ee39
map-show-all = Alle { $count } Anordnungen zeigen
# b0e0
distances-farthest =
    Keine Stellung ist mehr als <b>{ $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }</b> { $source ->
        [start] vom Start
        [here] von hier
       *[goal] vom Ziel
    } entfernt.
# 4e24
distances-hardest =
    { $count ->
        [one] Die schwerste Stellung. Wähle sie, um sie zu spielen.
       *[other] Die { $count } schwersten Stellungen. Wähle eine, um sie zu spielen.
    }
# d3d9
distances-some-hardest = { $shown } der { $count } schwersten Stellungen. Wähle eine, um sie zu spielen.
# ab41
distances-hardest-picture = Schwerste Stellung { $number }
# e48e
distances-from-here = Von hier aus messen
# 20c4
distances-not-from-here = Nicht mehr von hier aus messen
# b195
distances-save = Zahlen speichern
# a5c3
distances-histogram = Stellungen je Abstand
# 7dac
distances-bar =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }: { $total ->
        [one] { $total } Stellung
       *[other] { $total } Stellungen
    }
# 81b9
distances-wide-bar =
    { $first } bis { $last } Züge: { $total ->
        [one] { $total } Stellung
       *[other] { $total } Stellungen
    }

## www/src/panels/player/en.ftl

# 884d
player-resumed = Die Züge, die du dir angesehen hast.
# abba
player-title = Wiedergabe
# 4b79
player-place = { $done } von { $total }
# 197c
player-better =
    Besseren Weg zeigen: { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
# cb77
player-copy = Kopieren…
# 3a51
player-copy-title = Züge kopieren oder speichern
# 4e43
player-close = Wiedergabe schließen
# a42e
player-first = Zum Start
# 2606
player-previous = Einen Zug zurück
# af19
player-play = Abspielen
# 9954
player-next = Einen Zug weiter
# a91e
player-last = Zum Ende
# 0264
player-speed = Tempo
# a49a
player-rate = { $rate } / s
# eac8
player-slider = Gemachte Züge
# b652
player-astray = Du hast diese Züge verlassen. Zurückkehren
# 88de
player-ahead = Dann <code>{ $moves }</code>
# e1bc
player-key =
    { $letters ->
        [empty] Das Leerfeld geht: <code>{ $key }</code>
       *[tile] Das Teil geht: <code>{ $key }</code>
    }
# cc6f
moves-letters = Buchstaben folgen
# 0b79
moves-letters-piece = dem Teil
# c141
moves-letters-empty = dem Leerfeld
# b17c
moves-reach-goal =
    Das Ziel wird in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } erreicht.
# a6b9
moves-legal =
    { $count ->
        [one] { $count } Zug, erlaubt.
       *[other] { $count } Züge, alle erlaubt.
    }
# 52e3
moves-miss-goal =
    { $count ->
        [one] { $count } Zug, erlaubt.
       *[other] { $count } Züge, alle erlaubt.
    } Das Brett endet nicht im Ziel.
# f7d8
moves-copy = Züge kopieren
# 61c8
moves-copy-link = Link zum Abspielen kopieren
# d1ed
moves-too-many-for-link = Das sind zu viele Züge für einen Link. Speichere sie stattdessen als Datei.
# 940b
moves-copied = Züge kopiert.
# 89c4
moves-prompt = Züge einfügen oder eingeben, allein oder unter ihrem Brett, oder die Stellungen einer Lösung
# e4ed
moves-notation = U, D, L und R stehen für oben (up), unten (down), links und rechts, und R2 ist zweimal R. Auch englische Wörter, Pfeile und die Aufschriften der Steine gehen. Bei mehreren Leerfeldern kommen zuerst Reihe und Spalte des Felds, das gefüllt wird: (2,3)R.
# b7dd
moves-notation-bridges = U, D, L und R stehen für oben (up), unten (down), links und rechts, und R2 ist zweimal R. 5>1 geht über eine Brücke von Feld 5 zu Feld 1, in Leserichtung gezählt. Auch die Aufschriften der Steine gehen. Bei mehreren Leerfeldern kommen zuerst Reihe und Spalte des Felds, das gefüllt wird: (2,3)R.
# b141
moves-notation-graph = Nenne die Steine, die geschoben werden, oder schreibe jeden Zug mit seinen Knoten: 5>1 geht von Knoten 5 zu Knoten 1.
# 2aad
moves-long-paste = { $count } Zeichen eingefügt
# 4f12
moves-start = Beginnen bei
# 5bc3
moves-start-here = dieser Stellung
# 1092
moves-start-origin = dem Start
# e0a1
moves-back-to-review = Zurück zur Auswertung
# ec97
moves-other-letters = So lesen
# da05
moves-play-legal = Bis dahin abspielen
# 35f0
moves-play = Abspielen
# 84ea
moves-made =
    { $count ->
        [one] Bisher { $count } Zug
       *[other] Die bisherigen { $count } Züge
    }
# 0191
pasted-tally = Im Ziel: { $solved } von { $total }.
# c5a4
pasted-whose = Wessen Züge
# f9d3
pasted-board = Das eingefügte Brett
# 6cd3
pasted-start = Die Züge beginnen bei diesem eingefügten Brett.
# 290b
review-metric = Zählweise
# 4eda
review-these = Diese Züge
# cd90
review-shortest = Kürzester Weg
# 0044
review-unknown = unbekannt
# c185
review-at-least = mindestens { $count }
# 5a74
review-none-lost = Kein Zug wurde verschenkt.
# f20c
review-lost =
    { $count ->
        [one] { $count } Zug wurde verschenkt, durch Züge, die dem Ziel nicht näher kamen:
       *[other] { $count } Züge wurden verschenkt, durch Züge, die dem Ziel nicht näher kamen:
    }
# beb1
review-loops = Die Zeit reichte nicht, um jeden verschenkten Zug zu finden. Diese laufen in einer Schleife:
# 2292
review-no-loops = Die Zeit reichte nicht, um jeden verschenkten Zug zu finden. Eine Schleife wurde nicht gefunden.
# 0eb2
review-move = Zug { $move }
# 1119
review-moves = Züge { $first }–{ $last }
# f3fd
review-more = und { $count } mehr
# df5a
review-lost-at-move = { $lost } verschenkt bei Zug { $move }
# 9ab7
review-lost-at-moves = { $lost } verschenkt bei den Zügen { $first }–{ $last }

## www/src/panels/solve/en.ftl

# f328
solve-at-goal = Das Brett ist schon im Ziel.
# ad2a
solve-hint-title = Den nächsten Zug zeigen
# 54c5
solve-solve = Lösen
# 8c5a
solve-solve-title = Den kürzesten Weg zum Ziel finden
# 4d12
solve-compare = Vergleichen
# 72c6
solve-compare-title = Deine Züge mit dem kürzesten Weg vergleichen
# 153f
solve-no-way = Keine Züge führen von diesem Brett zu seinem Ziel.
# 4e68
solve-longer = Bis zu zehn Minuten suchen
# 6e7e
solve-shortest =
    Der kürzeste Weg hat { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }.
# 86b3
solve-shortest-between =
    Der kürzeste Weg hat { $least } bis { $most ->
        [one] { $most } Zug
       *[other] { $most } Züge
    }.
# 1e55
compare-shortest =
    Du hast { $own ->
        [one] { $own } Zug
       *[other] { $own } Züge
    } gebraucht. Kürzer geht es nicht!
# a422
compare-longer =
    Du hast { $own ->
        [one] { $own } Zug
       *[other] { $own } Züge
    } gebraucht. Der kürzeste Weg hat { $shortest }, also { $fewer } weniger.
# 7e62
compare-unbeaten =
    Du hast { $own ->
        [one] { $own } Zug
       *[other] { $own } Züge
    } gebraucht, und ein kürzerer Weg wurde nicht gefunden.
# 5fbc
compare-took =
    Du hast { $own ->
        [one] { $own } Zug
       *[other] { $own } Züge
    } gebraucht.
# b24d
hint-push =
    { $way ->
        [left] Drücke { $piece } nach links.
        [right] Drücke { $piece } nach rechts.
        [down] Drücke { $piece } nach unten.
       *[up] Drücke { $piece } nach oben.
    }
# ac7e
hint-slide = Schiebe { $piece } { $route }.
# 84be
hint-slide-to = Schiebe { $piece } nach { $place }.
# 8ba8
hint-leg =
    { $cells ->
        [1]
            { $way ->
                [left] nach links
                [right] nach rechts
                [down] nach unten
               *[up] nach oben
            }
       *[other]
            { $way ->
                [left] um { $cells } nach links
                [right] um { $cells } nach rechts
                [down] um { $cells } nach unten
               *[up] um { $cells } nach oben
            }
    }
# 225c
hint-route = { $before }, dann { $next }
# 51ab
hint-distance =
    { $exact ->
        [true]
            Das Ziel ist { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            } entfernt.
       *[false]
            Das Ziel ist höchstens { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            } entfernt.
    }

## www/src/panels/tests/en.ftl

# 3f4a
tests-meaning =
    { $unit ->
        [step] Kürzeste Wege, um in jeder Stellung jeden Schritt zu probieren.
       *[move] Kürzeste Wege, um in jeder Stellung jeden Zug zu probieren.
    }
# 56df
tests-length =
    { $unit ->
        [step] Jeder ist <b>{ $count }</b> Schritte lang.
       *[move] Jeder ist <b>{ $count }</b> Züge lang.
    }
# 138e
tests-length-rough =
    { $unit ->
        [step] Jeder ist <b>etwa { $magnitude }</b> Schritte lang.
       *[move] Jeder ist <b>etwa { $magnitude }</b> Züge lang.
    }
# 4213
tests-no-moves = Nichts kann sich bewegen. Der einzige Test besteht also darin, nichts zu tun.
# 3b90
tests-length-name = Testlänge
# fd04
tests-too-many = Es sind zu viele, um sie zu zählen.
# dada
tests-count-wait = Das Zählen dauert { $wait }.
# 5136
tests-count = Zählen
# cc61
tests-total =
    { $count ->
        [one] { $count } Test
       *[other] { $count } Tests
    }
# 0054
tests-total-rough = etwa { $magnitude } Tests
# a1c6
tests-remainder-brief = { $remainder } (Rest)
# 3430
tests-remainder-only = Dieser Rest bleibt, wenn man die Anzahl der Tests durch { $prime } teilt.
# 4c0d
tests-digits-and-remainder =
    Eine Zahl mit { $digits ->
        [one] { $digits } Ziffer
       *[other] { $digits } Ziffern
    }. Beim Teilen durch { $prime } bleibt der Rest { $remainder }.
# d8bd
tests-factor-trees = Möglichkeiten, den letzten Ausgang jeder Stellung so zu wählen, dass alle zum Start zurückführen: die Spannbäume.
# 3d89
tests-factor-first = Möglichkeiten für den ersten Zug von hier aus.
# 335c
tests-factor-orders = Möglichkeiten, die übrigen Ausgänge jeder Stellung in eine Reihenfolge zu bringen.
# d407
tests-find-digits = Alle Ziffern berechnen
# c2a1
tests-find-digits-wait = Alle Ziffern berechnen ({ $wait })
# 7fc3
tests-random =
    Ein zufälliger kürzester vollständiger Test: { $unit ->
        [step]
            { $count ->
                [one] { $count } Schritt
               *[other] { $count } Schritte
            }
       *[move]
            { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }
    }, keiner doppelt.
# 9a1d
tests-play = Einen abspielen
# b5a6
tests-walk = Selbst durchlaufen
# be40
walk-title = Dein Durchlauf
# cf68
walk-stop = Durchlauf beenden
# 6863
walk-progress = { $used } von { $total } Zügen gemacht. Die Pfeile zeigen, welche von hier aus noch übrig sind.
# 96e3
walk-repeat = Zug { $move } kam in derselben Stellung schon einmal vor. Mach ihn rückgängig.
# a264
walk-stuck =
    { $left ->
        [one] Festgefahren: Hier ist kein neuer Zug mehr übrig, anderswo aber noch { $left }.
       *[other] Festgefahren: Hier ist kein neuer Zug mehr übrig, anderswo sind es aber noch { $left }.
    }
# e2c8
walk-complete = Alle { $total } Züge, jeder einmal. Das ist ein kürzester vollständiger Test.

## www/src/state/en.ftl

# 56a1
address-held-no-board = Das Brett war zu groß für einen Link. Lass es dir als Datei schicken.
# 936b
metric-steps-name = Schritte
# afce
metric-steps-rule = Ein Zug bewegt ein Teil um ein Feld.
# 3d1b
metric-lines-name = Strecken
# d98f
metric-lines-rule = Ein Zug schiebt einmal geradeaus, egal wie weit.
# b30f
metric-pieces-name = Teile
# 514c
metric-pieces-rule = Ein Zug bewegt ein Teil, wohin es auch kommen kann.

## www/src/ui/en.ftl

# 8fcb
are-you-sure = Wirklich?
# 5eb4
cancel = Abbrechen
# a30f
close = Schließen
# f18c
copy = Kopieren
# 3215
undo = Rückgängig
# 6978
try-again = Erneut versuchen
# fdac
next = Weiter
# e9d1
done = Fertig
# 9b14
pause = Pause
# e757
start-again = Neu beginnen
# 97f8
hint = Tipp
# 5c97
clear = Leeren
# 7074
forget = Löschen
# 1d8b
save = Speichern
# 750b
save-as-csv = Als CSV speichern
# 8a66
open-named = { $name } öffnen
# 8342
label-board = Brett
# cbde
label-goal = Ziel
# 31c6
label-moves = Züge
# 167d
label-title = Titel
# 1dd7
label-name = Name
# 9d53
label-seed = Startwert
# b601
its-board = Das Brett dazu
# 43cc
its-goal = Das Ziel dazu
# 4692
legend-goal = Ziel
# ed5f
answer-is = Antwort: { $answer }.
# 98bd
answer-searching = Suche läuft…
# 08a6
swap-count =
    { $count ->
        [one] { $count } Vertauschung
       *[other] { $count } Vertauschungen
    }
# 3e62
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
# e4db
goal-name-rows = Reihen
# 8c6d
goal-name-in-order = Geordnet
# 0b0b
goal-name-blank-first = Leerfeld vorn
# ad45
goal-name-snail = Schnecke
# a111
topic-blocks = Blöcke
# f6f2
topic-dominoes = Dominos
# 4299
topic-parity = Parität
# 1c65
topic-cycles = Zyklen
# 37b7
topic-rooms = Räume
# 846d
topic-inversions = Fehlstände
# 0122
page-lessons = Lektionen
# 2750
page-gallery = Galerie
# a842
page-set-work = Aufgaben stellen
# 1f6f
magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) } · 10{ $exponent }
# cfe6
rough-wait =
    { $unit ->
        [moment] etwa eine Sekunde
        [seconds] etwa { $count } Sekunden
       *[minutes] etwa { $count } Minuten
        [hours] etwa { $count } Stunden
        [days] etwa { $count } Tage
        [years] etwa { $count } Jahre
    }
# f809
answer-working = Berechnung läuft
# ff3c
answer-stage = { $stage }…
# ae73
answer-cancelled = Abgebrochen.
# a8dd
answer-not-counted = nicht gezählt
# 382b
answer-allow-memory = { $gibibytes } GiB Speicher erlauben
# cebc
part-not-loaded = Dieser Teil konnte nicht geladen werden. Bitte die Seite neu laden.
# 920a
link-copied = Link kopiert.
# cd0f
uncopied-text = Text zum Kopieren
# 77df
uncopied-title = Selbst kopieren
# 4f51
uncopied-advice = Der Browser hat das Kopieren nicht erlaubt. Bitte von Hand kopieren oder speichern.
# 2578
uncopied-too-long = Der Browser hat das Kopieren nicht erlaubt. Bitte stattdessen als Datei speichern.
# dba4
uncopied-save = Als Datei speichern
# e8db
digits-copied = Zahl kopiert.
# 4e1d
digits-copy =
    { $count ->
        [one] { $count } Ziffer
       *[other] { $count } Ziffern
    } kopieren
