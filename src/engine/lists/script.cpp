#include "script.h"

#include "cell_text.h"

namespace cardmatch {
namespace {

/// What each character of `plain` stands for.
struct Alphabet {
    std::string_view plain;
    std::string_view meant;

    [[nodiscard]] std::string_view meaningOf(std::string_view character) const {
        const std::size_t at = plain.find(character);
        return at < plain.size()
                   ? leftOf(meant.substr(leftOf(meant, lengthOf(plain.substr(0, at))).size()), 1)
                   : "";
    }
};

Alphabet alphabetOf(Script script) {
    switch (script) {
    case Script::Raised:
        return {" 0123456789+-−=()abcdefghijklmnoprstuvwxyz®™°",
                " ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ®™°"};
    case Script::Lowered:
        return {" 0123456789+-−=()aehijklmnoprstuvx", " ₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"};
    case Script::Symbol:
        return {" !%&()+,-./"
                "0123456789:;<=>?[]{|}"
                "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz£¥«¬®°±³´·¸¹º»ÇÈÎÖÛÞåò",
                " !%&()+,−./"
                "0123456789:;<=>?[]{|}"
                "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ≤∞↔←→°±≥×•÷≠≡≈∩∪∈√⇔⇒∑∫"};
    default: // Word corrects a typed arrow or smile to these.
        return {" ßàçèïðóJLü§", " ←→←→⇦⇨⇔☺☹✓▪"};
    }
}

} // namespace

Script scriptOfFont(const std::string& name) {
    const std::string font = asciiLower(name);
    return font == "symbol" ? Script::Symbol
                            : (contains(font, "dings") ? Script::Dingbats : Script::Normal);
}

std::string inScript(const std::string& text, Script script) {
    if (script == Script::Normal || trimmed(text).empty()) {
        return text;
    }
    std::string result;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(leftOf(rest, 1).size())) {
        const std::string_view character = leftOf(rest, 1);
        const std::string_view meant = alphabetOf(script).meaningOf(character);
        if (meant.empty() && script < Script::Symbol) {
            return (script == Script::Raised ? '^' : '_') +
                   (lengthOf(text) == 1 ? text : '(' + text + ')');
        }
        // Such a font has only 256 characters, so that any other comes from another.
        result +=
            !meant.empty() ? meant : (character > "ÿ" || character < " " ? character : "\uF000");
    }
    return result;
}

} // namespace cardmatch
