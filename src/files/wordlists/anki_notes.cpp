#include "anki_notes.h"

#include "html.h"

#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

const QRegularExpression& soundTag() {
    static const QRegularExpression tag(
        R"(\[(?:sound:([^\]\n]{1,300}+)|anki:play:[^\]\n]{1,300}+)\])");
    return tag;
}

/// A gap that holds no other, with its number and its text, which a hint may follow.
const QRegularExpression& innermostGap() {
    static const QRegularExpression gap(
        R"(\{\{c(\d++)::((?:(?!\{\{c\d).){0,1000}?)\}\}(?!\}(?!\})))",
        QRegularExpression::DotMatchesEverythingOption);
    return gap;
}

struct ShownField {
    MixedCell cell;
    bool hasMoreFiles = false;
};

/// Removes their tags from the field.
QStringList takeSoundNames(QString& field, bool html) {
    QStringList names;
    if (!field.contains(u'[')) {
        return names;
    }
    for (const QRegularExpressionMatch& tag : soundTag().globalMatch(field)) {
        const QString name = html ? tag.captured(1).replace("&amp;", "&") : tag.captured(1);
        if (!name.isEmpty() && names.size() < 2 && !names.contains(name)) {
            names.append(name);
        }
    }
    field.remove(soundTag());
    return names;
}

ShownField shownField(QString field, bool html, const QString& source) {
    if (html && field.contains(u"<hr")) {
        // The back of an exported card repeats its front, above this rule.
        static const QRegularExpression answerRule(R"(<hr id=["']?answer["']? ?/?>)");
        field.remove(0, std::max<qsizetype>(answerRule.match(field).capturedEnd(), 0));
    }
    const QStringList sounds = takeSoundNames(field, html);
    QStringList pictures;
    if (html && (field.contains(u'<') || field.contains(u'&'))) {
        const Document shown = readHtml("<div>" + field.toUtf8(), HtmlKind::Field, source);
        QStringList lines = shown.text.split(u'\n', Qt::SkipEmptyParts);
        for (QString& line : lines) {
            line = line.simplified();
        }
        field = lines.join(u'\n');
        pictures = shown.pictures;
    }
    return {{field, {pictures.value(0), sounds.value(0)}},
            pictures.size() > 1 || sounds.size() > 1};
}

/// The text with the gaps of one number left open, and what belongs in them.
QStringList clozeCard(QString text, const QString& number) {
    const QString openGap = "[…]";
    QStringList answers;
    for (auto gap = innermostGap().match(text); gap.hasMatch(); gap = innermostGap().match(text)) {
        const QString answer = gap.captured(2).section("::", 0, 0);
        const bool isAsked = gap.captured(1) == number;
        if (isAsked) {
            answers.append(answer.trimmed());
        }
        text.replace(gap.capturedStart(), gap.capturedLength(), isAsked ? openGap : answer);
    }
    answers.removeDuplicates();
    return {text, answers.join(", ")};
}

QStringList gapNumbersIn(const QString& text) {
    static const QRegularExpression opening(R"(\{\{c(\d++)::)");
    QStringList numbers;
    for (const QRegularExpressionMatch& match : opening.globalMatch(text)) {
        numbers.append(match.captured(1));
    }
    numbers.removeDuplicates();
    return numbers;
}

/// The sides go where other notes have their first two fields, and the files with the question.
void addCloze(int number, const MixedCell& field, Sheet& sheet) {
    constexpr qsizetype mostGaps = 50;
    const QString& text = field.text;
    if (text.contains(u"::image-occlusion:")) {
        sheet.add(number, {text}, ListMessages::tr("It hides parts of a picture."));
        return;
    }
    if (text.size() > 2 * longestCardText || text.count(u"{{c") > mostGaps) {
        sheet.add(number, {text}, tooLongProblem().arg(excerpt(text)));
        return;
    }
    for (const QString& gap : gapNumbersIn(text)) {
        QList<MixedCell> cells;
        SideFiles files = field.files;
        for (const QString& side : clozeCard(text, gap)) {
            while (sheet.bookkeeping.contains(static_cast<int>(cells.size()))) {
                cells.emplace_back();
            }
            cells.append({side, std::exchange(files, {})});
        }
        sheet.addMixed(number, cells);
    }
}

void addNote(const SheetRow& note, bool html, Sheet& sheet) {
    QList<MixedCell> cells;
    for (const QString& field : note.cells) {
        const ShownField shown = shownField(field, html, sheet.source());
        cells.append(shown.cell);
        if (shown.hasMoreFiles) {
            const QString doubt = ListMessages::tr("Some fields have several pictures or several "
                                                   "sounds. A card has only the first of each.");
            if (!sheet.findings.doubts.contains(doubt)) {
                sheet.findings.doubts.append(doubt);
            }
        }
    }
    const auto isBlank = [](const MixedCell& cell) {
        return trimmedCell(cell.text).isEmpty() && cell.files == SideFiles();
    };
    if (const auto cloze = std::ranges::find_if(cells, hasCloze, &MixedCell::text);
        cloze != cells.end()) {
        const auto audio = std::ranges::find_if(note.cells, isOnlyAnkiSound);
        if (cloze->files.sound.isEmpty() && audio != note.cells.end()) {
            cloze->files.sound = cells[audio - note.cells.begin()].files.sound;
        }
        addCloze(note.number, *cloze, sheet);
    } else if (std::ranges::all_of(cells, isBlank)) {
        sheet.add(note.number, note.cells, ListMessages::tr("It has no text."));
    } else {
        sheet.addMixed(note.number, cells);
    }
}

} // namespace

void addAnkiNotes(const std::vector<SheetRow>& notes, bool html, Sheet& sheet) {
    for (const SheetRow& note : notes) {
        if (note.problem.isEmpty()) {
            addNote(note, html, sheet);
        } else {
            sheet.add(note.number, note.cells, note.problem);
        }
    }
}

bool hasAnkiSound(QStringView text) {
    return text.contains(soundTag());
}

bool isOnlyAnkiSound(const QString& field) {
    return field.startsWith(u"[sound:") && trimmedCell(QString(field).remove(soundTag())).isEmpty();
}

bool hasCloze(QStringView text) {
    return text.contains(u"{{c") && text.contains(innermostGap());
}

} // namespace cardmatch
