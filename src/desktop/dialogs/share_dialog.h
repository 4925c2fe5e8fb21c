#pragma once

#include "messenger.h"
#include "page_writer.h"

#include <QDialog>

class QCheckBox;
class QDateEdit;
class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;
class QSpinBox;

namespace cardmatch {

/// Saves a deck, or all that is built in, as one web page or a package for a school. It is written
/// in the background.
class ShareDialog final : public QDialog {
    Q_OBJECT

public:
    /// `staging` is that of the draft in play, or empty. The players and their names stay here.
    ShareDialog(Setup setup, DeckFolders folders, QString staging, Messenger& messenger,
                QWidget* parent, const QString& pageFolder = builtInPageFolder);

    /// The deck must be isLearnable().
    void chooseHomework();

    /// Files and folders that saving must not replace.
    void setInputs(const QStringList& paths) { inputs_ = paths; }

signals:
    void homeworkSet(const cardmatch::PageOptions& options);
    void linkWanted(const cardmatch::PageOptions& options);

private:
    [[nodiscard]] QWidget* createGameChoices();
    [[nodiscard]] QWidget* createHomeworkChoices();
    [[nodiscard]] PageRequest request() const;
    [[nodiscard]] static QString contentNote(const PageRequest& chosen);
    void showSummary();
    void noteHomework();
    void chooseFile();
    void save(const QString& path);
    void setIdle(bool idle);
    void tell(const QString& text);

    Setup setup_;
    DeckFolders folders_;
    QString staging_;
    QStringList inputs_;
    Messenger& messenger_;
    PageFiles files_;
    QRadioButton* deckOnly_ = nullptr;
    QCheckBox* homework_ = nullptr;
    QLineEdit* message_ = nullptr;
    QDateEdit* due_ = nullptr;
    QSpinBox* newPerDay_ = nullptr;
    QCheckBox* package_ = nullptr;
    QSpinBox* part_ = nullptr;
    QCheckBox* sameDeal_ = nullptr;
    QCheckBox* faceUp_ = nullptr;
    QCheckBox* simple_ = nullptr;
    QWidget* choices_ = nullptr;
    QLabel* summary_;
    QPushButton* save_ = nullptr;
    QPushButton* link_ = nullptr;
    QPushButton* close_ = nullptr;
    BackgroundWork work_;
};

} // namespace cardmatch
