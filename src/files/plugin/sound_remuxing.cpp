#include "formats_plugin.h"

#include <QBuffer>
#include <QScopeGuard>

extern "C" {
#include <libavformat/avformat.h>
}

namespace cardmatch {
namespace {

AVIOContext* readerOf(QBuffer& buffer) {
    const auto read = [](void* device, uint8_t* bytes, int size) {
        const qint64 count =
            static_cast<QBuffer*>(device)->read(reinterpret_cast<char*>(bytes), size);
        return count > 0 ? static_cast<int>(count) : AVERROR_EOF;
    };
    const auto seek = [](void* opaque, int64_t position, int whence) -> int64_t {
        auto* device = static_cast<QBuffer*>(opaque);
        if (whence == AVSEEK_SIZE) {
            return device->size();
        }
        return position >= 0 && position <= device->size() && device->seek(position) ? position
                                                                                     : AVERROR_EOF;
    };
    constexpr int size = 4096;
    return avio_alloc_context(static_cast<uchar*>(av_malloc(size)), size, 0, &buffer, read, nullptr,
                              seek);
}

/// The first one, or null. The others are not even read.
const AVStream* chooseSoundStream(AVFormatContext& input) {
    const AVStream* chosen = nullptr;
    for (AVStream* stream : std::span(input.streams, input.nb_streams)) {
        if (chosen == nullptr && stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO) {
            chosen = stream;
        } else {
            stream->discard = AVDISCARD_ALL;
        }
    }
    return avformat_find_stream_info(&input, nullptr) >= 0 ? chosen : nullptr;
}

/// Where files were joined end to end, libavformat passes on the tags between them as packets.
bool holdsTags(const AVPacket& packet, AVCodecID codec) {
    const QByteArrayView bytes(packet.data, packet.size);
    if (codec == AV_CODEC_ID_MP3 || codec == AV_CODEC_ID_MP2) {
        return bytes.size() < 4 || packet.data[0] != 0xff || packet.data[1] < 0xe0;
    }
    return bytes.startsWith("\3vorbis") || bytes.startsWith("OpusTags");
}

/// Returns how long they last in the source's time base, or 0 if it fails.
int64_t copyPackets(AVFormatContext& input, const AVStream& source, AVFormatContext& output) {
    // A false index could repeat the same bytes without end.
    int64_t bytesLeft = avio_size(input.pb);
    AVPacket* packet = av_packet_alloc();
    const auto freePacket = qScopeGuard([&] { av_packet_free(&packet); });
    int64_t duration = 0;
    int status = 0;
    for (; (status = av_read_frame(&input, packet)) >= 0; av_packet_unref(packet)) {
        if (packet->stream_index != source.index || holdsTags(*packet, source.codecpar->codec_id)) {
            continue;
        }
        // In a very short Ogg file the last duration is a negative number, read as unsigned.
        packet->duration = std::max(0, static_cast<int32_t>(packet->duration));
        duration += packet->duration;
        bytesLeft -= std::max(packet->size, 1);
        packet->stream_index = 0;
        av_packet_rescale_ts(packet, source.time_base, output.streams[0]->time_base);
        if (bytesLeft < 0 || av_write_frame(&output, packet) < 0) {
            return 0;
        }
    }
    return status == AVERROR_EOF ? duration : 0;
}

std::optional<SoundTrack> remuxed(AVFormatContext& input, const AVStream& source,
                                  const char* format) {
    // One reader takes both layers of MPEG audio, but each has its own writer.
    const bool isLayer2 =
        qstrcmp(format, "mp3") == 0 && source.codecpar->codec_id == AV_CODEC_ID_MP2;
    AVFormatContext* output = nullptr;
    if (avformat_alloc_output_context2(&output, nullptr, isLayer2 ? "mp2" : format, nullptr) < 0) {
        return std::nullopt;
    }
    const auto freeOutput = qScopeGuard([&] { avformat_free_context(output); });
    output->flags |= AVFMT_FLAG_BITEXACT; // No date, no version and nothing random.
    AVStream* const copy = avformat_new_stream(output, nullptr);
    if (copy == nullptr || avcodec_parameters_copy(copy->codecpar, source.codecpar) < 0 ||
        avio_open_dyn_buf(&output->pb) < 0) {
        return std::nullopt;
    }
    copy->codecpar->codec_tag = 0;
    const int64_t duration =
        avformat_write_header(output, nullptr) >= 0 ? copyPackets(input, source, *output) : 0;
    const bool isWhole = duration > 0 && av_write_trailer(output) >= 0;
    uint8_t* bytes = nullptr;
    const int size = avio_close_dyn_buf(output->pb, &bytes);
    const auto freeBytes = qScopeGuard([&] { av_free(bytes); });
    if (!isWhole) {
        return std::nullopt;
    }
    return SoundTrack{
        QByteArrayView(bytes, size).toByteArray(),
        std::chrono::seconds(av_rescale_q_rnd(duration, source.time_base, {1, 1}, AV_ROUND_DOWN))};
}

} // namespace

std::optional<SoundTrack> FormatsPlugin::soundTrackOf(const QByteArray& file,
                                                      const char* format) const {
    QBuffer buffer;
    buffer.setData(file);
    buffer.open(QIODevice::ReadOnly);
    AVIOContext* reader = readerOf(buffer);
    AVFormatContext* input = avformat_alloc_context();
    const auto close = qScopeGuard([&] {
        avformat_close_input(&input);
        av_free(reader->buffer);
        avio_context_free(&reader);
    });
    input->pb = reader;
    if (avformat_open_input(&input, "", av_find_input_format(format), nullptr) < 0) {
        return std::nullopt;
    }
    const AVStream* const source = chooseSoundStream(*input);
    return source == nullptr ? std::nullopt : remuxed(*input, *source, format);
}

} // namespace cardmatch
