#pragma once

#include "class_book.h"

#include <functional>

namespace cardmatch {

/// What a teacher has opened, dropped or pasted: see docs/reference/files.md. The host walks
/// through folders, archives and mail. It needs the ListHost.
class Inbox {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::Inbox)

public:
    static constexpr std::size_t mostBytes = 8'000'000; ///< Of a text, and of an unpacked result.
    static constexpr std::size_t mostUnpackedBytes = 64'000'000; ///< Of all results of one text.
    static constexpr std::size_t mostResults = 1000;             ///< Of one text.
    static constexpr std::size_t mostFiles = 5000;               ///< Of a folder or an archive.

    struct Inflated {
        enum class Status { Whole, Cut, Damaged };
        Status status = Status::Damaged;
        std::string bytes;
    };
    /// Takes a zlib stream in Base64 with no padding, and stops soon after mostBytes.
    using Inflate = std::function<Inflated(const std::string& base64)>;

    struct Arrival {
        std::string where;
        Result result;
    };
    struct Skip {
        std::string where;
        std::string reason;
    };
    /// The entries of an archive that are worth reading.
    struct Entries {
        Texts names;
        bool isDocument = false; ///< Then they are read as one text, and else each as a file.
    };

    explicit Inbox(Inflate inflate) : inflate_(std::move(inflate)) {}

    [[nodiscard]] static Entries entriesAmong(Texts names);
    /// A quick look at a file, to tell results and books from what a deck is made of.
    [[nodiscard]] static bool isMeantBy(const std::string& name, std::string_view bytes);

    /// A book, or any text with results in it. `where` is empty for what was pasted.
    void read(std::string_view bytes, std::string where);
    void skipAsLarge(const std::string& where);
    void skipAsUnreadable(const std::string& where, const std::string& reason);

    /// Adds all to the book, and gives the homework of each result. Those that do not count move to
    /// `skipped`.
    Texts deliver(ClassBook& book, LocalDay today);

    std::vector<Arrival> results;
    std::vector<ClassBook> books;
    std::vector<Skip> skipped;

private:
    void readBook(std::string_view text, const std::string& where);
    /// Returns how many bytes it unpacked.
    std::size_t unpack(const std::optional<std::string>& base64, const std::string& heading,
                       const std::string& where);

    Inflate inflate_;
};

} // namespace cardmatch
