#include "languages.h"

#include "text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace cardmatch {

QList<Language> languages() {
    return {{"en", "English"},
            {"de", "Deutsch"},
            {"es", "Español"},
            {"fr", "Français"},
            {"zh_CN", "简体中文"}};
}

QString bestLanguage(const QStringList& wanted) {
    for (const QString& name : wanted) {
        const QLocale locale(name);
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (offered.language() == locale.language() && offered.script() == locale.script()) {
                return language.code;
            }
        }
    }
    return "en";
}

LanguageScope::LanguageScope(const QString& code) {
    translator() = {
        [](const char* context, const char* source, const char* comment, int count) {
            return QCoreApplication::translate(context, source, comment, count).toStdString();
        },
        [](int tenths) { return QLocale().toString(tenths / 10.0, 'f', 1).toStdString(); }};
    const QString chosen = bestLanguage(QStringList{code} + QLocale::system().uiLanguages());
    if (own_.load(":/languages/card-match_" + chosen + ".qm")) {
        QCoreApplication::installTranslator(&own_);
    }
    const QString qtCatalogs = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (chosen != "en" && qt_.load("qtbase_" + chosen, qtCatalogs)) {
        QCoreApplication::installTranslator(&qt_);
    }
}

} // namespace cardmatch
