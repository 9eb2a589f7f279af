## www/src/engine/api/en.ftl

# 4743
text-wanted =
    { $what ->
       *[board] Le plateau doit être donné sous forme de texte.
        [link] Le lien doit être donné sous forme de texte.
        [cycles] Les cycles doivent être donnés sous forme de texte.
        [assignment] Le lien du devoir doit être donné sous forme de texte.
        [name] Le nom doit être donné sous forme de texte.
        [moves] Les coups doivent être donnés sous forme de texte, comme R2ULD.
        [printable] Seul du texte peut être rendu imprimable.
    }
# c7f4
bytes-wanted = Les octets doivent être donnés dans un Uint8Array.
# e26b
options-not-an-object = Les options doivent être données dans un objet, comme { "{" } goal: "snail" { "}" }.
# 9bec
answers-not-a-list = Les réponses doivent former une liste, comme [{ "{" } given: "yes" { "}" }].
# c821
record-wanted = Il faut un objet, avec les champs { SERIES($fields) }.
# 9d86
field-missing = Il manque le champ `{ $name }`.
# 9e30
name-unknown =
    { $what ->
       *[option] Il n’y a pas d’option `{ $name }`.
        [field] Il n’y a pas de champ `{ $name }`.
    }
# 39e3
name-mistyped =
    { $what ->
       *[option] Il n’y a pas d’option `{ $name }`. Vouliez-vous dire `{ $meant }` ?
        [field] Il n’y a pas de champ `{ $name }`. Vouliez-vous dire `{ $meant }` ?
    }
# 86b4
value-refused =
    { $what ->
       *[option] L’option `{ $name }` doit être { $wanted }, mais c’est { $given }.
        [field] Le champ `{ $name }` doit être { $wanted }, mais c’est { $given }.
    }
# d92f
value-wanted =
    { $type ->
       *[string] une chaîne
        [flag] true ou false
        [whole] un entier, 0 ou plus
        [seed] un entier inférieur à 2⁵³ en valeur absolue
        [mebibytes] un nombre de Mio, 0 ou plus
        [milliseconds] un nombre de millisecondes, 0 ou plus
        [list] une liste
        [object] un objet
        [function] une fonction
        [moves] une chaîne, ou une liste de numéros de cases
        [deal] "mixed", ou par exemple { "{" } deep: 12 { "}" }
        [points] un objet d’entiers
        [names] un objet de noms
        [keys] une liste de clés
        [texts] une liste de textes
        [choice] l’une des valeurs { SERIES($choices) }
    }
# 95f4
value-type =
    { $type ->
        [list] une liste
       *[object] un objet
        [function] une fonction
        [bigint] un bigint
        [symbol] un symbole
    }
# 4ee1
moves-not-in-pairs = `moves` doit contenir des numéros de cases par paires : origine, arrivée, origine, arrivée…
# e35a
moves-faulty = Ces coups ne peuvent pas être joués. { $fault }
# 7b1b
cycles-need-first = Ces cycles ont un carreau en commun, donc leur ordre compte. Donnez à `first` la valeur "left" ou "right".
# 69a0
task-refused = Exercice { $number } : { $cause }
# 3b2d
answer-refused = Réponse { $number } : { $cause }
# 0125
too-few-reachable = Trop peu de positions sont accessibles : { $found }, alors qu’il en faut { $wanted } différentes.
# d9ad
too-few-at-distance = Trop peu de positions sont à la distance { $distance } : { $found }, alors qu’il en faut { $wanted } différentes.
# cf99
one-solution-wanted = Ce texte contient { $count } solutions ou plateaux, et il n’en faut qu’un ici.
# 2eef
hand-ins-unnamed = Le texte
# f5b1
wasm-not-loaded = slidelab n’a pas pu démarrer ({ $detail }). Dans une application empaquetée, donnez à `init({ "{" } wasm { "}" })` l’adresse ou les octets de slidelab/slidelab.wasm.
# be61
language-unknown = Il n’y a pas de catalogue pour la langue « { $language } ». Les langues sont : { SERIES($known) }.

## cli/en.ftl

# eb30
command-help =
    Utilisation
      slidelab                       sert la page à cet ordinateur
      slidelab analyze [FICHIER...]  le plateau peut-il atteindre son but, et pourquoi ?
      slidelab solve [FICHIER...]    des coups qui atteignent le but
      slidelab check [FICHIER...]    la solution sous chaque plateau est-elle permise, et bonne ?
                                     Elle peut être en coups, en positions, ou en colonne de tableau
      slidelab search [FICHIER...]   une recherche classique, avec ses décomptes
      slidelab hardest [FICHIER...]  une des positions les plus éloignées du but
      slidelab harder [FICHIER...]   un casse-tête de blocs plus dur, trouvé en dix secondes
      slidelab coach [FICHIER...]    une solution par étapes, qu’un humain peut suivre
      slidelab cycles [FICHIER...]   une position en cycles, et le groupe de ses glissements
      slidelab scramble [FICHIER...] des positions différentes d’un plateau, tirées au hasard
      slidelab count [FICHIER...]    positions accessibles, tests exhaustifs, pavages par dominos
      slidelab figure [FICHIER]      le plateau en SVG, que slidelab sait aussi lire
      slidelab judge [FICHIER...]    la réponse à une entrée de concours
      slidelab mark DEVOIR [FICHIER...]
                                     les notes d’une classe, d’après le lien du devoir et les copies
    
      Un dossier vaut pour tous ses fichiers. Sans FICHIER, ou avec -, l’entrée standard est lue.
      Un fichier peut contenir une liste de plateaux. Une erreur est signalée sans arrêter la suite.
    
    Lecture
      --board TEXTE         un plateau au lieu d’un fichier : "1 2 3/4 5 6/8 7 ."
      --goal BUT            rows (par défaut), blank-first, snail, ou un plateau
      --format FORMAT       board, loose, dominoes, blocks, cars, graph, link,
                            thorough-testing, xenia ou glued-grid
      --rows N, --cols N    la forme d’une simple liste de cases
      --empty SIGNE         ce qui représente une case vide
      --gap N               la colonne où une ligne trop courte a perdu sa case vide
      --pick N              seulement ce plateau du texte
      --fill rows|columns   l’ordre dans lequel une simple liste remplit le plateau
      --second start|goal   ce qu’est le second de deux plateaux
      --car NOM             la voiture qui doit sortir d’un embouteillage
      --ignore-rest         prend les plateaux et les coups, quoi que dise le reste du texte
    
    Réponses
      --json                une ligne de JSON par plateau
      --csv                 une ligne de tableau par plateau
      --shortest            solve : cherche jusqu’à prouver que la solution est la plus courte
      --metric MESURE       ce qu’est un coup : steps, lines ou pieces
      --letters tile|empty  ce que déplacent U, D, L et R, soit haut, bas, gauche et droite (tile)
      --no-repeats          solve, search : écrit ULL, et non UL2
      --algorithm NOM       search : bfs, dfs, greedy, astar (par défaut) ou idastar
      --heuristic NOM       search : none, misplaced, manhattan ou conflicts
      --among reachable|all hardest : les dispositions examinées (reachable)
      --distance N          scramble : à exactement N coups du but
      --count N             scramble : combien (1)
      --seed N              scramble, harder : la même graine donne les mêmes tirages
      --exact               count : tous les chiffres, et rien modulo 1 000 000 007
      --class FICHIER       mark : la liste de la classe, en noms ou en tableau exporté
      --rulings FICHIER     mark : les points et les décisions du professeur, en JSON
      --excel               mark : le tableau en fichier pour Excel, quelle que soit sa langue
      --time-limit SECONDES par recherche ou comptage : 60 pour solve, search, scramble
                            et count, 20 pour check, 10 pour harder, sinon 600
      --memory MIO          par recherche ou comptage (256)
      --require-solvable    analyze, solve : sort avec le code 1 si un plateau est impossible,
                            et refuse un plateau sans but
    
    Figures
      --show REPÈRES        rooms, inversions, cycles, checkerboard, reach,
                            directions ou none
      --of board|goal       lequel des deux est dessiné (board)
      --monochrome          noir et blanc, pour le papier
      --picture NOM         balloon, cat, rocket ou none
      --numbers             les étiquettes par-dessus une image
    
    Divers
      --port N              où servir la page ; 0 prend un port libre quelconque
      --language CODE       la langue des messages (en)
      -h, --help            ce texte
      -v, --version         la version
    
    Codes de sortie
      0  tout a reçu une réponse         3  entrée incorrecte
      1  voir --require-solvable         4  limite dépassée
      2  ligne de commande incorrecte    5  fichier ou port inutilisable
                                        70  erreur de slidelab lui-même
# d356
command-see-help = Voir slidelab --help.
# 02a0
command-serving =
    slidelab est à l’adresse { $address }
    Appuyez sur Ctrl-C pour arrêter.
# 38bb
command-progress = { $stage }… { $percent } %
# b25e
type-a-board = Tapez un plateau, puis Ctrl-{ $key }.
# 7a33
serve-not-found = Introuvable
# 447f
command-unknown = La commande doit être parmi { SERIES($choices) } ; « { $given } » n’en fait pas partie.
# 24f0
flag-unknown = Il n’y a pas d’option { $flag }.
# b1b2
flag-given-value = { $flag } ne prend pas de valeur.
# 2e73
flag-needs-value = { $flag } demande une valeur. Si elle commence par un tiret, écrivez { $flag }=VALEUR.
# 6151
flag-not-a-choice = { $flag } doit être parmi { SERIES($choices) } ; « { $given } » n’en fait pas partie.
# 0614
flag-not-whole = { $flag } doit être un entier de { $least } à { $most } ; « { $given } » n’en est pas un.
# 54ab
flag-not-seconds = --time-limit doit être un nombre de secondes ; « { $given } » n’en est pas un.
# 7faa
flag-stray =
    { $command ->
        [serve] { $flag } ne s’applique pas quand on sert la page.
       *[other] { $flag } ne s’applique pas à { $command }.
    }
# fd38
flags-json-and-csv = Choisissez entre --json et --csv.
# 0b3b
serve-given-files = serve ne prend pas de fichier.
# 0954
command-takes-one = { $command } prend un seul plateau, mais a reçu { $count } fichiers ou textes.
# 4f4e
mark-rulings-not-json = Ce n’est pas du JSON : { $detail }
# 83c7
mark-needs-assignment = mark a besoin du devoir : son lien, ou un fichier qui le contient.
# db12
standard-input = entrée standard
# ba69
folder-empty = Ce dossier ne contient aucun fichier.
# 2061
file-missing =
    { $board ->
        [true] Ce fichier ou dossier n’existe pas. Pour donner directement un plateau, utilisez --board.
       *[false] Ce fichier ou dossier n’existe pas.
    }
# 8dab
file-forbidden = Vous n’avez pas le droit de lire ceci.
# 66fc
stream-too-long = Ce texte dépasse la limite de { $limit } Mio.
# 140f
answers-not-written = Les réponses n’ont pas pu être écrites. { $detail }
# 9174
port-refused = Le port { $port } est occupé ou interdit. Choisissez-en un autre avec --port.
# 1ace
command-out-of-memory = La commande a manqué de mémoire.
# 6f5a
board-label =
    { $named ->
        [true] plateau { $number } ({ $name })
       *[false] plateau { $number }
    }
# 3af3
tally =
    { $files ->
        [true] { $count } fichiers : { SERIES($totals) }.
       *[false] { $count } plateaux : { SERIES($totals) }.
    }
# 8c3f
tally-item =
    { $outcome ->
        [solvable]
            { $count ->
                [one] { $count } résoluble
               *[other] { $count } résolubles
            }
        [impossible]
            { $count ->
                [one] { $count } impossible
               *[other] { $count } impossibles
            }
        [goalless] { $count } sans but
        [solved]
            { $count ->
                [one] { $count } résolu
               *[other] { $count } résolus
            }
        [unsolved]
            { $count ->
                [one] { $count } non résolu
               *[other] { $count } non résolus
            }
        [illegal] { $count } avec un coup interdit
        [refused]
            { $count ->
                [one] { $count } refusé
               *[other] { $count } refusés
            }
       *[answered]
            { $count ->
                [one] { $count } traité
               *[other] { $count } traités
            }
    }
# 048f
choice-line = { $label } : { $flags }
# e785
choice-without = (sans { $flags })

## cli/tasks/en.ftl

# 7566
line-note = remarque : { $text }
# e496
line-warning = attention : { $text }
# 781b
line-board = plateau : { $board }
# f097
line-goal = but :     { $goal }
# 697b
line-at-goal = 0 coup : le plateau est au but.
# 409d
line-shortest =
    { $count ->
        [one] { $count } coup, le minimum.
       *[other] { $count } coups, le minimum.
    }
# 45b0
line-bounded =
    { $count ->
        [one] { $count } coup. Le plus court chemin en fait au moins { $bound }.
       *[other] { $count } coups. Le plus court chemin en fait au moins { $bound }.
    }
# f992
check-illegal = Coup interdit. { $fault }
# 82e3
check-solved =
    { $count ->
        [one] Résolu en { $count } coup.
       *[other] Résolu en { $count } coups.
    }
# 0457
check-legal =
    { $count ->
        [one] { $count } coup, permis.
       *[other] { $count } coups, tous permis.
    }
# df5d
check-unsolved =
    { $count ->
        [one] Non résolu. { $count } coup, permis, mais qui ne finit pas au but.
       *[other] Non résolu. { $count } coups, tous permis, mais qui ne finissent pas au but.
    }
# 68db
check-no-moves = Aucun coup n’a été trouvé. Écrivez-les sous le plateau, après « Moves: ».
# f228
check-impossible = Ce plateau ne peut pas être résolu.
# 9368
check-measure =
    { $known ->
        [exact] { $metric } : { $length } ; le plus court chemin en fait { $best }
        [bound] { $metric } : { $length } ; le plus court chemin en fait au moins { $best }
       *[none] { $metric } : { $length }
    }
# 124a
check-lost =
    { $every ->
       *[true] coups perdus : { SERIES($stretches) }
        [false] coups perdus dans les seules boucles : { SERIES($stretches) }
    }
# b2b1
check-stretches = { SERIES($stretches) }
# 8cf8
check-more-stretches =
    d’autres dans { $count ->
        [one] { $count } autre passage
       *[other] { $count } autres passages
    }
# 9404
check-stretch =
    { $single ->
        [true] { $lost } au coup { $first }
       *[false] { $lost } aux coups { $first } à { $last }
    }
# c1b5
line-length =
    { $count ->
        [one] { $count } coup.
       *[other] { $count } coups.
    }
# 8e57
line-ending =
    { $ending ->
        [exhausted] Impossible : toutes les positions accessibles ont été développées.
       *[paused] Pause avant d’avoir trouvé le but.
        [time] Arrêt à la limite de temps avant d’avoir trouvé le but.
        [memory] Arrêt à la limite de mémoire avant d’avoir trouvé le but.
    }
# 2f1e
line-estimate = estimation : { $estimate }
# 8cb9
line-expanded = développées : { $count }
# 0a68
line-expanded-beside = développées : { $count } ; tout A* correct en développe de { $least } à { $most }
# d8b1
line-generated = générées : { $count }
# a311
line-branching = facteur de branchement effectif : { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# 52a7
line-from-goal =
    { $count ->
        [one] À { $count } coup du but.
       *[other] À { $count } coups du but.
    }
# 3340
line-no-hardest = Aucune position ne peut atteindre le but.
# 0173
line-no-harder = Aucun des plateaux essayés n’est résoluble.
# bc79
line-removable = pas plus court sans : { SERIES($pieces) }
# 6ff9
cycles-line-order =
    { $even ->
       *[true] paire, d’ordre { $order }
        [false] impaire, d’ordre { $order }
    }
# 76f3
cycles-line-group =
    { $trivial ->
        [true] groupe des glissements : trivial
       *[false] groupe des glissements : { $group }
    }
# 2097
count-line =
    { $name ->
        [tilings] pavages : { $value }
        [movable] pavages mobiles : { $value }
        [frozen] pavages figés : { $value }
       *[reachable] positions accessibles : { $value }
        [testLength] coups d’un test exhaustif minimal : { $value }
        [tests] tests exhaustifs minimaux : { $value }
    }
# 5c4c
count-whole = { $count }
# 881c
count-refused = pas de décompte. { $cause }
# 9d2d
count-magnitude = environ { NUMBER($mantissa, minimumFractionDigits: 2) } × 10^{ $exponent } (--exact donne tous les chiffres)
# 2af6
count-residue = { $count } (modulo { $modulus })
# 3db8
count-sized-residue = { $count } (modulo { $modulus }, pour un nombre à { $digits } chiffres)
# 2c29
marks-line-name = Nom
# 00da
marks-line-right = Points
# 2816
marks-line-score = { $right } sur { $outOf }
# 82ba
marks-line-written = (texte)
# 7bb2
marks-line-points = { $points } sur { $worth }
# a4ca
marks-line-overruled = { $mark } (note modifiée)
# 4185
marks-line-not-counted = { $right } sur { $outOf } (non comptée)
# cdb4
marks-line-passed-over = Ignoré dans la liste de la classe : { SERIES($lines) }
# cce5
marks-line-missing = Non rendu : { NAMES($names) }
# 2083
marks-line-mistake = Exercice { $task } : { $mistake } ({ NAMES($names) })
# 584d
marks-line-words = Exercice { $task }, { $name } : { $words }
# 528d
coach-line-head =
    { $solved ->
        [true]
            { $length ->
                [one] Résolu étape par étape, en { $length } coup.
               *[other] Résolu étape par étape, en { $length } coups.
            }
       *[false] Impossible : à la fin de ces étapes, il reste seulement deux carreaux échangés.
    }
# f778
coach-line-slides = Faire glisser { $moves }.
