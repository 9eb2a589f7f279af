## www/src/teaching/lessons/en.ftl

# b711
lesson-course-parity = Por qué algunos rompecabezas no tienen solución
# 5570
lesson-challenge-title = El reto del 14-15
# f031
lesson-challenge-teaser = Hay dos fichas cambiadas de sitio. No puede ser tan difícil, ¿no?
# 54a3
lesson-challenge-warm-up-title = Para calentar
# 7d6a
lesson-challenge-warm-up-text = Una ficha que está junto a la <b>casilla vacía</b> puede deslizarse hasta ella. Es el único movimiento que hay. <screen>Las fichas son de color naranja hasta que están en su sitio.</screen>
# d17c
lesson-challenge-warm-up-prompt = Desliza las fichas hasta ordenarlas.
# f47d
lesson-challenge-warm-up-hint-1 =
    { POINTER() ->
        [touch] Toca una ficha que esté junto a la casilla vacía.
       *[mouse] Haz clic en una ficha que esté junto a la casilla vacía, o usa las flechas.
    }
# 37d0
lesson-challenge-warm-up-hint-2 = Desliza el 6, luego el 7, luego el 11 y luego el 12.
# c4e3
lesson-challenge-warm-up-moral = Había cuatro fichas fuera de su sitio, y fue fácil. En el siguiente tablero solo hay dos.
# 4efa
lesson-challenge-prize-title = Un premio que nadie ganó
# b729
lesson-challenge-prize-text = En 1880 este rompecabezas causó furor. Se ofrecían premios en dinero por resolver este tablero, en el que solo <b>el 14 y el 15</b> están cambiados de sitio.
# 09c3
lesson-challenge-prize-prompt = Inténtalo de verdad: al menos 20 deslizamientos.
# d772
lesson-challenge-prize-hint-1 = Vale cualquier deslizamiento. Intenta que el 14 adelante al 15.
# 5e13
lesson-challenge-prize-moral = ¿No hubo suerte? En 1880 tampoco la tuvo nadie. Veamos qué falla.
# 8872
lesson-challenge-trouble-title = El problema cambia de sitio
# 68bb
lesson-challenge-trouble-text = ¿Será que el 14 nunca puede adelantar al 15? Sí puede, si da igual dónde acaben las demás fichas.
# 91a3
lesson-challenge-trouble-prompt = Haz que la fila de abajo sea 13, 14, 15, vacía. El resto da igual.
# b966
lesson-challenge-trouble-hint-1 = Solo necesitas las dos filas de abajo. Deja el 13 donde está.
# c93e
lesson-challenge-trouble-hint-2 = Sube el 14 a la fila de encima y aparta el 15 de su camino.
# 4637
lesson-challenge-trouble-moral = El 14 y el 15 están bien, pero mira más arriba: ahora hay otras fichas mal. Puedes llevar el problema de un lado a otro, pero parece que nunca desaparece.
# 161a
lesson-challenge-longer-title = ¿Serviría insistir más?
# 23b6
lesson-challenge-longer-text = Supón que una máquina prueba un millón de caminos, cada uno de un millón de deslizamientos, y ninguno funciona.
# 8532
lesson-challenge-longer-prompt = ¿Qué ha demostrado?
# e996
lesson-challenge-longer-right = Solo que esos caminos fallan
# c5fd
lesson-challenge-longer-wrong-1 = Que el rompecabezas es imposible
# 05cb
lesson-challenge-longer-reply-1 = Todavía no. Hay 20.922.789.888.000 configuraciones, y solo ha visto una pequeña parte.
# 7f11
lesson-challenge-longer-wrong-2 = Que la solución tiene que ser aún más larga
# bb10
lesson-challenge-longer-reply-2 = Eso da por hecho que hay solución. En 1880 todos confiaban en que serviría un rodeo más largo.
# 961b
lesson-challenge-longer-hint-1 = ¿Podría haber un camino que no haya probado?
# 7998
lesson-challenge-longer-moral = Probando se puede demostrar que algo es posible. Para demostrar que es <b>imposible</b>, necesitamos una razón.
# 4149
lesson-challenge-cheat-title = Haz trampa y observa
# 1551
lesson-challenge-cheat-text = Un <b>intercambio</b> es hacer trampa: sacas dos fichas y pones cada una en el lugar de la otra. El laboratorio sabe al instante si un tablero tiene solución. Pronto lo sabrás tú también.
# 4b8b
lesson-challenge-cheat-prompt = Haz 4 intercambios con las fichas que quieras. Mira el veredicto después de cada uno.
# 6d5a
lesson-challenge-cheat-hint-1 =
    { POINTER() ->
        [touch] Toca una ficha y luego otra.
       *[mouse] Haz clic en una ficha y luego en otra. O ve a cada una con las flechas y pulsa Intro.
    }
# 2e18
lesson-challenge-cheat-hint-2 = Prueba con dos fichas alejadas y luego con dos vecinas. ¿Hay diferencia?
# c08a
lesson-challenge-cheat-moral = Cada intercambio de dos fichas cambia el veredicto, elijas las que elijas.
# e1e3
lesson-challenge-guess-title = Haz una conjetura
# 7d25
lesson-challenge-guess-text = Este tablero se obtuvo de la meta intercambiando tres parejas: el 1 con el 2, el 7 con el 8 y el 14 con el 15.
# da9c
lesson-challenge-guess-prompt = ¿Se puede resolver deslizando?
# a698
lesson-challenge-guess-right = No
# 7a45
lesson-challenge-guess-wrong-1 = Sí
# 5551
lesson-challenge-guess-reply-1 = Empieza en la meta, que es resoluble. Cada intercambio cambia el veredicto, y aquí hay tres.
# 29a3
lesson-challenge-guess-hint-1 = Un intercambio: imposible. Dos intercambios: resoluble. ¿Y tres?
# c94b
lesson-challenge-guess-moral = Parece que lo malo es un número impar de intercambios. Por ahora es una conjetura. Las próximas lecciones la demuestran.
# cb73
lesson-challenge-learned-1 = Fallar muchas veces no demuestra que un rompecabezas sea imposible.
# 28bf
lesson-challenge-learned-2 = Una conjetura por demostrar: un tablero que está a un número impar de intercambios de la meta no se puede resolver deslizando.
# 733b
lesson-challenge-exit-question = ¿Por qué fallar un millón de veces no es una demostración?
# c7f9
lesson-2x2-title = El 2×2 entero
# 55eb
lesson-2x2-teaser = Un rompecabezas tan pequeño que puedes ver todas sus posiciones a la vez.
# d220
lesson-2x2-small-title = Empieza por lo pequeño
# 0cc2
lesson-2x2-small-text = Cuando un problema es demasiado grande, redúcelo. Saca estas tres fichas y vuelve a ponerlas como quieras: cada forma de hacerlo es una <b>configuración</b>.
# 7f0b
lesson-2x2-small-prompt = ¿Cuántas configuraciones hay?
# bc62
lesson-2x2-small-reply-6 = Esas son las que hay sin mover la casilla vacía de su esquina. Pero puede estar en cualquiera de las cuatro.
# d694
lesson-2x2-small-reply-12 = Cuenta todas las formas de poner las fichas a mano, no solo las que se consiguen deslizando.
# 2793
lesson-2x2-small-reply-64 = Dos fichas no pueden compartir casilla. Una vez puesta la ficha 1, ¿cuántas casillas quedan para la 2?
# 82a9
lesson-2x2-small-hint-1 = La ficha 1 tiene cuatro casillas para elegir. ¿Cuántas quedan para la 2?
# ff11
lesson-2x2-small-hint-2 = Calcula 4 × 3 × 2.
# d2ec
lesson-2x2-small-moral = 4 × 3 × 2 = 24. ¿A cuántas de ellas puedes llegar deslizando?
# 7357
lesson-everywhere-title = Ve a todas partes
# 0dff
lesson-2x2-everywhere-text = Una configuración a la que puedes llegar deslizando es una <b>posición</b> del rompecabezas.
# 335b
lesson-2x2-everywhere-prompt = Sigue deslizando hasta que hayas visto todas las posiciones.
# 6a53
lesson-2x2-everywhere-hint-1 = Siempre hay dos movimientos, y uno de ellos deshace el último que hiciste.
# 95d0
lesson-2x2-everywhere-hint-2 = Haz que la casilla vacía dé vueltas siempre en el mismo sentido.
# 8bf0
lesson-2x2-everywhere-moral = Un deslizamiento más y empezarías a repetir. Has visto 12 de las 24. ¿Dónde están las demás?
# 69e8
lesson-2x2-rings-title = Dos anillos
# 6685
lesson-2x2-rings-text = En el mapa, cada configuración es un punto y cada deslizamiento, una línea. Este tablero tiene intercambiados el 1 y el 2, como antes el 14 y el 15.
# 2b2e
lesson-2x2-rings-prompt = Haz 6 deslizamientos y sigue tu rastro en el mapa. ¿Dónde está la meta?
# 9263
lesson-2x2-rings-hint-1 = Con cada deslizamiento, tu punto avanza por una línea.
# 9b67
lesson-2x2-rings-moral = Las 24 configuraciones forman dos anillos de 12, y la meta está en el otro anillo. Ninguna línea los une, así que ningún rodeo sirve. ¡Eso es una demostración!
# cdce
lesson-2x2-invariant-title = ¿Qué no cambia nunca?
# 6473
lesson-2x2-invariant-text = El mapa del juego del 15 es demasiado grande para dibujarlo. Necesitamos distinguir los dos anillos sin mapa.
# da87
lesson-2x2-invariant-prompt = Desliza y pon a prueba cada idea. ¿Cuál se cumple siempre?
# f7ee
lesson-2x2-invariant-right = Desde el 1, en sentido horario, se lee 1, 2, 3
# 3ee0
lesson-2x2-invariant-wrong-1 = Fila por fila, se lee 1, 2, 3
# bef0
lesson-2x2-invariant-reply-1 = Desde el inicio, baja el 2. Ahora, por filas, se lee 1, 3, 2.
# 250c
lesson-2x2-invariant-wrong-2 = El 1 siempre está junto al 2
# 8d0e
lesson-2x2-invariant-reply-2 = Desde el inicio, baja el 2. Ahora están en esquinas opuestas.
# ce9e
lesson-2x2-invariant-hint-1 = Basta una posición en la que falle una idea para descartarla.
# 07cb
lesson-2x2-invariant-hint-2 = ¿Puede una ficha adelantar a otra alguna vez?
# fd70
lesson-2x2-invariant-moral = Ninguna ficha puede adelantar a otra. Algo que ningún movimiento cambia es un <b>invariante</b>. Si un tablero y su meta difieren en un invariante, el rompecabezas es imposible.
# 9140
lesson-2x2-jump-title = Salta al otro lado
# a014
lesson-2x2-jump-text = En sentido horario, en este tablero se lee 1, 3, 2. Así que está en el anillo equivocado, y solo queda hacer trampa.
# 9356
lesson-2x2-jump-prompt = Llega a la meta con exactamente un intercambio y todos los deslizamientos que quieras.
# b351
lesson-2x2-jump-hint-1 = Intercambia dos fichas cualesquiera y vuelve a leer en sentido horario.
# d70f
lesson-2x2-jump-hint-2 = Después del intercambio, elige «Deslizar» y recorre el anillo.
# e3e1
lesson-2x2-jump-moral = Deslizar te mantiene en tu anillo. Un intercambio de dos fichas te lleva al otro.
# b0d7
lesson-2x2-learned-1 = El 2×2 tiene 24 configuraciones, en dos anillos de 12 que ningún deslizamiento une.
# 8219
lesson-2x2-learned-2 = Un invariante es algo que ningún movimiento cambia. Si el tablero y la meta difieren en uno, el rompecabezas es imposible.
# 5455
lesson-2x2-exit-question = ¿Cómo puedes saber, sin deslizar, si un 2×2 tiene solución?
# c90f
lesson-swaps-title = Intercambios: par o impar
# 8be4
lesson-swaps-teaser = Hay muchas formas de ordenar una fila, pero todas tienen algo en común.
# 4003
lesson-swaps-sort-title = Ordena intercambiando
# 3628
lesson-swaps-sort-text = Olvídate un rato de deslizar. Aquí puedes sacar dos fichas cualesquiera e intercambiarlas.
# a7cd
lesson-swaps-sort-prompt = Ordena la fila con exactamente 3 intercambios.
# bcaf
lesson-swaps-sort-hint-1 = Haz que cada intercambio deje una ficha en su sitio.
# 50e6
lesson-swaps-sort-hint-2 = Intercambia el 4 con el 1, luego el 5 con el 2 y luego el 5 con el 3.
# b003
lesson-swaps-sort-moral = Tres es el mínimo. Ahora vamos a malgastar algunos.
# 12a4
lesson-swaps-long-way-title = Por el camino largo
# 161c
lesson-swaps-long-way-text = Es la misma fila. Intenta primero ordenarla con exactamente 4 intercambios. Si no te sale, usa uno más.
# aa16
lesson-swaps-long-way-prompt = Ordena la fila con exactamente 5 intercambios.
# d97c
lesson-swaps-long-way-hint-1 = ¿Qué pasa si haces dos veces el mismo intercambio?
# 28b9
lesson-swaps-long-way-hint-2 = Ordénala con 3, luego intercambia el 1 con el 2 y vuelve a intercambiarlos.
# 16a6
lesson-swaps-long-way-moral = Sale con 3 y con 5, y saldría con 7. Pero parece que con 4 no sale nunca. Para ver por qué, necesitamos algo que contar.
# 61c9
lesson-swaps-count-title = Cuenta el desorden
# 8b2c
lesson-swaps-count-text = Una <b>inversión</b> es una pareja de fichas en el orden equivocado: la mayor va antes. No hace falta que sean vecinas. Aquí, el 4 y el 1 forman una de esas parejas.
# b8b4
lesson-swaps-count-prompt = ¿Cuántas inversiones tiene esta fila?
# 909c
lesson-swaps-count-reply-2 = Esas son solo las de fichas vecinas. También cuentan las parejas más separadas.
# 9f44
lesson-swaps-count-reply-14 = Has contado cada pareja dos veces. Desde cada ficha, mira solo hacia la derecha.
# 91a6
lesson-swaps-count-hint-1 = Para cada ficha, cuenta las fichas menores que tiene a su derecha.
# ba00
lesson-swaps-count-hint-2 = El 4 tiene tres: el 2, el 1 y el 3. Sigue con el 5.
# 9290
lesson-swaps-count-moral = 3 + 3 + 1 + 0 + 0 = 7, como se ve ahora en las esquinas de las fichas. Una fila ordenada no tiene ninguna.
# 85da
lesson-swaps-neighbours-title = Intercambia dos vecinas
# 53cf
lesson-swaps-neighbours-text = Intercambia fichas que estén <b>una al lado de la otra</b> y mira qué pasa con el número de inversiones.
# ca88
lesson-swaps-neighbours-prompt = ¿Qué efecto tiene en las inversiones un intercambio de vecinas?
# 3339
lesson-swaps-neighbours-right = Añade una o quita una
# 28c9
lesson-swaps-neighbours-wrong-1 = Siempre quita una
# ef7f
lesson-swaps-neighbours-reply-1 = Prueba con el 4 y el 5, que empiezan en el orden correcto.
# 1ad8
lesson-swaps-neighbours-wrong-2 = Depende de las demás fichas
# aa12
lesson-swaps-neighbours-reply-2 = Las demás fichas siguen a la izquierda o a la derecha de esas dos, igual que antes. ¿Qué parejas cambian de orden?
# 4bb1
lesson-swaps-neighbours-hint-1 = ¿Qué parejas de fichas cambian de orden con el intercambio?
# 6785
lesson-swaps-neighbours-moral = Solo esa pareja cambia de orden. Así que el número de inversiones pasa de impar a par, o de par a impar.
# bf72
lesson-swaps-afar-title = Intercambia a distancia
# eed2
lesson-swaps-afar-text = Aquí hay que intercambiar el 5 y el 2, pero tienen dos fichas en medio.
# 5374
lesson-swaps-afar-prompt = Ordena la fila intercambiando solo fichas vecinas.
# 7ecf
lesson-swaps-afar-hint-1 = Lleva el 5 hacia la derecha, intercambio a intercambio.
# 9476
lesson-swaps-afar-hint-2 = El 5 se cruza con el 3, el 4 y el 2. Luego el 2 retrocede y se cruza con el 4 y el 3.
# 9b67
lesson-swaps-afar-moral = Por el camino más rápido, hay dos cruces con cada ficha de en medio, y uno entre el 5 y el 2: 2 × 2 + 1 = 5 cambios entre par e impar. Por lejos que estén las dos fichas, sale un número impar. Así que <b>con todo intercambio, el número de inversiones pasa de impar a par</b>, o al revés.
# 9bd5
lesson-swaps-for-good-title = Par o impar, para siempre
# 5783
lesson-swaps-for-good-text = La fila empieza con 7 inversiones, la fila ordenada tiene 0, y con cada intercambio ese número pasa de impar a par, o al revés.
# 0d4b
lesson-swaps-for-good-prompt = ¿Podría alguien muy hábil ordenar 4 5 2 1 3 con exactamente 100 intercambios?
# a7e4
lesson-swaps-for-good-right = No: tras 100 intercambios, el número de inversiones vuelve a ser impar
# 34d5
lesson-swaps-for-good-wrong-1 = Sí: con 100 hay de sobra
# 4218
lesson-swaps-for-good-reply-1 = Un rodeo no escapa a la regla. Con cada intercambio de más, el número de inversiones también pasa de impar a par, o al revés.
# 7ef5
lesson-swaps-for-good-wrong-2 = Nadie puede saberlo sin probar
# 9a73
lesson-swaps-for-good-reply-2 = Tú sí. Impar, par, impar, par… ¿qué toca tras 100 intercambios?
# b685
lesson-swaps-for-good-hint-1 = Tras 2 intercambios, el número de inversiones vuelve a ser impar. ¿Y tras 4?
# 47d8
lesson-swaps-for-good-moral = Cualquier forma de ordenar esta fila usa un número impar de intercambios. En este sentido, cada configuración es <b>par</b> o <b>impar</b>, y a eso se le llama su <b>paridad</b>.
# d239
lesson-swaps-board-title = En un tablero de verdad
# d00e
lesson-swaps-board-text = Para contar las inversiones de un tablero, léelo como un libro, fila por fila, como si fuera una sola hilera larga.
# f014
lesson-swaps-board-prompt = ¿Cuántas inversiones tiene este tablero?
# d838
lesson-swaps-board-reply-1 = El 8 va antes que el 6, sí. ¿Le pasa lo mismo a otra ficha?
# a598
lesson-swaps-board-reply-5 = Has contado la casilla vacía como ficha 9. Las inversiones son parejas de fichas, así que sáltatela.
# 68f7
lesson-swaps-board-reply-7 = Has contado la casilla vacía como ficha 0. No es una ficha: sáltatela. Si fuera un 0, incluso la meta tendría 8 inversiones.
# f441
lesson-swaps-board-hint-1 = ¿Qué vas a hacer con la casilla vacía?
# 3d09
lesson-swaps-board-hint-2 = La hilera es 1 2 3 4 5 7 8 6.
# 0f27
lesson-swaps-board-moral = Tanto el 7 como el 8 van antes que el 6. Muchos programas guardan la casilla vacía como 0 y la cuentan por error. Aquí obtienen 7, y dan por imposible un tablero que está a un deslizamiento de la meta.
# f3b5
lesson-swaps-learned-1 = Todo intercambio cambia el número de inversiones de impar a par, o al revés.
# 40b8
lesson-swaps-learned-2 = Por eso, para ordenar una configuración se usa siempre un número par de intercambios, o siempre uno impar: esa es su paridad.
# 2872
lesson-swaps-learned-3 = Al contar inversiones, sáltate la casilla vacía. No es la ficha 0.
# fdfb
lesson-swaps-exit-question = ¿Por qué no hay ninguna fila que se pueda ordenar con 3 intercambios y también con 4?
# 2478
lesson-checkerboard-title = El damero y la demostración
# f985
lesson-checkerboard-teaser = Sigue a la casilla vacía y demuestra que nadie podía ganar el premio.
# 661a
lesson-checkerboard-trip-title = Un recorrido cerrado
# 34af
lesson-checkerboard-trip-text = El fondo está pintado como un damero, igual que en el ajedrez. Sigue a la casilla vacía en vez de a las fichas. Su <b>casa</b> es el sitio que ocupa en la meta: abajo a la derecha.
# 85e0
lesson-checkerboard-trip-prompt = Haz un recorrido cerrado: pasea la casilla vacía y devuélvela a casa, con al menos 7 deslizamientos en total.
# 1f22
lesson-checkerboard-trip-hint-1 = Las fichas pueden acabar en cualquier sitio.
# be84
lesson-checkerboard-trip-hint-2 = Di en voz alta el color de la casilla vacía después de cada deslizamiento.
# 99d9
lesson-checkerboard-trip-moral = Fíjate en ese número: no es 7, ni tampoco 9.
# 54dc
lesson-checkerboard-detour-title = El rodeo que quieras
# b37c
lesson-checkerboard-detour-text = Puedes pasearte por todo el tablero y cruzar tu propio camino tantas veces como quieras.
# 87b9
lesson-checkerboard-detour-prompt = ¿Puede un recorrido cerrado tener exactamente 99 deslizamientos?
# 7f54
lesson-checkerboard-detour-right = No: tras 99 deslizamientos, la casilla vacía está en el otro color
# 213f
lesson-checkerboard-detour-wrong-1 = Sí, con un rodeo lo bastante ingenioso
# 904e
lesson-checkerboard-detour-reply-1 = Cada deslizamiento del rodeo también cambia el color. Claro, oscuro, claro…
# f25d
lesson-checkerboard-detour-wrong-2 = No: el tablero es demasiado pequeño
# a300
lesson-checkerboard-detour-reply-2 = No hay límite de longitud. Yendo y viniendo, podrías hacer 100.
# 5e0b
lesson-checkerboard-detour-hint-1 = Su casa es de color claro. ¿En qué color está la casilla vacía tras 1, 2, 3 deslizamientos?
# 8df8
lesson-checkerboard-detour-moral = Cada deslizamiento cambia el color de la casilla vacía. Así que <b>todo recorrido cerrado tiene un número par de deslizamientos</b>.
# f6fb
lesson-checkerboard-swap-title = Deslizar es intercambiar
# 5aec
lesson-checkerboard-swap-text = Para las inversiones nos saltábamos la casilla vacía. Para los intercambios, imagina que es una pieza invisible que debe estar en su casa. Un deslizamiento la <b>intercambia</b> con una ficha y, además, la mueve un <b>paso</b>.
# 9098
lesson-checkerboard-swap-prompt = Desliza y observa los dos números. Luego elige «Cambiar» e intercambia dos fichas. ¿Qué descubres?
# 9a21
lesson-checkerboard-swap-right = Deslizar cambia la paridad de los dos; intercambiar dos fichas, solo la de uno
# 8575
lesson-checkerboard-swap-wrong-1 = Tanto deslizar como intercambiar cambian la paridad de los dos
# c984
lesson-checkerboard-swap-reply-1 = Vuelve a intercambiar dos fichas. ¿Se ha movido la casilla vacía?
# 691a
lesson-checkerboard-swap-wrong-2 = Deslizar cambia solo la paridad de uno; intercambiar dos fichas, la de los dos
# f6b8
lesson-checkerboard-swap-reply-2 = Desliza otra vez y fíjate en «impar» y «par».
# 0753
lesson-checkerboard-swap-hint-1 = Da igual lo grandes que sean los números. Fíjate solo en si cada uno es par o impar.
# 6492
lesson-checkerboard-swap-moral = En la meta los dos valen 0, y cada deslizamiento cambia la paridad de ambos. Así que en todo tablero con solución <b>coinciden</b>: los dos pares o los dos impares. Ahí está nuestro invariante.
# a379
lesson-proof-title = La demostración
# 7eeb
lesson-checkerboard-proof-text = Ya tienes todo lo necesario para demostrar que nadie habría podido ganar el premio.
# c02d
lesson-build-proof = Construye la demostración. Elige sus líneas en orden y deja fuera las falsas.
# 6ccb
lesson-checkerboard-proof-line-1 = Supongamos que una serie de deslizamientos resuelve el tablero. En ella, la casilla vacía sale de casa y vuelve a casa.
# 107e
lesson-checkerboard-proof-line-2 = Cada paso de ese recorrido cambia el color de la casilla vacía, así que hay un número par de deslizamientos.
# 98a8
lesson-checkerboard-proof-line-3 = Cada uno de esos deslizamientos es un intercambio, así que el tablero se ordena con un número par de intercambios.
# 86bb
lesson-checkerboard-proof-line-4 = Pero basta un intercambio para ordenarlo, así que, por la lección 3, siempre se necesita un número impar. Esa serie de deslizamientos no existe.
# 7708
lesson-checkerboard-proof-picture-1 = Las flechas muestran un recorrido así: arriba, arriba, izquierda, abajo, abajo, derecha, y otra vez en casa.
# 8629
lesson-checkerboard-proof-picture-2 = Desde su casa, de color claro, el recorrido pasa por oscuro, claro, oscuro, claro, oscuro, claro: 6 deslizamientos. Sus casillas oscuras están resaltadas.
# 6b6d
lesson-checkerboard-proof-picture-3 = Cada uno de los 6 pasos del recorrido intercambia la casilla vacía con una ficha: 6 intercambios.
# 5d9c
lesson-checkerboard-proof-picture-4 = La flecha muestra ese único intercambio: el 15 con el 14, en la fila de abajo.
# 8392
lesson-checkerboard-proof-wrong-1 = El 14 nunca puede adelantar al 15.
# 96fb
lesson-checkerboard-proof-reply-1 = Sí puede: tú lo conseguiste en la lección 1.
# a4ce
lesson-checkerboard-proof-wrong-2 = Un deslizamiento nunca cambia el número de inversiones.
# a5a8
lesson-checkerboard-proof-reply-2 = Uno hacia arriba o hacia abajo sí lo cambia: la ficha salta por encima de otras.
# 0885
lesson-begin-by-supposing = Empieza suponiendo que se puede y termina con algo que no puede ser cierto.
# fbdf
lesson-checkerboard-proof-hint-2 = El orden es: recorrido cerrado; por tanto, número par de deslizamientos; por tanto, número par de intercambios; pero el tablero es impar.
# b7e9
lesson-checkerboard-proof-moral = Eso vale para todos los caminos, de cualquier longitud. Ahora, sin mirar, dilo con tus palabras.
# 7c69
lesson-checkerboard-home-title = Ojo: ¿dónde está la casilla vacía?
# 8fc4
lesson-checkerboard-home-text = Alguien dice: «Este tablero está a 3 intercambios de la meta. Es un número impar, así que es imposible».
# 7b1e
lesson-checkerboard-home-prompt = Demuestra que se equivoca: resuélvelo.
# f250
lesson-checkerboard-home-hint-1 = Desliza el 2, luego el 3 y luego el 6.
# ed63
lesson-checkerboard-home-moral = Se olvidó de la casilla vacía. Estaba a 3 pasos de casa, e impar coincide con impar. «Impar es imposible» solo vale cuando la casilla vacía está en casa.
# 13e8
lesson-checkerboard-width-title = Ojo: «número par de inversiones»
# 7c15
lesson-checkerboard-width-text = Muchos libros dicen: «resoluble significa tener un número par de inversiones». Pero este tablero tiene 3, y está a un deslizamiento de la meta.
# f6ca
lesson-checkerboard-width-prompt = Desliza hacia los lados, hacia arriba y hacia abajo. ¿Qué se mantiene par en este tablero?
# 63eb
lesson-checkerboard-width-right = Las inversiones más las filas que separan la casilla vacía de su casa
# 9e8a
lesson-checkerboard-width-wrong-1 = Las inversiones
# 1a28
lesson-checkerboard-width-reply-1 = Solo si el ancho es impar. Aquí, una ficha que sube o baja salta por encima de otras tres.
# dcca
lesson-checkerboard-width-wrong-2 = Las inversiones más las columnas que separan la casilla vacía de su casa
# 9133
lesson-checkerboard-width-reply-2 = Desliza hacia un lado: las inversiones no cambian.
# 2f01
lesson-checkerboard-width-hint-1 = Hacia los lados, la hilera de fichas no cambia. ¿Por encima de cuántas fichas salta una que sube o baja?
# 8c6f
lesson-checkerboard-width-moral = Al subir o bajar, una ficha salta por encima de tantas fichas como indica el ancho, menos una. Con <b>ancho impar</b> ese número es par, así que bastan las inversiones para decidir. Con <b>ancho par</b>, suma las filas.
# ee0d
lesson-checkerboard-snail-title = Ojo: otra meta
# ff70
lesson-checkerboard-snail-text = El ancho es impar y no hay ninguna inversión. Pero esta vez la meta es un caracol.
# acce
lesson-checkerboard-snail-prompt = ¿Puede el tablero llegar a esta meta?
# 62b5
lesson-checkerboard-snail-right = No: la propia meta tiene un número impar de inversiones
# de8c
lesson-checkerboard-snail-wrong-1 = Sí: 0 es par
# 34dd
lesson-checkerboard-snail-reply-1 = Ser par solo sirve si la meta también lo es. Cuenta las inversiones de la meta.
# a8cb
lesson-checkerboard-snail-wrong-2 = No: la casilla vacía no está en casa
# 8d61
lesson-checkerboard-snail-reply-2 = Puede llegar en dos movimientos. Eso, por sí solo, no impide nada.
# 5260
lesson-checkerboard-snail-hint-1 = Fila por fila, en la meta se lee 1 2 3 8 4 7 6 5.
# 9ee6
lesson-checkerboard-snail-moral = El caracol tiene 7 inversiones. La regla nunca fue «ser par», sino «tener la <b>misma paridad que la meta</b>».
# d076
lesson-checkerboard-learned-1 = El problema 14-15 es imposible: un recorrido cerrado de la casilla vacía tiene un número par de deslizamientos, cada deslizamiento es un intercambio, y el tablero es impar.
# 1c35
lesson-checkerboard-learned-2 = En un tablero resoluble, el número de intercambios hasta la meta y el de pasos de la casilla vacía hasta su casa son los dos pares o los dos impares.
# 8e58
lesson-checkerboard-learned-3 = La regla del «número par de inversiones» necesita un ancho impar y una meta par.
# dbbe
lesson-checkerboard-exit-question = ¿Por qué es imposible el problema 14-15?
# d325
lesson-cycles-title = Toda posición par es alcanzable
# 3185
lesson-cycles-teaser = Lo impar es imposible. Un pequeño truco demuestra que nada más lo es.
# 3ed8
lesson-cycles-turn-title = Gira tres fichas
# 8bd1
lesson-cycles-turn-text = Con la casilla vacía en casa, los tableros impares son imposibles. ¡Eso aún no significa que los pares sean posibles! Para eso necesitamos un método.
# 6d82
lesson-cycles-turn-prompt = Resuelve este tablero usando solo las cuatro casillas de la derecha.
# 964e
lesson-cycles-turn-hint-1 = Haz que la casilla vacía dé una vuelta a ese cuadrado.
# 92e6
lesson-cycles-turn-hint-2 = Desliza 3, 5, 2, 3.
# 06a9
lesson-cycles-turn-moral = Tres fichas han ocupado cada una el lugar de la siguiente, y nada más ha cambiado. Eso es un <b>ciclo de tres</b>.
# b5c1
lesson-cycles-even-title = ¿Es par?
# b50e
lesson-cycles-even-text = Es el mismo tablero. Esta vez, haz trampa.
# 01e0
lesson-cycles-even-prompt = Resuélvelo con exactamente 2 intercambios.
# 51cb
lesson-cycles-even-hint-1 = Intercambia el 5 con el 2 y luego el 5 con el 3.
# 979d
lesson-cycles-even-moral = Un ciclo de tres son dos intercambios. Por eso un tablero par sigue siendo par, como tiene que ser.
# 7348
lesson-cycles-setup-title = Prepara, gira, deshaz
# 5407
lesson-cycles-setup-text = Ahora hay que girar el 1, el 2 y el 4, y la casilla vacía no está en su cuadrado. <screen>Puedes grabar movimientos y luego reproducirlos tal cual o al revés.</screen>
# 4fc1
lesson-cycles-setup-prompt = Resuélvelo: haz un movimiento de preparación, gira las tres fichas y deshaz la preparación.
# d4cf
lesson-cycles-setup-hint-1 = Aparta el 5 para que entre la casilla vacía.
# c3ba
lesson-cycles-setup-hint-2 = Desliza el 5. Gira con 2, 4, 1, 2. Luego devuelve el 5.
# a29e
lesson-cycles-setup-moral = Al deshacer la preparación, lo que había movido vuelve a su sitio. Solo quedan cambiadas las tres fichas giradas.
# f34c
lesson-cycles-any-three-title = Tres cualesquiera
# c1d1
lesson-cycles-any-three-text = Esta vez son el 1, el 3 y el 4, que no comparten ningún cuadrado. Pero la preparación puede ser tan larga y enredada como quieras, porque luego se deshace.
# 054b
lesson-cycles-any-three-prompt = Reúne el 1, el 3 y el 4 en un cuadrado, gíralos y deshaz la preparación.
# 0d72
lesson-cycles-any-three-hint-1 = Graba tu preparación como secuencia A. Después del giro, «A al revés» la deshace.
# 5e6a
lesson-cycles-any-three-hint-2 = Prepara con 4, 2, 5, 4, 2, 5: así el 4 y la casilla vacía entran en el cuadrado de la izquierda.
# 6898
lesson-cycles-any-three-hint-3 = Luego gira con 3, 1, 4, 3. Deshaz con 5, 2, 3, 5, 2, 3.
# 30e2
lesson-cycles-any-three-moral = En un tablero de 2×3 o mayor siempre hay espacio para reunir así tres fichas. Por tanto, deslizando se pueden girar <b>tres fichas cualesquiera</b> y dejar el resto como estaba.
# 68b1
lesson-cycles-last-two-title = Las dos últimas
# 693c
lesson-cycles-last-two-text = Toma un tablero par cualquiera. Un ciclo de tres pone la ficha 1 en su sitio, con ayuda de dos casillas posteriores. Otro coloca la 2, y así hasta que solo quedan dos fichas.
# 146a
lesson-cycles-last-two-prompt = Con dos fichas no hay ciclo de tres. ¿Y entonces?
# f387
lesson-cycles-last-two-right = Tienen que estar ya bien
# 87e4
lesson-cycles-last-two-wrong-1 = La mitad de las veces nos atascamos
# 1512
lesson-cycles-last-two-reply-1 = Atascarse sería quedar a un intercambio de la meta. ¿Puede acabar así un tablero par?
# 1909
lesson-cycles-last-two-wrong-2 = Hace falta un truco que intercambie dos fichas
# 6658
lesson-cycles-last-two-reply-2 = No existe: lo demostró la lección 4. Por suerte, no hace falta.
# 5f1d
lesson-cycles-last-two-hint-1 = El tablero empezó siendo par, y los ciclos de tres lo mantienen par. ¿Es par un solo intercambio?
# 3fe3
lesson-cycles-last-two-moral = Si estuvieran intercambiadas, el tablero sería impar, y es par. Así que <b>todo tablero par tiene solución</b>.
# f21f
lesson-cycles-half-title = Justo la mitad
# ef8f
lesson-cycles-half-text = Este tablero tiene 720 configuraciones. Intercambiar las fichas 1 y 2 convierte cada configuración resoluble en una imposible, y al revés.
# 1405
lesson-cycles-half-prompt = ¿Cuántas de las 720 tienen solución?
# 0890
lesson-cycles-half-reply-60 = Esas tienen la casilla vacía en casa. Puede estar en cualquiera de las seis casillas.
# 4aed
lesson-cycles-half-reply-720 = Las impares, no.
# b6da
lesson-cycles-half-hint-1 = El intercambio las empareja, y en cada pareja hay una configuración resoluble.
# 4882
lesson-cycles-half-moral = La mitad, en todo tablero despejado de 2×2 en adelante. En el juego del 15 son 10.461.394.944.000 posiciones.
# 72da
lesson-cycles-learned-1 = Prepara, gira, deshaz: deslizando se pueden girar tres fichas cualesquiera y dejar el resto como estaba.
# ba59
lesson-cycles-learned-2 = Los ciclos de tres ordenan cualquier tablero par, así que justo la mitad de las configuraciones tiene solución.
# 255c
lesson-cycles-exit-question = ¿Por qué todo tablero par tiene solución?
# 8669
lesson-breaking-title = Romper la regla
# 13cc
lesson-breaking-teaser = Con gemelas, o con una segunda casilla vacía, lo imposible se vuelve posible.
# 333e
lesson-breaking-pal-title = RATE YOUR MIND PAL
# 2948
lesson-breaking-pal-text = En este viejo rompecabezas hay que formar RATE YOUR MIND PAL («mide tu ingenio, amigo»). Parece igual que el 14-15: las dos últimas fichas están intercambiadas y la casilla vacía está en casa. Sin embargo, se puede resolver deslizando.
# 5ecc
lesson-breaking-pal-prompt = Averigua cómo. Llega a la meta con exactamente 2 intercambios.
# a282
lesson-breaking-pal-hint-1 = ¿Hay algún intercambio que nadie notaría?
# 08b9
lesson-breaking-pal-hint-2 = Intercambia la L con la A que tiene al lado. Luego intercambia las dos R.
# 0d14
lesson-breaking-pal-moral = Las fichas con la misma etiqueta son <b>gemelas</b>. Gracias a ellas, este tablero está a un intercambio de la meta, y también a dos.
# 1a8b
lesson-breaking-proof-title = ¿Dónde falla la demostración?
# 109a
lesson-breaking-proof-text = Una demostración no puede equivocarse con un rompecabezas al que se aplica. Así que alguna de sus líneas tiene que necesitar que todas las fichas sean distintas.
# dfd7
lesson-breaking-proof-prompt = ¿Qué línea falla cuando hay gemelas?
# cf7b
lesson-breaking-proof-right = Se ordena con un intercambio, así que toda forma de ordenarlo es impar
# 8242
lesson-breaking-proof-wrong-1 = Un recorrido cerrado tiene un número par de deslizamientos
# 6ebe
lesson-breaking-proof-reply-1 = Eso depende del fondo del tablero. Las etiquetas no intervienen.
# 4056
lesson-breaking-proof-wrong-2 = Cada deslizamiento es un intercambio
# ab18
lesson-breaking-proof-reply-2 = Lo sigue siendo: la casilla vacía y una ficha se cambian de sitio.
# 4152
lesson-breaking-proof-hint-1 = Piensa en lo que acabas de hacer con dos intercambios.
# 9594
lesson-breaking-proof-moral = Intercambiar gemelas cambia la paridad sin que se note. Con una pareja de gemelas, un tablero despejado de 2×3 o mayor alcanza todas las configuraciones.
# 6440
lesson-breaking-pools-title = De POOLS a LOOPS
# 1e60
lesson-breaking-pools-text = Para pasar de POOLS («charcos») a LOOPS («bucles»), la P y la L deben cambiarse de sitio. Eso es impar, así que algo más tiene que cambiarse también.
# d45c
lesson-breaking-pools-prompt = Resuélvelo deslizando. Este es difícil: hacen falta al menos 20 deslizamientos.
# bd67
lesson-breaking-pools-hint-1 = Si cada O vuelve a su propia casilla, no puedes ganar.
# 8efe
lesson-breaking-pools-hint-2 = Da vueltas a los cuadrados pequeños para cambiar el orden, y a todo el tablero para trasladar fichas.
# 7b7f
lesson-breaking-pools-moral = Las dos O se han cambiado de sitio por el camino. Con eso son dos intercambios, y los tableros pares tienen solución.
# 2919
lesson-breaking-second-text = Ahora no hay gemelas, y el 2 y el 3 están intercambiados. Pero hay dos casillas vacías. <screen>Si una ficha puede ir hacia dos lados, arrástrala o usa las flechas.</screen>
# e193
lesson-breaking-second-prompt = Resuélvelo deslizando.
# bfc9
lesson-breaking-second-hint-1 = En el cuadrado de la derecha solo hay dos fichas. ¿Puede una rodear a la otra?
# 9862
lesson-breaking-second-hint-2 = Desliza el 3 hacia abajo, el 2 a la izquierda, el 3 a la derecha y el 3 hacia arriba.
# 67ed
lesson-breaking-second-moral = Un intercambio, hecho solo deslizando. Con una sola casilla vacía, eso no podría ocurrir nunca.
# 97b0
lesson-breaking-twice-title = El mismo truco otra vez
# 13c3
lesson-breaking-twice-text = Este es el problema 14-15 sin la ficha 13. Tiene solución.
# 2174
lesson-breaking-twice-prompt = ¿Por qué falla esta vez la demostración?
# ccb3
lesson-breaking-twice-right = Las dos casillas vacías son gemelas
# 862e
lesson-breaking-twice-wrong-1 = Con menos fichas hay más espacio
# b4b1
lesson-breaking-twice-reply-1 = El espacio por sí solo no ayuda: un 100×100 con una casilla vacía cumple la regla.
# 38db
lesson-breaking-twice-wrong-2 = Ahora una casilla vacía puede quedarse en su color
# 6829
lesson-breaking-twice-reply-2 = Cada deslizamiento sigue llevando una casilla vacía al otro color.
# 9d21
lesson-breaking-twice-hint-1 = Con el tablero resuelto, ¿puedes distinguir una casilla vacía de la otra?
# deee
lesson-breaking-twice-moral = Pueden cambiarse de sitio sin que se note, y entonces ninguna ha hecho un recorrido cerrado. Comprueba siempre qué supone una demostración.
# 18f2
lesson-breaking-learned-1 = La regla de la paridad necesita que todas las fichas sean distintas y que haya exactamente una casilla vacía.
# f7c8
lesson-breaking-learned-2 = Intercambiar gemelas cambia la paridad sin que se note, y dos casillas vacías también son gemelas.
# fffc
lesson-breaking-exit-question = ¿Por qué las gemelas rompen la regla de la paridad?
# 6ec9
lesson-walls-title = Muros: anillos, salas y pasillos
# 72fc
lesson-walls-teaser = Levanta un muro, y ya no basta con ser par.
# 1b96
lesson-walls-ring-text = Nada puede entrar en un <b>muro</b>. Un muro en el centro convierte este tablero en un <b>anillo</b>.
# 1a3e
lesson-walls-ring-prompt = Resuélvelo.
# 025c
lesson-walls-ring-hint-1 = Solo se puede ir en dos sentidos.
# 8ae1
lesson-walls-ring-hint-2 = Desliza el 5 a la derecha y sigue dando la vuelta.
# 723a
lesson-walls-ring-moral = Lo único que puedes hacer con un anillo es girarlo, como las cuentas de un collar.
# 7e41
lesson-walls-parity-title = Ojo: fiarse de la paridad
# 940a
lesson-walls-parity-text = Este anillo está a dos intercambios de la meta, con la casilla vacía en casa. Así que es par.
# d818
lesson-walls-solvable-prompt = ¿Se puede resolver?
# e1aa
lesson-walls-parity-right = No: la ficha 1 tendría que adelantar
# 00eb
lesson-walls-parity-wrong-1 = Sí: como todo tablero par
# 0a38
lesson-walls-parity-reply-1 = Aquella demostración giraba tres fichas en un cuadrado de 2×2. ¿Ves algún cuadrado aquí?
# fb60
lesson-walls-parity-wrong-2 = Sí, con suficientes vueltas
# 1cab
lesson-walls-parity-reply-2 = Da unas cuantas. ¿Cambia alguna vez el orden a lo largo del anillo?
# 400e
lesson-walls-parity-hint-1 = Lee las fichas en sentido horario, aquí y en la meta.
# 99d7
lesson-walls-parity-moral = Lo impar sigue siendo imposible, pero ya no basta con ser par. Un anillo conserva todo su orden: solo alcanza 56 de sus 40.320 configuraciones.
# ecac
lesson-walls-rooms-title = Dos salas
# 35f8
lesson-walls-rooms-text = Estos muros dejan dos <b>salas</b>, con un <b>pasillo</b> entre ellas.
# a90e
lesson-walls-rooms-prompt = Lleva la casilla vacía a la esquina superior izquierda. ¿Qué les ocurre a las fichas 9 y 10 cuando pasa?
# ac68
lesson-walls-rooms-hint-1 = Llévala a la fila del medio y luego ve hacia la izquierda.
# 945a
lesson-walls-rooms-moral = El 9 y el 10 se han movido una casilla cada uno, y la casilla vacía solo puede volver empujándolos a donde estaban. Están <b>atrapados</b> y taponan el pasillo: ninguna ficha cambia nunca de sala.
# ac08
lesson-walls-adding-title = Ojo: sumar las salas
# d075
lesson-walls-adding-text = Un intercambio a la izquierda y otro a la derecha. Son dos, un número par.
# 679e
lesson-walls-adding-right = No: cada sala es impar por separado
# 0ca2
lesson-walls-adding-wrong-1 = Sí: el tablero entero es par
# ea4f
lesson-walls-adding-reply-1 = Para compensarse, los dos intercambios necesitan un ciclo de tres con fichas de las dos salas.
# 898f
lesson-walls-adding-wrong-2 = Sí: se lleva un intercambio por el pasillo
# 4f11
lesson-walls-adding-reply-2 = Ninguna ficha atraviesa el pasillo. El 9 y el 10 lo taponan.
# 1db2
lesson-walls-adding-hint-1 = La casilla vacía sale de una sala por donde entró. Así que cada visita es un recorrido cerrado.
# af41
lesson-walls-adding-moral = Cada sala es un rompecabezas aparte, con su propia paridad. Todas tienen que ser pares.
# 1adc
lesson-walls-mend-title = Arréglalo
# f498
lesson-walls-mend-text = Todas las salas tienen que quedar bien. <screen>El laboratorio las comprueba después de cada intercambio que haces.</screen>
# cecb
lesson-walls-mend-prompt = Haz que el tablero sea resoluble. ¿Puedes lograrlo sin tocar el 1, el 2, el 4 ni el 5?
# 835d
lesson-walls-mend-hint-1 = Cualquier intercambio dentro de una sala cambia su paridad.
# c759
lesson-walls-mend-hint-2 = Intercambia el 7 con el 8, y el 12 con el 13.
# 64e9
lesson-walls-mend-moral = Un intercambio en cada sala. Solo una de cada cuatro formas de desordenar estas dos salas tiene solución.
# d7ae
lesson-walls-corridor-title = Un pasillo
# 7681
lesson-walls-corridor-text = Aquí hay dos casillas vacías, así que la paridad desaparece. Aun así, el 1 y el 2 no pueden adelantarse: toda la fila de abajo es muro.
# d96a
lesson-walls-corridor-prompt = Vacía una sola casilla del muro para que el tablero tenga solución.
# 7409
lesson-walls-corridor-hint-1 = ¿Cómo se cruzan dos trenes en una vía única?
# c3a4
lesson-walls-corridor-hint-2 = Quitar un muro de un extremo solo alarga la vía.
# c9f7
lesson-walls-corridor-moral = En un apartadero, una ficha puede esperar mientras pasa la otra. Elige «Deslizar» y pruébalo.
# 0823
lesson-walls-learned-1 = Un anillo conserva todo su orden, así que no basta con ser par.
# 56aa
lesson-walls-learned-2 = Con una sola casilla vacía ninguna ficha cambia de sala, y cada sala tiene su propia paridad.
# 4898
lesson-walls-learned-3 = En un pasillo, las fichas no pueden adelantarse.
# b60a
lesson-walls-exit-question = ¿Cómo puede un tablero ser par y, aun así, imposible?
# da02
lesson-course-dominoes = Dominós y conteo
# e496
lesson-chessboard-teaser = Recorta dos esquinas, y los dominós ya no encajan. ¿Por qué?
# 965b
lesson-chessboard-cover-title = Cubre el tablero
# 7d7b
lesson-chessboard-cover-text = Un dominó cubre dos casillas vecinas. Este tablero ha perdido sus dos esquinas de arriba.
# da23
lesson-chessboard-cover-prompt = Cubre las 14 casillas.
# 3d18
lesson-chessboard-cover-hint-1 =
    { POINTER() ->
        [touch] Arrastra de una casilla libre a la de al lado. Toca un dominó para quitarlo.
       *[mouse] Arrastra de una casilla libre a la de al lado. Haz clic en un dominó para quitarlo. Con las flechas, pulsa Intro en cada una de las dos casillas.
    }
# 27d7
lesson-chessboard-cover-hint-2 = Ponlos todos en horizontal.
# 9954
lesson-chessboard-cover-moral = Siete dominós, sin ningún problema. Ahora recortamos otras dos esquinas.
# e0d5
lesson-chessboard-corners-title = Esquinas opuestas
# c6aa
lesson-chessboard-corners-text = Vuelve a haber 14 casillas, así que deberían bastar siete dominós.
# 7c76
lesson-chessboard-corners-prompt = Llega tan lejos como puedas: coloca al menos 6.
# 43fb
lesson-chessboard-corners-hint-1 = Empieza por los bordes y, mientras puedas, no dejes ninguna casilla aislada.
# 35d7
lesson-chessboard-corners-moral = Quedan dos casillas, y no son vecinas. Fíjate en sus colores.
# 013a
lesson-chessboard-count-title = Cuenta los colores
# b761
lesson-chessboard-count-text = Pongas donde pongas un dominó, cubre una casilla oscura y una clara. Este tablero tiene 8 casillas oscuras.
# 5225
lesson-chessboard-count-prompt = ¿Cuántas casillas claras tiene?
# 2d26
lesson-chessboard-count-reply-7 = No perdió una de cada color. ¿De qué color eran las dos esquinas?
# 12ee
lesson-chessboard-count-reply-8 = Eso era antes de recortar las esquinas.
# 9280
lesson-chessboard-count-hint-1 = Las esquinas opuestas tienen el mismo color.
# e34e
lesson-chessboard-count-moral = Seis dominós gastan todas las casillas claras. Las dos que quedan son siempre oscuras, y dos oscuras nunca son vecinas.
# 56ab
lesson-chessboard-proof-text = Un tablero de ajedrez completo tiene 12.988.816 recubrimientos. Sin dos esquinas opuestas no tiene ninguno, y no hace falta probar ni uno.
# 382c
lesson-chessboard-proof-line-1 = Supongamos que unos dominós lo cubren. Cada uno cubre una casilla oscura y una clara.
# 92c9
lesson-chessboard-proof-line-2 = Así que entre todos cubren tantas casillas oscuras como claras.
# 395d
lesson-chessboard-proof-line-3 = Pero el tablero tiene 32 casillas oscuras y 30 claras. Ese recubrimiento no existe.
# ecec
lesson-chessboard-proof-picture-1 = Hay un dominó resaltado, en la fila 4. Ocupa una casilla oscura y una clara.
# 6b5e
lesson-chessboard-proof-picture-2 = Los 30 dominós resaltados ocupan 30 casillas oscuras y 30 claras.
# 920e
lesson-chessboard-proof-picture-3 = Sobran dos casillas, arriba a la derecha y abajo a la izquierda. Las dos son oscuras.
# ba9b
lesson-chessboard-proof-wrong-1 = El tablero tiene un número impar de casillas.
# 8688
lesson-chessboard-proof-reply-1 = Tiene 62, que es par. No basta con contar casillas.
# e112
lesson-chessboard-proof-wrong-2 = Junto a una esquina recortada no cabe ningún dominó.
# 7d33
lesson-chessboard-proof-reply-2 = Caben muchos. Coloca uno y verás.
# ff84
lesson-chessboard-proof-moral = Oscuras menos claras es un <b>invariante</b>: colocar un dominó nunca lo cambia, y tendría que acabar en 0.
# 6e9c
lesson-chessboard-better-title = Recorta una casilla mejor
# 3c69
lesson-chessboard-better-text = Este tablero ha perdido una esquina clara.
# 1b05
lesson-chessboard-better-prompt = Pon un muro en exactamente una casilla más, de modo que el resto se pueda cubrir.
# 6b7f
lesson-chessboard-better-hint-1 = ¿De qué color sobran casillas?
# 69ec
lesson-chessboard-better-moral = Sirve cualquier casilla oscura. Un tablero de ajedrez que pierde una casilla de cada color siempre se puede cubrir: es el teorema de Gomory.
# 1df9
lesson-colour-trap-title = Ojo: fiarse de los colores
# 4f4d
lesson-chessboard-colours-text = Este tablero tiene 5 casillas oscuras y 5 claras.
# de45
lesson-chessboard-colours-prompt = ¿Se puede cubrir?
# 8e45
lesson-chessboard-colours-right = No: varias casillas necesitan la misma compañera
# abb6
lesson-chessboard-colours-wrong-1 = Sí: los colores están igualados
# e66b
lesson-chessboard-colours-reply-1 = Tienen que estarlo, pero ¿basta con eso? Intenta cubrir el extremo izquierdo.
# 27b6
lesson-chessboard-colours-wrong-2 = No: tiene un número impar de casillas
# 9fcf
lesson-chessboard-colours-reply-2 = Tiene 10.
# 9078
lesson-chessboard-colours-hint-1 = ¿Con qué casilla puede compartir dominó la de arriba a la izquierda? ¿Y la que está más abajo?
# 9b52
lesson-chessboard-colours-moral = Si los colores no están igualados, queda demostrado que es imposible. Si lo están, eso no demuestra nada. Lo que importa es que todo conjunto de casillas oscuras tenga suficientes vecinas claras: es el teorema de Hall.
# 4211
lesson-chessboard-learned-1 = Un dominó cubre una casilla de cada color, así que un tablero con más casillas de un color no se puede cubrir.
# 1bef
lesson-chessboard-learned-2 = No basta con que los colores estén igualados: también puede haber un grupo de casillas sin vecinas suficientes.
# 0d28
lesson-chessboard-exit-question = ¿Por qué no se puede cubrir con dominós el tablero de ajedrez mutilado?
# 6504
lesson-hole-title = Adónde puede ir el hueco
# 78c9
lesson-hole-teaser = Los dominós también se deslizan, y su hueco se mueve de forma sorprendente.
# e843
lesson-hole-slide-title = Desliza un dominó
# 1c13
lesson-hole-slide-text = Queda una casilla sin cubrir: el <b>hueco</b>. Un dominó puede deslizarse hasta él, pero solo a lo largo.
# 30b0
lesson-hole-slide-prompt = Lleva el hueco a la esquina inferior derecha.
# a0f3
lesson-hole-slide-hint-1 =
    { POINTER() ->
        [touch] Toca un dominó que apunte al hueco.
       *[mouse] Haz clic en un dominó que apunte al hueco, o usa las flechas.
    }
# f23b
lesson-hole-slide-hint-2 = El camino del hueco es: derecha, abajo, abajo, derecha.
# 2a19
lesson-hole-slide-moral = El hueco ha cruzado todo el tablero en 4 deslizamientos. Cada vez ha saltado <b>dos casillas</b>, hasta el otro extremo del dominó.
# 4ea3
lesson-hole-everywhere-text = Cada casilla en la que ha estado el hueco recibe un punto.
# bff7
lesson-hole-everywhere-prompt = Lleva el hueco a todas las casillas que pueda alcanzar.
# 322c
lesson-hole-everywhere-hint-1 = En un callejón sin salida, vuelve por donde viniste.
# a00b
lesson-hole-everywhere-hint-2 = Busca dominós que apunten a una casilla con punto.
# 895a
lesson-hole-everywhere-moral = Solo 9 de las 25 casillas, y siguen un patrón.
# 990b
lesson-hole-colours-text = El hueco se queda en casillas claras. La casilla resaltada, en la fila 2 y la columna 2, también es clara.
# 7d11
lesson-hole-colours-prompt = Con los dominós colocados de otra forma, ¿podría el hueco llegar desde su esquina hasta esa casilla?
# c876
lesson-hole-colours-right = No: no sale de las filas 1, 3 y 5
# c73b
lesson-hole-colours-wrong-1 = Sí: es del color adecuado
# 06f5
lesson-hole-colours-reply-1 = El color es un invariante, pero hay otro más fuerte. Fíjate en la fila del hueco.
# 5967
lesson-hole-colours-wrong-2 = Sí, con un rodeo lo bastante largo
# 4b27
lesson-hole-colours-reply-2 = Cada salto del rodeo cambia la fila en 2, o no la cambia.
# 25ff
lesson-hole-colours-hint-1 = Empieza en la fila 1 y salta las casillas de dos en dos.
# c1c8
lesson-hole-colours-moral = Si la fila es impar, sigue siendo impar, y lo mismo la columna. Eso deja más o menos la cuarta parte de un tablero grande.
# 7df7
lesson-hole-loops-title = Sin recorridos cerrados
# f8dd
lesson-hole-loops-text = Las flechas muestran todos los saltos. ¿Podrían formar un bucle? Un bucle de saltos encerraría una zona de 1×1, de 1×3, de 3×3 o con recodos: siempre un número <b>impar</b> de casillas.
# fa8a
lesson-hole-loops-prompt = ¿Por qué eso descarta los bucles?
# dd7c
lesson-hole-loops-right = Los dominós no pueden cubrir un número impar de casillas
# 15e0
lesson-hole-loops-wrong-1 = El hueco acabaría en el color equivocado
# e5fa
lesson-hole-loops-reply-1 = Nunca cambia de color. Piensa en las casillas encerradas.
# 52e8
lesson-hole-loops-wrong-2 = El tablero es demasiado pequeño para un bucle
# 272f
lesson-hole-loops-reply-2 = A un bucle le bastan 3×3 casillas. ¿Qué cubriría la del centro?
# 2807
lesson-hole-loops-hint-1 = El cerco está hecho de dominós enteros, así que ningún dominó lo atraviesa.
# 4125
lesson-hole-loops-moral = Por eso, en un tablero despejado, los caminos del hueco forman un <b>árbol</b>. Hay un solo camino a cada casilla, y una sola posición con el hueco en ella.
# 6065
lesson-hole-frozen-title = Bloqueado o móvil
# 7198
lesson-hole-frozen-text = Un recubrimiento está <b>bloqueado</b> si ningún dominó apunta al hueco. Si no, es <b>móvil</b>.
# b239
lesson-hole-frozen-prompt = Cubre este tablero de modo que algún dominó pueda deslizarse.
# c3d9
lesson-hole-frozen-hint-1 = ¿A qué lado del hueco cabe un dominó que apunte hacia él?
# ecce
lesson-hole-frozen-hint-2 = Pon uno en horizontal, justo a la derecha del hueco. Luego sigue por el borde.
# 1915
lesson-hole-frozen-moral = Este tablero tiene 8 recubrimientos, y solo 2 son móviles. Para contar los móviles, cuéntalos todos y resta los bloqueados.
# b9cf
lesson-hole-learned-1 = El hueco salta dos casillas, así que tanto su fila como su columna conservan la paridad.
# a0b8
lesson-hole-learned-2 = Un bucle encerraría un número impar de casillas, así que en un tablero despejado los caminos del hueco forman un árbol.
# c249
lesson-hole-exit-question = ¿Por qué el hueco nunca puede recorrer un bucle?
# a1b5
lesson-tests-title = Pruebas exhaustivas
# c653
lesson-tests-teaser = Prueba todos los movimientos desde todas las posiciones, sin repetir ninguno.
# 7fdb
lesson-tests-every-title = Prueba todos los movimientos
# ff36
lesson-tests-every-text = Trabajas probando rompecabezas en una fábrica. Una <b>prueba exhaustiva</b> hace todos los movimientos posibles desde todas las posiciones. El 2×2 tiene 12 posiciones, en un anillo.
# 7ecb
lesson-tests-every-prompt = ¿Cuántos movimientos tiene que hacer, como mínimo, una prueba exhaustiva?
# de11
lesson-tests-every-reply-12 = Así se visita cada posición, pero solo se prueba uno de sus movimientos. Deslizar hacia atrás también es un movimiento.
# 51e6
lesson-tests-every-reply-48 = Solo cuentan las 12 posiciones que puedes alcanzar.
# 023d
lesson-tests-every-hint-1 = ¿Cuántas fichas pueden deslizarse en cada posición?
# 5a1a
lesson-tests-every-moral = 12 posiciones con 2 movimientos cada una: todas las líneas del mapa, una vez en cada sentido.
# 563c
lesson-tests-walk-title = Recorre una
# 1c6d
lesson-tests-walk-text = Una prueba <b>mínima</b>, lo más corta posible, nunca repite un movimiento. Deslizar una ficha de vuelta es otro movimiento, así que está permitido.
# f59b
lesson-tests-walk-prompt = Haz los 24 movimientos, cada uno una sola vez.
# d409
lesson-tests-walk-hint-1 = Sigue en el mismo sentido hasta volver al inicio.
# f767
lesson-tests-walk-hint-2 = 12 deslizamientos en un sentido y luego 12 en el otro.
# 3ba6
lesson-tests-walk-moral = Has terminado donde empezaste. En una prueba mínima siempre es así, porque cada posición tiene tantas entradas como salidas.
# 240b
lesson-tests-turn-title = Retrocede antes
# e70f
lesson-tests-turn-text = Hay otras pruebas mínimas. No hace falta completar una vuelta antes de cambiar de sentido.
# 8eb1
lesson-tests-turn-prompt = Haz 3 deslizamientos en un sentido, retrocede y, aun así, termina en 24.
# b970
lesson-tests-turn-hint-1 = Si vuelves a cambiar de sentido demasiado pronto, dejas un tramo al que ya no puedes llegar.
# 47da
lesson-tests-turn-hint-2 = 3 en un sentido, 12 hacia atrás y luego 9 en el primer sentido.
# df0f
lesson-tests-turn-moral = Después del primer cambio de sentido ya no tenías elección: una vuelta entera hacia atrás, y luego el resto.
# 016f
lesson-tests-count-title = Cuéntalas
# b217
lesson-tests-count-text = Así que una prueba mínima queda fijada por dos elecciones: en qué sentido sales y tras cuántos deslizamientos retrocedes por primera vez.
# 42e1
lesson-tests-count-prompt = ¿Cuántas pruebas mínimas tiene el 2×2?
# 5076
lesson-tests-count-reply-12 = Esas son las de un sentido. Podrías salir en el otro.
# 36ca
lesson-tests-count-reply-22 = También puedes retroceder después de una vuelta entera.
# 055e
lesson-tests-count-hint-1 = Puedes retroceder tras 1, 2… o 12 deslizamientos.
# fc26
lesson-tests-count-moral = 2 sentidos × 12 puntos donde retroceder = 24 pruebas. En un anillo, y rara vez fuera de él, ese número coincide con su longitud.
# 626f
lesson-tests-stuck-title = No te atasques
# 6996
lesson-tests-stuck-text = Con una sola ficha, una posición es simplemente la casilla en la que está. Hay 14 movimientos que probar, y es fácil atascarse. Las flechas muestran los que quedan desde aquí.
# 0f21
lesson-tests-stuck-prompt = Haz con la ficha los 14 movimientos, cada uno una sola vez.
# dec8
lesson-tests-stuck-hint-1 = La primera vez que entres en una casilla, fíjate en el camino de vuelta. Deja esa salida para el final.
# 975d
lesson-tests-stuck-hint-2 = Derecha, derecha, abajo, izquierda, izquierda, arriba. Abajo, derecha, arriba, abajo, derecha, arriba, izquierda, izquierda.
# 534e
lesson-tests-stuck-moral = Ahora las flechas muestran tu <b>última salida</b> de cada casilla. En toda prueba mínima forman un árbol que lleva de vuelta al inicio. Y si dejas para el final cualquier árbol así, no te atascas.
# b903
lesson-tests-formula-title = Cuenta sin recorrer
# 48d4
lesson-tests-formula-text = Elige, pues, un árbol de últimas salidas: este tablero tiene 15. Luego elige un orden para las demás salidas: 2 formas en el inicio, 2 en cada una de las dos casillas centrales y 1 en las otras.
# 2f69
lesson-tests-formula-prompt = ¿Cuántas pruebas mínimas tiene este tablero?
# bfd0
lesson-tests-formula-reply-21 = Cada elección se combina con todas las demás, así que multiplica.
# 6449
lesson-tests-formula-reply-60 = Hay dos casillas centrales, y el inicio tiene su propia elección.
# 1a7d
lesson-tests-formula-hint-1 = Calcula 15 × 2 × 2 × 2.
# c91d
lesson-tests-formula-moral = Es el teorema BEST, y así es como cuenta el laboratorio. Una prueba del juego del 8 tiene 483.840 movimientos, y el número de pruebas tiene 90.281 cifras.
# 0dd2
lesson-tests-learned-1 = Una prueba exhaustiva mínima usa cada línea del mapa una vez en cada sentido. El 2×2 tiene 24 pruebas así.
# 92d1
lesson-tests-learned-2 = Su número es el de árboles de últimas salidas multiplicado por el de ordenaciones de todas las demás salidas.
# 44ae
lesson-tests-exit-question = ¿Por qué el 2×2 tiene 24 pruebas mínimas?
# 3eec
lesson-course-searching = Búsquedas
# b04d
lesson-search-title = Cómo busca una máquina
# 6fb9
lesson-search-teaser = Mira crecer un árbol de búsqueda, dale sentido de la orientación y observa cómo se agota.
# 6b3f
lesson-search-blind-title = Probarlo todo
# 85d9
lesson-search-blind-text = <b>Expandir</b> una posición es hacer todos los movimientos desde ella. Las posiciones nuevas esperan en la <b>frontera</b>. La <b>búsqueda en anchura</b> siempre expande la que lleva menos movimientos, un número que se llama <b>g</b>.
# 15d8
lesson-search-blind-prompt = Pulsa Paso varias veces y luego Ejecutar. ¿Cuántas posiciones expande?
# 32ad
lesson-search-blind-reply-8 = Esa es la longitud de la solución. Busca la palabra «expandidas».
# 7da8
lesson-search-blind-hint-1 = Pulsa Ejecutar y espera a que encuentre la meta.
# 2305
lesson-search-blind-moral = Probó antes todos los caminos más cortos, así que sus 8 movimientos son el mínimo. Pero no tenía ni idea de adónde iba.
# 4648
lesson-search-guess-title = Estima lo que falta
# 3e5d
lesson-search-guess-text = Cuenta las filas y columnas que separan cada ficha de su casa, y súmalas. Es la <b>distancia Manhattan</b>, una estimación que se llama <b>h</b>. La casilla vacía no cuenta.
# 971f
lesson-search-guess-prompt = ¿Cuánto vale h en este tablero?
# 0074
lesson-search-guess-reply-5 = Hay cinco fichas fuera de casa, pero una de ellas está a más de una casilla.
# 753d
lesson-search-guess-hint-1 = Las fichas 3, 6 y 8 están en casa.
# fdd1
lesson-search-guess-hint-2 = La ficha 5 tiene que subir una fila y desplazarse una columna.
# c492
lesson-search-guess-moral = Un movimiento desplaza una ficha una casilla, así que faltan al menos 6 movimientos. Esta estimación nunca se pasa.
# 3a0b
lesson-search-astar-title = Sentido de la orientación
# 9aa1
lesson-search-astar-text = La búsqueda llamada A* expande la posición con menor <b>f = g + h</b>: los movimientos hechos más la estimación de los que faltan.
# 9d17
lesson-search-astar-prompt = Avanza paso a paso hasta la meta. ¿Cuántas posiciones expande A*?
# e243
lesson-search-astar-reply-251 = Eso era con la búsqueda en anchura. Sigue esta paso a paso.
# 3cf3
lesson-search-astar-hint-1 = Debajo de cada posición aparece g + h = f. La siguiente es la de menor f en la frontera.
# ab58
lesson-search-astar-moral = Los mismos 8 movimientos, con mucho menos trabajo. Como h nunca se pasa, a A* no se le puede escapar un camino más corto.
# d7ca
lesson-search-greedy-title = Demasiado voraz
# fb21
lesson-search-greedy-text = La <b>búsqueda voraz</b> se olvida de g y toma lo que parece más cercano. Este tablero se puede resolver en 10 movimientos.
# a62e
lesson-search-greedy-prompt = Ejecútala. ¿Cuántos movimientos tiene su solución?
# 202e
lesson-search-greedy-reply-10 = Esa es la más corta. Mira cuál encuentra la búsqueda voraz.
# 17d8
lesson-search-greedy-hint-1 = Pulsa Ejecutar y lee la línea que lleva ✓.
# f31b
lesson-search-greedy-moral = Lo que parece más cercano puede ser el camino largo. Al contar los movimientos ya hechos, A* no se deja engañar.
# 0a9f
lesson-search-half-title = Hasta agotarse
# 9826
lesson-search-half-text = Cinco fichas y una casilla vacía se pueden colocar de 720 formas. Aquí el 4 y el 5 están cambiados de sitio.
# 513d
lesson-search-half-prompt = Ejecuta A* hasta que se detenga. ¿Cuántas posiciones ha expandido?
# c221
lesson-search-half-reply-720 = Esas son todas las configuraciones. ¿Las ha encontrado todas?
# b2ef
lesson-search-half-hint-1 = Mira cómo crece la frontera y luego se reduce a nada.
# 18a0
lesson-search-half-moral = Justo la mitad. La meta está en la otra mitad, y ninguna estimación puede llevar hasta allí.
# e046
lesson-search-think-title = Primero, piensa
# 9be9
lesson-search-think-text = La mitad de las configuraciones del juego del 15 son 10.461.394.944.000 posiciones: muchas más de las que caben en la memoria de una máquina.
# 8327
lesson-search-think-prompt = Tu programa no termina nunca con este tablero. ¿Qué debería hacer?
# 7627
lesson-search-think-right = Comprobar la paridad antes de buscar
# 8aea
lesson-search-think-wrong-1 = Usar una estimación mejor
# 6f51
lesson-search-think-reply-1 = Una estimación solo cambia el orden. Si no hay meta que encontrar, hay que expandirlas todas.
# ec0d
lesson-search-think-wrong-2 = Rendirse al cabo de un minuto y decir «imposible»
# 7382
lesson-search-think-reply-2 = Un tablero difícil, pero con solución, recibiría la misma respuesta.
# 8d90
lesson-search-think-hint-1 = ¿Qué distinguía las dos mitades en las lecciones sobre intercambios?
# 1a38
lesson-search-think-moral = Contar intercambios lleva un instante y dice en qué mitad está un tablero. Busca solo cuando la respuesta sea que sí.
# 90ad
lesson-search-learned-1 = La búsqueda en anchura halla el mínimo de movimientos probando antes todos los caminos más cortos.
# b9f3
lesson-search-learned-2 = A* hace lo mismo con menos trabajo, si su estimación nunca se pasa. La búsqueda voraz puede ir por el camino largo.
# fc38
lesson-search-learned-3 = En un tablero imposible, una búsqueda tiene que ver la mitad de las configuraciones. La paridad lo sabe al instante.
# 15f6
lesson-search-exit-question = ¿Por qué una estimación mejor no ayuda en un tablero imposible?
# ad92
lesson-course-solving = Resolver a mano
# 4f87
lesson-method-title = Resuélvelo como una persona
# ff51
lesson-method-teaser = Fila por fila, y las dos últimas fichas de cada una, juntas.
# d082
lesson-method-walk-title = Lleva una ficha
# 8d4a
lesson-method-walk-text = Olvida todas las fichas menos una. Solo puede avanzar a la casilla vacía, así que <b>conduce la casilla vacía a donde debe ir la ficha</b>, deslízala y repite.
# 7f68
lesson-method-walk-prompt = Lleva el 1 a la esquina superior izquierda.
# 7492
lesson-method-walk-hint-1 = Después de cada paso, la casilla vacía queda detrás del 1. Hazla pasar por un lado, sin mover el 1.
# f002
lesson-method-walk-hint-2 = Sube el 1. Luego desliza el 7, el 5 y el 1, y rodéalo una vez más.
# 6af2
lesson-method-walk-moral = Así llegan a casa todas las fichas de una fila, menos las dos últimas. Cuando una ficha ya esté en casa, rodéala.
# 1f92
lesson-method-corner-title = La última ficha de una fila
# 8d8c
lesson-method-corner-text = El 1 y el 2 están en casa, y el 3 está justo debajo de su esquina. Inténtalo.
# 9508
lesson-method-corner-prompt = ¿Puede el 3 llegar a casa sin que se muevan el 1 ni el 2?
# 5bcc
lesson-method-corner-right = No: la esquina es un callejón sin salida
# 5ea1
lesson-method-corner-wrong-1 = Sí: sacando antes el 6
# 8949
lesson-method-corner-reply-1 = El 6 sale por la casilla de debajo de la esquina, y entonces le cierra el paso al 3. Pruébalo.
# 64d8
lesson-method-corner-wrong-2 = No: este tablero es imposible
# 2799
lesson-method-corner-reply-2 = Tiene solución, pero el 2 debe apartarse un rato.
# d99f
lesson-method-corner-hint-1 = Mientras el 2 no se mueva, ¿cuántas entradas tiene la esquina?
# 4e62
lesson-method-corner-moral = La ficha que sale de un callejón sin salida es la única que puede volver a entrar. Por eso las dos últimas fichas de una fila entran <b>juntas</b>.
# 64af
lesson-method-pair-title = Estaciona, junta y gira
# ba9a
lesson-method-pair-text = El 2 está <b>estacionado</b> en la esquina, en la casa del 3. <b>Junta</b> el 3 con él por debajo, y luego <b>gira</b> los dos para que entren.
# e142
lesson-method-pair-prompt = Termina la fila de arriba.
# 7390
lesson-method-pair-hint-1 = No muevas el 1 ni el 2, y pon el 3 justo debajo del 2.
# 454a
lesson-method-pair-hint-2 = Ahora conduce la casilla vacía hasta dejarla entre el 1 y el 2, sin mover el 3. Desliza el 2 y luego el 3.
# ade6
lesson-method-pair-moral = Si la segunda ficha queda encerrada al lado de la estacionada, bájala dos filas y vuelve a estacionar la primera.
# 0691
lesson-method-column-title = Las dos últimas filas
# bff1
lesson-method-column-text = Una pareja necesita espacio debajo, así que las dos últimas filas se colocan <b>columna por columna</b>. Es el mismo truco, pero de lado.
# 9f1e
lesson-method-column-prompt = Lleva a casa el 4 y el 7, y conserva la fila de arriba.
# 3fb7
lesson-method-column-hint-1 = Estaciona el 4 en la esquina, en la casa del 7. Luego pon el 7 justo a su derecha.
# 55e7
lesson-method-column-hint-2 = Conduce la casilla vacía hasta encima del 4. Desliza el 4 y luego el 7.
# 3f13
lesson-method-column-moral = En un tablero más ancho, haz lo mismo con cada columna hasta que quede un cuadrado de cuatro casillas.
# 9c18
lesson-method-square-title = El último cuadrado
# b760
lesson-method-square-text = Quedan tres fichas. En su cuadrado solo pueden dar vueltas.
# bc7c
lesson-method-square-prompt = Termina el tablero.
# be6f
lesson-method-square-hint-1 = Desliza 6, 8, 5, 6.
# 5205
lesson-method-square-moral = Sirven los dos sentidos. Uno es más largo, nada más.
# 96a1
lesson-method-whole-title = Un rompecabezas entero
# 4a6d
lesson-method-whole-text = Dos filas, dos columnas y el último cuadrado. Tómate tu tiempo.
# c419
lesson-method-whole-prompt = Lleva todas las fichas a su casa.
# cf6e
lesson-method-whole-hint-1 = Lleva a casa el 1 y luego el 2. Estaciona el 3 en la esquina superior derecha, pon el 4 debajo y gira.
# 7aea
lesson-method-whole-hint-2 = La segunda fila es igual: primero el 5 y el 6, y luego el 7 y el 8 juntos.
# 5e49
lesson-method-whole-hint-3 = Estaciona el 9 en la esquina inferior izquierda, pon el 13 a su derecha y gira. Haz lo mismo con el 10 y el 14.
# 9601
lesson-method-whole-moral = Ya puedes resolver un tablero de cualquier tamaño, siempre que tenga solución.
# 6bae
lesson-method-stuck-title = Cuando el cuadrado no cuadra
# 8102
lesson-method-stuck-text = Alguien ha seguido el método, y el 5 y el 6 han quedado cada uno en la casa del otro.
# 5414
lesson-method-stuck-prompt = ¿Se resolvería con otro intento?
# 3a6b
lesson-method-stuck-right = No: el tablero era imposible desde el principio
# 669b
lesson-method-stuck-wrong-1 = Sí: girando el cuadrado en el otro sentido
# 8b9f
lesson-method-stuck-reply-1 = Dar vueltas nunca cambia qué ficha va detrás de cuál. Pruébalo.
# 30c8
lesson-method-stuck-wrong-2 = Sí: mezclándolo y empezando de nuevo
# 1cdc
lesson-method-stuck-reply-2 = Todos los intentos acaban como este. Las lecciones 1 a 4 explican por qué.
# 05ca
lesson-method-stuck-hint-1 = Bastaría un intercambio para terminarlo. ¿Se puede hacer un solo intercambio deslizando?
# a823
lesson-method-stuck-moral = El método sirve también de comprobación. Acaba en la meta o con dos fichas intercambiadas, y eso no se arregla deslizando.
# 4c97
lesson-method-learned-1 = Ve fila por fila y, en las dos últimas filas, columna por columna.
# 9bf5
lesson-method-learned-2 = Las dos últimas fichas de una fila o columna entran juntas: estaciona, junta y gira.
# 2c11
lesson-method-learned-3 = Si quedan dos fichas intercambiadas, el tablero es imposible.
# ebf4
lesson-method-exit-question = ¿Por qué entran juntas las dos últimas fichas de una fila?
# 541c
lesson-course-graphs = Más allá de la cuadrícula
# af18
lesson-bridges-title = Rompe el damero
# 4da4
lesson-bridges-teaser = Un puente puede ganar el premio. Averigua cuál.
# 140b
lesson-bridges-free-title = Tiende un puente
# ca49
lesson-bridges-free-text = Un <b>puente</b> une dos casillas que no son vecinas, y las fichas pueden deslizarse por él. <screen>Arrastra de una casilla a otra para tender uno.</screen>
# 45ee
lesson-bridges-free-prompt = Encuentra un puente que haga resoluble el problema 14-15.
# 3503
lesson-bridges-free-hint-1 = No sirve cualquier puente. Prueba con uno corto.
# 647b
lesson-bridges-free-hint-2 = Une las casillas de las fichas 1 y 6.
# 980c
lesson-bridges-free-moral = Un solo puente, y el rompecabezas imposible tiene solución. ¿Habría servido cualquier puente?
# 8e42
lesson-bridges-vain-title = Puentes a ninguna parte
# 68f3
lesson-bridges-vain-text = Cada puente da a las fichas un camino nuevo. Sin embargo, algunos no cambian nada.
# 553c
lesson-bridges-vain-prompt = Tiende 3 puentes de modo que el rompecabezas siga siendo imposible.
# de3a
lesson-bridges-vain-hint-1 = Prueba a unir los dos extremos de una fila.
# 4064
lesson-bridges-vain-hint-2 = Une las casillas de las fichas 1 y 4, las del 5 y el 8, y las del 9 y el 12.
# 2d53
lesson-bridges-vain-moral = Tres atajos, y no sirven de nada. Mira dónde caen los extremos de cada uno en el damero.
# 4913
lesson-bridges-rule-title = Encuentra la regla
# 6d3e
lesson-bridges-rule-text = Este es el damero de la lección 4. <screen>Prueba tu idea con un puente cada vez: Deshacer lo quita.</screen>
# b0d9
lesson-bridges-rule-prompt = ¿Qué puentes liberan el rompecabezas?
# 7575
lesson-bridges-rule-right = Los que unen dos casillas del mismo color
# 10cb
lesson-bridges-rule-wrong-1 = Los que unen una casilla clara y una oscura
# 78ff
lesson-bridges-rule-reply-1 = Eso ya lo hace cualquier deslizamiento normal. Prueba con las casillas del 1 y el 4.
# 9437
lesson-bridges-rule-wrong-2 = Solo los que acaban en el 14 o en el 15
# 65e3
lesson-bridges-rule-reply-2 = Prueba con las casillas del 1 y el 6, lejos de los dos.
# a5e2
lesson-bridges-rule-wrong-3 = Solo los inclinados
# 7ee1
lesson-bridges-rule-reply-3 = Prueba con las casillas del 1 y el 3, y luego con las del 1 y el 7.
# 9dfe
lesson-bridges-rule-hint-1 = La demostración necesitaba que cada deslizamiento cambiara el color de la casilla vacía. ¿Qué puentes estropean eso?
# d0ba
lesson-bridges-rule-moral = Por un puente de claro a oscuro, un deslizamiento sigue cambiando el color de la casilla vacía, y la demostración sigue en pie. <b>Solo la rompe un puente entre casillas del mismo color.</b>
# f5cd
lesson-bridges-lap-title = Un recorrido cerrado impar
# 0495
lesson-bridges-lap-text = Este puente une dos casillas claras. El tablero está a 3 intercambios de la meta con la casilla vacía en casa, así que sin el puente sería imposible.
# ea60
lesson-bridges-lap-prompt = Resuélvelo con un solo recorrido cerrado de la casilla vacía. Son 5 deslizamientos.
# 6b11
lesson-bridges-lap-hint-1 = Sal por el tablero, pasando por las fichas que están fuera de su sitio, y vuelve a casa por el puente.
# a125
lesson-bridges-lap-hint-2 = Desliza 6, 12, 11, 7 y luego 6.
# a7b2
lesson-bridges-lap-moral = Cinco deslizamientos son cinco intercambios: un número impar y, sin embargo, la casilla vacía está en casa. Un recorrido así es un <b>ciclo impar</b>. No encaja en ningún damero, y cada vuelta convierte lo impar en par.
# 2f88
lesson-bridges-prize-title = Gana el premio
# 42db
lesson-bridges-prize-text = Una vuelta a cualquier ciclo impar hace par el problema 14-15 y, por la lección 5, todo tablero par tiene solución. Con este puente, basta con esa vuelta.
# 9c53
lesson-bridges-prize-prompt = Resuélvelo. Son 3 deslizamientos.
# 91bb
lesson-bridges-prize-hint-1 = El puente forma un ciclo de tres casillas en la fila de abajo.
# b60f
lesson-bridges-prize-hint-2 = Desliza 14, 15 y luego 14.
# c3fb
lesson-bridges-prize-moral = El 14 ha rodeado al 15. Con un ciclo impar, deslizando se alcanzan <b>todas las configuraciones</b>, y no solo la mitad.
# de54
lesson-bridges-count-title = Cuéntalos
# c5fd
lesson-bridges-count-text = Hay 120 parejas de casillas. De ellas, 24 son de vecinas, así que quedan 96 sitios para un puente.
# 8a34
lesson-bridges-count-prompt = ¿Cuántos de esos puentes liberan el rompecabezas?
# e569
lesson-bridges-count-reply-28 = Esos son los puentes de un color. El otro color tiene otros tantos.
# e872
lesson-bridges-count-reply-40 = Esos unen claro con oscuro, y son los que no ayudan.
# 2e38
lesson-bridges-count-reply-48 = No es justo la mitad: todas las parejas de vecinas que descartamos unen claro con oscuro.
# 2aff
lesson-bridges-count-reply-112 = Has contado cada puente desde sus dos extremos.
# af3d
lesson-bridges-count-hint-1 = Hay 8 casillas claras. ¿Cuántas parejas forman?
# 81c5
lesson-bridges-count-hint-2 = Hay 8 × 7 ÷ 2 parejas claras, y otras tantas oscuras.
# 4063
lesson-bridges-count-moral = 28 puentes claros y 28 oscuros. Podrías tender a la vez los otros 40, y el rompecabezas seguiría siendo imposible.
# 893c
lesson-bridges-torus-title = Ojo: puentes por todas partes
# 39e6
lesson-bridges-torus-text = Hay puentes entre los dos extremos de cada fila y de cada columna: una ficha que sale por un borde vuelve por el otro. Un tablero así es un <b>toro</b>.
# 0176
lesson-bridges-torus-right = No: todos los puentes unen claro con oscuro
# 7426
lesson-bridges-torus-wrong-1 = Sí: el 14 puede rodear al 15 por detrás
# a269
lesson-bridges-torus-reply-1 = Ahora una fila es un anillo de cuatro casillas. ¿Puede una ficha adelantar a otra en un anillo?
# badd
lesson-bridges-torus-wrong-2 = Sí: de ocho puentes, seguro que alguno ayuda
# c317
lesson-bridges-torus-reply-2 = No importa cuántos sean. ¿De qué color son los dos extremos de una fila?
# df99
lesson-bridges-torus-hint-1 = ¿Con cuántos deslizamientos da la casilla vacía una vuelta a una fila? ¿Es un número impar?
# 15b7
lesson-bridges-torus-moral = Una vuelta a una fila son 4 deslizamientos, así que el damero sigue encajando. En un toro de 3×3 son 3, y se alcanzan todas las configuraciones.
# 8d3a
lesson-bridges-learned-1 = Un puente de claro a oscuro deja la paridad como estaba.
# dd04
lesson-bridges-learned-2 = Un puente entre casillas del mismo color crea un ciclo impar, y darle una vuelta convierte lo impar en par.
# 4962
lesson-bridges-learned-3 = Un toro conserva la paridad solo si sus dos lados son pares.
# 48af
lesson-bridges-exit-question = ¿Por qué un puente libera el problema 14-15 y otro no?
# 4ae3
lesson-wilson-title = Cualquier grafo: el teorema de Wilson
# 352e
lesson-wilson-teaser = Tres reglas para rompecabezas de cualquier forma, y una sola excepción.
# c280
lesson-wilson-ring-text = Deja la cuadrícula. Un <b>grafo</b> está hecho de puntos, los vértices, unidos por líneas, las aristas. Una ficha se desliza por una arista hasta el vértice vacío. Con el vértice vacío donde está ahora, cinco fichas tienen 120 <b>ordenaciones</b>.
# cb68
lesson-wilson-ring-prompt = ¿Cuántas de esas ordenaciones se alcanzan deslizando, incluida esta?
# 5c67
lesson-wilson-reply-anywhere = Eso es con el vértice vacío en cualquier sitio. Cuenta solo las veces que está de vuelta en casa.
# 171c
lesson-wilson-ring-reply-60 = Esas serían todas las ordenaciones pares. ¿Puede aquí una ficha adelantar a otra?
# e0fa
lesson-wilson-ring-reply-120 = Intenta que el 1 y el 2 se cambien de sitio. ¿Puede aquí una ficha adelantar a otra?
# 8c64
lesson-wilson-ring-hint-1 = Haz que el vértice vacío dé una vuelta. ¿Qué les ha pasado a las fichas?
# a389
lesson-wilson-ring-hint-2 = Cada vuelta hace avanzar un puesto a todas las fichas. ¿Cuántas vueltas devuelven el 1 a casa?
# 4c98
lesson-wilson-ring-moral = Primera regla: <b>un anillo solo gira</b>. Alcanza tantas ordenaciones como fichas tiene.
# 4563
lesson-wilson-halves-title = Dos colores
# e04b
lesson-wilson-halves-text = Una arista más, y ya no es un anillo. Los vértices están pintados de modo que cada arista une claro con oscuro.
# b898
lesson-wilson-halves-prompt = ¿Cuántas de las 120 ordenaciones se alcanzan ahora deslizando?
# 9098
lesson-wilson-halves-reply-5 = Da la vuelta solo a la mitad de arriba. Eso gira tres fichas, algo que el anillo no podía hacer.
# a636
lesson-wilson-halves-reply-120 = Cada deslizamiento cambia el color del vértice vacío. ¿Puede ser impar un recorrido cerrado?
# bfbd
lesson-wilson-halves-hint-1 = Dos cuadrados que comparten un lado: ya conoces este rompecabezas.
# 7d1b
lesson-wilson-halves-hint-2 = Es el tablero de 2×3, que alcanza sus ordenaciones pares y ninguna más.
# 7294
lesson-wilson-halves-moral = Es el tablero de 2×3, deformado. Segunda regla: <b>con dos colores, deslizando se alcanzan las ordenaciones pares</b>, que son la mitad.
# d943
lesson-wilson-odd-title = Un ciclo impar
# f728
lesson-wilson-odd-text = Aquí está otra vez el anillo, a un intercambio de su meta. <screen>Arrastra de un vértice a otro para dibujar una arista.</screen>
# 6174
lesson-wilson-line-prompt = Dibuja una arista que lo haga resoluble.
# 6867
lesson-wilson-odd-hint-1 = Una arista que lo cruce por el medio deja dos ciclos de cuatro vértices, y los dos son pares.
# 37c8
lesson-wilson-odd-hint-2 = Corta una esquina: une los vértices de las fichas 2 y 3.
# 29aa
lesson-wilson-odd-moral = Un triángulo no se puede pintar de dos colores. Tercera regla: <b>con un ciclo impar, deslizando se alcanzan todas las ordenaciones</b>.
# a300
lesson-wilson-cube-title = Usa las reglas
# 0bca
lesson-wilson-cube-text = Estos son los vértices y las aristas de un cubo, visto de frente. Está a un intercambio de su meta: el 1 y el 2 están cambiados de sitio.
# ee72
lesson-wilson-cube-right = No: se puede pintar de dos colores
# 88f3
lesson-wilson-cube-wrong-1 = Sí: a cada vértice llegan tres aristas, y tres es impar
# 9adc
lesson-wilson-cube-reply-1 = Lo que importa es la longitud de un ciclo. ¿Encuentras alguno impar?
# 5b4d
lesson-wilson-cube-wrong-2 = No: es un anillo
# ba28
lesson-wilson-cube-reply-2 = Un anillo tiene solo dos aristas en cada vértice. Aquí las fichas pueden adelantarse.
# fed3
lesson-wilson-cube-hint-1 = Pinta de claro un vértice, de oscuro sus vecinos, y así sucesivamente. ¿Te atascas en algún momento?
# 2f82
lesson-wilson-cube-moral = Todo grafo tiene o dos colores o un ciclo impar, y nunca las dos cosas. Para saber cuál, ponte a pintar.
# fd80
lesson-wilson-lap-title = Un vértice en el centro
# d44c
lesson-wilson-lap-text = Pon un séptimo vértice en la arista que cruza el anillo. Eso cambia la longitud de las dos mitades.
# 2d4f
lesson-wilson-lap-prompt = Resuélvelo con un solo recorrido cerrado.
# 2ffc
lesson-wilson-lap-hint-1 = Solo está desordenada la mitad de arriba.
# 246d
lesson-wilson-lap-hint-2 = Desliza 6, 3, 2, 1 y luego 6.
# c557
lesson-wilson-lap-moral = Cada mitad es un ciclo de cinco vértices, un número impar. Según la tercera regla, deslizando deberían alcanzarse las 720 ordenaciones de las seis fichas.
# 4ac2
lesson-wilson-tricky-text = Aquí falla la tercera regla. <screen>Intercambia dos fichas y verás.</screen> Deslizando se pueden llevar tres fichas cualesquiera a tres vértices cualesquiera, pero entonces las otras tres no tienen elección.
# cbad
lesson-wilson-tricky-prompt = ¿Cuántas de las 720 ordenaciones se alcanzan deslizando?
# cc2a
lesson-wilson-tricky-reply-20 = Eso es elegir tres fichas. También importa dónde queda cada una.
# 0b17
lesson-wilson-tricky-reply-216 = Una ficha no puede estar en dos vértices a la vez.
# b1f3
lesson-wilson-tricky-reply-360 = La mitad es lo que permitiría la paridad, pero esto no es cosa de paridad: tu vuelta fue impar.
# 9ec6
lesson-wilson-tricky-reply-720 = Entonces las tres últimas fichas podrían quedar en cualquier orden.
# 3268
lesson-wilson-tricky-hint-1 = Llena tres vértices. ¿Cuántas fichas pueden ir al primero? ¿Cuántas quedan para el segundo?
# f6d1
lesson-wilson-tricky-hint-2 = Multiplica 6 por 5 y por 4.
# 0d90
lesson-wilson-tricky-moral = 6 × 5 × 4 = 120, una ordenación de cada seis. Una búsqueda por todas las posiciones lo confirma. A este grafo lo llamamos el <b>seis rebelde</b>.
# 5453
lesson-wilson-theorem-title = La única excepción
# aa2f
lesson-wilson-theorem-text = Un intercambio hace imposible el seis rebelde. ¿Sigue siendo tan rebelde con una arista más?
# 45e2
lesson-wilson-theorem-hint-1 = Sirve cualquier arista nueva.
# bf2f
lesson-wilson-theorem-moral = Cualquier arista lo libera. En 1974, Richard Wilson demostró que <b>el seis rebelde es la única excepción</b>. Las tres reglas valen para cualquier otro grafo que siga de una pieza quites el vértice que quites. Los demás tienen salas o pasillos, como en la lección 7.
# f57a
lesson-wilson-learned-1 = Un anillo solo gira.
# 17de
lesson-wilson-learned-2 = Si no es un anillo y tiene dos colores, deslizando se alcanzan justo las ordenaciones pares.
# 4c65
lesson-wilson-learned-3 = Si, en cambio, tiene un ciclo impar, se alcanzan todas.
# 5cad
lesson-wilson-learned-4 = La única excepción es el seis rebelde, con 120 de sus 720 ordenaciones.
# 4bb0
lesson-wilson-exit-question = Alguien te dibuja un rompecabezas en un grafo. ¿Cómo averiguas qué ordenaciones se alcanzan deslizando?
