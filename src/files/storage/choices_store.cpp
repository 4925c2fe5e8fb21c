#include "choices_store.h"

#include "saved_choices.h"

namespace cardmatch {
namespace {

constexpr auto choicesFile = "choices.json";

} // namespace

ChoicesStore::ChoicesStore(const QString& folder, Notify notify)
    : notify_(std::move(notify)), folder_(folder, notify_) {}

Choices ChoicesStore::load(Repair repair) {
    Choices choices;
    attempt(notify_, [&] { choices = read(repair); });
    return choices;
}

void ChoicesStore::note(const Setup& chosen) {
    attempt(passOver, [&] {
        const StoreFolder::Lock lock = folder_.lock();
        const Choices before = read(Repair::OrThrow);
        Choices now = before;
        now.note(chosen);
        if (now != before) {
            folder_.write(choicesFile, QByteArray::fromStdString(choicesText(now) + '\n'));
        }
    });
}

Choices ChoicesStore::read(Repair repair) {
    const auto objects = folder_.read<Choices>(choicesFile, Stored::Choices, repair, parseChoices);
    return objects.empty() ? Choices() : objects.front();
}

} // namespace cardmatch
