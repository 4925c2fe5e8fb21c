#pragma once

#include "deck.h"
#include "staging.h"
#include "word_list.h"

#include <QCoreApplication>

namespace cardmatch {

struct DraftPair {
    Pair pair;
    QString firstSource; ///< The side as it was read: its text, or the name of the picture's file.
    QString secondSource;
    QString where; ///< Such as "line 3", or a picture's path within its folder.
};

/// What an import found. It is in no library until it is kept.
struct Draft {
    enum class Kind { Pictures, WordList, DeckFile };

    Kind kind = Kind::Pictures;
    std::string id; ///< The same for the same source.
    QString title;
    std::vector<DraftPair> pairs; ///< In the source's order.
    std::vector<Skipped> skipped;
    QStringList doubts;
    ListOptions used;          ///< As in WordList, for a word list.
    QStringList columnNames;   ///< Likewise.
    QByteArray encodingSample; ///< Likewise.
    Staging staging;

    /// A deck that is already made, for example to edit it.
    [[nodiscard]] static Draft of(const Deck& deck);

    [[nodiscard]] Deck deck() const;

    /// Why no board can be dealt from these pairs and what would help, or empty if one can.
    [[nodiscard]] QString whyUnplayable() const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::Draft)
};

} // namespace cardmatch
