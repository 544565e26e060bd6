#pragma once

#include "model/Subject.h"

#include <QObject>

namespace jvmscope {

/// What is selected, and what the pointer is over, in all views at once.
class Selection : public QObject {
    Q_OBJECT

public:
    const Subject& selected() const { return m_selected; }
    const Subject& hovered() const { return m_hovered; }
    const Focus& focus() const { return m_focus; }

    void select(const Subject& subject);
    void hover(const Subject& subject);
    /// Selects the subject and puts its object, or else its class, in the inspector.
    void inspect(const Subject& subject);
    /// Opens an object in the object graph.
    void grow(const Subject& subject);
    /// Takes an object out of the inspector and the object graph.
    void dismiss(const ObjectKey& object);
    void showFrame(std::optional<std::size_t> frame);
    /// Without one, the views follow the thread that runs next, and its innermost frame.
    void showThread(std::optional<ThreadId> thread);
    void setJdkUnfolded(bool unfolded);
    /// Of the grid. `shown` are those that it has now, which stay from then on.
    void addColumn(const QString& className, QStringList shown);
    /// An empty name lets the columns follow the selection again.
    void toggleColumn(const QString& className, QStringList shown);
    void setColumns(const QStringList& columns);
    void setSearch(const QString& text);
    void setReceiversWanted(bool wanted);
    void clear();

signals:
    /// The user has selected something, perhaps the same again.
    void picked(const jvmscope::Subject& subject);
    void changed();
    void focusChanged(const jvmscope::Focus& focus);

private:
    void change(const Subject& selected, const Focus& focus);

    Subject m_selected;
    Subject m_hovered;
    Focus m_focus;
};

} // namespace jvmscope
