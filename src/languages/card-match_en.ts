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
    <name>cardmatch::MainWindow</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>You found all %1 pairs in %n guess.</numerusform>
            <numerusform>You found all %1 pairs in %n guesses.</numerusform>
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
