#include "formats_plugin.h"

#include <gumbo.h>

#include <csetjmp>
#include <ctime>
#include <memory_resource>

namespace cardmatch {
namespace {

double secondsWorked() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Gumbo slows down with each level of nesting and each attribute of a tag, and cannot be told to
/// stop. It does ask for memory all the time, and is then left by a jump.
class HtmlTokens {
public:
    explicit HtmlTokens(std::string text)
        : text_(std::move(text)),
          deadline_(secondsWorked() + 1 + static_cast<double>(text_.size()) / 1e6) {
        GumboOptions options = kGumboDefaultOptions;
        options.allocator = allocate;
        options.deallocator = [](void*, void*) {};
        options.userdata = this;
        options.max_errors = 0;
        // NOLINTNEXTLINE(*-setjmp-longjmp, cert-err52-cpp): an exception must not pass through C.
        if (setjmp(exit_) == 0) {
            waiting_ = {gumbo_parse_with_options(&options, text_.data(), text_.size())->root};
        }
    }

    MarkupToken next() {
        using enum MarkupToken::Kind;
        if (waiting_.empty()) {
            return {Overlong};
        }
        const auto* const node = static_cast<const GumboNode*>(waiting_.back());
        waiting_.pop_back();
        if (node == nullptr) {
            return {End};
        }
        if (node->type != GUMBO_NODE_ELEMENT && node->type != GUMBO_NODE_TEMPLATE) {
            return {Text, node->type == GUMBO_NODE_COMMENT ? "" : node->v.text.text};
        }
        const GumboElement& element = node->v.element;
        const std::span children(element.children.data, element.children.length);
        waiting_.push_back(nullptr);
        waiting_.insert(waiting_.end(), children.rbegin(), children.rend());
        MarkupToken token{Start, gumbo_normalized_tagname(element.tag)};
        for (const void* each : std::span(element.attributes.data, element.attributes.length)) {
            const auto& attribute = *static_cast<const GumboAttribute*>(each);
            token.attributes.emplace_back(attribute.name, attribute.value);
        }
        return token;
    }

private:
    static void* allocate(void* context, std::size_t size) {
        constexpr std::size_t mostBytes = 1'000'000'000;
        auto& self = *static_cast<HtmlTokens*>(context);
        self.bytes_ += size;
        if (self.bytes_ > mostBytes ||
            (++self.calls_ % 512 == 0 && secondsWorked() > self.deadline_)) {
            std::longjmp(self.exit_, 1); // NOLINT(*-setjmp-longjmp, cert-err52-cpp)
        }
        return self.memory_.allocate(size, alignof(void*));
    }

    std::string text_;
    double deadline_;
    std::pmr::monotonic_buffer_resource memory_;
    std::size_t bytes_ = 0;
    std::size_t calls_ = 0;
    std::jmp_buf exit_{};
    std::vector<const void*> waiting_; ///< Nodes, the next one last. Null ends an element.
};

} // namespace

Markup FormatsPlugin::parseHtml(std::string text) const {
    return std::bind_front(&HtmlTokens::next, std::make_shared<HtmlTokens>(std::move(text)));
}

} // namespace cardmatch
