#pragma once

#include "person.h"

#include <QIcon>

namespace cardmatch {

/// A disc in a person's color with their first letter, for someone who cannot read a name yet.
class PersonBadge {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PersonBadge)

public:
    [[nodiscard]] static QIcon icon(const Person& person);
    [[nodiscard]] static QColor color(PersonColor color);
    [[nodiscard]] static QString colorName(PersonColor color);
};

} // namespace cardmatch
