#pragma once

#include "enlargement.h"
#include "narration.h"
#include "page_lesson.h"
#include "page_saves.h"
#include "page_sources.h"

namespace cardmatch {

/// The GameController for a page: a request comes in as JSON, and what to show, say, play and store
/// goes out. src/web/page/engine.ts declares both.
class PageGame {
public:
    /// Takes the request "open". The first answer is to a request "begin".
    PageGame(const Json& request, PlainText plain, std::function<Json()> readDecks);

    PageGame(const PageGame&) = delete;
    PageGame& operator=(const PageGame&) = delete;

    [[nodiscard]] Json answer(const Json& request);

private:
    /// What a request brought about, and the words that answer it if it was a question.
    struct Reply {
        Changes changes;
        std::string remark;
    };

    [[nodiscard]] Reply perform(std::string_view action, const Json& request);
    Changes begin(const Json& request);
    Changes learn(const Json& request);
    Changes fit(const Json& request);
    Changes applySettings(const Json& request);
    Changes load(const Json& request);
    Changes moveCursor(const Json& request);
    Changes pick(const Json& request);
    Changes resume(std::string_view key);
    [[nodiscard]] std::optional<Changes> solveSome();
    void save(const SavedGame& game);

    void follow(const Reply& reply);
    [[nodiscard]] Room room() const;
    [[nodiscard]] Scene scene() const { return Scene::of(game_, nameOf_, cursor_.place); }
    [[nodiscard]] std::string hint() const;
    [[nodiscard]] std::string speech(const Changes& changes) const;
    [[nodiscard]] Json menu() const;
    [[nodiscard]] Json callouts(const Json& request);
    [[nodiscard]] Json view(const Reply& reply) const;
    [[nodiscard]] std::string textToStore();

    PlainText plain_;
    PageSources sources_;
    Json start_;
    Time now_{};
    Date date_;
    Time utcOffset_{};
    PageLesson lesson_;
    GameController game_;
    PageSaves saves_;
    bool mustStore_ = false;
    Extent area_;
    std::vector<Pair> pairs_;
    FaceNamer nameOf_;
    std::optional<Table> shown_;
    Cursor cursor_;
    ShownGuess guess_;
    std::vector<Callout> callouts_;
    std::string remark_;   ///< The answer to a question. It stays until something happens.
    std::string inPlay_;   ///< The key under which the game on the table is saved, if it is.
    std::string lastGame_; ///< That of a game that was just left unfinished.
    std::optional<Standing> standing_;
    std::optional<std::pair<SolveRequest, SolverJob>> solving_;
};

} // namespace cardmatch
