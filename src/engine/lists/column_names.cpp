#include "columns.h"
#include "list_host.h"

namespace cardmatch {
namespace {

// Each line, or each part between commas, holds the words for one meaning. Letter case and accents
// do not count.

/// A language's code comes first. Hosts know different names, so none is asked.
constexpr std::string_view languageNames = R"(
en english englisch ingles anglais inglese engels angielski engelska английский 英语 英文 英語 영어
es spanish spanisch espanol castellano espagnol spagnolo espanhol spaans hiszpanski испанский 西班牙语 スペイン語
fr french franzosisch franzoesisch frances francais francese frans francuski французский 法语 フランス語
de german deutsch aleman allemand tedesco alemao duits niemiecki tyska немецкий 德语 ドイツ語
it italian italiano italienisch italien italiaans wloski итальянский 意大利语
pt portuguese portugiesisch portugues portugais portoghese 葡萄牙语
nl dutch nederlands niederlandisch neerlandes holandes neerlandais olandese
ru russian русский russisch ruso russe russo rosyjski 俄语,uk ukrainian українська ukrainisch
pl polish polski polnisch polaco polones polonais polacco,tr turkish turkce turkisch turco turc
el greek ελληνικά griechisch griego grec greco,la latin latein lateinisch latino latijn
ar arabic العربية arabisch arabe arabo 阿拉伯语,he hebrew עברית,fa persian farsi فارسی,ur urdu اردو
zh chinese chinesisch chino chinois cinese mandarin 中文 简体中文 汉语 中国語 китайский,yue cantonese 粵語
ja japanese 日本語 japanisch japones japonais giapponese 日语 日文,ko korean 한국어 koreanisch coreano coreen 韩语
nb norwegian norsk norwegisch,sv swedish svenska,da danish dansk,fi finnish suomi,is icelandic islenska
cs czech cestina,sk slovak slovencina,sl slovenian slovenscina,hr croatian hrvatski,sr serbian српски
bs bosnian bosanski,bg bulgarian български,mk macedonian македонски,be belarusian беларуская,sq albanian shqip
hu hungarian magyar,ro romanian romana,et estonian eesti,lv latvian latviesu,lt lithuanian lietuviu,mt maltese malti
ga irish gaeilge,cy welsh cymraeg,gd gaelic gaidhlig,br breton brezhoneg,ca catalan catala,gl galician galego
eu basque euskara,lb luxembourgish letzebuergesch,eo esperanto,yi yiddish,ka georgian ქართული,hy armenian հայերեն
hi hindi हिन्दी,bn bengali bangla বাংলা,pa punjabi ਪੰਜਾਬੀ,gu gujarati,mr marathi,ta tamil தமிழ்,te telugu,kn kannada
ml malayalam,ne nepali,si sinhala,sa sanskrit,th thai ไทย,lo lao,km khmer,my burmese,bo tibetan,mn mongolian
vi vietnamese tieng_viet,id indonesian indonesia,ms malay melayu,fil filipino tagalog,mi maori,haw hawaiian
az azerbaijani,kk kazakh,uz uzbek,ku kurdish,ps pashto,sw swahili kiswahili,am amharic,ti tigrinya,so somali
af afrikaans,zu zulu isizulu,xh xhosa,yo yoruba,ig igbo,ha hausa,qu quechua,nv navajo)";

constexpr std::string_view sideNames = R"(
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
source original,target,foreign,native,first,second,last,key,value val,item,match
kanji hanzi character,symbol,synonym,antonym opposite,singular)";

constexpr std::string_view spareNames = R"(
id no nr n num number nummer numero index # № 序号
notes note notiz notizen nota notas comment comments remark remarks kommentar bemerkung 备注
example examples sentence beispiel beispielsatz ejemplo exemple 例句
tags tag category kategorie categoria categorie topic thema tema deck group set
lesson lektion leccion lecon unit chapter kapitel week page level difficulty
type pos gender genus genero genre article artikel wortart speech plural plurals mehrzahl pluriel
pronunciation aussprache pronunciacion prononciation pronuncia respelling ipa pinyin romaji furigana reading audio sound
transcription transcricao transcripcion transkription phonetic phonetics lautschrift транскрипция
rank rang frequency freq count url link slug guid uuid
date datum fecha added created score hint)";

/// Without letter case and accents.
std::string foldedName(const std::string& text) {
    return replaced(replaceMatches(listHost().decompose(listHost().plain(text)), R"(\p{Mn})"), "ł",
                    "l");
}

std::map<std::string, ColumnName> makeColumnNames() {
    using enum ColumnName::Kind;
    std::map<std::string, ColumnName> names;
    for (const auto& [table, kind] :
         {std::pair(languageNames, Language), {sideNames, Side}, {spareNames, Spare}}) {
        for (const std::string& line :
             split(foldedName(replaced(trimmed(table), "\n", ",")), ",")) {
            const Texts words = split(line, " ");
            for (auto word = words.begin() + (kind == Language ? 1 : 0); word != words.end();
                 ++word) {
                names[replaced(*word, "_", " ")] = {kind, words[0],
                                                    kind == Language ? words[0] : ""};
            }
        }
    }
    return names;
}

} // namespace

std::optional<ColumnName> recognizeColumnName(const std::string& cell) {
    constexpr std::size_t longestName = 50;
    static const std::map<std::string, ColumnName> names = makeColumnNames();
    if (lengthOf(cell) > longestName) {
        return std::nullopt;
    }
    // "WordReading" is two words, and what is in brackets is an aside.
    const std::string spaced = replaceMatches(cell, R"((?<=\p{Ll}\p{Ll})(?=\p{Lu}))", " ");
    Texts words = splitAtMatches(foldedName(spaced), R"(\(.*\)|\[.*\]|[^\p{L}\p{M}#№])");
    if (const auto whole = names.find(joined(words)); whole != names.end()) {
        // "Side 1" and "Side 2" are not translations of each other, and "Week 3" is no name.
        const auto& [kind, meaning, language] = whole->second;
        const bool numbered = matches(cell, R"(\d$)");
        return numbered && kind == ColumnName::Kind::Spare
                   ? std::nullopt
                   : std::optional(ColumnName{kind, numbered ? cell : meaning, language});
    }
    // Such as "Word in Spanish": every word must belong.
    std::erase_if(words, [](const std::string& word) {
        return word.empty() || isOneOf(word, "a b in en auf of part the my");
    });
    ColumnName name{ColumnName::Kind::Language, foldedName(cell)};
    Texts languages;
    for (const std::string& word : words) {
        const auto known = names.find(word);
        if (known == names.end()) {
            return std::nullopt;
        }
        name.kind = std::max(name.kind, known->second.kind);
        languages.push_back(known->second.language);
    }
    std::erase(languages, "");
    name.language = languages.size() == 1 ? languages[0] : "";
    return words.empty() ? std::nullopt : std::optional(name);
}

} // namespace cardmatch
