#include "model/Session.h"
#include "model/SessionWorker.h"
#include "model/support/Workshop.h"

#include <QRandomGenerator>
#include <QTest>

using namespace jvmscope;

namespace {

constexpr int patience = 120'000;

constexpr const char* endlessProgram = R"(
public class Endless {
    static Object[] kept = new Object[16];
    public static void main(String[] arguments) {
        new Thread(Endless::fill).start();
        fill();
    }
    static void fill() {
        for (int i = 0;; i++) {
            synchronized (kept) { kept[i % 16] = new int[i % 7]; }
            if (i % 5000 == 0)
                System.out.println(i);
        }
    }
})";

/// Copies what the worker has made, as the views do.
void readAll(const Session& session) {
    const Snapshot copy = *session.snapshot();
    QVERIFY(copy.step <= copy.furthest);
}

void makeRandomRequest(Session& session, QRandomGenerator& random) {
    switch (random.bounded(9)) {
    case 0: return session.move(Move::Run);
    case 1: return session.move(static_cast<Move>(random.bounded(1, 5)));
    case 2: return session.move(static_cast<Move>(random.bounded(5)), Direction::Backward);
    case 3: return session.goTo(Step{random.bounded(3000U)});
    case 4: return session.collectNow();
    case 5: return session.type("text\n");
    case 6: return session.toggleBreakpoint({"Endless.java", random.bounded(8U, 14U)});
    case 7: return session.setFocus({.className = random.bounded(2) == 0 ? "Endless" : "java.lang.Thread"});
    default: return session.pause();
    }
}

} // namespace

/// Keeps both of a Session's threads busy at once. It shows most under ThreadSanitizer.
class SessionThreadsTest : public QObject {
    Q_OBJECT

    Workshop m_workshop;

    Launch launch() const { return Launch::forLecture().opening({m_workshop.path("Endless.class")}); }

private slots:
    void initTestCase() { m_workshop.compile("Endless.java", endlessProgram); }

    void theLastOfManyRequestsIsWhatShows() {
        Session session(Launch::forLecture());
        connect(&session, &Session::snapshotChanged, this, [&] { readAll(session); });
        session.open(launch());
        QTRY_VERIFY_WITH_TIMEOUT(!session.isOpening(), patience);
        QRandomGenerator random(1);
        for (int request = 0; request < 200; ++request) {
            makeRandomRequest(session, random);
            QTest::qWait(random.bounded(8));
        }
        session.pause();
        for (const Step step : {Step{0}, Step{3}}) {
            session.goTo(step);
            std::optional<Step> reached;
            QTRY_VERIFY_WITH_TIMEOUT(session.hasCaughtUp(), patience);
            QCOMPARE(raw(session.snapshot()->step), raw(step));
            session.fetch<Step>([](SessionWorker& worker) { return worker.explorer()->step(); }, this,
                                [&](const Step& there) { reached = there; });
            QTRY_VERIFY_WITH_TIMEOUT(reached, patience);
            QCOMPARE(raw(reached.value_or(Step{1})), raw(step));
        }
    }

    void openingAndClosingInterruptARun() {
        Session session(Launch::forLecture());
        connect(&session, &Session::snapshotChanged, this, [&] { readAll(session); });
        for (int round = 0; round < 2; ++round) {
            session.open(launch());
            session.cancelOpening();
            session.open(launch());
            QTRY_VERIFY_WITH_TIMEOUT(!session.isOpening() && session.snapshot()->step == Step{0}, patience);
            session.move(Move::Run);
            QTRY_VERIFY_WITH_TIMEOUT(session.isRunning() && session.snapshot()->step > Step{0}, patience);
        }
    }
};

QTEST_GUILESS_MAIN(SessionThreadsTest)
#include "SessionThreadsTest.moc"
