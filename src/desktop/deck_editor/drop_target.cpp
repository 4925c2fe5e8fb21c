#include "drop_target.h"

#include "dialog_parts.h"

#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QImageReader>
#include <QMimeData>

namespace cardmatch {
namespace {

QStringList localPathsOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

/// The type under which Chromium offers the file of a dragged picture, or empty. It may end in the
/// file's name.
QString fileContentTypeOf(const QMimeData& data) {
    return data.formats().filter("application/octet-stream").value(0);
}

/// It fetches no picture, which could be large.
bool mayHoldCards(const QMimeData& data) {
    return data.hasImage() || !fileContentTypeOf(data).isEmpty() ||
           (data.hasUrls() ? !localPathsOf(data).isEmpty() : data.hasText());
}

} // namespace

std::optional<ImportSource> importSourceOf(const QMimeData* data) {
    if (!data || !mayHoldCards(*data)) {
        return std::nullopt;
    }
    if (const QStringList paths = localPathsOf(*data); !paths.isEmpty()) {
        return paths;
    }
    if (const QString type = fileContentTypeOf(*data); !type.isEmpty()) {
        QBuffer file;
        file.setData(data->data(type));
        QImageReader reader(&file);
        reader.setAutoTransform(true);
        if (QImage picture = reader.read(); !picture.isNull()) {
            return picture;
        }
    }
    // A spreadsheet also offers its cells as a picture, and a browser a picture as its address.
    const QString text = data->text();
    const QString line = text.trimmed();
    const bool isOneCell = !line.contains('\n') && !line.contains('\t');
    if (isOneCell && data->hasImage()) {
        return data->imageData().value<QImage>();
    }
    if (isOneCell && line.startsWith('/') && QFileInfo::exists(line)) {
        return QStringList{line};
    }
    return line.isEmpty() ? std::nullopt
                          : std::optional<ImportSource>(
                                PastedText{text.toStdString(), data->html().toStdString()});
}

std::optional<ImportSource> clipboardSource() {
    return importSourceOf(QGuiApplication::clipboard()->mimeData());
}

void takeDrops(QWidget& window, const std::function<void(std::optional<QPoint>)>& hovered,
               const std::function<void(const ImportSource&, QPoint)>& dropped) {
    window.setAcceptDrops(true);
    filterEvents(window, &window, [=, &window](QEvent& event) {
        const QEvent::Type type = event.type();
        if (type == QEvent::DragLeave || type == QEvent::Drop) {
            hovered(std::nullopt);
        }
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
            return false;
        }
        // Only ever a copy: after a move, the other program would delete the original.
        auto& drag = static_cast<QDropEvent&>(event);
        drag.setDropAction(Qt::CopyAction);
        drag.setAccepted(drag.dropAction() == Qt::CopyAction && drag.source() == nullptr &&
                         mayHoldCards(*drag.mimeData()));
        const QPoint point = drag.position().toPoint();
        if (drag.isAccepted() && type != QEvent::Drop) {
            hovered(point);
        } else if (const auto source =
                       drag.isAccepted() ? importSourceOf(drag.mimeData()) : std::nullopt) {
            QMetaObject::invokeMethod(
                &window, [=] { dropped(*source, point); }, Qt::QueuedConnection);
        }
        return true;
    });
}

void takeDrops(QWidget& window, const QString& cue,
               const std::function<void(const ImportSource&)>& dropped) {
    const auto showCue = [&window, cue,
                          label = QPointer<QLabel>()](std::optional<QPoint> point) mutable {
        if (!point) {
            delete label;
        } else if (!label) {
            label = plainLabel(&window, cue);
            label->setAlignment(Qt::AlignCenter);
            label->setStyleSheet(QString("background: rgba(10, 20, 30, 215); color: white; "
                                         "border: 4px dashed white; font-size: %1px")
                                     .arg(2 * window.fontMetrics().height()));
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            label->setGeometry(window.rect());
            label->show();
        }
    };
    takeDrops(window, showCue, [dropped](const ImportSource& source, QPoint) { dropped(source); });
}

} // namespace cardmatch
