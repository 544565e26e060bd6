#include "model/support/Workshop.h"
#include "views/Workspace.h"
#include "views/support/Driver.h"

#include <QAbstractItemView>
#include <QContextMenuEvent>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QToolTip>

using namespace jvmscope;

namespace {

const QByteArray oddName = "<b>&\"%\\";
const QByteArray standIn = "Qqqqqqq";

const char* const oddSource = R"(class Base { void greet() {} }
public class Qqqqqqq extends Base {
    static Qqqqqqq last;
    synchronized void greet() { last = this; }
    public static void main(String[] args) {
        Base odd = new Qqqqqqq();
        odd.greet();
        System.out.println(odd.getClass().getName());
    }
}
class Second { public static void main(String[] args) {} })";

QString asRendered(const QString& text, Qt::TextFormat format = Qt::AutoText) {
    if (format == Qt::MarkdownText)
        return QTextDocumentFragment::fromMarkdown(text).toPlainText();
    const bool isRich = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
    return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark("&(.)");
    return text.replace(mark, "\\1");
}

} // namespace

class OddNameTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::unique_ptr<Driver> m_driver;
    QSet<QString> m_sightings; ///< The widgets that have shown the name.
    QStringList m_garbled;

    void read(const QWidget& widget, const QString& text, const QString& part = {}) {
        static const QRegularExpression remains("%\\\\|\"%|&quot|&amp|&lt");
        if (text.contains(oddName))
            m_sightings << widget.objectName() + part;
        if (QString(text).remove(oddName).contains(remains))
            m_garbled << widget.objectName() + part + ": " + text;
    }

    void readRows(const QAbstractItemView& view, const QModelIndex& parent = {}) {
        const QAbstractItemModel& model = *view.model();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (QModelIndex cell = model.index(row, 0, parent); cell.isValid();
                 cell = cell.siblingAtColumn(cell.column() + 1)) {
                read(view, cell.data().toString());
                read(view, asRendered(cell.data(Qt::ToolTipRole).toString()), " tip");
            }
            if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first))
                readRows(view, first);
        }
    }

    void readDiagram(DiagramView& view) {
        for (const QString& text : view.scene().texts())
            read(view, text);
        for (const Target& target : std::vector(view.scene().targets)) {
            const QPoint point = view.centreOf(target);
            if (!(target.label + target.tip).contains('%'))
                continue;
            QHelpEvent help(QEvent::ToolTip, point, view.viewport()->mapToGlobal(point));
            QApplication::sendEvent(view.viewport(), &help);
            read(view, asRendered(QToolTip::text()), " tip");
            QContextMenuEvent ask(QContextMenuEvent::Mouse, point, help.globalPos());
            QApplication::sendEvent(view.viewport(), &ask);
            if (const std::unique_ptr<QWidget> menu{QApplication::activePopupWidget()})
                for (const QAction* action : menu->actions())
                    read(view, withoutMnemonic(action->text()), " menu");
        }
    }

    void readWindow() {
        m_driver->settle();
        read(m_driver->window, m_driver->window.windowTitle(), " title");
        for (const QPointer<QWidget>& widget : shownWidgets()) {
            if (!widget)
                continue;
            read(*widget, asRendered(widget->toolTip()), " tip");
            if (const auto* label = qobject_cast<QLabel*>(widget))
                read(*label, asRendered(label->text(), label->textFormat()));
            else if (const auto* button = qobject_cast<QAbstractButton*>(widget))
                read(*button, withoutMnemonic(button->text()));
            else if (const auto* editor = qobject_cast<QPlainTextEdit*>(widget))
                read(*editor, editor->toPlainText());
            else if (const auto* list = qobject_cast<QAbstractItemView*>(widget))
                readRows(*list);
            else if (auto* view = qobject_cast<DiagramView*>(widget))
                readDiagram(*view);
        }
    }

    QList<QPointer<QWidget>> shownWidgets() {
        QList<QPointer<QWidget>> shown;
        for (QWidget* widget : m_driver->window.findChildren<QWidget*>())
            if (widget->isVisible())
                shown << widget;
        return shown;
    }

    void readEachPanel() {
        auto& area = m_driver->find<WorkspaceArea>();
        for (const QString& panel : area.panelNames()) {
            area.arrange({1, {}, {{1, panel}}});
            readWindow();
        }
    }

private slots:
    void theNameIsThatTextEverywhere() {
        m_shop.compile(standIn + ".java", oddSource);
        const QString path =
            m_shop.write(oddName + ".class", m_shop.read(standIn + ".class").replace(standIn, oddName));
        m_shop.write(oddName + ".java", QByteArray(oddSource).replace(standIn, oddName));
        QVERIFY(QFile::remove(m_shop.path(standIn + ".class")));
        m_driver = std::make_unique<Driver>();
        m_driver->dropFile(m_shop.path());
        QVERIFY(m_driver->find<QInputDialog>().comboBoxItems().contains(oddName));
        delete &m_driver->find<QInputDialog>();

        m_driver->dropFile(path);
        m_driver->click("hierarchy", oddName);
        m_driver->clickGutter(7);
        for (const char* button : {"step", "run", "step", "step", "line", "run"}) {
            m_driver->press(button);
            m_driver->settle();
            readEachPanel();
        }
        QCOMPARE(m_driver->snapshot().state, RunState::Ended);
        m_driver->window.open({m_shop.write("broken/" + oddName + ".class", "no class")});
        readWindow();
        delete QApplication::activeModalWidget();
        m_driver->press("lessons");
        readWindow();

        m_garbled.removeDuplicates();
        QVERIFY2(m_garbled.isEmpty(), qPrintable(m_garbled.join('\n')));
        for (const char* place : {"MainWindow title", "sentence", "message", "output", "breakList", "hierarchyView",
                                  "hierarchyView tip", "hierarchyView menu", "methodsView", "timelineView", "stackView",
                                  "heapView tip", "objectView", "bytecodeView", "callView", "threadsView"})
            QVERIFY2(m_sightings.contains(place), place);
    }

    void cleanup() { m_driver.reset(); }
};

QTEST_MAIN(OddNameTest)
#include "OddNameTest.moc"
