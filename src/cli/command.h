#pragma once

#include <QCommandLineParser>
#include <QJsonObject>
#include <QList>
#include <QString>

#include <functional>
#include <iosfwd>
#include <stdexcept>

namespace cardmatch {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Ends a command. The message names the cause and the remedy.
class CommandError : public std::runtime_error {
public:
    CommandError(ExitStatus status, const QString& message)
        : std::runtime_error(message.toStdString()), status_(status) {}

    [[nodiscard]] ExitStatus status() const { return status_; }

private:
    ExitStatus status_;
};

[[noreturn]] void throwWrongUsage(const QString& message);

/// The standard streams, which tests replace. Text is UTF-8.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;

    void printLine(const QString& line) const;
    void printJson(const QJsonObject& object) const;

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

    /// Reports failure by throwing CommandError.
    std::function<void(const QCommandLineParser&, const Console&)> run;
};

/// Someone's text as one line that cannot command a terminal.
[[nodiscard]] QString printable(const QString& text);

/// The absolute path of the file or folder that a path or a file: URL names. Empty if there is
/// none.
[[nodiscard]] QString existingPath(const QString& argument);

/// Throws CommandError if --output would replace one of these files, or a file in such a folder.
void requireInputsSafe(const QCommandLineParser& parser, const QStringList& inputs);

/// The value of an option. Throws CommandError unless it is a whole number in the range.
[[nodiscard]] int readWholeNumber(const QCommandLineParser& parser, const QString& option,
                                  int lowest, int highest);

[[nodiscard]] QCommandLineOption jsonOption();

} // namespace cardmatch
