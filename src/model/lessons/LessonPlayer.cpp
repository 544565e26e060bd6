#include "model/lessons/LessonPlayer.h"

#include "model/SessionWorker.h"
#include "model/Text.h"

namespace jvmscope {

LessonPlayer::LessonPlayer(Session& session) : m_session(session) {
    connect(&session, &Session::opened, this, &LessonPlayer::noticeOpened);
    connect(&session, &Session::openingFailed, this, [this](const QString& message, const Launch& launch) {
        if (m_lesson && launch.usersOwn == m_ticket)
            finish(refusal(message.section('\n', 0, 0)));
    });
    connect(&session, &Session::openingChanged, this, [this] {
        if (m_lesson && m_isBusy && !m_running && !m_session.isOpening())
            finish(refusal(tr("its program is not open")));
    });
}

void LessonPlayer::start(Lesson lesson) {
    m_lesson = std::move(lesson);
    m_running.reset();
    visit(0);
}

void LessonPlayer::visit(std::size_t index) {
    m_index = index;
    setOut(false);
}

void LessonPlayer::reveal() {
    setOut(true);
}

void LessonPlayer::close() {
    m_lesson.reset();
    ++m_journey;
    emit changed();
}

void LessonPlayer::setOut(bool revealing) {
    ++m_journey;
    m_isRevealing = revealing;
    m_isBusy = true;
    m_answer.reset();
    m_problem.clear();
    emit changed();
    if (m_running && m_running->hasSameRunAs(cue()))
        return sendMachine();
    m_running.reset();
    const Result<Launch> launch = cue().launch(m_session.launch());
    if (!launch)
        return finish(tl::unexpected(launch.error()));
    m_ticket = launch->usersOwn;
    m_session.open(*launch);
}

/// When the user changes the machine or reloads, the lesson stays, and its next stop brings its own settings back.
void LessonPlayer::noticeOpened() {
    if (!m_lesson || m_session.isOpening())
        return;
    if (m_session.launch().usersOwn != m_ticket)
        return close();
    m_running = m_isBusy ? std::optional(cue()) : std::nullopt;
    if (m_isBusy)
        sendMachine();
}

void LessonPlayer::sendMachine() {
    m_session.fetch<Result<CueOutcome>>(
        [stop = stop(), revealing = m_isRevealing, toEnd = cue().place == "end"](SessionWorker& worker) {
            worker.pause();
            Explorer& explorer = *worker.explorer();
            auto outcome = revealing ? settlePrediction(explorer, stop) : followCue(explorer, stop.cue);
            if (outcome && toEnd) // So that the worker learns how the run ends: it may be a deadlock.
                worker.goTo(Step{raw(explorer.step()) + 1});
            return outcome;
        },
        this,
        [this, journey = m_journey](const Result<CueOutcome>& outcome) {
            if (journey == m_journey)
                finish(outcome);
        });
}

void LessonPlayer::finish(const Result<CueOutcome>& outcome) {
    m_isBusy = false;
    if (!outcome)
        m_problem = toText(outcome.error().message);
    else if (m_isRevealing)
        m_answer = outcome->answer;
    if (outcome)
        emit arrived(cue(), outcome->subject);
    emit changed();
}

} // namespace jvmscope
