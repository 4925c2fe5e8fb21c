#include "stored_form.h"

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

} // namespace cardmatch
