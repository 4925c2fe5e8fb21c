#include "banner.h"

#include "dialog_parts.h"
#include "game_driver.h"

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
    for (const Row* row : {&noticeRow_, &offerRow_}) {
        if (!wasShown_ && !row->text.isEmpty()) {
            emit shown(row->text);
        }
    }
    wasShown_ = true;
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
    if (std::exchange(row.text, text) == text) {
        return;
    }
    if (QWidget* old = std::exchange(row.strip, nullptr)) {
        if (old->isAncestorOf(window()->focusWidget())) {
            emit boardWanted();
        }
        old->hide();
        old->deleteLater();
    }
    if (text.isEmpty()) {
        return;
    }
    const bool isOffer = &row == &offerRow_;
    row.strip = new QWidget(this);
    row.strip->setBackgroundRole(QPalette::Base);
    row.strip->setAutoFillBackground(true);
    auto* line = new QHBoxLayout(row.strip);
    line->setContentsMargins(10, 4, 6, 4);
    line->setSpacing(6);
    line->addWidget(plainLabel(row.strip, text), 1);
    const auto add = [&](const QString& name, const std::function<void()>& act) {
        QPushButton* button = addButton(line, name, row.strip, [=, this] {
            if (isOffer) {
                offer_.clear();
            } else {
                notices_.removeOne(text);
            }
            act();
            present();
        });
        button->setAccessibleDescription(text);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true); // Enter presses it.
    };
    if (isOffer && accept_) {
        add(acceptText_, [this] { std::exchange(accept_, [] {})(); });
    }
    add(tr("Dismiss"), [] {});
    layout()->addWidget(row.strip);
    row.strip->show();
    if (wasShown_) {
        emit shown(text);
    }
}

} // namespace cardmatch
