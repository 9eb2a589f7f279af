## www/src/app/en.ftl

# 230b
page-title = slidelab: el laboratorio de rompecabezas deslizantes
# 7170
page-description = Dibuja cualquier rompecabezas deslizante y descubre al instante si tiene solución, y por qué.
# dcd4
page-preview = El juego del 15, con sus dos últimas fichas intercambiadas
# 2183
page-needs-script = Necesita JavaScript y WebAssembly.
# 4265
page-not-started = slidelab no pudo iniciarse. Necesita un navegador de 2024 o posterior.
# c055
sections = Secciones
# db70
section-play = Jugar
# 7e55
section-play-title = Jugar y preguntar
# e2b5
section-build = Crear
# ae98
section-build-title = Crear un tablero
# edc0
section-learn = Aprender
# e415
section-learn-title = Aprender o enseñar
# 3c64
section-manual = Manual (en inglés)
# a5ce
language-menu = Idioma y ayuda
# 62d7
language-machine = Las traducciones son automáticas. El manual explica cómo corregirlas.
# c209
language-offline = No se pudo descargar ese idioma. La primera vez hace falta conexión.
# c31e
presenting-start = Proyectar
# 201a
presenting-stop = Dejar de proyectar
# 4aba
status-goal = La meta
# 7563
status-made =
    { $unit ->
       *[moves]
            { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }
        [steps] { $count } pasos
    }{ $hand ->
       *[all] { "" }
        [some] , no todos a mano
        [none] , ninguno a mano
    }
# c93e
status-reached =
    ✓ Meta alcanzada en { $unit ->
       *[moves]
            { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }
        [steps] { $count } pasos
    }{ $hand ->
       *[all] { "" }
        [some] , no todos a mano
        [none] , ninguno a mano
    }
# 8c00
status-restart = Volver al inicio
# c0d0
status-redo = Rehacer
# 44b4
controls = Controles
# c716
tool-choice = Herramienta
# 2a79
more-button = Más…
# 5d1b
more-label = Más
# 71e5
more-check-moves = Comprobar o copiar movimientos
# 0614
more-make-start = Usar esta posición como inicio
# 4af1
more-use-picture = Usar una imagen
# 3f83
more-saved-boards = Tus tableros guardados
# f926
metric-dialog-title = Cómo se cuentan los movimientos
# 9b1d
metric-choice = <b>{ $name }.</b> { $rule }
# 9284
metric-steps-example = Dos casillas a la derecha y una hacia abajo: 3 movimientos.
# 5232
metric-lines-example = El mismo recorrido: 2 movimientos. Con una sola casilla vacía, empujar una hilera de fichas a la vez cuenta como 1.
# cd6c
metric-pieces-example = El mismo recorrido: 1 movimiento.
# 59c4
metric-scope = Vale para el contador, las pistas, las soluciones y las distancias.
# 8460
build-pieces = Piezas
# dfa2
build-side = Dibujar en
# 6e9f
build-side-start = Inicio
# e934
build-after-moves = Ya has hecho movimientos. Si dibujas ahora, esta posición pasa a ser el inicio.
# 4fe5
build-match-goal = Dar a la meta las fichas del inicio
# a7b5
build-size = Tamaño
# a49c
build-rows = Filas
# 8c64
build-columns = Columnas
# b41e
build-resize = Ajustar
# 73e1
build-resize-title = Conserva lo que has dibujado
# f3d5
build-new = Nuevo
# 2a2c
build-new-label = Tablero nuevo
# b538
build-new-title = Un tablero normal de este tamaño
# 47e6
embedded-heading = Un rompecabezas deslizante
# 5a92
embedded-about = Sobre el tablero
# 0adb
embedded-open = Abrir en slidelab

## www/src/board/en.ftl

# 05d3
board-pan-advice =
    { POINTER() ->
        [touch] Mueve el tablero con dos dedos.
       *[mouse] Arrastra con el botón derecho para mover el tablero.
    }
# dc59
board-zoom-in = Acercar
# b15f
board-zoom-out = Alejar
# bbb5
board-fit = Ver todo
# 0a32
board-keys-help = Una tecla de flecha desliza una pieza en esa dirección o, con cualquier otra herramienta, mueve el cursor. Mayús y una flecha siempre mueven el cursor. Intro usa la herramienta y F2 permite escribir una etiqueta.
# 8f26
board-keys-edges =
    { $graph ->
        [true] Las flechas siguen el dibujo. Av Pág y Re Pág llevan el cursor por los vértices en orden.
       *[false] B desliza una ficha por un puente.
    }
# f67f
board-cell-bridge = puente hasta { $place }
# ab53
board-cell-fence = valla en el límite con { $place }
# 2d6f
board-place-lines =
    { $count ->
        [0] vértice { $number }, sin aristas
        [one] vértice { $number }, con una arista a { AND($places) }
       *[other] vértice { $number }, con aristas a { AND($places) }
    }
# 2ac9
board-cell-on-cycle = en el ciclo resaltado
# 6bba
board-cell-wall = muro
# 328b
board-cell-held = { $content }, en la mano
# f1b1
board-cell-marked = { $content }: { SERIES($marks) }
# 516d
board-cell-colour =
    { $dark ->
        [true] sobre oscuro
       *[false] sobre claro
    }
# eb9d
board-cell-badge = con la señal { $badge }
# deec
board-cell-outlined =
    { $tone ->
        [bad] con borde rojo
        [good] con borde verde
       *[info] con borde
    }
# 040f
board-cell-dotted =
    { $tone ->
        [bad] punto rojo
        [good] punto verde
       *[info] punto
    }
# a75e
board-cell-arrow =
    { $swap ->
        [true] se intercambia con { $place }
       *[false] flecha hasta { $place }
    }
# d0a0
board-empty-on =
    { $kind ->
        [dominoes]
            { $dark ->
                [true] El hueco está sobre oscuro.
               *[false] El hueco está sobre claro.
            }
       *[tiles]
            { $dark ->
                [true] La casilla vacía está sobre oscuro.
               *[false] La casilla vacía está sobre claro.
            }
    }
# e59a
board-label-at = Etiqueta en { $place }
# 1e41
board-piece-moved = { $piece }: ahora en { $place }.
# b38c
board-nothing-slides =
    { $direction ->
        [up] Nada puede deslizarse hacia arriba.
        [down] Nada puede deslizarse hacia abajo.
        [left] Nada puede deslizarse a la izquierda.
       *[right] Nada puede deslizarse a la derecha.
    }
# 9a9b
board-nothing-crosses = Ahora ninguna ficha puede cruzar un puente.

## www/src/engine/en.ftl

# 725c
engine-out-of-memory = El motor se quedó sin memoria y se ha reiniciado.
# 4776
engine-crashed = Es un error del propio slidelab: { $detail }. El motor se ha reiniciado. Por favor, avísanos.
# 81b3
engine-stopped = El motor se detuvo de forma inesperada y se ha reiniciado.
# 4603
engine-not-fetched = No se pudo cargar el motor desde { $address } (estado { $status }).
# 7f67
engine-not-started = Llama antes a `await init()`.
# 93f1
language-name = Español
# 8d65
series-comma = { ", " }

## www/src/exchange/en.ftl

# 4711
share-button = Compartir
# c989
share-button-tip = Copiar un enlace a este rompecabezas
# 7d5c
send-button = Enviar o guardar
# 7c2b
share-with-moves = Quien lo abra verá los movimientos del reproductor. Cierra el reproductor para enviar solo el rompecabezas.
# 2b42
share-with-photo = El enlace contiene una copia pequeña de tu foto.
# adbb
share-without-answers = El enlace no contiene ninguna de tus respuestas.
# 1388
share-opens-as-set = Quien lo abra verá el rompecabezas en su posición inicial.
# 217b
share-chat-may-cut = El enlace tiene { $count } caracteres, así que un programa de chat podría cortarlo. Para un chat, es más seguro un archivo.
# 65be
graph-size =
    { $places ->
        [one] { $places } vértice
       *[other] { $places } vértices
    }

## www/src/exchange/in/en.ftl

# d614
opening-button = Pegar o abrir…
# 992b
opening-title = Pegar o abrir un tablero
# 0ba4
opening-anywhere = También puedes pegar texto o soltar archivos en cualquier parte de la página.
# 4b9e
opening-last-text = Recuperar el último texto
# 2518
opening-busy = Leyendo
# e0da
opening-leaves-task = Al abrir un tablero sales de la lección o del ejercicio en que estás. Puedes volver con el botón Atrás del navegador.
# aa61
opening-back-to-files = Volver a los archivos
# 2d1c
opening-choose-file = Elegir un archivo…
# 9136
opening-from-shelf = Del estante…
# 4ec1
opening-open = Abrir
# e368
opening-board-picture = El tablero leído, de { $size }
# a053
opening-board = Un tablero de { $size }
# 5615
opening-board-and-goal = Un tablero de { $size } y su meta
# 0a7f
opening-contest = Leído como entrada de { $contest }.
# 6884
opening-which = ¿A cuál te refieres?
# f6db
opening-this = ¿Te refieres a este?
# ba30
opening-hand-ins = Son entregas de estudiantes. Abrir las añade a la corrección.
# 8650
opening-task-link = Abrir lo inicia, igual que su enlace.
# ed9a
opening-page-link = Un enlace a una página de slidelab.
# 8615
opening-list-has-moves = Estos tableros vienen con movimientos o forman una solución.
# 5350
opening-review-list = Revisarlos
# 8f58
opening-text-has-moves = Este texto también contiene movimientos.
# 913b
opening-review-moves = Revisar los movimientos
# 0124
opening-empty-text = El texto está vacío.
# 58a9
opening-empty-file = El archivo { $file } está vacío.
# 0306
opening-empty-shelf = Es un estante exportado sin ningún tablero.
# 1260
opening-damaged-entry = Este elemento está dañado.
# 2b06
opening-file-refused = { $file }: { $reason }
# 06b9
opening-done = Se ha abierto un tablero de { $size }. Deshacer recupera el anterior.
# 9b79
opening-done-in-task = Se ha abierto un tablero de { $size }. Con Atrás vuelves a donde estabas.
# b019
opening-text-field = Un tablero o varios: de una tarea, un programa o una hoja de cálculo, un enlace o la entrada de un concurso
# 441f
opening-text-too-long = { $count } caracteres, demasiados para mostrarlos
# 1656
opening-role-cell = casilla
# 35a0
opening-role-size = tamaño
# c17f
opening-role-caption = rótulo
# e509
opening-role-numbering = numeración
# 4b95
opening-role-moves = movimientos
# dda5
opening-role-passed-over = omitido
# 5a3d
opening-role-unclear = dudoso
# 753c
reading-card-file = Cómo se ha leído { $file }
# c53e
reading-card-text = Cómo se ha leído tu texto
# 5bfe
reading-card-has-moves = Este tablero venía con movimientos.
# ce00
reading-card-to-list = Volver a la lista
# 0643
reading-card-to-text = Ver el texto
# ad1c
reading-card-accept = Está bien
# 60c4
remark-quote = «{ $text }»
# ee84
remark-quote-start = «{ $text }…»
# d349
remark-passed-over =
    { $more ->
        [0] Omitido: { SERIES($quotes) }.
       *[other] Omitido: { SERIES($quotes) } y { $more } más.
    }
# f972
remark-first-reading = Primera lectura
# eb1a
remark-or-read-as = O leerlo así
# 62f1
remark-read-as = Leerlo así
# ff59
remark-goal = Meta: { $goal }.
# caa3
remark-goal-and-others = Meta: { $goal }. En cambio, puede llegar a { OR($others) }.
# bd5f
remark-goal-name =
    { $goal ->
       *[rows] «filas»
        [in-order] «en orden»
        [blank-first] «vacía primero»
        [snail] «caracol»
    }
# 2f5c
remark-own-goal = Tiene su propia meta.
# bc2d
remark-no-goal = No tiene meta.
# fe5e
remark-goal-choice = Meta con la que abrirlo
# 0547
remark-goal-from-text = La del texto
# 787c
list-board = Tablero { $number }
# 5300
list-board-in-file = { $file }, tablero { $number }
# 369d
list-name-in-file = { $file }, { $name }
# 63fe
list-place = Tablero { $number } de { $count }
# 90d7
list-place-named = { $name } ({ $number } de { $count })
# cd90
list-line = línea { $line }
# 93ba
list-see-named = Ver { $name }
# 525e
list-solvable = ✓ Resoluble
# 25da
list-impossible = ✕ Imposible
# 7a7e
list-undecided = Sin veredicto
# 2b54
list-task = Veredicto oculto
# 5248
list-unread = ! Sin leer
# 8b2e
list-heading-number = Número
# ebab
list-heading-verdict = Veredicto
# b2e7
list-heading-action = Acción
# aa4c
list-filter =
    { $filter ->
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
        [undecided] { $count } sin veredicto
        [task]
            { $count ->
                [one] { $count } oculto
               *[other] { $count } ocultos
            }
        [unread] { $count } sin leer
       *[all]
            { $count ->
                [one] { $count } tablero
               *[other] { $count } tableros
            }
    }
# 7442
list-see = Ver
# 0736
list-shelve = Añadir todos al estante
# 1192
list-filters = Tableros que se muestran
# f1ca
list-table = Tableros y sus veredictos
# e1d4
list-previous-page = Página anterior
# 853c
list-next-page = Página siguiente
# 1a79
list-page = Página
# cf79
list-page-count = de { $count }
# 9cf3
input-tests-title = ThoroughTesting
# b592
input-tests-host = TopCoder
# 904b
input-tests-meaning = El número de pruebas exhaustivas mínimas, módulo 1.000.000.007.
# d089
input-xenia-title = Xenia and Dominoes
# 488d
input-xenia-host = Codeforces 342D
# 7978
input-xenia-meaning = El número de recubrimientos en los que algún dominó puede moverse, módulo 1.000.000.007.
# b935
input-glued-title = Glued Grid
# 5a66
input-glued-host = NWERC 2024 G
# 7c01
input-glued-meaning = Si las fichas se pueden ordenar deslizando, con la casilla vacía al final.
# 3526
input-contest-answer = La respuesta del concurso
# 3ef6
input-contest-copy = Copiar la respuesta
# 0284
input-contest-copied = Respuesta copiada.
# 45e5
input-contest-working = Ver el desarrollo

## www/src/exchange/out/en.ftl

# 3e5e
export-link = Enlace
# ea52
export-text = Texto
# bbbe
export-text-copied = Texto copiado.
# ccc9
export-only-start = Esto es solo el principio. Los botones dan los { $count } caracteres.
# 20ab
export-board-too-large = Este tablero es demasiado grande para un enlace, así que envíalo como archivo. El archivo se abre con «Pegar o abrir…».
# 869b
export-replay-too-large = Con los movimientos, este tablero es demasiado grande para un enlace. Quita los movimientos en «Qué tablero», o envía un archivo, que se abre con «Pegar o abrir…».
# 41e4
export-file-use = Diles que vayan a { $site } y suelten el archivo en la página, o que lo elijan en «Pegar o abrir…».
# 9966
export-link-long = Este enlace es largo.
# 0b9d
export-local-only = slidelab solo se está ejecutando en este equipo. Para otros dispositivos, publícalo antes en un sitio web.
# 03ef
qr-too-long = El enlace es demasiado largo para un código QR, en el que caben { $most } caracteres.
# 85fd
qr-picture = Código QR del enlace
# 2b1f
qr-use = Con este código, la cámara de un teléfono abre el enlace.
# 8c1e
qr-fine = Un enlace largo da un código muy denso, así que hay que acercar el teléfono.
# 22a7
qr-enlarge = Verlo en grande
# 3458
qr-large-title = Escanea para abrir el tablero
# 4ffe
export-write-as = Escribirlo como
# b55d
export-text-leaves-out = Un texto contiene solo el tablero y su meta. Para incluir un título, una imagen, movimientos o cómo se cuentan, envía el enlace.
# ffd0
export-style-plain = Texto
# 0c4e
export-style-python = Python
# 7bd5
export-style-latex = LaTeX
# 310c
export-style-csv = CSV
# 8445
export-style-contest = Concurso
# 913d
figure-preview = Vista previa de la figura
# 41cc
figure-subject = Qué muestra la figura
# 3c9b
figure-with-overlay = Con capa
# 23da
figure-plain = Sin capa
# 2158
figure-from-afar = Un tablero de más de { $most } casillas se dibuja de lejos, sin etiquetas.
# 942a
figure-drawing = Dibujando la figura
# 63e7
figure-save-png = Guardar PNG
# 27ea
figure-save-svg = Guardar SVG
# 7f49
figure-monochrome = Blanco y negro
# 94d4
embed-frame-title = Rompecabezas deslizante
# 1bc0
embed-use = Pega esto en una página web, y quien la lea podrá deslizar las piezas allí mismo.
# 7f1b
embed-too-large = Este tablero es demasiado grande para un enlace, así que no se puede insertar. Guarda una figura.
# 74cc
embed-html = HTML
# 55eb
embed-copied = HTML copiado.
# a2c6
preview-title = Lo que verán
# 90f8
preview-try = Probarlo

## www/src/exchange/shelf/en.ftl

# 9a1f
shelf-name-field = Nombre para este tablero
# b8c5
shelf-suggested-name =
    { $graph ->
        [true] Grafo de { $size }
       *[false] Tablero de { $size }
    }
# 4267
link-kind =
    { $purpose ->
        [explore] Tableros para explorar
        [guess]
            { $count ->
                [1] Cuestionario
               *[other] Cuestionario de { $count } tableros
            }
        [solve]
            { $count ->
                [1] Reto
               *[other] Colección de { $count } niveles
            }
       *[handIn] Tarea
    }
# fb20
shelf-saved = Se ha guardado «{ $name }».
# bf86
shelf-has-already = «{ $name }» ya está en el estante.
# fa51
shelf-full = El estante está lleno: caben { $most } tableros. Elimina antes algunos.
# 2e5b
shelf-kept-here = El estante se guarda solo en este navegador.
# 8a47
shelf-may-be-cleared = Este navegador puede vaciar el estante, como hace Safari tras una semana sin visitas. Expórtalo para tener una copia.
# 2d95
shelf-storage-forbidden = Este navegador no deja que slidelab guarde nada.
# f28e
shelf-storage-full = El almacenamiento del navegador está lleno.
# c462
shelf-export-to-keep = Los tableros que dicen «sin guardar» solo duran hasta que salgas de esta página. Exporta el estante para conservarlos.
# bbf5
shelf-list = Tableros guardados
# 7953
shelf-empty = El estante está vacío. Aquí aparecen los tableros que guardas.
# 8738
shelf-show-more = Ver más
# a9d9
shelf-import = Importar…
# 6849
shelf-export = Exportar
# ef7c
shelf-purpose =
    { $purpose ->
        [guess] para adivinar
        [solve] para resolver
       *[handIn] tarea
    }
# cdc6
shelf-board-count =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
# f2a9
shelf-not-stored = sin guardar
# 797d
shelf-send-named = Enviar { $name }
# c043
shelf-rename-named = Renombrar { $name }
# 44af
shelf-delete-named = Eliminar { $name }
# 43e5
shelf-bring-back-named = Recuperar { $name }
# ec47
shelf-deleted = Se ha eliminado «{ $name }».
# 8403
shelf-board-damaged = Está dañado y no se puede abrir
# 6140
shelf-board-later = Necesita una versión posterior de slidelab y no se puede abrir
# 9089
shelf-unnamed = Tablero sin nombre
# 9b9a
shelf-rename = Renombrar
# 5a06
shelf-delete = Eliminar
# 36a8
shelf-new-name = Nuevo nombre
# 59f3
shelf-bring-back = Recuperar
# 6bdd
shelf-not-deleted = El navegador no permitió eliminar este tablero.
# 7354
shelf-file-too-large = El archivo de un estante puede tener como máximo { $most } MiB.
# a326
shelf-file-later = Este estante viene de una versión posterior de slidelab. Recarga la página o actualízalo.
# 8922
shelf-file-unknown = Este archivo no es un estante exportado, o está cortado. Los demás archivos se abren con «Pegar o abrir…».
# 5643
shelf-file-too-many = Este archivo tiene { $count } tableros, y se pueden importar como máximo { $most } a la vez.
# d5b1
shelf-added =
    { $count ->
        [one] { $count } tablero añadido.
       *[other] { $count } tableros añadidos.
    }
# 31d1
shelf-added-known =
    { $count ->
        [one] { $count } ya estaba en el estante.
       *[other] { $count } ya estaban en el estante.
    }
# 2560
shelf-added-unread =
    { $count ->
        [one] Se omitió { $count } tablero que no se pudo leer.
       *[other] Se omitieron { $count } tableros que no se pudieron leer.
    }
# bb20
shelf-added-no-room =
    { $count ->
        [one] Se omitió el último, porque en el estante caben { $most }.
       *[other] Se omitieron los { $count } últimos, porque en el estante caben { $most }.
    }
# 90a1
shelf-added-unstored = El navegador no los ha guardado, así que exporta el estante antes de salir.

## www/src/figure/en.ftl

# 0e68
figure-shows =
    { $goal ->
        [true] La meta de un rompecabezas deslizante de { $size }.
       *[false]
            { $kind ->
                [dominoes] Un tablero de { $size } para dominós.
                [blocks] Un rompecabezas de bloques deslizantes de { $size }.
               *[tiles] Un rompecabezas deslizante de { $size }.
            }
    }
# 67b1
figure-shows-graph =
    { $goal ->
        [true] La meta de un rompecabezas deslizante en un grafo.
       *[false]
            { $places ->
                [one] Un rompecabezas deslizante en un grafo de { $places } vértice.
               *[other] Un rompecabezas deslizante en un grafo de { $places } vértices.
            }
    }
# 3044
figure-overlay =
    { $overlay ->
        [rooms] Sus salas están señaladas.
        [inversions] Cada ficha lleva su número de inversiones.
        [cycles] Sus ciclos están señalados.
        [reach] Los puntos señalan las casillas que puede alcanzar un hueco.
        [directions] Cada dominó está señalado según su dirección.
       *[checkerboard] Está sobre un damero.
    }
# 20da
figure-titled = { $title }: { $figure }
# db1d
figure-too-large = Una figura muestra como máximo { $most } casillas, pero este tablero tiene { $cells }.
# 0126
figure-without-goal = Este tablero no tiene ninguna meta que dibujar.
# f596
figure-overlay-unsuited = La capa «{ $overlay }» no es para este tipo de rompecabezas, que admite { OR($choices) }.

## www/src/kinds/blocks/en.ftl

# d3b8
blocks-cell-piece =
    { $aim ->
        [piece] pieza { $piece }, meta de { $wanted }
        [empty] pieza { $piece }, la casilla debe acabar vacía
       *[none] pieza { $piece }
    }
# 207a
blocks-cell-empty =
    { $aim ->
        [piece] vacía, meta de { $wanted }
        [empty] vacía, debe acabar vacía
       *[none] vacía
    }
# 3007
blocks-piece = Pieza { $piece }
# 18d9
blocks-goal-badge = Meta { $piece }
# cd9e
blocks-notation = Indica una pieza y luego su recorrido, con U, D, L y R para arriba, abajo, izquierda y derecha: AR2D lleva A dos casillas a la derecha y una hacia abajo. En un coche, A+2 es dos casillas a la derecha o hacia abajo, y A-2, a la izquierda o hacia arriba.
# c9c6
blocks-held-to-move = Tienes en la mano la pieza { $piece }. Elige adónde va esta parte de ella.
# e3bd
blocks-held-for-goal = Tienes en la mano la pieza { $piece }. Elige dónde debe acabar esta parte de ella.
# b5ee
blocks-kept-empty = Ahora esta casilla debe acabar vacía. Vuelve a elegirla para anularlo.
# d347
blocks-rules = Reglas
# d24f
blocks-rules-free = Bloques libres
# c98b
blocks-rules-cars = Coches
# a6c9
blocks-cars-rule = Una pieza recta es un coche: solo se desliza a lo largo.
# 32a0
blocks-clear = Quitar todas las piezas
# e5c1
blocks-tool-move = Mover
# 34fd
blocks-tool-move-advice =
    { POINTER() ->
        [touch] Arrastra una pieza.
       *[mouse] Arrastra una pieza o usa las flechas.
    }
# cd4b
blocks-tool-lift-advice = Arrastra una pieza para levantarla y ponerla en otro sitio.
# 475c
blocks-tool-draw = Dibujar
# e4b9
blocks-tool-draw-advice = Arrastra por las casillas para dibujar una pieza de cualquier forma.
# 172e
blocks-tool-join = Unir
# ba41
blocks-tool-join-advice = Arrastra de una pieza a la de al lado para unirlas.
# 1741
blocks-tool-split = Partir
# 0c78
blocks-tool-split-advice =
    { POINTER() ->
        [touch] Toca o arrastra sobre la parte de la pieza que quieras cortar.
       *[mouse] Haz clic o arrastra sobre la parte de la pieza que quieras cortar.
    }
# a933
blocks-tool-erase-advice =
    { POINTER() ->
        [touch] Toca o arrastra para quitar piezas y muros.
       *[mouse] Haz clic o arrastra para quitar piezas y muros.
    }
# 973f
blocks-tool-goal-advice =
    { POINTER() ->
        [touch] Arrastra una pieza a su meta. Toca una meta para quitarla.
       *[mouse] Arrastra una pieza a su meta. Haz clic en una meta para quitarla.
    }
# 7416
blocks-mix = Mezclar las piezas
# 7065
blocks-solvable = Resoluble
# 9e9c
blocks-solved = Resuelto
# 968d
blocks-impossible = Imposible
# fb87
blocks-unknown = No se sabe
# c7aa
blocks-unknown-reason = La búsqueda se detuvo antes de tener una respuesta, así que aún puede haber un camino.
# 22ec
blocks-no-goal-brief = Aún sin meta
# 4fed
blocks-no-goal = Todavía no hay meta.
# e913
blocks-set-goal = Indicar dónde debe acabar una pieza
# 6687
blocks-starts-at-goal = El rompecabezas empieza en su meta.
# d38c
blocks-from-start = Eso es desde el inicio.
# adf1
blocks-change-metric-title = Cambiar cómo se cuentan los movimientos
# 9da5
blocks-change-metric = Cambiar
# 3c17
blocks-positions = Posiciones: { $total }.
# f44f
blocks-alike = Las piezas con la misma forma cuentan como iguales, salvo que la meta las nombre.
# ee50
design-title = Para crear rompecabezas
# f07f
design-brief = hazlo más difícil
# 3f47
design-no-goal = Pon primero una meta.
# b20b
design-all-move = El camino más corto encontrado mueve todas las piezas.
# cc6b
design-idle-needed =
    Hay un camino de longitud mínima que nunca mueve { OR($unmoved) }. { $count ->
        [one] Aun así, el rompecabezas cambiaría sin esa pieza.
       *[other] Aun así, el rompecabezas cambiaría sin cualquiera de ellas.
    }
# 4c8f
design-idle-spare = Hay un camino de longitud mínima que nunca mueve { OR($unmoved) }. Si quitas { OR($removable) }, el rompecabezas sigue siendo igual de largo.
# dd1a
design-hardest = Buscar el inicio más difícil
# b7ec
design-hardest-reachable = Deslizando
# 0cb6
design-hardest-all = En cualquier configuración
# a246
design-hardest-found =
    { $among ->
        [all]
            Ninguna configuración necesita más de { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }.
       *[reachable]
            Ninguna posición alcanzable necesita más de { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }.
    } Elige el tablero para usarlo.
# 17ed
design-hardest-none =
    { $among ->
        [all] Ninguna configuración de estas piezas lleva a la meta.
       *[reachable] Ninguna posición alcanzable lleva a la meta.
    }
# d498
design-change = Cambiar las piezas
# 98b5
design-change-note = Durante { $seconds } segundos se añaden, se mueven y se quitan piezas. La meta no cambia.
# 84b6
design-harder = Hacerlo más difícil
# c64e
design-harder-found =
    El más difícil que se encontró requiere { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }. Elige un tablero para usarlo.
# 9890
design-harder-none = No se encontró ningún rompecabezas más difícil en { $seconds } segundos. Quizá aparezca en otro intento.
# 85b9
design-find =
    Un tablero que requiere { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }
# 09bc
design-share = Que lo intenten otros
# ce18
design-share-note = Reciben el rompecabezas y la marca que hay que batir, sin respuestas.
# a75b
design-share-copy = Copiar un enlace solo para jugar
# 21c9
design-share-copied = Enlace solo para jugar copiado.

## www/src/kinds/dominoes/en.ftl

# 3f49
dominoes-cell-half =
    { $end ->
        [right] mitad derecha de un dominó
        [down] mitad inferior de un dominó
        [left] mitad izquierda de un dominó
       *[up] mitad superior de un dominó
    }
# d58d
dominoes-cell-free = libre
# c4f2
dominoes-cell-hole = hueco
# cdf8
dominoes-cell-in-reach = aquí puede haber un hueco
# 4532
dominoes-cell-direction =
    { $direction ->
       *[0] horizontal y empieza en claro (azul)
        [1] horizontal y empieza en oscuro (amarillo)
        [2] vertical y empieza en claro (verde)
        [3] vertical y empieza en oscuro (rojo)
    }
# 06f6
dominoes-piece = Dominó
# f303
dominoes-no-room = Un dominó necesita dos casillas libres vecinas.
# 2798
dominoes-cannot-slide = Un dominó solo se desliza a lo largo, hacia un hueco. Para quitarlo, usa Colocar.
# 19ec
dominoes-tool-slide-advice =
    { POINTER() ->
        [touch] Arrastra sobre dos casillas libres para colocar un dominó. Toca uno para deslizarlo.
       *[mouse] Arrastra sobre dos casillas libres para colocar un dominó. Haz clic en uno para deslizarlo.
    }
# d553
dominoes-tool-lay = Colocar
# ffa4
dominoes-tool-lay-advice =
    { POINTER() ->
        [touch] Arrastra sobre dos casillas libres para colocar un dominó. Toca uno para quitarlo.
       *[mouse] Arrastra sobre dos casillas libres para colocar un dominó. Haz clic en uno para quitarlo.
    }
# 730e
dominoes-tool-hole = Hueco
# 391c
dominoes-tool-hole-advice =
    { POINTER() ->
        [touch] Toca una casilla para convertirla en un hueco, que ningún dominó cubre.
       *[mouse] Haz clic en una casilla para convertirla en un hueco, que ningún dominó cubre.
    }
# b1ef
dominoes-tool-erase-advice =
    { POINTER() ->
        [touch] Toca o arrastra para dejar casillas libres.
       *[mouse] Haz clic o arrastra para dejar casillas libres.
    }
# 8ea0
dominoes-shapes = Formas…
# 15b7
dominoes-shapes-title = Formas
# 0b85
dominoes-shape-chessboard = Tablero de ajedrez
# b6ee
dominoes-shape-mutilated = Tablero de ajedrez sin dos esquinas
# 28e4
dominoes-shape-strip = Tira con un hueco
# 0fa7
dominoes-shape-square = Cuadrado con un hueco
# 1890
dominoes-shape-aztec = Diamante azteca de orden 4
# 7a67
dominoes-shape-arctic = Círculo ártico: diamante azteca de orden 40
# 9cb9
dominoes-choose = Elegir un recubrimiento
# 46a0
dominoes-finish = Completar al azar
# 7c35
dominoes-random =
    { $kind ->
        [movable] Recubrimiento móvil al azar
        [frozen] Recubrimiento bloqueado al azar
       *[any] Recubrimiento al azar
    }
# 04e6
dominoes-kind = Tipo de recubrimiento
# bcb1
dominoes-any = Cualquiera
# c3b6
dominoes-movable = Móvil
# 03c2
dominoes-frozen = Bloqueado
# b812
dominoes-draw = Sortear
# 5799
dominoes-fair =
    { $kind ->
        [movable] Todos los recubrimientos móviles son igual de probables.
        [frozen] Todos los recubrimientos bloqueados son igual de probables.
       *[any] Todos los recubrimientos son igual de probables.
    } Con la misma semilla sale el mismo.
# b569
dominoes-none-with-these =
    { $kind ->
        [movable] Ningún recubrimiento móvil tiene estos dominós.
        [frozen] Ningún recubrimiento bloqueado tiene estos dominós.
       *[any] Ningún recubrimiento tiene estos dominós.
    }
# f5da
dominoes-none-of-kind =
    { $kind ->
        [movable] Este tablero no tiene ningún recubrimiento móvil.
        [frozen] Este tablero no tiene ningún recubrimiento bloqueado.
       *[any] Este tablero no tiene ningún recubrimiento.
    }
# a53e
dominoes-laid =
    { $kind ->
        [movable] Se ha colocado un recubrimiento móvil al azar.
        [frozen] Se ha colocado un recubrimiento bloqueado al azar.
       *[any] Se ha colocado un recubrimiento al azar.
    }
# c457
dominoes-no-such-tiling = No existe un recubrimiento así.
# 4960
dominoes-see-each =
    { $kind ->
        [movable] Ver cada recubrimiento móvil
        [frozen] Ver cada recubrimiento bloqueado
       *[any] Ver cada recubrimiento
    }
# 6dbb
dominoes-showing =
    { $kind ->
        [movable] Recubrimiento móvil { $number } de { $total }
        [frozen] Recubrimiento bloqueado { $number } de { $total }
       *[any] Recubrimiento { $number } de { $total }
    }
# 7a45
dominoes-previous = Recubrimiento anterior
# 3ec6
dominoes-next = Recubrimiento siguiente
# d630
tilings-cover =
    <lead>Este tablero se puede cubrir con dominós de</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } forma
               *[other] { $count } formas
            }
        [rough] unas { $magnitude } formas
       *[vast] muchísimas formas
    }</count>
# 2c2c
tilings-finish =
    <lead>Aún puedes completarlo de</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } forma
               *[other] { $count } formas
            }
        [rough] unas { $magnitude } formas
       *[vast] muchísimas formas
    }</count>
# 8942
tilings-cover-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } forma
               *[other] { $count } formas
            }
        [rough] unas { $magnitude } formas
       *[vast] muchísimas formas
    }</b> <note>de cubrirlo</note>
# b7ff
tilings-finish-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } forma
               *[other] { $count } formas
            }
        [rough] unas { $magnitude } formas
       *[vast] muchísimas formas
    }</b> <note>de completarlo</note>
# 77e8
tilings-all = Todos
# 5b12
tilings-by-matching = Todos los dominós están determinados.
# 2424
tilings-by-sweep = Se han contado barriendo el tablero, casilla a casilla.
# 4a21
tilings-by-determinant = Se han contado con el determinante de Kasteleyn.
# dffa
tilings-no-hole = Sin hueco, en ninguno de ellos puede deslizarse nada.
# 0eba
tilings-movable-note = algún dominó puede deslizarse
# 66dc
tilings-frozen-note = ninguno puede
# ee94
tilings-remainder = Resto al dividir entre { $prime }
# eafa
tilings-work-out = Calcular todas las cifras ({ $wait })
# 0b0d
tilings-digits = Todas las cifras
# b349
tilings-digits-choice = Recubrimientos cuyo número se escribe
# 4088
tilings-digits-name =
    { $sort ->
        [movable] Recubrimientos móviles
        [frozen] Recubrimientos bloqueados
       *[tilings] Todos los recubrimientos
    }
# 9b22
tilings-yours = Tus dominós
# a5f0
tilings-title = Recubrimientos con dominós
# 4be0
tilings-counting = Contando recubrimientos…
# c364
tilings-not-counted = Recubrimientos sin contar
# 3aa3
tilings-covered = Cubierto
# 1941
tilings-cannot-finish = No se puede completar
# 029e
tilings-none = Sin recubrimiento
# 6f10
tilings-covered-no-hole = Sin hueco, nada puede deslizarse.
# 1341
tilings-covered-movable = Móvil: algún dominó puede deslizarse.
# 26aa
tilings-covered-frozen = Bloqueado: ningún dominó puede deslizarse.
# 5b6c
tilings-before-slides = Eso es con cada hueco donde estaba antes de tus deslizamientos.
# 18b6
tilings-none-at-all = Este tablero no tiene ningún recubrimiento, se pongan donde se pongan los dominós.
# 4c10
tilings-legend-imbalance = Los colores se muestran en el tablero.
# 995a
tilings-legend-stranded = Está resaltada en el tablero.
# 2868
tilings-legend-crowded = En el tablero, esas casillas están resaltadas y cada una de sus vecinas tiene un punto rojo.
# f413
tilings-reveal = Ir allí
# 2a91
dominoes-smaller = un tablero de 4 × 5
# 077b
dominoes-show-title = Mostrar en el tablero
# 08dc
dominoes-show-reach = Alcance del hueco
# 34a9
dominoes-show-directions = Direcciones
# 3759
dominoes-legend-directions = Los dominós horizontales son azules o amarillos, y los verticales, verdes o rojos, según el color del damero en el que empiezan.
# a1ee
dominoes-legend-checkerboard = Cada dominó cubre una casilla clara y una oscura.
# e9cc
dominoes-legend-reach =
    Los puntos verdes señalan dónde puede haber un hueco: { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
# ab07
dominoes-legend-some-reach =
    Los puntos verdes señalan { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } donde puede haber un hueco. Quizá haya más: son demasiadas posiciones para probarlas todas.

## www/src/kinds/tiles/algebra/en.ftl

# ea1b
algebra-position = Esta posición
# b129
algebra-position-key = A cada ficha le sigue aquella cuya casa ocupa, y el punto es la casilla vacía. El orden dice cuántas veces hay que hacer el mismo cambio para que todo vuelva a su sitio.
# f656
algebra-cycles-copied = Ciclos copiados.
# 9332
algebra-set-up = Preparar el tablero
# 389c
algebra-is-set-up = El tablero está preparado.
# 6b0a
algebra-which-first = Estos ciclos comparten una ficha, y los libros no coinciden en cuál se aplica primero.
# a3ff
algebra-left-first = De izquierda a derecha
# ed62
algebra-right-first = De derecha a izquierda
# 8ab0
permutation-identity = Nada cambia.
# 7aba
permutation-swap = Un intercambio.
# c35b
permutation-three-cycle = Un ciclo de tres.
# 8d4f
permutation-even =
    Es par ({ $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    }), así que su signo es +1.
# b42f
permutation-odd =
    Es impar ({ $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    }), así que su signo es −1.
# eab4
permutation-order = Su orden es { $order }.
# 238f
permutation-twins = Las gemelas y las casillas vacías se cuentan como si fueran todas distintas.
# 7a07
stretch-of-player = Los movimientos del reproductor
# 611a
stretch-of-own = Tus movimientos
# f0d8
stretch-range = Movimientos del { $first } al { $last }
# 2189
stretch-first = Primer movimiento
# a229
stretch-last = Último movimiento
# 45fd
stretch-outside = Elige movimientos del 1 al { $count }, primero el de menor número.
# 930a
stretch-key = En los movimientos, a cada ficha le sigue aquella cuyo lugar ocupó.
# e6ec
sequences-title = Secuencias
# 913b
sequence-record = Grabar la secuencia { $name }
# 48a8
sequence-then-slide = Después desliza algunas fichas.
# 0cf2
sequence-now-slide = Ahora desliza algunas fichas.
# 8b94
sequence-recorded =
    { $count ->
        [one] { $count } movimiento grabado.
       *[other] { $count } movimientos grabados.
    }
# 900c
sequence-stop = Dejar de grabar
# 5cdf
sequence-keep = Guardar como { $name }
# c7aa
sequence-forget-label = Borrar { $name }
# 8496
sequence-play = Reproducir { $name }
# a500
sequence-play-backwards = { $name } al revés
# 2f93
sequence-conjugate = Preparar { $name } con { $other }
# 6fb6
sequence-conjugate-title = Reproduce { $other }, luego { $name } y luego { $other } al revés: un conjugado de { $name }
# e234
sequence-does-not-fit = { $sequence } no se puede hacer aquí. { $reason }
# 6065
sequence-outcome =
    { $primed ->
        [true] Lo que hizo <b>{ $sequence }</b> (′ significa al revés):
       *[false] Lo que hizo <b>{ $sequence }</b>:
    }
# 80b1
sequence-afresh = Empezar de cero
# b965
sequence-empty-moved = La casilla vacía no ha vuelto a donde empezó.

## www/src/kinds/tiles/check/en.ftl

# f4b2
check-title = Revisar mi juego
# b42e
check-size = Tamaño
# 5cc9
check-size-other = Otro
# ef7b
check-rows = Filas
# e761
check-columns = Columnas
# c109
check-clear = Borrar
# 9d5d
check-grid = Tu rompecabezas
# 4718
check-typing = Escribe cada número seguido de un espacio, y 0 para la casilla vacía. Las flechas eligen una casilla y Retroceso deshace.
# 0be1
check-cell = Fila { $row }, columna { $column }: { $tile }
# 84f5
check-cell-empty = Fila { $row }, columna { $column }: la casilla vacía
# 0c90
check-cell-unfilled = Fila { $row }, columna { $column }: sin rellenar
# 00dc
check-ask =
    { POINTER() ->
        [touch] Toca los números tal como están, fila por fila.
       *[mouse] Haz clic en los números o escríbelos tal como están, fila por fila. La casilla vacía es el 0.
    }
# a76e
check-mend = ¿Qué hay en esta casilla?
# 592b
check-skipped = Aquí me salté uno
# 44fc
check-compare =
    { POINTER() ->
        [touch] ¿Es igual que el tuyo, también la casilla vacía? Toca una casilla para cambiarla.
       *[mouse] ¿Es igual que el tuyo, también la casilla vacía? Haz clic en una casilla para cambiarla.
    }
# 9dd1
check-keypad = Números
# a5b2
check-key-used = { $tile }, ya usado
# a7b0
check-key-empty = Casilla vacía
# 1c1d
check-key-empty-used = Casilla vacía, ya usada
# b93c
check-undo = Deshacer
# 3e9b
check-goal = Una vez resuelto, la casilla vacía es
# 88c7
check-goal-last = la última
# 1dc3
check-goal-first = la primera
# 83c6
check-it = Revisar
# 84b8
check-photo-add = Foto
# 413d
check-photo-advice = Muestra una foto de la que copiar. No sale de este dispositivo.
# d6f8
check-photo = Tu foto del rompecabezas
# 3b89
check-photo-remove = Quitar la foto
# 3486
check-photo-refused = Este navegador no puede mostrar «{ $file }» como imagen. Prueba con un JPEG, un PNG o una captura de pantalla.

## www/src/kinds/tiles/coach/en.ftl

# 65f5
coaching-title = Guía
# 1f1b
coaching-leave = Cerrar la guía
# f0fc
coaching-progress = Terminado hasta ahora
# 4545
coaching-slipped = Se ha movido una ficha ya colocada.
# 12cd
coaching-show = Muéstramelo
# 02aa
coaching-stop = Parar
# d462
coaching-real = Juego real
# 60e2
coaching-slides =
    { $count ->
        [one] Desliza esta ficha a la casilla vacía:
       *[other] Desliza estas fichas a la casilla vacía, una tras otra:
    }
# b1bc
coaching-next = Listo, siguiente paso
# 771f
coaching-solved =
    { $real ->
        [true] ¡Resuelto! Tu rompecabezas debería estar así ahora.
       *[false] ¡Resuelto! Los mismos pasos sirven para un tablero de cualquier tamaño.
    }
# cbc1
coaching-again = Probar otro
# 3d86
coaching-lesson = Hacer la lección
# 01cb
coaching-stuck = Solo quedan las fichas { $first } y { $second }, cada una en la casa de la otra. No has hecho nada mal: deslizando no se pueden intercambiar solo dos fichas.
# 72ba
coaching-stuck-lift = Sacarlas e intercambiarlas
# f8c1
coaching-impossible = Este tablero es imposible. Mira dónde se atasca el método.
# f4ad
coaching-use-classic = Usar un tablero de 4 × 4
# c494
coaching-can-be-solved = Tu rompecabezas tiene solución.
# 21d2
coaching-mend-title = ✕ Tu rompecabezas no tiene solución
# 8796
coaching-mend-compare = Primero compara este tablero con tu rompecabezas. Basta un error al copiarlo para que resulte imposible.
# 6baf
coaching-mend = Si coinciden, es que está mal montado. Saca las fichas { $first } y { $second }, con una moneda si hace falta, y pon cada una en el lugar de la otra.
# e086
coaching-mend-done = Ya las intercambié
# e22f
coaching-mend-copy = El mío es distinto
# cf6e
coaching-mended = Las fichas { $first } y { $second } se han intercambiado.
# ba53
coaching-cell-finished = ya colocada
# 58b0
coaching-cell-in-hand = en este paso
# 6671
coaching-cell-target = destino de la ficha { $tile }

## www/src/kinds/tiles/en.ftl

# 24b0
tiles-name = Fichas
# 012a
tiles-mixing = Más formas de mezclar
# 8713
tiles-watch-search = Ver una búsqueda
# 60d8
tiles-parity-topics =
    { $graph ->
        [true] intercambios, ciclos, colores
       *[false] intercambios, inversiones, ciclos
    }
# c2b5
tiles-smaller-for-map = el tablero de 2 × 3
# 1537
tiles-smaller-for-distances = el tablero de 3 × 3
# 6d7e
tiles-room-name = Sala { $room }
# 952a
tiles-own-goal = La tuya
# fc14
tiles-first-row-only = Pedir solo la primera fila
# baba
tiles-renumber = Renumerar las fichas 1, 2, 3…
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
tiles-graph-new = Nuevo
# a0d5
tiles-graph-new-title = Empezar con un solo vértice
# 5ac0
tiles-graph-tidy = Recolocar
# 1c06
tiles-graph-tidy-title = Distribuir de nuevo los vértices
# 6374
tiles-graph-add = Añadir un vértice
# 51b4
tiles-graph-paste = Pegar una lista de aristas
# 62c2
tiles-graph-leave = Empezar una cuadrícula
# a56f
tiles-bridge-neighbours = Estas dos casillas ya son vecinas. Un puente une casillas que no comparten ningún lado.
# c5f3
tiles-fence-far = Una valla separa casillas vecinas, y estas dos no comparten ningún lado.
# 0a5e
tiles-place-crowded = No cabe un vértice tan cerca de otro.
# aafe
tiles-last-place = Un grafo necesita al menos un vértice.
# 1640
tiles-joined =
    { $joined ->
        [true] Unión creada.
       *[false] Unión eliminada.
    }
# f15f
tiles-slide = Deslizar
# a92e
tiles-slide-advice =
    { POINTER() ->
        [touch] Toca o arrastra una ficha.
       *[mouse] Haz clic en una ficha, arrástrala o usa las flechas.
    }
# 6c2e
tiles-swap = Cambiar
# 873d
tiles-swap-advice = Elige dos fichas para sacarlas e intercambiarlas.
# 3342
tiles-wall = Muro
# 944a
tiles-wall-advice =
    { POINTER() ->
        [touch] Toca o arrastra para poner muros. Empieza en un muro para quitarlos.
       *[mouse] Haz clic o arrastra para poner muros. Empieza en un muro para quitarlos.
    }
# d4ce
tiles-fill = Ficha
# 9d03
tiles-fill-advice =
    { POINTER() ->
        [touch] Toca o arrastra para añadir fichas. Toca una ficha para escribir su etiqueta.
       *[mouse] Haz clic o arrastra para añadir fichas. Haz clic en una para escribir su etiqueta.
    }
# fe1a
tiles-empty = Vaciar
# b1c2
tiles-empty-advice =
    { POINTER() ->
        [touch] Toca o arrastra para vaciar casillas.
       *[mouse] Haz clic o arrastra para vaciar casillas.
    }
# 4a56
tiles-glue = Fijar
# 2db2
tiles-glue-advice =
    { POINTER() ->
        [touch] Toca o arrastra para fijar fichas con pegamento, o para despegarlas.
       *[mouse] Haz clic o arrastra para fijar fichas con pegamento, o para despegarlas.
    }
# 2b11
tiles-bridge = Puente
# 1391
tiles-bridge-advice = Arrastra de una casilla a otra, o elige dos, para tender un puente. Repítelo para quitarlo.
# 0834
tiles-fence = Valla
# 90fa
tiles-fence-advice =
    { POINTER() ->
        [touch] Toca o arrastra en el borde entre dos casillas. Empieza en una valla para quitar vallas.
       *[mouse] Haz clic o arrastra en el borde entre dos casillas. Empieza en una valla para quitar vallas.
    }
# 9d95
tiles-line = Arista
# 2c46
tiles-line-advice = Arrastra de un vértice a otro, o elige dos, para unirlos. Repítelo para quitar la arista.
# 21a7
tiles-place = Vértice
# 910c
tiles-place-advice =
    { POINTER() ->
        [touch] Toca el fondo para añadir un vértice. Arrastra uno para moverlo, o tócalo dos veces para quitarlo.
       *[mouse] Haz clic en el fondo para añadir un vértice. Arrastra uno para moverlo, o haz clic en él dos veces para quitarlo.
    }
# 91a6
tiles-free = Libre
# af65
tiles-free-advice =
    { POINTER() ->
        [touch] Toca o arrastra sobre las casillas que pueden acabar con cualquier cosa. Empieza en una libre para volver a pedir una ficha.
       *[mouse] Haz clic o arrastra sobre las casillas que pueden acabar con cualquier cosa. Empieza en una libre para volver a pedir una ficha.
    }
# e94b
tiles-cell-tile = ficha { $label }
# 4c65
tiles-cell-glued = ficha { $label } pegada
# 22d8
tiles-cell-empty = vacía
# bda4
tiles-cell-free = libre
# 8b6a
tiles-piece = Ficha { $label }
# 9691
dare-what =
    { POINTER() ->
        [touch] slidelab, laboratorio de rompecabezas. ¡Toca una ficha!
       *[mouse] slidelab, laboratorio de rompecabezas deslizantes
    }
# 2db7
dare-question = ¿Puedes ordenar el 14 y el 15?
# f05a
dare-lift = Sacar dos fichas
# 3cf5
door-check = Revisar mi juego
# 5081
door-teach = Enséñame a resolver

## www/src/kinds/tiles/search/en.ftl

# ceed
watch-method = Método
# fdc0
watch-bfs = En anchura
# 6db2
watch-bfs-rule = Toma primero la posición con menor g.
# 8d2a
watch-dfs = En profundidad
# 7c7f
watch-dfs-rule = Toma primero la posición con mayor g.
# 8d90
watch-greedy = Voraz
# fc04
watch-greedy-rule = Toma primero la posición con menor h.
# 4d10
watch-astar = A*
# 6166
watch-astar-rule = Toma primero la posición con menor f = g + h y, si hay varias, la de menor h.
# ddf7
watch-idastar = IDA*
# d4f9
watch-idastar-rule = Avanza en profundidad mientras f = g + h no supere una cota; luego la sube y vuelve a empezar.
# 1c86
watch-method-name =
    { $heuristic ->
       *[none] { $algorithm }
        [misplaced] { $algorithm }, mal colocadas
        [manhattan] { $algorithm }, Manhattan
        [conflicts] { $algorithm }, conflictos
    }
# d209
watch-g = g es el número de movimientos hechos.
# 728b
watch-g-and-h = g es el número de movimientos hechos, y h, una estimación de los que faltan.
# af07
watch-estimate = Estimación
# 15f6
watch-no-estimate = Ninguna
# 4990
watch-no-estimate-rule = Sin estimación, h siempre vale 0.
# 280f
watch-misplaced = Fichas mal colocadas
# d623
watch-misplaced-rule = Cada ficha que no está en su casa cuenta 1.
# de75
watch-manhattan = Distancia Manhattan
# 452f
watch-manhattan-rule = Cada ficha cuenta las filas y columnas que la separan de su casa.
# d910
watch-conflicts = Conflictos lineales
# fe45
watch-conflicts-rule = La distancia Manhattan, y 2 más cuando una ficha resaltada debe salir de su fila o columna para dejar pasar a otras.
# dc8d
watch-estimate-total = En el tablero, h = <b>{ $total }</b>.
# 6efc
watch-estimate-sum = En el tablero, h = { $terms } = <b>{ $total }</b>.
# b9a5
watch-close = Cerrar la búsqueda
# a249
watch-step = Paso
# a8e3
watch-run = Ejecutar
# 8aee
watch-back = Atrás
# c2bc
watch-reset = Reiniciar
# 8e7f
watch-expanded =
    { $count ->
        [one] <b>{ $count }</b> expandida
       *[other] <b>{ $count }</b> expandidas
    }
# 887e
watch-generated =
    { $count ->
        [one] <b>{ $count }</b> generada
       *[other] <b>{ $count }</b> generadas
    }
# fa21
watch-frontier = <b>{ $count }</b> en la frontera
# a6ec
watch-bound = cota <b>{ $bound }</b>
# a135
watch-first-of-frontier = Las primeras de la frontera
# 3dea
watch-solved =
    ✓ Encontró una solución de { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }.
# 15ec
watch-exhausted = ✕ La frontera está vacía y la meta no ha aparecido.
# 2419
watch-stopped =
    { $limit ->
       *[time] Se detuvo en el límite de tiempo. Hasta ahora:
        [memory] Se detuvo en el límite de memoria. Hasta ahora:
    }
# 754c
watch-branching = El factor de ramificación efectivo es <b>{ NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }</b>.
# e8f0
watch-range = Desempate como desempate, un A* correcto con lista de cerrados expande aquí entre <b>{ $fewest }</b> y <b>{ $most }</b> posiciones.
# 68d8
watch-play = Reproducir la solución
# 0f82
watch-caption =
    { $method }: { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }.
# 9189
watch-saw-all = Ha visto todo lo que se puede alcanzar deslizando.
# 14a4
watch-saw-half = Ha visto todo lo que se puede alcanzar deslizando: justo la mitad de las { $all } configuraciones. La meta está en la otra mitad.
# 8843
watch-verdict-knew = El veredicto lo sabía sin buscar.
# 0fb6
watch-see-lesson = Ver por qué en la lección
# 973f
watch-rules = Cómo cuenta y cómo desempata
# 5ecf
watch-rule-children =
    { $floor ->
       *[grid] Expandir una posición genera sus sucesoras: la casilla vacía va arriba, abajo, a la izquierda y a la derecha, en ese orden.
        [bridges] Expandir una posición genera sus sucesoras: la casilla vacía va arriba, abajo, a la izquierda, a la derecha y luego por sus puentes, primero a la casilla de menor número.
        [graph] Expandir una posición genera sus sucesoras: el vértice vacío va por cada una de sus aristas, primero al vértice de menor número.
    }
# 24f4
watch-rule-ties = Si el método no puede decidir entre varias posiciones, va primero la más antigua.
# 5037
watch-rule-goal = La meta se detecta cuando sale de la frontera, y no cuenta como expandida.
# ed8c
watch-rule-generated = Toda sucesora cuenta como generada. Si ya se había visto, se descarta, salvo que A* tenga un camino más corto hasta ella.
# 5620
watch-rule-idastar = IDA* no recuerda nada y nunca deshace su último movimiento. Sus recuentos suman todas sus rondas.
# f8c8
watch-rule-empty = La casilla vacía nunca cuenta para h.
# 3fea
tree-name = Árbol de búsqueda
# 6c62
tree-size =
    Un árbol de { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }
# dd3d
tree-gap = vacía
# a30f
tree-expanded = expandida
# 82d9
tree-frontier = frontera
# 630d
tree-next = siguiente
# fb89
tree-dropped = descartada
# 3311
tree-too-large = Demasiado grande para dibujarla como árbol.
# 3a6a
tree-depths = Posiciones en cada profundidad, { $most } como máximo
# 2acc
tree-depth =
    g = { $depth }: { $expanded ->
        [one] { $expanded } expandida
       *[other] { $expanded } expandidas
    }, { $waiting } en la frontera
# 3d73
tree-axis = movimientos desde el inicio, g
# 2a34
comparison-title = Comparar métodos
# 2200
comparison-boards = Tableros
# 13fd
comparison-this-board = Este tablero
# e0dc
comparison-by-depth = Medias por profundidad
# fcfa
comparison-count = Tableros por profundidad
# fb2e
comparison-deepest = Profundidad máxima
# 64f0
comparison-figure = Dato
# ce9a
comparison-expanded = Expandidas
# eb4d
comparison-generated = Generadas
# 2017
comparison-branching = Ramificación
# 24d2
comparison-length = Longitud
# 73ce
comparison-depth = Profundidad
# 082e
comparison-results = Resultados
# 56d5
comparison-factor = { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# aa69
comparison-ending =
    { $ending ->
       *[solved] resuelto
        [exhausted] imposible
        [paused] detenido
        [time] tiempo agotado
        [memory] memoria agotada
        [unsearched] aún sin buscar
    }
# 8ec8
comparison-key = Ramificación es el factor de ramificación efectivo: el b para el que se generaron b + b² + … + bᵈ posiciones, con una solución de d movimientos. Una búsqueda se detiene tras expandir { $most }, y ≥ señala su recuento hasta entonces.
# 444d
comparison-csv-depth = profundidad
# 3d6a
comparison-csv-method = método
# 0203
comparison-csv-boards = tableros
# ed5c
comparison-csv-ending = resultado
# 09f2
comparison-csv-length = longitud
# 2e7a
comparison-csv-expanded = expandidas
# 1acf
comparison-csv-generated = generadas
# 0f99
comparison-csv-branching = factor de ramificación efectivo

## www/src/kinds/tiles/total/en.ftl

# 32b5
total-title = Posiciones alcanzables
# 1b38
total-exactly = Exactamente { $count }
# 395b
total-digits =
    Un número de { $count ->
        [one] { $count } cifra
       *[other] { $count } cifras
    }.
# dfb1
total-only-position = Nada puede moverse, así que esta es la única posición.
# 6d1c
total-share-all = Deslizando se alcanzan todas las configuraciones.
# e04e
total-share-half = Deslizando se alcanza justo la mitad de las configuraciones.
# 096f
total-share-exact = Deslizando se alcanza una de cada { $count } configuraciones.
# 6a4b
total-share-rough = Deslizando se alcanza aproximadamente una de cada { NUMBER($count, maximumSignificantDigits: 3) } configuraciones.
# 18b4
total-share-tiny = Deslizando se alcanza aproximadamente una de cada { $magnitude } configuraciones.
# 8e92
total-explain = Explicar
# f4f6
total-factor = { $term } { $meaning }
# 6756
total-factor-of-room = { $term } { $meaning } (sala { $room })
# 6e22
total-more-factors =
    y { $count ->
        [one] { $count } factor más
       *[other] { $count } factores más
    }
# 5dcd
total-factors-multiply = Cada elección es independiente de las demás, así que se multiplican.
# f8a4
total-factorial = n! es la abreviatura de 1 × 2 × … × n.
# a0a6
total-binomial = C(n, k) cuenta las formas de elegir k casillas entre n.
# db01
total-group-line = El grupo del rompecabezas es { $group }.
# f7a2
total-groups = Con las casillas vacías de vuelta en su sitio, los deslizamientos forman un grupo de permutaciones:
# 2be5
total-group =
    { $family ->
        [A] { $group }, las { $size } ordenaciones pares
       *[S] { $group }, las { $size } ordenaciones
        [C] { $group }, los { $size } giros de un anillo
        [PGL] { $group }, las { $size } ordenaciones del seis rebelde
    }
# 9f28
total-group-of-room =
    { $family ->
        [A] { $group } en la sala { $room }, las { $size } ordenaciones pares
       *[S] { $group } en la sala { $room }, las { $size } ordenaciones
        [C] { $group } en la sala { $room }, los { $size } giros de un anillo
        [PGL] { $group } en la sala { $room }, las { $size } ordenaciones del seis rebelde
    }
# 2d99
total-group-of-several = { $group } en cada una de varias salas, lo que da { $size }

## www/src/kinds/tiles/verdict/en.ftl

# d44b
tiles-verdict =
    { $outcome ->
        [solved] ✓ Resuelto
       *[solvable] ✓ Resoluble
        [impossible] ✕ Imposible
    }
# 5313
tiles-verdict-spoken =
    { $outcome ->
        [solved] Resuelto. { $reason }
       *[solvable] Resoluble. { $reason }
        [impossible] Imposible. { $reason }
    }
# e95a
tiles-won = ★ ¡Lo has resuelto!
# 1349
tiles-won-how =
    { $own ->
        [true] Meta alcanzada, y todos los deslizamientos fueron tuyos.
       *[false] Meta alcanzada.
    }
# 5969
tiles-show-why = Ver por qué
# 780a
tiles-repair = Hacerlo resoluble
# b42f
tiles-repaired = { $repair } Con Deshacer vuelve a estar como antes.
# 105c
tiles-use-goal =
    { $goal ->
       *[rows] Usar «filas»
        [blank-first] Usar «vacía primero»
        [snail] Usar «caracol»
    }
# 1ff9
rooms-arrow-swapped = cambiadas
# 30de
rooms-key-red-subject = El rojo señala aquello de lo que habla la frase de arriba.
# e0b8
rooms-key-red-stuck = Las fichas señaladas en rojo no pueden llegar a su casa.
# 8def
rooms-key-mixing = Una ficha solo puede ocupar el lugar de otra de su misma sala.
# d7bd
rooms-key-uncoloured = Las fichas sin color no pueden adelantar a ninguna otra.
# a926
room-table-tiles =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
# 7cb4
room-table-ring =
    { $count ->
        [one] { $count } ficha en un anillo
       *[other] { $count } fichas en un anillo
    }
# e46f
room-table-tricky = el seis rebelde
# 8bd3
room-table-more =
    y { $count ->
        [one] { $count } sala más
       *[other] { $count } salas más
    }
# 24e6
room-table-corridor = Pasillo: { $labels }
# 5242
room-table-still = Nunca se mueven: { $labels }
# 2c76
room-table-in-all =
    ({ $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    })
# 3117
room-table-order =
    { $fine ->
        [true] en orden
       *[false] en desorden
    }
# 4f52
room-table-place =
    { $fine ->
        [true] en su sitio
       *[false] fuera de su sitio
    }

## www/src/kinds/tiles/why/en.ftl

# 65b0
why-panel = Por qué
# f2df
why-progress = Paso { $step } de { $count }
# 8a4c
why-previous = Paso anterior
# 5d19
why-next = Paso siguiente
# 87f6
why-close = Cerrar los pasos
# ad2c
why-cell-shaded = sombreada
# d665
why-meter = El medidor bajo el tablero cuenta las dos cosas: los intercambios que ordenarían las fichas y los pasos que separan la casilla vacía de su casa. Solo tiene solución un tablero en el que coinciden en paridad.
# b583
why-lesson = Aprenderlo en una lección
# 8949
why-arrow-swap = cambio
# 0c54
meter-order =
    { $parity ->
       *[even] Orden <pill>par</pill>
        [odd] Orden <pill>impar</pill>
    }
# 57c5
meter-swaps =
    { $count ->
        [one] { $count } intercambio ahora
       *[other] { $count } intercambios ahora
    }
# f881
meter-empty-cell =
    { $parity ->
       *[even] Casilla vacía <pill>par</pill>
        [odd] Casilla vacía <pill>impar</pill>
    }
# 8c8f
meter-steps =
    { $count ->
        [one] a { $count } paso de casa
       *[other] a { $count } pasos de casa
    }
# a5bc
meter-spoken =
    Orden { $order ->
       *[even] par
        [odd] impar
    }, casilla vacía { $empty ->
       *[even] par
        [odd] impar
    }: { $agree ->
        [true] coinciden.
       *[false] no coinciden.
    }
# eb36
meter-at-home =
    { $even ->
        [true] Cada paso cambia la paridad del orden, así que será par con la casilla vacía en casa.
       *[false] Cada paso cambia la paridad del orden, así que será impar con la casilla vacía en casa.
    }
# 336a
meter-key = Un deslizamiento intercambia una ficha con la casilla vacía, así que cambia los dos lados. Intercambiar dos fichas cambia solo uno. En la meta coinciden.
# 41d7
meter-key-rooms = Cada sala cuenta solo los pasos que la casilla vacía da dentro de ella.
# 8577
meter-no-rooms = La paridad no interviene: aquí ninguna ficha puede adelantar a otra.
# 25ea
meter-more-rooms =
    Sin mostrar: { $count ->
        [one] { $count } sala más
       *[other] { $count } salas más
    }.
# 2116
meter-of-room = Sala { $room }. { $reading }
# 077c
meter-permutations = Permutaciones
# da5f
meter-permutations-topics = notación de ciclos, secuencias
# 8621
overlay-choice = Mostrar
# 464b
overlay-checkerboard = Damero
# c215
overlay-two-colours = Colores
# 52b1
overlay-inversions-sum =
    { $count ->
        [one] { $count } inversión
       *[other] { $count } inversiones
    } en total. Cada número pequeño cuenta las fichas posteriores que deberían ir antes.
# 2bf2
overlay-inversions-advice =
    { POINTER() ->
        [touch] Toca una ficha para ver sus parejas.
       *[mouse] Señala una ficha para ver sus parejas.
    }
# 2154
overlay-inversions-of-tile =
    { $count ->
        [0] La ficha { $tile } cuenta 0 inversiones.
        [one] La ficha { $tile } cuenta { $count } inversión, con { SERIES($others) }.
       *[other] La ficha { $tile } cuenta { $count } inversiones, con { SERIES($others) }.
    }
# b4c1
overlay-inversions-counted-by = Entra en la cuenta de { SERIES($others) }.
# 75d5
overlay-no-cycles = Todo está en su sitio, así que no hay ciclos.
# e839
overlay-cycle =
    Un ciclo de { $length } requiere { $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    }: { $tiles }.
# 78a4
overlay-cycles-advice =
    { POINTER() ->
        [touch] Toca una ficha para seguir su ciclo.
       *[mouse] Señala una ficha para seguir su ciclo.
    }
# d229
overlay-cycles-arrows = Las flechas llevan cada ficha a su casa.
# 06cc
overlay-cycles-sum =
    { $cells } casillas en { $cycles ->
        [one] { $cycles } ciclo
       *[other] { $cycles } ciclos
    } se ordenan con { $cells } − { $cycles } = { $swaps ->
        [one] { $swaps } intercambio
       *[other] { $swaps } intercambios
    }.
# 8bfe
overlay-colour-changes = Cada deslizamiento lleva una casilla vacía al otro color.
# a434
overlay-colours =
    { $colours ->
       *[dark-dark] La casilla vacía está sobre oscuro y su casa (resaltada) también, así que todo camino a casa tiene un número par de deslizamientos.
        [dark-light] La casilla vacía está sobre oscuro y su casa (resaltada) sobre claro, así que todo camino a casa tiene un número impar de deslizamientos.
        [light-dark] La casilla vacía está sobre claro y su casa (resaltada) sobre oscuro, así que todo camino a casa tiene un número impar de deslizamientos.
        [light-light] La casilla vacía está sobre claro y su casa (resaltada) también, así que todo camino a casa tiene un número par de deslizamientos.
    }
# b17b
overlay-cell-inversions =
    { $count ->
        [one] { $count } inversión
       *[other] { $count } inversiones
    }
# c599
overlay-cell-inverted-with =
    { $count ->
        [one] { $count } inversión
       *[other] { $count } inversiones
    }, con { AND($others) }
# 570e
overlay-cell-at-home = en casa
# c1dd
overlay-cell-cycle = en un ciclo de { $length }, que pasa por { AND($tiles) }
# b451
overlay-cell-home = la casa de la casilla vacía
# 45b7
inversions-method = Lee las fichas fila por fila, saltándote la casilla vacía. Debajo de cada una, cuenta las fichas posteriores que la meta pone antes que ella.
# 7bff
inversions-sum =
    { $count ->
        [one] <b>{ $count } inversión</b> en total.
       *[other] <b>{ $count } inversiones</b> en total.
    }
# 59b8
inversions-sum-beyond =
    Con las fichas que siguen a las { $shown } primeras: { $count ->
        [one] <b>{ $count } inversión</b>
       *[other] <b>{ $count } inversiones</b>
    } en total.
# dd04
inversions-copy = Copiar los recuentos
# a440
inversions-copied = Recuentos copiados.
# 8bc5
inversions-so-solvable = Por tanto, es resoluble.
# f56c
inversions-so-impossible = Por tanto, es imposible.
# 3298
colours-walk = Recorrerlo
# 29a5
colours-walk-caption = Un recorrido cerrado de { $count } deslizamientos, un número impar.

## www/src/manual/en.ftl

# d8f5
manual-title = Manual
# 2582
manual-back = Volver al laboratorio

## www/src/panels/en.ftl

# 47c6
goal-card-title = ¿Puede llegar a la meta?
# 4976
goal-card-spoken = { $verdict }. { $reason }
# b159
panel-about = aprox. { $magnitude }
# 9962
panel-hide-digits = Ocultar las cifras
# f0bc
panel-tool-erase = Borrar

## www/src/panels/explore/en.ftl

# 0eb8
scramble-button = Mezclar
# 907e
scramble-title = Mezclar el tablero de modo que tenga solución
# 7a22
scramble-done = Mezclado.
# 9a72
scramble-exactly =
    { $count ->
        [one] El tablero está exactamente a { $count } movimiento de la meta.
       *[other] El tablero está exactamente a { $count } movimientos de la meta.
    }
# 30c5
scramble-at-most =
    { $count ->
        [one] El tablero está como máximo a { $count } movimiento de la meta; puede haber un camino más corto.
       *[other] El tablero está como máximo a { $count } movimientos de la meta; puede haber un camino más corto.
    }
# ba28
scramble-lifted = Las fichas se sacaron y se volvieron a poner al azar.
# 1393
scramble-seed-used = Semilla: { $seed }.
# 2290
scramble-away = A { $box } movimientos de la meta
# 8f5a
scramble-go = Ir
# 5ffa
scramble-reachable = Cualquier posición alcanzable
# 88f6
scramble-any = Cualquier configuración
# beee
scramble-difference = Una posición alcanzable es la que se puede obtener deslizando desde aquí. «Cualquier configuración» saca las fichas, así que puede resultar imposible.
# 8eb3
scramble-seed = Semilla, para repetir el mismo tablero
# 7bee
scramble-seed-random = Al azar
# 3d5c
explore-all-digits = Ver todas las cifras
# 5f6d
explore-map = Mapa de todas las posiciones y movimientos
# 2f9b
explore-too-many-distances = Hay demasiadas posiciones para hallar la distancia de cada una.
# dd9c
explore-too-many = Son demasiadas para dibujarlas en un mapa.
# d83c
explore-try = Probar con { $board }
# 5e3f
explore-distances = Distancias y posiciones más difíciles
# a1e9
map-title = Mapa de todas las posiciones
# eb45
map-keys = Mapa. Las flechas eligen una posición, e Intro lleva a ella.
# e214
map-zoom-in = Acercar el mapa
# 6fec
map-zoom-out = Alejar el mapa
# 3ae4
map-drag = Arrastra para moverlo.
# d062
map-save-monochrome = Guardar en blanco y negro
# 7769
map-save = Guardar como SVG
# 8e4c
map-figure-title = Un mapa de posiciones. { $positions }
# a150
map-larger = Ampliar
# b821
map-chosen = La posición elegida
# 8422
map-out-of-reach = Inalcanzable
# 9a5a
map-here = Estás aquí
# 16fe
map-away =
    A { $unit ->
        [step]
            { $count ->
                [one] { $count } paso
               *[other] { $count } pasos
            }
       *[move]
            { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }
    }
# fcf7
map-spoken = { $distance }. { SERIES($cells) }
# 0e4d
map-way =
    { $unit ->
        [step] Mínimo de pasos
       *[move] Mínimo de movimientos
    }
# d1a3
map-lit = Movimiento hecho desde este punto
# 2e95
map-scale =
    0 { $ramp } { $unit ->
        [step]
            { $count ->
                [one] { $count } paso
               *[other] { $count } pasos
            }
       *[move]
            { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }
    } hasta la meta
# 4d95
map-scale-to = a
# ee2b
map-positions =
    { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }. { $unit ->
        [step] Cada línea es un paso.
       *[move] Cada línea es un movimiento.
    }
# c591
map-islands = Las { $count } configuraciones forman { $islands } islas. Ningún deslizamiento sale de una isla.
# d526
map-equal-islands = Las { $count } configuraciones forman { $islands } islas de { $size }. Ningún deslizamiento sale de una isla.
# 8d39
map-goal-island =
    { $same ->
        [true] Estás en la isla de la meta.
       *[false] La meta está en una isla distinta de la tuya.
    }
# 5d23
map-pick = Elige un punto para ir allí.
# ee39
map-show-all = Ver las { $count } configuraciones
# b0e0
distances-farthest =
    Ninguna posición está a más de <b>{ $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }</b> { $source ->
        [start] del inicio
        [here] de aquí
       *[goal] de la meta
    }.
# 4e24
distances-hardest =
    { $count ->
        [one] La posición más difícil. Elígela para jugarla.
       *[other] Las { $count } posiciones más difíciles. Elige una para jugarla.
    }
# d3d9
distances-some-hardest = { $shown } de las { $count } posiciones más difíciles. Elige una para jugarla.
# ab41
distances-hardest-picture = Posición más difícil n.º { $number }
# e48e
distances-from-here = Medir desde aquí
# 20c4
distances-not-from-here = Dejar de medir desde aquí
# b195
distances-save = Guardar los números
# a5c3
distances-histogram = Posiciones a cada distancia
# 7dac
distances-bar =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }: { $total ->
        [one] { $total } posición
       *[other] { $total } posiciones
    }
# 81b9
distances-wide-bar =
    De { $first } a { $last } movimientos: { $total ->
        [one] { $total } posición
       *[other] { $total } posiciones
    }

## www/src/panels/player/en.ftl

# 884d
player-resumed = Los movimientos que estabas viendo.
# abba
player-title = Reproductor de movimientos
# 4b79
player-place = { $done } de { $total }
# 197c
player-better =
    Ver un camino mejor: { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }
# cb77
player-copy = Copiar…
# 3a51
player-copy-title = Copiar o guardar los movimientos
# 4e43
player-close = Cerrar el reproductor
# a42e
player-first = Al inicio
# 2606
player-previous = Un movimiento atrás
# af19
player-play = Reproducir
# 9954
player-next = Un movimiento adelante
# a91e
player-last = Al final
# 0264
player-speed = Velocidad
# a49a
player-rate = { $rate } / s
# eac8
player-slider = Movimientos hechos
# b652
player-astray = Te has apartado de estos movimientos. Volver
# 88de
player-ahead = Siguen: <code>{ $moves }</code>
# e1bc
player-key =
    { $letters ->
        [empty] La casilla vacía va: <code>{ $key }</code>
       *[tile] La pieza va: <code>{ $key }</code>
    }
# cc6f
moves-letters = Las letras siguen a
# 0b79
moves-letters-piece = la pieza
# c141
moves-letters-empty = la casilla vacía
# b17c
moves-reach-goal =
    Se llega a la meta en { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }.
# a6b9
moves-legal =
    { $count ->
        [one] { $count } movimiento, válido.
       *[other] { $count } movimientos, todos válidos.
    }
# 52e3
moves-miss-goal =
    { $count ->
        [one] { $count } movimiento, válido.
       *[other] { $count } movimientos, todos válidos.
    } El tablero no acaba en la meta.
# f7d8
moves-copy = Copiar los movimientos
# 61c8
moves-copy-link = Copiar un enlace que los reproduce
# d1ed
moves-too-many-for-link = Son demasiados movimientos para un enlace. Guárdalos como archivo.
# 940b
moves-copied = Movimientos copiados.
# 89c4
moves-prompt = Pega o escribe movimientos, solos o debajo de su tablero, o las posiciones de una solución
# e4ed
moves-notation = U, D, L y R son arriba, abajo, izquierda y derecha, y R2 es R dos veces. También valen palabras en inglés, flechas y las etiquetas de las fichas. Con varias casillas vacías, pon primero la fila y la columna de la que se ocupa: (2,3)R.
# b7dd
moves-notation-bridges = U, D, L y R son arriba, abajo, izquierda y derecha, y R2 es R dos veces. 5>1 cruza un puente de la casilla 5 a la casilla 1, contadas en orden de lectura. También valen las etiquetas de las fichas. Con varias casillas vacías, pon primero la fila y la columna de la que se ocupa: (2,3)R.
# b141
moves-notation-graph = Enumera las fichas que se deslizan, o escribe cada movimiento con sus vértices: 5>1 va del vértice 5 al vértice 1.
# 2aad
moves-long-paste =
    { $count ->
        [one] { $count } carácter pegado
       *[other] { $count } caracteres pegados
    }
# 4f12
moves-start = Empezar en
# 5bc3
moves-start-here = esta posición
# 1092
moves-start-origin = el inicio
# e0a1
moves-back-to-review = Volver a la revisión
# ec97
moves-other-letters = Leerlos así
# da05
moves-play-legal = Reproducir hasta ahí
# 35f0
moves-play = Reproducirlos
# 84ea
moves-made =
    { $count ->
        [one] { $count } movimiento hecho
       *[other] Los { $count } movimientos hechos
    } hasta ahora
# 0191
pasted-tally = En la meta: { $solved } de { $total }.
# c5a4
pasted-whose = Movimientos de
# f9d3
pasted-board = El tablero pegado
# 6cd3
pasted-start = Los movimientos parten de este tablero pegado.
# 290b
review-metric = Contados en
# 4eda
review-these = Estos
# cd90
review-shortest = El mínimo
# 0044
review-unknown = no se sabe
# c185
review-at-least = al menos { $count }
# 5a74
review-none-lost = No se perdió ningún movimiento.
# f20c
review-lost =
    { $count ->
        [one] Se perdió { $count } movimiento, a causa de los que no acercaron a la meta:
       *[other] Se perdieron { $count } movimientos, a causa de los que no acercaron a la meta:
    }
# beb1
review-loops = No hubo tiempo de hallar todos los movimientos perdidos. Estos forman un bucle:
# 2292
review-no-loops = No hubo tiempo de hallar todos los movimientos perdidos. No se encontró ningún bucle.
# 0eb2
review-move = movimiento { $move }
# 1119
review-moves = movimientos { $first }-{ $last }
# f3fd
review-more = y { $count } más
# df5a
review-lost-at-move =
    { $lost ->
        [one] { $lost } perdido
       *[other] { $lost } perdidos
    } en el movimiento { $move }
# 9ab7
review-lost-at-moves =
    { $lost ->
        [one] { $lost } perdido
       *[other] { $lost } perdidos
    } en los movimientos { $first }-{ $last }

## www/src/panels/solve/en.ftl

# f328
solve-at-goal = El tablero ya está en su meta.
# ad2a
solve-hint-title = Mostrar el siguiente movimiento
# 54c5
solve-solve = Resolver
# 8c5a
solve-solve-title = Buscar el camino más corto a la meta
# 4d12
solve-compare = Comparar
# 72c6
solve-compare-title = Comparar tus movimientos con el camino más corto
# 153f
solve-no-way = Ninguna serie de movimientos lleva de este tablero a su meta.
# 4e68
solve-longer = Buscar hasta diez minutos
# 6e7e
solve-shortest =
    El camino más corto tiene { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }.
# 86b3
solve-shortest-between =
    El camino más corto tiene entre { $least } y { $most ->
        [one] { $most } movimiento
       *[other] { $most } movimientos
    }.
# 1e55
compare-shortest =
    Hiciste { $own ->
        [one] { $own } movimiento
       *[other] { $own } movimientos
    }. ¡No hay un camino más corto!
# a422
compare-longer =
    Hiciste { $own ->
        [one] { $own } movimiento
       *[other] { $own } movimientos
    }. El camino más corto tiene { $shortest }, es decir, { $fewer } menos.
# 7e62
compare-unbeaten =
    Hiciste { $own ->
        [one] { $own } movimiento
       *[other] { $own } movimientos
    }, y no se ha encontrado un camino más corto.
# 5fbc
compare-took =
    Hiciste { $own ->
        [one] { $own } movimiento
       *[other] { $own } movimientos
    }.
# b24d
hint-push =
    { $way ->
        [left] Empuja la { $piece } a la izquierda.
        [right] Empuja la { $piece } a la derecha.
        [down] Empuja la { $piece } hacia abajo.
       *[up] Empuja la { $piece } hacia arriba.
    }
# ac7e
hint-slide = Desliza la { $piece } { $route }.
# 84be
hint-slide-to = Desliza la { $piece } hasta { $place }.
# 8ba8
hint-leg =
    { $cells ->
        [1]
            { $way ->
                [left] a la izquierda
                [right] a la derecha
                [down] hacia abajo
               *[up] hacia arriba
            }
       *[other]
            { $way ->
                [left] a la izquierda { $cells } casillas
                [right] a la derecha { $cells } casillas
                [down] hacia abajo { $cells } casillas
               *[up] hacia arriba { $cells } casillas
            }
    }
# 225c
hint-route = { $before }, luego { $next }
# 51ab
hint-distance =
    { $exact ->
        [true]
            La meta está a { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }.
       *[false]
            La meta está como máximo a { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }.
    }

## www/src/panels/tests/en.ftl

# 3f4a
tests-meaning =
    { $unit ->
        [step] Las formas más cortas de probar todos los pasos desde todas las posiciones.
       *[move] Las formas más cortas de probar todos los movimientos desde todas las posiciones.
    }
# 56df
tests-length =
    { $unit ->
        [step] Cada una tiene <b>{ $count }</b> pasos.
       *[move] Cada una tiene <b>{ $count }</b> movimientos.
    }
# 138e
tests-length-rough =
    { $unit ->
        [step] Cada una tiene <b>unos { $magnitude }</b> pasos.
       *[move] Cada una tiene <b>unos { $magnitude }</b> movimientos.
    }
# 4213
tests-no-moves = Nada puede moverse, así que la única prueba es no hacer nada.
# 3b90
tests-length-name = Longitud de la prueba
# fd04
tests-too-many = Son demasiadas para contarlas.
# dada
tests-count-wait = Contarlas lleva { $wait }.
# 5136
tests-count = Contarlas
# cc61
tests-total =
    { $count ->
        [one] { $count } prueba
       *[other] { $count } pruebas
    }
# 0054
tests-total-rough = unas { $magnitude } pruebas
# a1c6
tests-remainder-brief = { $remainder } (resto)
# 3430
tests-remainder-only = Es el resto de dividir el número de pruebas entre { $prime }.
# 4c0d
tests-digits-and-remainder =
    Un número de { $digits ->
        [one] { $digits } cifra
       *[other] { $digits } cifras
    }. Al dividirlo entre { $prime }, el resto es { $remainder }.
# d8bd
tests-factor-trees = Formas de elegir la última salida de cada posición de modo que todas lleven de vuelta al inicio: los árboles generadores.
# 3d89
tests-factor-first = Formas de elegir el primer movimiento desde aquí.
# 335c
tests-factor-orders = Formas de ordenar las demás salidas de todas las posiciones.
# d407
tests-find-digits = Hallar todas las cifras
# c2a1
tests-find-digits-wait = Hallar todas las cifras ({ $wait })
# 7fc3
tests-random =
    Una prueba exhaustiva mínima al azar: { $unit ->
        [step]
            { $count ->
                [one] { $count } paso
               *[other] { $count } pasos
            }
       *[move]
            { $count ->
                [one] { $count } movimiento
               *[other] { $count } movimientos
            }
    }, sin repetir ninguno.
# 9a1d
tests-play = Reproducir una
# b5a6
tests-walk = Recorrer una tú
# be40
walk-title = Tu recorrido
# cf68
walk-stop = Dejar el recorrido
# 6863
walk-progress = Llevas { $used } de { $total } movimientos. Las flechas muestran los que quedan desde aquí.
# 96e3
walk-repeat = El movimiento { $move } ya se había hecho desde la misma posición. Deshazlo.
# a264
walk-stuck =
    { $left ->
        [one] Sin salida: aquí no queda ningún movimiento nuevo, pero queda { $left } en otra parte.
       *[other] Sin salida: aquí no queda ningún movimiento nuevo, pero quedan { $left } en otras partes.
    }
# e2c8
walk-complete = Los { $total } movimientos, cada uno una vez. Es una prueba exhaustiva mínima.

## www/src/state/en.ftl

# 56a1
address-held-no-board = Ese tablero era demasiado grande para un enlace. Pídelo como archivo.
# 936b
metric-steps-name = Pasos
# afce
metric-steps-rule = Un movimiento es desplazar una pieza una casilla.
# 3d1b
metric-lines-name = Rectas
# d98f
metric-lines-rule = Un movimiento es un empujón en línea recta, por largo que sea.
# b30f
metric-pieces-name = Piezas
# 514c
metric-pieces-rule = Un movimiento es llevar una pieza a cualquier sitio al que pueda ir.

## www/src/ui/en.ftl

# 8fcb
are-you-sure = ¿Seguro?
# 5eb4
cancel = Cancelar
# a30f
close = Cerrar
# f18c
copy = Copiar
# 3215
undo = Deshacer
# 6978
try-again = Reintentar
# fdac
next = Siguiente
# e9d1
done = Listo
# 9b14
pause = Pausa
# e757
start-again = Empezar de nuevo
# 97f8
hint = Pista
# 5c97
clear = Borrar
# 7074
forget = Borrar
# 1d8b
save = Guardar
# 750b
save-as-csv = Guardar como CSV
# 8a66
open-named = Abrir { $name }
# 8342
label-board = Tablero
# cbde
label-goal = Meta
# 31c6
label-moves = Movimientos
# 167d
label-title = Título
# 1dd7
label-name = Nombre
# 9d53
label-seed = Semilla
# b601
its-board = Su tablero
# 43cc
its-goal = Su meta
# 4692
legend-goal = meta
# ed5f
answer-is = Respuesta: { $answer }.
# 98bd
answer-searching = Buscando…
# 08a6
swap-count =
    { $count ->
        [one] { $count } intercambio
       *[other] { $count } intercambios
    }
# 3e62
move-count =
    { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }
# e4db
goal-name-rows = Filas
# 8c6d
goal-name-in-order = En orden
# 0b0b
goal-name-blank-first = Vacía primero
# ad45
goal-name-snail = Caracol
# a111
topic-blocks = Bloques
# f6f2
topic-dominoes = Dominós
# 4299
topic-parity = Paridad
# 1c65
topic-cycles = Ciclos
# 37b7
topic-rooms = Salas
# 846d
topic-inversions = Inversiones
# 0122
page-lessons = Lecciones
# 2750
page-gallery = Galería
# a842
page-set-work = Crear tarea
# 1f6f
magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) } × 10{ $exponent }
# cfe6
rough-wait =
    { $unit ->
        [moment] cerca de un segundo
        [seconds] unos { $count } segundos
       *[minutes] unos { $count } minutos
        [hours] unas { $count } horas
        [days] unos { $count } días
        [years] unos { $count } años
    }
# f809
answer-working = Calculando
# ff3c
answer-stage = { $stage }…
# ae73
answer-cancelled = Cancelado.
# a8dd
answer-not-counted = sin contar
# 382b
answer-allow-memory = Permitir { $gibibytes } GiB de memoria
# cebc
part-not-loaded = No se pudo cargar esta parte. Recarga la página para volver a intentarlo.
# 920a
link-copied = Enlace copiado.
# cd0f
uncopied-text = Texto para copiar
# 77df
uncopied-title = Cópialo tú
# 4f51
uncopied-advice = El navegador no permitió copiar. Copia esto a mano o guárdalo.
# 2578
uncopied-too-long = El navegador no permitió copiar. Guárdalo como archivo.
# dba4
uncopied-save = Guardar como archivo
# e8db
digits-copied = Número copiado.
# 4e1d
digits-copy =
    Copiar { $count ->
        [one] { $count } cifra
       *[other] { $count } cifras
    }
