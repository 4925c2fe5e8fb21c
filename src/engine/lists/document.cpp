#include "document.h"

namespace cardmatch {

constexpr int lastDocumentRow = 1 << 24;

void Document::addText(const std::string& more, Script script) {
    bytes_ += more.size();
    if (job_.allows(bytes_, limits::bytes)) {
        openText() += inScript(more, script);
    }
}

void Document::addFlowingText(std::string_view more, Script script) {
    const std::string& before = openText();
    const auto isSpace = [](unsigned char byte) { return byte <= ' '; };
    bool afterSpace = before.empty() || isSpace(before.back());
    std::string collapsed;
    for (const char byte : more) {
        if (!std::exchange(afterSpace, isSpace(byte)) || !afterSpace) {
            collapsed += afterSpace ? ' ' : byte;
        }
    }
    addText(replaced(collapsed, "\u00A0", " "), script);
}

void Document::noteEmphasis(std::string_view next, int emphasis) {
    if (!cell() && !trimmed(next).empty() && (runs_.empty() || runs_.back().first != emphasis)) {
        runs_.emplace_back(emphasis, line_.size());
    }
}

void Document::addPicture(const std::string& name) {
    bytes_ += name.size();
    if (name.empty() || !job_.allows(bytes_, limits::bytes)) {
        return;
    }
    if (cell() && cell()->files.picture.empty()) {
        cell()->files.picture = name;
    } else if (!cell() && pictures.size() < limits::rows.most) {
        pictures.push_back(name);
    }
}

// One picture may be shown with several crops, and each needs a name.
void Document::addPicture(HeldPicture picture) {
    if (!picture.base64.empty()) {
        picture.entry = "image.png";
    }
    std::string name = picture.entry;
    if (const auto same = heldPictures_.find(name);
        same != heldPictures_.end() && same->second != picture) {
        name.insert(std::min(name.rfind('.'), name.size()),
                    " (" + std::to_string(heldPictures_.size() + 1) + ')');
    }
    if (job_.allows(heldPictures_.size(), limits::rows)) {
        heldPictures_.emplace(name, std::move(picture));
        addPicture(name);
    }
}

void Document::endLine() {
    if (cell()) {
        cell()->source.erase(cell()->source.find_last_not_of(' ') + 1);
        cell()->source += cell()->source.ends_with('\n') ? "" : "\n";
        return;
    }
    if (const auto runs = std::exchange(runs_, {});
        runs.size() == 2 && runs[0].first > 0 && runs[1].first > 0 &&
        runs[1].second <= line_.size() &&
        matches(line_.substr(0, runs[1].second), R"([^-–—=:,;>\s] $)")) {
        line_[runs[1].second - 1] = '\t';
    }
    if (const std::string line = std::exchange(line_, {}); !trimmed(line).empty()) {
        text += line + '\n';
    }
}

void Document::endParagraph(bool isHeading) {
    if (isHeading && !cell() && !trimmed(line_).empty() &&
        job_.allows(headings_.size() + 1, limits::rows)) {
        headings_.push_back({simplified(std::exchange(line_, {})), text.size()});
    }
    if (!cell() && trimmed(line_).empty() && !text.empty()) {
        text += '\n';
    }
    endLine();
}

void Document::beginTable(const std::string& name, bool hidden) {
    endLine();
    const bool takesHeading = name.empty() && !headings_.empty();
    open_.push_back({{takesHeading ? headings_.back().text : name, Sheet(job_), hidden}});
}

void Document::addColumns(int count, bool hidden) {
    OpenTable& open = open_.back();
    const int end =
        std::min(open.columns + std::clamp(count, 1, mostListColumns + 1), mostListColumns + 1);
    for (; open.columns < end; ++open.columns) {
        if (hidden) {
            open.sheet.hiddenColumns.insert(open.columns);
        }
    }
}

void Document::beginCell() {
    endLine();
    cell() = cell().value_or(ReadSide());
}

void Document::endCell(CellExtent extent) {
    const auto [source, files] = std::exchange(cell(), {}).value_or(ReadSide());
    const std::string_view shown = trimmed(source).empty() ? files.picture : trimmed(source);
    if (!trimmed(source).empty() && !files.picture.empty()) {
        notes.doubt(Doubt::pictureBesideText);
    }
    OpenTable& open = open_.back();
    // One cell past the limit is enough to tell that some are lost.
    const std::size_t widest = open.coveredUntil.size();
    while (open.cells.size() < widest && open.coveredUntil.at(open.cells.size()) > open.rowsEnded) {
        open.cells.emplace_back();
    }
    const int width = std::max({extent.columns, extent.copies, 1});
    for (int index = 0; index < width && open.cells.size() < widest; ++index) {
        open.coveredUntil.at(open.cells.size()) =
            open.rowsEnded + std::clamp(extent.rows, 1, lastDocumentRow);
        open.cells.emplace_back(index < std::max(extent.copies, 1) ? shown : "");
    }
}

void Document::endRow(RowKind kind, int copies) {
    OpenTable& open = open_.back();
    const SheetRow row{.cells = std::exchange(open.cells, {})};
    copies = std::clamp(copies, 1, lastDocumentRow);
    for (int copy = 1;
         copy <= copies && row.filledCells() > 0 && job_.allows(++rows_, limits::rows) &&
         job_.allows(cells_ += row.filledCells(), limits::cells);
         ++copy) {
        open.sheet.add(open.rowsEnded + copy, row.cells,
                       kind == RowKind::Hidden ? std::optional(Skip::hidden) : std::nullopt);
    }
    open.rowsEnded = std::min(open.rowsEnded + copies, lastDocumentRow);
    // A mark on the row below as well means nothing: some people repeat a whole table on each page.
    if (row.isFull() && kind != RowKind::Hidden && ++open.fullRows <= 2 &&
        kind == RowKind::Header) {
        open.sheet.hasMarkedHeader = open.fullRows == 1;
    }
}

void Document::endTable() {
    endRow();
    if (OpenTable& open = open_.back(); !open.sheet.rows().empty()) {
        tables_.push_back({open.name, std::move(open.sheet), open.hidden});
    }
    open_.pop_back();
}

} // namespace cardmatch
