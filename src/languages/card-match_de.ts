<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Theme</name>
    <message>
        <source>Traditional</source>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>Large index</source>
        <translation>Große Zeichen</translation>
    </message>
</context>
<context>
    <name>ThemeReport</name>
    <message>
        <source>Its SVG file is missing or cannot be read.</source>
        <translation>Seine SVG-Datei fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Its file is damaged or is not SVG.</source>
        <translation>Seine Datei ist beschädigt oder kein SVG.</translation>
    </message>
    <message numerus="yes">
        <source>Its file lacks %n of the 53 pictures.</source>
        <translation>
            <numerusform>In seiner Datei fehlt %n der 53 Bilder.</numerusform>
            <numerusform>In seiner Datei fehlen %n der 53 Bilder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing shows on %n of its faces.</source>
        <translation>
            <numerusform>Auf %n seiner Karten ist nichts zu sehen.</numerusform>
            <numerusform>Auf %n seiner Karten ist nichts zu sehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no telling %n of its cards apart.</source>
        <translation>
            <numerusform>%n seiner Karten sieht aus wie eine andere.</numerusform>
            <numerusform>%n seiner Karten sind nicht zu unterscheiden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts are missing from %n of its pictures.</source>
        <translation>
            <numerusform>Bei %n seiner Bilder fehlen Teile.</numerusform>
            <numerusform>Bei %n seiner Bilder fehlen Teile.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>cardmatch::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardNames</name>
    <message>
        <source>two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>Kreuz-%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>Karo-%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>Herz-%1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>Pik-%1</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A place, then the card that shows there.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2, matched</source>
        <translation>%1, %2, Paar gefunden</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1, verdeckt</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistik…</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>Es gibt kein angefangenes Spiel, deshalb beginnt ein neues.</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1, nach Versuch %2</translation>
    </message>
    <message>
        <source>You have an unfinished game: %1.</source>
        <translation>Du hast ein angefangenes Spiel: %1.</translation>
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
        <translation>Rot und Schwarz</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Doppeltes Blatt</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pairs</source>
        <translation>
            <numerusform>%1, %n Paar</numerusform>
            <numerusform>%1, %n Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>Find two cards of the same rank and suit.</source>
        <translation>Finde zwei Karten mit gleichem Wert und Symbol.</translation>
    </message>
    <message>
        <source>Find two cards of the same rank and color.</source>
        <translation>Finde gleiche Werte, beide rot oder beide schwarz.</translation>
    </message>
    <message>
        <source>Find two cards of the same rank.</source>
        <translation>Finde zwei Karten mit gleichem Wert.</translation>
    </message>
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Karte aufdecken</translation>
    </message>
    <message>
        <source>Move along the row</source>
        <translation>In der Reihe bewegen</translation>
    </message>
    <message>
        <source>Move along the column</source>
        <translation>In der Spalte bewegen</translation>
    </message>
    <message>
        <source>Go to the ends of the row</source>
        <translation>Zum Anfang oder Ende der Reihe</translation>
    </message>
    <message>
        <source>Go to the ends of the column</source>
        <translation>Zum Anfang oder Ende der Spalte</translation>
    </message>
    <message>
        <source>Go to the first card</source>
        <translation>Zur ersten Karte</translation>
    </message>
    <message>
        <source>Go to the last card</source>
        <translation>Zur letzten Karte</translation>
    </message>
    <message>
        <source>Go between cards and buttons</source>
        <translation>Zwischen Karten und Schaltflächen wechseln</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Turn one card, then another: that is a guess. If they match, you have found a pair. If not, they turn back, so remember where they are.</source>
        <translation>Decke eine Karte auf, dann eine zweite: Das ist ein Versuch. Passen sie zusammen, hast du ein Paar gefunden. Wenn nicht, werden sie wieder verdeckt. Merk dir also, wo sie liegen.</translation>
    </message>
    <message>
        <source>Find every pair to win. Fewer guesses are better.</source>
        <translation>Finde alle Paare, um zu gewinnen. Je weniger Versuche, desto besser.</translation>
    </message>
    <message>
        <source>%1: </source>
        <extracomment>The name of a game, before its rule.</extracomment>
        <translation>%1: </translation>
    </message>
    <message>
        <source>For an easier game, choose fewer pairs in New Game, or more time in Preferences.</source>
        <translation>Leichter wird es mit weniger Paaren unter „Neues Spiel“ oder mehr Zeit in den Einstellungen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>Du hast alle %1 Paare in %n Versuch gefunden.</numerusform>
            <numerusform>Du hast alle %1 Paare in %n Versuchen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
</context>
<context>
    <name>cardmatch::Narration</name>
    <message>
        <source>New deal.</source>
        <translation>Neu gemischt.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Das Spiel geht weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards in %n rows.</source>
        <extracomment>The number of cards, which is at least 4, then the number of rows.</extracomment>
        <translation>
            <numerusform>%1 Karten in %n Reihe.</numerusform>
            <numerusform>%1 Karten in %n Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All cards are face up for a first look.</source>
        <translation>Alle Karten liegen für einen ersten Blick offen.</translation>
    </message>
    <message>
        <source>There is no guess to repeat.</source>
        <translation>Es gibt noch keinen Versuch zum Ansagen.</translation>
    </message>
    <message>
        <source>Pick a second card.</source>
        <translation>Wähle eine zweite Karte.</translation>
    </message>
    <message>
        <source>Match.</source>
        <translation>Ein Paar.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Paar.</translation>
    </message>
    <message>
        <source>Guesses made: %1.</source>
        <translation>Versuche: %1.</translation>
    </message>
    <message>
        <source>Matches made: %1.</source>
        <translation>Gefundene Paare: %1.</translation>
    </message>
    <message>
        <source>Row %1.</source>
        <translation>Reihe %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Turned back.</source>
        <translation>Wieder verdeckt.</translation>
    </message>
    <message>
        <source>The pair leaves the table.</source>
        <translation>Das Paar wird vom Tisch genommen.</translation>
    </message>
    <message>
        <source>All cards are face down. Pick a card.</source>
        <translation>Alle Karten sind verdeckt. Wähle eine Karte.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>A place, then the card that was turned there.</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>Pairs left: %1.</source>
        <translation>Übrige Paare: %1.</translation>
    </message>
    <message>
        <source>Column %1, %2, matched.</source>
        <translation>Spalte %1, %2, Paar gefunden.</translation>
    </message>
    <message>
        <source>Column %1, %2.</source>
        <translation>Spalte %1, %2.</translation>
    </message>
    <message>
        <source>Column %1, empty.</source>
        <translation>Spalte %1, leer.</translation>
    </message>
    <message>
        <source>Column %1, face down.</source>
        <translation>Spalte %1, verdeckt.</translation>
    </message>
    <message>
        <source>Columns %1 to %2, empty.</source>
        <translation>Spalten %1 bis %2, leer.</translation>
    </message>
    <message>
        <source>Columns %1 to %2, face down.</source>
        <translation>Spalten %1 bis %2, verdeckt.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Narrator</name>
    <message>
        <source>Say the Current Ro&amp;w</source>
        <translation>Aktuelle &amp;Reihe ansagen</translation>
    </message>
    <message>
        <source>Say the S&amp;core</source>
        <translation>S&amp;pielstand ansagen</translation>
    </message>
    <message>
        <source>Say the &amp;Last Guess</source>
        <translation>&amp;Letzten Versuch ansagen</translation>
    </message>
</context>
<context>
    <name>cardmatch::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;This Deal</source>
        <translation>&amp;Diese Verteilung</translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation>Die Nummer der Verteilung auf dem Tisch eintragen</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>Sp&amp;iel:</translation>
    </message>
    <message>
        <source>P&amp;airs:</source>
        <translation>&amp;Paare:</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Verteilung Nr.:</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>Die Nummer muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation>Wenn die Zeit um ist</translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation>Wenn die Zeit um ist oder ich eine Karte wähle</translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation>Erst wenn ich eine Karte wähle</translation>
    </message>
    <message>
        <source>No look</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>A game with a first look counts as helped, and sets no record.</source>
        <translation>Ein Spiel mit erstem Blick gilt als Spiel mit Hilfe und zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>The unit after a number of seconds.</extracomment>
        <translation> s</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rule</source>
        <translation>Je nach Spielregel</translation>
    </message>
    <message>
        <source>Stay on the table</source>
        <translation>Bleiben auf dem Tisch</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Werden weggenommen</translation>
    </message>
    <message>
        <source>A &amp;miss turns back:</source>
        <translation>Fehlversuch &amp;zurückdrehen:</translation>
    </message>
    <message>
        <source>T&amp;ime for a miss:</source>
        <translation>Zeit zum &amp;Merken:</translation>
    </message>
    <message>
        <source>&amp;First look at all cards:</source>
        <translation>&amp;Erster Blick auf alle Karten:</translation>
    </message>
    <message>
        <source>M&amp;atched cards:</source>
        <translation>&amp;Gefundene Paare:</translation>
    </message>
    <message>
        <source>Show a cloc&amp;k</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Tö&amp;ne abspielen</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Grüner Filz</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>&amp;Number the rows and columns</source>
        <translation>Reihen und Spalten &amp;nummerieren</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>Spr&amp;ache:</translation>
    </message>
    <message>
        <source>A change takes effect at the next start. Languages other than English are model-translated.</source>
        <translation>Eine Änderung gilt ab dem nächsten Start. Alle Sprachen außer Englisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Ca&amp;rds</source>
        <translation>&amp;Karten</translation>
    </message>
    <message>
        <source>&amp;Deck:</source>
        <translation>Karten&amp;blatt:</translation>
    </message>
</context>
<context>
    <name>cardmatch::ProgressChart</name>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>Für ein Diagramm gibt es noch keine Daten.</translation>
    </message>
    <message>
        <source>One game so far, with %1.</source>
        <translation>Bisher ein Spiel, Ergebnis: %1.</translation>
    </message>
    <message>
        <source>The earlier games average %1 and the later ones %2. The lowest is %3, the highest %4 and the latest %5.</source>
        <translation>Der Durchschnitt der früheren Spiele ist %1, der späteren %2. Der niedrigste Wert ist %3, der höchste %4 und der neueste %5.</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Spiel %L1</translation>
    </message>
    <message>
        <source>Points are averages</source>
        <translation>Die Punkte zeigen Mittelwerte</translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultPanel</name>
    <message>
        <source>Play Again</source>
        <translation>Noch mal spielen</translation>
    </message>
</context>
<context>
    <name>cardmatch::ScoreBar</name>
    <message>
        <source>Guesses made: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Matches made: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>All pairs are found.</source>
        <translation>Alle Paare sind gefunden.</translation>
    </message>
    <message>
        <source>Look at the cards. Starting in %1 s.</source>
        <translation>Schau dir die Karten an. Start in %1 s.</translation>
    </message>
    <message>
        <source>No match. Turning back in %1 s.</source>
        <translation>Kein Paar. Zurückdrehen in %1 s.</translation>
    </message>
    <message>
        <source>No match. Pick a card to go on.</source>
        <translation>Kein Paar. Wähle die nächste Karte.</translation>
    </message>
</context>
<context>
    <name>cardmatch::StatisticsDialog</name>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Guesses per game</source>
        <translation>Versuche pro Spiel</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>Spiel&amp;feld:</translation>
    </message>
    <message>
        <source>Played: %L1</source>
        <translation>Gespielt: %L1</translation>
    </message>
    <message>
        <source>Replays and games with help set no record.</source>
        <translation>Wiederholungen und Spiele mit Hilfe zählen nicht für Rekorde.</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n guesses</source>
        <translation>
            <numerusform>Rekord: %n Versuch</numerusform>
            <numerusform>Rekord: %n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Average: %L1</source>
        <translation>Durchschnitt: %L1</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>Bestzeit: %1</translation>
    </message>
    <message>
        <source>Replay with help, no record</source>
        <translation>Wiederholung mit Hilfe, kein Rekord</translation>
    </message>
    <message>
        <source>Replay, no record</source>
        <translation>Wiederholung, kein Rekord</translation>
    </message>
    <message>
        <source>With help, no record</source>
        <translation>Mit Hilfe, kein Rekord</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Du hast noch kein Spiel beendet.</translation>
    </message>
    <message>
        <source>Export All Finished Games</source>
        <translation>Alle beendeten Spiele exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder or make room.</source>
        <translation>%1 konnte nicht geschrieben werden (%2). Wähle einen anderen Ordner oder schaffe Platz.</translation>
    </message>
</context>
<context>
    <name>cardmatch::StorageNotice</name>
    <message>
        <source>A stored file was damaged. It is kept whole as %1.</source>
        <translation>Eine gespeicherte Datei war beschädigt. Sie bleibt unverändert als %1 erhalten.</translation>
    </message>
    <message>
        <source>A stored file is from a newer version of Card Match. It is kept whole as %1.</source>
        <translation>Eine gespeicherte Datei stammt aus einer neueren Version von Card Match. Sie bleibt unverändert als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). It is left as it is.</source>
        <translation>%1 konnte nicht gelesen werden (%2). Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Could not save to %1 (%2). Play on: saving is tried again until you quit.</source>
        <translation>Speichern in %1 ist fehlgeschlagen (%2). Spiel ruhig weiter: Bis zum Beenden wird es erneut versucht.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
    <message>
        <source>This deck cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>Dieses Kartenblatt ist nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>Not for the game that matches by color</source>
        <translation>Nicht für das Spiel „Rot und Schwarz“</translation>
    </message>
    <message>
        <source>Built in, with four colors, for low vision</source>
        <translation>Mitgeliefert, vierfarbig, für Menschen mit Sehschwäche</translation>
    </message>
    <message>
        <source>From KDE</source>
        <translation>Von KDE</translation>
    </message>
    <message>
        <source>From GNOME</source>
        <translation>Von GNOME</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The deck “%1” is not installed, so the built-in deck is shown.</source>
        <translation>Das Kartenblatt „%1“ ist nicht installiert, deshalb siehst du das mitgelieferte.</translation>
    </message>
    <message>
        <source>The deck “%1” cannot be drawn, so the built-in deck is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>Das Kartenblatt „%1“ lässt sich nicht darstellen und wird durch das mitgelieferte ersetzt. %2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in deck.</source>
        <translation>Die Symbole von „%1“ sind nicht rot und schwarz, deshalb nutzt dieses Spiel das mitgelieferte Kartenblatt.</translation>
    </message>
</context>
<context>
    <name>cardmatch::WindowMenus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Neu &amp;mischen</translation>
    </message>
    <message>
        <source>Start again with a new shuffle</source>
        <translation>Mit neu gemischten Karten von vorn beginnen</translation>
    </message>
    <message>
        <source>Restart This &amp;Deal</source>
        <translation>Diese Verteilung &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Deal of the Da&amp;y</source>
        <translation>Verteilung des &amp;Tages</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Play a deal by its number</source>
        <translation>Eine Verteilung nach ihrer Nummer spielen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Töne</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Card Match</source>
        <translation>Ü&amp;ber Card Match</translation>
    </message>
    <message>
        <source>About Card Match</source>
        <translation>Über Card Match</translation>
    </message>
    <message>
        <source>Card Match %1

Turn two cards at a time, and find all the pairs.</source>
        <translation>Card Match %1

Decke immer zwei Karten auf und finde alle Paare.</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Verteilung %1</translation>
    </message>
</context>
</TS>
