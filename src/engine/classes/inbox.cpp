#include "inbox.h"

#include "cell_text.h"
#include "list_host.h"
#include "saved_book.h"
#include "saved_learning.h"

namespace cardmatch {
namespace {

constexpr std::size_t longestHeading = 100;
constexpr auto anyTag = "<[^<>]{0,2000}>";

/// A link, or either marker, even if it was wrapped, quoted or styled in its middle. The closing
/// one captures "/".
std::string markPattern() {
    const std::string noise = filled(R"((?:[\s>\\=]|%1){0,40})", {anyTag});
    std::string marker = "\\[" + noise + "(/?)";
    for (const char letter : std::string_view("card-match-result]")) {
        marker += noise + literally({&letter, 1});
    }
    return marker + '|' + resultFragment + "(e[A-Za-z0-9_-]*)";
}

// A result is ASCII, which UTF-16 that does not say what it is only pads with zeros.
std::string textIn(std::string_view bytes) {
    std::string text = listHost().decode(bytes, std::nullopt).value_or(DecodedText()).text;
    std::erase(text, '\0');
    std::map<std::string, std::string> meanings;
    return replaceMatches(text, "&#?[A-Za-z0-9]{2,8};", [&](const Texts& entity) {
        const auto [meaning, isNew] = meanings.try_emplace(entity[0]);
        if (isNew && meanings.size() <= 1000) {
            const Markup next = listHost().parseHtml("<pre>." + entity[0]);
            MarkupToken token = next();
            while (token.kind < MarkupToken::Kind::Text) {
                token = next();
            }
            meaning->second = token.text.substr(token.text.empty() ? 0 : 1);
        }
        return meaning->second;
    });
}

/// The last line that says anything.
std::string headingIn(std::string_view before) {
    before.remove_prefix(before.size() - std::min(before.size(), 10 * longestHeading));
    while (!before.empty() && !startsCharacter(before.front())) {
        before.remove_prefix(1);
    }
    const auto lines = allMatches(replaceMatches(before, anyTag, "\n"), R"([^\s>][^\r\n]*)");
    return lines.empty() ? "" : simplified(lines.back().groups[0]);
}

/// Without what HTML, Excel and quoted-printable mail add.
std::string base64In(std::string_view block) {
    const std::string added = anyTag + std::string("|_x00[0-9A-F]{2}_|=[0-9A-F]{2}");
    return replaceMatches(replaceMatches(block, added), "[^A-Za-z0-9+/]+");
}

/// What lies between two markers, beside one that stands alone, or in a link.
struct Block {
    std::string heading;
    std::optional<std::string> base64; ///< Nothing if an end is missing.
};

std::vector<Block> blocksIn(std::string_view text) {
    std::vector<Block> blocks;
    std::set<std::string> links; // HTML has each twice.
    bool isOpen = false;
    std::size_t start = 0;
    for (const Match& mark : allMatches(text, markPattern())) {
        const std::string_view before = text.substr(start, mark.start - start);
        const std::string& link = valueAt(mark.groups, 2);
        const bool opens = link.empty() && valueAt(mark.groups, 1).empty();
        if (blocks.size() > Inbox::mostResults) {
            break;
        }
        if (opens) {
            blocks.push_back({headingIn(before)});
        } else if (link.empty() && isOpen) {
            blocks.back().base64 = base64In(before);
        } else if (link.empty() || links.insert(link).second) {
            Block& block = blocks.emplace_back();
            if (link.ends_with('Z')) {
                block.base64 =
                    replaced(replaced(link.substr(0, link.size() - 1), "-", "+"), "_", "/");
            }
        }
        isOpen = opens;
        start = mark.end();
    }
    return blocks;
}

} // namespace

Inbox::Entries Inbox::entriesAmong(Texts names) {
    const bool isDocument = holds(names, "[Content_Types].xml") || holds(names, "content.xml");
    std::erase_if(names, [&](const std::string& name) {
        return isDocument ? !matches(name, R"((?:sharedStrings|content|document|sheet\d+)\.xml$)")
                          : name.ends_with('/') || fileNameOf(name).starts_with('.');
    });
    std::ranges::sort(names);
    return {names, isDocument};
}

bool Inbox::isMeantBy(const std::string& name, std::string_view bytes) {
    return matches(name, R"((?i)\.(?:cmresult|cmbook|eml)$)") || isBookText(bytes) ||
           contains(bytes, "card-match-result") ||
           matches(textIn(bytes.substr(0, 65'536)), markPattern());
}

void Inbox::read(std::string_view bytes, std::string where) {
    where = where.empty() ? tr("Pasted text") : where;
    if (bytes.size() > (isBookText(bytes) ? mostBookBytes : mostBytes)) {
        skipAsLarge(where);
        return;
    }
    if (isBookText(bytes)) {
        readBook(bytes, where);
        return;
    }
    const std::vector<Block> blocks = blocksIn(textIn(bytes));
    if (blocks.empty()) {
        skipped.push_back({where, asciiLower(where).ends_with(".eml")
                                      ? tr("No result was found in this mail. If one is attached, "
                                           "save that and open it.")
                                      : tr("It holds no Card Match result.")});
    }
    std::size_t unpacked = 0;
    std::size_t count = 0;
    for (const auto& [heading, base64] : blocks) {
        if (unpacked > mostUnpackedBytes || ++count > mostResults) {
            skipped.push_back({where, tr("It holds too much, so only its start was read.")});
            return;
        }
        const std::string label(leftOf(blocks.size() > 1 ? heading : "", longestHeading));
        unpacked +=
            unpack(base64, heading, label.empty() ? where : filled("%1 (%2)", {where, label}));
    }
}

void Inbox::readBook(std::string_view text, const std::string& where) {
    auto [book, isNewer] = parseBook(text);
    if (book && std::ranges::none_of(book->homework, &Homework::isDamaged)) {
        books.push_back(std::move(*book));
    } else {
        skipped.push_back({where, isNewer ? tr("It needs a newer version of Card Match.")
                                          : tr("It was damaged on its way. Ask for it again.")});
    }
}

std::size_t Inbox::unpack(const std::optional<std::string>& base64, const std::string& heading,
                          const std::string& where) {
    const auto [status, json] = base64 ? inflate_(*base64) : Inflated{Inflated::Status::Cut};
    if (json.size() > mostBytes) {
        skipAsLarge(where);
    } else if (status == Inflated::Status::Cut) {
        skipped.push_back({where, tr("It is cut short. Ask for it again.")});
    } else if (status == Inflated::Status::Damaged) {
        skipped.push_back({where, tr("It was damaged on its way. Ask for it again.")});
    } else if (auto [result, isNewer] = parseResult(json, listHost().plain); result) {
        // A page that names no device left words out of a large deck, but not out of its heading.
        const bool isOfOldPage = result->device.empty() && contains(heading, result->name + ", ");
        const auto counts =
            firstMatch(heading, R"(: [^:0-9]*([0-9]{1,6})[^:0-9]+([0-9]{1,6})[^:0-9]*$)");
        for (int group = 1; counts && isOfOldPage && group <= 2; ++group) {
            result->wordsInAll =
                std::max(result->wordsInAll, wholeNumberOf(counts->groups[group]).value_or(0));
        }
        results.push_back({where, std::move(*result)});
    } else {
        skipped.push_back({where, isNewer ? tr("It needs a newer version of Card Match.")
                                          : tr("It was altered: no page could have written it.")});
    }
    return json.size();
}

void Inbox::skipAsLarge(const std::string& where) {
    skipped.push_back({where, filled(tr("It is too large: the limit is %1."),
                                     {std::to_string(mostBytes / 1'000'000) + " MB"})});
}

void Inbox::skipAsUnreadable(const std::string& where, const std::string& reason) {
    skipped.push_back({where, filled(tr("It could not be read (%1)."), {reason})});
}

Texts Inbox::deliver(ClassBook& book, LocalDay today) {
    for (const ClassBook& other : books) {
        book.add(other);
    }
    // Names that only one pupil has come first, since they tell which class this is.
    std::ranges::stable_partition(results, [&](const Arrival& arrival) {
        return book.namesakes(arrival.result.name).size() < 2;
    });
    Texts homeworkIds;
    for (Arrival& arrival : std::exchange(results, {})) {
        const auto [homeworkId, copyOf, isDamaged] = book.add(arrival.result, today);
        if (copyOf) {
            skipped.push_back(
                {arrival.where, filled(tr("Its rounds were already handed in by %1."), {*copyOf})});
        } else if (isDamaged) {
            skipped.push_back(
                {arrival.where,
                 tr("Its homework is damaged in the class book. Delete that, and add it again.")});
        } else {
            homeworkIds.push_back(homeworkId);
            results.push_back(std::move(arrival));
        }
    }
    return homeworkIds;
}

} // namespace cardmatch
