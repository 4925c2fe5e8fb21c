#include "column_names.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

// Each line holds the words for one meaning, in lower case and without accents.

/// QLocale knows a language's name in English and in itself, but not in a third language.
constexpr QStringView foreignLanguageNames = uR"(
english englisch ingles anglais inglese engels angielski engelska английский 英语 英文 英語 영어
spanish spanisch espanol castellano espagnol spagnolo espanhol spaans hiszpanski испанский 西班牙语 スペイン語
french franzosisch franzoesisch frances francais francese frans francuski французский 法语 フランス語
german aleman allemand tedesco alemao duits niemiecki tyska немецкий 德语 ドイツ語
italian italienisch italien italiaans wloski итальянский 意大利语
portuguese portugiesisch portugues portugais portoghese 葡萄牙语
dutch niederlandisch neerlandes holandes neerlandais olandese
russian russisch ruso russe russo rosyjski 俄语
polish polnisch polaco polonais polacco
turkish turkisch turco turc
greek griechisch griego grec greco
latin latein lateinisch latino latijn
arabic arabisch arabe arabo 阿拉伯语
chinese chinesisch chino chinois cinese mandarin 中文 汉语 中国語 китайский
japanese japanisch japones japonais giapponese 日语 日文
korean koreanisch coreano coreen 韩语
norwegian norsk norwegisch
persian farsi)";

constexpr QStringView sideNames = uR"(
word words wort worter palabra palabras mot mots parola palavra woord slowo слово 单词 词语 単語
vocabulary vocab vokabel vokabeln vocabulario vocabulaire 词汇
term terms begriff termino terme termine термин 术语
translation translations ubersetzung uebersetzung traduccion traduction traduzione traducao vertaling tlumaczenie перевод 翻译 訳
explanation erklarung explicacion explication
definition definitions definicion definizione definicao определение 定义
meaning meanings bedeutung significado signification sens significato betekenis значение 意思 释义 意味
question questions prompt frage pregunta domanda pergunta vraag вопрос 问题
answer answers response antwort respuesta reponse risposta resposta antwoord ответ 答案
front vorderseite anverso frente recto 正面
back ruckseite reverso dorso verso 背面
side seite lado face card karte tarjeta carte
column col spalte columna colonne field feld campo champ
language lang sprache idioma langue lingua
picture image photo bild foto imagen 图片
file filename datei archivo fichier
caption label bildunterschrift legende
name nombre nom nome
phrase expression ausdruck frase
problem sum aufgabe
solution result losung ergebnis solucion resultado resultat
country land pais pays state
capital hauptstadt capitale
text texte texto
source original
target
foreign
native
first
second
last
key
value val
item
match
kanji hanzi character
symbol
synonym
antonym opposite)";

constexpr QStringView spareNames = uR"(
id no nr n num number nummer numero index # № 序号
notes note notiz notizen nota notas comment comments remark remarks kommentar bemerkung 备注
example examples sentence beispiel beispielsatz ejemplo exemple 例句
tags tag category kategorie categoria categorie topic thema tema deck group set
lesson lektion leccion lecon unit chapter kapitel week page level difficulty
type pos gender genus genero genre article artikel wortart speech
pronunciation aussprache pronunciacion prononciation ipa pinyin romaji furigana reading audio sound
transcription transcricao transcripcion transkription phonetic phonetics lautschrift транскрипция
rank rang frequency freq count url link slug guid uuid
date datum fecha added created score hint)";

/// Without letter case and accents.
QString foldedName(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.toCaseFolded()
        .normalized(QString::NormalizationForm_D)
        .remove(accents)
        .replace(u'ł', u'l');
}

QHash<QString, ColumnName> makeColumnNames() {
    QHash<QString, ColumnName> names;
    for (int id = QLocale::C + 1; id <= QLocale::LastLanguage; ++id) {
        const auto language = static_cast<QLocale::Language>(id);
        const QString english = foldedName(QLocale::languageToString(language));
        names.insert(english, {ColumnName::Kind::Language, english});
        if (const QLocale locale(language); locale.language() == language) {
            names.insert(foldedName(locale.nativeLanguageName()), names.value(english));
        }
    }
    const auto add = [&](QStringView table, ColumnName::Kind kind) {
        for (const QString& line : foldedName(table.toString()).split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList words = line.split(u' ');
            for (const QString& word : words) {
                names.insert(word, {kind, words.first()});
            }
        }
    };
    add(foreignLanguageNames, ColumnName::Kind::Language);
    add(sideNames, ColumnName::Kind::Side);
    add(spareNames, ColumnName::Kind::Spare);
    names.remove(QString());
    return names;
}

} // namespace

std::optional<ColumnName> recognizeColumnName(const QString& cell) {
    constexpr qsizetype longestName = 50;
    static const QHash<QString, ColumnName> names = makeColumnNames();
    static const QRegularExpression aside(R"(\(.*\)|\[.*\])");
    static const QRegularExpression wordGap(R"([^\p{L}\p{M}#№]+)");
    static const QStringList fillers{"a", "b", "in", "en", "auf", "of", "part", "the", "my"};
    if (cell.size() > longestName) {
        return std::nullopt;
    }
    static const QRegularExpression hump(R"((?<=\p{Ll}{2})(?=\p{Lu}))"); // As in "WordReading".
    QStringList words = foldedName(QString(cell).replace(hump, " "))
                            .remove(aside)
                            .split(wordGap, Qt::SkipEmptyParts);
    if (const auto whole = names.constFind(words.join(u' ')); whole != names.cend()) {
        // "Side 1" and "Side 2" are not translations of each other.
        const bool numbered = cell.back().isDigit();
        if (numbered && whole->kind == ColumnName::Kind::Spare) {
            return std::nullopt; // "Week 3"
        }
        return ColumnName{whole->kind, numbered ? cell : whole->meaning};
    }
    // Such as "Word in Spanish": every word must belong.
    words.removeIf([](const QString& word) { return fillers.contains(word); });
    if (words.isEmpty() ||
        !std::ranges::all_of(words, [](const QString& word) { return names.contains(word); })) {
        return std::nullopt;
    }
    const auto kindOf = [](const QString& word) { return names.value(word).kind; };
    return ColumnName{kindOf(std::ranges::max(words, {}, kindOf)), foldedName(cell)};
}

} // namespace cardmatch
