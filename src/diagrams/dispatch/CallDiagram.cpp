#include "diagrams/dispatch/Parts.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// Chips in a row that wraps. Gives the y below them.
qreal drawReceivers(Scene& scene, const Snapshot& snapshot, const CallSiteSummary& site, const QRectF& row) {
    QPointF place = row.topLeft();
    constexpr std::size_t mostChips = 40;
    const std::size_t shown = std::min(site.receivers.size(), mostChips);
    for (const SeenReceiver& receiver : std::span(site.receivers).first(shown)) {
        const QString name = shortName(receiver.className);
        const QString calls = "× " + digits(receiver.calls);
        const qreal width = std::min(parts::chipWidth(name, calls), row.width());
        if (place.x() + width > row.right() + 1)
            place = {row.left(), place.y() + row.height()};
        const QRectF rect(place, QSizeF(width, row.height() - 3));
        parts::chip(scene, rect, theme::classColour(snapshot, receiver.className), name, calls);
        scene.targets.push_back({rect,
                                 {receiver.className},
                                 name + ' ' + calls,
                                 Text::tr("Go to its last call here, at step %1").arg(digits(receiver.lastCall)),
                                 Target::Action::GoToStep,
                                 raw(receiver.lastCall)});
        place.rx() += width + 6;
    }
    if (shown < site.receivers.size()) {
        place = {row.left(), place.y() + row.height()};
        scene.text({place, row.size()}, Text::tr("%n more", nullptr, static_cast<int>(site.receivers.size() - shown)),
                   Face::Small, theme::muted);
    }
    return place.y() + row.height();
}

Scene drawCallSites(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    constexpr qreal rowHeight = 24;
    const CallSnapshot& call = snapshot.dispatch.call;
    const qreal width = viewpoint.size.width();
    Scene scene;
    qreal y = parts::caption(scene, width, Text::tr("Step to an invoke to see how it finds its target."));
    if (!call.sites.empty()) {
        parts::heading(scene, {parts::margin, y, width - 2 * parts::margin, 20},
                       Text::tr("Call sites so far, and the receivers that each has seen"));
        y += rowHeight;
    }
    qreal places = 0;
    qreal methods = 0;
    for (const CallSiteSummary& site : call.sites) {
        places = std::min(std::max(places, widthOf(site.place, Face::SmallCode) + 16), width / 4);
        methods = std::min(std::max(methods, widthOf(site.method, Face::SmallCode) + 16), width / 3);
    }
    for (const CallSiteSummary& site : call.sites) {
        const qreal x = parts::margin + places + methods;
        scene.text({parts::margin, y, places - 8, rowHeight - 3}, site.place, Face::SmallCode, theme::muted);
        scene.text({parts::margin + places, y, methods - 8, rowHeight - 3}, site.method, Face::SmallCode);
        y = drawReceivers(scene, snapshot, site, {x, y, width - x - parts::margin, rowHeight});
    }
    scene.size = {width, y + 6};
    scene.topic = Scene::Topic::Nothing;
    return scene;
}

/// The stations lie in a row. The search stands at their right or, in a narrow room, below them.
class CallPicture {
public:
    CallPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_call(snapshot.dispatch.call), m_view(viewpoint),
          m_stage(parts::stageOf(viewpoint, m_call.stations.size())) {}

    Scene draw() {
        const bool searchIsBeside = !m_call.search.empty() && m_view.size.width() >= 920;
        placeCards(m_view.size.width() - (searchIsBeside ? searchWidth + 20 : 0));
        qreal bottom = 0;
        for (std::size_t index = 0; index < m_cards.size(); ++index) {
            drawStation(index);
            bottom = std::max(bottom, m_cards[index].bottom());
        }
        bottom = drawWay(bottom) + 8;
        const qreal right = m_cards.back().right();
        if (!m_call.sites.empty())
            bottom = drawSite(bottom, right);
        if (!m_call.search.empty())
            bottom = std::max(
                bottom, drawSearch(searchIsBeside ? QPointF(right + 20, top) : QPointF(parts::margin, bottom + 6)));
        m_scene.size = {std::max(m_view.size.width(), right + parts::margin + (searchIsBeside ? searchWidth + 20 : 0)),
                        bottom + 4};
        m_scene.topic = Scene::Topic::NextStep;
        m_scene.story = digits(m_snapshot.position);
        m_scene.note = m_call.instruction;
        parts::stepper(m_scene, m_view, m_cards.size(), m_call.stations[m_stage].explanation);
        return std::move(m_scene);
    }

private:
    using State = CallStation::State;

    static constexpr qreal top = parts::stepperHeight + 2;
    static constexpr qreal headHeight = 42;
    static constexpr qreal rowHeight = 22;
    static constexpr qreal searchWidth = 210;
    static constexpr qreal leastGap = 26;

    static qreal keyWidth(const CallStation& station) {
        return station.rows.empty() || station.rows.back().key.isEmpty()
                   ? 0
                   : widthOf(station.rows.back().key, Face::SmallCode) + 5;
    }

    /// Each card is as wide as its text. Where the room is short, the widest give way.
    void placeCards(qreal room) {
        std::vector<qreal> needs;
        for (const CallStation& station : m_call.stations) {
            qreal need =
                std::max({100.0, widthOf(station.role, Face::Small) + 4, widthOf(station.title, Face::Strong) + 4});
            for (const CallStation::Row& row : station.rows)
                need = std::max(need, parts::chipWidth(row.text) + keyWidth(station));
            // In a series, cards of usual names have one width and so keep their places.
            needs.push_back(std::max(need + 12, m_view.finale ? 176.0 : 0.0));
        }
        const auto gaps = static_cast<qreal>(needs.size() - 1);
        const auto totalAt = [&needs](qreal limit) {
            qreal total = 2 * parts::margin;
            for (const qreal need : needs)
                total += std::min(need, limit);
            return total;
        };
        int limit = 360;
        while (m_view.visible && limit > 110 && totalAt(limit) + gaps * leastGap > room)
            limit -= 2;
        const qreal gap = std::clamp((room - totalAt(limit)) / gaps, leastGap, 90.0);
        qreal x = parts::margin;
        for (std::size_t index = 0; index < needs.size(); ++index) {
            const auto rows = static_cast<qreal>(m_call.stations[index].rows.size());
            x = m_cards.emplace_back(x, top, std::min<qreal>(needs[index], limit), headHeight + rows * rowHeight + 4)
                    .right() +
                gap;
        }
    }

    QRectF rowRect(std::size_t index, std::size_t row) const {
        const QRectF& card = m_cards[index];
        return {card.left() + 6, card.top() + headHeight + static_cast<qreal>(row) * rowHeight, card.width() - 12,
                rowHeight - 2};
    }

    /// The height at which the way passes through a station.
    qreal wayHeight(std::size_t index) const {
        const auto& rows = m_call.stations[index].rows;
        const auto taken = std::ranges::find_if(rows, &CallStation::Row::isTaken);
        return taken == rows.end() ? top + 30
                                   : rowRect(index, static_cast<std::size_t>(taken - rows.begin())).center().y();
    }

    void drawStation(std::size_t index) {
        const CallStation& station = m_call.stations[index];
        const QRectF& card = m_cards[index];
        const bool isAhead = index > m_stage;
        const bool isPale = isAhead || station.state == State::Skipped;
        const bool hasFailed = !isAhead && station.state == State::Failed;
        const QColor edge = hasFailed          ? theme::danger
                            : index == m_stage ? theme::accent
                            : isPale           ? theme::rule
                                               : theme::faint;
        m_scene.box(card, isPale ? theme::wash : theme::paper, edge, 6, index == m_stage ? 1.8 : 1);
        const QRectF head(card.left() + 8, card.top() + 4, card.width() - 14, 17);
        m_scene.text(head, station.role, Face::Small, theme::muted);
        m_scene.targets.push_back({card, {}, station.role, station.explanation, Target::Action::ShowStage, index});
        if (isAhead)
            return;
        m_scene.text(head.translated(0, 17), station.title, Face::Strong,
                     hasFailed ? theme::danger
                     : isPale  ? theme::library
                               : theme::ink);
        if (station.subject != Subject{})
            m_scene.targets.push_back({head.translated(0, 17), station.subject, station.title});
        for (std::size_t line = 0; line < station.rows.size(); ++line) {
            const CallStation::Row& row = station.rows[line];
            const QRectF rect = rowRect(index, line);
            m_scene.text(rect, row.key, Face::SmallCode, theme::muted);
            parts::chip(m_scene, rect.adjusted(keyWidth(station), 0, 0, 0),
                        hasFailed ? theme::danger : theme::classColour(m_snapshot, row.owner), row.text, {},
                        isPale                      ? parts::Emphasis::Dimmed
                        : row.isTaken && !hasFailed ? parts::Emphasis::Lit
                                                    : parts::Emphasis::Plain);
            m_scene.targets.push_back({rect, {}, row.text, {}, Target::Action::ShowStage, index});
        }
    }

    /// The way goes round below the stations that are skipped. Gives the y below it.
    qreal drawWay(qreal bottom) {
        const qreal detour = bottom + 12;
        for (std::size_t from = 0, to = 1; to <= m_stage; ++to) {
            if (m_call.stations[to].state == State::Skipped)
                continue;
            if (to == from + 1) {
                parts::connector(m_scene, {m_cards[from].right(), wayHeight(from)}, {m_cards[to].left(), wayHeight(to)},
                                 theme::accent);
            } else {
                const QPointF start(m_cards[from].center().x(), m_cards[from].bottom());
                const QPointF end(m_cards[to].center().x(), m_cards[to].bottom());
                QPainterPath path(start);
                path.lineTo(start.x(), detour - 8);
                path.quadTo(start.x(), detour, start.x() + 8, detour);
                path.lineTo(end.x() - 8, detour);
                path.quadTo(end.x(), detour, end.x(), detour - 8);
                m_scene.curve(path, QPen(theme::accent, 1.6));
                m_scene.arrow({end.x(), detour - 8}, {end.x(), detour - 8}, end, theme::accent);
                bottom = detour;
            }
            from = to;
        }
        return bottom;
    }

    qreal drawSite(qreal y, qreal right) {
        const CallSiteSummary& site = m_call.sites.front();
        const QString title = site.receivers.empty() ? Text::tr("This site has seen no receiver before")
                                                     : Text::tr("Receivers seen here before");
        const QRectF rect(parts::margin, y, widthOf(title, Face::SmallStrong) + 10, 21);
        parts::heading(m_scene, rect, title);
        return drawReceivers(m_scene, m_snapshot, site, {rect.right(), y, std::max(right - rect.right(), 160.0), 24});
    }

    /// Drawn as a tree is, with the receiver's class at the bottom.
    qreal drawSearch(const QPointF& corner) {
        QRectF row(corner, QSizeF(searchWidth, rowHeight - 2));
        parts::heading(m_scene, row, Text::tr("Without a table: a search"));
        std::size_t compared = 0;
        for (auto visit = m_call.search.rbegin(); visit != m_call.search.rend(); ++visit) {
            row.translate(0, rowHeight);
            compared += visit->compared;
            const QString remark = visit->isFound ? Text::tr("found, try %1").arg(visit->compared)
                                                  : Text::tr("%1 tried").arg(visit->compared);
            parts::chip(m_scene, row.adjusted(14, 0, 0, 0), theme::classColour(m_snapshot, visit->name),
                        shortName(visit->name), remark, visit->isFound ? parts::Emphasis::Lit : parts::Emphasis::Plain);
            m_scene.targets.push_back({row, {visit->name}, visit->name, remark});
        }
        const qreal x = corner.x() + 5;
        m_scene.arrow({x, row.bottom()}, {x, row.bottom()}, {x, corner.y() + rowHeight}, theme::muted);
        row.translate(0, rowHeight + 2);
        m_scene.text(row,
                     compared == 1 ? Text::tr("Search: 1 name compared")
                                   : Text::tr("Search: %1 names compared").arg(compared),
                     Face::Small);
        row.translate(0, 17);
        m_scene.text(row, Text::tr("Table: %1").arg(m_call.tableCost), Face::Small, theme::accent);
        return row.bottom();
    }

    const Snapshot& m_snapshot;
    const CallSnapshot& m_call;
    const Viewpoint& m_view;
    std::size_t m_stage;
    Scene m_scene;
    std::vector<QRectF> m_cards;
};

} // namespace

Scene drawCall(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    return snapshot.dispatch.call.stations.empty() ? drawCallSites(snapshot, viewpoint)
                                                   : CallPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
