#include "class_model.h"

#include "lesson_words.h"
#include "qt_text.h"

#include <QColor>

namespace cardmatch {
namespace {

QString wordTitle(const ClassWord& word) {
    return toQt(joined({word.pair.first.name(), word.pair.second.name()}, " – ")).simplified();
}

/// Faint, so that text stays readable on a light and on a dark window.
QVariant tintOf(WordState state) {
    switch (state) {
    case WordState::Missed:
        return QColor(230, 60, 40, 80);
    case WordState::Due:
        return QColor(240, 180, 0, 60);
    case WordState::Known:
        return QColor(30, 170, 90, 50);
    case WordState::New:
    case WordState::Shown:
        break;
    }
    return {};
}

} // namespace

void ClassModel::show(ClassTable table, LocalDay today) {
    beginResetModel();
    table_ = std::move(table);
    today_ = today;
    endResetModel();
}

int ClassModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.words.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.pupils.size()) + 1;
}

QVariant ClassModel::data(const QModelIndex& index, int role) const {
    const ClassWord& word = table_.words.at(index.row());
    return index.column() == 0 ? classCell(word, role)
                               : pupilCell(word, table_.pupils.at(index.column() - 1), role);
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return QVariant::fromValue(Qt::AlignLeading | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return wordTitle(table_.words.at(section));
    }
    if (section == 0) {
        //: How many pupils of a class have missed a word.
        return tr("Missed by");
    }
    const Pupil& pupil = table_.pupils.at(section - 1);
    const LessonSummary summary{.all = rowCount({}), .known = table_.knownBy(pupil)};
    return toQt(joined({pupil.name, LessonWords::known(summary)}, "\n"));
}

QVariant ClassModel::classCell(const ClassWord& word, int role) const {
    const QString missed = QString::number(word.missedBy);
    const QString all = QString::number(table_.pupils.size());
    if (role == Qt::AccessibleTextRole) {
        return tr("%1: missed by %2 of %3").arg(wordTitle(word), missed, all);
    }
    return role == Qt::DisplayRole ? QString("%1 / %2").arg(missed, all) : QVariant();
}

QVariant ClassModel::pupilCell(const ClassWord& word, const Pupil& pupil, int role) const {
    const WordProgress& own = pupil.progress.of(word.identity);
    const WordState state = own.stateOn(today_);
    const QString name = toQt(LessonWords::state(state));
    const QString right = QString::number(own.right);
    const QString wrong = QString::number(own.wrong);
    switch (role) {
    case Qt::DisplayRole:
        return own.right + own.wrong == 0 ? name : QString("✓%1 ✗%2  %3").arg(right, wrong, name);
    case Qt::AccessibleTextRole:
        //: A pupil, a word, its state, and two counts of rounds.
        return tr("%1, %2: %3, %4 right, %5 wrong")
            .arg(toQt(pupil.name), wordTitle(word), name, right, wrong);
    case Qt::BackgroundRole:
        return tintOf(state);
    default:
        return {};
    }
}

} // namespace cardmatch

#include "moc_class_model.cpp"
