#include "paper.h"

#include <algorithm>
#include <array>

namespace cardmatch {

QPageSize::PageSizeId paperOf(QLocale::Territory territory) {
    static constexpr std::array usingLetter{
        QLocale::Belize,       QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,   QLocale::Mexico,
        QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines, QLocale::PuertoRico,
        QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(usingLetter, territory) > 0 ? QPageSize::Letter : QPageSize::A4;
}

// QLocale::system() does not heed LC_PAPER.
QPageSize::PageSizeId usualPaper() {
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty()) {
            return paperOf(QLocale(name).territory());
        }
    }
    return paperOf(QLocale::system().territory());
}

} // namespace cardmatch
