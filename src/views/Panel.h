#pragma once

#include "model/Subject.h"

#include <QFrame>
#include <memory>

namespace Ui {
class Panel;
}

namespace jvmscope {

class DiagramView;

/// A card with a title, which workspaces arrange.
class Panel : public QFrame {
    Q_OBJECT

public:
    Panel(const QString& name, const QString& title, QWidget* parent);
    ~Panel() override;

    /// Contents lie one above the other. Diagrams give the header its note, and the first in sight is exported.
    void add(QWidget* content);
    /// Gives the header a search field in place of the note.
    void addSearch();
    /// Puts buttons in the header, after the note.
    void addControls(QWidget* controls);
    /// Lets objects and classes be dropped here.
    void acceptSubjects() { setAcceptDrops(true); }
    QString title() const;
    /// The titles of all panels that take turns in this place stand in for its own. An empty list brings that back.
    void showTabs(const QStringList& titles, int own);

signals:
    void tabChosen(int index);
    void exportRequested(jvmscope::DiagramView* view);
    void maximizeRequested();
    void subjectDropped(const jvmscope::Subject& subject);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showNote();
    void setReceiving(bool receiving);

    std::unique_ptr<Ui::Panel> m_ui;
    QList<DiagramView*> m_views;
    QWidget* m_tabs = nullptr;
};

} // namespace jvmscope
