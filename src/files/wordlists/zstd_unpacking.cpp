#include "zstd_unpacking.h"

#include "refusals.h"
#include "runtime_library.h"
#include "word_list.h"

#include <zstd.h>
#include <zstd_errors.h>

namespace cardmatch {
namespace {

struct ZstdCalls {
    RuntimeLibrary library{"zstd", 1, missingPackageError("libzstd1")};
    CARD_MATCH_IMPORT(ZSTD_decompress);
    CARD_MATCH_IMPORT(ZSTD_getErrorCode);
};

} // namespace

QByteArray unpackZstd(const QByteArray& packed, const QString& source) {
    static const ZstdCalls zstd;
    // Anki does not record the size. Room that is never written to costs no memory.
    QByteArray content(mostUnpackedBytes, Qt::Uninitialized);
    const std::size_t size =
        zstd.ZSTD_decompress(content.data(), content.size(), packed.constData(), packed.size());
    if (const ZSTD_ErrorCode error = zstd.ZSTD_getErrorCode(size); error != ZSTD_error_no_error) {
        throw error == ZSTD_error_dstSize_tooSmall ? tooComplexError(source) : damagedError(source);
    }
    content.truncate(static_cast<qsizetype>(size));
    return content;
}

} // namespace cardmatch
