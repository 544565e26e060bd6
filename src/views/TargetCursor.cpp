#include "views/TargetCursor.h"

#include <algorithm>
#include <cmath>

namespace jvmscope {
namespace {

/// A target without a cost is out of the question.
const Target* cheapestTarget(const Scene& scene, const std::function<std::optional<qreal>(const Target&)>& costOf) {
    const Target* best = nullptr;
    qreal least = 0;
    for (const Target& target : scene.targets) {
        if (const std::optional<qreal> cost = costOf(target); cost && (!best || *cost < least)) {
            best = &target;
            least = *cost;
        }
    }
    return best;
}

} // namespace

bool selectsSomething(const Target& target) {
    return target.action == Target::Action::Select && target.subject != Subject{};
}

const Target* findTargetAgain(const Scene& scene, const Target& earlier) {
    return cheapestTarget(scene, [&earlier](const Target& each) -> std::optional<qreal> {
        const bool isAlike =
            each.subject == earlier.subject && each.number == earlier.number && each.label == earlier.label;
        if (each.action != earlier.action || (!isAlike && each.rect.topLeft() != earlier.rect.topLeft()))
            return std::nullopt;
        return isAlike ? (each.rect.center() - earlier.rect.center()).manhattanLength() : INFINITY;
    });
}

const Target* firstTarget(const Scene& scene, const QPointF& corner) {
    const bool hasSubjects = std::ranges::any_of(scene.targets, selectsSomething);
    const QPointF start = hasSubjects || !scene.interest ? corner : QPointF(corner.x(), scene.interest->center().y());
    return cheapestTarget(scene, [&](const Target& each) -> std::optional<qreal> {
        if (hasSubjects && !selectsSomething(each))
            return std::nullopt;
        return (each.rect.center() - start).manhattanLength();
    });
}

const Target* targetToward(const Scene& scene, const Target& from, const QPointF& direction) {
    return cheapestTarget(scene, [&](const Target& each) -> std::optional<qreal> {
        const QPointF way = each.rect.center() - from.rect.center();
        const qreal ahead = QPointF::dotProduct(way, direction);
        if (ahead <= 1)
            return std::nullopt;
        return ahead + 3 * std::abs(way.x() * direction.y() + way.y() * direction.x());
    });
}

const Target* targetInTurn(const Scene& scene, const Target& from, std::ptrdiff_t distance) {
    const std::ptrdiff_t count = std::ssize(scene.targets);
    return scene.targets.data() + (&from - scene.targets.data() + distance + count) % count;
}

} // namespace jvmscope
