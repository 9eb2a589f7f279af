## crate/core/src/explore/en.ftl

# b650
task-map = Un mapa de { $size }
# bbeb
task-thorough-test = Una prueba exhaustiva de { $size }
# e390
task-checking-walk = Comprobar un recorrido por { $size }
# 97e0
task-counting-tests = Contar las pruebas de { $size }
# a944
task-counting-tests-exactly = Contar con exactitud las pruebas de { $size }
# 59f5
explore-far-over-limits = { $task } supera con mucho los límites de tiempo y memoria.
# fffe
explore-over-positions = { $task } supera el límite de { $limit } posiciones.
# 0c0b
explore-over-moves = { $task } supera el límite de { $limit } movimientos.
# 466d
explore-out-of-reach = { $task } no es posible dentro de los límites de { $time } y { $memory } MiB.
# 0cfb
depth-too-far = Alejarse { $moves } movimientos supera el límite de { $limit } movimientos.
# 9fa0
test-count-too-long = El recuento tiene al menos { $digits } cifras y supera el límite de { $limit } cifras.
# 8a59
test-walk-illegal-move = El movimiento { $number } no es válido en este tablero.
# 534b
counting-spanning-trees = Contando árboles generadores
# ae4c
counting-digits = Contando cifras
# 2cb9
task-dealing =
    Repartir { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
# f82e
depth-too-many-boards = { $count } tableros superan el límite de { $limit } por reparto.
# 760c
depth-unproven =
    No se halló ninguna posición que esté con certeza a { $distance ->
        [one] { $distance } movimiento
       *[other] { $distance } movimientos
    } de la meta. { $cause }
# ffd4
depth-board-too-large = El tablero es demasiado grande para demostrar que una solución es la más corta.
# 344d
depth-beyond-farthest =
    Ninguna posición está a { $distance ->
        [one] { $distance } movimiento
       *[other] { $distance } movimientos
    } de la meta: la más lejana está a { $farthest ->
        [one] { $farthest } movimiento
       *[other] { $farthest } movimientos
    }.
# 7e69
depth-no-reachable-goal = Este tablero no tiene una meta a la que pueda llegar.

## crate/core/src/fact/en.ftl

# 38ef
two-sentences = { $first } { $second }
# 2ae2
verbatim = { $text }
# 38f2
internal-fault = Es un error del propio slidelab: { $detail }. Por favor, avísanos.
# 436d
bad-argument = Un argumento no es válido: { $detail }.
# d4b8
verdict =
    { $solvable ->
        [true] Resoluble. { $reason }
       *[false] Imposible. { $reason }
    }

## crate/core/src/formats/en.ftl

# fdf8
two-choices = { $first }: { $second }
# 9548
options-not-for-format = Las opciones rows, cols, empty, gap y fill solo se aplican a los formatos loose, blocks y cars.
# cbd2
several-boards = Este texto contiene { $count } tableros, el segundo a partir de la línea { $line }, y aquí se necesita solo uno.
# d402
pick-one-board = Elige uno, o escribe «Goal:» delante de la meta.
# d16f
no-such-board = No hay ningún tablero { $pick }: el texto contiene { $count }.
# a2ad
second-may-be-goal = Este texto contiene dos tableros, y el segundo podría ser la meta del primero.
# eede
choice-board-number = Tablero { $number }
# cb28
choice-two-boards = Dos tableros
# 8c15
choice-start-and-goal = Un inicio y su meta
# d698
goal-not-understood = El texto da como meta { $words }, que no se entiende.
# 4949
comment-against-verdict = La línea { $line } dice { $text }, y no es así con la meta «filas».
# ab74
first-may-be-goal = El tablero de la línea { $line } está en el orden { $goal }, y puede ser la meta de los demás.
# 52a1
choice-named-goal = Meta: { $goal }
# cfef
choice-usual-goal = Con la meta habitual
# ce99
assumed-goal-of-two =
    { $is_first ->
        [true] se leyó el primer tablero como la meta
       *[false] se leyó el segundo tablero como la meta
    }
# cdaf
assumed-goal-at-line = se leyó el tablero de la línea { $line } como la meta
# 1636
cells-not-numbered = Puede que las casillas de la línea { $line } no sean un tablero: no son 1, 2, 3… con una casilla vacía.
# cedb
cells-numbered-by-chance = Puede que las casillas de la línea { $line } no sean un tablero: la mayoría de las líneas parecidas no lo son.
# f212
cells-beside-other-text = Puede que las casillas de la línea { $line } sean un tablero, pero junto a ellas no se entiende la línea { $other }, { $text }.
# ea91
line-may-be-part = La línea { $other }, { $text }, puede ser parte del tablero de la línea { $line }.
# f69b
code-may-change-board = { $code } puede cambiar el tablero de la línea { $line }, y no se entiende.
# f48c
choice-as-board = Como tablero
# 83d7
choice-without-line = Sin esa línea
# 2c12
choice-as-written = Como está escrito
# 18c5
choice-by-columns = Columna por columna
# 2b95
assumed-lines-passed-over =
    { $more ->
        [0] se omitió la línea { $line }
       *[other] se omitieron la línea { $line } y { $more } más
    }
# 1547
row-without-board = La línea { $line } no tiene ningún tablero.
# 0ebf
row-several-boards = La línea { $line } contiene más de un tablero.
# 3dea
row-is-no-board = La línea { $line } tiene { $field }, que no es un tablero. Un tablero es así: 1 2 3/4 5 6/7 8 .
# 3606
row-rounded = La línea { $line } tiene { $field }: una hoja de cálculo ha redondeado el tablero como si fuera un número.
# 3eec
row-other-size = El tablero de la línea { $line } es de { $own }, pero los demás son de { $usual }.
# 2839
row-refused-earlier = Esto se rechazó al crear la tabla. { $cause }
# d30b
table-missing-fields =
    La línea { $line } tiene { $fields ->
        [one] { $fields } campo
       *[other] { $fields } campos
    }, pero las demás filas tienen { $width }.
# 2a82
table-second-may-be-goal = Cada fila de esta tabla tiene dos tableros, y el segundo podría ser la meta del primero.
# 530e
headings-differ = Se dan a un tablero dos conjuntos distintos de puentes, vallas o aristas. Un inicio y su meta comparten el mismo.
# 8465
heading-without-board = Los puentes, vallas o aristas de la línea { $line } no pertenecen a ningún tablero. Pon el tablero justo después: bridges 1-5: 1 2 3/4 5 6/8 7 .
# 97bc
edges-need-tiles =
    { $kind ->
        [dominoes] Los dominós no pueden colocarse ni deslizarse a través de puentes, vallas o aristas de un grafo. Eso es para fichas.
       *[blocks] Los bloques no pueden deslizarse a través de puentes, vallas o aristas de un grafo. Eso es para fichas.
    }
# b36f
bridge-at-wall = { $pair } acaba en un muro, así que ninguna ficha puede cruzarlo. Las casillas se numeran en orden de lectura, muros incluidos.
# 6043
edge-list-unsaid = Esto parece una lista de las aristas de un grafo, sin fichas.
# 06f0
choice-graph = Un grafo con fichas numeradas
# 7551
edge-list-line = La línea { $line }, { $text }, no es una lista de parejas. Escribe cada arista del grafo con sus dos vértices, como en 1-2.
# afe7
edge-list-empty = Aquí no hay aristas de ningún grafo. Escribe cada una con sus dos vértices, como en 1-2 2-3 3-1.
# 1910
assumed-numbered-tiles = se pusieron fichas numeradas en el grafo, con el último vértice vacío
# a1e6
assumed-place-numbers = se numeraron los vértices desde el 1: { $labels }

## crate/core/src/formats/notation/en.ftl

# 1b72
move-unreadable = El movimiento { $number }, { $written }, no se puede leer. Los movimientos se escriben como R2ULD, y una casilla, como (2,3).
# 479f
move-outside-board = El movimiento { $number }, { $written }, indica una casilla fuera de este tablero de { $size }. Las filas y las columnas se cuentan desde 1.
# 2087
move-cell-not-empty = El movimiento { $number }, { $written }, no es válido: en ese momento no hay una casilla vacía en { $place }.
# c208
move-without-empty-cell = El movimiento { $number }, { $written }, no es válido: este tablero no tiene ninguna casilla vacía.
# b505
move-nothing-slides =
    El movimiento { $number }, { $written }, no es válido: { $kind ->
        [dominoes] ningún dominó
       *[tiles] ninguna ficha
    } puede deslizarse { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    } hasta { $place }.
# bdca
move-label-cannot-slide =
    El movimiento { $number }, { $written }, no es válido: { $kind ->
        [dominoes] ningún dominó
       *[tiles] ninguna ficha
    } con esa etiqueta puede deslizarse { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    }.
# cff6
move-label-not-beside =
    El movimiento { $number }, { $written }, no es válido: { $kind ->
        [dominoes] ningún dominó
       *[tiles] ninguna ficha
    } con esa etiqueta está junto a una casilla vacía.
# c0c9
move-cannot-hop = El movimiento { $number }, { $written }, no es válido: en ese momento ninguna pieza puede deslizarse de la casilla { $from } a la casilla { $to }.
# ed4d
move-needs-cell = El movimiento { $number }, { $written }, debe decir qué casilla vacía ocupa. Pon primero su fila y su columna: { $example }.
# 4526
move-needs-directions = El movimiento { $number }, { $written }, no se puede seguir por su etiqueta en este tablero. Escribe direcciones, como (2,3)R.
# 5fc3
move-ambiguous = El movimiento { $number }, { $written }, podría ser más de uno. Escribe direcciones, como (2,3)R.
# 029e
move-is-jump = El movimiento { $number }, { $written }, no está a un solo movimiento de la posición anterior.
# c2dc
moves-before-reach-goal = Los movimientos anteriores llegan a la meta.
# e2a3
other-letters-hint =
    { $is_solved ->
        [true] Los movimientos llegan a la meta
       *[false] Todos los movimientos son válidos
    } si las letras indican la dirección { $whose ->
        [empty] de la casilla vacía.
        [dominoes] del dominó.
       *[tiles] de la ficha.
    }
# 3135
moves-pass-goal = Llegan a ella en el paso { $step }, y luego siguen.
# 85ee
moves-end-at-other-goal = Acaban en la meta { $goal }.
# 4fb9
move-list-too-long = Una lista de { $moves } movimientos supera el límite de { $limit } movimientos.

## crate/core/src/grid/en.ftl

# fb2f
size = { $rows } × { $columns }
# f072
place = la fila { $row }, columna { $column }
# fe9b
no-cells = Un tablero necesita al menos una fila y una columna.
# cd1b
too-many-cells = Un tablero de { $rows } × { $columns } supera el límite de { $limit } casillas.
# 825a
graph-place = el vértice { $number }
# c4d5
edge-off-board =
    { $kind ->
        [line] La arista { $pair } indica un vértice que no existe: los vértices se numeran del 1 al { $cells }.
        [fence] La valla { $pair } indica una casilla que no existe: las casillas se numeran del 1 al { $cells }, muros incluidos.
       *[bridge] El puente { $pair } indica una casilla que no existe: las casillas se numeran del 1 al { $cells }, muros incluidos.
    }
# 23cd
edge-is-loop =
    { $kind ->
        [line] La arista { $pair } es un bucle: necesita dos vértices distintos.
        [fence] La valla { $pair } es un bucle: necesita dos casillas distintas.
       *[bridge] El puente { $pair } es un bucle: necesita dos casillas distintas.
    }
# e3a3
edge-doubled =
    { $kind ->
        [line] La arista { $pair } aparece dos veces.
        [fence] La valla { $pair } aparece dos veces.
       *[bridge] El puente { $pair } aparece dos veces.
    }
# 3540
bridge-between-neighbours = El puente { $pair } uniría por segunda vez dos casillas vecinas, pues ya comparten un lado.
# dea1
fence-needs-neighbours = La valla { $pair } debe estar entre dos casillas vecinas, y en un tablero de { $size } esas no lo son.
# 8194
fence-on-graph = Un grafo no tiene vallas. En su lugar, omite la arista { $pair }.
# accc
spots-miscounted = El dibujo que sigue a «at» necesita un punto por cada vértice del grafo. Tiene { $spots } para { $places }.
# e43a
graph-too-large = Un grafo de { $places } vértices y { $lines } aristas supera el límite de { $most_places } vértices y { $most_lines } aristas.
# ee50
too-many-edges = { $count } puentes y vallas superan el límite de { $limit }.

## crate/core/src/kinds/blocks/en.ftl

# a8a7
blocks-bad-name = «{ $name }» no sirve como nombre de una pieza. Usa de 1 a { $most } letras o cifras.
# 9930
blocks-too-large = Un tablero de bloques de { $rows } × { $columns } supera el límite de { $limit } casillas.
# 3fc6
blocks-free-cell-on-board = El tablero tiene un ? en { $place }, pero solo una meta puede tenerlo.
# fa82
blocks-piece-in-parts = La pieza { $name } tiene partes separadas, en { $place } y en { $elsewhere }. Da a cada pieza su propio nombre.
# 67a9
blocks-wall-only-on-board = El tablero tiene un muro en { $place }, pero la meta no.
# 23f9
blocks-wall-only-in-goal = La meta tiene un muro en { $place }, pero el tablero no.
# 0967
blocks-unknown-piece = La meta nombra una pieza { $name }, pero el tablero no la tiene.
# 11eb
blocks-other-shape = La pieza { $name } no tiene la misma forma en la meta que en el tablero. Las piezas nunca giran ni se doblan.
# 191f
blocks-need-goal = Este tablero aún no tiene meta. Indica dónde debe acabar una pieza.
# 0a93
blocks-unknown-rules = Las reglas deben ser `blocks` o `cars`.
# f5e3
blocks-name-taken = Ya hay otra pieza que se llama { $name }.
# 6acd
blocks-no-fit = La pieza { $name } no cabe ahí.
# b4fc
blocks-in-the-way = La pieza { $name } está en medio.
# 8277
blocks-home-taken = La meta ya tiene ahí la pieza { $name }.
# e403
blocks-without-goal = No hay meta. Indica dónde debe acabar una pieza.
# d520
blocks-at-goal = Las piezas ya están en la meta.
# 395c
blocks-way-found = Una búsqueda encontró movimientos que llevan a la meta.
# e6cb
blocks-none-can-move = Ninguna pieza puede moverse, y esta posición no es la meta.
# aa16
blocks-all-tried = Se probaron las { $count } posiciones, y ninguna es la meta.
# 2ebf
blocks-too-few-empty =
    { $wanted ->
        [one] La meta necesita { $wanted } casilla vacía, pero el tablero tiene { $empty }.
       *[other] La meta necesita { $wanted } casillas vacías, pero el tablero tiene { $empty }.
    }
# e9c6
blocks-other-lane = La pieza { $name } solo se desliza a lo largo, y su sitio en la meta está en otro carril.
# 065f
blocks-walled-off = Los muros impiden que la pieza { $name } llegue a su sitio, aunque se quiten todas las demás.
# 41e3
blocks-lane-order = Los coches de un mismo carril no pueden adelantarse, así que { $other } siempre le cerrará el paso a { $name }.
# e917
blocks-frozen-on-empty = La pieza { $name } no puede moverse nunca, pero la meta necesita que su casilla esté vacía.
# fecd
blocks-frozen-astray = La pieza { $name } no puede moverse nunca, y no está en su sitio.
# ba26
blocks-frozen-out = Unas piezas que no pueden moverse nunca impiden que la pieza { $name } llegue a su sitio.
# d3a6
blocks-search-from-arrangements = Una búsqueda desde más de { $count } configuraciones

## crate/core/src/kinds/blocks/text/en.ftl

# 3dbb
blocks-only-as-text = Un tablero de bloques solo se puede escribir como texto.
# 8c8a
blocks-without-cells =
    { $is_goal ->
        [true] La meta no tiene casillas.
       *[false] El tablero no tiene casillas.
    }
# 5b46
blocks-ragged-row =
    { $is_goal ->
        [true] La fila { $row } de la meta
       *[false] La fila { $row } del tablero
    } tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero la fila 1 tiene { $wanted }.
# aeee
assumed-blocks-empty-mark = se leyó { $mark } como una casilla vacía
# 3415
tile-goal-for-blocks = Esa meta es para fichas. Una meta para bloques es una cuadrícula, con ? en las casillas que dan igual.
# 9ce1
jam-without-red-car = Este atasco no dice qué coche debe salir.
# a6b2
no-such-car = No hay ningún coche { $name }.
# 2cf5
piece-has-no-exit = La pieza { $name } no es un coche recto, así que no tiene salida.
# 3a30
wall-at-exit =
    Hay un muro donde debe acabar el coche { $name }, en el borde { $edge ->
        [bottom] inferior
       *[right] derecho
    }.
# c446
klotski-goal-blocked = La pieza { $name } no cabe abajo, en el centro. Indica una meta.
# cb63
choice-car-gets-out = Sale el coche { $name }
# 25b3
assumed-partial-goal = la meta dibuja solo algunas piezas, así que sus demás casillas pueden contener cualquier cosa
# c0e1
assumed-exit =
    meta: { $name } en el borde { $edge ->
        [bottom] inferior
       *[right] derecho
    }
# f732
assumed-klotski-goal =
    { $is_centred ->
        [true] meta: { $name } abajo, en el centro
       *[false] meta: { $name } abajo, justo a la izquierda del centro
    }
# b38d
assumed-no-goal = meta: ninguna, pues no hay una pieza mayor que todas las demás
# cf57
jam-string-length = La línea { $line } tiene un atasco de { $length } caracteres. Necesita 36, que pueden ser de la A a la Z, «o» y «x».
# 303b
jam-string-bent-car = La línea { $line } tiene un coche { $name } que no es un tramo recto de dos o más casillas.
# f796
jam-line-is-no-car = La línea { $line } no es un coche. Necesita una columna, una fila, h o v, y una longitud.
# fff7
table-row-is-no-car = La línea { $line } no es un coche. Necesita un nombre, H o V, una columna, una fila y una longitud.
# 0a69
table-without-cars = Esta tabla no tiene coches.
# 3b7c
car-outside-board = La línea { $line } pone el coche { $name } fuera del tablero de { $size }.
# 5668
car-on-car = La línea { $line } pone el coche { $name } sobre el coche { $other }, en { $place }.
# 472c
car-twice = La línea { $line } tiene un segundo coche { $name }.
# b49c
car-at-zero = La línea { $line } tiene una fila o columna 0, pero se cuentan desde 1.
# 54ee
cars-fit-exchanged = Estos coches necesitan un tablero de { $large }, pero caben en uno de { $small } si se intercambian filas y columnas.
# 8a2c
choice-exchanged = Intercambiadas
# 38cd
choice-as-headed = Según los encabezados
# 6bb6
assumed-cars-exchanged = se intercambiaron las filas y columnas de los coches, que solo caben así
# 6bc6
assumed-jam-size = se supuso un tablero de { $size }
# b489
block-move-unreadable = El movimiento { $number }, { $written }, no se puede leer. Indica una pieza y su recorrido, como en AR2 o A+2.
# ae93
block-move-needs-letter = El movimiento { $number }, { $written }, no está claro: { $name } no es un coche, así que necesita U, R, D o L.
# f8cc
block-move-past-limit = El movimiento { $number }, { $written }, supera el límite del número de movimientos.
# 1fe0
block-move-across-lane =
    El movimiento { $number }, { $written }, no es válido: { $name } no puede deslizarse { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    }, porque solo se desliza a lo largo.
# 99f4
block-move-into-piece =
    El movimiento { $number }, { $written }, no es válido: { $name } no puede deslizarse { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    }, porque { $other } le cierra el paso.
# 9b2a
block-move-into-wall =
    El movimiento { $number }, { $written }, no es válido: { $name } no puede deslizarse { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    }, porque un muro o el borde le cierra el paso.
# 21b7
block-move-past-exit =
    El movimiento { $number }, { $written }, no es válido: { $name } no puede deslizarse { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    }, porque se detiene en el borde, donde llega a la meta.

## crate/core/src/kinds/dominoes/en.ftl

# 8420
dominoes-lone-half = El dominó que hay en { $place } solo tiene una mitad.
# d161
dominoes-not-laid = Coloca antes todos los dominós: hay una casilla sin cubrir en { $place }.
# 5262
dominoes-have-no-goal = Un tablero de dominós no tiene meta.
# e373
dominoes-can-cover = Se pueden cubrir con dominós todas las casillas libres.

## crate/core/src/kinds/dominoes/text/en.ftl

# ee91
unknown-domino-mark = { $mark }, en { $place }, no forma parte de un tablero de dominós. Usa . para una casilla libre, X para un muro, O para un hueco, y <> o ^ sobre v para un dominó.
# d686
dominoes-not-as-table = Un tablero de dominós se puede escribir como texto o en Python, pero no como tabla.
# 2656
dominoes-read-back-as-tiles = Como texto, este tablero se leería como uno de fichas. Compártelo como enlace.
# 23b8
xenia-second-hole = Hay una segunda O en { $place }.
# bf91
xenia-without-hole = Una casilla debe ser el hueco, O, y ninguna lo es.

## crate/core/src/kinds/dominoes/tilings/en.ftl

# abbd
tilings-imbalance =
    En un damero, cada dominó cubre una casilla oscura y una clara, pero en este tablero hay que cubrir { $dark ->
        [one] { $dark } casilla oscura
       *[other] { $dark } casillas oscuras
    } y { $light ->
        [one] { $light } clara
       *[other] { $light } claras
    }.
# 4a0d
tilings-stranded = La casilla que está en { $place } no tiene ninguna vecina libre con la que compartir dominó.
# d92a
tilings-crowded =
    { $cells } casillas, una de ellas en { $place }, tienen entre todas solo { $neighbours ->
        [one] { $neighbours } vecina libre
       *[other] { $neighbours } vecinas libres
    }, y cada una necesita la suya para compartir dominó (teorema de Hall).
# b908
tilings-exist = Existe un recubrimiento.
# ecc9
tilings-too-many-rows = El barrido se muestra con { $most } filas como máximo, y este tablero tiene { $rows }.
# 2160
tilings-draw-imprecise = Sortear sin sesgo un recubrimiento de esta forma, de { $cells } casillas, supera el límite de 32 cifras de precisión.
# 57fb
tilings-estimate-imprecise = Estimar los recubrimientos de esta forma, de { $cells } casillas, supera el límite de 32 cifras de precisión.
# d5c9
counting-tilings = Contando recubrimientos
# c395
counting-tilings-exactly = Contando recubrimientos con exactitud
# e313
estimating-tilings = Estimando el número de recubrimientos
# 7644
tilings-work-count = Contar los recubrimientos de este tablero
# 8c18
tilings-work-exact-count = Contar con exactitud los recubrimientos de este tablero
# ed3e
tilings-work-estimate = Estimar el número de recubrimientos de este tablero
# ad76
tilings-work-draw = Sortear un recubrimiento de este tablero
# 6449
tilings-work-draw-cells = Sortear un recubrimiento de { $cells } casillas
# 7895
tilings-work-pair = Cubrir { $cells } casillas
# a552
tilings-work-page = Ver uno a uno los recubrimientos de { $cells } casillas

## crate/core/src/kinds/en.ftl

# 7b5b
cell-off-board = Esa casilla no está en este tablero de { $size }.
# fc31
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            { $found ->
                [blocks] Hace falta un tablero de dominós, pero este es de bloques.
               *[tiles] Hace falta un tablero de dominós, pero este es de fichas.
            }
        [blocks]
            { $found ->
                [dominoes] Hace falta un tablero de bloques, pero este es de dominós.
               *[tiles] Hace falta un tablero de bloques, pero este es de fichas.
            }
       *[tiles]
            { $found ->
                [blocks] Hace falta un tablero de fichas, pero este es de bloques.
               *[dominoes] Hace falta un tablero de fichas, pero este es de dominós.
            }
    }
# 4ef1
cells-make-no-board = Las casillas no forman un tablero de { $size }.

## crate/core/src/kinds/tiles/algebra/en.ftl

# b75c
mark-outside-cycle = «{ $mark }» está fuera de un ciclo. Escribe los ciclos entre paréntesis, como en (1 2)(3 4).
# e347
cycle-not-closed = Al ciclo { $number } le falta el paréntesis de cierre.
# 9a0a
no-cycles = No hay ciclos. Escríbelos entre paréntesis, como en (1 2)(3 4).
# 97c8
cycle-ambiguous = ({ $tile }) podría ser la ficha { $tile } sola, o ({ $spaced }). Omítelo o añade espacios.
# b6cf
cycle-repeats-tile = «{ $tile }» aparece dos veces en un mismo ciclo.
# 2d2f
cycle-names-unknown-tile = El tablero no tiene ninguna ficha «{ $tile }».
# a904
cycle-names-twins = «{ $tile }» podría ser cualquiera de { $count } casillas, así que los ciclos no pueden decir de cuál se trata.
# bcdc
cycle-moves-glued-tile = La ficha { $tile } está pegada. Quita antes el pegamento.
# ff3b
no-cycles-for-free-goal = Una meta con casillas libres deja sin casa a algunas fichas, así que no hay ciclos que escribir.
# 9300
permutation-move-illegal = El movimiento { $number } no es válido.

## crate/core/src/kinds/tiles/coach/en.ftl

# 3d3c
coaching = Calculando los pasos
# 411f
coach-too-large = La guía admite tableros de { $most } casillas como máximo, y este tiene { $cells }.
# 55d6
coach-unsuited =
    { $cause ->
       *[floor] La guía necesita un rectángulo despejado, sin muros, pegamento, puentes ni vallas.
        [goal] La guía necesita una meta que dé una casa a cada ficha.
        [empty] La guía necesita fichas y exactamente una casilla vacía.
        [twins] La guía necesita que todas las fichas sean distintas.
        [line] En una sola hilera ninguna ficha puede adelantar a otra, y estas están desordenadas.
    }
# 849f
coach-stage =
    { $line ->
       *[row] Fila { $number }
        [column] Columna { $number }
        [square] El último cuadrado
    }: { $count ->
        [one] ficha { AND($tiles) }
       *[other] fichas { AND($tiles) }
    }
# f39c
coach-bring =
    { $first ->
        [true] Lleva la ficha { $tile } a su casa, en { $place }. Conduce la casilla vacía al lado hacia el que debe ir la { $tile }, deslízala allí y repite.
       *[false] Lleva la ficha { $tile } a su casa, en { $place }. Conduce cada vez la casilla vacía al lado hacia el que debe ir la { $tile }. Rodea las fichas ya colocadas, sin atravesarlas nunca.
    }
# 5dc0
coach-park = Las fichas { $first } y { $second } entran juntas, porque una sola cerraría el paso a la otra. Así que estaciona la { $first } en la esquina, en la casa de la { $second } ({ $place }), y mantén la { $second } bien lejos.
# ec70
coach-free = Con la ficha { $first } estacionada, la { $second } no puede salir de su lado. Aleja la { $second } hasta { $place }, aunque la { $first } tenga que dejar la esquina.
# b87b
coach-join =
    { $side ->
       *[down] Deja estacionada la ficha { $first } y pon la { $second } justo debajo, en { $place }.
        [up] Deja estacionada la ficha { $first } y pon la { $second } justo encima, en { $place }.
        [right] Deja estacionada la ficha { $first } y pon la { $second } justo a su derecha, en { $place }.
        [left] Deja estacionada la ficha { $first } y pon la { $second } justo a su izquierda, en { $place }.
    }
# d43c
coach-turn = Ahora gíralas para que entren. Sin mover la { $first } ni la { $second }, conduce la casilla vacía hasta { $place }. Desliza allí la { $first }, y luego la { $second } a la esquina.
# 16a9
coach-slide-home = Desliza la ficha { $tile } a su casa.
# e85a
coach-circle = Quedan tres fichas, y solo pueden dar vueltas. Hazlas girar en su cuadrado hasta que la { $tile } esté en su casa, en { $place }, y la casilla vacía en { $empty }.
# 6f8a
hint-home =
    { $stays ->
        [true] Así la { $tile } llega a su casa para quedarse.
       *[false] Así la { $tile } llega a su casa, por ahora.
    }
# 27e0
hint-nearer = Así la { $tile } se acerca a su casa.
# 2584
hint-gives-way = Así la { $tile } se aleja de su casa, pero deja paso a la { $other }.

## crate/core/src/kinds/tiles/en.ftl

# 0d3a
goal-other-size = El tablero es de { $start }, pero la meta es de { $goal }.
# 4753
goal-other-wall =
    { $on_start ->
       *[true] El tablero tiene un muro en { $place }, pero la meta no.
        [false] La meta tiene un muro en { $place }, pero el tablero no.
    }
# 7dca
goal-other-tiles =
    { $sides ->
        [start] El tablero y la meta necesitan las mismas fichas, pero el tablero tiene de más { AND($start) }.
        [goal] El tablero y la meta necesitan las mismas fichas, pero la meta tiene de más { AND($goal) }.
       *[both] El tablero y la meta necesitan las mismas fichas, pero el tablero tiene de más { AND($start) }, y la meta tiene de más { AND($goal) }.
    }
# 9d6f
goal-too-many-empty =
    { $wants ->
        [one] La meta pide { $wants } casilla vacía, pero el tablero tiene { $has }.
       *[other] La meta pide { $wants } casillas vacías, pero el tablero tiene { $has }.
    }
# b478
goal-too-many-tiles =
    La meta pide { $wants ->
        [one] { $wants } ficha
       *[other] { $wants } fichas
    } con la etiqueta { $label }, pero el tablero { $has ->
        [0] no tiene ninguna
       *[other] tiene { $has }
    }.
# 39cc
free-mark-taken = Una meta señala sus casillas libres con ?, así que ponle antes otra etiqueta a la ficha que lleva ?.
# 9fdf
label-needed = La ficha que está en { $place } necesita una etiqueta.
# 0fda
glued-cell-empty = Una casilla con pegamento no puede estar vacía. Quita antes el pegamento.
# 43e2
glue-needs-start-tile = El pegamento fija una casilla tanto en el inicio como en la meta, y el inicio no tiene ninguna ficha en { $place }.
# 4097
floor-shared =
    { $on_goal ->
       *[false] La meta comparte los muros, el pegamento y el tamaño, así que también ha cambiado.
        [true] El inicio comparte los muros, el pegamento y el tamaño, así que también ha cambiado.
    }
# 233f
goal-other-edges = La meta tiene puentes, vallas o aristas distintos de los del tablero. Comparte los del tablero, así que omítelos.

## crate/core/src/kinds/tiles/reach/en.ftl

# 0026
worksheet-over-limit =
    Una hoja de ejercicios con { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    } de { $size } supera el límite de { $most } tableros de { $cells } casillas cada uno.
# ce83
too-many-twin-matchings = Hay demasiadas formas de asignar a sus casillas las gemelas que pide esta meta como para probarlas todas. Ponles etiquetas distintas o deja menos casillas libres.
# 786e
quoted-goal-name =
    { $name ->
       *[rows] «filas»
        [blank-first] «vacía primero»
        [snail] «caracol»
    }
# a93b
goal-described =
    { $name ->
       *[rows] La meta es { $goal }: en orden, con la casilla vacía al final.
        [blank-first] La meta es { $goal }: en orden, con la casilla vacía al principio.
        [snail] La meta es { $goal }: en espiral desde arriba a la izquierda.
    }
# c569
goal-described-on-graph =
    La meta tiene las fichas en orden, con el { $first ->
        [true] primer
       *[false] último
    } vértice vacío.
# 5235
goals-within-reach = En cambio, este tablero puede llegar a { OR($goals) }.
# 637f
reaches-another-goal = Es posible con otra meta: { $goal }.

## crate/core/src/kinds/tiles/reach/explain/en.ftl

# c5aa
tile-glued-wrongly =
    La ficha { $tile } está pegada en { $place }, donde la meta pide { $empty ->
        [true] una casilla vacía
       *[false] la ficha { $wanted }
    }.
# 7558
empty-cells-cut-off =
    Nada pasa de una parte aislada del tablero a otra, y la parte que empieza en { $place } tiene { $count ->
        [one] { $count } casilla vacía
       *[other] { $count } casillas vacías
    }, mientras que en la meta tiene { $needed }.
# 430b
tile-never-moves = La ficha { $tile } no puede moverse nunca, pues ninguna casilla vacía llega hasta ella, pero la meta pide ahí la ficha { $wanted }.
# 2ed8
tile-trapped = La ficha { $tile } está atrapada en un pasillo, donde no puede adelantar a ninguna otra, pero la meta pide en su lugar la ficha { $wanted }.
# bb0f
too-many-twins-in-room = Ninguna ficha puede cambiar de sala, y la sala { $room } tiene más fichas con la etiqueta { $tile } de las que le da la meta.
# 8d5c
tile-in-wrong-room = La ficha { $tile } pertenece para siempre a la sala { $room }, pero la meta la pide en otra parte.
# 4931
ring-out-of-order =
    { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } es un anillo, donde las fichas pueden dar vueltas pero nunca adelantarse, y la meta las tiene en otro orden.
# c202
tricky-out-of-order =
    { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } es el seis rebelde, donde deslizando solo se alcanza una de cada seis ordenaciones, y la de la meta no está entre ellas.
# 7fa7
odd-board =
    Este tablero está a { $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    } de la meta, pero los deslizamientos que devuelven la casilla vacía a su casa siempre hacen un número par de intercambios.
# c11c
odd-board-once-home = Al llevar la casilla vacía a su casa, este tablero queda a un número impar de intercambios de la meta, pero los deslizamientos que la devuelven a su casa siempre hacen un número par de intercambios.
# 7e95
odd-rooms =
    Ninguna ficha puede cambiar de sala, deslizar nunca cambia la paridad de una sala, y { $count ->
        [1] la sala { AND($rooms) } está
       *[other] cada una de las salas { AND($rooms) } está
    } a un número impar de intercambios de la meta.
# 1acb
many-odd-rooms = Ninguna ficha puede cambiar de sala, deslizar nunca cambia la paridad de una sala, y hay { $count } salas que están, cada una, a un número impar de intercambios de la meta.
# eb25
tiles-at-goal = El tablero ya está en su meta.
# 90db
trapped-in-order = Ninguna ficha puede adelantar a otra, y ya están en el orden de la meta.
# de61
every-room-sortable = Todas las fichas están donde pueden llegar a su meta, y deslizando se puede poner cada sala en el orden de la meta.
# 2883
ring-in-order = Las fichas siguen en el anillo el orden de la meta, así que basta con girarlas.
# c8eb
tricky-in-order = El tablero es el seis rebelde, donde deslizando solo se alcanza una de cada seis ordenaciones, y la de la meta está entre ellas.
# af8d
any-order-by-odd-cycle = La casilla vacía puede recorrer un ciclo de longitud impar, que convierte lo impar en par, así que estas fichas pueden deslizarse hasta quedar en cualquier orden.
# 150f
even-board = Al llevar la casilla vacía a su casa, el tablero queda a un número par de intercambios de la meta, y deslizando se alcanzan todas las posiciones que cumplen eso.
# 3ae6
any-order-by-empty-cells = Con más de una casilla vacía, estas fichas pueden deslizarse hasta quedar en cualquier orden.
# 4e7f
any-order-by-twins = Intercambiar dos gemelas no cambia nada a la vista, así que estas fichas pueden deslizarse hasta quedar en cualquier orden.
# 1d8f
free-goal-odd-board = Hay muy pocas casillas libres: se llenen como se llenen, con la casilla vacía en su sitio el tablero está a un número impar de intercambios de la meta, y deslizando solo se hace un número par.
# 47ad
free-goal-odd-room = Hay muy pocas casillas libres: se llenen como se llenen, alguna sala tiene fichas equivocadas o está a un número impar de intercambios de la meta, y deslizar nunca cambia eso.
# 0fa8
free-goal-ring-out-of-order = Las fichas de un anillo pueden dar vueltas pero nunca adelantarse, y ninguna forma de llenar las casillas libres les permite conservar su orden.
# 1886
free-goal-tricky-out-of-order = En el seis rebelde, deslizando solo se alcanza una de cada seis ordenaciones, y ninguna forma de llenar las casillas libres da una de ellas.
# d4d0
free-goal-tiles-confined = Los muros o el pegamento impiden que algunas fichas se adelanten, así que, se llenen como se llenen las casillas libres, las demás no pueden estar todas bien a la vez.
# 0cdc
free-goal-single-line = En una sola hilera ninguna ficha puede adelantar a otra, así que, se llenen como se llenen las casillas libres, las demás no pueden estar todas bien a la vez.
# 61ad
free-goal-too-few-empty-cells =
    Nada pasa de una parte aislada del tablero a otra, y la parte que empieza en { $place } tiene { $count ->
        [one] { $count } casilla vacía
       *[other] { $count } casillas vacías
    }, mientras que la meta pide { $least }.
# 7468
free-goal-too-many-empty-cells =
    Nada pasa de una parte aislada del tablero a otra, y la parte que empieza en { $place } tiene { $count ->
        [one] { $count } casilla vacía
       *[other] { $count } casillas vacías
    }, mientras que en la meta hay sitio para { $most }.
# 060f
free-goal-cell-out-of-reach =
    { $twins ->
        [true] Ninguna ficha con la etiqueta { $tile } puede llegar hasta { $place }, donde la meta pide una.
       *[false] La ficha { $tile } nunca puede llegar hasta { $place }, donde la pide la meta.
    }
# 0bdb
free-goal-met = El tablero ya cumple su meta.
# 3ea1
free-goal-any-parity = A la meta le da igual dónde acaben al menos dos de las fichas. Intercambiar esas dos convierte lo impar en par, así que la paridad no puede ser un obstáculo.
# 1e5e
free-goal-within-reach = Las casillas libres pueden llenarse de modo que cada ficha pueda llegar a su sitio, en un orden que se alcanza deslizando.
# 8376
solvable-by-twins =
    Resoluble solo gracias a las gemelas. { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } está a un número impar de intercambios de la meta, pero al intercambiar además dos fichas con la etiqueta { $tile } el número pasa a ser par, y nadie lo nota.
# 031b
solvable-by-extra-empty-cells =
    { $count ->
        [1] Resoluble solo gracias a una casilla vacía de más: con otra ficha en { $place }, sería imposible.
       *[other] Resoluble solo gracias a las casillas vacías de más: con fichas en { $count } de ellas, sería imposible.
    }
# ab39
room-empty-cells-differ = difieren las casillas vacías
# 6c71
room-has-strays =
    { $count ->
        [one] { $count } ficha ajena
       *[other] { $count } fichas ajenas
    }
# 40a4
room-in-wrong-order = orden incorrecto
# 757f
room-in-order = en orden
# 77b1
room-is-odd = impar
# 65c5
room-is-even = par
# 723f
room-takes-any-order = cualquier orden
# 1d11
room-takes-even-orders = ordenaciones pares
# 9b8b
room-takes-some-orders = una ordenación de cada seis
# 5f2c
room-only-turns = solo giros
# d0b3
label-series =
    { $cut ->
        [true] { SERIES($labels) }…
       *[false] { SERIES($labels) }
    }
# 1c92
repair-not-needed = El tablero es resoluble tal como está.
# e655
repair-one-swap =
    Al intercambiar la ficha { $tile1 } con { $empty1 ->
        [true] una casilla vacía
       *[false] la { $other1 }
    }, el tablero pasa a ser resoluble.
# 84f1
repair-two-swaps =
    Al intercambiar la ficha { $tile1 } con { $empty1 ->
        [true] una casilla vacía
       *[false] la { $other1 }
    } y luego la ficha { $tile2 } con { $empty2 ->
        [true] una casilla vacía
       *[false] la { $other2 }
    }, el tablero pasa a ser resoluble.
# 0664
repair-three-swaps =
    Al intercambiar la ficha { $tile1 } con { $empty1 ->
        [true] una casilla vacía
       *[false] la { $other1 }
    }, luego la ficha { $tile2 } con { $empty2 ->
        [true] una casilla vacía
       *[false] la { $other2 }
    } y luego la ficha { $tile3 } con { $empty3 ->
        [true] una casilla vacía
       *[false] la { $other3 }
    }, el tablero pasa a ser resoluble.
# 33f3
repair-many-swaps = Con { $count } intercambios a mano, el tablero pasa a ser resoluble.
# 0025
why-glued = La ficha { $tile } está pegada, así que nunca se mueve.
# 283f
why-glued-goal =
    La meta pide aquí { $empty ->
        [true] una casilla vacía
       *[false] la ficha { $wanted }
    }.
# c0c3
why-part-cut-off = Esta parte del tablero está aislada: nada entra ni sale deslizando.
# 1906
why-part-has =
    Tiene { $count ->
        [one] { $count } casilla vacía
       *[other] { $count } casillas vacías
    }, y deslizar nunca cambia eso.
# 08dd
why-part-goal =
    La meta tiene aquí { $count ->
        [one] { $count } casilla vacía
       *[other] { $count } casillas vacías
    }.
# 35b3
why-stray-still = Ninguna casilla vacía puede llegar hasta la ficha { $tile }, así que nunca se mueve.
# ea53
why-stray-trapped = La ficha { $tile } está en un pasillo sin espacio para adelantar, así que solo puede ir y venir por estas casillas.
# fb99
why-stray-room = La ficha { $tile } pertenece a la sala { $room }. Deslices como deslices, solo puede estar en estas casillas: no hay espacio para ir más lejos.
# f164
why-stray-twin = A su alcance, la meta no tiene suficientes sitios para fichas con la etiqueta { $tile }, y en cambio pide una aquí.
# 7591
why-stray-only-visits = La meta la pide aquí. Puede pasar por esta casilla, pero nunca mientras estén vacías las casillas vacías de la meta.
# 2ccd
why-stray-out-of-reach = La meta la pide aquí, fuera de su alcance.
# e7e6
why-ring =
    { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } es un anillo. Sus fichas pueden dar vueltas y más vueltas, pero ninguna puede adelantar a otra.
# d94d
why-ring-reads = Siguiendo el anillo, se lee { $labels }.
# c467
why-ring-goal-reads =
    En el mismo sentido, en la meta se lee { $labels }: { $wrong ->
        [true] ningún giro del anillo da eso
       *[false] eso se obtiene girando el anillo
    }.
# dac7
why-ring-turns = Así que deslizando solo se alcanzan los giros del anillo, y ninguna otra ordenación.
# 4568
why-room = Estas fichas forman la sala { $room }. Ninguna de ellas puede cambiarse nunca por una ficha de fuera.
# c20d
why-checkerboard = Aquí cada deslizamiento intercambia la casilla vacía con una ficha y la lleva al otro color del damero. Así que devolverla al mismo sitio siempre requiere un número par de intercambios.
# 301d
why-bring-home =
    Primero lleva la casilla vacía { $whole ->
        [true] a donde la tiene la meta
       *[false] a la puerta de la sala, de camino a casa
    }, como indican las flechas. Serviría cualquier otro camino, pues un rodeo solo añade un número par de intercambios.
# 674d
why-sorting =
    { $after ->
        [true] Después, ordenar
       *[false] Ordenar
    } las fichas a mano requiere { $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    }. { $odd ->
        [true] Es un número impar, y cualquier otra forma de ordenarlas también es impar.
       *[false] Es un número par, y deslizando se logra el efecto de dos intercambios cualesquiera, girando las fichas de tres en tres.
    }
# d8f8
why-even-orders = Así que, con dos colores, no se alcanza ninguna ordenación impar. Deslizando se logra el efecto de dos intercambios cualesquiera, girando las fichas de tres en tres, de modo que se alcanzan justo las ordenaciones pares: la mitad del total.
# 94f7
why-odd-lap = Haz que la casilla vacía le dé una vuelta. Regresa tras { $length } deslizamientos, es decir, tras un número impar de intercambios, algo que nunca ocurriría en un damero.
# 8663
why-odd-cycle-frees =
    Así que una vuelta convierte lo impar en par. Deslizando se logra el efecto de dos intercambios cualesquiera, girando las fichas de tres en tres, y con la vuelta se alcanzan todas las ordenaciones de { $whole ->
        [true] las fichas
       *[false] la sala { $room }
    }.
# 3709
why-tricky =
    { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } es el seis rebelde: un anillo de seis, con dos casillas opuestas unidas a través de una séptima. Tiene ciclos impares, así que la paridad no es un obstáculo.
# 6133
why-tricky-orders = Pero falta espacio. Se lleven adonde se lleven tres de sus fichas, las otras tres solo pueden quedar de una forma. Eso deja 6 × 5 × 4 = 120 de las 720 ordenaciones.
# 38cf
why-tricky-goal =
    { $swaps ->
        [0] La ordenación de la meta es una de ellas.
        [one] La ordenación de la meta no es ninguna de ellas: está a { $swaps } intercambio de la más cercana.
       *[other] La ordenación de la meta no es ninguna de ellas: está a { $swaps } intercambios de la más cercana.
    }
# 0a95
why-solved = Cada ficha está ya donde la pide la meta.
# b37b
why-trapped-in-order = Estas fichas están atrapadas en pasillos y no pueden adelantar a ninguna otra, pero ya están en el orden de la meta.
# 5c0f
why-twins =
    { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } tiene las fichas que le da la meta, y entre ellas hay gemelas. Intercambiar dos gemelas convierte lo impar en par sin que se note, así que se alcanzan todas las ordenaciones.
# fc62
why-empty-cells =
    { $whole ->
        [true] El tablero
       *[false] La sala { $room }
    } tiene las fichas que le da la meta. Con más de una casilla vacía, una ficha puede apartarse para dejar pasar a otra, así que se alcanzan todas las ordenaciones.
# 3e41
why-other-rooms = Cada una de las demás salas supera su propia comprobación del mismo modo.
# 1b64
why-all-free = Todas las casillas de la meta son libres, así que sirve cualquier posición.
# ee7b
why-some-free = A la meta solo le importan estas casillas. Las demás son libres y pueden acabar con cualquier cosa.
# 483b
why-so-solvable = Nada lo impide, así que se puede llegar a la meta.
# 41bd
why-so-impossible = Por tanto, no se puede llegar a la meta deslizando.
# 13a3
why-first-swaps = Las flechas muestran solo los { $shown } primeros intercambios.
# 7a20
why-some-arrows = Solo se dibujan { $shown } de las { $count } flechas.
# e358
two-colours =
    { $graph ->
        [true] Los vértices pueden pintarse de dos colores, de modo que cada arista conecte uno claro con uno oscuro.
       *[false] Las casillas pueden pintarse de dos colores, de modo que cada deslizamiento vaya de un color al otro.
    }
# 0790
odd-cycle-unpainted =
    { $graph ->
        [true] Este ciclo tiene { $length } vértices, un número impar, así que no puede pintarse de dos colores: la arista con el signo = une dos vértices del mismo color.
       *[false] Este ciclo tiene { $length } casillas, un número impar, así que no encaja en ningún damero: el puente con el signo = une dos casillas del mismo color.
    }
# 7318
meter-reading =
    Las fichas están a { $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    } de la meta ({ $odd_swaps ->
        [true] impar
       *[false] par
    }), y { $inside ->
        [true] la casilla vacía
       *[false] la casilla por la que salió la vacía
    } está a { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } de { $home ->
        [true] casa
       *[false] la puerta de la sala
    } ({ $odd_steps ->
        [true] impar
       *[false] par
    }), así que las dos paridades { $agree ->
        [true] coinciden
       *[false] no coinciden
    }.
# 29cb
meter-free-goal = Una meta con casillas libres abarca muchas posiciones, así que no hay un único número de intercambios que contar.
# 5306
meter-other-tiles = La paridad no interviene: la meta da a esta sala fichas distintas de las que tiene.
# b338
meter-ring = Aquí no basta la paridad: en un anillo ninguna ficha puede adelantar a otra, así que solo cuenta su orden circular.
# fff3
meter-odd-cycle = La paridad no se aplica: la casilla vacía puede volver a casa por un ciclo impar, tras un número impar de intercambios.
# 8e5f
meter-second-empty-cell = La paridad no se aplica: con una segunda casilla vacía, dos fichas pueden intercambiar sus sitios.
# 29a0
meter-twins = La paridad no se aplica: intercambiar dos fichas con la etiqueta { $tile } la cambia, y todo se ve igual.
# c1c5
shortcut-reading =
    La región está a { $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    } de la meta ({ $odd_swaps ->
        [true] impar
       *[false] par
    }), y la casilla vacía está a { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } de casa ({ $odd_steps ->
        [true] impar
       *[false] par
    }).
# c936
shortcut-differs-outside =
    Fuera de la región, la meta difiere en { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
# 0b45
inversion-rule-even-width = El ancho, { $width }, es par, así que la suma de las inversiones y las filas que separan la casilla vacía de su casa debe ser par.
# 8d46
inversion-rule-odd-width = El ancho, { $width }, es impar, así que el número de inversiones debe ser par, esté donde esté la casilla vacía.
# 97cb
inversion-rule-unfit = La regla está pensada para un tablero con exactamente una casilla vacía.
# 3edb
inversions-plus-rows =
    La casilla vacía está en la fila { $row } y su casa en la fila { $home }, a { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } de distancia: { $sum } + { $rows } = { $total }, que es { $odd ->
        [true] impar
       *[false] par
    }.
# 7993
inversions-add-up =
    Las inversiones suman { $sum }, que es { $odd ->
        [true] impar
       *[false] par
    }.
# e7bd
inversion-caveat-free-goal = La meta tiene casillas libres. Este recuento vale para una sola forma de llenarlas, así que no decide.
# 15c1
inversion-caveat-no-empty-cell = Sin casilla vacía nada puede moverse, así que este recuento no decide.
# 499e
inversion-caveat-empty-cells = Con más de una casilla vacía, deslizar puede convertir lo impar en par, así que este recuento no decide.
# 90b7
inversion-caveat-twins = Las gemelas pueden asignarse a sus casillas de la meta de varias formas, pares o impares, así que este recuento no decide.
# bffb
inversion-caveat-edges = La regla está pensada para una cuadrícula normal, así que con puentes, vallas o aristas este recuento no decide.
# 22bc
inversion-caveat-walls = Los muros cambian cuántas fichas se saltan en un deslizamiento y pueden encerrar fichas, así que este recuento no decide.
# b375
inversion-caveat-glue = Las fichas pegadas pueden encerrar a otras, así que impar sigue significando imposible, pero par no significa resoluble.
# d4c2
inversion-caveat-single-line = En una sola hilera ninguna ficha puede adelantar a otra, así que no basta con que sea par: no puede haber ninguna inversión.
# 49ce
factor-empty-cell = lugares para la casilla vacía
# 423d
factor-empty-cells = lugares para las casillas vacías
# 777f
factor-turns = giros de un anillo
# f8bc
factor-even-orders = ordenaciones pares de fichas que pueden mezclarse
# 01b1
factor-tricky-orders = ordenaciones del seis rebelde
# e7c4
factor-orders = ordenaciones de fichas que pueden mezclarse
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
    Resolver un tablero de { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
# 8425
solution-found-too-long =
    { $by_memory ->
        [true] Este tablero tiene solución, pero la encontrada supera el límite de { $memory } MiB de memoria, donde caben { $limit } movimientos.
       *[false] Este tablero tiene solución, pero la encontrada supera el límite de { $limit } movimientos.
    }
# 846c
solution-proven-too-long =
    { $by_memory ->
        [true] Este tablero tiene solución, pero requiere al menos { $need } movimientos, y eso supera el límite de { $memory } MiB de memoria, donde caben { $limit } movimientos.
       *[false] Este tablero tiene solución, pero requiere al menos { $need } movimientos, y eso supera el límite de { $limit } movimientos.
    }
# 748c
solution-estimated-too-long =
    { $by_memory ->
        [true] Este tablero tiene solución, pero se estima que la construida aquí tendría { $need } movimientos o más, y eso supera el límite de { $memory } MiB de memoria, donde caben { $limit } movimientos.
       *[false] Este tablero tiene solución, pero se estima que la construida aquí tendría { $need } movimientos o más, y eso supera el límite de { $limit } movimientos.
    }
# 276c
solution-would-be-too-long = Una solución de este tablero superaría el límite de { $limit } movimientos.
# d9c7
arrangements-need-whole-goal = Para buscar entre todas las configuraciones de fichas hace falta una meta sin casillas libres.
# 33fd
plain-goal-name-unknown = No se conoce el nombre de la meta.

## crate/core/src/kinds/tiles/text/en.ftl

# f041
bad-quoted-label = La etiqueta entre comillas { $label }, en la línea { $line }, casilla { $cell }, debe seguir las reglas de JSON y acabar en comillas y un espacio.
# 1e6e
digits-not-tiles = Las cifras de la línea { $line } no son las fichas 1, 2, 3…
# 76a3
numbers-may-be-block-types = Los números de la línea { $line } pueden ser tipos de bloques. Si son bloques, da a cada uno su propio nombre.
# a02e
formula-failed = La línea { $line } tiene { $value }, donde falló una fórmula de la hoja de cálculo. Corrige esa celda.
# 746c
style-reads-back-wrongly = Con este estilo, el tablero se leería como otro distinto. Escríbelo como texto o como enlace.
# 47dd
assumed-list-number = se omitió el número que precede a la lista
# d424
assumed-headings = se omitieron los encabezados
# 9176
assumed-letters-as-numbers = se leyeron A, B, C… como 10, 11, 12…
# 93c9
arrow-too-many = Sobra un «->». Como etiqueta, necesita comillas dobles.
# 22c1
arrow-without-goal = No hay ninguna meta después de la flecha.
# 2c0f
no-such-goal = No hay ninguna meta llamada { $name }. Usa { OR($names) }, o escribe la meta como un tablero.
# ca34
goal-unreadable = No se puede leer la meta. { $cause }
# e70a
goal-several-boards = Contiene más de un tablero.
# 779a
assumed-goal-rows = meta: filas
# 4bdd
list-has-two-shapes = La lista de la línea { $line } podría ser de { $first } o de { $second }.
# 341b
list-is-no-square =
    La lista de la línea { $line } tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, y eso no da un cuadrado: { $small } × { $small } necesita { $fewer } y { $large } × { $large } necesita { $more }.
# 2c20
cells-misfit-rows =
    El texto tiene { $cells ->
        [one] { $cells } casilla, que no se puede
       *[other] { $cells } casillas, que no se pueden
    } distribuir en { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
# 7dfd
cells-misfit-columns =
    El texto tiene { $cells ->
        [one] { $cells } casilla, que no se puede
       *[other] { $cells } casillas, que no se pueden
    } distribuir en { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }.
# d576
cells-misfit-shape =
    El texto tiene { $cells ->
        [one] { $cells } casilla, que no se puede
       *[other] { $cells } casillas, que no se pueden
    } distribuir en { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } y { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }.
# 9882
assumed-shape = se distribuyeron { $cells } casillas en { $rows } × { $columns }
# 2ee5
assumed-size-line = se leyó la línea { $line } como el tamaño
# 9b31
assumed-by-columns = se llenó el tablero columna por columna
# c82f
no-such-empty-mark = Ninguna casilla es { $mark }, así que esa no puede ser la vacía.
# 8c66
zero-or-gap = Tanto el 0 como el espacio en blanco podrían ser la casilla vacía.
# 7707
leading-zero-lost = «{ $digits }» tiene 8 cifras y ningún 0. Las hojas de cálculo quitan el 0 inicial.
# bf2b
choice-empty-mark = { $mark } es la vacía
# 3857
choice-zero-is-tile = 0 es una ficha
# 9fda
choice-zero-is-empty-too = 0 también es vacía
# 4c9f
choice-zero-in-front = Con un 0 delante
# 5c7f
choice-gap-column = Espacio en la columna { $column }
# b560
assumed-empty-mark = se leyó { $mark } como la casilla vacía
# 6104
assumed-gap-empty = se leyó el espacio en blanco como la casilla vacía
# c57c
slip-missing =
    { $count ->
        [one] Falta el número { AND($missing) }.
       *[other] Faltan los números { AND($missing) }.
    } ¿Es un despiste?
# 120e
slip-one-repeated =
    El número { $number } aparece { $times ->
        [2] dos veces
       *[other] { $times } veces
    } y { $count ->
        [one] falta el
       *[other] faltan los números
    } { AND($missing) }. ¿Es un despiste?
# 8174
slip-several-repeated = Los números { AND($repeated) } aparecen más de una vez cada uno, y faltan { AND($missing) }. ¿Es un despiste?
# f56f
slip-not-numbered = Las fichas no están numeradas 1, 2, 3… Comprueba que es el tablero que querías.
# 02c9
slip-no-empty-cell = El tablero no tiene ninguna casilla vacía, así que nada puede moverse.
# e26e
slip-one-row = Se ha leído como una sola fila. Para { $side } × { $side }, pon una / entre las filas.
# 8a2f
slip-zero-as-tile =
    { $is_gap ->
        [true] Tanto el 0 como el espacio en blanco podrían ser la casilla vacía.
       *[false] Tanto el 0 como { $mark } podrían ser la casilla vacía.
    } El 0 se ha leído como una ficha.
# e39c
cycles-without-size = Esto parecen ciclos, que no dicen el tamaño del tablero.
# 83bb
cycles-share-tile = Estos ciclos comparten una ficha, y los libros no coinciden en cuál se aplica primero. Multiplícalos, de modo que cada ficha aparezca una sola vez.
# 55b8
choice-cycles = Ciclos en { $side } × { $side }
# d1fe
choice-rows-of-board = Filas de un tablero
# 6071
assumed-cycles = se leyeron ciclos, en los que cada ficha va a la casa de la siguiente
# 1031
glued-grid-first-line = Su primera línea debe contener solo h y w.
# 1a40
glued-grid-glued-zero = El 0 de la línea { $line }, casilla { $cell }, es la casilla vacía y no puede estar pegado.
# 9f7f
glued-grid-twice = El { $tile } de la línea { $line }, casilla { $cell }, aparece dos veces.
# 6e5d
glued-grid-bad-number = En la línea { $line }, la casilla { $cell } es { $word }, y no un número de 0 a { $largest }.
# fdd7
glued-grid-row-length =
    La línea { $line } tiene { $count ->
        [one] { $count } número
       *[other] { $count } números
    }, y no { $wanted }.
# afcc
thorough-bad-count = N debe ser un número entero de 0 a 10.
# 46a8
thorough-row-count =
    R es { $wanted }, pero la lista tiene { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
# 9413
thorough-tile-too-high = La ficha { $tile }, en { $place }, debe ser menor que N, que es { $tiles }.
# 7297
thorough-tile-twice = La ficha { $tile }, en { $place }, aparece dos veces.
# b3d5
thorough-tile-missing = N es { $tiles }, pero falta la ficha { $tile }.
# 4304
edge-unreadable = { $word } no es una pareja de casillas. Escribe cada puente, valla o arista con dos números, como en 1-5, y termina con dos puntos.
# 3b25
edge-from-zero = { $pair } indica la casilla 0, que no existe: las casillas se numeran desde 1.
# 1f3b
style-without-edges = Solo el texto simple puede contener puentes, vallas o un grafo.

## crate/core/src/kinds/tiles/textbook/en.ftl

# df26
textbook-board-too-large = Un tablero de { $size } supera el límite de { $limit } casillas de las búsquedas clásicas.
# fc69
textbook-overestimates =
    { $conflicts ->
        [true] La distancia Manhattan con conflictos lineales
       *[false] La distancia Manhattan
    } sobrestimaría aquí, porque un puente o una arista puede ser un camino más corto que las filas y columnas. Usa fichas mal colocadas o ninguna heurística.

## crate/core/src/math/en.ftl

# 7623
task-determinant =
    Un determinante de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
# b2c1
number-too-long = El número tiene { $digits } cifras y supera el límite de { $limit } cifras.

## crate/core/src/review/en.ftl

# 0cda
review-without-goal = No hay meta.
# 18ed
line-may-hold-moves = La línea { $line }, { $text }, puede contener movimientos, pero no se entiende.
# 39f0
moves-against-positions = Los movimientos escritos debajo de la línea { $line } no son los de las posiciones.
# 2f90
choice-by-positions = Según las posiciones
# ad06
numbered-solution = Solución { $number }
# cbe6
named-solution = { $name }, solución { $number }

## crate/core/src/search/en.ftl

# 2d4f
census-positions =
    { $is_all ->
        [false] { $count } posiciones o más
       *[true]
            { $count ->
                [one] { $count } posición
               *[other] { $count } posiciones
            }
    }
# 2663
census-moves =
    { $is_all ->
        [false] { $count } movimientos o más
       *[true]
            { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }
    }
# bb2b
census-power-of-ten = unas 10^{ $exponent } posiciones
# 7991
task-search = Una búsqueda de { $size }
# deda
task-graph = Un grafo de { $size }
# 6e47
task-listing-goals = Enumerar las posiciones resueltas
# 488e
search-too-many-positions = Una búsqueda que guarda más de { $count } posiciones supera el límite de { $limit } MiB de memoria.
# cb54
search-too-many-moves = Este tablero tiene tantos movimientos que una búsqueda supera el límite de { $limit } MiB de memoria.
# 17e3
search-no-memory-to-spare = Este dispositivo no tenía memoria libre para una búsqueda.
# 297b
search-try-smaller = Prueba con un tablero más pequeño, o con menos piezas distintas.

## crate/core/src/text/en.ftl

# 79de
quoted-excerpt =
    { $is_cut ->
        [true] «{ $text }…»
       *[false] «{ $text }»
    }
# 5e04
no-board = No se encontró ningún tablero en este texto. Un tablero es así: 1 2 3/4 5 6/7 8 .
# a3df
ragged-row =
    La fila { $line ->
        [1] { $row }
       *[other] { $row } (línea { $line })
    } tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero las filas anteriores tienen { $wanted }.
# cd6c
size-line-disagrees = La línea { $line } da como tamaño { $stated }, pero el tablero de debajo es de { $size }.
# 7294
bracket-unclosed = Un paréntesis, corchete o llave de la línea { $line } no se cierra. ¿Está cortado el texto?
# 7f72
brackets-too-deep = La línea { $line } está dentro de más de { $limit } paréntesis, corchetes o llaves sin cerrar.
# ddd5
table-extra-fields =
    { $is_headed ->
        [true] La línea { $line } tiene más campos que los encabezados.
       *[false] La línea { $line } tiene más campos que las demás filas.
    } Pon entre comillas los campos que contengan el separador.
# b153
file-not-text =
    Este archivo { $kind ->
        [zip] es un zip, una hoja de cálculo o un documento
        [office] es una hoja de cálculo o un documento
        [rtf] es un documento de texto enriquecido
        [pdf] es un PDF
        [picture] es una imagen
        [gzip] es un gzip
        [damaged] contiene datos binarios, o texto dañado o cortado
       *[binary] contiene datos binarios, o UTF-16 sin marca de orden de bytes
    }, y no texto simple. Guarda el tablero como texto UTF-8 o CSV, o copia sus casillas.
# 0d81
text-too-long = Un texto de { $bytes } bytes supera el límite de { $limit } MiB.
# d00d
too-many-cells-in-text = Un tablero de { $cells } casillas supera el límite de { $limit } casillas.
# 1f31
too-many-block-boards = Este texto supera el límite de { $limit } tableros de bloques.
# 8288
too-much-punctuation = Este texto tiene más paréntesis y separadores de los que necesita cualquier tablero.
# 6be5
kind-unsaid = Este texto no dice de qué tipo de rompecabezas se trata.
# 589e
two-readings = Este texto se puede leer de dos formas, que dan tableros distintos.
# e4a8
choice-exact = Tal como está escrito
# fa8f
choice-tiles = Como fichas sueltas
# b693
choice-cars = Como coches
# 4421
choice-dominoes = Como dominós
# f89d
choice-blocks = Como bloques
# 53f7
link-damaged = Este enlace está dañado o cortado. Vuelve a pedir el enlace entero.
# b801
link-broken-code = Este enlace tiene un código % incorrecto en { $text }. Puede que esté cortado.
# 098c
link-from-later-version = Este enlace es de la versión { $version }, de un slidelab posterior. Este lee la versión { $known }: recarga la página o actualízalo.
# 4c76
link-without-board = Este enlace no contiene ningún tablero.
# a7a7
link-several-boards = Este enlace contiene más de un tablero.
# 4212
link-goal-alone = Este enlace tiene una meta, g=, pero no un tablero, b=.
# a1e9
link-goal-unwanted = Este enlace tiene una meta, g=, pero su tablero no admite ninguna.
# 1b46
link-key-taken = La clave { $key } está reservada para el propio enlace.
# 5caa
link-too-many-parts = Un enlace de { $count } partes supera el límite de { $limit }.
# 8d99
link-unpacks-too-large = Al descomprimirse, este enlace supera el límite de { $limit } MiB.
# 5065
no-contest-input = Esto no es la entrada de un concurso. ThoroughTesting empieza con R, C, N y una lista de filas; Xenia and Dominoes, con una línea que contiene n; y Glued Grid, con una línea que contiene h y w.
# 2e59
fits-no-contest = Este tablero no encaja en ningún concurso. Glued Grid necesita las fichas 1, 2, 3…, una casilla vacía, ningún muro y la meta «filas» (rows); ThoroughTesting necesita hasta diez fichas 0, 1, 2…, nada de pegamento y la meta «filas»; Xenia and Dominoes necesita tres filas, un hueco y ningún dominó colocado.
# 4500
invalid-contest-input = Esta entrada no es válida para { $contest }. { $cause }
# 20c4
contest-side-missing = Falta el número { $name }.
# 9033
contest-side-invalid = El número { $name } debe ser un entero de 1 en adelante, y no { $word }.
# 7fdc
contest-side-too-long = Un lado de { $side } casillas supera el límite de { $limit } casillas.
# f86c
contest-wrong-mark =
    En la { $unit ->
        [row] fila
       *[line] línea
    } { $number }, la casilla { $cell } es { $mark }, y no uno de «{ $allowed }».
# b7f5
contest-row-length =
    La { $unit ->
        [row] fila
       *[line] línea
    } { $number } tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, y no { $wanted }.
# 67b7
contest-ends-early =
    { $content ->
        [glue] Termina tras { $done } de sus { $rows } filas de . y #.
        [numbers] Termina tras { $done } de sus { $rows } filas de números.
       *[cells] Termina tras { $done } de sus { $rows } filas de casillas.
    }
# f9ce
contest-extra-line = La línea { $line }, { $text }, va después de su última fila.
# e15a
hand-ins-as-boards = Esto contiene entregas de estudiantes, y no tableros. Llévalo a la página Corregir o a `slidelab mark`.

## crate/core/src/work/en.ftl

# f06a
over-memory = { $task } necesita unos { $need } MiB de memoria, y eso supera el límite de { $limit } MiB.
# 4901
far-over-memory = { $task } necesita una cantidad de memoria muy superior al límite de { $limit } MiB.
# 7740
over-time = { $task } llevaría { $need }, y eso supera el límite de tiempo de { $limit }.
# 1840
out-of-time = No se terminó dentro del límite de tiempo de { $limit }.
# b767
no-memory-to-spare = Este dispositivo no tenía { $need } MiB de memoria libres.
# fb9d
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
# e51c
rough-time =
    { $unit ->
        [years] unos { $count } años
        [days] unos { $count } días
        [hours] unas { $count } horas
        [minutes] unos { $count } minutos
        [seconds] unos { $count } segundos
       *[milliseconds] cerca de { $count } ms
    }
# d34e
endless-time = más de un millón de años
# 81d5
building-pattern-tables = Construyendo las tablas de patrones
# c81a
building-solution = Construyendo una solución
# 5eea
dealing = Repartiendo
# 76fa
dealing-boards = Repartiendo tableros
# c115
drawing-map = Dibujando el mapa
# 7b94
drawing-random-tiling = Sorteando un recubrimiento
# 65a5
drawing-spanning-tree = Sorteando un árbol generador
# d028
finding-every-digit = Hallando todas las cifras
# c55e
finding-tiling = Buscando el recubrimiento
# 88b6
listing-arrangements = Enumerando las configuraciones
# ecd8
looking-lost-moves = Buscando movimientos perdidos
# 2db0
looking-position = Buscando una posición
# 16f0
looking-shorter-way = Buscando un camino más corto
# a27c
marking = Corrigiendo
# 9305
putting-ring-order = Ordenando un anillo
# 42ad
searching = Buscando
# 0c16
sizing-determinant = Estimando el tamaño de un determinante
# f1aa
spreading-map = Extendiendo el mapa
# 452f
sweeping-columns = Barriendo las columnas
# aaa5
taking-determinant = Calculando un determinante
# 9177
trying-other-boards = Probando otros tableros
# e702
walking-test = Recorriendo la prueba
