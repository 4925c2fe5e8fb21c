<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Theme</name>
    <message>
        <source>Traditional</source>
        <translation>Traditionnel</translation>
    </message>
    <message>
        <source>Large index</source>
        <translation>Grands index</translation>
    </message>
</context>
<context>
    <name>ThemeReport</name>
    <message>
        <source>Its SVG file is missing or cannot be read.</source>
        <translation>Son fichier SVG est absent ou illisible.</translation>
    </message>
    <message>
        <source>Its file is damaged or is not SVG.</source>
        <translation>Son fichier est endommagé ou n’est pas au format SVG.</translation>
    </message>
    <message numerus="yes">
        <source>Its file lacks %n of the 53 pictures.</source>
        <translation>
            <numerusform>Il manque %n des 53 images dans son fichier.</numerusform>
            <numerusform>Il manque %n des 53 images dans son fichier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing shows on %n of its faces.</source>
        <translation>
            <numerusform>Rien ne s’affiche sur %n de ses cartes.</numerusform>
            <numerusform>Rien ne s’affiche sur %n de ses cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no telling %n of its cards apart.</source>
        <translation>
            <numerusform>%n de ses cartes est identique à une autre.</numerusform>
            <numerusform>%n de ses cartes sont impossibles à distinguer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts are missing from %n of its pictures.</source>
        <translation>
            <numerusform>%n de ses images est incomplète.</numerusform>
            <numerusform>%n de ses images sont incomplètes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>cardmatch::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardNames</name>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de trèfle</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de carreau</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de cœur</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de pique</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A place, then the card that shows there.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2, matched</source>
        <translation>%1, %2, paire trouvée</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vide</translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1, face cachée</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>Il n’y a aucune partie à continuer&#xa0;: en voici une nouvelle.</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1, après l’essai %2</translation>
    </message>
    <message>
        <source>You have an unfinished game: %1.</source>
        <translation>Vous avez une partie en cours&#xa0;: %1.</translation>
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
        <translation>Rouge et noir</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Double paquet</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pairs</source>
        <translation>
            <numerusform>%1, %n paire</numerusform>
            <numerusform>%1, %n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>Find two cards of the same rank and suit.</source>
        <translation>Trouvez deux cartes identiques.</translation>
    </message>
    <message>
        <source>Find two cards of the same rank and color.</source>
        <translation>Associez par valeur et par couleur (rouge ou noir).</translation>
    </message>
    <message>
        <source>Find two cards of the same rank.</source>
        <translation>Trouvez deux cartes de même valeur.</translation>
    </message>
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Retourner la carte</translation>
    </message>
    <message>
        <source>Move along the row</source>
        <translation>Se déplacer sur la ligne</translation>
    </message>
    <message>
        <source>Move along the column</source>
        <translation>Se déplacer dans la colonne</translation>
    </message>
    <message>
        <source>Go to the ends of the row</source>
        <translation>Aller en début ou fin de ligne</translation>
    </message>
    <message>
        <source>Go to the ends of the column</source>
        <translation>Aller en haut ou en bas de la colonne</translation>
    </message>
    <message>
        <source>Go to the first card</source>
        <translation>Aller à la première carte</translation>
    </message>
    <message>
        <source>Go to the last card</source>
        <translation>Aller à la dernière carte</translation>
    </message>
    <message>
        <source>Go between cards and buttons</source>
        <translation>Passer des cartes aux boutons</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Turn one card, then another: that is a guess. If they match, you have found a pair. If not, they turn back, so remember where they are.</source>
        <translation>Retournez une carte, puis une autre&#xa0;: c’est un essai. Si elles vont ensemble, vous avez trouvé une paire. Sinon, elles sont de nouveau cachées&#xa0;: retenez bien leur place.</translation>
    </message>
    <message>
        <source>Find every pair to win. Fewer guesses are better.</source>
        <translation>Trouvez toutes les paires pour gagner. Moins il vous faut d’essais, mieux c’est.</translation>
    </message>
    <message>
        <source>%1: </source>
        <extracomment>The name of a game, before its rule.</extracomment>
        <translation>%1&#xa0;: </translation>
    </message>
    <message>
        <source>For an easier game, choose fewer pairs in New Game, or more time in Preferences.</source>
        <translation>Pour une partie plus facile, choisissez moins de paires dans «&#xa0;Nouvelle partie&#xa0;» ou plus de temps dans «&#xa0;Préférences&#xa0;».</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>Vous avez trouvé les %1 paires en %n essai.</numerusform>
            <numerusform>Vous avez trouvé les %1 paires en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
</context>
<context>
    <name>cardmatch::Narration</name>
    <message>
        <source>New deal.</source>
        <translation>Nouvelle donne.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>La partie continue.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards in %n rows.</source>
        <extracomment>The number of cards, which is at least 4, then the number of rows.</extracomment>
        <translation>
            <numerusform>%1 cartes sur %n ligne.</numerusform>
            <numerusform>%1 cartes sur %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>All cards are face up for a first look.</source>
        <translation>Toutes les cartes sont visibles pour un premier aperçu.</translation>
    </message>
    <message>
        <source>There is no guess to repeat.</source>
        <translation>Il n’y a aucun essai à répéter.</translation>
    </message>
    <message>
        <source>Pick a second card.</source>
        <translation>Choisissez une deuxième carte.</translation>
    </message>
    <message>
        <source>Match.</source>
        <translation>C’est une paire.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Pas de paire.</translation>
    </message>
    <message>
        <source>Guesses made: %1.</source>
        <translation>Essais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Matches made: %1.</source>
        <translation>Paires trouvées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Row %1.</source>
        <translation>Ligne %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Turned back.</source>
        <translation>Cartes de nouveau cachées.</translation>
    </message>
    <message>
        <source>The pair leaves the table.</source>
        <translation>La paire quitte la table.</translation>
    </message>
    <message>
        <source>All cards are face down. Pick a card.</source>
        <translation>Toutes les cartes sont face cachée. Choisissez-en une.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>A place, then the card that was turned there.</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>Pairs left: %1.</source>
        <translation>Paires restantes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Column %1, %2, matched.</source>
        <translation>Colonne %1, %2, paire trouvée.</translation>
    </message>
    <message>
        <source>Column %1, %2.</source>
        <translation>Colonne %1, %2.</translation>
    </message>
    <message>
        <source>Column %1, empty.</source>
        <translation>Colonne %1, vide.</translation>
    </message>
    <message>
        <source>Column %1, face down.</source>
        <translation>Colonne %1, face cachée.</translation>
    </message>
    <message>
        <source>Columns %1 to %2, empty.</source>
        <translation>Colonnes %1 à %2, vides.</translation>
    </message>
    <message>
        <source>Columns %1 to %2, face down.</source>
        <translation>Colonnes %1 à %2, face cachée.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Narrator</name>
    <message>
        <source>Say the Current Ro&amp;w</source>
        <translation>Lire la &amp;ligne actuelle</translation>
    </message>
    <message>
        <source>Say the S&amp;core</source>
        <translation>Lire le sc&amp;ore</translation>
    </message>
    <message>
        <source>Say the &amp;Last Guess</source>
        <translation>Lire le &amp;dernier essai</translation>
    </message>
</context>
<context>
    <name>cardmatch::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;This Deal</source>
        <translation>Cette &amp;donne</translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation>Inscrire le numéro de la donne en cours</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>J&amp;eu&#xa0;:</translation>
    </message>
    <message>
        <source>P&amp;airs:</source>
        <translation>&amp;Paires&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Numéro de donne&#xa0;:</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>Le numéro de donne est un entier de 1 à %1.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation>À la fin du délai</translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation>À la fin du délai, ou si je choisis une carte</translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation>Seulement si je choisis une carte</translation>
    </message>
    <message>
        <source>No look</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>A game with a first look counts as helped, and sets no record.</source>
        <translation>Une partie avec aperçu est une partie avec aide et ne compte pas pour les records.</translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>The unit after a number of seconds.</extracomment>
        <translation> s</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rule</source>
        <translation>Suivent la règle du jeu</translation>
    </message>
    <message>
        <source>Stay on the table</source>
        <translation>Restent sur la table</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quittent la table</translation>
    </message>
    <message>
        <source>A &amp;miss turns back:</source>
        <translation>Cacher un essai &amp;manqué&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;ime for a miss:</source>
        <translation>&amp;Délai après un essai manqué&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;First look at all cards:</source>
        <translation>&amp;Aperçu de toutes les cartes&#xa0;:</translation>
    </message>
    <message>
        <source>M&amp;atched cards:</source>
        <translation>&amp;Paires trouvées&#xa0;:</translation>
    </message>
    <message>
        <source>Show a cloc&amp;k</source>
        <translation>Afficher un c&amp;hronomètre</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Activer les &amp;sons</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claires</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombres</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>C&amp;ouleurs&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Number the rows and columns</source>
        <translation>&amp;Numéroter les lignes et les colonnes</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>L&amp;angue&#xa0;:</translation>
    </message>
    <message>
        <source>A change takes effect at the next start. Languages other than English are model-translated.</source>
        <translation>Le changement prend effet au prochain démarrage. Les langues autres que l’anglais sont traduites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Ca&amp;rds</source>
        <translation>&amp;Cartes</translation>
    </message>
    <message>
        <source>&amp;Deck:</source>
        <translation>&amp;Paquet&#xa0;:</translation>
    </message>
</context>
<context>
    <name>cardmatch::ProgressChart</name>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>Il n’y a encore rien à afficher.</translation>
    </message>
    <message>
        <source>One game so far, with %1.</source>
        <translation>Une seule partie pour l’instant, résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The earlier games average %1 and the later ones %2. The lowest is %3, the highest %4 and the latest %5.</source>
        <translation>La moyenne est de %1 pour les premières parties et de %2 pour les suivantes. Le minimum est %3, le maximum %4 et le dernier résultat %5.</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partie %L1</translation>
    </message>
    <message>
        <source>Points are averages</source>
        <translation>Chaque point est une moyenne</translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultPanel</name>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>cardmatch::ScoreBar</name>
    <message>
        <source>Guesses made: %1</source>
        <translation>Essais&#xa0;: %1</translation>
    </message>
    <message>
        <source>Matches made: %1</source>
        <translation>Paires&#xa0;: %1</translation>
    </message>
    <message>
        <source>All pairs are found.</source>
        <translation>Toutes les paires sont trouvées.</translation>
    </message>
    <message>
        <source>Look at the cards. Starting in %1 s.</source>
        <translation>Regardez les cartes. Début dans %1 s.</translation>
    </message>
    <message>
        <source>No match. Turning back in %1 s.</source>
        <translation>Pas de paire. Cartes cachées dans %1 s.</translation>
    </message>
    <message>
        <source>No match. Pick a card to go on.</source>
        <translation>Pas de paire. Choisissez une carte.</translation>
    </message>
</context>
<context>
    <name>cardmatch::StatisticsDialog</name>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Guesses per game</source>
        <translation>Essais par partie</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Parties récentes</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée le</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Plateau&#xa0;:</translation>
    </message>
    <message>
        <source>Played: %L1</source>
        <translation>Parties&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Replays and games with help set no record.</source>
        <translation>Les parties rejouées ou avec aide ne comptent pas pour les records.</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n guesses</source>
        <translation>
            <numerusform>Record&#xa0;: %n essai</numerusform>
            <numerusform>Record&#xa0;: %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Average: %L1</source>
        <translation>Moyenne&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>Meilleur temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Replay with help, no record</source>
        <translation>Rejouée avec aide, hors record</translation>
    </message>
    <message>
        <source>Replay, no record</source>
        <translation>Rejouée, hors record</translation>
    </message>
    <message>
        <source>With help, no record</source>
        <translation>Avec aide, hors record</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Vous n’avez encore terminé aucune partie.</translation>
    </message>
    <message>
        <source>Export All Finished Games</source>
        <translation>Exporter toutes les parties terminées</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder or make room.</source>
        <translation>Impossible d’écrire %1 (%2). Choisissez un autre dossier ou libérez de l’espace.</translation>
    </message>
</context>
<context>
    <name>cardmatch::StorageNotice</name>
    <message>
        <source>A stored file was damaged. It is kept whole as %1.</source>
        <translation>Un fichier enregistré était endommagé. Il est conservé tel quel sous le nom %1.</translation>
    </message>
    <message>
        <source>A stored file is from a newer version of Card Match. It is kept whole as %1.</source>
        <translation>Un fichier enregistré provient d’une version plus récente de Card Match. Il est conservé tel quel sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). It is left as it is.</source>
        <translation>Impossible de lire %1 (%2). Le fichier est laissé tel quel.</translation>
    </message>
    <message>
        <source>Could not save to %1 (%2). Play on: saving is tried again until you quit.</source>
        <translation>Impossible d’enregistrer dans %1 (%2). Continuez à jouer&#xa0;: le jeu réessaiera jusqu’à ce que vous le quittiez.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
    <message>
        <source>This deck cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>Ce paquet est inutilisable. %1</translation>
    </message>
    <message>
        <source>Not for the game that matches by color</source>
        <translation>Ne convient pas au jeu «&#xa0;Rouge et noir&#xa0;»</translation>
    </message>
    <message>
        <source>Built in, with four colors, for low vision</source>
        <translation>Intégré, en quatre couleurs, pour les personnes malvoyantes</translation>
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
        <translation>Intégré</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The deck “%1” is not installed, so the built-in deck is shown.</source>
        <translation>Le paquet «&#xa0;%1&#xa0;» n’est pas installé&#xa0;: le paquet intégré le remplace.</translation>
    </message>
    <message>
        <source>The deck “%1” cannot be drawn, so the built-in deck is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>Le paquet «&#xa0;%1&#xa0;» ne peut pas être affiché et est remplacé par le paquet intégré. %2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in deck.</source>
        <translation>Les symboles de «&#xa0;%1&#xa0;» ne sont pas rouges et noirs&#xa0;: ce jeu utilise donc le paquet intégré.</translation>
    </message>
</context>
<context>
    <name>cardmatch::WindowMenus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Redistribuer</translation>
    </message>
    <message>
        <source>Start again with a new shuffle</source>
        <translation>Recommencer avec des cartes mélangées à nouveau</translation>
    </message>
    <message>
        <source>Restart This &amp;Deal</source>
        <translation>Recommencer cette &amp;donne</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Deal of the Da&amp;y</source>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Play a deal by its number</source>
        <translation>Jouer une donne d’après son numéro</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sons</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;About Card Match</source>
        <translation>À &amp;propos de Card Match</translation>
    </message>
    <message>
        <source>About Card Match</source>
        <translation>À propos de Card Match</translation>
    </message>
    <message>
        <source>Card Match %1

Turn two cards at a time, and find all the pairs.</source>
        <translation>Card Match %1

Retournez les cartes deux par deux et trouvez toutes les paires.</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Donne %1</translation>
    </message>
</context>
</TS>
