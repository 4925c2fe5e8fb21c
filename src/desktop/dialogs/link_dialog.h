#pragma once

#include "page_content.h"

class QDialog;
class QWidget;

namespace cardmatch {

class LivePreferences;
class Messenger;

/// Shows a deck of words as a link to a site, and as a QR code that grows with the dialog. The
/// site's address is kept in the preferences.
[[nodiscard]] QDialog* createLinkDialog(const PageOptions& options, LivePreferences& preferences,
                                        Messenger& messenger, QWidget* parent);

} // namespace cardmatch
