#include "document.h"

namespace cardmatch {
namespace {

constexpr int lastDocumentRow = 1 << 24;

} // namespace

void DocumentBuilder::addText(const std::string& text, Script script) {
    bytes_ += text.size();
    if (job_.allows(bytes_, limits::bytes)) {
        openText() += inScript(text, script);
    }
}

void DocumentBuilder::addFlowingText(std::string_view text, Script script) {
    const std::string& before = openText();
    const auto isSpace = [](unsigned char byte) { return byte <= ' '; };
    bool afterSpace = before.empty() || isSpace(before.back());
    std::string collapsed;
    for (const char byte : text) {
        if (!std::exchange(afterSpace, isSpace(byte)) || !afterSpace) {
            collapsed += afterSpace ? ' ' : byte;
        }
    }
    addText(replaced(collapsed, "\u00A0", " "), script);
}

void DocumentBuilder::noteEmphasis(std::string_view text, int emphasis) {
    if (openCell() == nullptr && !trimmed(text).empty() &&
        (runs_.empty() || runs_.back().first != emphasis)) {
        runs_.emplace_back(emphasis, line_.size());
    }
}

void DocumentBuilder::addPicture(const std::string& name) {
    bytes_ += name.size();
    if (name.empty() || !job_.allows(bytes_, limits::bytes)) {
        return;
    }
    if (ReadSide* const cell = openCell()) {
        cell->files.picture = cell->files.picture.empty() ? name : cell->files.picture;
    } else if (document_.pictures.size() < limits::rows.most) {
        document_.pictures.push_back(name);
    }
}

// One picture may be shown with several crops, and each needs a name.
void DocumentBuilder::addPicture(HeldPicture picture) {
    auto& held = document_.heldPictures;
    if (!picture.base64.empty()) {
        picture.entry = "image.png";
    }
    std::string name = picture.entry;
    if (const auto same = held.find(name); same != held.end() && same->second != picture) {
        name.insert(std::min(name.rfind('.'), name.size()),
                    " (" + std::to_string(held.size() + 1) + ')');
    }
    if (job_.allows(held.size(), limits::rows)) {
        held.emplace(name, std::move(picture));
        addPicture(name);
    }
}

void DocumentBuilder::endLine() {
    if (ReadSide* const cell = openCell()) {
        cell->source.erase(cell->source.find_last_not_of(' ') + 1);
        cell->source += cell->source.ends_with('\n') ? "" : "\n";
        return;
    }
    if (const auto runs = std::exchange(runs_, {});
        runs.size() == 2 && runs[0].first > 0 && runs[1].first > 0 &&
        runs[1].second <= line_.size() &&
        matches(line_.substr(0, runs[1].second), R"([^-–—=:,;>\s] $)")) {
        line_[runs[1].second - 1] = '\t';
    }
    if (const std::string line = std::exchange(line_, {}); !trimmed(line).empty()) {
        document_.text += line + '\n';
    }
}

void DocumentBuilder::endParagraph(bool isHeading) {
    if (isHeading && openCell() == nullptr && !trimmed(line_).empty() &&
        job_.allows(document_.headings.size() + 1, limits::rows)) {
        document_.headings.push_back({simplified(std::exchange(line_, {})), document_.text.size()});
    }
    if (openCell() == nullptr && trimmed(line_).empty() && !document_.text.empty()) {
        document_.text += '\n';
    }
    endLine();
}

void DocumentBuilder::beginTable(const std::string& name, bool hidden) {
    endLine();
    const bool takesHeading = name.empty() && !document_.headings.empty();
    open_.push_back({.table = {takesHeading ? document_.headings.back().text : name, hidden}});
}

void DocumentBuilder::addColumns(int count, bool hidden) {
    for (int added = 0;
         !open_.empty() && added < std::max(count, 1) && open_.back().columns <= mostListColumns;
         ++added) {
        if (const int index = open_.back().columns++; hidden) {
            open_.back().table.hiddenColumns.insert(index);
        }
    }
}

void DocumentBuilder::beginCell() {
    if (!open_.empty() && !open_.back().cell) {
        endLine();
        open_.back().cell.emplace();
    }
}

void DocumentBuilder::endCell(CellExtent extent) {
    const ReadSide* const cell = openCell();
    if (!cell) {
        return;
    }
    std::string text(trimmed(cell->source));
    if (text.empty()) {
        text = cell->files.picture;
    } else if (!cell->files.picture.empty()) {
        doubt(Doubt::pictureBesideText);
    }
    OpenTable& open = open_.back();
    open.cell.reset();
    // One cell past the limit is enough to tell that some are lost.
    const std::size_t widest = open.coveredUntil.size();
    while (open.cells.size() < widest && open.coveredUntil.at(open.cells.size()) > open.rowsEnded) {
        open.cells.emplace_back();
    }
    const int width = std::max({extent.columns, extent.copies, 1});
    for (int index = 0; index < width && open.cells.size() < widest; ++index) {
        open.coveredUntil.at(open.cells.size()) =
            open.rowsEnded + std::clamp(extent.rows, 1, lastDocumentRow);
        open.cells.push_back(index < std::max(extent.copies, 1) ? text : "");
    }
}

void DocumentBuilder::endRow(DocumentRow::Kind kind, int copies) {
    if (open_.empty()) {
        return;
    }
    OpenTable& open = open_.back();
    Texts cells = std::exchange(open.cells, {});
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    copies = std::clamp(copies, 1, lastDocumentRow);
    for (int copy = 1; copy <= copies && !cells.empty() && job_.allows(++rows_, limits::rows) &&
                       job_.allows(cells_ += cells.size(), limits::cells);
         ++copy) {
        open.table.rows.push_back({{open.rowsEnded + copy, cells}, kind});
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

ReadSide* DocumentBuilder::openCell() {
    return open_.empty() || !open_.back().cell ? nullptr : &*open_.back().cell;
}

std::string& DocumentBuilder::openText() {
    ReadSide* const cell = openCell();
    return cell ? cell->source : line_;
}

} // namespace cardmatch
