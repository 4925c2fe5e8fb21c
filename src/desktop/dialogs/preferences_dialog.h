#pragma once

#include "live_preferences.h"

#include <QDialog>

namespace cardmatch {

/// Every preference. A change takes effect at once, so the board behind shows it.
class PreferencesDialog final : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(LivePreferences& preferences, QWidget* parent);

private:
    [[nodiscard]] QWidget* createPlayPage();
    [[nodiscard]] QWidget* createCardsPage();
    [[nodiscard]] QWidget* createTablePage();
    [[nodiscard]] QWidget* createHandsPage();
    [[nodiscard]] QWidget* createLanguagePage();

    LivePreferences& preferences_;
};

} // namespace cardmatch
