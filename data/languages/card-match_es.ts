<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Inputs</name>
    <message>
        <source>%1 is among the input, and would be lost. Choose another name.</source>
        <translation>%1 es parte de la entrada y se perdería. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>Volver a la partida anterior</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Deal number and house rule</source>
        <translation>Número de reparto y regla de la casa</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Número de reparto</translation>
    </message>
    <message>
        <source>The cards on the table are deal %1.</source>
        <translation>Las cartas de la mesa son el reparto %1.</translation>
    </message>
    <message>
        <source>A match earns another turn</source>
        <translation>Una pareja da otro turno</translation>
    </message>
    <message>
        <source>Continue an unfinished game</source>
        <translation>Continuar una partida sin terminar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, you have found a pair. If not, they turn back, so remember where they were. Find every pair to win.</source>
        <translation>Gira dos cartas. Si coinciden, has encontrado una pareja. Si no, se vuelven a tapar, así que recuerda dónde estaban. Encuentra todas las parejas para ganar.</translation>
    </message>
    <message>
        <source>With a keyboard, the arrow keys move, and Space or Enter turns a card. H gives a hint. J says the row, K the score and L the last guess.</source>
        <translation>Con el teclado, las flechas mueven y Espacio o Intro gira una carta. H da una pista. J dice la fila, K el marcador y L el último intento.</translation>
    </message>
    <message>
        <source>This page is the whole game. It sends nothing anywhere, and keeps your games only in this browser.</source>
        <translation>Esta página es el juego entero. No envía nada y guarda tus partidas solo en este navegador.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapete verde</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation>Al acabarse el tiempo</translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation>Al acabarse el tiempo o al elegir una carta</translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation>Solo al elegir una carta</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Time for a miss</source>
        <translation>Tiempo para un fallo</translation>
    </message>
    <message>
        <source>A miss turns back</source>
        <translation>Un fallo se vuelve a tapar</translation>
    </message>
    <message>
        <source>First look at all cards</source>
        <translation>Primer vistazo a todas las cartas</translation>
    </message>
    <message>
        <source>Names under pictures</source>
        <translation>Nombres bajo las imágenes</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Simple mode</source>
        <translation>Modo sencillo</translation>
    </message>
    <message>
        <source>Light each row and card for</source>
        <translation>Iluminar cada fila y carta durante</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>Espacio, Intro o cualquier clic elige lo iluminado.</translation>
    </message>
    <message>
        <source>Pick by resting the pointer for</source>
        <translation>Elegir dejando el puntero quieto</translation>
    </message>
    <message>
        <source>After a pick, ignore others for</source>
        <translation>Tras elegir, ignorar otras durante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>A newer version of this page has saved here. That is left as it is, so what you do now will not be kept.</source>
        <translation>Una versión más reciente de esta página ha guardado aquí. Eso se deja como está, así que no se guardará nada ahora.</translation>
    </message>
    <message>
        <source>Some of what this page had saved is damaged, and could not be taken up. New games will be kept.</source>
        <translation>Parte de lo que esta página guardó está dañado y no se pudo recuperar. Las partidas nuevas se guardarán.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. You can play, but games and settings will not be kept.</source>
        <translation>El almacenamiento de este navegador está lleno. Puedes jugar, pero las partidas y los ajustes no se guardarán.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. You can play, but games and settings will not be kept.</source>
        <translation>Este navegador no deja que la página guarde nada. Puedes jugar, pero las partidas y los ajustes no se guardarán.</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on from the last guess.</source>
        <translation>El juego se ha detenido. Vuelve a cargar la página para seguir desde el último intento.</translation>
    </message>
    <message>
        <source>These cards have sounds. Switch them on in Settings.</source>
        <translation>Estas cartas tienen sonidos. Actívalos en Ajustes.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Tu resultado</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Copiado. Pégalo en un mensaje para tu docente.</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>Copiar texto</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Your Result</source>
        <translation>Tu resultado</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Some of your earlier rounds could not be read, and do not count.</source>
        <translation>Algunas de tus rondas anteriores no se pudieron leer y no cuentan.</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, on this device.</source>
        <translation>Tu progreso se guarda con este nombre en este dispositivo.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Primera carta</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Segunda carta</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Someone Else</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>This browser cannot play the sound of a card.</source>
        <translation>Este navegador no puede reproducir el sonido de una carta.</translation>
    </message>
    <message>
        <source>This device has no voice for some cards, so they are not read aloud.</source>
        <translation>Este dispositivo no tiene voz para algunas cartas, así que no se leen en voz alta.</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>Delante de una clase</translation>
    </message>
    <message>
        <source>Number the cards, and type a number to turn one</source>
        <translation>Numerar las cartas y girarlas al teclear su número</translation>
    </message>
    <message>
        <source>Different backs for a deck&apos;s two sides</source>
        <translation>Dorsos distintos para los dos lados de una baraja</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>Una partida con dorsos distintos se considera con ayuda y no cuenta para los récords.</translation>
    </message>
    <message>
        <source>Tab to the board, then use the arrow keys.</source>
        <translation>Ve al tablero con Tab y luego usa las flechas.</translation>
    </message>
    <message>
        <source>My Decks</source>
        <translation>Mis barajas</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>Mis récords</translation>
    </message>
    <message>
        <source>Fewest guesses</source>
        <translation>Menos intentos</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because its part %2 is missing or this browser cannot read it.</source>
        <translation>No se puede abrir %1, porque falta su parte %2 o este navegador no puede leerla.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 es de una versión más reciente de Card Match. Actualiza el juego para abrirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged, or has a password.</source>
        <translation>%1 está dañado o tiene contraseña.</translation>
    </message>
    <message>
        <source>Swap the Sides</source>
        <translation>Intercambiar los lados</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>La primera fila es un encabezado</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Hoja o tabla</translation>
    </message>
    <message>
        <source>Between the sides</source>
        <translation>Entre los lados</translation>
    </message>
    <message>
        <source>Between the pairs</source>
        <translation>Entre las parejas</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Pair each photo with its name</source>
        <translation>Emparejar cada foto con su nombre</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>Cómo se lee la lista</translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation>Lo que se omitió</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Keep the Rest</source>
        <translation>Guardar el resto</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Reemplazarla</translation>
    </message>
    <message>
        <source>Keep as a New Deck</source>
        <translation>Guardar como baraja nueva</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>Guardar y jugar</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Nueva baraja</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>Editar la baraja</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Keep and Share</source>
        <translation>Guardar y compartir</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Adding to the deck</source>
        <translation>Añadiendo a la baraja</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>This file does not say how its letters are coded. Which looks right?</source>
        <translation>Este archivo no dice cómo están codificadas sus letras. ¿Cuál se ve bien?</translation>
    </message>
    <message>
        <source>not found. Choose it together with the list</source>
        <translation>no se encontró. Elígelo junto con la lista</translation>
    </message>
    <message>
        <source>“%1” is not finished. It waits in My Decks.</source>
        <translation>«%1» no está terminada. Te espera en Mis barajas.</translation>
    </message>
    <message>
        <source>Decks can be made only on a site whose address starts with https.</source>
        <translation>Solo se pueden crear barajas en un sitio cuya dirección empiece por https.</translation>
    </message>
    <message>
        <source>larger than the limit of %1</source>
        <translation>supera el límite de %1</translation>
    </message>
    <message>
        <source>not a picture that this browser can read. Save it as JPEG or PNG</source>
        <translation>no es una imagen que este navegador pueda leer. Guárdala como JPEG o PNG</translation>
    </message>
    <message>
        <source>A deck holds up to %1 pictures. Choose fewer.</source>
        <translation>Una baraja admite hasta %1 imágenes. Elige menos.</translation>
    </message>
    <message>
        <source>Type a deck, paste a table, or open a word list, photos or a deck file. Nothing leaves this device.</source>
        <translation>Escribe una baraja, pega una tabla o abre una lista de palabras, fotos o un archivo de baraja. Nada sale de este dispositivo.</translation>
    </message>
    <message>
        <source>Keep the Deck of This Link</source>
        <translation>Guardar la baraja de este enlace</translation>
    </message>
    <message>
        <source>Save Everything</source>
        <translation>Guardar todo</translation>
    </message>
    <message>
        <source>Some of your work is in no copy, and a browser may clear what it stores. Save Everything makes a file that brings it all back.</source>
        <translation>Parte de tu trabajo no tiene copia, y un navegador puede borrar lo que almacena. Guardar todo crea un archivo que lo recupera todo.</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Parejas: %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Continuar %1</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>Compartir %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Más para %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>“%1” is in My Decks.</source>
        <translation>«%1» está en Mis barajas.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Se guardó «%1».</translation>
    </message>
    <message>
        <source>Print the Cards</source>
        <translation>Imprimir las cartas</translation>
    </message>
    <message>
        <source>Save as a Deck File</source>
        <translation>Guardar como archivo de baraja</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>¿Eliminar «%1» para siempre?</translation>
    </message>
    <message>
        <source>Close the editor, and open %1 in My Decks.</source>
        <translation>Cierra el editor y abre %1 en Mis barajas.</translation>
    </message>
    <message>
        <source>All that %1 holds is here again.</source>
        <translation>Todo lo que contiene %1 vuelve a estar aquí.</translation>
    </message>
    <message>
        <source>Nothing could be pasted. Copy a list, and paste it into a card.</source>
        <translation>No se pudo pegar nada. Copia una lista y pégala en una carta.</translation>
    </message>
    <message>
        <source>Hide Words</source>
        <translation>Ocultar palabras</translation>
    </message>
    <message>
        <source>Show Words</source>
        <translation>Mostrar palabras</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Sound File</source>
        <translation>Archivo de sonido</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Quitar sonido</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Quitar imagen</translation>
    </message>
    <message>
        <source>Insert Above</source>
        <translation>Insertar encima</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Delete Pair</source>
        <translation>Eliminar pareja</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>La pareja</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Pareja %1</translation>
    </message>
    <message>
        <source>Pair %1, first card</source>
        <translation>Pareja %1, primera carta</translation>
    </message>
    <message>
        <source>Pair %1, second card</source>
        <translation>Pareja %1, segunda carta</translation>
    </message>
    <message>
        <source>With a picture</source>
        <translation>Con imagen</translation>
    </message>
    <message>
        <source>With a sound</source>
        <translation>Con sonido</translation>
    </message>
    <message>
        <source>More for pair %1</source>
        <translation>Más para la pareja %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>That did not work (%1).</source>
        <translation>No ha funcionado (%1).</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Show Large</source>
        <translation>Mostrar en grande</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>Envía el enlace o deja que los alumnos escaneen el código con una cámara.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>You get one file to send, which plays in a browser. An iPhone or iPad needs it on a website.</source>
        <translation>Obtienes un archivo para enviar, que funciona en un navegador. Para un iPhone o iPad debe estar en un sitio web.</translation>
    </message>
    <message>
        <source>As homework</source>
        <translation>Como tarea</translation>
    </message>
    <message>
        <source>Pupils learn the words in short rounds, and hand in their results.</source>
        <translation>Los alumnos aprenden las palabras en rondas cortas y entregan sus resultados.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it, without their metadata.</source>
        <translation>Quien tenga el archivo tendrá sus imágenes y sonidos, sin sus metadatos.</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>Otras formas</translation>
    </message>
    <message>
        <source>Save for a School Platform (SCORM)</source>
        <translation>Guardar para una plataforma escolar (SCORM)</translation>
    </message>
    <message>
        <source>A deck file opens in any Card Match, to be played and changed.</source>
        <translation>Un archivo de baraja se abre en cualquier Card Match, para jugar y cambiarla.</translation>
    </message>
    <message>
        <source>Save Page</source>
        <translation>Guardar página</translation>
    </message>
    <message>
        <source>Share “%1”</source>
        <translation>Compartir «%1»</translation>
    </message>
    <message>
        <source>not a sound that this browser can read</source>
        <translation>no es un sonido que este navegador pueda leer</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>dura más que el límite de %1 segundos</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop.</source>
        <translation>Habla ahora y luego pulsa Detener.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>There is no microphone, or this page may not use it.</source>
        <translation>No hay micrófono, o esta página no puede usarlo.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone.</source>
        <translation>No se oyó nada. Revisa el micrófono.</translation>
    </message>
    <message>
        <source>A picture or a sound of this deck is missing. Edit the deck to mend it.</source>
        <translation>Falta una imagen o un sonido de esta baraja. Edítala para arreglarlo.</translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation>Cambios en «%1»</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Eliminado: %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. If it is a folder, choose the files in it.</source>
        <translation>No se puede leer %1. Si es una carpeta, elige los archivos que contiene.</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not answer, so it will not get your progress. Open this again.</source>
        <translation>El sitio de tu escuela no ha respondido, así que no recibirá tu progreso. Vuelve a abrir esto.</translation>
    </message>
    <message>
        <source>Back to Learning</source>
        <translation>Volver a aprender</translation>
    </message>
    <message>
        <source>If no file appears, the site around this page allows no downloads. Use another way, or open the page by itself.</source>
        <translation>Si no aparece ningún archivo, el sitio que rodea esta página no permite descargas. Usa otra vía o abre la página sola.</translation>
    </message>
    <message>
        <source>Copy it by hand</source>
        <translation>Copiarlo a mano</translation>
    </message>
    <message>
        <source>Sharing does not work here. Use another way.</source>
        <translation>Aquí no se puede compartir. Usa otra vía.</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Send this to your teacher. Keep it too: it brings your progress back on any device.</source>
        <translation>Envíaselo a tu docente. Guárdalo también: recupera tu progreso en cualquier dispositivo.</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>Fecha de entrega: %1.</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Lost your progress?</source>
        <translation>¿Has perdido tu progreso?</translation>
    </message>
    <message>
        <source>Open or paste a result that you have handed in.</source>
        <translation>Abre o pega un resultado que hayas entregado.</translation>
    </message>
    <message>
        <source>Open My Result</source>
        <translation>Abrir mi resultado</translation>
    </message>
    <message>
        <source>That is no result, or it is cut short.</source>
        <translation>Eso no es un resultado, o está incompleto.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your progress will be lost when you leave. Hand in first, or make room.</source>
        <translation>El almacenamiento de este navegador está lleno, así que perderás tu progreso al salir. Entrega antes o haz sitio.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing, so your progress will be lost when you leave. Hand in first.</source>
        <translation>Este navegador no deja que la página guarde nada, así que perderás tu progreso al salir. Entrega antes.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Hacer sitio</translation>
    </message>
    <message>
        <source>Delete the progress of %1</source>
        <translation>Eliminar el progreso de %1</translation>
    </message>
    <message>
        <source>Delete the games of other pages</source>
        <translation>Eliminar las partidas de otras páginas</translation>
    </message>
    <message>
        <source>What you delete is gone for good.</source>
        <translation>Lo que elimines se pierde para siempre.</translation>
    </message>
    <message>
        <source>Nothing here is Card Match&apos;s to delete. Hand in, clear this site&apos;s data in the browser&apos;s settings, and then open your result here.</source>
        <translation>Aquí no hay nada de Card Match que eliminar. Entrega, borra los datos de este sitio en los ajustes del navegador y abre aquí tu resultado.</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not take your progress. Check that you are online. It is kept on this device, and will be sent again.</source>
        <translation>El sitio de tu centro no ha aceptado tu progreso. Comprueba que tienes conexión. Se guarda en este dispositivo y se enviará de nuevo.</translation>
    </message>
    <message>
        <source>Add Results</source>
        <translation>Añadir resultados</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Cuaderno de clase</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Add It to the Class Book</source>
        <translation>Añadirlo al cuaderno de clase</translation>
    </message>
    <message>
        <source>It Is Mine: Bring My Progress Back</source>
        <translation>Es mío: recuperar mi progreso</translation>
    </message>
    <message>
        <source>This is a result of %1.</source>
        <translation>Este es un resultado de %1.</translation>
    </message>
    <message>
        <source>Your progress is back. Open your homework, and start as %1.</source>
        <translation>Tu progreso ha vuelto. Abre tus deberes y empieza como %1.</translation>
    </message>
    <message>
        <source>Join with Other Decks</source>
        <translation>Unir con otras barajas</translation>
    </message>
    <message>
        <source>You get a new deck with the pairs of all that you tick.</source>
        <translation>Obtienes una baraja nueva con las parejas de todas las que marques.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>it is damaged, or has a password</source>
        <translation>está dañado o tiene contraseña</translation>
    </message>
    <message>
        <source>Message, due date and pace</source>
        <translation>Mensaje, fecha de entrega y ritmo</translation>
    </message>
    <message>
        <source>Message to pupils</source>
        <translation>Mensaje para el alumnado</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fecha de entrega</translation>
    </message>
    <message>
        <source>New words a day</source>
        <translation>Palabras nuevas al día</translation>
    </message>
    <message>
        <source>Save Part %1</source>
        <translation>Guardar la parte %1</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your latest changes to decks and the class book will be lost when this tab closes. In My Decks, press Save Everything, or delete a deck.</source>
        <translation>El almacenamiento de este navegador está lleno, así que tus últimos cambios en las barajas y el cuaderno de clase se perderán al cerrar esta pestaña. En Mis barajas, pulsa Guardar todo o elimina una baraja.</translation>
    </message>
    <message>
        <source>This browser lets the page store no decks and no class book, so they will be lost when this tab closes. In My Decks, press Save Everything.</source>
        <translation>Este navegador no deja que la página guarde barajas ni el cuaderno de clase, así que se perderán al cerrar esta pestaña. En Mis barajas, pulsa Guardar todo.</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>Color del jugador %1: %2</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>As a team: all win together</source>
        <translation>En equipo: todos ganan juntos</translation>
    </message>
    <message>
        <source>Face up: no memory needed</source>
        <translation>Boca arriba: sin necesidad de memoria</translation>
    </message>
    <message>
        <source>Your school&apos;s site has opened this for review, so what you do now is not kept.</source>
        <translation>El sitio de tu centro lo ha abierto para repasar, así que lo que hagas ahora no se guarda.</translation>
    </message>
    <message>
        <source>Switches, and unsteady hands</source>
        <translation>Pulsadores y manos poco firmes</translation>
    </message>
    <message>
        <source>Two switches, with no timer</source>
        <translation>Dos pulsadores, sin temporizador</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>Espacio o un clic derecho mueve la luz, e Intro o un clic elige.</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>Un ayudante señala cartas ya vistas, hasta que su jugador lleva una ventaja clara.</translation>
    </message>
    <message>
        <source>For a gentle game</source>
        <translation>Para un juego tranquilo</translation>
    </message>
    <message>
        <source>Open %1 at the site&apos;s own address, not at a deck&apos;s link.</source>
        <translation>Abre %1 en la dirección del propio sitio, no en el enlace de una baraja.</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>%1 could not be loaded. Install Card Match again.</source>
        <translation>No se pudo cargar %1. Vuelve a instalar Card Match.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>%1 could not be written (%2). Choose a folder that exists, is yours to write in and has room.</source>
        <translation>No se pudo escribir %1 (%2). Elige una carpeta que exista, en la que puedas escribir y que tenga espacio.</translation>
    </message>
</context>
<context>
    <name>ShippedDecks</name>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cerdo</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>león</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>mono</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüino</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>jirafa</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutas</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>naranja</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limón</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerezas</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uvas</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>sandía</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>piña</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>melocotón</translation>
    </message>
    <message>
        <source>kiwi</source>
        <extracomment>The fruit.</extracomment>
        <translation>kiwi</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>arándanos</translation>
    </message>
    <message>
        <source>coconut</source>
        <translation>coco</translation>
    </message>
    <message>
        <source>avocado</source>
        <translation>aguacate</translation>
    </message>
    <message>
        <source>raspberry</source>
        <translation>frambuesa</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrado</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>rectángulo</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>óvalo</translation>
    </message>
    <message>
        <source>diamond</source>
        <extracomment>The shape: a rhombus.</extracomment>
        <translation>rombo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>crescent</source>
        <extracomment>The shape of the moon.</extracomment>
        <translation>media luna</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>The shape of a plus sign.</extracomment>
        <translation>cruz</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>flecha</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>pentágono</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>hexágono</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>The shape.</extracomment>
        <translation>anillo</translation>
    </message>
    <message>
        <source>semicircle</source>
        <translation>semicírculo</translation>
    </message>
    <message>
        <source>spiral</source>
        <translation>espiral</translation>
    </message>
    <message>
        <source>Sums</source>
        <extracomment>A deck of additions.</extracomment>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Times Tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
</context>
<context>
    <name>SpecialFile</name>
    <message>
        <source>it is a pipe or a device, not a plain file</source>
        <translation>es una tubería o un dispositivo, no un archivo normal</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Traditional</source>
        <translation>Tradicional</translation>
    </message>
    <message>
        <source>Large index</source>
        <translation>Índices grandes</translation>
    </message>
</context>
<context>
    <name>ThemeReport</name>
    <message>
        <source>Its SVG file is missing or cannot be read.</source>
        <translation>Su archivo SVG falta o no se puede leer.</translation>
    </message>
    <message>
        <source>Its file is damaged or is not SVG.</source>
        <translation>Su archivo está dañado o no es SVG.</translation>
    </message>
    <message numerus="yes">
        <source>Its file lacks %n of the 53 pictures.</source>
        <translation>
            <numerusform>A su archivo le falta %n de las 53 imágenes.</numerusform>
            <numerusform>A su archivo le faltan %n de las 53 imágenes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing shows on %n of its faces.</source>
        <translation>
            <numerusform>No se ve nada en %n de sus cartas.</numerusform>
            <numerusform>No se ve nada en %n de sus cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no telling %n of its cards apart.</source>
        <translation>
            <numerusform>%n de sus cartas no se distingue de otra.</numerusform>
            <numerusform>%n de sus cartas no se distinguen entre sí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts are missing from %n of its pictures.</source>
        <translation>
            <numerusform>Faltan partes en %n de sus imágenes.</numerusform>
            <numerusform>Faltan partes en %n de sus imágenes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is a folder, not a word list.</source>
        <translation>%1 es una carpeta, no una lista de palabras.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Announcer</name>
    <message>
        <source>Say the Current Ro&amp;w</source>
        <translation>Leer la &amp;fila actual</translation>
    </message>
    <message>
        <source>Say the S&amp;core</source>
        <translation>Leer el &amp;marcador</translation>
    </message>
    <message>
        <source>Say the &amp;Last Guess</source>
        <translation>Leer el último &amp;intento</translation>
    </message>
</context>
<context>
    <name>cardmatch::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>cardmatch::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>Ya vista</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookActions</name>
    <message>
        <source>That is no longer in the book.</source>
        <translation>Eso ya no está en el cuaderno.</translation>
    </message>
    <message>
        <source>Nothing was changed, since a name is missing.</source>
        <translation>No se ha cambiado nada porque falta un nombre.</translation>
    </message>
    <message>
        <source>%1, results</source>
        <translation>%1, resultados</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Cuaderno de clase</translation>
    </message>
    <message>
        <source>Results added: %1.</source>
        <translation>Resultados añadidos: %1.</translation>
    </message>
    <message>
        <source>All that the book holds was added.</source>
        <translation>Se ha añadido todo lo que contiene el cuaderno.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>Se omitió %1: %2</translation>
    </message>
    <message>
        <source>The class book is from a newer version of Card Match, and is left as it is.</source>
        <translation>El cuaderno de clase es de una versión más reciente de Card Match y se deja como está.</translation>
    </message>
    <message>
        <source>The class book is damaged, and is left as it is.</source>
        <translation>El cuaderno de clase está dañado y se deja como está.</translation>
    </message>
    <message>
        <source>A class has at most %1 pupils.</source>
        <translation>Una clase tiene como máximo %1 estudiantes.</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Eliminado: %1</translation>
    </message>
    <message>
        <source>%1, marks</source>
        <translation>%1, notas</translation>
    </message>
    <message>
        <source>Nobody has missed a word yet.</source>
        <translation>Nadie ha fallado aún ninguna palabra.</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, palabras más difíciles</translation>
    </message>
    <message>
        <source>Too few of these words can make a deck. A result holds no pictures or sounds, so those need your own deck in the library.</source>
        <translation>Hay muy pocas palabras para una baraja. Un resultado no lleva imágenes ni sonidos, así que para eso hace falta tu propia baraja en la biblioteca.</translation>
    </message>
    <message>
        <source>%1 is off the list. Their work stays with its homework, where it can be joined to a new name.</source>
        <translation>%1 ya no está en la lista. Su trabajo sigue en la tarea, donde se puede unir a un nombre nuevo.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Cuaderno de clase</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>A&amp;brir</translation>
    </message>
    <message>
        <source>&amp;Add Results…</source>
        <translation>&amp;Añadir resultados…</translation>
    </message>
    <message>
        <source>Drop to add results</source>
        <translation>Suelta para añadir resultados</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Class books (*.cmbook)</source>
        <translation>Cuadernos de clase (*.cmbook)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookFile</name>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>No se pudo leer %1 (%2).</translation>
    </message>
    <message>
        <source>Your changes last until you quit, unless you choose Save the Book.</source>
        <translation>Tus cambios duran hasta que salgas, salvo que elijas Guardar el cuaderno.</translation>
    </message>
    <message>
        <source>To start a new one, move %1 elsewhere.</source>
        <translation>Para empezar uno nuevo, mueve %1 a otro sitio.</translation>
    </message>
    <message>
        <source>Another window is changing the class book. Try again in a moment.</source>
        <translation>Otra ventana está cambiando el cuaderno de clase. Inténtalo de nuevo en un momento.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookPages</name>
    <message>
        <source>All homework</source>
        <translation>Todos los deberes</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fecha de entrega</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Share a deck as homework, and it is entered here. Then open, drop or paste what your pupils send.</source>
        <translation>Comparte una baraja como deberes y aparecerá aquí. Luego abre, suelta o pega lo que envíe tu alumnado.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>Guardar el cuaderno</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Delete the class “%1” for good, with its pupils and all that they have handed in?</source>
        <translation>¿Eliminar la clase «%1» para siempre, con sus estudiantes y todo lo que han entregado?</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Export Marks</source>
        <translation>Exportar notas</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>Hardest Words</source>
        <translation>Palabras más difíciles</translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation>Entregado: %1.</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>Fecha de entrega: %1.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Faltan: %1.</translation>
    </message>
    <message>
        <source>Not known yet: %1. Open such a row to join it with a pupil, or to rename it.</source>
        <translation>Aún sin identificar: %1. Abre esa fila para unirla con alguien o cambiarle el nombre.</translation>
    </message>
    <message>
        <source>Add a class to see who is missing.</source>
        <translation>Añade una clase para ver quién falta.</translation>
    </message>
    <message>
        <source>Whoever hands it in</source>
        <translation>Quien los entregue</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Clase…</translation>
    </message>
    <message>
        <source>Which class is this homework for?</source>
        <translation>¿Para qué clase son estos deberes?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Delete “%1” for good, with all that was handed in?</source>
        <translation>¿Eliminar «%1» para siempre, con todo lo entregado?</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, palabras más difíciles</translation>
    </message>
    <message>
        <source>This part of the book is damaged.</source>
        <translation>Esta parte del cuaderno está dañada.</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>How many pupils of a class have missed a word.</extracomment>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Fallada por</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Make a Deck of the Hardest Words</source>
        <translation>Crear una baraja con las más difíciles</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Delete %1 for good, with all that they have handed in?</source>
        <translation>¿Eliminar a %1 para siempre, con todo lo que ha entregado?</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar nombre…</translation>
    </message>
    <message>
        <source>What is this pupil called?</source>
        <translation>¿Cómo se llama?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Nueva clase…</translation>
    </message>
    <message>
        <source>Edit the List…</source>
        <translation>Editar la lista…</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <translation>Escribe o pega los nombres, uno por línea.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Is the same as</source>
        <translation>Es la misma persona que</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>If %1 is another pupil under another name or on another device, join the two. This cannot be undone.</source>
        <translation>Si %1 es otra persona con otro nombre o en otro dispositivo, une las dos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>A pupil has not handed in.</extracomment>
        <translation>Falta</translation>
    </message>
    <message>
        <source>%1, late</source>
        <extracomment>%1 is the date on which a pupil handed in.</extracomment>
        <translation>%1, con retraso</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Two are called %1, and got their rows in the order that they handed in.</source>
        <translation>Dos se llaman %1 y recibieron sus filas por orden de entrega.</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardBar</name>
    <message>
        <source>Show the te&amp;xt on the card</source>
        <translation>Mostrar el te&amp;xto en la carta</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>Esta carta</translation>
    </message>
    <message>
        <source>Pi&amp;cture…</source>
        <translation>&amp;Imagen…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>S&amp;onido…</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Elegir un sonido</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>Gra&amp;bar…</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>Esc&amp;uchar</translation>
    </message>
    <message>
        <source>Remo&amp;ve Picture</source>
        <translation>&amp;Quitar imagen</translation>
    </message>
    <message>
        <source>Re&amp;move Sound</source>
        <translation>Quitar soni&amp;do</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardNames</name>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>diez</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de tréboles</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de diamantes</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de corazones</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de picas</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A place, then the card that shows there.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2, matched</source>
        <translation>%1, %2, emparejada</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vacía</translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1, boca abajo</translation>
    </message>
    <message>
        <source>card “%1”</source>
        <extracomment>It takes the place of &quot;queen of hearts&quot; in &quot;You turned the queen of hearts.&quot;</extracomment>
        <translation>carta «%1»</translation>
    </message>
    <message>
        <source>sound</source>
        <extracomment>The name of a card that only plays a sound.</extracomment>
        <translation>sonido</translation>
    </message>
    <message>
        <source>Picked.</source>
        <translation>Elegida.</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <extracomment>The number on the back of a card.</extracomment>
        <translation>Número %1.</translation>
    </message>
    <message>
        <source>Striped back.</source>
        <translation>Dorso de rayas.</translation>
    </message>
    <message>
        <source>Starry back.</source>
        <translation>Dorso de estrellas.</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>The name of a card whose picture has no caption.</extracomment>
        <translation>imagen</translation>
    </message>
</context>
<context>
    <name>cardmatch::ColumnHeading</name>
    <message>
        <source>Choose this column&apos;s language, or have it read aloud</source>
        <translation>Elige el idioma de esta columna, o haz que se lea en voz alta</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>&amp;Idioma…</translation>
    </message>
    <message>
        <source>&amp;Read Aloud</source>
        <translation>&amp;Leer en voz alta</translation>
    </message>
    <message>
        <source>read aloud</source>
        <translation>en voz alta</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
</context>
<context>
    <name>cardmatch::DailyWords</name>
    <message>
        <source>Deal of the day %1</source>
        <extracomment>%1 is a date, such as 2027-01-31.</extracomment>
        <translation>Reparto del día %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Racha: %n día.</numerusform>
            <numerusform>Racha: %n días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guesses.</source>
        <translation>
            <numerusform>%n intento.</numerusform>
            <numerusform>%n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>With help.</source>
        <translation>Con ayuda.</translation>
    </message>
    <message>
        <source>A replay.</source>
        <translation>Partida repetida.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckFolders</name>
    <message>
        <source>The picture %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>Falta la imagen %1. Quita su pareja o vuelve a crear la baraja.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>No se pudo leer %1 (%2).</translation>
    </message>
    <message>
        <source>The sound %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>Falta el sonido %1. Quita su pareja o vuelve a crear la baraja.</translation>
    </message>
    <message>
        <source>The name of a deck file must end in %1, unlike %2. To make a web page, share the deck instead.</source>
        <translation>El nombre de un archivo de baraja debe terminar en %1, a diferencia de %2. Para crear una página web, comparte la baraja.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckLibrary</name>
    <message>
        <source>This deck comes with Card Match, and cannot be deleted.</source>
        <translation>Esta baraja viene con Card Match y no se puede eliminar.</translation>
    </message>
    <message>
        <source>Every card needs a text, a picture or a sound.</source>
        <translation>Cada carta necesita un texto, una imagen o un sonido.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckMaker</name>
    <message>
        <source>&amp;Open a List, Pictures or a Deck…</source>
        <translation>&amp;Abrir una lista, imágenes o una baraja…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Pictures…</source>
        <translation>Abrir una carpeta de &amp;imágenes…</translation>
    </message>
    <message>
        <source>&amp;Paste as Cards</source>
        <translation>&amp;Pegar como cartas</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>&amp;Editar esta baraja…</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Colección…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>&amp;Barajas</translation>
    </message>
    <message>
        <source>Drop to make cards</source>
        <translation>Suelta para crear cartas</translation>
    </message>
    <message>
        <source>First copy cells, a list, pictures or a folder.</source>
        <translation>Primero copia celdas, una lista, imágenes o una carpeta.</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>Abrir una lista de palabras, imágenes o una baraja</translation>
    </message>
    <message>
        <source>Open a Folder of Pictures</source>
        <translation>Abrir una carpeta de imágenes</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>&amp;Nueva baraja…</translation>
    </message>
    <message>
        <source>You have an unfinished deck: “%1”.</source>
        <translation>Tienes una baraja sin terminar: «%1».</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>“%1” is not in your library yet.</source>
        <translation>«%1» aún no está en tu colección.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) did not become a pair.</source>
        <translation>
            <numerusform>%Ln elemento no formó una pareja.</numerusform>
            <numerusform>%Ln elementos no formaron una pareja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Please check how it was read.</source>
        <translation>Comprueba cómo se ha leído.</translation>
    </message>
    <message>
        <source>&amp;Look…</source>
        <translation>&amp;Mirar…</translation>
    </message>
    <message>
        <source>Look and &amp;Keep…</source>
        <translation>&amp;Mirar y guardar…</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckShelf</name>
    <message>
        <source>These cards are already in your library, as “%1”.</source>
        <translation>Estas cartas ya están en tu colección, como «%1».</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se ha eliminado «%1».</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>This deck is no longer in your library.</source>
        <translation>Esta baraja ya no está en tu colección.</translation>
    </message>
    <message>
        <source>The original stays as it was. Your copy is called “%1”.</source>
        <translation>El original queda como estaba. Tu copia se llama «%1».</translation>
    </message>
    <message>
        <source>You already have a deck called “%1”, so this one is “%2”.</source>
        <translation>Ya tienes una baraja llamada «%1», así que esta se llama «%2».</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>«%1» está en tu colección.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckUnpacker</name>
    <message>
        <source>it is missing</source>
        <translation>no se encuentra</translation>
    </message>
    <message>
        <source>it is damaged or too large</source>
        <translation>está dañada o es demasiado grande</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its picture %2: %3. Export it again.</source>
        <translation>No se puede abrir %1 por su imagen %2: %3. Vuelve a exportar la baraja.</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its sound %2: %3.</source>
        <translation>No se puede abrir %1 por su sonido %2: %3.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftKeeper</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Keep as &amp;New Deck</source>
        <translation>Guardar como baraja &amp;nueva</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Keep or undo your changes first.</source>
        <translation>Primero guarda o deshaz tus cambios.</translation>
    </message>
    <message>
        <source>Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is.</source>
        <translation>Selecciona parejas con Mayús o Ctrl y elige «Jugar selección». La baraja no cambia.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftModel</name>
    <message>
        <source>First card</source>
        <translation>Primera carta</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Segunda carta</translation>
    </message>
    <message>
        <source>%1 (not shown)</source>
        <translation>%1 (no se muestra)</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>%1, first card of pair %2</source>
        <translation>%1, primera carta de la pareja %2</translation>
    </message>
    <message>
        <source>%1, second card of pair %2</source>
        <translation>%1, segunda carta de la pareja %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftWords</name>
    <message>
        <source>Type a word, press Enter, and type its partner.</source>
        <translation>Escribe una palabra, pulsa Intro y escribe su pareja.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s).</source>
        <translation>
            <numerusform>%n pareja.</numerusform>
            <numerusform>%n parejas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that share a card are never dealt together.</source>
        <translation>Las que comparten una carta nunca se reparten juntas.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished.</source>
        <translation>
            <numerusform>%n sin terminar.</numerusform>
            <numerusform>%n sin terminar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped.</source>
        <translation>
            <numerusform>%n omitido.</numerusform>
            <numerusform>%n omitidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) that you changed now read differently. Your changes come back with the earlier choices.</source>
        <translation>
            <numerusform>%n pareja que cambiaste se lee ahora de otro modo. Tus cambios vuelven con las opciones anteriores.</numerusform>
            <numerusform>%n parejas que cambiaste se leen ahora de otro modo. Tus cambios vuelven con las opciones anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n row(s).</source>
        <translation>
            <numerusform>Se pegó %n fila.</numerusform>
            <numerusform>Se pegaron %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns that did not fit were left out.</source>
        <translation>Se omitieron las columnas que no cabían.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be pasted: hidden, unreadable or too long for a card.</source>
        <translation>
            <numerusform>No se pudo pegar %n fila: oculta, ilegible o demasiado larga para una carta.</numerusform>
            <numerusform>No se pudieron pegar %n filas: ocultas, ilegibles o demasiado largas para una carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair, and a game needs two.</source>
        <translation>No hay ninguna pareja, y para jugar hacen falta dos.</translation>
    </message>
    <message>
        <source>There is only one pair, and a game needs two. Add another.</source>
        <translation>Solo hay una pareja, y para jugar hacen falta dos. Añade otra.</translation>
    </message>
    <message>
        <source>These pairs share sides, so no two of them can lie on one board. Add a pair whose sides are both new.</source>
        <translation>Estas parejas comparten lados, así que no puede haber dos en el mismo tablero. Añade una pareja con los dos lados nuevos.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with only one card cannot be kept.</source>
        <translation>
            <numerusform>No se puede guardar %n fila con una sola carta.</numerusform>
            <numerusform>No se pueden guardar %n filas con una sola carta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n pair(s) out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</source>
        <translation>
            <numerusform>Esto quita %n pareja de «%1» para siempre. También puedes guardar tus cambios como una baraja nueva y dejar esa como está.</numerusform>
            <numerusform>Esto quita %n parejas de «%1» para siempre. También puedes guardar tus cambios como una baraja nueva y dejar esa como está.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard your changes to “%1”?</source>
        <translation>¿Descartar tus cambios en «%1»?</translation>
    </message>
    <message>
        <source>%1 (part)</source>
        <translation>%1 (parte)</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mi baraja</translation>
    </message>
</context>
<context>
    <name>cardmatch::EditorDialog</name>
    <message>
        <source>New Deck</source>
        <translation>Nueva baraja</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>Editar la baraja</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Pa&amp;irs</source>
        <translation>&amp;Parejas</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Añadir…</translation>
    </message>
    <message>
        <source>Add pictures or another list. You can also drop or paste them here.</source>
        <translation>Añade imágenes u otra lista. También puedes soltarlas o pegarlas aquí.</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>Abrir una lista de palabras, imágenes o una baraja</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Pla&amp;y Selected</source>
        <translation>Jugar se&amp;lección</translation>
    </message>
    <message>
        <source>Play only the selected pairs, without changing the deck</source>
        <translation>Jugar solo las parejas seleccionadas, sin cambiar la baraja</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Se detuvo la lectura.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Keep and &amp;Play</source>
        <translation>Guardar y &amp;jugar</translation>
    </message>
    <message>
        <source>Drop a picture or a sound on this card</source>
        <translation>Suelta una imagen o un sonido en esta carta</translation>
    </message>
    <message>
        <source>Drop to add to this deck</source>
        <translation>Suelta para añadir a esta baraja</translation>
    </message>
    <message>
        <source>Reading picture %L1 of %L2…</source>
        <translation>Leyendo la imagen %L1 de %L2…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameEnding</name>
    <message>
        <source>The result is copied. It gives away no card.</source>
        <translation>Resultado copiado. No revela ninguna carta.</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>No hay ninguna partida a medias, así que empieza una nueva.</translation>
    </message>
    <message>
        <source>The deck that you chose last is not in your library, or cannot be played. This is Classic instead.</source>
        <translation>La última baraja elegida no está en tu colección o no se puede jugar. En su lugar se reparte el juego clásico.</translation>
    </message>
    <message>
        <source>You have an unfinished game: %1.</source>
        <translation>Tienes una partida a medias: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameTiles</name>
    <message>
        <source>&amp;Game</source>
        <translation>Ju&amp;ego</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameTitles</name>
    <message>
        <source>Pinochle</source>
        <translation>Pinochle</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Doble baraja</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pairs</source>
        <translation>
            <numerusform>%1, %n pareja</numerusform>
            <numerusform>%1, %n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>Find two cards of the same rank and suit.</source>
        <translation>Busca dos cartas del mismo valor y palo.</translation>
    </message>
    <message>
        <source>Find two cards of the same rank and color.</source>
        <translation>Busca dos cartas del mismo valor y color.</translation>
    </message>
    <message>
        <source>Find two cards of the same rank.</source>
        <translation>Busca dos cartas del mismo valor.</translation>
    </message>
    <message>
        <source>Find two cards that belong together.</source>
        <translation>Busca dos cartas que vayan juntas.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1, tras el intento %2</translation>
    </message>
    <message>
        <source>Learning %1</source>
        <translation>Aprender: %1</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameWords</name>
    <message>
        <source>Guesses made: %1</source>
        <translation>Intentos: %1</translation>
    </message>
    <message>
        <source>Matches made: %1</source>
        <translation>Parejas: %1</translation>
    </message>
    <message>
        <source>All pairs are found.</source>
        <translation>Ya están todas las parejas.</translation>
    </message>
    <message>
        <source>Look at the cards. Starting in %1 s.</source>
        <translation>Mira las cartas. Empiezas en %1 s.</translation>
    </message>
    <message>
        <source>No match. Turning back in %1 s.</source>
        <translation>No coinciden. Se ocultan en %1 s.</translation>
    </message>
    <message>
        <source>No match. Pick a card to go on.</source>
        <translation>No coinciden. Elige una carta para seguir.</translation>
    </message>
    <message>
        <source>%1, to play</source>
        <translation>%1, le toca</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>Has encontrado las %1 parejas en %n intento.</numerusform>
            <numerusform>Has encontrado las %1 parejas en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Tiempo: %1</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>¡Todas las parejas encontradas!</translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n guesses.</source>
        <translation>
            <numerusform>%1 necesitó %n intento.</numerusform>
            <numerusform>%1 necesitó %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A tie. Well played!</source>
        <translation>Empate. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Ann 2, Ben 1&quot;.</extracomment>
        <translation>Partidas ganadas: %1.</translation>
    </message>
    <message>
        <source>Par is %1: what perfect play needs on average.</source>
        <translation>El par es %1: lo que necesita de media un juego perfecto.</translation>
    </message>
    <message>
        <source>A practice round sets no record.</source>
        <translation>Una ronda de práctica no cuenta para los récords.</translation>
    </message>
    <message>
        <source>A replay sets no record.</source>
        <translation>Una partida repetida no cuenta para los récords.</translation>
    </message>
    <message>
        <source>A game with help sets no record.</source>
        <translation>Una partida con ayuda no cuenta para los récords.</translation>
    </message>
    <message>
        <source>This is your first record on this board.</source>
        <translation>Es tu primer récord en este tablero.</translation>
    </message>
    <message>
        <source>A new best for this board! The old one was %1.</source>
        <translation>¡Nuevo récord en este tablero! El anterior era %1.</translation>
    </message>
    <message>
        <source>That equals your best for this board.</source>
        <translation>Has igualado tu récord en este tablero.</translation>
    </message>
    <message>
        <source>Your best for this board is %1.</source>
        <translation>Tu récord en este tablero es %1.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No coinciden.</translation>
    </message>
    <message>
        <source>%1 of %2 pairs</source>
        <extracomment>The board holds only some pairs of its deck. Both numbers are at least 2.</extracomment>
        <translation>%1 de %2 parejas</translation>
    </message>
    <message>
        <source>More Cards</source>
        <translation>Más cartas</translation>
    </message>
    <message>
        <source>Play Concentration</source>
        <translation>Jugar boca abajo</translation>
    </message>
    <message>
        <source>Practice These</source>
        <translation>Practicar estas</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>To leave simple mode, hold the top left corner for three seconds, or press Ctrl+Backspace.</source>
        <translation>Para salir del modo sencillo, mantén pulsada la esquina superior izquierda tres segundos o pulsa Ctrl+Retroceso.</translation>
    </message>
    <message>
        <source>Those two go together as well, but here each has another partner.</source>
        <translation>Esas dos también van juntas, pero aquí cada una tiene otra pareja.</translation>
    </message>
    <message>
        <source>%1, with a helper</source>
        <translation>%1, con ayudante</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>¡Habéis ganado juntos!</translation>
    </message>
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Voltear la carta</translation>
    </message>
    <message>
        <source>Move along the row</source>
        <translation>Moverse por la fila</translation>
    </message>
    <message>
        <source>Move along the column</source>
        <translation>Moverse por la columna</translation>
    </message>
    <message>
        <source>Go to the ends of the row</source>
        <translation>Ir a los extremos de la fila</translation>
    </message>
    <message>
        <source>Go to the ends of the column</source>
        <translation>Ir a los extremos de la columna</translation>
    </message>
    <message>
        <source>Go to the first card</source>
        <translation>Ir a la primera carta</translation>
    </message>
    <message>
        <source>Go to the last card</source>
        <translation>Ir a la última carta</translation>
    </message>
    <message>
        <source>Go between cards and buttons</source>
        <translation>Cambiar entre cartas y botones</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Turn one card, then another: that is a guess. If they match, you have found a pair. If not, they turn back, so remember where they are.</source>
        <translation>Voltea una carta y luego otra: eso es un intento. Si coinciden, has encontrado una pareja. Si no, vuelven a quedar boca abajo, así que recuerda dónde están.</translation>
    </message>
    <message>
        <source>Find every pair to win. Fewer guesses are better.</source>
        <translation>Encuentra todas las parejas para ganar. Cuantos menos intentos, mejor.</translation>
    </message>
    <message>
        <source>%1: </source>
        <extracomment>The name of a game, before its rule.</extracomment>
        <translation>%1: </translation>
    </message>
    <message>
        <source>For an easier game, choose fewer pairs in New Game, or more time in Preferences.</source>
        <translation>Para que sea más fácil, elige menos parejas en «Nueva partida» o más tiempo en «Preferencias».</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Playing together: </source>
        <translation>Jugar juntos: </translation>
    </message>
    <message>
        <source>The coach: </source>
        <translation>El entrenador: </translation>
    </message>
    <message>
        <source>Hint suggests a card and says why. After a solo game, Review shows where you lost guesses, and how much was luck.</source>
        <translation>«Pista» sugiere una carta y dice por qué. Tras una partida en solitario, el repaso muestra dónde perdiste intentos y cuánto fue suerte.</translation>
    </message>
    <message>
        <source>Your own cards: </source>
        <translation>Tus propias cartas: </translation>
    </message>
    <message>
        <source>Drop a folder of photos or a word list on the window, or paste cells from a spreadsheet. The Decks menu has them from then on, with animals, sums and more. Any deck can be printed.</source>
        <translation>Suelta en la ventana una carpeta de fotos o una lista de palabras, o pega celdas de una hoja de cálculo. Desde entonces estarán en el menú «Barajas», junto a animales, sumas y más. Toda baraja se puede imprimir.</translation>
    </message>
    <message>
        <source>Put the winning message away</source>
        <translation>Cerrar el mensaje de victoria</translation>
    </message>
    <message>
        <source>Sharing: </source>
        <translation>Compartir: </translation>
    </message>
    <message>
        <source>Share as Web Page, in the Game menu, saves one file that plays in any browser.</source>
        <translation>Compartir como página web, en el menú Juego, guarda un archivo que funciona en cualquier navegador.</translation>
    </message>
    <message>
        <source>For a small child: </source>
        <translation>Para niños pequeños: </translation>
    </message>
    <message>
        <source>For unsteady hands: </source>
        <translation>Para manos temblorosas: </translation>
    </message>
    <message>
        <source>In Preferences, under Hands, play with one switch or by resting the pointer.</source>
        <translation>En Preferencias, en Manos, juega con un solo pulsador o dejando el puntero quieto.</translation>
    </message>
    <message>
        <source>In New Game, choose up to six players: people, computers or both. Whoever finds the most pairs wins.</source>
        <translation>En «Nueva partida», elige hasta seis jugadores: personas, ordenadores o ambos. Gana quien encuentre más parejas.</translation>
    </message>
    <message>
        <source>Simple Mode, in the View menu, shows only the cards.</source>
        <translation>El Modo sencillo, en el menú Ver, muestra solo las cartas.</translation>
    </message>
    <message>
        <source>A fair game: </source>
        <translation>Un juego justo: </translation>
    </message>
    <message>
        <source>In New Game, give the weaker player a helper, play as a team, or lay all cards face up.</source>
        <translation>En Nueva partida, da una ayuda al jugador más débil, jugad en equipo o pon todas las cartas boca arriba.</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintGiver</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintWords</name>
    <message>
        <source>Turn this card: it is the %1, and you have seen its partner too.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>Voltea esta carta (%1): también has visto su pareja.</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: no two that you have seen make a pair.</source>
        <translation>Voltea una carta nueva, como esta: entre las que has visto no hay ninguna pareja.</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: the pair with the %1 is worth more later.</source>
        <translation>Voltea una carta nueva, como esta: la pareja que conoces (%1) valdrá más después.</translation>
    </message>
    <message>
        <source>Turn this card: you saw the %1 here, and it matches.</source>
        <translation>Voltea esta carta (%1): ya la has visto y forma pareja.</translation>
    </message>
    <message>
        <source>Try a new card, such as this one: none that you have seen matches.</source>
        <translation>Prueba con una carta nueva, como esta: ninguna de las que has visto coincide.</translation>
    </message>
    <message>
        <source>Turn this card again: a new one would more likely help the next player.</source>
        <translation>Vuelve a voltear esta carta: una nueva ayudaría más bien al siguiente jugador.</translation>
    </message>
    <message>
        <source>Turn this card: the match with the %1 is worth more later.</source>
        <translation>Voltea esta carta: la pareja que podrías formar (%1) valdrá más después.</translation>
    </message>
    <message>
        <source>All pairs are found, so there is no card left to hint at.</source>
        <translation>Ya están todas las parejas, así que no quedan pistas que dar.</translation>
    </message>
    <message>
        <source>Look at the cards now, and ask for a hint once they are face down.</source>
        <translation>Mira ahora las cartas y pide una pista cuando estén boca abajo.</translation>
    </message>
    <message>
        <source>The computer is playing, so ask for a hint in your own turn.</source>
        <translation>Está jugando el ordenador. Pide una pista en tu turno.</translation>
    </message>
    <message>
        <source>This turn is over, so ask for a hint once the cards are face down.</source>
        <translation>Este turno ha terminado. Pide una pista cuando las cartas estén boca abajo.</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <extracomment>A place such as &quot;Row 2, column 5&quot;, then a sentence about the card there.</extracomment>
        <translation>Pista: %1. %2</translation>
    </message>
    <message>
        <source>A round has no hints. A pair that you miss comes again.</source>
        <translation>En una ronda no hay pistas. La pareja que falles volverá.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ImportPanel</name>
    <message>
        <source>The same card</source>
        <translation>La misma carta</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>Su leyenda</translation>
    </message>
    <message>
        <source>Pair &amp;with:</source>
        <translation>E&amp;mparejar con:</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Please check</source>
        <translation>Por comprobar</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Choose one, or type any other and press Enter</source>
        <translation>Elige una opción, o escribe otra y pulsa Intro</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Use sheet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>&amp;First card:</source>
        <translation>&amp;Primera carta:</translation>
    </message>
    <message>
        <source>Seco&amp;nd card:</source>
        <translation>Se&amp;gunda carta:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Separador:</translation>
    </message>
    <message>
        <source>Between &amp;rows:</source>
        <translation>Entre &amp;filas:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La primera fila es un &amp;encabezado</translation>
    </message>
</context>
<context>
    <name>cardmatch::Importer</name>
    <message>
        <source>Pasted picture</source>
        <translation>Imagen pegada</translation>
    </message>
</context>
<context>
    <name>cardmatch::Inbox</name>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>It holds no Card Match result.</source>
        <translation>No contiene ningún resultado de Card Match.</translation>
    </message>
    <message>
        <source>It holds too much, so only its start was read.</source>
        <translation>Contiene demasiado, así que solo se leyó el principio.</translation>
    </message>
    <message>
        <source>It needs a newer version of Card Match.</source>
        <translation>Necesita una versión más reciente de Card Match.</translation>
    </message>
    <message>
        <source>It was damaged on its way. Ask for it again.</source>
        <translation>Se dañó por el camino. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>It is cut short. Ask for it again.</source>
        <translation>Está incompleto. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>It was altered: no page could have written it.</source>
        <translation>Fue alterado: ninguna página pudo escribirlo así.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1.</source>
        <translation>Es demasiado grande: el límite es %1.</translation>
    </message>
    <message>
        <source>It could not be read (%1).</source>
        <translation>No se pudo leer (%1).</translation>
    </message>
    <message>
        <source>Its rounds were already handed in by %1.</source>
        <translation>Sus rondas ya las entregó %1.</translation>
    </message>
    <message>
        <source>Its homework is damaged in the class book. Delete that, and add it again.</source>
        <translation>Sus deberes están dañados en el cuaderno de clase. Elimínalos y vuelve a añadirlo.</translation>
    </message>
    <message>
        <source>No result was found in this mail. If one is attached, save that and open it.</source>
        <translation>No se ha encontrado ningún resultado en este correo. Si hay uno adjunto, guárdalo y ábrelo.</translation>
    </message>
</context>
<context>
    <name>cardmatch::LessonWords</name>
    <message>
        <source>%1 of %2 known</source>
        <extracomment>Words of a deck that a learner knows.</extracomment>
        <translation>%1 de %2 aprendidas</translation>
    </message>
    <message>
        <source>Left today: %1 to repeat, %2 new.</source>
        <translation>Para hoy: %1 por repasar, %2 por ver.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>This and the next four are the states of a word that is being learned.</extracomment>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallada</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Aprendida</translation>
    </message>
    <message numerus="yes">
        <source>Known, due in %n day(s)</source>
        <translation>
            <numerusform>Aprendida, repaso en %n día</numerusform>
            <numerusform>Aprendida, repaso en %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No coinciden.</translation>
    </message>
    <message>
        <source>Match each card above with one below.</source>
        <translation>Une cada carta de arriba con una de abajo.</translation>
    </message>
    <message>
        <source>Round done!</source>
        <translation>¡Ronda terminada!</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Sin fallos.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Makes a sentence of &quot;41 of 60 known&quot;.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pick a sound first, and then its match.</source>
        <translation>Elige primero un sonido y luego su pareja.</translation>
    </message>
    <message>
        <source>Known, due</source>
        <translation>Aprendida, por repasar</translation>
    </message>
    <message>
        <source>Today&apos;s work is done.</source>
        <translation>El trabajo de hoy está hecho.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day(s).</source>
        <translation>
            <numerusform>Vuelve dentro de %n día.</numerusform>
            <numerusform>Vuelve dentro de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>«%1» va con «%2».</translation>
    </message>
    <message>
        <source>“%1” was left over at the end, so it comes again.</source>
        <translation>«%1» quedó al final, así que volverá a salir.</translation>
    </message>
    <message>
        <source>You missed: %1.</source>
        <translation>Has fallado: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s work is done!</source>
        <translation>¡El trabajo de hoy está hecho!</translation>
    </message>
</context>
<context>
    <name>cardmatch::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Save the deck as one file, which opens on another computer</source>
        <translation>Guardar la baraja en un solo archivo, que se abre en otro ordenador</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln pareja.</numerusform>
            <numerusform>%Ln parejas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It comes with Card Match. To make your own, drop pictures or a word list here.</source>
        <translation>%1 Viene con Card Match. Para crear la tuya, suelta aquí imágenes o una lista de palabras.</translation>
    </message>
    <message>
        <source>Export Deck</source>
        <translation>Exportar la baraja</translation>
    </message>
    <message>
        <source>Card Match decks (*%1)</source>
        <translation>Barajas de Card Match (*%1)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? The files that you made it from stay.</source>
        <translation>¿Eliminar «%1» de tu colección? Los archivos con los que la creaste se conservan.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>Compartir como página &amp;web…</translation>
    </message>
    <message>
        <source>Play a P&amp;art…</source>
        <translation>Jugar una &amp;parte…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>&amp;Nueva baraja…</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>U&amp;nir</translation>
    </message>
    <message>
        <source>To join decks into a new one, hold Ctrl and choose each of them first.</source>
        <translation>Para unir barajas en una nueva, mantén Ctrl y elige antes cada una.</translation>
    </message>
</context>
<context>
    <name>cardmatch::LinkDialog</name>
    <message>
        <source>Share as Link</source>
        <translation>Compartir como enlace</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>&amp;Copy Link</source>
        <translation>C&amp;opiar enlace</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>&amp;Site that has Card Match:</source>
        <translation>&amp;Sitio con Card Match:</translation>
    </message>
    <message>
        <source>&amp;Link:</source>
        <translation>&amp;Enlace:</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>Envía el enlace o deja que los alumnos escaneen el código con una cámara.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListPictures</name>
    <message>
        <source>there is no such picture beside the list</source>
        <translation>esa imagen no está junto a la lista</translation>
    </message>
    <message>
        <source>the picture is outside the list&apos;s folder</source>
        <translation>la imagen está fuera de la carpeta de la lista</translation>
    </message>
    <message>
        <source>The pictures could not be unpacked into %1 (%2).</source>
        <translation>No se pudieron extraer las imágenes en %1 (%2).</translation>
    </message>
    <message>
        <source>the file does not hold this picture</source>
        <translation>el archivo no contiene esta imagen</translation>
    </message>
    <message>
        <source>The list holds more than %1 pictures, or %2 MB of them. Split it into smaller lists.</source>
        <translation>La lista contiene más de %1 imágenes, o más de %2 MB de ellas. Divídela en listas más pequeñas.</translation>
    </message>
    <message>
        <source>past the limit of %1 pictures or %2 MB in one deck</source>
        <translation>supera el límite de %1 imágenes o %2 MB por baraja</translation>
    </message>
    <message>
        <source>the file does not hold this sound</source>
        <translation>el archivo no contiene este sonido</translation>
    </message>
    <message>
        <source>there is no such sound beside the list</source>
        <translation>no hay tal sonido junto a la lista</translation>
    </message>
    <message>
        <source>the sound is outside the list&apos;s folder</source>
        <translation>el sonido está fuera de la carpeta de la lista</translation>
    </message>
    <message>
        <source>a pasted list has no files; save it beside them and open it</source>
        <translation>una lista pegada no tiene archivos; guárdala junto a ellos y ábrela</translation>
    </message>
    <message>
        <source>it is cropped, and that part cannot be cut out</source>
        <translation>está recortada, y esa parte no se puede extraer</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListWords</name>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Títulos</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>columns after %1</source>
        <translation>columnas después de la %1</translation>
    </message>
    <message>
        <source>formulas from row %1 on</source>
        <translation>fórmulas a partir de la fila %1</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>hoja «%1»</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>título</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>pareja %1</translation>
    </message>
    <message>
        <source>“%1” describes the file.</source>
        <translation>«%1» describe el archivo.</translation>
    </message>
    <message>
        <source>“%1” is a comment.</source>
        <translation>«%1» es un comentario.</translation>
    </message>
    <message>
        <source>“%1” is outside the labelled sides.</source>
        <translation>«%1» está fuera de los lados etiquetados.</translation>
    </message>
    <message>
        <source>“%1” is hidden or filtered out.</source>
        <translation>«%1» está oculta o filtrada.</translation>
    </message>
    <message>
        <source>“%1” is a header.</source>
        <translation>«%1» es un encabezado.</translation>
    </message>
    <message>
        <source>“%1” is a title.</source>
        <translation>«%1» es un título.</translation>
    </message>
    <message>
        <source>“%1” is a title, or has only one side.</source>
        <translation>«%1» es un título o solo tiene un lado.</translation>
    </message>
    <message>
        <source>“%1” is outside the chosen columns.</source>
        <translation>«%1» está fuera de las columnas elegidas.</translation>
    </message>
    <message>
        <source>“%1” has only one side.</source>
        <translation>«%1» solo tiene un lado.</translation>
    </message>
    <message>
        <source>“%1” is a ruled line.</source>
        <translation>«%1» es una línea divisoria.</translation>
    </message>
    <message>
        <source>“%1” has a formula&apos;s error in place of a side.</source>
        <translation>«%1» tiene un error de fórmula en lugar de un lado.</translation>
    </message>
    <message>
        <source>“%1” is too long: a card can have %2 characters.</source>
        <translation>«%1» es demasiado largo: una carta admite %2 caracteres.</translation>
    </message>
    <message>
        <source>It hides parts of a picture.</source>
        <translation>Oculta partes de una imagen.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>No tiene texto.</translation>
    </message>
    <message>
        <source>Only two columns are used. This one starts with “%1” in %2.</source>
        <translation>Solo se usan dos columnas. Esta empieza con «%1» en la %2.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Está oculta.</translation>
    </message>
    <message>
        <source>So many columns are not read.</source>
        <translation>No se leen tantas columnas.</translation>
    </message>
    <message>
        <source>Their results were not saved. Open the file in a spreadsheet and save it again.</source>
        <translation>Sus resultados no se guardaron. Abre el archivo en un programa de hojas de cálculo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>It is no part of the list that was read. You can choose it instead.</source>
        <translation>No forma parte de la lista leída. Puedes elegirla en su lugar.</translation>
    </message>
    <message>
        <source>the same pair as %1</source>
        <translation>la misma pareja que en la %1</translation>
    </message>
    <message>
        <source>already in this deck</source>
        <translation>ya está en esta baraja</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing was found that separates two sides. Write each pair like “dog - perro”, or give the separator.</source>
        <translation>No se encontró nada que separe dos lados. Escribe cada pareja como «perro - dog» o indica el separador.</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could separate the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>Tanto «%1» como «%2» podrían separar los lados, y se usó «%1». Indica el separador para aclararlo.</translation>
    </message>
    <message>
        <source>It is unclear what separates the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>No está claro qué separa los lados, y se usó «%1». Indica el separador para aclararlo.</translation>
    </message>
    <message>
        <source>“%1” in %2 could be split in more than one place, and was split at the first. Give the exact separator, or use one that the words do not contain.</source>
        <translation>«%1», en la %2, se podía dividir en más de un sitio y se dividió en el primero. Indica el separador exacto o usa uno que no aparezca en las palabras.</translation>
    </message>
    <message>
        <source>In %2, a “%1” before a space was read as part of the text. If it starts another column, remove the space.</source>
        <translation>En la %2, un signo «%1» seguido de un espacio se leyó como parte del texto. Si ahí empieza otra columna, quita el espacio.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a comment. If it is a pair, move it below another pair.</source>
        <translation>«%1» en %2 se tomó por un comentario. Si es una pareja, muévela debajo de otra.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a header. If it is a pair, say that there is no header.</source>
        <translation>«%1», en la %2, se tomó como encabezado. Si es una pareja, indica que no hay encabezado.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a pair. If it names the columns, say that there is a header.</source>
        <translation>«%1», en la %2, se tomó como pareja. Si da nombre a las columnas, indica que hay encabezado.</translation>
    </message>
    <message>
        <source>More than two columns could be the sides, and %1 and %2 were used. Choose the columns to settle it.</source>
        <translation>Más de dos columnas podrían ser los lados, y se usaron la %1 y la %2. Elige las columnas para aclararlo.</translation>
    </message>
    <message>
        <source>The list has no column %1. Choose other columns, or another separator.</source>
        <translation>La lista no tiene columna %1. Elige otras columnas u otro separador.</translation>
    </message>
    <message>
        <source>The sounds of column %1 were put on the first side. If they belong to the second, swap the columns.</source>
        <translation>Los sonidos de la columna %1 se pusieron en el primer lado. Si son del segundo, intercambia las columnas.</translation>
    </message>
    <message>
        <source>The file does not say its encoding, so %1 is a guess. If “%2” looks wrong, choose another.</source>
        <translation>El archivo no indica su codificación, así que %1 es una suposición. Si «%2» se ve mal, elige otra.</translation>
    </message>
    <message>
        <source>Some letters, as in “%1”, are not valid %2. Choose another encoding.</source>
        <translation>Algunas letras, como en «%1», no son válidas en %2. Elige otra codificación.</translation>
    </message>
    <message>
        <source>Each heading was paired with the text below it. If the pairs are elsewhere, choose the text or a table.</source>
        <translation>Cada título se emparejó con el texto que tiene debajo. Si las parejas están en otro sitio, elige el texto o una tabla.</translation>
    </message>
    <message>
        <source>Each cell of the table was read as a whole pair. If its columns are the sides, choose the table.</source>
        <translation>Cada celda de la tabla se leyó como una pareja entera. Si sus columnas son los lados, elige la tabla.</translation>
    </message>
    <message>
        <source>The document has equations or other objects, which cards cannot show as they are. Check those pairs, or type them as text.</source>
        <translation>El documento tiene ecuaciones u otros objetos que las cartas no pueden mostrar tal cual. Revisa esas parejas o escríbelas como texto.</translation>
    </message>
    <message>
        <source>Some cells have a picture beside their text, and only the text was used. To use the pictures, give them a column of their own.</source>
        <translation>Algunas celdas tienen una imagen junto al texto, y solo se usó el texto. Para usar las imágenes, ponlas en una columna propia.</translation>
    </message>
    <message>
        <source>Some fields have several pictures or several sounds. A card has only the first of each.</source>
        <translation>Algunos campos tienen varias imágenes o varios sonidos. Una carta solo lleva la primera imagen y el primer sonido.</translation>
    </message>
    <message>
        <source>The format of the number %1 in %2 is not understood, so such numbers are shown plainly. To get them as they look, copy the cells and paste them.</source>
        <translation>No se entiende el formato del número %1 en %2, así que esos números se muestran sin formato. Para obtenerlos tal como se ven, copia las celdas y pégalas.</translation>
    </message>
    <message>
        <source>“%1” in %2 has a formula, a code or a special sign that cards cannot show as it was meant. Check such pairs, or type them as plain text.</source>
        <translation>«%1» en %2 tiene una fórmula, un código o un signo especial que las cartas no pueden mostrar como se quería. Revisa esas parejas o escríbelas como texto sencillo.</translation>
    </message>
    <message>
        <source>Some pairs were kept without a picture or a sound that cannot be used (%1 in all). The first is at %3: %2.</source>
        <translation>Algunas parejas se conservaron sin una imagen o un sonido que no se puede usar (%1 en total). Primer caso, en %3: %2.</translation>
    </message>
    <message>
        <source>Some cells look like the names of pictures or sounds, and are taken as text. To use the files, save the list beside them and open it.</source>
        <translation>Algunas celdas parecen nombres de imágenes o sonidos y se toman como texto. Para usar los archivos, guarda la lista junto a ellos y ábrela.</translation>
    </message>
    <message>
        <source>To choose how an added list is read, open it by itself.</source>
        <translation>Para elegir cómo se lee una lista añadida, ábrela por separado.</translation>
    </message>
    <message>
        <source>%1 is empty. A list has a pair in each row, such as “dog - perro”.</source>
        <translation>%1 está vacío. Una lista tiene una pareja en cada fila, como «perro - dog».</translation>
    </message>
    <message>
        <source>%1 is too large or too complex: the limit is %2. Copy the list, or a part of it, into a file of its own.</source>
        <translation>%1 es demasiado grande o complejo: el límite es %2. Copia la lista, o una parte, en un archivo aparte.</translation>
    </message>
    <message>
        <source>%1 is damaged. Open it in the program that made it, and save it again.</source>
        <translation>%1 está dañado. Ábrelo en el programa que lo creó y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 is a kind of document that cannot be read. Open it, copy the list and paste it, or save it as .docx or .odt, without a password.</source>
        <translation>%1 es un tipo de documento que no se puede leer. Ábrelo, copia la lista y pégala, o guárdalo como .docx u .odt, sin contraseña.</translation>
    </message>
    <message>
        <source>%1 is a kind of spreadsheet that cannot be read. Open it and save it as .xlsx or CSV, without a password.</source>
        <translation>%1 es un tipo de hoja de cálculo que no se puede leer. Ábrela y guárdala como .xlsx o CSV, sin contraseña.</translation>
    </message>
    <message>
        <source>%1 is an archive, not a word list. Unpack it first.</source>
        <translation>%1 es un archivo comprimido, no una lista de palabras. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a word list. Save the list as CSV, plain text or .xlsx.</source>
        <translation>%1 es un archivo binario, no una lista de palabras. Guarda la lista como CSV, texto sin formato o .xlsx.</translation>
    </message>
    <message>
        <source>%1 is not text in that encoding. Choose another.</source>
        <translation>%1 no es texto en esa codificación. Elige otra.</translation>
    </message>
    <message>
        <source>Only the desktop program reads files like %1. Export the list as plain text, or copy and paste it.</source>
        <translation>Solo el programa de escritorio lee archivos como %1. Exporta la lista como texto sencillo, o cópiala y pégala.</translation>
    </message>
    <message>
        <source>Columns are counted from 1, as in 1,3.</source>
        <translation>Las columnas se cuentan desde 1, como en 1,3.</translation>
    </message>
    <message>
        <source>There is no encoding “%2”. Usual ones are %3.</source>
        <translation>No existe la codificación «%2». Las habituales son %3.</translation>
    </message>
    <message>
        <source>A separator cannot be empty. Give its text, or a name such as tab or comma.</source>
        <translation>El separador no puede estar vacío. Indica su texto o un nombre como «tab» o «comma».</translation>
    </message>
    <message>
        <source>The separator and the row separator must be different.</source>
        <translation>El separador y el separador de filas deben ser distintos.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. It has “%3”.</source>
        <translation>%1 no tiene ninguna hoja «%2». Tiene «%3».</translation>
    </message>
    <message>
        <source>%2 MB</source>
        <translation>%2 MB</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>%1 cells or styles</source>
        <translation>%1 celdas o estilos</translation>
    </message>
    <message>
        <source>%1 sheets</source>
        <translation>%1 hojas</translation>
    </message>
    <message>
        <source>%2 MB once unpacked</source>
        <translation>%2 MB una vez descomprimido</translation>
    </message>
    <message>
        <source>%2 million tags</source>
        <translation>%2 millones de etiquetas</translation>
    </message>
    <message>
        <source>%1 tags within each other</source>
        <translation>%1 etiquetas anidadas</translation>
    </message>
    <message>
        <source>%1 attributes in a tag</source>
        <translation>%1 atributos en una etiqueta</translation>
    </message>
    <message>
        <source>%2 MB in one tag or text</source>
        <translation>%2 MB en una etiqueta o un texto</translation>
    </message>
    <message>
        <source>%2 MB of Markdown</source>
        <translation>%2 MB de Markdown</translation>
    </message>
    <message>
        <source>XML without entities of its own</source>
        <translation>XML sin entidades propias</translation>
    </message>
    <message>
        <source>one second&apos;s work for each MB of HTML</source>
        <translation>un segundo de trabajo por cada MB de HTML</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>an exact copy of %1</source>
        <translation>una copia exacta de %1</translation>
    </message>
    <message>
        <source>the picture of this name was skipped, or has another sound</source>
        <translation>la imagen con este nombre se omitió o tiene otro sonido</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Dash, = or :</source>
        <translation>Guion, = o :</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Varios espacios</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Salto de línea</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Labels, as in Q: and A:</source>
        <translation>Etiquetas, como P: y R:</translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>Línea vacía</translation>
    </message>
    <message>
        <source>%1 is a game to play in a browser. To change its deck, open the list or the deck file that it was made from.</source>
        <translation>%1 es un juego para el navegador. Para cambiar su baraja, abre la lista o el archivo de baraja con que se hizo.</translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>Compartir como página &amp;web…</translation>
    </message>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Poner como &amp;deberes…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Barajar de nuevo</translation>
    </message>
    <message>
        <source>Start again with a new shuffle</source>
        <translation>Volver a empezar con las cartas barajadas de nuevo</translation>
    </message>
    <message>
        <source>Restart This &amp;Deal</source>
        <translation>&amp;Reiniciar este reparto</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>Si&amp;mple Mode</source>
        <translation>&amp;Modo sencillo</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sonidos</translation>
    </message>
    <message>
        <source>Sounds are on.</source>
        <translation>Sonidos activados.</translation>
    </message>
    <message>
        <source>Sounds are off.</source>
        <translation>Sonidos desactivados.</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Card Match</source>
        <translation>&amp;Acerca de Card Match</translation>
    </message>
    <message>
        <source>About Card Match</source>
        <translation>Acerca de Card Match</translation>
    </message>
    <message>
        <source>Card Match %1

Turn two cards at a time, and find all the pairs.</source>
        <translation>Card Match %1

Voltea las cartas de dos en dos y encuentra todas las parejas.</translation>
    </message>
    <message>
        <source>Back to Learning</source>
        <translation>Volver a aprender</translation>
    </message>
    <message>
        <source>Class &amp;Book…</source>
        <translation>&amp;Cuaderno de clase…</translation>
    </message>
    <message>
        <source>%1 gets simple mode again next time.</source>
        <translation>%1 tendrá de nuevo el modo sencillo la próxima vez.</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>&amp;Desactivarlo</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Sa&amp;y</source>
        <translation>&amp;Decir</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>Es&amp;tadísticas…</translation>
    </message>
</context>
<context>
    <name>cardmatch::MissedPairsView</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth another look:</source>
        <translation>Conviene repasar:</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
</context>
<context>
    <name>cardmatch::Narration</name>
    <message>
        <source>New deal.</source>
        <translation>Nuevo reparto.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>La partida continúa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards in %n rows.</source>
        <extracomment>The number of cards, which is at least 4, then the number of rows.</extracomment>
        <translation>
            <numerusform>%1 cartas en %n fila.</numerusform>
            <numerusform>%1 cartas en %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>All cards are face up for a first look.</source>
        <translation>Todas las cartas están boca arriba para un primer vistazo.</translation>
    </message>
    <message>
        <source>There is no guess to repeat.</source>
        <translation>No hay ningún intento que repetir.</translation>
    </message>
    <message>
        <source>Pick a second card.</source>
        <translation>Elige una segunda carta.</translation>
    </message>
    <message>
        <source>Match.</source>
        <translation>Pareja.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No coinciden.</translation>
    </message>
    <message>
        <source>Guesses made: %1.</source>
        <translation>Intentos: %1.</translation>
    </message>
    <message>
        <source>Matches made: %1.</source>
        <translation>Parejas encontradas: %1.</translation>
    </message>
    <message>
        <source>Row %1.</source>
        <translation>Fila %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Turned back.</source>
        <translation>De nuevo boca abajo.</translation>
    </message>
    <message>
        <source>The pair leaves the table.</source>
        <translation>La pareja se retira de la mesa.</translation>
    </message>
    <message>
        <source>All cards are face down. Pick a card.</source>
        <translation>Todas las cartas están boca abajo. Elige una.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>A place, then the card that was turned there.</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>Pairs left: %1.</source>
        <translation>Parejas restantes: %1.</translation>
    </message>
    <message>
        <source>Column %1, %2, matched.</source>
        <translation>Columna %1, %2, emparejada.</translation>
    </message>
    <message>
        <source>Column %1, %2.</source>
        <translation>Columna %1, %2.</translation>
    </message>
    <message>
        <source>Column %1, empty.</source>
        <translation>Columna %1, vacía.</translation>
    </message>
    <message>
        <source>Column %1, face down.</source>
        <translation>Columna %1, boca abajo.</translation>
    </message>
    <message>
        <source>Columns %1 to %2, empty.</source>
        <translation>Columnas %1 a %2, vacías.</translation>
    </message>
    <message>
        <source>Columns %1 to %2, face down.</source>
        <translation>Columnas %1 a %2, boca abajo.</translation>
    </message>
    <message>
        <source>All cards are face down.</source>
        <translation>Todas las cartas están boca abajo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pair(s).</source>
        <translation>
            <numerusform>%1 tiene %n pareja.</numerusform>
            <numerusform>%1 tiene %n parejas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>New round. %1 cards lie face up. Match each card with one of the other half, which begins in row %2.</source>
        <extracomment>%1 is a number of cards, at least 4, and %2 the number of a row.</extracomment>
        <translation>Nueva ronda. Hay %1 cartas boca arriba. Une cada carta con una de la otra mitad, que empieza en la fila %2.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>Devuelta.</translation>
    </message>
    <message>
        <source>Column %1, %2, picked.</source>
        <translation>Columna %1, %2, elegida.</translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>«%1» va con «%2».</translation>
    </message>
    <message>
        <source>All cards lie face up.</source>
        <translation>Todas las cartas están boca arriba.</translation>
    </message>
    <message>
        <source>Your helper points: %1.</source>
        <translation>Tu ayudante señala: %1.</translation>
    </message>
</context>
<context>
    <name>cardmatch::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation>Poner el número del reparto que hay en la mesa</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Número de reparto:</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>El reparto es un número entero del 1 al %1.</translation>
    </message>
    <message>
        <source>This deck can no longer be played.</source>
        <translation>Ya no se puede jugar con esta baraja.</translation>
    </message>
    <message>
        <source>P&amp;airs</source>
        <translation>Pa&amp;rejas</translation>
    </message>
    <message>
        <source>M&amp;ore options</source>
        <translation>Más &amp;opciones</translation>
    </message>
    <message>
        <source>&amp;This Deal: %1</source>
        <translation>Es&amp;te reparto: %1</translation>
    </message>
    <message>
        <source>A &amp;match earns another turn</source>
        <translation>Quien &amp;acierta vuelve a jugar</translation>
    </message>
    <message>
        <source>&amp;Exact pairs:</source>
        <translation>Parejas e&amp;xactas:</translation>
    </message>
    <message>
        <source>Dea&amp;l of the Day</source>
        <translation>Reparto de&amp;l día</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>&amp;Boca arriba: sin necesidad de memoria</translation>
    </message>
    <message>
        <source>A&amp;s a team: all win together</source>
        <translation>En e&amp;quipo: todos ganan juntos</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>Delante de una clase</translation>
    </message>
    <message>
        <source>Di&amp;fferent backs for a deck&apos;s two sides</source>
        <translation>Dorsos di&amp;ferentes para los dos lados</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>Una partida con dorsos distintos se considera con ayuda y no cuenta para los récords.</translation>
    </message>
    <message>
        <source>&amp;Number the cards</source>
        <translation>&amp;Numerar las cartas</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageFiles</name>
    <message>
        <source>This copy of Card Match was built without the web page. Install these Debian packages, and then build it again: %1</source>
        <translation>Esta copia de Card Match se compiló sin la página web. Instala estos paquetes de Debian y vuelve a compilarla: %1</translation>
    </message>
    <message>
        <source>%1 already has a page that is not Card Match&apos;s. Choose an empty folder.</source>
        <translation>%1 ya tiene una página que no es de Card Match. Elige una carpeta vacía.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PagePhoto</name>
    <message>
        <source>The picture %1 is damaged. Leave its pair out, or make the deck again.</source>
        <translation>La imagen %1 está dañada. Quita su pareja o vuelve a crear la baraja.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageWriter</name>
    <message>
        <source>en</source>
        <extracomment>The BCP 47 tag of the language of this catalog.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>cardmatch::PairTable</name>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Type to fill a card. Tab and Enter move on, and F6 leaves the table.</source>
        <translation>Escribe para rellenar una carta. Tab e Intro avanzan, y F6 sale de la tabla.</translation>
    </message>
    <message>
        <source>A card holds at most %L1 letters.</source>
        <translation>En una carta caben como máximo %L1 letras.</translation>
    </message>
    <message>
        <source>&amp;Insert a Pair</source>
        <translation>&amp;Insertar una pareja</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>Se eliminó %Ln fila.</numerusform>
            <numerusform>Se eliminaron %Ln filas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::Pause</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>Paused. Click or press a key to go on.</source>
        <translation>En pausa. Haz clic o pulsa una tecla para seguir.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PeopleMenu</name>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>&amp;Añadir una persona…</translation>
    </message>
    <message>
        <source>Pe&amp;ople</source>
        <translation>Pers&amp;onas</translation>
    </message>
    <message>
        <source>&amp;Name and Color…</source>
        <translation>&amp;Nombre y color…</translation>
    </message>
    <message>
        <source>&amp;Remove %1…</source>
        <translation>&amp;Quitar a %1…</translation>
    </message>
    <message>
        <source>Now playing: %1.</source>
        <translation>Ahora juega: %1.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Remove %1? Their records, unfinished games and all that they have learned are deleted too. This cannot be undone.</source>
        <translation>¿Quitar a %1? También se eliminan sus récords, sus partidas a medias y todo su progreso de aprendizaje. No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Person</name>
    <message>
        <source>Me</source>
        <extracomment>The person who played before any others were added, until they give a name.</extracomment>
        <translation>Yo</translation>
    </message>
</context>
<context>
    <name>cardmatch::PersonDialog</name>
    <message>
        <source>Add a Person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Name and Color</source>
        <translation>Nombre y color</translation>
    </message>
    <message>
        <source>Each person has their own records, unfinished games and pace. What has been played so far stays with “%1”.</source>
        <translation>Cada persona tiene sus propios récords, partidas a medias y ritmo. Lo jugado hasta ahora se queda con «%1».</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>C&amp;olor</source>
        <translation>C&amp;olor</translation>
    </message>
    <message>
        <source>Someone has that name already.</source>
        <translation>Ya hay alguien con ese nombre.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PictureReasons</name>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>no se puede leer; comprueba sus permisos</translation>
    </message>
    <message>
        <source>its name is not valid text; rename it</source>
        <translation>su nombre no es texto válido; cámbialo</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>un archivo vacío</translation>
    </message>
    <message>
        <source>not a JPEG, PNG, WebP, GIF, BMP, TIFF, SVG or HEIC picture</source>
        <translation>no es una imagen JPEG, PNG, WebP, GIF, BMP, TIFF, SVG ni HEIC</translation>
    </message>
    <message>
        <source>a camera&apos;s raw file; export it as JPEG</source>
        <translation>un archivo RAW de cámara; expórtalo como JPEG</translation>
    </message>
    <message>
        <source>a damaged or incomplete picture</source>
        <translation>una imagen dañada o incompleta</translation>
    </message>
    <message>
        <source>larger than the limit of %1 megapixels</source>
        <translation>supera el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>wider or taller than the limit of %L1 pixels</source>
        <translation>supera el límite de %L1 píxeles de ancho o de alto</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB for SVG</source>
        <translation>supera el límite de %1 MB para SVG</translation>
    </message>
    <message>
        <source>an SVG that needs other files; export it as PNG</source>
        <translation>un SVG que necesita otros archivos; expórtalo como PNG</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>demasiado grande para la memoria de este ordenador</translation>
    </message>
    <message>
        <source>the library that reads this format is not available</source>
        <translation>la biblioteca que lee este formato no está disponible</translation>
    </message>
    <message>
        <source>libheif has no decoder for it; for HEIC, install libheif-plugin-libde265</source>
        <translation>libheif no tiene el decodificador necesario; para HEIC, instala libheif-plugin-libde265</translation>
    </message>
    <message>
        <source>a damaged TIFF, or a kind that cannot be read; export it as JPEG or PNG</source>
        <translation>un TIFF dañado o de un tipo que no se puede leer; expórtalo como JPEG o PNG</translation>
    </message>
    <message>
        <source>to read WebP and TIFF, install qt6-image-formats-plugins</source>
        <translation>para leer WebP y TIFF, instala qt6-image-formats-plugins</translation>
    </message>
    <message>
        <source>this system&apos;s libheif is too old for it; install libheif 1.18 or later, or export the photo as JPEG</source>
        <translation>la libheif de este sistema es demasiado antigua; instala libheif 1.18 o posterior, o exporta la foto como JPEG</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 pictures. Choose fewer.</source>
        <translation>Con %1 se supera el límite de %2 imágenes. Elige menos.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files that are not pictures. Choose a smaller folder.</source>
        <translation>%1 contiene más de %2 archivos que no son imágenes. Elige una carpeta más pequeña.</translation>
    </message>
    <message>
        <source>A deck can hold at most %L1 pictures.</source>
        <translation>Una baraja puede tener como máximo %L1 imágenes.</translation>
    </message>
    <message>
        <source>The pasted picture cannot be used: %1.</source>
        <translation>La imagen pegada no se puede usar: %1.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayerTitles</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A name that two players share, then the number of the seat.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Random computer</source>
        <translation>Ordenador (al azar)</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Ordenador (fácil)</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Ordenador (medio)</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordenador (difícil)</translation>
    </message>
    <message>
        <source>Greedy computer</source>
        <translation>Ordenador (glotón)</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Ordenador (perfecto)</translation>
    </message>
    <message>
        <source>remembers nothing</source>
        <translation>no recuerda nada</translation>
    </message>
    <message>
        <source>for small children</source>
        <translation>para niños pequeños</translation>
    </message>
    <message>
        <source>forgets often</source>
        <translation>olvida a menudo</translation>
    </message>
    <message>
        <source>forgets little</source>
        <translation>olvida poco</translation>
    </message>
    <message>
        <source>never forgets</source>
        <translation>nunca olvida</translation>
    </message>
    <message>
        <source>never forgets, and plans</source>
        <translation>nunca olvida y planea</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n pair(s)</source>
        <translation>
            <numerusform>%1: %n pareja</numerusform>
            <numerusform>%1: %n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersEditor</name>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Jugador &amp;%1:</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A computer player, then a few words on how it plays.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>J&amp;ugadores</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Helper for player %1</source>
        <translation>Ayudante del jugador %1</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>Color del jugador %1: %2</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>Un ayudante señala cartas ya vistas, hasta que su jugador lleva una ventaja clara.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersStrip</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
</context>
<context>
    <name>cardmatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation>Al acabarse el tiempo</translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation>Al acabarse el tiempo o al elegir una carta</translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation>Solo al elegir una carta</translation>
    </message>
    <message>
        <source>No look</source>
        <translation>Sin vistazo</translation>
    </message>
    <message>
        <source>A game with a first look counts as helped, and sets no record.</source>
        <translation>Una partida con primer vistazo se considera con ayuda y no cuenta para los récords.</translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>The unit after a number of seconds.</extracomment>
        <translation> s</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rule</source>
        <translation>Siguen la regla del juego</translation>
    </message>
    <message>
        <source>Stay on the table</source>
        <translation>Se quedan en la mesa</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Se retiran de la mesa</translation>
    </message>
    <message>
        <source>A &amp;miss turns back:</source>
        <translation>&amp;Ocultar un fallo:</translation>
    </message>
    <message>
        <source>T&amp;ime for a miss:</source>
        <translation>&amp;Tiempo para ver un fallo:</translation>
    </message>
    <message>
        <source>&amp;First look at all cards:</source>
        <translation>&amp;Primer vistazo a las cartas:</translation>
    </message>
    <message>
        <source>M&amp;atched cards:</source>
        <translation>Cartas &amp;emparejadas:</translation>
    </message>
    <message>
        <source>Show a cloc&amp;k</source>
        <translation>Mostrar un &amp;reloj</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Reproducir &amp;sonidos</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapete verde</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>C&amp;olores:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>I&amp;dioma:</translation>
    </message>
    <message>
        <source>A change takes effect at the next start. Languages other than English are model-translated.</source>
        <translation>El cambio se aplica en el próximo inicio. Salvo el inglés, los idiomas están traducidos por un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Ca&amp;rds</source>
        <translation>&amp;Cartas</translation>
    </message>
    <message>
        <source>&amp;Hands</source>
        <translation>Ma&amp;nos</translation>
    </message>
    <message>
        <source>Th&amp;eme of the playing cards:</source>
        <translation>&amp;Diseño de los naipes:</translation>
    </message>
    <message>
        <source>&amp;Names under pictures</source>
        <translation>Nombres &amp;bajo las imágenes</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>Espacio, Intro o cualquier clic elige lo iluminado.</translation>
    </message>
    <message>
        <source>One &amp;switch: light each row and card for:</source>
        <translation>Un pulsador: iluminar cada &amp;fila y carta durante:</translation>
    </message>
    <message>
        <source>Pick by resting the p&amp;ointer for:</source>
        <translation>&amp;Elegir dejando el puntero quieto:</translation>
    </message>
    <message>
        <source>&amp;After a pick, ignore others for:</source>
        <translation>Tras elegir, &amp;ignorar otras durante:</translation>
    </message>
    <message>
        <source>T&amp;wo switches, with no timer</source>
        <translation>&amp;Dos pulsadores, sin temporizador</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>Espacio o un clic derecho mueve la luz, e Intro o un clic elige.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PrintDialog</name>
    <message>
        <source>With &amp;backs, for printing on both sides</source>
        <translation>Con &amp;reversos, para imprimir a doble cara</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>Imprimir: %1</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message numerus="yes">
        <source>The whole deck, %n pair(s)</source>
        <translation>
            <numerusform>Toda la baraja, %n pareja</numerusform>
            <numerusform>Toda la baraja, %n parejas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board, %n pair(s)</source>
        <translation>
            <numerusform>Este tablero, %n pareja</numerusform>
            <numerusform>Este tablero, %n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck of more than %1 pairs is too large to print whole.</source>
        <translation>Una baraja de más de %1 parejas es demasiado grande para imprimirla entera.</translation>
    </message>
    <message>
        <source>Small, %1 mm wide</source>
        <translation>Pequeño, %1 mm de ancho</translation>
    </message>
    <message>
        <source>Medium, %1 mm wide</source>
        <translation>Mediano, %1 mm de ancho</translation>
    </message>
    <message>
        <source>Large, %1 mm wide</source>
        <translation>Grande, %1 mm de ancho</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>Carta&amp;s:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Papel:</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n sheet(s) of paper.</source>
        <translation>
            <numerusform>Hace falta %n hoja de papel.</numerusform>
            <numerusform>Hacen falta %n hojas de papel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at actual size, and flip on the long edge.</source>
        <translation>Imprime a tamaño real y voltea por el borde largo.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>No se pudieron imprimir las cartas. Comprueba la impresora o guárdalas como PDF.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>&amp;Light backs, which spare ink</source>
        <translation>Reversos c&amp;laros, que ahorran tinta</translation>
    </message>
    <message>
        <source>Paper has no sound: a card that is only a sound shows its label.</source>
        <translation>El papel no suena: una carta que solo es un sonido muestra su etiqueta.</translation>
    </message>
    <message>
        <source>Nothing was printed. Choose pages that the preview has, in a form such as 1,3-4.</source>
        <translation>No se imprimió nada. Elige páginas que estén en la vista previa, con una forma como 1,3-4.</translation>
    </message>
    <message>
        <source>The pages are drawn. If nothing prints, look at the print queue.</source>
        <translation>Las páginas están listas. Si no se imprime nada, revisa la cola de impresión.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Pre&amp;view page:</source>
        <translation>&amp;Ver página:</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Follows the number of a page.</extracomment>
        <translation>de %1</translation>
    </message>
    <message>
        <source>The backs of cards %1 to %2</source>
        <translation>Los reversos de las cartas %1 a %2</translation>
    </message>
    <message>
        <source>The faces of cards %1 to %2</source>
        <translation>Las caras de las cartas %1 a %2</translation>
    </message>
</context>
<context>
    <name>cardmatch::ProgressChart</name>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>Aún no hay datos para el gráfico.</translation>
    </message>
    <message>
        <source>One game so far, with %1.</source>
        <translation>Una partida hasta ahora, con un resultado de %1.</translation>
    </message>
    <message>
        <source>The earlier games average %1 and the later ones %2. The lowest is %3, the highest %4 and the latest %5.</source>
        <translation>La media de las primeras partidas es %1 y la de las últimas, %2. El mínimo es %3, el máximo %4 y el más reciente %5.</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partida %L1</translation>
    </message>
    <message>
        <source>Points are averages</source>
        <translation>Cada punto es una media</translation>
    </message>
</context>
<context>
    <name>cardmatch::ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Primera carta</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Segunda carta</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>In how many rounds a word was answered so.</extracomment>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallos</translation>
    </message>
</context>
<context>
    <name>cardmatch::RecordDialog</name>
    <message>
        <source>Record a Sound</source>
        <translation>Grabar un sonido</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
    <message>
        <source>Speak now, for up to %1 seconds.</source>
        <translation>Habla ahora, durante un máximo de %1 segundos.</translation>
    </message>
    <message>
        <source>No microphone was found. Connect one, or choose a sound file instead.</source>
        <translation>No se encontró ningún micrófono. Conecta uno o elige un archivo de sonido.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is on, and speak again.</source>
        <translation>No se oyó nada. Comprueba que el micrófono esté encendido y habla de nuevo.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>The recording could not be saved (%1).</source>
        <translation>No se pudo guardar la grabación (%1).</translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultWalk</name>
    <message>
        <source>The folder is empty.</source>
        <translation>La carpeta está vacía.</translation>
    </message>
    <message>
        <source>The folder has more than %L1 files.</source>
        <translation>La carpeta tiene más de %L1 archivos.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewDialog</name>
    <message>
        <source>Review: %1, deal %2</source>
        <translation>Repaso: %1, reparto %2</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>&amp;Previous Slip</source>
        <translation>Desliz a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Next Slip</source>
        <translation>Desliz &amp;siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The better card: %1.</source>
        <extracomment>%1 is a place, such as &quot;Row 2, column 5&quot;.</extracomment>
        <translation>La carta que convenía: %1.</translation>
    </message>
    <message>
        <source>Cards turned</source>
        <translation>Cartas volteadas</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>A name such as &quot;Par&quot;, its figure, and a sentence that explains it.</extracomment>
        <translation>%1: %2. %3</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewOpener</name>
    <message>
        <source>Review &amp;Last Game</source>
        <translation>Repasar &amp;la última partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>That game cannot be reviewed: its record is missing or damaged.</source>
        <translation>No se puede repasar esa partida: su registro falta o está dañado.</translation>
    </message>
    <message>
        <source>There is no game to review yet. Finish a game on your own first.</source>
        <translation>Aún no hay ninguna partida que repasar. Termina primero una en solitario.</translation>
    </message>
    <message>
        <source>Your last game has no review, since only solo games have one. This is your latest solo game.</source>
        <translation>Tu última partida no tiene repaso, pues solo lo tienen las partidas en solitario. Esta es tu última partida en solitario.</translation>
    </message>
    <message>
        <source>That game was played face up, so it has no review.</source>
        <translation>Esa partida se jugó boca arriba, así que no tiene repaso.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewWords</name>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>It evened out.</source>
        <translation>Ni buena ni mala.</translation>
    </message>
    <message>
        <source>Good luck</source>
        <translation>Buena suerte</translation>
    </message>
    <message>
        <source>The cards fell your way.</source>
        <translation>Las cartas te favorecieron.</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Mala suerte</translation>
    </message>
    <message>
        <source>The cards fell badly for you.</source>
        <translation>Las cartas no te favorecieron.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>What perfect play needs after a first look.</source>
        <translation>Lo que necesita un juego perfecto tras un primer vistazo.</translation>
    </message>
    <message>
        <source>What perfect play needs on average.</source>
        <translation>Lo que necesita de media un juego perfecto.</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Tus intentos</translation>
    </message>
    <message>
        <source>Forgetting cost %1, and finer points of strategy %2.</source>
        <translation>Los olvidos costaron %1 y las sutilezas de estrategia, %2.</translation>
    </message>
    <message>
        <source>All from forgetting cards that you had seen.</source>
        <translation>Todos por olvidar cartas que habías visto.</translation>
    </message>
    <message>
        <source>You forgot nothing. These are finer points of strategy.</source>
        <translation>No olvidaste nada. Son sutilezas de estrategia.</translation>
    </message>
    <message>
        <source>None. You played perfectly.</source>
        <translation>Ninguno. Jugaste a la perfección.</translation>
    </message>
    <message>
        <source>The line starts at par, %1, and ends at your total, %2. It rises with slips and bad luck, and falls with good luck.</source>
        <translation>La línea empieza en el par (%1) y termina en tu total (%2). Sube con los deslices y la mala suerte, y baja con la buena suerte.</translation>
    </message>
    <message>
        <source>The costliest slip was in guess %1.</source>
        <translation>El desliz más caro fue en el intento %1.</translation>
    </message>
    <message>
        <source>Before the first guess</source>
        <translation>Antes del primer intento</translation>
    </message>
    <message>
        <source>There is no slip in this game.</source>
        <translation>No hay ningún desliz en esta partida.</translation>
    </message>
    <message>
        <source>Slips to learn from: %1.</source>
        <translation>Deslices de los que aprender: %1.</translation>
    </message>
    <message>
        <source>The arrow keys step through it, card by card.</source>
        <translation>Recorre la partida carta a carta con las teclas de flecha.</translation>
    </message>
    <message>
        <source>It was a replay, so what you knew from before counts as luck.</source>
        <translation>Fue una partida repetida, así que lo que ya sabías cuenta como suerte.</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>Se jugó con ayuda.</translation>
    </message>
    <message>
        <source>Guess %1 of %2, first card</source>
        <translation>Intento %1 de %2, primera carta</translation>
    </message>
    <message>
        <source>Guess %1 of %2, second card</source>
        <translation>Intento %1 de %2, segunda carta</translation>
    </message>
    <message>
        <source>%1: forgetting</source>
        <extracomment>%1 is &quot;Guess 3 of 40, first card&quot;.</extracomment>
        <translation>%1: un olvido</translation>
    </message>
    <message>
        <source>%1: a finer point</source>
        <translation>%1: una sutileza</translation>
    </message>
    <message>
        <source>This slip cost less than a tenth of a guess.</source>
        <translation>Este desliz costó menos de una décima de intento.</translation>
    </message>
    <message>
        <source>This slip cost %1 guesses on average.</source>
        <translation>Este desliz costó %1 intentos de media.</translation>
    </message>
    <message>
        <source>Good luck saved you %1 guesses.</source>
        <translation>La buena suerte te ahorró %1 intentos.</translation>
    </message>
    <message>
        <source>Bad luck cost you %1 guesses.</source>
        <translation>La mala suerte te costó %1 intentos.</translation>
    </message>
    <message>
        <source>You turned the %1.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>Volteaste: %1.</translation>
    </message>
    <message>
        <source>The %1 matched the %2.</source>
        <translation>Formaron pareja: %1 y %2.</translation>
    </message>
    <message>
        <source>The %1 did not match the %2.</source>
        <translation>No formaron pareja: %1 y %2.</translation>
    </message>
    <message>
        <source>The hand shows a better card.</source>
        <translation>La mano señala una carta mejor.</translation>
    </message>
    <message>
        <source>You had seen the %1 here, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>Aquí habías visto, %2: %1.</translation>
    </message>
    <message>
        <source>You had seen its partner too.</source>
        <translation>También habías visto su pareja.</translation>
    </message>
    <message>
        <source>You had already seen the %1, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>Ya habías visto, %2: %1.</translation>
    </message>
    <message>
        <source>in the first look</source>
        <translation>en el primer vistazo</translation>
    </message>
    <message>
        <source>in the guess before</source>
        <translation>en el intento anterior</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses earlier</source>
        <translation>
            <numerusform>%n intento antes</numerusform>
            <numerusform>%n intentos antes</numerusform>
        </translation>
    </message>
    <message>
        <source>An eye marks each card that you had seen.</source>
        <translation>Un ojo marca cada carta que ya habías visto.</translation>
    </message>
    <message>
        <source>Well remembered. As in guess %1, this pair could have waited.</source>
        <translation>Bien recordado. Como en el intento %1, esta pareja podía esperar.</translation>
    </message>
    <message>
        <source>You remembered this pair. Perfect play leaves it for later: two more cards that match it were still unseen, and either would then have matched at once.</source>
        <translation>Recordaste esta pareja. El juego perfecto la deja para después: faltaban por ver otras dos cartas iguales, y cualquiera habría emparejado al instante.</translation>
    </message>
    <message>
        <source>The total you were heading for</source>
        <translation>El total hacia el que ibas</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>Olvido</translation>
    </message>
    <message>
        <source>Finer point</source>
        <translation>Sutileza</translation>
    </message>
</context>
<context>
    <name>cardmatch::ShareDialog</name>
    <message>
        <source>Share as Web Page</source>
        <translation>Compartir como página web</translation>
    </message>
    <message>
        <source>&amp;Save Page…</source>
        <translation>&amp;Guardar página…</translation>
    </message>
    <message>
        <source>&amp;Only “%1”</source>
        <translation>&amp;Solo «%1»</translation>
    </message>
    <message>
        <source>&amp;All games and built-in decks</source>
        <translation>&amp;Todos los juegos y las barajas incluidas</translation>
    </message>
    <message>
        <source>&amp;Everyone gets deal %1 first</source>
        <translation>Todos empiezan con el &amp;reparto %1</translation>
    </message>
    <message>
        <source>The page has all the pairs of this deck.</source>
        <translation>La página tiene todas las parejas de esta baraja.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures in it. Their metadata, such as where a photo was taken, is left out.</source>
        <translation>Quien tenga el archivo tendrá también sus imágenes. Se omiten los metadatos, como el lugar donde se tomó una foto.</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .html, so that browsers open it.</source>
        <translation>No se guardó nada. Elige un nombre que termine en .html para que los navegadores lo abran.</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Creando la página…</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>Se guardó %1 (%2).</translation>
    </message>
    <message>
        <source>Start in si&amp;mple mode, with only the cards</source>
        <translation>Empezar en &amp;modo sencillo, solo con las cartas</translation>
    </message>
    <message>
        <source>&amp;Save Package…</source>
        <translation>&amp;Guardar paquete…</translation>
    </message>
    <message>
        <source>Add it to Moodle or a similar platform, which then shows each pupil&apos;s score.</source>
        <translation>Añádelo a Moodle o a una plataforma similar, que mostrará la puntuación de cada alumno.</translation>
    </message>
    <message>
        <source>SCORM packages (*.zip)</source>
        <translation>Paquetes SCORM (*.zip)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .zip, so that platforms take it.</source>
        <translation>No se guardó nada. Elige un nombre que termine en .zip para que las plataformas lo acepten.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it. Their metadata is left out.</source>
        <translation>Quien tenga el archivo tendrá las imágenes y los sonidos que contiene. Sus metadatos se omiten.</translation>
    </message>
    <message>
        <source>You get one file to send, or to put on a website. It plays in a browser, with nothing to install. An iPhone or iPad needs a website or a link.</source>
        <translation>Obtienes un archivo para enviar o poner en un sitio web. Funciona en un navegador, sin instalar nada. Un iPhone o iPad necesita un sitio web o un enlace.</translation>
    </message>
    <message>
        <source>&amp;Link…</source>
        <translation>E&amp;nlace…</translation>
    </message>
    <message>
        <source>The page is the whole app: the games, the built-in decks, and making decks.</source>
        <translation>La página es toda la aplicación: los juegos, las barajas incluidas y la creación de barajas.</translation>
    </message>
    <message>
        <source>As &amp;homework</source>
        <translation>Como &amp;deberes</translation>
    </message>
    <message>
        <source>Set “%1” as Homework</source>
        <translation>Poner «%1» como deberes</translation>
    </message>
    <message>
        <source>For a school &amp;platform (SCORM)</source>
        <translation>Para una &amp;plataforma escolar (SCORM)</translation>
    </message>
    <message>
        <source>&amp;Message to pupils:</source>
        <translation>&amp;Mensaje para el alumnado:</translation>
    </message>
    <message>
        <source>&amp;Due:</source>
        <translation>&amp;Fecha de entrega:</translation>
    </message>
    <message>
        <source>&amp;New words a day:</source>
        <translation>Palabras &amp;nuevas al día:</translation>
    </message>
    <message>
        <source>Pa&amp;rt:</source>
        <translation>Pa&amp;rte:</translation>
    </message>
    <message>
        <source>Pupils send you their results. Drop those on this window, and the class book has them.</source>
        <translation>El alumnado te envía sus resultados. Suéltalos en esta ventana y estarán en el cuaderno de clase.</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>&amp;Boca arriba: sin necesidad de memoria</translation>
    </message>
</context>
<context>
    <name>cardmatch::SharingWords</name>
    <message>
        <source>A link holds only a deck of words, with no pictures or sounds. Save this as a page, and send that file.</source>
        <translation>Un enlace solo admite palabras, sin imágenes ni sonidos. Guarda esto como página y envía ese archivo.</translation>
    </message>
    <message>
        <source>This deck is too long for a link. Save it as a page and send that file, or share it in parts.</source>
        <translation>Esta baraja es demasiado larga para un enlace. Guárdala como página y envía ese archivo, o compártela por partes.</translation>
    </message>
    <message>
        <source>Give the whole address of the site that has Card Match, starting with https://.</source>
        <translation>Indica la dirección completa del sitio con Card Match, empezando por https://.</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Ask for it again, and open all of it.</source>
        <translation>Este enlace está cortado o dañado. Pídelo de nuevo y ábrelo entero.</translation>
    </message>
    <message>
        <source>This link is from a newer version of Card Match. Go online, and load this page again.</source>
        <translation>Este enlace es de una versión más reciente de Card Match. Conéctate y vuelve a cargar esta página.</translation>
    </message>
    <message>
        <source>%1 is too large. A deck file holds up to %2 pairs, %3 pictures and %4 MB of text.</source>
        <translation>%1 es demasiado grande. Un archivo de baraja admite hasta %2 parejas, %3 imágenes y %4 MB de texto.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 es de una versión más reciente de Card Match. Actualiza el juego para abrirlo.</translation>
    </message>
    <message>
        <source>%1 holds no deck that can be read. Export it again.</source>
        <translation>%1 no contiene ninguna baraja que se pueda leer. Vuelve a exportarla.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than its own size.</source>
        <translation>%1 ocupa muchísimo más al descomprimirse.</translation>
    </message>
    <message>
        <source>The page would be about %1, and the limit is %2. Split the deck into smaller ones, and share each by itself.</source>
        <translation>La página ocuparía unos %1 y el límite es de %2. Divide la baraja en otras más pequeñas y comparte cada una por separado.</translation>
    </message>
    <message>
        <source>Now add it to a course as a SCORM package, without unpacking it.</source>
        <translation>Ahora añádelo a un curso como paquete SCORM, sin descomprimirlo.</translation>
    </message>
    <message>
        <source>Now attach it to a message, or put it on a website.</source>
        <translation>Ahora adjúntalo a un mensaje o ponlo en un sitio web.</translation>
    </message>
    <message>
        <source>A school platform keeps the progress of only %1 words, so this deck takes %2 packages. Save each part, and add each to the course.</source>
        <translation>Una plataforma escolar guarda el progreso de solo %1 palabras, así que esta baraja necesita %2 paquetes. Guarda cada parte y añádela al curso.</translation>
    </message>
    <message>
        <source>The game starts once it has loaded. If it does not, this is only a preview or a part of it: save the whole file, and open it in a web browser with JavaScript switched on.</source>
        <translation>El juego empieza en cuanto se carga. Si no lo hace, esto es solo una vista previa o una parte: guarda el archivo entero y ábrelo en un navegador web con JavaScript activado.</translation>
    </message>
</context>
<context>
    <name>cardmatch::SideDelegate</name>
    <message>
        <source>What goes with it?</source>
        <translation>¿Con qué va?</translation>
    </message>
    <message>
        <source>Type, paste, or drop a picture or a sound</source>
        <translation>Escribe, pega o suelta una imagen o un sonido</translation>
    </message>
    <message>
        <source>Another pair</source>
        <translation>Otra pareja</translation>
    </message>
</context>
<context>
    <name>cardmatch::Speaker</name>
    <message>
        <source>No loudspeaker was found, so the cards are silent.</source>
        <translation>No se encontró ningún altavoz, así que las cartas no suenan.</translation>
    </message>
    <message>
        <source>This computer has no voice, so the cards are not read aloud.</source>
        <translation>Este equipo no tiene ninguna voz, así que las cartas no se leen en voz alta.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1, so those cards are not read aloud.</source>
        <translation>Este equipo no tiene voz para %1, así que esas cartas no se leen en voz alta.</translation>
    </message>
    <message>
        <source>The sound of a card is missing, or cannot be played on this computer.</source>
        <translation>El sonido de una carta falta o no se puede reproducir en este equipo.</translation>
    </message>
    <message>
        <source>These cards have sounds. Press Ctrl+M to hear them.</source>
        <translation>Estas cartas tienen sonidos. Pulsa Ctrl+M para oírlos.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Staging</name>
    <message>
        <source>No folder for the pictures and sounds could be made in %1 (%2).</source>
        <translation>No se pudo crear una carpeta para las imágenes y los sonidos en %1 (%2).</translation>
    </message>
    <message>
        <source>The pictures and sounds could not be copied to %1 (%2), so a saved game will lack them unless you keep the deck.</source>
        <translation>No se pudieron copiar las imágenes y los sonidos a %1 (%2), así que faltarán en una partida guardada, a menos que conserves la baraja.</translation>
    </message>
</context>
<context>
    <name>cardmatch::StatisticsDialog</name>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Guesses per game</source>
        <translation>Intentos por partida</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exportar como CSV…</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Tablero:</translation>
    </message>
    <message>
        <source>Played: %L1</source>
        <translation>Jugadas: %L1</translation>
    </message>
    <message>
        <source>Replays and games with help set no record.</source>
        <translation>Las partidas repetidas o con ayuda no cuentan para los récords.</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n guesses</source>
        <translation>
            <numerusform>Récord: %n intento</numerusform>
            <numerusform>Récord: %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Average: %L1</source>
        <translation>Media: %L1</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>Mejor tiempo: %1</translation>
    </message>
    <message>
        <source>Replay with help, no record</source>
        <translation>Repetida con ayuda, sin récord</translation>
    </message>
    <message>
        <source>Replay, no record</source>
        <translation>Repetida, sin récord</translation>
    </message>
    <message>
        <source>With help, no record</source>
        <translation>Con ayuda, sin récord</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Aún no has terminado ninguna partida.</translation>
    </message>
    <message>
        <source>Export All Finished Games</source>
        <translation>Exportar todas las partidas terminadas</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder or make room.</source>
        <translation>No se pudo escribir %1 (%2). Elige otra carpeta o libera espacio.</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <translation>Errores por partida</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
    </message>
    <message>
        <source>C&amp;hart:</source>
        <translation>&amp;Gráfico:</translation>
    </message>
    <message>
        <source>%1, together</source>
        <extracomment>A game, as played by several people or by the computer.</extracomment>
        <translation>%1, en compañía</translation>
    </message>
    <message>
        <source>%1 played alone</source>
        <translation>%1 jugó en solitario</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, then the number of pairs won.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Repasando las partidas…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Statistics: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Estadísticas: %1</translation>
    </message>
    <message>
        <source>%1 won together</source>
        <translation>%1 ganaron en equipo</translation>
    </message>
</context>
<context>
    <name>cardmatch::StorageNotice</name>
    <message>
        <source>A stored file was damaged. It is kept whole as %1.</source>
        <translation>Un archivo guardado estaba dañado. Se conserva tal cual como %1.</translation>
    </message>
    <message>
        <source>A stored file is from a newer version of Card Match. It is kept whole as %1.</source>
        <translation>Un archivo guardado es de una versión más reciente de Card Match. Se conserva tal cual como %1.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). It is left as it is.</source>
        <translation>No se pudo leer %1 (%2). Se deja como está.</translation>
    </message>
    <message>
        <source>Some games in %1 are from a newer version of Card Match. They are left as they are.</source>
        <translation>Algunas partidas de %1 son de una versión más reciente de Card Match. Se dejan como están.</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer version, and could not be kept aside (%2). It is left as it is.</source>
        <translation>%1 está dañado o es de una versión más reciente, y no se pudo guardar aparte (%2). Se deja como está.</translation>
    </message>
    <message>
        <source>Could not save to %1 (%2).</source>
        <translation>No se pudo guardar en %1 (%2).</translation>
    </message>
    <message>
        <source>Your preferences are back to their defaults.</source>
        <translation>Tus preferencias han vuelto a los valores predeterminados.</translation>
    </message>
    <message>
        <source>Unfinished games that could not be read cannot be continued.</source>
        <translation>Las partidas a medias que no se pudieron leer no se pueden continuar.</translation>
    </message>
    <message>
        <source>That deck is missing from your library.</source>
        <translation>Esa baraja falta en tu colección.</translation>
    </message>
    <message>
        <source>Games that could not be read are missing from the statistics.</source>
        <translation>Las partidas que no se pudieron leer faltan en las estadísticas.</translation>
    </message>
    <message>
        <source>Unless that is put right, your changes to the preferences end when you quit.</source>
        <translation>Si no se soluciona, tus cambios en las preferencias se perderán al salir.</translation>
    </message>
    <message>
        <source>No game is lost, and saving is tried again.</source>
        <translation>No se pierde ninguna partida, y se volverá a intentar guardar.</translation>
    </message>
    <message>
        <source>Your decks are as they were.</source>
        <translation>Tus barajas siguen como estaban.</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest games are lost when you quit. Statistics can export the finished ones.</source>
        <translation>Si no se soluciona, tus últimas partidas se perderán al salir. Puedes exportar las terminadas desde «Estadísticas».</translation>
    </message>
    <message>
        <source>Your latest games wait in %1 until that is put right. The system may empty that folder, for example at a restart.</source>
        <translation>Tus últimas partidas quedan en %1 hasta que se solucione. El sistema puede vaciar esa carpeta, por ejemplo al reiniciar.</translation>
    </message>
    <message>
        <source>People who could not be read are missing from the list. Their games are kept.</source>
        <translation>Las personas que no se pudieron leer faltan en la lista. Sus partidas se conservan.</translation>
    </message>
    <message>
        <source>The game and the sizes that you last chose are forgotten.</source>
        <translation>Se han olvidado el último juego y los tamaños elegidos.</translation>
    </message>
    <message>
        <source>The stored list of people is as it was.</source>
        <translation>La lista de personas guardada no ha cambiado.</translation>
    </message>
    <message>
        <source>Rounds that could not be read are missing from your progress.</source>
        <translation>Las rondas que no se pudieron leer faltan en tu progreso.</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest rounds are lost when you quit.</source>
        <translation>Si no se soluciona, tus últimas rondas se perderán al salir.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
    <message>
        <source>Not for the game that matches by color</source>
        <translation>No sirve para el juego de emparejar por color</translation>
    </message>
    <message>
        <source>Built in, with four colors, for low vision</source>
        <translation>Incluida, con cuatro colores, para baja visión</translation>
    </message>
    <message>
        <source>From KDE</source>
        <translation>De KDE</translation>
    </message>
    <message>
        <source>From GNOME</source>
        <translation>De GNOME</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluida</translation>
    </message>
    <message>
        <source>This theme cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>Este diseño no se puede usar. %1</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The theme “%1” is not installed, so the built-in one is shown.</source>
        <translation>El diseño «%1» no está instalado, así que se muestra el incluido.</translation>
    </message>
    <message>
        <source>The theme “%1” cannot be drawn, so the built-in one is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>El diseño «%1» no se puede dibujar, así que se muestra el incluido. %2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in theme.</source>
        <translation>Los palos de «%1» no son rojos y negros, así que este juego usa el diseño incluido.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Tutor</name>
    <message>
        <source>&amp;Learn This Deck</source>
        <translation>&amp;Aprender esta baraja</translation>
    </message>
    <message>
        <source>&amp;Progress…</source>
        <translation>&amp;Progreso…</translation>
    </message>
    <message>
        <source>First choose a deck whose pairs have two different sides, such as a word list.</source>
        <translation>Elige primero una baraja cuyas parejas tengan dos lados distintos, como una lista de palabras.</translation>
    </message>
</context>
<context>
    <name>cardmatch::UnusableSound</name>
    <message>
        <source>The sound %1 cannot be used: %2.</source>
        <translation>No se puede usar el sonido %1: %2.</translation>
    </message>
    <message>
        <source>not a WAV, MP3, Ogg or M4A sound</source>
        <translation>no es un sonido WAV, MP3, Ogg ni M4A</translation>
    </message>
    <message>
        <source>a damaged or incomplete sound</source>
        <translation>un sonido dañado o incompleto</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>no se puede leer; comprueba sus permisos</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>dura más que el límite de %1 segundos</translation>
    </message>
    <message>
        <source>past the limit of %1 sounds or %2 MB in one deck</source>
        <translation>supera el límite de %1 sonidos o %2 MB por baraja</translation>
    </message>
</context>
<context>
    <name>cardmatch::WriteError</name>
    <message>
        <source>%1 could not be written (%2).</source>
        <translation>No se pudo escribir %1 (%2).</translation>
    </message>
</context>
<context>
    <name>cardmatch::ZipReader</name>
    <message>
        <source>%1 holds too many files.</source>
        <translation>%1 contiene demasiados archivos.</translation>
    </message>
    <message>
        <source>%1 is too large: a part of it unpacks to more than %2.</source>
        <translation>%1 es demasiado grande: una de sus partes ocupa más de %2 al descomprimirse.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or copy it again.</source>
        <translation>%1 está dañado o incompleto. Vuelve a guardarlo o copiarlo.</translation>
    </message>
</context>
</TS>
