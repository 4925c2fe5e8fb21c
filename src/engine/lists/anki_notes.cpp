#include "formats.h"

namespace cardmatch {
namespace {

constexpr auto soundTag = R"(\[(?:sound:([^\]\n]{1,300})|anki:play:[^\]\n]{1,300})\])";

/// A gap that holds no other, with its numbers and its text, which a hint may follow.
constexpr auto innermostGap = R"((?s)\{\{c([\d,]+)::((?:(?!\{\{c\d).){0,2000}?)\}\}(?!\}(?!\})))";

void appendOnce(Texts& texts, std::string_view text) {
    if (!text.empty() && !holds(texts, text)) {
        texts.emplace_back(text);
    }
}

bool isOnlyAnkiSound(std::string_view field) {
    return field.starts_with("[sound:") && trimmed(replaceMatches(field, soundTag)).empty();
}

ReadSide shownField(std::string field, bool isHtml, Sheet& sheet) {
    // The back of an exported card repeats its front, above this rule.
    if (isHtml && contains(field, "<hr")) {
        field = replaceMatches(field, R"((?s)^.*?<hr id=["']?answer["']? ?/?>)");
    }
    Texts sounds;
    if (contains(field, "[")) {
        field = replaceMatches(field, soundTag, [&](const Texts& groups) {
            appendOnce(sounds, isHtml ? replaced(groups[1], "&amp;", "&") : groups[1]);
            sounds.resize(std::min<std::size_t>(sounds.size(), 2));
            return "";
        });
    }
    Texts pictures;
    if (isHtml && field.find_first_of("<&") != std::string::npos) {
        const Document shown = readHtml("<div>" + field, HtmlKind::Field, sheet.job());
        Texts lines = split(shown.text, "\n");
        std::ranges::transform(lines, lines.begin(), simplified);
        field = joined(lines, "\n");
        pictures = shown.pictures;
    }
    if (pictures.size() > 1 || sounds.size() > 1) {
        sheet.notes.doubt(Doubt::severalFiles);
    }
    return {field, {valueAt(pictures, 0), valueAt(sounds, 0)}};
}

/// The field with the gaps of one number left open, and what belongs in them, pictures included.
Texts clozeCard(std::string field, const std::string& number, bool withHints) {
    Texts answers;
    while (const auto gap = firstMatch(field, innermostGap)) {
        const Texts parts = split(gap->groups[2], "::");
        const bool isAsked = holds(split(gap->groups[1], ","), number);
        appendOnce(answers, isAsked ? trimmed(parts[0]) : "");
        const std::string open =
            withHints && !valueAt(parts, 1).empty() ? '[' + parts[1] + ']' : "[…]";
        field.replace(gap->start, gap->groups[0].size(), isAsked ? open : parts[0]);
    }
    return {field, joined(answers, ", ")};
}

/// The sides go where other notes have their first two fields.
void addCloze(int number, const std::string& field, bool isHtml, Sheet& sheet) {
    constexpr int mostGaps = 50;
    const bool isTooLong = field.size() > 20 * longestCardText || countOf(field, "{{c") > mostGaps;
    if (isTooLong || contains(field, "::image-occlusion:")) {
        sheet.add(number, {field}, isTooLong ? Skip::tooLong : Skip::occlusion);
        return;
    }
    Texts gaps;
    for (const Match& gap : allMatches(field, R"((?<=\{\{c)[\d,]+(?=::))")) {
        for (const std::string& each : split(gap.groups[0], ",")) {
            appendOnce(gaps, each);
        }
    }
    for (const std::string& gap : gaps) {
        std::vector<ReadSide> cells;
        for (const std::string& side : clozeCard(field, gap, false)) {
            while (sheet.bookkeeping.contains(static_cast<int>(cells.size()))) {
                cells.emplace_back();
            }
            cells.push_back(shownField(side, isHtml, sheet));
        }
        sheet.addMixed(number, cells,
                       shownField(clozeCard(field, gap, true)[0], isHtml, sheet).source);
    }
}

} // namespace

void addAnkiNote(const SheetRow& note, bool isHtml, Sheet& sheet) {
    if (const auto cloze = std::ranges::find_if(note.cells, hasCloze); cloze != note.cells.end()) {
        const auto audio = std::ranges::find_if(note.cells, isOnlyAnkiSound);
        addCloze(note.number,
                 audio == note.cells.end() || hasAnkiSound(*cloze) ? *cloze : *cloze + *audio,
                 isHtml, sheet);
        return;
    }
    std::vector<ReadSide> cells;
    for (const std::string& field : note.cells) {
        cells.push_back(shownField(field, isHtml, sheet));
    }
    if (std::ranges::all_of(cells, [](const ReadSide& cell) {
            return trimmed(cell.source).empty() && cell.files == SideFiles();
        })) {
        sheet.add(note.number, note.cells, Skip::noText);
    } else {
        sheet.addMixed(note.number, cells);
    }
}

bool hasAnkiSound(std::string_view text) {
    return (contains(text, "[sound:") || contains(text, "[anki:")) && matches(text, soundTag);
}

bool hasCloze(std::string_view text) {
    return contains(text, "{{c") && matches(text, innermostGap);
}

} // namespace cardmatch
