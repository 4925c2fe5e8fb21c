#pragma once

#include "game_controller.h"
#include "json_fields.h"

namespace cardmatch {

/// One pupil's rounds on a homework page: what comes from its storage, and what goes out.
class PageLesson {
public:
    /// Takes the request's "rounds", or in a school's platform its "digest" and this device's
    /// "copy".
    [[nodiscard]] Lesson open(const Json& request, const SharedDeck& deck, const Json& start);

    void save(const Round& round);

    /// What the page has to store and report since it was last asked. Null if there is nothing.
    [[nodiscard]] Json takeNews(const GameController& game);

    /// The request's "rounds", and those that were played here.
    [[nodiscard]] std::vector<Round> allRounds(const Json& request) const;

    /// For a platform, joined with the request's "copy". The score is never below its "best". Null
    /// if a later release wrote its digest.
    [[nodiscard]] Json report(const Json& request, const GameController& game) const;

    /// The state of each word, with the round that is under way.
    [[nodiscard]] static Json progress(const GameController& game);

    /// For Hand In. The request has the "name", the "device", and the "rounds" that are stored by
    /// now.
    [[nodiscard]] Json result(const Json& request, const GameController& game) const;
    /// Whose result the request's "json" is, with its rounds to store. Null if it is none.
    [[nodiscard]] static Json ownerOf(const Json& request, PlainText plain);

private:
    std::vector<Round> played_; ///< Since it was opened. The storage may be full.
    bool hasNews_ = false;
    bool isInPlatform_ = false;
    bool isDamaged_ = false;
    bool isNewer_ = false;
};

} // namespace cardmatch
