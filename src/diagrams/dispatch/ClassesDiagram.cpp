#include "diagrams/dispatch/LayeredLayout.h"
#include "diagrams/dispatch/Parts.h"

#include <algorithm>

namespace jvmscope {
namespace {

class ClassesPicture {
public:
    ClassesPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_classes(snapshot.dispatch.classes), m_view(viewpoint),
          m_detail(static_cast<Detail>(std::min<std::size_t>(viewpoint.stage.value_or(2), 2))) {}

    Scene draw() {
        std::vector<QSizeF> sizes;
        sizes.reserve(m_classes.size());
        for (const ClassBox& box : m_classes)
            sizes.push_back(sizeOfBox(box));
        const std::vector<LayeredLayout::Edge> edges = findEdges();
        const LayeredLayout layout = bestLayout(sizes, edges);
        const QPointF origin(std::max(parts::margin, (m_view.size.width() - layout.size.width()) / 2), 32);
        for (std::size_t index = 0; index < edges.size(); ++index)
            drawEdge(layout.routes[index].translated(origin), layout.upward,
                     m_classes[edges[index].to].isInterface && !m_classes[edges[index].from].isInterface);
        for (std::size_t index = 0; index < m_classes.size(); ++index)
            drawBox(m_classes[index], layout.boxes[index].translated(origin));
        m_scene.size = {std::max(m_view.size.width(), layout.size.width() + 2 * parts::margin),
                        origin.y() + layout.size.height() + 6};
        drawTopLine();
        m_scene.stageCount = 3;
        return std::move(m_scene);
    }

private:
    /// These are the diagram's stages.
    enum class Detail : std::uint8_t { Names, OwnMembers, AllMembers };
    using Relation = ClassMember::Relation;

    static constexpr qreal titleHeight = 26;
    static constexpr qreal lineHeight = 18;
    static constexpr std::size_t mostMembers = 16;

    static bool isOwn(const ClassMember& member) { return member.relation < Relation::Inherited; }

    std::span<const ClassMember> membersOf(const ClassBox& box) const {
        const auto own = static_cast<std::size_t>(std::ranges::count_if(box.members, isOwn));
        return {box.members.data(), m_detail == Detail::Names        ? 0
                                    : m_detail == Detail::OwnMembers ? own
                                                                     : box.members.size()};
    }

    static QString relationText(const ClassMember& member) {
        switch (member.relation) {
        case Relation::Declared: return Text::tr("declared");
        case Relation::Overriding: return Text::tr("overrides %1").arg(shortName(member.other));
        case Relation::Hiding: return Text::tr("hides %1").arg(shortName(member.other));
        case Relation::Inherited: return Text::tr("inherited from %1").arg(shortName(member.owner));
        case Relation::PrivateAbove: break;
        }
        return Text::tr("held for %1").arg(shortName(member.owner));
    }

    static QString kindText(const ClassBox& box) {
        return box.isInterface ? Text::tr("interface") : box.isAbstract ? Text::tr("abstract") : QString();
    }

    QSizeF sizeOfBox(const ClassBox& box) const {
        const std::span<const ClassMember> members = membersOf(box);
        qreal width = widthOf(shortName(box.name), Face::Strong) + widthOf(kindText(box), Face::Small) + 28;
        for (const ClassMember& member : members.first(std::min(members.size(), mostMembers)))
            width = std::max(width, parts::chipWidth(member.text, relationText(member)) + 8);
        const auto lines = static_cast<qreal>(std::min(members.size(), mostMembers + 1));
        return {std::min(width, 400.0), titleHeight + (lines > 0 ? lines * lineHeight + 6 : 0)};
    }

    std::vector<LayeredLayout::Edge> findEdges() const {
        std::vector<LayeredLayout::Edge> edges;
        for (std::size_t from = 0; from < m_classes.size(); ++from)
            for (std::size_t to = 0; to < from; ++to)
                if (m_classes[from].superName == m_classes[to].name ||
                    m_classes[from].interfaces.contains(m_classes[to].name))
                    edges.push_back({from, to});
        return edges;
    }

    /// From the top down, unless more of it is in sight from left to right.
    LayeredLayout bestLayout(const std::vector<QSizeF>& sizes, const std::vector<LayeredLayout::Edge>& edges) const {
        const auto excess = [this](const LayeredLayout& layout) {
            return std::max(
                {1.0, layout.size.width() / m_view.size.width(), (layout.size.height() + 36) / m_view.size.height()});
        };
        LayeredLayout down(sizes, edges, Qt::Vertical);
        LayeredLayout across(sizes, edges, Qt::Horizontal);
        return m_view.visible && excess(across) < excess(down) ? std::move(across) : std::move(down);
    }

    static QPen penOfEdge(bool implements) { return {theme::muted, 1.2, implements ? Qt::DashLine : Qt::SolidLine}; }

    void drawEdge(const QPolygonF& route, const QPointF& ahead, bool implements) {
        constexpr qreal headLength = 9;
        const QPointF neck = route.back() - ahead * headLength;
        QPainterPath path(route.front());
        for (qsizetype index = 2; index < route.size(); index += 2) {
            const QPointF entry = index + 2 == route.size() ? route[index] - ahead * headLength : route[index];
            path.cubicTo(route[index - 1] + ahead * 20, entry - ahead * 20, entry);
            path.lineTo(index + 2 == route.size() ? neck : route[index + 1]);
        }
        m_scene.curve(path, penOfEdge(implements));
        const QPointF side = ahead.transposed() * 5.5;
        QPainterPath head;
        head.addPolygon({route.back(), neck + side, neck - side, route.back()});
        m_scene.curve(head, penOfEdge(false));
    }

    void drawBox(const ClassBox& box, const QRectF& rect) {
        const QColor colour = theme::classColour(m_snapshot, box.name);
        const bool isSelected = box.name == m_view.selected.className;
        const QRectF title(rect.topLeft(), QSizeF(rect.width(), titleHeight));
        m_scene.box(title, theme::tint(colour), {}, 5);
        m_scene.box(rect, {}, isSelected ? theme::accent : colour, 5, isSelected ? 2 : 1.2);
        m_scene.text(title.adjusted(9, 0, -9, 0), shortName(box.name), Face::Strong);
        m_scene.text(title.adjusted(9, 0, -9, 0), kindText(box), Face::Small, theme::muted, Qt::AlignRight);
        m_scene.targets.push_back({rect, {box.name}, box.name});
        QRectF line(rect.left() + 9, title.bottom() + 3, rect.width() - 18, lineHeight);
        const std::span<const ClassMember> members = membersOf(box);
        for (const ClassMember& member : members.first(std::min(members.size(), mostMembers))) {
            const QString relation = relationText(member);
            m_scene.text(line.adjusted(0, 0, -widthOf(relation, Face::Small) - 8, 0), member.text, Face::SmallCode,
                         isOwn(member) ? theme::ink : theme::muted);
            m_scene.text(line, relation, Face::Small,
                         member.relation == Relation::Hiding       ? theme::danger
                         : member.relation == Relation::Overriding ? theme::accent
                                                                   : theme::muted,
                         Qt::AlignRight);
            line.translate(0, lineHeight);
        }
        if (members.size() > mostMembers)
            m_scene.text(line, Text::tr("and more"), Face::Small, theme::muted);
    }

    /// The legend, and on screen the choice of members.
    void drawTopLine() {
        qreal x = parts::margin;
        for (const bool implements : {false, true}) {
            const QString word = implements ? Text::tr("implements") : Text::tr("extends");
            m_scene.line({x, 15}, {x + 24, 15}, penOfEdge(implements));
            m_scene.text({x + 30, 5, widthOf(word, Face::Small), 20}, word, Face::Small, theme::muted);
            x += widthOf(word, Face::Small) + 48;
        }
        const QStringList choices{Text::tr("Names"), Text::tr("Own members"), Text::tr("All members")};
        for (std::size_t index = 0; m_view.visible && index < 3; ++index) {
            const QString& choice = choices[static_cast<qsizetype>(index)];
            if (index == raw(m_detail))
                m_scene.box({x - 6, 5, widthOf(choice, Face::Small) + 12, 20}, theme::selection);
            x = parts::link(m_scene, {x, 5}, choice, {.action = Target::Action::ShowStage, .number = index}).right() +
                16;
        }
    }

    const Snapshot& m_snapshot;
    const std::vector<ClassBox>& m_classes;
    const Viewpoint& m_view;
    Detail m_detail;
    Scene m_scene;
};

} // namespace

Scene drawClasses(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.dispatch.classes.empty())
        return hintScene(viewpoint,
                         Text::tr("Select a class, or drop classes here, to see them with their supertypes."));
    return ClassesPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
