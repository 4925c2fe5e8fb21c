#include "sheet.h"

#include <QLocale>

#include <algorithm>

namespace cardmatch {

void Sheet::add(int number, QStringList cells, const QString& problem) {
    for (QString& cell : cells) {
        if (const QStringView trimmed = trimmedCell(cell); trimmed.size() != cell.size()) {
            cell = trimmed.toString();
        }
        characters_ += cell.size();
    }
    while (!cells.isEmpty() && (cells.last().isEmpty() || cells.size() > mostListColumns)) {
        lostColumns = lostColumns || !cells.last().isEmpty();
        cells.removeLast();
    }
    if (cells.isEmpty()) {
        return;
    }
    if (std::ssize(rows_) == mostListRows) {
        throw FileError(ListMessages::tr("%1 has more than %2 rows. Split it into smaller lists.")
                            .arg(source_, QLocale().toString(mostListRows)));
    }
    if (characters_ > mostListBytes) {
        throw tooLargeError(source_);
    }
    cells.squeeze();
    if (problem.isEmpty()) {
        width_ = std::max(width_, static_cast<int>(cells.size()));
    }
    rows_.push_back({number, std::move(cells), problem});
}

QString Sheet::where(int number) const {
    return (unit == Unit::Line ? ListMessages::tr("line %1") : ListMessages::tr("row %1"))
        .arg(number);
}

QStringView trimmedCell(QStringView text) {
    const auto isBlank = [](QChar c) { return c.isSpace() || c == u'\u200B' || c == u'\uFEFF'; };
    while (!text.isEmpty() && isBlank(text.front())) {
        text = text.sliced(1);
    }
    while (!text.isEmpty() && isBlank(text.back())) {
        text.chop(1);
    }
    return text;
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 60;
    if (text.size() <= longest) {
        return text.simplified();
    }
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest).simplified() + u'…';
}

FileError tooLargeError(const QString& source) {
    return FileError(
        ListMessages::tr(
            "%1 is too large: a word list can have %2 MB. Split it into smaller lists.")
            .arg(source, QString::number(mostListBytes / 1'000'000)));
}

} // namespace cardmatch
