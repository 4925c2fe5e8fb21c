#include "script.h"

#include "cell_text.h"

namespace cardmatch {
namespace {

/// Some characters, and what each of them stands for.
std::pair<std::string_view, std::string_view> alphabetOf(Script script) {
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
    const auto [plain, meanings] = alphabetOf(script);
    std::string result;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(leftOf(rest, 1).size())) {
        const std::string_view character = leftOf(rest, 1);
        const std::size_t place = lengthOf(plain.substr(0, plain.find(character)));
        const std::string_view meant = leftOf(meanings.substr(leftOf(meanings, place).size()), 1);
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
