#include "fitted_text.h"

#include "card_canvas.h"
#include "lettering.h"

#include <QRawFont>
#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace cardmatch {
namespace {

constexpr int em = FittedText::em;
constexpr qreal lineSpacing = 1.2 * em;
constexpr qreal endlessLine = 4e6; ///< Qt lays out in fixed point, which ends at about twice this.

/// Twice what an import allows, and too small to read. Only an older deck has more.
constexpr qsizetype longestLaidOutText = 2000;

/// Within that limit, and with the line ends that a layout knows.
QString forLayout(QString text) {
    static const QRegularExpression lineEnd(R"(\R)");
    if (text.size() > longestLaidOutText) {
        const bool splitsPair = text[longestLaidOutText].isLowSurrogate();
        text = text.first(longestLaidOutText - (splitsPair ? 1 : 0)) + u'…';
    }
    return text.trimmed().replace(lineEnd, QChar(QChar::LineSeparator)).replace('\t', ' ');
}

QFont cardFont() {
    QFont font;
    font.setPixelSize(em);
    font.setWeight(QFont::DemiBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// Text fonts have black outlines of some emoji, which Qt before 6.9 prefers to those in color.
QList<QTextLayout::FormatRange> emojiFormats(const QString& text) {
    static const QRegularExpression emoji(R"([\p{Emoji_Presentation}\x{FE0F}])");
    QTextCharFormat format;
    format.setFontFamilies({"Noto Color Emoji", "emoji"});
    format.setFontWeight(QFont::Normal);
    QList<QTextLayout::FormatRange> formats;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; characters.toNextBoundary() > 0; start = characters.position()) {
        const qsizetype length = characters.position() - start;
        if (emoji.match(text.mid(start, length)).hasMatch()) {
            formats.append({static_cast<int>(start), static_cast<int>(length), format});
        }
    }
    return formats;
}

QString withSoftHyphens(const QString& text) {
    const auto compiled = [](const std::string& pattern) {
        return QRegularExpression(QString::fromStdString(pattern),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression longWord = compiled(hyphenPatterns().longWord);
    static const QRegularExpression syllable = compiled(hyphenPatterns().syllable);
    QString marked = text;
    for (const QRegularExpressionMatch& word : longWord.globalMatch(text)) {
        for (const QRegularExpressionMatch& part : syllable.globalMatch(word.captured())) {
            const qsizetype inserted = marked.size() - text.size();
            marked.insert(word.capturedStart() + part.capturedEnd() + inserted, QChar::SoftHyphen);
        }
    }
    return marked;
}

QString asSeen(QString line) {
    if (line.endsWith(QChar::SoftHyphen)) {
        line += '-';
    }
    return line.remove(QChar::SoftHyphen).trimmed();
}

/// Returns the size of the block of lines.
QSizeF breakAt(QTextLayout& layout, qreal width) {
    QSizeF block(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        // Scripts with tall letters get the room that their fonts ask for.
        const qreal height = std::max(lineSpacing, line.height() * 0.85);
        line.setPosition({0, block.height() + (height - line.height()) / 2});
        block = {std::max(block.width(), line.naturalTextWidth()), block.height() + height};
    }
    layout.endLayout();
    return block;
}

/// The narrowest lines that are not too many for the box.
qreal narrowestLines(QTextLayout& layout, QSizeF box, Wrap wrap) {
    qreal narrow = std::max(em / largestType(wrap), breakAt(layout, 1).width() + 1);
    const auto fits = [&](qreal width) {
        return breakAt(layout, width).height() * box.width() <= box.height() * width;
    };
    qreal wide = fits(narrow) ? narrow : std::max(narrow, breakAt(layout, endlessLine).width() + 1);
    while (wide > narrow * 1.02) {
        const qreal middle = std::sqrt(narrow * wide);
        (fits(middle) ? wide : narrow) = middle;
    }
    return wide;
}

/// Gives the layout its best lines, and returns the size of type that they allow in the box.
qreal breakBest(QTextLayout& layout, QSizeF box) {
    const QString text = layout.text();
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WordWrap);
    option.setUseDesignMetrics(true);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    Wrap tried = Wrap::Nowhere;
    const auto measure = [&](Wrap wrap) {
        tried = wrap;
        layout.setText(wrap == Wrap::AtHyphens ? withSoftHyphens(text) : text);
        layout.setFormats(emojiFormats(layout.text()));
        const QSizeF block = breakAt(
            layout, wrap == Wrap::Nowhere ? endlessLine : narrowestLines(layout, box, wrap));
        return em / std::max({block.width(), 1.0, block.height() * box.width() / box.height()});
    };
    const Lettering best = letteringOf(text.toStdString(), measure);
    if (best.wrap != tried) {
        measure(best.wrap);
    }
    return best.size * box.width();
}

/// Accents and flourishes may reach far beyond a line.
QRectF inkOf(const QList<QGlyphRun>& runs) {
    QRectF ink;
    for (const QGlyphRun& run : runs) {
        for (qsizetype i = 0; const quint32 glyph : run.glyphIndexes()) {
            ink |= run.rawFont().boundingRect(glyph).translated(run.positions().at(i++));
        }
    }
    return ink;
}

/// By their ink: the space at the end of a right-to-left line would push it aside.
QList<QGlyphRun> centredRuns(const QTextLine& line) {
    QList<QGlyphRun> runs = line.glyphRuns();
    const QRectF ink = inkOf(runs);
    for (QGlyphRun& run : runs) {
        run.setPositions(QPolygonF(run.positions()).translated(-ink.center().x(), 0));
    }
    return runs;
}

bool isInColor(const QRawFont& font) {
    return !font.fontTable("CBLC").isEmpty() || !font.fontTable("CPAL").isEmpty();
}

/// Qt puts no color glyph in a PDF, and shrinks one coarsely on screen.
void paintAsImages(QPainter& painter, const QGlyphRun& run) {
    const QTransform toDevice = painter.deviceTransform();
    const qreal scale = std::hypot(toDevice.m11(), toDevice.m12());
    for (qsizetype i = 0; i < run.glyphIndexes().size(); ++i) {
        QGlyphRun glyph = run;
        glyph.setGlyphIndexes({run.glyphIndexes().at(i)});
        glyph.setPositions({QPointF()});
        const QRect ink = inkOf({glyph}).toAlignedRect();
        if (ink.isEmpty()) {
            continue;
        }
        QImage image(ink.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter(&image).drawGlyphRun(-ink.topLeft(), glyph);
        if (scale < 1) {
            image = image.scaled((ink.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
        }
        painter.drawImage(QRectF(ink).translated(run.positions().at(i)), image);
    }
}

} // namespace

FittedText::FittedText(const QString& text, const QRectF& box) : box_(box) {
    QTextLayout layout(forLayout(text), cardFont());
    if (layout.text().isEmpty() || box.isEmpty()) {
        return;
    }
    const qreal type = breakBest(layout, box.size());
    for (int i = 0; i < layout.lineCount(); ++i) {
        const QTextLine line = layout.lineAt(i);
        lines_.append(asSeen(layout.text().mid(line.textStart(), line.textLength())));
        runs_ += centredRuns(line);
    }
    extent_ = inkOf(runs_);
    if (extent_.isEmpty()) {
        return;
    }
    if (layout.lineCount() == 1 && !isOnlyEmoji(text)) {
        // As if all were capitals, so that words side by side share a baseline.
        const QTextLine line = layout.lineAt(0);
        const qreal middle = line.y() + line.ascent() - 0.36 * em;
        extent_ |= extent_.translated(0, 2 * (middle - extent_.center().y()));
    }
    scale_ = std::min({type / em, box.width() / extent_.width(), box.height() / extent_.height()});
}

void FittedText::paint(QPainter& painter, const QColor& color) const {
    if (scale_ == 0) {
        return;
    }
    const SavedPainter saved(painter);
    painter.setRenderHints(QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(color);
    painter.translate(box_.center());
    painter.scale(scale_, scale_);
    painter.translate(-extent_.center());
    for (const QGlyphRun& run : runs_) {
        if (isInColor(run.rawFont())) {
            paintAsImages(painter, run);
        } else {
            painter.drawGlyphRun({}, run);
        }
    }
}

bool isOnlyEmoji(const QString& text) {
    if (text.size() > longestLaidOutText) {
        return false;
    }
    qsizetype covered = text.count(' ');
    for (const QTextLayout::FormatRange& emoji : emojiFormats(text)) {
        covered += emoji.length;
    }
    return covered == text.size();
}

} // namespace cardmatch
