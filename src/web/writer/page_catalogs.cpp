#include "page_catalogs.h"

#include "languages.h"

#include <QFile>
#include <QJsonArray>
#include <QXmlStreamReader>

namespace cardmatch {
namespace {

/// Empty for a message that is not translated yet.
QJsonArray readForms(QXmlStreamReader& xml, bool isPlural) {
    QJsonArray forms;
    if (xml.attributes().hasAttribute("type")) {
        xml.skipCurrentElement();
    } else if (isPlural) {
        while (xml.readNextStartElement()) {
            forms.append(xml.readElementText());
        }
    } else {
        forms.append(xml.readElementText());
    }
    return forms;
}

void readMessage(QXmlStreamReader& xml, QJsonObject& messages) {
    const bool isPlural = xml.attributes().value("numerus") == u"yes";
    QString key;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            key = xml.readElementText();
        } else if (xml.name() == u"comment") {
            key += u'\x04' + xml.readElementText();
        } else if (xml.name() != u"translation") {
            xml.skipCurrentElement();
        } else if (const QJsonArray forms = readForms(xml, isPlural); !forms.isEmpty()) {
            messages[key] = forms;
        }
    }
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
            readMessage(xml, messages);
        }
        for (const QString& key : isDecks ? QStringList() : messages.keys()) {
            if (!code.contains(key.section(u'\x04', 0, 0).toUtf8())) {
                messages.remove(key);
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
