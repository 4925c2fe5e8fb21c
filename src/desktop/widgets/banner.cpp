#include "banner.h"

#include "dialog_parts.h"
#include "game_driver.h"

#include <QLabel>
#include <QPushButton>

namespace cardmatch {

Banner::Banner(const GameDriver& driver, QWidget* parent) : QWidget(parent), driver_(driver) {
    tightColumnIn(this);
    connect(&driver, &GameDriver::started, this, [this] {
        isUntouched_ = true;
        present();
    });
    connect(&driver, &GameDriver::happened, this, [this] {
        isUntouched_ = false;
        presentUnlessGuessing();
    });
}

void Banner::showNotice(const QString& text) {
    if (!text.isEmpty() && !notices_.contains(text)) {
        notices_.append(text);
        presentUnlessGuessing();
    }
}

void Banner::withdrawNotice(const QString& text) {
    notices_.removeOne(text);
    presentUnlessGuessing();
}

void Banner::showOffer(const QString& text, const QString& button, std::function<void()> accept) {
    offer_ = text;
    acceptText_ = button;
    accept_ = std::move(accept);
    presentUnlessGuessing();
}

void Banner::setOffersShown(bool shown) {
    if (std::exchange(showsOffers_, shown) != shown) {
        present();
    }
}

void Banner::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(wasShown_, true)) {
        for (const Row* row : {&noticeRow_, &offerRow_}) {
            if (!row->text.isEmpty()) {
                emit shown(row->text);
            }
        }
    }
}

void Banner::present() {
    setText(noticeRow_, notices_.value(0));
    setText(offerRow_, showsOffers_ ? offer_ : QString());
}

void Banner::presentUnlessGuessing() {
    if (isUntouched_ || driver_.game().phase() != Phase::SecondCard) {
        present();
    }
}

void Banner::setText(Row& row, const QString& text) {
    if (text == row.text) {
        return;
    }
    if (!row.strip) {
        createRow(row);
    }
    if (row.strip->isAncestorOf(window()->focusWidget())) {
        emit boardWanted();
    }
    row.text = text;
    row.label->setText(text);
    row.dismiss->setAccessibleDescription(text);
    if (row.accept) {
        row.accept->setText(acceptText_);
        row.accept->setVisible(!acceptText_.isEmpty());
        row.accept->setAccessibleDescription(text);
    }
    row.strip->setVisible(!text.isEmpty());
    if (!text.isEmpty() && wasShown_) {
        emit shown(text);
    }
}

void Banner::createRow(Row& row) {
    const bool isOffer = &row == &offerRow_;
    row.strip = new QWidget(this);
    row.strip->setBackgroundRole(QPalette::Base);
    row.strip->setAutoFillBackground(true);
    row.label = plainLabel(row.strip);
    auto* line = new QHBoxLayout(row.strip);
    line->setContentsMargins(10, 4, 6, 4);
    line->setSpacing(6);
    line->addWidget(row.label, 1);
    layout()->addWidget(row.strip);

    if (isOffer) {
        row.accept = addButton(line, {}, row.strip, [this] {
            offer_.clear();
            if (const auto accept = std::exchange(accept_, {})) {
                accept();
            }
            present();
        });
    }
    row.dismiss = addButton(line, tr("Dismiss"), row.strip, [this, isOffer] {
        if (isOffer) {
            offer_.clear();
        } else {
            notices_.removeOne(noticeRow_.text);
        }
        present();
    });
    for (QPushButton* button : row.strip->findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true); // Enter presses it.
    }
}

} // namespace cardmatch

#include "moc_banner.cpp"
