#include "office_package.h"

#include "refusals.h"

#include <QDir>
#include <QUrl>

namespace cardmatch {

OfficePackage::OfficePackage(std::shared_ptr<ZipReader> archive, const QString& source)
    : archive_(std::move(archive)), allowance_{source} {
    for (const QString& name : archive_->names()) {
        entries_.insert(name.toLower(), name);
    }
}

bool OfficePackage::contains(const QString& part) const {
    return entries_.contains(part.toLower());
}

XmlReader OfficePackage::open(const QString& part) {
    const QByteArray content = archive_->read(entries_.value(part.toLower()), mostUnpackedBytes);
    bytesLeft_ -= content.size();
    if (bytesLeft_ < 0) {
        throw tooComplexError(source());
    }
    return {content, allowance_};
}

PartRelations OfficePackage::relationsOf(const QString& part) {
    constexpr qsizetype mostRelations = 200'000;
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    PartRelations relations;
    if (!contains(list)) {
        return relations;
    }
    XmlReader xml = open(list);
    qsizetype count = 0;
    xml.forEachChild([&] {
        if (++count > mostRelations) {
            throw tooComplexError(source());
        }
        const QString target = QUrl::fromPercentEncoding(xml.attribute(u"Target").toUtf8());
        const QString related =
            QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
        if (contains(related)) {
            relations.byId.insert(xml.attribute(u"Id"), related);
            relations.byType.insert(xml.attribute(u"Type").section(u'/', -1), related);
        }
    });
    return relations;
}

MediaReader OfficePackage::mediaReader() const {
    return [archive = archive_, entries = entries_](const QString& part) {
        const QString name = entries.value(part.toLower());
        return name.isEmpty() ? QByteArray() : archive->read(name, mostUnpackedBytes);
    };
}

} // namespace cardmatch
