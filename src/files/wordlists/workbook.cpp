#include "workbook.h"

#include "number_format.h"
#include "zip_file.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <map>

namespace cardmatch {
namespace {

constexpr qsizetype mostUnpackedBytes = 80'000'000;
constexpr qsizetype mostSharedStrings = 2'000'000;

/// By its local name, since writers differ in their prefixes and namespaces.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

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
QString readRichText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return unescapedCell(text);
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
    explicit Workbook(const QString& path) : name_(QFileInfo(path).fileName()), archive_(path) {
        readRelations();
        readContents();
    }

    [[nodiscard]] Sheet firstUsefulSheet() {
        Sheet chosen(name_);
        const Tab* chosenTab = nullptr;
        std::set<const Tab*> empty;
        for (const Tab& tab : tabs_) {
            Sheet sheet = readSheet(tab.part);
            const bool hasPairs = std::ranges::any_of(
                sheet.rows(), [](const SheetRow& row) { return row.filledCells() >= 2; });
            if (sheet.rows().empty() && sheet.findings.skipped.empty()) {
                empty.insert(&tab);
            } else if (hasPairs || !chosenTab) {
                chosen = std::move(sheet);
                chosenTab = &tab;
            }
            if (hasPairs) {
                break;
            }
        }
        for (const Tab& tab : tabs_) {
            if (&tab != chosenTab && !empty.contains(&tab)) {
                chosen.findings.skipped.push_back(
                    {ListMessages::tr("sheet “%1”").arg(tab.name),
                     ListMessages::tr("Only the sheet “%1” is read. To use another, copy its cells "
                                      "and paste them.")
                         .arg(chosenTab->name)});
            }
        }
        return chosen;
    }

private:
    struct Tab {
        QString name;
        QString part;
        bool hidden = false;
    };

    /// Calls `visit` at the start of each element that it has not itself read past.
    template <typename Visit>
    void forEachElement(const QString& part, Visit visit) {
        QByteArray content = archive_.read(part, mostUnpackedBytes);
        unpacked_ += content.size();
        if (unpacked_ > mostUnpackedBytes) {
            failAsTooLarge();
        }
        QBuffer buffer(&content); // From a device, the reader decodes a little at a time.
        buffer.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&buffer);
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
            if (xml.isStartElement()) {
                visit(xml);
            }
        }
        if (xml.hasError() || xml.isDTD()) {
            failAsDamaged();
        }
    }

    void readRelations() {
        std::map<QString, QString> byType;
        forEachElement("xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            const QString part =
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
            parts_[attributeOf(xml, u"Id")] = part;
            byType[attributeOf(xml, u"Type").section(u'/', -1)] = part;
        });
        if (archive_.contains(byType["sharedStrings"])) {
            readSharedStrings(byType["sharedStrings"]);
        }
        if (archive_.contains(byType["styles"])) {
            readStyles(byType["styles"]);
        }
    }

    void readContents() {
        forEachElement("xl/workbook.xml", [&](const QXmlStreamReader& xml) {
            if (xml.name() == u"sheet") {
                tabs_.push_back({attributeOf(xml, u"name"), parts_[attributeOf(xml, u"id")],
                                 attributeOf(xml, u"state").endsWith("idden")});
            } else if (const QString from1904 = attributeOf(xml, u"date1904");
                       from1904 == "1" || from1904 == "true") {
                epoch_ = DateEpoch::Of1904;
            }
        });
        std::ranges::stable_sort(tabs_, {}, &Tab::hidden);
    }

    void readSharedStrings(const QString& part) {
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                strings_.append(readRichText(xml));
            }
            if (strings_.size() > mostSharedStrings) {
                failAsTooLarge();
            }
        });
    }

    void readStyles(const QString& part) {
        std::map<int, QString> custom;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt") {
                custom.emplace(attributeOf(xml, u"numFmtId").toInt(),
                               attributeOf(xml, u"formatCode"));
            } else if (xml.name() == u"cellXfs") {
                for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                    const int id = attributeOf(xml, u"numFmtId").toInt();
                    formats_.append(custom.contains(id) ? custom[id] : builtInNumberFormat(id));
                }
            }
        });
    }

    Sheet readSheet(const QString& part) {
        Sheet sheet(name_);
        sheet.unit = Sheet::Unit::Row;
        int number = 0;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                const int given = attributeOf(xml, u"r").toInt();
                constexpr int lastRow = 1 << 20;
                number = std::min(given > 0 ? given : number + 1, lastRow);
                readRow(xml, number, sheet);
            }
        });
        return sheet;
    }

    void readRow(QXmlStreamReader& xml, int number, Sheet& sheet) {
        QStringList cells;
        bool uncalculated = false;
        for (qsizetype column = 0; xml.readNextStartElement(); ++column) {
            if (const qsizetype given = columnOfReference(attributeOf(xml, u"r")); given >= 0) {
                column = given;
            }
            const std::optional<QString> text = readCell(xml);
            uncalculated = uncalculated || !text;
            if (text && !text->isEmpty()) {
                const qsizetype index = std::min<qsizetype>(column, mostListColumns);
                cells.resize(std::max(cells.size(), index + 1));
                cells[index] = *text;
            }
        }
        if (uncalculated && sheet.findings.skipped.empty()) {
            sheet.findings.skipped.push_back(
                {ListMessages::tr("formulas from %1 on").arg(sheet.where(number)),
                 ListMessages::tr("Their results were not saved. Open the file in a spreadsheet "
                                  "and save it again.")});
        }
        sheet.add(number, cells);
    }

    /// Gives nothing for a formula that was saved without its result.
    std::optional<QString> readCell(QXmlStreamReader& xml) {
        const QString type = attributeOf(xml, u"t");
        const QString format = formats_.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool formula = false;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v") {
                value = unescapedCell(xml.readElementText());
            } else if (xml.name() == u"is") {
                value = readRichText(xml);
            } else {
                formula = formula || xml.name() == u"f";
                xml.skipCurrentElement();
            }
        }
        if (value.isEmpty()) {
            return formula && type != "str" ? std::nullopt : std::optional(value);
        }
        return shownValue(value, type, format);
    }

    [[nodiscard]] QString shownValue(const QString& value, const QString& type,
                                     const QString& format) const {
        bool isNumber = false;
        if (type == "s") {
            const int index = value.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= strings_.size()) {
                failAsDamaged();
            }
            return strings_[index];
        }
        if (type == "b") {
            return value == "0" ? "FALSE" : "TRUE";
        }
        const double number = value.toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == "n") ? formatNumber(number, format, epoch_)
                                                           : value;
    }

    [[noreturn]] void failAsDamaged() const {
        throw FileError(
            ListMessages::tr("%1 is damaged. Open it in a spreadsheet and save it again.")
                .arg(name_));
    }

    [[noreturn]] void failAsTooLarge() const {
        throw FileError(ListMessages::tr("%1 is too large when unpacked. Copy the list into a "
                                         "workbook of its own.")
                            .arg(name_));
    }

    QString name_;
    ZipReader archive_;
    qsizetype unpacked_ = 0;
    std::map<QString, QString> parts_; ///< By relation id.
    std::vector<Tab> tabs_;
    QStringList strings_;
    QStringList formats_; ///< By style.
    DateEpoch epoch_ = DateEpoch::Of1900;
};

} // namespace

Sheet readWorkbook(const QString& path) {
    return Workbook(path).firstUsefulSheet();
}

} // namespace cardmatch
