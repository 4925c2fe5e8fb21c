#pragma once

#include "background_work.h"
#include "class_table.h"
#include "file_error.h"
#include "round.h"

#include <QStringList>

namespace cardmatch {

/// The results that pupils have handed in, as files or in messages. See docs/files.md. Whatever
/// cannot be read is skipped, and nothing is thrown.
class ResultFiles {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ResultFiles)

public:
    static constexpr qsizetype mostBytes = 8'000'000; ///< Of a file, and of an unpacked result.
    static constexpr qsizetype mostUnpackedBytes = 64'000'000; ///< Of all results of one file.
    static constexpr qsizetype mostResults = 1000;             ///< Of one file.
    static constexpr qsizetype mostFiles = 5000;               ///< Of one folder.

    /// A quick look, to tell results from what a deck is made of.
    [[nodiscard]] static bool areAmong(const QStringList& paths);
    [[nodiscard]] static bool areIn(const QString& text);

    /// Files, and folders with all that is in them.
    void read(const QStringList& paths, const Cancelled& cancelled = {});
    void readPasted(const QString& text);

    [[nodiscard]] const std::vector<Result>& results() const { return results_; }
    [[nodiscard]] const QString& whereIs(std::size_t result) const { return places_.at(result); }
    [[nodiscard]] const std::vector<Skipped>& skipped() const { return skipped_; }

private:
    void readFile(const QString& path, const QString& where);
    void readText(const QString& text, const QString& where);

    /// Returns how many bytes it unpacked.
    qsizetype readPacked(QString base64, const QString& where);
    void skipAsCut(const QString& where);
    void skipAsLarge(const QString& where);

    std::vector<Result> results_;
    std::vector<QString> places_;
    std::vector<Skipped> skipped_;
};

/// What a teacher is shown of the results.
struct ClassReport {
    ClassTable table;
    std::vector<Skipped> skipped; ///< What could not be read, and then what does not count.

    [[nodiscard]] static ClassReport of(const ResultFiles& files);

    /// A row for each word, and three columns for each pupil. The headings are not translated.
    [[nodiscard]] QByteArray csv(LocalDay today) const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::ClassReport)
};

/// For other programs, and so never translated.
[[nodiscard]] QString stateKey(WordState state);

} // namespace cardmatch
