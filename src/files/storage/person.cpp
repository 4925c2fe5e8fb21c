#include "person.h"

#include "sides.h"

#include <QUuid>

#include <algorithm>

namespace cardmatch {

Person Person::newcomer(const QString& name, std::span<const Person> others) {
    std::array<int, numberOfColors> wearers{};
    for (const Person& other : others) {
        ++wearers.at(static_cast<int>(other.color));
    }
    // From the name, so that games that a full disk sent to a fallback folder are found again even
    // if the person could not be stored. Someone who has since been renamed may hold that id.
    QString id = QString::fromStdString(plainText(name.toStdString()));
    do {
        id = QUuid::createUuidV5({}, id).toString(QUuid::Id128);
    } while (std::ranges::count(others, id, &Person::id) > 0);
    return {id, name, static_cast<Color>(std::ranges::min_element(wearers) - wearers.begin())};
}

bool Person::isName(const QString& name) {
    return !name.isEmpty() && name == name.simplified() &&
           name.toUcs4().size() <= Player::longestName;
}

QString Person::title() const {
    //: The person who played before any others were added, until they give a name.
    return name.isEmpty() ? tr("Me") : name;
}

bool Person::isCalled(const QString& other) const {
    return plainText(title().toStdString()) == plainText(other.toStdString());
}

} // namespace cardmatch
