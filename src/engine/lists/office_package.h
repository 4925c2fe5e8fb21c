#pragma once

#include "markup_reader.h"
#include "script.h"

namespace cardmatch {

/// The parts to which one part of an Office file refers.
struct PartRelations {
    std::map<std::string, std::string> byId;
    std::map<std::string, std::string> byType; ///< By the type's last word, such as "styles".
};

/// The zip archive of an Office or OpenDocument file, read within the limits. The letter case of a
/// part's name does not matter.
class OfficePackage {
public:
    OfficePackage(const Archive& archive, ListJob& job);

    [[nodiscard]] ListJob& job() const { return job_; }

    /// The archive's own name for it, or empty.
    [[nodiscard]] std::string entryOf(const std::string& part) const;
    [[nodiscard]] bool contains(const std::string& part) const { return !entryOf(part).empty(); }
    [[nodiscard]] MarkupReader open(const std::string& part);

    /// With no part, those of the package itself.
    [[nodiscard]] PartRelations relationsOf(const std::string& part = {});

private:
    const Archive& archive_;
    ListJob& job_;
    std::map<std::string, std::string> entries_; ///< By their names in lower case.
    std::size_t bytes_ = 0;
};

/// What matters to a card of how a run of text looks in Word or Excel.
struct RunLook {
    Script script = Script::Normal;
    std::optional<bool> hidden; ///< Or struck out.
    std::string style;
};

/// Reads an rPr element.
[[nodiscard]] RunLook readRunLook(MarkupReader& xml);

/// A property such as <w:vanish/> holds unless its value denies it.
[[nodiscard]] inline bool isSwitchedOn(const MarkupReader& xml) {
    return !isOneOf(xml.attribute("val"), "0 false off");
}

} // namespace cardmatch
