#pragma once

#include "list_host.h"
#include "sheet.h"

namespace cardmatch {

/// Walks through XML or HTML within the limits. After a refusal every element seems to end.
///
/// The functions that visit or read an element's content are to be called at its start, and end at
/// its end.
class MarkupReader {
public:
    using Visit = std::function<void()>;

    /// What to do at each element, by its names with spaces between them, or by "*" for any other.
    using Visits = std::initializer_list<std::pair<std::string_view, Visit>>;

    /// Both stand at the start of the root element.
    [[nodiscard]] static MarkupReader ofXml(std::string bytes, ListJob& job);
    [[nodiscard]] static MarkupReader ofHtml(std::string text, ListJob& job);

    /// These describe the token that was read last. Text is in name().
    [[nodiscard]] MarkupToken::Kind kind() const { return token_.kind; }
    [[nodiscard]] const std::string& name() const { return token_.text; }
    [[nodiscard]] std::optional<std::string> find(std::string_view attribute) const;
    [[nodiscard]] std::string attribute(std::string_view name) const {
        return find(name).value_or("");
    }
    [[nodiscard]] int number(std::string_view name) const {
        return wholeNumberOf(attribute(name)).value_or(0);
    }

    /// Whether the attribute is there, and is one of XML's ways to say yes.
    [[nodiscard]] bool isSet(std::string_view name) const {
        return isOneOf(attribute(name), "1 true");
    }

    /// Reads one token. False once the element at this depth has ended. The root's is 1.
    bool advanceWithin(std::size_t depth);

    /// Passes over whatever is left unread of a child.
    void forEachChild(const Visit& take,
                      const std::function<void(const std::string&)>& takeText = {});
    void forEachChild(Visits visits);

    /// Enters whatever the visits leave unread.
    void forEachDescendant(Visits visits);

    /// Makes the one visit that is for the present element.
    void visit(Visits visits) const;

    /// The element's own text, without that of its children.
    [[nodiscard]] std::string readText();

private:
    MarkupReader(Markup markup, ListJob& job, bool isXml);

    Markup markup_;
    ListJob& job_;
    bool isXml_;
    MarkupToken token_;
    std::size_t depth_ = 0;
};

} // namespace cardmatch
