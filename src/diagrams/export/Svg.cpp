#include "diagrams/Canvas.h"
#include "diagrams/export/Formats.h"

#include <QXmlStreamWriter>

namespace jvmscope {
namespace {

QString svgPathOf(const QPainterPath& path) {
    // In the order of QPainterPath::ElementType. A curve is one element for each of its three points.
    static constexpr std::array commands{"M", "L", "C", " "};
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += commands.at(element.type) + lengthText(element.x) + ' ' + lengthText(element.y);
    }
    return data;
}

/// Unlike QSvgGenerator, it keeps a label in one piece and anchors it as it is aligned, so that the label can be
/// edited and stays in place under another font.
class SvgCanvas : public Canvas {
public:
    explicit SvgCanvas(QXmlStreamWriter& xml) : m_xml(xml) {}

    void beginLayer(const QPointF& corner, qreal scale) override {
        m_xml.writeStartElement("g");
        m_xml.writeAttribute(
            "transform",
            QString("translate(%1 %2) scale(%3)").arg(lengthText(corner.x()), lengthText(corner.y())).arg(scale));
    }

    void endLayer() override { m_xml.writeEndElement(); }

    void box(const QRectF& given, qreal radius, const QColor& fill, const QPen& pen) override {
        const QRectF rect = given.normalized();
        m_xml.writeEmptyElement("rect");
        writeLength("x", rect.x());
        writeLength("y", rect.y());
        writeLength("width", rect.width());
        writeLength("height", rect.height());
        if (radius > 0)
            writeLength("rx", radius);
        writePaint(fill, pen);
    }

    void figure(const QPainterPath& path, const QColor& fill, const QPen& pen) override {
        m_xml.writeEmptyElement("path");
        m_xml.writeAttribute("d", svgPathOf(path));
        writePaint(fill, pen);
    }

    void text(const QPointF& anchor, const QString& text, Face face, const QColor& colour,
              Qt::AlignmentFlag alignment) override {
        const QFont& font = fontOf(face);
        const bool isCode = font.styleHint() == QFont::Monospace;
        m_xml.writeStartElement("text");
        writeLength("x", anchor.x());
        writeLength("y", anchor.y());
        // The reader's computer may lack our fonts.
        m_xml.writeAttribute("font-family", isCode ? "'JetBrains Mono', Menlo, Consolas, 'Noto Sans CJK SC', monospace"
                                                   : "Inter, Helvetica, Arial, 'Noto Sans CJK SC', sans-serif");
        writeLength("font-size", font.pixelSize());
        if (font.bold())
            m_xml.writeAttribute("font-weight", "bold");
        if (isCode)
            m_xml.writeAttribute("style", "font-variant-ligatures:none");
        if (alignment != Qt::AlignLeft)
            m_xml.writeAttribute("text-anchor", alignment == Qt::AlignRight ? "end" : "middle");
        writeColour("fill", colour);
        m_xml.writeAttribute("xml:space", "preserve");
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

private:
    void writeLength(const QString& name, qreal length) { m_xml.writeAttribute(name, lengthText(length)); }

    void writeColour(const QString& name, const QColor& colour) {
        m_xml.writeAttribute(name, colour.isValid() ? colour.name() : "none");
        if (colour.isValid() && colour.alpha() < 255)
            writeLength(name + "-opacity", colour.alphaF());
    }

    void writePaint(const QColor& fill, const QPen& pen) {
        writeColour("fill", fill);
        if (pen.style() == Qt::NoPen)
            return;
        writeColour("stroke", pen.color());
        writeLength("stroke-width", pen.widthF());
        QStringList dashes;
        for (const qreal dash : pen.dashPattern())
            dashes << lengthText(dash * pen.widthF());
        if (!dashes.isEmpty())
            m_xml.writeAttribute("stroke-dasharray", dashes.join(' '));
    }

    QXmlStreamWriter& m_xml;
};

} // namespace

QByteArray svgOf(const Page& page) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", QString::number(page.size.width()));
    xml.writeAttribute("height", QString::number(page.size.height()));
    xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(page.size.width()).arg(page.size.height()));
    xml.writeTextElement("title", page.title);
    SvgCanvas canvas(xml);
    page.draw(canvas);
    xml.writeEndDocument();
    return bytes;
}

} // namespace jvmscope
