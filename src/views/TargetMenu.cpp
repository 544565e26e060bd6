#include "views/TargetMenu.h"

#include "diagrams/Scene.h"
#include "model/Selection.h"
#include "model/Session.h"
#include "model/Text.h"

#include <QMenu>

namespace jvmscope {
namespace {

/// A menu would take an ampersand for the mark of a shortcut.
QString menuText(QString text) {
    return text.replace('&', "&&");
}

void addLifeQuestions(QMenu& menu, const Subject& subject, Session& session, Selection& selection) {
    const QString name = menuText(shortName(subject.className) + " #" + digits(subject.object->number));
    const std::vector<std::pair<LifeEvent, QString>> questions{
        {LifeEvent::Birth, Text::tr("When was %1 born?").arg(name)},
        {LifeEvent::PreviousMove, Text::tr("When did it last move?")},
        {LifeEvent::NextMove, Text::tr("When does it move next?")},
        {LifeEvent::Abandonment, Text::tr("When does it become garbage?")},
        {LifeEvent::Death, Text::tr("When is it collected?")}};
    for (const auto& [event, text] : questions)
        menu.addAction(text, &session, [&session, &selection, subject, wanted = event] {
            selection.select(subject);
            session.ask(WhenInLife{subject.object->number, wanted});
        });
}

void addBreakpointOffer(QMenu& menu, const Breakpoint& breakpoint, Session& session) {
    QAction* action =
        menu.addAction(menuText(Text::tr("Break: %1").arg(breakpoint.text())), &session,
                       [&session, breakpoint] { session.changeBreakpoint(breakpoint, BreakpointChange::Toggle); });
    action->setCheckable(true);
    action->setChecked(std::ranges::any_of(session.snapshot()->breakpoints,
                                           [&](const Breakpoint& each) { return each.coincidesWith(breakpoint); }));
}

} // namespace

void fillTargetMenu(QMenu& menu, const Target& target, Session& session, Selection& selection) {
    using enum Breakpoint::Kind;
    const Subject& subject = target.subject;
    if (session.snapshot()->state == RunState::NoProgram)
        return;
    if (const std::optional<Variable>& variable = target.variable) {
        menu.addAction(menuText(Text::tr("When was %1 written?").arg(variable->name)), &session,
                       [&session, question = WhenWritten{*variable}] { session.ask(question); });
        if (!variable->declaringClass.isEmpty())
            addBreakpointOffer(menu, {FieldWrite, variable->declaringClass, variable->name.section('.', -1)}, session);
        menu.addSeparator();
    }
    if (subject.object && subject.object->number != ObjectNumber{}) {
        addLifeQuestions(menu, subject, session, selection);
        menu.addAction(Text::tr("Open in the object graph"), &selection,
                       [&selection, subject] { selection.grow(subject); });
    } else if (!subject.object && !subject.className.isEmpty()) {
        for (const Breakpoint::Kind kind : {Load, Initialization, Allocation})
            addBreakpointOffer(menu, {kind, subject.className}, session);
        menu.addAction(Text::tr("Add to the method tables"), &selection, [&session, &selection, subject] {
            selection.addColumn(subject.className, session.snapshot()->tables.columns);
        });
    }
}

} // namespace jvmscope
