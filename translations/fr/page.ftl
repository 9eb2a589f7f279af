## www/src/app/en.ftl

# 230b
page-title = slidelab : le laboratoire du taquin
# 7170
page-description = Dessine n’importe quel taquin, et vois aussitôt s’il peut être résolu, et pourquoi.
# dcd4
page-preview = Le taquin à 15 carreaux, avec les deux derniers échangés
# 2183
page-needs-script = Il faut JavaScript et WebAssembly.
# 4265
page-not-started = slidelab n’a pas pu démarrer. Il faut un navigateur de 2024 ou plus récent.
# c055
sections = Rubriques
# db70
section-play = Jouer
# 7e55
section-play-title = Jouer et s’interroger
# e2b5
section-build = Créer
# ae98
section-build-title = Créer un plateau
# edc0
section-learn = Apprendre
# e415
section-learn-title = Apprendre ou enseigner
# 3c64
section-manual = Manuel (en anglais)
# a5ce
language-menu = Langue et aide
# 62d7
language-machine = Les traductions sont automatiques. Le manuel explique comment les corriger.
# c209
language-offline = Cette langue n’a pas pu être chargée. Il faut une connexion la première fois.
# c31e
presenting-start = Projeter
# 201a
presenting-stop = Arrêter de projeter
# 4aba
status-goal = Le but
# 7563
status-made =
    { $unit ->
       *[moves]
            { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }
        [steps] { $count } pas
    }{ $hand ->
       *[all] { "" }
        [some] , en partie à la main
        [none] , aucun à la main
    }
# c93e
status-reached =
    ✓ But atteint en { $unit ->
       *[moves]
            { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }
        [steps] { $count } pas
    }{ $hand ->
       *[all] { "" }
        [some] , en partie à la main
        [none] , aucun à la main
    }
# 8c00
status-restart = Revenir au départ
# c0d0
status-redo = Rétablir
# 44b4
controls = Commandes
# c716
tool-choice = Outil
# 2a79
more-button = Plus…
# 5d1b
more-label = Plus
# 71e5
more-check-moves = Vérifier ou copier des coups
# 0614
more-make-start = Prendre cette position comme départ
# 4af1
more-use-picture = Utiliser une image
# 3f83
more-saved-boards = Tes plateaux enregistrés
# f926
metric-dialog-title = Comment compter les coups
# 9b1d
metric-choice = <b>{ $name }.</b> { $rule }
# 9284
metric-steps-example = Deux cases vers la droite et une vers le bas : 3 coups.
# 5232
metric-lines-example = Le même trajet : 2 coups. Avec une seule case vide, une rangée de carreaux poussée d’un bloc compte pour 1.
# cd6c
metric-pieces-example = Le même trajet : 1 coup.
# 59c4
metric-scope = Cela vaut pour le compteur, les indices, les solutions et les distances.
# 8460
build-pieces = Pièces
# dfa2
build-side = Dessiner sur
# 6e9f
build-side-start = Départ
# e934
build-after-moves = Tu as joué des coups. Si tu dessines maintenant, cette position devient le départ.
# 4fe5
build-match-goal = Donner au but les carreaux du départ
# a7b5
build-size = Taille
# a49c
build-rows = Lignes
# 8c64
build-columns = Colonnes
# b41e
build-resize = Ajuster
# 73e1
build-resize-title = Change la taille en gardant ton dessin
# f3d5
build-new = Nouveau
# 2a2c
build-new-label = Nouveau plateau
# b538
build-new-title = Un plateau simple de cette taille
# 47e6
embedded-heading = Un taquin
# 5a92
embedded-about = À propos du plateau
# 0adb
embedded-open = Ouvrir dans slidelab

## www/src/board/en.ftl

# 05d3
board-pan-advice =
    { POINTER() ->
        [touch] Déplace le plateau avec deux doigts.
       *[mouse] Déplace le plateau en maintenant le bouton droit.
    }
# dc59
board-zoom-in = Agrandir
# b15f
board-zoom-out = Réduire
# bbb5
board-fit = Tout voir
# 0a32
board-keys-help = Une touche fléchée fait glisser une pièce dans son sens ou, avec tout autre outil, déplace le curseur. Maj et une flèche déplacent toujours le curseur. Entrée applique l’outil, et F2 permet de taper une étiquette.
# 8f26
board-keys-edges =
    { $graph ->
        [true] Les flèches suivent le dessin. Page suivante et Page précédente font parcourir les sommets au curseur, dans l’ordre.
       *[false] B fait passer un carreau sur un pont.
    }
# f67f
board-cell-bridge = pont vers { $place }
# ab53
board-cell-fence = barrière vers { $place }
# 2d6f
board-place-lines =
    { $count ->
        [0] sommet { $number }, sans arête
        [one] sommet { $number }, avec une arête vers { AND($places) }
       *[other] sommet { $number }, avec des arêtes vers { AND($places) }
    }
# 2ac9
board-cell-on-cycle = sur le cycle éclairé
# 6bba
board-cell-wall = mur
# 328b
board-cell-held = { $content }, en main
# f1b1
board-cell-marked = { $content } : { SERIES($marks) }
# 516d
board-cell-colour =
    { $dark ->
        [true] sur fond foncé
       *[false] sur fond clair
    }
# eb9d
board-cell-badge = marque { $badge }
# deec
board-cell-outlined =
    { $tone ->
        [bad] contour rouge
        [good] contour vert
       *[info] contour
    }
# 040f
board-cell-dotted =
    { $tone ->
        [bad] point rouge
        [good] point vert
       *[info] point
    }
# a75e
board-cell-arrow =
    { $swap ->
        [true] échange avec { $place }
       *[false] flèche vers { $place }
    }
# d0a0
board-empty-on =
    { $kind ->
        [dominoes]
            { $dark ->
                [true] Le trou est sur fond foncé.
               *[false] Le trou est sur fond clair.
            }
       *[tiles]
            { $dark ->
                [true] La case vide est sur fond foncé.
               *[false] La case vide est sur fond clair.
            }
    }
# e59a
board-label-at = Étiquette sur { $place }
# 1e41
board-piece-moved = { $piece } arrive sur { $place }.
# b38c
board-nothing-slides =
    { $direction ->
        [up] Rien ne peut glisser vers le haut.
        [down] Rien ne peut glisser vers le bas.
        [left] Rien ne peut glisser vers la gauche.
       *[right] Rien ne peut glisser vers la droite.
    }
# 9a9b
board-nothing-crosses = Aucun carreau ne peut franchir de pont pour l’instant.

## www/src/engine/en.ftl

# 725c
engine-out-of-memory = Le moteur a manqué de mémoire, et a été relancé.
# 4776
engine-crashed = C’est une erreur de slidelab lui-même : { $detail }. Le moteur a été relancé. Merci de signaler cette erreur.
# 81b3
engine-stopped = Le moteur s’est arrêté de façon inattendue, et a été relancé.
# 4603
engine-not-fetched = Le moteur n’a pas pu être chargé depuis { $address } (code { $status }).
# 7f67
engine-not-started = Il faut d’abord appeler `await init()`.
# 93f1
language-name = Français
# 8d65
series-comma = { ", " }

## www/src/exchange/en.ftl

# 4711
share-button = Partager
# c989
share-button-tip = Copier un lien vers ce casse-tête
# 7d5c
send-button = Envoyer ou garder
# 7c2b
share-with-moves = Il montre les coups du lecteur. Ferme celui-ci pour n’envoyer que le casse-tête.
# 2b42
share-with-photo = Il contient ta photo en petit format.
# adbb
share-without-answers = Il ne contient aucune de tes réponses.
# 1388
share-opens-as-set = Il ouvre le casse-tête tel qu’il était au départ.
# 217b
share-chat-may-cut = Il fait { $count } caractères : une messagerie risque de le couper. Un fichier y est plus sûr.
# 65be
graph-size =
    { $places ->
        [one] { $places } sommet
       *[other] { $places } sommets
    }

## www/src/exchange/in/en.ftl

# d614
opening-button = Coller ou ouvrir…
# 992b
opening-title = Coller ou ouvrir un plateau
# 0ba4
opening-anywhere = Tu peux aussi coller du texte, ou déposer des fichiers, n’importe où sur la page.
# 4b9e
opening-last-text = Rétablir le dernier texte
# 2518
opening-busy = Lecture
# e0da
opening-leaves-task = Ouvrir un plateau te fait quitter la leçon ou l’exercice en cours. Le bouton Retour de ton navigateur y ramène.
# aa61
opening-back-to-files = Revenir aux fichiers
# 2d1c
opening-choose-file = Choisir un fichier…
# 9136
opening-from-shelf = Depuis l’étagère…
# 4ec1
opening-open = Ouvrir
# e368
opening-board-picture = Le plateau qui a été lu, { $size }
# a053
opening-board = Un plateau de { $size }
# 5615
opening-board-and-goal = Un plateau de { $size }, et son but
# 0a7f
opening-contest = Lu comme une entrée de { $contest }.
# 6884
opening-which = Lequel voulais-tu ?
# f6db
opening-this = Est-ce bien celui-ci ?
# ba30
opening-hand-ins = Ce sont des copies d’élèves. « Ouvrir » les ajoute à la correction.
# 8650
opening-task-link = « Ouvrir » le lance, comme le ferait son lien.
# ed9a
opening-page-link = Un lien vers une page de slidelab.
# 8615
opening-list-has-moves = Ces plateaux sont accompagnés de coups, ou forment une solution.
# 5350
opening-review-list = Les analyser
# 8f58
opening-text-has-moves = Ce texte contient aussi des coups.
# 913b
opening-review-moves = Analyser les coups
# 0124
opening-empty-text = Le texte est vide.
# 58a9
opening-empty-file = { $file } est vide.
# 0306
opening-empty-shelf = C’est une étagère exportée, sans aucun plateau.
# 1260
opening-damaged-entry = Cet élément est abîmé.
# 2b06
opening-file-refused = { $file } : { $reason }
# 06b9
opening-done = Plateau de { $size } ouvert. « Annuler » rétablit le précédent.
# 9b79
opening-done-in-task = Plateau de { $size } ouvert. Le bouton Retour te ramène où tu étais.
# b019
opening-text-field = Un ou plusieurs plateaux : tirés d’un devoir, d’un programme ou d’un tableur, un lien, ou une entrée de concours
# 441f
opening-text-too-long = { $count } caractères, trop pour les afficher
# 1656
opening-role-cell = case
# 35a0
opening-role-size = taille
# c17f
opening-role-caption = légende
# e509
opening-role-numbering = numérotation
# 4b95
opening-role-moves = coups
# dda5
opening-role-passed-over = ignoré
# 5a3d
opening-role-unclear = incertain
# 753c
reading-card-file = Comment { $file } a été lu
# c53e
reading-card-text = Comment ton texte a été lu
# 5bfe
reading-card-has-moves = Des coups accompagnaient ce plateau.
# ce00
reading-card-to-list = Revenir à la liste
# 0643
reading-card-to-text = Voir le texte
# ad1c
reading-card-accept = C’est bien ça
# 60c4
remark-quote = « { $text } »
# ee84
remark-quote-start = « { $text }… »
# d349
remark-passed-over =
    { $more ->
        [0] Ignoré : { SERIES($quotes) }.
       *[other] Ignoré : { SERIES($quotes) } et { $more } de plus.
    }
# f972
remark-first-reading = Première lecture
# eb1a
remark-or-read-as = Autres lectures
# 62f1
remark-read-as = Lecture à retenir
# ff59
remark-goal = But : { $goal }.
# caa3
remark-goal-and-others = But : { $goal }. Le plateau peut en revanche atteindre { OR($others) }.
# bd5f
remark-goal-name =
    { $goal ->
       *[rows] « en lignes »
        [in-order] « dans l’ordre »
        [blank-first] « vide en tête »
        [snail] « escargot »
    }
# 2f5c
remark-own-goal = Il a son propre but.
# bc2d
remark-no-goal = Il n’a pas de but.
# fe5e
remark-goal-choice = But à lui donner
# 0547
remark-goal-from-text = Celui du texte
# 787c
list-board = Plateau { $number }
# 5300
list-board-in-file = { $file }, plateau { $number }
# 369d
list-name-in-file = { $file }, { $name }
# 63fe
list-place = Plateau { $number } sur { $count }
# 90d7
list-place-named = { $name } ({ $number } sur { $count })
# cd90
list-line = ligne { $line }
# 93ba
list-see-named = Voir { $name }
# 525e
list-solvable = ✓ Résoluble
# 25da
list-impossible = ✕ Impossible
# 7a7e
list-undecided = Sans verdict
# 2b54
list-task = Verdict caché
# 5248
list-unread = ! Non lu
# 8b2e
list-heading-number = Numéro
# ebab
list-heading-verdict = Verdict
# b2e7
list-heading-action = Action
# aa4c
list-filter =
    { $filter ->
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
        [undecided] { $count } sans verdict
        [task]
            { $count ->
                [one] { $count } caché
               *[other] { $count } cachés
            }
        [unread]
            { $count ->
                [one] { $count } non lu
               *[other] { $count } non lus
            }
       *[all]
            { $count ->
                [one] { $count } plateau
               *[other] { $count } plateaux
            }
    }
# 7442
list-see = Voir
# 0736
list-shelve = Tout mettre sur l’étagère
# 1192
list-filters = Plateaux à afficher
# f1ca
list-table = Les plateaux et leurs verdicts
# e1d4
list-previous-page = Page précédente
# 853c
list-next-page = Page suivante
# 1a79
list-page = Page
# cf79
list-page-count = sur { $count }
# 9cf3
input-tests-title = ThoroughTesting
# b592
input-tests-host = TopCoder
# 904b
input-tests-meaning = Le nombre de tests exhaustifs minimaux, modulo 1 000 000 007.
# d089
input-xenia-title = Xenia and Dominoes
# 488d
input-xenia-host = Codeforces 342D
# 7978
input-xenia-meaning = Le nombre de pavages où un domino peut bouger, modulo 1 000 000 007.
# b935
input-glued-title = Glued Grid
# 5a66
input-glued-host = NWERC 2024 G
# 7c01
input-glued-meaning = Indique si des glissements peuvent mettre les carreaux dans l’ordre, avec la case vide à la fin.
# 3526
input-contest-answer = La réponse du concours
# 3ef6
input-contest-copy = Copier la réponse
# 0284
input-contest-copied = Réponse copiée.
# 45e5
input-contest-working = Voir le raisonnement

## www/src/exchange/out/en.ftl

# 3e5e
export-link = Lien
# ea52
export-text = Texte
# bbbe
export-text-copied = Texte copié.
# ccc9
export-only-start = Ce n’est que le début. Les boutons donnent les { $count } caractères.
# 20ab
export-board-too-large = Ce plateau est trop grand pour un lien : envoie-le dans un fichier. Le fichier s’ouvre avec « Coller ou ouvrir… ».
# 869b
export-replay-too-large = Avec ses coups, ce plateau est trop grand pour un lien. Retire les coups sous « Quel plateau », ou envoie un fichier, qui s’ouvre avec « Coller ou ouvrir… ».
# 41e4
export-file-use = Dis-leur d’aller sur { $site } et de déposer le fichier sur la page, ou de le choisir dans « Coller ou ouvrir… ».
# 9966
export-link-long = Ce lien est long.
# 0b9d
export-local-only = slidelab ne tourne que sur cet ordinateur. Pour d’autres appareils, il faut d’abord le mettre sur un site web.
# 03ef
qr-too-long = Le lien est trop long pour un code QR, qui peut contenir { $most } caractères.
# 85fd
qr-picture = Code QR du lien
# 2b1f
qr-use = L’appareil photo d’un téléphone ouvre le lien à partir de ce code.
# 8c1e
qr-fine = Un lien long donne un code serré : il faut approcher le téléphone.
# 22a7
qr-enlarge = Afficher en grand
# 3458
qr-large-title = Scanner pour ouvrir le plateau
# 4ffe
export-write-as = Format
# b55d
export-text-leaves-out = Un texte ne contient que le plateau et son but. Pour un titre, une image, des coups ou la façon de les compter, envoie le lien.
# ffd0
export-style-plain = Simple
# 0c4e
export-style-python = Python
# 7bd5
export-style-latex = LaTeX
# 310c
export-style-csv = CSV
# 8445
export-style-contest = Concours
# 913d
figure-preview = Aperçu de la figure
# 41cc
figure-subject = Ce que montre la figure
# 3c9b
figure-with-overlay = Avec les repères
# 23da
figure-plain = Simple
# 2158
figure-from-afar = Un plateau de plus de { $most } cases est dessiné de loin, sans étiquettes.
# 942a
figure-drawing = Dessin de la figure
# 63e7
figure-save-png = Enregistrer en PNG
# 27ea
figure-save-svg = Enregistrer en SVG
# 7f49
figure-monochrome = Noir et blanc
# 94d4
embed-frame-title = Taquin
# 1bc0
embed-use = Colle ceci dans une page web, et ses lecteurs pourront y jouer sur place.
# 7f1b
embed-too-large = Ce plateau est trop grand pour un lien, et ne peut donc pas être intégré. Enregistre plutôt une figure.
# 74cc
embed-html = HTML
# 55eb
embed-copied = HTML copié.
# a2c6
preview-title = Ce qu’ils verront
# 90f8
preview-try = Essayer

## www/src/exchange/shelf/en.ftl

# 9a1f
shelf-name-field = Nom de ce plateau
# b8c5
shelf-suggested-name =
    { $graph ->
        [true] Graphe à { $size }
       *[false] Plateau { $size }
    }
# 4267
link-kind =
    { $purpose ->
        [explore] Plateaux à explorer
        [guess]
            { $count ->
                [1] Quiz
               *[other] Quiz de { $count } plateaux
            }
        [solve]
            { $count ->
                [1] Défi
               *[other] Série de { $count } niveaux
            }
       *[handIn] Devoir
    }
# fb20
shelf-saved = « { $name } » est enregistré.
# bf86
shelf-has-already = « { $name } » est déjà sur l’étagère.
# fa51
shelf-full = L’étagère est pleine : elle contient { $most } plateaux. Supprimes-en d’abord.
# 2e5b
shelf-kept-here = L’étagère n’est conservée que dans ce navigateur.
# 8a47
shelf-may-be-cleared = Ce navigateur peut vider l’étagère, comme le fait Safari après une semaine sans visite. Exporte-la pour en garder une sauvegarde.
# 2d95
shelf-storage-forbidden = Ce navigateur interdit à slidelab de conserver quoi que ce soit.
# f28e
shelf-storage-full = Le stockage du navigateur est plein.
# c462
shelf-export-to-keep = Les plateaux marqués « non conservé » disparaîtront quand tu quitteras cette page. Exporte l’étagère pour les garder.
# bbf5
shelf-list = Plateaux enregistrés
# 7953
shelf-empty = L’étagère est vide. Les plateaux que tu enregistres apparaissent ici.
# 8738
shelf-show-more = Voir plus
# a9d9
shelf-import = Importer…
# 6849
shelf-export = Exporter
# ef7c
shelf-purpose =
    { $purpose ->
        [guess] à deviner
        [solve] à résoudre
       *[handIn] devoir
    }
# cdc6
shelf-board-count =
    { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
# f2a9
shelf-not-stored = non conservé
# 797d
shelf-send-named = Envoyer { $name }
# c043
shelf-rename-named = Renommer { $name }
# 44af
shelf-delete-named = Supprimer { $name }
# 43e5
shelf-bring-back-named = Rétablir { $name }
# ec47
shelf-deleted = « { $name } » est supprimé.
# 8403
shelf-board-damaged = Abîmé, donc impossible à ouvrir
# 6140
shelf-board-later = Demande un slidelab plus récent, donc impossible à ouvrir
# 9089
shelf-unnamed = Plateau sans nom
# 9b9a
shelf-rename = Renommer
# 5a06
shelf-delete = Supprimer
# 36a8
shelf-new-name = Nouveau nom
# 59f3
shelf-bring-back = Rétablir
# 6bdd
shelf-not-deleted = Le navigateur a refusé de supprimer ce plateau.
# 7354
shelf-file-too-large = Le fichier d’une étagère peut faire au plus { $most } Mio.
# a326
shelf-file-later = Cette étagère vient d’un slidelab plus récent. Recharge la page, ou mets slidelab à jour.
# 8922
shelf-file-unknown = Ce fichier n’est pas une étagère exportée, ou il est tronqué. Les autres fichiers s’ouvrent avec « Coller ou ouvrir… ».
# 5643
shelf-file-too-many = Ce fichier contient { $count } plateaux, et on peut en importer au plus { $most } à la fois.
# d5b1
shelf-added =
    { $count ->
        [one] { $count } plateau ajouté.
       *[other] { $count } plateaux ajoutés.
    }
# 31d1
shelf-added-known =
    { $count ->
        [one] { $count } était déjà sur l’étagère.
       *[other] { $count } étaient déjà sur l’étagère.
    }
# 2560
shelf-added-unread =
    { $count ->
        [one] { $count } plateau illisible a été écarté.
       *[other] { $count } plateaux illisibles ont été écartés.
    }
# bb20
shelf-added-no-room =
    { $count ->
        [one] Le dernier a été écarté
       *[other] Les { $count } derniers ont été écartés
    }, car l’étagère ne peut en contenir que { $most }.
# 90a1
shelf-added-unstored = Le navigateur a refusé de les conserver : exporte l’étagère avant de partir.

## www/src/figure/en.ftl

# 0e68
figure-shows =
    { $goal ->
        [true] Le but d’un taquin { $size }.
       *[false]
            { $kind ->
                [dominoes] Un plateau { $size } pour dominos.
                [blocks] Un casse-tête { $size } à blocs coulissants.
               *[tiles] Un taquin { $size }.
            }
    }
# 67b1
figure-shows-graph =
    { $goal ->
        [true] Le but d’un taquin sur un graphe.
       *[false]
            { $places ->
                [one] Un taquin sur un graphe à { $places } sommet.
               *[other] Un taquin sur un graphe à { $places } sommets.
            }
    }
# 3044
figure-overlay =
    { $overlay ->
        [rooms] Ses salles sont marquées.
        [inversions] Chaque carreau porte son nombre d’inversions.
        [cycles] Ses cycles sont marqués.
        [reach] Des points marquent les cases qu’un trou peut atteindre.
        [directions] Chaque domino est marqué selon sa direction.
       *[checkerboard] Il repose sur un damier.
    }
# 20da
figure-titled = { $title } : { $figure }
# db1d
figure-too-large = Une figure montre au plus { $most } cases, mais ce plateau en a { $cells }.
# 0126
figure-without-goal = Ce plateau n’a pas de but à dessiner.
# f596
figure-overlay-unsuited = Les repères « { $overlay } » ne conviennent pas à ce type de casse-tête, qui accepte { OR($choices) }.

## www/src/kinds/blocks/en.ftl

# d3b8
blocks-cell-piece =
    { $aim ->
        [piece] pièce { $piece }, but de { $wanted }
        [empty] pièce { $piece }, case à laisser vide
       *[none] pièce { $piece }
    }
# 207a
blocks-cell-empty =
    { $aim ->
        [piece] vide, but de { $wanted }
        [empty] vide, case à laisser vide
       *[none] vide
    }
# 3007
blocks-piece = La pièce { $piece }
# 18d9
blocks-goal-badge = But { $piece }
# cd9e
blocks-notation = Nomme une pièce, puis son trajet, avec U, D, L et R (haut, bas, gauche, droite) : AR2D déplace A de deux cases vers la droite et d’une vers le bas. Pour une voiture, A+2 fait deux cases vers la droite ou le bas, et A-2 vers la gauche ou le haut.
# c9c6
blocks-held-to-move = Tu tiens la pièce { $piece }. Choisis où va cette partie de la pièce.
# e3bd
blocks-held-for-goal = Tu tiens la pièce { $piece }. Choisis où doit finir cette partie de la pièce.
# b5ee
blocks-kept-empty = Cette case doit maintenant être vide à la fin. Choisis-la de nouveau pour annuler.
# d347
blocks-rules = Règles
# d24f
blocks-rules-free = Blocs libres
# c98b
blocks-rules-cars = Voitures
# a6c9
blocks-cars-rule = Une pièce droite est une voiture : elle ne glisse que dans le sens de sa longueur.
# 32a0
blocks-clear = Retirer toutes les pièces
# e5c1
blocks-tool-move = Déplacer
# 34fd
blocks-tool-move-advice =
    { POINTER() ->
        [touch] Fais glisser une pièce.
       *[mouse] Fais glisser une pièce, ou utilise les flèches.
    }
# cd4b
blocks-tool-lift-advice = Prends une pièce et dépose-la ailleurs.
# 475c
blocks-tool-draw = Dessiner
# e4b9
blocks-tool-draw-advice = Dessine d’un trait, de case en case, une pièce de n’importe quelle forme.
# 172e
blocks-tool-join = Unir
# ba41
blocks-tool-join-advice = Trace un trait d’une pièce à sa voisine pour les unir.
# 1741
blocks-tool-split = Couper
# 0c78
blocks-tool-split-advice =
    { POINTER() ->
        [touch] Touche ou balaie la partie de pièce à détacher.
       *[mouse] Par clic ou cliquer-glisser, détache une partie d’une pièce.
    }
# a933
blocks-tool-erase-advice =
    { POINTER() ->
        [touch] Touche ou balaie pour retirer des pièces et des murs.
       *[mouse] Par clic ou cliquer-glisser, retire des pièces et des murs.
    }
# 973f
blocks-tool-goal-advice =
    { POINTER() ->
        [touch] Fais glisser une pièce jusqu’à son but. Touche un but pour le retirer.
       *[mouse] Fais glisser une pièce jusqu’à son but. Clique sur un but pour le retirer.
    }
# 7416
blocks-mix = Mélanger les pièces
# 7065
blocks-solvable = Résoluble
# 9e9c
blocks-solved = Résolu
# 968d
blocks-impossible = Impossible
# fb87
blocks-unknown = Indéterminé
# c7aa
blocks-unknown-reason = La recherche s’est arrêtée avant d’avoir une réponse : il existe peut-être un chemin.
# 22ec
blocks-no-goal-brief = Pas encore de but
# 4fed
blocks-no-goal = Il n’y a pas encore de but.
# e913
blocks-set-goal = Indiquer où doit finir une pièce
# 6687
blocks-starts-at-goal = Le casse-tête est au but dès le départ.
# d38c
blocks-from-start = C’est compté depuis le départ.
# adf1
blocks-change-metric-title = Changer la façon de compter les coups
# 9da5
blocks-change-metric = Changer
# 3c17
blocks-positions = Positions : { $total }.
# f44f
blocks-alike = Les pièces de même forme comptent comme identiques, sauf si le but les nomme.
# ee50
design-title = Pour les créateurs
# f07f
design-brief = le rendre plus dur
# 3f47
design-no-goal = Fixe d’abord un but.
# b20b
design-all-move = Le plus court chemin trouvé déplace toutes les pièces.
# cc6b
design-idle-needed =
    Un plus court chemin ne déplace jamais { OR($unmoved) }. { $count ->
        [one] Pourtant, le casse-tête changerait sans cette pièce.
       *[other] Pourtant, retirer n’importe laquelle de ces pièces changerait le casse-tête.
    }
# 4c8f
design-idle-spare = Un plus court chemin ne déplace jamais { OR($unmoved) }. Retire { OR($removable) }, et le casse-tête reste aussi long.
# dd1a
design-hardest = Trouver le départ le plus dur
# b7ec
design-hardest-reachable = Par glissements
# 0cb6
design-hardest-all = Toute disposition
# a246
design-hardest-found =
    { $among ->
        [all]
            Aucune disposition ne demande plus de { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }.
       *[reachable]
            Aucune position accessible ne demande plus de { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }.
    } Choisis le plateau pour l’utiliser.
# 17ed
design-hardest-none =
    { $among ->
        [all] Aucune disposition de ces pièces ne mène au but.
       *[reachable] Aucune position accessible ne mène au but.
    }
# d498
design-change = Changer les pièces
# 98b5
design-change-note = Pendant { $seconds } secondes, des pièces sont ajoutées, déplacées et retirées. Le but ne change pas.
# 84b6
design-harder = Le rendre plus dur
# c64e
design-harder-found =
    Le plus dur qui ait été trouvé demande { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }. Choisis un plateau pour l’utiliser.
# 9890
design-harder-none = Aucun casse-tête plus dur n’a été trouvé en { $seconds } secondes. Un autre essai en trouvera peut-être un.
# 85b9
design-find =
    Un plateau qui demande { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
# 09bc
design-share = Le faire essayer
# ce18
design-share-note = Les autres reçoivent le casse-tête et son score de référence, sans les réponses.
# a75b
design-share-copy = Copier un lien de jeu seul
# 21c9
design-share-copied = Lien de jeu seul copié.

## www/src/kinds/dominoes/en.ftl

# 3f49
dominoes-cell-half =
    { $end ->
        [right] moitié droite d’un domino
        [down] bas d’un domino
        [left] moitié gauche d’un domino
       *[up] haut d’un domino
    }
# d58d
dominoes-cell-free = libre
# c4f2
dominoes-cell-hole = trou
# cdf8
dominoes-cell-in-reach = un trou peut venir ici
# 4532
dominoes-cell-direction =
    { $direction ->
       *[0] horizontal, commence sur fond clair (bleu)
        [1] horizontal, commence sur fond foncé (jaune)
        [2] vertical, commence sur fond clair (vert)
        [3] vertical, commence sur fond foncé (rouge)
    }
# 06f6
dominoes-piece = Le domino
# f303
dominoes-no-room = Un domino demande deux cases libres côte à côte.
# 2798
dominoes-cannot-slide = Un domino ne glisse que dans le sens de sa longueur, vers un trou. Pour le retirer, utilise « Poser ».
# 19ec
dominoes-tool-slide-advice =
    { POINTER() ->
        [touch] Balaie deux cases libres pour poser un domino. Touche un domino pour le faire glisser.
       *[mouse] Pose un domino par cliquer-glisser sur deux cases libres. Clique sur un domino pour le faire glisser.
    }
# d553
dominoes-tool-lay = Poser
# ffa4
dominoes-tool-lay-advice =
    { POINTER() ->
        [touch] Balaie deux cases libres pour poser un domino. Touche un domino pour le retirer.
       *[mouse] Pose un domino par cliquer-glisser sur deux cases libres. Clique sur un domino pour le retirer.
    }
# 730e
dominoes-tool-hole = Trou
# 391c
dominoes-tool-hole-advice =
    { POINTER() ->
        [touch] Touche une case pour en faire un trou, qu’aucun domino ne recouvre.
       *[mouse] Clique sur une case pour en faire un trou, qu’aucun domino ne recouvre.
    }
# b1ef
dominoes-tool-erase-advice =
    { POINTER() ->
        [touch] Touche ou balaie pour libérer des cases.
       *[mouse] Par clic ou cliquer-glisser, libère des cases.
    }
# 8ea0
dominoes-shapes = Formes…
# 15b7
dominoes-shapes-title = Formes
# 0b85
dominoes-shape-chessboard = Échiquier
# b6ee
dominoes-shape-mutilated = Échiquier moins deux coins
# 28e4
dominoes-shape-strip = Bande avec un trou
# 0fa7
dominoes-shape-square = Carré avec un trou
# 1890
dominoes-shape-aztec = Diamant aztèque d’ordre 4
# 7a67
dominoes-shape-arctic = Cercle arctique : diamant aztèque d’ordre 40
# 9cb9
dominoes-choose = Choisir un pavage
# 46a0
dominoes-finish = Finir au hasard
# 7c35
dominoes-random =
    { $kind ->
        [movable] Pavage mobile au hasard
        [frozen] Pavage figé au hasard
       *[any] Pavage au hasard
    }
# 04e6
dominoes-kind = Type de pavage
# bcb1
dominoes-any = Tous
# c3b6
dominoes-movable = Mobiles
# 03c2
dominoes-frozen = Figés
# b812
dominoes-draw = Tirer
# 5799
dominoes-fair =
    { $kind ->
        [movable] Tous les pavages mobiles ont la même probabilité.
        [frozen] Tous les pavages figés ont la même probabilité.
       *[any] Tous les pavages ont la même probabilité.
    } La même graine redonne le même pavage.
# b569
dominoes-none-with-these =
    { $kind ->
        [movable] Aucun pavage mobile ne contient ces dominos.
        [frozen] Aucun pavage figé ne contient ces dominos.
       *[any] Aucun pavage ne contient ces dominos.
    }
# f5da
dominoes-none-of-kind =
    { $kind ->
        [movable] Ce plateau n’a aucun pavage mobile.
        [frozen] Ce plateau n’a aucun pavage figé.
       *[any] Ce plateau n’a aucun pavage.
    }
# a53e
dominoes-laid =
    { $kind ->
        [movable] Un pavage mobile tiré au hasard est posé.
        [frozen] Un pavage figé tiré au hasard est posé.
       *[any] Un pavage tiré au hasard est posé.
    }
# c457
dominoes-no-such-tiling = Un tel pavage n’existe pas.
# 4960
dominoes-see-each =
    { $kind ->
        [movable] Voir chaque pavage mobile
        [frozen] Voir chaque pavage figé
       *[any] Voir chaque pavage
    }
# 6dbb
dominoes-showing =
    { $kind ->
        [movable] Pavage mobile { $number } sur { $total }
        [frozen] Pavage figé { $number } sur { $total }
       *[any] Pavage { $number } sur { $total }
    }
# 7a45
dominoes-previous = Pavage précédent
# 3ec6
dominoes-next = Pavage suivant
# d630
tilings-cover =
    <lead>Pour recouvrir ce plateau de dominos, il y a</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } façon
               *[other] { $count } façons
            }
        [rough] environ { $magnitude } façons
       *[vast] énormément de façons
    }</count>
# 2c2c
tilings-finish =
    <lead>Pour finir, il te reste</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } façon
               *[other] { $count } façons
            }
        [rough] environ { $magnitude } façons
       *[vast] énormément de façons
    }</count>
# 8942
tilings-cover-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } façon
               *[other] { $count } façons
            }
        [rough] environ { $magnitude } façons
       *[vast] énormément de façons
    }</b> <note>de le recouvrir</note>
# b7ff
tilings-finish-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } façon
               *[other] { $count } façons
            }
        [rough] environ { $magnitude } façons
       *[vast] énormément de façons
    }</b> <note>de finir</note>
# 77e8
tilings-all = Tous
# 5b12
tilings-by-matching = Chaque domino est imposé.
# 2424
tilings-by-sweep = Comptés en balayant le plateau, case par case.
# 4a21
tilings-by-determinant = Comptés avec le déterminant de Kasteleyn.
# dffa
tilings-no-hole = Sans trou, rien ne peut glisser dans aucun d’eux.
# 0eba
tilings-movable-note = un domino peut glisser
# 66dc
tilings-frozen-note = aucun ne le peut
# ee94
tilings-remainder = Reste de la division par { $prime }
# eafa
tilings-work-out = Calculer tous les chiffres ({ $wait })
# 0b0d
tilings-digits = Tous les chiffres
# b349
tilings-digits-choice = Nombre de pavages à écrire
# 4088
tilings-digits-name =
    { $sort ->
        [movable] Pavages mobiles
        [frozen] Pavages figés
       *[tilings] Tous les pavages
    }
# 9b22
tilings-yours = Tes dominos
# a5f0
tilings-title = Pavages par des dominos
# 4be0
tilings-counting = Comptage des pavages…
# c364
tilings-not-counted = Pavages non comptés
# 3aa3
tilings-covered = Recouvert
# 1941
tilings-cannot-finish = Impossible de finir
# 029e
tilings-none = Aucun pavage
# 6f10
tilings-covered-no-hole = Sans trou, rien ne peut glisser.
# 1341
tilings-covered-movable = Mobile : un domino peut glisser.
# 26aa
tilings-covered-frozen = Figé : aucun domino ne peut glisser.
# 5b6c
tilings-before-slides = C’est compté avec chaque trou là où il était avant tes glissements.
# 18b6
tilings-none-at-all = Ce plateau n’a aucun pavage, où que l’on mette les dominos.
# 4c10
tilings-legend-imbalance = Les couleurs sont affichées sur le plateau.
# 995a
tilings-legend-stranded = Cette case est entourée sur le plateau.
# 2868
tilings-legend-crowded = Sur le plateau, ces cases sont entourées, et chacune de leurs voisines porte un point rouge.
# f413
tilings-reveal = M’y conduire
# 2a91
dominoes-smaller = un plateau 4 × 5
# 077b
dominoes-show-title = Afficher sur le plateau
# 08dc
dominoes-show-reach = Portée du trou
# 34a9
dominoes-show-directions = Directions
# 3759
dominoes-legend-directions = Les dominos horizontaux sont bleus ou jaunes, et les verticaux verts ou rouges, selon la couleur du damier sur laquelle ils commencent.
# a1ee
dominoes-legend-checkerboard = Chaque domino recouvre une case claire et une case foncée.
# e9cc
dominoes-legend-reach =
    { $count ->
        [one] Un point vert marque { $count } case, la seule
       *[other] Les points verts marquent les { $count } cases
    } où un trou peut se trouver.
# ab07
dominoes-legend-some-reach =
    Les points verts marquent { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } où un trou peut se trouver. Il y en a peut-être d’autres : les positions sont trop nombreuses pour être toutes essayées.

## www/src/kinds/tiles/algebra/en.ftl

# ea1b
algebra-position = Cette position
# b129
algebra-position-key = Chaque carreau est suivi de celui dont il occupe la place, et le point est la case vide. L’ordre dit combien de fois il faut faire ce changement pour que tout revienne.
# f656
algebra-cycles-copied = Cycles copiés.
# 9332
algebra-set-up = Disposer le plateau
# 389c
algebra-is-set-up = Le plateau est disposé.
# 6b0a
algebra-which-first = Ces cycles ont un carreau en commun, et les livres ne commencent pas tous par le même cycle.
# a3ff
algebra-left-first = De gauche à droite
# ed62
algebra-right-first = De droite à gauche
# 8ab0
permutation-identity = Rien ne change.
# 7aba
permutation-swap = Un échange.
# c35b
permutation-three-cycle = Un 3-cycle.
# 8d4f
permutation-even =
    Permutation paire ({ $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }), donc de signature +1.
# b42f
permutation-odd =
    Permutation impaire ({ $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }), donc de signature −1.
# eab4
permutation-order = Son ordre est { $order }.
# 238f
permutation-twins = Les jumeaux et les cases vides sont comptés comme s’ils étaient tous différents.
# 7a07
stretch-of-player = Les coups du lecteur
# 611a
stretch-of-own = Tes coups
# f0d8
stretch-range = Coups { $first } à { $last }
# 2189
stretch-first = Premier coup
# a229
stretch-last = Dernier coup
# 45fd
stretch-outside = Choisis des coups de 1 à { $count }, le plus ancien d’abord.
# 930a
stretch-key = Pour des coups, chaque carreau est suivi de celui dont il a pris la case.
# e6ec
sequences-title = Séquences
# 913b
sequence-record = Enregistrer la séquence { $name }
# 48a8
sequence-then-slide = Puis fais glisser des carreaux.
# 0cf2
sequence-now-slide = Maintenant, fais glisser des carreaux.
# 8b94
sequence-recorded =
    { $count ->
        [one] { $count } coup enregistré.
       *[other] { $count } coups enregistrés.
    }
# 900c
sequence-stop = Arrêter d’enregistrer
# 5cdf
sequence-keep = Garder comme { $name }
# c7aa
sequence-forget-label = Supprimer { $name }
# 8496
sequence-play = Jouer { $name }
# a500
sequence-play-backwards = { $name } à l’envers
# 2f93
sequence-conjugate = Préparer { $name } avec { $other }
# 6fb6
sequence-conjugate-title = Joue { $other }, puis { $name }, puis { $other } à l’envers : un conjugué de { $name }
# e234
sequence-does-not-fit = { $sequence } ne peut pas se jouer ici. { $reason }
# 6065
sequence-outcome =
    { $primed ->
        [true] Effet de <b>{ $sequence }</b> (′ signifie à l’envers) :
       *[false] Effet de <b>{ $sequence }</b> :
    }
# 80b1
sequence-afresh = Repartir de zéro
# b965
sequence-empty-moved = La case vide n’est pas revenue à son point de départ.

## www/src/kinds/tiles/check/en.ftl

# f4b2
check-title = Vérifier mon taquin
# b42e
check-size = Taille
# 5cc9
check-size-other = Autre
# ef7b
check-rows = Lignes
# e761
check-columns = Colonnes
# c109
check-clear = Effacer
# 9d5d
check-grid = Ton taquin
# 4718
check-typing = Tape chaque nombre suivi d’une espace, et 0 pour la case vide. Les flèches choisissent une case, et Retour arrière annule.
# 0be1
check-cell = Ligne { $row }, colonne { $column } : { $tile }
# 84f5
check-cell-empty = Ligne { $row }, colonne { $column } : la case vide
# 0c90
check-cell-unfilled = Ligne { $row }, colonne { $column } : à remplir
# 00dc
check-ask =
    { POINTER() ->
        [touch] Touche les nombres tels qu’ils sont placés, ligne par ligne.
       *[mouse] Clique sur les nombres ou tape-les tels qu’ils sont placés, ligne par ligne. La case vide est 0.
    }
# a76e
check-mend = Qu’y a-t-il dans cette case ?
# 592b
check-skipped = J’en ai sauté un ici
# 44fc
check-compare =
    { POINTER() ->
        [touch] Est-il identique au tien, case vide comprise ? Touche une case pour la modifier.
       *[mouse] Est-il identique au tien, case vide comprise ? Clique sur une case pour la modifier.
    }
# 9dd1
check-keypad = Nombres
# a5b2
check-key-used = { $tile }, déjà utilisé
# a7b0
check-key-empty = Case vide
# 1c1d
check-key-empty-used = Case vide, déjà utilisée
# b93c
check-undo = Annuler
# 3e9b
check-goal = Taquin résolu, la case vide est
# 88c7
check-goal-last = à la fin
# 1dc3
check-goal-first = au début
# 83c6
check-it = Vérifier
# 84b8
check-photo-add = Photo
# 413d
check-photo-advice = Affiche une photo à recopier. Elle reste sur cet appareil.
# d6f8
check-photo = Ta photo du taquin
# 3b89
check-photo-remove = Retirer la photo
# 3486
check-photo-refused = Ce navigateur ne peut pas afficher « { $file } » comme une image. Essaie un JPEG, un PNG ou une capture d’écran.

## www/src/kinds/tiles/coach/en.ftl

# 65f5
coaching-title = Guide
# 1f1b
coaching-leave = Fermer le guide
# f0fc
coaching-progress = Déjà rangés
# 4545
coaching-slipped = Un carreau déjà rangé a bougé.
# 12cd
coaching-show = Me montrer
# 02aa
coaching-stop = Arrêter
# d462
coaching-real = Vrai taquin
# 60e2
coaching-slides =
    { $count ->
        [one] Fais glisser ce carreau dans la case vide :
       *[other] Fais glisser ces carreaux dans la case vide, l’un après l’autre :
    }
# b1bc
coaching-next = Fait, étape suivante
# 771f
coaching-solved =
    { $real ->
        [true] Résolu ! Ton taquin doit maintenant ressembler à ceci.
       *[false] Résolu ! Les mêmes étapes marchent sur un plateau de n’importe quelle taille.
    }
# cbc1
coaching-again = En essayer un autre
# 3d86
coaching-lesson = Suivre la leçon
# 01cb
coaching-stuck = Il ne reste que { $first } et { $second }, chacun à la place de l’autre. Tu n’as pas fait d’erreur : aucune suite de glissements ne peut échanger seulement deux carreaux.
# 72ba
coaching-stuck-lift = Les soulever et les échanger
# f8c1
coaching-impossible = Ce plateau est impossible. Regarde où la méthode se bloque.
# f4ad
coaching-use-classic = Prendre un plateau 4 × 4
# c494
coaching-can-be-solved = Ton taquin peut être résolu.
# 21d2
coaching-mend-title = ✕ Ton taquin ne peut pas être résolu
# 8796
coaching-mend-compare = Compare d’abord ce plateau à ton taquin. Une seule erreur en le recopiant suffit à le rendre impossible.
# 6baf
coaching-mend = S’ils sont identiques, il a été mal monté. Soulève { $first } et { $second }, avec une pièce de monnaie s’il le faut, et mets chacun là où était l’autre.
# e086
coaching-mend-done = Je les ai échangés
# e22f
coaching-mend-copy = Le mien est différent
# cf6e
coaching-mended = { $first } et { $second } sont échangés.
# ba53
coaching-cell-finished = rangé
# 58b0
coaching-cell-in-hand = dans cette étape
# 6671
coaching-cell-target = là où va le { $tile }

## www/src/kinds/tiles/en.ftl

# 24b0
tiles-name = Carreaux
# 012a
tiles-mixing = Autres mélanges
# 8713
tiles-watch-search = Observer une recherche
# 60d8
tiles-parity-topics =
    { $graph ->
        [true] échanges, cycles, couleurs
       *[false] échanges, inversions, cycles
    }
# c2b5
tiles-smaller-for-map = le plateau 2 × 3
# 1537
tiles-smaller-for-distances = le plateau 3 × 3
# 6d7e
tiles-room-name = Salle { $room }
# 952a
tiles-own-goal = Le tien
# fc14
tiles-first-row-only = Ne demander que la première ligne
# baba
tiles-renumber = Renuméroter les carreaux 1, 2, 3…
# e57f
tiles-shape = Forme
# b2e7
tiles-shape-flat = Plat
# 6dca
tiles-shape-cylinder = Cylindre
# 356c
tiles-shape-torus = Tore
# 6b5c
tiles-shape-graph = Graphe
# b7ce
tiles-graph-new = Nouveau
# a0d5
tiles-graph-new-title = Partir d’un seul sommet
# 5ac0
tiles-graph-tidy = Arranger
# 1c06
tiles-graph-tidy-title = Redisposer les sommets
# 6374
tiles-graph-add = Ajouter un sommet
# 51b4
tiles-graph-paste = Coller une liste d’arêtes
# 62c2
tiles-graph-leave = Créer une nouvelle grille
# a56f
tiles-bridge-neighbours = Ces deux cases sont déjà voisines. Un pont relie des cases sans côté commun.
# c5f3
tiles-fence-far = Une barrière sépare des cases voisines, et ces deux-là n’ont pas de côté commun.
# 0a5e
tiles-place-crowded = Un sommet ne peut pas être aussi près d’un autre.
# aafe
tiles-last-place = Un graphe doit avoir au moins un sommet.
# 1640
tiles-joined =
    { $joined ->
        [true] Liaison créée.
       *[false] Liaison coupée.
    }
# f15f
tiles-slide = Glisser
# a92e
tiles-slide-advice =
    { POINTER() ->
        [touch] Touche un carreau ou fais-le glisser.
       *[mouse] Clique sur un carreau, fais-le glisser ou utilise les flèches.
    }
# 6c2e
tiles-swap = Échanger
# 873d
tiles-swap-advice = Choisis deux carreaux pour les soulever et les échanger.
# 3342
tiles-wall = Mur
# 944a
tiles-wall-advice =
    { POINTER() ->
        [touch] Touche ou balaie pour bâtir des murs. Pars d’un mur pour en retirer.
       *[mouse] Par clic ou cliquer-glisser, bâtis des murs. Pars d’un mur pour en retirer.
    }
# d4ce
tiles-fill = Carreau
# 9d03
tiles-fill-advice =
    { POINTER() ->
        [touch] Touche ou balaie pour ajouter des carreaux. Touche un carreau pour taper son étiquette.
       *[mouse] Par clic ou cliquer-glisser, ajoute des carreaux. Clique sur un carreau pour taper son étiquette.
    }
# fe1a
tiles-empty = Vider
# b1c2
tiles-empty-advice =
    { POINTER() ->
        [touch] Touche ou balaie pour vider des cases.
       *[mouse] Par clic ou cliquer-glisser, vide des cases.
    }
# 4a56
tiles-glue = Colle
# 2db2
tiles-glue-advice =
    { POINTER() ->
        [touch] Touche ou balaie pour coller des carreaux, ou pour les décoller.
       *[mouse] Par clic ou cliquer-glisser, colle ou décolle des carreaux.
    }
# 2b11
tiles-bridge = Pont
# 1391
tiles-bridge-advice = Trace un trait d’une case à une autre, ou choisis-en deux, pour bâtir un pont. Recommence pour le retirer.
# 0834
tiles-fence = Barrière
# 90fa
tiles-fence-advice =
    { POINTER() ->
        [touch] Touche ou longe le bord entre deux cases. Pars d’une barrière pour en retirer.
       *[mouse] Clique sur le bord entre deux cases, ou longe-le. Pars d’une barrière pour en retirer.
    }
# 9d95
tiles-line = Arête
# 2c46
tiles-line-advice = Trace un trait d’un sommet à un autre, ou choisis-en deux, pour les relier. Recommence pour retirer l’arête.
# 21a7
tiles-place = Sommet
# 910c
tiles-place-advice =
    { POINTER() ->
        [touch] Touche le fond pour ajouter un sommet. Fais glisser un sommet pour le déplacer, ou touche-le deux fois pour le retirer.
       *[mouse] Clique sur le fond pour ajouter un sommet. Fais glisser un sommet pour le déplacer, ou clique deux fois dessus pour le retirer.
    }
# 91a6
tiles-free = Libre
# af65
tiles-free-advice =
    { POINTER() ->
        [touch] Touche ou balaie les cases où n’importe quoi peut finir. Pars d’une case libre pour y redemander un carreau.
       *[mouse] Par clic ou cliquer-glisser, marque les cases où n’importe quoi peut finir. Pars d’une case libre pour y redemander un carreau.
    }
# e94b
tiles-cell-tile = carreau { $label }
# 4c65
tiles-cell-glued = carreau { $label } collé
# 22d8
tiles-cell-empty = vide
# bda4
tiles-cell-free = libre
# 8b6a
tiles-piece = Le carreau { $label }
# 9691
dare-what =
    { POINTER() ->
        [touch] slidelab, le labo du taquin. Touche un carreau !
       *[mouse] slidelab, le laboratoire du taquin
    }
# 2db7
dare-question = Peux-tu replacer 14 et 15 ?
# f05a
dare-lift = En échanger deux
# 3cf5
door-check = Vérifier le mien
# 5081
door-teach = Voir la méthode

## www/src/kinds/tiles/search/en.ftl

# ceed
watch-method = Méthode
# fdc0
watch-bfs = En largeur
# 6db2
watch-bfs-rule = On prend d’abord la position qui a le plus petit g.
# 8d2a
watch-dfs = En profondeur
# 7c7f
watch-dfs-rule = On prend d’abord la position qui a le plus grand g.
# 8d90
watch-greedy = Gloutonne
# fc04
watch-greedy-rule = On prend d’abord la position qui a le plus petit h.
# 4d10
watch-astar = A*
# 6166
watch-astar-rule = On prend d’abord la position qui a le plus petit f = g + h et, à égalité, le plus petit h.
# ddf7
watch-idastar = IDA*
# d4f9
watch-idastar-rule = On va en profondeur tant que f = g + h ne dépasse pas un seuil, puis on le relève et on recommence.
# 1c86
watch-method-name =
    { $heuristic ->
       *[none] { $algorithm }
        [misplaced] { $algorithm }, mal placés
        [manhattan] { $algorithm }, Manhattan
        [conflicts] { $algorithm }, conflits
    }
# d209
watch-g = g est le nombre de coups déjà joués.
# 728b
watch-g-and-h = g est le nombre de coups déjà joués, et h une estimation des coups restants.
# af07
watch-estimate = Estimation
# 15f6
watch-no-estimate = Aucune
# 4990
watch-no-estimate-rule = Sans estimation, h vaut toujours 0.
# 280f
watch-misplaced = Carreaux mal placés
# d623
watch-misplaced-rule = Chaque carreau qui n’est pas à sa place compte pour 1.
# de75
watch-manhattan = Distance de Manhattan
# 452f
watch-manhattan-rule = Chaque carreau compte les lignes et les colonnes qui le séparent de sa place.
# d910
watch-conflicts = Conflits linéaires
# fe45
watch-conflicts-rule = La distance de Manhattan, plus 2 quand un carreau entouré doit quitter sa ligne ou sa colonne pour en laisser passer d’autres.
# dc8d
watch-estimate-total = Sur le plateau, h = <b>{ $total }</b>.
# 6efc
watch-estimate-sum = Sur le plateau, h = { $terms } = <b>{ $total }</b>.
# b9a5
watch-close = Fermer la recherche
# a249
watch-step = Avancer
# a8e3
watch-run = Lancer
# 8aee
watch-back = Reculer
# c2bc
watch-reset = À zéro
# 8e7f
watch-expanded =
    <b>{ $count }</b> { $count ->
        [one] développée
       *[other] développées
    }
# 887e
watch-generated =
    <b>{ $count }</b> { $count ->
        [one] générée
       *[other] générées
    }
# fa21
watch-frontier = <b>{ $count }</b> sur la frontière
# a6ec
watch-bound = seuil <b>{ $bound }</b>
# a135
watch-first-of-frontier = Le début de la frontière
# 3dea
watch-solved =
    ✓ Solution trouvée, en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
# 15ec
watch-exhausted = ✕ La frontière est vide, et le but n’a jamais été rencontré.
# 2419
watch-stopped =
    { $limit ->
       *[time] Arrêt à la limite de temps. Jusqu’ici :
        [memory] Arrêt à la limite de mémoire. Jusqu’ici :
    }
# 754c
watch-branching = Le facteur de branchement effectif vaut <b>{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }</b>.
# e8f0
watch-range = Quelle que soit sa façon de départager les égalités, un A* correct avec liste fermée développe ici de <b>{ $fewest }</b> à <b>{ $most }</b> positions.
# 68d8
watch-play = Jouer la solution
# 0f82
watch-caption =
    { $method } : { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
# 9189
watch-saw-all = La recherche a vu tout ce que les glissements peuvent atteindre.
# 14a4
watch-saw-half = La recherche a vu tout ce que les glissements peuvent atteindre : exactement la moitié des { $all } dispositions. Le but est dans l’autre moitié.
# 8843
watch-verdict-knew = Le verdict le savait sans chercher.
# 0fb6
watch-see-lesson = Voir pourquoi dans la leçon
# 973f
watch-rules = Comment on compte et on départage
# 5ecf
watch-rule-children =
    { $floor ->
       *[grid] Développer une position crée ses successeurs : la case vide va en haut, en bas, à gauche, à droite, dans cet ordre.
        [bridges] Développer une position crée ses successeurs : la case vide va en haut, en bas, à gauche, à droite, puis sur ses ponts, vers la case de plus petit numéro d’abord.
        [graph] Développer une position crée ses successeurs : le sommet vide suit chacune de ses arêtes, vers le sommet de plus petit numéro d’abord.
    }
# 24f4
watch-rule-ties = Quand la méthode ne peut pas choisir entre des positions, la plus ancienne passe d’abord.
# 5037
watch-rule-goal = Le but est reconnu quand il quitte la frontière, et ne compte pas comme développé.
# ed8c
watch-rule-generated = Tout successeur compte comme généré. S’il a déjà été vu, il est écarté, sauf si A* l’atteint par un chemin plus court.
# 5620
watch-rule-idastar = IDA* ne retient rien, et ne défait jamais son dernier coup. Ses totaux cumulent toutes ses passes.
# f8c8
watch-rule-empty = La case vide ne compte jamais dans h.
# 3fea
tree-name = Arbre de recherche
# 6c62
tree-size =
    Un arbre de { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
# dd3d
tree-gap = vide
# a30f
tree-expanded = développée
# 82d9
tree-frontier = frontière
# 630d
tree-next = suivante
# fb89
tree-dropped = écartée
# 3311
tree-too-large = Trop grand pour être dessiné en arbre.
# 3a6a
tree-depths = Positions à chaque profondeur, { $most } au plus
# 2acc
tree-depth =
    g = { $depth } : { $expanded ->
        [one] { $expanded } développée
       *[other] { $expanded } développées
    }, { $waiting } sur la frontière
# 3d73
tree-axis = coups depuis le départ, g
# 2a34
comparison-title = Comparer les méthodes
# 2200
comparison-boards = Plateaux
# 13fd
comparison-this-board = Ce plateau
# e0dc
comparison-by-depth = Moyennes par profondeur
# fcfa
comparison-count = Plateaux par profondeur
# fb2e
comparison-deepest = Jusqu’à la profondeur
# 64f0
comparison-figure = Mesure
# ce9a
comparison-expanded = Développées
# eb4d
comparison-generated = Générées
# 2017
comparison-branching = Branchement
# 24d2
comparison-length = Longueur
# 73ce
comparison-depth = Profondeur
# 082e
comparison-results = Résultats
# 56d5
comparison-factor = { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# aa69
comparison-ending =
    { $ending ->
       *[solved] résolu
        [exhausted] impossible
        [paused] arrêté
        [time] temps écoulé
        [memory] mémoire épuisée
        [unsearched] pas encore cherché
    }
# 8ec8
comparison-key = Le branchement est le facteur de branchement effectif : le b tel que b + b² + … + bᵈ positions ont été générées, pour une solution en d coups. Une recherche s’arrête après en avoir développé { $most }, et ≥ signale son total à ce moment-là.
# 444d
comparison-csv-depth = profondeur
# 3d6a
comparison-csv-method = méthode
# 0203
comparison-csv-boards = plateaux
# ed5c
comparison-csv-ending = issue
# 09f2
comparison-csv-length = longueur
# 2e7a
comparison-csv-expanded = développées
# 1acf
comparison-csv-generated = générées
# 0f99
comparison-csv-branching = facteur de branchement effectif

## www/src/kinds/tiles/total/en.ftl

# 32b5
total-title = Positions accessibles
# 1b38
total-exactly = Exactement { $count }
# 395b
total-digits =
    Un nombre à { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }.
# dfb1
total-only-position = Rien ne peut bouger : c’est donc la seule position.
# 6d1c
total-share-all = Les glissements atteignent toutes les dispositions.
# e04e
total-share-half = Les glissements atteignent exactement la moitié des dispositions.
# 096f
total-share-exact = Les glissements atteignent une disposition sur { $count }.
# 6a4b
total-share-rough = Les glissements atteignent environ une disposition sur { NUMBER($count, maximumSignificantDigits: 3) }.
# 18b4
total-share-tiny = Les glissements atteignent environ une disposition sur { $magnitude }.
# 8e92
total-explain = Expliquer
# f4f6
total-factor = { $term } { $meaning }
# 6756
total-factor-of-room = { $term } { $meaning } (salle { $room })
# 6e22
total-more-factors =
    et { $count ->
        [one] { $count } autre facteur
       *[other] { $count } autres facteurs
    }
# 5dcd
total-factors-multiply = Chaque choix est indépendant des autres, donc on multiplie.
# f8a4
total-factorial = n! est l’abréviation de 1 × 2 × … × n.
# a0a6
total-binomial = C(n, k) compte les façons de choisir k cases parmi n.
# db01
total-group-line = Le groupe de ce taquin est { $group }.
# f7a2
total-groups = Une fois les cases vides ramenées à leur place, les glissements forment un groupe de permutations :
# 2be5
total-group =
    { $family ->
        [A] { $group }, les { $size } ordres pairs
       *[S] { $group }, les { $size } ordres
        [C] { $group }, les { $size } rotations d’un anneau
        [PGL] { $group }, les { $size } ordres de l’hexagone rebelle
    }
# 9f28
total-group-of-room =
    { $family ->
        [A] { $group } dans la salle { $room }, les { $size } ordres pairs
       *[S] { $group } dans la salle { $room }, les { $size } ordres
        [C] { $group } dans la salle { $room }, les { $size } rotations d’un anneau
        [PGL] { $group } dans la salle { $room }, les { $size } ordres de l’hexagone rebelle
    }
# 2d99
total-group-of-several = { $group } dans plusieurs salles à la fois, ce qui donne { $size }

## www/src/kinds/tiles/verdict/en.ftl

# d44b
tiles-verdict =
    { $outcome ->
        [solved] ✓ Résolu
       *[solvable] ✓ Résoluble
        [impossible] ✕ Impossible
    }
# 5313
tiles-verdict-spoken =
    { $outcome ->
        [solved] Résolu. { $reason }
       *[solvable] Résoluble. { $reason }
        [impossible] Impossible. { $reason }
    }
# e95a
tiles-won = ★ Tu l’as résolu !
# 1349
tiles-won-how =
    { $own ->
        [true] Le but est atteint, et tous les glissements sont de toi.
       *[false] Le but est atteint.
    }
# 5969
tiles-show-why = Voir pourquoi
# 780a
tiles-repair = Rendre résoluble
# b42f
tiles-repaired = { $repair } « Annuler » revient en arrière.
# 105c
tiles-use-goal =
    { $goal ->
       *[rows] Prendre « en lignes »
        [blank-first] Prendre « vide en tête »
        [snail] Prendre « escargot »
    }
# 1ff9
rooms-arrow-swapped = échangés
# 30de
rooms-key-red-subject = Le rouge montre ce dont parle la phrase ci-dessus.
# e0b8
rooms-key-red-stuck = Les carreaux marqués en rouge ne peuvent pas rejoindre leur place.
# 8def
rooms-key-mixing = Un carreau ne peut prendre la place que d’un carreau de sa salle.
# d7bd
rooms-key-uncoloured = Les carreaux sans couleur ne peuvent en doubler aucun autre.
# a926
room-table-tiles =
    { $count ->
        [one] { $count } carreau
       *[other] { $count } carreaux
    }
# 7cb4
room-table-ring =
    { $count ->
        [one] { $count } carreau en anneau
       *[other] { $count } carreaux en anneau
    }
# e46f
room-table-tricky = l’hexagone rebelle
# 8bd3
room-table-more =
    et { $count ->
        [one] { $count } autre salle
       *[other] { $count } autres salles
    }
# 24e6
room-table-corridor = Couloir : { $labels }
# 5242
room-table-still = Toujours immobiles : { $labels }
# 2c76
room-table-in-all =
    ({ $count ->
        [one] { $count } carreau
       *[other] { $count } carreaux
    })
# 3117
room-table-order =
    { $fine ->
        [true] dans l’ordre
       *[false] en désordre
    }
# 4f52
room-table-place =
    { $fine ->
        [true] en place
       *[false] pas en place
    }

## www/src/kinds/tiles/why/en.ftl

# 65b0
why-panel = Pourquoi
# f2df
why-progress = Étape { $step } sur { $count }
# 8a4c
why-previous = Étape précédente
# 5d19
why-next = Étape suivante
# 87f6
why-close = Fermer les étapes
# ad2c
why-cell-shaded = zone ombrée
# d665
why-meter = Le compteur sous le plateau mesure les deux : les échanges qui rangeraient les carreaux, et les pas qui séparent la case vide de sa place. Un plateau ne peut être résolu que s’ils concordent.
# b583
why-lesson = L’apprendre dans une leçon
# 8949
why-arrow-swap = échange
# 0c54
meter-order =
    { $parity ->
       *[even] Ordre <pill>pair</pill>
        [odd] Ordre <pill>impair</pill>
    }
# 57c5
meter-swaps =
    { $count ->
        [one] { $count } échange à faire
       *[other] { $count } échanges à faire
    }
# f881
meter-empty-cell =
    { $parity ->
       *[even] Case vide <pill>paire</pill>
        [odd] Case vide <pill>impaire</pill>
    }
# 8c8f
meter-steps = à { $count } pas de sa place
# a5bc
meter-spoken =
    Ordre { $order ->
       *[even] pair
        [odd] impair
    }, case vide { $empty ->
       *[even] paire
        [odd] impaire
    } : { $agree ->
        [true] ils concordent.
       *[false] ils diffèrent.
    }
# eb36
meter-at-home =
    { $even ->
        [true] Chaque pas change la parité de l’ordre : il sera pair une fois la case vide à sa place.
       *[false] Chaque pas change la parité de l’ordre : il sera impair une fois la case vide à sa place.
    }
# 336a
meter-key = Un glissement échange un carreau avec la case vide, et fait donc basculer les deux côtés. Échanger deux carreaux n’en fait basculer qu’un. Au but, ils concordent.
# 41d7
meter-key-rooms = Chaque salle ne compte que les pas que la case vide y fait.
# 8577
meter-no-rooms = La parité n’intervient pas : ici, aucun carreau ne peut en doubler un autre.
# 25ea
meter-more-rooms =
    { $count ->
        [one] { $count } autre salle n’est pas affichée.
       *[other] { $count } autres salles ne sont pas affichées.
    }
# 2116
meter-of-room = Salle { $room }. { $reading }
# 077c
meter-permutations = Permutations
# da5f
meter-permutations-topics = écriture en cycles, séquences
# 8621
overlay-choice = Afficher
# 464b
overlay-checkerboard = Damier
# c215
overlay-two-colours = Couleurs
# 52b1
overlay-inversions-sum =
    { $count ->
        [one] { $count } inversion
       *[other] { $count } inversions
    } en tout. Chaque petit nombre compte les carreaux qui viennent après mais devraient venir avant.
# 2bf2
overlay-inversions-advice =
    { POINTER() ->
        [touch] Touche un carreau pour voir ses paires.
       *[mouse] Survole un carreau pour voir ses paires.
    }
# 2154
overlay-inversions-of-tile =
    { $count ->
        [0] Le carreau { $tile } compte 0 inversion.
        [one] Le carreau { $tile } compte { $count } inversion, avec { SERIES($others) }.
       *[other] Le carreau { $tile } compte { $count } inversions, avec { SERIES($others) }.
    }
# b4c1
overlay-inversions-counted-by = Il est compté par { SERIES($others) }.
# 75d5
overlay-no-cycles = Tout est à sa place : il n’y a donc pas de cycle.
# e839
overlay-cycle =
    Un cycle de longueur { $length } demande { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    } : { $tiles }.
# 78a4
overlay-cycles-advice =
    { POINTER() ->
        [touch] Touche un carreau pour suivre son cycle.
       *[mouse] Survole un carreau pour suivre son cycle.
    }
# d229
overlay-cycles-arrows = Les flèches mènent chaque carreau à sa place.
# 06cc
overlay-cycles-sum =
    { $cells } cases en { $cycles ->
        [one] { $cycles } cycle
       *[other] { $cycles } cycles
    } se rangent en { $cells } − { $cycles } = { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }.
# 8bfe
overlay-colour-changes = Chaque glissement fait passer une case vide sur l’autre couleur.
# a434
overlay-colours =
    { $colours ->
       *[dark-dark] La case vide est sur fond foncé et sa place, entourée, sur fond foncé : tout retour demande donc un nombre pair de glissements.
        [dark-light] La case vide est sur fond foncé et sa place, entourée, sur fond clair : tout retour demande donc un nombre impair de glissements.
        [light-dark] La case vide est sur fond clair et sa place, entourée, sur fond foncé : tout retour demande donc un nombre impair de glissements.
        [light-light] La case vide est sur fond clair et sa place, entourée, sur fond clair : tout retour demande donc un nombre pair de glissements.
    }
# b17b
overlay-cell-inversions =
    { $count ->
        [one] { $count } inversion
       *[other] { $count } inversions
    }
# c599
overlay-cell-inverted-with =
    { $count ->
        [one] { $count } inversion
       *[other] { $count } inversions
    }, avec { AND($others) }
# 570e
overlay-cell-at-home = à sa place
# c1dd
overlay-cell-cycle = dans un cycle de longueur { $length }, passant par { AND($tiles) }
# b451
overlay-cell-home = la place de la case vide
# 45b7
inversions-method = Lis les carreaux ligne par ligne, en sautant la case vide. Sous chacun, compte les carreaux suivants que le but met avant lui.
# 7bff
inversions-sum =
    { $count ->
        [one] <b>{ $count } inversion</b> en tout.
       *[other] <b>{ $count } inversions</b> en tout.
    }
# 59b8
inversions-sum-beyond =
    Avec les carreaux qui suivent les { $shown } premiers : { $count ->
        [one] <b>{ $count } inversion</b>
       *[other] <b>{ $count } inversions</b>
    } en tout.
# dd04
inversions-copy = Copier le décompte
# a440
inversions-copied = Décompte copié.
# 8bc5
inversions-so-solvable = C’est donc résoluble.
# f56c
inversions-so-impossible = C’est donc impossible.
# 3298
colours-walk = En faire le tour
# 29a5
colours-walk-caption = Un circuit de { $count } glissements : un nombre impair.

## www/src/manual/en.ftl

# d8f5
manual-title = Manuel
# 2582
manual-back = Revenir au laboratoire

## www/src/panels/en.ftl

# 47c6
goal-card-title = Peut-on atteindre le but ?
# 4976
goal-card-spoken = { $verdict }. { $reason }
# b159
panel-about = environ { $magnitude }
# 9962
panel-hide-digits = Masquer les chiffres
# f0bc
panel-tool-erase = Effacer

## www/src/panels/explore/en.ftl

# 0eb8
scramble-button = Mélanger
# 907e
scramble-title = Mélanger le plateau de façon qu’il soit résoluble
# 7a22
scramble-done = Plateau mélangé.
# 9a72
scramble-exactly =
    { $count ->
        [one] Le plateau est à exactement { $count } coup du but.
       *[other] Le plateau est à exactement { $count } coups du but.
    }
# 30c5
scramble-at-most =
    { $count ->
        [one] Le plateau est au plus à { $count } coup du but ; il y a peut-être plus court.
       *[other] Le plateau est au plus à { $count } coups du but ; il y a peut-être plus court.
    }
# ba28
scramble-lifted = Les carreaux ont été soulevés et reposés n’importe où.
# 1393
scramble-seed-used = Graine : { $seed }.
# 2290
scramble-away = À { $box } coups du but
# 8f5a
scramble-go = Tirer
# 5ffa
scramble-reachable = Position accessible au hasard
# 88f6
scramble-any = Disposition au hasard
# beee
scramble-difference = Une position accessible s’obtient à partir d’ici par des glissements. Pour une disposition au hasard, on soulève les carreaux : elle peut donc être impossible à résoudre.
# 8eb3
scramble-seed = Graine, pour retrouver le même plateau
# 7bee
scramble-seed-random = Au hasard
# 3d5c
explore-all-digits = Voir tous les chiffres
# 5f6d
explore-map = Carte des positions et des coups
# 2f9b
explore-too-many-distances = Il y a trop de positions pour calculer la distance de chacune.
# dd9c
explore-too-many = Il y en a trop pour en dessiner la carte.
# d83c
explore-try = Essayer { $board }
# 5e3f
explore-distances = Distances et positions les plus dures
# a1e9
map-title = Carte de toutes les positions
# eb45
map-keys = Carte. Les flèches choisissent une position, et Entrée y conduit.
# e214
map-zoom-in = Agrandir la carte
# 6fec
map-zoom-out = Réduire la carte
# 3ae4
map-drag = Fais glisser pour déplacer.
# d062
map-save-monochrome = Enregistrer en noir et blanc
# 7769
map-save = Enregistrer en SVG
# 8e4c
map-figure-title = Une carte des positions. { $positions }
# a150
map-larger = Plus grand
# b821
map-chosen = La position choisie
# 8422
map-out-of-reach = Inaccessible
# 9a5a
map-here = Tu es ici
# 16fe
map-away =
    À { $unit ->
        [step] { $count } pas
       *[move]
            { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }
    }
# fcf7
map-spoken = { $distance }. { SERIES($cells) }
# 0e4d
map-way =
    { $unit ->
        [step] Le moins de pas
       *[move] Le moins de coups
    }
# d1a3
map-lit = Coup joué depuis ce point
# 2e95
map-scale =
    0 { $ramp } { $unit ->
        [step] { $count } pas
       *[move]
            { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }
    } du but
# 4d95
map-scale-to = à
# ee2b
map-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }. { $unit ->
        [step] Chaque trait est un pas.
       *[move] Chaque trait est un coup.
    }
# c591
map-islands = Les { $count } dispositions forment { $islands } îles. Aucun glissement ne fait quitter une île.
# d526
map-equal-islands = Les { $count } dispositions forment { $islands } îles de { $size }. Aucun glissement ne fait quitter une île.
# 8d39
map-goal-island =
    { $same ->
        [true] Tu es sur l’île du but.
       *[false] Le but est sur une autre île que la tienne.
    }
# 5d23
map-pick = Choisis un point pour y aller.
# ee39
map-show-all = Voir les { $count } dispositions
# b0e0
distances-farthest =
    Aucune position n’est à plus de <b>{ $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }</b> { $source ->
        [start] du départ
        [here] d’ici
       *[goal] du but
    }.
# 4e24
distances-hardest =
    { $count ->
        [one] La position la plus dure. Choisis-la pour la jouer.
       *[other] Les { $count } positions les plus dures. Choisis-en une pour la jouer.
    }
# d3d9
distances-some-hardest = { $shown } des { $count } positions les plus dures. Choisis-en une pour la jouer.
# ab41
distances-hardest-picture = Position la plus dure nº { $number }
# e48e
distances-from-here = Mesurer depuis ici
# 20c4
distances-not-from-here = Ne plus mesurer depuis ici
# b195
distances-save = Enregistrer les nombres
# a5c3
distances-histogram = Positions à chaque distance
# 7dac
distances-bar =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } : { $total ->
        [one] { $total } position
       *[other] { $total } positions
    }
# 81b9
distances-wide-bar =
    De { $first } à { $last } coups : { $total ->
        [one] { $total } position
       *[other] { $total } positions
    }

## www/src/panels/player/en.ftl

# 884d
player-resumed = Les coups que tu regardais.
# abba
player-title = Lecteur de coups
# 4b79
player-place = { $done } sur { $total }
# 197c
player-better =
    Voir un meilleur chemin : { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
# cb77
player-copy = Copier…
# 3a51
player-copy-title = Copier ou enregistrer les coups
# 4e43
player-close = Fermer le lecteur
# a42e
player-first = Aller au début
# 2606
player-previous = Reculer d’un coup
# af19
player-play = Lire
# 9954
player-next = Avancer d’un coup
# a91e
player-last = Aller à la fin
# 0264
player-speed = Vitesse
# a49a
player-rate = { $rate } / s
# eac8
player-slider = Coups joués
# b652
player-astray = Tu as quitté ces coups. Y revenir
# 88de
player-ahead = Ensuite <code>{ $moves }</code>
# e1bc
player-key =
    { $letters ->
        [empty] La case vide va : <code>{ $key }</code>
       *[tile] La pièce va : <code>{ $key }</code>
    }
# cc6f
moves-letters = Les lettres suivent
# 0b79
moves-letters-piece = la pièce
# c141
moves-letters-empty = la case vide
# b17c
moves-reach-goal =
    Le but est atteint en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
# a6b9
moves-legal =
    { $count ->
        [one] { $count } coup, permis.
       *[other] { $count } coups, tous permis.
    }
# 52e3
moves-miss-goal =
    { $count ->
        [one] { $count } coup, permis.
       *[other] { $count } coups, tous permis.
    } Le plateau ne finit pas au but.
# f7d8
moves-copy = Copier les coups
# 61c8
moves-copy-link = Copier un lien qui les rejoue
# d1ed
moves-too-many-for-link = Il y a trop de coups pour un lien. Enregistre-les plutôt dans un fichier.
# 940b
moves-copied = Coups copiés.
# 89c4
moves-prompt = Colle ou tape des coups, seuls ou sous leur plateau, ou les positions d’une solution
# e4ed
moves-notation = U, D, L et R signifient haut, bas, gauche et droite, et R2 signifie deux fois R. Les mots anglais, les flèches et les étiquettes des carreaux marchent aussi. S’il y a plusieurs cases vides, écris d’abord la ligne et la colonne de celle à remplir : (2,3)R.
# b7dd
moves-notation-bridges = U, D, L et R signifient haut, bas, gauche et droite, et R2 signifie deux fois R. 5>1 franchit un pont de la case 5 à la case 1, comptées dans l’ordre de lecture. Les étiquettes des carreaux marchent aussi. S’il y a plusieurs cases vides, écris d’abord la ligne et la colonne de celle à remplir : (2,3)R.
# b141
moves-notation-graph = Donne la liste des carreaux qui glissent, ou écris chaque coup avec ses sommets : 5>1 va du sommet 5 au sommet 1.
# 2aad
moves-long-paste =
    { $count ->
        [one] { $count } caractère collé
       *[other] { $count } caractères collés
    }
# 4f12
moves-start = Jouer depuis
# 5bc3
moves-start-here = cette position
# 1092
moves-start-origin = le départ
# e0a1
moves-back-to-review = Revenir à l’analyse
# ec97
moves-other-letters = Les lire ainsi
# da05
moves-play-legal = Jouer jusque-là
# 35f0
moves-play = Les jouer
# 84ea
moves-made =
    { $count ->
        [one] { $count } coup joué jusqu’ici
       *[other] Les { $count } coups joués jusqu’ici
    }
# 0191
pasted-tally = Au but : { $solved } sur { $total }.
# c5a4
pasted-whose = Coups de qui
# f9d3
pasted-board = Le plateau collé
# 6cd3
pasted-start = Les coups partent de ce plateau collé.
# 290b
review-metric = Compté en
# 4eda
review-these = Ces coups
# cd90
review-shortest = Le plus court
# 0044
review-unknown = inconnu
# c185
review-at-least = au moins { $count }
# 5a74
review-none-lost = Aucun coup n’a été perdu.
# f20c
review-lost =
    { $count ->
        [one] { $count } coup a été perdu, à cause de coups qui ne rapprochaient pas du but :
       *[other] { $count } coups ont été perdus, à cause de coups qui ne rapprochaient pas du but :
    }
# beb1
review-loops = Le temps a manqué pour trouver tous les coups perdus. Ceux-ci tournent en rond :
# 2292
review-no-loops = Le temps a manqué pour trouver tous les coups perdus. Aucune boucle n’a été trouvée.
# 0eb2
review-move = coup { $move }
# 1119
review-moves = coups { $first } à { $last }
# f3fd
review-more = et { $count } de plus
# df5a
review-lost-at-move = perte de { $lost } au coup { $move }
# 9ab7
review-lost-at-moves = perte de { $lost } aux coups { $first } à { $last }

## www/src/panels/solve/en.ftl

# f328
solve-at-goal = Le plateau est déjà au but.
# ad2a
solve-hint-title = Montrer le prochain coup
# 54c5
solve-solve = Résoudre
# 8c5a
solve-solve-title = Trouver le plus court chemin vers le but
# 4d12
solve-compare = Comparer
# 72c6
solve-compare-title = Comparer tes coups au plus court chemin
# 153f
solve-no-way = Aucune suite de coups ne mène de ce plateau à son but.
# 4e68
solve-longer = Chercher jusqu’à dix minutes
# 6e7e
solve-shortest =
    Le plus court chemin fait { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
# 86b3
solve-shortest-between =
    Le plus court chemin fait entre { $least } et { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    }.
# 1e55
compare-shortest =
    Tu as joué { $own ->
        [one] { $own } coup
       *[other] { $own } coups
    }. Il n’y a pas plus court !
# a422
compare-longer =
    Tu as joué { $own ->
        [one] { $own } coup
       *[other] { $own } coups
    }. Le plus court chemin en fait { $shortest }, soit { $fewer } de moins.
# 7e62
compare-unbeaten =
    Tu as joué { $own ->
        [one] { $own } coup
       *[other] { $own } coups
    }, et aucun chemin plus court n’a été trouvé.
# 5fbc
compare-took =
    Tu as joué { $own ->
        [one] { $own } coup
       *[other] { $own } coups
    }.
# b24d
hint-push =
    { $way ->
        [left] Pousse { $piece } vers la gauche.
        [right] Pousse { $piece } vers la droite.
        [down] Pousse { $piece } vers le bas.
       *[up] Pousse { $piece } vers le haut.
    }
# ac7e
hint-slide = Fais glisser { $piece } { $route }.
# 84be
hint-slide-to = Fais glisser { $piece } sur { $place }.
# 8ba8
hint-leg =
    { $cells ->
        [1]
            { $way ->
                [left] vers la gauche
                [right] vers la droite
                [down] vers le bas
               *[up] vers le haut
            }
       *[other]
            { $way ->
                [left] de { $cells } cases vers la gauche
                [right] de { $cells } cases vers la droite
                [down] de { $cells } cases vers le bas
               *[up] de { $cells } cases vers le haut
            }
    }
# 225c
hint-route = { $before }, puis { $next }
# 51ab
hint-distance =
    { $exact ->
        [true]
            Le but est à { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }.
       *[false]
            Le but est au plus à { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }.
    }

## www/src/panels/tests/en.ftl

# 3f4a
tests-meaning =
    { $unit ->
        [step] Les plus courtes façons d’essayer chaque pas depuis chaque position.
       *[move] Les plus courtes façons d’essayer chaque coup depuis chaque position.
    }
# 56df
tests-length =
    { $unit ->
        [step] Chaque test fait <b>{ $count }</b> pas.
       *[move] Chaque test fait <b>{ $count }</b> coups.
    }
# 138e
tests-length-rough =
    { $unit ->
        [step] Chaque test fait <b>environ { $magnitude }</b> pas.
       *[move] Chaque test fait <b>environ { $magnitude }</b> coups.
    }
# 4213
tests-no-moves = Rien ne peut bouger : le seul test est donc de ne rien faire.
# 3b90
tests-length-name = Longueur d’un test
# fd04
tests-too-many = Il y en a trop pour les compter.
# dada
tests-count-wait = Les compter prend { $wait }.
# 5136
tests-count = Les compter
# cc61
tests-total =
    { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }
# 0054
tests-total-rough = environ { $magnitude } tests
# a1c6
tests-remainder-brief = { $remainder } (reste)
# 3430
tests-remainder-only = C’est le reste de la division du nombre de tests par { $prime }.
# 4c0d
tests-digits-and-remainder =
    Un nombre à { $digits ->
        [one] { $digits } chiffre
       *[other] { $digits } chiffres
    }. Le reste de sa division par { $prime } est { $remainder }.
# d8bd
tests-factor-trees = Façons de choisir la dernière sortie de chaque position pour que toutes ramènent au départ : les arbres couvrants.
# 3d89
tests-factor-first = Façons de choisir le premier coup à partir d’ici.
# 335c
tests-factor-orders = Façons d’ordonner les autres sorties de chaque position.
# d407
tests-find-digits = Calculer tous les chiffres
# c2a1
tests-find-digits-wait = Calculer tous les chiffres ({ $wait })
# 7fc3
tests-random =
    Un test exhaustif minimal, tiré au hasard : { $unit ->
        [step] { $count } pas
       *[move]
            { $count ->
                [one] { $count } coup
               *[other] { $count } coups
            }
    }, sans aucune répétition.
# 9a1d
tests-play = En voir un
# b5a6
tests-walk = En faire un toi-même
# be40
walk-title = Ton parcours
# cf68
walk-stop = Arrêter le parcours
# 6863
walk-progress = Coups joués : { $used } sur { $total }. Les flèches montrent ceux qui restent à partir d’ici.
# 96e3
walk-repeat = Le coup { $move } avait déjà été joué depuis la même position. Annule-le.
# a264
walk-stuck = Impasse : il ne reste aucun coup nouveau ici, mais il en reste { $left } ailleurs.
# e2c8
walk-complete = Les { $total } coups, une fois chacun. C’est un test exhaustif minimal.

## www/src/state/en.ftl

# 56a1
address-held-no-board = Ce plateau était trop grand pour un lien. Demande-le plutôt sous forme de fichier.
# 936b
metric-steps-name = Pas
# afce
metric-steps-rule = Un coup, c’est une pièce qui avance d’une case.
# 3d1b
metric-lines-name = Lignes
# d98f
metric-lines-rule = Un coup, c’est une poussée en ligne droite, quelle que soit sa longueur.
# b30f
metric-pieces-name = Pièces
# 514c
metric-pieces-rule = Un coup, c’est une pièce qui va aussi loin qu’on veut, là où elle peut.

## www/src/ui/en.ftl

# 8fcb
are-you-sure = Confirmer ?
# 5eb4
cancel = Annuler
# a30f
close = Fermer
# f18c
copy = Copier
# 3215
undo = Annuler
# 6978
try-again = Réessayer
# fdac
next = Suivant
# e9d1
done = Terminé
# 9b14
pause = Pause
# e757
start-again = Recommencer
# 97f8
hint = Indice
# 5c97
clear = Effacer
# 7074
forget = Supprimer
# 1d8b
save = Enregistrer
# 750b
save-as-csv = Enregistrer en CSV
# 8a66
open-named = Ouvrir { $name }
# 8342
label-board = Plateau
# cbde
label-goal = But
# 31c6
label-moves = Coups
# 167d
label-title = Titre
# 1dd7
label-name = Nom
# 9d53
label-seed = Graine
# b601
its-board = Son plateau
# 43cc
its-goal = Son but
# 4692
legend-goal = but
# ed5f
answer-is = Réponse : { $answer }.
# 98bd
answer-searching = Recherche…
# 08a6
swap-count =
    { $count ->
        [one] { $count } échange
       *[other] { $count } échanges
    }
# 3e62
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
# e4db
goal-name-rows = En lignes
# 8c6d
goal-name-in-order = Dans l’ordre
# 0b0b
goal-name-blank-first = Vide en tête
# ad45
goal-name-snail = Escargot
# a111
topic-blocks = Blocs
# f6f2
topic-dominoes = Dominos
# 4299
topic-parity = Parité
# 1c65
topic-cycles = Cycles
# 37b7
topic-rooms = Salles
# 846d
topic-inversions = Inversions
# 0122
page-lessons = Leçons
# 2750
page-gallery = Galerie
# a842
page-set-work = Devoirs
# 1f6f
magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) } × 10{ $exponent }
# cfe6
rough-wait =
    { $unit ->
        [moment] environ une seconde
        [seconds] environ { $count } secondes
       *[minutes] environ { $count } minutes
        [hours] environ { $count } heures
        [days] environ { $count } jours
        [years] environ { $count } ans
    }
# f809
answer-working = Calcul en cours
# ff3c
answer-stage = { $stage }…
# ae73
answer-cancelled = Annulé.
# a8dd
answer-not-counted = non compté
# 382b
answer-allow-memory = Autoriser { $gibibytes } Gio de mémoire
# cebc
part-not-loaded = Cette partie n’a pas pu être chargée. Recharge la page pour réessayer.
# 920a
link-copied = Lien copié.
# cd0f
uncopied-text = Texte à copier
# 77df
uncopied-title = À copier toi-même
# 4f51
uncopied-advice = Le navigateur a refusé de copier. Copie ceci à la main, ou enregistre-le.
# 2578
uncopied-too-long = Le navigateur a refusé de copier. Enregistre plutôt un fichier.
# dba4
uncopied-save = Enregistrer un fichier
# e8db
digits-copied = Nombre copié.
# 4e1d
digits-copy =
    Copier { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
