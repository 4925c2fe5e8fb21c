#include "natural_order.h"

#include <algorithm>
#include <vector>

namespace cardmatch {
namespace {

/// A number becomes "0", its length and its digits, so that longer numbers come later.
QString naturalKey(const QString& name) {
    const QString plain = name.toCaseFolded().normalized(QString::NormalizationForm_D);
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    QString key;
    for (const auto* next = plain.begin(); next != plain.end();) {
        if (isDigit(*next)) {
            const auto* end = std::find_if_not(next, plain.end(), isDigit);
            const auto* first = std::find_if(next, end, [](QChar digit) { return digit != u'0'; });
            key.append(u'0').append(QChar(static_cast<int>(end - first)));
            key.append(QStringView(first, end));
            next = end;
        } else {
            // "cat.jpg" belongs before "cat 2.jpg".
            key.append(*next == u'.' ? QChar(1) : *next);
            ++next;
        }
    }
    return key;
}

} // namespace

void sortNaturally(QStringList& names) {
    std::vector<std::pair<QString, QString>> keyed;
    keyed.reserve(names.size());
    for (const QString& name : std::as_const(names)) {
        keyed.emplace_back(naturalKey(name), name);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, names.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace cardmatch
