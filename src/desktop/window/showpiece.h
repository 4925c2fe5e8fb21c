#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace cardmatch {

class GameDriver;

/// Lays Input::showpiece() over the board, while there is one.
void showFoundPictures(GameDriver& driver, QWidget& board,
                       const std::function<QStringList()>& mediaFolders);

} // namespace cardmatch
