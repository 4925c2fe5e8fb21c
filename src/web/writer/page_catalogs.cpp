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

bool isUsedByPage(const QString& context, const QByteArray& engine) {
    return context == "Page" || context == "ShippedDecks" || engine.contains(context.toUtf8());
}

QJsonObject readCatalog(QIODevice& file, const QByteArray& engine) {
    QJsonObject contexts;
    QXmlStreamReader xml(&file);
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        xml.readNextStartElement(); // A context starts with its name.
        const QString name = xml.readElementText();
        if (!isUsedByPage(name, engine)) {
            xml.skipCurrentElement();
            continue;
        }
        QJsonObject messages;
        while (xml.readNextStartElement()) {
            readMessage(xml, messages);
        }
        contexts[name] = messages;
    }
    return contexts;
}

} // namespace

QJsonObject pageCatalogs(const QByteArray& engine) {
    QJsonObject catalogs;
    for (const Language& language : languages()) {
        QFile file(":/catalog-sources/card-match_" + language.code + ".ts");
        if (file.open(QIODevice::ReadOnly)) {
            catalogs[language.code] = readCatalog(file, engine);
        }
    }
    return catalogs;
}

} // namespace cardmatch
