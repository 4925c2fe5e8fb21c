#include "stored_form.h"

#include "likeness.h"

#include <charconv>

namespace cardmatch {
namespace {

std::string padded(std::int64_t number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

} // namespace

// GCC 12's library can neither format nor parse a date.
std::string isoDay(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    return padded(static_cast<int>(date.year()), 4) + '-' +
           padded(static_cast<unsigned>(date.month()), 2) + '-' +
           padded(static_cast<unsigned>(date.day()), 2);
}

std::string isoText(Date date) {
    const auto midnight = std::chrono::floor<std::chrono::days>(date);
    const std::chrono::hh_mm_ss time(date - midnight);
    return isoDay(midnight) + 'T' + padded(time.hours().count(), 2) + ':' +
           padded(time.minutes().count(), 2) + ':' + padded(time.seconds().count(), 2) + '.' +
           padded(time.subseconds().count(), 3) + 'Z';
}

std::optional<Date> parseIsoDate(const std::string& text) {
    if (text.size() != isoText({}).size()) {
        return std::nullopt;
    }
    const auto field = [&](int start, int length) {
        int number = 0;
        std::from_chars(&text[start], &text[start + length], number);
        return number;
    };
    using namespace std::chrono;
    const Date date = sys_days(year(field(0, 4)) / field(5, 2) / field(8, 2)) +
                      hours(field(11, 2)) + minutes(field(14, 2)) + seconds(field(17, 2)) +
                      Time(field(20, 3));
    return isoText(date) == text ? std::optional(date) : std::nullopt;
}

std::optional<std::chrono::sys_days> parseIsoDay(const std::string& text) {
    const auto date = parseIsoDate(text + "T00:00:00.000Z");
    return date ? std::optional(std::chrono::floor<std::chrono::days>(*date)) : std::nullopt;
}

std::string csvLine(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const char* quote = cell.find_first_of(",;\"\t\r\n") == std::string::npos ? "" : "\"";
        line.append(&cell == cells.data() ? "" : ",").append(quote);
        line.append(withSingleSpaces(cell).find_first_of("=+-@") == 0 ? "'" : "");
        for (const char byte : cell) {
            line.append(byte == '"' ? 2 : 1, byte);
        }
        line += quote;
    }
    return line + "\r\n";
}

} // namespace cardmatch
