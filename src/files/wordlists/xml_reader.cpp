#include "xml_reader.h"

#include "refusals.h"
#include "word_list.h"

#include <algorithm>

namespace cardmatch {

void XmlReader::RationedBuffer::beginToken() {
    constexpr qint64 longestToken = 1'000'000;
    constexpr qint64 mostQuotes = 20'000;
    ration_ = longestToken;
    quotes_ = mostQuotes;
}

qint64 XmlReader::RationedBuffer::readData(char* data, qint64 size) {
    if (isExhausted()) {
        return -1;
    }
    const qint64 count = QBuffer::readData(data, size);
    ration_ -= count;
    quotes_ -= std::count_if(data, data + std::max<qint64>(count, 0),
                             [](char byte) { return byte == '"' || byte == '\''; });
    return count;
}

XmlReader::XmlReader(const QByteArray& content, XmlAllowance& allowance) : allowance_(allowance) {
    buffer_.setData(content);
    buffer_.open(QIODevice::ReadOnly);
    xml_.setDevice(&buffer_);
    while (depth_ == 0) {
        advanceWithin(0);
    }
}

QString XmlReader::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = xml_.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

bool XmlReader::isSet(QStringView name) const {
    const QString value = attribute(name);
    return value == u"1" || value == u"true";
}

QString XmlReader::readText() {
    QString text;
    forEachChildAndText([] {},
                        [&](QStringView part) {
                            text += part;
                            if (text.size() > mostListBytes) {
                                throw tooLargeError(allowance_.source);
                            }
                        });
    return text;
}

void XmlReader::enterElement() {
    constexpr qsizetype usualNamespaces = 50; // OpenDocument declares about 40.
    namespaces_.resize(++depth_);
    namespaces_.append(namespaces_.last() + xml_.namespaceDeclarations().size());
    const qsizetype attributes = xml_.attributes().size();
    const qsizetype unusual = std::max<qsizetype>(namespaces_.last() - usualNamespaces, 0);
    allowance_.comparisons -= (attributes + 1) * (attributes + unusual);
}

bool XmlReader::advanceWithin(int depth) {
    buffer_.beginToken();
    const QXmlStreamReader::TokenType token = xml_.readNext();
    if (buffer_.isExhausted()) {
        throw tooComplexError(allowance_.source);
    }
    switch (token) {
    case QXmlStreamReader::EndElement:
        return --depth_ >= depth;
    case QXmlStreamReader::Characters:
        return true;
    case QXmlStreamReader::Invalid:
        throw damagedError(allowance_.source);
    case QXmlStreamReader::StartElement:
        enterElement();
        break;
    default:
        break;
    }
    // Entities and default attributes can swell a small file, and no program writes them into
    // these formats.
    const bool swells = xml_.isDTD() && (!xml_.entityDeclarations().isEmpty() ||
                                         xml_.text().contains(u"<!ATTLIST"));
    if (--allowance_.elements < 0 || allowance_.comparisons < 0 || depth_ > deepestNesting ||
        swells) {
        throw tooComplexError(allowance_.source);
    }
    return true;
}

} // namespace cardmatch
