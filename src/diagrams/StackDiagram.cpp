#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

class StackPicture {
public:
    StackPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_view(viewpoint), m_width(viewpoint.size.width()) {}

    Scene draw() {
        const StackSnapshot& stack = m_snapshot.stack;
        for (const FrameSnapshot& frame : stack.frames) {
            if (frame.foldedCount > 0)
                drawFolded(frame);
            else
                drawFrame(frame, frame.index == stack.shownFrame);
        }
        m_scene.size = {m_width, m_y + 2};
        m_scene.growsUpward = true;
        m_scene.note = Text::tr("thread %1").arg(stack.thread);
        return std::move(m_scene);
    }

private:
    static constexpr qreal rowHeight = 23;
    static constexpr qreal captionHeight = 18;
    static constexpr qreal titleHeight = 25;

    QRectF takeRow(qreal height) {
        m_y += height;
        return {16, m_y - height, m_width - 32, height};
    }

    void drawFolded(const FrameSnapshot& frame) {
        const QRectF rect = takeRow(rowHeight).adjusted(-8, 0, 8, 0);
        const QString name = shortName(frame.className) + '.' + frame.method;
        const QString label =
            frame.foldedCount == 1 ? name : Text::tr("%1 and %2 more").arg(name, digits(frame.foldedCount - 1));
        m_scene.box(rect, theme::tint(theme::library, 0.12F));
        m_scene.text(rect.adjusted(8, 0, -8, 0), label, Face::Small, theme::muted);
        m_scene.targets.push_back(
            {.rect = rect, .label = label, .tip = Text::tr("Folded frames"), .action = Target::Action::FoldJdk});
        m_y += 5;
    }

    void drawFrame(const FrameSnapshot& frame, bool shown) {
        const auto heightOf = [](std::size_t count) {
            return count == 0 ? 0 : captionHeight + static_cast<qreal>(count) * rowHeight;
        };
        const QRectF card(8, m_y, m_width - 16,
                          titleHeight + heightOf(frame.locals.size()) + heightOf(frame.operands.size()) + 4);
        if (shown)
            m_scene.interest = card;
        if (m_view.shows(card.top(), card.height())) {
            m_scene.box(card, theme::paper, shown ? theme::accent : theme::rule, 5, 1.2);
            drawFrameTitle(frame);
            // The operands come first: they are what each step changes, and the top of the frame.
            if (!frame.operands.empty())
                drawCaption(Text::tr("Operand stack"));
            for (std::size_t i = 0; i < frame.operands.size(); ++i)
                drawValue(digits(frame.operands.size() - 1 - i) + (i == 0 ? ' ' + Text::tr("(top)") : ""),
                          frame.operands[i]);
            if (!frame.locals.empty())
                drawCaption(Text::tr("Locals"));
            for (const ShownLocal& local : frame.locals)
                drawValue(digits(local.slot) + ' ' + local.name, local.value);
        }
        m_y = card.bottom() + 5;
    }

    void drawFrameTitle(const FrameSnapshot& frame) {
        const QRectF row = takeRow(titleHeight);
        const QString pc = "pc " + digits(frame.pc);
        const QString name = shortName(frame.className) + '.' + frame.method;
        m_scene.text(row.adjusted(0, 0, -widthOf(pc, Face::SmallCode) - 6, 0), name, Face::Strong);
        m_scene.text(row, pc, Face::SmallCode, theme::muted, Qt::AlignRight);
        m_scene.targets.push_back({row,
                                   {frame.className},
                                   name,
                                   Text::tr("Click to show this frame’s code."),
                                   Target::Action::ShowFrame,
                                   frame.index});
    }

    void drawCaption(const QString& caption) {
        m_scene.text(takeRow(captionHeight), caption, Face::SmallStrong, theme::muted);
    }

    void drawValue(const QString& name, const ShownValue& value) {
        const QRectF row = takeRow(rowHeight);
        const qreal wanted = value.object ? std::max(widthOf(value.text, Face::SmallCode) + 16, 84.0)
                                          : widthOf(value.text, Face::SmallCode);
        const qreal width =
            std::min(wanted, std::max(row.width() - widthOf(name, Face::SmallCode) - 6, row.width() * 0.55));
        const QRectF chip(row.right() - width, row.top() + 1.5, width, rowHeight - 3);
        m_scene.text(row.adjusted(0, 0, -width - 5, 0), name, Face::SmallCode);
        if (!value.object) {
            m_scene.text(chip, value.text, Face::SmallCode, theme::ink, Qt::AlignRight);
            m_scene.targets.push_back(
                {.rect = row, .label = name.trimmed(), .tip = value.text, .variable = value.variable});
            return;
        }
        drawChip(m_scene, chip, value, m_snapshot, m_view);
    }

    const Snapshot& m_snapshot;
    const Viewpoint& m_view;
    Scene m_scene;
    qreal m_width;
    qreal m_y = 7;
};

} // namespace

void drawChip(Scene& scene, const QRectF& chip, const ShownValue& value, const Snapshot& snapshot,
              const Viewpoint& viewpoint) {
    const QColor colour = theme::classColour(snapshot, value.className);
    const bool marked = value.object && viewpoint.marks(*value.object);
    scene.box(chip, theme::tint(colour), marked ? theme::accent : colour, chip.height() / 2, marked ? 2 : 1);
    scene.text(chip.adjusted(6, 0, -6, 0), value.text, Face::SmallCode, theme::ink, Qt::AlignHCenter);
    scene.targets.push_back({.rect = chip,
                             .subject = value.subject(),
                             .label = value.text,
                             .tip = value.className,
                             .variable = value.variable});
}

Scene drawStack(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.stack.frames.empty())
        return hintScene(viewpoint, snapshot.state == RunState::Ended
                                        ? Text::tr("The program has ended, so no frame is left. Step back to see them.")
                                        : Text::tr("Frames appear here, with their locals and operands."));
    return StackPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
