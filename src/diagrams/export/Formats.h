#pragma once

#include "base/Result.h"
#include "diagrams/export/Page.h"

#include <span>

class QImage;

namespace jvmscope {

/// Is told of each page before it is made, and gives false to cancel.
using ExportProgress = std::function<bool()>;

// The same pages always give the same bytes.

QByteArray svgOf(const Page& page);
/// A tikzpicture, to be put in a document with \input.
Result<QByteArray> tikzOf(const Page& page);
/// A whole document around that picture.
Result<QByteArray> latexOf(const Page& page);
Result<QImage> imageOf(const Page& page, qreal scale);
Result<QByteArray> pngOf(const Page& page, qreal scale);
/// Nothing if it was cancelled.
std::optional<QByteArray> pdfOf(std::span<const Page> pages, const ExportProgress& progress);

/// The shortest form to a hundredth, whatever the locale.
QString lengthText(qreal length);

} // namespace jvmscope
