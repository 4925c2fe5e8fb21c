#include "separators.h"

#include "word_list.h"

#include <array>

namespace cardmatch {
namespace {

struct NamedSeparator {
    QStringView name;
    QStringView text;
};

constexpr std::array<NamedSeparator, 7> namedSeparators{{{u"tab", u"\t"},
                                                         {u"comma", u","},
                                                         {u"semicolon", u";"},
                                                         {u"colon", u":"},
                                                         {u"pipe", u"|"},
                                                         {u"space", u" "},
                                                         {u"newline", u"\n"}}};

} // namespace

QString separatorNamed(const QString& name) {
    for (const NamedSeparator& known : namedSeparators) {
        if (name.compare(known.name, Qt::CaseInsensitive) == 0) {
            return known.text.toString();
        }
    }
    QString text = name;
    text.replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r");
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString separatorName(const QString& separator) {
    for (const NamedSeparator& known : namedSeparators) {
        if (separator == known.text) {
            return known.name.toString();
        }
    }
    return QString(separator).replace("\t", "\\t").replace("\n", "\\n");
}

} // namespace cardmatch
