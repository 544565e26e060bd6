#include "classfile/Wording.h"
#include "interpreter/Constants.h"
#include "interpreter/StackWalk.h"
#include "model/narration/Narration.h"
#include "model/reading/Readers.h"

#include <QFileInfo>
#include <map>

namespace jvmscope {
namespace {

/// The folder or the jar that a loader has named in the class's protection domain.
QString codeSourceOf(const Vm& vm, const Class& type) {
    Object link(vm, type.protectionDomain);
    for (const std::string_view field : {"codesource", "location", "path"})
        link = link ? link.get(field) : link;
    return link ? toText(link.utf8()) : QString();
}

QString originOf(const Vm& vm, const Class& type) {
    const QString loader = shortName(toText(type.loader->name));
    if (type.isArray())
        return Text::tr("Made by the JVM, from no file. Like %1, it belongs to the %2 loader and is %3.")
            .arg(shortNameOf(type.bottomType()), loader,
                 type.flags.isPublic() ? Text::tr("public") : Text::tr("not public"));
    const QString source = type.isHidden ? QString() : codeSourceOf(vm, type);
    const QString from = type.module->isFromImage && !type.isHidden
                             ? Text::tr("the JDK's module %1").arg(toText(type.module->name))
                         : source.isEmpty()     ? Text::tr("bytes that Java code supplied")
                         : source.endsWith('/') ? Text::tr("a file in a folder")
                                                : QFileInfo(source).fileName();
    return Text::tr("Defined by the %1 loader from %2.").arg(loader, from);
}

std::vector<StaticField> staticsOf(const Sight& sight, const Class& type) {
    std::vector<StaticField> statics;
    for (const Field& field : type.fields) {
        if (!field.flags.isStatic() || !field.info)
            continue;
        StaticField& shown = statics.emplace_back(
            StaticField{.name = fromClassFile(field.name), .isConstant = field.info->constantValue.has_value()});
        if (!type.isLinked())
            continue;
        const Slot value = loadValue(&type.statics[raw(field.offset)], field.type);
        shown.value = sight.show(field.type, value);
        shown.value.variable = Variable{shortNameOf(type) + '.' + shown.name,
                                        InStatics{type.id, field.offset, field.type}, javaName(type.name)};
        shown.isZero = value == Slot{};
    }
    return statics;
}

class PoolReading {
public:
    PoolReading(const Sight& sight, const Class& type) : m_sight(sight), m_type(type), m_pool(type.file->pool) {
        const Thread* thread = sight.thread();
        const Frame* top = thread && thread->top.method && thread->top.method->owner == &type ? &thread->top : nullptr;
        for (const Method& method : type.methods) {
            const Bytes code = method.code() ? method.code()->bytes : Bytes();
            for (auto each = checkedInstruction(code, 0); each; each = checkedInstruction(code, each->nextPc())) {
                const bool isNext = top && top->method == &method && top->pc == each->pc;
                if (each->opcode == Opcode::InvokeDynamic)
                    m_sites.emplace(each->poolIndex(), Site{&method, each->pc, isNext});
                else if (isNext && hasPoolOperand(*each))
                    m_next = each->poolIndex();
            }
        }
    }

    std::vector<RuntimeConstant> read() {
        for (std::size_t number = 1; number < m_pool.size(); ++number)
            add(static_cast<PoolIndex>(number));
        return std::move(m_entries);
    }

private:
    struct Site {
        const Method* method;
        std::uint32_t pc;
        bool isNext;
    };

    void add(PoolIndex index) {
        const void* resolved = m_type.resolved.empty() ? nullptr : m_type.resolved[raw(index)];
        switch (m_pool.tag(index)) {
        case ConstantTag::Class:
            return add(
                index, shortName(javaName(m_pool.className(index))),
                resolved
                    ? Text::tr("class in %1").arg(shortName(toText(static_cast<const Class*>(resolved)->loader->name)))
                    : QString());
        case ConstantTag::Fieldref:
            return add(index, memberSymbol(index),
                       resolved ? targetOf(*static_cast<const Field*>(resolved)) : QString());
        case ConstantTag::Methodref:
        case ConstantTag::InterfaceMethodref:
            return add(index, memberSymbol(index) + parameterList(m_pool.memberRef(index).descriptor),
                       resolved ? targetOf(*static_cast<const Method*>(resolved)) : QString());
        case ConstantTag::String: return add(index, inQuotes(fromClassFile(m_pool.string(index))), objectOf(index));
        case ConstantTag::MethodHandle:
            return add(index, Text::tr("handle of %1").arg(memberSymbol(m_pool.methodHandle(index).index)),
                       objectOf(index));
        case ConstantTag::MethodType:
            return add(index, fromClassFile(m_pool.methodType(index)), objectOf(m_pool.firstLink(index)));
        case ConstantTag::Dynamic: return add(index, fromClassFile(m_pool.dynamic(index).name), objectOf(index));
        case ConstantTag::InvokeDynamic: return addCallSites(index);
        default: return;
        }
    }

    void add(PoolIndex index, const QString& symbol, const QString& target) {
        RuntimeConstant entry{
            raw(index), toText(nameOf(m_pool.tag(index))),
            symbol,     target.isEmpty() ? RuntimeConstant::State::Symbolic : RuntimeConstant::State::Direct,
            target,     index == m_next};
        if (const auto failure = m_sight.vm->linker.rememberedFailure(m_type, index)) {
            entry.state = RuntimeConstant::State::Failed;
            entry.target = shortName(javaName(failure->className));
        }
        m_entries.push_back(entry);
    }

    void addCallSites(PoolIndex index) {
        const auto [first, last] = m_sites.equal_range(index);
        for (auto each = first; each != last; ++each) {
            const auto& [method, pc, isNext] = each->second;
            add(index,
                Text::tr("%1 at %2:%3")
                    .arg(fromClassFile(m_pool.dynamic(index).name), fromClassFile(method->name), digits(pc)),
                m_sight.vm->constants.find(*method, pc) ? Text::tr("linked call site") : QString());
            m_entries.back().isNext = isNext;
        }
    }

    QString memberSymbol(PoolIndex index) const {
        const MemberRef member = m_pool.memberRef(index);
        return shortName(javaName(member.className)) + '.' + fromClassFile(member.name);
    }

    QString objectOf(PoolIndex index) const {
        const Constant* constant = m_sight.vm->constants.find(m_type, index);
        if (constant && m_pool.tag(index) == ConstantTag::String)
            return Text::tr("interned String");
        return constant ? m_sight.show(constant->reference).text : QString();
    }

    static QString targetOf(const Field& field) {
        return field.flags.isStatic() ? Text::tr("static of %1").arg(shortNameOf(*field.owner))
                                      : Text::tr("offset %1").arg(digits(field.offset));
    }

    static QString targetOf(const Method& method) {
        return method.vtableSlot   ? Text::tr("vtable slot %1").arg(digits(*method.vtableSlot))
               : method.itableSlot ? Text::tr("itable slot %1").arg(digits(*method.itableSlot))
                                   : Text::tr("code in %1").arg(shortNameOf(*method.owner));
    }

    const Sight& m_sight;
    const Class& m_type;
    const ConstantPool& m_pool;
    std::multimap<PoolIndex, Site> m_sites;
    PoolIndex m_next = PoolIndex::None;
    std::vector<RuntimeConstant> m_entries;
};

ClassRecord recordOf(const Sight& sight, const Class& type) {
    return {.origin = originOf(*sight.vm, type),
            .stagesDone = 1 + int{type.isLinked()} + int{type.state == ClassState::Initialized},
            .isBusy = type.state == ClassState::Verifying || type.state == ClassState::Initializing,
            .isErroneous = type.state == ClassState::Erroneous,
            .mirror = type.mirror == Address::Null ? std::nullopt : std::optional(sight.show(type.mirror)),
            .isPrepared = type.isLinked(),
            .statics = staticsOf(sight, type),
            .pool = type.file ? PoolReading(sight, type).read() : std::vector<RuntimeConstant>()};
}

QString classInView(const Sight& sight, const TimelineSnapshot& timeline) {
    if (!sight.focus.className.isEmpty())
        return sight.focus.className;
    if (const Thread* thread = sight.thread())
        for (StackWalk walk(*sight.vm, *thread); walk; walk.next())
            if (!sight.isFolded(*walk->method))
                return javaName(walk->method->owner->name);
    return timeline.lanes.value(0);
}

QStringList passiveUsesOf(const Sight& sight, const TimelineSnapshot& timeline, const QString& className) {
    QStringList sentences;
    for (const PassiveUse& use : timeline.passiveUses.value(timeline.lanes.lastIndexOf(className)))
        if (use.tick < timeline.now)
            sentences << use.sentence;
    const Class* type = sight.loaded(internalName(className)).value_or(nullptr);
    if (const auto use = type ? inlinedConstantUse(*type) : std::nullopt)
        sentences << use->sentence;
    sentences.removeDuplicates();
    return sentences.isEmpty() ? QStringList{Text::tr("Nothing has used it so far.")} : sentences;
}

} // namespace

AreaSnapshot readArea(const Sight& sight, const TimelineSnapshot& timeline) {
    constexpr std::size_t shownNamesakes = 8;
    AreaSnapshot area{classInView(sight, timeline)};
    const std::string name = internalName(area.className);
    bool isWaiting = true;
    for (const Class* type : sight.vm->linker.classes()) {
        const bool isMeant = type->loader->id == sight.focus.loader;
        if (type->name != name || type->isPrimitive() || (++area.classCount > shownNamesakes && !isMeant))
            continue;
        area.records.insert(isMeant ? area.records.begin() : area.records.end(), recordOf(sight, *type));
        isWaiting = type->state < ClassState::Initializing;
    }
    if (isWaiting && !name.empty() && area.classCount <= 1)
        area.whyNotInitialized = passiveUsesOf(sight, timeline, area.className);
    return area;
}

} // namespace jvmscope
