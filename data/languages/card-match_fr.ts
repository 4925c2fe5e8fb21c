<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Inputs</name>
    <message>
        <source>%1 is among the input, and would be lost. Choose another name.</source>
        <translation>%1 fait partie des fichiers d’entrée et serait perdu. Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>Revenir à la partie précédente</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nom du joueur %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Deal number and house rule</source>
        <translation>Numéro de donne et règle maison</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numéro de donne</translation>
    </message>
    <message>
        <source>The cards on the table are deal %1.</source>
        <translation>Les cartes sur la table sont la donne %1.</translation>
    </message>
    <message>
        <source>A match earns another turn</source>
        <translation>Une paire permet de rejouer</translation>
    </message>
    <message>
        <source>Continue an unfinished game</source>
        <translation>Reprendre une partie inachevée</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, you have found a pair. If not, they turn back, so remember where they were. Find every pair to win.</source>
        <translation>Retournez deux cartes. Si elles vont ensemble, vous avez trouvé une paire. Sinon elles se retournent : retenez leur place. Trouvez toutes les paires pour gagner.</translation>
    </message>
    <message>
        <source>With a keyboard, the arrow keys move, and Space or Enter turns a card. H gives a hint. J says the row, K the score and L the last guess.</source>
        <translation>Au clavier, les flèches déplacent et Espace ou Entrée retourne une carte. H donne un indice. J annonce la rangée, K le score et L le dernier essai.</translation>
    </message>
    <message>
        <source>This page is the whole game. It sends nothing anywhere, and keeps your games only in this browser.</source>
        <translation>Cette page contient tout le jeu. Elle n’envoie rien et ne garde vos parties que dans ce navigateur.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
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
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Time for a miss</source>
        <translation>Durée d’un échec</translation>
    </message>
    <message>
        <source>A miss turns back</source>
        <translation>Un échec se retourne</translation>
    </message>
    <message>
        <source>First look at all cards</source>
        <translation>Aperçu de toutes les cartes</translation>
    </message>
    <message>
        <source>Names under pictures</source>
        <translation>Noms sous les images</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Simple mode</source>
        <translation>Mode simple</translation>
    </message>
    <message>
        <source>Light each row and card for</source>
        <translation>Éclairer chaque rangée et carte pendant</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>Espace, Entrée ou un clic choisit ce qui est éclairé.</translation>
    </message>
    <message>
        <source>Pick by resting the pointer for</source>
        <translation>Choisir en laissant le pointeur pendant</translation>
    </message>
    <message>
        <source>After a pick, ignore others for</source>
        <translation>Après un choix, ignorer les autres pendant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>A newer version of this page has saved here. That is left as it is, so what you do now will not be kept.</source>
        <translation>Une version plus récente de cette page a enregistré ici. Ces données restent intactes, donc rien ne sera conservé maintenant.</translation>
    </message>
    <message>
        <source>Some of what this page had saved is damaged, and could not be taken up. New games will be kept.</source>
        <translation>Une partie des données enregistrées est endommagée et n’a pas pu être reprise. Les nouvelles parties seront conservées.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. You can play, but games and settings will not be kept.</source>
        <translation>Le stockage de ce navigateur est plein. Vous pouvez jouer, mais les parties et les réglages ne seront pas conservés.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. You can play, but games and settings will not be kept.</source>
        <translation>Ce navigateur ne laisse rien enregistrer à la page. Vous pouvez jouer, mais les parties et les réglages ne seront pas conservés.</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on from the last guess.</source>
        <translation>Le jeu s’est arrêté. Rechargez la page pour reprendre au dernier essai.</translation>
    </message>
    <message>
        <source>These cards have sounds. Switch them on in Settings.</source>
        <translation>Ces cartes ont des sons. Activez-les dans les réglages.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Votre résultat</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Copié. Collez-le dans un message à votre professeur.</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>Copier le texte</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Your Result</source>
        <translation>Votre résultat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Some of your earlier rounds could not be read, and do not count.</source>
        <translation>Certaines de vos manches précédentes sont illisibles et ne comptent pas.</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, on this device.</source>
        <translation>Votre progression est gardée sous ce nom, sur cet appareil.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Première carte</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Deuxième carte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Someone Else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>This browser cannot play the sound of a card.</source>
        <translation>Ce navigateur ne peut pas lire le son d’une carte.</translation>
    </message>
    <message>
        <source>This device has no voice for some cards, so they are not read aloud.</source>
        <translation>Cet appareil n’a pas de voix pour certaines cartes : elles ne sont pas lues.</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>Devant une classe</translation>
    </message>
    <message>
        <source>Number the cards, and type a number to turn one</source>
        <translation>Numéroter les cartes et les retourner en tapant leur numéro</translation>
    </message>
    <message>
        <source>Different backs for a deck&apos;s two sides</source>
        <translation>Dos différents pour les deux côtés d’un paquet</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>Une partie avec des dos différents est une partie avec aide et ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>Tab to the board, then use the arrow keys.</source>
        <translation>Allez au plateau avec Tab, puis utilisez les flèches.</translation>
    </message>
    <message>
        <source>My Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>Mes records</translation>
    </message>
    <message>
        <source>Fewest guesses</source>
        <translation>Le moins d’essais</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because its part %2 is missing or this browser cannot read it.</source>
        <translation>Impossible d’ouvrir %1&#xa0;: sa partie %2 manque, ou ce navigateur ne peut pas la lire.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 provient d’une version plus récente de Card Match. Mettez le jeu à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 is damaged, or has a password.</source>
        <translation>%1 est endommagé ou protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>Swap the Sides</source>
        <translation>Échanger les côtés</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>La première ligne est un en-tête</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Feuille ou tableau</translation>
    </message>
    <message>
        <source>Between the sides</source>
        <translation>Entre les deux cartes</translation>
    </message>
    <message>
        <source>Between the pairs</source>
        <translation>Entre les paires</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non définie</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Pair each photo with its name</source>
        <translation>Associer chaque photo à son nom</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>Lecture de la liste</translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation>Ce qui a été ignoré</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Keep the Rest</source>
        <translation>Garder le reste</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>Keep as a New Deck</source>
        <translation>Garder comme nouveau paquet</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>Garder et jouer</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>Modifier le paquet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Keep and Share</source>
        <translation>Garder et partager</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Adding to the deck</source>
        <translation>Ajout au paquet</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>This file does not say how its letters are coded. Which looks right?</source>
        <translation>Ce fichier n’indique pas comment ses lettres sont codées. Lequel semble correct&#xa0;?</translation>
    </message>
    <message>
        <source>not found. Choose it together with the list</source>
        <translation>introuvable. Choisissez-le en même temps que la liste</translation>
    </message>
    <message>
        <source>“%1” is not finished. It waits in My Decks.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas terminé. Il vous attend dans Paquets.</translation>
    </message>
    <message>
        <source>Decks can be made only on a site whose address starts with https.</source>
        <translation>On ne peut créer des paquets que sur un site dont l’adresse commence par https.</translation>
    </message>
    <message>
        <source>larger than the limit of %1</source>
        <translation>dépasse la limite de %1</translation>
    </message>
    <message>
        <source>not a picture that this browser can read. Save it as JPEG or PNG</source>
        <translation>pas une image que ce navigateur peut lire. Enregistrez-la en JPEG ou PNG</translation>
    </message>
    <message>
        <source>A deck holds up to %1 pictures. Choose fewer.</source>
        <translation>Un paquet contient au plus %1 images. Choisissez-en moins.</translation>
    </message>
    <message>
        <source>Type a deck, paste a table, or open a word list, photos or a deck file. Nothing leaves this device.</source>
        <translation>Tapez un paquet, collez un tableau, ou ouvrez une liste de mots, des photos ou un fichier de paquet. Rien ne quitte cet appareil.</translation>
    </message>
    <message>
        <source>Keep the Deck of This Link</source>
        <translation>Garder le paquet de ce lien</translation>
    </message>
    <message>
        <source>Save Everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Some of your work is in no copy, and a browser may clear what it stores. Save Everything makes a file that brings it all back.</source>
        <translation>Une partie de votre travail n’a pas de copie, et un navigateur peut effacer ce qu’il stocke. Tout sauvegarder crée un fichier qui permet de tout retrouver.</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer à %1</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Continuer %1</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>Partager %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Plus pour %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>“%1” is in My Decks.</source>
        <translation>«&#xa0;%1&#xa0;» est dans Paquets.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» est enregistré.</translation>
    </message>
    <message>
        <source>Print the Cards</source>
        <translation>Imprimer les cartes</translation>
    </message>
    <message>
        <source>Save as a Deck File</source>
        <translation>Enregistrer comme fichier de paquet</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» définitivement&#xa0;?</translation>
    </message>
    <message>
        <source>Close the editor, and open %1 in My Decks.</source>
        <translation>Fermez l’éditeur et ouvrez %1 dans Paquets.</translation>
    </message>
    <message>
        <source>All that %1 holds is here again.</source>
        <translation>Tout le contenu de %1 est de retour.</translation>
    </message>
    <message>
        <source>Nothing could be pasted. Copy a list, and paste it into a card.</source>
        <translation>Rien n’a pu être collé. Copiez une liste et collez-la dans une carte.</translation>
    </message>
    <message>
        <source>Hide Words</source>
        <translation>Masquer les mots</translation>
    </message>
    <message>
        <source>Show Words</source>
        <translation>Afficher les mots</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Sound File</source>
        <translation>Fichier son</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Retirer le son</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Insert Above</source>
        <translation>Insérer au-dessus</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Delete Pair</source>
        <translation>Supprimer la paire</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>La paire</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Paire %1</translation>
    </message>
    <message>
        <source>Pair %1, first card</source>
        <translation>Paire %1, première carte</translation>
    </message>
    <message>
        <source>Pair %1, second card</source>
        <translation>Paire %1, seconde carte</translation>
    </message>
    <message>
        <source>With a picture</source>
        <translation>Avec une image</translation>
    </message>
    <message>
        <source>With a sound</source>
        <translation>Avec un son</translation>
    </message>
    <message>
        <source>More for pair %1</source>
        <translation>Plus pour la paire %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>That did not work (%1).</source>
        <translation>Cela n’a pas fonctionné (%1).</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copié. Collez-le dans un message.</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Show Large</source>
        <translation>Afficher en grand</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>Envoyez le lien, ou faites scanner le code aux élèves.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>You get one file to send, which plays in a browser. An iPhone or iPad needs it on a website.</source>
        <translation>Vous obtenez un fichier à envoyer, qui se joue dans un navigateur. Pour un iPhone ou un iPad, il doit être sur un site web.</translation>
    </message>
    <message>
        <source>As homework</source>
        <translation>Comme devoir</translation>
    </message>
    <message>
        <source>Pupils learn the words in short rounds, and hand in their results.</source>
        <translation>Les élèves apprennent les mots en courtes manches et rendent leurs résultats.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it, without their metadata.</source>
        <translation>Quiconque a le fichier a aussi ses images et ses sons, sans leurs métadonnées.</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>Autres moyens</translation>
    </message>
    <message>
        <source>Save for a School Platform (SCORM)</source>
        <translation>Enregistrer pour une plateforme scolaire (SCORM)</translation>
    </message>
    <message>
        <source>A deck file opens in any Card Match, to be played and changed.</source>
        <translation>Un fichier de paquet s’ouvre dans tout Card Match, pour y jouer et le modifier.</translation>
    </message>
    <message>
        <source>Save Page</source>
        <translation>Enregistrer la page</translation>
    </message>
    <message>
        <source>Share “%1”</source>
        <translation>Partager «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>not a sound that this browser can read</source>
        <translation>pas un son que ce navigateur peut lire</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>dépasse la limite de %1&#xa0;secondes</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop.</source>
        <translation>Parlez, puis appuyez sur Arrêter.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>There is no microphone, or this page may not use it.</source>
        <translation>Il n’y a pas de micro, ou cette page n’a pas le droit de l’utiliser.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone.</source>
        <translation>Rien n’a été entendu. Vérifiez le micro.</translation>
    </message>
    <message>
        <source>A picture or a sound of this deck is missing. Edit the deck to mend it.</source>
        <translation>Il manque une image ou un son de ce paquet. Modifiez-le pour y remédier.</translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation>Modifications de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. If it is a folder, choose the files in it.</source>
        <translation>Impossible de lire %1. Si c’est un dossier, choisissez les fichiers qu’il contient.</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not answer, so it will not get your progress. Open this again.</source>
        <translation>Le site de votre école n’a pas répondu et ne recevra donc pas votre progression. Rouvrez cette activité.</translation>
    </message>
    <message>
        <source>Back to Learning</source>
        <translation>Retour à l&apos;apprentissage</translation>
    </message>
    <message>
        <source>If no file appears, the site around this page allows no downloads. Use another way, or open the page by itself.</source>
        <translation>Si aucun fichier n&apos;apparaît, le site qui entoure cette page interdit les téléchargements. Choisissez un autre moyen ou ouvrez la page seule.</translation>
    </message>
    <message>
        <source>Copy it by hand</source>
        <translation>Le copier à la main</translation>
    </message>
    <message>
        <source>Sharing does not work here. Use another way.</source>
        <translation>Le partage ne fonctionne pas ici. Choisissez un autre moyen.</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>Enregistrer le fichier</translation>
    </message>
    <message>
        <source>Send this to your teacher. Keep it too: it brings your progress back on any device.</source>
        <translation>Envoyez ceci à votre professeur. Gardez-le aussi : il rétablit votre progression sur tout appareil.</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>À rendre : %1.</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>Lost your progress?</source>
        <translation>Progression perdue ?</translation>
    </message>
    <message>
        <source>Open or paste a result that you have handed in.</source>
        <translation>Ouvrez ou collez un résultat que vous avez rendu.</translation>
    </message>
    <message>
        <source>Open My Result</source>
        <translation>Ouvrir mon résultat</translation>
    </message>
    <message>
        <source>That is no result, or it is cut short.</source>
        <translation>Ce n&apos;est pas un résultat, ou il est tronqué.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your progress will be lost when you leave. Hand in first, or make room.</source>
        <translation>Le stockage de ce navigateur est plein : votre progression sera perdue en partant. Rendez d&apos;abord le devoir ou faites de la place.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing, so your progress will be lost when you leave. Hand in first.</source>
        <translation>Ce navigateur ne laisse rien garder à la page : votre progression sera perdue en partant. Rendez d&apos;abord le devoir.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Faire de la place</translation>
    </message>
    <message>
        <source>Delete the progress of %1</source>
        <translation>Supprimer la progression de %1</translation>
    </message>
    <message>
        <source>Delete the games of other pages</source>
        <translation>Supprimer les parties des autres pages</translation>
    </message>
    <message>
        <source>What you delete is gone for good.</source>
        <translation>Ce que vous supprimez est perdu pour de bon.</translation>
    </message>
    <message>
        <source>Nothing here is Card Match&apos;s to delete. Hand in, clear this site&apos;s data in the browser&apos;s settings, and then open your result here.</source>
        <translation>Card Match n&apos;a rien à supprimer ici. Rendez le devoir, effacez les données de ce site dans les réglages du navigateur, puis ouvrez ici votre résultat.</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not take your progress. Check that you are online. It is kept on this device, and will be sent again.</source>
        <translation>Le site de votre école n&apos;a pas pris votre progression. Vérifiez votre connexion. Elle reste sur cet appareil et sera renvoyée.</translation>
    </message>
    <message>
        <source>Add Results</source>
        <translation>Ajouter des résultats</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Cahier de classe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Add It to the Class Book</source>
        <translation>L&apos;ajouter au cahier de classe</translation>
    </message>
    <message>
        <source>It Is Mine: Bring My Progress Back</source>
        <translation>C&apos;est le mien : retrouver ma progression</translation>
    </message>
    <message>
        <source>This is a result of %1.</source>
        <translation>Ceci est un résultat de %1.</translation>
    </message>
    <message>
        <source>Your progress is back. Open your homework, and start as %1.</source>
        <translation>Votre progression est de retour. Ouvrez votre devoir et commencez sous le nom %1.</translation>
    </message>
    <message>
        <source>Join with Other Decks</source>
        <translation>Réunir avec d&apos;autres paquets</translation>
    </message>
    <message>
        <source>You get a new deck with the pairs of all that you tick.</source>
        <translation>Vous obtenez un nouveau paquet avec les paires de tous ceux que vous cochez.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>it is damaged, or has a password</source>
        <translation>il est endommagé ou protégé par un mot de passe</translation>
    </message>
    <message>
        <source>Message, due date and pace</source>
        <translation>Message, date et rythme</translation>
    </message>
    <message>
        <source>Message to pupils</source>
        <translation>Message aux élèves</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>À rendre le</translation>
    </message>
    <message>
        <source>New words a day</source>
        <translation>Nouveaux mots par jour</translation>
    </message>
    <message>
        <source>Save Part %1</source>
        <translation>Enregistrer la partie %1</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your latest changes to decks and the class book will be lost when this tab closes. In My Decks, press Save Everything, or delete a deck.</source>
        <translation>Le stockage de ce navigateur est plein : vos dernières modifications des paquets et du cahier de classe seront perdues à la fermeture de cet onglet. Dans Paquets, appuyez sur Tout sauvegarder ou supprimez un paquet.</translation>
    </message>
    <message>
        <source>This browser lets the page store no decks and no class book, so they will be lost when this tab closes. In My Decks, press Save Everything.</source>
        <translation>Ce navigateur ne laisse la page garder ni paquets ni cahier de classe : ils seront perdus à la fermeture de cet onglet. Dans Paquets, appuyez sur Tout sauvegarder.</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>Couleur du joueur %1 : %2</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>As a team: all win together</source>
        <translation>En équipe : tout le monde gagne ensemble</translation>
    </message>
    <message>
        <source>Face up: no memory needed</source>
        <translation>Face visible : sans effort de mémoire</translation>
    </message>
    <message>
        <source>Your school&apos;s site has opened this for review, so what you do now is not kept.</source>
        <translation>Le site de votre école a ouvert ceci en relecture : ce que vous faites maintenant n&apos;est pas gardé.</translation>
    </message>
    <message>
        <source>Switches, and unsteady hands</source>
        <translation>Contacteurs et mains peu sûres</translation>
    </message>
    <message>
        <source>Two switches, with no timer</source>
        <translation>Deux contacteurs, sans minuterie</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>Espace ou un clic droit déplace la lumière, Entrée ou un clic choisit.</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>Une aide montre des cartes déjà vues, jusqu’à ce que son joueur soit nettement en tête.</translation>
    </message>
    <message>
        <source>For a gentle game</source>
        <translation>Pour un jeu tout en douceur</translation>
    </message>
    <message>
        <source>Open %1 at the site&apos;s own address, not at a deck&apos;s link.</source>
        <translation>Ouvrez %1 à l’adresse du site lui-même, pas sur le lien d’un paquet.</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>%1 could not be loaded. Install Card Match again.</source>
        <translation>Impossible de charger %1. Réinstallez Card Match.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>%1 could not be written (%2). Choose a folder that exists, is yours to write in and has room.</source>
        <translation>Impossible d’écrire %1 (%2). Choisissez un dossier qui existe, où vous pouvez écrire et où il reste de la place.</translation>
    </message>
</context>
<context>
    <name>ShippedDecks</name>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cochon</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vache</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lion</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>hibou</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>singe</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>manchot</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortue</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papillon</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>canard</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>renard</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafe</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruits</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>poire</translation>
    </message>
    <message>
        <source>orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>orange</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citron</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerises</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>raisin</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>pastèque</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ananas</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>pêche</translation>
    </message>
    <message>
        <source>kiwi</source>
        <extracomment>The fruit.</extracomment>
        <translation>kiwi</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>myrtilles</translation>
    </message>
    <message>
        <source>coconut</source>
        <translation>noix de coco</translation>
    </message>
    <message>
        <source>avocado</source>
        <translation>avocat</translation>
    </message>
    <message>
        <source>raspberry</source>
        <translation>framboise</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>cercle</translation>
    </message>
    <message>
        <source>square</source>
        <translation>carré</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triangle</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>rectangle</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>ovale</translation>
    </message>
    <message>
        <source>diamond</source>
        <extracomment>The shape: a rhombus.</extracomment>
        <translation>losange</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>crescent</source>
        <extracomment>The shape of the moon.</extracomment>
        <translation>croissant</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>The shape of a plus sign.</extracomment>
        <translation>croix</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>flèche</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>pentagone</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>hexagone</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>The shape.</extracomment>
        <translation>anneau</translation>
    </message>
    <message>
        <source>semicircle</source>
        <translation>demi-cercle</translation>
    </message>
    <message>
        <source>spiral</source>
        <translation>spirale</translation>
    </message>
    <message>
        <source>Sums</source>
        <extracomment>A deck of additions.</extracomment>
        <translation>Additions</translation>
    </message>
    <message>
        <source>Times Tables</source>
        <translation>Tables de multiplication</translation>
    </message>
</context>
<context>
    <name>SpecialFile</name>
    <message>
        <source>it is a pipe or a device, not a plain file</source>
        <translation>c’est un tube ou un périphérique, pas un fichier ordinaire</translation>
    </message>
</context>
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
    <name>WordList</name>
    <message>
        <source>%1 is a folder, not a word list.</source>
        <translation>%1 est un dossier, pas une liste de mots.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Announcer</name>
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
    <message>
        <source>Seen before</source>
        <translation>Déjà vue</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookActions</name>
    <message>
        <source>That is no longer in the book.</source>
        <translation>Cela n&apos;est plus dans le cahier.</translation>
    </message>
    <message>
        <source>Nothing was changed, since a name is missing.</source>
        <translation>Rien n&apos;a changé, car il manque un nom.</translation>
    </message>
    <message>
        <source>%1, results</source>
        <translation>%1, résultats</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Cahier de classe</translation>
    </message>
    <message>
        <source>Results added: %1.</source>
        <translation>Résultats ajoutés : %1.</translation>
    </message>
    <message>
        <source>All that the book holds was added.</source>
        <translation>Tout le contenu du cahier a été ajouté.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>The class book is from a newer version of Card Match, and is left as it is.</source>
        <translation>Le cahier de classe vient d&apos;une version plus récente de Card Match, et reste tel quel.</translation>
    </message>
    <message>
        <source>The class book is damaged, and is left as it is.</source>
        <translation>Le cahier de classe est endommagé, et reste tel quel.</translation>
    </message>
    <message>
        <source>A class has at most %1 pupils.</source>
        <translation>Une classe compte au plus %1 élèves.</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, marks</source>
        <translation>%1, notes</translation>
    </message>
    <message>
        <source>Nobody has missed a word yet.</source>
        <translation>Personne n&apos;a encore manqué de mot.</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, mots les plus difficiles</translation>
    </message>
    <message>
        <source>Too few of these words can make a deck. A result holds no pictures or sounds, so those need your own deck in the library.</source>
        <translation>Trop peu de ces mots peuvent former un paquet. Un résultat ne contient ni images ni sons : il faut pour cela votre propre paquet dans la bibliothèque.</translation>
    </message>
    <message>
        <source>%1 is off the list. Their work stays with its homework, where it can be joined to a new name.</source>
        <translation>%1 n’est plus sur la liste. Son travail reste avec le devoir, où il peut être fusionné avec un nouveau nom.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Reculer</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>Cahier de classe</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Add Results…</source>
        <translation>&amp;Ajouter des résultats…</translation>
    </message>
    <message>
        <source>Drop to add results</source>
        <translation>Déposez pour ajouter des résultats</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Class books (*.cmbook)</source>
        <translation>Cahiers de classe (*.cmbook)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 a été enregistré.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookFile</name>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>Impossible de lire %1 (%2).</translation>
    </message>
    <message>
        <source>Your changes last until you quit, unless you choose Save the Book.</source>
        <translation>Vos modifications durent jusqu&apos;à la fermeture, sauf si vous choisissez Enregistrer le cahier.</translation>
    </message>
    <message>
        <source>To start a new one, move %1 elsewhere.</source>
        <translation>Pour en commencer un nouveau, déplacez %1 ailleurs.</translation>
    </message>
    <message>
        <source>Another window is changing the class book. Try again in a moment.</source>
        <translation>Une autre fenêtre modifie le cahier de classe. Réessayez dans un instant.</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookPages</name>
    <message>
        <source>All homework</source>
        <translation>Tous les devoirs</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>À rendre le</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>Share a deck as homework, and it is entered here. Then open, drop or paste what your pupils send.</source>
        <translation>Partagez un paquet comme devoir, et il s&apos;inscrit ici. Ensuite ouvrez, déposez ou collez ce qu&apos;envoient vos élèves.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>Enregistrer le cahier</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Delete the class “%1” for good, with its pupils and all that they have handed in?</source>
        <translation>Supprimer définitivement la classe « %1 », avec ses élèves et tout ce qu&apos;ils ont rendu ?</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Export Marks</source>
        <translation>Exporter les notes</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Hardest Words</source>
        <translation>Mots les plus difficiles</translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation>Rendu : %1.</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>À rendre : %1.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Manquants : %1.</translation>
    </message>
    <message>
        <source>Not known yet: %1. Open such a row to join it with a pupil, or to rename it.</source>
        <translation>Pas encore reconnus : %1. Ouvrez une telle ligne pour la réunir avec un élève ou la renommer.</translation>
    </message>
    <message>
        <source>Add a class to see who is missing.</source>
        <translation>Ajoutez une classe pour voir qui manque.</translation>
    </message>
    <message>
        <source>Whoever hands it in</source>
        <translation>Ceux qui le rendent</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Classe…</translation>
    </message>
    <message>
        <source>Which class is this homework for?</source>
        <translation>À quelle classe ce devoir est-il destiné ?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Delete “%1” for good, with all that was handed in?</source>
        <translation>Supprimer définitivement « %1 », avec tout ce qui a été rendu ?</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, mots les plus difficiles</translation>
    </message>
    <message>
        <source>This part of the book is damaged.</source>
        <translation>Cette partie du cahier est endommagée.</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>How many pupils of a class have missed a word.</extracomment>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Manqué par</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Make a Deck of the Hardest Words</source>
        <translation>Créer un paquet des mots les plus difficiles</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Delete %1 for good, with all that they have handed in?</source>
        <translation>Supprimer définitivement %1, avec tout ce qui a été rendu ?</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>What is this pupil called?</source>
        <translation>Comment s&apos;appelle cet élève ?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Nouvelle classe…</translation>
    </message>
    <message>
        <source>Edit the List…</source>
        <translation>Modifier la liste…</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <translation>Tapez ou collez les noms, un par ligne.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Is the same as</source>
        <translation>Est la même personne que</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Réunir…</translation>
    </message>
    <message>
        <source>If %1 is another pupil under another name or on another device, join the two. This cannot be undone.</source>
        <translation>Si %1 est un autre élève sous un autre nom ou sur un autre appareil, réunissez les deux. C&apos;est définitif.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>A pupil has not handed in.</extracomment>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>%1, late</source>
        <extracomment>%1 is the date on which a pupil handed in.</extracomment>
        <translation>%1, en retard</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Two are called %1, and got their rows in the order that they handed in.</source>
        <translation>Deux élèves s&apos;appellent %1 et ont reçu leurs lignes dans l&apos;ordre de remise.</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardBar</name>
    <message>
        <source>Show the te&amp;xt on the card</source>
        <translation>Afficher le te&amp;xte sur la carte</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>Cette carte</translation>
    </message>
    <message>
        <source>Pi&amp;cture…</source>
        <translation>&amp;Image…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>S&amp;on…</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Choisir un son</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>E&amp;nregistrer…</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>É&amp;couter</translation>
    </message>
    <message>
        <source>Remo&amp;ve Picture</source>
        <translation>&amp;Retirer l’image</translation>
    </message>
    <message>
        <source>Re&amp;move Sound</source>
        <translation>Suppri&amp;mer le son</translation>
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
    <message>
        <source>card “%1”</source>
        <extracomment>It takes the place of &quot;queen of hearts&quot; in &quot;You turned the queen of hearts.&quot;</extracomment>
        <translation>carte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>sound</source>
        <extracomment>The name of a card that only plays a sound.</extracomment>
        <translation>son</translation>
    </message>
    <message>
        <source>Picked.</source>
        <translation>Choisie.</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <extracomment>The number on the back of a card.</extracomment>
        <translation>Numéro %1.</translation>
    </message>
    <message>
        <source>Striped back.</source>
        <translation>Dos rayé.</translation>
    </message>
    <message>
        <source>Starry back.</source>
        <translation>Dos étoilé.</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>The name of a card whose picture has no caption.</extracomment>
        <translation>image</translation>
    </message>
</context>
<context>
    <name>cardmatch::ColumnHeading</name>
    <message>
        <source>Choose this column&apos;s language, or have it read aloud</source>
        <translation>Choisir la langue de cette colonne, ou la faire lire à voix haute</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>&amp;Langue…</translation>
    </message>
    <message>
        <source>&amp;Read Aloud</source>
        <translation>Lire à &amp;voix haute</translation>
    </message>
    <message>
        <source>read aloud</source>
        <translation>à voix haute</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non définie</translation>
    </message>
</context>
<context>
    <name>cardmatch::DailyWords</name>
    <message>
        <source>Deal of the day %1</source>
        <extracomment>%1 is a date, such as 2027-01-31.</extracomment>
        <translation>Donne du jour %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série : %n jour.</numerusform>
            <numerusform>Série : %n jours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guesses.</source>
        <translation>
            <numerusform>%n essai.</numerusform>
            <numerusform>%n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>With help.</source>
        <translation>Avec aide.</translation>
    </message>
    <message>
        <source>A replay.</source>
        <translation>Partie rejouée.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckFolders</name>
    <message>
        <source>The picture %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>L’image %1 est introuvable. Retirez sa paire ou recréez le paquet.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>Impossible de lire %1 (%2).</translation>
    </message>
    <message>
        <source>The sound %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>Le son %1 est introuvable. Retirez sa paire ou recréez le paquet.</translation>
    </message>
    <message>
        <source>The name of a deck file must end in %1, unlike %2. To make a web page, share the deck instead.</source>
        <translation>Le nom d’un fichier de paquet doit se terminer par %1, contrairement à %2. Pour créer une page web, partagez plutôt le paquet.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckLibrary</name>
    <message>
        <source>This deck comes with Card Match, and cannot be deleted.</source>
        <translation>Ce paquet est fourni avec Card Match et ne peut pas être supprimé.</translation>
    </message>
    <message>
        <source>Every card needs a text, a picture or a sound.</source>
        <translation>Chaque carte doit avoir un texte, une image ou un son.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckMaker</name>
    <message>
        <source>&amp;Open a List, Pictures or a Deck…</source>
        <translation>&amp;Ouvrir une liste, des images ou un paquet…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Pictures…</source>
        <translation>Ouvrir un &amp;dossier d’images…</translation>
    </message>
    <message>
        <source>&amp;Paste as Cards</source>
        <translation>Co&amp;ller comme cartes</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>&amp;Modifier ce paquet…</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Collection…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>Pa&amp;quets</translation>
    </message>
    <message>
        <source>Drop to make cards</source>
        <translation>Déposez pour créer des cartes</translation>
    </message>
    <message>
        <source>First copy cells, a list, pictures or a folder.</source>
        <translation>Copiez d’abord des cellules, une liste, des images ou un dossier.</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>Ouvrir une liste de mots, des images ou un paquet</translation>
    </message>
    <message>
        <source>Open a Folder of Pictures</source>
        <translation>Ouvrir un dossier d’images</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>&amp;Nouveau paquet…</translation>
    </message>
    <message>
        <source>You have an unfinished deck: “%1”.</source>
        <translation>Vous avez un paquet inachevé&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>“%1” is not in your library yet.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas encore dans votre collection.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) did not become a pair.</source>
        <translation>
            <numerusform>%Ln élément n’a pas donné de paire.</numerusform>
            <numerusform>%Ln éléments n’ont pas donné de paire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Please check how it was read.</source>
        <translation>Vérifiez comment cela a été lu.</translation>
    </message>
    <message>
        <source>&amp;Look…</source>
        <translation>Voi&amp;r…</translation>
    </message>
    <message>
        <source>Look and &amp;Keep…</source>
        <translation>Voir et &amp;garder…</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckShelf</name>
    <message>
        <source>These cards are already in your library, as “%1”.</source>
        <translation>Ces cartes sont déjà dans votre collection, sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 a été enregistré.</translation>
    </message>
    <message>
        <source>This deck is no longer in your library.</source>
        <translation>Ce paquet n’est plus dans votre collection.</translation>
    </message>
    <message>
        <source>The original stays as it was. Your copy is called “%1”.</source>
        <translation>L’original reste tel quel. Votre copie s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>You already have a deck called “%1”, so this one is “%2”.</source>
        <translation>Vous avez déjà un paquet nommé «&#xa0;%1&#xa0;»&#xa0;; celui-ci s’appelle donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>«&#xa0;%1&#xa0;» est dans votre collection.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckUnpacker</name>
    <message>
        <source>it is missing</source>
        <translation>elle est absente</translation>
    </message>
    <message>
        <source>it is damaged or too large</source>
        <translation>elle est endommagée ou trop grande</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its picture %2: %3. Export it again.</source>
        <translation>Impossible d’ouvrir %1 à cause de son image %2&#xa0;: %3. Exportez à nouveau le paquet.</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its sound %2: %3.</source>
        <translation>Impossible d’ouvrir %1 à cause du son %2&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftKeeper</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Keep as &amp;New Deck</source>
        <translation>Garder comme &amp;nouveau paquet</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>&amp;Ignorer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Keep or undo your changes first.</source>
        <translation>Gardez ou annulez d’abord vos modifications.</translation>
    </message>
    <message>
        <source>Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is.</source>
        <translation>Sélectionnez des paires avec Maj ou Ctrl, puis « Jouer le choix ». Le paquet ne change pas.</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftModel</name>
    <message>
        <source>First card</source>
        <translation>Première carte</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Deuxième carte</translation>
    </message>
    <message>
        <source>%1 (not shown)</source>
        <translation>%1 (non affiché)</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>image</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>son</translation>
    </message>
    <message>
        <source>%1, first card of pair %2</source>
        <translation>%1, première carte de la paire %2</translation>
    </message>
    <message>
        <source>%1, second card of pair %2</source>
        <translation>%1, deuxième carte de la paire %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftWords</name>
    <message>
        <source>Type a word, press Enter, and type its partner.</source>
        <translation>Tapez un mot, appuyez sur Entrée, puis tapez son partenaire.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s).</source>
        <translation>
            <numerusform>%n paire.</numerusform>
            <numerusform>%n paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that share a card are never dealt together.</source>
        <translation>Celles qui partagent une carte ne sont jamais distribuées ensemble.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished.</source>
        <translation>
            <numerusform>%n inachevée.</numerusform>
            <numerusform>%n inachevées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped.</source>
        <translation>
            <numerusform>%n ignoré.</numerusform>
            <numerusform>%n ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) that you changed now read differently. Your changes come back with the earlier choices.</source>
        <translation>
            <numerusform>%n paire que vous aviez modifiée se lit maintenant autrement. Vos modifications reviennent avec les choix précédents.</numerusform>
            <numerusform>%n paires que vous aviez modifiées se lisent maintenant autrement. Vos modifications reviennent avec les choix précédents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n row(s).</source>
        <translation>
            <numerusform>%n ligne collée.</numerusform>
            <numerusform>%n lignes collées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns that did not fit were left out.</source>
        <translation>Les colonnes en trop ont été ignorées.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be pasted: hidden, unreadable or too long for a card.</source>
        <translation>
            <numerusform>%n ligne n’a pas pu être collée&#xa0;: masquée, illisible ou trop longue pour une carte.</numerusform>
            <numerusform>%n lignes n’ont pas pu être collées&#xa0;: masquées, illisibles ou trop longues pour une carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair, and a game needs two.</source>
        <translation>Il n’y a aucune paire, et il en faut deux pour jouer.</translation>
    </message>
    <message>
        <source>There is only one pair, and a game needs two. Add another.</source>
        <translation>Il n’y a qu’une paire, et il en faut deux pour jouer. Ajoutez-en une autre.</translation>
    </message>
    <message>
        <source>These pairs share sides, so no two of them can lie on one board. Add a pair whose sides are both new.</source>
        <translation>Ces paires ont des côtés en commun&#xa0;: impossible d’en placer deux sur un même plateau. Ajoutez une paire dont les deux côtés sont nouveaux.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with only one card cannot be kept.</source>
        <translation>
            <numerusform>%n ligne avec une seule carte ne peut pas être gardée.</numerusform>
            <numerusform>%n lignes avec une seule carte ne peuvent pas être gardées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n pair(s) out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</source>
        <translation>
            <numerusform>Cela retire définitivement %n paire de «&#xa0;%1&#xa0;». Vous pouvez plutôt garder vos modifications comme nouveau paquet, et laisser celui-ci tel quel.</numerusform>
            <numerusform>Cela retire définitivement %n paires de «&#xa0;%1&#xa0;». Vous pouvez plutôt garder vos modifications comme nouveau paquet, et laisser celui-ci tel quel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard your changes to “%1”?</source>
        <translation>Abandonner vos modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>%1 (part)</source>
        <translation>%1 (extrait)</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mon paquet</translation>
    </message>
</context>
<context>
    <name>cardmatch::EditorDialog</name>
    <message>
        <source>New Deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>Modifier le paquet</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Pa&amp;irs</source>
        <translation>&amp;Paires</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>Add pictures or another list. You can also drop or paste them here.</source>
        <translation>Ajoutez des images ou une autre liste. Vous pouvez aussi les déposer ou les coller ici.</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>Ouvrir une liste de mots, des images ou un paquet</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Pla&amp;y Selected</source>
        <translation>Jouer le c&amp;hoix</translation>
    </message>
    <message>
        <source>Play only the selected pairs, without changing the deck</source>
        <translation>Jouer seulement les paires sélectionnées, sans modifier le paquet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>La lecture a été arrêtée.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Garder</translation>
    </message>
    <message>
        <source>Keep and &amp;Play</source>
        <translation>Garder et &amp;jouer</translation>
    </message>
    <message>
        <source>Drop a picture or a sound on this card</source>
        <translation>Déposez une image ou un son sur cette carte</translation>
    </message>
    <message>
        <source>Drop to add to this deck</source>
        <translation>Déposez pour ajouter à ce paquet</translation>
    </message>
    <message>
        <source>Reading picture %L1 of %L2…</source>
        <translation>Lecture de l’image %L1 sur %L2…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Enregistrement…</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameEnding</name>
    <message>
        <source>The result is copied. It gives away no card.</source>
        <translation>Le résultat est copié. Il ne dévoile aucune carte.</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>Il n’y a aucune partie à continuer&#xa0;: en voici une nouvelle.</translation>
    </message>
    <message>
        <source>The deck that you chose last is not in your library, or cannot be played. This is Classic instead.</source>
        <translation>Le dernier paquet choisi n’est pas dans votre collection ou n’est pas jouable. Voici le jeu classique à la place.</translation>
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
    <name>cardmatch::GameTiles</name>
    <message>
        <source>&amp;Game</source>
        <translation>J&amp;eu</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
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
    <message>
        <source>Find two cards that belong together.</source>
        <translation>Trouvez deux cartes qui vont ensemble.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1, après l’essai %2</translation>
    </message>
    <message>
        <source>Learning %1</source>
        <translation>Apprendre : %1</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameWords</name>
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
    <message>
        <source>%1, to play</source>
        <translation>%1, à son tour</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>Vous avez trouvé les %1 paires en %n essai.</numerusform>
            <numerusform>Vous avez trouvé les %1 paires en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>Toutes les paires sont trouvées&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n guesses.</source>
        <translation>
            <numerusform>%1 a eu besoin de %n essai.</numerusform>
            <numerusform>%1 a eu besoin de %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A tie. Well played!</source>
        <translation>Égalité. Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Ann 2, Ben 1&quot;.</extracomment>
        <translation>Parties gagnées : %1.</translation>
    </message>
    <message>
        <source>Par is %1: what perfect play needs on average.</source>
        <translation>Le par est de %1&#xa0;: ce qu’il faut en moyenne en jouant parfaitement.</translation>
    </message>
    <message>
        <source>A practice round sets no record.</source>
        <translation>Une révision ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>A replay sets no record.</source>
        <translation>Une partie rejouée ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>A game with help sets no record.</source>
        <translation>Une partie avec aide ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>This is your first record on this board.</source>
        <translation>C’est votre premier record sur ce plateau.</translation>
    </message>
    <message>
        <source>A new best for this board! The old one was %1.</source>
        <translation>Nouveau record sur ce plateau&#xa0;! L’ancien était de %1.</translation>
    </message>
    <message>
        <source>That equals your best for this board.</source>
        <translation>Vous égalez votre record sur ce plateau.</translation>
    </message>
    <message>
        <source>Your best for this board is %1.</source>
        <translation>Votre record sur ce plateau est de %1.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Pas de paire.</translation>
    </message>
    <message>
        <source>%1 of %2 pairs</source>
        <extracomment>The board holds only some pairs of its deck. Both numbers are at least 2.</extracomment>
        <translation>%1 paires sur %2</translation>
    </message>
    <message>
        <source>More Cards</source>
        <translation>Plus de cartes</translation>
    </message>
    <message>
        <source>Play Concentration</source>
        <translation>Jouer faces cachées</translation>
    </message>
    <message>
        <source>Practice These</source>
        <translation>Réviser ces paires</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>To leave simple mode, hold the top left corner for three seconds, or press Ctrl+Backspace.</source>
        <translation>Pour quitter le mode simple, maintenez le coin supérieur gauche trois secondes ou appuyez sur Ctrl+Retour arrière.</translation>
    </message>
    <message>
        <source>Those two go together as well, but here each has another partner.</source>
        <translation>Ces deux-là vont aussi ensemble, mais ici chacune a une autre partenaire.</translation>
    </message>
    <message>
        <source>%1, with a helper</source>
        <translation>%1, avec une aide</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Vous avez gagné ensemble !</translation>
    </message>
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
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
    <message>
        <source>Playing together: </source>
        <translation>Jouer à plusieurs&#xa0;: </translation>
    </message>
    <message>
        <source>The coach: </source>
        <translation>L’entraîneur&#xa0;: </translation>
    </message>
    <message>
        <source>Hint suggests a card and says why. After a solo game, Review shows where you lost guesses, and how much was luck.</source>
        <translation>«&#xa0;Indice&#xa0;» propose une carte et dit pourquoi. Après une partie en solo, l’analyse montre où vous avez perdu des essais, et la part de la chance.</translation>
    </message>
    <message>
        <source>Your own cards: </source>
        <translation>Vos propres cartes&#xa0;: </translation>
    </message>
    <message>
        <source>Drop a folder of photos or a word list on the window, or paste cells from a spreadsheet. The Decks menu has them from then on, with animals, sums and more. Any deck can be printed.</source>
        <translation>Déposez sur la fenêtre un dossier de photos ou une liste de mots, ou collez des cellules d’un tableur. Vous les retrouverez dans le menu «&#xa0;Paquets&#xa0;», avec les animaux, les additions et d’autres. Tout paquet peut être imprimé.</translation>
    </message>
    <message>
        <source>Put the winning message away</source>
        <translation>Fermer le message de victoire</translation>
    </message>
    <message>
        <source>Sharing: </source>
        <translation>Partager&#xa0;: </translation>
    </message>
    <message>
        <source>Share as Web Page, in the Game menu, saves one file that plays in any browser.</source>
        <translation>Partager en page web, dans le menu Jeu, enregistre un fichier qui se joue dans tout navigateur.</translation>
    </message>
    <message>
        <source>For a small child: </source>
        <translation>Pour un jeune enfant&#xa0;: </translation>
    </message>
    <message>
        <source>For unsteady hands: </source>
        <translation>Pour des mains peu sûres&#xa0;: </translation>
    </message>
    <message>
        <source>In Preferences, under Hands, play with one switch or by resting the pointer.</source>
        <translation>Dans les Préférences, sous Mains, jouez avec un seul contacteur ou en laissant le pointeur immobile.</translation>
    </message>
    <message>
        <source>In New Game, choose up to six players: people, computers or both. Whoever finds the most pairs wins.</source>
        <translation>Dans «&#xa0;Nouvelle partie&#xa0;», choisissez jusqu’à six joueurs&#xa0;: personnes, ordinateurs ou les deux. Qui trouve le plus de paires gagne.</translation>
    </message>
    <message>
        <source>Simple Mode, in the View menu, shows only the cards.</source>
        <translation>Le Mode simple, dans le menu Affichage, ne montre que les cartes.</translation>
    </message>
    <message>
        <source>A fair game: </source>
        <translation>Un jeu équitable : </translation>
    </message>
    <message>
        <source>In New Game, give the weaker player a helper, play as a team, or lay all cards face up.</source>
        <translation>Dans Nouvelle partie, donnez une aide au joueur le plus faible, jouez en équipe ou posez toutes les cartes face visible.</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintGiver</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintWords</name>
    <message>
        <source>Turn this card: it is the %1, and you have seen its partner too.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>Retournez celle-ci (%1)&#xa0;: vous avez aussi vu l’autre carte de la paire.</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: no two that you have seen make a pair.</source>
        <translation>Retournez une nouvelle carte, comme celle-ci&#xa0;: il n’y a aucune paire parmi celles que vous avez vues.</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: the pair with the %1 is worth more later.</source>
        <translation>Retournez une nouvelle carte, comme celle-ci&#xa0;: la paire que vous connaissez (%1) vaudra davantage plus tard.</translation>
    </message>
    <message>
        <source>Turn this card: you saw the %1 here, and it matches.</source>
        <translation>Retournez celle-ci (%1)&#xa0;: vous l’avez déjà vue, et elle complète la paire.</translation>
    </message>
    <message>
        <source>Try a new card, such as this one: none that you have seen matches.</source>
        <translation>Essayez une nouvelle carte, comme celle-ci&#xa0;: aucune de celles que vous avez vues ne convient.</translation>
    </message>
    <message>
        <source>Turn this card again: a new one would more likely help the next player.</source>
        <translation>Retournez encore cette carte&#xa0;: une nouvelle aiderait plutôt le joueur suivant.</translation>
    </message>
    <message>
        <source>Turn this card: the match with the %1 is worth more later.</source>
        <translation>Retournez cette carte&#xa0;: la paire que vous pourriez faire (%1) vaudra davantage plus tard.</translation>
    </message>
    <message>
        <source>All pairs are found, so there is no card left to hint at.</source>
        <translation>Toutes les paires sont trouvées&#xa0;: il n’y a plus d’indice à donner.</translation>
    </message>
    <message>
        <source>Look at the cards now, and ask for a hint once they are face down.</source>
        <translation>Regardez d’abord les cartes, et demandez un indice quand elles seront cachées.</translation>
    </message>
    <message>
        <source>The computer is playing, so ask for a hint in your own turn.</source>
        <translation>L’ordinateur joue&#xa0;: demandez un indice quand ce sera votre tour.</translation>
    </message>
    <message>
        <source>This turn is over, so ask for a hint once the cards are face down.</source>
        <translation>Ce tour est fini&#xa0;: demandez un indice quand les cartes seront cachées.</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <extracomment>A place such as &quot;Row 2, column 5&quot;, then a sentence about the card there.</extracomment>
        <translation>Indice&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>A round has no hints. A pair that you miss comes again.</source>
        <translation>Une manche n’a pas d’indices. Une paire manquée reviendra.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ImportPanel</name>
    <message>
        <source>The same card</source>
        <translation>La même carte</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>Sa légende</translation>
    </message>
    <message>
        <source>Pair &amp;with:</source>
        <translation>Associer a&amp;vec&#xa0;:</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Please check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Choose one, or type any other and press Enter</source>
        <translation>Choisissez, ou saisissez autre chose et appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;Use sheet:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;First card:</source>
        <translation>&amp;Première carte :</translation>
    </message>
    <message>
        <source>Seco&amp;nd card:</source>
        <translation>Deu&amp;xième carte :</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Séparateur&#xa0;:</translation>
    </message>
    <message>
        <source>Between &amp;rows:</source>
        <translation>Entre les &amp;lignes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Encodage&#xa0;:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La première ligne est &amp;un en-tête</translation>
    </message>
</context>
<context>
    <name>cardmatch::Importer</name>
    <message>
        <source>Pasted picture</source>
        <translation>Image collée</translation>
    </message>
</context>
<context>
    <name>cardmatch::Inbox</name>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>It holds no Card Match result.</source>
        <translation>Aucun résultat Card Match ne s’y trouve.</translation>
    </message>
    <message>
        <source>It holds too much, so only its start was read.</source>
        <translation>Le contenu est trop grand, seul le début a été lu.</translation>
    </message>
    <message>
        <source>It needs a newer version of Card Match.</source>
        <translation>Il faut une version plus récente de Card Match.</translation>
    </message>
    <message>
        <source>It was damaged on its way. Ask for it again.</source>
        <translation>Le résultat a été abîmé en route. Redemandez-le.</translation>
    </message>
    <message>
        <source>It is cut short. Ask for it again.</source>
        <translation>Le résultat est tronqué. Redemandez-le.</translation>
    </message>
    <message>
        <source>It was altered: no page could have written it.</source>
        <translation>Le résultat a été modifié&#xa0;: aucune page n’a pu l’écrire ainsi.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1.</source>
        <translation>Trop volumineux&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>It could not be read (%1).</source>
        <translation>La lecture a échoué (%1).</translation>
    </message>
    <message>
        <source>Its rounds were already handed in by %1.</source>
        <translation>Ses manches ont déjà été rendues par %1.</translation>
    </message>
    <message>
        <source>Its homework is damaged in the class book. Delete that, and add it again.</source>
        <translation>Son devoir est endommagé dans le cahier de classe. Supprimez-le, puis ajoutez de nouveau le résultat.</translation>
    </message>
    <message>
        <source>No result was found in this mail. If one is attached, save that and open it.</source>
        <translation>Aucun résultat n’a été trouvé dans ce courriel. S’il y en a un en pièce jointe, enregistrez-le et ouvrez-le.</translation>
    </message>
</context>
<context>
    <name>cardmatch::LessonWords</name>
    <message>
        <source>%1 of %2 known</source>
        <extracomment>Words of a deck that a learner knows.</extracomment>
        <translation>%1 sur %2 acquis</translation>
    </message>
    <message>
        <source>Left today: %1 to repeat, %2 new.</source>
        <translation>Reste aujourd’hui : %1 à revoir, %2 à découvrir.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>This and the next four are the states of a word that is being learned.</extracomment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vu</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Acquis</translation>
    </message>
    <message numerus="yes">
        <source>Known, due in %n day(s)</source>
        <translation>
            <numerusform>Acquis, à revoir dans %n jour</numerusform>
            <numerusform>Acquis, à revoir dans %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Pas de paire.</translation>
    </message>
    <message>
        <source>Match each card above with one below.</source>
        <translation>Associez chaque carte du haut à une du bas.</translation>
    </message>
    <message>
        <source>Round done!</source>
        <translation>Manche terminée !</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Aucune erreur.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Makes a sentence of &quot;41 of 60 known&quot;.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pick a sound first, and then its match.</source>
        <translation>Choisissez d’abord un son, puis la carte qui va avec.</translation>
    </message>
    <message>
        <source>Known, due</source>
        <translation>Acquis, à revoir</translation>
    </message>
    <message>
        <source>Today&apos;s work is done.</source>
        <translation>Le travail du jour est fait.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day(s).</source>
        <translation>
            <numerusform>Revenez dans %n jour.</numerusform>
            <numerusform>Revenez dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>« %1 » va avec « %2 ».</translation>
    </message>
    <message>
        <source>“%1” was left over at the end, so it comes again.</source>
        <translation>« %1 » est resté en dernier, et reviendra donc.</translation>
    </message>
    <message>
        <source>You missed: %1.</source>
        <translation>Vous avez manqué : %1.</translation>
    </message>
    <message>
        <source>Today&apos;s work is done!</source>
        <translation>Le travail du jour est fait !</translation>
    </message>
</context>
<context>
    <name>cardmatch::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Save the deck as one file, which opens on another computer</source>
        <translation>Enregistrer le paquet en un seul fichier, qui s’ouvre sur un autre ordinateur</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln paire.</numerusform>
            <numerusform>%Ln paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It comes with Card Match. To make your own, drop pictures or a word list here.</source>
        <translation>%1 Il est fourni avec Card Match. Pour créer le vôtre, déposez ici des images ou une liste de mots.</translation>
    </message>
    <message>
        <source>Export Deck</source>
        <translation>Exporter le paquet</translation>
    </message>
    <message>
        <source>Card Match decks (*%1)</source>
        <translation>Paquets Card Match (*%1)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? The files that you made it from stay.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» de votre collection&#xa0;? Les fichiers qui ont servi à le créer sont conservés.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>Partager en page &amp;web…</translation>
    </message>
    <message>
        <source>Play a P&amp;art…</source>
        <translation>Jouer un &amp;extrait…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>&amp;Nouveau paquet…</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>Ré&amp;unir</translation>
    </message>
    <message>
        <source>To join decks into a new one, hold Ctrl and choose each of them first.</source>
        <translation>Pour réunir des paquets en un nouveau, maintenez Ctrl et choisissez d&apos;abord chacun d&apos;eux.</translation>
    </message>
</context>
<context>
    <name>cardmatch::LinkDialog</name>
    <message>
        <source>Share as Link</source>
        <translation>Partager par lien</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>&amp;Copy Link</source>
        <translation>&amp;Copier le lien</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copié. Collez-le dans un message.</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;Site that has Card Match:</source>
        <translation>&amp;Site qui héberge Card Match&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Link:</source>
        <translation>&amp;Lien&#xa0;:</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>Envoyez le lien, ou faites scanner le code aux élèves.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListPictures</name>
    <message>
        <source>there is no such picture beside the list</source>
        <translation>cette image ne se trouve pas à côté de la liste</translation>
    </message>
    <message>
        <source>the picture is outside the list&apos;s folder</source>
        <translation>l’image est en dehors du dossier de la liste</translation>
    </message>
    <message>
        <source>The pictures could not be unpacked into %1 (%2).</source>
        <translation>Les images n’ont pas pu être extraites dans %1 (%2).</translation>
    </message>
    <message>
        <source>the file does not hold this picture</source>
        <translation>le fichier ne contient pas cette image</translation>
    </message>
    <message>
        <source>The list holds more than %1 pictures, or %2 MB of them. Split it into smaller lists.</source>
        <translation>La liste contient plus de %1 images, ou plus de %2 Mo d’images. Divisez-la en listes plus petites.</translation>
    </message>
    <message>
        <source>past the limit of %1 pictures or %2 MB in one deck</source>
        <translation>au-delà de la limite de %1 images ou %2&#xa0;Mo par paquet</translation>
    </message>
    <message>
        <source>the file does not hold this sound</source>
        <translation>le fichier ne contient pas ce son</translation>
    </message>
    <message>
        <source>there is no such sound beside the list</source>
        <translation>ce son ne se trouve pas à côté de la liste</translation>
    </message>
    <message>
        <source>the sound is outside the list&apos;s folder</source>
        <translation>le son est en dehors du dossier de la liste</translation>
    </message>
    <message>
        <source>a pasted list has no files; save it beside them and open it</source>
        <translation>une liste collée n’a pas de fichiers&#xa0;; enregistrez-la dans leur dossier et ouvrez-la</translation>
    </message>
    <message>
        <source>it is cropped, and that part cannot be cut out</source>
        <translation>elle est rognée, et cette partie ne peut pas être découpée</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListWords</name>
    <message>
        <source>Table %1</source>
        <translation>Tableau %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Titres</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>columns after %1</source>
        <translation>colonnes après la colonne %1</translation>
    </message>
    <message>
        <source>formulas from row %1 on</source>
        <translation>formules à partir de la ligne %1</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>feuille «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>titre</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>paire %1</translation>
    </message>
    <message>
        <source>“%1” describes the file.</source>
        <translation>«&#xa0;%1&#xa0;» décrit le fichier.</translation>
    </message>
    <message>
        <source>“%1” is a comment.</source>
        <translation>«&#xa0;%1&#xa0;» est un commentaire.</translation>
    </message>
    <message>
        <source>“%1” is outside the labelled sides.</source>
        <translation>«&#xa0;%1&#xa0;» est en dehors des côtés étiquetés.</translation>
    </message>
    <message>
        <source>“%1” is hidden or filtered out.</source>
        <translation>«&#xa0;%1&#xa0;» est masquée ou filtrée.</translation>
    </message>
    <message>
        <source>“%1” is a header.</source>
        <translation>«&#xa0;%1&#xa0;» est un en-tête.</translation>
    </message>
    <message>
        <source>“%1” is a title.</source>
        <translation>«&#xa0;%1&#xa0;» est un titre.</translation>
    </message>
    <message>
        <source>“%1” is a title, or has only one side.</source>
        <translation>«&#xa0;%1&#xa0;» est un titre ou n’a qu’un côté.</translation>
    </message>
    <message>
        <source>“%1” is outside the chosen columns.</source>
        <translation>«&#xa0;%1&#xa0;» est en dehors des colonnes choisies.</translation>
    </message>
    <message>
        <source>“%1” has only one side.</source>
        <translation>«&#xa0;%1&#xa0;» n’a qu’un côté.</translation>
    </message>
    <message>
        <source>“%1” is a ruled line.</source>
        <translation>«&#xa0;%1&#xa0;» est un trait de séparation.</translation>
    </message>
    <message>
        <source>“%1” has a formula&apos;s error in place of a side.</source>
        <translation>«&#xa0;%1&#xa0;» a une erreur de formule à la place d’un côté.</translation>
    </message>
    <message>
        <source>“%1” is too long: a card can have %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» est trop long&#xa0;: une carte peut avoir %2 caractères.</translation>
    </message>
    <message>
        <source>It hides parts of a picture.</source>
        <translation>Elle masque des parties d’une image.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Il n’y a pas de texte.</translation>
    </message>
    <message>
        <source>Only two columns are used. This one starts with “%1” in %2.</source>
        <translation>Seules deux colonnes sont utilisées. Celle-ci commence par «&#xa0;%1&#xa0;» à la %2.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Elle est masquée.</translation>
    </message>
    <message>
        <source>So many columns are not read.</source>
        <translation>Ces colonnes en trop ne sont pas lues.</translation>
    </message>
    <message>
        <source>Their results were not saved. Open the file in a spreadsheet and save it again.</source>
        <translation>Leurs résultats n’ont pas été enregistrés. Ouvrez le fichier dans un tableur et enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>It is no part of the list that was read. You can choose it instead.</source>
        <translation>Cela ne fait pas partie de la liste lue. Vous pouvez le choisir à la place.</translation>
    </message>
    <message>
        <source>the same pair as %1</source>
        <translation>la même paire qu’à la %1</translation>
    </message>
    <message>
        <source>already in this deck</source>
        <translation>déjà dans ce paquet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing was found that separates two sides. Write each pair like “dog - perro”, or give the separator.</source>
        <translation>Rien ne semble séparer deux côtés. Écrivez chaque paire comme «&#xa0;chien - dog&#xa0;» ou indiquez le séparateur.</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could separate the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» pourraient tous deux séparer les côtés&#xa0;; «&#xa0;%1&#xa0;» a été utilisé. Indiquez le séparateur pour trancher.</translation>
    </message>
    <message>
        <source>It is unclear what separates the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>Ce qui sépare les côtés n’est pas clair&#xa0;; «&#xa0;%1&#xa0;» a été utilisé. Indiquez le séparateur pour trancher.</translation>
    </message>
    <message>
        <source>“%1” in %2 could be split in more than one place, and was split at the first. Give the exact separator, or use one that the words do not contain.</source>
        <translation>«&#xa0;%1&#xa0;», à la %2, pouvait être coupé à plusieurs endroits et l’a été au premier. Indiquez le séparateur exact ou utilisez-en un qui ne figure pas dans les mots.</translation>
    </message>
    <message>
        <source>In %2, a “%1” before a space was read as part of the text. If it starts another column, remove the space.</source>
        <translation>À la %2, un signe «&#xa0;%1&#xa0;» suivi d’une espace a été lu comme faisant partie du texte. S’il ouvre une autre colonne, supprimez l’espace.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a comment. If it is a pair, move it below another pair.</source>
        <translation>«&#xa0;%1&#xa0;» (%2) a été pris pour un commentaire. Si c’est une paire, placez-la sous une autre.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a header. If it is a pair, say that there is no header.</source>
        <translation>«&#xa0;%1&#xa0;», à la %2, a été pris pour un en-tête. Si c’est une paire, indiquez qu’il n’y a pas d’en-tête.</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a pair. If it names the columns, say that there is a header.</source>
        <translation>«&#xa0;%1&#xa0;», à la %2, a été pris pour une paire. Si ce sont les noms des colonnes, indiquez qu’il y a un en-tête.</translation>
    </message>
    <message>
        <source>More than two columns could be the sides, and %1 and %2 were used. Choose the columns to settle it.</source>
        <translation>Plus de deux colonnes pourraient servir de côtés&#xa0;; les colonnes %1 et %2 ont été utilisées. Choisissez les colonnes pour trancher.</translation>
    </message>
    <message>
        <source>The list has no column %1. Choose other columns, or another separator.</source>
        <translation>La liste n’a pas de colonne %1. Choisissez d’autres colonnes ou un autre séparateur.</translation>
    </message>
    <message>
        <source>The sounds of column %1 were put on the first side. If they belong to the second, swap the columns.</source>
        <translation>Les sons de la colonne %1 ont été mis sur le premier côté. S’ils vont avec le second, inversez les colonnes.</translation>
    </message>
    <message>
        <source>The file does not say its encoding, so %1 is a guess. If “%2” looks wrong, choose another.</source>
        <translation>Le fichier n’indique pas son encodage, et %1 n’est qu’une supposition. Si «&#xa0;%2&#xa0;» s’affiche mal, choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Some letters, as in “%1”, are not valid %2. Choose another encoding.</source>
        <translation>Certaines lettres, comme dans «&#xa0;%1&#xa0;», ne sont pas valides en %2. Choisissez un autre encodage.</translation>
    </message>
    <message>
        <source>Each heading was paired with the text below it. If the pairs are elsewhere, choose the text or a table.</source>
        <translation>Chaque titre a été associé au texte qui le suit. Si les paires sont ailleurs, choisissez le texte ou un tableau.</translation>
    </message>
    <message>
        <source>Each cell of the table was read as a whole pair. If its columns are the sides, choose the table.</source>
        <translation>Chaque cellule du tableau a été lue comme une paire entière. Si ses colonnes sont les côtés, choisissez le tableau.</translation>
    </message>
    <message>
        <source>The document has equations or other objects, which cards cannot show as they are. Check those pairs, or type them as text.</source>
        <translation>Le document contient des équations ou d’autres objets que les cartes ne peuvent pas montrer tels quels. Vérifiez ces paires ou saisissez-les en texte.</translation>
    </message>
    <message>
        <source>Some cells have a picture beside their text, and only the text was used. To use the pictures, give them a column of their own.</source>
        <translation>Certaines cellules ont une image à côté du texte, et seul le texte a été utilisé. Pour utiliser les images, placez-les dans leur propre colonne.</translation>
    </message>
    <message>
        <source>Some fields have several pictures or several sounds. A card has only the first of each.</source>
        <translation>Certains champs ont plusieurs images ou plusieurs sons. Une carte ne reçoit que la première image et le premier son.</translation>
    </message>
    <message>
        <source>The format of the number %1 in %2 is not understood, so such numbers are shown plainly. To get them as they look, copy the cells and paste them.</source>
        <translation>Le format du nombre %1 (%2) n’est pas compris&#xa0;: ces nombres sont affichés sans format. Pour les obtenir tels qu’ils apparaissent, copiez les cellules et collez-les.</translation>
    </message>
    <message>
        <source>“%1” in %2 has a formula, a code or a special sign that cards cannot show as it was meant. Check such pairs, or type them as plain text.</source>
        <translation>«&#xa0;%1&#xa0;» (%2) contient une formule, un code ou un signe spécial que les cartes ne peuvent pas afficher comme prévu. Vérifiez ces paires, ou saisissez-les en texte simple.</translation>
    </message>
    <message>
        <source>Some pairs were kept without a picture or a sound that cannot be used (%1 in all). The first is at %3: %2.</source>
        <translation>Certaines paires ont été gardées sans une image ou un son inutilisable (%1 en tout). Premier cas, %3&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Some cells look like the names of pictures or sounds, and are taken as text. To use the files, save the list beside them and open it.</source>
        <translation>Certaines cellules ressemblent à des noms d’images ou de sons et sont prises comme du texte. Pour utiliser les fichiers, enregistrez la liste dans leur dossier et ouvrez-la.</translation>
    </message>
    <message>
        <source>To choose how an added list is read, open it by itself.</source>
        <translation>Pour choisir comment une liste ajoutée est lue, ouvrez-la seule.</translation>
    </message>
    <message>
        <source>%1 is empty. A list has a pair in each row, such as “dog - perro”.</source>
        <translation>%1 est vide. Une liste contient une paire par ligne, comme «&#xa0;chien - dog&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is too large or too complex: the limit is %2. Copy the list, or a part of it, into a file of its own.</source>
        <translation>%1 est trop grand ou trop complexe&#xa0;: la limite est %2. Copiez la liste, ou une partie, dans un fichier à part.</translation>
    </message>
    <message>
        <source>%1 is damaged. Open it in the program that made it, and save it again.</source>
        <translation>%1 est endommagé. Ouvrez-le dans le programme qui l’a créé et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>%1 is a kind of document that cannot be read. Open it, copy the list and paste it, or save it as .docx or .odt, without a password.</source>
        <translation>%1 est un type de document illisible. Ouvrez-le, copiez la liste et collez-la, ou enregistrez-le en .docx ou .odt, sans mot de passe.</translation>
    </message>
    <message>
        <source>%1 is a kind of spreadsheet that cannot be read. Open it and save it as .xlsx or CSV, without a password.</source>
        <translation>%1 est un type de classeur illisible ici. Ouvrez-le et enregistrez-le en .xlsx ou en CSV, sans mot de passe.</translation>
    </message>
    <message>
        <source>%1 is an archive, not a word list. Unpack it first.</source>
        <translation>%1 est une archive, pas une liste de mots. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a word list. Save the list as CSV, plain text or .xlsx.</source>
        <translation>%1 est un fichier binaire, pas une liste de mots. Enregistrez la liste en CSV, en texte brut ou en .xlsx.</translation>
    </message>
    <message>
        <source>%1 is not text in that encoding. Choose another.</source>
        <translation>%1 n’est pas du texte dans cet encodage. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Only the desktop program reads files like %1. Export the list as plain text, or copy and paste it.</source>
        <translation>Seul le programme de bureau lit les fichiers comme %1. Exportez la liste en texte simple, ou copiez-la et collez-la.</translation>
    </message>
    <message>
        <source>Columns are counted from 1, as in 1,3.</source>
        <translation>Les colonnes sont numérotées à partir de 1, comme dans 1,3.</translation>
    </message>
    <message>
        <source>There is no encoding “%2”. Usual ones are %3.</source>
        <translation>L’encodage «&#xa0;%2&#xa0;» n’existe pas. Les plus courants sont %3.</translation>
    </message>
    <message>
        <source>A separator cannot be empty. Give its text, or a name such as tab or comma.</source>
        <translation>Un séparateur ne peut pas être vide. Indiquez son texte ou un nom comme «&#xa0;tab&#xa0;» ou «&#xa0;comma&#xa0;».</translation>
    </message>
    <message>
        <source>The separator and the row separator must be different.</source>
        <translation>Le séparateur et le séparateur de lignes doivent être différents.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. It has “%3”.</source>
        <translation>%1 n’a pas de feuille «&#xa0;%2&#xa0;». On y trouve «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%2 MB</source>
        <translation>%2 Mo</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 lignes</translation>
    </message>
    <message>
        <source>%1 cells or styles</source>
        <translation>%1 cellules ou styles</translation>
    </message>
    <message>
        <source>%1 sheets</source>
        <translation>%1 feuilles</translation>
    </message>
    <message>
        <source>%2 MB once unpacked</source>
        <translation>%2 Mo une fois décompressé</translation>
    </message>
    <message>
        <source>%2 million tags</source>
        <translation>%2 millions de balises</translation>
    </message>
    <message>
        <source>%1 tags within each other</source>
        <translation>%1 balises imbriquées</translation>
    </message>
    <message>
        <source>%1 attributes in a tag</source>
        <translation>%1 attributs par balise</translation>
    </message>
    <message>
        <source>%2 MB in one tag or text</source>
        <translation>%2 Mo par balise ou texte</translation>
    </message>
    <message>
        <source>%2 MB of Markdown</source>
        <translation>%2 Mo de Markdown</translation>
    </message>
    <message>
        <source>XML without entities of its own</source>
        <translation>du XML sans entités propres</translation>
    </message>
    <message>
        <source>one second&apos;s work for each MB of HTML</source>
        <translation>une seconde de travail par Mo de HTML</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>an exact copy of %1</source>
        <translation>une copie exacte de %1</translation>
    </message>
    <message>
        <source>the picture of this name was skipped, or has another sound</source>
        <translation>l’image de ce nom a été ignorée ou a un autre son</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Dash, = or :</source>
        <translation>Tiret, = ou&#xa0;:</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Plusieurs espaces</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Saut de ligne</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parenthèses</translation>
    </message>
    <message>
        <source>Labels, as in Q: and A:</source>
        <translation>Étiquettes, comme Q: et R:</translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>Ligne vide</translation>
    </message>
    <message>
        <source>%1 is a game to play in a browser. To change its deck, open the list or the deck file that it was made from.</source>
        <translation>%1 est un jeu pour navigateur. Pour modifier son paquet, ouvrez la liste ou le fichier de paquet dont il est issu.</translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>Partager en page &amp;web…</translation>
    </message>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Donner en &amp;devoir…</translation>
    </message>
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
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>App&amp;rendre</translation>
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
        <source>Si&amp;mple Mode</source>
        <translation>&amp;Mode simple</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sons</translation>
    </message>
    <message>
        <source>Sounds are on.</source>
        <translation>Les sons sont activés.</translation>
    </message>
    <message>
        <source>Sounds are off.</source>
        <translation>Les sons sont désactivés.</translation>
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
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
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
        <source>Back to Learning</source>
        <translation>Retour à l&apos;apprentissage</translation>
    </message>
    <message>
        <source>Class &amp;Book…</source>
        <translation>&amp;Cahier de classe…</translation>
    </message>
    <message>
        <source>%1 gets simple mode again next time.</source>
        <translation>%1 retrouvera le mode simple la prochaine fois.</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>&amp;Le désactiver</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Sa&amp;y</source>
        <translation>&amp;Dire</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistiques…</translation>
    </message>
</context>
<context>
    <name>cardmatch::MissedPairsView</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth another look:</source>
        <translation>À revoir&#xa0;:</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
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
    <message>
        <source>All cards are face down.</source>
        <translation>Toutes les cartes sont face cachée.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pair(s).</source>
        <translation>
            <numerusform>%1 a %n paire.</numerusform>
            <numerusform>%1 a %n paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>C’est %1 qui joue.</translation>
    </message>
    <message>
        <source>New round. %1 cards lie face up. Match each card with one of the other half, which begins in row %2.</source>
        <extracomment>%1 is a number of cards, at least 4, and %2 the number of a row.</extracomment>
        <translation>Nouvelle manche. %1 cartes sont visibles. Associez chacune à une carte de l’autre moitié, qui commence à la ligne %2.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>Reposée.</translation>
    </message>
    <message>
        <source>Column %1, %2, picked.</source>
        <translation>Colonne %1, %2, choisie.</translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>« %1 » va avec « %2 ».</translation>
    </message>
    <message>
        <source>All cards lie face up.</source>
        <translation>Toutes les cartes sont face visible.</translation>
    </message>
    <message>
        <source>Your helper points: %1.</source>
        <translation>Votre aide montre : %1.</translation>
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
        <source>Fill in the number of the deal on the table</source>
        <translation>Inscrire le numéro de la donne en cours</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Numéro de donne&#xa0;:</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>Le numéro de donne est un entier de 1 à %1.</translation>
    </message>
    <message>
        <source>This deck can no longer be played.</source>
        <translation>Il n’est plus possible de jouer avec ce paquet.</translation>
    </message>
    <message>
        <source>P&amp;airs</source>
        <translation>P&amp;aires</translation>
    </message>
    <message>
        <source>M&amp;ore options</source>
        <translation>Plus d’&amp;options</translation>
    </message>
    <message>
        <source>&amp;This Deal: %1</source>
        <translation>Ce&amp;tte donne&#xa0;: %1</translation>
    </message>
    <message>
        <source>A &amp;match earns another turn</source>
        <translation>&amp;Une paire trouvée permet de rejouer</translation>
    </message>
    <message>
        <source>&amp;Exact pairs:</source>
        <translation>Nombre e&amp;xact de paires&#xa0;:</translation>
    </message>
    <message>
        <source>Dea&amp;l of the Day</source>
        <translation>Donne du j&amp;our</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>Face &amp;visible : sans effort de mémoire</translation>
    </message>
    <message>
        <source>A&amp;s a team: all win together</source>
        <translation>En é&amp;quipe : tout le monde gagne ensemble</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>Devant une classe</translation>
    </message>
    <message>
        <source>Di&amp;fferent backs for a deck&apos;s two sides</source>
        <translation>Dos di&amp;fférents pour les deux côtés</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>Une partie avec des dos différents est une partie avec aide et ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>&amp;Number the cards</source>
        <translation>&amp;Numéroter les cartes</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageFiles</name>
    <message>
        <source>This copy of Card Match was built without the web page. Install these Debian packages, and then build it again: %1</source>
        <translation>Cette copie de Card Match a été compilée sans la page web. Installez ces paquets Debian, puis recompilez-la&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 already has a page that is not Card Match&apos;s. Choose an empty folder.</source>
        <translation>%1 contient déjà une page qui n’est pas celle de Card Match. Choisissez un dossier vide.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PagePhoto</name>
    <message>
        <source>The picture %1 is damaged. Leave its pair out, or make the deck again.</source>
        <translation>L’image %1 est endommagée. Retirez sa paire ou recréez le paquet.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageWriter</name>
    <message>
        <source>en</source>
        <extracomment>The BCP 47 tag of the language of this catalog.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>cardmatch::PairTable</name>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Type to fill a card. Tab and Enter move on, and F6 leaves the table.</source>
        <translation>Tapez pour remplir une carte. Tab et Entrée avancent, et F6 quitte le tableau.</translation>
    </message>
    <message>
        <source>A card holds at most %L1 letters.</source>
        <translation>Une carte contient au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>&amp;Insert a Pair</source>
        <translation>&amp;Insérer une paire</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>%Ln ligne supprimée.</numerusform>
            <numerusform>%Ln lignes supprimées.</numerusform>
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
        <translation>En pause. Cliquez ou appuyez sur une touche pour reprendre.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PeopleMenu</name>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Aj&amp;outer une personne…</translation>
    </message>
    <message>
        <source>Pe&amp;ople</source>
        <translation>Pers&amp;onnes</translation>
    </message>
    <message>
        <source>&amp;Name and Color…</source>
        <translation>&amp;Nom et couleur…</translation>
    </message>
    <message>
        <source>&amp;Remove %1…</source>
        <translation>&amp;Retirer %1…</translation>
    </message>
    <message>
        <source>Now playing: %1.</source>
        <translation>Qui joue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Remove %1? Their records, unfinished games and all that they have learned are deleted too. This cannot be undone.</source>
        <translation>Retirer %1&#xa0;? Ses records, ses parties en cours et toute sa progression seront aussi supprimés. C’est irréversible.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Person</name>
    <message>
        <source>Me</source>
        <extracomment>The person who played before any others were added, until they give a name.</extracomment>
        <translation>Moi</translation>
    </message>
</context>
<context>
    <name>cardmatch::PersonDialog</name>
    <message>
        <source>Add a Person</source>
        <translation>Ajouter une personne</translation>
    </message>
    <message>
        <source>Name and Color</source>
        <translation>Nom et couleur</translation>
    </message>
    <message>
        <source>Each person has their own records, unfinished games and pace. What has been played so far stays with “%1”.</source>
        <translation>Chaque personne a ses records, ses parties en cours et son rythme. Ce qui a déjà été joué reste à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>C&amp;olor</source>
        <translation>C&amp;ouleur</translation>
    </message>
    <message>
        <source>Someone has that name already.</source>
        <translation>Quelqu’un porte déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PictureReasons</name>
    <message>
        <source>no such file</source>
        <translation>fichier introuvable</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>lecture impossible&#xa0;; vérifiez les droits d’accès</translation>
    </message>
    <message>
        <source>its name is not valid text; rename it</source>
        <translation>son nom n’est pas un texte valide&#xa0;; changez-le</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>un fichier vide</translation>
    </message>
    <message>
        <source>not a JPEG, PNG, WebP, GIF, BMP, TIFF, SVG or HEIC picture</source>
        <translation>ce n’est pas une image JPEG, PNG, WebP, GIF, BMP, TIFF, SVG ou HEIC</translation>
    </message>
    <message>
        <source>a camera&apos;s raw file; export it as JPEG</source>
        <translation>un fichier RAW d’appareil photo&#xa0;; exportez-le en JPEG</translation>
    </message>
    <message>
        <source>a damaged or incomplete picture</source>
        <translation>une image endommagée ou incomplète</translation>
    </message>
    <message>
        <source>larger than the limit of %1 megapixels</source>
        <translation>dépasse la limite de %1 mégapixels</translation>
    </message>
    <message>
        <source>wider or taller than the limit of %L1 pixels</source>
        <translation>dépasse la limite de %L1 pixels en largeur ou en hauteur</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB for SVG</source>
        <translation>dépasse la limite de %1 Mo pour un SVG</translation>
    </message>
    <message>
        <source>an SVG that needs other files; export it as PNG</source>
        <translation>un SVG qui dépend d’autres fichiers&#xa0;; exportez-le en PNG</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>image trop grande pour la mémoire de cet ordinateur</translation>
    </message>
    <message>
        <source>the library that reads this format is not available</source>
        <translation>la bibliothèque qui lit ce format n’est pas disponible</translation>
    </message>
    <message>
        <source>libheif has no decoder for it; for HEIC, install libheif-plugin-libde265</source>
        <translation>libheif n’a pas le décodeur nécessaire&#xa0;; pour le HEIC, installez libheif-plugin-libde265</translation>
    </message>
    <message>
        <source>a damaged TIFF, or a kind that cannot be read; export it as JPEG or PNG</source>
        <translation>un TIFF endommagé ou d’un type illisible ici&#xa0;; exportez-le en JPEG ou en PNG</translation>
    </message>
    <message>
        <source>to read WebP and TIFF, install qt6-image-formats-plugins</source>
        <translation>pour lire le WebP et le TIFF, installez qt6-image-formats-plugins</translation>
    </message>
    <message>
        <source>this system&apos;s libheif is too old for it; install libheif 1.18 or later, or export the photo as JPEG</source>
        <translation>la libheif de ce système est trop ancienne&#xa0;; installez libheif 1.18 ou plus récente, ou exportez la photo en JPEG</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 pictures. Choose fewer.</source>
        <translation>Avec %1, la limite de %2 images est dépassée. Choisissez-en moins.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files that are not pictures. Choose a smaller folder.</source>
        <translation>%1 contient plus de %2 fichiers qui ne sont pas des images. Choisissez un dossier plus petit.</translation>
    </message>
    <message>
        <source>A deck can hold at most %L1 pictures.</source>
        <translation>Un paquet peut contenir au plus %L1 images.</translation>
    </message>
    <message>
        <source>The pasted picture cannot be used: %1.</source>
        <translation>L’image collée est inutilisable&#xa0;: %1.</translation>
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
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Random computer</source>
        <translation>Ordinateur (hasard)</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Ordinateur (facile)</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Ordinateur (moyen)</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordinateur (difficile)</translation>
    </message>
    <message>
        <source>Greedy computer</source>
        <translation>Ordinateur (gourmand)</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Ordinateur (parfait)</translation>
    </message>
    <message>
        <source>remembers nothing</source>
        <translation>ne retient rien</translation>
    </message>
    <message>
        <source>for small children</source>
        <translation>pour les petits</translation>
    </message>
    <message>
        <source>forgets often</source>
        <translation>oublie souvent</translation>
    </message>
    <message>
        <source>forgets little</source>
        <translation>oublie peu</translation>
    </message>
    <message>
        <source>never forgets</source>
        <translation>n’oublie jamais</translation>
    </message>
    <message>
        <source>never forgets, and plans</source>
        <translation>n’oublie jamais et anticipe</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n pair(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n paire</numerusform>
            <numerusform>%1&#xa0;: %n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersEditor</name>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Joueur &amp;%1&#xa0;:</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A computer player, then a few words on how it plays.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nom du joueur %1</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>Joueu&amp;rs</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Helper for player %1</source>
        <translation>Aide pour le joueur %1</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>Couleur du joueur %1 : %2</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>Une aide montre des cartes déjà vues, jusqu’à ce que son joueur soit nettement en tête.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersStrip</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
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
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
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
        <source>&amp;Hands</source>
        <translation>Mai&amp;ns</translation>
    </message>
    <message>
        <source>Th&amp;eme of the playing cards:</source>
        <translation>Thèm&amp;e des cartes à jouer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Names under pictures</source>
        <translation>Noms &amp;sous les images</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>Espace, Entrée ou un clic choisit ce qui est éclairé.</translation>
    </message>
    <message>
        <source>One &amp;switch: light each row and card for:</source>
        <translation>Un contacteur&#xa0;: éclairer chaque &amp;rangée et carte pendant&#xa0;:</translation>
    </message>
    <message>
        <source>Pick by resting the p&amp;ointer for:</source>
        <translation>Choisir en laissant le p&amp;ointeur pendant&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;After a pick, ignore others for:</source>
        <translation>Après un choix, &amp;ignorer les autres pendant&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;wo switches, with no timer</source>
        <translation>&amp;Deux contacteurs, sans minuterie</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>Espace ou un clic droit déplace la lumière, Entrée ou un clic choisit.</translation>
    </message>
</context>
<context>
    <name>cardmatch::PrintDialog</name>
    <message>
        <source>With &amp;backs, for printing on both sides</source>
        <translation>Avec les &amp;dos, pour imprimer recto verso</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>Imprimer&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message numerus="yes">
        <source>The whole deck, %n pair(s)</source>
        <translation>
            <numerusform>Tout le paquet, %n paire</numerusform>
            <numerusform>Tout le paquet, %n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board, %n pair(s)</source>
        <translation>
            <numerusform>Ce plateau, %n paire</numerusform>
            <numerusform>Ce plateau, %n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck of more than %1 pairs is too large to print whole.</source>
        <translation>Un paquet de plus de %1 paires est trop gros pour être imprimé en entier.</translation>
    </message>
    <message>
        <source>Small, %1 mm wide</source>
        <translation>Petite, %1 mm de large</translation>
    </message>
    <message>
        <source>Medium, %1 mm wide</source>
        <translation>Moyenne, %1 mm de large</translation>
    </message>
    <message>
        <source>Large, %1 mm wide</source>
        <translation>Grande, %1 mm de large</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Cartes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Taille&#xa0;:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>Pap&amp;ier&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n sheet(s) of paper.</source>
        <translation>
            <numerusform>Il faut %n feuille de papier.</numerusform>
            <numerusform>Il faut %n feuilles de papier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at actual size, and flip on the long edge.</source>
        <translation>Imprimez en taille réelle et retournez sur le bord long.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 a été enregistré.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>Impossible d’imprimer les cartes. Vérifiez l’imprimante ou enregistrez-les en PDF.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Préparation des pages…</translation>
    </message>
    <message>
        <source>&amp;Light backs, which spare ink</source>
        <translation>Dos c&amp;lairs, qui économisent l’encre</translation>
    </message>
    <message>
        <source>Paper has no sound: a card that is only a sound shows its label.</source>
        <translation>Le papier n’a pas de son&#xa0;: une carte qui n’est qu’un son montre son libellé.</translation>
    </message>
    <message>
        <source>Nothing was printed. Choose pages that the preview has, in a form such as 1,3-4.</source>
        <translation>Rien n’a été imprimé. Choisissez des pages présentes dans l’aperçu, sous une forme comme 1,3-4.</translation>
    </message>
    <message>
        <source>The pages are drawn. If nothing prints, look at the print queue.</source>
        <translation>Les pages sont prêtes. Si rien ne s’imprime, consultez la file d’impression.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Pre&amp;view page:</source>
        <translation>&amp;Aperçu de la page&#xa0;:</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Follows the number of a page.</extracomment>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>The backs of cards %1 to %2</source>
        <translation>Les dos des cartes %1 à %2</translation>
    </message>
    <message>
        <source>The faces of cards %1 to %2</source>
        <translation>Les faces des cartes %1 à %2</translation>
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
    <name>cardmatch::ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Première carte</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>Deuxième carte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>In how many rounds a word was answered so.</extracomment>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
</context>
<context>
    <name>cardmatch::RecordDialog</name>
    <message>
        <source>Record a Sound</source>
        <translation>Enregistrer un son</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Terminé</translation>
    </message>
    <message>
        <source>Speak now, for up to %1 seconds.</source>
        <translation>Parlez maintenant, pendant %1 secondes au plus.</translation>
    </message>
    <message>
        <source>No microphone was found. Connect one, or choose a sound file instead.</source>
        <translation>Aucun microphone trouvé. Branchez-en un, ou choisissez un fichier son.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is on, and speak again.</source>
        <translation>Rien n’a été entendu. Vérifiez que le microphone est allumé, et parlez à nouveau.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>The recording could not be saved (%1).</source>
        <translation>L’enregistrement n’a pas pu être sauvegardé (%1).</translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultWalk</name>
    <message>
        <source>The folder is empty.</source>
        <translation>Le dossier est vide.</translation>
    </message>
    <message>
        <source>The folder has more than %L1 files.</source>
        <translation>Le dossier contient plus de %L1 fichiers.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewDialog</name>
    <message>
        <source>Review: %1, deal %2</source>
        <translation>Analyse&#xa0;: %1, donne %2</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Reculer</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Avancer</translation>
    </message>
    <message>
        <source>&amp;Previous Slip</source>
        <translation>Faux pas &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next Slip</source>
        <translation>Faux pas &amp;suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The better card: %1.</source>
        <extracomment>%1 is a place, such as &quot;Row 2, column 5&quot;.</extracomment>
        <translation>La meilleure carte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cards turned</source>
        <translation>Cartes retournées</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>A name such as &quot;Par&quot;, its figure, and a sentence that explains it.</extracomment>
        <translation>%1&#xa0;: %2. %3</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewOpener</name>
    <message>
        <source>Review &amp;Last Game</source>
        <translation>&amp;Analyser la dernière partie</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>That game cannot be reviewed: its record is missing or damaged.</source>
        <translation>Impossible d’analyser cette partie&#xa0;: son enregistrement est absent ou endommagé.</translation>
    </message>
    <message>
        <source>There is no game to review yet. Finish a game on your own first.</source>
        <translation>Il n’y a pas encore de partie à analyser. Terminez d’abord une partie en solo.</translation>
    </message>
    <message>
        <source>Your last game has no review, since only solo games have one. This is your latest solo game.</source>
        <translation>La dernière partie n’a pas d’analyse, car seules les parties en solo en ont une. Voici la dernière partie en solo.</translation>
    </message>
    <message>
        <source>That game was played face up, so it has no review.</source>
        <translation>Cette partie a été jouée face visible : elle n’a donc pas d’analyse.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewWords</name>
    <message>
        <source>Luck</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>It evened out.</source>
        <translation>Chance et malchance se sont compensées.</translation>
    </message>
    <message>
        <source>Good luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The cards fell your way.</source>
        <translation>Les cartes vous ont souri.</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>The cards fell badly for you.</source>
        <translation>Les cartes ne vous ont pas souri.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>What perfect play needs after a first look.</source>
        <translation>Ce qu’il faut en jouant parfaitement après un aperçu.</translation>
    </message>
    <message>
        <source>What perfect play needs on average.</source>
        <translation>Ce qu’il faut en moyenne en jouant parfaitement.</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Vos essais</translation>
    </message>
    <message>
        <source>Forgetting cost %1, and finer points of strategy %2.</source>
        <translation>Les oublis ont coûté %1, et les subtilités de stratégie %2.</translation>
    </message>
    <message>
        <source>All from forgetting cards that you had seen.</source>
        <translation>Toutes viennent de l’oubli de cartes déjà vues.</translation>
    </message>
    <message>
        <source>You forgot nothing. These are finer points of strategy.</source>
        <translation>Vous n’avez rien oublié. Ce sont des subtilités de stratégie.</translation>
    </message>
    <message>
        <source>None. You played perfectly.</source>
        <translation>Aucune. Vous avez joué parfaitement.</translation>
    </message>
    <message>
        <source>The line starts at par, %1, and ends at your total, %2. It rises with slips and bad luck, and falls with good luck.</source>
        <translation>La courbe commence au par (%1) et finit à votre total (%2). Elle monte avec les faux pas et la malchance, et descend avec la chance.</translation>
    </message>
    <message>
        <source>The costliest slip was in guess %1.</source>
        <translation>Le faux pas le plus coûteux a eu lieu à l’essai %1.</translation>
    </message>
    <message>
        <source>Before the first guess</source>
        <translation>Avant le premier essai</translation>
    </message>
    <message>
        <source>There is no slip in this game.</source>
        <translation>Il n’y a aucun faux pas dans cette partie.</translation>
    </message>
    <message>
        <source>Slips to learn from: %1.</source>
        <translation>Faux pas dont tirer une leçon&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The arrow keys step through it, card by card.</source>
        <translation>Parcourez la partie carte par carte avec les touches fléchées.</translation>
    </message>
    <message>
        <source>It was a replay, so what you knew from before counts as luck.</source>
        <translation>C’était une partie rejouée&#xa0;: ce que vous saviez déjà compte comme de la chance.</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>C’était une partie avec aide.</translation>
    </message>
    <message>
        <source>Guess %1 of %2, first card</source>
        <translation>Essai %1 sur %2, première carte</translation>
    </message>
    <message>
        <source>Guess %1 of %2, second card</source>
        <translation>Essai %1 sur %2, deuxième carte</translation>
    </message>
    <message>
        <source>%1: forgetting</source>
        <extracomment>%1 is &quot;Guess 3 of 40, first card&quot;.</extracomment>
        <translation>%1&#xa0;: un oubli</translation>
    </message>
    <message>
        <source>%1: a finer point</source>
        <translation>%1&#xa0;: une subtilité</translation>
    </message>
    <message>
        <source>This slip cost less than a tenth of a guess.</source>
        <translation>Ce faux pas a coûté moins d’un dixième d’essai.</translation>
    </message>
    <message>
        <source>This slip cost %1 guesses on average.</source>
        <translation>Coût moyen de ce faux pas, en essais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Good luck saved you %1 guesses.</source>
        <translation>Essais gagnés grâce à la chance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Bad luck cost you %1 guesses.</source>
        <translation>Essais perdus par malchance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You turned the %1.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>Vous avez retourné&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The %1 matched the %2.</source>
        <translation>Une paire&#xa0;: %1 et %2.</translation>
    </message>
    <message>
        <source>The %1 did not match the %2.</source>
        <translation>Pas de paire&#xa0;: %1 et %2.</translation>
    </message>
    <message>
        <source>The hand shows a better card.</source>
        <translation>La main montre une meilleure carte.</translation>
    </message>
    <message>
        <source>You had seen the %1 here, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>Vous aviez vu ici, %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You had seen its partner too.</source>
        <translation>Vous aviez aussi vu l’autre carte de la paire.</translation>
    </message>
    <message>
        <source>You had already seen the %1, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>Vous aviez déjà vu, %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>in the first look</source>
        <translation>pendant l’aperçu</translation>
    </message>
    <message>
        <source>in the guess before</source>
        <translation>à l’essai précédent</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses earlier</source>
        <translation>
            <numerusform>%n essai plus tôt</numerusform>
            <numerusform>%n essais plus tôt</numerusform>
        </translation>
    </message>
    <message>
        <source>An eye marks each card that you had seen.</source>
        <translation>Un œil marque chaque carte déjà vue.</translation>
    </message>
    <message>
        <source>Well remembered. As in guess %1, this pair could have waited.</source>
        <translation>Bien retenu. Comme à l’essai %1, cette paire pouvait attendre.</translation>
    </message>
    <message>
        <source>You remembered this pair. Perfect play leaves it for later: two more cards that match it were still unseen, and either would then have matched at once.</source>
        <translation>Cette paire était bien retenue. Le jeu parfait la garde pour plus tard&#xa0;: deux autres cartes assorties restaient à voir, et chacune aurait aussitôt fait une paire.</translation>
    </message>
    <message>
        <source>The total you were heading for</source>
        <translation>Le total vers lequel vous alliez</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>Oubli</translation>
    </message>
    <message>
        <source>Finer point</source>
        <translation>Subtilité</translation>
    </message>
</context>
<context>
    <name>cardmatch::ShareDialog</name>
    <message>
        <source>Share as Web Page</source>
        <translation>Partager en page web</translation>
    </message>
    <message>
        <source>&amp;Save Page…</source>
        <translation>&amp;Enregistrer la page…</translation>
    </message>
    <message>
        <source>&amp;Only “%1”</source>
        <translation>&amp;Seulement «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;All games and built-in decks</source>
        <translation>&amp;Tous les jeux et les paquets fournis</translation>
    </message>
    <message>
        <source>&amp;Everyone gets deal %1 first</source>
        <translation>Tout le monde commence par la &amp;donne %1</translation>
    </message>
    <message>
        <source>The page has all the pairs of this deck.</source>
        <translation>La page contient toutes les paires de ce paquet.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures in it. Their metadata, such as where a photo was taken, is left out.</source>
        <translation>Quiconque a le fichier a aussi ses images. Leurs métadonnées, comme le lieu d’une photo, sont retirées.</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .html, so that browsers open it.</source>
        <translation>Rien n’a été enregistré. Choisissez un nom qui finit par .html, pour que les navigateurs l’ouvrent.</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Création de la page…</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>%1 a été enregistré (%2).</translation>
    </message>
    <message>
        <source>Start in si&amp;mple mode, with only the cards</source>
        <translation>Démarrer en &amp;mode simple, avec seulement les cartes</translation>
    </message>
    <message>
        <source>&amp;Save Package…</source>
        <translation>&amp;Enregistrer l’archive…</translation>
    </message>
    <message>
        <source>Add it to Moodle or a similar platform, which then shows each pupil&apos;s score.</source>
        <translation>Ajoutez-la à Moodle ou à une plateforme semblable, qui affichera le score de chaque élève.</translation>
    </message>
    <message>
        <source>SCORM packages (*.zip)</source>
        <translation>Archives SCORM (*.zip)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .zip, so that platforms take it.</source>
        <translation>Rien n’a été enregistré. Choisissez un nom finissant par .zip, pour que les plateformes l’acceptent.</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it. Their metadata is left out.</source>
        <translation>Quiconque a le fichier a aussi les images et les sons qu’il contient. Leurs métadonnées sont omises.</translation>
    </message>
    <message>
        <source>You get one file to send, or to put on a website. It plays in a browser, with nothing to install. An iPhone or iPad needs a website or a link.</source>
        <translation>Vous obtenez un fichier à envoyer ou à mettre sur un site web. Il se joue dans un navigateur, sans rien installer. Un iPhone ou un iPad a besoin d’un site web ou d’un lien.</translation>
    </message>
    <message>
        <source>&amp;Link…</source>
        <translation>L&amp;ien…</translation>
    </message>
    <message>
        <source>The page is the whole app: the games, the built-in decks, and making decks.</source>
        <translation>La page est toute l’application&#xa0;: les jeux, les paquets fournis et la création de paquets.</translation>
    </message>
    <message>
        <source>As &amp;homework</source>
        <translation>Comme &amp;devoir</translation>
    </message>
    <message>
        <source>Set “%1” as Homework</source>
        <translation>Donner « %1 » en devoir</translation>
    </message>
    <message>
        <source>For a school &amp;platform (SCORM)</source>
        <translation>Pour une &amp;plateforme scolaire (SCORM)</translation>
    </message>
    <message>
        <source>&amp;Message to pupils:</source>
        <translation>&amp;Message aux élèves :</translation>
    </message>
    <message>
        <source>&amp;Due:</source>
        <translation>À &amp;rendre le :</translation>
    </message>
    <message>
        <source>&amp;New words a day:</source>
        <translation>&amp;Nouveaux mots par jour :</translation>
    </message>
    <message>
        <source>Pa&amp;rt:</source>
        <translation>Par&amp;tie :</translation>
    </message>
    <message>
        <source>Pupils send you their results. Drop those on this window, and the class book has them.</source>
        <translation>Les élèves vous envoient leurs résultats. Déposez-les sur cette fenêtre, et ils entrent dans le cahier de classe.</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>Face &amp;visible : sans effort de mémoire</translation>
    </message>
</context>
<context>
    <name>cardmatch::SharingWords</name>
    <message>
        <source>A link holds only a deck of words, with no pictures or sounds. Save this as a page, and send that file.</source>
        <translation>Un lien ne contient que des mots, sans images ni sons. Enregistrez une page et envoyez ce fichier.</translation>
    </message>
    <message>
        <source>This deck is too long for a link. Save it as a page and send that file, or share it in parts.</source>
        <translation>Ce paquet est trop long pour un lien. Enregistrez une page et envoyez ce fichier, ou partagez-le en plusieurs parties.</translation>
    </message>
    <message>
        <source>Give the whole address of the site that has Card Match, starting with https://.</source>
        <translation>Donnez l’adresse complète du site qui héberge Card Match, en commençant par https://.</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Ask for it again, and open all of it.</source>
        <translation>Ce lien est tronqué ou endommagé. Redemandez-le et ouvrez-le en entier.</translation>
    </message>
    <message>
        <source>This link is from a newer version of Card Match. Go online, and load this page again.</source>
        <translation>Ce lien vient d’une version plus récente de Card Match. Connectez-vous et rechargez cette page.</translation>
    </message>
    <message>
        <source>%1 is too large. A deck file holds up to %2 pairs, %3 pictures and %4 MB of text.</source>
        <translation>%1 est trop volumineux. Un fichier de paquet contient au plus %2 paires, %3 images et %4 Mo de texte.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 provient d’une version plus récente de Card Match. Mettez le jeu à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 holds no deck that can be read. Export it again.</source>
        <translation>%1 ne contient aucun paquet lisible. Exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than its own size.</source>
        <translation>%1 devient bien trop volumineux une fois décompressé.</translation>
    </message>
    <message>
        <source>The page would be about %1, and the limit is %2. Split the deck into smaller ones, and share each by itself.</source>
        <translation>La page ferait environ %1, et la limite est de %2. Divisez le paquet en paquets plus petits et partagez-les un par un.</translation>
    </message>
    <message>
        <source>Now add it to a course as a SCORM package, without unpacking it.</source>
        <translation>Ajoutez-le maintenant à un cours comme paquetage SCORM, sans le décompresser.</translation>
    </message>
    <message>
        <source>Now attach it to a message, or put it on a website.</source>
        <translation>Joignez-le maintenant à un message, ou mettez-le sur un site web.</translation>
    </message>
    <message>
        <source>A school platform keeps the progress of only %1 words, so this deck takes %2 packages. Save each part, and add each to the course.</source>
        <translation>Une plateforme scolaire ne garde la progression que de %1 mots : ce paquet demande donc %2 archives. Enregistrez chaque partie et ajoutez-la au cours.</translation>
    </message>
    <message>
        <source>The game starts once it has loaded. If it does not, this is only a preview or a part of it: save the whole file, and open it in a web browser with JavaScript switched on.</source>
        <translation>Le jeu commence dès qu’il est chargé. Sinon, ceci n’est qu’un aperçu ou un fragment : enregistrez le fichier entier et ouvrez-le dans un navigateur web avec JavaScript activé.</translation>
    </message>
</context>
<context>
    <name>cardmatch::SideDelegate</name>
    <message>
        <source>What goes with it?</source>
        <translation>Qu’est-ce qui va avec&#xa0;?</translation>
    </message>
    <message>
        <source>Type, paste, or drop a picture or a sound</source>
        <translation>Tapez, collez ou déposez une image ou un son</translation>
    </message>
    <message>
        <source>Another pair</source>
        <translation>Une autre paire</translation>
    </message>
</context>
<context>
    <name>cardmatch::Speaker</name>
    <message>
        <source>No loudspeaker was found, so the cards are silent.</source>
        <translation>Aucun haut-parleur trouvé : les cartes restent muettes.</translation>
    </message>
    <message>
        <source>This computer has no voice, so the cards are not read aloud.</source>
        <translation>Cet ordinateur n’a pas de voix : les cartes ne sont pas lues.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1, so those cards are not read aloud.</source>
        <translation>Cet ordinateur n’a pas de voix pour %1 : ces cartes ne sont pas lues.</translation>
    </message>
    <message>
        <source>The sound of a card is missing, or cannot be played on this computer.</source>
        <translation>Le son d’une carte manque, ou ne peut pas être lu sur cet ordinateur.</translation>
    </message>
    <message>
        <source>These cards have sounds. Press Ctrl+M to hear them.</source>
        <translation>Ces cartes ont des sons. Appuyez sur Ctrl+M pour les entendre.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Staging</name>
    <message>
        <source>No folder for the pictures and sounds could be made in %1 (%2).</source>
        <translation>Impossible de créer un dossier pour les images et les sons dans %1 (%2).</translation>
    </message>
    <message>
        <source>The pictures and sounds could not be copied to %1 (%2), so a saved game will lack them unless you keep the deck.</source>
        <translation>Impossible de copier les images et les sons dans %1 (%2)&#xa0;: ils manqueront dans une partie enregistrée, sauf si vous gardez le paquet.</translation>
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
    <message>
        <source>Mistakes per game</source>
        <translation>Erreurs par partie</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>C&amp;hart:</source>
        <translation>&amp;Graphique&#xa0;:</translation>
    </message>
    <message>
        <source>%1, together</source>
        <extracomment>A game, as played by several people or by the computer.</extracomment>
        <translation>%1, à plusieurs</translation>
    </message>
    <message>
        <source>%1 played alone</source>
        <translation>%1 a joué en solo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, then the number of pairs won.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyse des parties…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Partie rejouée</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Statistics: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Statistiques&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 won together</source>
        <translation>%1 ont gagné ensemble</translation>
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
        <source>Some games in %1 are from a newer version of Card Match. They are left as they are.</source>
        <translation>Certaines parties dans %1 proviennent d’une version plus récente de Card Match. Elles sont laissées telles quelles.</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer version, and could not be kept aside (%2). It is left as it is.</source>
        <translation>%1 est endommagé ou provient d’une version plus récente, et n’a pas pu être mis de côté (%2). Le fichier est laissé tel quel.</translation>
    </message>
    <message>
        <source>Could not save to %1 (%2).</source>
        <translation>Impossible d’enregistrer dans %1 (%2).</translation>
    </message>
    <message>
        <source>Your preferences are back to their defaults.</source>
        <translation>Vos préférences sont revenues aux valeurs par défaut.</translation>
    </message>
    <message>
        <source>Unfinished games that could not be read cannot be continued.</source>
        <translation>Les parties en cours qui n’ont pas pu être lues ne peuvent pas être continuées.</translation>
    </message>
    <message>
        <source>That deck is missing from your library.</source>
        <translation>Ce paquet manque dans votre collection.</translation>
    </message>
    <message>
        <source>Games that could not be read are missing from the statistics.</source>
        <translation>Les parties qui n’ont pas pu être lues manquent dans les statistiques.</translation>
    </message>
    <message>
        <source>Unless that is put right, your changes to the preferences end when you quit.</source>
        <translation>Si ce n’est pas corrigé, vos changements de préférences seront perdus en quittant.</translation>
    </message>
    <message>
        <source>No game is lost, and saving is tried again.</source>
        <translation>Aucune partie n’est perdue, et l’enregistrement sera retenté.</translation>
    </message>
    <message>
        <source>Your decks are as they were.</source>
        <translation>Vos paquets sont inchangés.</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest games are lost when you quit. Statistics can export the finished ones.</source>
        <translation>Si ce n’est pas corrigé, vos dernières parties seront perdues en quittant. Vous pouvez exporter celles qui sont terminées depuis «&#xa0;Statistiques&#xa0;».</translation>
    </message>
    <message>
        <source>Your latest games wait in %1 until that is put right. The system may empty that folder, for example at a restart.</source>
        <translation>Vos dernières parties attendent dans %1 que ce soit corrigé. Le système peut vider ce dossier, par exemple au redémarrage.</translation>
    </message>
    <message>
        <source>People who could not be read are missing from the list. Their games are kept.</source>
        <translation>Les personnes qui n’ont pas pu être lues manquent dans la liste. Leurs parties sont conservées.</translation>
    </message>
    <message>
        <source>The game and the sizes that you last chose are forgotten.</source>
        <translation>Le dernier jeu et les tailles choisis sont oubliés.</translation>
    </message>
    <message>
        <source>The stored list of people is as it was.</source>
        <translation>La liste des personnes enregistrée est inchangée.</translation>
    </message>
    <message>
        <source>Rounds that could not be read are missing from your progress.</source>
        <translation>Les manches illisibles manquent dans votre progression.</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest rounds are lost when you quit.</source>
        <translation>Si ce n’est pas corrigé, vos dernières manches seront perdues en quittant.</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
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
    <message>
        <source>This theme cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>Ce thème est inutilisable. %1</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The theme “%1” is not installed, so the built-in one is shown.</source>
        <translation>Le thème «&#xa0;%1&#xa0;» n’est pas installé&#xa0;: le thème intégré le remplace.</translation>
    </message>
    <message>
        <source>The theme “%1” cannot be drawn, so the built-in one is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>Le thème «&#xa0;%1&#xa0;» ne peut pas être affiché et est remplacé par le thème intégré. %2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in theme.</source>
        <translation>Les symboles de «&#xa0;%1&#xa0;» ne sont pas rouges et noirs&#xa0;: ce jeu utilise donc le thème intégré.</translation>
    </message>
</context>
<context>
    <name>cardmatch::Tutor</name>
    <message>
        <source>&amp;Learn This Deck</source>
        <translation>&amp;Apprendre ce paquet</translation>
    </message>
    <message>
        <source>&amp;Progress…</source>
        <translation>&amp;Progression…</translation>
    </message>
    <message>
        <source>First choose a deck whose pairs have two different sides, such as a word list.</source>
        <translation>Choisissez d’abord un paquet dont les paires ont deux faces différentes, comme une liste de mots.</translation>
    </message>
</context>
<context>
    <name>cardmatch::UnusableSound</name>
    <message>
        <source>The sound %1 cannot be used: %2.</source>
        <translation>Impossible d’utiliser le son %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>not a WAV, MP3, Ogg or M4A sound</source>
        <translation>pas un son WAV, MP3, Ogg ou M4A</translation>
    </message>
    <message>
        <source>a damaged or incomplete sound</source>
        <translation>un son endommagé ou incomplet</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>dépasse la limite de %1&#xa0;Mo</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>fichier introuvable</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>lecture impossible&#xa0;; vérifiez les droits d’accès</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>dépasse la limite de %1&#xa0;secondes</translation>
    </message>
    <message>
        <source>past the limit of %1 sounds or %2 MB in one deck</source>
        <translation>au-delà de la limite de %1 sons ou %2&#xa0;Mo par paquet</translation>
    </message>
</context>
<context>
    <name>cardmatch::WriteError</name>
    <message>
        <source>%1 could not be written (%2).</source>
        <translation>Impossible d’écrire %1 (%2).</translation>
    </message>
</context>
<context>
    <name>cardmatch::ZipReader</name>
    <message>
        <source>%1 holds too many files.</source>
        <translation>%1 contient trop de fichiers.</translation>
    </message>
    <message>
        <source>%1 is too large: a part of it unpacks to more than %2.</source>
        <translation>%1 est trop volumineux&#xa0;: l’un de ses éléments dépasse %2 une fois décompressé.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or copy it again.</source>
        <translation>%1 est endommagé ou incomplet. Enregistrez-le ou copiez-le à nouveau.</translation>
    </message>
</context>
</TS>
