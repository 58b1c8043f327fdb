# Playing together.

menu-together = En red
menu-return = Volver a { $game }{ $count ->
        [0] {""}
       *[other] {" "}con { $names }
    }
action-host = Crear una mesa…
action-join = Unirse a una mesa…
action-copy-invitation = Copiar invitación
action-chat = Personas y chat
action-leave = Dejar la mesa…
chooser-together = Jugar en red
statistics-solo = A solas
window-title-your-turn = Tu turno – { $game } – Cardroom
table-mode = { $mode ->
       *[together] un tablero
        [race] carrera
        [seats] pantallas propias
    }
table-title = { $game }, { $mode }
remark-invitation-copied = La invitación está en el portapapeles.
remark-leave-first = Antes deja esta mesa, desde el menú «En red».
refusal-too-soon = el anfitrión aún no ha respondido a tu última jugada

## Hosting and joining

host-title = Crear una mesa
host-mode = Mesa
host-mode-note = { $mode ->
        [race] De dos a siete personas juegan el mismo reparto, cada una en su tablero. Gana quien lo resuelva primero.
       *[together] De dos a cuatro personas juegan a la vez con las mismas cartas y ven los punteros de las demás.
    }
host-people = Personas
host-computers = Máquinas
host-secret-deal = Ninguno: reparto secreto
host-where = Los demás están
host-at-home = En esta casa
host-elsewhere-choice = En otro lugar
host-more-ways = Más opciones
host-relay = Repetidor
host-relay-usual = El público más cercano
relay-note-public = Los equipos se encuentran a través de un repetidor público de la empresa n0. Ve sus direcciones y cuánto envían, pero nunca las cartas, los nombres ni el chat.
relay-note-own = Los equipos se encuentran a través del repetidor { $relay }. Quien lo gestiona ve sus direcciones y cuánto envían, pero nunca las cartas, los nombres ni el chat.
relay-bad = la dirección de un repetidor es como https://relay.example.org
host-public = Puerto redirigido
host-server = Un servidor
host-address = Dirección
host-loopback = { $address } (solo este equipo)
host-list = Anunciarla en mi red local
host-here-note = Para gente de tu propia red o VPN. Nada pasa por internet.
host-public-example = example.org:7457
host-public-note = Para invitados de fuera. Tu router debe redirigir ese puerto TCP ({ $port }, si no indicas otro) a este equipo.
host-server-note = Pega la línea que muestra «cardroom serve». Se guarda para la próxima vez.
host-choice = { $label }: { $chosen }
host-open = Abrir mesa
join-title = Unirse a una mesa
join-name = Tu nombre
join-needs-name = escribe el nombre que verán los demás
join-invitation = Invitación
join-paste-here = Pégala aquí
join-note = El anfitrión puede copiar una invitación y enviártela.
join-nearby = En tu red local
join-look = Buscar mesas en ella
join-none-nearby = Ninguna por ahora. El anfitrión debe marcar «Anunciarla en mi red local».
join-listed = { $game }, { $mode }, con { $name }
join-button = Unirse
text-cut = Cortar
text-copy = Copiar
text-paste = Pegar
text-select-all = Seleccionar todo
change-game-title = Cambiar de juego
change-game-note = Todos siguen sentados, y la invitación sigue valiendo.
change-game-button = Cambiar para todos
change-game-alone = Jugar a solas…
button-change-game = Cambiar de juego…
move-title = ¿Pasar a la otra mesa?
move-text = Esa invitación es para otra mesa. Tu asiento aquí te espera en el menú «En red».
move-text-host = Esa invitación es para otra mesa. Esta es tuya, así que nadie podrá jugar aquí hasta que vuelvas por el menú «En red».
button-move = Pasar
invitation-absent = una invitación empieza por cardroom://
invitation-address = una dirección es un nombre o un número, con dos puntos antes del puerto, si lo hay
invitation-cut-short = la invitación está incompleta; copia toda la línea
invitation-ends-at-ampersand = la invitación se corta antes de su «&»; en la línea de órdenes ponla entre comillas y, si no, copia toda la línea
notice-seated-elsewhere = Ya estás en esta mesa, en otra ventana de Cardroom.
remark-at-this-table = Ya estás en esta mesa.
notice-seat-damaged = El archivo de uno de tus asientos está dañado y se conserva como { $copy }. Para volver a esa mesa, pide a su anfitrión que libere tu asiento y te envíe de nuevo la invitación.
notice-table-unreadable = No se puede leer la mesa de { $path }: { $fault }. El archivo se deja como está y se intentará leer cada vez que se abra la mesa. Sus invitados conservan sus asientos.
fault-journal-start = su primera línea está dañada o es de un Cardroom más reciente
notice-table-mended = El archivo de una mesa de { $game } está dañado en la línea { $line }. Se ha restaurado todo lo que se pudo leer. El archivo original se conserva como { $copy }.
notice-table-damaged = El archivo de esta mesa estaba dañado en el anfitrión, así que pueden faltar las últimas jugadas. La mesa sigue desde lo que se pudo leer.
notice-bad-invitation = No puedes unirte a esa mesa: { $fault }.
notice-cannot-host = No se puede abrir la mesa: { $fault }.
launch-failed = Cardroom no puede funcionar
launch-no-graphics = los gráficos de este equipo no pueden dibujar la ventana. Instala o actualiza su controlador gráfico; en Linux basta el renderizador por software de Mesa. El sistema dice: { $fault }
launch-crashed = la ventana ha fallado. Tus partidas se guardan mientras juegas, así que vuelve a abrir Cardroom; si falla de nuevo, actualiza el controlador gráfico. La causa: { $fault }
notice-cannot-keep-seat = No se puede anotar tu asiento en { $path }: { $fault }. Si sales, no podrás volver a él.
host-elsewhere = otro Cardroom ya es anfitrión desde la misma carpeta
host-cannot-listen = no se pueden recibir conexiones en { $address }: { $fault }

## Before the deal

connecting-title = Conectando…
connecting-text = Cardroom está llamando al anfitrión.
returning-text = El Cardroom del anfitrión no responde y quizá esté cerrado. Tendrás tu asiento en cuanto lo abra.
not-open-title = La mesa aún no está abierta
first-title = Esperando a { $name }
first-text = La mesa de { $name } no responde; parece que has llegado antes. Tendrás tu asiento en cuanto se abra.
no-relay-title = Sin conexión
outage-no-relay = Cardroom no llega al repetidor. Puede que no tengas conexión, que un cortafuegos bloquee Cardroom o que el repetidor esté caído. Lo sigue intentando.
outage-host-left = El anfitrión se ha ido por ahora. Tu asiento te espera, y la partida seguirá cuando la mesa vuelva a abrirse.
outage-table-shut = La mesa de { $name } se ha detenido por ahora, a propósito. Tu asiento te espera, y la partida seguirá cuando vuelva a abrirse.
waiting-title = Esperando a que te admitan
waiting-text = Comprueba con el anfitrión que su pantalla muestra:
lobby-title = Sala de espera
lobby-secret-deal = reparto secreto
lobby-numbered-deal = reparto { $number }
lobby-invite = Envía la invitación a quienes quieras tener en la mesa.
lobby-can-start = Empieza cuando estén todos.
lobby-waits-for = { $name } dará comienzo a la partida.
lobby-address = La mesa está en { $address }.
lobby-start = Empezar
lobby-add-seat = Añadir asiento
lobby-add-computer = Añadir máquina
lobby-drop-seat = Quitar asiento libre
lobby-drop-computer = Quitar máquina
reach-checking = Comprobando que se llega a la mesa desde otras casas…
reach-online = Se llega a la mesa desde otras casas, y desde esta.
reach-offline = Ahora no se llega a la mesa desde otras casas. Puede que no tengas conexión, que un cortafuegos bloquee Cardroom o que el repetidor esté caído. Lo sigue intentando.
reach-home = Solo se llega a la mesa desde tu propia red, en { $address }. Si no funciona, permite Cardroom en el cortafuegos de este equipo.
button-open-up = Abrir a otras casas…
open-up-title = ¿Abrir la mesa a otras casas?
open-up-text = Todos conservan su asiento. Vuelve a copiar la invitación para quienes viven en otro lugar.
knock-text = { $name } pide asiento. Acepta si su pantalla muestra:
knock-admit = Admitir
knock-decline = Rechazar
failure-title = Sin conexión
failure-damaged-title = No se puede abrir la mesa
failure-unreachable = Nadie responde en { $address }. Pregunta al anfitrión si tiene Cardroom abierto. Si estás en otra casa, tiene que abrir la mesa a otras casas y enviar una invitación nueva. En la misma casa, puede que un cortafuegos de su equipo bloquee Cardroom.
failure-certificate = El equipo de { $address } no tiene el certificado que indica la invitación, así que no se le envió nada. Pide al anfitrión una invitación nueva.
failure-servers-own = Esa invitación es de un servidor, no de una mesa. Con ella puedes crear una mesa en ese servidor.
failure-full = La mesa está llena. Pide al anfitrión que añada un asiento y vuelve a intentarlo.
failure-closed = La mesa se ha cerrado. Pide al anfitrión una invitación nueva.
failure-expired = La mesa ha caducado porque nadie la visitó en mucho tiempo. Pide al anfitrión una invitación nueva.
failure-no-such-table = El anfitrión no tiene esa mesa. Puede que se cerrara hace tiempo. Pídele una invitación nueva.
failure-damaged = El anfitrión no puede leer el archivo de una de sus mesas, y puede que sea esta. Se conservan todos los asientos. Cuando el archivo esté reparado, vuelve desde el menú «En red».
failure-older-knock = El Cardroom del anfitrión es demasiado antiguo para admitirte de forma segura sin invitación. Pídele la invitación o que lo actualice.
failure-removed = El anfitrión ha liberado tu asiento. Para volver, usa de nuevo la invitación y espera a que te admita.
failure-declined = El anfitrión no te ha admitido. Habla con él y vuelve a intentarlo.
failure-displaced = Tu asiento se ha ocupado desde otra ventana. Vuelve a intentarlo para recuperarlo aquí.
failure-not-understood = El anfitrión envió algo que este Cardroom no entiende. Hay que actualizar ambos a la misma versión.
failure-other = { $reason }.

## At the table. Nothing said of a person shows a gender.

people-title = En la mesa
people-you = { $name } (tú)
people-free = Asiento libre
people-host = anfitrión
people-away = ausente
people-ready = a punto
people-resigned = abandonó al { $percent } %
button-back-to-table = Volver a la mesa
people-computer = juega la máquina
people-to-move = le toca
people-remove = Expulsar a { $name }
people-stand-in = Que juegue la máquina
people-idle = no juega
people-watch = Mirar a { $name }
tally-entry = { $name } { $wins }
tally-wins = Victorias en esta mesa: { $entries }
tally-boards = Ganadas en equipo: { $won } de { $played }
awaited-missing = Aún sin llegar: { $names }
awaited-rematch = La próxima partida empieza cuando { $names } { $count ->
        [one] quiera.
       *[other] quieran.
    }
watching-title = Estás mirando a { $name }
watching-text = Estas son sus cartas, tal como las mueve.
button-stop-watching = Dejar de mirar
stood-in-title = La máquina juega por ti
stood-in-text = Puedes recuperar tus cartas cuando quieras.
button-take-over = Ya estoy aquí
finishing-text = Aún puedes terminar tu partida.
button-stop-here = Dejarlo aquí
remark-no-help-in-contest = no hay pistas cuando se juega contra otras personas
refusal-just-dealt = se acaba de repartir
people-progress = { $name }, { $percent } por ciento
chat-title = Chat
chat-hint = Di algo…
chat-hint-typing = Esc: volver a las cartas
chat-unsent = Aún sin enviar: { $text }
news-chat-waits = Tu mensaje aún no se ha enviado. Saldrá cuando haya conexión con el anfitrión.
chat-name = { $name }:
crowns-waiting = Esperando al resto
reconnecting = Se ha cortado la conexión con el anfitrión. Tu asiento te espera, y Cardroom lo sigue intentando.
stalled = La partida está detenida en el equipo del anfitrión: { $reason }.
news-seated = Estás en la mesa de { $game }.
news-waiting = Esperando a que te admitan, con el código { $code }.
news-joined = { $name } se ha unido.
news-left = { $name } se ha ido.
news-away = { $name } está ausente.
news-back = { $name } ha vuelto.
news-stand-in = La máquina juega por { $name }.
news-resigned = { $name } ha abandonado.
news-ready = { $name } ya está a punto.
news-knock = { $name } pide asiento, con el código { $code }.
news-countdown = La carrera empieza en { $seconds ->
        [one] 1 segundo.
       *[other] { $seconds } segundos.
    }
news-undid = { $name } deshizo una jugada.
news-redid = { $name } rehízo una jugada.
news-dealt = { $name } ha repartido.
news-just-dealt = { $name } acaba de repartir.
news-outlook = { $name } ha preguntado si aún se puede ganar. { $answer }
news-switched = { $name } ha cambiado el juego a { $game }, { $mode }.
ending-finished-too = Tú también has terminado tu partida.
connecting-to = Cardroom está llamando a { $name }.
news-idle = { $name } lleva un rato sin jugar.
news-finished = { $name } también ha terminado.
news-asked-hint = { $name } ha pedido una pista.
news-asked-outlook = { $name } pregunta si aún se puede ganar.
news-repeated = { $name } ha vuelto a repartir las mismas cartas.
news-reviews = { $name } está viendo el repaso.
ending-undos = { $undos ->
        [0] sin deshacer
        [one] 1 deshecha
       *[other] { $undos } deshechas
    } · { $share }
speech-by = { $name }: { $what }
speech-table-dealt = Cartas repartidas para { $game }
speech-table-over = La partida ha terminado. { $outcome }
ending-together = ¡Victoria en equipo!
ending-you-win = ¡Ganaste la carrera!
ending-wins = { $name } gana la carrera
ending-over = La carrera ha terminado
ending-time = tras { $time }
ending-place = { $place }. { $name }
ending-share = { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    } · { $percent } %
button-rematch = Revancha
button-leave = Irme…

leave-title = ¿Dejar la mesa?
leave-text = Si te vas por ahora, tu asiento te espera en el menú «En red».
leave-text-host = La mesa es tuya, así que nadie puede jugar mientras no estés. Si te vas por ahora, te espera en el menú «En red». Si la cierras, se acaba para todos.
button-leave-for-now = Irme por ahora
button-give-up-seat = Dejar mi asiento
button-close-table = Cerrar la mesa
button-stay = Quedarme
remove-title = ¿Expulsar a esta persona?
remove-text = { $name } pierde su asiento. A partir de entonces, tendrás que admitir tú a cada persona que llegue.
button-remove = Expulsar
redeal-title = ¿Repartir de nuevo?
redeal-text = La partida actual termina para toda la mesa, sin resultado.
deal-now-title = ¿Repartir sin esperar?
deal-now-text = { $names } aún no { $count ->
        [one] ha
       *[other] han
    } pedido la próxima partida.
repeat-for-all-text = Se reparten de nuevo las mismas cartas para todos. El reloj sigue corriendo y la partida se marca como reiniciada.
resign-title = ¿Abandonar la carrera?
resign-text = Tu progreso se mantiene. Si nadie resuelve el reparto, gana quien haya llegado más lejos.
end-race-title = ¿Terminar la carrera para todos?
end-race-text = Gana quien haya llegado más lejos.
button-end-race = Terminar

## What a host answers

denial-unreadable = no se puede leer el mensaje: { $detail }
denial-not-text = un mensaje es texto JSON, no binario
denial-guest-older = tu Cardroom usa el protocolo { $found } y el del anfitrión, el { $known }, así que debes actualizarlo
denial-host-older = tu Cardroom usa el protocolo { $found } y el del anfitrión, el { $known }, así que el anfitrión debe actualizar el suyo
denial-not-seated = antes abre una mesa o únete a una
denial-already-seated = ya tienes asiento
denial-name = un nombre tiene de 1 a { $most } caracteres, y ninguno de control
denial-chat = una línea de chat tiene de 1 a { $most } caracteres
denial-hosts-key = esa clave no puede abrir mesas aquí; usa la invitación del propio servidor
denial-tables-key = esa invitación es la del propio servidor, para abrir mesas; pégala en «Crear una mesa»
denial-too-many-tables = el servidor no admite más mesas; inténtalo más tarde
denial-mode = un solitario se juega en un solo tablero o como carrera, y Five Crowns, por asientos
denial-first-seat = el primer asiento es de quien abre la mesa, así que debe ser de una persona
denial-gone = esa mesa no existe; puede que se haya cerrado
denial-closed = la mesa se ha cerrado
denial-expired = la mesa ha caducado porque nadie la visitó en mucho tiempo
denial-damaged = no se puede leer el archivo de una mesa, y puede que sea esta; conserva tu asiento e inténtalo de nuevo cuando esté reparado
denial-left = has dejado la mesa
denial-older-knock = tu Cardroom es demasiado antiguo para pedir asiento de forma segura; actualízalo o usa la invitación
denial-too-many-knocks = ahora mismo hay demasiadas peticiones de asiento; espera un minuto o usa la invitación
denial-full = la mesa está llena
denial-too-many-people = ese juego tiene asientos para { $most }, y hay más personas en la mesa
denial-still-playing = eso debe esperar a que termine tu partida
denial-too-long-to-review = esta partida tiene demasiadas jugadas para un repaso
denial-race-begun = la carrera ya ha empezado; únete cuando termine
denial-removed = ese asiento ya no es tuyo
denial-declined = el anfitrión no te ha admitido
denial-displaced = tu asiento se ha ocupado desde otra conexión
denial-opener-only = eso solo puede hacerlo el anfitrión
denial-too-few = una carrera necesita al menos dos personas
denial-seats-free = todos los asientos de personas deben estar ocupados o cedidos a la máquina
denial-begun = la partida ya ha empezado
denial-not-begun = la partida no ha empezado
denial-not-at-this-table = eso no se hace en este tipo de mesa
denial-present = esa persona está presente
denial-resigned = has abandonado esta carrera
denial-already-ready = ya has confirmado, y la ronda empieza cuando lo hagan todos
denial-not-a-move = «{ $word }» no es una jugada
denial-overtaken = otra persona movió antes esas cartas
denial-worn = esta mesa ha llegado a su límite de jugadas; abre otra
setup-computer = { $name } ({ FORM($level, "singular") })
