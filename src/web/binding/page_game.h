#pragma once

#include "card_names.h"
#include "game_controller.h"
#include "page_saves.h"
#include "page_sources.h"

namespace cardmatch {

/// The GameController for a page: a request comes in as JSON, and what to show, say, play and store
/// goes out. src/web/page/engine.ts declares both.
class PageGame {
public:
    /// Takes the request "open". The first answer is to a request "begin".
    PageGame(const Json& request, PlainText plain);

    PageGame(const PageGame&) = delete;
    PageGame& operator=(const PageGame&) = delete;

    [[nodiscard]] Json answer(const Json& request);

private:
    [[nodiscard]] Changes perform(std::string_view action, const Json& request);
    [[nodiscard]] Changes play(std::string_view action, const Json& request);
    [[nodiscard]] Changes deal(std::string_view action, const Json& request);
    [[nodiscard]] Changes resume(std::string_view id);
    [[nodiscard]] std::optional<Changes> solveSome();
    [[nodiscard]] Room room() const;
    [[nodiscard]] bool hearsResult() const { return now_ >= finishedAt_ + Pace::resultDeafFor; }
    void load(const Json& stored);
    void save(const SavedGame& game);
    void follow(const Changes& changes);
    [[nodiscard]] std::string hint() const;
    [[nodiscard]] std::string speech(const Changes& changes) const;
    [[nodiscard]] Json view(const Changes& changes);

    PlainText plain_;
    PageSources sources_;
    Json start_;
    Time now_{};
    Date date_;
    GameController game_;
    PageSaves saves_;
    bool mustStore_ = false;
    bool isSimple_ = false;
    Extent area_;
    std::vector<Pair> pairs_;
    FaceNamer nameOf_;
    Cursor cursor_;
    std::string remark_;   ///< The answer to a question. It stays until something happens.
    std::string lastGame_; ///< The id of a game that was just left unfinished.
    std::optional<Standing> standing_;
    Time finishedAt_{};
    Time deafUntil_{};
    std::optional<std::pair<SolveRequest, SolverJob>> solving_;
};

} // namespace cardmatch
