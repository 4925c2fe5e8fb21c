#include "formats_plugin.h"

#undef signals // GLib has members of that name.
#include <gmime/gmime.h>

#include <mutex>

namespace cardmatch {
namespace {

template <typename Object>
auto owned(Object* object) {
    return std::unique_ptr<Object, void (*)(void*)>(object, g_object_unref);
}

void collectPart(GMimeObject* /*parent*/, GMimeObject* part, void* parts) {
    if (GMIME_IS_MESSAGE_PART(part)) {
        if (GMimeMessage* forwarded = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part))) {
            g_mime_message_foreach(forwarded, collectPart, parts);
        }
    } else if (GMIME_IS_PART(part) && g_mime_part_get_content(GMIME_PART(part)) != nullptr) {
        const auto content = owned(g_mime_stream_mem_new());
        g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(GMIME_PART(part)),
                                            content.get());
        const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(content.get()));
        static_cast<FormatLibraries::MailParts*>(parts)->emplace_back(
            g_mime_part_get_filename(GMIME_PART(part)),
            QByteArrayView(bytes->data, bytes->len).toByteArray());
    }
}

} // namespace

FormatLibraries::MailParts FormatsPlugin::partsOfMail(const QByteArray& mail) const {
    static std::once_flag once;
    std::call_once(once, g_mime_init);
    const auto stream = owned(g_mime_stream_mem_new_with_buffer(mail.constData(), mail.size()));
    const auto parser = owned(g_mime_parser_new_with_stream(stream.get()));
    g_mime_parser_set_format(parser.get(),
                             mail.startsWith("From ") ? GMIME_FORMAT_MBOX : GMIME_FORMAT_MESSAGE);
    MailParts parts;
    while (const auto message = owned(g_mime_parser_construct_message(parser.get(), nullptr))) {
        g_mime_message_foreach(message.get(), collectPart, &parts);
        if (g_mime_parser_eos(parser.get()) != 0) {
            break;
        }
    }
    return parts;
}

} // namespace cardmatch
