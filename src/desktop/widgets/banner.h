#pragma once

#include <QWidget>

#include <functional>

namespace cardmatch {

class GameDriver;

/// A strip of messages above the board. It blocks nothing and never takes the focus. The cards move
/// to make room for it, so it does not change by itself while a guess is half made.
class Banner final : public QWidget {
    Q_OBJECT

public:
    Banner(const GameDriver& driver, QWidget* parent);

    /// Shows plain text until it is dismissed. Later notices wait their turn.
    void showNotice(const QString& text);
    void withdrawNotice(const QString& text);

    /// Shows plain text with a button that calls `accept`, if it has one, in place of any earlier
    /// offer. It hides no notice.
    void showOffer(const QString& text, const QString& button = {},
                   std::function<void()> accept = {});
    void withdrawOffer() { showOffer({}); }

    /// Hidden offers wait. Notices are always shown, since they may tell that games are not saved.
    void setOffersShown(bool shown);

    [[nodiscard]] const QString& offer() const { return offer_; }

signals:
    /// For each text as it appears, so that it can be spoken.
    void shown(const QString& text);

    /// The focus should go back to the cards.
    void boardWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QString text;
        QWidget* strip = nullptr; ///< Made anew for each text.
    };

    void present();
    void presentUnlessGuessing();
    void setText(Row& row, const QString& text);

    const GameDriver& driver_;
    QStringList notices_;
    QString offer_;
    QString acceptText_;
    std::function<void()> accept_;
    Row noticeRow_;
    Row offerRow_;
    bool isUntouched_ = true; ///< Nothing has happened in this game yet, though a card may be up.
    bool showsOffers_ = true;
    bool wasShown_ = false;
};

} // namespace cardmatch
