<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ThemeReport</name>
    <message numerus="yes">
        <source>Its file lacks %n of the 53 pictures.</source>
        <translation>
            <numerusform>Its file lacks %n of the 53 pictures.</numerusform>
            <numerusform>Its file lacks %n of the 53 pictures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing shows on %n of its faces.</source>
        <translation>
            <numerusform>Nothing shows on %n of its faces.</numerusform>
            <numerusform>Nothing shows on %n of its faces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no telling %n of its cards apart.</source>
        <translation>
            <numerusform>There is no telling %n of its cards from another.</numerusform>
            <numerusform>There is no telling %n of its cards apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts are missing from %n of its pictures.</source>
        <translation>
            <numerusform>Parts are missing from %n of its pictures.</numerusform>
            <numerusform>Parts are missing from %n of its pictures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::DailyWords</name>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Streak: %n day.</numerusform>
            <numerusform>Streak: %n days in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guesses.</source>
        <translation>
            <numerusform>%n guess.</numerusform>
            <numerusform>%n guesses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckMaker</name>
    <message numerus="yes">
        <source>%Ln thing(s) did not become a pair.</source>
        <translation>
            <numerusform>%Ln thing did not become a pair.</numerusform>
            <numerusform>%Ln things did not become pairs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftWords</name>
    <message numerus="yes">
        <source>%n pair(s).</source>
        <translation>
            <numerusform>%n pair.</numerusform>
            <numerusform>%n pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished.</source>
        <translation>
            <numerusform>%n unfinished.</numerusform>
            <numerusform>%n unfinished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped.</source>
        <translation>
            <numerusform>%n skipped.</numerusform>
            <numerusform>%n skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) that you changed now read differently. Your changes come back with the earlier choices.</source>
        <translation>
            <numerusform>%n pair that you changed now reads differently. Your changes come back with the earlier choices.</numerusform>
            <numerusform>%n pairs that you changed now read differently. Your changes come back with the earlier choices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n row(s).</source>
        <translation>
            <numerusform>Pasted %n row.</numerusform>
            <numerusform>Pasted %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be pasted: hidden, unreadable or too long for a card.</source>
        <translation>
            <numerusform>%n row could not be pasted: hidden, unreadable or too long for a card.</numerusform>
            <numerusform>%n rows could not be pasted: hidden, unreadable or too long for a card.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with only one card cannot be kept.</source>
        <translation>
            <numerusform>%n row with only one card cannot be kept.</numerusform>
            <numerusform>%n rows with only one card cannot be kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n pair(s) out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</source>
        <translation>
            <numerusform>This takes %n pair out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</numerusform>
            <numerusform>This takes %n pairs out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::GameTitles</name>
    <message numerus="yes">
        <source>%1, %n pairs</source>
        <translation>
            <numerusform>%1, %n pair</numerusform>
            <numerusform>%1, %n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::GameWords</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>You found all %1 pairs in %n guess.</numerusform>
            <numerusform>You found all %1 pairs in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n guesses.</source>
        <translation>
            <numerusform>%1 took %n guess.</numerusform>
            <numerusform>%1 took %n guesses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::LessonWords</name>
    <message numerus="yes">
        <source>Known, due in %n day(s)</source>
        <translation>
            <numerusform>Known, due in %n day</numerusform>
            <numerusform>Known, due in %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day(s).</source>
        <translation>
            <numerusform>Come back in %n day.</numerusform>
            <numerusform>Come back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::LibraryDialog</name>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln pair.</numerusform>
            <numerusform>%Ln pairs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::MissedPairsView</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::Narration</name>
    <message numerus="yes">
        <source>%1 cards in %n rows.</source>
        <extracomment>The number of cards, which is at least 4, then the number of rows.</extracomment>
        <translation>
            <numerusform>%1 cards in %n row.</numerusform>
            <numerusform>%1 cards in %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pair(s).</source>
        <translation>
            <numerusform>%1 has %n pair.</numerusform>
            <numerusform>%1 has %n pairs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::PairTable</name>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>Deleted %Ln row.</numerusform>
            <numerusform>Deleted %Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayerTitles</name>
    <message numerus="yes">
        <source>%1: %n pair(s)</source>
        <translation>
            <numerusform>%1: %n pair</numerusform>
            <numerusform>%1: %n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::PrintDialog</name>
    <message numerus="yes">
        <source>The whole deck, %n pair(s)</source>
        <translation>
            <numerusform>The whole deck, %n pair</numerusform>
            <numerusform>The whole deck, %n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board, %n pair(s)</source>
        <translation>
            <numerusform>This board, %n pair</numerusform>
            <numerusform>This board, %n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n sheet(s) of paper.</source>
        <translation>
            <numerusform>It takes %n sheet of paper.</numerusform>
            <numerusform>It takes %n sheets of paper.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewWords</name>
    <message numerus="yes">
        <source>%n guesses earlier</source>
        <translation>
            <numerusform>%n guess earlier</numerusform>
            <numerusform>%n guesses earlier</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::StatisticsDialog</name>
    <message numerus="yes">
        <source>Best: %n guesses</source>
        <translation>
            <numerusform>Best: %n guess</numerusform>
            <numerusform>Best: %n guesses</numerusform>
        </translation>
    </message>
</context>
</TS>
