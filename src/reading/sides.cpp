#include "sides.h"

#include <QFileInfo>

namespace cardmatch {

Side textSide(const QString& text) {
    const QString plain = text.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
    return {.text = text.toStdString(), .likeness = "text " + plain.toStdString()};
}

Side pictureSide(const QString& preparedPath, const QString& spokenName) {
    return {.text = spokenName.toStdString(),
            .picture = preparedPath.toStdString(),
            .likeness = "picture " + QFileInfo(preparedPath).fileName().toStdString()};
}

} // namespace cardmatch
