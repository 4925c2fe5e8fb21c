#pragma once

#include <string>

namespace cardmatch {

/// Where text stands on its line, or that its font has other signs in place of the letters.
enum class Script { Normal, Raised, Lowered, Symbol, Dingbats };

/// Normal for an ordinary font.
[[nodiscard]] Script scriptOfFont(const std::string& name);

/// Plain text that keeps the meaning: "²" for a raised 2, "^(2π)" where Unicode has no such
/// characters, and "π" for Symbol's p. A sign that is not known becomes a private-use character.
[[nodiscard]] std::string inScript(const std::string& text, Script script);

} // namespace cardmatch
