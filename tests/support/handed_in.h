#pragma once

#include "saved_learning.h"

#include <QByteArray>

namespace cardmatch {

/// JSON as the page hands it in.
inline QByteArray handedIn(const std::string& json) {
    constexpr int lengthPrefix = 4; // Qt puts it before the zlib stream.
    const QByteArray base64 =
        qCompress(QByteArray::fromStdString(json)).sliced(lengthPrefix).toBase64();
    QByteArray text = "My homework\n[card-match-result]\n";
    for (qsizetype start = 0; start < base64.size(); start += 64) {
        text.append(base64.mid(start, 64)).append('\n');
    }
    return text.append("[/card-match-result]\n");
}

/// One round of a deck's first three pairs, with a mistake on one of them.
inline Result resultMissing(int missed, const std::string& name, const Deck& deck,
                            const std::string& roundId) {
    const LocalDay day(std::chrono::days(20'000));
    Round round{roundId, Date(day), day};
    for (const Pair& pair : std::span(deck.pairs).first(3)) {
        round.pairs.push_back(identityOf(pair));
    }
    round.picks = {2 * missed, (2 * missed + 3) % 6, 0, 1, 2, 3, 4, 5};
    return {name, deck, {round}};
}

} // namespace cardmatch
