#include "natives/management/ConstructEach.h"

#include "interpreter/Allocation.h"
#include "interpreter/Task.h"
#include "memory/Roots.h"

namespace jvmscope {
namespace {

class ConstructEach final : public Task {
public:
    ConstructEach(Method& constructor, Object result, Object argumentLists)
        : m_constructor(constructor), m_result(result.address()), m_argumentLists(argumentLists.address()) {}

    void resume(Vm& vm) override {
        const Object lists(vm, m_argumentLists);
        for (; m_next < lists.elements<Address>().size(); ++m_next)
            if (lists.at(m_next).length() > 0)
                return construct(vm, lists.at(m_next));
        finish(vm, toSlot(m_result));
    }

    void visitReferences(RootVisitor& visitor) override {
        visitor.visit(m_result);
        visitor.visit(m_argumentLists);
    }

private:
    void construct(Vm& vm, Object arguments) {
        const Object instance = newInstance(vm, *m_constructor.owner);
        Object(vm, m_result).setAt(m_next++, instance);
        std::vector<Slot> slots{toSlot(instance)};
        std::size_t index = 0;
        forEachParameter(m_constructor.descriptor, [&](std::string_view parameter) {
            const BasicType type = basicTypeOf(parameter);
            const Object argument = arguments.at(index++);
            slots.insert(slots.end(), slotCount(type),
                         type == BasicType::Reference ? toSlot(argument) : unbox(argument));
        });
        call(vm, m_constructor, slots);
    }

    Method& m_constructor;
    Address m_result;
    Address m_argumentLists;
    std::size_t m_next = 0;
};

} // namespace

void constructEachForResult(Vm& vm, Object result, Class& type, std::string_view descriptor,
                            const std::vector<std::vector<Object>>& argumentLists) {
    requireInitialized(vm, type);
    const Object lists = newArrayOf(vm, *vm.known.object, argumentLists, [&](const std::vector<Object>& arguments) {
        return newArrayOf(vm, *vm.known.object, arguments, std::identity());
    });
    pushTask<ConstructEach>(*vm.thread, requiredMethod(type, "<init>", descriptor), result, lists);
}

} // namespace jvmscope
