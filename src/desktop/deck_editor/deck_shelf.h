#pragma once

#include "background_work.h"
#include "card_source.h"
#include "deck_library.h"
#include "staging.h"

namespace cardmatch {

/// The deck library as a window uses it: changes run on another thread, one after the other, and
/// end in a sentence for the user. It reads nothing until it is asked.
class DeckShelf final : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        std::optional<SharedDeck> deck; ///< As it is now stored.
        QString message;
        bool failed = false;
        bool isSurprising = false; ///< It is under another title, or a copy.
    };

    /// Hears an outcome, unless `context` is gone by then. A failure then goes to noticed().
    struct Reply {
        QPointer<QObject> context;
        std::function<void(const Outcome&)> call;
    };

    using Task = std::function<Outcome(DeckLibrary&)>;

    explicit DeckShelf(DeckFolders folders) : folders_(std::move(folders)) {}

    /// Every change that was asked for is still made.
    ~DeckShelf() override { work_.waitForAll(); }
    Q_DISABLE_COPY_MOVE(DeckShelf)

    [[nodiscard]] const DeckFolders& folders() const { return folders_; }
    [[nodiscard]] std::vector<DeckEntry> entries() { return library().list(); }
    [[nodiscard]] std::optional<Deck> find(const std::string& id) { return library().find(id); }

    /// For reading. It belongs to the thread that asks.
    [[nodiscard]] DeckLibrary library();

    /// The task may throw FileError.
    void run(const Reply& reply, const Task& task);

    /// It fails unless the deck can be played.
    void load(const std::string& id, const Reply& reply);

    /// Adds a deck, or replaces `before` if that is given.
    void keep(Deck deck, const Staging& staging, const std::optional<Deck>& before,
              const Reply& reply);

    /// As in DeckLibrary.
    [[nodiscard]] std::optional<std::pair<QString, Draft>> findAbandonedDraft();

    void duplicate(const std::string& id, const Reply& reply);
    void remove(const DeckEntry& entry, const Reply& reply);
    void exportTo(const std::string& id, const QString& path, const Reply& reply);

signals:
    void stored(const cardmatch::SharedDeck& deck);
    void removed(const std::string& id);

    /// Of a damaged file, or of a failure that nobody else hears.
    void noticed(const QString& text);

private:
    /// From any thread, and before the reply.
    template <typename... Values>
    void announce(auto signal, const Values&... values) {
        QMetaObject::invokeMethod(this, [=, this] { (this->*signal)(values...); });
    }

    DeckFolders folders_;
    BackgroundWork work_;
};

} // namespace cardmatch
