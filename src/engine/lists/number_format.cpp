#include "number_format.h"

#include "cell_text.h"

#include <chrono>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <ranges>

namespace cardmatch {
namespace {

using Parts = std::vector<NumberFormat::Part>;

/// With a point, whatever the user's region has. std::to_chars would weigh 100 kB in a page.
std::string printed(double number, char style, int digits) {
    std::array<char, 600> text{};
    std::snprintf(text.data(), text.size(),
                  style == 'f' ? "%.*f" : (style == 'E' ? "%.*E" : "%.*G"), digits, number);
    return replaced(text.data(), std::localeconv()->decimal_point, ".");
}

std::string zeroPadded(const std::string& digits, std::size_t size) {
    return std::string(size - std::min(size, digits.size()), '0') + digits;
}

std::string fractionText(double number, const std::string& pattern) {
    const std::string below = split(pattern, "/").back();
    const int given = wholeNumberOf(below).value_or(0);
    const auto error = [&](int d) { return std::abs(number - std::round(number * d) / d); };
    int denominator = std::max(given, 1);
    for (int d = 2; given <= 0 && d < std::min(std::pow(10, below.size()), 1000.0); ++d) {
        denominator = error(d) < error(denominator) - 1e-12 ? d : denominator;
    }
    const double parts = std::round(number * denominator);
    const double whole = contains(pattern, " ") ? std::floor(parts / denominator) : 0;
    const double numerator = parts - whole * denominator;
    return joined(
        {whole == 0 && numerator > 0 ? "" : generalNumber(whole),
         numerator > 0 ? generalNumber(numerator) + '/' + std::to_string(denominator) : ""});
}

std::string digitsText(double number, const std::string& pattern) {
    const Texts wanted = split(pattern.substr(0, pattern.find('e')), ".");
    const auto decimals = static_cast<int>(valueAt(wanted, 1).size());
    if (contains(pattern, "/") || contains(pattern, "e")) {
        return contains(pattern, "/") ? fractionText(number, pattern)
                                      : printed(number, 'E', decimals);
    }
    // Spreadsheets round 1.005 up, though the nearest double is just below it.
    const double scale = std::pow(10.0, decimals);
    const double scaled = std::round(decimalOf(generalNumber(number * scale)).value_or(0));
    const Texts digits = split(printed(scaled / scale, 'f', decimals), ".");
    std::string whole = zeroPadded(digits[0] == "0" ? "" : digits[0], countOf(wanted[0], "0"));
    for (auto at = std::ssize(whole) - 3; contains(wanted[0], ",") && at > 0; at -= 3) {
        whole.insert(at, ",");
    }
    std::string fraction = valueAt(digits, 1);
    fraction.resize(std::max<std::size_t>(fraction.find_last_not_of('0') + 1,
                                          countOf(valueAt(wanted, 1), "0")));
    return fraction.empty() ? whole : whole + '.' + fraction;
}

std::string numberText(double number, const Parts& parts) {
    std::string pattern;
    for (const auto& [kind, code] : parts) {
        pattern += kind == '0' ? code : "";
        number *= kind == '%' ? 100 : 1;
    }
    // In a code such as 000-0000 the digits fill the groups from the right.
    std::string digits = digitsText(number, pattern);
    auto groups = std::ranges::count(parts, '0', &NumberFormat::Part::kind);
    std::string text;
    for (const auto& [kind, code] : std::views::reverse(parts)) {
        if (kind == '0') {
            const auto start =
                --groups == 0 ? 0 : digits.size() - std::min(code.size(), digits.size());
            text.insert(0, digits, start);
            digits.erase(start);
        } else {
            text.insert(0, kind == 'G' ? generalNumber(number) : code);
        }
    }
    return text;
}

constexpr std::string_view timeKinds = "ymdhnsHMSa";

std::string timeText(double days, const Parts& parts, bool isFrom1904) {
    using namespace std::chrono;
    static const Texts monthNames = split(
        "January February March April May June July August September October November December",
        " ");
    static const Texts dayNames =
        split("Sunday Monday Tuesday Wednesday Thursday Friday Saturday", " ");
    const std::int64_t time = std::llround(days * 86'400);
    // Spreadsheets count a 29 February 1900, which never was.
    const sys_days dayZero = isFrom1904 ? 1904y / 1 / 1 : 1899y / 12 / (days < 61 ? 31 : 30);
    const year_month_day date(dayZero + std::chrono::days(time / 86'400));
    const std::int64_t hour = time / 3600 % 24;
    const bool twelveHours = std::ranges::count(parts, 'a', &NumberFormat::Part::kind) > 0;
    const std::array<std::int64_t, 9> fields{// In the order of timeKinds.
                                             int{date.year()},
                                             unsigned{date.month()},
                                             unsigned{date.day()},
                                             twelveHours ? (hour + 11) % 12 + 1 : hour,
                                             time / 60 % 60,
                                             time % 60,
                                             time / 3600,
                                             time / 60,
                                             time};
    std::string text;
    for (const auto& [kind, code] : parts) {
        if (kind == 'a') {
            text += hour < 12 ? "AM" : "PM";
        } else if (code.size() > 2 && (kind == 'm' || kind == 'd')) {
            text += (kind == 'm' ? monthNames[fields[1] - 1] : dayNames[weekday(date).c_encoding()])
                        .substr(0, code.size() == 3 ? 3 : 9);
        } else if (const std::size_t field = timeKinds.find(kind); field < fields.size()) {
            const std::string digits = zeroPadded(std::to_string(fields.at(field)), code.size());
            text += kind == 'y' && code.size() <= 2 ? digits.substr(2) : digits;
        } else {
            text += code;
        }
    }
    return text;
}

/// Nothing if a spreadsheet would show it otherwise than these functions.
std::optional<Parts> partsOf(const std::string& section) {
    // Its groups are a literal, in three ways, and then a duration, a time, General and digits.
    constexpr auto token =
        R"re((?i)"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(h+|m+|s+)\]|(AM/PM|y+|m+|d+|h+|s+)|(General|@))re"
        R"(|((?:[#0?]+ +)?[#0?]+/[#?\d]+|\.?[#0?][#0?,.]*(?:E[+-]0+)?)|\[[^\]]*\]|[_*].|(.))";
    // Conditions, other digits and calendars, eras, scaling by thousands and engineering notation.
    constexpr auto unknown =
        R"((?i)^(?:\[(?:[<>=]|DBNum|NatNum|~|\$[^-]*-[0-9A-F]{7})|[abeg]$|m{5}))"
        R"(|^[#0?,.]+,$|^[#0?,]{2,}\.[#0?]*E)";
    Parts parts;
    std::string kinds; // Of the times and the digits, with / for digits that must stand alone.
    std::size_t last = 0;
    for (const auto& [start, groups] : allMatches(section, token)) {
        if (matches(groups[0], unknown)) {
            return std::nullopt;
        }
        const std::string code = asciiLower(groups[4] + groups[5] + groups[7]);
        if (code.empty()) {
            const char kind = groups[0] == "%" ? '%' : (groups[6].empty() ? '"' : 'G');
            parts.push_back({kind, groups[1] + groups[2] + groups[3] + groups[8]});
            continue;
        }
        char kind = !groups[7].empty()
                        ? '0'
                        : static_cast<char>(groups[4].empty() ? code[0] : code[0] - 'a' + 'A');
        // "m" is minutes after hours or before seconds, and otherwise the month.
        kind = isOneOf(code, "m mm") && kind == 'm' && matches(kinds, "[hH]$") ? 'n' : kind;
        if (code[0] == 's' && kinds.ends_with('m') && parts[last].text.size() <= 2) {
            parts[last].kind = 'n';
        }
        kinds += kind == '0' && matches(code, "[e/]") ? '/' : kind;
        last = parts.size();
        parts.push_back({kind, code});
    }
    return matches(kinds, "^(?:0*|/|[a-zA-Z]*)$") ? std::optional(parts) : std::nullopt;
}

} // namespace

NumberFormat::NumberFormat(const std::string& code) {
    constexpr std::size_t longestCode = 255;
    // A space in a fraction may be written in three ways.
    constexpr auto spaceInFraction = R"((?<=[#0?])(?:\\ |" ")(?=[#0?]+/))";
    constexpr auto foreignNames =
        R"((?i)\[\$-(?![0-9A-F]*09\]|en|F800|x-sys)[^\]]+\].*(?:mmm|ddd))";
    if (code.size() > longestCode || matches(code, foreignNames)) {
        return;
    }
    const std::string plain = code.empty() ? "General" : replaceMatches(code, spaceInFraction, " ");
    for (const Match& section : allMatches(plain + ';', R"re(((?:"[^"]*"|[\\_*].|[^;])*);)re")) {
        const std::optional<Parts> parts = partsOf(section.groups[1]);
        if (!parts) {
            sections_.clear();
            return;
        }
        sections_.push_back(*parts);
    }
}

std::optional<std::string> NumberFormat::show(double number, bool isFrom1904) const {
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (sections_.empty()) {
        return std::nullopt;
    }
    const bool ownNegative = number < 0 && !valueAt(sections_, 1).empty();
    const Parts& parts =
        sections_[number == 0 && sections_.size() >= 3 ? 2 : static_cast<std::size_t>(ownNegative)];
    if (std::ranges::any_of(parts, [](const Part& part) { return holds(timeKinds, part.kind); })) {
        return number >= 0 && number <= lastDay ? timeText(number, parts, isFrom1904)
                                                : generalNumber(number);
    }
    return (number < 0 && !ownNegative ? "-" : "") +
           std::string(trimmed(numberText(std::abs(number), parts)));
}

// 14 and 22 follow the reader's region in a spreadsheet, so they get the form that all can read.
std::string builtInFormat(int id) {
    static const Texts codes = split(
        R"(General|0|0.00|#,##0|#,##0.00|||||0%|0.00%|0.00E+00|# ?/?|# ??)"
        R"(/??|yyyy-mm-dd|d-mmm-yy|d-mmm|mmm-yy|h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|yyyy-mm-dd h:mm)",
        "|");
    static const Texts from37 = split("#,##0;(#,##0)|#,##0;(#,##0)|#,##0.00;(#,##0.00)|"
                                      "#,##0.00;(#,##0.00)|||||mm:ss|[h]:mm:ss|||@",
                                      "|");
    const bool isEastAsianDate = (id >= 27 && id <= 31) || (id >= 50 && id <= 58);
    const std::string& code = id >= 37 && !isEastAsianDate
                                  ? valueAt(from37, id - 37)
                                  : valueAt(codes, isEastAsianDate ? 14 : id);
    return code.empty() ? "g" : code; // An era, which is not understood.
}

std::string generalNumber(double number) {
    if (std::abs(number) < 1e-9 || std::abs(number) >= 1e-4) {
        return printed(number, 'G', 15);
    }
    const std::string text =
        printed(number, 'f', 14 - static_cast<int>(std::floor(std::log10(std::abs(number)))));
    return text.substr(0, text.find_last_not_of('0') + 1);
}

} // namespace cardmatch
