#include "program_icon.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QSvgRenderer>
#include <QTimer>

namespace cardmatch {
namespace {

constexpr std::chrono::milliseconds iconDelay{200};

// Given the file itself, QIcon would need Qt's SVG plugin, which some systems package apart.
void setProgramIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/icons/card-match.svg")).render(&painter);
    painter.end();
    QApplication::setWindowIcon(picture);
}

} // namespace

void setProgramIconSoon() {
    QTimer::singleShot(iconDelay, QApplication::instance(), setProgramIcon);
}

} // namespace cardmatch
