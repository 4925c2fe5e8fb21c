#pragma once

#include "built_in_art.h"
#include "card_face.h"
#include "theme.h"

#include <QMutex>
#include <QSvgRenderer>

namespace cardmatch {

/// A KDE or GNOME theme: one SVG file with an element for each card. It needs a QGuiApplication.
class SvgArt final : public CardArt {
public:
    /// Reads the file, which may take a second.
    explicit SvgArt(const Theme& theme);

    [[nodiscard]] bool isLoaded() const { return svg_.isValid(); }

    /// How many of the faces and the back the file lacks.
    [[nodiscard]] int missingPictures() const;

    [[nodiscard]] QSizeF shape() const override { return shape_; }
    void paintBack(QPainter& painter, const QRectF& bounds) const override;
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override;
    [[nodiscard]] const CardArt* standIn() const override { return &standIn_; }
    [[nodiscard]] int facesToDrawAhead() const override { return playingCardFaces; }
    [[nodiscard]] std::string_view faceScheme() const override { return standIn_.faceScheme(); }

private:
    [[nodiscard]] QSizeF sizeOf(const QString& element) const;
    void paintElement(QPainter& painter, const QString& element, const QRectF& bounds) const;

    QStringList elements_; ///< The faces in order, and then the back.
    BuiltInArt standIn_;
    QSizeF shape_;
    mutable QMutex mutex_; ///< Qt Svg changes a document while it draws or measures it.
    mutable QSvgRenderer svg_;
};

} // namespace cardmatch
