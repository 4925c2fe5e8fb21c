#include "number_format.h"

#include "cell_text.h"

#include <chrono>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <map>
#include <ranges>

namespace cardmatch {
namespace {

using Part = NumberFormat::Part;
using Parts = std::vector<Part>;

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
        pattern += kind == Part::Kind::Digits ? code : "";
        number *= kind == Part::Kind::Percent ? 100 : 1;
    }
    // In a code such as 000-0000 the digits fill the groups from the right.
    std::string digits = digitsText(number, pattern);
    auto groups = std::ranges::count(parts, Part::Kind::Digits, &Part::kind);
    std::string text;
    for (const auto& [kind, code] : std::views::reverse(parts)) {
        if (kind == Part::Kind::Digits) {
            const auto start =
                --groups == 0 ? 0 : digits.size() - std::min(code.size(), digits.size());
            text.insert(0, digits, start);
            digits.erase(start);
        } else {
            text.insert(0, kind == Part::Kind::General ? generalNumber(number) : code);
        }
    }
    return text;
}

/// For a code such as dd, mmm or [h].
std::string timeText(const std::string& code, double days, bool isFrom1904, bool twelveHours) {
    using std::chrono::year;
    constexpr auto names =
        "Sunday Monday Tuesday Wednesday Thursday Friday Saturday January February "
        "March April May June July August September October November December";
    const std::int64_t seconds = std::llround(days * 86'400);
    const std::int64_t hour = seconds / 3600 % 24;
    // Spreadsheets count a 29 February 1900, which never was.
    const std::chrono::sys_days dayZero =
        isFrom1904 ? year(1904) / 1 / 1 : year(1899) / 12 / (days < 61 ? 31 : 30);
    const std::chrono::year_month_day date(dayZero + std::chrono::days(seconds / 86'400));
    if (code == "am/pm") {
        return hour < 12 ? "AM" : "PM";
    }
    if (code[0] == '[') {
        const int unit = code[1] == 'h' ? 3600 : (code[1] == 'm' ? 60 : 1);
        return zeroPadded(std::to_string(seconds / unit), code.size() - 2);
    }
    if (code.starts_with("mmm") || code.starts_with("ddd")) {
        const unsigned index =
            code[0] == 'd' ? std::chrono::weekday(date).c_encoding() : 6 + unsigned{date.month()};
        return split(names, " ").at(index).substr(0, code.size() == 3 ? 3 : std::string::npos);
    }
    const std::map<char, std::int64_t> fields{
        {'y', int{date.year()} % (code.size() > 2 ? 10'000 : 100)},
        {'m', unsigned{date.month()}},
        {'d', unsigned{date.day()}},
        {'h', twelveHours ? (hour + 11) % 12 + 1 : hour},
        {'n', seconds / 60 % 60},
        {'s', seconds % 60}};
    return zeroPadded(std::to_string(fields.at(code[0])), code[0] == 'y' ? 2 : code.size());
}

/// "m" is minutes after hours or before seconds, and otherwise the month.
void markMinutes(Parts& parts) {
    Part* before = nullptr;
    for (Part& part : parts) {
        if (part.kind == Part::Kind::DateTime && before != nullptr) {
            Part& minutes = contains(before->text, "h") ? part : *before;
            if (isOneOf(minutes.text, "m mm") && (&minutes == &part || contains(part.text, "s"))) {
                std::ranges::fill(minutes.text, 'n');
            }
        }
        before = part.kind == Part::Kind::DateTime ? &part : before;
    }
}

/// Whether these functions would show the number as a spreadsheet does.
bool isUnderstood(const Parts& parts) {
    using enum Part::Kind;
    const auto count = [&](Part::Kind kind) {
        return std::ranges::count(parts, kind, &Part::kind);
    };
    const bool mustStandAlone = std::ranges::any_of(
        parts, [](const Part& part) { return part.kind == Digits && matches(part.text, "[e/]"); });
    return count(Unknown) == 0 && count(Digits) * count(DateTime) == 0 &&
           (!mustStandAlone || count(Digits) == 1);
}

} // namespace

NumberFormat::NumberFormat(const std::string& code) {
    using enum Part::Kind;
    constexpr std::size_t longestCode = 255;
    // A space in a fraction may be written in three ways.
    constexpr auto spaceInFraction = R"((?<=[#0?])(?:\\ |" ")(?=[#0?]+/))";
    // Conditions, other digits and calendars, eras, scaling by thousands and engineering notation.
    constexpr auto unknown =
        R"((?i)^(?:\[(?:[<>=]|DBNum|NatNum|~|\$[^-]*-[0-9A-F]{7})|[abeg]$|m{5}))"
        R"(|^[#0?,.]+,$|^[#0?,]{2,}\.[#0?]*E)";
    constexpr auto foreignNames =
        R"((?i)\[\$-(?![0-9A-F]*09\]|en|F800|x-sys)[^\]]+\].*(?:mmm|ddd))";
    // Its groups are three kinds of literal, a time, General, digits and any other character.
    constexpr auto token =
        R"re((?i)"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(\[(?:h+|m+|s+)\]|AM/PM|y+|m+|d+|h+|s+))re"
        R"(|\[[^\]]*\]|[_*].|(General|@)|((?:[#0?]+ +)?[#0?]+/[#?\d]+|\.?[#0?][#0?,.]*(?:E[+-]0+)?)|(.))";
    if (code.size() > longestCode || matches(code, foreignNames)) {
        return;
    }
    for (const auto& [start, groups] :
         allMatches(code.empty() ? "General" : replaceMatches(code, spaceInFraction, " "), token)) {
        if (groups[0] == ";") {
            sections_.emplace_back();
        } else if (matches(groups[0], unknown)) {
            sections_.back().push_back({Unknown, {}});
        } else if (!groups[4].empty() || !groups[6].empty()) {
            sections_.back().push_back(
                {groups[4].empty() ? Digits : DateTime, asciiLower(groups[0])});
        } else {
            const Part::Kind kind = groups[0] == "%" ? Percent : Literal;
            sections_.back().push_back({groups[5].empty() ? kind : General,
                                        groups[1] + groups[2] + groups[3] + groups[7]});
        }
    }
    std::ranges::for_each(sections_, markMinutes);
    isUnderstood_ = std::ranges::all_of(sections_, isUnderstood);
}

std::optional<std::string> NumberFormat::show(double number, bool isFrom1904) const {
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (!isUnderstood_) {
        return std::nullopt;
    }
    const bool ownNegative = number < 0 && !valueAt(sections_, 1).empty();
    const Parts& parts =
        sections_[number == 0 && sections_.size() >= 3 ? 2 : static_cast<std::size_t>(ownNegative)];
    if (std::ranges::count(parts, Part::Kind::DateTime, &Part::kind) == 0) {
        return (number < 0 && !ownNegative ? "-" : "") +
               std::string(trimmed(numberText(std::abs(number), parts)));
    }
    if (number < 0 || number > lastDay) {
        return generalNumber(number);
    }
    const bool twelveHours = std::ranges::count(parts, "am/pm", &Part::text) > 0;
    std::string text;
    for (const auto& [kind, code] : parts) {
        text +=
            kind == Part::Kind::DateTime ? timeText(code, number, isFrom1904, twelveHours) : code;
    }
    return text;
}

// 14 and 22 follow the reader's region in a spreadsheet, so they get the form that all can read.
std::string builtInFormat(int id) {
    // From 0 on. Those that differ by region are empty.
    static const Texts codes =
        split(R"(General|0|0.00|#,##0|#,##0.00|||||0%|0.00%|0.00E+00|# ?/?|# ??)"
              R"(/??|yyyy-mm-dd|d-mmm-yy|d-mmm|mmm-yy|h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|)"
              R"(yyyy-mm-dd h:mm|||||||||||||||#,##0;(#,##0)|#,##0;(#,##0)|#,##0.00;(#,##0.00)|)"
              R"(#,##0.00;(#,##0.00)|||||mm:ss|[h]:mm:ss|||@)",
              "|");
    const bool isEastAsianDate = (id >= 27 && id <= 31) || (id >= 50 && id <= 58);
    const std::string& code = valueAt(codes, isEastAsianDate ? 14 : id);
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
