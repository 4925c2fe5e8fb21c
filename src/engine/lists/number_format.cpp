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
    const double whole = contains(pattern, " ") ? std::floor(number) : 0;
    const double rest = number - whole;
    const std::string below = split(pattern, "/").back();
    int denominator = wholeNumberOf(below).value_or(0);
    if (denominator <= 0) {
        const auto error = [&](int d) { return std::abs(rest - std::round(rest * d) / d); };
        denominator = 1;
        for (int candidate = 2; candidate < std::min(std::pow(10, below.size()), 1000.0);
             ++candidate) {
            denominator = error(candidate) < error(denominator) - 1e-12 ? candidate : denominator;
        }
    }
    const double numerator = std::round(rest * denominator);
    if (numerator == 0 || (contains(pattern, " ") && numerator == denominator)) {
        return generalNumber(whole + numerator / denominator);
    }
    return joined({whole == 0 ? "" : generalNumber(whole),
                   generalNumber(numerator) + '/' + std::to_string(denominator)});
}

std::string digitsText(double number, std::string pattern) {
    if (contains(pattern, "/")) {
        return fractionText(number, pattern);
    }
    for (; pattern.ends_with(','); pattern.pop_back()) {
        number /= 1000;
    }
    const Texts wanted = split(pattern.substr(0, pattern.find('e')), ".");
    const auto decimals = static_cast<int>(valueAt(wanted, 1).size());
    if (contains(pattern, "e")) {
        return printed(number, 'E', decimals);
    }
    // Spreadsheets round 1.005 up, though the nearest double is just below it.
    const double scale = std::pow(10.0, decimals);
    const Texts digits =
        split(printed(std::round(decimalOf(generalNumber(number * scale)).value_or(0)) / scale, 'f',
                      decimals),
              ".");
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
    for (const Part& part : parts) {
        pattern += part.kind == Part::Kind::Digits ? part.text : "";
        number *= part.kind == Part::Kind::Percent ? 100 : 1;
    }
    // In a code such as 000-0000 the digits fill the groups from the right.
    std::string digits = digitsText(number, pattern);
    auto groups = std::ranges::count(parts, Part::Kind::Digits, &Part::kind);
    std::string text;
    for (const Part& part : std::views::reverse(parts)) {
        if (part.kind == Part::Kind::Digits) {
            const std::size_t start =
                --groups == 0 ? 0 : digits.size() - std::min(part.text.size(), digits.size());
            text.insert(0, digits, start);
            digits.erase(start);
        } else {
            text.insert(0, part.kind == Part::Kind::General ? generalNumber(number) : part.text);
        }
    }
    return text;
}

/// "m" is minutes after hours or before seconds, and otherwise the month.
bool meansMinutes(const Parts& parts, Parts::const_iterator part) {
    const auto isTime = [](const Part& other) { return other.kind == Part::Kind::DateTime; };
    const auto before = std::find_if(std::make_reverse_iterator(part), parts.rend(), isTime);
    const auto after = std::find_if(part + 1, parts.end(), isTime);
    return (before != parts.rend() && contains(before->text, "h")) ||
           (after != parts.end() && contains(after->text, "s"));
}

/// For a code of y, m or d.
std::string dateText(std::chrono::sys_days day, const std::string& code) {
    constexpr auto months =
        "January February March April May June July August September October November December";
    const std::chrono::year_month_day date(day);
    const unsigned number{code[0] == 'd' ? static_cast<unsigned>(date.day())
                                         : static_cast<unsigned>(date.month())};
    if (code[0] == 'y') {
        return std::to_string(static_cast<int>(date.year())).substr(code.size() > 2 ? 0 : 2);
    }
    if (code.size() <= 2) {
        return zeroPadded(std::to_string(number), code.size());
    }
    const std::string name =
        code[0] == 'm' ? split(months, " ").at(number - 1)
                       : split("Sunday Monday Tuesday Wednesday Thursday Friday Saturday", " ")
                             .at(std::chrono::weekday(day).c_encoding());
    return code.size() == 3 ? name.substr(0, 3) : name;
}

std::string timeText(double days, const Parts& parts, DateEpoch epoch) {
    using std::chrono::year;
    const std::int64_t seconds = std::llround(days * 86'400);
    // Spreadsheets count a 29 February 1900, which never was.
    const std::chrono::sys_days dayZero =
        epoch == DateEpoch::Of1904 ? year(1904) / 1 / 1 : year(1899) / 12 / (days < 61 ? 31 : 30);
    const std::int64_t hour = seconds / 3600 % 24;
    const bool twelveHours = std::ranges::count(parts, "am/pm", &Part::text) > 0;
    std::string text;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const std::string& code = part->text;
        if (part->kind != Part::Kind::DateTime) {
            text += code;
        } else if (code == "am/pm") {
            text += hour < 12 ? "AM" : "PM";
        } else if (code[0] == '[') {
            const std::map<char, int> lengths{{'h', 3600}, {'m', 60}, {'s', 1}};
            text += zeroPadded(std::to_string(seconds / lengths.at(code[1])), code.size() - 2);
        } else if (code[0] == 'h') {
            text +=
                zeroPadded(std::to_string(twelveHours ? (hour + 11) % 12 + 1 : hour), code.size());
        } else if (code[0] == 's' ||
                   (code[0] == 'm' && code.size() <= 2 && meansMinutes(parts, part))) {
            text +=
                zeroPadded(std::to_string(seconds / (code[0] == 's' ? 1 : 60) % 60), code.size());
        } else {
            text += dateText(dayZero + std::chrono::days(seconds / 86'400), code);
        }
    }
    return text;
}

/// Whether these functions would show the number as a spreadsheet does.
bool isUnderstood(const Parts& parts) {
    using enum Part::Kind;
    const auto count = [&](Part::Kind kind) {
        return std::ranges::count(parts, kind, &Part::kind);
    };
    return count(Unknown) == 0 && std::ranges::none_of(parts, [&](const Part& part) {
               const bool hasExponent = contains(part.text, "e");
               const bool isEngineering =
                   hasExponent && contains(part.text, ".") && part.text.find('.') > 1;
               const bool mustStandAlone = hasExponent || contains(part.text, "/");
               return part.kind == Digits && (count(DateTime) > 0 || isEngineering ||
                                              (mustStandAlone && count(Digits) > 1));
           });
}

} // namespace

NumberFormat::NumberFormat(const std::string& code) {
    using enum Part::Kind;
    constexpr std::size_t longestCode = 255;
    // A space in a fraction may be written in three ways.
    constexpr auto spaceInFraction = R"((?<=[#0?])(?:\\ |" ")(?=[#0?]+/))";
    // Conditions, other digits and calendars, and letters that stand for eras and the like.
    constexpr auto unknown =
        R"((?i)^(?:\[(?:[<>=]|DBNum|NatNum|~|\$[^-]*-[0-9A-F]{7})|[abeg]$|m{5}))";
    constexpr auto foreignNames =
        R"((?i)\[\$-(?![0-9A-F]*09\]|en|F800|x-sys)[^\]]+\].*(?:mmm|ddd))";
    // Its groups are three kinds of literal, a time, General, digits and any other character.
    constexpr auto token =
        R"re((?i)"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(\[(?:h+|m+|s+)\]|AM/PM|y+|m+|d+|h+|s+))re"
        R"(|\[[^\]]*\]|[_*].|(General|@)|((?:[#0?]+ +)?[#0?]+/[#?\d]+|\.?[#0?][#0?,.]*(?:E[+-]0+)?)|(.))";
    if (code.size() > longestCode || matches(code, foreignNames)) {
        sections_ = {{{Unknown, {}}}};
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
}

NumberFormat NumberFormat::builtIn(int id) {
    // 14 and 22 follow the reader's region in a spreadsheet, so they get the form that all can
    // read.
    static const Texts codes = split(
        R"(General|0|0.00|#,##0|#,##0.00|g|g|g|g|0%|0.00%|0.00E+00|# ?/?|# ??)"
        R"(/??|yyyy-mm-dd|d-mmm-yy|d-mmm|mmm-yy|h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|yyyy-mm-dd h:mm)",
        "|");
    static const std::map<int, std::string> later{{37, "#,##0;(#,##0)"},
                                                  {38, "#,##0;(#,##0)"},
                                                  {39, "#,##0.00;(#,##0.00)"},
                                                  {40, "#,##0.00;(#,##0.00)"},
                                                  {45, "mm:ss"},
                                                  {46, "[h]:mm:ss"},
                                                  {49, "@"}};
    const bool isEastAsianDate = (id >= 27 && id <= 31) || (id >= 50 && id <= 58);
    const std::string& code =
        later.contains(id) ? later.at(id) : valueAt(codes, isEastAsianDate ? 14 : id);
    return NumberFormat(code.empty() ? "g" : code); // An era, which is not understood.
}

std::optional<std::string> NumberFormat::show(double number, DateEpoch epoch) const {
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (!std::ranges::all_of(sections_, isUnderstood)) {
        return std::nullopt;
    }
    const bool ownNegative = number < 0 && !valueAt(sections_, 1).empty();
    const Parts& parts =
        sections_[number == 0 && sections_.size() >= 3 ? 2 : static_cast<std::size_t>(ownNegative)];
    if (std::ranges::count(parts, Part::Kind::DateTime, &Part::kind) > 0) {
        return number >= 0 && number <= lastDay ? timeText(number, parts, epoch)
                                                : generalNumber(number);
    }
    return (number < 0 && !ownNegative ? "-" : "") +
           std::string(trimmed(numberText(std::abs(number), parts)));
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
