#pragma once

#include <QBuffer>
#include <QXmlStreamReader>

namespace cardmatch {

/// No document's elements lie deeper, so a reader may recurse.
inline constexpr int deepestNesting = 256;

/// What all the XML of one file may still use up.
struct XmlAllowance {
    QString source; ///< Names the file in error messages.
    qsizetype elements = 3'000'000;
    qsizetype comparisons = 150'000'000; ///< Of attributes with each other, and with namespaces.
};

/// Walks through XML within the limits. Every failure is a FileError.
///
/// Names are local ones, since writers differ in their prefixes and namespaces. The functions that
/// visit or read an element's content are to be called at its start, and end at its end.
class XmlReader {
public:
    /// Stands at the start of the root element.
    XmlReader(const QByteArray& content, XmlAllowance& allowance);

    [[nodiscard]] QStringView name() const { return xml_.name(); }
    [[nodiscard]] QString attribute(QStringView name) const;

    /// Whether the attribute is there, and is one of XML's ways to say yes.
    [[nodiscard]] bool isSet(QStringView name) const;

    /// Passes over whatever `visit` leaves unread of a child.
    template <typename Visit, typename Take>
    void forEachChildAndText(Visit visit, Take takeText) {
        for (const int parent = depth_; advanceWithin(parent);) {
            if (xml_.isStartElement() && depth_ == parent + 1) {
                visit();
            } else if (xml_.isCharacters() && depth_ == parent) {
                takeText(xml_.text());
            }
        }
    }

    template <typename Visit>
    void forEachChild(Visit visit) {
        forEachChildAndText(visit, [](QStringView) {});
    }

    /// Enters whatever `visit` leaves unread.
    template <typename Visit>
    void forEachDescendant(Visit visit) {
        for (const int ancestor = depth_; advanceWithin(ancestor);) {
            if (xml_.isStartElement()) {
                visit();
            }
        }
    }

    /// The element's own text, without that of its children.
    [[nodiscard]] QString readText();

private:
    /// Hands out only so much for one token, which QXmlStreamReader would hold several times over,
    /// and whose attributes it would compare before it says how many there are.
    class RationedBuffer final : public QBuffer {
    public:
        void beginToken();
        [[nodiscard]] bool isExhausted() const { return ration_ <= 0 || quotes_ <= 0; }

    protected:
        qint64 readData(char* data, qint64 size) override;

    private:
        qint64 ration_ = 0;
        qint64 quotes_ = 0;
    };

    /// Reads one token. False once the element at this depth has ended.
    bool advanceWithin(int depth);

    /// Charges the element that has just started to the allowance.
    void enterElement();

    XmlAllowance& allowance_;
    RationedBuffer buffer_;
    QXmlStreamReader xml_;
    int depth_ = 0;
    QList<qsizetype> namespaces_{0}; ///< By depth, how many are declared there and above.
};

} // namespace cardmatch
