#pragma once

#include "diagrams/export/Deck.h"
#include "diagrams/export/Formats.h"

namespace jvmscope {

/// Refuses a file whose ending names no format.
Result<void> checkExportFormat(const QString& path);

enum class ExportKind : std::uint8_t { Picture, Series };

/// Writes a deck in the format of the path's ending, and gives the files' paths: none if it was cancelled.
///
///     picture        heap.svg                         series as PDF   heap.pdf
///     worksheet      heap.svg, heap-answers.svg       other series    heap-01.svg ... heap-12.svg
///
/// All files are made before the first is written, and each is replaced whole or not at all.
Result<QStringList> exportDeck(
    const Deck& deck, ExportKind kind, const QString& path, const ExportProgress& progress = [] { return true; });

/// The same for one moment.
Result<void> exportDiagram(const Diagram& diagram, const Snapshot& snapshot, const Viewpoint& viewpoint,
                           const QString& path, const ExportStyle& style = {});

} // namespace jvmscope
