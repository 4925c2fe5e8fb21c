#include "languages.h"
#include "page_assets.h"

#include <QFile>
#include <QJsonArray>
#include <QXmlStreamReader>

namespace cardmatch {
namespace {

/// Of one context. A message that is not translated yet is left out.
QJsonObject readMessages(QXmlStreamReader& xml, const QByteArray& code, bool takesAll) {
    QJsonObject messages;
    while (xml.readNextStartElement()) {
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
        if (!forms.isEmpty() && (takesAll || code.contains(key.value(0).toUtf8()))) {
            messages[key.join(u'\x04')] = forms;
        }
    }
    return messages;
}

QJsonObject readCatalog(QIODevice& file, const QByteArray& code, bool withShippedDecks) {
    QJsonObject contexts;
    QXmlStreamReader xml(&file);
    for (xml.readNextStartElement(); xml.readNextStartElement();) {
        xml.readNextStartElement(); // A context starts with its name.
        const QString name = xml.readElementText();
        const bool isDecks = name == "ShippedDecks";
        if (isDecks ? withShippedDecks : name == "Page" || code.contains(name.toUtf8())) {
            contexts[name] = readMessages(xml, code, isDecks);
        } else {
            xml.skipCurrentElement();
        }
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
