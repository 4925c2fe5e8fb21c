#include "showpiece.h"

#include "game_driver.h"
#include "pair_art.h"

#include <QLabel>
#include <QPainter>

namespace cardmatch {

void showFoundPictures(GameDriver& driver, QWidget& board,
                       const std::function<QStringList()>& mediaFolders) {
    const auto follow = [&driver, &board, mediaFolders, shown = QPointer<QLabel>()]() mutable {
        const std::optional<Showpiece>& found = driver.input().showpiece();
        if (!found) {
            delete shown;
        } else if (!shown) {
            shown = new QLabel(&board);
            shown->setObjectName("showpiece");
            shown->setAttribute(Qt::WA_TransparentForMouseEvents);
            shown->setScaledContents(true);
            shown->setAccessibleName(QString::fromStdString(found->name));
            QPixmap picture(board.size() * board.devicePixelRatio());
            picture.fill(QColor(0, 0, 0, 120));
            QRect card({}, QSize(5, 4).scaled(picture.size() * 0.94, Qt::KeepAspectRatio));
            card.moveCenter(picture.rect().center());
            const Side side = Side::ofPicture(found->picture, found->name);
            QPainter painter(&picture);
            PairArt({{side, side}}, mediaFolders(), PairArt::Names::UnderPictures)
                .paintFace(painter, 0, card);
            painter.end();
            shown->setPixmap(picture);
            shown->setGeometry(board.rect());
            shown->show();
        }
    };
    QObject::connect(&driver, &GameDriver::inputChanged, &board, follow);
}

} // namespace cardmatch
