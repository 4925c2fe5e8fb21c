#pragma once

#include "round.h"
#include "text.h"

#include <map>
#include <set>

namespace cardmatch {

struct Pupil {
    std::string id;
    std::string name;
    std::string className; ///< Empty for someone who is on no list.
    Texts devices;         ///< Each Result::device that is known to be theirs.
    Texts typedNames;      ///< The nameKey() of each name that they handed in under.
    std::string key;       ///< That of `name`.
};

/// What is read only once a homework is opened.
struct PupilsWork {
    Deck deck;
    std::map<std::string, std::vector<Round>> rounds; ///< By pupil. Each is distinct, and in order.
};

struct HandedIn {
    LocalDay last;
    bool isLate = false; ///< The first time, by the date that this pupil was given.
    int known = 0;
};

struct Homework {
    std::string id;
    Texts deckIds; ///< A corrected list has a new one, and a deck that is refilled keeps its own.
    std::string title;
    std::string className; ///< Unless isAssigned, it is for the classes of whoever hands it in too.
    std::optional<LocalDay> due;
    bool isSet = false; ///< Then its deck is the teacher's, which no result changes.
    int words = 0;
    bool isAssigned = false;                 ///< To that class alone.
    std::map<std::string, HandedIn> handIns; ///< By pupil.
    std::string storedWork;                  ///< Empty once the work has changed.
    mutable std::optional<PupilsWork> readWork;

    /// Its deck has no pairs if it is damaged.
    [[nodiscard]] const PupilsWork& work() const;
    [[nodiscard]] bool isDamaged() const {
        return work().deck.pairs.empty() && !storedWork.empty();
    }
};

/// Equal for "Lee, Ann" and "ann lee".
[[nodiscard]] std::string nameKey(const std::string& name);
[[nodiscard]] bool shareAWord(const std::string& key, const std::string& otherKey);

/// A teacher's pupils, and what they have handed in. It needs the ListHost.
struct ClassBook {
    static constexpr std::size_t longestName = 100;
    static constexpr std::size_t mostInClass = 500;

    std::vector<Pupil> pupils;
    std::vector<Homework> homework; ///< The oldest first.

    // Null if there is none.
    [[nodiscard]] const Pupil* findPupil(const std::string& id) const;
    [[nodiscard]] const Homework* findHomework(const std::string& id) const;

    [[nodiscard]] std::set<std::string> classes() const;
    [[nodiscard]] std::set<std::string> classesOf(const Homework& entry) const;
    [[nodiscard]] std::vector<const Pupil*>
    pupilsIn(const std::string& className) const; ///< In order.
    /// Those who should hand it in, and those who have.
    [[nodiscard]] std::vector<const Pupil*> pupilsOf(const Homework& entry) const;
    /// With a number, if an earlier pupil could be taken for this one.
    [[nodiscard]] std::string shownName(const Pupil& pupil) const;
    [[nodiscard]] std::vector<const Pupil*> namesakes(const std::string& name) const;

    /// Setting a deck again corrects its entry.
    void set(const Deck& deck, std::optional<LocalDay> due);
    void assign(const std::string& homeworkId, const std::string& className);

    struct Receipt {
        std::string homeworkId;
        std::optional<std::string> copyOf; ///< Who has handed in all its rounds. It is left out.
        bool isDamaged = false;            ///< The homework is, so it is left out as well.
    };
    /// Each round counts once, as far as it was played, for the first pupil who hands it in.
    Receipt add(const Result& result, LocalDay today);
    /// Takes in all that another book has, but for damaged homework.
    void add(const ClassBook& other);

    /// A line that keeps a word of its name is that pupil's. Those who leave the list stay in the
    /// book if they have handed anything in.
    void listClass(const std::string& formerName, const std::string& name, const Texts& names);
    void rename(const std::string& pupilId, const std::string& name);
    /// Whoever is on a class's list stays there, with the work or without it.
    void join(std::string pupilId, std::string intoId);

    void removePupil(std::string id);
    /// With its pupils, and the homework that only they had.
    void removeClass(const std::string& name);
    void removeHomework(const std::string& id);

private:
    enum class Source { Teacher, Result, ResultWithoutDevice };
    Homework& entryFor(const Deck& deck, Source source);
    [[nodiscard]] bool isForOneClass(const Homework& entry) const;
    /// Gives their ids here, by their ids there.
    std::map<std::string, std::string> addPupilsOf(const ClassBook& other);
    void dropUnlistedWithoutWork();
    [[nodiscard]] const Pupil* senderOf(const Result& result, const Homework& entry,
                                        const std::set<std::string>& owners) const;
    Pupil& pupil(const std::string& id);
    Pupil& enroll(const std::string& name);
};

/// From a list as it is typed or pasted: one on each line, or all on one with commas between.
[[nodiscard]] Texts namesIn(const std::string& list);

} // namespace cardmatch
