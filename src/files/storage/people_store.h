#pragma once

#include "store_folder.h"

namespace cardmatch {

/// The list of people on disk. A change happens whole, or throws: see attempt(). For one thread at
/// a time.
class PeopleStore {
public:
    PeopleStore(const Folders& folders, Notify notify);

    /// The first person, and then the others as they were added. Errors are told to `notify`.
    [[nodiscard]] std::vector<Person> load(Repair repair = Repair::IfPossible);
    [[nodiscard]] bool hasPendingRepair() const { return folder_.hasPendingRepair(); }

    /// Gives the person who has this name: `newcomer`, unless another window was quicker.
    Person add(const Person& newcomer);

    /// Stores the name and the color.
    void change(const Person& person);

    /// Lists someone again whom another window has removed, or a damaged file has lost.
    void keep(const Person& person);

    /// Also deletes the person's folder. The first person stays.
    void remove(const Person& person);

private:
    Folders folders_;
    StoreFolder folder_;
};

} // namespace cardmatch
