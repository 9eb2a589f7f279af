## www/src/app/en.ftl

# 230b
page-title = slidelab: o laboratório de quebra-cabeças deslizantes
# 7170
page-description = Desenhe qualquer quebra-cabeça deslizante e veja na hora se ele tem solução, e por quê.
# dcd4
page-preview = O jogo do 15, com as duas últimas peças trocadas
# 2183
page-needs-script = Precisa de JavaScript e WebAssembly.
# 4265
page-not-started = O slidelab não conseguiu iniciar. Ele precisa de um navegador de 2024 ou mais recente.
# c055
sections = Seções
# db70
section-play = Jogar
# 7e55
section-play-title = Jogar e perguntar
# e2b5
section-build = Criar
# ae98
section-build-title = Criar um tabuleiro
# edc0
section-learn = Aprender
# e415
section-learn-title = Aprender ou ensinar
# 3c64
section-manual = Manual (em inglês)
# a5ce
language-menu = Idioma e ajuda
# 62d7
language-machine = As traduções foram feitas por máquina. O manual explica como corrigi-las.
# c209
language-offline = Não foi possível carregar esse idioma. Na primeira vez, é preciso ter internet.
# c31e
presenting-start = Apresentar
# 201a
presenting-stop = Parar de apresentar
# 4aba
status-goal = O objetivo
# 7563
status-made =
    { $unit ->
       *[moves]
            { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }
        [steps] { $count } passos
    }{ $hand ->
       *[all] { "" }
        [some] , nem todos à mão
        [none] , nenhum à mão
    }
# c93e
status-reached =
    ✓ Objetivo alcançado em { $unit ->
       *[moves]
            { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }
        [steps] { $count } passos
    }{ $hand ->
       *[all] { "" }
        [some] , nem todos à mão
        [none] , nenhum à mão
    }
# 8c00
status-restart = Voltar ao início
# c0d0
status-redo = Refazer
# 44b4
controls = Controles
# c716
tool-choice = Ferramenta
# 2a79
more-button = Mais…
# 5d1b
more-label = Mais
# 71e5
more-check-moves = Verificar ou copiar movimentos
# 0614
more-make-start = Usar esta posição como início
# 4af1
more-use-picture = Usar uma imagem
# 3f83
more-saved-boards = Seus tabuleiros salvos
# f926
metric-dialog-title = Como contar os movimentos
# 9b1d
metric-choice = <b>{ $name }.</b> { $rule }
# 9284
metric-steps-example = Duas casas para a direita e uma para baixo: 3 movimentos.
# 5232
metric-lines-example = O mesmo trajeto: 2 movimentos. Com uma só casa vazia, empurrar uma fila de peças de uma vez conta 1.
# cd6c
metric-pieces-example = O mesmo trajeto: 1 movimento.
# 59c4
metric-scope = Vale para o contador, as dicas, as soluções e as distâncias.
# 8460
build-pieces = Tipo
# dfa2
build-side = Desenhar no
# 6e9f
build-side-start = Início
# e934
build-after-moves = Você já fez movimentos. Se desenhar agora, esta posição passa a ser o início.
# 4fe5
build-match-goal = Dar ao objetivo as peças do início
# a7b5
build-size = Tamanho
# a49c
build-rows = Linhas
# 8c64
build-columns = Colunas
# b41e
build-resize = Ajustar
# 73e1
build-resize-title = Mantém o que você desenhou
# f3d5
build-new = Novo
# 2a2c
build-new-label = Novo tabuleiro
# b538
build-new-title = Um tabuleiro simples deste tamanho
# 47e6
embedded-heading = Um quebra-cabeça deslizante
# 5a92
embedded-about = Sobre o tabuleiro
# 0adb
embedded-open = Abrir no slidelab

## www/src/board/en.ftl

# 05d3
board-pan-advice =
    { POINTER() ->
        [touch] Mova o tabuleiro com dois dedos.
       *[mouse] Arraste com o botão direito para mover o tabuleiro.
    }
# dc59
board-zoom-in = Ampliar
# b15f
board-zoom-out = Reduzir
# bbb5
board-fit = Ver tudo
# 0a32
board-keys-help = Cada tecla de seta desliza uma peça nesse sentido ou, com outra ferramenta, move o cursor. Shift com uma seta sempre move o cursor. Enter usa a ferramenta, e F2 permite escrever um rótulo.
# 8f26
board-keys-edges =
    { $graph ->
        [true] As setas seguem o desenho. Page Down e Page Up levam o cursor pelos vértices, em ordem.
       *[false] B desliza uma peça por uma ponte.
    }
# f67f
board-cell-bridge = ponte para a { $place }
# ab53
board-cell-fence = cerca na divisa com a { $place }
# 2d6f
board-place-lines =
    { $count ->
        [0] vértice { $number }, sem arestas
        [1] vértice { $number }, com uma aresta para { AND($places) }
       *[other] vértice { $number }, com arestas para { AND($places) }
    }
# 2ac9
board-cell-on-cycle = no ciclo destacado
# 6bba
board-cell-wall = parede
# 328b
board-cell-held = { $content }, na mão
# f1b1
board-cell-marked = { $content }: { SERIES($marks) }
# 516d
board-cell-colour =
    { $dark ->
        [true] na cor escura
       *[false] na cor clara
    }
# eb9d
board-cell-badge = com a indicação { $badge }
# deec
board-cell-outlined =
    { $tone ->
        [bad] contorno vermelho
        [good] contorno verde
       *[info] com contorno
    }
# 040f
board-cell-dotted =
    { $tone ->
        [bad] ponto vermelho
        [good] ponto verde
       *[info] ponto
    }
# a75e
board-cell-arrow =
    { $swap ->
        [true] troca com a { $place }
       *[false] seta para a { $place }
    }
# d0a0
board-empty-on =
    { $kind ->
        [dominoes]
            { $dark ->
                [true] O buraco está na cor escura.
               *[false] O buraco está na cor clara.
            }
       *[tiles]
            { $dark ->
                [true] A casa vazia está na cor escura.
               *[false] A casa vazia está na cor clara.
            }
    }
# e59a
board-label-at = Rótulo na { $place }
# 1e41
board-piece-moved = { $piece } foi para a { $place }.
# b38c
board-nothing-slides =
    { $direction ->
        [up] Nada pode deslizar para cima.
        [down] Nada pode deslizar para baixo.
        [left] Nada pode deslizar para a esquerda.
       *[right] Nada pode deslizar para a direita.
    }
# 9a9b
board-nothing-crosses = Nenhuma peça pode atravessar uma ponte agora.

## www/src/engine/en.ftl

# 725c
engine-out-of-memory = O motor ficou sem memória e foi reiniciado.
# 4776
engine-crashed = Esta é uma falha do próprio slidelab: { $detail }. O motor foi reiniciado. Por favor, comunique a falha.
# 81b3
engine-stopped = O motor parou inesperadamente e foi reiniciado.
# 4603
engine-not-fetched = Não foi possível carregar o motor de { $address } (código { $status }).
# 7f67
engine-not-started = Chame `await init()` primeiro.
# 93f1
language-name = Português
# 8d65
series-comma = { ", " }

## www/src/exchange/en.ftl

# 4711
share-button = Compartilhar
# c989
share-button-tip = Copiar um link para este quebra-cabeça
# 7d5c
send-button = Enviar ou salvar
# 7c2b
share-with-moves = Ele mostra os movimentos que estão no reprodutor. Feche o reprodutor para enviar só o quebra-cabeça.
# 2b42
share-with-photo = Ele contém uma cópia pequena da sua foto.
# adbb
share-without-answers = Ele não contém nenhuma das suas respostas.
# 1388
share-opens-as-set = Ele abre o quebra-cabeça na posição inicial.
# 217b
share-chat-may-cut = O link tem { $count } caracteres, e um aplicativo de mensagens pode cortá-lo. Nesse caso, um arquivo é mais seguro.
# 65be
graph-size =
    { $places ->
        [1] { $places } vértice
       *[other] { $places } vértices
    }

## www/src/exchange/in/en.ftl

# d614
opening-button = Colar ou abrir…
# 992b
opening-title = Colar ou abrir um tabuleiro
# 0ba4
opening-anywhere = Você também pode colar texto, ou soltar arquivos, em qualquer ponto da página.
# 4b9e
opening-last-text = Restaurar o último texto
# 2518
opening-busy = Lendo
# e0da
opening-leaves-task = Ao abrir um tabuleiro, você sai da lição ou tarefa em que está. O botão Voltar do navegador retorna a ela.
# aa61
opening-back-to-files = Voltar aos arquivos
# 2d1c
opening-choose-file = Escolher arquivo…
# 9136
opening-from-shelf = Da estante…
# 4ec1
opening-open = Abrir
# e368
opening-board-picture = O tabuleiro lido, { $size }
# a053
opening-board = Um tabuleiro de { $size }
# 5615
opening-board-and-goal = Um tabuleiro de { $size } e o seu objetivo
# 0a7f
opening-contest = Lido como entrada de { $contest }.
# 6884
opening-which = Qual você quis dizer?
# f6db
opening-this = Você quis dizer isto?
# ba30
opening-hand-ins = Estas são entregas de alunos. Use Abrir para adicioná-las à correção.
# 8650
opening-task-link = Use Abrir para começar, como faria pelo link.
# ed9a
opening-page-link = Um link para uma página do slidelab.
# 8615
opening-list-has-moves = Estes tabuleiros vêm com movimentos, ou formam uma solução.
# 5350
opening-review-list = Analisar
# 8f58
opening-text-has-moves = Este texto também contém movimentos.
# 913b
opening-review-moves = Analisar os movimentos
# 0124
opening-empty-text = O texto está vazio.
# 58a9
opening-empty-file = O arquivo { $file } está vazio.
# 0306
opening-empty-shelf = Esta é uma estante exportada, sem nenhum tabuleiro.
# 1260
opening-damaged-entry = Este item está danificado.
# 2b06
opening-file-refused = { $file }: { $reason }
# 06b9
opening-done = Foi aberto um tabuleiro de { $size }. Desfazer traz o anterior de volta.
# 9b79
opening-done-in-task = Foi aberto um tabuleiro de { $size }. Voltar leva você para onde estava.
# b019
opening-text-field = Um tabuleiro ou vários: de um exercício, um programa, uma planilha, um link ou a entrada de uma competição
# 441f
opening-text-too-long = { $count } caracteres, demais para mostrar
# 1656
opening-role-cell = casa
# 35a0
opening-role-size = tamanho
# c17f
opening-role-caption = legenda
# e509
opening-role-numbering = numeração
# 4b95
opening-role-moves = movimentos
# dda5
opening-role-passed-over = ignorado
# 5a3d
opening-role-unclear = duvidoso
# 753c
reading-card-file = Como { $file } foi lido
# c53e
reading-card-text = Como o seu texto foi lido
# 5bfe
reading-card-has-moves = Este tabuleiro veio com movimentos.
# ce00
reading-card-to-list = Voltar à lista
# 0643
reading-card-to-text = Ver o texto
# ad1c
reading-card-accept = Está certo
# 60c4
remark-quote = “{ $text }”
# ee84
remark-quote-start = “{ $text }…”
# d349
remark-passed-over =
    { $more ->
        [0] Ignorado: { SERIES($quotes) }.
       *[other] Ignorado: { SERIES($quotes) } e mais { $more }.
    }
# f972
remark-first-reading = Primeira leitura
# eb1a
remark-or-read-as = Ou ler assim
# 62f1
remark-read-as = Ler assim
# ff59
remark-goal = Objetivo: { $goal }.
# caa3
remark-goal-and-others = Objetivo: { $goal }. Em vez disso, pode chegar a { OR($others) }.
# bd5f
remark-goal-name =
    { $goal ->
       *[rows] “linhas”
        [in-order] “em ordem”
        [blank-first] “vazia primeiro”
        [snail] “caracol”
    }
# 2f5c
remark-own-goal = Ele tem um objetivo próprio.
# bc2d
remark-no-goal = Ele não tem objetivo.
# fe5e
remark-goal-choice = Abrir com o objetivo
# 0547
remark-goal-from-text = Do texto
# 787c
list-board = Tabuleiro { $number }
# 5300
list-board-in-file = { $file }, tabuleiro { $number }
# 369d
list-name-in-file = { $file }, { $name }
# 63fe
list-place = Tabuleiro { $number } de { $count }
# 90d7
list-place-named = { $name } ({ $number } de { $count })
# cd90
list-line = linha { $line }
# 93ba
list-see-named = Ver { $name }
# 525e
list-solvable = ✓ Tem solução
# 25da
list-impossible = ✕ Impossível
# 7a7e
list-undecided = Sem veredito
# 2b54
list-task = Veredito oculto
# 5248
list-unread = ! Não lido
# 8b2e
list-heading-number = Número
# ebab
list-heading-verdict = Veredito
# b2e7
list-heading-action = Ação
# aa4c
list-filter =
    { $filter ->
        [solvable] { $count } com solução
        [impossible]
            { $count ->
                [1] { $count } impossível
               *[other] { $count } impossíveis
            }
        [undecided] { $count } sem veredito
        [task]
            { $count ->
                [1] { $count } oculto
               *[other] { $count } ocultos
            }
        [unread]
            { $count ->
                [1] { $count } não lido
               *[other] { $count } não lidos
            }
       *[all]
            { $count ->
                [1] { $count } tabuleiro
               *[other] { $count } tabuleiros
            }
    }
# 7442
list-see = Ver
# 0736
list-shelve = Pôr todos na estante
# 1192
list-filters = Tabuleiros a mostrar
# f1ca
list-table = Tabuleiros e seus vereditos
# e1d4
list-previous-page = Página anterior
# 853c
list-next-page = Próxima página
# 1a79
list-page = Página
# cf79
list-page-count = de { $count }
# 9cf3
input-tests-title = ThoroughTesting
# b592
input-tests-host = TopCoder
# 904b
input-tests-meaning = O número de testes completos mínimos, módulo 1.000.000.007.
# d089
input-xenia-title = Xenia and Dominoes
# 488d
input-xenia-host = Codeforces 342D
# 7978
input-xenia-meaning = O número de coberturas em que algum dominó pode se mover, módulo 1.000.000.007.
# b935
input-glued-title = Glued Grid
# 5a66
input-glued-host = NWERC 2024 G
# 7c01
input-glued-meaning = Se é possível, deslizando, pôr as peças em ordem, com a casa vazia no fim.
# 3526
input-contest-answer = A resposta da competição
# 3ef6
input-contest-copy = Copiar a resposta
# 0284
input-contest-copied = Resposta copiada.
# 45e5
input-contest-working = Mostrar a resolução

## www/src/exchange/out/en.ftl

# 3e5e
export-link = Link
# ea52
export-text = Texto
# bbbe
export-text-copied = Texto copiado.
# ccc9
export-only-start = Isto é só o começo. Os botões dão todos os { $count } caracteres.
# 20ab
export-board-too-large = Este tabuleiro é grande demais para um link; envie-o como arquivo. O arquivo se abre em “Colar ou abrir…”.
# 869b
export-replay-too-large = Com os movimentos, este tabuleiro é grande demais para um link. Tire os movimentos em “Qual tabuleiro”, ou envie um arquivo, que se abre em “Colar ou abrir…”.
# 41e4
export-file-use = Peça que entrem em { $site } e soltem o arquivo na página, ou que o escolham em “Colar ou abrir…”.
# 9966
export-link-long = Este link é longo.
# 0b9d
export-local-only = O slidelab está funcionando só neste computador. Para outros aparelhos, publique-o antes em um site.
# 03ef
qr-too-long = O link é longo demais para um código QR, em que cabem { $most } caracteres.
# 85fd
qr-picture = Código QR do link
# 2b1f
qr-use = A câmera de um celular abre o link a partir deste código.
# 8c1e
qr-fine = Um link longo gera um código miúdo, então é preciso aproximar o celular.
# 22a7
qr-enlarge = Ampliar
# 3458
qr-large-title = Aponte a câmera para abrir o tabuleiro
# 4ffe
export-write-as = Formato
# b55d
export-text-leaves-out = Um texto contém só o tabuleiro e o objetivo. Para incluir título, imagem, movimentos ou o modo de contá-los, envie o link.
# ffd0
export-style-plain = Simples
# 0c4e
export-style-python = Python
# 7bd5
export-style-latex = LaTeX
# 310c
export-style-csv = CSV
# 8445
export-style-contest = Competição
# 913d
figure-preview = Pré-visualização da figura
# 41cc
figure-subject = O que a figura mostra
# 3c9b
figure-with-overlay = Com marcações
# 23da
figure-plain = Simples
# 2158
figure-from-afar = Um tabuleiro com mais de { $most } casas é desenhado de longe, sem rótulos.
# 942a
figure-drawing = Desenhando a figura
# 63e7
figure-save-png = Salvar PNG
# 27ea
figure-save-svg = Salvar SVG
# 7f49
figure-monochrome = Preto e branco
# 94d4
embed-frame-title = Quebra-cabeça deslizante
# 1bc0
embed-use = Cole isto em uma página da internet, e os leitores poderão deslizar as peças ali mesmo.
# 7f1b
embed-too-large = Este tabuleiro é grande demais para um link, então não pode ser incorporado. Salve uma figura.
# 74cc
embed-html = HTML
# 55eb
embed-copied = HTML copiado.
# a2c6
preview-title = O que eles verão
# 90f8
preview-try = Experimentar

## www/src/exchange/shelf/en.ftl

# 9a1f
shelf-name-field = Nome deste tabuleiro
# b8c5
shelf-suggested-name =
    { $graph ->
        [true] Grafo de { $size }
       *[false] Tabuleiro { $size }
    }
# 4267
link-kind =
    { $purpose ->
        [explore] Tabuleiros para explorar
        [guess]
            { $count ->
                [1] Quiz
               *[other] Quiz de { $count } tabuleiros
            }
        [solve]
            { $count ->
                [1] Desafio
               *[other] Pacote de { $count } níveis
            }
       *[handIn] Dever de casa
    }
# fb20
shelf-saved = “{ $name }” foi salvo.
# bf86
shelf-has-already = “{ $name }” já está na estante.
# fa51
shelf-full = A estante está cheia: cabem { $most } tabuleiros. Apague alguns primeiro.
# 2e5b
shelf-kept-here = A estante fica guardada só neste navegador.
# 8a47
shelf-may-be-cleared = Este navegador pode apagar a estante, como faz o Safari após uma semana sem visitas. Exporte-a para ter uma cópia.
# 2d95
shelf-storage-forbidden = Este navegador não deixa o slidelab guardar nada.
# f28e
shelf-storage-full = O armazenamento do navegador está cheio.
# c462
shelf-export-to-keep = Os tabuleiros com o aviso “não guardado” só duram até você sair desta página. Exporte a estante para mantê-los.
# bbf5
shelf-list = Tabuleiros salvos
# 7953
shelf-empty = A estante está vazia. Os tabuleiros que você salvar aparecem aqui.
# 8738
shelf-show-more = Mostrar mais
# a9d9
shelf-import = Importar…
# 6849
shelf-export = Exportar
# ef7c
shelf-purpose =
    { $purpose ->
        [guess] para adivinhar
        [solve] para resolver
       *[handIn] dever de casa
    }
# cdc6
shelf-board-count =
    { $count ->
        [1] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
# f2a9
shelf-not-stored = não guardado
# 797d
shelf-send-named = Enviar { $name }
# c043
shelf-rename-named = Renomear { $name }
# 44af
shelf-delete-named = Apagar { $name }
# 43e5
shelf-bring-back-named = Restaurar { $name }
# ec47
shelf-deleted = “{ $name }” foi apagado.
# 8403
shelf-board-damaged = Danificado, não pode ser aberto
# 6140
shelf-board-later = Precisa de um slidelab mais recente, não pode ser aberto
# 9089
shelf-unnamed = Tabuleiro sem nome
# 9b9a
shelf-rename = Renomear
# 5a06
shelf-delete = Apagar
# 36a8
shelf-new-name = Novo nome
# 59f3
shelf-bring-back = Restaurar
# 6bdd
shelf-not-deleted = O navegador não permitiu apagar este tabuleiro.
# 7354
shelf-file-too-large = O arquivo de uma estante pode ter no máximo { $most } MiB.
# a326
shelf-file-later = Esta estante vem de um slidelab mais recente. Recarregue a página, ou atualize-o.
# 8922
shelf-file-unknown = Este arquivo não é uma estante exportada, ou está incompleto. Outros arquivos se abrem em “Colar ou abrir…”.
# 5643
shelf-file-too-many = Este arquivo tem { $count } tabuleiros, e só é possível importar { $most } de uma vez.
# d5b1
shelf-added =
    { $count ->
        [1] { $count } tabuleiro adicionado.
       *[other] { $count } tabuleiros adicionados.
    }
# 31d1
shelf-added-known =
    { $count ->
        [1] { $count } já estava na estante.
       *[other] { $count } já estavam na estante.
    }
# 2560
shelf-added-unread =
    { $count ->
        [1] Ficou de fora { $count } tabuleiro que não foi possível ler.
       *[other] Ficaram de fora { $count } tabuleiros que não foi possível ler.
    }
# bb20
shelf-added-no-room =
    { $count ->
        [1] Ficou de fora o último
       *[other] Ficaram de fora os últimos { $count }
    }, porque na estante cabem { $most }.
# 90a1
shelf-added-unstored = O navegador não os guardou, então exporte a estante antes de sair.

## www/src/figure/en.ftl

# 0e68
figure-shows =
    { $goal ->
        [true] O objetivo de um quebra-cabeça deslizante { $size }.
       *[false]
            { $kind ->
                [dominoes] Um tabuleiro { $size } para dominós.
                [blocks] Um quebra-cabeça { $size } de blocos deslizantes.
               *[tiles] Um quebra-cabeça deslizante { $size }.
            }
    }
# 67b1
figure-shows-graph =
    { $goal ->
        [true] O objetivo de um quebra-cabeça deslizante em um grafo.
       *[false]
            { $places ->
                [1] Um quebra-cabeça deslizante em um grafo de { $places } vértice.
               *[other] Um quebra-cabeça deslizante em um grafo de { $places } vértices.
            }
    }
# 3044
figure-overlay =
    { $overlay ->
        [rooms] As salas estão marcadas.
        [inversions] Cada peça traz a sua contagem de inversões.
        [cycles] Os ciclos estão marcados.
        [reach] Pontos marcam as casas que um buraco pode alcançar.
        [directions] Cada dominó está marcado conforme a sua direção.
       *[checkerboard] O fundo é xadrez.
    }
# 20da
figure-titled = { $title }: { $figure }
# db1d
figure-too-large = Uma figura mostra no máximo { $most } casas, mas este tabuleiro tem { $cells }.
# 0126
figure-without-goal = Este tabuleiro não tem objetivo para desenhar.
# f596
figure-overlay-unsuited = A marcação “{ $overlay }” não serve para este tipo de quebra-cabeça, que aceita { OR($choices) }.

## www/src/kinds/blocks/en.ftl

# d3b8
blocks-cell-piece =
    { $aim ->
        [piece] bloco { $piece }, objetivo do { $wanted }
        [empty] bloco { $piece }, a casa deve terminar vazia
       *[none] bloco { $piece }
    }
# 207a
blocks-cell-empty =
    { $aim ->
        [piece] vazia, objetivo do { $wanted }
        [empty] vazia, deve terminar vazia
       *[none] vazia
    }
# 3007
blocks-piece = Bloco { $piece }
# 18d9
blocks-goal-badge = Obj. { $piece }
# cd9e
blocks-notation = Indique um bloco e depois o trajeto, em U (cima), D (baixo), L (esquerda) e R (direita): AR2D leva o A duas casas para a direita e uma para baixo. Para um carro, A+2 são duas casas para a direita ou para baixo, e A-2, para a esquerda ou para cima.
# c9c6
blocks-held-to-move = O bloco { $piece } está na mão. Escolha para onde vai esta parte dele.
# e3bd
blocks-held-for-goal = O bloco { $piece } está na mão. Escolha onde esta parte dele deve terminar.
# b5ee
blocks-kept-empty = Agora esta casa deve terminar vazia. Escolha-a de novo para voltar atrás.
# d347
blocks-rules = Regras
# d24f
blocks-rules-free = Blocos livres
# c98b
blocks-rules-cars = Carros
# a6c9
blocks-cars-rule = Um bloco reto é um carro: só desliza na direção do seu comprimento.
# 32a0
blocks-clear = Remover todos os blocos
# e5c1
blocks-tool-move = Mover
# 34fd
blocks-tool-move-advice =
    { POINTER() ->
        [touch] Arraste um bloco.
       *[mouse] Arraste um bloco, ou use as setas.
    }
# cd4b
blocks-tool-lift-advice = Arraste um bloco para tirá-lo e pô-lo em outro lugar.
# 475c
blocks-tool-draw = Desenhar
# e4b9
blocks-tool-draw-advice = Arraste pelas casas para desenhar um bloco de qualquer forma.
# 172e
blocks-tool-join = Unir
# ba41
blocks-tool-join-advice = Arraste de um bloco ao vizinho para uni-los.
# 1741
blocks-tool-split = Dividir
# 0c78
blocks-tool-split-advice =
    { POINTER() ->
        [touch] Toque ou arraste na parte do bloco que quer separar.
       *[mouse] Clique ou arraste na parte do bloco que quer separar.
    }
# a933
blocks-tool-erase-advice =
    { POINTER() ->
        [touch] Toque ou arraste para remover blocos e paredes.
       *[mouse] Clique ou arraste para remover blocos e paredes.
    }
# 973f
blocks-tool-goal-advice =
    { POINTER() ->
        [touch] Arraste um bloco até o seu objetivo. Toque em um objetivo para removê-lo.
       *[mouse] Arraste um bloco até o seu objetivo. Clique em um objetivo para removê-lo.
    }
# 7416
blocks-mix = Misturar os blocos
# 7065
blocks-solvable = Tem solução
# 9e9c
blocks-solved = Resolvido
# 968d
blocks-impossible = Impossível
# fb87
blocks-unknown = Não se sabe
# c7aa
blocks-unknown-reason = A busca parou antes de ter uma resposta, então ainda pode haver um caminho.
# 22ec
blocks-no-goal-brief = Ainda sem objetivo
# 4fed
blocks-no-goal = Ainda não há objetivo.
# e913
blocks-set-goal = Indicar onde um bloco deve terminar
# 6687
blocks-starts-at-goal = O quebra-cabeça já começa no objetivo.
# d38c
blocks-from-start = Isso a partir do início.
# adf1
blocks-change-metric-title = Mudar como se contam os movimentos
# 9da5
blocks-change-metric = Mudar
# 3c17
blocks-positions = Posições: { $total }.
# f44f
blocks-alike = Blocos da mesma forma contam como iguais, a menos que o objetivo os nomeie.
# ee50
design-title = Para quem cria quebra-cabeças
# f07f
design-brief = dificultar
# 3f47
design-no-goal = Primeiro defina um objetivo.
# b20b
design-all-move = O caminho mais curto encontrado move todos os blocos.
# cc6b
design-idle-needed =
    Há um caminho mais curto que nunca move { OR($unmoved) }. { $count ->
        [1] Mesmo assim, o quebra-cabeça mudaria sem esse bloco.
       *[other] Mesmo assim, o quebra-cabeça mudaria sem qualquer um deles.
    }
# 4c8f
design-idle-spare = Há um caminho mais curto que nunca move { OR($unmoved) }. Sem { OR($removable) }, o quebra-cabeça continua igualmente longo.
# dd1a
design-hardest = Achar o início mais difícil
# b7ec
design-hardest-reachable = Deslizando
# 0cb6
design-hardest-all = Em qualquer configuração
# a246
design-hardest-found =
    { $among ->
        [all]
            Nenhuma configuração exige mais de { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }.
       *[reachable]
            Nenhuma posição alcançável exige mais de { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }.
    } Escolha o tabuleiro para usá-lo.
# 17ed
design-hardest-none =
    { $among ->
        [all] Nenhuma configuração destes blocos leva ao objetivo.
       *[reachable] Nenhuma posição alcançável leva ao objetivo.
    }
# d498
design-change = Alterar os blocos
# 98b5
design-change-note = Durante { $seconds } segundos, blocos são adicionados, movidos e removidos. O objetivo não muda.
# 84b6
design-harder = Dificultar
# c64e
design-harder-found =
    O mais difícil encontrado leva { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }. Escolha um tabuleiro para usá-lo.
# 9890
design-harder-none = Nenhum quebra-cabeça mais difícil foi encontrado em { $seconds } segundos. Outra tentativa pode achar um.
# 85b9
design-find =
    Um tabuleiro que leva { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }
# 09bc
design-share = Desafiar outras pessoas
# ce18
design-share-note = Elas recebem o quebra-cabeça e a meta de movimentos, sem as respostas.
# a75b
design-share-copy = Copiar um link só para jogar
# 21c9
design-share-copied = Link só para jogar copiado.

## www/src/kinds/dominoes/en.ftl

# 3f49
dominoes-cell-half =
    { $end ->
        [right] metade direita de um dominó
        [down] metade de baixo de um dominó
        [left] metade esquerda de um dominó
       *[up] metade de cima de um dominó
    }
# d58d
dominoes-cell-free = livre
# c4f2
dominoes-cell-hole = buraco
# cdf8
dominoes-cell-in-reach = um buraco pode ficar aqui
# 4532
dominoes-cell-direction =
    { $direction ->
       *[0] horizontal, começando em casa clara (azul)
        [1] horizontal, começando em casa escura (amarelo)
        [2] vertical, começando em casa clara (verde)
        [3] vertical, começando em casa escura (vermelho)
    }
# 06f6
dominoes-piece = Dominó
# f303
dominoes-no-room = Um dominó precisa de duas casas livres vizinhas.
# 2798
dominoes-cannot-slide = Um dominó só desliza na direção do seu comprimento, para um buraco. Para removê-lo, use Colocar.
# 19ec
dominoes-tool-slide-advice =
    { POINTER() ->
        [touch] Arraste por duas casas livres para colocar um dominó. Toque em um para deslizá-lo.
       *[mouse] Arraste por duas casas livres para colocar um dominó. Clique em um para deslizá-lo.
    }
# d553
dominoes-tool-lay = Colocar
# ffa4
dominoes-tool-lay-advice =
    { POINTER() ->
        [touch] Arraste por duas casas livres para colocar um dominó. Toque em um para removê-lo.
       *[mouse] Arraste por duas casas livres para colocar um dominó. Clique em um para removê-lo.
    }
# 730e
dominoes-tool-hole = Buraco
# 391c
dominoes-tool-hole-advice =
    { POINTER() ->
        [touch] Toque em uma casa para fazer dela um buraco, que nenhum dominó cobre.
       *[mouse] Clique em uma casa para fazer dela um buraco, que nenhum dominó cobre.
    }
# b1ef
dominoes-tool-erase-advice =
    { POINTER() ->
        [touch] Toque ou arraste para deixar casas livres.
       *[mouse] Clique ou arraste para deixar casas livres.
    }
# 8ea0
dominoes-shapes = Formas…
# 15b7
dominoes-shapes-title = Formas
# 0b85
dominoes-shape-chessboard = Tabuleiro de xadrez
# b6ee
dominoes-shape-mutilated = Tabuleiro de xadrez sem dois cantos
# 28e4
dominoes-shape-strip = Faixa com um buraco
# 0fa7
dominoes-shape-square = Quadrado com um buraco
# 1890
dominoes-shape-aztec = Diamante asteca de ordem 4
# 7a67
dominoes-shape-arctic = Círculo ártico: diamante asteca de ordem 40
# 9cb9
dominoes-choose = Escolher cobertura
# 46a0
dominoes-finish = Completar ao acaso
# 7c35
dominoes-random =
    { $kind ->
        [movable] Cobertura móvel ao acaso
        [frozen] Cobertura travada ao acaso
       *[any] Cobertura ao acaso
    }
# 04e6
dominoes-kind = Tipo de cobertura
# bcb1
dominoes-any = Qualquer
# c3b6
dominoes-movable = Móvel
# 03c2
dominoes-frozen = Travada
# b812
dominoes-draw = Sortear
# 5799
dominoes-fair =
    { $kind ->
        [movable] Todas as coberturas móveis são igualmente prováveis.
        [frozen] Todas as coberturas travadas são igualmente prováveis.
       *[any] Todas as coberturas são igualmente prováveis.
    } A mesma semente sorteia a mesma cobertura.
# b569
dominoes-none-with-these =
    { $kind ->
        [movable] Nenhuma cobertura móvel tem estes dominós.
        [frozen] Nenhuma cobertura travada tem estes dominós.
       *[any] Nenhuma cobertura tem estes dominós.
    }
# f5da
dominoes-none-of-kind =
    { $kind ->
        [movable] Este tabuleiro não tem cobertura móvel.
        [frozen] Este tabuleiro não tem cobertura travada.
       *[any] Este tabuleiro não tem cobertura.
    }
# a53e
dominoes-laid =
    { $kind ->
        [movable] Foi colocada uma cobertura móvel ao acaso.
        [frozen] Foi colocada uma cobertura travada ao acaso.
       *[any] Foi colocada uma cobertura ao acaso.
    }
# c457
dominoes-no-such-tiling = Não existe uma cobertura assim.
# 4960
dominoes-see-each =
    { $kind ->
        [movable] Ver cada cobertura móvel
        [frozen] Ver cada cobertura travada
       *[any] Ver cada cobertura
    }
# 6dbb
dominoes-showing =
    { $kind ->
        [movable] Cobertura móvel { $number } de { $total }
        [frozen] Cobertura travada { $number } de { $total }
       *[any] Cobertura { $number } de { $total }
    }
# 7a45
dominoes-previous = Cobertura anterior
# 3ec6
dominoes-next = Próxima cobertura
# d630
tilings-cover =
    <lead>Os dominós podem cobrir este tabuleiro de</lead> <count>{ $size ->
        [exact]
            { $count ->
                [1] { $count } maneira
               *[other] { $count } maneiras
            }
        [rough] cerca de { $magnitude } maneiras
       *[vast] muitíssimas maneiras
    }</count>
# 2c2c
tilings-finish =
    <lead>Você ainda pode completar de</lead> <count>{ $size ->
        [exact]
            { $count ->
                [1] { $count } maneira
               *[other] { $count } maneiras
            }
        [rough] cerca de { $magnitude } maneiras
       *[vast] muitíssimas maneiras
    }</count>
# 8942
tilings-cover-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [1] { $count } maneira
               *[other] { $count } maneiras
            }
        [rough] cerca de { $magnitude } maneiras
       *[vast] muitíssimas maneiras
    }</b> <note>de cobrir</note>
# b7ff
tilings-finish-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [1] { $count } maneira
               *[other] { $count } maneiras
            }
        [rough] cerca de { $magnitude } maneiras
       *[vast] muitíssimas maneiras
    }</b> <note>de completar</note>
# 77e8
tilings-all = Todas
# 5b12
tilings-by-matching = Cada dominó só tem um lugar possível.
# 2424
tilings-by-sweep = Contadas varrendo o tabuleiro, casa por casa.
# 4a21
tilings-by-determinant = Contadas com o determinante de Kasteleyn.
# dffa
tilings-no-hole = Sem buraco, nada desliza em nenhuma delas.
# 0eba
tilings-movable-note = algum dominó desliza
# 66dc
tilings-frozen-note = nenhum desliza
# ee94
tilings-remainder = Resto da divisão por { $prime }
# eafa
tilings-work-out = Calcular todos os algarismos ({ $wait })
# 0b0d
tilings-digits = Todos os algarismos
# b349
tilings-digits-choice = Contagem a mostrar
# 4088
tilings-digits-name =
    { $sort ->
        [movable] Coberturas móveis
        [frozen] Coberturas travadas
       *[tilings] Todas as coberturas
    }
# 9b22
tilings-yours = Seus dominós
# a5f0
tilings-title = Coberturas com dominós
# 4be0
tilings-counting = Contando coberturas…
# c364
tilings-not-counted = Coberturas não contadas
# 3aa3
tilings-covered = Coberto
# 1941
tilings-cannot-finish = Impossível completar
# 029e
tilings-none = Sem cobertura
# 6f10
tilings-covered-no-hole = Sem buraco, nada desliza.
# 1341
tilings-covered-movable = Cobertura móvel: algum dominó pode deslizar.
# 26aa
tilings-covered-frozen = Cobertura travada: nenhum dominó pode deslizar.
# 5b6c
tilings-before-slides = Isso com cada buraco onde estava antes de você deslizar.
# 18b6
tilings-none-at-all = Este tabuleiro não tem cobertura, onde quer que se ponham os dominós.
# 4c10
tilings-legend-imbalance = As cores aparecem no tabuleiro.
# 995a
tilings-legend-stranded = Ela está contornada no tabuleiro.
# 2868
tilings-legend-crowded = No tabuleiro, essas casas estão contornadas, e cada vizinha delas tem um ponto vermelho.
# f413
tilings-reveal = Ir até lá
# 2a91
dominoes-smaller = um tabuleiro 4 × 5
# 077b
dominoes-show-title = Mostrar no tabuleiro
# 08dc
dominoes-show-reach = Alcance do buraco
# 34a9
dominoes-show-directions = Direções
# 3759
dominoes-legend-directions = Os dominós horizontais são azuis ou amarelos, e os verticais, verdes ou vermelhos, conforme a cor do xadrez em que começam.
# a1ee
dominoes-legend-checkerboard = Todo dominó cobre uma casa clara e uma escura.
# e9cc
dominoes-legend-reach =
    { $count ->
        [1] Um ponto verde marca a única casa ({ $count })
       *[other] Os pontos verdes marcam as { $count } casas
    } em que um buraco pode ficar.
# ab07
dominoes-legend-some-reach =
    { $count ->
        [1] Um ponto verde marca { $count } casa
       *[other] Os pontos verdes marcam { $count } casas
    } em que um buraco pode ficar. Pode haver mais: são posições demais para testar todas.

## www/src/kinds/tiles/algebra/en.ftl

# ea1b
algebra-position = Esta posição
# b129
algebra-position-key = Depois de cada peça vem aquela cujo destino ela ocupa, e o ponto é a casa vazia. A ordem diz quantas vezes repetir a mesma mudança para tudo voltar ao que era.
# f656
algebra-cycles-copied = Ciclos copiados.
# 9332
algebra-set-up = Montar o tabuleiro
# 389c
algebra-is-set-up = O tabuleiro está montado.
# 6b0a
algebra-which-first = Estes ciclos têm uma peça em comum, e os livros divergem sobre qual se aplica primeiro.
# a3ff
algebra-left-first = Da esquerda para a direita
# ed62
algebra-right-first = Da direita para a esquerda
# 8ab0
permutation-identity = Nada muda.
# 7aba
permutation-swap = Uma troca.
# c35b
permutation-three-cycle = Um ciclo de três.
# 8d4f
permutation-even =
    Par ({ $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    }), logo o sinal é +1.
# b42f
permutation-odd =
    Ímpar ({ $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    }), logo o sinal é −1.
# eab4
permutation-order = A ordem é { $order }.
# 238f
permutation-twins = Gêmeas e casas vazias contam como se fossem todas diferentes.
# 7a07
stretch-of-player = Os movimentos do reprodutor
# 611a
stretch-of-own = Seus movimentos
# f0d8
stretch-range = Movimentos { $first } a { $last }
# 2189
stretch-first = Primeiro movimento
# a229
stretch-last = Último movimento
# 45fd
stretch-outside = Escolha movimentos de 1 a { $count }, com o menor primeiro.
# 930a
stretch-key = Nos movimentos, depois de cada peça vem aquela cujo lugar ela tomou.
# e6ec
sequences-title = Sequências
# 913b
sequence-record = Gravar a sequência { $name }
# 48a8
sequence-then-slide = Depois deslize algumas peças.
# 0cf2
sequence-now-slide = Agora deslize algumas peças.
# 8b94
sequence-recorded =
    { $count ->
        [1] { $count } movimento gravado.
       *[other] { $count } movimentos gravados.
    }
# 900c
sequence-stop = Parar de gravar
# 5cdf
sequence-keep = Guardar como { $name }
# c7aa
sequence-forget-label = Esquecer { $name }
# 8496
sequence-play = Executar { $name }
# a500
sequence-play-backwards = { $name } ao contrário
# 2f93
sequence-conjugate = Preparar { $name } com { $other }
# 6fb6
sequence-conjugate-title = Executa { $other }, depois { $name }, depois { $other } ao contrário: um conjugado de { $name }
# e234
sequence-does-not-fit = { $sequence } não serve aqui. { $reason }
# 6065
sequence-outcome =
    { $primed ->
        [true] O que <b>{ $sequence }</b> fez (′ é ao contrário):
       *[false] O que <b>{ $sequence }</b> fez:
    }
# 80b1
sequence-afresh = Começar do zero
# b965
sequence-empty-moved = A casa vazia não voltou ao ponto de partida.

## www/src/kinds/tiles/check/en.ftl

# f4b2
check-title = Verificar meu jogo
# b42e
check-size = Tamanho
# 5cc9
check-size-other = Outro
# ef7b
check-rows = Linhas
# e761
check-columns = Colunas
# c109
check-clear = Limpar
# 9d5d
check-grid = Seu jogo
# 4718
check-typing = Digite cada número e um espaço, e 0 para a casa vazia. As setas escolhem uma casa, e Backspace desfaz.
# 0be1
check-cell = Linha { $row }, coluna { $column }: { $tile }
# 84f5
check-cell-empty = Linha { $row }, coluna { $column }: a casa vazia
# 0c90
check-cell-unfilled = Linha { $row }, coluna { $column }: não preenchida
# 00dc
check-ask =
    { POINTER() ->
        [touch] Toque nos números na ordem em que estão, linha por linha.
       *[mouse] Clique nos números ou digite-os na ordem em que estão, linha por linha. A casa vazia é 0.
    }
# a76e
check-mend = O que há nesta casa?
# 592b
check-skipped = Faltou um aqui
# 44fc
check-compare =
    { POINTER() ->
        [touch] Está igual ao seu, inclusive a casa vazia? Toque em uma casa para alterá-la.
       *[mouse] Está igual ao seu, inclusive a casa vazia? Clique em uma casa para alterá-la.
    }
# 9dd1
check-keypad = Números
# a5b2
check-key-used = { $tile }, já usado
# a7b0
check-key-empty = Casa vazia
# 1c1d
check-key-empty-used = Casa vazia, já usada
# b93c
check-undo = Desfazer
# 3e9b
check-goal = No jogo resolvido, a casa vazia é a
# 88c7
check-goal-last = última
# 1dc3
check-goal-first = primeira
# 83c6
check-it = Verificar
# 84b8
check-photo-add = Foto
# 413d
check-photo-advice = Mostre uma foto para copiar dela. A foto fica neste aparelho.
# d6f8
check-photo = Sua foto do jogo
# 3b89
check-photo-remove = Remover a foto
# 3486
check-photo-refused = Este navegador não consegue mostrar “{ $file }” como imagem. Tente um JPEG, um PNG ou uma captura de tela.

## www/src/kinds/tiles/coach/en.ftl

# 65f5
coaching-title = Guia
# 1f1b
coaching-leave = Fechar o guia
# f0fc
coaching-progress = Pronto até agora
# 4545
coaching-slipped = Uma peça pronta saiu do lugar.
# 12cd
coaching-show = Mostrar
# 02aa
coaching-stop = Parar
# d462
coaching-real = Jogo físico
# 60e2
coaching-slides =
    { $count ->
        [1] Deslize esta peça para a casa vazia:
       *[other] Deslize para a casa vazia, nesta ordem:
    }
# b1bc
coaching-next = Feito, próxima etapa
# 771f
coaching-solved =
    { $real ->
        [true] Resolvido! Seu jogo deve estar assim agora.
       *[false] Resolvido! As mesmas etapas servem para um tabuleiro de qualquer tamanho.
    }
# cbc1
coaching-again = Tentar outro
# 3d86
coaching-lesson = Fazer a lição
# 01cb
coaching-stuck = Só faltam o { $first } e o { $second }, um no destino do outro. Você não errou: deslizando, é impossível trocar só duas peças.
# 72ba
coaching-stuck-lift = Tirar e trocar as duas
# f8c1
coaching-impossible = Este tabuleiro é impossível. Veja onde o método emperra.
# f4ad
coaching-use-classic = Usar um tabuleiro 4 × 4
# c494
coaching-can-be-solved = Seu jogo tem solução.
# 21d2
coaching-mend-title = ✕ Seu jogo não tem solução
# 8796
coaching-mend-compare = Primeiro compare este tabuleiro com o seu jogo. Um só erro ao copiar pode torná-lo impossível.
# 6baf
coaching-mend = Se estiverem iguais, seu jogo foi montado errado. Tire o { $first } e o { $second }, com uma moeda se for preciso, e ponha um no lugar do outro.
# e086
coaching-mend-done = Já troquei as peças
# e22f
coaching-mend-copy = O meu está diferente
# cf6e
coaching-mended = O { $first } e o { $second } foram trocados.
# ba53
coaching-cell-finished = pronta
# 58b0
coaching-cell-in-hand = nesta etapa
# 6671
coaching-cell-target = para onde vai o { $tile }

## www/src/kinds/tiles/en.ftl

# 24b0
tiles-name = Peças
# 012a
tiles-mixing = Outras formas de misturar
# 8713
tiles-watch-search = Ver uma busca
# 60d8
tiles-parity-topics =
    { $graph ->
        [true] trocas, ciclos, cores
       *[false] trocas, inversões, ciclos
    }
# c2b5
tiles-smaller-for-map = o tabuleiro 2 × 3
# 1537
tiles-smaller-for-distances = o tabuleiro 3 × 3
# 6d7e
tiles-room-name = Sala { $room }
# 952a
tiles-own-goal = O seu
# fc14
tiles-first-row-only = Pedir só a primeira linha
# baba
tiles-renumber = Renumerar as peças: 1, 2, 3…
# e57f
tiles-shape = Forma
# b2e7
tiles-shape-flat = Plano
# 6dca
tiles-shape-cylinder = Cilindro
# 356c
tiles-shape-torus = Toro
# 6b5c
tiles-shape-graph = Grafo
# b7ce
tiles-graph-new = Novo
# a0d5
tiles-graph-new-title = Começar com um só vértice
# 5ac0
tiles-graph-tidy = Arrumar
# 1c06
tiles-graph-tidy-title = Redistribuir os vértices
# 6374
tiles-graph-add = Adicionar vértice
# 51b4
tiles-graph-paste = Colar uma lista de arestas
# 62c2
tiles-graph-leave = Começar uma nova grade
# a56f
tiles-bridge-neighbours = Estas duas casas já são vizinhas. Uma ponte liga casas sem lado em comum.
# c5f3
tiles-fence-far = Uma cerca fica entre casas vizinhas, e estas duas não têm lado em comum.
# 0a5e
tiles-place-crowded = Não cabe um vértice tão perto de outro.
# aafe
tiles-last-place = Um grafo precisa de pelo menos um vértice.
# 1640
tiles-joined =
    { $joined ->
        [true] Ligação feita.
       *[false] Ligação desfeita.
    }
# f15f
tiles-slide = Deslizar
# a92e
tiles-slide-advice =
    { POINTER() ->
        [touch] Toque em uma peça ou arraste-a.
       *[mouse] Clique em uma peça, arraste-a ou use as setas.
    }
# 6c2e
tiles-swap = Trocar
# 873d
tiles-swap-advice = Escolha duas peças para tirá-las e trocá-las.
# 3342
tiles-wall = Parede
# 944a
tiles-wall-advice =
    { POINTER() ->
        [touch] Toque ou arraste para erguer paredes. Comece em uma parede para removê-las.
       *[mouse] Clique ou arraste para erguer paredes. Comece em uma parede para removê-las.
    }
# d4ce
tiles-fill = Peça
# 9d03
tiles-fill-advice =
    { POINTER() ->
        [touch] Toque ou arraste para pôr peças. Toque em uma peça para escrever o rótulo.
       *[mouse] Clique ou arraste para pôr peças. Clique em uma peça para escrever o rótulo.
    }
# fe1a
tiles-empty = Vazia
# b1c2
tiles-empty-advice =
    { POINTER() ->
        [touch] Toque ou arraste para esvaziar casas.
       *[mouse] Clique ou arraste para esvaziar casas.
    }
# 4a56
tiles-glue = Cola
# 2db2
tiles-glue-advice =
    { POINTER() ->
        [touch] Toque ou arraste para colar peças, ou para soltá-las.
       *[mouse] Clique ou arraste para colar peças, ou para soltá-las.
    }
# 2b11
tiles-bridge = Ponte
# 1391
tiles-bridge-advice = Arraste de uma casa a outra, ou escolha duas, para ligá-las. Repita para remover a ponte.
# 0834
tiles-fence = Cerca
# 90fa
tiles-fence-advice =
    { POINTER() ->
        [touch] Toque ou arraste na divisa entre duas casas. Comece em uma cerca para remover cercas.
       *[mouse] Clique ou arraste na divisa entre duas casas. Comece em uma cerca para remover cercas.
    }
# 9d95
tiles-line = Aresta
# 2c46
tiles-line-advice = Arraste de um vértice a outro, ou escolha dois, para ligá-los. Repita para remover a aresta.
# 21a7
tiles-place = Vértice
# 910c
tiles-place-advice =
    { POINTER() ->
        [touch] Toque no fundo para criar um vértice. Arraste um vértice para movê-lo, ou toque nele duas vezes para removê-lo.
       *[mouse] Clique no fundo para criar um vértice. Arraste um vértice para movê-lo, ou clique nele duas vezes para removê-lo.
    }
# 91a6
tiles-free = Livre
# af65
tiles-free-advice =
    { POINTER() ->
        [touch] Toque ou arraste nas casas que podem terminar com qualquer coisa. Comece em uma casa livre para voltar a exigir uma peça.
       *[mouse] Clique ou arraste nas casas que podem terminar com qualquer coisa. Comece em uma casa livre para voltar a exigir uma peça.
    }
# e94b
tiles-cell-tile = peça { $label }
# 4c65
tiles-cell-glued = peça colada { $label }
# 22d8
tiles-cell-empty = vazia
# bda4
tiles-cell-free = livre
# 8b6a
tiles-piece = Peça { $label }
# 9691
dare-what =
    { POINTER() ->
        [touch] slidelab: jogos de deslizar. Toque em uma peça!
       *[mouse] slidelab, laboratório de jogos de deslizar
    }
# 2db7
dare-question = Consegue destrocar 14 e 15?
# f05a
dare-lift = Trocar duas peças
# 3cf5
door-check = Verificar meu jogo
# 5081
door-teach = Aprender a resolver

## www/src/kinds/tiles/search/en.ftl

# ceed
watch-method = Método
# fdc0
watch-bfs = Em largura
# 6db2
watch-bfs-rule = Escolhe primeiro a posição de menor g.
# 8d2a
watch-dfs = Em profundidade
# 7c7f
watch-dfs-rule = Escolhe primeiro a posição de maior g.
# 8d90
watch-greedy = Gulosa
# fc04
watch-greedy-rule = Escolhe primeiro a posição de menor h.
# 4d10
watch-astar = A*
# 6166
watch-astar-rule = Escolhe primeiro a posição de menor f = g + h e, entre essas, a de menor h.
# ddf7
watch-idastar = IDA*
# d4f9
watch-idastar-rule = Avança em profundidade enquanto f = g + h não passa de um limite; depois aumenta o limite e recomeça.
# 1c86
watch-method-name =
    { $heuristic ->
       *[none] { $algorithm }
        [misplaced] { $algorithm }, fora do lugar
        [manhattan] { $algorithm }, Manhattan
        [conflicts] { $algorithm }, conflitos
    }
# d209
watch-g = g é o número de movimentos já feitos.
# 728b
watch-g-and-h = g é o número de movimentos já feitos, e h é uma estimativa dos que faltam.
# af07
watch-estimate = Estimativa
# 15f6
watch-no-estimate = Nenhuma
# 4990
watch-no-estimate-rule = Sem estimativa, h é sempre 0.
# 280f
watch-misplaced = Peças fora do lugar
# d623
watch-misplaced-rule = Cada peça que não está no destino conta 1.
# de75
watch-manhattan = Distância de Manhattan
# 452f
watch-manhattan-rule = Cada peça conta as linhas e colunas até o seu destino.
# d910
watch-conflicts = Conflitos lineares
# fe45
watch-conflicts-rule = A distância de Manhattan, mais 2 quando uma peça contornada precisa sair da linha ou da coluna para outras passarem.
# dc8d
watch-estimate-total = No tabuleiro, h = <b>{ $total }</b>.
# 6efc
watch-estimate-sum = No tabuleiro, h = { $terms } = <b>{ $total }</b>.
# b9a5
watch-close = Fechar a busca
# a249
watch-step = Avançar
# a8e3
watch-run = Executar
# 8aee
watch-back = Voltar
# c2bc
watch-reset = Reiniciar
# 8e7f
watch-expanded =
    <b>{ $count }</b> { $count ->
        [1] expandida
       *[other] expandidas
    }
# 887e
watch-generated =
    <b>{ $count }</b> { $count ->
        [1] gerada
       *[other] geradas
    }
# fa21
watch-frontier = <b>{ $count }</b> na fronteira
# a6ec
watch-bound = limite <b>{ $bound }</b>
# a135
watch-first-of-frontier = O começo da fronteira
# 3dea
watch-solved =
    ✓ Encontrou uma solução de { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }.
# 15ec
watch-exhausted = ✕ A fronteira está vazia, e o objetivo nunca apareceu.
# 2419
watch-stopped =
    { $limit ->
       *[time] Parou no limite de tempo. Até aqui:
        [memory] Parou no limite de memória. Até aqui:
    }
# 754c
watch-branching = O fator de ramificação efetivo é <b>{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }</b>.
# e8f0
watch-range = Seja qual for o desempate, um A* correto com conjunto fechado expande aqui de <b>{ $fewest }</b> a <b>{ $most }</b> posições.
# 68d8
watch-play = Reproduzir a solução
# 0f82
watch-caption =
    { $method }: { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }.
# 9189
watch-saw-all = A busca viu tudo o que se alcança deslizando.
# 14a4
watch-saw-half = A busca viu tudo o que se alcança deslizando: exatamente metade das { $all } configurações. O objetivo está na outra metade.
# 8843
watch-verdict-knew = O veredito já sabia disso, sem busca.
# 0fb6
watch-see-lesson = Ver o porquê na lição
# 973f
watch-rules = Como conta e como desempata
# 5ecf
watch-rule-children =
    { $floor ->
       *[grid] Expandir uma posição gera as suas filhas: a casa vazia vai para cima, para baixo, para a esquerda e para a direita, nessa ordem.
        [bridges] Expandir uma posição gera as suas filhas: a casa vazia vai para cima, para baixo, para a esquerda, para a direita e depois pelas pontes, começando pela casa de menor número.
        [graph] Expandir uma posição gera as suas filhas: o vértice vazio segue cada uma das suas arestas, começando pelo vértice de menor número.
    }
# 24f4
watch-rule-ties = Quando o método não decide entre posições, a mais antiga vai primeiro.
# 5037
watch-rule-goal = O objetivo é reconhecido quando sai da fronteira, e não conta como expandido.
# ed8c
watch-rule-generated = Toda filha conta como gerada. Uma que já foi vista fica de fora, a menos que o A* tenha um caminho mais curto até ela.
# 5620
watch-rule-idastar = O IDA* não guarda nada e nunca desfaz o último movimento. Suas contagens somam todas as rodadas.
# f8c8
watch-rule-empty = A casa vazia nunca entra em h.
# 3fea
tree-name = Árvore de busca
# 6c62
tree-size =
    Uma árvore de { $count ->
        [1] { $count } posição
       *[other] { $count } posições
    }
# dd3d
tree-gap = vazia
# a30f
tree-expanded = expandida
# 82d9
tree-frontier = fronteira
# 630d
tree-next = próxima
# fb89
tree-dropped = descartada
# 3311
tree-too-large = Grande demais para desenhar como árvore.
# 3a6a
tree-depths = Posições em cada profundidade, no máximo { $most }
# 2acc
tree-depth =
    g = { $depth }: { $expanded } { $expanded ->
        [1] expandida
       *[other] expandidas
    }, { $waiting } na fronteira
# 3d73
tree-axis = movimentos desde o início, g
# 2a34
comparison-title = Comparar métodos
# 2200
comparison-boards = Tabuleiros
# 13fd
comparison-this-board = Este tabuleiro
# e0dc
comparison-by-depth = Médias por profundidade
# fcfa
comparison-count = Tabuleiros por profundidade
# fb2e
comparison-deepest = Até a profundidade
# 64f0
comparison-figure = Medida
# ce9a
comparison-expanded = Expandidas
# eb4d
comparison-generated = Geradas
# 2017
comparison-branching = Ramificação
# 24d2
comparison-length = Comprimento
# 73ce
comparison-depth = Profundidade
# 082e
comparison-results = Resultados
# 56d5
comparison-factor = { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# aa69
comparison-ending =
    { $ending ->
       *[solved] resolvido
        [exhausted] impossível
        [paused] interrompido
        [time] faltou tempo
        [memory] faltou memória
        [unsearched] ainda sem busca
    }
# 8ec8
comparison-key = Ramificação é o fator de ramificação efetivo: o b para o qual foram geradas b + b² + … + bᵈ posições, numa solução de d movimentos. A busca é interrompida depois de expandir { $most }, e ≥ indica a contagem até ali.
# 444d
comparison-csv-depth = profundidade
# 3d6a
comparison-csv-method = método
# 0203
comparison-csv-boards = tabuleiros
# ed5c
comparison-csv-ending = desfecho
# 09f2
comparison-csv-length = comprimento
# 2e7a
comparison-csv-expanded = expandidas
# 1acf
comparison-csv-generated = geradas
# 0f99
comparison-csv-branching = fator de ramificação efetivo

## www/src/kinds/tiles/total/en.ftl

# 32b5
total-title = Posições alcançáveis
# 1b38
total-exactly = Exatamente { $count }
# 395b
total-digits =
    Um número de { $count ->
        [1] { $count } algarismo
       *[other] { $count } algarismos
    }.
# dfb1
total-only-position = Nada pode se mover, então esta é a única posição.
# 6d1c
total-share-all = Deslizando, chega-se a todas as configurações.
# e04e
total-share-half = Deslizando, chega-se a exatamente metade das configurações.
# 096f
total-share-exact = Deslizando, chega-se a uma em cada { $count } configurações.
# 6a4b
total-share-rough = Deslizando, chega-se a cerca de uma em cada { NUMBER($count, maximumSignificantDigits: 3) } configurações.
# 18b4
total-share-tiny = Deslizando, chega-se a cerca de uma em cada { $magnitude } configurações.
# 8e92
total-explain = Explicar
# f4f6
total-factor = { $term } { $meaning }
# 6756
total-factor-of-room = { $term } { $meaning } (sala { $room })
# 6e22
total-more-factors =
    e mais { $count ->
        [1] { $count } fator
       *[other] { $count } fatores
    }
# 5dcd
total-factors-multiply = As escolhas são independentes, por isso se multiplicam.
# f8a4
total-factorial = n! é a abreviação de 1 × 2 × … × n.
# a0a6
total-binomial = C(n, k) conta as maneiras de escolher k entre n casas.
# db01
total-group-line = O grupo do quebra-cabeça é { $group }.
# f7a2
total-groups = Com as casas vazias de volta ao lugar, os deslizamentos formam um grupo de permutações:
# 2be5
total-group =
    { $family ->
        [A] { $group }, as { $size } ordens pares
       *[S] { $group }, as { $size } ordens
        [C] { $group }, as { $size } rotações de um anel
        [PGL] { $group }, as { $size } ordens do sexteto traiçoeiro
    }
# 9f28
total-group-of-room =
    { $family ->
        [A] { $group } na sala { $room }, as { $size } ordens pares
       *[S] { $group } na sala { $room }, as { $size } ordens
        [C] { $group } na sala { $room }, as { $size } rotações de um anel
        [PGL] { $group } na sala { $room }, as { $size } ordens do sexteto traiçoeiro
    }
# 2d99
total-group-of-several = { $group } em cada uma de várias salas, o que dá { $size }

## www/src/kinds/tiles/verdict/en.ftl

# d44b
tiles-verdict =
    { $outcome ->
        [solved] ✓ Resolvido
       *[solvable] ✓ Tem solução
        [impossible] ✕ Impossível
    }
# 5313
tiles-verdict-spoken =
    { $outcome ->
        [solved] Resolvido. { $reason }
       *[solvable] Tem solução. { $reason }
        [impossible] Impossível. { $reason }
    }
# e95a
tiles-won = ★ Você resolveu!
# 1349
tiles-won-how =
    { $own ->
        [true] Objetivo alcançado, e todos os deslizamentos foram seus.
       *[false] Objetivo alcançado.
    }
# 5969
tiles-show-why = Ver por quê
# 780a
tiles-repair = Tornar possível
# b42f
tiles-repaired = { $repair } Para voltar atrás, use Desfazer.
# 105c
tiles-use-goal =
    { $goal ->
       *[rows] Usar “linhas”
        [blank-first] Usar “vazia primeiro”
        [snail] Usar “caracol”
    }
# 1ff9
rooms-arrow-swapped = trocadas
# 30de
rooms-key-red-subject = O vermelho indica aquilo de que fala a frase acima.
# e0b8
rooms-key-red-stuck = As peças em vermelho não conseguem chegar ao destino.
# 8def
rooms-key-mixing = Uma peça só pode tomar o lugar de outra da mesma sala.
# d7bd
rooms-key-uncoloured = As peças sem cor não podem passar por nenhuma outra.
# a926
room-table-tiles =
    { $count ->
        [1] { $count } peça
       *[other] { $count } peças
    }
# 7cb4
room-table-ring =
    { $count ->
        [1] { $count } peça em anel
       *[other] { $count } peças em anel
    }
# e46f
room-table-tricky = o sexteto traiçoeiro
# 8bd3
room-table-more =
    e mais { $count ->
        [1] { $count } sala
       *[other] { $count } salas
    }
# 24e6
room-table-corridor = Corredor: { $labels }
# 5242
room-table-still = Sempre paradas: { $labels }
# 2c76
room-table-in-all =
    ({ $count ->
        [1] { $count } peça
       *[other] { $count } peças
    })
# 3117
room-table-order =
    { $fine ->
        [true] em ordem
       *[false] fora de ordem
    }
# 4f52
room-table-place =
    { $fine ->
        [true] no lugar
       *[false] fora do lugar
    }

## www/src/kinds/tiles/why/en.ftl

# 65b0
why-panel = Por quê
# f2df
why-progress = Etapa { $step } de { $count }
# 8a4c
why-previous = Etapa anterior
# 5d19
why-next = Próxima etapa
# 87f6
why-close = Fechar as etapas
# ad2c
why-cell-shaded = área sombreada
# d665
why-meter = O medidor abaixo do tabuleiro conta duas coisas: as trocas que poriam as peças em ordem e os passos da casa vazia até o destino. Só pode ter solução um tabuleiro em que elas combinam: ambas pares ou ambas ímpares.
# b583
why-lesson = Aprender isto em uma lição
# 8949
why-arrow-swap = troca
# 0c54
meter-order =
    { $parity ->
       *[even] Ordem <pill>par</pill>
        [odd] Ordem <pill>ímpar</pill>
    }
# 57c5
meter-swaps =
    { $count ->
        [1] { $count } troca a fazer
       *[other] { $count } trocas a fazer
    }
# f881
meter-empty-cell =
    { $parity ->
       *[even] Casa vazia <pill>par</pill>
        [odd] Casa vazia <pill>ímpar</pill>
    }
# 8c8f
meter-steps =
    { $count ->
        [1] a { $count } passo do destino
       *[other] a { $count } passos do destino
    }
# a5bc
meter-spoken =
    Ordem { $order ->
       *[even] par
        [odd] ímpar
    }, casa vazia { $empty ->
       *[even] par
        [odd] ímpar
    }: { $agree ->
        [true] combinam.
       *[false] não combinam.
    }
# eb36
meter-at-home =
    { $even ->
        [true] Cada passo muda a paridade da ordem, que será par com a casa vazia no destino.
       *[false] Cada passo muda a paridade da ordem, que será ímpar com a casa vazia no destino.
    }
# 336a
meter-key = Deslizar troca uma peça com a casa vazia, e por isso muda os dois lados. Trocar duas peças muda só um. No objetivo, eles combinam.
# 41d7
meter-key-rooms = Cada sala conta só os passos da casa vazia dentro dela.
# 8577
meter-no-rooms = A paridade não vem ao caso: aqui nenhuma peça pode passar por outra.
# 25ea
meter-more-rooms =
    Sem mostrar: mais { $count ->
        [1] { $count } sala
       *[other] { $count } salas
    }.
# 2116
meter-of-room = Sala { $room }. { $reading }
# 077c
meter-permutations = Permutações
# da5f
meter-permutations-topics = notação de ciclos, sequências
# 8621
overlay-choice = Mostrar
# 464b
overlay-checkerboard = Xadrez
# c215
overlay-two-colours = Cores
# 52b1
overlay-inversions-sum =
    { $count ->
        [1] { $count } inversão
       *[other] { $count } inversões
    } ao todo. Cada número pequeno conta as peças que vêm depois, mas deveriam vir antes.
# 2bf2
overlay-inversions-advice =
    { POINTER() ->
        [touch] Toque em uma peça para ver as suas duplas.
       *[mouse] Aponte para uma peça para ver as suas duplas.
    }
# 2154
overlay-inversions-of-tile =
    { $count ->
        [0] A peça { $tile } conta 0 inversões.
        [1] A peça { $tile } conta { $count } inversão, com { SERIES($others) }.
       *[other] A peça { $tile } conta { $count } inversões, com { SERIES($others) }.
    }
# b4c1
overlay-inversions-counted-by = Ela é contada por { SERIES($others) }.
# 75d5
overlay-no-cycles = Tudo está no lugar, então não há ciclos.
# e839
overlay-cycle =
    Um ciclo de { $length } exige { $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    }: { $tiles }.
# 78a4
overlay-cycles-advice =
    { POINTER() ->
        [touch] Toque em uma peça para seguir o seu ciclo.
       *[mouse] Aponte para uma peça para seguir o seu ciclo.
    }
# d229
overlay-cycles-arrows = As setas levam cada peça ao destino.
# 06cc
overlay-cycles-sum =
    Ordenar { $cells } casas em { $cycles ->
        [1] { $cycles } ciclo
       *[other] { $cycles } ciclos
    } exige { $cells } − { $cycles } = { $swaps ->
        [1] { $swaps } troca
       *[other] { $swaps } trocas
    }.
# 8bfe
overlay-colour-changes = Cada deslizamento leva uma casa vazia para a outra cor.
# a434
overlay-colours =
    { $colours ->
       *[dark-dark] A casa vazia está na cor escura, e o destino contornado também. Logo, todo caminho até ele tem um número par de deslizamentos.
        [dark-light] A casa vazia está na cor escura, e o destino contornado, na clara. Logo, todo caminho até ele tem um número ímpar de deslizamentos.
        [light-dark] A casa vazia está na cor clara, e o destino contornado, na escura. Logo, todo caminho até ele tem um número ímpar de deslizamentos.
        [light-light] A casa vazia está na cor clara, e o destino contornado também. Logo, todo caminho até ele tem um número par de deslizamentos.
    }
# b17b
overlay-cell-inversions =
    { $count ->
        [1] { $count } inversão
       *[other] { $count } inversões
    }
# c599
overlay-cell-inverted-with =
    { $count ->
        [1] { $count } inversão
       *[other] { $count } inversões
    }, com { AND($others) }
# 570e
overlay-cell-at-home = no destino
# c1dd
overlay-cell-cycle = em um ciclo de { $length }, que passa por { AND($tiles) }
# b451
overlay-cell-home = destino da casa vazia
# 45b7
inversions-method = Leia as peças linha por linha, ignorando a casa vazia. Debaixo de cada uma, conte as peças seguintes que o objetivo põe antes dela.
# 7bff
inversions-sum =
    { $count ->
        [1] <b>{ $count } inversão</b> ao todo.
       *[other] <b>{ $count } inversões</b> ao todo.
    }
# 59b8
inversions-sum-beyond =
    Com as peças que vêm depois das primeiras { $shown }: { $count ->
        [1] <b>{ $count } inversão</b>
       *[other] <b>{ $count } inversões</b>
    } ao todo.
# dd04
inversions-copy = Copiar as contagens
# a440
inversions-copied = Contagens copiadas.
# 8bc5
inversions-so-solvable = Logo, tem solução.
# f56c
inversions-so-impossible = Logo, é impossível.
# 3298
colours-walk = Dar a volta
# 29a5
colours-walk-caption = Um circuito de { $count } deslizamentos, um número ímpar.

## www/src/manual/en.ftl

# d8f5
manual-title = Manual
# 2582
manual-back = Voltar ao laboratório

## www/src/panels/en.ftl

# 47c6
goal-card-title = É possível chegar ao objetivo?
# 4976
goal-card-spoken = { $verdict }. { $reason }
# b159
panel-about = cerca de { $magnitude }
# 9962
panel-hide-digits = Ocultar os algarismos
# f0bc
panel-tool-erase = Apagar

## www/src/panels/explore/en.ftl

# 0eb8
scramble-button = Misturar
# 907e
scramble-title = Misturar o tabuleiro de modo que tenha solução
# 7a22
scramble-done = Misturado.
# 9a72
scramble-exactly =
    { $count ->
        [1] O tabuleiro está a exatamente { $count } movimento do objetivo.
       *[other] O tabuleiro está a exatamente { $count } movimentos do objetivo.
    }
# 30c5
scramble-at-most =
    { $count ->
        [1] O tabuleiro está a no máximo { $count } movimento do objetivo; pode haver um caminho mais curto.
       *[other] O tabuleiro está a no máximo { $count } movimentos do objetivo; pode haver um caminho mais curto.
    }
# ba28
scramble-lifted = As peças foram tiradas e recolocadas ao acaso.
# 1393
scramble-seed-used = Semente: { $seed }.
# 2290
scramble-away = A { $box } movimentos do objetivo
# 8f5a
scramble-go = Ir
# 5ffa
scramble-reachable = Qualquer posição alcançável
# 88f6
scramble-any = Qualquer configuração
# beee
scramble-difference = Uma posição alcançável é aquela a que se chega deslizando a partir daqui. “Qualquer configuração” tira as peças do tabuleiro, e por isso pode não ter solução.
# 8eb3
scramble-seed = Semente, para repetir o mesmo tabuleiro
# 7bee
scramble-seed-random = Ao acaso
# 3d5c
explore-all-digits = Mostrar todos os algarismos
# 5f6d
explore-map = Mapa de todas as posições e movimentos
# 2f9b
explore-too-many-distances = Há posições demais para achar a distância de cada uma.
# dd9c
explore-too-many = São posições demais para desenhar um mapa.
# d83c
explore-try = Experimentar { $board }
# 5e3f
explore-distances = Distâncias e as posições mais difíceis
# a1e9
map-title = Mapa de todas as posições
# eb45
map-keys = Mapa. As setas escolhem uma posição, e Enter leva até ela.
# e214
map-zoom-in = Ampliar o mapa
# 6fec
map-zoom-out = Reduzir o mapa
# 3ae4
map-drag = Arraste para mover.
# d062
map-save-monochrome = Salvar em preto e branco
# 7769
map-save = Salvar como SVG
# 8e4c
map-figure-title = Um mapa de posições. { $positions }
# a150
map-larger = Aumentar
# b821
map-chosen = A posição escolhida
# 8422
map-out-of-reach = Fora de alcance
# 9a5a
map-here = Você está aqui
# 16fe
map-away =
    A { $unit ->
        [step]
            { $count ->
                [1] { $count } passo
               *[other] { $count } passos
            }
       *[move]
            { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }
    } daqui
# fcf7
map-spoken = { $distance }. { SERIES($cells) }
# 0e4d
map-way =
    { $unit ->
        [step] Mínimo de passos
       *[move] Mínimo de movimentos
    }
# d1a3
map-lit = Movimento feito a partir deste ponto
# 2e95
map-scale =
    0 { $ramp } { $unit ->
        [step]
            { $count ->
                [1] { $count } passo
               *[other] { $count } passos
            }
       *[move]
            { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }
    } do objetivo
# 4d95
map-scale-to = a
# ee2b
map-positions =
    { $count ->
        [1] { $count } posição
       *[other] { $count } posições
    }. { $unit ->
        [step] Cada traço é um passo.
       *[move] Cada traço é um movimento.
    }
# c591
map-islands = As { $count } configurações se dividem em { $islands } ilhas. Deslizando, nunca se sai de uma ilha.
# d526
map-equal-islands = As { $count } configurações se dividem em { $islands } ilhas de { $size }. Deslizando, nunca se sai de uma ilha.
# 8d39
map-goal-island =
    { $same ->
        [true] Você está na ilha do objetivo.
       *[false] O objetivo está em uma ilha diferente da sua.
    }
# 5d23
map-pick = Escolha um ponto para ir até ele.
# ee39
map-show-all = Mostrar todas as { $count } configurações
# b0e0
distances-farthest =
    Nenhuma posição fica a mais de <b>{ $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }</b> { $source ->
        [start] do início
        [here] daqui
       *[goal] do objetivo
    }.
# 4e24
distances-hardest =
    { $count ->
        [1] A posição mais difícil. Escolha-a para jogar.
       *[other] As { $count } posições mais difíceis. Escolha uma para jogar.
    }
# d3d9
distances-some-hardest = { $shown } das { $count } posições mais difíceis. Escolha uma para jogar.
# ab41
distances-hardest-picture = Posição mais difícil n.º { $number }
# e48e
distances-from-here = Medir a partir daqui
# 20c4
distances-not-from-here = Parar de medir a partir daqui
# b195
distances-save = Salvar os números
# a5c3
distances-histogram = Posições a cada distância
# 7dac
distances-bar =
    { $moves ->
        [1] { $moves } movimento
       *[other] { $moves } movimentos
    }: { $total ->
        [1] { $total } posição
       *[other] { $total } posições
    }
# 81b9
distances-wide-bar =
    { $first } a { $last } movimentos: { $total ->
        [1] { $total } posição
       *[other] { $total } posições
    }

## www/src/panels/player/en.ftl

# 884d
player-resumed = Os movimentos que você estava vendo.
# abba
player-title = Reprodutor de movimentos
# 4b79
player-place = { $done } de { $total }
# 197c
player-better =
    Mostrar um caminho melhor: { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }
# cb77
player-copy = Copiar…
# 3a51
player-copy-title = Copiar ou salvar os movimentos
# 4e43
player-close = Fechar o reprodutor
# a42e
player-first = Ir ao início
# 2606
player-previous = Voltar um movimento
# af19
player-play = Reproduzir
# 9954
player-next = Avançar um movimento
# a91e
player-last = Ir ao fim
# 0264
player-speed = Velocidade
# a49a
player-rate = { $rate } / s
# eac8
player-slider = Movimentos feitos
# b652
player-astray = Você saiu destes movimentos. Voltar
# 88de
player-ahead = A seguir <code>{ $moves }</code>
# e1bc
player-key =
    { $letters ->
        [empty] A casa vazia vai: <code>{ $key }</code>
       *[tile] A peça vai: <code>{ $key }</code>
    }
# cc6f
moves-letters = As letras seguem
# 0b79
moves-letters-piece = a peça
# c141
moves-letters-empty = a casa vazia
# b17c
moves-reach-goal =
    O objetivo é alcançado em { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }.
# a6b9
moves-legal =
    { $count ->
        [1] { $count } movimento, válido.
       *[other] { $count } movimentos, todos válidos.
    }
# 52e3
moves-miss-goal =
    { $count ->
        [1] { $count } movimento, válido.
       *[other] { $count } movimentos, todos válidos.
    } O tabuleiro não termina no objetivo.
# f7d8
moves-copy = Copiar os movimentos
# 61c8
moves-copy-link = Copiar um link que os reproduz
# d1ed
moves-too-many-for-link = São movimentos demais para um link. Salve-os como arquivo.
# 940b
moves-copied = Movimentos copiados.
# 89c4
moves-prompt = Cole ou digite movimentos, sozinhos ou abaixo do tabuleiro, ou as posições de uma solução
# e4ed
moves-notation = U, D, L e R são cima, baixo, esquerda e direita, e R2 é R duas vezes. Palavras em inglês, setas e os rótulos das peças também servem. Com várias casas vazias, escreva antes a linha e a coluna da que será ocupada: (2,3)R.
# b7dd
moves-notation-bridges = U, D, L e R são cima, baixo, esquerda e direita, e R2 é R duas vezes. 5>1 atravessa uma ponte da casa 5 para a casa 1, contadas na ordem de leitura. Os rótulos das peças também servem. Com várias casas vazias, escreva antes a linha e a coluna da que será ocupada: (2,3)R.
# b141
moves-notation-graph = Liste as peças que deslizam, ou escreva cada movimento pelos vértices: 5>1 vai do vértice 5 ao vértice 1.
# 2aad
moves-long-paste =
    { $count ->
        [1] { $count } caractere colado
       *[other] { $count } caracteres colados
    }
# 4f12
moves-start = Partir
# 5bc3
moves-start-here = desta posição
# 1092
moves-start-origin = do início
# e0a1
moves-back-to-review = Voltar à análise
# ec97
moves-other-letters = Ler desse modo
# da05
moves-play-legal = Reproduzir até aí
# 35f0
moves-play = Reproduzir
# 84ea
moves-made =
    { $count ->
        [1] { $count } movimento feito até agora
       *[other] Os { $count } movimentos feitos até agora
    }
# 0191
pasted-tally = No objetivo: { $solved } de { $total }.
# c5a4
pasted-whose = Movimentos de quem
# f9d3
pasted-board = O tabuleiro colado
# 6cd3
pasted-start = Os movimentos partem deste tabuleiro colado.
# 290b
review-metric = Contagem em
# 4eda
review-these = Estes movimentos
# cd90
review-shortest = O mais curto
# 0044
review-unknown = não se sabe
# c185
review-at-least = pelo menos { $count }
# 5a74
review-none-lost = Nenhum movimento foi perdido.
# f20c
review-lost =
    { $count ->
        [1] Perdeu-se { $count } movimento, em trechos que não aproximaram do objetivo:
       *[other] Perderam-se { $count } movimentos, em trechos que não aproximaram do objetivo:
    }
# beb1
review-loops = Não houve tempo de achar todos os movimentos perdidos. Estes formam um laço:
# 2292
review-no-loops = Não houve tempo de achar todos os movimentos perdidos. Nenhum laço foi encontrado.
# 0eb2
review-move = movimento { $move }
# 1119
review-moves = movimentos { $first }–{ $last }
# f3fd
review-more = e mais { $count }
# df5a
review-lost-at-move = perda de { $lost } no movimento { $move }
# 9ab7
review-lost-at-moves = perda de { $lost } nos movimentos { $first }–{ $last }

## www/src/panels/solve/en.ftl

# f328
solve-at-goal = O tabuleiro já está no objetivo.
# ad2a
solve-hint-title = Mostrar o próximo movimento
# 54c5
solve-solve = Resolver
# 8c5a
solve-solve-title = Achar o caminho mais curto até o objetivo
# 4d12
solve-compare = Comparar
# 72c6
solve-compare-title = Comparar seus movimentos com o caminho mais curto
# 153f
solve-no-way = Nenhuma sequência de movimentos leva este tabuleiro ao objetivo.
# 4e68
solve-longer = Buscar por até dez minutos
# 6e7e
solve-shortest =
    O caminho mais curto tem { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }.
# 86b3
solve-shortest-between =
    O caminho mais curto tem entre { $least } e { $most ->
        [1] { $most } movimento
       *[other] { $most } movimentos
    }.
# 1e55
compare-shortest =
    Você fez { $own ->
        [1] { $own } movimento
       *[other] { $own } movimentos
    }. Não existe caminho mais curto!
# a422
compare-longer =
    Você fez { $own ->
        [1] { $own } movimento
       *[other] { $own } movimentos
    }. O caminho mais curto tem { $shortest }, ou seja, { $fewer } a menos.
# 7e62
compare-unbeaten =
    Você fez { $own ->
        [1] { $own } movimento
       *[other] { $own } movimentos
    }, e não foi encontrado um caminho mais curto.
# 5fbc
compare-took =
    Você fez { $own ->
        [1] { $own } movimento
       *[other] { $own } movimentos
    }.
# b24d
hint-push =
    { $way ->
        [left] Empurre o { $piece } para a esquerda.
        [right] Empurre o { $piece } para a direita.
        [down] Empurre o { $piece } para baixo.
       *[up] Empurre o { $piece } para cima.
    }
# ac7e
hint-slide = Deslize o { $piece } { $route }.
# 84be
hint-slide-to = Deslize o { $piece } para a { $place }.
# 8ba8
hint-leg =
    { $cells ->
        [1]
            { $way ->
                [left] para a esquerda
                [right] para a direita
                [down] para baixo
               *[up] para cima
            }
       *[other]
            { $way ->
                [left] para a esquerda ({ $cells } casas)
                [right] para a direita ({ $cells } casas)
                [down] para baixo ({ $cells } casas)
               *[up] para cima ({ $cells } casas)
            }
    }
# 225c
hint-route = { $before }, depois { $next }
# 51ab
hint-distance =
    { $exact ->
        [true]
            O objetivo está a { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }.
       *[false]
            O objetivo está a no máximo { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }.
    }

## www/src/panels/tests/en.ftl

# 3f4a
tests-meaning =
    { $unit ->
        [step] As maneiras mais curtas de testar cada passo a partir de cada posição.
       *[move] As maneiras mais curtas de testar cada movimento a partir de cada posição.
    }
# 56df
tests-length =
    { $unit ->
        [step] Cada teste tem <b>{ $count }</b> passos.
       *[move] Cada teste tem <b>{ $count }</b> movimentos.
    }
# 138e
tests-length-rough =
    { $unit ->
        [step] Cada teste tem <b>cerca de { $magnitude }</b> passos.
       *[move] Cada teste tem <b>cerca de { $magnitude }</b> movimentos.
    }
# 4213
tests-no-moves = Nada pode se mover, então o único teste é não fazer nada.
# 3b90
tests-length-name = Comprimento do teste
# fd04
tests-too-many = São testes demais para contar.
# dada
tests-count-wait = Contá-los leva { $wait }.
# 5136
tests-count = Contar
# cc61
tests-total =
    { $count ->
        [1] { $count } teste
       *[other] { $count } testes
    }
# 0054
tests-total-rough = cerca de { $magnitude } testes
# a1c6
tests-remainder-brief = { $remainder } (resto)
# 3430
tests-remainder-only = Esse é o resto da divisão do número de testes por { $prime }.
# 4c0d
tests-digits-and-remainder =
    Um número de { $digits ->
        [1] { $digits } algarismo
       *[other] { $digits } algarismos
    }. Dividido por { $prime }, deixa resto { $remainder }.
# d8bd
tests-factor-trees = Maneiras de escolher a última saída de cada posição de modo que todas levem de volta ao início: as árvores geradoras.
# 3d89
tests-factor-first = Maneiras de escolher o primeiro movimento a partir daqui.
# 335c
tests-factor-orders = Maneiras de ordenar as outras saídas de cada posição.
# d407
tests-find-digits = Calcular todos os algarismos
# c2a1
tests-find-digits-wait = Calcular todos os algarismos ({ $wait })
# 7fc3
tests-random =
    Um teste completo mínimo, ao acaso: { $unit ->
        [step]
            { $count ->
                [1] { $count } passo
               *[other] { $count } passos
            }
       *[move]
            { $count ->
                [1] { $count } movimento
               *[other] { $count } movimentos
            }
    }, sem repetir nenhum.
# 9a1d
tests-play = Reproduzir um
# b5a6
tests-walk = Percorrer um à mão
# be40
walk-title = Seu percurso
# cf68
walk-stop = Parar o percurso
# 6863
walk-progress = Movimentos feitos: { $used } de { $total }. As setas mostram os que faltam a partir daqui.
# 96e3
walk-repeat = O movimento { $move } já tinha sido feito, a partir da mesma posição. Desfaça-o.
# a264
walk-stuck =
    { $left ->
        [1] Sem saída: aqui não há movimento novo, mas falta { $left } em outra posição.
       *[other] Sem saída: aqui não há movimento novo, mas faltam { $left } em outras partes.
    }
# e2c8
walk-complete = Todos os { $total } movimentos, uma vez cada. Isso é um teste completo mínimo.

## www/src/state/en.ftl

# 56a1
address-held-no-board = Esse tabuleiro era grande demais para um link. Peça-o em um arquivo.
# 936b
metric-steps-name = Passos
# afce
metric-steps-rule = Em um movimento, uma peça anda uma casa.
# 3d1b
metric-lines-name = Retas
# d98f
metric-lines-rule = Um movimento é um empurrão em linha reta, de qualquer comprimento.
# b30f
metric-pieces-name = Peças
# 514c
metric-pieces-rule = Em um movimento, uma peça vai a qualquer ponto que consiga alcançar.

## www/src/ui/en.ftl

# 8fcb
are-you-sure = Tem certeza?
# 5eb4
cancel = Cancelar
# a30f
close = Fechar
# f18c
copy = Copiar
# 3215
undo = Desfazer
# 6978
try-again = Tentar de novo
# fdac
next = Avançar
# e9d1
done = Concluir
# 9b14
pause = Pausar
# e757
start-again = Recomeçar
# 97f8
hint = Dica
# 5c97
clear = Limpar
# 7074
forget = Esquecer
# 1d8b
save = Salvar
# 750b
save-as-csv = Salvar como CSV
# 8a66
open-named = Abrir { $name }
# 8342
label-board = Tabuleiro
# cbde
label-goal = Objetivo
# 31c6
label-moves = Movimentos
# 167d
label-title = Título
# 1dd7
label-name = Nome
# 9d53
label-seed = Semente
# b601
its-board = O tabuleiro
# 43cc
its-goal = O objetivo
# 4692
legend-goal = objetivo
# ed5f
answer-is = Resposta: { $answer }.
# 98bd
answer-searching = Buscando…
# 08a6
swap-count =
    { $count ->
        [1] { $count } troca
       *[other] { $count } trocas
    }
# 3e62
move-count =
    { $count ->
        [1] { $count } movimento
       *[other] { $count } movimentos
    }
# e4db
goal-name-rows = Linhas
# 8c6d
goal-name-in-order = Em ordem
# 0b0b
goal-name-blank-first = Vazia primeiro
# ad45
goal-name-snail = Caracol
# a111
topic-blocks = Blocos
# f6f2
topic-dominoes = Dominós
# 4299
topic-parity = Paridade
# 1c65
topic-cycles = Ciclos
# 37b7
topic-rooms = Salas
# 846d
topic-inversions = Inversões
# 0122
page-lessons = Lições
# 2750
page-gallery = Galeria
# a842
page-set-work = Atividades
# 1f6f
magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) } × 10{ $exponent }
# cfe6
rough-wait =
    { $unit ->
        [moment] cerca de um segundo
        [seconds] cerca de { $count } segundos
       *[minutes] cerca de { $count } minutos
        [hours] cerca de { $count } horas
        [days] cerca de { $count } dias
        [years] cerca de { $count } anos
    }
# f809
answer-working = Calculando
# ff3c
answer-stage = { $stage }…
# ae73
answer-cancelled = Cancelado.
# a8dd
answer-not-counted = sem contagem
# 382b
answer-allow-memory = Permitir { $gibibytes } GiB de memória
# cebc
part-not-loaded = Não foi possível carregar esta parte. Recarregue a página para tentar de novo.
# 920a
link-copied = Link copiado.
# cd0f
uncopied-text = Texto para copiar
# 77df
uncopied-title = Copie você mesmo
# 4f51
uncopied-advice = O navegador não permitiu copiar. Copie isto à mão, ou salve.
# 2578
uncopied-too-long = O navegador não permitiu copiar. Salve como arquivo.
# dba4
uncopied-save = Salvar como arquivo
# e8db
digits-copied = Número copiado.
# 4e1d
digits-copy =
    Copiar { $count ->
        [1] { $count } algarismo
       *[other] { $count } algarismos
    }
