## crate/core/src/assignment/en.ftl

# 3a5c
question-label-possible = Est-ce possible ?
# f5d2
question-label-movable = Est-il mobile ?
# b917
question-label-inversions = Compter les inversions
# 4681
question-label-positions = Compter les positions
# 5d50
question-label-tilings = Compter les pavages
# 926c
question-label-solve = Résoudre
# f8e6
question-label-swap = Réparer en un échange
# a881
question-label-explain = Expliquer
# 3990
question-label-of-lesson =
    { $question ->
        [number] Trouver le nombre
        [choose] Choisir
        [prove] Construire la preuve
        [sort] Trier par échanges
        [sortByNeighbours] Trier par voisins
        [roundTrip] Faire un circuit
        [match] Y arriver
        [visit] Aller partout
        [tour] Faire un test
        [mend] Réparer
        [cover] Recouvrir
        [coverMovably] Faire un pavage mobile
        [bridge] Débloquer
        [bridgeInVain] Laisser impossible
       *[play] Essayer
    }
# 2a91
question-reach-goal = Ce plateau peut-il atteindre son but ?
# 2083
question-cover = Des dominos peuvent-ils recouvrir toutes les cases libres ?
# ee58
question-movable = Un domino peut-il glisser ?
# b7c8
question-inversions = Combien y a-t-il d’inversions ? Lis ligne par ligne, et compte les paires de carreaux qui ne sont pas dans le même ordre que dans le but.
# 9e4d
question-positions = Combien de positions les glissements peuvent-ils atteindre, celle-ci comprise ?
# 8d6c
question-tilings = De combien de façons des dominos peuvent-ils recouvrir les cases libres ?
# 2d37
question-solve = Atteins le but par des glissements.
# 4908
question-solve-within =
    { $most ->
        [one] Atteins le but en { $most } coup au plus.
       *[other] Atteins le but en { $most } coups au plus.
    }
# 314c
question-swap = Échange deux carreaux pour qu’on puisse atteindre le but.
# c23f
question-explain = Réponds avec tes mots.
# 8a32
question-of-lesson = Fais ce que demande la leçon.
# 6603
question-choice =
    { $choice ->
        [solvable] Résoluble
        [unsolvable] Impossible
        [possible] Possible
        [movable] Mobile
        [frozen] Figé
       *[impossible] Impossible
    }
# 9965
question-unsuited = Cette question ne peut pas être posée sur ce plateau. Choisissez-en une autre.
# a29a
question-needs-right = Il faut donner la réponse à cette question, dans `right`.
# 045f
question-at-goal = Ce plateau est déjà au but. Il faut le retirer, ou poser une autre question.
# d5b1
question-unsolvable = Ce plateau est impossible : personne ne peut le résoudre. Il faut le retirer, ou poser une autre question.
# 783e
question-needs-no-swap = Ce plateau est résoluble sans échange. Choisissez une autre question.
# 12ef
question-no-swap-mends = Aucun échange ne suffit à rendre ce plateau résoluble. Choisissez une autre question.
# d6cf
question-answer-too-long = La réponse a { $digits } chiffres, au-delà de la limite de { $most }.
# 87d0
question-too-few-moves =
    { $shortest ->
        [true]
            { $count ->
                [one] Ce plateau demande { $count } coup au minimum. Autorisez plus de coups.
               *[other] Ce plateau demande { $count } coups au minimum. Autorisez plus de coups.
            }
       *[false]
            { $count ->
                [one] Ce plateau demande { $count } coup, peut-être moins. Autorisez plus de coups.
               *[other] Ce plateau demande { $count } coups, peut-être moins. Autorisez plus de coups.
            }
    }
# 4bb6
answered-choice =
    { $choice ->
        [solvable] résoluble
        [unsolvable] impossible
        [possible] possible
        [movable] mobile
        [frozen] figé
       *[impossible] impossible
    }
# ed82
answered-number = { $number }
# 04d7
answered-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
# d15f
answered-swap = l’échange de { $first } et { $second }
# ef62
answered-swaps =
    { $count ->
        [one] { $count } échange
       *[other] { $count } échanges
    }
# b70a
answered-picks =
    { $done ->
        [true]
            { $wrong ->
                [0] fait
                [1] juste au deuxième essai
               *[other] juste après { $wrong } mauvaises réponses
            }
       *[false]
            { $wrong ->
                [0] non fait
                [one] non fait, { $wrong } mauvaise réponse
               *[other] non fait, { $wrong } mauvaises réponses
            }
    }
# 82fd
answered-missed = premier essai faux, effacé
# 5c6f
answered-other-swap = un autre échange
# 5104
key-swap = par exemple, échanger { $first } et { $second }
# f3be
key-length =
    { $shortest ->
        [true]
            { $count ->
                [one] { $count } coup au minimum
               *[other] { $count } coups au minimum
            }
       *[false]
            { $count ->
                [one] { $count } coup, peut-être moins
               *[other] { $count } coups, peut-être moins
            }
    }
# 8102
attempt-moves-so-far =
    { $count ->
        [one] { $count } coup jusqu’ici.
       *[other] { $count } coups jusqu’ici.
    }
# e275
attempt-at-goal =
    { $count ->
        [one] Au but en { $count } coup.
       *[other] Au but en { $count } coups.
    }
# 37de
attempt-too-many-moves = { $count } coups : c’est plus que { $within }.
# fc6f
attempt-your-swap = Ton échange : { $first } et { $second }.
# bad3
attempt-one-swap-only = Fais un seul échange, de deux carreaux.
# 7e2a
attempt-other-floor = Laisse les murs et les trous où ils étaient.
# 98ff
attempt-swapped-empty = Échange deux carreaux : la case vide n’en est pas un.
# b7cf
attempt-not-neighbours = Ces deux-là n’étaient pas voisins.
# 2903
attempt-swaps-of =
    { $made ->
        [one] { $made } échange sur { $wanted }
       *[other] { $made } échanges sur { $wanted }
    }
# d98a
attempt-too-many-swaps = Cela fait { $made } échanges, et tu n’as droit qu’à { $wanted }.
# 402d
attempt-too-few-swaps =
    Dans l’ordre après { $made ->
        [one] { $made } échange
       *[other] { $made } échanges
    }, mais il en faut { $wanted }.
# 2c36
attempt-slides-of =
    { $made ->
        [one] { $made } glissement sur { $wanted }
       *[other] { $made } glissements sur { $wanted }
    }
# 4a1b
attempt-home = De retour à sa place après { $made } glissements.
# 941b
attempt-not-home = { $made } glissements. Ramène maintenant la case vide à sa place.
# 86ca
attempt-positions-seen =
    { $count ->
        [one] { $count } position vue
       *[other] { $count } positions vues
    }
# de71
attempt-other-tiles = Garde les mêmes carreaux sur le plateau.
# ef18
attempt-too-many-cells = Cela fait { $changed } cases modifiées, et tu ne peux en modifier que { $wanted }.
# 13f0
attempt-no-help = Ce choix ne sert à rien.
# 71a4
attempt-freed = Ce choix rend le plateau résoluble.
# 7647
attempt-other-edges = Garde les mêmes liaisons entre les cases.
# c06e
attempt-only-bridges =
    { $graph ->
        [true] Ajoute des arêtes, et laisse le reste tel quel.
       *[false] Ajoute des ponts, et laisse le reste tel quel.
    }
# ad00
attempt-too-many-bridges =
    { $graph ->
        [true] Cela fait { $made } nouvelles arêtes, et tu ne peux en tracer que { $wanted }.
       *[false] Cela fait { $made } ponts, et tu ne peux en bâtir que { $wanted }.
    }
# 1d09
attempt-bridges-of =
    { $graph ->
        [true]
            { $made ->
                [one] { $made } arête sur { $wanted }
               *[other] { $made } arêtes sur { $wanted }
            }
       *[false]
            { $made ->
                [one] { $made } pont sur { $wanted }
               *[other] { $made } ponts sur { $wanted }
            }
    }
# c32d
attempt-cells-free =
    { $count ->
        [one] { $count } case libre
       *[other] { $count } cases libres
    }
# 0bde
attempt-frozen = Recouvert, mais figé : aucun domino ne pointe vers le trou.
# 5d98
attempt-repeated = Tu avais déjà joué le coup { $number } depuis cette position.
# 408c
attempt-wrong-turn = Fais ton premier demi-tour après exactement { $count } glissements.
# 63bb
attempt-stuck = Impasse après { $used } coups : tous ceux qui partent d’ici ont servi.
# 38b9
attempt-moves-tried =
    { $used ->
        [one] { $used } coup essayé sur { $total }
       *[other] { $used } coups essayés sur { $total }
    }
# 8577
key-moves = Faire glisser { $moves }.
# 6666
key-swap-step = Échanger { $first } et { $second }.
# 3601
key-inversions = Inversions, carreau par carreau : { $terms } = { $sum }.
# 89be
mistake-empty-as-zero =
    { $reader ->
        [student] Tu as peut-être compté la case vide comme 0.
       *[teacher] A compté la case vide comme 0.
    }
# 3fb7
mistake-empty-as-last =
    { $reader ->
        [student] Tu as peut-être compté la case vide comme le dernier carreau.
       *[teacher] A compté la case vide comme le dernier carreau.
    }
# d8d1
mistake-by-numbers =
    { $reader ->
        [student] Tu as peut-être suivi l’ordre des nombres, et non ce but.
       *[teacher] A suivi l’ordre des nombres, et non ce but.
    }
# 2594
mistake-pairs-twice =
    { $reader ->
        [student] Tu as peut-être compté chaque paire deux fois.
       *[teacher] A compté chaque paire deux fois.
    }
# 1daa
mistake-only-neighbours =
    { $reader ->
        [student] Tu n’as peut-être compté que les voisins.
       *[teacher] N’a compté que les voisins.
    }
# 5e24
mistake-out-of-place =
    { $reader ->
        [student] Tu as peut-être compté les carreaux mal placés.
       *[teacher] A compté les carreaux mal placés.
    }
# 8b3b
mistake-usual-goal =
    { $reader ->
        [student] Tu as peut-être raisonné avec le but habituel.
       *[teacher] A raisonné avec le but habituel.
    }
# a52e
mistake-trusted-inversions =
    { $reader ->
        [student] Tu as peut-être fait confiance aux inversions, qui ne permettent pas de conclure ici.
       *[teacher] A fait confiance aux inversions, qui ne permettent pas de conclure ici.
    }
# 8351
mistake-no-row =
    { $reader ->
        [student] Tu as peut-être oublié la ligne de la case vide.
       *[teacher] A oublié la ligne de la case vide.
    }
# 8716
mistake-every-arrangement =
    { $reader ->
        [student] Tu as peut-être compté toutes les dispositions, accessibles ou non.
       *[teacher] A compté toutes les dispositions, accessibles ou non.
    }
# bd8b
mistake-half-of-all =
    { $reader ->
        [student] Tu as peut-être pris la moitié des dispositions, ce qui ne vaut pas ici.
       *[teacher] A pris la moitié des dispositions, ce qui ne vaut pas ici.
    }
# 4aee
mistake-empty-fixed =
    { $reader ->
        [student] Tu as peut-être laissé la case vide toujours au même endroit.
       *[teacher] A laissé la case vide toujours au même endroit.
    }
# 9c9a
mistake-no-start =
    { $reader ->
        [student] Tu as peut-être oublié la position de départ.
       *[teacher] A oublié la position de départ.
    }
# 6f54
mistake-trusted-colours =
    { $reader ->
        [student] Tu as peut-être fait confiance aux couleurs, qui s’équilibrent.
       *[teacher] A fait confiance aux couleurs, qui s’équilibrent.
    }
# 69ef
mistake-only-even-cells =
    { $reader ->
        [student] Tu as peut-être seulement vérifié que le nombre de cases est pair.
       *[teacher] A seulement vérifié que le nombre de cases est pair.
    }
# e961
mistake-not-two-tiles =
    { $reader ->
        [student] Tu n’as pas échangé deux carreaux non collés.
       *[teacher] N’a pas échangé deux carreaux non collés.
    }
# f3a4
mistake-illegal-move =
    { $reader ->
        [student] Tu as joué un coup interdit.
       *[teacher] A joué un coup interdit.
    }
# 828d
mistake-past-goal =
    { $reader ->
        [student] Tu as continué au-delà du but.
       *[teacher] A continué au-delà du but.
    }
# bebd
mistake-stopped-short =
    { $reader ->
        [student] Tu as arrêté avant le but.
       *[teacher] A arrêté avant le but.
    }
# 7c17
mistake-too-many-moves =
    { $reader ->
        [student]
            { $most ->
                [one] Tu l’as résolu en plus de { $most } coup.
               *[other] Tu l’as résolu en plus de { $most } coups.
            }
       *[teacher]
            { $most ->
                [one] L’a résolu en plus de { $most } coup.
               *[other] L’a résolu en plus de { $most } coups.
            }
    }
# ed8b
assignment-not-a-link = Ce n’est pas le lien d’un devoir, qui contient « set= ».
# a6ab
assignment-damaged = Ce devoir est tronqué ou abîmé. Il faut redemander le lien entier.
# 46b1
assignment-from-later-version = Ce devoir vient d’un slidelab plus récent. Il faut recharger la page, ou mettre slidelab à jour.
# 767b
assignment-without-tasks = Ce devoir n’a aucun exercice.
# 78b7
assignment-too-many-tasks = Un devoir de { $count } exercices dépasse la limite de { $most }.
# 5fab
assignment-link-too-large = Ces plateaux et ces textes dépassent la limite de 1 Mio pour un lien.
# 03a4
assignment-task-refused = Exercice { $number } : { $cause }
# 575f
deal-mixed-needs-tiles = Un tirage mêlant plateaux résolubles et impossibles n’est possible qu’avec des carreaux. Choisissez un autre plateau.
# c5b0
deal-mixed-needs-whole-goal = Un tirage mêlant plateaux résolubles et impossibles n’est pas possible si le but a des cases libres. Choisissez un autre plateau.
# 1907
deal-too-deep = Le plateau tiré pour chaque élève peut demander { $most } coups au plus.
# 2475
deal-depth-for-each =
    { $moves ->
        [one] Chaque élève reçoit un plateau à { $moves } coup du but.
       *[other] Chaque élève reçoit un plateau à { $moves } coups du but.
    }
# a000
hand-in-bad-name = Une copie doit porter un nom de 1 à { $most } caractères.
# 1877
hand-in-too-many-answers =
    Il y a { $answers ->
        [one] { $answers } réponse
       *[other] { $answers } réponses
    } pour { $tasks ->
        [one] { $tasks } exercice
       *[other] { $tasks } exercices
    }.
# 8132
hand-in-answer-refused = Réponse { $number } : { $cause }
# dafc
hand-in-not-a-choice = `given` doit valoir yes ou no, mais vaut { $given }.
# dee2
hand-in-misplaced-words = Une explication va dans `words`, et non dans `given`.

## crate/core/src/assignment/marking/en.ftl

# 00cb
marking-too-many = On peut corriger au plus { $most } copies à la fois.
# 3144
marking-none-in-source = { $source } : aucune copie.
# b476
marking-other-boards = { $name } a répondu sur d’autres plateaux que ceux tirés pour ce nom.
# c41e
marking-damaged =
    { $named ->
        [true] { $source }, ligne { $line } : la copie signée { $name } est tronquée ou abîmée. Redemandez le lien entier.
       *[false] { $source }, ligne { $line } : une copie est tronquée ou abîmée. Redemandez le lien entier.
    }
# e8a0
marking-from-later-version = { $source }, ligne { $line } : une copie vient d’un slidelab plus récent. Rechargez la page, ou mettez slidelab à jour.
# 3c94
marking-other-assignment = { $source }, ligne { $line } : la copie signée { $name } répond à un autre devoir, ou à celui-ci avant une modification.
# 665a
marking-twice = { $source }, ligne { $line } : la copie signée { $name } figure deux fois, et n’est corrigée qu’une fois.
# 27bb
marking-differs = { $source }, ligne { $line } : la copie signée { $name } diffère d’une précédente, et est corrigée sous le nom « { $renamed } ».
# d2ff
marking-empty-row = { $source }, ligne { $line } : cette ligne ne contient pas de copie.
# 03e6
marking-empty-row-of = { $source }, ligne { $line } : pas de copie pour { $name }.
# 4369
marking-not-listed = « { $name } » n’est pas sur la liste de la classe.
# c0c9
marking-doubtful = « { $name } » est peut-être { OR($pupils) }. Indiquez à qui est cette copie.
# 8bd3
class-too-large = Une liste de classe a au plus { $most } lignes.
# 5db9
class-without-names = La liste de la classe ne contient aucun nom. Mettez-en un par ligne, ou intitulez leur colonne « Nom ».
# 291d
ruling-no-such-task = Un barème est donné pour l’exercice « { $task } », mais les exercices sont numérotés de 1 à { $count }.
# 5577
ruling-too-many-points = Un exercice vaut au plus { $most } points.
# c0b9
ruling-over-worth = { $name } a reçu { $points } points à l’exercice { $task }, ramenés au barème de { $worth }.
# 9f0c
marks-picked = Première mauvaise réponse : « { $choice } »
# 5e02
marks-gave-up = abandon
# 03bf
marks-unscored =
    { $count ->
        [one] { $count } réponse rédigée n’est pas encore notée.
       *[other] { $count } réponses rédigées ne sont pas encore notées.
    }
# 0a2a
marks-csv-name = Nom
# 1183
marks-csv-column = Colonne { $number }
# 89b7
marks-csv-right = Points
# bb77
marks-csv-out-of = Maximum
# b466
marks-csv-question = { $number }. { $question }
# d537
marks-csv-answer = { $number }. réponse
# d277
marks-csv-mistake = { $number }. erreur possible
# f9c3
marks-csv-words = { $number }. texte
# f05c
marks-csv-note = Remarque
# 87dc
marks-csv-missing = Non rendu.
# 2c8c
marks-csv-not-listed = Sans correspondance dans la liste de la classe.
# d269
marks-csv-not-counted = C’est une autre copie qui compte.
# b2ec
marks-csv-on-paper = Sur papier.
# 8426
marks-csv-several =
    { $count ->
        [2] Rendu deux fois.
       *[other] Rendu { $count } fois.
    }
# 3994
marks-csv-overruled = Exercices dont la note est modifiée : { SERIES($tasks) }.

## www/src/teaching/assignment/en.ftl

# 4d23
assignment-task = Exercice { $number }
# af11
assignment-task-count =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
# 80ef
set-lead = Ajoutez des plateaux, avec une question sur chacun, ou une leçon entière, et envoyez un seul lien à votre classe.
# 01b1
set-title-example = Taquins, semaine 1
# 1421
set-not-stored = Ce navigateur ne conservera pas vos devoirs. Récupérez le lien de chacun avant de recharger ou de fermer cette page.
# 6738
set-added =
    { $count ->
        [one] { $count } exercice ajouté.
       *[other] { $count } exercices ajoutés.
    }
# e284
set-added-already = Cette leçon est déjà ajoutée.
# dea5
set-shows-answers = Montrer la bonne réponse aux élèves une fois qu’ils ont validé la leur
# 143d
set-personal = Tirer des plateaux différents pour chaque élève, d’après son nom (ceux que vous avez choisis restent)
# d4ec
set-bring-back = Rétablir l’exercice { $number }
# 9d6a
set-question = Question
# e571
set-most-moves = Coups permis
# cd49
set-any-moves = illimité
# 18fd
set-words = Votre consigne
# 7820
set-words-explain = Que doivent-ils expliquer ?
# c8d9
set-words-optional = Facultatif
# a0df
set-no-answer = Vous lirez ces réponses vous-même.
# 6de8
set-answer-pending = Calcul de la réponse…
# 0c22
set-redealt = Chaque élève reçoit un plateau différent.
# c31b
set-move-up = Monter
# d3d9
set-remove = Retirer
# 141c
set-send = Envoyer…
# f087
set-keep-link = Le devoir est conservé dans « Devoirs ». Les copies sont rattachées à ce lien, et toute modification en crée un nouveau.
# 975b
set-earlier = Vos devoirs
# 4007
set-earlier-unsaved = Vos devoirs, jusqu’à la fermeture ou au rechargement de cette page
# d049
set-keep-and-start = Garder celui-ci et en créer un autre
# e1d1
set-start-another = En créer un autre
# ac15
set-forget-confirm = Supprimer « { $title } » ? Son lien fonctionnera toujours.
# 7161
set-edit = Modifier
# 953e
set-older =
    { $count ->
        [one] { $count } plus ancien avec ce titre
       *[other] { $count } plus anciens avec ce titre
    }

## www/src/teaching/contests/en.ftl

# 926f
working-title = { $contest }, étape par étape
# ed46
working-try = Essayer :
# 86e5
working-needs-kind =
    { $kind ->
       *[tiles] Cette méthode demande un plateau de carreaux.
        [dominoes] Cette méthode demande un plateau de dominos.
    }
# 3c54
working-before-slides = Le raisonnement porte sur le plateau tel qu’il était avant tes glissements.
# 6393
working-close = Fermer le raisonnement
# 6791
shortcut-right = Ici, il se trouve que c’est juste.
# 447e
shortcut-wrong = Ici, c’est faux.
# 2e18
contest-glued-question = Certains carreaux sont collés à leur place. Peut-on encore mettre les autres dans l’ordre ?
# d450
contest-glued-one-room = Une salle
# add9
contest-glued-shut-in = Enfermé
# a9bf
contest-glued-rooms =
    Traite les carreaux collés comme des murs, et coupe le plateau partout où une case est le seul passage. Il reste <b>{ $count ->
        [one] { $count } salle
       *[other] { $count } salles
    }</b>, et aucun carreau ne change jamais de salle.
# 7180
contest-glued-parities = Ramène par la pensée la case vide à sa place. Chaque salle doit alors contenir ses propres carreaux : à un nombre pair d’échanges du but ou, sur un anneau, dans l’ordre du but. Tous les autres carreaux doivent être à leur place.
# 187b
contest-glued-answer =
    { $solvable ->
        [true] La réponse est donc <b>possible</b>.
       *[false] La réponse est donc <b>impossible</b>.
    }
# 7c57
shortcut-one-parity = Raccourci : une seule parité pour tout ce que la case vide peut atteindre.
# 213d
shortcut-one-parity-says =
    { $solvable ->
        [true] Il répond donc « possible ».
       *[false] Il répond donc « impossible ».
    }
# 9df2
contest-tests-question = Combien y a-t-il de plus courts parcours qui essaient chaque coup depuis chaque position ?
# d069
contest-tests-one-tile = Un carreau
# c160
contest-tests-example-2 = Exemple 2
# af7e
contest-tests-example-3 = Exemple 3
# 457d
contest-tests-example-6 = Exemple 6
# 660b
contest-tests-stuck = Rien ne peut bouger : le seul test est donc de ne rien faire, et la réponse est 1.
# 0b7b
contest-tests-graph = Les glissements atteignent { $positions } positions, d’où partent { $moves } coups en tout. Un test minimal joue chaque coup une seule fois.
# 656a
contest-tests-trees = Choisis la dernière sortie de chaque position, de sorte que toutes ramènent au départ. C’est un arbre couvrant, et il y en a <b>{ $trees }</b> : le déterminant de la matrice laplacienne privée de la ligne et de la colonne du départ.
# 5886
contest-tests-show-laplacian = Voir la matrice laplacienne
# ac40
contest-tests-laplacian = La matrice laplacienne
# bb99
contest-tests-laplacian-rows = Une ligne par position, le départ en premier : son nombre de coups, et −1 pour chaque voisine.
# cf01
contest-tests-orders = Ordonne les autres sorties de chaque position. { SERIES($groups) } : { $product } donne <b>{ $orders }</b>.
# c12b
contest-tests-degree =
    { $count ->
        [one] { $count } position a
       *[other] { $count } positions ont
    } { $degree ->
        [one] { $degree } coup
       *[other] { $degree } coups
    }
# 14cd
contest-tests-first-move =
    Choisis le premier coup : <b>{ $count ->
        [one] { $count } façon
       *[other] { $count } façons
    }</b>.
# ef54
contest-tests-multiply = Multiplie : { $trees } × { $orders } × { $first } donne <b>{ $tests }</b>.
# 2ed4
contest-tests-modulus = Comme au concours, les produits sont donnés par leur reste dans la division par { $modulus }.
# 73ef
shortcut-circuits = Raccourci : compter les circuits eulériens.
# ab4b
shortcut-circuits-gives = Dans son énoncé habituel, le théorème BEST n’a pas de premier coup, et donne { $count }.
# f3ae
contest-xenia-question = De combien de façons des dominos peuvent-ils recouvrir le plateau pour que l’un d’eux puisse glisser dans le trou ?
# 80af
contest-xenia-seven-columns = Sept colonnes
# ddc8
contest-xenia-sample-1 = Exemple 1
# 3acf
contest-xenia-sample-2 = Exemple 2
# 6be9
contest-xenia-sample-3 = Exemple 3
# 1df2
contest-xenia-two-ways = Deux côtés à la fois
# 4033
contest-xenia-sweep =
    Recouvre le plateau colonne par colonne. Après chacune, compte les façons de faire selon les lignes qui débordent sur la suivante (■), celle du haut d’abord. À la fin, aucune ne doit déborder : cela fait <b>{ $count ->
        [one] { $count } pavage
       *[other] { $count } pavages
    }</b>.
# b1ef
contest-xenia-sweep-again =
    Un domino pourrait glisser depuis { $places ->
        [one] { $places } emplacement, entouré
       *[other] { $places } emplacements, entourés
    } sur le plateau. Refais le balayage sans y poser de domino : <b>{ $count ->
        [one] { $count } pavage est figé
       *[other] { $count } pavages sont figés
    }</b>.
# 9208
contest-xenia-none-frozen = Un domino déjà posé peut glisser, donc aucun pavage n’est figé.
# 9732
contest-xenia-subtract = Enlève-les : { $all } − { $frozen } donne <b>{ $movable }</b>.
# ca52
contest-xenia-all = Tous les pavages
# bad1
contest-xenia-frozen = Pavages figés
# bcc8
contest-xenia-column = Colonne
# 2ff3
contest-xenia-first-columns = Les { $count } premières colonnes sont affichées.
# db4c
contest-xenia-modulus = Comme au concours, les nombres sont donnés par leur reste dans la division par { $modulus }.
# dfe8
shortcut-every-tiling = Raccourci : compter tous les pavages.
# 1dc6
shortcut-every-tiling-gives = On garde ainsi les pavages figés, et on trouve { $count }.
# 113a
shortcut-add-places = Raccourci : additionner les emplacements.
# 850f
shortcut-add-places-gives = Un pavage où deux dominos peuvent glisser compte alors deux fois. On trouve { $count }.

## www/src/teaching/en.ftl

# e404
teach-tabs = Apprendre et enseigner
# cd2c
teach-tab-mark = Corriger
# 057e
teach-heading = Enseigner
# 2834
plan-all-solvable = Tous les plateaux de ce tirage seront résolubles. Ce taquin n’en donne aucun d’impossible, comme cela arrive avec un cycle impair, des jumeaux ou une deuxième case vide.
# 2b37
plan-own = Celui du laboratoire
# 882e
plan-count = Combien

## www/src/teaching/gallery/en.ftl

# 639e
gallery-lead = Chaque plateau illustre une idée. Les carreaux orange sont mal placés.
# f3c5
gallery-play = Défier la référence
# 8ce4
gallery-play-named = Défier la référence : { $title }
# 9d59
gallery-quiz = En faire un quiz
# a7c1
gallery-quiz-named = En faire un quiz : { $title }
# b189
gallery-contests = Trois problèmes de concours
# 4812
gallery-contest-host = { $host }, résolu étape par étape.
# 491e
gallery-caption = Dans la galerie : { $title }
# 69dc
gallery-take-lesson = Suivre la leçon
# 0de4
exhibit-14-15-title = Le taquin 14–15
# 5fcd
exhibit-14-15-point = À un échange du but, mais aucune suite de glissements n’y mène.
# 9fa7
exhibit-two-swaps-title = Deux erreurs qui s’annulent
# 9820
exhibit-two-swaps-point = Échange une deuxième paire, n’importe où, et il devient résoluble.
# c815
exhibit-two-rings-title = Le plus petit taquin
# 701a
exhibit-two-rings-point = Ses 24 dispositions forment deux anneaux de 12. Le but est sur l’autre.
# 9f27
exhibit-odd-inversions-title = Impair, mais résoluble
# 086a
exhibit-odd-inversions-point = 3 inversions, mais à un glissement du but. Avec une largeur paire, la ligne de la case vide compte aussi.
# e799
exhibit-no-inversions-title = Dans l’ordre, mais impossible
# 8c7a
exhibit-no-inversions-point = Aucune inversion, mais la case vide est à un nombre impair de lignes de sa place.
# 6361
exhibit-snail-title = Le but compte
# 2821
exhibit-snail-point = Un taquin à 8 carreaux résolu ne pourra jamais s’enrouler en escargot.
# d4e8
exhibit-hardest-title = Il n’y a pas plus dur
# 9ffe
exhibit-hardest-point = Il demande 31 coups, et aucun taquin à 8 carreaux résoluble n’en demande plus.
# cf17
exhibit-twins-title = RATE YOUR MIND PAL
# 0123
exhibit-twins-point = « Évalue ton esprit, l’ami » : on dirait le 14–15, mais des jumeaux peuvent permuter sans que cela se voie, donc il est résoluble.
# 4451
gallery-shelf-walls = Murs, colle et cases vides
# c3e4
exhibit-two-empty-title = Une deuxième case vide
# 0fb3
exhibit-two-empty-point = La parité ne joue plus : toutes les dispositions sont accessibles.
# 71eb
exhibit-ring-title = Un anneau
# 22c8
exhibit-ring-point = Pair, mais impossible. Sur un anneau, aucun carreau ne peut en doubler un autre.
# 7ac7
exhibit-ring-twins-title = Des jumeaux sur un anneau
# 398f
exhibit-ring-twins-point = Les jumeaux brisent la parité, mais pas l’ordre d’un anneau. Séparés par un carreau, ils ne se rejoindront jamais.
# d497
exhibit-islands-title = Parties séparées
# 3f6b
exhibit-islands-point = Chaque côté a sa propre case vide, donc la parité vaut toujours des deux côtés.
# 53dd
exhibit-two-rooms-title = Deux salles impaires
# 92d3
exhibit-two-rooms-point = Pair dans l’ensemble, mais impossible. Chaque salle a sa propre parité.
# 92df
exhibit-glued-title = Pris dans la colle
# bcfe
exhibit-glued-point = Deux carreaux collés forment une impasse, et le carreau du coin ne pourra jamais en sortir.
# 73f1
exhibit-siding-title = Une voie de garage
# 087b
exhibit-siding-point = Une seule case où attendre suffit pour retourner tout le train.
# 4f3c
exhibit-lone-tile-title = Un carreau, beaucoup de tests
# 9b0e
exhibit-lone-tile-point = Seulement 14 coups à essayer, et 120 façons de les essayer une fois chacun.
# e16e
gallery-shelf-graphs = Ponts et graphes
# d605
exhibit-odd-bridge-title = Un pont qui débloque
# fd89
exhibit-odd-bridge-point = Il relie deux cases de même couleur, loin de 14 et 15. Toutes les dispositions sont maintenant accessibles.
# f2a1
exhibit-even-bridge-title = Un pont pour rien
# 687b
exhibit-even-bridge-point = Il mène droit au carreau 15, mais relie clair et foncé. Le damier convient toujours.
# e4ef
exhibit-odd-torus-title = Un tore impair
# 0fcf
exhibit-odd-torus-point = Chaque bord mène au bord opposé. Le tour d’une ligne demande 3 glissements, donc la parité ne joue plus.
# d085
exhibit-by-wilsons-theorem = Un cas du théorème de Wilson (1974).
# 851e
exhibit-even-torus-title = Un tore pair
# a19c
exhibit-even-torus-point = Le tour d’une ligne demande 4 glissements, donc la parité tient, et 14 et 15 restent échangés.
# 1072
exhibit-pentagon-title = Un anneau impair
# ff5e
exhibit-pentagon-point = Un cycle impair ne suffit pas quand c’est le seul cycle : 4 ordres sur 24.
# 582c
exhibit-cube-title = Le cube
# 9253
exhibit-cube-point = Ses sommets se colorient en deux couleurs, donc les glissements atteignent exactement les ordres pairs.
# 610d
exhibit-petersen-title = Le graphe de Petersen
# 2a16
exhibit-petersen-point = Ses cycles de cinq sont impairs, donc les glissements atteignent les 362 880 ordres des neuf carreaux.
# c057
exhibit-petersen-credit = Dessiné par Kempe (1886) et Petersen (1898).
# 3011
exhibit-tricky-six-title = L’hexagone rebelle
# ce37
exhibit-tricky-six-point = Il a des cycles impairs, mais n’atteint que 120 de ses 720 ordres. À part les anneaux, c’est la seule exception au théorème de Wilson.
# 3ffd
exhibit-tricky-six-credit = Wilson (1974) ; Fink et Guy (2009).
# 612f
exhibit-chessboard-title = L’échiquier
# e681
exhibit-chessboard-point = Des dominos peuvent le recouvrir de 12 988 816 façons.
# 79d0
exhibit-mutilated-title = L’échiquier mutilé
# ddf0
exhibit-mutilated-point = Coupe deux coins de même couleur, et il ne reste plus une seule de ces façons.
# 7380
exhibit-crowded-title = Trop peu de partenaires
# 6074
exhibit-crowded-point = Les couleurs s’équilibrent, mais trois cases ont besoin de la même voisine.
# 0ec7
exhibit-fibonacci-title = Une bande
# 375b
exhibit-fibonacci-point = Les bandes de longueur 1, 2, 3, 4… ont 1, 2, 3, 5… pavages : les nombres de Fibonacci. Celle-ci en a 34.
# d3aa
exhibit-one-way-title = Un escalier
# 7b6c
exhibit-one-way-point = La case du haut n’a qu’une partenaire, ce qui impose tous les autres dominos : un seul pavage.
# 6cbb
exhibit-pinwheel-title = Un moulinet figé
# 7139
exhibit-pinwheel-point = Il y a un trou, mais aucun domino ne pointe vers lui. Rien ne peut bouger.
# 9cc7
exhibit-tree-title = L’arbre du trou
# 0703
exhibit-tree-point = Le trou fait des sauts de deux cases. Il atteint 9 cases, chacune par un seul chemin.
# e237
exhibit-aztec-title = Un diamant aztèque
# b93a
exhibit-aztec-point = Tire un pavage au hasard : ses quatre coins s’alignent comme des briques, et seul un disque au milieu est mélangé.
# ea2b
exhibit-huarong-dao-title = L’Âne rouge
# adb5
exhibit-huarong-dao-point = Amène le grand carré en bas en 81 coups. Sa carte montre les 25 955 positions.
# 720c
exhibit-huarong-dao-credit = Traditionnel. Aussi appelé Huarong Dao, ou Klotski.
# 2cfe
exhibit-dads-puzzler-title = Dad’s Puzzler
# 4740
exhibit-dads-puzzler-point = Le grand carré n’a qu’à descendre tout droit, et cela demande 59 coups.
# 5506
exhibit-dads-puzzler-credit = De Hardy.
# 6f3d
exhibit-century-title = Century
# 3f5b
exhibit-century-point = Le même cadre et le même but que l’Âne rouge, mais il faut 99 coups.
# b7ce
exhibit-century-credit = De Conway.
# 3875
exhibit-quzzle-title = Quzzle
# cb28
exhibit-quzzle-point = Il n’y a que 888 positions, et pourtant le coin voisin est à 84 coups.
# 7206
exhibit-quzzle-credit = De Lewis.
# 96ae
exhibit-mas-puzzle-title = Ma’s Puzzle
# e74e
exhibit-mas-puzzle-point = Emboîte les deux pièces coudées dans le coin. Il faut 23 coups.
# ce29
exhibit-mas-puzzle-credit = De Diamond.
# fb35
exhibit-simplicity-title = Simplicity
# d0b1
exhibit-simplicity-point = Quatre pièces seulement, et il faut quand même 18 coups.
# eb03
exhibit-simplicity-credit = De Stephens.
# a675
gallery-shelf-jams = Embouteillages
# a000
exhibit-jam-93-title = Le plus long trajet
# b726
exhibit-jam-93-point = En comptant case par case, il faut 93 pas pour amener la voiture A au bord droit.
# 4d85
exhibit-jam-93-credit = Trouvé par Collette, Raskin et Servais.
# 7a20
exhibit-jam-51-title = Bouchon monstre
# 8d66
exhibit-jam-51-point = La voiture A est à une case du bord, et à 51 coups.
# 6ae0
exhibit-by-fogleman = Trouvé par Fogleman.
# 6bb6
exhibit-jam-60-title = Un embouteillage avec un mur
# c2ef
exhibit-jam-60-point = Avec une case murée, un embouteillage peut demander 60 coups.
# cac2
exhibit-largest-jam-title = Le plus grand embouteillage
# 7737
exhibit-largest-jam-point = Ces voitures peuvent atteindre 541 934 positions, mais la sortie n’est qu’à 15 coups.

## www/src/teaching/marking/en.ftl

# 6870
marks-title = Corriger « { $title } »
# e823
marks-lead = Les copies s’accumulent ici, d’où qu’elles viennent. Elles restent dans ce navigateur.
# 5565
marks-field = Copies
# c114
marks-field-example = Collez les liens
# 7d1d
marks-pasted = Texte collé
# e779
marks-opened-link = Lien ouvert
# 5ab6
marks-add-files = Ajouter des fichiers…
# 11b0
marks-added =
    { $count ->
        [one] { $count } copie ajoutée.
       *[other] { $count } copies ajoutées.
    }
# dcd6
marks-doubled = Copies déjà présentes, corrigées une seule fois : { NAMES($names) }.
# f915
marks-unsaved = Ce navigateur n’enregistre pas la correction : recharger la page ferait perdre vos dernières modifications. Enregistrez les notes dans un fichier avant de partir.
# 98a0
marks-problems = Problèmes
# 03ca
marks-dismiss = Ignorer
# 5bf6
marks-link-title = Une copie signée { $name }
# 68c8
marks-link-lead = Les notes et les réponses sont réservées au professeur.
# 6f9d
marks-link-for-student = Si c’est ton travail, envoie ce lien à ton professeur. L’ouvrir ne suffit pas à rendre ta copie.
# e002
marks-link-cut =
    { $named ->
        [true] La copie signée { $name } est tronquée ou abîmée, ou vient d’un slidelab plus récent. Il faut le lien entier.
       *[false] Cette copie est tronquée ou abîmée, ou vient d’un slidelab plus récent. Il faut le lien entier.
    }
# b2c7
marks-link-add = Je suis le professeur : l’ajouter à ma correction
# 7ab4
marks-link-teacher = Je suis le professeur : voir les notes
# d3e3
marks-assignment = Devoir
# a80d
marks-pile =
    { $count ->
        [one] { $title } ({ $count } copie)
       *[other] { $title } ({ $count } copies)
    }
# 1cca
marks-unknown-assignment = Devoir inconnu
# dd6b
marks-needs-link =
    { $count ->
        [one] { $count } copie est en attente. Collez aussi le lien du devoir : celui que les élèves ont reçu.
       *[other] { $count } copies sont en attente. Collez aussi le lien du devoir : celui que les élèves ont reçu.
    }
# 68da
marks-about-assignment = Ce devoir
# 831e
marks-open-assignment = Ouvrir le devoir
# 73dd
marks-forget = Supprimer ses copies et ses notes
# aac2
marks-forgotten = « { $name } » ne figure plus dans la correction.
# 7e97
marks-undo = Annuler
# f872
class-title = Liste de la classe
# 2bdf
class-count =
    { $count ->
        [0] Voir qui n’a rien rendu
        [one] { $count } élève
       *[other] { $count } élèves
    }
# 4006
class-unread = Illisible
# 93bf
class-field = Les noms, un par ligne, ou le tableau de votre carnet de notes
# db8b
class-choose-file = Choisir un fichier…
# 8945
class-remembered = La liste servira aussi pour votre prochain devoir.
# 6c7e
class-passed-over = Lignes non prises pour des élèves : { SERIES($lines) }
# 0297
marks-hand-in-count =
    { $count ->
        [one] { $count } copie
       *[other] { $count } copies
    }
# 3cdb
marks-handed-in =
    { $count ->
        [one] { $count } copie rendue sur { $pupils }
       *[other] { $count } copies rendues sur { $pupils }
    }
# 0dee
marks-missing = <b>Non rendu :</b> { NAMES($names) }
# ea39
marks-add-paper = Noter une copie papier…
# f306
marks-on-paper = sur papier
# 3f68
marks-save-excel = Enregistrer pour Excel
# c63f
marks-file-name = Notes { $title }
# d327
marks-excel-name = Notes { $title } pour Excel
# bd45
marks-table = Notes
# 380c
marks-total = Total
# bb68
marks-score = { $right } sur { $count }
# 8b69
marks-so-far = provisoire
# d336
marks-see-below = voir plus bas
# 3c19
marks-blank = sans réponse
# e1f5
marks-overruled = note modifiée
# 9c49
marks-overrule =
    { $isRuled ->
        [true] { $name }, exercice { $number } : note modifiée. Rétablir la note
       *[false]
            { $isRight ->
                [true] { $name }, exercice { $number } : juste. Le compter faux
               *[false] { $name }, exercice { $number } : non réussi. Le compter juste
            }
    }
# fa36
marks-table-note = Appuyez sur ✓, ✕ ou – pour changer la note. Une réponse ouvre son plateau, et rejoue les coups si l’exercice ne demandait que des glissements.
# f362
marks-left-out =
    { $count ->
        [one] L’exercice { AND($tasks) } est à rédiger. Il entre dans le total dès que vous avez noté une réponse.
       *[other] Les exercices { AND($tasks) } sont à rédiger. Chacun entre dans le total dès que vous y avez noté une réponse.
    }
# 10ab
marks-replay = { $name }, exercice { $number } : { $question }
# e4c8
marks-again = <b>{ $name }</b> a rendu une nouvelle copie. La précédente, que vous avez corrigée, compte toujours.
# 06d1
marks-count-new = Compter la nouvelle
# a420
marks-keep-earlier = Garder la précédente
# 877d
marks-not-counted = non comptée
# a571
marks-not-matched = non attribuée
# f4b6
marks-count-this = Compter cette copie
# f3e7
marks-remove = Retirer cette copie
# 8e72
marks-whose = Qui est « { $name } » ?
# 0eb1
marks-choose = Choisir…
# f667
marks-is-it = « { $name } », est-ce <b>{ $pupil }</b> ?
# 257e
marks-yes = Oui
# c718
marks-somebody-else = Quelqu’un d’autre…
# dd8e
marks-nobody = Personne de la liste
# e1dc
marks-mistakes = Erreurs possibles
# cb88
marks-mistake = <b>Exercice { $task } : { $mistake }</b> { NAMES($names) }
# 0c55
marks-written-for = Réponses rédigées à l’exercice { $number }
# 7676
marks-written = <b>{ $name } :</b> { $words }
# 513c
marks-written-on-paper = <b>{ $name }</b> (sur papier)
# 0df2
marks-worth = Barème
# 4d30
marks-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# 0772
marks-points-for = Points pour { $name }, exercice { $number }

## www/src/teaching/picture/en.ftl

# bcca
picture-title = Image
# 6044
picture-needs-tiles = Une image demande un plateau de carreaux, de { $most } cases au plus.
# 24b0
picture-name =
    { $name ->
        [balloon] Un ballon
        [cat] Un chat
        [rocket] Une fusée
       *[own] Ta photo
    }
# f3d8
picture-use-photo = Utiliser une photo…
# 6a54
picture-numbers = Afficher les numéros par-dessus
# d865
picture-trick = Une farce vieille comme le taquin : dans « Créer », échange deux pièces d’un plateau résoluble. Puis envoie-le comme défi.
# 3de2
picture-none = Pas d’image
# eea9
picture-link-unreadable = L’image de ce lien ne peut pas être affichée.
# e27e
picture-file-unreadable = Cette image est illisible. Essaie un JPEG ou un PNG.
# 91ee
picture-zoom = Zoom
# 7ee0
picture-across = Horizontal
# c7a6
picture-down = Vertical
# e4c2
picture-crop = Utiliser cette partie

## www/src/teaching/player/en.ftl

# 68ab
lessons-lead = De courtes étapes, sur un plateau à manipuler. Après les quatre premières leçons, tu sauras prouver qu’un taquin est impossible.
# 9df2
lessons-entry = { $number }. { $title }
# 63e6
lessons-minutes = Environ { $minutes } minutes
# 9f1a
lessons-set-teaser = Des plateaux avec des questions, ou une leçon entière, en un seul lien.
# cb70
lessons-mark-teaser = Coller les copies et la liste de la classe, puis reporter les notes dans le carnet.
# ab07
lessons-worksheet-teaser = Un devoir ou une nouvelle série de plateaux sur papier, avec un corrigé justifié.
# ee44
lessons-present-title = Mode projection
# 0bf7
lessons-present-teaser = De gros caractères, pour le fond de la classe.
# e079
progress-steps = Étapes faites : { $done } sur { $total }
# 2a00
progress-finished = Terminée
# 7c31
progress-kept = La progression n’est conservée que dans ce navigateur.
# 6cd8
progress-kept-for-a-week = La progression n’est conservée que dans ce navigateur, qui peut l’effacer après une semaine sans visite.
# 224f
progress-not-kept = Ce navigateur ne conservera pas ta progression. Elle sera perdue si tu fermes ou recharges cette page.
# a5c3
progress-forget = Supprimer ma progression
# 4ad6
progress-forgotten = Ta progression, ton nom et tes textes sont supprimés.
# 101b
lesson-region = Leçon
# 30cd
lesson-heading = Leçon { $number } : { $title }
# afa2
lesson-step-link = Étape { $number } : { $title }
# 4bf4
lesson-unknown-title = Leçon introuvable
# 0eb5
lesson-unknown = Aucune leçon ne s’appelle « { $name } ».
# 4608
lesson-see-all = Voir les { $count } leçons
# e058
step-your-proof = Ta preuve
# d4d7
step-wrong-number = Ce n’est pas { $answer }. Réessaie.
# 2873
step-line-too-soon = Cette phrase fait partie de la preuve, mais plus loin. Sur quoi s’appuie-t-elle ?
# ef35
step-right = C’est juste.
# f0dd
step-done = C’est fait.
# 5e4a
step-another-hint = Autre indice
# 286a
step-hint-number = Indice { $number }.
# b23e
step-show-me = Me montrer
# 1eee
step-skip = Passer
# 8134
route-next =
    <b>Suis la flèche.</b> { $labelled ->
        [true] Fais glisser { $tile } sur { $place } ({ $number } sur { $total }).
       *[false] Fais glisser le domino sur { $place } ({ $number } sur { $total }).
    }
# f53a
route-left = Tu as quitté le chemin. Annule, ou recommence, pour retrouver la flèche.
# 1f77
gauge-slides = Glissements faits
# a456
gauge-empty-row = Lignes entre la case vide et sa place
# 4c6a
gauge-swaps = Échanges jusqu’au but
# 0a66
gauge-steps = Distance de la case vide à sa place
# 0e98
gauge-reading =
    { $odd ->
        [true] { $count } · impair
       *[false] { $count } · pair
    }
# 1e8d
summary-title = Ce que tu as découvert
# a481
summary-for-teacher = Pour ton professeur
# 3293
summary-own-words = Avec tes mots : { $question }
# edc9
summary-explore = Explorer ce plateau
# 231b
summary-next-lesson = Leçon suivante
# 9afa
summary-all-lessons = Toutes les leçons
# 1011
summary-heading = slidelab, leçon { $number } : { $title }
# 51fe
summary-steps = Étapes faites : { $done } sur { $total }.
# 6a28
summary-step = { $number }. { $title } ({ SERIES($notes) })
# bd2b
summary-done = fait
# f413
summary-not-done = non fait
# 4be9
summary-wrong-answers =
    { $count ->
        [one] { $count } mauvaise réponse
       *[other] { $count } mauvaises réponses
    }
# a547
summary-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
# 0da5
report-name = Ton nom
# 23d1
report-name-line = Nom : { $name }
# 0c84
report-summary = Bilan
# d0ea
report-copied = Bilan copié.
# 09f7
report-copy = Copier le bilan

## www/src/teaching/room/en.ftl

# dad0
room-region = Exercices
# 4d26
room-untitled =
    { $purpose ->
        [explore] Plateaux à explorer
        [guess] Quiz
        [solve]
            { $count ->
                [1] Sauras-tu le résoudre ?
               *[other] Sauras-tu tous les résoudre ?
            }
       *[handIn] Devoir
    }
# e200
room-task =
    { $purpose ->
        [solve] Niveau { $number }
        [handIn] Exercice { $number }
       *[other] Plateau { $number }
    }
# c3f1
room-summary = Bilan
# 74cc
room-way-out = Ouvrir le laboratoire dans un nouvel onglet
# 47b7
room-open-board = Ouvrir ce plateau dans le laboratoire
# 2d83
quiz-another = Autre plateau
# 7dfb
seat-was-it-you = Quelqu’un a déjà travaillé là-dessus ici. Était-ce toi ?
# 2341
seat-go-on = Oui, continuer
# 5520
seat-start-afresh = Non, repartir de zéro
# 8b2a
seat-afresh-erases = Repartir de zéro efface le travail précédent.
# cd1f
challenge-par = Référence
# 1369
challenge-moves = Coups
# 695e
challenge-time = Temps
# c5e0
challenge-reach-goal = Atteins le but en aussi peu de coups que possible.
# 3de2
challenge-par-later = Tu verras la référence à l’arrivée.
# 0a98
challenge-solved =
    { $count ->
        [one] Résolu en { $count } coup (temps : { $time }).
       *[other] Résolu en { $count } coups (temps : { $time }).
    }
# 1266
challenge-replay =
    { $count ->
        [one] Résolu en { $count } coup (temps : { $time }) : { $link }
       *[other] Résolu en { $count } coups (temps : { $time }) : { $link }
    }
# 2742
challenge-against-par =
    { $side ->
        [0] Tu égales la référence !
        [1] C’est { $count } de plus que la référence.
       *[other] C’est { $count } de moins que la référence.
    }
# 8a3d
challenge-impossible = Personne ne peut résoudre celui-ci.
# 2e5d
challenge-copy-replay = Copier ma partie
# 8ad3
challenge-replay-copied = Ta partie a été copiée.
# 952f
challenge-play-again = Rejouer
# 0a8a
report-score =
    { $purpose ->
        [solve]
            { $right ->
                [one] { $right } résolu sur { $count }
               *[other] { $right } résolus sur { $count }
            }
       *[other]
            { $right ->
                [one] { $right } bonne réponse sur { $count }
               *[other] { $right } bonnes réponses sur { $count }
            }
    }
# 8980
report-guess =
    { $outcome ->
        [right] { $number }. { $board } : a répondu « { $answer } » (juste).
        [wrong] { $number }. { $board } : a répondu « { $answer } » (faux).
        [gaveUp] { $number }. { $board } : abandon.
       *[none] { $number }. { $board } : sans réponse.
    }
# 2459
report-reason = Justification : { $words }
# 4e32
report-level =
    { $outcome ->
        [solved]
            { $count ->
                [one] { $number }. Résolu en { $count } coup (temps : { $time }).
               *[other] { $number }. Résolu en { $count } coups (temps : { $time }).
            }
        [gaveUp] { $number }. Abandon.
        [impossible] { $number }. Abandon, à juste titre : c’est impossible.
       *[none] { $number }. Pas encore résolu.
    }
# bef5
report-replay = Revoir la partie : { $link }
# a03c
report-par = La référence est { $par }.
# bc59
doing-none = Aucun devoir
# f382
doing-name = Ton prénom et ton nom
# afa1
doing-start = Commencer
# 68a3
doing-start-in-tab = Commencer dans un nouvel onglet
# 7eb7
doing-task-count =
    { $count ->
        [one] { $count } exercice.
       *[other] { $count } exercices.
    }
# a9d7
doing-kept = Tes réponses restent dans ce navigateur jusqu’à ce que tu les rendes. Pour reprendre plus tard, tape le même nom.
# b417
doing-personal = Tes plateaux sont tirés d’après ton nom.
# f597
doing-not-stored = Ce navigateur ne conservera pas tes réponses. Ne recharge pas la page avant d’avoir rendu ta copie.
# c218
doing-sign-out = Se déconnecter
# e9e7
doing-sign-out-choice = Quiconque tape ton nom sur cet ordinateur peut lire tes réponses. Si ton professeur les a reçues, efface-les.
# 1658
doing-keep = Garder mes réponses
# a4dc
doing-first-try = Seul ton premier essai compte.
# 7057
doing-missed = Ton premier essai était faux. Il a été effacé, mais il compte quand même.
# f6f7
doing-in-order = Les étapes d’une leçon s’ouvrent dans l’ordre. Réponds d’abord à l’exercice { $number }, ou abandonne-le.
# 4a8c
doing-go-to = Aller à l’exercice { $number }
# 166c
doing-finish = Terminer
# 74f7
doing-hand-in = Rendre
# f99b
doing-unanswered =
    { $count ->
        [one] Pas encore de réponse à l’exercice { AND($tasks) }.
       *[other] Pas encore de réponse aux exercices { AND($tasks) }.
    }
# 731b
doing-unfinished =
    { $count ->
        [one] L’exercice { AND($tasks) } n’est pas terminé. Ton professeur verra ce que tu as essayé.
       *[other] Les exercices { AND($tasks) } ne sont pas terminés. Ton professeur verra ce que tu as essayé.
    }
# ff5b
doing-given-up =
    { $count ->
        [one] Ton professeur verra que tu as abandonné l’exercice { AND($tasks) }.
       *[other] Ton professeur verra que tu as abandonné les exercices { AND($tasks) }.
    }
# c477
doing-send = Envoie le lien ou le fichier à ton professeur. Il contient ton nom et tes réponses, et rien n’est envoyé automatiquement.
# f0d8
doing-copy-link = Copier mon lien
# 9e5a
doing-link-copied = Ta copie est dans le presse-papiers.
# 4646
doing-shared-computer = Sur un ordinateur partagé ?
# 170e
doing-wipe = Effacer mes réponses
# 43a5
doing-wipe-confirm = Effacer tes réponses de cet ordinateur ? Vérifie que ton professeur les a reçues.

## www/src/teaching/send/en.ftl

# 760c
send-purpose = Que feront les destinataires ?
# e908
send-purpose-name =
    { $purpose ->
       *[explore] Explorer
        [guess] Deviner
        [solve] Résoudre
        [handIn] Rendre
    }
# 3e65
send-purpose-note =
    { $purpose ->
       *[explore] Ils reçoivent le plateau avec ses réponses, et peuvent jouer et interroger le laboratoire.
        [guess] Un quiz : les réponses restent cachées tant qu’ils n’ont pas répondu.
        [solve] Un défi, avec un score de référence et un chrono. On ne leur dit pas s’il est impossible.
        [handIn] Un devoir : ils donnent leur nom, et renvoient leurs réponses à corriger.
    }
# 0eb0
send-subject = Quel plateau
# 0378
send-subject-name =
    { $subject ->
        [replay] Le casse-tête, avec les coups du lecteur
       *[puzzle] Le casse-tête de départ
        [position] La position à l’écran
    }
# f91a
send-par-later = plus tard
# 1769
send-photo = Envoyer la photo en petit format, sans le lieu, la date ni l’appareil
# 4b23
send-is-solvable = Le défi est-il résoluble ?
# 1398
send-look-first = Regarder avant d’envoyer
# 516f
send-bring-back =
    { $count ->
        [one] Rétablir le dernier plateau
       *[other] Rétablir les { $count } derniers plateaux
    }
# 8bdb
send-add-boards = Ajouter des plateaux…
# a158
send-add-levels = Ajouter des niveaux…
# f083
send-remove = Retirer le plateau { $number }
# 1f78
send-way = Sous quelle forme ?
# 60ee
send-way-name =
    { $way ->
       *[link] Lien
        [frame] Site
        [paper] Papier
        [figure] Figure
        [text] Texte
        [shelf] Étagère
    }
# c414
send-with-verdict = Verdict
# ff12
send-with-meter = Compteur de parité, avec « Échanger »
# c542
send-open-sheet = Ouvrir la fiche et son corrigé, à imprimer
# 17b5
send-edit-questions = Modifier les questions
# e393
adding-title = Ajouter des plateaux
# e6cd
adding-from = Source
# 6450
adding-mixed = Hasard : résolubles ou non
# afea
adding-deep = Hasard : à résoudre
# b919
adding-mine = Mes plateaux
# a2d0
adding-paste = Une liste collée
# ff0d
adding-first-depth = Coups (min.)
# 03a5
adding-last-depth = Coups (max.)
# 59e2
adding-deal-now = Tirer et ajouter
# 4e96
adding-named = Ajouter { $name }
# ebf8
adding-laboratory = Celui du laboratoire
# ac0c
adding-mine-note = Les plateaux de l’étagère sont ici aussi.
# 46e1
adding-paste-field = Des plateaux ou leurs liens
# a7f6
adding-line-left-out = La ligne { $line } est écartée. { $reason }
# 4b6e
adding-task-link = C’est le lien d’un exercice, dont la réponse reste cachée.
# f029
adding-pasted =
    { $count ->
        [one] Ajouter { $count } plateau
       *[other] Ajouter { $count } plateaux
    }

## www/src/teaching/task/en.ftl

# 915f
task-region = À toi
# dfbe
task-goal-picture = But : { $goal }
# 4a2f
task-steps = Étapes
# 581a
task-step-done = { $name }, c’est fait
# 80c9
task-your-answer = Ta réponse
# 08c6
task-your-reason = Ta justification (facultative)
# b2bf
task-check = Vérifier
# 5346
task-whole-number = Tape un seul nombre entier, en chiffres.
# f7ec
task-take-back = Annule, ou recommence.
# 116a
task-about-given-board = La question porte sur le plateau tel qu’il a été donné.
# 1491
aid-out-of-place = mal placé
# 3f67
aloud-start = Écouter
# a603
aloud-stop = Arrêter la lecture
# 95db
aloud-failed = La voix de cet appareil n’a pas pu lire la leçon.
# 9ddd
task-give-up = Abandonner
# abfd
task-give-up-warning = Tu verras la réponse, et le bilan dira que tu as abandonné.
# 5375
task-give-up-step = Tu auras les indices, et tu pourras encore finir l’étape. Ton professeur verra que tu l’as abandonnée.
# c839
task-gave-up = Tu as abandonné celui-ci.
# f0da
task-you-said =
    { $right ->
        [true] <lead>C’est juste :</lead> tu as répondu « { $answer } ».
       *[false] <lead>Pas cette fois :</lead> tu as répondu « { $answer } ».
    }
# d9f1
task-you-made =
    { $right ->
        [true] <lead>C’est juste :</lead> tu as fait { $answer }.
       *[false] <lead>Pas cette fois :</lead> tu as fait { $answer }.
    }

## www/src/teaching/worksheet/en.ftl

# 49d0
sheet-lead = Des exercices sur papier, avec un corrigé sur une page à part.
# 66b2
sheet-source = À imprimer
# 87a9
sheet-dealt = De nouveaux plateaux, environ la moitié résolubles
# c916
sheet-qr-code = Avec un code QR qui l’ouvre
# 5045
sheet-too-large = Un plateau de { $size } est trop grand pour le papier : la limite est { $most } × { $most }. Choisissez-en un autre.
# 6811
sheet-needs-screen =
    { $count ->
        [one] L’exercice { AND($numbers) } demande un écran. La fiche donne son lien et son code QR.
       *[other] Les exercices { AND($numbers) } demandent un écran. La fiche donne pour chacun un lien et un code QR.
    }
# dda8
sheet-version =
    { $newest ->
        [true] le plus récent
       *[false] version { $version }
    }
# a5c4
sheet-draft = en cours de modification
# acb1
sheet-set-number = Série nº
# 8370
sheet-print = Imprimer
# 87c2
sheet-names = Les noms, un par ligne : chacun aura sa propre fiche
# 7c22
sheet-choice = Feuille
# 80b4
sheet-tasks = Fiche
# c7c1
sheet-key = Corrigé
# a2a0
sheet-both = Les deux
# da0e
sheet-title = Taquins, série { $seed }
# 93e5
sheet-board-too-large = Ce plateau est trop grand pour le papier.
# 57c2
sheet-board-named = { $name } : { $board }
# 30fd
sheet-rule-empty = Une pièce peut glisser dans une case vide, marquée d’un cercle.
# 637e
sheet-rule-graph = Un carreau peut glisser le long d’une arête vers un sommet vide.
# 336a
sheet-rule-bridges = Un carreau peut aussi franchir un pont si la case à l’autre bout est vide.
# 2793
sheet-rule-wraps = Les marques sur les bords sont des ponts entre les deux bouts d’une ligne ou d’une colonne.
# 3889
sheet-rule-fences = Rien ne franchit une barrière, dessinée en trait épais.
# 7ff5
sheet-rule-wall = Les cases hachurées sont des murs.
# ccbf
sheet-rule-glued = Les carreaux qui ont des clous dans les coins sont collés.
# d13a
sheet-rule-free = Une case marquée « ? » dans le but peut contenir n’importe quoi.
# c120
sheet-rule-some-pieces = Seules les pièces que montre le but doivent y arriver. Les autres peuvent finir n’importe où.
# 269f
sheet-rule-moves = Un coup se note par la direction de la pièce : U, D, L ou R pour haut, bas, gauche ou droite. Un nombre le répète : UL2 signifie haut, gauche, gauche.
# f1f0
sheet-rule-several-empty = S’il y a plusieurs cases vides, on écrit d’abord la ligne et la colonne de celle à remplir : (2,3)R.
# 1bbe
sheet-rule-tile-moves = Avec des ponts ou des arêtes, écris les carreaux qui glissent, dans l’ordre.
# 564e
sheet-rule-hops = Un coup sur un pont se note par ses cases, comptées dans l’ordre de lecture : 5>1 va de la case 5 à la case 1.
# 0a08
sheet-rule-places = Si les sommets portent de petits numéros, un coup se note 5>1 : du sommet 5 au sommet 1.
# 10ff
sheet-rule-named-moves = Un coup se note par la pièce et son trajet, avec U, D, L et R (haut, bas, gauche, droite) : AR2D déplace A de deux cases vers la droite et d’une vers le bas.
# b38f
sheet-for-each = Pour chaque plateau : { $prompt }
# 32fd
sheet-on-screen = Fais celui-ci sur un écran :
# b729
sheet-why = Pourquoi ?
# 8a49
sheet-answer = Réponse
# def9
sheet-key-title = Corrigé : { $title }
# 4a69
sheet-key-title-for = Corrigé : { $title }, pour { $name }
# e2c7
sheet-key-rule = Une inversion est une paire de carreaux qui ne sont pas dans le même ordre que dans le but, en lisant ligne par ligne. { $rule }
# 85e3
sheet-key-answer = Réponse : { $answer }.
# bf7b
sheet-key-tick = Cocher « { $choice } ».
# 73f0
sheet-key-example = Une solution : { $steps }
# 6640
sheet-key-drawn = Une solution est dessinée ici.
# b640
sheet-key-any-moves = Tous les coups conviennent. Les élèves doivent remarquer ceci :
# 176b
sheet-key-own-words = Avec leurs propres mots.
# d86d
sheet-key-look-for = Avec leurs propres mots. Idées attendues :
# ef55
sheet-key-on-screen = À faire sur un écran.
