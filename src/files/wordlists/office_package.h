#pragma once

#include "word_list.h"
#include "xml_reader.h"
#include "zip_file.h"

#include <QHash>

#include <memory>

namespace cardmatch {

/// The parts to which one part of an Office file refers.
struct PartRelations {
    QHash<QString, QString> byId;
    QHash<QString, QString> byType; ///< By the type's last word, such as "styles".
};

/// The zip archive of an Office or OpenDocument file, read within the limits. The letter case of a
/// part's name does not matter. Every failure is a FileError.
class OfficePackage {
public:
    OfficePackage(std::shared_ptr<ZipReader> archive, const QString& source);

    [[nodiscard]] const QString& source() const { return allowance_.source; }
    [[nodiscard]] bool contains(const QString& part) const;
    [[nodiscard]] XmlReader open(const QString& part);

    /// With no part, those of the package itself.
    [[nodiscard]] PartRelations relationsOf(const QString& part = {});

    /// Reads parts by their names. It may outlast the package.
    [[nodiscard]] MediaReader mediaReader() const;

private:
    std::shared_ptr<ZipReader> archive_;
    QHash<QString, QString> entries_; ///< By their names in lower case.
    XmlAllowance allowance_;
    qsizetype bytesLeft_ = mostUnpackedBytes;
};

} // namespace cardmatch
