## crate/core/src/explore/en.ftl

# b650
task-map = Eine Karte für { $size }
# bbeb
task-thorough-test = Ein vollständiger Test für { $size }
# e390
task-checking-walk = Das Prüfen eines Wegs durch { $size }
# 97e0
task-counting-tests = Das Zählen der Tests für { $size }
# a944
task-counting-tests-exactly = Das genaue Zählen der Tests für { $size }
# 59f5
explore-far-over-limits = { $task } überschreitet die Grenzen für Zeit und Speicher bei Weitem.
# fffe
explore-over-positions = { $task } überschreitet die Grenze von { $limit } Stellungen.
# 0c0b
explore-over-moves = { $task } überschreitet die Grenze von { $limit } Zügen.
# 466d
explore-out-of-reach = { $task } ist in den Grenzen von { $time } und { $memory } MiB nicht zu schaffen.
# 0cfb
depth-too-far = Ein Abstand von { $moves } Zügen überschreitet die Grenze von { $limit } Zügen.
# 9fa0
test-count-too-long = Die Anzahl hat mindestens { $digits } Ziffern und überschreitet die Grenze von { $limit } Ziffern.
# 8a59
test-walk-illegal-move = Zug { $number } ist auf diesem Brett nicht erlaubt.
# 534b
counting-spanning-trees = Spannbäume werden gezählt
# ae4c
counting-digits = Ziffern werden gezählt
# 2cb9
task-dealing =
    Das Auslosen von { $count ->
        [one] { $count } Brett
       *[other] { $count } Brettern
    }
# f82e
depth-too-many-boards = { $count } Bretter überschreiten die Grenze: Auf einmal werden höchstens { $limit } ausgelost.
# 760c
depth-unproven =
    Für keine Stellung ließ sich beweisen, dass sie { $distance ->
        [one] { $distance } Zug
       *[other] { $distance } Züge
    } vom Ziel entfernt ist. { $cause }
# ffd4
depth-board-too-large = Das Brett ist zu groß, um zu beweisen, dass eine Lösung die kürzeste ist.
# 344d
depth-beyond-farthest =
    Keine Stellung ist { $distance ->
        [one] { $distance } Zug
       *[other] { $distance } Züge
    } vom Ziel entfernt: Die fernste ist { $farthest ->
        [one] { $farthest } Zug
       *[other] { $farthest } Züge
    } entfernt.
# 7e69
depth-no-reachable-goal = Dieses Brett hat kein Ziel, das es erreichen kann.

## crate/core/src/fact/en.ftl

# 38ef
two-sentences = { $first } { $second }
# 2ae2
verbatim = { $text }
# 38f2
internal-fault = Das ist ein Fehler in slidelab selbst: { $detail }. Bitte melden.
# 436d
bad-argument = Ein Argument ist ungültig: { $detail }.
# d4b8
verdict =
    { $solvable ->
        [true] Lösbar. { $reason }
       *[false] Unlösbar. { $reason }
    }

## crate/core/src/formats/en.ftl

# fdf8
two-choices = { $first }: { $second }
# 9548
options-not-for-format = Die Optionen rows, cols, empty, gap und fill gelten nur für die Formate loose, blocks und cars.
# cbd2
several-boards = Dieser Text enthält { $count } Bretter, das zweite ab Zeile { $line }, und hier wird nur eins gebraucht.
# d402
pick-one-board = Bitte eins wählen oder „Goal:“ vor das Ziel schreiben.
# d16f
no-such-board = Es gibt kein Brett { $pick }: Der Text enthält { $count }.
# a2ad
second-may-be-goal = Dieser Text enthält zwei Bretter, und das zweite könnte das Ziel des ersten sein.
# eede
choice-board-number = Brett { $number }
# cb28
choice-two-boards = Zwei Bretter
# 8c15
choice-start-and-goal = Ein Start und sein Ziel
# d698
goal-not-understood = Der Text gibt als Ziel { $words } an, und das wurde nicht verstanden.
# 4949
comment-against-verdict = In Zeile { $line } steht { $text }, was für das Ziel „Reihen“ nicht stimmt.
# ab74
first-may-be-goal = Das Brett in Zeile { $line } hat die Reihenfolge { $goal } und könnte das Ziel der anderen sein.
# 52a1
choice-named-goal = Ziel: { $goal }
# cfef
choice-usual-goal = Mit dem üblichen Ziel
# ce99
assumed-goal-of-two =
    { $is_first ->
        [true] erstes Brett als Ziel gelesen
       *[false] zweites Brett als Ziel gelesen
    }
# cdaf
assumed-goal-at-line = Brett in Zeile { $line } als Ziel gelesen
# 1636
cells-not-numbered = Die Felder in Zeile { $line } sind vielleicht kein Brett: Es sind nicht 1, 2, 3 … mit einem Leerfeld.
# cedb
cells-numbered-by-chance = Die Felder in Zeile { $line } sind vielleicht kein Brett: Die meisten ähnlichen Zeilen sind keins.
# f212
cells-beside-other-text = Die Felder in Zeile { $line } könnten ein Brett sein, aber Zeile { $other } daneben, { $text }, wurde nicht verstanden.
# ea91
line-may-be-part = Zeile { $other }, { $text }, könnte zum Brett in Zeile { $line } gehören.
# f69b
code-may-change-board = { $code } könnte das Brett in Zeile { $line } ändern und wurde nicht verstanden.
# f48c
choice-as-board = Als Brett
# 83d7
choice-without-line = Ohne diese Zeile
# 2c12
choice-as-written = Wie geschrieben
# 18c5
choice-by-columns = Spalte für Spalte
# 2b95
assumed-lines-passed-over =
    { $more ->
        [0] Zeile { $line } übergangen
       *[other] Zeile { $line } und { $more } weitere übergangen
    }
# 1547
row-without-board = Zeile { $line } enthält kein Brett.
# 0ebf
row-several-boards = Zeile { $line } enthält mehr als ein Brett.
# 3dea
row-is-no-board = In Zeile { $line } steht { $field }, und das ist kein Brett. Eins sieht so aus: 1 2 3/4 5 6/7 8 .
# 3606
row-rounded = In Zeile { $line } steht { $field }: Ein Tabellenprogramm hat das Brett gerundet, als wäre es eine Zahl.
# 3eec
row-other-size = Das Brett in Zeile { $line } hat die Größe { $own }, die anderen aber { $usual }.
# 2839
row-refused-earlier = Das wurde schon beim Erstellen der Tabelle abgelehnt. { $cause }
# d30b
table-missing-fields =
    Zeile { $line } hat { $fields ->
        [one] { $fields } Eintrag
       *[other] { $fields } Einträge
    }, die anderen Zeilen aber { $width }.
# 2a82
table-second-may-be-goal = Jede Zeile dieser Tabelle hat zwei Bretter, und das zweite könnte das Ziel des ersten sein.
# 530e
headings-differ = Für ein Brett sind zweimal verschiedene Brücken, Zäune oder Kanten angegeben. Ein Start und sein Ziel haben dieselben.
# 8465
heading-without-board = Die Brücken, Zäune oder Kanten in Zeile { $line } gehören zu keinem Brett. Das Brett muss direkt dahinter stehen: bridges 1-5: 1 2 3/4 5 6/8 7 .
# 97bc
edges-need-tiles =
    { $kind ->
        [dominoes] Dominos lassen sich nicht über Brücken, Zäune oder Kanten eines Graphen legen oder schieben. Die gibt es nur für Steine.
       *[blocks] Blöcke lassen sich nicht über Brücken, Zäune oder Kanten eines Graphen schieben. Die gibt es nur für Steine.
    }
# b36f
bridge-at-wall = { $pair } endet auf einer Mauer, also kommt kein Stein hinüber. Felder werden in Leserichtung nummeriert, Mauern mitgezählt.
# 6043
edge-list-unsaid = Das sieht aus wie die Liste der Kanten eines Graphen, ohne Steine darauf.
# 06f0
choice-graph = Ein Graph mit nummerierten Steinen
# 7551
edge-list-line = Zeile { $line }, { $text }, ist keine Liste von Paaren. Jede Kante eines Graphen wird mit ihren zwei Knoten geschrieben, etwa 1-2.
# afe7
edge-list-empty = Hier stehen keine Kanten eines Graphen. Jede wird mit ihren zwei Knoten geschrieben, etwa 1-2 2-3 3-1.
# 1910
assumed-numbered-tiles = nummerierte Steine auf den Graphen gesetzt, der letzte Knoten bleibt leer
# a1e6
assumed-place-numbers = Knoten ab 1 nummeriert: { $labels }

## crate/core/src/formats/notation/en.ftl

# 1b72
move-unreadable = Zug { $number }, { $written }, ist nicht lesbar. Züge sehen aus wie R2ULD und ein Feld wie (2,3).
# 479f
move-outside-board = Zug { $number }, { $written }, nennt ein Feld außerhalb dieses Bretts ({ $size }). Reihen und Spalten zählen ab 1.
# 2087
move-cell-not-empty = Zug { $number }, { $written }, ist nicht erlaubt: { $place } ist in dem Moment nicht leer.
# c208
move-without-empty-cell = Zug { $number }, { $written }, ist nicht erlaubt: Dieses Brett hat kein Leerfeld.
# b505
move-nothing-slides =
    Zug { $number }, { $written }, ist nicht erlaubt: Kein { $kind ->
        [dominoes] Domino
       *[tiles] Stein
    } lässt sich nach { $way ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    } auf { $place } schieben.
# bdca
move-label-cannot-slide =
    Zug { $number }, { $written }, ist nicht erlaubt: Kein { $kind ->
        [dominoes] Domino
       *[tiles] Stein
    } mit dieser Aufschrift lässt sich nach { $way ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    } schieben.
# cff6
move-label-not-beside =
    Zug { $number }, { $written }, ist nicht erlaubt: Kein { $kind ->
        [dominoes] Domino
       *[tiles] Stein
    } mit dieser Aufschrift liegt neben einem Leerfeld.
# c0c9
move-cannot-hop = Zug { $number }, { $written }, ist nicht erlaubt: In dem Moment lässt sich kein Teil von Feld { $from } auf Feld { $to } schieben.
# ed4d
move-needs-cell = Zug { $number }, { $written }, muss angeben, welches Leerfeld er füllt. Dessen Reihe und Spalte kommen zuerst: { $example }.
# 4526
move-needs-directions = Zug { $number }, { $written }, lässt sich auf diesem Brett nicht anhand der Aufschrift ausführen. Bitte Richtungen schreiben, etwa (2,3)R.
# 5fc3
move-ambiguous = Zug { $number }, { $written }, ist mehrdeutig. Bitte Richtungen schreiben, etwa (2,3)R.
# 029e
move-is-jump = Zug { $number }, { $written }, ist nicht genau einen Zug von der Stellung davor entfernt.
# c2dc
moves-before-reach-goal = Die Züge davor erreichen das Ziel.
# e2a3
other-letters-hint =
    { $is_solved ->
        [true] Die Züge erreichen das Ziel
       *[false] Jeder Zug ist erlaubt
    }, wenn die Buchstaben die Richtung { $whose ->
        [empty] des Leerfelds angeben.
        [dominoes] des Dominos angeben.
       *[tiles] des Steins angeben.
    }
# 3135
moves-pass-goal = Sie erreichen es bei Schritt { $step } und gehen dann weiter.
# 85ee
moves-end-at-other-goal = Sie enden im Ziel { $goal }.
# 4fb9
move-list-too-long = Eine Liste mit { $moves } Zügen überschreitet die Grenze von { $limit } Zügen.

## crate/core/src/grid/en.ftl

# fb2f
size = { $rows } × { $columns }
# f072
place = Reihe { $row }, Spalte { $column }
# fe9b
no-cells = Ein Brett braucht mindestens eine Reihe und eine Spalte.
# cd1b
too-many-cells = Ein Brett der Größe { $rows } × { $columns } überschreitet die Grenze von { $limit } Feldern.
# 825a
graph-place = Knoten { $number }
# c4d5
edge-off-board =
    { $kind ->
        [line] Die Kante { $pair } nennt einen Knoten, den es nicht gibt: Die Knoten sind von 1 bis { $cells } nummeriert.
        [fence] Der Zaun { $pair } nennt ein Feld, das es nicht gibt: Die Felder sind von 1 bis { $cells } nummeriert, Mauern mitgezählt.
       *[bridge] Die Brücke { $pair } nennt ein Feld, das es nicht gibt: Die Felder sind von 1 bis { $cells } nummeriert, Mauern mitgezählt.
    }
# 23cd
edge-is-loop =
    { $kind ->
        [line] Die Kante { $pair } ist eine Schleife: Sie braucht zwei verschiedene Knoten.
        [fence] Der Zaun { $pair } ist eine Schleife: Er braucht zwei verschiedene Felder.
       *[bridge] Die Brücke { $pair } ist eine Schleife: Sie braucht zwei verschiedene Felder.
    }
# e3a3
edge-doubled =
    { $kind ->
        [line] Die Kante { $pair } ist zweimal angegeben.
        [fence] Der Zaun { $pair } ist zweimal angegeben.
       *[bridge] Die Brücke { $pair } ist zweimal angegeben.
    }
# 3540
bridge-between-neighbours = Die Brücke { $pair } würde zwei Nachbarn doppelt verbinden, denn sie haben schon eine gemeinsame Seite.
# dea1
fence-needs-neighbours = Der Zaun { $pair } muss zwischen zwei Nachbarn stehen, und auf einem Brett der Größe { $size } sind diese Felder keine.
# 8194
fence-on-graph = Ein Graph hat keine Zäune. Bitte stattdessen die Kante { $pair } weglassen.
# accc
spots-miscounted = Die Zeichnung nach „at“ braucht für jeden Knoten des Graphen einen Punkt. Sie hat { $spots } für { $places } Knoten.
# e43a
graph-too-large = Ein Graph mit { $places } Knoten und { $lines } Kanten überschreitet die Grenze von { $most_places } Knoten und { $most_lines } Kanten.
# ee50
too-many-edges = { $count } Brücken und Zäune überschreiten die Grenze von { $limit }.

## crate/core/src/kinds/blocks/en.ftl

# a8a7
blocks-bad-name = „{ $name }“ geht nicht als Name eines Teils. Erlaubt sind 1 bis { $most } Buchstaben oder Ziffern.
# 9930
blocks-too-large = Ein Brett der Größe { $rows } × { $columns } mit Blöcken überschreitet die Grenze von { $limit } Feldern.
# 3fc6
blocks-free-cell-on-board = Das Brett hat auf { $place } ein ?, aber das darf nur ein Ziel haben.
# fa82
blocks-piece-in-parts = Teil { $name } besteht aus getrennten Stücken, auf { $place } und auf { $elsewhere }. Jedes Teil braucht einen eigenen Namen.
# 67a9
blocks-wall-only-on-board = Das Brett hat auf { $place } eine Mauer, das Ziel aber nicht.
# 23f9
blocks-wall-only-in-goal = Das Ziel hat auf { $place } eine Mauer, das Brett aber nicht.
# 0967
blocks-unknown-piece = Das Ziel nennt ein Teil { $name }, aber das Brett hat keins.
# 11eb
blocks-other-shape = Teil { $name } hat im Ziel eine andere Form als auf dem Brett. Teile drehen und biegen sich nie.
# 191f
blocks-need-goal = Dieses Brett hat noch kein Ziel. Bitte festlegen, wohin ein Teil muss.
# 0a93
blocks-unknown-rules = Die Regeln müssen `blocks` oder `cars` sein.
# f5e3
blocks-name-taken = Ein anderes Teil heißt schon { $name }.
# 6acd
blocks-no-fit = Teil { $name } passt dort nicht hin.
# b4fc
blocks-in-the-way = Teil { $name } ist im Weg.
# 8277
blocks-home-taken = Im Ziel liegt dort schon Teil { $name }.
# e403
blocks-without-goal = Es gibt kein Ziel. Bitte festlegen, wohin ein Teil muss.
# d520
blocks-at-goal = Die Teile sind schon im Ziel.
# 395c
blocks-way-found = Eine Suche hat Züge gefunden, die zum Ziel führen.
# e6cb
blocks-none-can-move = Kein Teil kann sich bewegen, und diese Stellung ist nicht das Ziel.
# aa16
blocks-all-tried = Alle { $count } Stellungen wurden probiert, und keine ist das Ziel.
# 2ebf
blocks-too-few-empty =
    { $wanted ->
        [one] Das Ziel braucht { $wanted } Leerfeld, aber das Brett hat { $empty }.
       *[other] Das Ziel braucht { $wanted } Leerfelder, aber das Brett hat { $empty }.
    }
# e9c6
blocks-other-lane = Teil { $name } lässt sich nur der Länge nach schieben, und sein Platz im Ziel liegt in einer anderen Spur.
# 065f
blocks-walled-off = Mauern halten Teil { $name } von seinem Platz fern, selbst ohne alle anderen Teile.
# 41e3
blocks-lane-order = Autos in einer Spur kommen nicht aneinander vorbei, also wird { $other } immer { $name } im Weg stehen.
# e917
blocks-frozen-on-empty = Teil { $name } kann sich nie bewegen, aber im Ziel muss sein Feld leer sein.
# fecd
blocks-frozen-astray = Teil { $name } kann sich nie bewegen und ist nicht an seinem Platz.
# ba26
blocks-frozen-out = Teile, die sich nie bewegen können, halten Teil { $name } von seinem Platz fern.
# d3a6
blocks-search-from-arrangements = Eine Suche von über { $count } Anordnungen aus

## crate/core/src/kinds/blocks/text/en.ftl

# 3dbb
blocks-only-as-text = Ein Brett mit Blöcken lässt sich nur als Text schreiben.
# 8c8a
blocks-without-cells =
    { $is_goal ->
        [true] Das Ziel hat keine Felder.
       *[false] Das Brett hat keine Felder.
    }
# 5b46
blocks-ragged-row =
    { $is_goal ->
        [true] Reihe { $row } des Ziels
       *[false] Reihe { $row } des Bretts
    } hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, aber Reihe 1 hat { $wanted }.
# aeee
assumed-blocks-empty-mark = { $mark } als Leerfeld gelesen
# 3415
tile-goal-for-blocks = Dieses Ziel ist für Steine. Ein Ziel für Blöcke ist ein Gitter, mit ? für beliebige Felder.
# 9ce1
jam-without-red-car = Dieser Stau gibt nicht an, welches Auto hinausmuss.
# a6b2
no-such-car = Es gibt kein Auto { $name }.
# 2cf5
piece-has-no-exit = Teil { $name } ist kein gerades Auto und hat also keine Ausfahrt.
# 3a30
wall-at-exit =
    Wo Auto { $name } ankommen muss, am { $edge ->
        [bottom] unteren
       *[right] rechten
    } Rand, steht eine Mauer.
# c446
klotski-goal-blocked = Teil { $name } passt nicht unten in die Mitte. Bitte ein Ziel angeben.
# cb63
choice-car-gets-out = Auto { $name } fährt hinaus
# 25b3
assumed-partial-goal = das Ziel zeigt nur einige Teile, auf den übrigen Feldern darf also Beliebiges liegen
# c0e1
assumed-exit =
    Ziel: { $name } am { $edge ->
        [bottom] unteren
       *[right] rechten
    } Rand
# f732
assumed-klotski-goal =
    { $is_centred ->
        [true] Ziel: { $name } unten in der Mitte
       *[false] Ziel: { $name } unten, knapp links der Mitte
    }
# b38d
assumed-no-goal = Ziel: keins, da kein Teil allein das größte ist
# cf57
jam-string-length = Zeile { $line } enthält einen Stau aus { $length } Zeichen. Nötig sind 36 aus A bis Z, o und x.
# 303b
jam-string-bent-car = Zeile { $line } enthält ein Auto { $name }, das keine gerade Strecke aus zwei oder mehr Feldern ist.
# f796
jam-line-is-no-car = Zeile { $line } ist kein Auto. Nötig sind Spalte, Reihe, h oder v und Länge.
# fff7
table-row-is-no-car = Zeile { $line } ist kein Auto. Nötig sind Name, H oder V, Spalte, Reihe und Länge.
# 0a69
table-without-cars = Diese Tabelle enthält keine Autos.
# 3b7c
car-outside-board = Zeile { $line } stellt Auto { $name } außerhalb des Bretts der Größe { $size } ab.
# 5668
car-on-car = Zeile { $line } stellt Auto { $name } auf Auto { $other }, bei { $place }.
# 472c
car-twice = Zeile { $line } enthält ein zweites Auto { $name }.
# b49c
car-at-zero = Zeile { $line } enthält eine Reihe oder Spalte 0, gezählt wird aber ab 1.
# 54ee
cars-fit-exchanged = Diese Autos brauchen ein Brett der Größe { $large }, passen aber auf { $small }, wenn man Reihen und Spalten vertauscht.
# 8a2c
choice-exchanged = Vertauscht
# 38cd
choice-as-headed = Laut Kopfzeile
# 6bb6
assumed-cars-exchanged = Reihen und Spalten der Autos vertauscht, da sie nur so passen
# 6bc6
assumed-jam-size = Größe { $size } für das Brett angenommen
# b489
block-move-unreadable = Zug { $number }, { $written }, ist nicht lesbar. Bitte ein Teil und seinen Weg nennen, etwa AR2 oder A+2.
# ae93
block-move-needs-letter = Zug { $number }, { $written }, ist unklar: { $name } ist kein Auto und braucht daher U, R, D oder L.
# f8cc
block-move-past-limit = Zug { $number }, { $written }, liegt über der Grenze für die Anzahl der Züge.
# 1fe0
block-move-across-lane =
    Zug { $number }, { $written }, ist nicht erlaubt: { $name } kann nicht nach { $way ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    }, da es sich nur der Länge nach schieben lässt.
# 99f4
block-move-into-piece =
    Zug { $number }, { $written }, ist nicht erlaubt: { $name } kann nicht nach { $way ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    }, da { $other } im Weg ist.
# 9b2a
block-move-into-wall =
    Zug { $number }, { $written }, ist nicht erlaubt: { $name } kann nicht nach { $way ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    }, da eine Mauer oder der Rand im Weg ist.
# 21b7
block-move-past-exit =
    Zug { $number }, { $written }, ist nicht erlaubt: { $name } kann nicht nach { $way ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    }, da es am Rand anhält, wo es das Ziel erreicht.

## crate/core/src/kinds/dominoes/en.ftl

# 8420
dominoes-lone-half = Das Domino auf { $place } hat nur eine Hälfte.
# d161
dominoes-not-laid = Zuerst müssen alle Dominos liegen: Das Feld in { $place } ist nicht überdeckt.
# 5262
dominoes-have-no-goal = Ein Brett mit Dominos hat kein Ziel.
# e373
dominoes-can-cover = Dominos können jedes freie Feld überdecken.

## crate/core/src/kinds/dominoes/text/en.ftl

# ee91
unknown-domino-mark = { $mark } in { $place } gehört nicht auf ein Brett mit Dominos. Erlaubt sind . für ein freies Feld, X für eine Mauer, O für ein Loch und <> oder ^ über v für ein Domino.
# d686
dominoes-not-as-table = Ein Brett mit Dominos lässt sich als Text oder Python schreiben, aber nicht als Tabelle.
# 2656
dominoes-read-back-as-tiles = Als Text würde dieses Brett beim Einlesen für eins mit Steinen gehalten. Bitte als Link teilen.
# 23b8
xenia-second-hole = In { $place } steht ein zweites O.
# bf91
xenia-without-hole = Ein Feld muss das Loch sein, O, und keins ist es.

## crate/core/src/kinds/dominoes/tilings/en.ftl

# abbd
tilings-imbalance =
    Auf einem Schachbrettmuster überdeckt jedes Domino ein dunkles und ein helles Feld, aber hier sind { $dark ->
        [one] { $dark } dunkles Feld
       *[other] { $dark } dunkle Felder
    } und { $light ->
        [one] { $light } helles Feld
       *[other] { $light } helle Felder
    } zu überdecken.
# 4a0d
tilings-stranded = Das Feld in { $place } hat keinen freien Nachbarn, mit dem es sich ein Domino teilen könnte.
# d92a
tilings-crowded =
    { $cells } Felder, eins davon in { $place }, haben zusammen nur { $neighbours ->
        [one] { $neighbours } freien Nachbarn
       *[other] { $neighbours } freie Nachbarn
    }, und jedes braucht einen eigenen für sein Domino (Heiratssatz von Hall).
# b908
tilings-exist = Es gibt eine Überdeckung.
# ecc9
tilings-too-many-rows = Der Durchgang wird für bis zu { $most } Reihen gezeigt, und dieses Brett hat { $rows }.
# 2160
tilings-draw-imprecise = Eine Überdeckung dieser Form mit { $cells } Feldern fair auszulosen braucht mehr als die Grenze von 32 Stellen Genauigkeit.
# 57fb
tilings-estimate-imprecise = Die Überdeckungen dieser Form mit { $cells } Feldern zu schätzen braucht mehr als die Grenze von 32 Stellen Genauigkeit.
# d5c9
counting-tilings = Überdeckungen werden gezählt
# c395
counting-tilings-exactly = Überdeckungen werden genau gezählt
# e313
estimating-tilings = Anzahl der Überdeckungen wird geschätzt
# 7644
tilings-work-count = Das Zählen der Überdeckungen dieses Bretts
# 8c18
tilings-work-exact-count = Das genaue Zählen der Überdeckungen dieses Bretts
# ed3e
tilings-work-estimate = Das Schätzen der Anzahl der Überdeckungen dieses Bretts
# ad76
tilings-work-draw = Das Auslosen einer Überdeckung dieses Bretts
# 6449
tilings-work-draw-cells = Das Auslosen einer Überdeckung von { $cells } Feldern
# 7895
tilings-work-pair = Das Überdecken von { $cells } Feldern
# a552
tilings-work-page = Das Blättern durch die Überdeckungen von { $cells } Feldern

## crate/core/src/kinds/en.ftl

# 7b5b
cell-off-board = Dieses Feld liegt nicht auf diesem Brett ({ $size }).
# fc31
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            { $found ->
                [blocks] Dafür ist ein Brett mit Dominos nötig, dies ist aber eins mit Blöcken.
               *[tiles] Dafür ist ein Brett mit Dominos nötig, dies ist aber eins mit Steinen.
            }
        [blocks]
            { $found ->
                [dominoes] Dafür ist ein Brett mit Blöcken nötig, dies ist aber eins mit Dominos.
               *[tiles] Dafür ist ein Brett mit Blöcken nötig, dies ist aber eins mit Steinen.
            }
       *[tiles]
            { $found ->
                [blocks] Dafür ist ein Brett mit Steinen nötig, dies ist aber eins mit Blöcken.
               *[dominoes] Dafür ist ein Brett mit Steinen nötig, dies ist aber eins mit Dominos.
            }
    }
# 4ef1
cells-make-no-board = Die Felder ergeben kein Brett der Größe { $size }.

## crate/core/src/kinds/tiles/algebra/en.ftl

# b75c
mark-outside-cycle = „{ $mark }“ steht außerhalb eines Zyklus. Zyklen stehen in runden Klammern, etwa (1 2)(3 4).
# e347
cycle-not-closed = Zyklus { $number } hat keine schließende Klammer.
# 9a0a
no-cycles = Hier stehen keine Zyklen. Sie gehören in runde Klammern, etwa (1 2)(3 4).
# 97c8
cycle-ambiguous = ({ $tile }) könnte Stein { $tile } allein sein oder ({ $spaced }). Bitte weglassen oder Leerzeichen setzen.
# b6cf
cycle-repeats-tile = „{ $tile }“ kommt in einem Zyklus zweimal vor.
# 2d2f
cycle-names-unknown-tile = Das Brett hat keinen Stein „{ $tile }“.
# a904
cycle-names-twins = „{ $tile }“ könnte jedes von { $count } Feldern sein. Zyklen können also nicht sagen, welches gemeint ist.
# bcdc
cycle-moves-glued-tile = Stein { $tile } ist festgeklebt. Zuerst muss der Kleber weg.
# ff3b
no-cycles-for-free-goal = Ein Ziel mit freien Feldern gibt manchen Steinen kein Heimatfeld, also lassen sich keine Zyklen angeben.
# 9300
permutation-move-illegal = Zug { $number } ist nicht erlaubt.

## crate/core/src/kinds/tiles/coach/en.ftl

# 3d3c
coaching = Schritte werden berechnet
# 411f
coach-too-large = Der Trainer nimmt Bretter mit höchstens { $most } Feldern, und dieses hat { $cells }.
# 55d6
coach-unsuited =
    { $cause ->
       *[floor] Der Trainer braucht ein offenes Rechteck ohne Mauern, Kleber, Brücken oder Zäune.
        [goal] Der Trainer braucht ein Ziel, das jedem Stein ein Heimatfeld gibt.
        [empty] Der Trainer braucht Steine und genau ein Leerfeld.
        [twins] Der Trainer braucht lauter verschiedene Steine.
        [line] In einer einzigen Reihe oder Spalte kommt kein Stein an einem anderen vorbei, und diese sind nicht geordnet.
    }
# 849f
coach-stage =
    { $line ->
       *[row] Reihe { $number }
        [column] Spalte { $number }
        [square] Das letzte Quadrat
    }: { $count ->
        [one] Stein { AND($tiles) }
       *[other] Steine { AND($tiles) }
    }
# f39c
coach-bring =
    { $first ->
        [true] Bring { $tile } nach Hause, auf { $place }. Führe das Leerfeld außen herum auf die Seite, zu der { $tile } soll, schiebe { $tile } hinein und wiederhole das.
       *[false] Bring { $tile } nach Hause, auf { $place }. Führe das Leerfeld jedes Mal auf die Seite, zu der { $tile } soll. Geh um die fertigen Steine herum, nie hindurch.
    }
# 5dc0
coach-park = { $first } und { $second } kommen zusammen hinein, denn ein Stein allein würde den anderen blockieren. Parke also { $first } in der Ecke, auf dem Heimatfeld von { $second } ({ $place }), und halte { $second } weit davon weg.
# ec70
coach-free = Solange { $first } parkt, kommt { $second } daneben nicht heraus. Bring { $second } weg, auf { $place }, auch wenn { $first } dafür die Ecke verlassen muss.
# b87b
coach-join =
    { $side ->
       *[down] Lass { $first } geparkt und bring { $second } direkt darunter, auf { $place }.
        [up] Lass { $first } geparkt und bring { $second } direkt darüber, auf { $place }.
        [right] Lass { $first } geparkt und bring { $second } direkt rechts daneben, auf { $place }.
        [left] Lass { $first } geparkt und bring { $second } direkt links daneben, auf { $place }.
    }
# d43c
coach-turn = Drehe sie jetzt hinein. Führe das Leerfeld auf { $place }, ohne { $first } oder { $second } zu bewegen. Schiebe { $first } hinein und dann { $second } in die Ecke.
# 16a9
coach-slide-home = Schiebe { $tile } nach Hause.
# e85a
coach-circle = Drei Steine sind übrig, und sie können nur rundherum. Lass sie in ihrem Quadrat kreisen, bis { $tile } zu Hause ist, auf { $place }, und das Leerfeld auf { $empty } liegt.
# 6f8a
hint-home =
    { $stays ->
        [true] Das bringt { $tile } endgültig nach Hause.
       *[false] Das bringt { $tile } vorerst nach Hause.
    }
# 27e0
hint-nearer = Das bringt { $tile } dem Heimatfeld näher.
# 2584
hint-gives-way = Das führt { $tile } vom Heimatfeld weg, macht aber den Weg für { $other } frei.

## crate/core/src/kinds/tiles/en.ftl

# 0d3a
goal-other-size = Das Brett hat die Größe { $start }, das Ziel aber { $goal }.
# 4753
goal-other-wall =
    { $on_start ->
       *[true] Das Brett hat auf { $place } eine Mauer, das Ziel aber nicht.
        [false] Das Ziel hat auf { $place } eine Mauer, das Brett aber nicht.
    }
# 7dca
goal-other-tiles =
    { $sides ->
        [start] Brett und Ziel brauchen dieselben Steine, aber das Brett hat zusätzlich { AND($start) }.
        [goal] Brett und Ziel brauchen dieselben Steine, aber das Ziel hat zusätzlich { AND($goal) }.
       *[both] Brett und Ziel brauchen dieselben Steine, aber das Brett hat zusätzlich { AND($start) }, und das Ziel hat zusätzlich { AND($goal) }.
    }
# 9d6f
goal-too-many-empty =
    { $wants ->
        [one] Das Ziel verlangt { $wants } Leerfeld, aber das Brett hat { $has }.
       *[other] Das Ziel verlangt { $wants } Leerfelder, aber das Brett hat { $has }.
    }
# b478
goal-too-many-tiles =
    Das Ziel verlangt { $wants ->
        [one] { $wants } Stein
       *[other] { $wants } Steine
    } mit der Aufschrift { $label }, aber das Brett hat { $has ->
        [0] keinen
       *[other] { $has }
    }.
# 39cc
free-mark-taken = Ein Ziel markiert seine freien Felder mit ?. Der Stein mit dem ? braucht also zuerst eine andere Aufschrift.
# 9fdf
label-needed = Der Stein auf { $place } braucht eine Aufschrift.
# 0fda
glued-cell-empty = Ein Feld mit Kleber kann nicht leer sein. Zuerst muss der Kleber weg.
# 43e2
glue-needs-start-tile = Kleber hält ein Feld im Start und im Ziel fest, und der Start hat auf { $place } keinen Stein.
# 4097
floor-shared =
    { $on_goal ->
       *[false] Mauern, Kleber und Größe gelten auch für das Ziel, also hat es sich mit geändert.
        [true] Mauern, Kleber und Größe gelten auch für den Start, also hat er sich mit geändert.
    }
# 233f
goal-other-edges = Das Ziel hat andere Brücken, Zäune oder Kanten als das Brett. Es übernimmt die des Bretts, also bitte weglassen.

## crate/core/src/kinds/tiles/reach/en.ftl

# 0026
worksheet-over-limit =
    Ein Arbeitsblatt mit { $count ->
        [one] { $count } Brett
       *[other] { $count } Brettern
    } ({ $size }) überschreitet die Grenze von { $most } Brettern mit je { $cells } Feldern.
# ce83
too-many-twin-matchings = Die Zwillinge in diesem Ziel lassen sich seinen Feldern auf zu viele Arten zuordnen, um alle zu probieren. Bitte verschieden beschriften oder weniger Felder frei lassen.
# 786e
quoted-goal-name =
    { $name ->
       *[rows] „Reihen“
        [blank-first] „Leerfeld vorn“
        [snail] „Schnecke“
    }
# a93b
goal-described =
    { $name ->
       *[rows] Das Ziel ist { $goal }: geordnet, mit dem Leerfeld am Ende.
        [blank-first] Das Ziel ist { $goal }: geordnet, mit dem Leerfeld am Anfang.
        [snail] Das Ziel ist { $goal }: eine Spirale, die oben links beginnt.
    }
# c569
goal-described-on-graph =
    Im Ziel sind die Steine geordnet, und der { $first ->
        [true] erste
       *[false] letzte
    } Knoten ist leer.
# 5235
goals-within-reach = Dieses Brett kann stattdessen { OR($goals) } erreichen.
# 637f
reaches-another-goal = Für ein anderes Ziel ist es lösbar: { $goal }.

## crate/core/src/kinds/tiles/reach/explain/en.ftl

# c5aa
tile-glued-wrongly =
    Stein { $tile } klebt auf { $place } fest, wo das Ziel { $empty ->
        [true] ein Leerfeld
       *[false] Stein { $wanted }
    } verlangt.
# 7558
empty-cells-cut-off =
    Zwischen getrennten Bereichen des Bretts wechselt nichts, und der Bereich, der bei { $place } beginnt, hat { $count ->
        [one] { $count } Leerfeld
       *[other] { $count } Leerfelder
    }, im Ziel aber { $needed }.
# 430b
tile-never-moves = Stein { $tile } kann sich nie bewegen, weil kein Leerfeld zu ihm kommt, aber das Ziel verlangt dort Stein { $wanted }.
# 2ed8
tile-trapped = Stein { $tile } ist in einem Gang gefangen und kommt an keinem anderen vorbei, aber das Ziel verlangt an seiner Stelle Stein { $wanted }.
# bb0f
too-many-twins-in-room = Kein Stein kann den Raum wechseln, und Raum { $room } hat mehr Steine mit der Aufschrift { $tile }, als das Ziel ihm gibt.
# 8d5c
tile-in-wrong-room = Stein { $tile } gehört für immer zu Raum { $room }, aber das Ziel braucht ihn woanders.
# 4931
ring-out-of-order =
    { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } ist ein Ring, in dem die Steine umlaufen, sich aber nie überholen können, und im Ziel haben sie eine andere Reihenfolge.
# c202
tricky-out-of-order =
    { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } ist die knifflige Sechs. Schieben erreicht dort nur jede sechste Reihenfolge der Steine, und die des Ziels ist nicht dabei.
# 7fa7
odd-board =
    Dieses Brett ist { $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    } vom Ziel entfernt, aber Züge, die das Leerfeld wieder nach Hause bringen, ergeben immer eine gerade Anzahl von Vertauschungen.
# c11c
odd-board-once-home = Schiebt man das Leerfeld nach Hause, ist dieses Brett eine ungerade Anzahl von Vertauschungen vom Ziel entfernt, aber Züge, die das Leerfeld wieder nach Hause bringen, ergeben immer eine gerade Anzahl.
# 7e95
odd-rooms =
    Kein Stein kann den Raum wechseln, Schieben ändert nie die Parität eines Raums, und { $count ->
        [1] Raum { AND($rooms) } ist
       *[other] die Räume { AND($rooms) } sind jeweils
    } eine ungerade Anzahl von Vertauschungen vom Ziel entfernt.
# 1acb
many-odd-rooms = Kein Stein kann den Raum wechseln, Schieben ändert nie die Parität eines Raums, und { $count } Räume sind jeweils eine ungerade Anzahl von Vertauschungen vom Ziel entfernt.
# eb25
tiles-at-goal = Das Brett ist schon im Ziel.
# 90db
trapped-in-order = Kein Stein kommt an einem anderen vorbei, und sie stehen schon in der Reihenfolge des Ziels.
# de61
every-room-sortable = Jeder Stein liegt dort, wo er sein Ziel erreichen kann, und jeder Raum lässt sich in die Reihenfolge des Ziels schieben.
# 2883
ring-in-order = Die Steine liegen im Ring in der Reihenfolge des Ziels und müssen nur weitergedreht werden.
# c8eb
tricky-in-order = Das Brett ist die knifflige Sechs. Schieben erreicht dort nur jede sechste Reihenfolge der Steine, und die des Ziels ist dabei.
# af8d
any-order-by-odd-cycle = Das Leerfeld kann einen Kreis ungerader Länge durchlaufen, was aus ungerade gerade macht. Diese Steine lassen sich also in jede Reihenfolge schieben.
# 150f
even-board = Schiebt man das Leerfeld nach Hause, ist das Brett eine gerade Anzahl von Vertauschungen vom Ziel entfernt, und jede solche Stellung ist durch Schieben erreichbar.
# 3ae6
any-order-by-empty-cells = Mit mehr als einem Leerfeld lassen sich diese Steine in jede Reihenfolge schieben.
# 4e7f
any-order-by-twins = Zwei Zwillinge zu tauschen ändert nichts Sichtbares. Diese Steine lassen sich also in jede Reihenfolge schieben.
# 1d8f
free-goal-odd-board = Zu wenige Felder sind frei: Wie man sie auch füllt, mit dem Leerfeld an seinem Platz ist das Brett eine ungerade Anzahl von Vertauschungen vom Ziel entfernt, und Schieben ergibt nur gerade Anzahlen.
# 47ad
free-goal-odd-room = Zu wenige Felder sind frei: Wie man sie auch füllt, irgendein Raum hat die falschen Steine oder ist eine ungerade Anzahl von Vertauschungen vom Ziel entfernt, und Schieben ändert das nie.
# 0fa8
free-goal-ring-out-of-order = Steine in einem Ring können umlaufen, sich aber nie überholen, und die freien Felder lassen sich nicht so füllen, dass ihre Reihenfolge bleibt.
# 1886
free-goal-tricky-out-of-order = Bei der kniffligen Sechs erreicht Schieben nur jede sechste Reihenfolge der Steine, und die freien Felder lassen sich nicht so füllen, dass eine davon entsteht.
# d4d0
free-goal-tiles-confined = Mauern oder Kleber lassen manche Steine nicht aneinander vorbei. Wie man die freien Felder auch füllt, die übrigen können nicht alle zugleich stimmen.
# 0cdc
free-goal-single-line = In einer einzigen Reihe oder Spalte kommt kein Stein an einem anderen vorbei. Wie man die freien Felder auch füllt, die übrigen können nicht alle zugleich stimmen.
# 61ad
free-goal-too-few-empty-cells =
    Zwischen getrennten Bereichen des Bretts wechselt nichts, und der Bereich, der bei { $place } beginnt, hat { $count ->
        [one] { $count } Leerfeld
       *[other] { $count } Leerfelder
    }, das Ziel verlangt dort aber { $least }.
# 7468
free-goal-too-many-empty-cells =
    Zwischen getrennten Bereichen des Bretts wechselt nichts, und der Bereich, der bei { $place } beginnt, hat { $count ->
        [one] { $count } Leerfeld
       *[other] { $count } Leerfelder
    }, das Ziel hat dort aber Platz für { $most }.
# 060f
free-goal-cell-out-of-reach =
    { $twins ->
        [true] Kein Stein mit der Aufschrift { $tile } kommt je nach { $place }, wo das Ziel einen verlangt.
       *[false] Stein { $tile } kommt nie nach { $place }, wo das Ziel ihn verlangt.
    }
# 0bdb
free-goal-met = Das Brett erfüllt sein Ziel schon.
# 3ea1
free-goal-any-parity = Bei mindestens zwei Steinen ist dem Ziel egal, wo sie landen. Diese zwei zu tauschen macht aus ungerade gerade, also kann die Parität nicht im Weg stehen.
# 1e5e
free-goal-within-reach = Die freien Felder lassen sich so füllen, dass jeder Stein an seinen Platz kommt, in einer Reihenfolge, die durch Schieben erreichbar ist.
# 8376
solvable-by-twins =
    Nur dank Zwillingen lösbar. { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } ist eine ungerade Anzahl von Vertauschungen vom Ziel entfernt. Tauscht man aber noch zwei Steine mit der Aufschrift { $tile }, wird sie gerade, und niemand sieht es.
# 031b
solvable-by-extra-empty-cells =
    { $count ->
        [1] Nur dank eines zusätzlichen Leerfelds lösbar: Mit einem weiteren Stein auf { $place } wäre es unlösbar.
       *[other] Nur dank der zusätzlichen Leerfelder lösbar: Mit Steinen auf { $count } davon wäre es unlösbar.
    }
# ab39
room-empty-cells-differ = Leerfelder weichen ab
# 6c71
room-has-strays =
    { $count ->
        [one] { $count } fremder Stein
       *[other] { $count } fremde Steine
    }
# 40a4
room-in-wrong-order = falsche Reihenfolge
# 757f
room-in-order = geordnet
# 77b1
room-is-odd = ungerade
# 65c5
room-is-even = gerade
# 723f
room-takes-any-order = jede Reihenfolge
# 1d11
room-takes-even-orders = gerade Reihenfolgen
# 9b8b
room-takes-some-orders = jede sechste Reihenfolge
# 5f2c
room-only-turns = nur Drehungen
# d0b3
label-series =
    { $cut ->
        [true] { SERIES($labels) }, …
       *[false] { SERIES($labels) }
    }
# 1c92
repair-not-needed = Das Brett ist lösbar, so wie es ist.
# e655
repair-one-swap =
    Tauscht man Stein { $tile1 } mit { $empty1 ->
        [true] einem Leerfeld
       *[false] Stein { $other1 }
    }, wird das Brett lösbar.
# 84f1
repair-two-swaps =
    Tauscht man Stein { $tile1 } mit { $empty1 ->
        [true] einem Leerfeld
       *[false] Stein { $other1 }
    } und dann Stein { $tile2 } mit { $empty2 ->
        [true] einem Leerfeld
       *[false] Stein { $other2 }
    }, wird das Brett lösbar.
# 0664
repair-three-swaps =
    Tauscht man Stein { $tile1 } mit { $empty1 ->
        [true] einem Leerfeld
       *[false] Stein { $other1 }
    }, dann Stein { $tile2 } mit { $empty2 ->
        [true] einem Leerfeld
       *[false] Stein { $other2 }
    } und dann Stein { $tile3 } mit { $empty3 ->
        [true] einem Leerfeld
       *[false] Stein { $other3 }
    }, wird das Brett lösbar.
# 33f3
repair-many-swaps = Mit { $count } Vertauschungen von Hand wird das Brett lösbar.
# 0025
why-glued = Stein { $tile } ist festgeklebt und bewegt sich also nie.
# 283f
why-glued-goal =
    Das Ziel verlangt an dieser Stelle { $empty ->
        [true] ein Leerfeld
       *[false] Stein { $wanted }
    }.
# c0c3
why-part-cut-off = Dieser Bereich des Bretts ist abgeschnitten: Nichts kommt hinein oder heraus.
# 1906
why-part-has =
    Er hat { $count ->
        [one] { $count } Leerfeld
       *[other] { $count } Leerfelder
    }, und Schieben ändert das nie.
# 08dd
why-part-goal =
    Das Ziel hat hier { $count ->
        [one] { $count } Leerfeld
       *[other] { $count } Leerfelder
    }.
# 35b3
why-stray-still = Kein Leerfeld kommt zu Stein { $tile }, also bewegt er sich nie.
# ea53
why-stray-trapped = Stein { $tile } liegt in einem Gang ohne Platz zum Überholen. Er kann nur auf diesen Feldern hin und her.
# fb99
why-stray-room = Stein { $tile } gehört zu Raum { $room }. Wie du auch schiebst, er steht immer nur auf diesen Feldern: Um weiter zu kommen, fehlt der Platz.
# f164
why-stray-twin = In seiner Reichweite hat das Ziel zu wenige Plätze für Steine mit der Aufschrift { $tile }, und es braucht stattdessen hier einen.
# 7591
why-stray-only-visits = Das Ziel verlangt ihn hier. Er kann dieses Feld besuchen, aber nie, während die Leerfelder des Ziels leer sind.
# 2ccd
why-stray-out-of-reach = Das Ziel verlangt ihn hier, außerhalb seiner Reichweite.
# e7e6
why-ring =
    { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } ist ein Ring. Die Steine können immer rundherum laufen, aber keiner kann je einen anderen überholen.
# d94d
why-ring-reads = Rundherum liest man { $labels }.
# c467
why-ring-goal-reads =
    In derselben Richtung liest man im Ziel { $labels }: { $wrong ->
        [true] Keine Drehung des Rings ergibt das
       *[false] Eine Drehung des Rings ergibt das
    }.
# dac7
why-ring-turns = Schieben erreicht also nur die Drehungen des Rings und keine andere Reihenfolge.
# 4568
why-room = Diese Steine bilden Raum { $room }. Keiner von ihnen kann je mit einem Stein von außerhalb den Platz wechseln.
# c20d
why-checkerboard = Jeder Zug tauscht hier das Leerfeld mit einem Stein und bringt es auf die andere Farbe des Schachbrettmusters. Bis es wieder an derselben Stelle ist, braucht es also immer eine gerade Anzahl von Vertauschungen.
# 301d
why-bring-home =
    Bring zuerst das Leerfeld { $whole ->
        [true] dorthin, wo es im Ziel liegt
       *[false] auf seinem Heimweg bis zur Tür des Raums
    }, wie die Pfeile es zeigen. Jeder andere Weg ginge auch, denn ein Umweg fügt nur eine gerade Anzahl von Vertauschungen hinzu.
# 674d
why-sorting =
    { $after ->
        [true] Danach braucht man
       *[false] Man braucht
    } { $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    }, um die Steine von Hand zu ordnen. { $odd ->
        [true] Das ist ungerade, und jede andere Art, sie zu ordnen, ist auch ungerade.
       *[false] Das ist gerade, und je zwei Vertauschungen lassen sich durch Schieben ersetzen, indem man immer drei Steine reihum dreht.
    }
# d8f8
why-even-orders = Mit zwei Farben ist also keine ungerade Reihenfolge erreichbar. Je zwei Vertauschungen lassen sich durch Schieben ersetzen, indem man immer drei Steine reihum dreht. Erreichbar sind also genau die geraden Reihenfolgen: die Hälfte von allen.
# 94f7
why-odd-lap = Schicke das Leerfeld einmal herum. Es ist nach { $length } Zügen zurück, also nach einer ungeraden Anzahl von Vertauschungen. Auf einem Schachbrettmuster ginge das nie.
# 8663
why-odd-cycle-frees =
    Eine Runde macht also aus ungerade gerade. Je zwei Vertauschungen lassen sich durch Schieben ersetzen, indem man immer drei Steine reihum dreht, und mit der Runde erreicht man jede Reihenfolge { $whole ->
        [true] der Steine
       *[false] in Raum { $room }
    }.
# 3709
why-tricky =
    { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } ist die knifflige Sechs: ein Ring aus sechs Feldern, in dem zwei gegenüberliegende über ein siebtes verbunden sind. Sie hat ungerade Kreise, also schränkt die Parität sie nicht ein.
# 6133
why-tricky-orders = Trotzdem ist zu wenig Platz. Wohin man drei ihrer Steine auch bringt, die anderen drei können nur auf eine Art stehen. So bleiben 6 · 5 · 4 = 120 der 720 Reihenfolgen.
# 38cf
why-tricky-goal =
    { $swaps ->
        [0] Die Reihenfolge des Ziels ist eine davon.
        [one] Die Reihenfolge des Ziels ist keine davon: Sie ist { $swaps } Vertauschung von der nächsten entfernt.
       *[other] Die Reihenfolge des Ziels ist keine davon: Sie ist { $swaps } Vertauschungen von der nächsten entfernt.
    }
# 0a95
why-solved = Jeder Stein steht schon dort, wo er im Ziel steht.
# b37b
why-trapped-in-order = Diese Steine sind in Gängen gefangen und kommen an keinem anderen vorbei, stehen aber schon in der Reihenfolge des Ziels.
# 5c0f
why-twins =
    { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } hat die Steine, die das Ziel dort vorsieht, darunter Zwillinge. Zwei Zwillinge zu tauschen macht unbemerkt aus ungerade gerade, also ist jede Reihenfolge erreichbar.
# fc62
why-empty-cells =
    { $whole ->
        [true] Das Brett
       *[false] Raum { $room }
    } hat die Steine, die das Ziel dort vorsieht. Mit mehr als einem Leerfeld kann ein Stein ausweichen und einen anderen vorbeilassen, also ist jede Reihenfolge erreichbar.
# 3e41
why-other-rooms = Jeder der anderen Räume besteht seine Prüfung auf dieselbe Weise.
# 1b64
why-all-free = Jedes Feld des Ziels ist frei, also passt jede Stellung.
# ee7b
why-some-free = Das Ziel fragt nur nach diesen Feldern. Die anderen sind frei: Auf ihnen darf am Ende Beliebiges liegen.
# 483b
why-so-solvable = Nichts steht im Weg, also ist das Ziel erreichbar.
# 41bd
why-so-impossible = Durch Schieben ist das Ziel also nicht erreichbar.
# 13a3
why-first-swaps = Die Pfeile zeigen nur die ersten { $shown } Vertauschungen.
# 7a20
why-some-arrows = Nur { $shown } der { $count } Pfeile sind gezeichnet.
# e358
two-colours =
    { $graph ->
        [true] Die Knoten lassen sich mit zwei Farben so färben, dass jede Kante einen hellen mit einem dunklen verbindet.
       *[false] Die Felder lassen sich mit zwei Farben so färben, dass jeder Zug von einer Farbe zur anderen führt.
    }
# 0790
odd-cycle-unpainted =
    { $graph ->
        [true] Dieser Kreis hat { $length } Knoten, eine ungerade Anzahl. Er lässt sich also nicht mit zwei Farben färben: Die Kante mit dem = verbindet zwei Knoten gleicher Farbe.
       *[false] Dieser Kreis hat { $length } Felder, eine ungerade Anzahl. Also passt kein Schachbrettmuster: Die Brücke mit dem = verbindet zwei Felder gleicher Farbe.
    }
# 7318
meter-reading =
    Die Steine sind { $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    } vom Ziel entfernt ({ $odd_swaps ->
        [true] ungerade
       *[false] gerade
    }), und { $inside ->
        [true] das Leerfeld
       *[false] das Feld, über das das Leerfeld hinausging,
    } ist { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } von { $home ->
        [true] zu Hause
       *[false] der Tür des Raums
    } entfernt ({ $odd_steps ->
        [true] ungerade
       *[false] gerade
    }). Das passt also { $agree ->
        [true] zusammen
       *[false] nicht zusammen
    }.
# 29cb
meter-free-goal = Ein Ziel mit freien Feldern steht für viele Stellungen. Es gibt also nicht die eine Anzahl von Vertauschungen.
# 5306
meter-other-tiles = Die Parität spielt keine Rolle: Das Ziel gibt diesem Raum andere Steine, als er hat.
# b338
meter-ring = Die Parität reicht hier nicht: In einem Ring überholt kein Stein einen anderen, also zählt nur ihre Reihenfolge rundherum.
# fff3
meter-odd-cycle = Die Parität greift nicht: Über einen ungeraden Kreis kann das Leerfeld nach einer ungeraden Anzahl von Vertauschungen heimkommen.
# 8e5f
meter-second-empty-cell = Die Parität greift nicht: Mit einem zweiten Leerfeld können zwei Steine die Plätze wechseln.
# 29a0
meter-twins = Die Parität greift nicht: Tauscht man zwei Steine mit der Aufschrift { $tile }, kippt sie, und nichts sieht anders aus.
# c1c5
shortcut-reading =
    Das Gebiet ist { $swaps ->
        [one] { $swaps } Vertauschung
       *[other] { $swaps } Vertauschungen
    } vom Ziel entfernt ({ $odd_swaps ->
        [true] ungerade
       *[false] gerade
    }) und das Leerfeld { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } von zu Hause ({ $odd_steps ->
        [true] ungerade
       *[false] gerade
    }).
# c936
shortcut-differs-outside =
    Außerhalb des Gebiets weicht das Ziel auf { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    } ab.
# 0b45
inversion-rule-even-width = Die Breite { $width } ist gerade. Also muss die Anzahl der Fehlstände plus der Abstand in Reihen zwischen dem Leerfeld und seinem Heimatfeld gerade sein.
# 8d46
inversion-rule-odd-width = Die Breite { $width } ist ungerade. Also muss die Anzahl der Fehlstände gerade sein, egal wo das Leerfeld liegt.
# 97cb
inversion-rule-unfit = Die Regel ist für ein Brett mit genau einem Leerfeld gemacht.
# 3edb
inversions-plus-rows =
    Das Leerfeld liegt in Reihe { $row } und sein Heimatfeld in Reihe { $home }, { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } entfernt: { $sum } + { $rows } = { $total }, und das ist { $odd ->
        [true] ungerade
       *[false] gerade
    }.
# 7993
inversions-add-up =
    Die Anzahl der Fehlstände ist { $sum }, also { $odd ->
        [true] ungerade
       *[false] gerade
    }.
# e7bd
inversion-caveat-free-goal = Das Ziel hat freie Felder. Diese Anzahl gilt für eine Art, sie zu füllen, und entscheidet also nicht.
# 15c1
inversion-caveat-no-empty-cell = Ohne Leerfeld bewegt sich nichts, also entscheidet diese Anzahl nicht.
# 499e
inversion-caveat-empty-cells = Mit mehr als einem Leerfeld kann Schieben aus ungerade gerade machen, also entscheidet diese Anzahl nicht.
# 90b7
inversion-caveat-twins = Zwillinge lassen sich ihren Feldern im Ziel auf mehrere Arten zuordnen, gerade oder ungerade, also entscheidet diese Anzahl nicht.
# bffb
inversion-caveat-edges = Die Regel ist für ein einfaches Gitter gemacht. Mit Brücken, Zäunen oder Kanten entscheidet diese Anzahl also nicht.
# 22bc
inversion-caveat-walls = Mauern ändern, wie viele Steine ein Zug überspringt, und können Steine einsperren, also entscheidet diese Anzahl nicht.
# b375
inversion-caveat-glue = Festgeklebte Steine können andere einsperren. Ungerade heißt also weiter unlösbar, aber gerade heißt nicht unbedingt lösbar.
# d4c2
inversion-caveat-single-line = In einer einzigen Reihe oder Spalte kommt kein Stein an einem anderen vorbei. „Gerade“ reicht also nicht: Es darf gar keine Fehlstände geben.
# 49ce
factor-empty-cell = Plätze für das Leerfeld
# 423d
factor-empty-cells = Lagen der Leerfelder
# 777f
factor-turns = Drehungen eines Rings
# f8bc
factor-even-orders = gerade Reihenfolgen von Steinen, die sich mischen lassen
# 01b1
factor-tricky-orders = Reihenfolgen der kniffligen Sechs
# e7c4
factor-orders = Reihenfolgen von Steinen, die sich mischen lassen
# 0285
formula-number = { $number }
# a115
formula-factorial = { $number }!
# 1000
formula-binomial = C({ $cells }, { $chosen })
# c9f8
formula-power = { $base }{ $exponent }
# f9d6
formula-product = { $left } · { $right }
# a767
formula-unfinished-product = { $left } · …
# c995
formula-quotient = { $above }/{ $below }
# 0ab6
formula-brackets = ({ $inner })

## crate/core/src/kinds/tiles/solve/en.ftl

# 00e5
task-solving =
    Das Lösen eines Bretts mit { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Feldern
    }
# 8425
solution-found-too-long =
    { $by_memory ->
        [true] Dieses Brett ist lösbar, aber die gefundene Lösung überschreitet die Grenze von { $memory } MiB Speicher, in die { $limit } Züge passen.
       *[false] Dieses Brett ist lösbar, aber die gefundene Lösung überschreitet die Grenze von { $limit } Zügen.
    }
# 846c
solution-proven-too-long =
    { $by_memory ->
        [true] Dieses Brett ist lösbar, braucht aber mindestens { $need } Züge. Das überschreitet die Grenze von { $memory } MiB Speicher, in die { $limit } Züge passen.
       *[false] Dieses Brett ist lösbar, braucht aber mindestens { $need } Züge. Das überschreitet die Grenze von { $limit } Zügen.
    }
# 748c
solution-estimated-too-long =
    { $by_memory ->
        [true] Dieses Brett ist lösbar, aber die hier erzeugte Lösung hätte geschätzt { $need } oder mehr Züge. Das überschreitet die Grenze von { $memory } MiB Speicher, in die { $limit } Züge passen.
       *[false] Dieses Brett ist lösbar, aber die hier erzeugte Lösung hätte geschätzt { $need } oder mehr Züge. Das überschreitet die Grenze von { $limit } Zügen.
    }
# 276c
solution-would-be-too-long = Eine Lösung dieses Bretts würde die Grenze von { $limit } Zügen überschreiten.
# d9c7
arrangements-need-whole-goal = Die Suche unter allen Anordnungen von Steinen braucht ein Ziel ohne freie Felder.
# 33fd
plain-goal-name-unknown = Der Name des Ziels ist unbekannt.

## crate/core/src/kinds/tiles/text/en.ftl

# f041
bad-quoted-label = Die Aufschrift { $label } in Anführungszeichen (Zeile { $line }, Feld { $cell }) muss den Regeln von JSON folgen und mit einem Anführungszeichen und einem Leerzeichen enden.
# 1e6e
digits-not-tiles = Die Ziffern in Zeile { $line } sind nicht die Steine 1, 2, 3 …
# 76a3
numbers-may-be-block-types = Die Zahlen in Zeile { $line } könnten Arten von Blöcken sein. Bei Blöcken braucht jeder einen eigenen Namen.
# a02e
formula-failed = In Zeile { $line } steht { $value }, weil eine Formel der Tabelle fehlgeschlagen ist. Bitte diese Zelle korrigieren.
# 746c
style-reads-back-wrongly = In dieser Schreibweise würde das Brett als ein anderes wieder eingelesen. Bitte als Text oder als Link schreiben.
# 47dd
assumed-list-number = Zahl vor der Liste übergangen
# d424
assumed-headings = Überschriften übergangen
# 9176
assumed-letters-as-numbers = A, B, C … als 10, 11, 12 … gelesen
# 93c9
arrow-too-many = Hier ist ein „->“ zu viel. Als Aufschrift braucht es doppelte Anführungszeichen.
# 22c1
arrow-without-goal = Nach dem Pfeil steht kein Ziel.
# 2c0f
no-such-goal = Es gibt kein Ziel namens { $name }. Bitte { OR($names) } verwenden oder das Ziel als Brett schreiben.
# ca34
goal-unreadable = Das Ziel ist nicht lesbar. { $cause }
# e70a
goal-several-boards = Es enthält mehr als ein Brett.
# 779a
assumed-goal-rows = Ziel: Reihen
# 4bdd
list-has-two-shapes = Die Liste in Zeile { $line } könnte { $first } oder { $second } sein.
# 341b
list-is-no-square =
    Die Liste in Zeile { $line } hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, und das ergibt kein Quadrat: { $small } × { $small } braucht { $fewer }, und { $large } × { $large } braucht { $more }.
# 2c20
cells-misfit-rows =
    Der Text hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, und das lässt sich nicht auf { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } verteilen.
# 7dfd
cells-misfit-columns =
    Der Text hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, und das lässt sich nicht auf { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    } verteilen.
# d576
cells-misfit-shape =
    Der Text hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, und das lässt sich nicht auf { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } und { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    } verteilen.
# 9882
assumed-shape = { $cells } Felder als { $rows } × { $columns } angeordnet
# 2ee5
assumed-size-line = Zeile { $line } als Größe gelesen
# 9b31
assumed-by-columns = Brett Spalte für Spalte gefüllt
# c82f
no-such-empty-mark = Kein Feld ist { $mark }, also kann das nicht das Leerfeld sein.
# 8c66
zero-or-gap = Sowohl 0 als auch die Lücke könnte das Leerfeld sein.
# 7707
leading-zero-lost = „{ $digits }“ hat 8 Ziffern und keine 0. Ein Tabellenprogramm lässt eine 0 am Anfang weg.
# bf2b
choice-empty-mark = { $mark } ist leer
# 3857
choice-zero-is-tile = 0 ist ein Stein
# 9fda
choice-zero-is-empty-too = 0 ist auch leer
# 4c9f
choice-zero-in-front = Mit einer 0 davor
# 5c7f
choice-gap-column = Lücke in Spalte { $column }
# b560
assumed-empty-mark = { $mark } als Leerfeld gelesen
# 6104
assumed-gap-empty = Lücke als Leerfeld gelesen
# c57c
slip-missing =
    { $count ->
        [one] Die Zahl { AND($missing) } fehlt.
       *[other] Die Zahlen { AND($missing) } fehlen.
    } Ist das ein Versehen?
# 120e
slip-one-repeated =
    Die Zahl { $number } kommt { $times ->
        [2] zweimal
       *[other] { $times }-mal
    } vor, und { AND($missing) } { $count ->
        [one] fehlt
       *[other] fehlen
    }. Ist das ein Versehen?
# 8174
slip-several-repeated = Die Zahlen { AND($repeated) } kommen jeweils mehrfach vor, und { AND($missing) } fehlen. Ist das ein Versehen?
# f56f
slip-not-numbered = Die Steine sind nicht mit 1, 2, 3 … nummeriert. Bitte prüfen, ob dieses Brett gemeint ist.
# 02c9
slip-no-empty-cell = Das Brett hat kein Leerfeld, also kann sich nichts bewegen.
# e26e
slip-one-row = Das wurde als eine einzige Reihe gelesen. Für { $side } × { $side } gehört ein / zwischen die Reihen.
# 8a2f
slip-zero-as-tile =
    { $is_gap ->
        [true] Sowohl 0 als auch die Lücke könnte das Leerfeld sein.
       *[false] Sowohl 0 als auch { $mark } könnte das Leerfeld sein.
    } Die 0 wurde als Stein gelesen.
# e39c
cycles-without-size = Das sieht nach Zyklen aus, und die sagen nicht, wie groß das Brett ist.
# 83bb
cycles-share-tile = Diese Zyklen haben einen Stein gemeinsam, und die Bücher sind sich nicht einig, welcher zuerst ausgeführt wird. Bitte ausmultiplizieren, sodass jeder Stein einmal vorkommt.
# 55b8
choice-cycles = Zyklen auf { $side } × { $side }
# d1fe
choice-rows-of-board = Reihen eines Bretts
# 6071
assumed-cycles = als Zyklen gelesen, in denen jeder Stein auf das Heimatfeld des nächsten geht
# 1031
glued-grid-first-line = Die erste Zeile darf nur h und w enthalten.
# 1a40
glued-grid-glued-zero = Die 0 in Zeile { $line }, Feld { $cell } ist das Leerfeld und lässt sich nicht festkleben.
# 9f7f
glued-grid-twice = Die { $tile } in Zeile { $line }, Feld { $cell } kommt zweimal vor.
# 6e5d
glued-grid-bad-number = In Zeile { $line } ist Feld { $cell } { $word } und keine Zahl von 0 bis { $largest }.
# fdd7
glued-grid-row-length =
    Zeile { $line } hat { $count ->
        [one] { $count } Zahl
       *[other] { $count } Zahlen
    } statt { $wanted }.
# afcc
thorough-bad-count = N muss eine ganze Zahl von 0 bis 10 sein.
# 46a8
thorough-row-count =
    R ist { $wanted }, aber die Liste hat { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
# 9413
thorough-tile-too-high = Der Stein { $tile } auf { $place } muss kleiner sein als N, also als { $tiles }.
# 7297
thorough-tile-twice = Der Stein { $tile } auf { $place } kommt zweimal vor.
# b3d5
thorough-tile-missing = N ist { $tiles }, aber der Stein { $tile } fehlt.
# 4304
edge-unreadable = { $word } ist kein Paar von Feldern. Jede Brücke, jeder Zaun und jede Kante besteht aus zwei Zahlen, etwa 1-5, und am Ende steht ein Doppelpunkt.
# 3b25
edge-from-zero = { $pair } nennt Feld 0, das es nicht gibt: Felder werden ab 1 nummeriert.
# 1f3b
style-without-edges = Nur der einfache Text kann Brücken, Zäune oder einen Graphen enthalten.

## crate/core/src/kinds/tiles/textbook/en.ftl

# df26
textbook-board-too-large = Dieses Brett ({ $size }) überschreitet die Grenze von { $limit } Feldern für die Suchen aus dem Lehrbuch.
# fc69
textbook-overestimates =
    { $conflicts ->
        [true] Der Manhattan-Abstand mit linearen Konflikten
       *[false] Der Manhattan-Abstand
    } würde hier zu hoch schätzen, da eine Brücke oder Kante kürzer sein kann als die Reihen und Spalten. Bitte falsche Steine zählen oder ohne Schätzung suchen.

## crate/core/src/math/en.ftl

# 7623
task-determinant =
    Eine Determinante mit { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }
# b2c1
number-too-long = Die Zahl hat { $digits } Ziffern und überschreitet die Grenze von { $limit } Ziffern.

## crate/core/src/review/en.ftl

# 0cda
review-without-goal = Es gibt kein Ziel.
# 18ed
line-may-hold-moves = Zeile { $line }, { $text }, könnte Züge enthalten, wurde aber nicht verstanden.
# 39f0
moves-against-positions = Die Züge, die unter Zeile { $line } stehen, passen nicht zu den Stellungen.
# 2f90
choice-by-positions = Nach den Stellungen
# ad06
numbered-solution = Lösung { $number }
# cbe6
named-solution = { $name }, Lösung { $number }

## crate/core/src/search/en.ftl

# 2d4f
census-positions =
    { $is_all ->
        [false] { $count } oder mehr Stellungen
       *[true]
            { $count ->
                [one] { $count } Stellung
               *[other] { $count } Stellungen
            }
    }
# 2663
census-moves =
    { $is_all ->
        [false] { $count } oder mehr Züge
       *[true]
            { $count ->
                [one] { $count } Zug
               *[other] { $count } Züge
            }
    }
# bb2b
census-power-of-ten = etwa 10^{ $exponent } Stellungen
# 7991
task-search = Eine Suche durch { $size }
# deda
task-graph = Ein Graph für { $size }
# 6e47
task-listing-goals = Das Auflisten der gelösten Stellungen
# 488e
search-too-many-positions = Eine Suche, die über { $count } Stellungen hält, braucht mehr Speicher als die Grenze von { $limit } MiB.
# cb54
search-too-many-moves = Dieses Brett hat so viele Züge, dass eine Suche mehr Speicher braucht als die Grenze von { $limit } MiB.
# 17e3
search-no-memory-to-spare = Dieses Gerät hatte nicht genug Speicher für eine Suche frei.
# 297b
search-try-smaller = Vielleicht klappt es mit einem kleineren Brett oder mit weniger verschiedenen Teilen.

## crate/core/src/text/en.ftl

# 79de
quoted-excerpt =
    { $is_cut ->
        [true] „{ $text }…“
       *[false] „{ $text }“
    }
# 5e04
no-board = In diesem Text wurde kein Brett gefunden. Eins sieht so aus: 1 2 3/4 5 6/7 8 .
# a3df
ragged-row =
    Reihe { $line ->
        [1] { $row }
       *[other] { $row } (Zeile { $line })
    } hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, aber die Reihen darüber haben { $wanted }.
# cd6c
size-line-disagrees = Zeile { $line } gibt die Größe { $stated } an, aber das Brett darunter hat die Größe { $size }.
# 7294
bracket-unclosed = Eine Klammer in Zeile { $line } wird nie geschlossen. Ist der Text abgeschnitten?
# 7f72
brackets-too-deep = Zeile { $line } steht in mehr als { $limit } offenen Klammern.
# ddd5
table-extra-fields =
    { $is_headed ->
        [true] Zeile { $line } hat mehr Einträge als die Kopfzeile.
       *[false] Zeile { $line } hat mehr Einträge als die anderen Zeilen.
    } Ein Eintrag, der das Trennzeichen enthält, gehört in Anführungszeichen.
# b153
file-not-text =
    Diese Datei ist { $kind ->
        [zip] ein ZIP-Archiv, eine Tabelle oder ein Dokument
        [office] eine Tabelle oder ein Dokument
        [rtf] ein RTF-Dokument
        [pdf] ein PDF
        [picture] ein Bild
        [gzip] ein gzip-Archiv
        [damaged] binär oder ein beschädigter oder abgeschnittener Text
       *[binary] binär oder UTF-16 ohne Markierung der Bytereihenfolge (BOM)
    }, kein einfacher Text. Bitte das Brett als UTF-8-Text oder CSV speichern oder seine Felder kopieren.
# 0d81
text-too-long = Ein Text mit { $bytes } Byte überschreitet die Grenze von { $limit } MiB.
# d00d
too-many-cells-in-text = Ein Brett mit { $cells } Feldern überschreitet die Grenze von { $limit } Feldern.
# 1f31
too-many-block-boards = Dieser Text überschreitet die Grenze von { $limit } Brettern mit Blöcken.
# 8288
too-much-punctuation = Dieser Text hat mehr Klammern und Trennzeichen, als irgendein Brett braucht.
# 6be5
kind-unsaid = Dieser Text sagt nicht, welche Art von Puzzle er enthält.
# 589e
two-readings = Dieser Text lässt sich auf zwei Arten lesen, die verschiedene Bretter ergeben.
# e4a8
choice-exact = Genau wie geschrieben
# fa8f
choice-tiles = Als einzelne Steine
# b693
choice-cars = Als Autos
# 4421
choice-dominoes = Als Dominos
# f89d
choice-blocks = Als Blöcke
# 53f7
link-damaged = Dieser Link ist beschädigt oder abgeschnitten. Bitte den ganzen Link noch einmal anfordern.
# b801
link-broken-code = Dieser Link hat einen fehlerhaften %-Code in { $text }. Vielleicht ist er abgeschnitten.
# 098c
link-from-later-version = Dieser Link hat Version { $version } und stammt aus einem neueren slidelab. Dieses liest Version { $known }: Bitte die Seite neu laden oder slidelab aktualisieren.
# 4c76
link-without-board = Dieser Link enthält kein Brett.
# a7a7
link-several-boards = Dieser Link enthält mehr als ein Brett.
# 4212
link-goal-alone = Dieser Link hat ein Ziel, g=, aber kein Brett, b=.
# a1e9
link-goal-unwanted = Dieser Link hat ein Ziel, g=, aber zu seinem Brett gehört keins.
# 1b46
link-key-taken = Ein Link braucht den Schlüssel { $key } für sich selbst.
# 5caa
link-too-many-parts = Ein Link mit { $count } Abschnitten überschreitet die Grenze von { $limit }.
# 8d99
link-unpacks-too-large = Entpackt überschreitet dieser Link die Grenze von { $limit } MiB.
# 5065
no-contest-input = Das ist keine Eingabe eines Wettbewerbs. ThoroughTesting beginnt mit R, C, N und einer Liste von Reihen, Xenia and Dominoes mit einer Zeile, die n enthält, und Glued Grid mit einer Zeile, die h und w enthält.
# 2e59
fits-no-contest = Dieses Brett passt zu keinem Wettbewerb. Glued Grid braucht die Steine 1, 2, 3 …, ein Leerfeld, keine Mauern und das Ziel „Reihen“; ThoroughTesting braucht bis zu zehn Steine 0, 1, 2 …, keinen Kleber und das Ziel „Reihen“; Xenia and Dominoes braucht drei Reihen, ein Loch und kein gelegtes Domino.
# 4500
invalid-contest-input = Das ist keine gültige Eingabe für { $contest }. { $cause }
# 20c4
contest-side-missing = Die Zahl { $name } fehlt.
# 9033
contest-side-invalid = Die Zahl { $name } muss eine ganze Zahl ab 1 sein, nicht { $word }.
# 7fdc
contest-side-too-long = Eine Seite mit { $side } Feldern überschreitet die Grenze von { $limit } Feldern.
# f86c
contest-wrong-mark =
    In { $unit ->
        [row] Reihe
       *[line] Zeile
    } { $number } ist Feld { $cell } { $mark } und keins der Zeichen „{ $allowed }“.
# b7f5
contest-row-length =
    { $unit ->
        [row] Reihe
       *[line] Zeile
    } { $number } hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    } statt { $wanted }.
# 67b7
contest-ends-early =
    { $content ->
        [glue] Sie endet nach { $done } ihrer { $rows } Reihen aus . und #.
        [numbers] Sie endet nach { $done } ihrer { $rows } Reihen aus Zahlen.
       *[cells] Sie endet nach { $done } ihrer { $rows } Reihen aus Feldern.
    }
# f9ce
contest-extra-line = Zeile { $line }, { $text }, kommt nach der letzten Reihe.
# e15a
hand-ins-as-boards = Das sind Abgaben aus einer Klasse und keine Bretter. Sie gehören auf die Seite „Bewerten“ oder zu `slidelab mark`.

## crate/core/src/work/en.ftl

# f06a
over-memory = { $task } braucht etwa { $need } MiB Speicher und überschreitet die Grenze von { $limit } MiB.
# 4901
far-over-memory = { $task } braucht weit mehr Speicher als die Grenze von { $limit } MiB.
# 7740
over-time = { $task } würde { $need } dauern und die Zeitgrenze von { $limit } überschreiten.
# 1840
out-of-time = Das wurde innerhalb der Zeitgrenze von { $limit } nicht fertig.
# b767
no-memory-to-spare = Dieses Gerät hatte keine { $need } MiB Speicher frei.
# fb9d
seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
# e51c
rough-time =
    { $unit ->
        [years] etwa { $count } Jahre
        [days] etwa { $count } Tage
        [hours] etwa { $count } Stunden
        [minutes] etwa { $count } Minuten
        [seconds] etwa { $count } Sekunden
       *[milliseconds] etwa { $count } ms
    }
# d34e
endless-time = mehr als eine Million Jahre
# 81d5
building-pattern-tables = Mustertabellen werden erstellt
# c81a
building-solution = Lösung wird erstellt
# 5eea
dealing = Auslosung läuft
# 76fa
dealing-boards = Bretter werden ausgelost
# c115
drawing-map = Karte wird gezeichnet
# 7b94
drawing-random-tiling = Überdeckung wird ausgelost
# 65a5
drawing-spanning-tree = Spannbaum wird ausgelost
# d028
finding-every-digit = Alle Ziffern werden berechnet
# c55e
finding-tiling = Überdeckung wird gesucht
# 88b6
listing-arrangements = Anordnungen werden aufgelistet
# ecd8
looking-lost-moves = Verschenkte Züge werden gesucht
# 2db0
looking-position = Stellung wird gesucht
# 16f0
looking-shorter-way = Kürzerer Weg wird gesucht
# a27c
marking = Bewertung läuft
# 9305
putting-ring-order = Ring wird geordnet
# 42ad
searching = Suche läuft
# 0c16
sizing-determinant = Determinante wird abgeschätzt
# f1aa
spreading-map = Karte wird ausgebreitet
# 452f
sweeping-columns = Spalten werden durchlaufen
# aaa5
taking-determinant = Determinante wird berechnet
# 9177
trying-other-boards = Andere Bretter werden probiert
# e702
walking-test = Test wird durchlaufen
