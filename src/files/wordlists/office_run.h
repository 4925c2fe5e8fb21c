#pragma once

#include "script.h"
#include "xml_reader.h"

namespace cardmatch {

/// What matters to a card of how a run of text looks in Word or Excel.
struct RunLook {
    Script script = Script::Normal;
    bool hidden = false;
};

/// Reads an rPr element.
[[nodiscard]] RunLook readRunLook(XmlReader& xml);

/// A property such as <w:vanish/> holds unless its value denies it.
[[nodiscard]] bool isSwitchedOn(const XmlReader& xml);

} // namespace cardmatch
