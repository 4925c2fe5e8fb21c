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
    void fillPlayPage(QWidget* page);
    void fillCardsPage(QWidget* page);
    void fillTablePage(QWidget* page);
    void fillHandsPage(QWidget* page);
    void fillLanguagePage(QWidget* page);

    LivePreferences& preferences_;
};

} // namespace cardmatch
