#include "number_format.h"

#include <QCache>
#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <vector>

namespace cardmatch {
namespace {

struct FormatPart {
    enum class Kind { Literal, Percent, Digits, Time, General, Unknown };

    Kind kind;
    QString text;
};

using FormatParts = std::vector<FormatPart>;

/// The sections of a code, which are for positive numbers, negative ones and zero.
std::vector<FormatParts> parseFormat(QString code) {
    // A space in a fraction may be written in three ways.
    static const QRegularExpression spaceInFraction(R"((?<=[#0?])(?:\\ |" ")(?=[#0?]+/))");
    // Conditions, other digits and calendars, and letters that stand for eras and the like.
    static const QRegularExpression unknown(
        R"(^(?:\[(?:[<>=]|DBNum|NatNum|~|\$[^-]*-[[:xdigit:]]{7})|[abeg]$|m{5}))",
        QRegularExpression::CaseInsensitiveOption);
    code.replace(spaceInFraction, " ");
    static const QRegularExpression token(
        R"re("(?<literal>[^"]*)"|\\(?<escaped>.)|\[\$(?<currency>[^\]-]*)[^\]]*\])re"
        R"(|(?<time>\[(?:h+|m+|s+)\]|AM/PM|y+|m+|d+|h+|s+)|\[[^\]]*\]|[_*].|(?<general>General|@))"
        R"(|(?<digits>(?:[#0?]+ +)?[#0?]+/[#?\d]+|\.?[#0?][#0?,.]*(?:E[+-]0+)?)|(?<other>.))",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<FormatParts> sections(1);
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        if (match.captured() == ";") {
            sections.emplace_back();
        } else if (match.captured().contains(unknown)) {
            sections.back().push_back({FormatPart::Kind::Unknown, {}});
        } else if (match.captured() == "%") {
            sections.back().push_back({FormatPart::Kind::Percent, "%"});
        } else if (match.hasCaptured(u"time")) {
            sections.back().push_back({FormatPart::Kind::Time, match.captured().toLower()});
        } else if (match.hasCaptured(u"digits")) {
            sections.back().push_back({FormatPart::Kind::Digits, match.captured().toUpper()});
        } else if (match.hasCaptured(u"general")) {
            sections.back().push_back({FormatPart::Kind::General, {}});
        } else {
            sections.back().push_back({FormatPart::Kind::Literal,
                                       match.captured(u"literal") + match.captured(u"escaped") +
                                           match.captured(u"currency") + match.captured(u"other")});
        }
    }
    return sections;
}

QString zeroPadded(qint64 number, qsizetype digits) {
    return QString::number(number).rightJustified(digits, u'0');
}

QString fractionText(double number, const QString& pattern) {
    const double whole = pattern.contains(u' ') ? std::floor(number) : 0;
    const double rest = number - whole;
    const QString below = pattern.section(u'/', 1);
    int denominator = below.toInt();
    if (denominator <= 0) {
        const auto error = [&](int d) { return std::abs(rest - std::round(rest * d) / d); };
        const int limit = below.size() == 1 ? 10 : below.size() == 2 ? 100 : 1000;
        denominator = 1;
        for (int candidate = 2; candidate < limit; ++candidate) {
            denominator = error(candidate) < error(denominator) - 1e-12 ? candidate : denominator;
        }
    }
    const double numerator = std::round(rest * denominator);
    if (numerator == 0 || (pattern.contains(u' ') && numerator == denominator)) {
        return generalNumber(whole + numerator / denominator);
    }
    const QString fraction = generalNumber(numerator) + u'/' + QString::number(denominator);
    return whole == 0 ? fraction : generalNumber(whole) + u' ' + fraction;
}

QString digitsText(double number, QString pattern) {
    if (pattern.contains(u'/')) {
        return fractionText(number, pattern);
    }
    for (; pattern.endsWith(u','); pattern.chop(1)) {
        number /= 1000;
    }
    const QString before = pattern.section(u'.', 0, 0);
    const QString after = pattern.section(u'E', 0, 0).section(u'.', 1);
    const auto decimals = static_cast<int>(after.size());
    if (pattern.contains(u'E')) {
        return QString::number(number, 'E', decimals);
    }
    // Spreadsheets round 1.005 up, though the nearest double is just below it.
    const double scale = std::pow(10.0, decimals);
    const double rounded = std::round(generalNumber(number * scale).toDouble()) / scale;
    const QString digits = QString::number(rounded, 'f', decimals);
    QString whole = digits.section(u'.', 0, 0);
    QString fraction = digits.section(u'.', 1);
    whole = (whole == "0" ? QString() : whole).rightJustified(before.count(u'0'), u'0');
    for (qsizetype at = whole.size() - 3; before.contains(u',') && at > 0; at -= 3) {
        whole.insert(at, u',');
    }
    while (fraction.size() > after.count(u'0') && fraction.endsWith(u'0')) {
        fraction.chop(1);
    }
    return fraction.isEmpty() ? whole : whole + u'.' + fraction;
}

QString numberText(double number, const FormatParts& parts) {
    QString pattern;
    for (const FormatPart& part : parts) {
        pattern += part.kind == FormatPart::Kind::Digits ? part.text : QString();
        number *= part.kind == FormatPart::Kind::Percent ? 100 : 1;
    }
    // In a code such as 000-0000 the digits fill the groups from the right.
    QString digits = digitsText(number, pattern);
    auto groups = std::ranges::count(parts, FormatPart::Kind::Digits, &FormatPart::kind);
    QString text;
    for (const FormatPart& part : std::views::reverse(parts)) {
        if (part.kind == FormatPart::Kind::Digits) {
            const QString group = --groups == 0 ? digits : digits.right(part.text.size());
            digits.chop(group.size());
            text.prepend(group);
        } else {
            text.prepend(part.kind == FormatPart::Kind::General ? generalNumber(number)
                                                                : part.text);
        }
    }
    return text;
}

/// "m" is minutes after hours or before seconds, and otherwise the month.
bool meansMinutes(const FormatParts& parts, FormatParts::const_iterator part) {
    const auto isTime = [](const FormatPart& other) {
        return other.kind == FormatPart::Kind::Time;
    };
    const auto before = std::find_if(std::make_reverse_iterator(part), parts.rend(), isTime);
    const auto after = std::find_if(part + 1, parts.end(), isTime);
    return (before != parts.rend() && before->text.contains(u'h')) ||
           (after != parts.end() && after->text.contains(u's'));
}

QString timeText(double days, const FormatParts& parts, DateEpoch epoch) {
    const qint64 seconds = std::llround(days * 86'400);
    // Spreadsheets count a 29 February 1900, which never was.
    const QDate dayZero =
        epoch == DateEpoch::Of1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 61 ? 31 : 30);
    const QDate date = dayZero.addDays(seconds / 86'400);
    const qint64 hour = seconds / 3600 % 24;
    const bool twelveHours = std::ranges::count(parts, QString("am/pm"), &FormatPart::text) > 0;
    QString text;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const QString& code = part->text;
        if (part->kind != FormatPart::Kind::Time) {
            text += code;
        } else if (code == "am/pm") {
            text += hour < 12 ? "AM" : "PM";
        } else if (code[0] == u'[') {
            const std::map<QChar, int> lengths{{u'h', 3600}, {u'm', 60}, {u's', 1}};
            text += zeroPadded(seconds / lengths.at(code[1]), code.size() - 2);
        } else if (code[0] == u'h') {
            text += zeroPadded(twelveHours ? (hour + 11) % 12 + 1 : hour, code.size());
        } else if (code[0] == u's') {
            text += zeroPadded(seconds % 60, code.size());
        } else if (code[0] == u'm' && code.size() <= 2 && meansMinutes(parts, part)) {
            text += zeroPadded(seconds / 60 % 60, code.size());
        } else {
            text += QLocale::c().toString(date, code.left(4).replace(u'm', u'M'));
        }
    }
    return text;
}

/// Whether these functions would show the number as a spreadsheet does.
bool isUnderstood(const FormatParts& parts) {
    using enum FormatPart::Kind;
    const auto count = [&](FormatPart::Kind kind) {
        return std::ranges::count(parts, kind, &FormatPart::kind);
    };
    return count(Unknown) == 0 && std::ranges::none_of(parts, [&](const FormatPart& part) {
               const bool hasExponent = part.text.contains(u'E');
               const bool isEngineering = hasExponent && part.text.indexOf(u'.') > 1;
               const bool mustStandAlone = hasExponent || part.text.contains(u'/');
               return part.kind == Digits &&
                      (count(Time) > 0 || isEngineering || (mustStandAlone && count(Digits) > 1));
           });
}

/// Null for a code that is not understood. A sheet uses a few codes for all its numbers, so each
/// is parsed once. The result lasts until the thread's next call.
const std::vector<FormatParts>* sectionsOf(const QString& code) {
    constexpr qsizetype codesKept = 200;
    thread_local QCache<QString, std::vector<FormatParts>> parsed(codesKept);
    if (!parsed.contains(code)) {
        parsed.insert(code, new std::vector(parseFormat(code)));
    }
    const std::vector<FormatParts>* const sections = parsed.object(code);
    return std::ranges::all_of(*sections, isUnderstood) ? sections : nullptr;
}

} // namespace

QString generalNumber(double number) {
    const QString text = QString::number(number, 'G', 15);
    const bool isSmall = std::abs(number) >= 1e-9 && std::abs(number) < 1;
    return isSmall ? QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest) : text;
}

std::optional<QString> builtInNumberFormat(int id) {
    // 14 and 22 follow the reader's region in a spreadsheet, so they get the form that all can
    // read.
    static const std::map<int, QString> codes{{0, ""},
                                              {1, "0"},
                                              {2, "0.00"},
                                              {3, "#,##0"},
                                              {4, "#,##0.00"},
                                              {9, "0%"},
                                              {10, "0.00%"},
                                              {11, "0.00E+00"},
                                              {12, "# ?/?"},
                                              {13, R"(# ??/??)"},
                                              {14, "yyyy-mm-dd"},
                                              {15, "d-mmm-yy"},
                                              {16, "d-mmm"},
                                              {17, "mmm-yy"},
                                              {18, "h:mm AM/PM"},
                                              {19, "h:mm:ss AM/PM"},
                                              {20, "h:mm"},
                                              {21, "h:mm:ss"},
                                              {22, "yyyy-mm-dd h:mm"},
                                              {37, "#,##0;(#,##0)"},
                                              {38, "#,##0;(#,##0)"},
                                              {39, "#,##0.00;(#,##0.00)"},
                                              {40, "#,##0.00;(#,##0.00)"},
                                              {45, "mm:ss"},
                                              {46, "[h]:mm:ss"},

                                              {49, "@"}};
    const bool isEastAsianDate = (id >= 27 && id <= 31) || (id >= 50 && id <= 58);
    const auto found = codes.find(isEastAsianDate ? 14 : id);
    return found == codes.end() ? std::nullopt : std::optional(found->second);
}

std::optional<QString> formatNumber(double number, const QString& code, DateEpoch epoch) {
    constexpr qsizetype longestCode = 255;
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (code.isEmpty() || !std::isfinite(number)) {
        return generalNumber(number);
    }
    const auto* const understood = code.size() <= longestCode ? sectionsOf(code) : nullptr;
    if (understood == nullptr) {
        return std::nullopt;
    }
    const std::vector<FormatParts>& sections = *understood;
    const bool ownNegative = number < 0 && sections.size() >= 2 && !sections[1].empty();
    const bool ownZero = number == 0 && sections.size() >= 3;
    const FormatParts& parts = sections[ownZero ? 2 : static_cast<std::size_t>(ownNegative)];
    if (std::ranges::count(parts, FormatPart::Kind::Time, &FormatPart::kind) > 0) {
        return number >= 0 && number <= lastDay ? timeText(number, parts, epoch)
                                                : generalNumber(number);
    }
    const QString text = numberText(std::abs(number), parts).trimmed();
    return number < 0 && !ownNegative ? u'-' + text : text;
}

} // namespace cardmatch
