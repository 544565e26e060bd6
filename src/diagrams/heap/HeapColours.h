#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

QString titleOf(HeapColouring colouring);

/// The colours of objects. It is asked tens of thousands of times for each frame.
class HeapPalette {
public:
    HeapPalette(const Snapshot& snapshot, HeapColouring colouring);

    const QColor& operator()(const HeapObject& object) const {
        switch (m_colouring) {
        case HeapColouring::Age: return m_colours[object.age];
        case HeapColouring::Thread: return m_colours[object.thread];
        case HeapColouring::Reachability: return m_colours[object.reachable ? 1 : 0];
        default: return m_colours[object.type];
        }
    }

private:
    HeapColouring m_colouring;
    std::vector<QColor> m_colours;
};

/// By its index in HeapSnapshot::threads.
QColor heapThreadColour(std::size_t thread);
/// From the right end of the row, as much as fits. Gives the width taken.
qreal drawHeapLegend(Scene& scene, const Snapshot& snapshot, HeapColouring colouring, const QRectF& row);

} // namespace jvmscope
