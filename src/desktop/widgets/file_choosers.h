#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// Each returns at once. It calls back unless the user cancels or `parent` is gone by then.

namespace cardmatch {

using PathsChosen = std::function<void(const QStringList&)>;

/// It has no filter, since the content decides how a file is read, whatever its name.
void chooseFilesToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen);
void chooseFolderToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen);

/// The suffix of `suggestedName` is added to a name that has none.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      QString suggestedName, const std::function<void(const QString&)>& chosen);

} // namespace cardmatch
