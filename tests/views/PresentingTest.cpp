#include "model/Examples.h"
#include "model/support/Workshop.h"
#include "views/Panel.h"
#include "views/export/ExportDialog.h"
#include "views/export/PagePreview.h"
#include "views/support/Driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressDialog>
#include <QSettings>
#include <QTest>

using namespace jvmscope;

class PresentingTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::unique_ptr<Driver> m_driver;

    void type(const char* keys) { QTest::keySequence(&m_driver->window, QKeySequence(keys)); }
    void click(const char* button) { QTest::mouseClick(&m_driver->find<QWidget>(button), Qt::LeftButton, {}, {8, 8}); }
    QString status() { return m_driver->find<ExportDialog>().findChild<QLabel*>("status")->text(); }

    void openExport(const char* diagram) {
        m_driver->view(diagram).setFocus();
        type("Ctrl+Shift+E");
    }

    void saveAs(const QString& file) {
        click("saveButton");
        auto* name = m_driver->find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
        name->setText(m_shop.path(file));
        QTest::keyClick(name, Qt::Key_Return);
    }

    qsizetype panelsInSight() {
        return std::ranges::count_if(m_driver->window.findChildren<Panel*>(), &QWidget::isVisible);
    }

private slots:
    void initTestCase() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_shop.path()); }

    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->window.openExample(*findExample("Zoo"));
        QTRY_VERIFY_WITH_TIMEOUT(m_driver->snapshot().endKnown, 60'000);
        m_driver->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_driver->window));
    }

    void cleanup() { m_driver.reset(); }

    void theKeysAloneGiveALecture() {
        const Step start = m_driver->snapshot().step;
        type("PgDown");
        QTRY_COMPARE(raw(m_driver->snapshot().step), raw(start) + 1);
        type("PgUp");
        QTRY_COMPARE(m_driver->snapshot().step, start);

        m_driver->view("hierarchy").setFocus();
        type("Ctrl+Tab");
        QVERIFY(m_driver->view("source").hasFocus());
        const QSize usual = m_driver->view("source").size();
        type("Ctrl+]");
        QTRY_VERIFY(m_driver->view("source").width() > usual.width() &&
                    m_driver->view("source").height() > usual.height());
        type("Ctrl+[");
        type("Ctrl+[");
        QTRY_VERIFY(m_driver->view("source").width() < usual.width());
        type("Shift+F11");
        QTRY_COMPARE(panelsInSight(), 1);
        QVERIFY(m_driver->view("source").hasFocus());
        type("Shift+F11");
        QTRY_VERIFY(panelsInSight() > 1);

        const auto lightness = [this] {
            return m_driver->window.grab()
                .toImage()
                .scaled(1, 1, {}, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        type("Ctrl+Shift+D");
        QVERIFY(lightness() < 80);
        type("Ctrl+Shift+D");
        QVERIFY(lightness() > 180);
    }

    void openingCanBeCancelled() {
        const SnapshotPointer before = m_driver->window.session().snapshot();
        m_driver->window.open({m_shop.write("Late.java", "class Late { public static void main(String[] a) {} }")});
        click("cancelOpening");
        QTRY_VERIFY(!m_driver->window.session().isOpening());
        QCOMPARE(m_driver->window.session().launch().example, "Zoo");
        QCOMPARE(m_driver->snapshot().step, before->step);
        QVERIFY(!m_driver->window.findChild<QDialog*>());
    }

    void aClickedTextIsLeftBlankInTheCopy() {
        openExport("methods");
        auto& preview = m_driver->find<PagePreview>();
        const auto& targets = preview.page().body.scene.targets;
        const auto cell = std::ranges::find(targets, "Cat.speak()", &Target::label);
        QVERIFY(cell != targets.end());
        const QPointF onItsName = cell->rect.center() - QPointF(cell->rect.width() / 4, 0);
        QTest::mouseClick(&preview, Qt::LeftButton, {}, preview.fromBody(onItsName).toPoint());
        QCOMPARE(m_driver->find<QLineEdit>("blanks").text(), "Cat.speak");
        click("copyButton");
        const QMimeData* copied = QApplication::clipboard()->mimeData();
        QVERIFY(copied->hasImage());
        QVERIFY(copied->data("image/svg+xml").contains("Dog.speak"));
        QVERIFY(!copied->data("image/svg+xml").contains("Cat.speak"));
    }

    void aSeriesIsSavedOrCancelledAndTheRunComesBack() {
        const Step start = m_driver->snapshot().step;
        openExport("stack");
        click("series");
        m_driver->find<QDoubleSpinBox>("first").setValue(2);
        m_driver->find<QDoubleSpinBox>("last").setValue(6);
        saveAs("stack.pdf");
        QTRY_COMPARE_WITH_TIMEOUT(status(), "Saved stack.pdf: 5 pages.", 30'000);
        QTRY_COMPARE(m_driver->snapshot().step, start);
        QTRY_VERIFY(!m_driver->window.findChild<QProgressDialog*>() && !m_driver->window.findChild<QFileDialog*>());

        const QMetaObject::Connection cancelling =
            connect(&m_driver->window.session(), &Session::snapshotChanged, this, [this] {
                if (m_driver->snapshot().step == Step{3})
                    QTest::keyClick(&m_driver->find<QProgressDialog>(), Qt::Key_Escape);
            });
        saveAs("never.pdf");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Cancelled"), 30'000);
        disconnect(cancelling);
        QVERIFY(!QFile::exists(m_shop.path("never.pdf")));
        QTRY_COMPARE(m_driver->snapshot().step, start);
    }
};

QTEST_MAIN(PresentingTest)
#include "PresentingTest.moc"
