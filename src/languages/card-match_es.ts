<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Estadísticas…</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>No hay ninguna partida a medias, así que empieza una nueva.</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1, tras el intento %2</translation>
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
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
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
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>Has encontrado las %1 parejas en %n intento.</numerusform>
            <numerusform>Has encontrado las %1 parejas en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Tiempo: %1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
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
</context>
<context>
    <name>cardmatch::Narrator</name>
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
        <source>&amp;This Deal</source>
        <translation>&amp;Este reparto</translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation>Poner el número del reparto que hay en la mesa</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>Jue&amp;go:</translation>
    </message>
    <message>
        <source>P&amp;airs:</source>
        <translation>&amp;Parejas:</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Número de reparto:</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>El reparto es un número entero del 1 al %1.</translation>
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
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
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
        <source>&amp;Number the rows and columns</source>
        <translation>&amp;Numerar las filas y columnas</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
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
        <source>&amp;Deck:</source>
        <translation>&amp;Baraja:</translation>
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
    <name>cardmatch::ResultPanel</name>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>cardmatch::ScoreBar</name>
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
        <translation>Has encontrado todas las parejas.</translation>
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
        <source>Could not save to %1 (%2). Play on: saving is tried again until you quit.</source>
        <translation>No se pudo guardar en %1 (%2). Sigue jugando: se volverá a intentar hasta que salgas.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
    <message>
        <source>This deck cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>Esta baraja no se puede usar. %1</translation>
    </message>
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
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The deck “%1” is not installed, so the built-in deck is shown.</source>
        <translation>La baraja «%1» no está instalada, así que se muestra la incluida.</translation>
    </message>
    <message>
        <source>The deck “%1” cannot be drawn, so the built-in deck is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>La baraja «%1» no se puede dibujar, así que se muestra la incluida. %2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in deck.</source>
        <translation>Los palos de «%1» no son rojos y negros, así que este juego usa la baraja incluida.</translation>
    </message>
</context>
<context>
    <name>cardmatch::WindowMenus</name>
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
        <source>Deal of the Da&amp;y</source>
        <translation>Reparto del &amp;día</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Play a deal by its number</source>
        <translation>Jugar un reparto por su número</translation>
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
        <source>&amp;Sounds</source>
        <translation>&amp;Sonidos</translation>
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
        <source>Deal %1</source>
        <translation>Reparto %1</translation>
    </message>
</context>
</TS>
