// What the program learns of its surroundings: system properties, the environment and the time zone.

#include "base/Gateway.h"
#include "interpreter/VmOptions.h"
#include "natives/Binding.h"
#include "natives/host/HostFiles.h"
#include "natives/host/HostSystem.h"
#include "natives/host/OpenFiles.h"
#include "natives/management/StartTime.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

using PropertyList = std::vector<std::pair<std::string, std::string>>;

std::string classPathProperty(const VmOptions& options) {
    if (!options.jar.empty())
        return options.jar;
    std::string joined;
    for (const std::filesystem::path& root : options.classPath)
        joined += root.native() + ':';
    return joined.substr(0, joined.size() - 1);
}

/// Of two with the same key, the later counts.
PropertyList machineProperties(const VmOptions& options) {
    std::string command = options.jar.empty() ? options.mainClass : options.jar.native();
    for (const std::string& argument : options.arguments)
        command += ' ' + argument;
    PropertyList properties{
        {"java.home", options.jdk.home},
        {"java.class.path", classPathProperty(options)},
        {"java.library.path", ""},
        {"sun.boot.library.path", options.jdk.home / "lib"},
        {"sun.java.command", command},
        {"sun.java.launcher", "SUN_STANDARD"},
        {"java.vm.specification.name", "Java Virtual Machine Specification"},
        {"java.vm.specification.vendor", "Oracle Corporation"},
        {"java.vm.specification.version", std::to_string(options.jdk.release)},
        {"java.vm.name", "jvmscope"},
        {"java.vm.vendor", "jvmscope"},
        {"java.vm.version", options.jdk.version},
        {"java.vm.info", "interpreted mode"},
        {"jdk.debug", "release"},
        {"sun.nio.MaxDirectMemorySize", "-1"},
    };
    properties.insert(properties.end(), options.properties.begin(), options.properties.end());
    return properties;
}

/// A host's locale is named language_COUNTRY.encoding@variant.
void addLocale(Vm& vm, PropertyList& properties, host::LocaleUse use, const std::string& prefix) {
    std::string name = vm.gateway.once([&] { return host::localeName(use); });
    if (name == "C" || name == "POSIX")
        name = "en_US";
    name = name.substr(0, name.find_first_of(".@"));
    const std::size_t separator = name.find('_');
    properties.emplace_back(prefix + "_language", name == "C" ? "en" : name.substr(0, separator));
    if (separator != std::string::npos)
        properties.emplace_back(prefix + "_country", name.substr(separator + 1));
}

/// By the names of the class's own constants: the index of "os_name" is `_os_name_NDX`.
PropertyList hostProperties(Vm& vm) {
    const auto orUnknown = [](const std::string& text) { return text.empty() ? "?" : text; };
    // In counted time the output goes to the window, not to a terminal with an encoding of its own.
    const std::string encoding =
        vm.options.time == VmOptions::Time::Real ? vm.gateway.once(host::characterEncoding) : "UTF-8";
    PropertyList properties{
        {"file_encoding", encoding},
        {"native_encoding", encoding},
        {"sun_jnu_encoding", "UTF-8"},
        {"file_separator", "/"},
        {"line_separator", "\n"},
        {"path_separator", ":"},
        {"java_io_tmpdir", std::string(Sandbox::temporaryFolder)},
        {"os_arch", vm.gateway.once(host::architecture)},
        {"os_name", vm.gateway.once(host::systemName)},
        {"os_version", vm.gateway.once(host::systemVersion)},
        {"sun_arch_data_model", "64"},
        {"sun_cpu_endian", "little"},
        {"sun_io_unicode_encoding", "UnicodeLittle"},
        {"user_dir", vm.files.sandbox().workingFolder()},
        {"user_home", orUnknown(vm.gateway.once([] { return host::homeFolder(host::userId()); }))},
        {"user_name", orUnknown(vm.gateway.once([] { return host::userName(host::userId()); }))},
    };
    addLocale(vm, properties, host::LocaleUse::Display, "display");
    addLocale(vm, properties, host::LocaleUse::Format, "format");
    return properties;
}

constexpr std::string_view rawPropertiesClass = "jdk/internal/util/SystemProps$Raw";

void bindRawProperties(NativeTable& table) {
    NativeClass natives(table, rawPropertiesClass);
    natives.bind("vmProperties", [](Vm& vm) {
        std::vector<std::string> texts;
        for (const auto& [key, value] : machineProperties(vm.options))
            texts.insert(texts.end(), {key, value});
        return newArrayOf(vm, *vm.known.string, texts, [&](const std::string& text) { return newString(vm, text); });
    });
    natives.bind("platformProperties", [](Vm& vm) {
        // Made while booting, so that looking at the overlay later changes nothing.
        vm.state<OpenFiles>();
        vm.state<StartTime>();
        const Class& owner = vm.bootClass(rawPropertiesClass);
        const auto constant = [&](std::string_view name) { return loadFrom<std::uint32_t>(staticPlace(owner, name)); };
        const Object values = newArray(vm, *vm.known.string, constant("FIXED_LENGTH"));
        for (const auto& [name, value] : hostProperties(vm))
            if (const std::string field = fmt::format("_{}_NDX", name); owner.declaredField(field))
                values.setAt(constant(field), newString(vm, value));
        return values;
    });
}

} // namespace

void bindSystemProperties(NativeTable& table) {
    bindRawProperties(table);
    NativeClass(table, "java/lang/ProcessEnvironment").bind("environ", [](Vm& vm) {
        return newArray(vm, *vm.known.byteArray, 0);
    });

    NativeClass timeZone(table, "java/util/TimeZone");
    timeZone.bind("getSystemTimeZoneID", [](Vm& vm) {
        const std::string name = vm.gateway.once(host::timeZoneName);
        return name.empty() ? Object() : newString(vm, name);
    });
    timeZone.bind("getSystemGMTOffsetID", [](Vm& vm) -> std::string {
        const jint minutes = vm.gateway.once(host::secondsEastOfGreenwich) / 60;
        const jint distance = std::abs(minutes);
        return minutes == 0 ? "GMT"
                            : fmt::format("GMT{}{:02}:{:02}", minutes < 0 ? '-' : '+', distance / 60, distance % 60);
    });
}

} // namespace jvmscope
