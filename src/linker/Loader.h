#pragma once

#include "base/Event.h"

#include <memory_resource>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jvmscope {

struct Class;
class ClassPath;
struct Loader;

struct Module {
    Module(Loader& definer, std::pmr::memory_resource* memory) : loader(&definer), reads(memory) {}

    Loader* loader;
    std::string_view name; ///< Empty for a loader's unnamed module.
    std::string_view version;
    Address object = Address::Null; ///< Its java.lang.Module.
    bool isOpen = false;
    bool isFromImage = false;
    bool readsAllUnnamed = false;
    std::pmr::vector<const Module*> reads;

    bool isNamed() const { return !name.empty(); }
};

/// A package of a named module.
struct Package {
    Package(Module& owner, std::pmr::memory_resource* memory) : module(&owner), exportedTo(memory) {}

    Module* module;
    bool isExportedToAll = false;
    bool isExportedToUnnamed = false;
    std::pmr::vector<const Module*> exportedTo;
};

struct Loader {
    enum class Kind : std::uint8_t {
        Bootstrap, ///< The linker reads the JDK's image.
        Java,      ///< The linker asks for `loadClass` to be called on `object`.
        ClassPath, ///< Stands in for the application loader where no Java code runs.
    };

    Loader(Kind loaderKind, std::string_view loaderName, std::pmr::memory_resource* memory)
        : kind(loaderKind), name(loaderName), classes(memory), packages(memory), unnamedModule(*this, memory) {}

    Kind kind;
    LoaderId id{};
    std::string_view name;      ///< "bootstrap", "platform", "app", the name given to it, or that of its class.
    std::string_view nameAndId; ///< As error messages have it: 'app', or Shop$Plugins @1b6d3586.
    Loader* parent = nullptr;
    Address object = Address::Null;
    const ClassPath* classPath = nullptr;
    /// Those that it has defined, and those that it was asked for and got from another loader. JVMS 5.3.
    std::pmr::unordered_map<std::string_view, Class*> classes;
    std::pmr::unordered_map<std::string_view, Package> packages;
    Module unnamedModule;

    Class* find(std::string_view className) const {
        const auto found = classes.find(className);
        return found == classes.end() ? nullptr : found->second;
    }
};

} // namespace jvmscope
