## crate/core/src/assignment/en.ftl

# 3a5c
question-label-possible = É possível?
# f5d2
question-label-movable = Pode se mover?
# b917
question-label-inversions = Contar inversões
# 4681
question-label-positions = Contar posições
# 5d50
question-label-tilings = Contar coberturas
# 926c
question-label-solve = Resolver
# f8e6
question-label-swap = Consertar com uma troca
# a881
question-label-explain = Explicar por escrito
# 3990
question-label-of-lesson =
    { $question ->
        [number] Achar o número
        [choose] Escolher
        [prove] Montar a prova
        [sort] Ordenar com trocas
        [sortByNeighbours] Ordenar com vizinhas
        [roundTrip] Fazer um circuito
        [match] Chegar lá
        [visit] Ir a toda parte
        [tour] Percorrer um teste
        [mend] Consertar
        [cover] Cobrir
        [coverMovably] Cobrir sem travar
        [bridge] Libertar
        [bridgeInVain] Manter impossível
       *[play] Experimentar
    }
# 2a91
question-reach-goal = Este tabuleiro pode chegar ao objetivo?
# 2083
question-cover = É possível cobrir com dominós todas as casas livres?
# ee58
question-movable = Algum dominó pode deslizar?
# b7c8
question-inversions = Quantas inversões há? Leia linha por linha e conte as duplas de peças que aparecem no objetivo na ordem contrária.
# 9e4d
question-positions = A quantas posições se chega deslizando, contando esta?
# 8d6c
question-tilings = De quantas maneiras os dominós podem cobrir as casas livres?
# 2d37
question-solve = Deslize até chegar ao objetivo.
# 4908
question-solve-within =
    { $most ->
        [1] Chegue ao objetivo em no máximo { $most } movimento.
       *[other] Chegue ao objetivo em no máximo { $most } movimentos.
    }
# 314c
question-swap = Troque duas peças para que seja possível chegar ao objetivo.
# c23f
question-explain = Responda com suas palavras.
# 8a32
question-of-lesson = Faça o que a lição pede.
# 6603
question-choice =
    { $choice ->
        [solvable] Tem solução
        [unsolvable] Impossível
        [possible] Possível
        [movable] Móvel
        [frozen] Travada
       *[impossible] Impossível
    }
# 9965
question-unsuited = Esta pergunta não se aplica a este tabuleiro. Escolha outra.
# a29a
question-needs-right = Esta pergunta precisa da resposta, em `right`.
# 045f
question-at-goal = Este tabuleiro já está no objetivo. Retire-o, ou pergunte outra coisa.
# d5b1
question-unsolvable = Este tabuleiro é impossível, então ninguém pode resolvê-lo. Retire-o, ou pergunte outra coisa.
# 783e
question-needs-no-swap = Este tabuleiro tem solução sem nenhuma troca. Escolha outra pergunta.
# 12ef
question-no-swap-mends = Nenhuma troca, sozinha, faz este tabuleiro ter solução. Escolha outra pergunta.
# d6cf
question-answer-too-long = A resposta tem { $digits } algarismos, acima do limite de { $most }.
# 87d0
question-too-few-moves =
    { $shortest ->
        [true]
            { $count ->
                [1] Este tabuleiro exige no mínimo { $count } movimento. Permita mais movimentos.
               *[other] Este tabuleiro exige no mínimo { $count } movimentos. Permita mais movimentos.
            }
       *[false]
            { $count ->
                [1] Este tabuleiro leva { $count } movimento, talvez menos. Permita mais movimentos.
               *[other] Este tabuleiro leva { $count } movimentos, talvez menos. Permita mais movimentos.
            }
    }
# 4bb6
answered-choice =
    { $choice ->
        [solvable] tem solução
        [unsolvable] impossível
        [possible] possível
        [movable] móvel
        [frozen] travada
       *[impossible] impossível
    }
# ed82
answered-number = { $number }
# 04d7
answered-moves =
    { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }
# d15f
answered-swap = trocar { $first } e { $second }
# ef62
answered-swaps =
    { $count ->
        [1] { $count } troca
       *[other] { $count } trocas
    }
# b70a
answered-picks =
    { $done ->
        [true]
            { $wrong ->
                [0] feita
                [1] certa na segunda tentativa
               *[other] certa após { $wrong } respostas erradas
            }
       *[false]
            { $wrong ->
                [0] não feita
                [1] não feita, { $wrong } resposta errada
               *[other] não feita, { $wrong } respostas erradas
            }
    }
# 82fd
answered-missed = primeira tentativa errada, removida
# 5c6f
answered-other-swap = outra troca
# 5104
key-swap = por exemplo, trocar { $first } e { $second }
# f3be
key-length =
    { $shortest ->
        [true]
            { $count ->
                [1] no mínimo { $count } movimento
               *[other] no mínimo { $count } movimentos
            }
       *[false]
            { $count ->
                [1] { $count } movimento, talvez menos
               *[other] { $count } movimentos, talvez menos
            }
    }
# 8102
attempt-moves-so-far =
    { $count ->
        [1] { $count } movimento até agora.
       *[other] { $count } movimentos até agora.
    }
# e275
attempt-at-goal =
    { $count ->
        [1] No objetivo em { $count } movimento.
       *[other] No objetivo em { $count } movimentos.
    }
# 37de
attempt-too-many-moves = { $count } movimentos: mais de { $within }.
# fc6f
attempt-your-swap = Sua troca: { $first } e { $second }.
# bad3
attempt-one-swap-only = Faça uma só troca, de duas peças.
# 7e2a
attempt-other-floor = Deixe as paredes e os buracos onde estavam.
# 98ff
attempt-swapped-empty = Troque duas peças: a casa vazia não é uma peça.
# b7cf
attempt-not-neighbours = Essas duas não eram vizinhas.
# 2903
attempt-swaps-of =
    { $wanted ->
        [1] { $made } de { $wanted } troca
       *[other] { $made } de { $wanted } trocas
    }
# d98a
attempt-too-many-swaps = Já são { $made } trocas, e você só pode usar { $wanted }.
# 402d
attempt-too-few-swaps =
    Em ordem após { $made ->
        [1] { $made } troca
       *[other] { $made } trocas
    }, mas é preciso fazer { $wanted }.
# 2c36
attempt-slides-of = { $made } de { $wanted } deslizamentos
# 4a1b
attempt-home = No destino após { $made } deslizamentos.
# 941b
attempt-not-home = { $made } deslizamentos. Agora leve a casa vazia ao destino.
# 86ca
attempt-positions-seen =
    { $count ->
        [1] { $count } posição vista
       *[other] { $count } posições vistas
    }
# de71
attempt-other-tiles = Mantenha as mesmas peças no tabuleiro.
# ef18
attempt-too-many-cells = Já são { $changed } casas alteradas, e você só pode alterar { $wanted }.
# 13f0
attempt-no-help = Essa não ajuda.
# 71a4
attempt-freed = Com essa, ele passa a ter solução.
# 7647
attempt-other-edges = Mantenha as mesmas ligações entre as casas.
# c06e
attempt-only-bridges =
    { $graph ->
        [true] Adicione arestas e deixe o resto como estava.
       *[false] Adicione pontes e deixe o resto como estava.
    }
# ad00
attempt-too-many-bridges =
    { $graph ->
        [true] Já são { $made } arestas novas, e você só pode traçar { $wanted }.
       *[false] Já são { $made } pontes, e você só pode construir { $wanted }.
    }
# 1d09
attempt-bridges-of =
    { $graph ->
        [true] Arestas: { $made } de { $wanted }
       *[false] Pontes: { $made } de { $wanted }
    }
# c32d
attempt-cells-free =
    { $count ->
        [1] { $count } casa livre
       *[other] { $count } casas livres
    }
# 0bde
attempt-frozen = Coberto, mas a cobertura é travada: nenhum dominó aponta para o buraco.
# 5d98
attempt-repeated = Você já tinha feito o movimento { $number } a partir dessa posição.
# 408c
attempt-wrong-turn = Mude de sentido pela primeira vez após exatamente { $count } deslizamentos.
# 63bb
attempt-stuck = Sem saída após { $used }: todos os movimentos daqui já foram usados.
# 38b9
attempt-moves-tried = { $used } de { $total } movimentos testados
# 8577
key-moves = Deslize { $moves }.
# 6666
key-swap-step = Troque { $first } e { $second }.
# 3601
key-inversions = Inversões, peça por peça: { $terms } = { $sum }.
# 89be
mistake-empty-as-zero =
    { $reader ->
        [student] Talvez você tenha contado a casa vazia como 0.
       *[teacher] Contou a casa vazia como 0.
    }
# 3fb7
mistake-empty-as-last =
    { $reader ->
        [student] Talvez você tenha contado a casa vazia como a última peça.
       *[teacher] Contou a casa vazia como a última peça.
    }
# d8d1
mistake-by-numbers =
    { $reader ->
        [student] Talvez você tenha seguido os números, e não este objetivo.
       *[teacher] Seguiu os números, e não este objetivo.
    }
# 2594
mistake-pairs-twice =
    { $reader ->
        [student] Talvez você tenha contado cada dupla duas vezes.
       *[teacher] Contou cada dupla duas vezes.
    }
# 1daa
mistake-only-neighbours =
    { $reader ->
        [student] Talvez você tenha contado só as vizinhas.
       *[teacher] Contou só as vizinhas.
    }
# 5e24
mistake-out-of-place =
    { $reader ->
        [student] Talvez você tenha contado as peças fora do lugar.
       *[teacher] Contou as peças fora do lugar.
    }
# 8b3b
mistake-usual-goal =
    { $reader ->
        [student] Talvez você tenha seguido o objetivo habitual.
       *[teacher] Seguiu o objetivo habitual.
    }
# a52e
mistake-trusted-inversions =
    { $reader ->
        [student] Talvez você tenha confiado nas inversões, que aqui não decidem.
       *[teacher] Confiou nas inversões, que aqui não decidem.
    }
# 8351
mistake-no-row =
    { $reader ->
        [student] Talvez você tenha esquecido a linha da casa vazia.
       *[teacher] Esqueceu a linha da casa vazia.
    }
# 8716
mistake-every-arrangement =
    { $reader ->
        [student] Talvez você tenha contado todas as configurações, alcançáveis ou não.
       *[teacher] Contou todas as configurações, alcançáveis ou não.
    }
# bd8b
mistake-half-of-all =
    { $reader ->
        [student] Talvez você tenha tomado metade das configurações, o que aqui não vale.
       *[teacher] Tomou metade das configurações, o que aqui não vale.
    }
# 4aee
mistake-empty-fixed =
    { $reader ->
        [student] Talvez você tenha deixado a casa vazia sempre no mesmo lugar.
       *[teacher] Deixou a casa vazia sempre no mesmo lugar.
    }
# 9c9a
mistake-no-start =
    { $reader ->
        [student] Talvez você tenha esquecido a posição inicial.
       *[teacher] Esqueceu a posição inicial.
    }
# 6f54
mistake-trusted-colours =
    { $reader ->
        [student] Talvez você tenha confiado nas cores, que estão equilibradas.
       *[teacher] Confiou nas cores, que estão equilibradas.
    }
# 69ef
mistake-only-even-cells =
    { $reader ->
        [student] Talvez você só tenha verificado que o número de casas é par.
       *[teacher] Só verificou que o número de casas é par.
    }
# e961
mistake-not-two-tiles =
    { $reader ->
        [student] Você não trocou duas peças soltas.
       *[teacher] Não trocou duas peças soltas.
    }
# f3a4
mistake-illegal-move =
    { $reader ->
        [student] Você fez um movimento inválido.
       *[teacher] Fez um movimento inválido.
    }
# 828d
mistake-past-goal =
    { $reader ->
        [student] Você passou do objetivo.
       *[teacher] Passou do objetivo.
    }
# bebd
mistake-stopped-short =
    { $reader ->
        [student] Você parou antes do objetivo.
       *[teacher] Parou antes do objetivo.
    }
# 7c17
mistake-too-many-moves =
    { $reader ->
        [student]
            { $most ->
                [1] Você resolveu com mais de { $most } movimento.
               *[other] Você resolveu com mais de { $most } movimentos.
            }
       *[teacher]
            { $most ->
                [1] Resolveu com mais de { $most } movimento.
               *[other] Resolveu com mais de { $most } movimentos.
            }
    }
# ed8b
assignment-not-a-link = Este não é o link de uma atividade, que contém “set=”.
# a6ab
assignment-damaged = Esta atividade está incompleta ou danificada. Peça de novo o link inteiro.
# 46b1
assignment-from-later-version = Esta atividade vem de um slidelab mais recente. Recarregue a página, ou atualize-o.
# 767b
assignment-without-tasks = Esta atividade não tem tarefas.
# 78b7
assignment-too-many-tasks = Uma atividade de { $count } tarefas passa do limite de { $most }.
# 5fab
assignment-link-too-large = Estes tabuleiros e textos passam do limite de 1 MiB por link.
# 03a4
assignment-task-refused = Tarefa { $number }: { $cause }
# 575f
deal-mixed-needs-tiles = O sorteio com metade com solução só serve para peças. Escolha outro tabuleiro.
# c5b0
deal-mixed-needs-whole-goal = O sorteio com metade com solução não serve para um objetivo com casas livres. Escolha outro tabuleiro.
# 1907
deal-too-deep = Para cada aluno, pode-se sortear um tabuleiro de no máximo { $most } movimentos.
# 2475
deal-depth-for-each =
    { $moves ->
        [1] Cada aluno recebe um tabuleiro a { $moves } movimento do objetivo.
       *[other] Cada aluno recebe um tabuleiro a { $moves } movimentos do objetivo.
    }
# a000
hand-in-bad-name = Uma entrega precisa de um nome com 1 a { $most } caracteres.
# 1877
hand-in-too-many-answers =
    { $answers ->
        [1] Há { $answers } resposta
       *[other] Há { $answers } respostas
    } para { $tasks ->
        [1] { $tasks } tarefa
       *[other] { $tasks } tarefas
    }.
# 8132
hand-in-answer-refused = Resposta { $number }: { $cause }
# dafc
hand-in-not-a-choice = `given` deve ser yes ou no, mas é { $given }.
# dee2
hand-in-misplaced-words = Uma explicação vai em `words`, e não em `given`.

## crate/core/src/assignment/marking/en.ftl

# 00cb
marking-too-many = São corrigidas no máximo { $most } entregas de uma vez.
# 3144
marking-none-in-source = { $source } não contém nenhuma entrega.
# b476
marking-other-boards = { $name } respondeu a tabuleiros diferentes dos sorteados para esse nome.
# c41e
marking-damaged =
    { $named ->
        [true] { $source }, linha { $line }: a entrega de { $name } está incompleta ou danificada. Peça de novo o link inteiro.
       *[false] { $source }, linha { $line }: uma entrega está incompleta ou danificada. Peça de novo o link inteiro.
    }
# e8a0
marking-from-later-version = { $source }, linha { $line }: uma entrega vem de um slidelab mais recente. Recarregue a página, ou atualize-o.
# 3c94
marking-other-assignment = { $source }, linha { $line }: a entrega de { $name } é de outra atividade, ou desta antes de uma edição.
# 665a
marking-twice = { $source }, linha { $line }: a entrega de { $name } aparece duas vezes, e é corrigida uma só.
# 27bb
marking-differs = { $source }, linha { $line }: a entrega de { $name } difere de uma anterior, e é corrigida como “{ $renamed }”.
# d2ff
marking-empty-row = { $source }, linha { $line }: a linha não tem entrega.
# 03e6
marking-empty-row-of = { $source }, linha { $line }: a linha de { $name } não tem entrega.
# 4369
marking-not-listed = “{ $name }” não está na lista da turma.
# c0c9
marking-doubtful = “{ $name }” pode ser { OR($pupils) }. Diga de quem é a entrega.
# 8bd3
class-too-large = A lista da turma pode ter no máximo { $most } linhas.
# 5db9
class-without-names = A lista da turma não tem nomes. Ponha um em cada linha, ou dê à coluna deles o título “Nome”.
# 291d
ruling-no-such-task = Foi dado um valor à tarefa “{ $task }”, mas as tarefas são numeradas de 1 a { $count }.
# 5577
ruling-too-many-points = Uma tarefa vale no máximo { $most } pontos.
# c0b9
ruling-over-worth = { $name } recebeu { $points } pontos na tarefa { $task }, e fica com o que ela vale: { $worth }.
# 9f0c
marks-picked = Primeira resposta errada: “{ $choice }”
# 5e02
marks-gave-up = desistiu
# 03bf
marks-unscored =
    { $count ->
        [1] { $count } resposta escrita ainda não foi pontuada.
       *[other] { $count } respostas escritas ainda não foram pontuadas.
    }
# 0a2a
marks-csv-name = Nome
# 1183
marks-csv-column = Coluna { $number }
# 89b7
marks-csv-right = Pontos
# bb77
marks-csv-out-of = Máximo
# b466
marks-csv-question = { $number }. { $question }
# d537
marks-csv-answer = { $number }. resposta
# d277
marks-csv-mistake = { $number }. erro
# f9c3
marks-csv-words = { $number }. texto
# f05c
marks-csv-note = Observação
# 87dc
marks-csv-missing = Não entregou.
# 2c8c
marks-csv-not-listed = Sem correspondência na lista da turma.
# d269
marks-csv-not-counted = Vale outra entrega.
# b2ec
marks-csv-on-paper = Em papel.
# 8426
marks-csv-several =
    { $count ->
        [2] Entregou duas vezes.
       *[other] Entregou { $count } vezes.
    }
# 3994
marks-csv-overruled = Nota alterada: { SERIES($tasks) }.

## www/src/teaching/assignment/en.ftl

# 4d23
assignment-task = Tarefa { $number }
# af11
assignment-task-count =
    { $count ->
        [1] { $count } tarefa
       *[other] { $count } tarefas
    }
# 80ef
set-lead = Adicione tabuleiros com uma pergunta sobre cada um, ou uma lição inteira, e envie um só link à turma.
# 01b1
set-title-example = Quebra-cabeças deslizantes, semana 1
# 1421
set-not-stored = Este navegador não guardará as suas atividades. Copie o link de cada uma antes de recarregar ou fechar esta página.
# 6738
set-added =
    { $count ->
        [1] { $count } tarefa adicionada.
       *[other] { $count } tarefas adicionadas.
    }
# e284
set-added-already = Essa lição já foi adicionada.
# dea5
set-shows-answers = Mostrar a resposta certa aos alunos depois que confirmarem a deles
# 143d
set-personal = Sortear tabuleiros diferentes para cada aluno, pelo nome (os que você escolheu não mudam)
# d4ec
set-bring-back = Restaurar a tarefa { $number }
# 9d6a
set-question = Pergunta
# e571
set-most-moves = Máx. de movimentos
# cd49
set-any-moves = livre
# 18fd
set-words = Seu enunciado
# 7820
set-words-explain = O que eles devem explicar?
# c8d9
set-words-optional = Opcional
# a0df
set-no-answer = Estas respostas são lidas por você.
# 6de8
set-answer-pending = Calculando a resposta…
# 0c22
set-redealt = Cada aluno recebe um tabuleiro diferente.
# c31b
set-move-up = Subir
# d3d9
set-remove = Remover
# 141c
set-send = Enviar…
# f087
set-keep-link = A atividade fica guardada em Atividades. As entregas pertencem a este link, e uma edição cria outro.
# 975b
set-earlier = Suas atividades
# 4007
set-earlier-unsaved = Suas atividades, até você fechar ou recarregar esta página
# d049
set-keep-and-start = Guardar esta e começar outra
# e1d1
set-start-another = Começar outra
# ac15
set-forget-confirm = Esquecer “{ $title }”? O link continuará funcionando.
# 7161
set-edit = Editar
# 953e
set-older =
    { $count ->
        [1] { $count } mais antiga com este título
       *[other] { $count } mais antigas com este título
    }

## www/src/teaching/contests/en.ftl

# 926f
working-title = { $contest }, passo a passo
# ed46
working-try = Experimente:
# 86e5
working-needs-kind =
    { $kind ->
       *[tiles] Este método precisa de um tabuleiro de peças.
        [dominoes] Este método precisa de um tabuleiro de dominós.
    }
# 3c54
working-before-slides = A resolução se refere ao tabuleiro como estava antes de você deslizar.
# 6393
working-close = Fechar a resolução
# 6791
shortcut-right = Aqui, por acaso, dá certo.
# 447e
shortcut-wrong = Aqui isso está errado.
# 2e18
contest-glued-question = Algumas peças estão coladas no seu lugar. Ainda é possível pôr as outras em ordem?
# d450
contest-glued-one-room = Uma sala
# add9
contest-glued-shut-in = Encurralada
# a9bf
contest-glued-rooms =
    Trate as peças coladas como paredes e corte o tabuleiro onde quer que uma casa seja a única passagem. Isso deixa <b>{ $count ->
        [1] { $count } sala
       *[other] { $count } salas
    }</b>, e nenhuma peça jamais muda de sala.
# 7180
contest-glued-parities = Mentalmente, leve a casa vazia ao destino. Cada sala deve então conter as suas próprias peças: a um número par de trocas do objetivo ou, em um anel, na ordem do objetivo. Todas as outras peças devem estar no destino.
# 187b
contest-glued-answer =
    { $solvable ->
        [true] Logo, a resposta é <b>possible</b> (possível).
       *[false] Logo, a resposta é <b>impossible</b> (impossível).
    }
# 7c57
shortcut-one-parity = Atalho: uma só paridade para tudo o que a casa vazia alcança.
# 213d
shortcut-one-parity-says =
    { $solvable ->
        [true] Logo, ele diz “possível”.
       *[false] Logo, ele diz “impossível”.
    }
# 9df2
contest-tests-question = Quantas são as maneiras mais curtas de testar cada movimento a partir de cada posição?
# d069
contest-tests-one-tile = Uma peça
# c160
contest-tests-example-2 = Exemplo 2
# af7e
contest-tests-example-3 = Exemplo 3
# 457d
contest-tests-example-6 = Exemplo 6
# 660b
contest-tests-stuck = Nada pode se mover, então o único teste é não fazer nada, e a resposta é 1.
# 0b7b
contest-tests-graph = Deslizando, chega-se a { $positions } posições, das quais partem { $moves } movimentos ao todo. Um teste mínimo faz cada movimento uma só vez.
# 656a
contest-tests-trees = Escolha a última saída de cada posição, de modo que todas levem de volta ao início. Isso é uma árvore geradora, e há <b>{ $trees }</b>: o determinante da matriz laplaciana sem a linha e a coluna do início.
# 5886
contest-tests-show-laplacian = Mostrar a laplaciana
# ac40
contest-tests-laplacian = A matriz laplaciana
# bb99
contest-tests-laplacian-rows = Uma linha para cada posição, começando pelo início: o seu número de movimentos, e −1 para cada vizinha.
# cf01
contest-tests-orders = Ordene as outras saídas de cada posição. { SERIES($groups) }: { $product } dá <b>{ $orders }</b>.
# c12b
contest-tests-degree =
    { $count ->
        [1] { $count } posição tem
       *[other] { $count } posições têm
    } { $degree ->
        [1] { $degree } movimento
       *[other] { $degree } movimentos
    }
# 14cd
contest-tests-first-move =
    Escolha o primeiro movimento: <b>{ $count ->
        [1] { $count } maneira
       *[other] { $count } maneiras
    }</b>.
# ef54
contest-tests-multiply = Multiplique: { $trees } × { $orders } × { $first } dá <b>{ $tests }</b>.
# 2ed4
contest-tests-modulus = Como na competição, os produtos são restos da divisão por { $modulus }.
# 73ef
shortcut-circuits = Atalho: contar circuitos eulerianos.
# ab4b
shortcut-circuits-gives = O teorema BEST, no enunciado usual, não considera o primeiro movimento, e dá { $count }.
# f3ae
contest-xenia-question = De quantas maneiras os dominós podem cobrir o tabuleiro de modo que algum possa deslizar para o buraco?
# 80af
contest-xenia-seven-columns = Sete colunas
# ddc8
contest-xenia-sample-1 = Exemplo 1
# 3acf
contest-xenia-sample-2 = Exemplo 2
# 6be9
contest-xenia-sample-3 = Exemplo 3
# 1df2
contest-xenia-two-ways = Dois lados de uma vez
# 4033
contest-xenia-sweep =
    Cubra o tabuleiro coluna por coluna. Depois de cada uma, conte as maneiras segundo as linhas que invadem a seguinte (■), começando pela de cima. No fim, nenhuma pode invadir: isso dá <b>{ $count ->
        [1] { $count } cobertura
       *[other] { $count } coberturas
    }</b>.
# b1ef
contest-xenia-sweep-again =
    Um dominó poderia deslizar a partir de { $places ->
        [1] { $places } lugar, contornado
       *[other] { $places } lugares, contornados
    } no tabuleiro. Repita a varredura sem nenhum dominó ali: <b>{ $count ->
        [1] { $count } cobertura é travada
       *[other] { $count } coberturas são travadas
    }</b>.
# 9208
contest-xenia-none-frozen = Um dominó já colocado pode deslizar, então nenhuma cobertura é travada.
# 9732
contest-xenia-subtract = Subtraia essas: { $all } − { $frozen } dá <b>{ $movable }</b>.
# ca52
contest-xenia-all = Todas as coberturas
# bad1
contest-xenia-frozen = Coberturas travadas
# bcc8
contest-xenia-column = Coluna
# 2ff3
contest-xenia-first-columns = São mostradas as primeiras { $count } colunas.
# db4c
contest-xenia-modulus = Como na competição, as contagens são restos da divisão por { $modulus }.
# dfe8
shortcut-every-tiling = Atalho: contar todas as coberturas.
# 1dc6
shortcut-every-tiling-gives = Isso inclui as travadas, e dá { $count }.
# 113a
shortcut-add-places = Atalho: somar as contagens de cada lugar.
# 850f
shortcut-add-places-gives = Assim, uma cobertura com dois dominós que podem deslizar conta duas vezes. Isso dá { $count }.

## www/src/teaching/en.ftl

# e404
teach-tabs = Aprender e ensinar
# cd2c
teach-tab-mark = Corrigir
# 057e
teach-heading = Ensinar
# 2834
plan-all-solvable = Todos os tabuleiros deste sorteio terão solução. Este quebra-cabeça não gera nenhum impossível, como acontece com um ciclo ímpar, gêmeas ou uma segunda casa vazia.
# 2b37
plan-own = O tabuleiro do laboratório
# 882e
plan-count = Quantos

## www/src/teaching/gallery/en.ftl

# 639e
gallery-lead = Cada tabuleiro mostra uma ideia. As peças cor de laranja estão fora do lugar.
# f3c5
gallery-play = Bater a meta
# 8ce4
gallery-play-named = Bater a meta: { $title }
# 9d59
gallery-quiz = Usar como quiz
# a7c1
gallery-quiz-named = Usar como quiz: { $title }
# b189
gallery-contests = Três problemas de competição
# 4812
gallery-contest-host = { $host }, resolvido passo a passo.
# 491e
gallery-caption = Da galeria: { $title }
# 69dc
gallery-take-lesson = Fazer a lição
# 0de4
exhibit-14-15-title = O jogo 14–15
# 5fcd
exhibit-14-15-point = A uma troca do objetivo, e nunca chega lá, por mais que se deslize.
# 9fa7
exhibit-two-swaps-title = Dois erros fazem um acerto
# 9820
exhibit-two-swaps-point = Troque mais duas peças, em qualquer lugar, e ele tem solução.
# c815
exhibit-two-rings-title = O menor quebra-cabeça
# 701a
exhibit-two-rings-point = Suas 24 configurações formam dois anéis de 12. O objetivo está no outro.
# 9f27
exhibit-odd-inversions-title = Ímpar, mas com solução
# 086a
exhibit-odd-inversions-point = 3 inversões, mas a um deslizamento do objetivo. Com largura par, a linha da casa vazia também conta.
# e799
exhibit-no-inversions-title = Em ordem, mas impossível
# 8c7a
exhibit-no-inversions-point = Nenhuma inversão, mas a casa vazia está a um número ímpar de linhas do destino.
# 6361
exhibit-snail-title = O objetivo importa
# 2821
exhibit-snail-point = Um jogo do 8 resolvido nunca pode ser enrolado em caracol.
# d4e8
exhibit-hardest-title = Mais difícil não há
# 9ffe
exhibit-hardest-point = Exige 31 movimentos, e nenhum jogo do 8 com solução exige mais.
# cf17
exhibit-twins-title = Rate your mind, pal
# 0123
exhibit-twins-point = A frase diz “avalie sua mente, amigo”. Parece o 14–15, mas as gêmeas podem trocar de lugar sem que se veja, então tem solução.
# 4451
gallery-shelf-walls = Paredes, cola e casas vazias
# c3e4
exhibit-two-empty-title = Uma segunda casa vazia
# 0fb3
exhibit-two-empty-point = A paridade deixa de contar: chega-se a todas as configurações.
# 71eb
exhibit-ring-title = Um anel
# 22c8
exhibit-ring-point = Par, mas impossível. Em um anel, nenhuma peça ultrapassa outra.
# 7ac7
exhibit-ring-twins-title = Gêmeas em um anel
# 398f
exhibit-ring-twins-point = As gêmeas quebram a paridade, mas não a ordem de um anel. Com uma peça entre elas, nunca se encontram.
# d497
exhibit-islands-title = Partes separadas
# 3f6b
exhibit-islands-point = Cada lado tem a sua casa vazia, então a paridade continua valendo nos dois.
# 53dd
exhibit-two-rooms-title = Duas salas ímpares
# 92d3
exhibit-two-rooms-point = Par no conjunto, mas impossível. Cada sala tem a sua própria paridade.
# 92df
exhibit-glued-title = Presa pela cola
# bcfe
exhibit-glued-point = Duas peças coladas formam um beco sem saída, e a peça do canto nunca consegue sair.
# 73f1
exhibit-siding-title = Um ramal
# 087b
exhibit-siding-point = Uma casa de espera basta para inverter o trem inteiro.
# 4f3c
exhibit-lone-tile-title = Uma peça, muitos testes
# 9b0e
exhibit-lone-tile-point = Só 14 movimentos a testar, e 120 maneiras de testar cada um uma só vez.
# e16e
gallery-shelf-graphs = Pontes e grafos
# d605
exhibit-odd-bridge-title = Uma ponte que liberta
# fd89
exhibit-odd-bridge-point = Ela liga duas casas da mesma cor, longe do 14 e do 15. Agora chega-se a todas as configurações.
# f2a1
exhibit-even-bridge-title = Uma ponte em vão
# 687b
exhibit-even-bridge-point = Ela leva direto à peça 15, mas liga clara a escura. O xadrez ainda se encaixa.
# e4ef
exhibit-odd-torus-title = Um toro ímpar
# 0fcf
exhibit-odd-torus-point = Cada borda leva à oposta. A volta em uma linha leva 3 deslizamentos, então a paridade deixa de contar.
# d085
exhibit-by-wilsons-theorem = Um caso do teorema de Wilson (1974).
# 851e
exhibit-even-torus-title = Um toro par
# a19c
exhibit-even-torus-point = A volta em uma linha leva 4 deslizamentos, então a paridade vale, e o 14 e o 15 continuam trocados.
# 1072
exhibit-pentagon-title = Um anel ímpar
# ff5e
exhibit-pentagon-point = Um ciclo ímpar não basta quando é a única volta possível: 4 das 24 ordens.
# 582c
exhibit-cube-title = O cubo
# 9253
exhibit-cube-point = Seus vértices aceitam duas cores, então deslizando chega-se só às ordens pares.
# 610d
exhibit-petersen-title = O grafo de Petersen
# 2a16
exhibit-petersen-point = Seus ciclos de cinco são ímpares, então deslizando chega-se a todas as 362.880 ordens das nove peças.
# c057
exhibit-petersen-credit = Desenhado por Kempe (1886) e Petersen (1898).
# 3011
exhibit-tricky-six-title = O sexteto traiçoeiro
# ce37
exhibit-tricky-six-point = Tem ciclos ímpares, mas só chega a 120 das suas 720 ordens. Fora os anéis, é a única exceção ao teorema de Wilson.
# 3ffd
exhibit-tricky-six-credit = Wilson (1974); Fink e Guy (2009).
# 612f
exhibit-chessboard-title = O tabuleiro de xadrez
# e681
exhibit-chessboard-point = Os dominós podem cobri-lo de 12.988.816 maneiras.
# 79d0
exhibit-mutilated-title = O tabuleiro de xadrez mutilado
# ddf0
exhibit-mutilated-point = Corte dois cantos da mesma cor, e não sobra nenhuma dessas maneiras.
# 7380
exhibit-crowded-title = Faltam parceiras
# 6074
exhibit-crowded-point = As cores estão equilibradas, mas três casas precisam da mesma vizinha.
# 0ec7
exhibit-fibonacci-title = Uma faixa
# 375b
exhibit-fibonacci-point = Faixas de comprimento 1, 2, 3, 4… têm 1, 2, 3, 5… coberturas: os números de Fibonacci. Esta tem 34.
# d3aa
exhibit-one-way-title = Uma escada
# 7b6c
exhibit-one-way-point = A casa do topo tem uma só parceira, e isso determina todos os outros dominós: uma única cobertura.
# 6cbb
exhibit-pinwheel-title = Um cata-vento travado
# 7139
exhibit-pinwheel-point = Há um buraco, mas nenhum dominó aponta para ele. Nada se move.
# 9cc7
exhibit-tree-title = A árvore do buraco
# 0703
exhibit-tree-point = O buraco salta duas casas de cada vez. Ele alcança 9 casas, cada uma por um só caminho.
# e237
exhibit-aztec-title = Um diamante asteca
# b93a
exhibit-aztec-point = Sorteie uma cobertura: os quatro cantos se alinham como tijolos, e só um círculo no meio fica misturado.
# ea2b
exhibit-huarong-dao-title = Huarong Dao
# adb5
exhibit-huarong-dao-point = Leve o quadrado grande até embaixo em 81 movimentos. O mapa mostra todas as 25.955 posições.
# 720c
exhibit-huarong-dao-credit = Tradicional. Também chamado L’Âne Rouge, ou Klotski.
# 2cfe
exhibit-dads-puzzler-title = Dad’s Puzzler
# 4740
exhibit-dads-puzzler-point = O quadrado grande só precisa ir direto para baixo, e isso leva 59 movimentos.
# 5506
exhibit-dads-puzzler-credit = De Hardy.
# 6f3d
exhibit-century-title = Century
# 3f5b
exhibit-century-point = A mesma caixa e o mesmo objetivo do Huarong Dao, mas leva 99 movimentos.
# b7ce
exhibit-century-credit = De Conway.
# 3875
exhibit-quzzle-title = Quzzle
# cb28
exhibit-quzzle-point = São só 888 posições, mas o canto vizinho fica a 84 movimentos.
# 7206
exhibit-quzzle-credit = De Lewis.
# 96ae
exhibit-mas-puzzle-title = Ma’s Puzzle
# e74e
exhibit-mas-puzzle-point = Encaixe os dois blocos em L no canto. São 23 movimentos.
# ce29
exhibit-mas-puzzle-credit = De Diamond.
# fb35
exhibit-simplicity-title = Simplicity
# d0b1
exhibit-simplicity-point = Só quatro blocos, e ainda assim leva 18 movimentos.
# eb03
exhibit-simplicity-credit = De Stephens.
# a675
gallery-shelf-jams = Engarrafamentos
# a000
exhibit-jam-93-title = A viagem mais longa
# b726
exhibit-jam-93-point = Contando casa por casa, são 93 passos para levar o carro A à borda direita.
# 4d85
exhibit-jam-93-credit = Descoberto por Collette, Raskin e Servais.
# 7a20
exhibit-jam-51-title = Trânsito parado
# 8d66
exhibit-jam-51-point = O carro A está a uma casa da borda, e a 51 movimentos.
# 6ae0
exhibit-by-fogleman = Descoberto por Fogleman.
# 6bb6
exhibit-jam-60-title = Engarrafamento com parede
# c2ef
exhibit-jam-60-point = Com parede em uma casa, um engarrafamento pode levar 60 movimentos.
# cac2
exhibit-largest-jam-title = O maior engarrafamento
# 7737
exhibit-largest-jam-point = Estes carros alcançam 541.934 posições, mas a saída leva só 15 movimentos.

## www/src/teaching/marking/en.ftl

# 6870
marks-title = Corrigir “{ $title }”
# e823
marks-lead = As entregas se juntam aqui, venham como vierem. Elas ficam neste navegador.
# 5565
marks-field = Entregas
# c114
marks-field-example = Cole links, uma conversa ou uma coluna
# 7d1d
marks-pasted = Texto colado
# e779
marks-opened-link = Link aberto
# 5ab6
marks-add-files = Adicionar arquivos…
# 11b0
marks-added =
    { $count ->
        [1] { $count } entrega adicionada.
       *[other] { $count } entregas adicionadas.
    }
# dcd6
marks-doubled = Entregas repetidas, corrigidas uma só vez: { NAMES($names) }.
# f915
marks-unsaved = Este navegador não está guardando a correção; ao recarregar, você perderia as últimas alterações. Salve as notas em um arquivo antes de sair.
# 98a0
marks-problems = Problemas
# 03ca
marks-dismiss = Dispensar
# 5bf6
marks-link-title = Uma entrega de { $name }
# 68c8
marks-link-lead = As notas e as respostas são para o professor.
# 6f9d
marks-link-for-student = Se este trabalho é seu, envie este link ao professor. Abrir o link não faz a entrega.
# e002
marks-link-cut =
    { $named ->
        [true] A entrega de { $name } está incompleta ou danificada, ou vem de um slidelab mais recente. É preciso o link inteiro.
       *[false] Esta entrega está incompleta ou danificada, ou vem de um slidelab mais recente. É preciso o link inteiro.
    }
# b2c7
marks-link-add = Sou professor(a): adicionar à minha correção
# 7ab4
marks-link-teacher = Sou professor(a): mostrar as notas
# d3e3
marks-assignment = Atividade
# a80d
marks-pile =
    { $count ->
        [1] { $title } ({ $count } entrega)
       *[other] { $title } ({ $count } entregas)
    }
# 1cca
marks-unknown-assignment = Atividade desconhecida
# dd6b
marks-needs-link =
    { $count ->
        [1] Há { $count } entrega à espera. Cole aqui também o link da própria atividade: o que foi enviado aos alunos.
       *[other] Há { $count } entregas à espera. Cole aqui também o link da própria atividade: o que foi enviado aos alunos.
    }
# 68da
marks-about-assignment = Esta atividade
# 831e
marks-open-assignment = Abrir a atividade
# 73dd
marks-forget = Esquecer as entregas e as notas
# aac2
marks-forgotten = “{ $name }” saiu da correção.
# 7e97
marks-undo = Desfazer
# f872
class-title = Lista da turma
# 2bdf
class-count =
    { $count ->
        [0] Ver quem não entregou
        [1] { $count } aluno
       *[other] { $count } alunos
    }
# 4006
class-unread = Não foi possível ler
# 93bf
class-field = Nomes, um por linha, ou a tabela do seu diário de classe
# db8b
class-choose-file = Escolher arquivo…
# 8945
class-remembered = Ela também será usada na sua próxima atividade.
# 6c7e
class-passed-over = Não considerados alunos: { SERIES($lines) }
# 0297
marks-hand-in-count =
    { $count ->
        [1] { $count } entrega
       *[other] { $count } entregas
    }
# 3cdb
marks-handed-in =
    { $count } de { $pupils } { $count ->
        [1] entregou
       *[other] entregaram
    }
# 0dee
marks-missing = <b>Sem entrega:</b> { NAMES($names) }
# ea39
marks-add-paper = Corrigir trabalho em papel…
# f306
marks-on-paper = em papel
# 3f68
marks-save-excel = Salvar para Excel
# c63f
marks-file-name = Notas de { $title }
# d327
marks-excel-name = Notas de { $title } para Excel
# bd45
marks-table = Notas
# 380c
marks-total = Total
# bb68
marks-score = { $right } de { $count }
# 8b69
marks-so-far = até agora
# d336
marks-see-below = ver abaixo
# 3c19
marks-blank = sem resposta
# e1f5
marks-overruled = nota alterada
# 9c49
marks-overrule =
    { $isRuled ->
        [true] { $name }, tarefa { $number }: nota alterada. Restaurar a nota
       *[false]
            { $isRight ->
                [true] { $name }, tarefa { $number }: certa. Contar como errada
               *[false] { $name }, tarefa { $number }: não está certa. Contar como certa
            }
    }
# fa36
marks-table-note = Pressione um ✓, ✕ ou – para alterar essa nota. Cada resposta abre o seu tabuleiro, com a reprodução dos movimentos se a tarefa era só deslizar.
# f362
marks-left-out =
    { $count ->
        [1] A tarefa { AND($tasks) } é de resposta escrita. Ela entra no total quando você pontuar a resposta de alguém.
       *[other] As tarefas { AND($tasks) } são de resposta escrita. Cada uma entra no total quando você pontuar a resposta de alguém.
    }
# 10ab
marks-replay = { $name }, tarefa { $number }: { $question }
# e4c8
marks-again = <b>{ $name }</b> entregou de novo. O trabalho anterior, que você já corrigiu, continua valendo.
# 06d1
marks-count-new = Contar o novo
# a420
marks-keep-earlier = Manter o anterior
# 877d
marks-not-counted = não conta
# a571
marks-not-matched = não identificada
# f4b6
marks-count-this = Contar esta entrega
# f3e7
marks-remove = Remover esta entrega
# 8e72
marks-whose = Quem é “{ $name }”?
# 0eb1
marks-choose = Escolher…
# f667
marks-is-it = “{ $name }” é <b>{ $pupil }</b>?
# 257e
marks-yes = Sim
# c718
marks-somebody-else = Outra pessoa…
# dd8e
marks-nobody = Ninguém da lista
# e1dc
marks-mistakes = Possíveis erros
# cb88
marks-mistake = <b>Tarefa { $task }: { $mistake }</b> { NAMES($names) }
# 0c55
marks-written-for = Respostas escritas da tarefa { $number }
# 7676
marks-written = <b>{ $name }:</b> { $words }
# 513c
marks-written-on-paper = <b>{ $name }</b> (em papel)
# 0df2
marks-worth = Vale
# 4d30
marks-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
# 0772
marks-points-for = Pontos de { $name }, tarefa { $number }

## www/src/teaching/picture/en.ftl

# bcca
picture-title = Imagem
# 6044
picture-needs-tiles = Uma imagem precisa de um tabuleiro de peças, com no máximo { $most } casas.
# 24b0
picture-name =
    { $name ->
        [balloon] Um balão
        [cat] Um gato
        [rocket] Um foguete
       *[own] Sua foto
    }
# f3d8
picture-use-photo = Usar uma foto…
# 6a54
picture-numbers = Mostrar os números por cima
# d865
picture-trick = O truque mais antigo: em Criar, troque duas peças de um tabuleiro que tem solução. Depois envie-o como desafio.
# 3de2
picture-none = Sem imagem
# eea9
picture-link-unreadable = Não é possível mostrar a imagem deste link.
# e27e
picture-file-unreadable = Não é possível ler esta imagem. Tente um JPEG ou um PNG.
# 91ee
picture-zoom = Ampliação
# 7ee0
picture-across = Horizontal
# c7a6
picture-down = Vertical
# e4c2
picture-crop = Usar esta parte

## www/src/teaching/player/en.ftl

# 68ab
lessons-lead = Etapas curtas em um tabuleiro interativo. Depois das quatro primeiras lições, você saberá provar que um quebra-cabeça é impossível.
# 9df2
lessons-entry = { $number }. { $title }
# 63e6
lessons-minutes = Cerca de { $minutes } minutos
# 9f1a
lessons-set-teaser = Tabuleiros com perguntas, ou uma lição inteira, em um só link.
# cb70
lessons-mark-teaser = Cole as entregas e a lista da turma, e leve as notas para o seu diário de classe.
# ab07
lessons-worksheet-teaser = Uma atividade ou uma nova série de tabuleiros em papel, com gabarito comentado.
# ee44
lessons-present-title = Modo de apresentação
# 0bf7
lessons-present-teaser = Letras grandes, para o fundo da sala.
# e079
progress-steps = { $done } de { $total } etapas feitas
# 2a00
progress-finished = Concluída
# 7c31
progress-kept = O progresso fica guardado só neste navegador.
# 6cd8
progress-kept-for-a-week = O progresso fica guardado só neste navegador, que pode apagá-lo após uma semana sem visitas.
# 224f
progress-not-kept = Este navegador não guardará o seu progresso. Ele dura até você fechar ou recarregar esta página.
# a5c3
progress-forget = Esquecer meu progresso
# 4ad6
progress-forgotten = Seu progresso, seu nome e seus textos foram esquecidos.
# 101b
lesson-region = Lição
# 30cd
lesson-heading = Lição { $number }: { $title }
# afa2
lesson-step-link = Etapa { $number }: { $title }
# 4bf4
lesson-unknown-title = Lição não encontrada
# 0eb5
lesson-unknown = Não há nenhuma lição chamada “{ $name }”.
# 4608
lesson-see-all = Ver todas as { $count } lições
# e058
step-your-proof = Sua prova
# d4d7
step-wrong-number = Não é { $answer }. Tente de novo.
# 2873
step-line-too-soon = Essa frase faz parte da prova, mas vem depois. Em que ela se apoia?
# ef35
step-right = Certo.
# f0dd
step-done = Feito.
# 5e4a
step-another-hint = Outra dica
# 286a
step-hint-number = Dica { $number }.
# b23e
step-show-me = Mostrar
# 1eee
step-skip = Pular
# 8134
route-next =
    <b>Siga a seta.</b> { $labelled ->
        [true] Deslize o { $tile } para a { $place } ({ $number } de { $total }).
       *[false] Deslize o dominó para a { $place } ({ $number } de { $total }).
    }
# f53a
route-left = Você saiu do caminho. Desfaça ou recomece para a seta voltar.
# 1f77
gauge-slides = Deslizamentos feitos
# a456
gauge-empty-row = Distância ao destino, em linhas
# 4c6a
gauge-swaps = Trocas até o objetivo
# 0a66
gauge-steps = Passos até o destino
# 0e98
gauge-reading =
    { $odd ->
        [true] { $count } · ímpar
       *[false] { $count } · par
    }
# 1e8d
summary-title = O que você descobriu
# a481
summary-for-teacher = Para o professor
# 3293
summary-own-words = Responda com suas palavras. { $question }
# edc9
summary-explore = Explorar este tabuleiro
# 231b
summary-next-lesson = Próxima lição
# 9afa
summary-all-lessons = Todas as lições
# 1011
summary-heading = slidelab, lição { $number }: { $title }
# 51fe
summary-steps = { $done } de { $total } etapas feitas.
# 6a28
summary-step = { $number }. { $title } ({ SERIES($notes) })
# bd2b
summary-done = feita
# f413
summary-not-done = não feita
# 4be9
summary-wrong-answers =
    { $count ->
        [1] { $count } resposta errada
       *[other] { $count } respostas erradas
    }
# a547
summary-hints =
    { $count ->
        [1] { $count } dica
       *[other] { $count } dicas
    }
# 0da5
report-name = Seu nome
# 23d1
report-name-line = Nome: { $name }
# 0c84
report-summary = Resumo
# d0ea
report-copied = Resumo copiado.
# 09f7
report-copy = Copiar resumo

## www/src/teaching/room/en.ftl

# dad0
room-region = Tarefas
# 4d26
room-untitled =
    { $purpose ->
        [explore] Tabuleiros para explorar
        [guess] Quiz
        [solve]
            { $count ->
                [1] Consegue resolver?
               *[other] Consegue resolver todos?
            }
       *[handIn] Atividade
    }
# e200
room-task =
    { $purpose ->
        [solve] Nível { $number }
        [handIn] Tarefa { $number }
       *[other] Tabuleiro { $number }
    }
# c3f1
room-summary = Resumo
# 74cc
room-way-out = Abrir o laboratório em nova aba
# 47b7
room-open-board = Abrir este tabuleiro no laboratório
# 2d83
quiz-another = Outro tabuleiro
# 7dfb
seat-was-it-you = Alguém já trabalhou nisto aqui. Foi você?
# 2341
seat-go-on = Sim, continuar
# 5520
seat-start-afresh = Não, começar do zero
# 8b2a
seat-afresh-erases = Começar do zero apaga o trabalho anterior.
# cd1f
challenge-par = Meta
# 1369
challenge-moves = Movimentos
# 695e
challenge-time = Tempo
# c5e0
challenge-reach-goal = Chegue ao objetivo com o mínimo de movimentos que conseguir.
# 3de2
challenge-par-later = No fim, você verá a meta de movimentos.
# 0a98
challenge-solved =
    { $count ->
        [1] Resolvido com { $count } movimento, em { $time }.
       *[other] Resolvido com { $count } movimentos, em { $time }.
    }
# 1266
challenge-replay =
    { $count ->
        [1] Resolvido com { $count } movimento, em { $time }: { $link }
       *[other] Resolvido com { $count } movimentos, em { $time }: { $link }
    }
# 2742
challenge-against-par =
    { $side ->
        [0] Você atingiu a meta!
        [1] Isso é { $count } a mais que a meta.
       *[other] Isso é { $count } a menos que a meta.
    }
# 8a3d
challenge-impossible = Este ninguém consegue resolver.
# 2e5d
challenge-copy-replay = Copiar minha partida
# 8ad3
challenge-replay-copied = Sua partida foi copiada.
# 952f
challenge-play-again = Jogar de novo
# 0a8a
report-score =
    { $purpose ->
        [solve] Resolvidos: { $right } de { $count }
       *[other] Acertos: { $right } de { $count }
    }
# 8980
report-guess =
    { $outcome ->
        [right] { $number }. { $board }: respondeu “{ $answer }” (certo).
        [wrong] { $number }. { $board }: respondeu “{ $answer }” (errado).
        [gaveUp] { $number }. { $board }: desistiu.
       *[none] { $number }. { $board }: sem resposta.
    }
# 2459
report-reason = Justificativa: { $words }
# 4e32
report-level =
    { $outcome ->
        [solved]
            { $count ->
                [1] { $number }. Resolvido com { $count } movimento, em { $time }.
               *[other] { $number }. Resolvido com { $count } movimentos, em { $time }.
            }
        [gaveUp] { $number }. Desistiu.
        [impossible] { $number }. Desistiu, e com razão: é impossível.
       *[none] { $number }. Ainda não resolvido.
    }
# bef5
report-replay = Partida: { $link }
# a03c
report-par = A meta é { $par }.
# bc59
doing-none = Nenhuma atividade
# f382
doing-name = Seu nome completo
# afa1
doing-start = Começar
# 68a3
doing-start-in-tab = Começar em nova aba
# 7eb7
doing-task-count =
    { $count ->
        [1] { $count } tarefa.
       *[other] { $count } tarefas.
    }
# a9d7
doing-kept = Suas respostas ficam neste navegador até você entregá-las. Para continuar depois, digite o mesmo nome.
# b417
doing-personal = Seus tabuleiros são sorteados a partir do seu nome.
# f597
doing-not-stored = Este navegador não guardará as suas respostas. Não recarregue a página antes de entregar.
# c218
doing-sign-out = Sair
# e9e7
doing-sign-out-choice = Quem digitar o seu nome neste computador poderá ler as suas respostas. Se o professor já as recebeu, remova-as.
# 1658
doing-keep = Manter minhas respostas
# a4dc
doing-first-try = Só vale a primeira tentativa.
# 7057
doing-missed = Sua primeira tentativa estava errada. Ela foi removida, mas continua valendo.
# f6f7
doing-in-order = As etapas de uma lição abrem em ordem. Responda primeiro à tarefa { $number }, ou desista dela.
# 4a8c
doing-go-to = Ir para a tarefa { $number }
# 166c
doing-finish = Terminar
# 74f7
doing-hand-in = Entregar
# f99b
doing-unanswered =
    { $count ->
        [1] A tarefa { AND($tasks) } ainda está sem resposta.
       *[other] As tarefas { AND($tasks) } ainda estão sem resposta.
    }
# 731b
doing-unfinished =
    { $count ->
        [1] A tarefa { AND($tasks) } não está terminada. O professor verá o que você tentou.
       *[other] As tarefas { AND($tasks) } não estão terminadas. O professor verá o que você tentou.
    }
# ff5b
doing-given-up =
    { $count ->
        [1] O professor verá que você desistiu da tarefa { AND($tasks) }.
       *[other] O professor verá que você desistiu das tarefas { AND($tasks) }.
    }
# c477
doing-send = Envie ao professor o link ou o arquivo. Ele contém o seu nome e as suas respostas, e nada é enviado automaticamente.
# f0d8
doing-copy-link = Copiar meu link
# 9e5a
doing-link-copied = Sua entrega foi copiada.
# 4646
doing-shared-computer = Outras pessoas usam este computador?
# 170e
doing-wipe = Remover minhas respostas
# 43a5
doing-wipe-confirm = Remover as suas respostas deste computador? Confirme antes que o professor as recebeu.

## www/src/teaching/send/en.ftl

# 760c
send-purpose = O que eles devem fazer?
# e908
send-purpose-name =
    { $purpose ->
       *[explore] Explorar
        [guess] Adivinhar
        [solve] Resolver
        [handIn] Entregar
    }
# 3e65
send-purpose-note =
    { $purpose ->
       *[explore] Eles recebem o tabuleiro com as respostas, e podem deslizar e perguntar.
        [guess] Um quiz: as respostas ficam ocultas até darem um palpite.
        [solve] Um desafio, com meta de movimentos e cronômetro. Se for impossível, eles não são avisados.
        [handIn] Dever de casa: eles dão o nome e enviam as respostas para você corrigir.
    }
# 0eb0
send-subject = Qual tabuleiro
# 0378
send-subject-name =
    { $subject ->
        [replay] Com os movimentos
       *[puzzle] A posição inicial
        [position] A posição na tela
    }
# f91a
send-par-later = depois
# 1769
send-photo = Enviar uma cópia pequena da foto, sem local, hora nem câmera
# 4b23
send-is-solvable = É um desafio justo?
# 1398
send-look-first = Ver antes de enviar
# 516f
send-bring-back =
    { $count ->
        [1] Restaurar o último tabuleiro
       *[other] Restaurar os últimos { $count } tabuleiros
    }
# 8bdb
send-add-boards = Adicionar tabuleiros…
# a158
send-add-levels = Adicionar níveis…
# f083
send-remove = Retirar o tabuleiro { $number }
# 1f78
send-way = Como enviar?
# 60ee
send-way-name =
    { $way ->
       *[link] Link
        [frame] Site
        [paper] Papel
        [figure] Figura
        [text] Texto
        [shelf] Estante
    }
# c414
send-with-verdict = Veredito
# ff12
send-with-meter = Medidor de paridade, com Trocar
# c542
send-open-sheet = Abrir a ficha e o gabarito, para imprimir
# 17b5
send-edit-questions = Editar as perguntas
# e393
adding-title = Adicionar tabuleiros
# e6cd
adding-from = Origem
# 6450
adding-mixed = Sorteio, metade com solução
# afea
adding-deep = Sorteio, para resolver
# b919
adding-mine = Meus tabuleiros
# a2d0
adding-paste = Uma lista colada
# ff0d
adding-first-depth = Mín. de movimentos
# 03a5
adding-last-depth = Máx. de movimentos
# 59e2
adding-deal-now = Sortear e adicionar
# 4e96
adding-named = Adicionar { $name }
# ebf8
adding-laboratory = O tabuleiro do laboratório
# ac0c
adding-mine-note = Os tabuleiros da sua estante também aparecem aqui.
# 46e1
adding-paste-field = Tabuleiros ou os seus links
# a7f6
adding-line-left-out = A linha { $line } ficou de fora. { $reason }
# 4b6e
adding-task-link = É o link de uma tarefa, cuja resposta fica oculta.
# f029
adding-pasted =
    { $count ->
        [1] Adicionar { $count } tabuleiro
       *[other] Adicionar { $count } tabuleiros
    }

## www/src/teaching/task/en.ftl

# 915f
task-region = Sua vez
# dfbe
task-goal-picture = Objetivo: { $goal }
# 4a2f
task-steps = Etapas
# 581a
task-step-done = { $name }, feito
# 80c9
task-your-answer = Sua resposta
# 08c6
task-your-reason = Sua justificativa (opcional)
# b2bf
task-check = Verificar
# 5346
task-whole-number = Digite um número inteiro, em algarismos.
# f7ec
task-take-back = Desfaça ou recomece.
# 116a
task-about-given-board = A pergunta é sobre o tabuleiro como foi dado.
# 1491
aid-out-of-place = fora do lugar
# 3f67
aloud-start = Ler em voz alta
# a603
aloud-stop = Parar de ler
# 95db
aloud-failed = A voz deste aparelho não conseguiu ler a lição.
# 9ddd
task-give-up = Desistir
# abfd
task-give-up-warning = Você verá a resposta, e o resumo dirá que você desistiu.
# 5375
task-give-up-step = Você receberá as dicas e ainda poderá terminar a etapa. O professor verá que você desistiu dela.
# c839
task-gave-up = Você desistiu desta.
# f0da
task-you-said =
    { $right ->
        [true] <lead>Certo:</lead> você respondeu “{ $answer }”.
       *[false] <lead>Não foi desta vez:</lead> você respondeu “{ $answer }”.
    }
# d9f1
task-you-made =
    { $right ->
        [true] <lead>Certo:</lead> você fez { $answer }.
       *[false] <lead>Não foi desta vez:</lead> você fez { $answer }.
    }

## www/src/teaching/worksheet/en.ftl

# 49d0
sheet-lead = Tarefas em papel, com o gabarito em página separada.
# 66b2
sheet-source = O que imprimir
# 87a9
sheet-dealt = Tabuleiros novos, cerca de metade com solução
# c916
sheet-qr-code = Com um código QR que a abre
# 5045
sheet-too-large = Um tabuleiro de { $size } é grande demais para o papel: o limite é { $most } × { $most }. Escolha outro.
# 6811
sheet-needs-screen =
    { $count ->
        [1] A tarefa { AND($numbers) } precisa de uma tela. A ficha traz o link e o código QR dela.
       *[other] As tarefas { AND($numbers) } precisam de uma tela. A ficha traz um link e um código QR para cada uma.
    }
# dda8
sheet-version =
    { $newest ->
        [true] mais recente
       *[false] versão { $version }
    }
# a5c4
sheet-draft = em edição
# acb1
sheet-set-number = Número da série
# 8370
sheet-print = Imprimir
# 87c2
sheet-names = Nomes, um por linha: cada um recebe a sua ficha
# 7c22
sheet-choice = Folha
# 80b4
sheet-tasks = Ficha
# c7c1
sheet-key = Gabarito
# a2a0
sheet-both = Ambos
# da0e
sheet-title = Quebra-cabeças deslizantes, série { $seed }
# 93e5
sheet-board-too-large = Este tabuleiro é grande demais para o papel.
# 57c2
sheet-board-named = { $name }: { $board }
# 30fd
sheet-rule-empty = Uma peça pode deslizar para uma casa vazia, marcada com um círculo.
# 637e
sheet-rule-graph = Uma peça pode deslizar por uma aresta para um vértice vazio.
# 336a
sheet-rule-bridges = Uma peça também pode atravessar uma ponte até uma casa vazia na outra ponta.
# 2793
sheet-rule-wraps = Os sinais nas bordas são pontes entre as duas pontas de uma linha ou coluna.
# 3889
sheet-rule-fences = Nada atravessa uma cerca, desenhada como um traço grosso.
# 7ff5
sheet-rule-wall = As casas listradas são paredes.
# ccbf
sheet-rule-glued = As peças com pinos nos cantos estão coladas.
# d13a
sheet-rule-free = Uma casa com ? no objetivo pode conter qualquer coisa.
# c120
sheet-rule-some-pieces = Só as peças que o objetivo mostra têm de chegar lá. As outras podem terminar em qualquer lugar.
# 269f
sheet-rule-moves = Cada movimento se escreve pelo sentido em que a peça vai: U, D, L ou R, para cima, baixo, esquerda ou direita. Um número o repete: UL2 é cima, esquerda, esquerda.
# f1f0
sheet-rule-several-empty = Com várias casas vazias, vêm antes a linha e a coluna da que será ocupada: (2,3)R.
# 1bbe
sheet-rule-tile-moves = Com pontes ou arestas, anote as peças que deslizam, em ordem.
# 564e
sheet-rule-hops = Um movimento por uma ponte indica as suas casas, contadas na ordem de leitura: 5>1 vai da casa 5 para a casa 1.
# 0a08
sheet-rule-places = Quando há números pequenos ao lado dos vértices, um movimento se escreve 5>1: do vértice 5 ao vértice 1.
# 10ff
sheet-rule-named-moves = Cada movimento se escreve com o bloco e o seu trajeto, em U (cima), D (baixo), L (esquerda) e R (direita): AR2D leva o A duas casas para a direita e uma para baixo.
# b38f
sheet-for-each = Para cada tabuleiro: { $prompt }
# 32fd
sheet-on-screen = Faça esta em uma tela:
# b729
sheet-why = Por quê?
# 8a49
sheet-answer = Resposta
# def9
sheet-key-title = Gabarito: { $title }
# 4a69
sheet-key-title-for = Gabarito: { $title }, para { $name }
# e2c7
sheet-key-rule = Uma inversão é uma dupla de peças que, linha por linha, aparece no objetivo na ordem contrária. { $rule }
# 85e3
sheet-key-answer = Resposta: { $answer }.
# bf7b
sheet-key-tick = Assinalar “{ $choice }”.
# 73f0
sheet-key-example = Uma maneira: { $steps }
# 6640
sheet-key-drawn = Uma maneira está desenhada aqui.
# b640
sheet-key-any-moves = Quaisquer movimentos servem. Eles devem notar o seguinte:
# 176b
sheet-key-own-words = Resposta pessoal.
# d86d
sheet-key-look-for = Resposta pessoal. Procure estas ideias:
# ef55
sheet-key-on-screen = Feita em uma tela.
