## crate/core/src/assignment/en.ftl

# 3a5c
question-label-possible = ¿Es posible?
# f5d2
question-label-movable = ¿Puede moverse?
# b917
question-label-inversions = Contar inversiones
# 4681
question-label-positions = Contar posiciones
# 5d50
question-label-tilings = Contar recubrimientos
# 926c
question-label-solve = Resolverlo
# f8e6
question-label-swap = Arreglar con un intercambio
# a881
question-label-explain = Explicar con palabras
# 3990
question-label-of-lesson =
    { $question ->
        [number] Hallar el número
        [choose] Elegir
        [prove] Demostrar
        [sort] Ordenar intercambiando
        [sortByNeighbours] Ordenar por vecinas
        [roundTrip] Recorrido cerrado
        [match] Llegar
        [visit] Ir a todas partes
        [tour] Recorrer una prueba
        [mend] Arreglarlo
        [cover] Cubrirlo
        [coverMovably] Cubrirlo sin bloquear
        [bridge] Liberarlo
        [bridgeInVain] Mantenerlo imposible
       *[play] Intentarlo
    }
# 2a91
question-reach-goal = ¿Puede este tablero llegar a su meta?
# 2083
question-cover = ¿Se pueden cubrir con dominós todas las casillas libres?
# ee58
question-movable = ¿Puede deslizarse algún dominó?
# b7c8
question-inversions = ¿Cuántas inversiones hay? Lee fila por fila y cuenta las parejas de fichas que la meta tiene en el orden contrario.
# 9e4d
question-positions = ¿Cuántas posiciones se alcanzan deslizando, incluida esta?
# 8d6c
question-tilings = ¿De cuántas formas se pueden cubrir con dominós las casillas libres?
# 2d37
question-solve = Llega a la meta deslizando.
# 4908
question-solve-within =
    { $most ->
        [one] Llega a la meta en { $most } movimiento como máximo.
       *[other] Llega a la meta en { $most } movimientos como máximo.
    }
# 314c
question-swap = Intercambia dos fichas de modo que se pueda llegar a la meta.
# c23f
question-explain = Responde con tus palabras.
# 8a32
question-of-lesson = Haz lo que pide la lección.
# 6603
question-choice =
    { $choice ->
        [solvable] Resoluble
        [unsolvable] Imposible
        [possible] Posible
        [movable] Móvil
        [frozen] Bloqueado
       *[impossible] Imposible
    }
# 9965
question-unsuited = Esta pregunta no se puede hacer sobre este tablero. Elige otra pregunta.
# a29a
question-needs-right = Esta pregunta necesita su respuesta, en `right`.
# 045f
question-at-goal = Este tablero ya está en su meta. Quítalo o pregunta otra cosa.
# d5b1
question-unsolvable = Este tablero es imposible, así que nadie puede resolverlo. Quítalo o pregunta otra cosa.
# 783e
question-needs-no-swap = Este tablero se puede resolver sin ningún intercambio. Elige otra pregunta.
# 12ef
question-no-swap-mends = Ningún intercambio basta por sí solo para hacer resoluble este tablero. Elige otra pregunta.
# d6cf
question-answer-too-long = La respuesta tiene { $digits } cifras y supera el límite de { $most }.
# 87d0
question-too-few-moves =
    { $shortest ->
        [true]
            { $count ->
                [one] Este tablero requiere { $count } movimiento como mínimo. Permite más movimientos.
               *[other] Este tablero requiere { $count } movimientos como mínimo. Permite más movimientos.
            }
       *[false]
            { $count ->
                [one] Este tablero requiere { $count } movimiento, quizá menos. Permite más movimientos.
               *[other] Este tablero requiere { $count } movimientos, quizá menos. Permite más movimientos.
            }
    }
# 4bb6
answered-choice =
    { $choice ->
        [solvable] resoluble
        [unsolvable] imposible
        [possible] posible
        [movable] móvil
        [frozen] bloqueado
       *[impossible] imposible
    }
# ed82
answered-number = { $number }
# 04d7
answered-moves =
    { $count ->
        [one] { $count } movimiento
       *[other] { $count } movimientos
    }
# d15f
answered-swap = intercambiar { $first } con { $second }
# ef62
answered-swaps =
    { $count ->
        [one] { $count } intercambio
       *[other] { $count } intercambios
    }
# b70a
answered-picks =
    { $done ->
        [true]
            { $wrong ->
                [0] hecho
                [1] correcto al segundo intento
               *[other] correcto tras { $wrong } respuestas incorrectas
            }
       *[false]
            { $wrong ->
                [0] sin hacer
                [one] sin hacer, { $wrong } respuesta incorrecta
               *[other] sin hacer, { $wrong } respuestas incorrectas
            }
    }
# 82fd
answered-missed = primer intento incorrecto, borrado
# 5c6f
answered-other-swap = otro intercambio
# 5104
key-swap = por ejemplo, intercambiar { $first } con { $second }
# f3be
key-length =
    { $shortest ->
        [true]
            { $count ->
                [one] { $count } movimiento como mínimo
               *[other] { $count } movimientos como mínimo
            }
       *[false]
            { $count ->
                [one] { $count } movimiento, quizá menos
               *[other] { $count } movimientos, quizá menos
            }
    }
# 8102
attempt-moves-so-far =
    { $count ->
        [one] Llevas { $count } movimiento.
       *[other] Llevas { $count } movimientos.
    }
# e275
attempt-at-goal =
    { $count ->
        [one] En la meta con { $count } movimiento.
       *[other] En la meta con { $count } movimientos.
    }
# 37de
attempt-too-many-moves = { $count } movimientos: más de { $within }.
# fc6f
attempt-your-swap = Tu intercambio: { $first } con { $second }.
# bad3
attempt-one-swap-only = Haz un solo intercambio, de dos fichas.
# 7e2a
attempt-other-floor = Deja los muros y los huecos donde estaban.
# 98ff
attempt-swapped-empty = Intercambia dos fichas: la casilla vacía no es una ficha.
# b7cf
attempt-not-neighbours = Esas dos no eran vecinas.
# 2903
attempt-swaps-of =
    { $wanted ->
        [one] { $made } de { $wanted } intercambio
       *[other] { $made } de { $wanted } intercambios
    }
# d98a
attempt-too-many-swaps = Son { $made } intercambios, y solo puedes usar { $wanted }.
# 402d
attempt-too-few-swaps =
    En orden tras { $made ->
        [one] { $made } intercambio
       *[other] { $made } intercambios
    }, pero tienes que usar { $wanted }.
# 2c36
attempt-slides-of = { $made } de { $wanted } deslizamientos
# 4a1b
attempt-home = En casa tras { $made } deslizamientos.
# 941b
attempt-not-home = { $made } deslizamientos. Ahora llévala a casa.
# 86ca
attempt-positions-seen =
    { $count ->
        [one] { $count } posición vista
       *[other] { $count } posiciones vistas
    }
# de71
attempt-other-tiles = Deja en el tablero las mismas fichas.
# ef18
attempt-too-many-cells = Has cambiado { $changed } casillas, y solo puedes cambiar { $wanted }.
# 13f0
attempt-no-help = Eso no ayuda.
# 71a4
attempt-freed = Eso lo hace resoluble.
# 7647
attempt-other-edges = Deja unidas las mismas casillas.
# c06e
attempt-only-bridges =
    { $graph ->
        [true] Añade aristas y deja lo demás como estaba.
       *[false] Añade puentes y deja lo demás como estaba.
    }
# ad00
attempt-too-many-bridges =
    { $graph ->
        [true] Son { $made } aristas nuevas, y solo puedes dibujar { $wanted }.
       *[false] Son { $made } puentes, y solo puedes tender { $wanted }.
    }
# 1d09
attempt-bridges-of =
    { $graph ->
        [true]
            { $wanted ->
                [one] { $made } de { $wanted } arista
               *[other] { $made } de { $wanted } aristas
            }
       *[false]
            { $wanted ->
                [one] { $made } de { $wanted } puente
               *[other] { $made } de { $wanted } puentes
            }
    }
# c32d
attempt-cells-free =
    { $count ->
        [one] { $count } casilla libre
       *[other] { $count } casillas libres
    }
# 0bde
attempt-frozen = Cubierto, pero bloqueado: ningún dominó apunta al hueco.
# 5d98
attempt-repeated = Ya habías hecho el movimiento { $number } desde esa posición.
# 408c
attempt-wrong-turn = Cambia de sentido por primera vez tras exactamente { $count } deslizamientos.
# 63bb
attempt-stuck = Sin salida tras { $used }: ya has usado todos los movimientos desde aquí.
# 38b9
attempt-moves-tried = { $used } de { $total } movimientos probados
# 8577
key-moves = Desliza { $moves }.
# 6666
key-swap-step = Intercambia { $first } con { $second }.
# 3601
key-inversions = Inversiones, ficha por ficha: { $terms } = { $sum }.
# 89be
mistake-empty-as-zero =
    { $reader ->
        [student] Quizá contaste la casilla vacía como 0.
       *[teacher] Contó la casilla vacía como 0.
    }
# 3fb7
mistake-empty-as-last =
    { $reader ->
        [student] Quizá contaste la casilla vacía como la última ficha.
       *[teacher] Contó la casilla vacía como la última ficha.
    }
# d8d1
mistake-by-numbers =
    { $reader ->
        [student] Quizá te guiaste por los números, y no por esta meta.
       *[teacher] Se guio por los números, y no por esta meta.
    }
# 2594
mistake-pairs-twice =
    { $reader ->
        [student] Quizá contaste cada pareja dos veces.
       *[teacher] Contó cada pareja dos veces.
    }
# 1daa
mistake-only-neighbours =
    { $reader ->
        [student] Quizá contaste solo las vecinas.
       *[teacher] Contó solo las vecinas.
    }
# 5e24
mistake-out-of-place =
    { $reader ->
        [student] Quizá contaste las fichas que están fuera de su sitio.
       *[teacher] Contó las fichas que están fuera de su sitio.
    }
# 8b3b
mistake-usual-goal =
    { $reader ->
        [student] Quizá te guiaste por la meta habitual.
       *[teacher] Se guio por la meta habitual.
    }
# a52e
mistake-trusted-inversions =
    { $reader ->
        [student] Quizá te fiaste de las inversiones, que aquí no deciden.
       *[teacher] Se fio de las inversiones, que aquí no deciden.
    }
# 8351
mistake-no-row =
    { $reader ->
        [student] Quizá olvidaste la fila de la casilla vacía.
       *[teacher] Olvidó la fila de la casilla vacía.
    }
# 8716
mistake-every-arrangement =
    { $reader ->
        [student] Quizá contaste todas las configuraciones, alcanzables o no.
       *[teacher] Contó todas las configuraciones, alcanzables o no.
    }
# bd8b
mistake-half-of-all =
    { $reader ->
        [student] Quizá tomaste la mitad de las configuraciones, y eso aquí no vale.
       *[teacher] Tomó la mitad de las configuraciones, y eso aquí no vale.
    }
# 4aee
mistake-empty-fixed =
    { $reader ->
        [student] Quizá dejaste la casilla vacía siempre en el mismo sitio.
       *[teacher] Dejó la casilla vacía siempre en el mismo sitio.
    }
# 9c9a
mistake-no-start =
    { $reader ->
        [student] Quizá olvidaste la posición inicial.
       *[teacher] Olvidó la posición inicial.
    }
# 6f54
mistake-trusted-colours =
    { $reader ->
        [student] Quizá te fiaste de los colores, que están igualados.
       *[teacher] Se fio de los colores, que están igualados.
    }
# 69ef
mistake-only-even-cells =
    { $reader ->
        [student] Quizá solo comprobaste que el número de casillas es par.
       *[teacher] Solo comprobó que el número de casillas es par.
    }
# e961
mistake-not-two-tiles =
    { $reader ->
        [student] No intercambiaste dos fichas sueltas.
       *[teacher] No intercambió dos fichas sueltas.
    }
# f3a4
mistake-illegal-move =
    { $reader ->
        [student] Hiciste un movimiento no válido.
       *[teacher] Hizo un movimiento no válido.
    }
# 828d
mistake-past-goal =
    { $reader ->
        [student] Seguiste después de llegar a la meta.
       *[teacher] Siguió después de llegar a la meta.
    }
# bebd
mistake-stopped-short =
    { $reader ->
        [student] Te detuviste antes de la meta.
       *[teacher] Se detuvo antes de la meta.
    }
# 7c17
mistake-too-many-moves =
    { $reader ->
        [student]
            { $most ->
                [one] Lo resolviste con más de { $most } movimiento.
               *[other] Lo resolviste con más de { $most } movimientos.
            }
       *[teacher]
            { $most ->
                [one] Lo resolvió con más de { $most } movimiento.
               *[other] Lo resolvió con más de { $most } movimientos.
            }
    }
# ed8b
assignment-not-a-link = Este no es el enlace de una tarea, que contiene «set=».
# a6ab
assignment-damaged = Esta tarea está cortada o dañada. Vuelve a pedir el enlace entero.
# 46b1
assignment-from-later-version = Esta tarea viene de una versión posterior de slidelab. Recarga la página o actualízalo.
# 767b
assignment-without-tasks = Esta tarea no tiene ejercicios.
# 78b7
assignment-too-many-tasks = Una tarea de { $count } ejercicios supera el límite de { $most }.
# 5fab
assignment-link-too-large = Estos tableros y textos superan el límite de 1 MiB por enlace.
# 03a4
assignment-task-refused = Ejercicio { $number }: { $cause }
# 575f
deal-mixed-needs-tiles = Solo con fichas se pueden repartir tableros de modo que la mitad sean resolubles. Elige otro tablero.
# c5b0
deal-mixed-needs-whole-goal = Con una meta con casillas libres no se pueden repartir tableros de modo que la mitad sean resolubles. Elige otro tablero.
# 1907
deal-too-deep = A cada estudiante se le puede repartir un tablero de { $most } movimientos como máximo.
# 2475
deal-depth-for-each =
    { $moves ->
        [one] Cada estudiante recibe un tablero a { $moves } movimiento de la meta.
       *[other] Cada estudiante recibe un tablero a { $moves } movimientos de la meta.
    }
# a000
hand-in-bad-name = Una entrega necesita un nombre de 1 a { $most } caracteres.
# 1877
hand-in-too-many-answers =
    Hay { $answers ->
        [one] { $answers } respuesta
       *[other] { $answers } respuestas
    } para { $tasks ->
        [one] { $tasks } ejercicio
       *[other] { $tasks } ejercicios
    }.
# 8132
hand-in-answer-refused = Respuesta { $number }: { $cause }
# dafc
hand-in-not-a-choice = `given` debe ser yes o no, pero es { $given }.
# dee2
hand-in-misplaced-words = Una explicación va en `words`, no en `given`.

## crate/core/src/assignment/marking/en.ftl

# 00cb
marking-too-many = Se corrigen como máximo { $most } entregas a la vez.
# 3144
marking-none-in-source = { $source } no contiene ninguna entrega.
# b476
marking-other-boards = { $name } respondió a tableros distintos de los que corresponden a ese nombre.
# c41e
marking-damaged =
    { $named ->
        [true] { $source }, línea { $line }: la entrega de { $name } está cortada o dañada. Vuelve a pedir el enlace entero.
       *[false] { $source }, línea { $line }: una entrega está cortada o dañada. Vuelve a pedir el enlace entero.
    }
# e8a0
marking-from-later-version = { $source }, línea { $line }: una entrega viene de una versión posterior de slidelab. Recarga la página o actualízalo.
# 3c94
marking-other-assignment = { $source }, línea { $line }: la entrega de { $name } es de otra tarea, o de esta antes de editarla.
# 665a
marking-twice = { $source }, línea { $line }: la entrega de { $name } aparece dos veces y se corrige solo una.
# 27bb
marking-differs = { $source }, línea { $line }: la entrega de { $name } difiere de una anterior y se corrige como «{ $renamed }».
# d2ff
marking-empty-row = { $source }, línea { $line }: la fila no tiene ninguna entrega.
# 03e6
marking-empty-row-of = { $source }, línea { $line }: la fila de { $name } no tiene ninguna entrega.
# 4369
marking-not-listed = «{ $name }» no está en la lista de clase.
# c0c9
marking-doubtful = «{ $name }» puede ser { OR($pupils) }. Indica de quién es la entrega.
# 8bd3
class-too-large = Una lista de clase tiene como máximo { $most } filas.
# 5db9
class-without-names = La lista de clase no tiene nombres. Pon uno en cada línea, o titula su columna «Nombre».
# 291d
ruling-no-such-task = Se da un valor al ejercicio «{ $task }», pero los ejercicios están numerados del 1 al { $count }.
# 5577
ruling-too-many-points = Un ejercicio vale como máximo { $most } puntos.
# c0b9
ruling-over-worth = A { $name } se le dieron { $points } puntos en el ejercicio { $task }, y recibe lo que vale: { $worth }.
# 9f0c
marks-picked = Primera respuesta incorrecta: «{ $choice }»
# 5e02
marks-gave-up = se rindió
# 03bf
marks-unscored =
    { $count ->
        [one] Falta puntuar { $count } respuesta escrita.
       *[other] Falta puntuar { $count } respuestas escritas.
    }
# 0a2a
marks-csv-name = Nombre
# 1183
marks-csv-column = Columna { $number }
# 89b7
marks-csv-right = Puntos
# bb77
marks-csv-out-of = Máximo
# b466
marks-csv-question = { $number }. { $question }
# d537
marks-csv-answer = { $number }. respuesta
# d277
marks-csv-mistake = { $number }. error
# f9c3
marks-csv-words = { $number }. texto
# f05c
marks-csv-note = Observaciones
# 87dc
marks-csv-missing = Sin entregar.
# 2c8c
marks-csv-not-listed = Sin identificar en la lista de clase.
# d269
marks-csv-not-counted = Cuenta otra entrega.
# b2ec
marks-csv-on-paper = En papel.
# 8426
marks-csv-several =
    { $count ->
        [2] Entregó dos veces.
       *[other] Entregó { $count } veces.
    }
# 3994
marks-csv-overruled = Nota cambiada: { SERIES($tasks) }.

## www/src/teaching/assignment/en.ftl

# 4d23
assignment-task = Ejercicio { $number }
# af11
assignment-task-count =
    { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
# 80ef
set-lead = Añade tableros con una pregunta sobre cada uno, o una lección entera, y envía un solo enlace a tu clase.
# 01b1
set-title-example = Rompecabezas deslizantes, semana 1
# 1421
set-not-stored = Este navegador no guardará tus tareas. Copia el enlace de cada una antes de recargar o cerrar esta página.
# 6738
set-added =
    { $count ->
        [one] { $count } ejercicio añadido.
       *[other] { $count } ejercicios añadidos.
    }
# e284
set-added-already = Esa lección ya está añadida.
# dea5
set-shows-answers = Mostrar a cada estudiante la respuesta correcta cuando haya confirmado la suya
# 143d
set-personal = Repartir tableros distintos a cada estudiante, según su nombre (los que elegiste tú no cambian)
# d4ec
set-bring-back = Recuperar el ejercicio { $number }
# 9d6a
set-question = Pregunta
# e571
set-most-moves = Máx. de movimientos
# cd49
set-any-moves = libre
# 18fd
set-words = Tu enunciado
# 7820
set-words-explain = ¿Qué deben explicar?
# c8d9
set-words-optional = Opcional
# a0df
set-no-answer = Estas respuestas las lees tú.
# 6de8
set-answer-pending = Calculando la respuesta…
# 0c22
set-redealt = Cada estudiante recibe un tablero distinto.
# c31b
set-move-up = Subir
# d3d9
set-remove = Quitar
# 141c
set-send = Enviar…
# f087
set-keep-link = Queda guardada en Crear tarea. Las entregas corresponden a este enlace, y al editarla se crea otro.
# 975b
set-earlier = Tus tareas
# 4007
set-earlier-unsaved = Tus tareas, hasta que cierres o recargues esta página
# d049
set-keep-and-start = Guardar esta y empezar otra
# e1d1
set-start-another = Empezar otra
# ac15
set-forget-confirm = ¿Borrar «{ $title }»? Su enlace seguirá funcionando.
# 7161
set-edit = Editar
# 953e
set-older =
    { $count ->
        [one] { $count } anterior con este título
       *[other] { $count } anteriores con este título
    }

## www/src/teaching/contests/en.ftl

# 926f
working-title = { $contest }, paso a paso
# ed46
working-try = Prueba con:
# 86e5
working-needs-kind =
    { $kind ->
       *[tiles] Este método necesita un tablero de fichas.
        [dominoes] Este método necesita un tablero de dominós.
    }
# 3c54
working-before-slides = El desarrollo se refiere al tablero tal como estaba antes de tus deslizamientos.
# 6393
working-close = Cerrar el desarrollo
# 6791
shortcut-right = Aquí da la casualidad de que acierta.
# 447e
shortcut-wrong = Aquí se equivoca.
# 2e18
contest-glued-question = Algunas fichas están pegadas en su sitio. ¿Se pueden ordenar aun así las demás?
# d450
contest-glued-one-room = Una sala
# add9
contest-glued-shut-in = Encerrada
# a9bf
contest-glued-rooms =
    Trata las fichas pegadas como muros y corta el tablero allí donde una casilla sea el único paso. Así se obtiene un total de <b>{ $count ->
        [one] { $count } sala
       *[other] { $count } salas
    }</b>, y ninguna ficha cambia nunca de sala.
# 7180
contest-glued-parities = Lleva mentalmente la casilla vacía a casa. Entonces cada sala debe tener sus propias fichas: a un número par de intercambios de la meta o, en un anillo, en el orden de la meta. Todas las demás fichas deben estar en casa.
# 187b
contest-glued-answer =
    { $solvable ->
        [true] Por tanto, la respuesta es <b>posible</b>.
       *[false] Por tanto, la respuesta es <b>imposible</b>.
    }
# 7c57
shortcut-one-parity = Atajo: una sola paridad para todo lo que alcanza la casilla vacía.
# 213d
shortcut-one-parity-says =
    { $solvable ->
        [true] Así que dice «posible».
       *[false] Así que dice «imposible».
    }
# 9df2
contest-tests-question = ¿Cuántas formas hay de probar, con la longitud mínima, todos los movimientos desde todas las posiciones?
# d069
contest-tests-one-tile = Una ficha
# c160
contest-tests-example-2 = Ejemplo 2
# af7e
contest-tests-example-3 = Ejemplo 3
# 457d
contest-tests-example-6 = Ejemplo 6
# 660b
contest-tests-stuck = Nada puede moverse, así que la única prueba es no hacer nada, y la respuesta es 1.
# 0b7b
contest-tests-graph = Deslizando se alcanzan { $positions } posiciones, de las que salen { $moves } movimientos en total. Una prueba mínima hace cada movimiento una sola vez.
# 656a
contest-tests-trees = Elige la última salida de cada posición, de modo que todas lleven de vuelta al inicio. Eso es un árbol generador, y hay <b>{ $trees }</b>: el determinante de la matriz laplaciana sin la fila ni la columna del inicio.
# 5886
contest-tests-show-laplacian = Ver la matriz laplaciana
# ac40
contest-tests-laplacian = La matriz laplaciana
# bb99
contest-tests-laplacian-rows = Una fila por posición, empezando por el inicio: su número de movimientos, y −1 por cada vecina.
# cf01
contest-tests-orders = Ordena las demás salidas de cada posición. { SERIES($groups) }: { $product } da <b>{ $orders }</b>.
# c12b
contest-tests-degree =
    { $count ->
        [one] { $count } posición tiene
       *[other] { $count } posiciones tienen
    } { $degree ->
        [one] { $degree } movimiento
       *[other] { $degree } movimientos
    }
# 14cd
contest-tests-first-move =
    Elige el primer movimiento: <b>{ $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }</b>.
# ef54
contest-tests-multiply = Multiplica: { $trees } × { $orders } × { $first } da <b>{ $tests }</b>.
# 2ed4
contest-tests-modulus = Como en el concurso, de cada producto se da el resto de dividirlo entre { $modulus }.
# 73ef
shortcut-circuits = Atajo: contar circuitos eulerianos.
# ab4b
shortcut-circuits-gives = El teorema BEST, en su enunciado habitual, no elige un primer movimiento, y da { $count }.
# f3ae
contest-xenia-question = ¿De cuántas formas se puede cubrir el tablero con dominós de modo que alguno pueda deslizarse al hueco?
# 80af
contest-xenia-seven-columns = Siete columnas
# ddc8
contest-xenia-sample-1 = Ejemplo 1
# 3acf
contest-xenia-sample-2 = Ejemplo 2
# 6be9
contest-xenia-sample-3 = Ejemplo 3
# 1df2
contest-xenia-two-ways = Dos formas a la vez
# 4033
contest-xenia-sweep =
    Cubre el tablero columna por columna. Después de cada una, cuenta las formas según qué filas sobresalen hacia la siguiente (■), empezando por la de arriba. Al final no puede sobresalir ninguna: eso da <b>{ $count ->
        [one] { $count } recubrimiento
       *[other] { $count } recubrimientos
    }</b>.
# b1ef
contest-xenia-sweep-again =
    Un dominó podría deslizarse desde { $places ->
        [one] { $places } sitio, resaltado
       *[other] { $places } sitios, resaltados
    } en el tablero. Repite el barrido sin poner ahí ningún dominó: <b>{ $count ->
        [one] { $count } recubrimiento está bloqueado
       *[other] { $count } recubrimientos están bloqueados
    }</b>.
# 9208
contest-xenia-none-frozen = Un dominó ya colocado puede deslizarse, así que ningún recubrimiento está bloqueado.
# 9732
contest-xenia-subtract = Réstalos: { $all } − { $frozen } da <b>{ $movable }</b>.
# ca52
contest-xenia-all = Todos los recubrimientos
# bad1
contest-xenia-frozen = Recubrimientos bloqueados
# bcc8
contest-xenia-column = Columna
# 2ff3
contest-xenia-first-columns = Se muestran las { $count } primeras columnas.
# db4c
contest-xenia-modulus = Como en el concurso, de cada recuento se da el resto de dividirlo entre { $modulus }.
# dfe8
shortcut-every-tiling = Atajo: contar todos los recubrimientos.
# 1dc6
shortcut-every-tiling-gives = Eso incluye los bloqueados, y da { $count }.
# 113a
shortcut-add-places = Atajo: sumar sitio por sitio.
# 850f
shortcut-add-places-gives = Así, un recubrimiento con dos dominós que pueden deslizarse cuenta dos veces. Da { $count }.

## www/src/teaching/en.ftl

# e404
teach-tabs = Aprender y enseñar
# cd2c
teach-tab-mark = Corregir
# 057e
teach-heading = Enseñar
# 2834
plan-all-solvable = Todos los tableros de este reparto serán resolubles. Este rompecabezas no da ninguno imposible, como ocurre con un ciclo impar, con gemelas o con una segunda casilla vacía.
# 2b37
plan-own = El tablero del laboratorio
# 882e
plan-count = Cuántos

## www/src/teaching/gallery/en.ftl

# 639e
gallery-lead = Cada tablero ilustra una idea. Las fichas de color naranja están fuera de su sitio.
# f3c5
gallery-play = Jugar contra la marca
# 8ce4
gallery-play-named = Jugar contra la marca: { $title }
# 9d59
gallery-quiz = Plantear como pregunta
# a7c1
gallery-quiz-named = Plantear como pregunta: { $title }
# b189
gallery-contests = Tres problemas de concurso
# 4812
gallery-contest-host = { $host }, resuelto paso a paso.
# 491e
gallery-caption = De la galería: { $title }
# 69dc
gallery-take-lesson = Hacer la lección
# 0de4
exhibit-14-15-title = El problema 14-15
# 5fcd
exhibit-14-15-point = Está a un intercambio de la meta, y no llega por mucho que deslices.
# 9fa7
exhibit-two-swaps-title = Dos errores, un acierto
# 9820
exhibit-two-swaps-point = Intercambia una segunda pareja, la que sea, y tiene solución.
# c815
exhibit-two-rings-title = El rompecabezas más pequeño
# 701a
exhibit-two-rings-point = Sus 24 configuraciones forman dos anillos de 12. La meta está en el otro.
# 9f27
exhibit-odd-inversions-title = Impar, pero resoluble
# 086a
exhibit-odd-inversions-point = Tiene 3 inversiones, pero está a un deslizamiento de la meta. Con ancho par, también cuenta la fila de la casilla vacía.
# e799
exhibit-no-inversions-title = En orden, pero imposible
# 8c7a
exhibit-no-inversions-point = No hay ninguna inversión, pero la casilla vacía está a un número impar de filas de su casa.
# 6361
exhibit-snail-title = La meta importa
# 2821
exhibit-snail-point = Un juego del 8 resuelto nunca se puede enrollar en caracol.
# d4e8
exhibit-hardest-title = El más difícil
# 9ffe
exhibit-hardest-point = Necesita 31 movimientos, y ningún juego del 8 con solución necesita más.
# cf17
exhibit-twins-title = Mide tu ingenio, amigo
# 0123
exhibit-twins-point = Parece el 14-15, pero las gemelas pueden cambiarse de sitio sin que se note, así que tiene solución.
# 4451
gallery-shelf-walls = Muros, pegamento y casillas vacías
# c3e4
exhibit-two-empty-title = Una segunda casilla vacía
# 0fb3
exhibit-two-empty-point = La paridad desaparece: se alcanzan todas las configuraciones.
# 71eb
exhibit-ring-title = Un anillo
# 22c8
exhibit-ring-point = Par, pero imposible. En un anillo ninguna ficha puede adelantar a otra.
# 7ac7
exhibit-ring-twins-title = Gemelas en un anillo
# 398f
exhibit-ring-twins-point = Las gemelas rompen la paridad, pero no el orden de un anillo. Con una ficha en medio, nunca pueden juntarse.
# d497
exhibit-islands-title = Partes aisladas
# 3f6b
exhibit-islands-point = Cada lado tiene su propia casilla vacía, así que la paridad sigue valiendo en los dos.
# 53dd
exhibit-two-rooms-title = Dos salas impares
# 92d3
exhibit-two-rooms-point = Par en conjunto, pero imposible. Cada sala tiene su propia paridad.
# 92df
exhibit-glued-title = Encerrada con pegamento
# bcfe
exhibit-glued-point = Dos fichas pegadas forman un callejón sin salida, y la ficha de su esquina nunca puede salir.
# 73f1
exhibit-siding-title = Un apartadero
# 087b
exhibit-siding-point = Basta una casilla donde esperar para darle la vuelta a todo el tren.
# 4f3c
exhibit-lone-tile-title = Una ficha, muchas pruebas
# 9b0e
exhibit-lone-tile-point = Solo 14 movimientos que probar, y 120 formas de probar cada uno una sola vez.
# e16e
gallery-shelf-graphs = Puentes y grafos
# d605
exhibit-odd-bridge-title = Un puente que libera
# fd89
exhibit-odd-bridge-point = Une dos casillas del mismo color, lejos del 14 y del 15. Ahora se alcanzan todas las configuraciones.
# f2a1
exhibit-even-bridge-title = Un puente en vano
# 687b
exhibit-even-bridge-point = Lleva directo a la ficha 15, pero une claro con oscuro. El damero sigue encajando.
# e4ef
exhibit-odd-torus-title = Un toro impar
# 0fcf
exhibit-odd-torus-point = Cada borde lleva al opuesto. Una vuelta a una fila son 3 deslizamientos, así que la paridad desaparece.
# d085
exhibit-by-wilsons-theorem = Un caso del teorema de Wilson (1974).
# 851e
exhibit-even-torus-title = Un toro par
# a19c
exhibit-even-torus-point = Una vuelta a una fila son 4 deslizamientos, así que la paridad se conserva, y el 14 y el 15 siguen intercambiados.
# 1072
exhibit-pentagon-title = Un anillo impar
# ff5e
exhibit-pentagon-point = Un ciclo impar no basta si es el único que hay: 4 de las 24 ordenaciones.
# 582c
exhibit-cube-title = El cubo
# 9253
exhibit-cube-point = Sus vértices se pueden pintar de dos colores, así que deslizando se alcanzan justo las ordenaciones pares.
# 610d
exhibit-petersen-title = El grafo de Petersen
# 2a16
exhibit-petersen-point = Sus ciclos de cinco son impares, así que deslizando se alcanzan las 362.880 ordenaciones de las nueve fichas.
# c057
exhibit-petersen-credit = Dibujado por Kempe (1886) y Petersen (1898).
# 3011
exhibit-tricky-six-title = El seis rebelde
# ce37
exhibit-tricky-six-point = Tiene ciclos impares, pero solo alcanza 120 de sus 720 ordenaciones. Aparte de los anillos, es la única excepción al teorema de Wilson.
# 3ffd
exhibit-tricky-six-credit = Wilson (1974); Fink y Guy (2009).
# 612f
exhibit-chessboard-title = El tablero de ajedrez
# e681
exhibit-chessboard-point = Se puede cubrir con dominós de 12.988.816 formas.
# 79d0
exhibit-mutilated-title = El tablero de ajedrez mutilado
# ddf0
exhibit-mutilated-point = Recorta dos esquinas del mismo color, y no queda ni una de esas formas.
# 7380
exhibit-crowded-title = Faltan compañeras
# 6074
exhibit-crowded-point = Los colores están igualados, pero tres casillas necesitan la misma vecina.
# 0ec7
exhibit-fibonacci-title = Una tira
# 375b
exhibit-fibonacci-point = Las tiras de longitud 1, 2, 3, 4… tienen 1, 2, 3, 5… recubrimientos: los números de Fibonacci. Esta tiene 34.
# d3aa
exhibit-one-way-title = Una escalera
# 7b6c
exhibit-one-way-point = La casilla de arriba solo tiene una compañera, y eso determina todos los demás dominós: hay un solo recubrimiento.
# 6cbb
exhibit-pinwheel-title = Un molinete bloqueado
# 7139
exhibit-pinwheel-point = Hay un hueco, pero ningún dominó apunta a él. Nada puede moverse.
# 9cc7
exhibit-tree-title = El árbol del hueco
# 0703
exhibit-tree-point = El hueco salta las casillas de dos en dos. Llega a 9 casillas, a cada una por un solo camino.
# e237
exhibit-aztec-title = Un diamante azteca
# b93a
exhibit-aztec-point = Sortea un recubrimiento: sus cuatro esquinas se alinean como ladrillos, y solo queda mezclado un círculo central.
# ea2b
exhibit-huarong-dao-title = Huarong Dao
# adb5
exhibit-huarong-dao-point = Lleva el cuadrado grande hasta abajo en 81 movimientos. Su mapa muestra las 25.955 posiciones.
# 720c
exhibit-huarong-dao-credit = Tradicional. También se llama L’Âne Rouge o Klotski.
# 2cfe
exhibit-dads-puzzler-title = Dad’s Puzzler
# 4740
exhibit-dads-puzzler-point = El cuadrado grande solo tiene que acabar justo debajo de donde está, y eso lleva 59 movimientos.
# 5506
exhibit-dads-puzzler-credit = De Hardy.
# 6f3d
exhibit-century-title = Century
# 3f5b
exhibit-century-point = La misma caja y la misma meta que Huarong Dao, pero lleva 99 movimientos.
# b7ce
exhibit-century-credit = De Conway.
# 3875
exhibit-quzzle-title = Quzzle
# cb28
exhibit-quzzle-point = Solo hay 888 posiciones, pero la esquina de al lado está a 84 movimientos.
# 7206
exhibit-quzzle-credit = De Lewis.
# 96ae
exhibit-mas-puzzle-title = Ma’s Puzzle
# e74e
exhibit-mas-puzzle-point = Encaja en la esquina las dos piezas en ángulo. Lleva 23 movimientos.
# ce29
exhibit-mas-puzzle-credit = De Diamond.
# fb35
exhibit-simplicity-title = Simplicity
# d0b1
exhibit-simplicity-point = Solo cuatro piezas, y aun así lleva 18 movimientos.
# eb03
exhibit-simplicity-credit = De Stephens.
# a675
gallery-shelf-jams = Atascos
# a000
exhibit-jam-93-title = El trayecto más largo
# b726
exhibit-jam-93-point = Contando casilla a casilla, hacen falta 93 pasos para llevar el coche A al borde derecho.
# 4d85
exhibit-jam-93-credit = Hallado por Collette, Raskin y Servais.
# 7a20
exhibit-jam-51-title = Embotellamiento
# 8d66
exhibit-jam-51-point = El coche A está a una casilla del borde, y a 51 movimientos.
# 6ae0
exhibit-by-fogleman = Hallado por Fogleman.
# 6bb6
exhibit-jam-60-title = Un atasco con un muro
# c2ef
exhibit-jam-60-point = Con un muro en una casilla, un atasco puede llevar 60 movimientos.
# cac2
exhibit-largest-jam-title = El mayor atasco
# 7737
exhibit-largest-jam-point = Estos coches pueden alcanzar 541.934 posiciones, pero se sale en solo 15 movimientos.

## www/src/teaching/marking/en.ftl

# 6870
marks-title = Corregir «{ $title }»
# e823
marks-lead = Aquí se reúnen las entregas, lleguen como lleguen. No salen de este navegador.
# 5565
marks-field = Entregas
# c114
marks-field-example = Pega los enlaces
# 7d1d
marks-pasted = Texto pegado
# e779
marks-opened-link = Enlace abierto
# 5ab6
marks-add-files = Añadir archivos…
# 11b0
marks-added =
    { $count ->
        [one] { $count } entrega añadida.
       *[other] { $count } entregas añadidas.
    }
# dcd6
marks-doubled = Entregas que ya estaban y se corrigen una sola vez: { NAMES($names) }.
# f915
marks-unsaved = Este navegador no está guardando la corrección, así que al recargar perderías los últimos cambios. Guarda las notas en un archivo antes de salir.
# 98a0
marks-problems = Problemas
# 03ca
marks-dismiss = Descartar
# 5bf6
marks-link-title = Una entrega de { $name }
# 68c8
marks-link-lead = Las notas y las respuestas son para el profesorado.
# 6f9d
marks-link-for-student = Si este trabajo es tuyo, envía este enlace a tu profe. Abrirlo no es entregarlo.
# e002
marks-link-cut =
    { $named ->
        [true] La entrega de { $name } está cortada o dañada, o viene de una versión posterior de slidelab. Hace falta el enlace entero.
       *[false] Esta entrega está cortada o dañada, o viene de una versión posterior de slidelab. Hace falta el enlace entero.
    }
# b2c7
marks-link-add = Soy docente: añadirla a mi corrección
# 7ab4
marks-link-teacher = Soy docente: ver las notas
# d3e3
marks-assignment = Tarea
# a80d
marks-pile =
    { $count ->
        [one] { $title } ({ $count } entrega)
       *[other] { $title } ({ $count } entregas)
    }
# 1cca
marks-unknown-assignment = Tarea desconocida
# dd6b
marks-needs-link =
    { $count ->
        [one] Hay { $count } entrega en espera. Pega aquí también el enlace de la tarea: el que recibió la clase.
       *[other] Hay { $count } entregas en espera. Pega aquí también el enlace de la tarea: el que recibió la clase.
    }
# 68da
marks-about-assignment = Esta tarea
# 831e
marks-open-assignment = Abrir la tarea
# 73dd
marks-forget = Borrar sus entregas y notas
# aac2
marks-forgotten = Se ha quitado «{ $name }» de la corrección.
# 7e97
marks-undo = Deshacer
# f872
class-title = Lista de clase
# 2bdf
class-count =
    { $count ->
        [0] Ver quién no ha entregado
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
# 4006
class-unread = No se puede leer
# 93bf
class-field = Nombres, uno por línea, o la tabla de tu registro de notas
# db8b
class-choose-file = Elegir un archivo…
# 8945
class-remembered = También se usará en tu próxima tarea.
# 6c7e
class-passed-over = No se han tomado como estudiantes: { SERIES($lines) }
# 0297
marks-hand-in-count =
    { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }
# 3cdb
marks-handed-in =
    { $count ->
        [one] Ha entregado { $count } de { $pupils }
       *[other] Han entregado { $count } de { $pupils }
    }
# 0dee
marks-missing = <b>Sin entregar:</b> { NAMES($names) }
# ea39
marks-add-paper = Corregir un trabajo en papel…
# f306
marks-on-paper = en papel
# 3f68
marks-save-excel = Guardar para Excel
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
marks-so-far = por ahora
# d336
marks-see-below = ver abajo
# 3c19
marks-blank = sin respuesta
# e1f5
marks-overruled = nota cambiada
# 9c49
marks-overrule =
    { $isRuled ->
        [true] { $name }, ejercicio { $number }: nota cambiada. Restablecerla
       *[false]
            { $isRight ->
                [true] { $name }, ejercicio { $number }: correcto. Darlo por incorrecto
               *[false] { $name }, ejercicio { $number }: no es correcto. Darlo por correcto
            }
    }
# fa36
marks-table-note = Pulsa ✓, ✕ o – para cambiar esa nota. Cada respuesta abre su tablero, con la repetición de los movimientos si el ejercicio era solo de deslizar.
# f362
marks-left-out =
    { $count ->
        [one] El ejercicio { AND($tasks) } es de respuesta escrita. Entra en el total cuando puntúes alguna respuesta.
       *[other] Los ejercicios { AND($tasks) } son de respuesta escrita. Cada uno entra en el total cuando puntúes alguna respuesta.
    }
# 10ab
marks-replay = { $name }, ejercicio { $number }: { $question }
# e4c8
marks-again = <b>{ $name }</b> ha vuelto a entregar. Sigue contando el trabajo anterior, que ya corregiste.
# 06d1
marks-count-new = Contar el nuevo
# a420
marks-keep-earlier = Conservar el anterior
# 877d
marks-not-counted = no cuenta
# a571
marks-not-matched = sin identificar
# f4b6
marks-count-this = Contar esta entrega
# f3e7
marks-remove = Quitar esta entrega
# 8e72
marks-whose = ¿Quién es «{ $name }»?
# 0eb1
marks-choose = Elegir…
# f667
marks-is-it = ¿«{ $name }» es <b>{ $pupil }</b>?
# 257e
marks-yes = Sí
# c718
marks-somebody-else = Otra persona…
# dd8e
marks-nobody = Nadie de la lista
# e1dc
marks-mistakes = Posibles errores
# cb88
marks-mistake = <b>Ejercicio { $task }: { $mistake }</b> { NAMES($names) }
# 0c55
marks-written-for = Respuestas escritas del ejercicio { $number }
# 7676
marks-written = <b>{ $name }:</b> { $words }
# 513c
marks-written-on-paper = <b>{ $name }</b> (en papel)
# 0df2
marks-worth = Puntúa sobre
# 4d30
marks-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
# 0772
marks-points-for = Puntos de { $name }, ejercicio { $number }

## www/src/teaching/picture/en.ftl

# bcca
picture-title = Imagen
# 6044
picture-needs-tiles = Una imagen necesita un tablero de fichas de { $most } casillas como máximo.
# 24b0
picture-name =
    { $name ->
        [balloon] Un globo
        [cat] Un gato
        [rocket] Un cohete
       *[own] Tu foto
    }
# f3d8
picture-use-photo = Usar una foto…
# 6a54
picture-numbers = Mostrar los números encima
# d865
picture-trick = El truco de siempre: en Crear, intercambia dos piezas de un tablero resoluble. Luego envíalo como reto.
# 3de2
picture-none = Sin imagen
# eea9
picture-link-unreadable = No se puede mostrar la imagen de este enlace.
# e27e
picture-file-unreadable = No se puede leer esta imagen. Prueba con un JPEG o un PNG.
# 91ee
picture-zoom = Zoom
# 7ee0
picture-across = Horizontal
# c7a6
picture-down = Vertical
# e4c2
picture-crop = Usar esta parte

## www/src/teaching/player/en.ftl

# 68ab
lessons-lead = Pasos breves en un tablero interactivo. Tras las cuatro primeras lecciones, sabrás demostrar que un rompecabezas es imposible.
# 9df2
lessons-entry = { $number }. { $title }
# 63e6
lessons-minutes = Unos { $minutes } minutos
# 9f1a
lessons-set-teaser = Tableros con preguntas, o una lección entera, en un solo enlace.
# cb70
lessons-mark-teaser = Pega las entregas y tu lista de clase, y llévate las notas a tu registro.
# ab07
lessons-worksheet-teaser = Una tarea o una serie nueva de tableros en papel, con soluciones razonadas.
# ee44
lessons-present-title = Vista para proyectar
# 0bf7
lessons-present-teaser = Letra grande, para el fondo del aula.
# e079
progress-steps = { $done } de { $total } pasos hechos
# 2a00
progress-finished = Terminada
# 7c31
progress-kept = El progreso se guarda solo en este navegador.
# 6cd8
progress-kept-for-a-week = El progreso se guarda solo en este navegador, que puede borrarlo tras una semana sin visitas.
# 224f
progress-not-kept = Este navegador no guardará tu progreso. Dura hasta que cierres o recargues esta página.
# a5c3
progress-forget = Borrar mi progreso
# 4ad6
progress-forgotten = Se han borrado tu progreso, tu nombre y lo que escribiste.
# 101b
lesson-region = Lección
# 30cd
lesson-heading = Lección { $number }: { $title }
# afa2
lesson-step-link = Paso { $number }: { $title }
# 4bf4
lesson-unknown-title = Esa lección no existe
# 0eb5
lesson-unknown = No hay ninguna lección llamada «{ $name }».
# 4608
lesson-see-all = Ver las { $count } lecciones
# e058
step-your-proof = Tu demostración
# d4d7
step-wrong-number = No es { $answer }. Inténtalo de nuevo.
# 2873
step-line-too-soon = Esa línea va en la demostración, pero todavía no. ¿En qué se apoya?
# ef35
step-right = Correcto.
# f0dd
step-done = Hecho.
# 5e4a
step-another-hint = Otra pista
# 286a
step-hint-number = Pista { $number }.
# b23e
step-show-me = Muéstramelo
# 1eee
step-skip = Saltar
# 8134
route-next =
    <b>Sigue la flecha.</b> { $labelled ->
        [true] Desliza la ficha { $tile } hasta { $place } ({ $number } de { $total }).
       *[false] Desliza el dominó hasta { $place } ({ $number } de { $total }).
    }
# f53a
route-left = Te has salido del camino. Deshaz o empieza de nuevo para recuperar la flecha.
# 1f77
gauge-slides = Deslizamientos
# a456
gauge-empty-row = Filas de la casilla vacía a su casa
# 4c6a
gauge-swaps = Intercambios hasta la meta
# 0a66
gauge-steps = Pasos hasta casa
# 0e98
gauge-reading =
    { $odd ->
        [true] { $count } · impar
       *[false] { $count } · par
    }
# 1e8d
summary-title = Lo que has descubierto
# a481
summary-for-teacher = Para tu profe
# 3293
summary-own-words = Con tus palabras: { $question }
# edc9
summary-explore = Explorar este tablero
# 231b
summary-next-lesson = Siguiente lección
# 9afa
summary-all-lessons = Todas las lecciones
# 1011
summary-heading = slidelab, lección { $number }: { $title }
# 51fe
summary-steps = { $done } de { $total } pasos hechos.
# 6a28
summary-step = { $number }. { $title } ({ SERIES($notes) })
# bd2b
summary-done = hecho
# f413
summary-not-done = sin hacer
# 4be9
summary-wrong-answers =
    { $count ->
        [one] { $count } respuesta incorrecta
       *[other] { $count } respuestas incorrectas
    }
# a547
summary-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
# 0da5
report-name = Tu nombre
# 23d1
report-name-line = Nombre: { $name }
# 0c84
report-summary = Resumen
# d0ea
report-copied = Resumen copiado.
# 09f7
report-copy = Copiar resumen

## www/src/teaching/room/en.ftl

# dad0
room-region = Ejercicios
# 4d26
room-untitled =
    { $purpose ->
        [explore] Tableros para explorar
        [guess] Cuestionario
        [solve]
            { $count ->
                [1] ¿Puedes resolverlo?
               *[other] ¿Puedes resolverlos todos?
            }
       *[handIn] Tarea
    }
# e200
room-task =
    { $purpose ->
        [solve] Nivel { $number }
        [handIn] Ejercicio { $number }
       *[other] Tablero { $number }
    }
# c3f1
room-summary = Resumen
# 74cc
room-way-out = Abrir el laboratorio en otra pestaña
# 47b7
room-open-board = Abrir este tablero en el laboratorio
# 2d83
quiz-another = Otro tablero
# 7dfb
seat-was-it-you = Alguien ya ha trabajado en esto aquí. ¿Fuiste tú?
# 2341
seat-go-on = Sí, continuar
# 5520
seat-start-afresh = No, empezar de cero
# 8b2a
seat-afresh-erases = Empezar de cero borra el trabajo anterior.
# cd1f
challenge-par = Marca
# 1369
challenge-moves = Movimientos
# 695e
challenge-time = Tiempo
# c5e0
challenge-reach-goal = Llega a la meta con el menor número de movimientos que puedas.
# 3de2
challenge-par-later = Al terminar verás la marca que había que batir.
# 0a98
challenge-solved =
    { $count ->
        [one] Resuelto con { $count } movimiento en { $time }.
       *[other] Resuelto con { $count } movimientos en { $time }.
    }
# 1266
challenge-replay =
    { $count ->
        [one] Resuelto con { $count } movimiento en { $time }: { $link }
       *[other] Resuelto con { $count } movimientos en { $time }: { $link }
    }
# 2742
challenge-against-par =
    { $side ->
        [0] ¡Has igualado la marca!
        [1] Has hecho { $count } más que la marca.
       *[other] Has hecho { $count } menos que la marca.
    }
# 8a3d
challenge-impossible = Este no lo puede resolver nadie.
# 2e5d
challenge-copy-replay = Copiar mi partida
# 8ad3
challenge-replay-copied = Se ha copiado tu partida.
# 952f
challenge-play-again = Volver a jugar
# 0a8a
report-score =
    { $purpose ->
        [solve] Resueltos: { $right } de { $count }
       *[other] Aciertos: { $right } de { $count }
    }
# 8980
report-guess =
    { $outcome ->
        [right] { $number }. { $board }: respondió { $answer } (correcto).
        [wrong] { $number }. { $board }: respondió { $answer } (incorrecto).
        [gaveUp] { $number }. { $board }: se rindió.
       *[none] { $number }. { $board }: sin respuesta.
    }
# 2459
report-reason = Razón: { $words }
# 4e32
report-level =
    { $outcome ->
        [solved]
            { $count ->
                [one] { $number }. Resuelto con { $count } movimiento en { $time }.
               *[other] { $number }. Resuelto con { $count } movimientos en { $time }.
            }
        [gaveUp] { $number }. Se rindió.
        [impossible] { $number }. Se rindió, y con razón: es imposible.
       *[none] { $number }. Aún sin resolver.
    }
# bef5
report-replay = Repetición: { $link }
# a03c
report-par = La marca es { $par }.
# bc59
doing-none = No hay tarea
# f382
doing-name = Tu nombre completo
# afa1
doing-start = Empezar
# 68a3
doing-start-in-tab = Empezar en otra pestaña
# 7eb7
doing-task-count =
    { $count ->
        [one] { $count } ejercicio.
       *[other] { $count } ejercicios.
    }
# a9d7
doing-kept = Tus respuestas se quedan en este navegador hasta que las entregues. Para seguir más tarde, escribe el mismo nombre.
# b417
doing-personal = Tus tableros se reparten según tu nombre.
# f597
doing-not-stored = Este navegador no guardará tus respuestas. No recargues antes de entregar.
# c218
doing-sign-out = Salir
# e9e7
doing-sign-out-choice = Quien escriba tu nombre en este equipo podrá leer tus respuestas. Si tu profe ya las tiene, bórralas.
# 1658
doing-keep = Conservar mis respuestas
# a4dc
doing-first-try = Solo cuenta tu primer intento.
# 7057
doing-missed = Tu primer intento fue incorrecto. Se borró, pero sigue contando.
# f6f7
doing-in-order = Los pasos de una lección se abren en orden. Responde antes al ejercicio { $number }, o ríndete en él.
# 4a8c
doing-go-to = Ir al ejercicio { $number }
# 166c
doing-finish = Terminar
# 74f7
doing-hand-in = Entregar
# f99b
doing-unanswered =
    { $count ->
        [one] Aún no has respondido al ejercicio { AND($tasks) }.
       *[other] Aún no has respondido a los ejercicios { AND($tasks) }.
    }
# 731b
doing-unfinished =
    { $count ->
        [one] El ejercicio { AND($tasks) } está sin terminar. Tu profe verá lo que intentaste.
       *[other] Los ejercicios { AND($tasks) } están sin terminar. Tu profe verá lo que intentaste.
    }
# ff5b
doing-given-up =
    { $count ->
        [one] Tu profe verá que te rendiste en el ejercicio { AND($tasks) }.
       *[other] Tu profe verá que te rendiste en los ejercicios { AND($tasks) }.
    }
# c477
doing-send = Envía a tu profe el enlace o el archivo. Contiene tu nombre y tus respuestas. No se envía nada automáticamente.
# f0d8
doing-copy-link = Copiar mi enlace
# 9e5a
doing-link-copied = Se ha copiado tu entrega.
# 4646
doing-shared-computer = ¿Usas un equipo compartido?
# 170e
doing-wipe = Borrar mis respuestas
# 43a5
doing-wipe-confirm = ¿Borrar tus respuestas de este equipo? Asegúrate de que tu profe ya las tiene.

## www/src/teaching/send/en.ftl

# 760c
send-purpose = ¿Qué deben hacer?
# e908
send-purpose-name =
    { $purpose ->
       *[explore] Explorar
        [guess] Adivinar
        [solve] Resolver
        [handIn] Entregar
    }
# 3e65
send-purpose-note =
    { $purpose ->
       *[explore] Reciben el tablero con sus respuestas, y pueden deslizar y preguntar.
        [guess] Un cuestionario: las respuestas quedan ocultas hasta que contestan.
        [solve] Un reto, con una marca que batir y un reloj. No se les avisa si es imposible.
        [handIn] Una tarea: ponen su nombre y te envían sus respuestas para que las corrijas.
    }
# 0eb0
send-subject = Qué tablero
# 0378
send-subject-name =
    { $subject ->
        [replay] Con los movimientos
       *[puzzle] La posición inicial
        [position] La posición en pantalla
    }
# f91a
send-par-later = después
# 1769
send-photo = Enviar una copia pequeña de la foto, sin datos de lugar, fecha ni cámara
# 4b23
send-is-solvable = ¿Es un reto justo?
# 1398
send-look-first = Míralo antes de enviarlo
# 516f
send-bring-back =
    { $count ->
        [one] Recuperar el último tablero
       *[other] Recuperar los { $count } últimos tableros
    }
# 8bdb
send-add-boards = Añadir tableros…
# a158
send-add-levels = Añadir niveles…
# f083
send-remove = Quitar el tablero { $number }
# 1f78
send-way = ¿Cómo quieres enviarlo?
# 60ee
send-way-name =
    { $way ->
       *[link] Enlace
        [frame] Web
        [paper] Papel
        [figure] Figura
        [text] Texto
        [shelf] Estante
    }
# c414
send-with-verdict = Veredicto
# ff12
send-with-meter = Medidor de paridad, con «Cambiar»
# c542
send-open-sheet = Abrir la hoja y sus soluciones para imprimir
# 17b5
send-edit-questions = Editar las preguntas
# e393
adding-title = Añadir tableros
# e6cd
adding-from = Añadir desde
# 6450
adding-mixed = Al azar, mitad resolubles
# afea
adding-deep = Al azar, para resolver
# b919
adding-mine = Mis tableros
# a2d0
adding-paste = Una lista pegada
# ff0d
adding-first-depth = Desde (movimientos)
# 03a5
adding-last-depth = Hasta (movimientos)
# 59e2
adding-deal-now = Repartir y añadir
# 4e96
adding-named = Añadir { $name }
# ebf8
adding-laboratory = El tablero del laboratorio
# ac0c
adding-mine-note = Aquí están también los tableros de tu estante.
# 46e1
adding-paste-field = Tableros o sus enlaces
# a7f6
adding-line-left-out = Se omite la línea { $line }. { $reason }
# 4b6e
adding-task-link = Es el enlace a un ejercicio, cuya respuesta queda oculta.
# f029
adding-pasted =
    { $count ->
        [one] Añadir { $count } tablero
       *[other] Añadir { $count } tableros
    }

## www/src/teaching/task/en.ftl

# 915f
task-region = Tu turno
# dfbe
task-goal-picture = Meta: { $goal }
# 4a2f
task-steps = Pasos
# 581a
task-step-done = { $name }, hecho
# 80c9
task-your-answer = Tu respuesta
# 08c6
task-your-reason = Justifícalo (opcional)
# b2bf
task-check = Comprobar
# 5346
task-whole-number = Escribe un solo número entero, en cifras.
# f7ec
task-take-back = Deshaz o empieza de nuevo.
# 116a
task-about-given-board = La pregunta se refiere al tablero tal como se dio.
# 1491
aid-out-of-place = fuera de su sitio
# 3f67
aloud-start = Leer en voz alta
# a603
aloud-stop = Dejar de leer
# 95db
aloud-failed = La voz de este dispositivo no pudo leer la lección.
# 9ddd
task-give-up = Rendirse
# abfd
task-give-up-warning = Verás la respuesta, y el resumen dirá que te rendiste.
# 5375
task-give-up-step = Recibirás las pistas y aún podrás terminar el paso. Tu profe verá que te rendiste en él.
# c839
task-gave-up = En este te rendiste.
# f0da
task-you-said =
    { $right ->
        [true] <lead>Correcto:</lead> respondiste «{ $answer }».
       *[false] <lead>Esta vez no:</lead> respondiste «{ $answer }».
    }
# d9f1
task-you-made =
    { $right ->
        [true] <lead>Correcto:</lead> hiciste { $answer }.
       *[false] <lead>Esta vez no:</lead> hiciste { $answer }.
    }

## www/src/teaching/worksheet/en.ftl

# 49d0
sheet-lead = Ejercicios en papel, con las soluciones en una página aparte.
# 66b2
sheet-source = Qué imprimir
# 87a9
sheet-dealt = Tableros nuevos, más o menos la mitad resolubles
# c916
sheet-qr-code = Con un código QR para abrirla
# 5045
sheet-too-large = Un tablero de { $size } es demasiado grande para el papel: el límite es { $most } × { $most }. Elige otro tablero.
# 6811
sheet-needs-screen =
    { $count ->
        [one] El ejercicio { AND($numbers) } necesita una pantalla. La hoja incluye su enlace y su código QR.
       *[other] Los ejercicios { AND($numbers) } necesitan una pantalla. La hoja incluye un enlace y un código QR para cada uno.
    }
# dda8
sheet-version =
    { $newest ->
        [true] la más reciente
       *[false] versión { $version }
    }
# a5c4
sheet-draft = en edición
# acb1
sheet-set-number = Número de serie
# 8370
sheet-print = Imprimir
# 87c2
sheet-names = Nombres, uno por línea: cada cual recibe su hoja
# 7c22
sheet-choice = Hoja
# 80b4
sheet-tasks = Ejercicios
# c7c1
sheet-key = Soluciones
# a2a0
sheet-both = Ambas
# da0e
sheet-title = Rompecabezas deslizantes, serie { $seed }
# 93e5
sheet-board-too-large = Este tablero es demasiado grande para el papel.
# 57c2
sheet-board-named = { $name }: { $board }
# 30fd
sheet-rule-empty = Una pieza puede deslizarse a una casilla vacía, señalada con un círculo.
# 637e
sheet-rule-graph = Una ficha puede deslizarse por una arista a un vértice vacío.
# 336a
sheet-rule-bridges = Una ficha también puede cruzar un puente hasta una casilla vacía en su otro extremo.
# 2793
sheet-rule-wraps = Las señales de los bordes son puentes entre los dos extremos de una fila o de una columna.
# 3889
sheet-rule-fences = Nada cruza una valla, dibujada con una línea gruesa.
# 7ff5
sheet-rule-wall = Las casillas rayadas son muros.
# ccbf
sheet-rule-glued = Las fichas con clavos en las esquinas están pegadas.
# d13a
sheet-rule-free = Una casilla con ? en la meta puede contener cualquier cosa.
# c120
sheet-rule-some-pieces = Solo tienen que llegar las piezas que muestra la meta. Las demás pueden acabar en cualquier sitio.
# 269f
sheet-rule-moves = Un movimiento se escribe con la dirección en que va la pieza: U (arriba), D (abajo), L (izquierda) o R (derecha). Un número lo repite: UL2 es arriba, izquierda, izquierda.
# f1f0
sheet-rule-several-empty = Si hay varias casillas vacías, primero van la fila y la columna de la que se ocupa: (2,3)R.
# 1bbe
sheet-rule-tile-moves = Con puentes o aristas, anota en orden las fichas que se deslizan.
# 564e
sheet-rule-hops = Un movimiento por un puente indica sus casillas, contadas en orden de lectura: 5>1 va de la casilla 5 a la casilla 1.
# 0a08
sheet-rule-places = Si los vértices tienen al lado un número pequeño, un movimiento se escribe como 5>1: del vértice 5 al vértice 1.
# 10ff
sheet-rule-named-moves = Un movimiento se escribe con la pieza y su recorrido, con U (arriba), D (abajo), L (izquierda) y R (derecha): AR2D lleva A dos casillas a la derecha y una hacia abajo.
# b38f
sheet-for-each = Para cada tablero: { $prompt }
# 32fd
sheet-on-screen = Haz este en una pantalla:
# b729
sheet-why = ¿Por qué?
# 8a49
sheet-answer = Respuesta
# def9
sheet-key-title = Soluciones: { $title }
# 4a69
sheet-key-title-for = Soluciones: { $title }, para { $name }
# e2c7
sheet-key-rule = Una inversión es una pareja de fichas que, leyendo fila por fila, la meta tiene en el orden contrario. { $rule }
# 85e3
sheet-key-answer = Respuesta: { $answer }.
# bf7b
sheet-key-tick = Hay que marcar «{ $choice }».
# 73f0
sheet-key-example = Una forma: { $steps }
# 6640
sheet-key-drawn = Aquí se dibuja una forma.
# b640
sheet-key-any-moves = Vale cualquier movimiento. Deberían notar esto:
# 176b
sheet-key-own-words = Con sus palabras.
# d86d
sheet-key-look-for = Con sus palabras. Busca estas ideas:
# ef55
sheet-key-on-screen = Se hace en una pantalla.
