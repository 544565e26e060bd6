#include "views/support/Driver.h"

#include "model/SessionWorker.h"
#include "model/Text.h"

#include <QApplication>
#include <QDrag>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace jvmscope {
namespace {

/// Recent files and drafts must not reach those of whoever runs the tests.
void redirectUserFiles() {
    static const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
}

/// A clip shifts the shades along a slanted edge a little.
bool showSameThing(const QImage& one, const QImage& other) {
    constexpr int slack = 48;
    const QImage left = one.convertToFormat(QImage::Format_Grayscale8);
    const QImage right = other.convertToFormat(QImage::Format_Grayscale8);
    const auto isNear = [](int a, int b) { return std::abs(a - b) <= slack; };
    for (int y = 0; y < left.height(); ++y) {
        const uchar* row = left.scanLine(y);
        if (!std::equal(row, row + left.width(), right.scanLine(y)) &&
            !std::equal(row, row + left.width(), right.scanLine(y), isNear))
            return false;
    }
    return true;
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(redirectUserFiles)

Driver::Driver() {
    window.resize(1600, 1000);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window does not open");
}

QString Driver::sentence() {
    return find<QLabel>("sentence").text();
}

QPoint Driver::locate(const QString& diagram, const QString& label) {
    const std::vector<Target>& targets = view(diagram).scene().targets;
    const auto target = [&] { return std::ranges::find(targets, label, &Target::label); };
    if (!QTest::qWaitFor([&] { return target() != targets.end(); }, 60'000))
        qFatal("%s shows no %s", qPrintable(diagram), qPrintable(label));
    return view(diagram).centreOf(*target());
}

void Driver::settle() {
    const QDeadlineTimer deadline(60'000);
    QApplication::processEvents();
    while (!window.session().hasCaughtUp()) {
        if (deadline.hasExpired())
            qFatal("the machine does not come to rest");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents); // The session's own timer ends this wait.
    }
    QApplication::processEvents();
}

QStringList Driver::staleViews() {
    settle();
    if (!QTest::qWaitFor([this] { return !snapshot().heapLags; }, 60'000))
        return {"the heap lags"};
    QStringList stale;
    const auto check = [&stale](const QString& name, bool isFresh) {
        if (!isFresh)
            stale << name;
    };
    const auto compare = [&](const SnapshotPointer& fresh) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
        const QImage screen = window.screen()->grabWindow(window.winId()).toImage();
        const QImage painted = window.grab().toImage();
        for (DiagramView* each : window.findChildren<DiagramView*>()) {
            if (!each->isVisible())
                continue;
            const Scene scene = each->diagram().draw(*fresh, each->viewpoint());
            check(each->diagram().name, scene.changeSince(each->scene()).isNull());
            const QRect place =
                each->viewport()->visibleRegion().boundingRect().translated(each->viewport()->mapTo(&window, QPoint()));
            check("the pixels of " + each->diagram().name,
                  place.isEmpty() || showSameThing(screen.copy(place), painted.copy(place)));
        }
        QString printed;
        for (const ConsolePiece& piece : fresh->console)
            printed += piece.text;
        check("the console", find<QPlainTextEdit>("output").toPlainText().trimmed() == printed.trimmed());
        check("the sentence", sentence() == fresh->sentence.text || sentence().startsWith("Step "));
        const auto& number = find<QLineEdit>("stepNumber");
        check("the step number", number.isModified() || number.text() == digits(fresh->step));
    };
    // The comparison comes before the snapshot that follows any request, which would mend a stale view.
    window.session().fetch<SnapshotPointer>([](SessionWorker& worker) { return worker.look(Freshness::Exact); },
                                            &window, compare);
    settle();
    return stale;
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Driver::dropFile(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const SnapshotPointer before = window.session().snapshot();
    drop(data, window.rect().center());
    const auto isOver = [&] {
        return !window.session().isOpening() &&
               (window.session().snapshot() != before || QApplication::activeModalWidget());
    };
    if (!QTest::qWaitFor(isOver, 60'000))
        qFatal("%s does not open", qPrintable(path));
}

void Driver::press(const QString& button) {
    QTest::mouseClick(&find<QToolButton>(button + "Button"), Qt::LeftButton);
}

void Driver::showWorkspace(const QString& title) {
    for (QToolButton* button : find<QWidget>("workspaceTabs").findChildren<QToolButton*>())
        if (button->text() == title)
            QTest::mouseClick(button, Qt::LeftButton);
    QApplication::processEvents();
}

void Driver::click(const QString& diagram, const QString& label) {
    QTest::mouseClick(view(diagram).viewport(), Qt::LeftButton, {}, locate(diagram, label));
}

// Without a display Qt starts a drag but carries it nowhere, so what the view put into it is delivered here.
void Driver::drag(const QString& diagram, const QString& label, const QString& onto) {
    QWidget* source = view(diagram).viewport();
    const QPoint start = locate(diagram, label);
    QTest::mousePress(source, Qt::LeftButton, {}, start);
    QMouseEvent move(QEvent::MouseMove, start + QPoint(40, 0), source->mapToGlobal(start + QPoint(40, 0)), Qt::NoButton,
                     Qt::LeftButton, {});
    QApplication::sendEvent(source, &move);
    drop(*find<QDrag>().mimeData(), view(onto).mapTo(&window, view(onto).rect().center()));
    QTest::mouseRelease(source, Qt::LeftButton, {}, start);
}

void Driver::clickGutter(std::uint32_t line) {
    DiagramView& source = view("source");
    QScrollBar* bar = source.verticalScrollBar();
    for (bar->setValue(0);; bar->setValue(bar->value() + bar->singleStep())) {
        const auto target = std::ranges::find(source.scene().targets, line, &Target::number);
        if (target != source.scene().targets.end() && source.viewport()->rect().contains(source.centreOf(*target)))
            return QTest::mouseClick(source.viewport(), Qt::LeftButton, {}, source.centreOf(*target));
        if (bar->value() == bar->maximum())
            qFatal("the source has no line %u", line);
    }
}

void Driver::drop(const QMimeData& data, const QPoint& place) {
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &release);
}

} // namespace jvmscope
