#include "quick_style.h"

#include <QGuiApplication>
#include <QIcon>
#include <QPainter>

namespace cardmatch {

QIcon QuickStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                               const QWidget* widget) const {
    if (icon != SP_ToolBarHorizontalExtensionButton) {
        return QProxyStyle::standardIcon(icon, option, widget);
    }
    QPixmap dots(32, 32);
    dots.fill(Qt::transparent);
    QPainter painter(&dots);
    for (const int left : {2, 13, 24}) {
        painter.fillRect(left, 13, 6, 6, QGuiApplication::palette().windowText());
    }
    painter.end();
    return dots;
}

} // namespace cardmatch
