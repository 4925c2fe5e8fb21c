#include "office_package.h"

#include "read_list.h"

namespace cardmatch {
namespace {

/// A worksheet whose whole columns were styled has a million rows of empty cells after its last
/// value, which no parser should have to see.
void dropEmptyLastRows(std::string& xml) {
    constexpr std::size_t muchXml = 100'000;
    const std::size_t end = xml.size() < muchXml ? std::string::npos : xml.rfind("</sheetData>");
    std::size_t lastValue = xml.find("<sheetData>");
    for (const char* closing : {"</v>", "</is>", "</f>"}) {
        const std::size_t at = end < xml.size() ? xml.rfind(closing) : end;
        lastValue = at < end ? std::max(lastValue, at) : lastValue;
    }
    if (const std::size_t next = xml.find("<row ", lastValue); end < xml.size() && next < end) {
        xml.erase(next, end - next);
    }
}

} // namespace

OfficePackage::OfficePackage(const Archive& archive, ListJob& job) : archive_(archive), job_(job) {
    for (const std::string& name : archive.names) {
        entries_[asciiLower(name)] = name;
    }
}

std::string OfficePackage::entryOf(const std::string& part) const {
    const auto found = entries_.find(asciiLower(part));
    return found == entries_.end() ? "" : found->second;
}

MarkupReader OfficePackage::open(const std::string& part) {
    std::optional<std::string> xml =
        job_.refusal || !contains(part) ? "" : archive_.read(entryOf(part), mostBytesOfPart);
    if (xml) {
        dropEmptyLastRows(*xml);
    }
    job_.allows(bytes_ += xml ? xml->size() : mostBytesOfPart, limits::unpackedBytes);
    return MarkupReader::ofXml(std::move(xml).value_or(""), job_);
}

PartRelations OfficePackage::relationsOf(const std::string& part) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
    PartRelations relations;
    if (!contains(list)) {
        return relations;
    }
    MarkupReader xml = open(list);
    xml.forEachChild([&] {
        const std::string target = percentDecoded(xml.attribute("Target"));
        const std::string path = target.starts_with('/') ? target : folder + target;
        const std::string related = entryOf(replaceMatches(path, R"(^/|[^/]+/\.\./|(?<![^/])\./)"));
        if (!related.empty() && job_.allows(relations.byId.size(), limits::cells)) {
            relations.byId[xml.attribute("Id")] = related;
            relations.byType[split(xml.attribute("Type"), "/").back()] = related;
        }
    });
    return relations;
}

RunLook readRunLook(MarkupReader& xml) {
    RunLook look;
    xml.forEachChild([&] {
        if (isOneOf(xml.name(), "vanish strike dstrike")) {
            look.hidden = look.hidden.value_or(false) || isSwitchedOn(xml);
        } else if (xml.name() == "rStyle") {
            look.style = xml.attribute("val");
        } else if (isOneOf(xml.name(), "rFonts rFont") && look.script == Script::Normal) {
            look.script = scriptOfFont(xml.attribute("ascii") + xml.attribute("val"));
        } else if (xml.name() == "vertAlign" && xml.attribute("val") != "baseline") {
            look.script = xml.attribute("val") == "subscript" ? Script::Lowered : Script::Raised;
        }
    });
    return look;
}

} // namespace cardmatch
