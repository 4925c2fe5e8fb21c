#include "scrolling_pane.h"

#include <QApplication>

namespace cardmatch {

ScrollingPane::ScrollingPane(QWidget* content, QWidget* parent) : QScrollArea(parent) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(content);
    // Qt follows the focus only when Tab moves it.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focused) {
        if (focused != nullptr && widget()->isAncestorOf(focused)) {
            ensureWidgetVisible(focused, 0, 0);
        }
    });
}

QSize ScrollingPane::sizeHint() const {
    return widget()->sizeHint();
}

bool ScrollingPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace cardmatch

#include "moc_scrolling_pane.cpp"
