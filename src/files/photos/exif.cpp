#include "exif.h"

#include <QtEndian>

#include <array>

namespace cardmatch {

Uprighting uprightingFor(qint64 orientation) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array byOrientation{TransformationNone,
                                       TransformationMirror,
                                       TransformationRotate180,
                                       TransformationFlip,
                                       TransformationFlipAndRotate90,
                                       TransformationRotate90,
                                       TransformationMirrorAndRotate90,
                                       TransformationRotate270};
    return orientation >= 1 && orientation <= std::ssize(byOrientation)
               ? byOrientation.at(orientation - 1)
               : TransformationNone;
}

Uprighting uprightingIn(QByteArrayView exif) {
    if (exif.size() >= 6 && exif.startsWith("Exif")) {
        exif = exif.sliced(6);
    }
    const bool bigEndian = exif.startsWith("MM");
    if (!bigEndian && !exif.startsWith("II")) {
        return {};
    }
    const auto read = [&]<typename Number>(qint64 offset, Number otherwise) -> qint64 {
        if (offset + qint64{sizeof(Number)} > exif.size()) {
            return otherwise;
        }
        const char* bytes = exif.data() + offset;
        return bigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
    };

    constexpr qint64 orientationTag = 0x0112;
    constexpr qint64 entrySize = 12;
    const qint64 directory = read(4, quint32{});
    const qint64 entries = read(directory, quint16{});
    for (qint64 index = 0; index < entries; ++index) {
        const qint64 entry = directory + 2 + index * entrySize;
        if (read(entry, quint16{}) == orientationTag) {
            return uprightingFor(read(entry + 8, quint16{}));
        }
    }
    return {};
}

} // namespace cardmatch
