<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Inputs</name>
    <message>
        <source>%1 is among the input, and would be lost. Choose another name.</source>
        <translation>%1 gehört zur Eingabe und ginge verloren. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>Zurück zum letzten Spiel</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Name von Spieler %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Deal number and house rule</source>
        <translation>Verteilungsnummer und Hausregel</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Verteilungsnummer</translation>
    </message>
    <message>
        <source>The cards on the table are deal %1.</source>
        <translation>Auf dem Tisch liegt Verteilung %1.</translation>
    </message>
    <message>
        <source>A match earns another turn</source>
        <translation>Nach einem Paar noch einmal</translation>
    </message>
    <message>
        <source>Continue an unfinished game</source>
        <translation>Ein angefangenes Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, you have found a pair. If not, they turn back, so remember where they were. Find every pair to win.</source>
        <translation>Zwei Karten umdrehen. Passen sie, ist ein Paar gefunden. Sonst drehen sie sich zurück, also die Plätze merken. Wer alle Paare findet, gewinnt.</translation>
    </message>
    <message>
        <source>With a keyboard, the arrow keys move, and Space or Enter turns a card. H gives a hint. J says the row, K the score and L the last guess.</source>
        <translation>Mit der Tastatur bewegen die Pfeiltasten, Leertaste oder Eingabetaste dreht eine Karte um. H gibt einen Tipp. J nennt die Reihe, K den Spielstand und L den letzten Versuch.</translation>
    </message>
    <message>
        <source>This page is the whole game. It sends nothing anywhere, and keeps your games only in this browser.</source>
        <translation>Diese Seite ist das ganze Spiel. Sie sendet nichts und speichert Spiele nur in diesem Browser.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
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
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Time for a miss</source>
        <translation>Zeit für einen Fehlversuch</translation>
    </message>
    <message>
        <source>A miss turns back</source>
        <translation>Ein Fehlversuch dreht sich zurück</translation>
    </message>
    <message>
        <source>First look at all cards</source>
        <translation>Erster Blick auf alle Karten</translation>
    </message>
    <message>
        <source>Names under pictures</source>
        <translation>Namen unter Bildern</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Simple mode</source>
        <translation>Einfacher Modus</translation>
    </message>
    <message>
        <source>Light each row and card for</source>
        <translation>Jede Reihe und Karte leuchtet für</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>Leertaste, Eingabetaste oder ein Klick wählt, was leuchtet.</translation>
    </message>
    <message>
        <source>Pick by resting the pointer for</source>
        <translation>Wählen durch Verweilen des Zeigers für</translation>
    </message>
    <message>
        <source>After a pick, ignore others for</source>
        <translation>Nach einer Wahl weitere ignorieren für</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>A newer version of this page has saved here. That is left as it is, so what you do now will not be kept.</source>
        <translation>Eine neuere Version dieser Seite hat hier gespeichert. Das bleibt unverändert, daher wird jetzt nichts gespeichert.</translation>
    </message>
    <message>
        <source>Some of what this page had saved is damaged, and could not be taken up. New games will be kept.</source>
        <translation>Ein Teil des Gespeicherten ist beschädigt und ließ sich nicht öffnen. Neue Spiele werden gespeichert.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. You can play, but games and settings will not be kept.</source>
        <translation>Der Speicher dieses Browsers ist voll. Spielen geht, aber Spiele und Optionen bleiben nicht erhalten.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. You can play, but games and settings will not be kept.</source>
        <translation>Dieser Browser lässt die Seite nichts speichern. Spielen geht, aber Spiele und Optionen bleiben nicht erhalten.</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on from the last guess.</source>
        <translation>Das Spiel wurde angehalten. Die Seite neu laden, um beim letzten Versuch weiterzumachen.</translation>
    </message>
    <message>
        <source>These cards have sounds. Switch them on in Settings.</source>
        <translation>Diese Karten haben Töne. Schalte sie in den Optionen ein.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Dein Ergebnis</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Kopiert. Füge es in eine Nachricht an deine Lehrkraft ein.</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Your Result</source>
        <translation>Dein Ergebnis</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Some of your earlier rounds could not be read, and do not count.</source>
        <translation>Einige deiner früheren Runden konnten nicht gelesen werden und zählen nicht.</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, on this device.</source>
        <translation>Dein Fortschritt wird unter diesem Namen auf diesem Gerät gespeichert.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Erste Karte</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Zweite Karte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Someone Else</source>
        <translation>Jemand anderes</translation>
    </message>
    <message>
        <source>This browser cannot play the sound of a card.</source>
        <translation>Dieser Browser kann den Ton einer Karte nicht abspielen.</translation>
    </message>
    <message>
        <source>This device has no voice for some cards, so they are not read aloud.</source>
        <translation>Dieses Gerät hat für manche Karten keine Stimme, daher werden sie nicht vorgelesen.</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>Vor einer Klasse</translation>
    </message>
    <message>
        <source>Number the cards, and type a number to turn one</source>
        <translation>Karten nummerieren und per Zahleneingabe aufdecken</translation>
    </message>
    <message>
        <source>Different backs for a deck&apos;s two sides</source>
        <translation>Verschiedene Rückseiten für die zwei Seiten eines Kartensatzes</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>Ein Spiel mit verschiedenen Rückseiten gilt als Spiel mit Hilfe und zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source>Tab to the board, then use the arrow keys.</source>
        <translation>Geh mit Tab zum Spielfeld und nimm dann die Pfeiltasten.</translation>
    </message>
    <message>
        <source>My Decks</source>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>Meine Rekorde</translation>
    </message>
    <message>
        <source>Fewest guesses</source>
        <translation>Wenigste Versuche</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because its part %2 is missing or this browser cannot read it.</source>
        <translation>%1 lässt sich nicht öffnen, weil der Teil %2 fehlt oder dieser Browser ihn nicht lesen kann.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 stammt aus einer neueren Version von Card Match. Aktualisiere das Spiel, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is damaged, or has a password.</source>
        <translation>%1 ist beschädigt oder hat ein Passwort.</translation>
    </message>
    <message>
        <source>Swap the Sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Die erste Zeile ist eine Kopfzeile</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Blatt oder Tabelle</translation>
    </message>
    <message>
        <source>Between the sides</source>
        <translation>Zwischen den Seiten</translation>
    </message>
    <message>
        <source>Between the pairs</source>
        <translation>Zwischen den Paaren</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Pair each photo with its name</source>
        <translation>Jedes Foto mit seinem Namen paaren</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>Wie die Liste gelesen wird</translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation>Was übersprungen wurde</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Keep the Rest</source>
        <translation>Den Rest behalten</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep as a New Deck</source>
        <translation>Als neuen Kartensatz behalten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>Behalten und spielen</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>Kartensatz bearbeiten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Keep and Share</source>
        <translation>Behalten und teilen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Adding to the deck</source>
        <translation>Wird hinzugefügt</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>This file does not say how its letters are coded. Which looks right?</source>
        <translation>Diese Datei sagt nicht, wie ihre Buchstaben kodiert sind. Was sieht richtig aus?</translation>
    </message>
    <message>
        <source>not found. Choose it together with the list</source>
        <translation>nicht gefunden. Wähle die Datei zusammen mit der Liste</translation>
    </message>
    <message>
        <source>“%1” is not finished. It waits in My Decks.</source>
        <translation>„%1“ ist nicht fertig und wartet in „Meine Karten“.</translation>
    </message>
    <message>
        <source>Decks can be made only on a site whose address starts with https.</source>
        <translation>Kartensätze lassen sich nur auf einer Website erstellen, deren Adresse mit https beginnt.</translation>
    </message>
    <message>
        <source>larger than the limit of %1</source>
        <translation>größer als die Grenze von %1</translation>
    </message>
    <message>
        <source>not a picture that this browser can read. Save it as JPEG or PNG</source>
        <translation>kein Bild, das dieser Browser lesen kann. Speichere es als JPEG oder PNG</translation>
    </message>
    <message>
        <source>A deck holds up to %1 pictures. Choose fewer.</source>
        <translation>Ein Kartensatz fasst bis zu %1 Bilder. Wähle weniger.</translation>
    </message>
    <message>
        <source>Type a deck, paste a table, or open a word list, photos or a deck file. Nothing leaves this device.</source>
        <translation>Tippe einen Kartensatz, füge eine Tabelle ein oder öffne eine Wortliste, Fotos oder eine Kartensatz-Datei. Nichts verlässt dieses Gerät.</translation>
    </message>
    <message>
        <source>Keep the Deck of This Link</source>
        <translation>Kartensatz dieses Links behalten</translation>
    </message>
    <message>
        <source>Save Everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Some of your work is in no copy, and a browser may clear what it stores. Save Everything makes a file that brings it all back.</source>
        <translation>Von einem Teil deiner Arbeit gibt es keine Kopie, und ein Browser kann seinen Speicher leeren. „Alles sichern“ erstellt eine Datei, die alles zurückbringt.</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>%1 fortsetzen</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>“%1” is in My Decks.</source>
        <translation>„%1“ liegt in „Meine Karten“.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>„%1“ wurde gespeichert.</translation>
    </message>
    <message>
        <source>Print the Cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Save as a Deck File</source>
        <translation>Als Kartensatz-Datei speichern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>„%1“ endgültig löschen?</translation>
    </message>
    <message>
        <source>Close the editor, and open %1 in My Decks.</source>
        <translation>Schließe den Editor und öffne %1 in „Meine Karten“.</translation>
    </message>
    <message>
        <source>All that %1 holds is here again.</source>
        <translation>Alles aus %1 ist wieder da.</translation>
    </message>
    <message>
        <source>Nothing could be pasted. Copy a list, and paste it into a card.</source>
        <translation>Es ließ sich nichts einfügen. Kopiere eine Liste und füge sie in eine Karte ein.</translation>
    </message>
    <message>
        <source>Hide Words</source>
        <translation>Wörter ausblenden</translation>
    </message>
    <message>
        <source>Show Words</source>
        <translation>Wörter zeigen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Sound File</source>
        <translation>Tondatei</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Ton entfernen</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Insert Above</source>
        <translation>Darüber einfügen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete Pair</source>
        <translation>Paar löschen</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>Das Paar</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>Pair %1, first card</source>
        <translation>Paar %1, erste Karte</translation>
    </message>
    <message>
        <source>Pair %1, second card</source>
        <translation>Paar %1, zweite Karte</translation>
    </message>
    <message>
        <source>With a picture</source>
        <translation>Mit Bild</translation>
    </message>
    <message>
        <source>With a sound</source>
        <translation>Mit Ton</translation>
    </message>
    <message>
        <source>More for pair %1</source>
        <translation>Mehr zu Paar %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>That did not work (%1).</source>
        <translation>Das hat nicht geklappt (%1).</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopiert. Füge ihn in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Show Large</source>
        <translation>Groß zeigen</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>Verschicke den Link oder lass den Code mit einer Kamera scannen.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>You get one file to send, which plays in a browser. An iPhone or iPad needs it on a website.</source>
        <translation>Du erhältst eine Datei zum Verschicken, die im Browser läuft. Für ein iPhone oder iPad muss sie auf einer Website liegen.</translation>
    </message>
    <message>
        <source>As homework</source>
        <translation>Als Hausaufgabe</translation>
    </message>
    <message>
        <source>Pupils learn the words in short rounds, and hand in their results.</source>
        <translation>Die Klasse lernt die Wörter in kurzen Runden und gibt die Ergebnisse ab.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it, without their metadata.</source>
        <translation>Wer die Datei hat, hat auch die Bilder und Töne darin, ohne ihre Metadaten.</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>Andere Wege</translation>
    </message>
    <message>
        <source>Save for a School Platform (SCORM)</source>
        <translation>Für eine Lernplattform speichern (SCORM)</translation>
    </message>
    <message>
        <source>A deck file opens in any Card Match, to be played and changed.</source>
        <translation>Eine Kartensatz-Datei lässt sich in jedem Card Match öffnen, spielen und ändern.</translation>
    </message>
    <message>
        <source>Save Page</source>
        <translation>Seite speichern</translation>
    </message>
    <message>
        <source>Share “%1”</source>
        <translation>„%1“ teilen</translation>
    </message>
    <message>
        <source>not a sound that this browser can read</source>
        <translation>kein Ton, den dieser Browser lesen kann</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>länger als die Grenze von %1 Sekunden</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop.</source>
        <translation>Sprich jetzt und drücke dann auf Stopp.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>There is no microphone, or this page may not use it.</source>
        <translation>Es gibt kein Mikrofon, oder diese Seite darf es nicht benutzen.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone.</source>
        <translation>Es war nichts zu hören. Prüfe das Mikrofon.</translation>
    </message>
    <message>
        <source>A picture or a sound of this deck is missing. Edit the deck to mend it.</source>
        <translation>Ein Bild oder Ton dieses Kartensatzes fehlt. Bearbeite ihn, um das zu beheben.</translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation>Änderungen an „%1“</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Gelöscht: %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. If it is a folder, choose the files in it.</source>
        <translation>%1 lässt sich nicht lesen. Ist es ein Ordner, wähle die Dateien darin.</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not answer, so it will not get your progress. Open this again.</source>
        <translation>Die Seite deiner Schule hat nicht geantwortet und erhält deinen Fortschritt daher nicht. Öffne dies noch einmal.</translation>
    </message>
    <message>
        <source>Back to Learning</source>
        <translation>Zurück zum Lernen</translation>
    </message>
    <message>
        <source>If no file appears, the site around this page allows no downloads. Use another way, or open the page by itself.</source>
        <translation>Wenn keine Datei erscheint, erlaubt die umgebende Website keine Downloads. Nimm einen anderen Weg oder öffne die Seite allein.</translation>
    </message>
    <message>
        <source>Copy it by hand</source>
        <translation>Selbst kopieren</translation>
    </message>
    <message>
        <source>Sharing does not work here. Use another way.</source>
        <translation>Teilen geht hier nicht. Nimm einen anderen Weg.</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>Datei speichern</translation>
    </message>
    <message>
        <source>Send this to your teacher. Keep it too: it brings your progress back on any device.</source>
        <translation>Schick das deiner Lehrkraft. Heb es auch auf: Es holt deinen Fortschritt auf jedem Gerät zurück.</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>Fällig: %1.</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Lost your progress?</source>
        <translation>Fortschritt verloren?</translation>
    </message>
    <message>
        <source>Open or paste a result that you have handed in.</source>
        <translation>Öffne ein Ergebnis, das du abgegeben hast, oder füge es ein.</translation>
    </message>
    <message>
        <source>Open My Result</source>
        <translation>Mein Ergebnis öffnen</translation>
    </message>
    <message>
        <source>That is no result, or it is cut short.</source>
        <translation>Das ist kein Ergebnis, oder es ist unvollständig.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your progress will be lost when you leave. Hand in first, or make room.</source>
        <translation>Der Speicher dieses Browsers ist voll. Dein Fortschritt geht verloren, wenn du gehst. Gib vorher ab oder schaffe Platz.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing, so your progress will be lost when you leave. Hand in first.</source>
        <translation>Dieser Browser lässt die Seite nichts speichern. Dein Fortschritt geht verloren, wenn du gehst. Gib vorher ab.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Platz schaffen</translation>
    </message>
    <message>
        <source>Delete the progress of %1</source>
        <translation>Den Fortschritt von %1 löschen</translation>
    </message>
    <message>
        <source>Delete the games of other pages</source>
        <translation>Die Spiele anderer Seiten löschen</translation>
    </message>
    <message>
        <source>What you delete is gone for good.</source>
        <translation>Was du löschst, ist endgültig weg.</translation>
    </message>
    <message>
        <source>Nothing here is Card Match&apos;s to delete. Hand in, clear this site&apos;s data in the browser&apos;s settings, and then open your result here.</source>
        <translation>Card Match hat hier nichts, was es löschen könnte. Gib ab, lösche die Daten dieser Website in den Browser-Einstellungen und öffne dann hier dein Ergebnis.</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not take your progress. Check that you are online. It is kept on this device, and will be sent again.</source>
        <translation>Die Website deiner Schule hat deinen Fortschritt nicht angenommen. Prüfe, ob du online bist. Er bleibt auf diesem Gerät und wird erneut gesendet.</translation>
    </message>
    <message>
        <source>Add Results</source>
        <translation>Ergebnisse hinzufügen</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Klassenbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Add It to the Class Book</source>
        <translation>Ins Klassenbuch eintragen</translation>
    </message>
    <message>
        <source>It Is Mine: Bring My Progress Back</source>
        <translation>Es ist meins: Fortschritt zurückholen</translation>
    </message>
    <message>
        <source>This is a result of %1.</source>
        <translation>Das ist ein Ergebnis von %1.</translation>
    </message>
    <message>
        <source>Your progress is back. Open your homework, and start as %1.</source>
        <translation>Dein Fortschritt ist wieder da. Öffne deine Hausaufgabe und beginne als %1.</translation>
    </message>
    <message>
        <source>Join with Other Decks</source>
        <translation>Mit anderen Kartensätzen zusammenführen</translation>
    </message>
    <message>
        <source>You get a new deck with the pairs of all that you tick.</source>
        <translation>Du bekommst einen neuen Kartensatz mit den Paaren aller, die du ankreuzt.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>it is damaged, or has a password</source>
        <translation>sie ist beschädigt oder hat ein Passwort</translation>
    </message>
    <message>
        <source>Message, due date and pace</source>
        <translation>Nachricht, Abgabetermin und Tempo</translation>
    </message>
    <message>
        <source>Message to pupils</source>
        <translation>Nachricht an die Klasse</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>New words a day</source>
        <translation>Neue Wörter pro Tag</translation>
    </message>
    <message>
        <source>Save Part %1</source>
        <translation>Teil %1 speichern</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your latest changes to decks and the class book will be lost when this tab closes. In My Decks, press Save Everything, or delete a deck.</source>
        <translation>Der Speicher dieses Browsers ist voll. Deine letzten Änderungen an Kartensätzen und Klassenbuch gehen verloren, wenn dieser Tab schließt. Drücke in „Meine Karten“ auf „Alles sichern“ oder lösche einen Kartensatz.</translation>
    </message>
    <message>
        <source>This browser lets the page store no decks and no class book, so they will be lost when this tab closes. In My Decks, press Save Everything.</source>
        <translation>Dieser Browser lässt die Seite weder Kartensätze noch das Klassenbuch speichern. Sie gehen verloren, wenn dieser Tab schließt. Drücke in „Meine Karten“ auf „Alles sichern“.</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>Farbe von Platz %1: %2</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Helfer</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>As a team: all win together</source>
        <translation>Als Team: Alle gewinnen gemeinsam</translation>
    </message>
    <message>
        <source>Face up: no memory needed</source>
        <translation>Offen: ohne Merken</translation>
    </message>
    <message>
        <source>Your school&apos;s site has opened this for review, so what you do now is not kept.</source>
        <translation>Die Website deiner Schule hat dies nur zur Ansicht geöffnet. Was du jetzt tust, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Switches, and unsteady hands</source>
        <translation>Taster und unruhige Hände</translation>
    </message>
    <message>
        <source>Two switches, with no timer</source>
        <translation>Zwei Taster, ohne Zeittakt</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>Leertaste oder Rechtsklick bewegt das Licht, Eingabetaste oder Klick wählt.</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>Ein Helfer zeigt auf Karten, die schon zu sehen waren, bis man deutlich vorn liegt.</translation>
    </message>
    <message>
        <source>For a gentle game</source>
        <translation>Für ein sanftes Spiel</translation>
    </message>
    <message>
        <source>Open %1 at the site&apos;s own address, not at a deck&apos;s link.</source>
        <translation>Öffne %1 unter der Adresse der Website selbst, nicht über einen Link zu Karten.</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>%1 could not be loaded. Install Card Match again.</source>
        <translation>%1 konnte nicht geladen werden. Installiere Card Match noch einmal.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>%1 could not be written (%2). Choose a folder that exists, is yours to write in and has room.</source>
        <translation>%1 konnte nicht geschrieben werden (%2). Wähle einen vorhandenen Ordner, in den du schreiben darfst und in dem Platz ist.</translation>
    </message>
</context>
<context>
    <name>ShippedDecks</name>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Obst</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>Zitrone</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>Wassermelone</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>Pfirsich</translation>
    </message>
    <message>
        <source>kiwi</source>
        <extracomment>The fruit.</extracomment>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>Heidelbeeren</translation>
    </message>
    <message>
        <source>coconut</source>
        <translation>Kokosnuss</translation>
    </message>
    <message>
        <source>avocado</source>
        <translation>Avocado</translation>
    </message>
    <message>
        <source>raspberry</source>
        <translation>Himbeere</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>diamond</source>
        <extracomment>The shape: a rhombus.</extracomment>
        <translation>Raute</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>crescent</source>
        <extracomment>The shape of the moon.</extracomment>
        <translation>Mondsichel</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>The shape of a plus sign.</extracomment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>Fünfeck</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>The shape.</extracomment>
        <translation>Ring</translation>
    </message>
    <message>
        <source>semicircle</source>
        <translation>Halbkreis</translation>
    </message>
    <message>
        <source>spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Sums</source>
        <extracomment>A deck of additions.</extracomment>
        <translation>Plusaufgaben</translation>
    </message>
    <message>
        <source>Times Tables</source>
        <translation>Einmaleins</translation>
    </message>
</context>
<context>
    <name>SpecialFile</name>
    <message>
        <source>it is a pipe or a device, not a plain file</source>
        <translation>es ist eine Pipe oder ein Gerät, keine gewöhnliche Datei</translation>
    </message>
</context>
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
    <name>WordList</name>
    <message>
        <source>%1 is a folder, not a word list.</source>
        <translation>%1 ist ein Ordner, keine Wortliste.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Announcer</name>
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
    <message>
        <source>Seen before</source>
        <translation>Schon gesehen</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookActions</name>
    <message>
        <source>That is no longer in the book.</source>
        <translation>Das steht nicht mehr im Klassenbuch.</translation>
    </message>
    <message>
        <source>Nothing was changed, since a name is missing.</source>
        <translation>Nichts wurde geändert, da ein Name fehlt.</translation>
    </message>
    <message>
        <source>%1, results</source>
        <translation>%1, Ergebnisse</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Klassenbuch</translation>
    </message>
    <message>
        <source>Results added: %1.</source>
        <translation>Ergebnisse hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>All that the book holds was added.</source>
        <translation>Alles aus dem Klassenbuch wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>The class book is from a newer version of Card Match, and is left as it is.</source>
        <translation>Das Klassenbuch stammt aus einer neueren Version von Card Match und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The class book is damaged, and is left as it is.</source>
        <translation>Das Klassenbuch ist beschädigt und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>A class has at most %1 pupils.</source>
        <translation>Eine Klasse hat höchstens %1 Lernende.</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Gelöscht: %1</translation>
    </message>
    <message>
        <source>%1, marks</source>
        <translation>%1, Punkte</translation>
    </message>
    <message>
        <source>Nobody has missed a word yet.</source>
        <translation>Noch hat niemand ein Wort verfehlt.</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, schwerste Wörter</translation>
    </message>
    <message>
        <source>Too few of these words can make a deck. A result holds no pictures or sounds, so those need your own deck in the library.</source>
        <translation>Zu wenige dieser Wörter ergeben einen Kartensatz. Ein Ergebnis enthält keine Bilder oder Töne; dafür muss dein eigener Kartensatz in der Sammlung sein.</translation>
    </message>
    <message>
        <source>%1 is off the list. Their work stays with its homework, where it can be joined to a new name.</source>
        <translation>%1 steht nicht mehr auf der Liste. Die Arbeit bleibt bei der Hausaufgabe und lässt sich dort mit einem neuen Namen zusammenführen.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Klassenbuch</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Add Results…</source>
        <translation>Ergebnisse &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Drop to add results</source>
        <translation>Ablegen, um Ergebnisse hinzuzufügen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Class books (*.cmbook)</source>
        <translation>Klassenbücher (*.cmbook)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookFile</name>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>%1 konnte nicht gelesen werden (%2).</translation>
    </message>
    <message>
        <source>Your changes last until you quit, unless you choose Save the Book.</source>
        <translation>Deine Änderungen halten nur bis zum Beenden, wenn du nicht „Klassenbuch speichern“ wählst.</translation>
    </message>
    <message>
        <source>To start a new one, move %1 elsewhere.</source>
        <translation>Um ein neues zu beginnen, verschiebe %1 an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Another window is changing the class book. Try again in a moment.</source>
        <translation>Ein anderes Fenster ändert gerade das Klassenbuch. Versuche es gleich noch einmal.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookPages</name>
    <message>
        <source>All homework</source>
        <translation>Alle Hausaufgaben</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Share a deck as homework, and it is entered here. Then open, drop or paste what your pupils send.</source>
        <translation>Teile einen Kartensatz als Hausaufgabe, dann steht er hier. Öffne danach, was deine Klasse schickt, zieh es hierher oder füge es ein.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>Klassenbuch speichern</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Delete the class “%1” for good, with its pupils and all that they have handed in?</source>
        <translation>Die Klasse „%1“ endgültig löschen, mit allen Lernenden und ihren Abgaben?</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Export Marks</source>
        <translation>Punkte exportieren</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Hardest Words</source>
        <translation>Schwerste Wörter</translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation>Abgegeben: %1.</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>Fällig: %1.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlen: %1.</translation>
    </message>
    <message>
        <source>Not known yet: %1. Open such a row to join it with a pupil, or to rename it.</source>
        <translation>Noch unbekannt: %1. Öffne eine solche Zeile, um sie mit jemandem zusammenzuführen oder umzubenennen.</translation>
    </message>
    <message>
        <source>Add a class to see who is missing.</source>
        <translation>Lege eine Klasse an, um zu sehen, wer fehlt.</translation>
    </message>
    <message>
        <source>Whoever hands it in</source>
        <translation>Wer sie abgibt</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Klasse…</translation>
    </message>
    <message>
        <source>Which class is this homework for?</source>
        <translation>Für welche Klasse ist diese Hausaufgabe?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Delete “%1” for good, with all that was handed in?</source>
        <translation>„%1“ endgültig löschen, mit allen Abgaben?</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, schwerste Wörter</translation>
    </message>
    <message>
        <source>This part of the book is damaged.</source>
        <translation>Dieser Teil des Klassenbuchs ist beschädigt.</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>How many pupils of a class have missed a word.</extracomment>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Verfehlt von</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Make a Deck of the Hardest Words</source>
        <translation>Kartensatz aus den schwersten Wörtern</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Delete %1 for good, with all that they have handed in?</source>
        <translation>%1 endgültig löschen, mit allem, was abgegeben wurde?</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>What is this pupil called?</source>
        <translation>Wie heißt diese Person?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Edit the List…</source>
        <translation>Liste bearbeiten…</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <translation>Tippe die Namen ein oder füge sie ein, einen pro Zeile.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Is the same as</source>
        <translation>Ist dieselbe Person wie</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>If %1 is another pupil under another name or on another device, join the two. This cannot be undone.</source>
        <translation>Wenn %1 jemand anderes unter anderem Namen oder auf einem anderen Gerät ist, führe beide zusammen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>A pupil has not handed in.</extracomment>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>%1, late</source>
        <extracomment>%1 is the date on which a pupil handed in.</extracomment>
        <translation>%1, verspätet</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Two are called %1, and got their rows in the order that they handed in.</source>
        <translation>Zwei heißen %1 und haben ihre Zeilen in der Reihenfolge der Abgabe bekommen.</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardBar</name>
    <message>
        <source>Show the te&amp;xt on the card</source>
        <translation>Te&amp;xt auf der Karte zeigen</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>Diese Karte</translation>
    </message>
    <message>
        <source>Pi&amp;cture…</source>
        <translation>Bil&amp;d…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>To&amp;n…</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Ton wählen</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>A&amp;ufnehmen…</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>Anhör&amp;en</translation>
    </message>
    <message>
        <source>Remo&amp;ve Picture</source>
        <translation>B&amp;ild entfernen</translation>
    </message>
    <message>
        <source>Re&amp;move Sound</source>
        <translation>Ton &amp;löschen</translation>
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
    <message>
        <source>card “%1”</source>
        <extracomment>It takes the place of &quot;queen of hearts&quot; in &quot;You turned the queen of hearts.&quot;</extracomment>
        <translation>Karte „%1“</translation>
    </message>
    <message>
        <source>sound</source>
        <extracomment>The name of a card that only plays a sound.</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Picked.</source>
        <translation>Gewählt.</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <extracomment>The number on the back of a card.</extracomment>
        <translation>Nummer %1.</translation>
    </message>
    <message>
        <source>Striped back.</source>
        <translation>Rückseite mit Streifen.</translation>
    </message>
    <message>
        <source>Starry back.</source>
        <translation>Rückseite mit Sternen.</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>The name of a card whose picture has no caption.</extracomment>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>cardmatch::ColumnHeading</name>
    <message>
        <source>Choose this column&apos;s language, or have it read aloud</source>
        <translation>Sprache dieser Spalte wählen oder sie vorlesen lassen</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>&amp;Sprache…</translation>
    </message>
    <message>
        <source>&amp;Read Aloud</source>
        <translation>&amp;Vorlesen</translation>
    </message>
    <message>
        <source>read aloud</source>
        <translation>vorgelesen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
</context>
<context>
    <name>cardmatch::DailyWords</name>
    <message>
        <source>Deal of the day %1</source>
        <extracomment>%1 is a date, such as 2027-01-31.</extracomment>
        <translation>Verteilung des Tages %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Serie: %n Tag.</numerusform>
            <numerusform>Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guesses.</source>
        <translation>
            <numerusform>%n Versuch.</numerusform>
            <numerusform>%n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>With help.</source>
        <translation>Mit Hilfe.</translation>
    </message>
    <message>
        <source>A replay.</source>
        <translation>Eine Wiederholung.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckFolders</name>
    <message>
        <source>The picture %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>Das Bild %1 fehlt. Lass sein Paar weg oder erstelle den Kartensatz neu.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>%1 konnte nicht gelesen werden (%2).</translation>
    </message>
    <message>
        <source>The sound %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>Der Ton %1 fehlt. Lass sein Paar weg oder erstelle den Kartensatz neu.</translation>
    </message>
    <message>
        <source>The name of a deck file must end in %1, unlike %2. To make a web page, share the deck instead.</source>
        <translation>Der Name einer Kartensatzdatei muss auf %1 enden, anders als %2. Für eine Webseite teile den Kartensatz.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckLibrary</name>
    <message>
        <source>This deck comes with Card Match, and cannot be deleted.</source>
        <translation>Dieser Kartensatz gehört zu Card Match und kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Every card needs a text, a picture or a sound.</source>
        <translation>Jede Karte braucht einen Text, ein Bild oder einen Ton.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckMaker</name>
    <message>
        <source>&amp;Open a List, Pictures or a Deck…</source>
        <translation>Liste, Bilder oder Kartensatz &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Pictures…</source>
        <translation>Bilder&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste as Cards</source>
        <translation>Als Karten &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>Diesen Kartensatz &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Sammlung…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>&amp;Kartensätze</translation>
    </message>
    <message>
        <source>Drop to make cards</source>
        <translation>Ablegen, um Karten zu erstellen</translation>
    </message>
    <message>
        <source>First copy cells, a list, pictures or a folder.</source>
        <translation>Kopiere zuerst Zellen, eine Liste, Bilder oder einen Ordner.</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>Wortliste, Bilder oder Kartensatz öffnen</translation>
    </message>
    <message>
        <source>Open a Folder of Pictures</source>
        <translation>Bilderordner öffnen</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>&amp;Neuer Kartensatz…</translation>
    </message>
    <message>
        <source>You have an unfinished deck: “%1”.</source>
        <translation>Du hast einen unfertigen Kartensatz: „%1“.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>“%1” is not in your library yet.</source>
        <translation>„%1“ ist noch nicht in deiner Sammlung.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) did not become a pair.</source>
        <translation>
            <numerusform>Aus %Ln Eintrag wurde kein Paar.</numerusform>
            <numerusform>Aus %Ln Einträgen wurde kein Paar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Please check how it was read.</source>
        <translation>Bitte prüfe, wie es gelesen wurde.</translation>
    </message>
    <message>
        <source>&amp;Look…</source>
        <translation>An&amp;sehen…</translation>
    </message>
    <message>
        <source>Look and &amp;Keep…</source>
        <translation>Ansehen und &amp;behalten…</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckShelf</name>
    <message>
        <source>These cards are already in your library, as “%1”.</source>
        <translation>Diese Karten sind schon in deiner Sammlung, als „%1“.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>This deck is no longer in your library.</source>
        <translation>Dieser Kartensatz ist nicht mehr in deiner Sammlung.</translation>
    </message>
    <message>
        <source>The original stays as it was. Your copy is called “%1”.</source>
        <translation>Das Original bleibt, wie es war. Deine Kopie heißt „%1“.</translation>
    </message>
    <message>
        <source>You already have a deck called “%1”, so this one is “%2”.</source>
        <translation>Du hast schon einen Kartensatz namens „%1“, deshalb heißt dieser „%2“.</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>„%1“ ist in deiner Sammlung.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckUnpacker</name>
    <message>
        <source>it is missing</source>
        <translation>es fehlt</translation>
    </message>
    <message>
        <source>it is damaged or too large</source>
        <translation>es ist beschädigt oder zu groß</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its picture %2: %3. Export it again.</source>
        <translation>%1 lässt sich wegen des Bildes %2 nicht öffnen: %3. Exportiere den Kartensatz noch einmal.</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its sound %2: %3.</source>
        <translation>%1 lässt sich wegen des Tons %2 nicht öffnen: %3.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftKeeper</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Keep as &amp;New Deck</source>
        <translation>Als &amp;neuen Kartensatz behalten</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>&amp;Weglassen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Keep or undo your changes first.</source>
        <translation>Behalte deine Änderungen zuerst, oder mache sie rückgängig.</translation>
    </message>
    <message>
        <source>Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is.</source>
        <translation>Markiere Paare mit Umschalt oder Strg und wähle „Markierte spielen“. Der Kartensatz bleibt, wie er ist.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftModel</name>
    <message>
        <source>First card</source>
        <translation>Erste Karte</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Zweite Karte</translation>
    </message>
    <message>
        <source>%1 (not shown)</source>
        <translation>%1 (nicht gezeigt)</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>%1, first card of pair %2</source>
        <translation>%1, erste Karte von Paar %2</translation>
    </message>
    <message>
        <source>%1, second card of pair %2</source>
        <translation>%1, zweite Karte von Paar %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftWords</name>
    <message>
        <source>Type a word, press Enter, and type its partner.</source>
        <translation>Tippe ein Wort, drücke die Eingabetaste und tippe sein Gegenstück.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s).</source>
        <translation>
            <numerusform>%n Paar.</numerusform>
            <numerusform>%n Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that share a card are never dealt together.</source>
        <translation>Paare mit einer gleichen Karte kommen nie zusammen auf den Tisch.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished.</source>
        <translation>
            <numerusform>%n unvollständig.</numerusform>
            <numerusform>%n unvollständig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped.</source>
        <translation>
            <numerusform>%n übersprungen.</numerusform>
            <numerusform>%n übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) that you changed now read differently. Your changes come back with the earlier choices.</source>
        <translation>
            <numerusform>%n Paar, das du geändert hast, wird jetzt anders gelesen. Mit der vorigen Auswahl kehren deine Änderungen zurück.</numerusform>
            <numerusform>%n Paare, die du geändert hast, werden jetzt anders gelesen. Mit der vorigen Auswahl kehren deine Änderungen zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n row(s).</source>
        <translation>
            <numerusform>%n Zeile eingefügt.</numerusform>
            <numerusform>%n Zeilen eingefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns that did not fit were left out.</source>
        <translation>Die Spalten, die nicht passten, wurden weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be pasted: hidden, unreadable or too long for a card.</source>
        <translation>
            <numerusform>%n Zeile konnte nicht eingefügt werden: ausgeblendet, unlesbar oder zu lang für eine Karte.</numerusform>
            <numerusform>%n Zeilen konnten nicht eingefügt werden: ausgeblendet, unlesbar oder zu lang für eine Karte.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair, and a game needs two.</source>
        <translation>Es gibt kein Paar, ein Spiel braucht aber zwei.</translation>
    </message>
    <message>
        <source>There is only one pair, and a game needs two. Add another.</source>
        <translation>Es gibt nur ein Paar, ein Spiel braucht aber zwei. Füge noch eins hinzu.</translation>
    </message>
    <message>
        <source>These pairs share sides, so no two of them can lie on one board. Add a pair whose sides are both new.</source>
        <translation>Diese Paare haben gemeinsame Seiten, deshalb können keine zwei davon auf einem Spielfeld liegen. Füge ein Paar mit zwei neuen Seiten hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with only one card cannot be kept.</source>
        <translation>
            <numerusform>%n Zeile mit nur einer Karte kann nicht behalten werden.</numerusform>
            <numerusform>%n Zeilen mit nur einer Karte können nicht behalten werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n pair(s) out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</source>
        <translation>
            <numerusform>Das entfernt %n Paar endgültig aus „%1“. Du kannst deine Änderungen stattdessen als neuen Kartensatz behalten und diesen lassen, wie er ist.</numerusform>
            <numerusform>Das entfernt %n Paare endgültig aus „%1“. Du kannst deine Änderungen stattdessen als neuen Kartensatz behalten und diesen lassen, wie er ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard your changes to “%1”?</source>
        <translation>Deine Änderungen an „%1“ verwerfen?</translation>
    </message>
    <message>
        <source>%1 (part)</source>
        <translation>%1 (Teil)</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mein Kartensatz</translation>
    </message>
</context>
<context>
    <name>cardmatch::EditorDialog</name>
    <message>
        <source>New Deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>Kartensatz bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pa&amp;irs</source>
        <translation>&amp;Paare</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Add pictures or another list. You can also drop or paste them here.</source>
        <translation>Bilder oder eine weitere Liste hinzufügen. Du kannst sie auch hier ablegen oder einfügen.</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>Wortliste, Bilder oder Kartensatz öffnen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Pla&amp;y Selected</source>
        <translation>&amp;Markierte spielen</translation>
    </message>
    <message>
        <source>Play only the selected pairs, without changing the deck</source>
        <translation>Nur die markierten Paare spielen, ohne den Kartensatz zu ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>Keep and &amp;Play</source>
        <translation>Behalten und &amp;spielen</translation>
    </message>
    <message>
        <source>Drop a picture or a sound on this card</source>
        <translation>Bild oder Ton auf dieser Karte ablegen</translation>
    </message>
    <message>
        <source>Drop to add to this deck</source>
        <translation>Ablegen, um es diesem Kartensatz hinzuzufügen</translation>
    </message>
    <message>
        <source>Reading picture %L1 of %L2…</source>
        <translation>Bild %L1 von %L2 wird gelesen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameEnding</name>
    <message>
        <source>The result is copied. It gives away no card.</source>
        <translation>Das Ergebnis ist kopiert. Es verrät keine Karte.</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>Es gibt kein angefangenes Spiel, deshalb beginnt ein neues.</translation>
    </message>
    <message>
        <source>The deck that you chose last is not in your library, or cannot be played. This is Classic instead.</source>
        <translation>Der zuletzt gewählte Kartensatz ist nicht in deiner Sammlung oder nicht spielbar. Stattdessen liegt das klassische Spiel aus.</translation>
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
    <name>cardmatch::GameTiles</name>
    <message>
        <source>&amp;Game</source>
        <translation>Sp&amp;iel</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartensatz</translation>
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
    <message>
        <source>Find two cards that belong together.</source>
        <translation>Finde zwei Karten, die zusammengehören.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1, nach Versuch %2</translation>
    </message>
    <message>
        <source>Learning %1</source>
        <translation>Lernen: %1</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameWords</name>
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
    <message>
        <source>%1, to play</source>
        <translation>%1, ist dran</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>Du hast alle %1 Paare in %n Versuch gefunden.</numerusform>
            <numerusform>Du hast alle %1 Paare in %n Versuchen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>Alle Paare gefunden!</translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n guesses.</source>
        <translation>
            <numerusform>%1 hat %n Versuch gebraucht.</numerusform>
            <numerusform>%1 hat %n Versuche gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A tie. Well played!</source>
        <translation>Unentschieden. Gut gespielt!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Ann 2, Ben 1&quot;.</extracomment>
        <translation>Gewonnene Spiele: %1.</translation>
    </message>
    <message>
        <source>Par is %1: what perfect play needs on average.</source>
        <translation>Par ist %1: So viel braucht perfektes Spiel im Durchschnitt.</translation>
    </message>
    <message>
        <source>A practice round sets no record.</source>
        <translation>Eine Übungsrunde zählt nicht als Rekord.</translation>
    </message>
    <message>
        <source>A replay sets no record.</source>
        <translation>Eine Wiederholung zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source>A game with help sets no record.</source>
        <translation>Ein Spiel mit Hilfe zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source>This is your first record on this board.</source>
        <translation>Das ist dein erster Rekord auf diesem Spielfeld.</translation>
    </message>
    <message>
        <source>A new best for this board! The old one was %1.</source>
        <translation>Neuer Rekord auf diesem Spielfeld! Der alte war %1.</translation>
    </message>
    <message>
        <source>That equals your best for this board.</source>
        <translation>Damit hast du deinen Rekord auf diesem Spielfeld eingestellt.</translation>
    </message>
    <message>
        <source>Your best for this board is %1.</source>
        <translation>Dein Rekord auf diesem Spielfeld ist %1.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Paar.</translation>
    </message>
    <message>
        <source>%1 of %2 pairs</source>
        <extracomment>The board holds only some pairs of its deck. Both numbers are at least 2.</extracomment>
        <translation>%1 von %2 Paaren</translation>
    </message>
    <message>
        <source>More Cards</source>
        <translation>Mehr Karten</translation>
    </message>
    <message>
        <source>Play Concentration</source>
        <translation>Verdeckt spielen</translation>
    </message>
    <message>
        <source>Practice These</source>
        <translation>Diese üben</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>To leave simple mode, hold the top left corner for three seconds, or press Ctrl+Backspace.</source>
        <translation>Zum Verlassen des einfachen Modus die linke obere Ecke drei Sekunden halten oder Strg+Rücktaste drücken.</translation>
    </message>
    <message>
        <source>Those two go together as well, but here each has another partner.</source>
        <translation>Die beiden passen auch zusammen, aber hier hat jede einen anderen Partner.</translation>
    </message>
    <message>
        <source>%1, with a helper</source>
        <translation>%1, mit Helfer</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Ihr habt gemeinsam gewonnen!</translation>
    </message>
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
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
    <message>
        <source>Playing together: </source>
        <translation>Gemeinsam spielen: </translation>
    </message>
    <message>
        <source>The coach: </source>
        <translation>Der Trainer: </translation>
    </message>
    <message>
        <source>Hint suggests a card and says why. After a solo game, Review shows where you lost guesses, and how much was luck.</source>
        <translation>„Tipp“ schlägt eine Karte vor und sagt, warum. Nach einem Spiel allein zeigt die Auswertung, wo du Versuche verloren hast und wie viel Glück dabei war.</translation>
    </message>
    <message>
        <source>Your own cards: </source>
        <translation>Eigene Karten: </translation>
    </message>
    <message>
        <source>Drop a folder of photos or a word list on the window, or paste cells from a spreadsheet. The Decks menu has them from then on, with animals, sums and more. Any deck can be printed.</source>
        <translation>Ziehe einen Ordner mit Fotos oder eine Wortliste auf das Fenster, oder füge Zellen aus einer Tabelle ein. Danach findest du sie im Menü „Kartensätze“, neben Tieren, Rechenaufgaben und mehr. Jeder Kartensatz lässt sich drucken.</translation>
    </message>
    <message>
        <source>Put the winning message away</source>
        <translation>Die Siegmeldung schließen</translation>
    </message>
    <message>
        <source>Sharing: </source>
        <translation>Teilen: </translation>
    </message>
    <message>
        <source>Share as Web Page, in the Game menu, saves one file that plays in any browser.</source>
        <translation>„Als Webseite teilen“ im Menü „Spiel“ speichert eine Datei, die in jedem Browser läuft.</translation>
    </message>
    <message>
        <source>For a small child: </source>
        <translation>Für kleine Kinder: </translation>
    </message>
    <message>
        <source>For unsteady hands: </source>
        <translation>Für unruhige Hände: </translation>
    </message>
    <message>
        <source>In Preferences, under Hands, play with one switch or by resting the pointer.</source>
        <translation>In den Einstellungen unter „Hände“ kannst du mit einem Taster oder durch Verweilen des Zeigers spielen.</translation>
    </message>
    <message>
        <source>In New Game, choose up to six players: people, computers or both. Whoever finds the most pairs wins.</source>
        <translation>Wähle unter „Neues Spiel“ bis zu sechs Spieler: Menschen, Computer oder beides. Wer die meisten Paare findet, gewinnt.</translation>
    </message>
    <message>
        <source>Simple Mode, in the View menu, shows only the cards.</source>
        <translation>„Einfacher Modus“ im Menü „Ansicht“ zeigt nur die Karten.</translation>
    </message>
    <message>
        <source>A fair game: </source>
        <translation>Ein faires Spiel: </translation>
    </message>
    <message>
        <source>In New Game, give the weaker player a helper, play as a team, or lay all cards face up.</source>
        <translation>Gib unter „Neues Spiel“ dem Schwächeren einen Helfer, spielt als Team oder legt alle Karten offen hin.</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintGiver</name>
    <message>
        <source>&amp;Hint</source>
        <translation>T&amp;ipp</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintWords</name>
    <message>
        <source>Turn this card: it is the %1, and you have seen its partner too.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>Decke diese Karte auf: Hier liegt %1, und das Gegenstück hast du auch schon gesehen.</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: no two that you have seen make a pair.</source>
        <translation>Decke eine neue Karte auf, etwa diese: Unter denen, die du gesehen hast, ist kein Paar.</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: the pair with the %1 is worth more later.</source>
        <translation>Decke eine neue Karte auf, etwa diese: Das Paar mit %1 bringt später mehr.</translation>
    </message>
    <message>
        <source>Turn this card: you saw the %1 here, and it matches.</source>
        <translation>Decke diese Karte auf: Hier hast du %1 gesehen, und das passt.</translation>
    </message>
    <message>
        <source>Try a new card, such as this one: none that you have seen matches.</source>
        <translation>Probiere eine neue Karte, etwa diese: Von denen, die du gesehen hast, passt keine.</translation>
    </message>
    <message>
        <source>Turn this card again: a new one would more likely help the next player.</source>
        <translation>Decke diese Karte noch einmal auf: Eine neue würde eher dem nächsten Spieler helfen.</translation>
    </message>
    <message>
        <source>Turn this card: the match with the %1 is worth more later.</source>
        <translation>Decke diese Karte auf: Das Paar mit %1 bringt später mehr.</translation>
    </message>
    <message>
        <source>All pairs are found, so there is no card left to hint at.</source>
        <translation>Alle Paare sind gefunden, für einen Tipp ist keine Karte mehr übrig.</translation>
    </message>
    <message>
        <source>Look at the cards now, and ask for a hint once they are face down.</source>
        <translation>Schau dir jetzt die Karten an und hol dir einen Tipp, wenn sie verdeckt sind.</translation>
    </message>
    <message>
        <source>The computer is playing, so ask for a hint in your own turn.</source>
        <translation>Der Computer spielt gerade. Hol dir einen Tipp, wenn du dran bist.</translation>
    </message>
    <message>
        <source>This turn is over, so ask for a hint once the cards are face down.</source>
        <translation>Dieser Zug ist vorbei. Hol dir einen Tipp, wenn die Karten verdeckt sind.</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <extracomment>A place such as &quot;Row 2, column 5&quot;, then a sentence about the card there.</extracomment>
        <translation>Tipp: %1. %2</translation>
    </message>
    <message>
        <source>A round has no hints. A pair that you miss comes again.</source>
        <translation>In einer Runde gibt es keine Tipps. Ein verfehltes Paar kommt wieder.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ImportPanel</name>
    <message>
        <source>The same card</source>
        <translation>Dieselbe Karte</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>Seine Beschriftung</translation>
    </message>
    <message>
        <source>Pair &amp;with:</source>
        <translation>Ge&amp;genstück:</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Please check</source>
        <translation>Bitte prüfen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Choose one, or type any other and press Enter</source>
        <translation>Wähle etwas aus, oder tippe etwas anderes ein und drücke die Eingabetaste</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Use sheet:</source>
        <translation>Bl&amp;att:</translation>
    </message>
    <message>
        <source>&amp;First card:</source>
        <translation>&amp;Erste Karte:</translation>
    </message>
    <message>
        <source>Seco&amp;nd card:</source>
        <translation>&amp;Zweite Karte:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>T&amp;rennzeichen:</translation>
    </message>
    <message>
        <source>Between &amp;rows:</source>
        <translation>Z&amp;wischen Zeilen:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>K&amp;odierung:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>Die erste Zeile ist eine Kop&amp;fzeile</translation>
    </message>
</context>
<context>
    <name>cardmatch::Importer</name>
    <message>
        <source>Pasted picture</source>
        <translation>Eingefügtes Bild</translation>
    </message>
</context>
<context>
    <name>cardmatch::Inbox</name>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>It holds no Card Match result.</source>
        <translation>Darin ist kein Card-Match-Ergebnis.</translation>
    </message>
    <message>
        <source>It holds too much, so only its start was read.</source>
        <translation>Der Inhalt ist zu groß, daher wurde nur der Anfang gelesen.</translation>
    </message>
    <message>
        <source>It needs a newer version of Card Match.</source>
        <translation>Dafür ist eine neuere Version von Card Match nötig.</translation>
    </message>
    <message>
        <source>It was damaged on its way. Ask for it again.</source>
        <translation>Das Ergebnis wurde unterwegs beschädigt. Lass es dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>It is cut short. Ask for it again.</source>
        <translation>Das Ergebnis ist unvollständig. Lass es dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>It was altered: no page could have written it.</source>
        <translation>Das Ergebnis wurde verändert: Keine Seite kann es so geschrieben haben.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1.</source>
        <translation>Zu groß: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>It could not be read (%1).</source>
        <translation>Das Lesen ist fehlgeschlagen (%1).</translation>
    </message>
    <message>
        <source>Its rounds were already handed in by %1.</source>
        <translation>Diese Runden hat schon %1 abgegeben.</translation>
    </message>
    <message>
        <source>Its homework is damaged in the class book. Delete that, and add it again.</source>
        <translation>Die Hausaufgabe dazu ist im Klassenbuch beschädigt. Lösche sie und füge es erneut hinzu.</translation>
    </message>
    <message>
        <source>No result was found in this mail. If one is attached, save that and open it.</source>
        <translation>In dieser Mail wurde kein Ergebnis gefunden. Falls eines angehängt ist, speichere den Anhang und öffne ihn.</translation>
    </message>
</context>
<context>
    <name>cardmatch::LessonWords</name>
    <message>
        <source>%1 of %2 known</source>
        <extracomment>Words of a deck that a learner knows.</extracomment>
        <translation>%1 von %2 gelernt</translation>
    </message>
    <message>
        <source>Left today: %1 to repeat, %2 new.</source>
        <translation>Heute noch: %1 zu wiederholen, %2 neu.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>This and the next four are the states of a word that is being learned.</extracomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesehen</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Gelernt</translation>
    </message>
    <message numerus="yes">
        <source>Known, due in %n day(s)</source>
        <translation>
            <numerusform>Gelernt, fällig in %n Tag</numerusform>
            <numerusform>Gelernt, fällig in %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Paar.</translation>
    </message>
    <message>
        <source>Match each card above with one below.</source>
        <translation>Finde zu jeder Karte oben eine unten.</translation>
    </message>
    <message>
        <source>Round done!</source>
        <translation>Runde geschafft!</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Makes a sentence of &quot;41 of 60 known&quot;.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pick a sound first, and then its match.</source>
        <translation>Wähle zuerst einen Ton, dann die passende Karte.</translation>
    </message>
    <message>
        <source>Known, due</source>
        <translation>Gelernt, fällig</translation>
    </message>
    <message>
        <source>Today&apos;s work is done.</source>
        <translation>Für heute geschafft.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day(s).</source>
        <translation>
            <numerusform>Komm in %n Tag wieder.</numerusform>
            <numerusform>Komm in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>„%1“ gehört zu „%2“.</translation>
    </message>
    <message>
        <source>“%1” was left over at the end, so it comes again.</source>
        <translation>„%1“ blieb am Ende übrig und kommt deshalb noch einmal.</translation>
    </message>
    <message>
        <source>You missed: %1.</source>
        <translation>Verfehlt: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s work is done!</source>
        <translation>Für heute geschafft!</translation>
    </message>
</context>
<context>
    <name>cardmatch::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Save the deck as one file, which opens on another computer</source>
        <translation>Den Kartensatz als eine Datei speichern, die sich auf einem anderen Computer öffnen lässt</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln Paar.</numerusform>
            <numerusform>%Ln Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It comes with Card Match. To make your own, drop pictures or a word list here.</source>
        <translation>%1 Er gehört zu Card Match. Für einen eigenen lege hier Bilder oder eine Wortliste ab.</translation>
    </message>
    <message>
        <source>Export Deck</source>
        <translation>Kartensatz exportieren</translation>
    </message>
    <message>
        <source>Card Match decks (*%1)</source>
        <translation>Card-Match-Kartensätze (*%1)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? The files that you made it from stay.</source>
        <translation>„%1“ aus deiner Sammlung löschen? Die Dateien, aus denen du ihn erstellt hast, bleiben.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>&amp;Als Webseite teilen…</translation>
    </message>
    <message>
        <source>Play a P&amp;art…</source>
        <translation>&amp;Teil spielen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>&amp;Neuer Kartensatz…</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>To join decks into a new one, hold Ctrl and choose each of them first.</source>
        <translation>Um Kartensätze zu einem neuen zusammenzuführen, halte Strg und wähle zuerst jeden aus.</translation>
    </message>
</context>
<context>
    <name>cardmatch::LinkDialog</name>
    <message>
        <source>Share as Link</source>
        <translation>Als Link teilen</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>&amp;Copy Link</source>
        <translation>Link &amp;kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopiert. Füge ihn in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Site that has Card Match:</source>
        <translation>&amp;Website mit Card Match:</translation>
    </message>
    <message>
        <source>&amp;Link:</source>
        <translation>&amp;Link:</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>Verschicke den Link oder lass den Code mit einer Kamera scannen.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListPictures</name>
    <message>
        <source>there is no such picture beside the list</source>
        <translation>dieses Bild liegt nicht im Ordner der Liste</translation>
    </message>
    <message>
        <source>the picture is outside the list&apos;s folder</source>
        <translation>das Bild liegt außerhalb des Ordners der Liste</translation>
    </message>
    <message>
        <source>The pictures could not be unpacked into %1 (%2).</source>
        <translation>Die Bilder konnten nicht nach %1 entpackt werden (%2).</translation>
    </message>
    <message>
        <source>the file does not hold this picture</source>
        <translation>die Datei enthält dieses Bild nicht</translation>
    </message>
    <message>
        <source>The list holds more than %1 pictures, or %2 MB of them. Split it into smaller lists.</source>
        <translation>Die Liste enthält mehr als %1 Bilder oder %2 MB an Bildern. Teile sie in kleinere Listen.</translation>
    </message>
    <message>
        <source>past the limit of %1 pictures or %2 MB in one deck</source>
        <translation>über der Grenze von %1 Bildern oder %2 MB in einem Kartensatz</translation>
    </message>
    <message>
        <source>the file does not hold this sound</source>
        <translation>die Datei enthält diesen Ton nicht</translation>
    </message>
    <message>
        <source>there is no such sound beside the list</source>
        <translation>neben der Liste gibt es keinen solchen Ton</translation>
    </message>
    <message>
        <source>the sound is outside the list&apos;s folder</source>
        <translation>der Ton liegt außerhalb des Ordners der Liste</translation>
    </message>
    <message>
        <source>a pasted list has no files; save it beside them and open it</source>
        <translation>eine eingefügte Liste hat keine Dateien; speichere sie in deren Ordner und öffne sie</translation>
    </message>
    <message>
        <source>it is cropped, and that part cannot be cut out</source>
        <translation>es ist zugeschnitten, und dieser Teil lässt sich nicht ausschneiden</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListWords</name>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>columns after %1</source>
        <translation>Spalten nach Spalte %1</translation>
    </message>
    <message>
        <source>formulas from row %1 on</source>
        <translation>Formeln ab Zeile %1</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>Tabellenblatt „%1“</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>“%1” describes the file.</source>
        <translation>„%1“ beschreibt die Datei.</translation>
    </message>
    <message>
        <source>“%1” is a comment.</source>
        <translation>„%1“ ist ein Kommentar.</translation>
    </message>
    <message>
        <source>“%1” is outside the labelled sides.</source>
        <translation>„%1“ steht außerhalb der gekennzeichneten Seiten.</translation>
    </message>
    <message>
        <source>“%1” is hidden or filtered out.</source>
        <translation>„%1“ ist ausgeblendet oder herausgefiltert.</translation>
    </message>
    <message>
        <source>“%1” is a header.</source>
        <translation>„%1“ ist eine Kopfzeile.</translation>
    </message>
    <message>
        <source>“%1” is a title.</source>
        <translation>„%1“ ist ein Titel.</translation>
    </message>
    <message>
        <source>“%1” is a title, or has only one side.</source>
        <translation>„%1“ ist ein Titel oder hat nur eine Seite.</translation>
    </message>
    <message>
        <source>“%1” is outside the chosen columns.</source>
        <translation>„%1“ steht außerhalb der gewählten Spalten.</translation>
    </message>
    <message>
        <source>“%1” has only one side.</source>
        <translation>„%1“ hat nur eine Seite.</translation>
    </message>
    <message>
        <source>“%1” is a ruled line.</source>
        <translation>„%1“ ist eine Trennlinie.</translation>
    </message>
    <message>
        <source>“%1” has a formula&apos;s error in place of a side.</source>
        <translation>„%1“ hat einen Formelfehler statt einer Seite.</translation>
    </message>
    <message>
        <source>“%1” is too long: a card can have %2 characters.</source>
        <translation>„%1“ ist zu lang: Eine Karte kann %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>It hides parts of a picture.</source>
        <translation>Sie verdeckt Teile eines Bildes.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Hier steht kein Text.</translation>
    </message>
    <message>
        <source>Only two columns are used. This one starts with “%1” in %2.</source>
        <translation>Es werden nur zwei Spalten verwendet. Diese beginnt mit „%1“ in %2.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Das ist ausgeblendet.</translation>
    </message>
    <message>
        <source>So many columns are not read.</source>
        <translation>So viele Spalten werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Their results were not saved. Open the file in a spreadsheet and save it again.</source>
        <translation>Ihre Ergebnisse wurden nicht gespeichert. Öffne die Datei in einer Tabellenkalkulation und speichere sie neu.</translation>
    </message>
    <message>
        <source>It is no part of the list that was read. You can choose it instead.</source>
        <translation>Das gehört nicht zur gelesenen Liste. Du kannst es stattdessen wählen.</translation>
    </message>
    <message>
        <source>the same pair as %1</source>
        <translation>dasselbe Paar wie in %1</translation>
    </message>
    <message>
        <source>already in this deck</source>
        <translation>schon in diesem Kartensatz</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing was found that separates two sides. Write each pair like “dog - perro”, or give the separator.</source>
        <translation>Es wurde nichts gefunden, was zwei Seiten trennt. Schreibe jedes Paar wie „Hund - dog“ oder gib das Trennzeichen an.</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could separate the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>Sowohl „%1“ als auch „%2“ könnte die Seiten trennen; verwendet wurde „%1“. Gib das Trennzeichen an, um es festzulegen.</translation>
    </message>
    <message>
        <source>It is unclear what separates the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>Es ist unklar, was die Seiten trennt; verwendet wurde „%1“. Gib das Trennzeichen an, um es festzulegen.</translation>
    </message>
    <message>
        <source>“%1” in %2 could be split in more than one place, and was split at the first. Give the exact separator, or use one that the words do not contain.</source>
        <translation>„%1“ in %2 lässt sich an mehreren Stellen trennen und wurde an der ersten getrennt. Gib das genaue Trennzeichen an oder nimm eins, das in den Wörtern nicht vorkommt.</translation>
    </message>
    <message>
        <source>In %2, a “%1” before a space was read as part of the text. If it starts another column, remove the space.</source>
        <translation>In %2 wurde ein „%1“ vor einem Leerzeichen als Teil des Textes gelesen. Wenn dort eine neue Spalte beginnt, entferne das Leerzeichen.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a comment. If it is a pair, move it below another pair.</source>
        <translation>„%1“ in %2 wurde als Kommentar gelesen. Wenn es ein Paar ist, verschiebe es unter ein anderes Paar.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a header. If it is a pair, say that there is no header.</source>
        <translation>„%1“ in %2 wurde als Kopfzeile gelesen. Wenn es ein Paar ist, gib an, dass es keine Kopfzeile gibt.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a pair. If it names the columns, say that there is a header.</source>
        <translation>„%1“ in %2 wurde als Paar gelesen. Wenn es die Spalten benennt, gib an, dass es eine Kopfzeile gibt.</translation>
    </message>
    <message>
        <source>More than two columns could be the sides, and %1 and %2 were used. Choose the columns to settle it.</source>
        <translation>Mehr als zwei Spalten kommen als Seiten infrage; verwendet wurden %1 und %2. Wähle die Spalten, um es festzulegen.</translation>
    </message>
    <message>
        <source>The list has no column %1. Choose other columns, or another separator.</source>
        <translation>Die Liste hat keine Spalte %1. Wähle andere Spalten oder ein anderes Trennzeichen.</translation>
    </message>
    <message>
        <source>The sounds of column %1 were put on the first side. If they belong to the second, swap the columns.</source>
        <translation>Die Töne aus Spalte %1 wurden der ersten Seite zugeordnet. Wenn sie zur zweiten gehören, tausche die Spalten.</translation>
    </message>
    <message>
        <source>The file does not say its encoding, so %1 is a guess. If “%2” looks wrong, choose another.</source>
        <translation>Die Datei nennt ihre Kodierung nicht, daher ist %1 nur geraten. Wenn „%2“ falsch aussieht, wähle eine andere.</translation>
    </message>
    <message>
        <source>Some letters, as in “%1”, are not valid %2. Choose another encoding.</source>
        <translation>Einige Zeichen, etwa in „%1“, sind kein gültiges %2. Wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>Each heading was paired with the text below it. If the pairs are elsewhere, choose the text or a table.</source>
        <translation>Jede Überschrift wurde mit dem Text darunter gepaart. Wenn die Paare woanders stehen, wähle den Text oder eine Tabelle.</translation>
    </message>
    <message>
        <source>Each cell of the table was read as a whole pair. If its columns are the sides, choose the table.</source>
        <translation>Jede Zelle der Tabelle wurde als ganzes Paar gelesen. Wenn ihre Spalten die Seiten sind, wähle die Tabelle.</translation>
    </message>
    <message>
        <source>The document has equations or other objects, which cards cannot show as they are. Check those pairs, or type them as text.</source>
        <translation>Das Dokument enthält Formeln oder andere Objekte, die Karten so nicht zeigen können. Prüfe diese Paare oder tippe sie als Text.</translation>
    </message>
    <message>
        <source>Some cells have a picture beside their text, and only the text was used. To use the pictures, give them a column of their own.</source>
        <translation>Manche Zellen haben ein Bild neben dem Text, und nur der Text wurde verwendet. Gib den Bildern eine eigene Spalte, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>Some fields have several pictures or several sounds. A card has only the first of each.</source>
        <translation>Einige Felder haben mehrere Bilder oder mehrere Töne. Eine Karte erhält nur das erste Bild und den ersten Ton.</translation>
    </message>
    <message>
        <source>The format of the number %1 in %2 is not understood, so such numbers are shown plainly. To get them as they look, copy the cells and paste them.</source>
        <translation>Das Format der Zahl %1 in %2 ist unbekannt, daher erscheinen solche Zahlen unformatiert. Kopiere die Zellen und füge sie ein, um sie wie angezeigt zu erhalten.</translation>
    </message>
    <message>
        <source>“%1” in %2 has a formula, a code or a special sign that cards cannot show as it was meant. Check such pairs, or type them as plain text.</source>
        <translation>„%1“ in %2 enthält eine Formel, einen Code oder ein Sonderzeichen, das Karten nicht wie gemeint zeigen können. Prüfe solche Paare oder tippe sie als einfachen Text.</translation>
    </message>
    <message>
        <source>Some pairs were kept without a picture or a sound that cannot be used (%1 in all). The first is at %3: %2.</source>
        <translation>Einige Paare wurden ohne ein unbrauchbares Bild oder einen unbrauchbaren Ton übernommen (insgesamt %1). Zuerst bei %3: %2.</translation>
    </message>
    <message>
        <source>Some cells look like the names of pictures or sounds, and are taken as text. To use the files, save the list beside them and open it.</source>
        <translation>Einige Zellen sehen wie Namen von Bildern oder Tönen aus und werden als Text übernommen. Um die Dateien zu nutzen, speichere die Liste im selben Ordner und öffne sie.</translation>
    </message>
    <message>
        <source>To choose how an added list is read, open it by itself.</source>
        <translation>Um zu wählen, wie eine hinzugefügte Liste gelesen wird, öffne sie einzeln.</translation>
    </message>
    <message>
        <source>%1 is empty. A list has a pair in each row, such as “dog - perro”.</source>
        <translation>%1 ist leer. Eine Liste hat in jeder Zeile ein Paar, etwa „Hund - dog“.</translation>
    </message>
    <message>
        <source>%1 is too large or too complex: the limit is %2. Copy the list, or a part of it, into a file of its own.</source>
        <translation>%1 ist zu groß oder zu komplex. Die Grenze: %2. Kopiere die Liste oder einen Teil davon in eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1 is damaged. Open it in the program that made it, and save it again.</source>
        <translation>%1 ist beschädigt. Öffne die Datei im Programm, das sie erstellt hat, und speichere sie erneut.</translation>
    </message>
    <message>
        <source>%1 is a kind of document that cannot be read. Open it, copy the list and paste it, or save it as .docx or .odt, without a password.</source>
        <translation>%1 ist eine Art von Dokument, die nicht gelesen werden kann. Öffne es, kopiere die Liste und füge sie ein, oder speichere es ohne Passwort als .docx oder .odt.</translation>
    </message>
    <message>
        <source>%1 is a kind of spreadsheet that cannot be read. Open it and save it as .xlsx or CSV, without a password.</source>
        <translation>%1 ist eine Art von Tabelle, die sich nicht lesen lässt. Öffne sie und speichere sie ohne Passwort als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>%1 is an archive, not a word list. Unpack it first.</source>
        <translation>%1 ist ein Archiv, keine Wortliste. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a word list. Save the list as CSV, plain text or .xlsx.</source>
        <translation>%1 ist eine Binärdatei, keine Wortliste. Speichere die Liste als CSV, reinen Text oder .xlsx.</translation>
    </message>
    <message>
        <source>%1 is not text in that encoding. Choose another.</source>
        <translation>%1 ist kein Text in dieser Kodierung. Wähle eine andere.</translation>
    </message>
    <message>
        <source>Only the desktop program reads files like %1. Export the list as plain text, or copy and paste it.</source>
        <translation>Dateien wie %1 liest nur das Desktop-Programm. Exportiere die Liste als einfachen Text oder kopiere sie und füge sie ein.</translation>
    </message>
    <message>
        <source>Columns are counted from 1, as in 1,3.</source>
        <translation>Spalten werden ab 1 gezählt, zum Beispiel 1,3.</translation>
    </message>
    <message>
        <source>There is no encoding “%2”. Usual ones are %3.</source>
        <translation>Die Kodierung „%2“ gibt es nicht. Üblich sind %3.</translation>
    </message>
    <message>
        <source>A separator cannot be empty. Give its text, or a name such as tab or comma.</source>
        <translation>Ein Trennzeichen darf nicht leer sein. Gib das Zeichen selbst an oder einen Namen wie „tab“ oder „comma“.</translation>
    </message>
    <message>
        <source>The separator and the row separator must be different.</source>
        <translation>Trennzeichen und Zeilentrennzeichen müssen verschieden sein.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. It has “%3”.</source>
        <translation>%1 hat kein Blatt „%2“. Vorhanden: „%3“.</translation>
    </message>
    <message>
        <source>%2 MB</source>
        <translation>%2 MB</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 cells or styles</source>
        <translation>%1 Zellen oder Formatvorlagen</translation>
    </message>
    <message>
        <source>%1 sheets</source>
        <translation>%1 Tabellenblätter</translation>
    </message>
    <message>
        <source>%2 MB once unpacked</source>
        <translation>%2 MB nach dem Entpacken</translation>
    </message>
    <message>
        <source>%2 million tags</source>
        <translation>%2 Millionen Tags</translation>
    </message>
    <message>
        <source>%1 tags within each other</source>
        <translation>%1 verschachtelte Tags</translation>
    </message>
    <message>
        <source>%1 attributes in a tag</source>
        <translation>%1 Attribute in einem Tag</translation>
    </message>
    <message>
        <source>%2 MB in one tag or text</source>
        <translation>%2 MB in einem Tag oder Text</translation>
    </message>
    <message>
        <source>%2 MB of Markdown</source>
        <translation>%2 MB Markdown</translation>
    </message>
    <message>
        <source>XML without entities of its own</source>
        <translation>XML ohne eigene Entitäten</translation>
    </message>
    <message>
        <source>one second&apos;s work for each MB of HTML</source>
        <translation>eine Sekunde Arbeit je MB HTML</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>an exact copy of %1</source>
        <translation>eine genaue Kopie von %1</translation>
    </message>
    <message>
        <source>the picture of this name was skipped, or has another sound</source>
        <translation>das gleichnamige Bild wurde übersprungen oder hat einen anderen Ton</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Dash, = or :</source>
        <translation>Strich, = oder :</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Mehrere Leerzeichen</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Labels, as in Q: and A:</source>
        <translation>Kürzel wie F: und A:</translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>Leerzeile</translation>
    </message>
    <message>
        <source>%1 is a game to play in a browser. To change its deck, open the list or the deck file that it was made from.</source>
        <translation>%1 ist ein Spiel für den Browser. Um seinen Kartensatz zu ändern, öffne die Liste oder Kartensatz-Datei, aus der es entstanden ist.</translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>&amp;Als Webseite teilen…</translation>
    </message>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Als &amp;Hausaufgabe aufgeben…</translation>
    </message>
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
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>Le&amp;rnen</translation>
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
        <source>Si&amp;mple Mode</source>
        <translation>Einfacher &amp;Modus</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Töne</translation>
    </message>
    <message>
        <source>Sounds are on.</source>
        <translation>Die Töne sind an.</translation>
    </message>
    <message>
        <source>Sounds are off.</source>
        <translation>Die Töne sind aus.</translation>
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
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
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
        <source>Back to Learning</source>
        <translation>Zurück zum Lernen</translation>
    </message>
    <message>
        <source>Class &amp;Book…</source>
        <translation>&amp;Klassenbuch…</translation>
    </message>
    <message>
        <source>%1 gets simple mode again next time.</source>
        <translation>%1 bekommt nächstes Mal wieder den einfachen Modus.</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>&amp;Ausschalten</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Sa&amp;y</source>
        <translation>A&amp;nsagen</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistik…</translation>
    </message>
</context>
<context>
    <name>cardmatch::MissedPairsView</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth another look:</source>
        <translation>Noch einen Blick wert:</translation>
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
    <message>
        <source>All cards are face down.</source>
        <translation>Alle Karten sind verdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pair(s).</source>
        <translation>
            <numerusform>%1 hat %n Paar.</numerusform>
            <numerusform>%1 hat %n Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>%1 ist dran.</translation>
    </message>
    <message>
        <source>New round. %1 cards lie face up. Match each card with one of the other half, which begins in row %2.</source>
        <extracomment>%1 is a number of cards, at least 4, and %2 the number of a row.</extracomment>
        <translation>Neue Runde. %1 Karten liegen offen. Finde zu jeder Karte eine aus der anderen Hälfte, die in Reihe %2 beginnt.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>Zurückgelegt.</translation>
    </message>
    <message>
        <source>Column %1, %2, picked.</source>
        <translation>Spalte %1, %2, gewählt.</translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>„%1“ gehört zu „%2“.</translation>
    </message>
    <message>
        <source>All cards lie face up.</source>
        <translation>Alle Karten liegen offen.</translation>
    </message>
    <message>
        <source>Your helper points: %1.</source>
        <translation>Dein Helfer zeigt: %1.</translation>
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
        <source>Fill in the number of the deal on the table</source>
        <translation>Die Nummer der Verteilung auf dem Tisch eintragen</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Verteilung Nr.:</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>Die Nummer muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>This deck can no longer be played.</source>
        <translation>Dieser Kartensatz lässt sich nicht mehr spielen.</translation>
    </message>
    <message>
        <source>P&amp;airs</source>
        <translation>P&amp;aare</translation>
    </message>
    <message>
        <source>M&amp;ore options</source>
        <translation>Weitere &amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;This Deal: %1</source>
        <translation>&amp;Diese Verteilung: %1</translation>
    </message>
    <message>
        <source>A &amp;match earns another turn</source>
        <translation>&amp;Wer ein Paar findet, ist noch mal dran</translation>
    </message>
    <message>
        <source>&amp;Exact pairs:</source>
        <translation>&amp;Genaue Paarzahl:</translation>
    </message>
    <message>
        <source>Dea&amp;l of the Day</source>
        <translation>Spie&amp;l des Tages</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>O&amp;ffen: ohne Merken</translation>
    </message>
    <message>
        <source>A&amp;s a team: all win together</source>
        <translation>Al&amp;s Team: Alle gewinnen gemeinsam</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>Vor einer Klasse</translation>
    </message>
    <message>
        <source>Di&amp;fferent backs for a deck&apos;s two sides</source>
        <translation>&amp;Verschiedene Rückseiten für die zwei Seiten</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>Ein Spiel mit verschiedenen Rückseiten gilt als Spiel mit Hilfe und zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source>&amp;Number the cards</source>
        <translation>Karten &amp;nummerieren</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageFiles</name>
    <message>
        <source>This copy of Card Match was built without the web page. Install these Debian packages, and then build it again: %1</source>
        <translation>Dieses Card Match wurde ohne die Webseite gebaut. Installiere diese Debian-Pakete und baue es dann neu: %1</translation>
    </message>
    <message>
        <source>%1 already has a page that is not Card Match&apos;s. Choose an empty folder.</source>
        <translation>%1 enthält schon eine Seite, die nicht von Card Match ist. Wähle einen leeren Ordner.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PagePhoto</name>
    <message>
        <source>The picture %1 is damaged. Leave its pair out, or make the deck again.</source>
        <translation>Das Bild %1 ist beschädigt. Lass sein Paar weg oder erstelle den Kartensatz neu.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageWriter</name>
    <message>
        <source>en</source>
        <extracomment>The BCP 47 tag of the language of this catalog.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>cardmatch::PairTable</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Type to fill a card. Tab and Enter move on, and F6 leaves the table.</source>
        <translation>Tippe, um eine Karte zu füllen. Tab und Eingabe gehen weiter, F6 verlässt die Tabelle.</translation>
    </message>
    <message>
        <source>A card holds at most %L1 letters.</source>
        <translation>Eine Karte fasst höchstens %L1 Zeichen.</translation>
    </message>
    <message>
        <source>&amp;Insert a Pair</source>
        <translation>Paar &amp;einfügen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile gelöscht.</numerusform>
            <numerusform>%Ln Zeilen gelöscht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::Pause</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Paused. Click or press a key to go on.</source>
        <translation>Pause. Mit einem Klick oder einer Taste geht es weiter.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PeopleMenu</name>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Pers&amp;on hinzufügen…</translation>
    </message>
    <message>
        <source>Pe&amp;ople</source>
        <translation>Pers&amp;onen</translation>
    </message>
    <message>
        <source>&amp;Name and Color…</source>
        <translation>&amp;Name und Farbe…</translation>
    </message>
    <message>
        <source>&amp;Remove %1…</source>
        <translation>%1 &amp;entfernen…</translation>
    </message>
    <message>
        <source>Now playing: %1.</source>
        <translation>Jetzt spielt: %1.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Remove %1? Their records, unfinished games and all that they have learned are deleted too. This cannot be undone.</source>
        <translation>%1 entfernen? Rekorde, angefangene Spiele und der ganze Lernstand dieser Person werden ebenfalls gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Person</name>
    <message>
        <source>Me</source>
        <extracomment>The person who played before any others were added, until they give a name.</extracomment>
        <translation>Ich</translation>
    </message>
</context>
<context>
    <name>cardmatch::PersonDialog</name>
    <message>
        <source>Add a Person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Name and Color</source>
        <translation>Name und Farbe</translation>
    </message>
    <message>
        <source>Each person has their own records, unfinished games and pace. What has been played so far stays with “%1”.</source>
        <translation>Jede Person hat eigene Rekorde, angefangene Spiele und ihr eigenes Tempo. Was bisher gespielt wurde, bleibt bei „%1“.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>C&amp;olor</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>Someone has that name already.</source>
        <translation>Diesen Namen hat schon jemand.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PictureReasons</name>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>nicht lesbar; prüfe die Zugriffsrechte</translation>
    </message>
    <message>
        <source>its name is not valid text; rename it</source>
        <translation>der Name ist kein gültiger Text; benenne die Datei um</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>eine leere Datei</translation>
    </message>
    <message>
        <source>not a JPEG, PNG, WebP, GIF, BMP, TIFF, SVG or HEIC picture</source>
        <translation>kein Bild im Format JPEG, PNG, WebP, GIF, BMP, TIFF, SVG oder HEIC</translation>
    </message>
    <message>
        <source>a camera&apos;s raw file; export it as JPEG</source>
        <translation>eine RAW-Datei einer Kamera; exportiere sie als JPEG</translation>
    </message>
    <message>
        <source>a damaged or incomplete picture</source>
        <translation>ein beschädigtes oder unvollständiges Bild</translation>
    </message>
    <message>
        <source>larger than the limit of %1 megapixels</source>
        <translation>größer als die erlaubten %1 Megapixel</translation>
    </message>
    <message>
        <source>wider or taller than the limit of %L1 pixels</source>
        <translation>breiter oder höher als die erlaubten %L1 Pixel</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB for SVG</source>
        <translation>größer als die für SVG erlaubten %1 MB</translation>
    </message>
    <message>
        <source>an SVG that needs other files; export it as PNG</source>
        <translation>ein SVG, das andere Dateien braucht; exportiere es als PNG</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>zu groß für den Arbeitsspeicher dieses Computers</translation>
    </message>
    <message>
        <source>the library that reads this format is not available</source>
        <translation>die Programmbibliothek für dieses Format ist nicht verfügbar</translation>
    </message>
    <message>
        <source>libheif has no decoder for it; for HEIC, install libheif-plugin-libde265</source>
        <translation>libheif hat keinen Decoder dafür; installiere für HEIC libheif-plugin-libde265</translation>
    </message>
    <message>
        <source>a damaged TIFF, or a kind that cannot be read; export it as JPEG or PNG</source>
        <translation>ein beschädigtes TIFF oder eine nicht lesbare Art; exportiere das Bild als JPEG oder PNG</translation>
    </message>
    <message>
        <source>to read WebP and TIFF, install qt6-image-formats-plugins</source>
        <translation>installiere qt6-image-formats-plugins, um WebP und TIFF zu lesen</translation>
    </message>
    <message>
        <source>this system&apos;s libheif is too old for it; install libheif 1.18 or later, or export the photo as JPEG</source>
        <translation>libheif auf diesem System ist dafür zu alt; installiere libheif 1.18 oder neuer, oder exportiere das Foto als JPEG</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 pictures. Choose fewer.</source>
        <translation>Mit %1 sind es mehr als die erlaubten %2 Bilder. Wähle weniger aus.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files that are not pictures. Choose a smaller folder.</source>
        <translation>%1 enthält mehr als %2 Dateien, die keine Bilder sind. Wähle einen kleineren Ordner.</translation>
    </message>
    <message>
        <source>A deck can hold at most %L1 pictures.</source>
        <translation>Ein Kartensatz kann höchstens %L1 Bilder enthalten.</translation>
    </message>
    <message>
        <source>The pasted picture cannot be used: %1.</source>
        <translation>Das eingefügte Bild ist nicht verwendbar: %1.</translation>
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
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Random computer</source>
        <translation>Computer (Zufall)</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Computer (leicht)</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Computer (mittel)</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Computer (schwer)</translation>
    </message>
    <message>
        <source>Greedy computer</source>
        <translation>Computer (gierig)</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Computer (perfekt)</translation>
    </message>
    <message>
        <source>remembers nothing</source>
        <translation>merkt sich nichts</translation>
    </message>
    <message>
        <source>for small children</source>
        <translation>für kleine Kinder</translation>
    </message>
    <message>
        <source>forgets often</source>
        <translation>vergisst oft</translation>
    </message>
    <message>
        <source>forgets little</source>
        <translation>vergisst wenig</translation>
    </message>
    <message>
        <source>never forgets</source>
        <translation>vergisst nie</translation>
    </message>
    <message>
        <source>never forgets, and plans</source>
        <translation>vergisst nie und plant voraus</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n pair(s)</source>
        <translation>
            <numerusform>%1: %n Paar</numerusform>
            <numerusform>%1: %n Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersEditor</name>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Spieler &amp;%1:</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A computer player, then a few words on how it plays.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Name von Spieler %1</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>Spiele&amp;r</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Helfer</translation>
    </message>
    <message>
        <source>Helper for player %1</source>
        <translation>Helfer für Platz %1</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>Farbe von Platz %1: %2</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>Ein Helfer zeigt auf Karten, die schon zu sehen waren, bis man deutlich vorn liegt.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersStrip</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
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
        <source>&amp;Hands</source>
        <translation>&amp;Hände</translation>
    </message>
    <message>
        <source>Th&amp;eme of the playing cards:</source>
        <translation>&amp;Design der Spielkarten:</translation>
    </message>
    <message>
        <source>&amp;Names under pictures</source>
        <translation>&amp;Namen unter Bildern</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>Leertaste, Eingabetaste oder ein Klick wählt, was leuchtet.</translation>
    </message>
    <message>
        <source>One &amp;switch: light each row and card for:</source>
        <translation>&amp;Ein Taster: Jede Reihe und Karte leuchtet für:</translation>
    </message>
    <message>
        <source>Pick by resting the p&amp;ointer for:</source>
        <translation>Wählen durch &amp;Verweilen des Zeigers für:</translation>
    </message>
    <message>
        <source>&amp;After a pick, ignore others for:</source>
        <translation>&amp;Nach einer Wahl weitere ignorieren für:</translation>
    </message>
    <message>
        <source>T&amp;wo switches, with no timer</source>
        <translation>Z&amp;wei Taster, ohne Zeittakt</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>Leertaste oder Rechtsklick bewegt das Licht, Eingabetaste oder Klick wählt.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PrintDialog</name>
    <message>
        <source>With &amp;backs, for printing on both sides</source>
        <translation>Mit &amp;Rückseiten, für beidseitigen Druck</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>Drucken: %1</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message numerus="yes">
        <source>The whole deck, %n pair(s)</source>
        <translation>
            <numerusform>Der ganze Kartensatz, %n Paar</numerusform>
            <numerusform>Der ganze Kartensatz, %n Paare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board, %n pair(s)</source>
        <translation>
            <numerusform>Dieses Spielfeld, %n Paar</numerusform>
            <numerusform>Dieses Spielfeld, %n Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck of more than %1 pairs is too large to print whole.</source>
        <translation>Ein Kartensatz mit mehr als %1 Paaren ist zu groß, um ihn ganz zu drucken.</translation>
    </message>
    <message>
        <source>Small, %1 mm wide</source>
        <translation>Klein, %1 mm breit</translation>
    </message>
    <message>
        <source>Medium, %1 mm wide</source>
        <translation>Mittel, %1 mm breit</translation>
    </message>
    <message>
        <source>Large, %1 mm wide</source>
        <translation>Groß, %1 mm breit</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Karten:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>Pap&amp;ier:</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n sheet(s) of paper.</source>
        <translation>
            <numerusform>Du brauchst %n Blatt Papier.</numerusform>
            <numerusform>Du brauchst %n Blatt Papier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at actual size, and flip on the long edge.</source>
        <translation>Drucke in Originalgröße und wende an der langen Kante.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>Die Karten konnten nicht gedruckt werden. Prüfe den Drucker oder speichere sie als PDF.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Seiten werden erstellt…</translation>
    </message>
    <message>
        <source>&amp;Light backs, which spare ink</source>
        <translation>He&amp;lle Rückseiten, die Tinte sparen</translation>
    </message>
    <message>
        <source>Paper has no sound: a card that is only a sound shows its label.</source>
        <translation>Papier hat keinen Ton: Eine Karte, die nur ein Ton ist, zeigt ihre Bezeichnung.</translation>
    </message>
    <message>
        <source>Nothing was printed. Choose pages that the preview has, in a form such as 1,3-4.</source>
        <translation>Es wurde nichts gedruckt. Wähle Seiten, die es in der Vorschau gibt, etwa in der Form 1,3-4.</translation>
    </message>
    <message>
        <source>The pages are drawn. If nothing prints, look at the print queue.</source>
        <translation>Die Seiten sind erstellt. Wird nichts gedruckt, sieh in der Druckwarteschlange nach.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pre&amp;view page:</source>
        <translation>&amp;Vorschau der Seite:</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Follows the number of a page.</extracomment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>The backs of cards %1 to %2</source>
        <translation>Die Rückseiten der Karten %1 bis %2</translation>
    </message>
    <message>
        <source>The faces of cards %1 to %2</source>
        <translation>Die Vorderseiten der Karten %1 bis %2</translation>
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
    <name>cardmatch::ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Erste Karte</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Zweite Karte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>In how many rounds a word was answered so.</extracomment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
</context>
<context>
    <name>cardmatch::RecordDialog</name>
    <message>
        <source>Record a Sound</source>
        <translation>Ton aufnehmen</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>Speak now, for up to %1 seconds.</source>
        <translation>Sprich jetzt, bis zu %1 Sekunden lang.</translation>
    </message>
    <message>
        <source>No microphone was found. Connect one, or choose a sound file instead.</source>
        <translation>Kein Mikrofon gefunden. Schließe eines an oder wähle eine Tondatei.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is on, and speak again.</source>
        <translation>Es war nichts zu hören. Prüfe, ob das Mikrofon an ist, und sprich noch einmal.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>The recording could not be saved (%1).</source>
        <translation>Die Aufnahme konnte nicht gespeichert werden (%1).</translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultWalk</name>
    <message>
        <source>The folder is empty.</source>
        <translation>Der Ordner ist leer.</translation>
    </message>
    <message>
        <source>The folder has more than %L1 files.</source>
        <translation>Der Ordner hat mehr als %L1 Dateien.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewDialog</name>
    <message>
        <source>Review: %1, deal %2</source>
        <translation>Auswertung: %1, Verteilung %2</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Previous Slip</source>
        <translation>&amp;Voriger Patzer</translation>
    </message>
    <message>
        <source>&amp;Next Slip</source>
        <translation>&amp;Nächster Patzer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The better card: %1.</source>
        <extracomment>%1 is a place, such as &quot;Row 2, column 5&quot;.</extracomment>
        <translation>Die bessere Karte: %1.</translation>
    </message>
    <message>
        <source>Cards turned</source>
        <translation>Aufgedeckte Karten</translation>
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
        <translation>&amp;Letztes Spiel auswerten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>That game cannot be reviewed: its record is missing or damaged.</source>
        <translation>Dieses Spiel lässt sich nicht auswerten: Seine Aufzeichnung fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>There is no game to review yet. Finish a game on your own first.</source>
        <translation>Es gibt noch kein Spiel zum Auswerten. Spiele zuerst eins allein zu Ende.</translation>
    </message>
    <message>
        <source>Your last game has no review, since only solo games have one. This is your latest solo game.</source>
        <translation>Dein letztes Spiel hat keine Auswertung, denn die gibt es nur für Spiele allein. Dies ist dein letztes Spiel allein.</translation>
    </message>
    <message>
        <source>That game was played face up, so it has no review.</source>
        <translation>Dieses Spiel wurde offen gespielt und hat daher keine Auswertung.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewWords</name>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>It evened out.</source>
        <translation>Glück und Pech hielten sich die Waage.</translation>
    </message>
    <message>
        <source>Good luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>The cards fell your way.</source>
        <translation>Die Karten lagen günstig für dich.</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Pech</translation>
    </message>
    <message>
        <source>The cards fell badly for you.</source>
        <translation>Die Karten lagen ungünstig für dich.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>What perfect play needs after a first look.</source>
        <translation>So viel braucht perfektes Spiel nach einem ersten Blick.</translation>
    </message>
    <message>
        <source>What perfect play needs on average.</source>
        <translation>So viel braucht perfektes Spiel im Durchschnitt.</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Deine Versuche</translation>
    </message>
    <message>
        <source>Forgetting cost %1, and finer points of strategy %2.</source>
        <translation>Vergessen hat %1 gekostet, Feinheiten der Strategie %2.</translation>
    </message>
    <message>
        <source>All from forgetting cards that you had seen.</source>
        <translation>Alle durch Vergessen von Karten, die du schon gesehen hattest.</translation>
    </message>
    <message>
        <source>You forgot nothing. These are finer points of strategy.</source>
        <translation>Du hast nichts vergessen. Es sind Feinheiten der Strategie.</translation>
    </message>
    <message>
        <source>None. You played perfectly.</source>
        <translation>Keine. Du hast perfekt gespielt.</translation>
    </message>
    <message>
        <source>The line starts at par, %1, and ends at your total, %2. It rises with slips and bad luck, and falls with good luck.</source>
        <translation>Die Linie beginnt bei Par (%1) und endet bei deinem Ergebnis (%2). Sie steigt bei Patzern und Pech und fällt bei Glück.</translation>
    </message>
    <message>
        <source>The costliest slip was in guess %1.</source>
        <translation>Der teuerste Patzer war in Versuch %1.</translation>
    </message>
    <message>
        <source>Before the first guess</source>
        <translation>Vor dem ersten Versuch</translation>
    </message>
    <message>
        <source>There is no slip in this game.</source>
        <translation>In diesem Spiel gibt es keinen Patzer.</translation>
    </message>
    <message>
        <source>Slips to learn from: %1.</source>
        <translation>Patzer, aus denen du lernen kannst: %1.</translation>
    </message>
    <message>
        <source>The arrow keys step through it, card by card.</source>
        <translation>Mit den Pfeiltasten gehst du das Spiel Karte für Karte durch.</translation>
    </message>
    <message>
        <source>It was a replay, so what you knew from before counts as luck.</source>
        <translation>Es war eine Wiederholung, deshalb zählt dein Vorwissen als Glück.</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>Es wurde mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>Guess %1 of %2, first card</source>
        <translation>Versuch %1 von %2, erste Karte</translation>
    </message>
    <message>
        <source>Guess %1 of %2, second card</source>
        <translation>Versuch %1 von %2, zweite Karte</translation>
    </message>
    <message>
        <source>%1: forgetting</source>
        <extracomment>%1 is &quot;Guess 3 of 40, first card&quot;.</extracomment>
        <translation>%1: vergessen</translation>
    </message>
    <message>
        <source>%1: a finer point</source>
        <translation>%1: eine Feinheit</translation>
    </message>
    <message>
        <source>This slip cost less than a tenth of a guess.</source>
        <translation>Dieser Patzer hat weniger als ein Zehntel eines Versuchs gekostet.</translation>
    </message>
    <message>
        <source>This slip cost %1 guesses on average.</source>
        <translation>Dieser Patzer hat im Durchschnitt %1 Versuche gekostet.</translation>
    </message>
    <message>
        <source>Good luck saved you %1 guesses.</source>
        <translation>Glück hat dir %1 Versuche erspart.</translation>
    </message>
    <message>
        <source>Bad luck cost you %1 guesses.</source>
        <translation>Pech hat dich %1 Versuche gekostet.</translation>
    </message>
    <message>
        <source>You turned the %1.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>Du hast %1 aufgedeckt.</translation>
    </message>
    <message>
        <source>The %1 matched the %2.</source>
        <translation>%1 passte zu %2.</translation>
    </message>
    <message>
        <source>The %1 did not match the %2.</source>
        <translation>%1 passte nicht zu %2.</translation>
    </message>
    <message>
        <source>The hand shows a better card.</source>
        <translation>Die Hand zeigt auf eine bessere Karte.</translation>
    </message>
    <message>
        <source>You had seen the %1 here, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>Du hattest %1 %2 hier gesehen.</translation>
    </message>
    <message>
        <source>You had seen its partner too.</source>
        <translation>Das Gegenstück hattest du auch schon gesehen.</translation>
    </message>
    <message>
        <source>You had already seen the %1, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>Du hattest %1 schon %2 gesehen.</translation>
    </message>
    <message>
        <source>in the first look</source>
        <translation>beim ersten Blick</translation>
    </message>
    <message>
        <source>in the guess before</source>
        <translation>im Versuch davor</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses earlier</source>
        <translation>
            <numerusform>%n Versuch zuvor</numerusform>
            <numerusform>%n Versuche zuvor</numerusform>
        </translation>
    </message>
    <message>
        <source>An eye marks each card that you had seen.</source>
        <translation>Ein Auge markiert jede Karte, die du schon gesehen hattest.</translation>
    </message>
    <message>
        <source>Well remembered. As in guess %1, this pair could have waited.</source>
        <translation>Gut gemerkt. Wie in Versuch %1 hätte dieses Paar warten können.</translation>
    </message>
    <message>
        <source>You remembered this pair. Perfect play leaves it for later: two more cards that match it were still unseen, and either would then have matched at once.</source>
        <translation>Du hast dir dieses Paar gemerkt. Perfektes Spiel hebt es für später auf: Zwei weitere passende Karten waren noch ungesehen, und jede hätte dann sofort gepasst.</translation>
    </message>
    <message>
        <source>The total you were heading for</source>
        <translation>Das Ergebnis, auf das du zugesteuert bist</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Finer point</source>
        <translation>Feinheit</translation>
    </message>
</context>
<context>
    <name>cardmatch::ShareDialog</name>
    <message>
        <source>Share as Web Page</source>
        <translation>Als Webseite teilen</translation>
    </message>
    <message>
        <source>&amp;Save Page…</source>
        <translation>Seite s&amp;peichern…</translation>
    </message>
    <message>
        <source>&amp;Only “%1”</source>
        <translation>&amp;Nur „%1“</translation>
    </message>
    <message>
        <source>&amp;All games and built-in decks</source>
        <translation>&amp;Alle Spiele und mitgelieferten Kartensätze</translation>
    </message>
    <message>
        <source>&amp;Everyone gets deal %1 first</source>
        <translation>Alle bekommen zuerst &amp;Verteilung %1</translation>
    </message>
    <message>
        <source>The page has all the pairs of this deck.</source>
        <translation>Die Seite enthält alle Paare dieses Kartensatzes.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures in it. Their metadata, such as where a photo was taken, is left out.</source>
        <translation>Wer die Datei hat, hat auch die Bilder darin. Ihre Metadaten, etwa der Aufnahmeort, werden weggelassen.</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .html, so that browsers open it.</source>
        <translation>Es wurde nichts gespeichert. Wähle einen Namen, der auf .html endet, damit Browser die Datei öffnen.</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Die Seite wird erstellt…</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>%1 wurde gespeichert (%2).</translation>
    </message>
    <message>
        <source>Start in si&amp;mple mode, with only the cards</source>
        <translation>Im einfachen &amp;Modus starten, nur mit den Karten</translation>
    </message>
    <message>
        <source>&amp;Save Package…</source>
        <translation>Paket s&amp;peichern…</translation>
    </message>
    <message>
        <source>Add it to Moodle or a similar platform, which then shows each pupil&apos;s score.</source>
        <translation>Lade es in Moodle oder eine ähnliche Plattform, die dann die Punktzahl aller Lernenden zeigt.</translation>
    </message>
    <message>
        <source>SCORM packages (*.zip)</source>
        <translation>SCORM-Pakete (*.zip)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .zip, so that platforms take it.</source>
        <translation>Nichts wurde gespeichert. Wähle einen Namen, der auf .zip endet, damit Plattformen die Datei annehmen.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it. Their metadata is left out.</source>
        <translation>Wer die Datei hat, hat auch die Bilder und Töne darin. Ihre Metadaten werden weggelassen.</translation>
    </message>
    <message>
        <source>You get one file to send, or to put on a website. It plays in a browser, with nothing to install. An iPhone or iPad needs a website or a link.</source>
        <translation>Du erhältst eine Datei zum Verschicken oder für eine Website. Sie läuft ohne Installation im Browser. Ein iPhone oder iPad braucht eine Website oder einen Link.</translation>
    </message>
    <message>
        <source>&amp;Link…</source>
        <translation>L&amp;ink…</translation>
    </message>
    <message>
        <source>The page is the whole app: the games, the built-in decks, and making decks.</source>
        <translation>Die Seite ist die ganze App: die Spiele, die mitgelieferten Kartensätze und das Erstellen eigener.</translation>
    </message>
    <message>
        <source>As &amp;homework</source>
        <translation>Als &amp;Hausaufgabe</translation>
    </message>
    <message>
        <source>Set “%1” as Homework</source>
        <translation>„%1“ als Hausaufgabe aufgeben</translation>
    </message>
    <message>
        <source>For a school &amp;platform (SCORM)</source>
        <translation>Für eine Lern&amp;plattform (SCORM)</translation>
    </message>
    <message>
        <source>&amp;Message to pupils:</source>
        <translation>&amp;Nachricht an die Klasse:</translation>
    </message>
    <message>
        <source>&amp;Due:</source>
        <translation>&amp;Fällig:</translation>
    </message>
    <message>
        <source>&amp;New words a day:</source>
        <translation>Neue &amp;Wörter pro Tag:</translation>
    </message>
    <message>
        <source>Pa&amp;rt:</source>
        <translation>&amp;Teil:</translation>
    </message>
    <message>
        <source>Pupils send you their results. Drop those on this window, and the class book has them.</source>
        <translation>Die Lernenden schicken dir ihre Ergebnisse. Zieh sie auf dieses Fenster, dann stehen sie im Klassenbuch.</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>O&amp;ffen: ohne Merken</translation>
    </message>
</context>
<context>
    <name>cardmatch::SharingWords</name>
    <message>
        <source>A link holds only a deck of words, with no pictures or sounds. Save this as a page, and send that file.</source>
        <translation>Ein Link fasst nur Wörter, keine Bilder oder Töne. Speichere dies als Seite und verschicke die Datei.</translation>
    </message>
    <message>
        <source>This deck is too long for a link. Save it as a page and send that file, or share it in parts.</source>
        <translation>Dieser Kartensatz ist zu lang für einen Link. Speichere ihn als Seite und verschicke die Datei, oder teile ihn in Teilen.</translation>
    </message>
    <message>
        <source>Give the whole address of the site that has Card Match, starting with https://.</source>
        <translation>Gib die ganze Adresse der Website mit Card Match an, beginnend mit https://.</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Ask for it again, and open all of it.</source>
        <translation>Dieser Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken und öffne ihn ganz.</translation>
    </message>
    <message>
        <source>This link is from a newer version of Card Match. Go online, and load this page again.</source>
        <translation>Dieser Link stammt aus einer neueren Version von Card Match. Geh online und lade diese Seite neu.</translation>
    </message>
    <message>
        <source>%1 is too large. A deck file holds up to %2 pairs, %3 pictures and %4 MB of text.</source>
        <translation>%1 ist zu groß. Eine Kartensatz-Datei fasst bis zu %2 Paare, %3 Bilder und %4 MB Text.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 stammt aus einer neueren Version von Card Match. Aktualisiere das Spiel, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 holds no deck that can be read. Export it again.</source>
        <translation>%1 enthält keinen lesbaren Kartensatz. Exportiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than its own size.</source>
        <translation>%1 wird beim Entpacken um ein Vielfaches größer.</translation>
    </message>
    <message>
        <source>The page would be about %1, and the limit is %2. Split the deck into smaller ones, and share each by itself.</source>
        <translation>Die Seite wäre etwa %1 groß, und die Grenze liegt bei %2. Zerlege den Kartensatz in kleinere und teile jeden einzeln.</translation>
    </message>
    <message>
        <source>Now add it to a course as a SCORM package, without unpacking it.</source>
        <translation>Füge es jetzt als SCORM-Paket einem Kurs hinzu, ohne es zu entpacken.</translation>
    </message>
    <message>
        <source>Now attach it to a message, or put it on a website.</source>
        <translation>Hänge die Datei jetzt an eine Nachricht an oder stelle sie auf eine Website.</translation>
    </message>
    <message>
        <source>A school platform keeps the progress of only %1 words, so this deck takes %2 packages. Save each part, and add each to the course.</source>
        <translation>Eine Lernplattform speichert den Fortschritt von nur %1 Wörtern, daher braucht dieser Kartensatz %2 Pakete. Speichere jeden Teil und füge ihn dem Kurs hinzu.</translation>
    </message>
    <message>
        <source>The game starts once it has loaded. If it does not, this is only a preview or a part of it: save the whole file, and open it in a web browser with JavaScript switched on.</source>
        <translation>Das Spiel beginnt, sobald es geladen ist. Wenn nicht, ist dies nur eine Vorschau oder ein Teil davon: Speichere die ganze Datei und öffne sie in einem Webbrowser mit eingeschaltetem JavaScript.</translation>
    </message>
</context>
<context>
    <name>cardmatch::SideDelegate</name>
    <message>
        <source>What goes with it?</source>
        <translation>Was gehört dazu?</translation>
    </message>
    <message>
        <source>Type, paste, or drop a picture or a sound</source>
        <translation>Tippen, einfügen oder Bild oder Ton ablegen</translation>
    </message>
    <message>
        <source>Another pair</source>
        <translation>Noch ein Paar</translation>
    </message>
</context>
<context>
    <name>cardmatch::Speaker</name>
    <message>
        <source>No loudspeaker was found, so the cards are silent.</source>
        <translation>Kein Lautsprecher gefunden, daher bleiben die Karten stumm.</translation>
    </message>
    <message>
        <source>This computer has no voice, so the cards are not read aloud.</source>
        <translation>Dieser Computer hat keine Stimme, daher werden die Karten nicht vorgelesen.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1, so those cards are not read aloud.</source>
        <translation>Dieser Computer hat keine Stimme für %1, daher werden diese Karten nicht vorgelesen.</translation>
    </message>
    <message>
        <source>The sound of a card is missing, or cannot be played on this computer.</source>
        <translation>Der Ton einer Karte fehlt oder kann auf diesem Computer nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>These cards have sounds. Press Ctrl+M to hear them.</source>
        <translation>Diese Karten haben Töne. Drücke Strg+M, um sie zu hören.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Staging</name>
    <message>
        <source>No folder for the pictures and sounds could be made in %1 (%2).</source>
        <translation>In %1 konnte kein Ordner für die Bilder und Töne angelegt werden (%2).</translation>
    </message>
    <message>
        <source>The pictures and sounds could not be copied to %1 (%2), so a saved game will lack them unless you keep the deck.</source>
        <translation>Die Bilder und Töne konnten nicht nach %1 kopiert werden (%2). Sie fehlen deshalb in einem gespeicherten Spiel, wenn du den Kartensatz nicht behältst.</translation>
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
    <message>
        <source>Mistakes per game</source>
        <translation>Fehler pro Spiel</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Auswerten</translation>
    </message>
    <message>
        <source>C&amp;hart:</source>
        <translation>&amp;Diagramm:</translation>
    </message>
    <message>
        <source>%1, together</source>
        <extracomment>A game, as played by several people or by the computer.</extracomment>
        <translation>%1, gemeinsam</translation>
    </message>
    <message>
        <source>%1 played alone</source>
        <translation>%1 hat allein gespielt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, then the number of pairs won.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Spiele werden ausgewertet…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Statistics: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Statistik: %1</translation>
    </message>
    <message>
        <source>%1 won together</source>
        <translation>%1 haben gemeinsam gewonnen</translation>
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
        <source>Some games in %1 are from a newer version of Card Match. They are left as they are.</source>
        <translation>Einige Spiele in %1 stammen aus einer neueren Version von Card Match. Sie bleiben unverändert.</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer version, and could not be kept aside (%2). It is left as it is.</source>
        <translation>%1 ist beschädigt oder stammt aus einer neueren Version und konnte nicht beiseitegelegt werden (%2). Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Could not save to %1 (%2).</source>
        <translation>Speichern in %1 war nicht möglich (%2).</translation>
    </message>
    <message>
        <source>Your preferences are back to their defaults.</source>
        <translation>Deine Einstellungen sind auf die Standardwerte zurückgesetzt.</translation>
    </message>
    <message>
        <source>Unfinished games that could not be read cannot be continued.</source>
        <translation>Angefangene Spiele, die nicht lesbar waren, lassen sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>That deck is missing from your library.</source>
        <translation>Dieser Kartensatz fehlt in deiner Sammlung.</translation>
    </message>
    <message>
        <source>Games that could not be read are missing from the statistics.</source>
        <translation>Spiele, die nicht lesbar waren, fehlen in der Statistik.</translation>
    </message>
    <message>
        <source>Unless that is put right, your changes to the preferences end when you quit.</source>
        <translation>Wird das nicht behoben, gehen deine Änderungen an den Einstellungen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>No game is lost, and saving is tried again.</source>
        <translation>Kein Spiel geht verloren, und das Speichern wird erneut versucht.</translation>
    </message>
    <message>
        <source>Your decks are as they were.</source>
        <translation>Deine Kartensätze sind unverändert.</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest games are lost when you quit. Statistics can export the finished ones.</source>
        <translation>Wird das nicht behoben, gehen deine letzten Spiele beim Beenden verloren. Die beendeten kannst du in der Statistik exportieren.</translation>
    </message>
    <message>
        <source>Your latest games wait in %1 until that is put right. The system may empty that folder, for example at a restart.</source>
        <translation>Deine letzten Spiele liegen in %1, bis das behoben ist. Das System kann diesen Ordner leeren, etwa bei einem Neustart.</translation>
    </message>
    <message>
        <source>People who could not be read are missing from the list. Their games are kept.</source>
        <translation>Personen, die nicht gelesen werden konnten, fehlen in der Liste. Ihre Spiele bleiben erhalten.</translation>
    </message>
    <message>
        <source>The game and the sizes that you last chose are forgotten.</source>
        <translation>Das zuletzt gewählte Spiel und die Größen sind vergessen.</translation>
    </message>
    <message>
        <source>The stored list of people is as it was.</source>
        <translation>Die gespeicherte Liste der Personen ist unverändert.</translation>
    </message>
    <message>
        <source>Rounds that could not be read are missing from your progress.</source>
        <translation>Runden, die nicht gelesen werden konnten, fehlen in deinem Fortschritt.</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest rounds are lost when you quit.</source>
        <translation>Wird das nicht behoben, gehen deine letzten Runden beim Beenden verloren.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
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
    <message>
        <source>This theme cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>Dieses Design ist nicht verwendbar. %1</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The theme “%1” is not installed, so the built-in one is shown.</source>
        <translation>Das Design „%1“ ist nicht installiert, deshalb siehst du das mitgelieferte.</translation>
    </message>
    <message>
        <source>The theme “%1” cannot be drawn, so the built-in one is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>Das Design „%1“ lässt sich nicht darstellen und wird durch das mitgelieferte ersetzt. %2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in theme.</source>
        <translation>Die Symbole von „%1“ sind nicht rot und schwarz, deshalb nutzt dieses Spiel das mitgelieferte Design.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Tutor</name>
    <message>
        <source>&amp;Learn This Deck</source>
        <translation>Diesen Kartensatz &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;Progress…</source>
        <translation>&amp;Fortschritt…</translation>
    </message>
    <message>
        <source>First choose a deck whose pairs have two different sides, such as a word list.</source>
        <translation>Wähle zuerst einen Kartensatz, dessen Paare zwei verschiedene Seiten haben, etwa eine Wortliste.</translation>
    </message>
</context>
<context>
    <name>cardmatch::UnusableSound</name>
    <message>
        <source>The sound %1 cannot be used: %2.</source>
        <translation>Der Ton %1 lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>not a WAV, MP3, Ogg or M4A sound</source>
        <translation>kein Ton im Format WAV, MP3, Ogg oder M4A</translation>
    </message>
    <message>
        <source>a damaged or incomplete sound</source>
        <translation>ein beschädigter oder unvollständiger Ton</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>größer als die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>nicht lesbar; prüfe die Zugriffsrechte</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>länger als die Grenze von %1 Sekunden</translation>
    </message>
    <message>
        <source>past the limit of %1 sounds or %2 MB in one deck</source>
        <translation>über der Grenze von %1 Tönen oder %2 MB in einem Kartensatz</translation>
    </message>
</context>
<context>
    <name>cardmatch::WriteError</name>
    <message>
        <source>%1 could not be written (%2).</source>
        <translation>%1 konnte nicht geschrieben werden (%2).</translation>
    </message>
</context>
<context>
    <name>cardmatch::ZipReader</name>
    <message>
        <source>%1 holds too many files.</source>
        <translation>%1 enthält zu viele Dateien.</translation>
    </message>
    <message>
        <source>%1 is too large: a part of it unpacks to more than %2.</source>
        <translation>%1 ist zu groß: Ein Teil davon ist entpackt größer als %2.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or copy it again.</source>
        <translation>%1 ist beschädigt oder unvollständig. Speichere oder kopiere die Datei noch einmal.</translation>
    </message>
</context>
</TS>
