#pragma once

#include "live_preferences.h"
#include "messenger.h"
#include "page_content.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace cardmatch {

/// Shows a deck of words as a link to a site, and as a QR code that grows with the dialog.
class LinkDialog final : public QDialog {
    Q_OBJECT

public:
    /// The site's address is kept in the preferences.
    LinkDialog(PageOptions options, LivePreferences& preferences, Messenger& messenger,
               QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLink();
    void showCode();

    PageOptions options_;
    LivePreferences& preferences_;
    QLineEdit* address_;
    QLineEdit* link_;
    QLabel* advice_;
    QLabel* picture_;
    QPushButton* copy_ = nullptr;
    QImage code_;
};

} // namespace cardmatch
