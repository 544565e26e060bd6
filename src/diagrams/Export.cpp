#include "diagrams/Export.h"

#include "diagrams/export/SeriesRecord.h"
#include "model/Files.h"

#include <QFileInfo>

namespace jvmscope {
namespace {

/// Collects the bytes of an export's files.
class ExportFiles {
public:
    ExportFiles(const Deck& deck, ExportKind kind, const QString& path, const ExportProgress& progress)
        : m_deck(deck), m_kind(kind), m_ending('.' + QFileInfo(path).suffix()), m_stem(path.chopped(m_ending.size())),
          m_progress(progress) {}

    Result<void> make(Deck::Sheet sheet) {
        const QString stem = sheet == Deck::Sheet::Answers ? m_stem + "-answers" : m_stem;
        const std::vector<Page> pages = m_deck.pages(sheet);
        const auto goesOn = [this] {
            m_cancelled = m_cancelled || !m_progress();
            return !m_cancelled;
        };
        if (endsIn(".pdf")) {
            m_files.push_back({stem + m_ending, pdfOf(pages, goesOn).value_or(QByteArray())});
            return {};
        }
        const qsizetype places = std::max(qsizetype{2}, digits(pages.size()).size());
        for (std::size_t index = 0; index < pages.size() && goesOn(); ++index) {
            const QString number = '-' + digits(index + 1).rightJustified(places, '0');
            const Result<QByteArray> bytes = encode(pages[index]);
            if (!bytes)
                return tl::unexpected(bytes.error());
            m_files.push_back({stem + (m_kind == ExportKind::Series ? number : QString()) + m_ending, *bytes});
        }
        return {};
    }

    Result<QStringList> save() const {
        QStringList paths;
        if (m_cancelled)
            return paths;
        for (const auto& [path, bytes] : m_files) {
            if (const Result<void> written = replaceFile(path, bytes); !written)
                return tl::unexpected(written.error());
            paths << path;
        }
        if (m_kind == ExportKind::Picture || endsIn(".pdf"))
            return paths;
        return supersedeSeries(m_stem + m_ending, m_files).map([&paths] { return paths; });
    }

private:
    bool endsIn(const char* ending) const { return m_ending.toLower() == ending; }

    Result<QByteArray> encode(const Page& page) const {
        if (endsIn(".svg"))
            return svgOf(page);
        if (endsIn(".png"))
            return pngOf(page, m_deck.style().pngScale);
        return endsIn(".tex") ? latexOf(page) : tikzOf(page);
    }

    const Deck& m_deck;
    ExportKind m_kind;
    QString m_ending;
    QString m_stem;
    const ExportProgress& m_progress;
    std::vector<ExportedFile> m_files;
    bool m_cancelled = false;
};

} // namespace

Result<void> checkExportFormat(const QString& path) {
    if (QStringList{"svg", "png", "pdf", "tikz", "tex"}.contains(QFileInfo(path).suffix().toLower()))
        return {};
    return refusal(Text::tr("%1 names no format. Let it end in .svg, .png, .pdf, .tikz or .tex.").arg(path));
}

Result<QStringList> exportDeck(const Deck& deck, ExportKind kind, const QString& path, const ExportProgress& progress) {
    ExportFiles files(deck, kind, path, progress);
    return checkExportFormat(path)
        .and_then([&] { return deck.checkBlanks(); })
        .and_then([&] { return files.make(Deck::Sheet::Questions); })
        .and_then([&] { return deck.style().blanks.isEmpty() ? Result<void>() : files.make(Deck::Sheet::Answers); })
        .and_then([&] { return files.save(); });
}

Result<void> exportDiagram(const Diagram& diagram, const Snapshot& snapshot, const Viewpoint& viewpoint,
                           const QString& path, const ExportStyle& style) {
    Deck deck(diagram, viewpoint, style);
    return deck.add(snapshot)
        .and_then([&] { return exportDeck(deck, ExportKind::Picture, path); })
        .map([](const QStringList&) {});
}

} // namespace jvmscope
