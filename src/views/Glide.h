#pragma once

#include <QVariantAnimation>

namespace jvmscope {

class DiagramView;

/// Takes a view smoothly from one stage to another, for the scenes that ask for it.
class Glide : public QVariantAnimation {
public:
    /// The view owns it.
    explicit Glide(DiagramView& view);

private:
    void follow();

    DiagramView& m_view;
    QString m_story;
    double m_goal = 0;
};

} // namespace jvmscope
