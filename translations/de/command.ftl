## www/src/engine/api/en.ftl

# 4743
text-wanted =
    { $what ->
       *[board] Das Brett muss als Text übergeben werden.
        [link] Der Link muss als Text übergeben werden.
        [cycles] Die Zyklen müssen als Text übergeben werden.
        [assignment] Der Link des Auftrags muss als Text übergeben werden.
        [name] Der Name muss als Text übergeben werden.
        [moves] Die Züge müssen als Text übergeben werden, etwa R2ULD.
        [printable] Nur Text lässt sich druckbar machen.
    }
# c7f4
bytes-wanted = Die Bytes müssen als Uint8Array übergeben werden.
# e26b
options-not-an-object = Die Optionen müssen als Objekt übergeben werden, etwa { "{" } goal: "snail" { "}" }.
# 9bec
answers-not-a-list = Die Antworten müssen eine Liste sein, etwa [{ "{" } given: "yes" { "}" }].
# c821
record-wanted = Erwartet wird ein Objekt mit den Feldern { SERIES($fields) }.
# 9d86
field-missing = Das Feld `{ $name }` fehlt.
# 9e30
name-unknown =
    { $what ->
       *[option] Es gibt keine Option `{ $name }`.
        [field] Es gibt kein Feld `{ $name }`.
    }
# 39e3
name-mistyped =
    { $what ->
       *[option] Es gibt keine Option `{ $name }`. Meinten Sie `{ $meant }`?
        [field] Es gibt kein Feld `{ $name }`. Meinten Sie `{ $meant }`?
    }
# 86b4
value-refused =
    { $what ->
       *[option] Die Option `{ $name }` ist { $given }. Erwartet wird { $wanted }.
        [field] Das Feld `{ $name }` ist { $given }. Erwartet wird { $wanted }.
    }
# d92f
value-wanted =
    { $type ->
       *[string] eine Zeichenkette
        [flag] true oder false
        [whole] eine ganze Zahl ab 0
        [seed] eine ganze Zahl mit einem Betrag unter 2⁵³
        [mebibytes] eine Zahl von MiB ab 0
        [milliseconds] eine Zahl von Millisekunden ab 0
        [list] eine Liste
        [object] ein Objekt
        [function] eine Funktion
        [moves] eine Zeichenkette oder eine Liste von Feldnummern
        [deal] "mixed" oder etwa { "{" } deep: 12 { "}" }
        [points] ein Objekt mit ganzen Zahlen
        [names] ein Objekt mit Namen
        [keys] eine Liste von Schlüsseln
        [texts] eine Liste von Texten
        [choice] einer der Werte { SERIES($choices) }
    }
# 95f4
value-type =
    { $type ->
        [list] eine Liste
       *[object] ein Objekt
        [function] eine Funktion
        [bigint] ein BigInt
        [symbol] ein Symbol
    }
# 4ee1
moves-not-in-pairs = `moves` muss Feldnummern in Paaren enthalten: von, nach, von, nach …
# e35a
moves-faulty = Diese Züge lassen sich nicht ausführen. { $fault }
# 7b1b
cycles-need-first = Diese Zyklen haben einen Stein gemeinsam, also kommt es auf ihre Reihenfolge an. Setzen Sie `first` auf "left" oder "right".
# 69a0
task-refused = Aufgabe { $number }: { $cause }
# 3b2d
answer-refused = Antwort { $number }: { $cause }
# 0125
too-few-reachable = Zu wenige Stellungen sind erreichbar: { $found }, verlangt sind aber { $wanted } verschiedene.
# d9ad
too-few-at-distance = Zu wenige Stellungen haben den Abstand { $distance }: { $found }, verlangt sind aber { $wanted } verschiedene.
# cf99
one-solution-wanted = Dieser Text enthält { $count } Lösungen oder Bretter, und hier wird nur eins davon gebraucht.
# 2eef
hand-ins-unnamed = Der Text
# f5b1
wasm-not-loaded = slidelab konnte nicht starten ({ $detail }). Übergeben Sie in einem Bundle an `init({ "{" } wasm { "}" })` die Adresse oder die Bytes von slidelab/slidelab.wasm.
# be61
language-unknown = Für die Sprache „{ $language }“ gibt es keinen Katalog. Die Sprachen sind: { SERIES($known) }.

## cli/en.ftl

# eb30
command-help =
    Aufruf
      slidelab                      die Seite auf diesem Computer bereitstellen
      slidelab analyze [DATEI...]   kann das Brett sein Ziel erreichen, und warum?
      slidelab solve [DATEI...]     Züge, die das Ziel erreichen
      slidelab check [DATEI...]     ist die Lösung unter jedem Brett erlaubt, und wie gut?
                                    Möglich sind Züge, Stellungen oder eine Tabellenspalte
      slidelab search [DATEI...]    eine Suche aus dem Lehrbuch, mit ihren Kennzahlen
      slidelab hardest [DATEI...]   eine Stellung mit größtem Abstand zum Ziel
      slidelab harder [DATEI...]    ein schwereres Puzzle mit Blöcken, in zehn Sekunden gesucht
      slidelab coach [DATEI...]     eine Lösung in Schritten, denen ein Mensch folgen kann
      slidelab cycles [DATEI...]    eine Stellung als Zyklen, und die Gruppe ihrer Züge
      slidelab scramble [DATEI...]  verschiedene zufällige Stellungen eines Bretts
      slidelab count [DATEI...]     erreichbare Stellungen, vollständige Tests, Überdeckungen
      slidelab figure [DATEI]       das Brett als SVG, das slidelab auch liest
      slidelab judge [DATEI...]     die Antwort auf die Eingabe eines Wettbewerbs
      slidelab mark AUFTRAG [DATEI...]
                                    die Bewertung einer Klasse, aus Link des Auftrags und Abgaben
    
      Ein Ordner steht für alle Dateien darin. Ohne DATEI oder mit - gilt die Standardeingabe.
      Eine Datei darf mehrere Bretter enthalten. Ein fehlerhaftes wird gemeldet, dann geht es weiter.
    
    Lesen
      --board TEXT            ein Brett statt einer Datei: "1 2 3/4 5 6/8 7 ."
      --goal ZIEL             rows (Reihen, Standard), blank-first (Leerfeld vorn),
                              snail (Schnecke) oder ein Brett
      --format FORMAT         board, loose, dominoes, blocks, cars, graph, link,
                              thorough-testing, xenia oder glued-grid
      --rows N, --cols N      die Form einer flachen Liste von Feldern
      --empty ZEICHEN         was für ein Leerfeld steht
      --gap N                 die Spalte, in der einer kurzen Reihe das Leerfeld fehlt
      --pick N                nur dieses Brett des Texts
      --fill rows|columns     die Reihenfolge, in der eine flache Liste das Brett füllt
      --second start|goal     was das zweite von zwei Brettern ist
      --car NAME              das Auto, das aus einem Stau hinausmuss
      --ignore-rest           Bretter und Züge nehmen, egal was sonst im Text steht
    
    Antworten
      --json                  eine Zeile JSON je Brett
      --csv                   eine Tabellenzeile je Brett
      --shortest              solve: suchen, bis die Lösung nachweislich die kürzeste ist
      --metric ZÄHLWEISE      was ein Zug ist: steps, lines oder pieces
      --letters tile|empty    wessen Richtung U, D, L, R (oben, unten, links, rechts) angeben (tile)
      --no-repeats            solve, search: ULL schreiben statt UL2
      --algorithm NAME        search: bfs, dfs, greedy, astar (Standard) oder idastar
      --heuristic NAME        search: none, misplaced, manhattan oder conflicts
      --among reachable|all   hardest: welche Anordnungen betrachtet werden (reachable)
      --distance N            scramble: genau so viele Züge vom Ziel entfernt
      --count N               scramble: wie viele (1)
      --seed N                scramble, harder: derselbe Startwert lost dasselbe aus
      --exact                 count: alle Ziffern, und nichts modulo 1.000.000.007
      --class DATEI           mark: die Klassenliste, als Namen oder exportierte Tabelle
      --rulings DATEI         mark: Punkte und Entscheidungen der Lehrkraft, als JSON
      --excel                 mark: die Tabelle als Datei für Excel, für jede Ländereinstellung
      --time-limit SEKUNDEN   je Suche oder Zählung: 60 für solve, search, scramble
                              und count, 20 für check, 10 für harder, sonst 600
      --memory MIB            je Suche oder Zählung (256)
      --require-solvable      analyze, solve: mit 1 enden, wenn ein Brett unlösbar ist,
                              und eins ohne Ziel ablehnen
    
    Grafiken
      --show MARKIERUNG       rooms, inversions, cycles, checkerboard, reach,
                              directions oder none
      --of board|goal         welches von beiden gezeichnet wird (board)
      --monochrome            schwarz-weiß, für Papier
      --picture NAME          balloon, cat, rocket oder none
      --numbers               die Aufschriften über einem Bild
    
    Sonstiges
      --port N                der Port für die Seite; 0 nimmt einen beliebigen freien
      --language KÜRZEL       die Sprache der Meldungen (en)
      -h, --help              dieser Text
      -v, --version           die Version
    
    Rückgabewerte
      0  alles wurde beantwortet    3  fehlerhafte Eingabe
      1  siehe --require-solvable   4  eine Grenze ist überschritten
      2  fehlerhafter Aufruf        5  eine Datei oder ein Port war nicht nutzbar
                                   70  ein Fehler in slidelab selbst
# d356
command-see-help = Siehe slidelab --help.
# 02a0
command-serving =
    slidelab läuft unter { $address }
    Drücken Sie Strg+C zum Beenden.
# 38bb
command-progress = { $stage }… { $percent } %
# b25e
type-a-board = Geben Sie ein Brett ein, dann Strg+{ $key }.
# 7a33
serve-not-found = Nicht gefunden
# 447f
command-unknown = Den Befehl „{ $given }“ gibt es nicht. Möglich sind { SERIES($choices) }.
# 24f0
flag-unknown = Es gibt keine Option { $flag }.
# b1b2
flag-given-value = { $flag } nimmt keinen Wert an.
# 2e73
flag-needs-value = { $flag } braucht einen Wert. Beginnt er mit einem Strich, schreiben Sie { $flag }=WERT.
# 6151
flag-not-a-choice = { $flag } muss einer der Werte { SERIES($choices) } sein; „{ $given }“ ist keiner davon.
# 0614
flag-not-whole = { $flag } muss eine ganze Zahl von { $least } bis { $most } sein; „{ $given }“ ist das nicht.
# 54ab
flag-not-seconds = --time-limit muss eine Zahl von Sekunden sein; „{ $given }“ ist das nicht.
# 7faa
flag-stray =
    { $command ->
        [serve] { $flag } gilt nicht für das Bereitstellen der Seite.
       *[other] { $flag } gilt nicht für { $command }.
    }
# fd38
flags-json-and-csv = Wählen Sie entweder --json oder --csv.
# 0b3b
serve-given-files = serve nimmt keine Dateien an.
# 0954
command-takes-one = { $command } nimmt ein Brett an, hat aber { $count } Dateien oder Texte bekommen.
# 4f4e
mark-rulings-not-json = Das ist kein JSON: { $detail }
# 83c7
mark-needs-assignment = mark braucht den Auftrag: seinen Link oder eine Datei, die ihn enthält.
# db12
standard-input = Standardeingabe
# ba69
folder-empty = Dieser Ordner enthält keine Dateien.
# 2061
file-missing =
    { $board ->
        [true] Datei oder Ordner nicht gefunden. Um ein Brett direkt anzugeben, verwenden Sie --board.
       *[false] Datei oder Ordner nicht gefunden.
    }
# 8dab
file-forbidden = Sie haben keine Berechtigung, das zu lesen.
# 66fc
stream-too-long = Dieser Text überschreitet die Grenze von { $limit } MiB.
# 140f
answers-not-written = Die Antworten konnten nicht geschrieben werden. { $detail }
# 9174
port-refused = Port { $port } ist belegt oder nicht erlaubt. Wählen Sie mit --port einen anderen.
# 1ace
command-out-of-memory = Dem Befehl ist der Speicher ausgegangen.
# 6f5a
board-label =
    { $named ->
        [true] Brett { $number } ({ $name })
       *[false] Brett { $number }
    }
# 3af3
tally =
    { $files ->
        [true] { $count } Dateien: { SERIES($totals) }.
       *[false] { $count } Bretter: { SERIES($totals) }.
    }
# 8c3f
tally-item =
    { $outcome ->
        [solvable] { $count } lösbar
        [impossible] { $count } unlösbar
        [goalless] { $count } ohne Ziel
        [solved] { $count } gelöst
        [unsolved] { $count } nicht gelöst
        [illegal] { $count } nicht erlaubt
        [refused] { $count } abgelehnt
       *[answered] { $count } beantwortet
    }
# 048f
choice-line = { $label }: { $flags }
# e785
choice-without = (ohne { $flags })

## cli/tasks/en.ftl

# 7566
line-note = Hinweis: { $text }
# e496
line-warning = Warnung: { $text }
# 781b
line-board = Brett: { $board }
# f097
line-goal = Ziel:  { $goal }
# 697b
line-at-goal = 0 Züge: Das Brett ist im Ziel.
# 409d
line-shortest =
    { $count ->
        [one] { $count } Zug, der kürzeste Weg.
       *[other] { $count } Züge, der kürzeste Weg.
    }
# 45b0
line-bounded =
    { $count ->
        [one] { $count } Zug. Der kürzeste Weg hat mindestens { $bound }.
       *[other] { $count } Züge. Der kürzeste Weg hat mindestens { $bound }.
    }
# f992
check-illegal = Nicht erlaubt. { $fault }
# 82e3
check-solved =
    { $count ->
        [one] Gelöst in { $count } Zug.
       *[other] Gelöst in { $count } Zügen.
    }
# 0457
check-legal =
    { $count ->
        [one] { $count } Zug, erlaubt.
       *[other] { $count } Züge, alle erlaubt.
    }
# df5d
check-unsolved =
    { $count ->
        [one] Nicht gelöst. { $count } Zug, der erlaubt ist, aber nicht im Ziel endet.
       *[other] Nicht gelöst. { $count } Züge, alle erlaubt, aber sie enden nicht im Ziel.
    }
# 68db
check-no-moves = Es wurden keine Züge gefunden. Schreiben Sie sie unter das Brett, nach „Moves:“.
# f228
check-impossible = Dieses Brett ist nicht lösbar.
# 9368
check-measure =
    { $known ->
        [exact] { $metric }: { $length }; der kürzeste Weg hat { $best }
        [bound] { $metric }: { $length }; der kürzeste Weg hat mindestens { $best }
       *[none] { $metric }: { $length }
    }
# 124a
check-lost =
    { $every ->
       *[true] verschenkt: { SERIES($stretches) }
        [false] allein in Schleifen verschenkt: { SERIES($stretches) }
    }
# b2b1
check-stretches = { SERIES($stretches) }
# 8cf8
check-more-stretches =
    mehr in { $count ->
        [one] { $count } weiteren Abschnitt
       *[other] { $count } weiteren Abschnitten
    }
# 9404
check-stretch =
    { $single ->
        [true] { $lost } bei Zug { $first }
       *[false] { $lost } bei den Zügen { $first } bis { $last }
    }
# c1b5
line-length =
    { $count ->
        [one] { $count } Zug.
       *[other] { $count } Züge.
    }
# 8e57
line-ending =
    { $ending ->
        [exhausted] Unlösbar: Jede erreichbare Stellung wurde expandiert.
       *[paused] Unterbrochen, bevor das Ziel gefunden wurde.
        [time] An der Zeitgrenze angehalten, bevor das Ziel gefunden wurde.
        [memory] An der Speichergrenze angehalten, bevor das Ziel gefunden wurde.
    }
# 2f1e
line-estimate = Schätzung: { $estimate }
# 8cb9
line-expanded = expandiert: { $count }
# 0a68
line-expanded-beside = expandiert: { $count }; jedes korrekte A* expandiert { $least } bis { $most }
# d8b1
line-generated = erzeugt: { $count }
# a311
line-branching = effektiver Verzweigungsfaktor: { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# 52a7
line-from-goal =
    { $count ->
        [one] { $count } Zug vom Ziel entfernt.
       *[other] { $count } Züge vom Ziel entfernt.
    }
# 3340
line-no-hardest = Keine Stellung kann das Ziel erreichen.
# 0173
line-no-harder = Keines der probierten Bretter ist lösbar.
# bc79
line-removable = nicht kürzer ohne: { SERIES($pieces) }
# 6ff9
cycles-line-order =
    { $even ->
       *[true] gerade, Ordnung { $order }
        [false] ungerade, Ordnung { $order }
    }
# 76f3
cycles-line-group =
    { $trivial ->
        [true] Gruppe der Züge: trivial
       *[false] Gruppe der Züge: { $group }
    }
# 2097
count-line =
    { $name ->
        [tilings] Überdeckungen: { $value }
        [movable] bewegliche Überdeckungen: { $value }
        [frozen] starre Überdeckungen: { $value }
       *[reachable] erreichbare Stellungen: { $value }
        [testLength] Züge in einem kürzesten vollständigen Test: { $value }
        [tests] kürzeste vollständige Tests: { $value }
    }
# 5c4c
count-whole = { $count }
# 881c
count-refused = nicht gezählt. { $cause }
# 9d2d
count-magnitude = etwa { NUMBER($mantissa, minimumFractionDigits: 2) } · 10^{ $exponent } (--exact liefert alle Ziffern)
# 2af6
count-residue = { $count } (modulo { $modulus })
# 3db8
count-sized-residue = { $count } (modulo { $modulus }, von einer Zahl mit { $digits } Ziffern)
# 2c29
marks-line-name = Name
# 00da
marks-line-right = Punkte
# 2816
marks-line-score = { $right } von { $outOf }
# 82ba
marks-line-written = (Text)
# 7bb2
marks-line-points = { $points } von { $worth }
# a4ca
marks-line-overruled = { $mark } (geändert)
# 4185
marks-line-not-counted = { $right } von { $outOf } (nicht gewertet)
# cdb4
marks-line-passed-over = In der Klassenliste übergangen: { SERIES($lines) }
# cce5
marks-line-missing = Nicht abgegeben: { NAMES($names) }
# 2083
marks-line-mistake = Aufgabe { $task }: { $mistake } ({ NAMES($names) })
# 584d
marks-line-words = Aufgabe { $task }, { $name }: { $words }
# 528d
coach-line-head =
    { $solved ->
        [true]
            { $length ->
                [one] Schritt für Schritt gelöst, in { $length } Zug.
               *[other] Schritt für Schritt gelöst, in { $length } Zügen.
            }
       *[false] Unlösbar: Diese Schritte enden mit genau zwei vertauschten Steinen.
    }
# f778
coach-line-slides = Schieben Sie { $moves }.
