## crate/core/src/explore/en.ftl

# b650
task-map = Une carte de { $size }
# bbeb
task-thorough-test = Un test exhaustif de { $size }
# e390
task-checking-walk = La vérification d’un parcours de { $size }
# 97e0
task-counting-tests = Le comptage des tests de { $size }
# a944
task-counting-tests-exactly = Le comptage exact des tests de { $size }
# 59f5
explore-far-over-limits = { $task } dépasse de loin les limites de temps et de mémoire.
# fffe
explore-over-positions = { $task } dépasse la limite de { $limit } positions.
# 0c0b
explore-over-moves = { $task } dépasse la limite de { $limit } coups.
# 466d
explore-out-of-reach = { $task } ne tient pas dans les limites de { $time } et de { $memory } Mio.
# 0cfb
depth-too-far = S’éloigner de { $moves } coups dépasse la limite de { $limit } coups.
# 9fa0
test-count-too-long = Le résultat a au moins { $digits } chiffres, au-delà de la limite de { $limit } chiffres.
# 8a59
test-walk-illegal-move = Le coup { $number } est interdit sur ce plateau.
# 534b
counting-spanning-trees = Comptage des arbres couvrants
# ae4c
counting-digits = Comptage des chiffres
# 2cb9
task-dealing =
    Le tirage de { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
# f82e
depth-too-many-boards = { $count } plateaux dépassent la limite de { $limit } par tirage.
# 760c
depth-unproven =
    Il n’a été prouvé pour aucune position qu’elle est à { $distance ->
        [one] { $distance } coup
       *[other] { $distance } coups
    } du but. { $cause }
# ffd4
depth-board-too-large = Le plateau est trop grand pour prouver qu’une solution est la plus courte.
# 344d
depth-beyond-farthest =
    Aucune position n’est à { $distance ->
        [one] { $distance } coup
       *[other] { $distance } coups
    } du but : la plus éloignée est à { $farthest ->
        [one] { $farthest } coup
       *[other] { $farthest } coups
    }.
# 7e69
depth-no-reachable-goal = Ce plateau n’a aucun but qu’il puisse atteindre.

## crate/core/src/fact/en.ftl

# 38ef
two-sentences = { $first } { $second }
# 2ae2
verbatim = { $text }
# 38f2
internal-fault = C’est une erreur de slidelab lui-même : { $detail }. Merci de la signaler.
# 436d
bad-argument = Un argument n’est pas valide : { $detail }.
# d4b8
verdict =
    { $solvable ->
        [true] Résoluble. { $reason }
       *[false] Impossible. { $reason }
    }

## crate/core/src/formats/en.ftl

# fdf8
two-choices = { $first } : { $second }
# 9548
options-not-for-format = Les options rows, cols, empty, gap et fill ne s’appliquent qu’aux formats loose, blocks et cars.
# cbd2
several-boards = Ce texte contient { $count } plateaux, le deuxième à partir de la ligne { $line }, et il n’en faut qu’un ici.
# d402
pick-one-board = Il faut en choisir un, ou écrire « Goal: » avant le but.
# d16f
no-such-board = Il n’y a pas de plateau { $pick } : le texte en contient { $count }.
# a2ad
second-may-be-goal = Ce texte contient deux plateaux, et le second pourrait être le but du premier.
# eede
choice-board-number = Plateau { $number }
# cb28
choice-two-boards = Deux plateaux
# 8c15
choice-start-and-goal = Un départ et son but
# d698
goal-not-understood = Le texte donne comme but { $words }, ce qui n’est pas compris.
# 4949
comment-against-verdict = La ligne { $line } dit { $text }, ce qui est faux pour le but « en lignes ».
# ab74
first-may-be-goal = Le plateau de la ligne { $line } est dans l’ordre { $goal }, et pourrait être le but des autres.
# 52a1
choice-named-goal = But : { $goal }
# cfef
choice-usual-goal = Avec le but habituel
# ce99
assumed-goal-of-two =
    { $is_first ->
        [true] premier plateau lu comme le but
       *[false] second plateau lu comme le but
    }
# cdaf
assumed-goal-at-line = plateau de la ligne { $line } lu comme le but
# 1636
cells-not-numbered = Les cases de la ligne { $line } ne forment peut-être pas un plateau : ce ne sont pas 1, 2, 3… avec une case vide.
# cedb
cells-numbered-by-chance = Les cases de la ligne { $line } ne forment peut-être pas un plateau : la plupart des lignes semblables n’en sont pas.
# f212
cells-beside-other-text = Les cases de la ligne { $line } forment peut-être un plateau, mais à côté d’elles la ligne { $other }, { $text }, n’est pas comprise.
# ea91
line-may-be-part = La ligne { $other }, { $text }, fait peut-être partie du plateau de la ligne { $line }.
# f69b
code-may-change-board = { $code } modifie peut-être le plateau de la ligne { $line }, et n’est pas compris.
# f48c
choice-as-board = Comme un plateau
# 83d7
choice-without-line = Sans cette ligne
# 2c12
choice-as-written = Tel quel
# 18c5
choice-by-columns = Colonne par colonne
# 2b95
assumed-lines-passed-over =
    { $more ->
        [0] ligne { $line } ignorée
       *[other] ligne { $line } ignorée, et { $more } de plus
    }
# 1547
row-without-board = La ligne { $line } ne contient pas de plateau.
# 0ebf
row-several-boards = La ligne { $line } contient plusieurs plateaux.
# 3dea
row-is-no-board = La ligne { $line } contient { $field }, qui n’est pas un plateau. Un plateau s’écrit ainsi : 1 2 3/4 5 6/7 8 .
# 3606
row-rounded = La ligne { $line } contient { $field } : un tableur a arrondi le plateau, comme si c’était un nombre.
# 3eec
row-other-size = Le plateau de la ligne { $line } fait { $own }, mais les autres font { $usual }.
# 2839
row-refused-earlier = Ceci a été refusé à la création du tableau. { $cause }
# d30b
table-missing-fields =
    La ligne { $line } a { $fields ->
        [one] { $fields } champ
       *[other] { $fields } champs
    }, mais les autres en ont { $width }.
# 2a82
table-second-may-be-goal = Chaque ligne de ce tableau contient deux plateaux, et le second pourrait être le but du premier.
# 530e
headings-differ = Un même plateau reçoit deux ensembles différents de ponts, de barrières ou d’arêtes. Un départ et son but ont le même.
# 8465
heading-without-board = Les ponts, barrières ou arêtes de la ligne { $line } n’appartiennent à aucun plateau. Le plateau doit venir juste après : bridges 1-5: 1 2 3/4 5 6/8 7 .
# 97bc
edges-need-tiles =
    { $kind ->
        [dominoes] Les dominos ne peuvent ni reposer ni glisser sur des ponts, des barrières ou les arêtes d’un graphe. C’est réservé aux carreaux.
       *[blocks] Les blocs ne peuvent pas glisser sur des ponts, des barrières ou les arêtes d’un graphe. C’est réservé aux carreaux.
    }
# b36f
bridge-at-wall = { $pair } aboutit à un mur : aucun carreau ne peut y passer. Les cases sont numérotées dans l’ordre de lecture, murs compris.
# 6043
edge-list-unsaid = Ceci ressemble à la liste des arêtes d’un graphe, sans carreaux dessus.
# 06f0
choice-graph = Un graphe avec des carreaux numérotés
# 7551
edge-list-line = La ligne { $line }, { $text }, n’est pas une liste de paires. Chaque arête d’un graphe s’écrit avec ses deux sommets, comme 1-2.
# afe7
edge-list-empty = Il n’y a ici aucune arête de graphe. Chacune s’écrit avec ses deux sommets, comme 1-2 2-3 3-1.
# 1910
assumed-numbered-tiles = carreaux numérotés posés sur le graphe, dernier sommet vide
# a1e6
assumed-place-numbers = sommets numérotés à partir de 1 : { $labels }

## crate/core/src/formats/notation/en.ftl

# 1b72
move-unreadable = Le coup { $number }, { $written }, est illisible. Des coups s’écrivent comme R2ULD, et une case comme (2,3).
# 479f
move-outside-board = Le coup { $number }, { $written }, désigne une case hors de ce plateau de { $size }. Les lignes et les colonnes se comptent à partir de 1.
# 2087
move-cell-not-empty = Le coup { $number }, { $written }, est interdit : { $place } n’est pas vide à ce moment-là.
# c208
move-without-empty-cell = Le coup { $number }, { $written }, est interdit : ce plateau n’a pas de case vide.
# b505
move-nothing-slides =
    Le coup { $number }, { $written }, est interdit : aucun { $kind ->
        [dominoes] domino
       *[tiles] carreau
    } ne peut glisser vers { $way ->
        [up] le haut
        [right] la droite
        [down] le bas
       *[left] la gauche
    } sur { $place }.
# bdca
move-label-cannot-slide =
    Le coup { $number }, { $written }, est interdit : aucun { $kind ->
        [dominoes] domino
       *[tiles] carreau
    } portant cette étiquette ne peut glisser vers { $way ->
        [up] le haut
        [right] la droite
        [down] le bas
       *[left] la gauche
    }.
# cff6
move-label-not-beside =
    Le coup { $number }, { $written }, est interdit : aucun { $kind ->
        [dominoes] domino
       *[tiles] carreau
    } portant cette étiquette n’est voisin d’une case vide.
# c0c9
move-cannot-hop = Le coup { $number }, { $written }, est interdit : aucune pièce ne peut glisser de la case { $from } à la case { $to } à ce moment-là.
# ed4d
move-needs-cell = Le coup { $number }, { $written }, doit préciser quelle case vide il remplit. Sa ligne et sa colonne s’écrivent d’abord : { $example }.
# 4526
move-needs-directions = Le coup { $number }, { $written }, ne peut pas être suivi d’après son étiquette sur ce plateau. Il faut écrire des directions, comme (2,3)R.
# 5fc3
move-ambiguous = Le coup { $number }, { $written }, peut désigner plusieurs coups. Il faut écrire des directions, comme (2,3)R.
# 029e
move-is-jump = Le coup { $number }, { $written }, n’est pas à un seul coup de la position précédente.
# c2dc
moves-before-reach-goal = Les coups qui le précèdent atteignent le but.
# e2a3
other-letters-hint =
    { $is_solved ->
        [true] Les coups atteignent le but
       *[false] Tous les coups sont permis
    } si les lettres donnent la direction { $whose ->
        [empty] de la case vide.
        [dominoes] du domino.
       *[tiles] du carreau.
    }
# 3135
moves-pass-goal = Les coups l’atteignent au pas { $step }, puis continuent.
# 85ee
moves-end-at-other-goal = Les coups aboutissent au but { $goal }.
# 4fb9
move-list-too-long = Une liste de { $moves } coups dépasse la limite de { $limit } coups.

## crate/core/src/grid/en.ftl

# fb2f
size = { $rows } × { $columns }
# f072
place = la case ligne { $row }, colonne { $column }
# fe9b
no-cells = Un plateau doit avoir au moins une ligne et une colonne.
# cd1b
too-many-cells = Un plateau de { $rows } × { $columns } dépasse la limite de { $limit } cases.
# 825a
graph-place = le sommet { $number }
# c4d5
edge-off-board =
    { $kind ->
        [line] L’arête { $pair } désigne un sommet qui n’existe pas : les sommets sont numérotés de 1 à { $cells }.
        [fence] La barrière { $pair } désigne une case qui n’existe pas : les cases sont numérotées de 1 à { $cells }, murs compris.
       *[bridge] Le pont { $pair } désigne une case qui n’existe pas : les cases sont numérotées de 1 à { $cells }, murs compris.
    }
# 23cd
edge-is-loop =
    { $kind ->
        [line] L’arête { $pair } est une boucle : il lui faut deux sommets différents.
        [fence] La barrière { $pair } est une boucle : il lui faut deux cases différentes.
       *[bridge] Le pont { $pair } est une boucle : il lui faut deux cases différentes.
    }
# e3a3
edge-doubled =
    { $kind ->
        [line] L’arête { $pair } est donnée deux fois.
        [fence] La barrière { $pair } est donnée deux fois.
       *[bridge] Le pont { $pair } est donné deux fois.
    }
# 3540
bridge-between-neighbours = Le pont { $pair } relierait une seconde fois deux voisines, qui ont déjà un côté commun.
# dea1
fence-needs-neighbours = La barrière { $pair } doit séparer deux voisines, et sur un plateau de { $size } ces cases ne le sont pas.
# 8194
fence-on-graph = Un graphe n’a pas de barrières. Il suffit d’omettre l’arête { $pair }.
# accc
spots-miscounted = Le dessin qui suit « at » doit donner un point par sommet du graphe. Il en donne { $spots } pour { $places }.
# e43a
graph-too-large = Un graphe de { $places } sommets et { $lines } arêtes dépasse la limite de { $most_places } sommets et { $most_lines } arêtes.
# ee50
too-many-edges = { $count } ponts et barrières dépassent la limite de { $limit }.

## crate/core/src/kinds/blocks/en.ftl

# a8a7
blocks-bad-name = « { $name } » ne peut pas nommer une pièce. Il faut de 1 à { $most } lettres ou chiffres.
# 9930
blocks-too-large = Un plateau de blocs de { $rows } × { $columns } dépasse la limite de { $limit } cases.
# 3fc6
blocks-free-cell-on-board = Le plateau a un « ? » sur { $place }, mais seul un but peut en avoir.
# fa82
blocks-piece-in-parts = La pièce { $name } est en morceaux séparés, sur { $place } et sur { $elsewhere }. Chaque pièce doit avoir son propre nom.
# 67a9
blocks-wall-only-on-board = Le plateau a un mur sur { $place }, mais pas le but.
# 23f9
blocks-wall-only-in-goal = Le but a un mur sur { $place }, mais pas le plateau.
# 0967
blocks-unknown-piece = Le but nomme une pièce { $name }, mais le plateau n’en a pas.
# 11eb
blocks-other-shape = La pièce { $name } n’a pas la même forme dans le but et sur le plateau. Les pièces ne pivotent ni ne se plient jamais.
# 191f
blocks-need-goal = Ce plateau n’a pas encore de but. Il faut indiquer où doit finir une pièce.
# 0a93
blocks-unknown-rules = Les règles doivent être `blocks` ou `cars`.
# f5e3
blocks-name-taken = Une autre pièce s’appelle déjà { $name }.
# 6acd
blocks-no-fit = La pièce { $name } ne tient pas là.
# b4fc
blocks-in-the-way = La pièce { $name } barre le passage.
# 8277
blocks-home-taken = Le but a déjà la pièce { $name } à cet endroit.
# e403
blocks-without-goal = Il n’y a pas de but. Il faut indiquer où doit finir une pièce.
# d520
blocks-at-goal = Les pièces sont déjà au but.
# 395c
blocks-way-found = Une recherche a trouvé des coups qui mènent au but.
# e6cb
blocks-none-can-move = Aucune pièce ne peut bouger, et cette position n’est pas le but.
# aa16
blocks-all-tried = Les { $count } positions ont toutes été essayées, et aucune n’est le but.
# 2ebf
blocks-too-few-empty =
    { $wanted ->
        [one] Le but demande { $wanted } case vide, mais le plateau en a { $empty }.
       *[other] Le but demande { $wanted } cases vides, mais le plateau en a { $empty }.
    }
# e9c6
blocks-other-lane = La pièce { $name } ne glisse que dans le sens de sa longueur, et sa place dans le but est sur une autre voie.
# 065f
blocks-walled-off = Des murs empêchent la pièce { $name } de rejoindre sa place, même si l’on retire toutes les autres.
# 41e3
blocks-lane-order = Les voitures d’une même voie ne peuvent pas se doubler : { $other } barrera toujours le passage à { $name }.
# e917
blocks-frozen-on-empty = La pièce { $name } ne pourra jamais bouger, mais le but demande que sa case soit vide.
# fecd
blocks-frozen-astray = La pièce { $name } ne pourra jamais bouger, et elle n’est pas à sa place.
# ba26
blocks-frozen-out = Des pièces qui ne pourront jamais bouger empêchent la pièce { $name } de rejoindre sa place.
# d3a6
blocks-search-from-arrangements = Une recherche à partir de plus de { $count } dispositions

## crate/core/src/kinds/blocks/text/en.ftl

# 3dbb
blocks-only-as-text = Un plateau de blocs ne peut s’écrire que sous forme de texte.
# 8c8a
blocks-without-cells =
    { $is_goal ->
        [true] Le but n’a aucune case.
       *[false] Le plateau n’a aucune case.
    }
# 5b46
blocks-ragged-row =
    { $is_goal ->
        [true] La rangée { $row } du but
       *[false] La rangée { $row } du plateau
    } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais la rangée 1 en a { $wanted }.
# aeee
assumed-blocks-empty-mark = { $mark } lu comme une case vide
# 3415
tile-goal-for-blocks = Ce but est fait pour des carreaux. Un but pour des blocs est une grille, avec « ? » pour une case quelconque.
# 9ce1
jam-without-red-car = Cet embouteillage ne dit pas quelle voiture doit sortir.
# a6b2
no-such-car = Il n’y a pas de voiture { $name }.
# 2cf5
piece-has-no-exit = La pièce { $name } n’est pas une voiture droite : elle n’a donc pas de sortie.
# 3a30
wall-at-exit =
    Il y a un mur là où la voiture { $name } doit finir, au bord { $edge ->
        [bottom] inférieur
       *[right] droit
    }.
# c446
klotski-goal-blocked = La pièce { $name } ne tient pas en bas au milieu. Il faut donner un but.
# cb63
choice-car-gets-out = La voiture { $name } sort
# 25b3
assumed-partial-goal = le but ne dessine que certaines pièces, donc ses autres cases peuvent contenir n’importe quoi
# c0e1
assumed-exit =
    but : { $name } au bord { $edge ->
        [bottom] inférieur
       *[right] droit
    }
# f732
assumed-klotski-goal =
    { $is_centred ->
        [true] but : { $name } en bas, au milieu
       *[false] but : { $name } en bas, juste à gauche du milieu
    }
# b38d
assumed-no-goal = but : aucun, car aucune pièce n’est plus grande que toutes les autres
# cf57
jam-string-length = La ligne { $line } contient un embouteillage de { $length } caractères. Il en faut 36, parmi A à Z, o et x.
# 303b
jam-string-bent-car = La ligne { $line } contient une voiture { $name } qui n’est pas une suite d’au moins deux cases alignées.
# f796
jam-line-is-no-car = La ligne { $line } n’est pas une voiture. Il faut une colonne, une rangée, h ou v, et une longueur.
# fff7
table-row-is-no-car = La ligne { $line } n’est pas une voiture. Il faut un nom, H ou V, une colonne, une rangée et une longueur.
# 0a69
table-without-cars = Ce tableau ne contient aucune voiture.
# 3b7c
car-outside-board = La ligne { $line } met la voiture { $name } hors du plateau de { $size }.
# 5668
car-on-car = La ligne { $line } fait se chevaucher les voitures { $name } et { $other }, sur { $place }.
# 472c
car-twice = La ligne { $line } contient une deuxième voiture { $name }.
# b49c
car-at-zero = La ligne { $line } contient une rangée ou une colonne 0, mais elles se comptent à partir de 1.
# 54ee
cars-fit-exchanged = Ces voitures demandent un plateau de { $large }, mais tiennent sur { $small } si l’on permute lignes et colonnes.
# 8a2c
choice-exchanged = En permutant
# 38cd
choice-as-headed = Selon les en-têtes
# 6bb6
assumed-cars-exchanged = lignes et colonnes des voitures permutées, sans quoi elles ne tiennent pas
# 6bc6
assumed-jam-size = plateau supposé de { $size }
# b489
block-move-unreadable = Le coup { $number }, { $written }, est illisible. Il faut une pièce et son trajet, comme AR2 ou A+2.
# ae93
block-move-needs-letter = Le coup { $number }, { $written }, n’est pas clair : { $name } n’est pas une voiture, donc il faut U, R, D ou L.
# f8cc
block-move-past-limit = Le coup { $number }, { $written }, dépasse la limite du nombre de coups.
# 1fe0
block-move-across-lane =
    Le coup { $number }, { $written }, est interdit : { $name } ne peut pas glisser vers { $way ->
        [up] le haut
        [right] la droite
        [down] le bas
       *[left] la gauche
    }, car cette pièce ne glisse que dans le sens de sa longueur.
# 99f4
block-move-into-piece =
    Le coup { $number }, { $written }, est interdit : { $name } ne peut pas glisser vers { $way ->
        [up] le haut
        [right] la droite
        [down] le bas
       *[left] la gauche
    }, car { $other } barre le passage.
# 9b2a
block-move-into-wall =
    Le coup { $number }, { $written }, est interdit : { $name } ne peut pas glisser vers { $way ->
        [up] le haut
        [right] la droite
        [down] le bas
       *[left] la gauche
    }, car un mur ou le bord barre le passage.
# 21b7
block-move-past-exit =
    Le coup { $number }, { $written }, est interdit : { $name } ne peut pas glisser vers { $way ->
        [up] le haut
        [right] la droite
        [down] le bas
       *[left] la gauche
    }, car cette pièce s’arrête au bord, où elle atteint le but.

## crate/core/src/kinds/dominoes/en.ftl

# 8420
dominoes-lone-half = Le domino posé sur { $place } n’a qu’une moitié.
# d161
dominoes-not-laid = Il faut d’abord poser tous les dominos : rien ne recouvre { $place }.
# 5262
dominoes-have-no-goal = Un plateau de dominos n’a pas de but.
# e373
dominoes-can-cover = Des dominos peuvent recouvrir toutes les cases libres.

## crate/core/src/kinds/dominoes/text/en.ftl

# ee91
unknown-domino-mark = { $mark }, sur { $place }, ne fait pas partie d’un plateau de dominos. On écrit . pour une case libre, X pour un mur, O pour un trou, et <> ou ^ au-dessus de v pour un domino.
# d686
dominoes-not-as-table = Un plateau de dominos peut s’écrire en texte ou en Python, mais pas en tableau.
# 2656
dominoes-read-back-as-tiles = Sous forme de texte, ce plateau serait relu comme des carreaux. Il faut le partager par un lien.
# 23b8
xenia-second-hole = Il y a un deuxième O sur { $place }.
# bf91
xenia-without-hole = Une case doit être le trou, O, et aucune ne l’est.

## crate/core/src/kinds/dominoes/tilings/en.ftl

# abbd
tilings-imbalance =
    Sur un damier, chaque domino recouvre une case foncée et une case claire, mais ce plateau a { $dark ->
        [one] { $dark } case foncée
       *[other] { $dark } cases foncées
    } et { $light ->
        [one] { $light } case claire
       *[other] { $light } cases claires
    } à recouvrir.
# 4a0d
tilings-stranded = Aucune voisine libre ne peut partager un domino avec { $place }.
# d92a
tilings-crowded =
    { $cells } cases, dont { $place }, n’ont à elles toutes que { $neighbours ->
        [one] { $neighbours } voisine libre
       *[other] { $neighbours } voisines libres
    }, et il faut à chacune la sienne pour partager un domino (théorème de Hall).
# b908
tilings-exist = Il existe un pavage.
# ecc9
tilings-too-many-rows = Le balayage est affiché jusqu’à { $most } lignes, et ce plateau en a { $rows }.
# 2160
tilings-draw-imprecise = Tirer équitablement un pavage de cette forme, de { $cells } cases, demande une précision au-delà de la limite de 32 chiffres.
# 57fb
tilings-estimate-imprecise = Estimer le nombre de pavages de cette forme, de { $cells } cases, demande une précision au-delà de la limite de 32 chiffres.
# d5c9
counting-tilings = Comptage des pavages
# c395
counting-tilings-exactly = Comptage exact des pavages
# e313
estimating-tilings = Estimation du nombre de pavages
# 7644
tilings-work-count = Le comptage des pavages de ce plateau
# 8c18
tilings-work-exact-count = Le comptage exact des pavages de ce plateau
# ed3e
tilings-work-estimate = L’estimation du nombre de pavages de ce plateau
# ad76
tilings-work-draw = Le tirage au hasard d’un pavage de ce plateau
# 6449
tilings-work-draw-cells = Le tirage au hasard d’un pavage de { $cells } cases
# 7895
tilings-work-pair = Le pavage de { $cells } cases
# a552
tilings-work-page = Le défilement des pavages de { $cells } cases

## crate/core/src/kinds/en.ftl

# 7b5b
cell-off-board = Cette case n’est pas sur ce plateau de { $size }.
# fc31
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            { $found ->
                [blocks] Il faut un plateau de dominos, mais c’est un plateau de blocs.
               *[tiles] Il faut un plateau de dominos, mais c’est un plateau de carreaux.
            }
        [blocks]
            { $found ->
                [dominoes] Il faut un plateau de blocs, mais c’est un plateau de dominos.
               *[tiles] Il faut un plateau de blocs, mais c’est un plateau de carreaux.
            }
       *[tiles]
            { $found ->
                [blocks] Il faut un plateau de carreaux, mais c’est un plateau de blocs.
               *[dominoes] Il faut un plateau de carreaux, mais c’est un plateau de dominos.
            }
    }
# 4ef1
cells-make-no-board = Les cases ne forment pas un plateau de { $size }.

## crate/core/src/kinds/tiles/algebra/en.ftl

# b75c
mark-outside-cycle = « { $mark } » est en dehors de tout cycle. Les cycles s’écrivent entre parenthèses, comme (1 2)(3 4).
# e347
cycle-not-closed = Le cycle { $number } n’a pas de parenthèse fermante.
# 9a0a
no-cycles = Il n’y a aucun cycle. Les cycles s’écrivent entre parenthèses, comme (1 2)(3 4).
# 97c8
cycle-ambiguous = ({ $tile }) peut désigner le carreau { $tile } seul, ou ({ $spaced }). Il faut l’omettre, ou y mettre des espaces.
# b6cf
cycle-repeats-tile = « { $tile } » figure deux fois dans un même cycle.
# 2d2f
cycle-names-unknown-tile = Le plateau n’a pas de carreau « { $tile } ».
# a904
cycle-names-twins = « { $tile } » peut désigner { $count } cases, et les cycles ne peuvent pas dire laquelle.
# bcdc
cycle-moves-glued-tile = Le carreau { $tile } est collé. Il faut d’abord retirer la colle.
# ff3b
no-cycles-for-free-goal = Un but avec des cases libres laisse des carreaux sans place : il n’y a donc pas de cycles à écrire.
# 9300
permutation-move-illegal = Le coup { $number } est interdit.

## crate/core/src/kinds/tiles/coach/en.ftl

# 3d3c
coaching = Calcul des étapes
# 411f
coach-too-large = Le guide accepte les plateaux de { $most } cases au plus, et celui-ci en a { $cells }.
# 55d6
coach-unsuited =
    { $cause ->
       *[floor] Il faut au guide un rectangle dégagé, sans mur, ni colle, ni pont, ni barrière.
        [goal] Il faut au guide un but qui donne une place à chaque carreau.
        [empty] Il faut au guide des carreaux, et exactement une case vide.
        [twins] Il faut au guide des carreaux tous différents.
        [line] Sur une seule file, aucun carreau ne peut en doubler un autre, et ceux-ci sont en désordre.
    }
# 849f
coach-stage =
    { $line ->
       *[row] Ligne { $number }
        [column] Colonne { $number }
        [square] Le dernier carré
    } : { $count ->
        [one] carreau { AND($tiles) }
       *[other] carreaux { AND($tiles) }
    }
# f39c
coach-bring =
    { $first ->
        [true] Amène le { $tile } à sa place, sur { $place }. Conduis la case vide du côté où le { $tile } doit aller, fais-y glisser le { $tile }, et recommence.
       *[false] Amène le { $tile } à sa place, sur { $place }. À chaque fois, conduis la case vide du côté où le { $tile } doit aller. Contourne les carreaux déjà rangés, sans jamais les déplacer.
    }
# 5dc0
coach-park = Le { $first } et le { $second } entrent ensemble, car l’un tout seul bloquerait l’autre. Gare donc le { $first } dans le coin, à la place du { $second } ({ $place }), et garde le { $second } bien à l’écart.
# ec70
coach-free = Avec le { $first } garé, le { $second } reste enfermé à côté de lui. Éloigne le { $second } jusque sur { $place }, même si le { $first } doit quitter le coin.
# b87b
coach-join =
    { $side ->
       *[down] Laisse le { $first } garé, et amène le { $second } juste en dessous, sur { $place }.
        [up] Laisse le { $first } garé, et amène le { $second } juste au-dessus, sur { $place }.
        [right] Laisse le { $first } garé, et amène le { $second } juste à sa droite, sur { $place }.
        [left] Laisse le { $first } garé, et amène le { $second } juste à sa gauche, sur { $place }.
    }
# d43c
coach-turn = Maintenant, fais-les tourner pour les rentrer. Sans bouger le { $first } ni le { $second }, conduis la case vide sur { $place }. Fais-y glisser le { $first }, puis le { $second } dans le coin.
# 16a9
coach-slide-home = Fais glisser le { $tile } à sa place.
# e85a
coach-circle = Il reste trois carreaux, qui ne peuvent que tourner. Fais-les tourner dans leur carré jusqu’à ce que le { $tile } soit à sa place, sur { $place }, et la case vide sur { $empty }.
# 6f8a
hint-home =
    { $stays ->
        [true] Cela met le { $tile } à sa place pour de bon.
       *[false] Cela met le { $tile } à sa place, pour l’instant.
    }
# 27e0
hint-nearer = Cela rapproche le { $tile } de sa place.
# 2584
hint-gives-way = Cela éloigne le { $tile } de sa place, mais libère le passage pour le { $other }.

## crate/core/src/kinds/tiles/en.ftl

# 0d3a
goal-other-size = Le plateau fait { $start }, mais le but fait { $goal }.
# 4753
goal-other-wall =
    { $on_start ->
       *[true] Le plateau a un mur sur { $place }, mais pas le but.
        [false] Le but a un mur sur { $place }, mais pas le plateau.
    }
# 7dca
goal-other-tiles =
    { $sides ->
        [start] Le plateau et le but doivent avoir les mêmes carreaux, mais le plateau a { AND($start) } en trop.
        [goal] Le plateau et le but doivent avoir les mêmes carreaux, mais le but a { AND($goal) } en trop.
       *[both] Le plateau et le but doivent avoir les mêmes carreaux, mais le plateau a { AND($start) } en trop, et le but a { AND($goal) } en trop.
    }
# 9d6f
goal-too-many-empty =
    { $wants ->
        [one] Le but demande { $wants } case vide, mais le plateau en a { $has }.
       *[other] Le but demande { $wants } cases vides, mais le plateau en a { $has }.
    }
# b478
goal-too-many-tiles =
    Le but demande { $wants ->
        [one] { $wants } carreau marqué
       *[other] { $wants } carreaux marqués
    } { $label }, mais le plateau { $has ->
        [0] n’en a aucun
       *[other] en a { $has }
    }.
# 39cc
free-mark-taken = Un but marque ses cases libres par « ? » : il faut d’abord donner une autre étiquette au carreau marqué « ? ».
# 9fdf
label-needed = Il faut une étiquette au carreau posé sur { $place }.
# 0fda
glued-cell-empty = Une case collée ne peut pas être vide. Il faut d’abord retirer la colle.
# 43e2
glue-needs-start-tile = La colle vaut pour le départ comme pour le but, et le départ n’a pas de carreau sur { $place }.
# 4097
floor-shared =
    { $on_goal ->
       *[false] Le but a les mêmes murs, la même colle et la même taille : il a donc changé aussi.
        [true] Le départ a les mêmes murs, la même colle et la même taille : il a donc changé aussi.
    }
# 233f
goal-other-edges = Le but n’a pas les mêmes ponts, barrières ou arêtes que le plateau. Comme il reprend ceux du plateau, il faut les omettre.

## crate/core/src/kinds/tiles/reach/en.ftl

# 0026
worksheet-over-limit =
    Une fiche de { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    } de { $size } dépasse la limite de { $most } plateaux de { $cells } cases chacun.
# ce83
too-many-twin-matchings = Il y a trop de façons d’associer les jumeaux de ce but à ses cases pour les essayer toutes. Il faut leur donner des étiquettes différentes, ou laisser moins de cases libres.
# 786e
quoted-goal-name =
    { $name ->
       *[rows] « en lignes »
        [blank-first] « vide en tête »
        [snail] « escargot »
    }
# a93b
goal-described =
    { $name ->
       *[rows] Le but est { $goal } : dans l’ordre, avec la case vide à la fin.
        [blank-first] Le but est { $goal } : dans l’ordre, avec la case vide au début.
        [snail] Le but est { $goal } : en spirale, à partir du coin en haut à gauche.
    }
# c569
goal-described-on-graph =
    Dans le but, les carreaux sont dans l’ordre, et le { $first ->
        [true] premier
       *[false] dernier
    } sommet est vide.
# 5235
goals-within-reach = Ce plateau peut en revanche atteindre le but { OR($goals) }.
# 637f
reaches-another-goal = C’est possible avec un autre but : { $goal }.

## crate/core/src/kinds/tiles/reach/explain/en.ftl

# c5aa
tile-glued-wrongly =
    Le carreau { $tile } est collé sur { $place }, où le but demande { $empty ->
        [true] une case vide
       *[false] le carreau { $wanted }
    }.
# 7558
empty-cells-cut-off =
    Rien ne passe entre les parties séparées du plateau, et celle qui commence sur { $place } a { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }, alors que le but en demande { $needed }.
# 430b
tile-never-moves = Le carreau { $tile } ne pourra jamais bouger, car aucune case vide ne peut l’atteindre. Or le but demande là le carreau { $wanted }.
# 2ed8
tile-trapped = Le carreau { $tile } est coincé dans un couloir, où il ne peut en doubler aucun autre. Or le but demande là le carreau { $wanted }.
# bb0f
too-many-twins-in-room = Aucun carreau ne peut changer de salle, et la salle { $room } a plus de carreaux marqués { $tile } que le but ne lui en donne.
# 8d5c
tile-in-wrong-room = Le carreau { $tile } appartient pour toujours à la salle { $room }, mais le but le demande ailleurs.
# 4931
ring-out-of-order =
    { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } est un anneau, où les carreaux peuvent tourner mais jamais se doubler, et le but les met dans un autre ordre.
# c202
tricky-out-of-order =
    { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } est l’hexagone rebelle, où les glissements n’atteignent qu’un ordre sur six, et celui du but n’en fait pas partie.
# 7fa7
odd-board =
    Ce plateau est à { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    } du but, mais des glissements qui ramènent la case vide à sa place font toujours un nombre pair d’échanges.
# c11c
odd-board-once-home = Une fois la case vide à sa place, ce plateau est à un nombre impair d’échanges du but, mais des glissements qui la ramènent à sa place font toujours un nombre pair d’échanges.
# 7e95
odd-rooms =
    Aucun carreau ne peut changer de salle, les glissements ne changent jamais la parité d’une salle, et { $count ->
        [1] la salle { AND($rooms) } est
       *[other] les salles { AND($rooms) } sont chacune
    } à un nombre impair d’échanges du but.
# 1acb
many-odd-rooms = Aucun carreau ne peut changer de salle, les glissements ne changent jamais la parité d’une salle, et { $count } salles sont chacune à un nombre impair d’échanges du but.
# eb25
tiles-at-goal = Le plateau est déjà au but.
# 90db
trapped-in-order = Aucun carreau ne peut en doubler un autre, et ils sont déjà dans l’ordre du but.
# de61
every-room-sortable = Chaque carreau peut rejoindre sa place, et les glissements peuvent mettre chaque salle dans l’ordre du but.
# 2883
ring-in-order = Les carreaux se suivent sur l’anneau dans l’ordre du but : il suffit de les faire tourner.
# c8eb
tricky-in-order = Le plateau est l’hexagone rebelle, où les glissements n’atteignent qu’un ordre sur six, et celui du but en fait partie.
# af8d
any-order-by-odd-cycle = La case vide peut parcourir un cycle de longueur impaire, ce qui change l’impair en pair : les glissements peuvent donc mettre ces carreaux dans n’importe quel ordre.
# 150f
even-board = Une fois la case vide à sa place, le plateau est à un nombre pair d’échanges du but, et les glissements atteignent toutes les positions de ce genre.
# 3ae6
any-order-by-empty-cells = Avec plusieurs cases vides, les glissements peuvent mettre ces carreaux dans n’importe quel ordre.
# 4e7f
any-order-by-twins = Échanger deux jumeaux ne change rien de visible : les glissements peuvent donc mettre ces carreaux dans n’importe quel ordre.
# 1d8f
free-goal-odd-board = Il y a trop peu de cases libres : quelle que soit la façon de les remplir, le plateau est à un nombre impair d’échanges du but une fois la case vide en place, et les glissements n’en font que des nombres pairs.
# 47ad
free-goal-odd-room = Il y a trop peu de cases libres : quelle que soit la façon de les remplir, une salle n’a pas les bons carreaux ou est à un nombre impair d’échanges du but, et les glissements n’y changent rien.
# 0fa8
free-goal-ring-out-of-order = Les carreaux d’un anneau peuvent tourner mais jamais se doubler, et aucune façon de remplir les cases libres ne leur permet de garder leur ordre.
# 1886
free-goal-tricky-out-of-order = Sur l’hexagone rebelle, les glissements n’atteignent qu’un ordre sur six, et aucune façon de remplir les cases libres ne donne l’un de ces ordres.
# d4d0
free-goal-tiles-confined = Des murs ou de la colle empêchent certains carreaux de se doubler : quelle que soit la façon de remplir les cases libres, les autres ne peuvent pas être toutes justes à la fois.
# 0cdc
free-goal-single-line = Sur une seule file, aucun carreau ne peut en doubler un autre : quelle que soit la façon de remplir les cases libres, les autres ne peuvent pas être toutes justes à la fois.
# 61ad
free-goal-too-few-empty-cells =
    Rien ne passe entre les parties séparées du plateau, et celle qui commence sur { $place } a { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }, alors que le but en demande { $least }.
# 7468
free-goal-too-many-empty-cells =
    Rien ne passe entre les parties séparées du plateau, et celle qui commence sur { $place } a { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }, alors que le but en admet au plus { $most }.
# 060f
free-goal-cell-out-of-reach =
    { $twins ->
        [true] Aucun carreau marqué { $tile } ne pourra jamais atteindre { $place }, où le but en demande un.
       *[false] Le carreau { $tile } ne pourra jamais atteindre { $place }, où le but le demande.
    }
# 0bdb
free-goal-met = Le plateau satisfait déjà à son but.
# 3ea1
free-goal-any-parity = Le but laisse au moins deux carreaux finir n’importe où. Échanger ces deux-là change l’impair en pair : la parité ne peut donc pas faire obstacle.
# 1e5e
free-goal-within-reach = On peut remplir les cases libres de sorte que chaque carreau puisse rejoindre sa place, dans un ordre que les glissements atteignent.
# 8376
solvable-by-twins =
    Résoluble seulement grâce aux jumeaux. { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } est à un nombre impair d’échanges du but, mais échanger en plus deux carreaux marqués { $tile } rend ce nombre pair, sans que cela se voie.
# 031b
solvable-by-extra-empty-cells =
    { $count ->
        [1] Résoluble seulement grâce à une case vide de plus : avec un carreau supplémentaire sur { $place }, ce serait impossible.
       *[other] Résoluble seulement grâce aux cases vides en plus : avec des carreaux sur { $count } d’entre elles, ce serait impossible.
    }
# ab39
room-empty-cells-differ = cases vides différentes
# 6c71
room-has-strays =
    { $count ->
        [one] { $count } carreau égaré
       *[other] { $count } carreaux égarés
    }
# 40a4
room-in-wrong-order = mauvais ordre
# 757f
room-in-order = dans l’ordre
# 77b1
room-is-odd = impaire
# 65c5
room-is-even = paire
# 723f
room-takes-any-order = tous les ordres
# 1d11
room-takes-even-orders = ordres pairs
# 9b8b
room-takes-some-orders = un ordre sur six
# 5f2c
room-only-turns = rotations seules
# d0b3
label-series =
    { $cut ->
        [true] { SERIES($labels) }, …
       *[false] { SERIES($labels) }
    }
# 1c92
repair-not-needed = Le plateau est résoluble tel quel.
# e655
repair-one-swap =
    Échanger le carreau { $tile1 } avec { $empty1 ->
        [true] une case vide
       *[false] le carreau { $other1 }
    } rend le plateau résoluble.
# 84f1
repair-two-swaps =
    Échanger le carreau { $tile1 } avec { $empty1 ->
        [true] une case vide
       *[false] le carreau { $other1 }
    }, puis le carreau { $tile2 } avec { $empty2 ->
        [true] une case vide
       *[false] le carreau { $other2 }
    }, rend le plateau résoluble.
# 0664
repair-three-swaps =
    Échanger le carreau { $tile1 } avec { $empty1 ->
        [true] une case vide
       *[false] le carreau { $other1 }
    }, puis le carreau { $tile2 } avec { $empty2 ->
        [true] une case vide
       *[false] le carreau { $other2 }
    }, puis le carreau { $tile3 } avec { $empty3 ->
        [true] une case vide
       *[false] le carreau { $other3 }
    }, rend le plateau résoluble.
# 33f3
repair-many-swaps = Faire { $count } échanges à la main rend le plateau résoluble.
# 0025
why-glued = Le carreau { $tile } est collé : il ne bouge donc jamais.
# 283f
why-glued-goal =
    Ici, le but demande { $empty ->
        [true] une case vide
       *[false] le carreau { $wanted }
    }.
# c0c3
why-part-cut-off = Cette partie du plateau est isolée : rien n’y entre, rien n’en sort.
# 1906
why-part-has =
    Elle a { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }, et les glissements n’y changent rien.
# 08dd
why-part-goal =
    Ici, le but a { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }.
# 35b3
why-stray-still = Aucune case vide ne peut atteindre le carreau { $tile } : il ne bouge donc jamais.
# ea53
why-stray-trapped = Le carreau { $tile } est dans un couloir trop étroit pour doubler : il ne peut qu’aller et venir sur ces cases.
# fb99
why-stray-room = Le carreau { $tile } appartient à la salle { $room }. Quels que soient les glissements, il reste sur ces cases : l’espace manque pour aller plus loin.
# f164
why-stray-twin = À portée de ce carreau, le but a trop peu de places pour ceux marqués { $tile }, et il en demande plutôt un ici.
# 7591
why-stray-only-visits = Le but le demande ici. Il peut passer par cette case, mais jamais quand les cases vides du but sont vides.
# 2ccd
why-stray-out-of-reach = Le but le demande ici, hors de sa portée.
# e7e6
why-ring =
    { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } est un anneau. Ses carreaux peuvent tourner sans fin, mais aucun ne peut en doubler un autre.
# d94d
why-ring-reads = En faisant le tour, on lit { $labels }.
# c467
why-ring-goal-reads =
    Dans le même sens, sur le but, on lit { $labels } : { $wrong ->
        [true] aucune rotation de l’anneau ne donne cela
       *[false] une rotation de l’anneau donne cela
    }.
# dac7
why-ring-turns = Les glissements n’atteignent donc que les rotations de l’anneau, et aucun autre ordre.
# 4568
why-room = Ces carreaux forment la salle { $room }. Aucun ne pourra jamais permuter avec un carreau de l’extérieur.
# c20d
why-checkerboard = Ici, chaque glissement échange la case vide avec un carreau, et la fait passer sur l’autre couleur du damier. La ramener au même endroit demande donc toujours un nombre pair d’échanges.
# 301d
why-bring-home =
    Amène d’abord la case vide { $whole ->
        [true] là où elle est dans le but
       *[false] à la porte de la salle, sur le chemin de sa place
    }, en suivant les flèches. Tout autre chemin conviendrait, car un détour n’ajoute qu’un nombre pair d’échanges.
# 674d
why-sorting =
    { $after ->
        [true] Ensuite, ranger
       *[false] Ranger
    } les carreaux à la main demande { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }. { $odd ->
        [true] C’est impair, et toute autre façon de les ranger est impaire aussi.
       *[false] C’est pair, et les glissements peuvent faire le travail de deux échanges quelconques, en faisant tourner trois carreaux à la fois.
    }
# d8f8
why-even-orders = Avec deux couleurs, aucun ordre impair n’est donc accessible. Les glissements peuvent faire le travail de deux échanges quelconques, en faisant tourner trois carreaux à la fois : ils atteignent donc exactement les ordres pairs, soit la moitié.
# 94f7
why-odd-lap = Fais parcourir ce cycle une fois à la case vide. Elle revient après { $length } glissements, donc après un nombre impair d’échanges, ce qui n’arriverait jamais sur un damier.
# 8663
why-odd-cycle-frees =
    Un tour change donc l’impair en pair. Les glissements peuvent faire le travail de deux échanges quelconques, en faisant tourner trois carreaux à la fois, et avec ce tour ils atteignent tous les ordres { $whole ->
        [true] des carreaux
       *[false] de la salle { $room }
    }.
# 3709
why-tricky =
    { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } est l’hexagone rebelle : un anneau de six cases, dont deux, opposées, sont reliées par une septième. Il a des cycles impairs, donc la parité ne le limite pas.
# 6133
why-tricky-orders = Pourtant, l’espace manque. Où que l’on amène trois de ses carreaux, les trois autres ne peuvent se placer que d’une seule façon. Il reste 6 × 5 × 4 = 120 ordres sur 720.
# 38cf
why-tricky-goal =
    { $swaps ->
        [0] L’ordre du but en fait partie.
        [one] L’ordre du but n’en fait pas partie : il est à { $swaps } échange du plus proche.
       *[other] L’ordre du but n’en fait pas partie : il est à { $swaps } échanges du plus proche.
    }
# 0a95
why-solved = Chaque carreau est déjà là où le but le demande.
# b37b
why-trapped-in-order = Ces carreaux sont coincés dans des couloirs et ne peuvent en doubler aucun autre, mais ils sont déjà dans l’ordre du but.
# 5c0f
why-twins =
    { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } a les carreaux que le but lui donne, dont des jumeaux. Échanger deux jumeaux change l’impair en pair sans que cela se voie : tous les ordres sont donc accessibles.
# fc62
why-empty-cells =
    { $whole ->
        [true] Le plateau
       *[false] La salle { $room }
    } a les carreaux que le but lui donne. Avec plusieurs cases vides, un carreau peut s’écarter pour en laisser passer un autre : tous les ordres sont donc accessibles.
# 3e41
why-other-rooms = Chacune des autres salles réussit son propre test de la même façon.
# 1b64
why-all-free = Toutes les cases du but sont libres : n’importe quelle position convient.
# ee7b
why-some-free = Le but ne porte que sur ces cases. Les autres sont libres : n’importe quoi peut y finir.
# 483b
why-so-solvable = Rien ne fait obstacle : on peut donc atteindre le but.
# 41bd
why-so-impossible = Aucune suite de glissements ne peut donc atteindre le but.
# 13a3
why-first-swaps = Les flèches ne montrent que les { $shown } premiers échanges.
# 7a20
why-some-arrows = Seules { $shown } des { $count } flèches sont dessinées.
# e358
two-colours =
    { $graph ->
        [true] On peut colorier les sommets en deux couleurs, de sorte que chaque arête relie un clair à un foncé.
       *[false] On peut colorier les cases en deux couleurs, de sorte que chaque glissement aille d’une couleur à l’autre.
    }
# 0790
odd-cycle-unpainted =
    { $graph ->
        [true] Ce cycle a { $length } sommets, un nombre impair : on ne peut donc pas le colorier en deux couleurs. L’arête marquée = relie deux sommets de même couleur.
       *[false] Ce cycle a { $length } cases, un nombre impair : aucun damier ne lui convient donc. Le pont marqué « = » relie deux cases de même couleur.
    }
# 7318
meter-reading =
    Les carreaux sont à { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    } du but ({ $odd_swaps ->
        [true] impair
       *[false] pair
    }), et { $inside ->
        [true] la case vide
       *[false] la case par où la case vide est sortie
    } est à { $steps } pas de { $home ->
        [true] sa place
       *[false] la porte de la salle
    } ({ $odd_steps ->
        [true] impair
       *[false] pair
    }) : les deux { $agree ->
        [true] concordent
       *[false] ne concordent pas
    }.
# 29cb
meter-free-goal = Un but avec des cases libres regroupe plusieurs positions : il n’y a donc pas un nombre unique d’échanges à compter.
# 5306
meter-other-tiles = La parité n’intervient pas : le but donne à cette salle d’autres carreaux que les siens.
# b338
meter-ring = Ici, la parité ne suffit pas : sur un anneau, aucun carreau ne peut en doubler un autre, donc seul compte l’ordre dans lequel ils se suivent.
# fff3
meter-odd-cycle = La parité ne s’applique pas : la case vide peut revenir à sa place par un cycle impair, après un nombre impair d’échanges.
# 8e5f
meter-second-empty-cell = La parité ne s’applique pas : avec une deuxième case vide, deux carreaux peuvent permuter.
# 29a0
meter-twins = La parité ne s’applique pas : échanger deux carreaux marqués { $tile } la fait basculer, sans que rien ne se voie.
# c1c5
shortcut-reading =
    La région est à { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    } du but ({ $odd_swaps ->
        [true] impair
       *[false] pair
    }), et la case vide est à { $steps } pas de sa place ({ $odd_steps ->
        [true] impair
       *[false] pair
    }).
# c936
shortcut-differs-outside =
    Hors de la région, le but diffère sur { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
# 0b45
inversion-rule-even-width = La largeur, { $width }, est paire : la somme des inversions et des lignes qui séparent la case vide de sa place doit donc être paire.
# 8d46
inversion-rule-odd-width = La largeur, { $width }, est impaire : le nombre d’inversions doit donc être pair, où que soit la case vide.
# 97cb
inversion-rule-unfit = La règle est faite pour un plateau qui a exactement une case vide.
# 3edb
inversions-plus-rows =
    La case vide est à la ligne { $row } et sa place à la ligne { $home }, soit { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } d’écart : { $sum } + { $rows } = { $total }, qui est { $odd ->
        [true] impair
       *[false] pair
    }.
# 7993
inversions-add-up =
    Le total des inversions est { $sum }, qui est { $odd ->
        [true] impair
       *[false] pair
    }.
# e7bd
inversion-caveat-free-goal = Le but a des cases libres. Ce décompte vaut pour une seule façon de les remplir : il ne permet pas de conclure.
# 15c1
inversion-caveat-no-empty-cell = Sans case vide, rien ne peut bouger : ce décompte ne permet pas de conclure.
# 499e
inversion-caveat-empty-cells = Avec plusieurs cases vides, les glissements peuvent changer l’impair en pair : ce décompte ne permet pas de conclure.
# 90b7
inversion-caveat-twins = Il y a plusieurs façons, paires ou impaires, d’associer les jumeaux à leurs cases du but : ce décompte ne permet pas de conclure.
# bffb
inversion-caveat-edges = La règle est faite pour une grille simple : avec des ponts, des barrières ou des arêtes, ce décompte ne permet pas de conclure.
# 22bc
inversion-caveat-walls = Les murs changent le nombre de carreaux qu’un glissement fait sauter, et peuvent en enfermer : ce décompte ne permet pas de conclure.
# b375
inversion-caveat-glue = Des carreaux collés peuvent en enfermer d’autres : impair veut toujours dire impossible, mais pair ne veut pas dire résoluble.
# d4c2
inversion-caveat-single-line = Sur une seule file, aucun carreau ne peut en doubler un autre. Pair ne suffit donc pas : il ne doit y avoir aucune inversion.
# 49ce
factor-empty-cell = emplacements pour la case vide
# 423d
factor-empty-cells = emplacements pour les cases vides
# 777f
factor-turns = rotations d’un anneau
# f8bc
factor-even-orders = ordres pairs de carreaux qui peuvent se mélanger
# 01b1
factor-tricky-orders = ordres de l’hexagone rebelle
# e7c4
factor-orders = ordres de carreaux qui peuvent se mélanger
# 0285
formula-number = { $number }
# a115
formula-factorial = { $number }!
# 1000
formula-binomial = C({ $cells }, { $chosen })
# c9f8
formula-power = { $base }{ $exponent }
# f9d6
formula-product = { $left } × { $right }
# a767
formula-unfinished-product = { $left } × …
# c995
formula-quotient = { $above }/{ $below }
# 0ab6
formula-brackets = ({ $inner })

## crate/core/src/kinds/tiles/solve/en.ftl

# 00e5
task-solving =
    La résolution d’un plateau de { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
# 8425
solution-found-too-long =
    { $by_memory ->
        [true] Ce plateau est résoluble, mais la solution trouvée dépasse la limite de { $memory } Mio de mémoire, soit { $limit } coups.
       *[false] Ce plateau est résoluble, mais la solution trouvée dépasse la limite de { $limit } coups.
    }
# 846c
solution-proven-too-long =
    { $by_memory ->
        [true] Ce plateau est résoluble, mais il faut au moins { $need } coups, au-delà de la limite de { $memory } Mio de mémoire, soit { $limit } coups.
       *[false] Ce plateau est résoluble, mais il faut au moins { $need } coups, au-delà de la limite de { $limit } coups.
    }
# 748c
solution-estimated-too-long =
    { $by_memory ->
        [true] Ce plateau est résoluble, mais la solution construite ici est estimée à { $need } coups ou plus, au-delà de la limite de { $memory } Mio de mémoire, soit { $limit } coups.
       *[false] Ce plateau est résoluble, mais la solution construite ici est estimée à { $need } coups ou plus, au-delà de la limite de { $limit } coups.
    }
# 276c
solution-would-be-too-long = Une solution de ce plateau dépasserait la limite de { $limit } coups.
# d9c7
arrangements-need-whole-goal = Pour chercher parmi toutes les dispositions des carreaux, il faut un but sans case libre.
# 33fd
plain-goal-name-unknown = Le nom du but est inconnu.

## crate/core/src/kinds/tiles/text/en.ftl

# f041
bad-quoted-label = L’étiquette entre guillemets { $label }, ligne { $line }, case { $cell }, doit suivre les règles de JSON et finir par un guillemet et une espace.
# 1e6e
digits-not-tiles = Les chiffres de la ligne { $line } ne sont pas les carreaux 1, 2, 3…
# 76a3
numbers-may-be-block-types = Les nombres de la ligne { $line } sont peut-être des types de blocs. Chaque bloc doit avoir son propre nom.
# a02e
formula-failed = La ligne { $line } contient { $value }, là où une formule de tableur a échoué. Il faut corriger cette cellule.
# 746c
style-reads-back-wrongly = Dans ce format, le plateau serait relu comme un autre. Il faut l’écrire sous forme de texte ou de lien.
# 47dd
assumed-list-number = nombre précédant la liste ignoré
# d424
assumed-headings = en-têtes ignorés
# 9176
assumed-letters-as-numbers = A, B, C… lus comme 10, 11, 12…
# 93c9
arrow-too-many = Il y a un « -> » de trop. Comme étiquette, il doit être entre guillemets droits doubles.
# 22c1
arrow-without-goal = La flèche n’est suivie d’aucun but.
# 2c0f
no-such-goal = Aucun but ne s’appelle { $name }. Il faut { OR($names) }, ou un but écrit comme un plateau.
# ca34
goal-unreadable = Le but est illisible. { $cause }
# e70a
goal-several-boards = Il contient plusieurs plateaux.
# 779a
assumed-goal-rows = but : en lignes
# 4bdd
list-has-two-shapes = La liste de la ligne { $line } peut faire { $first } ou { $second }.
# 341b
list-is-no-square =
    La liste de la ligne { $line } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, ce qui ne forme pas un carré : { $small } × { $small } en demande { $fewer } et { $large } × { $large } en demande { $more }.
# 2c20
cells-misfit-rows =
    Le texte a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, qu’on ne peut pas disposer en { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
# 7dfd
cells-misfit-columns =
    Le texte a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, qu’on ne peut pas disposer en { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }.
# d576
cells-misfit-shape =
    Le texte a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, qu’on ne peut pas disposer en { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } et { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }.
# 9882
assumed-shape = { $cells } cases disposées en { $rows } × { $columns }
# 2ee5
assumed-size-line = ligne { $line } lue comme la taille
# 9b31
assumed-by-columns = plateau rempli colonne par colonne
# c82f
no-such-empty-mark = Aucune case ne contient { $mark } : ce ne peut donc pas être la case vide.
# 8c66
zero-or-gap = La case vide pourrait être le 0 ou le blanc.
# 7707
leading-zero-lost = « { $digits } » a 8 chiffres et aucun 0. Un tableur supprime le 0 de tête.
# bf2b
choice-empty-mark = { $mark } est vide
# 3857
choice-zero-is-tile = 0 est un carreau
# 9fda
choice-zero-is-empty-too = 0 est vide aussi
# 4c9f
choice-zero-in-front = Avec un 0 en tête
# 5c7f
choice-gap-column = Blanc en colonne { $column }
# b560
assumed-empty-mark = { $mark } lu comme la case vide
# 6104
assumed-gap-empty = blanc lu comme la case vide
# c57c
slip-missing =
    { $count ->
        [one] Il manque le nombre { AND($missing) }.
       *[other] Il manque les nombres { AND($missing) }.
    } Est-ce une erreur ?
# 120e
slip-one-repeated =
    Le nombre { $number } figure { $times ->
        [2] deux fois
       *[other] { $times } fois
    }, et il manque { AND($missing) }. Est-ce une erreur ?
# 8174
slip-several-repeated = Les nombres { AND($repeated) } figurent chacun plusieurs fois, et il manque { AND($missing) }. Est-ce une erreur ?
# f56f
slip-not-numbered = Les carreaux ne sont pas numérotés 1, 2, 3… Est-ce bien le plateau voulu ?
# 02c9
slip-no-empty-cell = Le plateau n’a pas de case vide : rien ne peut donc bouger.
# e26e
slip-one-row = Ceci a été lu comme une seule ligne. Pour { $side } × { $side }, il faut un / entre les lignes.
# 8a2f
slip-zero-as-tile =
    { $is_gap ->
        [true] La case vide pourrait être le 0 ou le blanc.
       *[false] La case vide pourrait être 0 ou { $mark }.
    } Le 0 a été lu comme un carreau.
# e39c
cycles-without-size = Ceci ressemble à des cycles, qui ne donnent pas la taille du plateau.
# 83bb
cycles-share-tile = Ces cycles ont un carreau en commun, et les livres ne commencent pas tous par le même cycle. Il faut calculer leur produit, pour que chaque carreau ne figure qu’une fois.
# 55b8
choice-cycles = Cycles sur { $side } × { $side }
# d1fe
choice-rows-of-board = Lignes d’un plateau
# 6071
assumed-cycles = lu comme des cycles, où chaque carreau va à la place du suivant
# 1031
glued-grid-first-line = Sa première ligne ne doit contenir que h et w.
# 1a40
glued-grid-glued-zero = Le 0 de la ligne { $line }, case { $cell }, est la case vide, et ne peut pas être collé.
# 9f7f
glued-grid-twice = Le { $tile } de la ligne { $line }, case { $cell }, figure deux fois.
# 6e5d
glued-grid-bad-number = À la ligne { $line }, la case { $cell } contient { $word }, et non un nombre de 0 à { $largest }.
# fdd7
glued-grid-row-length =
    La ligne { $line } a { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }, et non { $wanted }.
# afcc
thorough-bad-count = N doit être un entier de 0 à 10.
# 46a8
thorough-row-count =
    R vaut { $wanted }, mais la liste a { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
# 9413
thorough-tile-too-high = Le carreau { $tile }, sur { $place }, doit être strictement inférieur à N, qui vaut { $tiles }.
# 7297
thorough-tile-twice = Le carreau { $tile }, sur { $place }, figure deux fois.
# b3d5
thorough-tile-missing = N vaut { $tiles }, mais il manque le carreau { $tile }.
# 4304
edge-unreadable = { $word } n’est pas une paire de cases. Chaque pont, barrière ou arête s’écrit avec deux nombres, comme 1-5, et la liste finit par un deux-points.
# 3b25
edge-from-zero = { $pair } désigne la case 0, qui n’existe pas : les cases sont numérotées à partir de 1.
# 1f3b
style-without-edges = Seul le texte simple peut contenir des ponts, des barrières ou un graphe.

## crate/core/src/kinds/tiles/textbook/en.ftl

# df26
textbook-board-too-large = Un plateau de { $size } dépasse la limite de { $limit } cases des recherches classiques.
# fc69
textbook-overestimates =
    { $conflicts ->
        [true] La distance de Manhattan avec conflits linéaires
       *[false] La distance de Manhattan
    } surestimerait ici, car un pont ou une arête peut être plus court que les lignes et les colonnes. Il faut prendre les carreaux mal placés, ou aucune heuristique.

## crate/core/src/math/en.ftl

# 7623
task-determinant =
    Un déterminant de { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }
# b2c1
number-too-long = Le nombre a { $digits } chiffres, au-delà de la limite de { $limit } chiffres.

## crate/core/src/review/en.ftl

# 0cda
review-without-goal = Il n’y a pas de but.
# 18ed
line-may-hold-moves = La ligne { $line }, { $text }, contient peut-être des coups, mais n’est pas comprise.
# 39f0
moves-against-positions = Les coups écrits sous la ligne { $line } ne sont pas ceux des positions.
# 2f90
choice-by-positions = D’après les positions
# ad06
numbered-solution = Solution { $number }
# cbe6
named-solution = { $name }, solution { $number }

## crate/core/src/search/en.ftl

# 2d4f
census-positions =
    { $is_all ->
        [false] { $count } positions ou plus
       *[true]
            { $count ->
                [one] { $count } position
               *[other] { $count } positions
            }
    }
# 2663
census-moves =
    { $is_all ->
        [false] { $count } coups ou plus
       *[true]
            { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }
    }
# bb2b
census-power-of-ten = quelque 10^{ $exponent } positions
# 7991
task-search = Une recherche de { $size }
# deda
task-graph = Un graphe de { $size }
# 6e47
task-listing-goals = L’énumération des positions résolues
# 488e
search-too-many-positions = Une recherche qui retient plus de { $count } positions dépasse la limite de { $limit } Mio de mémoire.
# cb54
search-too-many-moves = Ce plateau a tant de coups qu’une recherche dépasse la limite de { $limit } Mio de mémoire.
# 17e3
search-no-memory-to-spare = Cet appareil n’a pas assez de mémoire disponible pour une recherche.
# 297b
search-try-smaller = Mieux vaut essayer un plateau plus petit, ou avec moins de pièces différentes.

## crate/core/src/text/en.ftl

# 79de
quoted-excerpt =
    { $is_cut ->
        [true] « { $text }… »
       *[false] « { $text } »
    }
# 5e04
no-board = Aucun plateau n’a été trouvé dans ce texte. Un plateau s’écrit ainsi : 1 2 3/4 5 6/7 8 .
# a3df
ragged-row =
    La rangée { $line ->
        [1] { $row }
       *[other] { $row } (ligne { $line })
    } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais celles du dessus en ont { $wanted }.
# cd6c
size-line-disagrees = La ligne { $line } donne la taille { $stated }, mais le plateau qui suit fait { $size }.
# 7294
bracket-unclosed = Une parenthèse ou un crochet de la ligne { $line } ne se referme jamais. Le texte est-il tronqué ?
# 7f72
brackets-too-deep = La ligne { $line } est dans plus de { $limit } parenthèses ou crochets ouverts.
# ddd5
table-extra-fields =
    { $is_headed ->
        [true] La ligne { $line } a plus de champs que l’en-tête.
       *[false] La ligne { $line } a plus de champs que les autres.
    } Un champ qui contient le séparateur doit être entre guillemets droits.
# b153
file-not-text =
    Ce fichier est { $kind ->
        [zip] une archive zip, un classeur ou un document
        [office] un classeur ou un document
        [rtf] un document en texte enrichi
        [pdf] un PDF
        [picture] une image
        [gzip] une archive gzip
        [damaged] du binaire, ou du texte abîmé ou tronqué
       *[binary] du binaire, ou de l’UTF-16 sans indicateur d’ordre des octets
    }, et non du texte brut. Il faut enregistrer le plateau en texte UTF-8 ou en CSV, ou copier ses cases.
# 0d81
text-too-long = Un texte de { $bytes } octets dépasse la limite de { $limit } Mio.
# d00d
too-many-cells-in-text = Un plateau de { $cells } cases dépasse la limite de { $limit } cases.
# 1f31
too-many-block-boards = Ce texte dépasse la limite de { $limit } plateaux de blocs.
# 8288
too-much-punctuation = Ce texte a plus de parenthèses, de crochets et de séparateurs qu’il n’en faut à un plateau.
# 6be5
kind-unsaid = Ce texte ne dit pas de quel type de casse-tête il s’agit.
# 589e
two-readings = Ce texte peut se lire de deux façons, qui donnent des plateaux différents.
# e4a8
choice-exact = Exactement tel quel
# fa8f
choice-tiles = Comme des carreaux
# b693
choice-cars = Comme des voitures
# 4421
choice-dominoes = Comme des dominos
# f89d
choice-blocks = Comme des blocs
# 53f7
link-damaged = Ce lien est abîmé ou tronqué. Il faut redemander le lien entier.
# b801
link-broken-code = Ce lien a un code % incorrect dans { $text }. Il est peut-être tronqué.
# 098c
link-from-later-version = Ce lien est en version { $version }, d’un slidelab plus récent. Celui-ci lit la version { $known } : il faut recharger la page, ou le mettre à jour.
# 4c76
link-without-board = Ce lien ne contient aucun plateau.
# a7a7
link-several-boards = Ce lien contient plusieurs plateaux.
# 4212
link-goal-alone = Ce lien a un but, g=, mais pas de plateau, b=.
# a1e9
link-goal-unwanted = Ce lien a un but, g=, mais son plateau n’en accepte pas.
# 1b46
link-key-taken = Un lien se réserve la clé { $key }.
# 5caa
link-too-many-parts = Un lien de { $count } parties dépasse la limite de { $limit }.
# 8d99
link-unpacks-too-large = Une fois décompressé, ce lien dépasse la limite de { $limit } Mio.
# 5065
no-contest-input = Ce n’est pas une entrée de concours. ThoroughTesting commence par R, C, N et une liste de rangées, Xenia and Dominoes par une ligne qui contient n, et Glued Grid par une ligne qui contient h et w.
# 2e59
fits-no-contest = Ce plateau ne convient à aucun concours. Glued Grid demande les carreaux 1, 2, 3…, une case vide, aucun mur et le but « en lignes » ; ThoroughTesting, jusqu’à dix carreaux 0, 1, 2…, pas de colle et le but « en lignes » ; Xenia and Dominoes, trois lignes, un trou et aucun domino posé.
# 4500
invalid-contest-input = Ce n’est pas une entrée valide pour { $contest }. { $cause }
# 20c4
contest-side-missing = Il manque le nombre { $name }.
# 9033
contest-side-invalid = Le nombre { $name } doit être un entier au moins égal à 1, et non { $word }.
# 7fdc
contest-side-too-long = Un côté de { $side } cases dépasse la limite de { $limit } cases.
# f86c
contest-wrong-mark =
    À la { $unit ->
        [row] rangée
       *[line] ligne
    } { $number }, la case { $cell } contient { $mark }, qui n’est pas parmi « { $allowed } ».
# b7f5
contest-row-length =
    { $unit ->
        [row] La rangée
       *[line] La ligne
    } { $number } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, et non { $wanted }.
# 67b7
contest-ends-early =
    { $content ->
        [glue] Elle s’arrête après { $done } de ses { $rows } rangées de . et de #.
        [numbers] Elle s’arrête après { $done } de ses { $rows } rangées de nombres.
       *[cells] Elle s’arrête après { $done } de ses { $rows } rangées de cases.
    }
# f9ce
contest-extra-line = La ligne { $line }, { $text }, vient après sa dernière rangée.
# e15a
hand-ins-as-boards = Ceci contient des copies d’élèves, et non des plateaux. Il faut les donner à la page « Corriger », ou à `slidelab mark`.

## crate/core/src/work/en.ftl

# f06a
over-memory = { $task } demande environ { $need } Mio de mémoire, au-delà de la limite de { $limit } Mio.
# 4901
far-over-memory = { $task } demande bien plus de mémoire que la limite de { $limit } Mio.
# 7740
over-time = { $task } prendrait { $need }, au-delà de la limite de { $limit }.
# 1840
out-of-time = Le calcul n’a pas abouti dans le temps imparti, soit { $limit }.
# b767
no-memory-to-spare = Cet appareil n’a pas { $need } Mio de mémoire disponible.
# fb9d
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
# e51c
rough-time =
    { $unit ->
        [years] environ { $count } ans
        [days] environ { $count } jours
        [hours] environ { $count } heures
        [minutes] environ { $count } minutes
        [seconds] environ { $count } secondes
       *[milliseconds] environ { $count } ms
    }
# d34e
endless-time = plus d’un million d’années
# 81d5
building-pattern-tables = Construction des tables de motifs
# c81a
building-solution = Construction d’une solution
# 5eea
dealing = Tirage
# 76fa
dealing-boards = Tirage des plateaux
# c115
drawing-map = Dessin de la carte
# 7b94
drawing-random-tiling = Tirage d’un pavage au hasard
# 65a5
drawing-spanning-tree = Tirage d’un arbre couvrant
# d028
finding-every-digit = Calcul de tous les chiffres
# c55e
finding-tiling = Recherche du pavage
# 88b6
listing-arrangements = Énumération des dispositions
# ecd8
looking-lost-moves = Recherche des coups perdus
# 2db0
looking-position = Recherche d’une position
# 16f0
looking-shorter-way = Recherche d’un chemin plus court
# a27c
marking = Correction
# 9305
putting-ring-order = Mise en ordre d’un anneau
# 42ad
searching = Recherche
# 0c16
sizing-determinant = Estimation d’un déterminant
# f1aa
spreading-map = Déploiement de la carte
# 452f
sweeping-columns = Balayage des colonnes
# aaa5
taking-determinant = Calcul d’un déterminant
# 9177
trying-other-boards = Essai d’autres plateaux
# e702
walking-test = Parcours du test
