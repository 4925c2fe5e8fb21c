#pragma once

#include <QList>
#include <QString>
#include <QTranslator>

namespace cardmatch {

struct Language {
    QString code;
    QString ownName;
};

/// English first.
[[nodiscard]] QList<Language> languages();

/// The code of the first wanted language that is on offer, or else English. The wanted ones are
/// written as the system does, such as "de-AT" or "zh-Hans-CN".
[[nodiscard]] QString bestLanguage(const QStringList& wanted);

/// While it exists, the application's texts and Qt's own are in this language. English has a
/// catalog too, for its plurals.
class LanguageScope {
public:
    /// With an empty or unknown code, the system's language is used.
    explicit LanguageScope(const QString& code);

private:
    QTranslator own_;
    QTranslator qt_;
};

} // namespace cardmatch
