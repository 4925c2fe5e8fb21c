#include "program_icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace cardmatch {

// Given the file itself, QIcon would load plugins and draw several sizes before the first frame.
QIcon programIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/icons/card-match.svg")).render(&painter);
    painter.end();
    return picture;
}

} // namespace cardmatch
