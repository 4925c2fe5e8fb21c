#pragma once

#include "file_error.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <iosfwd>

namespace cardmatch {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Ends a command with ExitStatus::WrongUsage. The message names the cause and the remedy.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] void throwWrongUsage(const QString& message);

/// The standard streams, which tests replace. Text is UTF-8.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;

    /// Someone's text in it can neither break the line nor command a terminal.
    void printLine(const QString& line) const;
    void printJson(const QJsonObject& object) const;

    /// The one or the other, as --json chooses.
    void print(const QCommandLineParser& parser, const QJsonObject& object,
               const QStringList& lines) const;

    /// One line on standard error, after the program's name.
    void warn(const QString& message) const;
};

/// One way to run the program: a subcommand, or with no name the window.
struct Command {
    QString name;
    QString summary;
    QString details; ///< Lines that follow the summary in the command's own help.
    QList<QCommandLineOption> options;
    QStringList operands;    ///< The names of the arguments that must follow, such as FILE.
    bool takesFiles = false; ///< Any number of files may follow those.

    /// Reports failure by throwing UsageError or FileError.
    std::function<void(const QCommandLineParser&, const Console&)> run;
};

/// The absolute path of the file or folder that a path or a file: URL names. Empty if there is
/// none.
[[nodiscard]] QString existingPath(const QString& argument);

/// Throws UsageError if --output would replace one of these files, or a file in such a folder.
void requireInputsSafe(const QCommandLineParser& parser, const QStringList& inputs);

/// The value of an option. Throws UsageError unless it is a whole number in the range.
[[nodiscard]] int readWholeNumber(const QCommandLineParser& parser, const QString& option,
                                  int lowest, int highest);

/// Which of these words the value of an option is, in any letter case. Throws UsageError for
/// others.
[[nodiscard]] qsizetype readOneOf(const QCommandLineParser& parser, const QString& option,
                                  const QStringList& words);

[[nodiscard]] QCommandLineOption jsonOption();

template <typename Convert = std::identity>
[[nodiscard]] QJsonArray jsonArrayOf(const auto& items, const Convert& convert = {}) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

} // namespace cardmatch
