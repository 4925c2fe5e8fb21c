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
            next_ = gumbo_parse_with_options(&options, text_.data(), text_.size())->root;
        }
    }

    MarkupToken next() {
        using enum MarkupToken::Kind;
        if (next_ == nullptr && parent_ == nullptr) {
            return {Overlong};
        }
        const GumboNode* const node = next_ == nullptr ? parent_ : next_;
        const bool opens = next_ != nullptr &&
                           (node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE);
        MarkupToken token{opens ? Start : (next_ == nullptr ? End : Text)};
        if (opens) {
            token.text = gumbo_normalized_tagname(node->v.element.tag);
            for (const void* each :
                 std::span(node->v.element.attributes.data, node->v.element.attributes.length)) {
                const auto& attribute = *static_cast<const GumboAttribute*>(each);
                token.attributes.emplace_back(attribute.name, attribute.value);
            }
        } else if (token.kind == Text && node->type != GUMBO_NODE_COMMENT) {
            token.text = node->v.text.text;
        }
        parent_ = opens ? node : node->parent;
        const GumboVector& children =
            parent_->type == GUMBO_NODE_DOCUMENT ? kGumboEmptyVector : parent_->v.element.children;
        const std::size_t index = opens ? 0 : node->index_within_parent + 1;
        next_ =
            index < children.length ? static_cast<const GumboNode*>(children.data[index]) : nullptr;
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
    const GumboNode* parent_ = nullptr;
    const GumboNode* next_ = nullptr; ///< Null at the end of the parent.
};

} // namespace

Markup FormatsPlugin::parseHtml(std::string text) const {
    return std::bind_front(&HtmlTokens::next, std::make_shared<HtmlTokens>(std::move(text)));
}

} // namespace cardmatch
