#include "diagrams/heap/HeapColours.h"

#include <QMap>

namespace jvmscope {
namespace {

/// From light to dark, so that the order shows without colour too.
QColor ageColour(std::size_t age) {
    constexpr auto ramp = std::to_array<QColor>(
        {{0xe6, 0x9f, 0x00}, {0x35, 0xb7, 0x79}, {0x21, 0x91, 0x8c}, {0x31, 0x68, 0x8e}, {0x44, 0x39, 0x83}});
    return ramp[std::min(age, ramp.size() - 1)];
}

QColor reachabilityColour(bool reachable) {
    return reachable ? QColor(0x00, 0x72, 0xb2) : QColor(0xd5, 0x5e, 0x00);
}

using HeapLegend = std::vector<std::pair<QString, QColor>>;

/// The program's classes first. All arrays share one colour, and so do all classes of the JDK.
HeapLegend classLegendOf(const Snapshot& snapshot) {
    constexpr std::size_t longest = 12;
    HeapLegend own;
    QMap<QString, QColor> shared;
    for (const QString& type : snapshot.heap.types) {
        const QColor colour = theme::classColour(snapshot, type);
        if (!snapshot.colours.contains(type))
            shared[type.endsWith("[]") ? Text::tr("arrays") : Text::tr("the JDK")] = colour;
        else if (own.size() < longest)
            own.emplace_back(shortName(type), colour);
    }
    own.insert(own.end(), shared.constKeyValueBegin(), shared.constKeyValueEnd());
    return own;
}

HeapLegend legendOf(const Snapshot& snapshot, HeapColouring colouring) {
    if (colouring == HeapColouring::Class)
        return classLegendOf(snapshot);
    const HeapSnapshot& heap = snapshot.heap;
    HeapLegend entries;
    if (colouring == HeapColouring::Reachability)
        entries = {{Text::tr("reachable"), reachabilityColour(true)}, {Text::tr("garbage"), reachabilityColour(false)}};
    if (colouring == HeapColouring::Age)
        entries = {{Text::tr("age 0"), ageColour(0)},
                   {"1", ageColour(1)},
                   {"2", ageColour(2)},
                   {"3", ageColour(3)},
                   {"4+", ageColour(4)}};
    for (qsizetype index = 1; colouring == HeapColouring::Thread && index < heap.threads.size(); ++index)
        entries.emplace_back(heap.threads[index].left(24), heapThreadColour(static_cast<std::size_t>(index)));
    return entries;
}

} // namespace

QString titleOf(HeapColouring colouring) {
    return QStringList{Text::tr("Class"), Text::tr("Age"), Text::tr("Thread"), Text::tr("Reachability")}.at(
        raw(colouring));
}

QColor heapThreadColour(std::size_t thread) {
    constexpr auto palette = std::to_array<QColor>({{0x00, 0x9e, 0x73},
                                                    {0xd5, 0x5e, 0x00},
                                                    {0x00, 0x72, 0xb2},
                                                    {0xcc, 0x79, 0xa7},
                                                    {0xe6, 0x9f, 0x00},
                                                    {0x56, 0xb4, 0xe9}});
    return thread == 0 ? theme::library : palette[(thread - 1) % palette.size()];
}

HeapPalette::HeapPalette(const Snapshot& snapshot, HeapColouring colouring) : m_colouring(colouring) {
    switch (colouring) {
    case HeapColouring::Class:
        for (const QString& type : snapshot.heap.types)
            m_colours.push_back(theme::classColour(snapshot, type));
        break;
    case HeapColouring::Age:
        for (std::size_t age = 0; age <= HeapOptions::oldestAge; ++age)
            m_colours.push_back(ageColour(age));
        break;
    case HeapColouring::Thread:
        while (std::ssize(m_colours) < snapshot.heap.threads.size())
            m_colours.push_back(heapThreadColour(m_colours.size()));
        break;
    case HeapColouring::Reachability: m_colours = {reachabilityColour(false), reachabilityColour(true)}; break;
    }
}

qreal drawHeapLegend(Scene& scene, const Snapshot& snapshot, HeapColouring colouring, const QRectF& row) {
    const auto widthFor = [](const QString& name) { return widthOf(name, Face::Small) + 24; };
    auto entries = legendOf(snapshot, colouring);
    qreal width = 0;
    std::erase_if(entries, [&](const auto& entry) {
        const bool fits = width + widthFor(entry.first) <= row.width();
        width += fits ? widthFor(entry.first) : 0;
        return !fits;
    });
    qreal x = row.right() - width;
    for (const auto& [name, colour] : entries) {
        scene.box({x + 10, row.center().y() - 5, 10, 10}, colour, {}, 2);
        scene.text({x + 24, row.top(), widthFor(name) - 24, row.height()}, name, Face::Small, theme::muted);
        x += widthFor(name);
    }
    return width;
}

} // namespace jvmscope
