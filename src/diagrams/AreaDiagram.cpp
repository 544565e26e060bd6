#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// The class's state and statics on the left, its run-time constant pool on the right.
class AreaPicture {
public:
    AreaPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_area(snapshot.area), m_view(viewpoint) {}

    Scene draw() {
        const qreal width = m_view.size.width();
        const bool hasPool =
            std::ranges::any_of(m_area.records, [](const ClassRecord& each) { return !each.pool.empty(); });
        const qreal split = hasPool ? std::clamp(width * 0.41, 200.0, 330.0) : std::min(width, 460.0);
        const qreal height = m_area.records.size() > 1 ? drawNamesakes(split) : drawOne(split);
        m_scene.size = {width, height + 4};
        if (hasPool)
            m_scene.line({split, 8}, {split, m_scene.size.height() - 4}, QPen(theme::rule));
        if (m_area.records.size() > 1)
            m_scene.note = Text::tr("%1 classes have this name").arg(digits(m_area.classCount));
        return std::move(m_scene);
    }

private:
    static constexpr qreal rowHeight = 19;

    QRectF take(qreal height = rowHeight) {
        const QRectF taken(m_row.topLeft(), QSizeF(m_row.width(), height));
        m_row.translate(0, height);
        return taken;
    }

    void write(const QString& text, const QColor& colour) {
        take(m_scene.paragraph(m_row.topLeft(), m_row.width(), text, Face::Small, colour) + 3);
    }

    void drawHeading(const QString& text) { m_scene.text(take(23), text, Face::SmallStrong, theme::muted); }

    /// The left column is measured first, so that it can stay in sight while the pool scrolls.
    qreal drawOne(qreal split) {
        const ClassRecord* record = m_area.records.empty() ? nullptr : &m_area.records.front();
        const qreal leftHeight = AreaPicture(*this).drawClass(record, 0, split);
        const QRectF sight = m_view.visible.value_or(QRectF());
        drawClass(record, std::clamp(sight.bottom() - leftHeight - 4, 0.0, std::max(sight.top(), 0.0)), split);
        return std::max(leftHeight, record ? drawPool(*record, 0, split) : 0);
    }

    qreal drawNamesakes(qreal split) {
        qreal top = 0;
        for (const ClassRecord& record : m_area.records) {
            if (top > 0)
                m_scene.line({12, top}, {m_view.size.width() - 8, top}, QPen(theme::rule));
            const qreal left = drawClass(&record, top, split);
            top += std::max(left, drawPool(record, top, split)) + 4;
        }
        return top;
    }

    /// Gives its height, as drawPool does.
    qreal drawClass(const ClassRecord* record, qreal top, qreal split) {
        m_row = {12, top + 4, split - 18, rowHeight};
        m_scene.text(take(26), shortName(m_area.className), Face::Title,
                     theme::shade(theme::classColour(m_snapshot, m_area.className)));
        if (record)
            drawRecord(*record);
        else
            write(Text::tr("Not loaded: the method area holds nothing of it."), theme::muted);
        if (!m_area.whyNotInitialized.isEmpty())
            drawHeading(Text::tr("Why it is not initialized"));
        for (const QString& sentence : m_area.whyNotInitialized)
            write(sentence, theme::ink);
        return m_row.top() - top;
    }

    void drawRecord(const ClassRecord& record) {
        drawStages(record);
        write(record.origin, theme::muted);
        const QRectF row = take(22);
        m_scene.text(row, Text::tr("Class object"), Face::Small, theme::muted);
        drawValue(row, widthOf(Text::tr("Class object"), Face::Small),
                  record.mirror.value_or(ShownValue{Text::tr("not yet needed")}), theme::muted);
        if (!record.statics.empty())
            drawHeading(record.isPrepared ? Text::tr("Static fields") : Text::tr("Static fields, not yet prepared"));
        for (const StaticField& field : record.statics) {
            const QRectF line = take();
            if (!m_view.shows(line.top(), rowHeight))
                continue;
            const qreal name = std::min(widthOf(field.name, Face::SmallCode) + 2, line.width() * 0.55);
            m_scene.text({line.topLeft(), QSizeF(name, rowHeight)}, field.name, Face::SmallCode);
            ShownValue value = field.value;
            if (field.isConstant && record.isPrepared)
                value.text = Text::tr("constant %1").arg(value.text);
            drawValue(line, name, value, field.isZero ? theme::library : theme::literal);
        }
        take(8);
    }

    void drawValue(const QRectF& row, qreal taken, const ShownValue& value, const QColor& plain) {
        const QRectF rect = row.adjusted(taken + 6, 0, 0, 0);
        m_scene.text(rect, value.text, Face::SmallCode, value.object ? theme::accent : plain, Qt::AlignRight);
        m_scene.targets.push_back({.rect = rect,
                                   .subject = value.object ? value.subject() : m_view.selected,
                                   .label = value.text,
                                   .variable = value.variable});
    }

    void drawStages(const ClassRecord& record) {
        const QStringList done{Text::tr("loaded"), Text::tr("linked"), Text::tr("initialized")};
        const QStringList busy{{}, Text::tr("verifying"), Text::tr("initializing")};
        constexpr std::array phases{Phase::Load, Phase::Prepare, Phase::Initialize};
        constexpr std::array shares{0.0, 0.29, 0.6, 1.0};
        const QRectF row = take(25);
        for (std::size_t stage = 0; stage < phases.size(); ++stage) {
            const auto number = static_cast<int>(stage);
            const QRectF rect(row.left() + row.width() * shares[stage], row.top(),
                              row.width() * (shares[stage + 1] - shares[stage]) - 3, 20);
            const bool isDone = number < record.stagesDone;
            const bool isBusy = number == record.stagesDone && record.isBusy;
            const bool hasFailed = number == record.stagesDone && record.isErroneous;
            m_scene.box(rect, isDone ? theme::phaseColour(phases[stage]) : theme::paper,
                        hasFailed ? theme::danger
                        : isBusy  ? theme::accent
                        : isDone  ? QColor()
                                  : theme::rule);
            m_scene.text(rect, hasFailed ? Text::tr("erroneous") : (isBusy ? busy : done)[number], Face::Small,
                         hasFailed          ? theme::danger
                         : isDone || isBusy ? theme::ink
                                            : theme::faint,
                         Qt::AlignHCenter);
        }
    }

    qreal drawPool(const ClassRecord& record, qreal top, qreal split) {
        if (record.pool.empty())
            return 0;
        m_row = {split + 8, top + 4, m_view.size.width() - split - 16, rowHeight};
        const auto direct = std::ranges::count(record.pool, RuntimeConstant::State::Direct, &RuntimeConstant::state);
        drawHeading(
            Text::tr("Run-time constant pool: %1 of %2 direct").arg(digits(direct), digits(record.pool.size())));
        for (const RuntimeConstant& entry : record.pool) {
            const QRectF row = take();
            if (entry.isNext)
                m_scene.interest = row;
            if (m_view.shows(row.top(), rowHeight))
                drawEntry(entry, row);
        }
        return m_row.top() - top;
    }

    void drawEntry(const RuntimeConstant& entry, const QRectF& row) {
        const bool isSymbolic = entry.state == RuntimeConstant::State::Symbolic;
        const QString target = isSymbolic ? Text::tr("symbolic") : "→ " + entry.target;
        const QColor colour = isSymbolic                                      ? theme::library
                              : entry.state == RuntimeConstant::State::Direct ? theme::literal
                                                                              : theme::danger;
        const qreal targetWidth = std::min(widthOf(target, Face::Small) + 2, row.width() / 2);
        if (entry.isNext)
            m_scene.box(row.adjusted(-4, 0, 4, 0), theme::current, {}, 2);
        m_scene.text(row, '#' + digits(entry.index), Face::SmallCode, theme::muted);
        m_scene.text(row.adjusted(entry.index < 1000 ? 33 : 48, 0, -targetWidth - 4, 0), entry.symbol, Face::SmallCode,
                     isSymbolic ? theme::muted : theme::ink);
        m_scene.text(row.adjusted(row.width() - targetWidth, 0, 0, 0), target, Face::Small, colour, Qt::AlignRight);
        m_scene.targets.push_back(
            {.rect = row, .subject = m_view.selected, .label = entry.kind + ' ' + entry.symbol, .tip = target});
    }

    const Snapshot& m_snapshot;
    const AreaSnapshot& m_area;
    const Viewpoint& m_view;
    Scene m_scene;
    QRectF m_row; ///< The next free one in the column that is being drawn.
};

} // namespace

Scene drawMethodArea(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.area.className.isEmpty())
        return hintScene(viewpoint, Text::tr("Select a class to see what the method area holds of it."));
    return AreaPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
