#include "command_line.h"

#include "subcommands.h"
#include "word_list.h"

#include <ostream>

namespace cardmatch {
namespace {

QList<Command> subcommands() {
    return {dealCommand(),   themesCommand(),   solveCommand(),  simulateCommand(),
            reviewCommand(), checkCommand(),    decksCommand(),  printCommand(),
            shareCommand(),  progressCommand(), resultsCommand()};
}

QString invocation(const Command& command) {
    return ("card-match " + command.name).trimmed();
}

QString helpRow(const QString& term, const QString& meaning) {
    constexpr int termWidth = 22;
    return "  " + term.leftJustified(termWidth) + "  " + meaning;
}

void printHelp(const Command& command, const Console& console) {
    QStringList usage = QStringList{invocation(command), "[OPTIONS]"} + command.operands;
    if (command.takesFiles) {
        usage.append("[FILE...]");
    }
    const QString description = (command.summary + '\n' + command.details).trimmed();
    console.out << "Usage: " << usage.join(' ').toStdString() << "\n\n"
                << description.toStdString() << "\n\nOptions:\n";
    for (const QCommandLineOption& option : command.options) {
        const QString term = "--" + option.names().constLast() + ' ' + option.valueName();
        console.printLine(helpRow(term, option.description()));
    }
    if (command.name.isEmpty()) {
        console.out << "\nCommands, which need no display (see card-match COMMAND --help):\n";
        for (const Command& subcommand : subcommands()) {
            console.printLine(helpRow(subcommand.name, subcommand.summary));
        }
    }
}

/// What was probably meant by a word that stands alone, as a sentence to append. It may be empty.
QString adviceOn(const QString& word) {
    if (findRules(word.toStdString()) != nullptr) {
        return QString(" Did you mean --game %1?").arg(word);
    }
    if (parseDealNumber(word.toStdString())) {
        return QString(" Did you mean --deal %1?").arg(word);
    }
    if (std::ranges::count(subcommands(), word, &Command::name) > 0) {
        return " A command goes before its options.";
    }
    return QFileInfo::exists(word) ? QString(" Did you mean --deck %1?").arg(word) : "";
}

/// Removes the subcommand's name from the arguments, if they start with one.
Command takeCommand(QStringList& arguments, const WindowOpener& openWindow) {
    if (arguments.isEmpty() || arguments.first().startsWith('-')) {
        return windowCommand(openWindow);
    }
    const QString name = arguments.first();
    QStringList known;
    for (const Command& command : subcommands()) {
        if (command.name == name) {
            arguments.removeFirst();
            return command;
        }
        known.append(command.name);
    }
    if (!existingPath(name).isEmpty()) {
        return windowCommand(openWindow);
    }
    throwWrongUsage(
        QString(
            "there is no command '%1', and no such file. The commands are: %2. To play, give none.")
            .arg(name, known.join(", ")) +
        adviceOn(name));
}

void runCommand(Command command, const QStringList& arguments, const Console& console) {
    command.options.emplace_back(QStringList{"h", "help"}, "Show this help.");
    command.options.emplace_back("version", "Show the version.");
    QCommandLineParser parser;
    parser.addOptions(command.options);
    const QString seeHelp = QString(" See '%1 --help'.").arg(invocation(command));
    if (!parser.parse(QStringList{"card-match"} + arguments)) {
        throwWrongUsage(parser.errorText() + seeHelp);
    }
    const QStringList operands = parser.positionalArguments();
    const qsizetype wanted = command.operands.size();
    const QStringList extra = operands.mid(wanted);
    const auto stray = std::ranges::find_if(extra, [&](const QString& word) {
        return !command.takesFiles || existingPath(word).isEmpty();
    });
    if (parser.isSet("help")) {
        printHelp(command, console);
    } else if (parser.isSet("version")) {
        console.printLine("card-match " CARD_MATCH_VERSION);
    } else if (stray != extra.end()) {
        const QString problem = command.takesFiles
                                    ? "unexpected argument '%1': there is no such file."
                                    : "unexpected argument '%1'.";
        throwWrongUsage(problem.arg(*stray) + adviceOn(*stray) + seeHelp);
    } else if (operands.size() < wanted) {
        throwWrongUsage(command.operands[operands.size()] + " is missing." + seeHelp);
    } else {
        command.run(parser, console);
    }
}

} // namespace

ExitStatus runCommandLine(QStringList arguments, const Console& console,
                          const WindowOpener& openWindow) {
    try {
        const Command command = takeCommand(arguments, openWindow);
        runCommand(command, arguments, console);
        if (!console.out.flush()) {
            throw FileError("the output could not be written. Check that the disk has room.");
        }
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        console.warn(error.what());
        return ExitStatus::WrongUsage;
    } catch (const ListOptionError& error) {
        console.warn(error.message());
        return ExitStatus::WrongUsage;
    } catch (const FileError& error) {
        console.warn(error.message());
        return ExitStatus::Failed;
    }
}

} // namespace cardmatch
