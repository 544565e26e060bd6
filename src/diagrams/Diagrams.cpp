#include "diagrams/Diagrams.h"

#include "diagrams/dispatch/DispatchDiagrams.h"

#include <algorithm>

namespace jvmscope {

std::span<const Diagram> diagrams() {
    static const std::vector<Diagram> all{
        {"hierarchy", Text::tr("Class hierarchy"), drawHierarchy, {440, 0}},
        {"methods", Text::tr("Method tables"), drawMethodTables, {640, 0}},
        {"classes", Text::tr("Class diagram"), drawClasses, {480, 0}},
        {"building", Text::tr("Building a vtable"), drawBuilding, {1040, 0}},
        {"call", Text::tr("Walk of a call"), drawCall, {1240, 0}},
        {"static-type", Text::tr("Static type"), drawStaticType, {960, 0}},
        {"constructors", Text::tr("Constructors"), drawConstructors, {900, 0}},
        {"heap", Text::tr("Heap map"), drawHeapMap, {1100, 400}},
        {"timeline", Text::tr("Loading timeline"), drawTimeline, {1600, 0}},
        {"loaders", Text::tr("Class loaders"), drawLoaders, {420, 0}},
        {"area", Text::tr("Method area"), drawMethodArea, {820, 0}},
        {"phases", Text::tr("Phases"), drawPhases, {560, 260}},
        {"object", Text::tr("Inspector"), drawObject, {460, 900}},
        {"graph", Text::tr("Object graph"), drawObjectGraph, {1100, 0}},
        {"mark", Text::tr("Mark word"), drawMarkWord, {720, 0}},
        {"profiles", Text::tr("Profiles"), drawProfiles, {900, 0}},
        {"areas", Text::tr("Run-time areas"), drawAreas, {860, 0}},
        {"stack", Text::tr("Stack"), drawStack, {360, 0}},
        {"threads", Text::tr("Threads"), drawThreads, {720, 0}},
        {"source", Text::tr("Source"), drawSource, {640, 0}},
        {"bytecode", Text::tr("Bytecode"), drawBytecode, {560, 0}},
        {"hex", Text::tr("Bytes"), drawHex, {560, 0}},
        {"instructions", Text::tr("Instructions"), drawInstructions, {860, 0}},
    };
    return all;
}

const Diagram* findDiagram(const QString& name) {
    const auto found = std::ranges::find(diagrams(), name, &Diagram::name);
    return found == diagrams().end() ? nullptr : &*found;
}

} // namespace jvmscope
