#include "office_run.h"

namespace cardmatch {

RunLook readRunLook(XmlReader& xml) {
    RunLook look;
    xml.forEachChild([&] {
        if (xml.name() == u"vanish") {
            look.hidden = isSwitchedOn(xml);
        } else if (xml.name() == u"vertAlign" && xml.attribute(u"val") != u"baseline") {
            look.script = xml.attribute(u"val") == u"subscript" ? Script::Lowered : Script::Raised;
        }
    });
    return look;
}

bool isSwitchedOn(const XmlReader& xml) {
    const QString value = xml.attribute(u"val");
    return value != u"0" && value != u"false" && value != u"off";
}

} // namespace cardmatch
