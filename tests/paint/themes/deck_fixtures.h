#pragma once

#include <QDir>
#include <QFile>
#include <QRect>
#include <QRgb>
#include <QStringList>
#include <QTemporaryDir>

namespace cardmatch {

/// A tiny deck on pale blue paper. A face has a pip for each rank, and a bar placed by its suit.
struct DeckDesign {
    QSize size{60, 90};
    QStringList suitColors{"black", "red", "red", "black"};
    QString missing; ///< These three name a card by the GNOME element, such as "heart_3".
    QString blank;
    QString copyOfClubAce;
    bool tornBack = false;

    static constexpr QRgb paper = 0xffd0e0ff;

    [[nodiscard]] QByteArray svg(bool kdeNames) const {
        const QStringList suits{"club", "diamond", "heart", "spade"};
        const QStringList ranks = QString("1 2 3 4 5 6 7 8 9 10 jack queen king").split(' ');
        QString text = "<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'>";
        for (int suit = 0; suit < suits.size(); ++suit) {
            for (int rank = 0; rank < ranks.size(); ++rank) {
                const QString card = suits[suit] + '_' + ranks[rank];
                const QString marks = card == copyOfClubAce ? face(0, 0) : face(suit, rank);
                if (card != missing) {
                    text += element(kdeNames ? ranks[rank] + '_' + suits[suit] : card,
                                    box({0, 0, 60, 90}, "#d0e0ff") + (card == blank ? "" : marks));
                }
            }
        }
        const QString back = box({0, 0, 60, tornBack ? 30 : 90}, "navy");
        return (text + element("back", back + box({0, 85, 5, 5}, "white")) + "</svg>").toUtf8();
    }

private:
    static QString box(QRect area, const QString& color) {
        return QString("<rect x='%1' y='%2' width='%3' height='%4' fill='%5'/>")
            .arg(QString::number(area.x()), QString::number(area.y()),
                 QString::number(area.width()), QString::number(area.height()), color);
    }

    [[nodiscard]] QString element(const QString& id, const QString& content) const {
        return QString("<g id='%1'><g transform='scale(%2 %3)'>%4</g></g>")
            .arg(id, QString::number(size.width() / 60.0), QString::number(size.height() / 90.0),
                 content);
    }

    [[nodiscard]] QString face(int suit, int rank) const {
        QString marks = box({10 + 10 * suit, 70, 8, 8}, suitColors[suit]);
        for (int pip = 0; pip <= rank; ++pip) {
            marks += box({10 + 10 * (pip % 4), 10 + 10 * (pip / 4), 8, 8}, suitColors[suit]);
        }
        return marks;
    }
};

/// Points the XDG data and cache folders at an empty place, and installs decks there.
class ThemeShelf {
public:
    ThemeShelf() {
        qputenv("XDG_DATA_HOME", path("home").toLocal8Bit());
        qputenv("XDG_DATA_DIRS", path("system").toLocal8Bit());
        qputenv("XDG_CACHE_HOME", path("cache").toLocal8Bit());
    }

    [[nodiscard]] QString path(const QString& name) const { return root_.filePath(name); }

    void write(const QString& name, const QByteArray& content) const {
        QFile file(path(name));
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(content) != content.size()) {
            qFatal("A test's file could not be written.");
        }
    }

    void addGnome(const QString& stem, const DeckDesign& design = {},
                  const QString& data = "system") const {
        write(data + "/aisleriot/cards/" + stem + ".svg", design.svg(false));
    }

    void addKde(const QString& stem, const QString& title) const {
        const QString folder = "system/carddecks/svg-" + stem;
        write(folder + "/index.desktop",
              "[KDE Backdeck]\nName=" + title.toUtf8() + "\nSVG=a.svg\n");
        write(folder + "/a.svg", DeckDesign().svg(true));
    }

private:
    QTemporaryDir root_;
};

} // namespace cardmatch
