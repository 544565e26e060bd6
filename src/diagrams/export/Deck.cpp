#include "diagrams/export/Deck.h"

#include <QRegularExpression>
#include <algorithm>

namespace jvmscope {
namespace {

/// Qt's own wildcards would take the brackets of int[] for a set, and a slash for a folder's end.
QSet<qsizetype> textsMatching(const Scene& scene, const QString& blank) {
    const QString pattern = blank == "numbers"
                                ? "-?[0-9.]+( [KMG]?B)?|0x[0-9a-f]+"
                                : QRegularExpression::escape(blank).replace("\\*", ".*").replace("\\?", ".");
    const QRegularExpression form(QRegularExpression::anchoredPattern(pattern));
    QSet<qsizetype> indices;
    const QStringList texts = scene.texts();
    for (qsizetype index = 0; index < texts.size(); ++index)
        if (form.match(texts[index].trimmed()).hasMatch())
            indices << index;
    return indices;
}

QString tellNewFacts(const Scene& scene, const Scene& previous) {
    constexpr qsizetype mostThings = 4;
    QMap<QString, QStringList> things;
    for (const Scene::Fact& fact : scene.facts)
        if (things.value(fact.sentence).size() <= mostThings && std::ranges::count(previous.facts, fact) == 0)
            things[fact.sentence] << fact.thing;
    QString text;
    for (const auto& [sentence, all] : things.asKeyValueRange())
        text += ' ' + sentence.arg(all.mid(0, mostThings).join(", ") + (all.size() > mostThings ? ", …" : ""));
    return text.replace("….", "…");
}

void drawPageHeader(Scene& scene, const QRectF& row, const QString& title, const QString& note) {
    scene.text(row, title, Face::Title);
    const QRectF rest = row.adjusted(widthOf(title, Face::Title) + 12, 0, 0, 0);
    // Where it does not fit, a note's parts are dropped from the front.
    QString shown = note;
    while (widthOf(shown, Face::Small) > rest.width() && !shown.isEmpty())
        shown = shown.section(" · ", 1);
    scene.text(rest, shown, Face::Small, theme::muted, Qt::AlignRight);
    scene.line(row.bottomLeft(), row.bottomRight(), QPen(theme::rule));
}

/// Gives the height that it needs.
qreal drawPageCaption(Scene& scene, const QRectF& band, const QString& caption) {
    if (caption.isEmpty())
        return 0;
    constexpr qreal inset = 8;
    scene.box(band, theme::selection, {}, 6);
    return 2 * inset + scene.paragraph(band.topLeft() + QPointF(12, inset), band.width() - 24, caption, Face::Body,
                                       theme::accent.darker(150));
}

} // namespace

QStringList blanksIn(const QString& list) {
    QStringList blanks;
    for (const QString& each : list.split(','))
        if (!each.trimmed().isEmpty())
            blanks << each.trimmed();
    return blanks;
}

Deck::Deck(const Diagram& diagram, Viewpoint viewpoint, ExportStyle style)
    : m_diagram(diagram), m_viewpoint(std::move(viewpoint)), m_style(std::move(style)) {
    // A wide picture gets less room on a slide and is not shrunk as much, so that its text reads from afar.
    constexpr qreal wide = 820;
    const QSizeF room = diagram.exportRoom;
    const bool narrows = m_style.shape == ExportStyle::Shape::Slide && room.width() > wide;
    m_viewpoint.size = narrows ? QSizeF(std::max(wide, room.width() * 0.7), room.height() * 0.85) : room;
    m_viewpoint.isSlide = m_style.shape == ExportStyle::Shape::Slide;
    m_viewpoint.visible.reset();
    m_viewpoint.hovered = {};
    m_viewpoint.heap.origins.reset();
}

Result<void> Deck::checkRange(Step first, Step last) {
    if (last < first || raw(last) - raw(first) > mostSteps)
        return refusal(Text::tr("The series goes from step %1 to step %2. It must go forward, by at most %3 steps.")
                           .arg(digits(first), digits(last), digits(mostSteps)));
    return {};
}

Result<void> Deck::add(const Snapshot& snapshot) {
    Scene scene = m_diagram.draw(snapshot, m_viewpoint);
    const QString lastSentence = std::exchange(m_previousSentence, snapshot.sentence.text);
    const std::optional<Scene> previous = std::exchange(m_previous, scene);
    if (previous && (scene.looksLike(*previous) || scene.topic == Scene::Topic::Nothing))
        return {};
    if (size() == 1 && m_moments.front().scene.topic == Scene::Topic::Nothing)
        m_moments.clear(); // It was kept only in case nothing would come.
    QString sentence = snapshot.sentence.text;
    if ((previous || m_viewpoint.finale) && scene.topic == Scene::Topic::LastStep)
        sentence = previous ? lastSentence : Text::tr("How things stand at step %1.").arg(digits(snapshot.step));
    if (previous)
        sentence += tellNewFacts(scene, *previous);
    return keep(snapshot, std::move(scene), sentence);
}

Result<void> Deck::addStages(const Snapshot& snapshot, std::size_t first, std::size_t last) {
    Viewpoint viewpoint = m_viewpoint;
    const std::size_t count = m_diagram.draw(snapshot, viewpoint).stageCount;
    if (first >= count)
        return refusal(
            Text::tr("At step %1, “%2” has %3 stages.").arg(digits(snapshot.step), m_diagram.title, digits(count)));
    Result<void> kept;
    for (std::size_t stage = first; kept && stage <= std::min(last, count - 1); ++stage) {
        viewpoint.stage = stage;
        kept = keep(snapshot, m_diagram.draw(snapshot, viewpoint), snapshot.sentence.text);
    }
    return kept;
}

Result<void> Deck::keep(const Snapshot& snapshot, Scene scene, const QString& sentence) {
    if (size() == mostPages)
        return refusal(Text::tr("The series has more than %1 pages. Choose fewer steps.").arg(mostPages));
    QStringList notes{scene.note};
    if (snapshot.state != RunState::NoProgram)
        notes << Text::tr("step %1").arg(digits(snapshot.step));
    notes.removeAll({});
    if (m_style.legend)
        noteColours(snapshot, scene);
    m_moments.push_back({std::move(scene), notes.join(" · "), m_style.caption.value_or(sentence)});
    return {};
}

/// Colours repeat in a large program, so there only the classes that the picture names are listed.
void Deck::noteColours(const Snapshot& snapshot, const Scene& scene) {
    constexpr qsizetype longestLegend = 16;
    const auto note = [&](const QString& label, const QString& className) {
        const QColor colour = theme::classColour(snapshot, className);
        if (m_legend.size() < longestLegend && (scene.usesColour(colour) || scene.usesColour(theme::tint(colour))))
            m_legend.insert(label, colour);
    };
    QSet<QString> named;
    for (const Target& target : scene.targets)
        named << target.subject.className;
    note(Text::tr("arrays"), "[]");
    note(Text::tr("the JDK"), "java.lang.Object");
    QStringList classes = snapshot.colours.keys();
    classes.sort();
    for (const QString& name : std::as_const(classes))
        if (classes.size() <= theme::classColourCount || named.contains(name))
            note(shortName(name), name);
}

/// Gives the height that it took.
qreal Deck::drawLegend(Scene& scene, const QPointF& corner, qreal width) const {
    constexpr qreal rowHeight = 20;
    QPointF place;
    for (const auto& [label, colour] : m_legend.asKeyValueRange()) {
        const qreal length = std::min(widthOf(label, Face::Small), width - 18);
        if (place.x() + 18 + length > width)
            place = {0, place.y() + rowHeight};
        scene.box({corner + place + QPointF(0, 4), QSizeF(12, 12)}, theme::tint(colour, 0.3F), colour, 3);
        scene.text({corner + place + QPointF(18, 0), QSizeF(length, rowHeight)}, label, Face::Small, theme::muted);
        place.rx() += length + 34;
    }
    return m_legend.isEmpty() ? 0 : place.y() + rowHeight + 4;
}

Result<void> Deck::checkBlanks() const {
    for (const QString& blank : blanksIn(m_style.blanks))
        if (std::ranges::all_of(m_moments,
                                [&](const Moment& each) { return textsMatching(each.scene, blank).isEmpty(); }))
            return refusal(Text::tr("No text in the picture matches “%1”, so it cannot be left blank.").arg(blank));
    return {};
}

Scene Deck::bodyOf(const Moment& moment, Sheet sheet) const {
    Scene body = moment.scene;
    QSet<qsizetype> chosen;
    for (const QString& blank : blanksIn(m_style.blanks))
        chosen += textsMatching(body, blank);
    if (sheet == Sheet::Questions)
        body.blankOut(chosen);
    else
        body.markAnswers(chosen);
    return body;
}

// From top to bottom: header, body, legend, caption. A slide is laid out at 800 by 450 and then enlarged.
std::vector<Page> Deck::pages(Sheet sheet) const {
    constexpr qreal headerHeight = 42;
    constexpr qreal margin = 8;
    constexpr qreal indent = 20;
    const bool isSlide = m_style.shape == ExportStyle::Shape::Slide;
    const qreal zoom = isSlide ? 1.6 : 1;
    QSizeF body(1, 1);
    for (const Moment& moment : m_moments)
        body = body.expandedTo(moment.scene.size);
    const qreal width = isSlide ? 800 : body.width() + 2 * margin;
    const qreal textWidth = width - 2 * indent;
    Scene draft;
    const qreal legendHeight = drawLegend(draft, {}, textWidth);
    qreal captionHeight = 0;
    for (const Moment& moment : m_moments)
        captionHeight = std::max(captionHeight, drawPageCaption(draft, {0, 0, textWidth, 0}, moment.caption));
    const qreal footerHeight = legendHeight + (captionHeight > 0 ? captionHeight + 2 * margin : 0) + margin;
    const qreal height = isSlide ? 450 : headerHeight + body.height() + footerHeight;
    const QRectF room(margin, headerHeight, width - 2 * margin, std::max(1.0, height - headerHeight - footerHeight));
    const qreal scale = isSlide ? std::min({room.width() / body.width(), room.height() / body.height(), 1.5}) : 1;
    // A sentence would give a worksheet's answers away.
    const bool hidesCaption = sheet == Sheet::Questions && !m_style.blanks.isEmpty() && !m_style.caption;
    const QString title = sheet == Sheet::Answers ? Text::tr("%1: answers").arg(m_diagram.title) : m_diagram.title;

    std::vector<Page> pages;
    for (const Moment& moment : m_moments) {
        Scene frame;
        drawPageHeader(frame, {indent, 6, textWidth, headerHeight - 10}, title, moment.note);
        drawLegend(frame, {indent, room.bottom() + 4}, textWidth);
        drawPageCaption(frame, {indent, room.bottom() + legendHeight + margin, textWidth, captionHeight},
                        hidesCaption ? QString() : moment.caption);
        const qreal drop = moment.scene.growsUpward ? body.height() - moment.scene.size.height() : 0;
        const QPointF corner(room.center().x() - body.width() * scale / 2,
                             room.center().y() + (drop - body.height() / 2) * scale);
        pages.push_back({title,
                         {qRound(width * zoom), qRound(height * zoom)},
                         m_style.theme,
                         {std::move(frame), {}, zoom},
                         {bodyOf(moment, sheet), corner * zoom, scale * zoom}});
    }
    return pages;
}

} // namespace jvmscope
