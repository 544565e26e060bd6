#include "diagrams/Export.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>
#include <cmath>

namespace jvmscope {
namespace {

/// A scene under a header.
struct Page {
    static constexpr qreal headerHeight = 42;
    static constexpr qreal margin = 8;

    QString title;
    Scene body;
    Scene header;
    QSize size;

    Page(const Diagram& diagram, const Snapshot& snapshot, const Viewpoint& viewpoint)
        : title(diagram.title), body(diagram.draw(snapshot, viewpoint)) {
        QStringList notes{body.note};
        if (snapshot.state != RunState::NoProgram)
            notes << Text::tr("step %1").arg(digits(snapshot.step));
        notes.removeAll({});
        size = {qCeil(body.size.width() + 2 * margin), qCeil(body.size.height() + headerHeight + margin)};
        const QRectF row(margin + 12, 6, body.size.width() - 24, headerHeight - 10);
        header.box(QRectF({}, size), theme::paper, {}, 0);
        header.text(row, title, Face::Title);
        header.text(row.adjusted(widthOf(title, Face::Title) + 12, 0, 0, 0), notes.join(" · "), Face::Small,
                    theme::muted, Qt::AlignRight);
        header.line(row.bottomLeft(), row.bottomRight(), QPen(theme::rule));
    }

    void paint(QPaintDevice& device, qreal scale = 1) const {
        QPainter painter(&device);
        painter.scale(scale, scale);
        header.paint(painter);
        painter.translate(margin, headerHeight);
        body.paint(painter);
    }
};

constexpr int pageDotsPerInch = 96;

Result<QByteArray> svgOf(const Page& page) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pageDotsPerInch);
    generator.setSize(page.size);
    generator.setViewBox(QRect({}, page.size));
    generator.setTitle(page.title);
    generator.setDescription(QString());
    page.paint(generator);
    // The reader's computer may lack our fonts.
    return QByteArray(buffer.data())
        .replace("font-family=\"Inter\"", "font-family=\"Inter, Helvetica, Arial, sans-serif\"")
        .replace("font-family=\"JetBrains Mono\"", "font-family=\"'JetBrains Mono', Menlo, Consolas, monospace\"");
}

Result<QByteArray> pngOf(const Page& page) {
    constexpr int longestSide = 32767; // Of what QPainter can paint.
    const int side = std::max(page.size.width(), page.size.height());
    if (side > longestSide)
        return refusal(Text::tr("This diagram is too large for a PNG. Export it as SVG or PDF."));
    const int scale = 2 * side > longestSide ? 1 : 2;
    QImage image(page.size * scale, QImage::Format_RGB32);
    image.fill(theme::paper);
    page.paint(image, scale);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

Result<QByteArray> pdfOf(const Page& page) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(page.title);
    writer.setCreator("jvmscope");
    writer.setResolution(pageDotsPerInch);
    writer.setPageSize(QPageSize(QSizeF(page.size) / pageDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    page.paint(writer);
    return buffer.data();
}

using PageWriter = Result<QByteArray> (*)(const Page&);

Result<PageWriter> writerFor(const QString& path) {
    const QHash<QString, PageWriter> writers{{"svg", svgOf}, {"png", pngOf}, {"pdf", pdfOf}};
    if (const PageWriter writer = writers.value(QFileInfo(path).suffix().toLower()))
        return writer;
    return refusal(Text::tr("%1 names no format. Let it end in .svg, .png or .pdf.").arg(path));
}

Result<void> saveAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return refusal(Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
    return {};
}

} // namespace

Result<void> checkExportFormat(const QString& path) {
    return writerFor(path).map([](PageWriter) {});
}

Result<void> exportDiagram(const Diagram& diagram, const Snapshot& snapshot, Viewpoint viewpoint, const QString& path) {
    viewpoint.size = diagram.exportRoom;
    viewpoint.visible.reset();
    viewpoint.hovered = {};
    return writerFor(path)
        .and_then([&](PageWriter write) { return write(Page(diagram, snapshot, viewpoint)); })
        .and_then([&](const QByteArray& bytes) { return saveAtomically(path, bytes); });
}

} // namespace jvmscope
