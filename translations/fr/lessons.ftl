## www/src/teaching/lessons/en.ftl

# b711
lesson-course-parity = Pourquoi certains taquins sont impossibles
# 5570
lesson-challenge-title = Le défi 14–15
# f031
lesson-challenge-teaser = Deux carreaux sont intervertis. Ça ne doit pas être bien difficile, si ?
# 54a3
lesson-challenge-warm-up-title = Échauffement
# 7d6a
lesson-challenge-warm-up-text = Un carreau voisin de la <b>case vide</b> peut y glisser. C’est le seul coup qui existe. <screen>Les carreaux sont orange tant qu’ils ne sont pas à leur place.</screen>
# d17c
lesson-challenge-warm-up-prompt = Fais glisser les carreaux pour les remettre dans l’ordre.
# f47d
lesson-challenge-warm-up-hint-1 =
    { POINTER() ->
        [touch] Touche un carreau voisin de la case vide.
       *[mouse] Clique sur un carreau voisin de la case vide, ou utilise les flèches du clavier.
    }
# 37d0
lesson-challenge-warm-up-hint-2 = Fais glisser 6, puis 7, puis 11, puis 12.
# c4e3
lesson-challenge-warm-up-moral = Quatre carreaux étaient mal placés, et c’était facile. Sur le plateau suivant, il n’y en a que deux.
# 4efa
lesson-challenge-prize-title = Un prix jamais gagné
# b729
lesson-challenge-prize-text = En 1880, le taquin faisait fureur. On promettait de l’argent à qui résoudrait ce plateau, où seuls <b>14 et 15</b> sont intervertis.
# 09c3
lesson-challenge-prize-prompt = Essaie pour de bon : au moins 20 glissements.
# d772
lesson-challenge-prize-hint-1 = Tous les glissements comptent. Essaie de faire passer 14 avant 15.
# 5e13
lesson-challenge-prize-moral = Tu n’y arrives pas ? En 1880 non plus, personne n’y arrivait. Voyons ce qui coince.
# 8872
lesson-challenge-trouble-title = Le problème se déplace
# 68bb
lesson-challenge-trouble-text = Peut-être que 14 et 15 ne peuvent tout simplement pas se doubler ? En fait si, à condition de laisser les autres carreaux finir n’importe où.
# 91a3
lesson-challenge-trouble-prompt = Sur la ligne du bas, place 13, 14, 15, puis la case vide. Peu importe le reste.
# b966
lesson-challenge-trouble-hint-1 = Les deux lignes du bas suffisent. Laisse 13 où il est.
# c93e
lesson-challenge-trouble-hint-2 = Fais monter 14 sur la ligne du dessus, et écarte 15 de son chemin.
# 4637
lesson-challenge-trouble-moral = 14 et 15 sont bien placés, mais regarde plus haut : d’autres carreaux ne le sont plus. Tu peux déplacer le problème, mais il semble ne jamais disparaître.
# 161a
lesson-challenge-longer-title = Et en cherchant plus longtemps ?
# 23b6
lesson-challenge-longer-text = Imagine qu’un ordinateur essaie un million de chemins, d’un million de glissements chacun, et qu’aucun ne marche.
# 8532
lesson-challenge-longer-prompt = Qu’a-t-il démontré ?
# e996
lesson-challenge-longer-right = Seulement que ces chemins-là échouent
# c5fd
lesson-challenge-longer-wrong-1 = Que ce taquin est impossible
# 05cb
lesson-challenge-longer-reply-1 = Pas encore. Il y a 20 922 789 888 000 dispositions, et il n’en a vu qu’une petite partie.
# 7f11
lesson-challenge-longer-wrong-2 = Que la solution est encore plus longue
# bb10
lesson-challenge-longer-reply-2 = C’est supposer qu’il y en a une. En 1880, tout le monde espérait qu’un détour plus long suffirait.
# 961b
lesson-challenge-longer-hint-1 = Pourrait-il exister un chemin qu’il n’a pas essayé ?
# 7998
lesson-challenge-longer-moral = En essayant, on peut montrer qu’une chose est possible. Pour montrer qu’elle est <b>impossible</b>, il faut une raison.
# 4149
lesson-challenge-cheat-title = Triche, et observe
# 1551
lesson-challenge-cheat-text = Faire un <b>échange</b>, c’est tricher : tu soulèves deux carreaux et tu mets chacun là où était l’autre. Le laboratoire sait dire aussitôt si un plateau peut être résolu. Bientôt, toi aussi.
# 4b8b
lesson-challenge-cheat-prompt = Fais 4 échanges, avec les carreaux de ton choix. Regarde le verdict après chacun.
# 6d5a
lesson-challenge-cheat-hint-1 =
    { POINTER() ->
        [touch] Touche un carreau, puis un autre.
       *[mouse] Clique sur un carreau, puis sur un autre. Ou va sur chacun avec les flèches, et appuie sur Entrée.
    }
# 2e18
lesson-challenge-cheat-hint-2 = Essaie deux carreaux éloignés, puis deux voisins. Est-ce que cela change quelque chose ?
# c08a
lesson-challenge-cheat-moral = Chaque échange de deux carreaux fait basculer le verdict, quels que soient les deux choisis.
# e1e3
lesson-challenge-guess-title = Fais une conjecture
# 7d25
lesson-challenge-guess-text = On a obtenu ce plateau à partir du but par trois échanges : 1 avec 2, 7 avec 8, et 14 avec 15.
# da9c
lesson-challenge-guess-prompt = Peut-on le résoudre par des glissements ?
# a698
lesson-challenge-guess-right = Non
# 7a45
lesson-challenge-guess-wrong-1 = Oui
# 5551
lesson-challenge-guess-reply-1 = Le but lui-même est résoluble. Fais basculer ce verdict une fois par échange.
# 29a3
lesson-challenge-guess-hint-1 = Un échange : impossible. Deux échanges : résoluble. Et trois ?
# c94b
lesson-challenge-guess-moral = Ce sont les nombres impairs d’échanges qui semblent poser problème. Pour l’instant, ce n’est qu’une conjecture. Les leçons suivantes la démontrent.
# cb73
lesson-challenge-learned-1 = Échouer de nombreuses fois ne prouve pas qu’un taquin est impossible.
# 28bf
lesson-challenge-learned-2 = Une conjecture à démontrer : les glissements ne peuvent pas défaire un nombre impair d’échanges faits à partir du but.
# 733b
lesson-challenge-exit-question = Pourquoi un million d’échecs ne font-ils pas une preuve ?
# c7f9
lesson-2x2-title = Le 2×2 tout entier
# 55eb
lesson-2x2-teaser = Un taquin si petit qu’on peut voir toutes ses positions à la fois.
# d220
lesson-2x2-small-title = Commence petit
# 0cc2
lesson-2x2-small-text = Quand un problème est trop gros, réduis-le. Sors ces trois carreaux et remets-les comme tu veux : chaque façon de faire est une <b>disposition</b>.
# 7f0b
lesson-2x2-small-prompt = Combien y a-t-il de dispositions ?
# bc62
lesson-2x2-small-reply-6 = Ça, c’est avec la case vide dans un coin donné. Or elle peut être dans n’importe lequel des quatre coins.
# d694
lesson-2x2-small-reply-12 = Compte toutes les façons de poser les carreaux à la main, pas seulement celles qu’on obtient en les faisant glisser.
# 2793
lesson-2x2-small-reply-64 = Deux carreaux ne peuvent pas partager une case. Une fois le carreau 1 posé, combien reste-t-il de cases pour le carreau 2 ?
# 82a9
lesson-2x2-small-hint-1 = Le carreau 1 a le choix entre quatre cases. Combien en reste-t-il pour le carreau 2 ?
# ff11
lesson-2x2-small-hint-2 = Calcule 4 × 3 × 2.
# d2ec
lesson-2x2-small-moral = 4 × 3 × 2 = 24. Combien peux-tu en atteindre par des glissements ?
# 7357
lesson-everywhere-title = Va partout
# 0dff
lesson-2x2-everywhere-text = Une disposition que tu peux atteindre par des glissements est une <b>position</b> du taquin.
# 335b
lesson-2x2-everywhere-prompt = Fais glisser les carreaux jusqu’à avoir vu toutes les positions.
# 6a53
lesson-2x2-everywhere-hint-1 = Il y a toujours deux coups possibles, et l’un d’eux défait ton dernier coup.
# 95d0
lesson-2x2-everywhere-hint-2 = Fais tourner la case vide, toujours dans le même sens.
# 8bf0
lesson-2x2-everywhere-moral = Un glissement de plus, et tu repartais pour un tour. Tu en as vu 12 sur 24. Où sont les autres ?
# 69e8
lesson-2x2-rings-title = Deux anneaux
# 6685
lesson-2x2-rings-text = Sur la carte, chaque disposition est un point, et chaque glissement un trait. Les points reliés forment une île, ici en forme d’anneau. Sur ce plateau, 1 et 2 sont échangés, comme 14 et 15 tout à l’heure.
# 2b2e
lesson-2x2-rings-prompt = Fais 6 glissements, et suis ton trajet sur la carte. Où est le but ?
# 9263
lesson-2x2-rings-hint-1 = À chaque glissement, ton point avance le long d’un trait.
# 9b67
lesson-2x2-rings-moral = Les 24 dispositions forment deux anneaux de 12, et le but est sur l’autre anneau. Aucun trait ne les relie, donc aucun détour n’y changera rien. Voilà une preuve !
# cdce
lesson-2x2-invariant-title = Qu’est-ce qui ne change jamais ?
# 6473
lesson-2x2-invariant-text = La carte du taquin à 15 carreaux est bien trop grande pour être dessinée. Il nous faut un moyen de distinguer les deux anneaux sans carte.
# da87
lesson-2x2-invariant-prompt = Fais des glissements, et teste chaque idée. Laquelle reste vraie ?
# f7ee
lesson-2x2-invariant-right = Dans le sens horaire, à partir du 1, on lit 1, 2, 3
# 3ee0
lesson-2x2-invariant-wrong-1 = Ligne par ligne, on lit 1, 2, 3
# bef0
lesson-2x2-invariant-reply-1 = Depuis le départ, fais descendre 2. Ligne par ligne, on lit alors 1, 3, 2.
# 250c
lesson-2x2-invariant-wrong-2 = Le carreau 1 est toujours voisin du carreau 2
# 8d0e
lesson-2x2-invariant-reply-2 = Depuis le départ, fais descendre 2. Les voilà dans des coins opposés.
# ce9e
lesson-2x2-invariant-hint-1 = Une seule position où une idée est fausse suffit à l’éliminer.
# 07cb
lesson-2x2-invariant-hint-2 = Un carreau peut-il en doubler un autre ?
# fd70
lesson-2x2-invariant-moral = Aucun carreau ne peut en doubler un autre. Ce qu’aucun coup ne change s’appelle un <b>invariant</b>. Si un invariant n’est pas le même pour un plateau et pour son but, le taquin est impossible.
# 9140
lesson-2x2-jump-title = Change d’anneau
# a014
lesson-2x2-jump-text = Dans le sens horaire, on lit ici 1, 3, 2. Ce plateau est donc sur le mauvais anneau, et il faut tricher pour en sortir.
# 9356
lesson-2x2-jump-prompt = Atteins le but avec exactement un échange, et autant de glissements que tu veux.
# b351
lesson-2x2-jump-hint-1 = Échange deux carreaux quelconques, puis relis dans le sens horaire.
# d70f
lesson-2x2-jump-hint-2 = Après l’échange, choisis « Glisser » et fais le tour de l’anneau.
# e3e1
lesson-2x2-jump-moral = Les glissements te laissent sur ton anneau. Un échange de deux carreaux te fait passer sur l’autre.
# b0d7
lesson-2x2-learned-1 = Le 2×2 a 24 dispositions, en deux anneaux de 12 qu’aucun glissement ne relie.
# 8219
lesson-2x2-learned-2 = Un invariant est ce qu’aucun coup ne change. S’il n’est pas le même pour le plateau et pour le but, le taquin est impossible.
# 5455
lesson-2x2-exit-question = Comment savoir si un 2×2 peut être résolu, sans rien faire glisser ?
# c90f
lesson-swaps-title = Échanges : pair ou impair
# 8be4
lesson-swaps-teaser = Il y a bien des façons de trier une rangée, mais elles ont toutes un point commun.
# 4003
lesson-swaps-sort-title = Trie par échanges
# 3628
lesson-swaps-sort-text = Oublie un moment les glissements. Ici, tu peux soulever deux carreaux quelconques et les échanger.
# a7cd
lesson-swaps-sort-prompt = Mets la rangée dans l’ordre en exactement 3 échanges.
# bcaf
lesson-swaps-sort-hint-1 = Fais en sorte que chaque échange mette un carreau à sa place.
# 50e6
lesson-swaps-sort-hint-2 = Échange 4 avec 1, puis 5 avec 2, puis 5 avec 3.
# b003
lesson-swaps-sort-moral = Trois, c’est le minimum. Maintenant, gaspillons-en quelques-uns.
# 12a4
lesson-swaps-long-way-title = Fais un détour
# 161c
lesson-swaps-long-way-text = Voici la même rangée. Essaie d’abord de la trier en exactement 4 échanges. Si tu n’y arrives pas, accorde-t’en un de plus.
# aa16
lesson-swaps-long-way-prompt = Mets la rangée dans l’ordre en exactement 5 échanges.
# d97c
lesson-swaps-long-way-hint-1 = Que se passe-t-il si tu fais deux fois le même échange ?
# 28b9
lesson-swaps-long-way-hint-2 = Trie-la en 3 échanges, puis échange 1 et 2, et échange-les de nouveau.
# 16a6
lesson-swaps-long-way-moral = On y arrive en 3, en 5, et on y arriverait en 7. Mais jamais en 4, semble-t-il. Pour comprendre pourquoi, il nous faut quelque chose à compter.
# 61c9
lesson-swaps-count-title = Compte le désordre
# 8b2c
lesson-swaps-count-text = Une <b>inversion</b> est une paire de carreaux dans le mauvais ordre : le plus grand vient avant le plus petit. Ils ne sont pas forcément voisins. Ici, 4 et 1 forment une telle paire.
# b8b4
lesson-swaps-count-prompt = Combien cette rangée a-t-elle d’inversions ?
# 909c
lesson-swaps-count-reply-2 = Tu n’as compté que les voisins. Les carreaux plus éloignés comptent aussi.
# 9f44
lesson-swaps-count-reply-14 = Tu as compté chaque paire deux fois. Depuis chaque carreau, ne regarde que vers la droite.
# 91a6
lesson-swaps-count-hint-1 = Pour chaque carreau, compte les carreaux plus petits situés à sa droite.
# ba00
lesson-swaps-count-hint-2 = Le carreau 4 en a trois : 2, 1 et 3. Passe au carreau 5.
# 9290
lesson-swaps-count-moral = 3 + 3 + 1 + 0 + 0 = 7, comme l’indiquent maintenant les coins des carreaux. Une rangée triée n’en a aucune.
# 85da
lesson-swaps-neighbours-title = Échange deux voisins
# 53cf
lesson-swaps-neighbours-text = Échange des carreaux placés <b>côte à côte</b>, et regarde ce que devient le total.
# ca88
lesson-swaps-neighbours-prompt = Quel est l’effet d’un échange de voisins sur les inversions ?
# 3339
lesson-swaps-neighbours-right = Il en ajoute une ou en enlève une
# 28c9
lesson-swaps-neighbours-wrong-1 = Il en enlève toujours une
# ef7f
lesson-swaps-neighbours-reply-1 = Essaie 4 et 5, qui sont dans le bon ordre au départ.
# 1ad8
lesson-swaps-neighbours-wrong-2 = Cela dépend des autres carreaux
# aa12
lesson-swaps-neighbours-reply-2 = Chacun des autres carreaux reste du même côté de ces deux-là. Quelles paires changent ?
# 4bb1
lesson-swaps-neighbours-hint-1 = Quelles paires de carreaux ont changé d’ordre après l’échange ?
# 6785
lesson-swaps-neighbours-moral = Seule cette paire change d’ordre. Le total bascule donc d’impair à pair, ou de pair à impair.
# bf72
lesson-swaps-afar-title = Échange à distance
# eed2
lesson-swaps-afar-text = Ici, il faut échanger 5 et 2, mais deux carreaux les séparent.
# 5374
lesson-swaps-afar-prompt = Trie la rangée en n’échangeant que des voisins.
# 7ecf
lesson-swaps-afar-hint-1 = Fais avancer 5 vers la droite, un échange à la fois.
# 9476
lesson-swaps-afar-hint-2 = Le carreau 5 dépasse 3, 4 et 2. Puis 2 recule en croisant 4 et 3.
# 9b67
lesson-swaps-afar-moral = Par le plus court chemin, chaque carreau du milieu est croisé deux fois, et les deux carreaux à échanger se croisent une fois : le total bascule 2 × 2 + 1 = 5 fois. Quel que soit leur écart, ce nombre est impair. Donc <b>chaque échange fait basculer le total</b> entre pair et impair.
# 9bd5
lesson-swaps-for-good-title = Pair ou impair, pour de bon
# 5783
lesson-swaps-for-good-text = La rangée a 7 inversions au départ, la rangée triée en a 0, et chaque échange fait basculer le total entre pair et impair.
# 0d4b
lesson-swaps-for-good-prompt = Quelqu’un de malin pourrait-il trier 4 5 2 1 3 en exactement 100 échanges ?
# a7e4
lesson-swaps-for-good-right = Non : après avoir basculé 100 fois, le total est de nouveau impair
# 34d5
lesson-swaps-for-good-wrong-1 = Oui : avec 100, on a de la marge
# 4218
lesson-swaps-for-good-reply-1 = Un détour n’échappe pas à la règle. Chaque échange en trop fait aussi basculer le total.
# 7ef5
lesson-swaps-for-good-wrong-2 = On ne peut pas savoir sans essayer
# 9a73
lesson-swaps-for-good-reply-2 = Mais si. Impair, pair, impair, pair… et après avoir basculé 100 fois ?
# b685
lesson-swaps-for-good-hint-1 = Après 2 échanges, le total est de nouveau impair. Et après 4 ?
# 47d8
lesson-swaps-for-good-moral = Toute façon de trier cette rangée demande un nombre impair d’échanges. Chaque disposition est ainsi soit <b>impaire</b>, soit <b>paire</b> : c’est ce qu’on appelle sa <b>parité</b>.
# d239
lesson-swaps-board-title = Sur un vrai plateau
# d00e
lesson-swaps-board-text = Pour compter les inversions d’un plateau, lis-le comme un livre, ligne par ligne, en une seule longue rangée.
# f014
lesson-swaps-board-prompt = Combien ce plateau a-t-il d’inversions ?
# d838
lesson-swaps-board-reply-1 = 8 vient avant 6, oui. Un autre carreau est-il dans ce cas ?
# a598
lesson-swaps-board-reply-5 = Tu as compté la case vide comme un carreau 9. Les inversions sont des paires de carreaux, alors saute-la.
# 68f7
lesson-swaps-board-reply-7 = Tu as compté la case vide comme un carreau 0. Ce n’est pas un carreau : saute-la. Comptée comme 0, elle donnerait 8 inversions au but lui-même.
# f441
lesson-swaps-board-hint-1 = Que vas-tu faire de la case vide ?
# 3d09
lesson-swaps-board-hint-2 = La rangée est 1 2 3 4 5 7 8 6.
# 0f27
lesson-swaps-board-moral = 7 et 8 viennent chacun avant 6. Les programmes notent souvent la case vide 0, et la comptent par erreur. Ils trouvent alors 7 ici, et déclarent impossible un plateau qui est à un glissement du but.
# f3b5
lesson-swaps-learned-1 = Chaque échange fait basculer le nombre d’inversions entre pair et impair.
# 40b8
lesson-swaps-learned-2 = Les façons de trier une disposition par échanges en demandent donc toutes un nombre pair, ou toutes un nombre impair : c’est sa parité.
# 2872
lesson-swaps-learned-3 = Pour compter les inversions, saute la case vide. Ce n’est pas un carreau 0.
# fdfb
lesson-swaps-exit-question = Pourquoi aucune rangée ne peut-elle être triée à la fois en 3 échanges et en 4 ?
# 2478
lesson-checkerboard-title = Le damier, et la preuve
# f985
lesson-checkerboard-teaser = Suis la case vide, et prouve que le prix ne risquait pas d’être gagné.
# 661a
lesson-checkerboard-trip-title = Un circuit
# 34af
lesson-checkerboard-trip-text = Colorie le fond en damier, et suis la case vide plutôt que les carreaux. <b>Sa place</b>, c’est là où elle est dans le but : en bas à droite.
# 85e0
lesson-checkerboard-trip-prompt = Fais faire à la case vide un circuit d’au moins 7 glissements, qui la ramène à sa place.
# 1f22
lesson-checkerboard-trip-hint-1 = Les carreaux peuvent finir n’importe où.
# be84
lesson-checkerboard-trip-hint-2 = Après chaque glissement, dis à voix haute la couleur de la case vide.
# 99d9
lesson-checkerboard-trip-moral = Regarde ton nombre de glissements. Ce n’est ni 7 ni 9.
# 54dc
lesson-checkerboard-detour-title = Tous les détours que tu veux
# b37c
lesson-checkerboard-detour-text = Tu peux te promener sur tout le plateau, et recouper ton chemin aussi souvent que tu veux.
# 87b9
lesson-checkerboard-detour-prompt = Un circuit peut-il faire exactement 99 glissements ?
# 7f54
lesson-checkerboard-detour-right = Non : après 99 glissements, la case vide est sur l’autre couleur
# 213f
lesson-checkerboard-detour-wrong-1 = Oui, avec un détour assez astucieux
# 904e
lesson-checkerboard-detour-reply-1 = Chaque glissement du détour change aussi la couleur. Clair, foncé, clair…
# f25d
lesson-checkerboard-detour-wrong-2 = Non : le plateau est trop petit
# a300
lesson-checkerboard-detour-reply-2 = La longueur n’est pas limitée. Avec des allers-retours, tu pourrais en faire 100.
# 5e0b
lesson-checkerboard-detour-hint-1 = Sa place est sur une case claire. Sur quelle couleur est la case vide après 1, 2, 3 glissements ?
# 8df8
lesson-checkerboard-detour-moral = Chaque glissement change la couleur de la case vide. Donc <b>tout circuit compte un nombre pair de glissements</b>.
# f6fb
lesson-checkerboard-swap-title = Un glissement est un échange
# 5aec
lesson-checkerboard-swap-text = Pour les inversions, nous sautions la case vide. Pour les échanges, vois-la comme une pièce invisible qui a sa place, elle aussi. Un glissement l’<b>échange</b> avec un carreau, et la déplace aussi d’un <b>pas</b>.
# 9098
lesson-checkerboard-swap-prompt = Fais des glissements en surveillant les deux nombres. Puis essaie « Échanger » sur deux carreaux. Que remarques-tu ?
# 9a21
lesson-checkerboard-swap-right = Un glissement fait basculer les deux nombres ; un échange de deux carreaux, un seul
# 8575
lesson-checkerboard-swap-wrong-1 = Un glissement comme un échange font basculer les deux nombres
# c984
lesson-checkerboard-swap-reply-1 = Échange encore deux carreaux. La case vide a-t-elle bougé ?
# 691a
lesson-checkerboard-swap-wrong-2 = Un glissement fait basculer un seul nombre ; un échange de deux carreaux, les deux
# f6b8
lesson-checkerboard-swap-reply-2 = Fais encore un glissement, et surveille « pair » et « impair ».
# 0753
lesson-checkerboard-swap-hint-1 = Peu importe la taille des nombres. Regarde seulement si chacun est pair ou impair.
# 6492
lesson-checkerboard-swap-moral = Au but, les deux valent 0, et les glissements les font basculer ensemble. Sur tout plateau résoluble, ils <b>concordent</b> donc : tous deux pairs, ou tous deux impairs. Voilà notre invariant.
# a379
lesson-proof-title = La preuve
# 7eeb
lesson-checkerboard-proof-text = Tu as maintenant tout ce qu’il faut pour montrer que personne n’aurait jamais pu gagner le prix.
# c02d
lesson-build-proof = Construis la preuve. Choisis ses phrases dans l’ordre, et laisse de côté les fausses.
# 6ccb
lesson-checkerboard-proof-line-1 = Supposons que des glissements résolvent ce plateau. La case vide part de sa place et y revient.
# 107e
lesson-checkerboard-proof-line-2 = À chaque pas de ce circuit, la case vide change de couleur, donc le nombre de glissements est pair.
# 98a8
lesson-checkerboard-proof-line-3 = Chacun de ces glissements est un échange, donc le plateau est trié en un nombre pair d’échanges.
# 86bb
lesson-checkerboard-proof-line-4 = Or un seul échange le trie, donc, d’après la leçon 3, tout tri demande un nombre impair d’échanges. Ces glissements n’existent pas.
# 7708
lesson-checkerboard-proof-picture-1 = Les flèches montrent un tel circuit : haut, haut, gauche, bas, bas, droite, et la case vide est de retour à sa place.
# 8629
lesson-checkerboard-proof-picture-2 = Parti d’une case claire, le circuit fait foncé, clair, foncé, clair, foncé, clair : 6 glissements. Ses cases foncées sont entourées.
# 6b6d
lesson-checkerboard-proof-picture-3 = Chacun des 6 pas du circuit échange la case vide avec un carreau : 6 échanges.
# 5d9c
lesson-checkerboard-proof-picture-4 = La flèche montre l’unique échange : 15 avec 14, sur la ligne du bas.
# 8392
lesson-checkerboard-proof-wrong-1 = Les carreaux 14 et 15 ne peuvent jamais se doubler.
# 96fb
lesson-checkerboard-proof-reply-1 = Mais si : tu l’as fait à la leçon 1.
# a4ce
lesson-checkerboard-proof-wrong-2 = Un glissement ne change jamais le nombre d’inversions.
# a5a8
lesson-checkerboard-proof-reply-2 = Un glissement vertical le change : dans l’ordre de lecture, le carreau passe par-dessus d’autres carreaux.
# 0885
lesson-begin-by-supposing = Commence par supposer que c’est faisable, et termine par quelque chose qui ne peut pas être vrai.
# fbdf
lesson-checkerboard-proof-hint-2 = Dans l’ordre : un circuit, donc un nombre pair de glissements, donc un nombre pair d’échanges, or le plateau est impair.
# b7e9
lesson-checkerboard-proof-moral = Cela vaut pour tous les chemins, de toutes les longueurs. Maintenant, sans regarder, redis-le avec tes mots.
# 7c69
lesson-checkerboard-home-title = Piège : où est la case vide ?
# 8fc4
lesson-checkerboard-home-text = Quelqu’un affirme : « Ce plateau est à 3 échanges du but. C’est impair, donc il est impossible. »
# 7b1e
lesson-checkerboard-home-prompt = Prouve-lui le contraire : résous-le.
# f250
lesson-checkerboard-home-hint-1 = Fais glisser 2, puis 3, puis 6.
# ed63
lesson-checkerboard-home-moral = C’était oublier la case vide. Elle était à 3 pas de sa place, et impair concorde avec impair. « Impair, donc impossible » ne vaut que si la case vide est à sa place.
# 13e8
lesson-checkerboard-width-title = Piège : « inversions en nombre pair »
# 7c15
lesson-checkerboard-width-text = Bien des livres disent : « un plateau est résoluble quand son nombre d’inversions est pair ». Pourtant, ce plateau en a 3, et il est à un glissement du but.
# f6ca
lesson-checkerboard-width-prompt = Fais des glissements horizontaux et verticaux. Qu’est-ce qui reste pair sur ce plateau ?
# 63eb
lesson-checkerboard-width-right = Les inversions, plus l’écart en lignes entre la case vide et sa place
# 9e8a
lesson-checkerboard-width-wrong-1 = Les inversions
# 1a28
lesson-checkerboard-width-reply-1 = Seulement si la largeur est impaire. Ici, un carreau qui monte ou descend passe par-dessus trois autres dans l’ordre de lecture.
# dcca
lesson-checkerboard-width-wrong-2 = Les inversions, plus l’écart en colonnes entre la case vide et sa place
# 9133
lesson-checkerboard-width-reply-2 = Fais un glissement horizontal : l’écart en colonnes change, mais pas les inversions.
# 2f01
lesson-checkerboard-width-hint-1 = À l’horizontale, la suite des carreaux reste la même. À la verticale, par-dessus combien d’autres le carreau passe-t-il dans cette suite ?
# 8c6f
lesson-checkerboard-width-moral = À la verticale, le nombre de carreaux sautés est la largeur moins un. Avec une <b>largeur impaire</b>, il est pair, donc les inversions suffisent pour conclure. Avec une <b>largeur paire</b>, ajoute l’écart en lignes entre la case vide et sa place.
# ee0d
lesson-checkerboard-snail-title = Piège : un autre but
# ff70
lesson-checkerboard-snail-text = La largeur est impaire et il n’y a aucune inversion. Mais cette fois, le but est un escargot.
# acce
lesson-checkerboard-snail-prompt = Le plateau peut-il atteindre ce but ?
# 62b5
lesson-checkerboard-snail-right = Non : le but a lui-même un nombre impair d’inversions
# de8c
lesson-checkerboard-snail-wrong-1 = Oui : 0 est pair
# 34dd
lesson-checkerboard-snail-reply-1 = Un nombre pair ne convient que si celui du but est pair aussi. Compte les inversions du but.
# a8cb
lesson-checkerboard-snail-wrong-2 = Non : la case vide n’est pas à sa place
# 8d61
lesson-checkerboard-snail-reply-2 = Elle peut y aller en deux coups. À lui seul, cet écart n’empêche rien.
# 5260
lesson-checkerboard-snail-hint-1 = Ligne par ligne, le but se lit 1 2 3 8 4 7 6 5.
# 9ee6
lesson-checkerboard-snail-moral = L’escargot en a 7. La règle n’a jamais été « être pair », mais « avoir la <b>même parité que le but</b> ».
# d076
lesson-checkerboard-learned-1 = Le taquin 14–15 est impossible : un circuit de la case vide compte un nombre pair de glissements, chaque glissement est un échange, et le plateau est impair.
# 1c35
lesson-checkerboard-learned-2 = Sur un plateau résoluble, le nombre d’échanges jusqu’au but et le nombre de pas de la case vide jusqu’à sa place sont tous deux pairs ou tous deux impairs.
# 8e58
lesson-checkerboard-learned-3 = La règle « inversions en nombre pair » suppose une largeur impaire et un but pair.
# dbbe
lesson-checkerboard-exit-question = Pourquoi le taquin 14–15 est-il impossible ?
# d325
lesson-cycles-title = Toute position paire est accessible
# 3185
lesson-cycles-teaser = L’impair est impossible. Une petite astuce montre que tout le reste est possible.
# 3ed8
lesson-cycles-turn-title = Fais tourner trois carreaux
# 8bd1
lesson-cycles-turn-text = Quand la case vide est à sa place, les plateaux impairs sont impossibles. Cela ne veut pas encore dire que les plateaux pairs sont possibles ! Pour cela, il faut une méthode.
# 6d82
lesson-cycles-turn-prompt = Résous ce plateau en n’utilisant que les quatre cases de droite.
# 964e
lesson-cycles-turn-hint-1 = Fais faire à la case vide un tour de ce carré.
# 92e6
lesson-cycles-turn-hint-2 = Fais glisser 3, 5, 2, 3.
# 06a9
lesson-cycles-turn-moral = Trois carreaux ont chacun pris la case du suivant, et rien d’autre n’a changé. C’est un <b>3-cycle</b>.
# b5c1
lesson-cycles-even-title = Est-ce pair ?
# b50e
lesson-cycles-even-text = Voici le même plateau. Cette fois, triche.
# 01e0
lesson-cycles-even-prompt = Résous-le en exactement 2 échanges.
# 51cb
lesson-cycles-even-hint-1 = Échange 5 avec 2, puis 5 avec 3.
# 979d
lesson-cycles-even-moral = Un 3-cycle vaut deux échanges. Un plateau pair reste donc pair, comme il se doit.
# 7348
lesson-cycles-setup-title = Préparer, tourner, défaire
# 5407
lesson-cycles-setup-text = Il faut maintenant faire tourner 1, 2 et 4, et la case vide n’est pas dans leur carré. <screen>Tu peux enregistrer des coups, puis les rejouer, à l’endroit ou à l’envers.</screen>
# 4fc1
lesson-cycles-setup-prompt = Résous-le : joue un coup de préparation, fais tourner les trois, puis défais la préparation.
# d4cf
lesson-cycles-setup-hint-1 = Écarte 5 pour faire entrer la case vide.
# c3ba
lesson-cycles-setup-hint-2 = Fais glisser 5. Tourne avec 2, 4, 1, 2. Puis ramène 5.
# a29e
lesson-cycles-setup-moral = Défaire la préparation a remis en place ce qu’elle avait dérangé. Seuls les trois carreaux qui ont tourné ont changé de case.
# f34c
lesson-cycles-any-three-title = N’importe quel trio
# c1d1
lesson-cycles-any-three-text = Cette fois, ce sont 1, 3 et 4, qui ne sont pas dans un même carré. Mais la préparation peut être aussi longue et brouillonne que tu veux, puisqu’elle sera défaite.
# 054b
lesson-cycles-any-three-prompt = Rassemble 1, 3 et 4 dans un carré, fais-les tourner, et défais la préparation.
# 0d72
lesson-cycles-any-three-hint-1 = Enregistre ta préparation comme séquence A. Après la rotation, « A à l’envers » la défait.
# 5e6a
lesson-cycles-any-three-hint-2 = Prépare avec 4, 2, 5, 4, 2, 5 : cela amène 4 et la case vide dans le carré de gauche.
# 6898
lesson-cycles-any-three-hint-3 = Puis tourne avec 3, 1, 4, 3. Défais avec 5, 2, 3, 5, 2, 3.
# 30e2
lesson-cycles-any-three-moral = Sur un plateau de 2×3 ou plus, il y a toujours assez d’espace pour rassembler ainsi trois carreaux. Les glissements peuvent donc faire tourner <b>trois carreaux quelconques</b>, sans déranger le reste.
# 68b1
lesson-cycles-last-two-title = Les deux derniers
# 693c
lesson-cycles-last-two-text = Prends un plateau pair quelconque. Un 3-cycle met le carreau 1 à sa place, à l’aide de deux cases situées plus loin. Un autre s’occupe du carreau 2, et ainsi de suite, jusqu’à ce qu’il ne reste que deux carreaux.
# 146a
lesson-cycles-last-two-prompt = Deux carreaux, c’est trop peu pour un 3-cycle. Et alors ?
# f387
lesson-cycles-last-two-right = Ils sont forcément déjà bien placés
# 87e4
lesson-cycles-last-two-wrong-1 = Une fois sur deux, on est bloqué
# 1512
lesson-cycles-last-two-reply-1 = Être bloqué, ce serait être à un échange du but. Un plateau pair peut-il en arriver là ?
# 1909
lesson-cycles-last-two-wrong-2 = Il faut une astuce qui échange deux carreaux
# 6658
lesson-cycles-last-two-reply-2 = Il n’y en a pas : la leçon 4 l’a prouvé. Heureusement, nous n’en avons pas besoin.
# 5f1d
lesson-cycles-last-two-hint-1 = Le plateau était pair au départ, et les 3-cycles le laissent pair. Un seul échange, est-ce pair ?
# 3fe3
lesson-cycles-last-two-moral = S’ils étaient échangés, le plateau serait impair ; or il est pair. Donc <b>tout plateau pair est résoluble</b>.
# f21f
lesson-cycles-half-title = Exactement la moitié
# ef8f
lesson-cycles-half-text = Ce plateau a 720 dispositions. Échanger les carreaux 1 et 2 transforme chaque disposition résoluble en une disposition impossible, et inversement.
# 1405
lesson-cycles-half-prompt = Sur les 720, combien sont résolubles ?
# 0890
lesson-cycles-half-reply-60 = Celles-là ont la case vide à sa place. Elle peut être sur n’importe laquelle des six cases.
# 4aed
lesson-cycles-half-reply-720 = Pas les impaires.
# b6da
lesson-cycles-half-hint-1 = L’échange les groupe deux par deux, avec une disposition résoluble dans chaque paire.
# 4882
lesson-cycles-half-moral = La moitié, sur tout plateau sans obstacle à partir du 2×2. Pour le taquin à 15 carreaux, cela fait 10 461 394 944 000 positions.
# 72da
lesson-cycles-learned-1 = Préparer, tourner, défaire : les glissements peuvent faire tourner trois carreaux quelconques sans déranger le reste.
# ba59
lesson-cycles-learned-2 = Les 3-cycles trient tout plateau pair, donc exactement la moitié des dispositions sont résolubles.
# 255c
lesson-cycles-exit-question = Pourquoi tout plateau pair est-il résoluble ?
# 8669
lesson-breaking-title = Briser la règle
# 13cc
lesson-breaking-teaser = Des jumeaux, ou une deuxième case vide, et l’impossible devient possible.
# 333e
lesson-breaking-pal-title = RATE YOUR MIND PAL
# 2948
lesson-breaking-pal-text = Sur ce vieux taquin, il faut écrire RATE YOUR MIND PAL (« évalue ton esprit, l’ami »). On dirait le 14–15 : les deux derniers carreaux sont échangés, et la case vide est à sa place. Pourtant, on peut le résoudre par des glissements.
# 5ecc
lesson-breaking-pal-prompt = Découvre comment. Atteins le but en exactement 2 échanges.
# a282
lesson-breaking-pal-hint-1 = Y a-t-il un échange que personne ne remarquerait ?
# 08b9
lesson-breaking-pal-hint-2 = Échange le L avec le A voisin. Puis échange les deux R.
# 0d14
lesson-breaking-pal-moral = Des carreaux qui portent la même étiquette sont des <b>jumeaux</b>. Grâce à eux, ce plateau est à un échange du but, mais aussi à deux.
# 1a8b
lesson-breaking-proof-title = Où la preuve craque-t-elle ?
# 109a
lesson-breaking-proof-text = Une preuve ne peut pas se tromper sur un taquin auquel elle s’applique. L’une de ses phrases doit donc supposer que tous les carreaux sont différents.
# dfd7
lesson-breaking-proof-prompt = Quelle phrase devient fausse quand il y a des jumeaux ?
# cf7b
lesson-breaking-proof-right = Un seul échange le trie, donc toute façon de le trier est impaire
# 8242
lesson-breaking-proof-wrong-1 = Un circuit compte un nombre pair de glissements
# 6ebe
lesson-breaking-proof-reply-1 = Cela concerne le fond du plateau. Les étiquettes n’y sont pour rien.
# 4056
lesson-breaking-proof-wrong-2 = Chaque glissement est un échange
# ab18
lesson-breaking-proof-reply-2 = C’est toujours vrai : la case vide et un carreau permutent.
# 4152
lesson-breaking-proof-hint-1 = Pense à ce que tu viens de faire en deux échanges.
# 9594
lesson-breaking-proof-moral = Échanger des jumeaux fait basculer la parité sans que cela se voie. Avec une paire de jumeaux, un plateau sans obstacle de 2×3 ou plus atteint toutes les dispositions.
# 6440
lesson-breaking-pools-title = De POOLS à LOOPS
# 1e60
lesson-breaking-pools-text = Pour passer de POOLS (« piscines ») à LOOPS (« boucles »), P et L doivent permuter. C’est impair, donc autre chose doit permuter aussi.
# d45c
lesson-breaking-pools-prompt = Résous-le par des glissements. Celui-ci est difficile : il en faut au moins 20.
# bd67
lesson-breaking-pools-hint-1 = Si chaque O revient sur sa propre case, tu ne peux pas gagner.
# 8efe
lesson-breaking-pools-hint-2 = Tourne dans les petits carrés pour changer l’ordre, et autour du plateau entier pour transporter les carreaux.
# 7b7f
lesson-breaking-pools-moral = Les deux O ont permuté en chemin. Cela fait deux échanges, et les plateaux pairs sont résolubles.
# 2919
lesson-breaking-second-text = Cette fois, pas de jumeaux, et 2 et 3 sont échangés. Mais il y a deux cases vides. <screen>Quand un carreau peut aller de deux côtés, tire-le ou utilise les flèches.</screen>
# e193
lesson-breaking-second-prompt = Résous-le par des glissements.
# bfc9
lesson-breaking-second-hint-1 = Dans le carré de droite, il n’y a que deux carreaux. Peuvent-ils tourner l’un autour de l’autre ?
# 9862
lesson-breaking-second-hint-2 = Fais glisser 3 vers le bas, 2 vers la gauche, 3 vers la droite, 3 vers le haut.
# 67ed
lesson-breaking-second-moral = Un échange, rien qu’avec des glissements. Avec une seule case vide, cela n’arriverait jamais.
# 97b0
lesson-breaking-twice-title = Deux fois la même astuce
# 13c3
lesson-breaking-twice-text = Voici le taquin 14–15, privé du carreau 13. Il est résoluble.
# 2174
lesson-breaking-twice-prompt = Pourquoi la preuve échoue-t-elle cette fois ?
# ccb3
lesson-breaking-twice-right = Les deux cases vides sont jumelles
# 862e
lesson-breaking-twice-wrong-1 = Avec moins de carreaux, il y a plus d’espace
# b4b1
lesson-breaking-twice-reply-1 = L’espace ne suffit pas : un 100×100 avec une seule case vide obéit à la règle.
# 38db
lesson-breaking-twice-wrong-2 = Une case vide peut maintenant rester sur sa couleur
# 6829
lesson-breaking-twice-reply-2 = Chaque glissement fait toujours passer une case vide sur l’autre couleur.
# 9d21
lesson-breaking-twice-hint-1 = Une fois le plateau résolu, peux-tu distinguer les deux cases vides ?
# deee
lesson-breaking-twice-moral = Elles peuvent permuter sans que cela se voie, et alors aucune n’a fait un circuit. Vérifie toujours les hypothèses d’une preuve.
# 18f2
lesson-breaking-learned-1 = La règle de parité suppose des carreaux tous différents, et exactement une case vide.
# f7c8
lesson-breaking-learned-2 = Échanger des jumeaux fait basculer la parité sans que cela se voie, et deux cases vides sont jumelles aussi.
# fffc
lesson-breaking-exit-question = Pourquoi les jumeaux brisent-ils la règle de parité ?
# 6ec9
lesson-walls-title = Murs : anneaux, salles et couloirs
# 72fc
lesson-walls-teaser = Bâtis un seul mur, et être pair ne suffit plus.
# 1b96
lesson-walls-ring-text = Rien ne peut glisser dans un <b>mur</b>. Un mur au milieu transforme ce plateau en <b>anneau</b>.
# 1a3e
lesson-walls-ring-prompt = Résous-le.
# 025c
lesson-walls-ring-hint-1 = Il n’y a que deux sens possibles.
# 8ae1
lesson-walls-ring-hint-2 = Fais glisser 5 vers la droite, et continue de tourner.
# 723a
lesson-walls-ring-moral = Sur un anneau, on ne peut que faire tourner les carreaux, comme les perles d’un collier.
# 7e41
lesson-walls-parity-title = Piège : se fier à la parité
# 940a
lesson-walls-parity-text = Cet anneau est à deux échanges du but, et la case vide est à sa place. Il est donc pair.
# d818
lesson-walls-solvable-prompt = Peut-on le résoudre ?
# e1aa
lesson-walls-parity-right = Non : le carreau 1 devrait en doubler d’autres
# 00eb
lesson-walls-parity-wrong-1 = Oui : tout plateau pair est résoluble
# 0a38
lesson-walls-parity-reply-1 = Cette preuve faisait tourner trois carreaux dans un carré 2×2. Vois-tu un carré ici ?
# fb60
lesson-walls-parity-wrong-2 = Oui, après assez de tours
# 1cab
lesson-walls-parity-reply-2 = Fais-en quelques-uns. L’ordre sur l’anneau change-t-il parfois ?
# 400e
lesson-walls-parity-hint-1 = Lis les carreaux dans le sens horaire, ici et sur le but.
# 99d7
lesson-walls-parity-moral = L’impair reste impossible, mais être pair ne suffit plus. Un anneau garde tout son ordre : il n’atteint que 56 de ses 40 320 dispositions.
# ecac
lesson-walls-rooms-title = Deux salles
# 35f8
lesson-walls-rooms-text = Ces murs délimitent deux <b>salles</b>, reliées par un <b>couloir</b>.
# a90e
lesson-walls-rooms-prompt = Conduis la case vide dans le coin en haut à gauche. Qu’arrive-t-il aux carreaux 9 et 10 sur son passage ?
# ac68
lesson-walls-rooms-hint-1 = Amène-la sur la ligne du milieu, puis va vers la gauche.
# 945a
lesson-walls-rooms-moral = 9 et 10 ont chacun bougé d’une case, et la case vide ne peut revenir qu’en les repoussant. Ils sont <b>coincés</b>, et ils bouchent le couloir : aucun carreau ne change jamais de salle.
# ac08
lesson-walls-adding-title = Piège : additionner les salles
# d075
lesson-walls-adding-text = Un échange à gauche, et un à droite. Cela fait deux, un nombre pair.
# 679e
lesson-walls-adding-right = Non : chaque salle, prise seule, est impaire
# 0ca2
lesson-walls-adding-wrong-1 = Oui : le plateau entier est pair
# ea4f
lesson-walls-adding-reply-1 = Pour se compenser, les deux échanges ont besoin d’un 3-cycle avec des carreaux des deux salles.
# 898f
lesson-walls-adding-wrong-2 = Oui : on fait passer un échange par le couloir
# 4f11
lesson-walls-adding-reply-2 = Aucun carreau ne traverse le couloir. 9 et 10 le bouchent.
# 1db2
lesson-walls-adding-hint-1 = La case vide sort d’une salle par où elle est entrée. Chaque visite est donc un circuit.
# af41
lesson-walls-adding-moral = Chaque salle est un taquin à part, avec sa propre parité. Elles doivent toutes être paires.
# 1adc
lesson-walls-mend-title = Répare-le
# f498
lesson-walls-mend-text = Le compte doit être bon dans chaque salle. <screen>Le laboratoire les vérifie après chacun de tes échanges.</screen>
# cecb
lesson-walls-mend-prompt = Rends le plateau résoluble. Peux-tu y arriver sans toucher à 1, 2, 4 ni 5 ?
# 835d
lesson-walls-mend-hint-1 = Tout échange dans une salle fait basculer sa parité.
# c759
lesson-walls-mend-hint-2 = Échange 7 avec 8, et 12 avec 13.
# 64e9
lesson-walls-mend-moral = Un échange dans chaque salle. Parmi les façons de mélanger ces deux salles, une sur quatre seulement est résoluble.
# d7ae
lesson-walls-corridor-title = Un couloir
# 7681
lesson-walls-corridor-text = Ici, il y a deux cases vides, donc la parité ne joue plus. Pourtant, 1 et 2 ne peuvent pas se doubler : toute la ligne du bas est un mur.
# d96a
lesson-walls-corridor-prompt = Vide une seule case du mur, pour que le plateau soit résoluble.
# 7409
lesson-walls-corridor-hint-1 = Comment deux trains se croisent-ils sur une voie unique ?
# c3a4
lesson-walls-corridor-hint-2 = Ouvrir le mur à un bout ne fait qu’allonger la voie.
# c9f7
lesson-walls-corridor-moral = Une voie de garage permet à un carreau d’attendre pendant que l’autre passe. Choisis « Glisser », et essaie.
# 0823
lesson-walls-learned-1 = Un anneau garde tout son ordre, donc être pair ne suffit pas.
# 56aa
lesson-walls-learned-2 = Avec une seule case vide, aucun carreau ne change de salle, et chaque salle a sa propre parité.
# 4898
lesson-walls-learned-3 = Dans un couloir, les carreaux ne peuvent pas se doubler.
# b60a
lesson-walls-exit-question = Comment un plateau peut-il être pair et pourtant impossible ?
# da02
lesson-course-dominoes = Dominos et dénombrement
# e496
lesson-chessboard-teaser = Coupe deux coins, et les dominos ne vont plus. Pourquoi ?
# 965b
lesson-chessboard-cover-title = Recouvre le plateau
# 7d7b
lesson-chessboard-cover-text = Un domino recouvre deux cases côte à côte. Ce plateau a perdu ses deux coins du haut.
# da23
lesson-chessboard-cover-prompt = Recouvre les 14 cases.
# 3d18
lesson-chessboard-cover-hint-1 =
    { POINTER() ->
        [touch] Trace un trait d’une case libre à sa voisine. Touche un domino pour le retirer.
       *[mouse] Trace un trait d’une case libre à sa voisine. Clique sur un domino pour le retirer. Avec les flèches, appuie sur Entrée sur chacune des deux cases.
    }
# 27d7
lesson-chessboard-cover-hint-2 = Pose-les tous à l’horizontale.
# 9954
lesson-chessboard-cover-moral = Sept dominos, sans difficulté. Coupons maintenant deux autres coins.
# e0d5
lesson-chessboard-corners-title = Coins opposés
# c6aa
lesson-chessboard-corners-text = Il y a de nouveau 14 cases : sept dominos devraient donc faire l’affaire.
# 7c76
lesson-chessboard-corners-prompt = Va aussi loin que tu peux : poses-en au moins 6.
# 43fb
lesson-chessboard-corners-hint-1 = Commence par les bords, et évite le plus longtemps possible d’isoler une case.
# 35d7
lesson-chessboard-corners-moral = Il reste deux cases, et elles ne sont pas côte à côte. Regarde leurs couleurs.
# 013a
lesson-chessboard-count-title = Compte les couleurs
# b761
lesson-chessboard-count-text = Où que tu poses un domino, il recouvre une case foncée et une case claire. Ce plateau a 8 cases foncées.
# 5225
lesson-chessboard-count-prompt = Combien a-t-il de cases claires ?
# 2d26
lesson-chessboard-count-reply-7 = Il n’en a pas perdu une de chaque. De quelle couleur étaient les deux coins ?
# 12ee
lesson-chessboard-count-reply-8 = Ça, c’était avant de couper les coins.
# 9280
lesson-chessboard-count-hint-1 = Deux coins opposés sont de la même couleur.
# e34e
lesson-chessboard-count-moral = Six dominos prennent toutes les cases claires. Les deux qui restent sont toujours foncées, et deux cases foncées ne sont jamais voisines.
# 56ab
lesson-chessboard-proof-text = Un échiquier complet a 12 988 816 pavages. Privé de deux coins opposés, il n’en a aucun, et tu n’as pas besoin d’essayer pour le savoir.
# 382c
lesson-chessboard-proof-line-1 = Supposons que des dominos le recouvrent. Chacun recouvre une case foncée et une case claire.
# 92c9
lesson-chessboard-proof-line-2 = Ensemble, ils recouvrent donc autant de cases foncées que de cases claires.
# 395d
lesson-chessboard-proof-line-3 = Or le plateau a 32 cases foncées et 30 claires. Un tel pavage n’existe pas.
# ecec
lesson-chessboard-proof-picture-1 = Un domino est entouré, à la ligne 4. Il repose sur une case foncée et une claire.
# 6b5e
lesson-chessboard-proof-picture-2 = Les 30 dominos entourés reposent sur 30 cases foncées et 30 claires.
# 920e
lesson-chessboard-proof-picture-3 = Il reste deux cases, en haut à droite et en bas à gauche. Toutes deux sont foncées.
# ba9b
lesson-chessboard-proof-wrong-1 = Le plateau a un nombre impair de cases.
# 8688
lesson-chessboard-proof-reply-1 = Il en a 62, un nombre pair. Compter les cases ne suffit pas.
# e112
lesson-chessboard-proof-wrong-2 = Aucun domino ne tient à côté d’un coin coupé.
# 7d33
lesson-chessboard-proof-reply-2 = Bien sûr que si. Poses-en un, pour voir.
# ff84
lesson-chessboard-proof-moral = Foncées moins claires : voilà un <b>invariant</b>. Poser un domino ne le change jamais, et il devrait finir à 0.
# 6e9c
lesson-chessboard-better-title = Coupe une meilleure case
# 3c69
lesson-chessboard-better-text = Ce plateau a perdu un coin clair.
# 1b05
lesson-chessboard-better-prompt = Mets un mur sur exactement une case de plus, pour qu’on puisse recouvrir le reste.
# 6b7f
lesson-chessboard-better-hint-1 = Quelle couleur est en trop ?
# 69ec
lesson-chessboard-better-moral = N’importe quelle case foncée convient. Un échiquier privé d’une case de chaque couleur peut toujours être recouvert : c’est le théorème de Gomory.
# 1df9
lesson-colour-trap-title = Piège : se fier aux couleurs
# 4f4d
lesson-chessboard-colours-text = Ce plateau a 5 cases foncées et 5 claires.
# de45
lesson-chessboard-colours-prompt = Peut-on le recouvrir ?
# 8e45
lesson-chessboard-colours-right = Non : plusieurs cases ont besoin de la même partenaire
# abb6
lesson-chessboard-colours-wrong-1 = Oui : les couleurs s’équilibrent
# e66b
lesson-chessboard-colours-reply-1 = C’est nécessaire, mais est-ce suffisant ? Essaie de recouvrir le bout de gauche.
# 27b6
lesson-chessboard-colours-wrong-2 = Non : il a un nombre impair de cases
# 9fcf
lesson-chessboard-colours-reply-2 = Il en a 10.
# 9078
lesson-chessboard-colours-hint-1 = Avec quelle case celle d’en haut à gauche peut-elle partager un domino ? Et celle qui est plus bas ?
# 9b52
lesson-chessboard-colours-moral = Des couleurs en nombres inégaux prouvent que c’est impossible. En nombres égaux, elles ne prouvent rien. Ce qui compte, c’est que tout ensemble de cases foncées ait assez de voisines claires : c’est le théorème de Hall.
# 4211
lesson-chessboard-learned-1 = Un domino recouvre une case de chaque couleur, donc un plateau qui n’a pas autant de cases claires que de foncées ne peut pas être recouvert.
# 1bef
lesson-chessboard-learned-2 = L’égalité des couleurs ne suffit pas : des cases peuvent aussi avoir, à elles toutes, trop peu de voisines.
# 0d28
lesson-chessboard-exit-question = Pourquoi des dominos ne peuvent-ils pas recouvrir l’échiquier mutilé ?
# 6504
lesson-hole-title = Où peut aller le trou
# 78c9
lesson-hole-teaser = Les dominos glissent aussi, et leur trou se déplace de façon surprenante.
# e843
lesson-hole-slide-title = Fais glisser un domino
# 1c13
lesson-hole-slide-text = Une case reste découverte : le <b>trou</b>. Un domino peut y glisser, mais seulement dans le sens de sa longueur.
# 30b0
lesson-hole-slide-prompt = Amène le trou dans le coin en bas à droite.
# a0f3
lesson-hole-slide-hint-1 =
    { POINTER() ->
        [touch] Touche un domino qui pointe vers le trou.
       *[mouse] Clique sur un domino qui pointe vers le trou, ou utilise les flèches.
    }
# f23b
lesson-hole-slide-hint-2 = Le trou va à droite, en bas, en bas, à droite.
# 2a19
lesson-hole-slide-moral = Le trou a traversé tout le plateau en 4 glissements. À chaque fois, il a fait un saut de <b>deux cases</b>, jusqu’à l’autre bout du domino.
# 4ea3
lesson-hole-everywhere-text = Chaque case par où le trou est passé reçoit un point.
# bff7
lesson-hole-everywhere-prompt = Conduis le trou sur toutes les cases qu’il peut atteindre.
# 322c
lesson-hole-everywhere-hint-1 = Dans une impasse, reviens sur tes pas.
# a00b
lesson-hole-everywhere-hint-2 = Cherche les dominos qui pointent vers une case marquée d’un point.
# 895a
lesson-hole-everywhere-moral = Seulement 9 cases sur 25, et elles dessinent un motif.
# 990b
lesson-hole-colours-text = Le trou reste sur les cases claires. La case entourée, ligne 2 et colonne 2, est claire elle aussi.
# 7d11
lesson-hole-colours-prompt = Si les dominos étaient posés autrement, le trou pourrait-il aller de son coin à cette case ?
# c876
lesson-hole-colours-right = Non : il reste sur les lignes 1, 3 et 5
# c73b
lesson-hole-colours-wrong-1 = Oui : elle a la bonne couleur
# 06f5
lesson-hole-colours-reply-1 = La couleur est un invariant, mais il y en a un plus fort. Surveille la ligne du trou.
# 5967
lesson-hole-colours-wrong-2 = Oui, par un détour assez long
# 4b27
lesson-hole-colours-reply-2 = Chaque saut du détour change le numéro de ligne de 2, ou pas du tout.
# 25ff
lesson-hole-colours-hint-1 = Il part de la ligne 1 et fait des sauts de deux cases.
# c1c8
lesson-hole-colours-moral = Un numéro de ligne impair reste impair, et de même pour la colonne. Il reste environ un quart d’un grand plateau.
# 7df7
lesson-hole-loops-title = Pas de circuit
# f8dd
lesson-hole-loops-text = Les flèches montrent tous les sauts. Pourraient-elles former une boucle ? Une boucle de sauts entourerait un enclos de 1×1, de 1×3, de 3×3, ou un enclos coudé : toujours un nombre <b>impair</b> de cases.
# fa8a
lesson-hole-loops-prompt = Pourquoi cela interdit-il toute boucle ?
# dd7c
lesson-hole-loops-right = Des dominos ne peuvent pas recouvrir un nombre impair de cases
# 15e0
lesson-hole-loops-wrong-1 = Le trou finirait sur la mauvaise couleur
# e5fa
lesson-hole-loops-reply-1 = Il ne change jamais de couleur. Pense aux cases de l’enclos.
# 52e8
lesson-hole-loops-wrong-2 = Le plateau est trop petit pour une boucle
# 272f
lesson-hole-loops-reply-2 = Une boucle tient dans 3×3 cases. Qu’est-ce qui recouvrirait celle du milieu ?
# 2807
lesson-hole-loops-hint-1 = La clôture est faite de dominos entiers, donc aucun domino n’est à cheval dessus.
# 4125
lesson-hole-loops-moral = Sur un plateau sans obstacle, les chemins du trou forment donc un <b>arbre</b>. Un seul chemin mène à chaque case, et une seule position a le trou à cet endroit.
# 6065
lesson-hole-frozen-title = Figé ou mobile
# 7198
lesson-hole-frozen-text = Un pavage est <b>figé</b> si aucun domino ne pointe vers le trou. Sinon, il est <b>mobile</b>.
# b239
lesson-hole-frozen-prompt = Recouvre ce plateau de sorte qu’un domino puisse glisser.
# c3d9
lesson-hole-frozen-hint-1 = De quel côté du trou y a-t-il assez d’espace pour un domino qui pointe vers lui ?
# ecce
lesson-hole-frozen-hint-2 = Poses-en un à l’horizontale, juste à droite du trou. Puis suis le bord.
# 1915
lesson-hole-frozen-moral = Ce plateau a 8 pavages, dont 2 seulement sont mobiles. Pour compter les pavages mobiles, compte tous les pavages et enlève ceux qui sont figés.
# b9cf
lesson-hole-learned-1 = Le trou fait des sauts de deux cases, donc sa ligne et sa colonne gardent chacune leur parité.
# a0b8
lesson-hole-learned-2 = Une boucle enfermerait un nombre impair de cases, donc, sur un plateau sans obstacle, les chemins du trou forment un arbre.
# c249
lesson-hole-exit-question = Pourquoi le trou ne peut-il jamais faire une boucle ?
# a1b5
lesson-tests-title = Tests exhaustifs
# c653
lesson-tests-teaser = Essaie chaque coup depuis chaque position, sans jamais refaire le même.
# 7fdb
lesson-tests-every-title = Teste chaque coup
# ff36
lesson-tests-every-text = Tu testes des taquins dans une usine. Un <b>test exhaustif</b> joue tous les coups possibles depuis toutes les positions. Le 2×2 a 12 positions, en anneau.
# 7ecb
lesson-tests-every-prompt = Combien de coups un test exhaustif doit-il jouer, au minimum ?
# de11
lesson-tests-every-reply-12 = Cela passe par chaque position, mais n’essaie qu’un de ses coups. Revenir en arrière est aussi un coup.
# 51e6
lesson-tests-every-reply-48 = Seules comptent les 12 positions que tu peux atteindre.
# 023d
lesson-tests-every-hint-1 = Combien de carreaux peuvent glisser dans chaque position ?
# 5a1a
lesson-tests-every-moral = 12 positions, avec 2 coups chacune : chaque trait de la carte, une fois dans chaque sens.
# 563c
lesson-tests-walk-title = Fais-en un
# 1c6d
lesson-tests-walk-text = Un test <b>minimal</b>, le plus court possible, ne répète jamais un coup. Ramener un carreau en arrière est un autre coup : c’est donc permis.
# f59b
lesson-tests-walk-prompt = Joue les 24 coups, une seule fois chacun.
# d409
lesson-tests-walk-hint-1 = Continue dans le même sens jusqu’à revenir au départ.
# f767
lesson-tests-walk-hint-2 = 12 glissements dans un sens, puis 12 dans l’autre.
# 3ba6
lesson-tests-walk-moral = Tu as fini là où tu avais commencé. C’est toujours le cas d’un test minimal, car chaque position a autant d’entrées que de sorties.
# 240b
lesson-tests-turn-title = Fais demi-tour plus tôt
# e70f
lesson-tests-turn-text = Il y a d’autres tests minimaux. Rien ne t’oblige à finir un tour avant de faire demi-tour.
# 8eb1
lesson-tests-turn-prompt = Fais 3 glissements dans un sens, fais demi-tour, et termine quand même en 24.
# b970
lesson-tests-turn-hint-1 = Si tu refais demi-tour trop tôt, il restera un morceau que tu ne pourras plus atteindre.
# 47da
lesson-tests-turn-hint-2 = 3 dans un sens, 12 dans l’autre, puis 9 dans le premier.
# df0f
lesson-tests-turn-moral = Après ton premier demi-tour, tu n’avais plus vraiment le choix : un tour complet en sens inverse, puis le reste.
# 016f
lesson-tests-count-title = Compte-les
# b217
lesson-tests-count-text = Un test minimal est donc fixé par deux choix : le sens dans lequel tu pars, et le nombre de glissements avant ton premier demi-tour.
# 42e1
lesson-tests-count-prompt = Combien le 2×2 a-t-il de tests minimaux ?
# 5076
lesson-tests-count-reply-12 = Ça, c’est pour un seul sens. Tu pourrais partir dans l’autre.
# 36ca
lesson-tests-count-reply-22 = Tu peux aussi faire demi-tour après un tour complet.
# 055e
lesson-tests-count-hint-1 = Tu peux faire demi-tour après 1, 2… ou 12 glissements.
# fc26
lesson-tests-count-moral = 2 sens × 12 endroits où faire demi-tour = 24 tests. Sur un anneau, et rarement ailleurs, leur nombre est égal à leur longueur.
# 626f
lesson-tests-stuck-title = Évite l’impasse
# 6996
lesson-tests-stuck-text = Avec un seul carreau, une position est simplement la case de ce carreau. Il y a 14 coups à essayer, et on se retrouve vite dans une impasse. Les flèches montrent les coups qui restent à partir d’ici.
# 0f21
lesson-tests-stuck-prompt = Fais jouer au carreau les 14 coups, une seule fois chacun.
# dec8
lesson-tests-stuck-hint-1 = La première fois que tu entres dans une case, retiens le chemin du retour. Ne le prends qu’en dernier.
# 975d
lesson-tests-stuck-hint-2 = Droite, droite, bas, gauche, gauche, haut. Bas, droite, haut, bas, droite, haut, gauche, gauche.
# 534e
lesson-tests-stuck-moral = Les flèches montrent maintenant ta <b>dernière sortie</b> de chaque case. Dans tout test minimal, elles forment un arbre qui ramène au départ. Et garder pour la fin n’importe quel arbre de ce genre t’évite toute impasse.
# b903
lesson-tests-formula-title = Compte sans parcourir
# 48d4
lesson-tests-formula-text = Choisis donc un arbre de dernières sorties : ce plateau en a 15. Puis choisis un ordre pour les autres sorties : 2 façons au départ, 2 à chacune des deux cases du milieu, et 1 ailleurs.
# 2f69
lesson-tests-formula-prompt = Combien ce plateau a-t-il de tests minimaux ?
# bfd0
lesson-tests-formula-reply-21 = Chaque choix se combine avec tous les autres, donc multiplie.
# 6449
lesson-tests-formula-reply-60 = Il y a deux cases au milieu, et le départ a son propre choix.
# 1a7d
lesson-tests-formula-hint-1 = Calcule 15 × 2 × 2 × 2.
# c91d
lesson-tests-formula-moral = C’est le théorème BEST, et c’est ainsi que compte le laboratoire. Un test du taquin à 8 carreaux fait 483 840 coups, et le nombre de ces tests a 90 281 chiffres.
# 0dd2
lesson-tests-learned-1 = Un test exhaustif minimal emprunte chaque trait de la carte une fois dans chaque sens. Le 2×2 a 24 tests de ce genre.
# 92d1
lesson-tests-learned-2 = Leur nombre est celui des arbres de dernières sorties, multiplié par celui des ordres de toutes les autres sorties.
# 44ae
lesson-tests-exit-question = Pourquoi le 2×2 a-t-il 24 tests minimaux ?
# 3eec
lesson-course-searching = Chercher
# b04d
lesson-search-title = Comment cherche un ordinateur
# 6fb9
lesson-search-teaser = Regarde pousser un arbre de recherche, donne-lui le sens de l’orientation, et vois-le s’épuiser.
# 6b3f
lesson-search-blind-title = Tout essayer
# 85d9
lesson-search-blind-text = <b>Développer</b> une position, c’est jouer tous ses coups. Les nouvelles positions attendent sur la <b>frontière</b>. La <b>recherche en largeur</b> développe toujours celle qui a demandé le moins de coups jusque-là, un nombre noté <b>g</b>.
# 15d8
lesson-search-blind-prompt = Avance de quelques étapes, puis lance la recherche. Combien de positions développe-t-elle ?
# 32ad
lesson-search-blind-reply-8 = C’est la longueur de la solution. Cherche le mot « développées ».
# 7da8
lesson-search-blind-hint-1 = Appuie sur « Lancer », et attends qu’elle trouve le but.
# 2305
lesson-search-blind-moral = Elle a d’abord essayé tous les chemins plus courts : ses 8 coups sont donc le minimum. Mais elle ne savait pas du tout où elle allait.
# 4648
lesson-search-guess-title = Estime ce qui reste
# 3e5d
lesson-search-guess-text = Compte les lignes et les colonnes qui séparent chaque carreau de sa place, et additionne le tout. C’est la <b>distance de Manhattan</b>, une estimation notée <b>h</b>. La case vide ne compte pas.
# 971f
lesson-search-guess-prompt = Combien vaut h pour ce plateau ?
# 0074
lesson-search-guess-reply-5 = Cinq carreaux ne sont pas à leur place, mais l’un d’eux en est à plus d’une case.
# 753d
lesson-search-guess-hint-1 = Les carreaux 3, 6 et 8 sont à leur place.
# fdd1
lesson-search-guess-hint-2 = Le carreau 5 doit monter d’une ligne et se décaler d’une colonne.
# c492
lesson-search-guess-moral = Un coup déplace un carreau d’une case : il reste donc au moins 6 coups. Cette estimation n’est jamais trop haute.
# 3a0b
lesson-search-astar-title = Le sens de l’orientation
# 9aa1
lesson-search-astar-text = La recherche appelée A* développe la position qui a le plus petit <b>f = g + h</b> : les coups déjà joués, plus l’estimation du reste.
# 9d17
lesson-search-astar-prompt = Avance jusqu’au but. Combien de positions A* développe-t-il ?
# e243
lesson-search-astar-reply-251 = Ça, c’était la recherche en largeur. Fais avancer celle-ci.
# 3cf3
lesson-search-astar-hint-1 = Sous chaque position est écrit g + h = f. Le plus petit f de la frontière passe en premier.
# ab58
lesson-search-astar-moral = Les mêmes 8 coups, pour bien moins de travail. Comme h n’est jamais trop haut, A* ne peut pas manquer un chemin plus court.
# d7ca
lesson-search-greedy-title = Trop gloutonne
# fb21
lesson-search-greedy-text = La <b>recherche gloutonne</b> oublie g, et prend ce qui semble le plus proche. Ce plateau peut être résolu en 10 coups.
# a62e
lesson-search-greedy-prompt = Lance-la. Combien de coups compte sa solution ?
# 202e
lesson-search-greedy-reply-10 = Ça, c’est la plus courte. Regarde ce que trouve la recherche gloutonne.
# 17d8
lesson-search-greedy-hint-1 = Appuie sur « Lancer », et lis la ligne cochée.
# f31b
lesson-search-greedy-moral = Ce qui semble le plus proche peut être un long détour. Compter les coups déjà joués empêche A* de s’égarer.
# 0a9f
lesson-search-half-title = À bout de positions
# 9826
lesson-search-half-text = On peut disposer cinq carreaux et une case vide de 720 façons. Ici, 4 et 5 sont intervertis.
# 513d
lesson-search-half-prompt = Laisse tourner A* jusqu’à ce qu’il s’arrête. Combien de positions a-t-il développées ?
# c221
lesson-search-half-reply-720 = Ce sont toutes les dispositions. Les a-t-il toutes rencontrées ?
# b2ef
lesson-search-half-hint-1 = Regarde la frontière grandir, puis se réduire à rien.
# 18a0
lesson-search-half-moral = Exactement la moitié. Le but est dans l’autre moitié, et aucune estimation ne peut y mener.
# e046
lesson-search-think-title = Réfléchir d’abord
# 9be9
lesson-search-think-text = La moitié des dispositions du taquin à 15 carreaux, cela fait 10 461 394 944 000 positions : bien plus que n’en peut contenir un ordinateur.
# 8327
lesson-search-think-prompt = Sur ce plateau, ton programme ne termine jamais. Que devrait-il faire ?
# 7627
lesson-search-think-right = Vérifier la parité avant de chercher
# 8aea
lesson-search-think-wrong-1 = Utiliser une meilleure estimation
# 6f51
lesson-search-think-reply-1 = Une estimation ne change que l’ordre. S’il n’y a pas de but à trouver, il faut tout développer.
# ec0d
lesson-search-think-wrong-2 = Abandonner au bout d’une minute, et dire « impossible »
# 7382
lesson-search-think-reply-2 = Un plateau difficile mais résoluble recevrait la même réponse.
# 8d90
lesson-search-think-hint-1 = Qu’est-ce qui distinguait les deux moitiés, dans les leçons sur les échanges ?
# 1a38
lesson-search-think-moral = Compter les échanges ne prend qu’un instant, et dit dans quelle moitié est un plateau. Ne cherche que si c’est la bonne.
# 90ad
lesson-search-learned-1 = La recherche en largeur trouve le minimum de coups en essayant d’abord tous les chemins plus courts.
# b9f3
lesson-search-learned-2 = A* en fait autant avec moins de travail, si son estimation n’est jamais trop haute. La recherche gloutonne peut faire un long détour.
# fc38
lesson-search-learned-3 = Sur un plateau impossible, une recherche doit voir la moitié des dispositions. La parité répond aussitôt.
# 15f6
lesson-search-exit-question = Pourquoi une meilleure estimation ne sert-elle à rien sur un plateau impossible ?
# ad92
lesson-course-solving = Résoudre à la main
# 4f87
lesson-method-title = Résoudre comme un humain
# ff51
lesson-method-teaser = Ligne par ligne, et les deux derniers carreaux de chacune ensemble.
# d082
lesson-method-walk-title = Fais avancer un carreau
# 8d4a
lesson-method-walk-text = Oublie tous les carreaux sauf un. Il ne peut avancer que dans la case vide : <b>conduis donc la case vide là où il doit aller ensuite</b>, fais-le glisser, et recommence.
# 7f68
lesson-method-walk-prompt = Amène 1 dans le coin en haut à gauche.
# 7492
lesson-method-walk-hint-1 = Après chaque pas, la case vide est derrière 1. Fais-la passer par le côté, sans bouger 1.
# f002
lesson-method-walk-hint-2 = Fais monter 1. Puis fais glisser 7, 5 et 1, et contourne-le encore une fois.
# 6af2
lesson-method-walk-moral = On met ainsi à leur place tous les carreaux d’une ligne, sauf les deux derniers. Une fois un carreau à sa place, contourne-le.
# 1f92
lesson-method-corner-title = Le dernier carreau d’une ligne
# 8d8c
lesson-method-corner-text = 1 et 2 sont à leur place, et 3 est juste sous son coin. Essaie.
# 9508
lesson-method-corner-prompt = Le 3 peut-il rejoindre sa place sans que 1 et 2 bougent ?
# 5bcc
lesson-method-corner-right = Non : le coin est une impasse
# 5ea1
lesson-method-corner-wrong-1 = Oui : on sort d’abord 6
# 8949
lesson-method-corner-reply-1 = 6 sort par la case située sous le coin, et barre alors le passage à 3. Essaie.
# 64d8
lesson-method-corner-wrong-2 = Non : ce plateau est impossible
# 2799
lesson-method-corner-reply-2 = Il est résoluble, mais 2 doit se déplacer un moment.
# d99f
lesson-method-corner-hint-1 = Tant que 2 ne bouge pas, combien de chemins mènent au coin ?
# 4e62
lesson-method-corner-moral = Le carreau qui sort d’une impasse est le seul à pouvoir y rentrer. Les deux derniers carreaux d’une ligne entrent donc <b>ensemble</b>.
# 64af
lesson-method-pair-title = Garer, rejoindre, tourner
# ba9a
lesson-method-pair-text = 2 est <b>garé</b> dans le coin, à la place de 3. Fais-le <b>rejoindre</b> par 3, juste en dessous, puis fais <b>tourner</b> les deux pour les rentrer.
# e142
lesson-method-pair-prompt = Termine la ligne du haut.
# 7390
lesson-method-pair-hint-1 = Ne bouge ni 1 ni 2, et amène 3 juste sous 2.
# 454a
lesson-method-pair-hint-2 = Conduis maintenant la case vide entre 1 et 2, sans bouger 3. Fais glisser 2, puis 3.
# ade6
lesson-method-pair-moral = Si le second carreau se retrouve enfermé à côté de celui qui est garé, descends-le de deux lignes, et gare de nouveau le premier.
# 0691
lesson-method-column-title = Les deux dernières lignes
# bff1
lesson-method-column-text = Une paire a besoin d’espace en dessous d’elle : les deux dernières lignes se rangent donc <b>colonne par colonne</b>. C’est la même astuce, couchée sur le côté.
# 9f1e
lesson-method-column-prompt = Mets 4 et 7 à leur place, en gardant la ligne du haut.
# 3fb7
lesson-method-column-hint-1 = Gare 4 dans le coin, à la place de 7. Puis amène 7 juste à sa droite.
# 55e7
lesson-method-column-hint-2 = Conduis la case vide au-dessus de 4. Fais glisser 4, puis 7.
# 3f13
lesson-method-column-moral = Sur un plateau plus large, fais de même pour chaque colonne, jusqu’à ce qu’il ne reste qu’un carré de quatre cases.
# 9c18
lesson-method-square-title = Le dernier carré
# b760
lesson-method-square-text = Il reste trois carreaux. Dans leur carré, ils ne peuvent que tourner.
# bc7c
lesson-method-square-prompt = Termine le plateau.
# be6f
lesson-method-square-hint-1 = Fais glisser 6, 8, 5, 6.
# 5205
lesson-method-square-moral = Les deux sens conviennent. L’un est seulement plus long.
# 96a1
lesson-method-whole-title = Un taquin entier
# 4a6d
lesson-method-whole-text = Deux lignes, deux colonnes et le dernier carré. Prends ton temps.
# c419
lesson-method-whole-prompt = Mets chaque carreau à sa place.
# cf6e
lesson-method-whole-hint-1 = Mets 1, puis 2, à leur place. Gare 3 dans le coin en haut à droite, amène 4 en dessous, et tourne.
# 7aea
lesson-method-whole-hint-2 = De même pour la deuxième ligne : d’abord 5 et 6, puis 7 et 8 ensemble.
# 5e49
lesson-method-whole-hint-3 = Gare 9 dans le coin en bas à gauche, amène 13 à sa droite, et tourne. Fais de même avec 10 et 14.
# 9601
lesson-method-whole-moral = Tu sais maintenant résoudre un plateau de n’importe quelle taille, pourvu qu’il soit résoluble.
# 6bae
lesson-method-stuck-title = Quand le carré résiste
# 8102
lesson-method-stuck-text = Quelqu’un a suivi la méthode, et il reste 5 et 6, chacun à la place de l’autre.
# 5414
lesson-method-stuck-prompt = Un nouvel essai le résoudrait-il ?
# 3a6b
lesson-method-stuck-right = Non : le plateau était impossible dès le départ
# 669b
lesson-method-stuck-wrong-1 = Oui : on fait le tour du carré dans l’autre sens
# 8b9f
lesson-method-stuck-reply-1 = Tourner ne change jamais l’ordre dans lequel les carreaux se suivent. Essaie.
# 30c8
lesson-method-stuck-wrong-2 = Oui : on mélange et on recommence
# 1cdc
lesson-method-stuck-reply-2 = Tous les essais finissent comme celui-ci. Les leçons 1 à 4 expliquent pourquoi.
# 05ca
lesson-method-stuck-hint-1 = Un échange suffirait pour finir. Des glissements peuvent-ils réaliser un seul échange ?
# a823
lesson-method-stuck-moral = La méthode est aussi un test. Elle aboutit au but, ou bien à deux carreaux échangés, ce qu’aucune suite de glissements ne peut réparer.
# 4c97
lesson-method-learned-1 = Procède ligne par ligne, puis colonne par colonne pour les deux dernières lignes.
# 9bf5
lesson-method-learned-2 = Les deux derniers carreaux d’une ligne ou d’une colonne entrent ensemble : garer, rejoindre, tourner.
# 2c11
lesson-method-learned-3 = S’il reste deux carreaux échangés, le plateau est impossible.
# ebf4
lesson-method-exit-question = Pourquoi les deux derniers carreaux d’une ligne entrent-ils ensemble ?
# 541c
lesson-course-graphs = Au-delà de la grille
# af18
lesson-bridges-title = Casser le damier
# 4da4
lesson-bridges-teaser = Un seul pont peut faire gagner le prix. Trouve lequel.
# 140b
lesson-bridges-free-title = Bâtis un pont
# ca49
lesson-bridges-free-text = Un <b>pont</b> relie deux cases qui ne sont pas voisines, et les carreaux peuvent y glisser. <screen>Pour en bâtir un, trace un trait d’une case à une autre.</screen>
# 45ee
lesson-bridges-free-prompt = Trouve un pont qui rende le taquin 14–15 résoluble.
# 3503
lesson-bridges-free-hint-1 = Certains ponts ne conviennent pas. Essaie un pont court.
# 647b
lesson-bridges-free-hint-2 = Relie les cases des carreaux 1 et 6.
# 980c
lesson-bridges-free-moral = Un pont, et le taquin impossible devient résoluble. N’importe quel pont aurait-il fait l’affaire ?
# 8e42
lesson-bridges-vain-title = Des ponts pour rien
# 68f3
lesson-bridges-vain-text = Chaque pont ouvre un nouveau chemin aux carreaux. Pourtant, certains ne changent rien.
# 553c
lesson-bridges-vain-prompt = Bâtis 3 ponts, de sorte que le taquin reste impossible.
# de3a
lesson-bridges-vain-hint-1 = Essaie de relier les deux bouts d’une ligne.
# 4064
lesson-bridges-vain-hint-2 = Relie les cases des carreaux 1 et 4, celles de 5 et 8, et celles de 9 et 12.
# 2d53
lesson-bridges-vain-moral = Trois raccourcis, qui ne servent à rien. Regarde où tombent leurs extrémités sur le damier.
# 4913
lesson-bridges-rule-title = Trouve la règle
# 6d3e
lesson-bridges-rule-text = Voici le damier de la leçon 4. <screen>Teste ton idée sur un pont à la fois : « Annuler » le retire.</screen>
# b0d9
lesson-bridges-rule-prompt = Quels ponts débloquent le taquin ?
# 7575
lesson-bridges-rule-right = Ceux qui relient deux cases de même couleur
# 10cb
lesson-bridges-rule-wrong-1 = Ceux qui relient une case claire à une case foncée
# 78ff
lesson-bridges-rule-reply-1 = Tout glissement ordinaire le fait déjà. Essaie les cases de 1 et 4.
# 9437
lesson-bridges-rule-wrong-2 = Seulement ceux qui aboutissent à 14 ou à 15
# 65e3
lesson-bridges-rule-reply-2 = Essaie les cases de 1 et 6, loin de ces deux-là.
# a5e2
lesson-bridges-rule-wrong-3 = Seulement ceux qui sont en biais
# 7ee1
lesson-bridges-rule-reply-3 = Essaie les cases de 1 et 3, puis celles de 1 et 7.
# 9dfe
lesson-bridges-rule-hint-1 = La preuve supposait que chaque glissement change la couleur de la case vide. Quels ponts rendent cela faux ?
# d0ba
lesson-bridges-rule-moral = Sur un pont entre clair et foncé, un glissement change toujours la couleur de la case vide, et la preuve tient. <b>Seul un pont entre cases de même couleur la fait tomber.</b>
# f5cd
lesson-bridges-lap-title = Un circuit impair
# 0495
lesson-bridges-lap-text = Ce pont relie deux cases claires. Le plateau est à 3 échanges du but, avec la case vide à sa place : sans le pont, il serait donc impossible.
# ea60
lesson-bridges-lap-prompt = Résous-le en un seul circuit de la case vide. Il faut 5 glissements.
# 6b11
lesson-bridges-lap-hint-1 = Pars par le plateau, en passant par les carreaux mal placés, et reviens par le pont.
# a125
lesson-bridges-lap-hint-2 = Fais glisser 6, 12, 11, 7, puis 6.
# a7b2
lesson-bridges-lap-moral = Cinq glissements font cinq échanges : un nombre impair, et pourtant la case vide est à sa place. Un tel trajet est un <b>cycle impair</b>. Aucun damier ne lui convient, et chaque tour change l’impair en pair.
# 2f88
lesson-bridges-prize-title = Gagne le prix
# 42db
lesson-bridges-prize-text = Un tour de n’importe quel cycle impair rend pair le taquin 14–15 et, d’après la leçon 5, tout plateau pair est résoluble. Avec ce pont, le tour suffit à lui seul.
# 9c53
lesson-bridges-prize-prompt = Résous-le. Il faut 3 glissements.
# 91bb
lesson-bridges-prize-hint-1 = Le pont crée un cycle de trois cases sur la ligne du bas.
# b60f
lesson-bridges-prize-hint-2 = Fais glisser 14, 15, puis 14.
# c3fb
lesson-bridges-prize-moral = Le carreau 14 a contourné le 15. Avec un cycle impair, les glissements atteignent <b>toutes les dispositions</b>, et pas seulement la moitié.
# de54
lesson-bridges-count-title = Compte-les
# c5fd
lesson-bridges-count-text = Il y a 120 paires de cases. Parmi elles, 24 sont des paires de voisines, ce qui laisse 96 ponts possibles.
# 8a34
lesson-bridges-count-prompt = Combien de ces ponts débloquent le taquin ?
# e569
lesson-bridges-count-reply-28 = Ce sont les ponts d’une seule des couleurs. L’autre en a autant.
# e872
lesson-bridges-count-reply-40 = Ceux-là relient clair et foncé : ce sont ceux qui ne servent à rien.
# 2e38
lesson-bridges-count-reply-48 = Pas seulement la moitié : les paires de voisines, qu’on a écartées, relient toutes clair et foncé.
# 2aff
lesson-bridges-count-reply-112 = Tu as compté chaque pont depuis ses deux bouts.
# af3d
lesson-bridges-count-hint-1 = Il y a 8 cases claires. Combien de paires forment-elles ?
# 81c5
lesson-bridges-count-hint-2 = Il y a 8 × 7 ÷ 2 paires claires, et autant de foncées.
# 4063
lesson-bridges-count-moral = 28 ponts clairs et 28 foncés. Tu pourrais bâtir les 40 autres tous à la fois, et le taquin serait toujours impossible.
# 893c
lesson-bridges-torus-title = Piège : des ponts partout
# 39e6
lesson-bridges-torus-text = Des ponts relient les deux bouts de chaque ligne et de chaque colonne : un carreau qui sort par un bord revient par l’autre. Un tel plateau est un <b>tore</b>.
# 0176
lesson-bridges-torus-right = Non : chaque pont relie clair et foncé
# 7426
lesson-bridges-torus-wrong-1 = Oui : 14 peut contourner 15 par-derrière
# a269
lesson-bridges-torus-reply-1 = Une ligne est maintenant un anneau de quatre cases. Un carreau peut-il en doubler un autre sur un anneau ?
# badd
lesson-bridges-torus-wrong-2 = Oui : sur huit ponts, il y en a forcément un d’utile
# c317
lesson-bridges-torus-reply-2 = Leur nombre ne compte pas. De quelles couleurs sont les deux bouts d’une ligne ?
# df99
lesson-bridges-torus-hint-1 = Combien de glissements faut-il à la case vide pour faire le tour d’une ligne ? Est-ce impair ?
# 15b7
lesson-bridges-torus-moral = Le tour d’une ligne demande 4 glissements, donc le damier convient toujours. Sur un tore 3×3, il en demande 3, et toutes les dispositions sont accessibles.
# 8d3a
lesson-bridges-learned-1 = Un pont entre clair et foncé ne change rien à la parité.
# dd04
lesson-bridges-learned-2 = Un pont entre cases de même couleur crée un cycle impair, dont un tour change l’impair en pair.
# 4962
lesson-bridges-learned-3 = Un tore ne garde sa parité que si ses deux dimensions sont paires.
# 48af
lesson-bridges-exit-question = Pourquoi tel pont débloque-t-il le taquin 14–15, et pas tel autre ?
# 4ae3
lesson-wilson-title = Sur tout graphe : le théorème de Wilson
# 352e
lesson-wilson-teaser = Trois règles pour toutes les formes de taquin, et une seule exception.
# c280
lesson-wilson-ring-text = Quittons la grille. Un <b>graphe</b> est fait de sommets reliés par des arêtes, et un carreau glisse le long d’une arête vers le sommet vide. Avec le sommet vide là où il est, cinq carreaux ont 120 <b>ordres</b> possibles.
# cb68
lesson-wilson-ring-prompt = Combien de ces ordres les glissements peuvent-ils atteindre, celui-ci compris ?
# 5c67
lesson-wilson-reply-anywhere = Tu comptes le sommet vide n’importe où. Ne compte que les fois où il est revenu à sa place.
# 171c
lesson-wilson-ring-reply-60 = Ce seraient tous les ordres pairs. Un carreau peut-il en doubler un autre ici ?
# e0fa
lesson-wilson-ring-reply-120 = Essaie d’intervertir 1 et 2. Un carreau peut-il en doubler un autre ici ?
# 8c64
lesson-wilson-ring-hint-1 = Fais faire un tour au sommet vide. Qu’est-il arrivé aux carreaux ?
# a389
lesson-wilson-ring-hint-2 = Chaque tour décale tous les carreaux d’un cran. Combien de tours ramènent 1 à sa place ?
# 4c98
lesson-wilson-ring-moral = Première règle : <b>un anneau ne fait que tourner</b>. Il atteint autant d’ordres qu’il a de carreaux.
# 4563
lesson-wilson-halves-title = Deux couleurs
# e04b
lesson-wilson-halves-text = Une arête de plus, et ce n’est plus un anneau. Les sommets sont coloriés de sorte que chaque arête relie un clair à un foncé.
# b898
lesson-wilson-halves-prompt = Combien des 120 ordres les glissements peuvent-ils atteindre maintenant ?
# 9098
lesson-wilson-halves-reply-5 = Fais le tour de la moitié du haut seulement. Cela fait tourner trois carreaux, ce que l’anneau ne permettait pas.
# a636
lesson-wilson-halves-reply-120 = Chaque glissement change la couleur du sommet vide. Un circuit peut-il être impair ?
# bfbd
lesson-wilson-halves-hint-1 = Deux carrés qui ont un côté commun : tu as déjà rencontré ce taquin.
# 7d1b
lesson-wilson-halves-hint-2 = C’est le plateau 2×3, qui atteint ses ordres pairs et aucun autre.
# 7294
lesson-wilson-halves-moral = C’est le plateau 2×3, déformé. Deuxième règle : <b>avec deux couleurs, les glissements atteignent les ordres pairs</b>, soit la moitié.
# d943
lesson-wilson-odd-title = Un cycle impair
# f728
lesson-wilson-odd-text = Revoici l’anneau, à un échange de son but. <screen>Pour créer une arête, trace un trait d’un sommet à un autre.</screen>
# 6174
lesson-wilson-line-prompt = Trace une arête qui le rende résoluble.
# 6867
lesson-wilson-odd-hint-1 = Une arête en plein milieu donne deux cycles de quatre sommets, tous deux pairs.
# 37c8
lesson-wilson-odd-hint-2 = Coupe un coin : relie les sommets des carreaux 2 et 3.
# 29aa
lesson-wilson-odd-moral = On ne peut pas colorier un triangle en deux couleurs. Troisième règle : <b>avec un cycle impair, les glissements atteignent tous les ordres</b>.
# a300
lesson-wilson-cube-title = Applique les règles
# 0bca
lesson-wilson-cube-text = Voici les sommets et les arêtes d’un cube, vu de face. Il est à un échange de son but : 1 et 2 sont intervertis.
# ee72
lesson-wilson-cube-right = Non : on peut le colorier en deux couleurs
# 88f3
lesson-wilson-cube-wrong-1 = Oui : trois arêtes partent de chaque sommet, et trois est impair
# 9adc
lesson-wilson-cube-reply-1 = Ce qui compte, c’est la longueur des cycles. En trouves-tu un qui soit impair ?
# 5b4d
lesson-wilson-cube-wrong-2 = Non : c’est un anneau
# ba28
lesson-wilson-cube-reply-2 = Un anneau n’a que deux arêtes à chaque sommet. Ici, les carreaux peuvent se doubler.
# fed3
lesson-wilson-cube-hint-1 = Colorie un sommet en clair, ses voisins en foncé, et ainsi de suite. Est-ce que ça coince quelque part ?
# 2f82
lesson-wilson-cube-moral = Tout graphe a soit deux couleurs, soit un cycle impair, et jamais les deux. Pour savoir ce qu’il en est, commence à colorier.
# fd80
lesson-wilson-lap-title = Un sommet au milieu
# d44c
lesson-wilson-lap-text = Ajoutons un septième sommet sur l’arête qui traverse l’anneau. Cela change la longueur des deux moitiés.
# 2d4f
lesson-wilson-lap-prompt = Résous-le en un seul circuit.
# 2ffc
lesson-wilson-lap-hint-1 = Seule la moitié du haut est en désordre.
# 246d
lesson-wilson-lap-hint-2 = Fais glisser 6, 3, 2, 1, puis 6.
# c557
lesson-wilson-lap-moral = Chaque moitié est un cycle de cinq sommets, donc impair. D’après la troisième règle, les glissements devraient atteindre les 720 ordres des six carreaux.
# 4ac2
lesson-wilson-tricky-text = Ici, la troisième règle est en défaut. <screen>Échange deux carreaux, pour voir.</screen> Les glissements peuvent amener trois carreaux quelconques sur trois sommets quelconques, mais les trois autres n’ont alors plus le choix.
# cbad
lesson-wilson-tricky-prompt = Combien des 720 ordres les glissements peuvent-ils atteindre ?
# cc2a
lesson-wilson-tricky-reply-20 = Tu as choisi trois carreaux. Il faut aussi dire lequel va où.
# 0b17
lesson-wilson-tricky-reply-216 = Un carreau ne peut pas être sur deux sommets à la fois.
# b1f3
lesson-wilson-tricky-reply-360 = La moitié, c’est ce que permettrait la parité, mais il ne s’agit pas de parité : ton tour était impair.
# 9ec6
lesson-wilson-tricky-reply-720 = Les trois derniers carreaux pourraient alors être dans n’importe quel ordre.
# 3268
lesson-wilson-tricky-hint-1 = Remplis trois sommets. Combien de carreaux peuvent aller sur le premier ? Combien en reste-t-il pour le deuxième ?
# f6d1
lesson-wilson-tricky-hint-2 = Multiplie 6, 5 et 4.
# 0d90
lesson-wilson-tricky-moral = 6 × 5 × 4 = 120, soit un ordre sur six. Une recherche parmi toutes les positions le confirme. Appelons ce graphe l’<b>hexagone rebelle</b>.
# 5453
lesson-wilson-theorem-title = La seule exception
# aa2f
lesson-wilson-theorem-text = Un échange rend l’hexagone rebelle impossible. Est-il toujours aussi rebelle avec une arête de plus ?
# 45e2
lesson-wilson-theorem-hint-1 = N’importe quelle nouvelle arête convient.
# bf2f
lesson-wilson-theorem-moral = N’importe quelle arête le débloque. En 1974, Richard Wilson a démontré que <b>l’hexagone rebelle est la seule exception</b>. Les trois règles valent pour tout autre graphe qui reste d’un seul tenant, quel que soit le sommet qu’on lui enlève. Les graphes restants ont des salles ou des couloirs, comme à la leçon 7.
# f57a
lesson-wilson-learned-1 = Un anneau ne fait que tourner.
# 17de
lesson-wilson-learned-2 = Sinon, avec deux couleurs, les glissements atteignent exactement les ordres pairs.
# 4c65
lesson-wilson-learned-3 = Avec un cycle impair, au contraire, ils atteignent tous les ordres.
# 5cad
lesson-wilson-learned-4 = La seule exception est l’hexagone rebelle, avec 120 de ses 720 ordres.
# 4bb0
lesson-wilson-exit-question = On te dessine un taquin sur un graphe. Comment savoir quels ordres les glissements peuvent atteindre ?
