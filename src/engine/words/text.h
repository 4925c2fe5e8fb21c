#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardmatch {

using Texts = std::vector<std::string>;

/// What a front end knows of the player's language. Until one is set, all is in plain English.
struct Translator {
    /// As QCoreApplication::translate().
    std::string (*translate)(const char* context, const char* source, const char* comment,
                             int count);

    /// "39.9" for 399.
    std::string (*tenths)(int tenths);
};

/// The one in force, for the front end to replace before it asks for any words.
[[nodiscard]] Translator& translator();

/// Gives a class tr(), as Qt's Q_DECLARE_TR_FUNCTIONS does, with the same catalogs.
#define CARD_MATCH_TR_FUNCTIONS(context)                                                           \
    static std::string tr(const char* source, const char* comment = nullptr, int count = -1) {     \
        return translator().translate(#context, source, comment, count);                           \
    }

/// Marks a text for the catalogs, which tr() is given later.
#define CARD_MATCH_TR_NOOP(source) source

/// Puts the values in place of %1 to %9, in one pass, so that a %1 among them stays as it is.
[[nodiscard]] std::string filled(std::string_view pattern, const Texts& values);

[[nodiscard]] Texts split(std::string_view text, std::string_view separator);

/// Empty parts are left out.
[[nodiscard]] std::string joined(const Texts& parts, std::string_view between = " ");

} // namespace cardmatch
