#pragma once

#include "diagrams/Diagrams.h"
#include "diagrams/export/Page.h"

#include <QMap>

namespace jvmscope {

struct ExportStyle {
    enum class Shape : std::uint8_t { Fit, Slide };

    Theme theme = Theme::Light;
    Shape shape = Shape::Fit;
    std::optional<QString> caption = QString(); ///< Without one, each page has its sentence.
    bool legend = false;
    qreal pngScale = 2;
    /// The texts that a worksheet leaves blank, between commas. * and ? are wildcards, and "numbers" means all numbers.
    QString blanks;
};

QStringList blanksIn(const QString& list);

/// The pages of one export. Given the moments of a run one by one, it keeps those at which the picture changes.
class Deck {
public:
    enum class Sheet : std::uint8_t { Questions, Answers };

    static constexpr std::size_t mostPages = 1000;
    static constexpr std::uint32_t mostSteps = 20'000;

    /// The viewpoint's size is replaced by the diagram's room on a page.
    Deck(const Diagram& diagram, Viewpoint viewpoint, ExportStyle style);

    /// Refuses a series that is too long to be looked through.
    static Result<void> checkRange(Step first, Step last);
    /// Fails when there would be more than `mostPages`.
    Result<void> add(const Snapshot& snapshot);
    /// A page for each stage that the picture has of these, counted from 0. Fails if it has none of them.
    Result<void> addStages(const Snapshot& snapshot, std::size_t first = 0, std::size_t last = SIZE_MAX);

    const ExportStyle& style() const { return m_style; }
    std::size_t size() const { return m_moments.size(); }
    /// Fails if one of the style's blanks matches nothing.
    Result<void> checkBlanks() const;
    /// All pages have one size and scale. Without blanks, both sheets are the same.
    std::vector<Page> pages(Sheet sheet = Sheet::Questions) const;

private:
    struct Moment {
        Scene scene;
        QString note;
        QString caption;
    };

    Result<void> keep(const Snapshot& snapshot, Scene scene, const QString& sentence);
    void noteColours(const Snapshot& snapshot, const Scene& scene);
    qreal drawLegend(Scene& scene, const QPointF& corner, qreal width) const;
    Scene bodyOf(const Moment& moment, Sheet sheet) const;

    const Diagram& m_diagram;
    Viewpoint m_viewpoint;
    ExportStyle m_style;
    std::vector<Moment> m_moments;
    std::optional<Scene> m_previous;
    QString m_previousSentence;
    QMap<QString, QColor> m_legend;
};

} // namespace jvmscope
