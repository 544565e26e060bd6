#include "diagrams/Diagrams.h"

#include <algorithm>
#include <map>

namespace jvmscope {
namespace {

/// The tree hangs from the bootstrap loader. A request climbs in the left margin and comes down in the right one.
class LoadersPicture {
public:
    LoadersPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_request(snapshot.loaders.request.value_or(LoaderRequest{})), m_view(viewpoint) {}

    Scene draw() {
        qreal y = 6;
        if (!m_request.className.isEmpty())
            y += m_scene.paragraph({12, y}, m_view.size.width() - 24, summary(), Face::Small, theme::accent) + 5;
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
            y = card.bottom() + (m_snapshot.loaders.loaders.size() <= 4 || !m_view.visible ? 16 : 7);
        }
        drawRequest();
        m_scene.size = {m_view.size.width(), y};
        return std::move(m_scene);
    }

private:
    static constexpr qreal margin = 24;
    static constexpr qreal indent = 10;
    static constexpr qreal titleHeight = 23;

    QString summary() const {
        const QString name = shortName(m_request.className);
        return m_request.asked.size() > 1 ? Text::tr("The request for %1:").arg(name)
                                          : Text::tr("No parent was asked for %1.").arg(name);
    }

    std::optional<std::size_t> turnOf(std::optional<LoaderId> loader) const {
        const auto found = std::ranges::find(m_request.asked, loader);
        return found == m_request.asked.end() ? std::nullopt
                                              : std::optional<std::size_t>(found - m_request.asked.begin());
    }

    QString partOf(LoaderId loader) const {
        if (loader == m_request.definer)
            return m_request.failed ? Text::tr("fails to define it") : Text::tr("defines it");
        if (!turnOf(loader))
            return {};
        return turnOf(loader) < turnOf(m_request.definer) ? Text::tr("delegates") : Text::tr("does not find it");
    }

    QRectF drawLoader(const LoaderNode& node, qreal top) {
        const qreal left = margin + indent * std::min(node.depth, 8);
        QRectF card(left, top, m_view.size.width() - margin - left, titleHeight);
        const std::vector<QRectF> chips = placeChips(node, card);
        if (!chips.empty())
            card.setBottom(chips.back().bottom() + 4);
        const bool defines = node.id == m_request.definer;
        const QColor mark = m_request.failed ? theme::danger : theme::accent;
        if (defines)
            m_scene.interest = card;
        if (!m_view.shows(card.top(), card.height()))
            return card;
        m_scene.box(card, theme::wash, defines ? mark : theme::rule, 5, defines ? 1.6 : 1);
        const QString count =
            node.unlisted > 0 ? Text::tr("%n more", nullptr, static_cast<int>(node.unlisted)) : QString();
        const QString classes = Text::tr("%1 classes").arg(digits(node.unlisted));
        const QString part =
            partOf(node.id).isEmpty() && chips.empty() && node.unlisted > 1 ? classes : partOf(node.id);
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
                drawChip(node.classes[index++], chip);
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

    void drawChip(const QString& name, const QRectF& rect) {
        const QColor colour = theme::classColour(m_snapshot, name);
        m_scene.box(rect, theme::tint(colour), name == m_view.selected.className ? theme::accent : QColor(), 4, 1.6);
        m_scene.text(rect, shortName(name), Face::Small, theme::ink, Qt::AlignHCenter);
        m_scene.targets.push_back({rect, {name}, name});
    }

    void drawRequest() {
        const std::size_t settled = turnOf(m_request.definer).value_or(0);
        for (std::size_t turn = 1; turn < m_request.asked.size(); ++turn) {
            const QRectF child = m_cards[m_request.asked[turn - 1]];
            const QRectF parent = m_cards[m_request.asked[turn]];
            const qreal low = child.top() + 7;
            const qreal high = parent.top() + 16;
            m_scene.arrow({child.left() - indent, low}, {parent.left() - 26, (low + high) / 2 + 6},
                          {parent.left() - 1, high}, theme::accent);
            if (turn > settled)
                m_scene.arrow({parent.right() + 1, high}, {parent.right() + 26, (low + high) / 2 - 2},
                              {child.right() + 1, low + 2}, theme::muted);
        }
    }

    const Snapshot& m_snapshot;
    const LoaderRequest m_request;
    const Viewpoint& m_view;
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
