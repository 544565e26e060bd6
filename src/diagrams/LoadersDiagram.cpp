#include "diagrams/dispatch/Parts.h"

#include <algorithm>
#include <map>

namespace jvmscope {
namespace {

/// The tree hangs from the bootstrap loader. A request climbs in the left margin and comes down in the right one.
class LoadersPicture {
public:
    LoadersPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_request(snapshot.loaders.request.value_or(LoaderRequest{})), m_view(viewpoint),
          m_stops(stopsOf(m_request)) {
        if (!m_stops.empty())
            m_stage = parts::stageOf(m_view, m_stops.size());
        const auto stage = static_cast<double>(m_stage);
        m_place =
            m_view.visible && m_view.glide ? std::min(*m_view.glide, static_cast<double>(m_stops.size()) - 1) : stage;
    }

    Scene draw() {
        qreal y = m_stops.empty() ? 6 : parts::stepperHeight + 2;
        std::vector<QRectF> ancestors;
        for (const LoaderNode& node : m_snapshot.loaders.loaders) {
            const QRectF card = drawLoader(node, y);
            ancestors.resize(static_cast<std::size_t>(node.depth));
            if (!ancestors.empty()) {
                const QPointF knee(card.left() - indent / 2, card.top() + titleHeight / 2);
                m_scene.line({knee.x(), ancestors.back().bottom()}, knee, QPen(theme::faint));
                m_scene.line(knee, {card.left(), knee.y()}, QPen(theme::faint));
            }
            ancestors.push_back(m_cards[node.id] = card);
            y = card.bottom() + (m_snapshot.loaders.loaders.size() <= 4 || !m_view.visible ? 14 : 7);
        }
        m_scene.size = {m_view.size.width(), y};
        // The JDK's own loaders may be folded away.
        if (!m_stops.empty() &&
            std::ranges::all_of(m_stops, [this](const RequestStop& stop) { return m_cards.contains(stop.loader); }))
            drawRequest();
        return std::move(m_scene);
    }

private:
    static constexpr qreal margin = 24;
    static constexpr qreal indent = 10;
    static constexpr qreal titleHeight = 23;

    using Kind = RequestStop::Kind;

    QString sentenceOf(const RequestStop& stop) const {
        const QString loader = std::ranges::find(m_snapshot.loaders.loaders, stop.loader, &LoaderNode::id)->name;
        const auto filled = [&](const QString& text) { return text.arg(loader, shortName(m_request.className)); };
        switch (stop.kind) {
        case Kind::Delegates: return filled(Text::tr("%1 first asks its parent for %2."));
        case Kind::Keeps: return filled(Text::tr("%1 is asked for %2, and asks no other."));
        case Kind::Knows: return filled(Text::tr("%1 has %2 already."));
        case Kind::Misses: return filled(Text::tr("%1 does not find %2."));
        case Kind::Works: return filled(Text::tr("%1 has the request for %2 now."));
        case Kind::Fails: return filled(Text::tr("%1 fails to define %2."));
        case Kind::Receives: return filled(Text::tr("%1 gets %2 from its parent."));
        case Kind::Defines: break;
        }
        return filled(m_stops.size() > 2 ? Text::tr("%1 finds %2 and defines it.")
                                         : Text::tr("%1 defines %2. No parent was asked."));
    }

    static QString wordOf(Kind kind) {
        switch (kind) {
        case Kind::Delegates: return Text::tr("delegates");
        case Kind::Keeps: return Text::tr("is asked");
        case Kind::Knows: return Text::tr("has it already");
        case Kind::Misses: return Text::tr("does not find it");
        case Kind::Works: return Text::tr("works on it");
        case Kind::Fails: return Text::tr("fails to define it");
        case Kind::Receives: return Text::tr("passes it on");
        case Kind::Defines: break;
        }
        return Text::tr("defines it");
    }

    /// The last thing that the loader has done, as far as the request has come.
    std::optional<Kind> partOf(LoaderId loader) const {
        std::optional<Kind> part;
        for (std::size_t stop = 0; stop < m_stops.size() && static_cast<double>(stop) <= m_place; ++stop)
            if (m_stops[stop].loader == loader)
                part = m_stops[stop].kind;
        return part;
    }

    QRectF drawLoader(const LoaderNode& node, qreal top) {
        const qreal left = margin + indent * std::min(node.depth, 8);
        QRectF card(left, top, m_view.size.width() - margin - left, titleHeight);
        const std::vector<QRectF> chips = placeChips(node, card);
        if (!chips.empty())
            card.setBottom(chips.back().bottom() + 4);
        const std::optional<Kind> kind = partOf(node.id);
        const bool defines = kind == Kind::Defines || kind == Kind::Fails || kind == Kind::Knows || kind == Kind::Works;
        const QColor mark = m_request.failed ? theme::danger : theme::accent;
        if (!m_view.shows(card.top(), card.height()))
            return card;
        m_scene.box(card, theme::wash, defines ? mark : theme::rule, 5, defines ? 1.6 : 1);
        const QString count =
            node.unlisted > 0 ? Text::tr("%n more", nullptr, static_cast<int>(node.unlisted)) : QString();
        const QString classes = Text::tr("%1 classes").arg(digits(node.unlisted));
        const QString part = kind ? wordOf(*kind) : chips.empty() && node.unlisted > 1 ? classes : QString();
        const QRectF title(card.left() + 8, top, card.width() - 16, titleHeight);
        m_scene.text(title.adjusted(0, 0, -widthOf(part, Face::Small) - 4, 0), node.name, Face::Strong);
        m_scene.text(title, part, Face::Small, defines ? mark : theme::muted, Qt::AlignRight);
        m_scene.targets.push_back(
            {.rect = title,
             .label = Text::tr("%1 loader").arg(node.name),
             .tip = Text::tr("Classes that it has defined: %1")
                        .arg(digits(node.unlisted + static_cast<std::size_t>(node.classes.size())))});
        for (qsizetype index = 0; const QRectF& chip : chips) {
            if (index < node.classes.size())
                drawChip(node.classes[index++], node.id, chip);
            else
                m_scene.text(chip, count, Face::Small, theme::muted);
        }
        return card;
    }

    /// One for each class, and one more for the count of those that are not listed.
    static std::vector<QRectF> placeChips(const LoaderNode& node, const QRectF& card) {
        std::vector<QRectF> chips;
        QPointF next(card.left() + 6, card.bottom());
        const auto place = [&](qreal wanted) {
            const qreal width = std::min(wanted, card.width() - 12);
            if (next.x() + width > card.right() - 5)
                next = {card.left() + 6, next.y() + 20};
            chips.emplace_back(next, QSizeF(width, 18));
            next.rx() += width + 3;
        };
        for (const QString& name : node.classes)
            place(widthOf(shortName(name), Face::Small) + 12);
        if (!chips.empty() && node.unlisted > 0)
            place(widthOf(Text::tr("%n more", nullptr, static_cast<int>(node.unlisted)), Face::Small) + 4);
        return chips;
    }

    void drawChip(const QString& name, LoaderId loader, const QRectF& rect) {
        const Subject& selected = m_view.selected;
        const bool isSelected = name == selected.className && selected.loader.value_or(loader) == loader;
        const bool isAhead = name == m_request.className && loader == m_request.definer && !m_request.wasKnown &&
                             partOf(loader) != Kind::Defines;
        const QColor colour = theme::classColour(m_snapshot, name);
        m_scene.box(rect, isAhead ? theme::wash : theme::tint(colour), isSelected ? theme::accent : QColor(), 4, 1.6);
        m_scene.text(rect, shortName(name), Face::Small, isAhead ? theme::faint : theme::ink, Qt::AlignHCenter);
        const bool hasNamesake = std::ranges::count_if(m_snapshot.loaders.loaders, [&](const LoaderNode& each) {
                                     return each.classes.contains(name);
                                 }) > 1;
        m_scene.targets.push_back(
            {rect, {.className = name, .loader = hasNamesake ? std::optional(loader) : std::nullopt}, name});
    }

    QPointF pointOf(const RequestStop& stop) const {
        const QRectF& card = m_cards.at(stop.loader);
        return {stop.isOnTheWayUp() ? card.left() - 2 : card.right() + 2, card.top() + titleHeight / 2};
    }

    /// From a stop to the next: round the outside of the cards, or along the top of the one where the request turns.
    QPointF bendAfter(std::size_t stop) const {
        const QPointF from = pointOf(m_stops[stop]);
        const QPointF to = pointOf(m_stops[stop + 1]);
        const QPointF middle = (from + to) / 2;
        if (m_stops[stop].loader == m_stops[stop + 1].loader)
            return middle - QPointF(0, titleHeight);
        return {m_stops[stop].isOnTheWayUp() ? std::min(from.x(), to.x()) - 26 : to.x() + 30, middle.y()};
    }

    void drawRequest() {
        for (std::size_t stop = 0; static_cast<double>(stop) < m_place; ++stop) {
            const RequestStop& from = m_stops[stop];
            if (from.loader != m_stops[stop + 1].loader)
                m_scene.arrow(pointOf(from) + QPointF(0, from.isOnTheWayUp() ? -4 : 4), bendAfter(stop),
                              pointOf(m_stops[stop + 1]) + QPointF(0, from.isOnTheWayUp() ? 6 : -6),
                              from.kind == Kind::Misses ? theme::muted : theme::accent);
        }
        const auto passed = static_cast<std::size_t>(m_place);
        QPointF token = pointOf(m_stops[passed]);
        if (const qreal part = m_place - static_cast<double>(passed); part > 0)
            token = (1 - part) * (1 - part) * token + 2 * part * (1 - part) * bendAfter(passed) +
                    part * part * pointOf(m_stops[passed + 1]);
        m_scene.box({token - QPointF(6, 6), QSizeF(12, 12)},
                    m_stops[passed].kind == Kind::Fails ? theme::danger : theme::accent, theme::paper, 6, 1.5);
        m_scene.interest = m_cards.at(m_stops[m_stage].loader).adjusted(0, -parts::stepperHeight - 2, 0, 0);
        m_scene.story = m_request.className + ' ' + digits(m_request.event);
        m_scene.glides = true;
        parts::stepper(m_scene, m_view, m_stops.size(), sentenceOf(m_stops[m_stage]));
    }

    const Snapshot& m_snapshot;
    const LoaderRequest m_request;
    const Viewpoint& m_view;
    const std::vector<RequestStop> m_stops;
    std::size_t m_stage = 0;
    double m_place = 0; ///< Of the request, among the stops.
    Scene m_scene;
    std::map<LoaderId, QRectF> m_cards;
};

} // namespace

Scene drawLoaders(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.loaders.loaders.empty())
        return hintScene(viewpoint, Text::tr("The class loaders of a running program appear here."));
    return LoadersPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
