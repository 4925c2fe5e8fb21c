#include "decoding.h"

#include "sheet.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <uchardet.h>

#include <algorithm>
#include <memory>

namespace cardmatch {
namespace {

constexpr qsizetype encodingSampleSize = 32'768;

QString decodedAs(const QByteArray& bytes, const QString& encoding) {
    // Without this flag, a broken letter at the very end would vanish.
    QStringDecoder decoder(encoding.toLatin1().constData(), QStringDecoder::Flag::Stateless);
    return decoder(bytes);
}

qsizetype countOf(const QRegularExpression& pattern, const QString& text) {
    qsizetype count = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext(); matches.next()) {
        ++count;
    }
    return count;
}

/// By a byte order mark, or by the zeros that UTF-16 has beside separators and Latin letters.
std::optional<QString> markedEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    const qsizetype units = std::min(bytes.size(), encodingSampleSize) / 2;
    qsizetype zerosFirst = 0;
    qsizetype zerosLast = 0;
    for (qsizetype unit = 0; unit < units; ++unit) {
        zerosFirst += bytes[2 * unit] == '\0' ? 1 : 0;
        zerosLast += bytes[2 * unit + 1] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zerosFirst, zerosLast);
    if (more > units / 10 && more > 4 * fewer) {
        return zerosLast > zerosFirst ? "UTF-16LE" : "UTF-16BE";
    }
    return std::nullopt;
}

/// Other encodings hardly ever form UTF-8 by chance, so a few damaged letters do not rule it out.
bool isUtf8(const QByteArray& bytes) {
    const QString text = decodedAs(bytes, "UTF-8");
    const qsizetype broken = text.count(QChar::ReplacementCharacter);
    return broken == 0 ||
           std::ranges::count_if(text, [](QChar c) { return c.unicode() > 127; }) >= 4 * broken;
}

/// The lines that tell encodings apart.
QByteArray linesBeyondAscii(const QByteArray& bytes) {
    const auto isHigh = [](char byte) { return static_cast<uchar>(byte) > 127; };
    QByteArray sample;
    for (qsizetype start = 0; start < bytes.size() && sample.size() < encodingSampleSize;) {
        const qsizetype newline = bytes.indexOf('\n', start);
        const qsizetype end = newline < 0 ? bytes.size() : newline + 1;
        if (std::any_of(bytes.begin() + start, bytes.begin() + end, isHigh)) {
            sample += bytes.mid(start, std::min(end - start, encodingSampleSize));
        }
        start = end;
    }
    return sample;
}

QString detectedEncoding(const QByteArray& sample) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    return QString::fromLatin1(uchardet_get_charset(detector.get()));
}

/// Whether the accented Latin letters could come from the languages of one region.
bool hasLettersOfOneRegion(const QString& text) {
    static const QRegularExpression region(
        "^(?:[àáâãäçèéêëìíîïñòóôõöùúûüÿœß]*|[æøåäöéüß]*|[áðéíóúýþæö]*|[çğıöşüâîûäß]*"
        "|[ąćęłńóśźżáčďéěíňřšťúůýžäôľĺŕőűöüăâîşţđß]*|[āčēģīķļņšūžąęėįųõäöüß]*)$");
    static const QRegularExpression others("[^ß-öø-ž]+");
    return text.toLower().remove(others).contains(region);
}

/// Counts what real words do not have, and wrongly decoded ones often do.
qsizetype oddities(const QString& text) {
    static const QRegularExpression odd(
        // Rare signs, and words of nothing but accents.
        R"([\x{80}-\x{9F}\x{FFFD}\p{Co}\x{FF61}-\x{FF9F}¢¤¦¨¬¯¸ˆ˜ˇ˘˛˝‡‰]|[À-ž](?=[À-ž]{2}))"
        // A capital inside a word.
        R"(|\p{Ll}(?=[^\P{Lu}A-Z])|[^\P{Ll}a-z](?=\p{Lu})|\p{Lu}(?=[^\P{Lu}A-Z]\p{Ll}))"
        // Two scripts in a word.
        R"(|[a-zA-Z](?=[^\P{L}\p{Latin}])|[^\P{L}\p{Latin}](?=[a-zA-Z]))"
        // A sign inside a word or at its edge.
        R"(|(?<=\p{L})[^\p{L}\p{M}\s -~’´·–—…、。，・](?=\p{L})|(?<=\p{L})[¹¾¿±¶]|[³§](?=\p{L}))");
    return countOf(odd, text) + (hasLettersOfOneRegion(text) ? 0 : 1);
}

/// uchardet is often wrong about a few words, so its answer has to compete.
QString legacyEncoding(const QByteArray& bytes) {
    constexpr int enoughToDetect = 30;
    const QByteArray sample = linesBeyondAscii(bytes);
    const auto evidence = std::ranges::count_if(sample, [](uchar byte) { return byte > 127; });
    QStringList candidates{"windows-1252", "windows-1250", "windows-1251", "windows-1254",
                           "macintosh",    "Shift_JIS",    "GB18030"};
    const QString detected = detectedEncoding(sample);
    // windows-1252 has every letter of ISO-8859-1, and is what such files really are.
    if (detected.compare("ISO-8859-1", Qt::CaseInsensitive) != 0) {
        candidates.insert(evidence >= enoughToDetect ? 0 : 1, detected);
    }
    candidates.removeIf([](const QString& name) { return !isKnownEncoding(name); });
    if (candidates.isEmpty()) {
        return "ISO-8859-1";
    }
    return std::ranges::min(candidates, {},
                            [&](const QString& name) { return oddities(decodedAs(sample, name)); });
}

bool looksBinary(QStringView text) {
    const QStringView start = text.left(encodingSampleSize);
    const auto controls = std::ranges::count_if(
        start, [](QChar c) { return c.unicode() < u' ' && !c.isSpace() && c != u'\x1A'; });
    return controls > start.size() / 50 + (start.contains(QChar::Null) ? 0 : 1);
}

QString wordAround(const QString& text, qsizetype position) {
    const auto inWord = [&](qsizetype at) { return text[at].isLetter() || text[at] > u'\x7F'; };
    qsizetype start = position;
    qsizetype end = position;
    while (start > 0 && inWord(start - 1)) {
        --start;
    }
    while (end < text.size() && inWord(end)) {
        ++end;
    }
    return excerpt(text.mid(start, end - start));
}

} // namespace

bool isKnownEncoding(const QString& name) {
    return !name.isEmpty() && QStringDecoder(name.toLatin1().constData()).isValid();
}

std::optional<DecodedText> decodeText(const QByteArray& bytes,
                                      const std::optional<QString>& encoding) {
    std::optional<QString> certain = encoding ? encoding : markedEncoding(bytes);
    if (!certain && isUtf8(bytes)) {
        certain = "UTF-8";
    }
    DecodedText decoded{.encoding = certain ? *certain : legacyEncoding(bytes)};
    decoded.text = decodedAs(bytes, decoded.encoding);
    const QString& text = decoded.text;
    if (looksBinary(text)) {
        return std::nullopt;
    }
    if (const qsizetype broken = text.indexOf(QChar::ReplacementCharacter); broken >= 0) {
        decoded.doubt = ListMessages::tr("Some letters, as in “%1”, are not valid %2. Choose "
                                         "another encoding (--encoding).")
                            .arg(wordAround(text, broken), decoded.encoding);
    } else if (!certain) {
        const auto* const letter = std::ranges::find_if(text, [](QChar c) { return c > u'\x7F'; });
        decoded.doubt = ListMessages::tr("The file does not say its encoding, and was read as %1. "
                                         "If “%2” looks wrong, choose another (--encoding).")
                            .arg(decoded.encoding, wordAround(text, letter - text.begin()));
    }
    return decoded;
}

QStringList usualEncodings() {
    QStringList names{"UTF-8",        "UTF-16LE",     "UTF-16BE",     "windows-1252",
                      "windows-1250", "windows-1251", "windows-1253", "windows-1254",
                      "windows-1255", "windows-1256", "windows-1257", "macintosh",
                      "IBM850",       "KOI8-R",       "Shift_JIS",    "GB18030",
                      "Big5",         "EUC-KR"};
    names.removeIf([](const QString& name) { return !isKnownEncoding(name); });
    return names;
}

} // namespace cardmatch
