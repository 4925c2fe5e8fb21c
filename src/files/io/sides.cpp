#include "sides.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cardmatch {

Side textSide(const QString& text) {
    const QString plain = text.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
    return {.text = text.toStdString(), .likeness = "text " + plain.toStdString()};
}

Side pictureSide(const QString& preparedPath, const QString& spokenName) {
    const std::string name = QFileInfo(preparedPath).fileName().toStdString();
    return {.text = spokenName.toStdString(), .picture = name, .likeness = "picture " + name};
}

bool isPictureName(const QString& name) {
    static const QRegularExpression form(R"(\A[0-9a-z][0-9a-z-]{0,99}\.(jpg|png|svg)\z)");
    return form.match(name).hasMatch();
}

} // namespace cardmatch
