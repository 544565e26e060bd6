#include "diagrams/export/Formats.h"

#include "diagrams/Canvas.h"
#include "model/Text.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QUuid>
#include <cmath>

namespace jvmscope {
namespace {

/// Qt cannot be told to leave a date out, and its length depends on the time zone. The file ends with the offsets of
/// its objects (ISO 32000-1, 7.5.4), which have to follow:
///
///     xref / 0 12 / 0000000015 00000 n / ... / trailer ... / startxref / 4711 / %%EOF
void removePdfDate(QByteArray& pdf, const QByteArray& key) {
    constexpr qsizetype offsetDigits = 10;
    const qsizetype start = pdf.indexOf('\n' + key + " (D:");
    if (start < 0)
        return;
    const qsizetype length = pdf.indexOf(')', start) + 1 - start;
    pdf.remove(start, length);
    const qsizetype table = pdf.lastIndexOf("\nxref\n") + 1;
    for (qsizetype end = pdf.indexOf(" 00000 n", table); end >= 0; end = pdf.indexOf(" 00000 n", end + 1))
        if (const qsizetype offset = pdf.mid(end - offsetDigits, offsetDigits).toLongLong(); offset > start)
            pdf.replace(end - offsetDigits, offsetDigits,
                        QByteArray::number(offset - length).rightJustified(offsetDigits, '0'));
    pdf.truncate(pdf.lastIndexOf("startxref"));
    pdf += "startxref\n" + QByteArray::number(table) + "\n%%EOF\n";
}

} // namespace

QString lengthText(qreal length) {
    return QString::number(std::round(length * 100) / 100 + 0.0, 'g', 12); // Adding zero turns -0 into 0.
}

Result<QImage> imageOf(const Page& page, qreal scale) {
    constexpr int longestSide = 32767; // Of what QPainter can paint.
    constexpr qreal mostPixels = 100e6;
    const QSizeF size = QSizeF(page.size) * scale;
    if (std::max(size.width(), size.height()) > longestSide || size.width() * size.height() > mostPixels)
        return refusal(Text::tr("This diagram is too large for a PNG. Choose a smaller scale, SVG or PDF."));
    QImage image(size.toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied); // In RGB32, text gets coloured fringes.
    image.fill(theme::adapt(theme::paper, page.theme));
    QPainter painter(&image);
    painter.scale(scale, scale);
    PainterCanvas canvas(painter);
    page.draw(canvas);
    painter.end();
    // A slide program then shows it at the same size at every scale.
    const int dotsPerMetre = qRound(Page::dotsPerInch * scale / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

Result<QByteArray> pngOf(const Page& page, qreal scale) {
    return imageOf(page, scale).map([](const QImage& image) {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    });
}

std::optional<QByteArray> pdfOf(std::span<const Page> pages, const ExportProgress& progress) {
    QHashSeed::setDeterministicGlobalSeed(); // Qt writes the fonts in the order of a hash table.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) // These write a random identifier, and the time once more.
    writer.setDocumentId(QUuid::createUuidV5({}, svgOf(pages.front())));
    writer.setDocumentXmpMetadata("<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"/>");
#endif
    writer.setTitle(pages.front().title);
    writer.setCreator("jvmscope");
    writer.setResolution(Page::dotsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(pages.front().size) / Page::dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    PainterCanvas canvas(painter);
    for (const Page& page : pages) {
        if (!progress())
            return std::nullopt;
        if (&page != pages.data())
            writer.newPage();
        page.draw(canvas);
    }
    painter.end();
    QByteArray pdf = buffer.data();
    removePdfDate(pdf, "/CreationDate");
    removePdfDate(pdf, "/ModDate");
    return pdf;
}

} // namespace jvmscope
