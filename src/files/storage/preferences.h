#pragma once

#include "pace.h"

#include <QString>

namespace cardmatch {

enum class TableKind { Felt, Light, Dark, HighContrast };

/// What a player may change and expects to find again. The defaults are the classic rules.
struct Preferences {
    Pace pace;
    QString theme; ///< The name of a card theme. Empty for the built-in one.
    TableKind table = TableKind::Felt;
    bool reduceMotion = false;
    bool showClock = false;
    bool playSounds = true;
    QString language;       ///< A code such as "de" or "zh_CN". Empty for the system's.
    bool showNames = false; ///< Under pictures.
    bool isSimple = false;  ///< Only the cards, for a small child.
    QString site;           ///< The address of a site with the app, to which links lead.

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace cardmatch
