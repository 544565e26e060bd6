#include "views/Glide.h"

#include "views/DiagramView.h"

namespace jvmscope {

Glide::Glide(DiagramView& view) : QVariantAnimation(&view), m_view(view) {
    connect(&view, &DiagramView::sceneChanged, this, &Glide::follow);
    connect(this, &Glide::valueChanged, this, [this](const QVariant& place) {
        if (state() == Running)
            m_view.setGlide(place.toDouble());
    });
    connect(this, &Glide::finished, this, [this] { m_view.setGlide({}); });
}

void Glide::follow() {
    constexpr double millisecondsAStage = 350;
    constexpr double longest = 3000;
    const Scene& scene = m_view.scene();
    if (!scene.glides)
        return;
    const std::size_t last = scene.stageCount - 1;
    const auto goal = static_cast<double>(std::min(m_view.viewpoint().stage.value_or(last), last));
    const bool isNew = std::exchange(m_story, scene.story) != scene.story;
    if (!isNew && goal == m_goal)
        return;
    const double present = m_view.viewpoint().glide.value_or(m_goal);
    const double start = isNew ? 0 : goal < present - 1 ? goal : present; // It does not run the whole way backwards.
    m_goal = goal;
    stop();
    setStartValue(start);
    setEndValue(goal);
    setDuration(qRound(std::min(std::abs(goal - start) * millisecondsAStage, longest)));
    m_view.setGlide(start);
    QVariantAnimation::start();
}

} // namespace jvmscope
