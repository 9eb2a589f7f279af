## www/src/engine/api/en.ftl

# 4743
text-wanted =
    { $what ->
       *[board] O tabuleiro deve ser dado como texto.
        [link] O link deve ser dado como texto.
        [cycles] Os ciclos devem ser dados como texto.
        [assignment] O link da atividade deve ser dado como texto.
        [name] O nome deve ser dado como texto.
        [moves] Os movimentos devem ser dados como texto, por exemplo R2ULD.
        [printable] Só um texto pode ser tornado imprimível.
    }
# c7f4
bytes-wanted = Os bytes devem ser dados como um Uint8Array.
# e26b
options-not-an-object = As opções devem ser dadas como um objeto, por exemplo { "{" } goal: "snail" { "}" }.
# 9bec
answers-not-a-list = As respostas devem ser uma lista, por exemplo [{ "{" } given: "yes" { "}" }].
# c821
record-wanted = Espera-se um objeto, com os campos { SERIES($fields) }.
# 9d86
field-missing = Falta o campo `{ $name }`.
# 9e30
name-unknown =
    { $what ->
       *[option] Não existe a opção `{ $name }`.
        [field] Não existe o campo `{ $name }`.
    }
# 39e3
name-mistyped =
    { $what ->
       *[option] Não existe a opção `{ $name }`. Você quis dizer `{ $meant }`?
        [field] Não existe o campo `{ $name }`. Você quis dizer `{ $meant }`?
    }
# 86b4
value-refused =
    { $what ->
       *[option] A opção `{ $name }` deve ser { $wanted }, mas é { $given }.
        [field] O campo `{ $name }` deve ser { $wanted }, mas é { $given }.
    }
# d92f
value-wanted =
    { $type ->
       *[string] um texto
        [flag] true ou false
        [whole] um número inteiro, 0 ou mais
        [seed] um número inteiro de valor absoluto menor que 2⁵³
        [mebibytes] um número de MiB, 0 ou mais
        [milliseconds] um número de milissegundos, 0 ou mais
        [list] uma lista
        [object] um objeto
        [function] uma função
        [moves] um texto, ou uma lista de números de casas
        [deal] "mixed", ou algo como { "{" } deep: 12 { "}" }
        [points] um objeto de números inteiros
        [names] um objeto de nomes
        [keys] uma lista de chaves
        [texts] uma lista de textos
        [choice] um dos valores { SERIES($choices) }
    }
# 95f4
value-type =
    { $type ->
        [list] uma lista
       *[object] um objeto
        [function] uma função
        [bigint] um bigint
        [symbol] um símbolo
    }
# 4ee1
moves-not-in-pairs = `moves` deve conter números de casas aos pares: de, para, de, para…
# e35a
moves-faulty = Não é possível fazer estes movimentos. { $fault }
# 7b1b
cycles-need-first = Estes ciclos têm uma peça em comum, então a ordem importa. Defina `first` como "left" ou "right".
# 69a0
task-refused = Tarefa { $number }: { $cause }
# 3b2d
answer-refused = Resposta { $number }: { $cause }
# 0125
too-few-reachable = Há poucas posições alcançáveis: { $found }, e foram pedidas { $wanted } diferentes.
# d9ad
too-few-at-distance = Há poucas posições à distância { $distance }: { $found }, e foram pedidas { $wanted } diferentes.
# cf99
one-solution-wanted = Este texto contém { $count } soluções ou tabuleiros, e aqui só se espera um.
# 2eef
hand-ins-unnamed = O texto
# f5b1
wasm-not-loaded = O slidelab não conseguiu iniciar ({ $detail }). Em um pacote, passe a `init({ "{" } wasm { "}" })` o endereço ou os bytes de slidelab/slidelab.wasm.
# be61
language-unknown = Não há catálogo para o idioma “{ $language }”. Os idiomas são: { SERIES($known) }.

## cli/en.ftl

# eb30
command-help =
    Uso
      slidelab                    serve a página a este computador
      slidelab analyze [ARQ...]   o tabuleiro pode chegar ao objetivo, e por quê?
      slidelab solve [ARQ...]     movimentos que chegam ao objetivo
      slidelab check [ARQ...]     a solução abaixo de cada tabuleiro é válida, e é boa?
                                  Podem ser movimentos, posições ou a coluna de uma tabela
      slidelab search [ARQ...]    uma busca clássica, com as suas contagens
      slidelab hardest [ARQ...]   uma das posições mais distantes do objetivo
      slidelab harder [ARQ...]    um quebra-cabeça de blocos mais difícil, em dez segundos
      slidelab coach [ARQ...]     uma solução em etapas que uma pessoa consegue seguir
      slidelab cycles [ARQ...]    uma posição em ciclos, e o grupo dos seus deslizamentos
      slidelab scramble [ARQ...]  posições diferentes de um tabuleiro, ao acaso
      slidelab count [ARQ...]     posições alcançáveis, testes completos, coberturas com dominós
      slidelab figure [ARQ]       o tabuleiro em SVG, que o slidelab também lê
      slidelab judge [ARQ...]     a resposta para a entrada de uma competição
      slidelab mark ATIVIDADE [ARQ...]
                                  as notas de uma turma, pelo link da atividade e pelas entregas
    
      ARQ é um arquivo; uma pasta vale por todos os seus. Sem ARQ, ou com -, lê-se a entrada padrão.
      Um arquivo pode conter uma lista de tabuleiros. Os inválidos são apontados, e o resto segue.
    
    Leitura
      --board TEXTO         um tabuleiro em vez de um arquivo: "1 2 3/4 5 6/8 7 ."
      --goal OBJETIVO       rows (o padrão), blank-first, snail ou um tabuleiro
      --format FORMATO      board, loose, dominoes, blocks, cars, graph, link,
                            thorough-testing, xenia ou glued-grid
      --rows N, --cols N    a forma de uma lista simples de casas
      --empty SINAL         o que representa uma casa vazia
      --gap N               a coluna em que uma linha curta perdeu a casa vazia
      --pick N              só esse tabuleiro do texto
      --fill rows|columns   a ordem em que uma lista simples preenche o tabuleiro
      --second start|goal   o que é o segundo de dois tabuleiros
      --car NOME            o carro que deve sair de um engarrafamento
      --ignore-rest         usa os tabuleiros e os movimentos, e ignora o resto do texto
    
    Respostas
      --json                uma linha de JSON por tabuleiro
      --csv                 uma linha de tabela por tabuleiro
      --shortest            solve: busca até provar que a solução é a mais curta
      --metric MÉTRICA      o que é um movimento: steps, lines ou pieces
      --letters tile|empty  de quem é o sentido que U, D, L e R indicam (tile);
                            as letras são cima, baixo, esquerda e direita
      --no-repeats          solve, search: escreve ULL, e não UL2
      --algorithm NOME      search: bfs, dfs, greedy, astar (o padrão) ou idastar
      --heuristic NOME      search: none, misplaced, manhattan ou conflicts
      --among reachable|all hardest: as configurações examinadas (reachable)
      --distance N          scramble: a exatamente N movimentos do objetivo
      --count N             scramble: quantas (1)
      --seed N              scramble, harder: a mesma semente dá os mesmos sorteios
      --exact               count: todos os algarismos, e nada módulo 1.000.000.007
      --class ARQ           mark: a lista da turma, em nomes ou em uma tabela exportada
      --rulings ARQ         mark: as pontuações e decisões do professor, em JSON
      --excel               mark: a tabela como arquivo para o Excel de qualquer região
      --time-limit SEGUNDOS por busca ou contagem: 60 para solve, search, scramble
                            e count, 20 para check, 10 para harder e 600 para os demais
      --memory MIB          por busca ou contagem (256)
      --require-solvable    analyze, solve: sai com 1 se um tabuleiro for impossível,
                            e recusa os que não têm objetivo
    
    Figuras
      --show MARCAÇÃO       rooms, inversions, cycles, checkerboard, reach,
                            directions ou none
      --of board|goal       qual dos dois é desenhado (board)
      --monochrome          preto e branco, para papel
      --picture NOME        balloon, cat, rocket ou none
      --numbers             os rótulos por cima da imagem
    
    Outros
      --port N              onde servir; 0 usa qualquer porta livre
      --language CÓDIGO     o idioma das mensagens (en)
      -h, --help            este texto
      -v, --version         a versão
    
    Códigos de saída
      0  tudo foi respondido        3  entrada inválida
      1  ver --require-solvable     4  acima de um limite
      2  linha de comando inválida  5  não foi possível usar um arquivo ou uma porta
                                   70  uma falha do próprio slidelab
# d356
command-see-help = Veja slidelab --help.
# 02a0
command-serving =
    O slidelab está em { $address }
    Pressione Ctrl-C para parar.
# 38bb
command-progress = { $stage }… { $percent }%
# b25e
type-a-board = Digite um tabuleiro e depois Ctrl-{ $key }.
# 7a33
serve-not-found = Não encontrado
# 447f
command-unknown = O comando deve ser um destes: { SERIES($choices) }; “{ $given }” não é.
# 24f0
flag-unknown = Não existe a opção { $flag }.
# b1b2
flag-given-value = { $flag } não aceita valor.
# 2e73
flag-needs-value = { $flag } precisa de um valor. Se ele começar com hífen, escreva { $flag }=VALOR.
# 6151
flag-not-a-choice = { $flag } deve ser um destes: { SERIES($choices) }; “{ $given }” não é.
# 0614
flag-not-whole = { $flag } deve ser um número inteiro de { $least } a { $most }; “{ $given }” não é.
# 54ab
flag-not-seconds = --time-limit deve ser um número de segundos; “{ $given }” não é.
# 7faa
flag-stray =
    { $command ->
        [serve] { $flag } não se aplica ao servir a página.
       *[other] { $flag } não se aplica a { $command }.
    }
# fd38
flags-json-and-csv = Escolha --json ou --csv, não ambos.
# 0b3b
serve-given-files = serve não aceita arquivos.
# 0954
command-takes-one = { $command } aceita um só tabuleiro, mas recebeu { $count } arquivos ou textos.
# 4f4e
mark-rulings-not-json = Isto não é JSON: { $detail }
# 83c7
mark-needs-assignment = mark precisa da atividade: o link dela, ou um arquivo que o contenha.
# db12
standard-input = entrada padrão
# ba69
folder-empty = Esta pasta não contém arquivos.
# 2061
file-missing =
    { $board ->
        [true] Não existe esse arquivo ou pasta. Para dar o próprio tabuleiro, use --board.
       *[false] Não existe esse arquivo ou pasta.
    }
# 8dab
file-forbidden = Você não tem permissão para ler isto.
# 66fc
stream-too-long = Este texto passa do limite de { $limit } MiB.
# 140f
answers-not-written = Não foi possível escrever as respostas. { $detail }
# 9174
port-refused = A porta { $port } está em uso ou não é permitida. Escolha outra com --port.
# 1ace
command-out-of-memory = O comando ficou sem memória.
# 6f5a
board-label =
    { $named ->
        [true] tabuleiro { $number } ({ $name })
       *[false] tabuleiro { $number }
    }
# 3af3
tally =
    { $files ->
        [true] { $count } arquivos: { SERIES($totals) }.
       *[false] { $count } tabuleiros: { SERIES($totals) }.
    }
# 8c3f
tally-item =
    { $outcome ->
        [solvable] { $count } com solução
        [impossible]
            { $count ->
                [1] { $count } impossível
               *[other] { $count } impossíveis
            }
        [goalless] { $count } sem objetivo
        [solved]
            { $count ->
                [1] { $count } resolvido
               *[other] { $count } resolvidos
            }
        [unsolved]
            { $count ->
                [1] { $count } não resolvido
               *[other] { $count } não resolvidos
            }
        [illegal]
            { $count ->
                [1] { $count } inválido
               *[other] { $count } inválidos
            }
        [refused]
            { $count ->
                [1] { $count } recusado
               *[other] { $count } recusados
            }
       *[answered]
            { $count ->
                [1] { $count } respondido
               *[other] { $count } respondidos
            }
    }
# 048f
choice-line = { $label }: { $flags }
# e785
choice-without = (sem { $flags })

## cli/tasks/en.ftl

# 7566
line-note = nota: { $text }
# e496
line-warning = aviso: { $text }
# 781b
line-board = tabuleiro: { $board }
# f097
line-goal = objetivo:  { $goal }
# 697b
line-at-goal = 0 movimentos: o tabuleiro está no objetivo.
# 409d
line-shortest =
    { $count ->
        [1] { $count } movimento, o mínimo.
       *[other] { $count } movimentos, o mínimo.
    }
# 45b0
line-bounded =
    { $count ->
        [1] { $count } movimento. O caminho mais curto tem pelo menos { $bound }.
       *[other] { $count } movimentos. O caminho mais curto tem pelo menos { $bound }.
    }
# f992
check-illegal = Inválido. { $fault }
# 82e3
check-solved =
    { $count ->
        [1] Resolvido em { $count } movimento.
       *[other] Resolvido em { $count } movimentos.
    }
# 0457
check-legal =
    { $count ->
        [1] { $count } movimento, válido.
       *[other] { $count } movimentos, todos válidos.
    }
# df5d
check-unsolved =
    { $count ->
        [1] Não resolvido. { $count } movimento, que é válido, mas não termina no objetivo.
       *[other] Não resolvido. { $count } movimentos, todos válidos, mas não terminam no objetivo.
    }
# 68db
check-no-moves = Nenhum movimento foi encontrado. Escreva-os abaixo do tabuleiro, depois de “Moves:”.
# f228
check-impossible = Este tabuleiro não tem solução.
# 9368
check-measure =
    { $known ->
        [exact] { $metric }: { $length }; o caminho mais curto tem { $best }
        [bound] { $metric }: { $length }; o caminho mais curto tem pelo menos { $best }
       *[none] { $metric }: { $length }
    }
# 124a
check-lost =
    { $every ->
       *[true] perdidos: { SERIES($stretches) }
        [false] perdidos só em laços: { SERIES($stretches) }
    }
# b2b1
check-stretches = { SERIES($stretches) }
# 8cf8
check-more-stretches =
    outros em mais { $count ->
        [1] { $count } trecho
       *[other] { $count } trechos
    }
# 9404
check-stretch =
    { $single ->
        [true] { $lost } no movimento { $first }
       *[false] { $lost } nos movimentos { $first } a { $last }
    }
# c1b5
line-length =
    { $count ->
        [1] { $count } movimento.
       *[other] { $count } movimentos.
    }
# 8e57
line-ending =
    { $ending ->
        [exhausted] Impossível: todas as posições alcançáveis foram expandidas.
       *[paused] Pausada antes de achar o objetivo.
        [time] Parou no limite de tempo antes de achar o objetivo.
        [memory] Parou no limite de memória antes de achar o objetivo.
    }
# 2f1e
line-estimate = estimativa: { $estimate }
# 8cb9
line-expanded = expandidas: { $count }
# 0a68
line-expanded-beside = expandidas: { $count }; qualquer A* correto expande de { $least } a { $most }
# d8b1
line-generated = geradas: { $count }
# a311
line-branching = fator de ramificação efetivo: { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# 52a7
line-from-goal =
    { $count ->
        [1] A { $count } movimento do objetivo.
       *[other] A { $count } movimentos do objetivo.
    }
# 3340
line-no-hardest = Nenhuma posição pode chegar ao objetivo.
# 0173
line-no-harder = Nenhum dos tabuleiros testados tem solução.
# bc79
line-removable = não fica mais curto sem: { SERIES($pieces) }
# 6ff9
cycles-line-order =
    { $even ->
       *[true] par, de ordem { $order }
        [false] ímpar, de ordem { $order }
    }
# 76f3
cycles-line-group =
    { $trivial ->
        [true] grupo dos deslizamentos: trivial
       *[false] grupo dos deslizamentos: { $group }
    }
# 2097
count-line =
    { $name ->
        [tilings] coberturas: { $value }
        [movable] coberturas móveis: { $value }
        [frozen] coberturas travadas: { $value }
       *[reachable] posições alcançáveis: { $value }
        [testLength] movimentos em um teste completo mínimo: { $value }
        [tests] testes completos mínimos: { $value }
    }
# 5c4c
count-whole = { $count }
# 881c
count-refused = sem contagem. { $cause }
# 9d2d
count-magnitude = cerca de { NUMBER($mantissa, minimumFractionDigits: 2) } × 10^{ $exponent } (--exact dá todos os algarismos)
# 2af6
count-residue = { $count } (módulo { $modulus })
# 3db8
count-sized-residue = { $count } (módulo { $modulus }, de um número de { $digits } algarismos)
# 2c29
marks-line-name = Nome
# 00da
marks-line-right = Pontos
# 2816
marks-line-score = { $right } de { $outOf }
# 82ba
marks-line-written = (texto)
# 7bb2
marks-line-points = { $points } de { $worth }
# a4ca
marks-line-overruled = { $mark } (nota alterada)
# 4185
marks-line-not-counted = { $right } de { $outOf } (não conta)
# cdb4
marks-line-passed-over = Ignorado na lista da turma: { SERIES($lines) }
# cce5
marks-line-missing = Sem entrega: { NAMES($names) }
# 2083
marks-line-mistake = Tarefa { $task }: { $mistake } ({ NAMES($names) })
# 584d
marks-line-words = Tarefa { $task }, { $name }: { $words }
# 528d
coach-line-head =
    { $solved ->
        [true]
            { $length ->
                [1] Resolvido por etapas, em { $length } movimento.
               *[other] Resolvido por etapas, em { $length } movimentos.
            }
       *[false] Impossível: estas etapas terminam com só duas peças trocadas.
    }
# f778
coach-line-slides = Deslize { $moves }.
