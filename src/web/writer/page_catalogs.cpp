#include "page_catalogs.h"

#include "languages.h"

#include <QFile>
#include <QJsonArray>
#include <QXmlStreamReader>

namespace cardmatch {
namespace {

/// Its key, and its forms. One that is not translated yet has none.
std::pair<QString, QJsonArray> readMessage(QXmlStreamReader& xml) {
    const bool isPlural = xml.attributes().value("numerus") == u"yes";
    QStringList key;
    QJsonArray forms;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source" || xml.name() == u"comment") {
            key << xml.readElementText();
        } else if (xml.name() != u"translation" || xml.attributes().hasAttribute("type")) {
            xml.skipCurrentElement();
        } else if (isPlural) {
            while (xml.readNextStartElement()) {
                forms << xml.readElementText();
            }
        } else {
            forms << xml.readElementText();
        }
    }
    return {key.join(u'\x04'), forms};
}

QJsonObject readCatalog(QIODevice& file, const QByteArray& code, bool withShippedDecks) {
    QJsonObject contexts;
    QXmlStreamReader xml(&file);
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        xml.readNextStartElement(); // A context starts with its name.
        const QString name = xml.readElementText();
        const bool isDecks = name == "ShippedDecks";
        if (isDecks ? !withShippedDecks : name != "Page" && !code.contains(name.toUtf8())) {
            xml.skipCurrentElement();
            continue;
        }
        QJsonObject messages;
        while (xml.readNextStartElement()) {
            const auto [key, forms] = readMessage(xml);
            if (!forms.isEmpty() &&
                (isDecks || code.contains(key.section(u'\x04', 0, 0).toUtf8()))) {
                messages[key] = forms;
            }
        }
        contexts[name] = messages;
    }
    return contexts;
}

} // namespace

QJsonObject pageCatalogs(const QByteArray& code, bool withShippedDecks) {
    QJsonObject catalogs;
    for (const Language& language : languages()) {
        QFile file(":/catalog-sources/card-match_" + language.code + ".ts");
        if (file.open(QIODevice::ReadOnly)) {
            catalogs[language.code] = readCatalog(file, code, withShippedDecks);
        }
    }
    return catalogs;
}

} // namespace cardmatch
