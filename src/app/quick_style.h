#pragma once

#include <QProxyStyle>

namespace cardmatch {

/// The desktop's style, without the icons that a start would have to load. Every menu bar asks for
/// its overflow icon, and reading that one file makes Qt load all its image plugins.
class QuickStyle final : public QProxyStyle {
public:
    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                                     const QWidget* widget) const override;
};

} // namespace cardmatch
