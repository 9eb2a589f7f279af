## www/src/teaching/lessons/en.ftl

# b711
lesson-course-parity = Por que alguns quebra-cabeças não têm solução
# 5570
lesson-challenge-title = O desafio 14–15
# f031
lesson-challenge-teaser = Duas peças estão trocadas. Será tão difícil assim?
# 54a3
lesson-challenge-warm-up-title = Aquecimento
# 7d6a
lesson-challenge-warm-up-text = Uma peça vizinha da <b>casa vazia</b> pode deslizar para ela. Esse é o único movimento que existe. <screen>As peças ficam cor de laranja enquanto não estão no lugar.</screen>
# d17c
lesson-challenge-warm-up-prompt = Deslize as peças até ficarem em ordem.
# f47d
lesson-challenge-warm-up-hint-1 =
    { POINTER() ->
        [touch] Toque em uma peça vizinha da casa vazia.
       *[mouse] Clique em uma peça vizinha da casa vazia, ou use as setas.
    }
# 37d0
lesson-challenge-warm-up-hint-2 = Deslize o 6, depois o 7, o 11 e o 12.
# c4e3
lesson-challenge-warm-up-moral = Eram quatro peças fora do lugar, e foi fácil. No próximo tabuleiro são só duas.
# 4efa
lesson-challenge-prize-title = Um prêmio que ninguém ganhou
# b729
lesson-challenge-prize-text = Em 1880, este quebra-cabeça era uma febre. Havia prêmios em dinheiro para quem resolvesse este tabuleiro, em que só <b>o 14 e o 15</b> trocaram de lugar.
# 09c3
lesson-challenge-prize-prompt = Tente de verdade: deslize pelo menos 20 vezes.
# d772
lesson-challenge-prize-hint-1 = Qualquer deslizamento conta. Tente fazer o 14 passar pelo 15.
# 5e13
lesson-challenge-prize-moral = Não conseguiu? Em 1880, também ninguém conseguiu. Vamos ver o que dá errado.
# 8872
lesson-challenge-trouble-title = O problema muda de lugar
# 68bb
lesson-challenge-trouble-text = Será que o 14 e o 15 simplesmente não podem passar um pelo outro? Podem, se as outras peças puderem terminar em qualquer lugar.
# 91a3
lesson-challenge-trouble-prompt = Deixe a última linha assim: 13, 14, 15, vazia. O resto não importa.
# b966
lesson-challenge-trouble-hint-1 = Bastam as duas últimas linhas. Deixe o 13 onde está.
# c93e
lesson-challenge-trouble-hint-2 = Deslize o 14 para a linha de cima e tire o 15 do caminho dele.
# 4637
lesson-challenge-trouble-moral = O 14 e o 15 estão certos, mas olhe mais acima: agora há outras peças erradas. O problema muda de lugar, mas parece nunca desaparecer.
# 161a
lesson-challenge-longer-title = E se tentarmos mais?
# 23b6
lesson-challenge-longer-text = Suponha que um computador tente um milhão de caminhos, cada um com um milhão de deslizamentos, e que nenhum funcione.
# 8532
lesson-challenge-longer-prompt = O que ele mostrou?
# e996
lesson-challenge-longer-right = Apenas que esses caminhos falham
# c5fd
lesson-challenge-longer-wrong-1 = Que o quebra-cabeça é impossível
# 05cb
lesson-challenge-longer-reply-1 = Ainda não. Existem 20.922.789.888.000 configurações, e ele viu só uma pequena parte delas.
# 7f11
lesson-challenge-longer-wrong-2 = Que a solução tem de ser ainda mais longa
# bb10
lesson-challenge-longer-reply-2 = Isso supõe que exista uma solução. Em 1880, todos esperavam que um desvio mais longo ajudasse.
# 961b
lesson-challenge-longer-hint-1 = Pode haver um caminho que ele não tentou?
# 7998
lesson-challenge-longer-moral = Tentar pode mostrar que algo é possível. Para mostrar que é <b>impossível</b>, precisamos de uma razão.
# 4149
lesson-challenge-cheat-title = Trapaceie e observe
# 1551
lesson-challenge-cheat-text = Uma <b>troca</b> é trapaça: você tira duas peças e põe uma no lugar da outra. O laboratório sabe dizer na hora se um tabuleiro tem solução. Em breve você também saberá.
# 4b8b
lesson-challenge-cheat-prompt = Faça 4 trocas, com as peças que quiser. Observe o veredito depois de cada uma.
# 6d5a
lesson-challenge-cheat-hint-1 =
    { POINTER() ->
        [touch] Toque em uma peça, depois em outra.
       *[mouse] Clique em uma peça, depois em outra. Ou vá até cada uma com as setas e pressione Enter.
    }
# 2e18
lesson-challenge-cheat-hint-2 = Experimente duas peças distantes, depois duas vizinhas. Faz diferença?
# c08a
lesson-challenge-cheat-moral = Toda troca de duas peças muda o veredito, sejam quais forem as duas.
# e1e3
lesson-challenge-guess-title = Dê um palpite
# 7d25
lesson-challenge-guess-text = Este tabuleiro foi feito a partir do objetivo com três trocas: 1 com 2, 7 com 8 e 14 com 15.
# da9c
lesson-challenge-guess-prompt = É possível resolvê-lo deslizando?
# a698
lesson-challenge-guess-right = Não
# 7a45
lesson-challenge-guess-wrong-1 = Sim
# 5551
lesson-challenge-guess-reply-1 = O próprio objetivo tem solução. Inverta esse veredito a cada troca.
# 29a3
lesson-challenge-guess-hint-1 = Uma troca: impossível. Duas trocas: tem solução. E três?
# c94b
lesson-challenge-guess-moral = Parece que o problema é um número ímpar de trocas. Por enquanto, é só um palpite. As próximas lições vão prová-lo.
# cb73
lesson-challenge-learned-1 = Falhar muitas vezes não prova que um quebra-cabeça é impossível.
# 28bf
lesson-challenge-learned-2 = Um palpite a provar: deslizando, não se desfaz um número ímpar de trocas feitas a partir do objetivo.
# 733b
lesson-challenge-exit-question = Por que falhar um milhão de vezes não é uma prova?
# c7f9
lesson-2x2-title = O 2×2 inteiro
# 55eb
lesson-2x2-teaser = Um quebra-cabeça tão pequeno que dá para ver todas as posições de uma vez.
# d220
lesson-2x2-small-title = Comece por um caso pequeno
# 0cc2
lesson-2x2-small-text = Quando um problema é grande demais, diminua-o. Tire estas três peças e recoloque-as como quiser: cada maneira é uma <b>configuração</b>.
# 7f0b
lesson-2x2-small-prompt = Quantas configurações existem?
# bc62
lesson-2x2-small-reply-6 = Essas são só as que têm a casa vazia em um certo canto. Ela pode ficar em qualquer um dos quatro.
# d694
lesson-2x2-small-reply-12 = Conte todas as maneiras de pôr as peças à mão, e não só as que se alcançam deslizando.
# 2793
lesson-2x2-small-reply-64 = Duas peças não cabem na mesma casa. Colocada a peça 1, quantas casas sobram para a peça 2?
# 82a9
lesson-2x2-small-hint-1 = A peça 1 pode ir para quatro casas. Quantas sobram para a peça 2?
# ff11
lesson-2x2-small-hint-2 = Calcule 4 × 3 × 2.
# d2ec
lesson-2x2-small-moral = 4 × 3 × 2 = 24. A quantas delas você consegue chegar deslizando?
# 7357
lesson-everywhere-title = Passe por todas
# 0dff
lesson-2x2-everywhere-text = Uma configuração a que se chega deslizando é uma <b>posição</b> do quebra-cabeça.
# 335b
lesson-2x2-everywhere-prompt = Continue deslizando até ver todas as posições.
# 6a53
lesson-2x2-everywhere-hint-1 = Há sempre dois movimentos, e um deles desfaz o último que você fez.
# 95d0
lesson-2x2-everywhere-hint-2 = Dê voltas e voltas com a casa vazia, sempre no mesmo sentido.
# 8bf0
lesson-2x2-everywhere-moral = Mais um deslizamento e tudo se repetiria. Você viu 12 das 24. Onde estão as outras?
# 69e8
lesson-2x2-rings-title = Dois anéis
# 6685
lesson-2x2-rings-text = No mapa, cada configuração é um ponto, e cada deslizamento é um traço. Neste tabuleiro, o 1 e o 2 estão trocados, como antes o 14 e o 15.
# 2b2e
lesson-2x2-rings-prompt = Deslize 6 vezes e acompanhe seu caminho no mapa. Onde está o objetivo?
# 9263
lesson-2x2-rings-hint-1 = A cada deslizamento, seu ponto anda por um traço.
# 9b67
lesson-2x2-rings-moral = As 24 configurações formam dois anéis de 12, e o objetivo está no outro anel. Nenhum traço liga os dois, então nenhum desvio adianta. Isso é uma prova!
# cdce
lesson-2x2-invariant-title = O que nunca muda?
# 6473
lesson-2x2-invariant-text = O mapa do jogo do 15 é grande demais para desenhar. Precisamos de um modo de distinguir os dois anéis sem mapa.
# da87
lesson-2x2-invariant-prompt = Deslize e teste cada ideia. Qual continua sempre verdadeira?
# f7ee
lesson-2x2-invariant-right = No sentido horário, a partir da peça 1, lê-se 1, 2, 3
# 3ee0
lesson-2x2-invariant-wrong-1 = Linha por linha, lê-se 1, 2, 3
# bef0
lesson-2x2-invariant-reply-1 = A partir do início, deslize o 2 para baixo. Agora, linha por linha, lê-se 1, 3, 2.
# 250c
lesson-2x2-invariant-wrong-2 = A peça 1 é sempre vizinha da peça 2
# 8d0e
lesson-2x2-invariant-reply-2 = A partir do início, deslize o 2 para baixo. Agora elas estão em cantos opostos.
# ce9e
lesson-2x2-invariant-hint-1 = Basta uma posição em que a ideia falhe para descartá-la.
# 07cb
lesson-2x2-invariant-hint-2 = Uma peça consegue ultrapassar outra?
# fd70
lesson-2x2-invariant-moral = Nenhuma peça ultrapassa outra. Algo que nenhum movimento muda é um <b>invariante</b>. Se o tabuleiro e o objetivo diferem em um invariante, o quebra-cabeça é impossível.
# 9140
lesson-2x2-jump-title = Salte para o outro anel
# a014
lesson-2x2-jump-text = Neste tabuleiro, a ordem no sentido horário é 1, 3, 2. Logo, ele está no anel errado, e só a trapaça resolve.
# 9356
lesson-2x2-jump-prompt = Chegue ao objetivo com exatamente uma troca, deslizando quanto quiser.
# b351
lesson-2x2-jump-hint-1 = Troque duas peças quaisquer e leia de novo no sentido horário.
# d70f
lesson-2x2-jump-hint-2 = Depois da troca, escolha Deslizar e percorra o anel.
# e3e1
lesson-2x2-jump-moral = Deslizando, você fica no seu anel. Uma troca de duas peças leva você ao outro.
# b0d7
lesson-2x2-learned-1 = O 2×2 tem 24 configurações, em dois anéis de 12 que nenhum deslizamento liga.
# 8219
lesson-2x2-learned-2 = Um invariante é algo que nenhum movimento muda. Se tabuleiro e objetivo diferem em um invariante, o quebra-cabeça é impossível.
# 5455
lesson-2x2-exit-question = Como saber, sem deslizar, se um 2×2 tem solução?
# c90f
lesson-swaps-title = Trocas: par ou ímpar
# 8be4
lesson-swaps-teaser = Há muitas maneiras de ordenar uma fila, mas todas têm algo em comum.
# 4003
lesson-swaps-sort-title = Ordene trocando
# 3628
lesson-swaps-sort-text = Esqueça os deslizamentos por um tempo. Aqui você pode tirar duas peças quaisquer e trocá-las.
# a7cd
lesson-swaps-sort-prompt = Ponha a fila em ordem com exatamente 3 trocas.
# bcaf
lesson-swaps-sort-hint-1 = Faça cada troca pôr uma peça no lugar certo.
# 50e6
lesson-swaps-sort-hint-2 = Troque o 4 com o 1, depois o 5 com o 2, depois o 5 com o 3.
# b003
lesson-swaps-sort-moral = Três é o mínimo. Agora vamos desperdiçar algumas.
# 12a4
lesson-swaps-long-way-title = Pelo caminho mais longo
# 161c
lesson-swaps-long-way-text = Esta é a mesma fila. Primeiro tente ordená-la com exatamente 4 trocas. Se não der certo, use mais uma.
# aa16
lesson-swaps-long-way-prompt = Ponha a fila em ordem com exatamente 5 trocas.
# d97c
lesson-swaps-long-way-hint-1 = O que acontece se você fizer a mesma troca duas vezes?
# 28b9
lesson-swaps-long-way-hint-2 = Ordene com 3; depois troque o 1 com o 2, e destroque.
# 16a6
lesson-swaps-long-way-moral = Funciona com 3, funciona com 5 e funcionaria com 7. Mas com 4 parece que nunca. Para entender por quê, precisamos de algo para contar.
# 61c9
lesson-swaps-count-title = Conte a desordem
# 8b2c
lesson-swaps-count-text = Uma <b>inversão</b> é uma dupla de peças na ordem errada: a maior vem antes. Elas não precisam ser vizinhas. Aqui, o 4 e o 1 formam uma dupla assim.
# b8b4
lesson-swaps-count-prompt = Quantas inversões tem esta fila?
# 909c
lesson-swaps-count-reply-2 = Essas são só as de peças vizinhas. As duplas mais afastadas também contam.
# 9f44
lesson-swaps-count-reply-14 = Você contou cada dupla duas vezes. A partir de cada peça, olhe só para a direita.
# 91a6
lesson-swaps-count-hint-1 = Para cada peça, conte as peças menores à direita dela.
# ba00
lesson-swaps-count-hint-2 = A peça 4 tem três: 2, 1 e 3. Agora veja a peça 5.
# 9290
lesson-swaps-count-moral = 3 + 3 + 1 + 0 + 0 = 7, como mostram agora os cantos das peças. Uma fila ordenada não tem nenhuma.
# 85da
lesson-swaps-neighbours-title = Troque duas vizinhas
# 53cf
lesson-swaps-neighbours-text = Troque algumas peças que estejam <b>lado a lado</b> e veja o que acontece com a contagem.
# ca88
lesson-swaps-neighbours-prompt = O que uma troca de vizinhas faz com as inversões?
# 3339
lesson-swaps-neighbours-right = Acrescenta uma ou tira uma
# 28c9
lesson-swaps-neighbours-wrong-1 = Sempre tira uma
# ef7f
lesson-swaps-neighbours-reply-1 = Experimente o 4 e o 5, que começam na ordem certa.
# 1ad8
lesson-swaps-neighbours-wrong-2 = Depende das outras peças
# aa12
lesson-swaps-neighbours-reply-2 = Cada uma das outras peças continua do mesmo lado das duas. Que duplas mudam?
# 4bb1
lesson-swaps-neighbours-hint-1 = Que duplas de peças mudam de ordem com a troca?
# 6785
lesson-swaps-neighbours-moral = Só essa dupla muda de ordem. Logo, a contagem muda de ímpar para par, ou de par para ímpar.
# bf72
lesson-swaps-afar-title = Troque de longe
# eed2
lesson-swaps-afar-text = Aqui é preciso trocar o 5 e o 2, mas há duas peças entre eles.
# 5374
lesson-swaps-afar-prompt = Ordene a fila trocando só peças vizinhas.
# 7ecf
lesson-swaps-afar-hint-1 = Leve o 5 para a direita, uma troca de cada vez.
# 9476
lesson-swaps-afar-hint-2 = O 5 passa pelo 3, pelo 4 e pelo 2. Depois o 2 volta, passando pelo 4 e pelo 3.
# 9b67
lesson-swaps-afar-moral = No modo mais rápido, passa-se duas vezes por cada peça do meio, e o 5 e o 2 se cruzam uma vez: 2 × 2 + 1 = 5 mudanças entre par e ímpar. Seja qual for a distância, esse número é ímpar. Logo, <b>toda troca muda a contagem</b> de ímpar para par, ou vice-versa.
# 9bd5
lesson-swaps-for-good-title = Par ou ímpar, para sempre
# 5783
lesson-swaps-for-good-text = A fila começa com 7 inversões, a fila ordenada tem 0, e a cada troca a contagem alterna entre ímpar e par.
# 0d4b
lesson-swaps-for-good-prompt = Alguém muito esperto conseguiria ordenar 4 5 2 1 3 com exatamente 100 trocas?
# a7e4
lesson-swaps-for-good-right = Não: após 100 trocas, a contagem é ímpar de novo
# 34d5
lesson-swaps-for-good-wrong-1 = Sim: 100 dá e sobra
# 4218
lesson-swaps-for-good-reply-1 = Um desvio não escapa da regra. A cada troca a mais, a contagem também alterna entre ímpar e par.
# 7ef5
lesson-swaps-for-good-wrong-2 = Não é possível saber sem tentar
# 9a73
lesson-swaps-for-good-reply-2 = Dá para saber, sim. Ímpar, par, ímpar, par… e depois de 100 trocas?
# b685
lesson-swaps-for-good-hint-1 = Depois de 2 trocas, a contagem é ímpar de novo. E depois de 4?
# 47d8
lesson-swaps-for-good-moral = Toda maneira de ordenar esta fila usa um número ímpar de trocas. Nesse sentido, cada configuração é <b>ímpar</b> ou <b>par</b>, e essa é a <b>paridade</b> dela.
# d239
lesson-swaps-board-title = Em um tabuleiro de verdade
# d00e
lesson-swaps-board-text = Para contar as inversões de um tabuleiro, leia-o como um livro, linha por linha, formando uma única fila.
# f014
lesson-swaps-board-prompt = Quantas inversões tem este tabuleiro?
# d838
lesson-swaps-board-reply-1 = Sim, o 8 vem antes do 6. Isso acontece com mais alguma peça?
# a598
lesson-swaps-board-reply-5 = Você contou a casa vazia como peça 9. Inversões são duplas de peças, então ignore-a.
# 68f7
lesson-swaps-board-reply-7 = Você contou a casa vazia como peça 0. Ela não é uma peça: ignore-a. Se fosse um 0, até o objetivo teria 8 inversões.
# f441
lesson-swaps-board-hint-1 = O que você vai fazer com a casa vazia?
# 3d09
lesson-swaps-board-hint-2 = A fila é 1 2 3 4 5 7 8 6.
# 0f27
lesson-swaps-board-moral = O 7 e o 8 vêm antes do 6. Muitos programas guardam a casa vazia como 0 e a contam por engano. Aqui eles contariam 7 e declarariam impossível um tabuleiro que está a um deslizamento do objetivo.
# f3b5
lesson-swaps-learned-1 = Toda troca muda o número de inversões de ímpar para par, ou vice-versa.
# 40b8
lesson-swaps-learned-2 = Logo, o número de trocas que ordena uma configuração é sempre par ou sempre ímpar: essa é a paridade dela.
# 2872
lesson-swaps-learned-3 = Ao contar inversões, ignore a casa vazia. Ela não é a peça 0.
# fdfb
lesson-swaps-exit-question = Por que nenhuma fila pode ser ordenada tanto com 3 trocas como com 4?
# 2478
lesson-checkerboard-title = O xadrez e a prova
# f985
lesson-checkerboard-teaser = Siga a casa vazia e prove que ninguém podia ganhar o prêmio.
# 661a
lesson-checkerboard-trip-title = Um circuito
# 34af
lesson-checkerboard-trip-text = Pinte o fundo como um tabuleiro de xadrez e siga a casa vazia, em vez das peças. O <b>destino</b> dela é onde ela fica no objetivo: o canto inferior direito.
# 85e0
lesson-checkerboard-trip-prompt = Faça um circuito: tire a casa vazia do destino e traga-a de volta, usando pelo menos 7 deslizamentos.
# 1f22
lesson-checkerboard-trip-hint-1 = As peças podem terminar em qualquer lugar.
# be84
lesson-checkerboard-trip-hint-2 = Diga em voz alta a cor da casa vazia depois de cada deslizamento.
# 99d9
lesson-checkerboard-trip-moral = Repare nesse número: não é 7, nem 9.
# 54dc
lesson-checkerboard-detour-title = O desvio que você quiser
# b37c
lesson-checkerboard-detour-text = Você pode andar pelo tabuleiro todo e cruzar o próprio caminho quantas vezes quiser.
# 87b9
lesson-checkerboard-detour-prompt = Um circuito pode ter exatamente 99 deslizamentos?
# 7f54
lesson-checkerboard-detour-right = Não: após 99, a casa vazia está na outra cor
# 213f
lesson-checkerboard-detour-wrong-1 = Sim, com um desvio bem pensado
# 904e
lesson-checkerboard-detour-reply-1 = Cada deslizamento do desvio também muda a cor. Clara, escura, clara…
# f25d
lesson-checkerboard-detour-wrong-2 = Não: o tabuleiro é pequeno demais
# a300
lesson-checkerboard-detour-reply-2 = Não há limite de comprimento. Indo e voltando, você poderia fazer 100.
# 5e0b
lesson-checkerboard-detour-hint-1 = O destino é uma casa clara. Em que cor fica a casa vazia após 1, 2, 3 deslizamentos?
# 8df8
lesson-checkerboard-detour-moral = Cada deslizamento muda a cor da casa vazia. Logo, <b>todo circuito tem um número par de deslizamentos</b>.
# f6fb
lesson-checkerboard-swap-title = Deslizar é trocar
# 5aec
lesson-checkerboard-swap-text = Nas inversões, ignoramos a casa vazia. Nas trocas, pense nela como uma peça invisível, que também tem o seu destino. Cada deslizamento <b>troca</b> uma peça com a casa vazia, que assim anda um <b>passo</b>.
# 9098
lesson-checkerboard-swap-prompt = Deslize e observe os dois números. Depois escolha Trocar e troque duas peças. O que você descobre?
# 9a21
lesson-checkerboard-swap-right = Deslizar muda a paridade dos dois; trocar duas peças, a de um só
# 8575
lesson-checkerboard-swap-wrong-1 = Deslizar e trocar mudam a paridade dos dois
# c984
lesson-checkerboard-swap-reply-1 = Troque duas peças de novo. A casa vazia se moveu?
# 691a
lesson-checkerboard-swap-wrong-2 = Deslizar muda a paridade de um só; trocar duas peças, a dos dois
# f6b8
lesson-checkerboard-swap-reply-2 = Deslize mais uma vez e observe “ímpar” e “par”.
# 0753
lesson-checkerboard-swap-hint-1 = O tamanho dos números não importa. Veja só se cada um é par ou ímpar.
# 6492
lesson-checkerboard-swap-moral = No objetivo os dois são 0, e deslizar muda a paridade de ambos ao mesmo tempo. Logo, em todo tabuleiro com solução eles <b>combinam</b>: ambos pares ou ambos ímpares. Aí está o nosso invariante.
# a379
lesson-proof-title = A prova
# 7eeb
lesson-checkerboard-proof-text = Agora você tem tudo de que precisa para mostrar que ninguém poderia ter ganhado o prêmio.
# c02d
lesson-build-proof = Monte a prova. Escolha as frases na ordem certa e deixe de fora as falsas.
# 6ccb
lesson-checkerboard-proof-line-1 = Suponha que alguns deslizamentos resolvam o tabuleiro. Com eles, a casa vazia sai do destino e volta a ele.
# 107e
lesson-checkerboard-proof-line-2 = Cada passo desse circuito muda a cor dela, logo o número de deslizamentos é par.
# 98a8
lesson-checkerboard-proof-line-3 = Cada um desses deslizamentos é uma troca, logo o tabuleiro é ordenado com um número par de trocas.
# 86bb
lesson-checkerboard-proof-line-4 = Mas uma só troca o ordena; pela lição 3, ordená-lo exige sempre um número ímpar de trocas. Logo, esses deslizamentos não existem.
# 7708
lesson-checkerboard-proof-picture-1 = As setas mostram um desses circuitos: cima, cima, esquerda, baixo, baixo, direita, e de volta ao destino.
# 8629
lesson-checkerboard-proof-picture-2 = Saindo do destino, de cor clara, o circuito passa por escura, clara, escura, clara, escura, clara: 6 deslizamentos. As casas escuras dele estão contornadas.
# 6b6d
lesson-checkerboard-proof-picture-3 = Cada um dos 6 passos do circuito troca a casa vazia com uma peça: 6 trocas.
# 5d9c
lesson-checkerboard-proof-picture-4 = A seta mostra a única troca: o 15 com o 14, na última linha.
# 8392
lesson-checkerboard-proof-wrong-1 = As peças 14 e 15 nunca podem passar uma pela outra.
# 96fb
lesson-checkerboard-proof-reply-1 = Podem, sim: você fez isso na lição 1.
# a4ce
lesson-checkerboard-proof-wrong-2 = Um deslizamento nunca muda o número de inversões.
# a5a8
lesson-checkerboard-proof-reply-2 = Para cima ou para baixo, muda: a peça salta outras.
# 0885
lesson-begin-by-supposing = Comece supondo que é possível e termine com algo que não pode ser verdade.
# fbdf
lesson-checkerboard-proof-hint-2 = A ordem é: um circuito, logo um número par de deslizamentos, logo um número par de trocas, mas o tabuleiro é ímpar.
# b7e9
lesson-checkerboard-proof-moral = Isso vale para todos os caminhos, de qualquer comprimento. Agora, sem olhar, explique com suas palavras.
# 7c69
lesson-checkerboard-home-title = Armadilha: onde está a casa vazia?
# 8fc4
lesson-checkerboard-home-text = Alguém diz: “Este tabuleiro está a 3 trocas do objetivo. Isso é ímpar, logo ele é impossível.”
# 7b1e
lesson-checkerboard-home-prompt = Mostre que essa pessoa errou: resolva-o.
# f250
lesson-checkerboard-home-hint-1 = Deslize o 2, depois o 3, depois o 6.
# ed63
lesson-checkerboard-home-moral = A pessoa esqueceu a casa vazia, que estava a 3 passos do destino, e ímpar combina com ímpar. “Ímpar é impossível” só vale com a casa vazia no destino.
# 13e8
lesson-checkerboard-width-title = Armadilha: “número par de inversões”
# 7c15
lesson-checkerboard-width-text = Muitos livros dizem: “ter solução é ter um número par de inversões”. Mas este tabuleiro tem 3 e está a um deslizamento do objetivo.
# f6ca
lesson-checkerboard-width-prompt = Deslize para os lados, para cima e para baixo. O que fica sempre par neste tabuleiro?
# 63eb
lesson-checkerboard-width-right = Inversões + distância da casa vazia ao destino, em linhas
# 9e8a
lesson-checkerboard-width-wrong-1 = O número de inversões
# 1a28
lesson-checkerboard-width-reply-1 = Só com largura ímpar. Aqui, uma peça que sobe ou desce salta outras três.
# dcca
lesson-checkerboard-width-wrong-2 = Inversões + distância da casa vazia ao destino, em colunas
# 9133
lesson-checkerboard-width-reply-2 = Deslize para o lado: as inversões não mudam.
# 2f01
lesson-checkerboard-width-hint-1 = Para os lados, a fila de peças continua igual. Quantas peças são saltadas ao deslizar para cima ou para baixo?
# 8c6f
lesson-checkerboard-width-moral = Ao subir ou descer, o número de peças saltadas é a largura menos um. Com <b>largura ímpar</b>, isso é par, e as inversões decidem sozinhas. Com <b>largura par</b>, é preciso somar a distância da casa vazia ao destino, em linhas.
# ee0d
lesson-checkerboard-snail-title = Armadilha: outro objetivo
# ff70
lesson-checkerboard-snail-text = A largura é ímpar e não há inversão nenhuma. Mas desta vez o objetivo é um caracol.
# acce
lesson-checkerboard-snail-prompt = O tabuleiro pode chegar a este objetivo?
# 62b5
lesson-checkerboard-snail-right = Não: o próprio objetivo tem um número ímpar de inversões
# de8c
lesson-checkerboard-snail-wrong-1 = Sim: 0 é par
# 34dd
lesson-checkerboard-snail-reply-1 = Ser par só é bom quando o objetivo também é par. Conte as inversões do objetivo.
# a8cb
lesson-checkerboard-snail-wrong-2 = Não: a casa vazia não está no destino
# 8d61
lesson-checkerboard-snail-reply-2 = Ela chega lá em dois movimentos. Isso, por si só, não impede nada.
# 5260
lesson-checkerboard-snail-hint-1 = Linha por linha, lê-se no objetivo 1 2 3 8 4 7 6 5.
# 9ee6
lesson-checkerboard-snail-moral = O caracol tem 7 inversões. A regra nunca foi “ser par”. É “ter a <b>mesma paridade do objetivo</b>”.
# d076
lesson-checkerboard-learned-1 = O jogo 14–15 é impossível: um circuito da casa vazia tem um número par de deslizamentos, cada deslizamento é uma troca, e o tabuleiro é ímpar.
# 1c35
lesson-checkerboard-learned-2 = Em um tabuleiro com solução, o número de trocas até o objetivo e o de passos da casa vazia até o destino são ambos pares ou ambos ímpares.
# 8e58
lesson-checkerboard-learned-3 = A regra do “número par de inversões” exige largura ímpar e objetivo par.
# dbbe
lesson-checkerboard-exit-question = Por que o jogo 14–15 é impossível?
# d325
lesson-cycles-title = Toda configuração par pode ser alcançada
# 3185
lesson-cycles-teaser = Ímpar é impossível. Um pequeno truque mostra que todo o resto é possível.
# 3ed8
lesson-cycles-turn-title = Gire três peças
# 8bd1
lesson-cycles-turn-text = Com a casa vazia no destino, os tabuleiros ímpares são impossíveis. Isso ainda não quer dizer que os pares sejam possíveis! Para isso, precisamos de um método.
# 6d82
lesson-cycles-turn-prompt = Resolva este tabuleiro usando só as quatro casas da direita.
# 964e
lesson-cycles-turn-hint-1 = Dê uma volta nesse quadrado com a casa vazia.
# 92e6
lesson-cycles-turn-hint-2 = Deslize 3, 5, 2, 3.
# 06a9
lesson-cycles-turn-moral = Cada uma das três peças tomou o lugar da seguinte, e nada mais mudou. Isso é um <b>ciclo de três</b>.
# b5c1
lesson-cycles-even-title = É par?
# b50e
lesson-cycles-even-text = Este é o mesmo tabuleiro. Desta vez, trapaceie.
# 01e0
lesson-cycles-even-prompt = Resolva-o com exatamente 2 trocas.
# 51cb
lesson-cycles-even-hint-1 = Troque o 5 com o 2, depois o 5 com o 3.
# 979d
lesson-cycles-even-moral = Um ciclo de três equivale a duas trocas. Logo, um tabuleiro par continua par, como tem de ser.
# 7348
lesson-cycles-setup-title = Prepare, gire, desfaça
# 5407
lesson-cycles-setup-text = Agora é preciso girar o 1, o 2 e o 4, e a casa vazia não está no quadrado deles. <screen>Você pode gravar movimentos e depois repeti-los ou executá-los ao contrário.</screen>
# 4fc1
lesson-cycles-setup-prompt = Resolva: faça um movimento de preparação, gire as três peças e desfaça a preparação.
# d4cf
lesson-cycles-setup-hint-1 = Deslize o 5 para o lado, para a casa vazia entrar.
# c3ba
lesson-cycles-setup-hint-2 = Deslize o 5. Gire com 2, 4, 1, 2. Depois deslize o 5 de volta.
# a29e
lesson-cycles-setup-moral = Desfazer a preparação devolveu ao lugar o que ela tinha desarrumado. Só as três peças giradas ficaram diferentes.
# f34c
lesson-cycles-any-three-title = Três peças quaisquer
# c1d1
lesson-cycles-any-three-text = Desta vez são o 1, o 3 e o 4, que não estão no mesmo quadrado. Mas a preparação pode ser longa e desarrumar à vontade, pois será desfeita.
# 054b
lesson-cycles-any-three-prompt = Reúna o 1, o 3 e o 4 em um quadrado, gire-os e desfaça a preparação.
# 0d72
lesson-cycles-any-three-hint-1 = Grave a preparação como sequência A. Depois do giro, “A ao contrário” a desfaz.
# 5e6a
lesson-cycles-any-three-hint-2 = Prepare com 4, 2, 5, 4, 2, 5: isso traz o 4 e a casa vazia para o quadrado da esquerda.
# 6898
lesson-cycles-any-three-hint-3 = Depois gire com 3, 1, 4, 3. Desfaça com 5, 2, 3, 5, 2, 3.
# 30e2
lesson-cycles-any-three-moral = Em um tabuleiro 2×3 ou maior, sempre há espaço para reunir três peças assim. Logo, deslizando é possível girar <b>três peças quaisquer</b> sem alterar o resto.
# 68b1
lesson-cycles-last-two-title = As duas últimas
# 693c
lesson-cycles-last-two-text = Tome um tabuleiro par qualquer. Um ciclo de três põe a peça 1 no lugar, com a ajuda de duas casas mais adiante. Outro cuida da peça 2, e assim por diante, até restarem só duas peças.
# 146a
lesson-cycles-last-two-prompt = Duas peças não bastam para um ciclo de três. E agora?
# f387
lesson-cycles-last-two-right = Elas já têm de estar certas
# 87e4
lesson-cycles-last-two-wrong-1 = Metade das vezes ficamos sem saída
# 1512
lesson-cycles-last-two-reply-1 = Sem saída seria estar a uma troca do objetivo. Um tabuleiro par pode ficar assim?
# 1909
lesson-cycles-last-two-wrong-2 = Precisamos de um truque que troque duas peças
# 6658
lesson-cycles-last-two-reply-2 = Não existe: a lição 4 provou isso. Felizmente, não precisamos dele.
# 5f1d
lesson-cycles-last-two-hint-1 = O tabuleiro começou par, e os ciclos de três o mantêm par. Uma troca só é par?
# 3fe3
lesson-cycles-last-two-moral = Se estivessem trocadas, o tabuleiro seria ímpar, mas ele é par. Logo, <b>todo tabuleiro par tem solução</b>.
# f21f
lesson-cycles-half-title = Exatamente metade
# ef8f
lesson-cycles-half-text = Este tabuleiro tem 720 configurações. Trocar as peças 1 e 2 transforma cada uma que tem solução em uma impossível, e vice-versa.
# 1405
lesson-cycles-half-prompt = Quantas das 720 têm solução?
# 0890
lesson-cycles-half-reply-60 = Essas são as que têm a casa vazia no destino. Ela pode ficar em qualquer uma das seis casas.
# 4aed
lesson-cycles-half-reply-720 = As ímpares não têm.
# b6da
lesson-cycles-half-hint-1 = A troca agrupa as configurações em duplas, e em cada dupla uma tem solução.
# 4882
lesson-cycles-half-moral = Metade, em todo tabuleiro aberto a partir do 2×2. No jogo do 15, são 10.461.394.944.000 posições.
# 72da
lesson-cycles-learned-1 = Preparar, girar, desfazer: deslizando, é possível girar três peças quaisquer sem alterar o resto.
# ba59
lesson-cycles-learned-2 = Os ciclos de três ordenam todo tabuleiro par, logo exatamente metade das configurações tem solução.
# 255c
lesson-cycles-exit-question = Por que todo tabuleiro par tem solução?
# 8669
lesson-breaking-title = Quebrando a regra
# 13cc
lesson-breaking-teaser = Com gêmeas, ou uma segunda casa vazia, o impossível fica possível.
# 333e
lesson-breaking-pal-title = RATE YOUR MIND PAL
# 2948
lesson-breaking-pal-text = Neste antigo quebra-cabeça, as letras devem formar RATE YOUR MIND PAL (“avalie sua mente, amigo”). Ele parece o 14–15: as duas últimas peças estão trocadas, e a casa vazia está no destino. Mas pode ser resolvido deslizando.
# 5ecc
lesson-breaking-pal-prompt = Descubra como. Chegue ao objetivo com exatamente 2 trocas.
# a282
lesson-breaking-pal-hint-1 = Existe alguma troca que ninguém notaria?
# 08b9
lesson-breaking-pal-hint-2 = Troque o L com o A ao lado dele. Depois troque os dois R.
# 0d14
lesson-breaking-pal-moral = Peças com o mesmo rótulo são <b>gêmeas</b>. Graças a elas, este tabuleiro está a uma troca do objetivo, e também a duas.
# 1a8b
lesson-breaking-proof-title = Onde a prova falha?
# 109a
lesson-breaking-proof-text = Uma prova não pode errar sobre um quebra-cabeça a que se aplica. Logo, alguma das suas frases exige que todas as peças sejam diferentes.
# dfd7
lesson-breaking-proof-prompt = Que frase falha quando há gêmeas?
# cf7b
lesson-breaking-proof-right = Uma troca o ordena, logo toda maneira de ordená-lo é ímpar
# 8242
lesson-breaking-proof-wrong-1 = Um circuito tem um número par de deslizamentos
# 6ebe
lesson-breaking-proof-reply-1 = Isso depende do fundo do tabuleiro. Os rótulos não vêm ao caso.
# 4056
lesson-breaking-proof-wrong-2 = Cada deslizamento é uma troca
# ab18
lesson-breaking-proof-reply-2 = Continua sendo: a casa vazia e uma peça trocam de lugar.
# 4152
lesson-breaking-proof-hint-1 = Pense no que você acabou de fazer com duas trocas.
# 9594
lesson-breaking-proof-moral = Trocar gêmeas muda a paridade sem que se veja. Com duas gêmeas, um tabuleiro aberto 2×3 ou maior chega a todas as configurações.
# 6440
lesson-breaking-pools-title = De POOLS a LOOPS
# 1e60
lesson-breaking-pools-text = Para POOLS (“piscinas”) se tornar LOOPS (“laços”), o P e o L têm de trocar de lugar. Isso é ímpar, então mais alguma coisa tem de trocar de lugar.
# d45c
lesson-breaking-pools-prompt = Resolva deslizando. Este é difícil: são pelo menos 20 deslizamentos.
# bd67
lesson-breaking-pools-hint-1 = Se cada O voltar para a própria casa, você não consegue.
# 8efe
lesson-breaking-pools-hint-2 = Dê voltas nos quadrados pequenos para mudar a ordem, e no tabuleiro inteiro para transportar as peças.
# 7b7f
lesson-breaking-pools-moral = As duas letras O trocaram de lugar pelo caminho. Com isso foram duas trocas, e tabuleiros pares têm solução.
# 2919
lesson-breaking-second-text = Agora não há gêmeas, e o 2 e o 3 estão trocados. Mas há duas casas vazias. <screen>Quando uma peça puder ir para dois lados, arraste-a ou use as setas.</screen>
# e193
lesson-breaking-second-prompt = Resolva deslizando.
# bfc9
lesson-breaking-second-hint-1 = No quadrado da direita há só duas peças. Uma consegue contornar a outra?
# 9862
lesson-breaking-second-hint-2 = Deslize o 3 para baixo, o 2 para a esquerda, o 3 para a direita e o 3 para cima.
# 67ed
lesson-breaking-second-moral = Uma troca, feita só deslizando. Com uma única casa vazia, isso nunca aconteceria.
# 97b0
lesson-breaking-twice-title = O mesmo truque, de novo
# 13c3
lesson-breaking-twice-text = Este é o jogo 14–15 sem a peça 13. Ele tem solução.
# 2174
lesson-breaking-twice-prompt = Por que a prova falha desta vez?
# ccb3
lesson-breaking-twice-right = As duas casas vazias são gêmeas
# 862e
lesson-breaking-twice-wrong-1 = Com menos peças, há mais espaço
# b4b1
lesson-breaking-twice-reply-1 = Só espaço não adianta: um 100×100 com uma casa vazia obedece à regra.
# 38db
lesson-breaking-twice-wrong-2 = Agora uma casa vazia pode continuar na mesma cor
# 6829
lesson-breaking-twice-reply-2 = Cada deslizamento ainda leva uma casa vazia para a outra cor.
# 9d21
lesson-breaking-twice-hint-1 = Com o tabuleiro resolvido, você sabe dizer qual casa vazia é qual?
# deee
lesson-breaking-twice-moral = Elas podem trocar de lugar sem que se veja, e aí nenhuma fez um circuito. Verifique sempre o que uma prova supõe.
# 18f2
lesson-breaking-learned-1 = A regra da paridade exige peças todas diferentes e exatamente uma casa vazia.
# f7c8
lesson-breaking-learned-2 = Trocar gêmeas muda a paridade sem que se veja, e duas casas vazias também são gêmeas.
# fffc
lesson-breaking-exit-question = Por que as gêmeas quebram a regra da paridade?
# 6ec9
lesson-walls-title = Paredes: anéis, salas e corredores
# 72fc
lesson-walls-teaser = Erga uma parede, e ser par já não basta.
# 1b96
lesson-walls-ring-text = Nada desliza para dentro de uma <b>parede</b>. Uma parede no meio transforma este tabuleiro em um <b>anel</b>.
# 1a3e
lesson-walls-ring-prompt = Resolva-o.
# 025c
lesson-walls-ring-hint-1 = Só há dois sentidos possíveis.
# 8ae1
lesson-walls-ring-hint-2 = Deslize o 5 para a direita e continue dando a volta.
# 723a
lesson-walls-ring-moral = Em um anel, só se pode girar, como as contas de um colar.
# 7e41
lesson-walls-parity-title = Armadilha: confiar na paridade
# 940a
lesson-walls-parity-text = Este anel está a duas trocas do objetivo, com a casa vazia no destino. Logo, é par.
# d818
lesson-walls-solvable-prompt = Tem solução?
# e1aa
lesson-walls-parity-right = Não: a peça 1 teria de ultrapassar outras
# 00eb
lesson-walls-parity-wrong-1 = Sim: todo tabuleiro par tem
# 0a38
lesson-walls-parity-reply-1 = Aquela prova girava três peças em um quadrado 2×2. Você encontra algum quadrado aqui?
# fb60
lesson-walls-parity-wrong-2 = Sim, com voltas suficientes
# 1cab
lesson-walls-parity-reply-2 = Experimente algumas. A ordem ao longo do anel muda alguma vez?
# 400e
lesson-walls-parity-hint-1 = Leia as peças no sentido horário, aqui e no objetivo.
# 99d7
lesson-walls-parity-moral = Ímpar continua impossível, mas ser par já não basta. Um anel conserva toda a sua ordem: este só chega a 56 das suas 40.320 configurações.
# ecac
lesson-walls-rooms-title = Duas salas
# 35f8
lesson-walls-rooms-text = Estas paredes formam duas <b>salas</b>, com um <b>corredor</b> entre elas.
# a90e
lesson-walls-rooms-prompt = Leve a casa vazia ao canto superior esquerdo. O que acontece com as peças 9 e 10 quando ela passa?
# ac68
lesson-walls-rooms-hint-1 = Leve-a à linha do meio e depois siga para a esquerda.
# 945a
lesson-walls-rooms-moral = As peças 9 e 10 andaram uma casa cada, e a casa vazia só pode voltar empurrando-as de volta. Elas estão <b>presas</b> e tapam o corredor: nenhuma peça jamais muda de sala.
# ac08
lesson-walls-adding-title = Armadilha: somar as salas
# d075
lesson-walls-adding-text = Uma troca à esquerda e uma à direita. São duas, um número par.
# 679e
lesson-walls-adding-right = Não: cada sala, sozinha, é ímpar
# 0ca2
lesson-walls-adding-wrong-1 = Sim: o tabuleiro como um todo é par
# ea4f
lesson-walls-adding-reply-1 = Para se anularem, as duas trocas precisam de um ciclo de três com peças das duas salas.
# 898f
lesson-walls-adding-wrong-2 = Sim: basta levar uma troca pelo corredor
# 4f11
lesson-walls-adding-reply-2 = Nenhuma peça atravessa o corredor. O 9 e o 10 o tapam.
# 1db2
lesson-walls-adding-hint-1 = A casa vazia sai de uma sala por onde entrou. Logo, cada visita é um circuito.
# af41
lesson-walls-adding-moral = Cada sala é um quebra-cabeça à parte, com a sua própria paridade. Todas têm de ser pares.
# 1adc
lesson-walls-mend-title = Conserte
# f498
lesson-walls-mend-text = Todas as salas têm de dar certo. <screen>O laboratório as verifica a cada troca que você faz.</screen>
# cecb
lesson-walls-mend-prompt = Faça o tabuleiro ter solução. Consegue sem tocar no 1, no 2, no 4 nem no 5?
# 835d
lesson-walls-mend-hint-1 = Qualquer troca dentro de uma sala muda a paridade dela.
# c759
lesson-walls-mend-hint-2 = Troque o 7 com o 8, e o 12 com o 13.
# 64e9
lesson-walls-mend-moral = Uma troca em cada sala. Só uma em cada quatro maneiras de misturar estas duas salas tem solução.
# d7ae
lesson-walls-corridor-title = Um corredor
# 7681
lesson-walls-corridor-text = Aqui há duas casas vazias, então a paridade não conta. Mesmo assim, o 1 e o 2 não passam um pelo outro: a linha de baixo é toda parede.
# d96a
lesson-walls-corridor-prompt = Esvazie uma única casa da parede, para que o tabuleiro tenha solução.
# 7409
lesson-walls-corridor-hint-1 = Como dois trens se cruzam em uma via única?
# c3a4
lesson-walls-corridor-hint-2 = Tirar a parede de uma das pontas só deixa a via mais longa.
# c9f7
lesson-walls-corridor-moral = Em um ramal, uma peça espera enquanto a outra passa. Escolha Deslizar e experimente.
# 0823
lesson-walls-learned-1 = Um anel conserva toda a sua ordem, então ser par não basta.
# 56aa
lesson-walls-learned-2 = Com uma só casa vazia, nenhuma peça muda de sala, e cada sala tem a sua própria paridade.
# 4898
lesson-walls-learned-3 = Em um corredor, as peças não passam umas pelas outras.
# b60a
lesson-walls-exit-question = Como um tabuleiro pode ser par e, ainda assim, impossível?
# da02
lesson-course-dominoes = Dominós e contagem
# e496
lesson-chessboard-teaser = Corte dois cantos, e os dominós já não se encaixam. Por quê?
# 965b
lesson-chessboard-cover-title = Cubra o tabuleiro
# 7d7b
lesson-chessboard-cover-text = Um dominó cobre duas casas vizinhas. Este tabuleiro perdeu os dois cantos de cima.
# da23
lesson-chessboard-cover-prompt = Cubra todas as 14 casas.
# 3d18
lesson-chessboard-cover-hint-1 =
    { POINTER() ->
        [touch] Arraste de uma casa livre para a vizinha. Toque em um dominó para removê-lo.
       *[mouse] Arraste de uma casa livre para a vizinha. Clique em um dominó para removê-lo. Com as setas, pressione Enter em cada uma das duas casas.
    }
# 27d7
lesson-chessboard-cover-hint-2 = Ponha todos na horizontal.
# 9954
lesson-chessboard-cover-moral = Sete dominós, sem dificuldade. Agora vamos cortar outros dois cantos.
# e0d5
lesson-chessboard-corners-title = Cantos opostos
# c6aa
lesson-chessboard-corners-text = São 14 casas de novo, então sete dominós deveriam resolver.
# 7c76
lesson-chessboard-corners-prompt = Vá até onde conseguir: coloque pelo menos 6.
# 43fb
lesson-chessboard-corners-hint-1 = Comece pelas bordas e, enquanto puder, não deixe nenhuma casa isolada.
# 35d7
lesson-chessboard-corners-moral = Sobraram duas casas, e elas não são vizinhas. Observe as cores delas.
# 013a
lesson-chessboard-count-title = Conte as cores
# b761
lesson-chessboard-count-text = Onde quer que você ponha um dominó, ele cobre uma casa escura e uma clara. Este tabuleiro tem 8 casas escuras.
# 5225
lesson-chessboard-count-prompt = Quantas casas claras ele tem?
# 2d26
lesson-chessboard-count-reply-7 = Ele não perdeu uma de cada cor. De que cor eram os dois cantos?
# 12ee
lesson-chessboard-count-reply-8 = Isso era antes de cortar os cantos.
# 9280
lesson-chessboard-count-hint-1 = Cantos opostos têm a mesma cor.
# e34e
lesson-chessboard-count-moral = Seis dominós gastam todas as casas claras. As duas que sobram são sempre escuras, e casas escuras nunca são vizinhas.
# 56ab
lesson-chessboard-proof-text = Um tabuleiro de xadrez inteiro tem 12.988.816 coberturas. Sem dois cantos opostos, não tem nenhuma, e você nem precisa tentar.
# 382c
lesson-chessboard-proof-line-1 = Suponha que os dominós o cubram. Cada um cobre uma casa escura e uma clara.
# 92c9
lesson-chessboard-proof-line-2 = Logo, juntos eles cobrem tantas casas escuras quantas claras.
# 395d
lesson-chessboard-proof-line-3 = Mas o tabuleiro tem 32 casas escuras e 30 claras. Essa cobertura não existe.
# ecec
lesson-chessboard-proof-picture-1 = Um dominó está contornado, na linha 4. Ele cobre uma casa escura e uma clara.
# 6b5e
lesson-chessboard-proof-picture-2 = Os 30 dominós contornados cobrem 30 casas escuras e 30 claras.
# 920e
lesson-chessboard-proof-picture-3 = Sobram duas casas, no canto superior direito e no inferior esquerdo. Ambas são escuras.
# ba9b
lesson-chessboard-proof-wrong-1 = O tabuleiro tem um número ímpar de casas.
# 8688
lesson-chessboard-proof-reply-1 = Tem 62, que é par. Contar as casas não basta.
# e112
lesson-chessboard-proof-wrong-2 = Nenhum dominó cabe junto a um canto cortado.
# 7d33
lesson-chessboard-proof-reply-2 = Vários cabem. Coloque um e veja.
# ff84
lesson-chessboard-proof-moral = Escuras menos claras é um <b>invariante</b>: colocar um dominó nunca muda essa diferença, e ela teria de terminar em 0.
# 6e9c
lesson-chessboard-better-title = Corte uma casa melhor
# 3c69
lesson-chessboard-better-text = Este tabuleiro perdeu um canto claro.
# 1b05
lesson-chessboard-better-prompt = Ponha parede em exatamente mais uma casa, para que o resto possa ser coberto.
# 6b7f
lesson-chessboard-better-hint-1 = Que cor está sobrando?
# 69ec
lesson-chessboard-better-moral = Qualquer casa escura serve. Um tabuleiro de xadrez que perde uma casa de cada cor sempre pode ser coberto: é o teorema de Gomory.
# 1df9
lesson-colour-trap-title = Armadilha: confiar nas cores
# 4f4d
lesson-chessboard-colours-text = Este tabuleiro tem 5 casas escuras e 5 claras.
# de45
lesson-chessboard-colours-prompt = É possível cobri-lo?
# 8e45
lesson-chessboard-colours-right = Não: algumas casas precisam da mesma parceira
# abb6
lesson-chessboard-colours-wrong-1 = Sim: as cores estão equilibradas
# e66b
lesson-chessboard-colours-reply-1 = Elas têm de estar, mas isso basta? Tente cobrir a ponta esquerda.
# 27b6
lesson-chessboard-colours-wrong-2 = Não: ele tem um número ímpar de casas
# 9fcf
lesson-chessboard-colours-reply-2 = Ele tem 10.
# 9078
lesson-chessboard-colours-hint-1 = Com que casa a de cima, à esquerda, pode dividir um dominó? E a que fica abaixo dessa?
# 9b52
lesson-chessboard-colours-moral = Cores desequilibradas provam “impossível”. Cores equilibradas não provam nada. O que conta é que todo conjunto de casas escuras tenha vizinhas claras suficientes: é o teorema de Hall.
# 4211
lesson-chessboard-learned-1 = Um dominó cobre uma casa de cada cor, então um tabuleiro com cores desequilibradas não pode ser coberto.
# 1bef
lesson-chessboard-learned-2 = Cores equilibradas não bastam: algumas casas podem ter, juntas, menos vizinhas do que precisam.
# 0d28
lesson-chessboard-exit-question = Por que não é possível cobrir com dominós o tabuleiro de xadrez mutilado?
# 6504
lesson-hole-title = Aonde o buraco pode ir
# 78c9
lesson-hole-teaser = Dominós também deslizam, e o buraco se move de um modo surpreendente.
# e843
lesson-hole-slide-title = Deslize um dominó
# 1c13
lesson-hole-slide-text = Uma casa fica descoberta: o <b>buraco</b>. Um dominó pode deslizar para ele, mas só na direção do seu comprimento.
# 30b0
lesson-hole-slide-prompt = Leve o buraco ao canto inferior direito.
# a0f3
lesson-hole-slide-hint-1 =
    { POINTER() ->
        [touch] Toque em um dominó que aponte para o buraco.
       *[mouse] Clique em um dominó que aponte para o buraco, ou use as setas.
    }
# f23b
lesson-hole-slide-hint-2 = O caminho do buraco é: direita, baixo, baixo, direita.
# 2a19
lesson-hole-slide-moral = O buraco atravessou o tabuleiro todo em 4 deslizamentos. A cada vez saltou <b>duas casas</b>, até a outra ponta do dominó.
# 4ea3
lesson-hole-everywhere-text = Cada casa em que o buraco já esteve ganha um ponto.
# bff7
lesson-hole-everywhere-prompt = Leve o buraco a todas as casas que ele pode alcançar.
# 322c
lesson-hole-everywhere-hint-1 = Em um beco sem saída, volte por onde veio.
# a00b
lesson-hole-everywhere-hint-2 = Procure dominós que apontem para uma casa com ponto.
# 895a
lesson-hole-everywhere-moral = Só 9 das 25 casas, e elas formam um padrão.
# 990b
lesson-hole-colours-text = O buraco fica sempre em casas claras. A casa contornada, na linha 2 e coluna 2, também é clara.
# 7d11
lesson-hole-colours-prompt = Com os dominós dispostos de outro modo, o buraco poderia deslizar do canto até essa casa?
# c876
lesson-hole-colours-right = Não: ele fica nas linhas 1, 3 e 5
# c73b
lesson-hole-colours-wrong-1 = Sim: ela tem a cor certa
# 06f5
lesson-hole-colours-reply-1 = A cor é um invariante, mas há outro mais forte. Acompanhe a linha do buraco.
# 5967
lesson-hole-colours-wrong-2 = Sim, com um desvio bem longo
# 4b27
lesson-hole-colours-reply-2 = Cada salto do desvio muda a linha em 2, ou não muda.
# 25ff
lesson-hole-colours-hint-1 = Ele começa na linha 1 e salta duas casas de cada vez.
# c1c8
lesson-hole-colours-moral = Uma linha ímpar continua ímpar, e uma coluna ímpar também. Sobra cerca de um quarto de um tabuleiro grande.
# 7df7
lesson-hole-loops-title = Sem circuitos
# f8dd
lesson-hole-loops-text = As setas mostram todos os saltos. Poderiam formar um laço? Um laço de saltos cercaria uma região 1×1, ou 1×3, ou 3×3, ou uma com curvas: sempre um número <b>ímpar</b> de casas.
# fa8a
lesson-hole-loops-prompt = Por que isso impede um laço?
# dd7c
lesson-hole-loops-right = Dominós não cobrem um número ímpar de casas
# 15e0
lesson-hole-loops-wrong-1 = O buraco terminaria na cor errada
# e5fa
lesson-hole-loops-reply-1 = Ele nunca muda de cor. Pense nas casas que ficam cercadas.
# 52e8
lesson-hole-loops-wrong-2 = O tabuleiro é pequeno demais para um laço
# 272f
lesson-hole-loops-reply-2 = Um laço só precisa de 3×3 casas. O que cobriria a do meio?
# 2807
lesson-hole-loops-hint-1 = O contorno é feito de dominós inteiros, então nenhum dominó o atravessa.
# 4125
lesson-hole-loops-moral = Logo, em um tabuleiro aberto, os caminhos do buraco formam uma <b>árvore</b>. Há um só caminho até cada casa, e uma só posição com o buraco nela.
# 6065
lesson-hole-frozen-title = Travada ou móvel
# 7198
lesson-hole-frozen-text = Uma cobertura é <b>travada</b> se nenhum dominó aponta para o buraco. Caso contrário, é <b>móvel</b>.
# b239
lesson-hole-frozen-prompt = Cubra este tabuleiro de modo que algum dominó possa deslizar.
# c3d9
lesson-hole-frozen-hint-1 = De que lado do buraco cabe um dominó apontado para ele?
# ecce
lesson-hole-frozen-hint-2 = Ponha um na horizontal, logo à direita do buraco. Depois siga pela borda.
# 1915
lesson-hole-frozen-moral = Este tabuleiro tem 8 coberturas, e só 2 são móveis. Para contar as móveis, conte todas e subtraia as travadas.
# b9cf
lesson-hole-learned-1 = O buraco salta duas casas, então a sua linha e a sua coluna mantêm, cada uma, a paridade.
# a0b8
lesson-hole-learned-2 = Um laço cercaria um número ímpar de casas; por isso, em um tabuleiro aberto, os caminhos do buraco formam uma árvore.
# c249
lesson-hole-exit-question = Por que o buraco nunca pode percorrer um laço?
# a1b5
lesson-tests-title = Testes completos
# c653
lesson-tests-teaser = Teste cada movimento a partir de cada posição, sem nunca repetir.
# 7fdb
lesson-tests-every-title = Teste cada movimento
# ff36
lesson-tests-every-text = Você testa quebra-cabeças em uma fábrica. Um <b>teste completo</b> faz todos os movimentos possíveis a partir de todas as posições. O 2×2 tem 12 posições, em anel.
# 7ecb
lesson-tests-every-prompt = Quantos movimentos um teste completo tem de fazer, no mínimo?
# de11
lesson-tests-every-reply-12 = Isso visita cada posição, mas testa só um dos movimentos dela. Deslizar de volta também é um movimento.
# 51e6
lesson-tests-every-reply-48 = Só contam as 12 posições que você consegue alcançar.
# 023d
lesson-tests-every-hint-1 = Quantas peças podem deslizar em cada posição?
# 5a1a
lesson-tests-every-moral = 12 posições com 2 movimentos cada: todos os traços do mapa, uma vez em cada sentido.
# 563c
lesson-tests-walk-title = Percorra um
# 1c6d
lesson-tests-walk-text = Um teste <b>mínimo</b> nunca repete um movimento. Deslizar uma peça de volta é outro movimento, então é permitido.
# f59b
lesson-tests-walk-prompt = Faça todos os 24 movimentos, uma só vez cada.
# d409
lesson-tests-walk-hint-1 = Siga no mesmo sentido até voltar ao início.
# f767
lesson-tests-walk-hint-2 = 12 deslizamentos em um sentido, depois 12 no outro.
# 3ba6
lesson-tests-walk-moral = Você terminou onde começou. Em um teste mínimo é sempre assim, pois cada posição tem tantas entradas quantas saídas.
# 240b
lesson-tests-turn-title = Mude de sentido antes
# e70f
lesson-tests-turn-text = Há outros testes mínimos. Não é preciso completar uma volta antes de mudar de sentido.
# 8eb1
lesson-tests-turn-prompt = Deslize 3 vezes em um sentido, mude de sentido e, ainda assim, termine em 24.
# b970
lesson-tests-turn-hint-1 = Se você mudar de sentido de novo cedo demais, sobra um trecho a que não consegue chegar.
# 47da
lesson-tests-turn-hint-2 = 3 em um sentido, 12 no outro, depois 9 no primeiro.
# df0f
lesson-tests-turn-moral = Depois da primeira mudança de sentido, você não teve escolha: uma volta inteira para trás, e depois o resto.
# 016f
lesson-tests-count-title = Conte os testes
# b217
lesson-tests-count-text = Assim, duas escolhas determinam um teste mínimo: em que sentido você parte e após quantos deslizamentos muda de sentido pela primeira vez.
# 42e1
lesson-tests-count-prompt = Quantos testes mínimos tem o 2×2?
# 5076
lesson-tests-count-reply-12 = Isso é para um sentido. Você poderia partir no outro.
# 36ca
lesson-tests-count-reply-22 = Você também pode mudar de sentido após uma volta inteira.
# 055e
lesson-tests-count-hint-1 = Você pode mudar de sentido após 1, 2, … ou 12 deslizamentos.
# fc26
lesson-tests-count-moral = 2 sentidos × 12 pontos de retorno = 24 testes. Em um anel, e raramente em outros casos, esse número é igual ao comprimento deles.
# 626f
lesson-tests-stuck-title = Não fique sem saída
# 6996
lesson-tests-stuck-text = Com uma única peça, a posição é simplesmente a casa em que ela está. Há 14 movimentos a testar, e é fácil ficar sem saída. As setas mostram os que faltam a partir daqui.
# 0f21
lesson-tests-stuck-prompt = Faça com a peça todos os 14 movimentos, uma só vez cada.
# dec8
lesson-tests-stuck-hint-1 = Ao entrar em uma casa pela primeira vez, anote o caminho de volta. Deixe essa saída por último.
# 975d
lesson-tests-stuck-hint-2 = Direita, direita, baixo, esquerda, esquerda, cima. Baixo, direita, cima, baixo, direita, cima, esquerda, esquerda.
# 534e
lesson-tests-stuck-moral = Agora as setas mostram a sua <b>última saída</b> de cada casa. Em todo teste mínimo, elas formam uma árvore que leva de volta ao início. E, deixando por último qualquer árvore assim, você nunca fica sem saída.
# b903
lesson-tests-formula-title = Conte sem percorrer
# 48d4
lesson-tests-formula-text = Então escolha uma árvore de últimas saídas: este tabuleiro tem 15. Depois escolha uma ordem para as outras saídas: 2 maneiras no início, 2 em cada uma das duas casas do meio e 1 nas demais.
# 2f69
lesson-tests-formula-prompt = Quantos testes mínimos tem este tabuleiro?
# bfd0
lesson-tests-formula-reply-21 = Cada escolha se combina com todas as outras, então multiplique.
# 6449
lesson-tests-formula-reply-60 = Há duas casas do meio, e o início tem a sua própria escolha.
# 1a7d
lesson-tests-formula-hint-1 = Calcule 15 × 2 × 2 × 2.
# c91d
lesson-tests-formula-moral = Esse é o teorema BEST, e é assim que o laboratório conta. Um teste do jogo do 8 tem 483.840 movimentos, e o número de testes tem 90.281 algarismos.
# 0dd2
lesson-tests-learned-1 = Um teste completo mínimo usa cada traço do mapa uma vez em cada sentido. O 2×2 tem 24 testes assim.
# 92d1
lesson-tests-learned-2 = O número deles é o de árvores de últimas saídas vezes o de ordens de todas as outras saídas.
# 44ae
lesson-tests-exit-question = Por que o 2×2 tem 24 testes mínimos?
# 3eec
lesson-course-searching = Busca
# b04d
lesson-search-title = Como um computador busca
# 6fb9
lesson-search-teaser = Veja uma árvore de busca crescer, dê um rumo a ela e veja-a se esgotar.
# 6b3f
lesson-search-blind-title = Tente tudo
# 85d9
lesson-search-blind-text = <b>Expandir</b> uma posição é fazer todos os movimentos a partir dela. As novas posições esperam na <b>fronteira</b>. A <b>busca em largura</b> sempre expande a que tem menos movimentos já feitos, um número chamado <b>g</b>.
# 15d8
lesson-search-blind-prompt = Avance algumas vezes e depois execute a busca. Quantas posições ela expande?
# 32ad
lesson-search-blind-reply-8 = Esse é o comprimento da solução. Procure a palavra “expandidas”.
# 7da8
lesson-search-blind-hint-1 = Pressione Executar e espere a busca achar o objetivo.
# 2305
lesson-search-blind-moral = Ela tentou antes todos os caminhos mais curtos, então os seus 8 movimentos são o mínimo. Mas não fazia ideia de para onde ia.
# 4648
lesson-search-guess-title = Estime o que falta
# 3e5d
lesson-search-guess-text = Conte as linhas e as colunas de cada peça até o seu destino, e some tudo. Essa é a <b>distância de Manhattan</b>, uma estimativa chamada <b>h</b>. A casa vazia não conta.
# 971f
lesson-search-guess-prompt = Quanto vale h neste tabuleiro?
# 0074
lesson-search-guess-reply-5 = Cinco peças estão fora do destino, mas uma delas está a mais de uma casa dele.
# 753d
lesson-search-guess-hint-1 = As peças 3, 6 e 8 estão no destino.
# fdd1
lesson-search-guess-hint-2 = A peça 5 tem de subir uma linha e andar uma coluna.
# c492
lesson-search-guess-moral = Em um movimento, uma peça anda uma casa, então faltam pelo menos 6 movimentos. Esta estimativa nunca é alta demais.
# 3a0b
lesson-search-astar-title = Um rumo para a busca
# 9aa1
lesson-search-astar-text = A busca chamada A* expande a posição de menor <b>f = g + h</b>: os movimentos já feitos mais a estimativa dos que faltam.
# 9d17
lesson-search-astar-prompt = Avance até o objetivo. Quantas posições o A* expande?
# e243
lesson-search-astar-reply-251 = Isso foi na busca em largura. Avance nesta aqui.
# 3cf3
lesson-search-astar-hint-1 = Abaixo de cada posição aparece g + h = f. A próxima é a de menor f na fronteira.
# ab58
lesson-search-astar-moral = Os mesmos 8 movimentos, com muito menos trabalho. Como h nunca é alto demais, o A* não deixa escapar um caminho mais curto.
# d7ca
lesson-search-greedy-title = Gulosa demais
# fb21
lesson-search-greedy-text = A <b>busca gulosa</b> esquece g e escolhe o que parece mais perto. Este tabuleiro pode ser resolvido em 10 movimentos.
# a62e
lesson-search-greedy-prompt = Execute-a. Quantos movimentos tem a solução dela?
# 202e
lesson-search-greedy-reply-10 = Essa é a mais curta. Veja o que a busca gulosa encontra.
# 17d8
lesson-search-greedy-hint-1 = Pressione Executar e leia a linha com o sinal ✓.
# f31b
lesson-search-greedy-moral = O que parece mais perto pode ser o caminho mais longo. Contar os movimentos já feitos impede o A* de se iludir.
# 0a9f
lesson-search-half-title = Até se esgotar
# 9826
lesson-search-half-text = Cinco peças e uma casa vazia podem ser dispostas de 720 maneiras. Aqui, o 4 e o 5 trocaram de lugar.
# 513d
lesson-search-half-prompt = Execute o A* até ele parar. Quantas posições ele expandiu?
# c221
lesson-search-half-reply-720 = Essas são todas as configurações. Ele passou por todas?
# b2ef
lesson-search-half-hint-1 = Veja a fronteira crescer e depois encolher até desaparecer.
# 18a0
lesson-search-half-moral = Exatamente metade. O objetivo está na outra metade, e nenhuma estimativa leva até lá.
# e046
lesson-search-think-title = Pense primeiro
# 9be9
lesson-search-think-text = Metade das configurações do jogo do 15 são 10.461.394.944.000 posições: muito mais do que cabe em um computador.
# 8327
lesson-search-think-prompt = Neste tabuleiro, seu programa nunca termina. O que ele deveria fazer?
# 7627
lesson-search-think-right = Verificar a paridade antes de buscar
# 8aea
lesson-search-think-wrong-1 = Usar uma estimativa melhor
# 6f51
lesson-search-think-reply-1 = A estimativa só muda a ordem. Sem objetivo para achar, é preciso expandir todas.
# ec0d
lesson-search-think-wrong-2 = Desistir após um minuto e dizer “impossível”
# 7382
lesson-search-think-reply-2 = Um tabuleiro difícil, mas com solução, receberia a mesma resposta.
# 8d90
lesson-search-think-hint-1 = O que distinguia as duas metades nas lições sobre trocas?
# 1a38
lesson-search-think-moral = Contar trocas leva um instante e diz em que metade o tabuleiro está. Só faça a busca quando a resposta for sim.
# 90ad
lesson-search-learned-1 = A busca em largura acha o mínimo de movimentos tentando antes todos os caminhos mais curtos.
# b9f3
lesson-search-learned-2 = O A* faz o mesmo com menos trabalho, se a estimativa nunca for alta demais. A busca gulosa pode ir pelo caminho longo.
# fc38
lesson-search-learned-3 = Em um tabuleiro impossível, a busca tem de ver metade das configurações. A paridade sabe na hora.
# 15f6
lesson-search-exit-question = Por que uma estimativa melhor não ajuda em um tabuleiro impossível?
# ad92
lesson-course-solving = Resolver à mão
# 4f87
lesson-method-title = Resolva como as pessoas fazem
# ff51
lesson-method-teaser = Linha por linha, com as duas últimas peças de cada uma juntas.
# d082
lesson-method-walk-title = Conduza uma peça
# 8d4a
lesson-method-walk-text = Esqueça todas as peças, menos uma. Ela só pode andar para a casa vazia; então <b>leve a casa vazia para onde a peça deve ir</b>, deslize a peça e repita.
# 7f68
lesson-method-walk-prompt = Leve o 1 ao canto superior esquerdo.
# 7492
lesson-method-walk-hint-1 = Depois de cada passo, a casa vazia fica atrás do 1. Contorne pelo lado com ela, sem mover o 1.
# f002
lesson-method-walk-hint-2 = Deslize o 1 para cima. Depois deslize o 7, o 5 e o 1, e contorne mais uma vez.
# 6af2
lesson-method-walk-moral = Assim chegam ao destino todas as peças de uma linha, menos as duas últimas. Quando uma peça já está no destino, contorne-a.
# 1f92
lesson-method-corner-title = A última peça da linha
# 8d8c
lesson-method-corner-text = O 1 e o 2 estão no destino, e o 3 está logo abaixo do seu canto. Experimente.
# 9508
lesson-method-corner-prompt = O 3 pode chegar ao destino com o 1 e o 2 parados?
# 5bcc
lesson-method-corner-right = Não: o canto é um beco sem saída
# 5ea1
lesson-method-corner-wrong-1 = Sim: basta tirar o 6 antes
# 8949
lesson-method-corner-reply-1 = O 6 sai pela casa abaixo do canto e depois fica no caminho do 3. Experimente.
# 64d8
lesson-method-corner-wrong-2 = Não: este tabuleiro é impossível
# 2799
lesson-method-corner-reply-2 = Ele tem solução, mas o 2 precisa sair do lugar por um tempo.
# d99f
lesson-method-corner-hint-1 = Com o 2 parado, quantas entradas tem o canto?
# 4e62
lesson-method-corner-moral = A peça que sai de um beco é a única que pode voltar a entrar nele. Por isso, as duas últimas peças de uma linha entram <b>juntas</b>.
# 64af
lesson-method-pair-title = Estacione, junte e gire
# ba9a
lesson-method-pair-text = O 2 está <b>estacionado</b> no canto, no destino do 3. <b>Junte</b> o 3 a ele por baixo e depois <b>gire</b> os dois para o lugar.
# e142
lesson-method-pair-prompt = Termine a linha de cima.
# 7390
lesson-method-pair-hint-1 = Deixe o 1 e o 2 parados e traga o 3 para logo abaixo do 2.
# 454a
lesson-method-pair-hint-2 = Agora leve a casa vazia para entre o 1 e o 2, sem mover o 3. Deslize o 2 e depois o 3.
# ade6
lesson-method-pair-moral = Se a segunda peça ficar presa ao lado da estacionada, leve-a duas linhas para baixo e estacione de novo.
# 0691
lesson-method-column-title = As duas últimas linhas
# bff1
lesson-method-column-text = Uma dupla precisa de espaço por baixo, então as duas últimas linhas são feitas <b>coluna por coluna</b>. É o mesmo truque, deitado.
# 9f1e
lesson-method-column-prompt = Leve o 4 e o 7 ao destino, mantendo a linha de cima.
# 3fb7
lesson-method-column-hint-1 = Estacione o 4 no canto, no destino do 7. Depois traga o 7 para logo à direita dele.
# 55e7
lesson-method-column-hint-2 = Leve a casa vazia para cima do 4. Deslize o 4 e depois o 7.
# 3f13
lesson-method-column-moral = Em um tabuleiro mais largo, faça isso em cada coluna, até sobrar um quadrado de quatro casas.
# 9c18
lesson-method-square-title = O último quadrado
# b760
lesson-method-square-text = Restam três peças. No quadrado, elas só podem girar.
# bc7c
lesson-method-square-prompt = Termine o tabuleiro.
# be6f
lesson-method-square-hint-1 = Deslize 6, 8, 5, 6.
# 5205
lesson-method-square-moral = Qualquer sentido serve. Um deles só demora mais.
# 96a1
lesson-method-whole-title = Um quebra-cabeça inteiro
# 4a6d
lesson-method-whole-text = Duas linhas, duas colunas e o último quadrado. Sem pressa.
# c419
lesson-method-whole-prompt = Leve todas as peças ao destino.
# cf6e
lesson-method-whole-hint-1 = Leve o 1 e depois o 2 ao destino. Estacione o 3 no canto superior direito, traga o 4 para baixo dele e gire.
# 7aea
lesson-method-whole-hint-2 = A segunda linha é igual: primeiro o 5 e o 6, depois o 7 e o 8 juntos.
# 5e49
lesson-method-whole-hint-3 = Estacione o 9 no canto inferior esquerdo, traga o 13 para a direita dele e gire. Faça o mesmo com o 10 e o 14.
# 9601
lesson-method-whole-moral = Agora você sabe resolver um tabuleiro de qualquer tamanho, desde que ele tenha solução.
# 6bae
lesson-method-stuck-title = Quando o quadrado não fecha
# 8102
lesson-method-stuck-text = Alguém seguiu o método, e o 5 e o 6 ficaram um no destino do outro.
# 5414
lesson-method-stuck-prompt = Outra tentativa resolveria?
# 3a6b
lesson-method-stuck-right = Não: o tabuleiro era impossível desde o início
# 669b
lesson-method-stuck-wrong-1 = Sim: basta girar o quadrado no outro sentido
# 8b9f
lesson-method-stuck-reply-1 = Girar nunca muda qual peça vem depois de qual. Experimente.
# 30c8
lesson-method-stuck-wrong-2 = Sim: basta misturar e recomeçar
# 1cdc
lesson-method-stuck-reply-2 = Toda tentativa acaba como esta. As lições 1 a 4 mostram por quê.
# 05ca
lesson-method-stuck-hint-1 = Uma troca resolveria. É possível fazer uma única troca deslizando?
# a823
lesson-method-stuck-moral = O método também é um teste. Ele termina no objetivo ou com duas peças trocadas, o que nenhum deslizamento conserta.
# 4c97
lesson-method-learned-1 = Vá linha por linha e, nas duas últimas, coluna por coluna.
# 9bf5
lesson-method-learned-2 = As duas últimas peças de uma linha ou coluna entram juntas: estacionar, juntar e girar.
# 2c11
lesson-method-learned-3 = Se sobrarem duas peças trocadas, o tabuleiro é impossível.
# ebf4
lesson-method-exit-question = Por que as duas últimas peças de uma linha entram juntas?
# 541c
lesson-course-graphs = Além da grade
# af18
lesson-bridges-title = Quebre o padrão xadrez
# 4da4
lesson-bridges-teaser = Uma ponte pode ganhar o prêmio. Descubra qual.
# 140b
lesson-bridges-free-title = Construa uma ponte
# ca49
lesson-bridges-free-text = Uma <b>ponte</b> liga duas casas que não são vizinhas, e as peças podem deslizar por ela. <screen>Arraste de uma casa a outra para construir uma.</screen>
# 45ee
lesson-bridges-free-prompt = Encontre uma ponte que faça o jogo 14–15 ter solução.
# 3503
lesson-bridges-free-hint-1 = Nem toda ponte serve. Experimente uma curta.
# 647b
lesson-bridges-free-hint-2 = Ligue as casas das peças 1 e 6.
# 980c
lesson-bridges-free-moral = Uma ponte, e o quebra-cabeça impossível tem solução. Qualquer ponte serviria?
# 8e42
lesson-bridges-vain-title = Pontes para lugar nenhum
# 68f3
lesson-bridges-vain-text = Toda ponte dá às peças um novo caminho. Mas algumas não mudam nada.
# 553c
lesson-bridges-vain-prompt = Construa 3 pontes e mantenha o quebra-cabeça impossível.
# de3a
lesson-bridges-vain-hint-1 = Experimente ligar as duas pontas de uma linha.
# 4064
lesson-bridges-vain-hint-2 = Ligue as casas das peças 1 e 4, das peças 5 e 8 e das peças 9 e 12.
# 2d53
lesson-bridges-vain-moral = Três atalhos, e nenhum ajudou. Observe onde ficam as pontas de cada um no xadrez.
# 4913
lesson-bridges-rule-title = Descubra a regra
# 6d3e
lesson-bridges-rule-text = Este é o xadrez da lição 4. <screen>Teste a sua ideia com uma ponte de cada vez: Desfazer a remove.</screen>
# b0d9
lesson-bridges-rule-prompt = Que pontes libertam o quebra-cabeça?
# 7575
lesson-bridges-rule-right = As que ligam duas casas da mesma cor
# 10cb
lesson-bridges-rule-wrong-1 = As que ligam uma casa clara a uma escura
# 78ff
lesson-bridges-rule-reply-1 = Todo deslizamento comum já faz isso. Experimente as casas do 1 e do 4.
# 9437
lesson-bridges-rule-wrong-2 = Só as que terminam no 14 ou no 15
# 65e3
lesson-bridges-rule-reply-2 = Experimente as casas do 1 e do 6, longe dos dois.
# a5e2
lesson-bridges-rule-wrong-3 = Só as inclinadas
# 7ee1
lesson-bridges-rule-reply-3 = Experimente as casas do 1 e do 3, e depois as do 1 e do 7.
# 9dfe
lesson-bridges-rule-hint-1 = A prova exigia que todo deslizamento mudasse a cor da casa vazia. Que pontes estragam isso?
# d0ba
lesson-bridges-rule-moral = Por uma ponte entre clara e escura, deslizar ainda muda a cor da casa vazia, e a prova continua válida. <b>Só uma ponte entre casas da mesma cor a derruba.</b>
# f5cd
lesson-bridges-lap-title = Um circuito ímpar
# 0495
lesson-bridges-lap-text = Esta ponte liga duas casas claras. O tabuleiro está a 3 trocas do objetivo, com a casa vazia no destino; sem a ponte, seria impossível.
# ea60
lesson-bridges-lap-prompt = Resolva-o com um só circuito da casa vazia. São 5 deslizamentos.
# 6b11
lesson-bridges-lap-hint-1 = Vá pelo tabuleiro, passando pelas peças fora do lugar, e volte ao destino pela ponte.
# a125
lesson-bridges-lap-hint-2 = Deslize 6, 12, 11, 7 e depois 6.
# a7b2
lesson-bridges-lap-moral = Cinco deslizamentos são cinco trocas: um número ímpar, e mesmo assim a casa vazia está no destino. Um percurso assim é um <b>ciclo ímpar</b>. Nenhum xadrez se encaixa nele, e cada volta transforma ímpar em par.
# 2f88
lesson-bridges-prize-title = Ganhe o prêmio
# 42db
lesson-bridges-prize-text = Uma volta em qualquer ciclo ímpar torna par o jogo 14–15 e, pela lição 5, todo tabuleiro par tem solução. Com esta ponte, basta a volta.
# 9c53
lesson-bridges-prize-prompt = Resolva-o. São 3 deslizamentos.
# 91bb
lesson-bridges-prize-hint-1 = A ponte forma um ciclo de três casas na última linha.
# b60f
lesson-bridges-prize-hint-2 = Deslize 14, 15 e depois 14.
# c3fb
lesson-bridges-prize-moral = A peça 14 contornou a 15. Com um ciclo ímpar, deslizando chega-se a <b>todas as configurações</b>, e não só à metade.
# de54
lesson-bridges-count-title = Conte as pontes
# c5fd
lesson-bridges-count-text = Há 120 duplas de casas. Dessas, 24 são de vizinhas, o que deixa 96 lugares para uma ponte.
# 8a34
lesson-bridges-count-prompt = Quantas dessas pontes libertam o quebra-cabeça?
# e569
lesson-bridges-count-reply-28 = Essas são as pontes de uma das cores. A outra cor tem outras tantas.
# e872
lesson-bridges-count-reply-40 = Essas ligam clara a escura, e são as que não ajudam.
# 2e38
lesson-bridges-count-reply-48 = Não é só a metade: as duplas de vizinhas, que ficaram de fora, ligam todas clara a escura.
# 2aff
lesson-bridges-count-reply-112 = Você contou cada ponte pelas duas pontas.
# af3d
lesson-bridges-count-hint-1 = Há 8 casas claras. Quantas duplas elas formam?
# 81c5
lesson-bridges-count-hint-2 = São 8 × 7 ÷ 2 duplas claras, e outras tantas escuras.
# 4063
lesson-bridges-count-moral = 28 pontes claras e 28 escuras. Você poderia construir todas as outras 40 de uma vez, e o quebra-cabeça continuaria impossível.
# 893c
lesson-bridges-torus-title = Armadilha: pontes por toda parte
# 39e6
lesson-bridges-torus-text = Há pontes entre as duas pontas de cada linha e de cada coluna: a peça que sai por uma borda volta pela outra. Um tabuleiro assim é um <b>toro</b>.
# 0176
lesson-bridges-torus-right = Não: toda ponte liga clara a escura
# 7426
lesson-bridges-torus-wrong-1 = Sim: o 14 pode dar a volta por trás do 15
# a269
lesson-bridges-torus-reply-1 = Agora cada linha é um anel de quatro casas. Em um anel, uma peça ultrapassa outra?
# badd
lesson-bridges-torus-wrong-2 = Sim: entre oito pontes, alguma há de ajudar
# c317
lesson-bridges-torus-reply-2 = A quantidade não importa. De que cores são as duas pontas de uma linha?
# df99
lesson-bridges-torus-hint-1 = Em quantos deslizamentos a casa vazia dá uma volta em uma linha? Esse número é ímpar?
# 15b7
lesson-bridges-torus-moral = A volta em uma linha leva 4 deslizamentos, então o xadrez ainda se encaixa. Em um toro 3×3, leva 3, e chega-se a todas as configurações.
# 8d3a
lesson-bridges-learned-1 = Uma ponte entre clara e escura deixa a paridade como estava.
# dd04
lesson-bridges-learned-2 = Uma ponte entre casas da mesma cor cria um ciclo ímpar, e uma volta nele transforma ímpar em par.
# 4962
lesson-bridges-learned-3 = Um toro só conserva a paridade se os dois lados forem pares.
# 48af
lesson-bridges-exit-question = Por que uma ponte liberta o jogo 14–15, e outra não?
# 4ae3
lesson-wilson-title = Qualquer grafo: o teorema de Wilson
# 352e
lesson-wilson-teaser = Três regras para quebra-cabeças de qualquer forma, e uma única exceção.
# c280
lesson-wilson-ring-text = Vamos sair da grade. Um <b>grafo</b> é feito de pontos, os vértices, ligados por traços, as arestas. Uma peça desliza por uma aresta para o vértice vazio. Com o vértice vazio onde está agora, cinco peças têm 120 <b>ordens</b>.
# cb68
lesson-wilson-ring-prompt = A quantas dessas ordens se chega deslizando, contando esta?
# 5c67
lesson-wilson-reply-anywhere = Isso conta o vértice vazio em qualquer lugar. Conte só as vezes em que ele está de volta ao destino.
# 171c
lesson-wilson-ring-reply-60 = Essas seriam todas as ordens pares. Aqui, alguma peça pode passar por outra?
# e0fa
lesson-wilson-ring-reply-120 = Tente trocar o 1 e o 2 de lugar. Aqui, alguma peça pode passar por outra?
# 8c64
lesson-wilson-ring-hint-1 = Dê uma volta com o vértice vazio. O que aconteceu com as peças?
# a389
lesson-wilson-ring-hint-2 = A cada volta, todas as peças avançam um lugar. Quantas voltas trazem o 1 ao destino?
# 4c98
lesson-wilson-ring-moral = Primeira regra: <b>um anel só gira</b>. Ele chega a tantas ordens quantas são as suas peças.
# 4563
lesson-wilson-halves-title = Duas cores
# e04b
lesson-wilson-halves-text = Com mais uma aresta, já não é um anel. Os vértices estão pintados de modo que toda aresta ligue um claro a um escuro.
# b898
lesson-wilson-halves-prompt = E agora, a quantas das 120 ordens se chega deslizando?
# 9098
lesson-wilson-halves-reply-5 = Dê a volta só na metade de cima. Isso gira três peças, o que o anel não permitia.
# a636
lesson-wilson-halves-reply-120 = Cada deslizamento muda a cor do vértice vazio. Um circuito pode ser ímpar?
# bfbd
lesson-wilson-halves-hint-1 = Dois quadrados com um lado em comum: você já viu este quebra-cabeça.
# 7d1b
lesson-wilson-halves-hint-2 = É o tabuleiro 2×3, que chega às ordens pares e a nenhuma outra.
# 7294
lesson-wilson-halves-moral = É o tabuleiro 2×3, entortado. Segunda regra: <b>com duas cores, deslizando chega-se às ordens pares</b>, que são metade do total.
# d943
lesson-wilson-odd-title = Um ciclo ímpar
# f728
lesson-wilson-odd-text = Aqui está o anel de novo, a uma troca do objetivo. <screen>Arraste de um vértice a outro para traçar uma aresta.</screen>
# 6174
lesson-wilson-line-prompt = Trace uma aresta que o faça ter solução.
# 6867
lesson-wilson-odd-hint-1 = Uma aresta bem pelo meio forma dois ciclos de quatro vértices, e ambos são pares.
# 37c8
lesson-wilson-odd-hint-2 = Corte um canto: ligue os vértices das peças 2 e 3.
# 29aa
lesson-wilson-odd-moral = Um triângulo não pode ser pintado com duas cores. Terceira regra: <b>com um ciclo ímpar, deslizando chega-se a todas as ordens</b>.
# a300
lesson-wilson-cube-title = Use as regras
# 0bca
lesson-wilson-cube-text = Estes são os vértices e as arestas de um cubo, visto de frente. Ele está a uma troca do objetivo: o 1 e o 2 trocaram de lugar.
# ee72
lesson-wilson-cube-right = Não: ele pode ser pintado com duas cores
# 88f3
lesson-wilson-cube-wrong-1 = Sim: em cada vértice se encontram três arestas, e três é ímpar
# 9adc
lesson-wilson-cube-reply-1 = O que conta é o comprimento de uma volta. Você encontra alguma que seja ímpar?
# 5b4d
lesson-wilson-cube-wrong-2 = Não: ele é um anel
# ba28
lesson-wilson-cube-reply-2 = Um anel tem só duas arestas em cada vértice. Aqui as peças podem passar umas pelas outras.
# fed3
lesson-wilson-cube-hint-1 = Pinte um vértice de claro, os vizinhos de escuro, e assim por diante. Em algum momento dá errado?
# 2f82
lesson-wilson-cube-moral = Todo grafo ou pode ser pintado com duas cores, ou tem um ciclo ímpar, nunca as duas coisas. Para saber qual, comece a pintar.
# fd80
lesson-wilson-lap-title = Um vértice no meio
# d44c
lesson-wilson-lap-text = Ponha um sétimo vértice na aresta que atravessa o anel. Isso muda o comprimento das duas metades.
# 2d4f
lesson-wilson-lap-prompt = Resolva-o com um só circuito.
# 2ffc
lesson-wilson-lap-hint-1 = Só a metade de cima está fora de ordem.
# 246d
lesson-wilson-lap-hint-2 = Deslize 6, 3, 2, 1 e depois 6.
# c557
lesson-wilson-lap-moral = Cada metade é um ciclo de cinco vértices, que é ímpar. Pela terceira regra, deveríamos chegar, deslizando, a todas as 720 ordens das seis peças.
# 4ac2
lesson-wilson-tricky-text = Aqui a terceira regra falha. <screen>Troque duas peças e veja.</screen> Deslizando, é possível levar três peças quaisquer a três vértices quaisquer, mas aí as outras três não têm escolha.
# cbad
lesson-wilson-tricky-prompt = A quantas das 720 ordens se chega deslizando?
# cc2a
lesson-wilson-tricky-reply-20 = Isso escolhe três peças. Também importa qual delas fica onde.
# 0b17
lesson-wilson-tricky-reply-216 = Uma peça não pode estar em dois vértices ao mesmo tempo.
# b1f3
lesson-wilson-tricky-reply-360 = Metade é o que a paridade permitiria, mas aqui não é paridade: a sua volta foi ímpar.
# 9ec6
lesson-wilson-tricky-reply-720 = Nesse caso, as três últimas peças poderiam ficar em qualquer ordem.
# 3268
lesson-wilson-tricky-hint-1 = Preencha três vértices. Quantas peças podem ir para o primeiro? Quantas sobram para o segundo?
# f6d1
lesson-wilson-tricky-hint-2 = Multiplique 6, 5 e 4.
# 0d90
lesson-wilson-tricky-moral = 6 × 5 × 4 = 120, ou uma ordem em cada seis. Uma busca por todas as posições confirma isso. Este grafo se chama <b>sexteto traiçoeiro</b>.
# 5453
lesson-wilson-theorem-title = A única exceção
# aa2f
lesson-wilson-theorem-text = Uma troca torna o sexteto traiçoeiro impossível. Com mais uma aresta, ele continua tão traiçoeiro?
# 45e2
lesson-wilson-theorem-hint-1 = Qualquer aresta nova serve.
# bf2f
lesson-wilson-theorem-moral = Qualquer aresta o liberta. Em 1974, Richard Wilson provou que <b>o sexteto traiçoeiro é a única exceção</b>. As três regras valem para todos os outros grafos que continuam em um só pedaço seja qual for o vértice retirado. Os demais têm salas ou corredores, como na lição 7.
# f57a
lesson-wilson-learned-1 = Um anel só gira.
# 17de
lesson-wilson-learned-2 = Fora isso, com duas cores, deslizando chega-se exatamente às ordens pares.
# 4c65
lesson-wilson-learned-3 = Já com um ciclo ímpar, chega-se a todas as ordens.
# 5cad
lesson-wilson-learned-4 = A única exceção é o sexteto traiçoeiro, com 120 das suas 720 ordens.
# 4bb0
lesson-wilson-exit-question = Alguém desenha um quebra-cabeça em um grafo. Como você descobre a que ordens se chega deslizando?
