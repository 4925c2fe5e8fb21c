<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>cardmatch::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::CardNames</name>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A place, then the card that shows there.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::GameTitles</name>
    <message>
        <source>Pinochle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pairs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Find two cards of the same rank and suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find two cards of the same rank and color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find two cards of the same rank.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;This Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;airs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with a first look counts as helped, and sets no record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>The unit after a number of seconds.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the game&apos;s rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;miss turns back:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ime for a miss:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First look at all cards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;atched cards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a cloc&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Number the rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change takes effect at the next start. Languages other than English are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultPanel</name>
    <message>
        <source>Play Again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::ScoreBar</name>
    <message>
        <source>Guesses made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pairs are found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the cards. Starting in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match. Turning back in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match. Pick a card to go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cardmatch::WindowMenus</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again with a new shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart This &amp;Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal of the Da&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a deal by its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Card Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Card Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card Match %1

Turn two cards at a time, and find all the pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
