#include "compact_svg.h"

#include <QPoint>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>
#include <vector>

namespace cardmatch {
namespace {

constexpr qreal stepsPerUnit = 10;

struct SvgShape {
    QString element;
    QXmlStreamAttributes geometry;
    QXmlStreamAttributes fill;   ///< Empty if it has none.
    QXmlStreamAttributes stroke; ///< Likewise.
    QString transform;
};

void appendSteps(QString& path, int steps) {
    if (steps >= 0 && !path.back().isLetter()) {
        path += ' ';
    }
    path += QString::number(steps / stepsPerUnit);
}

/// The generator writes "M1,2 L3,4 C…" and closes nothing. Relative coordinates recur wherever a
/// shape does, and so compress far better.
QString relativePath(const QString& absolute) {
    static const QRegularExpression point(R"(([MLC]?)([^ ,]+),([^ ,]+))");
    QString path;
    QPoint start;
    QPoint current;
    QPoint origin; // Of the present command.
    const auto closeLoop = [&] {
        if (!path.isEmpty() && current == start) {
            path += 'z';
        }
    };
    for (const QRegularExpressionMatch& match : point.globalMatch(absolute)) {
        const QString command = match.captured(1);
        if (command == "M") {
            closeLoop();
        }
        if (!command.isEmpty()) {
            path += command.toLower();
            origin = current;
        }
        const QPointF exact(match.capturedView(2).toDouble(), match.capturedView(3).toDouble());
        current = (exact * stepsPerUnit).toPoint();
        start = command == "M" ? current : start;
        appendSteps(path, current.x() - origin.x());
        appendSteps(path, current.y() - origin.y());
    }
    closeLoop();
    return path;
}

bool goesWithoutSaying(const QXmlStreamAttribute& attribute) {
    static const QXmlStreamAttributes defaults = [] {
        QXmlStreamAttributes list;
        list.append("fill-opacity", "1");
        list.append("fill-rule", "nonzero");
        list.append("stop-opacity", "1");
        list.append("stroke-dashoffset", "0");
        list.append("stroke-linecap", "butt");
        list.append("stroke-opacity", "1");
        list.append("vector-effect", "none");
        return list;
    }();
    return defaults.contains(attribute);
}

QXmlStreamAttributes neededAttributes(const QXmlStreamReader& reader) {
    QXmlStreamAttributes needed;
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        if (attribute.name() == u"d") {
            needed.append("d", relativePath(attribute.value().toString()));
        } else if (!goesWithoutSaying(attribute)) {
            needed.append(attribute.name().toString(), attribute.value().toString());
        }
    }
    return needed;
}

/// All that a group says about "fill" or "stroke", unless that is none.
QXmlStreamAttributes paintOf(QXmlStreamAttributes group, const QString& kind) {
    const bool isNone = group.value(kind) == u"none";
    group.removeIf([&](const QXmlStreamAttribute& attribute) {
        return isNone || !attribute.name().startsWith(kind);
    });
    return group;
}

/// Qt Svg paints a shape's fill and its outline one after the other. They become one again.
void addShape(std::vector<SvgShape>& shapes, SvgShape shape) {
    if (!shapes.empty() && shapes.back().stroke.isEmpty() && shape.fill.isEmpty() &&
        shapes.back().geometry == shape.geometry && shapes.back().transform == shape.transform) {
        shapes.back().stroke = shape.stroke;
    } else if (!shape.fill.isEmpty() || !shape.stroke.isEmpty()) {
        shapes.push_back(std::move(shape));
    }
}

/// The generator opens a group for each change of the painter, and each states all of its style.
void readGroup(QXmlStreamReader& reader, std::vector<SvgShape>& shapes) {
    const QXmlStreamAttributes group = neededAttributes(reader);
    while (reader.readNextStartElement()) {
        if (reader.name() == u"g") {
            readGroup(reader, shapes);
            continue;
        }
        addShape(shapes, {.element = reader.name().toString(),
                          .geometry = neededAttributes(reader),
                          .fill = paintOf(group, "fill"),
                          .stroke = paintOf(group, "stroke"),
                          .transform = group.value("transform").toString()});
        reader.skipCurrentElement();
    }
}

void copyChildren(QXmlStreamReader& reader, QXmlStreamWriter& writer) {
    while (reader.readNextStartElement()) {
        writer.writeStartElement(reader.name().toString());
        writer.writeAttributes(neededAttributes(reader));
        copyChildren(reader, writer);
        writer.writeEndElement();
    }
}

/// Neighbors with the same transform share a group.
void writeShapes(const std::vector<SvgShape>& shapes, QXmlStreamWriter& writer) {
    for (auto shape = shapes.begin(); shape != shapes.end();) {
        const QString transform = shape->transform;
        const bool isMoved = transform != "matrix(1,0,0,1,0,0)";
        if (isMoved) {
            writer.writeStartElement("g");
            writer.writeAttribute("transform", transform);
        }
        for (; shape != shapes.end() && shape->transform == transform; ++shape) {
            writer.writeEmptyElement(shape->element);
            writer.writeAttributes(shape->fill);
            writer.writeAttributes(shape->stroke);
            writer.writeAttributes(shape->geometry);
        }
        if (isMoved) {
            writer.writeEndElement();
        }
    }
}

} // namespace

QString compactSvg(const QByteArray& generated) {
    QXmlStreamReader reader(generated);
    reader.readNextStartElement();
    QString compact;
    QXmlStreamWriter writer(&compact);
    writer.writeStartElement("svg");
    writer.writeAttribute("xmlns", reader.namespaceUri().toString());
    writer.writeAttribute("viewBox", reader.attributes().value("viewBox").toString());
    writer.writeAttribute("fill", "none");
    std::vector<SvgShape> shapes;
    while (reader.readNextStartElement()) {
        if (reader.name() == u"defs") {
            copyChildren(reader, writer);
        } else if (reader.name() == u"g") {
            readGroup(reader, shapes);
        } else {
            reader.skipCurrentElement();
        }
    }
    writeShapes(shapes, writer);
    writer.writeEndElement();
    return compact;
}

} // namespace cardmatch
