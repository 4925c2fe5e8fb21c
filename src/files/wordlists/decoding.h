#pragma once

#include "list_host.h"

namespace cardmatch {

/// The one way from bytes to text. Without an encoding, it reads Unicode or else makes a guess.
/// Nothing for a name that no encoding has.
[[nodiscard]] std::optional<DecodedText>
decodeText(std::string_view bytes, const std::optional<std::string>& encoding = {});

} // namespace cardmatch
