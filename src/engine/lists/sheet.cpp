#include "sheet.h"

#include "list_host.h"

namespace cardmatch {

void ListJob::refuse(Sentence kind, Texts values, Limit limit) {
    values.insert(values.begin(), name);
    refusal = refusal.value_or(Refusal{kind, std::move(values), limit});
}

bool ListJob::allows(std::size_t count, Limit limit) {
    if (count > limit.most) {
        refuse(Refusal::pastLimit, {}, limit);
    }
    return !refusal;
}

SideFiles SheetRow::filesOf(int index) const {
    const SideFiles& given = valueAt(files, index);
    return given == SideFiles() ? SideFiles::namedBy(cell(index)) : given;
}

void Sheet::add(int number, Texts cells, std::optional<Sentence> flaw) {
    for (const int index : hiddenColumns) {
        if (index < std::ssize(cells) && !std::exchange(cells[index], {}).empty()) {
            notes.skipOnce({{Where::Unit::Column, index + 1}, Skip::hiddenColumn});
        }
    }
    for (std::string& cell : cells) {
        cell = std::string(trimmed(cell));
        bytes_ += cell.size();
    }
    while (!cells.empty() && (cells.back().empty() || cells.size() > mostListColumns)) {
        lostColumns = lostColumns || !cells.back().empty();
        cells.pop_back();
    }
    // A code page's letter takes up to three bytes here.
    if (!cells.empty() && job_->allows(rows_.size() + 1, limits::rows) &&
        job_->allows(bytes_ / 3, limits::bytes)) {
        cells.shrink_to_fit();
        width_ = flaw ? width_ : std::max(width_, static_cast<int>(cells.size()));
        rows_.push_back({number, std::move(cells), flaw});
    }
}

void Sheet::addMixed(int number, const std::vector<ReadSide>& cells, const std::string& hint) {
    Texts texts;
    std::vector<SideFiles> files;
    for (const auto& [text, given] : cells) {
        const SideFiles names{std::string(trimmed(given.picture)),
                              std::string(trimmed(given.sound))};
        if (names != SideFiles() && texts.size() < mostListColumns) {
            files.resize(texts.size());
            files.push_back(names);
        }
        const std::string& name = names.picture.empty() ? names.sound : names.picture;
        texts.push_back(trimmed(text).empty() ? name : text);
    }
    add(number, std::move(texts));
    if (!files.empty() && !job_->refusal) {
        rows_.back().files = std::move(files);
    }
    if (!hint.empty() && !rows_.empty() && rows_.back().isFull()) {
        hints_[rows_.size() - 1] = hint;
    }
}

const SheetRow* Sheet::firstFullRow() const {
    const auto found = std::ranges::find_if(rows_, &SheetRow::isFull);
    return found == rows_.end() ? nullptr : &*found;
}

void Sheet::showNeededHints() {
    const auto questionOf = [this](std::size_t row) -> std::string& {
        return *std::ranges::find_if_not(rows_[row].cells, &std::string::empty);
    };
    std::map<std::string, int> uses;
    for (const auto& [row, hinted] : hints_) {
        ++uses[questionOf(row)];
    }
    for (const auto& [row, hinted] : hints_) {
        if (uses[questionOf(row)] > 1) {
            questionOf(row) = trimmed(hinted);
        }
    }
}

Sheet chooseSheet(const std::vector<SheetOffer>& offers, ListJob& job) {
    Sheet chosen(job);
    if (!job.allows(offers.size(), limits::sheets)) {
        return chosen;
    }
    Texts names;
    std::set<std::string> keys;
    for (const SheetOffer& offer : offers) {
        std::string& name = names.emplace_back(excerpt(offer.name));
        while (name.empty() || !keys.insert(listHost().plain(name)).second) {
            name = joined({name, '(' + std::to_string(names.size()) + ')'});
        }
    }
    const std::optional<std::string>& wanted = job.options.sheet;
    if (wanted && !keys.contains(listHost().plain(*wanted))) {
        job.refuse(Refusal::noSuchSheet, {*wanted, joined(names, "”, “")});
    }
    std::string chosenName;
    Texts others = names;
    for (std::size_t index = 0; index < names.size() && chosen.fullRows() == 0 && !job.refusal;
         ++index) {
        if (wanted && listHost().plain(*wanted) != listHost().plain(names[index])) {
            continue;
        }
        Sheet sheet = offers[index].read();
        if (sheet.isEmpty() && !wanted) {
            std::erase(others, names[index]);
        } else if (sheet.fullRows() > 0 || chosenName.empty()) {
            chosen = std::move(sheet);
            chosenName = names[index];
        }
    }
    std::erase(others, chosenName);
    for (const std::string& other : others) {
        chosen.notes.skipped.push_back({{Where::Unit::Sheet, 0, other}, Skip::otherSheet});
    }
    chosen.notes.used.sheet = names.size() > 1 ? std::optional(chosenName) : std::nullopt;
    chosen.notes.sheetNames = std::move(names);
    return chosen;
}

} // namespace cardmatch
