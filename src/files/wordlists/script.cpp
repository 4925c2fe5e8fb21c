#include "script.h"

#include <algorithm>

namespace cardmatch {
namespace {

struct ScriptAlphabet {
    QStringView plain;
    QStringView shifted;
    QChar sign;
};

constexpr ScriptAlphabet raisedAlphabet{u" 0123456789+-−=()abcdefghijklmnoprstuvwxyz®™°",
                                        u" ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ®™°", u'^'};
constexpr ScriptAlphabet loweredAlphabet{u" 0123456789+-−=()aehijklmnoprstuvx",
                                         u" ₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", u'_'};
static_assert(raisedAlphabet.plain.size() == raisedAlphabet.shifted.size());
static_assert(loweredAlphabet.plain.size() == loweredAlphabet.shifted.size());

} // namespace

QString inScript(const QString& text, Script script) {
    if (script == Script::Normal || text.trimmed().isEmpty()) {
        return text;
    }
    const ScriptAlphabet& alphabet = script == Script::Raised ? raisedAlphabet : loweredAlphabet;
    if (!std::ranges::all_of(text, [&](QChar c) { return alphabet.plain.contains(c); })) {
        return alphabet.sign + (text.size() == 1 ? text : u'(' + text + u')');
    }
    QString shifted = text;
    for (QChar& c : shifted) {
        c = alphabet.shifted[alphabet.plain.indexOf(c)];
    }
    return shifted;
}

} // namespace cardmatch
