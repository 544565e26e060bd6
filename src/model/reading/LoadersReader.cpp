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
    return LoaderRequest{javaName(stop->className), {}, answer->loader->id};
}

/// Goes back from the outcome to where the request began.
void traceRequest(LoaderRequest& request, std::span<const Event> before, ThreadId thread) {
    const std::string name = internalName(request.className);
    for (auto event = before.rbegin(); event != before.rend(); ++event) {
        if (event->thread != thread)
            continue;
        const auto* load = std::get_if<PhaseEvent>(&event->detail);
        if (load && load->phase == Phase::Load && load->className == name && load->edge != Edge::Begin &&
            !request.asked.empty())
            break;
        const auto* stop = std::get_if<LoaderEvent>(&event->detail);
        if (!stop || stop->className != name || (!request.asked.empty() && request.asked.back() == stop->loaderId))
            continue;
        if (stop->kind != LoaderEvent::Kind::Asked || std::ranges::count(request.asked, stop->loaderId) > 0)
            break;
        request.asked.push_back(stop->loaderId);
    }
    std::ranges::reverse(request.asked);
    // A loader that defines a class of its own accord has asked nobody, whatever others have done before.
    if (request.definer && std::ranges::count(request.asked, *request.definer) == 0 && !request.asked.empty())
        request.asked.clear();
}

std::optional<LoaderRequest> latestRequest(const Sight& sight, std::string_view wanted) {
    const std::span<const Event> events = sight.machine->events().first(sight.machine->eventsSoFar());
    for (std::size_t index = events.size(); index-- > 0;) {
        if (auto request = outcomeIn(sight, events[index], wanted)) {
            traceRequest(*request, events.first(index), events[index].thread);
            return request;
        }
    }
    return std::nullopt;
}

} // namespace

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
    for (std::vector<LoaderId> pending{LoaderId{}}; !pending.empty();) {
        const LoaderNode& node = snapshot.loaders.emplace_back(std::move(nodes[raw(pending.back())]));
        pending.pop_back();
        for (auto child = children[raw(node.id)].rbegin(); child != children[raw(node.id)].rend(); ++child) {
            nodes[raw(*child)].depth = node.depth + 1;
            pending.push_back(*child);
        }
    }
    snapshot.request = latestRequest(sight, sight.focus.className.isEmpty() ? "" : internalName(sight.focus.className));
    return snapshot;
}

} // namespace jvmscope
