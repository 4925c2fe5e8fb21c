#include "workbook.h"

#include "number_format.h"
#include "office_run.h"
#include "refusals.h"
#include "sheet_choice.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace cardmatch {
namespace {

constexpr qsizetype mostCellStyles = 100'000;

/// Excel writes what XML cannot hold as _x000D_.
QString unescapedCell(QString text) {
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    if (text.contains(u"_x")) {
        QString plain;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
            plain += text.mid(done, match.capturedStart() - done);
            plain += QChar(match.captured(1).toUShort(nullptr, 16));
            done = match.capturedEnd();
        }
        text = plain + text.mid(done);
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

/// Joins the runs of a string, without the phonetic guides that Japanese ones carry.
QString readRichText(XmlReader& xml) {
    QString text;
    Script script = Script::Normal;
    xml.forEachChild([&] {
        if (xml.name() == u"t") {
            text += unescapedCell(xml.readText());
        } else if (xml.name() == u"rPr") {
            script = readRunLook(xml).script;
        } else if (xml.name() == u"r") {
            text += readRichText(xml);
        }
    });
    return inScript(text, script);
}

/// 0 for "A7" and 27 for "AB7", but never more than one past the last column that is read.
qsizetype columnOfReference(const QString& reference) {
    qsizetype number = 0;
    for (const QChar letter : reference.toUpper()) {
        if (letter >= u'A' && letter <= u'Z' && number <= mostListColumns) {
            number = number * 26 + (letter.unicode() - u'A') + 1;
        }
    }
    return number - 1;
}

class Workbook {
public:
    Workbook(OfficePackage& package, const QString& part)
        : package_(package), relations_(package.relationsOf(part)) {
        readContents(package.open(part));
        if (const QString strings = relations_.byType.value("sharedStrings"); !strings.isEmpty()) {
            readSharedStrings(package.open(strings));
        }
        if (const QString styles = relations_.byType.value("styles"); !styles.isEmpty()) {
            readStyles(package.open(styles));
        }
    }

    [[nodiscard]] Sheet read(const ListOptions& options) {
        std::vector<SheetOffer> offers;
        offers.reserve(tabs_.size());
        for (const Tab& tab : tabs_) {
            offers.push_back({tab.name, [&] { return readSheet(package_.open(tab.part)); }});
        }
        return chooseSheet(offers, package_.source(), options);
    }

private:
    struct Tab {
        QString name;
        QString part;
        bool hidden = false;
    };

    /// A cell as it is shown.
    struct Shown {
        QString text;
        bool uncalculated = false; ///< A formula that was saved without its result.
        bool unformatted = false;  ///< A number whose format is not understood.
    };

    void requireAtMost(qsizetype count, qsizetype limit) const {
        if (count > limit) {
            throw tooComplexError(package_.source());
        }
    }

    void readContents(XmlReader xml) {
        xml.forEachDescendant([&] {
            if (xml.name() == u"sheet") {
                tabs_.push_back({xml.attribute(u"name"),
                                 relations_.byId.value(xml.attribute(u"id")),
                                 xml.attribute(u"state").endsWith("idden")});
                requireAtMost(std::ssize(tabs_), mostSheets);
            } else if (xml.isSet(u"date1904")) {
                epoch_ = DateEpoch::Of1904;
            }
        });
        std::ranges::stable_sort(tabs_, {}, &Tab::hidden);
    }

    void readSharedStrings(XmlReader xml) {
        qsizetype characters = 0;
        xml.forEachChild([&] {
            characters += strings_.emplace_back(readRichText(xml)).size();
            requireAtMost(characters, mostListBytes);
            requireAtMost(strings_.size(), mostListCells);
        });
    }

    void readStyles(XmlReader xml) {
        std::map<int, QString> custom;
        xml.forEachDescendant([&] {
            if (xml.name() == u"numFmt") {
                custom.emplace(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode"));
                requireAtMost(std::ssize(custom), mostCellStyles);
            } else if (xml.name() == u"cellXfs") {
                xml.forEachChild([&] {
                    const int id = xml.attribute(u"numFmtId").toInt();
                    formats_.append(custom.contains(id) ? custom[id] : builtInNumberFormat(id));
                    requireAtMost(formats_.size(), mostCellStyles);
                });
            }
        });
    }

    [[nodiscard]] Sheet readSheet(XmlReader xml) {
        Sheet sheet(package_.source());
        sheet.unit = Sheet::Unit::Row;
        int number = 0;
        xml.forEachDescendant([&] {
            if (xml.name() == u"row") {
                const int given = xml.attribute(u"r").toInt();
                constexpr int lastRow = 1 << 20;
                number = std::min(given > 0 ? given : number + 1, lastRow);
                readRow(xml, number, sheet);
            }
        });
        return sheet;
    }

    void readRow(XmlReader& xml, int number, Sheet& sheet) {
        const bool hidden = xml.isSet(u"hidden");
        QStringList cells;
        qsizetype column = -1;
        xml.forEachChild([&] {
            const qsizetype given = columnOfReference(xml.attribute(u"r"));
            column = given >= 0 ? given : column + 1;
            const Shown shown = readCell(xml);
            reportOnce(shown, number, sheet);
            if (!shown.text.isEmpty()) {
                requireAtMost(++cellsRead_, mostListCells);
                const qsizetype index = std::min<qsizetype>(column, mostListColumns);
                cells.resize(std::max(cells.size(), index + 1));
                cells[index] = shown.text;
            }
        });
        sheet.add(number, cells, hidden && !cells.isEmpty() ? hiddenRowProblem(cells) : QString());
    }

    static void reportOnce(const Shown& shown, int number, Sheet& sheet) {
        if (shown.uncalculated && sheet.findings.skipped.empty()) {
            sheet.findings.skipped.push_back(
                {ListMessages::tr("formulas from %1 on").arg(sheet.where(number)),
                 ListMessages::tr("Their results were not saved. Open the file in a spreadsheet "
                                  "and save it again.")});
        }
        if (shown.unformatted && sheet.findings.doubts.isEmpty()) {
            sheet.findings.doubts.append(
                ListMessages::tr("The format of the number %1 in %2 is not understood, so such "
                                 "numbers are shown plainly. To get them as they look, copy the "
                                 "cells and paste them.")
                    .arg(shown.text, sheet.where(number)));
        }
    }

    [[nodiscard]] Shown readCell(XmlReader& xml) const {
        const QString type = xml.attribute(u"t");
        const int style = xml.attribute(u"s").toInt();
        QString value;
        bool formula = false;
        xml.forEachChild([&] {
            if (xml.name() == u"v") {
                value = unescapedCell(xml.readText());
            } else if (xml.name() == u"is") {
                value = readRichText(xml);
            } else if (xml.name() == u"f") {
                formula = true;
            }
        });
        return value.isEmpty() ? Shown{.uncalculated = formula && type != u"str"}
                               : shownValue(value, type, style);
    }

    [[nodiscard]] Shown shownValue(const QString& value, const QString& type, int style) const {
        bool isNumber = false;
        if (type == u"s") {
            const int index = value.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= strings_.size()) {
                throw damagedError(package_.source());
            }
            return {strings_[index]};
        }
        if (type == u"b") {
            return {value == u"0" ? "FALSE" : "TRUE"};
        }
        const double number = value.toDouble(&isNumber);
        if (!isNumber || !(type.isEmpty() || type == u"n")) {
            return {value};
        }
        const std::optional<QString> code = formats_.value(style, QString());
        const auto text = code ? formatNumber(number, *code, epoch_) : std::nullopt;
        return text ? Shown{*text} : Shown{.text = generalNumber(number), .unformatted = true};
    }

    OfficePackage& package_;
    PartRelations relations_;
    std::vector<Tab> tabs_;
    QStringList strings_;
    QList<std::optional<QString>> formats_; ///< By style.
    qsizetype cellsRead_ = 0;
    DateEpoch epoch_ = DateEpoch::Of1900;
};

} // namespace

Sheet readWorkbook(OfficePackage& package, const QString& part, const ListOptions& options) {
    return Workbook(package, part).read(options);
}

} // namespace cardmatch
