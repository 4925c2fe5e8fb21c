#include "sheet.h"

#include "refusals.h"

#include <QLocale>

#include <algorithm>

namespace cardmatch {

SideFiles SheetRow::filesOf(int index) const {
    const SideFiles given = files.value(index);
    return given == SideFiles() ? fileNamedBy(cell(index)) : given;
}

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
        throw tooManyRowsError(source_);
    }
    if (characters_ > mostListBytes) {
        throw tooLargeError(source_);
    }
    cells.squeeze();
    if (problem.isEmpty()) {
        width_ = std::max(width_, static_cast<int>(cells.size()));
    }
    rows_.push_back({number, std::move(cells), problem});
    fullRows_ += problem.isEmpty() && rows_.back().filledCells() >= 2 ? 1 : 0;
}

void Sheet::addMixed(int number, const QList<MixedCell>& cells) {
    QStringList texts;
    QList<SideFiles> files;
    for (const MixedCell& cell : cells) {
        const SideFiles names{trimmedCell(cell.files.picture).toString(),
                              trimmedCell(cell.files.sound).toString()};
        if (names != SideFiles() && texts.size() < mostListColumns) {
            files.resize(texts.size());
            files.append(names);
        }
        const QString& name = names.picture.isEmpty() ? names.sound : names.picture;
        texts.append(trimmedCell(cell.text).isEmpty() ? name : cell.text);
    }
    add(number, std::move(texts));
    if (!files.isEmpty()) {
        rows_.back().files = std::move(files);
    }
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

QString excerpt(QStringList cells) {
    cells.removeAll(QString());
    return excerpt(cells.join(", "));
}

QString hiddenRowProblem(const QStringList& cells) {
    return ListMessages::tr("“%1” is hidden or filtered out.").arg(excerpt(cells));
}

QString tooLongProblem() {
    return ListMessages::tr("“%2” is too long: a card can have %1 characters.")
        .arg(QLocale().toString(longestCardText));
}

QString equationDoubt() {
    return ListMessages::tr("The document has equations or other objects, which cards cannot show "
                            "as they are. Check those pairs, or type them as text.");
}

} // namespace cardmatch
