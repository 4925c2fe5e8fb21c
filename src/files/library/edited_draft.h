#pragma once

#include "draft.h"

#include <QHash>

#include <array>

namespace cardmatch {

/// A draft with the user's corrections. A correction belongs to a row as it was read, so it
/// outlasts reading the source again with other options.
class EditedDraft {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::EditedDraft)

public:
    /// Takes the place of the earlier reading. What was added stays.
    void setReading(Draft reading);

    /// Appends the pairs of another source, which must have been imported into staging().
    void add(const Draft& more);

    [[nodiscard]] const Draft& reading() const { return reading_; }
    [[nodiscard]] const Staging& staging() const { return reading_.staging; }
    [[nodiscard]] std::vector<Skipped> skipped() const;
    [[nodiscard]] QStringList doubts() const { return reading_.doubts + added_.doubts; }

    [[nodiscard]] int rows() const;
    [[nodiscard]] const DraftPair& original(int row) const;
    [[nodiscard]] Pair pair(int row) const;

    /// Whether the row is one picture, twice or with its caption. Its side 0 then has the caption.
    [[nodiscard]] bool isPhoto(int row) const;
    [[nodiscard]] bool hasPhotos() const;

    /// Changes the text of side 0 or 1, or a picture's name. A blank text undoes the change.
    void setText(int row, int side, const QString& text);

    [[nodiscard]] bool isLeftOut(int row) const { return correctionOf(row).leftOut; }
    void setLeftOut(int row, bool leftOut);
    [[nodiscard]] int includedRows() const { return rows() - leftOutRows_; }

    /// Whether each photo pairs with its caption, and not with itself.
    [[nodiscard]] bool usesCaptions() const;
    void setCaptions(bool captions) { captions_ = captions; }

    [[nodiscard]] bool hasChanges() const;

    /// How many corrections belong to rows that the present reading lacks.
    [[nodiscard]] int strandedCorrections() const;

    /// The pairs that are not left out, as they now are.
    [[nodiscard]] Draft result(const QString& title) const;

private:
    struct Correction {
        std::array<QString, 2> texts; ///< Empty where the side is as it was read.
        bool leftOut = false;

        friend bool operator==(const Correction&, const Correction&) = default;
    };

    [[nodiscard]] QString keyOf(int row) const;
    [[nodiscard]] Correction correctionOf(int row) const;
    void correct(int row, const Correction& correction);

    Draft reading_;
    Draft added_;
    QHash<QString, Correction> corrections_;
    std::optional<bool> captions_; ///< Without it, each photo stays as it came.
    int leftOutRows_ = 0;
};

} // namespace cardmatch
