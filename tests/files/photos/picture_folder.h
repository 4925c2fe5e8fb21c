#pragma once

#include "with_fonts.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace cardmatch {

/// Red and green above blue and white.
inline QImage quarters(QSize size = {96, 64}) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const QSize half = size / 2;
    painter.fillRect(0, 0, size.width(), half.height(), Qt::green);
    painter.fillRect(QRect({0, 0}, half), Qt::red);
    painter.fillRect(QRect({0, half.height()}, half), Qt::blue);
    return image;
}

inline QByteArray encoded(const QImage& image, const char* format) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    EXPECT_TRUE(image.save(&buffer, format)) << format;
    return bytes;
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll();
}

class PictureFolder : public WithFonts {
protected:
    QString put(const QString& name, const QByteArray& content) {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(QDir().mkpath(QFileInfo(file).path()));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        EXPECT_EQ(file.write(content), content.size());
        return file.fileName();
    }

    QTemporaryDir folder;
};

} // namespace cardmatch
