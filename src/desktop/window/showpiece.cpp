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
            const Side side = Side::ofPicture(found->picture, found->name);
            const PairArt art({{side, side}}, mediaFolders(), PairArt::Names::UnderPictures);
            const QSizeF shape = art.shapeAround(side).scaled(picture.size(), Qt::KeepAspectRatio);
            QRect card({}, (shape * 0.94).toSize());
            card.moveCenter(picture.rect().center());
            QPainter painter(&picture);
            art.paintFace(painter, 0, card);
            painter.end();
            shown->setPixmap(picture);
            shown->setGeometry(board.rect());
            shown->show();
        }
    };
    QObject::connect(&driver, &GameDriver::inputChanged, &board, follow);
}

} // namespace cardmatch
