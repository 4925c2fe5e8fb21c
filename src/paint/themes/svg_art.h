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

    /// The size of a face, or without one of the back, in the file. Nothing if the file lacks it.
    [[nodiscard]] std::optional<QSizeF> sizeOf(std::optional<Face> face) const;

    [[nodiscard]] QSizeF shape() const override { return shape_; }
    void paintBack(QPainter& painter, const QRectF& bounds) const override;
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override;
    [[nodiscard]] const CardArt* standIn() const override { return &standIn_; }
    [[nodiscard]] int facesToDrawAhead() const override { return playingCardFaces; }
    [[nodiscard]] std::string_view faceScheme() const override { return standIn_.faceScheme(); }

private:
    [[nodiscard]] QString elementOf(std::optional<Face> face) const;
    void paintElement(QPainter& painter, const QString& element, const QRectF& bounds) const;

    Theme::Source source_;
    BuiltInArt standIn_;
    QSizeF shape_ = standIn_.shape();
    mutable QMutex mutex_; ///< Qt Svg changes a document while it draws or measures it.
    mutable QSvgRenderer svg_;
};

} // namespace cardmatch
