#include "interpreter/StackWalk.h"
#include "model/reading/Readers.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// The event that settles a request: a loader has defined the class or failed to, or has answered the machine.
std::optional<LoaderRequest> outcomeIn(const Sight& sight, const Event& event, std::string_view wanted) {
    const auto fits = [&](std::string_view name) {
        return wanted.empty() ? event.origin == Origin::Program : name == wanted;
    };
    if (const auto* load = std::get_if<PhaseEvent>(&event.detail);
        load && load->phase == Phase::Load && load->edge != Edge::Begin && fits(load->className))
        return LoaderRequest{javaName(load->className), {}, load->loaderId, load->edge == Edge::Fail};
    const auto* stop = std::get_if<LoaderEvent>(&event.detail);
    if (!stop || stop->kind == LoaderEvent::Kind::Asked || !fits(stop->className))
        return std::nullopt;
    if (stop->kind == LoaderEvent::Kind::Refused)
        return LoaderRequest{javaName(stop->className), {}, std::nullopt, true};
    const Class* answer = sight.vm->linker.loaders()[raw(stop->loaderId)]->find(stop->className);
    return LoaderRequest{javaName(stop->className), {}, answer->loader->id, false, true};
}

/// Goes back from the outcome to where the request began.
void traceRequest(LoaderRequest& request, std::span<const Event> before, ThreadId thread) {
    const std::string name = internalName(request.className);
    for (auto event = before.rbegin(); event != before.rend(); ++event) {
        if (event->thread != thread)
            continue;
        const auto* load = std::get_if<PhaseEvent>(&event->detail);
        if (load && load->phase == Phase::Load && load->className == name && load->edge != Edge::Begin) {
            if (!request.asked.empty())
                break;
            request.wasKnown = false;
        }
        const auto* stop = std::get_if<LoaderEvent>(&event->detail);
        if (!stop || stop->className != name || (!request.asked.empty() && request.asked.back() == stop->loaderId))
            continue;
        if (stop->kind != LoaderEvent::Kind::Asked || std::ranges::count(request.asked, stop->loaderId) > 0)
            break;
        request.asked.push_back(stop->loaderId);
        request.event = static_cast<std::size_t>(before.rend() - event - 1);
    }
    std::ranges::reverse(request.asked);
    // A loader that defines a class of its own accord has asked nobody, whatever others have done before.
    if (request.definer && std::ranges::count(request.asked, *request.definer) == 0 && !request.wasKnown)
        request.asked.clear();
}

std::optional<LoaderRequest> latestRequest(const Sight& sight, std::string_view wanted) {
    const Class* meant = sight.inMachine(wanted);
    const bool isLoaderChosen = meant && meant->loader->id == sight.focus.loader;
    const std::span<const Event> events = sight.machine->events().first(sight.machine->eventsSoFar());
    for (std::size_t index = events.size(); index-- > 0;) {
        if (auto request = outcomeIn(sight, events[index], wanted);
            request && (!isLoaderChosen || request->definer == meant->loader->id)) {
            request->event = index;
            traceRequest(*request, events.first(index), events[index].thread);
            return request;
        }
    }
    return std::nullopt;
}

/// A running call of loadClass or findClass.
struct LoaderCall {
    Object loader;
    std::string name;
};

std::optional<LoaderCall> loaderCallIn(const Vm& vm, const StackWalk& frame) {
    const Method& method = *frame->method;
    if ((method.name != "loadClass" && method.name != "findClass") || method.flags.isStatic() || !method.code() ||
        !method.descriptor.starts_with("(Ljava/lang/String;"))
        return std::nullopt;
    const std::vector<SlotType> types = frame.slotTypes();
    if (types[0] != SlotType::Reference || types[1] != SlotType::Reference)
        return std::nullopt;
    const Object loader(vm, fromSlot<Address>(frame.slot(0)));
    const Object name(vm, fromSlot<Address>(frame.slot(1)));
    if (!loader || !name || &name.type() != vm.known.string)
        return std::nullopt;
    for (const Class* type = &loader.type(); type; type = type->super)
        if (type->name == "java/lang/ClassLoader")
            return LoaderCall{loader, toInternalName(name.modifiedUtf8())};
    return std::nullopt;
}

/// The innermost of the running thread, as when the user steps through a loader of their own.
std::optional<LoaderCall> loaderCallUnderWay(const Sight& sight) {
    constexpr int deepest = 200;
    const Thread* thread = sight.thread();
    if (!thread)
        return std::nullopt;
    int depth = 0;
    for (StackWalk walk(*sight.vm, *thread); walk && depth++ < deepest; walk.next())
        if (auto call = loaderCallIn(*sight.vm, walk))
            return call;
    return std::nullopt;
}

/// Null until the loader has first called on the machine.
const Loader* knownLoader(const Vm& vm, Object javaLoader) {
    const auto found = std::ranges::find(vm.linker.loaders(), javaLoader.address(), &Loader::object);
    return found == vm.linker.loaders().end() ? nullptr : *found;
}

std::optional<LoaderRequest> requestUnderWay(const Sight& sight, const Loader& holder, const std::string& name) {
    LoaderRequest request{.className = javaName(name), .holder = holder.id};
    traceRequest(request, sight.machine->events().first(sight.machine->eventsSoFar()), sight.thread()->id);
    // What the log has without this loader is an earlier request.
    if (std::ranges::count(request.asked, holder.id) == 0)
        request.asked = {holder.id};
    const auto hasIt = [&](LoaderId id) { return sight.vm->linker.loaders()[raw(id)]->find(name) != nullptr; };
    return std::ranges::any_of(request.asked, hasIt) ? std::nullopt : std::optional(request);
}

} // namespace

std::vector<RequestStop> stopsOf(const LoaderRequest& request) {
    using enum RequestStop::Kind;
    const RequestStop::Kind outcome = request.holder     ? Works
                                      : request.wasKnown ? Knows
                                      : request.failed   ? Fails
                                                         : Defines;
    const std::optional<LoaderId> settler = request.holder                               ? request.holder
                                            : request.wasKnown && !request.asked.empty() ? request.asked.back()
                                                                                         : request.definer;
    if (request.asked.empty())
        return settler ? std::vector<RequestStop>{{*settler, outcome}} : std::vector<RequestStop>{};
    std::vector<RequestStop> stops;
    stops.reserve(request.asked.size());
    for (const LoaderId loader : request.asked)
        stops.push_back({loader, loader == request.asked.back() ? Keeps : Delegates});
    bool isSettled = false;
    for (auto loader = request.asked.rbegin(); loader != request.asked.rend(); ++loader) {
        stops.push_back({*loader, isSettled ? Receives : *loader == settler ? outcome : Misses});
        isSettled = isSettled || *loader == settler;
        if (isSettled && (outcome == Works || outcome == Fails))
            break;
    }
    return stops;
}

LoadersSnapshot readLoaders(const Sight& sight) {
    constexpr qsizetype listedClasses = 24;
    const std::span<Loader* const> loaders = sight.vm->linker.loaders();
    std::vector<LoaderNode> nodes;
    std::vector<std::vector<LoaderId>> children(loaders.size());
    for (const Loader* loader : loaders) {
        nodes.push_back({loader->id, shortName(toText(loader->name))});
        // JDK 17 makes one of these for each reflective call that has become hot.
        if (loader->parent && (sight.focus.unfoldJdk || loader->name != "jdk.internal.reflect.DelegatingClassLoader"))
            children[raw(loader->parent->id)].push_back(loader->id);
    }
    for (const Class* type : sight.vm->linker.classes()) {
        LoaderNode& node = nodes[raw(type->loader->id)];
        if (type->isProgramClass && node.classes.size() < listedClasses)
            node.classes << javaName(type->name);
        else if (type->file)
            ++node.unlisted;
    }
    LoadersSnapshot snapshot;
    const std::optional<LoaderCall> call = loaderCallUnderWay(sight);
    if (const Loader* holder = call ? knownLoader(*sight.vm, call->loader) : nullptr) {
        snapshot.request = requestUnderWay(sight, *holder, call->name);
    } else if (call) {
        const auto newcomer = static_cast<LoaderId>(loaders.size());
        const Object name = call->loader.get("name");
        const Loader* parent = knownLoader(*sight.vm, call->loader.get("parent"));
        nodes.push_back({newcomer, name ? toText(name.utf8()) : shortNameOf(call->loader.type())});
        children.emplace_back();
        children[parent ? raw(parent->id) : 0].push_back(newcomer);
        snapshot.request = LoaderRequest{.className = javaName(call->name), .asked = {newcomer}, .holder = newcomer};
    }
    for (std::vector<LoaderId> pending{LoaderId{}}; !pending.empty();) {
        const LoaderNode& node = snapshot.loaders.emplace_back(std::move(nodes[raw(pending.back())]));
        pending.pop_back();
        for (auto child = children[raw(node.id)].rbegin(); child != children[raw(node.id)].rend(); ++child) {
            nodes[raw(*child)].depth = node.depth + 1;
            pending.push_back(*child);
        }
    }
    if (!snapshot.request)
        snapshot.request = latestRequest(sight, internalName(sight.focus.className));
    return snapshot;
}

} // namespace jvmscope
