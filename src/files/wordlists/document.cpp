#include "document.h"

#include "refusals.h"
#include "sheet.h"

#include <algorithm>

namespace cardmatch {
namespace {

constexpr int lastDocumentRow = 1 << 24;

} // namespace

void DocumentBuilder::addText(const QString& text, Script script) {
    spend(text.size());
    openText() += inScript(text, script);
}

void DocumentBuilder::addFlowingText(QStringView text, Script script) {
    const QString& before = openText();
    bool afterSpace = before.isEmpty() || before.back().isSpace();
    QString collapsed;
    for (const QChar c : text) {
        const bool isSpace = c <= u' ';
        if (!isSpace || !afterSpace) {
            collapsed += isSpace || c == QChar::Nbsp ? u' ' : c;
        }
        afterSpace = isSpace;
    }
    addText(collapsed, script);
}

void DocumentBuilder::addPicture(const QString& name) {
    if (name.isEmpty()) {
        return;
    }
    spend(name.size());
    if (Cell* const cell = openCell()) {
        cell->picture = cell->picture.isEmpty() ? name : cell->picture;
    } else if (document_.pictures.size() < mostListRows) {
        document_.pictures.append(name);
    }
}

void DocumentBuilder::addDoubt(const QString& doubt) {
    if (!document_.doubts.contains(doubt)) {
        document_.doubts.append(doubt);
    }
}

void DocumentBuilder::endLine() {
    if (Cell* const cell = openCell()) {
        while (cell->text.endsWith(u' ')) {
            cell->text.chop(1);
        }
        if (!cell->text.endsWith(u'\n')) {
            cell->text += u'\n';
        }
    } else if (const QString line = std::exchange(line_, {}); !trimmedCell(line).isEmpty()) {
        document_.text += line + u'\n';
    }
}

void DocumentBuilder::endParagraph() {
    if (openCell() == nullptr && trimmedCell(line_).isEmpty() && !document_.text.isEmpty()) {
        document_.text += u'\n';
    }
    endLine();
}

void DocumentBuilder::endHeading() {
    if (openCell() == nullptr && !trimmedCell(line_).isEmpty()) {
        if (std::ssize(document_.headings) == mostListRows) {
            throw tooManyRowsError(source_);
        }
        document_.headings.push_back(
            {std::exchange(line_, {}).simplified(), document_.text.size()});
    }
    endParagraph();
}

void DocumentBuilder::beginTable(const QString& name, bool hidden) {
    endLine();
    const QString heading = document_.headings.empty() ? QString() : document_.headings.back().text;
    open_.push_back({.table = {name.isEmpty() ? heading : name, hidden}});
}

void DocumentBuilder::beginCell() {
    if (!open_.empty() && !open_.back().cell) {
        endLine();
        open_.back().cell.emplace();
    }
}

void DocumentBuilder::endCell(CellExtent extent) {
    const Cell* const cell = openCell();
    if (!cell) {
        return;
    }
    QString text = trimmedCell(cell->text).toString();
    if (text.isEmpty()) {
        text = cell->picture;
    } else if (!cell->picture.isEmpty()) {
        addDoubt(ListMessages::tr("Some cells have a picture beside their text, and only the text "
                                  "was used. To use the pictures, give them a column of their "
                                  "own."));
    }
    OpenTable& open = open_.back();
    open.cell.reset();
    // One cell past the limit is enough to tell that some are lost.
    constexpr int widest = mostListColumns + 1;
    open.coveredUntil.resize(widest);
    while (open.cells.size() < widest && open.coveredUntil[open.cells.size()] > open.rowsEnded) {
        open.cells.append(QString());
    }
    const int width = std::max({extent.columns, extent.copies, 1});
    for (int index = 0; index < width && open.cells.size() < widest; ++index) {
        open.coveredUntil[open.cells.size()] =
            open.rowsEnded + std::clamp(extent.rows, 1, lastDocumentRow);
        open.cells.append(index < std::max(extent.copies, 1) ? text : QString());
    }
}

void DocumentBuilder::endRow(DocumentRow::Kind kind, int copies) {
    if (open_.empty()) {
        return;
    }
    OpenTable& open = open_.back();
    QStringList cells = std::exchange(open.cells, {});
    while (!cells.isEmpty() && cells.last().isEmpty()) {
        cells.removeLast();
    }
    cells.squeeze();
    copies = std::clamp(copies, 1, lastDocumentRow);
    for (int copy = 1; copy <= copies && !cells.isEmpty(); ++copy) {
        if (++rows_ > mostListRows) {
            throw tooManyRowsError(source_);
        }
        cells_ += cells.size();
        if (cells_ > mostListCells) {
            throw tooComplexError(source_);
        }
        open.table.rows.push_back({open.rowsEnded + copy, cells, kind});
    }
    open.rowsEnded = std::min(open.rowsEnded + copies, lastDocumentRow);
}

void DocumentBuilder::endTable() {
    if (open_.empty()) {
        return;
    }
    endRow();
    if (!open_.back().table.rows.empty()) {
        document_.tables.push_back(std::move(open_.back().table));
    }
    open_.pop_back();
}

Document DocumentBuilder::finish() {
    while (!open_.empty()) {
        endCell();
        endTable();
    }
    endLine();
    return std::move(document_);
}

DocumentBuilder::Cell* DocumentBuilder::openCell() {
    if (open_.empty()) {
        return nullptr;
    }
    std::optional<Cell>& cell = open_.back().cell;
    return cell ? &*cell : nullptr;
}

QString& DocumentBuilder::openText() {
    Cell* const cell = openCell();
    return cell ? cell->text : line_;
}

void DocumentBuilder::spend(qsizetype characters) {
    characters_ += characters;
    if (characters_ > mostListBytes) {
        throw tooLargeError(source_);
    }
}

} // namespace cardmatch
