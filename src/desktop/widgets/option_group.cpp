#include "option_group.h"

#include <QGridLayout>
#include <QStyleOptionGroupBox>
#include <QStylePainter>

namespace cardmatch {

OptionGroup::OptionGroup(const QString& title, QWidget* parent)
    : QGroupBox(title, parent), grid_(new QGridLayout(this)) {
    setFlat(true);
    grid_->setSpacing(0); // The buttons leave room for their focus rings.
    grid_->setContentsMargins({});
    grid_->setAlignment(Qt::AlignTop);
}

// Some styles frame even a flat group.
void OptionGroup::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionGroupBox look;
    initStyleOption(&look);
    look.subControls.setFlag(QStyle::SC_GroupBoxFrame, false);
    QStylePainter(this).drawComplexControl(QStyle::CC_GroupBox, look);
}

} // namespace cardmatch

#include "moc_option_group.cpp"
