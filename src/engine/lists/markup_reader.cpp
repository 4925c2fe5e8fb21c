#include "markup_reader.h"

namespace cardmatch {

// A browser builds all of a tree before its first token, so what can be counted is counted first.
MarkupReader MarkupReader::ofXml(std::string bytes, ListJob& job) {
    // Entities and default attributes can swell a small file, and no program writes them into these
    // formats.
    job.allows(contains(bytes, "<!ENTITY") || contains(bytes, "<!ATTLIST") ? 1 : 0,
               {Limit::entities, 0});
    const bool isAllowed = job.allows(std::ranges::count(bytes, '<') / 2, limits::elements);
    return {isAllowed ? listHost().parseXml(std::move(bytes)) : nullptr, job, true};
}

MarkupReader MarkupReader::ofHtml(std::string text, ListJob& job) {
    const bool isAllowed = job.allows(std::ranges::count(text, '<'), {Limit::elements, 1'000'000});
    return {isAllowed ? listHost().parseHtml(std::move(text)) : nullptr, job, false};
}

MarkupReader::MarkupReader(Markup markup, ListJob& job, bool isXml)
    : markup_(std::move(markup)), job_(job), isXml_(isXml) {
    advanceWithin(0);
}

std::optional<std::string> MarkupReader::find(std::string_view attribute) const {
    const auto found = std::ranges::find(token_.attributes, attribute,
                                         &std::pair<std::string, std::string>::first);
    return found == token_.attributes.end() ? std::nullopt : std::optional(found->second);
}

bool MarkupReader::advanceWithin(std::size_t depth) {
    token_ = job_.refusal ? MarkupToken() : markup_();
    switch (token_.kind) {
    case MarkupToken::Kind::Start:
        ++depth_;
        return job_.allows(token_.attributes.size(), limits::attributes) &&
               (!isXml_ || (job_.allows(++job_.elements, limits::elements) &&
                            job_.allows(depth_, limits::depth)));
    case MarkupToken::Kind::End:
        return --depth_ >= depth;
    case MarkupToken::Kind::Text:
        return true;
    case MarkupToken::Kind::Overlong:
        job_.refuse(Refusal::pastLimit, {}, isXml_ ? limits::tagSize : Limit{Limit::htmlEffort});
        return false;
    default:
        job_.refuse(Refusal::damaged);
        return false;
    }
}

void MarkupReader::forEachChild(const Visit& take,
                                const std::function<void(const std::string&)>& takeText) {
    for (const std::size_t parent = depth_; advanceWithin(parent);) {
        if (kind() == MarkupToken::Kind::Start && depth_ == parent + 1) {
            take();
        } else if (kind() == MarkupToken::Kind::Text && depth_ == parent && takeText) {
            takeText(token_.text);
        }
    }
}

void MarkupReader::forEachChild(Visits visits) {
    forEachChild([&] { visit(visits); });
}

void MarkupReader::visit(Visits visits) const {
    for (const auto& [names, take] : visits) {
        if (names == "*" || isOneOf(name(), names)) {
            take();
            return;
        }
    }
}

void MarkupReader::forEachDescendant(Visits visits) {
    for (const std::size_t ancestor = depth_; advanceWithin(ancestor);) {
        if (kind() == MarkupToken::Kind::Start) {
            visit(visits);
        }
    }
}

std::string MarkupReader::readText() {
    std::string text;
    forEachChild(
        [] {}, [&](const std::string& part) { job_.allows((text += part).size(), limits::bytes); });
    return text;
}

} // namespace cardmatch
