## crate/core/src/explore/en.ftl

# b650
task-map = Um mapa de { $size }
# bbeb
task-thorough-test = Um teste completo de { $size }
# e390
task-checking-walk = Verificar um percurso por { $size }
# 97e0
task-counting-tests = Contar os testes de { $size }
# a944
task-counting-tests-exactly = Contar exatamente os testes de { $size }
# 59f5
explore-far-over-limits = { $task } passa muito dos limites de tempo e memória.
# fffe
explore-over-positions = { $task } passa do limite de { $limit } posições.
# 0c0b
explore-over-moves = { $task } passa do limite de { $limit } movimentos.
# 466d
explore-out-of-reach = { $task } não é viável nos limites de { $time } e { $memory } MiB.
# 0cfb
depth-too-far = Afastar-se { $moves } movimentos passa do limite de { $limit } movimentos.
# 9fa0
test-count-too-long = A contagem tem pelo menos { $digits } algarismos, acima do limite de { $limit } algarismos.
# 8a59
test-walk-illegal-move = O movimento { $number } não é válido neste tabuleiro.
# 534b
counting-spanning-trees = Contando árvores geradoras
# ae4c
counting-digits = Contando algarismos
# 2cb9
task-dealing =
    Sortear { $count ->
        [1] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
# f82e
depth-too-many-boards = { $count } tabuleiros passam do limite de { $limit } por sorteio.
# 760c
depth-unproven =
    Não se provou que alguma posição esteja a { $distance ->
        [1] { $distance } movimento
       *[other] { $distance } movimentos
    } do objetivo. { $cause }
# ffd4
depth-board-too-large = O tabuleiro é grande demais para provar que uma solução é a mais curta.
# 344d
depth-beyond-farthest =
    Nenhuma posição está a { $distance ->
        [1] { $distance } movimento
       *[other] { $distance } movimentos
    } do objetivo: a mais distante está a { $farthest ->
        [1] { $farthest } movimento
       *[other] { $farthest } movimentos
    }.
# 7e69
depth-no-reachable-goal = Este tabuleiro não tem um objetivo que possa alcançar.

## crate/core/src/fact/en.ftl

# 38ef
two-sentences = { $first } { $second }
# 2ae2
verbatim = { $text }
# 38f2
internal-fault = Esta é uma falha do próprio slidelab: { $detail }. Por favor, comunique-a.
# 436d
bad-argument = Um argumento não é válido: { $detail }.
# d4b8
verdict =
    { $solvable ->
        [true] Tem solução. { $reason }
       *[false] Impossível. { $reason }
    }

## crate/core/src/formats/en.ftl

# fdf8
two-choices = { $first }: { $second }
# 9548
options-not-for-format = As opções rows, cols, empty, gap e fill só se aplicam aos formatos loose, blocks e cars.
# cbd2
several-boards = Este texto contém { $count } tabuleiros, o segundo a partir da linha { $line }, e aqui só se espera um.
# d402
pick-one-board = Escolha um, ou escreva “Goal:” antes do objetivo.
# d16f
no-such-board = Não existe o tabuleiro { $pick }: o texto contém { $count }.
# a2ad
second-may-be-goal = Este texto contém dois tabuleiros, e o segundo pode ser o objetivo do primeiro.
# eede
choice-board-number = Tabuleiro { $number }
# cb28
choice-two-boards = Dois tabuleiros
# 8c15
choice-start-and-goal = Um início e o seu objetivo
# d698
goal-not-understood = O texto dá o objetivo como { $words }, o que não foi entendido.
# 4949
comment-against-verdict = A linha { $line } diz { $text }, o que não é verdade para o objetivo “linhas”.
# ab74
first-may-be-goal = O tabuleiro da linha { $line } está na ordem { $goal }, e pode ser o objetivo dos outros.
# 52a1
choice-named-goal = Objetivo: { $goal }
# cfef
choice-usual-goal = Com o objetivo habitual
# ce99
assumed-goal-of-two =
    { $is_first ->
        [true] primeiro tabuleiro lido como objetivo
       *[false] segundo tabuleiro lido como objetivo
    }
# cdaf
assumed-goal-at-line = tabuleiro da linha { $line } lido como objetivo
# 1636
cells-not-numbered = As casas da linha { $line } talvez não sejam um tabuleiro: não são 1, 2, 3… com uma casa vazia.
# cedb
cells-numbered-by-chance = As casas da linha { $line } talvez não sejam um tabuleiro: a maioria das linhas parecidas não é.
# f212
cells-beside-other-text = As casas da linha { $line } podem ser um tabuleiro, mas a linha { $other }, { $text }, não foi entendida ao lado delas.
# ea91
line-may-be-part = A linha { $other }, { $text }, pode fazer parte do tabuleiro da linha { $line }.
# f69b
code-may-change-board = O trecho { $code } pode alterar o tabuleiro da linha { $line }, e não foi entendido.
# f48c
choice-as-board = Como tabuleiro
# 83d7
choice-without-line = Sem essa linha
# 2c12
choice-as-written = Como está escrito
# 18c5
choice-by-columns = Coluna por coluna
# 2b95
assumed-lines-passed-over =
    { $more ->
        [0] linha { $line } ignorada
       *[other] ignoradas a linha { $line } e mais { $more }
    }
# 1547
row-without-board = A linha { $line } não tem tabuleiro.
# 0ebf
row-several-boards = A linha { $line } contém mais de um tabuleiro.
# 3dea
row-is-no-board = A linha { $line } tem { $field }, que não é um tabuleiro. Um tabuleiro é assim: 1 2 3/4 5 6/7 8 .
# 3606
row-rounded = A linha { $line } tem { $field }: uma planilha arredondou o tabuleiro, como se fosse um número.
# 3eec
row-other-size = O tabuleiro da linha { $line } é de { $own }, mas os outros são de { $usual }.
# 2839
row-refused-earlier = Isto foi recusado quando a tabela foi feita. { $cause }
# d30b
table-missing-fields =
    A linha { $line } tem { $fields ->
        [1] { $fields } campo
       *[other] { $fields } campos
    }, mas as outras têm { $width }.
# 2a82
table-second-may-be-goal = Cada linha desta tabela tem dois tabuleiros, e o segundo pode ser o objetivo do primeiro.
# 530e
headings-differ = Um tabuleiro recebeu dois conjuntos diferentes de pontes, cercas ou arestas. O início e o objetivo usam o mesmo.
# 8465
heading-without-board = As pontes, cercas ou arestas da linha { $line } não pertencem a nenhum tabuleiro. Ponha o tabuleiro logo depois delas: bridges 1-5: 1 2 3/4 5 6/8 7 .
# 97bc
edges-need-tiles =
    { $kind ->
        [dominoes] Dominós não podem ficar sobre pontes, cercas ou arestas de um grafo, nem deslizar por elas. Isso é só para peças.
       *[blocks] Blocos não podem deslizar por pontes, cercas ou arestas de um grafo. Isso é só para peças.
    }
# b36f
bridge-at-wall = { $pair } termina em uma parede, então nenhuma peça pode atravessar. As casas são numeradas na ordem de leitura, incluindo as paredes.
# 6043
edge-list-unsaid = Isto parece uma lista de arestas de um grafo, sem peças.
# 06f0
choice-graph = Um grafo com peças numeradas
# 7551
edge-list-line = A linha { $line }, { $text }, não é uma lista de pares. Escreva cada aresta do grafo com os seus dois vértices, como em 1-2.
# afe7
edge-list-empty = Aqui não há arestas de um grafo. Escreva cada uma com os seus dois vértices, como em 1-2 2-3 3-1.
# 1910
assumed-numbered-tiles = peças numeradas postas no grafo, com o último vértice vazio
# a1e6
assumed-place-numbers = vértices numerados a partir de 1: { $labels }

## crate/core/src/formats/notation/en.ftl

# 1b72
move-unreadable = Não é possível ler o movimento { $number }, { $written }. Movimentos se escrevem como R2ULD, e uma casa, como (2,3).
# 479f
move-outside-board = O movimento { $number }, { $written }, indica uma casa fora deste tabuleiro de { $size }. Linhas e colunas contam a partir de 1.
# 2087
move-cell-not-empty = O movimento { $number }, { $written }, não é válido: a { $place } não está vazia nesse momento.
# c208
move-without-empty-cell = O movimento { $number }, { $written }, não é válido: este tabuleiro não tem casa vazia.
# b505
move-nothing-slides =
    O movimento { $number }, { $written }, não é válido: { $kind ->
        [dominoes] nenhum dominó
       *[tiles] nenhuma peça
    } pode deslizar { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    } até a { $place }.
# bdca
move-label-cannot-slide =
    O movimento { $number }, { $written }, não é válido: { $kind ->
        [dominoes] nenhum dominó
       *[tiles] nenhuma peça
    } com esse rótulo pode deslizar { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    }.
# cff6
move-label-not-beside =
    O movimento { $number }, { $written }, não é válido: { $kind ->
        [dominoes] nenhum dominó
       *[tiles] nenhuma peça
    } com esse rótulo está ao lado de uma casa vazia.
# c0c9
move-cannot-hop = O movimento { $number }, { $written }, não é válido: nenhuma peça pode deslizar da casa { $from } para a casa { $to } nesse momento.
# ed4d
move-needs-cell = O movimento { $number }, { $written }, precisa dizer qual casa vazia ocupa. Escreva antes a linha e a coluna dela: { $example }.
# 4526
move-needs-directions = Neste tabuleiro, o rótulo não basta para seguir o movimento { $number }, { $written }. Escreva os sentidos, como (2,3)R.
# 5fc3
move-ambiguous = O movimento { $number }, { $written }, admite mais de uma leitura. Escreva os sentidos, como (2,3)R.
# 029e
move-is-jump = O movimento { $number }, { $written }, não fica a um só movimento da posição anterior.
# c2dc
moves-before-reach-goal = Os movimentos anteriores chegam ao objetivo.
# e2a3
other-letters-hint =
    { $is_solved ->
        [true] Os movimentos chegam ao objetivo
       *[false] Todos os movimentos são válidos
    } se as letras indicarem o sentido { $whose ->
        [empty] da casa vazia.
        [dominoes] do dominó.
       *[tiles] da peça.
    }
# 3135
moves-pass-goal = Eles chegam lá no passo { $step }, e depois continuam.
# 85ee
moves-end-at-other-goal = Eles terminam no objetivo { $goal }.
# 4fb9
move-list-too-long = Uma lista de { $moves } movimentos passa do limite de { $limit } movimentos.

## crate/core/src/grid/en.ftl

# fb2f
size = { $rows } × { $columns }
# f072
place = linha { $row }, coluna { $column }
# fe9b
no-cells = Um tabuleiro precisa de pelo menos uma linha e uma coluna.
# cd1b
too-many-cells = Um tabuleiro de { $rows } × { $columns } passa do limite de { $limit } casas.
# 825a
graph-place = casa do vértice { $number }
# c4d5
edge-off-board =
    { $kind ->
        [line] A aresta { $pair } indica um vértice que não existe: os vértices são numerados de 1 a { $cells }.
        [fence] A cerca { $pair } indica uma casa que não existe: as casas são numeradas de 1 a { $cells }, incluindo as paredes.
       *[bridge] A ponte { $pair } indica uma casa que não existe: as casas são numeradas de 1 a { $cells }, incluindo as paredes.
    }
# 23cd
edge-is-loop =
    { $kind ->
        [line] A aresta { $pair } é um laço: ela precisa de dois vértices diferentes.
        [fence] A cerca { $pair } é um laço: ela precisa de duas casas diferentes.
       *[bridge] A ponte { $pair } é um laço: ela precisa de duas casas diferentes.
    }
# e3a3
edge-doubled =
    { $kind ->
        [line] A aresta { $pair } aparece duas vezes.
        [fence] A cerca { $pair } aparece duas vezes.
       *[bridge] A ponte { $pair } aparece duas vezes.
    }
# 3540
bridge-between-neighbours = A ponte { $pair } ligaria pela segunda vez duas vizinhas, que já têm um lado em comum.
# dea1
fence-needs-neighbours = A cerca { $pair } deve ficar entre duas casas vizinhas, e em um tabuleiro de { $size } essas não são.
# 8194
fence-on-graph = Um grafo não tem cercas. Em vez disso, retire a aresta { $pair }.
# accc
spots-miscounted = O desenho depois de “at” precisa de um ponto para cada vértice do grafo. Ele tem { $spots } para { $places }.
# e43a
graph-too-large = Um grafo de { $places } vértices e { $lines } arestas passa do limite de { $most_places } vértices e { $most_lines } arestas.
# ee50
too-many-edges = { $count } pontes e cercas passam do limite de { $limit }.

## crate/core/src/kinds/blocks/en.ftl

# a8a7
blocks-bad-name = “{ $name }” não serve como nome de bloco. Use de 1 a { $most } letras ou algarismos.
# 9930
blocks-too-large = Um tabuleiro de blocos de { $rows } × { $columns } passa do limite de { $limit } casas.
# 3fc6
blocks-free-cell-on-board = O tabuleiro tem um ? na { $place }, mas só um objetivo pode ter.
# fa82
blocks-piece-in-parts = O bloco { $name } está em partes separadas, na { $place } e na { $elsewhere }. Dê a cada bloco um nome próprio.
# 67a9
blocks-wall-only-on-board = O tabuleiro tem uma parede na { $place }, mas o objetivo não.
# 23f9
blocks-wall-only-in-goal = O objetivo tem uma parede na { $place }, mas o tabuleiro não.
# 0967
blocks-unknown-piece = O objetivo indica um bloco { $name }, que o tabuleiro não tem.
# 11eb
blocks-other-shape = O bloco { $name } tem uma forma no objetivo e outra no tabuleiro. Os blocos nunca giram nem se dobram.
# 191f
blocks-need-goal = Este tabuleiro ainda não tem objetivo. Indique onde um bloco deve terminar.
# 0a93
blocks-unknown-rules = As regras devem ser `blocks` ou `cars`.
# f5e3
blocks-name-taken = Já existe outro bloco chamado { $name }.
# 6acd
blocks-no-fit = O bloco { $name } não cabe aí.
# b4fc
blocks-in-the-way = O bloco { $name } está no caminho.
# 8277
blocks-home-taken = O objetivo já tem o bloco { $name } aí.
# e403
blocks-without-goal = Não há objetivo. Indique onde um bloco deve terminar.
# d520
blocks-at-goal = Os blocos já estão no objetivo.
# 395c
blocks-way-found = Uma busca encontrou movimentos que levam ao objetivo.
# e6cb
blocks-none-can-move = Nenhum bloco pode se mover, e esta posição não é o objetivo.
# aa16
blocks-all-tried = Todas as { $count } posições foram testadas, e nenhuma é o objetivo.
# 2ebf
blocks-too-few-empty =
    { $wanted ->
        [1] O objetivo precisa de { $wanted } casa vazia, mas o tabuleiro tem { $empty }.
       *[other] O objetivo precisa de { $wanted } casas vazias, mas o tabuleiro tem { $empty }.
    }
# e9c6
blocks-other-lane = O bloco { $name } só desliza na direção do seu comprimento, e o lugar dele no objetivo fica em outra pista.
# 065f
blocks-walled-off = As paredes impedem o bloco { $name } de chegar ao seu lugar, mesmo sem nenhum outro bloco.
# 41e3
blocks-lane-order = Carros da mesma pista não se ultrapassam, então o { $other } estará sempre no caminho do { $name }.
# e917
blocks-frozen-on-empty = O bloco { $name } nunca se move, mas o objetivo precisa da casa dele vazia.
# fecd
blocks-frozen-astray = O bloco { $name } nunca se move, e não está no seu lugar.
# ba26
blocks-frozen-out = Blocos que nunca se movem impedem o bloco { $name } de chegar ao seu lugar.
# d3a6
blocks-search-from-arrangements = Uma busca a partir de mais de { $count } configurações

## crate/core/src/kinds/blocks/text/en.ftl

# 3dbb
blocks-only-as-text = Um tabuleiro de blocos só pode ser escrito como texto.
# 8c8a
blocks-without-cells =
    { $is_goal ->
        [true] O objetivo não tem casas.
       *[false] O tabuleiro não tem casas.
    }
# 5b46
blocks-ragged-row =
    { $is_goal ->
        [true] A linha { $row } do objetivo
       *[false] A linha { $row } do tabuleiro
    } tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, mas a linha 1 tem { $wanted }.
# aeee
assumed-blocks-empty-mark = { $mark } lido como casa vazia
# 3415
tile-goal-for-blocks = Esse objetivo é para peças. Um objetivo para blocos é uma grade, com ? nas casas que podem ter qualquer coisa.
# 9ce1
jam-without-red-car = Este engarrafamento não diz qual carro deve sair.
# a6b2
no-such-car = Não existe o carro { $name }.
# 2cf5
piece-has-no-exit = O bloco { $name } não é um carro reto, então não tem saída.
# 3a30
wall-at-exit =
    Há uma parede onde o carro { $name } deve terminar, na borda { $edge ->
        [bottom] inferior
       *[right] direita
    }.
# c446
klotski-goal-blocked = O bloco { $name } não cabe embaixo, no meio. Indique um objetivo.
# cb63
choice-car-gets-out = Sai o carro { $name }
# 25b3
assumed-partial-goal = o objetivo desenha só alguns blocos, então as outras casas podem ter qualquer coisa
# c0e1
assumed-exit =
    objetivo: { $name } na borda { $edge ->
        [bottom] inferior
       *[right] direita
    }
# f732
assumed-klotski-goal =
    { $is_centred ->
        [true] objetivo: { $name } embaixo, no meio
       *[false] objetivo: { $name } embaixo, logo à esquerda do meio
    }
# b38d
assumed-no-goal = objetivo: nenhum, pois nenhum bloco é maior que todos os outros
# cf57
jam-string-length = A linha { $line } tem um engarrafamento de { $length } caracteres. São precisos 36, entre A a Z, o e x.
# 303b
jam-string-bent-car = A linha { $line } tem um carro { $name } que não é um trecho reto de duas ou mais casas.
# f796
jam-line-is-no-car = A linha { $line } não é um carro. São precisos: coluna, linha, h ou v, e comprimento.
# fff7
table-row-is-no-car = A linha { $line } não é um carro. São precisos: nome, H ou V, coluna, linha e comprimento.
# 0a69
table-without-cars = Esta tabela não tem carros.
# 3b7c
car-outside-board = A linha { $line } põe o carro { $name } fora do tabuleiro de { $size }.
# 5668
car-on-car = A linha { $line } do texto põe o carro { $name } sobre o carro { $other }, na { $place }.
# 472c
car-twice = A linha { $line } tem um segundo carro { $name }.
# b49c
car-at-zero = A linha { $line } do texto indica uma linha ou coluna 0, mas elas contam a partir de 1.
# 54ee
cars-fit-exchanged = Estes carros precisam de um tabuleiro de { $large }, mas cabem em { $small } trocando linhas por colunas.
# 8a2c
choice-exchanged = Trocadas
# 38cd
choice-as-headed = Como no cabeçalho
# 6bb6
assumed-cars-exchanged = linhas e colunas dos carros trocadas, pois só assim eles cabem
# 6bc6
assumed-jam-size = tabuleiro considerado de { $size }
# b489
block-move-unreadable = Não é possível ler o movimento { $number }, { $written }. Indique um bloco e o trajeto, como em AR2 ou A+2.
# ae93
block-move-needs-letter = O movimento { $number }, { $written }, não está claro: o { $name } não é um carro, então precisa de U, R, D ou L.
# f8cc
block-move-past-limit = O movimento { $number }, { $written }, passa do limite do número de movimentos.
# 1fe0
block-move-across-lane =
    O movimento { $number }, { $written }, não é válido: o { $name } não pode deslizar { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    }, pois só desliza na direção do seu comprimento.
# 99f4
block-move-into-piece =
    O movimento { $number }, { $written }, não é válido: o { $name } não pode deslizar { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    }, pois o { $other } está no caminho.
# 9b2a
block-move-into-wall =
    O movimento { $number }, { $written }, não é válido: o { $name } não pode deslizar { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    }, pois uma parede ou a borda está no caminho.
# 21b7
block-move-past-exit =
    O movimento { $number }, { $written }, não é válido: o { $name } não pode deslizar { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    }, pois termina na borda, onde chega ao objetivo.

## crate/core/src/kinds/dominoes/en.ftl

# 8420
dominoes-lone-half = O dominó na { $place } tem só uma metade.
# d161
dominoes-not-laid = Coloque primeiro todos os dominós: a casa na { $place } não está coberta.
# 5262
dominoes-have-no-goal = Um tabuleiro de dominós não tem objetivo.
# e373
dominoes-can-cover = É possível cobrir com dominós todas as casas livres.

## crate/core/src/kinds/dominoes/text/en.ftl

# ee91
unknown-domino-mark = { $mark }, na { $place }, não faz parte de um tabuleiro de dominós. Use . para casa livre, X para parede, O para buraco, e <> ou ^ sobre v para dominó.
# d686
dominoes-not-as-table = Um tabuleiro de dominós pode ser escrito como texto ou Python, mas não como tabela.
# 2656
dominoes-read-back-as-tiles = Como texto, este tabuleiro seria lido depois como de peças. Envie-o como link.
# 23b8
xenia-second-hole = Há um segundo O na { $place }.
# bf91
xenia-without-hole = Uma casa deve ser o buraco, O, e nenhuma é.

## crate/core/src/kinds/dominoes/tilings/en.ftl

# abbd
tilings-imbalance =
    Em um xadrez, todo dominó cobre uma casa escura e uma clara, mas este tabuleiro tem { $dark ->
        [1] { $dark } casa escura
       *[other] { $dark } casas escuras
    } e { $light ->
        [1] { $light } casa clara
       *[other] { $light } casas claras
    } para cobrir.
# 4a0d
tilings-stranded = A casa na { $place } não tem vizinha livre com que dividir um dominó.
# d92a
tilings-crowded =
    { $cells } casas, uma delas na { $place }, têm juntas só { $neighbours ->
        [1] { $neighbours } vizinha livre
       *[other] { $neighbours } vizinhas livres
    }, e cada uma precisa da sua para dividir um dominó (teorema de Hall).
# b908
tilings-exist = Existe uma cobertura.
# ecc9
tilings-too-many-rows = A varredura é mostrada para até { $most } linhas, e este tabuleiro tem { $rows }.
# 2160
tilings-draw-imprecise = Sortear de modo justo uma cobertura desta forma, com { $cells } casas, exige mais que o limite de 32 algarismos de precisão.
# 57fb
tilings-estimate-imprecise = Estimar as coberturas desta forma, com { $cells } casas, exige mais que o limite de 32 algarismos de precisão.
# d5c9
counting-tilings = Contando coberturas
# c395
counting-tilings-exactly = Contando exatamente as coberturas
# e313
estimating-tilings = Estimando o número de coberturas
# 7644
tilings-work-count = Contar as coberturas deste tabuleiro
# 8c18
tilings-work-exact-count = Contar exatamente as coberturas deste tabuleiro
# ed3e
tilings-work-estimate = Estimar o número de coberturas deste tabuleiro
# ad76
tilings-work-draw = Sortear uma cobertura deste tabuleiro
# 6449
tilings-work-draw-cells = Sortear uma cobertura de { $cells } casas
# 7895
tilings-work-pair = Cobrir { $cells } casas
# a552
tilings-work-page = Percorrer as coberturas de { $cells } casas

## crate/core/src/kinds/en.ftl

# 7b5b
cell-off-board = Essa casa não está neste tabuleiro de { $size }.
# fc31
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            { $found ->
                [blocks] Isto precisa de um tabuleiro de dominós, mas este é de blocos.
               *[tiles] Isto precisa de um tabuleiro de dominós, mas este é de peças.
            }
        [blocks]
            { $found ->
                [dominoes] Isto precisa de um tabuleiro de blocos, mas este é de dominós.
               *[tiles] Isto precisa de um tabuleiro de blocos, mas este é de peças.
            }
       *[tiles]
            { $found ->
                [blocks] Isto precisa de um tabuleiro de peças, mas este é de blocos.
               *[dominoes] Isto precisa de um tabuleiro de peças, mas este é de dominós.
            }
    }
# 4ef1
cells-make-no-board = As casas não formam um tabuleiro de { $size }.

## crate/core/src/kinds/tiles/algebra/en.ftl

# b75c
mark-outside-cycle = “{ $mark }” está fora de um ciclo. Escreva os ciclos entre parênteses, como em (1 2)(3 4).
# e347
cycle-not-closed = Falta fechar o parêntese do ciclo { $number }.
# 9a0a
no-cycles = Não há ciclos. Escreva-os entre parênteses, como em (1 2)(3 4).
# 97c8
cycle-ambiguous = ({ $tile }) pode ser a peça { $tile } sozinha, ou ({ $spaced }). Retire-o, ou ponha espaços.
# b6cf
cycle-repeats-tile = “{ $tile }” aparece duas vezes no mesmo ciclo.
# 2d2f
cycle-names-unknown-tile = O tabuleiro não tem a peça “{ $tile }”.
# a904
cycle-names-twins = “{ $tile }” pode ser qualquer uma de { $count } casas, e os ciclos não permitem dizer qual.
# bcdc
cycle-moves-glued-tile = A peça { $tile } está colada. Primeiro tire a cola.
# ff3b
no-cycles-for-free-goal = Um objetivo com casas livres deixa algumas peças sem destino, então não há ciclos para escrever.
# 9300
permutation-move-illegal = O movimento { $number } não é válido.

## crate/core/src/kinds/tiles/coach/en.ftl

# 3d3c
coaching = Preparando as etapas
# 411f
coach-too-large = O guia aceita tabuleiros de até { $most } casas, e este tem { $cells }.
# 55d6
coach-unsuited =
    { $cause ->
       *[floor] O guia precisa de um retângulo aberto, sem paredes, cola, pontes nem cercas.
        [goal] O guia precisa de um objetivo que dê um destino a cada peça.
        [empty] O guia precisa de peças e de exatamente uma casa vazia.
        [twins] O guia precisa de peças todas diferentes.
        [line] Em fila única, nenhuma peça passa por outra, e estas estão fora de ordem.
    }
# 849f
coach-stage =
    { $line ->
       *[row] Linha { $number }
        [column] Coluna { $number }
        [square] O último quadrado
    }: { $count ->
        [1] peça { AND($tiles) }
       *[other] peças { AND($tiles) }
    }
# f39c
coach-bring =
    { $first ->
        [true] Leve o { $tile } ao destino, na { $place }. Conduza a casa vazia até o lado para onde o { $tile } deve ir, deslize o { $tile } para ela e repita.
       *[false] Leve o { $tile } ao destino, na { $place }. A cada vez, conduza a casa vazia até o lado para onde o { $tile } deve ir. Contorne as peças prontas, sem nunca passar por elas.
    }
# 5dc0
coach-park = O { $first } e o { $second } entram juntos, pois um sozinho bloquearia o outro. Então estacione o { $first } no canto, no destino do { $second } ({ $place }), e mantenha o { $second } bem longe.
# ec70
coach-free = Com o { $first } estacionado, o { $second } não consegue sair do lado dele. Afaste o { $second } para a { $place }, mesmo que o { $first } tenha de sair do canto.
# b87b
coach-join =
    { $side ->
       *[down] Deixe o { $first } estacionado e traga o { $second } para logo abaixo dele, na { $place }.
        [up] Deixe o { $first } estacionado e traga o { $second } para logo acima dele, na { $place }.
        [right] Deixe o { $first } estacionado e traga o { $second } para logo à direita dele, na { $place }.
        [left] Deixe o { $first } estacionado e traga o { $second } para logo à esquerda dele, na { $place }.
    }
# d43c
coach-turn = Agora gire os dois para o lugar. Sem mover o { $first } nem o { $second }, conduza a casa vazia até a { $place }. Deslize o { $first } para ela, e depois o { $second } para o canto.
# 16a9
coach-slide-home = Deslize o { $tile } para o destino.
# e85a
coach-circle = Restam três peças, e elas só podem girar. Gire-as no quadrado até o { $tile } chegar ao destino, na { $place }, e a casa vazia ficar na { $empty }.
# 6f8a
hint-home =
    { $stays ->
        [true] Isso leva o { $tile } ao destino de vez.
       *[false] Isso leva o { $tile } ao destino, por enquanto.
    }
# 27e0
hint-nearer = Isso aproxima o { $tile } do destino.
# 2584
hint-gives-way = Isso afasta o { $tile } do destino, mas abre caminho para o { $other }.

## crate/core/src/kinds/tiles/en.ftl

# 0d3a
goal-other-size = O tabuleiro é de { $start }, mas o objetivo é de { $goal }.
# 4753
goal-other-wall =
    { $on_start ->
       *[true] O tabuleiro tem uma parede na { $place }, mas o objetivo não.
        [false] O objetivo tem uma parede na { $place }, mas o tabuleiro não.
    }
# 7dca
goal-other-tiles =
    { $sides ->
        [start] O tabuleiro e o objetivo precisam das mesmas peças, mas o tabuleiro tem { AND($start) } a mais.
        [goal] O tabuleiro e o objetivo precisam das mesmas peças, mas o objetivo tem { AND($goal) } a mais.
       *[both] O tabuleiro e o objetivo precisam das mesmas peças, mas o tabuleiro tem { AND($start) } a mais, e o objetivo tem { AND($goal) } a mais.
    }
# 9d6f
goal-too-many-empty =
    { $wants ->
        [1] O objetivo pede { $wants } casa vazia, mas o tabuleiro tem { $has }.
       *[other] O objetivo pede { $wants } casas vazias, mas o tabuleiro tem { $has }.
    }
# b478
goal-too-many-tiles =
    O objetivo pede { $wants ->
        [1] { $wants } peça
       *[other] { $wants } peças
    } com o rótulo { $label }, mas o tabuleiro { $has ->
        [0] não tem nenhuma
       *[other] tem { $has }
    }.
# 39cc
free-mark-taken = O objetivo marca as casas livres com ?, então primeiro dê outro rótulo à peça ?.
# 9fdf
label-needed = A peça na { $place } precisa de um rótulo.
# 0fda
glued-cell-empty = Uma casa com cola não pode ficar vazia. Primeiro tire a cola.
# 43e2
glue-needs-start-tile = A cola prende a casa no início e no objetivo, e o início não tem peça na { $place }.
# 4097
floor-shared =
    { $on_goal ->
       *[false] O objetivo tem as mesmas paredes, a mesma cola e o mesmo tamanho, por isso também mudou.
        [true] O início tem as mesmas paredes, a mesma cola e o mesmo tamanho, por isso também mudou.
    }
# 233f
goal-other-edges = O objetivo tem pontes, cercas ou arestas diferentes das do tabuleiro. Ele usa as do tabuleiro, então retire-as.

## crate/core/src/kinds/tiles/reach/en.ftl

# 0026
worksheet-over-limit =
    Uma ficha com { $count ->
        [1] { $count } tabuleiro
       *[other] { $count } tabuleiros
    } de { $size } passa do limite de { $most } tabuleiros de { $cells } casas cada.
# ce83
too-many-twin-matchings = Há maneiras demais de associar as gêmeas deste objetivo às casas dele para testar todas. Dê a elas rótulos diferentes, ou deixe menos casas livres.
# 786e
quoted-goal-name =
    { $name ->
       *[rows] “linhas”
        [blank-first] “vazia primeiro”
        [snail] “caracol”
    }
# a93b
goal-described =
    { $name ->
       *[rows] O objetivo é { $goal }: em ordem, com a casa vazia no fim.
        [blank-first] O objetivo é { $goal }: em ordem, com a casa vazia no começo.
        [snail] O objetivo é { $goal }: em espiral, a partir do canto superior esquerdo.
    }
# c569
goal-described-on-graph =
    O objetivo tem as peças em ordem, com o { $first ->
        [true] primeiro
       *[false] último
    } vértice vazio.
# 5235
goals-within-reach = Em vez disso, este tabuleiro pode chegar a { OR($goals) }.
# 637f
reaches-another-goal = É possível com outro objetivo: { $goal }.

## crate/core/src/kinds/tiles/reach/explain/en.ftl

# c5aa
tile-glued-wrongly =
    A peça { $tile } está colada na { $place }, onde o objetivo pede { $empty ->
        [true] uma casa vazia
       *[false] a peça { $wanted }
    }.
# 7558
empty-cells-cut-off =
    Nada passa entre partes separadas do tabuleiro, e a parte que começa na { $place } tem { $count ->
        [1] { $count } casa vazia
       *[other] { $count } casas vazias
    }, enquanto no objetivo tem { $needed }.
# 430b
tile-never-moves = A peça { $tile } nunca se move, pois nenhuma casa vazia chega até ela, mas o objetivo pede ali a peça { $wanted }.
# 2ed8
tile-trapped = A peça { $tile } está presa em um corredor, onde não passa por nenhuma outra, mas o objetivo pede a peça { $wanted } no lugar dela.
# bb0f
too-many-twins-in-room = Nenhuma peça muda de sala, e a sala { $room } tem mais peças com o rótulo { $tile } do que o objetivo lhe dá.
# 8d5c
tile-in-wrong-room = A peça { $tile } pertence para sempre à sala { $room }, mas o objetivo precisa dela em outra parte.
# 4931
ring-out-of-order =
    { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } é um anel, onde as peças giram, mas nunca se ultrapassam, e o objetivo pede outra ordem.
# c202
tricky-out-of-order =
    { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } é o sexteto traiçoeiro, cujas peças só chegam, deslizando, a uma em cada seis ordens, e a do objetivo não é uma delas.
# 7fa7
odd-board =
    Este tabuleiro está a { $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    } do objetivo, mas os deslizamentos que trazem a casa vazia de volta ao destino somam sempre um número par de trocas.
# c11c
odd-board-once-home = Levando a casa vazia ao destino, este tabuleiro fica a um número ímpar de trocas do objetivo, mas os deslizamentos que a trazem de volta ao destino somam sempre um número par de trocas.
# 7e95
odd-rooms =
    Nenhuma peça muda de sala, deslizar nunca muda a paridade de uma sala, e { $count ->
        [1] a sala { AND($rooms) } está
       *[other] as salas { AND($rooms) } estão, cada uma,
    } a um número ímpar de trocas do objetivo.
# 1acb
many-odd-rooms = Nenhuma peça muda de sala, deslizar nunca muda a paridade de uma sala, e { $count } salas estão, cada uma, a um número ímpar de trocas do objetivo.
# eb25
tiles-at-goal = O tabuleiro já está no objetivo.
# 90db
trapped-in-order = Nenhuma peça pode passar por outra, e elas já estão na ordem do objetivo.
# de61
every-room-sortable = De onde está, cada peça pode chegar ao destino, e deslizando é possível pôr cada sala na ordem do objetivo.
# 2883
ring-in-order = As peças seguem no anel a ordem do objetivo, então basta girá-las.
# c8eb
tricky-in-order = O tabuleiro é o sexteto traiçoeiro, cujas peças só chegam, deslizando, a uma em cada seis ordens, e a do objetivo é uma delas.
# af8d
any-order-by-odd-cycle = A casa vazia pode percorrer um ciclo de comprimento ímpar, o que transforma ímpar em par. Logo, estas peças chegam, deslizando, a qualquer ordem.
# 150f
even-board = Levando a casa vazia ao destino, o tabuleiro fica a um número par de trocas do objetivo, e toda configuração desse tipo pode ser alcançada deslizando.
# 3ae6
any-order-by-empty-cells = Com mais de uma casa vazia, estas peças chegam, deslizando, a qualquer ordem.
# 4e7f
any-order-by-twins = Trocar duas gêmeas não muda nada que se veja. Logo, estas peças chegam, deslizando, a qualquer ordem.
# 1d8f
free-goal-odd-board = Há poucas casas livres: seja como for que se preencham, o tabuleiro fica a um número ímpar de trocas do objetivo com a casa vazia no lugar, e deslizar só faz números pares.
# 47ad
free-goal-odd-room = Há poucas casas livres: seja como for que se preencham, alguma sala tem as peças erradas ou fica a um número ímpar de trocas do objetivo, e deslizar nunca muda isso.
# 0fa8
free-goal-ring-out-of-order = As peças de um anel giram, mas nunca se ultrapassam, e nenhum modo de preencher as casas livres mantém a ordem delas.
# 1886
free-goal-tricky-out-of-order = As peças do sexteto traiçoeiro só chegam, deslizando, a uma em cada seis ordens, e nenhum modo de preencher as casas livres dá uma dessas.
# d4d0
free-goal-tiles-confined = Paredes ou cola impedem algumas peças de passar umas pelas outras. Seja como for que se preencham as casas livres, as demais não podem ficar todas certas ao mesmo tempo.
# 0cdc
free-goal-single-line = Em fila única, nenhuma peça passa por outra. Seja como for que se preencham as casas livres, as demais não podem ficar todas certas ao mesmo tempo.
# 61ad
free-goal-too-few-empty-cells =
    Nada passa entre partes separadas do tabuleiro, e a parte que começa na { $place } tem { $count ->
        [1] { $count } casa vazia
       *[other] { $count } casas vazias
    }, enquanto o objetivo pede { $least }.
# 7468
free-goal-too-many-empty-cells =
    Nada passa entre partes separadas do tabuleiro, e a parte que começa na { $place } tem { $count ->
        [1] { $count } casa vazia
       *[other] { $count } casas vazias
    }, enquanto o objetivo tem espaço para { $most }.
# 060f
free-goal-cell-out-of-reach =
    { $twins ->
        [true] Nenhuma peça com o rótulo { $tile } consegue chegar à { $place }, onde o objetivo pede uma.
       *[false] A peça { $tile } nunca consegue chegar à { $place }, onde o objetivo a pede.
    }
# 0bdb
free-goal-met = O tabuleiro já cumpre o objetivo.
# 3ea1
free-goal-any-parity = Para o objetivo, tanto faz onde terminam pelo menos duas das peças. Trocar essas duas transforma ímpar em par, então a paridade não é obstáculo.
# 1e5e
free-goal-within-reach = É possível preencher as casas livres de modo que cada peça chegue ao seu lugar, numa ordem que se alcança deslizando.
# 8376
solvable-by-twins =
    Só tem solução graças às gêmeas. { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } está a um número ímpar de trocas do objetivo, mas trocar também duas peças com o rótulo { $tile } torna esse número par, e ninguém vê.
# 031b
solvable-by-extra-empty-cells =
    { $count ->
        [1] Só tem solução graças a uma casa vazia extra: com mais uma peça na { $place }, seria impossível.
       *[other] Só tem solução graças às casas vazias extras: com peças em { $count } delas, seria impossível.
    }
# ab39
room-empty-cells-differ = casas vazias diferem
# 6c71
room-has-strays =
    { $count ->
        [1] { $count } peça intrusa
       *[other] { $count } peças intrusas
    }
# 40a4
room-in-wrong-order = ordem errada
# 757f
room-in-order = em ordem
# 77b1
room-is-odd = ímpar
# 65c5
room-is-even = par
# 723f
room-takes-any-order = qualquer ordem
# 1d11
room-takes-even-orders = ordens pares
# 9b8b
room-takes-some-orders = uma ordem em seis
# 5f2c
room-only-turns = só gira
# d0b3
label-series =
    { $cut ->
        [true] { SERIES($labels) }, …
       *[false] { SERIES($labels) }
    }
# 1c92
repair-not-needed = O tabuleiro já tem solução como está.
# e655
repair-one-swap =
    Trocando a peça { $tile1 } com { $empty1 ->
        [true] uma casa vazia
       *[false] a peça { $other1 }
    }, o tabuleiro passa a ter solução.
# 84f1
repair-two-swaps =
    Trocando a peça { $tile1 } com { $empty1 ->
        [true] uma casa vazia
       *[false] a peça { $other1 }
    } e depois a peça { $tile2 } com { $empty2 ->
        [true] uma casa vazia
       *[false] a peça { $other2 }
    }, o tabuleiro passa a ter solução.
# 0664
repair-three-swaps =
    Trocando a peça { $tile1 } com { $empty1 ->
        [true] uma casa vazia
       *[false] a peça { $other1 }
    }, depois a peça { $tile2 } com { $empty2 ->
        [true] uma casa vazia
       *[false] a peça { $other2 }
    } e depois a peça { $tile3 } com { $empty3 ->
        [true] uma casa vazia
       *[false] a peça { $other3 }
    }, o tabuleiro passa a ter solução.
# 33f3
repair-many-swaps = Com { $count } trocas feitas à mão, o tabuleiro passa a ter solução.
# 0025
why-glued = A peça { $tile } está colada, então nunca se move.
# 283f
why-glued-goal =
    O objetivo pede { $empty ->
        [true] uma casa vazia
       *[false] a peça { $wanted }
    } aqui.
# c0c3
why-part-cut-off = Esta parte do tabuleiro está isolada: nada entra nem sai.
# 1906
why-part-has =
    Ela tem { $count ->
        [1] { $count } casa vazia
       *[other] { $count } casas vazias
    }, e deslizar nunca muda isso.
# 08dd
why-part-goal =
    O objetivo tem { $count ->
        [1] { $count } casa vazia
       *[other] { $count } casas vazias
    } aqui.
# 35b3
why-stray-still = Nenhuma casa vazia chega até a peça { $tile }, então ela nunca se move.
# ea53
why-stray-trapped = A peça { $tile } está em um corredor sem espaço para passar, então só pode ir e vir por estas casas.
# fb99
why-stray-room = A peça { $tile } pertence à sala { $room }. Por mais que você deslize, ela só ocupa estas casas: não há espaço para ir mais longe.
# f164
why-stray-twin = Ao alcance dela, o objetivo tem poucos lugares para peças com o rótulo { $tile }, e precisa de uma aqui.
# 7591
why-stray-only-visits = O objetivo pede que ela fique aqui. Ela pode visitar esta casa, mas nunca enquanto as casas vazias do objetivo estão vazias.
# 2ccd
why-stray-out-of-reach = O objetivo pede que ela fique aqui, fora do seu alcance.
# e7e6
why-ring =
    { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } é um anel. As peças podem dar voltas e voltas, mas nenhuma jamais ultrapassa outra.
# d94d
why-ring-reads = Dando a volta, lê-se { $labels }.
# c467
why-ring-goal-reads =
    No mesmo sentido, lê-se no objetivo { $labels }: { $wrong ->
        [true] nenhuma rotação do anel dá isso
       *[false] basta girar o anel
    }.
# dac7
why-ring-turns = Logo, deslizando só se chega às rotações do anel, e a nenhuma outra ordem.
# 4568
why-room = Estas peças formam a sala { $room }. Nenhuma delas pode trocar de lugar com uma peça de fora.
# c20d
why-checkerboard = Aqui, cada deslizamento troca uma peça com a casa vazia, que passa para a outra cor do xadrez. Logo, trazer a casa vazia de volta ao mesmo ponto sempre exige um número par de trocas.
# 301d
why-bring-home =
    Primeiro leve a casa vazia { $whole ->
        [true] até onde ela fica no objetivo
       *[false] até a porta da sala, a caminho do destino
    }, como mostram as setas. Qualquer outro caminho serviria, pois um desvio só acrescenta um número par de trocas.
# 674d
why-sorting =
    { $after ->
        [true] Depois disso, ordenar
       *[false] Ordenar
    } as peças à mão exige { $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    }. { $odd ->
        [true] Esse número é ímpar, e qualquer outro modo de ordená-las também dá ímpar.
       *[false] Esse número é par, e os deslizamentos podem imitar duas trocas quaisquer, girando três peças de cada vez.
    }
# d8f8
why-even-orders = Logo, com duas cores, não se chega a nenhuma ordem ímpar. Os deslizamentos podem imitar duas trocas quaisquer, girando três peças de cada vez. Assim, chega-se exatamente às ordens pares: metade do total.
# 94f7
why-odd-lap = Dê uma volta nele com a casa vazia. Ela retorna após { $length } deslizamentos, ou seja, após um número ímpar de trocas, o que nunca aconteceria em um xadrez.
# 8663
why-odd-cycle-frees =
    Logo, uma volta transforma ímpar em par. Os deslizamentos podem imitar duas trocas quaisquer, girando três peças de cada vez, e com a volta chega-se a todas as ordens { $whole ->
        [true] das peças
       *[false] da sala { $room }
    }.
# 3709
why-tricky =
    { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } é o sexteto traiçoeiro: um anel de seis casas, com duas casas opostas ligadas por uma sétima. Ele tem ciclos ímpares, então a paridade não o limita.
# 6133
why-tricky-orders = Mesmo assim, falta espaço. Aonde quer que se levem três das peças, as outras três só podem ficar de um modo. Restam 6 × 5 × 4 = 120 das 720 ordens.
# 38cf
why-tricky-goal =
    { $swaps ->
        [0] A ordem do objetivo é uma delas.
        [1] A ordem do objetivo não é nenhuma delas: fica a { $swaps } troca da mais próxima.
       *[other] A ordem do objetivo não é nenhuma delas: fica a { $swaps } trocas da mais próxima.
    }
# 0a95
why-solved = Cada peça já está onde o objetivo pede.
# b37b
why-trapped-in-order = Estas peças estão presas em corredores e não passam por nenhuma outra, mas já estão na ordem do objetivo.
# 5c0f
why-twins =
    { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } tem as peças que o objetivo lhe dá, e entre elas há gêmeas. Trocar duas gêmeas transforma ímpar em par sem que se veja, então chega-se a qualquer ordem.
# fc62
why-empty-cells =
    { $whole ->
        [true] O tabuleiro
       *[false] A sala { $room }
    } tem as peças que o objetivo lhe dá. Com mais de uma casa vazia, uma peça pode dar passagem a outra, então chega-se a qualquer ordem.
# 3e41
why-other-rooms = Cada uma das outras salas passa no seu próprio teste do mesmo modo.
# 1b64
why-all-free = Todas as casas do objetivo são livres, então qualquer posição serve.
# ee7b
why-some-free = O objetivo só se importa com estas casas. As outras são livres e podem terminar com qualquer coisa.
# 483b
why-so-solvable = Nada impede, logo é possível chegar ao objetivo.
# 41bd
why-so-impossible = Logo, é impossível chegar ao objetivo deslizando.
# 13a3
why-first-swaps = As setas mostram só as primeiras { $shown } trocas.
# 7a20
why-some-arrows = Só { $shown } das { $count } setas estão desenhadas.
# e358
two-colours =
    { $graph ->
        [true] É possível pintar os vértices com duas cores, de modo que toda aresta ligue um claro a um escuro.
       *[false] É possível pintar as casas com duas cores, de modo que todo deslizamento vá de uma cor para a outra.
    }
# 0790
odd-cycle-unpainted =
    { $graph ->
        [true] Este ciclo tem { $length } vértices, um número ímpar, então não pode ser pintado com duas cores: a aresta marcada com = liga dois vértices da mesma cor.
       *[false] Este ciclo tem { $length } casas, um número ímpar, então nenhum xadrez se encaixa nele: a ponte marcada com = liga duas casas da mesma cor.
    }
# 7318
meter-reading =
    As peças estão a { $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    } do objetivo ({ $odd_swaps ->
        [true] ímpar
       *[false] par
    }), e { $inside ->
        [true] a casa vazia
       *[false] a casa por onde a casa vazia saiu
    } está a { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } { $home ->
        [true] do destino
       *[false] da porta da sala
    } ({ $odd_steps ->
        [true] ímpar
       *[false] par
    }), então os dois números { $agree ->
        [true] combinam
       *[false] não combinam
    }.
# 29cb
meter-free-goal = Um objetivo com casas livres corresponde a muitas posições, então não há um único número de trocas para contar.
# 5306
meter-other-tiles = A paridade não vem ao caso: o objetivo dá a esta sala peças diferentes das que ela tem.
# b338
meter-ring = Aqui a paridade não basta: em um anel nenhuma peça ultrapassa outra, então só conta a ordem delas ao longo dele.
# fff3
meter-odd-cycle = A paridade não se aplica: a casa vazia pode voltar ao destino por um ciclo ímpar, após um número ímpar de trocas.
# 8e5f
meter-second-empty-cell = A paridade não se aplica: com uma segunda casa vazia, duas peças podem trocar de lugar.
# 29a0
meter-twins = A paridade não se aplica: ela muda ao trocar duas peças com o rótulo { $tile }, e tudo parece igual.
# c1c5
shortcut-reading =
    A região está a { $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    } do objetivo ({ $odd_swaps ->
        [true] ímpar
       *[false] par
    }), e a casa vazia está a { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } do destino ({ $odd_steps ->
        [true] ímpar
       *[false] par
    }).
# c936
shortcut-differs-outside =
    Fora da região, o objetivo difere em { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }.
# 0b45
inversion-rule-even-width = A largura, { $width }, é par, então a soma das inversões com a distância, em linhas, da casa vazia ao destino deve ser par.
# 8d46
inversion-rule-odd-width = A largura, { $width }, é ímpar, então o número de inversões deve ser par, onde quer que esteja a casa vazia.
# 97cb
inversion-rule-unfit = A regra foi feita para um tabuleiro com exatamente uma casa vazia.
# 3edb
inversions-plus-rows =
    A casa vazia está na linha { $row }, e o destino, na linha { $home }, a { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } de distância: { $sum } + { $rows } = { $total }, que é { $odd ->
        [true] ímpar
       *[false] par
    }.
# 7993
inversions-add-up =
    As inversões somam { $sum }, que é { $odd ->
        [true] ímpar
       *[false] par
    }.
# e7bd
inversion-caveat-free-goal = O objetivo tem casas livres. Esta contagem vale para um dos modos de preenchê-las, então não decide.
# 15c1
inversion-caveat-no-empty-cell = Sem casa vazia nada se move, então esta contagem não decide.
# 499e
inversion-caveat-empty-cells = Com mais de uma casa vazia, deslizar pode transformar ímpar em par, então esta contagem não decide.
# 90b7
inversion-caveat-twins = Há mais de um modo, par ou ímpar, de associar as gêmeas às suas casas no objetivo, então esta contagem não decide.
# bffb
inversion-caveat-edges = A regra foi feita para uma grade simples; com pontes, cercas ou arestas, esta contagem não decide.
# 22bc
inversion-caveat-walls = As paredes mudam quantas peças um deslizamento salta, e podem prender peças, então esta contagem não decide.
# b375
inversion-caveat-glue = Peças coladas podem prender outras: ímpar ainda significa impossível, mas par não garante solução.
# d4c2
inversion-caveat-single-line = Em fila única, nenhuma peça passa por outra, então ser par não basta: não pode haver inversão nenhuma.
# 49ce
factor-empty-cell = lugares para a casa vazia
# 423d
factor-empty-cells = lugares para as casas vazias
# 777f
factor-turns = rotações de um anel
# f8bc
factor-even-orders = ordens pares de peças que podem se misturar
# 01b1
factor-tricky-orders = ordens do sexteto traiçoeiro
# e7c4
factor-orders = ordens de peças que podem se misturar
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
    Resolver um tabuleiro de { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }
# 8425
solution-found-too-long =
    { $by_memory ->
        [true] Este tabuleiro tem solução, mas a que foi encontrada passa do limite de { $memory } MiB de memória, em que cabem { $limit } movimentos.
       *[false] Este tabuleiro tem solução, mas a que foi encontrada passa do limite de { $limit } movimentos.
    }
# 846c
solution-proven-too-long =
    { $by_memory ->
        [true] Este tabuleiro tem solução, mas ela exige pelo menos { $need } movimentos, acima do limite de { $memory } MiB de memória, em que cabem { $limit } movimentos.
       *[false] Este tabuleiro tem solução, mas ela exige pelo menos { $need } movimentos, acima do limite de { $limit } movimentos.
    }
# 748c
solution-estimated-too-long =
    { $by_memory ->
        [true] Este tabuleiro tem solução, mas estima-se que a construída aqui teria { $need } movimentos ou mais, acima do limite de { $memory } MiB de memória, em que cabem { $limit } movimentos.
       *[false] Este tabuleiro tem solução, mas estima-se que a construída aqui teria { $need } movimentos ou mais, acima do limite de { $limit } movimentos.
    }
# 276c
solution-would-be-too-long = Uma solução deste tabuleiro passaria do limite de { $limit } movimentos.
# d9c7
arrangements-need-whole-goal = Para procurar entre todas as configurações das peças, é preciso um objetivo sem casas livres.
# 33fd
plain-goal-name-unknown = O nome do objetivo é desconhecido.

## crate/core/src/kinds/tiles/text/en.ftl

# f041
bad-quoted-label = O rótulo entre aspas { $label }, na linha { $line }, casa { $cell }, deve seguir as regras do JSON e terminar com aspas e um espaço.
# 1e6e
digits-not-tiles = Os algarismos da linha { $line } não são as peças 1, 2, 3…
# 76a3
numbers-may-be-block-types = Os números da linha { $line } podem ser tipos de blocos. Se forem blocos, dê a cada um o seu próprio nome.
# a02e
formula-failed = A linha { $line } tem { $value }, onde uma fórmula da planilha falhou. Corrija essa célula.
# 746c
style-reads-back-wrongly = Neste formato, o tabuleiro seria lido depois como outro. Escreva-o como texto, ou como link.
# 47dd
assumed-list-number = número antes da lista ignorado
# d424
assumed-headings = cabeçalhos ignorados
# 9176
assumed-letters-as-numbers = A, B, C… lidos como 10, 11, 12…
# 93c9
arrow-too-many = Há um “->” a mais. Como rótulo, ele precisa de aspas duplas.
# 22c1
arrow-without-goal = Não há objetivo depois da seta.
# 2c0f
no-such-goal = Não existe objetivo chamado { $name }. Use { OR($names) }, ou escreva o objetivo como um tabuleiro.
# ca34
goal-unreadable = Não é possível ler o objetivo. { $cause }
# e70a
goal-several-boards = Ele contém mais de um tabuleiro.
# 779a
assumed-goal-rows = objetivo: linhas
# 4bdd
list-has-two-shapes = A lista da linha { $line } pode ser { $first } ou { $second }.
# 341b
list-is-no-square =
    A lista da linha { $line } tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, o que não forma um quadrado: { $small } × { $small } leva { $fewer }, e { $large } × { $large } leva { $more }.
# 2c20
cells-misfit-rows =
    O texto tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, que não é possível dispor em { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    }.
# 7dfd
cells-misfit-columns =
    O texto tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, que não é possível dispor em { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }.
# d576
cells-misfit-shape =
    O texto tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, que não é possível dispor em { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } e { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }.
# 9882
assumed-shape = { $cells } casas dispostas em { $rows } × { $columns }
# 2ee5
assumed-size-line = linha { $line } lida como o tamanho
# 9b31
assumed-by-columns = tabuleiro preenchido coluna por coluna
# c82f
no-such-empty-mark = Nenhuma casa é { $mark }, então essa não pode ser a vazia.
# 8c66
zero-or-gap = Tanto o 0 como a lacuna podem ser a casa vazia.
# 7707
leading-zero-lost = “{ $digits }” tem 8 algarismos e nenhum 0. As planilhas eliminam o 0 à esquerda.
# bf2b
choice-empty-mark = { $mark } é a vazia
# 3857
choice-zero-is-tile = 0 é uma peça
# 9fda
choice-zero-is-empty-too = 0 também é vazia
# 4c9f
choice-zero-in-front = Com um 0 à esquerda
# 5c7f
choice-gap-column = Lacuna na coluna { $column }
# b560
assumed-empty-mark = { $mark } lido como a casa vazia
# 6104
assumed-gap-empty = lacuna lida como a casa vazia
# c57c
slip-missing =
    { $count ->
        [1] Falta o número { AND($missing) }.
       *[other] Faltam os números { AND($missing) }.
    } Foi um engano?
# 120e
slip-one-repeated =
    O número { $number } aparece { $times ->
        [2] duas vezes
       *[other] { $times } vezes
    }, e { $count ->
        [1] falta o
       *[other] faltam
    } { AND($missing) }. Foi um engano?
# 8174
slip-several-repeated = Os números { AND($repeated) } aparecem mais de uma vez cada, e faltam { AND($missing) }. Foi um engano?
# f56f
slip-not-numbered = As peças não estão numeradas como 1, 2, 3… Confira se este é o tabuleiro que você queria.
# 02c9
slip-no-empty-cell = O tabuleiro não tem casa vazia, então nada pode se mover.
# e26e
slip-one-row = Isto foi lido como uma só linha. Para { $side } × { $side }, ponha uma / entre as linhas.
# 8a2f
slip-zero-as-tile =
    { $is_gap ->
        [true] Tanto o 0 como a lacuna podem ser a casa vazia.
       *[false] Tanto o 0 como { $mark } podem ser a casa vazia.
    } O 0 foi lido como peça.
# e39c
cycles-without-size = Isto parece ser notação de ciclos, que não diz o tamanho do tabuleiro.
# 83bb
cycles-share-tile = Estes ciclos têm uma peça em comum, e os livros divergem sobre qual se aplica primeiro. Faça o produto, para que cada peça apareça uma só vez.
# 55b8
choice-cycles = Ciclos em { $side } × { $side }
# d1fe
choice-rows-of-board = Linhas de um tabuleiro
# 6071
assumed-cycles = lido como ciclos, em que cada peça vai para o destino da seguinte
# 1031
glued-grid-first-line = A primeira linha deve conter só h e w.
# 1a40
glued-grid-glued-zero = O 0 na linha { $line }, casa { $cell }, é a casa vazia, e não pode estar colado.
# 9f7f
glued-grid-twice = O { $tile } da linha { $line }, casa { $cell }, aparece duas vezes.
# 6e5d
glued-grid-bad-number = Na linha { $line }, a casa { $cell } é { $word }, e não um número de 0 a { $largest }.
# fdd7
glued-grid-row-length =
    A linha { $line } tem { $count ->
        [1] { $count } número
       *[other] { $count } números
    }, e não { $wanted }.
# afcc
thorough-bad-count = N deve ser um número inteiro de 0 a 10.
# 46a8
thorough-row-count =
    R é { $wanted }, mas a lista tem { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    }.
# 9413
thorough-tile-too-high = A peça { $tile }, na { $place }, deve ser menor que N, que é { $tiles }.
# 7297
thorough-tile-twice = A peça { $tile }, na { $place }, aparece duas vezes.
# b3d5
thorough-tile-missing = N é { $tiles }, mas falta a peça { $tile }.
# 4304
edge-unreadable = { $word } não é um par de casas. Escreva cada ponte, cerca ou aresta com dois números, como em 1-5, e termine com dois-pontos.
# 3b25
edge-from-zero = { $pair } indica a casa 0, que não existe: as casas são numeradas a partir de 1.
# 1f3b
style-without-edges = Só o texto simples pode conter pontes, cercas ou um grafo.

## crate/core/src/kinds/tiles/textbook/en.ftl

# df26
textbook-board-too-large = Um tabuleiro de { $size } passa do limite de { $limit } casas para as buscas clássicas.
# fc69
textbook-overestimates =
    { $conflicts ->
        [true] A distância de Manhattan com conflitos lineares
       *[false] A distância de Manhattan
    } daria aqui uma estimativa alta demais, pois uma ponte ou aresta pode ser mais curta que as linhas e colunas. Use as peças fora do lugar, ou nenhuma heurística.

## crate/core/src/math/en.ftl

# 7623
task-determinant =
    Um determinante de { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    }
# b2c1
number-too-long = O número tem { $digits } algarismos, acima do limite de { $limit } algarismos.

## crate/core/src/review/en.ftl

# 0cda
review-without-goal = Não há objetivo.
# 18ed
line-may-hold-moves = A linha { $line }, { $text }, pode conter movimentos, mas não foi entendida.
# 39f0
moves-against-positions = Os movimentos escritos abaixo da linha { $line } não são os das posições.
# 2f90
choice-by-positions = Pelas posições
# ad06
numbered-solution = Solução { $number }
# cbe6
named-solution = { $name }, solução { $number }

## crate/core/src/search/en.ftl

# 2d4f
census-positions =
    { $is_all ->
        [false] { $count } posições ou mais
       *[true]
            { $count ->
                [1] { $count } posição
               *[other] { $count } posições
            }
    }
# 2663
census-moves =
    { $is_all ->
        [false] { $count } movimentos ou mais
       *[true]
            { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }
    }
# bb2b
census-power-of-ten = cerca de 10^{ $exponent } posições
# 7991
task-search = Uma busca de { $size }
# deda
task-graph = Um grafo de { $size }
# 6e47
task-listing-goals = Listar as posições resolvidas
# 488e
search-too-many-positions = Uma busca que guarda mais de { $count } posições precisa de mais memória que o limite de { $limit } MiB.
# cb54
search-too-many-moves = Este tabuleiro tem tantos movimentos que uma busca precisa de mais memória que o limite de { $limit } MiB.
# 17e3
search-no-memory-to-spare = Este aparelho não tinha memória disponível para uma busca.
# 297b
search-try-smaller = Tente um tabuleiro menor, ou com menos peças diferentes.

## crate/core/src/text/en.ftl

# 79de
quoted-excerpt =
    { $is_cut ->
        [true] “{ $text }…”
       *[false] “{ $text }”
    }
# 5e04
no-board = Nenhum tabuleiro foi encontrado neste texto. Um tabuleiro é assim: 1 2 3/4 5 6/7 8 .
# a3df
ragged-row =
    A linha { $line ->
        [1] { $row }
       *[other] { $row } do tabuleiro (linha { $line } do texto)
    } tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, mas as de cima têm { $wanted }.
# cd6c
size-line-disagrees = A linha { $line } dá o tamanho como { $stated }, mas o tabuleiro abaixo dela é { $size }.
# 7294
bracket-unclosed = Um parêntese ou colchete da linha { $line } nunca é fechado. O texto está incompleto?
# 7f72
brackets-too-deep = A linha { $line } está dentro de mais de { $limit } parênteses ou colchetes abertos.
# ddd5
table-extra-fields =
    { $is_headed ->
        [true] A linha { $line } tem mais campos que o cabeçalho.
       *[false] A linha { $line } tem mais campos que as outras.
    } Ponha entre aspas os campos que contêm o separador.
# b153
file-not-text =
    Este arquivo { $kind ->
        [zip] é um pacote zip, uma planilha ou um documento
        [office] é uma planilha ou um documento
        [rtf] é um documento de texto formatado
        [pdf] é um PDF
        [picture] é uma imagem
        [gzip] é um pacote gzip
        [damaged] contém dados binários, ou texto danificado ou incompleto
       *[binary] contém dados binários, ou UTF-16 sem marca de ordem de bytes
    }, e não texto simples. Salve o tabuleiro como texto UTF-8 ou CSV, ou copie as suas casas.
# 0d81
text-too-long = Um texto de { $bytes } bytes passa do limite de { $limit } MiB.
# d00d
too-many-cells-in-text = Um tabuleiro de { $cells } casas passa do limite de { $limit } casas.
# 1f31
too-many-block-boards = Este texto passa do limite de { $limit } tabuleiros de blocos.
# 8288
too-much-punctuation = Este texto tem mais parênteses, colchetes e separadores do que qualquer tabuleiro precisa.
# 6be5
kind-unsaid = Este texto não diz de que tipo é o quebra-cabeça.
# 589e
two-readings = Este texto pode ser lido de duas maneiras, que dão tabuleiros diferentes.
# e4a8
choice-exact = Exatamente como está escrito
# fa8f
choice-tiles = Como peças avulsas
# b693
choice-cars = Como carros
# 4421
choice-dominoes = Como dominós
# f89d
choice-blocks = Como blocos
# 53f7
link-damaged = Este link está danificado ou incompleto. Peça de novo o link inteiro.
# b801
link-broken-code = Este link tem um código % inválido em { $text }. Talvez esteja incompleto.
# 098c
link-from-later-version = Este link é da versão { $version }, de um slidelab mais recente. Este aqui lê a versão { $known }: recarregue a página, ou atualize-o.
# 4c76
link-without-board = Este link não contém nenhum tabuleiro.
# a7a7
link-several-boards = Este link contém mais de um tabuleiro.
# 4212
link-goal-alone = Este link tem um objetivo, g=, mas nenhum tabuleiro, b=.
# a1e9
link-goal-unwanted = Este link tem um objetivo, g=, mas o tabuleiro dele não aceita objetivo.
# 1b46
link-key-taken = A chave { $key } é reservada ao próprio link.
# 5caa
link-too-many-parts = Um link de { $count } partes passa do limite de { $limit }.
# 8d99
link-unpacks-too-large = Descompactado, este link passa do limite de { $limit } MiB.
# 5065
no-contest-input = Isto não é a entrada de uma competição. ThoroughTesting começa com R, C, N e uma lista de linhas; Xenia and Dominoes, com uma linha que contém n; e Glued Grid, com uma linha que contém h e w.
# 2e59
fits-no-contest = Este tabuleiro não serve para nenhuma competição. Glued Grid exige as peças 1, 2, 3…, uma casa vazia, nenhuma parede e o objetivo rows (linhas); ThoroughTesting exige até dez peças 0, 1, 2…, nenhuma cola e o objetivo rows; Xenia and Dominoes exige três linhas, um buraco e nenhum dominó colocado.
# 4500
invalid-contest-input = Esta não é uma entrada válida para { $contest }. { $cause }
# 20c4
contest-side-missing = Falta o número { $name }.
# 9033
contest-side-invalid = O número { $name } deve ser um inteiro a partir de 1, e não { $word }.
# 7fdc
contest-side-too-long = Um lado de { $side } casas passa do limite de { $limit } casas.
# f86c
contest-wrong-mark =
    Na linha { $number } { $unit ->
        [row] do tabuleiro
       *[line] do texto
    }, a casa { $cell } é { $mark }, que não está entre “{ $allowed }”.
# b7f5
contest-row-length =
    A linha { $number } { $unit ->
        [row] do tabuleiro
       *[line] do texto
    } tem { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, e não { $wanted }.
# 67b7
contest-ends-early =
    { $content ->
        [glue] Ela termina após { $done } das suas { $rows } linhas de . e #.
        [numbers] Ela termina após { $done } das suas { $rows } linhas de números.
       *[cells] Ela termina após { $done } das suas { $rows } linhas de casas.
    }
# f9ce
contest-extra-line = A linha { $line }, { $text }, vem depois do fim do tabuleiro.
# e15a
hand-ins-as-boards = Isto contém entregas de alunos, e não tabuleiros. Use a página Corrigir, ou `slidelab mark`.

## crate/core/src/work/en.ftl

# f06a
over-memory = { $task } exige cerca de { $need } MiB de memória, acima do limite de { $limit } MiB.
# 4901
far-over-memory = { $task } exige uma quantidade de memória muito acima do limite de { $limit } MiB.
# 7740
over-time = { $task } levaria { $need }, acima do limite de tempo de { $limit }.
# 1840
out-of-time = Isto não terminou dentro do limite de tempo de { $limit }.
# b767
no-memory-to-spare = Este aparelho não tinha { $need } MiB de memória disponíveis.
# fb9d
seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
# e51c
rough-time =
    { $unit ->
        [years] cerca de { $count } anos
        [days] cerca de { $count } dias
        [hours] cerca de { $count } horas
        [minutes] cerca de { $count } minutos
        [seconds] cerca de { $count } segundos
       *[milliseconds] cerca de { $count } ms
    }
# d34e
endless-time = mais de um milhão de anos
# 81d5
building-pattern-tables = Montando as tabelas de padrões
# c81a
building-solution = Montando uma solução
# 5eea
dealing = Sorteando
# 76fa
dealing-boards = Sorteando tabuleiros
# c115
drawing-map = Desenhando o mapa
# 7b94
drawing-random-tiling = Sorteando uma cobertura
# 65a5
drawing-spanning-tree = Sorteando uma árvore geradora
# d028
finding-every-digit = Calculando todos os algarismos
# c55e
finding-tiling = Procurando a cobertura
# 88b6
listing-arrangements = Listando as configurações
# ecd8
looking-lost-moves = Procurando movimentos perdidos
# 2db0
looking-position = Procurando uma posição
# 16f0
looking-shorter-way = Procurando um caminho mais curto
# a27c
marking = Corrigindo
# 9305
putting-ring-order = Pondo um anel em ordem
# 42ad
searching = Buscando
# 0c16
sizing-determinant = Estimando o tamanho de um determinante
# f1aa
spreading-map = Espalhando o mapa
# 452f
sweeping-columns = Varrendo as colunas
# aaa5
taking-determinant = Calculando um determinante
# 9177
trying-other-boards = Tentando outros tabuleiros
# e702
walking-test = Percorrendo o teste
