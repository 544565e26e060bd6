#include "model/Session.h"

#include "model/SessionWorker.h"
#include "model/Text.h"
#include "model/WrittenFiles.h"

#include <QThread>
#include <QTimer>
#include <mutex>

namespace jvmscope {

struct Session::Backstage {
    /// From the worker to the GUI thread.
    struct Letter {
        SnapshotPointer snapshot;
        std::function<void()> answer;
        std::optional<std::uint64_t> requestsHeard;
    };

    explicit Backstage(Session& owner)
        : session(owner),
          worker([this](SnapshotPointer snapshot) { post({std::move(snapshot), {}, worker.requestsHeard()}); }) {}

    /// A bare snapshot that the GUI has not fetched yet is replaced, so none pile up.
    void post(Letter letter) {
        const std::lock_guard lock(mutex);
        if (!letter.answer && !letters.empty() && !letters.back().answer) {
            letters.back() = std::move(letter);
            return;
        }
        letters.push_back(std::move(letter));
        QMetaObject::invokeMethod(&session, &Session::readLetter, Qt::QueuedConnection);
    }

    Letter takeLetter() {
        const std::lock_guard lock(mutex);
        Letter letter = std::move(letters.front());
        letters.pop_front();
        return letter;
    }

    Session& session;
    QThread thread;
    SessionWorker worker;
    QTimer glance;
    int glancesAtSearch = 0;
    std::atomic<std::uint64_t> latestOpen = 0;
    std::atomic<std::uint64_t> latestGoTo = 0;
    std::mutex mutex;
    std::deque<Letter> letters;
};

Session::Session(Launch settings) : m_launch(std::move(settings)), m_backstage(std::make_unique<Backstage>(*this)) {
    m_snapshot = std::make_shared<Snapshot>(
        Snapshot{.sentence = {tr("Open class files, a folder, a jar or Java sources, or drop them on this window.")}});
    m_backstage->worker.moveToThread(&m_backstage->thread);
    m_backstage->thread.start();
    connect(&m_backstage->glance, &QTimer::timeout, this, &Session::glance);
    m_backstage->glance.start(50);
}

Session::~Session() {
    ++m_backstage->latestOpen;
    m_backstage->worker.cancelSearches();
    m_backstage->thread.quit();
    do
        m_backstage->worker.interrupt();
    while (!m_backstage->thread.wait(10));
}

void Session::request(std::function<void(SessionWorker&)> job) {
    ++m_asked;
    SessionWorker& worker = m_backstage->worker;
    QMetaObject::invokeMethod(&worker, [&worker, job = std::move(job)] { worker.perform(job); });
    worker.interrupt();
}

void Session::overrule(std::function<void(SessionWorker&)> job) {
    m_backstage->worker.cancelSearches();
    request([job = std::move(job)](SessionWorker& worker) {
        worker.allowSearches();
        job(worker);
    });
}

void Session::reply(std::function<void()> answer, SnapshotPointer snapshot) {
    m_backstage->post({std::move(snapshot), std::move(answer), {}});
}

void Session::readLetter() {
    const Backstage::Letter letter = m_backstage->takeLetter();
    m_heard = letter.requestsHeard.value_or(m_heard);
    if (letter.snapshot)
        m_snapshot = letter.snapshot;
    if (letter.answer)
        letter.answer();
    if (letter.snapshot)
        emit snapshotChanged();
}

/// A search passes through states that are not worth showing, so a long one only says that it is under way.
void Session::glance() {
    m_backstage->worker.glance();
    m_backstage->glancesAtSearch = m_backstage->worker.isSearching() ? m_backstage->glancesAtSearch + 1 : 0;
    if (m_backstage->glancesAtSearch < 4 || isRunning())
        return;
    auto busy = std::make_shared<Snapshot>(*m_snapshot);
    busy->state = RunState::Running;
    busy->sentence = {tr("Searching the run. Pause gives up, and stays at this step.")};
    m_snapshot = std::move(busy);
    emit snapshotChanged();
}

void Session::open(const Launch& launch) {
    if (launch.isEmpty()) {
        m_launch = launch;
        return;
    }
    ++m_opening;
    emit openingChanged();
    const bool again = (launch.paths == m_launch.paths && launch.example == m_launch.example) ||
                       (!launch.mainClass.isEmpty() && launch.mainClass == m_launch.mainClass);
    overrule([this, launch, again, number = ++m_backstage->latestOpen](SessionWorker& worker) {
        std::function<void()> answer = [] {};
        SnapshotPointer first;
        if (number == m_backstage->latestOpen) {
            Launch attempt = launch;
            attempt.isCancelled = [this, number] { return number != m_backstage->latestOpen; };
            const Result<const Explorer*> explorer = worker.open(attempt, again);
            if (explorer) {
                first = worker.look(Freshness::Exact);
                answer = [this, launch, program = (*explorer)->program(),
                          main = toText((*explorer)->options().mainClass)] { finishOpening(launch, program, main); };
            } else if (!attempt.isCancelled()) {
                answer = [this, launch, message = toText(explorer.error().message)] {
                    emit openingFailed(message, launch);
                };
            }
        }
        const auto finish = [this, answer] {
            --m_opening;
            answer();
            emit openingChanged();
        };
        reply(finish, first);
    });
}

void Session::cancelOpening() {
    ++m_backstage->latestOpen;
}

void Session::finishOpening(const Launch& launch, const Program& program, const QString& mainClass) {
    m_launch = launch;
    m_launch.mainClass = mainClass;
    m_program = program;
    emit opened();
    if (launch.mainClass.isEmpty() && mains().size() > 1)
        emit severalMainsFound();
    if (launch.mainClass.isEmpty() && !program.warnings.isEmpty())
        emit failed(tr("The program is open, but some of its files cannot be used.") + '\n' +
                    program.warnings.mid(0, 100).join('\n'));
}

void Session::move(Move move, Direction direction) {
    emit aboutToMove();
    request([move, direction](SessionWorker& worker) { worker.move(move, direction); });
}

void Session::ask(const Question& question) {
    emit aboutToMove();
    request([question](SessionWorker& worker) { worker.ask(question); });
}

void Session::giveTurnTo(ThreadId thread) {
    emit aboutToMove();
    request([thread](SessionWorker& worker) { worker.giveTurnTo(thread); });
}

void Session::goTo(Step step) {
    emit aboutToMove();
    overrule([this, step, number = ++m_backstage->latestGoTo](SessionWorker& worker) {
        if (number == m_backstage->latestGoTo)
            worker.goTo(step);
    });
}

void Session::pause() {
    overrule(&SessionWorker::pause);
}

void Session::setFocus(const Focus& focus) {
    request([focus](SessionWorker& worker) { worker.setFocus(focus); });
}

void Session::changeBreakpoint(const Breakpoint& breakpoint, BreakpointChange change) {
    request([this, breakpoint, change](SessionWorker& worker) {
        if (const auto changed = worker.changeBreakpoint(breakpoint, change); !changed)
            reply([this, reason = toText(changed.error().message)] { emit breakpointRefused(reason); });
    });
}

void Session::type(const QString& input) {
    request([input](SessionWorker& worker) { worker.supplyInput(input); });
}

void Session::endInput() {
    request([](SessionWorker& worker) { worker.supplyInput(std::nullopt); });
}

void Session::keepFiles() {
    request([this](SessionWorker& worker) {
        if (const auto kept = worker.machine() ? keepWrittenFiles(*worker.machine()) : Result<void>(); !kept)
            reply([this, message = toText(kept.error().message)] { emit failed(message); });
    });
}

void Session::collectNow() {
    request(&SessionWorker::collectNow);
}

} // namespace jvmscope
