#pragma once

#include "setup.h"

#include <QCoreApplication>
#include <QString>

#include <span>

namespace cardmatch {

/// Someone with records, unfinished games and a pace of their own.
struct Person {
    /// Of the one who plays until others are added, and who owns what earlier releases stored.
    static constexpr QLatin1StringView firstId{"first"};

    QString id = firstId; ///< It never changes, and it names the person's folder.
    QString name;         ///< Only the first person's may be empty.
    Color color = Color::Blue;

    /// With a new id, and the color that is rarest among `others`.
    [[nodiscard]] static Person newcomer(const QString& name, std::span<const Person> others);

    /// Whether someone can be called so. It must be simplified() already.
    [[nodiscard]] static bool isName(const QString& name);

    [[nodiscard]] bool isFirst() const { return id == firstId; }

    /// What to show. It is never empty.
    [[nodiscard]] QString title() const;

    /// Letter case does not tell people apart.
    [[nodiscard]] bool isCalled(const QString& other) const;
    [[nodiscard]] bool sitsAs(const Player& player) const {
        return !player.computer && isCalled(QString::fromStdString(player.name));
    }

    friend bool operator==(const Person&, const Person&) = default;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::Person)
};

} // namespace cardmatch
