#pragma once

#include <QGlyphRun>
#include <QList>
#include <QRectF>
#include <QStringList>

class QColor;
class QPainter;

namespace cardmatch {

/// Plain text in any script, centred in a box and as large as suits it. No ink leaves the box. It
/// wraps between words, and hyphenates a word only if that would otherwise be too small to read.
/// A text of thousands of characters is cut short. Use it on the thread that made it.
class FittedText {
public:
    /// Text is shaped once, unhinted and at this size, and then scaled. So it wraps alike at every
    /// size and on paper.
    static constexpr int em = 128;

    FittedText(const QString& text, const QRectF& box);

    /// The size of the type, in the box's units.
    [[nodiscard]] qreal typeSize() const { return scale_ * em; }
    void limitTypeSize(qreal largest) { scale_ = std::min(scale_, largest / em); }
    [[nodiscard]] QSizeF inkSize() const { return extent_.size() * scale_; }

    [[nodiscard]] const QStringList& lines() const { return lines_; }

    void paint(QPainter& painter, const QColor& color) const;

private:
    QRectF box_;
    QList<QGlyphRun> runs_;
    QStringList lines_;
    QRectF extent_;   ///< Of the runs, in their own units.
    qreal scale_ = 0; ///< From their units to the box's.
};

/// Whether a text is a picture in all but name.
[[nodiscard]] bool isOnlyEmoji(const QString& text);

} // namespace cardmatch
