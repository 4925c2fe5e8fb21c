#include "anki.h"

#include "separators.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace cardmatch {
namespace {

const QRegularExpression& soundTag() {
    static const QRegularExpression tag(R"(\[(?:sound|anki:play):[^\][]*+\])");
    return tag;
}

QHash<QString, char32_t> makeEntities() {
    QHash<QString, char32_t> entities{
        {"amp", U'&'},   {"lt", U'<'},    {"gt", U'>'},     {"quot", U'"'},  {"apos", U'\''},
        {"ndash", U'–'}, {"mdash", U'—'}, {"hellip", U'…'}, {"lsquo", U'‘'}, {"rsquo", U'’'},
        {"ldquo", U'“'}, {"rdquo", U'”'}, {"bdquo", U'„'},  {"euro", U'€'},  {"oelig", U'œ'},
        {"OElig", U'Œ'}, {"bull", U'•'},  {"rarr", U'→'},   {"larr", U'←'},  {"minus", U'−'}};
    const QString latin1 =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
        "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
        "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
        "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
        "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
        "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
        "divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
    char32_t code = U'\u00A0';
    for (const QString& name : latin1.split(u' ')) {
        entities.insert(name, code++);
    }
    return entities;
}

QString withEntitiesDecoded(const QString& text) {
    static const QRegularExpression entity(R"(&(?:#(\d{1,7})|#[xX]([[:xdigit:]]{1,6})|(\w+));)");
    static const QHash<QString, char32_t> named = makeEntities();
    QString decoded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        const char32_t code = match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16) +
                              named.value(match.captured(3));
        if (code >= U'\t' && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code)) {
            decoded += text.mid(done, match.capturedStart() - done) + QString::fromUcs4(&code, 1);
            done = match.capturedEnd();
        }
    }
    return decoded + text.mid(done);
}

/// Qt's own reader of HTML is in Qt Gui, and needs fonts.
QString textOfHtml(QString html) {
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression unseen(
        R"(<(style|script|rt|rp)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$))", options);
    static const QRegularExpression lineBreak(R"(</?(?:br|div|p|li|tr|hr|h\d)\b[^<>]*+>)", options);
    static const QRegularExpression tag(R"(</?[a-z](?:"[^"<]*+"|[^<>])*+>)", options);
    static const QRegularExpression picture(
        R"re(<img\b[^<>]*?\bsrc=(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re", options);

    const QString pictureName = picture.match(html).captured(1);
    html.remove(unseen).replace(lineBreak, "\n").remove(tag);
    QStringList lines = withEntitiesDecoded(html).split(u'\n');
    for (QString& line : lines) {
        line = line.simplified();
    }
    lines.removeAll(QString());
    return lines.isEmpty() ? QUrl::fromPercentEncoding(withEntitiesDecoded(pictureName).toUtf8())
                           : lines.join(u'\n');
}

} // namespace

bool AnkiHeader::read(QStringView line) {
    static const QRegularExpression declaration(
        "^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) "
        "column):(.*)$",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = declaration.match(line.toString());
    if (!match.hasMatch()) {
        return false;
    }
    const QString key = match.captured(1).toLower();
    const QString value = match.captured(2);
    // A spreadsheet that saves the file again pads these lines with separators.
    const QString word =
        value.section(QRegularExpression(R"(\W)"), 0, 0, QString::SectionSkipEmpty);
    if (key == "separator" && !value.isEmpty()) {
        separator = word.isEmpty() ? value.trimmed().leftJustified(1, value[0], true)
                                   : separatorNamed(word);
    } else if (key == "html") {
        html = word.toLower() == "true";
    } else if (key == "columns") {
        columnNames = value;
    } else if (key.endsWith(" column")) {
        bookkeeping.insert(word.toInt() - 1);
    }
    present = true;
    return true;
}

QString ankiFieldText(QString field, bool html) {
    if (field.contains(u'[')) {
        field.remove(soundTag());
    }
    return html && (field.contains(u'<') || field.contains(u'&')) ? textOfHtml(field) : field;
}

bool hasAnkiSound(QStringView text) {
    return text.contains(soundTag());
}

} // namespace cardmatch
