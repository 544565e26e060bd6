#include "interpreter/JavaLoaders.h"

#include "interpreter/Allocation.h"
#include "interpreter/Initialization.h"
#include "interpreter/Throwables.h"
#include "memory/Roots.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

std::optional<std::string> detailMessageOf(Object throwable) {
    const Object message = throwable.get("detailMessage");
    return message ? std::optional(message.modifiedUtf8()) : std::nullopt;
}

class AskLoader final : public Task {
public:
    explicit AskLoader(const NeedsLoading& need) : m_need(need) {}

    const NeedsLoading& need() const { return m_need; }

    void resume(Vm& vm) override {
        const Object loader(vm, m_need.loader->object);
        Method& loadClass = virtualMethod(loader, vm.bootClass("java/lang/ClassLoader"), "loadClass",
                                          "(Ljava/lang/String;)Ljava/lang/Class;");
        report(vm, LoaderEvent::Kind::Asked);
        call(vm, loadClass, {toSlot(loader), toSlot(newString(vm, toBinaryName(m_need.name)))});
    }

    void returned(Vm& vm, Slot result) override {
        const Object mirror(vm, fromSlot<Address>(result));
        if (!mirror || mirror.mirrored().name != m_need.name)
            return fail(vm, {isForName() ? thrown::ClassNotFound : thrown::NoClassDefFound, std::string(m_need.name)});
        try {
            vm.linker.loaded(*m_need.loader, mirror.mirrored());
        } catch (const JavaError& error) {
            return fail(vm, error);
        }
        report(vm, LoaderEvent::Kind::Answered);
        finish(vm);
    }

    bool intercept(Vm& vm, Object throwable) override {
        if (!isForName() && isInstanceOf(vm, throwable, thrown::ClassNotFound)) {
            fail(vm, {thrown::NoClassDefFound, std::string(m_need.name), throwable.address()});
            return true;
        }
        if (!isInstanceOf(vm, throwable, thrown::Linkage))
            return false;
        const bool isJdks = throwable.type().provenance == Provenance::Jdk;
        vm.linker.loadFailed(m_need.reason,
                             {isJdks ? throwable.type().name : thrown::Linkage, detailMessageOf(throwable)});
        if (isOptional())
            finish(vm);
        return isOptional();
    }

private:
    bool isForName() const { return m_need.reason.isForName; }
    bool isOptional() const { return m_need.reason.isOptional; }

    void report(Vm& vm, LoaderEvent::Kind kind) const { vm.linker.reportRequest(*m_need.loader, m_need.name, kind); }

    void fail(Vm& vm, const JavaError& error) {
        report(vm, LoaderEvent::Kind::Refused);
        vm.linker.loadFailed(m_need.reason, error);
        finish(vm);
        if (!isOptional())
            throw JavaError(error);
    }

    NeedsLoading m_need;
};

class Define final : public Task {
public:
    explicit Define(const ClassToDefine& request) : m_request(request) {}

    void begin(Vm& vm) {
        std::size_t depth = 0;
        for (const Task* each = previous; each; each = each->previous) {
            if (const auto* outer = dynamic_cast<const Define*>(each); outer && !outer->m_type) {
                if (outer->m_request.loader == m_request.loader && outer->name() == name())
                    throw JavaError{thrown::ClassCircularity, std::string(name())};
                ++depth;
            }
            const auto* asking = dynamic_cast<const AskLoader*>(each);
            if (asking && asking->need().name == name() && m_reason.trigger == Trigger::Loader)
                m_reason = asking->need().reason;
        }
        if (depth > Linker::depthLimit)
            throw JavaError{thrown::Linkage,
                            fmt::format("a class has more than {} supertypes in a row", Linker::depthLimit)};
        m_hasBegun = true;
        reportLoad(vm, Edge::Begin);
    }

    void resume(Vm& vm) override {
        if (!m_hasBegun)
            begin(vm);
        if (!m_type) {
            m_type = &vm.linker.define(*m_request.loader, *m_request.file, m_request.definition);
            m_type->protectionDomain = m_request.protectionDomain;
            mirrorOf(vm, *m_type).set("classData", m_request.classData);
            vm.linker.report(*m_type, Phase::Load, Edge::End, m_reason);
        }
        if (m_request.bringTo >= ClassState::Linked)
            vm.linker.link(*m_type, m_reason);
        if (m_request.bringTo < ClassState::Initialized || ensureInitialized(vm, *m_type, Trigger::MethodHandle))
            finish(vm, toSlot(mirrorOf(vm, *m_type)));
    }

    bool intercept(Vm& vm, Object throwable) override {
        if (m_hasBegun && !m_type)
            reportLoad(vm, Edge::Fail, {throwable.type().name, detailMessageOf(throwable)});
        return false;
    }

    void visitReferences(RootVisitor& visitor) override {
        visitor.visit(m_request.protectionDomain);
        visitor.visit(m_request.classData);
    }

private:
    std::string_view name() const { return m_request.file->name; }

    void reportLoad(Vm& vm, Edge edge, const JavaError& error = {}) const {
        vm.linker.reportLoad(edge, *m_request.loader, name(), m_request.definition.provenance, m_reason, error);
    }

    ClassToDefine m_request;
    Reason m_reason{Trigger::Loader};
    Class* m_type = nullptr;
    bool m_hasBegun = false;
};

} // namespace

void askLoader(Vm& vm, const NeedsLoading& need) {
    pushTask<AskLoader>(*vm.thread, need);
    vm.thread->worksForSystem = true;
}

void defineForResult(Vm& vm, const ClassToDefine& request) {
    pushTask<Define>(*vm.thread, request);
}

} // namespace jvmscope
