#include "replay_slider.h"

#include <QAccessibleWidget>

namespace cardmatch {
namespace {

QAccessibleInterface* withoutValue(const QString& /*className*/, QObject* object) {
    auto* slider = qobject_cast<ReplaySlider*>(object);
    return slider ? new QAccessibleWidget(slider, QAccessible::Grouping) : nullptr;
}

} // namespace

ReplaySlider::ReplaySlider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    QAccessible::installFactory(withoutValue);
    setAccessibleName(tr("Cards turned"));
}

} // namespace cardmatch

#include "moc_replay_slider.cpp"
