// The linker's first half: from a name to a Class (JVMS 5.3).
#include "linker/Linker.h"

#include "base/Arena.h"
#include "classfile/Attributes.h"
#include "classfile/ClassPath.h"
#include "linker/AccessControl.h"
#include "linker/ClassStore.h"
#include "linker/Members.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr std::size_t dimensionLimit = 255;
constexpr std::size_t metaspaceLeftToJdk = 16 << 20;

bool permits(const Class& sealed, const ClassFile& file, const Loader& loader, const Module& module) {
    const auto permitted = permittedSubclasses(*sealed.file);
    if (!permitted)
        return true;
    const bool samePackage = sealed.loader == &loader && sealed.packageName() == packageOf(file.name);
    return sealed.module == &module && (file.flags.isPublic() || samePackage) &&
           std::ranges::any_of(*permitted,
                               [&](PoolIndex index) { return sealed.file->pool.className(index) == file.name; });
}

[[noreturn]] void refuseSupertype(std::string_view complaint, const ClassFile& file, const Class& supertype) {
    throw JavaError{thrown::IncompatibleClassChange,
                    fmt::format(fmt::runtime(complaint), toBinaryName(file.name), supertype.binaryName())};
}

[[noreturn]] void refuseDuplicate(const Loader& loader, const Class& existing) {
    const Loader& definer = *existing.loader;
    const bool isBuiltIn = definer.nameAndId.find('@') == std::string_view::npos;
    throw JavaError{thrown::Linkage,
                    fmt::format("loader {} attempted duplicate {} definition for {}. ({}{})", loader.nameAndId,
                                existing.isInterface()        ? "interface"
                                : existing.flags.isAbstract() ? "abstract class"
                                                              : "class",
                                existing.binaryName(), whereIs(existing),
                                isBuiltIn ? "" : fmt::format(", parent loader {}", definer.parent->nameAndId))};
}

void checkSupertypeAccess(const Class& type, const Class& supertype) {
    if (!canAccessClass(type, supertype))
        throw JavaError{thrown::IllegalAccess, fmt::format("class {} cannot access its {} {} ({})", type.binaryName(),
                                                           supertype.isInterface() ? "superinterface" : "superclass",
                                                           supertype.binaryName(), whereAre(type, supertype))};
}

void checkFinalMethods(const Class& type) {
    for (const Method& method : type.methods) {
        if (method.flags.isPrivate() || method.flags.isStatic() || method.isConstructor())
            continue;
        for (const Class* above = type.super; above; above = above->super) {
            const Method* inherited = above->declaredMethod(method.name, method.descriptor);
            if (inherited && inherited->flags.isFinal() && !inherited->flags.isPrivate() &&
                !inherited->flags.isStatic() &&
                (!inherited->flags.isPackagePrivate() || above->sharesPackageWith(type)))
                throw JavaError{thrown::IncompatibleClassChange,
                                fmt::format("class {} overrides final method {}.{}{}", type.binaryName(),
                                            above->binaryName(), method.name, method.descriptor)};
        }
    }
}

Reason reasonForElement(Reason reason) {
    if (reason.trigger == Trigger::Reference || reason.trigger == Trigger::New)
        reason.trigger = Trigger::ArrayElement;
    return reason;
}

std::vector<Class*> listInterfaces(const Class& type) {
    std::vector<Class*> list;
    const auto add = [&](std::span<Class*> more) {
        for (Class* interface : more)
            if (std::ranges::find(list, interface) == list.end())
                list.push_back(interface);
    };
    if (type.super)
        add(type.super->allInterfaces);
    for (const Class* direct : type.interfaces)
        add(direct->allInterfaces);
    add(type.interfaces);
    return list;
}

} // namespace

Linker::Linker(Arena& arena, ClassStore& store, EventSink& events, LinkerOptions options)
    : m_arena(arena), m_store(store), m_events(events), m_options(options), m_classes(&arena), m_loaders(&arena),
      m_modules(&arena), m_beingDefined(&arena), m_primitives(&arena), m_failures(&arena), m_constraints(&arena) {
    addModule(addLoader(Loader::Kind::Bootstrap, "bootstrap", nullptr), "java.base").isFromImage = true;
}

Loader& Linker::addLoader(Loader::Kind kind, std::string_view name, Loader* parent) {
    Loader& loader = m_arena.make<Loader>(kind, m_store.intern(name), &m_arena);
    loader.nameAndId = m_store.intern(fmt::format("'{}'", name));
    loader.id = LoaderId{static_cast<std::uint32_t>(m_loaders.size())};
    loader.parent = parent;
    m_loaders.push_back(&loader);
    return loader;
}

Module& Linker::addModule(Loader& loader, std::string_view name) {
    Module& module = m_arena.make<Module>(loader, &m_arena);
    module.name = m_store.intern(name);
    m_modules.push_back(&module);
    return module;
}

Class& Linker::load(Loader& loader, std::string_view name, const Reason& reason) {
    if (Class* type = tryLoad(loader, name, reason))
        return *type;
    throw JavaError{thrown::NoClassDefFound, std::string(name)};
}

Class* Linker::tryLoad(Loader& loader, std::string_view name, const Reason& reason) {
    if (Class* known = loader.find(name))
        return known;
    if (name.starts_with('[')) {
        const std::size_t dimensions = name.find_first_not_of('[');
        if (dimensions > dimensionLimit)
            return nullptr;
        const std::string_view element = name.substr(dimensions);
        Class* type = nullptr;
        if (element.size() == 1 && std::string_view("ZBCSIJFD").find(element[0]) != std::string_view::npos)
            type = &primitive(BasicType{element[0]});
        else if (element.size() > 2 && element.front() == 'L' && element.back() == ';' && element[1] != '[')
            type = tryLoad(loader, classNameOf(element), reasonForElement(reason));
        for (std::size_t made = 0; type && made < dimensions; ++made)
            type = &arrayOf(*type);
        return type;
    }
    switch (loader.kind) {
    case Loader::Kind::Bootstrap: return loadFromImage(name, reason);
    case Loader::Kind::ClassPath: return loadFromClassPath(loader, name, reason);
    case Loader::Kind::Java: break;
    }
    throw NeedsLoading{&loader, m_store.intern(name), reason};
}

Class& Linker::loadType(Loader& loader, std::string_view descriptor, const Reason& reason) {
    const BasicType type = basicTypeOf(descriptor);
    return type == BasicType::Reference ? load(loader, classNameOf(descriptor), reason) : primitive(type);
}

Class* Linker::loadFromImage(std::string_view name, const Reason& reason) {
    const std::string_view package = packageOf(name);
    if (!m_servesWholeImage && !bootLoader().packages.contains(package) &&
        m_store.image().moduleOf(package) != javaBase().name)
        return nullptr;
    const ClassStore::JdkClass* found = m_store.jdkClass(name);
    return found ? &defineNow(bootLoader(), *found->file, Provenance::Jdk, reason) : nullptr;
}

Class* Linker::loadFromClassPath(Loader& loader, std::string_view name, const Reason& reason) {
    if (Class* delegated = tryLoad(*loader.parent, name, reason))
        return delegated;
    const auto found = loader.classPath->find(name);
    if (!found)
        throw JavaError{thrown::NoClassDefFound, found.error().message};
    if (!*found)
        return nullptr;
    const bool checked = m_options.verify != LinkerOptions::Verify::None;
    const ClassFile& file = m_store.parse((*found)->bytes.view, checked ? Checks::Full : Checks::Trusted, name);
    if (file.name != name)
        throw JavaError{thrown::NoClassDefFound, fmt::format("{} (wrong name: {})", name, file.name)};
    return &defineNow(loader, file, Provenance::Program, reason);
}

Class& Linker::defineNow(Loader& loader, const ClassFile& file, Provenance provenance, const Reason& reason) {
    if (std::ranges::find(m_beingDefined, &file) != m_beingDefined.end())
        throw JavaError{thrown::ClassCircularity, std::string(file.name)};
    if (m_beingDefined.size() > depthLimit)
        throw JavaError{thrown::Linkage, fmt::format("a class has more than {} supertypes in a row", depthLimit)};
    reportLoad(Edge::Begin, loader, file.name, provenance, reason);
    m_beingDefined.push_back(&file);
    try {
        Class& type = define(loader, file, {provenance});
        m_beingDefined.pop_back();
        report(type, Phase::Load, Edge::End, reason);
        return type;
    } catch (const JavaError& error) {
        m_beingDefined.pop_back();
        reportLoad(Edge::Fail, loader, file.name, provenance, reason, error);
        throw;
    }
}

// JVMS 5.3.5. HotSpot loads the interfaces before the superclass.
Class& Linker::define(Loader& loader, const ClassFile& file, const Definition& definition) {
    Module& module = moduleOf(loader, file);
    const bool checked = definition.provenance != Provenance::Jdk;
    if (checked && m_arena.used().size() > std::min(m_options.metaspaceLimit, metadataLimit - metaspaceLeftToJdk))
        throw JavaError{thrown::OutOfMemory, "Metaspace"};
    std::vector<Class*> interfaces;
    for (const PoolIndex index : file.interfaces) {
        Class& interface =
            load(loader, file.pool.className(index), {.trigger = Trigger::Implementer, .subject = file.name});
        if (!interface.isInterface())
            refuseSupertype("class {} can not implement {}, because it is not an interface", file, interface);
        if (checked && !permits(interface, file, loader, module))
            refuseSupertype("class {} cannot implement sealed interface {}", file, interface);
        interfaces.push_back(&interface);
    }
    Class* super = nullptr;
    if (!file.superName.empty()) {
        super = &load(loader, file.superName, {.trigger = Trigger::Subclass, .subject = file.name});
        if (super->isInterface())
            refuseSupertype("class {} has interface {} as super class", file, *super);
        if (super->flags.isFinal())
            refuseSupertype("class {} cannot inherit from final class {}", file, *super);
        if (checked && !permits(*super, file, loader, module))
            refuseSupertype("class {} cannot inherit from sealed class {}", file, *super);
    } else if (!m_classes.empty()) {
        throw JavaError{thrown::ClassFormat, fmt::format("Invalid superclass index 0 in class file {}", file.name)};
    }
    if (!definition.isHidden && loader.find(file.name))
        refuseDuplicate(loader, *loader.find(file.name));

    const std::string_view name = definition.isHidden
                                      ? m_store.intern(fmt::format("{}+0x{:016x}", definition.name, m_classes.size()))
                                      : file.name;
    Class& type = newClass(loader, name, super, interfaces);
    type.file = &file;
    type.flags = file.flags;
    type.module = &module;
    type.provenance = definition.provenance;
    type.isProgramClass = definition.provenance == Provenance::Program;
    type.isHidden = definition.isHidden;
    type.isSuspect = definition.isSuspect;
    type.nestHost = definition.nestHost;
    type.isThrowable = super && (super->isThrowable || (name == "java/lang/Throwable" && !checked));
    if (!type.isInterface() && (!super || super->displayIndex + 1 < Class::displaySize)) {
        type.displayIndex = super ? static_cast<std::uint8_t>(super->displayIndex + 1) : 0;
        type.display[type.displayIndex] = &type;
    }
    createMembers(type, m_arena, profile());
    if (checked) {
        checkSupertypeAccess(type, *super);
        for (const Class* interface : interfaces)
            checkSupertypeAccess(type, *interface);
    }
    if (!type.isTrusted()) {
        checkFinalMethods(type);
        m_constraints.check(loader, type);
    }
    m_classes.push_back(&type);
    if (!type.isHidden)
        loader.classes.emplace(type.name, &type);
    return type;
}

Class& Linker::newClass(Loader& loader, std::string_view name, Class* super, std::span<Class* const> interfaces) {
    Class& type = m_arena.make<Class>();
    type.prepareHeader(profile(), m_arena.base());
    type.id = ClassId{static_cast<std::uint32_t>(m_classes.size())};
    type.name = name;
    type.loader = &loader;
    type.super = super;
    type.interfaces = m_arena.copyOf(interfaces);
    type.allInterfaces = interfaces.empty() && super ? super->allInterfaces : m_arena.copyOf(listInterfaces(type));
    if (super) {
        type.display = super->display;
        type.depth = static_cast<std::uint16_t>(super->depth + 1);
    }
    for (const Class* interface : interfaces)
        type.depth = std::max(type.depth, static_cast<std::uint16_t>(interface->depth + 1));
    if (type.depth > depthLimit)
        throw JavaError{thrown::Linkage,
                        fmt::format("class {} has more than {} supertypes in a row", toBinaryName(name), depthLimit)};
    return type;
}

Module& Linker::moduleOf(Loader& loader, const ClassFile& file) {
    const std::string_view packageName = packageOf(file.name);
    if (const auto package = loader.packages.find(packageName); package != loader.packages.end())
        return *package->second.module;
    const auto imageModule =
        loader.kind == Loader::Kind::Bootstrap ? m_store.image().moduleOf(packageName) : std::nullopt;
    if (!imageModule)
        return loader.unnamedModule;

    // Java code has not defined the module yet, or never will. Until it says otherwise, all is exported.
    const auto named = std::ranges::find(m_modules, *imageModule, &Module::name);
    Module& module = named == m_modules.end() ? addModule(loader, *imageModule) : **named;
    module.isFromImage = true;
    loader.packages.try_emplace(packageName, module, &m_arena).first->second.isExportedToAll = true;
    return module;
}

// JVMS 5.3.3.
Class& Linker::arrayOf(Class& component) {
    if (component.arrayClass)
        return *component.arrayClass;
    const std::array interfaces{&bootClass("java/lang/Cloneable"), &bootClass("java/io/Serializable")};
    Class& object = bootClass("java/lang/Object");
    link(object, {});
    Class& array = newClass(*component.loader, m_store.intern("[" + component.descriptor()), &object, interfaces);
    array.prepareArray(profile(), component.isPrimitive() ? ShapeKind::PrimitiveArray : ShapeKind::ReferenceArray,
                       sizeOf(component.basicType));
    array.flags.bits = static_cast<std::uint16_t>((component.flags.bits & raw(Access::Public)) | raw(Access::Final) |
                                                  raw(Access::Abstract));
    array.component = &component;
    array.module = component.module;
    array.provenance = component.provenance;
    array.isProgramClass = component.isProgramClass;
    array.vtable = object.vtable;
    array.state = ClassState::Initialized;
    m_classes.push_back(&array);
    return *(component.arrayClass = &array);
}

Class& Linker::primitive(BasicType basicType) {
    Class*& known = m_primitives[basicType];
    if (!known) {
        known = &newClass(bootLoader(), nameOf(basicType), nullptr, {});
        known->basicType = basicType;
        known->flags.bits = raw(Access::Public) | raw(Access::Final) | raw(Access::Abstract);
        known->module = &javaBase();
        known->state = ClassState::Initialized;
        m_classes.push_back(known);
    }
    return *known;
}

void Linker::loaded(Loader& loader, Class& type) {
    m_constraints.check(loader, type);
    loader.classes.try_emplace(type.name, &type);
}

void Linker::loadFailed(const Reason& reason, const JavaError& error) {
    if (reason.trigger == Trigger::Verification && reason.referrer->state == ClassState::Verifying) {
        reason.referrer->state = ClassState::Loaded;
        report(*reason.referrer, Phase::Verify, Edge::Fail, reason, error);
    } else if (reason.index != PoolIndex::None) {
        rememberFailure(*reason.referrer, reason.index, error);
    }
}

} // namespace jvmscope
