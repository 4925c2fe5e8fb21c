#include "command.h"

#include <QJsonDocument>

#include <ostream>

namespace cardmatch {

void throwWrongUsage(const QString& message) {
    throw CommandError(ExitStatus::WrongUsage, message);
}

void Console::printLine(const QString& line) const {
    out << line.toStdString() << '\n';
}

void Console::printJson(const QJsonObject& object) const {
    out << QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object."};
}

} // namespace cardmatch
