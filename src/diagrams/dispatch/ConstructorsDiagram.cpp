#include "diagrams/dispatch/Parts.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// A band for each class from Object down: its constructor at the left, and its part of the one object at the right.
class ConstructorsPicture {
public:
    ConstructorsPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_construction(snapshot.dispatch.construction), m_view(viewpoint),
          m_width(std::clamp((viewpoint.size.width() - 2 * parts::margin - 2 * gap) / 3, 150.0, 330.0)) {}

    Scene draw() {
        const qreal top = parts::caption(m_scene, m_view.size.width(), m_construction.explanation) + 24;
        parts::heading(m_scene, cell(0, top - 27), Text::tr("Constructors"));
        parts::heading(m_scene, cell(1, top - 27),
                       Text::tr("One object: %1, %2").arg(m_construction.object.text, m_construction.size));
        m_scene.targets.push_back({cell(1, top - 27), m_construction.object.subject(), m_construction.object.text});
        qreal y = top;
        std::optional<qreal> above;
        for (const Layer& layer : m_construction.layers) {
            drawConstructor(layer, y, above);
            above = y;
            y = drawPart(layer, y) + 8;
        }
        m_scene.box({cell(1, top).left() - 4, top - 4, m_width + 8, y - top - 3}, {},
                    theme::classColour(m_snapshot, m_construction.object.className), 6, 1.4);
        m_scene.size = {std::max(m_view.size.width(), cell(2, 0).right() + parts::margin), y + 2};
        return std::move(m_scene);
    }

private:
    using Layer = ConstructionSnapshot::Layer;
    using Progress = ConstructionSnapshot::Progress;

    static constexpr qreal gap = 30;
    static constexpr qreal pitch = 26;
    static constexpr qsizetype mostFields = 12;

    QRectF cell(int column, qreal y) const { return {parts::margin + column * (m_width + gap), y, m_width, pitch - 3}; }

    static QString progressText(Progress progress) {
        switch (progress) {
        case Progress::NotCalled: return Text::tr("not called yet");
        case Progress::BeforeSuper: return Text::tr("calls super");
        case Progress::AwaitsSuper: return Text::tr("waits for super");
        case Progress::Running: return Text::tr("initializers, body");
        case Progress::Done: break;
        }
        return Text::tr("done");
    }

    void drawConstructor(const Layer& layer, qreal y, std::optional<qreal> above) {
        const QRectF rect = cell(0, y);
        const bool isInnermost = layer.progress == Progress::BeforeSuper || layer.progress == Progress::Running;
        const QString name = layer.constructor.isEmpty() ? shortName(layer.className) : layer.constructor;
        parts::chip(m_scene, rect, theme::classColour(m_snapshot, layer.className), name, progressText(layer.progress),
                    isInnermost                             ? parts::Emphasis::Lit
                    : layer.progress == Progress::NotCalled ? parts::Emphasis::Dimmed
                                                            : parts::Emphasis::Plain);
        m_scene.targets.push_back({rect, {layer.className}, name, progressText(layer.progress)});
        if (const QPointF start(rect.left() + 20, y); above && layer.progress == Progress::AwaitsSuper)
            m_scene.arrow(start, start, {start.x(), *above + rect.height()}, theme::muted);
        if (layer.progress == Progress::Running)
            parts::connector(m_scene, {rect.right(), rect.center().y()}, {cell(1, y).left() - 4, rect.center().y()},
                             theme::accent);
        if (isInnermost || !layer.earlyMethod.isEmpty())
            m_scene.interest = rect;
    }

    /// Gives the y below it.
    qreal drawPart(const Layer& layer, qreal y) {
        if (!layer.earlyMethod.isEmpty())
            drawEarlyMethod(layer, y);
        if (layer.fields.empty()) {
            const bool isRoot = &layer == &m_construction.layers.front();
            parts::chip(m_scene, cell(1, y), theme::library, isRoot ? Text::tr("header") : Text::tr("no fields"), {},
                        isRoot ? parts::Emphasis::Plain : parts::Emphasis::Dimmed);
            return y + pitch;
        }
        qsizetype hidden = 0;
        for (const SeenField& field : layer.fields) {
            if (&field - layer.fields.data() >= mostFields && !field.isAccessed) {
                ++hidden;
                continue;
            }
            parts::fieldChip(m_scene, m_snapshot, cell(1, y), field, shortName(field.owner) + '.' + field.name);
            y += pitch;
        }
        if (hidden == 0)
            return y;
        m_scene.text(cell(1, y).adjusted(6, 0, 0, 0), Text::tr("%1 more").arg(hidden), Face::Small, theme::muted);
        return y + pitch;
    }

    void drawEarlyMethod(const Layer& layer, qreal y) {
        const QRectF rect = cell(2, y);
        parts::chip(m_scene, rect, theme::danger, layer.earlyMethod, Text::tr("runs too early"));
        const auto field = std::ranges::find_if(layer.fields, &SeenField::isAccessed);
        if (field == layer.fields.end())
            return;
        const auto line = static_cast<qreal>(std::min<qsizetype>(field - layer.fields.begin(), mostFields));
        const QPointF end(cell(1, y).right(), rect.center().y() + line * pitch);
        m_scene.arrow({rect.left(), rect.center().y()}, {rect.left(), end.y()}, end, theme::danger);
    }

    const Snapshot& m_snapshot;
    const ConstructionSnapshot& m_construction;
    const Viewpoint& m_view;
    qreal m_width;
    Scene m_scene;
};

} // namespace

Scene drawConstructors(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.dispatch.construction.layers.empty())
        return hintScene(viewpoint, Text::tr("No constructor of yours is running. Step into one to see its object fill "
                                             "in, class by class."));
    return ConstructorsPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
