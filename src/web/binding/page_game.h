#pragma once

#include "enlargement.h"
#include "game_words.h"
#include "input.h"
#include "narration.h"
#include "page_lesson.h"
#include "page_saves.h"
#include "page_sources.h"

namespace cardmatch {

/// The engine for a page: a request comes in as JSON, and what to show, say, play and store goes
/// out. src/web/page/types.ts declares both.
class PageGame {
public:
    /// Takes the request "open". The first answer is to a request "begin".
    PageGame(const Json& request, PlainText plain, std::function<Json()> readDecks);

    PageGame(const PageGame&) = delete;
    PageGame& operator=(const PageGame&) = delete;

    [[nodiscard]] Json answer(const Json& request);

private:
    [[nodiscard]] std::optional<Json> query(std::string_view action, const Json& request);
    [[nodiscard]] Response perform(std::string_view action, const Json& request);
    Changes begin(const Json& request);
    Changes fit(const Json& request);
    Response applySettings(const Json& request);
    Changes load(const Json& request);
    Changes restore(const Json& request);
    Changes followDecks();
    Changes resume(std::string_view key);
    Changes pause(bool& reason, const Json& request);
    Response pressKey(const Key& key);
    Response askForHint();
    [[nodiscard]] std::optional<Changes> solveSome();
    void save(const SavedGame& game);

    void follow(const Changes& changes);
    void keepTable();
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] std::string hint() const;
    [[nodiscard]] std::string speech(const Changes& changes);
    [[nodiscard]] Json view(const Response& response);
    [[nodiscard]] std::string textToStore();

    PlainText plain_;
    PageSources sources_;
    Json start_;
    Time now_{};
    Date date_;
    Time utcOffset_{};
    PageLesson lesson_;
    GameController game_;
    Input input_;
    PageSaves saves_;
    bool mustStore_ = false;
    bool hasDialog_ = false;
    bool isHidden_ = false;
    bool toldWayOut_ = false;
    Extent area_;
    Extent areaInPlay_; ///< Before a winning message took some of it.
    std::vector<Pair> pairs_;
    FaceNamer nameOf_;
    std::optional<Table> shown_;
    ShownGuess guess_;
    std::vector<Callout> callouts_;
    std::string reply_;    ///< To a question that has just been asked.
    std::string remark_;   ///< The last reply. It stays until something happens.
    std::string inPlay_;   ///< The key under which the game on the table is saved, if it is.
    std::string lastGame_; ///< That of a game that was just left unfinished.
    std::tuple<std::string, std::size_t, bool> opening_; ///< What keepTable() last saw of it.
    std::optional<Standing> standing_;
    std::optional<std::pair<SolveRequest, SolverJob>> solving_;
};

} // namespace cardmatch
