#include "anki_notes.h"

#include "html.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace cardmatch {
namespace {

const QRegularExpression& soundTag() {
    static const QRegularExpression tag(R"(\[(?:sound|anki:play):[^\]\n]{1,300}+\])");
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
    QString text;
    QString picture;
};

ShownField shownField(QString field, bool html, const QString& source) {
    if (field.contains(u'[')) {
        field.remove(soundTag());
    }
    if (!html || (!field.contains(u'<') && !field.contains(u'&'))) {
        return {field};
    }
    // The back of an exported card repeats its front, above this rule.
    static const QRegularExpression answerRule(R"(<hr id=["']?answer["']? ?/?>)");
    const qsizetype answer = std::max<qsizetype>(answerRule.match(field).capturedEnd(), 0);
    const Document shown = readHtml("<div>" + field.mid(answer).toUtf8(), HtmlKind::Field, source);
    QStringList lines = shown.text.split(u'\n', Qt::SkipEmptyParts);
    for (QString& line : lines) {
        line = line.simplified();
    }
    return {lines.join(u'\n'), shown.pictures.value(0)};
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

class NoteAdder {
public:
    NoteAdder(Sheet& sheet, bool html, qsizetype fields)
        : sheet_(sheet), html_(html), fields_(fields) {}

    void add(const SheetRow& note) {
        QStringList cells;
        std::map<int, QString> besideText;
        for (const QString& field : note.cells) {
            hasSound_ = hasSound_ || (field.contains(u'[') && hasAnkiSound(field));
            const ShownField shown = shownField(field, html_, sheet_.source());
            if (!shown.text.isEmpty() && !shown.picture.isEmpty()) {
                besideText[static_cast<int>(cells.size())] = shown.picture;
            }
            cells.append(shown.text.isEmpty() ? shown.picture : shown.text);
        }
        if (const auto cloze = std::ranges::find_if(cells, hasCloze); cloze != cells.end()) {
            lostPictures_ = lostPictures_ || !besideText.empty();
            addCloze(note.number, *cloze);
        } else if (trimmedCell(cells.join(QString())).isEmpty()) {
            sheet_.add(note.number, note.cells, ListMessages::tr("It has no text."));
        } else {
            for (const auto& [field, picture] : besideText) {
                const int column = pictureColumnOf(field);
                cells.resize(std::max<qsizetype>(cells.size(), column + 1));
                cells[column] = picture;
            }
            sheet_.add(note.number, cells);
        }
    }

    void addDoubts() const {
        if (hasSound_) {
            sheet_.findings.doubts.append(soundDoubt());
        }
        if (!pictureColumns_.empty()) {
            sheet_.findings.doubts.append(
                ListMessages::tr("Some fields have a picture beside their text, and a card shows "
                                 "only one of them. The pictures are in the columns from %1 on, "
                                 "which you can choose (--columns).")
                    .arg(fields_ + 1));
        }
        if (lostPictures_) {
            sheet_.findings.doubts.append(
                ListMessages::tr("Some texts with gaps have a picture, which was left out."));
        }
    }

private:
    /// The sides go where other notes have their first two fields.
    void addCloze(int number, const QString& text) {
        constexpr qsizetype mostGaps = 50;
        if (text.contains(u"::image-occlusion:")) {
            sheet_.add(number, {text}, ListMessages::tr("It hides parts of a picture."));
            return;
        }
        if (text.size() > 2 * longestCardText || text.count(u"{{c") > mostGaps) {
            sheet_.add(number, {text}, tooLongProblem().arg(excerpt(text)));
            return;
        }
        for (const QString& gap : gapNumbersIn(text)) {
            QStringList cells;
            for (const QString& side : clozeCard(text, gap)) {
                while (sheet_.bookkeeping.contains(static_cast<int>(cells.size()))) {
                    cells.append(QString());
                }
                cells.append(side);
            }
            sheet_.add(number, cells);
        }
    }

    int pictureColumnOf(int field) {
        const auto [place, isNew] =
            pictureColumns_.try_emplace(field, fields_ + std::ssize(pictureColumns_));
        const int column = place->second;
        if (isNew) {
            const QString name = sheet_.declaredNames.value(field);
            sheet_.declaredNames.resize(column);
            sheet_.declaredNames.append(
                ListMessages::tr("%1 (picture)")
                    .arg(name.isEmpty() ? QString::number(field + 1) : name));
            for (QList<int>* side : {&sheet_.questionColumns, &sheet_.answerColumns}) {
                if (side->contains(field)) {
                    side->append(column);
                }
            }
        }
        return column;
    }

    Sheet& sheet_;
    bool html_;
    qsizetype fields_;
    std::map<int, int> pictureColumns_; ///< By the field that they come from.
    bool hasSound_ = false;
    bool lostPictures_ = false;
};

} // namespace

void addAnkiNotes(const std::vector<SheetRow>& notes, bool html, Sheet& sheet) {
    qsizetype fields = 2;
    for (const SheetRow& note : notes) {
        fields = std::max(fields, note.cells.size());
    }
    NoteAdder adder(sheet, html, fields);
    for (const SheetRow& note : notes) {
        if (note.problem.isEmpty()) {
            adder.add(note);
        } else {
            sheet.add(note.number, note.cells, note.problem);
        }
    }
    adder.addDoubts();
}

bool hasAnkiSound(QStringView text) {
    return text.contains(soundTag());
}

bool hasCloze(QStringView text) {
    return text.contains(u"{{c") && text.contains(innermostGap());
}

} // namespace cardmatch
