#pragma once

#include "reading.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace cardmatch {

class ColumnChooser;

/// Shows how a word list was read, and lets the user say otherwise.
class ListOptionsForm final : public QWidget {
    Q_OBJECT

public:
    explicit ListOptionsForm(QWidget* parent);

    /// `given` led to these notes. Whatever it leaves open stays open until the user chooses it.
    void showReading(const ReadingNotes& notes, const ListOptions& given);

signals:
    void changed(const cardmatch::ListOptions& options);

private:
    using TextOption = std::optional<std::string> ListOptions::*;

    [[nodiscard]] QComboBox* addBox(const QString& label);
    void offerSeparators(QComboBox* box, TextOption option, const Texts& names);
    void chooseSeparator(TextOption option, const QComboBox& box);
    void showChoice(QComboBox* box, const std::optional<std::string>& value);
    void showEncodings(const ReadingNotes& notes);
    void choose(const ListOptions& change);

    ListOptions given_;
    QFormLayout* form_;
    QComboBox* sheet_;
    ColumnChooser* columns_;
    QComboBox* separator_;
    QComboBox* rowSeparator_;
    QComboBox* encoding_;
    QCheckBox* header_;
};

} // namespace cardmatch
