#include "command.h"

#include "inputs.h"

#include <QJsonDocument>
#include <QUrl>

#include <ostream>

namespace cardmatch {
namespace {

std::string printable(QString line) {
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control) {
            character = character.isSpace() ? ' ' : '?';
        }
    }
    return line.toStdString();
}

} // namespace

void throwWrongUsage(const QString& message) {
    throw UsageError(message.toStdString());
}

void Console::printLine(const QString& line) const {
    out << printable(line) << '\n';
}

void Console::printJson(const QJsonObject& object) const {
    out << QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void Console::print(const QCommandLineParser& parser, const QJsonObject& object,
                    const QStringList& lines) const {
    if (parser.isSet(jsonOption())) {
        printJson(object);
    } else {
        std::ranges::for_each(lines, std::bind_front(&Console::printLine, this));
    }
}

void Console::warn(const QString& message) const {
    err << "card-match: " << printable(message) << '\n';
}

QString existingPath(const QString& argument) {
    QUrl url(argument);
    if (url.host() == "localhost") {
        url.setHost({});
    }
    for (const QString& path : {argument, url.toLocalFile()}) {
        if (QFileInfo::exists(path)) {
            return QFileInfo(path).absoluteFilePath();
        }
    }
    return {};
}

void requireInputsSafe(const QCommandLineParser& parser, const QStringList& inputs) {
    if (const QString harm = whyOutputHarms(parser.value("output"), inputs); !harm.isEmpty()) {
        throwWrongUsage(harm);
    }
}

int readWholeNumber(const QCommandLineParser& parser, const QString& option, int lowest,
                    int highest) {
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    if (!isNumber || number < lowest || number > highest) {
        throwWrongUsage(QString("--%1 takes a whole number from %2 to %3, not '%4'.")
                            .arg(option, QString::number(lowest), QString::number(highest),
                                 parser.value(option)));
    }
    return number;
}

qsizetype readOneOf(const QCommandLineParser& parser, const QString& option,
                    const QStringList& words) {
    const QString value = parser.value(option);
    if (!words.contains(value.toLower())) {
        throwWrongUsage(
            QString("--%1 takes %2 or %3, not '%4'.")
                .arg(option, words.first(words.size() - 1).join(", "), words.last(), value));
    }
    return words.indexOf(value.toLower());
}

QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object."};
}

} // namespace cardmatch
