#include "diagrams/objects/ObjectShapes.h"

namespace jvmscope {
namespace {

/// Stacks, heap and method area side by side. The heap is in the middle, because both others point into it.
class AreasPicture {
public:
    AreasPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_areas(snapshot.areas), m_view(viewpoint),
          m_width(std::max(viewpoint.size.width(), 600.0) - 2 * margin), m_column((m_width - 2 * gutter) / 3) {}

    Scene draw() {
        const qreal bottom = std::max({drawThreads(), drawHeap(), drawMethodArea()});
        for (const Pointer& pointer : m_pointers)
            drawPointer(pointer);
        m_scene.size = {m_width + 2 * margin, drawReleases(bottom + 14) + margin};
        m_scene.note = Text::tr("sizes are jvmscope’s own") + " · " + Text::tr("the specification, §2.5");
        return std::move(m_scene);
    }

private:
    static constexpr qreal margin = 12;
    static constexpr qreal gutter = 30;
    static constexpr qreal inset = 8;
    static constexpr qreal line = 17;

    struct Pointer {
        QRectF row;
        ObjectKey object;
    };

    void beginColumn(int index, const QString& title, const QString& sharing) {
        m_x = margin + index * (m_column + gutter);
        m_y = 6;
        m_scene.text({m_x, m_y, m_column, 22}, title, Face::Strong);
        m_scene.text({m_x, m_y, m_column, 22}, sharing, Face::Small, theme::muted, Qt::AlignRight);
        m_y += 26;
    }

    QRectF nextLine(qreal indent = inset) {
        m_y += line;
        return {m_x + indent, m_y - line, m_column - 2 * indent, line};
    }

    void writePair(const QRectF& row, const QString& left, Face face, const QString& right, const QColor& colour) {
        const qreal taken = right.isEmpty() ? 0 : widthOf(right, Face::Small) + 6;
        m_scene.text(row.adjusted(0, 0, -taken, 0), left, face, colour);
        m_scene.text(row, right, Face::Small, theme::muted, Qt::AlignRight);
    }

    /// Draws a frame around what `fill` draws.
    template <typename Fill>
    void drawCard(qreal indent, const QColor& edge, const Fill& fill) {
        const qreal top = m_y;
        m_y += 4;
        fill();
        m_y += 4;
        m_scene.box({m_x + indent, top, m_column - 2 * indent, m_y - top}, {}, edge, 5);
        m_y += indent > 0 ? 3 : 8;
    }

    void drawGauge(std::uint64_t used, std::uint64_t limit, const QString& option, const QString& error) {
        const QRectF row = nextLine();
        writePair(row, Text::tr("%1 of %2").arg(byteCount(used), byteCount(limit)), Face::Small, option, theme::ink);
        const QRectF bar(row.left(), m_y + 1, row.width(), 4);
        const qreal share =
            std::min(1.0, static_cast<qreal>(used) / static_cast<qreal>(std::max<std::uint64_t>(limit, 1)));
        m_scene.box(bar, theme::rule, {}, 2);
        m_scene.box({bar.topLeft(), QSizeF(std::max(4.0, bar.width() * share), 4)},
                    share > 0.9 ? theme::danger : theme::accent, {}, 2);
        m_scene.targets.push_back({.rect = row.united(bar), .label = option, .tip = error});
        m_y += 10;
    }

    void drawSlots(const std::vector<AreaSlot>& values) {
        for (const auto& [label, value] : values) {
            const QRectF row = nextLine(inset + 4);
            const qreal width =
                std::min(widthOf(label, Face::SmallCode), row.width() * (value.text.isEmpty() ? 1 : 0.6));
            m_scene.text({row.topLeft(), QSizeF(width, line)}, label, Face::SmallCode, theme::muted);
            m_scene.text(row.adjusted(width + 6, 0, 0, 0), value.text, Face::SmallCode,
                         value.object ? theme::accent : theme::ink, Qt::AlignRight);
            m_scene.targets.push_back(
                {.rect = row, .subject = value.subject(), .label = value.text, .variable = value.variable});
            if (value.object)
                m_pointers.push_back({row.adjusted(-6, 0, 6, 0), *value.object});
        }
    }

    void drawFrame(const AreaFrame& frame) {
        if (frame.className.isEmpty()) {
            m_scene.text(nextLine(), frame.title, Face::Small, theme::muted);
            m_y += 3;
            return;
        }
        const QColor colour = theme::classColour(m_snapshot, frame.className);
        drawCard(inset - 2, colour, [&] {
            writePair(nextLine(inset + 4), frame.title, Face::SmallStrong,
                      frame.isNative ? Text::tr("native") : QString(), theme::ink);
            if (!frame.place.isEmpty())
                m_scene.text(nextLine(inset + 4), frame.place, Face::Small, theme::muted);
            if (!frame.isNative)
                m_scene.text(nextLine(inset + 4), Text::tr("→ the pool of %1").arg(shortName(frame.className)),
                             Face::Small, theme::shade(colour));
            drawSlots(frame.values);
        });
    }

    qreal drawThreads() {
        beginColumn(0, Text::tr("Stacks and pcs"), Text::tr("per thread"));
        for (const AreaThread& thread : m_areas.threads)
            drawCard(0, thread.runsNext ? theme::accent : theme::faint, [&] {
                writePair(nextLine(), thread.name, Face::SmallStrong, thread.pc, theme::ink);
                drawGauge(thread.stackUsed, thread.stackLimit, "-Xss", Text::tr("Beyond it: StackOverflowError"));
                for (const AreaFrame& frame : thread.frames)
                    drawFrame(frame);
            });
        if (m_areas.threads.empty() || m_areas.threadsLeftOut > 0)
            m_scene.text(nextLine(0),
                         m_areas.threads.empty() ? Text::tr("All threads have ended.")
                                                 : Text::tr("other threads: %1").arg(m_areas.threadsLeftOut),
                         Face::Small, theme::muted);
        return m_y;
    }

    void drawObjects(const std::vector<ShownValue>& objects) {
        for (const ShownValue& object : objects) {
            const QRectF chip(m_x + inset, m_y + 2, m_column - 2 * inset, 20);
            drawChip(m_scene, chip, object, m_snapshot, m_view);
            m_chips.push_back({chip, *object.object});
            m_y += 24;
        }
    }

    qreal drawHeap() {
        beginColumn(1, Text::tr("Heap"), Text::tr("shared"));
        drawCard(0, theme::faint, [&] {
            m_scene.text(nextLine(), Text::tr("Objects"), Face::SmallStrong);
            drawGauge(m_areas.heapUsed, m_areas.heapCapacity, Text::tr("now"),
                      Text::tr("When it is full, the collector runs, and the heap may grow."));
            writePair(nextLine(), Text::tr("starts at %1").arg(byteCount(m_areas.heapInitial)), Face::Small, "-Xms",
                      theme::ink);
            drawGauge(m_areas.heapCapacity, m_areas.heapLimit, "-Xmx",
                      Text::tr("Beyond it: OutOfMemoryError, Java heap space"));
            drawObjects(m_areas.objects);
            writePair(nextLine(), Text::tr("the JDK’s own"), Face::Small, byteCount(m_areas.systemUsed), theme::muted);
        });
        drawCard(0, theme::faint, [&] {
            writePair(nextLine(), Text::tr("String pool"), Face::SmallStrong,
                      Text::tr("%1 in all").arg(m_areas.stringCount), theme::ink);
            drawObjects(m_areas.strings);
        });
        return m_y;
    }

    qreal drawMethodArea() {
        beginColumn(2, Text::tr("Method area"), Text::tr("shared"));
        drawCard(0, theme::faint, [&] {
            writePair(nextLine(), "Metaspace", Face::SmallStrong, Text::tr("%1 classes").arg(m_areas.classCount),
                      theme::ink);
            drawGauge(m_areas.metadataUsed, m_areas.metadataLimit, Text::tr("limit"),
                      Text::tr("Beyond -XX:MaxMetaspaceSize: OutOfMemoryError, Metaspace"));
            for (const AreaClass& each : m_areas.classes)
                drawCard(inset - 2, theme::classColour(m_snapshot, each.className), [&] {
                    const QRectF title = nextLine(inset + 4);
                    m_scene.text(title, shortName(each.className), Face::SmallStrong);
                    m_scene.targets.push_back({title, {.className = each.className}, each.className});
                    m_y +=
                        m_scene.paragraph({title.left(), m_y}, title.width(), each.contents, Face::Small, theme::muted);
                    drawSlots(each.statics);
                });
        });
        return m_y;
    }

    void drawPointer(const Pointer& pointer) {
        const auto chip = std::ranges::find(m_chips, pointer.object, &Pointer::object);
        if (chip == m_chips.end())
            return;
        const bool isFromLeft = pointer.row.left() < chip->row.left();
        const bool marked = m_view.marks(pointer.object);
        drawReference(m_scene, {isFromLeft ? pointer.row.right() : pointer.row.left(), pointer.row.center().y()},
                      {isFromLeft ? chip->row.left() : chip->row.right(), chip->row.center().y()},
                      QPen(marked ? theme::accent : theme::muted, marked ? 1.8 : 1.1));
    }

    /// The specification leaves open where these live, and HotSpot has moved them twice.
    qreal drawReleases(qreal top) {
        const QString permanent = "PermGen";
        const QString heap = Text::tr("heap");
        const QString mirror = Text::tr("heap, in the Class");
        const std::vector<QStringList> rows{
            {Text::tr("Where HotSpot keeps them"), "JDK 6", "JDK 7", Text::tr("JDK 8 and later")},
            {Text::tr("class data and code"), permanent, permanent, "Metaspace"},
            {Text::tr("run-time constant pools"), permanent, permanent, "Metaspace"},
            {Text::tr("interned strings"), permanent, heap, heap},
            {Text::tr("static fields"), permanent, mirror, mirror}};
        const QHash<QString, QColor> fills{{permanent, theme::current},
                                           {"Metaspace", theme::tint(theme::keyword, 0.12F)}};
        const qreal cell = (m_width - m_column) / 3;
        for (const QStringList& row : rows) {
            const Face face = &row == &rows.front() ? Face::SmallStrong : Face::Small;
            m_scene.text({margin, top, m_column, 20}, row[0], face);
            for (int release = 0; release < 3; ++release) {
                const QRectF rect(margin + m_column + release * cell + 1, top + 1, cell - 2, 18);
                if (face == Face::Small)
                    m_scene.box(rect, fills.value(row[release + 1], theme::selection), {}, 3);
                m_scene.text(rect, row[release + 1], face, theme::ink, Qt::AlignHCenter);
            }
            top += 20;
        }
        return top;
    }

    const Snapshot& m_snapshot;
    const AreasSnapshot& m_areas;
    const Viewpoint& m_view;
    Scene m_scene;
    qreal m_width;
    qreal m_column;
    qreal m_x = 0;
    qreal m_y = 0;
    std::vector<Pointer> m_pointers;
    std::vector<Pointer> m_chips;
};

} // namespace

Scene drawAreas(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.state == RunState::NoProgram)
        return hintScene(viewpoint, Text::tr("Open a program with a main method to see its run-time areas."));
    return AreasPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
