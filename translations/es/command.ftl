## www/src/engine/api/en.ftl

# 4743
text-wanted =
    { $what ->
       *[board] El tablero debe darse como texto.
        [link] El enlace debe darse como texto.
        [cycles] Los ciclos deben darse como texto.
        [assignment] El enlace de la tarea debe darse como texto.
        [name] El nombre debe darse como texto.
        [moves] Los movimientos deben darse como texto, por ejemplo R2ULD.
        [printable] Solo se puede hacer imprimible un texto.
    }
# c7f4
bytes-wanted = Los bytes deben darse como un Uint8Array.
# e26b
options-not-an-object = Las opciones deben darse como un objeto, por ejemplo { "{" } goal: "snail" { "}" }.
# 9bec
answers-not-a-list = Las respuestas deben ser una lista, por ejemplo [{ "{" } given: "yes" { "}" }].
# c821
record-wanted = Se espera un objeto con los campos { SERIES($fields) }.
# 9d86
field-missing = Falta el campo `{ $name }`.
# 9e30
name-unknown =
    { $what ->
       *[option] No existe la opción `{ $name }`.
        [field] No existe el campo `{ $name }`.
    }
# 39e3
name-mistyped =
    { $what ->
       *[option] No existe la opción `{ $name }`. ¿Querías decir `{ $meant }`?
        [field] No existe el campo `{ $name }`. ¿Querías decir `{ $meant }`?
    }
# 86b4
value-refused =
    { $what ->
       *[option] La opción `{ $name }` debe ser { $wanted }, pero es { $given }.
        [field] El campo `{ $name }` debe ser { $wanted }, pero es { $given }.
    }
# d92f
value-wanted =
    { $type ->
       *[string] una cadena
        [flag] true o false
        [whole] un número entero, 0 o mayor
        [seed] un número entero de valor absoluto menor que 2⁵³
        [mebibytes] un número de MiB, 0 o mayor
        [milliseconds] un número de milisegundos, 0 o mayor
        [list] una lista
        [object] un objeto
        [function] una función
        [moves] una cadena o una lista de números de casilla
        [deal] "mixed", o algo como { "{" } deep: 12 { "}" }
        [points] un objeto de números enteros
        [names] un objeto de nombres
        [keys] una lista de claves
        [texts] una lista de textos
        [choice] uno de los valores { SERIES($choices) }
    }
# 95f4
value-type =
    { $type ->
        [list] una lista
       *[object] un objeto
        [function] una función
        [bigint] un bigint
        [symbol] un símbolo
    }
# 4ee1
moves-not-in-pairs = `moves` debe contener números de casilla por parejas: origen, destino, origen, destino…
# e35a
moves-faulty = Estos movimientos no se pueden hacer. { $fault }
# 7b1b
cycles-need-first = Estos ciclos comparten una ficha, así que su orden importa. Da a `first` el valor "left" o "right".
# 69a0
task-refused = Ejercicio { $number }: { $cause }
# 3b2d
answer-refused = Respuesta { $number }: { $cause }
# 0125
too-few-reachable = No hay suficientes posiciones alcanzables: hay { $found }, y se piden { $wanted } distintas.
# d9ad
too-few-at-distance = No hay suficientes posiciones a distancia { $distance }: hay { $found }, y se piden { $wanted } distintas.
# cf99
one-solution-wanted = Este texto contiene { $count } soluciones o tableros, y aquí se necesita solo uno.
# 2eef
hand-ins-unnamed = El texto
# f5b1
wasm-not-loaded = slidelab no pudo iniciarse ({ $detail }). En una aplicación empaquetada, pasa a `init({ "{" } wasm { "}" })` la dirección o los bytes de slidelab/slidelab.wasm.
# be61
language-unknown = No hay catálogo para el idioma «{ $language }». Los idiomas son: { SERIES($known) }.

## cli/en.ftl

# eb30
command-help =
    Uso
      slidelab                       sirve la página en este equipo
      slidelab analyze [ARCHIVO...]  ¿puede el tablero llegar a su meta, y por qué?
      slidelab solve [ARCHIVO...]    movimientos que llegan a la meta
      slidelab check [ARCHIVO...]    ¿es válida la solución bajo cada tablero, y es buena?
                                     Pueden ser movimientos, posiciones o una columna de tabla
      slidelab search [ARCHIVO...]   una búsqueda clásica, con sus recuentos
      slidelab hardest [ARCHIVO...]  una posición a la máxima distancia de la meta
      slidelab harder [ARCHIVO...]   un rompecabezas de bloques más difícil, en diez segundos
      slidelab coach [ARCHIVO...]    una solución por pasos que una persona puede seguir
      slidelab cycles [ARCHIVO...]   una posición en ciclos, y el grupo de sus deslizamientos
      slidelab scramble [ARCHIVO...] posiciones distintas de un tablero, al azar
      slidelab count [ARCHIVO...]    posiciones alcanzables, pruebas exhaustivas,
                                     recubrimientos con dominós
      slidelab figure [ARCHIVO]      el tablero como SVG, que slidelab también lee
      slidelab judge [ARCHIVO...]    la respuesta a la entrada de un concurso
      slidelab mark TAREA [ARCHIVO...]
                                     las notas de una clase, a partir del enlace de una tarea
                                     y sus entregas
    
      Una carpeta equivale a todos sus archivos. Sin ARCHIVO, o con -, se lee la entrada estándar.
      Un archivo puede contener una lista de tableros. Si uno falla, se avisa y se sigue.
    
    Lectura
      --board TEXTO         un tablero en lugar de un archivo: "1 2 3/4 5 6/8 7 ."
      --goal META           rows (por defecto), blank-first, snail o un tablero
      --format FORMATO      board, loose, dominoes, blocks, cars, graph, link,
                            thorough-testing, xenia o glued-grid
      --rows N, --cols N    la forma de una lista plana de casillas
      --empty SIGNO         lo que representa una casilla vacía
      --gap N               la columna en la que una fila corta perdió su casilla vacía
      --pick N              solo ese tablero del texto
      --fill rows|columns   el orden en que una lista plana llena el tablero
      --second start|goal   qué es el segundo de dos tableros
      --car NOMBRE          el coche que debe salir de un atasco
      --ignore-rest         toma los tableros y movimientos, diga lo que diga el resto del texto
    
    Respuestas
      --json                una línea de JSON por tablero
      --csv                 una fila de tabla por tablero
      --shortest            solve: busca hasta demostrar que la solución es la más corta
      --metric MÉTRICA      qué es un movimiento: steps, lines o pieces
      --letters tile|empty  de quién es la dirección que dan U, D, L y R: arriba, abajo,
                            izquierda y derecha (tile)
      --no-repeats          solve, search: escribe ULL, y no UL2
      --algorithm NOMBRE    search: bfs, dfs, greedy, astar (por defecto) o idastar
      --heuristic NOMBRE    search: none, misplaced, manhattan o conflicts
      --among reachable|all hardest: las configuraciones que se examinan (reachable)
      --distance N          scramble: exactamente a tantos movimientos de la meta
      --count N             scramble: cuántas (1)
      --seed N              scramble, harder: la misma semilla da los mismos sorteos
      --exact               count: todas las cifras, y nada módulo 1.000.000.007
      --class ARCHIVO       mark: la lista de clase, como nombres o como tabla exportada
      --rulings ARCHIVO     mark: tus puntuaciones y decisiones como docente, en JSON
      --excel               mark: la tabla como archivo para Excel de cualquier región
      --time-limit SEGUNDOS por búsqueda o recuento: 60 para solve, search, scramble
                            y count, 20 para check, 10 para harder y 600 para el resto
      --memory MIB          por búsqueda o recuento (256)
      --require-solvable    analyze, solve: sale con 1 si un tablero es imposible,
                            y rechaza el que no tenga meta
    
    Figuras
      --show CAPA           rooms, inversions, cycles, checkerboard, reach,
                            directions o none
      --of board|goal       cuál de los dos se dibuja (board)
      --monochrome          en blanco y negro, para papel
      --picture NOMBRE      balloon, cat, rocket o none
      --numbers             las etiquetas encima de una imagen
    
    Otras opciones
      --port N              dónde servir; 0 toma cualquier puerto libre
      --language CÓDIGO     el idioma de los mensajes (en)
      -h, --help            este texto
      -v, --version         la versión
    
    Códigos de salida
      0  se respondió a todo           3  entrada incorrecta
      1  ver --require-solvable        4  se superó un límite
      2  línea de comandos incorrecta  5  no se pudo usar un archivo o un puerto
                                      70  un error del propio slidelab
# d356
command-see-help = Consulta slidelab --help.
# 02a0
command-serving =
    slidelab está en { $address }
    Pulsa Ctrl-C para detenerlo.
# 38bb
command-progress = { $stage }… { $percent } %
# b25e
type-a-board = Escribe un tablero y luego pulsa Ctrl-{ $key }.
# 7a33
serve-not-found = No encontrado
# 447f
command-unknown = El comando debe ser uno de estos: { SERIES($choices) }; «{ $given }» no lo es.
# 24f0
flag-unknown = No existe la opción { $flag }.
# b1b2
flag-given-value = { $flag } no admite ningún valor.
# 2e73
flag-needs-value = { $flag } necesita un valor. Si empieza por un guion, escríbelo como { $flag }=VALOR.
# 6151
flag-not-a-choice = { $flag } debe ser uno de estos valores: { SERIES($choices) }; «{ $given }» no lo es.
# 0614
flag-not-whole = { $flag } debe ser un número entero de { $least } a { $most }; «{ $given }» no lo es.
# 54ab
flag-not-seconds = --time-limit debe ser un número de segundos; «{ $given }» no lo es.
# 7faa
flag-stray =
    { $command ->
        [serve] { $flag } no se aplica al servir la página.
       *[other] { $flag } no se aplica a { $command }.
    }
# fd38
flags-json-and-csv = Elige entre --json y --csv.
# 0b3b
serve-given-files = serve no admite archivos.
# 0954
command-takes-one = { $command } admite un solo tablero, pero recibió { $count } archivos o textos.
# 4f4e
mark-rulings-not-json = Esto no es JSON: { $detail }
# 83c7
mark-needs-assignment = mark necesita la tarea: su enlace, o un archivo que lo contenga.
# db12
standard-input = entrada estándar
# ba69
folder-empty = Esta carpeta no contiene archivos.
# 2061
file-missing =
    { $board ->
        [true] No existe ese archivo o carpeta. Para dar directamente un tablero, usa --board.
       *[false] No existe ese archivo o carpeta.
    }
# 8dab
file-forbidden = No tienes permiso para leer esto.
# 66fc
stream-too-long = Este texto supera el límite de { $limit } MiB.
# 140f
answers-not-written = No se pudieron escribir las respuestas. { $detail }
# 9174
port-refused = El puerto { $port } está en uso o no está permitido. Elige otro con --port.
# 1ace
command-out-of-memory = El comando se quedó sin memoria.
# 6f5a
board-label =
    { $named ->
        [true] tablero { $number } ({ $name })
       *[false] tablero { $number }
    }
# 3af3
tally =
    { $files ->
        [true] { $count } archivos: { SERIES($totals) }.
       *[false] { $count } tableros: { SERIES($totals) }.
    }
# 8c3f
tally-item =
    { $outcome ->
        [solvable]
            { $count ->
                [one] { $count } resoluble
               *[other] { $count } resolubles
            }
        [impossible]
            { $count ->
                [one] { $count } imposible
               *[other] { $count } imposibles
            }
        [goalless] { $count } sin meta
        [solved]
            { $count ->
                [one] { $count } resuelto
               *[other] { $count } resueltos
            }
        [unsolved] { $count } sin resolver
        [illegal]
            { $count ->
                [one] { $count } no válido
               *[other] { $count } no válidos
            }
        [refused]
            { $count ->
                [one] { $count } rechazado
               *[other] { $count } rechazados
            }
       *[answered] { $count } con respuesta
    }
# 048f
choice-line = { $label }: { $flags }
# e785
choice-without = (sin { $flags })

## cli/tasks/en.ftl

# 7566
line-note = nota: { $text }
# e496
line-warning = aviso: { $text }
# 781b
line-board = tablero: { $board }
# f097
line-goal = meta:    { $goal }
# 697b
line-at-goal = 0 movimientos: el tablero está en su meta.
# 409d
line-shortest =
    { $count ->
        [one] { $count } movimiento, el mínimo.
       *[other] { $count } movimientos, el mínimo.
    }
# 45b0
line-bounded =
    { $count ->
        [one] { $count } movimiento. La solución más corta tiene al menos { $bound }.
       *[other] { $count } movimientos. La solución más corta tiene al menos { $bound }.
    }
# f992
check-illegal = No válido. { $fault }
# 82e3
check-solved =
    { $count ->
        [one] Resuelto con { $count } movimiento.
       *[other] Resuelto con { $count } movimientos.
    }
# 0457
check-legal =
    { $count ->
        [one] { $count } movimiento, válido.
       *[other] { $count } movimientos, todos válidos.
    }
# df5d
check-unsolved =
    { $count ->
        [one] Sin resolver. { $count } movimiento, que es válido, pero no acaba en la meta.
       *[other] Sin resolver. { $count } movimientos, todos válidos, pero no acaban en la meta.
    }
# 68db
check-no-moves = No se encontraron movimientos. Escríbelos debajo del tablero, después de «Moves:».
# f228
check-impossible = Este tablero no tiene solución.
# 9368
check-measure =
    { $known ->
        [exact] { $metric }: { $length }; la solución más corta tiene { $best }
        [bound] { $metric }: { $length }; la solución más corta tiene al menos { $best }
       *[none] { $metric }: { $length }
    }
# 124a
check-lost =
    { $every ->
       *[true] perdidos: { SERIES($stretches) }
        [false] perdidos solo en bucles: { SERIES($stretches) }
    }
# b2b1
check-stretches = { SERIES($stretches) }
# 8cf8
check-more-stretches =
    otros en { $count ->
        [one] { $count } tramo más
       *[other] { $count } tramos más
    }
# 9404
check-stretch =
    { $single ->
        [true] { $lost } en el movimiento { $first }
       *[false] { $lost } en los movimientos { $first } a { $last }
    }
# c1b5
line-length =
    { $count ->
        [one] { $count } movimiento.
       *[other] { $count } movimientos.
    }
# 8e57
line-ending =
    { $ending ->
        [exhausted] Imposible: se expandieron todas las posiciones alcanzables.
       *[paused] Se pausó antes de encontrar la meta.
        [time] Se detuvo en el límite de tiempo antes de encontrar la meta.
        [memory] Se detuvo en el límite de memoria antes de encontrar la meta.
    }
# 2f1e
line-estimate = estimación: { $estimate }
# 8cb9
line-expanded = expandidas: { $count }
# 0a68
line-expanded-beside = expandidas: { $count }; cualquier A* correcto expande entre { $least } y { $most }
# d8b1
line-generated = generadas: { $count }
# a311
line-branching = factor de ramificación efectivo: { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# 52a7
line-from-goal =
    { $count ->
        [one] A { $count } movimiento de la meta.
       *[other] A { $count } movimientos de la meta.
    }
# 3340
line-no-hardest = Ninguna posición puede llegar a la meta.
# 0173
line-no-harder = Ninguno de los tableros probados tiene solución.
# bc79
line-removable = no se acorta sin: { SERIES($pieces) }
# 6ff9
cycles-line-order =
    { $even ->
       *[true] par, de orden { $order }
        [false] impar, de orden { $order }
    }
# 76f3
cycles-line-group =
    { $trivial ->
        [true] grupo de los deslizamientos: trivial
       *[false] grupo de los deslizamientos: { $group }
    }
# 2097
count-line =
    { $name ->
        [tilings] recubrimientos: { $value }
        [movable] recubrimientos móviles: { $value }
        [frozen] recubrimientos bloqueados: { $value }
       *[reachable] posiciones alcanzables: { $value }
        [testLength] movimientos de una prueba exhaustiva mínima: { $value }
        [tests] pruebas exhaustivas mínimas: { $value }
    }
# 5c4c
count-whole = { $count }
# 881c
count-refused = sin contar. { $cause }
# 9d2d
count-magnitude = aprox. { NUMBER($mantissa, minimumFractionDigits: 2) } × 10^{ $exponent } (--exact da todas las cifras)
# 2af6
count-residue = { $count } (módulo { $modulus })
# 3db8
count-sized-residue = { $count } (módulo { $modulus }, de un número de { $digits } cifras)
# 2c29
marks-line-name = Nombre
# 00da
marks-line-right = Puntos
# 2816
marks-line-score = { $right } de { $outOf }
# 82ba
marks-line-written = (texto)
# 7bb2
marks-line-points = { $points } de { $worth }
# a4ca
marks-line-overruled = { $mark } (nota cambiada)
# 4185
marks-line-not-counted = { $right } de { $outOf } (no cuenta)
# cdb4
marks-line-passed-over = Omitido en la lista de clase: { SERIES($lines) }
# cce5
marks-line-missing = Sin entregar: { NAMES($names) }
# 2083
marks-line-mistake = Ejercicio { $task }: { $mistake } ({ NAMES($names) })
# 584d
marks-line-words = Ejercicio { $task }, { $name }: { $words }
# 528d
coach-line-head =
    { $solved ->
        [true]
            { $length ->
                [one] Resuelto paso a paso, con { $length } movimiento.
               *[other] Resuelto paso a paso, con { $length } movimientos.
            }
       *[false] Imposible: estos pasos acaban con solo dos fichas intercambiadas.
    }
# f778
coach-line-slides = Desliza { $moves }.
