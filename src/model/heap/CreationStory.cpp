#include "model/heap/CreationStory.h"

#include "model/Text.h"

#include <span>

namespace jvmscope {

ObjectSnapshot objectAtStage(ObjectSnapshot object, std::size_t stage) {
    if (object.creation.empty() || stage >= CreationStage::Constructor)
        return object;
    const QString unknown = stage == CreationStage::ClassCheck ? "" : "?";
    object.parts = object.newbornParts;
    for (ObjectPart& part : object.parts) {
        if (stage >= (part.kind == ObjectPart::Kind::Header ? CreationStage::Header : CreationStage::Zero))
            continue;
        part.value = {part.kind == ObjectPart::Kind::Unused ? QString() : unknown};
        part.bytes = QStringList((part.bytes.size() + 1) / 3, unknown + unknown).join(' ').trimmed();
    }
    object.markWord = stage == CreationStage::Header ? object.newbornMarkWord : QString();
    object.markFields = object.newbornMarkFields;
    for (MarkBits& field : stage == CreationStage::Header ? std::span<MarkBits>() : object.markFields)
        field.value = field.binary = field.name.isEmpty() ? QString() : unknown;

    for (std::size_t index = stage; index < object.creation.size(); ++index)
        if (CreationStage::State& state = object.creation[index].state; state != CreationStage::State::Skipped)
            state = index == stage ? CreationStage::State::Running : CreationStage::State::Ahead;
    object.madeBy = object.creation[stage].detail;
    object.remark =
        Text::tr("creation, %1 of %2: %3").arg(stage + 1).arg(object.creation.size()).arg(object.creation[stage].name);
    object.place = byteCount(object.parts.back().offset + object.parts.back().size);
    object.reading.clear();
    object.keptAliveBy.clear();
    return object;
}

} // namespace jvmscope
